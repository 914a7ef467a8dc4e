import { scrypt } from "node:crypto";
import { promisify } from "node:util";
import type { Channel } from "../config/notify.js";
import type { LogEntry } from "../history/format/notification-log.js";
import { parseLog } from "../history/format/notification-log.js";
import { notificationLogPath } from "../history/stores/layout.js";
import type { Snapshot, Store } from "../history/stores/store.js";
import { StoreError } from "../history/stores/store.js";
import { untilWritten } from "../history/stores/until-written.js";
import { indexBy } from "../util/collections.js";

/** Enough to tell a store's channels apart, and far too little to hold an address. */
const ID_BYTES = 4;

/** A change to one entry of one channel. With no `entry`, it is removed. */
export interface LogUpdate {
  scope?: string;
  channel: string;
  key: string;
  entry?: LogEntry;
}

/** A slow hash, cut short, so that the store's readers cannot search for the address. */
export async function channelId({ type, url, key, owner }: Channel): Promise<string> {
  const hash = await promisify(scrypt)(JSON.stringify([type, url, key, owner]), "rollcall", ID_BYTES);
  return (hash as Buffer).toString("hex");
}

/** What each channel has been sent, kept beside the history of each scope. */
export class NotificationLog {
  readonly #store: Store;
  readonly #summary: string;
  readonly #signal: AbortSignal;

  /** `summary` is the message of its commits. */
  constructor(store: Store, summary: string, signal: AbortSignal) {
    this.#store = store;
    this.#summary = summary;
    this.#signal = signal;
  }

  /** The open alerts of a scope, by channel id. */
  async read(scope: string | undefined): Promise<Record<string, LogEntry[]>> {
    return (await this.#open(scope)).log.channels;
  }

  /** Applies the updates to the files as they are now, so that those of another job are kept. */
  async write(updates: readonly LogUpdate[]): Promise<void> {
    for (const [scope, own] of indexBy(updates, (update) => [update.scope])) {
      await untilWritten(this.#signal, async () => {
        const { log, snapshot } = await this.#open(scope);
        for (const { channel, key, entry } of own) {
          const others = (log.channels[channel] ?? []).filter((other) => other.key !== key);
          log.channels[channel] = entry ? [...others, entry] : others;
          if (!entry && others.length === 0) delete log.channels[channel];
        }
        return snapshot.replace({ content: `${JSON.stringify(log, null, 2)}\n`, summary: this.#summary });
      });
    }
  }

  async #open(scope: string | undefined): Promise<{ log: ReturnType<typeof parseLog>; snapshot: Snapshot }> {
    const path = notificationLogPath(scope);
    const snapshot = await this.#store.read(path);
    try {
      return { log: parseLog(snapshot.content), snapshot };
    } catch {
      throw new StoreError(
        `\`${path}\` is damaged, or of a newer release, and is left as it is`,
        "Restore the file, or delete it. Without it, each channel is sent the firing alerts again.",
      );
    }
  }
}
