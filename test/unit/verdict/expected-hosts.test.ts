import { expect, test } from "vitest";
import type { Policy } from "../../../src/model/policy.js";
import { host, reportOf } from "../../support/evidence.js";

const place = { file: "hosts.csv" };

function judged(inventory: string[], names: string[], policy: Partial<Policy> = {}, wideRows?: string[][]) {
  const hosts = inventory.map((name) => host(name, "ok"));
  return reportOf({ hosts }, { expected: { names, wideRows, place }, ...policy });
}

test("a name that differs only in case or domain is missing, and is pointed to its likely match", () => {
  const report = judged(["web1", "db1.example.com"], ["WEB1.example.com", "db1"]);
  expect([report.verdict, report.counts.missing]).toEqual(["fail", 2]);
  expect(report.problems[0]?.message).toContain(
    "Did you mean `web1` for `WEB1.example.com`, `db1.example.com` for `db1`?",
  );
});

test("a namesake stands for its shared name, and a host whose own name ends in brackets does not", () => {
  const hosts = [{ ...host("web1 (prod/hosts)", "ok"), groups: ["web1"] }, host("db1 (old)", "ok")];
  const { problems } = reportOf({ hosts }, { expected: { names: ["web1", "db1"], place } });
  expect(problems).toMatchObject([{ code: "missing", hosts: ["db1"] }]);
});

test("an address has no domain, and a host that is itself expected is no match", () => {
  const report = judged(["192.0.2.1", "web1.east"], ["192.0.2.2", "web1.east", "web1.west"]);
  expect(report.problems.map(({ message }) => message.includes("Did you mean"))).toEqual([false]);
});

test("the inventory tells a table with no header from a list", () => {
  const rows = [
    ["web1", "prod"],
    ["web2", "test"],
  ];
  expect(judged(rows.flat(), rows.flat(), {}, rows).verdict).toBe("pass");
  expect(judged(["web1", "web2", "prod"], rows.flat(), {}, rows).counts.missing).toBe(1);
  expect(judged(["web1", "web2"], rows.flat(), { min_coverage: 0 }, rows)).toMatchObject({
    verdict: "fail",
    counts: { missing: 0 },
    problems: [{ message: expect.stringContaining("table with no header") }],
  });
});

test("missing hosts beyond those that are listed are counted, and still need a waiver", () => {
  const laptops = Array.from({ length: 11_500 }, (_, index) => `laptop${index}`);
  const waivers = [{ hosts: ["laptop*"], reason: "not managed" }];
  const waived = judged(["web1"], laptops, { waivers });
  expect([waived.verdict, waived.hosts.length]).toEqual(["pass", 10_001]);
  expect(waived.counts).toMatchObject({ targeted: 11_501, missing: 11_500, waived: 11_500 });
  expect(judged(["web1"], [...laptops, "db1"], { waivers }).verdict).toBe("fail");
});

test.each([
  ["one address on each side", { web1: "a" }, { i1: "a" }, []],
  ["another address", { web1: "a" }, { i1: "b" }, ["i1"]],
  ["two machines of the list with one address", { web1: "a" }, { i1: "a", i2: "a" }, ["i1", "i2"]],
  ["two hosts of the inventory with one address", { web1: "a", web2: "a" }, { i1: "a" }, ["i1"]],
  ["a host that the list has by name", { web1: "a" }, { web1: "b", i1: "a" }, ["i1"]],
])("an export is matched by address too: %s", (_, inventory, cloud, missing) => {
  const names = Object.keys(inventory);
  const roster = {
    hosts: new Map(names.map((name) => [name, []])),
    groups: [],
    addresses: new Map(Object.entries(inventory)),
  };
  const expected = { names: Object.keys(cloud), addresses: new Map(Object.entries(cloud)), place };
  const report = reportOf({ hosts: names.map((name) => host(name, "ok")), roster }, { expected });
  expect(report.hosts.filter(({ status }) => status === "missing").map(({ name }) => name)).toEqual(missing);
});
