import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { inventoryOf } from "../support/fleet.js";
import { rendered } from "../support/markdown.js";
import { fleetFile } from "../support/servers.js";
import { fleet, ONE_DEAD, PING, site, TWO_LIVE, type Workspace } from "../support/workspace.js";

const scratchFolders = ({ temp }: Workspace) =>
  readdirSync(temp).filter((name) => /^rollcall-[0-9a-f]{12}$/.test(name));
const onController = (command: string) =>
  `    - { shell: ${JSON.stringify(command)}, delegate_to: localhost, run_once: true }\n`;

describe("secrets", () => {
  const secrets = {
    key: fleetFile("client"),
    vault_password: 'v<a>u&l"t\\pass_é',
    become_password: "become*pass*word",
  };

  test("are masked first, kept in private files outside the workspace, out of argv and the environment, and then gone", async () => {
    const workspace = site(
      PING +
        onController(
          "env > env; cat /proc/[0-9]*/cmdline > argv; find $RUNNER_TEMP/rollcall-* -type f -perm /077 ! -path '*/plugin/*' > open; ls -ld $RUNNER_TEMP/rollcall-* > folder; true",
        ),
    );
    const step = await workspace.run({ ...secrets, known_hosts: fleet.knownHosts, extra_vars: "release=vars-by-file" });
    expect(step.code).toBe(0);
    const firstLines = step.output.split("\n").slice(0, 3);
    expect(firstLines).toEqual(Array(3).fill(expect.stringMatching(/^::add-mask::/)));
    expect(workspace.read("env") + workspace.read("argv")).not.toMatch(
      /INPUT_|runtime-token|ghs_|become\*pass|vars-by-file|PRIVATE KEY/,
    );
    expect([workspace.read("open"), workspace.read("folder")]).toEqual(["", expect.stringMatching(/^drwx------/)]);
    expect(scratchFolders(workspace)).toEqual([]);
  });

  test("appear in nothing that is written, escaped or not", async () => {
    const workspace = site(
      `${PING}    - name: Leak {{ lookup('file', 'leak') }}\n      fail: { msg: "{{ lookup('file', 'leak') }} {{ db_password }}" }`,
      TWO_LIVE,
      {
        leak: Object.values(secrets).join(" "),
      },
    );
    const step = await workspace.run({ ...secrets, extra_vars: "db_password: from-extra-vars" });
    const log = step.output.replace(/^::add-mask::.*$/gm, "");
    expect(step.problem("failed")?.detail).toContain("***");
    for (const text of [log, step.summary, JSON.stringify(step.outputs), JSON.stringify(step.report)]) {
      expect(text).not.toMatch(/pass_|pass\*word|from-extra-vars/);
      expect(text).not.toContain(secrets.key.split("\n")[2]);
    }
  });

  test("from a file are masked too, in their encoded forms and in the debug log, and host names stay whole", async () => {
    const forms = ["p | urlencode", "('u:' ~ p) | b64encode", "p | to_json", "api_token"];
    const workspace = site(
      JSON.stringify([
        {
          hosts: "all",
          vars: { p: "{{ db.password }}" },
          tasks: [{ fail: { msg: `{{ ${forms.join(" }} {{ ")} }}` } }],
        },
      ]),
      inventoryOf({ postgres: { "postgres-1": "127.0.1.1" } }),
      { "one.yml": `db: { password: 'Tr0ub@dor"Xyzzy9' }`, "two.json": '{"api_token": "postgres"}' },
    );
    const step = await workspace.run(
      { extra_vars: "@one.yml", options: "-e @two.json -e pin=unnamed-secret" },
      { env: { RUNNER_DEBUG: "1" } },
    );
    const log = step.output.replace(/^::add-mask::.*$/gm, "");
    expect(step.problem("failed")?.detail).toMatch(/^\*\*\* dTp\w?\*\*\*=* "\*\*\*" \*\*\*$/);
    expect(log + step.summary + JSON.stringify([step.outputs, step.report])).not.toMatch(/Xyzzy|unnamed-secret/);
    expect(step.report.hosts).toMatchObject([{ name: "postgres-1", groups: ["postgres"] }]);
    expect(log).toMatch(/fatal: \[postgres-1\]/);
    expect(log).toMatch(/^\[rollcall [\d.]+\] Running in .*: ansible-playbook site.yml .*--extra-vars @two.json/m);
    expect(log).toMatch(/^\[rollcall [\d.]+\] Publishing took [\d.]+ s$/m);
  });

  test("no_log is respected, and a host's other variables are not stored", async () => {
    const step = await site(
      "- { hosts: all, tasks: [{ shell: 'echo {{ token }} >&2; false', no_log: true }] }",
      `${ONE_DEAD}[all:vars]\ntoken=only-in-inventory\nansible_become_password=only-in-inventory`,
    ).run({ preflight: "skip" });
    expect(step.statuses).toEqual({ web1: "failed", dead1: "unreachable/refused" });
    expect(step.output + step.summary + JSON.stringify(step.report)).not.toContain("only-in-inventory");
  });

  test("a broken inline inventory is not quoted back", async () => {
    const step = await site(PING).run({ inventory: "all:\n  vars: { ansible_password: only-inline\n  hosts: [" });
    expect(step.codes).toEqual(["bad-input"]);
    expect(step.output + step.summary + JSON.stringify(step.report)).not.toContain("only-inline");
  });
});

describe("hostile text", () => {
  const HOSTILE =
    "<img src=x> [a](http://localhost/) @octocat #1 | ##[error]mid `\n\n# big\n::set-output name=verdict::pass\r::warning::cr";

  test("becomes no command, markup or mention", async () => {
    const name = "::error::<b>@octocat|`x";
    const workspace = site(
      JSON.stringify([
        {
          hosts: "all",
          name: HOSTILE,
          tasks: [{ name: HOSTILE, raw: "cat {{ playbook_dir }}/text; cat {{ playbook_dir }}/text >&2; false" }],
        },
      ]),
      JSON.stringify({
        all: { hosts: { [name]: { ansible_host: "127.0.1.1" }, [`${name}2`]: { ansible_host: "127.0.2.1" } } },
      }),
      { text: HOSTILE, "ansible.cfg": "[defaults]\nstdout_callback = minimal\n" },
    );
    const step = await workspace.run();
    expect(step.outputs.verdict).toBe("fail");
    expect(step.output).toContain("::set-output name=verdict::pass");
    const foreign = step.commands.filter(
      ({ name, properties }) => name !== "add-mask" && !properties.title?.startsWith("Rollcall"),
    );
    expect(foreign).toEqual([]);
    const { tags, prose } = rendered(step.summary);
    expect(tags).not.toEqual(expect.arrayContaining([expect.stringMatching(/^(img|a|h1)$/)]));
    expect(prose).not.toMatch(/@octocat|#1\b/);
  });

  test("becomes no ssh option", async () => {
    const workspace = site(PING, `${TWO_LIVE}evil ansible_host="-oProxyCommand=touch pwned"`);
    expect((await workspace.preflight()).statuses).toMatchObject({
      evil: "unreachable/controller-setup",
      web1: "answered",
    });
    expect((await workspace.run()).problem("bad-input")?.hosts).toEqual(["evil"]);
    expect(workspace.has("pwned")).toBe(false);
  });
});

describe("cancellation", () => {
  const HANG = `${PING}    - { shell: "trap '' INT TERM; echo $$ > pid; exec sleep 600", delegate_to: localhost, run_once: true }\n`;
  const started = (workspace: Workspace) =>
    vi.waitUntil(() => workspace.has("pid") && workspace.read("pid").trim(), 100_000);
  const isAlive = (workspace: Workspace) => {
    try {
      return !/\) Z/.test(readFileSync(join("/proc", workspace.read("pid").trim(), "stat"), "utf8"));
    } catch {
      return false;
    }
  };

  test.each(["SIGINT", "SIGTERM", "SIGQUIT"] as const)(
    "%s stops every worker, and the partial results are written",
    async (signal) => {
      const workspace = site(HANG, ONE_DEAD);
      const step = await workspace.run(
        { key: fleetFile("client") },
        { meanwhile: (child) => started(workspace).then(() => child.kill(signal)) },
      );
      expect(step.statuses).toEqual({ web1: "incomplete", dead1: "unreachable/refused" });
      expect([step.code, step.codes[0], step.outputs.verdict]).toEqual([1, "cancelled", "fail"]);
      expect(step.summary).toContain(`stopped by ${signal}`);
      expect([isAlive(workspace), scratchFolders(workspace)]).toEqual([false, []]);
    },
  );

  test("a cancelled preflight keeps what it had found", async () => {
    const step = await site(PING, `${ONE_DEAD}silent ansible_host=127.0.3.1`).preflight(
      { probe_timeout: 600 },
      {
        meanwhile: (child, output) =>
          vi.waitUntil(() => output().includes("2 of 3"), 100_000).then(() => child.kill("SIGINT")),
      },
    );
    expect(step.statuses).toEqual({ web1: "answered", dead1: "unreachable/refused", silent: "untouched" });
  });

  test("after a kill, post removes the secrets and the processes", async () => {
    const workspace = site(HANG);
    const inputs = {
      playbook: "site.yml",
      inventory: "inventory",
      key: fleetFile("client"),
      configuration: "[defaults]",
    };
    const step = await workspace.step(inputs, {
      meanwhile: (child) => started(workspace).then(() => child.kill("SIGKILL")),
    });
    expect([isAlive(workspace), scratchFolders(workspace).length]).toEqual([true, 1]);
    expect((await step.post()).code).toBe(0);
    expect([isAlive(workspace), scratchFolders(workspace), readdirSync(workspace.path).sort()]).toEqual([
      false,
      [],
      ["inventory", "pid", "site.yml"],
    ]);
  });

  test("nothing waits on a prompt", async () => {
    const step = await site(
      "- { hosts: all, vars_prompt: [{ name: a, default: b }], tasks: [{ pause: { prompt: Go } }, { ping: }] }",
    ).run();
    expect(step.code).toBe(0);
  });
});

test("a flood of output streams through a small heap, and the output keeps its end", async () => {
  const flood = `from ansible.plugins.callback import CallbackBase
import sys
class CallbackModule(CallbackBase):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "aggregate"
    def v2_playbook_on_start(self, playbook):
        for _ in range(100):
            sys.stdout.write("é" * 500000 + "\\n")
`;
  const step = await site(PING, TWO_LIVE, { "callback_plugins/flood.py": flood }).run(
    {},
    { env: { NODE_OPTIONS: "--max-old-space-size=40" } },
  );
  expect([step.code, step.output.length > 50_000_000]).toEqual([0, true]);
  expect(Buffer.byteLength(step.outputs.output ?? "")).toBeLessThan(131_000);
  expect(step.outputs.output).toMatch(/^\[Rollcall: the start[\s\S]*PLAY RECAP/);
  expect(step.annotations.map(({ name }) => name)).toEqual(["notice"]);
});

test("10,000 hosts give a summary that GitHub accepts, and exact counts", async () => {
  const names = Array.from({ length: 10_000 }, (_, index) => `${"a-long-host-name-".repeat(6)}${index}`);
  const step = await site(PING, TWO_LIVE, { expected: names.join("\n") }).preflight({ expected_hosts: "expected" });
  expect(Buffer.byteLength(step.summary)).toBeLessThan(1024 * 1024);
  expect(step.summary).toContain("Some detail is left out");
  expect([step.outputs.targeted, step.report.hosts.length]).toEqual(["10002", 10_002]);
  expect(JSON.parse(step.outputs.unreached_hosts ?? "").length).toBeLessThan(10_000);
  expect(step.annotations.at(-1)?.data).toContain("`unreached_hosts` is cut");
});
