// Streams a gigabyte of Ansible output through the action, and measures the action's own process.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { ensure, measure } from "./measure.js";

const FLOOD = `import sys
from ansible.plugins.callback import CallbackBase
class CallbackModule(CallbackBase):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "aggregate"
    def v2_playbook_on_start(self, playbook):
        line = "\\033[0;32mok: [web1] => " + "x" * 100 + "\\033[0m\\n"
        for _ in range(1024):
            sys.stdout.write(line * (2 ** 20 // len(line) + 1))
`;

const folder = mkdtempSync(join(tmpdir(), "flood-"));
try {
  mkdirSync(join(folder, "callback_plugins"));
  writeFileSync(join(folder, "callback_plugins/flood.py"), FLOOD);
  writeFileSync(join(folder, "site.yml"), "- { hosts: localhost, gather_facts: false, tasks: [{ ping: }] }");
  const env = {
    ...process.env,
    RUNNER_TEMP: folder,
    INPUT_PLAYBOOK: "site.yml",
    INPUT_VAULT_PASSWORD: "a secret to look for",
    INPUT_REPORT: "report.json",
  };
  const { seconds, megabytes } = await measure([process.execPath, resolve("dist/main.js")], folder, env);
  ensure(JSON.parse(readFileSync(join(folder, "report.json"), "utf8")).verdict === "pass", "a pass");
  console.log(`1 GiB of output: ${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`);
} finally {
  rmSync(folder, { recursive: true });
}
