import type { ExpectedHosts } from "../model/policy.js";
import { InputError } from "../model/problem.js";
import { unique } from "../util/collections.js";
import { count } from "../util/words.js";
import { hostsInTable, isColumnHeading, isHostLike, isTotalRow } from "./host-table.js";
import type { Paths } from "./paths.js";
import { eachEntry, MEBIBYTE, readTextOrPipe } from "./text-file.js";

const MOST_BYTES = 16 * MEBIBYTE;
const MOST_NAMES = 1_000_000;
const SAMPLE_ROWS = 100;
/** How .xlsx and .ods, .xls, and the XML or HTML that some tools call .xls begin. */
const WORKBOOK_STARTS = ["PK\x03\x04", "\xd0\xcf\x11\xe0", "<"];

/** A list has no header. It may have several names on a line, and a spreadsheet quotes them and pads the line. */
function readList(text: string, label: string): Omit<ExpectedHosts, "place"> {
  const names: string[] = [];
  const wideRows: string[][] = [];
  for (const { entry } of eachEntry(text)) {
    const cells = entry
      .split(/[,;\t]/)
      .map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"))
      .filter(Boolean);
    if (isTotalRow(cells)) continue;
    for (const cell of cells) names.push(cell);
    if (cells.length > 1 && wideRows.length < SAMPLE_ROWS) wideRows.push(cells);
  }
  if (wideRows.length < 2) return { names };
  if (wideRows[0]?.every((cell) => !/\d/.test(cell)) && wideRows[0].some(isColumnHeading)) throw noHostColumn(label);
  if (!wideRows.flat().every(isHostLike)) throw noHostColumn(label);
  return { names, wideRows };
}

function noHostColumn(label: string): InputError {
  return new InputError(
    `${label} is a table, and no column is headed as host names.`,
    "Head that column `hostname`, or list one name a line.",
  );
}

/** Reads a list of names, or a table that a CMDB or a spreadsheet exported. */
export async function readExpectedHosts(path: string, paths: Paths, signal: AbortSignal): Promise<ExpectedHosts> {
  const file = paths.shown(path);
  const label = `The \`expected_hosts\` file ${file}`;
  const text = await readTextOrPipe(path, label, signal, MOST_BYTES);
  if (WORKBOOK_STARTS.some((start) => text.startsWith(start)))
    throw new InputError(`${label} is a workbook or another document, not plain text.`, "Save the sheet as CSV.");
  // Read as a list, each of its lines would be shown as a missing host, with any token that it holds.
  if (/^\s*(\{|\[\s*[{"])/.test(text))
    throw new InputError(
      `${label} is JSON, and not a list of hosts.`,
      "List one inventory name a line, or give a CSV.",
    );
  const fromTable = hostsInTable(text, file);
  const { names, wideRows } = fromTable ? { names: fromTable } : readList(text, label);
  if (names.length === 0)
    throw new InputError(`${label} names no host, so it would guard nothing.`, "List one inventory name a line.");
  if (names.length > MOST_NAMES)
    throw new InputError(
      `${label} is over the limit of ${count(MOST_NAMES, "name")}.`,
      "Check that it is the right file.",
    );
  return { names: unique(names), wideRows, place: { file } };
}
