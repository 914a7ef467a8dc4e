import { expect, test } from "vitest";
import { parseRequest } from "../../../../src/config/request.js";
import { unusedSettings } from "../../../../src/job/start/unused-settings.js";
import { DEFAULT_POLICY, type Policy } from "../../../../src/model/policy.js";

/** The names that a job with the action's defaults is warned of. */
function unused(mode: string, inputs: Record<string, string>, policy: Partial<Policy> = {}) {
  const given = Object.entries({ limit: "all", token: "ghs_token", ...inputs });
  const job = parseRequest({ mode, values: new Map(given.map(([name, value]) => [name, [value]])) });
  const problems = [...job.problems, ...unusedSettings(job, { ...DEFAULT_POLICY, ...policy })];
  for (const problem of problems) expect(problem).toMatchObject({ code: "unused-setting", severity: "warning" });
  return problems.map(({ message }) => message.split("`")[1]);
}

test.each<[string, string, Record<string, string>, Record<string, string>]>([
  ["key_passphrase", "run", { key_passphrase: "words" }, { key: "key" }],
  ["known_hosts", "preflight", { known_hosts: "keys", host_key_checking: "off" }, { host_key_checking: "accept-new" }],
  ["probe_timeout", "run", { probe_timeout: "5" }, { preflight: "skip" }],
  ["probe_concurrency", "run", { probe_concurrency: "5", preflight: "off" }, { catch_up: "true" }],
  ["probe", "run", { probe: "ansible" }, { preflight: "gate" }],
  ["on_untouched", "audit", { on_untouched: "probe" }, { on_untouched: "allow" }],
  ["must_run", "run", { must_run: "patch", check_mode: "true" }, { check_mode: "false" }],
  ["must_run", "run", { must_run: "patch", options: "-bC" }, { options: "-b" }],
  ["max_unconverged", "run", { max_unconverged: "7d", catch_up: "true" }, { catch_up: "false" }],
  ["preflight", "run", { preflight: "gate", catch_up: "true" }, { preflight: "skip" }],
  ["vault_ids", "audit", { vault_ids: "prod: x" }, { options: "-i hosts" }],
  ["max_shrink", "audit", { max_shrink: "5", history_dir: "history" }, { inventory: "hosts" }],
  ["limit", "merge", { limit: "web" }, { limit: "all" }],
])("%s warns in this %s, and not once it has an effect", (name, mode, inputs, change) => {
  expect(unused(mode, inputs)).toEqual([name]);
  expect(unused(mode, { ...inputs, ...change })).toEqual([]);
});

test("the policy file is never held against a job, but can give a setting its effect", () => {
  const policy: Partial<Policy> = { on_untouched: "probe", must_run: ["patch"], min_hosts: 3, max_shrink: 5 };
  expect(unused("run", { probe_timeout: "5", check_mode: "true" }, policy)).toEqual([]);
  expect(unused("run", { catch_up: "true" }, policy)).toEqual([]);
  expect(unused("audit", {}, policy)).toEqual([]);
});
