import type { Host } from "../../model/report/report.js";
import type { StateValue } from "../../model/state.js";
import { indexBy } from "../../util/collections.js";
import { countAndNames, duration, namesOf } from "../../util/words.js";
import { oneLine } from "./text.js";

/** Hosts may each have names of their own. Past this many, only the report has them. */
const MOST_NAMES = 100;
/** A number with more values than this is told as above zero or not. */
const MOST_NUMBERS = 4;

type WithState = Pick<Host, "name" | "state" | "state_observed" | "state_stale">;

/** How the hosts share the values of one name. */
export interface Tally {
  name: string;
  /** What is not zero or false comes first. */
  values: [text: string, hosts: string[]][];
  /** Set where there are too many numbers to list: the text that stands for all those above zero. */
  aboveZero?: string;
  /** The hosts that have no value of this name. */
  without: string[];
}

/** The names in these hosts' states, the commonest first. */
export function stateNames(hosts: readonly Pick<Host, "state">[]): string[] {
  const byName = indexBy(hosts, ({ state = {} }) => Object.keys(state));
  return [...byName]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_NAMES)
    .map(([name]) => name);
}

export function stateValue({ state = {} }: Pick<Host, "state">, name: string): StateValue | undefined {
  return Object.hasOwn(state, name) ? state[name] : undefined;
}

export function stateTally(hosts: readonly WithState[]): Tally[] {
  return stateNames(hosts).map((name) => {
    const byValue = indexBy(hosts, (host) => [stateValue(host, name) ?? []].flat());
    const isCount =
      byValue.size > MOST_NUMBERS && [...byValue.keys()].every((value) => typeof value === "number" && value >= 0);
    const most = isCount ? [...byValue.keys()].map(Number).reduce((a, b) => Math.max(a, b)) : undefined;
    const aboveZero = most ? `above 0, up to ${most}` : undefined;
    const byText = indexBy(byValue, ([value]) => [aboveZero && value ? aboveZero : oneLine(String(value))]);
    const values = [...byText].map(([text, own]): [string, string[]] => [
      text,
      own.flatMap(([, some]) => namesOf(some)),
    ]);
    const isNothing = (text: string): number => Number(text === "0" || text === "false");
    return {
      name,
      values: values.sort(([a, inA], [b, inB]) => isNothing(a) - isNothing(b) || inB.length - inA.length),
      aboveZero,
      without: namesOf(hosts.filter((host) => stateValue(host, name) === undefined)),
    };
  });
}

/** Says how old the states are that the newest run did not renew. */
export function staleStateText(hosts: readonly WithState[], now: string): string | undefined {
  const stale = hosts.filter((host) => host.state_stale);
  const [oldest] = stale.flatMap(({ state_observed }) => state_observed ?? []).sort();
  if (!oldest) return undefined;
  const age = duration((Date.parse(now) - Date.parse(oldest)) / 1000);
  return `The state of ${countAndNames(stale)} is older than the newest run: ${stale.length > 1 ? "up to " : ""}${age} old.`;
}
