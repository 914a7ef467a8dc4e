import { existsSync } from "node:fs";
import { SECRET_NAME, SHORTEST_SECRET } from "../secrets/secrets.js";
import { debug, isDebugging } from "../system/debug.js";
import type { Session } from "../system/session.js";
import { ensure } from "../util/collections.js";
import type { Follower } from "./follow-events.js";
import { followEvents } from "./follow-events.js";

/** The secrets that one Ansible comes to know. Its plugin writes each to a private file before it can be printed. */
export class SecretFeed {
  /** See plugin/rollcall_recorder/secrets/watcher.py. */
  readonly job: { path: string; name: string; shortest: number; debug: boolean };
  #fault?: string;
  /** What the plugin went on after. It is logged at the end, when all secrets are known. */
  readonly #debugLines = new Set<string>();
  readonly #secrets: Session["secrets"];
  readonly #followers = new Map<string, Follower>();

  constructor({ scratch, secrets }: Pick<Session, "scratch" | "secrets">) {
    this.#secrets = secrets;
    this.job = {
      path: scratch.write(scratch.fresh("secrets"), ""),
      name: SECRET_NAME.source,
      shortest: SHORTEST_SECRET,
      debug: isDebugging(),
    };
    this.follow(this.job.path);
  }

  /** A Rollcall that a watched script starts has a file of its own. */
  follow(path: string): void {
    ensure(this.#followers, path, () =>
      followEvents(path, (event) => {
        if (event.event === "secrets") this.#secrets.addFound(event.values);
        else if (event.event === "names") this.#secrets.keepWritten(event.values);
        else if (event.event === "hosts") this.#secrets.keepHosts(event.values);
        else if (event.event === "fault") this.#fault ??= event.message;
        else if (event.event === "debug") this.#debugLines.add(event.text);
      }),
    );
  }

  /** The plugin deletes the file when the disk has no room for a secret. */
  get hasLostOne(): boolean {
    return !existsSync(this.job.path);
  }

  /** Why a secret that Ansible knew may not be known here. */
  get unknown(): string | undefined {
    return this.hasLostOne ? "the disk was full" : this.#fault;
  }

  read(): void {
    for (const follower of this.#followers.values()) follower.read();
  }

  stop(): void {
    for (const follower of this.#followers.values()) follower.stop();
    for (const text of this.#debugLines) debug(this.unknown ? text.replace(/: .*/s, "") : text);
    this.#debugLines.clear();
  }
}
