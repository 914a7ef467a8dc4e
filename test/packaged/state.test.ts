import { expect, test } from "vitest";
import { HISTORY, PATCH, withOff } from "../support/patching.js";
import { realAnsible, replayAnsible } from "../support/replay/replay.js";
import { site } from "../support/workspace.js";

replayAnsible();

const setting = (state: string) => `${PATCH}    - set_fact:\n        rollcall_state: ${state}\n`;

test("a state goes through a merge and the history into every output, and shows its age once a run has not renewed it", async () => {
  const state = `{ pending: "{{ inventory_hostname | length }}", reboot: true, kernel: "=<b>{{ api_token }}", os: "22.10" }`;
  const workspace = site(setting(state), withOff());
  const first = await workspace.run({ extra_vars: "api_token=s3cret-value", report: "part.json" });
  const expected = { pending: 3, reboot: true, kernel: "=<b>***", os: "22.10" };
  expect([first.codes, first.host("bob")?.state]).toEqual([[], expected]);
  expect(first.summary).toContain("<code>=&lt;b&gt;***</code>");
  await workspace.action({ mode: "merge", reports: "part.json", ...HISTORY, run_id: "1" });

  workspace.write("inventory", withOff("bob"));
  await workspace.run({ ...HISTORY, extra_vars: "api_token=s3cret-value", run_id: "2" });
  const trend = await workspace.cli([
    "trend",
    "--history-dir",
    "history",
    "--scope",
    "prod",
    "--csv",
    "r.csv",
    "--metrics",
    "r.prom",
    "--html",
    "r.html",
  ]);
  expect([trend.host("bob"), trend.host("ann")?.state_stale]).toMatchObject([
    { state: expected, state_stale: true },
    undefined,
  ]);
  expect(trend.output).toContain("The state of 1 host (bob) is older than the newest run");
  expect(workspace.read("r.csv")).toMatch(
    /,updates_unknown,state\.pending,state\.reboot,state\.kernel,state\.os\r\n.*,true,'=<b>\*\*\*,22\.10\r\n/,
  );
  const metrics = workspace.read("r.prom").match(/^rollcall_host_state\{.*"bob".*/gm);
  expect(metrics?.map((line) => line.replace(/.*name=/, ""))).toEqual(['"pending"} 3', '"reboot"} 1']);
  expect(workspace.read("r.html") + workspace.read("history/prod/history.json")).not.toContain("s3cret-value");
});

test.each([
  ["text", undefined],
  ["{ token: hidden }\n      no_log: true", undefined],
  ["{ ok: 1, packages: [a, b] }", { ok: 1 }],
  [`{ ok: 1, log: ${"x".repeat(101)} }`, { ok: 1 }],
  ["{ ok: 1, 'not a name': 2 }", { ok: 1 }],
])("a bad state warns: %s", async (state, kept) => {
  const step = await site(setting(state), withOff()).run({ limit: "web1" });
  expect([step.code, step.codes, step.host("web1")?.state]).toEqual([0, ["bad-state"], kept]);
});

test("a state that a fact cache holds from an earlier run is not this run's", async () => {
  realAnsible();
  const cache = { ANSIBLE_CACHE_PLUGIN: "jsonfile", ANSIBLE_CACHE_PLUGIN_CONNECTION: "facts" };
  const workspace = site(
    `${setting("{ pending: 0 }")}        cacheable: true\n`,
    withOff(),
    { "later.yml": PATCH },
    cache,
  );
  expect((await workspace.run()).host("web1")?.state).toEqual({ pending: 0 });
  expect((await workspace.run({ playbook: "later.yml" })).host("web1")?.state).toBeUndefined();
});

test("a check does not replace the state, and a re-run that sets none shows its age", async () => {
  const workspace = site(
    `${setting('{ pending: "{{ 0 if ansible_check_mode else 7 }}" }')}      when: sets | default(true) | bool\n`,
    withOff(),
  );
  const inputs = { ...HISTORY, limit: "web1", run_id: "1" };
  await workspace.run(inputs);
  expect((await workspace.run({ ...inputs, check_mode: "true" })).host("web1")?.state).toEqual({ pending: 0 });
  const rerun = await workspace.run({ ...inputs, extra_vars: "sets=false" });
  expect(rerun.host("web1")).toMatchObject({ state: { pending: 7 }, state_stale: true });
});
