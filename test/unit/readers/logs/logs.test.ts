import { describe, expect, test } from "vitest";
import { cleanRun, dead, failed, fixture, play, prefixed, REFUSED, read, recap, task } from "../../../support/logs.js";

const TWO = { web01: "ok", web02: "unreachable/refused" };
const THREE = { db01: "failed", ...TWO };
const HIDDEN =
  play() +
  task("Ping", dead("web02"), "...ignoring", "ok: [web01]") +
  play("Again") +
  recap(["web01", { ok: 1 }], ["web02", { ok: 1, ignored: 1 }]);

describe("saved output", () => {
  const cases = (names: string, statuses: object) => names.split(" ").map((name) => [name, statuses] as const);
  test.each([
    ...cases("plain-7-column ansi-colour core-2.20-error-blocks github-raw-log log-path-2.20 adhoc-command", THREE),
    ...cases("posix-json posix-jsonl runner-job-events callback-yaml callback-debug callback-unixy", THREE),
    ...cases("callback-oneline callback-counter-enabled callback-default-yaml-2.20", THREE),
    ...cases("cowsay gh-run-view-log ignore-unreachable jenkins-timestamper log-path-2.14-two-runs", TWO),
    ...cases("loop-unreachable serial-abort terraform-local-exec utf16-powershell", TWO),
    ...cases("old-4-column no-log-censored", { web01: "ok", web02: "unreachable/unknown" }),
    ["awx-stdout", { web01: "ok", web02: "unreachable/no-route" }],
    ["molecule-three-recaps", { localhost: "ok", instance: "failed/remote-setup" }],
    ["nested-recap-column-zero", { web01: "ok" }],
    ["rescued-and-ignored", { db01: "ok", web01: "ok" }],
    ["pull-journald", { localhost: "ok" }],
    ["vagrant-shell", { localhost: "failed" }],
  ])("%s", (name, statuses) => {
    expect(read(fixture(name))).toMatchObject({ problems: [] });
    expect(read(fixture(name)).statuses).toEqual(statuses);
  });

  test("names are kept whole, under a prefix too", () => {
    const plain = read(fixture("odd-host-names")).statuses;
    expect(plain).toMatchObject({
      "front desk pc": "unreachable/refused",
      "fd00:db8::21": "ok",
      ok: "ok",
      "büro-nas": "ok",
    });
    expect(read(prefixed(fixture("odd-host-names"), () => "    default: ")).statuses).toEqual(plain);
  });

  test.each(["plain-7-column", "posix-json", "posix-jsonl", "runner-job-events"])(
    "%s names the failed task",
    (name) => {
      expect(read(fixture(name)).hosts.get("db01")).toMatchObject({
        evidence: "log",
        task: { name: "Check the schema" },
        detail: "schema is one version behind",
      });
    },
  );

  test.each([
    "\x1b[0;31m$&\x1b[0m",
    "#033[0;31m$&#033[0m#015",
    "^[[0;31m$&^[[0m",
    "[0;31m$&[0m",
    "$&\r\r",
    "\x1b(B\x1b[m$&",
    "␛[0;31m$&␛[0m",
    "ESC[1;31m$&ESC[0m",
    "\\x1b[1;31m$&\\x1b[0m",
    "│$&",
  ])("lines dressed as %j", (dress) => expect(read(HIDDEN.replace(/.+/g, dress)).statuses).toEqual(TWO));
});

test("a command's own escapes leave its JSON whole", () => {
  const log = fixture("posix-jsonl").replace('"ping":"pong"', String.raw`"cmd":"echo \\033[m"`);
  expect(read(log)).toMatchObject({ statuses: THREE, problems: [] });
});

test("a name that looks like the start of its counters is kept whole", () => {
  expect(read(cleanRun("x : ok=9"))).toMatchObject({ statuses: { "x : ok=9": "ok" }, problems: [] });
});

test("a row is read where a CI system has masked a counter", () => {
  const log =
    play() + task("Ping", "ok: [web]") + recap(["db", { unreachable: 22 }], ["web", { ok: 22, changed: 122 }]);
  const { statuses, problems } = read(log.replaceAll("22", "***"));
  expect([statuses, problems]).toEqual([{ db: "unreachable/unknown", web: "ok" }, []]);
});

test("JSON that was copied from a terminal, with padded lines, is read", () => {
  expect(read(fixture("posix-json").replaceAll("\n", "  \n")).statuses).toEqual(THREE);
});

describe("prefixes", () => {
  const second = (index: number): string => String(index % 60).padStart(2, "0");
  const PREFIXES: Record<string, (index: number) => string> = {
    compose: () => "ansible-1  | ",
    buildkit: (index) => `#12 ${(index * 0.731).toFixed(3)} `,
    "cloud-init": (index) => `[${(index * 7.3).toFixed(6).padStart(12)}] cloud-init[912]: `,
    "numbered lines": (index) => `${String(index + 1).padStart(6)}\t`,
    "syslog over midnight": (index) =>
      `${index < 4 ? "Feb 28" : "Mar  1"} 23:59:${second(index)} ip-10-0-0-7 deploy[31]: `,
    kubernetes: (index) => `2026-03-05T09:14:${second(index)}.118204311+01:00 stdout F `,
    "elapsed time": (index) => `[+${index * 17}ms] [deploy] `,
    indentation: () => "    ",
  };
  describe.each(Object.entries(PREFIXES))("%s", (_, prefix) => {
    test.each(["callback-yaml", "callback-debug", "adhoc-command", "posix-json", "posix-jsonl"])("on %s", (name) => {
      const { statuses, problems } = read(prefixed(fixture(name), prefix));
      expect([statuses, problems]).toEqual([THREE, []]);
    });
  });

  test("one that changes in a way of its own", () => {
    const { statuses, problems } = read(prefixed(HIDDEN, (index) => `<trace-x${(index * 7919).toString(36)}> `));
    expect([statuses, problems]).toEqual([TWO, []]);
    expect(read(prefixed('web01 | SUCCESS => {\n    "ping": "pong"\n}\n', (index) => `[L${index}] `)).passes).toBe(
      true,
    );
  });

  test("a CI system's tags on some lines", () => {
    const verbose = HIDDEN.replace("fatal:", 'skipping: [web01] => {\n    "changed": false\n}\nfatal:');
    for (const log of [verbose.replace("fatal:", "##[error]$&"), verbose.replace(/^(?:PLAY|TASK)/gm, "##[group]$&")]) {
      const { statuses, problems } = read(prefixed(log, (index) => `2026-03-05T09:14:${second(index)}.1Z `));
      expect([statuses, problems]).toEqual([TWO, []]);
    }
  });

  test("log_path puts a cow's prefix on the top of its balloon", () => {
    const log = fixture("cowsay").replace(
      /^(?= _|fatal|ok|web)/gm,
      "2026-03-05 09:14:02,118 p=31 u=deploy n=ansible | ",
    );
    expect(read(log)).toMatchObject({ statuses: TWO, problems: [] });
  });

  test("interleaved runs are kept apart", () => {
    const [first = [], other = []] = [cleanRun("db01"), HIDDEN].map((run, index) =>
      prefixed(run, () => `app-${index} | `).split("\n"),
    );
    const { statuses, problems } = read(other.flatMap((line, index) => [line, first[index] ?? ""]).join("\n"));
    expect([statuses, problems]).toEqual([{ db01: "ok", ...TWO }, []]);
  });
});

describe("task lines", () => {
  const statusAfter = (lines: string, counters: object) => read(play() + lines + recap(["web01", counters])).statuses;

  test("a debug task does not bring a dead host back, but its facts do", () => {
    const outage = task("Ping", dead("web01"), "...ignoring");
    expect(statusAfter(outage + task("Say", "changed: [web01]"), { ok: 2 })).toEqual({ web01: "unreachable/refused" });
    expect(statusAfter(outage + task("Gathering Facts", "ok: [web01]"), { ok: 2 })).toEqual({ web01: "ok" });
  });

  test("after a reboot, a change brings it back, unless it has failed to answer since", () => {
    const reboot =
      task("Gathering Facts", "ok: [web01]") + task("Reboot", dead("web01", "Shared connection to web01 closed."));
    const change = task("Start", "changed: [web01]");
    expect(statusAfter(reboot + change, { ok: 3, ignored: 1 })).toEqual({ web01: "ok" });
    const neverUp = task("Ping", dead("web01", "Connection reset by peer")) + change + task("setup", "ok: [web01]");
    expect(statusAfter(neverUp, { ok: 3, ignored: 1 })).toEqual({ web01: "unreachable/dropped" });
    expect(statusAfter(reboot + task("Say", "ok: [web01]"), { ok: 3, ignored: 1 })).toEqual({ web01: "lost/dropped" });
    expect(statusAfter(reboot + task("Ping", dead("web01")) + change, { ok: 4, ignored: 2 })).toEqual({
      web01: "lost/dropped",
    });
  });

  test.each(["Gathering Facts", "base : ansible.builtin.wait_for_connection"])(
    "%s shows that a host came back after `clear_host_errors`",
    (name) => {
      const lines = task("Ping", dead("web01")) + task(name, "ok: [web01]");
      expect(statusAfter(lines, { ok: 1, unreachable: 1 })).toEqual({ web01: "ok" });
    },
  );

  test.each([
    ["an unnamed debug", task("base : ansible.builtin.debug", "ok: [web01]"), 0, "controller-tasks"],
    ["an include", task("Load", "included: /site/a for b.yml for db01, web01 => (item=a)"), 0, "not-in-log"],
    ["a delegated failure", task("Try", failed("web01 -> localhost", { rc: 1 })), 1, "delegated"],
    [
      "a template that fails",
      task("Try", failed("web01", { msg: "The task includes an option with an undefined variable." })),
      1,
      "failed-early",
    ],
  ])("%s does not reach a host, though the recap counts it", (_, lines, ignored, reason) => {
    const { hosts } = read(play() + lines + recap(["web01", { ok: 1, ignored }]));
    expect(hosts.get("web01")).toMatchObject({ status: "untouched", reason });
  });

  test("a rescued `fail` does not use up the results that display_ok_hosts hid", () => {
    const log = play() + task("fail", failed("web01", { msg: "On purpose" }));
    expect(read(log + recap(["web01", { ok: 1, rescued: 1 }])).statuses).toEqual({ web01: "ok" });
    expect(read(log + recap(["web01", { rescued: 1 }])).statuses).toEqual({ web01: "untouched" });
  });

  test("a dead delegate that fails the controller's task has stopped the run", () => {
    const line = failed("localhost -> vm01(127.0.2.1)", { msg: `timed out waiting for ping module test: ${REFUSED}` });
    const { log } = read(play() + task("Wait", line) + recap(["localhost", { failed: 1 }]));
    expect(log.summary.delegates.get("vm01")?.stoppedHosts).toBe(true);
  });

  test("a loop's delegate is named by its item, not by its template", () => {
    const item = `failed: [localhost -> vm01] (item=vm01) => ${JSON.stringify({ msg: REFUSED })}`;
    const lines = task("Ping", item, dead("localhost -> {{ item }}", "All items completed"));
    const { log } = read(play() + lines + recap(["localhost", { unreachable: 1 }]));
    expect([...log.summary.delegates.keys()]).toEqual(["vm01"]);
  });

  test("a host that gave its facts and then died is lost", () => {
    const lines = task("Gathering Facts", "ok: [web01]") + task("Ping", dead("web01"));
    expect(statusAfter(lines, { ok: 1, unreachable: 1 })).toEqual({ web01: "lost/refused" });
  });

  test.each([
    [{ msg: "ssh connection failed: ssh connect failed: Connection refused" }, "unreachable/refused"],
    [
      {
        failed_modules: { ios_facts: { msg: "[Errno -2] Name or service not known" } },
        msg: "The following modules failed",
      },
      "unreachable/dns",
    ],
    [{ msg: "timed out waiting for ping module test: No route to host" }, "unreachable/no-route"],
    [{ msg: "Status code was -1: <urlopen error [Errno 111] Connection refused>", url: "http://db" }, "failed"],
    [{ cmd: "git fetch", rc: 128, msg: "ssh connection failed: Permission denied (publickey)." }, "failed"],
    [{ msg: "Timeout when waiting for 127.0.0.1:8080" }, "failed"],
    [{ msg: "Missing sudo password" }, "failed/remote-setup"],
    [
      { module_stderr: "/bin/sh: 1: /usr/bin/python3: not found", msg: "MODULE FAILURE", rc: 127 },
      "failed/remote-setup",
    ],
  ])("the failure %j is %s", (result, status) => {
    expect(statusAfter(task("Work", failed("web01", result)), { failed: 1 })).toEqual({ web01: status });
  });

  test("a connection is credited to the delegate", () => {
    expect(statusAfter(task("Note", "ok: [web01 -> localhost]"), { ok: 1 })).toEqual({ web01: "untouched" });
    const { log, statuses } = read(
      play() +
        task("Ping", "ok: [web01]") +
        task("Drain", dead("web01 -> lb01(127.0.2.1)")) +
        recap(["web01", { ok: 1, unreachable: 1 }]),
    );
    expect(statuses).toEqual({ web01: "incomplete" });
    expect(log.summary.delegates.get("lb01")).toMatchObject({ finding: { cause: "refused" }, stoppedHosts: true });
  });

  test("hidden ok lines are made up for by the recap, and skipped tasks are not", () => {
    expect(statusAfter("", { ok: 3 })).toEqual({ web01: "ok" });
    expect(statusAfter(task("Ping", "skipping: [web01]"), { skipped: 1 })).toEqual({ web01: "untouched" });
  });

  test("a loop's items are not held against the recap's count", () => {
    const { passes } = read(
      play() + task("Loop", "ok: [web01] => (item=a)", "changed: [web01] => (item=b)") + recap(["web01", { ok: 1 }]),
    );
    expect(passes).toBe(true);
  });

  test("an aborted play leaves the other hosts incomplete", () => {
    const lines = `${task("Work", failed("db01", { msg: "no" }), "ok: [web01]")}\nNO MORE HOSTS LEFT *****\n`;
    expect(read(play() + lines + recap(["db01", { failed: 1 }], ["web01", { ok: 1 }])).statuses).toEqual({
      db01: "failed",
      web01: "incomplete",
    });
  });

  test("where JSON names the action, debug proves nothing", () => {
    const tasks = [{ hosts: { web01: { action: "ansible.builtin.debug" } }, task: { name: "Say" } }];
    const log = JSON.stringify({ plays: [{ play: { name: "p" }, tasks }], stats: { web01: { ok: 1 } } });
    expect(read(log).hosts.get("web01")).toMatchObject({ status: "untouched", reason: "controller-tasks" });
  });

  test("an event of megabytes is read to its end", () => {
    const log = fixture("posix-jsonl").replace('"web02":{', `"web02":{"noise":"${'\\"x\\\\'.repeat(500_000)}",`);
    expect(read(...(log.match(/.{1,9973}/gs) ?? []))).toMatchObject({ statuses: THREE, problems: [] });
  });
});

describe("an outage that the recap counts as ok", () => {
  const json = (result: object): string =>
    JSON.stringify({
      plays: [{ play: { name: "p" }, tasks: [{ hosts: { web02: { action: "ping", ...result } }, task: {} }] }],
      stats: { web02: { ok: 1, ignored: 1 } },
    });
  const unixy = (line: string): string =>
    `Executing playbook site.yml\nPing...\n${line}\n\n- Play recap -\n  web02 : ok=1 changed=0 unreachable=0 failed=0 rescued=0 ignored=1\n`;

  test.each([
    ["in a loop of the json callback", json({ results: [{ msg: REFUSED, unreachable: true }] })],
    ["by unixy at -v", unixy(`  web02 unreachable: {\n    "msg": "${REFUSED}"\n}`)],
    ["by unixy as a failure", unixy(`  web02 failed | msg: timed out waiting for ping module test: ${REFUSED}`)],
  ])("is found when told %s", (_, log) => {
    expect(read(log)).toMatchObject({ statuses: { web02: "unreachable/refused" }, codes: [] });
  });

  test.each([
    ["went to standard error", HIDDEN.replace(/fatal.*/, ""), "untouched"],
    ["is censored in the json callback", json({ censored: "hidden" }), "untouched"],
    [
      "is lost after the host's facts",
      play() + task("Gathering Facts", "ok: [web02]") + recap(["web02", { ok: 2, ignored: 1 }]),
      "incomplete",
    ],
  ])("fails the log when its line %s", (_, log, web02) => {
    expect(read(log)).toMatchObject({
      statuses: { web02 },
      problems: [{ code: "evidence-incomplete", severity: "error", hosts: ["web02"] }],
    });
  });

  test("is not suspected where the error is shown, in this playbook or the one before", () => {
    const playbook = (line: string, ok: number) => play() + task("Try", line) + recap(["web01", { ok, ignored: 1 }]);
    expect(read(playbook(failed("web01", { msg: "no" }), 1), playbook("ok: [web01]", 2)).passes).toBe(true);
    expect(read(unixy("  web02 failed | msg: no")).passes).toBe(true);
  });

  test("is not read into another program's results", () => {
    expect(read(`  3 failed\n  db unreachable\n${cleanRun("web01")}`).passes).toBe(true);
  });
});

describe("what a task prints", () => {
  const INNER =
    play() + task("Ping", dead("web01"), "ok: [inner]") + recap(["inner", { ok: 1 }], ["web01", { unreachable: 1 }]);
  const outer = (shown: string, after = ""): string =>
    play() + task("Show", shown) + after + recap(["web01", { ok: 2 }]);

  test.each([
    ["at the margin", `ok: [web01] => {}\n\nMSG:\n\n${INNER}`],
    ["as a bare recap", `ok: [web01] => {}\n\nSTDOUT:\n\n${recap(["web01", { ok: 9, failed: 1 }])}`],
    ["as YAML", `ok: [web01] => \n  msg: |-\n${prefixed(INNER, () => "    ")}`],
    ["as YAML, with a prefix of its own", `ok: [web01] => \n  msg: |-\n${prefixed(INNER, () => "    qemu: ")}`],
    ["as lines of JSON", `ok: [web01] => ${JSON.stringify({ lines: INNER.split("\n") }, null, 4)}`],
    ["in an error", `[ERROR]: Task failed: Action failed: ${INNER}\n${failed("web01", { msg: INNER })}\n...ignoring`],
    ["as an error of its own", "ok: [web01] => {}\n\nMSG:\n\nERROR! the role 'base' was not found\n"],
    ["in a diff", `${prefixed(INNER, () => "+")}changed: [web01]`],
    ["in passing", "<web01> (0, b'said ok: [inner] twice')\nok: [web01]"],
  ])("is not the run's: %s", (_, shown) => {
    for (const after of ["", task("Next", "ok: [web01]")]) {
      const { statuses, problems } = read(outer(shown, after));
      expect([statuses, problems]).toEqual([{ web01: "ok" }, []]);
    }
  });

  test("cannot stand in for a recap that never came", () => {
    expect(read(play() + task("Show", `ok: [web01] => {}\n\nMSG:\n\n${cleanRun("web01")}`)).codes).toEqual(["cut-off"]);
  });

  test("a recap that a script prints again is no second run", () => {
    expect(read(cleanRun("web01") + recap(["web01", { ok: 1 }]))).toMatchObject({
      statuses: { web01: "ok" },
      problems: [],
    });
  });
});

describe("a log that proves nothing", () => {
  const CUT = play() + task("Ping", "ok: [web01]");
  test.each([
    ["is empty", "", "no-run"],
    ["is other text", 'build | SUCCESS\n{"uuid": "1", "stats": {}}\n[ERROR]: no tests\nSee the PLAY RECAP\n', "no-run"],
    ["has a syntax error", fixture("parse-error-exit-4"), "no-run"],
    ["has a syntax error after a good run", `${cleanRun("web01")}ERROR! conflicting action statements\n`, "no-run"],
    ["has only a skipped pull", fixture("pull-unchanged-syslog"), "no-run"],
    [
      "has only a skipped pull, whose checkout is printed as a play",
      `Starting Ansible Pull at 2026-03-05 09:14:02\n${cleanRun("localhost").replace("Roll out", "Ansible Ad-Hoc")}Repository has not changed, quitting.\n`,
      "no-run",
    ],
    [
      "has an ad-hoc command that was stopped",
      "web01 | SUCCESS => {}\n [ERROR]: User interrupted execution\n",
      "no-run",
    ],
    [
      "has a clean recap after a role that was not found",
      `${CUT}${task("Apply", "ERROR! the role 'base' was not found in /site/roles")}${recap(["web01", { ok: 1 }])}`,
      "failed",
    ],
    ["matched no host", fixture("no-hosts-matched").replace("Unable to parse", ""), "empty-recap"],
    ["ends before its recap", fixture("truncated-no-recap"), "cut-off"],
    ["has a cut run before a whole one", CUT + cleanRun("web01"), "cut-off"],
    ["starts inside a run", cleanRun("web01").replace(play(), ""), "cut-off"],
    ["ends inside an ad-hoc result", 'web01 | SUCCESS => {\n    "ping"', "cut-off"],
    ["ends inside a pull", `${cleanRun("web01")}Starting Ansible Pull at 2026-03-05 09:14:02\n`, "cut-off"],
    ["has lost half an event", fixture("posix-jsonl").replace(/Connection refused.*/, ""), "cut-off"],
  ])("%s", (_, log, code) => expect(read(log).codes).toEqual([code]));
});

describe("one name", () => {
  test("on two rows is two hosts", () => {
    expect(read(fixture("github-masked-hosts"))).toMatchObject({
      statuses: { "***": "unreachable/refused", "*** (2)": "ok" },
      codes: ["duplicate-host"],
    });
    expect(read(cleanRun("***", "***")).statuses).toEqual({ "***": "ok", "*** (2)": "ok" });
  });

  test("in parallel builds is remarked on", () => {
    expect(read(fixture("packer-parallel"))).toMatchObject({
      statuses: { default: "unreachable/controller-setup" },
      codes: ["duplicate-host"],
    });
  });
});

test("live output gives the last recap, and counts a host that only the second playbook uses", () => {
  const first =
    play() +
    task("Ping", "skipping: [web01]", dead("web02")) +
    recap(["web01", { skipped: 1 }], ["web02", { unreachable: 1 }]);
  const { log } = read(
    first,
    play() + task("Ping", "ok: [web01]") + recap(["web01", { ok: 1 }], ["web02", { unreachable: 1 }]),
  );
  expect(log.recap?.get("web01")).toMatchObject({ ok: 1, unreachable: 0, failures: 0 });
  expect(Object.fromEntries(log.findings())).toMatchObject({
    web01: { status: "ok" },
    web02: { status: "unreachable", detail: expect.stringContaining(REFUSED.slice(-18)) },
  });
});
