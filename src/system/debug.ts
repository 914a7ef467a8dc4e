import { join } from "shlex";
import { REDACTED, type Secrets } from "../secrets/secrets.js";

let log: { secrets: Secrets; write(line: string): void } | undefined;

/** Turns the debug log on if the environment asks for it. The runner sets RUNNER_DEBUG on a re-run with debug logging. */
export function startDebugLog(env: NodeJS.ProcessEnv, secrets: Secrets, write: (line: string) => void): void {
  const isWanted = [env.RUNNER_DEBUG, env.ROLLCALL_DEBUG].some((value = "") => !/^(0|false|no|off|)$/i.test(value));
  log = isWanted ? { secrets, write } : undefined;
}

export function isDebugging(): boolean {
  return log !== undefined;
}

/** Adds a line to the debug log, if it is on. Known secrets are removed. Never pass the content of a file or variable. */
export function debug(text: string): void {
  log?.write(`[rollcall ${process.uptime().toFixed(3)}] ${log.secrets.redact(text).replace(/\p{Cc}+/gu, " ")}\n`);
}

export function secondsSince(start: number): string {
  return `${((performance.now() - start) / 1000).toFixed(3)} s`;
}

/** Runs one phase of the job, and logs how long it took. */
export async function timed<T>(phase: string, work: () => T | Promise<T>): Promise<T> {
  const start = performance.now();
  try {
    return await work();
  } finally {
    debug(`${phase} took ${secondsSince(start)}`);
  }
}

/** Any variable on Ansible's command line may be a secret, whatever its name, so their values are left out. */
export function debugCommand(argv: readonly string[], cwd: string): void {
  if (!log) return;
  const { secrets } = log;
  const shown = argv.map((word, index) =>
    argv[index - 1] === "--extra-vars" && !word.startsWith("@")
      ? REDACTED
      : word.replace(/^(--extra-vars=).*/s, `$1${REDACTED}`),
  );
  // Quoting could change a secret into a form that is not known.
  debug(`Running in ${cwd}: ${join(shown.map((word) => secrets.redact(word)))}`);
}
