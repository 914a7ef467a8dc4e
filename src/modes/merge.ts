import type { Evidence } from "../model/evidence.js";
import { mergeParts } from "../readers/reports/merge.js";
import type { Session } from "../system/session.js";

export async function merge(session: Session): Promise<Evidence> {
  // Loaded only here, since the report's schema takes a while to build.
  const { parts, problems } = await (await import("../readers/reports/read.js")).readParts(session);
  const evidence = mergeParts(parts, problems.length === 0);
  return { ...evidence, problems: [...problems, ...evidence.problems] };
}
