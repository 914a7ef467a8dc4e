// Any value in `notify` may be an address or a key, so no message here quotes one.

import { isMap, isScalar, isSeq } from "yaml";
import { InputError } from "../model/problem.js";
import { didYouMean } from "../util/words.js";
import { MOST_MASKED } from "./text-file.js";
import { type Entry, YamlReader } from "./yaml-reader.js";

const MESSAGE_KEYS = ["url", "owner", "after"] as const;

/** The keys that each type takes. The first is required. */
const CHANNEL_KEYS = {
  slack: MESSAGE_KEYS,
  teams: MESSAGE_KEYS,
  json: MESSAGE_KEYS,
  pagerduty: ["key", ...MESSAGE_KEYS],
  ping: ["url", "fail_url"],
} as const;

const PAGERDUTY_URL = "https://events.pagerduty.com/v2/enqueue";
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const SHORTEST_SECRET = 16;
const MOST_CHANNELS = 50;
const MOST_AFTER = 1000;
const EXAMPLE =
  'Write one channel a line, such as `- { type: slack, url: "https://..." }`, with each address in quotes.';

export interface Channel {
  type: keyof typeof CHANNEL_KEYS;
  /** "entry 2 (slack)", which is how messages speak of it. */
  label: string;
  url: string;
  fail_url?: string;
  key?: string;
  owner?: string;
  after: number;
}

/** The secret that a workflow names does not exist, or is not given to this run. */
export class EmptySecret extends InputError {}

function refusal(label: string, what: string, fix: string): InputError {
  return new InputError(`In \`notify\`, ${label} ${what}.`, fix);
}

function checkAddress(label: string, key: string, address: string): void {
  const url = URL.canParse(address) && !/\s/.test(address) ? new URL(address) : undefined;
  if (url?.protocol === "https:" || (url?.protocol === "http:" && LOOPBACK.test(url.hostname))) return;
  throw refusal(
    label,
    `has a \`${key}\` that is no https address`,
    "Give the whole address. Plain http works only on loopback.",
  );
}

function fieldsOf(reader: YamlReader, entry: Entry, label: string): Map<string, string> {
  if (!isMap(reader.resolve(entry))) throw refusal(label, "is not a map of keys and values", EXAMPLE);
  return new Map(
    [...reader.entries(entry)].map(([name, field]) => {
      const value = reader.resolve(field);
      // Where a comma or a colon is out of place, a piece of an address becomes a key.
      if (!/^[a-z_-]{1,16}$/i.test(name) || value === null)
        throw refusal(label, "has a key with no value, or a value with no key", EXAMPLE);
      if (!isScalar(value)) throw refusal(label, `has a list or a map as its \`${name}\``, EXAMPLE);
      return [name, String(value.value).trim()];
    }),
  );
}

function channelOf(reader: YamlReader, entry: Entry, position: number): Channel {
  const fields = fieldsOf(reader, entry, `entry ${position + 1}`);
  const types = Object.keys(CHANNEL_KEYS);
  const type = fields.get("type")?.toLowerCase() as Channel["type"];
  if (!types.includes(type)) {
    const what = fields.has("type") ? "has an unknown `type`" : "has no `type`";
    throw refusal(`entry ${position + 1}`, what, `Use one of: ${types.join(", ")}.`);
  }
  const label = `entry ${position + 1} (${type})`;
  const keys: readonly string[] = CHANNEL_KEYS[type];
  for (const key of fields.keys()) {
    if (key === "type" || keys.includes(key)) continue;
    throw refusal(label, `has the unknown key \`${key}\``, `It takes: ${keys.join(", ")}.${didYouMean(key, keys)}`);
  }
  const [required] = CHANNEL_KEYS[type];
  if (!fields.has(required)) throw refusal(label, `has no \`${required}\``, "Add it.");
  const { url = PAGERDUTY_URL, fail_url, key, owner, after = "1" } = Object.fromEntries(fields);
  if (!/^[1-9]\d*$/.test(after) || Number(after) > MOST_AFTER)
    throw refusal(label, `has an \`after\` that is no whole number from 1 to ${MOST_AFTER}`, "Give a count of runs.");
  for (const [name, value] of fields) {
    if (value === "") {
      const fix =
        "Give it a value. If that comes from a secret, check that the secret exists and that this job may read it.";
      throw new EmptySecret(`In \`notify\`, ${label} has an empty \`${name}\`.`, fix);
    }
    if (name.endsWith("url")) checkAddress(label, name, value);
  }
  return { type, label, url, fail_url, key, owner, after: Number(after) };
}

export function parseChannels(text: string): Channel[] {
  const reader = new YamlReader("notify", text, { isSecret: true });
  const contents = reader.resolve(reader.root);
  if (!isSeq(contents)) throw new InputError("`notify` is not a YAML list.", EXAMPLE);
  if (contents.items.length > MOST_CHANNELS)
    throw new InputError(`\`notify\` has more than ${MOST_CHANNELS} channels.`, "Let owners share a channel.");
  return reader.items(reader.root).map((entry, position) => channelOf(reader, entry, position));
}

/** A service may quote the path of an address without its host. */
function formsOf(address: string): string[] {
  const { pathname, search } = new URL(address);
  return (pathname + search).length >= SHORTEST_SECRET ? [address, pathname + search] : [address];
}

/** What must be masked. To mask whole lines, such as `after: 3`, would hide innocent text. */
export function secretsInChannels(text: string): string[] {
  try {
    return parseChannels(text).flatMap(({ url, fail_url, key }) => [
      ...[url, fail_url].flatMap((address) => (address && address !== PAGERDUTY_URL ? formsOf(address) : [])),
      ...(key ? [key] : []),
    ]);
  } catch {
    // The job is refused. Any long word may be an address or a key.
    return text
      .slice(0, MOST_MASKED)
      .split(/[\s"',{}]+/)
      .filter((word) => word.length >= SHORTEST_SECRET);
  }
}
