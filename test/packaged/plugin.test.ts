import { chmodSync, existsSync, mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { inventoryOf } from "../support/fleet.js";
import { PING, site, type Workspace } from "../support/workspace.js";
import { earlyPlugin } from "../support/wrappers.js";

const ONE = inventoryOf({ web: { web1: "127.0.1.1" } });
const DEBUG = { env: { ROLLCALL_DEBUG: "1" } };
const run = (workspace: Workspace, options?: object) => workspace.cli(["run", "site.yml", "-i", "inventory"], options);

test("an ad-hoc command in another folder has its vault masked, and keeps that folder's plugins and settings", async () => {
  const workspace = site(PING, ONE, {
    "ops/ansible.cfg": `[defaults]
inventory = ../inventory
vault_password_file = password
bin_ansible_callbacks = true
stdout_callback = own
callback_plugins = callbacks
vars_plugins = vars
become_plugins = become
doc_fragment_plugins = fragments
`,
    "ops/password": "open-sesame",
    "group_vars/all.yml": "word: Hush-in-the-vault",
    "ops/callbacks/own.py": `from ansible.plugins.callback.minimal import CallbackModule as Minimal
class CallbackModule(Minimal):
    def set_options(self, *args, **kwargs):
        self._display.display("own callback")
    def get_option(self, name):
        raise KeyError(name)
    def v2_runner_on_ok(self, result):
        self._display.display("said " + (result.result if hasattr(result, "result") else result._result)["stdout"])
`,
    "ops/vars/rack.py": `from ansible.plugins.vars import BaseVarsPlugin
class VarsModule(BaseVarsPlugin):
    def get_vars(self, loader, path, entities, cache=True):
        return {"rack": "r7"}
`,
    "ops/fragments/own.py": `class ModuleDocFragment:
    DOCUMENTATION = "options: { become_user: { description: x }, become_pass: { description: x } }"
`,
    "ops/become/own.py": `DOCUMENTATION = "{ name: own, short_description: x, extends_documentation_fragment: [own] }"
from ansible.plugins.become import BecomeBase
class BecomeModule(BecomeBase):
    name = "own"
    def build_become_command(self, cmd, shell):
        super().build_become_command(cmd, shell)
        return "env VIA=own-become " + self._build_success_command(cmd, shell)
`,
  });
  await workspace.exec(["ansible-vault", "encrypt", "--vault-password-file", "ops/password", "group_vars/all.yml"]);
  const echo = "echo {{ word }} {{ rack }} $VIA $(env | grep -c -e ROLLCALL_JOB -e _PLUGINS=)";
  const script = `cd ops && ansible all -c local -b --become-method own --become-user nobody -m raw -a '${echo}'`;
  const { output } = await workspace.cli(["watch", "--", "sh", "-c", script]);
  expect(output).toMatch(/own callback\nsaid \s*\*\*\* r7 own-become 0\b/);
  expect(output).not.toContain("Hush");
});

test("a list of folders that a watched script sets is kept for its tasks", async () => {
  const workspace = site(`- { hosts: localhost, tasks: [{ shell: 'echo "$ANSIBLE_DOC_FRAGMENT_PLUGINS" >seen' }] }`);
  const script = "ANSIBLE_DOC_FRAGMENT_PLUGINS=mine ansible-playbook site.yml";
  const { codes } = await workspace.cli(["watch", "--", "sh", "-c", script]);
  expect([codes, workspace.read("seen")]).toEqual([[], "mine\n"]);
});

test("the exit code of a callback that ends Ansible is the playbook's, though the script hides it", async () => {
  const workspace = site(PING, ONE, {
    "callback_plugins/leave.py": `import sys
from ansible.plugins.callback import CallbackBase
class CallbackModule(CallbackBase):
    CALLBACK_VERSION = 2.0
    def v2_playbook_on_stats(self, stats):
        sys.exit(7)
`,
  });
  const step = await workspace.cli(["watch", "--", "sh", "-c", "ansible-playbook -i inventory site.yml; true"]);
  expect([step.code, step.report.ansible?.exit_code], step.output).toEqual([1, 7]);
});

describe("an exception in the plugin", () => {
  const breaking = (method: string) =>
    earlyPlugin(`from ansible.parsing.dataloader import DataLoader
import os, sys
def broken(self, *args, original=DataLoader.${method}, **kwargs):
    if "rollcall_recorder" in sys._getframe(1).f_code.co_filename:
        raise OSError("no way to Hush-of-the-inventory")
    return original(self, *args, **kwargs)
DataLoader.${method} = broken`);

  test("is in the debug log, masked, where the run can do without that step", async () => {
    const workspace = site(PING, `${ONE}[all:vars]\napi_token=Hush-of-the-inventory`, breaking("_get_file_contents"));
    const step = await run(workspace, DEBUG);
    expect(step.code).toBe(0);
    expect(step.output).toMatch(/The plugin went on after OSError at survey\/survey\.py:\d+ .*: no way to \*\*\*$/m);
    expect(step.output).not.toContain("Hush");
  });

  test("fails the job where it leaves unknown which machine answered", async () => {
    const files = earlyPlugin(`from ansible.inventory.host import Host
import traceback
def get(self):
    if any(frame.f_code.co_name == "_endpoint_of" for frame, _ in traceback.walk_stack(None)):
        raise RuntimeError("changed")
    return vars(self)["vars"]
Host.vars = property(get, lambda self, value: vars(self).update(vars=value))`);
    const step = await run(site(PING, ONE, files));
    expect([step.code, step.host("web1")?.converged], step.output).toEqual([1, false]);
    expect(JSON.stringify(step.report.problems)).toContain("RuntimeError: changed");
  });
});

describe("the cache of bytecode", () => {
  const withOwnCache = () => site(PING, ONE, {}, { XDG_CACHE_HOME: undefined });
  const cacheOf = ({ base }: Workspace) => join(base, "home/.cache/rollcall");
  /** Starts no Ansible, and says which copy of the plugin one would get. */
  async function copyOf(workspace: Workspace, env = {}) {
    await workspace.cli(["watch", "--", "sh", "-c", "echo $ANSIBLE_BECOME_PLUGINS >entry"], { env });
    return workspace.read("entry").split("/become:")[0] as string;
  }

  test("is private, is filled by jobs side by side, and serves the next job", async () => {
    const workspace = withOwnCache();
    const steps = await Promise.all([run(workspace), run(workspace)]);
    expect(steps.map(({ codes }) => codes)).toEqual([[], []]);
    expect(statSync(cacheOf(workspace)).mode & 0o777).toBe(0o700);
    const compiled = join(await copyOf(workspace), "rollcall_recorder/work/__pycache__");
    const files = () => readdirSync(compiled).map((name) => [name, statSync(join(compiled, name)).ino]);
    const before = files();
    expect(before.length).toBeGreaterThan(0);
    await run(workspace);
    expect(files()).toEqual(before);
  });

  test("is mended, and loses the copies that nobody has used for a month", async () => {
    const workspace = withOwnCache();
    const [old, recent] = ["0", "1"].map((digit) => join(cacheOf(workspace), `plugin-${digit.repeat(32)}`));
    for (const folder of [old, recent]) mkdirSync(folder as string, { recursive: true, mode: 0o700 });
    utimesSync(old as string, 0, 0);
    const copy = await copyOf(workspace);
    expect([old, recent].map((folder) => existsSync(folder as string))).toEqual([false, true]);
    const [lost, changed] = [join(copy, "rollcall_recorder/work/flow.py"), join(copy, "callback/rollcall.py")];
    const sources = [lost, changed].map((path) => workspace.read(path));
    rmSync(lost);
    writeFileSync(changed, "");
    await copyOf(workspace);
    expect([lost, changed].map((path) => workspace.read(path))).toEqual(sources);
  });

  test.each([
    ["others may read it", ".cache/rollcall", 0o755],
    ["others may replace it", ".cache", 0o777],
  ])("is not used if %s", async (_, folder, mode) => {
    const workspace = withOwnCache();
    mkdirSync(cacheOf(workspace), { recursive: true, mode: 0o700 });
    chmodSync(join(workspace.base, "home", folder), mode);
    expect(await copyOf(workspace)).toContain(workspace.temp);
    expect(readdirSync(cacheOf(workspace))).toEqual([]);
  });

  test.runIf(process.getuid?.() === 0)("is not made by root in another user's home", async () => {
    const workspace = withOwnCache();
    await workspace.exec(["chown", "nobody", "../home"]);
    expect(await copyOf(workspace)).toContain(workspace.temp);
    expect(existsSync(join(workspace.base, "home/.cache"))).toBe(false);
  });

  test("is done without where there is no home outside the workspace", async () => {
    const workspace = withOwnCache();
    for (const HOME of [join(workspace.base, "absent"), workspace.path]) {
      expect(await copyOf(workspace, { HOME })).toContain(workspace.temp);
      expect(existsSync(join(HOME, ".cache"))).toBe(false);
    }
  });
});
