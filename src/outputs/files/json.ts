import type { Report } from "../../model/report/report.js";

/** The fields that lead to the long lists of hosts. */
const LARGE = new Set(["scopes", "history", "period", "hosts"]);
const BATCH = 500;

function indented(value: unknown, indent: string): string {
  return JSON.stringify(value, null, 2).replaceAll("\n", `\n${indent}`);
}

function* piecesOf(value: object, name: string, indent: string): Generator<string> {
  const inner = `${indent}  `;
  if (!Array.isArray(value)) {
    for (const [index, [key, field]] of Object.entries(value)
      .filter(([, one]) => one !== undefined)
      .entries()) {
      yield `${index > 0 ? "," : "{"}\n${inner}"${key}": `;
      if (LARGE.has(key) && Object.keys(field).length > 0) yield* piecesOf(field, key, inner);
      else yield indented(field, inner);
    }
    yield `\n${indent}}`;
    return;
  }
  for (let at = 0; at < value.length; at += name === "hosts" ? BATCH : 1) {
    yield `${at > 0 ? "," : "["}\n${inner}`;
    // A batch is a list without its brackets.
    if (name === "hosts")
      yield indented(value.slice(at, at + BATCH), indent)
        .slice(1, -1)
        .trim();
    else yield* piecesOf(value[at], "", inner);
  }
  yield `\n${indent}]`;
}

/** The text of `JSON.stringify(report, null, 2)`, in pieces: as one string, a large report would double the memory. */
export function* renderJson(report: Report): Generator<string> {
  yield* piecesOf(report, "", "");
  yield "\n";
}
