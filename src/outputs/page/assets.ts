import { readFileSync } from "node:fs";
import { join } from "node:path";

const STYLES = ["style.css", "narrow.css", "print.css"];
/** Each comes after those that it imports. */
const MODULES = ["elements.js", "timeline.js", "rows.js", "filter.js", "csv.js", "list.js"];

function read(name: string): string {
  return readFileSync(join(import.meta.dirname, "browser", name), "utf8");
}

export function pageStyle(): string {
  return STYLES.map(read).join("\n");
}

/** The browser's modules, joined into one, since the page may load nothing. */
export function pageScript(): string {
  return MODULES.map((name) => read(name).replace(/^import [^;]*;$/gm, "")).join("\n");
}
