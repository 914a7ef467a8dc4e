import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { WorkRecorder, withWork } from "../../../src/evidence/work/work-recorder.js";
import type { Cause } from "../../../src/model/causes.js";
import type { Evidence } from "../../../src/model/evidence.js";
import { NO_ANSIBLE } from "../../../src/model/evidence.js";
import type { Policy } from "../../../src/model/policy.js";
import type { Host } from "../../../src/model/report/report.js";
import { STATUSES } from "../../../src/model/status.js";
import type { TaskResult } from "../../../src/model/task-results.js";
import { TASK_RESULTS } from "../../../src/model/task-results.js";
import type { TaskInfo } from "../../../src/model/work.js";
import { renderJson } from "../../../src/outputs/files/json.js";
import { mergeParts } from "../../../src/readers/reports/merge.js";
import { parsePart } from "../../../src/readers/reports/parse.js";
import { host, hosts, reportOf } from "../../support/evidence.js";

const TASKS: TaskInfo[] = [
  { name: "Patch with apt", kind: "task", tags: ["patch"] },
  { name: "Patch with dnf", kind: "task", tags: ["patch"], role: "base" },
  { name: "Rehearse", kind: "task", tags: ["patch"], check_mode: true },
  { name: "Restart", kind: "handler" },
];

const DONE = ["ran", "changed", "not_needed", "made_good"];
const UNDONE = TASK_RESULTS.filter(
  (result) =>
    ![
      ...DONE,
      "skipped",
      "unchecked",
      "failed",
      "maybe_changed",
      "left_out",
      "ran_locally",
      "error_expected",
      "after_error",
    ].includes(result),
);

/** Each host's result for each of the tasks, in their order. */
type Table = Record<string, (TaskResult | undefined)[]>;

function played(table: Table, isCheck = false, more: Partial<Host> = {}): Partial<Evidence> {
  const recorder = new WorkRecorder();
  for (const task of TASKS) recorder.declare(task);
  for (const [name, results] of Object.entries(table)) {
    for (const [at, result] of results.entries())
      if (result) recorder.add(name, TASKS[at], { results: result === "changed" ? ["ran", result] : [result] });
  }
  const hosts = Object.keys(table).map((name) => host(name, "ok", { groups: [name.replace(/\d/, "")], ...more }));
  return { hosts: withWork(hosts, recorder, isCheck), tasks: recorder.tasks };
}

const merged = (policy: Partial<Policy>, ...reports: object[]) =>
  reportOf(mergeParts(reports.map((report) => ({ ...parsePart(JSON.stringify(report)), name: "part" }))), policy);

test("no host converges with required work undone, in a run or in a merge", () => {
  const anyResults = fc.array(fc.constantFrom(undefined, "ran", "ran", "ran", "changed", ...TASK_RESULTS), {
    minLength: 4,
    maxLength: 4,
  });
  const matching = { patch: [0, 1, 2], "base : Patch with dnf": [1], "Patch with dnf": [1], Restart: [3], typo: [] };
  const anyPolicy = fc.record({
    must_run: fc.subarray(Object.keys(matching), { minLength: 1, maxLength: 2 }),
    enforce: fc.boolean(),
    on_untouched: fc.constantFrom("fail", "allow"),
    waivers: fc.constantFrom([], [{ hosts: ["web1"], reason: "Away" }]),
  });
  const seen = new Set();
  fc.assert(
    fc.property(
      anyResults,
      anyPolicy,
      fc.constantFrom(...STATUSES, "ok", "ok", "ok"),
      fc.boolean(),
      (results, policy, status, isCheck) => {
        const evidence = played({ web1: results }, isCheck, { status });
        const isMet = (term: string) => {
          const own = matching[term].map((at) => [results[at], at]);
          const isDone = own.some(([result, at]) => DONE.includes(result) && (at !== 2 || result === "not_needed"));
          const isUndone = own.some(
            ([result, at]) => UNDONE.includes(result) && (at !== 2 || result === "not_run" || result === "unhandled"),
          );
          return (
            (isDone || (term === "Restart" && !["ran_locally", "error_expected"].includes(results[3]))) && !isUndone
          );
        };
        const isDone = status === "ok" && !isCheck && policy.must_run.every(isMet) && !results.includes("missed");
        const report = reportOf(evidence, policy);
        for (const one of [report, merged(policy, report), merged(policy, reportOf(evidence))])
          expect(one.counts.converged).toBe(Number(isDone));
        expect(merged(policy, report).verdict).toBe(report.verdict);
        if (
          !policy.must_run.every(isMet) &&
          !isCheck &&
          status !== "local" &&
          policy.enforce &&
          policy.waivers.length === 0
        )
          expect(report.verdict).toBe("fail");
        seen.add(isDone);
      },
    ),
    { numRuns: 1000 },
  );
  expect(seen.size).toBe(2);
});

test.each<[string, Partial<Policy>, string]>([
  ["by default", {}, "fail"],
  ["under a waiver", { waivers: [{ hosts: ["lab"], reason: "Frozen" }] }, "pass"],
  ["under a waiver for outages only", { waivers: [{ hosts: ["lab"], reason: "Off", causes: ["timeout"] }] }, "fail"],
  ["within a threshold", { min_coverage: 50 }, "pass"],
  ["below a threshold", { min_coverage: 51 }, "fail"],
  ["when nothing is enforced", { enforce: false }, "pass"],
])("undone work is treated as a gap %s", (_, policy, verdict) => {
  const report = reportOf(played({ web1: ["ran"], lab1: ["skipped"] }), { must_run: ["patch"], ...policy });
  expect(report).toMatchObject({ verdict, counts: { reached: 2, incomplete: 1, converged: 1 } });
});

test("a group's own list replaces the overall one, and an empty list is met", () => {
  const groups = [
    { name: "lb", must_run: [] },
    { name: "db", must_run: ["Restart"] },
  ];
  const report = reportOf(played({ web1: ["ran"], lb1: ["skipped"], db1: [undefined, undefined, undefined, "ran"] }), {
    must_run: ["patch"],
    groups,
  });
  expect([report.problems, report.counts.converged]).toEqual([[], 3]);
});

test("a thousand hosts with one reason are one finding", () => {
  const table = Object.fromEntries(
    hosts(1000, "web", "ok").map(({ name }) => [name, ["skipped", "changed", "changed"]]),
  );
  const report = reportOf(played(table), { must_run: ["Patch with apt"], on_change: "warn" });
  expect(report.problems.map(({ code, hosts }) => [code, hosts.length])).toEqual([
    ["not-done", 1000],
    ["changed", 1000],
  ]);
});

test("a merge does not forgive what its part was told to require or to object to", () => {
  const evidence = played({ web1: ["changed", "skipped"] });
  for (const policy of [{ must_run: ["Patch with dnf"] }, { on_change: "fail" }] as Partial<Policy>[])
    expect(merged({}, reportOf(evidence, policy)).verdict).toBe("fail");
});

test("a report of release 1.0 has unknown work, which is not done work", () => {
  const old = JSON.parse(readFileSync("test/fixtures/released/report-1.json", "utf8"));
  const part = {
    ...old,
    mode: "run",
    problems: [],
    ansible: NO_ANSIBLE,
    hosts: [host("web1", "ok")],
    shard: undefined,
    inventory: undefined,
  };
  expect(merged({}, part)).toMatchObject({ verdict: "pass", counts: { converged: 0 }, problems: [] });
  expect(merged({ must_run: ["patch"] }, part).problems).toMatchObject([{ code: "not-done", severity: "error" }]);
  expect(merged({ on_change: "fail" }, part).problems).toMatchObject([{ code: "not-checked", severity: "error" }]);
});

test("the hosts of a report of release 1.1 keep its answer", () => {
  const report = reportOf(played({ web1: ["ran", "failed"], web2: ["ran"] }));
  const answers = [true, false];
  const old = {
    ...report,
    work_format: undefined,
    kind: undefined,
    hosts: report.hosts.map((one, at) => ({ ...one, converged: answers[at] })),
  };
  for (const one of [merged({}, old), merged({}, merged({}, old))])
    expect([one.hosts.map(({ converged }) => converged), one.problems]).toEqual([answers, []]);
  expect(merged({ must_run: ["patch"] }, old).problems).toMatchObject([{ code: "not-done", hosts: ["web1"] }]);
});

test("a merge with no `must_run` holds a host to the terms of its part", () => {
  const part = reportOf(played({ web1: ["ran", "error_hidden"] }), { must_run: ["Patch with apt"] });
  expect(merged({}, part)).toMatchObject({ counts: { converged: 1 }, problems: [] });
});

test("lists of host names are cut before a report grows too large, and counts stay exact", () => {
  const recorder = new WorkRecorder();
  const fleet = hosts(1000, "a-long-name.prod.eu-west.example-", "ok");
  for (let at = 0; at < 200; at += 1) {
    const task: TaskInfo = { name: `Task ${at}`, kind: "task" };
    for (const { name } of fleet) recorder.add(name, task, { results: ["ran", "changed"] });
  }
  const report = reportOf({ hosts: withWork(fleet, recorder, false), tasks: recorder.tasks });
  expect([report.tasks?.[199]?.counts.changed, report.tasks?.[199]?.hosts?.changed?.length]).toEqual([1000, 100]);
  const text = [...renderJson(report)].join("");
  expect(text.length).toBeLessThan(10e6);
  expect(text === `${JSON.stringify(report, null, 2)}\n`).toBe(true);
});

test("a waiver covers only its causes, and one without causes warns of a changed key", () => {
  const evidence = {
    hosts: [host("web1", "ok"), host("lap1", "unreachable"), host("lap2", "unreachable", { cause: "host-key" })],
  };
  const withCauses = (causes?: Cause[]) =>
    reportOf(evidence, { waivers: [{ hosts: ["lap*"], reason: "Off", causes }] }).problems.map(({ code, hosts }) => [
      code,
      hosts,
    ]);
  expect(withCauses(["timeout"])).toEqual([["unreachable", ["lap2"]]]);
  expect(withCauses()).toEqual([["waived-host-key", ["lap2"]]]);
  expect(withCauses(["timeout", "host-key"])).toEqual([]);
});

test.each([
  ["in check mode", { kind: "check" }],
  ["with other tags", { ran: { playbooks: ["site.yml"], tags: ["other"], limited: false } }],
])("a shard that ran %s does not merge with the rest", (_, difference) => {
  const shard = (index: number) => ({
    ...reportOf(played({ [`web${index}`]: ["ran"] })),
    shard: { index, total: 2 },
    ran: { playbooks: ["site.yml"], limited: false },
  });
  expect(merged({}, shard(1), shard(2)).problems).toEqual([]);
  expect(merged({}, shard(1), { ...shard(2), ...difference }).problems).toMatchObject([{ code: "part-mismatch" }]);
});
