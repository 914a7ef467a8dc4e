import { describe, expect, test } from "vitest";
import { TASK_RESULTS } from "../../../../src/model/task-results.js";
import { tasksWith, taskTitle } from "../../../../src/model/work.js";
import { audited, failed, fixture, play, prefixed, recap, task } from "../../../support/logs.js";

const one = (tasks: string, counters = {}): string => play() + tasks + recap(["web1", { ok: 9, ...counters }]);
const said = (word: string, fields: object): string => `${word}: [web1] => ${JSON.stringify(fields)}`;

/** Each task's kind and results on the first host. */
function outcomes(log: string): Record<string, string> {
  const { tasks = [], hosts } = audited(log);
  const resultsAt = (position: number): string[] =>
    TASK_RESULTS.filter((result) => tasksWith(hosts[0] ?? {}, result).includes(position));
  return Object.fromEntries(
    tasks.map((own, at) => [taskTitle(own), [own.kind, own.read_only ? "reads" : [], resultsAt(at)].flat().join(" ")]),
  );
}

describe("a recorded playbook", () => {
  const AT_ANY_VERBOSITY = {
    "base : Install the agent": "task ran changed",
    Unpack: "task ran",
    "Unpack by script": "task ran",
    Look: "task reads failed error_hidden",
    "Own test": "task ran changed",
    Drift: "guard ran changed",
    Prove: "guard reads ran",
    "Prove drift": "guard reads ran changed",
    "Prove not": "guard reads failed error_hidden",
    Stat: "task reads ran",
    Background: "task ran changed unawaited",
    Awaited: "task ran changed",
    Reload: "handler ran changed",
  };

  test.each(["rules-2.14", "rules-2.20", "rules-runner"])("%s shows what became of each task", (name) => {
    for (const log of [fixture(name), prefixed(fixture(name), () => "2026-03-05T09:14:10.1Z ")]) {
      expect(outcomes(log)).toMatchObject({
        ...AT_ANY_VERBOSITY,
        Deploy: "task failed maybe_changed made_good",
        Config: "task ran changed",
        "Config two": "task ran changed unhandled",
        Restart: "handler not_run",
      });
    }
  });

  test("at -v shows no arguments, so no error is made good", () => {
    expect(outcomes(fixture("rules-yaml-2.20"))).toMatchObject({
      ...AT_ANY_VERBOSITY,
      Deploy: "task failed maybe_changed error_hidden",
    });
  });

  test("may prove its outcome with an assert, and tell of drift with a debug", () => {
    const verdict = (term: string): string => audited(fixture("rules-2.14"), { must_run: [term] }).verdict;
    expect(["Prove", "Prove not", "Deploy", "Background"].map(verdict)).toEqual(["pass", "fail", "pass", "fail"]);
    const log = one(task("Ping", "ok: [web1]") + task("Drift", 'changed: [web1] => {\n    "msg": "drift"\n}'));
    expect(audited(log, { on_change: "fail" })).toMatchObject({ verdict: "fail", codes: ["changed"] });
  });
});

test("a task named after a file keeps its name", () => {
  expect(outcomes(one(task("/etc/hosts", "ok: [web1]")))).toEqual({ "/etc/hosts": "task ran" });
});

describe("a failed command", () => {
  const probe = failed("web1", { changed: false, delta: "0:00:01", rc: 1 });

  test("that never started is not known to only read", () => {
    const log = one(task("Patch", failed("web1", { changed: false, cmd: "x", rc: 2 })));
    expect(outcomes(log).Patch).toBe("task failed error_hidden");
  });

  test.each([
    ["ok", true],
    ["changed", undefined],
  ])("is one task with that of a later batch that is %s", (word, reads) => {
    const log = play() + task("Look", probe) + play() + task("Look", `${word}: [web2]`);
    const { tasks } = audited(log + recap(["web1", { ok: 1 }], ["web2", { ok: 1 }]));
    expect(tasks?.map(({ read_only }) => read_only)).toEqual([reads]);
  });

  test.each([
    [{ chdir: "a" }, {}, "made_good"],
    [{ chdir: "b" }, {}, "error_hidden"],
    [{ chdir: "a" }, { rc: 1, failed_when_result: false }, "error_hidden"],
  ])("and a later one with %j and %j: %s", (module_args, more, result) => {
    const first = failed("web1", { invocation: { module_args: { chdir: "a" } } });
    const log = one(task("Build", first) + task("Again", said("changed", { invocation: { module_args }, ...more })));
    expect(outcomes(log).Build).toBe(`task failed ${result}`);
  });
});

test.each([
  ["not file.stat.exists", "task skipped not_needed"],
  ["found.rc != 0 and found is changed", "task skipped not_needed"],
  ["enabled and found.rc != 0", "task skipped"],
  ["ansible_facts.stdout", "task skipped"],
])("a task that `%s` skipped is %s", (false_condition, outcome) => {
  const log = one(task("Look", "ok: [web1]") + task("Patch", said("skipping", { changed: false, false_condition })));
  expect(outcomes(log).Patch).toBe(outcome);
});

describe("a background job", () => {
  const job = (more: object): string => said("changed", { ansible_job_id: "j1", changed: true, ...more });
  const START = job({ finished: 0 });

  test.each([
    ["is still running", job({ finished: 0 }), true],
    ["failed, under failed_when", job({ finished: 1, rc: 1, failed_when_result: false }), true],
    ["may have ended under no_log", said("changed", { censored: "hidden", changed: true }), false],
    ["rebooted the host", said("ok", { changed: false, elapsed: 20 }), false],
  ])("that %s", (_, line, isUnawaited) => {
    const { Start, Wait } = outcomes(one(task("Ping", "ok: [web1]") + task("Start", START) + task("Wait", line)));
    expect([Start?.includes("unawaited"), Wait?.includes("unawaited")]).toEqual([isUnawaited, false]);
  });

  test("that is named as a reboot needs no wait", () => {
    expect(outcomes(one(task("Reboot", START), { ok: 1 })).Reboot).toBe("task ran changed");
  });
});

test("a notified handler may be among the results that a log hides", () => {
  const notifies = task("Config", "NOTIFIED HANDLER Restart for web1", "changed: [web1]");
  expect(outcomes(one(notifies, { ok: 1 })).Restart).toBe("handler not_run");
  expect(outcomes(one(notifies, { ok: 1, skipped: 1 })).Restart).toBeUndefined();
});

test("a handler's hidden error counts for all required work, unless the log shows who notified it", () => {
  const verdictOf = (notice: string[], policy = {}) => {
    const handler = 'RUNNING HANDLER [Load] ***\nfatal: [web1]: FAILED! => {"changed": true, "rc": 1}\n...ignoring\n';
    const lines = task("Upgrade", "changed: [web1]") + task("Config", ...notice, "changed: [web1]") + handler;
    return audited(one(lines, { ok: 3, changed: 3, ignored: 1 }), { must_run: ["Upgrade"], ...policy }).verdict;
  };
  expect(verdictOf([])).toBe("fail");
  expect(verdictOf([], { may_fail: ["Load"] })).toBe("pass");
  expect(verdictOf(["NOTIFIED HANDLER Load for web1"])).toBe("pass");
});
