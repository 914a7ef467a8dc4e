import { expect, test } from "vitest";
import type { Survey } from "../../../../src/evidence/survey/survey.js";
import { audited, cleanRun, failed, fixture, play, prefixed, recap, task } from "../../../support/logs.js";

const local = (address: string): string => `<${address}> ESTABLISH LOCAL CONNECTION FOR USER: root`;
const ssh = (address: string): string => `<${address}> ESTABLISH SSH CONNECTION FOR USER: None`;
const LOCALLY = task("Write", local("127.0.1.1"), "changed: [web1]");
const one = (tasks: string): string => play() + tasks + recap(["web1", { ok: 9 }]);

function inventory(hosts: Record<string, object>): Survey {
  const entries = Object.entries(hosts);
  return {
    hosts: new Map(entries.map(([name, more]) => [name, { name, groups: [], source: null, ...more }])),
    roster: { hosts: new Map(entries.map(([name]) => [name, []])), groups: [] },
    problems: [],
  } as unknown as Survey;
}

function statuses(log: string, survey?: Survey): string[] {
  return audited(log, {}, {}, survey).hosts.map(({ status, reason }) => reason ?? status);
}

test.each(["local-2.14", "local-log-path-2.20", "local-runner"])("%s reached no host", (name) => {
  for (const log of [fixture(name), prefixed(fixture(name), () => "2026-03-05T09:14:10.1Z ")]) {
    expect(audited(log).verdict).toBe("fail");
    expect(statuses(log)).toEqual(["local-connection", "local-connection"]);
  }
});

test("a command with a local connection counts, unless the log shows another", () => {
  const command = "ansible-playbook -c local site.yml\n";
  expect(statuses(command + cleanRun("web1", "localhost")).sort()).toEqual(["local", "local-connection"]);
  expect(statuses(command + one(task("Write", ssh("127.0.1.1"), "ok: [web1]")))).toEqual(["ok"]);
});

test("among remote hosts, a local one is known by its name or by the inventory", () => {
  const log = fixture("local-one-of-two-2.20");
  const survey = inventory({ web1: { route: { address: "127.0.1.1" } }, web2: { route: { address: "127.0.1.2" } } });
  expect(statuses(log, survey)).toEqual(["ok", "local-connection"]);
  expect(statuses(log.replaceAll("127.0.1.2", "web2"))).toEqual(["ok", "local-connection"]);
  expect(audited(log)).toMatchObject({ verdict: "fail", codes: ["evidence-incomplete"] });
});

test.each([
  ["a delegated task", one(task("Tell", local("localhost"), "ok: [web1 -> localhost]") + task("Ping", "ok: [web1]"))],
  ["one local task", one(LOCALLY + task("Ping", ssh("127.0.1.1"), "ok: [web1]"))],
  ["a local playbook before a remote one", one(LOCALLY) + one(task("Ping", ssh("127.0.1.1"), "ok: [web1]"))],
  ["a silent transport", one(LOCALLY + task("Ping", 'ok: [web1] => {"changed": false, "invocation": {"a": 1}}'))],
  [
    "a task's output",
    one(task("Show", `changed: [web1] => changed=true \n  stdout: |-\n    ${local("web1")}`, "ok: [web1]")),
  ],
  ["the free strategy", one(task("Ping", ssh("127.0.1.1")) + task("Tell", local("localhost"), "ok: [web1]"))],
  [
    "a network device",
    one(
      task("Write", local("web1"), "<web1> EXEC /bin/sh -c 'mkdir -p ~/.ansible/tmp/ansible-local-1a'", "ok: [web1]"),
    ),
  ],
  ["ansible-pull", fixture("local-pull-2.20")],
])("%s is no local play", (_, log) => {
  expect(audited(log)).toMatchObject({ codes: [], hosts: [{ status: "ok" }] });
});

test("the inventory may say that a host is local, or a device", () => {
  expect(statuses(one(LOCALLY), inventory({ web1: { local: true } }))).toEqual(["local"]);
  expect(statuses(one(LOCALLY), inventory({ web1: { route: { address: "web1", device: true } } }))).toEqual(["ok"]);
});

test("a failure on the controller fails, even where untouched hosts are allowed", () => {
  const log = play() + task("Write", local("web1"), failed("web1", { msg: "no" })) + recap(["web1", { failed: 1 }]);
  expect(audited(log, { on_untouched: "allow" }).verdict).toBe("fail");
});

test("a network module whose connection was local did reach its device", () => {
  const swapped = "<127.0.1.6> using connection plugin netconf (was local)";
  expect(statuses(one(task("Commit", swapped, local("web1"), "changed: [web1]") + LOCALLY))).toEqual(["ok"]);
  const later = task("Commit", swapped, local("edge1"), "ok: [edge1]") + task("Write", local("web1"), "ok: [web1]");
  expect(statuses(play() + later + recap(["edge1", { ok: 1 }], ["web1", { ok: 1 }])).sort()).toEqual([
    "local-connection",
    "ok",
  ]);
});
