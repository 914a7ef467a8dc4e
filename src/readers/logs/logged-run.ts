import type { RunMode } from "./check-runs.js";
import type { Launch } from "./commands.js";
import { Connections } from "./connections.js";
import { HostResults } from "./host-results.js";
import type { WorkLine } from "./host-tally.js";
import { inferReach, type NumberedTask } from "./logged-reach.js";
import type { LoggedResult, ResultOf } from "./logged-result.js";
import { Banner, Headings, purposeOfAction } from "./logged-task.js";
import { LoggedWork } from "./logged-work.js";
import type { NamedRow } from "./recap.js";
import { type Fields, isAssertion, namesCheckMode, onlyTalks } from "./result-fields.js";
import { detached } from "./text/lines.js";
import { shortMessage } from "./text/messages.js";
import type { Remark } from "./text/remarks.js";

const MOST_NOTIFIED = 20;
const MOST_TITLES = 200;

const UNSEEN = new HostResults("");

/** The task lines of one playbook run, or the results of ad-hoc commands. */
export class LoggedRun {
  readonly byHost = new Map<string, HostResults>();
  /** The line of the log that it starts on. */
  readonly line: number;
  /** Not where the log starts in the middle of it. */
  readonly hasStart: boolean;
  /** For each play that matched no host, the terms that Ansible warned of. */
  readonly emptyPlays = new Map<string, string[]>();
  /** The same for the plays that matched some hosts. */
  readonly partlyMatchedPlays = new Map<string, string[]>();
  readonly connections = new Connections();
  /** How often each host included a file. The recap counts that as `ok`. */
  readonly includes = new Map<string, number>();
  /** The play that a failure broke off for all hosts. */
  abortedPlay?: number;
  error?: string;
  /** Older versions fail the hosts of an `include_role` that cannot be loaded, and leave that out of the recap. */
  missingRole?: string;
  /** The titles of its first tasks. They tell a run that is printed again from another with the same recap. */
  readonly taskTitles = new Set<string>();
  /** Its own recap, once that has been read. */
  rows?: NamedRow[];
  /** The log ends in the middle of a row, or of an ad-hoc result. */
  isTorn = false;
  /** It is only the checkout of an ansible-pull. */
  isCheckout = false;
  /** It is the playbook of an ansible-pull. */
  isPull = false;
  /** Every play so far was in check mode. */
  isCheck: boolean;
  /** A module or a command suggests a check, and does not prove it. */
  mayBeCheck = false;
  /** What its command says, if the log shows one. */
  launch: Launch = {};
  #isKnownCheck: boolean;
  /** A notification that the next result belongs to. */
  #notified: string[] = [];
  /** With `check_mode_markers` on, a task without a marker ran for real. */
  #hasMarkers = false;
  readonly #work = new LoggedWork();
  /** The work of a play that may be only the output of a task, and the banner of that task. */
  #quoted?: { work: LoggedWork; outer: Banner };
  #banner: Banner;
  #lastHandler?: string;
  #play = { number: 0, name: "", terms: [] as string[], hasTask: false, hasResult: false };
  /** A play is printed once for each of its `serial` batches. */
  #distinctPlays = 0;
  #idlePlay?: string;
  #playsWithTask = 0;
  readonly #headings = new Headings();
  readonly #task: NumberedTask = { heading: this.#headings.of("", false, false), number: 0 };
  /** The results of each host as they were before a play that may be only the output of a task. */
  #before?: Map<string, HostResults>;

  /** `isCheck` is what the user says. */
  constructor(line: number, hasStart: boolean, isCheck: boolean) {
    this.isCheck = this.#isKnownCheck = isCheck;
    this.#banner = new Banner(this.#headings.of("", false, isCheck));
    this.line = line;
    this.hasStart = hasStart;
  }

  get mode(): RunMode {
    if (this.mayBeCheck) return "doubt";
    if (this.isCheck) return "check";
    return this.#hasMarkers || this.launch.isCheck === false ? "real" : "unstated";
  }

  get hasPlay(): boolean {
    return this.#play.number > 0;
  }

  /** The name of the play, while it has had no result. */
  get freshPlay(): string | undefined {
    return this.hasPlay && !this.#play.hasResult ? this.#play.name : undefined;
  }

  /** Where results go now. */
  get work(): LoggedWork {
    return this.#quoted?.work ?? this.#work;
  }

  get mayHoldQuotedPlay(): boolean {
    return this.#before !== undefined;
  }

  get hasPlayWithoutTask(): boolean {
    return this.#playsWithTask < this.#play.number;
  }

  /** The first play that matched hosts and had no task, as when `--tags` leaves it out. */
  get idlePlay(): string | undefined {
    const { name, hasTask, number } = this.#play;
    return this.#idlePlay ?? (number > 0 && !hasTask && !this.emptyPlays.has(name) ? detached(name) : undefined);
  }

  get plays(): number {
    return this.#distinctPlays;
  }

  /** The task whose results come next. */
  get banner(): Banner {
    return this.#banner;
  }

  /** Call it once the run has ended. */
  finishWork(): LoggedWork {
    if (this.#quoted) this.#work.addAll(this.#quoted.work);
    this.#quoted = undefined;
    return this.#work;
  }

  /** Call it before the first play. */
  setLaunch(launch: Launch): void {
    this.launch = launch;
    this.#isKnownCheck ||= launch.isCheck === true;
    this.mayBeCheck = launch.isInDoubt === true;
    this.connections.isLocalByDefault = launch.isLocal === true;
  }

  startPlay(name: string, terms: string[], { mayBeQuoted = false, isMarked = false } = {}): void {
    this.#idlePlay = this.idlePlay;
    if (name !== this.#play.name) this.#distinctPlays++;
    this.#play = { number: this.#play.number + 1, name, terms: [], hasTask: false, hasResult: false };
    if (!mayBeQuoted) this.addTerms(terms);
    else this.#play.terms = terms;
    this.#hasMarkers ||= isMarked;
    this.isCheck = this.#isKnownCheck || (isMarked && (this.isCheck || this.#play.number === 1));
    if (isMarked && this.isCheck) this.mayBeCheck = false;
    if (mayBeQuoted) {
      this.#before = new Map();
      this.finishWork();
      this.#quoted = { work: new LoggedWork(), outer: this.#banner };
    }
    this.#banner = new Banner(this.#headings.of("", false, this.isCheck));
  }

  /** Terms of the current play's pattern that match nothing. */
  addTerms(terms: readonly string[]): void {
    this.#play.terms.push(...terms);
    if (terms.length > 0) this.partlyMatchedPlays.set(detached(this.#play.name), this.#play.terms);
  }

  /** `isEvent` is for JSON, which names the task again with each result. */
  startTask(printed: string, { isHandler = false, isMarked = false, isEvent = false } = {}): void {
    // In 2.14, plugins/callback/default.py can print a handler's banner late, with the name of a later `meta` task.
    const isMisnamed = isHandler && !this.#banner.heading.isHandler && printed === this.#banner.heading.title;
    const name = (isMisnamed && this.#banner.purpose === "other" && this.#lastHandler) || printed;
    if (isHandler) this.#lastHandler = name;
    const isCheck = isMarked || (this.#isKnownCheck && !this.#hasMarkers);
    if (!isEvent || name !== this.#banner.heading.title) {
      this.#banner = new Banner(this.#headings.of(name, isHandler, isCheck), this.#banner);
      this.connections.startTask();
      if (this.#notified.length > 0) this.#notified = [];
      if (isHandler && this.#banner.purpose === "other") this.work.noteHandled();
    }
    if (!this.#play.hasTask) this.#playsWithTask++;
    this.#play.hasTask = true;
    this.#task.heading = this.#banner.heading;
    if (this.#task.number++ < MOST_TITLES) this.taskTitles.add(this.#task.heading.title);
  }

  noteRemark(remark: Remark): void {
    if (remark.kind === "connection") this.connections.note(remark);
    else if (remark.kind !== "notified") return;
    else if (remark.host) this.work.noteNotified(remark.host, remark.handler, this.#banner);
    else if (this.#notified.length < MOST_NOTIFIED) this.#notified.push(remark.handler);
  }

  /** Takes the fields of a host's last result. `isWhole` says that a field which is absent was not printed. */
  addFields({ host, outcome, action, delegate, isItem = false }: ResultOf, fields: Fields, isWhole: boolean): void {
    const banner = this.#banner;
    if (banner.purpose === "work" && !action && outcome !== "skipped") {
      if (isAssertion(fields)) banner.purpose = "assert";
      else if (isWhole && (outcome === "ok" || outcome === "changed") && onlyTalks(fields)) banner.purpose = "guard";
    }
    if ((action ? purposeOfAction(action) : banner.purpose) !== "work") return;
    if (outcome !== "failed") this.noteWords(fields);
    if ("invocation" in fields && delegate === undefined) this.connections.noteModule(this.#resultsOf(host).name);
    this.work.addFields(host, fields, isItem);
  }

  /** A marker on the task, or a known check, already explains a module's word of check mode. */
  noteWords(fields: Fields): void {
    if (!this.#banner.heading.isCheck && namesCheckMode(fields)) this.mayBeCheck = true;
  }

  noteInclude(hosts: readonly string[]): void {
    this.#banner.purpose = "include";
    if (this.#banner.heading.isHandler) this.work.noteHandled(hosts);
    for (const host of hosts) {
      const times = this.includes.get(host) ?? 0;
      this.includes.set(times > 0 ? host : detached(host), times + 1);
    }
  }

  noteNoHosts(): void {
    this.emptyPlays.set(detached(this.#play.name), this.#play.terms);
    this.#play.hasResult = true;
  }

  noteAbort(): void {
    this.abortedPlay = this.#play.number;
  }

  forgive(host: string): void {
    const { failure } = this.byHost.get(host) ?? {};
    if (failure) failure.isLast = false;
  }

  add(result: LoggedResult): void {
    const { host, outcome, isItem, action, error, saysChanged, hasChanged = outcome === "changed" } = result;
    const own = this.#resultsOf(host);
    const line = {
      outcome: this.#observe(own, result),
      isChanged: hasChanged,
      saysChanged,
      isItem,
      action,
      error: error && shortMessage(error.messages),
      delegate: result.delegate,
    };
    this.#play.hasResult = true;
    if (outcome !== "skipped") this.connections.noteResult(own.name, result.delegate);
    const quoted = this.#quoted?.work;
    if (quoted) quoted.add(quoted.tallyOf(own.name), this.#banner, line);
    else {
      own.tally ??= this.#work.tallyOf(own.name);
      this.#work.add(own.tally, this.#banner, line);
    }
    if (this.#notified.length > 0) {
      // A loop's notification follows its items, so the next item is another host's.
      const handlers = this.#notified.splice(0);
      if (hasChanged && !isItem) for (const handler of handlers) this.work.noteNotified(host, handler, this.#banner);
    }
    if (result.items?.length) for (const item of result.items) this.addFields({ ...result, isItem: true }, item, false);
    else if (result.fields) this.addFields(result, result.fields, false);
  }

  /** Notes what a result shows of its host, and returns what became of the task. */
  #observe(own: HostResults, result: LoggedResult): WorkLine["outcome"] {
    const { delegate, outcome, error, mayBeUnchecked } = result;
    own.isTarget = true;
    own.play = this.#play.number;
    if (outcome === "skipped") return mayBeUnchecked && this.#banner.heading.isCheck ? "unchecked" : "skipped";
    const became = inferReach(result, this.#task, own, delegate === undefined ? own : this.#resultsOf(delegate));
    if (became === "failed" && error?.isInclude) this.#banner.purpose = "include";
    return became;
  }

  /** The name in a row whose prefix is not known: the longest that the task lines have, or else the last word. */
  hostAtEndOf(label: string): string {
    const tails = [...label.matchAll(/(?<=^|[\s:|>\]])\S/g)].map(({ index }) => label.slice(index));
    return tails.find((tail) => this.byHost.has(tail)) ?? label.split(/\s/).at(-1) ?? "";
  }

  /** The hosts whose task lines a recap does not cover. The run's own recap covers them all. */
  hostsNotInRecap(rows: readonly NamedRow[]): string[] {
    const ok = okByName(rows);
    const isShort = ([name, results]: [string, HostResults]): boolean =>
      ok.has(name) ? (ok.get(name) as number) < results.ok : results.needsRow && !results.isQuoted;
    return [...this.byHost].filter(isShort).map(([name]) => name);
  }

  /** Takes back the lines of the run that a task printed, of which `rows` is the recap. */
  disown(rows: readonly NamedRow[]): void {
    const ok = okByName(rows);
    const troubled = new Set(
      rows.filter((row) => row.unreachable + row.failures + row.forgiven > 0).map((row) => row.name),
    );
    const isExplained = ([name, before]: [string, HostResults]): boolean => {
      const now = this.byHost.get(name) as HostResults;
      if (!now.isTarget) return true;
      return now.ok - before.ok <= (ok.get(name) ?? -1) && (now.outage === before.outage || troubled.has(name));
    };
    const touched = [...(this.#before ?? [])];
    if (touched.every(isExplained)) {
      for (const [name, before] of touched) {
        if (before === UNSEEN) this.byHost.delete(name);
        else this.byHost.set(name, before);
      }
      this.#banner = this.#quoted?.outer ?? this.#banner;
      this.#quoted = undefined;
    }
    this.finishWork();
    this.#before = undefined;
    for (const { name } of rows) {
      const results = this.byHost.get(name);
      if (results?.mayBeQuoted) results.isQuoted = true;
    }
  }

  #resultsOf(name: string): HostResults {
    let results = this.byHost.get(name);
    if (this.#before && !this.#before.has(name))
      this.#before.set(detached(name), results ? Object.assign(new HostResults(name), results) : UNSEEN);
    if (!results) {
      results = new HostResults(name);
      results.mayBeQuoted = this.#before !== undefined;
      this.byHost.set(results.name, results);
    } else if (results.mayBeQuoted && !this.#before) results.mayBeQuoted = results.isQuoted = false;
    return results;
  }
}

function okByName(rows: readonly NamedRow[]): Map<string, number> {
  const ok = new Map<string, number>();
  for (const row of rows)
    ok.set(row.name, (ok.get(row.name) ?? 0) + (row.isOkMasked ? Number.POSITIVE_INFINITY : row.ok));
  return ok;
}
