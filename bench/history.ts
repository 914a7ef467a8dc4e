// What recording one run costs on a folder that holds 1,000 runs of 5,000 hosts, and how large that store is.
//
// Two stores are built with the product's own code. In the typical one a tenth of the fleet goes dark for good, a tenth
// is off at random and the rest rarely fail. In the worst, every host draws one of eight outcomes afresh in every run,
// which leaves the ranges nothing to shorten. Names have 33 characters or so, and a host has three groups and a subnet.
//
// Each round starts a new process on a copy of the store, and times all that the history adds to a job: loading its
// modules, reading the store before the run, reading it again, judging, and writing it through to the disk. It is timed
// with 1,000 runs stored, and with 1,099, where the live file is at its fullest and the run also writes an archive.
// `rollcall trend` with the report, page and badge is timed as a whole command. Figures are medians.

import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Job } from "../src/job/start/start.js";
import type { Evidence } from "../src/model/evidence.js";
import { DEFAULT_POLICY } from "../src/model/policy.js";
import { Secrets } from "../src/secrets/secrets.js";
import { fleetAt, randomFrom } from "../test/support/history-fleet.js";
import { ensure, measure, median, ROLLCALL } from "./measure.js";

const [HOSTS, RUNS, FULLEST, ROUNDS] = [5000, 1000, 1099, 5];
const OUTCOMES = [
  "ok",
  "answered",
  "failed",
  "untouched",
  "lost/dropped",
  "unreachable/dns",
  "unreachable/auth",
  "unreachable/timeout",
];

function evidenceAt(kind: string, nth: number): Evidence {
  const random = randomFrom(104_729 * nth);
  const hosts = Object.entries(fleetAt(nth, RUNS, HOSTS)).map(([name, typical], index) => {
    const [status, cause = null] = (kind === "worst" ? (OUTCOMES[Math.floor(8 * random())] as string) : typical).split(
      "/",
    );
    const groups = [name.replace(/\d+$/, ""), `rack${Math.floor(index / 40)}`, "production"];
    const subnet = `127.1.${Math.floor(index / 250)}.0/24`;
    return { name: `${name}.prod.eu-west.example.test`, status, cause, evidence: "connection", groups, subnet };
  }) as Evidence["hosts"];
  const roster = { hosts: new Map(hosts.map(({ name, groups }) => [name, groups])), groups: [] };
  return { hosts, roster, problems: [], ansible: { version: null, exit_code: 0, command: [] } };
}

/** One round, in a process of its own. */
async function record(folder: string, kind: string, nth: number): Promise<void> {
  const evidence = evidenceAt(kind, nth);
  const start = performance.now();
  const [{ loadHistory }, { Draft }, recording] = await Promise.all([
    import("../src/job/record/job-history.js"),
    import("../src/job/judge/draft.js"),
    import("../src/job/record/record.js"),
  ]);
  const log = async (text: string): Promise<void> => console.error(text);
  const frontEnd = { signal: new AbortController().signal, secrets: new Secrets(), log };
  const store = { folder, shownAs: folder };
  const workflow = { names: [], isPullRequest: false };
  const loaded = await loadHistory({ mode: "run", scope: "prod", store, runId: String(nth), workflow }, frontEnd);
  const job = {
    mode: "run",
    settings: {},
    policy: DEFAULT_POLICY,
    started: new Date(),
    frontEnd,
    history: loaded,
  } as unknown as Job;
  const draft = new Draft(job, evidence);
  await recording.record(job, loaded, draft);
  const { history } = draft.report;
  ensure(
    history?.recorded === true && history.total_runs === nth && history.hosts.length === HOSTS,
    `run ${nth} recorded`,
  );
  console.log((performance.now() - start) / 1000);
}

/** Yields the number of runs in the folder, at each point that is measured. */
async function* build(folder: string, kind: string): AsyncGenerator<number> {
  const { append, rotate } = await import("../src/history/format/append.js");
  const { emptySeries, formatDocument } = await import("../src/history/format/series.js");
  const { checkRoster } = await import("../src/history/fleet/shrink.js");
  const { archivePath, livePath } = await import("../src/history/stores/layout.js");
  mkdirSync(join(folder, "prod"), { recursive: true });
  let series = emptySeries("prod");
  for (let nth = 1; nth <= FULLEST; nth += 1) {
    const { hosts, roster } = evidenceAt(kind, nth);
    const [id, time] = [String(nth), new Date(Date.now() - 3_600_000 * (FULLEST - nth)).toISOString()];
    if (nth === 1 && roster)
      series = checkRoster(series, roster.hosts, DEFAULT_POLICY, { runId: id, time, source: "run" }).series;
    const url = `https://github.example/acme/fleet/actions/runs/${id}`;
    const rotated = rotate(append(series, { id, time, verdict: "fail", url, mode: "run", inventory: HOSTS }, hosts));
    series = rotated.series;
    if (rotated.archive) writeFileSync(join(folder, archivePath(rotated.archive)), formatDocument(rotated.archive));
    if (nth !== RUNS && nth !== FULLEST) continue;
    writeFileSync(join(folder, livePath("prod")), formatDocument(series));
    yield nth;
  }
}

function megabytes(...paths: string[]): string {
  return `${(paths.reduce((bytes, path) => bytes + statSync(path).size, 0) / 1e6).toFixed(1)} MB`;
}

async function benchmark(base: string, kind: string): Promise<void> {
  const [store, copy] = [join(base, kind), join(base, "copy")];
  const trend = [
    ...ROLLCALL,
    "trend",
    "--history-dir",
    store,
    "--scope",
    "prod",
    "--report",
    "r.json",
    "--html",
    "p.html",
    "--badge",
    "b.svg",
  ];
  for await (const runs of build(store, kind)) {
    const rounds: { record: number; trend: number }[] = [];
    while (rounds.length < ROUNDS) {
      rmSync(copy, { recursive: true, force: true });
      cpSync(store, copy, { recursive: true });
      const own = [process.execPath, ...process.execArgv, import.meta.filename, copy, kind, String(runs + 1)];
      const [recorded, reported] = [await measure(own, process.cwd()), await measure(trend, base)];
      ensure(recorded.code === 0 && reported.code === 0, "exit 0");
      rounds.push({ record: Number(recorded.output), trend: reported.seconds });
    }
    const seconds = (key: "record" | "trend"): string => `${median(rounds.map((round) => round[key])).toFixed(2)} s`;
    const files = readdirSync(join(store, "prod")).map((name) => join(store, "prod", name));
    console.log(
      `${kind}, ${runs} runs: record ${seconds("record")}; store ${megabytes(...files)}, live file ${megabytes(join(store, "prod/history.json"))};`,
      `trend ${seconds("trend")}, page ${megabytes(join(base, "p.html"))}`,
    );
  }
}

const [folder, kind, nth] = process.argv.slice(2);
if (folder && kind) await record(folder, kind, Number(nth));
else {
  const base = mkdtempSync(join(tmpdir(), "history-bench-"));
  try {
    for (const each of ["typical", "worst"]) await benchmark(base, each);
  } finally {
    rmSync(base, { recursive: true, force: true });
  }
}
