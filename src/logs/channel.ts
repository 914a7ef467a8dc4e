import type { Account } from "./account.js";
import { Body } from "./body.js";
import { JsonReader, type RunEvents } from "./json-events.js";
import { detached } from "./lines.js";
import type { Mark, ResultMark } from "./marks.js";
import { complaintIn } from "./messages.js";
import type { Prefix } from "./prefix.js";
import type { Pulls } from "./pulls.js";
import { isSameRow, type NamedRow, parseCounters } from "./recap.js";
import { Run } from "./run.js";

/** What the channels of one log share. */
export interface Context {
  account: Account;
  pulls: Pulls;
  /** The number of the line that is being read. */
  line: number;
  /** The host patterns that Ansible has warned of since the last play began. */
  unmatched: string[];
  /** Takes an error that no run was under way for. */
  strayError(message: string, prefix: Prefix): void;
}

interface Recap {
  rows: NamedRow[];
  byName: Map<string, NamedRow>;
  mayBeQuoted: boolean;
  /** How many counters the last two rows had. */
  widths: [number, number];
}

/** The lines that have one prefix, which are those of one Ansible after another. */
export class Channel {
  readonly prefix: Prefix;
  /** Its prefix varies in a way that `Prefix` does not know, so it takes any line that has no other place. */
  isLoose = false;
  /** The last result goes on over further lines, which may quote another run. */
  isInResult = false;
  /** Its run is told in JSON, so a line of JSON is no task's output. */
  isJson = false;
  readonly #context: Context;
  #run?: Run;
  #recap?: Recap;
  #body?: Body;
  #json?: JsonReader;
  /** After the debug callback's "MSG:", a task's output stands at the margin, just as Ansible's own does. */
  #isUnderHeading = false;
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

  read(mark: Mark): void {
    if (mark.kind === "heading") {
      this.#isUnderHeading = this.isInResult = this.#run !== undefined && !this.#recap;
      return;
    }
    if (mark.kind === "ad-hoc" && this.#isUnderHeading) return;
    this.endBody();
    if (this.#recap) this.#endRecap(mark.kind === "task" || mark.kind === "result" || mark.kind === "recap");
    const wasUnderHeading = this.#isUnderHeading;
    this.#isUnderHeading = this.isInResult = false;
    this.#lastLine = this.#context.line;
    if (mark.kind === "result" || mark.kind === "ad-hoc") this.#readResult(mark);
    else if (mark.kind === "task") this.#running().startTask(mark.text);
    else if (mark.kind === "play") this.#startPlay(mark.text, wasUnderHeading);
    else if (mark.kind === "recap") this.#startRecap(wasUnderHeading);
    else if (mark.kind === "no-hosts") this.#run?.noteNoHosts();
    else if (mark.kind === "aborted") this.#run?.noteAbort();
    else if (mark.kind === "ignoring") this.#run?.forgive(this.#lastHost);
    else if (mark.kind === "error") this.#noteError(mark.text, wasUnderHeading);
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
    recap.widths = [recap.widths[1], counters.match(/=[\d*]/g)?.length ?? 0];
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
    else this.#context.account.noteFlaw("torn", this.#context.line);
  }

  #isTornRow({ widths: [before, last] }: Recap, unterminated: string): boolean {
    const gap = this.#context.line - this.#lastLine;
    if (gap === 0) return last < (before || 7);
    return gap === 1 && /\S {2,26}(?:: ?o?k?)?$| : ok=/.test(unterminated.slice(0, 700));
  }

  #running(hasStart = false, firstPlay?: string): Run {
    if (!this.#run) {
      this.#run = new Run(this.#context.line, hasStart);
      this.#context.pulls.addRun(this.prefix.origin, this.#run, firstPlay);
    }
    return this.#run;
  }

  #startPlay(name: string, mayBeQuoted: boolean): void {
    this.#running(true, name).startPlay(name, this.#context.unmatched.splice(0), mayBeQuoted);
  }

  #readResult(mark: ResultMark): void {
    const { host, delegate, outcome, rest } = mark;
    const isItem = rest !== "" && /^ (?:=> )?\(item=/.test(rest);
    this.#lastHost = host;
    this.isInResult = rest !== "" && /(?:\{|>|changed=\w+) ?$/.test(rest.slice(-16));
    if (mark.kind === "result") this.#running();
    if (mark.kind === "ad-hoc" || outcome === "failed" || outcome === "unreachable")
      this.#body = new Body(mark, this.#context.line);
    else this.#run?.add({ host, delegate, outcome, isCounted: !isItem });
  }

  endBody(isLast = false): void {
    if (!this.#body) return;
    const { mark, text, line, isOpen } = this.#body;
    const { host, delegate, outcome } = mark;
    const complaint = outcome === "failed" || outcome === "unreachable" ? complaintIn(text) : undefined;
    const result = { host, delegate, outcome, isCounted: true, complaint };
    this.#body = undefined;
    if (mark.kind === "result") this.#run?.add(result);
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
    const [{ rows, mayBeQuoted }, run] = [this.#recap as Recap, this.#run as Run];
    this.#recap = undefined;
    if (mayBeQuoted && (runGoesOn || run.unaccountedFor(rows).length > 0)) run.disown(rows);
    else this.#endRun(rows);
  }

  #endRun(rows?: NamedRow[]): void {
    if (!this.#run) return;
    this.#run.rows = rows;
    this.#context.account.hasSilentPlay ||= this.isJson && this.#run.hasPlayWithoutTask;
    if (!this.#run.isCheckout) this.#context.account.addPlaybook(this.#run, this.#lastLine);
    this.#run = undefined;
    this.isJson = this.isLoose = false;
  }

  #events(): RunEvents {
    const running = (hasStart = false, firstPlay?: string): Run => {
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
      play: (name) => running(true, name).startPlay(name, this.#context.unmatched.splice(0), false),
      noHosts: () => running().noteNoHosts(),
      task: (name) => running().startTask(name),
      result: (result) => running().add(result),
      error: (message) => this.#noteError(message),
      stats: (rows) => {
        running(rows.length === 0);
        this.#endRun(rows);
      },
    };
  }
}
