// A trend of 10 scopes whose live files are at their fullest, and the report on a year of daily runs.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensure, ROLLCALL, threeTimes } from "./measure.js";
import { buildScope, HOSTS } from "./store.js";

const folder = mkdtempSync(join(tmpdir(), "trend-"));
const report = () => JSON.parse(readFileSync(join(folder, "report.json"), "utf8"));
const trend = (...args: string[]): Promise<string> =>
  threeTimes(
    [...ROLLCALL, "trend", "--report", "report.json", "--html", "page.html", "--csv", "hosts.csv", ...args],
    folder,
  );
const dayOf = (daysAgo: number): string => new Date(Date.now() - 86_400_000 * daysAgo).toISOString().slice(0, 10);
try {
  for (let nth = 1; nth <= 10; nth += 1)
    buildScope(join(folder, "scopes"), { scope: `job${nth}`, kind: "typical", runs: 199, hoursApart: 24 });
  console.log(`10 scopes of ${HOSTS} hosts: ${await trend("--history-dir", "scopes")}`);
  ensure(report().scopes.length === 10 && report().hosts.length === HOSTS, "10 scopes");
  for (const kind of ["typical", "worst"]) {
    buildScope(join(folder, kind), { scope: "prod", kind, runs: 366, hoursApart: 24 });
    const figures = await trend("--history-dir", kind, "--scope", "prod", "--period", `${dayOf(365)}..${dayOf(1)}`);
    ensure(report().period.hosts.length === HOSTS && report().verdict === "fail", "missed deadlines");
    console.log(`A year of ${HOSTS} hosts, ${kind}: ${figures}`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
