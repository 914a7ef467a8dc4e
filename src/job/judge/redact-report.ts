import type { Host, Report } from "../../model/report/report.js";
import type { TaskInfo } from "../../model/work.js";
import type { Secrets } from "../../secrets/secrets.js";
import { ensure } from "../../util/collections.js";
import { namesOf, shortened } from "../../util/words.js";

const LONGEST_DETAIL = 1000;
const LONGEST_TASK_ERROR = 300;

/** Fields that hold Rollcall's own vocabulary. A password that happens to be "ok" must not rewrite them. */
const FIXED_FIELDS = new Set([
  ...["mode", "verdict", "started", "version", "signal", "code", "severity", "origin", "if_unanimous", "kind"],
  ...["status", "evidence", "cause", "step", "recap", "probe", "until", "digest", "targets_digest"],
  ...["on_change", "doubt", "result", "machine", "due", "observed", "since", "not_converged"],
  ...[
    "time",
    "dark_since",
    "last_reached",
    "last_converged",
    "timeline",
    "action",
    "content",
    "owed_commit",
    "state_observed",
    ...["from", "to", "recorded", "deadline_recorded", "first_targeted", "left", "converged_in", "ended_by"],
    "runs",
  ],
  ...["level", "checked", "lists_date", "obstacle", "first_seen", "last_seen", "ended", "updates"],
]);

/** Fields that hold only what is written in the repository or the workflow. A vault's values leave them alone. */
const WRITTEN_FIELDS = new Set([
  ...["scope", "playbooks", "tags", "skip_tags", "start_at_task", "commit", "file", "role", "own_tags"],
  ...["id", "run", "url", "limit", "owner", "reason", "packages"],
]);

/** Every name by which the report knows a host, a group or a subnet. */
function identitiesIn({ hosts, problems, history, scopes = [], inventory, past = [], period }: Report): Set<string> {
  const histories = [...(history ? [history] : []), ...scopes.map((scope) => scope.history)];
  const all = new Set([...(inventory?.local ?? []), ...namesOf(past), ...problems.flatMap((problem) => problem.hosts)]);
  const add = (names: readonly (string | undefined)[]): void => {
    for (const name of names) if (name) all.add(name);
  };
  for (const { name, groups, subnet, via } of hosts) add([name, subnet, via, ...groups]);
  for (const { former_names } of [...histories.flatMap((one) => one.hosts), ...(period?.hosts ?? [])])
    add(namesOf(former_names ?? []));
  for (const { never_targeted } of period?.basis?.scopes ?? []) add(never_targeted);
  for (const one of histories) {
    for (const { name, groups } of one.hosts) add([name, ...groups]);
    add(namesOf(one.left));
  }
  for (const { names, groups } of inventory?.others ?? []) add([...names, ...groups]);
  return all;
}

/** The names of tasks, tags, playbooks and packages that a message may quote. */
function writtenNamesIn({ tasks = [], ran, hosts }: Report): string[] {
  const packages = new Set<string>();
  for (const { updates } of hosts) for (const { name } of updates?.pending ?? []) packages.add(name);
  return [
    ...packages,
    ...tasks.flatMap(({ name, role = name, tags = [] }) => [name, role, ...tags]),
    ...[ran?.playbooks, ran?.tags, ran?.skip_tags].flatMap((names) => names ?? []),
  ];
}

/**
 * Removes the secrets from a report, and only then shortens it, so that no cut leaves half a secret. The names of
 * hosts and groups stay whole, except inside text that comes from Ansible, a host or the command line. So do the
 * terms of `must_run`, which a merge must find again.
 */
export function redactReport(report: Report, secrets: Secrets, requiredTerms: readonly string[] = []): Report {
  const own = secrets.around([...identitiesIn(report), ...requiredTerms], writtenNamesIn(report));
  const redact = (text: string, key: string, parent: string, holder: object): string => {
    if (parent === "state") return secrets.redact(text);
    const isFixed =
      FIXED_FIELDS.has(key) ||
      parent === "results" ||
      parent === "causes" ||
      parent === "variables" ||
      parent === "addresses";
    if (isFixed || (key === "reason" && (parent === "hosts" || parent === "updates"))) return text;
    // A vault may well hold the word "postgres", which does not make the name of a package a secret.
    if (parent === "failed_tasks" || parent === "pending" || parent === "late_updates" || key === "kernel")
      return own.redactWritten(text);
    if (key === "command" || key === "reproduce") return secrets.redactWritten(text);
    if (key === "files") return secrets.redact(text);
    if (key === "rendered_name" && !requiredTerms.includes(text))
      return secrets.redactRendered(text, (holder as TaskInfo).name);
    if (key !== "detail") return WRITTEN_FIELDS.has(key) ? own.redactWritten(text) : own.redact(text);
    // The detail of a host with work left undone is Rollcall's own.
    const redacted = (holder as Partial<Host>).undone ? own.redact(text) : secrets.redact(text);
    return shortened(redacted, parent === "errors" ? LONGEST_TASK_ERROR : LONGEST_DETAIL);
  };
  const updates = new Map<object, unknown>();
  const visit = (value: unknown, key: string, parent: string, holder: object): unknown => {
    if (typeof value === "string") return redact(value, key, parent, holder);
    if (value === null || typeof value !== "object") return value;
    // The hosts of a history share their updates.
    if (key === "pending" && !Array.isArray(value))
      return ensure(updates, value, () => visitFields(value, key, parent, holder));
    return visitFields(value, key, parent, holder);
  };
  const visitFields = (value: object, key: string, parent: string, holder: object): unknown => {
    // What holds no secret is not copied, which halves the memory that a large report takes.
    const given = value as Record<string, unknown>;
    const isList = Array.isArray(value);
    let copy = given;
    for (const name of Object.keys(given)) {
      const field = isList ? visit(given[name], key, parent, holder) : visit(given[name], name, key, value);
      if (field === given[name]) continue;
      if (copy === given) copy = Object.assign(isList ? [] : {}, given);
      copy[name] = field;
    }
    return copy;
  };
  return visit(report, "", "", report) as Report;
}
