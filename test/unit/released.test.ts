// The two promises of "What is kept for good" in CONTRIBUTING.md.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { owedIn } from "../../src/history/fleet/owed.js";
import { formatDocument, parseSeries, type Series } from "../../src/history/format/series.js";
import { folderStore } from "../../src/history/stores/folder-store.js";
import { DEFAULT_POLICY } from "../../src/model/policy.js";
import { reportSchema } from "../../src/model/report/report.js";
import { readHeartbeat } from "../../src/sources/heartbeats/files.js";
import { parsePart } from "../../src/sources/reports/parse.js";
import { publicNames, unannounced } from "../support/public-names.js";

/** What each release stored, in test/fixtures. */
const RELEASES = [
  { version: "1.0.0", history: "format-1", report: "report-1.json", heartbeats: "heartbeats-release-1.0" },
  {
    version: "1.1.0",
    history: "format-1-release-1.1",
    report: "report-1-release-1.1.json",
    heartbeats: "heartbeats-release-1.1",
  },
];

const { signal } = new AbortController();
const changelog = readFileSync("CHANGELOG.md", "utf8");
const stored = (path: string): string => readFileSync(`test/fixtures/${path}`, "utf8");

test("a released name goes only with an upgrade step, and a release lists its new names", () => {
  const [released, current] = [stored("released/names.txt").trim().split("\n"), publicNames()];
  const gone = released.filter((name) => !current.includes(name));
  expect(unannounced(gone, changelog)).toEqual([]);
  const isRelease = !changelog.includes("(not yet released)");
  expect(current.filter((name) => isRelease && !released.includes(name))).toEqual([]);
});

test("only a whole name, in backticks and under the upgrade steps, lets a name go", () => {
  const text = `## 2.0.0\n\n- \`forks\` is gone.\n\n### Upgrade steps\n
- Replace \`--limit web\`, \`min_hosts_seen\` and \`report.shard\`. Remove scope.\n\n## 1.0.0\n\n- Adds \`sudo\`.\n`;
  const announced = ["flag run --limit", "report.shard", "report.shard.index"];
  const others = ["input forks", "input limit", "input min_hosts", "input scope", "input sudo"];
  expect(unannounced([...announced, ...others], text)).toEqual(others);
});

test("every release in the changelog has its fixtures", () => {
  expect(changelog.match(/(?<=^## )[\d.]+\.0$/gm)?.reverse()).toEqual(RELEASES.map(({ version }) => version));
});

describe.each(RELEASES)("what release $version stored opens whole", ({ history, report, heartbeats }) => {
  test("a report", () => {
    const text = stored(`released/${report}`);
    const written = JSON.parse(text);
    expect(reportSchema.parse(written)).toEqual(written);
    const outcomes = (hosts: { name: string; status: string }[]) => hosts.map(({ name, status }) => [name, status]);
    expect(outcomes(parsePart(text).hosts)).toEqual(outcomes(written.hosts));
  });

  const folder = `test/fixtures/history/${history}`;
  test.each(readdirSync(folder))("the history of %s, and what was told", async (scope) => {
    const text = stored(`history/${history}/${scope}/history.json`);
    const { series } = parseSeries(text) as { series: Series };
    expect(JSON.parse(formatDocument(series))).toEqual(JSON.parse(text));
    // Release 1.0 had no told.json.
    const told = `${folder}/${scope}/told.json`;
    const channels = existsSync(told) ? JSON.parse(readFileSync(told, "utf8")).channels : {};
    expect(await readTold(folderStore(folder, folder, signal), scope)).toEqual(channels);
  });

  test.each([
    ["web1", "ok"],
    ["web2", "unchanged"],
    ["web3", "failed"],
  ])("the heartbeat of %s, which is %s", async (node, result) => {
    const path = `released/${heartbeats}/${node}.json`;
    const { time, commit } = JSON.parse(stored(path));
    expect(await readHeartbeat(`test/fixtures/${path}`, signal)).toMatchObject({
      result,
      commit,
      time: { date: new Date(time) },
    });
  });
});

test("a history of release 1.1 still gives its evidence, what is owed and what was told", async () => {
  const folder = "test/fixtures/history/format-1-release-1.1";
  const { series } = parseSeries(readFileSync(`${folder}/prod/history.json`, "utf8")) as { series: Series };

  const { history } = viewOf(series, DEFAULT_POLICY, new Date("2027-01-01"));
  expect(history.hosts.map(({ name, streak, converged_by }) => [name, streak, converged_by?.run])).toEqual([
    ["web1", 0, "202"],
    ["web2", 0, undefined],
    ["db1", 2, undefined],
    ["laptop1", 0, "203"],
  ]);
  expect(history.latest).toMatchObject({ id: "202", still_dark: ["db1"], recovered: ["laptop1"] });
  expect([...owedIn(series, { playbooks: ["patch.yml"], limited: true }).hosts]).toEqual(["db1"]);

  const told = Object.values(await readTold(folderStore(folder, folder, signal), "prod")).flat();
  expect(told.map(({ topic, state, ids }) => [topic.kind, state, ids])).toEqual([
    ["failure", "told", "1"],
    ["owner", "told", "2"],
  ]);
});
