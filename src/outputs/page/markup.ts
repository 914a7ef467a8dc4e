import { raw, html as template } from "hono/html";
import type { HtmlEscapedString } from "hono/utils/html";
import { isError } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import { shortened } from "../../util/words.js";
import { when } from "../view/history-text.js";
import { isWebPage } from "../view/html-text.js";
import { oneLine, printable } from "../view/text.js";
import { pageStyle } from "./assets.js";

export type Markup = HtmlEscapedString;
/** Text is escaped, markup is not, and what is false or absent is left out. */
export type Content = Markup | string | number | false | null | undefined | readonly Content[];

/** Hono's template, which is asynchronous only if it is given a promise. */
export const html = template as (strings: TemplateStringsArray, ...values: Content[]) => Markup;

const SHORT_COMMIT = 12;
/** The page loads nothing from anywhere. */
const CONTENT_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/** A whole, self-contained page, in pieces. `scripts` are written as they are. */
export function* pageOf(title: string, content: Content, scripts: Iterable<string> = []): Generator<string> {
  const page = html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${raw(pageStyle())}</style>
</head>
<body>
<main>
<h1>${title}</h1>
${content}
</main>
`;
  yield printable(String(page));
  yield* scripts;
  yield "</body>\n</html>\n";
}

/** The first cell of each row is its heading. A narrow screen shows no row of headings, so each cell carries its own. */
export function table<Row>(id: string, columns: Record<string, (row: Row) => Content>, rows: readonly Row[]): Markup {
  const rowOf = (row: Row): Markup[] =>
    Object.entries(columns).map(([heading, cellOf], index) =>
      index === 0 ? html`<th scope="row">${cellOf(row)}</th>` : html`<td data-heading="${heading}">${cellOf(row)}</td>`,
    );
  const head = Object.keys(columns).map((heading) => html`<th scope="col">${heading}</th>`);
  return html`<table id="${id}"><thead><tr>${head}</tr></thead><tbody>\n${rows.map((row) => html`<tr>${rowOf(row)}</tr>\n`)}</tbody></table>`;
}

/** A table whose rows become cards on a narrow screen. */
export function cards<Row>(id: string, columns: Record<string, (row: Row) => Content>, rows: readonly Row[]): Markup {
  return html`<div class="cards">${table(id, columns, rows)}</div>`;
}

export function list(kind: string, items: readonly Content[]): Content {
  return items.length > 0 && html`<ul class="${kind}">${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

export function scrolling(name: string, content: Content): Markup {
  return html`<div class="scroll" role="region" aria-label="${name}" tabindex="0">${content}</div>`;
}

/** A link to the list of hosts, with these controls set and all others cleared. */
export function listLink(content: Content, controls: Record<string, string | undefined>): Markup {
  const set = Object.entries(controls).flatMap(([name, value]): [string, string][] =>
    value === undefined ? [] : [[name, oneLine(value)]],
  );
  return html`<a href="#${String(new URLSearchParams(set))}">${content}</a>`;
}

/** A stored address is linked only if it is a web page. */
export function runLink({ id, url }: { id: string; url?: string }): Content {
  return isWebPage(url) ? html`<a href="${url}">${id}</a>` : id;
}

export function commitText(commit: string | undefined): Content {
  return commit ? html`<code title="${commit}">${commit.slice(0, SHORT_COMMIT)}</code>` : "not known";
}

/** A long name may break after a dot or an underscore, so that it need not break inside a word. */
export function nameText(name: string): Content {
  return name.split(/(?<=[._])/).map((part, index) => (index > 0 ? html`<wbr>${part}` : part));
}

export function label(word: string): Markup {
  return html`<span class="label" data-label="${word}">${word}</span>`;
}

export function timeTag(time: string | null | undefined): Markup {
  return html`<time>${when(time)}</time>`;
}

/** Rollcall's own words. Backticks mark code, and a date stays on one line. */
export function words(text: string): Content {
  return oneLine(text)
    .split(/(`[^`]+`|\d{4}-\d\d-\d\d(?: \d\d:\d\d)?)/)
    .map((part, index) => {
      if (index % 2 === 0) return part;
      return part.startsWith("`") ? html`<code>${part.slice(1, -1)}</code>` : html`<time>${part}</time>`;
    });
}

export function problemList(problems: readonly Problem[]): Content {
  return list(
    "problems",
    problems.map(
      (problem) => html`<b>${isError(problem) ? "Error" : "Warning"}:</b> ${words(shortened(problem.message, 500))}`,
    ),
  );
}
