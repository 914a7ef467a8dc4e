export interface Timestamp {
  date: Date;
  /** Without a zone, the time was read in this process's own. */
  hasZone: boolean;
}

const ISO =
  /^(\d{4})[-/]?(\d\d)[-/]?(\d\d)[T ](\d\d):?(\d\d)(?::?(\d\d)(?:[.,]\d+)?)? ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?$/i;
const YEAR_10000 = Date.UTC(10_000, 0);

/** ISO 8601, or seconds since 1970. `Date.parse` would guess at 01/02/2026, and roll 30 February over. */
export function parseTimestamp(given: unknown): Timestamp | undefined {
  const text = typeof given === "string" || typeof given === "number" ? String(given).trim() : "";
  if (/^\d{10}(\.\d+)?$/.test(text)) return { date: new Date(Number(text) * 1000), hasZone: true };
  const [, year, month, day, hour, minute, second = "00", zone] = ISO.exec(text) ?? [];
  const wall = `${year}-${month}-${day}T${hour}:${minute}:${second}`;
  const asUtc = new Date(`${wall}Z`);
  if (Number.isNaN(asUtc.getTime()) || !asUtc.toISOString().startsWith(wall)) return undefined;
  const [, sign, hours, minutes = "00"] = /^([+-])(\d\d):?(\d\d)?$/.exec(zone ?? "") ?? [];
  const date = new Date(wall + (sign ? `${sign}${hours}:${minutes}` : zone ? "Z" : ""));
  return date.getTime() >= 0 && date.getTime() < YEAR_10000 ? { date, hasZone: zone !== undefined } : undefined;
}
