import type { Finding } from "../core/evidence.js";
import { Account } from "./account.js";
import type { Channel, Context } from "./channel.js";
import { Channels } from "./channels.js";
import { detached, Lines } from "./lines.js";
import { condensedResultOf, isInsideJson, type Mark, markOf, resultAt } from "./marks.js";
import { Prefix } from "./prefix.js";
import { Pulls } from "./pulls.js";
import type { RecapRow } from "./recap.js";

/** Other programs print "[ERROR]:" too. */
const ABOUT_ANSIBLE =
  /^[^[]|\b(?:play(?:book)?s?|inventory|vault|roles?|tasks?|module|action|handler|YAML|hosts|Unexpected Exception|User interrupted|dead state)\b/i;
const ZONED_TIME = /(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d):[\d.,]+ ?(Z|[+-]\d\d:?\d\d)/;

/** Reads Ansible's output as it arrives, live or saved, in any of its formats and under any prefix. */
export class RunLog {
  /** Complete once the log has ended. */
  readonly account = new Account();
  readonly pulls = new Pulls(this.account);
  readonly #context: Context = {
    account: this.account,
    pulls: this.pulls,
    line: 0,
    unmatched: [],
    strayError: (message, { origin }) => {
      if (!ABOUT_ANSIBLE.test(message)) return;
      this.pulls.addError(origin, this.#context.line, message);
      this.account.noteFlaw("stopped", this.#context.line, message);
    },
  };
  readonly #channels = new Channels(this.#context);
  readonly #lines = new Lines({
    line: (text, hasMore) => this.#read(text, hasMore),
    more: (text, hasMore) => {
      if (this.#overflowsInto?.readJson(text, hasMore) === false || !hasMore) this.#overflowsInto = undefined;
    },
  });
  /** The channels that are in the middle of a JSON document or of a result. */
  readonly #waiting = new Set<Channel>();
  #overflowsInto?: Channel;
  #previous = "";
  /** The unixy callback is writing. */
  #isCondensed = false;

  /** The last recap, which includes all earlier playbooks of the same command. */
  get recap(): Map<string, RecapRow> | undefined {
    return this.account.last?.recap;
  }

  push(text: string): void {
    this.#lines.push(text);
  }

  end(): void {
    this.#channels.end(this.#lines.end());
    this.pulls.end();
  }

  /** The statuses, where the log is of one command: a host that its first playbook skips may be used by its second. */
  findings(): Map<string, Finding> {
    const { hosts, last } = this.account;
    return new Map(
      [...hosts].map(([name, worst]) => {
        const { recap: _, ...finding } = (worst.status === "untouched" && last?.findings.get(name)) || worst;
        return [name, finding];
      }),
    );
  }

  #read(line: string, hasMore: boolean): void {
    this.#context.line++;
    const { current } = this.#channels;
    const start = current.isPlaying ? current.prefix.endIn(line) : -1;
    const result = start < 0 ? undefined : resultAt(line, start);
    if (current.isInResult && line[start] === "}") current.isInResult = false;
    if (result) this.#deliver(current, result);
    else if (start >= 0 && line.startsWith("included: ", start)) current.readInclude(line);
    else if (this.#waiting.size > 0) this.#continue(line, hasMore);
    else if (start < 0 || !current.isInResult || !isInsideJson(line, start)) this.#interpret(line, hasMore);
    this.#previous = line;
  }

  #continue(line: string, hasMore: boolean): void {
    const channel = this.#waiterFor(line);
    const start = channel?.prefix.endIn(line) ?? -1;
    const text = start > 0 ? line.slice(start) : line;
    const mayBeItsOwn = start >= 0 || /^\s*["{}[\]]/.test(line);
    if (channel?.isInDocument && mayBeItsOwn && this.#readJson(channel, text, hasMore)) return;
    if (isInsideJson(text, 0) || !this.#interpret(line, hasMore)) channel?.body?.add(text);
  }

  /** log_path prefixes only the first line of a message, so a line with no known prefix follows on from the last. */
  #waiterFor(line: string): Channel | undefined {
    const { current } = this.#channels;
    if (this.#waiting.size === 1 && this.#waiting.has(current)) return current;
    for (const channel of this.#waiting) if (!channel.body && !channel.isInDocument) this.#waiting.delete(channel);
    const own = this.#channels.forLine(line, (channel) => this.#waiting.has(channel));
    return own ?? (this.#waiting.has(current) ? current : undefined);
  }

  /** Returns whether the line was Ansible's own, and no part of a result. */
  #interpret(line: string, hasMore: boolean): boolean {
    const mark = (this.#isCondensed && condensedResultOf(line)) || markOf(line);
    if (!mark) return false;
    if (mark.kind === "row") return this.#readRow(line, mark.at, mark.text);
    if (mark.kind === "json" && this.#channels.current.body?.isOpen) return false;
    const sample = this.#prefixOf(line, mark);
    const channel = this.#channels.forMark(mark, sample);
    if (mark.kind === "pull" || mark.kind === "unchanged" || mark.kind === "unmatched") {
      if (channel) this.#readAside(mark.kind, mark.text, sample, channel);
      return channel !== undefined;
    }
    if (!channel) return false;
    if (mark.kind === "json") {
      return (channel.isJson || !channel.isPlaying) && this.#readJson(channel, line.slice(mark.at), hasMore);
    }
    if (mark.kind === "play") {
      this.#endCheckouts();
      this.#isCondensed = mark.text.startsWith("Executing playbook ");
    }
    this.#deliver(channel, mark);
    return mark.kind !== "heading";
  }

  /** In a log_path file, the prefix of a cow's banner is on the top of its balloon. */
  #prefixOf(line: string, { at }: Mark): string {
    const isBalloon = at === 0 && /^[</(] /.test(line) && this.#previous.length < 600 && this.#previous.endsWith("__");
    return isBalloon ? this.#previous.slice(0, Math.max(this.#previous.lastIndexOf(" _"), 0)) : line.slice(0, at);
  }

  #deliver(channel: Channel, mark: Mark): void {
    channel.read(mark);
    this.#turnTo(channel);
  }

  #turnTo(channel: Channel): void {
    this.#channels.current = channel;
    if (channel.body || channel.isInDocument) this.#waiting.add(channel);
    else if (this.#waiting.size > 0) this.#waiting.delete(channel);
  }

  #readJson(channel: Channel, text: string, hasMore: boolean): boolean {
    const isJson = channel.readJson(text, hasMore);
    if (isJson && hasMore) this.#overflowsInto = channel;
    this.#turnTo(channel);
    return isJson;
  }

  #readRow(line: string, at: number, counters: string): boolean {
    const own = this.#channels.forLine(line, (channel) => channel.isInRecap || channel.isPlaying);
    const channel = own ?? this.#channels.current;
    channel.readRow(line.slice(own?.prefix.endIn(line) ?? 0, at), counters, own !== undefined);
    return channel.isInRecap;
  }

  /** In a log_path file, each part of a pull has the prefix of a process of its own. */
  #endCheckouts(): void {
    for (const channel of this.#waiting)
      if (channel.body?.mark.kind === "ad-hoc" && !channel.body.isOpen) channel.endBody();
  }

  /** The lines that stand between runs. */
  #readAside(kind: "pull" | "unchanged" | "unmatched", text: string, sample: string, channel: Channel): void {
    const { line, unmatched } = this.#context;
    if (kind === "unmatched") {
      if (unmatched.length < 20) unmatched.push(detached(text.trim()));
      return;
    }
    this.#endCheckouts();
    const { origin } = new Prefix(sample);
    if (kind === "unchanged") this.pulls.skip(origin, line);
    else {
      channel.end();
      // ansible-pull gives no zone. A prefix that shows the same clock does.
      const [, day, clock, zone] = ZONED_TIME.exec(sample) ?? [];
      this.pulls.start(origin, line, text.trim() + (text.startsWith(`${day} ${clock}`) ? zone : ""));
    }
  }
}
