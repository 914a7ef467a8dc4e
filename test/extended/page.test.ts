// To look at the pages, set SCREENSHOTS to a folder.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { append } from "../../src/history/append.js";
import type { Report } from "../../src/model/report.js";
import { renderBadge } from "../../src/outputs/files/badge.js";
import { renderPage } from "../../src/outputs/page/page.js";
import { DOWN, day, evidenceOf, Story } from "../support/history.js";
import { fleetAt } from "../support/history-fleet.js";
import { temporaryFolder } from "../support/temporary-folder.js";

const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

let browser: Browser;
beforeAll(async () => {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium || command -v google-chrome"], {
    encoding: "utf8",
  }).trim();
  browser = await chromium.launch({ executablePath, args: QUIET });
});
afterAll(() => browser?.close());

/** Opens a file offline. The test fails if it asks for anything else, or logs an error. */
async function open(
  name: string,
  content: string,
  colorScheme: "light" | "dark" = "light",
  width = 1360,
): Promise<Page> {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, content);
  const page = await browser.newPage({ colorScheme, offline: true, viewport: { width, height: 900 } });
  const troubles: string[] = [];
  page.on("request", (request) => request.isNavigationRequest() || troubles.push(request.url()));
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => troubles.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(troubles).toEqual([]);
  });
  await page.goto(pathToFileURL(path).href);
  if (process.env.SCREENSHOTS && name.endsWith(".html"))
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${colorScheme}.png`), fullPage: true });
  return page;
}

function fleetReport(size: number, runs: number): Report {
  const story = new Story();
  for (let nth = 1; nth < runs; nth += 1) {
    const { hosts } = evidenceOf(fleetAt(nth, runs, size), null);
    story.series = append(story.series, { id: String(nth), time: day(nth), verdict: "fail", mode: "run" }, hosts);
  }
  return story.run(fleetAt(runs, runs, size), { runId: String(runs), time: day(runs) }).report;
}

const namesOn = (page: Page): Promise<string[]> => page.locator("#rows th").allTextContents();

test("5,000 hosts can be paged and filtered", async () => {
  const page = await open("large.html", renderPage(fleetReport(5000, 100)));
  const count = (): Promise<string | null> => page.locator("#count").textContent();
  expect(await count()).toBe("Hosts 1 to 50 of 5,000");
  expect(await page.locator("#rows tr").first().locator(".cell").count()).toBe(100);
  expect(await page.locator("#dark tbody tr").first().textContent()).toMatch(/^edge\d+unreachable: timeout3\d/);
  await page.click("#next");
  expect(await count()).toBe("Hosts 51 to 100 of 5,000");

  await page.fill("#filter", "WEB500");
  expect(await namesOn(page)).toEqual(["web500"]);
  await page.fill("#filter", "edge timeout");
  expect(await count()).toBe("Hosts 1 to 50 of 500");
  await page.fill("#filter", "nothing");
  expect(await count()).toBe("No host matches");

  await page.fill("#filter", "");
  await page.getByRole("button", { name: "db", exact: true }).click();
  expect((await namesOn(page)).filter((name) => name.startsWith("db"))).toHaveLength(50);
  await page.selectOption("#group", "laptop");
  await page.selectOption("#view", "flapping");
  expect(await page.locator("#rows tr", { hasText: "flapping" }).count()).toBe(50);
});

test("light and dark differ, and in each every kind of cell has a shape of its own", async () => {
  const story = new Story();
  const kinds = { a1: "answered", f1: "failed", u1: DOWN, t1: "untouched", m1: "missing" };
  for (let nth = 1; nth < 24; nth += 1) story.run({ ...fleetAt(nth, 24, 20), ...(nth > 8 && kinds) });
  const html = renderPage(story.run({ ...fleetAt(24, 24, 20), ...kinds }).report);
  const backgrounds: string[] = [];
  for (const scheme of ["light", "dark"] as const) {
    const page = await open("small.html", html, scheme);
    backgrounds.push(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
    const columns = await page
      .locator("#rows .cell:nth-child(12)")
      .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().x));
    expect(new Set(columns).size).toBe(1);
    await page.addStyleTag({ content: ":root { --reached: gray; --missed: gray; --line: gray; --muted: gray; }" });
    // The same element each time, so that its place on the page makes no difference.
    const cell = page.locator(".legend .cell").first();
    const looks = new Set<string>();
    for (const mark of "oafUTM.") {
      await cell.evaluate((element, value) => element.setAttribute("data-mark", value), mark);
      looks.add((await cell.screenshot()).toString("base64"));
    }
    expect(looks.size).toBe(7);
  }
  expect(backgrounds).toEqual(["rgb(255, 255, 255)", "rgb(13, 17, 23)"]);
});

test("names stay text, in the page and in the badge", async () => {
  const names = ["</script><script>console.log(1)</script>", "<img src=x>", "__proto__", "<!--", '"&amp;', "$&"];
  const story = new Story();
  story.series.scope = '<b>&"\uffff';
  const { report } = story.run(Object.fromEntries(names.map((name) => [name, DOWN])), { runId: "</title><i>" });
  const page = await open("names.html", renderPage(report));
  expect(await namesOn(page)).toEqual(names);
  expect(await page.locator("img, i").count()).toBe(0);
  await page.getByRole("button", { name: "<img src=x>" }).click();
  expect(await namesOn(page)).toEqual(["<img src=x>"]);
  const badge = await open("badge.svg", renderBadge(report));
  expect(await badge.locator("text").allTextContents()).toEqual(['<b>&"\ufffd', "0% reached, failed"]);
});

test("a run with no history has a page, which fits a phone", async () => {
  const page = await open("alone.html", renderPage({ ...fleetReport(20, 1), history: undefined }), "light", 390);
  expect(await namesOn(page)).toHaveLength(20);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
