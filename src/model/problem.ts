import type { Problem } from "./report.js";
import { messageOf } from "./words.js";

/** Every problem code, in the order in which problems of one severity are shown. */
export const PROBLEM_CODES = {
  "bad-input": "A setting, file or tool was wrong or absent",
  "internal-error": "Rollcall itself went wrong",
  "disk-full": "The disk of the temp folder filled up during the job",
  cancelled: "A signal stopped Rollcall",
  "part-absent": "A shard sent no report to the merge",
  "part-cut-off": "A part of the merge was refused or cancelled, or its report cannot be read",
  "part-mismatch": "A part of the merge saw a different inventory, or different targets",
  "shared-socket": "Hosts with different routes share an ssh control socket, so one machine got the tasks of all",
  "duplicate-name": "An inventory file gives one name to two machines, so one is never played",
  unreachable: "Hosts could not be connected to",
  lost: "Hosts dropped and did not come back",
  "delegate-unreachable": "A host that tasks were delegated to, and that is no target, is down",
  missing: "Expected hosts are absent, or nothing was heard from them",
  untouched: "Nothing connected to some targets",
  failed: "A task or the remote set-up failed",
  "delegate-failed": "Ansible could not run on a host that tasks were delegated to",
  incomplete: "The run ended before some hosts were done",
  "unmatched-term": "A term of `must_run` matches no task",
  "not-done": "Hosts did not get their work whole. It is an error under `must_run`",
  "missed-task": "Hosts had no connection for a task, and came back",
  changed: "Hosts changed, or in check mode would, and `on_change` objects",
  overdue: "Hosts have not converged within `max_unconverged`",
  "exit-code": "Ansible exited non-zero or died by a signal",
  "nothing-selected": "The tags, or `--start-at-task`, selected no work",
  "not-shareable": "A sharded run met hosts that a task added",
  "no-targets": "No host was targeted",
  "not-started": "The preflight kept the playbook from starting",
  "evidence-incomplete": "The record of the run is cut off or has holes",
  "no-run": "A log holds no Ansible run, or an error outside one",
  "cut-off": "A log ends inside a run",
  "empty-recap": "A run in a log ended with no host in its recap",
  "unparsed-inventory": "A log shows that an inventory source did not parse",
  "duplicate-host": "A recap has two rows with one name, or a node has two heartbeat files",
  "low-coverage": "Coverage is below a threshold",
  "too-few-hosts": "The inventory is smaller than `min_hosts`",
  "history-unusable": "The history could not be read or written",
  "history-stale": "The scope has no run, or its newest is older than `max_age`",
  "escalation-failed": "An issue could not be opened, updated or closed",
  "not-delivered": "A channel of `notify` could not be told",
  "nearly-overdue": "Hosts are in the last fifth of `max_unconverged`",
  "no-longer-targeted": "The plays leave out hosts that they had before, and that the inventory still lists",
  "other-job": "A full run's playbooks or tags differ from the last one's",
  "not-caught-up": "A catch-up could not tell which hosts are owed the run, or must not play them",
  "new-scope": "The scope has no run yet, and the store has one with a name much like it",
  "not-commented": "The comment on the pull request could not be written",
  "no-work": "Conditions skipped all the work of some hosts",
  "not-checked": "Check mode could not run some work, so `on_change` knows nothing of it",
  "same-machine": "Several hosts lead to the same machine and account",
  "may-be-check": "A log may be of a check, so its hosts have not converged",
  "local-delegation": "A task for another host ran on the controller, through a local connection",
  "hosts-left": "Hosts have left the inventory",
  "public-history": "The repository is public, so its history and issues show host names",
  "unmatched-play": "A play's pattern, or part of it, matches nothing",
  "limited-play": "The limit leaves a play with no hosts",
  "unmatched-tag": "A tag matches no task",
  "unmatched-pattern": "Part of the limit or pattern matches nothing",
  "not-probed": "The preflight could not know the targets of some plays",
  "recap-disagrees": "The PLAY RECAP hides a gap",
  "no-events": "The callback plugin recorded nothing, so the output was judged instead",
  "partly-watched": "This Ansible does not show all that Rollcall reads from it",
  inferred: "Some connections could not be observed, and were inferred",
  "local-hosts": "The inventory gives hosts other than the controller a local connection",
  "unknown-targets": "With no inventory, a log cannot show the hosts that it leaves out",
  "not-converged": "Nodes are alive, but `--only-if-changed` skipped their playbook",
  "commit-drift": "Nodes are on another commit than most of their group",
  "unknown-reporter": "A heartbeat comes from a node that the inventory does not know",
  "future-clock": "A heartbeat is dated in the future",
  "assumed-zone": "A time has no zone, and was read in Rollcall's own",
  "waiver-expired": "A waiver has run out",
  "waiver-lapsed": "A host has been unseen for longer than its waiver's `max_unseen`",
  "waiver-expiring": "A waiver runs out within 14 days",
  "waived-host-key": "A waiver with no `causes` covers a host whose key is unknown or has changed",
  "unmatched-policy": "A waiver or group in the policy matches nothing",
  "not-enforced": "`enforce: false` turned coverage failures into warnings",
  "unused-setting": "A setting has no effect here",
} as const;

export type ProblemCode = keyof typeof PROBLEM_CODES;

export const TEMP_FIX =
  "Make room on that disk, or set RUNNER_TEMP (on the CLI, TMPDIR) to a folder that has room and may be written to.";

const PROVISO = " That is in this shard; the merge judges the whole.";

type Extras = Partial<Omit<Problem, "code" | "message" | "fix">>;

export function failure(code: ProblemCode, message: string, fix: string, extras: Extras = {}): Problem {
  return { code, severity: "error", origin: "source", message, fix, hosts: [], ...extras };
}

export function warning(code: ProblemCode, message: string, fix: string, extras: Extras = {}): Problem {
  return failure(code, message, fix, { ...extras, severity: "warning" });
}

/** For a problem that one shard alone cannot be sure of. It warns, and the merge confirms it if every shard has it. */
export function provisional(problem: Problem): Problem {
  return { ...problem, severity: "warning", if_unanimous: problem.severity, message: `${problem.message}${PROVISO}` };
}

export function confirmed({ if_unanimous, ...problem }: Problem): Problem {
  return { ...problem, severity: if_unanimous ?? problem.severity, message: problem.message.replace(PROVISO, "") };
}

export function isError(problem: Problem): boolean {
  return problem.severity === "error";
}

/** The job was refused or broke down, as opposed to having been done and judged. */
export function stopsTheJob({ code }: Problem): boolean {
  return code === "bad-input" || code === "internal-error";
}

const ORDER = Object.keys(PROBLEM_CODES);

export function byImportance(a: Problem, b: Problem): number {
  return (
    Number(isError(b)) - Number(isError(a)) ||
    ORDER.indexOf(a.code) - ORDER.indexOf(b.code) ||
    b.hosts.length - a.hosts.length
  );
}

/** A mistake of the user's, as opposed to a fault of Rollcall's. */
export class InputError extends Error {
  readonly problem: Problem;

  constructor(message: string, fix: string, extras: Extras = {}) {
    super(message);
    this.problem = failure("bad-input", message, fix, extras);
  }
}

/** The problem to report for anything that was thrown. */
export function problemOf(error: unknown): Problem {
  if (error instanceof InputError) return error.problem;
  const { code = "" } = (error ?? {}) as { code?: string };
  if (["ENOSPC", "EDQUOT", "EROFS"].includes(code)) {
    const why = code === "EROFS" ? "read-only" : "full";
    return failure("bad-input", `A file cannot be written, because its disk is ${why}: ${messageOf(error)}.`, TEMP_FIX);
  }
  return failure("internal-error", `Rollcall went wrong: ${messageOf(error)}`, "Please report this, with the detail.", {
    detail: error instanceof Error ? error.stack : undefined,
  });
}
