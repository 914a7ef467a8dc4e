// Arranges an entry once. The terminal and the manual only draw it.

import { STEP_NAMES } from "../../model/causes.js";
import type { Code, Example, Rule, USUAL_FILES } from "./entry.js";
import { ENTRIES, stepOf } from "./table.js";

export type Block =
  | { heading: string }
  | { text: string }
  | { items: readonly string[] }
  | { file: string; content: string }
  | { commands: readonly string[] };

const USUAL: Record<keyof typeof USUAL_FILES, string> = {
  inventory: "The inventory has web1 and web2, in the group `web`.",
  "site.yml": "site.yml pings every host.",
};

/** A file of an example, without the source's indentation. */
export function contentOf(text: string): string {
  const [indentation = ""] = /^\n */.exec(text) ?? [];
  return (indentation ? text.replaceAll(indentation, "\n") : text).trim();
}

function shown({ files = {}, commands }: Partial<Example>): Block[] {
  return [
    ...Object.entries(files).map(([file, text]) => ({ file, content: contentOf(text) })),
    ...(commands ? [{ commands }] : []),
  ];
}

/** What the example takes for granted. */
function background({ given, files = {}, commands }: Example): Block[] {
  const words = commands.flatMap((command) => command.split(" "));
  const unshown = Object.entries(USUAL).filter(([name]) => words.includes(name) && !files[name]);
  const text = given ?? unshown.map(([, sentence]) => sentence).join(" ");
  return text ? [{ text }] : [];
}

function ruleBlocks(code: Code, subject: string, { text, items, raises, passes }: Rule): Block[] {
  const playbook = (label: string, content?: string): Block[] =>
    content ? [{ text: label }, { file: "site.yml", content: contentOf(content) }] : [];
  return [
    { heading: subject },
    { text },
    ...(items ? [{ items }] : []),
    ...playbook(`This raises \`${code}\`:`, raises),
    ...playbook("This passes:", passes),
  ];
}

export function blocksOf(code: Code): Block[] {
  const { happened, example, fix, mended, rules = {} } = ENTRIES[code];
  const step = stepOf(code);
  return [
    { text: step ? `${happened} The step that failed is ${STEP_NAMES[step]}.` : happened },
    { heading: "Example" },
    ...background(example),
    ...shown(example),
    { heading: "What to do" },
    { items: fix },
    ...(mended ? [{ text: "With this change, the example passes:" }, ...shown(mended)] : []),
    ...Object.entries(rules).flatMap(([subject, rule]) =>
      ruleBlocks(code, subject, typeof rule === "string" ? { text: rule } : rule),
    ),
  ];
}
