/** A timer that fires this late shows that the runner was stalled. */
const STALL_MS = 500;

export interface Deadline {
  /** Starts the wait afresh. */
  extend(): void;
  cancel(): void;
}

/** A timeout that does not blame a host for time in which this process could not have noticed its answer. */
export function deadline(milliseconds: number, onExpiry: () => void): Deadline {
  let due = performance.now() + milliseconds;
  let isCancelled = false;
  const timer = setTimeout(() => {
    if (performance.now() - due > STALL_MS) extend();
    // Timers run before the poll for I/O, so an answer that is already here gets its turn first.
    else setImmediate(() => isCancelled || onExpiry());
  }, milliseconds);
  const extend = (): void => {
    due = performance.now() + milliseconds;
    timer.refresh();
  };
  return {
    extend,
    cancel() {
      isCancelled = true;
      clearTimeout(timer);
    },
  };
}
