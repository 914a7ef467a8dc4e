// What recording one run costs on a folder that holds 1,000 runs of 5,000 hosts, and how large that store is.
//
// Each round starts a new process on a copy of the store, and times all that the history adds to a job:
// reading the store before the run, reading it again, judging, and writing it through to the disk. It is timed
// with 1,000 runs stored, and with 1,099, where the live file is at its fullest and the run also writes an archive.
// `rollcall trend` with the report, page and badge is timed as a whole command. Figures are medians.

import { cpSync, mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Draft } from "../src/job/judge/draft.js";
import { loadHistory } from "../src/job/record/job-history.js";
import { record } from "../src/job/record/record.js";
import type { Job } from "../src/job/start/start.js";
import { DEFAULT_POLICY } from "../src/model/policy.js";
import { Secrets } from "../src/secrets/secrets.js";
import { ensure, measure, median, ROLLCALL } from "./measure.js";
import { buildScope, evidenceAt, HOSTS } from "./store.js";

const [RUNS, FULLEST, ROUNDS] = [1000, 1099, 3];

/** One round, in a process of its own. */
async function round(folder: string, kind: string, nth: number): Promise<void> {
  const evidence = evidenceAt(kind, nth, nth - 1);
  const start = performance.now();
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
  await record(job, loaded, draft);
  const { history } = draft.report;
  ensure(
    history?.recorded === true && history.total_runs === nth && history.hosts.length === HOSTS,
    `run ${nth} recorded`,
  );
  console.log((performance.now() - start) / 1000);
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
  for (const runs of [RUNS, FULLEST]) {
    rmSync(store, { recursive: true, force: true });
    buildScope(store, { scope: "prod", kind, runs, hoursApart: 1 });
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
if (folder && kind) await round(folder, kind, Number(nth));
else {
  const base = mkdtempSync(join(tmpdir(), "history-bench-"));
  try {
    for (const each of ["typical", "worst"]) await benchmark(base, each);
  } finally {
    rmSync(base, { recursive: true, force: true });
  }
}
