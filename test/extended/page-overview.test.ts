// What a page says of the fleet, above its list of hosts.

import { describe, expect, test } from "vitest";
import {
  countOn,
  DESKTOP,
  namesOn,
  open,
  outOfView,
  PHONE,
  print,
  rowsOf,
  screenshot,
  tile,
} from "../support/browser.js";
import { DAY, fleetStore, NEWEST, openFleet, openQuarter, openTrend, timeOf } from "../support/fleet-pages.js";
import { DOWN, IDLE, many, Story } from "../support/history.js";
import { LONG_NAMES, steadyScope } from "../support/history-fleet.js";
import { runIdOf, timeIn } from "../support/history-quarter.js";
import { pageText } from "../support/page.js";

describe.each([PHONE, DESKTOP])("300 hosts at %i px", (width) => {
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
    expect(await page.locator("#groups tr", { hasText: "store" }).locator("td").allTextContents()).toEqual([
      "30",
      "30",
      "20",
      "10",
      "",
    ]);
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

  test("the chart and the table of runs count the hosts that runs leave out as overdue, and end at the headline", async () => {
    const page = await openQuarter(width);
    await screenshot(page, "quarter");
    expect(await page.locator(".counts").innerText()).toBe("256 of 300 hosts reached, 250 converged, 46 overdue");
    await page.getByText("The last 100 runs as a table").click();
    const cellsOf = (nth: number): Promise<string[]> =>
      page
        .locator("#runs tr", { hasText: runIdOf(nth) })
        .locator('[data-heading="Fleet converged"], [data-heading="Overdue"]')
        .allTextContents();
    expect([await cellsOf(103), await cellsOf(105), await cellsOf(120)]).toEqual([
      ["260 of 300", "0"],
      ["255 of 300", "5"],
      ["250 of 300", "46"],
    ]);
    const lastHeight = async (kind: string): Promise<number> =>
      Number((await page.locator(`.chart .${kind}:not(.dots)`).getAttribute("d"))?.split(",").at(-1));
    // The plot is 160 px high, from 100% down to 80%.
    expect([await lastHeight("coverage"), await lastHeight("convergence")]).toEqual([117.33, 133.33]);
    expect(await outOfView(page)).toEqual([]);
  });

  test("hosts that share a row of the longest dark keep their own dates", async () => {
    const page = await openQuarter(width);
    const [first, last] = [111, 120].map((nth) => timeIn(nth, NEWEST).slice(0, 10));
    expect(await page.locator("#dark tr", { hasText: "laptop" }).locator("td").allTextContents()).toEqual([
      "timeout waived",
      "1 to 10",
      `${first} (laptop1) to ${last}`,
    ]);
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
    const page = await openTrend([...fleetStore(), stopped, probes, healthy], width);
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
    expect(tiles).toEqual(["Hosts 8", "Reached 7 (87.5%)", "Converged 5 (62.5%)", "Dark 1"]);
    await page.selectOption("#show", "unconverged");
    expect(await namesOn(page)).toEqual(["db1", "web6", "db2"]);
    expect(await outOfView(page)).toEqual([]);
  });
});
