import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { decodeBuffer } from "encoding-sniffer";
import { normalised } from "../../src/config/text-file.js";
import type { Survey } from "../../src/evidence/survey/survey.js";
import type { Policy } from "../../src/model/policy.js";
import { logEvidence } from "../../src/readers/logs/log-evidence.js";
import { LogParser } from "../../src/readers/logs/log-parser.js";
import { logProblems } from "../../src/readers/logs/log-problems.js";
import { LogSummary } from "../../src/readers/logs/log-summary.js";
import type { Session } from "../../src/system/session.js";
import { reportOf } from "./evidence.js";

export const FIXTURES = resolve(import.meta.dirname, "../fixtures/logs");
export const REFUSED =
  "Failed to connect to the host via ssh: ssh: connect to host 127.0.2.1 port 22: Connection refused";

export const fixture = (name: string): string =>
  normalised(decodeBuffer(readFileSync(`${FIXTURES}/${name}.log`), { defaultEncoding: "utf-8" }));

const banner = (title: string): string => `\n${`${title} `.padEnd(80, "*")}\n`;
export const play = (name = "Roll out"): string => banner(`PLAY [${name}]`);
export const task = (name: string, ...lines: string[]): string => `${banner(`TASK [${name}]`)}${lines.join("\n")}\n`;
export const dead = (host: string, msg = REFUSED): string =>
  `fatal: [${host}]: UNREACHABLE! => ${JSON.stringify({ msg, unreachable: true })}`;
export const failed = (host: string, result: object): string =>
  `fatal: [${host}]: FAILED! => ${JSON.stringify(result)}`;

const COLUMNS = ["ok", "changed", "unreachable", "failed", "skipped", "rescued", "ignored"] as const;
export type Row = [host: string, counters: Partial<Record<(typeof COLUMNS)[number], number>>];

export function recap(...rows: Row[]): string {
  const line = ([host, counters]: Row): string =>
    `${host.padEnd(26)} : ${COLUMNS.map((column) => `${column}=${String(counters[column] ?? 0).padEnd(4)}`).join(" ")}\n`;
  return `${banner("PLAY RECAP")}${rows.map(line).join("")}\n`;
}

/** A whole run, in which every host is ok. */
export function cleanRun(...hosts: string[]): string {
  return (
    play() +
    task("Ping", ...hosts.map((host) => `ok: [${host}]`)) +
    recap(...hosts.map((host): Row => [host, { ok: 1 }]))
  );
}

export function prefixed(text: string, prefix: (index: number) => string): string {
  let index = 0;
  return text.replace(/.*\n/g, (line) => prefix(index++) + line);
}

/** The report of an audit of these logs. */
export function audited(
  logs: string | string[],
  policy: Partial<Policy> = {},
  settings: Session["settings"] = {},
  survey?: Survey,
) {
  const read = [logs].flat().map((text) => {
    const log = new LogParser(new LogSummary(settings.check_mode, settings.limit));
    log.push(text);
    log.end();
    return { name: "run.log", summary: log.summary };
  });
  const report = reportOf(logEvidence(read, survey, { settings } as Session), policy);
  const problems = report.problems.filter(({ code }) => code !== "unknown-targets");
  const byName = Object.fromEntries(report.hosts.map((host) => [host.name, host]));
  return { ...report, problems, codes: problems.map(({ code }) => code), byName };
}

/** Parses a log that arrives in these pieces. */
export function read(...pieces: string[]) {
  const log = new LogParser();
  for (const piece of pieces) log.push(piece);
  log.end();
  const { hosts } = log.summary;
  const problems = logProblems("run.log", log.summary);
  return {
    log,
    hosts,
    problems,
    codes: problems.map(({ code }) => code),
    statuses: Object.fromEntries(
      [...hosts].map(([name, { status, cause }]) => [name, cause ? `${status}/${cause}` : status]),
    ),
    get passes() {
      const evidence = logEvidence([{ name: "run.log", summary: log.summary }], undefined, { settings: {} } as Session);
      return reportOf(evidence).verdict === "pass";
    },
  };
}
