import type { Policy } from "../../../model/policy.js";
import { eachId } from "../../../util/ranges.js";
import { isGone } from "../../fleet/host-state.js";
import { withRenames } from "../../fleet/renames.js";
import type { HostEntry, Series } from "../schema.js";

type Run = HostEntry["left"];

/** Release 1.2 stored each host's machine, and took a rename for one host that left and another that joined. */
export function withEarlierRenames(series: Series, policy: Policy): Series {
  if (series.renames) return series;
  if (!series.hosts.some((entry) => entry.machine && entry.inventory !== "present")) return { ...series, renames: [] };
  const [firstRuns, lastRuns] = [new Map<number, Run>(), new Map<number, Run>()];
  for (const { id: run, time, hosts, left = "" } of series.attempts) {
    eachId(Object.values(hosts).join(","), (id) => firstRuns.has(id) || firstRuns.set(id, { run, time }));
    eachId(left, (id) => lastRuns.set(id, { run, time }));
  }
  const firstRunOf = ({ id, before }: HostEntry): Run => {
    const { first_targeted: first } = before ?? {};
    const archived = first && series.earlier.find(({ time }) => time >= first);
    return archived ? { run: archived.id, time: archived.time } : firstRuns.get(id);
  };
  const hosts = series.hosts.map((entry) => ({
    ...entry,
    joined: entry.machine ? firstRunOf(entry) : undefined,
    // An accepted shrink removed the date from the entry.
    left: entry.left ?? (isGone(entry) ? lastRuns.get(entry.id) : undefined),
  }));
  const reached = hosts.map(({ name, machine }) => ({ name, machine, status: "ok" as const }));
  return withRenames({ ...series, hosts, renames: [] }, reached, policy);
}
