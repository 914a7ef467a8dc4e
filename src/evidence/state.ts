import type { Evidence } from "../model/evidence.js";
import { withProblems } from "../model/evidence.js";
import { warning } from "../model/problem.js";
import type { State, StateValue } from "../model/state.js";
import { LONGEST_STATE_VALUE, MOST_STATE_VALUES, STATE_NAME } from "../model/state.js";
import { isGap } from "../model/status.js";
import type { Secrets } from "../secrets/secrets.js";
import { groupsOf } from "../util/collections.js";
import { countAndNames, namesOf } from "../util/words.js";
import type { StateValues } from "./events.js";

const FIX = `Set it to a flat map of at most ${MOST_STATE_VALUES} values, such as \`{pending_updates: 3, reboot_required: true}\`. A name has at most 40 letters, digits, dots, hyphens and underscores, and a value at most ${LONGEST_STATE_VALUE} characters. Set it in a task without \`no_log\`.`;

/** Before ansible-core 2.19, a template gives text (template/native_helpers.py). A version such as 22.10 stays text. */
function typed(text: string): StateValue {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  return /^-?\d{1,15}(\.\d{1,15})?$/.test(text) && String(Number(text)) === text ? Number(text) : text;
}

/** The values that can be kept, and what is wrong with the first that cannot. A secret is masked before it can become a number. */
function stateOf(values: StateValues, secrets: Secrets): { state?: State; flaw?: string } {
  if (!values) return { flaw: "is not a map" };
  if (values === "no_log") return { flaw: "was set by a task with `no_log`" };
  const flaws = values.length > MOST_STATE_VALUES ? [`has more than ${MOST_STATE_VALUES} values`] : [];
  const state: State = {};
  for (const [name, given] of values.slice(0, MOST_STATE_VALUES)) {
    const value = typeof given === "string" ? secrets.redact(given).trim() : given;
    if (!STATE_NAME.test(name) || secrets.redactWritten(name) !== name) flaws.push("has a name that cannot be used");
    else if (Array.isArray(value)) flaws.push(`has a list or a map in \`${name}\``);
    else if (String(value).length > LONGEST_STATE_VALUE) flaws.push(`has too long a text in \`${name}\``);
    else if (value !== null)
      state[name] = typeof value === "string" ? typed(value.replace(/[\p{Cc}\p{Cf}]+/gu, " ")) : value;
  }
  return { state, flaw: flaws[0] };
}

/** Gives the hosts the state that the run has set. Ansible sets a fact without connecting, so only a host that was reached has one. */
export function withStates(evidence: Evidence, states: ReadonlyMap<string, StateValues>, secrets: Secrets): Evidence {
  const flawed: { name: string; flaw: string }[] = [];
  const hosts = evidence.hosts.map((host) => {
    const values = states.get(host.name);
    if (values === undefined || (isGap(host) && host.status !== "lost")) return host;
    const { state, flaw } = stateOf(values, secrets);
    if (flaw) flawed.push({ name: host.name, flaw });
    return { ...host, state };
  });
  const problems = groupsOf(flawed, ({ flaw }) => flaw)
    .slice(0, 5)
    .map((alike) =>
      warning(
        "bad-state",
        `\`rollcall_state\` of ${countAndNames(alike)} ${alike[0].flaw}, so that is left out.`,
        FIX,
        { hosts: namesOf(alike) },
      ),
    );
  return withProblems({ ...evidence, hosts }, problems);
}
