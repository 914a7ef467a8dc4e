import { combineFindings } from "../../evidence/combine/hosts.js";
import { isController } from "../../evidence/survey/controller.js";
import type { Finding } from "../../model/evidence.js";
import { indexBy } from "../../util/collections.js";
import { namesOf } from "../../util/words.js";
import { statusOf } from "../../verdict/host-status.js";
import { PrintedRecords } from "../records/printed.js";
import { keepMode, type RunMode } from "./check-runs.js";
import { EventPages } from "./json/pages.js";
import { LogDates } from "./log-dates.js";
import type { LoggedRun } from "./logged-run.js";
import { LoggedWork } from "./logged-work.js";
import { findingsIfRescued, numberedRows, observeHiddenError, observeOutage, runFindings } from "./observations.js";
import { isSameRow, type NamedRow } from "./recap.js";
import { UnmatchedTerms } from "./unmatched-terms.js";

/** What can be wrong with a log itself, whatever its hosts did. */
export type FlawKind =
  | "no-recap"
  | "no-start"
  | "short-recap"
  | "torn"
  | "broken-gzip"
  | "missing-page"
  | "empty-recap"
  | "stopped"
  | "missing-role"
  | "unfinished-pull"
  | "failed-checkout";

const MOST_SOURCES = 20;

export interface Flaw {
  /** Of its first occurrence. */
  line: number;
  times: number;
  detail?: string;
}

/** Where a host was last seen: the lines of that run, and the errors that its recap had forgiven. */
interface Appearance {
  from: number;
  to: number;
  forgiven: number;
}

export function keepWorst(findings: Map<string, Finding>, name: string, finding: Finding): void {
  const known = findings.get(name);
  findings.set(name, known ? combineFindings([known, finding]) : finding);
}

/** The runs of one log, added up as they end, so that its size depends on the hosts and not on the runs. */
export class LogSummary {
  /** Each host's worst status. */
  readonly hosts = new Map<string, Finding>();
  /** Delegates that were down, and whether that stopped any host. */
  readonly delegates = new Map<string, { finding: Finding; stoppedHosts: boolean }>();
  readonly dates = new LogDates();
  readonly records = new PrintedRecords();
  /** It is shown each playbook run, once that has ended. */
  onPlaybook?: (run: LoggedRun) => void;
  readonly pages = new EventPages();
  readonly work = new LoggedWork();
  /** Whether each host was played for real. */
  readonly modes = new Map<string, RunMode>();
  /** What the user says of the run: whether it was a check, and its limit. */
  readonly isKnownCheck?: boolean;
  readonly limit?: string;
  readonly unmatched = new UnmatchedTerms();
  /** Whether each host was played through a local connection in all of its runs. */
  readonly isPlayedLocally = new Map<string, boolean>();
  /** Addresses that had only local connections, and whose hosts the log does not name. */
  readonly localAddresses = new Set<string>();
  readonly flaws = new Map<FlawKind, Flaw>();
  readonly emptyPlays = new Map<string, string[]>();
  readonly partlyMatchedPlays = new Map<string, string[]>();
  /** Names that several rows of one recap have. */
  readonly repeatedNames = new Set<string>();
  /** Names that runs have which went on side by side. */
  readonly sharedNames = new Set<string>();
  /** Hosts for which a recap counts an error that no line shows. */
  readonly withHiddenError = new Set<string>();
  /** The json and jsonl callbacks do not say that a play matched no host. It just has no task. */
  hasSilentPlay = false;
  /** The first play that matched hosts and ran no task. */
  idlePlay?: string;
  /** Better findings, for hosts whose failure in the recap may have been rescued. Only the exit code tells. */
  readonly ifExitedZero = new Map<string, Finding>();
  readonly unparsedSources = new Set<string>();
  hasPull = false;
  playbookRuns = 0;
  adHocRuns = 0;
  skippedPulls = 0;
  /** The last recap, and what it and its task lines say. */
  last?: { recap: Map<string, NamedRow>; findings: Map<string, Finding> };
  readonly #appearances = new Map<string, Appearance>();

  constructor(isKnownCheck?: boolean, limit?: string) {
    this.isKnownCheck = isKnownCheck;
    this.limit = limit;
  }

  /** For a run that has been added already, and whose command came after it. */
  doubt(run: LoggedRun): void {
    if (run.isCheck || this.isKnownCheck === false) return;
    for (const name of run.byHost.keys()) keepMode(this.modes, name, "doubt");
  }

  noteFlaw(kind: FlawKind, line: number, detail?: string): void {
    const known = this.flaws.get(kind);
    if (known) known.times++;
    else this.flaws.set(kind, { line, times: 1, detail });
  }

  noteUnparsed(source: string): void {
    // Older versions warn that this default does not exist, even for a playbook that needs no inventory.
    if (source !== "/etc/ansible/hosts" && this.unparsedSources.size < MOST_SOURCES) this.unparsedSources.add(source);
  }

  addAdHoc(run: LoggedRun): void {
    this.adHocRuns++;
    if (run.isTorn) this.noteFlaw("torn", run.line);
    const findings = runFindings(run, true);
    for (const [name, finding] of findings) keepWorst(this.hosts, name, finding);
    this.#addWork(run, findings);
  }

  addPlaybook(run: LoggedRun, lastLine: number): void {
    const { rows = [] } = run;
    if (!run.hasStart && run.byHost.size === 0 && rows.length === 0) return;
    this.playbookRuns++;
    this.onPlaybook?.(run);
    const flaw = flawOf(run);
    // Scripts and Terraform print the end of a run a second time.
    const isEcho = flaw === "no-start" && rows.every((row) => this.#isCarriedOver(row.name, row));
    if (!isEcho) this.records.addRun(run.rows ? namesOf(rows) : run.byHost.keys(), run.rows, lastLine);
    if (flaw && !isEcho) this.noteFlaw(flaw, run.line, flaw === "missing-role" ? run.missingRole : run.error);
    this.#addPatterns(run);
    for (const [name, { length }] of indexBy(rows, (row) => [row.name])) if (length > 1) this.repeatedNames.add(name);

    this.idlePlay ??= run.idlePlay;
    const findings = runFindings(run);
    this.#addConnections(run, findings);
    for (const [name, finding] of findingsIfRescued(run)) this.ifExitedZero.set(name, finding);
    const recap = new Map(rows.map((row) => [row.name, row]));
    for (const [name, finding] of findings) {
      const [row, results, before] = [recap.get(name), run.byHost.get(name), this.#appearances.get(name)];
      if (!results && this.#isCarriedOver(name, row)) continue;
      keepWorst(this.hosts, name, finding);
      const forgiven = row?.forgiven ?? 0;
      // A command's second playbook counts on from its first.
      if (!flaw && forgiven > (results?.errors ?? 0) + (before?.forgiven ?? 0)) {
        this.withHiddenError.add(name);
        keepWorst(this.hosts, name, { ...statusOf(observeHiddenError(results)), recap: finding.recap });
      }
      if (before && before.from < lastLine && run.line < before.to) this.sharedNames.add(name);
      this.#appearances.set(name, { from: run.line, to: lastLine, forgiven });
    }
    // `wait_for_connection` and network plugins tell of a dead delegate by a failure.
    const stoppedHosts = rows.some(
      (row) => row.unreachable > 0 || (row.failures > 0 && run.byHost.get(row.name)?.delegateWasDown),
    );
    for (const [name, { outage, isQuoted }] of run.byHost) {
      if (outage && !isQuoted && !findings.has(name) && !this.delegates.get(name)?.stoppedHosts)
        this.delegates.set(name, { finding: statusOf(observeOutage(outage)), stoppedHosts });
    }
    this.#addWork(run, findings);
    if (run.rows) this.last = { recap, findings };
  }

  /** ansible-pull runs on the host itself, so its local connection is the host's own. */
  #addConnections({ isPull, connections, byHost }: LoggedRun, findings: ReadonlyMap<string, Finding>): void {
    for (const [name, { status }] of findings) {
      if (!isPull && connections.isLocal(name)) this.isPlayedLocally.set(name, this.isPlayedLocally.get(name) ?? true);
      else if (byHost.has(name) && status !== "untouched") this.isPlayedLocally.set(name, false);
    }
    if (!isPull) for (const address of connections.unmatchedAddresses) this.localAddresses.add(address);
  }

  /** A pull is limited to its own machine, under several names. Its playbook has plays for other machines too. */
  #addPatterns({ isPull, emptyPlays, partlyMatchedPlays, byHost }: LoggedRun): void {
    if (isPull && [...byHost.keys()].some((name) => !isController(name, "localhost"))) return;
    for (const [name, terms] of emptyPlays) this.emptyPlays.set(name, terms);
    if (!isPull) for (const [name, terms] of partlyMatchedPlays) this.partlyMatchedPlays.set(name, terms);
  }

  #addWork(run: LoggedRun, findings: ReadonlyMap<string, Finding>): void {
    const { isCheck, plays, rows = [] } = run;
    const [shown, unnamed] = [run.finishWork(), new LoggedWork()];
    for (const [name, row] of numberedRows(rows)) {
      // Hosts that share a name share their lines too, so only the recap speaks for each.
      const isShared = this.repeatedNames.has(row.name);
      const earlier = isShared ? undefined : this.last?.recap.get(name);
      const includes = run.includes.get(row.name) ?? 0;
      (isShared ? unnamed : shown).addHidden(name, { row, earlier, includes, plays, isCheck });
    }
    this.work.addAll(shown, (name) => (findings.has(name) && !this.repeatedNames.has(name) ? name : undefined));
    this.work.addAll(unnamed);
    const isSettled = run.mode === "doubt" && this.isKnownCheck !== undefined;
    const mode = isSettled ? (isCheck ? "check" : "real") : run.mode;
    for (const name of findings.keys()) keepMode(this.modes, name, mode);
  }

  /** The recap of a command's second playbook repeats the figures of its first, without their task lines. */
  #isCarriedOver(name: string, row: NamedRow | undefined): boolean {
    const earlier = this.last?.recap.get(name);
    return row !== undefined && earlier !== undefined && !this.repeatedNames.has(name) && isSameRow(row, earlier);
  }
}

export function flawOf(run: LoggedRun): FlawKind | undefined {
  if (run.isTorn) return "torn";
  if (!run.rows) return "no-recap";
  if (run.hostsNotInRecap(run.rows).length > 0) return "short-recap";
  if (!run.hasStart) return "no-start";
  if (run.missingRole) return "missing-role";
  return run.rows.length === 0 ? "empty-recap" : undefined;
}
