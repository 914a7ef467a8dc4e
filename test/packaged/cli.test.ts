import { join } from "node:path";
import { expect, test } from "vitest";
import { realAnsible, replayAnsible } from "../support/replay/replay.js";
import { ONE_DEAD, PING, ROOT, site, Workspace } from "../support/workspace.js";

replayAnsible();

const CLI = [process.execPath, join(ROOT, "dist/cli.js")];
const RUN = ["run", "site.yml", "-i", "inventory"];

test("it exits 0 for a pass, 1 for a failed gate and 2 where it could not run", async () => {
  realAnsible();
  const workspace = site(PING, ONE_DEAD);
  expect((await workspace.cli([...RUN, "--", "--limit", "web1"])).code).toBe(0);
  const failed = await workspace.cli(RUN);
  expect(failed.code).toBe(1);
  expect(failed.output).toMatch(
    /error: 1 host \(dead1\) refused the connection[\s\S]*Next: [\s\S]*Failed: dead1 could not be reached \(1 of 2 hosts reached\)/,
  );
  const refused = await workspace.cli([...RUN, "--min-covrage", "90"]);
  expect([refused.code, refused.report.problems[0]?.message]).toEqual([
    2,
    expect.stringContaining("Did you mean `--min-coverage`?"),
  ]);
});

test("the command in the report reproduces it", async () => {
  const workspace = site(PING, ONE_DEAD);
  const step = await workspace.run({ preflight: "skip", min_coverage: "50%", options: "-T 5", check_mode: true });
  const again = await workspace.cli(step.report.reproduce.slice(1));
  expect([again.code, again.statuses]).toEqual([0, step.statuses]);
});

test("colour is for terminals and FORCE_COLOR, and NO_COLOR wins", async () => {
  const workspace = site(PING);
  expect((await workspace.cli(RUN, { env: { FORCE_COLOR: "1" } })).output).toMatch(
    /0;32mok: \[web1][\s\S]*1;32mPassed/,
  );
  expect((await workspace.cli(RUN, { env: { ANSIBLE_FORCE_COLOR: "1", NO_COLOR: "1" } })).output).not.toContain(
    "\u001b",
  );
  expect((await workspace.run({ no_color: true })).output).not.toContain("\u001b");
});

test("--help and --version", async () => {
  const workspace = new Workspace();
  expect(await workspace.exec([...CLI, "--version"])).toEqual({
    code: 0,
    output: expect.stringMatching(/^rollcall \d+\.\d+\.\d+\n$/),
  });
  expect(await workspace.exec([...CLI, "--help"])).toEqual({ code: 0, output: expect.stringContaining("preflight ") });
  const { output } = await workspace.exec([...CLI, "run", "--help"]);
  expect(output).toMatch(/Usage: rollcall run PLAYBOOK\.\.\.[\s\S]*-i, --inventory[\s\S]*--key-file[\s\S]*Exit codes/);
  expect((await workspace.exec(CLI)).code).toBe(2);
});

test("a secret is refused as a value, and not echoed", async () => {
  const ended = await site(PING).cli([...RUN, "--vault-password", "hunter2-hunter2"]);
  expect([ended.code, ended.report.problems[0]?.fix]).toEqual([
    2,
    "Use --vault-password-file, or the variable ROLLCALL_VAULT_PASSWORD.",
  ]);
  expect(ended.output + JSON.stringify(ended.report)).not.toContain("hunter2");
});

test("the demo shows Ansible passing and Rollcall failing", async () => {
  realAnsible();
  const workspace = new Workspace();
  const ended = await workspace.exec([
    "sh",
    "-c",
    `cd "$0" && node_modules/.bin/tsx scripts/demo.ts && ls "$TMPDIR"`,
    ROOT,
  ]);
  expect(ended.output).toContain("ansible-playbook exited 0, and rollcall exited 1");
  expect(ended.output).not.toMatch(/^(fleet|rollcall)-/m);
});
