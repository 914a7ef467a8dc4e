import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseChannels } from "../../../src/config/notify.js";
import { Paths } from "../../../src/config/paths.js";
import { loadPolicy } from "../../../src/config/policy-file.js";
import { readVaultIds } from "../../../src/config/vault-ids.js";
import { parseYaml } from "../../../src/config/yaml-document.js";
import { parseExtraVars } from "../../../src/launch/arguments/extra-vars.js";
import { addSecretVariables } from "../../../src/launch/arguments/secret-variables.js";
import { Secrets } from "../../../src/secrets/secrets.js";
import { temporaryFolder } from "../../support/temporary-folder.js";

const repeated = (length: number, piece: (at: number) => string): string =>
  Array.from({ length }, (_, at) => piece(at)).join("");

function policyOf(text: string) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "rollcall.yml"), text);
  return loadPolicy({}, new Paths(folder));
}

describe.each([
  ["many keys", repeated(80_000, (at) => `k${at}: 1\n`), "limit of 100,000 YAML tokens"],
  ["a long flow list", `a: [${"b,".repeat(60_000)}]`, "limit of 100,000 YAML tokens"],
  ["a text of many lines", `a: |\n x${"\n".repeat(200_000)} y`, "limit of 100,000 YAML tokens"],
  ["nested brackets", `a: ${"[".repeat(5000)}${"]".repeat(5000)}`, "limit of 100 levels"],
  ["nested dashes", `a:\n${"- ".repeat(5000)}`, "limit of 100 levels"],
  ["deep indentation", repeated(500, (at) => `${" ".repeat(at)}a:\n`), "limit of 100 levels"],
  ["a huge value", `a: ${"b".repeat(1024 * 1024)}`, "limit of 1 MiB"],
])("YAML with %s", (_, text, limit) => {
  test("is refused by each of Rollcall's own readers", async () => {
    expect(() => parseChannels(text)).toThrow(limit);
    expect(() => readVaultIds(text)).toThrow(limit);
    await expect(policyOf(text)).rejects.toThrow(limit);
  });

  test("goes to Ansible as extra variables, and is not searched", () => {
    const content = `db_password: not-searched\n${text}`;
    expect(parseExtraVars(content)).toEqual([{ content }]);
    const folder = temporaryFolder();
    writeFileSync(join(folder, "vars.yml"), content);
    const session = { paths: new Paths(folder), secrets: new Secrets() };
    for (const value of [content, "@vars.yml"]) addSecretVariables(value, session);
    expect(session.secrets.redact("not-searched")).toBe("not-searched");
  });
});

test("100 levels are read, and 101 are not", () => {
  const flawAt = (depth: number) => parseYaml(`${"[".repeat(depth)}a${"]".repeat(depth)}`).flaw;
  expect([flawAt(100), flawAt(101)?.isPastLimit]).toEqual([undefined, true]);
});

test("a policy may have 9,000 waivers, and many aliases", async () => {
  const waivers = repeated(8999, (at) => `  - hosts: web${at}\n    reason: *why\n`);
  const policy = await policyOf(`waivers:\n  - { hosts: db, reason: &why retired }\n${waivers}`);
  expect(policy.waivers.filter(({ reason }) => reason === "retired")).toHaveLength(9000);
});

test.each([
  `groups:\n  <<: [&a {${repeated(1000, (at) => `g${at}: ,`)}}, ${"*a,".repeat(1000)}]`,
  `waivers:\n- reason: r\n  hosts: [&a "${"h,".repeat(10_000)}", ${"*a,".repeat(1000)}]`,
])("aliases that multiply a large value are refused: %#", async (text) => {
  await expect(policyOf(text)).rejects.toThrow("expand to too many values");
});

test("a map as a key is refused, and is never turned into text", async () => {
  await expect(policyOf(`${"{".repeat(90)}a${"}".repeat(90)}`)).rejects.toThrow("A key must be a name");
});

test("every reader takes a byte order mark, any line end, and no-break spaces in the layout", async () => {
  const pasted = (text: string): string => `\ufeff${text.replaceAll(" ", "\u00a0").replaceAll("\n", "\r")}`;
  expect((await policyOf(pasted("groups:\n  web:\n    owner: ops\n"))).groups).toMatchObject([{ owner: "ops" }]);
  expect(parseChannels(pasted("- type: pagerduty\n  key: 007\n"))).toMatchObject([{ key: "007" }]);
  expect([...readVaultIds(pasted("  prod: 007\n  dev: a b\n"))]).toEqual([
    ["prod", "007"],
    ["dev", "a\u00a0b"],
  ]);
});

test("notify may merge anchors, as the policy may", () => {
  const channels = parseChannels("- &pager { type: pagerduty, key: a, after: 2 }\n- { <<: *pager, key: b }");
  expect(channels).toMatchObject([{ key: "a" }, { type: "pagerduty", key: "b", after: 2 }]);
});

test("no other source file parses YAML", () => {
  const parsing = String.raw`import .*\b(parse|parseDocument|parseAllDocuments|Parser)\b.* from "yaml"`;
  expect(execFileSync("grep", ["-rlE", parsing, "src"], { encoding: "utf8" })).toBe("src/config/yaml-document.ts\n");
});
