import { describe, expect, test } from "vitest";
import { redactReport } from "../../../../src/job/judge/redact-report.js";
import { failure } from "../../../../src/model/problem.js";
import type { Report } from "../../../../src/model/report/report.js";
import { renderBadge } from "../../../../src/outputs/files/badge.js";
import { renderSummary } from "../../../../src/outputs/summary/summary.js";
import { trendSection } from "../../../../src/outputs/summary/trend-section.js";
import { trendLines } from "../../../../src/outputs/terminal/trend-lines.js";
import { Secrets } from "../../../../src/secrets/secrets.js";
import { DOWN, many, type Seen, Story } from "../../../support/history.js";
import { pageText } from "../../../support/page.js";

const BUDGET = { rows: 100, text: 100 };

function reportAfter(runs: Seen[], min_coverage = 100): Report {
  const story = new Story({ min_coverage });
  return runs.map((seen) => story.run(seen).report).at(-1) as Report;
}

describe("the badge", () => {
  const oneShort = { ...many("web", 2999), db1: DOWN };
  const good = reportAfter([{ web1: "ok" }]);
  const refused = { ...reportAfter([{}]), problems: [failure("bad-input", "Wrong.", "Fix it.")] };

  test.each([
    ["100% reached", good, true],
    ["99.9% reached", reportAfter([oneShort], 90), false],
    ["99.9% reached, failed", reportAfter([oneShort]), false],
    ["100% reached, 0 converged, failed", reportAfter([{ web1: "failed" }]), false],
    ["failed", reportAfter([{}]), false],
    ["error", refused, false],
  ])("says %s", (message, report, isGreen) => {
    const badge = renderBadge(report);
    expect(badge).toContain(`<title>prod: ${message}</title>`);
    expect(badge.includes("#1a7f37")).toBe(isGreen);
  });
});

describe("the trend", () => {
  test("is absent without a history", () => {
    const report = { ...reportAfter([{ web1: "ok" }]), history: undefined };
    expect([trendSection(report, BUDGET), trendLines(report)]).toEqual(["", []]);
  });

  test("gives a full block only to a run with no gap", () => {
    const runs = ["ok", DOWN].map((db1) => ({ ...many("web", 2999), db1 }));
    expect(trendLines(reportAfter(runs)).join("\n")).toContain("█▇  coverage, on a scale from 90% to 100%");
  });

  test("keeps names as text", () => {
    const report = reportAfter([{ "<img>\n\n@name \u001b[2J": DOWN }]);
    const section = trendSection(report, BUDGET);
    expect(section).toContain("<code>&lt;img&gt;&#10;&#10;@name");
    expect(section.split("\n\n")).toHaveLength(2);
    expect(trendLines(report).join("")).not.toMatch(/\p{Cc}/u);
  });

  test("fits the summary with 8,000 dark hosts", () => {
    const summary = renderSummary(reportAfter([many("a-long-name-".repeat(12), 8000, DOWN)]));
    expect(Buffer.byteLength(summary)).toBeLessThan(1 << 20);
    expect(summary).toContain("Newly dark: 8,000 hosts");
  });

  test("is not garbled by a secret that looks like a part of it", () => {
    const report = reportAfter([{ web1: "ok" }, { web1: "ok" }, { web1: DOWN }]);
    const secrets = new Secrets();
    for (const secret of ["2024", "oo"]) secrets.add(secret);
    expect(redactReport(report, secrets).history).toEqual(report.history);
  });
});

test("the page links a stored address only if it is a web page", () => {
  const story = new Story();
  story.run({ web1: "ok" }, { url: "javascript:alert(1)" });
  const page = pageText(story.run({ web1: "ok" }, { url: "https://github.example/runs/2" }).report);
  expect(page.match(/<a href="[^#"][^"]*"/g)).toEqual(['<a href="https://github.example/runs/2"']);
  expect(page).not.toContain("javascript:");
});

describe("the page", () => {
  const tilesOf = (page: string) =>
    [...page.matchAll(/">([A-Z][a-z ]+) <b>(\d+)/g)].map(([, name, hosts]) => `${name} ${hosts}`);

  test("leads with the dark fleet, though a run of one host passed", () => {
    const story = new Story();
    const fleet = { web1: "ok", ...many("edge", 59, DOWN) };
    story.run(fleet);
    const page = pageText(story.run({ web1: "ok" }, { inventory: Object.keys(fleet) }).report);
    expect(page).toMatch(/<ul class="lead fail troubles">.*?59 hosts of edge dark since <time>2024-01-01<\/time>/);
    expect(page).toContain('<p class="counts">1 of 60 hosts reached, 1 converged</p>');
    expect(page).toContain("<b>This run.</b> Passed: 1 of 1 host reached");
  });

  test("counts neither converged hosts after a check nor overdue ones with no deadline", () => {
    const { report } = new Story().run({ web1: "ok" }, { checkMode: true });
    for (const history of [report.history, undefined])
      expect(tilesOf(pageText({ ...report, history })).slice(0, 4)).toEqual(["Hosts 1", "Reached 1", "Dark 0"]);
  });

  test("lists a host once when it has left the inventory and is missing", () => {
    const page = pageText(reportAfter([many("web", 2), many("web", 1)]));
    expect(tilesOf(page)).toEqual(expect.arrayContaining(["Hosts 2", "Dark 1"]));
    expect(page.match(/"timeline":/g)).toHaveLength(2);
  });

  test("of a store with no scope, or a scope with no run, gives the failure and no figures", () => {
    const empty = { ...reportAfter([{}]), mode: "trend" as const };
    for (const report of [empty, { ...empty, history: undefined, scopes: [] }]) {
      const page = pageText(report);
      expect(page).toContain('<p class="lead fail">Failed: ');
      expect(tilesOf(page)).toEqual([]);
    }
  });
});
