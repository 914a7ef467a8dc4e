import { MODES, type Mode, readsSavedResults } from "../model/modes.js";
import { failure, InputError, warning } from "../model/problem.js";
import type { Problem } from "../model/report/report.js";
import type { Secrets } from "../secrets/secrets.js";
import { didYouMean } from "../util/words.js";
import { SETTINGS, type Settings, shapesCommand } from "./settings.js";
import { MOST_MASKED } from "./text-file.js";
import { boolean, choice, parseValue } from "./values.js";

/** A job as the action or the CLI received it, with nothing checked yet. */
export interface Request {
  mode: string;
  values: Map<string, string[]>;
  /** The first thing that the front end itself could not make sense of. */
  mistake?: InputError;
}

export interface ParsedRequest {
  mode: Mode;
  /** The settings that were valid. They say where to write the report even when another was not. */
  settings: Settings;
  problems: Problem[];
}

export const BLANK_LIMIT_FIX =
  "Ansible would take that for every host. Name the hosts, or use `all` if that is what you mean.";

function parseSetting(name: string, given: string[]): unknown {
  const setting = SETTINGS.get(name);
  if (!setting) {
    throw new InputError(
      `There is no setting \`${name}\`.${didYouMean(name, ["mode", ...SETTINGS.keys()])}`,
      `Correct or remove it. A variable of your own named INPUT_${name.toUpperCase()} reads as an input too, so rename that.`,
    );
  }
  if (name === "limit" && given.some((limit) => limit.trim() === ""))
    throw new InputError("The limit is blank.", BLANK_LIMIT_FIX);
  if (given.length > 1 && !setting.repeats) throw new InputError(`\`${name}\` is given twice.`, "Give it once.");
  // Indentation and a password's outer spaces are part of the value.
  const verbatim = setting.content || ["inventory", "extra_vars", "command"].includes(name);
  const values = given.map((text) => (verbatim && text.trim() ? text : parseValue(setting.type, name, text)));
  return setting.repeats ? values : values[0];
}

async function secretsIn(name: string, text: string): Promise<string[]> {
  if (name === "notify") return (await import("./notify.js")).secretsInChannels(text);
  return [name === "vault_ids" ? text.slice(0, MOST_MASKED) : text];
}

/** Makes the request's secrets known. This comes first, so that they are hidden even where the job is refused. */
export async function addSecrets({ values }: Request, secrets: Secrets): Promise<void> {
  for (const [name, given] of values) {
    if (SETTINGS.get(name)?.content !== "secret") continue;
    for (const text of given) for (const value of await secretsIn(name, text)) secrets.add(value);
  }
  try {
    for (const map of values.get("vault_ids") ?? [])
      for (const password of (await import("./vault-ids.js")).readVaultIds(map).values()) secrets.add(password);
  } catch {
    // The map is refused where it is used, before Ansible starts.
  }
}

function misplaced(name: string, mode: Mode): Problem {
  if (mode === "watch" && shapesCommand(name)) {
    const message = `\`${name}\` cannot be used with \`watch\`: Rollcall would have to build or narrow Ansible's command, and it runs yours as it is.`;
    return failure("bad-input", message, "Put it into the command, or use mode `run`.");
  }
  if (name === "check_updates" && readsSavedResults(mode)) {
    const message = `\`check_updates\` cannot be used with \`${mode}\`, which connects to no host.`;
    return failure(
      "bad-input",
      message,
      "Ask the hosts in a step of its own: `rollcall preflight --check-updates security`.",
    );
  }
  if (mode === "run" && name === "command")
    return failure("bad-input", "`command` is run only in mode `watch`.", "Set `mode: watch`.");
  return warning("unused-setting", `\`${name}\` has no effect in mode \`${mode}\`.`, "Remove it, or change `mode`.");
}

export function parseRequest(request: Request): ParsedRequest {
  const problems = request.mistake ? [request.mistake.problem] : [];
  const attempt = <T>(parse: () => T): T | undefined => {
    try {
      return parse();
    } catch (error) {
      problems.push(
        error instanceof InputError ? error.problem : failure("internal-error", String(error), "Report this."),
      );
      return undefined;
    }
  };
  const mode = attempt(() => parseValue(choice(...MODES), "mode", request.mode));
  const settings: Record<string, unknown> = {};
  for (const [name, given] of request.values) {
    const setting = SETTINGS.get(name);
    if (mode === undefined || !setting || setting.modes.includes(mode)) {
      settings[name] = attempt(() => parseSetting(name, given));
    } else if (
      given.join().trim() !== setting.actionDefault &&
      !(setting.type === boolean && boolean.parse(given.join()) === false)
    ) {
      problems.push(misplaced(name, mode));
    }
  }
  return { mode: mode ?? "run", settings: settings as Settings, problems };
}
