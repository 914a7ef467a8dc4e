import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BATCH } from "../../../../src/history/format/series.js";
import { decideTrend } from "../../../../src/job/judge/trend.js";
import { DEFAULT_POLICY } from "../../../../src/model/policy.js";
import { failure } from "../../../../src/model/problem.js";
import type { ProblemCode } from "../../../../src/model/problem-table.js";
import { channel, FLEET } from "../../../support/alerts.js";
import type { Seen } from "../../../support/history.js";
import { DOWN, day, evidenceOf, historyOf, IDLE, Story } from "../../../support/history.js";

const DAY = 86_400;
const PATCH = { playbooks: ["patch.yml"], limited: false };
const UPTIME = { playbooks: ["uptime.yml"], limited: false };
const NAMES = Object.keys(FLEET);

const observedOn = (nth: number, seen: Seen) => evidenceOf(seen).hosts.map((one) => ({ ...one, observed: day(nth) }));

describe("another job in the scope", () => {
  test("warns, converges nobody and replaces no failure", () => {
    const story = new Story();
    story.run({ web1: "ok", web2: "failed" }, { runId: "a", evidence: { ran: PATCH } });
    const { codes, known, history } = story.run({ web1: "ok", web2: "ok" }, { runId: "a", evidence: { ran: UPTIME } });
    expect(codes).toEqual(["other-job"]);
    expect(known("web1")).toMatchObject({ last_converged: day(1), last_reached: day(2) });
    expect(known("web2")).toMatchObject({ status: "failed", last_converged: null });
    expect(history.runs).toMatchObject([{ verdict: "fail" }]);
  });

  test("becomes the scope's own with `accept_job`, and the dates stand", () => {
    const story = new Story();
    story.run({ web1: "ok", web2: "ok" }, { evidence: { ran: PATCH } });
    const { codes, known } = story.run({ web1: "ok", web2: "failed" }, { acceptsJob: true, evidence: { ran: UPTIME } });
    expect([codes, known("web1")?.last_converged, known("web2")?.last_converged]).toEqual([["failed"], day(2), day(1)]);
    expect(story.run({ web1: "ok", web2: "ok" }, { evidence: { ran: PATCH } }).codes).toEqual(["other-job"]);
  });
});

describe("dates", () => {
  test("an older result never replaces a newer one", () => {
    const story = new Story();
    story.run({ web1: "ok" });
    story.run({ web1: "failed" });
    const { known } = story.run({}, { inventory: null, evidence: { hosts: observedOn(0, { web1: "ok" }) } });
    expect(known("web1")).toMatchObject({ status: "failed", converged: false, last_converged: day(1) });
  });

  test("a run whose clock was ahead is no evidence, and warns", () => {
    const story = new Story({ max_unconverged: 2 * DAY });
    story.run({ web1: "ok" });
    story.run({ web1: "ok" }, { time: day(400) });
    const { codes } = story.run({ web1: IDLE }, { evidence: { withinLimit: ["web1"] } });
    expect(codes).toEqual(expect.arrayContaining(["overdue", "future-clock"]));
  });

  test("with no inventory, an overdue host outlasts the archiving", () => {
    const story = new Story({ max_unconverged: 2 * DAY });
    story.run({ web1: "ok", web2: "ok" }, { inventory: null });
    for (let run = 0; run < 2 * BATCH; run += 1) story.run({ web1: "ok" }, { inventory: null });
    expect(historyOf(story.series, story.policy, new Date(day(201))).hosts).toMatchObject([
      { overdue: false },
      { overdue: true },
    ]);
  });
});

test("a host whose route now leads to another's machine is a gap until it has its own again", () => {
  const story = new Story();
  const on = (machines: Record<string, string>) =>
    story.run(
      { web1: "ok", web2: "ok" },
      {
        evidence: {
          hosts: evidenceOf({ web1: "ok", web2: "ok" }).hosts.map((one) => ({ ...one, machine: machines[one.name] })),
        },
      },
    );
  on({ web1: "a", web2: "b" });
  for (const step of [on({ web1: "a", web2: "a" }), on({ web1: "a", web2: "a" })])
    expect([step.verdict, step.problem("same-machine")?.hosts, step.known("web2")?.last_converged]).toEqual([
      "fail",
      ["web2"],
      day(1),
    ]);
  expect(on({ web1: "a", web2: "c" }).codes).toEqual([]);
});

describe("over any sequence of jobs", () => {
  const outcome = fc.constantFrom("ok", "ok", "ok", IDLE, DOWN, "failed", "untouched", "incomplete");
  const anyJobs = fc.array(
    fc.record({
      job: fc.constantFrom("run", "run", "run", "other-uptime", "check", "preflight", "audit", "refused", "cancelled"),
      seen: fc.dictionary(fc.constantFrom(...NAMES), outcome, { minKeys: 1 }),
      /** In days, for a log. */
      age: fc.nat(5),
      isLost: fc.constantFrom(false, false, false, true),
    }),
    { maxLength: 10 },
  );
  type Drawn = typeof anyJobs extends fc.Arbitrary<(infer T)[]> ? T : never;

  /** The nth job of the scope, as the hosts that it saw and the options of a run. */
  function jobOn(nth: number, { job, seen, age, isLost }: Drawn) {
    const ran = { ...(job === "other-uptime" ? UPTIME : PATCH), limited: Object.keys(seen).length < NAMES.length };
    const stop = (code: ProblemCode) => [failure(code, "Stopped.", "Run it again.")];
    if (job === "refused")
      return [
        {},
        { isLost, evidence: { problems: stop("bad-input"), roster: undefined, withinLimit: undefined } },
      ] as const;
    if (job === "cancelled")
      return [seen, { isLost, evidence: { problems: stop("cancelled"), ran: { ...ran, stopped: true } } }] as const;
    if (job === "audit") return [seen, { job, isLost, evidence: { hosts: observedOn(nth - age, seen) } }] as const;
    if (job !== "preflight") return [seen, { job, isLost, checkMode: job === "check", evidence: { ran } }] as const;
    const probed = Object.fromEntries(
      Object.entries(seen).map(([name, one]) => [name, one === DOWN ? one : "answered"]),
    );
    return [probed, { job, isLost, mode: "preflight", evidence: { withinLimit: undefined } }] as const;
  }

  test("no date is later than its evidence, and an overdue host fails the job that judges it", () => {
    fc.assert(
      fc.property(anyJobs, (jobs) => {
        const story = new Story({ max_unconverged: 3 * DAY });
        story.run(FLEET, { evidence: { ran: PATCH } });
        const converged = new Map(NAMES.map((name) => [name, 1]));
        for (const [index, drawn] of jobs.entries()) {
          const nth = index + 2;
          const [seen, { evidence, ...options }] = jobOn(nth, drawn);
          const own = { withinLimit: Object.keys(seen), ...evidence };
          const { verdict, known, hosts } = story.run(seen, { ...options, inventory: NAMES, evidence: own });
          const observed = drawn.job === "audit" ? nth - drawn.age : nth;
          const isReal = ["run", "audit", "cancelled"].includes(drawn.job);
          for (const [name, last] of converged) {
            if (isReal && seen[name] === "ok") converged.set(name, Math.max(last, observed));
            const isOverdue = nth - (converged.get(name) as number) >= 3;
            expect(known(name)).toMatchObject({
              last_converged: day(converged.get(name) as number),
              overdue: isOverdue,
            });
            if (!isOverdue) continue;
            expect(known(name)?.converged).toBe(false);
            if (own.withinLimit?.includes(name))
              expect([verdict, hosts.find((one) => one.name === name)?.converged]).toEqual(["fail", false]);
          }
        }
      }),
    );
  });

  test("every failing job has an open alert, and every alert ends once its cause has", () => {
    fc.assert(
      fc.property(anyJobs, (jobs) => {
        const { run, open, verdicts } = channel({}, { max_unconverged: 3 * DAY });
        run(FLEET, { evidence: { ran: PATCH } });
        for (const [index, drawn] of jobs.entries()) {
          run(...jobOn(index + 2, drawn));
          if (verdicts.at(-1) === "fail") expect(open.size).toBeGreaterThan(0);
        }
        for (const [index, job] of ["run", "other-uptime", "check", "preflight", "audit"].entries())
          run(...jobOn(jobs.length + 2 + index, { job, seen: FLEET, age: 0, isLost: false }));
        expect([...open.keys()]).toEqual([]);
      }),
    );
  });
});

test("a host that failed in one scope, and that another never came to, is not counted as reached", () => {
  const all = ["failed", "untouched"].map((outcome) => {
    const story = new Story();
    story.run({ web1: outcome });
    return { ...story.series, scope: outcome };
  });
  expect(decideTrend({ all, isWhole: true }, [], DEFAULT_POLICY, new Date()).judgement.counts.reached).toBe(0);
});
