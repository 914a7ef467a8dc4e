const TICK_MS = 100;

export interface Deadline {
  /** Starts the wait afresh. */
  extend(): void;
  cancel(): void;
}

/**
 * A timeout that counts only the time in which this process could have noticed an answer. On a runner that is
 * stalled or starved, a plain timer would fire first and blame the host.
 */
export function deadline(milliseconds: number, onExpiry: () => void): Deadline {
  let left = milliseconds;
  let last = performance.now();
  let cancelled = false;
  let timer: NodeJS.Timeout;
  const tick = (): void => {
    const now = performance.now();
    left -= Math.min(now - last, 3 * TICK_MS);
    last = now;
    if (left > 0) timer = setTimeout(tick, Math.min(left, TICK_MS));
    // Timers run before the poll for I/O, so an answer that is already here gets its turn first.
    else setImmediate(() => cancelled || onExpiry());
  };
  tick();
  return {
    extend() {
      left = milliseconds;
    },
    cancel() {
      cancelled = true;
      clearTimeout(timer);
    },
  };
}
