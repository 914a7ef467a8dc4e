// What each channel has been told, as docs/formats.md describes it. Every later release must read what this writes.

import { scrypt } from "node:crypto";
import { promisify } from "node:util";
import * as z from "zod";
import type { Channel } from "../config/notify.js";
import { RANGES } from "../model/ranges.js";
import { keyOf } from "./outages.js";
import { toldPath } from "./stores/layout.js";
import { type Store, StoreError } from "./stores/store.js";
import { untilWritten } from "./stores/until-written.js";

const FORMAT = 1;
/** Enough to tell a store's channels apart, and far too little to hold an address. */
const ID_BYTES = 4;

const time = z.iso.datetime();

const entry = z.looseObject({
  /** For `changed` and `failure`, the name is the kind of job. */
  topic: z.object({
    kind: z.enum(["group", "subnet", "bastion", "runner", "owner", "overflow", "overdue", "changed", "failure"]),
    name: z.string(),
  }),
  /** `waiting` for `after` runs; `unsent` if its message may not have arrived. */
  state: z.enum(["waiting", "unsent", "told"]),
  /** The ids of its hosts in the series. */
  ids: z.union([z.literal(""), z.string().regex(RANGES)]),
  since: time,
  /** When a host last joined it. */
  grown: time,
  /** The kinds of job that have found it. */
  found_by: z.array(z.string()),
  /** While it waits: the runs that it has lasted. */
  runs: z.array(z.string()).optional(),
});

const document = z.looseObject({ format: z.literal(FORMAT), channels: z.record(z.string(), z.array(entry)) });

/** One open condition, as one channel knows it. */
export type ToldEntry = z.infer<typeof entry>;
type Told = z.infer<typeof document>;

/** A change to one entry of one channel. With no `entry`, it is removed. */
export interface ToldChange {
  channel: string;
  topic: ToldEntry["topic"];
  entry?: ToldEntry;
}

/** A slow hash, cut short, so that the store's readers cannot search for the address. */
export async function channelId({ type, url, key, owner }: Channel): Promise<string> {
  const hash = await promisify(scrypt)(JSON.stringify([type, url, key, owner]), "rollcall", ID_BYTES);
  return (hash as Buffer).toString("hex");
}

function parse(content: string | undefined, path: string): Told {
  try {
    return content === undefined ? { format: FORMAT, channels: {} } : document.parse(JSON.parse(content));
  } catch {
    throw new StoreError(
      `\`${path}\` is damaged, or of a newer release, and is left as it is`,
      "Restore the file, or delete it. Without it, each channel is told of the open conditions again.",
    );
  }
}

/** The open conditions of a scope, by channel id. */
export async function readTold(store: Store, scope: string | undefined): Promise<Told["channels"]> {
  const path = toldPath(scope);
  return parse((await store.read(path)).content, path).channels;
}

/** Applies the changes to the file as it is now, so that those of another job are kept. */
export async function writeTold(
  store: Store,
  scope: string | undefined,
  changes: readonly ToldChange[],
  { summary, signal }: { summary: string; signal: AbortSignal },
): Promise<void> {
  const path = toldPath(scope);
  await untilWritten(signal, async () => {
    const snapshot = await store.read(path);
    const told = parse(snapshot.content, path);
    for (const { channel, topic, entry } of changes) {
      const others = (told.channels[channel] ?? []).filter((other) => keyOf(other.topic) !== keyOf(topic));
      told.channels[channel] = entry ? [...others, entry] : others;
      if (!entry && others.length === 0) delete told.channels[channel];
    }
    return snapshot.replace({ content: `${JSON.stringify(told, null, 2)}\n`, summary });
  });
}
