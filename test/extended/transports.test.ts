// With Debian's Ansible, which is the one that its Mitogen and collections are for.
import { describe, expect, test } from "vitest";
import { inventoryOf } from "../support/fleet.js";
import { fleetFile, sshd } from "../support/servers.js";
import { ONE_DEAD, site, TWO_LIVE } from "../support/workspace.js";

const DEBIAN = { PATH: `/usr/bin:${process.env.PATH}` };

describe("under Mitogen", () => {
  const env = {
    ...DEBIAN,
    ANSIBLE_STRATEGY_PLUGINS: "/usr/lib/python3/dist-packages/ansible_mitogen/plugins/strategy",
    ANSIBLE_STRATEGY: "mitogen_linear",
  };

  test("a healthy fleet passes, labelled as inferred", async () => {
    // Mitogen's search for Python is a command, which would be observed. With Python named, nothing is.
    const inventory = `${TWO_LIVE}[all:vars]\nansible_python_interpreter=/usr/bin/python3`;
    const step = await site("- { hosts: all, tasks: [{ ping: }] }", inventory, {}, env).run();
    expect(step.report.hosts.map(({ status, evidence }) => [status, evidence])).toEqual(
      Array(2).fill(["ok", "inferred"]),
    );
    expect([step.code, step.codes]).toEqual([0, []]);
    expect(step.summary).toContain("2 connections inferred from task results");
  });

  test("dead hosts are not called reached", async () => {
    const step = await site(
      `- { hosts: web, ignore_unreachable: true, tasks: [{ ping: }] }
- { hosts: dead2, tasks: [{ debug: }, { ping: , delegate_to: localhost }, { ping: , connection: local }] }`,
      `${ONE_DEAD}[other]\ndead2 ansible_host=127.0.2.2`,
      {},
      env,
    ).run();
    expect(step.statuses).toEqual({ web1: "ok", dead1: "unreachable/refused", dead2: "untouched" });
  });
});

describe("network devices", () => {
  async function devices(playbook: string) {
    const workspace = site(playbook, "", {}, DEBIAN);
    const cli = workspace.write(
      "cli",
      "#!/bin/sh\nstty -echo\nwhile printf '\\nswitch#'; read -r line; do echo \"$line\"; done\n",
      0o755,
    );
    const { port } = await sshd([`ForceCommand ${cli}`]);
    const variables = `ansible_connection=ansible.netcommon.network_cli\nansible_network_os=cisco.ios.ios\nansible_user=root\nansible_port=${port}\nansible_ssh_host_key_checking=false`;
    workspace.write(
      "inventory",
      `${inventoryOf({ switches: { up: "127.0.0.1", down: "127.0.2.1" } })}[switches:vars]\n${variables}\n`,
    );
    return workspace;
  }
  const inputs = { key: fleetFile("client"), host_key_checking: "off" };

  test("ping proves nothing, though it passes for both", async () => {
    const step = await (await devices("- { hosts: all, tasks: [{ ping: }] }")).run(inputs);
    expect([step.outputs.exit_code, step.statuses]).toEqual(["0", { up: "untouched", down: "untouched" }]);
  });

  test("a command does, and a dead one is unreachable though Ansible says failed", async () => {
    const step = await (
      await devices("- { hosts: all, tasks: [{ ansible.netcommon.cli_command: { command: show clock } }] }")
    ).run(inputs);
    expect(step.statuses, step.output).toEqual({ up: "ok", down: "unreachable/refused" });
    expect([step.host("up")?.evidence, step.host("down")?.recap]).toEqual(["inferred", "failed"]);
  });

  test("a loop, `failed_when` and `no_log` hide no dead device", async () => {
    const workspace = await devices(`- hosts: switches
  tasks:
    - { ansible.netcommon.cli_command: { command: "{{ item }}" }, loop: [a, b], failed_when: false }
- hosts: hidden
  tasks:
    - { cisco.ios.ios_command: { commands: a }, failed_when: false, no_log: true }
    - { cisco.ios.ios_hostname: { config: { hostname: "{{ item }}" }, state: rendered }, loop: [a] }
    - { cisco.ios.ios_hostname: { config: { hostname: a }, state: rendered }, no_log: true }
- { hosts: netconf, tasks: [{ ansible.netcommon.netconf_get: }] }`);
    workspace.write(
      "inventory",
      `hidden ansible_host=127.0.2.2 ansible_connection=ansible.netcommon.network_cli ansible_network_os=cisco.ios.ios
netconf ansible_host=127.0.2.3 ansible_connection=ansible.netcommon.netconf ansible_network_os=default
${workspace.read("inventory")}`,
    );
    const step = await workspace.run(inputs);
    expect(step.statuses, step.output).toEqual({
      up: "ok",
      down: "unreachable/refused",
      hidden: "untouched",
      netconf: expect.stringMatching(/^unreachable\/(?!controller)/),
    });
    expect(step.host("hidden")?.reason).toBe("hidden-result");
  });

  test("the preflight makes a CLI answer, and says that it cannot prove an API", async () => {
    const workspace = await devices("");
    workspace.write(
      "inventory",
      `${workspace.read("inventory")}[apis]\napi ansible_host=127.0.2.1 ansible_connection=ansible.netcommon.httpapi`,
    );
    const step = await workspace.preflight(inputs);
    expect(step.statuses, step.output).toEqual({ up: "answered", down: "unreachable/refused", api: "untouched" });
    expect(step.host("api")?.detail).toContain("could not be proved");
  });
});

test("synchronize is not said to need no connection", async () => {
  const playbook =
    "- { hosts: web1, tasks: [{ ansible.posix.synchronize: { src: site.yml, dest: '{{ playbook_dir }}/copy', rsync_opts: [--version] } }] }";
  const step = await site(playbook, TWO_LIVE, {}, DEBIAN).run();
  expect(step.host("web1"), step.output).toMatchObject({ status: "untouched", reason: "own-connection" });
});
