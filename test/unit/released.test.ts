import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatDocument, parseSeries, type Series } from "../../src/history/format.js";
import { owedIn } from "../../src/history/owed.js";
import { folderStore } from "../../src/history/stores/folder-store.js";
import { readTold } from "../../src/history/told.js";
import { viewOf } from "../../src/history/view.js";
import { DEFAULT_POLICY } from "../../src/model/policy.js";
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

test.each(["report-1.json", "report-1-release-1.1.json"])("%s still reads whole", (name) => {
  const report = JSON.parse(readFileSync(`test/fixtures/released/${name}`, "utf8"));
  expect(reportSchema.parse(report)).toEqual(report);
});

test("a history of release 1.1 opens whole, with its evidence, what is owed and what was told", async () => {
  const folder = "test/fixtures/history/format-1-release-1.1";
  const text = readFileSync(`${folder}/prod/history.json`, "utf8");
  const { series } = parseSeries(text) as { series: Series };
  expect(JSON.parse(formatDocument(series))).toEqual(JSON.parse(text));

  const { history } = viewOf(series, DEFAULT_POLICY, new Date("2027-01-01"));
  expect(history.hosts.map(({ name, streak, converged_by }) => [name, streak, converged_by?.run])).toEqual([
    ["web1", 0, "202"],
    ["web2", 0, undefined],
    ["db1", 2, undefined],
    ["laptop1", 0, "203"],
  ]);
  expect(history.latest).toMatchObject({ id: "202", still_dark: ["db1"], recovered: ["laptop1"] });
  expect([...owedIn(series, { playbooks: ["patch.yml"], limited: true }).hosts]).toEqual(["db1"]);

  const told = Object.values(await readTold(folderStore(folder, folder, new AbortController().signal), "prod")).flat();
  expect(told.map(({ topic, state, ids }) => [topic.kind, state, ids])).toEqual([
    ["failure", "told", "1"],
    ["owner", "told", "2"],
  ]);
});
