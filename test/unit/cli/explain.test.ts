// test/packaged/explained.test.ts runs the examples.
import { readFileSync } from "node:fs";
import { split } from "shlex";
import { expect, test } from "vitest";
import { parseCommandLine } from "../../../src/cli/arguments.js";
import { contentOf } from "../../../src/cli/explain/blocks.js";
import { explain } from "../../../src/cli/explain/explain.js";
import { codesIn, ENTRIES, TOPICS } from "../../../src/cli/explain/table.js";
import { Paths } from "../../../src/config/paths.js";
import { loadPolicy } from "../../../src/config/policy-file.js";
import { parseRequest } from "../../../src/config/request.js";
import { CAUSES, REASONS } from "../../../src/model/causes.js";
import { PROBLEMS } from "../../../src/model/problem-table.js";
import { Workspace } from "../../support/workspace.js";

const CODES = [PROBLEMS, CAUSES, REASONS].flatMap(Object.keys);

test("each code has one entry, and one place in the list and on the page", () => {
  expect(TOPICS.flatMap(({ entries }) => codesIn(entries)).sort()).toEqual(CODES.toSorted());
  expect(explain([]).text.match(/(?<=^ {2})\S+/gm)).toEqual(Object.keys(ENTRIES));
  // A second heading of the same name would take the anchor that a job's summary links to.
  const headings = readFileSync("docs/problems.md", "utf8").match(/(?<=^#{2,} ).*/gm) ?? [];
  const anchors = headings.map((heading) => heading.toLowerCase().replaceAll("`", "").replaceAll(" ", "-"));
  expect(anchors.filter((anchor) => CODES.includes(anchor))).toEqual(Object.keys(ENTRIES));
});

test("an explanation gives the example, the fix and the mended form, in that order", () => {
  expect(explain(["not-done"])).toEqual({
    code: 0,
    text: expect.stringMatching(
      /^not-done: Hosts did not[\s\S]*\n {4}# site\.yml\n {4}- hosts: web\n {6}tasks:[\s\S]*\$ rollcall run [\s\S]*What to do[\s\S]*the example passes[\s\S]*docs\/verdict\.md\n$/,
    ),
  });
});

test("prose fits 80 columns, and loses no word", () => {
  for (const [code, { happened, fix }] of Object.entries(ENTRIES)) {
    const { text } = explain([code]);
    expect(text.split("\n").filter((line) => line.length > 80 && !line.startsWith("    "))).toEqual([]);
    for (const paragraph of [happened, ...fix]) expect(text.replace(/\s+/g, " ")).toContain(paragraph);
  }
});

test("letter case and `_` do not matter", () => {
  expect(explain(["NOT_Done"])).toEqual(explain(["not-done"]));
});

test.each([
  [["notdone"], "There is no code `notdone`. Did you mean `not-done`?"],
  [["tiemout"], "Did you mean `timeout`?"],
  [["expir"], "Did you mean one of `waiver-expired`, `waiver-expiring`?"],
  [["constructor"], "There is no code `constructor`.\n`rollcall explain` lists the codes."],
  [["not", "done"], "Give one code"],
])("rollcall explain %j is a mistake", (operands, words) => {
  expect(explain(operands)).toEqual({ code: 2, text: expect.stringContaining(words) });
});

test.each(Object.entries(ENTRIES).filter(([, { example }]) => example.given))(
  "the example of %s, which no test can run, has no playbook, and has valid settings",
  async (_, { example: { files = {}, commands }, mended, rules = {} }) => {
    expect([files["site.yml"], mended, Object.values(rules).find((rule) => typeof rule !== "string")]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    for (const command of commands) {
      const invoked = parseCommandLine(split(command).slice(1), {});
      expect("request" in invoked && parseRequest(invoked.request).problems).toEqual([]);
    }
    const { path } = new Workspace({ "rollcall.yml": contentOf(files["rollcall.yml"] ?? "") });
    await expect(loadPolicy({}, new Paths(path))).resolves.toBeDefined();
  },
);
