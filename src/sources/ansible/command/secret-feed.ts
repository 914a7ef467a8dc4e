import { existsSync } from "node:fs";
import { SECRET_NAME, SHORTEST_SECRET } from "../../../secrets/secrets.js";
import type { Session } from "../../../system/session.js";
import type { Follower } from "../events/follow.js";
import { followEvents } from "../events/follow.js";

/** The secrets that one Ansible comes to know. Its plugin writes each to a private file before it can be printed. */
export class SecretFeed {
  /** See plugin/rollcall_recorder/secret_watcher.py. */
  readonly job: { path: string; name: string; shortest: number };
  #fault?: string;
  readonly #follower: Follower;

  constructor({ scratch, secrets }: Pick<Session, "scratch" | "secrets">) {
    const path = scratch.write(scratch.fresh("secrets"), "");
    this.job = { path, name: SECRET_NAME.source, shortest: SHORTEST_SECRET };
    this.#follower = followEvents(path, (event) => {
      if (event.event === "secrets") secrets.addFound(event.values);
      else if (event.event === "names") secrets.keepWritten(event.values);
      else if (event.event === "hosts") secrets.keepHosts(event.values);
      else if (event.event === "fault") this.#fault ??= event.message;
    });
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
    this.#follower.read();
  }

  stop(): void {
    this.#follower.stop();
  }
}
