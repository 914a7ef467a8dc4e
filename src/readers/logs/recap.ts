import type { Counters } from "../../evidence/events.js";
import { MASK } from "./masked-names.js";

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
  isMasked?: boolean;
  isOkMasked?: boolean;
  isZeroMasked?: boolean;
}

const EVERY_MASK = new RegExp(MASK, "g");

/**
 * Reads "ok=1 changed=0 ...", of which Ansible has had four, five and seven. A number that is also a secret is masked,
 * and is read as the least that it can be. No row is without a 0, unless that is the secret.
 */
export function parseCounters(name: string, printed: string): NamedRow {
  const isZeroMasked = MASK.test(printed) && !printed.includes("0");
  const text = printed.replace(EVERY_MASK, isZeroMasked ? "0" : "1");
  const counter = (pattern: RegExp): number => Number(pattern.exec(text)?.[1] ?? 0);
  const rescued = counter(/rescued=(\d+)/);
  return {
    name,
    ok: counter(/ok=(\d+)/),
    changed: counter(/changed=(\d+)/),
    unreachable: counter(/unreachable=(\d+)/),
    failures: counter(/failed=(\d+)/),
    forgiven: rescued + counter(/ignored=(\d+)/),
    rescued,
    skipped: counter(/skipped=(\d+)/),
    isMasked: text !== printed,
    isOkMasked: /ok=\d*[*$]/.test(printed),
    isZeroMasked,
  };
}

export function isSameRow(a: NamedRow, b: NamedRow): boolean {
  return a.ok === b.ok && a.unreachable === b.unreachable && a.failures === b.failures && a.forgiven === b.forgiven;
}

/** A number that is also a secret is masked, and then it is known only whether it is 0. */
export function agrees(row: NamedRow, counters: Counters): boolean {
  const same = (a: number, b: number): boolean => (row.isMasked ? a > 0 === b > 0 : a === b);
  const columns = ["ok", "changed", "failures", "unreachable", "skipped", "rescued"] as const;
  return (
    columns.every((column) => same(row[column], counters[column])) && same(row.forgiven - row.rescued, counters.ignored)
  );
}
