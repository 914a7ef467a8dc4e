import fc from "fast-check";
import { expect, test } from "vitest";
import type { Evidence } from "../../../../src/model/evidence.js";
import { NO_ANSIBLE } from "../../../../src/model/evidence.js";
import type { Kind } from "../../../../src/model/kind.js";
import type { Mode } from "../../../../src/model/modes.js";
import type { Policy } from "../../../../src/model/policy.js";
import { failure, provisional, warning } from "../../../../src/model/problem.js";
import type { ProblemCode } from "../../../../src/model/problem-table.js";
import { PROBLEMS } from "../../../../src/model/problem-table.js";
import type { Host } from "../../../../src/model/report/report.js";
import { shardOf } from "../../../../src/model/shard.js";
import type { Status } from "../../../../src/model/status.js";
import { EVIDENCE_KINDS, STATUSES } from "../../../../src/model/status.js";
import { mergeParts } from "../../../../src/readers/reports/merge.js";
import { parsePart } from "../../../../src/readers/reports/parse.js";
import { distinctNames, type Part } from "../../../../src/readers/reports/part.js";
import { host, reportOf } from "../../../support/evidence.js";
import { day, evidenceOf } from "../../../support/history.js";

const part = (hosts: Host[], more: Partial<Part> = {}): Part => ({
  name: "part",
  mode: "run",
  verdict: "pass",
  ansible: NO_ANSIBLE,
  problems: [],
  hosts,
  ...more,
});
const probed = (status: Host["status"], kind: Kind = "probe") => host("h", status, { evidence: "probe", kind });

test("shards are even, and stay the same from release to release", () => {
  const sizes = Array(8).fill(0);
  for (let index = 0; index < 8000; index += 1) sizes[shardOf(`web${index}.example`, 8) - 1] += 1;
  expect(Math.min(...sizes)).toBeGreaterThan(900);
  expect(Math.max(...sizes)).toBeLessThan(1100);
  expect(["web1", "web2", "db01", "wéb-二"].map((name) => shardOf(name, 1000))).toMatchInlineSnapshot(`
    [
      315,
      723,
      905,
      196,
    ]
  `);
});

test.each([
  [[probed("unreachable"), probed("answered")], "answered"],
  [[probed("unreachable"), host("h", "ok")], "ok"],
  [[probed("answered"), host("h", "failed")], "failed"],
  [[probed("answered"), host("h", "unreachable")], "unreachable"],
  [[probed("answered"), host("h", "untouched", { evidence: "none" })], "untouched"],
  [[host("h", "ok"), host("h", "lost")], "lost"],
])("merging statuses %#", (records, status) => {
  for (const order of [records, records.toReversed()])
    expect(
      mergeParts(order.map((record) => part([record], { mode: record.evidence === "probe" ? "preflight" : "run" })))
        .hosts[0]?.status,
    ).toBe(status);
});

test("a merge with an absent shard or a non-zero exit never passes, and a repeat changes no count", () => {
  const anyShard = fc.record({
    status: fc.constantFrom(...STATUSES),
    exit_code: fc.constantFrom(0, 0, 0, 2),
    copies: fc.constantFrom(0, 1, 1, 2),
  });
  fc.assert(
    fc.property(fc.array(anyShard, { minLength: 1, maxLength: 4 }), (shards) => {
      const parts = shards.flatMap(({ status, exit_code, copies }, index) =>
        Array(copies).fill(
          part([host(`h${index}`, status)], {
            shard: { index: index + 1, total: shards.length },
            ansible: { ...NO_ANSIBLE, exit_code },
          }),
        ),
      );
      const report = reportOf(mergeParts(parts), { enforce: false });
      expect(report.hosts).toHaveLength(shards.filter(({ copies }) => copies > 0).length);
      if (shards.some(({ copies, exit_code }) => copies === 0 || exit_code !== 0)) expect(report.verdict).toBe("fail");
    }),
  );
});

test("what a shard cannot tell stands only if every shard with hosts agrees", () => {
  const shard = (index: number) => ({ shard: { index, total: 2 } });
  const problems = [provisional(failure("nothing-selected", "Nothing.", "Look."))];
  const idle = part([host("a", "ok")], { ...shard(1), problems });
  const others = [
    part([host("b", "ok")], { ...shard(2), problems }),
    part([], shard(2)),
    part([host("b", "ok")], shard(2)),
  ];
  expect(others.map((other) => reportOf(mergeParts([idle, other])).verdict)).toEqual(["fail", "fail", "pass"]);
});

test("a preflight elsewhere does not hide that a run left the host out", () => {
  const parts = [part([probed("unreachable", "play")]), part([probed("answered")], { mode: "preflight" })];
  expect(mergeParts(parts).hosts[0]?.status).toBe("unreachable");
});

test("parts are named by what tells their paths apart", () => {
  expect(distinctNames(["/w/r/dmz/report.json", "/w/r/lab/report.json"])).toEqual(["dmz", "lab"]);
  expect(distinctNames(["/w/only.json"])).toEqual(["only"]);
});

const partOf = (report: object): Part => ({ ...parsePart(JSON.stringify(report)), name: "only" });

test("merging one report under the same policy keeps its verdict and its counts", () => {
  const names = ["a1", "a2", "b1", "b2", "c1", "c2"];
  const anyHost = fc.record({
    status: fc.constantFrom(...STATUSES, "ok", "ok", "ok", "ok", "ok", "ok"),
    evidence: fc.constantFrom(...EVIDENCE_KINDS),
    task: fc.option(fc.constant({ name: "Deploy" }), { nil: undefined, freq: 1 }),
  });
  const anyProblem = fc
    .tuple(fc.constantFrom(...(Object.keys(PROBLEMS) as ProblemCode[])), fc.constantFrom(failure, warning))
    .map(([code, raise]) => raise(code, `About ${code}.`, "Look."));
  const anyEvidence = fc.record({
    hosts: fc
      .array(anyHost, { maxLength: 4 })
      .map((all) =>
        all.map(({ status, ...more }, index) => host(names[index], status, { ...more, groups: [names[index][0]] })),
      ),
    problems: fc.oneof(fc.constant([]), fc.array(anyProblem, { maxLength: 1 })),
    ansible: fc.constantFrom(null, 0, 0, 0, 2).map((exit_code) => ({ ...NO_ANSIBLE, exit_code })),
    roster: fc.constantFrom(undefined, { hosts: new Map(names.map((name) => [name, [name[0]]])), groups: [] }),
    unmatchedPlays: fc.constantFrom([], [], [{ name: "Old", terms: ["gone"] }]),
    allowsNoTarget: fc.boolean(),
  });
  const anyPolicy = fc.record(
    {
      min_coverage: fc.constantFrom(0, 50, 100),
      min_hosts: fc.constantFrom(1, 3, 6, 7),
      expected: fc.constantFrom(["a1"], ["c2"], ["z9"]).map((listed) => ({ names: listed, place: { file: "list" } })),
      on_untouched: fc.constantFrom("fail", "allow"),
      on_unmatched_play: fc.constantFrom("warn", "fail"),
      enforce: fc.boolean(),
      groups: fc.constant([{ name: "a", min_coverage: 100 }]),
      waivers: fc.constant([{ hosts: ["b"], reason: "Off at night" }]),
    },
    { requiredKeys: [] },
  );
  const verdicts = new Set();
  fc.assert(
    fc.property(
      anyEvidence,
      anyPolicy,
      fc.constantFrom("run", "preflight", "audit", "heartbeats", "merge"),
      (evidence, policy, mode) => {
        const report = { ...reportOf(evidence, policy), mode };
        const merged = reportOf(mergeParts([partOf(report)]), policy);
        expect([merged.verdict, merged.counts]).toEqual([report.verdict, report.counts]);
        verdicts.add(report.verdict);
      },
    ),
    { numRuns: 1500 },
  );
  expect(verdicts.size).toBe(2);
});

test("a merge keeps every field that a source gave a host", () => {
  const node = host("node1", "ok", {
    evidence: "heartbeat",
    heartbeat: { commit: "abc1234" },
    subnet: "lab",
    via: "gw",
  });
  expect(mergeParts([partOf(reportOf({ hosts: [node] }))]).hosts).toEqual([node]);
});

test("a report of release 1.0 has its log's failure kept, and its gaps judged again", () => {
  const old = (evidence: Partial<Evidence>) => {
    const report = reportOf(evidence);
    return partOf({
      ...report,
      kind: undefined,
      problems: report.problems.map(({ origin: _, ...problem }) => problem),
    });
  };
  const lackedRole = old({ hosts: [host("a", "ok")], problems: [failure("failed", "No such role.", "Install it.")] });
  const hadGap = old({ hosts: [host("a", "ok"), host("b", "unreachable")] });
  const verdicts = [lackedRole, hadGap].map((one) => reportOf(mergeParts([one]), { min_coverage: 50 }).verdict);
  expect(verdicts).toEqual(["fail", "pass"]);
});

test("a trend's report is refused", () => {
  expect(() => partOf({ ...reportOf({ hosts: [host("a", "ok")] }), mode: "trend" })).toThrow("it is of a trend");
});

test("merging in steps gives what merging at once gives, and no host a later date than it had", () => {
  const anyPart = fc.record({
    kind: fc.constantFrom<Kind>("play", "play", "check", "probe"),
    seen: fc.dictionary(
      fc.constantFrom("a", "b", "c"),
      fc.constantFrom<Status>("ok", "ok", "ok", "failed", "unreachable", "untouched", "incomplete"),
      { minKeys: 1 },
    ),
    nth: fc.integer({ min: 1, max: 5 }),
    exit_code: fc.constantFrom(0, 0, 0, 2),
    playbook: fc.constantFrom("site.yml", "site.yml", "other.yml"),
    shard: fc.constantFrom(undefined, undefined, { index: 1, total: 2 }, { index: 2, total: 2 }),
    inventory: fc.constantFrom(["a", "b", "c"], ["a", "b", "c"], ["a", "b", "c", "d"]),
  });
  const stored = (evidence: Partial<Evidence>, mode: Mode, policy: Partial<Policy>): Part =>
    partOf({ ...reportOf(evidence, policy), mode, ran: evidence.ran });
  const outcomeOf = (parts: Part[], policy: Partial<Policy>) => {
    const evidence = mergeParts(parts);
    const { verdict, hosts } = reportOf(evidence, policy);
    const own = hosts
      .filter(({ status }) => status !== "missing")
      .map(({ name, status, kind, observed, converged }) => ({ name, status, kind, observed, converged }));
    return { verdict, kind: evidence.kind, ran: evidence.ran, hosts: own.sort((a, b) => a.name.localeCompare(b.name)) };
  };
  fc.assert(
    fc.property(
      fc.array(anyPart, { minLength: 2, maxLength: 4 }),
      fc.nat(),
      fc.constantFrom(0, 100),
      (drawn, at, min_coverage) => {
        const policy = { min_coverage };
        const parts = drawn.map(({ kind, seen, nth, exit_code, playbook, shard, inventory }) => {
          const isProbe = kind === "probe";
          const asProbed = (status: Status): Status => (status === "unreachable" ? status : "answered");
          const evidence = evidenceOf(
            Object.fromEntries(
              Object.entries(seen).map(([name, status]) => [name, isProbe ? asProbed(status) : status]),
            ),
            inventory,
          );
          const hosts = evidence.hosts.map((one) => ({
            ...one,
            kind,
            observed: day(nth),
            ...(isProbe && { evidence: "probe" as const }),
            check_mode: kind === "check" || undefined,
          }));
          const played = { ran: { playbooks: [playbook], limited: false }, ansible: { ...NO_ANSIBLE, exit_code } };
          return stored(
            { ...evidence, hosts, kind, shard, ...(!isProbe && played) },
            isProbe ? "preflight" : "run",
            policy,
          );
        });
        const cut = 1 + (at % parts.length);
        const atOnce = outcomeOf(parts, policy);
        expect(
          outcomeOf([stored(mergeParts(parts.slice(0, cut)), "merge", policy), ...parts.slice(cut)], policy),
        ).toEqual(atOnce);
        for (const { name, observed } of atOnce.hosts)
          expect(drawn.filter(({ seen }) => name in seen).map(({ nth }) => day(nth))).toContain(observed);
      },
    ),
    { numRuns: 800 },
  );
});
