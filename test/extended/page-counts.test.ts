// A count that differs from its list, or from the file that is handed on, makes every other figure doubtful.

import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { DESKTOP, open, rowsOf, savedCsv, screenshot, tile } from "../support/browser.js";
import { csvRecords } from "../support/csv.js";
import { DAY, NEWEST, openTrend, quarterStore, trendFiles } from "../support/fleet-pages.js";
import { DOWN, IDLE, many, Story } from "../support/history.js";
import { steadyScope } from "../support/history-fleet.js";
import { pageText } from "../support/page.js";
import { answer, scanOf } from "../support/updates.js";

interface Count {
  text: string;
  hosts: number;
  href: string;
}

/** Every link that gives a number of hosts: the troubles, the tiles, and the cells of the tables. */
function countsOn(page: Page): Promise<Count[]> {
  return page.locator(".troubles a, #overview a[href^='#']").evaluateAll((links) =>
    links.flatMap((link) => {
      const text = link.textContent ?? "";
      const counted = /^(?:In \S+: )?(\d+)(?: |$)/.exec((link.querySelector("b") ?? link).textContent ?? "");
      // A trouble of one or two hosts names them.
      const named = link.matches(".troubles a, #dark a")
        ? text.split(/ (?:dark|overdue|not|never) /)[0]?.split(", ").length
        : undefined;
      const hosts = counted ? Number(counted[1]) : named;
      return hosts === undefined ? [] : { text, hosts, href: link.getAttribute("href") ?? "" };
    }),
  );
}

/** The names on all the pages of the list. */
async function listed(page: Page): Promise<string[]> {
  const names = (): Promise<string[]> =>
    page
      .locator("#map tbody th")
      .evaluateAll((cells) => cells.map((cell) => cell.querySelector("button")?.textContent ?? cell.textContent ?? ""));
  const all = await names();
  while (await page.locator("#next").isVisible()) {
    await page.locator("#next").dispatchEvent("click");
    all.push(...(await names()));
  }
  return all;
}

/** Follows each count to its list and saves that. Gives the saved rows, by the text of the count. */
async function checkCounts(page: Page): Promise<Map<string, Record<string, string>[]>> {
  const saved = new Map<string, Record<string, string>[]>();
  for (const { text, hosts, href } of await countsOn(page)) {
    await page.locator(`a[href="${href}"]`).first().dispatchEvent("click");
    const names = await listed(page);
    const rows = hosts > 0 ? csvRecords(await savedCsv(page)) : [];
    expect(names, `${text} (${href})`).toHaveLength(hosts);
    expect(
      rows.map(({ host }) => host),
      `${text} (${href})`,
    ).toEqual(names);
    saved.set(text, rows);
  }
  return saved;
}

async function expectHeadlineAsTiles(page: Page): Promise<void> {
  const counts = await page.locator(".counts").innerText();
  const of = async (name: string): Promise<number> =>
    Number.parseInt(await tile(page, name).locator("b").innerText(), 10);
  expect(counts).toContain(
    `${await of("Reached")} of ${await of("Hosts")} hosts reached, ${await of("Converged")} converged`,
  );
  for (const [, hosts, name] of counts.matchAll(/(\d+) (patched|overdue)/g))
    expect(await of(name === "patched" ? "Patched" : "Overdue")).toBe(Number(hosts));
}

describe.each([
  ["one scope", ["--scope", "prod"], 57],
  ["all scopes", [], 30],
])("on the page of %s", (_, flags, counts) => {
  test("every count equals its list and its CSV", async () => {
    const page = await openTrend(quarterStore(), DESKTOP, ...flags);
    await screenshot(page, flags.length > 0 ? "one-scope" : "all-scopes");
    expect(await countsOn(page)).toHaveLength(counts);
    await expectHeadlineAsTiles(page);
    const saved = await checkCounts(page);
    expect(saved.get("Overdue 46")?.filter(({ labels }) => labels?.includes("overdue"))).toHaveLength(46);
    const exported = csvRecords((await trendFiles(quarterStore(), ...flags)).csv);
    const hostsOf = (rows: Record<string, string>[] = []): unknown[] => rows.map(({ host }) => host).sort();
    expect(hostsOf(saved.get("Overdue 46"))).toEqual(hostsOf(exported.filter(({ overdue }) => overdue === "true")));
  });

  test("the counts of each name in the state add up to all the hosts", async () => {
    const page = await openTrend(quarterStore(), DESKTOP, ...flags);
    const sums = await page
      .locator('#states [data-heading="Values"]')
      .evaluateAll((cells) =>
        cells.map((cell) =>
          [...cell.querySelectorAll("a")].reduce((sum, link) => sum + Number.parseInt(link.text, 10), 0),
        ),
      );
    expect(sums).toEqual([300, 300, 300]);
  });
});

test("a list of troubles has only the scopes in which a host has the trouble, and its CSV names the others", async () => {
  const page = await openTrend(quarterStore(), DESKTOP);
  await tile(page, "Overdue").click();
  expect(await rowsOf(page, "edge1").locator(".scope").allTextContents()).toEqual(["prod", "users"]);
  expect(await rowsOf(page, "edge2").locator(".scope").allTextContents()).toEqual(["prod"]);
  await tile(page, "Hosts").click();
  expect(csvRecords(await savedCsv(page)).find(({ host }) => host === "web1")).toMatchObject({
    scope: "users",
    status: "unreachable: auth",
    other_scopes: "prod: ok",
  });
});

test("where two scopes asked a host for its updates, the newer answer is counted, listed and saved", async () => {
  const scope = (name: string, daysAgo: number, lacks: Record<string, string[]>) => {
    const story = new Story({ check_updates: "security" });
    const time = new Date(NEWEST - daysAgo * DAY).toISOString();
    const answers = Object.fromEntries(Object.entries(lacks).map(([host, names]) => [host, answer(time, names)]));
    story.run({}, { mode: "preflight", time, evidence: scanOf(answers) });
    return { ...story.series, scope: name };
  };
  const older = scope("weekly", 1, { web1: ["curl"], web2: ["curl"], web3: [] });
  const page = await openTrend([older, scope("daily", 0, { web1: [], web2: ["curl"], web3: ["openssl"] })], DESKTOP);
  await expectHeadlineAsTiles(page);
  const saved = await checkCounts(page);
  expect(saved.get("Patched 1 (33.3%)")).toMatchObject([{ host: "web1", scope: "daily" }]);
});

test("on the page of all scopes of a store that has one, the scope's counts lead to their hosts", async () => {
  const page = await openTrend([steadyScope("prod", { web1: "ok", db1: DOWN }, NEWEST)], DESKTOP);
  expect((await checkCounts(page)).get("1 of 2 hosts reached")).toMatchObject([{ host: "web1" }]);
});

test("on the page of a run with no history, every count equals its list and its CSV", async () => {
  const story = new Story({ waivers: [{ hosts: ["lap"], reason: "off" }] });
  const { report } = story.run({ ...many("web", 5), web6: IDLE, db1: DOWN, db2: "failed", ...many("lap", 2, DOWN) });
  const page = await open("alone.html", pageText({ ...report, history: undefined }));
  expect([...(await checkCounts(page)).keys()]).toEqual(
    expect.arrayContaining(["Hosts 10", "Dark 3 (2 waived)", "2 hosts"]),
  );
});
