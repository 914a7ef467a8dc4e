import type { Host } from "../core/report.js";

/** One host's line of a PLAY RECAP. */
export interface RecapRow {
  ok: number;
  failures: number;
  unreachable: number;
}

/** Anchored at the end, since a host's name may itself hold a colon or "ok=". */
const COUNTERS = / : ok=(\d+) +changed=\d+ +unreachable=(\d+) +failed=(\d+)(?: +[a-z]+=\d+)*\s*$/;

export function parseRecapRow(line: string): [name: string, row: RecapRow] | undefined {
  const match = COUNTERS.exec(line);
  if (!match) return undefined;
  return [
    line.slice(0, match.index).trim(),
    { ok: Number(match[1]), unreachable: Number(match[2]), failures: Number(match[3]) },
  ];
}

export function recapWord(row: RecapRow | undefined): Host["recap"] {
  if (!row) return "absent";
  if (row.unreachable > 0) return "unreachable";
  return row.failures > 0 ? "failed" : "ok";
}
