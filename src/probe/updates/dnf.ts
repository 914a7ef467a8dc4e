// What a host with dnf lacks.
import type { Obstacle } from "../../model/updates.js";
import {
  isLocked,
  type Rpm,
  readAdvisories,
  readDates,
  readInstalled,
  readOffered,
  readUpgrades,
  readVendors,
  type Upgrade,
} from "./dnf-output.js";
import type { Known, Update } from "./known.js";
import { hostFact, NoAnswer, type Parts, requireAccess } from "./parts.js";
import { dnfReboot } from "./reboot.js";
import { compareReleases } from "./versions.js";

/** Whoever built these is the distribution. */
const CORE = ["rpm", "glibc", "bash", "filesystem"];

const keyOf = ({ name, arch }: Rpm): string => `${name}.${arch}`;
const isNewer = (a: Rpm, b: Rpm): boolean => compareReleases(a.version, b.version) > 0;

export function readDnf(parts: Parts): Known {
  requireAccess(parts);
  // In the order of the script, which stops at the first command that fails.
  const vendors = readVendors(parts);
  const dates = readDates(parts);
  const offered = readOffered(parts);
  const advisories = readAdvisories(parts);
  const upgrades = readUpgrades(parts, "unrestricted");
  const allowed = parts.has("restricted") ? readUpgrades(parts, "restricted") : [];
  const installed = readInstalled(parts);

  const ownVendors = new Set(installed.filter(({ name }) => CORE.includes(name)).map(({ vendor }) => vendor));
  const times = vendors.filter(({ vendor }) => ownVendors.has(vendor)).map(({ id }) => dates.get(id) ?? Number.NaN);
  const time = Math.max(...times.filter((time) => time > 0));
  if (!Number.isFinite(time)) throw new NoAnswer("no-lists", "dnf has no dated list from the distribution itself");
  // EPEL's advisories say nothing of CentOS Stream's own packages.
  const ownNames = new Set(installed.filter(({ vendor }) => ownVendors.has(vendor)).map(({ name }) => name));
  const reboot = dnfReboot(parts, installed);
  return {
    listsDate: new Date(time).toISOString(),
    marksSecurity: advisories.some(({ name }) => ownNames.has(name)),
    pending: pendingOf(parts, { installed, offered, advisories, upgrades, allowed }),
    ...(reboot && { reboot }),
  };
}

interface Lists {
  installed: Rpm[];
  offered: Rpm[];
  advisories: Rpm[];
  /** What an upgrade would install with no excludes and no version locks. */
  upgrades: Upgrade[];
  /** What it would install with them. */
  allowed: Upgrade[];
}

function pendingOf(parts: Parts, lists: Lists): Update[] {
  const installed = byName(lists.installed);
  const advisories = byName(lists.advisories);
  const allowed = new Set(lists.allowed.map((one) => `${keyOf(one)} ${one.version}`));
  const pending = new Map<string, Update>();

  /** The newest installed version counts, since old kernels stay. An update may change to or from `noarch`. */
  const currentOf = (rpm: Rpm): Rpm => {
    const named = installed.get(rpm.name) ?? [];
    const same = named.filter(({ arch }) => arch === rpm.arch);
    const [first, ...others] = same.length > 0 ? same : named;
    if (!first) throw new NoAnswer("error", `dnf has an update of ${rpm.name}, which rpm does not list`);
    return others.reduce((best, one) => (isNewer(one, best) ? one : best), first);
  };
  // A fix above the offered version is for another stream of a module, or another release.
  const hasFix = (above: Rpm | undefined, upTo: Rpm): boolean =>
    (advisories.get(upTo.name) ?? []).some((fix) => (!above || isNewer(fix, above)) && !isNewer(fix, upTo));
  const add = (current: Rpm, available: Rpm, security: boolean, obstacle?: Obstacle): void => {
    const isForeign =
      current.arch !== hostFact(parts, "machine") &&
      installed.get(current.name)?.some(({ arch }) => arch !== current.arch);
    const name = isForeign ? keyOf(current) : current.name;
    pending.set(keyOf(current), {
      name,
      installed: current.version,
      available: available.version,
      security,
      ...(obstacle && { obstacle }),
    });
  };

  for (const upgrade of lists.upgrades) {
    const current = currentOf(upgrade.replaces ?? upgrade);
    if (upgrade.replaces ? pending.has(keyOf(current)) : !isNewer(upgrade, current)) continue;
    const isAllowed = allowed.has(`${keyOf(upgrade)} ${upgrade.version}`);
    const obstacle = isAllowed ? undefined : isLocked(parts, current.name) ? "hold" : "exclude";
    add(current, upgrade, hasFix(upgrade.replaces ? undefined : current, upgrade), obstacle);
  }
  // A repository's priority is a pin: it hides no security update, and is otherwise respected.
  for (const offer of lists.offered) {
    const current = currentOf(offer);
    const chosen = pending.get(keyOf(current));
    if (hasFix(chosen?.security ? { ...current, version: chosen.available } : current, offer))
      add(current, offer, true, "pin");
  }
  return [...pending.values()];
}

function byName(rpms: Rpm[]): Map<string, Rpm[]> {
  const groups = new Map<string, Rpm[]>();
  for (const rpm of rpms) {
    const group = groups.get(rpm.name) ?? [];
    group.push(rpm);
    groups.set(rpm.name, group);
  }
  return groups;
}
