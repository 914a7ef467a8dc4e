import { WITH_RETRY_LIMIT } from "../model/causes.js";
import type { Evidence } from "../model/evidence.js";
import { failure, isError } from "../model/problem.js";
import { rowOf } from "../model/problem-table.js";
import type { Host, Problem } from "../model/report/report.js";
import { isDown } from "../model/status.js";
import { count, listed, namesOf } from "../util/words.js";

const READ_LOG = "Read the end of Ansible's output.";
const SEE_OTHERS = "Fix the other problems in this report. No setting accepts a non-zero exit.";

const MEANINGS: Record<number, [meaning: string, fix: string]> = {
  1: ["it met an error of its own, such as a missing file, role or handler, or a worker that died", READ_LOG],
  2: ["a task failed, or a failure aborted the play", SEE_OTHERS],
  4: ["it counted a host as unreachable, or could not parse a playbook", SEE_OTHERS],
  5: ["its options were wrong", READ_LOG],
  8: ["a play was broken off, which some uses of `end_play` after a failure report this way", READ_LOG],
  99: ["it was interrupted", "Run it again."],
  250: ["it crashed", "Run it again with -vvv for the traceback."],
};

function explainDown(code: number, down: Host[]): Problem {
  const message = `Ansible exited ${code}: ${count(down.length, "host")} (${listed(namesOf(down))}) could not be reached.`;
  const rule = down.every((host) => host.waiver)
    ? "These hosts are all waived, but no waiver hides a non-zero exit."
    : "No setting accepts a non-zero exit.";
  // A host that drops during the run would have passed a preflight.
  const way = down.some((host) => host.status === "unreachable")
    ? "To tolerate dead hosts, `preflight: gate` or `skip`, in mode `run` or `watch`, leaves them out of the run, and a waiver or `min_coverage` then accepts them."
    : `Fix the hosts, then run again ${WITH_RETRY_LIMIT}.`;
  const fix = `${rule} ${way}`;
  return failure("exit-code", message, fix, { hosts: namesOf(down) });
}

export function explainsExit(problem: Problem): boolean {
  return problem.code === "exit-code" && isError(problem);
}

/** Where Ansible has stopped for a reason of its own, that comes before the hosts. `problems` are in their order. */
export function withCrashFirst(problems: Problem[], { exit_code, signal }: Evidence["ansible"]): Problem[] {
  const isOfHosts = !signal && [null, 0, 2, 4, 8].includes(exit_code);
  const crash = problems.find((problem) => explainsExit(problem) && !problem.follows && (problem.detail || !isOfHosts));
  if (!crash) return problems;
  const rest = problems.filter((problem) => problem !== crash);
  const at = rest.findIndex((problem) => rowOf(problem).section !== undefined);
  return at < 0 || at > problems.indexOf(crash) ? problems : rest.toSpliced(at, 0, crash);
}

/** A non-zero exit fails the job. This says what the code means this time. */
export function exitProblems({ ansible, fatalError, problems }: Evidence, hosts: readonly Host[]): Problem[] {
  // The parts of a merge have explained their own.
  if (problems.some(explainsExit)) return [];
  const { exit_code: code, signal } = ansible;
  if (signal) {
    const fix = signal === "SIGKILL" ? "Look for a lack of memory, or a time limit." : "Run it again.";
    return [failure("exit-code", `Ansible died by ${signal}, leaving its work unfinished.`, fix)];
  }
  if (code === null || code === 0) return [];
  if (fatalError && code !== 99) {
    const where = fatalError.place ? ` in ${fatalError.place.file}` : "";
    const meaning =
      code === 4
        ? `it could not parse or load something${where}. A syntax error shares this code with unreachable hosts`
        : `it stopped on an error${where}`;
    const extras = { detail: fatalError.message, place: fatalError.place };
    return [failure("exit-code", `Ansible exited ${code}: ${meaning}.`, "Fix the error that Ansible names.", extras)];
  }
  // A host that a probe left out of the run had no part in its exit code.
  const down = hosts.filter((host) => isDown(host) && host.evidence !== "probe");
  if (code === 4 && down.length > 0) return [explainDown(code, down)];
  if (code === 4 && hosts.length > 0) {
    const message =
      "Ansible exited 4, its code for unreachable hosts, though no target is down: a delegate or a remote set-up failed, or a host came back for a second try.";
    return [failure("exit-code", message, SEE_OTHERS)];
  }
  const [meaning, fix] = MEANINGS[code] ?? ["Ansible gives this code no meaning", READ_LOG];
  return [failure("exit-code", `Ansible exited ${code}: ${meaning}.`, fix)];
}
