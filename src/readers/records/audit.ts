import { withNamesakesApart } from "../../evidence/combine/namesakes.js";
import { combineRuns } from "../../evidence/combine/runs.js";
import { mergeWhatRan } from "../../evidence/combine/what-ran.js";
import type { Evidence, Finding } from "../../model/evidence.js";
import { withProblems } from "../../model/evidence.js";
import type { ProblemCode } from "../../model/problem-table.js";
import type { Host } from "../../model/report/report.js";
import { isDown } from "../../model/status.js";
import type { Session } from "../../system/session.js";
import { namesOf } from "../../util/words.js";
import type { ReadLog } from "../logs/log-evidence.js";
import { recordProblems } from "./printed.js";
import { replay } from "./replay.js";

/** A record has no words of a host. The log has them, masked by whatever wrote it. */
function withDetails(evidence: Evidence, logged: ReadonlyMap<string, Finding>): Evidence {
  const hosts = evidence.hosts.map((host) => {
    const own = logged.get(host.name);
    const isSameTrouble = own && (isDown(host) ? isDown(own) : own.status === host.status && host.status === "failed");
    return isSameTrouble && !host.detail ? { ...host, detail: own.detail } : host;
  });
  return { ...evidence, hosts };
}

/** The evidence of logs that hold records. What the text shows of a host stands only where no record covers it. */
export function withRecords(text: Evidence, logs: readonly ReadLog[], session: Session): Evidence {
  const replays = logs.map(({ name, summary: { records } }) => {
    const { runs, flaws } = replay(records.accepted, session);
    return { runs, problems: recordProblems(`the log ${name}`, [...records.flaws, ...flaws]) };
  });
  const problems = replays.flatMap((one) => one.problems);
  const played = withNamesakesApart(
    replays.flatMap((one) => one.runs),
    session,
  );
  const runs = played.map(({ evidence }) => evidence);
  // The text alone would call a dead host ok, and this run was meant to be known better.
  const doubted = (hosts: Host[]): Host[] =>
    problems.length > 0 ? hosts.map((host) => ({ ...host, doubt: "bad-record" })) : hosts;
  if (runs.length === 0)
    return withProblems({ ...text, hosts: doubted(text.hosts), withinLimit: namesOf(text.hosts) }, problems);

  const recorded = new Set(replays.flatMap((one) => one.runs).flatMap(({ evidence }) => namesOf(evidence.hosts)));
  const isWhole = logs.every(({ summary }) => summary.records.uncovered + summary.adHocRuns === 0);
  const isUncovered = ({ name, reason, evidence }: Host): boolean =>
    logs.some(({ summary }) => summary.records.isUncovered(name)) ||
    (!recorded.has(name) &&
      (!isWhole || (reason === "not-in-log" && evidence === "none" && text.roster?.hosts.has(name) === true)));
  const superseded: ProblemCode[] = [
    "unknown-targets",
    "may-be-check",
    "evidence-incomplete",
    "unparsed-inventory",
    "unmatched-pattern",
    "duplicate-host",
    "delegate-unreachable",
    "local-hosts",
  ];
  const rest: Evidence = isWhole
    ? {
        ...text,
        tasks: [],
        unmatchedPlays: [],
        allowsNoTarget: true,
        problems: text.problems.filter(({ code }) => !superseded.includes(code)),
      }
    : text;
  const joined = combineRuns([...runs, { ...rest, hosts: doubted(text.hosts.filter(isUncovered)) }]);
  const ran = isWhole
    ? mergeWhatRan(
        runs.map(({ kind, ran }) => ({ mode: "audit", kind, ran })),
        true,
      )
    : undefined;
  return {
    ...withProblems(withDetails(joined, new Map(text.hosts.map((host) => [host.name, host]))), problems),
    ran: ran && { ...ran, stopped: runs.some((run) => run.ran?.stopped) || undefined },
    roster: text.roster ?? joined.roster,
    fatalError: text.fatalError,
  };
}
