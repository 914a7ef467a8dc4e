import type { Progress } from "../../system/session.js";

const BAR_WIDTH = 30;
const LINE_EVERY_MS = 3000;

function words({ done, total, down }: Progress): string {
  return `${done} of ${total} hosts probed, ${down} down`;
}

/** Redraws one line of a terminal, and clears it at the end. */
export function progressBar(write: (text: string) => void): (progress: Progress) => void {
  return (progress) => {
    const filled = Math.floor((BAR_WIDTH * progress.done) / progress.total);
    const bar = `[${"#".repeat(filled)}${"-".repeat(BAR_WIDTH - filled)}] ${words(progress)}`;
    write(`\r\u001b[K${progress.done < progress.total ? bar : ""}`);
  };
}

/** For a log, which cannot be redrawn: the first state, the last, and one every few seconds. */
export function progressLines(
  write: (text: string) => void,
  now: () => number = Date.now,
): (progress: Progress) => void {
  let last = Number.NEGATIVE_INFINITY;
  return (progress) => {
    if (progress.done < progress.total && now() - last < LINE_EVERY_MS) return;
    last = now();
    write(`Preflight: ${words(progress)}\n`);
  };
}
