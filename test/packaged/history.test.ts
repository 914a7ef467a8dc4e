import { expect, test } from "vitest";
import { formatDocument } from "../../src/history/format/series.js";
import { inventoryOf } from "../support/fleet.js";
import { DOWN, many, Story } from "../support/history.js";
import { realAnsible, replayAnsible } from "../support/replay/replay.js";
import { ONE_DEAD, PING, site, TWO_LIVE } from "../support/workspace.js";

replayAnsible();

const HISTORY = { history_dir: "history", scope: "prod" };
const LIVE = "history/prod/history.json";
const MARKS = "- hosts: localhost\n  tasks:\n    - copy: { dest: ran, content: yes }\n";

function storeAfter(...runs: Parameters<Story["run"]>[0][]): Record<string, string> {
  const story = new Story();
  for (const seen of runs) story.run(seen);
  return { [LIVE]: formatDocument(story.series) };
}

test.each([
  [{ history_dir: "history" }, "needs a `scope`"],
  [{ ...HISTORY, history_branch: "history" }, "one store"],
  [{ escalate_after: 2 }, "`escalate_after` counts runs in the history"],
  [{ ...HISTORY, escalate_after: 2 }, "`escalate_after` needs a repository"],
  [{ scope: "prod", history_branch: "my history" }, "git allows no such name"],
  [{ ...HISTORY, scope: "two\nlines" }, "short name"],
])("%j is refused before anything runs", async (inputs, message) => {
  const workspace = site(MARKS);
  const step = await workspace.run(inputs);
  expect(step.report.problems).toMatchObject([{ code: "bad-input", message: expect.stringContaining(message) }]);
  expect([workspace.has("ran"), workspace.has("history")]).toEqual([false, false]);
});

test("a job with no history takes a shared policy, and still writes its page and badge", async () => {
  const policy = "escalate_after: 2\nmax_shrink: 5\nmax_age: 1d\ngroups:\n  spot: { ephemeral: true }\n";
  const workspace = site(PING, TWO_LIVE, { "rollcall.yml": policy });
  const step = await workspace.preflight({ html: "index.html", badge: "badge.svg" });
  expect(step.report).toMatchObject({ verdict: "pass", problems: [] });
  expect(step.summary).not.toContain("Trend");
  expect(workspace.read("index.html")).toContain('"name":"web2"');
  expect(workspace.read("badge.svg")).toContain("rollcall: 100% reached");
});

test("a history_dir under ~ is in the home folder, not in the workspace that a checkout cleans", async () => {
  realAnsible();
  const workspace = site(PING, TWO_LIVE, { [`home/${LIVE}`]: storeAfter({ web1: "ok" })[LIVE] ?? "" });
  const inputs = { mode: "trend", history_dir: "~/history", scope: "prod" };
  const step = await workspace.action(inputs, { env: { HOME: `${workspace.path}/home` } });
  expect(step.report.history?.total_runs).toBe(1);
});

test("a shrunken inventory stops the gate until accept_shrink gives its count", async () => {
  const workspace = site(MARKS + PING, TWO_LIVE, storeAfter(many("web", 3)));
  const command = "run site.yml -i inventory --preflight gate --history-dir history --scope prod".split(" ");
  const shrunk = await workspace.cli(command);
  expect(shrunk).toMatchObject({ code: 1, statuses: { web1: "answered", web2: "answered", web3: "missing" } });
  expect(shrunk.output).toContain("`accept_shrink: 2` accepts it");
  expect(workspace.has("ran")).toBe(false);
  const accepted = await workspace.cli([...command, "--accept-shrink", "2"]);
  expect(accepted).toMatchObject({ code: 0, codes: [], report: { history: { total_runs: 3 } } });
  expect(workspace.has("ran")).toBe(true);
});

test("a long run does not undo a change of inventory that another job recorded meanwhile", async () => {
  realAnsible();
  const other = new Story();
  other.run(many("web", 2));
  other.run({ web1: "ok", web3: "ok" }, { acceptShrink: 2 });
  const meanwhile = `- hosts: localhost\n  gather_facts: false\n  tasks:\n    - raw: cp other.json ${LIVE}\n`;
  const files = { ...storeAfter(many("web", 2)), "other.json": formatDocument(other.series) };
  const workspace = site(meanwhile + PING, TWO_LIVE, files);
  expect((await workspace.run(HISTORY)).report).toMatchObject({ problems: [], history: { total_runs: 3 } });
  expect(JSON.parse(workspace.read(LIVE)).hosts).toMatchObject([
    { name: "web1", inventory: "present" },
    { name: "web2", inventory: "retired" },
    { name: "web3", inventory: "present" },
    { name: "localhost" },
  ]);
});

test("max_unseen holds at the gate, before the playbook", async () => {
  const workspace = site(MARKS + PING, ONE_DEAD, {
    ...storeAfter({ web1: "ok", dead1: "ok" }, { web1: "ok", dead1: DOWN }),
    "rollcall.yml": "waivers:\n  - { hosts: dead1, reason: asleep, max_unseen: 30d }\n",
  });
  const step = await workspace.run({ ...HISTORY, preflight: "gate" });
  expect(step.codes).toEqual(["unreachable", "not-started", "waiver-lapsed"]);
  expect(workspace.has("ran")).toBe(false);
});

test("a damaged store fails the step, is left alone, and costs the run none of its results", async () => {
  const workspace = site(PING, TWO_LIVE, { [LIVE]: '{"format": 1, "sco' });
  const step = await workspace.run(HISTORY);
  expect(step.outputs).toMatchObject({ verdict: "fail", exit_code: "0", coverage: "100" });
  expect(step.codes).toEqual(["history-unusable"]);
  expect(workspace.read(LIVE)).toBe('{"format": 1, "sco');
});

test("a secret is taken out of a run's id, but not out of a host's name", async () => {
  const inventory = inventoryOf({ "of-hunter2": { "db-hunter2": "127.0.2.1" } });
  const workspace = site(PING, inventory);
  const inputs = { ...HISTORY, become_password: "hunter2", html: "index.html" };
  await workspace.preflight({ ...inputs, run_id: "hunter2" });
  expect((await workspace.preflight(inputs)).host("db-hunter2")?.streak).toBe(2);
  expect(workspace.read(LIVE) + workspace.read("index.html")).not.toMatch(/(?<!db-|of-)hunter2/);
});
