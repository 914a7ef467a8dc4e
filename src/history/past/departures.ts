import { eachId } from "../../util/ranges.js";
import { namesOf } from "../../util/words.js";
import { isGone } from "../fleet/host-state.js";
import type { Archive, Attempt, Series } from "../format/schema.js";
import type { Moment } from "./moments.js";

interface Departure {
  name: string;
  run: { id: string; time: number };
}

/** The names that only `expected_hosts` ever gave, and that the newest run no longer found missing. */
function noLongerExpected(series: Series, files: readonly Archive[], newest: Attempt | undefined): Set<string> {
  const unlisted = new Set(namesOf(series.hosts.filter(({ inventory }) => !inventory)));
  const missing = new Set<string>();
  for (const { hosts, attempts } of unlisted.size > 0 ? files : []) {
    const names = new Map(hosts.filter(({ name }) => unlisted.has(name)).map(({ id, name }) => [id, name]));
    for (const attempt of attempts) {
      for (const [status, ranges] of Object.entries(attempt.hosts)) {
        const note = status === "missing" && attempt !== newest ? "add" : "delete";
        if (note === "add" || missing.size > 0)
          eachId(ranges, (id) => names.has(id) && missing[note](names.get(id) as string));
      }
    }
  }
  return missing;
}

/**
 * Dates the leaving of hosts for which no attempt records it: ephemeral ones, and those that left before attempts had
 * `left`. Such a host counts up to the first run after its last result.
 */
export class Departures {
  readonly #waiting: Departure[];

  constructor(series: Series, files: readonly Archive[], moments: readonly Moment[]) {
    const live = new Map(series.hosts.map((entry) => [entry.name, entry]));
    const unexpected = noLongerExpected(series, files, moments.at(-1)?.attempt);
    const hasGone = (name: string): boolean => {
      const entry = live.get(name);
      return !entry || isGone(entry) || unexpected.has(name);
    };
    const goneIn = new Map(
      files.map((file) => [
        file,
        new Map(file.hosts.filter(({ name }) => hasGone(name)).map(({ id, name }) => [id, name])),
      ]),
    );
    const lastSeen = new Map<string, number>();
    for (const [index, { attempt, file, isLast }] of moments.entries()) {
      const gone = goneIn.get(file) as Map<number, string>;
      if (gone.size === 0 || !isLast) continue;
      for (const ranges of Object.values(attempt.hosts))
        eachId(ranges, (id) => gone.has(id) && lastSeen.set(gone.get(id) as string, index));
      eachId(attempt.left ?? "", (id) => lastSeen.delete(gone.get(id) ?? ""));
    }
    for (const { from, time } of series.renames ?? []) {
      if ((moments[lastSeen.get(from) ?? -1]?.attempt.time ?? time) < time) lastSeen.delete(from);
    }
    const departures = [...lastSeen].map(([name, index]): Departure => {
      const { left } = live.get(name) ?? {};
      const { attempt, time } = (moments[index + 1] ?? moments[index]) as Moment;
      return {
        name,
        run: left
          ? { id: left.run, time: Date.parse(left.time) }
          : { id: attempt.id, time: Math.max(time, (moments[index] as Moment).time + 1) },
      };
    });
    this.#waiting = departures.sort((a, b) => b.run.time - a.run.time);
  }

  /** Gives each departure once. */
  dueBy(time: number): Departure[] {
    return this.#waiting.splice(this.#waiting.findLastIndex(({ run }) => run.time > time) + 1).reverse();
  }
}
