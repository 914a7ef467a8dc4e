import { NOT_TARGETED } from "../../history/format/stored-status.js";
import type { History, KnownHost } from "../../model/report/history-fields.js";
import type { Report } from "../../model/report/report.js";
import { isHealthy } from "../../model/status.js";
import { UPDATE_CAUSES } from "../../model/updates.js";
import { groupsOf, indexBy, unique } from "../../util/collections.js";
import { count, listed, namesOf, number } from "../../util/words.js";
import { isTroubled } from "./history-text.js";
import { oneLine } from "./text.js";

// What is wrong with a fleet, as a few dated lines. A list of names hides that forty hosts are one outage.

/** Fewer hosts than this are named, and not put down to a group. */
const LEAST_FOR_GROUP = 3;

export interface Trouble {
  kind: "dark" | "overdue" | "unconverged";
  hosts: KnownHost[];
  /** The group that most of them make up. */
  group?: string;
  /** Unset for hosts that have never converged. */
  since?: string;
  /** Such as "timeout". */
  why: string;
  waiver?: KnownHost["waiver"];
}

type Facts = Pick<Trouble, "kind" | "since" | "why" | "waiver">;

function factsOf(host: KnownHost): Facts | undefined {
  const { status: answer, stale } = host.updates ?? {};
  const ofCheck =
    answer && answer !== "current" && !stale && host.status !== "failed" ? UPDATE_CAUSES[answer] : undefined;
  const why =
    host.cause ??
    ofCheck ??
    (host.no_longer_targeted ? "no longer in the plays" : isHealthy(host) ? "work not done" : host.status);
  if (host.streak > 0 && !host.waived) return { kind: "dark", since: host.dark_since ?? undefined, why };
  if (host.overdue)
    return {
      kind: "overdue",
      since: host.due,
      why:
        isHealthy(host) && host.timeline.endsWith(NOT_TARGETED) && !host.no_longer_targeted
          ? "left out of the latest runs"
          : why,
    };
  return isTroubled(host) ? { kind: "unconverged", since: host.last_converged ?? undefined, why } : undefined;
}

/** Splits hosts that have one trouble by the groups that they largely make up. */
function byGroup(hosts: KnownHost[], sizes: ReadonlyMap<string, KnownHost[]>): Pick<Trouble, "hosts" | "group">[] {
  const sizeOf = (group: string): number => sizes.get(group)?.length ?? 0;
  const taken = new Set<KnownHost>();
  const candidates = [...indexBy(hosts, ({ groups }) => groups)].sort(
    ([a, inA], [b, inB]) => inB.length - inA.length || sizeOf(a) - sizeOf(b),
  );
  const parts: Pick<Trouble, "hosts" | "group">[] = [];
  for (const [group, members] of candidates) {
    const own = members.filter((host) => !taken.has(host));
    if (own.length < LEAST_FOR_GROUP || (own.length < hosts.length && 2 * own.length < sizeOf(group))) continue;
    for (const host of own) taken.add(host);
    parts.push({ hosts: own, group });
  }
  const rest = hosts.filter((host) => !taken.has(host));
  return rest.length > 0 ? [...parts, { hosts: rest }] : parts;
}

function gathered({ hosts }: History, find: (host: KnownHost) => Facts | undefined): Trouble[] {
  const sizes = indexBy(hosts, ({ groups }) => groups);
  const all = hosts.flatMap((host) => {
    const facts = find(host);
    return facts ? { host, facts } : [];
  });
  return groupsOf(all, ({ facts }) => facts.waiver ?? [facts.kind, facts.since?.slice(0, 10), facts.why]).flatMap(
    (alike) => {
      const factsByHost = new Map(alike.map(({ host, facts }) => [host, facts]));
      return byGroup([...factsByHost.keys()], sizes).map((part) => {
        const own = part.hosts.map((host) => factsByHost.get(host) as Facts);
        return {
          ...alike[0].facts,
          ...part,
          since: own.flatMap(({ since }) => since ?? []).sort()[0],
          why: listed(unique(own.map(({ why }) => why)), 3),
        };
      });
    },
  );
}

/** The open troubles, the one that has cost the most days of hosts first. */
export function troublesOf(history: History, now: string): Trouble[] {
  const cost = ({ hosts, since = history.runs[0]?.time ?? now }: Trouble): number =>
    hosts.length * (Date.parse(now) - Date.parse(since) + 86_400_000);
  const isLate = ({ hosts }: Trouble): number => Number(hosts.some(({ overdue }) => overdue));
  return gathered(history, factsOf).sort((a, b) => isLate(b) - isLate(a) || cost(b) - cost(a));
}

/** The dark hosts, the longest dark first. Waived ones can be dark for months, and come last. */
export function darkSegmentsOf(history: History): Trouble[] {
  const find = ({ streak, dark_since, cause, status, waiver }: KnownHost): Facts | undefined =>
    streak > 0 ? { kind: "dark", since: dark_since ?? undefined, why: cause ?? status, waiver } : undefined;
  return gathered(history, find).sort(
    (a, b) => Number(Boolean(a.waiver)) - Number(Boolean(b.waiver)) || (a.since ?? "").localeCompare(b.since ?? ""),
  );
}

/** "40 hosts of dmz", "web1, web2" or "7 hosts (a, b, c and 4 more)". */
export function whoText({ hosts, group }: Pick<Trouble, "hosts" | "group">): string {
  if (group) return `${count(hosts.length, "host")} of ${group}`;
  return hosts.length < LEAST_FOR_GROUP
    ? namesOf(hosts).join(", ")
    : `${count(hosts.length, "host")} (${listed(namesOf(hosts), 3)})`;
}

/** "40 hosts of dmz dark since 2026-12-12 (timeout)". */
export function troubleText(trouble: Trouble): string {
  const { kind, since, why, hosts } = trouble;
  const state = kind === "unconverged" ? (since ? "not converged" : "never converged") : kind;
  const late = kind === "dark" ? hosts.filter(({ overdue }) => overdue).length : 0;
  const overdue = late === 0 ? "" : late === hosts.length ? ", and overdue" : `, ${number(late)} of them overdue`;
  return oneLine(`${whoText(trouble)} ${state}${since ? ` since ${since.slice(0, 10)}` : ""} (${why})${overdue}`);
}

export function historiesOf({ history, scopes = [] }: Report): History[] {
  return history ? [history] : scopes.map((scope) => scope.history);
}

const MOST_TROUBLES = 8;

/** The first troubles of a report. Where it has several scopes, each line names its own. */
export function leadingTroubles(report: Report): {
  shown: (Trouble & { scope: string; text: string })[];
  rest?: string;
} {
  const all = historiesOf(report)
    .flatMap((history) =>
      troublesOf(history, report.started).map((trouble, rank) => {
        const text = (report.scopes ? `In ${oneLine(history.scope)}: ` : "") + troubleText(trouble);
        return { ...trouble, scope: history.scope, text, rank };
      }),
    )
    .sort((a, b) => a.rank - b.rank);
  const others = unique(all.slice(MOST_TROUBLES).flatMap(({ hosts }) => namesOf(hosts)));
  return {
    shown: all.slice(0, MOST_TROUBLES),
    rest: others.length > 0 ? `and ${count(others.length, "more host")} in trouble` : undefined,
  };
}
