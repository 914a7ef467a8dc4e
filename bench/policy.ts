// Judges a fleet against policies that are costly to match: waivers that match nothing, and a glob with many stars.
import { wildcardToRegExp } from "../src/ssh/wildcard.js";
import { host, reportOf } from "../test/support/evidence.js";
import { ensure } from "./measure.js";

function time(what: string, work: () => void): void {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  console.log(`${what}: ${((user + system) / 1e6).toFixed(3)} s of CPU`);
}

function judge(what: string, names: string[], terms: string[]): void {
  const hosts = names.map((name, index) => host(name, "ok", { groups: [`rack${index % 200}`] }));
  const roster = { hosts: new Map(hosts.map(({ name, groups }) => [name, groups])), groups: [] };
  const waivers = terms.map((term) => ({ hosts: [term], reason: "retired" }));
  time(what, () => {
    const { problems } = reportOf({ hosts, roster }, { waivers });
    const unmatched = problems.filter(({ code }) => code === "unmatched-policy");
    ensure(unmatched.length === terms.length, "a warning for each waiver");
  });
}

const numbered = (length: number, name: (index: number) => string): string[] =>
  Array.from({ length }, (_, index) => name(index));

for (const size of [10_000, 100_000]) {
  const fleet = numbered(size, (index) => `host${index}.example`);
  const shapes = { names: (index: number) => `gone${index}.example`, globs: (index: number) => `host*-${index}.*` };
  for (const [shape, term] of Object.entries(shapes))
    judge(`${size / 2} waivers of ${shape} that match nothing, on ${size} hosts`, fleet, numbered(size / 2, term));
}

// The name has all the letters of the glob, so only trying the glob shows that it does not match.
const [stars, name] = [`${"*a".repeat(9)}b`, `ab${"a".repeat(61)}`];
judge("A waiver with nine stars, on a name of 63 letters", [name], [stars]);
time("The same pattern in known_hosts", () => ensure(!wildcardToRegExp(stars).test(name), "no match"));
