import { readdirSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { inventoryOf, LIVE } from "../support/fleet.js";
import { realAnsible, replayAnsible } from "../support/replay/replay.js";
import { listen, sshd } from "../support/servers.js";
import { fleet, ONE_DEAD, PING, ROOT, site, TWO_LIVE, Workspace } from "../support/workspace.js";

replayAnsible();

/** The shortest time that the probe allows a login. */
const LOGIN_MS = 5000;

const many = (prefix: string, size: number, address: (index: number) => string) =>
  Object.fromEntries(Array.from({ length: size }, (_, index) => [`${prefix}${index + 1}`, address(index)]));
const live = (index: number) => LIVE[index % LIVE.length] as string;

describe("the probe", () => {
  test("takes a pattern and a limit, shows progress and writes nothing on the host", async () => {
    realAnsible();
    const workspace = site(PING, `${ONE_DEAD}web2 ansible_host=127.0.1.2\n[db]\ndb1 ansible_host=127.0.2.2`);
    const env = { ANSIBLE_PIPELINING: "0", ANSIBLE_REMOTE_TMP: join(workspace.path, "remote/tmp") };
    const step = await workspace.preflight({ pattern: "web", limit: "!web2" }, { env });
    expect(step.statuses).toEqual({ web1: "answered", dead1: "unreachable/refused" });
    expect(step.host("dead1")?.step).toBe("tcp");
    expect(step.outputs).toMatchObject({ verdict: "fail", exit_code: "" });
    expect(step.output).toContain("Preflight: 2 of 2 hosts probed, 1 down");
    expect(readdirSync(workspace.path).sort()).toEqual(["inventory", "site.yml"]);
    expect((await workspace.preflight({ pattern: "wbe" })).problem("bad-input")?.message).toContain(
      "Did you mean `web`?",
    );
  });

  test("takes a known_hosts for 50,000 hosts, and says in the debug log why a host needs Ansible's ping", async () => {
    realAnsible();
    const key = / (\S+ AAAA\S+)/.exec(fleet.knownHosts)?.[1];
    const others = Array.from({ length: 50_000 }, (_, index) => `node${index}.example ${key}\n`).join("");
    const hosts = { web1: "127.0.1.1", odd: "127.0.1.2 ansible_ssh_common_args='-o SetEnv=PIN=unnamed-secret'" };
    const workspace = site(PING, inventoryOf({ web: hosts }), { known_hosts: others + fleet.knownHosts });
    const { statuses, output } = await workspace.cli(
      ["preflight", "-i", "inventory", "--known-hosts-file", "known_hosts"],
      {
        env: { ROLLCALL_DEBUG: "1" },
      },
    );
    expect(statuses).toEqual({ web1: "answered", odd: "answered" });
    expect(output.match(/\S+ leaves the fast probe.*/g)).toEqual([
      "odd leaves the fast probe: ssh2 cannot follow its ssh option setenv",
    ]);
    expect(output).not.toContain("unnamed-secret");
  });

  test("shares one connection to a bastion", async () => {
    const bastion = await sshd(["MaxStartups 2"]);
    const hosts = many("dmz", 45, (index) => `${live(index)} ansible_ssh_common_args="-J 127.0.0.1:${bastion.port}"`);
    const step = await site(PING, inventoryOf({ dmz: hosts })).preflight();
    expect([step.outputs.reached, bastion.connections()]).toEqual(["45", 1]);
  });

  test.each(["auto", "ansible"])("retries a dropped handshake, and not a refused login (probe: %s)", async (probe) => {
    realAnsible();
    let arrivals = 0;
    const flaky = await listen((socket) => {
      if (++arrivals === 1) socket.destroy();
      else socket.pipe(connect(fleet.port, "127.0.0.1").on("error", () => {})).pipe(socket);
    });
    const refusing = await sshd(["AuthorizedKeysFile none"]);
    const hosts = { flaky: `127.0.0.1 ansible_port=${flaky}`, refusing: `127.0.0.1 ansible_port=${refusing.port}` };
    const step = await site(PING, inventoryOf({ web: hosts })).preflight({ probe });
    expect(step.statuses).toEqual({ flaky: "answered", refusing: "unreachable/auth" });
    expect(step.host("flaky")?.probe).toBe(probe === "auto" ? "ssh2" : "ansible");
    expect(refusing.connections()).toBe(probe === "auto" ? 2 : 1);
  });

  test("stays within the open-file limit", async () => {
    realAnsible();
    const workspace = site(PING, inventoryOf({ web: many("web", 120, live) }));
    const command = `ulimit -n 80 && exec "$0" "$1" preflight -i inventory --report report.json`;
    await workspace.exec(["sh", "-c", command, process.execPath, join(ROOT, "dist/cli.js")]);
    const { hosts } = JSON.parse(workspace.read("report.json"));
    expect(hosts).toEqual(Array(120).fill(expect.objectContaining({ status: "answered", probe: "ssh2" })));
  });

  test("does not blame the hosts for a stalled runner", async () => {
    realAnsible();
    const waiting: Socket[] = [];
    const held = () => listen((socket) => socket.once("readable", () => waiting.push(socket)));
    const ports = await Promise.all([held(), held(), held()]);
    const hosts = many("web", ports.length, (index) => `127.0.0.1 ansible_port=${ports[index]}`);
    const { report } = await site(PING, inventoryOf({ web: hosts })).preflight(
      { probe_timeout: 1 },
      {
        // Each login has begun, and gets no answer until the runner has stood still for longer than a login may take.
        async meanwhile(child) {
          await vi.waitUntil(() => waiting.length === ports.length, { timeout: 120_000, interval: 5 });
          child.kill("SIGSTOP");
          await sleep(LOGIN_MS + 1000);
          child.kill("SIGCONT");
          for (const socket of waiting)
            socket.pipe(connect(fleet.port, "127.0.0.1").on("error", () => {})).pipe(socket);
        },
      },
    );
    expect(report.hosts.map(({ status, probe }) => `${status} ${probe}`)).toEqual(ports.map(() => "answered ssh2"));
  });

  test("does not trust a master connection that outlived its key", async () => {
    realAnsible();
    const workspace = new Workspace({ inventory: "", "site.yml": PING });
    workspace.write("keys", workspace.read(join(fleet.folder, "client.pub")));
    const server = await sshd([`AuthorizedKeysFile ${workspace.path}/keys`]);
    workspace.write(
      "inventory",
      `web1 ansible_host=127.0.0.1 ansible_port=${server.port} ansible_ssh_args="-F ${fleet.folder}/ssh_config -o ControlMaster=auto -o ControlPersist=20s"`,
    );
    expect((await workspace.run()).code).toBe(0);
    workspace.write("keys", "");
    expect((await workspace.preflight()).statuses).toEqual({ web1: "unreachable/auth" });
  });

  test("proves a Windows shell with a command, and says what it cannot prove", async () => {
    const inventory = `${TWO_LIVE}win ansible_host=127.0.2.1 ansible_shell_type=powershell\nlater ansible_host="{{ not_yet }}"\nlocalhost ansible_connection=local`;
    const step = await site(PING, inventory).preflight();
    expect(step.statuses).toMatchObject({ win: "unreachable/refused", later: "untouched", localhost: "local" });
    expect(step.host("later")).toMatchObject({ reason: "unprovable", detail: expect.stringContaining("not_yet") });
  });
});

describe("the diagnosis", () => {
  test("gives one finding and one annotation for each segment", async () => {
    const step = await site(
      PING,
      inventoryOf({
        web: { web1: "127.0.1.1", stray: "127.0.2.1" },
        dmz: many("dmz", 40, (index) => `127.0.3.${index + 1}`),
        lab: many("lab", 3, (index) => `127.0.4.${index + 1} ansible_ssh_common_args="-J 127.0.2.250"`),
      }),
    ).preflight({ probe_timeout: 2 });
    expect(step.annotations.map(({ data }) => data.split(". ")[0])).toEqual([
      "All 40 targeted hosts of group `dmz` (all in 127.0.3.0/24) timed out: look at the route or firewall, not the hosts",
      "All 3 hosts behind the bastion `127.0.2.250` were cut off: look at the bastion, not the hosts",
      "1 host (stray) refused the connection",
    ]);
  });

  test("names the bastion, and the runner's key, in a run too", async () => {
    const behind = inventoryOf({
      lab: many(
        "lab",
        2,
        (index) =>
          `${live(index)} ansible_ssh_common_args="-o ProxyCommand='ssh -F /dev/null -W %h:%p -p 1 jump@127.0.2.250'"`,
      ),
    });
    expect((await site(PING, behind).run()).problem("unreachable")?.segment).toEqual({
      kind: "bastion",
      name: "127.0.2.250",
    });
    const step = await site(PING).run({ user: "nobody-at-all" });
    expect(step.problem("unreachable")?.message).toContain(
      "All 2 hosts refused the login: look at the runner's own key or user",
    );
  });
});

describe("with a run", () => {
  const touch = (name: string) => `{ file: { path: "{{ playbook_dir }}/${name}", state: touch } }`;

  test("gate probes only the playbook's targets, and starts it only if the policy is met", async () => {
    const workspace = site(`- { hosts: "{{ on }}", tasks: [${touch("ran")}] }`, ONE_DEAD);
    const closed = await workspace.run({ preflight: "gate", extra_vars: "on=web" });
    expect([closed.statuses, closed.outputs.exit_code, workspace.has("ran")]).toEqual([
      { web1: "answered", dead1: "unreachable/refused" },
      "",
      false,
    ]);
    expect(closed.codes).toContain("not-started");
    const open = await workspace.run({ preflight: "gate", extra_vars: "on=web1" });
    expect([open.statuses, open.code, workspace.has("ran")]).toEqual([{ web1: "ok" }, 0, true]);
  });

  test.each(["auto", "ansible"])("the probe connects as the play would (probe: %s)", async (probe) => {
    realAnsible();
    const workspace = new Workspace({
      inventory: "web1\n",
      "plays/site.yml": `- { hosts: all, connection: local, tasks: [] }\n- { hosts: all, port: ${fleet.port}, vars_files: [vars.yml], tasks: [{ ping: }] }`,
      "plays/vars.yml": "ansible_host: \"{{ lookup('file', playbook_dir ~ '/' ~ file) }}\"",
      "plays/group_vars/all.yml": "file: address",
      "plays/address": "127.0.1.1",
    });
    const step = await workspace.run(
      { playbook: "plays/site.yml", preflight: "gate", probe },
      { env: { ANSIBLE_REMOTE_PORT: "1" } },
    );
    expect([step.statuses, step.codes]).toEqual([{ web1: "ok" }, []]);
  });

  test("skip gets past a dead batch, and keeps the controller's play and the added hosts", async () => {
    const step = await site(
      `- { hosts: localhost, tasks: [{ add_host: { name: new, groups: web, ansible_host: 127.0.1.3 } }] }
- { hosts: web, serial: 1, tasks: [{ ping: }] }
- { hosts: dead1, tasks: [{ ping: }] }`,
      inventoryOf({
        web: { dead1: "127.0.2.1", dead10: "127.0.1.1" },
      }),
    ).run({ preflight: "skip", on_unmatched_play: "fail" });
    expect(step.statuses).toEqual({ localhost: "local", dead1: "unreachable/refused", dead10: "ok", new: "ok" });
    expect([step.outputs.exit_code, step.codes]).toEqual(["0", ["unreachable"]]);
  });

  test("skip keeps a host that only lacks Python, and never widens the limit", async () => {
    const step = await site(
      "- { hosts: localhost, tasks: [{ fail: }] }\n- { hosts: all, tasks: [{ raw: 'true' }] }",
      `${ONE_DEAD}bare ansible_host=127.0.1.2 ansible_python_interpreter=/no/python`,
    ).run({ preflight: "skip", limit: "dead1,bare" });
    expect(step.statuses).toEqual({ dead1: "unreachable/refused", bare: "ok" });
  });

  test("if every host is dead, nothing runs, and no threshold makes that a pass", async () => {
    const workspace = site(`- { hosts: localhost, tasks: [${touch("ran")}] }\n- { hosts: dead1, tasks: [] }`, ONE_DEAD);
    const step = await workspace.run({ preflight: "skip", min_coverage: 0 });
    expect([step.code, step.codes[0], workspace.has("ran")]).toEqual([1, "not-started", false]);
  });

  test("a later probe goes by what add_host said, and a gate does not guess at a pattern", async () => {
    const workspace = site(
      `- { hosts: localhost, tasks: [{ add_host: { name: web1, ansible_host: 127.0.2.9 } }, { set_fact: { chosen: web1 } }] }
- { hosts: "{{ hostvars.localhost.chosen | default('dead1') }}", tasks: [{ debug: }] }`,
      ONE_DEAD,
    );
    const step = await workspace.run({ preflight: "gate", on_untouched: "probe" });
    expect([step.statuses.web1, step.outputs.exit_code, step.codes]).toEqual([
      "unreachable/refused",
      "0",
      expect.arrayContaining(["not-probed"]),
    ]);
    workspace.write(
      "site.yml",
      "- { hosts: all, tasks: [{ add_host: { name: new, ansible_host: 127.0.1.3 } }] }\n- { hosts: new, tasks: [] }",
    );
    const byAnsible = await workspace.run({ on_untouched: "probe", probe: "ansible", limit: "web1,ne*" });
    expect([byAnsible.statuses, byAnsible.host("new")?.reason]).toEqual([
      { web1: "answered", new: "untouched" },
      "unprovable",
    ]);
  });

  test("only on_untouched: probe turns untouched into answered", async () => {
    const workspace = site(
      "- { hosts: all, connection: local, tasks: [{ add_host: { name: new, ansible_host: 127.0.1.3 } }] }\n- { hosts: new, tasks: [] }",
      ONE_DEAD,
    );
    expect((await workspace.run({ on_untouched: "probe" })).statuses).toEqual({
      web1: "answered",
      dead1: "unreachable/refused",
      new: "answered",
    });
    expect((await workspace.run({ preflight: "skip" })).statuses).toMatchObject({ web1: "untouched" });
  });
});
