import fc from "fast-check";
import MarkdownIt from "markdown-it";

const PIECES = [
  "<img src=x>",
  "</pre>",
  "</code>",
  "`",
  "\n\n",
  "# h",
  "[a](b)",
  "@octocat",
  "|",
  "**b**",
  "\r",
  "\u001b[2J",
  "\\",
  "http://x.y",
  " ",
];

/** Text that tries to become markup, a mention or an escape sequence. */
export const hostileText = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 })
  .map((pieces) => pieces.join(""));

/** What a Markdown renderer that allows HTML makes of a text: its elements, and the words outside code. */
export function rendered(markdown: string) {
  const html = new MarkdownIt({ html: true, linkify: true }).render(markdown);
  return {
    html,
    tags: [...new Set([...html.matchAll(/<([a-z]\w*)/gi)].map(([, tag]) => tag))],
    prose: html.replace(/<(code|pre)>[\s\S]*?<\/\1>/g, " ").replace(/<[^>]*>|&#\d+;/g, " "),
  };
}
