// What the work of 1,000 hosts costs Rollcall's own process, at 20 tasks and at 200. Real tasks would take Ansible
// an hour, so a callback writes their events and their output, as the workers would.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { ensure, measure } from "./measure.js";

const HOSTS = 1000;
const REPLAY = `import glob, json, os, sys
from ansible.plugins.callback import CallbackBase
class CallbackModule(CallbackBase):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "aggregate"
    def v2_playbook_on_play_start(self, play):
        paths = map(os.path.realpath, glob.glob("/proc/self/fd/*"))
        events = open(next(path for path in paths if "/events-" in path), "a", buffering=1)
        write = lambda **fields: events.write(json.dumps(fields) + "\\n")
        hosts = list(play.get_variable_manager()._inventory.hosts)
        for number in range(int(os.environ["TASKS"])):
            task = f"Keep the setting number {number} in place"
            write(event="task", id=task, name=task, written_name=task, path=f"{os.getcwd()}/site.yml:{number + 1}",
                  tags=["patch"], action="ansible.builtin.copy", conditions=[], included_by=[])
            print(f"TASK [{task}] ***")
            for index, host in enumerate(hosts):
                on = dict(host=host, task=task, peer=host, transport="ssh", device=False)
                changed = (index * 7 + number * 13) % (2 + number % 11) > 0
                write(event="opened", **on)
                write(event="io", rc=0, **on)
                write(event="result", host=host, task=task, outcome="ok", changed=changed, files=[f"/etc/{number}"])
                print(f"{'changed' if changed else 'ok'}: [{host}]")
`;
const USAGE =
  'process.on("exit", () => require("fs").writeFileSync("usage.json", JSON.stringify(process.resourceUsage())));';

const folder = mkdtempSync(join(tmpdir(), "work-"));
const read = (name: string) => JSON.parse(readFileSync(join(folder, name), "utf8"));
try {
  mkdirSync(join(folder, "callback_plugins"));
  const files = {
    "callback_plugins/replay.py": REPLAY,
    "usage.cjs": USAGE,
    "site.yml": "- { hosts: all, gather_facts: false, tasks: [] }",
    inventory: `[web]\nweb[0001:${HOSTS}].prod.eu-west.example.test\n`,
    summary: "",
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  for (const tasks of [20, 200]) {
    const inputs = {
      playbook: "site.yml",
      inventory: "inventory",
      report: "report.json",
      must_run: "patch",
      on_change: "warn",
    };
    const env = {
      ...process.env,
      ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      RUNNER_TEMP: folder,
      GITHUB_STEP_SUMMARY: join(folder, "summary"),
      TASKS: String(tasks),
    };
    await measure([process.execPath, "--require", "./usage.cjs", resolve("dist/main.js")], folder, env);
    const { counts, hosts } = read("report.json");
    ensure(counts.converged === HOSTS && hosts[0].work.ran === tasks, `${HOSTS} hosts with ${tasks} tasks each`);
    const { userCPUTime, systemCPUTime, maxRSS } = read("usage.json");
    const report = statSync(join(folder, "report.json")).size / 1e6;
    console.log(
      `${tasks} tasks: ${((userCPUTime + systemCPUTime) / 1e6).toFixed(2)} s of CPU, ${(maxRSS / 1024).toFixed(0)} MB, a report of ${report.toFixed(1)} MB`,
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}
