import { CAUSES, type Cause } from "../model/causes.js";
import type { Host, Segment } from "../model/report/report.js";
import { isDown, isReached, isTargeted } from "../model/status.js";
import { indexBy, unique } from "../util/collections.js";
import { count } from "../util/words.js";
import { bastionTest, mayBeEither } from "./bastion.js";

/** Two hosts can be down by chance; it takes a third to point at a group or a subnet. */
const LEAST_FOR_PLACE = 3;
const LEAST_FOR_DEPENDENCY = 2;

const NETWORK_CAUSES: Cause[] = ["timeout", "no-route", "refused"];

/** Where no host got past this step, the fault is likely the runner's own. */
const RUNNER_SUSPECTS: Partial<Record<Cause, string>> = {
  auth: "the runner's own key or user",
  "host-key": "the runner's known_hosts",
  dns: "the runner's DNS",
};

export interface DarkSegment {
  segment: Segment;
  cause: Cause;
  hosts: Host[];
  /** The finding, as a sentence without its full stop. */
  statement: string;
  /** Its last part: where to look. */
  advice: string;
}

/** The cause of every one of these hosts being down, if they all are and share it. */
function sharedCause(hosts: readonly Host[]): Cause | undefined {
  const cause = hosts[0]?.cause;
  return cause && cause !== "unknown" && hosts.every((host) => isDown(host) && host.cause === cause)
    ? cause
    : undefined;
}

function runnerSegments(targets: readonly Host[]): DarkSegment[] {
  if (targets.some((host) => isReached(host) || host.status === "lost")) return [];
  const of = (cause: Cause): Host[] => targets.filter((host) => host.cause === cause);
  const tried = targets.filter(isDown);
  const unanimous: Partial<Record<Cause, boolean>> = {
    auth: true,
    "host-key": of("auth").length === 0,
    dns: of("dns").length === tried.length,
  };
  return (Object.keys(RUNNER_SUSPECTS) as Cause[])
    .filter((cause) => unanimous[cause] && of(cause).length >= LEAST_FOR_DEPENDENCY)
    .map((cause) => {
      const hosts = of(cause);
      const which = hosts.length === targets.length ? "" : " that got this far";
      const advice = `look at ${RUNNER_SUSPECTS[cause]}, not the hosts`;
      const statement = `All ${count(hosts.length, "host")}${which} ${CAUSES[cause].happened}: ${advice}`;
      return { segment: { kind: "runner", name: "runner" }, cause, hosts, statement, advice };
    });
}

function bastionSegments(targets: readonly Host[]): DarkSegment[] {
  const hasAnswered = bastionTest(targets);
  return [...indexBy(targets, (host) => (host.via ? [host.via] : []))]
    .filter(([, hosts]) => hosts.length >= LEAST_FOR_DEPENDENCY && sharedCause(hosts) === "jump-host")
    .map(([name, hosts]) => {
      const advice = hosts.every(hasAnswered)
        ? "the bastion answered, so look at the network behind it"
        : hosts.every(mayBeEither)
          ? "look at the bastion, and at the network behind it"
          : "look at the bastion, not the hosts";
      const statement = `All ${count(hosts.length, "host")} behind the bastion \`${name}\` were cut off: ${advice}`;
      return { segment: { kind: "bastion", name }, cause: "jump-host", hosts, statement, advice };
    });
}

function placeSegments(targets: readonly Host[]): DarkSegment[] {
  const liveSubnets = new Set(targets.filter(isReached).map((host) => host.subnet));
  const candidates = [
    ...[...indexBy(targets, (host) => host.groups)].map(([name, hosts]) => ({ kind: "group" as const, name, hosts })),
    ...[...indexBy(targets, (host) => (host.subnet ? [host.subnet] : []))].map(([name, hosts]) => ({
      kind: "subnet" as const,
      name,
      hosts,
    })),
  ];
  return candidates
    .flatMap(({ kind, name, hosts }) => {
      const cause = hosts.length >= LEAST_FOR_PLACE ? sharedCause(hosts) : undefined;
      const inNetwork = cause !== undefined && NETWORK_CAUSES.includes(cause);
      if (!cause || (kind === "subnet" && !inNetwork)) return [];
      const [subnet, ...otherSubnets] = unique(hosts.map((host) => host.subnet));
      const oneSubnet = subnet && otherSubnets.length === 0 ? ` (all in ${subnet})` : "";
      const where = kind === "group" ? `of group \`${name}\`${oneSubnet}` : `in ${name}`;
      // A neighbour that answered shows that the route works.
      const routeInDoubt = inNetwork && hosts.every((host) => !host.subnet || !liveSubnets.has(host.subnet));
      const network = cause === "refused" ? "the port or a rejecting firewall" : "the route or firewall";
      const advice = routeInDoubt ? `look at ${network}, not the hosts` : "look at what they have in common";
      const statement = `All ${count(hosts.length, "targeted host")} ${where} ${CAUSES[cause].happened}: ${advice}`;
      return [{ segment: { kind, name }, cause, hosts, statement, advice }];
    })
    .sort((a, b) => b.hosts.length - a.hosts.length);
}

/** What the hosts that are down have in common. Claims only what holds for every target in the segment. */
export function darkSegments(hosts: readonly Host[]): DarkSegment[] {
  if (!hosts.some(isDown)) return [];
  const targets = hosts.filter(isTargeted);
  const claimed = new Set<Host>();
  return [...runnerSegments(targets), ...bastionSegments(targets), ...placeSegments(targets)].filter((dark) => {
    if (dark.hosts.some((host) => claimed.has(host))) return false;
    for (const host of dark.hosts) claimed.add(host);
    return true;
  });
}
