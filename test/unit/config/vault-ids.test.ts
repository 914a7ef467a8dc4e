import { expect, test } from "vitest";
import { addSecrets } from "../../../src/config/request.js";
import { readVaultIds } from "../../../src/config/vault-ids.js";
import { problemOf } from "../../../src/model/problem.js";
import { Secrets } from "../../../src/secrets/secrets.js";

test.each([
  ["prod: 0123", "0123"],
  ["prod: true", "true"],
  ["prod: 1e3", "1e3"],
  ["prod: null", "null"],
  ["prod: 'a: b'", "a: b"],
  ["prod: 'it''s #1 \\n'", "it's #1 \\n"],
  ["prod: a#b:c\u00a0d", "a#b:c\u00a0d"],
  ["\ufeff# vaults\r\n  prod: pass word\r\n", "pass word"],
  ['{"prod": 0123}', "0123"],
])("%j keeps its exact text", (text, password) => {
  expect([...readVaultIds(text)]).toEqual([["prod", password]]);
});

test.each([
  ["hunter2", "is not a YAML map"],
  ["prod:hunter2", "is not a YAML map"],
  ["- prod: hunter2", "is not a YAML map"],
  ["{}", "is not a YAML map"],
  ["dev: x\nprod: hunter2: more", "Line 2 of `vault_ids` is not valid YAML"],
  ["prod: @hunter2", "Line 1 of `vault_ids` is not valid YAML"],
  ['prod: "hunter2\\q"', "is not valid YAML"],
  ["prod: !hunter2 more", "does not read as plain text"],
  ["prod: &hunter2 more", "does not read as plain text"],
  ["prod: *hunter2", "does not read as plain text"],
  ["prod: [hunter2]", "does not read as plain text"],
  ["dev: hunter2\nprod:", "Line 2 of `vault_ids` has an empty password"],
  ["prod: #hunter2", "has an empty password"],
  ["{prod: a,hunter2}", "has an empty password"],
  ["hunter2: a\nhunter2: b", "Line 2 of `vault_ids` repeats an earlier id"],
  ["prod@hunter2: a", "holds @ or ;"],
])("%j is refused, and no part of it is shown", (text, words) => {
  expect.assertions(2);
  try {
    readVaultIds(text);
  } catch (error) {
    expect(problemOf(error)).toMatchObject({ code: "bad-input", message: expect.stringContaining(words) });
    expect(JSON.stringify(problemOf(error))).not.toContain("hunter2");
  }
});

test("each password is a secret by itself, and the ids are not", async () => {
  const secrets = new Secrets();
  await addSecrets({ mode: "run", values: new Map([["vault_ids", ["prod: 'a: b'\ndev: 0123"]]]) }, secrets);
  expect(secrets.redact("prod has a: b, dev has 0123")).toBe("prod has ***, dev has ***");
});
