// Streams 256 MiB of Ansible output through the action, with and without a vault of 5,000 values to mask.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { ensure, measure, median } from "./measure.js";

const ROUNDS = 3;
const PASSWORD = "a secret to look for";

/** Tokens, addresses and passwords. Many start alike, and like words of the output. */
const VALUES = Array.from({ length: 5000 }, (_, index) => {
  const random = createHash("sha256").update(String(index)).digest("base64url");
  return [random, `https://hooks.example/${random}`, `changed-${index}`, random.slice(0, 6 + (index % 9))][index % 4];
});

const FLOOD = `import hashlib, json, sys
from ansible.plugins.callback import CallbackBase
class CallbackModule(CallbackBase):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "aggregate"
    def v2_playbook_on_stats(self, stats):
        def line(number):
            checksum = hashlib.sha1(str(number).encode()).hexdigest()
            result = {"changed": True, "checksum": checksum, "url": f"https://hooks.example/{number}"}
            return f"\\033[0;33mchanged: [web{number}] => {json.dumps(result)}\\033[0m\\n"
        mebibyte = "".join(map(line, range(10000)))[:2 ** 20]
        for _ in range(256):
            sys.stdout.write(mebibyte)
        print("The last value is ${VALUES.at(-1)}.")
`;

const folder = mkdtempSync(join(tmpdir(), "flood-"));
try {
  mkdirSync(join(folder, "callback_plugins"));
  writeFileSync(join(folder, "callback_plugins/flood.py"), FLOOD);
  writeFileSync(join(folder, "site.yml"), "- { hosts: localhost, gather_facts: false, tasks: [{ ping: }] }");
  writeFileSync(join(folder, "password"), PASSWORD);
  writeFileSync(join(folder, "vault.yml"), JSON.stringify({ values: VALUES }));
  execFileSync("ansible-vault", ["encrypt", "--vault-password-file", "password", "vault.yml"], { cwd: folder });
  const shapes = {
    "no secret": {},
    "one secret": { INPUT_VAULT_PASSWORD: PASSWORD },
    "5,000 vaulted values": { INPUT_VAULT_PASSWORD: PASSWORD, INPUT_EXTRA_VARS: "@vault.yml" },
  };
  for (const [name, inputs] of Object.entries(shapes)) {
    const env = {
      ...process.env,
      RUNNER_TEMP: folder,
      INPUT_PLAYBOOK: "site.yml",
      INPUT_REPORT: "report.json",
      ...inputs,
    };
    const rounds = [];
    for (let round = 0; round < ROUNDS; round += 1) {
      const measured = await measure([process.execPath, resolve("dist/main.js")], folder, env);
      ensure(JSON.parse(readFileSync(join(folder, "report.json"), "utf8")).verdict === "pass", "a pass");
      ensure(measured.output.includes("value is ***.") === "INPUT_EXTRA_VARS" in inputs, "only the vault to be masked");
      rounds.push(measured);
    }
    const [seconds, megabytes] = [median(rounds.map((one) => one.seconds)), median(rounds.map((one) => one.megabytes))];
    console.log(`256 MiB of output, with ${name}: ${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
