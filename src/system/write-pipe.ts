import { closeSync, constants, openSync, statSync, writeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { cancellation } from "./signals.js";

const RETRY_MS = 5;
/** How many more times a cancelled job tries, which takes about half a second. */
const RETRIES_AFTER_SIGNAL = 100;

/** Writes to a pipe or a terminal. It waits for the reader without blocking, so that a signal is still heard. */
export async function writePipe(path: string, content: string): Promise<void> {
  let retries = 0;
  const whenReady = async (notReady: string | undefined, attempt: () => number): Promise<number> => {
    for (;;) {
      try {
        return attempt();
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== notReady) throw error;
      }
      if (cancellation.aborted && ++retries > RETRIES_AFTER_SIGNAL)
        throw new Error(`nothing was reading it when ${cancellation.reason} came`);
      await sleep(RETRY_MS);
    }
  };
  // A named pipe may yet get a reader. Behind /dev/stdout, one that has gone does not come back.
  const noReader = statSync(path).isFIFO() && !/^\/dev\/(std|fd)/.test(path) ? "ENXIO" : undefined;
  const fd = await whenReady(noReader, () =>
    openSync(path, constants.O_WRONLY | constants.O_APPEND | constants.O_NONBLOCK),
  );
  try {
    const bytes = Buffer.from(content);
    for (let done = 0; done < bytes.length; ) done += await whenReady("EAGAIN", () => writeSync(fd, bytes, done));
  } finally {
    closeSync(fd);
  }
}
