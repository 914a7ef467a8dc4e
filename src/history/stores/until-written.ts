import { setTimeout as sleep } from "node:timers/promises";
import pRetry from "p-retry";
import { StoreError } from "./store.js";

/** Each lost race is another writer's success, so this many writers all land however they collide. */
const MOST_RACES = 50;
/** Writers that collide keep apart by up to this many times the length of their last try. */
const WIDEST_SPREAD = 16;
const LONGEST_PAUSE_MS = 30_000;

/** Repeats a read and a write for as long as `write` gives false, which means that another writer came first. */
export async function untilWritten(signal: AbortSignal, write: () => Promise<boolean>): Promise<void> {
  const lost = new StoreError(
    `other writers came first ${MOST_RACES} times`,
    "Let fewer jobs write to this store at once.",
  );
  let start = 0;
  await pRetry(
    async () => {
      start = performance.now();
      if (!(await write())) throw lost;
    },
    {
      retries: MOST_RACES - 1,
      minTimeout: 0,
      async shouldRetry({ error, attemptNumber }) {
        if (error !== lost) return false;
        const spread = (performance.now() - start) * Math.min(2 ** attemptNumber, WIDEST_SPREAD);
        await sleep(Math.random() * Math.min(spread, LONGEST_PAUSE_MS), undefined, { signal });
        return true;
      },
    },
  );
}
