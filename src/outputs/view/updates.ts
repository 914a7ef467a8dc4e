// The words for `check_updates` that all outputs share.

import { isPatched, lackedUpdates } from "../../model/patched.js";
import type { Host } from "../../model/report/report.js";
import type { Update, Updates } from "../../model/report/update-fields.js";
import type { ShownWaiver } from "../../model/report/waiver-fields.js";
import { OBSTACLE_STATES, UNKNOWN_REASONS, updateText } from "../../model/updates.js";
import { groupsOf, indexBy, unique } from "../../util/collections.js";
import { count, listed, namesOf, number } from "../../util/words.js";
import { dayOf } from "./history-text.js";

type Asked = Pick<Host, "name" | "updates" | "overdue">;

/** "patched", "lacks 3 updates" and so on. */
export function updatesText(host: Omit<Asked, "name">): string | undefined {
  const { updates } = host;
  if (!updates) return undefined;
  if (isPatched(host)) return "patched";
  const texts = {
    current: `lacked nothing on ${dayOf(updates.checked)}`,
    reboot: "must reboot",
    pending: `lacks ${count(lackedUpdates(updates).length, "update")}`,
    unknown: `updates not known${updates.reason ? `: ${UNKNOWN_REASONS[updates.reason].why}` : ""}`,
  };
  return texts[updates.status];
}

/** What the answer rests on. */
export function basisText({ level, checked, lists_date }: Updates): string {
  return `asked for ${level} updates on ${dayOf(checked)}${lists_date ? `, with lists of ${dayOf(lists_date)}` : ""}`;
}

/** "openssl 3.0.2 (security), has 3.0.1, held, since 2026-12-01". */
export function lackText(update: Update): string {
  const { installed, obstacle, first_seen, waiver } = update;
  return [
    updateText(update),
    `has ${installed}`,
    obstacle && OBSTACLE_STATES[obstacle],
    first_seen && `since ${dayOf(first_seen)}`,
    waiver && `waived: ${waiver.reason}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** How many of the hosts that were asked are patched, and the date of the oldest lists. Nothing where none was asked. */
export function patchedText(hosts: readonly Asked[]): string | undefined {
  const asked = hosts.flatMap(({ updates }) => updates ?? []);
  if (asked.length === 0) return undefined;
  const [oldest] = asked.flatMap(({ lists_date }) => lists_date ?? []).sort();
  const levels = unique(asked.map(({ level }) => level)).join(" or ");
  const patched = `${number(hosts.filter(isPatched).length)} patched, of ${count(asked.length, "host")} asked for ${levels} updates.`;
  return patched + (oldest ? ` The oldest lists are of ${dayOf(oldest)}.` : "");
}

export interface MissingPackage {
  name: string;
  /** With the versions on offer. */
  text: string;
  hosts: string[];
  held: number;
  since?: string;
}

/** Each package that a host lacks with no waiver: those for security first, then the most widely missing. */
export function missingPackages(hosts: readonly Asked[]): MissingPackage[] {
  // Hosts of a history share their updates, so there are few of these.
  const byUpdate = indexBy(hosts, ({ updates }) => lackedUpdates(updates));
  return [...indexBy(byUpdate, ([{ name }]) => [name])]
    .map(([name, own]) => {
      const security = own.some(([update]) => update.security);
      const available = listed(unique(own.map(([update]) => update.available)), 2);
      return {
        name,
        security,
        text: updateText({ name, available, security }),
        hosts: unique(own.flatMap(([, some]) => namesOf(some))),
        held: own.reduce((sum, [{ held }, some]) => sum + (held ? some.length : 0), 0),
        since: own.flatMap(([{ first_seen }]) => first_seen ?? []).sort()[0],
      };
    })
    .sort((a, b) => Number(b.security) - Number(a.security) || b.hosts.length - a.hosts.length);
}

/** The waivers that accept an update or a reboot now, with what they accept. */
export function updateWaivers(hosts: readonly Asked[]): (ShownWaiver & { hosts: string[]; accepts: string })[] {
  const uses = hosts.flatMap(({ name: host, updates }) => [
    ...(updates?.pending ?? []).flatMap(({ name, waiver }) => (waiver ? { host, name, waiver } : [])),
    ...(updates?.reboot_waiver ? [{ host, name: "the kernel's reboot", waiver: updates.reboot_waiver }] : []),
  ]);
  return groupsOf(uses, ({ waiver: { reason, owner, until } }) => [reason, owner, until]).map((alike) => ({
    ...alike[0].waiver,
    hosts: unique(alike.map(({ host }) => host)),
    accepts: listed(unique(namesOf(alike))),
  }));
}
