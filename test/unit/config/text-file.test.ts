import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readExpectedHosts } from "../../../src/config/expected-hosts.js";
import { Paths } from "../../../src/config/paths.js";
import { decode } from "../../../src/config/text-file.js";
import { temporaryFolder } from "../../support/temporary-folder.js";

const { signal } = new AbortController();

function saved(bytes: Buffer): string {
  const path = join(temporaryFolder(), "file");
  writeFileSync(path, bytes);
  return path;
}

const hostsIn = async (bytes: Buffer) => (await readExpectedHosts(saved(bytes), new Paths("/"), signal)).names;

test.each(["", "a", "é", "büro\n東京\n", '<meta charset="koi8-r">é'])(
  "%j reads alike in every Unicode form",
  async (text) => {
    const marked = `\ufeff${text.replaceAll("\n", "\r\n")}`;
    const forms = [
      Buffer.from(text),
      Buffer.from(marked),
      Buffer.from(marked, "utf16le"),
      Buffer.from(marked, "utf16le").swap16(),
    ];
    for (const bytes of forms) expect(await decode(bytes)).toBe(text);
  },
);

test.each(["latin1", "utf16le"] as const)("a table in %s with no mark gives its ASCII host names", async (encoding) => {
  const table = "Owner;Hostname;Site\r\nJosé;web1;Köln\r\nRenée Weiß;web2;Besançon é\r\n";
  expect(await hostsIn(Buffer.from(table, encoding))).toEqual(["web1", "web2"]);
});

test.each(["büro", "é", "Ærø\nNîmes"])("%j reads alike in Windows-1252", async (text) => {
  expect(await decode(Buffer.from(text, "latin1"))).toBe(text);
});

test("an old Excel workbook is known as one", async () => {
  await expect(hostsIn(Buffer.from("d0cf11e0a1b11ae10000", "hex"))).rejects.toThrow("is a workbook");
});
