import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { inventoryOf } from "../support/fleet.js";
import { cleanRun, dead, fixture, play, recap, task } from "../support/logs.js";
import { ONE_DEAD, site, Workspace } from "../support/workspace.js";

/** With no Ansible on PATH. */
const bare = (files: Record<string, string | Buffer>): Workspace => new Workspace(files, { PATH: "/nonexistent" });

test("a real run that exits 0 over a dead host fails its audit, in every form that it was saved in", async () => {
  const playbook = `- hosts: all
  ignore_unreachable: true
  tasks:
    - ping:
    - debug: { msg: "PLAY RECAP ***\\ninner : ok=1 changed=0 unreachable=0 failed=0" }`;
  // With pipelining, Ansible may report its own broken pipe in place of ssh's reason.
  const workspace = site(playbook, ONE_DEAD, {}, { ANSIBLE_PIPELINING: "0" });
  const env = { ANSIBLE_LOG_PATH: "log_path.log", ANSIBLE_FORCE_COLOR: "1", ANSIBLE_CALLBACK_RESULT_FORMAT: "yaml" };
  const ran = await workspace.exec(
    ["sh", "-c", "ansible-playbook -vvv -i inventory site.yml </dev/null >stdout.log 2>&1"],
    { env },
  );
  expect(ran.code).toBe(0);
  await workspace.exec(["sh", "-c", "ansible all -i inventory -m ping </dev/null >ad-hoc.log 2>&1"]);
  for (const logs of ["stdout.log", "log_path.log", "ad-hoc.log"]) {
    const step = await workspace.action({ mode: "audit", logs, exit_code: 0 });
    expect(step.statuses, logs).toEqual({ web1: "ok", dead1: "unreachable/refused" });
    expect(step.codes.filter((code) => code !== "recap-disagrees")).toEqual(["unreachable", "unknown-targets"]);
    expect(step.outputs).toMatchObject({ verdict: "fail", coverage: "50", unreached_hosts: '["dead1"]' });
    expect(step.code).toBe(1);
  }
});

describe("without Ansible", () => {
  test("a clean log passes, and the summary says how little that proves", async () => {
    const step = await bare({ "run.log": cleanRun("web1") }).action({ mode: "audit", logs: "run.log" });
    expect([step.code, step.codes, step.host("web1")?.evidence]).toEqual([0, ["unknown-targets"], "log"]);
    expect(step.summary).toContain("cannot prove a connection");
    expect(step.summary).toContain("number of targets is unknown");
  });

  test("globs, gzip and UTF-16 are read, and a host gets its worst status", async () => {
    const outage = play() + task("Ping", dead("web1")) + recap(["web1", { unreachable: 1 }]);
    const workspace = bare({
      "logs/a/1.log.gz": gzipSync(Buffer.from(`\ufeff${outage}`, "utf16le")),
      "logs/2.log": Buffer.from(`\ufeff${cleanRun("web1", "büro")}`, "utf16le").swap16(),
      "my run.txt": Buffer.from(cleanRun("db1"), "utf16le"),
    });
    const step = await workspace.action({ mode: "audit", logs: "logs/**/*.log*\n'my run.txt'" });
    expect(step.statuses).toEqual({ web1: "unreachable/refused", büro: "ok", db1: "ok" });
  });

  test("ansible-runner's folder of events is one log", async () => {
    const events = fixture("runner-job-events").trim().split("\n");
    const files = events.map((line, index) => [`job_events/${index + 1}-${JSON.parse(line).uuid}.json`, line]);
    const { statuses, codes } = await bare(Object.fromEntries(files)).cli(["audit", "job_events/*.json"]);
    expect(statuses).toEqual({ db01: "failed", web01: "ok", web02: "unreachable/refused" });
    expect(codes).not.toContain("cut-off");
  });

  test("standard input is read, and a gzip without its end is cut off", async () => {
    const input = gzipSync(cleanRun("web1"));
    expect(await bare({}).cli(["audit", "-"], { input })).toMatchObject({ code: 0, statuses: { web1: "ok" } });
    const cut = await bare({}).cli(["audit", "-"], { input: input.subarray(0, -6) });
    expect([cut.code, cut.codes[0]]).toEqual([1, "cut-off"]);
  });

  test("a non-zero exit code fails a clean log, whatever the policy", async () => {
    const step = await bare({ "run.log": cleanRun("web1") }).action({
      mode: "audit",
      logs: "run.log",
      exit_code: 4,
      enforce: false,
    });
    expect([step.code, step.codes[0], step.outputs.exit_code]).toEqual([1, "exit-code", "4"]);
  });

  test("a json log of the controller alone passes, unless another play of it has no task", async () => {
    const own = { play: { name: "Prepare" }, tasks: [{ hosts: { localhost: { action: "command" } }, task: {} }] };
    const log = (...plays: object[]): string => JSON.stringify({ plays, stats: { localhost: { ok: 1 } } });
    const workspace = bare({ "own.json": log(own), "typo.json": log(own, { play: { name: "wbe" }, tasks: [] }) });
    expect((await workspace.cli(["audit", "own.json"])).code).toBe(0);
    expect((await workspace.cli(["audit", "typo.json"])).codes[0]).toBe("no-targets");
  });

  test("the policy applies as it does to a run", async () => {
    const workspace = bare({
      "run.log": fixture("ignore-unreachable"),
      "rollcall.yml": "waivers:\n  - { hosts: web02, reason: retired }\n",
    });
    expect((await workspace.action({ mode: "audit", logs: "run.log" })).outputs).toMatchObject({
      verdict: "pass",
      coverage: "50",
    });
  });

  test.each([
    ["pull-journald", 0, "unknown-targets"],
    ["vagrant-shell", 1, "failed"],
    ["delegated-unreachable", 1, "delegate-unreachable"],
    ["no-hosts-matched", 1, "empty-recap"],
    ["parse-error-exit-4", 1, "no-run"],
  ])("%s exits %i with %s", async (name, code, problem) => {
    const ended = await bare({ "run.log": fixture(name) }).cli(["audit", "run.log"]);
    expect([ended.code, ended.codes[0]]).toEqual([code, problem]);
  });

  test.each([
    [[], "No log was given"],
    [["run.log", "absent.log"], "absent.log does not exist"],
    [["*.txt"], "No file matches"],
    [["."], "is a folder"],
    [["logs.zip"], "packed with zip"],
    [["bad.gz"], "cannot be read"],
  ])("the logs %j are refused", async (logs, why) => {
    const files = {
      "run.log": cleanRun("web1"),
      "logs.zip": "PK\x03\x04",
      "bad.gz": Buffer.from("1f8b7777777777777777", "hex"),
    };
    const ended = await bare(files).cli(["audit", ...logs]);
    expect([ended.code, ended.problem("bad-input")?.message]).toEqual([2, expect.stringContaining(why)]);
  });
});

test("with an inventory, the targets that the log leaves out are untouched", async () => {
  const inventory = inventoryOf({
    web: { web1: "127.0.1.1", web2: "127.0.1.2", web3: "127.0.1.3", box: "127.0.1.4 ansible_connection=local" },
    db: { db1: "127.0.1.5" },
  });
  const workspace = new Workspace({ inventory, "run.log": cleanRun("web1", "box") });
  const step = await workspace.action({
    mode: "audit",
    logs: "run.log",
    inventory: "inventory",
    pattern: "web",
    limit: "!web3",
  });
  expect(step.statuses).toEqual({ web1: "ok", web2: "untouched", box: "local" });
  expect(step.host("web2")).toMatchObject({ groups: ["web"], source: { file: "inventory", line: 3 } });
  expect(step.codes).toEqual(["untouched", "local-hosts"]);
});
