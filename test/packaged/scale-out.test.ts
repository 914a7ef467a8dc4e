import { describe, expect, test } from "vitest";
import { shardOf } from "../../src/model/shard.js";
import { inventoryOf, LIVE } from "../support/fleet.js";
import { replayAnsible } from "../support/replay/replay.js";
import { ONE_DEAD, PING, ROOT, site, Workspace } from "../support/workspace.js";

replayAnsible();

const NAMES = Array.from({ length: 9 }, (_, index) => `web${index + 1}`);
const NINE = inventoryOf({ web: Object.fromEntries(NAMES.map((name, index) => [name, LIVE[index] as string])) });
const note = (word: string) => `{ shell: "echo ${word} >> {{ playbook_dir }}/ran" }`;
const NOTING = `- { hosts: localhost, tasks: [${note("controller")}] }\n- { hosts: all, tasks: [${note("{{ inventory_hostname }}")}] }\n`;
const noted = (workspace: Workspace) => workspace.read("ran").trim().split("\n").sort();

describe("shards", () => {
  test("three run every host once and the controller thrice; the merge passes, and fails when one is lost", async () => {
    const workspace = site(NOTING, NINE);
    for (const index of [1, 2, 3]) {
      const step = await workspace.run({ shard: `${index}/3`, report: `reports/shard-${index}/report.json` });
      expect([step.code, step.codes]).toEqual([0, []]);
    }
    expect(noted(workspace)).toEqual([...Array(3).fill("controller"), ...NAMES]);
    workspace.write("reports/again.json", workspace.read("reports/shard-1/report.json"));
    const merged = await workspace.action({
      mode: "merge",
      reports: "reports",
      min_hosts: 9,
      history_dir: "history",
      scope: "all",
      csv: "hosts.csv",
    });
    const { last_reached, last_converged } = merged.report.hosts.find(({ status }) => status === "ok") ?? {};
    expect(workspace.read("hosts.csv")).toContain(`,0,${last_reached},${last_converged},`);
    expect(merged.report.history?.runs).toEqual([expect.objectContaining({ inventory: 9, reached: 9 })]);
    expect(merged.outputs).toMatchObject({ verdict: "pass", targeted: "9", reached: "9", exit_code: "0" });

    const lost = await workspace.action({ mode: "merge", reports: "reports/shard-[13]/*.json", enforce: false });
    expect(lost.annotations[0]).toMatchObject({
      name: "error",
      data: expect.stringContaining("No report arrived from 1 shard: 2/3"),
    });
    expect(JSON.parse(lost.outputs.unreached_hosts ?? "")).toEqual(NAMES.filter((name) => shardOf(name, 3) === 2));
    expect([lost.code, lost.outputs.targeted]).toEqual([1, "9"]);

    workspace.write("reports/shard-2/report.json", workspace.read("reports/shard-2/report.json").slice(0, 300));
    const cut = await workspace.action({ mode: "merge", reports: "reports/*/report.json" });
    expect(cut.problem("part-cut-off")?.message).toContain(
      "reports/shard-2/report.json cannot be merged: it is cut off",
    );
  });

  test("one with no host passes, touches none, and still runs the controller's play", async () => {
    const shard = `${[1, 2, 3].find((index) => index !== shardOf("web1", 3))}/3`;
    const workspace = site(NOTING, NINE, { "remote.yml": NOTING.split("\n")[1] as string });
    const step = await workspace.run({ shard, limit: "web1,localhost" });
    expect([step.code, step.statuses, noted(workspace)]).toEqual([0, { localhost: "local" }, ["controller"]]);
    for (const other of [
      await workspace.run({ shard, limit: "web1", playbook: "remote.yml" }),
      await workspace.preflight({ shard, limit: "web1" }),
    ]) {
      expect([other.code, other.statuses, noted(workspace)]).toEqual([0, {}, ["controller"]]);
    }
    expect((await site(PING, "[web]\n").run({ shard })).codes).toContain("no-targets");
  });

  test("hosts added at run time are left alone, and fail the shard", async () => {
    const workspace = site(
      `- { hosts: localhost, tasks: [{ add_host: { name: new, ansible_host: 127.0.1.1 } }] }\n${NOTING}`,
      NINE,
    );
    const step = await workspace.run({ shard: "1/2" });
    expect(step.report.problems).toEqual([
      expect.objectContaining({ code: "not-shareable", severity: "error", hosts: ["new"] }),
    ]);
    expect(noted(workspace)).not.toContain("new");
  });

  test("a host that another host's task chooses is not dropped between shards, nor is a mistyped play", async () => {
    const other = NAMES.find((name) => shardOf(name, 2) !== shardOf("web1", 2));
    const choosing = site(
      `- { hosts: web1, tasks: [{ ping: }, { add_host: { name: ${other}, groups: chosen } }] }\n- { hosts: chosen, tasks: [{ ping: }] }`,
      NINE,
    );
    expect((await choosing.run({ shard: `${shardOf("web1", 2)}/2` })).problem("not-shareable")?.hosts).toEqual([other]);

    const workspace = site(
      "- { hosts: all, tasks: [{ ping: }, { group_by: { key: 'is_{{ inventory_hostname }}' } }] }\n- { hosts: is_web1, tasks: [] }\n- { hosts: wbe, tasks: [] }",
      NINE,
    );
    for (const index of [1, 2])
      expect(
        (await workspace.run({ shard: `${index}/2`, on_unmatched_play: "fail", report: `${index}.json` })).code,
      ).toBe(0);
    const { report } = await workspace.action({ mode: "merge", reports: "*.json" });
    expect(report.problems).toEqual([
      expect.objectContaining({ severity: "error", message: expect.stringContaining("`wbe`") }),
    ]);
  });

  test("the merge applies the policy to the whole, but no part's exit code or inventory escapes it", async () => {
    const workspace = site(PING, `${NINE}dead1 ansible_host=127.0.2.1`);
    const merge = () => workspace.action({ mode: "merge", reports: "1.json\n2.json", min_coverage: 90 });
    const dead = shardOf("dead1", 2);
    for (const index of [1, 2])
      await workspace.run({ shard: `${index}/2`, preflight: "skip", enforce: false, report: `${index}.json` });
    expect((await merge()).outputs).toMatchObject({ verdict: "pass", coverage: "90" });
    await workspace.run({ shard: `${dead}/2`, report: `${dead}.json` });
    const exited = await merge();
    expect([exited.outputs.exit_code, exited.report.problems[0]?.message]).toEqual([
      "4",
      expect.stringContaining(`In shard ${dead}/2`),
    ]);
    await workspace.run({ shard: `${dead}/2`, inventory: NINE, report: `${dead}.json` });
    expect((await merge()).problem("part-mismatch")?.message).toContain("shard 2/2 (2) saw a different inventory");
  });
});

test("two vantage points that each reach part of the fleet", async () => {
  const inventory = `${inventoryOf({
    office: { pc1: '"127.0.{{ office }}.1"', pc2: '"127.0.{{ office }}.2"' },
    dmz: { mail: '"127.0.{{ dmz }}.3"' },
    lab: { bench: "127.0.4.1" },
  })}`;
  const workspace = site("- { hosts: mail, tasks: [{ command: /bin/false }] }", inventory);
  await workspace.preflight({ extra_vars: "office=1 dmz=2", report: "reports/inside/report.json" });
  await workspace.preflight({ extra_vars: "office=2 dmz=1", report: "reports/outside/report.json" });
  const merged = await workspace.action({ mode: "merge", reports: "reports" });
  expect(merged.statuses).toEqual({ pc1: "answered", pc2: "answered", mail: "answered", bench: "unreachable/refused" });
  expect(merged.report.reach?.filter(({ kind }) => kind === "group").map(({ name, by }) => [name, by])).toEqual([
    ["lab", []],
    ["office", [{ part: "inside", reached: 2 }]],
    ["dmz", [{ part: "outside", reached: 1 }]],
  ]);
  expect(merged.summary).toMatch(/Which runner reaches what[\s\S]*<code>lab<\/code>.*no runner/);

  await workspace.run({ extra_vars: "dmz=1", report: "reports/deploy/report.json" });
  expect((await workspace.action({ mode: "merge", reports: "reports" })).statuses.mail).toBe("failed");
});

test("a report that the first release wrote can be merged", async () => {
  const step = await new Workspace().action({ mode: "merge", reports: `${ROOT}/test/fixtures/released/report-1.json` });
  expect(step.statuses).toEqual({
    localhost: "local",
    web1: "ok",
    web2: "failed",
    db1: "unreachable/refused",
    laptop1: "unreachable/refused",
    idle1: "untouched",
  });
});

test("a merge of nothing is refused", async () => {
  const step = await new Workspace().action({ mode: "merge", reports: "reports/*.json" });
  expect(step.problem("bad-input")?.message).toBe("No report matches reports/*.json.");
});

describe("exports, through Python's own readers", () => {
  const NAME = '=cmd|"a,b"<&>';
  const read = async (workspace: Workspace, script: string) =>
    JSON.parse((await workspace.exec(["/usr/bin/python3", "-c", `import json\n${script}`])).output);

  test("csv keeps a formula as text, and junit fails what the verdict fails", async () => {
    const inventory = JSON.stringify({
      all: {
        hosts: {
          [NAME]: { ansible_host: "127.0.1.1" },
          web2: { ansible_host: "127.0.1.2" },
          away: { ansible_host: "127.0.2.1" },
        },
      },
    });
    const workspace = site(
      `- { hosts: all, tasks: [{ raw: "printf '@a\\\\033\\\\001\\\\nb' >&2; test {{ ansible_host }} = 127.0.1.2" }] }`,
      inventory,
      {
        "rollcall.yml": "waivers: [{ hosts: away, reason: '+1 week' }]",
      },
    );
    await workspace.run({ preflight: "skip", csv: "out/hosts.csv", junit: "out/junit.xml" });
    const rows = await read(
      workspace,
      "import csv\nprint(json.dumps(list(csv.DictReader(open('out/hosts.csv', newline=''), strict=True))))",
    );
    expect(rows).toMatchObject([
      { host: `'${NAME}`, status: "failed", reached: "true", verdict: "fail" },
      { host: "web2", status: "ok" },
      { host: "away", reached: "false", cause: "refused", waiver_reason: "'+1 week" },
    ]);
    const tests = await read(
      workspace,
      "import xml.etree.ElementTree as T\nprint(json.dumps([[t.get('name'), *[c.tag for c in t]] for t in T.parse('out/junit.xml').iter('testcase')]))",
    );
    expect(tests).toEqual([
      ["verdict", "failure"],
      [NAME, "failure"],
      ["web2", "system-out"],
      ["away", "skipped"],
    ]);
  });

  test("they are written for bad input too", async () => {
    const workspace = site(PING, ONE_DEAD);
    await workspace.run({ forks: "x", csv: "a.csv", junit: "a.xml", metrics: "a.prom", scope: "prod" });
    expect([workspace.read("a.csv"), workspace.read("a.xml"), workspace.read("a.prom")]).toEqual([
      expect.stringMatching(/^host,status,.*\r\n$/),
      expect.stringContaining('failures="1"'),
      expect.stringContaining('rollcall_passed{mode="run",scope="prod"} 0'),
    ]);
  });
});
