import type { ParsedRequest } from "../../config/request.js";
import { flagOf, SETTINGS, TOPICS } from "../../config/settings.js";
import { shellWords } from "../../config/shell-words.js";
import { parseArguments, toWords, withoutVariables } from "../../launch/arguments/arguments.js";
import { type Shard, shardName } from "../../model/shard.js";
import { REDACTED } from "../../secrets/secrets.js";

function shownValue(name: string, value: unknown): string {
  const text = name === "shard" ? shardName(value as Shard) : String(value).trim();
  if (value === Number.POSITIVE_INFINITY) return "never";
  if (SETTINGS.get(name)?.content) return name.toUpperCase();
  if (name === "extra_vars") return /^@\S+$/.test(text) ? text : REDACTED;
  // An inline inventory may hold passwords.
  return name === "inventory" && /[={]|:\s/.test(text) ? "INVENTORY" : text;
}

/** The job as a command to paste into a terminal, with placeholders for whatever may be secret. */
export function reproduction({ mode, settings }: ParsedRequest): string[] {
  const words = (name: string, text: string): string[] => {
    try {
      return shellWords(name, text);
    } catch {
      return [];
    }
  };
  const operands: string[] = [];
  const flags: string[] = [];
  for (const [name, setting] of SETTINGS) {
    const given = settings[name as keyof typeof settings];
    if (
      given === undefined ||
      name === "options" ||
      name === "command" ||
      name in TOPICS.Writing ||
      name in TOPICS["Telling people"] ||
      (mode !== "trend" && !settings.catch_up && name in TOPICS.History) ||
      (name === "token" && !settings.history_branch) ||
      String(given) === setting.actionDefault
    )
      continue;
    if (setting.operandOf === mode) operands.push(...(setting.single ? [String(given)] : words(name, String(given))));
    else if (typeof given === "boolean") flags.push(given ? flagOf(name) : `${flagOf(name)}=false`);
    else flags.push(...[given].flat().flatMap((value) => [flagOf(name), shownValue(name, value)]));
  }
  // A script may have a secret written into it.
  if (mode === "watch") return ["rollcall", mode, ...flags, "--", "COMMAND"];
  let raw: string[] = [];
  try {
    const { options, playbooks } = parseArguments(words("options", settings.options ?? ""), () => true);
    raw = [...playbooks, ...toWords(withoutVariables(options))];
  } catch {
    // The job is refused for these options, and says why.
  }
  return ["rollcall", mode, ...operands, ...flags, ...(raw.length > 0 ? ["--", ...raw] : [])];
}
