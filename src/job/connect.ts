import type { GitHub } from "../github/client.js";
import type { Access } from "../github/workflow.js";
import type { FrontEnd } from "../system/session.js";

/** Aborts a while after the job's own signal, so that a cancelled job can still finish what is quick. */
export function afterGrace(signal: AbortSignal, graceMs: number): AbortSignal {
  const late = new AbortController();
  const start = (): void => void setTimeout(() => late.abort(), graceMs).unref();
  if (signal.aborted) start();
  else signal.addEventListener("abort", start, { once: true });
  return late.signal;
}

export async function connect(access: Access, signal: AbortSignal, { log }: Pick<FrontEnd, "log">): Promise<GitHub> {
  // Most jobs do not need Octokit.
  const { announcedPause, GitHub } = await import("../github/client.js");
  return new GitHub(
    access,
    signal,
    announcedPause((text) => log(text, "stderr")),
  );
}
