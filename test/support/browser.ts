// Drives the pages in Chromium. To look at them, set SCREENSHOTS to a folder.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { temporaryFolder } from "./temporary-folder.js";

const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
export const [PHONE, DESKTOP] = [390, 1280];

let browser: Browser;
beforeAll(async () => {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium || command -v google-chrome"], {
    encoding: "utf8",
  }).trim();
  browser = await chromium.launch({ executablePath, args: QUIET });
});
afterAll(() => browser?.close());

/** Opens a file offline. The test fails if it asks for anything else, or logs an error. */
export async function open(name: string, content: string, width = DESKTOP, colorScheme: "light" | "dark" = "light") {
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

export async function screenshot(page: Page, name: string): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  if (folder)
    await page.screenshot({ path: join(folder, `${name}-${page.viewportSize()?.width}.png`), fullPage: true });
}

/** The text on the paper. */
export async function print(page: Page, name: string): Promise<string> {
  const path = join(process.env.SCREENSHOTS ?? temporaryFolder(), `${name}.pdf`);
  await page.pdf({ path, format: "A4", preferCSSPageSize: true });
  return execFileSync("pdftotext", ["-layout", path, "-"], { encoding: "utf8" });
}

/** The file that the page's button saves. */
export async function savedCsv(page: Page): Promise<string> {
  // Chromium drops a download that is the eleventh within a second.
  await page.waitForTimeout(110);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  return readFileSync(await download.path(), "utf8");
}

export const namesOn = (page: Page): Promise<string[]> => page.locator("#map tbody th").allTextContents();
export const countOn = (page: Page): Promise<string> => page.locator("#count").innerText();
export const tile = (page: Page, name: string): Locator =>
  page.locator(".tiles a", { hasText: new RegExp(`^${name} \\d`) });
export const hostButton = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
export const rowsOf = (page: Page, name: string): Locator =>
  page.locator("#map tbody", { has: hostButton(page, name) });

/** The elements that stick out of the screen, or whose text is cut off. */
export function outOfView(page: Page): Promise<string[]> {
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

/** The words of these elements that are broken over two lines. A break after a dot, a dash or an underscore is none. */
export function brokenWords(page: Page, selector: string): Promise<string[]> {
  return page.locator(selector).evaluateAll((elements) =>
    elements.flatMap((element) => {
      const broken: string[] = [];
      const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        for (const { 0: word, index } of texts.currentNode.textContent?.matchAll(/[a-z0-9]+/gi) ?? []) {
          const range = new Range();
          range.setStart(texts.currentNode, index);
          range.setEnd(texts.currentNode, index + word.length);
          if (range.getClientRects().length > 1) broken.push(word);
        }
      }
      return broken;
    }),
  );
}
