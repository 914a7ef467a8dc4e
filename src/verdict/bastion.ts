// The cause `jump-host` covers a bastion that is down, and a host that is down behind a bastion that works.

import type { Host } from "../model/report/report.js";
import { isReached } from "../model/status.js";

/** Only a bastion that has let us in says that it could not connect onwards. */
const NOT_FORWARDED = /open failed: connect failed|^the bastion \S+ could not connect to /m;
/** ssh's own timeout, which reads the same whether the bastion or the host was silent. */
const SILENCE = /timed out during banner exchange|UNKNOWN port 65535 timed out/;

export const BEHIND_BASTION = {
  happened: "did not answer the bastion, which itself works",
  fix: "Check that the host is on, and that the bastion can resolve its name and connect to its port.",
};

/** Finds whether a host's bastion is known to work: by its own words, or by another host that was reached through it. */
export function bastionTest(hosts: readonly Host[]): (host: Host) => boolean {
  const says = ({ cause, detail = "" }: Host): boolean => cause === "jump-host" && NOT_FORWARDED.test(detail);
  const working = new Set(hosts.flatMap((host) => (host.via && (isReached(host) || says(host)) ? host.via : [])));
  return (host) => says(host) || (mayBeEither(host) && working.has(host.via ?? ""));
}

/** Nothing shows which of the two was silent. The history keeps no error texts. */
export function mayBeEither({ cause, detail }: Host): boolean {
  return cause === "jump-host" && (detail === undefined || (SILENCE.test(detail) && !/^ssh: connect to/m.test(detail)));
}
