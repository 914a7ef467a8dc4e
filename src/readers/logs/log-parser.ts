import type { Finding } from "../../model/evidence.js";
import { Commands } from "./commands.js";
import { LogSummary } from "./log-summary.js";
import { ParsersByPrefix } from "./parsers-by-prefix.js";
import { Pulls } from "./pulls.js";
import type { RecapRow } from "./recap.js";
import type { Context, RunParser } from "./run-parser.js";
import { InventoryWarning } from "./text/inventory-warning.js";
import { Lines } from "./text/lines.js";
import { condensedResultOf, isInsideJson, type ParsedLine, parseLine, resultAt, runOnAt } from "./text/parse-line.js";
import { Prefix } from "./text/prefix.js";
import { remarkIn } from "./text/remarks.js";

/** Other programs print "[ERROR]:" too. */
const ABOUT_ANSIBLE =
  /^[^[]|\b(?:play(?:book)?s?|inventory|vault|roles?|tasks?|module|action|handler|YAML|hosts|Unexpected Exception|User interrupted|dead state)\b/i;
const BANNERS = new Set<ParsedLine["kind"]>(["play", "task", "recap", "aborted"]);
const MOST_JOINED = 8;
const ZONED_TIME = /(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d):[\d.,]+ ?(Z|[+-]\d\d:?\d\d)/;

/** Reads Ansible's output as it arrives, live or saved, in any of its formats and under any prefix. */
export class LogParser {
  /** Complete once the log has ended. */
  readonly summary: LogSummary;
  readonly pulls: Pulls;
  readonly #context: Context;
  readonly #parsers: ParsersByPrefix;
  readonly #lines = new Lines({
    line: (text, hasMore) => {
      this.#context.line++;
      if (this.summary.records.read(text, this.#context.line)) return;
      let rest: string | undefined = text;
      for (let joined = 0; rest !== undefined && joined <= MOST_JOINED; joined++) {
        this.#read(rest, hasMore);
        [rest, this.#runOn] = [this.#runOn, undefined];
      }
    },
    more: (text, hasMore) => {
      if (this.#overflowsInto?.readJson(text, hasMore) === false || !hasMore) this.#overflowsInto = undefined;
    },
  });
  /** The parsers that are in the middle of a JSON document or of a result. */
  readonly #waiting = new Set<RunParser>();
  #overflowsInto?: RunParser;
  /** What followed a banner on its line. */
  #runOn?: string;
  /** Reads the text that ansible-navigator's artifact holds. */
  #embedded?: LogParser;
  #inventoryWarning?: { warning: InventoryWarning; prefix: Prefix };
  #previous = "";
  /** The unixy callback is writing. */
  #isCondensed = false;

  constructor(summary = new LogSummary(), actions = new Map<string, string>()) {
    this.summary = summary;
    this.pulls = new Pulls(summary);
    this.#context = {
      summary,
      pulls: this.pulls,
      line: 0,
      commands: new Commands(),
      unmatched: summary.unmatched,
      actions,
      embedded: (line) => {
        this.#embedded ??= new LogParser(summary, actions);
        this.#embedded.#context.line = Math.max(this.#embedded.#context.line, this.#context.line - 1);
        this.#embedded.push(`${line}\n`);
      },
      strayError: (message, { origin }) => {
        if (!ABOUT_ANSIBLE.test(message)) return;
        this.#context.commands.skip();
        this.pulls.addError(origin, this.#context.line, message);
        summary.noteFlaw("stopped", this.#context.line, message);
      },
    };
    this.#parsers = new ParsersByPrefix(this.#context);
  }

  /** The last recap, which includes all earlier playbooks of the same command. */
  get recap(): Map<string, RecapRow> | undefined {
    return this.summary.last?.recap;
  }

  push(text: string): void {
    this.#lines.push(text);
  }

  end(): void {
    this.#parsers.end(this.#lines.end());
    this.pulls.end();
    if (this.summary.pages.isShort) this.summary.noteFlaw("missing-page", 1);
    this.summary.unmatched.settle();
    this.#embedded?.end();
  }

  /** The statuses, where the log is of one command: a host that its first playbook skips may be used by its second. */
  findings(exitedZero = false): Map<string, Finding> {
    const { last, ifExitedZero } = this.summary;
    const hosts = new Map([...this.summary.hosts, ...(exitedZero ? ifExitedZero : [])]);
    return new Map(
      [...hosts].map(([name, worst]) => {
        const { recap: _, ...finding } = (worst.status === "untouched" && last?.findings.get(name)) || worst;
        return [name, finding];
      }),
    );
  }

  #read(line: string, hasMore: boolean): void {
    if (this.#inventoryWarning) this.#continueWarning(line);
    const { current } = this.#parsers;
    const start = current.isPlaying ? current.prefix.endIn(line) : -1;
    const result = start < 0 ? undefined : resultAt(line, start);
    current.continueResult(line, start);
    if (result) this.#deliver(current, result);
    else if (start >= 0 && line.startsWith("included: ", start)) current.readInclude(line);
    else if (this.#waiting.size > 0) this.#continue(line, hasMore);
    else if (start < 0 || !current.isInResult || !isInsideJson(line, start)) this.#interpret(line, hasMore);
    this.#previous = line;
  }

  #continue(line: string, hasMore: boolean): void {
    const parser = this.#waiterFor(line);
    const start = parser?.prefix.endIn(line) ?? -1;
    const text = start > 0 ? line.slice(start) : line;
    const mayBeItsOwn = start >= 0 || /^\s*["{}[\]]/.test(line);
    if (parser?.isInDocument && mayBeItsOwn && this.#readJson(parser, text, hasMore)) return;
    if (isInsideJson(text, 0) || !this.#interpret(line, hasMore)) parser?.body?.add(text);
  }

  /** log_path prefixes only the first line of a message, so a line with no known prefix follows on from the last. */
  #waiterFor(line: string): RunParser | undefined {
    const { current } = this.#parsers;
    if (this.#waiting.size === 1 && this.#waiting.has(current)) return current;
    for (const parser of this.#waiting) if (!parser.body && !parser.isInDocument) this.#waiting.delete(parser);
    const own = this.#parsers.forLine(line, (parser) => this.#waiting.has(parser));
    return own ?? (this.#waiting.has(current) ? current : undefined);
  }

  /** Returns whether the line was Ansible's own, and no part of a result. */
  #interpret(line: string, hasMore: boolean): boolean {
    const parsed = (this.#isCondensed && condensedResultOf(line)) || parseLine(line);
    if (!parsed) {
      if (!this.#parsers.current.isInResult) this.#findRunOn(line, this.#parsers.current);
      if (line !== "") this.#readOther(line);
      return false;
    }
    if (parsed.kind === "row") return this.#readRow(line, parsed.at, parsed.text);
    if (parsed.kind === "json" && this.#parsers.current.body?.isOpen) return false;
    const sample = this.#prefixOf(line, parsed);
    const parser = this.#parsers.forParsed(parsed, sample);
    if (parsed.kind === "pull" || parsed.kind === "unchanged" || parsed.kind === "unmatched") {
      if (parser) this.#readAside(parsed.kind, parsed.text, sample, parser);
      return parser !== undefined;
    }
    if (!parser) return false;
    if (BANNERS.has(parsed.kind) || parsed.kind === "ad-hoc") this.summary.dates.readStamp(sample);
    if (parsed.kind === "unparsed") {
      // A task's output may quote the warning of another run.
      if (parser.isInResult) return false;
      this.#inventoryWarning = { warning: new InventoryWarning(), prefix: new Prefix(sample) };
      this.#continueWarning(line);
      return true;
    }
    if (parsed.kind === "json") {
      return (parser.isJson || !parser.isPlaying) && this.#readJson(parser, line.slice(parsed.at), hasMore);
    }
    if (parsed.kind === "play") {
      this.#endCheckouts();
      this.#isCondensed = parsed.text.startsWith("Executing playbook ");
    }
    this.#deliver(parser, parsed);
    if (BANNERS.has(parsed.kind)) this.#findRunOn(line, parser);
    return parsed.kind !== "heading";
  }

  /** A line that has no place in Ansible's grammar may be a remark at -vv, or the command of the next run. */
  #readOther(line: string): void {
    const { current } = this.#parsers;
    if (!current.body?.isOpen) this.summary.dates.readOther(line);
    const found = remarkIn(line);
    if (found) {
      this.#parsers.forRemark(found.remark, line.slice(0, found.at))?.readRemark(found.remark);
      return;
    }
    const isInRun = current.isPlaying && !current.isInRecap;
    if (current.body?.isOpen || (isInRun && (current.isInResult || current.prefix.endIn(line) >= 0))) return;
    const pull = this.#context.commands.read(line);
    if (pull) this.pulls.addCommand(pull);
  }

  #findRunOn(line: string, { prefix }: RunParser): void {
    const at = runOnAt(line);
    if (at < 0) return;
    const rest = line.slice(at);
    this.#runOn = prefix.endIn(rest) >= 0 ? rest : line.slice(0, Math.max(prefix.endIn(line), 0)) + rest;
  }

  #continueWarning(line: string): void {
    if (!this.#inventoryWarning) return;
    const { warning, prefix } = this.#inventoryWarning;
    if (warning.add(line.slice(Math.max(prefix.endIn(line), 0)))) return;
    this.#inventoryWarning = undefined;
    if (warning.source) this.summary.noteUnparsed(warning.source);
  }

  /** In a log_path file, the prefix of a cow's banner is on the top of its balloon. */
  #prefixOf(line: string, { at }: ParsedLine): string {
    const isBalloon = at === 0 && /^[</(] /.test(line) && this.#previous.length < 600 && this.#previous.endsWith("__");
    return isBalloon ? this.#previous.slice(0, Math.max(this.#previous.lastIndexOf(" _"), 0)) : line.slice(0, at);
  }

  #deliver(parser: RunParser, parsed: ParsedLine): void {
    parser.read(parsed);
    this.#turnTo(parser);
  }

  #turnTo(parser: RunParser): void {
    this.#parsers.current = parser;
    if (parser.body || parser.isInDocument) this.#waiting.add(parser);
    else if (this.#waiting.size > 0) this.#waiting.delete(parser);
  }

  #readJson(parser: RunParser, text: string, hasMore: boolean): boolean {
    const isJson = parser.readJson(text, hasMore);
    if (isJson) this.summary.dates.readJson(text);
    if (isJson && hasMore) this.#overflowsInto = parser;
    this.#turnTo(parser);
    return isJson;
  }

  #readRow(line: string, at: number, counters: string): boolean {
    const own = this.#parsers.forLine(line, (parser) => parser.isInRecap || parser.isPlaying);
    const parser = own ?? this.#parsers.current;
    parser.readRow(line.slice(own?.prefix.endIn(line) ?? 0, at), counters, own !== undefined);
    return parser.isInRecap;
  }

  /** In a log_path file, each part of a pull has the prefix of a process of its own. */
  #endCheckouts(): void {
    for (const parser of this.#waiting)
      if (parser.body?.parsed.kind === "ad-hoc" && !parser.body.isOpen) parser.endBody();
  }

  /** The lines that stand between runs. */
  #readAside(kind: "pull" | "unchanged" | "unmatched", text: string, sample: string, parser: RunParser): void {
    const { line, unmatched } = this.#context;
    if (kind === "unmatched") {
      unmatched.add(text);
      return;
    }
    this.#endCheckouts();
    const { origin } = new Prefix(sample);
    if (kind === "unchanged") this.pulls.skip(origin, line);
    else {
      parser.end();
      this.summary.dates.readStamp(sample + text);
      // ansible-pull gives no zone. A prefix that shows the same clock does.
      const [, day, clock, zone] = ZONED_TIME.exec(sample) ?? [];
      this.pulls.start(origin, line, text.trim() + (text.startsWith(`${day} ${clock}`) ? zone : ""));
    }
  }
}
