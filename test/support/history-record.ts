import { remember } from "../../src/history/record.js";
import type { ScopeStore } from "../../src/history/stores/scope-store.js";
import { DEFAULT_POLICY } from "../../src/model/policy.js";
import { evidenceOf, runInfo, type Seen } from "./history.js";

/** Writes the nth daily run to a store. */
export function record(store: ScopeStore, nth: number, seen: Seen = { web1: "ok" }): Promise<void> {
  return store.update((series) => {
    const { next } = remember(series, evidenceOf(seen), DEFAULT_POLICY, runInfo(nth));
    return next && { series: next, summary: `Record run ${nth}` };
  });
}

export async function runIds(store: ScopeStore): Promise<number[]> {
  return (await store.read()).series.attempts.map(({ id }) => Number(id));
}
