"use strict";
exports.id = 765;
exports.ids = [765];
exports.modules = {

/***/ 10765:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readExpectedHosts: () => (/* binding */ readExpectedHosts)
});

// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./node_modules/papaparse/papaparse.js
var papaparse = __webpack_require__(28728);
var papaparse_default = /*#__PURE__*/__webpack_require__.n(papaparse);
;// CONCATENATED MODULE: ./src/config/host-table.ts



const DELIMITERS = [",", ";", "\t"];
/** How far down a title may push the header. */
const FIRST_ROWS = 30;
// Headings are compared in lower case, without spaces and punctuation.
const CHOSEN_HEADING = "inventoryhostname";
const HOST_HEADING = /^((inventory)?hosts?|fqdn|((inventory|short|full)?host|inventory|dns|server|node|computer|machine|device|vm|ci|system|instance|asset)?names?)$/;
/** These head host names too, but a host may also be called so. */
const WEAK_HEADING = /^(server|node|computer|machine|device|vm)s?$/;
const OTHER_HEADING = /^(id|ip|ipaddress|address|os|owner|env|environment|status|location|description|type|role)$/;
const TOTAL = /^(?:grand |sub-? ?)?totals?(?:[\s:=(].*)?$/i;
function keyOf(heading) {
    return heading.toLowerCase().replace(/[\s_*:-]/g, "");
}
function isHostLike(cell) {
    return !/[\s@/=]/.test(cell);
}
function isColumnHeading(cell) {
    return OTHER_HEADING.test(keyOf(cell));
}
/** A spreadsheet's sum, as in "Total: 12" or "Grand total,,12 hosts". A row with any other text may be a host's. */
function isTotalRow(cells) {
    const [label = "", ...others] = cells.filter(Boolean);
    return (TOTAL.test(label) &&
        others.every((cell) => /^[\d.,]+(?:\s*%|\s+\p{L}+)?$/u.test(cell) && !/(?:\.\d+){3}/.test(cell)));
}
function cleaned(cell) {
    return cell.trim().replace(/^"(.*)"$/, "$1");
}
function isComment([first = ""]) {
    // A lone # heads a column of row numbers.
    return /^#./.test(first);
}
function widthOf(cells) {
    return isComment(cells) ? 0 : cells.findLastIndex(Boolean) + 1;
}
function hostColumns(cells) {
    const keys = cells.map(keyOf);
    if (keys.includes(CHOSEN_HEADING))
        return [keys.indexOf(CHOSEN_HEADING)];
    const isSurelyHeader = cells.some(isColumnHeading) || hasClearHeading(cells) || cells.every((cell) => /^([A-Z]\D*)?$/.test(cell));
    return keys.flatMap((key, index) => HOST_HEADING.test(key) || (isSurelyHeader && WEAK_HEADING.test(key)) ? index : []);
}
function hasClearHeading(cells) {
    return widthOf(cells) > 1 && cells.some((cell) => HOST_HEADING.test(keyOf(cell)));
}
/** A title is dropped, so it must be neither hosts nor the real header. */
function isTitle(cells, header) {
    if (isComment(cells) || cells.filter(Boolean).length < header.filter(Boolean).length)
        return true;
    const isText = (!cells.every(isHostLike) || header.some(isColumnHeading)) && hostColumns(cells).length === 0;
    return isText && (widthOf(cells) === 1 || hasClearHeading(header));
}
function headersBy(delimiter, text) {
    const { data } = papaparse_default().parse(text, { delimiter, newline: "\n", preview: FIRST_ROWS, fastMode: false });
    const rows = data.map((cells) => cells.map(cleaned));
    return rows.flatMap((cells, row) => {
        const columns = isComment(cells) ? [] : hostColumns(cells);
        return columns.length > 0 && rows.slice(0, row).every((above) => isTitle(above, cells))
            ? { delimiter, row, cells, columns }
            : [];
    });
}
/** A title may hold a word such as "Hosts" too, so the row with the clearest heading wins, and then the widest. */
function findHeader(text) {
    const isClear = ({ cells }) => Number(hasClearHeading(cells));
    return DELIMITERS.flatMap((delimiter) => headersBy(delimiter, text)).sort((a, b) => isClear(b) - isClear(a) || widthOf(b.cells) - widthOf(a.cells))[0];
}
/** The cells under each of the header's host columns. */
function readColumns(text, header, file) {
    const columns = header.columns.map(() => []);
    let [row, start] = [-1, 0];
    const mistake = (message, fix) => {
        const line = text.slice(0, start).split("\n").length;
        return new problem/* InputError */.dz(`${file}:${line}: ${message}`, fix, { place: { file, line } });
    };
    const readRow = (cells) => {
        // Outside the host column, "#4711" is a ticket's number and no comment.
        if (!header.columns.includes(0))
            cells[0] = cells[0]?.replace(/^#(?=\d)/, "") ?? "";
        // Exports that were joined repeat their header.
        if (widthOf(cells) === 0 || isTotalRow(cells) || cells.every((cell, index) => cell === header.cells[index]))
            return;
        if (widthOf(cells) > header.cells.length || cells.length <= Math.max(...header.columns)) {
            throw mistake(`This row has ${cells.length > header.cells.length ? "more" : "fewer"} cells than the header, so its host name cannot be found.`, "Give it one cell for each column, and quote a cell that holds the separator.");
        }
        for (const [index, column] of header.columns.entries()) {
            const name = cells[column]?.replace(/\s+#.*/, "");
            if (name)
                columns[index]?.push(name);
        }
    };
    papaparse_default().parse(text, {
        delimiter: header.delimiter,
        newline: "\n",
        fastMode: false,
        step({ data, errors, meta }) {
            row += 1;
            // An open quote swallows the rows after it.
            if (errors.length > 0)
                throw mistake("A quoted cell is not closed properly.", 'Close it, and write a " in it as "".');
            if (row > header.row)
                readRow(data.map(cleaned));
            start = meta.cursor;
        },
    });
    return columns;
}
/** The host names in a CSV table. Undefined where no column is headed as host names. */
function hostsInTable(text, file) {
    const header = findHeader(text);
    if (!header)
        return undefined;
    const filled = readColumns(text, header, file).filter((column) => column.length > 0);
    // A column called "Name" may hold descriptions, or people.
    const hostLike = filled.filter((column) => column.some(isHostLike));
    const [names = [], ...others] = hostLike.length > 0 ? hostLike : filled;
    if (others.every((other) => other.join() === names.join()))
        return names;
    const headings = header.columns.map((column) => `\`${header.cells[column]}\``);
    throw new problem/* InputError */.dz(`${file} has more than one column that may hold the host names: ${(0,words/* listed */.KE)(headings)}.`, "Head the one with the inventory's names `inventory_hostname`, or remove the others.", { place: { file } });
}

// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(24570);
;// CONCATENATED MODULE: ./src/config/expected-hosts.ts





/** A cloud's export has about 10 kB of variables for each host. */
const MOST_BYTES = 128 * text_file/* MEBIBYTE */.gJ;
const LONGEST_LIST = 16 * text_file/* MEBIBYTE */.gJ;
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
function readList(text, label) {
    const names = [];
    const wideRows = [];
    for (const { entry } of (0,text_file/* eachEntry */.sJ)(text)) {
        const cells = entry
            .split(/[,;\t]/)
            .map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"))
            .filter(Boolean);
        if (isTotalRow(cells))
            continue;
        for (const cell of cells)
            names.push(cell);
        if (cells.length > 1 && wideRows.length < SAMPLE_ROWS)
            wideRows.push(cells);
    }
    if (wideRows.length < 2)
        return { names };
    if (wideRows[0]?.every((cell) => !/\d/.test(cell)) && wideRows[0].some(isColumnHeading))
        throw noHostColumn(label);
    if (!wideRows.flat().every(isHostLike))
        throw noHostColumn(label);
    return { names, wideRows };
}
function noHostColumn(label) {
    return new problem/* InputError */.dz(`${label} is a table, and no column is headed as host names.`, "Head that column `hostname`, or list one name a line.");
}
/** Read as a list, each line of another kind of file would be shown as a missing host, with any token that it holds. */
function refuseAs(kind, label) {
    throw new problem/* InputError */.dz(`${label} is ${kind}, and not a list of hosts.`, "List one inventory name a line, or give a CSV. For an inventory, give what `ansible-inventory -i SOURCE --list --output FILE` writes.");
}
async function readHosts(text, file, label) {
    if (WORKBOOK_STARTS.some((start) => text.startsWith(start)))
        throw new problem/* InputError */.dz(`${label} is a workbook or another document, not plain text.`, "Save the sheet as CSV.");
    if (JSON_START.test(text)) {
        const addresses = (await Promise.all(/* import() */[__webpack_require__.e(7597), __webpack_require__.e(3569)]).then(__webpack_require__.bind(__webpack_require__, 93569))).readInventoryExport(text, label);
        return { names: [...addresses.keys()], addresses };
    }
    if (text.length > LONGEST_LIST)
        throw new problem/* InputError */.dz(`${label} is over the limit of 16 MiB.`, "Check that it is the right file.");
    if (JSON_FIELD.test(text))
        refuseAs("JSON with other text before it", label);
    if (text.trimStart().search(YAML) === 0)
        refuseAs("YAML", label);
    const names = hostsInTable(text, file);
    if (names)
        return { names };
    const list = readList(text, label);
    if (list.names.some((name) => SETTING.test(name)))
        refuseAs("YAML, INI or another file of settings", label);
    return list;
}
/** Reads a list of names, a table that a CMDB or a spreadsheet exported, or what `ansible-inventory --list` prints. */
async function readExpectedHosts(path, paths, signal) {
    const file = paths.shown(path);
    const label = `The \`expected_hosts\` file ${file}`;
    const { names, ...rest } = await readHosts(await (0,text_file/* readTextOrPipe */.$0)(path, label, signal, MOST_BYTES), file, label);
    if (names.length === 0)
        throw new problem/* InputError */.dz(`${label} names no host, so it would guard nothing.`, "List one inventory name a line.");
    if (names.length > MOST_NAMES)
        throw new problem/* InputError */.dz(`${label} is over the limit of ${(0,words/* count */.U9)(MOST_NAMES, "name")}.`, "Check that it is the right file.");
    return { names: (0,collections/* unique */.Am)(names), ...rest, place: { file } };
}


/***/ })

};
;