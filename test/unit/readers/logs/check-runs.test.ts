import { describe, expect, test } from "vitest";
import { audited, cleanRun, fixture, play, prefixed, recap, task } from "../../../support/logs.js";

const RUN = cleanRun("web1");
const CHECK = "ansible-playbook site.yml --check\n";
const REAL = "ansible-playbook site.yml\n";
const WORDS = '"changed": false, "msg": "Command would have run if not in check mode"';
const stamped = (log: string): string => prefixed(log, (index) => `2026-03-05T09:14:${10 + (index % 50)}.1Z `);

function modeOf(log: string | string[], settings = {}): string | undefined {
  const [host] = audited(log, {}, settings).hosts;
  if (host?.converged) return "real";
  return host?.check_mode ? "check" : host?.doubt;
}

test.each([
  ["check-words-2.14", "may-be-check"],
  ["check-words-2.20", "may-be-check"],
  ["check-runner", "may-be-check"],
  ["check-vvvv-2.20", "check"],
  ["check-runner-markers", "check"],
  ["check-pull", "check"],
  ["local-pull-2.20", "real"],
])("%s is %s, with or without a prefix", (name, mode) => {
  expect([modeOf(fixture(name)), modeOf(stamped(fixture(name)))]).toEqual([mode, mode]);
});

describe("a module's own words", () => {
  const log = fixture("check-words-2.14");
  const saying = (line: string): string =>
    play() + task("Ping", "ok: [web1]") + task("Rotate", line) + recap(["web1", { ok: 2 }]);

  test("warn, and never lift must_run", () => {
    expect(audited(log)).toMatchObject({ verdict: "pass", codes: ["may-be-check"] });
    for (const term of ["Rotate", "Unpack"]) expect(audited(log, { must_run: [term] }).verdict).toBe("fail");
  });

  test("are settled by check_mode, either way", () => {
    expect([modeOf(log, { check_mode: true }), modeOf(log, { check_mode: false })]).toEqual(["check", "real"]);
    expect(audited(log, { must_run: ["Unpack"] }, { check_mode: false }).verdict).toBe("fail");
  });

  test.each([
    `skipping: [web1] => {\n    ${WORDS.replace(", ", ",\n    ")}\n}`,
    "skipping: [web1] => changed=false \n  msg: Command would have run if not in check mode",
    `ok: [web1] => {"changed": false, "msg": "Would not run command since '/etc' exists"}`,
  ])("are found in %j", (line) => expect(modeOf(saying(line))).toBe("may-be-check"));

  test("are found in the json callbacks", () => {
    const result = JSON.parse(`{"action": "command", "skipped": true, ${WORDS}}`);
    const tasks = [
      { task: { name: "Ping" }, hosts: { web1: { action: "ping", changed: false } } },
      { task: { name: "Rotate" }, hosts: { web1: { ...result, msg: "All items skipped", results: [result] } } },
    ];
    const document = { custom_stats: {}, plays: [{ play: { name: "A" }, tasks }], stats: { web1: { ok: 1 } } };
    expect(modeOf(JSON.stringify(document, null, 4))).toBe("may-be-check");
  });

  test.each([
    'ok: [web1] => {\n    "msg": "Command would have run if not in check mode"\n}',
    'changed: [web1] => {"changed": true, "msg": "", "stdout": "Command would have run if not in check mode"}',
    `ok: [web1] => {\n    "earlier": {\n        ${WORDS.replace(", ", ",\n        ")}\n    }\n}`,
    "changed: [web1] => changed=true \n  stdout: |-\n    ansible-playbook site.yml --check\n    DRY RUN ****",
  ])("are not what a task prints: %j", (line) => {
    expect([modeOf(saying(line)), modeOf(saying(line) + RUN)]).toEqual(["real", "real"]);
  });

  test("hold for the next playbook too, until the same task has run", () => {
    expect(modeOf(log + RUN)).toBe("may-be-check");
    expect(modeOf([log, saying("changed: [web1]")])).toBe("real");
  });

  test("say nothing of the run where a marker shows that they are one task's", () => {
    expect(modeOf(saying(`skipping: [web1] => {${WORDS}}`).replace("[Rotate]", "[Rotate] [CHECK MODE]"))).toBe("real");
  });
});

describe("a command", () => {
  test.each([
    [CHECK, "check"],
    ["+ /usr/bin/ansible-playbook -i hosts.yml -CD site.yml | tee run.log\n", "check"],
    ["ansible-playbook site.yml \\\n  --diff \\\n  --check\n", "check"],
    ['Executing: ["/bin/sh" "-c" "ansible-playbook site.yml --check"]\n', "check"],
    ['{"command": ["ansible-playbook", "--check", "site.yml"], "cwd": "/srv"}\n', "check"],
    [`##[group]Run ${CHECK}${CHECK}shell: /usr/bin/bash -e {0}\n`, "check"],
    ["ansible-playbook site.yml $([ -n $DRY ] && echo --check)\n", "may-be-check"],
    [`if [ -n "$DRY" ]; then\n${CHECK}else\n${REAL}fi\n`, "may-be-check"],
    [REAL, "real"],
    ["ansible-playbook site.yml -e 'options=-v --check'\n", "real"],
    ["ansible-playbook site.yml | grep -C 3 changed\n", "real"],
    ["ansible-playbook site.yml --syntax-check --check\n", "real"],
    [`# ${CHECK}echo "Try ${CHECK}black --check .\n`, "real"],
    ["Starting Ansible Pull at 2026-03-05 09:14:02\nansible-pull -U repo -C main local.yml\n", "real"],
    [`${REAL}${CHECK}+ ${REAL}`, "real"],
  ])("%j makes the run %s", (command, mode) => {
    expect([modeOf(command + RUN), modeOf(stamped(command + RUN))]).toEqual([mode, mode]);
  });

  test("lifts must_run, for each of its playbooks", () => {
    const log = `ansible-playbook one.yml two.yml -C\n${RUN}${RUN}`;
    expect(audited(log, { must_run: ["Patch"] })).toMatchObject({ codes: [], ansible: { check_mode: true } });
  });

  test.each([CHECK + RUN + REAL + RUN, CHECK + REAL + RUN + RUN, REAL + CHECK + RUN + RUN])(
    "does not speak for the real run beside it: %#",
    (log) => expect(audited(log)).toMatchObject({ codes: [], hosts: [{ converged: true }] }),
  );

  test("keeps the work of a check from meeting must_run for the real run", () => {
    const skipped = play() + task("Look", "ok: [web1]") + task("Ping", "skipping: [web1]") + recap(["web1", { ok: 1 }]);
    for (const log of [CHECK + RUN + REAL + skipped, CHECK + REAL + RUN + skipped])
      expect(audited(log, { must_run: ["Ping"] }).codes).toEqual(["not-done"]);
  });

  test("is not read from the name of a step", () => {
    const log = prefixed(stamped(CHECK + REAL + RUN + RUN), () => `deploy\tRun ${CHECK.trim()}\t`);
    expect(modeOf(log)).toBe("real");
  });

  test("leaves an ad-hoc check, and a pull that prints its command last, in doubt", () => {
    const result = 'web1 | CHANGED => {\n    "after": "9c1f2ae0",\n    "changed": true\n}\n';
    const pull = "Starting Ansible Pull at 2026-03-05 09:14:02\nansible-pull -U repo --check\n";
    expect(modeOf(`$ ansible all -m git -C\n${result}`)).toBe("may-be-check");
    expect(modeOf(result + RUN + pull)).toBe("may-be-check");
  });
});
