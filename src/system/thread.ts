import { once } from "node:events";
import type { Readable } from "node:stream";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { cancellation } from "./signals.js";
import { write } from "./stdio.js";

/** How long a cancelled thread may go on computing. Waiting for the network has limits of its own. */
const MOST_BUSY_MS = 2000;

async function forward(source: Readable, name: "stdout" | "stderr"): Promise<void> {
  for await (const text of source.setEncoding("utf8")) await write(process[name], text);
}

/**
 * Runs this whole program again in a thread, for a job that may compute for longer than a signal can wait. Returns
 * the thread's exit code. It returns nothing where the caller has to do the job: inside the thread, and after
 * stopping a thread that was too busy to hear the signal. The job is then cancelled already, and only says so.
 */
export async function runInThread(): Promise<number | undefined> {
  if (!isMainThread) {
    Object.assign(process.stdout, workerData);
    // Only the main thread gets signals.
    parentPort?.on("message", (name: NodeJS.Signals) => process.emit(name));
    return undefined;
  }
  const [, program = "", ...argv] = process.argv;
  const { isTTY, columns } = process.stdout;
  const worker = new Worker(program, {
    argv,
    stdout: true,
    stderr: true,
    workerData: { isTTY, columns },
    // Node's tracking misses that a socket has closed a pipe's descriptor, and then warns when the number is used again.
    trackUnmanagedFds: false,
  });
  let watch: NodeJS.Timeout | undefined;
  let wasStopped = false;
  const passOn = (): void => {
    worker.postMessage(cancellation.reason);
    const atSignal = worker.performance.eventLoopUtilization();
    watch = setInterval(() => {
      wasStopped ||= worker.performance.eventLoopUtilization(atSignal).active > MOST_BUSY_MS;
      if (wasStopped) worker.terminate();
    }, 100);
  };
  cancellation.addEventListener("abort", passOn);
  const [[code]] = await Promise.all([
    once(worker, "exit"),
    forward(worker.stdout, "stdout"),
    forward(worker.stderr, "stderr"),
  ]);
  cancellation.removeEventListener("abort", passOn);
  clearInterval(watch);
  return wasStopped ? undefined : code;
}
