import { ensure } from "../../util/collections.js";
import type { Io } from "../events.js";

/** The routes to which variables have sent hosts, away from those that the inventory gives them. */
export class Redirections {
  readonly #sources = new Map<string, Set<string>>();

  add({ moved }: Io): void {
    if (moved) ensure(this.#sources, moved.to, () => new Set()).add(moved.from);
  }

  /** One host may well have a new address. Where hosts with different routes go to one, it is none of theirs. */
  isShared(route: string): boolean {
    return (this.#sources.get(route)?.size ?? 0) > 1;
  }
}
