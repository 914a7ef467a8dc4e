/** What a playbook has said of a host, in the fact `rollcall_state`. */
export type State = Record<string, StateValue>;
export type StateValue = string | number | boolean;

interface Dated {
  state?: State;
  state_observed?: string;
  observed?: string;
}

/** A name becomes a column of the CSV and a label of a metric. */
export const STATE_NAME = /^(?!__proto__$)[A-Za-z_][\w.-]{0,39}$/;
export const MOST_STATE_VALUES = 20;
export const LONGEST_STATE_VALUE = 100;

/** The state of the result that was observed last, among those that have one. */
export function newestState(results: readonly Dated[]): Omit<Dated, "observed"> {
  const dated = results.flatMap(({ state, state_observed, observed }) =>
    state ? { state, state_observed: state_observed ?? observed } : [],
  );
  return (
    dated.sort((a, b) => Date.parse(a.state_observed ?? "9999") - Date.parse(b.state_observed ?? "9999")).at(-1) ?? {}
  );
}
