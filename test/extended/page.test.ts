// What holds for a whole page: on paper, over time, in the dark, and with any name.

import { expect, test } from "vitest";
import { renderBadge } from "../../src/outputs/files/badge.js";
import { countOn, DESKTOP, hostButton, namesOn, open, PHONE, print, screenshot } from "../support/browser.js";
import { DAY, openFleet, timeOf } from "../support/fleet-pages.js";
import { DOWN, IDLE, Story } from "../support/history.js";
import { fleetAt } from "../support/history-fleet.js";
import { pageText } from "../support/page.js";

test("paper has every host that the filters leave, with its dates, and says which filters were set", async () => {
  const page = await openFleet(PHONE);
  const whole = await print(page, "fleet");
  expect(whole).toContain("Hosts 1 to 300 of 300");
  expect(whole.match(/9fceb02/g)).toHaveLength(300);
  expect(whole).toMatch(
    new RegExp(`^\\s*store1 .*${timeOf(30)} +${timeOf(30)} 36 days ago +${timeOf(38)}\\n.* 36 days ago`, "m"),
  );
  expect(whole).not.toContain("Targets reached");
  expect(whole).toMatch(/ store +30 +30 +20 +10/);
  expect(await countOn(page)).toBe("Hosts 1 to 50 of 300");

  await page.selectOption("#show", "flapping");
  await page.selectOption("#group", "api");
  await hostButton(page, "api1").tap();
  const filtered = await print(page, "filtered");
  expect(filtered).toContain("Show: Flapping. Group: api.");
  expect(filtered).not.toMatch(/The fleet over time|\f./s);
  expect(filtered).toContain(`unreachable: auth ${timeOf(56)} (run 56)`);
});

test("paper has the table of runs only if it was unfolded", async () => {
  const page = await openFleet(DESKTOP);
  await page.getByText("The last 60 runs as a table").click();
  expect(await print(page, "runs")).toMatch(new RegExp(`^\\s*55 +${timeOf(55)} .* 1 of 1 `, "m"));
});

test("a page that is no longer renewed says how old it is", async () => {
  const page = await openFleet(DESKTOP);
  expect(await page.locator("#page-age").textContent()).toBe("");
  await page.clock.setFixedTime(Date.now() + 3 * DAY);
  await page.reload();
  expect(await page.locator("#page-age").textContent()).toBe("This page is 3 days old.");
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
  for (const link of await page.locator("#groups th a").all()) {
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
