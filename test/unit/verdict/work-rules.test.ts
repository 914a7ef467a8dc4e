import fc from "fast-check";
import { expect, test } from "vitest";
import type { Step } from "../../../src/model/steps.js";
import type { TaskResult } from "../../../src/model/task-results.js";
import type { TaskInfo } from "../../../src/model/work.js";
import { judgeSteps } from "../../../src/verdict/work-rules.js";

type Row = [Partial<TaskInfo>, ...TaskResult[]];

const BLOCK = { file: "site.yml", line: 3 };
const OTHER = { file: "site.yml", line: 20 };
const WORK = {};
const LOOK = { read_only: true };
const ASSERT = { kind: "guard", read_only: true } as const;
const HANDLER = { kind: "handler" } as const;
const RESTART = { restarts: true };
const IN_BLOCK = { rescued_in: [BLOCK] };
const RESCUE = { rescue_of: BLOCK };

const stepsOf = (rows: Row[]) =>
  rows.map(([task, ...results], position): Step => ({ task: { name: "", kind: "task", ...task }, position, results }));

function isMet(rows: Row[], term: string | undefined): boolean {
  const steps = stepsOf(rows);
  const { isAnyDone, undone } = judgeSteps(steps, steps, term);
  return isAnyDone && undone.length === 0;
}

// biome-ignore format: a table
test.each<[string, boolean, ...Row[]]>([
  ["one task done, and the others not for this host", true, [WORK, "ran"], [WORK, "skipped"], [WORK, "left_out"], [WORK]],
  ["no task done", false, [WORK, "skipped"]],
  ["a look beside work that was skipped", false, [LOOK, "ran"], [WORK, "skipped"]],
  ["a look beside an include that was skipped", false, [LOOK, "ran"], [{ kind: "include" }, "skipped"]],
  ["only looks", true, [LOOK, "ran"], [HANDLER], [RESCUE]],
  ["only looks, of which one failed", false, [LOOK, "ran"], [LOOK, "error_hidden"]],
  ["a look that failed beside work", true, [LOOK, "error_hidden"], [WORK, "ran"]],
  ["nothing to do", true, [LOOK, "ran"], [WORK, "skipped", "not_needed"]],
  ["no restart to do, after work that was skipped", false, [WORK, "skipped"], [RESTART, "not_needed"]],
  ["no restart to do, and no other work", true, [LOOK, "ran"], [RESTART, "not_needed"]],
  ["work in check mode", false, [{ check_mode: true }, "ran"]],
  ["a hidden error", false, [WORK, "ran"], [WORK, "ran", "error_hidden"]],
  ["an error made good", true, [WORK, "failed", "made_good"]],
  ["a rescue that only cleans up", false, [IN_BLOCK, "error_hidden"], [RESCUE, "ran"]],
  ["a rescue that cuts work off", false, [WORK, "ran"], [{ ...LOOK, ...IN_BLOCK }, "error_hidden"], [IN_BLOCK, "cut_off"]],
  ["a rescue that does what a look found missing", true, [{ ...LOOK, ...IN_BLOCK }, "error_hidden"], [RESCUE, "ran"]],
  ["a rescue that rolls work back", false, [IN_BLOCK, "ran"], [{ ...LOOK, ...IN_BLOCK }, "error_hidden"], [RESCUE, "ran", "changed"]],
  ["a handler that never ran", false, [WORK, "ran", "unhandled"]],
  ["a job that nothing waited for", false, [WORK, "ran", "unawaited"]],
  ["another host's decision", false, [WORK, "ran"], [WORK, "passed_over"]],
  ["a session that broke", false, [WORK, "ran"], [WORK, "dropped"]],
  ["a session that a restart broke", true, [WORK, "ran"], [RESTART, "dropped"]],
  ["work on another machine", false, [WORK, "ran", "elsewhere"]],
])("%s: %s, with a term and without", (_, met, ...rows) => {
  expect([isMet(rows, "patch"), isMet(rows, undefined)]).toEqual([met, met]);
});

// biome-ignore format: a table
test.each<[string, boolean, ...Row[]]>([
  ["an assert", true, [ASSERT, "ran"]],
  ["a handler that nobody notified", true, [HANDLER]],
  ["a rescue with the term as its own tag", true, [IN_BLOCK, "error_hidden"], [{ ...RESCUE, own_tags: ["patch"] }, "ran"]],
  ["a handler that other work notified", false, [WORK, "skipped"], [HANDLER, "ran"]],
])("%s: %s only with a term", (_, met, ...rows) => {
  expect([isMet(rows, "patch"), isMet(rows, undefined)]).toEqual([met, !met]);
});

const CHANGED = ["ran", "changed"] as const;
const FAILED = ["failed", "error_hidden"] as const;

// biome-ignore format: a table
test.each<[string, boolean, ...Row[]]>([
  ["a check that sets off a rollback", false, [{ ...LOOK, ...IN_BLOCK }, ...FAILED], [RESCUE, ...CHANGED]],
  ["a task that sets off a rollback", false, [IN_BLOCK, ...FAILED], [RESCUE, ...CHANGED]],
  ["a handler that sets off a rollback", false, [HANDLER, ...FAILED], [RESCUE, ...CHANGED]],
  ["a rescue that changes nothing", true, [IN_BLOCK, ...FAILED], [RESCUE, "ran"]],
  ["a rescue that carries the term", true, [IN_BLOCK, ...FAILED], [{ ...RESCUE, own_tags: ["patch"] }, ...CHANGED]],
  ["an error in another block", true, [{ rescued_in: [OTHER] }, ...FAILED], [{ rescue_of: OTHER }, ...CHANGED]],
  ["a handler", true, [HANDLER, ...FAILED]],
])("required work that ran, and then %s that is not required: %s", (_, met, ...rows) => {
  const steps = stepsOf([[IN_BLOCK, "ran"], ...rows]);
  expect(judgeSteps(steps.slice(0, 1), steps, "patch").undone.length === 0).toBe(met);
});

test("a loop that failed in part, with an error that is accepted, can still be rolled back", () => {
  const steps = stepsOf([
    [WORK, "ran"],
    [IN_BLOCK, "failed", "changed", "error_expected"],
    [{ ...LOOK, ...IN_BLOCK }, ...FAILED],
    [RESCUE, ...CHANGED],
  ]);
  expect(judgeSteps(steps, steps, "patch").undone.map(({ position }) => position)).toEqual([2]);
});

test("hiding the error of required work that is not read-only never makes a host converge", () => {
  const flags = { read_only: fc.boolean(), restarts: fc.boolean(), check_mode: fc.constantFrom(false, false, true) };
  const anyTask = fc.record(
    {
      ...flags,
      kind: fc.constantFrom("task", "task", "handler", "guard", "include"),
      rescued_in: fc.constant([BLOCK]),
      rescue_of: fc.constant(BLOCK),
    },
    { requiredKeys: [] },
  );
  const anyResults = fc.subarray<TaskResult>(["ran", "changed", "skipped", "not_needed", "made_good", "left_out"]);
  const anyRows = fc.array(fc.tuple(anyTask, anyResults).map(([task, results]): Row => [task, ...results]));
  const hidings = fc.constantFrom<TaskResult[]>(["failed", "error_hidden"], ["ran", "changed", "error_hidden"]);
  let wouldConverge = 0;
  fc.assert(
    fc.property(
      anyRows,
      anyTask,
      hidings,
      fc.nat(),
      fc.constantFrom("patch", undefined),
      (rows, task, hidden, at, term) => {
        const work = {
          ...task,
          kind: task.kind === "handler" ? "handler" : "task",
          read_only: false,
          check_mode: false,
        };
        const withWork = (results: TaskResult[]) => rows.toSpliced(at % (rows.length + 1), 0, [work, ...results]);
        wouldConverge += Number(isMet(withWork(["ran"]), term));
        expect(isMet(withWork(hidden), term)).toBe(false);
      },
    ),
    { numRuns: 1000 },
  );
  expect(wouldConverge).toBeGreaterThan(500);
});
