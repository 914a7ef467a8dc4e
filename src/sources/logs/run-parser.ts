import { JsonReader, type RunEvents } from "./json/reader.js";
import type { LogSummary } from "./log-summary.js";
import { LoggedRun } from "./logged-run.js";
import type { Banner } from "./logged-task.js";
import type { Pulls } from "./pulls.js";
import { isSameRow, type NamedRow, parseCounters } from "./recap.js";
import { Body } from "./text/body.js";
import { detached } from "./text/lines.js";
import { errorIn, saysChanged } from "./text/messages.js";
import { NAMES_CHECK_MODE, namesCondition, Outline, onlyTalks } from "./text/outline.js";
import { isLoopItem, type ParsedLine, type ResultLine, type TextLine } from "./text/parse-line.js";
import type { Prefix } from "./text/prefix.js";

/** What the parsers of one log share. */
export interface Context {
  summary: LogSummary;
  pulls: Pulls;
  /** The number of the line that is being read. */
  line: number;
  /** The host patterns that Ansible has warned of since the last play began. */
  unmatched: string[];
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
  /** Of the last result, where that is needed to tell what it was. */
  outline?: Outline;
  readonly #context: Context;
  /** One result is enough to tell whether a task only talks. */
  #outlined?: Banner;
  #run?: LoggedRun;
  #recap?: Recap;
  #body?: Body;
  #json?: JsonReader;
  /** After the debug callback's "MSG:", a task's output stands at the margin, just as Ansible's own does. */
  #isUnderHeading = false;
  /** Before 2.19, the line above a result may hold its only reason. */
  #exception?: string;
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
    else if (parsed.kind === "task")
      this.#running().startTask(parsed.text, { isHandler: parsed.isHandler, isMarked: parsed.isCheck });
    else if (parsed.kind === "play") this.#startPlay(parsed, wasUnderHeading);
    else if (parsed.kind === "recap") this.#startRecap(wasUnderHeading);
    else if (parsed.kind === "no-hosts") this.#run?.noteNoHosts();
    else if (parsed.kind === "aborted") this.#run?.noteAbort();
    else if (parsed.kind === "ignoring") this.#run?.forgive(this.#lastHost);
    else if (parsed.kind === "error") this.#noteError(parsed.text, wasUnderHeading);
    this.#exception = undefined;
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
      this.#run = new LoggedRun(this.#context.line, hasStart, this.#context.summary.isKnownCheck);
      this.#context.pulls.addRun(this.prefix.origin, this.#run, firstPlay);
    }
    return this.#run;
  }

  #startPlay({ text: name, isCheck }: TextLine, mayBeQuoted: boolean): void {
    this.#running(true, name).startPlay(name, this.#context.unmatched.splice(0), { mayBeQuoted, isMarked: isCheck });
  }

  #readResult(parsed: ResultLine): void {
    const { host, outcome, rest } = parsed;
    this.#lastHost = host;
    this.isInResult = rest !== "" && /(?:\{|>|changed=\w+) ?$/.test(rest.slice(-16));
    if (parsed.kind === "result") this.#running();
    if (parsed.kind === "ad-hoc" || outcome === "failed" || outcome === "unreachable")
      this.#body = new Body(parsed, this.#context.line, this.#exception);
    else if (this.#run) this.#readSuccess(this.#run, parsed);
  }

  /** A result that is ok, changed or skipped. */
  #readSuccess(run: LoggedRun, { host, delegate, outcome, rest }: ResultLine): void {
    const { banner } = run;
    const isItem = isLoopItem(rest);
    const mayBeUnchecked = outcome === "skipped" && banner.heading.isCheck && !namesCondition(rest);
    run.add({
      action: this.#actionOf(banner),
      host,
      delegate,
      outcome,
      isCounted: !isItem,
      isItem,
      mayBeUnchecked: mayBeUnchecked && !this.isInResult,
    });
    if (outcome === "skipped" && NAMES_CHECK_MODE.test(rest)) run.noteUnchecked(host);
    else if (mayBeUnchecked && this.isInResult) {
      this.outline = new Outline(rest, (outline = "") => {
        if (!namesCondition(outline)) run.noteUnchecked(host);
      });
    } else if (outcome === "ok" && banner !== this.#outlined && banner.purpose === "work") {
      this.#outlined = banner;
      // The debug callback prints the message after the result, which leaves that empty.
      if (rest.endsWith("=> {}")) banner.purpose = "other";
      if (!this.isInResult) return;
      this.outline = new Outline(rest, (outline) => {
        if (outline && onlyTalks(outline)) banner.purpose = "other";
      });
    }
  }

  #actionOf({ heading }: Banner): string | undefined {
    const { actions } = this.#context;
    return (actions.size > 0 && actions.get(heading.title)) || undefined;
  }

  endBody(isLast = false): void {
    this.outline?.abandon();
    this.outline = undefined;
    if (!this.#body) return;
    const { parsed, text, line, isOpen, exception } = this.#body;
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
    };
    this.#body = undefined;
    if (parsed.kind === "result") this.#run?.add(result);
    else this.#context.pulls.addResult(this.prefix.origin, line, result, text).isTorn ||= isLast && isOpen;
  }

  #noteError(message: string, mayBeQuoted = false): void {
    if (this.#run && !mayBeQuoted && !this.#run.mayHoldQuotedPlay && message.startsWith("ERROR! the role "))
      this.#run.missingRole = detached(message);
    // From 2.19 every failed task has such a line, even one that is ignored, and its message follows unindented.
    if (message.startsWith("[ERROR]: Task failed")) this.#isUnderHeading = this.isInResult = this.#run !== undefined;
    else if (this.#run) this.#run.error = detached(message);
    else this.#context.strayError(detached(message), this.prefix);
  }

  #startRecap(isUnderHeading: boolean): void {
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
      },
      play: (name) => running(true, name).startPlay(name, this.#context.unmatched.splice(0)),
      noHosts: () => running().noteNoHosts(),
      task: (name) => running().startTask(name, { isHandler: name === handler, isEvent: true }),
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
      stats: (rows) => {
        running(rows.length === 0);
        this.#endRun(rows);
      },
    };
  }
}
