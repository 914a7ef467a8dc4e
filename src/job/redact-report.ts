import type { Report } from "../model/report.js";
import type { Secrets } from "../model/secrets.js";
import { shortened } from "../model/words.js";

const LONGEST_DETAIL = 1000;

/** Fields that hold Rollcall's own vocabulary. A password that happens to be "ok" must not rewrite them. */
const FIXED_FIELDS = new Set([
  ...["mode", "verdict", "started", "version", "signal", "code", "severity", "kind"],
  ...["status", "evidence", "cause", "step", "recap", "probe", "until"],
  ...["time", "dark_since", "last_reached", "last_converged", "timeline", "action"],
]);

/** Removes the secrets from a report, and only then shortens it, so that no cut leaves half a secret. */
export function redactReport(report: Report, secrets: Secrets): Report {
  const visit = (value: unknown, key: string, parent: string): unknown => {
    if (typeof value === "string") {
      if (FIXED_FIELDS.has(key) || (key === "reason" && parent === "hosts")) return value;
      const text = secrets.redact(value);
      return key === "detail" ? shortened(text, LONGEST_DETAIL) : text;
    }
    if (Array.isArray(value)) return value.map((item) => visit(item, key, parent));
    if (value === null || typeof value !== "object") return value;
    const copy: Record<string, unknown> = {};
    for (const [name, field] of Object.entries(value)) if (field !== undefined) copy[name] = visit(field, name, key);
    return copy;
  };
  return visit(report, "", "") as Report;
}
