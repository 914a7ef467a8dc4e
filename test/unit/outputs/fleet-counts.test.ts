import { expect, test } from "vitest";
import type { History } from "../../../src/model/report/history-fields.js";
import { renderCsv } from "../../../src/outputs/files/csv.js";
import { stateSection } from "../../../src/outputs/summary/state-section.js";
import { trendSection } from "../../../src/outputs/summary/trend-section.js";
import { pointsUpToNow } from "../../../src/outputs/view/fleet-trend.js";
import { csvRecords } from "../../support/csv.js";
import { host, reportOf } from "../../support/evidence.js";
import { DOWN, day, historyOf, many, Story } from "../../support/history.js";
import { pageText } from "../../support/page.js";

const BUDGET = { rows: 100, names: 100, text: 100 };

test("the summary's counts of a state add up to all the targets", () => {
  const versions = Array.from({ length: 12 }, (_, nth) => host(`web${nth}`, "ok", { state: { release: `v${nth}` } }));
  const section = stateSection(
    reportOf({ hosts: [...versions, host("db1", "ok"), host("localhost", "local")] }),
    BUDGET,
  );
  expect(section).toContain("<td>2 other values</td><td><code>web10</code> <code>web11</code></td>");
  expect(section).toContain("<td>not reported</td><td><code>db1</code></td>");
});

test("waived hosts that went dark on several days do not all get the first", () => {
  const story = new Story({ waivers: [{ hosts: ["lap"], reason: "off" }] });
  const reports = [1, 2, 3].map(
    (dark) => story.run({ web1: "ok", ...many("lap", 3), ...many("lap", dark, DOWN) }).report,
  );
  expect(reports.map((report) => trendSection(report, BUDGET)).at(-1)).toContain(
    "<td>1 to 3</td><td>2024-01-01 (lap1) to 2024-01-03</td>",
  );
});

test("a chart ends with the hosts that have become overdue since the newest run", () => {
  const story = new Story({ max_unconverged: 5 * 86_400 });
  story.run(many("web", 4));
  const pointsOn = (nth: number, change: (history: History) => History = (history) => history): unknown[] =>
    pointsUpToNow(change(historyOf(story.series, story.policy, new Date(day(nth)))), day(nth)).map(
      ({ time, convergence }) => [time, convergence],
    );
  expect(pointsOn(3)).toEqual([[day(1), 100]]);
  expect(pointsOn(9)).toEqual([
    [day(1), 100],
    [day(9), 0],
  ]);
  // A limit narrows the counts of now, and not those of the runs.
  expect(
    pointsOn(9, (history) => ({
      ...history,
      fleet: { hosts: 1, reached: 1, converged: 0, overdue: 1, since: day(1) },
    })),
  ).toEqual([[day(1), 100]]);
});

test("the page says which runs were counted without deadlines", () => {
  const story = new Story({ max_unconverged: 5 * 86_400 });
  const { report } = [1, 2, 3].map(() => story.run({ web1: "ok" }))[2] as ReturnType<Story["run"]>;
  expect(pageText(report)).toContain("An overdue host has not converged.</p>");
  for (const { fleet } of report.history?.runs.slice(0, 2) ?? []) delete fleet?.overdue;
  expect(pageText(report)).toContain("The runs up to <time>2024-01-02</time> were counted without deadlines.");
});

test("the CSV gives a host's former names", () => {
  const former_names = [
    { name: "db1", until: day(2) },
    { name: "db2", until: day(6) },
  ];
  const [row] = csvRecords(renderCsv(reportOf({ hosts: [host("pg2", "ok", { former_names })] })));
  expect(row?.former_names).toBe("db1 until 2024-01-02, db2 until 2024-01-06");
});
