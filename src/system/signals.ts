import { setMaxListeners } from "node:events";
import { closeSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { isatty } from "node:tty";
import { isMainThread } from "node:worker_threads";

const STANDARD_STREAMS = [0, 1, 2];

const controller = new AbortController();

/** Aborted, with the signal's name as its reason, when a signal tells the job to stop. */
export const cancellation: AbortSignal = controller.signal;

let deferral: { wasInterrupted: boolean } | undefined;

/** A terminal sends Ctrl-C to a watched command too. As a shell does, Rollcall waits until that has cleaned up. */
export function deferInterrupt(): () => void {
  deferral = { wasInterrupted: false };
  return () => {
    if (deferral?.wasInterrupted) controller.abort("SIGINT");
    deferral = undefined;
  };
}

/** Takes over the signals that would end the process before it has cleaned up and written its report. */
export function catchSignals({ survivesHangUp }: { survivesHangUp: boolean }): void {
  // Every pending write and connection listens.
  setMaxListeners(0, cancellation);
  for (const name of ["SIGTERM", "SIGQUIT"] as const) process.on(name, () => controller.abort(name));
  process.on("SIGINT", () => {
    if (deferral && !deferral.wasInterrupted) deferral.wasInterrupted = true;
    else controller.abort("SIGINT");
  });
  process.on("SIGHUP", () => survivesHangUp || controller.abort("SIGHUP"));
  const terminals = isMainThread ? STANDARD_STREAMS.filter(isatty) : [];
  // At exit, Node restores a terminal's settings, and aborts if that terminal has closed.
  process.on("exit", () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}

/** Node hides that nohup has set SIGHUP to be ignored. But nohup also takes every standard stream off the terminal. */
export function isOffTerminal(): boolean {
  return !STANDARD_STREAMS.some(isatty);
}

/** For work that keeps the event loop busy. It lets a signal in, and throws if one has come. */
export async function stopIfCancelled(signal: AbortSignal): Promise<void> {
  // The first turn may end before the loop has polled for signals.
  await setImmediate();
  await setImmediate();
  signal.throwIfAborted();
}

/** Aborts a while after `signal` does, so that a cancelled job can still do what is quick. */
export function afterGrace(signal: AbortSignal, milliseconds: number): AbortSignal {
  const late = new AbortController();
  setMaxListeners(0, late.signal);
  const start = (): void => void setTimeout(() => late.abort(), milliseconds).unref();
  if (signal.aborted) start();
  else signal.addEventListener("abort", start, { once: true });
  return late.signal;
}
