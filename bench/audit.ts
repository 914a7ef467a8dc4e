// How fast `rollcall audit` reads a log, and in how much memory.
//
// Each log is one run on 3,000 hosts, one of them dead under ignore_unreachable, written to a temp file in Ansible's
// formats with tasks repeated up to the size. The whole packaged command is timed, start-up and report included, on
// a file in the page cache; memory is its peak resident size. Every shape is run at a quarter of the size too: time
// is linear if the full size takes about four times as long. A wrong report stops the benchmark.
//
//   npx tsx bench/audit.ts [MEGABYTES=1000] [SHAPE...]
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, statSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Report } from "../src/model/report/report.js";
import { ensure, measure, ROLLCALL } from "./measure.js";

const HOSTS = Array.from({ length: 2999 }, (_, index) => `web${index}.eu-north.example.test`);
const REFUSED = { msg: "ssh: connect to host 127.0.2.1 port 22: Connection refused", unreachable: true };
const RESULT = {
  changed: true,
  cmd: ["systemctl", "reload", "nginx"],
  delta: "0:00:00.042971",
  invocation: { module_args: { _raw_params: "systemctl reload nginx", chdir: null, creates: null, stdin: null } },
  rc: 0,
  stdout_lines: ["nginx: the configuration file /etc/nginx/nginx.conf syntax is ok"],
};

/** A log is its head, its task as often as fits, and its tail. */
interface Shape {
  head: string;
  task: string;
  tail(tasks: number): string;
}

const banner = (title: string): string => `\n${`${title} `.padEnd(80, "*")}\n`;
const row = (host: string, ok: number): string =>
  `${host.padEnd(26)} : ok=${ok}    changed=0    unreachable=0    failed=0    skipped=0    rescued=0    ignored=0\n`;

function text(result: (host: string) => string, dress = (lines: string): string => lines): Shape {
  return {
    head: dress(
      `${banner("PLAY [Roll out]")}${banner("TASK [Ping]")}fatal: [dead]: UNREACHABLE! => ${JSON.stringify(REFUSED)}\n`,
    ),
    task: dress(banner("TASK [Reload nginx]") + HOSTS.map((host) => `${result(host)}\n`).join("")),
    tail: (tasks) => dress(banner("PLAY RECAP") + [...HOSTS, "dead"].map((host) => row(host, tasks)).join("")),
  };
}

const forAll = (hosts: string[], value: object) => Object.fromEntries(hosts.map((host) => [host, value]));
const stats = (ok: number) => forAll([...HOSTS, "dead"], { ok, failures: 0, unreachable: 0 });
const event = (name: string, fields: object): string => `${JSON.stringify({ _event: `v2_${name}`, ...fields })}\n`;
const task = { name: "Reload nginx" };
const indented = (value: object): string => JSON.stringify(value, null, 4).replace(/^/gm, " ".repeat(16));
const plain = text((host) => `ok: [${host}]`);

const SHAPES: Record<string, Shape> = {
  default: plain,
  // The free strategy prints a banner for nearly every result.
  free: { ...plain, task: HOSTS.map((host, index) => `${banner(`TASK [Step ${index % 7}]`)}ok: [${host}]\n`).join("") },
  "ci-colour": text(
    (host) => `\x1b[0;32mok: [${host}]\x1b[0m`,
    (lines) => lines.replace(/.*\n/g, (line, at) => `2026-03-05T09:14:02.${String(at).padStart(7, "0")}Z ${line}`),
  ),
  verbose: text(
    (host) =>
      `<${host}> ESTABLISH SSH CONNECTION FOR USER: deploy\nchanged: [${host}] => ${JSON.stringify(RESULT, null, 4)}`,
  ),
  jsonl: {
    head:
      event("playbook_on_play_start", { play: task }) +
      event("runner_on_unreachable", { hosts: { dead: REFUSED }, task }),
    task: HOSTS.map((host) => event("runner_on_ok", { hosts: { [host]: RESULT }, task })).join(""),
    tail: (tasks) => event("playbook_on_stats", { stats: stats(tasks) }),
  },
  json: {
    head: `{\n"plays": [{"play": {"name": "Roll out"}, "tasks": [\n${indented({ hosts: { dead: REFUSED }, task })}`,
    task: `,\n${indented({ hosts: forAll(HOSTS, RESULT), task })}`,
    tail: (tasks) => `\n]}],\n"stats": ${JSON.stringify(stats(tasks), null, 4)}\n}\n`,
  },
  "one-line": {
    head: `${plain.head}ok: [${HOSTS[0]}] => {"stdout": "`,
    task: String.raw`ok: [inner] PLAY RECAP \"quoted\"\n`.repeat(10_000),
    tail: () => `"}\n${plain.tail(1)}`,
  },
};

function writeLog(path: string, { head, task, tail }: Shape, megabytes: number): void {
  const [file, bytes] = [openSync(path, "w"), Buffer.from(task)];
  const tasks = Math.ceil((megabytes * 1e6) / bytes.length);
  writeSync(file, head);
  for (let written = 0; written < tasks; written++) writeSync(file, bytes);
  writeSync(file, tail(tasks));
  closeSync(file);
}

async function audit(folder: string, shape: Shape, size: number) {
  writeLog(join(folder, "run.log"), shape, size);
  const { seconds, megabytes } = await measure([...ROLLCALL, "audit", "run.log", "--report", "report.json"], folder);
  const { counts, problems, hosts }: Report = JSON.parse(readFileSync(join(folder, "report.json"), "utf8"));
  ensure(counts.ok === HOSTS.length && counts.unreachable === 1, "2,999 hosts ok and one unreachable");
  ensure(
    shape === SHAPES["one-line"] || hosts.filter(({ converged }) => converged).length === HOSTS.length,
    "their work",
  );
  ensure(!problems.some(({ code }) => code === "cut-off"), "a whole log");
  return { seconds, megabytes, rate: statSync(join(folder, "run.log")).size / 1e6 / seconds };
}

const [size = "1000", ...chosen] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "bench-audit-"));
try {
  for (const [name, shape] of Object.entries(SHAPES).filter(([name]) => chosen.length === 0 || chosen.includes(name))) {
    const quarter = await audit(folder, shape, Number(size) / 4);
    const { seconds, megabytes, rate } = await audit(folder, shape, Number(size));
    console.log(
      `${name.padEnd(10)} ${size} MB in ${seconds.toFixed(1)} s: ${rate.toFixed(0)} MB/s, peak ${megabytes.toFixed(0)} MB, ${(seconds / quarter.seconds).toFixed(1)} times a quarter's time`,
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}
