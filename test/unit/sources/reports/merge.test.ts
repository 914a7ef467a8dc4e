import fc from "fast-check";
import { expect, test } from "vitest";
import { NO_ANSIBLE } from "../../../../src/model/evidence.js";
import { failure, provisional } from "../../../../src/model/problem.js";
import type { Host } from "../../../../src/model/report.js";
import { shardOf } from "../../../../src/model/shard.js";
import { STATUSES } from "../../../../src/model/status.js";
import { mergeParts } from "../../../../src/sources/reports/merge.js";
import { distinctNames, type Part } from "../../../../src/sources/reports/part.js";
import { host, reportOf } from "../../../support/evidence.js";

const part = (hosts: Host[], more: Partial<Part> = {}): Part => ({
  name: "part",
  mode: "run",
  ansible: NO_ANSIBLE,
  problems: [],
  hosts,
  ...more,
});
const probed = (status: Host["status"]) => host("h", status, { evidence: "probe" });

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
  const parts = [part([probed("unreachable")]), part([probed("answered")], { mode: "preflight" })];
  expect(mergeParts(parts).hosts[0]?.status).toBe("unreachable");
});

test("parts are named by what tells their paths apart", () => {
  expect(distinctNames(["/w/r/dmz/report.json", "/w/r/lab/report.json"])).toEqual(["dmz", "lab"]);
  expect(distinctNames(["/w/only.json"])).toEqual(["only"]);
});
