import type { Commands } from "./commands.js";
import { JsonReader } from "./json/reader.js";
import type { RunEvents } from "./json/results.js";
import type { LogSummary } from "./log-summary.js";
import type { ResultOf } from "./logged-result.js";
import { LoggedRun } from "./logged-run.js";
import type { Banner } from "./logged-task.js";
import type { Pulls } from "./pulls.js";
import { isSameRow, type NamedRow, parseCounters } from "./recap.js";
import { type Fields, WORTH_READING } from "./result-fields.js";
import { Body } from "./text/body.js";
import { detached } from "./text/lines.js";
import { errorIn, saysChanged } from "./text/messages.js";
import { fieldsIn, fieldsOnLine, Outline } from "./text/outline.js";
import { isLoopItem, type ParsedLine, type ResultLine } from "./text/parse-line.js";
import type { Prefix } from "./text/prefix.js";
import type { Remark } from "./text/remarks.js";
import type { UnmatchedTerms } from "./unmatched-terms.js";

/** What the parsers of one log share. */
export interface Context {
  summary: LogSummary;
  pulls: Pulls;
  /** The number of the line that is being read. */
  line: number;
  commands: Commands;
  unmatched: UnmatchedTerms;
  /** Takes an error that no run was under way for. */
  strayError(message: string, prefix: Prefix): void;
  /** The action of each task by its title, where something other than the text has told it. Empty for a title with several. */
  actions: Map<string, string>;
  /** Takes a line of the text that a JSON document holds. */
  embedded(line: string): void;
}

const MOST_ACTIONS = 20_000;

interface Recap {
  rows: NamedRow[];
  byName: Map<string, NamedRow>;
  mayBeQuoted: boolean;
  /** How many counters the last two rows had. */
  widths: [number, number];
}

/** The lines that have one prefix, which are those of one Ansible after another. */
export class RunParser {
  readonly prefix: Prefix;
  /** Its prefix varies in a way that `Prefix` does not know, so it takes any line that has no other place. */
  isLoose = false;
  /** The last result goes on over further lines, which may quote another run. */
  isInResult = false;
  /** Its run is told in JSON, so a line of JSON is no task's output. */
  isJson = false;
  readonly #context: Context;
  /** The last result, while its fields are being read. */
  #open?: { result: ResultOf; outline: Outline };
  /** One result is enough to tell what kind of task it is. */
  #sampled?: Banner;
  /** Ansible has announced a check, and its first play is still to come. */
  #isCheckAnnounced = false;
  #run?: LoggedRun;
  #recap?: Recap;
  #body?: Body;
  #json?: JsonReader;
  /** After the debug callback's "MSG:", a task's output stands at the margin, just as Ansible's own does. */
  #isUnderHeading = false;
  /** Before 2.19, the line above a result may hold its only reason (plugins/callback/__init__.py). */
  #exception?: string;
  /** As it was when the last ad-hoc result began. */
  #isAdHocInDoubt = false;
  #lastHost = "";
  #lastLine = 0;

  constructor(prefix: Prefix, context: Context) {
    this.prefix = prefix;
    this.#context = context;
  }

  get isPlaying(): boolean {
    return this.#run !== undefined && (!this.#recap || this.#recap.mayBeQuoted);
  }

  get isInRecap(): boolean {
    return this.#recap !== undefined;
  }

  get isInDocument(): boolean {
    return this.#json?.isInDocument ?? false;
  }

  get body(): Body | undefined {
    return this.#body;
  }

  read(parsed: ParsedLine): void {
    if (parsed.kind === "heading") {
      this.#isUnderHeading = this.isInResult = this.#run !== undefined && !this.#recap;
      return;
    }
    if (parsed.kind === "exception") {
      this.#exception = parsed.text;
      return;
    }
    if (parsed.kind === "ad-hoc" && this.#isUnderHeading) return;
    this.endBody();
    if (this.#recap) this.#endRecap(parsed.kind === "task" || parsed.kind === "result" || parsed.kind === "recap");
    const wasUnderHeading = this.#isUnderHeading;
    this.#isUnderHeading = this.isInResult = false;
    this.#lastLine = this.#context.line;
    if (parsed.kind === "result" || parsed.kind === "ad-hoc") this.#readResult(parsed);
    else if (parsed.kind === "task") {
      this.#placeLateTerms();
      this.#running().startTask(parsed.text, { isHandler: parsed.isHandler, isMarked: parsed.isCheck });
    } else if (parsed.kind === "play")
      this.#startPlay(parsed.text, { isMarked: parsed.isCheck, mayBeQuoted: wasUnderHeading });
    else if (parsed.kind === "recap") this.#startRecap(wasUnderHeading);
    else if (parsed.kind === "no-hosts") this.#noteNoHosts();
    else if (parsed.kind === "aborted") this.#run?.noteAbort();
    else if (parsed.kind === "ignoring") this.#run?.forgive(this.#lastHost);
    else if (parsed.kind === "error") this.#noteError(parsed.text, wasUnderHeading);
    this.#exception = undefined;
  }

  /** Takes every line, since any may go on with the last result. `start` is where its prefix ends. */
  continueResult(line: string, start: number): void {
    if (this.#open?.outline.add(line, start) === false) this.#endOutline();
    if (this.isInResult && line[start] === "}") this.isInResult = false;
  }

  readRemark(remark: Remark): void {
    if (this.isPlaying && this.#run?.hasPlay) this.#run.noteRemark(remark);
    else if (remark.kind === "check") this.#isCheckAnnounced = true;
    else if (remark.kind === "playbook") this.#context.unmatched.startPlaybook();
  }

  /** `label` is the host's name, after a prefix if that could not be taken off. */
  readRow(label: string, counters: string, isBare: boolean): void {
    const [recap, run] = [this.#recap, this.#run];
    if (!recap || !run) return;
    const name = isBare && !this.isLoose ? label.trim() : run.hostAtEndOf(label.trim());
    const row = parseCounters(detached(name), counters);
    const namesake = recap.byName.get(row.name);
    // A script that prints the rows again, further down, has not found more hosts.
    if (namesake && isSameRow(namesake, row) && this.#context.line > this.#lastLine + 1) return;
    recap.rows.push(row);
    recap.byName.set(row.name, row);
    recap.widths = [recap.widths[1], counters.match(/=[\d*$]/g)?.length ?? 0];
    this.#lastLine = this.#context.line;
  }

  /** "included: FILE for web01, web02", and perhaps a loop's item. */
  readInclude(text: string): void {
    const [label = ""] = text.split(" => (item=", 1);
    this.#run?.noteInclude(
      label
        .slice(label.lastIndexOf(" for ") + " for ".length)
        .trimEnd()
        .split(", "),
    );
  }

  /** Returns false where the text is no JSON after all. */
  readJson(text: string, hasMore: boolean): boolean {
    this.endBody();
    this.#json ??= new JsonReader(this.#events());
    const wasAnsibles = this.#json.isInAnsibles;
    const isJson = this.#json.push(text, hasMore);
    if (!isJson && (wasAnsibles || JsonReader.beginsAsAnsibles(text))) this.#noteTornJson();
    return isJson;
  }

  /** `unterminated` is the log's last line, if that has no line end. */
  end(unterminated = ""): void {
    if (this.#json?.isInAnsibles) this.#noteTornJson();
    this.endBody(true);
    if (this.#run && this.#recap && unterminated) this.#run.isTorn ||= this.#isTornRow(this.#recap, unterminated);
    if (this.#recap) this.#endRecap(false);
    this.#endRun();
  }

  /** A lost event may be the one that told of a dead host. */
  #noteTornJson(): void {
    if (this.#run) this.#run.isTorn = true;
    else this.#context.summary.noteFlaw("torn", this.#context.line);
  }

  #isTornRow({ widths: [before, last] }: Recap, unterminated: string): boolean {
    const gap = this.#context.line - this.#lastLine;
    if (gap === 0) return last < (before || 7);
    return gap === 1 && /\S {2,26}(?:: ?o?k?)?$| : ok=/.test(unterminated.slice(0, 700));
  }

  #running(hasStart = false, firstPlay?: string): LoggedRun {
    if (!this.#run) {
      this.#run = new LoggedRun(this.#context.line, hasStart, this.#context.summary.isKnownCheck === true);
      this.#context.pulls.addRun(this.prefix.origin, this.#run, firstPlay);
    }
    return this.#run;
  }

  #startPlay(name: string, { isMarked = false, mayBeQuoted = false, pattern = name }): void {
    const { commands, unmatched, summary } = this.#context;
    const run = this.#running(true, name);
    if (!run.hasPlay && !run.isCheckout) {
      const launch = run.isPull ? run.launch : commands.next();
      const isSettled = launch.isInDoubt && summary.isKnownCheck !== undefined;
      if (this.#isCheckAnnounced) run.setLaunch({ ...launch, isCheck: true, isInDoubt: false });
      else run.setLaunch(isSettled ? { ...launch, isInDoubt: false } : launch);
      this.#isCheckAnnounced = false;
    }
    run.startPlay(name, unmatched.takeForPlay(pattern, run.launch.limit ?? summary.limit), { mayBeQuoted, isMarked });
  }

  /** A warning comes on standard error, which a CI system may save a little later than the play's banner. */
  #placeLateTerms(): void {
    const { unmatched, summary } = this.#context;
    if (!unmatched.hasPending) return;
    const play = this.#run?.freshPlay;
    if (play === undefined) unmatched.settle();
    else this.#run?.addTerms(unmatched.takeForPlay(play, this.#run.launch.limit ?? summary.limit));
  }

  #noteNoHosts(): void {
    this.#placeLateTerms();
    this.#run?.noteNoHosts();
  }

  #readResult(parsed: ResultLine): void {
    const { host, outcome, rest } = parsed;
    this.#lastHost = host;
    this.isInResult = rest !== "" && /(?:\{|>|changed=\w+) ?$/.test(rest.slice(-16));
    if (parsed.kind === "result") this.#running();
    else this.#isAdHocInDoubt = this.#context.commands.isAdHocInDoubt;
    if (parsed.kind === "ad-hoc" || outcome === "failed" || outcome === "unreachable")
      this.#body = new Body(parsed, this.#context.line, this.#exception);
    else if (this.#run) this.#readSuccess(this.#run, parsed);
  }

  /** A result that is ok, changed or skipped. */
  #readSuccess(run: LoggedRun, { host, delegate, outcome, rest }: ResultLine): void {
    const { banner } = run;
    const isItem = isLoopItem(rest);
    const isSkipped = outcome === "skipped";
    const isWorthReading = rest !== "" && (isSkipped || banner !== this.#sampled || WORTH_READING.test(rest));
    const fields = isWorthReading && !this.isInResult ? fieldsOnLine(rest) : undefined;
    const result = {
      action: this.#actionOf(banner),
      host,
      delegate,
      outcome,
      isCounted: !isItem,
      isItem,
      mayBeUnchecked: isSkipped && !fields && !this.isInResult,
    };
    run.add(result);
    if (rest === "") return;
    if (!isSkipped) this.#sampled = banner;
    if (this.isInResult) this.#open = { result, outline: new Outline(rest, run.work.hasFailures(host)) };
    else if (fields) run.addFields(result, fields, false);
    // The debug callback prints the message after the result, which leaves that empty.
    else if (rest.endsWith("=> {}")) run.addFields(result, {}, true);
  }

  #endOutline(): void {
    if (!this.#open) return;
    const { result, outline } = this.#open;
    this.#open = undefined;
    this.#run?.addFields(result, outline.fields, outline.isWhole);
  }

  #actionOf({ heading }: Banner): string | undefined {
    const { actions } = this.#context;
    return (actions.size > 0 && actions.get(heading.title)) || undefined;
  }

  endBody(isLast = false): void {
    this.#endOutline();
    if (!this.#body) return;
    const { parsed, text, line, isOpen, exception } = this.#body;
    const isAdHocInDoubt = this.#isAdHocInDoubt;
    const { host, delegate, outcome, rest } = parsed;
    const error = outcome === "failed" || outcome === "unreachable" ? errorIn(text, exception) : undefined;
    const isChanged = saysChanged(text);
    const result = {
      action: this.#run && this.#actionOf(this.#run.banner),
      hasChanged: outcome === "changed" || (outcome === "ok" && isChanged),
      host,
      delegate,
      outcome,
      isCounted: true,
      error,
      isItem: isLoopItem(rest),
      saysChanged: isChanged,
      mayBeUnchecked: true,
      fields: outcome === "unreachable" ? undefined : fieldsIn(text),
    };
    this.#body = undefined;
    if (parsed.kind === "result") this.#run?.add(result);
    else {
      const run = this.#context.pulls.addResult(this.prefix.origin, line, result, text);
      run.isTorn ||= isLast && isOpen;
      run.mayBeCheck ||= isAdHocInDoubt;
    }
  }

  #noteError(message: string, mayBeQuoted = false): void {
    if (this.#run && !mayBeQuoted && !this.#run.mayHoldQuotedPlay && message.startsWith("ERROR! the role "))
      this.#run.missingRole = detached(message);
    // From 2.19 every failed task has such a line, even one that is ignored, and its message follows unindented
    // (utils/display.py).
    if (message.startsWith("[ERROR]: Task failed")) this.#isUnderHeading = this.isInResult = this.#run !== undefined;
    else if (this.#run) this.#run.error = detached(message);
    else this.#context.strayError(detached(message), this.prefix);
  }

  #startRecap(isUnderHeading: boolean): void {
    this.#placeLateTerms();
    const mayBeQuoted = this.#running().mayHoldQuotedPlay || isUnderHeading;
    this.#recap = { rows: [], byName: new Map(), mayBeQuoted, widths: [0, 0] };
  }

  /** A recap that a task printed gives itself away: the run goes on after it, or it does not cover the run so far. */
  #endRecap(runGoesOn: boolean): void {
    const [{ rows, mayBeQuoted }, run] = [this.#recap as Recap, this.#run as LoggedRun];
    this.#recap = undefined;
    if (mayBeQuoted && (runGoesOn || run.hostsNotInRecap(rows).length > 0)) run.disown(rows);
    else this.#endRun(rows);
  }

  #endRun(rows?: NamedRow[]): void {
    if (!this.#run) return;
    this.#run.rows = rows;
    this.#context.summary.hasSilentPlay ||= this.isJson && this.#run.hasPlayWithoutTask;
    if (!this.#run.isCheckout) this.#context.summary.addPlaybook(this.#run, this.#lastLine);
    this.#run = undefined;
    this.isJson = this.isLoose = false;
  }

  #events(): RunEvents {
    let handler: string | undefined;
    const running = (hasStart = false, firstPlay?: string): LoggedRun => {
      if (this.#recap) this.#endRecap(false);
      this.isJson = true;
      this.#lastLine = this.#context.line;
      return this.#running(hasStart, firstPlay);
    };
    return {
      restart: () => {
        if (this.#recap) this.#endRecap(false);
        this.#endRun();
        running(true);
        this.#context.unmatched.startPlaybook();
      },
      play: (name, banner) => {
        running(true, name);
        this.#startPlay(name, banner);
      },
      noHosts: () => running().noteNoHosts(),
      task: (name, banner) => running().startTask(name, banner ?? { isHandler: name === handler, isEvent: true }),
      unmatched: (term) => this.#context.unmatched.add(term),
      remark: (remark) => this.readRemark(remark),
      command: (line) => void this.#context.commands.read(line),
      skippedItem: (fields: Fields) => running().noteWords(fields),
      handler: (name) => {
        handler = name;
      },
      result: (result) => running().add(result),
      error: (message) => this.#noteError(message),
      unparsedSource: (source) => this.#context.summary.noteUnparsed(source),
      action: (title, action) => {
        const { actions } = this.#context;
        if (!actions.has(title) && actions.size < MOST_ACTIONS) actions.set(detached(title), detached(action));
        else if (actions.has(title) && actions.get(title) !== action) actions.set(title, "");
      },
      output: (line) => this.#context.embedded(line),
      aside: (line) => void this.#context.summary.records.read(line, this.#context.line),
      page: (total, events) => this.#context.summary.pages.add(total, events),
      stats: (rows) => {
        running(rows.length === 0);
        this.#endRun(rows);
      },
    };
  }
}
