import type { Host } from "./report/report.js";

/** What a playbook has said of a host, in the fact `rollcall_state`. */
export type State = NonNullable<Host["state"]>;
export type StateValue = State[string];

export const MOST_STATE_VALUES = 20;
export const LONGEST_STATE_VALUE = 100;

/** The state of the result that was observed last, among those that have one. */
export function newestState(results: readonly Host[]): Pick<Host, "state" | "state_observed"> {
  const dated = results.flatMap(({ state, state_observed, observed }) =>
    state ? { state, state_observed: state_observed ?? observed } : [],
  );
  return (
    dated.sort((a, b) => Date.parse(a.state_observed ?? "9999") - Date.parse(b.state_observed ?? "9999")).at(-1) ?? {}
  );
}
