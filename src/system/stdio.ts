import type { Writable } from "node:stream";

/** Settles once the text has left this process, which is what keeps a slow reader from filling its memory. */
export function write(stream: Writable, text: string): Promise<void> {
  return new Promise((resolve) => stream.write(text, () => resolve()));
}

/** Takes over the signals that would end the process before its report is written. */
export function cancellation(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(name, () => controller.abort(name));
  // A reader that goes away, such as `head`, must not take the run with it.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  return controller.signal;
}
