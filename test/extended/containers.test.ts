// A real podman, with an image that is built here from local files and a store of the test's own.

import { expect, test } from "vitest";
import { startPodman } from "../support/podman.js";
import { site } from "../support/workspace.js";

/** A workspace whose inventory has a container that runs, a second that does, one that has stopped and one that is absent. */
function withContainers(playbook: string) {
  const inventory = `[boxes]\nlive\nfailing\nstopped\nabsent\n[boxes:vars]\nansible_connection=containers.podman.podman\nansible_remote_tmp=/tmp`;
  const workspace = site(playbook, inventory, {}, { PATH: `/usr/bin:${process.env.PATH}` });
  const podman = startPodman(workspace);
  for (const name of ["live", "failing", "stopped"])
    podman(
      "run",
      "--detach",
      "--pull=never",
      "--name",
      name,
      "-v",
      "/usr:/usr:ro",
      "localhost/skeleton",
      "sleep",
      "600",
    );
  podman("stop", "--time", "0", "stopped");
  return workspace;
}

function statusesOf({ report }: { report: { hosts: { name: string; status: string }[] } }) {
  return Object.fromEntries(report.hosts.map(({ name, status }) => [name, status]));
}

const DEAD = { stopped: "unreachable", absent: "unreachable" };

test("a run tells a command that fails from a container that is not there", async () => {
  const workspace = withContainers("");
  for (const task of ["raw", "shell"]) {
    const command = `"sh -c 'test {{ inventory_hostname }} = live || ls /absent'"`;
    workspace.write("site.yml", `- { hosts: all, tasks: [{ ${task}: ${command} }] }`);
    const step = await workspace.run();
    expect(statusesOf(step), step.output).toEqual({ live: "ok", failing: "failed", ...DEAD });
    expect(step.host("failing")?.cause).toBeNull();
  }
});

test("`failed_when: false` hides neither a dead container nor one that stops, and fails no live one", async () => {
  const step = await withContainers(`- hosts: all
  tasks:
    - { raw: exit 1, failed_when: false }
    - { command: podman stop --time 0 failing, delegate_to: localhost, run_once: true }
    - { raw: exit 1, failed_when: false }`).run();
  expect(statusesOf(step), step.output).toEqual({ live: "ok", failing: "lost", ...DEAD });
  expect(step.outputs).toMatchObject({ exit_code: "0", verdict: "fail" });
});

test("a preflight finds the same", async () => {
  const step = await withContainers("").preflight();
  expect(statusesOf(step), step.output).toEqual({ live: "answered", failing: "answered", ...DEAD });
});
