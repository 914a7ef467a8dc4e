// What the work of 1,000 hosts costs Rollcall's own process, with every output, at 20 tasks and at 200, or at the
// counts given. Real tasks would take Ansible an hour, so a callback writes their events and output, as the workers would.
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { json } from "node:stream/consumers";
import { ensure, measure } from "./measure.js";

const HOSTS = 1000;
const TASKS = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [20, 200];
const FILES = ["report", "csv", "junit", "metrics", "html", "badge"];
const REPLAY = `import glob, json, os, sys
from ansible.plugins.callback import CallbackBase
class CallbackModule(CallbackBase):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "aggregate"
    def v2_playbook_on_play_start(self, play):
        paths = map(os.path.realpath, glob.glob("/proc/self/fd/*"))
        events = open(next(path for path in paths if path.endswith("-events")), "a", buffering=1)
        write = lambda **fields: events.write(json.dumps(fields) + "\\n")
        hosts = list(play.get_variable_manager()._inventory.hosts)
        recorded = map(json.loads, open(os.environ["RECORDED"]))
        sample = next(event for event in recorded if event["event"] == "task" and event["name"] == "Upgrade")
        sample.update(action="ansible.builtin.copy", conditions=[], never_fails=False)
        for number in range(int(os.environ["TASKS"])):
            task = f"Keep the setting number {number} in place"
            path = f"{os.getcwd()}/site.yml:{number + 1}"
            write(**dict(sample, id=task, name=task, written_name=task, signature=task, path=path))
            print(f"TASK [{task}] ***")
            for index, host in enumerate(hosts):
                on = dict(host=host, task=task, peer=host, transport="ssh", device=False)
                changed = (index * 7 + number * 13) % (2 + number % 11) > 0
                write(event="opened", **on)
                write(event="io", rc=0, **on)
                write(event="attempt", host=host, task=task, arguments=task, file=f"/etc/{number}")
                write(event="result", host=host, task=task, outcome="ok", changed=changed)
                print(f"{'changed' if changed else 'ok'}: [{host}]")
`;
const USAGE =
  'process.on("exit", () => require("fs").writeFileSync("usage.json", JSON.stringify(process.resourceUsage())));';

let comment = "";
const github = createServer(async (request, response) => {
  if (request.method === "POST") comment = ((await json(request)) as { body: string }).body;
  response.setHeader("content-type", "application/json").end(request.method === "POST" ? '{"id":1}' : "[]");
}).listen(0, "127.0.0.1");
await once(github, "listening");

const folder = mkdtempSync(join(tmpdir(), "work-"));
const read = (name: string) => JSON.parse(readFileSync(join(folder, name), "utf8"));
try {
  mkdirSync(join(folder, "callback_plugins"));
  const files = {
    "callback_plugins/replay.py": REPLAY,
    "usage.cjs": USAGE,
    "site.yml": "- { hosts: all, gather_facts: false, tasks: [] }",
    inventory: `[web]\nweb[0001:${HOSTS}].prod.eu-west.example.test\n`,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  for (const tasks of TASKS) {
    for (const name of ["summary", "outputs"]) writeFileSync(join(folder, name), "");
    comment = "";
    const inputs = {
      playbook: "site.yml",
      inventory: "inventory",
      ...Object.fromEntries(FILES.map((name) => [name, name])),
      comment: "true",
      token: "not-a-real-token",
      must_run: "patch",
      on_change: "warn",
    };
    const env = {
      ...process.env,
      ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      RUNNER_TEMP: folder,
      GITHUB_STEP_SUMMARY: join(folder, "summary"),
      GITHUB_OUTPUT: join(folder, "outputs"),
      GITHUB_API_URL: `http://127.0.0.1:${(github.address() as AddressInfo).port}`,
      GITHUB_REPOSITORY: "acme/fleet",
      GITHUB_REF: "refs/pull/1/merge",
      TASKS: String(tasks),
      RECORDED: resolve("test/fixtures/replay/events.jsonl"),
    };
    await measure([process.execPath, "--require", "./usage.cjs", resolve("dist/main.js")], folder, env);
    const { counts, hosts } = read("report");
    ensure(counts.converged === HOSTS && hosts[0].work.ran === tasks, `${HOSTS} hosts with ${tasks} tasks each`);
    ensure(comment.includes("tasks changed 1,000 hosts"), "a comment with the changes");
    const { userCPUTime, systemCPUTime, maxRSS } = read("usage.json");
    const size = (name: string): string => `${name} ${(statSync(join(folder, name)).size / 1e6).toFixed(2)} MB`;
    const seconds = ((userCPUTime + systemCPUTime) / 1e6).toFixed(2);
    console.log(
      `${tasks} tasks: ${seconds} s of CPU, ${(maxRSS / 1024).toFixed(0)} MB; ${size("report")}, ${size("summary")}, comment ${comment.length} characters`,
    );
  }
} finally {
  github.close();
  rmSync(folder, { recursive: true });
}
