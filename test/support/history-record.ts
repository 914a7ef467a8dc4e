import type { ScopeStore } from "../../src/history/stores/scope-store.js";
import { untilWritten } from "../../src/history/stores/until-written.js";
import { DEFAULT_POLICY } from "../../src/model/policy.js";
import { decideOn, evidenceOf, runInfo, type Seen } from "./history.js";

/** Writes the nth daily run to a store. */
export function record(store: ScopeStore, nth: number, seen: Seen = { web1: "ok" }): Promise<void> {
  return untilWritten(new AbortController().signal, async () => {
    const { series, replace } = await store.read();
    const { next } = decideOn(series, evidenceOf(seen), DEFAULT_POLICY, runInfo(nth));
    return !next || replace(next, `Record run ${nth}`);
  });
}

export async function runIds(store: ScopeStore): Promise<number[]> {
  return (await store.read()).series.attempts.map(({ id }) => Number(id));
}
