import type { Series } from "../../src/history/format/schema.js";
import { DOWN, IDLE, many, type Seen, Story } from "./history.js";

/** A seeded generator of numbers from 0 to 1. */
export function randomFrom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

const GROUPS = ["web", "api", "db", "cache", "queue", "build", "mail", "store", "laptop", "edge"];

/**
 * What the nth of `runs` runs sees of a fleet of ten groups: `edge` goes dark for good two thirds of the way through,
 * `db` has one outage, a laptop is off one time in five, and any other host one time in five hundred.
 */
export function fleetAt(nth: number, runs: number, size: number): Seen {
  const random = randomFrom(7919 * nth);
  const outcomeIn = (group: string): string => {
    if (group === "edge" && nth > (2 * runs) / 3) return "unreachable/timeout";
    if (group === "db" && Math.abs(nth - runs / 2) < 3) return "unreachable/refused";
    if (random() < (group === "laptop" ? 0.2 : 0.002)) return "unreachable/no-route";
    return random() < 0.002 ? "failed" : "ok";
  };
  return Object.fromEntries(
    GROUPS.flatMap((group) =>
      Array.from({ length: size / GROUPS.length }, (_, index) => [`${group}${index + 1}`, outcomeIn(group)]),
    ),
  );
}

export const COMMIT = "9fceb02d0ae598e95dc970b74767f19372d61af8";
export const LONG_NAMES = ["a", "b"].map(
  (zone) => `ip-prod-payments-ledger-replica.compute.internal.eu-west-1${zone}.example1`,
);

/** When the nth of 60 daily runs began. The schedule stopped after run 30, and began again a week later. */
export function timeOfRun(nth: number, newest: number): string {
  return new Date(newest - 86_400_000 * (60 - nth + (nth <= 30 ? 6 : 0))).toISOString();
}

/**
 * 60 runs of `fleetAt` on 300 hosts, with more that an auditor has to find:
 * - the limit leaves store1 to store10 out after run 30, and run 55 is of web1 alone;
 * - build30 leaves the inventory in run 50, and mail3 gets no work from run 57;
 * - `cache` refuses connections in the last two runs;
 * - each host has a state, and that of `edge` is old;
 * - api1 is missed in runs 56 and 58, for two causes, and is up again.
 */
export function auditedFleet(newest: number): Series {
  const waiver = { hosts: ["laptop"], reason: "off at night", owner: "@acme/desktop" };
  const story = new Story({ max_unconverged: 14 * 86_400, waivers: [waiver] });
  for (let nth = 1; nth <= 60; nth += 1) {
    const seen: Seen = {
      ...fleetAt(nth, 60, 300),
      ...(nth >= 59 && many("cache", 30, "unreachable/refused")),
      ...(nth === 30 && many("store", 10)),
      ...Object.fromEntries(LONG_NAMES.map((name) => [name, nth > 35 ? DOWN : "ok"])),
      mail3: nth >= 57 ? IDLE : "ok",
      api1: { 56: "unreachable/auth", 58: "unreachable/dns" }[nth] ?? "ok",
    };
    for (const name of ["web30", ...(nth >= 50 ? ["build30"] : [])]) delete seen[name];
    const inventory = Object.keys(seen);
    if (nth > 30) for (const name of Object.keys(many("store", 10))) delete seen[name];
    const ran = { playbooks: ["patch.yml"], commit: COMMIT, limited: nth > 30 };
    const options = { inventory, evidence: { ran }, url: `https://github.example/runs/${nth}` };
    story.run(nth === 55 ? { web1: "ok" } : seen, { ...options, time: timeOfRun(nth, newest) });
  }
  const time = timeOfRun(60, newest);
  for (const [index, entry] of story.series.hosts.entries()) {
    const values = {
      pending_updates: index % 50 === 0 ? index / 10 : 0,
      reboot_required: index % 30 === 0,
      kernel: `6.1.0-${18 + (index % 2)}-amd64`,
    };
    entry.state =
      entry.groups[0] === "edge" ? { run: "40", time: timeOfRun(40, newest), values } : { run: "60", time, values };
  }
  return story.series;
}

/** Daily runs that all see the same, the last of them at `newest`. */
export function steadyScope(scope: string, seen: Seen, newest: number, mode: "run" | "preflight" = "run"): Series {
  const story = new Story();
  for (let nth = 41; nth <= 60; nth += 1) story.run(seen, { mode, time: timeOfRun(nth, newest) });
  return { ...story.series, scope };
}
