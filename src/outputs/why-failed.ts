import { isError, type ProblemCode } from "../model/problem.js";
import type { Report } from "../model/report.js";
import { count, shortened } from "../model/words.js";
import { isCheck } from "./work-counts.js";

const LONGEST_NAME = 60;

/** Completes "Failed: ...". `hosts` is one host's name, or a count of hosts. */
const PHRASES: Partial<Record<ProblemCode, (hosts: string, report: Report) => string>> = {
  "bad-input": () => "Rollcall could not run",
  "internal-error": () => "Rollcall could not run",
  "disk-full": () => "the disk of the temp folder filled up",
  cancelled: () => "the job was cancelled",
  "part-absent": () => "a shard sent no report",
  "part-cut-off": () => "a part of the merge did not finish",
  "part-mismatch": () => "the parts of the merge do not belong together",
  "shared-socket": (hosts) => `${hosts} share an ssh control socket`,
  "duplicate-name": (hosts) => `the inventory lists ${hosts} twice, as different machines`,
  unreachable: (hosts) => `${hosts} could not be reached`,
  lost: (hosts) => `the connection to ${hosts} was lost`,
  "delegate-unreachable": (hosts) => `tasks could not be delegated to ${hosts}`,
  missing: (hosts, { counts, hosts: all }) => {
    const hasUnlisted = counts.missing > all.filter(({ status }) => status === "missing").length;
    if (hasUnlisted) return `${count(counts.missing, "host")} went missing`;
    return hosts ? `${hosts} went missing` : "the list of expected hosts is ambiguous";
  },
  untouched: (hosts) => `nothing connected to ${hosts}`,
  failed: (hosts, report) => {
    if (!hosts) return "the log shows an error";
    const isSetup = report.hosts.every(({ status, cause }) => status !== "failed" || cause === "remote-setup");
    return isSetup && report.counts.failed > 0 ? `Ansible could not run on ${hosts}` : `a task failed on ${hosts}`;
  },
  incomplete: (hosts) => `the run did not finish on ${hosts}`,
  "delegate-failed": (hosts) => `Ansible could not run on the delegate ${hosts}`,
  "unmatched-term": () => "a term of must_run matches no task",
  "not-done": (hosts) => `${hosts} did not get the required work`,
  "missed-task": (hosts) => `${hosts} missed a task`,
  changed: (hosts, report) => `${hosts} ${isCheck(report) ? "would change" : "changed"}`,
  "not-checked": (hosts) => `it is not known whether ${hosts} changed`,
  overdue: (hosts) => `the deadline for ${hosts} has passed`,
  "unparsed-inventory": () => "an inventory source did not parse",
  "exit-code": (_, { ansible }) =>
    `Ansible ${ansible.signal ? `died by ${ansible.signal}` : `exited ${ansible.exit_code}`}`,
  "nothing-selected": () => "no work was selected",
  "not-shareable": (hosts) => `no shard took ${hosts}`,
  "no-targets": () => "no remote host was targeted",
  "not-started": () => "the playbook was not started",
  "evidence-incomplete": () => "the record of the run is incomplete",
  "no-events": () => "nothing of the run was recorded",
  "no-run": () => "a log holds no whole run",
  "cut-off": () => "a log is cut off",
  "empty-recap": () => "a run in a log had no host",
  "low-coverage": () => "coverage is below its threshold",
  "too-few-hosts": () => "the inventory is too small",
  "history-unusable": () => "the history could not be used",
  "history-stale": () => "the scope has no recent run",
  "escalation-failed": () => "the issues could not be updated",
  "unmatched-play": () => "a play matches no host",
};

/** The most important reason for a failure, in a few words. It holds no error text. */
export function whyFailed(report: Report): string {
  const errors = report.problems.filter(isError);
  const code = errors[0]?.code as ProblemCode;
  const names = new Set(errors.filter((error) => error.code === code).flatMap(({ hosts }) => hosts));
  const [first = ""] = names;
  const hosts = names.size > 1 ? count(names.size, "host") : shortened(first, LONGEST_NAME);
  return PHRASES[code]?.(hosts, report) ?? `there is an error of the kind ${code}`;
}
