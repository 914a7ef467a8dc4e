// `check_updates` from end to end, on hosts with real apt.
import { expect, test } from "vitest";
import { startChannels } from "../support/channels.js";
import { Machine } from "../support/machine.js";
import { aged, HISTORY, LIVE } from "../support/patching.js";
import { fleet, site } from "../support/workspace.js";

const CHECK = { check_updates: "security" };
const UPGRADE = "- { hosts: all, tasks: [{ name: Upgrade, raw: apt-get -y upgrade }] }";

/** Hosts that lack openssl 3.0.2. The one named `held` holds it. */
async function behind(...names: string[]) {
  const machines = await Promise.all(names.map(() => Machine.start()));
  const lines: string[] = [];
  for (const [index, machine] of machines.entries()) {
    machine.release("openssl", "3.0.2");
    if (names[index] === "held") machine.hold("openssl");
    lines.push((await machine.serve(fleet, names[index])).line);
  }
  return { machines, workspace: site(UPGRADE, `${lines.join("\n")}\n`, {}, { ANSIBLE_REMOTE_TMP: "/tmp" }) };
}

test("a run asks after its playbook, by either way to the host, and a check does not ask", async () => {
  const { workspace } = await behind("fine", "held");
  const dry = await workspace.run({ ...CHECK, check_mode: true });
  expect([dry.codes.includes("unused-setting"), dry.outputs.patched]).toEqual([true, ""]);
  for (const probe of ["auto", "ansible"]) {
    const step = await workspace.run({ ...CHECK, probe });
    expect([step.code, step.codes, step.statuses, step.outputs.patched], step.output).toEqual([
      1,
      ["not-patched"],
      { fine: "ok", held: "incomplete" },
      "1",
    ]);
    expect(step.summary).toContain("openssl 3.0.2 (security) is missing on 1 host (held), held on 1.");
  }
});

test("watch asks once its command has ended, and a host that has gone by then is not known", async () => {
  const { workspace } = await behind("web1", "web2");
  workspace.write("ping.yml", "- { hosts: all, tasks: [{ raw: 'true' }] }");
  workspace.write("stop.yml", "- { hosts: web2, tasks: [{ raw: 'kill $(cat /run/sshd.pid)' }] }");
  const command = ["ping", "site", "stop"].map((name) => `ansible-playbook -i inventory ${name}.yml`).join("\n");
  const step = await workspace.action({ mode: "watch", command, ...CHECK });
  expect([step.codes, step.host("web1")?.converged, step.host("web2")?.updates?.reason], step.output).toEqual([
    ["updates-unknown"],
    true,
    "no-answer",
  ]);
});

test("a host that the playbook reached at another address is not taken for the inventory's", async () => {
  const { workspace, machines } = await behind("web1");
  machines[0]?.run("apt-get -y upgrade");
  const elsewhere = `{ ansible_host: 127.0.1.1, ansible_port: ${fleet.port} }`;
  workspace.write("site.yml", `- { hosts: all, tasks: [{ set_fact: ${elsewhere} }, { raw: 'true' }] }`);
  expect((await workspace.run(CHECK)).host("web1")?.updates).toMatchObject({ status: "unknown", reason: "no-answer" });
});

test("become is used only where the lists need it, and only if the user has turned it on", async () => {
  const { workspace, machines } = await behind("web1");
  const [machine] = machines as [Machine];
  machine.run("useradd -m -p '*' reader; chmod 755 /run; chmod 644 /run/authorized_keys; chmod 700 /var/lib/apt/lists");
  machine.write("/etc/sudoers.d/reader", "reader ALL=(ALL) NOPASSWD: ALL\n", 0o440);
  const scan = async (more: object) =>
    (await workspace.preflight({ ...CHECK, user: "reader", ...more })).host("web1")?.updates;
  expect(await scan({})).toMatchObject({ status: "unknown", reason: "needs-root" });
  const asRoot = await workspace.preflight({ ...CHECK, user: "reader", options: "--become" });
  expect(asRoot.host("web1")?.updates, asRoot.output).toMatchObject({ status: "pending" });
});

test("scans keep a deadline, alert once it has passed, and tell what a host lacks", async () => {
  const { workspace, machines } = await behind("web1");
  const channels = await startChannels();
  workspace.write("rollcall.yml", "check_updates: security\nmax_unconverged: 14d\n");
  const scan = () => workspace.preflight({ ...HISTORY, notify: `- { type: json, url: "${channels.url("json")}" }` });
  const before = machines[0]?.files();
  const first = await scan();
  expect([first.code, first.codes, channels.take(), machines[0]?.files()], first.output).toEqual([
    0,
    ["not-patched"],
    {},
    before,
  ]);

  workspace.write(LIVE, aged(workspace.read(LIVE), 15));
  expect((await scan()).codes).toEqual(["overdue", "not-patched"]);
  expect(JSON.stringify(channels.take())).toContain("overdue");
  const trend = await workspace.cli(["trend", "--history-dir", "history", "--scope", "prod", "--limit", "web1"]);
  expect(trend.output).toMatch(/openssl 3\.0\.2 \(security\), has 3\.0\.1, since \d{4}-/);

  machines[0]?.run("apt-get -y upgrade");
  expect((await scan()).outputs.message).toBe("Passed: 1 of 1 host reached (100%), 1 patched");
  expect(JSON.stringify(channels.take())).toContain("ended");
  expect((await workspace.preflight({ check_updates: "off" })).report.kind).toBe("probe");
});

test("a catch-up asks the hosts that it plays", async () => {
  const { workspace } = await behind("held");
  const awake = workspace.read("inventory");
  workspace.write("inventory", "held ansible_host=127.0.2.1\n");
  await workspace.run({ ...HISTORY, ...CHECK });
  workspace.write("inventory", awake);
  const step = await workspace.run({ ...HISTORY, ...CHECK, catch_up: true });
  expect([step.code, step.codes[0], step.host("held")?.converged], step.output).toEqual([1, "not-patched", false]);
});

test("an audit refuses the flag, and warns of the key", async () => {
  const log =
    "PLAY [all] ***\n\nTASK [Upgrade] ***\nchanged: [web1]\n\nPLAY RECAP ***\nweb1 : ok=1 changed=1 unreachable=0 failed=0\n";
  const workspace = site("", "", { "run.log": log, "rollcall.yml": "check_updates: all\n" });
  expect((await workspace.cli(["audit", "run.log", "--check-updates", "all"])).code).toBe(2);
  const step = await workspace.cli(["audit", "run.log"]);
  expect([step.code, step.codes, step.report.counts.patched], step.output).toEqual([
    0,
    ["unknown-targets", "unused-setting"],
    undefined,
  ]);
});

test("`all` does not pass a numbered release without its security source, nor a kernel that nothing renews", async () => {
  const { workspace, machines } = await behind("unsourced", "kernel");
  const [unsourced, kernel] = machines as [Machine, Machine];
  unsourced.run(
    "sed -i /security/d /etc/apt/sources.list; apt-get update; sed -i '1i Version: 1.0' /var/lib/apt/lists/*_Release",
  );
  const running = kernel.run("uname -r").trim();
  const newer = running.replace(/^(\d+\.\d+)\.\d+/, "$1.999");
  for (const release of [running, newer]) kernel.release(`linux-image-${release}`, "1");
  kernel.run(`apt-get -y upgrade; apt-get install -y linux-image-${running}`);
  const step = await workspace.preflight({ check_updates: "all" });
  expect([step.host("unsourced")?.updates, step.host("kernel")?.updates], step.output).toMatchObject([
    { status: "unknown", reason: "no-security-source" },
    { status: "pending", pending: [{ available: newer, obstacle: "no-metapackage" }] },
  ]);
});

test("under watch, staging does not answer for production behind another proxy", async () => {
  const { workspace } = await behind("held", "fine");
  for (const line of workspace.read("inventory").trim().split("\n")) {
    const [, name, port] = /^(\w+) .*ansible_port=(\d+)/.exec(line) ?? [];
    const proxy = `ssh -F ${fleet.folder}/ssh_config -p ${fleet.port} -W 127.0.0.1:${port} 127.0.1.1`;
    workspace.write(
      `${name}.ini`,
      `web ansible_host=127.0.0.1 ansible_ssh_common_args='-o ControlPath=none -o ProxyCommand="${proxy}"'\n`,
    );
  }
  const command = ["held", "fine"].map((name) => `ansible-playbook -i ${name}.ini site.yml`).join("\n");
  const step = await workspace.action(
    { mode: "watch", command, ...CHECK },
    { env: { ANSIBLE_SSH_ARGS: `-F ${fleet.folder}/ssh_config` } },
  );
  expect(step.statuses, step.output).toEqual({ "web (held.ini)": "incomplete", "web (fine.ini)": "ok" });
});
