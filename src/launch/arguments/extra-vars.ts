import { isMap } from "yaml";
import { normalised } from "../../config/text-file.js";
import { parseYaml } from "../../config/yaml-document.js";
import { InputError } from "../../model/problem.js";

/** Either the text of a variables file, or the user's own file. */
export type VariableSource = { content: string } | { file: string };

const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const PAIR = /([A-Za-z_]\w*)=("[^"]*"|'[^']*'|\S*)(?:\s+|$)/gy;

function unquoted(value: string): string {
  return value.replace(/^(["'])(.*)\1$/, "$2");
}

/** `a=1 b=2` is two variables, as for Ansible; `note=two words` is one. */
export function pairsOf(line: string): [string, string][] {
  const pairs = [...line.matchAll(PAIR)];
  if (pairs.map(([whole]) => whole).join("") === line)
    return pairs.map(([, name = "", value = ""]) => [name, unquoted(value)]);
  const equals = line.indexOf("=");
  return [[line.slice(0, equals), unquoted(line.slice(equals + 1).trim())]];
}

/** YAML that is past Rollcall's limits is left for Ansible to judge. */
function mayBeYamlMap(text: string): boolean {
  const { contents, flaw } = parseYaml(text);
  return flaw ? flaw.isPastLimit : isMap(contents);
}

/** YAML and JSON pass through as written, so that `!vault`, `!unsafe` and Ansible's own typing apply. */
export function parseExtraVars(given: string): VariableSource[] {
  const text = normalised(given);
  const lines = text
    .split("\n")
    .map((line, index) => ({ line: line.trim(), number: index + 1 }))
    .filter(({ line }) => line !== "" && !line.startsWith("#"));
  const first = lines[0]?.line ?? "";
  if (!ASSIGNMENT.test(first) && !first.startsWith("@") && mayBeYamlMap(text)) return [{ content: text }];
  return lines.map(({ line, number }) => {
    if (line.startsWith("@")) return { file: line.slice(1) };
    if (ASSIGNMENT.test(line)) return { content: JSON.stringify(Object.fromEntries(pairsOf(line))) };
    if (line.startsWith("{") && mayBeYamlMap(line)) return { content: line };
    const yamlLine = parseYaml(text).flaw?.line;
    // The text may hold secrets, so it is not quoted back.
    throw new InputError(
      `\`extra_vars\` is not a YAML or JSON map, nor key=value lines, nor @file: see its line ${number === lines[0]?.number ? (yamlLine ?? number) : number}.`,
      "Write it in one of those forms.",
    );
  });
}
