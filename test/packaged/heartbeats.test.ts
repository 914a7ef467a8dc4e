import { expect, test } from "vitest";
import { cleanRun } from "../support/logs.js";
import { Workspace } from "../support/workspace.js";

const minutesAgo = (minutes: number): string => new Date(Date.now() - minutes * 60_000).toISOString();
const beat = (minutes: number, result = "ok", commit = "9c1f2ae"): string =>
  JSON.stringify({ time: minutesAgo(minutes), result, commit });
const INPUTS = { mode: "heartbeats", heartbeats: "beats", inventory: "inventory", interval: "30m" };

test("every node of a fleet is accounted for", async () => {
  const inTokyo = minutesAgo(10 - 9 * 60)
    .slice(0, 19)
    .replace("T", " ");
  const files = {
    inventory: "[web]\nfine ansible_connection=local\nlogged\nbehind\nbroken\nidle\nstale\nsilent\ngarbled\nahead\n",
    "beats/fine.json": Buffer.from(`\ufeff${beat(1)}\r\n`, "utf16le"),
    "beats/logged.log": `Starting Ansible Pull at ${inTokyo}\n${cleanRun("localhost")}`,
    "beats/behind.json": beat(2, "ok", "1111111"),
    "beats/broken.json": beat(3, "failed"),
    "beats/idle.json": beat(4, "unchanged"),
    "beats/stale.json": beat(61),
    "beats/garbled.json": '{"time": "20',
    "beats/ahead.json": beat(-20),
    "beats/silnet.json": beat(5),
  };
  const step = await new Workspace(files, { TZ: "Asia/Tokyo" }).action(INPUTS);
  expect(step.statuses).toEqual({
    ...{ fine: "ok", logged: "ok", behind: "ok", broken: "failed", idle: "answered" },
    ...{ stale: "missing", silent: "missing", garbled: "missing", ahead: "missing" },
  });
  const warnings = step.report.problems.filter(({ severity }) => severity === "warning");
  expect(Object.fromEntries(warnings.map(({ code, hosts }) => [code, hosts]))).toEqual({
    "not-converged": ["idle"],
    "commit-drift": ["behind"],
    "unknown-reporter": ["silnet"],
    "future-clock": ["ahead"],
  });
  expect((await new Workspace(files).action(INPUTS)).problem("assumed-zone")?.hosts).toEqual(["logged"]);
  expect(step.problem("unknown-reporter")?.message).toContain("`silent`");
  expect(step.host("fine")).toMatchObject({ evidence: "heartbeat", heartbeat: { commit: "9c1f2ae" } });
  expect(step.outputs).toMatchObject({ verdict: "fail", targeted: "9", reached: "5", failed: "1" });
  expect(step.summary).toContain("older than two intervals");
  expect(step.code).toBe(1);
});

test("a waiver covers a silent node, and a node outside the pattern is no stranger", async () => {
  const workspace = new Workspace({
    inventory: "[laptops]\nlap1\nlap2\n[db]\ndb1\n",
    "rollcall.yml": "waivers:\n  - { hosts: lap2, reason: on leave }\n",
    "beats/lap1.json": beat(1),
    "beats/db1.json": beat(1, "failed"),
  });
  const ended = await workspace.cli([
    "heartbeats",
    "beats",
    "-i",
    "inventory",
    "--interval",
    "30m",
    "--pattern",
    "laptops",
  ]);
  expect([ended.code, ended.statuses, ended.codes]).toEqual([0, { lap1: "ok", lap2: "missing" }, []]);
});

test.each([
  [{ interval: "" }, "`interval` is not set"],
  [{ heartbeats: "" }, "No heartbeat folder"],
  [{ heartbeats: "absent" }, "does not exist"],
  [{ heartbeats: "inventory" }, "is a file"],
])("%j is refused", async (inputs, why) => {
  const step = await new Workspace({ inventory: "web1\n", "beats/web1.json": beat(1) }).action({
    ...INPUTS,
    ...inputs,
  });
  expect([step.code, step.problem("bad-input")?.message]).toEqual([1, expect.stringContaining(why)]);
});
