import { describe, expect, test } from "vitest";
import type { ExpectedList, Move, Period, PeriodHost } from "../../../src/model/report/period-fields.js";
import type { Report } from "../../../src/model/report/report.js";
import { renderCsv } from "../../../src/outputs/files/csv.js";
import { renderSummary } from "../../../src/outputs/summary/summary.js";
import { periodLines } from "../../../src/outputs/terminal/past-lines.js";
import { judgedText } from "../../../src/outputs/view/period-text.js";
import { csvRecords } from "../../support/csv.js";
import { reportOf } from "../../support/evidence.js";
import { day } from "../../support/history.js";
import { pageText } from "../../support/page.js";

function hostOf(name: string, more: Partial<PeriodHost> = {}): PeriodHost {
  return {
    name,
    scope: "prod",
    groups: [],
    status: "ok",
    cause: null,
    first_targeted: day(1),
    at_start: true,
    longest: { seconds: 86_400, from: day(1), to: day(2) },
    deadline_seconds: 5 * 86_400,
    deadline_recorded: day(1),
    todays_policy: false,
    missed: [],
    waivers: [],
    converged_in: "",
    ...more,
  };
}

function periodOf(hosts: PeriodHost[], lists: ExpectedList[] = [], more: Partial<Period> = {}): Period {
  const scope = {
    scope: "prod",
    job: { playbooks: ["patch.yml"] },
    runs: 30,
    expected_hosts: lists,
    never_targeted: [],
  };
  const basis = { store: "rollcall-history", commit: "5ca1ab1e", settings: { period: "2024-01" }, scopes: [scope] };
  return { name: "2024-01", from: day(1), to: day(32), basis, unknown: [], runs: [], hosts, ...more };
}

const reportWith = (period: Period): Report => ({ ...reportOf({ hosts: [] }), mode: "trend", problems: [], period });
const textOf = (markup: string): string => markup.replace(/<(script|style).*?<\/\1>|<[^>]+>/gs, "");
/** The words of the page and of the summary. */
const shown = (period: Period): string[] =>
  [pageText, renderSummary].map((render) => textOf(render(reportWith(period))));
const move = (kind: Move["kind"], nth: number, former_name?: string): Move => ({
  kind,
  time: day(nth),
  former_name,
  run: { id: `r${nth}`, commit: `c${nth}` },
});

describe("the basis", () => {
  const hosts = [
    hostOf("web1"),
    hostOf("old1", { moves: [move("left", 9)], left: day(9) }),
    hostOf("new1", { at_start: false, moves: [move("joined", 4)] }),
    hostOf("back1", { moves: [move("left", 3), move("joined", 5), move("left", 7), move("joined", 8)] }),
    hostOf("pg2", { moves: [move("renamed", 6, "db2")], former_names: [{ name: "db2", until: day(6) }] }),
  ];

  test("names the store, and counts the hosts from the start to the end", () => {
    for (const text of shown(periodOf(hosts))) {
      expect(text).toContain("rollcall-history, at commit 5ca1ab1e");
      expect(text).toContain("4 hosts at the start + 3 joined − 3 left = 4 at the end");
    }
  });

  test("says so if that count does not add up", () => {
    for (const text of shown(periodOf([hostOf("web1", { moves: [move("joined", 4)] })])))
      expect(text).toContain("1 host at the start + 1 joined − 0 left = 2, but the history has 1 at the end");
  });

  test("is in the CSV, after the released columns", () => {
    const csv = renderCsv(reportWith(periodOf(hosts)));
    expect(csv).toMatch(
      /^host,scope,period,groups,first_targeted,left,deadline_days,deadline_recorded,todays_policy,longest_days,longest_from,longest_to,deadlines_missed,missed,waivers,without_evidence,times_converged,last_converged,converged_runs,converged_commits,/,
    );
    expect(csvRecords(csv)).toMatchObject([
      { playbooks: "patch.yml", at_start: "true", at_end: "true", left_on: "", joined_on: "" },
      { at_end: "false", left_on: day(9), left_run: "r9", left_commit: "c9" },
      { at_start: "false", at_end: "true", joined_on: day(4), joined_commit: "c4" },
      { at_end: "true", left_commit: "c3 c7", joined_commit: "c5 c8" },
      { at_end: "true", renamed_on: day(6), renamed_commit: "c6", former_names: "db2 until 2024-01-06" },
    ]);
  });

  const list = (from: number, to: number, missing: string[] = []): ExpectedList => ({
    file: "cloud.json",
    hosts: 6,
    from: day(from),
    to: day(to),
    runs: to - from + 1,
    missing,
  });
  test.each([
    [[], "No list of expected hosts was checked."],
    [
      [list(1, 30)],
      "30 runs checked the inventory against a list of expected hosts. On 2024-01-30, the last time, it had all of the 6 hosts in cloud.json.",
    ],
    [[list(1, 2)], "2 of 30 runs checked"],
    [[list(1, 9), { ...list(10, 30, ["i-03"]), more_missing: 1 }], "it lacked 2 of the 6 hosts in cloud.json."],
    [[list(10, 30), list(1, 9, ["i-03"])], "had all of the 6 hosts in cloud.json. Earlier checks found hosts missing."],
  ])("says how the list of hosts was checked: %#", (lists, expected) => {
    for (const text of shown(periodOf(hosts, lists))) expect(text).toContain(expected);
  });

  test("keeps names as text", () => {
    const name = "<img src=x>";
    const period = periodOf([hostOf(name, { scope: name, moves: [move("renamed", 6, name)] })], [], {
      basis: {
        store: name,
        commit: name,
        settings: { [name]: name },
        scopes: [
          {
            scope: name,
            job: { playbooks: [name] },
            runs: 1,
            expected_hosts: [{ ...list(1, 2, [name]), file: name }],
            never_targeted: [name],
          },
        ],
      },
    });
    for (const render of [pageText, renderSummary]) {
      expect(render(reportWith(period))).not.toContain("<img");
      expect(render(reportWith(period))).toContain("&lt;img src=x&gt;");
    }
  });
});

test("an exception has only the waivers of its own time", () => {
  const waiver = (reason: string, from: number, to: number) => ({
    reason,
    from: day(from),
    to: day(to),
    recorded: day(from),
  });
  const miss = {
    from: day(10),
    to: day(15),
    deadline_seconds: 432_000,
    recorded: day(1),
    last_converged: day(5),
    causes: ["failed"],
  };
  const waivers = [waiver("long-before", 1, 5), waiver("ran-out", 6, 10), waiver("afterwards", 15, 20)];
  const report = reportWith(periodOf([hostOf("web1", { missed: [miss], waivers })]));
  const [row] = csvRecords(renderCsv(report));
  const onPage = /<section id="exceptions">.*?<\/section>/s.exec(pageText(report))?.[0];
  const reasonsIn = (text = ""): unknown => text.match(/long-before|ran-out|afterwards/g);
  for (const text of [onPage, renderSummary(report), periodLines(report).join(), row?.waivers_of_missed])
    expect(reasonsIn(text)).toEqual(["ran-out"]);
  expect(reasonsIn(row?.waivers)).toHaveLength(3);
});

test.each([
  [{}, "2024-01"],
  [{ users: 20 }, "2024-01, with scope users only from 2024-01-20"],
  [{ prod: 5, users: 20 }, "2024-01 from 2024-01-05, with scope users only from 2024-01-20"],
  [{ prod: 5, users: 5 }, "2024-01 from 2024-01-05"],
])("where the scopes begin on the days %o, the headline is of %s", (begins, expected) => {
  const unknown = Object.entries(begins).map(([scope, nth]) => ({
    scope,
    kind: "before-history" as const,
    from: day(1),
    to: day(nth),
  }));
  expect(judgedText(periodOf([hostOf("web1"), hostOf("web1", { scope: "users" })], [], { unknown }))).toBe(expected);
});
