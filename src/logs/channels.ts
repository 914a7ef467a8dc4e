import { Channel, type Context } from "./channel.js";
import { detached } from "./lines.js";
import type { Mark } from "./marks.js";
import { Prefix } from "./prefix.js";

/** More writers at once than any parallel build has. A log of a year has a channel for every process. */
const MOST_PLAYING = 512;
const MOST_IDLE = 32;

const WITHIN_RUN = new Set<Mark["kind"]>(["task", "result", "recap", "no-hosts", "aborted"]);

/** Sorts the lines of a log by their prefix, since parallel builds and concurrent runs interleave theirs. */
export class Channels {
  /** The one that took the last line. */
  current: Channel;
  readonly #context: Context;
  readonly #byKey = new Map<string, Channel>();

  constructor(context: Context) {
    this.#context = context;
    this.current = this.#open(new Prefix(""));
  }

  /** The channel for a mark with this prefix, or none if the mark is only part of what a task printed. */
  forMark(mark: Mark, sample: string): Channel | undefined {
    const { kind } = mark;
    const isSameWriter = this.current.prefix.endIn(sample) === sample.length;
    if (isSameWriter && (this.current.isPlaying || this.#byKey.size === 1)) return this.current;
    const prefix = isSameWriter ? this.current.prefix : new Prefix(sample);
    const own = this.#byKey.get(prefix.key);
    if (own?.isPlaying) return own;
    const playing = this.#where((channel) => channel.isPlaying);
    if (playing.some((channel) => quotes(channel, sample))) return undefined;
    if (this.current.body && this.current.isInResult && isIndented(this.current, sample)) return undefined;
    const latest = this.current.isPlaying ? this.current : playing.at(-1);
    if (kind === "heading" || kind === "ignoring") return latest ?? own;
    if (kind === "json" && latest && !latest.isJson) return undefined;
    // With standard error under another prefix, an error that ends a run shows as that run's missing recap.
    if (kind === "error" && latest && prefix.origin !== latest.prefix.origin) return latest;
    const canStart = !WITHIN_RUN.has(kind);
    if (latest && (canStart ? kind === "play" && latest.isLoose : !own?.isInRecap)) {
      if (isInPassing(mark, latest, sample)) return undefined;
      latest.isLoose = true;
      return latest;
    }
    return own ?? this.#open(new Prefix(detached(sample)));
  }

  /** Of the channels that wait for such a line, the one with the longest prefix that it has. */
  forLine(line: string, waits: (channel: Channel) => boolean): Channel | undefined {
    if (waits(this.current) && this.current.prefix.endIn(line) > 0) return this.current;
    let [best, longest]: [Channel | undefined, number] = [undefined, -1];
    for (const channel of this.#byKey.values()) {
      const end = waits(channel) ? channel.prefix.endIn(line) : -1;
      if (end > longest) [best, longest] = [channel, end];
    }
    return best;
  }

  end(unterminated: string): void {
    for (const channel of this.#byKey.values()) channel.end(unterminated);
  }

  #where(test: (channel: Channel) => boolean): Channel[] {
    return [...this.#byKey.values()].filter(test);
  }

  #open(prefix: Prefix): Channel {
    const idle = this.#where((channel) => !channel.isPlaying && !channel.isInDocument);
    const [oldest] = idle.length >= MOST_IDLE ? idle : this.#byKey.size >= MOST_PLAYING ? this.#byKey.values() : [];
    if (oldest) {
      oldest.end();
      this.#byKey.delete(oldest.prefix.key);
    }
    const channel = new Channel(prefix, this.#context);
    this.#byKey.set(prefix.key, channel);
    return channel;
  }
}

function isIndented({ prefix }: Channel, sample: string): boolean {
  return /^\s[\s'-]*$/.test(sample.slice(Math.max(prefix.endIn(sample), 0)));
}

/** A task's output has the channel's prefix and then more, or none where log_path prefixes only a first line. */
function quotes(channel: Channel, sample: string): boolean {
  const { prefix, isInResult } = channel;
  if (isIndented(channel, sample)) return true;
  if (!isInResult || channel.isLoose) return false;
  return prefix.endIn(sample) >= 0 || sample === "" || (/^\s/.test(sample) && /^\0.* p=\d/.test(prefix.key));
}

/**
 * Ansible's words in the middle of a warning or a line of -vvv, as opposed to after a time or a tag.
 * Word of a dead host is never let go.
 */
function isInPassing(mark: Mark, channel: Channel, sample: string): boolean {
  const end = channel.prefix.endIn(sample);
  if (end < 0 || channel.isLoose || (mark.kind === "result" && mark.outcome === "unreachable")) return false;
  const { key } = new Prefix(sample.slice(end));
  return key.includes(" ") && !key.slice(0, 2).includes("\0");
}
