import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { shownCoverage } from "../../../src/model/coverage.js";
import { NO_ANSIBLE } from "../../../src/model/evidence.js";
import { reportSchema } from "../../../src/model/report/report.js";
import { STATUSES, worse } from "../../../src/model/status.js";
import { host, hosts, reportOf } from "../../support/evidence.js";

const REACHED = ["ok", "failed", "incomplete", "answered"];
const GROUPS = ["a", "b", "c"];

const anyHosts = fc
  .array(fc.record({ status: fc.constantFrom(...STATUSES), groups: fc.subarray(GROUPS) }), { maxLength: 12 })
  .map((list) => list.map(({ status, groups }, index) => host(`h${index}`, status, { groups })));
const percent = fc.constantFrom(0, 50, 90, 100);
const anyPolicy = fc.record({
  min_coverage: percent,
  enforce: fc.boolean(),
  on_untouched: fc.constantFrom("fail", "allow", "probe"),
  groups: fc.array(fc.record({ name: fc.constantFrom(...GROUPS), min_coverage: percent }), { maxLength: 2 }),
  waivers: fc.array(
    fc.record({ hosts: fc.subarray(["a", "h1", "h*", "all"], { minLength: 1 }), reason: fc.constant("r") }),
    { maxLength: 2 },
  ),
});
const badEnding = fc.oneof(
  // The code that other tools take for "only some hosts were down".
  fc.constant({ ...NO_ANSIBLE, exit_code: 4 }),
  fc.integer({ min: 1, max: 255 }).map((exit_code) => ({ ...NO_ANSIBLE, exit_code })),
  fc.constant({ ...NO_ANSIBLE, signal: "SIGKILL" }),
);

describe("whatever the hosts and the policy", () => {
  test("a non-zero exit or a signal never passes", () => {
    fc.assert(
      fc.property(anyHosts, anyPolicy, badEnding, fc.boolean(), (hosts, policy, ansible, allowsNoTarget) => {
        expect(reportOf({ hosts, ansible, allowsNoTarget }, policy).verdict).toBe("fail");
      }),
    );
  });

  test("a failed or incomplete host never passes", () => {
    fc.assert(
      fc.property(anyHosts, anyPolicy, fc.constantFrom("failed", "incomplete"), (hosts, policy, status) => {
        expect(reportOf({ hosts: [...hosts, host("h1x", status, { groups: ["a"] })] }, policy).verdict).toBe("fail");
      }),
    );
  });

  test("a run with no target passes only if it was for the controller", () => {
    fc.assert(
      fc.property(fc.nat(3), anyPolicy, fc.boolean(), (size, policy, allowsNoTarget) => {
        expect(reportOf({ hosts: hosts(size, "l", "local"), allowsNoTarget }, policy).verdict).toBe(
          allowsNoTarget ? "pass" : "fail",
        );
      }),
    );
  });

  test("no policy changes a status or the coverage, and the report fits its schema", () => {
    fc.assert(
      fc.property(anyHosts, anyPolicy, (hosts, policy) => {
        const report = reportSchema.parse(reportOf({ hosts }, policy));
        const targeted = hosts.filter(({ status }) => status !== "local").length;
        const reached = hosts.filter(({ status }) => REACHED.includes(status)).length;
        expect(report.hosts.map(({ status }) => status)).toEqual(hosts.map(({ status }) => status));
        expect(report.counts).toMatchObject({ targeted, reached });
        expect(report.coverage).toBe(targeted === 0 ? null : (100 * reached) / targeted);
      }),
    );
  });

  test("every gap is waived or named in a problem, and every problem says what to do", () => {
    fc.assert(
      fc.property(anyHosts, anyPolicy, (hosts, policy) => {
        const report = reportOf({ hosts }, policy);
        const named = report.problems.flatMap((problem) => problem.hosts);
        for (const { name, status, waiver } of report.hosts) {
          if (!["ok", "answered", "local"].includes(status) && !waiver) expect(named).toContain(name);
        }
        for (const { fix } of report.problems) expect(fix).toMatch(/\w.*\.$/);
        expect(report.verdict === "fail").toBe(report.problems.some(({ severity }) => severity === "error"));
      }),
    );
  });

  test("by default, a run passes exactly when all of its targets are healthy", () => {
    fc.assert(
      fc.property(anyHosts, (hosts) => {
        const targets = hosts.filter(({ status }) => status !== "local");
        const isWell = targets.length > 0 && targets.every(({ status }) => status === "ok" || status === "answered");
        expect(reportOf({ hosts }).verdict).toBe(isWell ? "pass" : "fail");
      }),
    );
  });

  test("losing a host never turns a failure into a pass", () => {
    fc.assert(
      fc.property(anyHosts, anyPolicy, fc.subarray(GROUPS), (hosts, policy, groups) => {
        const verdict = (status: "ok" | "unreachable") =>
          reportOf({ hosts: [...hosts, host("x", status, { groups })] }, policy).verdict;
        expect([verdict("ok"), verdict("unreachable")]).not.toEqual(["fail", "pass"]);
      }),
    );
  });
});

test("coverage is compared unrounded, and shown rounded down", () => {
  const fleet = [...hosts(2999, "ok", "ok"), host("dead", "unreachable")];
  expect(shownCoverage(reportOf({ hosts: fleet }).counts)).toBe("99.9");
  expect([99.96, 99.97].map((min_coverage) => reportOf({ hosts: fleet }, { min_coverage }).verdict)).toEqual([
    "pass",
    "fail",
  ]);
  expect(
    reportOf({ hosts: [...hosts(57, "ok", "ok"), ...hosts(43, "dead", "lost")] }, { min_coverage: 57 }).verdict,
  ).toBe("pass");
});

test("hosts under a waiver count on neither side of a threshold", () => {
  const fleet = [...hosts(8, "laptop", "ok"), host("web1", "ok"), host("web2", "unreachable")];
  expect(reportOf({ hosts: fleet }, { min_coverage: 90 }).verdict).toBe("pass");
  expect(reportOf({ hosts: fleet }, { min_coverage: 90, waivers: [{ hosts: ["laptop*"], reason: "r" }] }).verdict).toBe(
    "fail",
  );
});

test("a waiver holds through its last day, and covers a failed probe", () => {
  const policy = { waivers: [{ hosts: ["new"], reason: "r", until: "2026-06-15" }] };
  const evidence = { hosts: [host("new", "failed", { evidence: "probe", cause: "remote-setup" })] };
  expect(reportOf(evidence, policy, new Date("2026-06-15T23:59:59Z")).verdict).toBe("pass");
  expect(reportOf(evidence, policy, new Date("2026-06-16T00:00:00Z")).verdict).toBe("fail");
});

test("the worst status is the contract's", () => {
  const order = ["unreachable", "lost", "failed", "incomplete", "missing", "untouched", "ok", "answered"] as const;
  order.forEach((status, index) => {
    for (const better of order.slice(index)) expect(worse(host("h", better), host("h", status)).status).toBe(status);
  });
});
