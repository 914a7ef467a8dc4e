import { didYouMean, listed, shortened } from "../../util/words.js";
import type { Printed } from "../commands.js";
import { wrapped } from "../wrap.js";
import { type Block, blocksOf } from "./blocks.js";
import type { Code } from "./entry.js";
import { codesIn, ENTRIES, meaningOf, TOPICS } from "./table.js";

const WIDTH = 80;
const CODES = codesIn(ENTRIES);
const LIST_THEM = "`rollcall explain` lists the codes.";

function indented(lines: readonly string[]): string {
  return lines.map((line) => line && `    ${line}`).join("\n");
}

function draw(block: Block): string {
  if ("heading" in block) return `${block.heading}\n${"-".repeat(block.heading.length)}`;
  if ("text" in block) return wrapped(block.text, WIDTH);
  if ("items" in block) return block.items.map((item) => wrapped(item, WIDTH, "- ")).join("\n");
  if ("file" in block) return indented([`# ${block.file}`, ...block.content.split("\n")]);
  return indented(block.commands.map((command) => `$ ${command}`));
}

function explanation(code: Code): string[] {
  const page = TOPICS.find(({ entries }) => code in entries)?.page;
  return [wrapped(`${code}: ${meaningOf(code)}.`, WIDTH), ...blocksOf(code).map(draw), `In the manual: docs/${page}`];
}

function list(): string[] {
  const column = Math.max(...CODES.map(({ length }) => length)) + 4;
  const row = (code: Code): string => wrapped(meaningOf(code), WIDTH, `  ${code}`.padEnd(column));
  return [
    ...TOPICS.map(({ title, entries }) => [`${title}:`, ...codesIn(entries).map(row)].join("\n")),
    "`rollcall explain CODE` gives an example and the fix.",
  ];
}

function hintFor(word: string): string {
  const holding = word.length > 2 ? CODES.filter((code) => code.includes(word)) : [];
  if (holding.length === 0) return didYouMean(word, CODES);
  return ` Did you mean ${holding.length > 1 ? "one of " : ""}${listed(
    holding.map((code) => `\`${code}\``),
    8,
  )}?`;
}

/** `rollcall explain [CODE]`. */
export function explain([typed, ...others]: readonly string[]): Printed {
  const done = (parts: string[]): Printed => ({ code: 0, text: `${parts.join("\n\n")}\n` });
  if (typed === undefined) return done(list());
  if (others.length > 0) return { code: 2, text: `Give one code, such as \`not-done\`. ${LIST_THEM}\n` };
  const word = typed.toLowerCase().replaceAll("_", "-");
  const code = CODES.find((known) => known === word);
  if (code) return done(explanation(code));
  return { code: 2, text: `There is no code \`${shortened(typed, 80)}\`.${hintFor(word)}\n${LIST_THEM}\n` };
}
