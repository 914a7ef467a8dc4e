// Records a real run of test/fixtures/replay/site.yml, for the tests that replay it. Run it when the events change.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join, resolve } from "node:path";
import which from "which";
import { fleetEnvironment, inventoryOf, startFleet } from "../test/support/fleet.js";

const FIXTURES = resolve("test/fixtures/replay");
const CLI = resolve("dist/cli.js");
const HOSTS = { web: { web1: "127.0.1.1", hidden: "127.0.1.2", skipped: "127.0.1.3" }, laptops: { off: "127.0.2.1" } };

const { fleet, stop } = await startFleet();
try {
  const cwd = join(fleet.folder, "site");
  mkdirSync(cwd);
  cpSync(join(FIXTURES, "site.yml"), join(cwd, "site.yml"));
  writeFileSync(join(cwd, "inventory"), inventoryOf(HOSTS));
  // Rollcall removes its private folder, so this wrapper copies the events out of it first.
  const wrapper = `#!/bin/sh
${which.sync("ansible-playbook")} "$@" >output.txt
cp "$(dirname "$ROLLCALL_JOB")"/*-survey-0 survey.jsonl
cp "$(dirname "$ROLLCALL_JOB")"/*-events events.jsonl
`;
  writeFileSync(join(cwd, "ansible-playbook"), wrapper, { mode: 0o755 });
  const env = fleetEnvironment(fleet, join(fleet.folder, "home"));
  const play = ["site.yml", "-i", "inventory"];
  spawnSync(process.execPath, [CLI, "run", ...play], { cwd, env: { ...env, PATH: `${cwd}:${env.PATH}` } });
  execFileSync(process.execPath, [CLI, "recorder", "callback_plugins"], { cwd });
  writeFileSync(join(cwd, "recorded.txt"), execFileSync("ansible-playbook", play, { cwd, env }));
  for (const name of ["inventory", "survey.jsonl", "events.jsonl", "output.txt", "recorded.txt"]) {
    const text = readFileSync(join(cwd, name), "utf8")
      .replaceAll(fleet.folder, "/fleet")
      .replaceAll(`"${hostname()}"`, '"controller"');
    writeFileSync(join(FIXTURES, name), text);
  }
} finally {
  stop();
}
