import MarkdownIt from "markdown-it";

/** What a Markdown renderer that allows HTML makes of a text: its elements, and the words outside code. */
export function rendered(markdown: string) {
  const html = new MarkdownIt({ html: true, linkify: true }).render(markdown);
  return {
    html,
    tags: [...new Set([...html.matchAll(/<([a-z]\w*)/gi)].map(([, tag]) => tag))],
    prose: html.replace(/<(code|pre)>[\s\S]*?<\/\1>/g, " ").replace(/<[^>]*>|&#\d+;/g, " "),
  };
}
