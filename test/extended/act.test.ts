import { expect, test } from "vitest";
import { underAct } from "../support/act.js";
import { fleetFile } from "../support/servers.js";
import { fleet, ONE_DEAD, site } from "../support/workspace.js";

const expression = (text: string) => `\${{ ${text} }}`;

test("under act, the step fails a run that Ansible passes, and hands its outputs on", async () => {
  const workspace = site("- { hosts: all, ignore_unreachable: true, tasks: [{ ping: }] }", ONE_DEAD);
  const inputs = {
    playbook: "site.yml",
    inventory: "inventory",
    key: expression("secrets.KEY"),
    known_hosts: fleet.knownHosts,
  };
  const steps = [
    { uses: "actions/checkout@v6" },
    { id: "run", uses: "OWNER/rollcall@v1", with: inputs, "continue-on-error": true },
    {
      run: 'echo "got $GOT"',
      env: {
        GOT: ["outcome", "outputs.exit_code", "outputs.unreached_hosts"]
          .map((name) => expression(`steps.run.${name}`))
          .join(" "),
      },
    },
  ];
  const act = await underAct(workspace);
  await act.commit();
  const workflow = { on: "push", jobs: { deploy: { "runs-on": "ubuntu-latest", steps } } };
  const { code, output, messages } = await act.run(workflow, "push", ["-s", `KEY=${fleetFile("client")}`]);
  expect(code, output).toBe(0);
  expect(messages).toContain('got failure 0 ["dead1"]');
  expect(messages).toContain("## ❌ Failed: dead1 could not be reached (1 of 2 hosts reached)");
  expect(messages).toMatch(/Success - Post/);
  expect(messages).not.toContain(fleetFile("client").split("\n")[2]);
});
