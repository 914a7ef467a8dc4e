import type { ExpectedHosts } from "../model/policy.js";
import { InputError } from "../model/problem.js";
import { unique } from "../util/collections.js";
import { count } from "../util/words.js";
import { hostsInTable, isColumnHeading, isHostLike, isTotalRow } from "./host-table.js";
import type { Paths } from "./paths.js";
import { eachEntry, MEBIBYTE, readTextOrPipe } from "./text-file.js";

/** A cloud's export has about 10 kB of variables for each host. */
const MOST_BYTES = 128 * MEBIBYTE;
const LONGEST_LIST = 16 * MEBIBYTE;
const MOST_NAMES = 1_000_000;
const SAMPLE_ROWS = 100;
/** How .xlsx and .ods, .xls, and the XML or HTML that some tools call .xls begin. */
const WORKBOOK_STARTS = ["PK\x03\x04", "\xd0\xcf\x11\xe0", "<"];
const JSON_START = /^\s*(\{|\[\s*[[{"\]])/;
const JSON_FIELD = /^[ \t]*\{?"\w+": ?[[{"]/m;
/** After any comments: the start of a document, a list, or a key with more below it. */
const YAML = /(?:#.*\r?\n\s*)*(?:---(?:[ \t]+#.*)?[ \t]*$|- \S|[\w.-]+:[ \t]*\r?\n(?: +[^\s:]+:| *- ))/my;
const SETTING = /: |=|^- /;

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

/** Read as a list, each line of another kind of file would be shown as a missing host, with any token that it holds. */
function refuseAs(kind: string, label: string): never {
  throw new InputError(
    `${label} is ${kind}, and not a list of hosts.`,
    "List one inventory name a line, or give a CSV. For an inventory, give what `ansible-inventory -i SOURCE --list --output FILE` writes.",
  );
}

async function readHosts(text: string, file: string, label: string): Promise<Omit<ExpectedHosts, "place">> {
  if (WORKBOOK_STARTS.some((start) => text.startsWith(start)))
    throw new InputError(`${label} is a workbook or another document, not plain text.`, "Save the sheet as CSV.");
  if (JSON_START.test(text)) {
    const addresses = (await import("./inventory-export.js")).readInventoryExport(text, label);
    return { names: [...addresses.keys()], addresses };
  }
  if (text.length > LONGEST_LIST)
    throw new InputError(`${label} is over the limit of 16 MiB.`, "Check that it is the right file.");
  if (JSON_FIELD.test(text)) refuseAs("JSON with other text before it", label);
  if (text.trimStart().search(YAML) === 0) refuseAs("YAML", label);
  const names = hostsInTable(text, file);
  if (names) return { names };
  const list = readList(text, label);
  if (list.names.some((name) => SETTING.test(name))) refuseAs("YAML, INI or another file of settings", label);
  return list;
}

/** Reads a list of names, a table that a CMDB or a spreadsheet exported, or what `ansible-inventory --list` prints. */
export async function readExpectedHosts(path: string, paths: Paths, signal: AbortSignal): Promise<ExpectedHosts> {
  const file = paths.shown(path);
  const label = `The \`expected_hosts\` file ${file}`;
  const { names, ...rest } = await readHosts(await readTextOrPipe(path, label, signal, MOST_BYTES), file, label);
  if (names.length === 0)
    throw new InputError(`${label} names no host, so it would guard nothing.`, "List one inventory name a line.");
  if (names.length > MOST_NAMES)
    throw new InputError(
      `${label} is over the limit of ${count(MOST_NAMES, "name")}.`,
      "Check that it is the right file.",
    );
  return { names: unique(names), ...rest, place: { file } };
}
