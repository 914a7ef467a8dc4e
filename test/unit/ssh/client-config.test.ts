import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ClientConfigs } from "../../../src/ssh/client-config.js";
import { temporaryFolder } from "../../support/temporary-folder.js";

function folderWithCountingSsh() {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, "ssh"), `#!/bin/sh\necho >>calls\nexec ssh "$@"\n`, { mode: 0o755 });
  return {
    cwd,
    open: () => new ClientConfigs(join(cwd, "ssh"), { cwd, env: process.env, signal: new AbortController().signal }),
  };
}

test("hosts that match the same patterns cost no further ssh", async () => {
  const { cwd, open } = folderWithCountingSsh();
  writeFileSync(join(cwd, "config"), "Host web*\n  HostName %h.internal\n");
  const configs = open();
  const all = await Promise.all(Array.from({ length: 200 }, (_, index) => configs.of(["-F", "config"], `web${index}`)));
  expect(all[199]?.get("hostname")).toBe("web199.internal");
  expect(readFileSync(join(cwd, "calls")).length).toBe(2);
});

test("a shared answer is the one that ssh gives for the host itself", async () => {
  const { cwd, open } = folderWithCountingSsh();
  const names = ["web1", "web2", "web3", "web4", "a", "b", "c", "WEB5"];
  const block = fc.tuple(
    fc.constantFrom(
      "Host web*",
      "Host * !web3",
      "Host a b c",
      "Host=?",
      'Host "web4"',
      "Host *.x",
      "Host web3.x",
      "Match final all",
      "Match originalhost web4",
    ),
    fc.constantFrom(
      "HostName %h.x",
      "HostName a",
      "User web1",
      "Port 7",
      "UserKnownHostsFile /a/%h",
      "UserKnownHostsFile /%C",
      "HostKeyAlias b",
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(block, { maxLength: 4 }), async (blocks) => {
      writeFileSync(join(cwd, "config"), `${blocks.flat().join("\n")}\n`);
      const configs = open();
      const shared = await Promise.all(names.map((name) => configs.of(["-F", "config"], name)));
      names.forEach((name, index) => {
        const own = execFileSync("ssh", ["-G", "-F", "config", name], { cwd, encoding: "utf8", stdio: "pipe" });
        for (const key of ["hostname", "user", "port", "userknownhostsfile"])
          expect(own).toContain(`\n${key} ${shared[index]?.get(key)}\n`);
      });
    }),
    { numRuns: 25 },
  );
});
