import { ensure } from "../../util/collections.js";
import type { SocketUse } from "../events.js";

interface Socket {
  /** Who made it. Unset if it was there before the run. */
  opener?: { host: string; command: string };
  /** The hosts that used it, by ssh command. */
  users: Map<string, Set<string>>;
  /** The hosts whose route is known not to be its own. */
  sentElsewhere: Set<string>;
}

/** Hosts whose tasks went through a control socket that leads by another route. */
export interface Clash {
  /** The host whose machine got the tasks, where that is known. */
  owner?: string;
  misrouted: string[];
}

/** Follows ssh's control sockets. ssh names a socket by address, port and user, and ignores the route. */
export class ControlSockets {
  readonly #sockets = new Map<string, Socket>();
  /** By ssh command. Known only for commands that share a socket's path with another. */
  readonly #routes = new Map<string, string>();

  /** Give it only the calls that were answered. */
  add(host: string, { id, is_new, leads_elsewhere, command, routes }: SocketUse): void {
    const socket = ensure(this.#sockets, id, () => ({ users: new Map(), sentElsewhere: new Set<string>() }));
    if (is_new) socket.opener ??= { host, command };
    if (leads_elsewhere) socket.sentElsewhere.add(host);
    ensure(socket.users, command, () => new Set()).add(host);
    for (const [known, route] of Object.entries(routes)) this.#routes.set(known, route);
  }

  clashes(): Clash[] {
    return [...this.#sockets.values()].flatMap(({ opener, users, sentElsewhere }) => {
      if (!opener && sentElsewhere.size > 0) return [{ misrouted: [...sentElsewhere] }];
      const routeOf = (command: string): string | undefined => this.#routes.get(command);
      if (new Set([...users.keys()].map(routeOf)).size < 2) return [];
      const strangers = [...users].filter(([command]) => !opener || routeOf(command) !== routeOf(opener.command));
      const misrouted = new Set(strangers.flatMap(([, hosts]) => [...hosts]));
      // One host may well be reached by two routes.
      if (opener) misrouted.delete(opener.host);
      return misrouted.size > (opener ? 0 : 1) ? [{ owner: opener?.host, misrouted: [...misrouted] }] : [];
    });
  }
}
