import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** ROLLCALL_CLI names another build, to compare with. */
export const ROLLCALL = [process.execPath, process.env.ROLLCALL_CLI ?? resolve(import.meta.dirname, "../dist/cli.js")];

export interface Measurement {
  seconds: number;
  /** Of the command and of the children that it waited for. */
  cpuSeconds: number;
  /** The part of that outside the kernel. */
  userSeconds: number;
  /** The peak of the largest single process. */
  megabytes: number;
  code: number | null;
  /** The end of its standard output. */
  output: string;
}

/** Times a whole command, with GNU time for its memory. */
export async function measure(argv: string[], cwd: string, env: NodeJS.ProcessEnv = process.env): Promise<Measurement> {
  const folder = mkdtempSync(join(tmpdir(), "measure-"));
  const usage = join(folder, "usage");
  const start = performance.now();
  const child = spawn("/usr/bin/time", ["-q", "-f", "%M %U %S", "-o", usage, ...argv], {
    cwd,
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  let output = "";
  child.stdout.on("data", (data) => {
    output = (output + data).slice(-200_000);
  });
  const [code] = await once(child, "close");
  const seconds = (performance.now() - start) / 1000;
  const [kilobytes = 0, user = 0, system = 0] = readFileSync(usage, "utf8").split(" ").map(Number);
  rmSync(folder, { recursive: true });
  return { seconds, cpuSeconds: user + system, userSeconds: user, megabytes: kilobytes / 1024, code, output };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** The medians of three runs, as a line of text. */
export async function threeTimes(argv: string[], cwd: string): Promise<string> {
  const runs = [await measure(argv, cwd), await measure(argv, cwd), await measure(argv, cwd)];
  const of = (key: "seconds" | "cpuSeconds" | "megabytes"): number => median(runs.map((run) => run[key]));
  return `${of("seconds").toFixed(1)} s, ${of("cpuSeconds").toFixed(1)} s of CPU, ${of("megabytes").toFixed(0)} MB`;
}

/** A benchmark of a wrong result is worth nothing. */
export function ensure(condition: boolean, what: string): void {
  if (!condition) throw new Error(`The benchmark went wrong: expected ${what}.`);
}
