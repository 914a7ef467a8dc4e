import type { Host } from "../../model/report.js";

/** One host's line of a PLAY RECAP. */
export interface RecapRow {
  ok: number;
  failures: number;
  unreachable: number;
}

export interface NamedRow extends RecapRow {
  name: string;
  /** Failures that the playbook ignored or rescued. Old recaps do not say. */
  forgiven: number;
  /** Those of them that `ok` does not count. */
  rescued: number;
  changed: number;
  skipped: number;
}

/** Reads "ok=1 changed=0 ...", of which Ansible has had four, five and seven. */
export function parseCounters(name: string, text: string): NamedRow {
  // A CI system masks a number that is also a secret, such as the port 22.
  const counter = (pattern: RegExp, ifMasked = 1): number => {
    const value = Number(pattern.exec(text)?.[1] ?? 0);
    return Number.isNaN(value) ? ifMasked : value;
  };
  return {
    name,
    ok: counter(/ok=([\d*]+)/, Number.POSITIVE_INFINITY),
    unreachable: counter(/unreachable=([\d*]+)/),
    failures: counter(/failed=([\d*]+)/),
    forgiven: counter(/rescued=([\d*]+)/) + counter(/ignored=([\d*]+)/),
    rescued: counter(/rescued=([\d*]+)/),
    changed: counter(/changed=([\d*]+)/),
    skipped: counter(/skipped=([\d*]+)/),
  };
}

export function isSameRow(a: NamedRow, b: NamedRow): boolean {
  return a.ok === b.ok && a.unreachable === b.unreachable && a.failures === b.failures && a.forgiven === b.forgiven;
}

export function recapWord(row: RecapRow | undefined): Host["recap"] {
  if (!row) return "absent";
  if (row.unreachable > 0) return "unreachable";
  return row.failures > 0 ? "failed" : "ok";
}
