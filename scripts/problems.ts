// The manual's page of problems, from the table that `rollcall explain` prints.

import { extname } from "node:path";
import { type Block, blocksOf } from "../src/cli/explain/blocks.js";
import { codesIn, meaningOf, TOPICS } from "../src/cli/explain/table.js";
import { code, list, table } from "./markdown.js";

const LANGUAGES: Record<string, string> = { ".yml": "yaml", ".json": "text", ".sh": "sh" };

function fenced(language: string, text: string): string {
  return `\`\`\`${language}\n${text}\n\`\`\``;
}

function draw(block: Block): string {
  if ("heading" in block) return `#### ${block.heading}`;
  if ("text" in block) return block.text;
  if ("items" in block) return list(block.items);
  if ("commands" in block) return fenced("sh", block.commands.join("\n"));
  return fenced(LANGUAGES[extname(block.file)] ?? "ini", `# ${block.file}\n${block.content}`);
}

export function problemsPage(): string {
  const link = (name: string): string => `[${code(name)}](#${name})`;
  return [
    "# Problems",
    "Each error and warning has a code. So has each cause of a failed connection, and each reason why nothing connected to a host. `rollcall explain CODE` prints the text that this page has for it.",
    "The examples use the CLI. In a workflow, a flag such as `--must-run` is the input `must_run`. The policy is the file `rollcall.yml`.",
    table(
      ["Topic", "Codes"],
      TOPICS.map(({ title, entries }) => [title, codesIn(entries).map(link).join(", ")]),
    ),
    ...TOPICS.flatMap(({ title, page, entries }) => [
      `## ${title}`,
      `See also [${page}](${page}).`,
      ...codesIn(entries).flatMap((name) => [`### ${name}`, `**${meaningOf(name)}.**`, ...blocksOf(name).map(draw)]),
    ]),
  ].join("\n\n");
}
