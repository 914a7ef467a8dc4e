import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { found } from "../../../../src/model/evidence.js";
import type { Host } from "../../../../src/model/report/report.js";
import { driftProblems } from "../../../../src/readers/heartbeats/commit-drift.js";
import { listHeartbeats, parseHeartbeat, readHeartbeat } from "../../../../src/readers/heartbeats/files.js";
import { NodeStatuses, strangerProblems } from "../../../../src/readers/heartbeats/nodes.js";
import { parseTimestamp } from "../../../../src/util/timestamp.js";
import { cleanRun, failed, fixture, play, prefixed, recap, task } from "../../../support/logs.js";
import { temporaryFolder } from "../../../support/temporary-folder.js";

const NOW = new Date("2026-12-25T04:00:00Z");
const { signal } = new AbortController();

describe("times", () => {
  test.each([
    "2026-12-25T04:00:00Z",
    "2026-12-25 05:00:00.123456+01:00",
    "2026-12-24T22:30-0530",
    "20261225T040000Z",
    "2026-12-25 04:00:00 UTC",
    1_798_171_200,
  ])("%s is read", (time) => expect(parseTimestamp(time)).toEqual({ date: NOW, hasZone: true }));

  test("one with no zone is read in the local one", () => {
    expect(parseTimestamp("2026-12-25 04:00:00")).toEqual({ date: new Date(2026, 11, 25, 4), hasZone: false });
  });

  test.each([
    "01/02/2026 04:00",
    "2026-02-30T04:00:00Z",
    "2026-12-25",
    "2026-12-25T04:00:00+99",
    "2026-12-25 04:00 CST",
    "",
    null,
    7,
  ])("%j is not guessed at", (time) => expect(parseTimestamp(time)).toBeUndefined());
});

describe("a JSON heartbeat", () => {
  const beat = (time: string, result = "ok"): string => JSON.stringify({ time: `2026-12-25T${time}Z`, result });
  function judged(...files: string[]) {
    const nodes = new NodeStatuses(1800);
    nodes.add("web01", files.map(parseHeartbeat), NOW);
    return { ...nodes.findings.get("web01"), codes: nodes.problems().map(({ code }) => code) };
  }

  test.each([
    [[beat("03:00:00")], "ok", []],
    [[beat("02:59:59")], "missing", []],
    [[beat("04:05:00")], "ok", []],
    [[beat("04:05:01")], "missing", ["future-clock"]],
    [[beat("03:50:00", "failed")], "failed", []],
    [[beat("03:50:00", "unchanged")], "answered", ["not-converged"]],
    [[beat("01:00:00", "unchanged")], "missing", []],
    [[beat("03:40:00"), beat("03:50:00", "failed")], "failed", ["duplicate-host"]],
    [[beat("03:50:00"), "{"], "missing", []],
    [[], "missing", []],
  ])("%j is %s", (files, status, codes) => expect(judged(...files)).toMatchObject({ status, codes }));

  test.each([
    ["", "empty"],
    ['{"time": "2026', "not valid JSON"],
    ["null", "`time`"],
    ['{"result": "ok"}', "`time`"],
    [beat("03:50:00", "fine"), "`result`"],
  ])("%j is missing, and says why", (text, why) => {
    expect(judged(text)).toMatchObject({ status: "missing", detail: expect.stringContaining(why) });
  });
});

test("a node whose last pull was a check is alive, and has not converged", () => {
  const nodes = new NodeStatuses(1800);
  nodes.add("web01", [{ time: { date: NOW, hasZone: true }, result: "ok", isCheck: true }], NOW);
  expect([nodes.findings.get("web01")?.status, nodes.problems()[0]?.code]).toEqual(["answered", "may-be-check"]);
});

describe("a saved pull", () => {
  const start = (minute: number): string => `Starting Ansible Pull at 2026-12-25 03:${minute}:00\n`;
  const CHECKOUT = 'localhost | CHANGED => {\n    "after": "9c1f2ae0",\n    "changed": true\n}\n';
  const PLAYED_CHECKOUT = play("Ansible Ad-Hoc") + task("git", "ok: [localhost]") + recap(["localhost", { ok: 1 }]);
  const SKIP = "Repository has not changed, quitting.\n";
  const GOOD = CHECKOUT + cleanRun("localhost");
  const BAD =
    CHECKOUT + play() + task("Work", failed("localhost", { msg: "no" })) + recap(["localhost", { failed: 1 }]);
  const at = (minute: number) => ({ time: { date: new Date(2026, 11, 25, 3, minute), hasZone: false } });
  const process = (pid: number, text: string): string => `2026-12-25 03:10:00,118 p=${pid} u=root n=ansible | ${text}`;

  test.each([
    ["ok after a failure", start(10) + BAD + start(40) + GOOD, { ...at(40), result: "ok", commit: "9c1f2ae0" }],
    ["failed after an ok", start(10) + GOOD + start(40) + BAD, { ...at(40), result: "failed", task: { name: "Work" } }],
    [
      "ok after one that was killed",
      start(10) + CHECKOUT + play() + task("Ping", "ok: [localhost]") + start(40) + GOOD,
      { result: "ok" },
    ],
    ["that was a check", fixture("check-pull"), { result: "ok", isCheck: true }],
    ["with its first line last", GOOD + start(10) + BAD + start(40), { ...at(40), result: "failed" }],
    [
      "skipped, with its first line last",
      GOOD + start(10) + CHECKOUT + start(40) + SKIP,
      { ...at(40), result: "unchanged" },
    ],
    [
      "skipped since a failure",
      start(10) + BAD + start(40) + CHECKOUT + SKIP,
      { ...at(40), result: "failed", task: { name: "Work" }, detail: expect.stringContaining("skipped since") },
    ],
    ["whose checkout is printed as a play", start(10) + PLAYED_CHECKOUT + cleanRun("localhost"), { result: "ok" }],
    ["skipped after such a checkout", start(10) + PLAYED_CHECKOUT + SKIP, { ...at(10), result: "unchanged" }],
    ["cut off after such a checkout", start(10) + PLAYED_CHECKOUT, { fault: expect.stringContaining("cut off") }],
    [
      "from log_path",
      process(1, start(10)) + process(2, CHECKOUT) + prefixed(cleanRun("localhost"), () => process(3, "")),
      { ...at(10), result: "ok", commit: "9c1f2ae0" },
    ],
    [
      "with a zone in its prefix",
      fixture("pull-unchanged-syslog"),
      { result: "unchanged", time: { date: new Date("2026-03-05T09:44:02Z"), hasZone: true } },
    ],
    [
      "whose checkout failed",
      `${start(10)}localhost | FAILED! => {\n    "msg": "no such repository"\n}\n`,
      { result: "failed" },
    ],
    ["with a syntax error", `${start(10)}${CHECKOUT}ERROR! no module/action detected\n`, { result: "failed" }],
    [
      "that lacked a role",
      start(10) + GOOD.replace("\nPLAY RECAP", "ERROR! the role 'base' was not found\n$&"),
      { result: "failed", detail: expect.stringContaining("'base'") },
    ],
    ["that matched no host", start(10) + CHECKOUT + fixture("no-hosts-matched"), { result: "failed" }],
    [
      "that skipped every task",
      start(10) + CHECKOUT + play() + recap(["localhost", { skipped: 1 }]),
      { result: "failed" },
    ],
    ["cut off", start(10) + GOOD + start(40) + CHECKOUT + play(), { fault: expect.stringContaining("cut off") }],
    ["undated", GOOD, { fault: expect.stringContaining("to date it") }],
    ["that is none", "hello\n", { fault: expect.stringContaining("no run") }],
  ])("%s", async (_, log, expected) => {
    const path = join(temporaryFolder(), "web01.log");
    writeFileSync(path, log);
    expect(await readHeartbeat(path, signal)).toMatchObject(expected);
  });
});

test("only heartbeat files are listed, and a folder or pipe among them is that node's fault", async () => {
  const path = temporaryFolder();
  for (const name of ["web01.example.test.json", ".web02.json", "web03.json.tmp", "README.md"])
    writeFileSync(join(path, name), "");
  mkdirSync(join(path, "db01.json"));
  execFileSync("mkfifo", [join(path, "db02.log")]);
  expect([...listHeartbeats(path, "beats").keys()]).toEqual(["db01", "db02", "web01.example.test"]);
  for (const name of ["db01.json", "db02.log", "gone.json"])
    expect(await readHeartbeat(join(path, name), signal)).toHaveProperty("fault");
});

describe("commits", () => {
  const node = (name: string, commit: string, groups: string[], status: Host["status"] = "ok"): Host => ({
    name,
    ...found(status, "heartbeat"),
    groups,
    heartbeat: { commit },
  });
  const nodes = (prefix: string, commits: string[], groups: string[]) =>
    commits.map((commit, index) => node(prefix + index, commit, groups));
  const drifted = (hosts: Host[]): string[] => driftProblems(hosts).flatMap((problem) => problem.hosts);

  test("a node that differs from most of its group is named once", () => {
    expect(drifted(nodes("web", ["9c1f2ae", "9c1f2ae0b1", "1111111"], ["web", "prod"]))).toEqual(["web2"]);
    expect(drifted(nodes("web", ["a", "a", "b"], []))).toEqual(["web2"]);
  });

  test("a tie, a stale node and a group on a branch of its own are not", () => {
    expect(drifted(nodes("web", ["a", "a", "b", "b"], ["web"]))).toEqual([]);
    expect(drifted([...nodes("web", ["a", "a"], ["web"]), node("old", "b", ["web"], "missing")])).toEqual([]);
    expect(
      drifted([...nodes("web", ["a", "a", "a"], ["linux"]), ...nodes("canary", ["b", "b"], ["canary", "linux"])]),
    ).toEqual([]);
  });
});

test("a file named after a node's full name points to the inventory's", () => {
  expect(strangerProblems(["web01.example.test"], ["db01", "web01"])[0]?.message).toContain("Did you mean `web01`?");
});
