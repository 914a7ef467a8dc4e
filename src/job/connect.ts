import type { GitHub } from "../github/client.js";
import type { Access } from "../github/workflow.js";
import type { FrontEnd } from "../system/session.js";

export async function connect(access: Access, signal: AbortSignal, { log }: Pick<FrontEnd, "log">): Promise<GitHub> {
  // Most jobs do not need Octokit.
  const { announcedPause, GitHub } = await import("../github/client.js");
  return new GitHub(
    access,
    signal,
    announcedPause((text) => log(text, "stderr")),
  );
}
