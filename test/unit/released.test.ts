import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { reportSchema } from "../../src/model/report.js";
import { publicNames } from "../support/public-names.js";

const released = readFileSync("test/fixtures/released/names.txt", "utf8").trim().split("\n");

test("no released name has disappeared", () => {
  const current = new Set(publicNames());
  expect(released.filter((name) => !current.has(name))).toEqual([]);
});

test("every public name is on the list, where it is kept for good", () => {
  expect(publicNames().filter((name) => !released.includes(name))).toEqual([]);
});

test("a report of schema 1 still reads whole", () => {
  const report = JSON.parse(readFileSync("test/fixtures/released/report-1.json", "utf8"));
  expect(reportSchema.parse(report)).toEqual(report);
});
