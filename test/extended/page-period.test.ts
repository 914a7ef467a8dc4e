// The page that an auditor is handed.

import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { brokenWords, DESKTOP, outOfView, PHONE, print, savedCsv, screenshot } from "../support/browser.js";
import { csvRecords } from "../support/csv.js";
import { fleetStore, NEWEST, openTrend, quarterStore, timeOf, trendFiles } from "../support/fleet-pages.js";
import { commitOf, runIdOf, timeIn } from "../support/history-quarter.js";

const dateOf = (nth: number): string => timeIn(nth, NEWEST).slice(0, 10);
const PERIOD = `${dateOf(30)}..${dateOf(119)}`;
const openPeriod = (width: number, ...flags: string[]): Promise<Page> =>
  openTrend(quarterStore(), width, "--period", PERIOD, ...flags);

describe.each([PHONE, DESKTOP])("a quarter of 300 hosts at %i px", (width) => {
  test("leads with its basis and its exceptions, and folds the rest", async () => {
    const page = await openPeriod(width, "--scope", "prod");
    await screenshot(page, "period");
    expect(await page.locator(".lead").innerText()).toBe(
      `Failed: 48 hosts missed a deadline (253 of 301 hosts met every deadline in ${PERIOD})`,
    );
    expect(await page.locator(".contents a").allTextContents()).toEqual([
      "Basis",
      "Exceptions",
      "Updates",
      "Waivers",
      "Every host",
      "Runs",
    ]);
    expect(await page.locator(".balance").innerText()).toBe(
      "299 hosts at the start + 2 joined − 1 left = 300 at the end",
    );
    const moves = await page.locator(".moves tbody tr").allTextContents();
    expect(moves).toEqual(
      [
        [60, "Leftold1 "],
        [72, "Joinedqueue1, queue2 "],
        [80, "Renameddb2 → pg2 "],
      ].map(([nth, what]) =>
        expect.stringMatching(
          new RegExp(`^${dateOf(Number(nth))} .*${what}${runIdOf(Number(nth))}${commitOf(Number(nth)).slice(0, 12)}$`),
        ),
      ),
    );
    expect(
      await page.locator("#basis tr", { hasText: "cloud.json" }).filter({ hasText: "queue1" }).innerText(),
    ).toContain(`${dateOf(72)} to ${dateOf(74)}`);
    expect(await page.evaluate(() => document.body.scrollHeight)).toBeLessThan(width === PHONE ? 4500 : 2000);

    expect(await page.locator("#host-table").isVisible()).toBe(false);
    await page.getByRole("link", { name: "Every host" }).tap();
    expect(await page.locator("#host-table tr", { hasText: "old1" }).innerText()).toContain(`left on ${dateOf(60)}`);
    await page.locator("details").evaluateAll((all) => all.map((details) => details.toggleAttribute("open", true)));
    expect(await outOfView(page)).toEqual([]);
    expect(await brokenWords(page, "th")).toEqual([]);
  });
});

test.each([
  ["one scope", ["--scope", "prod"], 301],
  ["all scopes", [], 601],
])("for %s, every count equals its table, and the page saves the file of `csv`", async (_, flags, rows) => {
  const page = await openPeriod(DESKTOP, ...flags);
  await screenshot(page, `period-of-${rows}`);
  const saved = await savedCsv(page);
  expect(saved).toBe((await trendFiles(quarterStore(), "--period", PERIOD, ...flags)).csv);
  const records = csvRecords(saved);
  expect([records.length, await page.locator("#host-table tbody tr").count()]).toEqual([rows, rows]);

  const hostsOf = (some: typeof records): number => new Set(some.map(({ host }) => host)).size;
  const late = records.filter(({ deadlines_missed }) => deadlines_missed !== "0");
  expect(await page.locator("#exceptions .name").count()).toBe(late.length);
  expect(await page.locator(".lead").innerText()).toContain(
    `${hostsOf(late)} hosts missed a deadline (${hostsOf(records) - hostsOf(late)} of ${hostsOf(records)} hosts met`,
  );
  const balances = [...new Set(records.map(({ scope }) => scope))].map((scope) => {
    const those = (test: (row: Record<string, string>) => unknown): number =>
      records.filter((row) => row.scope === scope && test(row)).length;
    const [start, end] = [those((row) => row.at_start === "true"), those((row) => row.at_end === "true")];
    return `${start} hosts at the start + ${those((row) => row.joined_on)} joined − ${those((row) => row.left_on)} left = ${end} at the end`;
  });
  expect(await page.locator(".balance").allTextContents()).toEqual(balances);
});

test("paper has all that is folded, and the screen is as it was afterwards", async () => {
  const page = await openPeriod(DESKTOP, "--scope", "prod");
  const paper = await print(page, "period");
  expect(paper).toMatch(
    /1\. Basis[\s\S]*cloud\.json[\s\S]*2\. Exceptions[\s\S]*edge40[\s\S]*off at night +@acme[\s\S]*5\. Every host[\s\S]*web100/,
  );
  expect(paper).toContain(commitOf(119));
  expect(paper).not.toContain("Save every host");
  expect(await page.locator("details[open]").count()).toBe(0);
});

test("a stop in the schedule is time without evidence", async () => {
  const period = `${timeOf(20).slice(0, 10)}..${timeOf(58).slice(0, 10)}`;
  const page = await openTrend(fleetStore(), DESKTOP, "--scope", "prod", "--period", period);
  expect(await page.locator("#basis").innerText()).toContain(
    `No run was recorded: ${timeOf(30).slice(0, 10)} to ${timeOf(31).slice(0, 10)}.`,
  );
  expect(await page.locator(".lead").innerText()).toBe(
    `Failed: 42 hosts missed a deadline (259 of 301 hosts met every deadline in ${period})`,
  );
});
