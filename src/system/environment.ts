import { SETTINGS, variableOf } from "../config/settings.js";

/** By name, not by prefix: a playbook may well look up an INPUT_FILE of the user's own. */
const WITHHELD = new Set([
  "ACTIONS_RUNTIME_TOKEN",
  ...["mode", ...SETTINGS.keys()].map((name) => `INPUT_${name.toUpperCase()}`),
  ...[...SETTINGS].filter(([, setting]) => setting.content).map(([name]) => variableOf(name)),
]);

/** The environment less the inputs, secrets and runner token that were meant for Rollcall alone. */
export function childEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.has(name)));
}
