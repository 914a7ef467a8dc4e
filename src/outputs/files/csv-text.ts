import { stringify } from "csv-stringify/sync";
import { printable } from "../view/text.js";

export type Value = string | number | boolean | null | undefined;

/** A spreadsheet's cell holds 32,767 characters. */
export const LONGEST_CELL = 32_000;

/** A spreadsheet runs a cell that starts like a formula, even after spaces. An apostrophe makes it text. */
function cell(value: Value): string {
  if (typeof value === "number") return String(value);
  return printable(String(value ?? "")).replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\n])/, "'");
}

/** As RFC 4180 has it. Cells are also quoted for a spreadsheet that splits at semicolons or tabs. */
export function csvText(rows: readonly Value[][]): string {
  return stringify(
    rows.map((row) => row.map(cell)),
    { record_delimiter: "windows", quoted_match: /[;\t\n]/ },
  );
}
