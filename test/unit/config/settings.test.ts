import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { Paths } from "../../../src/config/paths.js";
import { loadPolicy } from "../../../src/config/policy-file.js";
import { shellWords } from "../../../src/config/shell-words.js";
import { date, duration, percentage, wholeNumber } from "../../../src/config/values.js";
import { parseArguments, toWords } from "../../../src/launch/arguments/arguments.js";
import { parseExtraVars } from "../../../src/launch/arguments/extra-vars.js";
import { readInventory } from "../../../src/launch/arguments/inventory-sources.js";
import { splitPattern } from "../../../src/launch/arguments/limit.js";
import { temporaryFolder } from "../../support/temporary-folder.js";

test.each([
  [
    percentage,
    { "95": 95, "95 %": 95, "99,5": 99.5, "0.5%": 0.5, "0": 0 },
    ["0.95", "101", "-1", "most", "1e2", "1,000"],
  ],
  [duration, { "90": 90, "90s": 90, "1.5h": 5400, "30d": 2_592_000 }, ["0", "5 weeks", "1M", "-3s"]],
  [wholeNumber(1), { "1,000": 1000, "280.0": 280 }, ["0", "1.000", "2.5", "0x10"]],
  [
    date,
    { "2027-06-30": "2027-06-30", "2027/6/3": "2027-06-03", "2027-06-30 00:00:00": "2027-06-30" },
    ["01/02/2027", "2027-02-30"],
  ],
])("value %#: takes what people write, and refuses what is doubtful", (type, good, bad) => {
  for (const [text, value] of Object.entries(good)) expect(type.parse(text)).toBe(value);
  for (const text of bad) expect(type.parse(text), text).toBeUndefined();
});

test.each([
  ["-lweb", ["--limit", "web"]],
  ["-vvl web", ["--verbose", "--verbose", "--limit", "web"]],
  ["--lim=web", ["--limit", "web"]],
  ["-l=web -bC", ["--limit", "web", "--become", "--check"]],
  ["--ssh-common-args '-l root' -l ''", ["--ssh-common-args=-l root", "--limit", ""]],
  ["--newer value more.yml", ["more.yml", "--newer=value"]],
  ["-l web*:&prod '$HOME' # why", ["$HOME", "--limit", "web*:&prod"]],
])("raw arguments: %s", (text, words) => {
  const { playbooks, options } = parseArguments(shellWords("options", text), (word) => word.endsWith(".yml"));
  expect([...playbooks, ...toWords(options)]).toEqual(words);
});

test("a pattern splits as it does in Ansible", () => {
  expect(["a:!b c[1:2]", "a b, ,c", "::1", " , "].map(splitPattern)).toEqual([
    ["a", "!b", "c[1:2]"],
    ["a b", "c"],
    ["::1"],
    [],
  ]);
});

test("extra_vars keeps YAML as written, and does not quote a mistake back", () => {
  expect(parseExtraVars("a: !unsafe '{{ b }}'")).toEqual([{ content: "a: !unsafe '{{ b }}'" }]);
  expect(
    parseExtraVars('a=1 b="x y"\nnote=see: this\npath=C:\\temp').map(
      (source) => "content" in source && JSON.parse(source.content),
    ),
  ).toEqual([{ a: "1", b: "x y" }, { note: "see: this" }, { path: "C:\\temp" }]);
  expect(() => parseExtraVars("a=1\nhunter2")).toThrow(/^(?!.*hunter2).*line 2/);
});

test.each(["hosts\nprod/hots", "a.yml\nb.yml", "hosts\nweb1", "my hosts.ini"])(
  "a mistyped path is not taken for an inline inventory: %j",
  (given) => {
    expect(() => readInventory(given, (path) => path === "hosts")).toThrow("does not exist");
  },
);

describe("the policy file", () => {
  function load(content: string | Buffer) {
    const folder = temporaryFolder();
    writeFileSync(join(folder, "rollcall.yml"), content);
    return loadPolicy({}, new Paths(folder));
  }
  const FULL = `min_coverage: 95%
min_hosts: "280"
enforce: false
groups:
  edge: { min_coverage: 90, owner: "@network" }
waivers:
  - &night { hosts: [laptops, "no"], reason: éteint, until: "2027-06-30" }
`;

  test.each([
    ["UTF-8 with a mark and CRLF", Buffer.from(`\ufeff${FULL.replaceAll("\n", "\r\n")}`)],
    ["UTF-16 LE", Buffer.from(`\ufeff${FULL}`, "utf16le")],
    ["UTF-16 BE", Buffer.from(`\ufeff${FULL}`, "utf16le").swap16()],
    ["UTF-16 LE without a mark", Buffer.from(FULL, "utf16le")],
    ["Windows-1252", Buffer.from(FULL, "latin1")],
    ["a web page, with no-break spaces", Buffer.from(FULL.replaceAll(" ", "\u00a0"))],
  ])("is read from %s", async (_, bytes) => {
    expect(await load(bytes)).toMatchObject({
      min_coverage: 95,
      min_hosts: 280,
      enforce: false,
      groups: [{ name: "edge", min_coverage: 90, owner: "@network" }],
      waivers: [{ hosts: ["laptops", "no"], reason: "éteint", until: "2027-06-30" }],
    });
  });

  test("may be empty, and may merge anchors", async () => {
    expect((await load("# nothing yet\n")).min_coverage).toBe(100);
    expect((await load(`${FULL}  - { <<: *night, hosts: kiosks }`)).waivers[1]).toMatchObject({
      hosts: ["kiosks"],
      reason: "éteint",
    });
  });

  const bomb = Array.from(
    { length: 9 },
    (_, level) => `  - &a${level + 1} { <<: [${Array(9).fill(`*a${level}`)}] }`,
  ).join("\n");
  test.each([
    [
      "waivers:\n  - hosts: a\n    reason: b\n    untill: 2027-01-01",
      ":4: There is no key `untill` here. Did you mean `until`?",
    ],
    ["\nmin_coverage: 0.95", ":2: `min_coverage` must be a percentage"],
    ["min_coverage:", ":1: `min_coverage` must be"],
    ["min_coverage: 90\nmin_coverage: 0", ":2: `min_coverage` is given twice"],
    ["waivers:\n  - hosts: a", ":2: This waiver has no `reason`"],
    ["groups:\n  a:\n    owner: @team", ":3: This is not valid YAML"],
    ["waivers:\n  - hosts: *-lab\n    reason: b", ":2: `*-lab` reads as a YAML alias"],
    ["- a", ":1: `the file` must hold keys"],
    [`waivers:\n  - &a0 { hosts: a, reason: b }\n${bomb}`, "expand to too many values"],
    ["waivers:\n  - &a { <<: *a }", "must hold keys"],
    [`# ${"x".repeat(1024 * 1024)}`, "larger than the limit of 1 MiB"],
  ])("refuses mistake %#", async (content, words) => {
    await expect(load(content)).rejects.toThrow(words);
  });

  test("has a JSON Schema that agrees", () => {
    const fits = new Ajv({ allowUnionTypes: true }).compile(
      JSON.parse(readFileSync("schemas/policy.schema.json", "utf8")),
    );
    expect([FULL, "min_covrage: 1", "waivers: [{ hosts: a }]"].map((text) => fits(parse(text)))).toEqual([
      true,
      false,
      false,
    ]);
  });
});
