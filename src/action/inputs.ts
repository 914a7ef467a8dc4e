import type { Request } from "../config/request.js";

/** Reads every INPUT_ variable, not only the declared ones, so that a misspelt input is refused. */
export function readInputs(env: NodeJS.ProcessEnv): Request {
  const values = new Map<string, string[]>();
  for (const [variable, value = ""] of Object.entries(env)) {
    const name = /^INPUT_(.+)/.exec(variable)?.[1]?.toLowerCase();
    // The runner sends an unset input as an empty one. `limit` has a default, so there empty means blank.
    if (name && (value.trim() !== "" || name === "limit")) values.set(name, [value]);
  }
  const [mode = "run"] = values.get("mode") ?? [];
  values.delete("mode");
  return { mode, values };
}
