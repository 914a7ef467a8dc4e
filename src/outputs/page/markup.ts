import { oneLine } from "../view/headline.js";
import { when } from "../view/history-text.js";
import { escaped } from "../view/html-text.js";

/** Takes cells that are already HTML. The first of each row is its heading. */
export function table(id: string, headings: string[], rows: string[][]): string {
  const head = headings.map((heading) => `<th scope="col">${heading}</th>`).join("");
  const body = rows.map(
    ([first, ...cells]) => `<tr><th scope="row">${first}</th>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`,
  );
  return `<table id="${id}"><thead><tr>${head}</tr></thead><tbody>\n${body.join("\n")}\n</tbody></table>`;
}

export function scrolling(name: string, content: string): string {
  return `<div class="scroll" role="region" aria-label="${name}" tabindex="0">${content}</div>`;
}

/** A link to the list of hosts, with these controls set and all others cleared. Takes a label that is already HTML. */
export function listLink(content: string, controls: Record<string, string>): string {
  const state = new URLSearchParams(
    Object.entries(controls).map(([name, value]): [string, string] => [name, oneLine(value)]),
  );
  return `<a href="#${escaped(String(state))}">${content}</a>`;
}

/** Takes one of Rollcall's own words. */
export function label(word: string): string {
  return `<span class="label" data-label="${word}">${word}</span>`;
}

export function timeTag(time: string | null | undefined): string {
  return `<time>${when(time)}</time>`;
}

/** Keeps each date in Rollcall's own words on one line. */
export function withTimeTags(text: string): string {
  return text.replace(/\d{4}-\d\d-\d\d \d\d:\d\d/g, "<time>$&</time>");
}
