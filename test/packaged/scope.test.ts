import { once } from "node:events";
import { utimesSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROUTING_KEY, startChannels } from "../support/channels.js";
import { inventoryOf } from "../support/fleet.js";
import { realAnsible, replayAnsible } from "../support/replay/replay.js";
import { ROOT, site, Workspace } from "../support/workspace.js";

replayAnsible();

const STORE = ["--history-dir", "history", "--scope", "patch"];
const DAY_MS = 86_400_000;

/** A saved log of one task. With `time`, a CI system has stamped its lines. */
function logOf(results: Record<string, "ok" | "dead">, time?: Date): string {
  const dead = '{"msg": "ssh: connect to host 127.0.2.1 port 22: Connection refused", "unreachable": true}';
  const lines = Object.entries(results);
  return [
    "PLAY [all] ***",
    "TASK [Patch] ***",
    ...lines.map(([name, result]) => (result === "ok" ? `ok: [${name}]` : `fatal: [${name}]: UNREACHABLE! => ${dead}`)),
    "PLAY RECAP ***",
    ...lines.map(
      ([name, result]) => `${name} : ok=${+(result === "ok")} changed=0 unreachable=${+(result === "dead")} failed=0`,
    ),
  ]
    .map((line) => `${time ? `${time.toISOString()} ` : ""}${line}\n`)
    .join("");
}

test("another playbook in the scope converges nobody, and ends no alert, until it is accepted", async () => {
  const channels = await startChannels();
  const patch =
    "- hosts: web\n  gather_facts: false\n  tasks:\n    - {name: Upgrade, raw: 'test {{ inventory_hostname }} = web2'}\n";
  const inventory = inventoryOf({ web: { web1: "127.0.1.1", web2: "127.0.1.2" }, spare: { cache1: "127.0.1.3" } });
  const uptime = patch.replace(/\{name.*/, "raw: uptime");
  const ROLLCALL_NOTIFY = JSON.stringify([{ type: "json", url: channels.url("json") }]);
  const workspace = site(patch, inventory, { "uptime.yml": uptime }, { ROLLCALL_NOTIFY });
  const run = (...args: string[]) => workspace.cli(["run", "-i", "inventory", ...STORE, "--run-id", "1", ...args]);

  await run("site.yml");
  expect(channels.take().json).toMatchObject([{ events: [{ change: "began", code: "failed", task: "Upgrade" }] }]);
  const other = await run("uptime.yml");
  expect([other.code, other.codes, other.host("web1")?.last_converged, channels.take()]).toEqual([
    0,
    ["other-job"],
    null,
    {},
  ]);
  expect(other.report.history?.runs).toMatchObject([{ verdict: "fail" }]);
  expect((await workspace.cli(["trend", ...STORE])).problem("never-targeted")?.hosts).toEqual(["cache1"]);

  const accepted = await run("uptime.yml", "--accept-job");
  expect([accepted.codes, accepted.report.history?.job]).toEqual([[], { playbooks: ["uptime.yml"], configured: "" }]);
  expect(channels.take().json).toMatchObject([{ events: [{ change: "ended" }] }]);
});

test("a log is dated by its own timestamps, or else by its file, through any number of merges", async () => {
  const [stamped, written] = [100, 50].map(
    (days) => new Date(Math.floor(Date.now() / 1000) * 1000 - days * DAY_MS),
  ) as [Date, Date];
  const workspace = new Workspace({ "a.log": logOf({ web1: "ok" }, stamped) });
  utimesSync(workspace.write("b.log", logOf({ web2: "ok" })), written, written);
  let { report } = await workspace.cli(["audit", "a.log", "b.log"]);
  for (const store of [[], STORE]) {
    workspace.write("part.json", JSON.stringify(report));
    ({ report } = await workspace.cli(["merge", "part.json", ...store, "--max-unconverged", "60d"]));
  }
  expect(report.hosts.map(({ last_converged, overdue }) => [last_converged, overdue])).toEqual([
    [stamped.toISOString(), true],
    [written.toISOString(), false],
  ]);
  expect([report.verdict, report.counts.converged]).toEqual(["fail", 1]);
});

test("a failed canary is the one finding, and the hosts behind it are held back", async () => {
  const workspace = site(
    "- hosts: all\n  gather_facts: false\n  serial: 1\n  tasks:\n    - {name: Upgrade, raw: /bin/false}\n",
  );
  const step = await workspace.run();
  expect(step.outputs.message).toMatch(/^Failed: `Upgrade` failed on web1, so 1 host was held back/);
  expect(step.annotations).toHaveLength(1);
  expect(step.codes).toEqual(expect.arrayContaining(["failed", "untouched", "exit-code"]));
});

test("a page that was sent just before a kill is resolved by the next job", async () => {
  realAnsible();
  const channels = await startChannels();
  const ROLLCALL_NOTIFY = JSON.stringify([{ type: "pagerduty", url: channels.url("pagerduty"), key: ROUTING_KEY }]);
  const workspace = new Workspace({ "bad.log": logOf({ web1: "ok", web2: "dead" }) }, { ROLLCALL_NOTIFY });
  channels.fail("pagerduty", "hang");
  await workspace.exec([process.execPath, join(ROOT, "dist/cli.js"), "audit", "bad.log", ...STORE], {
    async meanwhile(child) {
      await expect.poll(() => channels.requests.length, { timeout: 60_000 }).toBe(1);
      child.kill("SIGKILL");
    },
  });
  workspace.write("good.log", logOf({ web1: "ok", web2: "ok" }));
  await workspace.cli(["audit", "good.log", ...STORE]);
  expect(channels.take().pagerduty).toMatchObject([{ event_action: "resolve" }]);
});

test("with no history, a pager gets one key for the job, which the next pass resolves", async () => {
  const channels = await startChannels();
  const ROLLCALL_NOTIFY = JSON.stringify([{ type: "pagerduty", url: channels.url("pagerduty"), key: ROUTING_KEY }]);
  const workspace = new Workspace({}, { ROLLCALL_NOTIFY });
  for (const web2 of ["dead", "ok"] as const)
    await workspace.cli(["audit", "-"], { input: logOf({ web1: "ok", web2 }) });
  const [trigger, resolve] = channels.take().pagerduty ?? [];
  expect([trigger.event_action, resolve]).toMatchObject([
    "trigger",
    { event_action: "resolve", dedup_key: trigger.dedup_key },
  ]);
});

test("a ping that Healthchecks answers with `OK (not found)` is lost", async () => {
  const server = createServer((_, response) => response.end("OK (not found)")).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/check`;
  const workspace = new Workspace(
    { "run.log": logOf({ web1: "ok" }) },
    { ROLLCALL_NOTIFY: JSON.stringify([{ type: "ping", url }]) },
  );
  expect((await workspace.cli(["audit", "run.log"])).problem("not-delivered")?.severity).toBe("error");
});
