import { expect, test } from "vitest";
import { DEFAULT_POLICY } from "../../../src/model/policy.js";
import { applyWaivers, policyUpkeep } from "../../../src/verdict/waivers.js";
import { host } from "../../support/evidence.js";

const hosts = [host("web1", "unreachable", { groups: ["edge"] })];
const policyOf = (...terms: string[]) => ({
  ...DEFAULT_POLICY,
  waivers: terms.map((term) => ({ hosts: [term], reason: term })),
});

test("of several waivers for a host, the first in the policy holds", () => {
  const reason = (...terms: string[]) => applyWaivers(hosts, policyOf(...terms), new Date()).hosts[0]?.waiver?.reason;
  expect([reason("db*", "ed?e", "web1", "all"), reason("all", "web1"), reason("db*")]).toEqual([
    "ed?e",
    "all",
    undefined,
  ]);
});

test("every waiver that matches nothing warns, and the first few get a hint", () => {
  const typos = Array.from({ length: 30 }, (_, index) => `web1${index}`);
  const roster = { hosts: new Map([["web1", ["edge"]]]), groups: ["edge"] };
  const problems = policyUpkeep(hosts, roster, policyOf("w*", "all", "edge", "db*", ...typos), new Date());
  expect(problems).toHaveLength(31);
  expect(problems[1]?.message).toBe("The waiver for `web10` matches no host or group. Did you mean `web1`?");
  expect(problems[30]?.message).toBe("The waiver for `web129` matches no host or group.");
});
