// Stores of 5,000 hosts, built with the product's own code.
//
// In the typical one a tenth of the fleet goes dark for good, a tenth is off at random and the rest rarely fail. In the
// worst, every host draws one of eight outcomes afresh in every run, which leaves the ranges nothing to shorten. Names
// have 33 characters or so, and a host has three groups and a subnet.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { rotate } from "../src/history/fleet/rotate.js";
import { checkShrink, withRoster } from "../src/history/fleet/shrink.js";
import { append } from "../src/history/format/append.js";
import { rulesFor, unlessSame } from "../src/history/format/rules.js";
import type { Attempt } from "../src/history/format/schema.js";
import { emptySeries, formatDocument } from "../src/history/format/series.js";
import { archivePath, livePath } from "../src/history/stores/layout.js";
import type { Evidence } from "../src/model/evidence.js";
import { DEFAULT_POLICY } from "../src/model/policy.js";
import { fleetAt, randomFrom } from "../test/support/history-fleet.js";

export const HOSTS = 5000;
const POLICY = { ...DEFAULT_POLICY, max_unconverged: 30 * 86_400 };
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

export function evidenceAt(kind: string, nth: number, runs: number): Evidence {
  const random = randomFrom(104_729 * nth);
  const hosts = Object.entries(fleetAt(nth, runs, HOSTS)).map(([name, typical], index) => {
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

export interface Shape {
  scope: string;
  kind: string;
  runs: number;
  hoursApart: number;
}

/** Writes a scope whose last run is now. */
export function buildScope(folder: string, { scope, kind, runs, hoursApart }: Shape): void {
  mkdirSync(join(folder, scope), { recursive: true });
  let series = emptySeries(scope);
  for (let nth = 1; nth <= runs; nth += 1) {
    const { hosts, roster } = evidenceAt(kind, nth, runs);
    const [id, time] = [String(nth), new Date(Date.now() - 3_600_000 * hoursApart * (runs - nth)).toISOString()];
    const run = { runId: id, time, source: "run" };
    if (nth === 1 && roster) series = checkShrink(withRoster(series, roster.hosts, POLICY, run), POLICY, run).series;
    const url = `https://github.example/acme/fleet/actions/runs/${id}`;
    series = append(series, { id, time, verdict: "fail", url, mode: "run", kind: "play", inventory: HOSTS }, hosts);
    (series.attempts.at(-1) as Attempt).rules = unlessSame(rulesFor(series.hosts, POLICY), series.attempts);
    const rotated = rotate(series);
    series = rotated.series;
    if (rotated.archive) writeFileSync(join(folder, archivePath(rotated.archive)), formatDocument(rotated.archive));
  }
  writeFileSync(join(folder, livePath(scope)), formatDocument(series));
}
