import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { taskTitle, UNNAMED_WORK } from "../../../../src/model/work.js";
import { audited, cleanRun, dead, failed, fixture, play, prefixed, recap, task } from "../../../support/logs.js";

const counts = (ran: number, changed = 0, skipped = 0, missed = 0, failed = 0) => ({
  ran,
  changed,
  skipped,
  missed,
  failed,
});
const FACTS = task("Gathering Facts", "ok: [web01]");
const one = (lines: string, counters: object): string => play() + lines + recap(["web01", counters]);

describe("a recorded playbook", () => {
  const LOGS = ["work-2.14", "work-yaml-2.20", "work-jsonl"];

  // These are the counts that mode `run` gives for the same playbook.
  test.each(LOGS)("%s has the counts of a live run, and warns of its hidden errors", (name) => {
    for (const log of [
      fixture(name),
      prefixed(fixture(name), (index) => `2026-03-05T09:14:${10 + (index % 50)}.1Z `),
    ]) {
      const { byName, codes } = audited(log);
      expect(byName).toMatchObject({
        web01: { converged: false, work: counts(9, 5, 1, 0, 2) },
        web02: { converged: false, work: counts(7, 3, 2, 0, 2) },
      });
      expect(new Set(codes)).toEqual(new Set(["not-done"]));
    }
  });

  test("lists work and assertions, with its roles and handlers", () => {
    const { tasks = [] } = audited(fixture("work-2.14"));
    expect(tasks.map((own) => `${own.kind} ${taskTitle(own)}`)).toEqual([
      "task base : Install the agent",
      "task Install the updates",
      "task Write the files",
      "task Remove the old files",
      "task Try the mirrors",
      "task Migrate",
      "task Roll back",
      "task Tell the balancer",
      "task Run one step",
      "task Run one step",
      "include Load more steps",
      "task Run one step",
      "guard Check the state",
      "handler Restart the agent",
      "task Clean up",
    ]);
    expect(tasks[1]).toMatchObject({ counts: { ran: 1, skipped: 1 }, hosts: { changed: ["web01"] } });
  });

  test("under the free strategy, a loop that other tasks interrupt is one task", () => {
    const { byName } = audited(fixture("work-free-2.20"));
    expect(byName.web02?.work).toEqual(counts(7, 3, 2, 0, 2));
    expect(byName.web01?.work).toMatchObject({ ran: 9, changed: 5, failed: 2 });
  });

  test.each([...LOGS, "work-free-2.20"])("%s is held to must_run", (name) => {
    const undone = (term: string) =>
      audited(fixture(name), { must_run: [term] }).hosts.flatMap((host) => (host.undone ? host.name : []));
    expect(
      ["Install the agent", "base : Install the agent", "Write the files", "Tell the balancer"].flatMap(undone),
    ).toEqual([]);
    expect(undone("Install the updates")).toEqual(["web02"]);
    for (const term of ["Try the mirrors", "Migrate", "Remove the old files"])
      expect(undone(term)).toEqual(["web01", "web02"]);
  });

  test("a tag or a task that only talks matches nothing, and the advice says why", () => {
    const { problems } = audited(fixture("work-2.14"), { must_run: ["Say hello"] });
    expect(problems[0]).toMatchObject({ code: "unmatched-term", fix: expect.stringContaining("names only") });
  });
});

test.each([
  ["fact gathering", FACTS],
  ["an unnamed set_fact", task("base : ansible.builtin.set_fact", "ok: [web01]")],
  ["an unnamed facts module", task("package_facts", "ok: [web01]")],
  ["an unnamed group_by", task("group_by", "changed: [web01]")],
  ["a role's argument check", task("base : Validating arguments against arg spec 'main'", "ok: [web01]")],
  ["a debug of a variable", task("Show", 'ok: [web01] => {\n    "a": {\n        "changed": true\n    }\n}')],
  ["the debug callback's message", task("Show", "ok: [web01] => {}\n\nMSG:\n\nhello")],
])("%s is no work", (_, lines) => {
  const changed = lines.includes("changed: [") ? 1 : 0;
  const { byName, tasks } = audited(one(FACTS + lines, { ok: 2, changed }));
  expect([byName.web01?.work, byName.web01?.converged, tasks]).toEqual([counts(0), false, []]);
});

test.each([
  ["a result at -vvv", task("Ping", 'ok: [web01] => {\n    "changed": false,\n    "ping": "pong"\n}')],
  ["a result of the yaml callback", task("Ping", "ok: [web01] => changed=false \n  ping: pong")],
  [
    "a result that another line breaks into",
    task("Ping", 'ok: [web01] => {\n    "a": 1,\n[WARNING]: x\n    "changed": false\n}'),
  ],
  ["a change under the name `setup`", task("setup", "changed: [web01]")],
  ["a name with a masked secret", task("Log in to *** as root", "ok: [web01]")],
])("%s is work", (_, lines) => {
  const title = /TASK \[(.*)\] \*/.exec(lines)?.[1] as string;
  expect(audited(one(lines, { ok: 1 }), { must_run: [title] })).toMatchObject({
    codes: [],
    hosts: [{ converged: true }],
  });
});

test("a host whose work was all skipped warns, and has not converged", () => {
  const { codes, byName, verdict } = audited(one(FACTS + task("Patch", "skipping: [web01]"), { ok: 1, skipped: 1 }));
  expect([verdict, codes, byName.web01?.converged]).toEqual(["pass", ["no-work"], false]);
});

describe("an outage", () => {
  const log = (name: string, message?: string): string =>
    one(FACTS + task(name, dead("web01", message), "...ignoring") + task("wait_for_connection", "ok: [web01]"), {
      ok: 3,
      ignored: 1,
    });
  const CLOSED = "Shared connection to web01 closed.";

  test.each([undefined, CLOSED])("that a host came back from warns, and fails must_run (%s)", (message) => {
    const missed = log("Patch", message);
    expect(audited(missed)).toMatchObject({
      verdict: "pass",
      codes: ["missed-task"],
      hosts: [{ status: "ok", converged: false, work: counts(1, 0, 0, 1) }],
    });
    expect(audited(missed, { must_run: ["Patch"] }).hosts[0]?.status).toBe("incomplete");
  });

  test("at a reboot is no miss", () => {
    expect(audited(log("Reboot", CLOSED))).toMatchObject({ codes: [], hosts: [{ converged: true }] });
  });

  test("in a loop is one miss", () => {
    const item = `failed: [web01] (item=a) => ${JSON.stringify({ msg: "Failed to connect to the host via ssh: Connection refused" })}`;
    const { hosts } = audited(one(task("Patch", item, item, dead("web01", "All items completed")), { unreachable: 1 }));
    expect(hosts[0]?.work).toEqual(counts(0, 0, 0, 1));
  });
});

describe("results that the log hides", () => {
  test("are made up for by the recap, and must_run says what it cannot see", () => {
    const log = fixture("work-hidden-results");
    expect(audited(log)).toMatchObject({
      codes: ["not-done", "not-done"],
      hosts: [{ work: { changed: 5, failed: 2 } }, { work: { failed: 2 } }],
    });
    const { problems } = audited(log, { must_run: ["Install the updates"] });
    expect(problems).toMatchObject([{ hosts: ["web02"], message: expect.stringContaining("`display_ok_hosts`") }]);
  });

  test.each([
    [1, { ok: 4 }, true, []],
    [1, { ok: 1 }, false, []],
    [1, { ok: 1, skipped: 3 }, false, ["no-work"]],
    [2, { ok: 2, skipped: 3 }, false, ["no-work"]],
    [2, { ok: 3, skipped: 3 }, true, []],
  ])("may be fact gathering: %i plays with %j", (plays, counters, converged, codes) => {
    const log = ["One", "Two"].slice(0, plays).map(play).join("") + recap(["web01", counters]);
    expect(audited(log)).toMatchObject({ codes, hosts: [{ converged }] });
  });

  test("hide no change from on_change", () => {
    const log =
      "Executing playbook site.yml\nPatch...\n  web01 done\n\n- Play recap -\n  web01 : ok=2 changed=1 unreachable=0 failed=0 rescued=0 ignored=0\n";
    expect(audited(log, { on_change: "fail" })).toMatchObject({ codes: ["changed"], tasks: [{ name: UNNAMED_WORK }] });
  });

  test("are not read into a second playbook's recap, which counts on from the first", () => {
    const playbook = (total: number): string =>
      one(task(`Step ${total}`, "changed: [web01]"), { ok: total, changed: total });
    const { hosts, tasks } = audited(playbook(1) + playbook(2) + playbook(3));
    expect([hosts[0]?.work, tasks?.length]).toEqual([counts(3, 3), 3]);
  });
});

describe("check mode", () => {
  test("is read from its markers, and -v tells a condition from a task that it cannot run", () => {
    const { ansible, hosts, tasks = [] } = audited(fixture("work-check-verbose"));
    expect([ansible.check_mode, ...hosts.map(({ converged }) => converged)]).toEqual([true, false, false]);
    expect(tasks[1]).toMatchObject({
      name: "Install the updates",
      counts: { skipped: 1 },
      hosts: { unchecked: ["web01"] },
    });
    expect(tasks[3]).toMatchObject({ name: "Remove the old files", counts: { skipped: 2, unchecked: 0 } });
  });

  test.each([
    ["skipping: [web01]", ["not-checked"]],
    ['skipping: [web01] => {\n    "changed": false,\n    "msg": "Command would have run"\n}', ["not-checked"]],
    ['skipping: [web01] => {\n    "changed": false,\n    "skip_reason": "Conditional result was False"\n}', []],
  ])("is otherwise the user's word: %j", (line, codes) => {
    const log = one(task("Ping", "ok: [web01]") + task("Patch", line), { ok: 1, skipped: 1 });
    const report = audited(log, { on_change: "fail", must_run: ["Patch"] }, { check_mode: true });
    expect(report).toMatchObject({ verdict: "pass", codes, hosts: [{ converged: false, check_mode: true }] });
  });

  test("of one run does not make up for a real run that skipped the work", () => {
    const check = one(task("Patch", "changed: [web01]"), { ok: 1, changed: 1 }).replaceAll("] **", "] [CHECK MODE] **");
    const real = one(FACTS + task("Patch", "skipping: [web01]"), { ok: 1, skipped: 1 });
    expect(audited([check, real], { must_run: ["Patch"] }).codes).toEqual(["not-done"]);
  });
});

test("several runs and logs list a task once, and add up its counts", () => {
  const { tasks, byName } = audited([cleanRun("web01") + cleanRun("web01", "web02"), cleanRun("web01")]);
  expect(tasks).toMatchObject([{ name: "Ping", counts: { ran: 2 } }]);
  expect(byName).toMatchObject({ web01: { work: counts(3) }, web02: { work: counts(1) } });
});

test("a run that a task prints is not the host's work", () => {
  const inner = one(task("Patch", "changed: [web01]"), { ok: 1, changed: 1 });
  const log = one(
    task("Ping", "ok: [web01]") + task("Show", `ok: [web01] => {}\n\nMSG:\n\n${inner}`) + task("End", "ok: [web01]"),
    { ok: 3 },
  );
  expect(audited(log).tasks?.map(({ name }) => name)).toEqual(["Ping", "End"]);
});

test("an ad-hoc command is work without a name", () => {
  const log = 'web01 | CHANGED | rc=0 >>\ndone\nweb02 | SUCCESS => {\n    "changed": false\n}\n';
  expect(audited(log).hosts).toMatchObject([{ work: counts(1, 1), converged: true }, { work: counts(1) }]);
});

test("hosts that share a masked name cannot meet must_run with each other's lines", () => {
  const log =
    play() +
    task("Patch", "changed: [***]", "skipping: [***]") +
    recap(["***", { ok: 2, skipped: 1 }], ["***", { ok: 2, changed: 1 }]);
  expect(audited(log, { must_run: ["Patch"] }).hosts.map(({ status }) => status)).toEqual(["incomplete", "incomplete"]);
});

test("a log of very many tasks keeps its counts, and a failure among the repeats", () => {
  const repeats =
    task("Step", "ok: [web01]").repeat(2000) + task("Step", failed("web01", { msg: "no" }), "...ignoring");
  const distinct = Array.from({ length: 16_000 }, (_, index) => task(`Task ${index}`, "ok: [web01]")).join("");
  const {
    hosts,
    tasks = [],
    codes,
  } = audited(one(repeats + distinct, { ok: 18_001, ignored: 1 }), { must_run: ["Step"] });
  expect([hosts[0]?.work, codes]).toEqual([counts(18_000, 0, 0, 0, 1), ["not-done"]]);
  expect([tasks.length, tasks.at(-1)?.name]).toEqual([15_001, "(further tasks)"]);
});

test("a host meets must_run only if its own lines show the task done, in whatever order hosts take turns", () => {
  const word = fc.constantFrom("ok", "changed", "skipping", "failed");
  const plan = fc.array(fc.array(word, { minLength: 1, maxLength: 3 }), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(fc.tuple(plan, plan), fc.infiniteStream(fc.nat(1)), (plans, turns) => {
      const queues = plans.map((loops, host) =>
        loops.flatMap((items, index) =>
          items.map((item) => ({
            title: `Task ${index}`,
            line: item === "failed" ? `failed: [h${host}] (item=a) => {"rc": 1}` : `${item}: [h${host}] => (item=a)`,
          })),
        ),
      );
      let [log, title] = [play() + task("Gathering Facts", "ok: [h0]", "ok: [h1]"), ""];
      while (queues.some(({ length }) => length > 0)) {
        const turn = turns.next().value;
        const next = (queues[turn]?.shift() ?? queues[1 - turn]?.shift()) as { title: string; line: string };
        log += next.title === title ? `${next.line}\n` : task(next.title, next.line);
        title = next.title;
      }
      const { hosts } = audited(log + recap(["h0", { ok: 99 }], ["h1", { ok: 99 }]), { must_run: ["Task 1"] });
      for (const [host, loops] of plans.entries()) {
        const items = loops[1] ?? [];
        expect(hosts[host]?.converged).toBe(!items.includes("failed") && items.some((item) => item !== "skipping"));
        const { ran = 0, skipped = 0, failed = 0 } = hosts[host]?.work ?? {};
        expect(ran + skipped + failed).toBe(3);
      }
    }),
  );
});
