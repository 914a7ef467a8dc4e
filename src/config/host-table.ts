import Papa from "papaparse";
import { InputError } from "../model/problem.js";
import { listed } from "../util/words.js";

const DELIMITERS = [",", ";", "\t"];
/** How far down a title may push the header. */
const FIRST_ROWS = 30;

// Headings are compared in lower case, without spaces and punctuation.
const CHOSEN_HEADING = "inventoryhostname";
const HOST_HEADING =
  /^((inventory)?hosts?|fqdn|((inventory|short|full)?host|inventory|dns|server|node|computer|machine|device|vm|ci|system|instance|asset)?names?)$/;
/** These head host names too, but a host may also be called so. */
const WEAK_HEADING = /^(server|node|computer|machine|device|vm)s?$/;
const OTHER_HEADING = /^(id|ip|ipaddress|address|os|owner|env|environment|status|location|description|type|role)$/;

const TOTAL = /^(?:grand |sub-? ?)?totals?(?:[\s:=(].*)?$/i;

interface Header {
  delimiter: string;
  /** Counted from 0. */
  row: number;
  cells: string[];
  /** The columns that are headed as host names. */
  columns: number[];
}

function keyOf(heading: string): string {
  return heading.toLowerCase().replace(/[\s_*:-]/g, "");
}

export function isHostLike(cell: string): boolean {
  return !/[\s@/=]/.test(cell);
}

export function isColumnHeading(cell: string): boolean {
  return OTHER_HEADING.test(keyOf(cell));
}

/** A spreadsheet's sum, as in "Total: 12" or "Grand total,,12 hosts". A row with any other text may be a host's. */
export function isTotalRow(cells: readonly string[]): boolean {
  const [label = "", ...others] = cells.filter(Boolean);
  return (
    TOTAL.test(label) &&
    others.every((cell) => /^[\d.,]+(?:\s*%|\s+\p{L}+)?$/u.test(cell) && !/(?:\.\d+){3}/.test(cell))
  );
}

function cleaned(cell: string): string {
  return cell.trim().replace(/^"(.*)"$/, "$1");
}

function isComment([first = ""]: string[]): boolean {
  // A lone # heads a column of row numbers.
  return /^#./.test(first);
}

function widthOf(cells: string[]): number {
  return isComment(cells) ? 0 : cells.findLastIndex(Boolean) + 1;
}

function hostColumns(cells: string[]): number[] {
  const keys = cells.map(keyOf);
  if (keys.includes(CHOSEN_HEADING)) return [keys.indexOf(CHOSEN_HEADING)];
  const isSurelyHeader =
    cells.some(isColumnHeading) || hasClearHeading(cells) || cells.every((cell) => /^([A-Z]\D*)?$/.test(cell));
  return keys.flatMap((key, index) =>
    HOST_HEADING.test(key) || (isSurelyHeader && WEAK_HEADING.test(key)) ? index : [],
  );
}

function hasClearHeading(cells: string[]): boolean {
  return widthOf(cells) > 1 && cells.some((cell) => HOST_HEADING.test(keyOf(cell)));
}

/** A title is dropped, so it must be neither hosts nor the real header. */
function isTitle(cells: string[], header: string[]): boolean {
  if (isComment(cells) || cells.filter(Boolean).length < header.filter(Boolean).length) return true;
  const isText = (!cells.every(isHostLike) || header.some(isColumnHeading)) && hostColumns(cells).length === 0;
  return isText && (widthOf(cells) === 1 || hasClearHeading(header));
}

function headersBy(delimiter: string, text: string): Header[] {
  const { data } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: FIRST_ROWS, fastMode: false });
  const rows = data.map((cells) => cells.map(cleaned));
  return rows.flatMap((cells, row) => {
    const columns = isComment(cells) ? [] : hostColumns(cells);
    return columns.length > 0 && rows.slice(0, row).every((above) => isTitle(above, cells))
      ? { delimiter, row, cells, columns }
      : [];
  });
}

/** A title may hold a word such as "Hosts" too, so the row with the clearest heading wins, and then the widest. */
function findHeader(text: string): Header | undefined {
  const isClear = ({ cells }: Header): number => Number(hasClearHeading(cells));
  return DELIMITERS.flatMap((delimiter) => headersBy(delimiter, text)).sort(
    (a, b) => isClear(b) - isClear(a) || widthOf(b.cells) - widthOf(a.cells),
  )[0];
}

/** The cells under each of the header's host columns. */
function readColumns(text: string, header: Header, file: string): string[][] {
  const columns = header.columns.map((): string[] => []);
  let [row, start] = [-1, 0];
  const mistake = (message: string, fix: string): InputError => {
    const line = text.slice(0, start).split("\n").length;
    return new InputError(`${file}:${line}: ${message}`, fix, { place: { file, line } });
  };
  const readRow = (cells: string[]): void => {
    // Outside the host column, "#4711" is a ticket's number and no comment.
    if (!header.columns.includes(0)) cells[0] = cells[0]?.replace(/^#(?=\d)/, "") ?? "";
    // Exports that were joined repeat their header.
    if (widthOf(cells) === 0 || isTotalRow(cells) || cells.every((cell, index) => cell === header.cells[index])) return;
    if (widthOf(cells) > header.cells.length || cells.length <= Math.max(...header.columns)) {
      throw mistake(
        `This row has ${cells.length > header.cells.length ? "more" : "fewer"} cells than the header, so its host name cannot be found.`,
        "Give it one cell for each column, and quote a cell that holds the separator.",
      );
    }
    for (const [index, column] of header.columns.entries()) {
      const name = cells[column]?.replace(/\s+#.*/, "");
      if (name) columns[index]?.push(name);
    }
  };
  Papa.parse<string[]>(text, {
    delimiter: header.delimiter,
    newline: "\n",
    fastMode: false,
    step({ data, errors, meta }) {
      row += 1;
      // An open quote swallows the rows after it.
      if (errors.length > 0)
        throw mistake("A quoted cell is not closed properly.", 'Close it, and write a " in it as "".');
      if (row > header.row) readRow(data.map(cleaned));
      start = meta.cursor;
    },
  });
  return columns;
}

/** The host names in a CSV table. Undefined where no column is headed as host names. */
export function hostsInTable(text: string, file: string): string[] | undefined {
  const header = findHeader(text);
  if (!header) return undefined;
  const filled = readColumns(text, header, file).filter((column) => column.length > 0);
  // A column called "Name" may hold descriptions, or people.
  const hostLike = filled.filter((column) => column.some(isHostLike));
  const [names = [], ...others] = hostLike.length > 0 ? hostLike : filled;
  if (others.every((other) => other.join() === names.join())) return names;
  const headings = header.columns.map((column) => `\`${header.cells[column]}\``);
  throw new InputError(
    `${file} has more than one column that may hold the host names: ${listed(headings)}.`,
    "Head the one with the inventory's names `inventory_hostname`, or remove the others.",
    { place: { file } },
  );
}
