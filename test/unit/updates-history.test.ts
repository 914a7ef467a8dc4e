import fc from "fast-check";
import { expect, test } from "vitest";
import { parseSeries } from "../../src/history/format/parse.js";
import { formatDocument } from "../../src/history/format/series.js";
import { decideTrend } from "../../src/job/judge/trend.js";
import type { Policy } from "../../src/model/policy.js";
import type { Updates } from "../../src/model/report/update-fields.js";
import { day, evidenceOf, historyOf, Story } from "../support/history.js";
import { answer, scanOf, update } from "../support/updates.js";

const DAY = 86_400;
const RAN = { playbooks: ["patch.yml"], limited: false };

/** Daily scans of web1. */
class Scans extends Story {
  today = 0;

  constructor(policy: Partial<Policy> = {}) {
    super({ check_updates: "security", max_unconverged: 5 * DAY, ...policy });
  }

  scan(lacks: string[], more: Partial<Updates> = {}) {
    const evidence = scanOf({ web1: answer(day(++this.today), lacks, more) });
    return this.run({}, { mode: "preflight", evidence });
  }

  play(outcome: string, lacks?: string[]) {
    const updates = answer(day(++this.today), lacks);
    const hosts = evidenceOf({ web1: outcome }).hosts.map((host) => (lacks ? { ...host, updates } : host));
    return this.run({ web1: outcome }, { evidence: { hosts, ran: RAN, withinLimit: ["web1"] } });
  }

  period(name: string) {
    const content = {
      scope: this.series,
      all: [this.series],
      isWhole: true,
      archives: new Map([["prod", this.archives]]),
    };
    return decideTrend(content, [], this.policy, new Date(day(this.today)), { period: name }).period;
  }
}

const lastConverged = (result: ReturnType<Scans["scan"]>) => result.known("web1")?.last_converged;

test("a host has converged as of the newest check that found none of what it lacks now", () => {
  const scans = new Scans();
  const dates = [[], ["a"], ["a", "b"], ["b"], ["b 2", "c"], []].map((lacks) => lastConverged(scans.scan(lacks)));
  expect(dates).toEqual([1, 1, 1, 2, 4, 6].map(day));
});

test.each<[string, Partial<Updates>]>([
  ["was unknown", { reason: "error" }],
  ["had stale lists", { lists_date: day(-100) }],
  ["needed a reboot", { reboot_required: true }],
  ["was of another kind", { level: "all" }],
])("an earlier check that %s does not count", (_, more) => {
  const scans = new Scans();
  scans.scan(["a"], more);
  expect(lastConverged(scans.scan(["b"]))).toBeNull();
});

test("nor does one of a run that failed, and a host that must reboot gains nothing", () => {
  const plays = new Scans();
  plays.play("failed", []);
  expect(lastConverged(plays.play("ok", ["a"]))).toBeNull();
  expect(lastConverged(plays.play("ok", ["b"]))).toBe(day(2));
  const scans = new Scans();
  scans.scan(["a"]);
  expect(lastConverged(scans.scan(["b"], { reboot_required: true }))).toBeNull();
});

test("an unknown check does not make an update new again", () => {
  const scans = new Scans();
  scans.scan(["a"]);
  scans.scan([], { reason: "error" });
  expect(scans.scan(["a"]).hosts[0]).toMatchObject({
    last_converged: null,
    updates: { pending: [{ first_seen: day(1) }] },
  });
});

test("a scan warns until the deadline, and only where it is the job that keeps one", () => {
  const scans = new Scans();
  expect(scans.scan([]).known("web1")).toMatchObject({ converged: true, converged_by: { checked: "security" } });
  expect([2, 3, 4, 5, 6].map(() => scans.scan(["a"]).verdict)).toEqual(["pass", "pass", "pass", "pass", "fail"]);
  expect(new Scans({ max_unconverged: Number.POSITIVE_INFINITY }).scan(["a"]).verdict).toBe("fail");
  const other = new Scans();
  other.play("ok", []);
  expect(other.scan(["a"])).toMatchObject({ verdict: "fail", codes: ["not-patched", "other-job"] });
});

test("a host is no longer called patched once a run has not asked it", () => {
  const plays = new Scans({ check_updates: undefined });
  expect(plays.play("ok", []).history.fleet?.patched).toBe(1);
  expect(plays.play("unreachable/timeout").history.fleet?.patched).toBe(0);
  expect(plays.play("ok").history.fleet).toMatchObject({ patched: 0, converged: 1 });
  expect(plays.period("2024-01")?.hosts[0]?.checked).toBe("partly");
});

test("nor once another job finds it lacking, its lists are too old, or its waiver has ended", () => {
  const plays = new Scans({ max_unconverged: undefined });
  plays.play("ok", []);
  const patchedOn = (story: Scans, nth: number) =>
    historyOf(story.series, story.policy, new Date(day(nth))).fleet?.patched;
  expect([patchedOn(plays, 14), patchedOn(plays, 16)]).toEqual([1, 0]);
  expect(plays.scan(["a"]).history.fleet?.patched).toBe(0);
  expect(plays.play("ok", []).history.fleet?.patched).toBe(1);
  const waived = new Scans({ waivers: [{ hosts: ["web1"], packages: ["a"], reason: "soon", until: "2024-01-02" }] });
  waived.scan(["a"]);
  expect([patchedOn(waived, 2), patchedOn(waived, 3)]).toEqual([1, 0]);
});

test("an upgrade that stops short of the missing version does not make the update new", () => {
  const scans = new Scans();
  scans.scan(["a 1"]);
  expect(lastConverged(scans.scan([], { pending: [{ ...update("a 1"), installed: "1+b1" }] }))).toBeNull();
});

test("a period lists each update that outlasted the deadline, from the archives too", () => {
  const scans = new Scans();
  scans.scan([]);
  while (scans.today < 210)
    scans.scan([`daily ${scans.today}`, ...(scans.today < 9 ? ["slow"] : scans.today > 200 ? ["open"] : [])]);
  expect([scans.archives.length, parseSeries(formatDocument(scans.series))]).toEqual([1, { series: scans.series }]);
  expect(scans.period("2024")).toMatchObject({
    late_updates: [
      { name: "slow", first_seen: day(2), last_seen: day(9), ended: day(10), hosts: ["web1"] },
      { name: "open", first_seen: day(202), last_seen: day(210), ended: null },
    ],
    hosts: [
      {
        checked: "always",
        missed: [{ from: day(6), to: day(10), ended_by: "converged", causes: ["updates missing"] }, { to: null }],
      },
    ],
  });
  expect(scans.period("2024-03")).toMatchObject({ late_updates: [], hosts: [{ missed: [] }] });
});

test("no update is ever missing for longer than the deadline on a host that is not overdue", () => {
  const check = fc.record({ adds: fc.boolean(), keeps: fc.array(fc.boolean(), { maxLength: 3 }), trouble: fc.nat(5) });
  fc.assert(
    fc.property(fc.array(check, { minLength: 6, maxLength: 14 }), (checks) => {
      const scans = new Scans();
      let missing: number[] = [];
      for (const { adds, keeps, trouble } of checks) {
        missing = [...missing.filter((_, at) => keeps[at] !== false), ...(adds ? [scans.today + 1] : [])];
        const names = missing.map((since) => `package${since}`);
        const result =
          trouble === 0 ? scans.scan([], { reason: "error" }) : scans.scan(names, { reboot_required: trouble === 1 });
        if (missing.some((since) => scans.today - since >= 5)) expect(result.codes).toContain("overdue");
      }
    }),
    { numRuns: 60 },
  );
});
