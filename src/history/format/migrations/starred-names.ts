import { REDACTED } from "../../../secrets/secrets.js";
import { indexBy, unique } from "../../../util/collections.js";
import { namesOf } from "../../../util/words.js";
import type { HostEntry, Series } from "../schema.js";

/**
 * Release 1.0 replaced a secret inside a host's name with stars. Such an entry gets its real name back, with its
 * dates. Where several hosts had become one entry, it is retired, so that it does not count as a host that has left.
 */
export function withRealNames(series: Series, names: Iterable<string>, redact: (text: string) => string): Series {
  if (!series.hosts.some(({ name }) => name.includes(REDACTED))) return series;
  const stored = new Set(namesOf(series.hosts));
  const realNames = indexBy(unique(names), (name) => (redact(name) === name ? [] : [redact(name)]));
  const restored = (entry: HostEntry): HostEntry => {
    const [name, ...others] = realNames.get(entry.name) ?? [];
    if (name === undefined) return entry;
    return others.length === 0 && !stored.has(name)
      ? { ...entry, name }
      : { ...entry, inventory: "retired", left: undefined };
  };
  return { ...series, hosts: series.hosts.map(restored) };
}
