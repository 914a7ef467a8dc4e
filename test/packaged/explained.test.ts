// Runs the examples of `rollcall explain` as they are written.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { split } from "shlex";
import { describe, expect, inject, test } from "vitest";
import { contentOf } from "../../src/cli/explain/blocks.js";
import { type Example, USUAL_FILES } from "../../src/cli/explain/entry.js";
import { ENTRIES } from "../../src/cli/explain/table.js";
import { fleetEnvironment, LIVE, SILENT } from "../support/fleet.js";
import { replayAnsible } from "../support/replay/replay.js";
import { fleet, Workspace } from "../support/workspace.js";

replayAnsible();

/** Any other name is a host that is down, so no example can leave this machine. */
const ADDRESSES = { web1: LIVE[0], web2: LIVE[1], web3: LIVE[2], db1: LIVE[3], dmz1: SILENT[0], "*": "127.0.2.1" };

function workspaceOf({ files }: Example): Workspace {
  const workspace = new Workspace();
  for (const [name, text] of Object.entries({ ...USUAL_FILES, ...files }))
    workspace.write(name, `${contentOf(text)}\n`);
  const hosts = Object.entries(ADDRESSES).map(([name, address]) => `Host ${name}\n  HostName ${address}\n`);
  const config = workspace.write("ssh_config", readFileSync(join(fleet.folder, "ssh_config")) + hosts.join(""));
  Object.assign(workspace.env, {
    ANSIBLE_SSH_ARGS: fleetEnvironment(fleet, "", config).ANSIBLE_SSH_ARGS,
    // A reader's Ansible gathers facts, and that connects. `ping` does so in less time.
    ANSIBLE_GATHERING: "implicit",
    ANSIBLE_FACTS_MODULES: "ping",
  });
  return workspace;
}

async function outcomeOf(example: Example) {
  const workspace = workspaceOf(example);
  const argumentsOf = (command = ""): string[] => split(command).slice(1);
  for (const command of example.commands.slice(0, -1)) {
    const step = command.startsWith("rollcall ")
      ? await workspace.start("cli", argumentsOf(command))
      : await workspace.exec(["sh", "-c", command]);
    expect(step.code, step.output).toBe(0);
  }
  const { report, codes, output } = await workspace.cli(argumentsOf(example.commands.at(-1)));
  const raised = [...codes, ...report.hosts.flatMap(({ cause, reason }) => [cause, reason])];
  return { raised, codes, verdict: report.verdict, output };
}

function changed(example: Example, change: Partial<Example>): Example {
  return { ...example, ...change, files: { ...example.files, ...change.files } };
}

/** To keep `npm test` short, only the examples that show a playbook are recorded. With real Ansible, all are run. */
function isRun({ given, files = {} }: Example): boolean {
  return !given && (inject("ansible") === "real" || "site.yml" in files);
}

describe.each(Object.entries(ENTRIES).filter(([, { example }]) => isRun(example)))("%s", (code, entry) => {
  const raises = (example: Example) => async () => {
    const { raised, output } = await outcomeOf(example);
    expect(raised, output).toContain(code);
  };
  const passes = (example: Example) => async () => {
    const { verdict, codes, output } = await outcomeOf(example);
    // Not `raised`: a host that a probe has reached keeps the reason why its tasks did not.
    expect([verdict, codes], output).toEqual(["pass", expect.not.arrayContaining([code])]);
  };
  const withPlaybook = (text: string): Example => changed(entry.example, { files: { "site.yml": text } });

  test("its example raises it", raises(entry.example));
  if (entry.mended) test("the mended example passes", passes(changed(entry.example, entry.mended)));
  for (const [subject, rule] of Object.entries(entry.rules ?? {})) {
    if (typeof rule === "string") continue;
    if (rule.raises) test(`${subject} raises it`, raises(withPlaybook(rule.raises)));
    if (rule.passes) test(`${subject} passes`, passes(withPlaybook(rule.passes)));
  }
});
