import { lookup } from "node:dns/promises";
import { connect } from "node:net";
import type { Duplex } from "node:stream";
import type { Cause } from "../model/causes.js";
import { deadline } from "./deadline.js";
import type { Endpoint } from "./endpoints.js";
import type { Undecided } from "./undecided.js";
import { undecided } from "./undecided.js";

/** The network gave a definite no, on the very route that OpenSSH would take. */
export interface Down {
  kind: "down";
  cause: Cause;
  message: string;
  address?: string;
}

export type Dialled = { kind: "open"; stream: Duplex; address?: string } | Down | Undecided;

const NETWORK_ERRORS: Record<string, [Cause, string]> = {
  ECONNREFUSED: ["refused", "Connection refused"],
  ETIMEDOUT: ["timeout", "Connection timed out"],
  EHOSTUNREACH: ["no-route", "No route to host"],
  ENETUNREACH: ["no-route", "Network is unreachable"],
  EHOSTDOWN: ["no-route", "Host is down"],
};

const NAME_ERRORS: Record<string, string> = {
  ENOTFOUND: "Name or service not known",
  EAI_AGAIN: "Temporary failure in name resolution",
};

function dialAddress(address: string, { host, port }: Endpoint, timeoutMs: number): Promise<Dialled> {
  return new Promise((resolve) => {
    const socket = connect({ host: address, port, noDelay: true });
    const fail = (code = ""): void => {
      timer.cancel();
      socket.destroy();
      const [cause, text] = NETWORK_ERRORS[code] ?? [];
      resolve(
        cause
          ? { kind: "down", cause, address, message: `connect to host ${host} port ${port}: ${text}` }
          : undecided(`connecting failed with ${code}`),
      );
    };
    const timer = deadline(timeoutMs, () => fail("ETIMEDOUT"));
    socket.on("error", (error: NodeJS.ErrnoException) => fail(error.code));
    socket.once("connect", () => {
      timer.cancel();
      resolve({ kind: "open", stream: socket, address });
    });
  });
}

/** Resolves and connects as ssh does: through the system's resolver, then each address in turn. */
export async function dial(endpoint: Endpoint, timeoutMs: number): Promise<Dialled> {
  const { host, family } = endpoint;
  let addresses: { address: string }[];
  try {
    addresses = await lookup(host, { all: true, family, verbatim: true });
  } catch (error) {
    const text = NAME_ERRORS[(error as NodeJS.ErrnoException).code ?? ""];
    return text
      ? { kind: "down", cause: "dns", message: `Could not resolve hostname ${host}: ${text}` }
      : undecided(String(error));
  }
  let outcome: Dialled = undecided("its name has no address");
  for (const { address } of addresses) {
    outcome = await dialAddress(address, endpoint, timeoutMs);
    if (outcome.kind !== "down") break;
  }
  return outcome;
}
