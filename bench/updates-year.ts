// The reports on a year of daily scans of 5,000 hosts, each of which always lacks 50 updates.
//
// The hosts are of 25 kinds, mixed in the inventory. Each kind gets two new updates a day, and installs its two oldest.
// One host in a hundred has stopped installing, and misses the deadline of 30 days.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { rotate } from "../src/history/fleet/rotate.js";
import { append } from "../src/history/format/append.js";
import { emptySeries, formatDocument } from "../src/history/format/series.js";
import { archivePath, livePath } from "../src/history/stores/layout.js";
import type { Host } from "../src/model/report/report.js";
import { answer } from "../test/support/updates.js";
import { ensure, ROLLCALL, threeTimes } from "./measure.js";
import { HOSTS } from "./store.js";

const [DAYS, KINDS, PENDING] = [366, 25, 50];
const timeOf = (daysAgo: number): string => new Date(Date.now() - 86_400_000 * daysAgo).toISOString();

function hostsOn(day: number, time: string): Host[] {
  const answerOf = (kind: number, first: number): Host["updates"] => {
    const lacks = Array.from(
      { length: PENDING },
      (_, at) => `lib${(first + at + 7 * kind) % 600} 1.${first + at}-${kind}`,
    );
    return answer(time, lacks, { status: "pending" });
  };
  const [usual, stuck] = [2 * day, 0].map((first) => Array.from({ length: KINDS }, (_, kind) => answerOf(kind, first)));
  return Array.from({ length: HOSTS }, (_, index) => ({
    name: `host${index}.prod.eu-west.example.test`,
    groups: [`kind${index % KINDS}`, "production"],
    status: "incomplete",
    evidence: "probe",
    kind: "scan",
    cause: null,
    undone: [{ code: "not-patched", why: "" }],
    updates: (index % 100 === 0 ? stuck : usual)?.[index % KINDS],
  }));
}

const folder = mkdtempSync(join(tmpdir(), "updates-"));
try {
  mkdirSync(join(folder, "prod"));
  let series = emptySeries("prod");
  for (let day = 1; day <= DAYS; day += 1) {
    const time = timeOf(DAYS - day);
    const ran = { playbooks: [], scan: true, limited: false };
    const head = { id: String(day), time, verdict: "fail", mode: "preflight", kind: "play", ran } as const;
    const rotated = rotate(append(series, head, hostsOn(day, time)));
    series = rotated.series;
    if (rotated.archive) writeFileSync(join(folder, archivePath(rotated.archive)), formatDocument(rotated.archive));
  }
  writeFileSync(join(folder, livePath("prod")), formatDocument(series));
  const files = ["--report", "report.json", "--html", "page.html", "--csv", "hosts.csv"];
  const trend = [...ROLLCALL, "trend", "--history-dir", ".", "--scope", "prod", "--max-unconverged", "30d", ...files];
  const lateHosts = (): number =>
    JSON.parse(readFileSync(join(folder, "report.json"), "utf8")).problems[0].hosts.length;
  console.log(`Today: ${await threeTimes(trend, folder)}`);
  ensure(lateHosts() === HOSTS / 100, "the stuck hosts to be overdue");
  console.log(
    `The year: ${await threeTimes([...trend, "--period", `${timeOf(365).slice(0, 10)}..${timeOf(1).slice(0, 10)}`], folder)}`,
  );
  ensure(lateHosts() === HOSTS / 100, "the stuck hosts to have missed a deadline");
} finally {
  rmSync(folder, { recursive: true });
}
