import { count, number, shortened } from "../../util/words.js";
import { printable } from "./text.js";

// GitHub reads no Markdown inside an HTML block, so the summary and issues put all foreign text in such blocks.
// A blank line would end the block; that is why line breaks are escaped too.

/** How many rows a table may have, and how long a text in it may be. */
export interface TableBudget {
  rows: number;
  text: number;
}

/** For tables whose cells hold lists: also how many names a list may have. */
export interface ListBudget extends TableBudget {
  names: number;
}

export function escaped(text: string): string {
  return printable(text).replace(
    /[&<>"[\]|`\n]/g,
    (char) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[char] ?? `&#${char.charCodeAt(0)};`,
  );
}

/** GitHub links neither mentions nor issue numbers inside code. */
export function code(text: string): string {
  return `<code>${escaped(text)}</code>`;
}

/** Outside code, a zero-width space keeps @name, #1 and URLs from becoming links. */
export function plainText(text: string): string {
  return escaped(text.replace(/(@|#(?=\d)|\bGH-(?=\d)|:(?=\/\/)|\bwww(?=\.))/gi, "$1\u200b"));
}

/** For a line that GitHub does read as Markdown, such as a heading. */
export function markdownText(text: string): string {
  return plainText(text).replace(/[*_~\\$]/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** A message of Rollcall's, in which backticks mark code. */
export function prose(text: string): string {
  return text
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 === 1 ? code(part) : plainText(part)))
    .join("");
}

export function pre(text: string): string {
  return `<pre>${escaped(text)}</pre>`;
}

/** Takes cells that are already HTML. */
export function table(headings: string[], rows: string[][]): string {
  const head = headings.map((heading) => `<th align="left">${heading}</th>`).join("");
  const body = rows.map((cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`);
  return ["<table>", `<tr>${head}</tr>`, ...body, "</table>"].join("\n");
}

/** Names as code, and how many of them the budget leaves out. */
export function nameList(names: readonly string[], budget: Pick<ListBudget, "names" | "text">): string {
  const shown = names.slice(0, budget.names).map((name) => code(shortened(name, budget.text)));
  const rest = names.length - shown.length;
  return shown.join(" ") + (rest > 0 ? ` … and ${number(rest)} more` : "");
}

/** A line to follow a list that was cut, or nothing. */
export function more(total: number, shown: number, noun: string): string {
  return total > shown ? `\n<p>… and ${count(total - shown, `more ${noun}`)}.</p>` : "";
}

export function folded(label: string, content: string): string {
  return `<details><summary>${label}</summary>\n${content}\n</details>`;
}

/** A stored address is linked only if it is a web page. */
export function isWebPage(url: string | undefined): url is string {
  return /^https?:\/\/\S+$/.test(url ?? "");
}

/** Takes a label that is already HTML. */
export function link(label: string, url: string | undefined): string {
  return isWebPage(url) ? `<a href="${escaped(url)}">${label}</a>` : label;
}

/** The hosts of one cell of a table. More than three are folded away. */
export function hostCell(names: string[], budget: ListBudget): string {
  const list = nameList(names, budget);
  return names.length > 3 ? folded(count(names.length, "host"), list).replaceAll("\n", "") : list;
}
