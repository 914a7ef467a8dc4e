// The list of hosts: its rows, its filters and its address.

import { describe, expect, test } from "vitest";
import { append } from "../../src/history/format/append.js";
import type { Report } from "../../src/model/report/report.js";
import {
  brokenWords,
  countOn,
  DESKTOP,
  hostButton,
  namesOn,
  open,
  outOfView,
  PHONE,
  rowsOf,
  savedCsv,
  screenshot,
  tile,
} from "../support/browser.js";
import { csvRecords } from "../support/csv.js";
import { NEWEST, openFleet, openQuarter, openTrend, quarterStore, timeOf } from "../support/fleet-pages.js";
import { day, evidenceOf, many, Story } from "../support/history.js";
import { COMMIT, fleetAt, LONG_NAMES } from "../support/history-fleet.js";
import { commitOf, FAILED_TASK, runIdOf, timeIn } from "../support/history-quarter.js";
import { pageText } from "../support/page.js";
import { answer, scanOf } from "../support/updates.js";

function largeReport(size: number, runs: number): Report {
  const story = new Story();
  for (let nth = 1; nth < runs; nth += 1) {
    const { hosts } = evidenceOf(fleetAt(nth, runs, size), null);
    story.series = append(story.series, { id: String(nth), time: day(nth), verdict: "fail", mode: "run" }, hosts);
  }
  return story.run(fleetAt(runs, runs, size), { runId: String(runs), time: day(runs) }).report;
}

const STORES = Object.keys(many("store", 10));

describe.each([PHONE, DESKTOP])("300 hosts at %i px", (width) => {
  test("each tile lists the hosts that it counts", async () => {
    const page = await openFleet(width);
    const tiles = await page.locator(".tiles a").all();
    expect(tiles).toHaveLength(5);
    expect(await tile(page, "Dark").innerText()).toMatch(/\d+ \(\d+ waived\)$/);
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
    expect(await row.locator(".converged").innerText()).toBe(`${timeOf(30)} 36 days ago\nrun 30, commit 9fceb02`);
    expect(await row.getByRole("link", { name: "30" }).getAttribute("href")).toBe("https://github.example/runs/30");
    expect(await row.locator(".due").textContent()).toBe(`${timeOf(38)}22 days late`);
    await hostButton(page, "store1").tap();
    expect(await row.locator(".details").innerText()).toContain(`patch.yml, commit ${COMMIT}`);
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
    expect(await page.locator("#map td.state span:first-child").allTextContents()).toEqual(
      [30, 25, 20, 15, 10, 5].map((amount) => `pending_updates: ${amount}`),
    );
    const saved = csvRecords(await savedCsv(page)).map((row) => row["state.pending_updates"]);
    expect(saved).toEqual(["30", "25", "20", "15", "10", "5"]);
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

  test("a host's past names the failed task and its former name, and says where it is cut", async () => {
    const page = await openQuarter(width);
    await page.fill("#find", "db2");
    expect(await namesOn(page)).toEqual([`pg2was db2 until ${timeIn(80, NEWEST).slice(0, 10)}`]);
    await hostButton(page, "pg2").tap();
    await screenshot(page, "renamed");
    const past = await rowsOf(page, "pg2").locator(".details").innerText();
    expect(past).toMatch(new RegExp(`failed at “${FAILED_TASK}” .* \\(18 runs, ${runIdOf(71)} to ${runIdOf(88)}\\)`));
    expect(past).toContain("These are the last 100 of 120 runs.");
    expect(csvRecords(await savedCsv(page))).toMatchObject([
      { host: "pg2", converged_playbooks: "patch.yml", former_names: expect.stringMatching(/^db2 until /) },
    ]);
    expect(await outOfView(page)).toEqual([]);
  });
});

test("at 1280 px no name breaks inside a word, and a convergence takes two lines", async () => {
  for (const page of [await openQuarter(DESKTOP), await openTrend(quarterStore(), DESKTOP), await openFleet(DESKTOP)]) {
    expect(await brokenWords(page, "th, td")).toEqual([]);
    const lines = await page.locator("#map td.converged").evaluateAll((cells) =>
      cells.map((cell) => {
        const range = new Range();
        range.selectNodeContents(cell);
        return Math.round(range.getBoundingClientRect().height / Number.parseFloat(getComputedStyle(cell).lineHeight));
      }),
    );
    expect(Math.max(...lines)).toBe(2);
  }
});

test("a search for a value of the state matches that value, and compares only what has an order", async () => {
  const page = await openQuarter(DESKTOP);
  const valuesFound = async (name: string): Promise<string[]> =>
    [...new Set(csvRecords(await savedCsv(page)).map((row) => row[`state.${name}`] ?? ""))].sort();
  for (const [search, name, values] of [
    ["pending_updates: 4", "pending_updates", ["4"]],
    ["web pending_updates>4", "pending_updates", ["14", "40"]],
    ["pending_updates: (none)", "pending_updates", [""]],
    ["kernel: >6.1.0-21-amd64", "kernel", ["6.1.0-22-amd64", "6.1.0-23-amd64"]],
    ["kernel: 0-19", "kernel", ["6.1.0-19-amd64"]],
  ] as const) {
    await page.fill("#find", search);
    expect(await valuesFound(name), search).toEqual(values);
  }
  await page.fill("#find", "");
  await page.fill("#value", ">0");
  expect(await valuesFound("pending_updates")).toEqual(["1", "14", "2", "4", "40"]);
  await page.selectOption("#state", "reboot_required");
  expect(await countOn(page)).toBe("No host matches");
});

test("Find matches a task, and the hosts of a run or a commit, each with its result there", async () => {
  const page = await openQuarter(DESKTOP);
  await page.fill("#find", FAILED_TASK);
  expect(await page.locator("#map tbody button").allTextContents()).toEqual(["mail2", "pg2"]);
  await page.fill("#find", `run ${runIdOf(60)} mail`);
  expect((await page.locator(".sought").allTextContents()).sort()).toEqual(
    ["ok", "ok", "unreachable: refused"].map((result) => `in run ${runIdOf(60)}: ${result}`),
  );
  // The runs of this commit left out five hosts.
  await page.fill("#find", commitOf(100).slice(0, 7));
  expect(await countOn(page)).toBe("Hosts 1 to 50 of 295");
  await page.fill("#find", commitOf(100).slice(0, 6));
  expect(await countOn(page)).toBe("No host matches");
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
