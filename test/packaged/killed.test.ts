import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { fleetFile } from "../support/servers.js";
import { ROOT, site } from "../support/workspace.js";

const WAIT = `- hosts: localhost
  gather_facts: false
  tasks:
    - shell: touch started; while [ -e started ]; do sleep 0.1; done
`;

test("the private folder of a CLI stays while it runs, and after a kill even a refused job removes it", async () => {
  const workspace = site(WAIT, "localhost ansible_connection=local", { key: fleetFile("client"), own: "[defaults]" });
  const leftovers = (): string[] =>
    [...readdirSync(workspace.temp), ...readdirSync(workspace.path)].filter((name) => name.includes("rollcall-"));
  const refusedJob = async (): Promise<void> => expect((await workspace.cli(["audit", "--no-such-flag"])).code).toBe(2);
  const args = ["run", "site.yml", "-i", "inventory", "--key-file", "key", "--configuration-file", "own"];
  await workspace.exec([process.execPath, join(ROOT, "dist/cli.js"), ...args], {
    async meanwhile(child) {
      await vi.waitUntil(() => workspace.has("started"), 100_000);
      await refusedJob();
      child.kill("SIGKILL");
    },
  });
  expect(leftovers()).toHaveLength(2);
  await refusedJob();
  expect(leftovers()).toEqual([]);
});
