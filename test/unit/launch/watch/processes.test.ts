import { spawn } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PlaybookProcesses } from "../../../../src/launch/watch/processes.js";
import { temporaryFolder } from "../../../support/temporary-folder.js";

test("the last look finds a process that becomes Ansible just after the command has ended", async () => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, "ansible-playbook"), "import sys\nopen('began', 'w')\nsys.stdin.read()\n");
  const script = "until [ -e go ]; do sleep 0.01; done; exec /usr/bin/python3 ansible-playbook site.yml";
  const child = spawn("sh", ["-c", script], { cwd });
  onTestFinished(() => void child.kill());
  const processes = new PlaybookProcesses();
  processes.expect(join(cwd, "job"));
  processes.start(child.pid as number);

  const stopped = processes.stop();
  expect([...processes.found]).toEqual([]);
  writeFileSync(join(cwd, "go"), "");
  // This blocks the event loop, so the last look cannot come first.
  const pause = new Int32Array(new SharedArrayBuffer(4));
  for (let turn = 0; turn < 10_000 && !existsSync(join(cwd, "began")); turn += 1) Atomics.wait(pause, 0, 0, 10);
  await stopped;
  expect([...processes.found]).toEqual([child.pid]);
});
