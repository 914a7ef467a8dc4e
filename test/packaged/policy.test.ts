import { expect, test } from "vitest";
import { inventoryOf } from "../support/fleet.js";
import { replayAnsible } from "../support/replay/replay.js";
import { PING, site } from "../support/workspace.js";

replayAnsible();

const ESTATE = inventoryOf({
  web: { web1: "127.0.1.1", web2: "127.0.1.2" },
  laptops: { laptop1: "127.0.1.3", laptop2: "127.0.2.1" },
});
const estate = (policy: string | Buffer, files = {}) => site(PING, ESTATE, { "rollcall.yml": policy, ...files });
const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const waiver = (until: string) =>
  `waivers:\n  - hosts: laptops\n    reason: off at night\n    owner: "@desktop"\n    until: ${until}\n`;

test("a waived host stays visible and in the coverage, and only skip gets past exit 4", async () => {
  const workspace = estate(waiver(inDays(400)));
  const plain = await workspace.run();
  expect([plain.code, plain.codes]).toEqual([1, ["exit-code"]]);
  expect(plain.problem("exit-code")?.fix).toMatch(/all waived.*`preflight: gate` or `skip`/);
  const skipped = await workspace.run({ preflight: "skip" });
  expect(skipped.outputs).toMatchObject({ verdict: "pass", coverage: "75", unreached_hosts: '["laptop2"]' });
  expect(skipped.summary).toMatch(/### Waived[\s\S]*off at night[\s\S]*@desktop[\s\S]*laptop2/);
});

test("a waiver warns before it ends, waives nothing after, and warns if it matches nothing", async () => {
  const soon = await estate(
    `${waiver(inDays(3))}  - { hosts: lptops, reason: typo }\ngroups: { wbe: { min_coverage: 1 } }`,
  ).preflight();
  expect([soon.code, soon.codes]).toEqual([0, ["waiver-expiring", "unmatched-policy", "unmatched-policy"]]);
  expect(soon.annotations[1]).toMatchObject({
    properties: { file: "rollcall.yml", line: "6" },
    data: expect.stringContaining("Did you mean `laptops`?"),
  });
  expect((await estate(waiver(inDays(-2))).preflight()).codes).toEqual(["unreachable", "waiver-expired"]);
});

test("a group's threshold replaces the overall one, in a file saved by Windows, and an input wins over the file", async () => {
  const saved = (text: string) => Buffer.from(`\ufeff# gate\r\n\r\n${text.replaceAll("\n", "\r\n")}`, "utf16le");
  expect((await estate(saved("groups:\n  laptops: { min_coverage: 50% }\n")).preflight()).code).toBe(0);
  const workspace = estate(saved('min_coverage: "75"\n'));
  expect((await workspace.preflight()).code).toBe(0);
  expect((await workspace.preflight({ min_coverage: "75.1" })).codes).toEqual(["unreachable", "low-coverage"]);
});

test("min_hosts and expected_hosts are held against the inventory, not the limit", async () => {
  const workspace = estate("min_hosts: 4\nexpected_hosts: expected.txt\n", {
    "expected.txt": "web1 # front\nlaptop1\n",
  });
  expect((await workspace.preflight({ limit: "web2" })).codes).toEqual([]);
  workspace.write("expected.txt", "web1\nweb3\n");
  const step = await workspace.preflight({ limit: "web2", min_hosts: 5 });
  expect([step.statuses, step.codes]).toEqual([{ web2: "answered", web3: "missing" }, ["missing", "too-few-hosts"]]);
});

test("enforce: false only warns of coverage, and still fails a non-zero exit", async () => {
  const workspace = estate("enforce: false\n");
  const trial = await workspace.run({ preflight: "skip" });
  expect([trial.code, trial.annotations.map(({ name }) => name)]).toEqual([0, ["warning", "warning"]]);
  expect((await workspace.run()).outputs).toMatchObject({ verdict: "fail", exit_code: "4" });
});

test("a mistake names the file, line and key, and nothing runs", async () => {
  const step = await estate("enforce: true\nmin_covrage: 90\n").run();
  expect(step.annotations).toEqual([
    expect.objectContaining({
      properties: expect.objectContaining({ file: "rollcall.yml", line: "2" }),
      data: expect.stringContaining("rollcall.yml:2: There is no key `min_covrage` here. Did you mean `min_coverage`?"),
    }),
  ]);
  expect(step.outputs.output).toBe("");
});
