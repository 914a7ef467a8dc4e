// Takes the answers of a check into a series. An update is stored once, from when it is first seen until it is gone.

import { isOfCheck, mustReboot } from "../../model/patched.js";
import type { Host } from "../../model/report/report.js";
import type { Update, Updates } from "../../model/report/update-fields.js";
import { ensure, indexBy } from "../../util/collections.js";
import { eachId, toRanges } from "../../util/ranges.js";
import { beforeCheck } from "../../verdict/updates.js";
import { isFitToConverge } from "../../verdict/work-status.js";
import { isGone } from "../fleet/host-state.js";
import type { Attempt, EarlierCheck, EndedUpdate, HostEntry, OpenUpdate, Series } from "../format/schema.js";

type Lacked = Update & Pick<OpenUpdate, "first_seen" | "absent_in">;

/** Gathers equal rows, each with the ids of its hosts. */
class Rows<Row extends { hosts: string }> {
  readonly #byKey = new Map<string, { row: Omit<Row, "hosts">; ids: number[] }>();

  /** `key` is equal for equal rows. */
  add(id: number, row: Omit<Row, "hosts">, key = JSON.stringify({ ...row, hosts: undefined })): void {
    ensure(this.#byKey, key, () => ({ row, ids: [] })).ids.push(id);
  }

  get all(): Row[] | undefined {
    const rows = [...this.#byKey.values()].map(({ row, ids }) => ({ ...row, hosts: toRanges(ids) }) as Row);
    return rows.length > 0 ? rows : undefined;
  }
}

/** A large fleet lacks so many updates that JSON would be too slow a key. */
function keyOf(row: Lacked): string {
  const { name, installed, available, security, obstacle, waiver, first_seen, absent_in } = row;
  return `${name} ${installed} ${available} ${security} ${obstacle} ${first_seen} ${absent_in?.time} ${absent_in?.run} ${absent_in?.level} ${waiver && JSON.stringify(waiver)}`;
}

/** An update of a package is the same for as long as the installed version is, or the one that the host lacks. */
function isSame(row: OpenUpdate, { installed, available }: Update): boolean {
  return row.installed === installed || row.available === available;
}

/** The updates that a host lacks now, each with the date on which it was first seen, and the known ones that are gone. */
function compared(
  known: readonly OpenUpdate[],
  updates: Updates | undefined,
  last: HostEntry["check"],
): { rows: Lacked[]; gone: Set<OpenUpdate> } {
  const gone = new Set(known);
  const byName = indexBy(known, ({ name }) => [name]);
  const rows = updates?.pending.map((update) => {
    const same = byName.get(update.name)?.find((row) => isSame(row, update));
    if (same) gone.delete(same);
    const { name, installed, available, security, held, obstacle, waiver } = update;
    const { first_seen, absent_in } = same ?? { first_seen: updates.checked, absent_in: last?.counts_from };
    return { name, installed, available, security, held, obstacle, waiver, first_seen, absent_in };
  });
  return { rows: rows ?? [], gone };
}

function asEnded(row: OpenUpdate, lastSeen: string | undefined): Omit<EndedUpdate, "hosts"> {
  const { name, installed, available, security, waiver, first_seen } = row;
  return { name, installed, available, security, waiver, first_seen, last_seen: lastSeen ?? first_seen };
}

export function openUpdatesById({ updates = [] }: Series): Map<number, OpenUpdate[]> {
  const byId = new Map<number, OpenUpdate[]>();
  for (const row of updates) eachId(row.hosts, (id) => ensure(byId, id, () => []).push(row));
  return byId;
}

/** A later check may count from this one: but for what it found missing, the host converged. */
function canCountFrom(host: Host, updates: Updates): boolean {
  if (updates.status !== "pending") return host.converged === true;
  const isMet = host.undone?.every(isOfCheck) === true;
  return !mustReboot(updates) && isFitToConverge(beforeCheck(host), isMet, host.must_run);
}

function storedCheck(host: Host, updates: Updates, last: HostEntry["check"], run: string): HostEntry["check"] {
  const { checked: time, level, status, reason, lists_date, reboot_required, reboot_waiver, max_list_age } = updates;
  const own = { time, level, status, reason, lists_date, reboot_required, reboot_waiver, max_list_age };
  const check = { ...last, ...own, contradicted: undefined };
  if (status === "unknown") return check;
  return {
    ...check,
    listed: time,
    counts_from: canCountFrom(host, updates) ? { time, run, level } : last?.counts_from,
  };
}

/** The newest earlier check of the same kind that found none of what the host lacks now. */
function convergedAsOf(
  updates: Updates,
  open: readonly Pick<OpenUpdate, "waiver" | "absent_in">[],
): EarlierCheck | undefined {
  if (updates.status !== "pending" || mustReboot(updates)) return undefined;
  const checks = open.filter(({ waiver }) => !waiver).map(({ absent_in }) => absent_in);
  const usable = checks.flatMap((check) => (check?.level === updates.level ? check : []));
  return usable.length < checks.length ? undefined : usable.sort((a, b) => a.time.localeCompare(b.time))[0];
}

/**
 * `asked` are the hosts that a real run of the scope's job has asked, with their entries, which are changed in place.
 * Gives the series' new table of updates, and what the attempt is to say.
 */
export function noteChecks(
  series: Series,
  entries: readonly HostEntry[],
  asked: ReadonlyMap<HostEntry, Host>,
  { id: run, time: now }: Pick<Attempt, "id" | "time">,
): { updates: Series["updates"]; ofAttempt: Pick<Attempt, "checks" | "converged_as_of" | "ended_updates"> } {
  if (asked.size === 0 && !series.updates) return { updates: undefined, ofAttempt: {} };
  const before = openUpdatesById(series);
  const [open, ended, asOf] = [
    new Rows<OpenUpdate>(),
    new Rows<EndedUpdate>(),
    new Rows<EarlierCheck & { hosts: string }>(),
  ];
  for (const entry of entries) {
    const { id, check: last } = entry;
    const [host, known] = [asked.get(entry), before.get(id) ?? []];
    // An old report may be merged after newer ones. A stored date later than this job shows only that clocks differ.
    const updates =
      host?.updates && !(last && host.updates.checked < last.time && last.time <= now) ? host.updates : undefined;
    const hasLeft = isGone(entry) && !host;
    if (host && updates) entry.check = storedCheck(host, updates, last, run);
    if (hasLeft) entry.check = undefined;
    const isListed = updates !== undefined && updates.status !== "unknown";
    if (!isListed && !hasLeft) {
      for (const row of known) open.add(id, row);
      continue;
    }
    const { rows, gone } = compared(known, isListed ? updates : undefined, last);
    for (const row of rows) open.add(id, row, keyOf(row));
    const earlier = updates && convergedAsOf(updates, rows);
    if (earlier) asOf.add(id, earlier);
    for (const row of gone) ended.add(id, asEnded(row, last?.listed));
  }
  const checks = [...indexBy(asked, ([, { updates }]) => [`${updates?.level}/${updates?.status}`])].map(
    ([text, own]) => [text, toRanges(own.map(([{ id }]) => id))],
  );
  return {
    updates: open.all,
    ofAttempt: {
      checks: checks.length > 0 ? Object.fromEntries(checks) : undefined,
      converged_as_of: asOf.all,
      ended_updates: ended.all,
    },
  };
}
