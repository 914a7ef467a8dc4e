import { SETTINGS, variableOf } from "../config/settings.js";

const RUNNER_ONLY = /^(INPUT_|STATE_|ACTIONS_RUNTIME_TOKEN$)/;
const CONTENT_VARIABLES = new Set(
  [...SETTINGS].filter(([, setting]) => setting.content).map(([name]) => variableOf(name)),
);

/** The environment less the inputs, secrets and runner token that were meant for Rollcall alone. */
export function childEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(env).filter(([name]) => !RUNNER_ONLY.test(name) && !CONTENT_VARIABLES.has(name)),
  );
}
