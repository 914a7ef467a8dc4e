import type { Host, Problem, Report } from "../../../model/report/report.js";
import { namesOf } from "../../../util/words.js";
import { kindIn1_1 } from "./series.js";

type Stored = Pick<
  Report,
  "mode" | "kind" | "ansible" | "ran" | "parts" | "inventory" | "work_format" | "hosts" | "problems"
> & {
  started?: string;
  tasks?: unknown[];
};

/** Reports of release 1.0 have no `origin`. These are the codes that its policy raised, so the list never grows. */
const POLICY_CODES_OF_1_0 = new Set([
  ...["unreachable", "lost", "missing", "untouched", "incomplete", "low-coverage", "too-few-hosts", "recap-disagrees"],
  ...["inferred", "waiver-expired", "waiver-expiring", "waiver-lapsed", "unmatched-policy", "not-enforced"],
  "unused-setting",
]);

function from1_0<T extends Stored>(report: T): T {
  // Its hosts do not say that they were played in check mode.
  const isCheck = report.ansible.check_mode && !report.tasks;
  const hosts = isCheck ? report.hosts.map((host) => ({ ...host, check_mode: true })) : report.hosts;
  if (report.problems.every(({ origin }) => origin)) return { ...report, hosts };
  // A `failed` with no host came from a log, which showed a failure that its recap does not count.
  const isFromPolicy = (problem: Problem): boolean =>
    POLICY_CODES_OF_1_0.has(problem.code) || (problem.code === "failed" && problem.hosts.length > 0);
  // It did not list the `missing` hosts among those that the inventory lacks.
  const missing = namesOf(hosts.filter(({ status }) => status === "missing"));
  return {
    ...report,
    hosts,
    problems: report.problems.map((problem) => ({ origin: isFromPolicy(problem) ? "policy" : "source", ...problem })),
    inventory: report.inventory && { ...report.inventory, added: [...report.inventory.added, ...missing] },
  };
}

/** Release 1.1 did not record which tasks only look, or why one was skipped. So its answer stands. */
function withWorkOf1_1(host: Host): Host {
  if (!host.work) return host;
  const { failed } = host.results ?? {};
  const results = failed ? { ...host.results, error_hidden: failed } : host.results;
  return { ...host, results, earlier_answer: host.converged ?? false };
}

/** Release 1.1 gave results no kind and no date, and said too little of a merge's parts to judge them again. */
function from1_1<T extends Stored>(report: T): T {
  const { mode, parts, ansible, ran, tasks, work_format, started } = report;
  const probe = parts?.every((part) => part.mode === "preflight");
  const kind = kindIn1_1({ mode, probe, check_mode: ansible.check_mode, ran });
  return {
    ...report,
    kind,
    parts: undefined,
    hosts: report.hosts.map((host) => ({
      ...(tasks && !work_format ? withWorkOf1_1(host) : host),
      kind,
      observed: (host.status !== "missing" && host.heartbeat?.time) || started,
    })),
    problems: report.problems.map((problem) => ({
      ...problem,
      message: problem.message.replace(" That is in this shard; the merge judges the whole.", ""),
    })),
  };
}

/** Brings a report that is to be merged up to date. Whether a host converged is then for the merge to say. */
export function migrateReport<T extends Stored>(report: T): T {
  const current = report.kind ? report : from1_1(from1_0(report));
  for (const host of current.hosts) if (host.converged !== undefined) host.converged = undefined;
  return current;
}
