import { expect, test } from "vitest";
import { act } from "../support/act.js";
import { startChannels } from "../support/channels.js";
import { EXAMPLES, rollcallSteps } from "../support/examples.js";
import { startGitHub } from "../support/github.js";
import { TOKEN } from "../support/runner.js";
import { fleetFile } from "../support/servers.js";
import { fleet, PING, site, TWO_LIVE } from "../support/workspace.js";

test("the main steps of every example pass under act", async () => {
  const heartbeat = JSON.stringify({ time: new Date().toISOString(), result: "ok" });
  const workspace = site(PING, TWO_LIVE, {
    "patch.yml": "- { hosts: all, tasks: [{ ping: , tags: patch }] }",
    "heartbeats/web1.json": heartbeat,
    "heartbeats/web2.json": heartbeat,
  });
  const github = await startGitHub();
  const channels = await startChannels();
  // One job, in the examples' order, so that the trend follows the patch run. Files stand in for artifacts.
  const steps = EXAMPLES.flatMap(rollcallSteps).map((step, index) => ({
    uses: "./rollcall",
    with: { ...step.with, ...(step.with?.shard ? { report: `reports/${index}.json` } : {}) },
  }));
  const secrets = {
    SSH_PRIVATE_KEY: fleetFile("client"),
    VAULT_PASSWORD: "vault-password",
    GITHUB_TOKEN: TOKEN,
    SLACK_WEBHOOK: channels.url("slack"),
    CHECK_URL: channels.url("ping"),
  };
  const flags = [
    ...Object.entries(secrets).flatMap(([name, value]) => ["-s", `${name}=${value}`]),
    ...["--var", `SSH_KNOWN_HOSTS=${fleet.knownHosts}`],
    ...Object.entries(github.env).flatMap(([name, value]) => ["--env", `${name}=${value}`]),
  ];
  const job = { "runs-on": "ubuntu-latest", steps: [{ uses: "actions/checkout@v6" }, ...steps] };
  const { code, messages } = await act(workspace, { jobs: { examples: job } }, flags);
  expect(code, messages).toBe(0);
  expect(messages.match(/verdict=pass/g)).toHaveLength(steps.length);
  expect(github.writes).toContain("POST /git/refs");
  expect(Object.keys(channels.take())).toEqual(["ping"]);
});
