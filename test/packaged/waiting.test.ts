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

test.each([
  ["a later task", "", "1 host (web1)."],
  ["a delegated loop", ", loop: [a, b], delegate_to: web2", "1 host (web1), delegated to web2."],
])("%s that has no result yet is named too", async (_, more, words) => {
  const hang = `{ name: Hang, raw: "touch {{ playbook_dir }}/waiting; sleep 60"${more} }`;
  const workspace = site(`- { hosts: web1, tasks: [{ raw: "true" }, ${hang}] }`);
  const step = await workspace.cli(["run", "site.yml", "-i", "inventory"], {
    async meanwhile(child) {
      await expect.poll(() => workspace.has("waiting"), { timeout: 100_000 }).toBe(true);
      child.kill("SIGINT");
    },
  });
  expect(step.problem("waiting")?.message, step.output).toContain(`\`Hang\` was waiting for ${words}`);
});
