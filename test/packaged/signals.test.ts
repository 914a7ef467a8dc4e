import { type ChildProcess, execFileSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { host, reportOf } from "../support/evidence.js";
import { PING, ROOT, site, TWO_LIVE, type Workspace } from "../support/workspace.js";

const CLI = [process.execPath, join(ROOT, "dist/cli.js")];
const RUN = [...CLI, "run", "site.yml", "-i", "inventory", "--report", "report.json"];
const WAIT_FOR_GO = `${PING}    - { shell: "touch started; until [ -e go ]; do sleep 0.1; done", delegate_to: localhost, run_once: true }\n`;

const until = (condition: () => unknown) => vi.waitUntil(condition, { timeout: 100_000, interval: 10 });
const firstProblem = (workspace: Workspace) => JSON.parse(workspace.read("report.json")).problems[0];

/** Makes a named pipe. The function that it returns waits for a reader, gives it a little, and then nothing more. */
function stalledPipe(workspace: Workspace): () => Promise<void> {
  const path = join(workspace.path, "pipe");
  execFileSync("mkfifo", [path]);
  return async () => {
    const open = () => openSync(path, constants.O_WRONLY | constants.O_NONBLOCK);
    const descriptor = await vi.waitFor(open, 100_000);
    onTestFinished(() => closeSync(descriptor));
    writeSync(descriptor, "web1\n");
  };
}

test("under nohup, a hang-up does not stop the rollout", async () => {
  const workspace = site(WAIT_FOR_GO);
  const { code } = await workspace.exec(["nohup", ...RUN], {
    async meanwhile(child) {
      await until(() => workspace.has("started"));
      child.kill("SIGHUP");
      workspace.write("go", "");
    },
  });
  expect(code).toBe(0);
});

test("a terminal that closes cancels the job, and the report is written", async () => {
  const workspace = site(WAIT_FOR_GO);
  const inTerminal = `import os, pty, sys
pid, terminal = pty.fork()
if pid == 0:
    os.execv(sys.argv[1], sys.argv[1:])
shown = b""
while b"TASK [shell]" not in shown:
    shown += os.read(terminal, 4096)
os.close(terminal)
sys.exit(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))`;
  const { code } = await workspace.exec(["python3", "-c", inTerminal, ...RUN]);
  expect([code, firstProblem(workspace).message]).toEqual([1, expect.stringContaining("stopped by SIGHUP")]);
});

test("a signal ends a job whose output nobody reads", async () => {
  const flood = `from ansible.plugins.callback import CallbackBase
import sys
class CallbackModule(CallbackBase):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "aggregate"
    def v2_playbook_on_task_start(self, task, is_conditional):
        sys.stdout.write("x" * 10000000)
`;
  const workspace = site(PING, TWO_LIVE, { "callback_plugins/flood.py": flood });
  execFileSync("mkfifo", [join(workspace.path, "pipe")]);
  const { code } = await workspace.exec([...RUN, "--csv", "pipe"], {
    async meanwhile(child) {
      const stdout = child.stdout?.pause();
      await until(() => stdout && stdout.readableLength >= stdout.readableHighWaterMark);
      child.kill("SIGTERM");
      await once(child, "exit");
      stdout?.resume();
    },
  });
  const [unread, cancelled] = JSON.parse(workspace.read("report.json")).problems;
  expect([code, unread.message, cancelled.code]).toEqual([
    2,
    expect.stringContaining("nothing was reading"),
    "cancelled",
  ]);
});

test.each([
  "audit pipe",
  "audit run.log --expected-hosts pipe",
  "audit run.log --policy pipe",
  "merge pipe",
  "run site.yml --vault-password-file pipe",
  "run site.yml --limit @pipe",
])("a signal ends `%s` while the pipe is stalled", async (line) => {
  const workspace = site(PING, TWO_LIVE, { "run.log": "" });
  const stall = stalledPipe(workspace);
  const { code, codes } = await workspace.cli(line.split(" "), {
    meanwhile: (child) => stall().then(() => child.kill("SIGTERM")),
  });
  expect([code, codes]).toEqual([1, ["cancelled"]]);
});

test("a pipe is read whole, however late its writer comes", async () => {
  const workspace = site(PING, TWO_LIVE, { "part.json": JSON.stringify(reportOf({ hosts: [host("web1", "ok")] })) });
  execFileSync("mkfifo", [join(workspace.path, "pipe")]);
  const script = `(sleep 1; echo web1; sleep 0.2; echo web2) >pipe & "$@" merge <(cat part.json) --expected-hosts pipe`;
  const { code, output } = await workspace.exec(["bash", "-c", script, "bash", ...CLI]);
  expect([code, output]).toEqual([1, expect.stringContaining("web2 went missing (1 of 2 hosts reached")]);
  expect(output).not.toContain("Warning");
});

test("a signal ends a merge that is too busy to hear it, with one verdict", async () => {
  // Stands in for a million hosts: the step's outputs, which come after its summary, never get done.
  const busy = `if (!require("worker_threads").isMainThread) {
    const { stringify } = JSON;
    const fs = require("fs");
    JSON.stringify = (...args) => {
      if (fs.statSync(process.env.GITHUB_STEP_SUMMARY).size === 0) return stringify(...args);
      fs.writeFileSync("busy", "");
      for (;;);
    };
  }`;
  const part = JSON.stringify(reportOf({ hosts: [host("web1", "ok")] }));
  const workspace = site(PING, TWO_LIVE, { "part.json": part, "busy.cjs": busy });
  const step = await workspace.action(
    { mode: "merge", reports: "part.json", report: "report.json" },
    {
      env: { NODE_OPTIONS: "--require ./busy.cjs" },
      meanwhile: (child: ChildProcess) => until(() => workspace.has("busy")).then(() => child.kill("SIGINT")),
    },
  );
  expect([step.code, step.codes, step.outputs.verdict]).toEqual([1, ["cancelled"], "fail"]);
  expect(step.summary).not.toContain("Passed");
});
