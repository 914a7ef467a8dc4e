import { describe, expect, test } from "vitest";
import { inventoryOf } from "../support/fleet.js";
import { fleet, PING, site, TWO_LIVE } from "../support/workspace.js";

const PATCH = "- { hosts: all, tasks: [{ name: Patch, raw: 'true' }] }";

describe("where a variable sends hosts to one machine", () => {
  test.each([
    ["127.0.1.9", { web1: "untouched", web2: "untouched" }],
    ["127.0.1.1", { web1: "ok", web2: "untouched" }],
  ])("%s reaches only the host whose route it is", async (address, statuses) => {
    const step = await site(PATCH).run({ extra_vars: `ansible_host=${address}` });
    expect([step.code, step.statuses, step.host("web2")?.reason]).toEqual([1, statuses, "redirected"]);
  });

  test("the work that went there is not done, though the hosts were reached before", async () => {
    const step = await site(
      "- { hosts: all, tasks: [{ raw: 'true' }, { set_fact: { ansible_host: 127.0.1.9 } }, { name: Patch, raw: 'true' }] }",
    ).run();
    expect([step.outputs.converged, step.problem("not-done")?.message]).toEqual([
      "0",
      expect.stringContaining("`Patch`"),
    ]);
  });

  test("one host may have a new address, and all a new port", async () => {
    expect((await site(PATCH).run({ limit: "web1", extra_vars: "ansible_host=127.0.1.9" })).codes).toEqual([]);
    const workspace = site(PATCH, `${TWO_LIVE}[all:vars]\nansible_port=1`);
    expect((await workspace.run({ extra_vars: `ansible_port=${fleet.port}` })).codes).toEqual([]);
  });
});

test.each([
  ["inventory", "[a]\n127.0.1.1:1\n[b]\n127.0.1.[1:2] ansible_port=PORT\n", 4],
  ["hosts.yml", "a:\n  hosts:\n    127.0.1.1: { ansible_port: 1 }\n    127.0.1.1: { ansible_port: PORT }\n", 4],
  [
    "inventory",
    "[a]\nweb1 ansible_host=127.0.1.1\n[b]\nweb1 ansible_port=PORT\n# web1 ansible_port=1\nweb1\n",
    undefined,
  ],
])("one name for two machines is an error: %s %j", async (inventory, text, line) => {
  const step = await site(PING, "", { [inventory]: text.replace("PORT", String(fleet.port)) }).run({ inventory });
  expect(step.report.problems).toMatchObject(
    line ? [{ code: "duplicate-name", severity: "error", hosts: ["127.0.1.1"], place: { file: inventory, line } }] : [],
  );
});

describe("two names for one machine", () => {
  const inventory = inventoryOf({
    web: { web1: "127.0.0.1", web2: "127.0.1.2" },
    other: { by_name: "localhost", by_config: "nickname" },
  });
  const ssh_config = "Host nickname\n  HostName 127.0.1.2\nHost localhost\n  HostKeyAlias [127.0.0.1]:22\n";
  const sets = (step: { report: { problems: { code: string; hosts: string[] }[] } }) =>
    step.report.problems.map(({ code, hosts }) => [code, ...hosts.toSorted()]).sort();
  const SHARED = [
    ["same-machine", "by_config", "web2"],
    ["same-machine", "by_name", "web1"],
  ];

  test("warn in a run, a preflight and a merge of shards, until the policy calls them aliases", async () => {
    const workspace = site(PING, inventory);
    const run = await workspace.run({ ssh_config });
    expect([run.code, run.outputs.converged, sets(run)], run.output).toEqual([0, "4", SHARED]);
    expect(sets(await workspace.preflight({ ssh_config }))).toEqual(SHARED);
    for (const limit of ["web", "other"]) await workspace.run({ ssh_config, limit, report: `parts/${limit}.json` });
    expect(sets(await workspace.cli(["merge", "parts"]))).toEqual(SHARED);
    workspace.write("rollcall.yml", "groups: { other: { aliases: true } }");
    expect((await workspace.cli(["merge", "parts"])).codes).toEqual([]);
  });

  test("are pointed out by init", async () => {
    const workspace = site(PING, inventoryOf({ web: { web1: "127.0.1.1", web2: "127.0.1.1" } }));
    const { output } = await workspace.start("cli", ["init", "-i", "inventory"]);
    expect(output).toMatch(/web1,? (and )?web2 lead to the same machine/);
  });
});
