import type { Report } from "../model/report.js";
import type { Secrets } from "../model/secrets.js";
import { namesOf, shortened } from "../model/words.js";

const LONGEST_DETAIL = 1000;
const LONGEST_TASK_ERROR = 300;

/** Fields that hold Rollcall's own vocabulary. A password that happens to be "ok" must not rewrite them. */
const FIXED_FIELDS = new Set([
  ...["mode", "verdict", "started", "version", "signal", "code", "severity", "origin", "if_unanimous", "kind"],
  ...["status", "evidence", "cause", "step", "recap", "probe", "until", "digest", "targets_digest"],
  ...["on_change", "due", "since", "not_converged"],
  ...["time", "dark_since", "last_reached", "last_converged", "timeline", "action"],
]);

/** Every name by which the report knows a host, a group, a subnet or a bastion. */
function identitiesIn({ hosts, problems, history, scopes = [], inventory }: Report): string[] {
  const histories = [...(history ? [history] : []), ...scopes.map((scope) => scope.history)];
  return [
    ...hosts.flatMap(({ name, groups, subnet, via }) => [name, ...groups, subnet ?? name, via ?? name]),
    ...problems.flatMap((problem) => problem.hosts),
    ...histories.flatMap((one) => one.hosts).flatMap(({ name, groups }) => [name, ...groups]),
    ...namesOf(histories.flatMap((one) => one.left)),
    ...(inventory?.others ?? []).flatMap(({ names, groups }) => [...names, ...groups]),
  ];
}

/**
 * Removes the secrets from a report, and only then shortens it, so that no cut leaves half a secret. The names of
 * hosts and groups stay whole (rule 8), except inside text that comes from Ansible, a host or the command line.
 * So do the terms of `must_run`, which a merge must find again.
 */
export function redactReport(report: Report, secrets: Secrets, requiredTerms: readonly string[] = []): Report {
  const redactOwnText = secrets.redactAround([...identitiesIn(report), ...requiredTerms]);
  const visit = (value: unknown, key: string, parent: string): unknown => {
    if (typeof value === "string") {
      if (
        FIXED_FIELDS.has(key) ||
        parent === "results" ||
        parent === "causes" ||
        (key === "reason" && parent === "hosts")
      )
        return value;
      if (key === "detail")
        return shortened(secrets.redact(value), parent === "errors" ? LONGEST_TASK_ERROR : LONGEST_DETAIL);
      return key === "command" || key === "reproduce" ? secrets.redact(value) : redactOwnText(value);
    }
    if (Array.isArray(value)) return value.map((item) => visit(item, key, parent));
    if (value === null || typeof value !== "object") return value;
    const copy: Record<string, unknown> = {};
    for (const [name, field] of Object.entries(value)) if (field !== undefined) copy[name] = visit(field, name, key);
    return copy;
  };
  return visit(report, "", "") as Report;
}
