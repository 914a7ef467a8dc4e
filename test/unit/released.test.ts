// The two promises of "What is kept for good" in CONTRIBUTING.md.

import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Fold } from "../../src/history/fleet/fold.js";
import { owedIn } from "../../src/history/fleet/owed.js";
import { parseLog } from "../../src/history/format/notification-log.js";
import { parseSeries } from "../../src/history/format/parse.js";
import type { Series } from "../../src/history/format/schema.js";
import { formatDocument } from "../../src/history/format/series.js";
import { DEFAULT_POLICY } from "../../src/model/policy.js";
import { reportSchema } from "../../src/model/report/report.js";
import { readHeartbeat } from "../../src/readers/heartbeats/files.js";
import { parsePart } from "../../src/readers/reports/parse.js";
import { channel } from "../support/alerts.js";
import { DOWN, historyOf } from "../support/history.js";
import { publicNames, unannounced } from "../support/public-names.js";
import { Workspace } from "../support/workspace.js";

/** What each release stored, in test/fixtures. */
const RELEASES = [
  { version: "1.0.0", history: "format-1", report: "report-1.json", heartbeats: "heartbeats-release-1.0" },
  {
    version: "1.1.0",
    history: "format-1-release-1.1",
    report: "report-1-release-1.1.json",
    heartbeats: "heartbeats-release-1.1",
  },
  {
    version: "1.2.0",
    history: "format-2-release-1.2",
    report: "report-1-release-1.2.json",
    // The node's script is that of release 1.1.
    heartbeats: "heartbeats-release-1.1",
  },
  {
    version: "1.3.0",
    history: "format-2-release-1.3",
    report: "report-1-release-1.3.json",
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
    // A merge judges the updates again, so it takes such a host as the run left it.
    const outcomes = (hosts: { name: string; status: string; updates?: object }[]) =>
      hosts.map(({ name, status, updates }) => [name, updates ?? status]);
    expect(outcomes(parsePart(text).hosts)).toEqual(outcomes(written.hosts));
  });

  const folder = `test/fixtures/history/${history}`;
  test.each(readdirSync(folder))("the history of %s, and its notification log", (scope) => {
    const text = stored(`history/${history}/${scope}/history.json`);
    const { series } = parseSeries(text) as { series: Series };
    const { format, full_run: _, ...written } = JSON.parse(text);
    // These fields of format 1 have become `kind`, `observed`, `played` and `owed`.
    for (const attempt of written.attempts)
      for (const field of ["check_mode", "probe", "played"]) delete attempt[field];
    for (const { before = {} } of format === 1 ? written.hosts : [])
      for (const field of ["converged", "owed"]) delete before[field];
    expect(series).toMatchObject(written);
    expect(parseSeries(formatDocument(series))).toEqual({ series });
    // Release 1.0 had no told.json.
    const path = `${folder}/${scope}/told.json`;
    const log = existsSync(path) ? readFileSync(path, "utf8") : '{"format": 1, "channels": {}}';
    expect(parseLog(log).channels).toMatchObject(
      JSON.parse(log, (key, value) => (key === "state" ? undefined : value)).channels,
    );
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

const FOLDER_OF_1_1 = "history/format-1-release-1.1/prod";
const seriesOf1_1 = () => (parseSeries(stored(`${FOLDER_OF_1_1}/history.json`)) as { series: Series }).series;

test("a history of release 1.1 still gives its job, its evidence and what is owed", () => {
  const series = seriesOf1_1();
  const history = historyOf(series, DEFAULT_POLICY, new Date("2027-01-01"));
  expect(history.hosts.map(({ name, streak, converged_by }) => [name, streak, converged_by?.run])).toEqual([
    ["web1", 0, "202"],
    ["web2", 0, undefined],
    ["db1", 2, undefined],
    ["laptop1", 0, "203"],
  ]);
  expect(history.job).toEqual({ playbooks: ["patch.yml"] });
  expect(history.latest).toMatchObject({ id: "202", still_dark: ["db1"], recovered: ["laptop1"] });
  const [owed, ...others] = owedIn(new Fold(series, new Date("2027-01-01")));
  expect([owed?.name, others, history.owed_commit]).toEqual([
    "db1",
    [],
    series.attempts.find(({ id }) => id === "202")?.ran?.commit,
  ]);
});

test("the alerts that release 1.1 sent are not sent again, and end under the keys that they had", () => {
  const { story, open, run } = channel({}, { groups: [{ name: "db", owner: "@db-team" }] });
  story.series = seriesOf1_1();
  for (const entry of Object.values(parseLog(stored(`${FOLDER_OF_1_1}/told.json`)).channels).flat())
    open.set(entry.key, entry);
  const well = { web1: "ok", web2: "ok", db1: "ok", laptop1: "ok" };
  const on = (date: string) => ({ inventory: Object.keys(well), time: `${date}T03:00:00.000Z` });
  expect(run({ ...well, web2: "failed", db1: DOWN }, { ...on("2026-12-27"), runId: "204" })).toEqual([]);
  expect([...open.keys()]).toEqual(["failure:run", "owner:@db-team"]);
  expect(run(well, { ...on("2026-12-28"), runId: "205" })).toEqual([
    "ended failure:run web2",
    "ended owner:@db-team db1",
  ]);
  expect(open.size).toBe(0);
});

test.each(["1-release-1.2", "2-release-1.3"])(
  "the record %s gives its connections, its tags and its states",
  async (name) => {
    const workspace = new Workspace({ "old.txt": stored(`released/record-${name}.txt`) }, { PATH: "" });
    const { report } = await workspace.cli(["audit", "old.txt", "--must-run", "patch"]);
    const outcomes = report.hosts.map(({ name, status, converged }) => [name, converged ? "converged" : status]);
    expect(Object.fromEntries(outcomes)).toEqual({
      web1: "converged",
      web2: "converged",
      db1: "unreachable",
      laptop1: "unreachable",
    });
    expect(report.hosts.find(({ name }) => name === "db1")?.cause).toBe("refused");
    expect(report.hosts[0]).toMatchObject({ evidence: "connection", state: { pending_updates: 0 } });
  },
);

test("a history of release 1.2 gives a period from its archive, with the waivers of the time", async () => {
  const workspace = new Workspace({}, { PATH: "" });
  cpSync("test/fixtures/history/format-2-release-1.2", workspace.path, { recursive: true });
  const { report } = await workspace.cli("trend --history-dir . --scope prod --period 2026-12".split(" "));
  expect(report.period?.runs.map(({ id }) => id)).toContain("1");
  expect(report.period?.hosts.find(({ name }) => name === "laptop1")).toMatchObject({
    deadline_seconds: 30 * 86_400,
    waivers: [{ reason: "off at night", owner: "@acme/desktop" }],
  });
});

test("a history of release 1.3 gives its rename, its missing updates and its list of expected hosts", async () => {
  const workspace = new Workspace({}, { PATH: "" });
  cpSync("test/fixtures/history/format-2-release-1.3", workspace.path, { recursive: true });
  const trend = (more = "") => workspace.cli(`trend --history-dir . --scope prod ${more}`.trim().split(" "));
  expect((await trend()).host("web3")).toMatchObject({
    former_names: [{ name: "web2" }],
    updates: { pending: [{ name: "openssl", held: true }] },
  });
  const { period } = (await trend("--period 2027-01")).report;
  expect(period?.basis?.scopes[0]?.expected_hosts).toMatchObject([{ file: "cloud.json", missing: ["i-09"] }]);
});
