import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseCommandLine } from "../../../src/cli/arguments.js";
import type { Request } from "../../../src/config/request.js";
import { runJob } from "../../../src/job/run-job.js";
import { Secrets } from "../../../src/secrets/secrets.js";
import { temporaryFolder } from "../temporary-folder.js";

/** A folder in which whole jobs run in this process, with a recorded run in place of Ansible. */
export function replaySite() {
  const root = temporaryFolder();
  cpSync("test/fixtures/replay", root, { recursive: true });
  const env = { PATH: `${import.meta.dirname}:${dirname(process.execPath)}` };
  return {
    root,
    has: (name: string) => existsSync(join(root, name)),
    read: (name: string) => readFileSync(join(root, name), "utf8"),
    write: (name: string, text: string) => writeFileSync(join(root, name), text),
    async rollcall(commandLine: string) {
      const { request } = parseCommandLine(commandLine.split(" "), env) as { request: Request };
      const { report } = await runJob(request, {
        root,
        env,
        colour: false,
        interactive: false,
        signal: new AbortController().signal,
        secrets: new Secrets(),
        async log() {},
        progress() {},
        announce() {},
      });
      const outcomes = report.hosts.map(({ name, status, converged }) => [name, converged ? "converged" : status]);
      const errors = report.problems.flatMap(({ code, severity }) => (severity === "error" ? code : []));
      return { report, outcomes: Object.fromEntries(outcomes), errors: [...new Set(errors)] };
    },
  };
}
