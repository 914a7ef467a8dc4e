import { ensure, mapValues } from "../../util/collections.js";
import { eachId, idsIn } from "../../util/ranges.js";
import { secondsOf } from "../format/rules.js";
import type { StoredRules } from "../format/schema.js";
import type { PastWaiver, Rules } from "./host-past.js";

/** Gives equal rules one object, so that a change shows at a glance. */
export class RuleBook {
  readonly #waivers = new Map<string, PastWaiver>();
  readonly #rules = new Map<string, Rules>();
  readonly #byId = new WeakMap<StoredRules, Map<number, Rules>>();

  byId(stored: StoredRules): Map<number, Rules> {
    const known = this.#byId.get(stored);
    if (known) return known;
    const parts = new Map([...idsIn(stored.hosts)].map((id): [number, Rules] => [id, { waivers: [] }]));
    for (const { max_unconverged, hosts } of stored.deadlines)
      eachId(hosts, (id) => Object.assign(parts.get(id) ?? {}, { deadline: secondsOf(max_unconverged) }));
    for (const { reason, owner, until, max_unconverged, packages, hosts } of stored.waivers) {
      const key = JSON.stringify([reason, owner, until, max_unconverged, packages]);
      const waiver = ensure(this.#waivers, key, () => ({
        reason,
        owner,
        until,
        packages,
        max_unconverged: secondsOf(max_unconverged),
      }));
      eachId(hosts, (id) => parts.get(id)?.waivers.push(waiver));
    }
    const keyOf = ({ deadline, waivers }: Rules): string =>
      `${deadline} ${waivers.map((one) => `${JSON.stringify(one)}${one.max_unconverged}`)}`;
    const all = mapValues(parts, (rules) => ensure(this.#rules, keyOf(rules), () => rules));
    this.#byId.set(stored, all);
    return all;
  }
}
