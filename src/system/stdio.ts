import type { Writable } from "node:stream";
import { cancellation } from "./signals.js";

/** How long a cancelled job waits for a reader that has stopped reading. */
const STALL_MS = 500;

const stalled = new Set<Writable>();

/**
 * Settles once the text has left this process, which is what keeps a slow reader from filling its memory. Once the
 * job is cancelled, a reader that has stopped is no longer waited for.
 */
export function write(stream: Writable, text: string | Buffer): Promise<void> {
  return new Promise((resolve) => {
    let timer: NodeJS.Timeout | undefined;
    const giveUpSoon = (): void => {
      timer = setTimeout(() => {
        stalled.add(stream);
        resolve();
      }, STALL_MS);
    };
    if (stalled.has(stream)) resolve();
    else if (cancellation.aborted) giveUpSoon();
    else cancellation.addEventListener("abort", giveUpSoon);
    stream.write(text, () => {
      cancellation.removeEventListener("abort", giveUpSoon);
      clearTimeout(timer);
      stalled.delete(stream);
      resolve();
    });
  });
}

/** A reader that goes away, such as `head`, or a full disk under the log, must not take the run with it. */
export function ignoreOutputErrors(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
}
