// The examples as one repository: its workflows and policies as they are published, against one fleet.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { underAct } from "../support/act.js";
import { aptFolder } from "../support/apt-folder.js";
import { startChannels } from "../support/channels.js";
import { EXAMPLES, workflowOf } from "../support/examples.js";
import { inventoryOf } from "../support/fleet.js";
import { startGitHub } from "../support/github.js";
import { PULL_NUMBER } from "../support/github-comments.js";
import { PATCH, patched } from "../support/patching.js";
import { TOKEN } from "../support/runner.js";
import { fleetFile, sshd } from "../support/servers.js";
import { fleet, site } from "../support/workspace.js";

const WEB = { web1: "127.0.1.1", web2: "127.0.1.2" };
const published = (name: string) => readFileSync(`examples/${name}`, "utf8");

async function repository() {
  const workspace = site("- { hosts: 'web:laptops', tasks: [{ ping: }] }", "", {
    "rollcall.yml": published("rollcall.policy.yaml"),
    "policy/patching.yml": published("policy/patching.yml"),
    "policy/pull.yml": published("policy/pull.yml"),
  });
  // The laptop's address is outside the repository, since a catch-up checks out an old commit.
  const setLaptop = (state: "on" | "off") => workspace.write("../laptop", state === "on" ? "127.0.1.3" : "127.0.2.3");
  const laptop1 = `"{{ lookup('file', '${setLaptop("off")}') }}"`;
  const apt = `[all:vars]\n${aptFolder(`${workspace.base}/apt`)}\n`;
  workspace.write("inventory", inventoryOf({ web: WEB, laptops: { laptop1 } }) + apt);
  workspace.write("patch.yml", PATCH.replaceAll("{{ playbook_dir }}", workspace.path));
  workspace.write("cloud/machines", "i-01 ansible_host=127.0.1.1\ni-02 ansible_host=127.0.1.2\n");
  workspace.write(".gitignore", "patched\n");
  for (const node of Object.keys(WEB))
    workspace.write(`../drop/${node}.json`, JSON.stringify({ time: new Date().toISOString(), result: "ok" }));

  const [github, channels, drop, act] = [
    await startGitHub(),
    await startChannels(),
    await sshd(),
    await underAct(workspace),
  ];
  const values = {
    "-s": {
      SSH_PRIVATE_KEY: fleetFile("client"),
      PLAN_SSH_KEY: fleetFile("second"),
      HEARTBEAT_KEY: fleetFile("second"),
      VAULT_PASSWORD: "vault-password",
      GITHUB_TOKEN: TOKEN,
      SLACK_WEBHOOK: channels.url("slack"),
      CHECK_URL: channels.url("ping"),
    },
    "--var": {
      SSH_KNOWN_HOSTS: fleet.knownHosts,
      HEARTBEAT_KNOWN_HOSTS: fleet.knownHosts,
      HEARTBEAT_TO: `sftp://127.0.0.1:${drop.port}/${workspace.base}/drop`,
    },
    "--env": github.env,
  };
  const flags = Object.entries(values).flatMap(([flag, pairs]) =>
    Object.entries(pairs).flatMap(([name, value]) => [flag, `${name}=${value}`]),
  );
  const started: string[] = [];
  const start = (name: string, event = "workflow_dispatch", payload: object = {}) => {
    // act refuses these two keys, which are newer than it is.
    const known = JSON.stringify(workflowOf(name), (key, value) =>
      ["queue", "deployment"].includes(key) ? undefined : value,
    );
    const file = workspace.write("../event.json", JSON.stringify(payload));
    return act.run(JSON.parse(known), event, [
      ...flags,
      "--eventpath",
      file,
      "--env",
      `GITHUB_RUN_ID=${started.push(name)}`,
    ]);
  };
  return { workspace, setLaptop, github, channels, act, start, started };
}

function pullRequestBy(login: string) {
  const head = { ref: "change", sha: "c0ffee", repo: { full_name: "acme/fleet" } };
  return { number: PULL_NUMBER, pull_request: { number: PULL_NUMBER, user: { login }, head, base: { ref: "main" } } };
}

test("the examples pass together while a waived laptop is off, and catch it up after the branch has moved on", {
  timeout: 400_000,
}, async () => {
  const { workspace, setLaptop, github, channels, act, start, started } = await repository();
  const pass = async (...args: Parameters<typeof start>) => {
    const { code, messages, output } = await start(...args);
    expect(code, `${args[0]}\n${messages || output}`).toBe(0);
    expect(messages.match(/::warning .*(unused-setting|unmatched|other-job).*/g)).toBeNull();
    return messages;
  };
  const first = await act.commit();
  expect(await pass("deploy.yml", "push")).toContain("Passed: 2 of 3 hosts reached");
  for (const name of ["watch.yml", "drift.yml", "preflight-gate.yml", "cloud-list.yml", "heartbeats.yml"])
    expect(await pass(name)).toContain("verdict=pass");

  expect(await pass("plan.yml", "pull_request", pullRequestBy("dependabot[bot]"))).not.toContain("verdict=");
  await pass("plan.yml", "pull_request", pullRequestBy("acme"));
  expect(github.writes).toEqual([`POST /issues/${PULL_NUMBER}/comments`]);

  for (const name of ["sharded.yml", "patch.yml"]) {
    await pass(name);
    expect(patched(workspace)).toEqual(["web1", "web2"]);
  }
  workspace.write("patch.yml", workspace.read("patch.yml").replace("echo ", "echo unfinished-"));
  await act.commit();
  setLaptop("on");
  expect(await pass("catch-up.yml")).toContain(`owed_commit=${first}`);
  expect(patched(workspace)).toEqual(["laptop1"]);
  expect(await pass("catch-up.yml")).not.toContain("actions/checkout");

  expect(await pass("scan.yml")).toContain("patched=3");
  expect(await pass("trend.yml")).toContain("3 of 3 hosts reached, 3 converged, 3 patched");
  await pass("quarterly.yml", "workflow_dispatch", { inputs: { period: new Date().toISOString().slice(0, 7) } });
  expect(act.artifact("quarterly-report/report/hosts.csv")).toMatch(new RegExp(`^laptop1,.*${first}`, "m"));
  expect(Object.keys(channels.take())).toEqual(["ping"]);
  expect(new Set(started)).toEqual(new Set(EXAMPLES));
});

test("a host that is in no play stops the deploy", async () => {
  const { workspace, act, start } = await repository();
  workspace.write("inventory", `stray ansible_host=127.0.1.4\n${workspace.read("inventory")}`);
  await act.commit();
  const { code, messages } = await start("deploy.yml", "push");
  expect([code, messages]).toEqual([1, expect.stringContaining("nothing connected to stray")]);
});
