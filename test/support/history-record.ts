import { remember } from "../../src/core/history/remember.js";
import { DEFAULT_POLICY } from "../../src/core/policy.js";
import type { ScopeStore } from "../../src/history/scope-store.js";
import { evidenceOf, occasion, type Seen } from "./history.js";

/** Writes the nth daily run to a store. */
export function record(store: ScopeStore, nth: number, seen: Seen = { web1: "ok" }): Promise<void> {
  return store.update((series) => {
    const { next } = remember(series, evidenceOf(seen), DEFAULT_POLICY, occasion(nth));
    return next && { series: next, summary: `Record run ${nth}` };
  });
}

export async function runIds(store: ScopeStore): Promise<number[]> {
  return (await store.read()).series.attempts.map(({ id }) => Number(id));
}
