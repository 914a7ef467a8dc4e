import { readFileSync } from "node:fs";
import { join } from "node:path";

const STYLES = ["style.css", "chart.css", "list.css", "period.css", "narrow.css", "print.css"];
/** Each module comes after those that it imports. */
const SCRIPTS = {
  list: ["elements.js", "timeline.js", "search.js", "rows.js", "filter.js", "csv.js", "list.js"],
  period: ["period.js"],
};

function read(name: string): string {
  return readFileSync(join(import.meta.dirname, "browser", name), "utf8");
}

export function pageStyle(): string {
  return STYLES.map(read).join("\n");
}

/** The element that runs a script. Its modules are joined into one, since the page may load nothing. */
export function pageScript(name: keyof typeof SCRIPTS): string {
  const modules = SCRIPTS[name].map((file) => read(file).replace(/^import [^;]*;$/gm, ""));
  return `<script type="module">${modules.join("\n")}</script>\n`;
}
