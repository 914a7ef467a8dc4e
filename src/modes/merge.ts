import type { Evidence } from "../core/evidence.js";
import { mergeParts } from "../core/merge/merge.js";
import type { Session } from "../system/session.js";

export async function merge(session: Session): Promise<Evidence> {
  // Loaded only here, since the report's schema takes a while to build.
  const { parts, problems } = (await import("./merge-reports.js")).readParts(session);
  const evidence = mergeParts(parts);
  return { ...evidence, problems: [...problems, ...evidence.problems] };
}
