import { type Context, RunParser } from "./run-parser.js";
import { detached } from "./text/lines.js";
import type { ParsedLine } from "./text/parse-line.js";
import { Prefix } from "./text/prefix.js";
import type { Remark } from "./text/remarks.js";

/** More writers at once than any parallel build has. A log of a year has a parser for every process. */
const MOST_PLAYING = 512;
const MOST_IDLE = 32;

const WITHIN_RUN = new Set<ParsedLine["kind"]>(["task", "result", "recap", "no-hosts", "aborted"]);

/** Sorts the lines of a log by their prefix, since parallel builds and concurrent runs interleave theirs. */
export class ParsersByPrefix {
  /** The one that took the last line. */
  current: RunParser;
  readonly #context: Context;
  readonly #byKey = new Map<string, RunParser>();

  constructor(context: Context) {
    this.#context = context;
    this.current = this.#open(new Prefix(""));
  }

  /** The parser for a line with this prefix, or none if the line is only part of what a task printed. */
  forParsed(parsed: ParsedLine, sample: string): RunParser | undefined {
    const { kind } = parsed;
    const isSameWriter = this.current.prefix.endIn(sample) === sample.length;
    if (isSameWriter && (this.current.isPlaying || this.#byKey.size === 1)) return this.current;
    const prefix = isSameWriter ? this.current.prefix : new Prefix(sample);
    const own = this.#byKey.get(prefix.key);
    if (own?.isPlaying) return own;
    const playing = this.#where((parser) => parser.isPlaying);
    if (playing.some((parser) => quotes(parser, sample))) return undefined;
    if (this.current.body && this.current.isInResult && isIndented(this.current, sample)) return undefined;
    const latest = this.current.isPlaying ? this.current : playing.at(-1);
    if (kind === "heading" || kind === "ignoring") return latest ?? own;
    if (kind === "exception") return own ?? latest;
    if (kind === "json" && latest && !latest.isJson) return undefined;
    // With standard error under another prefix, an error that ends a run shows as that run's missing recap.
    if (kind === "error" && latest && prefix.origin !== latest.prefix.origin) return latest;
    const canStart = !WITHIN_RUN.has(kind);
    if (latest && (canStart ? kind === "play" && latest.isLoose : !own?.isInRecap)) {
      if (isInPassing(parsed, latest, sample)) return undefined;
      latest.isLoose = true;
      return latest;
    }
    return own ?? this.#open(new Prefix(detached(sample)));
  }

  /** The parser for a remark with this prefix. One with any other prefix is part of what a task printed. */
  forRemark({ kind }: Remark, sample: string): RunParser | undefined {
    const { current } = this;
    if (current.prefix.endIn(sample) === sample.length) return current;
    const { key, origin } = new Prefix(sample);
    const own = this.#byKey.get(key);
    if (kind === "check" || kind === "playbook") {
      const isQuoted = current.isPlaying && quotes(current, sample);
      return isQuoted ? undefined : (own ?? this.#open(new Prefix(detached(sample))));
    }
    // In a log_path file, a worker may write under its own process number.
    return own ?? (/\bp=\d/.test(sample) && origin === current.prefix.origin ? current : undefined);
  }

  /** Of the parsers that wait for such a line, the one with the longest prefix that it has. */
  forLine(line: string, waits: (parser: RunParser) => boolean): RunParser | undefined {
    if (waits(this.current) && this.current.prefix.endIn(line) > 0) return this.current;
    let [best, longest]: [RunParser | undefined, number] = [undefined, -1];
    for (const parser of this.#byKey.values()) {
      const end = waits(parser) ? parser.prefix.endIn(line) : -1;
      if (end > longest) [best, longest] = [parser, end];
    }
    return best;
  }

  end(unterminated: string): void {
    for (const parser of this.#byKey.values()) parser.end(unterminated);
  }

  #where(test: (parser: RunParser) => boolean): RunParser[] {
    return [...this.#byKey.values()].filter(test);
  }

  #open(prefix: Prefix): RunParser {
    const idle = this.#where((parser) => !parser.isPlaying && !parser.isInDocument);
    const [oldest] = idle.length >= MOST_IDLE ? idle : this.#byKey.size >= MOST_PLAYING ? this.#byKey.values() : [];
    if (oldest) {
      oldest.end();
      this.#byKey.delete(oldest.prefix.key);
    }
    const parser = new RunParser(prefix, this.#context);
    this.#byKey.set(prefix.key, parser);
    return parser;
  }
}

function isIndented({ prefix }: RunParser, sample: string): boolean {
  return /^\s[\s'-]*$/.test(sample.slice(Math.max(prefix.endIn(sample), 0)));
}

/** A task's output has the parser's prefix and then more, or none where log_path prefixes only a first line. */
function quotes(parser: RunParser, sample: string): boolean {
  const { prefix, isInResult } = parser;
  if (isIndented(parser, sample)) return true;
  if (!isInResult || parser.isLoose) return false;
  return prefix.endIn(sample) >= 0 || sample === "" || (/^\s/.test(sample) && /^\0.* p=\d/.test(prefix.key));
}

/**
 * Ansible's words in the middle of a warning or a line of -vvv, as opposed to after a time or a tag.
 * Word of a dead host is never let go.
 */
function isInPassing(parsed: ParsedLine, parser: RunParser, sample: string): boolean {
  const end = parser.prefix.endIn(sample);
  if (end < 0 || parser.isLoose || (parsed.kind === "result" && parsed.outcome === "unreachable")) return false;
  const { key } = new Prefix(sample.slice(end));
  return key.includes(" ") && !key.slice(0, 2).includes("\0");
}
