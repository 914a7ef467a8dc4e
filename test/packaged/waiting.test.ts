import { expect, test } from "vitest";
import { site } from "../support/workspace.js";

const HANGS = `- hosts: all
  gather_facts: false
  tasks:
    - name: Slow step
      raw: test {{ inventory_hostname }} = web1 || { sleep 3; touch {{ playbook_dir }}/waiting; sleep 60; }
`;
/** Rollcall's clock jumps by six minutes once the host hangs. */
const CLOCK = `const { now } = Date;
Date.now = () => now() + (require("node:fs").existsSync("waiting") ? 360_000 : 0);`;

test.each([
  ["run", ["run", "site.yml", "-i", "inventory"]],
  ["watch", ["watch", "--", "ansible-playbook", "site.yml", "-i", "inventory"]],
])("%s names the host that a task waits for, and names it again when the job is cancelled", async (_, args) => {
  const workspace = site(HANGS);
  const step = await workspace.cli(args, {
    env: { NODE_OPTIONS: `--require ${workspace.write("clock.cjs", CLOCK)}` },
    async meanwhile(child, output) {
      await expect
        .poll(output, { timeout: 100_000 })
        .toMatch(/Rollcall: The task `Slow step` has waited \d min for .*web2/);
      child.kill("SIGTERM");
    },
  });
  expect(step.problem("waiting"), step.output).toMatchObject({
    hosts: ["web2"],
    task: "Slow step",
    place: { file: "site.yml" },
  });
  expect(step.output).toContain("Failed: the job was cancelled while `Slow step` waited for web2");
  // Its first command has not ended, but its session had opened.
  expect(step.statuses).toEqual({ web1: "incomplete", web2: "incomplete" });
});
