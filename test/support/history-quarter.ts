import type { Series } from "../../src/history/format/schema.js";
import type { Policy } from "../../src/model/policy.js";
import type { Host } from "../../src/model/report/report.js";
import type { State } from "../../src/model/state.js";
import { DOWN, evidenceOf, many, type Seen, Story } from "./history.js";

// A fleet with all that an auditor asks about, over 120 daily runs.

const DAY = 86_400_000;
const RUNS = 120;
const DEADLINE = { max_unconverged: 14 * 86_400 };

const LONG_NAME = "payments-ledger-replica.eu-west-1a.internal1";
export const FAILED_TASK = "Upgrade the packages";

export const runIdOf = (nth: number): string => String(18_200_000_000 + 1009 * nth);
/** There is a new one every ten runs. */
export const commitOf = (nth: number): string =>
  `c${(0xabcde + 4099 * Math.floor(nth / 10)).toString(16)}f`.repeat(6).slice(0, 40);
export const timeIn = (nth: number, newest: number): string => new Date(newest - DAY * (RUNS - nth)).toISOString();

const laptops = (nth: number): Seen => ({
  laptop1: nth > 110 ? DOWN : "ok",
  laptop2: nth > 116 ? DOWN : "ok",
  laptop3: nth > 119 ? DOWN : "ok",
});

/** The nth run's inventory, with what it would find of each host. */
function fleetIn(nth: number): Seen {
  return {
    ...many("web", 100),
    ...many("api", 60),
    ...many("edge", 40, nth > 95 ? DOWN : "ok"),
    ...many("cache", 50),
    ...many("store", 30),
    ...many("laptop", 12),
    ...laptops(nth),
    ...many("mail", 3),
    mail1: nth > 50 && nth <= 70 ? "unreachable/refused" : "ok",
    mail2: nth > 114 ? "failed" : "ok",
    db1: "ok",
    [nth < 80 ? "db2" : "pg2"]: nth > 70 && nth <= 88 ? "failed" : "ok",
    [LONG_NAME]: nth > 105 ? "unreachable/dns" : "ok",
    ...(nth < 60 && { old1: "ok" }),
    ...(nth >= 75 && many("queue", 2)),
  };
}

function stateOf(name: string, index: number): State | undefined {
  if (name.startsWith("laptop")) return undefined;
  const pending_updates = [4, 14, 40, 1, 2][index % 50] ?? 0;
  return {
    pending_updates,
    reboot_required: index % 30 === 0,
    kernel: `6.1.0-${18 + (index % 7 === 0 ? index % 6 : 0)}-amd64`,
  };
}

function play(story: Story, nth: number, newest: number, fleet: Seen, playbook: string, leftOut: string[] = []): void {
  const seen = Object.fromEntries(Object.entries(fleet).filter(([name]) => !leftOut.includes(name)));
  const hosts = evidenceOf(seen).hosts.map(
    (host, index): Host => ({
      ...host,
      machine: host.name === "pg2" ? "db2" : host.name,
      task: host.status === "failed" ? { name: FAILED_TASK } : undefined,
      state: host.status === "ok" && playbook === "patch.yml" ? stateOf(host.name, index) : undefined,
    }),
  );
  const ran = { playbooks: [playbook], commit: commitOf(nth), limited: leftOut.length > 0 };
  const runId = runIdOf(nth);
  const run = { runId, time: timeIn(nth, newest), url: `https://github.example/runs/${runId}` };
  story.run(seen, { ...run, inventory: Object.keys(fleet), evidence: { hosts, ran } });
}

/**
 * The scope `prod`, of 300 hosts:
 * - `edge` is dark from run 96, three waived laptops go dark on three days, and mail2 fails from run 115;
 * - the last 30 runs leave out store1 to store5;
 * - mail1 misses a deadline that ends in run 71, and gets a waiver in run 100;
 * - db2 fails from run 71, is pg2 from run 80, and converges in run 89;
 * - old1 leaves in run 60, and `queue` joins in run 75;
 * - each run is held against cloud.json, which names `queue` from run 72.
 */
export function patchedQuarter(newest: number): Series {
  const story = new Story(DEADLINE);
  for (let nth = 1; nth <= RUNS; nth += 1) {
    const fleet = fleetIn(nth);
    const names = [...new Set([...Object.keys(fleet), ...(nth >= 72 ? ["queue1", "queue2"] : [])])];
    const waivers: Policy["waivers"] = [
      { hosts: ["laptop"], reason: "off at night", owner: "@acme/desktop" },
      ...(nth >= 100 ? [{ hosts: ["mail1"], reason: "moving to the new rack", owner: "@acme/mail" }] : []),
    ];
    story.policy = { ...story.policy, waivers, expected: { names, place: { file: "cloud.json" } } };
    play(story, nth, newest, fleet, "patch.yml", nth > 90 ? Object.keys(many("store", 5)) : []);
  }
  return story.series;
}

/** The scope `users`, which begins with run 101. It reaches every host of `prod`, except web1 in its last three runs. */
export function youngScope(newest: number): Series {
  const story = new Story(DEADLINE);
  for (let nth = 101; nth <= RUNS; nth += 1) {
    const fleet = Object.fromEntries(Object.keys(fleetIn(nth)).map((name) => [name, "ok"]));
    play(story, nth, newest, { ...fleet, edge1: DOWN, ...(nth > 117 && { web1: "unreachable/auth" }) }, "users.yml");
  }
  return { ...story.series, scope: "users" };
}
