// The example role with the real apt and dpkg, in a throw-away root.
import { expect, test } from "vitest";
import { Machine } from "../support/machine.js";
import { fleet, ROOT, site } from "../support/workspace.js";

test("the role installs what it can, and the check finds what is left", async () => {
  const machine = await Machine.start();
  machine.offer("libnew", "1.0");
  machine.offer("curl", "8.1", { fields: ["Depends: libnew"] });
  machine.release("openssl", "3.0.2");
  machine.hold("openssl");
  const { line } = await machine.serve(fleet, "web1");
  const playbook = "- { hosts: all, gather_facts: true, roles: [patch] }";
  const env = { ANSIBLE_ROLES_PATH: `${ROOT}/examples/roles`, ANSIBLE_REMOTE_TMP: "/tmp" };
  const workspace = site(playbook, line, {}, env);

  const held = await workspace.run({ check_updates: "security" });
  expect([held.codes, held.host("web1")?.updates?.pending], held.output).toMatchObject([
    ["not-patched"],
    [{ name: "openssl", held: true }],
  ]);
  expect(machine.version("curl")).toBe("8.1");

  machine.run("apt-mark unhold openssl");
  const done = await workspace.run({ check_updates: "security" });
  expect([done.codes, done.outputs.patched], done.output).toEqual([[], "1"]);

  machine.write("/etc/apt/sources.list", "deb [trusted=yes] http://127.0.0.1:1/ ./\n");
  expect((await workspace.run()).host("web1")?.task?.name).toBe("patch : Read the package lists");
});
