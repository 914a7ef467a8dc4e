// To look at the pages, set SCREENSHOTS to a folder.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { append } from "../../src/history/format/append.js";
import type { Series } from "../../src/history/format/schema.js";
import { formatDocument } from "../../src/history/format/series.js";
import { livePath } from "../../src/history/stores/layout.js";
import type { Report } from "../../src/model/report/report.js";
import { renderBadge } from "../../src/outputs/files/badge.js";
import { when } from "../../src/outputs/view/history-text.js";
import { DOWN, day, evidenceOf, IDLE, many, Story } from "../support/history.js";
import { auditedFleet, COMMIT, fleetAt, LONG_NAMES, steadyScope, timeOfRun } from "../support/history-fleet.js";
import { pageText } from "../support/page.js";
import { temporaryFolder } from "../support/temporary-folder.js";
import { answer, scanOf } from "../support/updates.js";
import { Workspace } from "../support/workspace.js";

const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
const [PHONE, DESKTOP] = [390, 1280];
const DAY = 86_400_000;
const NEWEST = Date.now() - DAY / 4;
const POLICY =
  "max_unconverged: 14d\nmax_age: 2d\nwaivers:\n  - { hosts: laptop, reason: off at night, owner: '@acme/desktop' }\n";
const FLEET = auditedFleet(NEWEST);

let browser: Browser;
beforeAll(async () => {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium || command -v google-chrome"], {
    encoding: "utf8",
  }).trim();
  browser = await chromium.launch({ executablePath, args: QUIET });
});
afterAll(() => browser?.close());

/** Opens a file offline. The test fails if it asks for anything else, or logs an error. */
async function open(name: string, content: string, width = DESKTOP, colorScheme: "light" | "dark" = "light") {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, content);
  const page = await browser.newPage({ colorScheme, offline: true, hasTouch: true, viewport: { width, height: 844 } });
  const troubles: string[] = [];
  page.on("request", (request) => request.isNavigationRequest() || troubles.push(request.url()));
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => troubles.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(troubles).toEqual([]);
  });
  await page.goto(pathToFileURL(path).href);
  return page;
}

async function screenshot(page: Page, name: string): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  if (folder)
    await page.screenshot({ path: join(folder, `${name}-${page.viewportSize()?.width}.png`), fullPage: true });
}

/** The text on the paper. */
async function print(page: Page, name: string): Promise<string> {
  const path = join(process.env.SCREENSHOTS ?? temporaryFolder(), `${name}.pdf`);
  await page.pdf({ path, format: "A4", preferCSSPageSize: true });
  return execFileSync("pdftotext", ["-layout", path, "-"], { encoding: "utf8" });
}

/** The page that the packaged `rollcall trend` makes of a store. */
async function trendPage(store: Series[], ...flags: string[]): Promise<string> {
  const files = Object.fromEntries(
    store.map((series) => [`history/${livePath(series.scope)}`, formatDocument(series)]),
  );
  const workspace = new Workspace({ ...files, "rollcall.yml": POLICY });
  await workspace.cli(["trend", "--history-dir", "history", "--html", "index.html", ...flags]);
  return workspace.read("index.html");
}

let fleetHtml: string | undefined;
async function openFleet(width: number): Promise<Page> {
  fleetHtml ??= await trendPage([FLEET], "--scope", "prod");
  return open("fleet.html", fleetHtml, width);
}

function largeReport(size: number, runs: number): Report {
  const story = new Story();
  for (let nth = 1; nth < runs; nth += 1) {
    const { hosts } = evidenceOf(fleetAt(nth, runs, size), null);
    story.series = append(story.series, { id: String(nth), time: day(nth), verdict: "fail", mode: "run" }, hosts);
  }
  return story.run(fleetAt(runs, runs, size), { runId: String(runs), time: day(runs) }).report;
}

const timeOf = (run: number): string => when(timeOfRun(run, NEWEST));
const namesOn = (page: Page): Promise<string[]> => page.locator("#map tbody th").allTextContents();
const countOn = (page: Page): Promise<string> => page.locator("#count").innerText();
const tile = (page: Page, name: string): Locator => page.locator(".tiles a", { hasText: new RegExp(`^${name} \\d`) });
const hostButton = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
const rowsOf = (page: Page, name: string): Locator => page.locator("#map tbody", { has: hostButton(page, name) });
const STORES = Object.keys(many("store", 10));

/** The elements that stick out of the screen, or whose text is cut off. */
function outOfView(page: Page): Promise<string[]> {
  return page.locator("main :not(#runs, #runs *, option, script)").evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        const isCut =
          element.matches("th, td, .scroll:not(:has(#runs))") && element.scrollWidth > element.clientWidth + 1;
        return left < 0 || right > innerWidth || isCut;
      })
      .map((element) => element.outerHTML.slice(0, 100)),
  );
}

describe.each([PHONE, DESKTOP])("300 hosts and 60 runs at %i px", (width) => {
  test("the fleet's state leads, and the newest runs and whole names are in view", async () => {
    const page = await openFleet(width);
    await screenshot(page, "fleet");
    expect((await page.locator(".troubles li").allTextContents())[0]).toBe(
      `30 hosts of edge dark since ${timeOf(41).slice(0, 10)} (timeout), and overdue`,
    );
    expect(await page.locator(".counts").innerText()).toMatch(
      /^2\d\d of 300 hosts reached, 2\d\d converged, 42 overdue$/,
    );
    expect((await page.locator(".mark text").allTextContents())[0]).toBe("edge dark");
    expect(await page.locator("#dark tbody th").allTextContents()).toEqual(
      expect.arrayContaining(["30 hosts of edge", "30 hosts of cache"]),
    );
    expect(await page.locator("#groups tr", { hasText: "store" }).innerText()).toMatch(/20 10 overdue/);
    expect(await outOfView(page)).toEqual([]);
    expect((await namesOn(page)).slice(0, 2)).toEqual(LONG_NAMES);

    await page.selectOption("#group", "cache");
    const outage = rowsOf(page, "cache1").locator(".cell").last();
    expect(await outage.getAttribute("title")).toBe(`unreachable: refused, ${timeOf(59)} to ${timeOf(60)}`);
    expect((await outage.boundingBox())?.width).toBeGreaterThan(6);
  });

  test("the chart is of the whole fleet, and a stop in the schedule is a gap", async () => {
    const page = await openFleet(width);
    for (const kind of ["coverage", "convergence"]) {
      const path = (await page.locator(`.chart .${kind}:not(.dots)`).getAttribute("d")) ?? "";
      expect(path.match(/M[^M]*/g)?.map((part) => part.split("L").length)).toEqual([30, 30]);
      const heights = [...path.matchAll(/,([\d.]+)/g)].map(([, height]) => Number(height));
      // Run 55 reached its one host, which left the fleet as it was.
      expect(heights[54]).toBe(heights[53]);
      expect(heights[54]).toBeGreaterThan(0);
    }
    expect(await page.locator(".stops").innerText()).toBe(`No run for 7 days, from ${timeOf(30)} to ${timeOf(31)}.`);
    expect(await rowsOf(page, "edge1").locator('[data-mark="stop"]').count()).toBe(1);
  });

  test("each tile lists the hosts that it counts", async () => {
    const page = await openFleet(width);
    const tiles = await page.locator(".tiles a").all();
    expect(tiles).toHaveLength(5);
    expect(await tile(page, "Dark").innerText()).toMatch(/\d+ \d+ waived$/);
    for (const one of tiles) {
      const hosts = Number.parseInt(await one.locator("b").innerText(), 10);
      await one.tap();
      expect(await countOn(page)).toBe(`Hosts 1 to ${Math.min(50, hosts)} of ${hosts}`);
    }
    await page.selectOption("#show", "left");
    expect(await namesOn(page)).toEqual(["build30"]);
    await page.selectOption("#show", "skipped");
    expect((await namesOn(page)).sort()).toEqual(STORES.toSorted());
    await page.selectOption("#show", "unconverged");
    await page.selectOption("#group", "mail");
    expect(await rowsOf(page, "mail3").locator(".status").innerText()).toMatch(/^ok not converged/);
  });

  test("hosts are sorted and filtered by the days since they were reached, and since they converged", async () => {
    const page = await openFleet(width);
    expect(await namesOn(page)).toEqual(expect.arrayContaining(STORES));
    expect(await rowsOf(page, "store1").locator(".status").innerText()).toMatch(/^ok overdue not in the last 30 runs/);
    await page.selectOption("#sort", "reached");
    expect((await namesOn(page)).slice(0, 10).sort()).toEqual(STORES.toSorted());
    await page.fill("#unreached", "36");
    expect(await countOn(page)).toBe("Hosts 1 to 10 of 10");
    await page.fill("#unreached", "37");
    expect(await countOn(page)).toBe("No host matches");

    await page.fill("#unreached", "");
    await page.selectOption("#group", "mail");
    await page.selectOption("#sort", "converged");
    expect((await namesOn(page))[0]).toBe("mail3");
    await page.fill("#unconverged", "4");
    expect(await namesOn(page)).toEqual(["mail3"]);
    await page.fill("#unreached", "4");
    expect(await countOn(page)).toBe("No host matches");
  });

  test("a host says when it converged, by which run, playbook and commit, and when it is due", async () => {
    const page = await openFleet(width);
    const row = rowsOf(page, "store1");
    expect(await row.locator(".converged").innerText()).toBe(
      `${timeOf(30)} 36 days ago\nrun 30, patch.yml, commit 9fceb02`,
    );
    expect(await row.getByRole("link", { name: "30" }).getAttribute("href")).toBe("https://github.example/runs/30");
    expect(await row.locator(".due").textContent()).toBe(`${timeOf(38)}22 days late`);
    await hostButton(page, "store1").tap();
    expect(await row.locator(".details").innerText()).toContain(`commit ${COMMIT}`);
    await page.fill("#find", "mail3");
    expect(await rowsOf(page, "mail3").locator(".due").textContent()).toMatch(/in 9 days$/);
  });

  test("a past miss shows its cause and date, by touch and by keyboard", async () => {
    const page = await openFleet(width);
    await page.fill("#find", "api1");
    const row = rowsOf(page, "api1");
    expect(await row.locator(".status").innerText()).toBe(
      `ok flapping\nlast missed ${timeOf(58).slice(0, 10)}, unreachable: dns`,
    );
    const misses = [`unreachable: dns ${timeOf(58)} (run 58)`, `unreachable: auth ${timeOf(56)} (run 56)`];
    const shownMisses = (): Promise<string[]> => row.locator("li", { hasText: "unreachable" }).allTextContents();
    await row.locator(".cells").tap();
    expect(await shownMisses()).toEqual(misses);
    await screenshot(page, "past");
    expect(await outOfView(page)).toEqual([]);

    await page.focus("#unconverged");
    for (const _ of ["Save as CSV", "api1"]) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    expect([await shownMisses(), await hostButton(page, "api1").getAttribute("aria-expanded")]).toEqual([[], "false"]);
    await page.keyboard.press("Space");
    expect(await shownMisses()).toEqual(misses);
  });

  test("Back restores the list with its controls, from another list and from another page", async () => {
    const page = await openFleet(width);
    await page.locator("#find").pressSequentially("timeout");
    await page.selectOption("#show", "dark");
    await page.selectOption("#sort", "name");
    await hostButton(page, "edge2").tap();
    const state = async (): Promise<unknown[]> => [
      await Promise.all(["#find", "#show", "#sort"].map((control) => page.inputValue(control))),
      await namesOn(page),
      await page.locator(".details").count(),
    ];
    const before = await state();
    expect(before).toEqual([["timeout", "dark", "name"], [...Object.keys(many("edge", 30)), ...LONG_NAMES], 1]);

    await tile(page, "Hosts").tap();
    await page.tap("#next");
    expect(await countOn(page)).toBe("Hosts 51 to 100 of 300");
    await page.goBack();
    await page.goBack();
    expect(await state()).toEqual(before);

    await page.route("https://github.example/**", (route) => route.fulfill({ body: "A run" }));
    await rowsOf(page, "edge2").getByRole("link").first().tap();
    await page.waitForURL("https://github.example/runs/*");
    await page.goBack();
    expect(await state()).toEqual(before);

    // One step for each control, not for each letter.
    for (const _ of ["sort", "show", "find"]) await page.goBack();
    expect([await page.inputValue("#find"), await countOn(page)]).toEqual(["", "Hosts 1 to 50 of 300"]);
  });

  test("hosts are sorted and filtered by their state, and the list is saved as CSV", async () => {
    const page = await openFleet(width);
    await page.selectOption("#sort", "state:pending_updates");
    await page.selectOption("#state", "pending_updates");
    await page.fill("#value", ">0");
    expect(await page.locator("#map td.state div:first-child").allTextContents()).toEqual(
      [30, 25, 20, 15, 10, 5].map((amount) => `pending_updates: ${amount}`),
    );
    const [download] = await Promise.all([page.waitForEvent("download"), page.tap("#save")]);
    const rows = readFileSync(await download.path(), "utf8")
      .trim()
      .split("\r\n");
    expect([rows.length, rows[0], rows[2]]).toEqual([
      7,
      expect.stringContaining('"state.pending_updates"'),
      expect.stringContaining(",25,"),
    ]);
    await page.fill("#value", "");
    await page.fill("#find", "edge7");
    expect(await rowsOf(page, "edge7").locator(".state").innerText()).toContain("20 days old");
  });

  test("Find knows past statuses, Back has each search, and paging keeps hosts open", async () => {
    const page = await openFleet(width);
    await page.fill("#find", "unreachable: auth");
    expect(await namesOn(page)).toEqual(["api1"]);
    await page.fill("#find", "edge");
    await page.goBack();
    expect(await page.inputValue("#find")).toBe("unreachable: auth");
    await page.fill("#find", "");
    await hostButton(page, "edge2").tap();
    await page.tap("#next");
    await page.tap("#previous");
    expect(await rowsOf(page, "edge2").locator(".details").count()).toBe(1);
  });

  test("the report of a period leads with its exceptions, on the screen and on paper", async () => {
    const period = `${timeOf(20).slice(0, 10)}..${timeOf(58).slice(0, 10)}`;
    const page = await open("period.html", await trendPage([FLEET], "--scope", "prod", "--period", period), width);
    await screenshot(page, "period");
    expect(await page.locator(".lead").innerText()).toBe(
      `Failed: 42 hosts missed a deadline (259 of 301 hosts met every deadline in ${period})`,
    );
    expect(await page.locator("#every-host tr", { hasText: "build30" }).innerText()).toContain(
      `left on ${timeOf(50).slice(0, 10)}`,
    );
    expect(await outOfView(page)).toEqual([]);
    if (width === DESKTOP)
      expect(await print(page, "period")).toMatch(
        /Exceptions[\s\S]*store1[\s\S]*No run was recorded[\s\S]*off at night +@acme/,
      );
  });

  test("a group's link clears the other filters and moves the focus", async () => {
    const page = await openFleet(width);
    await page.fill("#find", "edge");
    await page.fill("#unreached", "9");
    await page.selectOption("#show", "overdue");
    await page.locator("#groups").getByRole("link", { name: "db", exact: true }).press("Enter");
    expect((await namesOn(page)).sort()).toEqual(Object.keys(many("db", 30)).sort());
    const values = await Promise.all(["#find", "#unreached", "#show", "#group"].map((id) => page.inputValue(id)));
    expect(values).toEqual(["", "", "", "db"]);
    expect(await page.locator(":focus").getAttribute("id")).toBe("hosts-title");
    expect((await page.locator(":focus").boundingBox())?.y).toBeCloseTo(12, -1);
  });

  test("a streak is labelled as one, and waived hosts are told from the rest", async () => {
    const page = await openFleet(width);
    expect(await page.locator("#dark thead").textContent()).toMatch(/Missed in a row/);
    expect(await rowsOf(page, "edge1").locator(".status").innerText()).toContain("missed 19 runs in a row");
    expect(await page.locator("#waivers tbody tr").textContent()).toContain("off at night@acme/desktop");
    await page.locator("#waivers a").tap();
    const waived = await namesOn(page);
    expect(waived.filter((name) => name.startsWith("laptop"))).toEqual(waived);
    expect(await page.locator('#map [data-label="waived"]').count()).toBe(waived.length);
    expect(await page.locator("#map .status .fail").count()).toBe(0);
  });

  test("with several scopes, each has a row, a verdict and a trend, and a host shows its state in each", async () => {
    const stopped = steadyScope("certificates", { ...many("web", 5), ...many("edge", 2) }, NEWEST - 9 * DAY);
    const probes = steadyScope("probes", { ...many("web", 5, "answered"), edge1: DOWN }, NEWEST, "preflight");
    const healthy = steadyScope("users", many("web", 29), NEWEST);
    const page = await open("scopes.html", await trendPage([FLEET, stopped, probes, healthy]), width);
    await screenshot(page, "scopes");
    expect(await outOfView(page)).toEqual([]);
    const scopes = page.locator("#scopes tbody tr");
    expect(await scopes.locator("th").allTextContents()).toEqual(["certificates", "probes", "prod", "users"]);
    expect(await scopes.locator(".label").allTextContents()).toEqual(["Failed", "Needs attention", "Failed", "Passed"]);
    expect(await scopes.locator(".chart").count()).toBe(4);

    // The stop that still lasts reaches the right edge of its chart.
    expect(await scopes.first().innerText()).toContain("No run for 9 days, since");
    const [gap, chart] = await Promise.all(
      [".stop", ".chart > svg"].map((part) => scopes.first().locator(part).boundingBox()),
    );
    expect((gap?.x ?? 0) + (gap?.width ?? 0)).toBeCloseTo((chart?.x ?? 0) + (chart?.width ?? 0), 0);

    expect(chart?.width).toBeGreaterThan(290);

    const edge = rowsOf(page, "edge1");
    expect(await edge.locator(".scope").allTextContents()).toEqual(["certificates", "probes", "prod"]);
    expect(await edge.locator(".status > :first-child").allTextContents()).toEqual([
      "ok",
      "unreachable: timeout",
      "unreachable: timeout",
    ]);
    await tile(page, "Reached").tap();
    await page.fill("#find", "edge");
    expect(await countOn(page)).toBe("No host matches");
    await page.getByRole("link", { name: "certificates" }).tap();
    expect(await countOn(page)).toBe("Hosts 1 to 7 of 7");
    if (width === DESKTOP) expect(await print(page, "scopes")).toContain("Scope: certificates.");
  });

  test("a run with no history shows converged beside reached", async () => {
    const { report } = new Story().run({ ...many("web", 5), web6: IDLE, db1: DOWN, db2: "failed" });
    const page = await open("alone.html", pageText({ ...report, history: undefined }), width);
    await screenshot(page, "alone");
    expect(await page.locator("#map .fail").allTextContents()).toEqual(["unreachable: timeout", "ok", "failed"]);
    const tiles = await page.locator(".tiles a").allTextContents();
    expect(tiles).toEqual(["Hosts 8", "Reached 7 87.5%", "Converged 5 62.5%", "Dark 1"]);
    await page.selectOption("#show", "unconverged");
    expect(await namesOn(page)).toEqual(["db1", "web6", "db2"]);
    expect(await outOfView(page)).toEqual([]);
  });
});

test("paper has every host that the filters leave, with its dates, and says which filters were set", async () => {
  const page = await openFleet(PHONE);
  const whole = await print(page, "fleet");
  expect(whole).toContain("Hosts 1 to 300 of 300");
  expect(whole.match(/9fceb02/g)).toHaveLength(300);
  expect(whole).toMatch(new RegExp(`^\\s*store1 .*${timeOf(30)} +${timeOf(30)} +${timeOf(38)}\\n.* 36 days ago`, "m"));
  expect(whole).toMatch(new RegExp(`^\\s*55 +${timeOf(55)} .* 1 of 1 `, "m"));
  expect(whole).toMatch(/ store +30 of 30/);
  expect(await countOn(page)).toBe("Hosts 1 to 50 of 300");

  await page.selectOption("#show", "flapping");
  await page.selectOption("#group", "api");
  await hostButton(page, "api1").tap();
  const filtered = await print(page, "filtered");
  expect(filtered).toContain("Show: Flapping. Group: api.");
  expect(filtered).toContain(`unreachable: auth ${timeOf(56)} (run 56)`);
});

test("a page that is no longer renewed says how old it is", async () => {
  const page = await openFleet(DESKTOP);
  expect(await page.locator("#page-age").textContent()).toBe("");
  await page.clock.setFixedTime(Date.now() + 3 * DAY);
  await page.reload();
  expect(await page.locator("#page-age").textContent()).toBe("This page is 3 days old.");
});

test("5,000 hosts can be paged and filtered", async () => {
  const page = await open("large.html", pageText(largeReport(5000, 100)));
  await screenshot(page, "large");
  expect(await countOn(page)).toBe("Hosts 1 to 50 of 5,000");
  expect(await page.locator("#map .cells").first().getAttribute("aria-label")).toMatch(/^Missed in 3\d of 100 runs$/);
  await page.click("#next");
  expect(await countOn(page)).toBe("Hosts 51 to 100 of 5,000");
  await page.fill("#find", "WEB500");
  expect(await namesOn(page)).toEqual(["web500"]);
  await page.fill("#find", "edge timeout");
  expect(await countOn(page)).toBe("Hosts 1 to 50 of 500");
});

test("light and dark differ, and in each every kind of cell has a shape of its own", async () => {
  const story = new Story();
  const kinds = { a1: "answered", n1: IDLE, f1: "failed", u1: DOWN, t1: "untouched", m1: "missing" };
  for (let nth = 1; nth < 24; nth += 1) story.run({ ...fleetAt(nth, 24, 20), ...(nth > 8 && kinds) });
  const html = pageText(story.run({ ...fleetAt(24, 24, 20), ...kinds }).report);
  const backgrounds: string[] = [];
  for (const scheme of ["light", "dark"] as const) {
    const page = await open("small.html", html, DESKTOP, scheme);
    await screenshot(page, scheme);
    backgrounds.push(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
    await page.addStyleTag({
      content: ":root { --reached: gray; --missed: gray; --line: gray; --muted: gray; --text: gray; }",
    });
    // The same element each time, so that its place on the page makes no difference.
    const cell = page.locator(".legend .cell").first();
    const looks = new Set<string>();
    for (const mark of [..."oanfUTM.", "stop"]) {
      await cell.evaluate((element, value) => element.setAttribute("data-mark", value), mark);
      looks.add((await cell.screenshot()).toString("base64"));
    }
    expect(looks.size).toBe(9);
  }
  expect(backgrounds).toEqual(["rgb(255, 255, 255)", "rgb(13, 17, 23)"]);
});

test("names stay text, in the page, in its address and in the badge", async () => {
  const names = [
    "</script><script>console.log(1)</script>",
    "<img src=x>",
    "__proto__",
    "<!--",
    '"&amp;',
    "$&",
    "a  #b=%",
  ];
  const story = new Story();
  story.series.scope = '<b>&"\uffff';
  const ran = { playbooks: ["<i>.yml"], commit: "<i>", limited: false };
  const seenAs = (outcome: string) => Object.fromEntries(names.map((name) => [name, outcome]));
  story.run(seenAs("ok"), { runId: "<i>", url: "javascript:console.log(1)", evidence: { ran } });
  const { report } = story.run(seenAs(DOWN), { runId: "</title><i>" });
  const page = await open("names.html", pageText({ ...report, ran }));
  expect(await namesOn(page)).toEqual(names);
  for (const link of await page.locator("#groups a").all()) {
    await link.click();
    expect((await namesOn(page))[0]).toBe(await link.textContent());
    expect(await page.locator("img, i, a:not([href^='#'])").count()).toBe(0);
  }
  await page.goto(`${page.url().split("#")[0]}#sort=constructor&show=__proto__&page=1e9&unreached=-1&group=%`);
  expect([await namesOn(page), await countOn(page)]).toEqual([
    [],
    expect.stringContaining("asks for sort=constructor, show=__proto__, group=%,"),
  ]);
  const badge = await open("badge.svg", renderBadge(report));
  expect(await badge.locator("text").allTextContents()).toEqual(['<b>&"\ufffd', "0% reached, failed"]);
});

test("a package leads to the hosts that lack it", async () => {
  const story = new Story({
    check_updates: "security",
    waivers: [{ hosts: ["db1"], packages: ["curl"], reason: "CHG-1" }],
  });
  const lacks = (...names: string[]) => answer(day(1), names);
  const evidence = scanOf({
    web1: lacks("curl", "openssl"),
    web2: lacks("openssl"),
    web3: lacks(),
    db1: lacks("curl"),
  });
  const page = await open("index.html", pageText(story.run({}, { mode: "preflight", evidence }).report));
  const shown = () => page.locator("#map tbody th").allTextContents();
  await page.locator("#updates tr", { hasText: "curl" }).getByRole("link").click();
  await expect.poll(shown).toEqual(["web1"]);
  await page.getByRole("link", { name: /^Patched/ }).click();
  await expect.poll(async () => (await shown()).sort()).toEqual(["db1", "web3"]);
});
