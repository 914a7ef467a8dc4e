// Reads the output of dnf 4, dnf5 and rpm.
import { exitCodeOf, hostFact, linesOf, NoAnswer, notUnderstood, outputOf, type Parts } from "./parts.js";

export interface Rpm {
  name: string;
  arch: string;
  /** `[epoch:]version-release`, with no epoch of 0. */
  version: string;
}

export interface Upgrade extends Rpm {
  /** The installed package of another name that this one takes the place of. */
  replaces?: Rpm;
}

const SAID = "@said ";

/** What dnf printed on its standard output. It exits with 100 if it has updates to show. */
function dnfOutput(parts: Parts, name: string): string[] {
  const all = linesOf(parts, name);
  const said = all.filter((line) => line.startsWith(SAID)).map((line) => line.slice(SAID.length));
  const code = exitCodeOf(parts, name);
  const skipped = said.find((line) => /failed loading|Ignoring repositories|Parsing file .* failed/i.test(line));
  if (code === 1 || skipped) {
    const noCache = said.find((line) => /no cache for|no enabled repositories/i.test(line));
    // Another account may not see, or may not be able to use, the cache that root has.
    const reason = hostFact(parts, "user") !== "0" ? "needs-root" : noCache ? "no-lists" : "error";
    throw new NoAnswer(reason, `dnf: ${noCache ?? skipped ?? said.at(-1) ?? "it exited with 1"}`);
  }
  const plain = all.filter((line) => !line.startsWith(SAID));
  return outputOf(new Map([[name, [0, 100].includes(code) ? plain : [...plain, ...said]]]), name, "dnf", [0, 100]);
}

/** From `name.arch version ...`. */
function rpmOf(command: string, line: string): Rpm {
  const [, name, arch = "", version = ""] = /^\s*(\S+)\.(\w+)\s+(?:0:)?([^\s-]+-[^\s-]+)(?:\s|$)/.exec(line) ?? [];
  if (!name) throw notUnderstood(command, line);
  return { name, arch, version };
}

export function readInstalled(parts: Parts): (Rpm & { vendor: string })[] {
  return outputOf(parts, "rpm", "rpm")
    .filter((line) => !/^(gpg-pubkey\.|warning: )/.test(line))
    .map((line) => ({
      ...rpmOf("rpm", line),
      vendor: line.split(" ").slice(2).join(" ").replace("(none)", "").trim(),
    }));
}

/** Each vendor of each repository. */
export function readVendors(parts: Parts): { id: string; vendor: string }[] {
  return dnfOutput(parts, "vendors").map((line) => {
    const [id = "", ...vendor] = line.trim().split(" ");
    return { id, vendor: vendor.join(" ") };
  });
}

/** The repositories' own dates. dnf prints them in local time, which the script sets to UTC. */
export function readDates(parts: Parts): Map<string, number> {
  const dates = new Map<string, number>();
  let id = "";
  for (const line of dnfOutput(parts, "repositories")) {
    const [, key, value = ""] = /^ *(Repo-id|Repo ID|Repo-updated|Updated) *: (.+)$/.exec(line.trimEnd()) ?? [];
    if (!key) throw notUnderstood("dnf repoinfo", line);
    if (/id$/i.test(key)) id = value;
    else dates.set(id, Date.parse(`${value} UTC`));
  }
  return dates;
}

/** The newest version that any repository has of each outdated package, whatever its priority. */
export function readOffered(parts: Parts): Rpm[] {
  return dnfOutput(parts, "offered")
    .map((line) => rpmOf("dnf repoquery", line))
    .filter(({ arch }) => !arch.endsWith("src"));
}

/** Each version of an installed package that a security advisory names, old or new. */
export function readAdvisories(parts: Parts): Rpm[] {
  return dnfOutput(parts, "advisories")
    .filter((line) => !/^Name +Type +Severity /.test(line))
    .map((line) => {
      const word = line.split(/\s+/).findLast((word) => word.includes(".")) ?? "";
      const [, name, version, arch] = /^(.+)-([^-]+-[^-]+)\.(\w+)$/.exec(word) ?? [];
      if (!name) throw notUnderstood("dnf updateinfo", line);
      return rpmOf("dnf updateinfo", `${name}.${arch} ${version}`);
    });
}

/** The table of `dnf check-update`. */
export function readUpgrades(parts: Parts, name: string): Upgrade[] {
  const command = "dnf check-update";
  // A row that is too wide goes on in the next line. Four spaces start the row of a package that is replaced.
  const rows = dnfOutput(parts, name)
    .join("\n")
    .replace(/\n {5,}/g, " ")
    .split("\n")
    .filter((row) => !/^($|Upgrades\b(?!\.)|Security: )/.test(row));
  const upgrades: Upgrade[] = [];
  let isObsoleting = false;
  let last: Rpm | undefined;
  for (const row of rows) {
    if (/^Obsoleting packages/i.test(row)) isObsoleting = true;
    else if (row.trim().split(/\s+/).length > 3) throw notUnderstood(command, row);
    else if (!isObsoleting) upgrades.push(rpmOf(command, row));
    else if (!row.startsWith(" ")) last = rpmOf(command, row);
    else if (last) upgrades.push({ ...last, replaces: rpmOf(command, row) });
    else throw notUnderstood(command, row);
  }
  if (exitCodeOf(parts, name) === 100 && upgrades.length === 0) {
    throw new NoAnswer("error", `${command} says that there are updates, and lists none`);
  }
  return upgrades.filter(({ arch }) => !arch.endsWith("src"));
}

/** Whether a version lock names a package: `name-0:1.0-1.*` in dnf 4, and `name = "name"` in dnf5. */
export function isLocked(parts: Parts, name: string): boolean {
  return linesOf(parts, "locks").some((line) => {
    const locked = /^name *= *"(.+)"/.exec(line)?.[1] ?? line.replace(/^(!|\d+:)|-[^-]+-[^-]+$/g, "");
    return locked.endsWith("*") ? name.startsWith(locked.slice(0, -1)) : locked === name;
  });
}
