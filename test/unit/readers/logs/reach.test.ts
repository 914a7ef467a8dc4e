import { describe, expect, test } from "vitest";
import type { Survey } from "../../../../src/evidence/survey/survey.js";
import { unmaskedNames } from "../../../../src/readers/logs/masked-names.js";
import { audited, cleanRun, dead, failed, fixture, play, prefixed, read, recap, task } from "../../../support/logs.js";

const FACTS = task("Gathering Facts", "ok: [web01]");
const stamped = (log: string): string => prefixed(log, (index) => `2026-03-05T09:14:${10 + (index % 50)}.1Z `);

function inventory(...names: string[]): Survey {
  const hosts = new Map(names.map((name) => [name, { name, groups: [], source: null }]));
  return {
    hosts,
    roster: { hosts: new Map(names.map((name) => [name, []])), groups: [] },
    problems: [],
  } as unknown as Survey;
}

describe("a failed task whose error was ignored", () => {
  const statusOf = (line: string, before = ""): string | undefined =>
    read(play() + before + task("Work", line, "...ignoring") + recap(["web01", { ok: before ? 2 : 1, ignored: 1 }]))
      .statuses.web01;
  const UNEXPECTED = "Unexpected failure during module execution";
  const OFFLINE =
    "An error occurred (TargetNotConnected) when calling the StartSession operation: i-01 is not connected.";
  const READ_TIMEOUT = "HTTPSConnectionPool(host='web01', port=5986): Read timed out. (read timeout=30)";
  const crash = (module_stderr: string, rc: number) => ({
    module_stderr,
    msg: "MODULE FAILURE\nSee stdout/stderr for the exact error",
    rc,
  });

  test.each([
    [{ msg: `Task failed: ${OFFLINE}` }, "jump-host"],
    [{ msg: `${UNEXPECTED}: ${OFFLINE}` }, "jump-host"],
    [{ msg: "SSM start_session timeout on host: i-01" }, "timeout"],
    [{ msg: `${UNEXPECTED}: ${READ_TIMEOUT}` }, "timeout"],
    [{ msg: "the connection attempt timed out" }, "timeout"],
    [{ msg: "VM Power State Error: The attempted operation cannot be performed (Powered off)." }, "unknown"],
    [{ msg: "Unable to make a PyEZ connection: ConnectRefusedError(web01)" }, "refused"],
    [{ msg: "unable to connect to web01: ConnectAuthError(web01)" }, "auth"],
    [crash('Error: no container with name or ID "web01" found: no such container\n', 125), "unknown"],
    [crash('Error from server (NotFound): pods "web01" not found\n', 1), "unknown"],
    [crash("Cannot connect to the Docker daemon at unix:///var/run/docker.sock.", 1), "controller-setup"],
  ])("is an outage, before or after other tasks: %j", (result, cause) => {
    expect(statusOf(failed("web01", result))).toBe(`unreachable/${cause}`);
    expect(statusOf(failed("web01", result), FACTS)).toMatch(/^lost\//);
  });

  test.each([
    [{ msg: "Unable to make a PyEZ connection: ConnectUnknownHostError(r1.example.test)" }, "dns"],
    [{ msg: "cannot connect to device: Connection to device timed-out: cisco_ios r1:22" }, "timeout"],
    [{ msg: "Could not connect to web01: [Errno 113] No route to host" }, "no-route"],
    [{ msg: `${UNEXPECTED}: ('Connection aborted.', RemoteDisconnected('closed'))` }, "dropped"],
  ])("is an outage only where nothing has worked: %j", (result, cause) => {
    expect(statusOf(failed("web01", result))).toBe(`unreachable/${cause}`);
    expect(statusOf(failed("web01", result), FACTS)).toBe("ok");
  });

  test.each([
    { msg: "Request failed: <urlopen error [Errno 111] Connection refused>", url: "https://web01/a.tar" },
    { msg: "Failed to fetch http://mirror.example.test/pool/ssh.deb  Connection timed out" },
    { msg: "HTTPSConnectionPool(host='pypi.example.test', port=443): Read timed out." },
    { msg: "unable to connect to web01:5432: Connection refused" },
    { msg: "An error occurred (TargetNotConnected) when calling the SendCommand operation" },
    { msg: "Error connecting: Error while fetching server API version: Connection refused" },
    {
      msg: "non-zero return code",
      rc: 125,
      cmd: ["podman", "exec", "db"],
      stderr: "Error: no container with name or ID db",
    },
    {
      msg: "There was an issue creating /srv/a as requested: [Errno 30] Read-only file system: b'/srv/a'",
      path: "/srv/a",
    },
  ])("is a live host's own: %j", (result) => expect(statusOf(failed("web01", result))).toBe("ok"));

  test("is read with the exception that older versions give beside it", () => {
    const result = { msg: `${UNEXPECTED}.`, stdout: "" };
    const exception = `requests.exceptions.ReadTimeout: ${READ_TIMEOUT}`;
    const above = `An exception occurred during task execution. To see the full traceback, use -vvv. The error was: ${exception}`;
    expect(statusOf(`${above}\n${failed("web01", result)}`, FACTS)).toBe("lost/timeout");
    expect(statusOf(failed("web01", result), FACTS)).toBe("ok");
    const hosts = { web01: { ...result, failed: true, exception: `Traceback:\n  File "a.py"\n${exception}\n` } };
    const json = {
      plays: [{ play: { name: "p" }, tasks: [{ hosts, task: {} }] }],
      stats: { web01: { ok: 1, ignored: 1 } },
    };
    expect(read(JSON.stringify(json)).statuses).toEqual({ web01: "unreachable/timeout" });
  });

  test("is the device's, and not the controller's, where the module was delegated", () => {
    const line = failed("web01 -> localhost", { msg: "Could not open socket to web01:830" });
    const { statuses, log } = read(play() + task("Work", line) + recap(["web01", { failed: 1 }]));
    expect([statuses, log.summary.delegates.size]).toEqual([{ web01: "unreachable/unknown" }, 0]);
  });
});

test.each([
  ["exited with result 125", "unreachable/unknown"],
  ['exited with result 1, stderr output: Error from server (NotFound): pods "web01" not found', "unreachable/unknown"],
  ["exited with result 1, stderr output: Error response from daemon: Container 1f is paused", "unreachable/unknown"],
  ["exited with result 1", "failed/remote-setup"],
  ["exited with result 126", "failed/remote-setup"],
])("a temp folder whose command %s is %s", (ending, status) => {
  const line = dead(
    "web01",
    `Failed to create temporary directory. Failed command was: ( umask 77 && mkdir -p /a ), ${ending}`,
  );
  expect(read(play() + task("Ping", line) + recap(["web01", { unreachable: 1 }])).statuses).toEqual({ web01: status });
});

describe("an inventory source that did not parse", () => {
  const warning = (source: string): string => `[WARNING]: Unable to parse ${source} as an inventory source\n`;
  const LONG = `/srv/${"a".repeat(90)}`;

  test.each([
    [warning("/srv/cloud.py"), "/srv/cloud.py"],
    ["[WARNING]: Unable to parse /srv/my hosts as an inventory\nsource\n", "/srv/my hosts"],
    [`[WARNING]: Unable to parse ${LONG.slice(0, 52)}\n${LONG.slice(52)} as an inventory source\n`, LONG],
    [`[WARNING]: Unable to parse\n${LONG.slice(0, 79)}\nas an inventory source\n`, LONG.slice(0, 79)],
    [
      fixture("inventory-unparsed-2.14").split("\nPLAY")[0] as string,
      "and-another-one-below-it/absent.yml, /srv/site/step.yml",
    ],
  ])("fails a clean run: %j", (lines, source) => {
    for (const log of [lines + cleanRun("web01"), stamped(lines + cleanRun("web01"))])
      expect(read(log).problems).toMatchObject([
        { code: "unparsed-inventory", message: expect.stringContaining(source) },
      ]);
  });

  test("is found before JSON, and in ansible-runner's events", () => {
    const event = JSON.stringify({ uuid: "1", event: "verbose", stdout: `\x1b[1;35m${warning("/srv/a")}\x1b[0m` });
    expect(read(warning("/srv/a") + fixture("posix-json")).codes).toEqual(["unparsed-inventory"]);
    expect(read(`${event}\n${fixture("runner-job-events")}`).codes).toEqual(["unparsed-inventory"]);
  });

  test.each([
    ["the default that does not exist", warning("/etc/ansible/hosts") + cleanRun("localhost")],
    ["another warning", `[WARNING]: Unable to parse the version\n${cleanRun("web01")}`],
    ["a pull's, before its checkout", warning("/var/lib/pull/hosts") + fixture("pull-journald")],
    [
      "one that a task prints",
      play() + task("Show", `ok: [web01] => {}\n\nMSG:\n\n${warning("/a")}`) + recap(["web01", { ok: 1 }]),
    ],
  ])("is not %s", (_, log) => expect(read(log).codes).toEqual([]));
});

describe("a line that has run on after a banner's stars", () => {
  const log =
    play() +
    task("Ping", dead("web01"), "...ignoring", "ok: [web02]") +
    recap(["web01", { ok: 1, ignored: 1 }], ["web02", { ok: 1 }]);
  const timer = `Friday 25 December 2026  09:14:02 +0000 (0:00:00.020)       0:00:00.020 *******`;
  test.each([
    ["at once", log.replace(/\*\n+/g, "*")],
    ["after spaces", log.replace(/\*\n+/g, "*   ")],
    ["under a prefix", stamped(log.replace(/\*\n+/g, "*"))],
    ["with a prefix of its own", stamped(log).replace(/\*\n/g, "*")],
    ["of profile_tasks", log.replace("fatal:", `${timer}fatal:`)],
  ])("is read: %s", (_, joined) => {
    const { statuses, problems } = read(joined);
    expect([statuses, problems]).toEqual([{ web01: "unreachable/refused", web02: "ok" }, []]);
  });
});

describe("ansible-navigator's artifact", () => {
  const artifact = (text: string, action: string, indent?: number): string => {
    const tasks = [{ host: "web01", play: "Roll out", res: { changed: false }, task: "Ping", task_action: action }];
    const plays = [{ name: "Roll out", play: "Roll out", tasks }];
    const stdout = text.split("\n").map((line) => line.replace(/^ok.*/, "\x1b[0;32m$&\x1b[0m"));
    return JSON.stringify({ plays, status: "successful", status_color: 10, stdout, version: "2.0.0" }, null, indent);
  };

  test.each([4, undefined])("is read as its run's text (indent %s)", (indent) => {
    expect(audited(artifact(cleanRun("web01"), "ping", indent))).toMatchObject({
      codes: [],
      hosts: [{ converged: true }],
    });
    const { statuses, problems } = read(artifact(fixture("plain-7-column"), "ping", indent));
    expect([statuses, problems]).toEqual([{ db01: "failed", web01: "ok", web02: "unreachable/refused" }, []]);
  });

  test("names the action, so a debug task proves nothing", () => {
    expect(read(artifact(cleanRun("web01"), "ansible.builtin.debug", 4)).statuses).toEqual({ web01: "untouched" });
  });

  test("passes at no cut", () => {
    const log = artifact(cleanRun("web01"), "ping", 1);
    for (let cut = 0; cut < log.length; cut += 7) expect(read(log.slice(0, cut)).passes, log.slice(0, cut)).toBe(false);
  });
});

describe.each(["$REDACTED$", "***"])("a secret that is masked as %s", (mask) => {
  const masked = (log: string, ...secrets: string[]): string =>
    secrets.reduce((text, secret) => text.replaceAll(secret, () => mask), log);

  test.each(["0", "1", "2"])("may be the digit %s", (digit) => {
    const names = (log: string): string =>
      log.replaceAll("web01", "web").replaceAll("web02", "dead").replaceAll("db01", "db");
    for (const name of ["plain-7-column", "posix-json", "posix-jsonl"]) {
      const { statuses, problems } = read(masked(names(fixture(name)), digit));
      expect([statuses, problems], name).toEqual([{ db: "failed", web: "ok", dead: "unreachable/refused" }, []]);
    }
  });

  test("hides no failure where it stands for both 0 and 1", () => {
    const log =
      play() +
      task("Work", failed("db", { msg: "no" })) +
      task("Always", "ok: [db]") +
      recap(["db", { ok: 1, failed: 1 }]);
    expect(read(masked(log, "0", "1")).statuses).toEqual({ db: "failed" });
  });

  test("in a name is found in the inventory", () => {
    const { hosts, codes } = audited(
      masked(cleanRun("db-prod", "web-prod"), "prod"),
      {},
      {},
      inventory("db-prod", "web-prod"),
    );
    expect(codes).toEqual([]);
    expect(hosts).toMatchObject([
      { name: "db-prod", converged: true },
      { name: "web-prod", converged: true },
    ]);
  });

  test("stands for no host where it could be either of two", () => {
    const settled = (shown: string[], targets: string[]) => [...unmaskedNames(new Set(shown), targets).values()];
    expect(settled([`web-${mask}`], ["web-a", "web-b"])).toEqual([]);
    expect(settled([`web-${mask}`, `${mask}-a`], ["web-a"])).toEqual([]);
    expect(settled([`web-${mask}`, `web-${mask}b`], ["web-a", "web-ab"])).toEqual(["web-ab", "web-a"]);
  });
});

test("an include that found no file was rescued only if the exit code says so", () => {
  const log = fixture("include-rescued");
  expect(audited(log, {}, { exit_code: 0 })).toMatchObject({ verdict: "pass", codes: ["not-done"] });
  expect(audited(log).problems).toMatchObject([
    { code: "failed", detail: expect.stringContaining("give `exit_code`") },
  ]);
  expect(audited([log, cleanRun("db01")], {}, { exit_code: 0 }).verdict).toBe("fail");
  const failure = play() + task("Work", failed("web01", { msg: "no" })) + recap(["web01", { failed: 1 }]);
  expect(audited(failure, {}, { exit_code: 0 }).verdict).toBe("fail");
});

test("a play that tags left out is quiet, and with an inventory the advice is `pattern`", () => {
  const log = fixture("tags-leave-out-a-play");
  expect(audited(log).codes).toEqual([]);
  expect(audited(log, {}, {}, inventory("web01", "web02")).problems).toMatchObject([
    { code: "untouched", hosts: ["web02"], detail: expect.stringMatching(/`Db` ran no task.*`pattern`/) },
  ]);
});
