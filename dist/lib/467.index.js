export const id = 467;
export const ids = [467];
export const modules = {

/***/ 7649:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ secretsInChannels),
/* harmony export */   Uo: () => (/* binding */ EmptySecret),
/* harmony export */   mq: () => (/* binding */ parseChannels)
/* harmony export */ });
/* unused harmony export CHANNEL_KEYS */
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8734);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6768);
// Any value in `notify` may be an address or a key, so no message here quotes one.



const MESSAGE_KEYS = ["url", "owner", "after"];
/** The keys that each type takes. The first is required. */
const CHANNEL_KEYS = {
    slack: MESSAGE_KEYS,
    teams: MESSAGE_KEYS,
    json: MESSAGE_KEYS,
    pagerduty: ["key", ...MESSAGE_KEYS],
    ping: ["url", "fail_url"],
};
const PAGERDUTY_URL = "https://events.pagerduty.com/v2/enqueue";
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const SHORTEST_SECRET = 16;
const MOST_CHANNELS = 50;
const MOST_AFTER = 1000;
const EXAMPLE = 'Write one channel a line, such as `- { type: slack, url: "https://..." }`, with each address in quotes.';
/** The secret that a workflow names does not exist, or is not given to this run. */
class EmptySecret extends _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz {
}
function refusal(label, what, fix) {
    return new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`In \`notify\`, ${label} ${what}.`, fix);
}
function checkAddress(label, key, address) {
    const url = URL.canParse(address) && !/\s/.test(address) ? new URL(address) : undefined;
    if (url?.protocol === "https:" || (url?.protocol === "http:" && LOOPBACK.test(url.hostname)))
        return;
    throw refusal(label, `has a \`${key}\` that is no https address`, "Give the whole address. Plain http works only on loopback.");
}
function fieldsOf(entry, label) {
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(entry))
        throw refusal(label, "is not a map of keys and values", EXAMPLE);
    return new Map(entry.items.map(({ key, value }) => {
        // Where a comma or a colon is out of place, a piece of an address becomes a key.
        const name = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) && /^[a-z_-]{1,16}$/i.test(String(key.value)) ? String(key.value) : undefined;
        if (!name || value === null)
            throw refusal(label, "has a key with no value, or a value with no key", EXAMPLE);
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(value))
            throw refusal(label, `has a list or a map as its \`${name}\``, EXAMPLE);
        return [name, String(value.value).trim()];
    }));
}
function channelOf(entry, position) {
    const fields = fieldsOf(entry, `entry ${position + 1}`);
    const types = Object.keys(CHANNEL_KEYS);
    const type = fields.get("type")?.toLowerCase();
    if (!types.includes(type)) {
        const what = fields.has("type") ? "has an unknown `type`" : "has no `type`";
        throw refusal(`entry ${position + 1}`, what, `Use one of: ${types.join(", ")}.`);
    }
    const label = `entry ${position + 1} (${type})`;
    const keys = CHANNEL_KEYS[type];
    for (const key of fields.keys()) {
        if (key === "type" || keys.includes(key))
            continue;
        throw refusal(label, `has the unknown key \`${key}\``, `It takes: ${keys.join(", ")}.${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(key, keys)}`);
    }
    const [required] = CHANNEL_KEYS[type];
    if (!fields.has(required))
        throw refusal(label, `has no \`${required}\``, "Add it.");
    const { url = PAGERDUTY_URL, fail_url, key, owner, after = "1" } = Object.fromEntries(fields);
    if (!/^[1-9]\d*$/.test(after) || Number(after) > MOST_AFTER)
        throw refusal(label, `has an \`after\` that is no whole number from 1 to ${MOST_AFTER}`, "Give a count of runs.");
    for (const [name, value] of fields) {
        if (value === "") {
            const fix = "Give it a value. If that comes from a secret, check that the secret exists and that this job may read it.";
            throw new EmptySecret(`In \`notify\`, ${label} has an empty \`${name}\`.`, fix);
        }
        if (name.endsWith("url"))
            checkAddress(label, name, value);
    }
    return { type, label, url, fail_url, key, owner, after: Number(after) };
}
function parseChannels(text) {
    // In the failsafe schema every value is text, so a key of digits keeps its leading zeros.
    const { contents, errors } = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, { schema: "failsafe" });
    const [error] = errors;
    if (error)
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`\`notify\` is not valid YAML, at its line ${error.linePos?.[0].line ?? 1}.`, EXAMPLE);
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(contents))
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz("`notify` is not a YAML list.", EXAMPLE);
    if (contents.items.length > MOST_CHANNELS)
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`\`notify\` has more than ${MOST_CHANNELS} channels.`, "Let owners share a channel.");
    return contents.items.map(channelOf);
}
/** A service may quote the path of an address without its host. */
function formsOf(address) {
    const { pathname, search } = new URL(address);
    return (pathname + search).length >= SHORTEST_SECRET ? [address, pathname + search] : [address];
}
/** What must be masked. To mask whole lines, such as `after: 3`, would hide innocent text. */
function secretsInChannels(text) {
    try {
        return parseChannels(text).flatMap(({ url, fail_url, key }) => [
            ...[url, fail_url].flatMap((address) => (address && address !== PAGERDUTY_URL ? formsOf(address) : [])),
            ...(key ? [key] : []),
        ]);
    }
    catch {
        // The job is refused. Any long word may be an address or a key.
        return text.split(/[\s"',{}]+/).filter((word) => word.length >= SHORTEST_SECRET);
    }
}


/***/ }),

/***/ 9181:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ openInput),
/* harmony export */   q: () => (/* binding */ isPipeOrDevice)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_tty__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7066);
/* harmony import */ var node_tty__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_tty__WEBPACK_IMPORTED_MODULE_2__);



function isPipeOrDevice(path) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    return stats && (stats.isFIFO() || stats.isCharacterDevice());
}
/**
 * Opens a file, a pipe or a terminal for reading. `createReadStream` alone would wait for a pipe's writer in a thread
 * that nothing can stop, and the process could then not even exit.
 */
function openInput(path) {
    if (!isPipeOrDevice(path))
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path);
    const fd = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(fd).isFIFO())
        return new node_net__WEBPACK_IMPORTED_MODULE_1__.Socket({ fd, writable: false });
    return (0,node_tty__WEBPACK_IMPORTED_MODULE_2__.isatty)(fd) ? new node_tty__WEBPACK_IMPORTED_MODULE_2__.ReadStream(fd) : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path, { fd });
}


/***/ }),

/***/ 1066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Jh: () => (/* binding */ Paths),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8734);




/** No shell expands an input, so `~` is Rollcall's to expand. */
function locate(folder, path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(folder, path.replace(/^~(?=\/)/, (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)()));
}
/** Turns the paths that users give into real ones, and back. */
class Paths {
    /** Where Rollcall started: the workspace, in an action. */
    root;
    /** Where Ansible runs. */
    directory;
    constructor(root, directory = ".") {
        this.root = root;
        this.directory = locate(root, directory);
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(this.directory) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(this.directory).isDirectory()) {
            throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`The directory ${directory} does not exist.`, "Correct `directory`, and check that the repository is checked out.");
        }
    }
    /** A path as Ansible would read it. */
    forAnsible(path) {
        return locate(this.directory, path);
    }
    /** A file for Rollcall itself: in `directory` or, failing that, where Rollcall started. */
    input(path) {
        const candidates = [this.forAnsible(path), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(this.root, path)];
        return candidates.find((candidate) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(candidate)) ?? this.forAnsible(path);
    }
    /** A path as annotations need it. */
    shown(path) {
        const absolute = this.forAnsible(path);
        return isInside(this.root, absolute) ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(this.root, absolute) || "." : absolute;
    }
    /** Reads Ansible's "file:line". */
    place(location) {
        const [, file, line] = /^(.+):(\d+)$/.exec(location) ?? [];
        return file ? { file: this.shown(file), line: Number(line) || undefined } : undefined;
    }
}
function isInside(folder, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(folder, path);
    return way !== ".." && !way.startsWith("../") && !(0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(way);
}


/***/ }),

/***/ 616:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Oz: () => (/* binding */ findPolicyFile),
  tb: () => (/* binding */ loadPolicy)
});

// UNUSED EXPORTS: GROUP_KEYS, TOP_KEYS, WAIVER_KEYS

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/causes.ts
var causes = __webpack_require__(5289);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/policy.ts
var policy = __webpack_require__(979);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./node_modules/papaparse/papaparse.js
var papaparse = __webpack_require__(8728);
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
function keyOf(heading) {
    return heading.toLowerCase().replace(/[\s_*:-]/g, "");
}
function isHostLike(cell) {
    return !/[\s@/=]/.test(cell);
}
function isColumnHeading(cell) {
    return OTHER_HEADING.test(keyOf(cell));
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
    const isSurelyHeader = cells.some(isColumnHeading) || cells.every((cell) => /^([A-Z]\D*)?$/.test(cell));
    return keys.flatMap((key, index) => HOST_HEADING.test(key) || (isSurelyHeader && WEAK_HEADING.test(key)) ? index : []);
}
function hasClearHeading(cells) {
    return widthOf(cells) > 1 && cells.some((cell) => HOST_HEADING.test(keyOf(cell)));
}
/** A title is dropped, so it must be neither hosts nor the real header. */
function isTitle(cells, header) {
    if (isComment(cells) || cells.filter(Boolean).length < header.filter(Boolean).length)
        return true;
    const isText = !cells.every(isHostLike) && hostColumns(cells).length === 0;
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
        // Exports that were joined repeat their header.
        if (widthOf(cells) === 0 || cells.every((cell, index) => cell === header.cells[index]))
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
var text_file = __webpack_require__(4570);
;// CONCATENATED MODULE: ./src/config/expected-hosts.ts





const MOST_BYTES = 16 * text_file/* MEBIBYTE */.gJ;
const MOST_NAMES = 1_000_000;
const SAMPLE_ROWS = 100;
/** How .xlsx and .ods, .xls, and the XML or HTML that some tools call .xls begin. */
const WORKBOOK_STARTS = ["PK\x03\x04", "\xd0\xcf\x11\xe0", "<"];
/** A list has no header. It may have several names on a line, and a spreadsheet quotes them and pads the line. */
function readList(text, label) {
    const names = [];
    const wideRows = [];
    for (const { entry } of (0,text_file/* eachEntry */.sJ)(text)) {
        const cells = entry
            .split(/[,;\t]/)
            .map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"))
            .filter(Boolean);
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
/** Reads a list of names, or a table that a CMDB or a spreadsheet exported. */
async function readExpectedHosts(path, paths, signal) {
    const file = paths.shown(path);
    const label = `The \`expected_hosts\` file ${file}`;
    const text = await (0,text_file/* readTextOrPipe */.$0)(path, label, signal, MOST_BYTES);
    if (WORKBOOK_STARTS.some((start) => text.startsWith(start)))
        throw new problem/* InputError */.dz(`${label} is a workbook or another document, not plain text.`, "Save the sheet as CSV.");
    const fromTable = hostsInTable(text, file);
    const { names, wideRows } = fromTable ? { names: fromTable } : readList(text, label);
    if (names.length === 0)
        throw new problem/* InputError */.dz(`${label} names no host, so it would guard nothing.`, "List one inventory name a line.");
    if (names.length > MOST_NAMES)
        throw new problem/* InputError */.dz(`${label} is over the limit of ${(0,words/* count */.U9)(MOST_NAMES, "name")}.`, "Check that it is the right file.");
    return { names: (0,collections/* unique */.Am)(names), wideRows, place: { file } };
}

// EXTERNAL MODULE: ./src/config/settings.ts
var settings = __webpack_require__(4661);
// EXTERNAL MODULE: ./src/config/values.ts
var config_values = __webpack_require__(3750);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./src/config/yaml-reader.ts




const MOST_ALIASES = 100;
const MOST_NODES = 200_000;
/** Reads a YAML file entry by entry, so that every mistake can name its line. */
class YamlReader {
    #file;
    #lines = new dist/* LineCounter */.HN();
    #document;
    #targets = new Map();
    #visited = 0;
    constructor(file, text) {
        this.#file = file;
        // Text copied from a web page has no-break spaces where YAML needs plain ones.
        // Failsafe keeps every scalar as text: `no`, `010` and `1e3` are host names as well as values.
        // The library's own check for repeated keys takes quadratic time; entries() does it instead.
        this.#document = (0,dist/* parseDocument */.Tp)(text.replaceAll("\u00a0", " "), {
            schema: "failsafe",
            lineCounter: this.#lines,
            prettyErrors: false,
            uniqueKeys: false,
        });
        const [error] = this.#document.errors;
        if (error) {
            const fix = "Fix the YAML. Indent with spaces, and quote a value that starts with @, * or %.";
            throw this.mistake(this.#placeAt(error.pos[0]), `This is not valid YAML: ${error.message}.`, fix);
        }
        (0,dist/* visit */.YR)(this.#document, {
            Alias: (_, alias) => {
                const place = this.#placeOf(alias);
                if (this.#targets.size === MOST_ALIASES)
                    throw this.mistake(place, `There are more than ${MOST_ALIASES} YAML aliases.`, "Write the values out.");
                const target = alias.resolve(this.#document);
                if (!target)
                    throw this.mistake(place, `\`*${alias.source}\` reads as a YAML alias, and has no anchor.`, "If it is a glob, quote it.");
                this.#targets.set(alias, target);
            },
        });
    }
    get root() {
        return { key: "the file", node: this.#document.contents, place: { file: this.#file, line: 1 } };
    }
    mistake(place, message, fix) {
        return new problem/* InputError */.dz(`${place.file}:${place.line}: ${message}`, fix, { place });
    }
    /** The entries of a map. With `known`, any other key is a mistake. */
    entries(parent, known, depth = 0) {
        const map = this.#resolve(parent);
        const entries = new Map();
        if (isBlank(map))
            return entries;
        if (!(0,dist/* isMap */.jh)(map) || depth > MOST_ALIASES)
            throw this.mistake(parent.place, `\`${parent.key}\` must hold keys with values.`, "Write each as `key: value`.");
        const inherited = [];
        for (const pair of map.items) {
            const entry = { key: String(pair.key).trim(), node: pair.value, place: this.#placeOf(pair.key) };
            const { key, place } = entry;
            if (key === "<<") {
                for (const source of this.items(entry))
                    inherited.push(...this.entries(source, known, depth + 1).values());
            }
            else if (known && !known.includes(key)) {
                throw this.mistake(place, `There is no key \`${key}\` here.${(0,words/* didYouMean */.au)(key, known)}`, `Use one of: ${known.join(", ")}.`);
            }
            else if (entries.has(key)) {
                throw this.mistake(place, `\`${key}\` is given twice.`, "Give it once.");
            }
            else
                entries.set(key, entry);
        }
        for (const entry of inherited)
            if (!entries.has(entry.key))
                entries.set(entry.key, entry);
        return entries;
    }
    /** The items of a list. A lone value is a list of one. */
    items(parent) {
        const list = this.#resolve(parent);
        if (isBlank(list))
            return [];
        return (0,dist/* isSeq */.oP)(list) ? list.items.map((node) => ({ key: parent.key, node, place: this.#placeOf(node) })) : [parent];
    }
    value(entry, type) {
        if (!entry)
            return undefined;
        const node = this.#resolve(entry);
        if (node && !(0,dist/* isScalar */.jn)(node))
            throw this.mistake(entry.place, `\`${entry.key}\` must be ${type.expects}, not a list or a map.`, "Give one value.");
        return (0,config_values/* parseValue */.$x)(type, entry.key, (0,dist/* isScalar */.jn)(node) ? String(node.value ?? "") : "", entry.place);
    }
    #resolve({ node, place }) {
        this.#visited += 1;
        if (this.#visited > MOST_NODES)
            throw this.mistake(place, "The YAML aliases expand to too many values.", "Write the values out.");
        return (0,dist/* isAlias */.Vj)(node) ? this.#targets.get(node) : node;
    }
    #placeOf(node) {
        return this.#placeAt(node?.range?.[0] ?? 0);
    }
    #placeAt(offset) {
        return { file: this.#file, line: Math.max(1, this.#lines.linePos(offset).line) };
    }
}
function isBlank(node) {
    return !node || ((0,dist/* isScalar */.jn)(node) && /^(~|null|)$/.test(String(node.value ?? "")));
}

;// CONCATENATED MODULE: ./src/config/policy-file.ts










const DEFAULT_FILES = ["rollcall.yml", "rollcall.yaml"];
const TOP_KEYS = Object.fromEntries([...settings/* SETTINGS */.yy].filter(([, setting]) => setting.inPolicy));
const GROUP_KEYS = {
    min_coverage: { type: config_values/* percentage */.X1, about: "Replaces the overall threshold for this group's hosts." },
    owner: { type: (0,config_values/* text */.Qq)(""), about: "Who answers for the group." },
    must_run: { type: (0,config_values/* text */.Qq)(""), repeats: true, about: "Replaces the overall `must_run` for this group's hosts." },
    max_unconverged: { type: config_values/* deadline */.nl, about: "With history: replaces the overall deadline for this group's hosts." },
    ephemeral: { type: config_values/* boolean */.zM, about: "With history: its hosts may leave the inventory without remark." },
};
const WAIVER_KEYS = {
    reason: { type: (0,config_values/* text */.Qq)(""), about: "Why these hosts may be absent." },
    owner: { type: (0,config_values/* text */.Qq)(""), about: "Who answers for the waiver." },
    until: { type: config_values/* date */.p6, about: "The last day on which the waiver holds, in UTC." },
    causes: {
        type: (0,config_values/* choice */.Yq)(...Object.keys(causes/* CAUSES */.hE)),
        repeats: true,
        about: "The causes that the waiver covers. With none, it covers all.",
    },
    max_unconverged: {
        type: config_values/* deadline */.nl,
        about: "With history: a longer deadline for these hosts, while the waiver holds.",
    },
    max_unseen: { type: config_values/* duration */.p0, about: "With history: stops waiving a host that has not been reached for this long." },
};
function valuesOf(reader, entries, keys) {
    return Object.fromEntries(Object.entries(keys).flatMap(([key, { type, repeats }]) => {
        const entry = entries.get(key);
        if (!entry)
            return [];
        return [[key, repeats ? reader.items(entry).map((item) => reader.value(item, type)) : reader.value(entry, type)]];
    }));
}
/** One term a line. A task's name may hold commas, so they separate nothing. */
function termsOf(given) {
    return given && (0,collections/* unique */.Am)(given.flatMap((lines) => lines.split(/\s*[\r\n]\s*/)));
}
function readGroup(reader, entry) {
    const values = valuesOf(reader, reader.entries(entry, Object.keys(GROUP_KEYS)), GROUP_KEYS);
    return { name: entry.key, place: entry.place, ...values, must_run: termsOf(values.must_run) };
}
function readWaiver(reader, entry) {
    const entries = reader.entries(entry, ["hosts", ...Object.keys(WAIVER_KEYS)]);
    const listed = entries.get("hosts");
    const hosts = (listed ? reader.items(listed) : [])
        .flatMap((item) => reader.value(item, (0,config_values/* text */.Qq)("")).split(/\s*,\s*/))
        .filter(Boolean);
    const values = valuesOf(reader, entries, WAIVER_KEYS);
    if (hosts.length === 0 || values.reason === undefined) {
        throw reader.mistake(entry.place, `This waiver has no \`${hosts.length === 0 ? "hosts" : "reason"}\`.`, "Every waiver needs `hosts` and a `reason`.");
    }
    return { ...values, hosts, reason: values.reason, place: entry.place };
}
async function readPolicyFile(path, paths, signal) {
    const file = paths.shown(path);
    const reader = new YamlReader(file, await (0,text_file/* readTextOrPipe */.$0)(path, `The policy file ${file}`, signal));
    const entries = reader.entries(reader.root, [...Object.keys(TOP_KEYS), "groups", "waivers"]);
    const settings = valuesOf(reader, entries, TOP_KEYS);
    if (settings.expected_hosts) {
        const beside = (0,external_node_path_.resolve)((0,external_node_path_.dirname)(path), settings.expected_hosts);
        if ((0,external_node_fs_.existsSync)(beside))
            settings.expected_hosts = beside;
    }
    const [groups, waivers] = [entries.get("groups"), entries.get("waivers")];
    return {
        settings,
        groups: groups ? [...reader.entries(groups).values()].map((entry) => readGroup(reader, entry)) : [],
        waivers: waivers ? reader.items(waivers).map((entry) => readWaiver(reader, entry)) : [],
    };
}
/** The policy file of a job that names none. */
function findPolicyFile(paths) {
    return DEFAULT_FILES.map((name) => paths.input(name)).find((name) => (0,external_node_fs_.existsSync)(name));
}
/** The policy in force: inputs and flags first, then the file, then the defaults. */
async function loadPolicy(given, paths, signal = new AbortController().signal) {
    const path = given.policy ? paths.input(given.policy) : findPolicyFile(paths);
    const { settings: fromFile, ...lists } = path ? await readPolicyFile(path, paths, signal) : { settings: {} };
    const fromInputs = Object.fromEntries(Object.entries(given).filter(([name]) => name in TOP_KEYS));
    const { expected_hosts, ...settings } = { ...fromFile, ...fromInputs };
    const expected = expected_hosts ? await readExpectedHosts(paths.input(expected_hosts), paths, signal) : undefined;
    return { ...policy/* DEFAULT_POLICY */.zj, ...settings, ...lists, expected, must_run: termsOf(settings.must_run) };
}


/***/ }),

/***/ 679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nc: () => (/* binding */ addSecrets),
/* harmony export */   TR: () => (/* binding */ parseRequest),
/* harmony export */   XT: () => (/* binding */ BLANK_LIMIT_FIX)
/* harmony export */ });
/* harmony import */ var _model_modes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1473);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8734);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6768);
/* harmony import */ var _notify_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7649);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4661);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3750);
/* harmony import */ var _vault_ids_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1509);







const BLANK_LIMIT_FIX = "Ansible would take that for every host. Name the hosts, or use `all` if that is what you mean.";
function parseSetting(name, given) {
    const setting = _settings_js__WEBPACK_IMPORTED_MODULE_4__/* .SETTINGS */ .yy.get(name);
    if (!setting) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`There is no setting \`${name}\`.${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(name, ["mode", ..._settings_js__WEBPACK_IMPORTED_MODULE_4__/* .SETTINGS */ .yy.keys()])}`, `Correct or remove it. A variable of your own named INPUT_${name.toUpperCase()} reads as an input too, so rename that.`);
    }
    if (name === "limit" && given.some((limit) => limit.trim() === ""))
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz("The limit is blank.", BLANK_LIMIT_FIX);
    if (given.length > 1 && !setting.repeats)
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`\`${name}\` is given twice.`, "Give it once.");
    // Indentation and a password's outer spaces are part of the value.
    const verbatim = setting.content || name === "inventory" || name === "extra_vars";
    const values = given.map((text) => (verbatim && text.trim() ? text : (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .parseValue */ .$x)(setting.type, name, text)));
    return setting.repeats ? values : values[0];
}
/** Makes the request's secrets known. This comes first, so that they are hidden even where the job is refused. */
function addSecrets({ values }, secrets) {
    for (const [name, given] of values) {
        if (_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .SETTINGS */ .yy.get(name)?.content !== "secret")
            continue;
        for (const value of name === "notify" ? given.flatMap(_notify_js__WEBPACK_IMPORTED_MODULE_3__/* .secretsInChannels */ .$z) : given)
            secrets.add(value);
    }
    try {
        for (const map of values.get("vault_ids") ?? [])
            for (const password of (0,_vault_ids_js__WEBPACK_IMPORTED_MODULE_6__/* .readVaultIds */ .N)(map).values())
                secrets.add(password);
    }
    catch {
        // The map is refused where it is used, before Ansible starts.
    }
}
function parseRequest(request) {
    const problems = request.mistake ? [request.mistake.problem] : [];
    const attempt = (parse) => {
        try {
            return parse();
        }
        catch (error) {
            problems.push(error instanceof _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz ? error.problem : (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)("internal-error", String(error), "Report this."));
            return undefined;
        }
    };
    const mode = attempt(() => (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .parseValue */ .$x)((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .choice */ .Yq)(..._model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F), "mode", request.mode));
    const settings = {};
    for (const [name, given] of request.values) {
        const setting = _settings_js__WEBPACK_IMPORTED_MODULE_4__/* .SETTINGS */ .yy.get(name);
        if (mode === undefined || !setting || setting.modes.includes(mode)) {
            settings[name] = attempt(() => parseSetting(name, given));
        }
        else if (given.join().trim() !== setting.actionDefault) {
            problems.push((0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)("unused-setting", `\`${name}\` has no effect in mode \`${mode}\`.`, "Remove it, or change `mode`."));
        }
    }
    return { mode: mode ?? "run", settings: settings, problems };
}


/***/ }),

/***/ 4661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qn: () => (/* binding */ variableOf),
/* harmony export */   iP: () => (/* binding */ flagOf),
/* harmony export */   pO: () => (/* binding */ TOPICS),
/* harmony export */   yy: () => (/* binding */ SETTINGS)
/* harmony export */ });
/* harmony import */ var _model_modes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1473);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3750);


const RUN = ["run"];
const CONNECTING = ["run", "preflight"];
const JUDGING = _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F.filter((mode) => mode !== "trend");
const WITH_INVENTORY = ["run", "preflight", "audit", "heartbeats"];
const WITH_WORK = ["run", "audit", "merge"];
const content = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("FILE");
/** The one table of settings. action.yml, --help, the policy schema and docs/settings.md come from it. */
const TOPICS = {
    Running: {
        playbook: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("PLAYBOOK..."),
            modes: RUN,
            operandOf: "run",
            about: "One or more playbooks, separated by spaces or lines.",
        },
        directory: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F, about: "The working directory. Files that are read are found from here." },
        inventory: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("SOURCE"),
            modes: WITH_INVENTORY,
            repeats: true,
            short: "i",
            about: "Paths, one a line; a host list with commas; or inline INI or YAML.",
        },
        limit: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("PATTERN"),
            modes: WITH_INVENTORY,
            short: "l",
            actionDefault: "all",
            about: "A host pattern or `@file` that narrows the targets. A blank one is refused; `all` is no limit.",
        },
        tags: { type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("TAGS"), modes: RUN, repeats: true, short: "t", about: "Run only the tasks with these tags." },
        skip_tags: { type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("TAGS"), modes: RUN, repeats: true, about: "Leave out the tasks with these tags." },
        extra_vars: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("VARS"),
            modes: WITH_INVENTORY,
            repeats: true,
            short: "e",
            about: "YAML, JSON, `key=value` lines or `@file`. They reach Ansible by a private file.",
        },
        forks: { type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD)(1, 10_000), modes: RUN, short: "f", about: "How many hosts Ansible works on at once." },
        check_mode: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zM,
            modes: ["run", "audit"],
            short: "C",
            about: "Run with `--check`. In an audit: the log is of such a run.",
        },
        diff: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zM, modes: RUN, short: "D", about: "Run with `--diff`." },
        options: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("ARGS"),
            modes: WITH_INVENTORY,
            about: "Further ansible-playbook arguments, split as a shell would, with nothing expanded.",
        },
        configuration: {
            type: content,
            content: "plain",
            modes: WITH_INVENTORY,
            about: "The content of an ansible.cfg, used in place of the repository's.",
        },
        requirements: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae,
            modes: WITH_INVENTORY,
            about: "A Galaxy file of roles and collections to install first.",
        },
        sudo: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zM,
            modes: CONNECTING,
            about: "Run Ansible under sudo on the controller, keeping the environment.",
        },
        no_color: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zM, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F, about: "Turn colour off." },
    },
    Connecting: {
        user: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("NAME"),
            modes: CONNECTING,
            short: "u",
            about: "The login name, where the inventory gives none.",
        },
        key: {
            type: content,
            content: "secret",
            modes: CONNECTING,
            about: "One or more private SSH keys, offered to hosts and bastions.",
        },
        key_passphrase: { type: content, content: "secret", modes: CONNECTING, about: "The passphrase of `key`." },
        known_hosts: {
            type: content,
            content: "plain",
            modes: CONNECTING,
            about: "The content of a known_hosts file, used in place of the runner's. Implies `host_key_checking: strict`.",
        },
        host_key_checking: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)("strict", "accept-new", "off"),
            modes: CONNECTING,
            about: "Unset, Ansible's and ssh's own configuration decides.",
        },
        ssh_config: {
            type: content,
            content: "plain",
            modes: CONNECTING,
            about: "The content of an ssh_config, read before the runner's own.",
        },
        ssh_password: {
            type: content,
            content: "secret",
            modes: CONNECTING,
            about: "The login password. Ansible before 2.19 needs sshpass for it.",
        },
        become_password: { type: content, content: "secret", modes: CONNECTING, about: "The password for become." },
        vault_password: { type: content, content: "secret", modes: WITH_INVENTORY, about: "The Ansible Vault password." },
        vault_ids: {
            type: content,
            content: "secret",
            modes: WITH_INVENTORY,
            about: "A YAML map from vault id to password, for vaults with different passwords.",
        },
    },
    Probing: {
        pattern: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("[PATTERN]"),
            modes: WITH_INVENTORY,
            operandOf: "preflight",
            single: true,
            about: "The hosts that are targets. Default: `all`. In a run, these are targets even if no play names them; the default is none.",
        },
        preflight: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)("off", "gate", "skip"),
            modes: RUN,
            about: "Probe first. `gate` starts the playbook only if the policy is met; `skip` leaves dead hosts out. Default: `off`.",
        },
        probe: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)("auto", "ansible"),
            modes: CONNECTING,
            about: "`auto`, the default, tries the built-in SSH client first; `ansible` pings every host.",
        },
        probe_timeout: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0,
            modes: CONNECTING,
            about: "How long a host has to answer. Default: Ansible's `timeout`.",
        },
        probe_concurrency: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD)(1, 10_000),
            modes: CONNECTING,
            about: "How many logins are under way at once. Default: 64.",
        },
    },
    Judging: {
        policy: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F, about: "The policy file. Default: rollcall.yml, where it exists." },
        min_coverage: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .percentage */ .X1,
            modes: JUDGING,
            inPolicy: true,
            about: "The percentage of unwaived targets that must be reached. Default: 100.",
        },
        min_hosts: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD)(0),
            modes: JUDGING,
            inPolicy: true,
            about: "The fewest hosts that the inventory may have.",
        },
        expected_hosts: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae,
            modes: JUDGING,
            inPolicy: true,
            about: "A file of host names: one a line, or a CMDB's CSV export. Those that the inventory lacks are `missing`.",
        },
        on_untouched: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)("fail", "probe", "allow"),
            modes: JUDGING,
            inPolicy: true,
            about: "What to do about targets that nothing connected to. Outside a run, `probe` is `fail`, the default.",
        },
        on_unmatched_play: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)("warn", "fail"),
            modes: ["run", "audit"],
            inPolicy: true,
            about: "What to do about a play whose pattern matches nothing. Default: `warn`.",
        },
        must_run: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("TERM"),
            modes: WITH_WORK,
            repeats: true,
            inPolicy: true,
            about: "Tags or task names, one a line. For each, every target must have run matching work, and failed or missed none of it.",
        },
        on_change: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)("allow", "warn", "fail"),
            modes: WITH_WORK,
            inPolicy: true,
            about: "What to do about hosts that changed, or in check mode would. Default: `allow`.",
        },
        enforce: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zM,
            modes: JUDGING,
            inPolicy: true,
            about: "`false` turns coverage failures into warnings, for a trial period. Default: `true`.",
        },
    },
    "Other sources": {
        logs: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("LOG..."),
            modes: ["audit"],
            operandOf: "audit",
            about: "Saved output: files or globs, plain or gzipped. On the CLI, `-` is standard input.",
        },
        exit_code: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD)(0, 255),
            modes: ["audit"],
            about: "The exit code of the run that the log is of. Anything but 0 fails.",
        },
        heartbeats: {
            type: { ..._values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae, placeholder: "DIR" },
            modes: ["heartbeats"],
            operandOf: "heartbeats",
            single: true,
            about: "The folder of heartbeat files, one a node.",
        },
        interval: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0,
            modes: ["heartbeats"],
            about: "How often the nodes pull. A heartbeat older than two intervals is stale.",
        },
    },
    "Splitting the work": {
        shard: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .shard */ .B5, modes: CONNECTING, about: "Take one stable part of the targets, such as `2/8`." },
        reports: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("REPORT..."),
            modes: ["merge"],
            operandOf: "merge",
            about: "The reports to merge: files, folders or globs.",
        },
    },
    History: {
        history_branch: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("BRANCH"),
            modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F,
            about: "Keep the history on this orphan branch, through GitHub's API. Needs `contents: write`.",
        },
        history_dir: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F, about: "Keep the history in this folder." },
        scope: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("NAME"),
            modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F,
            about: "The name of the series, such as `prod-patching`. History needs one, and metrics carry it. Without one, `trend` reports every scope.",
        },
        run_id: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("ID"),
            modes: JUDGING,
            about: "Records with the same id are attempts at one run. Default: the workflow run's id.",
        },
        max_shrink: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .percentage */ .X1,
            modes: JUDGING,
            inPolicy: true,
            about: "The percentage of hosts that may leave the inventory before they count as `missing`. Default: 10.",
        },
        accept_shrink: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD)(0),
            modes: JUDGING,
            about: "The inventory's new host count, to accept that the others have left.",
        },
        escalate_after: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD)(1, 1000),
            modes: JUDGING,
            inPolicy: true,
            about: "Keep an issue for each dark segment missed this many runs in a row. Needs `issues: write`.",
        },
        max_age: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0,
            modes: ["trend"],
            inPolicy: true,
            about: "Fail if the newest run of the scope is older than this.",
        },
        max_unconverged: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .deadline */ .nl,
            modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F.filter((mode) => mode !== "preflight"),
            inPolicy: true,
            about: "Fail for a host that has not converged for this long, whatever kept the work from it.",
        },
        catch_up: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zM,
            modes: RUN,
            about: "Play only the hosts that the newest full run found unreachable, and that answer now.",
        },
        token: {
            type: content,
            content: "secret",
            modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F,
            // biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow expression
            actionDefault: "${{ github.token }}",
            about: "The GitHub token for `history_branch`, `escalate_after` and `comment`.",
        },
    },
    "Telling people": {
        notify: {
            type: content,
            content: "secret",
            modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F,
            about: "A YAML list of channels to tell: `slack`, `teams`, `pagerduty`, `json` or `ping`.",
        },
        comment: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zM,
            modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F,
            about: "Keep one comment for this job on the pull request. Needs `pull-requests: write`.",
        },
    },
    Writing: {
        report: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F, about: "Where to write the JSON report." },
        csv: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F, about: "Where to write a CSV file with one row a host." },
        junit: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F, about: "Where to write JUnit XML with one test a host." },
        metrics: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F, about: "Where to write a Prometheus textfile." },
        html: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F, about: "Where to write a self-contained page of the coverage and its history." },
        badge: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F, about: "Where to write an SVG badge of the coverage." },
    },
};
const SETTINGS = new Map(Object.values(TOPICS).flatMap((topic) => Object.entries(topic)));
function flagOf(name) {
    return `--${name.replaceAll("_", "-")}${SETTINGS.get(name)?.content ? "-file" : ""}`;
}
/** The environment variable from which the CLI takes a content setting. */
function variableOf(name) {
    return `ROLLCALL_${name.toUpperCase()}`;
}


/***/ }),

/***/ 3368:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ shellWords)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5637);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8734);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4570);



/** Quoted text and escapes, which are kept, or a comment, which is not. */
const QUOTED_OR_COMMENT = /('[^']*'|"(?:\\[\s\S]|[^"\\])*"|\\[\s\S])|(?<=^|\s)#.*/g;
/** Splits a setting as a shell would, expanding nothing. */
function shellWords(name, text) {
    try {
        return (0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)((0,_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .normalised */ .Z7)(text).replace(QUOTED_OR_COMMENT, "$1"));
    }
    catch {
        // The text may hold secrets, so it is not quoted back.
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`\`${name}\` has a quote that is never closed, or ends in a backslash.`, "Quote it as you would for a shell.");
    }
}


/***/ }),

/***/ 4570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $0: () => (/* binding */ readTextOrPipe),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   Z7: () => (/* binding */ normalised),
/* harmony export */   gJ: () => (/* binding */ MEBIBYTE),
/* harmony export */   kt: () => (/* binding */ utf16Of),
/* harmony export */   sJ: () => (/* binding */ eachEntry),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* unused harmony export decode */
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8734);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6768);
/* harmony import */ var _open_input_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9181);






const MEBIBYTE = 1024 * 1024;
/**
 * PowerShell writes UTF-16, with or without a byte order mark. Without one, the zero bytes show it. Libraries that
 * detect encodings go by statistics, and misread files as short as a password or a list of hosts.
 */
function utf16Of([a, b, c, d]) {
    if ((a === 0xff && b === 0xfe) || (a !== 0 && b === 0 && c !== 0 && d === 0))
        return "utf-16le";
    return (a === 0xfe && b === 0xff) || (a === 0 && b !== 0 && c === 0) ? "utf-16be" : undefined;
}
/** Text as editors and clipboards leave it, with plain line ends and no byte order mark. */
function normalised(text) {
    return text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}
function decode(bytes) {
    const encoding = utf16Of(bytes) ?? ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? "utf-8" : "windows-1252");
    return normalised(new TextDecoder(encoding).decode(bytes));
}
/** Undefined where there is more than `most`. */
function readAtMost(path, most) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(path, "r");
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.fstatSync)(descriptor);
        if (stats.isFile())
            return stats.size > most ? undefined : (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(descriptor);
        // A pipe or a device has no size to check beforehand.
        const bytes = Buffer.allocUnsafe(most + 1);
        for (let size = 0; size <= most;) {
            const length = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(descriptor, bytes, { offset: size });
            if (length === 0)
                return bytes.subarray(0, size);
            size += length;
        }
        return undefined;
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(descriptor);
    }
}
const WHY_NOT = { ENOENT: "does not exist", EISDIR: "is a folder", EACCES: "may not be read" };
function unreadable(label, error) {
    const why = WHY_NOT[error.code ?? ""] ?? `cannot be read (${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)})`;
    return new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`${label} ${why}.`, "Check the path, and that the repository is checked out.");
}
function tooLarge(label, mostBytes) {
    const message = `${label} is larger than the limit of ${mostBytes / MEBIBYTE} MiB.`;
    return new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(message, "Check that it is the right file.");
}
/** `label` names the file for a message: "The policy file rollcall.yml". */
function readText(path, label, mostBytes = MEBIBYTE) {
    let bytes;
    try {
        bytes = readAtMost(path, mostBytes);
    }
    catch (error) {
        throw unreadable(label, error);
    }
    if (!bytes)
        throw tooLarge(label, mostBytes);
    return normalised(decode(bytes));
}
/** The same for a path that the user gives, which may be a pipe. Waiting for its writer ends with the signal. */
async function readTextOrPipe(path, label, signal, mostBytes = MEBIBYTE) {
    if (!(0,_open_input_js__WEBPACK_IMPORTED_MODULE_5__/* .isPipeOrDevice */ .q)(path))
        return readText(path, label, mostBytes);
    const pieces = [];
    let size = 0;
    try {
        for await (const piece of (0,node_stream__WEBPACK_IMPORTED_MODULE_2__.addAbortSignal)(signal, (0,_open_input_js__WEBPACK_IMPORTED_MODULE_5__/* .openInput */ .l)(path))) {
            pieces.push(piece);
            size += piece.length;
            if (size > mostBytes)
                break;
        }
    }
    catch (error) {
        signal.throwIfAborted();
        throw unreadable(label, error);
    }
    if (size > mostBytes)
        throw tooLarge(label, mostBytes);
    return normalised(decode(Buffer.concat(pieces)));
}
/** The entries of a file with one a line, less blank lines and comments. */
function* eachEntry(text) {
    let line = 0;
    for (const [whole] of text.matchAll(/[^\n]*\n?/g)) {
        line += 1;
        const entry = whole.replace(/(^|\s)#.*/, "").trim();
        if (entry !== "")
            yield { entry, line };
    }
}
function entriesOf(text) {
    return [...eachEntry(text)];
}


/***/ }),

/***/ 3750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ parseValue),
/* harmony export */   Ae: () => (/* binding */ path),
/* harmony export */   B5: () => (/* binding */ shard),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   X1: () => (/* binding */ percentage),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   nl: () => (/* binding */ deadline),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   p6: () => (/* binding */ date),
/* harmony export */   rD: () => (/* binding */ wholeNumber),
/* harmony export */   zM: () => (/* binding */ boolean)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8734);
/* harmony import */ var _model_shard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8553);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);



function parseValue(type, name, text, place) {
    const value = type.parse(text.trim());
    if (value !== undefined)
        return value;
    const hint = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(text.trim(), type.choices ?? []);
    const where = place ? `${place.file}:${place.line}: ` : "";
    const given = text.trim() === "" ? "but it is empty" : `not \`${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .vI)(text.trim(), 80)}\``;
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${where}\`${name}\` must be ${type.expects}, ${given}.${hint}`, `Correct \`${name}\`.`, {
        place,
    });
}
function text(placeholder) {
    return { expects: "text", placeholder, json: { type: "string", minLength: 1 }, parse: (given) => given || undefined };
}
const path = {
    ...text("PATH"),
    expects: "one path",
    parse: (given) => (/^[^\n\0]+$/.test(given) ? given : undefined),
};
const boolean = {
    expects: "true or false",
    placeholder: "",
    json: { type: "boolean" },
    parse(given) {
        if (/^(true|yes|on)$/i.test(given))
            return true;
        return /^(false|no|off)$/i.test(given) ? false : undefined;
    },
};
function choice(...choices) {
    return {
        expects: `one of ${choices.join(", ")}`,
        placeholder: choices.join("|"),
        json: { enum: choices },
        choices,
        parse: (given) => choices.find((known) => known === given.toLowerCase()),
    };
}
function wholeNumber(least, most = 1_000_000) {
    return {
        expects: `a whole number from ${least} to ${most.toLocaleString("en-US")}`,
        placeholder: "N",
        json: { type: ["integer", "string"], minimum: least, maximum: most, pattern: "^[0-9][0-9,_]*$" },
        parse(given) {
            if (!/^\+?(\d+(\.0{1,2})?|\d{1,3}([,_ ]\d{3})+)$/.test(given))
                return undefined;
            const value = Number(given.replace(/[,_ ]/g, ""));
            return value >= least && value <= most ? value : undefined;
        },
    };
}
const percentage = {
    expects: "a percentage from 0 to 100, such as 95 or 99.5% (below 1, write the % sign)",
    placeholder: "PERCENT",
    json: { type: ["number", "string"], minimum: 0, maximum: 100, pattern: "^[0-9]+([.,][0-9]+)? ?%?$" },
    parse(given) {
        const [, digits, sign] = /^(\d+(?:\.\d+|,\d{1,2})?)\s*(%?)$/.exec(given) ?? [];
        const value = Number(digits?.replace(",", "."));
        // 0.95 almost surely means 95%, and taking it at its word would switch the gate off.
        const isFraction = value > 0 && value < 1 && !sign;
        return value <= 100 && !isFraction ? value : undefined;
    },
};
const shard = {
    expects: `a shard and the number of shards, such as 2/8, counted from 1 and up to ${_model_shard_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_SHARDS */ .Y}`,
    placeholder: "N/TOTAL",
    json: { type: "string" },
    parse(given) {
        const [index = 0, total = 0] = /^(\d+)\s*\/\s*(\d+)$/.exec(given)?.slice(1).map(Number) ?? [];
        return index >= 1 && index <= total && total <= _model_shard_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_SHARDS */ .Y ? { index, total } : undefined;
    },
};
const SECONDS_IN = { "": 1, s: 1, m: 60, h: 3600, d: 86_400 };
/** In seconds. */
const duration = {
    expects: "a duration above zero, such as 90s, 30m, 12h or 30d",
    placeholder: "DURATION",
    json: { type: ["number", "string"], exclusiveMinimum: 0, pattern: "^[0-9]+(\\.[0-9]+)? ?[smhd]?$" },
    parse(given) {
        const [, digits, unit = ""] = /^(\d{1,9}(?:\.\d+)?)\s*([smhd]?)$/.exec(given) ?? [];
        return Number(digits) * (SECONDS_IN[unit] ?? 0) || undefined;
    },
};
/** As YYYY-MM-DD. Orders that put the year last are ambiguous, and refused. */
const date = {
    expects: "a date with the year first, such as 2027-06-30",
    placeholder: "DATE",
    json: { type: "string", pattern: "^[0-9]{4}-[0-9]{2}-[0-9]{2}" },
    parse(given) {
        const [, year, month = "", day = ""] = /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})(?:[T ]\d[\d:.]* ?(?:Z|[+-][\d:]+)?)?$/.exec(given) ?? [];
        const iso = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
        const time = Date.parse(iso);
        return year && !Number.isNaN(time) && new Date(time).toISOString().startsWith(iso) ? iso : undefined;
    },
};
const deadline = {
    ...duration,
    expects: `${duration.expects}, or never`,
    json: { anyOf: [duration.json, { const: "never" }] },
    parse: (given) => (given.toLowerCase() === "never" ? Number.POSITIVE_INFINITY : duration.parse(given)),
};


/***/ }),

/***/ 1509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ readVaultIds)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8734);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4570);



const FIX = "Write one `id: 'password'` a line. Inside the single quotes, write a ' twice.";
/** Ansible ends the id at `@` in an argument, and at `;` in a vault's header. */
const VAULT_ID = /^[^@;\p{Cc}]+$/u;
/** A tag or an anchor would silently take the first word of a password that starts with ! or &. */
function textOf(node) {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && !node.tag && !node.anchor ? String(node.value ?? "") : undefined;
}
/** The passwords by vault id. Any part of a bad map may be a password, so a message gives only the line. */
function readVaultIds(text) {
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const mistake = (offset, what) => new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`Line ${lineCounter.linePos(offset).line} of \`vault_ids\` ${what}.`, FIX);
    // Failsafe keeps every value as text: `0123` and `true` are passwords like any other.
    const { contents, errors } = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)((0,_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .normalised */ .Z7)(text), { schema: "failsafe", uniqueKeys: false, lineCounter });
    if (errors[0])
        throw mistake(errors[0].pos[0], "is not valid YAML");
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(contents) || contents.items.length === 0) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz("`vault_ids` is not a YAML map from vault id to password.", `${FIX} A password with no id goes in \`vault_password\`.`);
    }
    const passwords = new Map();
    for (const { key, value } of contents.items) {
        const offset = ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(key) && key.range?.[0]) || 0;
        const [id = "", password] = [textOf(key), value ? textOf(value) : ""];
        if (!VAULT_ID.test(id))
            throw mistake(offset, "has an id that is empty, or holds @ or ;");
        if (passwords.has(id))
            throw mistake(offset, "repeats an earlier id");
        if (password === undefined)
            throw mistake(offset, "has a password that YAML does not read as plain text");
        if (password.trim() === "") {
            throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(mistake(offset, "has an empty password").message, "Check that the secret exists, and that this job may read it. Quote a password that starts with #.");
        }
        passwords.set(id, password);
    }
    return passwords;
}


/***/ }),

/***/ 3116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ rateLimitSeconds),
/* harmony export */   Ro: () => (/* binding */ hasStatus),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   cp: () => (/* binding */ isUncertain),
/* harmony export */   y_: () => (/* binding */ GitHubError)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);

/** A call that failed for good, with what to do about it. */
class GitHubError extends Error {
    /** None where no answer came. */
    status;
    fix;
    constructor(message, fix, status) {
        super(message);
        this.status = status;
        this.fix = fix;
    }
}
function hasStatus(error, ...statuses) {
    return error instanceof GitHubError && statuses.includes(error.status ?? 0);
}
/** The call may or may not have taken effect, and may work the next time. */
function isUncertain(error) {
    return error instanceof GitHubError && (error.status === undefined || error.status >= 500);
}
/** Octokit's errors carry GitHub's answer, where there was one. */
function answerOf(error) {
    return error.response;
}
/** How long GitHub asks a client to keep away, if this error is a rate limit. `earlier` counts those just before it. */
function rateLimitSeconds(error, earlier) {
    const answer = answerOf(error);
    if (!answer || (answer.status !== 403 && answer.status !== 429))
        return undefined;
    const { headers } = answer;
    const asked = Number(headers["retry-after"]);
    if (asked >= 0)
        return Math.max(1, asked);
    // By GitHub's clock, since the runner's may differ.
    const untilReset = Number(headers["x-ratelimit-reset"]) - (Date.parse(headers.date ?? "") || Date.now()) / 1000;
    if (headers["x-ratelimit-remaining"] === "0" && !Number.isNaN(untilReset))
        return Math.max(1, untilReset);
    return answer.status === 429 || /rate limit|abuse/i.test((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)) ? 60 * 2 ** earlier : undefined;
}
function explain(error, permission, repository, apiUrl) {
    const status = answerOf(error)?.status;
    const said = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/ - https?:\/\/\S+$/, "");
    if (status === undefined) {
        const fix = "Check GITHUB_API_URL, and this runner's network and proxy.";
        return new GitHubError(`${apiUrl} gave no usable answer (${said})`, fix);
    }
    const grant = `Grant \`${permission}\` under the job's \`permissions\`, or give a \`token\` that has it on ${repository}.`;
    const fixes = {
        401: "Give a `token` that is valid. A job's own expires after 24 hours.",
        403: grant,
        404: `GitHub answers so where a token has no access. ${grant}`,
        410: `Turn issues on in the settings of ${repository}.`,
    };
    const otherwise = status >= 500 ? "Run it again when GitHub has recovered." : "Fix what GitHub names.";
    return new GitHubError(`GitHub answered ${status} (${said})`, fixes[status] ?? otherwise, status);
}


/***/ }),

/***/ 2860:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C4: () => (/* binding */ ownLogin),
/* harmony export */   Lu: () => (/* binding */ everyPage),
/* harmony export */   md: () => (/* binding */ PAGE_SIZE)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3116);

const PAGE_SIZE = 100;
/** GitHub refuses a page number deep in a long list, unless it comes with the cursor from the Link header. */
function nextQuery(link = "") {
    const query = /<[^>?]*\?([^>]*)>;\s*rel="next"/.exec(link)?.[1];
    return query === undefined ? undefined : Object.fromEntries(new URLSearchParams(query));
}
/** All the items of a list. Each page is a call of its own, with its own retries. */
async function everyPage(github, permission, list) {
    const items = [];
    let query = { per_page: PAGE_SIZE };
    while (query) {
        let link;
        const page = await github.call(permission, async (api, common) => {
            const answer = await list(api, { ...query, ...common });
            link = answer.headers.link;
            return answer;
        });
        items.push(...page);
        query = nextQuery(link);
    }
    return items;
}
/** Whom the token stands for. An app's token, such as a job's own, has no user. */
async function ownLogin(github, permission) {
    try {
        return (await github.call(permission, (api, { request }) => api.users.getAuthenticated({ request }))).login;
    }
    catch (error) {
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .hasStatus */ .Ro)(error, 403, 404))
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 1526:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   D_: () => (/* binding */ BATCH),
/* harmony export */   e$: () => (/* binding */ rotate),
/* harmony export */   vf: () => (/* binding */ HostTable)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _model_ranges_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5355);
/* harmony import */ var _host_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(288);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4998);
/* harmony import */ var _stored_status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9196);





/** The live file keeps from one to two batches of attempts, which bounds what a run reads and writes. */
const BATCH = 100;
/** GitHub allows a re-run for 30 days. This many totals recognise one on a half-hourly schedule. */
const MOST_EARLIER = 2000;
/** The host table, by name, growing as new names are asked for. */
class HostTable {
    #entries;
    #nextId;
    constructor(entries) {
        this.#entries = new Map(entries.map((entry) => [entry.name, { ...entry }]));
        this.#nextId = entries.reduce((most, { id }) => Math.max(most, id + 1), 0);
    }
    /** The table's own copy, to be changed in place. */
    entry(name) {
        const entry = this.#entries.get(name) ?? { id: this.#nextId++, name, groups: [] };
        this.#entries.set(name, entry);
        return entry;
    }
    get entries() {
        return [...this.#entries.values()];
    }
}
/** Adds an attempt. No earlier one is changed, not even by a re-run. `droppedNames` are the hosts that its plays no longer have. */
function append(series, head, recorded, droppedNames = []) {
    const table = new HostTable(series.hosts);
    const byEntry = new Map(recorded.map((host) => [table.entry(host.name), host]));
    for (const [entry, { groups, subnet, via, cause }] of byEntry) {
        if (entry.inventory !== "present" && groups.length > 0)
            entry.groups = groups;
        entry.subnet = subnet ?? entry.subnet;
        entry.via = via ?? (cause === "jump-host" ? entry.via : undefined);
    }
    const rangesBy = (keysOf) => Object.fromEntries((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .wQ)(byEntry, ([, host]) => keysOf(host)), (pairs) => (0,_model_ranges_js__WEBPACK_IMPORTED_MODULE_4__/* .toRanges */ .eb)(pairs.map(([{ id }]) => id))));
    const { unconverged } = rangesBy(({ status, converged }) => status === "ok" && converged === false ? ["unconverged"] : []);
    const commits = rangesBy(({ converged, heartbeat }) => (converged && heartbeat?.commit ? [heartbeat.commit] : []));
    const attempt = {
        ...head,
        hosts: rangesBy((host) => [(0,_stored_status_js__WEBPACK_IMPORTED_MODULE_2__/* .storedText */ .VS)(host)]),
        unconverged: head.check_mode ? undefined : unconverged,
        dropped: (0,_model_ranges_js__WEBPACK_IMPORTED_MODULE_4__/* .toRanges */ .eb)(droppedNames.map((name) => table.entry(name).id)) || undefined,
        commits: Object.keys(commits).length > 0 ? commits : undefined,
    };
    return { ...series, hosts: table.entries, attempts: [...series.attempts, attempt] };
}
function hostIdsOf(attempts) {
    const ids = new Set();
    for (const ranges of attempts.flatMap(({ hosts, dropped = "" }) => [...Object.values(hosts), dropped]))
        (0,_model_ranges_js__WEBPACK_IMPORTED_MODULE_4__/* .eachId */ .$V)(ranges, (id) => ids.add(id));
    return ids;
}
/** Moves past the batch to keep the attempts of one run together, as far as that leaves half a batch. */
function cutOf(attempts) {
    const ids = new Set(attempts.slice(0, BATCH).map(({ id }) => id));
    return attempts.slice(0, 1.5 * BATCH).findLastIndex(({ id }) => ids.has(id)) + 1;
}
/** Once the live file is full, moves its older half to an archive, and keeps where that left each host. */
function rotate(series) {
    if (series.attempts.length < 2 * BATCH)
        return { series };
    const cut = cutOf(series.attempts);
    const [old, kept] = [series.attempts.slice(0, cut), series.attempts.slice(cut)];
    const { states, runs, fullRun } = (0,_replay_js__WEBPACK_IMPORTED_MODULE_1__/* .replay */ .eZ)({ ...series, attempts: old });
    const [inOld, inKept] = [hostIdsOf(old), hostIdsOf(kept)];
    const hosts = states
        .filter(({ entry }) => inKept.has(entry.id) || (entry.inventory ?? "retired") !== "retired")
        .map((state) => ({ ...state.entry, before: (0,_host_state_js__WEBPACK_IMPORTED_MODULE_0__/* .storedState */ .p3)(state) }));
    return {
        series: {
            ...series,
            archived_runs: (0,_replay_js__WEBPACK_IMPORTED_MODULE_1__/* .countRuns */ .oo)(series, runs),
            full_run: fullRun,
            hosts,
            earlier: (0,_replay_js__WEBPACK_IMPORTED_MODULE_1__/* .allTotals */ .bc)(series, runs).slice(-MOST_EARLIER),
            attempts: kept,
        },
        archive: {
            format: series.format,
            scope: series.scope,
            hosts: series.hosts.filter(({ id }) => inOld.has(id)).map(({ id, name, groups }) => ({ id, name, groups })),
            attempts: old,
        },
    };
}


/***/ }),

/***/ 3873:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ emptySeries),
/* harmony export */   Pd: () => (/* binding */ parseSeries),
/* harmony export */   ST: () => (/* binding */ isGone),
/* harmony export */   Tq: () => (/* binding */ formatDocument),
/* harmony export */   uB: () => (/* binding */ FORMAT)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2857);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4377);
/* harmony import */ var _model_ranges_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5355);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8203);
/* harmony import */ var _model_what_ran_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7217);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
// The stored form of a scope, as docs/formats.md describes it. Every later release must read what this writes.





const FORMAT = 1;
const amount = zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().nonnegative();
/** Always in UTC and with milliseconds, so that times compare as text. */
const time = zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$({ precision: 3 });
const outcome = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(new RegExp(`^(${_model_status_js__WEBPACK_IMPORTED_MODULE_4__/* .STATUSES */ .f.join("|")})(/[a-z-]+)?$`));
const run = { id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1), time, verdict: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["pass", "fail"]), url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() };
const ranges = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(_model_ranges_js__WEBPACK_IMPORTED_MODULE_5__/* .RANGES */ .$M);
const ran = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3(_model_what_ran_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whatRanFields */ .B);
// The objects are loose, so that a field which a later release adds survives a write by this one.
const hostEntry = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    id: amount.max(999_999_999),
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    groups: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    subnet: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    via: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    inventory: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["present", "left", "missing", "retired"]).optional(),
    left: zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ run: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), time }).optional(),
    before: zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
        outcome,
        streak: amount,
        dark_since: time.nullable(),
        last_reached: time.nullable(),
        last_converged: time.nullable(),
        first_targeted: time.optional(),
        converged_by: zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
            run: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
            url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
            playbooks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
            commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        })
            .optional(),
        converged: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
        plays: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["in", "dropped"]).optional(),
        owed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    })
        .optional(),
});
const attempt = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    ...run,
    mode: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    check_mode: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    inventory: amount.optional(),
    ran: ran.optional(),
    shard: amount.optional(),
    /** It only probed its hosts. In release 1.0, the mode alone says so. */
    probe: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    hosts: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(outcome, ranges),
    /** The `ok` hosts whose work was not done. Release 1.0 knew of none. */
    unconverged: ranges.optional(),
    /** The hosts that this run's plays were the first to leave out. */
    dropped: ranges.optional(),
    /** For heartbeats, the hosts that converged on each commit. */
    commits: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), ranges).optional(),
});
const totals = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    ...run,
    inventory: amount.optional(),
    targeted: amount,
    reached: amount,
    newly_dark: amount,
    still_dark: amount,
    recovered: amount,
    fleet: zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ hosts: amount, reached: amount, converged: amount.optional() }).optional(),
});
/** `stopped` lists the shards whose last attempt was stopped, with 0 for a run that has no shards. */
const fullRun = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), time, ran, stopped: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(amount) });
const series = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    format: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(FORMAT),
    scope: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    roster: zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ accepted: time, peak: amount, spent: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ count: amount, by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })) })
        .optional(),
    archived_runs: amount,
    /** The newest full run among the archived attempts. */
    full_run: fullRun.optional(),
    hosts: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(hostEntry),
    earlier: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(totals),
    attempts: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(attempt).min(1),
});
/** It was in the inventory, and no run is expected to reach it any more. */
function isGone({ inventory }) {
    return inventory === "left" || inventory === "retired";
}
function emptySeries(scope) {
    return {
        format: FORMAT,
        scope,
        roster: undefined,
        archived_runs: 0,
        full_run: undefined,
        hosts: [],
        earlier: [],
        attempts: [],
    };
}
/** JSON with one host or run a line, for people to read and for git to store as small deltas. */
function formatDocument(document) {
    const fields = Object.entries(document)
        .filter(([, value]) => value !== undefined)
        .map(([key, value]) => {
        const lines = Array.isArray(value) ? value.map((item) => `    ${JSON.stringify(item)}`) : [];
        return `  ${JSON.stringify(key)}: ${lines.length > 0 ? `[\n${lines.join(",\n")}\n  ]` : JSON.stringify(value)}`;
    });
    return `{\n${fields.join(",\n")}\n}\n`;
}
function checkIds({ hosts, attempts }) {
    const lastAttempt = new Map(hosts.map(({ id }) => [id, -1]));
    if (lastAttempt.size < hosts.length || new Set(hosts.map(({ name }) => name)).size < hosts.length)
        throw new Error("two hosts share an id or a name");
    for (const [index, { id: runId, hosts: outcomes, unconverged, dropped, commits = {} }] of attempts.entries()) {
        for (const some of [unconverged ?? "", dropped ?? "", ...Object.values(commits)]) {
            (0,_model_ranges_js__WEBPACK_IMPORTED_MODULE_5__/* .eachId */ .$V)(some, (id) => {
                if (!lastAttempt.has(id))
                    throw new Error(`run ${runId} names the host id ${id}, which is not listed`);
            });
        }
        for (const ranges of Object.values(outcomes)) {
            (0,_model_ranges_js__WEBPACK_IMPORTED_MODULE_5__/* .eachId */ .$V)(ranges, (id) => {
                const last = lastAttempt.get(id);
                if (last === undefined)
                    throw new Error(`run ${runId} names the host id ${id}, which is not listed`);
                if (last === index)
                    throw new Error(`run ${runId} names the host id ${id} twice`);
                lastAttempt.set(id, index);
            });
        }
    }
}
function parseSeries(text) {
    try {
        const document = JSON.parse(text.replace(/^\ufeff/, ""));
        if (typeof document?.format === "number" && document.format > FORMAT)
            return { newerFormat: document.format };
        const { data, error } = series.safeParse(document);
        if (!data)
            return { damage: `at \`${error.issues[0]?.path.join(".") || "the top"}\`: ${error.issues[0]?.message}` };
        checkIds(data);
        return { series: data };
    }
    catch (error) {
        return { damage: text.trim() === "" ? "it is empty" : (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error) };
    }
}


/***/ }),

/***/ 6255:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ freshnessProblems),
/* harmony export */   T: () => (/* binding */ newScopeProblems)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8734);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4763);



/** Clocks differ a little. Beyond this, a time in the future would keep `max_age` from ever tripping. */
const MOST_SKEW_SECONDS = 300;
/** Schedules stop silently, and a scope that nobody writes to must not look healthy. */
function freshnessProblems(series, otherScopes, maxAge, now) {
    const { scope } = series;
    const newest = (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .newestRun */ .KO)(series);
    if (!newest) {
        const others = otherScopes.length > 0 ? ` The store has: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(otherScopes)}.` : "";
        return [
            (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .failure */ .V2)("history-stale", `The scope \`${scope}\` has no run.${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(scope, otherScopes) || others}`, "Give the same store and `scope` as the job that records the runs, and check that it has run."),
        ];
    }
    if (maxAge === undefined)
        return [];
    const age = (now.getTime() - Date.parse(newest.time)) / 1000;
    const subject = `The newest run of \`${scope}\` (${newest.id}, at ${newest.time})`;
    if (age < -MOST_SKEW_SECONDS) {
        const message = `${subject} lies in the future, so its age is not known.`;
        return [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .failure */ .V2)("history-stale", message, "Correct the clock of this runner, or of the one that recorded it.")];
    }
    if (age <= maxAge)
        return [];
    return [
        (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .failure */ .V2)("history-stale", `${subject} is ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(age)} old, and \`max_age\` is ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(maxAge)}.`, "Check that its schedule is still enabled, and that the job gets as far as its hosts. If the pause is deliberate, raise `max_age`."),
    ];
}
/** A mistyped `scope` would silently start a series with no streaks and no deadlines. */
function newScopeProblems({ scope, attempts }, otherScopes) {
    const hint = attempts.length === 0 ? (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(scope, otherScopes) : "";
    const fix = "If it is a typing mistake, correct `scope` and remove the new scope's folder from the store.";
    return hint
        ? [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)("new-scope", `The scope \`${scope}\` has no run yet, so this one starts a new series.${hint}`, fix)]
        : [];
}


/***/ }),

/***/ 288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NU: () => (/* binding */ later),
/* harmony export */   Y1: () => (/* binding */ startState),
/* harmony export */   p3: () => (/* binding */ storedState)
/* harmony export */ });
/* harmony import */ var _stored_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9196);

function startState(entry, position) {
    const { before } = entry;
    const outcome = before && (0,_stored_status_js__WEBPACK_IMPORTED_MODULE_0__/* .parseStatus */ .i$)(before.outcome);
    // Release 1.0 kept less. The host was first targeted no later than its earliest date.
    const [earliest = null] = [before?.dark_since, before?.last_reached, before?.last_converged]
        .flatMap((time) => time ?? [])
        .sort();
    const wasConverged = before?.last_converged ? outcome?.status === "ok" || outcome?.status === "answered" : undefined;
    return {
        entry,
        position,
        outcome,
        streak: before?.streak ?? 0,
        darkSince: before?.dark_since ?? null,
        firstTargeted: before?.first_targeted ?? earliest,
        lastReached: before?.last_reached ?? null,
        lastConverged: before?.last_converged ?? null,
        convergedBy: before?.converged_by,
        isConverged: before?.converged ?? wasConverged,
        plays: before?.plays,
        isOwed: before?.owed ?? false,
        attempt: undefined,
        runId: undefined,
        priorStreak: 0,
        priorDarkSince: null,
        isRepeat: false,
        isOnlyProbed: false,
    };
}
/** The state as it is stored, once the attempts that led to it are archived. */
function storedState(state) {
    return (state.outcome && {
        ...state.entry.before,
        outcome: (0,_stored_status_js__WEBPACK_IMPORTED_MODULE_0__/* .storedText */ .VS)(state.outcome),
        streak: state.streak,
        dark_since: state.darkSince,
        last_reached: state.lastReached,
        last_converged: state.lastConverged,
        first_targeted: state.firstTargeted ?? undefined,
        converged_by: state.convergedBy,
        converged: state.isConverged,
        plays: state.plays,
        owed: state.isOwed || undefined,
    });
}
function later(known, time) {
    return known !== null && known > time ? known : time;
}


/***/ }),

/***/ 5799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ withRun),
/* harmony export */   f: () => (/* binding */ withFailure)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6644);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8203);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7671);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _verdict_full_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5928);
/* harmony import */ var _append_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1526);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3873);







/** A re-run checks out its old commit. Once later runs have begun, its inventory is out of date. */
function isOvertaken({ earlier, attempts }, runId) {
    const ids = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...earlier, ...attempts.filter(({ ran }) => !(0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_5__/* .isCatchUp */ .F2)(ran))].map(({ id }) => id));
    return ids.includes(runId) && ids.at(-1) !== runId;
}
/** The hosts of an overtaken run, without those that it lacks or has only because its inventory is old. */
function stillCurrent(hosts, { stored, past }) {
    const outdated = new Set([...(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(past.missing), ...(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(stored.hosts.filter(_format_js__WEBPACK_IMPORTED_MODULE_3__/* .isGone */ .ST))]);
    return hosts.filter(({ name }) => !outdated.has(name));
}
/** The series with this run added. None where the run tried no host, and so has nothing to add. */
function withRun(comparison, evidence, { verdict, hosts }, run) {
    if (evidence.isFromHistory || !hosts.some(_model_status_js__WEBPACK_IMPORTED_MODULE_6__/* .isTargeted */ .N2))
        return undefined;
    const head = {
        id: run.runId,
        time: run.time,
        verdict,
        url: run.url,
        mode: run.mode,
        check_mode: evidence.ansible.check_mode,
        inventory: evidence.roster?.hosts.size,
        ran: evidence.ran,
        shard: evidence.shard?.index,
        probe: evidence.merged?.parts?.every(({ mode }) => mode === "preflight") || undefined,
    };
    return isOvertaken(comparison.stored, run.runId)
        ? (0,_append_js__WEBPACK_IMPORTED_MODULE_2__/* .append */ .BC)(comparison.stored, head, stillCurrent(hosts, comparison))
        : (0,_append_js__WEBPACK_IMPORTED_MODULE_2__/* .append */ .BC)(comparison.updated, head, hosts, (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)((0,_verdict_full_run_js__WEBPACK_IMPORTED_MODULE_1__/* .droppedHosts */ .g)(evidence, comparison.past)));
}
/** The series with the run's attempt marked as failed. */
function withFailure(series, { runId, time }) {
    const isOwn = (attempt) => attempt.id === runId && attempt.time === time;
    return {
        ...series,
        attempts: series.attempts.map((attempt) => (isOwn(attempt) ? { ...attempt, verdict: "fail" } : attempt)),
    };
}


/***/ }),

/***/ 4998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bc: () => (/* binding */ allTotals),
  C2: () => (/* binding */ changeOf),
  oo: () => (/* binding */ countRuns),
  aP: () => (/* binding */ fleetOf),
  i$: () => (/* binding */ isFlapping),
  h$: () => (/* binding */ notesOf),
  eZ: () => (/* binding */ replay),
  hf: () => (/* binding */ timelineOf)
});

// EXTERNAL MODULE: ./src/model/causes.ts
var causes = __webpack_require__(5289);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/ranges.ts
var model_ranges = __webpack_require__(5355);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(8203);
// EXTERNAL MODULE: ./src/model/what-ran.ts
var what_ran = __webpack_require__(7671);
// EXTERNAL MODULE: ./src/history/host-state.ts
var host_state = __webpack_require__(288);
;// CONCATENATED MODULE: ./src/history/convergence.ts



/** The attempt could have given its hosts their work: it was neither a probe nor a check. */
function isReal({ mode, probe, check_mode }) {
    return mode !== "preflight" && !probe && !check_mode;
}
/** Follows which hosts got their work, which run was the newest full one, and which hosts a catch-up owes that run. */
class Convergence {
    fullRun;
    #states;
    constructor(states, archived) {
        this.#states = states;
        this.fullRun = archived;
    }
    /**
     * Starts on an attempt. The function that it returns takes each of its hosts, and says whether that host was ok with
     * its work not done. `isRerun` says that its run began before the newest full run did.
     */
    follow(attempt, isRerun) {
        const isFull = this.#startFullRun(attempt, isRerun);
        const isOwnCatchUp = (0,what_ran/* isCatchUp */.F2)(attempt.ran) && attempt.ran?.catch_up === this.fullRun?.id;
        const idle = (0,model_ranges/* idsIn */.Sd)(attempt.unconverged);
        const by = { run: attempt.id, url: attempt.url, playbooks: attempt.ran?.playbooks, commit: attempt.ran?.commit };
        const byCommit = new Map();
        for (const [commit, ranges] of Object.entries(attempt.commits ?? {})) {
            const own = { ...by, commit };
            (0,model_ranges/* eachId */.$V)(ranges, (id) => byCommit.set(id, own));
        }
        if (!isReal(attempt))
            return () => false;
        return (state, { status }) => {
            const hasConverged = status === "ok" && !idle.has(state.entry.id);
            // A pull that found no new commit says nothing of the work.
            if (status !== "answered" || attempt.ran)
                state.isConverged = hasConverged;
            if (hasConverged && (0,host_state/* later */.NU)(state.lastConverged, attempt.time) === attempt.time) {
                state.lastConverged = attempt.time;
                state.convergedBy = byCommit.get(state.entry.id) ?? by;
            }
            if (isFull)
                [state.plays, state.isOwed] = ["in", status === "unreachable"];
            // A host that went away again before its first task has not had its catch-up.
            else if (hasConverged || (isOwnCatchUp && status !== "unreachable"))
                state.isOwed = false;
            return status === "ok" && !hasConverged;
        };
    }
    /** Whether the attempt belongs to the newest full run. A re-run of an older one does not. */
    #startFullRun({ id, time, ran, check_mode, shard = 0 }, isRerun) {
        const known = this.fullRun;
        if (!(0,what_ran/* isFullRun */.Tf)(ran, check_mode) || (isRerun && known?.id !== id))
            return false;
        const isSame = known?.id === id && (0,what_ran/* jobText */.x3)(known.ran) === (0,what_ran/* jobText */.x3)(ran);
        if (!isSame)
            for (const state of this.#states)
                state.isOwed = false;
        const others = isSame ? known.stopped.filter((other) => other !== shard) : [];
        this.fullRun = { id, time, ran, stopped: ran.stopped ? [...others, shard] : others };
        return true;
    }
}

// EXTERNAL MODULE: ./src/history/format.ts
var format = __webpack_require__(3873);
// EXTERNAL MODULE: ./src/history/stored-status.ts
var stored_status = __webpack_require__(9196);
;// CONCATENATED MODULE: ./src/history/run-verdict.ts



function idsOf({ hosts }, isWanted) {
    const ids = [];
    for (const [text, ranges] of Object.entries(hosts)) {
        if (isWanted((0,stored_status/* parseStatus */.i$)(text)))
            (0,model_ranges/* eachId */.$V)(ranges, (id) => ids.push(id));
    }
    return ids;
}
/** The hosts that a failed attempt failed on; all of them, where no host shows why. */
function suspectsOf(attempt) {
    const troubled = idsOf(attempt, (outcome) => (0,model_status/* isTargeted */.N2)(outcome) && !(0,model_status/* isHealthy */.Wr)(outcome));
    return troubled.length > 0 ? troubled : idsOf(attempt, model_status/* isTargeted */.N2);
}
/**
 * The attempts of a run may be the legs of a matrix as well as retries. So a failure stands until its hosts have been
 * tried again or are `gone`, and a later probe or check does not clear a failed playbook run.
 */
function verdictOf(attempts, gone) {
    if (attempts.every(({ verdict }) => verdict === "pass"))
        return "pass";
    if (attempts.at(-1)?.verdict === "fail")
        return "fail";
    const [tried, played] = [new Set(), new Set()];
    for (const attempt of attempts.toReversed()) {
        const isRehearsal = attempt.mode === "preflight" || attempt.check_mode;
        const since = isRehearsal ? tried : played;
        if (attempt.verdict === "fail" && suspectsOf(attempt).some((id) => !since.has(id) && !gone.has(id)))
            return "fail";
        for (const id of idsOf(attempt, () => true)) {
            tried.add(id);
            if (!isRehearsal)
                played.add(id);
        }
    }
    return "pass";
}

;// CONCATENATED MODULE: ./src/history/replay.ts










/** Reached, missed, reached and missed again is three turns. One outage and its recovery is only two. */
const FLAPPING = { turns: 3, within: 10 };
const CHANGES = ["newly_dark", "still_dark", "recovered"];
/** What a timeline's letter leaves out: why a host was missed, or that it was ok with its work not done. */
const NOTES = [...Object.keys(causes/* CAUSES */.hE), "not-converged"];
/** Counts the attempt in the host's streak, and in its run. */
function advance(state, run, attempt, outcome) {
    const { position } = state;
    const isSameRun = state.runId === attempt.id;
    state.isOnlyProbed =
        attempt.mode === "preflight" &&
            (0,model_status/* isReached */.xg)(outcome) &&
            (state.streak > 0 ? (state.attempt ?? attempt).mode !== "preflight" : state.isOnlyProbed && isSameRun);
    if (!isSameRun) {
        state.priorStreak = state.streak;
        state.priorDarkSince = state.darkSince;
        state.isRepeat = run.isArchived || run.letters[position] !== 0;
    }
    const wasDark = state.priorStreak > 0;
    let change;
    if ((0,model_status/* isGap */.NH)(outcome)) {
        state.streak = state.isRepeat ? Math.max(1, state.priorStreak) : state.priorStreak + 1;
        state.darkSince = state.priorDarkSince ?? state.darkSince ?? attempt.time;
        change = wasDark ? "still_dark" : "newly_dark";
    }
    else if (wasDark && (0,model_status/* isReached */.xg)(outcome))
        change = "recovered";
    state.runId = attempt.id;
    run.letters[position] = stored_status/* LETTERS */.mt[outcome.status].charCodeAt(0);
    run.changes[position] = change ? CHANGES.indexOf(change) + 1 : 0;
}
/** What any attempt says of a host, a catch-up too. */
function noteOutcome(state, attempt, outcome) {
    if (!(0,model_status/* isGap */.NH)(outcome))
        [state.streak, state.darkSince] = [0, null];
    if ((0,model_status/* isReached */.xg)(outcome))
        state.lastReached = (0,host_state/* later */.NU)(state.lastReached, attempt.time);
    if ((0,model_status/* isTargeted */.N2)(outcome))
        state.firstTargeted ??= attempt.time;
    state.outcome = outcome;
    state.attempt = attempt;
}
/** A host that has left the inventory counts in the fleet up to its last attempt. Gives that attempt's index, by id. */
function lastAttempts({ hosts, attempts }) {
    const last = new Map(hosts.filter(format/* isGone */.ST).map(({ id }) => [id, -1]));
    for (const [index, attempt] of last.size > 0 ? attempts.entries() : []) {
        for (const ranges of Object.values(attempt.hosts))
            (0,model_ranges/* eachId */.$V)(ranges, (id) => last.has(id) && last.set(id, index));
    }
    return last;
}
/** Some hosts, each as it was last seen. `converged` is unset where none of them has had a real playbook run. */
function fleetOf(states) {
    const fleet = { hosts: 0, reached: 0, converged: 0 };
    let isPlayed = false;
    for (const { outcome, isConverged } of states) {
        if (!outcome || !(0,model_status/* isTargeted */.N2)(outcome))
            continue;
        fleet.hosts += 1;
        fleet.reached += Number((0,model_status/* isReached */.xg)(outcome));
        fleet.converged += Number(isConverged === true);
        isPlayed ||= isConverged !== undefined;
    }
    return { ...fleet, converged: isPlayed ? fleet.converged : undefined };
}
function replayAll(series) {
    const { hosts, earlier, attempts } = series;
    const states = hosts.map(host_state/* startState */.Y1);
    const byId = new Map(states.map((state) => [state.entry.id, state]));
    const archived = new Set(earlier.map(({ id }) => id));
    const order = new Map((0,collections/* unique */.Am)([...earlier, ...attempts.filter(({ ran }) => !(0,what_ran/* isCatchUp */.F2)(ran))].map(({ id }) => id)).map((id, at) => [
        id,
        at,
    ]));
    const runs = new Map();
    const convergence = new Convergence(states, series.full_run);
    const leavesAfter = lastAttempts(series);
    const runOf = (attempt) => {
        const bytes = () => new Uint8Array(hosts.length);
        const isArchived = archived.has(attempt.id);
        const run = (0,collections/* ensure */.D8)(runs, attempt.id, () => ({
            first: attempt,
            last: attempt,
            attempts: [],
            letters: bytes(),
            changes: bytes(),
            notes: bytes(),
            isArchived,
        }));
        run.last = attempt;
        run.attempts.push(attempt);
        return run;
    };
    for (const [index, attempt] of attempts.entries()) {
        const run = (0,what_ran/* isCatchUp */.F2)(attempt.ran) ? undefined : runOf(attempt);
        const isOld = (order.get(attempt.id) ?? 0) < (order.get(convergence.fullRun?.id ?? "") ?? 0);
        const follow = convergence.follow(attempt, isOld);
        // What a catch-up missed is not news, if a newer full run has been recorded while it ran.
        const isOutdated = !run && attempt.ran?.catch_up !== convergence.fullRun?.id;
        for (const [text, ranges] of Object.entries(attempt.hosts)) {
            const outcome = (0,stored_status/* parseStatus */.i$)(text);
            if (isOutdated && (0,model_status/* isGap */.NH)(outcome))
                continue;
            const note = outcome.cause ? NOTES.indexOf(outcome.cause) + 1 : 0;
            (0,model_ranges/* eachId */.$V)(ranges, (id) => {
                const state = byId.get(id);
                const isIdle = follow(state, outcome);
                if (run)
                    advance(state, run, attempt, outcome);
                if (run)
                    run.notes[state.position] = isIdle ? NOTES.length : note;
                noteOutcome(state, attempt, outcome);
            });
        }
        (0,model_ranges/* eachId */.$V)(attempt.dropped ?? "", (id) => Object.assign(byId.get(id), { plays: "dropped", isConverged: false }));
        // A later re-run must not redraw the fleet as it was at an earlier time.
        if (run && (!run.fleet || attempts[index - 1]?.id === attempt.id))
            run.fleet = fleetOf(states.filter(({ entry }) => (leavesAfter.get(entry.id) ?? index) >= index));
    }
    return { states, runs: [...runs.values()], fullRun: convergence.fullRun };
}
const replays = new WeakMap();
/** The store holds only what each attempt saw. Streaks, dates and changes are all worked out here. */
function replay(series) {
    const replayed = replays.get(series) ?? replayAll(series);
    replays.set(series, replayed);
    return replayed;
}
/** For each note, the positions among these runs at which the host had it, as ranges. */
function notesOf({ position }, runs) {
    const byNote = new Map();
    for (const [at, { notes }] of runs.entries()) {
        const note = notes[position] && NOTES[notes[position] - 1];
        if (note)
            (0,collections/* ensure */.D8)(byNote, note, () => []).push(at);
    }
    return Object.fromEntries((0,collections/* mapValues */.LG)(byNote, model_ranges/* toRanges */.eb));
}
function changeOf({ position }, run) {
    return CHANGES[(run.changes[position] ?? 0) - 1];
}
function timelineOf({ position }, runs) {
    return String.fromCharCode(...runs.map(({ letters }) => letters[position] || stored_status/* NOT_TARGETED */.bm.charCodeAt(0)));
}
function isFlapping(timeline) {
    const misses = [...timeline.replaceAll(stored_status/* NOT_TARGETED */.bm, "").slice(-FLAPPING.within)].map(stored_status/* isMiss */.Je);
    return misses.filter((miss, index) => index > 0 && miss !== misses[index - 1]).length >= FLAPPING.turns;
}
function histogram(bytes) {
    const counts = new Uint32Array(256);
    for (const byte of bytes)
        counts[byte] = (counts[byte] ?? 0) + 1;
    return (value) => counts[value] ?? 0;
}
function totalsOf({ first, last, attempts, letters, changes, fleet }, gone) {
    const [withLetter, withChange] = [histogram(letters), histogram(changes)];
    const sum = (some) => some.reduce((total, letter) => total + withLetter(letter.charCodeAt(0)), 0);
    const targeted = Object.values(stored_status/* LETTERS */.mt).filter((letter) => letter !== stored_status/* NOT_TARGETED */.bm);
    const hostsThat = (change) => withChange(CHANGES.indexOf(change) + 1);
    return {
        id: first.id,
        time: first.time,
        verdict: verdictOf(attempts, gone),
        url: last.url,
        inventory: last.inventory,
        targeted: sum(targeted),
        reached: sum(targeted.filter((letter) => !(0,stored_status/* isMiss */.Je)(letter))),
        newly_dark: hostsThat("newly_dark"),
        still_dark: hostsThat("still_dark"),
        recovered: hostsThat("recovered"),
        fleet,
    };
}
/** The totals of every run that the series still knows, oldest first. */
function allTotals({ earlier, hosts }, runs) {
    const replayed = new Set(runs.map(({ first }) => first.id));
    const gone = new Set(hosts.filter(format/* isGone */.ST).map(({ id }) => id));
    return [...earlier.filter(({ id }) => !replayed.has(id)), ...runs.map((run) => totalsOf(run, gone))];
}
function countRuns({ archived_runs }, runs) {
    return archived_runs + runs.filter((run) => !run.isArchived).length;
}


/***/ }),

/***/ 7571:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SR: () => (/* binding */ hasLeft),
/* harmony export */   aw: () => (/* binding */ isEphemeral),
/* harmony export */   qE: () => (/* binding */ checkRoster),
/* harmony export */   qR: () => (/* binding */ missingHosts)
/* harmony export */ });
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6860);
/* harmony import */ var _model_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(979);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8734);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6768);
/* harmony import */ var _append_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1526);





function isEphemeral(entry, policy) {
    return policy.groups.some((group) => group.ephemeral && (0,_model_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .isInGroup */ .Px)(entry, group));
}
/** Gone from the inventory, and not yet accepted as gone. */
function hasLeft({ inventory }) {
    return inventory === "left" || inventory === "missing";
}
/** Ephemeral hosts are left out: they would lower the percentage that has left, and keep changing the count to accept. */
function sizeOf(hosts, policy) {
    return hosts.filter((entry) => entry.inventory === "present" && !isEphemeral(entry, policy)).length;
}
function retire(entry) {
    entry.inventory = "retired";
    entry.left = undefined;
}
/**
 * An `accept_shrink` works once. It is held as spent for each job that goes on giving it, and is freed when that job
 * runs without it, so that the same count can be accepted again on purpose.
 */
function spend(spent, { acceptShrink, source }, isAccepted) {
    const others = spent.filter(({ by }) => by !== source);
    const isSpent = isAccepted || spent.some(({ count }) => count === acceptShrink);
    return acceptShrink !== undefined && isSpent ? [...others, { count: acceptShrink, by: source }] : others;
}
function refusalOf({ acceptShrink }, size, isSpent) {
    if (acceptShrink === undefined)
        return "";
    if (acceptShrink !== size || !isSpent)
        return ` \`accept_shrink: ${acceptShrink}\` is not the inventory's host count, so it accepts nothing.`;
    return ` \`accept_shrink: ${acceptShrink}\` has accepted an earlier roster, and accepts no other until this job has run once without it.`;
}
/** Sets the whole inventory against the hosts that it has had since the roster was last accepted. */
function checkRoster(series, inventory, policy, check) {
    const table = new _append_js__WEBPACK_IMPORTED_MODULE_4__/* .HostTable */ .vf(series.hosts);
    for (const [name, groups] of inventory)
        Object.assign(table.entry(name), { groups, inventory: "present", left: undefined });
    const hosts = table.entries;
    for (const entry of hosts) {
        if (entry.inventory === "present" && !inventory.has(entry.name))
            Object.assign(entry, { inventory: "left", left: { run: check.runId, time: check.time } });
        if (hasLeft(entry) && isEphemeral(entry, policy))
            retire(entry);
    }
    const gone = hosts.filter(hasLeft);
    const size = sizeOf(hosts, policy);
    const before = series.roster ?? { accepted: check.time, peak: size, spent: [] };
    const isSpent = before.spent.some(({ count, by }) => count === check.acceptShrink && by === check.source);
    const isAccepted = !isSpent && (check.acceptShrink === size || check.acceptShrink === inventory.size);
    const spent = spend(before.spent, check, isAccepted);
    if (isAccepted) {
        gone.forEach(retire);
        return {
            series: { ...series, hosts, roster: { ...before, accepted: check.time, peak: size, spent } },
            problems: [],
        };
    }
    // The peak falls only where a group has since been declared ephemeral.
    const peak = Math.min(Math.max(before.peak, size), size + gone.length);
    const most = policy.max_shrink ?? _model_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_MAX_SHRINK */ .JQ;
    const isTripped = 100 * gone.length > most * peak || gone.some((entry) => entry.inventory === "missing");
    if (isTripped)
        for (const entry of gone)
            entry.inventory = "missing";
    const checked = { ...series, hosts, roster: { ...before, peak, spent } };
    const named = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(isTripped ? gone : gone.filter(({ left }) => left?.run === check.runId));
    if (named.length === 0)
        return { series: checked, problems: [] };
    const subject = `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(named.length, "host")} (${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(named)}) ${named.length === 1 ? "has" : "have"} left the inventory`;
    const share = `${gone.length.toLocaleString("en-US")} of ${peak.toLocaleString("en-US")} since the roster was accepted on ${before.accepted.slice(0, 10)}`;
    const effect = isTripped
        ? `The loss went above \`max_shrink\` (${most}%), so they count as missing.`
        : `Above \`max_shrink\` (${most}%) they will count as missing.`;
    const problem = (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)("hosts-left", `${subject}: that makes ${share}. ${effect}${refusalOf(check, size, isSpent)}`, `Look for an inventory source that lost them. If they are gone for good, \`accept_shrink: ${size}\` accepts it.`, { hosts: named });
    return { series: checked, problems: [problem] };
}
/** The hosts that the shrink guard holds as missing, without any that this run has heard from. */
function missingHosts(series, heardOf, policy) {
    const accept = `\`accept_shrink: ${sizeOf(series.hosts, policy)}\``;
    const finding = (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .found */ .F9)("missing", "none", `gone from the inventory, in a shrink that ${accept} would accept`);
    return series.hosts
        .filter((entry) => entry.inventory === "missing" && !heardOf.has(entry.name) && !isEphemeral(entry, policy))
        .map(({ name, groups }) => ({ name, ...finding, groups }));
}


/***/ }),

/***/ 9196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Je: () => (/* binding */ isMiss),
/* harmony export */   VS: () => (/* binding */ storedText),
/* harmony export */   bm: () => (/* binding */ NOT_TARGETED),
/* harmony export */   i$: () => (/* binding */ parseStatus),
/* harmony export */   mt: () => (/* binding */ LETTERS)
/* harmony export */ });
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5289);

function storedText({ status, cause }) {
    return cause ? `${status}/${cause}` : status;
}
function parseStatus(text) {
    const [status, cause] = text.split("/");
    // A later release may know more causes, which is no reason to refuse its store.
    const known = cause && Object.hasOwn(_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE, cause) ? cause : "unknown";
    return { status: status, cause: cause ? known : null };
}
/** In a timeline, a run that said nothing of the host. */
const NOT_TARGETED = ".";
/** A timeline has one of these for each run. */
const LETTERS = {
    ok: "o",
    answered: "a",
    failed: "f",
    incomplete: "i",
    unreachable: "U",
    lost: "L",
    untouched: "T",
    missing: "M",
    local: NOT_TARGETED,
};
/** The gaps are the capitals. */
function isMiss(letter) {
    return letter >= "A" && letter <= "Z";
}


/***/ }),

/***/ 3965:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   An: () => (/* binding */ isStoreFile),
/* harmony export */   KM: () => (/* binding */ livePath),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   Sf: () => (/* binding */ LONGEST_FOLDER),
/* harmony export */   TQ: () => (/* binding */ toldPath),
/* harmony export */   oM: () => (/* binding */ archivePath),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const LIVE_FILE = "history.json";
const TOLD_FILE = "told.json";
const STORE_FILE = /^([^/]+)\/(history|archive-[\dTZ.]+)\.json$/;
/** File systems allow 255 bytes in a name. */
const LONGEST_FOLDER = 200;
/** Any scope makes one plain folder name, and no two make the same. */
function folderOf(scope) {
    return scope.replace(/^\.|[^\w.-]/gu, (char) => Buffer.from(char).toString("hex").toUpperCase().replace(/../g, "%$&"));
}
function livePath(scope) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folderOf(scope), LIVE_FILE);
}
/** A trend of every scope keeps what belongs to no one scope at the top of the store. */
function toldPath(scope) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folderOf(scope ?? ""), TOLD_FILE);
}
/** Whether Rollcall wrote the file. A scope whose first job was refused has only what was told of that. */
function isStoreFile(path) {
    return STORE_FILE.test(path) || node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path) === TOLD_FILE;
}
/** Named after its last attempt, so that writers who archive the same attempts write the same file. */
function archivePath({ scope, attempts }) {
    return `${folderOf(scope)}/archive-${attempts.at(-1)?.time.replace(/[-:]/g, "")}.json`;
}
/** The scope that a path belongs to, if it is a file of a store. */
function scopeOf(path) {
    return STORE_FILE.exec(path)?.[1]?.replace(/(%[\dA-F]{2})+/g, (bytes) => Buffer.from(bytes.replaceAll("%", ""), "hex").toString());
}


/***/ }),

/***/ 4763:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KO: () => (/* binding */ newestRun),
/* harmony export */   NB: () => (/* binding */ isMember),
/* harmony export */   du: () => (/* binding */ viewOf),
/* harmony export */   r$: () => (/* binding */ lastSeenIn)
/* harmony export */ });
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6860);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8203);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7671);
/* harmony import */ var _verdict_deadline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(785);
/* harmony import */ var _verdict_waivers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4781);
/* harmony import */ var _append_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1526);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3873);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4998);
/* harmony import */ var _shrink_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7571);









const MOST_RUNS = 1000;
/** Whether the host still belongs to the scope, though the newest attempt may not have targeted it. */
function isMember({ entry, outcome, attempt }, { attempts }, policy) {
    if (!outcome || !(0,_model_status_js__WEBPACK_IMPORTED_MODULE_7__/* .isTargeted */ .N2)(outcome))
        return false;
    if (attempt === attempts.at(-1) || entry.inventory === "present" || entry.inventory === "missing")
        return true;
    // No inventory has listed it, so none can say that it left. `expected_hosts` would have named it again.
    return entry.inventory === undefined && outcome.status !== "missing" && !(0,_shrink_js__WEBPACK_IMPORTED_MODULE_6__/* .isEphemeral */ .aw)(entry, policy);
}
/** For `max_unseen`: when each host was last reached or, if it never was, first missed. */
function lastSeenIn(states) {
    return new Map(states.flatMap(({ entry, lastReached, darkSince }) => {
        const time = lastReached ?? darkSince;
        return time === null ? [] : [[entry.name, time]];
    }));
}
/** The newest attempt that is no catch-up, or failing that the newest archived run. */
function newestRun({ attempts, earlier }) {
    return attempts.findLast(({ ran }) => !(0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_8__/* .isCatchUp */ .F2)(ran)) ?? earlier.at(-1);
}
function datesOf(state, timeline, deadlineOf) {
    const { entry, firstTargeted, lastConverged } = state;
    const isListed = entry.inventory !== "missing" && !(0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .isGone */ .ST)(entry);
    const deadline = firstTargeted && isListed
        ? deadlineOf({ name: entry.name, groups: entry.groups, firstTargeted, lastConverged })
        : undefined;
    return {
        streak: state.streak,
        dark_since: state.darkSince,
        last_reached: state.lastReached,
        last_converged: lastConverged,
        converged_by: state.convergedBy,
        due: deadline?.due.toISOString(),
        overdue: deadline && deadline.state === "overdue",
        flapping: (0,_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .isFlapping */ .i$)(timeline),
    };
}
/** The fleet now, and since when the runs have left it with the same counts. */
function fleetState(series, members, runs, overdue) {
    const now = (0,_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .fleetOf */ .aP)(members);
    const isSame = ({ fleet }) => fleet?.hosts === now.hosts && fleet.reached === now.reached && fleet.converged === now.converged;
    const since = (runs[runs.findLastIndex((run) => !isSame(run)) + 1] ?? series.attempts.at(-1))?.time;
    return since === undefined ? undefined : { ...now, overdue, since };
}
/** What a series tells. `recorded` is left false, for whoever writes it to say otherwise. */
function viewOf(series, policy, now) {
    const { states, runs } = (0,_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .replay */ .eZ)(series);
    const shownRuns = runs.slice(-_append_js__WEBPACK_IMPORTED_MODULE_3__/* .BATCH */ .D_);
    const deadlineOf = (0,_verdict_deadline_js__WEBPACK_IMPORTED_MODULE_1__/* .deadlineFinder */ .nV)(policy, now);
    const members = states.filter((state) => isMember(state, series, policy));
    const lastSeen = members.map(({ entry: { name, groups, subnet, via }, outcome }) => {
        const { status, cause } = outcome;
        return { name, ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .found */ .F9)(status, "none"), cause, groups, subnet, via };
    });
    const waived = (0,_verdict_waivers_js__WEBPACK_IMPORTED_MODULE_2__/* .applyWaivers */ .Kw)(lastSeen, policy, now, lastSeenIn(states)).hosts;
    const rows = members.map((state, index) => {
        const timeline = (0,_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .timelineOf */ .hf)(state, shownRuns);
        return { state, timeline, dates: datesOf(state, timeline, deadlineOf), host: waived[index] };
    });
    const newest = newestRun(series);
    const latest = runs.find((run) => run.last === newest);
    const hostsThat = (change) => states.filter((state) => latest && (0,_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .changeOf */ .C2)(state, latest) === change).map(({ entry }) => entry.name);
    const totals = (0,_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .allTotals */ .bc)(series, runs);
    return {
        byHost: new Map(rows.map(({ host, dates }) => [host.name, dates])),
        members: rows.map(({ state, dates, host }) => ({
            id: state.entry.id,
            host: { ...host, converged: state.isConverged, ...dates },
            lastRunUrl: state.attempt?.url,
            isOnlyProbed: state.isOnlyProbed,
        })),
        history: {
            scope: series.scope,
            recorded: false,
            total_runs: (0,_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .countRuns */ .oo)(series, runs),
            fleet: fleetState(series, members, totals, rows.filter(({ dates }) => dates.overdue).length),
            latest: newest && {
                id: newest.id,
                time: newest.time,
                newly_dark: hostsThat("newly_dark"),
                still_dark: hostsThat("still_dark"),
                recovered: hostsThat("recovered"),
            },
            left: series.hosts.filter(_shrink_js__WEBPACK_IMPORTED_MODULE_6__/* .hasLeft */ .SR).flatMap(({ name, left }) => (left ? [{ name, time: left.time }] : [])),
            runs: totals.slice(-MOST_RUNS),
            hosts: rows.map(({ state, host: { name, groups, status, cause, waiver }, dates, timeline }) => {
                const { "not-converged": not_converged, ...causes } = (0,_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .notesOf */ .h$)(state, shownRuns);
                return {
                    name,
                    groups,
                    status,
                    cause,
                    waived: waiver !== undefined,
                    ...dates,
                    converged: state.isConverged,
                    no_longer_targeted: state.plays === "dropped" || undefined,
                    causes: Object.keys(causes).length > 0 ? causes : undefined,
                    not_converged,
                    timeline,
                };
            }),
        },
    };
}


/***/ }),

/***/ 8653:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ connect)
/* harmony export */ });
async function connect(access, signal, { log }) {
    // Most jobs do not need Octokit.
    const { announcedPause, GitHub } = await Promise.all(/* import() */[__webpack_require__.e(119), __webpack_require__.e(415), __webpack_require__.e(584)]).then(__webpack_require__.bind(__webpack_require__, 6584));
    return new GitHub(access, signal, announcedPause((text) => log(text, "stderr")));
}


/***/ }),

/***/ 2301:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ runJob)
});

// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(8203);
// EXTERNAL MODULE: ./src/sources/ansible/command/limit.ts
var command_limit = __webpack_require__(1992);
;// CONCATENATED MODULE: ./src/sources/ansible/command/retry.ts


/** The other reasons lie in the playbook, and would hold again. */
const PASSING_REASONS = ["never-started", "failed-early", "interrupted", "not-in-log"];
/** Whether a second run could end differently for the host. If not, it would only repeat work, such as a `run_once` task. */
function mayGain(host) {
    if (PASSING_REASONS.includes(host.reason))
        return true;
    const hadTrouble = (host.work?.missed ?? 0) + (host.work?.failed ?? 0) > 0 || host.recap === "unreachable";
    if (host.reason || host.undone)
        return (0,model_status/* isDown */.Pj)(host) || host.status === "failed" || hadTrouble;
    return !(0,model_status/* isHealthy */.Wr)(host) && host.status !== "missing";
}
/** The lines of a limit file for a second attempt. None where there is nothing to try again. */
function retryTerms(hosts, roster) {
    const again = hosts.filter((host) => (0,model_status/* isTargeted */.N2)(host) && mayGain(host));
    if (again.length === 0)
        return [];
    // A plain name has to be in the inventory, which a host from add_host is not.
    const isKnown = (name) => name === "localhost" || (roster?.hosts.has(name) ?? true);
    return [...again, ...hosts.filter((host) => !(0,model_status/* isTargeted */.N2)(host))].map(({ name }) => isKnown(name) ? (0,command_limit/* exactTerm */.iZ)(name) : (0,command_limit/* optionalTerm */.tP)(name));
}

// EXTERNAL MODULE: ./src/system/debug.ts
var debug = __webpack_require__(5666);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./src/github/workflow.ts

function eventOf({ GITHUB_EVENT_PATH }) {
    if (!GITHUB_EVENT_PATH)
        return {};
    try {
        return JSON.parse((0,external_node_fs_.readFileSync)(GITHUB_EVENT_PATH, "utf8")) ?? {};
    }
    catch {
        // A container may have the variable without the file. A pull request then counts as not merged.
        return {};
    }
}
function pullRequestOf({ pull_request, issue }, ref) {
    const commentedOn = issue?.pull_request && issue.number;
    const number = Number(pull_request?.number ?? commentedOn ?? /^refs\/pull\/(\d+)\//.exec(ref)?.[1]);
    return number > 0 ? { number, commit: pull_request?.head?.sha } : undefined;
}
function workflowOf(env) {
    const { GITHUB_RUN_ID, GITHUB_REPOSITORY, GITHUB_SERVER_URL, GITHUB_EVENT_NAME = "", GITHUB_REF = "" } = env;
    const server = (GITHUB_SERVER_URL || "https://github.com").replace(/\/+$/, "");
    const event = eventOf(env);
    const isProposed = /^(pull_request|merge_group)/.test(GITHUB_EVENT_NAME) || GITHUB_REF.startsWith("refs/pull/");
    // The run that a merge starts is a deploy of the base branch.
    const isMerge = event.action === "closed" && event.pull_request?.merged === true;
    return {
        runId: GITHUB_RUN_ID || undefined,
        runUrl: GITHUB_RUN_ID && GITHUB_REPOSITORY ? `${server}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}` : undefined,
        repository: GITHUB_REPOSITORY || undefined,
        names: [env.GITHUB_WORKFLOW, env.GITHUB_JOB].flatMap((name) => name || []),
        isPullRequest: isProposed && !isMerge,
        pullRequest: pullRequestOf(event, GITHUB_REF),
    };
}
/** The access that the job has, or what it lacks for it. */
function accessOf(env, given) {
    const token = (given ?? env.GITHUB_TOKEN)?.trim();
    const [, owner, repo] = /^([^/\s]+)\/([^/\s]+)$/.exec(env.GITHUB_REPOSITORY ?? "") ?? [];
    if (!owner || !repo)
        return { lacks: "a repository", fix: "Set the variable GITHUB_REPOSITORY to `owner/name`." };
    if (!token)
        return { lacks: "a token", fix: "Give `token`; on the command line, `--token-file` or ROLLCALL_TOKEN." };
    return { apiUrl: (env.GITHUB_API_URL || "https://api.github.com").replace(/\/+$/, ""), owner, repo, token };
}

// EXTERNAL MODULE: ./src/model/problem.ts
var model_problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(3116);
// EXTERNAL MODULE: ./src/github/lookups.ts
var lookups = __webpack_require__(2860);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/outputs/comment/marker.ts
// A comment says on its first line whose it is, so that finding it again needs no history.

const MARKER = /^<!-- rollcall comment job=(\w+) settings=(\w+) run=(\d*) -->/;
function digestOf(value) {
    return (0,external_node_crypto_.createHash)("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}
/** `reproduce` has the settings without their secrets, so the digest gives none away. */
function markerOf({ names, runId }, { scope, shard, reproduce }) {
    const run = Number(runId);
    return {
        job: digestOf([names, scope, shard?.index]),
        settings: digestOf(reproduce),
        run: Number.isSafeInteger(run) && run > 0 ? run : undefined,
    };
}
function markerLine({ job, settings, run }) {
    return `<!-- rollcall comment job=${job} settings=${settings} run=${run ?? ""} -->`;
}
function markerIn(body) {
    const [, job, settings, run] = MARKER.exec(body) ?? [];
    return job && settings ? { job, settings, run: run ? Number(run) : undefined } : undefined;
}
function isFromLaterRun(found, own) {
    return found.run !== undefined && own.run !== undefined && found.run > own.run;
}
/**
 * Picks the job's comment to edit: the one with the same settings or, since a push may change the settings, one that
 * another run left. One from this run with other settings belongs to another leg or step.
 */
function pickComment(ofJob, own) {
    return (ofJob.find(({ marker }) => marker.settings === own.settings) ??
        ofJob.find(({ marker }) => marker.run === undefined || marker.run !== own.run));
}

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/model/work.ts
var model_work = __webpack_require__(9764);
// EXTERNAL MODULE: ./src/outputs/headline.ts
var headline = __webpack_require__(7112);
// EXTERNAL MODULE: ./src/outputs/html-text.ts
var html_text = __webpack_require__(6361);
// EXTERNAL MODULE: ./src/outputs/summary/changes-section.ts
var changes_section = __webpack_require__(3406);
// EXTERNAL MODULE: ./src/outputs/summary/stages.ts
var stages = __webpack_require__(7426);
;// CONCATENATED MODULE: ./src/outputs/comment/text.ts








/** GitHub refuses a body of over 65,536 characters. The rest is room for the marker. */
const MOST_BYTES = 65_000;
const LONGEST_LABEL = 100;
const ALL = Number.POSITIVE_INFINITY;
const STAGES = [
    { problems: ALL, rows: ALL, names: ALL, text: 1000 },
    { problems: 50, rows: 100, names: 50, text: 500 },
    { problems: 30, rows: 50, names: 10, text: 400 },
    { problems: 20, rows: 20, names: 3, text: 300 },
    { problems: 10, rows: 0, names: 0, text: 200 },
];
/** The problems whose words are Rollcall's own, around names. Any other may quote an error, a file or a variable. */
const SAFE_TO_QUOTE = new Set([
    ...["unreachable", "lost", "delegate-unreachable", "missing", "untouched", "incomplete"],
    ...["unmatched-term", "not-done", "missed-task", "no-work", "changed", "not-checked"],
    ...["low-coverage", "too-few-hosts", "no-targets", "recap-disagrees", "inferred"],
    ...["overdue", "nearly-overdue", "not-enforced", "waiver-expired", "waiver-expiring"],
]);
/** The problem in its own words if they are safe, and otherwise by its kind, its task as written, and its hosts. */
function wordsOf(problem, { tasks = [] }) {
    if (SAFE_TO_QUOTE.has(problem.code))
        return problem;
    const { hosts, place } = problem;
    const kind = model_problem/* PROBLEM_CODES */.zB[problem.code] ?? `There is a problem of the kind \`${problem.code}\``;
    const task = place && tasks.find((one) => one.place?.file === place.file && one.place.line === place.line);
    const about = [
        task && `\`${(0,model_work/* taskTitle */.Oj)(task)}\``,
        hosts.length > 0 && `${(0,words/* count */.U9)(hosts.length, "host")} (${(0,words/* listed */.KE)(hosts)})`,
    ]
        .filter(Boolean)
        .join(" on ");
    return { message: `${kind}${about && `: ${about}`}.`, fix: "Read the reason in the job's summary or log." };
}
/** Problems with the same next step share one line for it. */
function problemList(report, budget) {
    const cut = (text) => (0,words/* shortened */.vI)((0,headline/* oneLine */.TN)(text), budget.text);
    const shown = report.problems
        .slice(0, budget.problems)
        .map((problem) => ({ ...problem, ...wordsOf(problem, report) }));
    const blocks = (0,collections/* groupsOf */.c1)(shown, ({ severity, fix }) => [severity, fix]).map((alike) => {
        const lines = alike.map((problem) => {
            const message = (0,html_text/* prose */.CS)(cut(problem.message));
            const where = problem.place ? ` ${(0,html_text/* code */.aY)(cut((0,headline/* placeText */.Z9)(problem)))}` : "";
            return ((0,model_problem/* isError */.bJ)(problem) ? `❌ <b>${message}</b>` : `⚠️ ${message}`) + where;
        });
        return `<p>${lines.join("<br>")}</p>\n<blockquote><p><b>Next:</b> ${(0,html_text/* prose */.CS)(cut(alike[0].fix))}</p></blockquote>`;
    });
    return blocks.join("\n") + (0,html_text/* more */.OS)(report.problems.length, shown.length, "problem");
}
/** Which job speaks, and of which commit, so that a reader can tell the legs of a matrix, and an old result, apart. */
function originLine({ scope, ran, reproduce }, { names, runUrl, pullRequest }) {
    const label = (text) => (0,html_text/* code */.aY)((0,words/* shortened */.vI)(text, LONGEST_LABEL));
    const given = (name) => {
        const values = reproduce.filter((_, index) => reproduce[index - 1] === `--${name}`);
        return values.length > 0 ? `${name} ${label(values.join(" "))}` : undefined;
    };
    const parts = [
        ["Rollcall", ...(names.length > 0 ? [label(names.join(" / "))] : [])].join(" in "),
        scope && `scope ${label(scope)}`,
        ran?.playbooks.length && label(ran.playbooks.join(" ")),
        ...["directory", "inventory", "limit"].map(given),
        pullRequest?.commit && `commit ${label(pullRequest.commit.slice(0, 7))}`,
        runUrl && (0,html_text/* link */.nf)("summary and log", runUrl),
    ];
    return `<p><sub>${parts.filter(Boolean).join(" · ")}</sub></p>`;
}
/** The comment's text, at the fullest stage of detail that fits. */
function renderComment(report, workflow) {
    return (0,stages/* fullestThatFits */.t)(report, STAGES, MOST_BYTES, (budget, notice) => [
        `## ${(0,headline/* verdictIcon */.f2)(report)} ${(0,html_text/* markdownText */.p7)((0,headline/* headline */.Pl)(report))}`,
        `<p>${(0,headline/* facts */.Ix)(report).join(" · ")}</p>`,
        (0,changes_section/* untargetedLine */.w)(report),
        notice,
        problemList(report, budget),
        (0,changes_section/* changesSection */.H)(report, budget),
        originLine(report, workflow),
    ]
        .filter(Boolean)
        .join("\n\n"));
}

;// CONCATENATED MODULE: ./src/outputs/comment/comment.ts





const PERMISSION = "pull-requests: write";
function notCommented(error) {
    const what = "The comment on the pull request could not be written, so it is absent or out of date";
    if (error.name === "AbortError")
        return (0,model_problem/* warning */.$e)("not-commented", `${what}: the job was cancelled.`, "Run it again.");
    if (!(error instanceof errors/* GitHubError */.y_))
        throw error;
    const readOnly = (0,errors/* hasStatus */.Ro)(error, 403, 404)
        ? " A pull request from a fork or Dependabot gets a read-only token."
        : "";
    return (0,model_problem/* warning */.$e)("not-commented", `${what}: ${error.message}.`, error.fix + readOnly);
}
/** The one comment of this job on a pull request. Failing to write it only warns. */
class PullRequestComment {
    isReplaceable = true;
    #github;
    #workflow;
    #number;
    /** Set once this job has written the comment. */
    #written;
    #login;
    constructor(github, workflow, number) {
        this.#github = github;
        this.#workflow = workflow;
        this.#number = number;
    }
    async publish(report) {
        const marker = markerOf(this.#workflow, report);
        const body = `${markerLine(marker)}\n\n${renderComment(report, this.#workflow)}\n`;
        try {
            if (this.#written?.body !== body)
                await this.#write(marker, body);
            return undefined;
        }
        catch (error) {
            return { problems: [notCommented(error)] };
        }
    }
    async #write(marker, body, mayTryAgain = true) {
        if (this.#written)
            return this.#update(this.#written.id, body);
        const found = await this.#find(marker);
        // A slow run of an earlier push must not replace the result of the newest.
        if (found)
            return isFromLaterRun(found.marker, marker) ? undefined : this.#update(found.id, body);
        try {
            const { id } = await this.#github.callOnce(PERMISSION, (api, common) => api.issues.createComment({ ...common, issue_number: this.#number, body }));
            this.#written = { id, body };
        }
        catch (error) {
            if (!mayTryAgain || !(0,errors/* isUncertain */.cp)(error))
                throw error;
            // GitHub may have made the comment all the same, so it is looked for first.
            await this.#github.pause(1);
            await this.#write(marker, body, false);
        }
    }
    async #update(id, body) {
        await this.#github.call(PERMISSION, (api, common) => api.issues.updateComment({ ...common, comment_id: id, body }));
        this.#written = { id, body };
    }
    async #find(own) {
        const comments = await (0,lookups/* everyPage */.Lu)(this.#github, PERMISSION, (api, query) => api.issues.listComments({ ...query, issue_number: this.#number }));
        const ofJob = [];
        for (const { id, body = "", user } of comments) {
            const marker = markerIn(body);
            if (marker?.job === own.job && (await this.#isTrusted(user)))
                ofJob.push({ id, marker });
        }
        return pickComment(ofJob, own);
    }
    /** Anyone can paste the marker into a comment of their own, and could then rewrite the verdict in it. */
    async #isTrusted(user) {
        if (!user)
            return false;
        if (user.type === "Bot")
            return true;
        this.#login ??= (0,lookups/* ownLogin */.C4)(this.#github, PERMISSION);
        return user.login === (await this.#login);
    }
}

// EXTERNAL MODULE: ./src/system/signals.ts
var signals = __webpack_require__(5240);
// EXTERNAL MODULE: ./src/job/connect.ts
var connect = __webpack_require__(8653);
;// CONCATENATED MODULE: ./src/job/comment-output.ts





/** What the history leaves of the 7.5 s that the runner allows after a cancellation. */
const CANCELLED_GRACE_MS = 2000;
/** The comment that `comment` asks for, or a warning that there can be none. A job that was refused has one too. */
async function commentOutput({ settings, frontEnd, workflow }, draft) {
    if (!settings.comment)
        return [];
    const refuse = (why, fix) => {
        draft.addProblems([(0,model_problem/* warning */.$e)("not-commented", `No comment was written, since ${why}.`, fix)]);
        return [];
    };
    if (!workflow.pullRequest) {
        return refuse("this job is not for a pull request on GitHub", 
        // biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow expression
        "Ask for one only there: `comment: ${{ github.event_name == 'pull_request' }}`.");
    }
    const access = accessOf(frontEnd.env, settings.token);
    if (!("token" in access))
        return refuse(`it needs ${access.lacks} on GitHub`, access.fix);
    frontEnd.secrets.add(access.token);
    const github = await (0,connect/* connect */.N)(access, (0,signals/* afterGrace */.tt)(frontEnd.signal, CANCELLED_GRACE_MS), frontEnd);
    return [new PullRequestComment(github, workflow, workflow.pullRequest.number)];
}

// EXTERNAL MODULE: ./src/model/evidence.ts
var model_evidence = __webpack_require__(6860);
// EXTERNAL MODULE: ./src/history/format.ts
var format = __webpack_require__(3873);
// EXTERNAL MODULE: ./src/history/replay.ts + 2 modules
var replay = __webpack_require__(4998);
// EXTERNAL MODULE: ./src/history/shrink.ts
var shrink = __webpack_require__(7571);
// EXTERNAL MODULE: ./src/history/view.ts
var history_view = __webpack_require__(4763);
;// CONCATENATED MODULE: ./src/history/past.ts






/** Another job may have added or retired hosts while this one ran. This job's older inventory must not undo that. */
function withChangesSince(atStart, now, roster) {
    const inventory = new Map(roster.hosts);
    const known = new Set((0,words/* namesOf */.eZ)(atStart.hosts.filter((entry) => entry.inventory === "present")));
    for (const { name, groups, inventory: state } of now.hosts) {
        if (state === "present" && !known.has(name) && !inventory.has(name))
            inventory.set(name, groups);
        if (state === "retired" && known.has(name))
            inventory.delete(name);
    }
    return inventory;
}
function withInventory(series, { roster, hosts }, policy, run) {
    if (roster)
        return (0,shrink/* checkRoster */.qE)(series, withChangesSince(run.atStart ?? series, series, roster), policy, run);
    if (run.acceptShrink === undefined || hosts.length === 0)
        return { series, problems: [] };
    const message = "`accept_shrink` has no effect, since this job has no inventory to count.";
    return { series, problems: [(0,model_problem/* warning */.$e)("unused-setting", message, "Give the job its `inventory`.")] };
}
function compare(stored, evidence, policy, run) {
    const { series: updated, problems } = withInventory(stored, evidence, policy, run);
    const missing = (0,shrink/* missingHosts */.qR)(updated, new Set((0,words/* namesOf */.eZ)(evidence.hosts)), policy);
    const { states, fullRun } = (0,replay/* replay */.eZ)(stored);
    const entries = new Map(updated.hosts.map((entry) => [entry.name, entry]));
    const members = states.flatMap((state) => {
        // This job's inventory knows better which hosts there are, and their groups.
        const entry = entries.get(state.entry.name) ?? state.entry;
        const { firstTargeted, lastConverged, plays } = state;
        const isListed = entry.inventory !== "missing" && !(0,format/* isGone */.ST)(entry) && (0,history_view/* isMember */.NB)({ ...state, entry }, stored, policy);
        return isListed && firstTargeted
            ? [{ name: entry.name, groups: entry.groups, firstTargeted, lastConverged, isInPlays: plays === "in" }]
            : [];
    });
    return { stored, updated, past: { lastSeen: (0,history_view/* lastSeenIn */.r$)(states), missing, members, fullRun: fullRun?.ran, problems } };
}

// EXTERNAL MODULE: ./src/history/record.ts
var record = __webpack_require__(5799);
// EXTERNAL MODULE: ./src/model/coverage.ts
var coverage = __webpack_require__(6963);
// EXTERNAL MODULE: ./src/model/what-ran.ts
var what_ran = __webpack_require__(7671);
// EXTERNAL MODULE: ./src/verdict/deadline.ts
var deadline = __webpack_require__(785);
;// CONCATENATED MODULE: ./src/verdict/exit-code.ts



const READ_LOG = "Read the end of Ansible's output.";
const SEE_OTHERS = "Fix the other problems in this report. No setting accepts a non-zero exit.";
const MEANINGS = {
    1: ["it met an error of its own, such as a missing file, role or handler, or a worker that died", READ_LOG],
    2: ["a task failed, or a failure aborted the play", SEE_OTHERS],
    4: ["it counted a host as unreachable, or could not parse a playbook", SEE_OTHERS],
    5: ["its options were wrong", READ_LOG],
    8: ["a play was broken off, which some uses of `end_play` after a failure report this way", READ_LOG],
    99: ["it was interrupted", "Run it again."],
    250: ["it crashed", "Run it again with -vvv for the traceback."],
};
function explainDown(code, down) {
    const message = `Ansible exited ${code}: ${(0,words/* count */.U9)(down.length, "host")} (${(0,words/* listed */.KE)((0,words/* namesOf */.eZ)(down))}) could not be reached.`;
    const rule = down.every((host) => host.waiver)
        ? "These hosts are all waived, but no waiver hides a non-zero exit."
        : "No setting accepts a non-zero exit.";
    // A host that drops during the run would have passed a preflight.
    const way = down.some((host) => host.status === "unreachable")
        ? "To tolerate dead hosts, `preflight: skip` leaves them out of the run, and a waiver or `min_coverage` then accepts them."
        : "Fix the hosts, then run again with the `retry_limit` output as `limit`.";
    const fix = `${rule} ${way}`;
    return (0,model_problem/* failure */.V2)("exit-code", message, fix, { hosts: (0,words/* namesOf */.eZ)(down) });
}
function explainsExit(problem) {
    return problem.code === "exit-code" && (0,model_problem/* isError */.bJ)(problem);
}
/** Rule 1, with what the code really means this time. */
function exitProblems({ ansible, fatalError, problems }, hosts) {
    // The parts of a merge have explained their own.
    if (problems.some(explainsExit))
        return [];
    const { exit_code: code, signal } = ansible;
    if (signal) {
        const fix = signal === "SIGKILL" ? "Look for a lack of memory, or a time limit." : "Run it again.";
        return [(0,model_problem/* failure */.V2)("exit-code", `Ansible died by ${signal}, leaving its work unfinished.`, fix)];
    }
    if (code === null || code === 0)
        return [];
    if (fatalError && code !== 99) {
        const where = fatalError.place ? ` in ${fatalError.place.file}` : "";
        const meaning = code === 4
            ? `it could not parse or load something${where}. A syntax error shares this code with unreachable hosts`
            : `it stopped on an error${where}`;
        const extras = { detail: fatalError.message, place: fatalError.place };
        return [(0,model_problem/* failure */.V2)("exit-code", `Ansible exited ${code}: ${meaning}.`, "Fix the error that Ansible names.", extras)];
    }
    // A host that a probe left out of the run had no part in its exit code.
    const down = hosts.filter((host) => (0,model_status/* isDown */.Pj)(host) && host.evidence !== "probe");
    if (code === 4 && down.length > 0)
        return [explainDown(code, down)];
    if (code === 4 && hosts.length > 0) {
        const message = "Ansible exited 4, its code for unreachable hosts, though no target is down: a delegate or a remote set-up failed.";
        return [(0,model_problem/* failure */.V2)("exit-code", message, SEE_OTHERS)];
    }
    const [meaning, fix] = MEANINGS[code] ?? ["Ansible gives this code no meaning", READ_LOG];
    return [(0,model_problem/* failure */.V2)("exit-code", `Ansible exited ${code}: ${meaning}.`, fix)];
}

// EXTERNAL MODULE: ./src/model/policy.ts
var model_policy = __webpack_require__(979);
;// CONCATENATED MODULE: ./src/verdict/thresholds.ts





/** Holds each group with a threshold of its own to that, and all other hosts to the overall one. */
function applyThresholds(hosts, policy) {
    const own = policy.groups.filter((group) => group.min_coverage !== undefined);
    const pools = [
        ...own.map((group) => ({
            group,
            least: group.min_coverage ?? 100,
            members: hosts.filter((host) => (0,model_policy/* isInGroup */.Px)(host, group)),
        })),
        {
            group: undefined,
            least: policy.min_coverage,
            members: hosts.filter((host) => !own.some((group) => (0,model_policy/* isInGroup */.Px)(host, group))),
        },
    ];
    const shortfall = { unaccepted: new Set(), problems: [] };
    for (const { group, least, members } of pools) {
        const gaps = (0,words/* namesOf */.eZ)(members.filter(model_status/* fallsShort */.$1));
        const { targeted } = (0,coverage/* countReach */.Hk)(members);
        const counts = { targeted, reached: targeted - gaps.length };
        if (((0,coverage/* coverageOf */._5)(counts) ?? 100) >= least)
            continue;
        for (const name of gaps)
            shortfall.unaccepted.add(name);
        // Under the default threshold, the gaps themselves say it all.
        if (!group && least === 100)
            continue;
        const subject = group ? `Coverage of group \`${group.name}\`` : "Coverage";
        const undone = members.some((host) => host.undone) ? " Hosts that did not get their work count as gaps." : "";
        shortfall.problems.push((0,model_problem/* failure */.V2)("low-coverage", `${subject} is ${(0,coverage/* shownCoverage */.gv)(counts)}% (${counts.reached} of ${(0,words/* count */.U9)(counts.targeted, "host")} held to this threshold), below the ${least}% required.${undone}`, `Bring the hosts back, waive them, or lower ${group ? "the group's " : ""}\`min_coverage\`.`, { hosts: gaps, place: group?.place }));
    }
    return shortfall;
}
/** Without an inventory, the hosts that were heard of are all that is known to exist. */
function inventoryNames(hosts, roster) {
    return new Set(roster ? roster.hosts.keys() : (0,words/* namesOf */.eZ)(hosts.filter((host) => host.status !== "missing")));
}
function sizeProblems(hosts, roster, { min_hosts }) {
    if (min_hosts === undefined)
        return [];
    const { size } = inventoryNames(hosts, roster);
    if (size >= min_hosts)
        return [];
    const message = `The inventory has ${(0,words/* count */.U9)(size, "host")}, fewer than the ${min_hosts} that \`min_hosts\` requires.`;
    return [(0,model_problem/* failure */.V2)("too-few-hosts", message, "Look for a source that lost hosts, or lower `min_hosts`.")];
}

// EXTERNAL MODULE: ./src/verdict/waivers.ts + 1 modules
var verdict_waivers = __webpack_require__(4781);
;// CONCATENATED MODULE: ./src/verdict/expected-hosts.ts






/** A listed host takes memory in every output, so any beyond this many are only counted. */
const MOST_LISTED = 10_000;
const BATCH = 1000;
const MOST_HINTS = 3;
const NONE_ABSENT = { hosts: [], unlisted: { missing: 0, waived: 0 }, problems: [] };
/** Only the inventory can tell a table with no header from a list with several names on a line. */
function tableProblem({ wideRows = [], place }, present, { enforce }) {
    const columns = (wideRows[0] ?? []).map((_, index) => wideRows.flatMap((cells) => cells[index] ?? []));
    const foreign = columns.find((cells) => cells.length === wideRows.length && !cells.some((cell) => present.has(cell)));
    return (foreign &&
        (enforce ? model_problem/* failure */.V2 : model_problem/* warning */.$e)("missing", `The \`expected_hosts\` file ${place.file} looks like a table with no header: one of its columns (${(0,words/* listed */.KE)((0,collections/* unique */.Am)(foreign), 3)}) has no host of the inventory.`, "Head the column of host names `hostname`, or list one name a line.", { place }));
}
/** An unlisted host has no cause, and the history keeps no dates for it. */
function countWaived(names, policy, now) {
    const waivers = (0,verdict_waivers/* currentWaivers */.Xs)(policy.waivers, now).filter(({ causes, max_unseen }) => !causes?.length && !max_unseen);
    let waived = 0;
    for (let start = 0; start < names.length && waivers.length > 0; start += BATCH) {
        // A finder remembers every name that it has seen.
        const waiversOf = (0,verdict_waivers/* waiverFinder */.fb)(waivers);
        waived += names.slice(start, start + BATCH).filter((name) => waiversOf({ name, groups: [] }).length > 0).length;
    }
    return waived;
}
function unlistedProblem({ missing, waived }, policy) {
    const raise = missing > waived && policy.enforce ? model_problem/* failure */.V2 : model_problem/* warning */.$e;
    return raise("missing", `${(0,words/* count */.U9)(MOST_LISTED + missing, "host")} in \`expected_hosts\` are not in the inventory. Only the first ${(0,words/* count */.U9)(MOST_LISTED, "host")} are listed.`, "Check that the file is meant for this inventory. A waiver accepts the hosts that are not listed; `min_coverage` does not.", { place: policy.expected?.place });
}
function absentHosts({ hosts, roster }, policy, now) {
    const { expected } = policy;
    if (!expected)
        return NONE_ABSENT;
    const present = new Set([...inventoryNames(hosts, roster), ...(0,words/* namesOf */.eZ)(hosts)]);
    const ambiguity = tableProblem(expected, present, policy);
    if (ambiguity)
        return { ...NONE_ABSENT, problems: [ambiguity] };
    const names = expected.names.filter((name) => !present.has(name));
    const finding = (0,model_evidence/* found */.F9)("missing", "none", "listed in `expected_hosts`, but not in the inventory");
    const listedHosts = names
        .splice(0, MOST_LISTED)
        .map((name) => ({ name, ...finding, groups: [], source: expected.place }));
    const unlisted = { missing: names.length, waived: countWaived(names, policy, now) };
    const problems = names.length > 0 ? [unlistedProblem(unlisted, policy)] : [];
    return { hosts: listedHosts, unlisted, problems };
}
function withUnlisted(counts, { unlisted }) {
    return {
        ...counts,
        targeted: counts.targeted + unlisted.missing,
        missing: counts.missing + unlisted.missing,
        waived: counts.waived + unlisted.waived,
    };
}
/** A name without its case and domain. An IPv4 address stays whole. */
function shortName(name) {
    return /^[\d.]+$/.test(name) ? name : name.toLowerCase().replace(/\..*/s, "");
}
/** Adds to a problem of missing hosts the names in the inventory that differ from theirs only in case or domain. */
function withLikelyMatches(problem, { hosts, roster }, { expected }) {
    if (problem.code !== "missing" || !expected)
        return problem;
    const inventory = inventoryNames(hosts, roster);
    const absent = problem.hosts.filter((name) => !inventory.has(name));
    // A host that the file also names is not another one's match.
    for (const name of expected.names)
        inventory.delete(name);
    const alike = (0,collections/* indexBy */.wQ)(inventory, (name) => [shortName(name)]);
    const hints = absent.flatMap((name) => {
        const candidates = alike.get(shortName(name)) ?? [];
        const match = candidates.find((other) => other.toLowerCase() === name.toLowerCase()) ?? candidates[0];
        return match === undefined ? [] : `\`${match}\` for \`${name}\``;
    });
    if (hints.length === 0)
        return problem;
    return {
        ...problem,
        message: `${problem.message} Did you mean ${(0,words/* listed */.KE)(hints, MOST_HINTS)}?`,
        fix: `Write the names as the inventory does, with the same case and domain. If they are other hosts: ${problem.fix}`,
    };
}

// EXTERNAL MODULE: ./src/verdict/full-run.ts
var full_run = __webpack_require__(5928);
// EXTERNAL MODULE: ./src/model/causes.ts
var causes = __webpack_require__(5289);
// EXTERNAL MODULE: ./src/verdict/segments.ts
var verdict_segments = __webpack_require__(5371);
;// CONCATENATED MODULE: ./src/verdict/host-problems.ts







const ACCEPT_DOWN = "If this is expected, a waiver or `min_coverage` accepts it.";
const SKIP_DOWN = "If this is expected, set `preflight: skip`, together with a waiver or `min_coverage`.";
const ACCEPT_UNTOUCHED = "If this is deliberate, `on_untouched: allow` accepts it.";
function atStep(cause) {
    const { step } = causes/* CAUSES */.hE[cause];
    return step ? ` Lost at ${causes/* STEP_NAMES */.KY[step]} (${cause}).` : "";
}
function about(hosts) {
    const [{ detail, source, task }] = hosts;
    return { hosts: (0,words/* namesOf */.eZ)(hosts), detail, place: task?.place ?? source };
}
/** Equal for hosts that met the same error on the controller. Such hosts have no cause in common but its words. */
function controllerError({ name, cause, reason, detail = "" }) {
    if (cause !== "controller-setup" && reason !== "failed-early" && reason !== "unprovable")
        return undefined;
    return detail.replaceAll(name, "").replace(/[\da-f]*\d[\da-f]*/g, "");
}
/** The setting that accepts the gap, with a leading space. Nothing, where the step would still fail with it. */
function wayToAccept(hosts, exitCode) {
    const [{ status, cause, reason }] = hosts;
    if (status === "untouched") {
        const endedBadly = exitCode && ((0,model_evidence/* wasPassedOver */.U7)(hosts[0]) || reason === "interrupted");
        return endedBadly || hosts.some(({ task, recap }) => task || (exitCode && recap === "unreachable"))
            ? ""
            : ` ${ACCEPT_UNTOUCHED}`;
    }
    if (cause === "controller-setup")
        return "";
    const madeAnsibleFail = exitCode && hosts.some(({ evidence, recap }) => evidence !== "probe" && recap !== "ok");
    if (!madeAnsibleFail)
        return ` ${ACCEPT_DOWN}`;
    return status === "unreachable" ? ` ${SKIP_DOWN}` : "";
}
function gapProblem(hosts, exitCode) {
    const [{ status, cause, reason, detail }] = hosts;
    if (status === "untouched") {
        const { why, fix } = causes/* REASONS */.ez[reason ?? "no-task"];
        const extras = { ...about(hosts), detail: detail === why ? undefined : detail };
        return (0,model_problem/* failure */.V2)("untouched", `Nothing connected to ${(0,words/* countAndNames */.JN)(hosts)}: ${why}.`, fix + wayToAccept(hosts, exitCode), extras);
    }
    if (status === "missing") {
        const message = `${(0,words/* countAndNames */.JN)(hosts)} ${hosts.length === 1 ? "is" : "are"} missing${detail ? `: ${detail}` : ""}.`;
        return (0,model_problem/* failure */.V2)("missing", message, `Restore the hosts, or stop expecting them. ${ACCEPT_DOWN}`, {
            ...about(hosts),
            detail: undefined,
        });
    }
    const known = cause ?? "unknown";
    const happened = status === "lost" && known !== "dropped"
        ? `answered at first, then ${causes/* CAUSES */.hE[known].happened}`
        : causes/* CAUSES */.hE[known].happened;
    return (0,model_problem/* failure */.V2)(status, `${(0,words/* countAndNames */.JN)(hosts)} ${happened}.${atStep(known)}`, causes/* CAUSES */.hE[known].fix + wayToAccept(hosts, exitCode), about(hosts));
}
/** One problem for each dark segment, and one for each remaining cause. Waived hosts raise none. */
function gapProblems(hosts, unaccepted, exitCode) {
    const severityOf = (members) => members.some((host) => unaccepted.has(host.name)) ? "error" : "warning";
    const segments = (0,verdict_segments/* darkSegments */.b)(hosts).filter((dark) => new Set(dark.hosts.map(controllerError)).size === 1);
    const inSegment = new Set(segments.flatMap((dark) => dark.hosts));
    const shared = segments.flatMap(({ segment, cause, claim, hosts: members }) => {
        const [first, ...rest] = members.filter((host) => !host.waiver);
        if (!first)
            return [];
        const unwaived = [first, ...rest];
        const message = `${claim}.${atStep(cause)} Hosts: ${(0,words/* listed */.KE)((0,words/* namesOf */.eZ)(unwaived))}.`;
        return [{ ...gapProblem(unwaived, exitCode), message, segment, severity: severityOf(unwaived) }];
    });
    const others = (0,collections/* groupsOf */.c1)(hosts.filter((host) => (0,model_status/* isGap */.NH)(host) && !host.undone && !host.waiver && !inSegment.has(host)), (host) => [
        host.status,
        host.cause,
        host.reason,
        host.status === "missing" && host.detail,
        controllerError(host),
        unaccepted.has(host.name),
    ]);
    return [...shared, ...others.map((group) => ({ ...gapProblem(group, exitCode), severity: severityOf(group) }))];
}
function failedProblem(hosts) {
    const [{ status, cause, task, evidence }] = hosts;
    if (cause === null || status !== "failed") {
        const message = task
            ? `The task \`${task.name}\` failed on ${(0,words/* countAndNames */.JN)(hosts)}.`
            : `The run failed on ${(0,words/* countAndNames */.JN)(hosts)}.`;
        const again = evidence === "heartbeat"
            ? "and wait for its next pull"
            : "then run again with the `retry_limit` output as `limit`";
        return (0,model_problem/* failure */.V2)("failed", message, `Fix the task or the host, ${again}.`, about(hosts));
    }
    const accept = evidence === "probe" ? " If a playbook is yet to set the host up, a waiver accepts it." : "";
    return (0,model_problem/* failure */.V2)("failed", `${(0,words/* countAndNames */.JN)(hosts)} ${causes/* CAUSES */.hE[cause].happened}.${atStep(cause)}`, causes/* CAUSES */.hE[cause].fix + accept, about(hosts));
}
function incompleteProblem(hosts, exitCode) {
    const [{ detail = "it ended early" }] = hosts;
    // With no error, only `end_play` keeps a batch from starting.
    const hint = exitCode === 0 && detail.includes("serial batch") ? " To end one batch only, use `meta: end_batch`." : "";
    return (0,model_problem/* failure */.V2)("incomplete", `The run did not finish on ${(0,words/* countAndNames */.JN)(hosts)}: ${detail}.`, `Fix whatever ended it early, then run again with the \`retry_limit\` output as \`limit\`.${hint}`, { ...about(hosts), detail: undefined });
}
/** A probe shows that a host is alive, and not that its tasks ran there. */
function localPlayProblems(hosts) {
    const accepted = hosts.filter(({ status, reason }) => status === "answered" && reason === "local-connection");
    if (accepted.length === 0)
        return [];
    const { why, fix } = causes/* REASONS */.ez["local-connection"];
    const message = `${(0,words/* countAndNames */.JN)(accepted)} answered a probe, but ${why}.`;
    return [
        (0,model_problem/* warning */.$e)("local-delegation", message, `If they should run on the hosts: ${fix}`, { hosts: (0,words/* namesOf */.eZ)(accepted) }),
    ];
}
/** Failures by task, and the hosts that were left half done. */
function failureProblems(hosts, exitCode) {
    // A task can fail on the controller, or before any connection. No waiver covers that.
    const failed = hosts.filter((host) => (host.status === "failed" ? !host.waiver : host.task !== undefined));
    const passedOver = hosts.filter((host) => host.status === "answered" && ((0,model_evidence/* wasPassedOver */.U7)(host) || host.reason === "interrupted"));
    const incomplete = hosts.filter((host) => host.status === "incomplete" && !host.undone);
    return [
        ...(0,collections/* groupsOf */.c1)(failed, (host) => [host.cause, host.task, controllerError(host)]).map(failedProblem),
        ...(0,collections/* groupsOf */.c1)(passedOver, (host) => host.reason).map((group) => (0,model_problem/* warning */.$e)("untouched", `${(0,words/* countAndNames */.JN)(group)} answered a probe, but got no work: ${causes/* REASONS */.ez[group[0].reason ?? "no-task"].why}.`, causes/* REASONS */.ez["never-started"].fix, { hosts: (0,words/* namesOf */.eZ)(group) })),
        ...(0,collections/* groupsOf */.c1)(incomplete, (host) => host.detail).map((group) => incompleteProblem(group, exitCode)),
        ...localPlayProblems(hosts),
    ];
}
/** The keyword that made the recap count a dead host as ok, as a sentence with a leading space. */
function hidingKeyword(hosts) {
    const down = hosts.filter((host) => (0,model_status/* isDown */.Pj)(host) && host.recap === "ok");
    if (down.some(({ work }) => work?.missed))
        return " `ignore_unreachable` counts a dead host as ok.";
    return down.some(({ work }) => work?.failed) ? " `ignore_errors` or a `rescue` hid the task that failed." : "";
}
/** Warns where Ansible's recap hides a gap. */
function recapProblems(hosts) {
    const hidden = hosts.filter((host) => (0,model_status/* isGap */.NH)(host) && !host.waiver && (host.recap === "ok" || host.recap === "absent"));
    return (0,collections/* groupsOf */.c1)(hidden, (host) => [host.recap, host.status === "lost"]).map((group) => {
        const truth = group[0].status === "lost" ? "the connection was lost" : "nothing connected";
        const message = group[0].recap === "ok"
            ? `The recap says ok; ${truth}: ${(0,words/* countAndNames */.JN)(group)}.`
            : `The recap leaves out ${(0,words/* countAndNames */.JN)(group)}; ${truth}.`;
        const hint = hidingKeyword(group);
        return (0,model_problem/* warning */.$e)("recap-disagrees", message, `Do not rely on the recap for this playbook.${hint}`, {
            hosts: (0,words/* namesOf */.eZ)(group),
        });
    });
}
function inferenceProblems(hosts) {
    const inferred = hosts.filter((host) => host.evidence === "inferred");
    if (inferred.length === 0)
        return [];
    return [
        (0,model_problem/* warning */.$e)("inferred", `The connection to ${(0,words/* countAndNames */.JN)(inferred)} could not be observed, so the status is inferred from task results.`, "This is expected with Mitogen and network devices. Otherwise, look for a Rollcall release that knows this Ansible.", { hosts: (0,words/* namesOf */.eZ)(inferred) }),
    ];
}
/** A dead delegate that stopped no host only warns, since the playbook chose to ignore it. */
function delegateProblem(name, { cause, detail }, stoppedHosts) {
    const { happened, fix } = causes/* CAUSES */.hE[cause ?? "unknown"];
    const message = `The delegate ${name} ${happened}. Ansible blames the hosts that delegated to it.`;
    return (stoppedHosts ? model_problem/* failure */.V2 : model_problem/* warning */.$e)("delegate-unreachable", message, fix, { detail, hosts: [name] });
}

;// CONCATENATED MODULE: ./src/verdict/task-summary.ts



/** For all the lists of host names together. It keeps the report of 1,000 hosts and 200 tasks under 10 MB. */
const MOST_CHARACTERS = 3_000_000;
/** The indent, the quotes and the comma. */
const CHARACTERS_AROUND_NAME = 14;
/** How long a list may be, in the order tried. */
const task_summary_STAGES = [Number.POSITIVE_INFINITY, 1000, 100, 10, 0];
/** Each task with its counts, and with the hosts that it changed, missed or could not check. */
function summarizeTasks(tasks, hosts) {
    const hostsWith = (...results) => (0,collections/* indexBy */.wQ)(hosts, (host) => (0,model_work/* tasksWith */.hI)(host, ...results));
    const listed = {
        changed: hostsWith("changed"),
        missed: hostsWith("missed", "missed_allowed"),
        unchecked: hostsWith("unchecked"),
    };
    const counted = { ran: hostsWith("ran"), skipped: hostsWith("skipped"), failed: hostsWith("failed"), ...listed };
    const lists = Object.values(listed).flatMap((byTask) => [...byTask.values()]);
    const sizeAt = (most) => lists.reduce((sum, own) => own.slice(0, most).reduce((size, { name }) => size + name.length + CHARACTERS_AROUND_NAME, sum), 0);
    const most = task_summary_STAGES.find((stage) => sizeAt(stage) <= MOST_CHARACTERS) ?? 0;
    return tasks.map((task, position) => {
        const counts = Object.entries(counted).map(([result, byTask]) => [result, byTask.get(position)?.length ?? 0]);
        const names = Object.entries(listed).flatMap(([result, byTask]) => {
            const own = byTask.get(position);
            return own ? [[result, (0,words/* namesOf */.eZ)(own.slice(0, most))]] : [];
        });
        return {
            ...task,
            counts: Object.fromEntries(counts),
            hosts: names.length > 0 ? Object.fromEntries(names) : undefined,
        };
    });
}

;// CONCATENATED MODULE: ./src/verdict/required-work.ts




const MOST_NAMED = 3;
const LONGEST_CONDITION = 200;
const HIDDEN = ", and hides some results. The default callback shows all, with `display_ok_hosts` and `display_skipped_hosts` on";
function hidesTasks(tasks) {
    return tasks.some(({ name }) => name === model_work/* UNNAMED_WORK */.N);
}
/** What a term of `must_run` may say to mean this task: a tag, or its name with or without its role. */
function termsFor({ name, rendered_name = name, role, tags = [] }) {
    const roles = role ? [role, role.replace(/^\w+\.\w+\./, "")] : [];
    return (0,collections/* unique */.Am)([...tags, ...[name, rendered_name].flatMap((own) => [own, ...roles.map((one) => `${one} : ${own}`)])]);
}
/** Finds the terms that apply to a host. Unset where no `must_run` speaks for it. */
function termFinder({ must_run, groups }) {
    const withOwn = groups.filter((group) => group.must_run);
    return (host) => {
        const own = withOwn.filter((group) => (0,model_policy/* isInGroup */.Px)(host, group));
        if (own.length > 0)
            return (0,collections/* unique */.Am)(own.flatMap((group) => group.must_run ?? []));
        return must_run?.length ? must_run : undefined;
    };
}
function quotedTask(task) {
    return `\`${(0,model_work/* taskTitle */.Oj)(task)}\``;
}
function withCondition(task) {
    const { condition } = task;
    return quotedTask(task) + (condition ? ` (\`when: ${(0,words/* shortened */.vI)(condition, LONGEST_CONDITION)}\`)` : "");
}
function isSamePlace(a, b) {
    return a.file === b?.file && a.line === b.line;
}
/** Holds hosts to the terms of `must_run`. */
class RequiredWork {
    #tasks;
    #byTerm;
    /** Hosts with the same results get the same answer. */
    #answers = new Map();
    constructor(tasks) {
        this.#tasks = tasks;
        this.#byTerm = (0,collections/* indexBy */.wQ)(tasks.keys(), (position) => termsFor(this.#at(position)));
    }
    /** Every term that would match some work. */
    get knownTerms() {
        return [...this.#byTerm.keys()].filter((term) => this.#workOf(term).length > 0);
    }
    /** Whether the term matches work, or an include that was skipped and may hold some. */
    isKnown(term) {
        return this.#byTerm.has(term);
    }
    /** One entry for each term that the host has not met. */
    undoneOn(host, terms) {
        if (!host.work) {
            const why = "the report does not show its work, since an earlier Rollcall wrote it";
            return terms.map((term) => ({ code: "not-done", why: `\`${term}\`: ${why}` }));
        }
        return (0,collections/* ensure */.D8)(this.#answers, JSON.stringify([host.results, terms, host.evidence === "log"]), () => terms.flatMap((term) => {
            const unmet = this.#whyUnmet(host, term);
            return unmet ? [{ code: "not-done", why: `\`${term}\`: ${unmet.why}`, task: unmet.task }] : [];
        }));
    }
    #at(position) {
        return this.#tasks[position];
    }
    #workOf(term) {
        return (this.#byTerm.get(term) ?? []).filter((position) => (0,model_work/* isWork */.cD)(this.#at(position)));
    }
    #whyUnmet(host, term) {
        const matching = new Set(this.#workOf(term));
        const had = (...results) => (0,model_work/* tasksWith */.hI)(host, ...results).filter((at) => matching.has(at));
        const because = ([task], why) => task === undefined ? undefined : { why: why(quotedTask(this.#at(task))), task };
        const trouble = because(had("failed"), (title) => `${title} failed, and the error was ignored or rescued`) ??
            because(had("missed", "missed_allowed"), (title) => `there was no connection for ${title}`);
        if (trouble || had("ran").some((position) => !this.#at(position).check_mode))
            return trouble;
        const skipped = (0,collections/* unique */.Am)(had("skipped").map((position) => withCondition(this.#at(position))));
        return (because(had("dropped"), (title) => `the connection dropped during ${title}`) ??
            because(had("ran", "unchecked"), (title) => `${title} ran in check mode only`) ??
            because(had("skipped"), () => `a condition or an empty loop skipped ${(0,words/* listed */.KE)(skipped, MOST_NAMED)}`) ??
            this.#whyNeverMet(host, term, [...matching]));
    }
    /** Why the host has no result at all for the term's tasks. */
    #whyNeverMet(host, term, matching) {
        const tasks = matching.map((position) => this.#at(position));
        const skippedIncludes = (0,model_work/* tasksWith */.hI)(host, "skipped").filter((position) => this.#at(position).kind === "include");
        const include = skippedIncludes.find((position) => {
            const { place } = this.#at(position);
            const leadsThere = tasks.some(({ included_by = [] }) => included_by.some((one) => isSamePlace(one, place)));
            return leadsThere || termsFor(this.#at(position)).includes(term);
        });
        if (include !== undefined)
            return { why: `a condition skipped the include ${withCondition(this.#at(include))}`, task: include };
        const end = (0,model_work/* tasksWith */.hI)(host, "ran").find((position) => this.#at(position).kind === "end");
        if (end !== undefined)
            return { why: `${withCondition(this.#at(end))} ended the play first`, task: end };
        const [first] = tasks;
        const task = matching[0];
        if (first && tasks.every(({ run_once }) => run_once))
            return { why: `${quotedTask(first)} has \`run_once\`, so at most one host ran it`, task };
        if (first && tasks.every(({ kind }) => kind === "handler"))
            return { why: `nothing notified the handler ${quotedTask(first)}`, task };
        if (host.evidence === "log")
            return { why: `the log shows no result of that task${hidesTasks(this.#tasks) ? HIDDEN : ""}` };
        return { why: "no play had such a task for the host, or `tags` left it out" };
    }
}

;// CONCATENATED MODULE: ./src/verdict/work-status.ts




/** Whether `must_run` and missed tasks can make a difference to the host. Other hosts fail, or are gaps, anyway. */
function isJudgedOnWork(host, policy) {
    if (host.status === "ok")
        return host.evidence !== "heartbeat";
    // The playbook had its chance to give these hosts their work. A probe alone has no `work`.
    const isAccepted = host.status === "answered" || (host.status === "untouched" && policy.on_untouched === "allow");
    return host.undone !== undefined || (isAccepted && host.work !== undefined);
}
function missedTask(host, tasks) {
    const [task, next] = (0,model_work/* tasksWith */.hI)(host, "missed");
    if (task === undefined)
        return [];
    const why = quotedTask(tasks[task]) + (next === undefined ? "" : " and later tasks");
    return [{ code: "missed-task", why, task }];
}
/** Without `must_run`: the host ran some work for real, and missed none. */
function didSomeWork(host, tasks) {
    const isReal = (task) => task !== undefined && (0,model_work/* isWork */.cD)(task) && !task.check_mode;
    return host.work?.missed === 0 && (0,model_work/* tasksWith */.hI)(host, "ran").some((position) => isReal(tasks[position]));
}
/** Sets `converged` on each target, and makes a host `incomplete` if it did not get the work that it had to get. */
function judgeWork({ hosts, tasks = [], isFromHistory }, policy) {
    if (isFromHistory)
        return hosts;
    const required = new RequiredWork(tasks);
    const termsOf = termFinder(policy);
    return hosts.map((host) => {
        if (!(0,model_status/* isTargeted */.N2)(host))
            return host;
        if (!isJudgedOnWork(host, policy))
            return { ...host, converged: host.status === "ok" };
        const terms = host.check_mode ? undefined : termsOf(host);
        const found = [...(host.undone ?? []), ...missedTask(host, tasks), ...required.undoneOn(host, terms ?? [])];
        const undone = (0,collections/* groupsOf */.c1)(found, ({ why }) => why).map(([first]) => first);
        const [first] = undone;
        if (!first) {
            const isDone = terms ? host.work !== undefined : didSomeWork(host, tasks);
            return { ...host, converged: host.status === "ok" && !host.check_mode && isDone };
        }
        const what = first.code === "missed-task" ? `it had no connection for ${first.why}` : `it did not get ${first.why}`;
        return { ...host, status: (0,model_status/* isReached */.xg)(host) ? "incomplete" : host.status, detail: what, undone, converged: false };
    });
}

;// CONCATENATED MODULE: ./src/verdict/work-problems.ts







/** Beyond this many findings of one kind, the rest become one. */
const MOST_FINDINGS = 20;
const work_problems_MOST_NAMED = 3;
/** The hosts that did not get work that they had to get: one problem for each reason. Waived hosts raise none. */
function undoneProblems(hosts, tasks, unaccepted) {
    const all = hosts.flatMap((host) => (host.waiver ? [] : (host.undone ?? []).map((undone) => ({ host, ...undone }))));
    return (0,collections/* groupsOf */.c1)(all, ({ host, code, why }) => [code, why, unaccepted.has(host.name)]).map((group) => {
        const [{ host, code, why, task }] = group;
        const own = group.map((one) => one.host);
        const [message, fix] = code === "missed-task"
            ? [
                `${(0,words/* countAndNames */.JN)(own)} had no connection for ${why}, and came back. \`ignore_unreachable\` hid that.`,
                `Run again with the \`retry_limit\` output as \`limit\`. If the task may be missed, set \`ignore_unreachable\` on the task itself.`,
            ]
            : [
                `${(0,words/* countAndNames */.JN)(own)} did not get the required work ${why}.`,
                `Give the hosts that work. If they do not need it, \`must_run: []\` on their group in the policy accepts it.`,
            ];
        return (unaccepted.has(host.name) ? model_problem/* failure */.V2 : model_problem/* warning */.$e)(code, message, fix, {
            hosts: (0,words/* namesOf */.eZ)(own),
            place: tasks[task ?? -1]?.place,
            detail: host.errors?.find((error) => error.task === task)?.detail,
        });
    });
}
/** Terms that match no task. They are judged only where a host was held to them, since others may never have met the task. */
function unmatchedTermProblems(evidence, hosts, policy) {
    const termsOf = termFinder(policy);
    const held = hosts.filter((host) => host.work && !host.check_mode && isJudgedOnWork(host, policy));
    const terms = (0,collections/* unique */.Am)(held.flatMap((host) => termsOf(host) ?? []));
    if (terms.length === 0)
        return [];
    const required = new RequiredWork(evidence.tasks ?? []);
    const fix = held.some((host) => host.evidence === "log")
        ? "Give the task's name as the log prints it. A log shows names only, and no tags. With `display_ok_hosts` off, it leaves out the tasks that changed nothing."
        : "Correct it. It must be a tag or the name of a task that does work, which `debug` and includes do not. A tag on `include_tasks` reaches the tasks inside only through `apply`.";
    return terms
        .filter((term) => !required.isKnown(term))
        .map((term) => {
        const message = `\`${term}\` in \`must_run\` matches no task of this run.${(0,words/* didYouMean */.au)(term, required.knownTerms)}`;
        // Another shard's hosts may come to a dynamic include that holds the task.
        return (evidence.shard ? model_problem/* warning */.$e : model_problem/* failure */.V2)("unmatched-term", message, fix);
    });
}
/** The tasks that had such a result on any host. Tasks with the same hosts go together. */
function byTask(hosts, tasks, positionsOf) {
    const entries = [...(0,collections/* indexBy */.wQ)(hosts, positionsOf)].sort(([a], [b]) => a - b);
    const groups = (0,collections/* groupsOf */.c1)(entries, ([, own]) => (0,words/* namesOf */.eZ)(own));
    if (groups.length > MOST_FINDINGS)
        groups.push(groups.splice(MOST_FINDINGS - 1).flat());
    return groups.map((group) => ({
        tasks: group.map(([position]) => tasks[position]),
        hosts: (0,collections/* unique */.Am)(group.flatMap(([, own]) => own)),
    }));
}
function taskList(tasks) {
    return (0,words/* listed */.KE)((0,collections/* unique */.Am)(tasks.map(quotedTask)), work_problems_MOST_NAMED);
}
function work_problems_about({ tasks, hosts }) {
    return { hosts: (0,words/* namesOf */.eZ)(hosts), place: tasks[0]?.place };
}
/** Tasks that allow for an absent host, and met one. A host that never came back is reported as a gap instead. */
function allowedMissProblems(hosts, tasks) {
    const back = hosts.filter((host) => (0,model_status/* isReached */.xg)(host) && !host.waiver);
    return byTask(back, tasks, (host) => (0,model_work/* tasksWith */.hI)(host, "missed_allowed")).map((group) => (0,model_problem/* warning */.$e)("missed-task", `${(0,words/* countAndNames */.JN)(group.hosts)} had no connection for ${taskList(group.tasks)}, and the playbook went on.`, "If the hosts need that work, run again. `must_run` makes this an error.", work_problems_about(group)));
}
/** Why conditions left a host with no work, if they did. */
function whyNoWork(host, tasks) {
    const { work } = host;
    if (!work || work.ran + work.failed + work.missed > 0 || (0,model_work/* tasksWith */.hI)(host, "unchecked", "dropped").length > 0)
        return [];
    // With no work run, all that "ran" is a `meta` task that ended the play.
    return (0,model_work/* tasksWith */.hI)(host, "skipped", "ran").map((position) => tasks[position]);
}
function noWorkProblems(hosts, tasks, policy) {
    const termsOf = termFinder(policy);
    const idle = hosts
        .filter((host) => (0,model_status/* isHealthy */.Wr)(host) && !termsOf(host))
        .map((host) => ({ host, why: whyNoWork(host, tasks) }))
        .filter(({ why }) => why.length > 0);
    return (0,collections/* groupsOf */.c1)(idle, ({ why }) => withCondition(why[0])).map((group) => {
        const own = group.map(({ host }) => host);
        const { why } = group[0];
        return (0,model_problem/* warning */.$e)("no-work", `${(0,words/* countAndNames */.JN)(own)} got no work, because of the conditions of ${(0,words/* listed */.KE)((0,collections/* unique */.Am)(why.map(withCondition)), work_problems_MOST_NAMED)}.`, "Check the conditions. `must_run` makes this an error; `must_run: []` on the hosts' group in the policy accepts it.", { hosts: (0,words/* namesOf */.eZ)(own), place: why[0]?.place });
    });
}
/** What `on_change` objects to, and what it cannot know. */
function changeProblems(hosts, tasks, onChange) {
    if (onChange === undefined || onChange === "allow")
        return [];
    const raise = onChange === "fail" ? model_problem/* failure */.V2 : model_problem/* warning */.$e;
    const changed = byTask(hosts, tasks, (host) => (0,model_work/* tasksWith */.hI)(host, "changed")).map((group) => {
        const isCheck = group.hosts.every((host) => host.check_mode);
        const next = isCheck
            ? "Run the playbook without check mode, or bring it in line with the hosts."
            : "Find out what had changed these hosts since the last run.";
        const message = `${taskList(group.tasks)} ${isCheck ? "would change" : "changed"} ${(0,words/* countAndNames */.JN)(group.hosts)}.`;
        return raise("changed", message, `${next} If changes are expected, \`on_change: allow\` accepts them.`, work_problems_about(group));
    });
    // A task that fails in check mode, with its error ignored, has checked nothing either.
    const unchecked = (host) => (host.check_mode ? (0,model_work/* tasksWith */.hI)(host, "unchecked", "failed") : []);
    const notChecked = byTask(hosts.filter((host) => host.status !== "failed"), tasks, unchecked).map((group) => {
        const [verb, hint] = group.hosts.some((host) => host.evidence === "log")
            ? ["did not run", " A log tells a condition from check mode only at -v, or in JSON."]
            : ["could not run", ""];
        return (0,model_problem/* warning */.$e)("not-checked", `Check mode ${verb} ${taskList(group.tasks)} on ${(0,words/* countAndNames */.JN)(group.hosts)}, so it is not known what that would change.`, `Use a module that supports check mode, or give the command \`creates\`. A task that only reads can set \`check_mode: false\`.${hint}`, work_problems_about(group));
    });
    const unknown = hosts.filter((host) => host.status === "ok" && host.evidence !== "heartbeat" && !host.work);
    const message = `It is not known whether ${(0,words/* countAndNames */.JN)(unknown)} changed, since an earlier Rollcall wrote the report.`;
    const fix = "Use this release of Rollcall for every part of the merge.";
    return [
        ...changed,
        ...notChecked,
        ...(unknown.length > 0 ? [raise("not-checked", message, fix, { hosts: (0,words/* namesOf */.eZ)(unknown) })] : []),
    ];
}

;// CONCATENATED MODULE: ./src/verdict/judge.ts
















function unmatchedPlayProblems({ unmatchedPlays = [], roster }, policy) {
    const names = roster ? [...roster.groups, ...roster.hosts.keys()] : [];
    const [raise, accept] = policy.on_unmatched_play === "fail"
        ? [model_problem/* failure */.V2, "If it is deliberate, `on_unmatched_play: warn` accepts it."]
        : [model_problem/* warning */.$e, "`on_unmatched_play: fail` makes this an error."];
    return unmatchedPlays.map(({ name, terms, place, inShardOnly }) => {
        const hints = terms.map((term) => (0,words/* didYouMean */.au)(term.replace(/^&/, ""), names)).join("");
        const what = terms.length > 0 ? `asks for \`${terms.join(", ")}\`, which matches no host` : "matches no host";
        const problem = raise("unmatched-play", `The play \`${name}\` ${what}.${hints}`, `Check its \`hosts\` and the inventory. ${accept}`, { place });
        return inShardOnly ? (0,model_problem/* provisional */.hG)(problem) : problem;
    });
}
/** Rule 3. Where another error already says why there was no target, that is enough. */
function targetProblems(evidence, errors) {
    if (evidence.allowsNoTarget || evidence.hosts.some(model_status/* isTargeted */.N2) || errors.length > 0)
        return [];
    const why = evidence.roster?.hosts.size === 0 ? " The inventory is empty." : "";
    return [
        (0,model_problem/* failure */.V2)("no-targets", `No remote host was targeted, so nothing was proved.${why}`, "Check the inventory, the limit and the host patterns."),
    ];
}
function enforced(problems, policy) {
    if (policy.enforce || !problems.some(model_problem/* isError */.bJ))
        return problems;
    return [
        ...problems.map((problem) => ({ ...problem, severity: "warning" })),
        (0,model_problem/* warning */.$e)("not-enforced", "Gaps or undone work would fail this step, but `enforce` is false.", "Remove `enforce: false` when the trial period is over."),
    ];
}
/** Problems that follow from the hosts and the policy alone, so that a merge can work them out again. */
function fromPolicy(problems) {
    return problems.map((problem) => ({ ...problem, origin: "policy" }));
}
/** The problems of hosts that this job has just tried. */
function runProblems(evidence, { hosts, uncovered }, policy) {
    const { tasks = [], ansible } = evidence;
    const shortfall = applyThresholds(uncovered, policy);
    const coverage = [
        ...gapProblems(hosts, shortfall.unaccepted, ansible.exit_code).map((problem) => withLikelyMatches(problem, evidence, policy)),
        ...undoneProblems(hosts, tasks, shortfall.unaccepted),
        ...shortfall.problems,
        ...(sawHosts(evidence) ? sizeProblems(evidence.hosts, evidence.roster, policy) : []),
    ];
    const failures = [...exitProblems(evidence, hosts), ...fromPolicy(failureProblems(hosts, ansible.exit_code))];
    return [
        ...failures,
        ...targetProblems(evidence, [...evidence.problems, ...failures].filter(model_problem/* isError */.bJ)),
        ...unmatchedPlayProblems(evidence, policy),
        ...fromPolicy([
            ...enforced(coverage, policy),
            ...unmatchedTermProblems(evidence, hosts, policy),
            ...changeProblems(hosts, tasks, policy.on_change ?? evidence.onChange),
            ...allowedMissProblems(hosts, tasks),
            ...noWorkProblems(hosts, tasks, policy),
            ...recapProblems(hosts),
            ...inferenceProblems(hosts),
        ]),
    ];
}
function overTimeProblems(evidence, hosts, policy, now, past) {
    return [
        ...(0,deadline/* deadlineProblems */.N)(evidence, hosts, policy, now, past),
        ...fromPolicy((0,verdict_waivers/* policyUpkeep */.Hs)(hosts, evidence.roster, policy, now, past)),
    ];
}
/** Whether the job speaks for the inventory. A catch-up does not, nor a job that ended before it saw any host. */
function sawHosts({ roster, hosts, isFromHistory, ran }) {
    return !isFromHistory && !(0,what_ran/* isCatchUp */.F2)(ran) && (roster !== undefined || hosts.length > 0);
}
/** The one place where evidence becomes a verdict, whatever the mode. `past` is set where there is a history. */
function judge(gathered, policy, now, past) {
    const departed = (sawHosts(gathered) && past?.missing) || [];
    const evidence = { ...(0,model_evidence/* withProblems */.rB)(gathered, past?.problems ?? []), hosts: [...gathered.hosts, ...departed] };
    const absent = sawHosts(evidence) ? absentHosts(evidence, policy, now) : NONE_ABSENT;
    const worked = judgeWork({ ...evidence, hosts: [...evidence.hosts, ...absent.hosts] }, policy);
    // The history has applied the waivers to its own hosts.
    const waived = evidence.isFromHistory
        ? { hosts: worked, uncovered: [] }
        : (0,verdict_waivers/* applyWaivers */.Kw)(worked, policy, now, past?.lastSeen);
    const { hosts } = waived;
    const problems = [
        ...evidence.problems,
        ...absent.problems,
        ...(evidence.isFromHistory ? [] : runProblems(evidence, waived, policy)),
        ...(past ? (0,full_run/* fullRunProblems */.T)(evidence, past) : []),
        // Where there are several scopes, each has been judged by itself.
        ...(evidence.scopes ? [] : overTimeProblems(evidence, hosts, policy, now, past)),
    ].sort(model_problem/* byImportance */.G5);
    const counts = withUnlisted((0,coverage/* countsOf */.mQ)(hosts), absent);
    return {
        verdict: problems.some(model_problem/* isError */.bJ) ? "fail" : "pass",
        coverage: (0,coverage/* coverageOf */._5)(counts),
        counts,
        ansible: evidence.ansible,
        problems,
        groups: (0,coverage/* coverageByGroup */.pk)(hosts),
        hosts,
        tasks: evidence.tasks && summarizeTasks(evidence.tasks, hosts),
        on_change: policy.on_change ?? evidence.onChange,
    };
}

;// CONCATENATED MODULE: ./src/job/decide.ts




/** Judges the evidence, with the history if there is one, and works out what the history becomes. It is pure. */
function decide(evidence, policy, now, basis) {
    const comparison = basis && compare(basis.series, evidence, policy, basis.run);
    const judgement = judge(evidence, policy, now, comparison?.past);
    if (!comparison)
        return { judgement };
    const next = (0,record/* withRun */.Y)(comparison, evidence, judgement, basis.run);
    const view = (0,history_view/* viewOf */.du)(next ?? basis.series, policy, now);
    const hosts = judgement.hosts.map((host) => ({ ...host, ...view.byHost.get(host.name) }));
    return { judgement: { ...judgement, hosts }, view, next };
}

;// CONCATENATED MODULE: ./src/job/inventory-summary.ts




function inventory_summary_digestOf(names) {
    return (0,external_node_crypto_.createHash)("sha256")
        .update(JSON.stringify([...names].sort()))
        .digest("hex")
        .slice(0, 16);
}
/** What a merge needs in order to tell that its parts belong together, and which hosts an absent part had. */
function inventorySummary({ roster, allTargets, withinLimit }, hosts) {
    if (!roster)
        return undefined;
    const reported = new Set((0,words/* namesOf */.eZ)(hosts));
    const targets = new Set(allTargets ?? (0,words/* namesOf */.eZ)(hosts.filter(model_status/* isTargeted */.N2)));
    const allowed = new Set(withinLimit);
    const others = (0,collections/* groupsOf */.c1)([...roster.hosts].filter(([name]) => !reported.has(name)), ([name, groups]) => [groups, targets.has(name), allowed.has(name)]).map((alike) => ({
        groups: alike[0][1],
        targeted: targets.has(alike[0][0]),
        within_limit: withinLimit && allowed.has(alike[0][0]),
        names: alike.map(([name]) => name),
    }));
    const added = [...reported].filter((name) => !roster.hosts.has(name));
    return { digest: inventory_summary_digestOf(roster.hosts.keys()), targets_digest: inventory_summary_digestOf(targets), others, added };
}

;// CONCATENATED MODULE: ./src/job/redact-report.ts

const LONGEST_DETAIL = 1000;
const LONGEST_TASK_ERROR = 300;
/** Fields that hold Rollcall's own vocabulary. A password that happens to be "ok" must not rewrite them. */
const FIXED_FIELDS = new Set([
    ...["mode", "verdict", "started", "version", "signal", "code", "severity", "origin", "if_unanimous", "kind"],
    ...["status", "evidence", "cause", "step", "recap", "probe", "until", "digest", "targets_digest"],
    ...["on_change", "due", "since", "not_converged"],
    ...["time", "dark_since", "last_reached", "last_converged", "timeline", "action"],
]);
/** Every name by which the report knows a host, a group, a subnet or a bastion. */
function identitiesIn({ hosts, problems, history, scopes = [], inventory }) {
    const histories = [...(history ? [history] : []), ...scopes.map((scope) => scope.history)];
    return [
        ...hosts.flatMap(({ name, groups, subnet, via }) => [name, ...groups, subnet ?? name, via ?? name]),
        ...problems.flatMap((problem) => problem.hosts),
        ...histories.flatMap((one) => one.hosts).flatMap(({ name, groups }) => [name, ...groups]),
        ...(0,words/* namesOf */.eZ)(histories.flatMap((one) => one.left)),
        ...(inventory?.others ?? []).flatMap(({ names, groups }) => [...names, ...groups]),
    ];
}
/**
 * Removes the secrets from a report, and only then shortens it, so that no cut leaves half a secret. The names of
 * hosts and groups stay whole (rule 8), except inside text that comes from Ansible, a host or the command line.
 */
function redactReport(report, secrets) {
    const redactOwnText = secrets.redactAround(identitiesIn(report));
    const visit = (value, key, parent) => {
        if (typeof value === "string") {
            if (FIXED_FIELDS.has(key) ||
                parent === "results" ||
                parent === "causes" ||
                (key === "reason" && parent === "hosts"))
                return value;
            if (key === "detail")
                return (0,words/* shortened */.vI)(secrets.redact(value), parent === "errors" ? LONGEST_TASK_ERROR : LONGEST_DETAIL);
            return key === "command" || key === "reproduce" ? secrets.redact(value) : redactOwnText(value);
        }
        if (Array.isArray(value))
            return value.map((item) => visit(item, key, parent));
        if (value === null || typeof value !== "object")
            return value;
        const copy = {};
        for (const [name, field] of Object.entries(value))
            if (field !== undefined)
                copy[name] = visit(field, name, key);
        return copy;
    };
    return visit(report, "", "");
}

// EXTERNAL MODULE: ./src/config/settings.ts
var config_settings = __webpack_require__(4661);
// EXTERNAL MODULE: ./src/config/shell-words.ts
var shell_words = __webpack_require__(3368);
// EXTERNAL MODULE: ./src/model/secrets.ts + 2 modules
var secrets = __webpack_require__(9705);
// EXTERNAL MODULE: ./src/model/shard.ts
var shard = __webpack_require__(8553);
// EXTERNAL MODULE: ./src/sources/ansible/command/arguments.ts
var command_arguments = __webpack_require__(4675);
;// CONCATENATED MODULE: ./src/job/reproduce.ts





function shownValue(name, value) {
    const text = name === "shard" ? (0,shard/* shardName */.Az)(value) : String(value).trim();
    if (value === Number.POSITIVE_INFINITY)
        return "never";
    if (config_settings/* SETTINGS */.yy.get(name)?.content)
        return name.toUpperCase();
    if (name === "extra_vars")
        return /^@\S+$/.test(text) ? text : secrets/* REDACTED */.X;
    // An inline inventory may hold passwords.
    return name === "inventory" && /[={]|:\s/.test(text) ? "INVENTORY" : text;
}
/** The job as a command to paste into a terminal, with placeholders for whatever may be secret. */
function reproduction({ mode, settings }) {
    const words = (name, text) => {
        try {
            return (0,shell_words/* shellWords */.C)(name, text);
        }
        catch {
            return [];
        }
    };
    const operands = [];
    const flags = [];
    for (const [name, setting] of config_settings/* SETTINGS */.yy) {
        const given = settings[name];
        if (given === undefined ||
            name === "options" ||
            name in config_settings/* TOPICS */.pO.Writing ||
            name in config_settings/* TOPICS */.pO["Telling people"] ||
            (mode !== "trend" && !settings.catch_up && name in config_settings/* TOPICS */.pO.History) ||
            (name === "token" && !settings.history_branch) ||
            String(given) === setting.actionDefault)
            continue;
        if (setting.operandOf === mode)
            operands.push(...(setting.single ? [String(given)] : words(name, String(given))));
        else if (typeof given === "boolean")
            flags.push(given ? (0,config_settings/* flagOf */.iP)(name) : `${(0,config_settings/* flagOf */.iP)(name)}=false`);
        else
            flags.push(...[given].flat().flatMap((value) => [(0,config_settings/* flagOf */.iP)(name), shownValue(name, value)]));
    }
    let raw = [];
    try {
        const { options, playbooks } = (0,command_arguments/* parseArguments */.We)(words("options", settings.options ?? ""), () => true);
        raw = [...playbooks, ...(0,command_arguments/* toWords */.x4)((0,command_arguments/* withoutVariables */.KC)(options))];
    }
    catch {
        // The job is refused for these options, and says why.
    }
    return ["rollcall", mode, ...operands, ...flags, ...(raw.length > 0 ? ["--", ...raw] : [])];
}

;// CONCATENATED MODULE: ./src/job/draft.ts





/**
 * The report of a job, while it can still change. A verdict is never edited: when the history is read again, or an
 * output fails, the evidence is judged again.
 */
class Draft {
    #job;
    #evidence;
    #basis;
    #now = new Date();
    #notes = { recorded: false };
    #decision;
    #report;
    /** Starts from the history as it was when the job began. */
    constructor(job, evidence) {
        this.#job = job;
        this.#evidence = evidence;
        if (job.history?.atStart && job.history.plan.scope !== undefined)
            this.useHistory(job.history.atStart.series);
    }
    get evidence() {
        return this.#evidence;
    }
    get run() {
        return this.#basis?.run;
    }
    get decision() {
        this.#decision ??= decide(this.#evidence, this.#job.policy, this.#now, this.#basis);
        return this.#decision;
    }
    /** Without secrets. It stays the same object until something changes. */
    get report() {
        this.#report ??= redactReport(this.#assemble(), this.#job.frontEnd.secrets);
        return this.#report;
    }
    /** Takes a newer reading of the history. */
    useHistory(series) {
        this.#now = new Date();
        this.#basis = this.#job.history?.basis(series, this.#evidence, this.#now);
        this.#decision = this.#report = undefined;
    }
    /** A problem that the report already has is not added twice. */
    addProblems(problems) {
        const fresh = problems.filter(({ message }) => !this.#evidence.problems.some((known) => known.message === message));
        if (fresh.length === 0)
            return;
        this.#evidence = (0,model_evidence/* withProblems */.rB)(this.#evidence, fresh);
        this.#decision = this.#report = undefined;
    }
    /** Notes what was done with the history, which has no bearing on the verdict. */
    note(notes) {
        this.#notes = { ...this.#notes, ...notes };
        this.#report = undefined;
    }
    #assemble() {
        const { mode, settings, started } = this.#job;
        const { judgement, view } = this.decision;
        const { verdict, coverage, counts, ansible, problems, groups, hosts, tasks, on_change } = judgement;
        return {
            schema: 1,
            mode,
            scope: settings.scope,
            verdict,
            coverage,
            counts,
            started: started.toISOString(),
            seconds: (this.#now.getTime() - started.getTime()) / 1000,
            ansible,
            ran: this.#evidence.ran,
            still_owed: this.#evidence.stillOwed,
            reproduce: reproduction(this.#job),
            problems,
            on_change,
            untargeted: this.#evidence.untargeted,
            tasks,
            ...this.#evidence.merged,
            groups,
            history: view && { ...view.history, ...this.#notes },
            scopes: this.#evidence.scopes?.map((scope) => ({ verdict: scope.verdict, history: scope.history })),
            hosts,
            shard: this.#evidence.shard,
            inventory: inventorySummary(this.#evidence, hosts),
        };
    }
}

// EXTERNAL MODULE: ./src/sources/ansible/command/invocation.ts + 3 modules
var command_invocation = __webpack_require__(6746);
// EXTERNAL MODULE: ./src/sources/ansible/prepare.ts + 9 modules
var prepare = __webpack_require__(4927);
// EXTERNAL MODULE: ./src/sources/ansible/survey/survey.ts
var survey_survey = __webpack_require__(3472);
// EXTERNAL MODULE: ./src/sources/ansible/survey/hosts.ts + 1 modules
var survey_hosts = __webpack_require__(2919);
// EXTERNAL MODULE: ./src/sources/work-recorder.ts
var work_recorder = __webpack_require__(8076);
;// CONCATENATED MODULE: ./src/sources/logs/log-problems.ts


const WHOLE_LOG = "Save the whole output, once Ansible has ended. If Ansible was stopped, run it again.";
/** `happened` completes "The log run.log ...". */
const FLAWS = {
    "no-recap": {
        code: "cut-off",
        happened: (line) => `is cut off: the run that starts on line ${line} has no PLAY RECAP`,
        fix: WHOLE_LOG,
    },
    "short-recap": {
        code: "cut-off",
        happened: (line) => `is cut off: the run that starts on line ${line} has results that the next PLAY RECAP does not count, so that recap is partial or is a later run's`,
        fix: WHOLE_LOG,
    },
    "no-start": {
        code: "cut-off",
        happened: (line) => `is cut off at its start: line ${line} is inside a run whose first play is not there`,
        fix: "Save the whole output: only the task lines show a dead host under `ignore_unreachable`. Join rotated files with `cat`.",
    },
    torn: { code: "cut-off", happened: () => "is cut off in the middle of a result or a recap", fix: WHOLE_LOG },
    "broken-gzip": {
        code: "cut-off",
        happened: () => "is cut off: its gzip stream has no end",
        fix: "Copy the file again.",
    },
    "unfinished-pull": {
        code: "cut-off",
        happened: (line) => `is cut off: the ansible-pull that starts on line ${line} never got to its playbook`,
        fix: WHOLE_LOG,
    },
    "empty-recap": {
        code: "empty-recap",
        happened: (line) => `has an empty recap: the run that starts on line ${line} ran no task on any host`,
        fix: "Check the inventory, the limit, the tags and the host patterns of that run.",
    },
    stopped: {
        code: "no-run",
        happened: (line) => `shows on line ${line} that Ansible stopped on an error outside any play`,
        fix: "Fix the error that Ansible names.",
    },
    "missing-role": {
        code: "failed",
        happened: (line) => `shows that the run that starts on line ${line} could not find a role. Its recap does not count that failure`,
        fix: "Install the role, or correct its name.",
    },
    "failed-checkout": {
        code: "failed",
        happened: (line) => `shows that the ansible-pull that starts on line ${line} could not check out its repository`,
        fix: "Check the repository's URL and the node's credentials for it.",
    },
};
function noRunProblem(name, { skippedPulls }) {
    if (skippedPulls > 0) {
        return (0,model_problem/* failure */.V2)("no-run", `The log ${name} holds no run: the repository had not changed, so \`ansible-pull --only-if-changed\` skipped the playbook.`, "Audit a log in which the playbook ran. To check that nodes are alive, use mode `heartbeats`.");
    }
    return (0,model_problem/* failure */.V2)("no-run", `The log ${name} holds no Ansible run: it has no play, recap or ad-hoc result.`, "Check that it is the right file, and holds Ansible's standard output. The dense, selective and null callbacks are not read.");
}
function hiddenErrorProblems(name, { withHiddenError }) {
    const hosts = [...withHiddenError];
    if (hosts.length === 0)
        return [];
    return [
        (0,model_problem/* failure */.V2)("evidence-incomplete", `A recap in ${name} counts ignored or rescued errors on ${(0,words/* count */.U9)(hosts.length, "host")} (${(0,words/* listed */.KE)(hosts)}) that no line shows. A dead host under \`ignore_unreachable\` looks like that.`, "Save standard error too (`2>&1`). The json callback hides an outage under `no_log`: use jsonl or the default callback.", { hosts }),
    ];
}
/** A pull reads its inventory before it has checked that out, and has no other host to lose. */
function inventoryProblems(name, { unparsedSources, hasPull }) {
    const sources = [...unparsedSources];
    if (sources.length === 0 || hasPull)
        return [];
    return [
        (0,model_problem/* failure */.V2)("unparsed-inventory", `The log ${name} shows that Ansible could not parse ${(0,words/* count */.U9)(sources.length, "inventory source")} (${(0,words/* listed */.KE)(sources)}), and ran without any hosts that are listed there.`, "Fix the source, or its path, and run again: the warnings above that line give the reason. If it is a file in an inventory folder and no inventory, add it to `inventory_ignore_patterns`."),
    ];
}
function namesakeProblems(name, { repeatedNames, sharedNames }) {
    const [repeated, shared] = [[...repeatedNames], [...sharedNames]];
    const problems = [
        (0,model_problem/* warning */.$e)("duplicate-host", `A recap in ${name} has several rows with one name (${(0,words/* listed */.KE)(repeated)}). Each row is counted as a host, and numbered.`, "A CI system, or Ansible itself, masks a name that is also a secret. Give the hosts inventory names, and keep the secret in `ansible_host`.", { hosts: repeated }),
        (0,model_problem/* warning */.$e)("duplicate-host", `Runs that went on side by side in ${name} share a name (${(0,words/* listed */.KE)(shared)}). It is counted once, with its worst status, though it may be several machines.`, "If they are, give each a name of its own, or audit their logs apart.", { hosts: shared }),
    ];
    return problems.filter(({ hosts }) => hosts.length > 0);
}
/** What is wrong with one log, apart from its hosts. */
function logProblems(name, summary) {
    const flaws = [...summary.flaws].map(([kind, { line, times, detail }]) => {
        const { code, happened, fix } = FLAWS[kind];
        const again = times > 1 ? ` The same happens ${(0,words/* count */.U9)(times - 1, "more time")}.` : "";
        return (0,model_problem/* failure */.V2)(code, `The log ${name} ${happened(line)}.${again}`, fix, { detail });
    });
    const isEmpty = flaws.length === 0 && summary.playbookRuns + summary.adHocRuns === 0;
    return [
        ...flaws,
        ...(isEmpty ? [noRunProblem(name, summary)] : []),
        ...inventoryProblems(name, summary),
        ...hiddenErrorProblems(name, summary),
        ...namesakeProblems(name, summary),
    ];
}

// EXTERNAL MODULE: ./src/sources/logs/log-summary.ts
var log_summary = __webpack_require__(1003);
// EXTERNAL MODULE: ./src/sources/logs/logged-work.ts + 1 modules
var logged_work = __webpack_require__(5328);
// EXTERNAL MODULE: ./src/sources/logs/masked-names.ts
var masked_names = __webpack_require__(8934);
// EXTERNAL MODULE: ./src/sources/logs/observations.ts
var observations = __webpack_require__(9133);
;// CONCATENATED MODULE: ./src/sources/logs/log-evidence.ts











const UNKNOWN_TARGETS = (0,model_problem/* warning */.$e)("unknown-targets", "The number of targets is unknown: with no inventory, only the hosts that the log names are counted.", "Give `inventory`, with `pattern` or `limit` if the run had one, to find the hosts that it never got to.");
/** A failure on the controller is no gap in coverage. It keeps its `task`, which still fails the job. */
function asLocal(finding) {
    if ((0,model_status/* isDown */.Pj)(finding))
        return finding;
    if (finding.status !== "failed" && !finding.task)
        return (0,model_evidence/* found */.F9)("local", "none");
    return { ...(0,model_evidence/* found */.F9)("local", "none", finding.detail), task: finding.task ?? observations/* UNNAMED_TASK */.b9 };
}
function notInLog(summaries) {
    const play = summaries.find(({ idlePlay }) => idlePlay !== undefined)?.idlePlay;
    if (play === undefined)
        return (0,model_evidence/* untouched */.sF)("not-in-log");
    const detail = `The play \`${play}\` ran no task. If \`--tags\` left it out on purpose, set \`pattern\` to the hosts of the other plays.`;
    return (0,model_evidence/* untouched */.sF)("not-in-log", detail);
}
/** Each host's worst status in any log, and the targets that are in none. */
function findingsOf(summaries, survey, exitCode, realName) {
    const findings = new Map();
    const problems = new Map();
    // One exit code cannot speak for several runs.
    const exitedZero = exitCode === 0 && summaries.length === 1 && summaries[0]?.playbookRuns === 1;
    for (const { hosts, ifExitedZero } of summaries) {
        for (const [name, finding] of hosts)
            (0,log_summary/* keepWorst */.ju)(findings, realName(name), (exitedZero && ifExitedZero.get(name)) || finding);
    }
    const absent = notInLog(summaries);
    for (const name of survey?.hosts.keys() ?? [])
        if (!findings.has(name))
            findings.set(name, absent);
    for (const [name, { finding, stoppedHosts }] of summaries.flatMap(({ delegates }) => [...delegates])) {
        if (findings.has(name))
            (0,log_summary/* keepWorst */.ju)(findings, name, finding);
        else if (stoppedHosts || !problems.has(name))
            problems.set(name, delegateProblem(name, finding, stoppedHosts));
    }
    // The run was made elsewhere, so this machine's own name means nothing.
    for (const [name, finding] of findings) {
        const described = survey?.hosts.get(name);
        if (described ? (0,survey_hosts/* isLocal */.IX)(described, "localhost") : (0,survey_hosts/* isController */.di)(name, "localhost"))
            findings.set(name, asLocal(finding));
    }
    return { findings, problems: [...problems.values()] };
}
/** What some logs show, set against the inventory if there is one. */
function logEvidence(logs, survey, session) {
    const summaries = logs.map(({ summary }) => summary);
    const flaws = logs.flatMap(({ name, summary }) => logProblems(name, summary));
    const shown = new Set(summaries.flatMap(({ hosts }) => [...hosts.keys()]));
    const unmasked = (0,masked_names/* unmaskedNames */.T)(shown, survey?.hosts.keys() ?? []);
    const realName = (name) => unmasked.get(name) ?? name;
    const { findings, problems } = findingsOf(summaries, survey, session.settings.exit_code, realName);
    const work = new logged_work/* LoggedWork */.w();
    for (const summary of summaries)
        work.addAll(summary.work, realName);
    const real = new Set(summaries.flatMap(({ playedForReal }) => [...playedForReal]));
    const checked = new Set([...shown].filter((name) => !real.has(name)).map(realName));
    const isCheck = session.settings.check_mode || (real.size === 0 && checked.size > 0);
    // A host that the log shows was a target, even if `pattern` or `limit` leaves it out.
    const hosts = (0,work_recorder/* withWork */.gb)((0,survey_hosts/* toHosts */.DG)(findings, survey?.hosts ?? new Map(), session), work, isCheck).map((host) => ({
        ...host,
        check_mode: isCheck || checked.has(host.name) || undefined,
        groups: survey?.roster.hosts.get(host.name) ?? host.groups,
    }));
    const emptyPlays = new Map(summaries.flatMap((summary) => [...summary.emptyPlays]));
    const error = summaries.map(({ flaws }) => (flaws.get("stopped") ?? flaws.get("no-recap"))?.detail).find(Boolean);
    const inventoryProblems = survey ? [...survey.problems, ...(0,survey_hosts/* localHostProblems */.cS)(hosts, "localhost")] : [UNKNOWN_TARGETS];
    return {
        hosts,
        tasks: work.tasks,
        roster: survey?.roster,
        ansible: { ...model_evidence/* NO_ANSIBLE */.xK, exit_code: session.settings.exit_code ?? null, check_mode: isCheck || undefined },
        problems: [...flaws, ...problems, ...(hosts.length > 0 ? inventoryProblems : [])],
        fatalError: error ? { message: error } : undefined,
        unmatchedPlays: [...emptyPlays].map(([name, terms]) => ({ name, terms })),
        allowsNoTarget: hosts.length > 0 &&
            !hosts.some(model_status/* isTargeted */.N2) &&
            emptyPlays.size === 0 &&
            !summaries.some((log) => log.hasSilentPlay) &&
            summaries.some((log) => log.playbookRuns > 0),
    };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(6193);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
// EXTERNAL MODULE: ./src/config/open-input.ts
var open_input = __webpack_require__(9181);
// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(4570);
// EXTERNAL MODULE: ./src/system/find-files.ts
var find_files = __webpack_require__(6624);
// EXTERNAL MODULE: ./src/sources/logs/log-parser.ts + 9 modules
var log_parser = __webpack_require__(1400);
;// CONCATENATED MODULE: ./src/sources/logs/log-files.ts













const STANDARD_INPUT = "-";
const RUNNER_EVENT = /^\d+-[\da-f-]{36}\.json$/;
const CHUNK = 64 * 1024;
const ARCHIVES = { zip: "504b0304", xz: "fd377a58", zstd: "28b52ffd", bzip2: "425a6839" };
function filesOf(word, paths) {
    if (word === STANDARD_INPUT)
        return [word];
    const files = (0,find_files/* findFiles */.l)(word, paths);
    const found = files[0] === undefined ? undefined : (0,external_node_fs_.statSync)(files[0], { throwIfNoEntry: false });
    if (found?.isDirectory()) {
        throw new model_problem/* InputError */.dz(`The log ${word} is a folder.`, `Name the files in it, as in \`${word.replace(/\/$/, "")}/*.log\`.`);
    }
    if (found)
        return files;
    throw new model_problem/* InputError */.dz(files.length === 0 ? `No file matches ${word}.` : `The log ${word} does not exist.`, "Correct the path: it is found from `directory`. In a workflow, download the log first.");
}
/** The logs that the `logs` setting names. A name or glob that finds nothing is refused: its run would go unjudged. */
function findLogs(setting, paths) {
    const files = (0,collections/* unique */.Am)((0,find_files/* pathWords */.x)("logs", setting, paths).flatMap((word) => filesOf(word, paths)));
    const isEvent = (file) => RUNNER_EVENT.test((0,external_node_path_.basename)(file));
    const counter = (file) => Number.parseInt((0,external_node_path_.basename)(file), 10);
    return (0,collections/* groupsOf */.c1)(files, (file) => (isEvent(file) ? (0,external_node_path_.dirname)(file) : file)).map((group) => {
        const [first] = group;
        if (isEvent(first))
            return { name: paths.shown((0,external_node_path_.dirname)(first)), files: group.sort((a, b) => counter(a) - counter(b)) };
        return { name: first === STANDARD_INPUT ? "standard input" : paths.shown(first), files: group };
    });
}
/** The first bytes, which a pipe may deliver one at a time, and the whole stream again. */
async function peek(stream) {
    const rest = stream[Symbol.asyncIterator]();
    let start = Buffer.alloc(0);
    while (start.length < 4) {
        const { done, value } = await rest.next();
        if (done)
            break;
        start = Buffer.concat([start, value]);
    }
    async function* all() {
        yield start;
        yield* rest;
    }
    return [start, all()];
}
async function* textOf(stream) {
    let [start, bytes] = await peek(stream);
    if (start[0] === 0x1f && start[1] === 0x8b) {
        // An error anywhere in the pipeline reaches the reader of its last stream.
        [start, bytes] = await peek((0,external_node_stream_.pipeline)(bytes, (0,external_node_zlib_.createGunzip)({ chunkSize: CHUNK }), () => { }));
    }
    const archive = Object.entries(ARCHIVES).find(([, magic]) => start.toString("hex", 0, 4) === magic)?.[0];
    if (archive)
        throw new Error(`it is packed with ${archive}, and only gzip is unpacked`);
    const encoding = (0,text_file/* utf16Of */.kt)(start);
    // For the plain ASCII of most logs, StringDecoder is several times faster.
    const [utf8, utf16] = [new external_node_string_decoder_.StringDecoder(), encoding && new TextDecoder(encoding)];
    for await (const chunk of bytes)
        yield utf16 ? utf16.decode(chunk, { stream: true }) : utf8.write(chunk);
}
/** Streams a log through the parser. A gzip that stops short is read as far as it goes, and is a flaw of the log. */
async function readLog({ name, files }, signal, isCheck = false) {
    const log = new log_parser/* LogParser */.g(new log_summary/* LogSummary */.fm(isCheck));
    for (const [index, file] of files.entries()) {
        const stream = file === STANDARD_INPUT ? process.stdin : (0,open_input/* openInput */.l)(file);
        if (index > 0)
            log.push("\n");
        try {
            for await (const text of textOf((0,external_node_stream_.addAbortSignal)(signal, stream)))
                log.push(text);
        }
        catch (error) {
            signal.throwIfAborted();
            if (error.code !== "Z_BUF_ERROR") {
                throw new model_problem/* InputError */.dz(`The log ${name} cannot be read: ${(0,words/* messageOf */.bD)(error)}.`, "Give a readable file of text, plain or gzipped.");
            }
            log.summary.noteFlaw("broken-gzip", 1);
        }
        finally {
            stream.destroy();
        }
    }
    log.end();
    return log;
}

;// CONCATENATED MODULE: ./src/modes/audit.ts







function sourcesOf({ settings, paths, interactive }) {
    const sources = settings.logs ? findLogs(settings.logs, paths) : [];
    if (sources.length === 0)
        throw new model_problem/* InputError */.dz("No log was given.", "Name files or globs in `logs`. On the CLI, `-` is standard input.");
    if (interactive && sources.some(({ files }) => files.includes(STANDARD_INPUT)))
        throw new model_problem/* InputError */.dz("Standard input is a terminal.", "Pipe the log in, or name its file.");
    return sources;
}
/** An audit needs Ansible only to read an inventory. */
function readsInventory(settings) {
    const { inventory, pattern, limit = "all" } = settings;
    return (Boolean(inventory ?? pattern) || limit !== "all" || (0,command_arguments/* has */.zy)((0,command_invocation/* rawArguments */.r0)(settings).options, "--inventory", "--limit"));
}
async function surveyOf(session) {
    if (!readsInventory(session.settings))
        return undefined;
    const survey = (0,survey_survey/* requireSurvey */.yL)((await (0,prepare/* prepare */.iA)(session, session.settings.pattern ?? "all")).survey);
    if (survey.hosts.size > 0)
        return survey;
    throw new model_problem/* InputError */.dz("The inventory, `pattern` and `limit` leave no target to hold the log against.", "Give the `inventory` that the run had, and check `pattern` and `limit`.");
}
async function audit(session) {
    const sources = sourcesOf(session);
    const survey = await surveyOf(session);
    const logs = [];
    for (const source of sources)
        logs.push({
            name: source.name,
            summary: (await readLog(source, session.signal, session.settings.check_mode)).summary,
        });
    return logEvidence(logs, survey, session);
}

;// CONCATENATED MODULE: ./src/history/owed.ts




const NEXT_FULL_RUN = "Start a full run with this `scope`: one with no limit, and not in check mode.";
/** The hosts that the newest full run found unreachable, and that are still waiting for it. Refuses another job's playbooks. */
function owedIn(series, asked) {
    const { states, fullRun } = (0,replay/* replay */.eZ)(series);
    if (!fullRun) {
        const message = `The scope \`${series.scope}\` has no full run that says what it ran, so this catch-up plays nobody.`;
        return { fullRun: "", hosts: new Set(), problems: [(0,model_problem/* warning */.$e)("not-caught-up", message, NEXT_FULL_RUN)] };
    }
    if ((0,what_ran/* jobText */.x3)(asked) !== (0,what_ran/* jobText */.x3)(fullRun.ran)) {
        throw new model_problem/* InputError */.dz(`This catch-up would play ${(0,what_ran/* jobText */.x3)(asked)}, but the full run ${fullRun.id} played ${(0,what_ran/* jobText */.x3)(fullRun.ran)}.`, "Give the catch-up the same `playbook`, `tags` and `skip_tags`. If those have changed, start a full run first.");
    }
    const hosts = states.filter(({ isOwed, entry }) => isOwed && !(0,format/* isGone */.ST)(entry)).map(({ entry }) => entry.name);
    if (fullRun.stopped.length === 0)
        return { fullRun: fullRun.id, hosts: new Set(hosts), problems: [] };
    const message = `The full run ${fullRun.id} was aborted or cancelled. A stopped rollout is never carried on, so this catch-up plays nobody.`;
    const problem = (0,model_problem/* warning */.$e)("not-caught-up", message, `Fix what stopped it. ${NEXT_FULL_RUN}`, { hosts });
    return { fullRun: fullRun.id, hosts: new Set(), problems: [problem] };
}

// EXTERNAL MODULE: ./src/verdict/host-status.ts
var host_status = __webpack_require__(4914);
// EXTERNAL MODULE: ./src/sources/logs/recap.ts
var logs_recap = __webpack_require__(2359);
// EXTERNAL MODULE: ./src/sources/ansible/command/errors.ts
var command_errors = __webpack_require__(8988);
// EXTERNAL MODULE: ./src/verdict/classify.ts
var classify = __webpack_require__(1815);
;// CONCATENATED MODULE: ./src/sources/ansible/events/observations.ts


/** The most useful to the reader first. */
const NO_CONTACT_REASONS = [
    "local-connection",
    "delegated",
    "failed-early",
    "own-connection",
    "hidden-result",
    "controller-tasks",
    "skipped",
];
function wasAborted(batch, { stats }) {
    // The recap counts a failure only if nothing rescued it.
    const stoppedOthers = (host) => {
        const counters = stats?.get(host);
        return !counters || counters.failures + counters.unreachable > 0;
    };
    return batch.aborted || [...batch.fatalFailures].some(stoppedOthers);
}
/** For each target that was not played to its end, the first reason why. */
function earlyEnds(record, succeeded) {
    const reasons = new Map();
    const note = (hosts, earlyEnd) => {
        for (const host of hosts)
            if (!reasons.has(host))
                reasons.set(host, earlyEnd);
    };
    const batchesOf = (0,collections/* indexBy */.wQ)(record.batches, (batch) => [batch.play]);
    for (const play of record.plays.values()) {
        const batches = batchesOf.get(play.id) ?? [];
        for (const batch of batches) {
            const dropped = `Ansible left it out of the play \`${play.name}\` after an earlier failure, which may be another host's and rescued`;
            note(batch.dropped, { why: dropped, neverStarted: true });
            if (!batch.closed)
                note(batch.hosts, { why: `Ansible stopped during the play \`${play.name}\`` });
            // A rescue may save only the host that failed. The others then go quiet, and the exit code tells.
            const stopped = wasAborted(batch, record) ? batch.hosts : succeeded ? [] : (batch.stalled?.hosts ?? []);
            note(stopped, { why: `another host's failure aborted the play \`${play.name}\`` });
        }
        const started = new Set(batches.flatMap((batch) => batch.hosts));
        const why = `${batches.length > 0 ? "the serial batch of " : ""}the play \`${play.name}\` never started`;
        note((play.hosts ?? []).filter((host) => !started.has(host)), { why, neverStarted: true });
    }
    if (!succeeded)
        note(record.dropped, { why: "Ansible dropped it after another host's failure" });
    return reasons;
}
function taskOf(task, paths) {
    return task && { name: task.name, place: paths.place(task.path) };
}
/** What the connections to a host showed, whatever became of its tasks. */
function observeConnection({ outage, setup, reached }, paths) {
    return {
        contact: reached,
        outage: outage && { ...outage, wasConnected: reached !== undefined },
        setupFailure: setup && { ...setup, task: taskOf(setup.task, paths) },
    };
}
function whyNoContact(name, record, earlyEnd) {
    const { bypasses } = record.contacts.of(name);
    if (record.contacts.isBusy(name) && !record.batches.at(-1)?.closed)
        return { reason: "interrupted" };
    const reason = NO_CONTACT_REASONS.find((known) => bypasses.has(known));
    if (!earlyEnd || reason === "local-connection")
        return { reason: reason ?? "no-task" };
    if (earlyEnd.neverStarted)
        return { reason: "never-started", detail: earlyEnd.why };
    const wasItsOwnFault = reason === "failed-early" || record.stats?.get(name)?.unreachable;
    return reason && wasItsOwnFault ? { reason } : { reason: "interrupted", detail: earlyEnd.why };
}
/** Whether a task failed on the host, and nothing ignored or rescued that. */
function hasFailed(name, { contacts, stats, batches }) {
    const { failure, failedIncludes } = contacts.of(name);
    const rescued = failure?.task?.rescuable ? failedIncludes : 0;
    return (stats?.get(name)?.failures ?? 0) > rescued || (!batches.at(-1)?.closed && failure?.stands === true);
}
/** What the events showed of every target of a playbook run. */
function observeTargets(record, succeeded, controller, paths) {
    const endedEarly = earlyEnds(record, succeeded);
    const observe = (name) => {
        const contact = record.contacts.of(name);
        const counters = record.stats?.get(name);
        const description = record.hosts.get(name);
        const { message, task, isSetup } = contact.failure ?? {};
        return {
            ...observeConnection(contact, paths),
            isLocal: description && (0,survey_hosts/* isLocal */.IX)(description, controller, contact),
            failure: hasFailed(name, record) ? { message, isSetup, task: taskOf(task, paths) } : undefined,
            unfinished: counters?.unreachable
                ? "Ansible dropped it when a connection for one of its tasks failed"
                : endedEarly.get(name)?.why,
            noContact: whyNoContact(name, record, endedEarly.get(name)),
        };
    };
    const targets = new Set([...record.plays.values(), ...record.batches].flatMap(({ hosts }) => hosts ?? []));
    return new Map([...targets].map((name) => [name, observe(name)]));
}

;// CONCATENATED MODULE: ./src/sources/ansible/delegates.ts









function wasStopped(host, record) {
    return hasFailed(host, record) || (record.stats?.get(host)?.unreachable ?? 0) > 0;
}
/** Where every play is for the controller, the inventory hosts that its tasks went to are the targets. */
function observeDelegates(record, played, controller, paths) {
    const isForController = [...record.plays.values()].every(({ hosts }) => hosts?.length) &&
        [...played.values()].every(({ isLocal, contact }) => isLocal && !contact);
    if (!isForController)
        return [];
    const stopped = [...played.keys()].find((name) => wasStopped(name, record));
    const wasMeant = ({ isListedDelegate, reached, outage, setup, swallowedTask }) => Boolean(isListedDelegate && (reached || outage || setup || swallowedTask));
    return [...record.contacts.all()]
        .filter(([name, contact]) => wasMeant(contact) && !played.has(name) && !(0,survey_hosts/* isController */.di)(name, controller))
        .map(([name, contact]) => {
        const failed = stopped === undefined ? undefined : contact.failedAsDelegate;
        const observation = {
            ...observeConnection({ ...contact, setup: contact.setup ?? failed }, paths),
            unfinished: stopped && `the play on ${stopped}, which delegates to it, stopped early`,
            noContact: { reason: "local-connection" },
        };
        return [name, observation];
    });
}
function unreachableProblems(record, targets, paths) {
    const stoppedHosts = [...(record.stats?.values() ?? [])].some(({ unreachable }) => unreachable > 0);
    return [...record.contacts.all()]
        .filter(([name, { outage }]) => outage && !targets.has(name))
        .map(([name, contact]) => delegateProblem(name, (0,host_status/* statusOf */.c)(observeConnection(contact, paths)), stoppedHosts));
}
function setupProblems(record, paths) {
    return [...record.contacts.all()].flatMap(([name, { failedAsDelegate: failed }]) => {
        if (!failed)
            return [];
        const hosts = [...failed.hosts];
        const raise = hosts.some((host) => wasStopped(host, record)) ? model_problem/* failure */.V2 : model_problem/* warning */.$e;
        const { happened, fix } = causes/* CAUSES */.hE["remote-setup"];
        const task = taskOf(failed.task, paths);
        const message = `The delegate ${name} ${happened}, for the task \`${task?.name}\`. Ansible blames ${(0,words/* listed */.KE)(hosts)}.`;
        const extras = { hosts: [name], detail: (0,classify/* essence */.Pf)(failed.message) || undefined, place: task?.place };
        return [raise("delegate-failed", message, fix.replace("on the host", `on ${name}`), extras)];
    });
}
function swallowedProblems(record, controller, paths) {
    const swallowed = [...record.contacts.all()].flatMap(([name, { swallowedTask }]) => swallowedTask && !(0,survey_hosts/* isController */.di)(name, controller) ? [{ name, id: swallowedTask }] : []);
    return (0,collections/* groupsOf */.c1)(swallowed, ({ id }) => id).map((group) => {
        const task = taskOf(record.tasks.get(group[0].id), paths);
        return (0,model_problem/* warning */.$e)("local-delegation", `${task ? `The task \`${task.name}\`` : "A task"} is delegated to ${(0,words/* countAndNames */.JN)(group)}, but ran on the controller, through a local connection.`, "Remove `connection: local` (`hosts: localhost` does not need it), or set `connection: ssh` on the task. If it should run on the controller, delegate it to `localhost`.", { hosts: (0,words/* namesOf */.eZ)(group), place: task?.place });
    });
}
/** What went wrong on delegates. Ansible reports it under the names of the hosts that delegated. */
function delegateProblems(record, targets, controller, paths) {
    return [
        ...unreachableProblems(record, targets, paths),
        ...setupProblems(record, paths),
        ...swallowedProblems(record, controller, paths),
    ];
}

// EXTERNAL MODULE: ./src/sources/ansible/events/inference.ts
var inference = __webpack_require__(2080);
;// CONCATENATED MODULE: ./src/sources/ansible/plays.ts





function isEmpty(play) {
    return play.hosts?.length === 0;
}
function limitedProblems(plays, { paths }) {
    const [first] = plays;
    if (!first)
        return [];
    const message = `The limit leaves ${(0,words/* count */.U9)(plays.length, "play")} with no hosts: ${(0,words/* listed */.KE)(plays.map(({ name }) => `\`${name}\``))}.`;
    const fix = "If one should run, add its hosts to the limit; a play for the controller needs `localhost`.";
    return [(0,model_problem/* warning */.$e)("limited-play", message, fix, { place: paths.place(first.path) })];
}
/** The hosts that a task put into a play, and that no shard will therefore take. */
function unshardedHosts(record, whole) {
    const withinLimit = new Set(whole.withinLimit);
    // What the controller adds, every shard adds, and each then takes its own part of the inventory's hosts.
    const onlyHere = [...record.adders].some((name) => !(0,survey_hosts/* isController */.di)(name, whole.hello.controller));
    const unsharded = [...record.unlimited].flatMap(([id, hosts]) => {
        const taken = new Set([record.plays.get(id), whole.plays.find((play) => play.id === id)].flatMap((play) => play?.hosts ?? []));
        const isNew = (name) => !whole.roster.hosts.has(name) && !(0,survey_hosts/* isController */.di)(name, whole.hello.controller);
        return hosts.filter((name) => !taken.has(name) && (isNew(name) || (onlyHere && withinLimit.has(name))));
    });
    return (0,collections/* unique */.Am)(unsharded);
}
function unshardedProblems(hosts) {
    if (hosts.length === 0)
        return [];
    const message = `Hosts added at run time cannot be given to a shard, so this shard left ${(0,words/* count */.U9)(hosts.length, "host")} alone: ${(0,words/* listed */.KE)(hosts)}.`;
    return [
        (0,model_problem/* failure */.V2)("not-shareable", message, "Put them in the inventory, or run this playbook without `shard`.", { hosts }),
    ];
}
/** Which plays found no hosts, and whose doing that was. `whole` is from before Rollcall narrowed anything. */
function matchPlays(session, record, whole) {
    const started = new Set(record.batches.map(({ play }) => play));
    // A play that never started may be for a group that a task would have made.
    const judged = [...record.plays.values()].filter((play) => record.hello ? started.has(play.id) : play.hosts !== null);
    const hadHosts = new Set(whole?.plays.filter((play) => play.hosts?.length).map(({ id }) => id));
    const isShard = session.settings.shard !== undefined;
    // A group made at run time may exist only in other shards.
    const makesGroups = [...record.tasks.values()].some((task) => ["group_by", "add_host"].includes((0,inference/* builtinName */.NZ)(task)));
    const inShardOnly = isShard && (makesGroups || judged.some((play) => isEmpty(play) && hadHosts.has(play.id)));
    const unmatched = judged.filter((play) => play.unknown_terms.length > 0 || (isEmpty(play) && !play.limited_out));
    const limited = judged.filter((play) => play.limited_out && !hadHosts.has(play.id) && !(isShard && makesGroups));
    return {
        unmatchedPlays: unmatched.map(({ name, unknown_terms, path }) => ({
            name,
            terms: unknown_terms,
            place: session.paths.place(path),
            inShardOnly,
        })),
        problems: [...limitedProblems(limited, session), ...unshardedProblems(whole ? unshardedHosts(record, whole) : [])],
        everyPlayMatched: !judged.some(isEmpty),
    };
}

;// CONCATENATED MODULE: ./src/sources/ansible/tags.ts


/** Whether Ansible runs a task with these tags. A tag with a template may be any, so its task counts as selected. */
function isSelected(own, { tags, skip_tags }) {
    if (own.some((tag) => tag.includes("{")))
        return true;
    const has = (tag) => (own.length > 0 ? own.includes(tag) : tag === "untagged");
    const isTagged = own.some((tag) => tag !== "untagged");
    const selects = (tag) => has(tag) || (!has("never") && (tag === "all" || (tag === "tagged" && isTagged)));
    if (tags.length > 0 && !has("always") && !tags.some(selects))
        return false;
    if (skip_tags.includes("all"))
        return has("always") && !skip_tags.includes("always");
    return !skip_tags.some((tag) => has(tag) || (tag === "tagged" && isTagged));
}
/** Whether the action connects to its host, or may. */
function mayConnect({ action }) {
    return (0,model_work/* isWorkAction */.Q2)(action) || (0,inference/* builtinName */.NZ)({ action }) === "setup" || action.endsWith("_facts");
}
function selectedIn({ tasks }, asked) {
    return tasks.filter(({ tags }) => isSelected(tags, asked));
}
/** The plays in which the tags leave some task out, and select no work in sight. By id, with what they do select. */
function emptiedPlays({ outlines, hello }, workRan) {
    if (hello.skip_tags.length === 0 && hello.tags.every((tag) => tag === "all"))
        return new Map();
    const plays = outlines.map((outline) => ({ outline, selected: selectedIn(outline, hello) }));
    const isWork = ({ action }) => (0,model_work/* isWorkAction */.Q2)(action);
    // Tags that select no work anywhere are a mistake, and excuse no host.
    const isAskedFor = (task) => isWork(task) || ((0,inference/* isInclude */.dd)(task) && !task.tags.includes("always"));
    if (!workRan && !plays.some(({ selected }) => selected.some(isAskedFor)))
        return new Map();
    return new Map(plays
        .filter(({ outline: { tasks }, selected }) => selected.length < tasks.length || selected.some(inference/* isInclude */.dd))
        .filter(({ selected }) => !selected.some(isWork))
        .map(({ outline, selected }) => [outline.play, selected]));
}
/** The hosts that are in some of these plays, and in no other. */
function onlyIn(plays, isChosen) {
    const [chosen, others] = [new Set(), new Set()];
    for (const { id, hosts } of plays) {
        const own = isChosen(id) ? chosen : others;
        for (const host of hosts ?? [])
            own.add(host);
    }
    return new Set([...chosen].filter((host) => !others.has(host)));
}
/** Before a run: the hosts for which the tags select nothing that could connect. */
function sureToBeLeftOut(survey) {
    const emptied = emptiedPlays(survey, false);
    return onlyIn(survey.plays, (id) => emptied.get(id)?.every((task) => !mayConnect(task) && !(0,inference/* isInclude */.dd)(task)) ?? false);
}
/** After a run: the hosts all of whose plays the tags left without work. */
function leftOutByTags(survey, { plays, batches, playsWithWork }) {
    const emptied = emptiedPlays(survey, playsWithWork.size > 0);
    const ended = new Set(batches.filter(({ closed, aborted }) => closed && !aborted).map(({ play }) => play));
    // Only a play that ran shows what its includes hold.
    const isEmptied = (id) => !playsWithWork.has(id) && (emptied.get(id)?.every((task) => ended.has(id) || !(0,inference/* isInclude */.dd)(task)) ?? false);
    return onlyIn([...plays.values(), ...batches.map(({ play, hosts }) => ({ id: play, hosts }))], isEmptied);
}

;// CONCATENATED MODULE: ./src/sources/ansible/selection.ts





const SPECIAL_TAGS = ["all", "always", "never", "tagged", "untagged"];
const NO_WORK = ["include", "include_tasks", "include_role", "meta", "validate_argument_spec"];
/** An include is no work by itself: its tags are not handed down to the tasks inside. */
function isWork(task) {
    const action = (0,inference/* builtinName */.NZ)(task);
    // A handler runs whatever the tags.
    return !task.handler && !NO_WORK.includes(action) && !(action === "gather_facts" && task.name === "Gathering Facts");
}
function isSelectedBy(tags, task) {
    if (tags.every((tag) => tag === "always"))
        return true;
    // Whatever ran without `always` can only have run because it was asked for.
    return !task.tags.includes("always") || task.tags.some((tag) => tag !== "always" && tags.includes(tag));
}
/** Tags and --start-at-task that select nothing leave Ansible exiting 0 with no work done. */
function selectionProblems(survey, { ran, startAt, succeeded, isShard }) {
    const { tags, skip_tags } = survey.hello;
    const inSight = survey.outlines.flatMap(({ tasks }) => tasks);
    const hasIncludes = inSight.some(inference/* isInclude */.dd);
    const known = new Set([...inSight, ...ran].flatMap((task) => task.tags));
    const unknown = (asked) => asked.filter((tag) => !known.has(tag) && !SPECIAL_TAGS.includes(tag)).sort();
    const work = ran.filter(isWork);
    const isNarrowed = tags.length > 0 && !tags.includes("all");
    // The work may lie with another shard's hosts.
    const raise = (...problem) => isShard ? (0,model_problem/* provisional */.hG)((0,model_problem/* failure */.V2)(...problem)) : (0,model_problem/* failure */.V2)(...problem);
    // With no dynamic include to hide them, tags that no task has are wrong in every shard.
    const isHopeless = !hasIncludes && unknown(tags).length === tags.length;
    if (succeeded && isNarrowed && !work.some((task) => isSelectedBy(tags, task))) {
        const hints = unknown(tags).map((tag) => (0,words/* didYouMean */.au)(tag, known));
        const message = `The tags \`${tags.toSorted().join(", ")}\` selected nothing beyond fact gathering and \`always\`.${hints.join("")}`;
        return [
            (isHopeless ? model_problem/* failure */.V2 : raise)("nothing-selected", message, "Correct `tags`. A tag on `include_tasks` reaches the tasks inside only through `apply`."),
        ];
    }
    const maySkipWork = skip_tags.length > 0 && (hasIncludes || inSight.some((task) => !isSelected(task.tags, survey.hello)));
    if (succeeded && maySkipWork && work.every((task) => task.tags.includes("always") && !(0,model_work/* isWorkAction */.Q2)(task.action))) {
        const message = `Skipping the tags \`${skip_tags.toSorted().join(", ")}\` left no work to run.`;
        return [
            raise("nothing-selected", message, "Correct `skip_tags`. A task also has the tags of its block, role and play."),
        ];
    }
    if (succeeded && startAt !== undefined && work.length === 0) {
        return [
            raise("nothing-selected", `No task is named \`${startAt}\`, so --start-at-task ran nothing.`, "Give the name of a task that is not behind a dynamic include."),
        ];
    }
    if (survey.unloadable.length > 0)
        return [];
    // A dynamic include may hold a tag that never came into sight, because it was skipped or the run ended early.
    const isSurelyWrong = (tag) => !hasIncludes || (0,words/* nearest */.pA)(tag, known) !== undefined;
    return [
        ...unknown(tags).filter((tag) => (succeeded && !isShard) || isSurelyWrong(tag)),
        ...unknown(skip_tags).filter(isSurelyWrong),
    ].map((tag) => (0,model_problem/* warning */.$e)("unmatched-tag", `The tag \`${tag}\` matches no task.${(0,words/* didYouMean */.au)(tag, known)}`, "Correct it, or remove it."));
}

;// CONCATENATED MODULE: ./src/sources/ansible/run-evidence.ts
















/** The last resort: what the output says, set against the targets that were known beforehand. */
function findingsFromLog({ log, record, ending }, controller) {
    const silent = log.recap || ending.code !== 0
        ? (0,model_evidence/* untouched */.sF)(log.recap ? "not-in-log" : "never-started")
        : (0,model_evidence/* found */.F9)("missing", "none", "it is neither in the events nor in a recap");
    const findings = new Map([...[...record.hosts.keys()].map((name) => [name, silent]), ...log.findings()]);
    for (const host of record.hosts.values())
        if ((0,survey_hosts/* isLocal */.IX)(host, controller))
            findings.set(host.name, (0,model_evidence/* found */.F9)("local", "none"));
    return findings;
}
/** A task can print a recap too. The run's own agrees with the figures that the plugin was given. */
function withRecap(hosts, { log, record }) {
    const { recap } = log;
    const { stats } = record;
    const isOwn = recap !== undefined &&
        recap.size === stats?.size &&
        [...stats].every(([name, { ok, unreachable }]) => recap.get(name)?.ok === ok && recap.get(name)?.unreachable === unreachable);
    if (!isOwn)
        return hosts;
    // A host that the preflight left out of the run is rightly absent from the recap.
    return hosts.map((host) => host.probe && !recap.has(host.name) ? host : { ...host, recap: (0,logs_recap/* recapWord */.Sc)(recap.get(host.name)) });
}
function socketProblems({ record }) {
    return record.contacts.sockets.clashes().map(({ owner, misrouted }) => {
        const names = (0,words/* listed */.KE)(misrouted);
        const message = owner
            ? `ssh sent the tasks of ${names} through the control socket of ${owner}, which has the same address by another route. They ran on ${owner}, as well as its own.`
            : `${names} have different routes, but ssh sent all their tasks to one machine, through a control socket from before this run.`;
        // The name is hashed, since a socket's path has at most 108 bytes. %C keeps a host's delegates off its socket.
        const fix = "Check what those tasks changed there. Then give each host its own `control_path`: set the variable `ansible_control_path: '%(directory)s/{{ (inventory_hostname | hash)[:8] }}-%%C'`, and take any `ControlPath` out of the ssh arguments.";
        return (0,model_problem/* failure */.V2)("shared-socket", message, fix, { hosts: owner ? [...misrouted, owner] : misrouted });
    });
}
function recordProblems(run, playbooks, surveyFailure) {
    const { record, log, ending } = run;
    if (!record.hello) {
        if (ending.code !== 0 && !log.recap)
            return [];
        const raise = log.recap ? model_problem/* warning */.$e : model_problem/* failure */.V2;
        const fallback = log.recap
            ? "the statuses rest on the PLAY RECAP, which calls a host ok even if nothing connected to it"
            : "there was no PLAY RECAP either, so nothing is known of any host";
        const fix = "Check that no wrapper around ansible-playbook drops ANSIBLE_BECOME_PLUGINS or ROLLCALL_JOB, and that Rollcall supports this Ansible.";
        return [raise("no-events", `The callback plugin recorded nothing; ${fallback}.`, fix, { detail: surveyFailure })];
    }
    const isCutOff = ending.code === 0 && (!record.ended || record.recaps < playbooks);
    if (!isCutOff && record.faults.length === 0)
        return [];
    const message = `The record of this run ${isCutOff ? "stops before its end" : "has holes"}, so the statuses cannot be trusted.`;
    return [
        (0,model_problem/* failure */.V2)("evidence-incomplete", message, "Check for a full disk, and that Rollcall supports this Ansible.", {
            detail: record.faults[0],
        }),
    ];
}
function controllerOf(survey) {
    return "failure" in survey ? "localhost" : survey.hello.controller;
}
function runFindings({ paths }, survey, run) {
    const controller = controllerOf(survey);
    if (!run.record.hello)
        return findingsFromLog(run, controller);
    const { record } = run;
    const played = observeTargets(record, run.ending.code === 0, controller, paths);
    const findings = (0,collections/* mapValues */.LG)([...played, ...observeDelegates(record, played, controller, paths)], host_status/* statusOf */.c);
    for (const { owner, misrouted } of record.contacts.sockets.clashes()) {
        const detail = `its \`control_path\` is also that of ${owner ?? "a host with another route"}, so its tasks went astray`;
        for (const name of misrouted.filter((host) => findings.has(host)))
            findings.set(name, (0,host_status/* caused */.w)("unreachable", "connection", "controller-setup", detail));
    }
    if (!("failure" in survey)) {
        for (const name of leftOutByTags(survey, record)) {
            const { status, reason, task } = findings.get(name) ?? {};
            const wasTried = status !== "untouched" || task || reason === "failed-early";
            if (!wasTried && !survey.hosts.get(name)?.in_pattern)
                findings.delete(name);
        }
    }
    for (const host of "failure" in survey ? [] : survey.hosts.values()) {
        if (host.in_pattern && !findings.has(host.name))
            findings.set(host.name, (0,host_status/* statusOf */.c)({ isLocal: (0,survey_hosts/* isLocal */.IX)(host, controller), noContact: { reason: "no-play" } }));
    }
    return findings;
}
/** With the delegates, which may be targets too. */
function descriptionsOf({ record }, survey) {
    const inInventory = [...(survey?.roster.hosts ?? [])].map(([name, groups]) => ({ name, groups, source: null }));
    const all = [...inInventory, ...(survey?.delegates ?? []), ...record.hosts.values()];
    return new Map(all.map((host) => [host.name, host]));
}
/** What a playbook run showed, given its findings and those of any probe. */
function runEvidence(session, { invocation, survey, whole }, run, findings) {
    const { record, ending, log } = run;
    const known = "failure" in survey ? undefined : survey;
    const isCheck = (0,command_arguments/* has */.zy)(invocation.options, "--check");
    const hosts = (0,work_recorder/* withWork */.gb)(withRecap((0,survey_hosts/* toHosts */.DG)(findings, descriptionsOf(run, known), session), run), run.work, isCheck);
    const plays = matchPlays(session, record, whole);
    const startAt = (0,command_arguments/* valuesOf */.sm)(invocation.options, "--start-at-task").at(-1);
    const selection = {
        ran: [...record.tasks.values()],
        startAt,
        succeeded: ending.code === 0,
        isShard: session.settings.shard !== undefined,
    };
    // Only where no recap explains the exit code is the last error the one that stopped Ansible.
    const recapExplains = [...((record.stats ?? log.recap)?.values() ?? [])].some((row) => row.failures + row.unreachable > 0);
    const fatalError = recapExplains ? undefined : (0,command_errors/* lastError */.VS)(run.stderr, session.paths);
    const refusal = ending.code !== 0 && record.tasks.size === 0 ? (0,command_errors/* vaultRefusal */.Hp)(fatalError?.message) : undefined;
    return {
        hosts,
        tasks: run.work.tasks,
        roster: known?.roster,
        untargeted: known?.withinLimit.filter((name) => known.roster.hosts.has(name) && !findings.has(name)).length,
        ansible: {
            version: known?.hello.version ?? null,
            exit_code: ending.code,
            signal: ending.signal ?? undefined,
            command: run.command,
            check_mode: isCheck || undefined,
        },
        problems: [
            ...(known?.problems ?? []),
            ...recordProblems(run, invocation.playbooks.length, "failure" in survey ? survey.failure : undefined),
            ...delegateProblems(record, findings, controllerOf(survey), session.paths),
            ...socketProblems(run),
            ...(refusal ? [refusal.problem] : []),
            ...(0,survey_hosts/* localHostProblems */.cS)(hosts, controllerOf(survey)),
            ...plays.problems,
            ...(known && record.hello ? selectionProblems(known, selection) : []),
        ],
        fatalError,
        unmatchedPlays: plays.unmatchedPlays,
        allowsNoTarget: hosts.length > 0 && !hosts.some(model_status/* isTargeted */.N2) && plays.everyPlayMatched,
    };
}

// EXTERNAL MODULE: ./src/sources/ansible/survey/narrow.ts
var narrow = __webpack_require__(1853);
// EXTERNAL MODULE: ./src/sources/ansible/what-ran.ts
var ansible_what_ran = __webpack_require__(4359);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: ./src/sources/probe/ssh-arguments.ts
var ssh_arguments = __webpack_require__(5520);
;// CONCATENATED MODULE: ./src/sources/probe/bastions.ts

/** The bastion of each host that has one. */
async function bastionsOf(endpoints, hosts) {
    const bastions = new Map();
    await Promise.all([...hosts].map(async ({ name, route }) => {
        const args = route?.ssh && (0,ssh_arguments/* sshArguments */.d)(route.ssh);
        const bastion = args && (await endpoints.bastionOf(args, route.address).catch(() => undefined));
        if (bastion)
            bastions.set(name, bastion);
    }));
    return bastions;
}
/** Adds `via`, where a bastion is under suspicion and it is worth the look. */
async function withBastions(session, invocation, hosts, described) {
    if (session.signal.aborted || !hosts.some(({ cause }) => cause === "jump-host"))
        return hosts;
    const bastions = await bastionsOf(await (0,ssh_arguments/* openEndpoints */.t)(session, invocation), described);
    return hosts.map((host) => ({ ...host, via: bastions.get(host.name) }));
}

// EXTERNAL MODULE: ./src/system/tail.ts
var tail = __webpack_require__(647);
// EXTERNAL MODULE: ./src/sources/ansible/command/launch.ts
var launch = __webpack_require__(636);
// EXTERNAL MODULE: ./src/sources/ansible/events/run-record.ts + 3 modules
var run_record = __webpack_require__(1854);
;// CONCATENATED MODULE: ./src/sources/probe/by-ansible.ts










/** For each kind of host, a harmless task that cannot succeed without it. */
const TASKS = {
    ping: { "ansible.builtin.ping": {} },
    // Windows has no Python for ping, and raw needs no collection.
    windows: { "ansible.builtin.raw": "echo rollcall" },
    // Here ping would run on the controller. An empty line makes the device show its prompt.
    cli: { "ansible.netcommon.cli_command": { command: " " } },
};
const MOST_FORKS = 32;
/** Under the ten pending logins that a stock bastion allows. */
const MOST_FORKS_THROUGH_PROXY = 8;
const FORKS_FOR_RETRY = 4;
const FILES_PER_FORK = 6;
/** The server hung up before any login, with nothing to say why: sshd does that when it is busy. */
function isDroppedHandshake({ status, detail = "" }) {
    const isHangUp = (line) => /_exchange_identification|^Connection (closed|reset) by|MaxStartups/.test(line);
    return status === "unreachable" && detail !== "" && detail.split("\n").every(isHangUp);
}
/** Undefined where no task is both harmless and sure to connect, as for httpapi and netconf. */
function kindOf({ route }) {
    if (!route || route.transport === "local")
        return undefined;
    if (route.device)
        return route.transport.endsWith("network_cli") ? "cli" : undefined;
    return /winrm|psrp/.test(route.transport) || /powershell|cmd/.test(route.shell ?? "") ? "windows" : "ping";
}
function findingOf(result, record, { session }) {
    const seen = observeConnection(record.contacts.of(result.host), session.paths);
    const message = result.message ?? "";
    // A ping has no work of its own to fail in. Either Ansible could not run on the host, or it never got there.
    const failed = seen.contact || seen.outage || seen.setupFailure
        ? { ...seen, failure: { message, isSetup: true } }
        : { outage: { message, evidence: "probe", wasConnected: false } };
    const finding = result.outcome === "ok" ? (0,model_evidence/* found */.F9)("answered", "probe") : (0,host_status/* statusOf */.c)(failed);
    return { ...finding, evidence: "probe", probe: "ansible", task: undefined };
}
async function runBatch(probing, hosts, forks, onFinding) {
    const { session, invocation } = probing;
    const timeout = session.settings.probe_timeout && Math.ceil(session.settings.probe_timeout);
    const waiting = new Set(hosts.map(({ name }) => name));
    const kinds = new Set(hosts.map(kindOf));
    // ssh's own timeout ends with the handshake. This one is for a host that hangs after it.
    const longest = 30 + 3 * (timeout ?? hosts.reduce((most, { route }) => Math.max(most, route?.ssh?.timeout ?? 0), 10));
    const tasks = Object.entries(TASKS)
        .filter(([kind]) => kinds.has(kind))
        .map(([kind, task]) => ({
        ...task,
        when: `rollcall_probe | default('') == '${kind}'`,
        timeout: longest,
        tags: ["always"],
    }));
    const record = new run_record/* RunRecord */.d(hosts, []);
    let refusal;
    const stderr = new tail/* Tail */.P(16 * 1024);
    const options = {
        "--limit": (0,command_limit/* limitOf */.LF)([...waiting].map(command_limit/* exactTerm */.iZ), session).argument,
        "--forks": forks,
        "--timeout": timeout,
    };
    await (0,launch/* launchOwn */.OR)(session, { ...invocation, options: (0,command_arguments/* without */.FF)(invocation.options, ["--tags", "--skip-tags"]) }, { hosts: "all", gather_facts: false, no_log: false, any_errors_fatal: false, tasks }, {
        job: {
            kind: "probe",
            timeout: timeout ?? null,
            targets: hosts.map((host) => ({ name: host.name, play: host.play ?? null, kind: kindOf(host) })),
        },
        options: Object.entries(options).flatMap(([name, value]) => (value ? [{ name, value: String(value) }] : [])),
        onOutput: (text, stream) => (stream === "stderr" ? stderr.add(text) : undefined),
        onEvent(event) {
            record.add(event);
            if (event.event === "unpinned")
                refusal ??= (0,command_errors/* vaultRefusal */.Hp)(event.message);
            if (event.event === "unpinned" && waiting.delete(event.host))
                onFinding(event.host, (0,model_evidence/* untouched */.sF)("unprovable", event.message));
            if (event.event === "result" && event.outcome !== "skipped" && waiting.delete(event.host))
                onFinding(event.host, findingOf(event, record, probing));
        },
    });
    if (refusal)
        throw refusal;
    if (waiting.size === hosts.length && record.recaps === 0 && !session.signal.aborted) {
        const detail = record.faults[0] ?? (0,command_errors/* lastError */.VS)(stderr.text, session.paths)?.message;
        throw new model_problem/* InputError */.dz("Ansible could not run the ping that the preflight needs.", "Fix what it names.", { detail });
    }
}
/** A real Ansible task on each host, in one batch. Only dropped handshakes get a second, gentler one. */
async function probeByAnsible(probing, hosts, usesProxy) {
    const { session, openFiles, decide } = probing;
    const most = usesProxy ? MOST_FORKS_THROUGH_PROXY : MOST_FORKS;
    const forks = Math.max(1, Math.min(most, session.settings.probe_concurrency ?? most, Math.floor(openFiles / FILES_PER_FORK)));
    const dropped = new Set();
    await runBatch(probing, hosts, forks, (name, finding) => {
        decide(name, finding);
        if (isDroppedHandshake(finding))
            dropped.add(name);
    });
    if (dropped.size === 0 || session.signal.aborted)
        return;
    await runBatch(probing, hosts.filter(({ name }) => dropped.has(name)), Math.min(forks, FORKS_FOR_RETRY), decide);
}

;// CONCATENATED MODULE: ./src/sources/probe/probe.ts











/** For Node itself, the event files, and the OpenSSH programs that are asked about the configuration. */
const RESERVED_FILES = 64;
const PROGRESS_MS = 200;
const MOST_HOSTS = 50_000;
function spareFiles() {
    const limit = Number((0,external_node_child_process_.execFileSync)("/bin/sh", ["-c", "ulimit -n"], { encoding: "utf8" })) || 65_536;
    return Math.max(2, limit - RESERVED_FILES);
}
/** Starts to load ssh2, so that it is ready when the survey is. A failure shows when the probe needs it. */
function preloadProbe() {
    Promise.all([Promise.all(/* import() */[__webpack_require__.e(37), __webpack_require__.e(732)]).then(__webpack_require__.bind(__webpack_require__, 6732)), Promise.all(/* import() */[__webpack_require__.e(37), __webpack_require__.e(733)]).then(__webpack_require__.bind(__webpack_require__, 2733))]).catch(() => { });
}
/** Why no probe can be sent to a host, if none can. */
function obstacle(host) {
    const { route, unresolved } = host;
    if (!route)
        return (0,model_evidence/* untouched */.sF)("unprovable", `its connection variables have no value before the run: ${unresolved}`);
    if ((0,survey_hosts/* readsAsOption */.DI)(host))
        return (0,host_status/* caused */.w)("unreachable", "none", "controller-setup", "its address starts with a dash, and ssh would take it for an option");
    if (route.transport === "local")
        return (0,model_evidence/* untouched */.sF)("local-connection", "its connection is local, so a probe would reach only the controller");
    return kindOf(host)
        ? undefined
        : (0,model_evidence/* untouched */.sF)("unprovable", `it could not be proved: over ${route.transport}, ping passes without connecting`);
}
/** Finds out which hosts can be connected to now, changing nothing on them. */
async function probeHosts(session, invocation, survey, hosts) {
    const findings = new Map();
    if (hosts.length === 0)
        return findings;
    if (hosts.length > MOST_HOSTS) {
        throw new model_problem/* InputError */.dz(`There are ${(0,words/* count */.U9)(hosts.length, "host")} to probe, over the limit of ${(0,words/* count */.U9)(MOST_HOSTS, "host")} for one runner.`, "Split them with `shard`.");
    }
    const decide = (name, finding) => void findings.set(name, finding);
    const undecided = () => session.signal.aborted ? [] : hosts.filter(({ name }) => !findings.has(name));
    const tell = (done) => session.progress({ done, total: hosts.length, down: [...findings.values()].filter(model_status/* isDown */.Pj).length });
    const endpoints = await (0,ssh_arguments/* openEndpoints */.t)(session, invocation);
    const probing = {
        session,
        invocation,
        endpoints,
        version: survey.hello.version,
        openFiles: spareFiles(),
        decide,
    };
    for (const host of hosts) {
        const finding = obstacle(host);
        if (finding)
            decide(host.name, finding);
    }
    const tellSoFar = () => tell(Math.min(findings.size, hosts.length - 1));
    tellSoFar();
    const ticker = setInterval(tellSoFar, PROGRESS_MS);
    try {
        // Under sudo, Ansible connects with root's keys and configuration, which this process cannot read.
        if (session.settings.probe !== "ansible" && !session.settings.sudo) {
            await (0,debug/* timed */.ay)("The fast probe", async () => (await Promise.all(/* import() */[__webpack_require__.e(37), __webpack_require__.e(732)]).then(__webpack_require__.bind(__webpack_require__, 6732))).probeBySsh2(probing, undecided()));
        }
        else
            (0,debug/* debug */.Yz)(`No host takes the fast probe, because of \`${session.settings.sudo ? "sudo" : "probe: ansible"}\``);
        // Ansible's ping loads the inventory afresh, and so knows nothing of what a task added or changed.
        for (const { name, route } of undecided()) {
            const surveyed = survey.hosts.get(name)?.route;
            const isAsLoaded = survey.roster.hosts.has(name) && (!surveyed || surveyed.address === route?.address);
            if (!isAsLoaded)
                decide(name, (0,model_evidence/* untouched */.sF)("unprovable", "a task added it or changed its address, and only Ansible's ping could have judged it"));
        }
        const rest = undecided();
        if (rest.length > 0) {
            const usesProxy = (await bastionsOf(endpoints, rest)).size > 0;
            if (!session.signal.aborted)
                await (0,debug/* timed */.ay)("Ansible's ping", () => probeByAnsible(probing, rest, usesProxy));
        }
    }
    finally {
        clearInterval(ticker);
    }
    if (!session.signal.aborted)
        tell(hosts.length);
    const unheard = session.signal.aborted
        ? (0,model_evidence/* untouched */.sF)("interrupted")
        : (0,model_evidence/* untouched */.sF)("unprovable", "Ansible's ping gave no result for it");
    return new Map(hosts.map(({ name }) => [name, findings.get(name) ?? unheard]));
}

;// CONCATENATED MODULE: ./src/modes/catch-up.ts













/** The owed hosts that answer a probe now. A host that no probe can prove is not played, and is told of. */
async function awakeAmong(session, invocation, survey, owed) {
    const hosts = [...survey.hosts.values()].filter((host) => owed.has(host.name) && !(0,survey_hosts/* isLocal */.IX)(host, survey.hello.controller));
    const findings = await probeHosts(session, invocation, survey, hosts);
    const unprovable = hosts.filter(({ name }) => findings.get(name)?.reason === "unprovable");
    const message = `No probe can tell whether ${(0,words/* countAndNames */.JN)(unprovable)} is back, so the catch-up leaves that to the next full run.`;
    const fix = "To play them sooner, run the playbook with them as `limit`.";
    return {
        awake: new Map([...findings].filter(([, finding]) => (0,model_status/* isReached */.xg)(finding))),
        problems: unprovable.length > 0 ? [(0,model_problem/* warning */.$e)("not-caught-up", message, fix, { hosts: (0,words/* namesOf */.eZ)(unprovable) })] : [],
    };
}
async function play(session, prepared, probed, runPlaybooks) {
    const run = await runPlaybooks(prepared);
    const findings = runFindings(session, prepared.survey, run);
    for (const [name, { status, reason }] of session.policy.on_untouched === "probe" ? findings : []) {
        const answer = probed.get(name);
        if (status === "untouched" && answer)
            findings.set(name, { reason, ...answer });
    }
    return runEvidence(session, prepared, run, findings);
}
/** Plays the hosts that the newest full run could not reach, as far as they answer now. */
async function catchUp(session, job) {
    const { shard, scope = "" } = session.settings;
    const invocation = await (0,command_invocation/* prepareInvocation */.az)(session);
    if (invocation.playbooks.length === 0)
        throw new model_problem/* InputError */.dz("No playbook is given.", "Name the full run's in `playbook`.");
    const asked = { ...(await (0,ansible_what_ran/* whatRan */.o)(session, invocation)), limited: true };
    const readOwed = async (known) => {
        const reading = known ?? (await job.readScope?.(scope));
        if (reading && "series" in reading)
            return owedIn(reading.series, asked);
        return { fullRun: "", hosts: new Set(), problems: reading ? [reading.problem] : [] };
    };
    const nobody = ({ fullRun, hosts, problems }) => ({
        ...(0,model_evidence/* onlyProblems */.T0)(problems),
        ran: { ...asked, catch_up: fullRun },
        stillOwed: [...hosts],
        shard,
        allowsNoTarget: true,
    });
    const atStart = await readOwed(job.history);
    if (atStart.hosts.size === 0)
        return nobody(atStart);
    return (0,prepare/* withPlaybooks */.BP)(session, invocation, async (prepared, runPlaybooks) => {
        const survey = (0,survey_survey/* requireSurvey */.yL)(prepared.survey);
        const { awake, problems } = await awakeAmong(session, prepared.invocation, survey, atStart.hosts);
        // A full run, or another catch-up, may have ended while the hosts were being probed.
        const owed = awake.size > 0 && !session.signal.aborted ? await readOwed() : atStart;
        const isDue = (name) => awake.has(name) && owed.hosts.has(name);
        if (session.signal.aborted || ![...awake.keys()].some(isDue))
            return (0,model_evidence/* withProblems */.rB)(nobody(owed), problems);
        const own = (0,narrow/* narrow */.s)(survey, isDue, session);
        const evidence = await play(session, { ...prepared, invocation: { ...prepared.invocation, limit: own.limit }, survey: own.survey }, awake, runPlaybooks);
        return {
            ...(0,model_evidence/* withProblems */.rB)(evidence, problems),
            ran: { ...asked, catch_up: owed.fullRun },
            stillOwed: [...owed.hosts].filter((name) => !awake.has(name)),
            shard,
            // A catch-up is judged only on the hosts that it played. The rest is for the full run.
            roster: undefined,
            untargeted: undefined,
            unmatchedPlays: [],
            allowsNoTarget: true,
        };
    });
}

;// CONCATENATED MODULE: ./src/sources/heartbeats/commit-drift.ts




/** One node may give a commit in full and the next abbreviate it, as git does to seven digits. */
function commitOf({ heartbeat }) {
    const commit = heartbeat?.commit ?? "";
    return /^[\da-f]{7,}$/i.test(commit) ? commit.slice(0, 7).toLowerCase() : commit;
}
function groupsWith({ groups }) {
    const named = groups.filter((group) => group !== "all");
    return named.length > 0 ? named : ["ungrouped"];
}
/**
 * Holds each node to the smallest of its groups that has a majority, so that a group which follows another branch
 * is not blamed by a parent. Only fresh heartbeats count: a stale node is behind as a matter of course.
 */
function driftProblems(hosts) {
    const nodes = hosts.filter((host) => (0,model_status/* isReached */.xg)(host) && commitOf(host));
    const judged = new Set();
    const smallestFirst = [...(0,collections/* indexBy */.wQ)(nodes, groupsWith)].sort(([, a], [, b]) => a.length - b.length);
    return smallestFirst.flatMap(([group, members]) => {
        const most = (0,collections/* groupsOf */.c1)(members, commitOf).find(({ length }) => length > 1 && length > members.length / 2);
        if (!most)
            return [];
        const usual = commitOf(most[0]);
        const others = members.filter((host) => !judged.has(host) && commitOf(host) !== usual);
        for (const host of members)
            judged.add(host);
        if (others.length === 0)
            return [];
        return [
            (0,model_problem/* warning */.$e)("commit-drift", `Most of group \`${group}\` (${most.length} of ${members.length}) is on commit ${usual}, but not ${(0,words/* count */.U9)(others.length, "node")}: ${(0,words/* listed */.KE)(others.map((host) => `${host.name} on ${commitOf(host)}`))}.`, "Just after a push, wait an interval. If it lasts, check the branch and the repository that they pull.", { hosts: (0,words/* namesOf */.eZ)(others) }),
        ];
    });
}

// EXTERNAL MODULE: ./src/sources/logs/pulls.ts
var pulls = __webpack_require__(4944);
;// CONCATENATED MODULE: ./src/sources/heartbeats/timestamp.ts
const ISO = /^(\d{4})[-/]?(\d\d)[-/]?(\d\d)[T ](\d\d):?(\d\d)(?::?(\d\d)(?:[.,]\d+)?)? ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?$/i;
const YEAR_10000 = Date.UTC(10_000, 0);
/** ISO 8601, or seconds since 1970. `Date.parse` would guess at 01/02/2026, and roll 30 February over. */
function parseTimestamp(given) {
    const text = typeof given === "string" || typeof given === "number" ? String(given).trim() : "";
    if (/^\d{10}(\.\d+)?$/.test(text))
        return { date: new Date(Number(text) * 1000), hasZone: true };
    const [, year, month, day, hour, minute, second = "00", zone] = ISO.exec(text) ?? [];
    const wall = `${year}-${month}-${day}T${hour}:${minute}:${second}`;
    const asUtc = new Date(`${wall}Z`);
    if (Number.isNaN(asUtc.getTime()) || !asUtc.toISOString().startsWith(wall))
        return undefined;
    const [, sign, hours, minutes = "00"] = /^([+-])(\d\d):?(\d\d)?$/.exec(zone ?? "") ?? [];
    const date = new Date(wall + (sign ? `${sign}${hours}:${minutes}` : zone ? "Z" : ""));
    return date.getTime() >= 0 && date.getTime() < YEAR_10000 ? { date, hasZone: zone !== undefined } : undefined;
}

;// CONCATENATED MODULE: ./src/sources/heartbeats/files.ts












const RESULTS = ["ok", "failed", "unchanged"];
const EXTENSION = /\.(?:json|log|log\.gz)$/i;
/** Each node's files. Hidden ones are writes and copies that are still under way. */
function listHeartbeats(folder, shown) {
    let names;
    try {
        names = (0,external_node_fs_.readdirSync)(folder).sort();
    }
    catch (error) {
        const known = { ENOENT: "does not exist", ENOTDIR: "is a file" }[String(error.code)];
        throw new model_problem/* InputError */.dz(`The heartbeat folder ${shown} ${known ?? `cannot be read (${(0,words/* messageOf */.bD)(error)})`}.`, "Give the folder that the nodes' files were collected into. It is found from `directory`.");
    }
    const files = names.filter((name) => EXTENSION.test(name) && !name.startsWith("."));
    const byNode = (0,collections/* indexBy */.wQ)(files, (name) => [name.replace(EXTENSION, "").normalize()]);
    return new Map([...byNode].map(([node, own]) => [node, own.map((name) => (0,external_node_path_.join)(folder, name))]));
}
function parseHeartbeat(text) {
    let fields;
    try {
        fields = { ...JSON.parse(text) };
    }
    catch {
        return { fault: text.trim() ? "the heartbeat file is not valid JSON" : "the heartbeat file is empty" };
    }
    const time = parseTimestamp(fields.time);
    if (!time)
        return { fault: "the heartbeat has no `time` in the form 2026-12-25T03:14:02Z" };
    const word = typeof fields.result === "string" ? fields.result.trim().toLowerCase() : "";
    const result = RESULTS.find((known) => known === word);
    if (!result)
        return { fault: "the heartbeat has no `result` that is `ok`, `failed` or `unchanged`" };
    const commit = typeof fields.commit === "string" ? fields.commit.trim().slice(0, 64) : "";
    return { time, result, commit: commit || undefined };
}
/** How a pull ended, if it did. */
function endingOf(pull) {
    const { playbook } = pull;
    const checkout = (0,pulls/* checkoutFailure */.P)(pull);
    if (checkout)
        return { result: "failed", detail: `The checkout failed: ${checkout}` };
    if (pull.isSkipped)
        return { result: "unchanged" };
    const error = playbook?.rows ? (playbook.missingRole ?? pull.error) : (playbook?.error ?? pull.error);
    if (error)
        return { result: "failed", detail: error };
    if (!playbook)
        return undefined;
    const flaw = (0,log_summary/* flawOf */.e3)(playbook);
    if (flaw && flaw !== "empty-recap")
        return undefined;
    // One play for `localhost` and one for the node's name make two rows, of which one may have had nothing to do.
    const worked = [...(0,observations/* runFindings */.OC)(playbook).values()].filter(({ status, reason }) => status !== "untouched" || (reason !== "skipped" && reason !== "not-in-log"));
    if (worked.length === 0)
        return { result: "failed", detail: "No play ran a task on this node." };
    const trouble = worked.find((host) => host.task || (!(0,model_status/* isHealthy */.Wr)(host) && host.status !== "untouched"));
    return trouble ? { result: "failed", detail: trouble.detail, task: trouble.task } : { result: "ok" };
}
/** A node appends to its log, and only the last pull says how it is now. */
async function readPullLog(path, signal) {
    const { pulls, summary } = await readLog({ name: path, files: [path] }, signal);
    const { last, lastPlayed } = pulls;
    if (!last)
        return { fault: "the log holds no run of ansible-pull" };
    const ending = summary.flaws.has("broken-gzip") ? undefined : endingOf(last);
    if (!ending)
        return { fault: "the log is cut off inside its last pull" };
    const time = parseTimestamp(last.started);
    if (!time)
        return { fault: "the log's last run has no line `Starting Ansible Pull at` to date it" };
    // A failure that `--only-if-changed` never tries again is not fixed.
    const played = ending.result === "unchanged" && lastPlayed?.playbook?.hasStart ? lastPlayed : undefined;
    const earlier = played && endingOf(played);
    if (!played || earlier?.result === "ok")
        return { ...ending, time, commit: last.commit };
    const detail = `The last playbook that ran did not succeed, and has been skipped since. ${earlier?.detail ?? ""}`;
    return { result: "failed", detail: detail.trim(), task: earlier?.task, time, commit: last.commit };
}
/** Whatever is wrong with one file is that node's fault, and stops no other. */
async function readHeartbeat(path, signal) {
    try {
        // Opening a named pipe would wait for ever.
        if (!(0,external_node_fs_.statSync)(path).isFile())
            return { fault: "the heartbeat is not a regular file" };
        return /\.json$/i.test(path) ? parseHeartbeat((0,text_file/* readText */.yR)(path, path)) : await readPullLog(path, signal);
    }
    catch {
        signal.throwIfAborted();
        return { fault: "the heartbeat file cannot be read, or is too large" };
    }
}

;// CONCATENATED MODULE: ./src/sources/heartbeats/nodes.ts




const CLOCK_TOLERANCE_MS = 5 * 60 * 1000;
const STATUSES = { ok: "ok", failed: "failed", unchanged: "answered" };
/** The things to warn of. Each message completes "3 nodes (a, b, c) ...". */
const REMARKS = {
    "not-converged": {
        message: () => "reported in, but did not converge: `--only-if-changed` skipped the playbook, so drift since the last commit is not repaired",
        fix: "Drop `--only-if-changed`, or add a pull without it, daily for example.",
    },
    "future-clock": {
        message: () => "gave a time more than five minutes in the future, which would stay fresh after the node had died",
        fix: "Set the clock, or write the time with its zone.",
    },
    "assumed-zone": {
        message: () => `gave a time with no zone, which was read in Rollcall's own (${process.env.TZ || Intl.DateTimeFormat().resolvedOptions().timeZone})`,
        fix: "Set `TZ` to the nodes' zone, or have them write JSON with a time that ends in `Z`.",
    },
    "duplicate-host": {
        message: () => "had more than one heartbeat file, of which the latest was used",
        fix: "Remove the file that is no longer written.",
    },
};
/** Turns what each node reported into its status, and keeps what is to be said of the fleet. */
class NodeStatuses {
    findings = new Map();
    #remarks = new Map();
    #staleAfter;
    /** `interval` is in seconds. */
    constructor(interval) {
        this.#staleAfter = 2 * interval;
    }
    add(node, reports, now) {
        const unreadable = reports.find((report) => "fault" in report);
        const [latest] = reports.filter((report) => "time" in report).sort((a, b) => +b.time.date - +a.time.date);
        if (unreadable || !latest) {
            this.findings.set(node, (0,model_evidence/* found */.F9)("missing", "none", unreadable?.fault ?? "no heartbeat has arrived"));
            return;
        }
        if (reports.length > 1)
            this.#remark("duplicate-host", node);
        if (!latest.time.hasZone)
            this.#remark("assumed-zone", node);
        const heartbeat = { time: latest.time.date.toISOString(), commit: latest.commit };
        this.findings.set(node, { ...this.#findingOf(node, latest, +now - +latest.time.date), heartbeat });
    }
    problems() {
        return [...this.#remarks].map(([code, hosts]) => {
            const { message, fix } = REMARKS[code];
            return (0,model_problem/* warning */.$e)(code, `${(0,words/* count */.U9)(hosts.length, "node")} (${(0,words/* listed */.KE)(hosts)}) ${message()}.`, fix, { hosts });
        });
    }
    #findingOf(node, { result, detail, task }, ageMs) {
        if (ageMs < -CLOCK_TOLERANCE_MS) {
            this.#remark("future-clock", node);
            return (0,model_evidence/* found */.F9)("missing", "heartbeat", "the last heartbeat is dated in the future");
        }
        if (ageMs > this.#staleAfter * 1000) {
            const stale = `the last heartbeat is stale, being older than two intervals (${(0,words/* duration */.p0)(this.#staleAfter)})`;
            return (0,model_evidence/* found */.F9)("missing", "heartbeat", stale);
        }
        if (result === "unchanged")
            this.#remark("not-converged", node);
        return { ...(0,model_evidence/* found */.F9)(STATUSES[result], "heartbeat", detail), task };
    }
    #remark(code, node) {
        (0,collections/* ensure */.D8)(this.#remarks, code, () => []).push(node);
    }
}
/** `silent` are the nodes that sent no file, which is where a misnamed one most likely belongs. */
function strangerProblems(strangers, silent) {
    if (strangers.length === 0)
        return [];
    const short = (name) => name.toLowerCase().replace(/\.[a-z].*/, "");
    const hints = strangers.slice(0, 5).map((name) => {
        const sameMachine = silent.find((node) => short(node) === short(name));
        return sameMachine ? ` Did you mean \`${sameMachine}\`?` : (0,words/* didYouMean */.au)(name, silent);
    });
    return [
        (0,model_problem/* warning */.$e)("unknown-reporter", `The inventory does not know ${(0,words/* count */.U9)(strangers.length, "node")} (${(0,words/* listed */.KE)(strangers)}) that sent a heartbeat.${hints.find(Boolean) ?? ""}`, "Name each file after the node's inventory name, add the node to the inventory, or delete a retired node's file.", { hosts: [...strangers] }),
    ];
}

;// CONCATENATED MODULE: ./src/modes/heartbeats.ts








async function heartbeats(session) {
    const { heartbeats: folder, interval, pattern = "all" } = session.settings;
    if (folder === undefined)
        throw new model_problem/* InputError */.dz("No heartbeat folder was given.", "Name the folder of the nodes' files in `heartbeats`.");
    if (interval === undefined) {
        throw new model_problem/* InputError */.dz("`interval` is not set, so a stale heartbeat cannot be told from a fresh one.", "Set it to how often the nodes pull, such as `30m`.");
    }
    const files = listHeartbeats(session.paths.input(folder), folder);
    const survey = (0,survey_survey/* requireSurvey */.yL)((await (0,prepare/* prepare */.iA)(session, pattern)).survey);
    const nodes = new NodeStatuses(interval);
    for (const node of survey.hosts.keys()) {
        const own = files.get(node.normalize()) ?? [];
        nodes.add(node, await Promise.all(own.map((path) => readHeartbeat(path, session.signal))), new Date());
    }
    const hosts = (0,survey_hosts/* toHosts */.DG)(nodes.findings, survey.hosts, session);
    const known = new Set([...survey.roster.hosts.keys()].map((name) => name.normalize()));
    const strangers = [...files.keys()].filter((name) => !known.has(name));
    const silent = [...known].filter((name) => !files.has(name));
    return {
        hosts,
        roster: survey.roster,
        ansible: { ...model_evidence/* NO_ANSIBLE */.xK, version: survey.hello.version },
        problems: [
            ...survey.problems,
            ...nodes.problems(),
            ...driftProblems(hosts),
            ...strangerProblems(strangers, silent),
        ],
    };
}

// EXTERNAL MODULE: ./src/sources/reports/part.ts
var reports_part = __webpack_require__(6617);
;// CONCATENATED MODULE: ./src/sources/reports/completeness.ts






/** The parts that differ from the most. Where two views tie, the first stands. */
function dissenters(parts, viewOf) {
    const views = (0,collections/* groupsOf */.c1)(parts.filter(viewOf), viewOf);
    return views
        .sort((a, b) => b.length - a.length)
        .slice(1)
        .flat();
}
function splits(parts) {
    return (0,collections/* groupsOf */.c1)(parts.filter(({ shard }) => shard), ({ mode, shard }) => [mode, shard?.total]);
}
function mismatchProblems(parts) {
    const otherInventory = dissenters(parts.filter(reports_part/* connects */.Qq), ({ inventory }) => inventory?.digest);
    const otherTargets = splits(parts)
        .flatMap((split) => dissenters(split, ({ inventory }) => inventory?.targets_digest))
        .filter((part) => !otherInventory.includes(part));
    const problem = (odd, what, fix) => odd.length === 0
        ? []
        : [
            (0,model_problem/* failure */.V2)("part-mismatch", `${(0,words/* listed */.KE)(odd.map(reports_part/* labelOf */.Wy), 20)} saw ${what} than the other parts, so hosts may have fallen between them.`, fix),
        ];
    return [
        ...problem(otherInventory, "a different inventory", "Give every part the same inventory. Save a dynamic one in an earlier job."),
        ...problem(otherTargets, "different targets", "Give every shard the same playbook, pattern and limit."),
    ];
}
/** The shards that sent no report, and the hosts that the others say were theirs. */
function absentShards(parts) {
    const absent = { problems: [], hosts: [] };
    for (const split of splits(parts)) {
        const total = split[0].shard?.total ?? 0;
        const present = new Set(split.map(({ shard }) => shard?.index));
        const names = Array.from({ length: total }, (_, index) => index + 1)
            .filter((index) => !present.has(index))
            .map((index) => (0,shard/* shardName */.Az)({ index, total }));
        if (names.length === 0)
            continue;
        const finding = (0,model_evidence/* found */.F9)("missing", "none", "their shard sent no report");
        const hosts = (split.find(({ inventory }) => inventory?.others.length)?.inventory?.others ?? [])
            .filter(({ targeted }) => targeted)
            .flatMap(({ names, groups }) => names.filter((name) => !present.has((0,shard/* shardOf */.IS)(name, total))).map((name) => ({ name, ...finding, groups })));
        absent.hosts = absent.hosts.concat(hosts);
        absent.problems.push((0,model_problem/* failure */.V2)("part-absent", `No report arrived from ${(0,words/* count */.U9)(names.length, "shard")}: ${(0,words/* listed */.KE)(names, 20)}.`, "Run those shards again. Each must upload its report even when it fails, under a name of its own."));
    }
    return absent;
}

;// CONCATENATED MODULE: ./src/sources/reports/reach.ts



/** Which part reaches which group and subnet, those that none reaches first. Shards, which share no host, get none. */
function reachOf(parts, merged) {
    const targets = merged.filter(model_status/* isTargeted */.N2);
    if (parts.reduce((sum, { hosts }) => sum + hosts.filter(model_status/* isTargeted */.N2).length, 0) <= targets.length)
        return undefined;
    const reachers = new Map();
    for (const part of parts)
        for (const { name } of part.hosts.filter(model_status/* isReached */.xg))
            (0,collections/* ensure */.D8)(reachers, name, () => []).push(part.name);
    const segments = { group: (host) => host.groups, subnet: (host) => (host.subnet ? [host.subnet] : []) };
    return ["group", "subnet"]
        .flatMap((kind) => [...(0,collections/* indexBy */.wQ)(targets, segments[kind])].map(([name, hosts]) => {
        const by = [...(0,collections/* indexBy */.wQ)(hosts, (host) => reachers.get(host.name) ?? [])].map(([part, reached]) => ({
            part,
            reached: reached.length,
        }));
        return { kind, name, ...(0,coverage/* countReach */.Hk)(hosts), by: by.sort((a, b) => b.reached - a.reached) };
    }))
        .sort((a, b) => a.reached / a.targeted - b.reached / b.targeted);
}

;// CONCATENATED MODULE: ./src/sources/reports/what-ran.ts



/** What the parts ran, as one run. `isWhole` says that no part is absent or at odds with the others. */
function mergeWhatRan(parts, isWhole) {
    const all = parts.flatMap(({ ran }) => ran ?? []);
    const [first] = all;
    if (!first)
        return undefined;
    // Parts that played different things do not add up to one full run of any of them.
    const isOneJob = (0,collections/* unique */.Am)(all.map((ran) => [(0,what_ran/* jobText */.x3)(ran), ran.catch_up].join())).length === 1;
    // A run that does not say what it ran was refused, or is from release 1.0.
    const isStopped = !isWhole || parts.some(({ mode, ran }) => mode === "run" && (!ran || ran.stopped));
    return {
        ...(isOneJob ? first : { playbooks: (0,collections/* unique */.Am)(all.flatMap(({ playbooks }) => playbooks)) }),
        commit: (0,collections/* unique */.Am)(all.map(({ commit }) => commit)).length === 1 ? first.commit : undefined,
        limited: !isOneJob || all.some(({ limited }) => limited),
        stopped: isStopped || undefined,
    };
}
/** The hosts whose deadline the parts answer for. Probes and catch-ups answer for none. */
function mergeLimits(parts) {
    const judging = parts.filter(({ mode, ran }) => mode !== "preflight" && !(0,what_ran/* isCatchUp */.F2)(ran));
    const namesIn = ({ hosts, inventory }) => [
        ...(0,words/* namesOf */.eZ)(hosts),
        ...(inventory?.others ?? []).flatMap(({ within_limit, names }) => (within_limit ? names : [])),
    ];
    return judging.length > 0 ? (0,collections/* unique */.Am)(judging.flatMap(namesIn)) : undefined;
}

;// CONCATENATED MODULE: ./src/sources/reports/work.ts


/** The parts, with their tasks in one list and each host's work added up over all the parts that played it. */
function mergeWork(parts) {
    const recorder = new work_recorder/* WorkRecorder */.ev();
    const renumbered = parts.map((part) => {
        const positions = recorder.addRun(part.tasks ?? [], part.hosts.map((host) => [host.name, host]));
        const hosts = part.hosts.map((host) => host.undone ? { ...host, undone: host.undone.map((one) => ({ ...one, task: positions[one.task ?? -1] })) } : host);
        return { ...part, hosts };
    });
    return {
        parts: renumbered,
        tasks: parts.some(({ tasks }) => tasks) ? recorder.tasks : undefined,
        work: recorder.byHost(),
    };
}
/** What a host's records say together of its work, given the one that decides its status. */
function hostWork(worst, played, work) {
    const shown = played.filter((host) => host.work);
    // A run that broke off is worse than work left undone, which a waiver may cover.
    const wasCutShort = played.some((host) => host.status === "incomplete" && !host.undone);
    const undone = worst.undone && !wasCutShort ? played.flatMap((host) => host.undone ?? []) : undefined;
    return {
        ...(shown.length > 0 && (work ?? { work: shown[0]?.work })),
        check_mode: (played.length > 0 && played.every((host) => host.check_mode)) || undefined,
        undone,
    };
}
/** A merge with no `on_change` of its own must not forgive what its parts were told to object to. */
function strictestOnChange(parts) {
    return ["fail", "warn", "allow"].find((level) => parts.some(({ on_change }) => on_change === level));
}
/** Shards each count their own hosts. The counts of other parts may overlap, and cannot be added. */
function untargetedIn(parts) {
    const runs = parts.filter(({ untargeted }) => untargeted !== undefined);
    if (runs.length > 1 && (0,collections/* unique */.Am)(runs.map(({ shard }) => shard?.total ?? {})).length > 1)
        return undefined;
    const byShard = new Map(runs.map(({ shard, untargeted = 0 }) => [shard?.index, untargeted]));
    return runs.length > 0 ? [...byShard.values()].reduce((sum, own) => sum + own) : undefined;
}

;// CONCATENATED MODULE: ./src/sources/reports/merge.ts












/** One host from all that the parts say of it. */
function mergeHost(reported, work) {
    const all = reported.map(({ host }) => host);
    const isProbe = (host) => !host.undone && (host.evidence === "probe" || host.status === "answered");
    const targeted = all.filter(model_status/* isTargeted */.N2);
    const played = targeted.filter((host) => !isProbe(host) && host.status !== "missing" && host.reason !== "unprovable");
    const leftOut = reported.filter(({ host, wasDue }) => wasDue && (0,model_status/* isDown */.Pj)(host)).map(({ host }) => host);
    // A playbook's result wins over any probe. So does a run that had to leave the host out.
    // Among probes, one runner that gets through is enough.
    const [standing = all] = [played, leftOut, targeted.filter(model_status/* isReached */.xg), targeted].filter((some) => some.length > 0);
    const merged = standing.reduce(model_evidence/* worseOf */.WD);
    return {
        ...merged,
        ...hostWork(merged, standing, work),
        subnet: merged.subnet ?? all.find((host) => host.subnet)?.subnet,
    };
}
function problemsOf(part) {
    const kept = part.problems.filter(({ origin }) => origin !== "policy");
    const { exit_code, signal } = part.ansible;
    const isUnexplained = (exit_code || signal) && !kept.some(explainsExit);
    const exit = (0,model_problem/* failure */.V2)("exit-code", signal ? `Ansible died by ${signal}.` : `Ansible exited ${exit_code}.`, "Read that job's log.");
    // That a part could not run, or was cancelled, must not read as if the merge itself was.
    return [...kept, ...(isUnexplained ? [exit] : [])].map((problem) => (0,model_problem/* stopsTheJob */.sr)(problem) || problem.code === "cancelled" ? { ...problem, code: "part-cut-off" } : problem);
}
/** Each problem once, with the parts that had it. */
function carriedProblems(parts) {
    const all = parts.flatMap((part) => problemsOf(part).map((problem) => ({ part, problem })));
    const voters = parts.filter(({ mode, shard, hosts }) => mode === "run" && shard && hosts.some(model_status/* isTargeted */.N2));
    return (0,collections/* groupsOf */.c1)(all, ({ problem }) => [problem.code, problem.severity, problem.message]).flatMap((alike) => {
        const having = (0,collections/* unique */.Am)(alike.map(({ part }) => part));
        if (alike[0].problem.if_unanimous && !voters.every((voter) => having.includes(voter)))
            return [];
        const problem = (0,model_problem/* confirmed */.qF)(alike[0].problem);
        return [{ ...problem, message: `In ${(0,words/* listed */.KE)(having.map(reports_part/* labelOf */.Wy))}: ${problem.message}` }];
    });
}
function rosterOf(parts) {
    // Logs and heartbeats may come from several inventories, and then no one of them is the fleet's.
    const isOneInventory = (0,collections/* unique */.Am)(parts.map(({ inventory }) => inventory?.digest)).length === 1;
    const part = parts.find((one) => one.inventory && (isOneInventory || (0,reports_part/* connects */.Qq)(one)));
    if (!part?.inventory)
        return undefined;
    const added = new Set(part.inventory.added);
    const own = part.hosts.filter(({ name }) => !added.has(name));
    const hosts = new Map(own.map(({ name, groups }) => [name, groups]));
    for (const { names, groups } of part.inventory.others)
        for (const name of names)
            hosts.set(name, groups);
    return { hosts, groups: (0,collections/* unique */.Am)([...hosts.values()].flat()) };
}
function ansibleOf(parts) {
    const all = parts.map(({ ansible }) => ansible);
    const ran = all.filter(({ exit_code, signal }) => exit_code !== null || signal);
    const { exit_code = null, signal } = ran.find(({ exit_code }) => exit_code !== 0) ?? ran[0] ?? {};
    const version = all.find(({ version }) => version)?.version ?? null;
    return { version, exit_code, signal, command: [], check_mode: ran.some(({ check_mode }) => check_mode) || undefined };
}
/** The evidence of many reports as one. `isWhole` is false where some report could not be read. */
function mergeParts(given, isWhole = true) {
    const { parts, tasks, work } = mergeWork(given);
    const absent = absentShards(parts);
    const mismatches = mismatchProblems(parts);
    const reported = [...parts, { mode: "merge", hosts: absent.hosts }].flatMap(({ mode, hosts }) => hosts.map((host) => ({ host, wasDue: mode === "run" })));
    const hosts = [...(0,collections/* indexBy */.wQ)(reported, ({ host }) => [host.name])].map(([name, own]) => mergeHost(own, work.get(name)));
    const heard = hosts.filter(({ status }) => status !== "missing");
    return {
        hosts,
        // Parts that disagree on the inventory must not tell the history that hosts have left.
        roster: mismatches.length > 0 ? undefined : rosterOf(parts),
        ansible: ansibleOf(parts),
        ran: mergeWhatRan(parts, isWhole && absent.problems.length + mismatches.length === 0),
        withinLimit: mergeLimits(parts),
        tasks,
        untargeted: untargetedIn(parts),
        onChange: strictestOnChange(parts),
        problems: [...absent.problems, ...mismatches, ...carriedProblems(parts)],
        // Each part has been held to rule 3 already, and a part that broke it brings its problem along.
        allowsNoTarget: parts.some(({ verdict }) => verdict === "pass"),
        merged: {
            parts: parts.map(({ name, mode, shard, ansible, hosts }) => ({
                name,
                mode,
                shard,
                exit_code: ansible.exit_code,
                ...(0,coverage/* countReach */.Hk)(hosts),
            })),
            reach: reachOf(parts.map((part) => ({ ...part, hosts: part.hosts.filter(({ status }) => status !== "missing") })), heard),
        },
    };
}

;// CONCATENATED MODULE: ./src/modes/merge.ts

async function merge(session) {
    // Loaded only here, since the report's schema takes a while to build.
    const { parts, problems } = await (await __webpack_require__.e(/* import() */ 204).then(__webpack_require__.bind(__webpack_require__, 6204))).readParts(session);
    const evidence = mergeParts(parts, problems.length === 0);
    return { ...evidence, problems: [...problems, ...evidence.problems] };
}

;// CONCATENATED MODULE: ./src/sources/probe/delegates.ts






/** The tasks of this run that connect to an inventory host with a fixed name, by that name. */
function fixedDelegations({ outlines, plays, hello }) {
    const hostsOf = new Map(plays.map(({ id, hosts, unknown_terms }) => [id, unknown_terms.length ? null : hosts]));
    const delegations = outlines.flatMap(({ play, delegations }) => {
        const hosts = hostsOf.get(play);
        if (hosts?.length === 0)
            return [];
        // A play whose hosts are found at run time may have none.
        return hosts ? delegations : delegations.map((delegation) => ({ ...delegation, unconditional: false }));
    });
    return (0,collections/* indexBy */.wQ)(delegations, (task) => mayConnect(task) && isSelected(task.tags, hello) && !(0,survey_hosts/* isController */.di)(task.delegate, hello.controller)
        ? [task.delegate]
        : []);
}
/** A delegate that is down stops a gate only if the run is sure to need it. */
function delegates_delegateProblems(delegations, findings, { settings, paths }) {
    return [...delegations].flatMap(([name, tasks]) => {
        const finding = findings.get(name);
        const task = tasks.find(({ unconditional }) => unconditional) ?? tasks[0];
        if (!task || !finding || !((0,model_status/* isDown */.Pj)(finding) || finding.status === "failed"))
            return [];
        const { happened, fix } = causes/* CAUSES */.hE[finding.cause ?? "unknown"];
        const message = `In the preflight, the delegate ${name} ${happened}. The task \`${task.name}\` ${task.unconditional ? "needs" : "may need"} it.`;
        const extras = { hosts: [name], detail: finding.detail, place: paths.place(task.path) };
        // The task may need no Python, or an earlier one may install it.
        if (!(0,model_status/* isDown */.Pj)(finding))
            return [(0,model_problem/* warning */.$e)("delegate-failed", message, fix, extras)];
        if (!task.unconditional || settings.preflight !== "gate")
            return [(0,model_problem/* warning */.$e)("delegate-unreachable", message, fix, extras)];
        const accept = "If the playbook itself starts that host, give the task a `when`, and the gate only warns.";
        return [(0,model_problem/* failure */.V2)("delegate-unreachable", message, `${fix} ${accept}`, extras)];
    });
}

;// CONCATENATED MODULE: ./src/sources/probe/targets.ts







/** Probes every target of a survey, and the hosts that its tasks delegate to by a fixed name. */
async function probeTargets(session, invocation, survey) {
    const { controller, version } = survey.hello;
    const leftOut = sureToBeLeftOut(survey);
    const targets = [...survey.hosts.values()].filter(({ name, in_pattern }) => in_pattern || !leftOut.has(name));
    const remote = targets.filter((host) => !(0,survey_hosts/* isLocal */.IX)(host, controller));
    for (const { unresolved } of remote) {
        const refusal = (0,command_errors/* vaultRefusal */.Hp)(unresolved);
        if (refusal)
            throw refusal;
    }
    const delegations = fixedDelegations(survey);
    const isProbed = new Set(remote.map(({ name }) => name));
    const delegates = survey.delegates.filter(({ name }) => delegations.has(name) && !isProbed.has(name));
    const probed = await probeHosts(session, invocation, survey, [...remote, ...delegates]);
    const findings = new Map(targets.map(({ name }) => [name, (isProbed.has(name) && probed.get(name)) || (0,model_evidence/* found */.F9)("local", "none")]));
    const hosts = await withBastions(session, invocation, (0,survey_hosts/* toHosts */.DG)(findings, survey.hosts, session), targets);
    const ofDelegates = delegates_delegateProblems(delegations, probed, session);
    const problems = [...survey.problems, ...(0,survey_hosts/* localHostProblems */.cS)(hosts, controller), ...ofDelegates];
    const evidence = { hosts, problems, roster: survey.roster, ansible: { ...model_evidence/* NO_ANSIBLE */.xK, version } };
    return { evidence, findings, ofDelegates };
}

;// CONCATENATED MODULE: ./src/modes/preflight.ts





async function preflight(session) {
    const invocation = await (0,command_invocation/* prepareInvocation */.az)(session);
    preloadProbe();
    const prepared = await (0,prepare/* prepare */.iA)(session, session.settings.pattern ?? "all", invocation);
    const { evidence } = await probeTargets(session, prepared.invocation, (0,survey_survey/* requireSurvey */.yL)(prepared.survey));
    return (0,prepare/* withTargets */.dE)(session, invocation, prepared, evidence);
}

;// CONCATENATED MODULE: ./src/modes/run.ts












/** Why the playbook must not start after this preflight, if it must not. */
function objection({ settings }, job, evidence) {
    const targets = evidence.hosts.filter(model_status/* isTargeted */.N2);
    if (settings.preflight === "skip") {
        if (targets.length === 0 || !targets.every(model_status/* isDown */.Pj))
            return undefined;
        const problem = (0,model_problem/* failure */.V2)("not-started", "Every target is down, so the playbook was not started.", "Look first at this runner's network and credentials.");
        // One small shard may well be all asleep.
        return settings.shard ? (0,model_problem/* provisional */.hG)(problem) : problem;
    }
    // Plays may still find their hosts at run time, so having none yet is no objection.
    if (job.wouldPass({ ...evidence, allowsNoTarget: true }))
        return undefined;
    return (0,model_problem/* failure */.V2)("not-started", "The preflight did not meet the policy, so the playbook was not started.", "Fix the hosts, or set `preflight: skip` to run on the others.");
}
function unprobedProblems({ plays, unloadable }) {
    const names = [...(0,words/* namesOf */.eZ)(plays.filter(({ hosts }) => hosts === null)), ...unloadable];
    if (names.length === 0)
        return [];
    const message = `The preflight did not cover ${(0,words/* listed */.KE)(names.map((name) => `\`${name}\``))}, whose hosts cannot be known before the run.`;
    return [
        (0,model_problem/* warning */.$e)("not-probed", message, "The run itself still judges them. To probe them first, name them in a `preflight` step."),
    ];
}
/** Keeps the reason, since being alive does not mean that a host got its work. */
async function probeUntouched(session, invocation, survey, { record }, findings) {
    const hosts = [...findings].flatMap(([name, { status }]) => status === "untouched" ? (record.hosts.get(name) ?? []) : []);
    try {
        for (const [name, probed] of await probeHosts(session, invocation, survey, hosts)) {
            findings.set(name, { reason: findings.get(name)?.reason, ...probed });
        }
        return [];
    }
    catch (error) {
        // The playbook has run, and its results must not be lost with the probe.
        if (!(error instanceof model_problem/* InputError */.dz))
            throw error;
        return [{ ...error.problem, code: "evidence-incomplete" }];
    }
}
async function runOn(session, job, { invocation, survey, whole }, runPlaybooks) {
    const { preflight = "off", shard } = session.settings;
    const known = preflight === "off" && "failure" in survey ? undefined : (0,survey_survey/* requireSurvey */.yL)(survey);
    // A shard with no host and no play for the controller has nothing to start.
    if (known && shard && !invocation.limit)
        return (await probeTargets(session, invocation, known)).evidence;
    let leftOut = [];
    let ofDelegates = [];
    if (known && preflight !== "off") {
        const { evidence, findings, ...probed } = await probeTargets(session, invocation, known);
        ofDelegates = probed.ofDelegates;
        if (session.signal.aborted)
            return evidence;
        const problem = objection(session, job, evidence);
        if (problem)
            return { ...evidence, problems: [...evidence.problems, problem] };
        if (preflight === "skip") {
            // Leaving out a host that shares its name with a group would leave out the group.
            leftOut = [...findings].filter(([name, finding]) => (0,model_status/* isDown */.Pj)(finding) && !known.roster.groups.includes(name));
        }
    }
    const skipped = new Set(leftOut.map(([name]) => name));
    const unsafe = (0,words/* namesOf */.eZ)([...(known?.hosts.values() ?? [])].filter((host) => (0,survey_hosts/* readsAsOption */.DI)(host) && !skipped.has(host.name)));
    if (unsafe.length > 0) {
        throw new model_problem/* InputError */.dz(`The address of ${(0,words/* listed */.KE)(unsafe)} starts with a dash, and ssh would take it for an option.`, "Correct the inventory.", { hosts: unsafe });
    }
    const limit = skipped.size > 0 ? (0,command_limit/* excluding */.uF)(invocation.limit, [...skipped], session) : invocation.limit;
    const ran = await runPlaybooks({ invocation: { ...invocation, limit }, survey });
    const findings = new Map([...runFindings(session, survey, ran), ...leftOut]);
    const probesAfter = known && session.policy.on_untouched === "probe" && !session.signal.aborted;
    const probeProblems = [
        ...(known && preflight !== "off" ? unprobedProblems(known) : []),
        ...(probesAfter ? await probeUntouched(session, invocation, known, ran, findings) : []),
    ];
    const { hosts, problems, ...evidence } = runEvidence(session, { invocation, survey, whole }, ran, findings);
    // What the run saw of a delegate replaces what the preflight feared.
    const unusedDelegates = ofDelegates.filter(({ hosts }) => !hosts.some((name) => ran.record.contacts.wasTried(name)));
    return {
        ...evidence,
        problems: [...problems, ...probeProblems, ...unusedDelegates],
        hosts: await withBastions(session, invocation, hosts, ran.record.hosts.values()),
    };
}
async function run(session, job) {
    const invocation = await (0,command_invocation/* prepareInvocation */.az)(session);
    if (invocation.playbooks.length === 0)
        throw new model_problem/* InputError */.dz("No playbook is given.", "Name one in `playbook`.");
    return (0,prepare/* withPlaybooks */.BP)(session, invocation, async (prepared, runPlaybooks) => (0,prepare/* withTargets */.dE)(session, invocation, prepared, await runOn(session, job, prepared, runPlaybooks)));
}

// EXTERNAL MODULE: ./src/history/freshness.ts
var freshness = __webpack_require__(6255);
;// CONCATENATED MODULE: ./src/modes/trend.ts








/** Each host as the last run that targeted it found it, and whether the runs still come. */
function lastSeen({ policy }, series, otherScopes) {
    const now = new Date();
    return {
        hosts: (0,history_view/* viewOf */.du)(series, policy, now).members.map(({ host }) => host),
        problems: (0,freshness/* freshnessProblems */.K)(series, otherScopes, policy.max_age, now),
        ansible: model_evidence/* NO_ANSIBLE */.xK,
        isFromHistory: true,
    };
}
/** A host's worst status in any scope. It is overdue, or has not converged, if it is so in any. */
function acrossScopes(hosts) {
    const overdue = hosts.find((host) => host.overdue);
    const worst = hosts.reduce(model_status/* worse */.JJ);
    const played = hosts.filter(({ converged }) => converged !== undefined);
    const converged = played.length > 0 ? played.every((host) => host.converged) : undefined;
    const { last_converged, converged_by, due } = overdue ?? played.find((host) => !host.converged) ?? played[0] ?? worst;
    return { ...worst, converged, last_converged, converged_by, due, overdue: overdue?.overdue ?? worst.overdue };
}
async function everyScope(session, job, names) {
    const scopes = [];
    const hosts = [];
    const found = [];
    for (const scope of names.toSorted()) {
        const reading = await job.readScope?.(scope);
        if (!reading || "problem" in reading) {
            if (reading)
                found.push({ scope, problem: reading.problem });
            continue;
        }
        const { series } = reading;
        const evidence = lastSeen(session, series, []);
        // A scope of probes or checks converges nothing, so the deadline that all scopes share is not for it.
        const isPlayed = evidence.hosts.some(({ converged }) => converged !== undefined);
        const judged = job.preview(evidence, {
            series,
            policy: isPlayed ? session.policy : (0,model_policy/* withoutDeadlines */.OI)(session.policy),
        });
        const { verdict, history, members, problems } = judged;
        if (history)
            scopes.push({ verdict, history, members, problems });
        hosts.push(judged.hosts);
        for (const problem of problems)
            found.push({ scope, problem });
    }
    const problems = (0,collections/* groupsOf */.c1)(found, ({ problem }) => problem.message).map((alike) => {
        const [{ problem }] = alike;
        return { ...problem, message: `In ${(0,words/* listed */.KE)(alike.map(({ scope }) => `\`${scope}\``))}: ${problem.message}` };
    });
    if (names.length === 0)
        problems.push((0,model_problem/* failure */.V2)("history-stale", "The store has no scope.", "Give the same store as the jobs that record the runs."));
    const byName = (0,collections/* indexBy */.wQ)(hosts.flat(), (host) => [host.name]);
    return { ...(0,model_evidence/* onlyProblems */.T0)(problems), hosts: [...byName.values()].map(acrossScopes), scopes, isFromHistory: true };
}
async function trend(session, job) {
    const { history } = job;
    // The job reports a store that cannot be read.
    if (!history)
        return { ...(0,model_evidence/* onlyProblems */.T0)([]), isFromHistory: true };
    if (session.settings.scope === undefined)
        return everyScope(session, job, history.scopes);
    return lastSeen(session, history.series, history.scopes);
}

// EXTERNAL MODULE: ./src/system/scratch.ts
var system_scratch = __webpack_require__(8655);
;// CONCATENATED MODULE: ./src/job/gather.ts












const GATHERERS = { run: run, preflight: preflight, audit: audit, heartbeats: heartbeats, merge: merge, trend: trend };
function contextOf(job) {
    const { history } = job;
    const preview = (evidence, other) => {
        const draft = new Draft({ ...job, policy: other?.policy ?? job.policy }, evidence);
        if (other)
            draft.useHistory(other.series);
        const { judgement, view } = draft.decision;
        return { ...judgement, history: view?.history, members: view?.members ?? [] };
    };
    return {
        history: history?.atStart,
        readScope: history && ((scope) => history.read(scope)),
        preview,
        wouldPass: (evidence) => preview(evidence).verdict === "pass",
    };
}
async function runMode(job) {
    const { frontEnd, settings, policy, paths } = job;
    if (!paths)
        return (0,model_evidence/* onlyProblems */.T0)(job.problems);
    let scratch;
    try {
        scratch = new system_scratch/* Scratch */.f(frontEnd.env, frontEnd.root, frontEnd.announce);
        const colour = frontEnd.colour && !settings.no_color;
        const evidence = await (settings.catch_up ? catchUp : GATHERERS[job.mode])({ ...frontEnd, colour, settings, policy, paths, scratch }, contextOf(job));
        // Logs and heartbeats are held against all the hosts within their limit, and so report them all.
        if (job.mode === "audit" || job.mode === "heartbeats")
            evidence.withinLimit = (0,words/* namesOf */.eZ)(evidence.hosts);
        return { ...evidence, problems: [...job.problems, ...scratch.diskProblems(), ...evidence.problems] };
    }
    catch (error) {
        if (frontEnd.signal.aborted)
            return (0,model_evidence/* onlyProblems */.T0)([]);
        // After a lost write, what was thrown is only a consequence.
        const lostWrites = scratch?.diskProblems().filter(model_problem/* isError */.bJ) ?? [];
        return (0,model_evidence/* onlyProblems */.T0)(lostWrites.length > 0 ? lostWrites.map((problem) => ({ ...problem, code: "bad-input" })) : [(0,model_problem/* problemOf */.Zw)(error)]);
    }
    finally {
        scratch?.remove();
    }
}
/** Runs the job's mode. Whatever goes wrong in it becomes a problem in the evidence. */
async function gather(job) {
    const evidence = await runMode(job);
    const { signal } = job.frontEnd;
    if (!signal.aborted)
        return evidence;
    const message = `Rollcall was stopped by ${signal.reason}, so this report is partial.`;
    return (0,model_evidence/* withProblems */.rB)({ ...evidence, ran: evidence.ran && { ...evidence.ran, stopped: true } }, [
        (0,model_problem/* failure */.V2)("cancelled", message, "Run it again. If a time limit stopped it, raise the limit."),
    ]);
}

;// CONCATENATED MODULE: ./src/job/publish.ts

/**
 * Publishes the report to each output in turn. An output that fails makes the job fail, so every output that can be
 * replaced is then published again: all that is written gives one verdict (rule 5).
 */
async function publish(outputs, draft) {
    const lastGiven = new Map();
    const done = new Set();
    const isDue = (output) => !done.has(output) && lastGiven.get(output) !== draft.report;
    for (let output = outputs.find(isDue); output; output = outputs.find(isDue)) {
        lastGiven.set(output, draft.report);
        const { problems = [], issues } = (await output.publish(draft.report).catch((error) => ({ problems: [(0,model_problem/* problemOf */.Zw)(error)] }))) ?? {};
        if (!output.isReplaceable || problems.length > 0)
            done.add(output);
        draft.addProblems(problems);
        if (issues)
            draft.note({ issues });
    }
}

// EXTERNAL MODULE: ./src/config/paths.ts
var config_paths = __webpack_require__(1066);
// EXTERNAL MODULE: ./src/config/policy-file.ts + 3 modules
var policy_file = __webpack_require__(616);
// EXTERNAL MODULE: ./src/config/request.ts
var config_request = __webpack_require__(679);
// EXTERNAL MODULE: ./src/outputs/files/files.ts + 16 modules
var files_files = __webpack_require__(9032);
// EXTERNAL MODULE: ./src/config/notify.ts
var notify = __webpack_require__(7649);
;// CONCATENATED MODULE: ./src/job/channels.ts



/** The runner allows 7.5 s after a cancellation. The history, which stores what was told, stops at 5 s. */
const GRACE_MS = { messages: 4000, pings: 6000 };
/** Reads `notify`. A pull request checks it, and tells nobody. */
function readChannels(text, { isPullRequest }, signal) {
    if (text === undefined)
        return { problems: [] };
    try {
        const list = (0,notify/* parseChannels */.mq)(text);
        const cutOff = { messages: (0,signals/* afterGrace */.tt)(signal, GRACE_MS.messages), pings: (0,signals/* afterGrace */.tt)(signal, GRACE_MS.pings) };
        return { channels: isPullRequest || list.length === 0 ? undefined : { list, cutOff }, problems: [] };
    }
    catch (error) {
        // A pull request from a fork is given no secrets.
        return { problems: isPullRequest && error instanceof notify/* EmptySecret */.Uo ? [] : [(0,model_problem/* problemOf */.Zw)(error)] };
    }
}
/** A mistyped owner would leave its channel silent for good. */
function unknownOwners(channels, { groups, waivers }) {
    const owners = new Set([...groups, ...waivers].map(({ owner }) => owner));
    return (channels?.list ?? [])
        .filter(({ owner }) => owner !== undefined && !owners.has(owner))
        .map(({ label }) => (0,model_problem/* warning */.$e)("unmatched-policy", `In \`notify\`, the \`owner\` of ${label} owns no group or waiver of the policy, so that channel is told nothing.`, "Spell the `owner` exactly as the policy does, and check that this job has the policy file."));
}

// EXTERNAL MODULE: ./src/system/other-ci.ts
var other_ci = __webpack_require__(7356);
;// CONCATENATED MODULE: ./src/job/ci-run.ts


/** The run that the job is part of, on any CI system. GitHub's variables win, since another system may set them too. */
async function ciRunOf(env) {
    const workflow = workflowOf(env);
    const other = await (0,other_ci/* otherCiRun */.y)(env);
    if (!other)
        return workflow;
    return {
        ...workflow,
        runId: workflow.runId ?? other.id,
        runUrl: workflow.runUrl ?? other.url,
        repository: workflow.repository ?? other.repository,
        names: workflow.names.length > 0 ? workflow.names : other.names,
        isPullRequest: workflow.isPullRequest || other.isProposed,
    };
}

// EXTERNAL MODULE: ./src/history/stores/layout.ts
var layout = __webpack_require__(3965);
;// CONCATENATED MODULE: ./src/job/history-plan.ts





const NAME_A_STORE = "Set `history_branch` or `history_dir`, and `scope`.";
const NEED_HISTORY = ["scope", "run_id", "max_shrink", "accept_shrink"];
/** What git refuses in a branch's name. */
const BAD_BRANCH = /[\s\p{Cc}~^:?*[\\]|\.\.|@\{|\/\/|^[/-]|(^|\/)\.|\.lock(\/|$)|[/.]$|^(@|HEAD)$/u;
/** Only inputs and flags are held against the job: its policy file may be shared with jobs that have a history. */
function withoutHistory({ mode, settings }) {
    if (mode === "trend")
        throw new model_problem/* InputError */.dz("Mode `trend` reads the history, and none is given.", NAME_A_STORE);
    if (settings.catch_up)
        throw new model_problem/* InputError */.dz("`catch_up` finds its hosts in the history, and none is given.", NAME_A_STORE);
    if (settings.escalate_after !== undefined)
        throw new model_problem/* InputError */.dz("`escalate_after` counts runs in the history, and none is given.", NAME_A_STORE);
    const usesScope = settings.metrics || settings.comment || settings.notify;
    return NEED_HISTORY.filter((name) => settings[name] !== undefined && !(name === "scope" && usesScope)).map((name) => (0,model_problem/* warning */.$e)("unused-setting", `\`${name}\` has no effect without a history, so nothing is recorded.`, NAME_A_STORE));
}
function scopeIn({ scope }) {
    if (scope === undefined) {
        throw new model_problem/* InputError */.dz("The history needs a `scope`, so that one series of runs never overwrites another.", "Name the series, such as `scope: prod-patching`.");
    }
    if (/\p{Cc}/u.test(scope) || (0,layout/* folderOf */.yS)(scope).length > layout/* LONGEST_FOLDER */.Sf)
        throw new model_problem/* InputError */.dz("`scope` must be a short name on one line.", "Use one such as `prod-patching`.");
    return scope;
}
function storeIn({ history_dir, history_branch }, root) {
    if (history_dir !== undefined && history_branch !== undefined)
        throw new model_problem/* InputError */.dz("Both `history_dir` and `history_branch` are given, and a history has one store.", "Remove one.");
    if (history_dir !== undefined)
        return { folder: (0,config_paths/* locate */.x5)(root, history_dir), shownAs: history_dir };
    const branch = history_branch?.replace(/^refs\/heads\//, "");
    if (branch === undefined)
        return undefined;
    if (branch === "" || BAD_BRANCH.test(branch))
        throw new model_problem/* InputError */.dz(`\`history_branch\` cannot be \`${branch}\`: git allows no such name.`, "Use one such as `rollcall-history`.");
    return { branch };
}
/** Refuses bad history settings before anything runs. There is no plan for a job that has no history. */
function planHistory(job, policy, { root, env, secrets }) {
    const { mode, settings, workflow } = job;
    const store = storeIn(settings, root);
    if (!store)
        return { warnings: withoutHistory(job) };
    const plan = {
        mode,
        scope: mode === "trend" && settings.scope === undefined ? undefined : scopeIn(settings),
        store,
        runId: settings.run_id ?? workflow.runId ?? `local-${(0,external_node_crypto_.randomBytes)(5).toString("hex")}`,
        workflow,
        acceptShrink: settings.accept_shrink,
    };
    const escalateAfter = mode === "trend" || workflow.isPullRequest ? undefined : policy.escalate_after;
    if ("folder" in store && escalateAfter === undefined)
        return { plan, warnings: [] };
    const access = accessOf(env, settings.token);
    if ("token" in access) {
        secrets.add(access.token);
        return { plan: { ...plan, access, escalateAfter }, warnings: [] };
    }
    const message = `\`${"branch" in store ? "history_branch" : "escalate_after"}\` needs ${access.lacks} on GitHub, and none is given.`;
    if ("branch" in store || settings.escalate_after !== undefined)
        throw new model_problem/* InputError */.dz(message, access.fix);
    return { plan, warnings: [(0,model_problem/* warning */.$e)("unused-setting", `${message} No issue is opened or closed.`, access.fix)] };
}

;// CONCATENATED MODULE: ./src/job/unused-settings.ts




const RULES = [
    {
        names: ["key_passphrase"],
        applies: ({ settings }) => settings.key === undefined,
        why: "without `key`",
        fix: "Give the `key`, and check that its secret is not empty. Otherwise remove the passphrase.",
    },
    {
        names: ["known_hosts"],
        applies: ({ settings }) => settings.host_key_checking === "off",
        why: "with `host_key_checking: off`, so any host key is trusted",
        fix: "Remove `host_key_checking` to check the keys.",
    },
    {
        names: ["probe", "probe_timeout", "probe_concurrency"],
        applies: ({ mode, settings: { preflight = "off", catch_up } }, { on_untouched }) => mode === "run" && preflight === "off" && !catch_up && on_untouched !== "probe",
        why: "in a run that probes no host",
        fix: "Set `preflight` to `gate` or `skip`, or remove the setting. Ansible's own timeout is `--timeout`, in `options`.",
    },
    {
        names: ["on_untouched"],
        applies: ({ mode, settings }) => mode !== "run" && settings.on_untouched === "probe",
        why: "as `probe` outside a run, where it means `fail`",
        fix: "Set it in the run, or remove it.",
    },
    {
        names: ["must_run"],
        applies: ({ settings }) => settings.check_mode === true || (0,command_arguments/* has */.zy)((0,command_invocation/* rawArguments */.r0)(settings).options, "--check"),
        why: "in check mode, where no work is done",
        fix: "Remove it. If real runs share this step, move it to the policy file.",
    },
    {
        names: ["min_hosts", "expected_hosts", "max_shrink", "max_unconverged", "on_unmatched_play"],
        applies: ({ settings }) => settings.catch_up === true,
        why: "in a catch-up, which is judged only on the hosts that it plays",
        fix: "Set it in the full run, or in the policy file.",
    },
    {
        names: ["preflight"],
        applies: ({ settings }) => settings.catch_up === true && settings.preflight === "gate",
        why: "as `gate` in a catch-up, which plays every owed host that answers",
        fix: "Remove it.",
    },
    {
        names: ["extra_vars", "options", "configuration", "requirements", "vault_password", "vault_ids"],
        applies: ({ mode, settings }) => mode === "audit" && !readsInventory(settings),
        why: "in an audit that reads no inventory",
        fix: "Give the `inventory` that the run had, or remove the setting.",
    },
    {
        // With no history at all, history-plan.ts warns of it.
        names: ["max_shrink"],
        applies: ({ mode, settings }) => mode === "audit" && !readsInventory(settings) && (settings.history_branch ?? settings.history_dir) !== undefined,
        why: "in an audit that has no inventory to count",
        fix: "Give the `inventory` that the run had, or remove the setting.",
    },
];
/** Only inputs and flags are held against the job: its policy file may be shared with jobs that use all of it. */
function unusedSettings(job, policy) {
    return RULES.flatMap(({ names, applies, why, fix }) => names
        .filter((name) => job.settings[name] !== undefined && applies(job, policy))
        .map((name) => (0,model_problem/* warning */.$e)("unused-setting", `\`${name}\` has no effect ${why}.`, fix)));
}

;// CONCATENATED MODULE: ./src/job/start.ts










async function historyOf(plan, frontEnd) {
    // Imported only here, since it brings zod with it.
    return plan && (await __webpack_require__.e(/* import() */ 516).then(__webpack_require__.bind(__webpack_require__, 1516))).loadHistory(plan, frontEnd);
}
/** The channels are told of a refusal too. Without the history, they would be told of it again by every run. */
async function refused(job, refusal) {
    let plan;
    try {
        plan = job.channels && planHistory(job, job.policy, job.frontEnd).plan;
    }
    catch {
        // The settings of the history are wrong too, or are the reason for the refusal.
    }
    return { ...job, problems: [refusal], history: await historyOf(plan, job.frontEnd) };
}
/** Checks the settings and loads the history. A refusal is an error among the job's `problems`. */
async function startJob(request, frontEnd) {
    const started = new Date();
    (0,config_request/* addSecrets */.Nc)(request, frontEnd.secrets);
    const parsed = (0,config_request/* parseRequest */.TR)(request);
    const files = (0,files_files/* fileOutputs */.bg)(parsed.settings, frontEnd.root);
    const workflow = await ciRunOf(frontEnd.env);
    const { channels, problems } = readChannels(parsed.settings.notify, workflow, frontEnd.signal);
    const job = { ...parsed, frontEnd, workflow, started, files, channels, policy: model_policy/* DEFAULT_POLICY */.zj };
    const refusal = [...parsed.problems, ...problems, ...files.flatMap((file) => file.check())].find(model_problem/* isError */.bJ);
    if (refusal)
        return refused(job, refusal);
    try {
        const paths = new config_paths/* Paths */.Jh(frontEnd.root, parsed.settings.directory);
        const policy = await (0,policy_file/* loadPolicy */.tb)(parsed.settings, paths, frontEnd.signal);
        const unused = [...unusedSettings(parsed, policy), ...unknownOwners(channels, policy)];
        const { plan, warnings } = planHistory(job, policy, frontEnd);
        const history = await historyOf(plan, frontEnd);
        return { ...job, problems: [...parsed.problems, ...unused, ...warnings], paths, policy, history };
    }
    catch (error) {
        // With no `paths` the job runs nothing, and reports the signal.
        return frontEnd.signal.aborted ? job : refused(job, (0,model_problem/* problemOf */.Zw)(error));
    }
}

;// CONCATENATED MODULE: ./src/job/run-job.ts







/** The one sequence of every mode: load the history, gather, judge, record, publish. */
async function runJob(request, frontEnd, frontEndOutputs = () => []) {
    const job = await (0,debug/* timed */.ay)("Reading the settings and the history", () => startJob(request, frontEnd));
    const { history, files } = job;
    const evidence = await (0,debug/* timed */.ay)(`Gathering, in mode ${job.mode},`, () => gather(job));
    const draft = new Draft(job, evidence);
    const ofHistory = history
        ? await (0,debug/* timed */.ay)("Recording", async () => (await Promise.all(/* import() */[__webpack_require__.e(516), __webpack_require__.e(527)]).then(__webpack_require__.bind(__webpack_require__, 1527))).record(job, history, draft))
        : [];
    const { judgement } = await (0,debug/* timed */.ay)("Judging", () => draft.decision);
    const retry = retryTerms(judgement.hosts, evidence.roster);
    // A pipe cannot be written twice, so it comes after all that may still fail.
    const [replaceable, pipes] = [
        files.filter((file) => file.isReplaceable),
        files.filter((file) => !file.isReplaceable),
    ];
    // The comment follows the files, so that it is seldom seen with a verdict that a full disk then overturns.
    const comment = await commentOutput(job, draft);
    const told = job.channels ? (await Promise.all(/* import() */[__webpack_require__.e(119), __webpack_require__.e(942), __webpack_require__.e(948)]).then(__webpack_require__.bind(__webpack_require__, 948))).notifications(job, draft, job.channels) : [];
    const outputs = [...ofHistory, ...replaceable, ...frontEndOutputs({ files, retry }), ...comment, ...told, ...pipes];
    await (0,debug/* timed */.ay)("Publishing", () => publish(outputs, draft));
    return { report: draft.report, settings: job.settings };
}


/***/ }),

/***/ 5289:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KY: () => (/* binding */ STEP_NAMES),
/* harmony export */   UT: () => (/* binding */ STEPS),
/* harmony export */   ez: () => (/* binding */ REASONS),
/* harmony export */   hE: () => (/* binding */ CAUSES)
/* harmony export */ });
const STEPS = [
    "controller",
    "name",
    "tcp",
    "bastion",
    "handshake",
    "host-key",
    "login",
    "remote-setup",
    "session",
];
const STEP_NAMES = {
    controller: "the controller",
    name: "the name look-up",
    tcp: "the TCP connection",
    bastion: "the bastion",
    handshake: "the handshake",
    "host-key": "the host key check",
    login: "the login",
    "remote-setup": "the remote set-up",
    session: "an open session",
};
const CAUSES = {
    dns: {
        step: "name",
        happened: "could not be resolved",
        fix: "Check the name in the inventory (`ansible_host`), and that this runner uses the DNS server that knows it.",
    },
    timeout: {
        step: "tcp",
        happened: "timed out",
        fix: "Check that the host is on, and that no firewall between it and this runner drops the port.",
    },
    refused: {
        step: "tcp",
        happened: "refused the connection",
        fix: "Check that sshd is running, and on the port that the inventory gives (`ansible_port`).",
    },
    "no-route": {
        step: "tcp",
        happened: "had no route",
        fix: "Check that the host is on, and that this runner has a route or VPN to its network.",
    },
    handshake: {
        step: "handshake",
        happened: "did not finish the handshake",
        fix: "Read sshd's log on the host: look for MaxStartups, a ban, or algorithms that this client lacks.",
    },
    "host-key": {
        step: "host-key",
        happened: "showed an unknown or changed host key",
        fix: "Put the verified key in `known_hosts`: `rollcall init -i INVENTORY` collects the keys, behind bastions too. " +
            "`host_key_checking: accept-new` trusts unknown keys, and `off` trusts any.",
    },
    auth: {
        step: "login",
        happened: "refused the login",
        fix: "Check `user` and `key` (or `ssh_password`), and that the host's authorized_keys holds that key.",
    },
    "jump-host": {
        step: "bastion",
        happened: "could not be reached through the bastion",
        fix: "Check that this runner can log in to the bastion, that `known_hosts` has its key too, and that it can connect onwards.",
    },
    dropped: {
        step: "session",
        happened: "dropped a working connection",
        fix: "Look for a reboot, a crash or a network change. After a planned reboot, add `wait_for_connection`.",
    },
    "remote-setup": {
        step: "remote-setup",
        happened: "accepted the login but could not run Ansible",
        fix: "Check the login shell, `ansible_remote_tmp`, `ansible_python_interpreter` and become on the host.",
    },
    "controller-setup": {
        step: "controller",
        happened: "could not be tried from this controller",
        fix: "Install or fix the program, library, option or key that the message names. The host may be fine.",
    },
    unknown: {
        step: null,
        happened: "could not be connected to",
        fix: "Run `ansible HOST -m ping -vvv` to see why. `no_log` hides the reason from Rollcall too.",
    },
};
/** Why nothing connected to an `untouched` host. */
const REASONS = {
    "never-started": {
        why: "the play or serial batch never started",
        fix: "Fix whatever ended the run early, then run again with the `retry_limit` output as `limit`.",
    },
    "local-connection": {
        why: "the tasks ran on the controller, through a local connection",
        fix: "Remove `connection: local`, `-c local` or `transport = local`, or put `ansible_connection: local` in the inventory.",
    },
    delegated: {
        why: "the tasks were delegated to another host",
        fix: "Add a task that connects, such as `ping`, or set `on_untouched: probe`.",
    },
    "controller-tasks": {
        why: "the tasks did not use the connection (debug, set_fact, cached facts and the like)",
        fix: "Add a task that connects, such as `ping`, or set `on_untouched: probe`.",
    },
    "own-connection": {
        why: "the tasks made connections of their own (synchronize), which Rollcall cannot see",
        fix: "Add a task that uses Ansible's connection, such as `ping`, or set `on_untouched: probe`.",
    },
    "hidden-result": {
        why: "`no_log` or `failed_when` hides whether the tasks got an answer from the device",
        fix: "Add a task that talks to the device and has neither keyword, such as its facts module.",
    },
    skipped: {
        why: "every task was skipped",
        fix: "Check the `when` conditions and check mode, or set `on_untouched: probe`.",
    },
    "no-task": {
        why: "no task ran (run_once, tags, or a play that ended first)",
        fix: "Check `run_once`, `tags` and `meta: end_play`, or set `on_untouched: probe`.",
    },
    "no-play": {
        why: "`pattern` makes it a target, and no play matches it",
        fix: "Check its groups in the inventory and the plays' `hosts`, or narrow `pattern`.",
    },
    "failed-early": {
        why: "a task failed before any connection",
        fix: "Fix the task that failed.",
    },
    interrupted: {
        why: "the run stopped before a connection was confirmed",
        fix: "Run again.",
    },
    unprovable: {
        why: "no harmless probe can prove the connection",
        fix: "Run a playbook with a task that talks to the host, or waive it.",
    },
    "not-in-log": {
        why: "the output shows no task that ran",
        fix: "Check the play's pattern, the limit, and whether the run ended early.",
    },
};


/***/ }),

/***/ 6644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   D8: () => (/* binding */ ensure),
/* harmony export */   LG: () => (/* binding */ mapValues),
/* harmony export */   c1: () => (/* binding */ groupsOf),
/* harmony export */   wQ: () => (/* binding */ indexBy)
/* harmony export */ });
/** Files each item under every key that `keysOf` gives for it, keeping the items' order. */
function indexBy(items, keysOf) {
    const index = new Map();
    for (const item of items) {
        for (const key of keysOf(item)) {
            const filed = index.get(key);
            if (filed)
                filed.push(item);
            else
                index.set(key, [item]);
        }
    }
    return index;
}
/** Splits items into the groups that share a key. */
function groupsOf(items, keyOf) {
    return [...indexBy(items, (item) => [JSON.stringify(keyOf(item))]).values()];
}
function unique(items) {
    return [...new Set(items)];
}
/** The value at `key`, made and stored on first use. */
function ensure(map, key, make) {
    if (!map.has(key))
        map.set(key, make());
    return map.get(key);
}
function mapValues(map, change) {
    return new Map([...map].map(([key, value]) => [key, change(value)]));
}


/***/ }),

/***/ 6963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hk: () => (/* binding */ countReach),
/* harmony export */   Q6: () => (/* binding */ leastCoveredFirst),
/* harmony export */   _5: () => (/* binding */ coverageOf),
/* harmony export */   gv: () => (/* binding */ shownCoverage),
/* harmony export */   mQ: () => (/* binding */ countsOf),
/* harmony export */   pk: () => (/* binding */ coverageByGroup)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8203);
/* harmony import */ var _work_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9764);



function countReach(hosts) {
    return { targeted: hosts.filter(_status_js__WEBPACK_IMPORTED_MODULE_0__/* .isTargeted */ .N2).length, reached: hosts.filter(_status_js__WEBPACK_IMPORTED_MODULE_0__/* .isReached */ .xg).length };
}
function coverageOf({ targeted, reached }) {
    return targeted === 0 ? null : (100 * reached) / targeted;
}
/** Rounded down to one decimal, so that a gap never reads as 100. */
function shownCoverage({ targeted, reached }) {
    return targeted === 0 ? "" : String(Math.floor((1000 * reached) / targeted) / 10);
}
function countsOf(hosts) {
    const byStatus = Object.fromEntries(_status_js__WEBPACK_IMPORTED_MODULE_0__/* .STATUSES */ .f.map((status) => [status, 0]));
    for (const { status } of hosts)
        byStatus[status] += 1;
    return {
        ...countReach(hosts),
        ...byStatus,
        waived: hosts.filter((host) => host.waiver).length,
        changed: hosts.filter(_work_js__WEBPACK_IMPORTED_MODULE_1__/* .hasChanged */ .$H).length,
        converged: hosts.filter((host) => host.converged).length,
    };
}
function leastCoveredFirst(a, b) {
    return (coverageOf(a) ?? 0) - (coverageOf(b) ?? 0) || (a.name < b.name ? -1 : 1);
}
function coverageByGroup(hosts) {
    return [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .indexBy */ .wQ)(hosts.filter(_status_js__WEBPACK_IMPORTED_MODULE_0__/* .isTargeted */ .N2), (host) => host.groups)]
        .map(([name, members]) => {
        const counts = countReach(members);
        return { name, ...counts, coverage: coverageOf(counts) };
    })
        .sort(leastCoveredFirst);
}


/***/ }),

/***/ 6860:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F9: () => (/* binding */ found),
/* harmony export */   T0: () => (/* binding */ onlyProblems),
/* harmony export */   U7: () => (/* binding */ wasPassedOver),
/* harmony export */   WD: () => (/* binding */ worseOf),
/* harmony export */   rB: () => (/* binding */ withProblems),
/* harmony export */   sF: () => (/* binding */ untouched),
/* harmony export */   xK: () => (/* binding */ NO_ANSIBLE)
/* harmony export */ });
/* harmony import */ var _causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5289);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8203);


const NO_ANSIBLE = { version: null, exit_code: null, command: [] };
/** The evidence of a job that ended before it learnt of any host. */
function onlyProblems(problems) {
    return { hosts: [], problems, ansible: NO_ANSIBLE };
}
function withProblems(evidence, problems) {
    return { ...evidence, problems: [...evidence.problems, ...problems] };
}
function found(status, evidence, detail) {
    return { status, evidence, cause: null, detail };
}
function untouched(reason, detail = _causes_js__WEBPACK_IMPORTED_MODULE_0__/* .REASONS */ .ez[reason].why) {
    return { ...found("untouched", "none", detail), reason };
}
/** The run should have got to the host and did not, though a probe may have found it alive since. */
function wasPassedOver({ reason }) {
    return reason === "never-started" || reason === "failed-early";
}
/** The worse of two findings for one host. A failed task is kept from either, so that no waiver can hide it. */
function worseOf(first, second) {
    const worst = (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .worse */ .JJ)(first, second);
    const task = worst.task ?? (worst.status === "failed" ? undefined : (first.task ?? second.task));
    return task === worst.task ? worst : { ...worst, task };
}


/***/ }),

/***/ 2307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L7: () => (/* binding */ joinAtStars),
/* harmony export */   fg: () => (/* binding */ isGlob),
/* harmony export */   it: () => (/* binding */ plainPartsOf),
/* harmony export */   tL: () => (/* binding */ globToRegExp)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);

/** A star, a question mark, a set in brackets, or plain text. */
const PART = /\*+|\?|\[!?[\w.-]+\]|[^*?[]+|\[/g;
/**
 * Joins the expressions that stand between the stars of a glob. Each inner one takes its first match and keeps it, as
 * in Python's fnmatch. With plain `.*`, a name that does not match costs its length to the power of the stars.
 */
function joinAtStars([first = "", ...others], flags) {
    const inner = others.slice(0, -1).map((source, index) => `(?=(.*?${source}))(?:\\${index + 1})`);
    return new RegExp(`^${first}${inner.join("")}${others.length > 0 ? `.*${others.at(-1)}` : ""}$`, flags);
}
function isSet(part) {
    return part.length > 1 && part.startsWith("[");
}
/** `*`, `?` and `[a-z]`, as in Ansible's host patterns. */
function globToRegExp(glob) {
    const sourceOf = (part) => part === "?" ? "." : isSet(part) ? part.replace("[!", "[^") : (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeRegExp */ .Nt)(part);
    try {
        return joinAtStars(glob.split(/\*+/).map((between) => between.replace(PART, sourceOf)), "s");
    }
    catch {
        // A backward range such as [9-0] matches nothing, in Ansible too.
        return /(?!)/;
    }
}
function isGlob(text) {
    return /[*?[]/.test(text);
}
/** The pieces of plain text in a glob. A name that matches it contains them all. */
function plainPartsOf(glob) {
    return (glob.match(PART) ?? []).filter((part) => !/^[*?]/.test(part) && !isSet(part));
}


/***/ }),

/***/ 1473:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ MODES),
/* harmony export */   n: () => (/* binding */ MODE_JOBS)
/* harmony export */ });
/** Each mode, and its job. */
const MODE_JOBS = {
    run: "Run playbooks and prove what happened to every target",
    preflight: "Prove that each host can be connected to, changing nothing",
    audit: "Judge the saved output of a run made elsewhere",
    heartbeats: "Judge an ansible-pull fleet by what its nodes reported",
    merge: "One verdict from shards and from runners in different networks",
    trend: "Coverage over time, from the history",
};
const MODES = Object.keys(MODE_JOBS);


/***/ }),

/***/ 979:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JQ: () => (/* binding */ DEFAULT_MAX_SHRINK),
/* harmony export */   OI: () => (/* binding */ withoutDeadlines),
/* harmony export */   Px: () => (/* binding */ isInGroup),
/* harmony export */   SU: () => (/* binding */ requiresWork),
/* harmony export */   zj: () => (/* binding */ DEFAULT_POLICY)
/* harmony export */ });
function isInGroup(host, group) {
    return group.name === "all" || host.groups.includes(group.name);
}
const DEFAULT_MAX_SHRINK = 10;
const DEFAULT_POLICY = {
    min_coverage: 100,
    on_untouched: "fail",
    on_unmatched_play: "warn",
    enforce: true,
    groups: [],
    waivers: [],
};
/** Whether `must_run` has a term, overall or for a group. */
function requiresWork({ must_run, groups }) {
    return [must_run, ...groups.map((group) => group.must_run)].some((terms) => terms?.length);
}
function withoutDeadlines(policy) {
    const without = (rule) => ({ ...rule, max_unconverged: undefined });
    return { ...without(policy), groups: policy.groups.map(without), waivers: policy.waivers.map(without) };
}


/***/ }),

/***/ 8734:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ warning),
/* harmony export */   G5: () => (/* binding */ byImportance),
/* harmony export */   V2: () => (/* binding */ failure),
/* harmony export */   Zw: () => (/* binding */ problemOf),
/* harmony export */   bJ: () => (/* binding */ isError),
/* harmony export */   dz: () => (/* binding */ InputError),
/* harmony export */   hG: () => (/* binding */ provisional),
/* harmony export */   nc: () => (/* binding */ TEMP_FIX),
/* harmony export */   qF: () => (/* binding */ confirmed),
/* harmony export */   sr: () => (/* binding */ stopsTheJob),
/* harmony export */   zB: () => (/* binding */ PROBLEM_CODES)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);

/** Every problem code, in the order in which problems of one severity are shown. */
const PROBLEM_CODES = {
    "bad-input": "A setting, file or tool was wrong or absent",
    "internal-error": "Rollcall itself went wrong",
    "disk-full": "The disk of the temp folder filled up during the job",
    cancelled: "A signal stopped Rollcall",
    "part-absent": "A shard sent no report to the merge",
    "part-cut-off": "A part of the merge was refused or cancelled, or its report cannot be read",
    "part-mismatch": "A part of the merge saw a different inventory, or different targets",
    "shared-socket": "Hosts with different routes share an ssh control socket, so one machine got the tasks of all",
    unreachable: "Hosts could not be connected to",
    lost: "Hosts dropped and did not come back",
    "delegate-unreachable": "A host that tasks were delegated to, and that is no target, is down",
    missing: "Expected hosts are absent, or nothing was heard from them",
    untouched: "Nothing connected to some targets",
    failed: "A task or the remote set-up failed",
    "delegate-failed": "Ansible could not run on a host that tasks were delegated to",
    incomplete: "The run ended before some hosts were done",
    "unmatched-term": "A term of `must_run` matches no task",
    "not-done": "Hosts did not get the work that `must_run` requires",
    "missed-task": "Hosts had no connection for a task, and came back",
    changed: "Hosts changed, or in check mode would, and `on_change` objects",
    overdue: "Hosts have not converged within `max_unconverged`",
    "exit-code": "Ansible exited non-zero or died by a signal",
    "nothing-selected": "The tags, or `--start-at-task`, selected no work",
    "not-shareable": "A sharded run met hosts that a task added",
    "no-targets": "No host was targeted",
    "not-started": "The preflight kept the playbook from starting",
    "evidence-incomplete": "The record of the run is cut off or has holes",
    "no-run": "A log holds no Ansible run, or an error outside one",
    "cut-off": "A log ends inside a run",
    "empty-recap": "A run in a log ended with no host in its recap",
    "unparsed-inventory": "A log shows that an inventory source did not parse",
    "duplicate-host": "A recap has two rows with one name, or a node has two heartbeat files",
    "low-coverage": "Coverage is below a threshold",
    "too-few-hosts": "The inventory is smaller than `min_hosts`",
    "history-unusable": "The history could not be read or written",
    "history-stale": "The scope has no run, or its newest is older than `max_age`",
    "escalation-failed": "An issue could not be opened, updated or closed",
    "not-delivered": "A channel of `notify` could not be told",
    "nearly-overdue": "Hosts are in the last fifth of `max_unconverged`",
    "no-longer-targeted": "The plays leave out hosts that they had before, and that the inventory still lists",
    "other-job": "A full run's playbooks or tags differ from the last one's",
    "not-caught-up": "A catch-up could not tell which hosts are owed the run, or must not play them",
    "new-scope": "The scope has no run yet, and the store has one with a name much like it",
    "not-commented": "The comment on the pull request could not be written",
    "no-work": "Conditions skipped all the work of some hosts",
    "not-checked": "Check mode could not run some work, so `on_change` knows nothing of it",
    "local-delegation": "A task for another host ran on the controller, through a local connection",
    "hosts-left": "Hosts have left the inventory",
    "public-history": "The repository is public, so its history and issues show host names",
    "unmatched-play": "A play's pattern, or part of it, matches nothing",
    "limited-play": "The limit leaves a play with no hosts",
    "unmatched-tag": "A tag matches no task",
    "unmatched-pattern": "Part of the limit or pattern matches nothing",
    "not-probed": "The preflight could not know the targets of some plays",
    "recap-disagrees": "The PLAY RECAP hides a gap",
    "no-events": "The callback plugin recorded nothing, so the output was judged instead",
    inferred: "Some connections could not be observed, and were inferred",
    "local-hosts": "The inventory gives hosts other than the controller a local connection",
    "unknown-targets": "With no inventory, a log cannot show the hosts that it leaves out",
    "not-converged": "Nodes are alive, but `--only-if-changed` skipped their playbook",
    "commit-drift": "Nodes are on another commit than most of their group",
    "unknown-reporter": "A heartbeat comes from a node that the inventory does not know",
    "future-clock": "A heartbeat is dated in the future",
    "assumed-zone": "A time has no zone, and was read in Rollcall's own",
    "waiver-expired": "A waiver has run out",
    "waiver-lapsed": "A host has been unseen for longer than its waiver's `max_unseen`",
    "waiver-expiring": "A waiver runs out within 14 days",
    "waived-host-key": "A waiver with no `causes` covers a host whose key is unknown or has changed",
    "unmatched-policy": "A waiver or group in the policy matches nothing",
    "not-enforced": "`enforce: false` turned coverage failures into warnings",
    "unused-setting": "A setting has no effect here",
};
const TEMP_FIX = "Make room on that disk, or set RUNNER_TEMP (on the CLI, TMPDIR) to a folder that has room and may be written to.";
const PROVISO = " That is in this shard; the merge judges the whole.";
function failure(code, message, fix, extras = {}) {
    return { code, severity: "error", origin: "source", message, fix, hosts: [], ...extras };
}
function warning(code, message, fix, extras = {}) {
    return failure(code, message, fix, { ...extras, severity: "warning" });
}
/** For a problem that one shard alone cannot be sure of. It warns, and the merge confirms it if every shard has it. */
function provisional(problem) {
    return { ...problem, severity: "warning", if_unanimous: problem.severity, message: `${problem.message}${PROVISO}` };
}
function confirmed({ if_unanimous, ...problem }) {
    return { ...problem, severity: if_unanimous ?? problem.severity, message: problem.message.replace(PROVISO, "") };
}
function isError(problem) {
    return problem.severity === "error";
}
/** The job was refused or broke down, as opposed to having been done and judged. */
function stopsTheJob({ code }) {
    return code === "bad-input" || code === "internal-error";
}
const ORDER = Object.keys(PROBLEM_CODES);
function byImportance(a, b) {
    return (Number(isError(b)) - Number(isError(a)) ||
        ORDER.indexOf(a.code) - ORDER.indexOf(b.code) ||
        b.hosts.length - a.hosts.length);
}
/** A mistake of the user's, as opposed to a fault of Rollcall's. */
class InputError extends Error {
    problem;
    constructor(message, fix, extras = {}) {
        super(message);
        this.problem = failure("bad-input", message, fix, extras);
    }
}
/** The problem to report for anything that was thrown. */
function problemOf(error) {
    if (error instanceof InputError)
        return error.problem;
    const { code = "" } = (error ?? {});
    if (["ENOSPC", "EDQUOT", "EROFS"].includes(code)) {
        const why = code === "EROFS" ? "read-only" : "full";
        return failure("bad-input", `A file cannot be written, because its disk is ${why}: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}.`, TEMP_FIX);
    }
    return failure("internal-error", `Rollcall went wrong: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`, "Please report this, with the detail.", {
        detail: error instanceof Error ? error.stack : undefined,
    });
}


/***/ }),

/***/ 5355:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $M: () => (/* binding */ RANGES),
/* harmony export */   $V: () => (/* binding */ eachId),
/* harmony export */   Ly: () => (/* binding */ spansOf),
/* harmony export */   Sd: () => (/* binding */ idsIn),
/* harmony export */   eb: () => (/* binding */ toRanges)
/* harmony export */ });
/** A set of host ids, such as "0-11,52,60-76". A fleet fails in blocks, so this stays short. */
const RANGES = /^\d{1,9}(-\d{1,9})?(,\d{1,9}(-\d{1,9})?)*$/;
function toRanges(ids) {
    const spans = [];
    for (const id of Uint32Array.from(ids).sort()) {
        const open = spans.at(-1);
        if (open && id <= open[1] + 1)
            open[1] = id;
        else
            spans.push([id, id]);
    }
    return spans.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(",");
}
const [COMMA, DASH, ZERO] = [44, 45, 48];
/** Reads character by character, since a store can hold a million spans and splitting allocates for each. */
function eachSpan(ranges, visit) {
    if (ranges === "")
        return;
    let first;
    let number = 0;
    for (let at = 0; at <= ranges.length; at += 1) {
        const char = at < ranges.length ? ranges.charCodeAt(at) : COMMA;
        if (char === COMMA)
            visit(first ?? number, number);
        if (char === COMMA || char === DASH) {
            first = char === DASH ? number : undefined;
            number = 0;
        }
        else
            number = 10 * number + char - ZERO;
    }
}
function spansOf(ranges) {
    const spans = [];
    eachSpan(ranges, (first, last) => spans.push([first, last]));
    return spans;
}
function eachId(ranges, visit) {
    eachSpan(ranges, (first, last) => {
        if (last < first)
            throw new Error(`the range ${first}-${last} runs backwards`);
        for (let id = first; id <= last; id += 1)
            visit(id);
    });
}
function idsIn(ranges = "") {
    const ids = new Set();
    eachId(ranges, (id) => ids.add(id));
    return ids;
}


/***/ }),

/***/ 9705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ REDACTED),
  S: () => (/* binding */ Secrets)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
;// CONCATENATED MODULE: ./src/model/secret-forms.ts

/** A lone line of a longer secret that is shorter than this ("{", "==") would match innocent text. */
const SHORTEST_LINE = 4;
/** So would the base64 of fewer bytes than this. */
const SHORTEST_FOR_BASE64 = 6;
/** What URL encoders leave alone, besides letters, digits and `_.-`: Python's, Jinja's `urlencode`, and JavaScript's. */
const URL_SAFE = ["~", "~/", "~!'()*"];
/** The lines of a secret that are worth looking for. Those of a PEM header are the same in every key. */
function linesOf(secret) {
    const lines = secret.trim().split(/\s*[\r\n]\s*/);
    return lines.length === 1 ? lines : lines.filter((line) => line.length >= SHORTEST_LINE && !line.startsWith("-----"));
}
function jsonForms(text) {
    const json = JSON.stringify(text).slice(1, -1);
    return [json, json.replace(/[\u0080-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`)];
}
/** As Python, YAML, a shell and JSON quote it. Ansible prints any of these inside JSON, which escapes it again. */
function quotedForms(text) {
    const python = [text.replace(/[\\']/g, "\\$&"), text.replaceAll("\\", "\\\\")];
    const once = (0,collections/* unique */.Am)([text, ...python, text.replaceAll("'", "''"), text.replaceAll("'", `'"'"'`), ...jsonForms(text)]);
    return [...once, ...once.flatMap(jsonForms)];
}
function urlForms(text) {
    const percent = (char) => Buffer.from(char).toString("hex").toUpperCase().replace(/../g, "%$&");
    return URL_SAFE.flatMap((safe) => {
        const encoded = text.replace(/[^\w.-]/gu, (char) => (safe.includes(char) ? char : percent(char)));
        return [encoded, encoded.replaceAll("%20", "+")];
    });
}
/** Base64 works on three bytes at a time, so a secret inside a longer text has one of three spellings. */
function base64Forms(text) {
    const bytes = Buffer.from(text);
    if (bytes.length < SHORTEST_FOR_BASE64)
        return [];
    return [0, 1, 2].flatMap((offset) => {
        const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
        // The first and the last character may depend on the bytes around the secret too.
        const [start, end] = [Math.ceil((4 * offset) / 3), (4 * (offset + bytes.length)) / 3];
        const forms = [encoded.slice(start, Math.floor(end)), encoded.slice(start, Math.ceil(end))];
        return [...forms, ...forms.map((form) => form.replaceAll("+", "-").replaceAll("/", "_"))];
    });
}
/** The forms in which a playbook might print a secret. docs/security.md lists them. */
function formsOf(secret) {
    const parts = (0,collections/* unique */.Am)([secret.trim(), ...linesOf(secret)]);
    return (0,collections/* unique */.Am)(parts.flatMap((part) => [...quotedForms(part), ...urlForms(part), ...base64Forms(part)]));
}

;// CONCATENATED MODULE: ./src/model/string-finder.ts

/** Each character moves the hash by 5 bits, so its 20 bits depend on the last 4 characters alone. */
const WINDOW = 4;
const HASHES = 1 << 20;
function roll(hash, code) {
    return ((hash << 5) ^ code) & (HASHES - 1);
}
function hashAt(text, start) {
    let hash = 0;
    for (let index = start; index < start + WINDOW; index += 1)
        hash = roll(hash, text.charCodeAt(index));
    return hash;
}
/**
 * Finds any of many strings in one pass. A regular expression would not do: with 3,000 alternatives it reads 2 MB a
 * second, and V8 refuses one that holds a long string.
 */
class StringFinder {
    #short;
    #byHash;
    #isUsed = new Uint8Array(HASHES);
    #shortStarts;
    #longest;
    /** No string may be empty. */
    constructor(strings) {
        const all = [...strings].sort((a, b) => b.length - a.length);
        this.#longest = all[0]?.length ?? 0;
        this.#short = all.filter(({ length }) => length < WINDOW);
        this.#byHash = (0,collections/* indexBy */.wQ)(all, (one) => (one.length < WINDOW ? [] : [hashAt(one, 0)]));
        for (const hash of this.#byHash.keys())
            this.#isUsed[hash] = 1;
        this.#shortStarts = new Set(all.flatMap((one) => [1, 2, 3].map((length) => one.slice(0, length))));
    }
    /** The longest match at every place where there is one, in order. Matches may overlap. */
    spansIn(text) {
        const spans = [];
        const isUsed = this.#isUsed;
        for (let end = 1, hash = 0; end <= text.length; end += 1) {
            hash = roll(hash, text.charCodeAt(end - 1));
            if (isUsed[hash] === 0 || end < WINDOW)
                continue;
            const length = this.#lengthAt(text, end - WINDOW, hash);
            if (length > 0)
                spans.push([end - WINDOW, end - WINDOW + length]);
        }
        for (const one of this.#short) {
            for (let at = text.indexOf(one); at >= 0; at = text.indexOf(one, at + 1))
                spans.push([at, at + one.length]);
        }
        return spans.sort(([a], [b]) => a - b);
    }
    /** Where the last line of the text starts to be the beginning of a string. The text's length, if it does not. */
    startOfPartial(text) {
        const earliest = Math.max(text.lastIndexOf("\n") + 1, text.length - this.#longest);
        for (let start = earliest; start < text.length; start += 1) {
            const isStart = text.length - start < WINDOW
                ? this.#shortStarts.has(text.slice(start))
                : this.#byHash.get(hashAt(text, start))?.some((one) => one.startsWith(text.slice(start)));
            if (isStart)
                return start;
        }
        return text.length;
    }
    #lengthAt(text, start, hash) {
        return this.#byHash.get(hash)?.find((one) => text.startsWith(one, start))?.length ?? 0;
    }
}

;// CONCATENATED MODULE: ./src/model/secrets.ts



const REDACTED = "***";
/** Replaces the secrets, except those that lie wholly inside something to keep. Both lists are in order. */
function without(text, secrets, kept = []) {
    let [result, done, next, keptUntil] = ["", 0, 0, 0];
    for (const [start, end] of secrets) {
        for (let span = kept[next]; span && span[0] <= start; span = kept[++next])
            keptUntil = Math.max(keptUntil, span[1]);
        if (end <= keptUntil)
            continue;
        if (start >= done)
            result += text.slice(done, start) + REDACTED;
        done = Math.max(done, end);
    }
    return result + text.slice(done);
}
/** How Ansible's default output shows a name: in a result, a play's title or a delegation, and in the recap. */
function inAnsibleOutput(name) {
    return [`[${name}]`, `[${name} -> `, ` -> ${name}]`, ` -> ${name}(`, `${name.padEnd(26)} : ok=`, `${name}\u001b[0m `];
}
/** The secrets of one job, and their removal from text. */
class Secrets {
    #forms = new Set();
    #finder;
    #namesInOutput;
    #onAdd;
    /** `onAdd` is given each line of each secret. */
    constructor(onAdd = () => { }) {
        this.#onAdd = onAdd;
    }
    add(secret) {
        if (secret.trim() === "")
            return;
        for (const line of linesOf(secret))
            this.#onAdd(line);
        for (const form of formsOf(secret))
            this.#forms.add(form);
        this.#finder = undefined;
    }
    redact(text) {
        return without(text, this.#spansIn(text));
    }
    /** Makes a `redact` that leaves these names whole, though a secret may be one of them, or part of one. */
    redactAround(names) {
        const atRisk = this.#atRisk(names);
        if (atRisk.length === 0)
            return (text) => this.redact(text);
        const finder = new StringFinder(atRisk);
        return (text) => {
            const isWholeWord = ([start, end]) => !/[\w-]/.test(text.charAt(start - 1) + text.charAt(end));
            return without(text, this.#spansIn(text), finder.spansIn(text).filter(isWholeWord));
        };
    }
    /** Makes `stream` leave these names of hosts and groups whole, in the places where Ansible prints a name. */
    keepInOutput(names) {
        const atRisk = this.#atRisk(names);
        this.#namesInOutput = atRisk.length > 0 ? new StringFinder(atRisk.flatMap(inAnsibleOutput)) : undefined;
    }
    /** Redacts text that arrives in pieces, holding back only an ending that might be the start of a secret. */
    stream() {
        let held = "";
        const release = (text, upTo) => {
            const [secrets, names] = [this.#spansIn(text), this.#namesInOutput?.spansIn(text) ?? []];
            let cut = upTo;
            for (const [start, end] of [...secrets, ...names].sort(([a], [b]) => b - a))
                if (start < cut && cut < end)
                    cut = start;
            held = text.slice(cut);
            return without(text.slice(0, cut), secrets.filter(([start]) => start < cut), names);
        };
        return {
            push: (piece) => {
                const text = held + piece;
                const finders = [this.#currentFinder(), this.#namesInOutput];
                return release(text, Math.min(...finders.map((finder) => finder?.startOfPartial(text) ?? text.length)));
            },
            end: () => release(held, held.length),
        };
    }
    #atRisk(names) {
        return this.#forms.size > 0 ? (0,collections/* unique */.Am)(names).filter((name) => this.#spansIn(name).length > 0) : [];
    }
    #spansIn(text) {
        return this.#currentFinder()?.spansIn(text) ?? [];
    }
    #currentFinder() {
        if (this.#forms.size > 0)
            this.#finder ??= new StringFinder(this.#forms);
        return this.#finder;
    }
}


/***/ }),

/***/ 8553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ shardName),
/* harmony export */   IS: () => (/* binding */ shardOf),
/* harmony export */   Y: () => (/* binding */ MOST_SHARDS)
/* harmony export */ });
const MOST_SHARDS = 1000;
function shardName({ index, total }) {
    return `${index}/${total}`;
}
/**
 * The shard that a host belongs to, by its name alone, so that neither the inventory's order nor another host's
 * coming or going moves it. FNV-1a, then MurmurHash3's finaliser, since names differ in few bits.
 */
function shardOf(name, total) {
    let hash = 0x811c9dc5;
    for (let index = 0; index < name.length; index += 1)
        hash = Math.imul(hash ^ name.charCodeAt(index), 0x01000193);
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    return (((hash ^ (hash >>> 16)) >>> 0) % total) + 1;
}


/***/ }),

/***/ 8203:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ fallsShort),
/* harmony export */   At: () => (/* binding */ EVIDENCE_KINDS),
/* harmony export */   JJ: () => (/* binding */ worse),
/* harmony export */   N2: () => (/* binding */ isTargeted),
/* harmony export */   NH: () => (/* binding */ isGap),
/* harmony export */   Pj: () => (/* binding */ isDown),
/* harmony export */   Wr: () => (/* binding */ isHealthy),
/* harmony export */   f: () => (/* binding */ STATUSES),
/* harmony export */   xg: () => (/* binding */ isReached)
/* harmony export */ });
/** Worst first: where one host has several statuses, the earliest here stands. */
const STATUSES = [
    "unreachable",
    "lost",
    "failed",
    "incomplete",
    "missing",
    "untouched",
    "ok",
    "answered",
    "local",
];
const EVIDENCE_KINDS = ["connection", "inferred", "probe", "log", "heartbeat", "none"];
function isTargeted({ status }) {
    return status !== "local";
}
function isReached({ status }) {
    return status === "ok" || status === "failed" || status === "incomplete" || status === "answered";
}
function isGap(host) {
    return isTargeted(host) && !isReached(host);
}
/** The host was not reached, or did not get work that it had to get. Waivers and thresholds apply to both. */
function fallsShort(host) {
    return isGap(host) || host.undone !== undefined;
}
/** A connection was tried, and the host is not there now. */
function isDown({ status }) {
    return status === "unreachable" || status === "lost";
}
function isHealthy({ status }) {
    return status === "ok" || status === "answered";
}
function worse(first, second) {
    return STATUSES.indexOf(second.status) < STATUSES.indexOf(first.status) ? second : first;
}


/***/ }),

/***/ 7217:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ whatRanFields),
/* harmony export */   x: () => (/* binding */ whatRanSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2857);

const names = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
const whatRanFields = {
    playbooks: names,
    tags: names.optional(),
    skip_tags: names.optional(),
    start_at_task: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    commit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe("Of the checkout that the playbooks are in"),
    limited: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().describe("It had a limit. A shard is no limit"),
    stopped: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional().describe("It was aborted or cancelled before all its hosts had their turn"),
    catch_up: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe("In a catch-up: the id of the full run that it follows, or nothing"),
};
const whatRanSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc(whatRanFields);


/***/ }),

/***/ 7671:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ selectionText),
/* harmony export */   F2: () => (/* binding */ isCatchUp),
/* harmony export */   Tf: () => (/* binding */ isFullRun),
/* harmony export */   x3: () => (/* binding */ jobText)
/* harmony export */ });
/** The playbooks and the choice of tasks, in words. Two runs do the same job if these are the same. */
function jobText(ran) {
    return [`\`${ran.playbooks.join(" ")}\``, selectionText(ran)].filter(Boolean).join(" with ");
}
function selectionText({ tags, skip_tags, start_at_task }) {
    const parts = [
        tags?.length && `the tags \`${tags.join(",")}\``,
        skip_tags?.length && `the skipped tags \`${skip_tags.join(",")}\``,
        start_at_task && `a start at \`${start_at_task}\``,
    ];
    return parts.filter(Boolean).join(" and ");
}
function isCatchUp(ran) {
    return ran?.catch_up !== undefined;
}
/** A playbook run with no limit, that is neither a check nor a catch-up. */
function isFullRun(ran, isCheck) {
    return ran !== undefined && !ran.limited && !isCatchUp(ran) && !isCheck;
}


/***/ }),

/***/ 6768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JN: () => (/* binding */ countAndNames),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   au: () => (/* binding */ didYouMean),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   vI: () => (/* binding */ shortened)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);

function count(amount, noun, plural = `${noun}s`) {
    return `${amount.toLocaleString("en-US")} ${amount === 1 ? noun : plural}`;
}
function listed(names, most = 5) {
    const rest = names.length - most;
    return names.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest.toLocaleString("en-US")} more` : "");
}
function namesOf(things) {
    return things.map(({ name }) => name);
}
/** "2 hosts (web1, web2)". */
function countAndNames(hosts) {
    return `${count(hosts.length, "host")} (${listed(namesOf(hosts))})`;
}
/** The candidate that `word` is most likely a slip for. */
function nearest(word, candidates) {
    const letters = (text) => [...text].sort().join("");
    const typed = word.toLowerCase();
    let best;
    let least = Math.max(2, Math.floor(typed.length / 3)) + 1;
    for (const candidate of candidates) {
        const real = candidate.toLowerCase();
        if (Math.abs(real.length - typed.length) >= least)
            continue;
        const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, real);
        // Two swapped letters are one slip, though they take two edits.
        const slips = edits === 2 && letters(typed) === letters(real) ? 0.9 : edits;
        if (slips < least && slips < typed.length)
            [best, least] = [candidate, slips];
    }
    return best;
}
/** A sentence to append, with its leading space, or nothing. */
function didYouMean(word, candidates) {
    const match = nearest(word, candidates);
    return match === undefined ? "" : ` Did you mean \`${match}\`?`;
}
function shortened(text, most) {
    return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
function duration(seconds) {
    if (seconds < 90)
        return `${seconds < 10 ? seconds.toFixed(1) : Math.round(seconds)} s`;
    if (seconds < 5400)
        return `${Math.round(seconds / 60)} min`;
    if (seconds < 172_800)
        return `${Math.round(seconds / 3600)} h`;
    return `${Math.floor(seconds / 86_400)} days`;
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
function escapeRegExp(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}


/***/ }),

/***/ 9764:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ hasChanged),
/* harmony export */   Dz: () => (/* binding */ TASK_RESULTS),
/* harmony export */   N: () => (/* binding */ UNNAMED_WORK),
/* harmony export */   Oj: () => (/* binding */ taskTitle),
/* harmony export */   Q2: () => (/* binding */ isWorkAction),
/* harmony export */   cD: () => (/* binding */ isWork),
/* harmony export */   hI: () => (/* binding */ tasksWith)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6644);
/* harmony import */ var _ranges_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5355);


/** What can become of one task on one host. `changed` comes with `ran`, or with a loop that failed in part. */
const TASK_RESULTS = [
    "ran",
    "changed",
    "skipped",
    "unchecked",
    "failed",
    "missed",
    "missed_allowed",
    "dropped",
];
/** The name of the work that a log counts without saying which tasks it was. */
const UNNAMED_WORK = "(tasks that the log does not name)";
/** The built-in actions that gather facts, steer the play, talk or set variables. */
const NOT_WORK = /^(?:gather_facts|setup|(?:include|import)(?:_\w+)?|meta|debug|assert|fail|pause|set_fact|set_stats|group_by|add_host|validate_argument_spec)$/;
/** Whether an action, with or without its collection, is work. */
function isWorkAction(action) {
    return !NOT_WORK.test(action.replace(/^ansible\.(?:builtin|legacy|windows)\./, "")) && !/_facts$/.test(action);
}
function isWork({ kind }) {
    return kind === "task" || kind === "handler";
}
/** As Ansible prints it. */
function taskTitle({ role, name }) {
    return role ? `${role} : ${name}` : name;
}
/** The positions, in the report's `tasks`, of those that had one of these results on the host. */
function tasksWith({ results }, ...wanted) {
    const positions = [];
    for (const result of wanted)
        (0,_ranges_js__WEBPACK_IMPORTED_MODULE_0__/* .eachId */ .$V)(results?.[result] ?? "", (position) => positions.push(position));
    return wanted.length > 1 ? (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(positions).sort((a, b) => a - b) : positions;
}
function hasChanged({ work }) {
    return (work?.changed ?? 0) > 0;
}


/***/ }),

/***/ 9931:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JO: () => (/* binding */ untargetedText),
/* harmony export */   Lu: () => (/* binding */ shareText),
/* harmony export */   N0: () => (/* binding */ changesIn),
/* harmony export */   g6: () => (/* binding */ countTasks),
/* harmony export */   lL: () => (/* binding */ isAllKnown)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8203);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9764);
/* harmony import */ var _work_counts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7526);
// What a job changed and what it cannot know, arranged once for the summary, the terminal and the comment.





/** Hosts are the odd ones out where they are at most this part of those that had the task. */
const ODD_SHARE = 1 / 3;
/** After one of these there may be tasks, or hosts, that the report does not show at all. */
const PARTIAL = [
    "cancelled",
    "exit-code",
    "nothing-selected",
    "not-shareable",
    "unparsed-inventory",
    "evidence-incomplete",
    "no-run",
    "cut-off",
    "part-absent",
    "part-cut-off",
    "part-mismatch",
];
const UNKNOWN_REASONS = [
    [isUnseen, "was not seen", "were not seen"],
    [_work_counts_js__WEBPACK_IMPORTED_MODULE_1__/* .hasUnknownWork */ .AO, "has no record of its work", "have no record of their work"],
    [isCutShort, "did not finish the run", "did not finish the run"],
    [(host) => (host.work?.missed ?? 0) > 0, "missed a task", "missed a task"],
];
/** The playbook did not connect to the host, and did no work for it from elsewhere. */
function isUnseen(host) {
    const isOnlyProbed = host.status === "answered" || host.evidence === "probe";
    return host.status !== "lost" && ((0,_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isGap */ .NH)(host) || isOnlyProbed) && !host.work?.ran;
}
function isCutShort(host) {
    const { status, undone, task } = host;
    // A task can fail on the controller too, which stays `local`.
    return (0,_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isDown */ .Pj)(host) || status === "failed" || (status === "incomplete" && !undone) || task !== undefined;
}
function unknownHostsOf(hosts) {
    const byReason = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .wQ)(hosts, (host) => [UNKNOWN_REASONS.find(([applies]) => applies(host))]);
    return UNKNOWN_REASONS.flatMap((reason) => {
        const own = byReason.get(reason);
        if (!own)
            return [];
        const [, one, many] = reason;
        return [{ text: `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(own.length, "host")} ${own.length === 1 ? one : many}`, hosts: (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(own) }];
    });
}
/** A task that fails in check mode, with its error ignored, has checked nothing either. */
function uncheckedOn(host) {
    if (!host.check_mode)
        return [];
    return host.status === "failed" ? (0,_model_work_js__WEBPACK_IMPORTED_MODULE_4__/* .tasksWith */ .hI)(host, "unchecked") : (0,_model_work_js__WEBPACK_IMPORTED_MODULE_4__/* .tasksWith */ .hI)(host, "unchecked", "failed");
}
function isPartial({ problems }) {
    return problems.some(({ code }) => PARTIAL.includes(code));
}
/** Whether the job has seen every host through every task. */
function isAllKnown(report) {
    const { hosts } = report;
    return (!isPartial(report) && unknownHostsOf(hosts).length === 0 && hosts.every((host) => uncheckedOn(host).length === 0));
}
function indexesByTask(hosts, positionsOf) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .wQ)(hosts.keys(), (index) => positionsOf(hosts[index]));
}
function byTask({ hosts, tasks = [] }, positionsOf) {
    const indexes = indexesByTask(hosts, positionsOf);
    return tasks.flatMap((task, position) => {
        const own = indexes.get(position);
        return own && (0,_model_work_js__WEBPACK_IMPORTED_MODULE_4__/* .isWork */ .cD)(task) ? [{ task, position, indexes: own }] : [];
    });
}
function namesAt({ hosts }, indexes) {
    return indexes.map((index) => hosts[index].name);
}
function taskGroupOf(report, alike) {
    return { tasks: alike.map(({ task }) => task), hosts: namesAt(report, alike[0].indexes) };
}
function oddOnes(report, changed, all) {
    const most = ODD_SHARE * all.length;
    if (changed.length <= most)
        return { kind: "only", hosts: namesAt(report, changed) };
    if (changed.length === all.length || all.length - changed.length > most)
        return undefined;
    const hasChanged = new Set(changed);
    const others = all.filter((index) => !hasChanged.has(index));
    return { kind: "all except", hosts: namesAt(report, others) };
}
function groupedChanges(report, isJobCheck) {
    const changed = byTask(report, (host) => (0,_model_work_js__WEBPACK_IMPORTED_MODULE_4__/* .tasksWith */ .hI)(host, "changed"));
    if (changed.length === 0)
        return [];
    const had = indexesByTask(report.hosts, (host) => (0,_model_work_js__WEBPACK_IMPORTED_MODULE_4__/* .tasksWith */ .hI)(host, "ran", "changed", "skipped", "failed"));
    const groups = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupsOf */ .c1)(changed, ({ task, position, indexes }) => [task.check_mode, indexes, had.get(position)]);
    const changes = groups.map((alike) => {
        const [{ task, position, indexes }] = alike;
        const all = had.get(position) ?? indexes;
        const otherMode = task.check_mode ? "check mode only" : "really changed";
        return {
            ...taskGroupOf(report, alike),
            total: all.length,
            odd: oddOnes(report, indexes, all),
            note: (task.check_mode ?? false) === isJobCheck ? undefined : otherMode,
        };
    });
    const rank = ({ odd }) => odd?.hosts.length ?? report.hosts.length;
    return changes.sort((a, b) => rank(a) - rank(b));
}
function leadOf({ counts }, changes, isJobCheck, isKnown) {
    if (!counts.changed && changes.length === 0) {
        if (!isKnown)
            return "No change was found, but not everything is known.";
        return isJobCheck ? "No changes: nothing would change." : "No changes.";
    }
    const tasks = changes.length > 0 ? (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(countTasks(changes), "task") : "Tasks that the report does not name";
    return `${tasks} ${isJobCheck ? "would change" : "changed"} ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(counts.changed ?? 0, "host")}.`;
}
function arrange(report) {
    const { mode, hosts } = report;
    // Heartbeats and the history never show tasks, so there is nothing to miss.
    const isPlayed = (host) => host.work !== undefined || ((0,_work_counts_js__WEBPACK_IMPORTED_MODULE_1__/* .hasUnknownWork */ .AO)(host) && host.evidence !== "heartbeat");
    if (mode === "trend" || !hosts.some(isPlayed))
        return undefined;
    const isJobCheck = (0,_work_counts_js__WEBPACK_IMPORTED_MODULE_1__/* .isCheck */ .ne)(report);
    const changes = groupedChanges(report, isJobCheck);
    const unknownHosts = unknownHostsOf(hosts);
    const unchecked = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupsOf */ .c1)(byTask(report, uncheckedOn), ({ indexes }) => indexes).map((alike) => taskGroupOf(report, alike));
    return {
        title: isJobCheck ? "What would change" : "What changed",
        lead: leadOf(report, changes, isJobCheck, isAllKnown(report)),
        changes,
        unknownHosts,
        unknownRest: unknownHosts.length === 0 && isPartial(report)
            ? "Part of the run did not happen, or was not recorded."
            : undefined,
        unchecked,
    };
}
const arranged = new WeakMap();
/** Unset where the job played no host. A report is never edited, so its outputs share the answer. */
function changesIn(report) {
    if (!arranged.has(report))
        arranged.set(report, arrange(report));
    return arranged.get(report);
}
function countTasks(groups) {
    return groups.reduce((sum, { tasks }) => sum + tasks.length, 0);
}
/** "38 of 40 hosts". */
function shareText({ hosts, total }) {
    return `${hosts.length.toLocaleString("en-US")} of ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(total, "host")}`;
}
/** Nothing where every host of the inventory is a target. */
function untargetedText({ untargeted = 0 }) {
    return untargeted === 0 ? "" : `No play targets ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(untargeted, "other host")} of the inventory.`;
}


/***/ }),

/***/ 9032:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bg: () => (/* binding */ fileOutputs),
  hF: () => (/* binding */ renderJson)
});

// UNUSED EXPORTS: FileOutput

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/config/paths.ts
var paths = __webpack_require__(1066);
// EXTERNAL MODULE: ./src/model/problem.ts
var model_problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/system/write-file.ts
var write_file = __webpack_require__(6773);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/system/signals.ts
var signals = __webpack_require__(5240);
;// CONCATENATED MODULE: ./src/system/write-pipe.ts



const RETRY_MS = 5;
/** How many more times a cancelled job tries, which takes about half a second. */
const RETRIES_AFTER_SIGNAL = 100;
/** Writes to a pipe or a terminal. It waits for the reader without blocking, so that a signal is still heard. */
async function writePipe(path, content) {
    let retries = 0;
    const whenReady = async (notReady, attempt) => {
        for (;;) {
            try {
                return attempt();
            }
            catch (error) {
                if (error.code !== notReady)
                    throw error;
            }
            if (signals/* cancellation */.WN.aborted && ++retries > RETRIES_AFTER_SIGNAL)
                throw new Error(`nothing was reading it when ${signals/* cancellation */.WN.reason} came`);
            await (0,promises_.setTimeout)(RETRY_MS);
        }
    };
    // A named pipe may yet get a reader. Behind /dev/stdout, one that has gone does not come back.
    const noReader = (0,external_node_fs_.statSync)(path).isFIFO() && !/^\/dev\/(std|fd)/.test(path) ? "ENXIO" : undefined;
    const fd = await whenReady(noReader, () => (0,external_node_fs_.openSync)(path, external_node_fs_.constants.O_WRONLY | external_node_fs_.constants.O_APPEND | external_node_fs_.constants.O_NONBLOCK));
    try {
        const bytes = Buffer.from(content);
        for (let done = 0; done < bytes.length;)
            done += await whenReady("EAGAIN", () => (0,external_node_fs_.writeSync)(fd, bytes, done));
    }
    finally {
        (0,external_node_fs_.closeSync)(fd);
    }
}

// EXTERNAL MODULE: ./src/model/what-ran.ts
var what_ran = __webpack_require__(7671);
// EXTERNAL MODULE: ./src/outputs/headline.ts
var headline = __webpack_require__(7112);
// EXTERNAL MODULE: ./src/outputs/history-text.ts
var history_text = __webpack_require__(9316);
// EXTERNAL MODULE: ./src/outputs/html-text.ts
var html_text = __webpack_require__(6361);
// EXTERNAL MODULE: ./src/outputs/trend-headline.ts
var trend_headline = __webpack_require__(9822);
// EXTERNAL MODULE: ./src/outputs/why-failed.ts
var why_failed = __webpack_require__(2160);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/outputs/page/assets.ts


const STYLES = ["style.css", "narrow.css", "print.css"];
/** Each comes after those that it imports. */
const MODULES = ["elements.js", "timeline.js", "rows.js", "list.js"];
function read(name) {
    return (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(import.meta.dirname, "browser", name), "utf8");
}
function pageStyle() {
    return STYLES.map(read).join("\n");
}
/** The browser's modules, joined into one, since the page may load nothing. */
function pageScript() {
    return MODULES.map((name) => read(name).replace(/^import [^;]*;$/gm, "")).join("\n");
}

// EXTERNAL MODULE: ./src/history/stored-status.ts
var stored_status = __webpack_require__(9196);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/outputs/fleet-trend.ts
var fleet_trend = __webpack_require__(6288);
;// CONCATENATED MODULE: ./src/outputs/page/stops.ts



function stopText({ from, to, seconds }) {
    return `No run for ${(0,words/* duration */.p0)(seconds)}, ${to ? `from ${(0,history_text/* when */.z7)(from)} to ${(0,history_text/* when */.z7)(to)}` : `since ${(0,history_text/* when */.z7)(from)}`}`;
}
/** The runs that the hosts' timelines cover, each with the stop that follows it, in words. */
function timelineRuns({ runs, hosts }, now) {
    const stops = new Map((0,fleet_trend/* scheduleStops */.H)(runs, now).map((stop) => [stop.after, stopText(stop)]));
    const width = hosts[0]?.timeline.length ?? 0;
    return runs.map((run, index) => ({ ...run, stop: stops.get(index) })).slice(Math.max(0, runs.length - width));
}

// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(8203);
;// CONCATENATED MODULE: ./src/outputs/page/tiles.ts



/** Each is a count at the top of the page, and a filter of the list of hosts. */
const TILES = {
    all: "Hosts",
    reached: "Reached",
    converged: "Converged",
    dark: "Dark",
    unconverged: "Not converged",
    overdue: "Overdue",
    waived: "Waived",
    skipped: "Not in the newest run",
    "newly-dark": "Newly dark",
    recovered: "Recovered",
    flapping: "Flapping",
    left: "Left the inventory",
};
/** The scope has had a real playbook run. One of only probes or checks converges nothing. */
function isPlayed({ hosts }) {
    return hosts.some(({ converged }) => converged !== undefined);
}
/** Finds the tiles that count a host of this scope. */
function tileFinder(history) {
    const [newlyDark, recovered] = [new Set(history.latest?.newly_dark), new Set(history.latest?.recovered)];
    const left = new Set((0,words/* namesOf */.eZ)(history.left));
    const canConverge = isPlayed(history);
    return (host) => {
        const counts = {
            all: true,
            reached: (0,model_status/* isReached */.xg)(host),
            converged: host.converged,
            dark: (0,model_status/* isGap */.NH)(host),
            unconverged: canConverge && !host.converged,
            overdue: host.overdue,
            waived: host.waived,
            skipped: host.timeline.endsWith(stored_status/* NOT_TARGETED */.bm),
            "newly-dark": newlyDark.has(host.name),
            recovered: recovered.has(host.name),
            flapping: host.flapping,
            left: left.has(host.name),
            missed: [...host.timeline].some(stored_status/* isMiss */.Je),
        };
        return Object.keys(counts).filter((tile) => counts[tile]);
    };
}
/** Over several scopes, a host is reached or converged only if no scope says otherwise. */
function tilesAcross(scopes) {
    const tiles = new Set(scopes.flatMap((scope) => scope.tiles));
    if (tiles.has("dark"))
        tiles.delete("reached");
    if (tiles.has("unconverged"))
        tiles.delete("converged");
    return [...tiles];
}
function hasDeadline({ hosts }) {
    return hosts.some(({ states }) => states.some(({ due }) => due));
}
/** The tiles that have a meaning on this page. "0 overdue" with no deadline would be a false comfort. */
function shownTiles(data) {
    const canConverge = data.scopes.some((scope) => scope.isPlayed);
    const isShown = {
        all: true,
        reached: true,
        converged: canConverge,
        dark: true,
        unconverged: canConverge,
        overdue: hasDeadline(data),
        waived: true,
    };
    return Object.keys(TILES).filter((tile) => isShown[tile] ?? data.hasHistory);
}

;// CONCATENATED MODULE: ./src/outputs/page/data.ts







const NOT_CONVERGED = "not converged";
function labelsOf(host) {
    const skipped = host.timeline.length - 1 - [...host.timeline].findLastIndex((letter) => letter !== stored_status/* NOT_TARGETED */.bm);
    const labels = [
        host.overdue && "overdue",
        host.waived && "waived",
        host.no_longer_targeted && "no longer in the plays",
        host.converged === false && (host.status === "ok" || host.status === "answered") && NOT_CONVERGED,
        skipped > 0 && `not in the last ${skipped === 1 ? "run" : (0,words/* count */.U9)(skipped, "run")}`,
        host.flapping && "flapping",
    ];
    return labels.filter((label) => typeof label === "string");
}
function evidenceOf({ run, url, playbooks, commit }) {
    return {
        run: (0,headline/* oneLine */.TN)(run),
        url: (0,html_text/* isWebPage */.AA)(url) ? url : undefined,
        playbooks: playbooks?.map(headline/* oneLine */.TN),
        commit: commit && (0,headline/* oneLine */.TN)(commit),
    };
}
function readScope(history, scope, groups, now) {
    const tilesOf = tileFinder(history);
    const convergedBy = [];
    const positions = new Map();
    const positionOf = (by) => (0,collections/* ensure */.D8)(positions, JSON.stringify(by), () => convergedBy.push(evidenceOf(by)) - 1);
    const members = history.hosts.map((host) => {
        const notes = { ...host.causes, ...(host.not_converged && { [NOT_CONVERGED]: host.not_converged }) };
        const state = {
            scope,
            groups: host.groups.flatMap((name) => groups.get((0,headline/* oneLine */.TN)(name)) ?? []),
            tiles: tilesOf(host),
            status: (0,headline/* statusText */.qS)(host),
            labels: labelsOf(host),
            streak: host.streak,
            reached: host.last_reached ?? undefined,
            converged: host.last_converged ?? undefined,
            convergedBy: host.converged_by && positionOf(host.converged_by),
            due: host.due,
            timeline: host.timeline,
            notes,
        };
        return { name: host.name, state };
    });
    // A host that is `missing` has left, and is still a member.
    const names = new Set((0,words/* namesOf */.eZ)(members));
    const left = history.left
        .filter(({ name }) => !names.has(name))
        .map(({ name, time }) => {
        const status = `left the inventory on ${time.slice(0, 10)}`;
        return { name, state: { scope, groups: [], tiles: ["left"], status, labels: [], streak: 0, timeline: "" } };
    });
    const runs = timelineRuns(history, now).map(({ id, time, url, stop }) => ({
        id: (0,headline/* oneLine */.TN)(id),
        time,
        url: (0,html_text/* isWebPage */.AA)(url) ? url : undefined,
        stop,
    }));
    const about = { name: (0,headline/* oneLine */.TN)(history.scope), isPlayed: isPlayed(history), runs, convergedBy };
    return { about, states: [...members, ...left] };
}
/** Higher numbers need attention sooner, and earlier numbers count for more. */
function urgency({ tiles, states }) {
    const isUnwaived = (tile) => states.some((state) => state.tiles.includes(tile) && !state.tiles.includes("waived"));
    return [
        tiles.includes("overdue"),
        isUnwaived("dark"),
        isUnwaived("unconverged"),
        tiles.includes("dark"),
        -Math.min(...states.map(({ reached }) => (reached ? Date.parse(reached) : 0))),
        states.flatMap(({ timeline }) => [...timeline].filter(stored_status/* isMiss */.Je)).length,
    ].map(Number);
}
/** What the page's script is given. */
function dataOf(histories, hasHistory, now) {
    const groups = (0,collections/* unique */.Am)(histories.flatMap(({ hosts }) => hosts.flatMap((host) => host.groups.map(headline/* oneLine */.TN)))).sort();
    const groupPositions = new Map(groups.map((name, index) => [name, index]));
    const scopes = histories.map((history, index) => readScope(history, index, groupPositions, now));
    const byName = (0,collections/* indexBy */.wQ)(scopes.flatMap(({ states }) => states), ({ name }) => [name]);
    const hosts = [...byName]
        .map(([name, named]) => {
        const states = named.map(({ state }) => state);
        const host = { name: (0,headline/* oneLine */.TN)(name), tiles: tilesAcross(states), states };
        return { host, keys: urgency(host) };
    })
        .sort((a, b) => b.keys.map((key, at) => key - (a.keys[at] ?? 0)).find(Boolean) ?? 0);
    return {
        now,
        hasHistory,
        statuses: {
            ...Object.fromEntries(Object.entries(stored_status/* LETTERS */.mt).map(([status, letter]) => [letter, status])),
            [stored_status/* NOT_TARGETED */.bm]: "not targeted",
        },
        groups,
        scopes: scopes.map(({ about }) => about),
        hosts: hosts.map(({ host }) => host),
    };
}

// EXTERNAL MODULE: ./src/model/coverage.ts
var coverage = __webpack_require__(6963);
;// CONCATENATED MODULE: ./src/outputs/page/markup.ts



/** Takes cells that are already HTML. The first of each row is its heading. */
function table(id, headings, rows) {
    const head = headings.map((heading) => `<th scope="col">${heading}</th>`).join("");
    const body = rows.map(([first, ...cells]) => `<tr><th scope="row">${first}</th>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`);
    return `<table id="${id}"><thead><tr>${head}</tr></thead><tbody>\n${body.join("\n")}\n</tbody></table>`;
}
function scrolling(name, content) {
    return `<div class="scroll" role="region" aria-label="${name}" tabindex="0">${content}</div>`;
}
/** A link to the list of hosts, with these controls set and all others cleared. Takes a label that is already HTML. */
function listLink(content, controls) {
    const state = new URLSearchParams(Object.entries(controls).map(([name, value]) => [name, (0,headline/* oneLine */.TN)(value)]));
    return `<a href="#${(0,html_text/* escaped */.Mk)(String(state))}">${content}</a>`;
}
/** Takes one of Rollcall's own words. */
function label(word) {
    return `<span class="label" data-label="${word}">${word}</span>`;
}
function timeTag(time) {
    return `<time>${(0,history_text/* when */.z7)(time)}</time>`;
}
/** Keeps each date in Rollcall's own words on one line. */
function withTimeTags(text) {
    return text.replace(/\d{4}-\d\d-\d\d \d\d:\d\d/g, "<time>$&</time>");
}
function number(amount) {
    return amount.toLocaleString("en-US");
}

;// CONCATENATED MODULE: ./src/outputs/page/chart.ts








// Across, every position is a percentage of the width. So a chart fits any screen, and its text keeps its size.
/** With more runs than this, their dots would run into each other. */
const MOST_DOTS = 40;
const FOUR_DAYS = 4 * 86_400_000;
const LARGE = { plot: 160, lower: { failed: 188, sizeTop: 226, sizeBottom: 256 }, height: 282 };
const SMALL = { plot: 64, height: 86 };
function scale(from, to, start, end) {
    return (value) => Math.round(100 * (from === to ? end : start + ((value - from) * (end - start)) / (to - from))) / 100;
}
function gridLine(y, label) {
    return `<line class="grid" x2="100%" y1="${y}" y2="${y}"/><text x="-8" y="${y + 4}" text-anchor="end">${label}</text>`;
}
/** A line that breaks at each stop and at each run with no value. A point with no neighbour is drawn as a dot. */
function line(kind, points, stops) {
    const breaks = new Set(stops.map(({ after }) => after));
    const isJoined = (index) => Boolean(points[index - 1] && points[index]) && !breaks.has(index - 1);
    const steps = points.map((point, index) => (point ? `${isJoined(index) ? "L" : "M"}${point}` : ""));
    const dots = points.map((point, index) => point && (points.length <= MOST_DOTS || !isJoined(index + 1)) ? `M${point}h0` : "");
    return `<path class="${kind}" d="${steps.join("")}"/><path class="${kind} dots" d="${dots.join("")}"/>`;
}
function dateLabels(start, end, y, parts) {
    const fractions = start === end ? [1] : Array.from({ length: parts + 1 }, (_, index) => index / parts);
    return fractions.map((fraction) => {
        const time = (0,history_text/* when */.z7)(new Date(start + fraction * (end - start)).toISOString());
        const anchor = fraction === 0 ? "start" : fraction === 1 ? "end" : "middle";
        const text = end - start < FOUR_DAYS ? time : time.slice(0, 10);
        return `<text${anchor === "middle" ? ' class="minor"' : ""} x="${100 * fraction}%" y="${y}" text-anchor="${anchor}">${text}</text>`;
    });
}
/** The fleet after each run, up to now. The inventory is shown since a shrinking one can look like full coverage. */
function fleetChart(history, now, size) {
    const { plot, lower, height } = size === "large" ? LARGE : SMALL;
    const points = (0,fleet_trend/* fleetPoints */.S)(history);
    const stops = (0,fleet_trend/* scheduleStops */.H)(history.runs, now);
    const times = history.runs.map(({ time }) => Date.parse(time));
    const [start, end] = [Math.min(...times), Math.max(...times, Date.parse(now))];
    const across = scale(start, end, 0, 100);
    const x = (time) => across(Date.parse(time));
    const lowest = Math.min(90, ...points.flatMap(({ coverage, convergence = 100 }) => [coverage, convergence]));
    const floor = 10 * Math.floor(lowest / 10);
    const y = scale(floor, 100, plot, 0);
    const series = (kind, value, up) => {
        const places = points.map((point) => {
            const amount = value(point);
            return amount === undefined ? undefined : `${x(point.run.time)} ${up(amount)}`;
        });
        return line(kind, places, stops);
    };
    const frame = [
        ...stops.map((stop) => {
            const width = (x(stop.to ?? now) - x(stop.from)).toFixed(2);
            return `<rect class="stop" x="${x(stop.from)}%" width="${width}%" height="${plot}"><title>${stopText(stop)}</title></rect>`;
        }),
        ...(lower ? [floor, (floor + 100) / 2, 100] : [floor, 100]).map((percent) => gridLine(y(percent), `${percent}%`)),
        ...dateLabels(start, end, height - 4, lower ? 4 : 1),
    ];
    const lines = [
        series("coverage", ({ coverage }) => coverage, y),
        series("convergence", ({ convergence }) => convergence, y),
    ];
    if (lower) {
        const sizeOf = ({ run }) => run.inventory ?? run.fleet?.hosts ?? run.targeted;
        const [least, most] = [Math.floor(0.9 * Math.min(...points.map(sizeOf))), Math.max(...points.map(sizeOf))];
        const ySize = scale(least, most, lower.sizeBottom, lower.sizeTop);
        const failed = history.runs.filter(({ verdict }) => verdict === "fail");
        frame.push(`<text y="${lower.failed - 6}">Failed runs: ${number(failed.length)} of ${number(points.length)}</text>`, `<text y="${lower.sizeTop - 10}">Hosts in the inventory</text>`, ...(0,collections/* unique */.Am)([least, most]).map((hosts) => gridLine(ySize(hosts), number(hosts))));
        lines.push(`<path class="failed" d="${failed.map(({ time }) => `M${x(time)} ${lower.failed}v8`).join("")}"/>`, series("size", sizeOf, ySize));
    }
    const label = `The fleet over ${(0,words/* count */.U9)(points.length, "run")}. Now ${(0,trend_headline/* fleetText */.s5)(history)}`;
    return `<div class="chart"><svg height="${height}" role="img" aria-label="${(0,html_text/* escaped */.Mk)(label)}">
${frame.join("\n")}
<svg viewBox="0 0 100 ${height}" preserveAspectRatio="none">${lines.join("\n")}</svg>
</svg></div>`;
}
function chartLegend(hasConvergence, hasStops) {
    const key = (shape, meaning) => `<li><svg class="key" aria-hidden="true">${shape}</svg>${meaning}</li>`;
    const keys = [
        key('<path class="coverage" d="M0 6h24"/>', "reached"),
        hasConvergence ? key('<path class="convergence" d="M0 6h24"/>', "converged") : "",
        hasStops ? key('<rect class="stop" width="24" height="12"/>', "no run") : "",
    ];
    return `<ul class="legend">${keys.join("")}</ul>`;
}
/**
 * The share of a group that each run missed, as a strip of bars. A run that did not target the group has no share,
 * and is left blank. A stop in the schedule takes a column too.
 */
function missStrip(runs) {
    const columns = runs.flatMap(({ share, stop }) => stop ? [{ share }, { isStop: true }] : [{ share }]);
    const bars = (kind, heightOf) => {
        const steps = columns.map((column, index) => heightOf(column) > 0 ? `M${index} 10v-${heightOf(column).toFixed(1)}h1V10z` : "");
        return `<path class="${kind}" d="${steps.join("")}"/>`;
    };
    const label = `Hosts were missed in ${runs.filter(({ share }) => share).length} of ${(0,words/* count */.U9)(runs.length, "run")}`;
    return [
        `<svg class="strip" viewBox="0 0 ${columns.length} 10" preserveAspectRatio="none" role="img" aria-label="${label}">`,
        bars("targeted", ({ share }) => (share === 0 ? 1 : 0)),
        // The least miss still shows.
        bars("missed", ({ share }) => (share ? Math.max(2, 10 * share) : 0)),
        bars("stop", ({ isStop }) => (isStop ? 10 : 0)),
        "</svg>",
    ].join("");
}

;// CONCATENATED MODULE: ./src/outputs/page/fleet-sections.ts











const MOST_DARK = 10;
const MOST_GROUPS = 200;
/** A longer table of groups scrolls. */
const GROUPS_IN_VIEW = 15;
const ALARMING = ["dark", "unconverged", "overdue"];
function tileList(data) {
    const hostsOf = (tile) => data.hosts.filter(({ tiles }) => tiles.includes(tile)).length;
    const items = shownTiles(data).map((tile) => {
        const hosts = hostsOf(tile);
        const percent = (0,coverage/* shownCoverage */.gv)({ targeted: hostsOf("all"), reached: hosts });
        const part = percent && (tile === "reached" || tile === "converged") ? ` <small>${percent}%</small>` : "";
        const link = listLink(`${TILES[tile]} <b>${number(hosts)}${part}</b>`, tile === "all" ? {} : { show: tile });
        return `<li${hosts > 0 && ALARMING.includes(tile) ? ' class="fail"' : ""}>${link}</li>`;
    });
    return `<ul class="tiles">${items.join("")}</ul>`;
}
function darkSection(history) {
    // Waived hosts can be dark for months, and must not crowd out the rest.
    const dark = (0,history_text/* darkHosts */.ig)(history).sort((a, b) => Number(a.waived) - Number(b.waived));
    const rows = dark
        .slice(0, MOST_DARK)
        .map((host) => [
        listLink((0,html_text/* escaped */.Mk)((0,headline/* oneLine */.TN)(host.name)), { find: host.name, open: host.name }),
        (0,headline/* statusText */.qS)(host) + (host.waived ? ` ${label("waived")}` : ""),
        number(host.streak),
        timeTag(host.dark_since),
    ]);
    const content = rows.length > 0
        ? table("dark", ["Host", "Status", "Missed in a row", "Dark since"], rows)
        : "<p>No host is dark.</p>";
    const all = listLink(`All ${(0,words/* count */.U9)(dark.length, "dark host")}`, { show: "dark", sort: "reached" });
    return `<section><h2>Longest dark</h2>${content}${dark.length > MOST_DARK ? `<p>${all}</p>` : ""}</section>`;
}
/** The share of these hosts that a run missed, of those that it targeted. */
function missedShare(hosts, run) {
    let [targeted, missed] = [0, 0];
    for (const { timeline } of hosts) {
        const letter = timeline.charAt(run);
        if (letter !== stored_status/* NOT_TARGETED */.bm)
            targeted += 1;
        if ((0,stored_status/* isMiss */.Je)(letter))
            missed += 1;
    }
    return targeted > 0 ? missed / targeted : undefined;
}
function groupSection(history, now) {
    const groups = [...(0,collections/* indexBy */.wQ)(history.hosts, (host) => host.groups)]
        .map(([name, members]) => ({
        name,
        members,
        ...(0,coverage/* countReach */.Hk)(members),
        converged: members.filter((host) => host.converged).length,
    }))
        .sort(coverage/* leastCoveredFirst */.Q6)
        .sort((a, b) => a.converged / a.targeted - b.converged / b.targeted);
    if (groups.length === 0)
        return "";
    const runs = timelineRuns(history, now);
    const columns = {
        Group: ({ name }) => listLink((0,html_text/* escaped */.Mk)((0,headline/* oneLine */.TN)(name)), { group: name }),
        Reached: ({ reached, targeted }) => `${number(reached)} of ${number(targeted)}`,
    };
    if (isPlayed(history))
        columns.Converged = ({ converged }) => number(converged);
    if (runs.length > 0)
        columns["Share missed, by run"] = ({ members }) => missStrip(runs.map(({ stop }, run) => ({ share: missedShare(members, run), stop })));
    const rows = groups.slice(0, MOST_GROUPS).map((group) => Object.values(columns).map((cellOf) => cellOf(group)));
    const content = table("groups", Object.keys(columns), rows);
    if (groups.length <= GROUPS_IN_VIEW)
        return `<section><h2>By group</h2>${content}</section>`;
    const shown = `${groups.length > MOST_GROUPS ? `${MOST_GROUPS} of ` : ""}${(0,words/* count */.U9)(groups.length, "group")}`;
    return `<section><h2>By group</h2>${scrolling("Groups", content)}<p class="muted">${shown}, the worst first.</p></section>`;
}

;// CONCATENATED MODULE: ./src/outputs/page/host-section.ts




const LEGEND = {
    o: "ok",
    a: "answered a probe",
    n: "ok, not converged",
    f: "failed or incomplete",
    U: "unreachable or lost",
    T: "untouched",
    M: "missing",
    [stored_status/* NOT_TARGETED */.bm]: "not targeted",
    stop: "no run",
};
function host_section_select(name, title, options) {
    const items = options.map((option) => option ? `<option value="${(0,html_text/* escaped */.Mk)(option[0])}">${(0,html_text/* escaped */.Mk)(option[1])}</option>` : "");
    return `<label>${title}<select id="${name}" name="${name}">${items.join("")}</select></label>`;
}
function daysField(name, title) {
    return `<label>${title}<input id="${name}" name="${name}" type="number" min="0" inputmode="numeric" placeholder="at least"></label>`;
}
function controls(data, canConverge) {
    const { hasHistory, scopes, groups } = data;
    const named = (name) => [name, name];
    const fields = [
        '<label>Find<input id="find" name="find" type="search" placeholder="Name or cause"></label>',
        host_section_select("show", "Show", [
            ...shownTiles(data).map((tile) => (tile === "all" ? ["", "Every host"] : [tile, TILES[tile]])),
            hasHistory && ["missed", "Missed at least once"],
        ]),
        scopes.length > 1 && host_section_select("scope", "Scope", [["", "Every scope"], ...scopes.map(({ name }) => named(name))]),
        host_section_select("group", "Group", [["", "Every group"], ...groups.map(named)]),
        host_section_select("sort", "Sort by", [
            ["", "Urgency"],
            ["name", "Name"],
            hasHistory && ["reached", "Days since reached"],
            hasHistory && canConverge && ["converged", "Days since converged"],
            hasDeadline(data) && ["due", "Due date"],
            hasHistory && ["streak", "Missed in a row"],
        ]),
        hasHistory && daysField("unreached", "Days since reached"),
        hasHistory && canConverge && daysField("unconverged", "Days since converged"),
    ];
    return `<form id="controls" class="controls" autocomplete="off">${fields.filter(Boolean).join("\n")}</form>`;
}
function runsHeading({ scopes }) {
    const runs = scopes.length === 1 ? scopes[0]?.runs : undefined;
    const [first, last] = [runs?.[0]?.time.slice(0, 10), runs?.at(-1)?.time.slice(0, 10)];
    const title = runs ? `The last ${(0,words/* count */.U9)(runs.length, "run")}` : "The last runs";
    return `${title}<div class="span"><span>${first ?? "oldest"}</span> <span>${last ?? "newest"}</span></div>`;
}
/** The frame of the list of hosts. The page's script fills it, by the class of each heading. */
function hostSection(data) {
    const { hasHistory, scopes } = data;
    const canConverge = scopes.some(({ isPlayed }) => isPlayed);
    const columns = {
        host: "Host",
        scope: scopes.length > 1 && "Scope",
        status: "Status",
        groups: !hasHistory && "Groups",
        runs: hasHistory && runsHeading(data),
        reached: hasHistory && "Last reached",
        converged: hasHistory && canConverge && "Last converged",
        due: hasDeadline(data) && "Due",
    };
    const headings = Object.entries(columns).map(([name, title]) => title ? `<th scope="col" class="${name}">${title}</th>` : "");
    const legend = Object.entries(LEGEND).map(([mark, meaning]) => `<li><span class="cell" data-mark="${mark}"></span>${meaning}</li>`);
    const hint = '<span class="muted on-screen">Select a host to see its past, with causes and dates.</span>';
    return `<section id="hosts"><h2 id="hosts-title" tabindex="-1">Hosts</h2>
${controls(data, canConverge)}
<p><span id="count" role="status"></span> <span id="chosen"></span>${hasHistory ? hint : ""}</p>
${hasHistory ? `<ul class="legend">${legend.join("")}</ul>` : ""}
<noscript><p>The list of hosts needs JavaScript.</p></noscript>
<table id="map" aria-labelledby="hosts-title"><thead><tr>${headings.join("")}</tr></thead></table>
<nav class="pager" aria-label="Pages of hosts"><a id="previous" href="#" hidden>Previous hosts</a><a id="next" href="#" hidden>Next hosts</a></nav>
</section>`;
}

;// CONCATENATED MODULE: ./src/outputs/page/single-run.ts


/** A report with no history, as the history of a scope that has this run's hosts and no dates. */
function singleRun({ mode, ansible, parts, hosts }) {
    const isProbe = mode === "preflight" || parts?.every((part) => part.mode === "preflight");
    return {
        scope: "",
        recorded: false,
        total_runs: 0,
        left: [],
        runs: [],
        hosts: hosts.filter(model_status/* isTargeted */.N2).map((host) => ({
            name: host.name,
            groups: host.groups,
            status: host.status,
            cause: host.cause,
            waived: host.waiver !== undefined,
            converged: isProbe || ansible.check_mode ? undefined : host.converged,
            streak: (0,model_status/* isGap */.NH)(host) ? 1 : 0,
            dark_since: null,
            last_reached: null,
            last_converged: null,
            flapping: false,
            timeline: stored_status/* LETTERS */.mt[host.status],
        })),
    };
}

;// CONCATENATED MODULE: ./src/outputs/page/trend-sections.ts








const MOST_RUNS = 100;
const MOST_STOPS = 3;
/** The newest stops in words. One that still lasts stands out. */
function stopList({ runs }, now) {
    const stops = (0,fleet_trend/* scheduleStops */.H)(runs, now).reverse();
    const items = stops
        .slice(0, MOST_STOPS)
        .map((stop) => `<li class="${stop.to ? "muted" : "fail"}">${withTimeTags(stopText(stop))}.</li>`);
    if (stops.length > MOST_STOPS)
        items.push(`<li class="muted">… and ${(0,words/* count */.U9)(stops.length - MOST_STOPS, "earlier stop")}.</li>`);
    return items.length > 0 ? `<ul class="stops">${items.join("")}</ul>` : "";
}
function legendFor(histories, now) {
    return chartLegend(histories.some(isPlayed), histories.some(({ runs }) => (0,fleet_trend/* scheduleStops */.H)(runs, now).length > 0));
}
const share = (part, whole = 0) => part === undefined ? "" : `${number(part)} of ${number(whole)}`;
const RUN_COLUMNS = {
    Run: ({ id, url }) => (0,html_text/* link */.nf)((0,html_text/* escaped */.Mk)(id), url),
    Time: ({ time }) => timeTag(time),
    Verdict: ({ verdict }) => verdict,
    "Fleet reached": ({ fleet }) => share(fleet?.reached, fleet?.hosts),
    "Fleet converged": ({ fleet }) => share(fleet?.converged, fleet?.hosts),
    "Targets reached": ({ reached, targeted }) => share(reached, targeted),
    Inventory: ({ inventory }) => (inventory === undefined ? "" : number(inventory)),
    "Newly dark": ({ newly_dark }) => number(newly_dark),
    "Still dark": ({ still_dark }) => number(still_dark),
    Recovered: ({ recovered }) => number(recovered),
};
function trendSection(history, now) {
    if (history.runs.length === 0)
        return "";
    const rows = history.runs
        .slice(-MOST_RUNS)
        .reverse()
        .map((run) => Object.values(RUN_COLUMNS).map((cellOf) => cellOf(run)));
    const oldRuns = history.runs.filter(({ fleet }) => !fleet).length;
    const caveat = oldRuns > 0 ? ` For ${(0,words/* count */.U9)(oldRuns, "old run")} only the run's own targets are known.` : "";
    return `<section id="trend"><h2>The fleet over time</h2>
<p class="muted">All hosts after each run, each as it was last seen.${caveat}</p>
${legendFor([history], now)}
${fleetChart(history, now, "large")}
${stopList(history, now)}
<details><summary>The last ${(0,words/* count */.U9)(rows.length, "run")} as a table</summary>${scrolling("Runs", table("runs", Object.keys(RUN_COLUMNS), rows))}</details>
</section>`;
}
/** A trend can pass on a fleet that is not well. */
function trendVerdict(verdict, histories) {
    if (verdict === "fail")
        return label("Failed");
    return label(histories.some(trend_headline/* isUnhealthy */.ZT) ? "Needs attention" : "Passed");
}
function scopesSection(scopes, now) {
    const rows = scopes.map(({ verdict, history }) => {
        const age = (0,trend_headline/* ageOfNewestRun */.Ci)(history, now);
        const runs = age ? `<p class="muted">${(0,words/* count */.U9)(history.total_runs, "run")}. The newest is ${age} old.</p>` : "";
        return [
            listLink((0,html_text/* escaped */.Mk)(history.scope), { scope: history.scope }),
            trendVerdict(verdict, [history]),
            `${withTimeTags((0,trend_headline/* fleetText */.s5)(history))}${runs}${stopList(history, now)}`,
            history.runs.length > 0 ? fleetChart(history, now, "small") : "",
        ];
    });
    const histories = scopes.map(({ history }) => history);
    return `<section><h2>By scope</h2>${legendFor(histories, now)}${table("scopes", ["Scope", "Verdict", "Fleet", "Trend"], rows)}</section>`;
}

;// CONCATENATED MODULE: ./src/outputs/page/page.ts















const OPEN_PROBLEMS = 5;
/** The page loads nothing from anywhere. */
const CONTENT_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
/** The fleet's state first, then the job's verdict: a run of one host can pass while the rest are dark. */
function lead(report, histories) {
    const { history, mode, verdict } = report;
    const isBad = verdict === "fail" || histories.some(trend_headline/* isUnhealthy */.ZT);
    const first = (html) => `<p class="lead${isBad ? " fail" : ""}">${html}</p>`;
    if ((0,headline/* couldNotRun */.Mn)(report) || !histories.some(({ fleet }) => fleet))
        return first((0,html_text/* escaped */.Mk)((0,headline/* headline */.Pl)(report)));
    const state = first(withTimeTags(history ? (0,trend_headline/* fleetText */.s5)(history) : (0,trend_headline/* trendHeadline */.ye)(report)));
    if (mode !== "trend")
        return `${state}<p><b>This run.</b> ${(0,html_text/* escaped */.Mk)((0,headline/* headline */.Pl)(report))}</p>`;
    const why = verdict === "fail" ? (0,html_text/* escaped */.Mk)((0,headline/* oneLine */.TN)((0,why_failed/* whyFailed */.K)(report))) : "";
    return `${state}<p>${trendVerdict(verdict, histories)} ${why}</p>`;
}
function problemList(problems) {
    const items = problems.map((problem) => `<li><b>${(0,model_problem/* isError */.bJ)(problem) ? "Error" : "Warning"}:</b> ${(0,html_text/* prose */.CS)((0,words/* shortened */.vI)((0,headline/* oneLine */.TN)(problem.message), 500))}</li>`);
    return items.length > 0 ? `<ul class="problems">${items.join("")}</ul>` : "";
}
function problemSection({ problems }) {
    const rest = problems.slice(OPEN_PROBLEMS);
    const folded = `<details><summary>${(0,words/* count */.U9)(rest.length, "more problem")}</summary>${problemList(rest)}</details>`;
    return problemList(problems.slice(0, OPEN_PROBLEMS)) + (rest.length > 0 ? folded : "");
}
function provenance(report) {
    const { history, scopes, mode, started, ran } = report;
    const age = mode === "trend" && history && (0,trend_headline/* ageOfNewestRun */.Ci)(history, started);
    const sentences = [
        `Made by mode ${mode} on ${(0,history_text/* when */.z7)(started)}. All times are UTC.`,
        ran && `It played ${(0,what_ran/* jobText */.x3)(ran)}${ran.commit ? ` at commit \`${ran.commit}\`` : ""}.`,
        history && `The history has ${(0,words/* count */.U9)(history.total_runs, "run")}.`,
        age && `The newest is ${age} old.`,
        history && (0,history_text/* recordingNote */.SY)(report, history),
        !history && !scopes && "There is no history, so this is one run alone.",
    ];
    return (0,html_text/* prose */.CS)((0,headline/* oneLine */.TN)(sentences.filter(Boolean).join(" ")));
}
function sections(report, histories) {
    const { history, scopes, started, seconds } = report;
    const now = new Date(Date.parse(started) + 1000 * seconds).toISOString();
    const hasHistory = histories.length > 0;
    const all = hasHistory ? histories : [singleRun(report)];
    const data = dataOf(all, hasHistory, now);
    const only = all.length === 1 ? all[0] : undefined;
    const byScope = !history && scopes?.length ? scopesSection(scopes, now) : "";
    if (data.hosts.length === 0)
        return [byScope];
    return [
        tileList(data),
        byScope,
        only ? trendSection(only, now) : "",
        only ? `<div class="pair">${hasHistory ? darkSection(only) : ""}${groupSection(only, now)}</div>` : "",
        hostSection(data),
        // With no "<" in it, no name can end the element.
        `<script id="data" type="application/json">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`,
        `<script type="module">${pageScript()}</script>`,
    ];
}
/** One self-contained page of the fleet's state and its history. */
function renderPage(report) {
    const { history, scopes } = report;
    const histories = history ? [history] : (scopes ?? []).map((scope) => scope.history);
    const subject = history?.scope ?? (scopes && "every scope");
    const title = (0,html_text/* escaped */.Mk)(subject ? `Rollcall: ${subject}` : "Rollcall");
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${pageStyle()}</style>
</head>
<body>
<main>
<h1>${title}</h1>
${lead(report, histories)}
<p class="muted">${provenance(report)} <b id="page-age"></b></p>
${problemSection(report)}
${sections(report, histories).filter(Boolean).join("\n")}
</main>
</body>
</html>
`;
}

// EXTERNAL MODULE: ./src/outputs/work-counts.ts
var work_counts = __webpack_require__(7526);
;// CONCATENATED MODULE: ./src/outputs/files/badge.ts






/** Each has a contrast of at least 4.5 with white. */
const COLOURS = { good: "#1a7f37", partial: "#9a6700", bad: "#cf222e", none: "#656d76", label: "#424a53" };
const PADDING = 7;
/** What coverage alone would hide: work not done, drift, and missed deadlines. */
function shortfallsOf(report) {
    const overdue = (0,work_counts/* overdueNames */.Lj)(report).length;
    return [
        ...((0,work_counts/* isCheck */.ne)(report) ? (0,headline/* driftParts */.aB)(report) : (0,headline/* convergedParts */.up)(report)),
        ...(overdue > 0 ? [`${overdue.toLocaleString("en-US")} overdue`] : []),
    ];
}
/** The words say all that the colour does. */
function stateOf(report) {
    const { counts, verdict, problems, history, mode } = report;
    if ((0,headline/* couldNotRun */.Mn)(report) || (mode === "trend" && !history && !report.scopes))
        return ["error", COLOURS.bad];
    if (problems.some(({ code }) => code === "history-stale"))
        return [history?.latest ? "stale" : "no runs", COLOURS.bad];
    const latest = mode === "trend" ? history?.runs.find(({ id }) => id === history.latest?.id) : undefined;
    const hasFailed = verdict === "fail" || latest?.verdict === "fail";
    if (counts.targeted === 0)
        return hasFailed ? ["failed", COLOURS.bad] : ["no targets", COLOURS.none];
    const shortfalls = shortfallsOf(report);
    const message = [`${(0,coverage/* shownCoverage */.gv)(counts)}% reached`, ...shortfalls].join(", ");
    if (hasFailed)
        return [`${message}, failed`, COLOURS.bad];
    const isWell = counts.reached === counts.targeted && shortfalls.length === 0 && !(0,trend_headline/* needsAttention */.e_)(report);
    return [message, isWell ? COLOURS.good : COLOURS.partial];
}
/** Near enough for Verdana at 11 px; `textLength` makes the text fit whichever font is used. */
function widthOf(text) {
    const charWidth = (char) => {
        if (/[ijlft.,:;' |!-]/.test(char))
            return 4;
        return /[mwMW%@]|[^ -\u052f]/u.test(char) ? 11 : 7;
    };
    return [...text].reduce((width, char) => width + charWidth(char), 0);
}
function renderBadge(report) {
    const label = (0,words/* shortened */.vI)((0,headline/* oneLine */.TN)(report.history?.scope ?? "rollcall"), 40).replace(headline/* NOT_IN_XML */.QE, "\ufffd");
    const [message, colour] = stateOf(report);
    const left = widthOf(label) + 2 * PADDING;
    const width = left + widthOf(message) + 2 * PADDING;
    const title = (0,html_text/* escaped */.Mk)(`${label}: ${message}`);
    const text = (content, x) => `<text x="${x + PADDING}" y="14" textLength="${widthOf(content)}" lengthAdjust="spacingAndGlyphs">${(0,html_text/* escaped */.Mk)(content)}</text>`;
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="20" role="img" aria-label="${title}">
  <title>${title}</title>
  <clipPath id="corners"><rect width="${width}" height="20" rx="3"/></clipPath>
  <g clip-path="url(#corners)">
    <rect width="${left}" height="20" fill="${COLOURS.label}"/>
    <rect x="${left}" width="${width - left}" height="20" fill="${colour}"/>
  </g>
  <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
    ${text(label, 0)}
    ${text(message, left)}
  </g>
</svg>
`;
}

// EXTERNAL MODULE: ./node_modules/csv-stringify/lib/sync.js + 7 modules
var sync = __webpack_require__(6789);
;// CONCATENATED MODULE: ./src/outputs/files/csv.ts




function isTarget(row) {
    return row.status !== undefined && (0,model_status/* isTargeted */.N2)(row);
}
/** New columns go last, since a program may read them by position. An empty cell is unknown, or does not apply. */
const COLUMNS = {
    host: (row) => row.name,
    status: (row) => row.status,
    reached: (row) => (isTarget(row) ? (0,model_status/* isReached */.xg)(row) : undefined),
    evidence: (row) => row.evidence,
    cause: (row) => row.cause,
    detail: (row) => row.detail,
    task: (row) => row.task?.name,
    groups: (row) => row.groups.join(" "),
    waiver_reason: (row) => row.waiver?.reason,
    waiver_owner: (row) => row.waiver?.owner,
    waiver_until: (row) => row.waiver?.until,
    streak: (row) => row.streak,
    last_reached: (row) => row.last_reached,
    last_converged: (row) => row.last_converged,
    time: (_, report) => report.started,
    mode: (_, report) => report.mode,
    verdict: (_, report) => report.verdict,
    converged: (row, report) => (isTarget(row) && !(0,work_counts/* hasUnknownConvergence */._w)(row, report) ? row.converged : undefined),
    ran: (row) => row.work?.ran,
    changed: (row) => row.work?.changed,
    skipped: (row) => row.work?.skipped,
    missed: (row) => row.work?.missed,
    failed: (row) => row.work?.failed,
    check_mode: (row) => row.check_mode ?? (row.work && false),
    converged_run: (row) => row.converged_by?.run,
    converged_url: (row) => row.converged_by?.url,
    converged_playbooks: (row) => row.converged_by?.playbooks?.join(" "),
    converged_commit: (row) => row.converged_by?.commit,
    due: (row) => row.due,
    overdue: (row) => row.overdue,
};
/** A spreadsheet runs a cell that starts like a formula, even after spaces. An apostrophe makes it text. */
function cell(value) {
    return (0,headline/* printable */.g$)(String(value ?? "")).replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\n])/, "'");
}
function nonTargetRow(host) {
    const { name, groups, streak, last_reached, last_converged, converged_by, due, overdue } = host;
    return { name, groups, streak, last_reached, last_converged, converged_by, due, overdue, detail: "not targeted" };
}
/** One row a host, as RFC 4180 has it. Cells are also quoted for a spreadsheet that splits at semicolons or tabs. */
function renderCsv(report) {
    const readers = Object.values(COLUMNS);
    const rows = [...report.hosts, ...(0,work_counts/* overdueNonTargets */.iO)(report).map(nonTargetRow)];
    const cells = rows.map((row) => readers.map((read) => cell(read(row, report))));
    return (0,sync/* stringify */.A)([Object.keys(COLUMNS), ...cells], { record_delimiter: "windows", quoted_match: /[;\t\n]/ });
}

// EXTERNAL MODULE: ./node_modules/fast-xml-builder/src/fxb.js + 6 modules
var fxb = __webpack_require__(9585);
;// CONCATENATED MODULE: ./src/outputs/files/junit.ts






/** For each host. GitLab reads no file of over 30 MB. */
const MOST_PROBLEMS = 3;
/** The errors that fail a host whatever its status or its waiver. */
const NEVER_WAIVED = ["overdue", "changed", "not-checked"];
function xmlSafe(text) {
    return (0,headline/* printable */.g$)(text).replace(headline/* NOT_IN_XML */.QE, "\ufffd");
}
function story(problems) {
    return problems.map(({ message, fix }) => `${message}\nNext: ${fix}`);
}
/** GitLab shows the content of an outcome and not its attributes, so the content starts with the message. */
function outcome(message, details, type) {
    const text = [message, ...details].filter(Boolean).join("\n\n");
    return { $type: type, $message: (0,headline/* oneLine */.TN)(xmlSafe(message)), "#text": xmlSafe(text) };
}
function workText({ work, check_mode }) {
    const counts = work && Object.entries(work).map(([result, amount]) => `${amount} ${result}`);
    return counts && `Tasks${check_mode ? ", in check mode" : ""}: ${counts.join(", ")}.`;
}
/** Why a host that fails nothing is still no pass, if it is not. */
function whySkipped(host, report) {
    if (!(0,model_status/* isHealthy */.Wr)(host))
        return (0,headline/* statusText */.qS)(host) + (host.waiver ? ` (waived: ${host.waiver.reason})` : "");
    if (host.status !== "ok" || host.check_mode || host.converged !== false)
        return undefined;
    return (0,work_counts/* hasUnknownConvergence */._w)(host, report) ? "ok, but its work is not known" : "ok, but it did not converge";
}
function hostTest(name, result = {}) {
    return { $classname: "rollcall.hosts", $name: xmlSafe(name), ...result };
}
function hostTests(report) {
    const problemsOf = (0,collections/* indexBy */.wQ)(report.problems, ({ hosts }) => new Set(hosts));
    const test = (host) => {
        const own = problemsOf.get(host.name) ?? [];
        const errors = own.filter((problem) => (0,model_problem/* isError */.bJ)(problem) && (!host.waiver || NEVER_WAIVED.includes(problem.code)));
        const details = (problems) => [
            host.detail,
            ...story(problems.slice(0, MOST_PROBLEMS)),
            workText(host),
        ];
        const [first] = errors;
        if (first) {
            const isByStatus = !(0,model_status/* isHealthy */.Wr)(host) && !NEVER_WAIVED.includes(first.code);
            const [type, message] = isByStatus ? [host.status, (0,headline/* statusText */.qS)(host)] : [first.code, first.code];
            return hostTest(host.name, { failure: outcome(message, details(errors), type) });
        }
        const why = whySkipped(host, report);
        return hostTest(host.name, why ? { skipped: outcome(why, details(own)) } : { "system-out": workText(host) });
    };
    const nonTargets = (0,work_counts/* overdueNonTargets */.iO)(report).map(({ name }) => hostTest(name, { failure: outcome("overdue, and not targeted", story(problemsOf.get(name) ?? []), "overdue") }));
    return [...report.hosts.map(test), ...nonTargets];
}
/** A test for the verdict, which carries every error, and one for each host. A gap that the policy accepts is skipped. */
function renderJunit(report) {
    const errors = story(report.problems.filter(model_problem/* isError */.bJ));
    const verdict = {
        $classname: "rollcall",
        $name: "verdict",
        ...(report.verdict === "fail" && { failure: outcome((0,headline/* headline */.Pl)(report), errors, "fail") }),
    };
    const testcase = [verdict, ...hostTests(report)];
    const totals = {
        $tests: testcase.length,
        $failures: testcase.filter((test) => "failure" in test).length,
        $errors: 0,
        $time: report.seconds,
    };
    const skipped = testcase.filter((test) => "skipped" in test).length;
    const testsuite = {
        $name: `rollcall ${report.mode}`,
        ...totals,
        $skipped: skipped,
        $timestamp: report.started.slice(0, 19),
        testcase,
    };
    const builder = new fxb/* default */.A({
        ignoreAttributes: false,
        attributeNamePrefix: "$",
        format: true,
        suppressEmptyNode: true,
        suppressBooleanAttributes: false,
    });
    return builder.build({ "?xml": { $version: "1.0", $encoding: "UTF-8" }, testsuites: { ...totals, testsuite } });
}

;// CONCATENATED MODULE: ./src/outputs/files/metrics.ts




const RESULTS = ["ran", "changed", "skipped", "missed", "failed"];
function labelText(labels) {
    const quoted = (value) => `"${value.replace(/[\\"]/g, "\\$&").replaceAll("\n", "\\n")}"`;
    return Object.entries(labels)
        .map(([name, value]) => `${name}=${quoted(value)}`)
        .join(",");
}
function passed({ verdict }) {
    return ["passed", "1 if the verdict is pass.", [[Number(verdict === "pass")]]];
}
function jobGauges(report) {
    const { started, seconds, ansible, hosts } = report;
    const isPlayed = hosts.some(({ work }) => work);
    return [
        passed(report),
        ["run_timestamp_seconds", "When the job started.", [[Date.parse(started) / 1000]]],
        ["run_duration_seconds", "How long the job took.", [[seconds]]],
        ["ansible_exit_code", "Ansible's exit code, where a playbook ran.", [[ansible.exit_code]]],
        ["check_mode", "1 if the playbook ran in check mode.", [[isPlayed ? Number((0,work_counts/* isCheck */.ne)(report)) : null]]],
    ];
}
function eachHost(hosts, valueFor) {
    return hosts.map((host) => [valueFor(host), { host: host.name }]);
}
function reachGauges({ counts, coverage, groups, hosts }) {
    return [
        ["hosts_targeted", "Hosts targeted, not counting local ones.", [[counts.targeted]]],
        ["hosts_reached", "Targets that were reached.", [[counts.reached]]],
        ["hosts_waived", "Targets that a waiver keeps from failing the gate.", [[counts.waived]]],
        [
            "coverage_ratio",
            "Reached over targeted, where there is a target.",
            [[coverage === null ? null : coverage / 100]],
        ],
        ["hosts", "Hosts by status.", model_status/* STATUSES */.f.map((status) => [counts[status], { status }])],
        ["group_hosts_targeted", "Targets in a group.", groups.map(({ name, targeted }) => [targeted, { group: name }])],
        [
            "group_hosts_reached",
            "Targets in a group that were reached.",
            groups.map(({ name, reached }) => [reached, { group: name }]),
        ],
        ["host_reached", "1 if the host was reached.", eachHost(hosts.filter(model_status/* isTargeted */.N2), model_status/* isReached */.xg)],
    ];
}
function workGauges(report) {
    const { hosts, mode } = report;
    const isReal = (0,work_counts/* canConverge */.sd)(report);
    const judged = isReal ? hosts.filter((host) => (0,model_status/* isTargeted */.N2)(host) && !(0,work_counts/* hasUnknownConvergence */._w)(host, report)) : [];
    const works = hosts.flatMap(({ work }) => work ?? []);
    const unknown = mode === "trend" ? 0 : hosts.filter(work_counts/* hasUnknownWork */.AO).length;
    const totals = RESULTS.map((result) => [works.reduce((sum, work) => sum + work[result], 0), { result }]);
    return [
        ["hosts_converged", "Targets that converged, outside check mode.", isReal ? [[(0,work_counts/* convergedCount */.t7)(report)]] : []],
        ["hosts_changed", "Hosts that changed, or in check mode would.", works.length > 0 ? [[(0,work_counts/* changedCount */.Oj)(report)]] : []],
        [
            "hosts_work_unknown",
            "Hosts that were played, with no record of the work.",
            works.length + unknown > 0 ? [[unknown]] : [],
        ],
        ["tasks", "Tasks by result, added up over the hosts whose work is known.", works.length > 0 ? totals : []],
        ["host_converged", "1 if the host converged.", eachHost(judged, (host) => host.converged)],
        ["host_tasks_changed", "Tasks that changed the host, or would.", eachHost(hosts, (host) => host.work?.changed)],
    ];
}
function deadlineGauges(report) {
    const hosts = [...report.hosts, ...(0,work_counts/* overdueNonTargets */.iO)(report)];
    const hasDeadline = hosts.some(({ due }) => due);
    return [
        ["hosts_overdue", "Hosts past max_unconverged.", hasDeadline ? [[(0,work_counts/* overdueNames */.Lj)(report).length]] : []],
        ["host_overdue", "1 if the host is past max_unconverged.", eachHost(hosts, (host) => host.overdue)],
        [
            "host_last_converged_timestamp_seconds",
            "When the host last converged, if it ever has.",
            eachHost(hosts, ({ last_converged }) => (last_converged ? Date.parse(last_converged) / 1000 : null)),
        ],
    ];
}
function fleetGauges(report) {
    return [...reachGauges(report), ...workGauges(report), ...deadlineGauges(report)];
}
/** One scope of a trend of all scopes, as a trend of that scope alone would report it. */
function scopeReport(report, { verdict, history }) {
    const hosts = history.hosts.map((host) => ({ ...host, evidence: "none" }));
    const counts = { ...(0,coverage/* countsOf */.mQ)(hosts), waived: history.hosts.filter(({ waived }) => waived).length };
    const groups = (0,coverage/* coverageByGroup */.pk)(hosts);
    return {
        ...report,
        scope: history.scope,
        verdict,
        history,
        hosts,
        counts,
        coverage: (0,coverage/* coverageOf */._5)(counts),
        groups,
        problems: [],
    };
}
/** The gauges' lines. The collector refuses two files that hold the same series, so each line says whose it is. */
function linesOf({ mode, scope, shard }, gauges) {
    const common = { mode, ...(scope && { scope }), ...(shard && { shard: String(shard.index) }) };
    return gauges.map(([name, help, samples]) => {
        const lines = samples.flatMap(([value, labels]) => value === null || value === undefined
            ? []
            : [`rollcall_${name}{${labelText({ ...common, ...labels })}} ${Number(value)}\n`]);
        return { name, help, text: lines.join("") };
    });
}
/** Prometheus's text format, for node_exporter's textfile collector. A value that is not known has no line. */
function renderMetrics(report) {
    const scopes = report.scopes?.map((scope) => scopeReport(report, scope));
    const all = [
        ...linesOf(report, jobGauges(report)),
        ...(scopes?.flatMap((scope) => linesOf(scope, [passed(scope), ...fleetGauges(scope)])) ??
            linesOf(report, fleetGauges(report))),
    ].filter(({ text }) => text);
    return (0,collections/* groupsOf */.c1)(all, ({ name }) => name)
        .map((same) => {
        const [{ name, help }] = same;
        return `# HELP rollcall_${name} ${help}\n# TYPE rollcall_${name} gauge\n${same.map(({ text }) => text).join("")}`;
    })
        .join("");
}

;// CONCATENATED MODULE: ./src/outputs/files/files.ts











function renderJson(report) {
    return `${JSON.stringify(report, null, 2)}\n`;
}
const RENDERERS = {
    report: renderJson,
    csv: renderCsv,
    junit: renderJunit,
    metrics: renderMetrics,
    html: renderPage,
    badge: renderBadge,
};
/** A file that a setting asks for. */
class FileOutput {
    setting;
    path;
    /** The file holds the latest report that it was given. */
    isWritten = false;
    #shownPath;
    constructor(setting, path, root) {
        this.setting = setting;
        this.path = (0,paths/* locate */.x5)(root, path);
        this.#shownPath = path;
    }
    get isReplaceable() {
        return !isStream(this.path);
    }
    /** Finds a path that cannot be written before the run, rather than an hour into it. */
    check() {
        return this.#attempt(() => (0,write_file/* prepareToWrite */.e)(this.path));
    }
    async publish(report) {
        const content = RENDERERS[this.setting](report);
        const problems = this.isReplaceable
            ? this.#attempt(() => (0,write_file/* writeAtomically */.v)(this.path, content))
            : await writePipe(this.path, content).then(() => [], (error) => this.#problems(error));
        // What this job wrote before has a verdict that no longer holds.
        if (problems.length > 0 && this.isWritten)
            (0,external_node_fs_.rmSync)(this.path, { force: true });
        this.isWritten = problems.length === 0;
        return { problems };
    }
    #attempt(action) {
        try {
            action();
            return [];
        }
        catch (error) {
            return this.#problems(error);
        }
    }
    #problems(error) {
        const message = `\`${this.setting}\` cannot be written to ${this.#shownPath}: ${(0,words/* messageOf */.bD)(error)}.`;
        return [(0,model_problem/* failure */.V2)("bad-input", message, "Give a path in a folder that may be written to, on a disk with room.")];
    }
}
/** A pipe or a terminal, which keeps all that is written to it. */
function isStream(path) {
    return path.startsWith("/dev/std") || ((0,external_node_fs_.existsSync)(path) && !(0,external_node_fs_.statSync)(path).isFile());
}
function fileOutputs(settings, root) {
    return Object.keys(RENDERERS).flatMap((setting) => {
        const path = settings[setting];
        return path === undefined ? [] : [new FileOutput(setting, path, root)];
    });
}


/***/ }),

/***/ 6288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ scheduleStops),
/* harmony export */   S: () => (/* binding */ fleetPoints)
/* harmony export */ });
/** A weekend is three times the interval of a daily job, and is no stop. */
const STOP_FACTOR = 3.5;
const SHORTEST_STOP_SECONDS = 3600;
const FEWEST_INTERVALS = 2;
/** A run that release 1.0 archived knows only its own targets, which then stand for the fleet. */
function fleetPoints({ runs }) {
    return runs.map((run) => {
        const { hosts, reached, converged } = run.fleet ?? { hosts: run.targeted, reached: run.reached };
        const percent = (amount) => (hosts === 0 ? 0 : (100 * amount) / hosts);
        return { run, coverage: percent(reached), convergence: converged === undefined ? undefined : percent(converged) };
    });
}
/** The history does not know the schedule, so it takes the usual interval from the runs. */
function scheduleStops(runs, now) {
    const pauses = runs.map(({ time: from }, after) => {
        const to = runs[after + 1]?.time;
        return { after, from, to, seconds: (Date.parse(to ?? now) - Date.parse(from)) / 1000 };
    });
    const intervals = pauses.slice(0, -1).map(({ seconds }) => seconds);
    if (intervals.length < FEWEST_INTERVALS)
        return [];
    // Runs started by hand shorten many intervals, so the median would be too low.
    const usual = intervals.sort((a, b) => a - b)[Math.floor(0.75 * (intervals.length - 1))] ?? 0;
    return pauses.filter(({ seconds }) => seconds > Math.max(STOP_FACTOR * usual, SHORTEST_STOP_SECONDS));
}


/***/ }),

/***/ 7112:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ix: () => (/* binding */ facts),
/* harmony export */   Mn: () => (/* binding */ couldNotRun),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   QE: () => (/* binding */ NOT_IN_XML),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   Z9: () => (/* binding */ placeText),
/* harmony export */   aB: () => (/* binding */ driftParts),
/* harmony export */   f2: () => (/* binding */ verdictIcon),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   qS: () => (/* binding */ statusText),
/* harmony export */   up: () => (/* binding */ convergedParts)
/* harmony export */ });
/* harmony import */ var _model_coverage_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6963);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8734);
/* harmony import */ var _model_shard_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8553);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8203);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7671);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9931);
/* harmony import */ var _trend_headline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9822);
/* harmony import */ var _why_failed_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2160);
/* harmony import */ var _work_counts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7526);










function couldNotRun({ problems }) {
    return problems.some(_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .stopsTheJob */ .sr);
}
function amount(value, what) {
    return `${value.toLocaleString("en-US")} ${what}`;
}
/** How many hosts converged, where that is not simply all that were reached. */
function convergedParts(report) {
    const { reached, converged = 0 } = report.counts;
    if (!(0,_work_counts_js__WEBPACK_IMPORTED_MODULE_5__/* .canConverge */ .sd)(report) || converged === reached)
        return [];
    const unknown = report.hosts.filter((host) => (0,_work_counts_js__WEBPACK_IMPORTED_MODULE_5__/* .hasUnknownConvergence */ ._w)(host, report)).length;
    if (unknown === 0)
        return [amount(converged, "converged")];
    return converged === 0 ? ["work not known"] : [amount(converged, "converged"), amount(unknown, "not known")];
}
/** What a check found, unless that is for certain nothing. */
function driftParts(report) {
    const { changed = 0 } = report.counts;
    if (changed > 0)
        return [amount(changed, "would change")];
    return (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .isAllKnown */ .lL)(report) ? [] : ["not fully checked"];
}
/** One line: that the job passed, or why it failed, and how many hosts it reached. It may hold a host's name. */
function headline(report) {
    const { counts, verdict } = report;
    if (report.mode === "trend" && !couldNotRun(report)) {
        if (verdict === "fail")
            return oneLine(`Failed: ${(0,_why_failed_js__WEBPACK_IMPORTED_MODULE_4__/* .whyFailed */ .K)(report)} (${(0,_trend_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .trendHeadline */ .ye)(report)})`);
        return `${(0,_trend_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .needsAttention */ .e_)(report) ? "Needs attention" : "Passed"}: ${(0,_trend_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .trendHeadline */ .ye)(report)}`;
    }
    if (verdict === "pass" && (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_6__/* .isCatchUp */ .F2)(report.ran) && counts.targeted === 0)
        return `Passed: ${(0,_trend_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .idleCatchUpHeadline */ .Hu)(report)}`;
    const reached = `${counts.reached.toLocaleString("en-US")} of ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(counts.targeted, "host")} reached`;
    const kind = (0,_work_counts_js__WEBPACK_IMPORTED_MODULE_5__/* .isCheck */ .ne)(report) ? " in check mode" : "";
    if (verdict === "fail") {
        const hosts = counts.targeted > 0 ? ` (${[reached, ...convergedParts(report)].join(", ")})` : "";
        return oneLine(`Failed${kind}: ${(0,_why_failed_js__WEBPACK_IMPORTED_MODULE_4__/* .whyFailed */ .K)(report)}${hosts}`);
    }
    if (counts.targeted > 0) {
        const work = kind ? [driftParts(report)[0] ?? "nothing would change"] : convergedParts(report);
        return `Passed${kind}: ${[`${reached} (${(0,_model_coverage_js__WEBPACK_IMPORTED_MODULE_7__/* .shownCoverage */ .gv)(counts)}%)`, ...work].join(", ")}`;
    }
    return `Passed${kind}: ${counts.local > 0 ? "only local hosts were targeted" : "no host was targeted"}`;
}
function verdictIcon(report) {
    if (report.verdict === "fail")
        return "❌";
    return (0,_trend_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .needsAttention */ .e_)(report) ? "⚠️" : "✅";
}
/** "260 ok", "40 unreachable", "Ansible exited 0" and so on. */
function facts({ counts, ansible, seconds, mode, shard, ran, still_owed }) {
    const ending = ansible.signal
        ? `died by ${ansible.signal}`
        : ansible.exit_code !== null && `exited ${ansible.exit_code}`;
    return [
        ...[..._model_status_js__WEBPACK_IMPORTED_MODULE_8__/* .STATUSES */ .f, "waived"].filter((key) => counts[key] > 0).map((key) => amount(counts[key], key)),
        ending ? `Ansible ${ending}` : "",
        mode === "audit" ? "judged from a log, which cannot prove a connection" : "",
        ansible.check_mode ? "check mode" : "",
        ran?.catch_up ? "catch-up" : "",
        still_owed?.length ? amount(still_owed.length, "still owed") : "",
        shard ? `shard ${(0,_model_shard_js__WEBPACK_IMPORTED_MODULE_9__/* .shardName */ .Az)(shard)}` : "",
        `${mode} took ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(seconds)}`,
    ].filter(Boolean);
}
function statusText({ status, cause }) {
    return cause ? `${status}: ${cause}` : status;
}
function placeText({ place }) {
    return place ? `${place.file}${place.line ? `:${place.line}` : ""}` : "";
}
/** XML has no way to write these two code points, or half of a surrogate pair. */
const NOT_IN_XML = /[\p{Cs}\ufffe\uffff]/gu;
/** Control characters move the cursor, and the bidirectional ones reorder what is read. */
function printable(text) {
    return text.replace(/\p{Cc}\[[\d;]*m|\r/gu, "").replace(/(?![\t\n])[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, "\ufffd");
}
function oneLine(text) {
    return printable(text).replace(/\s*\n\s*/g, " ");
}


/***/ }),

/***/ 9316:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   El: () => (/* binding */ troubledAcrossScopes),
/* harmony export */   SY: () => (/* binding */ recordingNote),
/* harmony export */   fs: () => (/* binding */ changesOf),
/* harmony export */   ig: () => (/* binding */ darkHosts),
/* harmony export */   kD: () => (/* binding */ unconvergedHosts),
/* harmony export */   wz: () => (/* binding */ isTroubled),
/* harmony export */   yd: () => (/* binding */ standingText),
/* harmony export */   z7: () => (/* binding */ when)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8203);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7671);



/** To the minute, in UTC. */
function when(time) {
    return time ? `${time.slice(0, 10)} ${time.slice(11, 16)}` : "never";
}
/** What a reader should know of this job's place in the series, if anything. */
function recordingNote({ mode, ran, counts }, { recorded, total_runs }) {
    if (mode === "trend" || ((0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_0__/* .isCatchUp */ .F2)(ran) && (recorded || counts.targeted === 0)))
        return undefined;
    if (!recorded)
        return "This run is not recorded.";
    return total_runs === 1 ? "This run starts a new series." : undefined;
}
/** The hosts that need a playbook run, the longest waiting first. Dark hosts are among them only once they are overdue. */
function unconvergedHosts({ hosts }) {
    const since = (host) => Date.parse(host.last_converged ?? "") || 0;
    return hosts
        .filter(({ overdue, converged, streak }) => overdue || (converged === false && streak === 0))
        .sort((a, b) => Number(b.overdue ?? false) - Number(a.overdue ?? false) || since(a) - since(b));
}
/** It is overdue; or no waiver covers it, and it is dark or lacks its work. */
function isTroubled(host) {
    return host.overdue || (!host.waived && ((0,_model_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isGap */ .NH)(host) || host.status === "failed" || host.converged === false));
}
/** The hosts that are troubled in some scope, each with its state in every scope that has it. */
function troubledAcrossScopes(scopes) {
    const all = scopes.flatMap(({ history }) => history.hosts.map((host) => [history.scope, host]));
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .indexBy */ .wQ)(all, ([, host]) => [host.name])]
        .filter(([, inScopes]) => inScopes.some(([, host]) => isTroubled(host)))
        .map(([name, inScopes]) => ({ name, inScopes }));
}
/** The host's status, and what else keeps it from converging. */
function standingText(host) {
    const notes = [
        host.no_longer_targeted && "no longer in the plays",
        host.status === "ok" && host.converged === false && !host.no_longer_targeted && "work not done",
        host.waived && "waived",
        host.overdue && "overdue",
    ];
    return [host.cause ? `${host.status}: ${host.cause}` : host.status, ...notes].filter(Boolean).join(", ");
}
/** The hosts whose streak is unbroken, the longest dark first. */
function darkHosts({ hosts }) {
    const since = (host) => Date.parse(host.dark_since ?? "");
    return hosts.filter(({ streak }) => streak > 0).sort((a, b) => since(a) - since(b) || b.streak - a.streak);
}
/** The hosts that changed in the latest run, or stayed dark, by label. */
function changesOf({ latest, hosts, left }) {
    const changes = [
        ["Newly dark", latest?.newly_dark ?? []],
        ["Still dark", latest?.still_dark ?? []],
        ["Recovered", latest?.recovered ?? []],
        ["Flapping", hosts.filter(({ flapping }) => flapping).map(({ name }) => name)],
        ["Left the inventory", left.map(({ name }) => name)],
    ];
    return changes.filter(([, names]) => names.length > 0);
}


/***/ }),

/***/ 6361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AA: () => (/* binding */ isWebPage),
/* harmony export */   AS: () => (/* binding */ pre),
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   Mk: () => (/* binding */ escaped),
/* harmony export */   OD: () => (/* binding */ nameList),
/* harmony export */   OS: () => (/* binding */ more),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   p7: () => (/* binding */ markdownText),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7112);


function escaped(text) {
    return (0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(text).replace(/[&<>"[\]|`\n]/g, (char) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[char] ?? `&#${char.charCodeAt(0)};`);
}
/** GitHub links neither mentions nor issue numbers inside code. */
function code(text) {
    return `<code>${escaped(text)}</code>`;
}
/** Outside code, a zero-width space keeps @name, #1 and URLs from becoming links. */
function plainText(text) {
    return escaped(text.replace(/(@|#(?=\d)|\bGH-(?=\d)|:(?=\/\/)|\bwww(?=\.))/gi, "$1\u200b"));
}
/** For a line that GitHub does read as Markdown, such as a heading. */
function markdownText(text) {
    return plainText(text).replace(/[*_~\\$]/g, (char) => `&#${char.charCodeAt(0)};`);
}
/** A message of Rollcall's, in which backticks mark code. */
function prose(text) {
    return text
        .split(/`([^`]+)`/)
        .map((part, index) => (index % 2 === 1 ? code(part) : plainText(part)))
        .join("");
}
function pre(text) {
    return `<pre>${escaped(text)}</pre>`;
}
/** Takes cells that are already HTML. */
function table(headings, rows) {
    const head = headings.map((heading) => `<th align="left">${heading}</th>`).join("");
    const body = rows.map((cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`);
    return ["<table>", `<tr>${head}</tr>`, ...body, "</table>"].join("\n");
}
/** Names as code, and how many of them the budget leaves out. */
function nameList(names, budget) {
    const shown = names.slice(0, budget.names).map((name) => code((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)(name, budget.text)));
    const rest = names.length - shown.length;
    return shown.join(" ") + (rest > 0 ? ` … and ${rest.toLocaleString("en-US")} more` : "");
}
/** A line to follow a list that was cut, or nothing. */
function more(total, shown, noun) {
    return total > shown ? `\n<p>… and ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(total - shown, `more ${noun}`)}.</p>` : "";
}
function folded(label, content) {
    return `<details><summary>${label}</summary>\n${content}\n</details>`;
}
/** A stored address is linked only if it is a web page. */
function isWebPage(url) {
    return /^https?:\/\/\S+$/.test(url ?? "");
}
/** Takes a label that is already HTML. */
function link(label, url) {
    return isWebPage(url) ? `<a href="${escaped(url)}">${label}</a>` : label;
}


/***/ }),

/***/ 5569:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ sparklines)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _fleet_trend_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6288);
/* harmony import */ var _history_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9316);



const BLOCKS = "▁▂▃▄▅▆▇";
const FULL_BLOCK = "█";
const UNKNOWN = "·";
const STOP = " ⋯ ";
const MOST_STOPS = 3;
/** Lines that stand side by side need one `highestFloor`, which is 0. */
function sparklines({ runs: all }, most, now, highestFloor = 90) {
    const runs = all.slice(-most);
    const points = (0,_fleet_trend_js__WEBPACK_IMPORTED_MODULE_1__/* .fleetPoints */ .S)({ runs });
    const stops = (0,_fleet_trend_js__WEBPACK_IMPORTED_MODULE_1__/* .scheduleStops */ .H)(runs, now);
    const lowest = Math.min(highestFloor, ...points.flatMap(({ coverage, convergence = 100 }) => [coverage, convergence]));
    const floor = 10 * Math.floor(lowest / 10);
    // Only 100% gets a full block.
    const blockOf = (percent) => percent === undefined
        ? UNKNOWN
        : (BLOCKS[Math.floor((BLOCKS.length * (percent - floor)) / (100 - floor))] ?? FULL_BLOCK);
    const line = (values) => values
        .map((value, at) => blockOf(value) + (stops.some(({ after }) => after === at) ? STOP : ""))
        .join("")
        .trimEnd();
    const convergence = points.map((point) => point.convergence);
    return {
        floor,
        reached: line(points.map(({ coverage }) => coverage)),
        converged: convergence.some((value) => value !== undefined) ? line(convergence) : undefined,
        stops: stops
            .slice(-MOST_STOPS)
            .map(({ from, to, seconds }) => `No run for ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(seconds)}, ${to ? `from ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .when */ .z7)(from)} to ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .when */ .z7)(to)}` : `since ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .when */ .z7)(from)}`} UTC.`),
    };
}


/***/ }),

/***/ 3406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ changesSection),
/* harmony export */   w: () => (/* binding */ untargetedLine)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9764);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9931);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7112);
/* harmony import */ var _html_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6361);





/** Longer lists fold away. */
const MOST_OPEN_NAMES = 8;
const MOST_OPEN_TASKS = 8;
const MOST_OPEN_ROWS = 20;
const MOST_FILES = 3;
function hostList(names, budget) {
    const list = (0,_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .nameList */ .OD)(names, budget);
    return names.length > MOST_OPEN_NAMES ? (0,_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .folded */ .TM)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(names.length, "host"), list) : list;
}
function taskLine(task, budget) {
    const cut = (text) => (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)((0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(text), budget.text);
    const files = (task.files ?? []).slice(0, Math.min(MOST_FILES, budget.names)).map((file) => (0,_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(cut(file)));
    // The report has only some of a task's files, so the rest cannot be counted.
    if (files.length > 0 && files.length < (task.files?.length ?? 0))
        files.push("…");
    const place = task.place ? [`<sub>${(0,_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .wh)(cut((0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .placeText */ .Z9)(task)))}</sub>`] : [];
    return [(0,_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .wh)(cut((0,_model_work_js__WEBPACK_IMPORTED_MODULE_4__/* .taskTitle */ .Oj)(task))), ...files, ...place].join(" ");
}
function taskCell({ tasks }, budget) {
    const lines = tasks.slice(0, Math.max(MOST_OPEN_TASKS, budget.names)).map((task) => taskLine(task, budget));
    const rest = tasks.length - MOST_OPEN_TASKS;
    const open = lines.slice(0, MOST_OPEN_TASKS).join("<br>");
    if (rest <= 0)
        return open;
    const hidden = lines.slice(MOST_OPEN_TASKS).join("<br>") + (0,_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .more */ .OS)(tasks.length, lines.length, "task");
    return open + (lines.length > MOST_OPEN_TASKS ? (0,_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .folded */ .TM)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(rest, "more task"), hidden) : hidden);
}
function changedHosts({ hosts, odd }, budget) {
    if (!odd)
        return hostList(hosts, budget);
    const few = `🔸 <b>${odd.kind}</b> ${hostList(odd.hosts, budget)}`;
    return odd.kind === "only" ? few : few + (0,_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .folded */ .TM)(`the other ${hosts.length}`, (0,_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .nameList */ .OD)(hosts, budget));
}
/** The first rows stay open, the next fold away, and those past the budget are counted. */
function taskTable(headings, groups, { rows }, cellsOf) {
    const shown = groups.slice(0, rows);
    const [open, rest] = [shown.slice(0, MOST_OPEN_ROWS), shown.slice(MOST_OPEN_ROWS)];
    return [
        open.length > 0 ? (0,_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(headings, open.map(cellsOf)) : "",
        rest.length > 0 ? `\n${(0,_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .folded */ .TM)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)((0,_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .countTasks */ .g6)(rest), "more task"), (0,_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(headings, rest.map(cellsOf)))}` : "",
        open.length > 0 ? (0,_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .more */ .OS)((0,_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .countTasks */ .g6)(groups), (0,_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .countTasks */ .g6)(shown), "task") : "",
    ].join("");
}
function unknownPart({ unknownHosts, unknownRest, unchecked }, budget) {
    const items = unknownHosts.map(({ text, hosts }) => `<li>${text}: ${hostList(hosts, budget)}</li>`);
    if (unknownRest)
        items.push(`<li>${unknownRest}</li>`);
    if (unchecked.length > 0) {
        const tasks = taskTable(["Task", "Hosts"], unchecked, budget, (group) => [
            taskCell(group, budget),
            hostList(group.hosts, budget),
        ]);
        items.push(`<li>Check mode could not run ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)((0,_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .countTasks */ .g6)(unchecked), "task")}.${tasks}</li>`);
    }
    return items.length > 0 ? ["<p><b>Not known</b></p>", "<ul>", ...items, "</ul>"] : [];
}
/** What changed or would, and beside it what is not known. It has names and counts only. */
function changesSection(report, budget) {
    const found = (0,_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .changesIn */ .N0)(report);
    if (!found)
        return "";
    const changes = taskTable(["Task", "On", "Hosts"], found.changes, budget, (change) => [
        taskCell(change, budget),
        (0,_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .shareText */ .Lu)(change).replaceAll(" ", "&nbsp;") + (change.note ? `<br><b>${change.note}</b>` : ""),
        changedHosts(change, budget),
    ]);
    return [`### ${found.title}\n`, `<p>${found.lead}</p>`, changes, ...unknownPart(found, budget)]
        .filter(Boolean)
        .join("\n");
}
function untargetedLine(report) {
    const text = (0,_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .untargetedText */ .JO)(report);
    return text && `<p>${text}</p>`;
}


/***/ }),

/***/ 4315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ mergeLines),
/* harmony export */   a: () => (/* binding */ mergeSection)
/* harmony export */ });
/* harmony import */ var _model_shard_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8553);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7112);
/* harmony import */ var _html_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6361);




const MOST_REACHERS = 10;
const MOST_LINES = 20;
/** The parts of a merge and, where they stood in different networks, which of them reaches what. */
function mergeSection({ parts, reach }, { rows, text }) {
    if (!parts)
        return "";
    const name = (value) => (0,_html_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)(value, text));
    const partRows = parts
        .slice(0, rows)
        .map((part) => [
        name(part.name),
        part.mode,
        part.shard ? (0,_model_shard_js__WEBPACK_IMPORTED_MODULE_3__/* .shardName */ .Az)(part.shard) : "",
        `${part.reached} of ${part.targeted}`,
        String(part.exit_code ?? ""),
    ]);
    const partList = (0,_html_text_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(parts.length, "part"), (0,_html_text_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(["Report", "Mode", "Shard", "Reached", "Exit code"], partRows));
    if (!reach)
        return `### Parts\n\n${partList}`;
    const reachRows = reach.slice(0, rows).map((segment) => {
        const by = segment.by.slice(0, MOST_REACHERS).map(({ part, reached }) => `${name(part)} (${reached})`);
        return [
            `${segment.kind} ${name(segment.name)}`,
            `${segment.reached} of ${segment.targeted}`,
            by.join(", ") || "❌ <b>no runner</b>",
        ];
    });
    return `### Which runner reaches what\n\n${(0,_html_text_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(["Segment", "Reached", "From"], reachRows)}\n${partList}`;
}
function mergeLines({ reach }) {
    if (!reach?.length)
        return [];
    const lines = reach
        .slice(0, MOST_LINES)
        .map(({ kind, name, by }) => `  ${(0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(`${kind} ${name}: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(by.map(({ part, reached }) => `${part} (${reached})`)) || "no runner"}`)}`);
    return ["Reached from:", ...lines, ""];
}


/***/ }),

/***/ 7426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ fullestThatFits)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9931);


/** What a name takes beside its own letters: a `code` element and a space. */
const BYTES_AROUND_NAME = 14;
/** The least that the names of changed hosts take. It saves writing out a stage that cannot fit. */
function leastBytes(report, { rows, names, text }) {
    let bytes = 0;
    for (const { hosts } of (0,_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .changesIn */ .N0)(report)?.changes.slice(0, rows) ?? [])
        for (const name of hosts.slice(0, names))
            bytes += Math.min(name.length, text) + BYTES_AROUND_NAME;
    return bytes;
}
function shedNotice({ rows, names }) {
    const what = rows === 0
        ? "tables and lists of names are not shown"
        : `a table has at most ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(rows, "row")}, and a list at most ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(names, "name")}`;
    return `<p><i>Some detail is left out to fit GitHub's size limit: ${what}. The counts are exact, and the JSON report has every host.</i></p>`;
}
/** Renders with one budget after another until the text fits. Past the first, `notice` says what is left out. */
function fullestThatFits(report, stages, mostBytes, render) {
    let text = "";
    for (const budget of stages) {
        if (budget !== stages.at(-1) && leastBytes(report, budget) > mostBytes)
            continue;
        text = render(budget, budget === stages[0] ? "" : shedNotice(budget));
        if (Buffer.byteLength(text) <= mostBytes)
            break;
    }
    return text;
}


/***/ }),

/***/ 3028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ progressLines),
/* harmony export */   h: () => (/* binding */ progressBar)
/* harmony export */ });
const BAR_WIDTH = 30;
const LINE_EVERY_MS = 3000;
function words({ done, total, down }) {
    return `${done} of ${total} hosts probed, ${down} down`;
}
/** Redraws one line of a terminal, and clears it at the end. */
function progressBar(write) {
    return (progress) => {
        const filled = Math.floor((BAR_WIDTH * progress.done) / progress.total);
        const bar = `[${"#".repeat(filled)}${"-".repeat(BAR_WIDTH - filled)}] ${words(progress)}`;
        write(`\r\u001b[K${progress.done < progress.total ? bar : ""}`);
    };
}
/** For a log, which cannot be redrawn: the first state, the last, and one every few seconds. */
function progressLines(write, now = Date.now) {
    let last = Number.NEGATIVE_INFINITY;
    return (progress) => {
        if (progress.done < progress.total && now() - last < LINE_EVERY_MS)
            return;
        last = now();
        write(`Preflight: ${words(progress)}\n`);
    };
}


/***/ }),

/***/ 9859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ renderTerminal)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/coverage.ts
var coverage = __webpack_require__(6963);
// EXTERNAL MODULE: ./src/model/problem.ts
var model_problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/outputs/changes.ts
var changes = __webpack_require__(9931);
// EXTERNAL MODULE: ./src/outputs/headline.ts
var headline = __webpack_require__(7112);
// EXTERNAL MODULE: ./src/outputs/summary/merge-section.ts
var merge_section = __webpack_require__(4315);
// EXTERNAL MODULE: ./src/outputs/trend-headline.ts
var trend_headline = __webpack_require__(9822);
// EXTERNAL MODULE: ./src/model/work.ts
var work = __webpack_require__(9764);
;// CONCATENATED MODULE: ./src/outputs/terminal/change-lines.ts




const MOST_GROUPS = 10;
const MOST_TASKS = 5;
const MOST_FILES = 2;
const LONGEST_LINE = 300;
/** Each group as a line for its hosts, with its tasks below it. */
function groupLines(groups, hostsOf) {
    const rest = (0,changes/* countTasks */.g6)(groups.slice(MOST_GROUPS));
    const lines = groups.slice(0, MOST_GROUPS).flatMap((group) => {
        const tasks = group.tasks.slice(0, MOST_TASKS).map((task) => {
            const { files = [] } = task;
            const some = files.slice(0, MOST_FILES).join(", ") + (files.length > MOST_FILES ? ", ..." : "");
            return `    ${(0,work/* taskTitle */.Oj)(task)}${some && ` (${some})`}`;
        });
        const others = group.tasks.length - tasks.length;
        return [`  ${hostsOf(group)}`, ...tasks, ...(others > 0 ? [`    ... and ${(0,words/* count */.U9)(others, "more task")}`] : [])];
    });
    return [...lines, ...(rest > 0 ? [`  ... and ${(0,words/* count */.U9)(rest, "more task")}, in the JSON report.`] : [])];
}
function changedHosts(change) {
    const { odd, hosts, note } = change;
    const names = odd ? `${odd.kind} ${(0,words/* listed */.KE)(odd.hosts)}` : (0,words/* listed */.KE)(hosts);
    return `${(0,changes/* shareText */.Lu)(change)}${note ? `, ${note}` : ""}: ${names}`;
}
/** What changed or would, and what is not known, for a terminal. */
function changeLines(report) {
    const found = (0,changes/* changesIn */.N0)(report);
    if (!found)
        return [];
    const unknown = [
        ...found.unknownHosts.map(({ text, hosts }) => `  ${text}: ${(0,words/* listed */.KE)(hosts)}`),
        ...(found.unknownRest ? [`  ${found.unknownRest}`] : []),
        ...groupLines(found.unchecked, ({ hosts }) => `Check mode could not run on ${(0,words/* listed */.KE)(hosts)}:`),
    ];
    return [
        found.lead,
        ...groupLines(found.changes, changedHosts),
        ...(unknown.length > 0 ? ["Not known:", ...unknown] : []),
        "",
    ].map((line) => (0,words/* shortened */.vI)((0,headline/* oneLine */.TN)(line), LONGEST_LINE));
}

// EXTERNAL MODULE: ./src/outputs/history-text.ts
var history_text = __webpack_require__(9316);
// EXTERNAL MODULE: ./src/outputs/sparkline.ts
var sparkline = __webpack_require__(5569);
;// CONCATENATED MODULE: ./src/outputs/terminal/trend-lines.ts





const MOST_RUNS = 40;
const MOST_HOSTS = 5;
function chartLines(history, now) {
    const { floor, reached, converged, stops } = (0,sparkline/* sparklines */.B)(history, MOST_RUNS, now);
    return [
        `  ${reached}  coverage, on a scale from ${floor}% to 100%`,
        ...(converged ? [`  ${converged}  convergence`] : []),
        ...stops.map((stop) => `  ${stop}`),
    ];
}
/** A heading with the first few of its items, or nothing if it has none. */
function listUnder(heading, items, lineOf) {
    const rest = items.length > MOST_HOSTS ? [`    and ${(0,words/* count */.U9)(items.length - MOST_HOSTS, "more host")}`] : [];
    return items.length > 0 ? [heading, ...items.slice(0, MOST_HOSTS).map((item) => `    ${lineOf(item)}`), ...rest] : [];
}
function scopeLines({ scopes = [], started }) {
    return [
        ...scopes.flatMap(({ verdict, history }) => [
            `${history.scope} (${verdict === "fail" ? "failed" : (0,trend_headline/* isUnhealthy */.ZT)(history) ? "needs attention" : "passed"}): ${(0,trend_headline/* fleetText */.s5)(history)}; the newest run is ${(0,trend_headline/* ageOfNewestRun */.Ci)(history, started)} old`,
            ...chartLines(history, started),
        ]),
        ...listUnder("Hosts that need attention:", (0,history_text/* troubledAcrossScopes */.El)(scopes), ({ name, inScopes }) => `${name}: ${inScopes.map(([scope, host]) => `in ${scope} ${(0,history_text/* standingText */.yd)(host)}`).join("; ")}`),
    ];
}
function seriesLines(report, history) {
    const note = (0,history_text/* recordingNote */.SY)(report, history);
    return [
        `Trend of ${history.scope} (${(0,words/* count */.U9)(history.total_runs, "run")}): ${(0,trend_headline/* fleetText */.s5)(history)}.${note ? ` ${note}` : ""}`,
        ...chartLines(history, report.started),
        ...(0,history_text/* changesOf */.fs)(history).map(([label, names]) => `  ${label}: ${(0,words/* count */.U9)(names.length, "host")} (${(0,words/* listed */.KE)(names)})`),
        ...listUnder("  Longest dark:", (0,history_text/* darkHosts */.ig)(history), (host) => `${host.name}: ${(0,words/* count */.U9)(host.streak, "run")}, since ${(0,history_text/* when */.z7)(host.dark_since)} UTC (${(0,history_text/* standingText */.yd)(host)})`),
        ...listUnder("  Longest without the work:", (0,history_text/* unconvergedHosts */.kD)(history), (host) => `${host.name}: last converged ${(0,history_text/* when */.z7)(host.last_converged)} (${(0,history_text/* standingText */.yd)(host)})`),
        ...(history.issues ?? []).map(({ action, number, url }) => `  Issue ${number} ${action}: ${url}`),
    ];
}
/** The trend, for a terminal. */
function trendLines(report) {
    const lines = report.history?.latest ? seriesLines(report, report.history) : scopeLines(report);
    return lines.length > 0 ? [...lines.map(headline/* oneLine */.TN), ""] : [];
}

;// CONCATENATED MODULE: ./src/outputs/terminal/terminal.ts










const MOST_PROBLEMS = 40;
const terminal_MOST_GROUPS = 10;
const MOST_DETAIL_LINES = 8;
const STYLES = { red: "1;31", green: "1;32", yellow: "1;33", dim: "2" };
function problemLines(problem, paint) {
    const label = (0,model_problem/* isError */.bJ)(problem) ? paint("red", "error") : paint("yellow", "warning");
    const detail = problem.detail ? (0,headline/* printable */.g$)(problem.detail).split("\n").slice(0, MOST_DETAIL_LINES) : [];
    return [
        `${label}: ${(0,headline/* oneLine */.TN)(problem.message)}`,
        ...(problem.place ? [`  at ${(0,headline/* oneLine */.TN)((0,headline/* placeText */.Z9)(problem))}`] : []),
        ...detail.map((line) => paint("dim", `  | ${line}`)),
        `  Next: ${(0,headline/* oneLine */.TN)(problem.fix)}`,
        "",
    ];
}
function waiverLines({ hosts }) {
    return (0,collections/* groupsOf */.c1)(hosts.filter((host) => host.waiver), (host) => host.waiver).flatMap((group) => [
        (0,headline/* oneLine */.TN)(`waived: ${(0,words/* count */.U9)(group.length, "host")} (${(0,words/* listed */.KE)((0,words/* namesOf */.eZ)(group))}): ${group[0].waiver?.reason}`),
        "",
    ]);
}
function terminal_groupLines({ groups }) {
    const short = groups.filter(({ reached, targeted }) => reached < targeted).slice(0, terminal_MOST_GROUPS);
    const lines = short.map((group) => `  ${`${(0,coverage/* shownCoverage */.gv)(group)}%`.padStart(5)}  ${(0,headline/* oneLine */.TN)(group.name)} (${group.reached} of ${group.targeted})`);
    return lines.length > 0 ? ["Groups with gaps:", ...lines, ""] : [];
}
/** The verdict comes last, where the eye lands in a terminal. */
function renderTerminal(report, colour) {
    const paint = (style, text) => (colour ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text);
    const hidden = report.problems.length - MOST_PROBLEMS;
    return [
        "",
        ...report.problems.slice(0, MOST_PROBLEMS).flatMap((problem) => problemLines(problem, paint)),
        ...(hidden > 0 ? [`... and ${(0,words/* count */.U9)(hidden, "more problem")}, in the JSON report.`, ""] : []),
        ...changeLines(report),
        ...(0,merge_section/* mergeLines */.A)(report),
        ...waiverLines(report),
        ...terminal_groupLines(report),
        ...trendLines(report),
        ...(report.untargeted ? [(0,changes/* untargetedText */.JO)(report), ""] : []),
        paint(report.verdict === "fail" ? "red" : (0,trend_headline/* needsAttention */.e_)(report) ? "yellow" : "green", (0,headline/* headline */.Pl)(report)),
        paint("dim", (0,headline/* facts */.Ix)(report).join(", ")),
        "",
    ].join("\n");
}


/***/ }),

/***/ 9822:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ci: () => (/* binding */ ageOfNewestRun),
/* harmony export */   Hu: () => (/* binding */ idleCatchUpHeadline),
/* harmony export */   ZT: () => (/* binding */ isUnhealthy),
/* harmony export */   e_: () => (/* binding */ needsAttention),
/* harmony export */   s5: () => (/* binding */ fleetText),
/* harmony export */   ye: () => (/* binding */ trendHeadline)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _history_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9316);


function isUnhealthy({ hosts }) {
    return hosts.some(_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isTroubled */ .wz);
}
/** A trend fails only by `max_age` and `max_unconverged`. It can pass on a fleet that is not well, and must say so. */
function needsAttention({ mode, history, scopes = [] }) {
    const histories = history ? [history] : scopes.map((scope) => scope.history);
    return mode === "trend" && histories.some(isUnhealthy);
}
function countsText({ hosts, reached, converged, overdue }) {
    return [
        `${reached.toLocaleString("en-US")} of ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(hosts, "host")} reached`,
        converged !== undefined && `${converged.toLocaleString("en-US")} converged`,
        overdue > 0 && `${overdue.toLocaleString("en-US")} overdue`,
    ]
        .filter(Boolean)
        .join(", ");
}
/** "58 of 60 hosts reached, 57 converged, since 2026-03-01 03:00 UTC". */
function fleetText({ fleet }) {
    if (!fleet)
        return "the history has no run";
    // Hosts become overdue between runs, so the date is not theirs.
    const overdue = fleet.overdue > 0 ? `; ${fleet.overdue.toLocaleString("en-US")} overdue` : "";
    return `${countsText({ ...fleet, overdue: 0 })}, since ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .when */ .z7)(fleet.since)} UTC${overdue}`;
}
function ageOfNewestRun({ latest }, now) {
    return latest && (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(Math.max(0, Date.parse(now) - Date.parse(latest.time)) / 1000);
}
/** The fleet's state, for the headline of mode `trend`. */
function trendHeadline({ history, scopes, counts, hosts, started }) {
    if (history) {
        const age = ageOfNewestRun(history, started);
        return fleetText(history) + (age ? `; the newest run is ${age} old` : "");
    }
    if (!scopes?.length)
        return scopes ? "the store has no scope" : "the history could not be read";
    const overdue = hosts.filter((host) => host.overdue).length;
    const converged = hosts.some((host) => host.converged !== undefined) ? counts.converged : undefined;
    const since = scopes.flatMap((scope) => scope.history.fleet?.since ?? []).sort();
    const fleet = countsText({ hosts: counts.targeted, reached: counts.reached, converged, overdue });
    return `${fleet}, in ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(scopes.length, "scope")}, since ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .when */ .z7)(since.at(-1))} UTC`;
}
/** Completes "Passed: ..." for a catch-up that played nobody. */
function idleCatchUpHeadline({ still_owed = [], problems }) {
    if (problems.some(({ code }) => code === "not-caught-up"))
        return "the catch-up played nobody";
    if (still_owed.length === 0)
        return "no host is owed a catch-up";
    return `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(still_owed.length, "host")} still owed a catch-up did not answer`;
}


/***/ }),

/***/ 2160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ whyFailed)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8734);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
/* harmony import */ var _work_counts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7526);



const LONGEST_NAME = 60;
/** Completes "Failed: ...". `hosts` is one host's name, or a count of hosts. */
const PHRASES = {
    "bad-input": () => "Rollcall could not run",
    "internal-error": () => "Rollcall could not run",
    "disk-full": () => "the disk of the temp folder filled up",
    cancelled: () => "the job was cancelled",
    "part-absent": () => "a shard sent no report",
    "part-cut-off": () => "a part of the merge did not finish",
    "part-mismatch": () => "the parts of the merge do not belong together",
    "shared-socket": (hosts) => `${hosts} share an ssh control socket`,
    unreachable: (hosts) => `${hosts} could not be reached`,
    lost: (hosts) => `the connection to ${hosts} was lost`,
    "delegate-unreachable": (hosts) => `tasks could not be delegated to ${hosts}`,
    missing: (hosts, { counts, hosts: all }) => {
        const hasUnlisted = counts.missing > all.filter(({ status }) => status === "missing").length;
        if (hasUnlisted)
            return `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(counts.missing, "host")} went missing`;
        return hosts ? `${hosts} went missing` : "the list of expected hosts is ambiguous";
    },
    untouched: (hosts) => `nothing connected to ${hosts}`,
    failed: (hosts, report) => {
        if (!hosts)
            return "the log shows an error";
        const isSetup = report.hosts.every(({ status, cause }) => status !== "failed" || cause === "remote-setup");
        return isSetup && report.counts.failed > 0 ? `Ansible could not run on ${hosts}` : `a task failed on ${hosts}`;
    },
    incomplete: (hosts) => `the run did not finish on ${hosts}`,
    "delegate-failed": (hosts) => `Ansible could not run on the delegate ${hosts}`,
    "unmatched-term": () => "a term of must_run matches no task",
    "not-done": (hosts) => `${hosts} did not get the required work`,
    "missed-task": (hosts) => `${hosts} missed a task`,
    changed: (hosts, report) => `${hosts} ${(0,_work_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .isCheck */ .ne)(report) ? "would change" : "changed"}`,
    "not-checked": (hosts) => `it is not known whether ${hosts} changed`,
    overdue: (hosts) => `the deadline for ${hosts} has passed`,
    "unparsed-inventory": () => "an inventory source did not parse",
    "exit-code": (_, { ansible }) => `Ansible ${ansible.signal ? `died by ${ansible.signal}` : `exited ${ansible.exit_code}`}`,
    "nothing-selected": () => "no work was selected",
    "not-shareable": (hosts) => `no shard took ${hosts}`,
    "no-targets": () => "no remote host was targeted",
    "not-started": () => "the playbook was not started",
    "evidence-incomplete": () => "the record of the run is incomplete",
    "no-events": () => "nothing of the run was recorded",
    "no-run": () => "a log holds no whole run",
    "cut-off": () => "a log is cut off",
    "empty-recap": () => "a run in a log had no host",
    "low-coverage": () => "coverage is below its threshold",
    "too-few-hosts": () => "the inventory is too small",
    "history-unusable": () => "the history could not be used",
    "history-stale": () => "the scope has no recent run",
    "escalation-failed": () => "the issues could not be updated",
    "unmatched-play": () => "a play matches no host",
};
/** The most important reason for a failure, in a few words. It holds no error text. */
function whyFailed(report) {
    const errors = report.problems.filter(_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ);
    const code = errors[0]?.code;
    const names = new Set(errors.filter((error) => error.code === code).flatMap(({ hosts }) => hosts));
    const [first = ""] = names;
    const hosts = names.size > 1 ? (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(names.size, "host") : (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .vI)(first, LONGEST_NAME);
    return PHRASES[code]?.(hosts, report) ?? `there is an error of the kind ${code}`;
}


/***/ }),

/***/ 7526:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AO: () => (/* binding */ hasUnknownWork),
/* harmony export */   Lj: () => (/* binding */ overdueNames),
/* harmony export */   Oj: () => (/* binding */ changedCount),
/* harmony export */   _w: () => (/* binding */ hasUnknownConvergence),
/* harmony export */   iO: () => (/* binding */ overdueNonTargets),
/* harmony export */   ne: () => (/* binding */ isCheck),
/* harmony export */   sd: () => (/* binding */ canConverge),
/* harmony export */   t7: () => (/* binding */ convergedCount)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8203);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);



/** All that the job played, it played in check mode. A merge may mix checks with real runs. */
function isCheck({ ansible, hosts }) {
    return ansible.check_mode === true && hosts.every((host) => host.check_mode || !host.work);
}
/** A playbook ran on the host, and its source does not show the tasks: a report of release 1.0, say, or a heartbeat. */
function hasUnknownWork(host) {
    const wasPlayed = ((0,_model_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isReached */ .xg)(host) && host.status !== "answered") || host.status === "lost";
    return wasPlayed && !host.work && host.evidence !== "probe";
}
/** Nothing says whether the host converged. A heartbeat does say so, and the history does for a host that was played. */
function hasUnknownConvergence(host, { mode }) {
    if (mode === "trend")
        return host.converged === undefined;
    return host.status === "ok" && hasUnknownWork(host) && host.evidence !== "heartbeat" && !host.check_mode;
}
/** How many hosts are known to have changed. Unset where that is none and some may have, since 0 would be a claim. */
function changedCount({ counts, hosts, mode }) {
    return counts.changed || (mode === "trend" || hosts.some(hasUnknownWork) ? undefined : 0);
}
/** How many hosts are known to have converged. Unset where that is none and some may have. */
function convergedCount(report) {
    return report.counts.converged || (report.hosts.some((host) => hasUnknownConvergence(host, report)) ? undefined : 0);
}
/** Whether a host could have converged in this job. In a probe or a check none can. */
function canConverge(report) {
    const { mode, hosts } = report;
    if (mode === "preflight" || isCheck(report))
        return false;
    if (mode === "trend")
        return hosts.some(({ converged }) => converged !== undefined);
    return mode !== "merge" || hosts.some((host) => host.work || hasUnknownWork(host));
}
/** A host can be overdue without being a target, as when it has lost its group. */
function overdueNames({ hosts, problems }) {
    const judged = problems.flatMap((problem) => (problem.code === "overdue" ? problem.hosts : []));
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([...(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(hosts.filter((host) => host.overdue)), ...judged]);
}
/** The overdue hosts that the job did not target, as the history knows them. */
function overdueNonTargets(report) {
    const names = new Set(overdueNames(report));
    for (const { name } of report.hosts)
        names.delete(name);
    return report.history?.hosts.filter(({ name }) => names.has(name)) ?? [];
}


/***/ }),

/***/ 4675:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ without),
/* harmony export */   KC: () => (/* binding */ withoutVariables),
/* harmony export */   We: () => (/* binding */ parseArguments),
/* harmony export */   sm: () => (/* binding */ valuesOf),
/* harmony export */   x4: () => (/* binding */ toWords),
/* harmony export */   zy: () => (/* binding */ has)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8734);
/* harmony import */ var _model_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9705);


/** ansible-playbook's options. The first spelling is the name that Rollcall knows each by. */
const WITH_VALUE = [
    "--inventory -i --inventory-file",
    "--limit -l",
    "--extra-vars -e",
    "--tags -t",
    "--skip-tags",
    "--forks -f",
    "--user -u",
    "--connection -c",
    "--timeout -T",
    "--module-path -M",
    "--private-key --key-file",
    "--vault-id",
    "--vault-password-file --vault-pass-file",
    "--become-password-file --become-pass-file",
    "--connection-password-file --conn-pass-file",
    "--become-method",
    "--become-user",
    "--start-at-task",
    "--ssh-common-args",
    "--ssh-extra-args",
    "--scp-extra-args",
    "--sftp-extra-args",
];
const SWITCHES = [
    "--check -C",
    "--diff -D",
    "--become -b",
    "--verbose -v",
    "--ask-pass -k",
    "--ask-become-pass -K",
    "--ask-vault-password -J --ask-vault-pass",
    "--step",
    "--flush-cache",
    "--force-handlers",
    "--syntax-check",
    "--list-hosts",
    "--list-tasks",
    "--list-tags",
    "--help -h",
    "--version",
];
const SPELLINGS = new Map([...WITH_VALUE, ...SWITCHES].flatMap((entry) => {
    const spellings = entry.split(" ");
    const known = { name: spellings[0] ?? entry, takesValue: WITH_VALUE.includes(entry) };
    return spellings.map((spelling) => [spelling, known]);
}));
/** Python's argparse takes any prefix that fits only one option. */
function lookUp(spelling) {
    const exact = SPELLINGS.get(spelling);
    if (exact || !spelling.startsWith("--"))
        return exact;
    const [only, ...others] = new Set([...SPELLINGS].filter(([known]) => known.startsWith(spelling)).map(([, known]) => known));
    return others.length === 0 ? only : undefined;
}
/** Reads raw arguments as ansible-playbook would, so that a limit or playbook among them is seen. */
function parseArguments(words, isFile) {
    const rest = [...words];
    const options = [];
    const playbooks = [];
    for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
        if (word === "--") {
            playbooks.push(...rest.splice(0));
            break;
        }
        const [, spelling, attached] = /^(--[^=]+)(?:=(.*))?$/s.exec(word) ?? /^(-.)=?(.+)?$/s.exec(word) ?? [];
        const known = spelling ? lookUp(spelling) : undefined;
        if (!spelling)
            playbooks.push(word);
        else if (!known) {
            // Perhaps an option of a later Ansible. What follows is its value, unless it is a playbook.
            const [next] = rest;
            const takesNext = attached === undefined && next !== undefined && !next.startsWith("-") && !isFile(next);
            options.push({ name: spelling, value: takesNext ? rest.shift() : attached });
        }
        else if (known.takesValue) {
            const value = attached ?? rest.shift();
            if (value === undefined)
                throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`Ansible's option ${word} needs a value.`, "Add the value, or remove the option.");
            options.push({ name: known.name, value });
        }
        else if (attached !== undefined && !spelling.startsWith("--")) {
            options.push({ name: known.name });
            rest.unshift(`-${attached}`);
        }
        else
            options.push({ name: known.name, value: attached });
    }
    return { options, playbooks };
}
function toWords(options) {
    return options.flatMap(({ name, value }) => {
        if (value === undefined)
            return [name];
        // Joined, a value cannot be taken for an option, nor the value of an unknown option for a playbook.
        return value.startsWith("-") || !lookUp(name)?.takesValue ? [`${name}=${value}`] : [name, value];
    });
}
function withoutVariables(options) {
    return options.map((option) => option.name === "--extra-vars" && !option.value?.startsWith("@") ? { ...option, value: _model_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .X } : option);
}
function without(options, names) {
    return options.filter(({ name }) => !names.includes(name));
}
function valuesOf(options, name) {
    return options.filter((option) => option.name === name).map(({ value }) => value ?? "");
}
function has(options, ...names) {
    return options.some(({ name }) => names.includes(name));
}


/***/ }),

/***/ 8988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dv: () => (/* binding */ withoutExcerpts),
/* harmony export */   Hp: () => (/* binding */ vaultRefusal),
/* harmony export */   VS: () => (/* binding */ lastError),
/* harmony export */   pj: () => (/* binding */ plain)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8734);
/* harmony import */ var _model_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9705);



const ERROR_START = /^(?:ERROR!|\[ERROR\]:|ERROR:|ansible-playbook: error:|sudo:) ?/gm;
const LOCATION = /appears to be in '([^']+)': line (\d+)|^Origin: (.+?):(\d+)/m;
function plain(output) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(output).replace(/\r\n?/g, "\n");
}
/** The error that Ansible ended on, from the end of its standard error. */
function lastError(stderr, paths) {
    const text = plain(stderr);
    const start = [...text.matchAll(ERROR_START)].at(-1);
    if (!start)
        return undefined;
    const body = text.slice(start.index).replace(/^(?:ERROR!|\[ERROR\]:) ?/, "");
    const [, oldFile, oldLine, file = oldFile, line = oldLine] = LOCATION.exec(body) ?? [];
    return { message: withoutExcerpts(body), place: file ? paths.place(`${file}:${line}`) : undefined };
}
/** The refusal for an error of Ansible's, if the error is that a vault could not be opened. */
function vaultRefusal(error = "") {
    const isMissing = /no vault secrets (?:were )?found(?! that could)|vault password (?:or secret )?must be specified/i.test(error);
    if (!isMissing && !/Decryption failed|undecryptable variable/i.test(error))
        return undefined;
    return new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`Ansible could not open a vault: ${isMissing ? "no vault password is given" : "the vault password is missing or wrong"}.`, "Set `vault_password`, or pass `--vault-password-file` or `--vault-id` to Ansible.", { detail: withoutExcerpts(error) });
}
/** Drops the usage text, and the lines of a file that Ansible quotes: an inventory's may hold passwords. */
function withoutExcerpts(text) {
    return text
        .replace(/^usage: [\s\S]*?(?=^\S.*error:|$(?![\s\S]))/gm, "")
        .replace(/The\s+offending\s+line\s+appears\s+to\s+be:[\s\S]*?(?=^\[WARNING|^ERROR|$(?![\s\S]))/gm, "\n")
        .replace(/(\w*(?:pass|secret|token)\w*=)\S+/gi, `$1${_model_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .X}`)
        .replace(/^ *(?:\d+ .*|\d+|\^.*)$/gm, "")
        .replace(/\n\s*\n/g, "\n")
        .trim();
}


/***/ }),

/***/ 6746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q1: () => (/* binding */ PASSWORD_PROMPTS),
  S3: () => (/* binding */ needsTerminal),
  az: () => (/* binding */ prepareInvocation),
  r0: () => (/* binding */ rawArguments)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/config/shell-words.ts
var shell_words = __webpack_require__(3368);
// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(4570);
// EXTERNAL MODULE: ./src/config/vault-ids.ts
var vault_ids = __webpack_require__(1509);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/sources/ansible/command/arguments.ts
var command_arguments = __webpack_require__(4675);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./src/sources/ansible/command/extra-vars.ts



const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const PAIR = /([A-Za-z_]\w*)=("[^"]*"|'[^']*'|\S*)(?:\s+|$)/gy;
function unquoted(value) {
    return value.replace(/^(["'])(.*)\1$/, "$2");
}
/** `a=1 b=2` is two variables, as for Ansible; `note=two words` is one. */
function pairsOf(line) {
    const pairs = [...line.matchAll(PAIR)];
    if (pairs.map(([whole]) => whole).join("") === line)
        return pairs.map(([, name = "", value = ""]) => [name, unquoted(value)]);
    const equals = line.indexOf("=");
    return [[line.slice(0, equals), unquoted(line.slice(equals + 1).trim())]];
}
function isYamlMap(text) {
    const document = (0,dist/* parseDocument */.Tp)(text, { uniqueKeys: false });
    return document.errors.length === 0 && (0,dist/* isMap */.jh)(document.contents);
}
/** YAML and JSON pass through as written, so that `!vault`, `!unsafe` and Ansible's own typing apply. */
function parseExtraVars(given) {
    const text = (0,text_file/* normalised */.Z7)(given);
    const lines = text
        .split("\n")
        .map((line, index) => ({ line: line.trim(), number: index + 1 }))
        .filter(({ line }) => line !== "" && !line.startsWith("#"));
    if (!ASSIGNMENT.test(lines[0]?.line ?? "") && isYamlMap(text))
        return [{ content: text }];
    return lines.map(({ line, number }) => {
        if (line.startsWith("@"))
            return { file: line.slice(1) };
        if (ASSIGNMENT.test(line))
            return { content: JSON.stringify(Object.fromEntries(pairsOf(line))) };
        if (line.startsWith("{") && isYamlMap(line))
            return { content: line };
        const yamlLine = (0,dist/* parseDocument */.Tp)(text).errors[0]?.linePos?.[0].line;
        // The text may hold secrets, so it is not quoted back.
        throw new problem/* InputError */.dz(`\`extra_vars\` is not a YAML or JSON map, nor key=value lines, nor @file: see its line ${number === lines[0]?.number ? (yamlLine ?? number) : number}.`, "Write it in one of those forms.");
    });
}

;// CONCATENATED MODULE: ./src/sources/ansible/command/inventory-sources.ts




const PATH_LIKE = /^[^=:[\]{}]*(?:\/[^=:[\]{}]*|\.(?:ya?ml|ini|json|toml|py|sh|cfg|txt))$/;
const HOST_LIST = /^[^\s=,{]*(?:\s*,\s*[^\s=,]*)+$/;
/** Tells paths, a host list and an inline inventory apart. */
function readInventory(given, exists) {
    const text = (0,text_file/* normalised */.Z7)(given);
    if (exists(text.trim()))
        return { sources: [text.trim()] };
    const lines = (0,text_file/* entriesOf */.Mc)(text).map(({ entry }) => entry);
    const isSource = (line) => exists(line) || HOST_LIST.test(line);
    const [first] = lines;
    if (first === undefined)
        throw new problem/* InputError */.dz("`inventory` holds only comments.", "Give a path, a host list or an inventory.");
    if (lines.every(isSource))
        return { sources: lines };
    if (lines.length === 1 && /^[^\s[{]+$/.test(first)) {
        throw new problem/* InputError */.dz(`The inventory \`${first}\` is neither a file that exists nor a host list.`, `If it is a path, correct it (it is found from \`directory\`). If it is one host, add a comma: \`${first},\`.`);
    }
    const hasStructure = lines.some((line) => /^[[{]|=|:(\s|$)/.test(line));
    const absent = lines.find((line) => !isSource(line) && (PATH_LIKE.test(line) || lines.some(exists)));
    if (!hasStructure && absent !== undefined) {
        throw new problem/* InputError */.dz(`The inventory ${absent} does not exist.`, "Correct the path: it is found from `directory`.");
    }
    return { inline: text };
}
/** The values for -i. */
function inventorySources(given, { paths, scratch }) {
    const reading = readInventory(given, (path) => !path.includes("\n") && (0,external_node_fs_.existsSync)(paths.forAnsible(path)));
    if ("sources" in reading)
        return reading.sources;
    // With no extension, Ansible tries it as YAML and then as INI.
    const file = scratch.write((0,external_node_path_.join)(scratch.fresh("inventory"), "inline"), `${reading.inline}\n`);
    // It takes its variables from the working directory, as if it had been saved there.
    for (const name of ["group_vars", "host_vars"]) {
        if ((0,external_node_fs_.existsSync)(paths.forAnsible(name)))
            (0,external_node_fs_.symlinkSync)(paths.forAnsible(name), (0,external_node_path_.join)((0,external_node_path_.dirname)(file), name));
    }
    return [file];
}

// EXTERNAL MODULE: ./src/sources/ansible/command/limit.ts
var command_limit = __webpack_require__(1992);
// EXTERNAL MODULE: ./src/system/debug.ts
var debug = __webpack_require__(5666);
;// CONCATENATED MODULE: ./src/sources/ansible/command/secret-variables.ts





const SECRET_WORD = /pass(?:word|wd|phrase)?|secret|token|(?:api|private|secret|access)_?key/i;
const SECRET_NAME = new RegExp(`(?:${SECRET_WORD.source})$`, "i");
/** These only look like secrets, and their values are common words: `update_password: always`. */
const ORDINARY_NAME = /(?:^|_)(?:bypass|proxy_pass|update_password)$/i;
const SHORTEST_SECRET = 6;
/** The values of variables named like `db_password` or `api_token`, at any depth of a YAML or JSON text. */
function secretValuesIn(text) {
    // Parsing a large file is slow, and most hold no secret.
    if (!SECRET_WORD.test(text))
        return [];
    const document = (0,dist/* parseDocument */.Tp)(text, { schema: "failsafe", uniqueKeys: false });
    const values = [];
    (0,dist/* visit */.YR)(document, {
        Pair(_, { key, value }) {
            const name = String(key);
            if (!SECRET_NAME.test(name) || ORDINARY_NAME.test(name))
                return;
            const node = (0,dist/* isAlias */.Vj)(value) ? value.resolve(document) : value;
            if (!(0,dist/* isScalar */.jn)(node) || node.tag === "!vault")
                return;
            const secret = String(node.value);
            const isTemplate = secret.includes("{{") && node.tag !== "!unsafe";
            if (secret.length >= SHORTEST_SECRET && !isTemplate)
                values.push(secret);
        },
    });
    return values;
}
function fileText(path) {
    try {
        // A pipe can be read only once, and it is Ansible's to read.
        if ((0,external_node_fs_.statSync)(path).isFile())
            return (0,external_node_fs_.readFileSync)(path, "utf8");
        (0,debug/* debug */.Yz)(`${path} is not searched for secrets: it is not a regular file`);
    }
    catch (error) {
        // Ansible will say what is wrong or, under sudo, may be able to read it.
        (0,debug/* debug */.Yz)(`${path} is not searched for secrets: ${(0,words/* messageOf */.bD)(error)}`);
    }
    return "";
}
/** Registers the secrets in one value of Ansible's `-e`: `@file`, `name=value`, YAML or JSON. */
function addSecretVariables(value, { paths, secrets }) {
    const inline = /^\w+=/.test(value) ? JSON.stringify(Object.fromEntries(pairsOf(value))) : value;
    const text = value.startsWith("@") ? fileText(paths.forAnsible(value.slice(1))) : inline;
    for (const secret of secretValuesIn(text))
        secrets.add(secret);
}

;// CONCATENATED MODULE: ./src/sources/ansible/command/invocation.ts












const PASSWORD_PROMPTS = ["--ask-pass", "--ask-become-pass"];
const PROMPTS = [...PASSWORD_PROMPTS, "--ask-vault-password"];
const RUNS_NO_PLAY = ["--syntax-check", "--list-hosts", "--list-tasks", "--list-tags", "--help", "--version"];
const COLLECTION_PLAYBOOK = /^\w+\.\w+(\.\w+)+$/;
const PASSWORD_OPTIONS = {
    ssh_password: "--connection-password-file",
    become_password: "--become-password-file",
    vault_password: "--vault-password-file",
};
/** What `options` holds. */
function rawArguments({ options = "" }, isFile = () => false) {
    return (0,command_arguments/* parseArguments */.We)((0,shell_words/* shellWords */.C)("options", options), isFile);
}
function checkPlaybook(playbook, { paths }) {
    const path = paths.forAnsible(playbook);
    if ((0,external_node_fs_.existsSync)(path) || (COLLECTION_PLAYBOOK.test(playbook) && !/\.ya?ml$/.test(playbook)))
        return;
    const hint = (0,words/* didYouMean */.au)((0,external_node_path_.basename)(path), (0,external_node_fs_.existsSync)((0,external_node_path_.dirname)(path)) ? (0,external_node_fs_.readdirSync)((0,external_node_path_.dirname)(path)) : []);
    throw new problem/* InputError */.dz(`The playbook ${playbook} does not exist.${hint}`, "Correct the path: it is found from `directory`. In a workflow, check the repository out first.");
}
function checkRawOptions(options, { interactive }) {
    const idle = options.find(({ name }) => RUNS_NO_PLAY.includes(name));
    if (idle) {
        throw new problem/* InputError */.dz(`With ${idle.name}, Ansible runs no play, so nothing can be proved of any host.`, "Call ansible-playbook itself for that, in a step of its own.");
    }
    const prompt = options.find(({ name }) => PROMPTS.includes(name) || name === "--step");
    if (prompt && !interactive) {
        throw new problem/* InputError */.dz(`${prompt.name} would wait for an answer, and there is no terminal.`, "Remove it. Passwords go in `ssh_password`, `become_password`, `vault_password` and `vault_ids`.");
    }
}
async function chooseLimit(raw, session) {
    const { limit = "all" } = session.settings;
    const [given, second] = [...(limit === "all" ? [] : [limit]), ...(0,command_arguments/* valuesOf */.sm)(raw, "--limit")];
    if (second !== undefined) {
        throw new problem/* InputError */.dz(`The limit is given twice (\`${given}\` and \`${second}\`), and Ansible would silently drop the first.`, "Give one limit. `a,b` takes both, and `a:&b` their overlap.");
    }
    return given === undefined ? undefined : (0,command_limit/* readLimit */.i2)(given, session);
}
function variableOptions(raw, { settings, paths, scratch, secrets }) {
    for (const value of (0,command_arguments/* valuesOf */.sm)(raw, "--extra-vars"))
        addSecretVariables(value, { paths, secrets });
    return (settings.extra_vars ?? []).flatMap(parseExtraVars).map((source) => {
        addSecretVariables("content" in source ? source.content : `@${source.file}`, { paths, secrets });
        if ("content" in source) {
            return { name: "--extra-vars", value: `@${scratch.write(`${scratch.fresh("vars")}.yml`, source.content)}` };
        }
        if (!(0,external_node_fs_.existsSync)(paths.forAnsible(source.file))) {
            throw new problem/* InputError */.dz(`The \`extra_vars\` file ${source.file} does not exist.`, "Correct the path: it is found from `directory`.");
        }
        return { name: "--extra-vars", value: `@${source.file}` };
    });
}
function settingOptions({ settings, scratch }) {
    const tags = (given) => given?.join(",").replace(/\s*[\n,]\s*/g, ",");
    const values = {
        "--tags": tags(settings.tags),
        "--skip-tags": tags(settings.skip_tags),
        "--forks": settings.forks,
        "--user": settings.user,
    };
    const switches = { "--check": settings.check_mode, "--diff": settings.diff };
    return [
        ...Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [{ name, value: String(value) }])),
        ...Object.entries(switches).flatMap(([name, on]) => (on ? [{ name }] : [])),
        ...Object.entries(PASSWORD_OPTIONS).flatMap(([setting, name]) => {
            const password = settings[setting];
            return password === undefined ? [] : [{ name, value: scratch.write(setting, password) }];
        }),
    ];
}
function vaultIdOptions({ settings, scratch }) {
    if (settings.vault_ids === undefined)
        return [];
    return [...(0,vault_ids/* readVaultIds */.N)(settings.vault_ids)].map(([id, password]) => ({
        name: "--vault-id",
        value: `${id}@${scratch.write(scratch.fresh("vault-id"), password)}`,
    }));
}
/** Ansible reads a configuration's relative paths from the file's folder, so a link to it goes in `directory`. */
function configurationFile(content, { scratch, paths }) {
    const file = scratch.write("ansible.cfg", `${(0,text_file/* normalised */.Z7)(content)}\n`);
    const link = (0,external_node_path_.join)(paths.directory, `.${(0,external_node_path_.basename)(scratch.path)}.cfg`);
    try {
        scratch.linkFrom(link, file);
        return link;
    }
    catch {
        return file;
    }
}
/** Checks all that can be checked without starting Ansible. */
async function prepareInvocation(session) {
    const { settings, paths } = session;
    const isFile = (word) => (0,external_node_fs_.existsSync)(paths.forAnsible(word));
    const raw = rawArguments(settings, isFile);
    const options = [
        ...variableOptions(raw.options, session),
        ...settingOptions(session),
        ...vaultIdOptions(session),
        ...(0,command_arguments/* without */.FF)(raw.options, ["--limit"]),
        ...(settings.inventory ?? [])
            .flatMap((given) => inventorySources(given, session))
            .map((value) => ({ name: "--inventory", value })),
    ];
    checkRawOptions(raw.options, session);
    const named = settings.playbook && isFile(settings.playbook)
        ? [settings.playbook]
        : (0,shell_words/* shellWords */.C)("playbook", settings.playbook ?? "");
    const playbooks = [...named, ...raw.playbooks].map((path) => (path.startsWith("-") ? `./${path}` : path));
    for (const playbook of playbooks)
        checkPlaybook(playbook, session);
    const limit = await chooseLimit(raw.options, session);
    const env = { ...session.env };
    if (settings.configuration)
        env.ANSIBLE_CONFIG = configurationFile(settings.configuration, session);
    return { playbooks, options, limit, env };
}
function needsTerminal(options) {
    return (0,command_arguments/* has */.zy)(options, ...PROMPTS);
}


/***/ }),

/***/ 636:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OR: () => (/* binding */ launchOwn),
/* harmony export */   ay: () => (/* binding */ commandLine),
/* harmony export */   ql: () => (/* binding */ launch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6644);
/* harmony import */ var _system_child_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3059);
/* harmony import */ var _events_events_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6390);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4675);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6746);







/** Options that choose or shape tasks, and so have no place in a playbook of Rollcall's own. */
const TASK_OPTIONS = ["--check", "--diff", "--step", "--start-at-task", "--verbose", "--forks"];
/** A copy, since Python writes its caches beside the source. */
function pluginFolder({ scratch }) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch.path, "plugin");
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder)) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(import.meta.dirname, "plugin"), folder, { recursive: true });
        // Made here, they can be emptied here, even after Python has filled them as root.
        for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder))
            scratch.folder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)("plugin", name, "__pycache__"));
    }
    return folder;
}
function commandLine({ playbooks, options }) {
    return ["ansible-playbook", ...playbooks, ...(0,_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .toWords */ .x4)(options)];
}
/** Runs ansible-playbook with Rollcall's plugins. */
async function launch(session, spec) {
    const { scratch } = session;
    const startupEnv = {
        // See plugin/become/rollcall_start.py. The user's callback settings stay as they are.
        ANSIBLE_BECOME_PLUGINS: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(pluginFolder(session), "become"),
        ANSIBLE_INVENTORY_ANY_UNPARSED_IS_FAILED: "1",
        ...spec.startupEnv,
    };
    const restore = Object.fromEntries(Object.keys(startupEnv).map((name) => [name, spec.env[name] ?? null]));
    const events = scratch.write(scratch.fresh("events"), "");
    const job = scratch.write(scratch.fresh("job"), JSON.stringify({ ...spec.job, sharded: session.settings.shard !== undefined, events, restore }));
    const stopFollowing = (0,_events_events_js__WEBPACK_IMPORTED_MODULE_3__/* .followEvents */ .Z)(events, spec.onEvent);
    try {
        return await (0,_system_child_js__WEBPACK_IMPORTED_MODULE_2__/* .runChild */ .w)({
            argv: commandLine(spec),
            cwd: session.paths.directory,
            env: { ...spec.env, ...startupEnv, ROLLCALL_JOB: job },
            sudo: session.settings.sudo,
            interactive: spec.interactive,
            signal: session.signal,
            announce: session.announce,
            onOutput: spec.onOutput,
        });
    }
    finally {
        stopFollowing();
    }
}
/**
 * Writes a playbook of Rollcall's own, once for each folder of the user's playbooks. Ansible finds plugins and
 * collections beside the playbooks that it is given, so those are linked in. Callbacks are not.
 */
function ownPlaybooks(session, { playbooks }, play) {
    const { paths, scratch } = session;
    const folders = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(playbooks.map((playbook) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(paths.forAnsible(playbook))));
    return (folders.length > 0 ? folders : [paths.directory]).map((folder, index) => {
        const plays = [index === 0 ? play : { hosts: "localhost", gather_facts: false }];
        const path = scratch.write((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch.fresh("playbook"), "rollcall.yml"), JSON.stringify(plays));
        for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).filter((entry) => /^(collections|(?!callback)\w+_plugins)$/.test(entry))) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), name));
        }
        return path;
    });
}
/** Runs a play of Rollcall's own on the user's inventory, unseen by the user's callbacks and log. */
function launchOwn(session, invocation, play, spec) {
    const options = [...(0,_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .without */ .FF)(invocation.options, TASK_OPTIONS), ...(spec.options ?? [])];
    return launch(session, {
        ...spec,
        job: { playbooks: invocation.playbooks, directory: session.paths.directory, ...spec.job },
        playbooks: ownPlaybooks(session, invocation, play),
        options,
        env: {
            ...invocation.env,
            ANSIBLE_STDOUT_CALLBACK: "minimal",
            ANSIBLE_CALLBACK_PLUGINS: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(pluginFolder(session), "callback"),
            ANSIBLE_CALLBACKS_ENABLED: "rollcall",
            ANSIBLE_LOG_PATH: "/dev/null",
            ANSIBLE_RETRY_FILES_ENABLED: "0",
            ANSIBLE_NOCOLOR: "1",
            ANSIBLE_FORCE_COLOR: "0",
        },
        startupEnv: {},
        interactive: (0,_invocation_js__WEBPACK_IMPORTED_MODULE_5__/* .needsTerminal */ .S3)(options),
    });
}


/***/ }),

/***/ 1992:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LF: () => (/* binding */ limitOf),
/* harmony export */   ep: () => (/* binding */ checkTerms),
/* harmony export */   i2: () => (/* binding */ readLimit),
/* harmony export */   iZ: () => (/* binding */ exactTerm),
/* harmony export */   tP: () => (/* binding */ optionalTerm),
/* harmony export */   uF: () => (/* binding */ excluding),
/* harmony export */   zm: () => (/* binding */ splitPattern)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_open_input_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9181);
/* harmony import */ var _config_request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(679);
/* harmony import */ var _config_text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4570);
/* harmony import */ var _model_glob_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2307);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8734);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6768);








/** Splits as Ansible does: on commas if there are any, otherwise on colons and spaces outside brackets. */
function splitPattern(pattern) {
    const isAddress = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.isIP)(pattern) !== 0 || /^[\w.-]+:\d+$/.test(pattern);
    const parts = pattern.includes(",") || isAddress ? pattern.split(",") : (pattern.match(/(?:[^\s:[\]]|\[[^\]]*\])+/g) ?? []);
    return parts.map((part) => part.trim()).filter(Boolean);
}
function limitOf(terms, { scratch }) {
    return { argument: `@${scratch.write(scratch.fresh("limit"), `${terms.join("\n")}\n`)}`, terms };
}
async function readLimit(given, session) {
    const parts = splitPattern(/^@[^,]*\s/.test(given.trim()) ? `${given},` : given);
    // Ansible would split a path with a space, and take a byte order mark or a comment for part of a name.
    let readsAlike = parts.join() === splitPattern(given).join();
    const termsOf = async (part) => {
        if (!part.startsWith("@"))
            return [part];
        const path = session.paths.forAnsible(part.slice(1));
        const text = await (0,_config_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readTextOrPipe */ .$0)(path, `The limit file ${part.slice(1)}`, session.signal, 16 * _config_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .MEBIBYTE */ .gJ);
        const entries = (0,_config_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .Mc)(text).map(({ entry }) => entry);
        // A pipe can be read only once.
        if ((0,_config_open_input_js__WEBPACK_IMPORTED_MODULE_2__/* .isPipeOrDevice */ .q)(path) || `${entries.join("\n")}\n` !== (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, "utf8"))
            readsAlike = false;
        return entries;
    };
    const terms = (await Promise.all(parts.map(termsOf))).flat();
    if (terms.length === 0)
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .dz(`The limit \`${given}\` is blank: it names no host.`, _config_request_js__WEBPACK_IMPORTED_MODULE_3__/* .BLANK_LIMIT_FIX */ .XT);
    return readsAlike ? { argument: given, terms } : limitOf(terms, session);
}
/** One term that matches exactly these names, whatever characters they hold. */
function termFor(names) {
    return `~(?:${names.map((name) => (0,_model_words_js__WEBPACK_IMPORTED_MODULE_7__/* .escapeRegExp */ .Nt)(name).replaceAll("\n", "\\n").replace(/[\s#]/g, "[$&]")).join("|")})$`;
}
/** In a limit file, a host's exact name stands for that host alone, even where a group has the same name. */
function exactTerm(name) {
    return /^[^\s!&~#]([^\n#]*[^\s#])?$/.test(name) ? name : termFor([name]);
}
/** One term that matches this host, and is no mistake while the inventory lacks it. */
function optionalTerm(name) {
    return termFor([name]);
}
function isOptional(term) {
    return term.startsWith("~(?:") && term.endsWith(")$");
}
/** The user's limit, less some hosts. With no limit of the user's, the implicit localhost has to be named to stay. */
function excluding(limit, names, session) {
    return limitOf([...(limit?.terms ?? ["all", "localhost"]), `!${termFor(names)}`], session);
}
/** Refuses a plain name that does not exist, and warns of a glob that matches nothing. */
function checkTerms(subject, terms, unknown, roster) {
    const names = [...roster.groups, ...roster.hosts.keys()];
    const unmatched = terms
        .filter((term) => unknown.has(term) && !term.startsWith("!") && !isOptional(term))
        .map((term) => term.replace(/^&/, ""));
    const plain = unmatched.filter((term) => !(0,_model_glob_js__WEBPACK_IMPORTED_MODULE_5__/* .isGlob */ .fg)(term) && !term.startsWith("~"));
    if (plain[0] !== undefined) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .dz(`The ${subject} asks for \`${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_7__/* .listed */ .KE)(plain, 20)}\`, which the inventory does not have.${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_7__/* .didYouMean */ .au)(plain[0], names)}`, "Correct the name. For a host that may be absent, or that add_host creates, write a glob such as `name*`.");
    }
    return unmatched.slice(0, 20).map((term) => {
        const hint = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_7__/* .didYouMean */ .au)(term.replace(/[*?~]/g, ""), names);
        return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_6__/* .warning */ .$e)("unmatched-pattern", `\`${term}\` in the ${subject} matches no host.${hint}`, "Correct it, or remove it.");
    });
}


/***/ }),

/***/ 6390:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ followEvents)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_1__);


const POLL_MS = 100;
/** Reads the events as they are written, so that little is left to read when a run is cancelled. Returns the way to stop. */
function followEvents(path, onEvent) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, "r");
    const buffer = Buffer.alloc(256 * 1024);
    const decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_1__.StringDecoder();
    let partial = "";
    const read = () => {
        for (let length = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer); length > 0; length = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer)) {
            const lines = decoder.write(buffer.subarray(0, length)).split("\n");
            lines[0] = partial + lines[0];
            partial = lines.pop() ?? "";
            for (const line of lines) {
                try {
                    onEvent(JSON.parse(line));
                }
                catch (error) {
                    onEvent({ event: "fault", message: `An event could not be read: ${error}` });
                }
            }
        }
    };
    const timer = setInterval(read, POLL_MS);
    return () => {
        clearInterval(timer);
        read();
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    };
}


/***/ }),

/***/ 2080:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NZ: () => (/* binding */ builtinName),
/* harmony export */   OD: () => (/* binding */ impliesContact),
/* harmony export */   dd: () => (/* binding */ isInclude)
/* harmony export */ });
/** Built-in actions that have a plugin, and still cannot succeed without the host. */
const REMOTE_ACTIONS = new Set("assemble command copy dnf fetch gather_facts package raw reboot service shell template unarchive uri wait_for_connection yum".split(" "));
/** The modules of ansible.netcommon that talk to the device. */
const NETCOMMON_MODULES = /^(cli_(command|config|backup|restore)|net_(get|put|ping)|(netconf|restconf|grpc)_\w+)$/;
function partsOf(name) {
    const dot = name.lastIndexOf(".");
    return { collection: name.slice(0, Math.max(dot, 0)), base: name.slice(dot + 1) };
}
/** The short name of a built-in action, or nothing. */
function builtinName(task) {
    const { collection, base } = partsOf(task.action);
    return ["", "ansible.builtin", "ansible.legacy"].includes(collection) ? base : "";
}
function isInclude(task) {
    return /^include(_tasks|_role)?$/.test(builtinName(task));
}
/** Whether the task needs the network device itself. `ping` and `command` run on the controller there. */
function talksToDevice(task, networkOs) {
    const action = partsOf(task.action);
    const platform = partsOf(networkOs ?? "");
    const isPlatformModule = (platform.collection !== "" &&
        !platform.collection.startsWith("community.") &&
        action.collection === platform.collection) ||
        (platform.base !== "" && action.base.startsWith(`${platform.base}_`));
    return isPlatformModule || NETCOMMON_MODULES.test(action.base);
}
/**
 * Whether a result shows that its host was reached, for connections that cannot be observed.
 * It errs towards no: an action that is not known to need the host proves nothing.
 */
function impliesContact(result, task, transport) {
    const shows = (sign) => result.signs?.includes(sign) ?? false;
    // `failed_when` can turn a failure to connect into an ok.
    const succeeded = result.outcome === "ok" && !shows("failed_when") && !result.item_unreachable;
    if (transport.device) {
        // Some states of a module need no device, and `no_log` hides which state it was.
        const mayBeOffline = shows("rendered") || shows("parsed") || shows("censored");
        const hasAnswer = succeeded || (result.outcome === "ok" && shows("stdout"));
        return shows("device_facts") || (hasAnswer && !mayBeOffline && talksToDevice(task, transport.network_os));
    }
    if (transport.transport === "local" || !(task.bare_module || REMOTE_ACTIONS.has(builtinName(task))))
        return false;
    // A crash has an rc too, but it may be that of a container runtime which found no container.
    const moduleRan = (shows("rc") && !shows("module_stderr") && builtinName(task) !== "raw") ||
        (task.bare_module && shows("module_keys"));
    return succeeded || (result.outcome !== "unreachable" && moduleRan);
}


/***/ }),

/***/ 1854:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ RunRecord)
});

// EXTERNAL MODULE: ./src/model/work.ts
var work = __webpack_require__(9764);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/verdict/classify.ts
var classify = __webpack_require__(1815);
// EXTERNAL MODULE: ./src/sources/ansible/events/inference.ts
var inference = __webpack_require__(2080);
;// CONCATENATED MODULE: ./src/sources/ansible/events/io-outcome.ts

/** These raise an error when they cannot connect, so an exit status is the remote command's own. */
const RAISING_TRANSPORTS = new Set([
    "ssh",
    "paramiko",
    "paramiko_ssh",
    "winrm",
    "psrp",
    "ansible.netcommon.libssh",
    "mitogen_ssh",
]);
const SSH_FAILURE = 255;
/** These run a program on the controller, and return its exit status whether or not it found the container. */
const ENGINES = /(?:^|\.)(?:podman|buildah|chroot|docker|docker_api|kubectl|oc|lxd|incus)$/;
/** The engines that never exit 1 for an error of their own. */
const STRICT_ENGINES = /(?:^|\.)(?:podman|chroot)$/;
/** From here up, the exit statuses are reserved for the engine and the shell. */
const ENGINE_FAILURE = 125;
const DAEMON_ERROR = /^Error (?:response from daemon|from server)/;
const SHELL_ERROR = /^\S*sh: /;
/** `raw` uses no shell in some engines, so the runtime is the one to say that a live container lacks the command. */
const NO_SUCH_COMMAND = /executable file .{0,200}not found in \$PATH/;
function isEngineError({ rc, message = "" }) {
    return DAEMON_ERROR.test(message) || ((rc === ENGINE_FAILURE || rc === SSH_FAILURE) && /^Error: /m.test(message));
}
/** Whether a non-zero status came from a command in the container. An engine that fails always says why. */
function ranInContainer({ rc = 0, transport = "", message = "", stdout, stderr }) {
    if (NO_SUCH_COMMAND.test(message) && rc > ENGINE_FAILURE)
        return true;
    if (rc >= ENGINE_FAILURE)
        return stderr ? SHELL_ERROR.test(message) : !stdout;
    if (rc > 1 || stdout || !stderr)
        return rc > 0;
    return STRICT_ENGINES.test(transport) && message !== "" && !/^(?:Error: |time=|ERRO|FATA|cannot )/m.test(message);
}
function outcomeOf(io) {
    const { rc, transport = "" } = io;
    if (rc === 0 || io.module || io.session)
        return "answered";
    if (io.gave_up)
        return io.session === false ? "silent" : "doubtful";
    if (rc === undefined) {
        if ((0,classify/* classify */.L8)(io.message ?? "") === "remote-setup")
            return "setup";
        return io.broken ? "failed" : "doubtful";
    }
    if (RAISING_TRANSPORTS.has(transport))
        return rc > 0 && rc !== SSH_FAILURE ? "answered" : "doubtful";
    if (!ENGINES.test(transport))
        return "doubtful";
    if (isEngineError(io))
        return "failed";
    return ranInContainer(io) ? "answered" : "doubtful";
}

;// CONCATENATED MODULE: ./src/sources/ansible/events/sockets.ts

/** Follows ssh's control sockets. ssh names a socket by address, port and user, and ignores the route. */
class ControlSockets {
    #sockets = new Map();
    /** By ssh command. Known only for commands that share a socket's path with another. */
    #routes = new Map();
    /** Give it only the calls that were answered. */
    add(host, { id, is_new, command, routes }) {
        const socket = (0,collections/* ensure */.D8)(this.#sockets, id, () => ({ users: new Map() }));
        if (is_new)
            socket.opener ??= { host, command };
        (0,collections/* ensure */.D8)(socket.users, command, () => new Set()).add(host);
        for (const [known, route] of Object.entries(routes))
            this.#routes.set(known, route);
    }
    clashes() {
        return [...this.#sockets.values()].flatMap(({ opener, users }) => {
            const routeOf = (command) => this.#routes.get(command);
            if (new Set([...users.keys()].map(routeOf)).size < 2)
                return [];
            const strangers = [...users].filter(([command]) => !opener || routeOf(command) !== routeOf(opener.command));
            const misrouted = new Set(strangers.flatMap(([, hosts]) => [...hosts]));
            // One host may well be reached by two routes.
            if (opener)
                misrouted.delete(opener.host);
            return misrouted.size > (opener ? 0 : 1) ? [{ owner: opener?.host, misrouted: [...misrouted] }] : [];
        });
    }
}

;// CONCATENATED MODULE: ./src/sources/ansible/events/contacts.ts





const GAVE_UP = {
    become: "Ansible stopped waiting for the become prompt, and nothing shows that a session had opened",
    task: "The task's `timeout` ran out, and nothing shows that a session had opened",
};
/** Actions that connect to the host by themselves, and not through Ansible's connection. */
const SELF_CONNECTING = /(?:^|\.)synchronize$/;
/** Follows connections and results, crediting each to the host at its far end. */
class Contacts {
    sockets = new ControlSockets();
    #hosts = new Map();
    #visits = new Map();
    of(host) {
        return (0,collections/* ensure */.D8)(this.#hosts, host, () => ({ bypasses: new Set(), failedIncludes: 0 }));
    }
    all() {
        return this.#hosts.entries();
    }
    wasTried(host) {
        const { reached, outage, setup } = this.#hosts.get(host) ?? {};
        return Boolean(reached || outage || setup);
    }
    /** A task had opened a connection to the host, and has not ended. */
    isBusy(host) {
        return this.#visits.has(host);
    }
    opened(opened) {
        (0,collections/* ensure */.D8)(this.#visits, opened.host, () => []).push(opened);
        if (opened.listed)
            this.of(opened.peer).isListedDelegate = true;
    }
    io(io) {
        const peer = this.of(io.peer);
        if (io.listed)
            peer.isListedDelegate = true;
        if (io.swallowed)
            peer.swallowedTask ??= io.task;
        if (io.transport === "local" || io.device)
            return;
        const visit = this.#visitOf(io);
        const outcome = outcomeOf(io);
        const trouble = io.gave_up
            ? { message: GAVE_UP[io.gave_up], evidence: "connection", cause: "timeout" }
            : { message: io.message ?? "", evidence: "connection" };
        if (outcome === "answered") {
            Object.assign(peer, { reached: "connection", login: io.login, outage: undefined });
            if (io.socket)
                this.sockets.add(io.peer, io.socket);
            visit.io = "answered";
            if (io.rc)
                visit.moduleFailed = io.module;
        }
        else if (outcome === "setup" || (outcome === "doubtful" && peer.reached)) {
            if (!peer.reached)
                peer.setup = trouble;
            visit.io ??= "doubtful";
        }
        else {
            const isOtherLogin = peer.login && io.login && io.login !== peer.login;
            if (isOtherLogin && !peer.outage && (0,classify/* classify */.L8)(trouble.message) === "auth")
                visit.refusal = trouble;
            // Ansible tries to tidy up after a failure, and the first error is the one that says why.
            else if (visit.io !== "failed" || io.broken)
                peer.outage = trouble.message === "" && peer.outage ? peer.outage : trouble;
            visit.io = "failed";
        }
    }
    /** Only a call shows where a connection really leads, and a loop may use one connection for several delegates. */
    #visitOf({ host, task, peer, transport = "unknown" }) {
        const visits = this.#visits.get(host);
        const last = visits?.at(-1);
        if (last && (!last.io || last.peer === peer))
            return Object.assign(last, { peer });
        const visit = { task, peer, transport, device: false };
        visits?.push(visit);
        return visit;
    }
    result(result, task, networkOs) {
        const contact = this.of(result.host);
        const observed = (this.#visits.get(result.host) ?? []).filter((visit) => visit.task === result.task);
        this.#visits.delete(result.host);
        const visits = observed.length === 0 && result.unobserved ? [{ ...result.unobserved, task: result.task }] : observed;
        if (contact.failure?.task?.rescuable)
            contact.failure.stands = false;
        if (result.outcome === "skipped") {
            contact.bypasses.add("skipped");
            return;
        }
        const onePeer = visits.every(({ peer }) => peer === visits[0]?.peer);
        for (const visit of visits) {
            if (visit.refusal && !expectsRefusal(result, task))
                this.of(visit.peer).outage = visit.refusal;
            // A loop's result does not say which of its delegates failed.
            if (!onePeer && result.outcome !== "ok")
                continue;
            if (visit.io)
                this.#settle(visit, result, task);
            else
                this.#infer({ network_os: networkOs(visit.peer), ...visit }, result, task);
        }
        contact.bypasses.add(bypassOf(result, task, visits));
        if (result.outcome === "failed")
            this.#noteFailure(result, task, visits);
    }
    #noteFailure(result, task, visits) {
        const contact = this.of(result.host);
        const trouble = { message: result.message ?? "", evidence: "connection", task };
        const suspects = visits.filter(({ io, moduleFailed }) => io && !moduleFailed);
        // In a loop, the delegate to blame is the first whose command failed.
        const blamed = isSetupFailure(result)
            ? (suspects.find(({ moduleFailed }) => moduleFailed === false) ?? suspects.at(-1))
            : undefined;
        if (blamed && blamed.peer !== result.host && blamed.io !== "failed")
            this.#blameDelegate(blamed, result, trouble);
        if (result.ignored)
            return;
        if ((0,inference/* isInclude */.dd)(task))
            contact.failedIncludes += 1;
        // A failure that nothing could rescue stays the one to blame, whatever `always` then runs into.
        if (contact.failure?.task?.rescuable !== false)
            contact.failure = { ...trouble, isSetup: blamed?.peer === result.host, stands: true };
    }
    #blameDelegate({ peer }, { host }, trouble) {
        const delegate = this.of(peer);
        delegate.failedAsDelegate ??= { ...trouble, hosts: new Set() };
        delegate.failedAsDelegate.hosts.add(host);
    }
    /** The task's I/O was observed; the result adds only what became of it. */
    #settle(visit, result, task) {
        const peer = this.of(visit.peer);
        const trouble = { message: result.message ?? "", evidence: "connection", task };
        if (visit.io === "answered" && result.outcome === "ok")
            peer.setup = undefined;
        if (result.outcome !== "unreachable" || visit.io === "failed")
            return;
        if (visit.io === "answered")
            peer.setup = trouble;
        else if (!peer.setup)
            peer.outage = { ...trouble, message: "" };
        if (peer.setup && visit.peer !== result.host)
            this.#blameDelegate(visit, result, trouble);
    }
    #infer(visit, result, task) {
        if (visit.transport === "local")
            return;
        const peer = this.of(visit.peer);
        const trouble = { message: result.message ?? result.hidden_error ?? "", evidence: "inferred", task };
        const cause = (0,classify/* classify */.L8)(trouble.message);
        const action = (0,inference/* builtinName */.NZ)(task);
        const waited = action === "wait_for_connection" && result.outcome === "failed";
        // On a device, a module that ran and failed on the controller is how a dead one shows.
        const deviceDown = visit.device &&
            (trouble.message.split("\n").some((line) => (0,classify/* isTransportError */.yM)(line)) ||
                ((0,classify/* isConnectionCause */.c7)(cause) && result.outcome !== "ok")) &&
            (!action || action === "gather_facts");
        if ((0,inference/* impliesContact */.OD)(result, task, visit)) {
            peer.reached ??= "inferred";
            peer.outage = undefined;
            if (result.outcome === "ok")
                peer.setup = undefined;
        }
        else if (result.outcome === "unreachable" && cause === "remote-setup")
            peer.setup = trouble;
        else if (result.outcome === "unreachable" || waited || deviceDown)
            peer.outage = trouble;
    }
}
/** Why a task did not connect to its own host, supposing that it did not. */
function bypassOf(result, task, visits) {
    if (visits.some(({ peer }) => peer !== result.host))
        return "delegated";
    if (result.outcome !== "ok")
        return "failed-early";
    // For a task that needs no connection, Ansible opens a local one beside a network device's.
    if (visits[0]?.transport === "local")
        return "local-connection";
    const isHidden = result.signs?.some((sign) => sign === "censored" || sign === "failed_when");
    if (isHidden && visits[0]?.device && !(0,inference/* builtinName */.NZ)(task))
        return "hidden-result";
    return SELF_CONNECTING.test(task.action) ? "own-connection" : "controller-tasks";
}
/** Whether the task is written to go on if its login is refused, as one that tests an account is. */
function expectsRefusal({ outcome, ignored }, task) {
    if (outcome === "unreachable")
        return ignored === true && task.sets_ignore_unreachable;
    return outcome === "ok" || ignored === true || task.rescuable;
}
/** The task never got as far as its own work: the shell, Python or become failed first. */
function isSetupFailure({ signs = [], message = "" }) {
    if (signs.includes("module_stderr"))
        return !message.includes("Traceback") || (0,classify/* classify */.L8)(message) === "remote-setup";
    return !signs.includes("rc") && !signs.includes("module_keys") && (0,classify/* classify */.L8)(message) === "remote-setup";
}

;// CONCATENATED MODULE: ./src/sources/ansible/events/run-record.ts



/** The events of one ansible-playbook, folded as they arrive into memory that grows with the hosts, not the results. */
class RunRecord {
    hello;
    hosts;
    plays;
    batches = [];
    tasks = new Map();
    contacts = new Contacts();
    /** The latest recap, which includes all earlier playbooks. */
    stats;
    recaps = 0;
    /** The hosts that Ansible counted as failed at the latest recap. */
    dropped = [];
    /** The plays in which some host came to work, or skipped an include that may hold some. */
    playsWithWork = new Set();
    unlimited = new Map();
    /** The hosts on which add_host ran. */
    adders = new Set();
    faults = [];
    ended = false;
    /** Starts from what was known beforehand, which is all there is for a play that a killed run never reached. */
    constructor(hosts, plays) {
        this.hosts = new Map([...hosts].map((host) => [host.name, host]));
        this.plays = new Map([...plays].map((play) => [play.id, play]));
    }
    add(event) {
        const batch = this.batches.at(-1);
        switch (event.event) {
            case "hello":
                this.hello = event;
                break;
            case "host":
                this.hosts.set(event.name, { play: this.hosts.get(event.name)?.play, ...event });
                break;
            case "play":
                this.plays.set(event.id, event);
                break;
            case "batch":
                if (batch)
                    batch.closed = true;
                this.batches.push({
                    play: event.play,
                    hosts: event.hosts,
                    dropped: event.dropped,
                    lockStep: !/free|pinned/.test(event.strategy),
                    aborted: false,
                    fatalFailures: new Set(),
                    closed: false,
                });
                break;
            case "task":
                this.tasks.set(event.id, event);
                break;
            case "opened":
                this.contacts.opened(event);
                break;
            case "io":
                this.contacts.io(event);
                break;
            case "result":
                this.#result(event, batch);
                break;
            case "unlimited":
                this.unlimited.set(event.play, event.hosts);
                break;
            case "aborted":
                if (batch)
                    batch.aborted = true;
                break;
            case "stats":
                if (batch)
                    batch.closed = true;
                this.stats = new Map(event.hosts);
                this.dropped = event.dropped;
                this.recaps += 1;
                break;
            case "fault":
                if (this.faults.length < 10)
                    this.faults.push(event.message);
                break;
            case "end":
                this.ended = true;
                break;
        }
    }
    #result(result, batch) {
        const task = this.tasks.get(result.task);
        this.contacts.result(result, task, (name) => this.hosts.get(name)?.route?.network_os);
        if (result.outcome === "ok" && (0,inference/* builtinName */.NZ)(task) === "add_host")
            this.adders.add(result.host);
        const isWork = (0,work/* isWorkAction */.Q2)(task.action) || ((0,inference/* isInclude */.dd)(task) && result.outcome !== "ok");
        if (batch && isWork)
            this.playsWithWork.add(batch.play);
        if (!batch?.lockStep)
            return;
        const isFatal = result.fatal && !result.ignored;
        if (isFatal)
            batch.fatalFailures.add(result.host);
        if (batch.stalled?.task === result.task)
            return;
        if (isFatal)
            batch.stalled = { task: result.task, hosts: new Set(batch.hosts) };
        else
            batch.stalled?.hosts.delete(result.host);
    }
}


/***/ }),

/***/ 4927:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  iA: () => (/* binding */ prepare),
  BP: () => (/* binding */ withPlaybooks),
  dE: () => (/* binding */ withTargets)
});

// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/shard.ts
var model_shard = __webpack_require__(8553);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(4570);
// EXTERNAL MODULE: ./src/system/child.ts
var child = __webpack_require__(3059);
;// CONCATENATED MODULE: ./src/ssh/keys.ts



const KEY_BLOCK = /-----BEGIN ([A-Z0-9 ]*)PRIVATE KEY-----[\s\S]*?-----END \1PRIVATE KEY-----/g;
const PUBLIC_KEY = /(?:^|\s)(?:ssh-(?:rsa|dss|ed25519)|ecdsa-sha2-|sk-)\S* AAAA|BEGIN [A-Z0-9 ]*PUBLIC KEY/;
const PASTE_WHOLE = "Paste the whole private key file, from its BEGIN line to its END line.";
/** Undoes what pasting does to a key: indentation, line breaks turned into "\n" or into spaces. */
function tidied(block) {
    const text = block.replaceAll("\\r", "").replaceAll("\\n", "\n");
    const [, begin, body = "", end] = /^(-----[^-]+-----)([^\n]*)(-----END[^-]+-----)$/.exec(text) ?? [];
    const lines = begin ? [begin, ...body.trim().split(/\s+/), end] : text.split("\n").map((line) => line.trim());
    return `${lines.join("\n")}\n`;
}
function splitKeys(given) {
    const text = (0,text_file/* normalised */.Z7)(given);
    const keys = (text.match(KEY_BLOCK) ?? []).map(tidied);
    if (text.includes("PuTTY-User-Key-File")) {
        throw new problem/* InputError */.dz("`key` is a PuTTY key, which OpenSSH cannot read.", "Convert it: `puttygen key.ppk -O private-openssh -o key`.");
    }
    if (keys.length === 0 && PUBLIC_KEY.test(text)) {
        throw new problem/* InputError */.dz("`key` is a public key.", "Give the private key: the file of the same name without .pub.");
    }
    if (keys.length === 0 || keys.length < text.split("-----BEGIN").length - 1) {
        throw new problem/* InputError */.dz(`\`key\` ${text.includes("-----BEGIN") ? "is cut short" : "is not a private key"}. It takes the content of the file, not its path.`, PASTE_WHOLE);
    }
    return keys;
}
/** Writes each key to a private file with no passphrase, and has OpenSSH itself say that it can read it. */
function installKeys({ settings, scratch, secrets, env }) {
    if (settings.key === undefined)
        return [];
    const passphrase = scratch.write("ssh/passphrase", `${(0,text_file/* normalised */.Z7)(settings.key_passphrase ?? "").replace(/\n+$/, "")}\n`);
    const askpass = scratch.write("ssh/tell-passphrase", `#!/bin/sh\nexec cat '${passphrase}'\n`, 0o700);
    const keys = splitKeys(settings.key);
    return keys.map((key, index) => {
        secrets.add(key);
        const file = scratch.write(`ssh/key-${index + 1}`, key);
        const name = keys.length > 1 ? `Key ${index + 1} of \`key\`` : "`key`";
        const keygen = (...args) => (0,external_node_child_process_.spawnSync)("ssh-keygen", [...args, "-f", file], {
            env: { ...env, SSH_ASKPASS: askpass, SSH_ASKPASS_REQUIRE: "force", DISPLAY: env.DISPLAY ?? ":0" },
            stdio: ["ignore", "pipe", "pipe"],
            encoding: "utf8",
        });
        const check = keygen("-y", "-P", "");
        if (check.error)
            throw new problem/* InputError */.dz("ssh-keygen is not on PATH, so `key` cannot be checked.", "Install the OpenSSH client.");
        if (check.status === 0)
            return file;
        if (!check.stderr.includes("passphrase"))
            throw new problem/* InputError */.dz(`${name} is damaged: OpenSSH cannot read it.`, PASTE_WHOLE);
        if (settings.key_passphrase === undefined)
            throw new problem/* InputError */.dz(`${name} is protected by a passphrase.`, "Give it in `key_passphrase`.");
        if (keygen("-p", "-N", "").status !== 0)
            throw new problem/* InputError */.dz(`\`key_passphrase\` does not unlock ${name}.`, "Check the passphrase.");
        return file;
    });
}

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(5637);
;// CONCATENATED MODULE: ./src/ssh/wrapper.ts

/** ssh's own option string. */
const SSH_OPTIONS = "1246ab:c:e:fgi:kl:m:no:p:qstvxAB:CD:E:F:GI:J:KL:MNO:P:Q:R:S:TVw:W:XYy";
/**
 * Ansible's settings for ssh arguments replace one another, so an inventory can always push Rollcall's out.
 * A wrapper cannot be pushed out. It works through -F because ssh hands that, and no -o, on to a ProxyJump.
 */
function sshWrapper(ssh, { bin, before, after, options, hopShell }) {
    return `#!/bin/sh
own=
while getopts ':${SSH_OPTIONS}' option; do
  if [ "$option" = F ]; then own=$OPTARG; fi
done
case $own in
  '') config=${bin}/config ;;
  ${bin}/*) config=$own ;;
  *)
    config=${bin}/config-$(printf '%s' "$PWD/$own" | cksum | tr ' ' -)
    if [ ! -e "$config" ]; then
      (umask 077; { cat ${before}; [ "$own" = none ] || cat -- "$own" || exit; echo; cat ${after}; } >"$config.$$") || exit 255
      mv "$config.$$" "$config"
    fi ;;
esac
position=0 previous=
for word do
  shift
  position=$((position + 1))
  if [ -n "$own" ] && [ "$position" -lt "$OPTIND" ]; then
    case $previous/$word in
      -*F/"$own") word=$config ;;
      */-*F"$own") word=\${word%"$own"}$config ;;
    esac
  fi
  previous=$word
  set -- "$@" "$word"
done
SHELL=${hopShell} exec ${(0,shlex/* quote */.hD)(ssh)} -F "$config" ${options.map((option) => `-o ${(0,shlex/* quote */.hD)(option)}`).join(" ")} "$@"
`;
}
/** scp and sftp start ssh by its built-in path unless they are told otherwise. */
function copyWrapper(program, { bin }) {
    return `#!/bin/sh\nexec ${(0,shlex/* quote */.hD)(program)} -S ${bin}/ssh "$@"\n`;
}
/** ssh starts a ProxyCommand or ProxyJump through $SHELL, which is the place to reach the hop alone. */
function hopShell(shell, bin, askpass) {
    const password = askpass ? `SSH_ASKPASS=${askpass} SSH_ASKPASS_REQUIRE=force ` : "";
    return `#!/bin/sh\nPATH=${bin}:$PATH ${password}exec ${(0,shlex/* quote */.hD)(shell)} "$@"\n`;
}
/** Answers a password prompt, and no other question, such as whether to trust a host key. */
function passwordTeller(file) {
    return `#!/bin/sh\ncase $1 in *[Pp]assword*) exec cat ${file} ;; esac\nexit 1\n`;
}

;// CONCATENATED MODULE: ./src/ssh/credentials.ts








const STRICTNESS = { strict: "yes", "accept-new": "accept-new", off: "no" };
const KNOWN_HOSTS_LINE = /^(?:@\S+\s+)?\S+\s+\S+\s+AAAA[\w+/=]+/;
function knownHostsFile({ settings, scratch }) {
    if (settings.known_hosts === undefined)
        return undefined;
    const entries = (0,text_file/* entriesOf */.Mc)((0,text_file/* normalised */.Z7)(settings.known_hosts));
    const bad = entries.find(({ entry }) => !KNOWN_HOSTS_LINE.test(entry));
    if (bad && !entries.some(({ entry }) => KNOWN_HOSTS_LINE.test(entry))) {
        throw new problem/* InputError */.dz(`\`known_hosts\` holds no host key: line ${bad.line} is not "host type key".`, "Give the lines that ssh-keyscan prints, not a path or a fingerprint.");
    }
    return scratch.write("ssh/known_hosts", entries.map(({ entry }) => `${entry}\n`).join(""));
}
function trustOptions(session) {
    const file = knownHostsFile(session);
    const checking = session.settings.host_key_checking ?? (file && "strict");
    if (!checking)
        return [];
    // Even unchecked, a key that differs from a recorded one makes ssh refuse passwords and forwarding.
    const files = checking === "off"
        ? ["UserKnownHostsFile=/dev/null", "GlobalKnownHostsFile=/dev/null"]
        : file
            ? [`UserKnownHostsFile=${file}`]
            : [];
    return [`StrictHostKeyChecking=${STRICTNESS[checking]}`, ...files];
}
function checkConfig({ settings, scratch, env, paths }) {
    if (settings.ssh_config === undefined)
        return "";
    const content = (0,text_file/* normalised */.Z7)(settings.ssh_config);
    const file = scratch.write("ssh/ssh_config", `${content}\n`);
    const { status, stderr } = (0,external_node_child_process_.spawnSync)("ssh", ["-G", "-F", file, "localhost"], {
        env,
        cwd: paths.directory,
        encoding: "utf8",
        stdio: ["ignore", "ignore", "pipe"],
    });
    if (status)
        throw new problem/* InputError */.dz("ssh does not accept `ssh_config`.", "Correct the line that it names.", {
            detail: stderr.replaceAll(file, "ssh_config").trim(),
        });
    return content;
}
/** In an Include, ~ is $HOME. ssh itself goes by the password file, and in a container job the two differ. */
function accountHome() {
    try {
        return (0,external_node_os_.userInfo)().homedir;
    }
    catch {
        // ssh will say that the user has no account. Other transports need none.
        return "~";
    }
}
function prepareCredentials(session) {
    const { settings, scratch, paths } = session;
    const { user, ssh_password, host_key_checking, known_hosts } = settings;
    if (user !== undefined && /^-|["\n]/.test(user))
        throw new problem/* InputError */.dz("`user` is not a login name.", "Remove the quote, line break or leading dash.");
    const keys = installKeys(session);
    const trust = trustOptions(session);
    const config = checkConfig(session);
    const env = {};
    // These two serve the transports that do not go through ssh, such as paramiko and network_cli.
    if (keys[0])
        env.ANSIBLE_PRIVATE_KEY_FILE = keys[0];
    if (host_key_checking ?? known_hosts)
        env.ANSIBLE_HOST_KEY_CHECKING = String(host_key_checking !== "off");
    const wrap = (executables = { ssh: "ssh", scp: "scp", sftp: "sftp" }) => {
        if (keys.length + trust.length === 0 && !config && !user && !ssh_password)
            return {};
        const bin = scratch.folder("ssh/bin");
        const lines = (...parts) => `${parts.join("\n")}\n`;
        const before = lines(...trust, ...keys.map((key) => `IdentityFile ${key}`), config, "Host *");
        const after = lines("Host *", ...(user ? [`User "${user}"`] : []), ...(ssh_password ? ["NumberOfPasswordPrompts 1"] : []));
        const own = `${settings.sudo ? "~root" : accountHome()}/.ssh/config`;
        scratch.write("ssh/bin/config", before + lines(`Include "${own}"`, "Include /etc/ssh/ssh_config") + after);
        const password = ssh_password && scratch.write("ssh/password", `${ssh_password.replace(/[\r\n]+$/, "")}\n`);
        const askpass = password && scratch.write("ssh/tell-password", passwordTeller(password), 0o700);
        const wrapping = {
            bin,
            before: scratch.write("ssh/before", before),
            after: scratch.write("ssh/after", after),
            options: trust,
            hopShell: scratch.write("ssh/hop-shell", hopShell(session.env.SHELL ?? "/bin/sh", bin, askpass), 0o700),
        };
        // A master connection left by an earlier step would get in without these credentials.
        const wrapped = { ANSIBLE_SSH_CONTROL_PATH_DIR: scratch.folder("cp") };
        for (const [tool, name] of Object.entries(executables)) {
            const program = (0,child/* findProgram */.K)(name, session.env, paths.directory);
            if (!program)
                continue;
            scratch.write(`ssh/bin/${tool}`, (tool === "ssh" ? sshWrapper : copyWrapper)(program, wrapping), 0o700);
            wrapped[`ANSIBLE_${tool.toUpperCase()}_EXECUTABLE`] = (0,external_node_path_.join)(bin, tool);
        }
        return wrapped;
    };
    return { env, wrap };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/system/tail.ts
var tail = __webpack_require__(647);
// EXTERNAL MODULE: ./src/sources/ansible/command/errors.ts
var errors = __webpack_require__(8988);
;// CONCATENATED MODULE: ./src/sources/ansible/command/output.ts
/** Passes a child's output on to the user as it comes, less the secrets. */
function showOutput(session) {
    const redactors = { stdout: session.secrets.stream(), stderr: session.secrets.stream() };
    const colour = session.colour ? { ANSIBLE_FORCE_COLOR: "1" } : { ANSIBLE_FORCE_COLOR: "0", ANSIBLE_NOCOLOR: "1" };
    return {
        env: { PYTHONUNBUFFERED: "1", ...colour },
        write: (text, stream) => session.log(redactors[stream].push(text), stream),
        async end() {
            for (const stream of ["stdout", "stderr"])
                await session.log(redactors[stream].end(), stream);
        },
    };
}
/** More than this is shown, to keep the memory bounded. No error of Ansible's start-up is so long. */
const MOST_HELD = 1024 * 1024;
/** Holds some streams back until they are released. What is never released is never shown. */
function holdBack(shown, streams) {
    let held = [];
    let size = 0;
    const release = async () => {
        const pieces = held ?? [];
        held = undefined;
        await Promise.all(pieces.map((piece) => shown.write(...piece)));
    };
    return {
        release,
        async write(text, stream) {
            if (!held || !streams.includes(stream))
                return shown.write(text, stream);
            held.push([text, stream]);
            size += text.length;
            if (size > MOST_HELD)
                await release();
        },
    };
}

;// CONCATENATED MODULE: ./src/sources/ansible/command/galaxy.ts






/** Installs the roles and collections of `requirements`, where Ansible's configuration says they go. */
async function installRequirements(session, { env }) {
    const { requirements } = session.settings;
    if (requirements === undefined)
        return;
    const path = session.paths.forAnsible(requirements);
    if (!(0,external_node_fs_.existsSync)(path)) {
        throw new problem/* InputError */.dz(`The \`requirements\` file ${requirements} does not exist.`, "Correct the path: it is found from `directory`.");
    }
    const shown = showOutput(session);
    const output = new tail/* Tail */.P(16 * 1024);
    const { code } = await (0,child/* runChild */.w)({
        argv: ["ansible-galaxy", "install", "--role-file", path],
        cwd: session.paths.directory,
        env: { ...env, ...shown.env, GIT_TERMINAL_PROMPT: "0" },
        signal: session.signal,
        announce: session.announce,
        onOutput(text, stream) {
            if (stream === "stderr")
                output.add(text);
            return shown.write(text, stream);
        },
    });
    await shown.end();
    session.signal.throwIfAborted();
    if (code !== 0) {
        throw new problem/* InputError */.dz(`ansible-galaxy could not install ${requirements}, so nothing was run.`, "Fix the entry that it names.", {
            detail: (0,errors/* lastError */.VS)(output.text, session.paths)?.message,
            place: { file: session.paths.shown(path) },
        });
    }
}

// EXTERNAL MODULE: ./src/sources/ansible/command/invocation.ts + 3 modules
var command_invocation = __webpack_require__(6746);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/model/policy.ts
var model_policy = __webpack_require__(979);
// EXTERNAL MODULE: ./src/sources/logs/log-parser.ts + 9 modules
var log_parser = __webpack_require__(1400);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
;// CONCATENATED MODULE: ./src/sources/ansible/command/answer-socket.ts


/**
 * Where the plugin waits for Rollcall's answer. A socket reaches through sudo, which closes inherited pipes, and it
 * closes by itself if Rollcall is killed. The plugin takes that for "stop".
 */
class AnswerSocket {
    path;
    /** Settles once the plugin is waiting. */
    asked;
    #server = (0,external_node_net_.createServer)();
    #caller;
    constructor(path) {
        this.path = path;
        this.#server.once("connection", (socket) => {
            // If Ansible has died meanwhile, its exit status says so.
            this.#caller = socket.on("error", () => { });
            this.#server.close();
        });
        this.asked = (0,external_node_events_.once)(this.#server.listen(path), "connection");
    }
    /** Only the first call counts. */
    close(answer) {
        this.#caller?.end(answer ? JSON.stringify(answer) : "");
        this.#caller = undefined;
        this.#server.close();
    }
}

// EXTERNAL MODULE: ./src/sources/ansible/command/arguments.ts
var command_arguments = __webpack_require__(4675);
// EXTERNAL MODULE: ./src/sources/ansible/command/launch.ts
var launch = __webpack_require__(636);
// EXTERNAL MODULE: ./src/sources/ansible/events/events.ts
var events_events = __webpack_require__(6390);
// EXTERNAL MODULE: ./src/sources/ansible/events/run-record.ts + 3 modules
var run_record = __webpack_require__(1854);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/work.ts
var work = __webpack_require__(9764);
// EXTERNAL MODULE: ./src/verdict/classify.ts
var classify = __webpack_require__(1815);
// EXTERNAL MODULE: ./src/sources/work-recorder.ts
var work_recorder = __webpack_require__(8076);
// EXTERNAL MODULE: ./src/sources/ansible/events/inference.ts
var inference = __webpack_require__(2080);
;// CONCATENATED MODULE: ./src/sources/ansible/events/work.ts





const PLAY_ENDERS = ["end_host", "end_batch", "end_play"];
function kindOf(task) {
    if (PLAY_ENDERS.includes(task.meta ?? ""))
        return "end";
    if ((0,inference/* isInclude */.dd)(task))
        return "include";
    if (!(0,work/* isWorkAction */.Q2)(task.action))
        return undefined;
    return task.handler ? "handler" : "task";
}
/** What became of a task whose host, or delegate, Ansible called unreachable. */
function withoutConnection({ message = "", ends_session, ignored }, task) {
    const wasCutOff = (0,classify/* classify */.L8)(message) === "dropped";
    if (ignored && wasCutOff && ends_session)
        return "ran";
    if (!task.sets_ignore_unreachable)
        return "missed";
    return wasCutOff ? "dropped" : "missed_allowed";
}
function resultsOf(event, task) {
    const { outcome, changed, check_mode, module_skipped } = event;
    const changes = changed ? ["changed"] : [];
    if (outcome === "unreachable" || event.item_unreachable)
        return [withoutConnection(event, task), ...changes];
    const isUnchecked = check_mode && module_skipped;
    if (outcome === "skipped" && !event.already_done)
        return [isUnchecked ? "unchecked" : "skipped"];
    return [outcome === "failed" ? "failed" : "ran", ...changes, ...(isUnchecked ? ["unchecked"] : [])];
}
/** Follows the events of a run, and records what each task did on each host. */
class LiveWork {
    #recorder = new work_recorder/* WorkRecorder */.ev();
    #paths;
    #tasks = new Map();
    #listed = [];
    #batch = [];
    /** The `meta` tasks of this batch that can end a play, each with the hosts that skipped it. */
    #enders = new Map();
    #stopped = new Set();
    constructor(paths) {
        this.#paths = paths;
    }
    add(event) {
        if (event.event === "task")
            this.#tasks.set(event.id, { task: event });
        else if (event.event === "listed_task")
            this.#listed.push(event);
        else if (event.event === "result")
            this.#addResult(event);
        else if (event.event === "batch")
            this.#batch = event.hosts;
        else if (event.event === "batch_end")
            this.#endBatch(event.removed);
        else if (event.event === "meta" && this.#infoOf(event.task)?.kind === "end")
            (0,collections/* ensure */.D8)(this.#enders, event.task, () => new Set());
    }
    /** Call it once the run has ended. The tasks that no host came to go last. */
    finish() {
        const ran = new Set([...this.#tasks.values()].map(({ task }) => task.path));
        for (const task of this.#listed.filter(({ path }) => !ran.has(path))) {
            const info = this.#describe(task);
            if (info && (0,work/* isWork */.cD)(info))
                this.#recorder.declare(info);
        }
        return this.#recorder;
    }
    #addResult(event) {
        const { host, outcome, message, files } = event;
        if (outcome === "failed" || outcome === "unreachable") {
            if (!event.ignored)
                this.#stopped.add(host);
        }
        else
            this.#stopped.delete(host);
        const info = this.#infoOf(event.task, event.check_mode);
        const task = this.#tasks.get(event.task)?.task;
        if (!info || !task)
            return;
        if (info.kind === "end")
            this.#enders.get(event.task)?.add(host);
        else if (info.kind !== "include")
            this.#recorder.add(host, info, { results: resultsOf(event, task), error: message && (0,classify/* essence */.Pf)(message), files });
        else if (outcome === "skipped")
            this.#recorder.add(host, info, { results: ["skipped"] });
    }
    /** A `meta` task that runs has no result. It ran for the hosts that did not skip it. */
    #endBatch(removed) {
        const ended = new Set(this.#stopped);
        for (const [id, skippers] of this.#enders) {
            const isForOneHost = this.#tasks.get(id)?.task.meta === "end_host";
            const hosts = isForOneHost ? removed.filter((host) => !skippers.has(host)) : skippers.size > 0 ? [] : this.#batch;
            for (const host of hosts.filter((name) => !ended.has(name))) {
                ended.add(host);
                this.#recorder.add(host, this.#infoOf(id), { results: ["ran"] });
            }
        }
        this.#enders.clear();
    }
    #infoOf(id, isChecked = false) {
        const known = this.#tasks.get(id);
        if (!known)
            return undefined;
        known.real ??= this.#describe(known.task);
        if (!isChecked)
            return known.real;
        known.checked ??= known.real && { ...known.real, check_mode: true };
        return known.checked;
    }
    #describe(task) {
        const kind = kindOf(task);
        if (!kind)
            return undefined;
        const role = task.role ?? undefined;
        const name = kind === "end" ? `meta: ${task.meta}` : task.written_name;
        const printed = task.name.slice(role ? `${role} : `.length : 0);
        const includes = task.included_by.flatMap((path) => this.#paths.place(path) ?? []);
        return {
            name,
            rendered_name: kind === "end" || printed === name ? undefined : printed,
            role,
            kind,
            place: this.#paths.place(task.path),
            tags: task.tags,
            condition: task.conditions.join(" and ") || undefined,
            included_by: includes.length > 0 ? includes : undefined,
            run_once: task.run_once || undefined,
        };
    }
}

// EXTERNAL MODULE: ./src/sources/ansible/survey/survey.ts
var survey_survey = __webpack_require__(3472);
;// CONCATENATED MODULE: ./src/sources/ansible/playbook-run.ts













function optionsOf({ options, limit }) {
    return [...options, ...(limit ? [{ name: "--limit", value: limit.argument }] : [])];
}
/** What turns one environment into the other. Null unsets a variable. */
function changes(from, to) {
    const names = Object.keys({ ...from, ...to }).filter((name) => from[name] !== to[name]);
    return Object.fromEntries(names.map((name) => [name, to[name] ?? null]));
}
/** An ansible-playbook that loads the inventory, takes the survey, and waits until it is told to run or to stop. */
class WaitingPlaybooks {
    log = new log_parser/* LogParser */.g();
    stderr = new tail/* Tail */.P(64 * 1024);
    ending;
    #session;
    #socket;
    #surveyFile;
    #shown;
    #held;
    #started;
    #guard;
    #onEvent;
    constructor(session, invocation, { wrapperEnv, guarded, deferLimit }) {
        const { scratch, settings } = session;
        const env = { ...invocation.env, ...wrapperEnv };
        this.#session = session;
        this.#started = { ...invocation, env, limit: deferLimit ? undefined : invocation.limit };
        // No task has this name, so Ansible skips them all unless the plugin takes the option away.
        this.#guard = guarded ? [{ name: "--start-at-task", value: `waiting-for-rollcall-${(0,external_node_crypto_.randomUUID)()}` }] : [];
        this.#socket = new AnswerSocket((0,external_node_path_.join)(scratch.path, scratch.fresh("answer")));
        this.#surveyFile = scratch.write(scratch.fresh("survey"), "");
        this.#shown = showOutput(session);
        // An inventory's errors may quote its secrets. An unguarded run may go on without the plugin, and so has to be seen.
        this.#held = holdBack(this.#shown, guarded ? ["stdout", "stderr"] : ["stderr"]);
        this.ending = (0,launch/* launch */.ql)(session, {
            job: {
                kind: "run",
                playbooks: invocation.playbooks,
                socket: this.#socket.path,
                survey: {
                    ...(0,survey_survey/* surveyJob */.IC)(session, invocation, settings.pattern),
                    events: this.#surveyFile,
                    env: changes(env, invocation.env),
                },
            },
            playbooks: invocation.playbooks,
            options: [...optionsOf(this.#started), ...this.#guard],
            env,
            startupEnv: this.#shown.env,
            interactive: session.interactive,
            onEvent: (event) => this.#onEvent?.(event),
            onOutput: (text, stream) => {
                if (stream === "stdout")
                    this.log.push(text);
                else
                    this.stderr.add(text);
                return this.#held.write(text, stream);
            },
        }).finally(() => {
            this.log.end();
            this.#socket.close();
        });
    }
    /** The survey's events. Undefined if Ansible ended without asking for an answer. */
    async surveyed() {
        if (!(await Promise.race([this.#socket.asked.then(() => true), this.ending.then(() => false)])))
            return undefined;
        const events = [];
        (0,events_events/* followEvents */.Z)(this.#surveyFile, (event) => events.push(event))();
        return events;
    }
    /** Lets Ansible run with this limit and environment. If it has ended already, this is what was seen of it. */
    async run({ invocation, survey }) {
        const { paths, policy } = this.#session;
        const { playbooks, limit, options, env } = invocation;
        const known = "failure" in survey ? undefined : survey;
        const record = new run_record/* RunRecord */.d(known?.hosts.values() ?? [], known?.plays ?? []);
        const work = new LiveWork(paths);
        this.#onEvent = (event) => {
            record.add(event);
            work.add(event);
        };
        await this.#held.release();
        this.#socket.close({
            env: changes(this.#started.env, env),
            limit: limit && limit !== this.#started.limit ? limit.argument : null,
            guard: (0,command_arguments/* toWords */.x4)(this.#guard),
            start_at_task: (0,command_arguments/* valuesOf */.sm)(options, "--start-at-task").at(-1) ?? null,
            // A plugin that could not take the survey stays out of the run.
            record: known ? { described: [...record.hosts.keys()], lists_tasks: (0,model_policy/* requiresWork */.SU)(policy) } : null,
        });
        const ending = await this.ending;
        await this.#shown.end();
        return {
            command: (0,launch/* commandLine */.ay)({ playbooks, options: (0,command_arguments/* withoutVariables */.KC)(optionsOf(invocation)) }),
            ending,
            record,
            work: work.finish(),
            log: this.log,
            stderr: this.stderr.text,
        };
    }
    /** Ends an Ansible that is still waiting. Neither its callbacks nor the user see anything of it. */
    async stop() {
        this.#socket.close();
        await Promise.allSettled([this.ending]);
    }
}

;// CONCATENATED MODULE: ./src/sources/ansible/start.ts



const REJECTED_LIMIT = /no\s+hosts\s+to\s+target|^Could not match supplied host pattern/;
/** Undefined if Ansible ended before the survey. It is stopped if the survey shows a mistake. */
async function surveyOf(session, invocation, playbooks) {
    try {
        const events = await playbooks.surveyed();
        if (events)
            session.signal.throwIfAborted();
        return events && (0,survey_survey/* readSurvey */.Fb)(events, invocation, session.settings.pattern);
    }
    catch (error) {
        await playbooks.stop();
        throw error;
    }
}
/**
 * Ansible rejects a limit that matches no host of the inventory before the plugin is loaded. The limit may have a
 * typing mistake to point out, or be a retry's that leaves only localhost and the hosts that it will add.
 */
async function startPastLimit(session, invocation, wrapperEnv, rejected) {
    const playbooks = new WaitingPlaybooks(session, invocation, { wrapperEnv, guarded: true, deferLimit: true });
    const survey = (await surveyOf(session, invocation, playbooks)) ?? survey_survey/* NOT_LOADED */.EM;
    if (!("failure" in survey) && survey.withinLimit.length > 0)
        return { playbooks, survey };
    await playbooks.stop();
    return { playbooks: rejected, survey };
}
/** Starts ansible-playbook and reads its survey. Only if that Ansible ends early is a second one started, to learn why. */
async function startPlaybooks(session, invocation, wrapperEnv) {
    const { preflight = "off", shard, catch_up, pattern } = session.settings;
    const guarded = preflight !== "off" || shard !== undefined || catch_up === true;
    const playbooks = new WaitingPlaybooks(session, invocation, { wrapperEnv, guarded });
    const survey = await surveyOf(session, invocation, playbooks);
    if (survey)
        return { playbooks, survey };
    // The playbooks ran without the plugin, and are judged by their output.
    if (playbooks.log.recap || playbooks.log.findings().size > 0)
        return { playbooks, survey: survey_survey/* NOT_LOADED */.EM };
    session.signal.throwIfAborted();
    const error = (0,errors/* lastError */.VS)(playbooks.stderr.text, session.paths)?.message ?? "";
    if ((0,survey_survey/* unparsedSource */.mv)(error))
        throw (0,survey_survey/* refusal */.x5)(playbooks.stderr.text, session);
    if (invocation.limit && REJECTED_LIMIT.test(error))
        return startPastLimit(session, invocation, wrapperEnv, playbooks);
    return { playbooks, survey: await (0,survey_survey/* takeSurvey */.yC)(session, invocation, pattern) };
}

// EXTERNAL MODULE: ./src/sources/ansible/survey/hosts.ts + 1 modules
var hosts = __webpack_require__(2919);
// EXTERNAL MODULE: ./src/sources/ansible/survey/narrow.ts
var narrow = __webpack_require__(1853);
// EXTERNAL MODULE: ./src/sources/ansible/what-ran.ts
var what_ran = __webpack_require__(4359);
;// CONCATENATED MODULE: ./src/sources/ansible/prepare.ts












async function setUp(session, invocation) {
    if (!(0,child/* findProgram */.K)("ansible-playbook", session.env)) {
        throw new problem/* InputError */.dz("ansible-playbook is not on PATH.", "Install Ansible in an earlier step, for example with `pipx install --include-deps ansible`. " +
            "GitHub's ubuntu-latest has it; ubuntu-slim, macOS runners and most containers do not. See docs/setup.md.");
    }
    const credentials = prepareCredentials(session);
    Object.assign(invocation.env, credentials.env);
    await installRequirements(session, invocation);
    return credentials;
}
/** Puts the credentials in force for the user's own ssh, and keeps a shard to its hosts. */
function applySurvey(session, invocation, credentials, survey) {
    const { shard } = session.settings;
    if ("failure" in survey) {
        if (shard)
            (0,survey_survey/* requireSurvey */.yL)(survey);
        Object.assign(invocation.env, credentials.wrap());
        return { invocation, survey };
    }
    session.secrets.keepInOutput([...survey.roster.hosts.keys(), ...survey.roster.groups]);
    const wrapped = credentials.wrap(survey.hello.executables);
    Object.assign(invocation.env, wrapped);
    const bypassing = (0,words/* namesOf */.eZ)([...survey.hosts.values()].filter((host) => host.route?.ssh?.own_executable));
    if (wrapped.ANSIBLE_SSH_EXECUTABLE && bypassing.length > 0) {
        const message = `${(0,words/* count */.U9)(bypassing.length, "host")} (${(0,words/* listed */.KE)(bypassing)}) set \`ansible_ssh_executable\`, so \`known_hosts\`, \`ssh_config\` and a bastion's credentials do not apply to them.`;
        survey.problems.push((0,problem/* warning */.$e)("unused-setting", message, "Set `ssh_executable` in ansible.cfg instead.", { hosts: bypassing }));
    }
    if (!shard)
        return { invocation, survey, whole: survey };
    const own = (0,narrow/* narrow */.s)(survey, (name) => (0,model_shard/* shardOf */.IS)(name, shard.total) === shard.index, session);
    return { invocation: { ...invocation, limit: own.limit }, survey: own.survey, whole: survey };
}
/** The start of a mode that runs no playbook: check the settings, install the requirements, survey the hosts. */
async function prepare(session, pattern, checked) {
    const invocation = checked ?? (await (0,command_invocation/* prepareInvocation */.az)(session));
    const credentials = await setUp(session, invocation);
    return applySurvey(session, invocation, credentials, await (0,survey_survey/* takeSurvey */.yC)(session, invocation, pattern));
}
/** The same for a playbook run. Ansible waits after its survey, and is stopped if `use` does not let it run. */
async function withPlaybooks(session, invocation, use) {
    const credentials = await setUp(session, invocation);
    const { playbooks, survey } = await startPlaybooks(session, invocation, credentials.wrap());
    try {
        return await use(applySurvey(session, invocation, credentials, survey), (prepared) => playbooks.run(prepared));
    }
    finally {
        await playbooks.stop();
    }
}
/** Adds what the history and a later merge need. `invocation` is the user's own, with no limit of Rollcall's. */
async function withTargets(session, invocation, { whole }, evidence) {
    if (invocation.playbooks.length > 0) {
        evidence.ran = { ...(await (0,what_ran/* whatRan */.o)(session, invocation)), stopped: (0,what_ran/* wasStopped */.t)(evidence, session) || undefined };
        evidence.withinLimit = whole?.withinLimit ?? (0,words/* namesOf */.eZ)(evidence.hosts);
    }
    if (!whole)
        return evidence;
    const { shard } = session.settings;
    const allTargets = (0,words/* namesOf */.eZ)([...whole.hosts.values()].filter((host) => !(0,hosts/* isLocal */.IX)(host, whole.hello.controller)));
    // A shard with no host of its own is no failure, so long as the whole job has some.
    const allowsNoTarget = evidence.allowsNoTarget || (shard !== undefined && allTargets.length > 0);
    return { ...evidence, shard, allTargets, allowsNoTarget };
}


/***/ }),

/***/ 2919:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  di: () => (/* binding */ isController),
  IX: () => (/* binding */ isLocal),
  cS: () => (/* binding */ localHostProblems),
  DI: () => (/* binding */ readsAsOption),
  FY: () => (/* binding */ subnetOf),
  DG: () => (/* binding */ toHosts)
});

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
// EXTERNAL MODULE: ./node_modules/ipaddr.js/lib/ipaddr.js
var ipaddr = __webpack_require__(8280);
var ipaddr_default = /*#__PURE__*/__webpack_require__.n(ipaddr);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(8203);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(4570);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
;// CONCATENATED MODULE: ./src/sources/ansible/survey/inventory-lines.ts



/** The first word of an INI line, or the key of a YAML one. */
const FIRST_NAME = /^\s*(?:"([^"]+)"|'([^']+)'|([^\s#;]+?):?(?=\s|$))/;
const RANGE = /^(.*?)\[(\d+|[a-z]):(\d+|[a-z])(?::(\d+))?\](.*)$/i;
const MOST_NAMES_IN_RANGE = 100_000;
/** Expands `web[01:20]` and `db-[a:f]`. */
function* namesIn(pattern) {
    const [, head, from, to = "", step = "1", tail] = RANGE.exec(pattern) ?? [];
    if (from === undefined) {
        yield pattern;
        return;
    }
    const isNumeric = /\d/.test(from);
    const [first, last] = [from, to].map((end) => (isNumeric ? Number(end) : end.charCodeAt(0)));
    for (let index = first; index <= last; index += Number(step) || 1) {
        yield* namesIn(`${head}${isNumeric ? String(index).padStart(from.length, "0") : String.fromCharCode(index)}${tail}`);
    }
}
function firstLines(path) {
    const lines = new Map();
    try {
        (0,text_file/* readText */.yR)(path, path, 16 * text_file/* MEBIBYTE */.gJ)
            .split("\n")
            .forEach((line, index) => {
            const [, double, single = double, word = single] = FIRST_NAME.exec(line) ?? [];
            for (const name of word ? namesIn(word) : []) {
                if (lines.size > MOST_NAMES_IN_RANGE + 2 * index)
                    break;
                for (const key of [name, name.replace(/:\d+$/, "")])
                    if (!lines.has(key))
                        lines.set(key, index + 1);
            }
        });
    }
    catch {
        // The line is a courtesy. The file alone will do.
    }
    return lines;
}
/** Finds where an inventory file lists a host. Ansible knows only the file. */
class InventoryLines {
    #session;
    #files = new Map();
    constructor(session) {
        this.#session = session;
    }
    placeOf(host, source) {
        const { paths, scratch } = this.#session;
        // Host lists and inline inventories have no file to point at.
        const lines = (0,collections/* ensure */.D8)(this.#files, source, () => (0,external_node_fs_.existsSync)(source) && !source.startsWith(scratch.path) ? firstLines(source) : undefined);
        return lines && { file: paths.shown(source), line: lines.get(host) };
    }
}

;// CONCATENATED MODULE: ./src/sources/ansible/survey/hosts.ts






const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "::1"];
function isController(name, controller) {
    const [own, given] = [controller.toLowerCase(), name.toLowerCase()];
    return LOOPBACK_NAMES.includes(name) || given === own || given === own.split(".")[0] || given.startsWith(`${own}.`);
}
function isLocal(host, controller, contact) {
    const usesLocal = host.runs_locally === true || (contact?.bypasses.has("local-connection") ?? false);
    return host.local === true || (usesLocal && isController(host.name, controller));
}
/** Ansible puts the address on ssh's command line with no `--` before it. */
function readsAsOption({ route }) {
    return route?.ssh !== undefined && route.address.startsWith("-");
}
function subnetOf(address) {
    if ((0,external_node_net_.isIPv4)(address))
        return address.replace(/\d+$/, "0/24");
    if (!(0,external_node_net_.isIPv6)(address) || /[.%]/.test(address))
        return undefined;
    const network = ipaddr_default().IPv6.parse(address).toNormalizedString().split(":", 4);
    return `${network.join(":")}::/64`;
}
/** Joins what was found out about each host with what the inventory says of it. */
function toHosts(findings, descriptions, session) {
    const lines = new InventoryLines(session);
    return [...findings].map(([name, finding]) => {
        const { groups = [], source, route } = descriptions.get(name) ?? {};
        const needsAttention = (0,model_status/* isTargeted */.N2)(finding) && !(0,model_status/* isHealthy */.Wr)(finding);
        return {
            name,
            ...finding,
            groups,
            source: source && needsAttention ? lines.placeOf(name, source) : undefined,
            subnet: finding.subnet ?? (route && (0,model_status/* isTargeted */.N2)(finding) ? subnetOf(route.address) : undefined),
        };
    });
}
function localHostProblems(hosts, controller) {
    const names = (0,words/* namesOf */.eZ)(hosts.filter((host) => host.status === "local" && !isController(host.name, controller)));
    if (names.length === 0)
        return [];
    return [
        (0,problem/* warning */.$e)("local-hosts", `The inventory gives ${(0,words/* count */.U9)(names.length, "host")} (${(0,words/* listed */.KE)(names)}) a local connection. Their tasks run on the controller, and they count as neither reached nor missed.`, "If they are real machines, remove `ansible_connection: local`.", { hosts: names }),
    ];
}


/***/ }),

/***/ 1853:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ narrow)
/* harmony export */ });
/* harmony import */ var _command_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1992);
/* harmony import */ var _hosts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2919);


/** Narrows a job to some of its hosts, such as a shard's. The controller always stays. */
function narrow(whole, isChosen, session) {
    const { controller } = whole.hello;
    const isMine = (name) => {
        const host = whole.hosts.get(name);
        const isShared = (0,_hosts_js__WEBPACK_IMPORTED_MODULE_1__/* .isController */ .di)(name, controller) && (host ? (0,_hosts_js__WEBPACK_IMPORTED_MODULE_1__/* .isLocal */ .IX)(host, controller) : !whole.roster.hosts.has(name));
        return isShared || isChosen(name);
    };
    // Not just the known targets: group_by may make a target of any host within the limit.
    const names = whole.withinLimit.filter(isMine);
    const survey = {
        ...whole,
        withinLimit: names,
        hosts: new Map([...whole.hosts].filter(([name]) => isMine(name))),
        plays: whole.plays.map((play) => ({ ...play, hosts: play.hosts?.filter(isMine) ?? null })),
    };
    const hasWork = survey.hosts.size > 0 || names.some((name) => whole.roster.hosts.has(name));
    return { survey, limit: hasWork ? (0,_command_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .limitOf */ .LF)(names.map(_command_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .exactTerm */ .iZ), session) : undefined };
}


/***/ }),

/***/ 3472:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EM: () => (/* binding */ NOT_LOADED),
/* harmony export */   Fb: () => (/* binding */ readSurvey),
/* harmony export */   IC: () => (/* binding */ surveyJob),
/* harmony export */   mv: () => (/* binding */ unparsedSource),
/* harmony export */   x5: () => (/* binding */ refusal),
/* harmony export */   yC: () => (/* binding */ takeSurvey),
/* harmony export */   yL: () => (/* binding */ requireSurvey)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8734);
/* harmony import */ var _system_tail_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(647);
/* harmony import */ var _command_arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4675);
/* harmony import */ var _command_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8988);
/* harmony import */ var _command_invocation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6746);
/* harmony import */ var _command_launch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(636);
/* harmony import */ var _command_limit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1992);







const NOT_LOADED = { failure: "Ansible did not load Rollcall's plugin" };
/** The inventory source that an error of Ansible's names. */
function unparsedSource(message = "") {
    return /failed to parse inventory source (.+)/.exec(message.replaceAll("\n", " "))?.[1];
}
/** Why Ansible ended before it had loaded the inventory. */
function refusal(stderr, session) {
    const error = (0,_command_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .lastError */ .VS)(stderr, session.paths);
    const source = unparsedSource(error?.message);
    if (source) {
        const file = source.startsWith(session.scratch.path) ? undefined : session.paths.shown(source);
        return new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`The ${file ? `inventory source ${file}` : "inline inventory"} is absent, is an empty folder or does not parse, so its hosts would silently be left out.`, file
            ? "Fix it. A stray file in an inventory folder can be ignored with `inventory_ignore_patterns` in ansible.cfg."
            : "Save it to a file, and `ansible-inventory -i FILE --list` says what is wrong.", 
        // An inline inventory is often a secret, and Ansible quotes from it.
        file ? { detail: (0,_command_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutExcerpts */ .Dv)((0,_command_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(stderr)), place: { file } } : {});
    }
    const detail = error?.message ?? (0,_command_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutExcerpts */ .Dv)((0,_command_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(stderr));
    return new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`Ansible could not start: ${detail.split("\n", 1)[0]}`, "Fix what it names.", {
        detail,
        place: error?.place,
    });
}
function termsOf({ limit }, pattern = "") {
    return { limit: limit?.terms ?? [], pattern: (0,_command_limit_js__WEBPACK_IMPORTED_MODULE_5__/* .splitPattern */ .zm)(pattern) };
}
/** What the plugin is to look at: see plugin/rollcall_recorder/survey.py. */
function surveyJob(session, invocation, pattern) {
    return {
        directory: session.paths.directory,
        limit: invocation.limit?.argument ?? null,
        pattern: pattern ?? null,
        terms: Object.values(termsOf(invocation, pattern)).flat(),
    };
}
/** Loads the inventory and the playbooks in an Ansible of its own, which runs no task. Refuses a source that does not parse. */
async function takeSurvey(session, invocation, pattern) {
    const events = [];
    const stderr = new _system_tail_js__WEBPACK_IMPORTED_MODULE_6__/* .Tail */ .P(64 * 1024);
    const unprompted = { ...invocation, options: (0,_command_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .without */ .FF)(invocation.options, _command_invocation_js__WEBPACK_IMPORTED_MODULE_3__/* .PASSWORD_PROMPTS */ .Q1) };
    const ending = await (0,_command_launch_js__WEBPACK_IMPORTED_MODULE_4__/* .launchOwn */ .OR)(session, unprompted, { hosts: "localhost", gather_facts: false }, {
        job: { kind: "survey", ...surveyJob(session, invocation, pattern) },
        onEvent: (event) => events.push(event),
        onOutput: (text, stream) => (stream === "stderr" ? stderr.add(text) : undefined),
    });
    session.signal.throwIfAborted();
    if (events.length === 0 && ending.code !== 0)
        throw refusal(stderr.text, session);
    return readSurvey(events, invocation, pattern);
}
/** Refuses a limit or pattern that names what does not exist. */
function readSurvey(events, invocation, pattern) {
    const terms = termsOf(invocation, pattern);
    const all = (name) => events.filter((event) => event.event === name);
    const [[hello], [inventory], [fault]] = [all("hello"), all("inventory"), all("fault")];
    if (/Invalid host list pattern|No hosts matched the subscripted/.test(fault?.message ?? "")) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`Ansible cannot read the limit or pattern: ${fault?.message}.`, "Correct it.");
    }
    if (!hello || !inventory || all("end").length === 0)
        return fault ? { failure: fault.message } : hello ? { failure: "the survey stopped before its end" } : NOT_LOADED;
    const roster = { hosts: new Map(inventory.hosts), groups: inventory.groups };
    const unknown = new Set(inventory.unknown_terms);
    return {
        hello,
        roster,
        hosts: new Map(all("host").map((host) => [host.name, host])),
        plays: all("play"),
        withinLimit: all("within_limit").flatMap(({ hosts }) => hosts),
        unloadable: all("unloadable").map(({ playbook }) => playbook),
        outlines: all("outline"),
        delegates: all("delegate"),
        problems: Object.entries(terms).flatMap(([subject, own]) => (0,_command_limit_js__WEBPACK_IMPORTED_MODULE_5__/* .checkTerms */ .ep)(subject, own, unknown, roster)),
    };
}
/** For the jobs that cannot go on without knowing their hosts. */
function requireSurvey(survey) {
    if (!("failure" in survey))
        return survey;
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`Rollcall could not read the inventory through this Ansible: ${survey.failure}.`, "Use a supported ansible-core, or a later Rollcall.");
}


/***/ }),

/***/ 4359:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ whatRan),
/* harmony export */   t: () => (/* binding */ wasStopped)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _system_other_ci_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7356);
/* harmony import */ var _command_arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4675);




async function commitOf({ paths, env }) {
    const { status, stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)("git", ["rev-parse", "HEAD"], {
        cwd: paths.directory,
        env,
        encoding: "utf8",
        timeout: 5000,
    });
    // A workflow may check out another commit than its own, so git is asked first.
    return (status === 0 ? stdout.trim() : env.GITHUB_SHA || (await (0,_system_other_ci_js__WEBPACK_IMPORTED_MODULE_2__/* .otherCiRun */ .y)(env))?.commit) || undefined;
}
/** What the user asked Ansible to play. Ansible is not started. */
async function whatRan(session, { playbooks, options, limit, env }) {
    const tagsOf = (option, variable) => {
        const given = [...(0,_command_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .valuesOf */ .sm)(options, option), env[variable] ?? ""].flatMap((list) => list.split(","));
        const tags = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(given.map((tag) => tag.trim()).filter(Boolean)).sort();
        return tags.length > 0 && tags.join() !== "all" ? tags : undefined;
    };
    return {
        playbooks: playbooks.map((playbook) => session.secrets.redact(session.paths.shown(playbook))),
        tags: tagsOf("--tags", "ANSIBLE_RUN_TAGS")?.map((tag) => session.secrets.redact(tag)),
        skip_tags: tagsOf("--skip-tags", "ANSIBLE_SKIP_TAGS")?.map((tag) => session.secrets.redact(tag)),
        start_at_task: (0,_command_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .valuesOf */ .sm)(options, "--start-at-task").at(-1),
        commit: await commitOf(session),
        limited: limit !== undefined && limit.terms.join() !== "all",
    };
}
/** Whether the rollout ended before all its hosts had had their turn, or failed wherever it got to. */
function wasStopped({ hosts, problems, ansible, fatalError }, { settings }) {
    const has = (test) => hosts.some(test);
    return (ansible.signal !== undefined ||
        (Boolean(ansible.exit_code) && (fatalError !== undefined || ansible.exit_code === 99)) ||
        (settings.preflight === "gate" && problems.some(({ code }) => code === "not-started")) ||
        has((host) => host.status === "incomplete" || host.reason === "never-started") ||
        (has((host) => host.status === "failed" || host.task !== undefined) && !has((host) => host.status === "ok")) ||
        has((host) => host.status === "local" && host.task !== undefined));
}


/***/ }),

/***/ 1784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ isConnectionFailure),
/* harmony export */   dD: () => (/* binding */ NEVER_STARTED),
/* harmony export */   rS: () => (/* binding */ isDeviceFailure)
/* harmony export */ });
/* harmony import */ var _verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1815);

/** A task's own work may meet sudo or a full disk too. These are Ansible's words for a module that never started. */
const NEVER_STARTED = /MODULE FAILURE|module interpreter|set the interpreter|deserialization failed/;
/** What docker, podman, kubectl and lxc print where a module's output should be. */
const ENGINE_ERROR = new RegExp(`^(?:${[
    "Error response from daemon: |Error: No such container|Cannot connect to the Docker daemon|failed to connect to the docker API",
    "Error: (?:no container with name or ID|can only create exec sessions on running|Instance (?:is not running|not found))",
    "Error from server(?: \\(\\w+\\))?: |error: unable to upgrade connection|Unable to connect to the server: ",
    "The connection to the server \\S{1,300} was refused|error: cannot exec into a container in a completed pod",
].join("|")})`, "i");
/** The libraries with which a module dials a device by itself: PyEZ, netmiko, NAPALM and ncclient. */
const DEVICE_ERROR = new RegExp([
    "Unable to make a PyEZ connection|\\b(?:Connect(?:Timeout|Refused|Auth|UnknownHost|Closed)?|Probe)Error\\([\\w.:-]{1,255}[,)]",
    "TCP connection to device failed|Connection to device timed-out|Authentication to device failed|Netmiko\\w{1,20}Exception",
    "cannot connect to device: |Could not open socket to ",
].join("|"), "i");
/** Up to 2.18 this is how any exception on the controller ends a task. */
const CONTROLLER_EXCEPTION = /^Unexpected failure during module execution/;
function namesHost(message, host) {
    return message.split(/[^\w.-]+/).some((word) => word.replace(/\.$/, "") === host);
}
/** "unable to connect to edge2: ...", and not "to edge2:5432", which is a service on a live host. */
function couldNotDial(message, host) {
    const target = /^(?:\w+ failed: )*(?:unable to|could not|cannot|failed to) connect to (\S{1,255}): /i.exec(message);
    return target?.[1] === host && (0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .isConnectionCause */ .c7)((0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .classify */ .L8)(message));
}
/** Whether a task failed because the connection plugin could not get through. `isFirstContact`: nothing has worked yet. */
function isConnectionFailure({ messages, moduleRan }, isFirstContact) {
    // With pipelining, the engine's exit status stands where a module's would.
    if (moduleRan)
        return messages.some((one) => NEVER_STARTED.test(one)) && messages.some((one) => ENGINE_ERROR.test(one));
    return messages.some((message) => (0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .isTransportError */ .yM)(message, isFirstContact) ||
        (isFirstContact && CONTROLLER_EXCEPTION.test(message) && (0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .isConnectionCause */ .c7)((0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .classify */ .L8)(message))));
}
/**
 * Whether a module, which ran on the controller, could not dial the host that it ran for. A live host may run such a
 * module against some other device, so the error must name the host, or come before anything has worked on it.
 */
function isDeviceFailure({ messages, moduleRan }, host, isFirstContact) {
    return (!moduleRan &&
        messages.some((message) => DEVICE_ERROR.test(message)
            ? isFirstContact || namesHost(message, host)
            : isFirstContact && couldNotDial(message, host)));
}


/***/ }),

/***/ 1400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ LogParser)
});

// EXTERNAL MODULE: ./src/sources/logs/log-summary.ts
var log_summary = __webpack_require__(1003);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/sources/logs/recap.ts
var logs_recap = __webpack_require__(2359);
// EXTERNAL MODULE: ./src/sources/logs/text/lines.ts
var lines = __webpack_require__(4797);
;// CONCATENATED MODULE: ./src/sources/logs/text/inventory-warning.ts

const START = "[WARNING]: Unable to parse";
const WHOLE = /^\[WARNING\]: Unable to parse (.+) as an inventory source/;
/** Before 2.19, Ansible wraps a warning: at a space, after a hyphen, or inside a word that is longer than a line. */
const LEAST_WIDTH = 79;
const MOST_LINES = 8;
/** Puts together Ansible's warning that an inventory source did not parse. */
class InventoryWarning {
    #text = "";
    #lines = 0;
    #endsInWord = false;
    /** The source, once the warning is whole. */
    get source() {
        const source = WHOLE.exec(this.#text)?.[1];
        return source && (0,lines/* detached */.ht)(source);
    }
    /** Returns whether more lines are needed. */
    add(line) {
        const piece = line.trim().slice(0, 1000);
        const isWholeWord = this.#text === START || /^(?:as|an|inventory|source)(?: |$)/.test(piece);
        this.#text += this.#text === "" || (this.#endsInWord && !isWholeWord) ? piece : ` ${piece}`;
        this.#endsInWord = piece.endsWith("-") || piece.length >= LEAST_WIDTH;
        return this.source === undefined && ++this.#lines < MOST_LINES;
    }
}
/** For a warning that has come in one piece. */
function unparsedSourceIn(text) {
    const at = text.indexOf(START);
    if (at < 0)
        return undefined;
    const warning = new InventoryWarning();
    for (const line of text.slice(at).split(/[\r\n]+/, MOST_LINES))
        if (!warning.add(line))
            break;
    return warning.source;
}

// EXTERNAL MODULE: ./src/sources/logs/text/messages.ts
var text_messages = __webpack_require__(7020);
;// CONCATENATED MODULE: ./src/sources/logs/text/parse-line.ts
/** Room for a prefix and a host's name. */
const SEARCHED = 600;
const RESULT = /(ok|changed|skipping|fatal|failed): (?:\d+\/\d+ )?\[(.{1,600}?)\](?=$|[:\s])/y;
const AD_HOC = / \| (SUCCESS|CHANGED|FAILED|UNREACHABLE|SKIPPED|success)(?=!: |!? =>| >>| \| rc=|(?<=SKIPPED)\s*$)/y;
/** From the community.general.unixy callback, whose other results the recap makes up for. */
const CONDENSED = / {2}(\S{1,255})(?: -> (\S{1,255}))? (unreachable|failed)(?= \| |: |\s*$)/;
const INSIDE_JSON = / {4,80}["{}\]]/y;
/** What follows a banner's title: stars and perhaps a time, the edge of a cow's balloon, or a wrapped line's end. */
const RULE = String.raw `(?: \*{3}.*| {1,80}[>\\)]\s*|\s*)$`;
/** A title may hold stars where a secret was masked, so it is first looked for with its closing bracket. */
const TITLE = String.raw `(?:(.*?)\](?<check> \[CHECK MODE\])? \*{3}|(.*?)\]?(?<looseCheck> \[CHECK MODE\])?${RULE})`;
/** A counter's digit, or the mask of a secret in its place. */
const DIGIT = String.raw `(?:[\d*]|\$REDACTED\$)`;
/** The stars of a banner, or of the line that profile_tasks prints below it, with more text after them. */
const RUN_ON = /(?:\]|PLAY|RECAP|LEFT|DRY RUN|\d\.\d{3}) \*{3,}(?![*]) {0,200}(?=\S)/;
/** For each kind of line: what to search for, and what must then follow. Its text is the group, or else all. */
const GRAMMAR = [
    ["task", String.raw `(?:TASK:? (?:\d+/\d+ )?|RUNNING HANDLER |NOTIFIED: )\[`, TITLE],
    [
        "row",
        String.raw `:\s{1,8}ok=${DIGIT}{1,9}\s{1,9}changed=`,
        String.raw `${DIGIT}+\s+unreachable=${DIGIT}+\s+failed=${DIGIT}`,
    ],
    ["play", String.raw `PLAY \[`, TITLE],
    ["play", String.raw `PLAY \*{3}|Executing playbook (?=\S+\.ya?ml)`, ""],
    ["recap", "PLAY RECAP|- Play recap -", RULE],
    ["no-hosts", "skipping: no hosts matched| {2}No hosts found!", String.raw `\s*$`],
    ["aborted", "NO MORE HOSTS LEFT| {2}Ran out of hosts!", RULE],
    ["ignoring", String.raw `\.\.\.ignoring`, String.raw `\s*$`],
    ["heading", "MSG:|STDOUT:|STDERR:", String.raw `\s*$`],
    ["unmatched", String.raw `\[WARNING\]: Could not match supplied host pattern, ignoring: `, "(.*)"],
    ["error", String.raw `ERROR! |\[ERROR\]: |ansible-playbook: error: `, ""],
    ["exception", "An exception occurred during task execution", ".{0,60}? The error was: (.*)"],
    ["unparsed", String.raw `\[WARNING\]: Unable to parse`, ""],
    ["pull", "Starting Ansible Pull at ", "(.*)"],
    ["unchanged", "Repository has not changed, quitting", ""],
    ["json", String.raw `\{(?="|\s*$)`, ""],
];
const RULES = GRAMMAR.map(([kind, start, rest]) => ({ kind, pattern: new RegExp(`(?:${start})${rest}`, "y") }));
const ANY_START = new RegExp([
    String.raw `(?:ok|changed|skipping|fatal|failed): [[\d]`,
    String.raw ` \| (?:SUCCESS|CHANGED|FAILED|UNREACHABLE|SKIPPED|success)`,
    ...GRAMMAR.map(([, start]) => start),
].join("|"));
const OUTCOMES = {
    ok: "ok",
    changed: "changed",
    skipping: "skipped",
    SUCCESS: "ok",
    success: "ok",
    CHANGED: "changed",
    SKIPPED: "skipped",
    UNREACHABLE: "unreachable",
};
function matchAt(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.exec(text);
}
/** A task's result that starts exactly at `at`. Most lines of most logs are such. */
function resultAt(line, at) {
    const match = matchAt(RESULT, line, at);
    if (!match)
        return undefined;
    const label = match[2];
    const rest = line.slice(RESULT.lastIndex);
    const outcome = OUTCOMES[match[1]] ?? (rest.startsWith(": UNREACHABLE!") ? "unreachable" : "failed");
    const arrow = label.indexOf(" -> ");
    const host = arrow < 0 ? label : label.slice(0, arrow);
    // The delegate's address follows its name: "db01(10.0.0.7)".
    const delegate = arrow < 0 ? undefined : label.slice(arrow + 4).replace(/(?<=[^_])\([^()]*\)$/, "");
    return { kind: "result", at, host, delegate, outcome, rest };
}
function isLoopItem(rest) {
    return rest !== "" && /^ (?:=> )?\(item=|^ \| item: /.test(rest);
}
/** An ad-hoc result starts with the host's name, so nothing but a space tells it from a prefix. */
function adHocBefore(line, end) {
    const word = matchAt(AD_HOC, line, end)?.[1];
    if (!word)
        return undefined;
    const before = line.slice(0, end);
    const at = /^\p{Ll}[\p{Ll} ]*\d*$/u.test(before)
        ? 0
        : Math.max(before.lastIndexOf(" "), before.lastIndexOf("\t")) + 1;
    const rest = line.slice(AD_HOC.lastIndex);
    return at < end
        ? { kind: "ad-hoc", at, host: before.slice(at), outcome: OUTCOMES[word] ?? "failed", rest }
        : undefined;
}
/** Only for a log that is known to be unixy's, since a test runner prints "  3 failed" too. */
function condensedResultOf(line) {
    const match = CONDENSED.exec(line.slice(0, SEARCHED));
    if (!match || !isPrefix(line.slice(0, match.index)))
        return undefined;
    const [all, host = "", delegate, word] = match;
    const outcome = word === "failed" ? "failed" : "unreachable";
    return { kind: "result", at: match.index, host, delegate, outcome, rest: line.slice(match.index + all.length) };
}
function textAt(head, at) {
    for (const { kind, pattern } of RULES) {
        const match = matchAt(pattern, head, at);
        if (!match)
            continue;
        const isInBalloon = /^[</(] $/.test(head.slice(Math.max(at - 2, 0), at)) && /[>\\)]$/.test(head.trimEnd());
        return {
            kind,
            at: isInBalloon ? at - 2 : at,
            text: match[1] ?? match[3] ?? head.slice(at),
            isHandler: kind === "task" && !head.startsWith("TASK", at),
            isCheck: (match.groups?.check ?? match.groups?.looseCheck) !== undefined,
        };
    }
    return undefined;
}
/** A prefix ends in a space or a separator. Text inside a string or a diff does not, or has a quote open. */
function isPrefix(text) {
    return (text === "" || (/[\s|│:>\]]/.test(text.slice(-1)) && (!text.includes('"') || text.split('"').length % 2 === 1)));
}
/** Where the next line starts, in a banner that has lost its line end to a terminal of its own width. Otherwise -1. */
function runOnAt(line) {
    const match = line.includes(" ***") ? RUN_ON.exec(line.slice(0, 2 * SEARCHED)) : null;
    const isQuoted = match !== null && !isPrefix(`${line.slice(0, match.index)} `);
    return match && !isQuoted ? match.index + match[0].length : -1;
}
/** A line of a result's JSON, which -v makes by the million. */
function isInsideJson(line, at) {
    INSIDE_JSON.lastIndex = at;
    return INSIDE_JSON.test(line);
}
/** Finds Ansible's own words in a line, whatever stands before them. */
function parseLine(line) {
    const head = line.length > SEARCHED ? line.slice(0, SEARCHED) : line;
    const at = head.search(ANY_START);
    if (at < 0)
        return undefined;
    const parsed = resultAt(line, at) ?? textAt(line.slice(0, SEARCHED + 120), at) ?? adHocBefore(line, at);
    if (!parsed)
        return undefined;
    return isPrefix(line.slice(0, parsed.at)) ? parsed : undefined;
}

// EXTERNAL MODULE: ./src/sources/logs/masked-names.ts
var masked_names = __webpack_require__(8934);
;// CONCATENATED MODULE: ./src/sources/logs/json/scanner.ts


const LONGEST_STRING = 32 * 1024;
const LONGEST_ARRAY = 20;
const STRUCTURE = /[^\s,:]/g;
const STRING_PART = /[^"\\]*(?:\\.[^"\\]*){0,1000}/y;
/** With the letters of `***` and `$REDACTED$`, which stand for a number that is also a secret. */
const LITERAL = /[-+.\deEtrufalsnNIiy*$RDACT]+/y;
/**
 * Picks a few values out of JSON that comes in pieces. The json callback writes a whole run as one document, and
 * one result may be megabytes, so neither the document nor any one string in it is held in memory.
 */
class JsonScanner {
    #root;
    #frames = [];
    /** How deep it is inside a value that is not wanted. */
    #skipped = 0;
    /** The string that is being read, as far as it is wanted. */
    #string;
    #isEscaped = false;
    /** A number or word that a piece ended in. */
    #carried = "";
    constructor(root) {
        this.#root = root;
    }
    /** What has been kept of a document that is not yet closed. */
    get unfinished() {
        return this.#frames[0]?.value;
    }
    /** Returns false, and forgets the document, where the text is no JSON. `hasMore` says that its line goes on. */
    push(piece, hasMore) {
        const text = this.#carried + piece;
        this.#carried = "";
        let at = 0;
        while (at >= 0 && at < text.length) {
            at = this.#string === undefined ? this.#readToken(text, at, hasMore) : this.#readString(text, at);
        }
        if (at >= 0 && (hasMore || this.#string === undefined))
            return true;
        [this.#frames, this.#skipped, this.#string, this.#isEscaped] = [[], 0, undefined, false];
        return false;
    }
    #readToken(text, from, hasMore) {
        STRUCTURE.lastIndex = from;
        if (!STRUCTURE.test(text))
            return text.length;
        const at = STRUCTURE.lastIndex - 1;
        const char = text[at];
        if (this.#frames.length === 0 && char !== "{")
            return -1;
        if (char === '"')
            this.#string = "";
        else if (char === "{" || char === "[")
            this.#open(char === "{" ? {} : []);
        else if (char === "}" || char === "]")
            this.#close();
        else {
            LITERAL.lastIndex = at;
            const word = LITERAL.exec(text)?.[0];
            if (!word)
                return -1;
            if (hasMore && at + word.length === text.length)
                this.#carried = word.slice(0, 100);
            else if (this.#skipped === 0)
                this.#put(masked_names/* MASK */.v.test(word) ? word : word === "true" || Number(word) || 0);
            return at + word.length;
        }
        return at + 1;
    }
    #readString(text, from) {
        STRING_PART.lastIndex = this.#isEscaped ? from + 1 : from;
        STRING_PART.test(text);
        const stop = STRING_PART.lastIndex;
        const isClosed = text[stop] === '"';
        this.#isEscaped = text[stop] === "\\";
        const end = this.#isEscaped ? stop + 1 : stop;
        let string = this.#string;
        if (this.#skipped === 0 && string.length < LONGEST_STRING)
            string += text.slice(from, Math.min(end, from + LONGEST_STRING - string.length));
        this.#string = isClosed ? undefined : string;
        if (!isClosed)
            return end;
        const frame = this.#frames.at(-1);
        if (this.#skipped > 0)
            return end + 1;
        if (frame.key === undefined && !Array.isArray(frame.value))
            frame.key = (0,text_messages/* unescaped */.tv)(string);
        else
            this.#put(this.#wanted() ? (0,text_messages/* unescaped */.tv)(string) : "");
        return end + 1;
    }
    /** The selection for the value that comes next. */
    #wanted() {
        const frame = this.#frames.at(-1);
        if (!frame)
            return this.#root;
        const { keys } = frame.selection;
        return keys && (frame.key !== undefined && Object.hasOwn(keys, frame.key) ? keys[frame.key] : keys["*"]);
    }
    #open(value) {
        const selection = this.#skipped === 0 ? this.#wanted() : undefined;
        if (selection)
            this.#frames.push({ selection, value, key: undefined });
        else
            this.#skipped++;
    }
    #close() {
        if (this.#skipped === 0)
            this.#put(this.#frames.pop()?.value);
        else if (--this.#skipped === 0)
            this.#put(undefined);
    }
    #put(value) {
        const selection = this.#wanted();
        const frame = this.#frames.at(-1);
        if (selection?.take)
            selection.take(value);
        else if (selection && frame) {
            if (!Array.isArray(frame.value))
                frame.value[frame.key ?? ""] = value;
            else if (frame.value.length < LONGEST_ARRAY)
                frame.value.push(value);
        }
        if (frame)
            frame.key = undefined;
    }
}

;// CONCATENATED MODULE: ./src/sources/logs/json/reader.ts







const NOT_COUNTED = /(?:^|\.)(?:include|import|meta)/;
const reader_OUTCOMES = new Map([
    ["runner_on_ok", "ok"],
    ["runner_on_skipped", "skipped"],
    ["runner_on_failed", "failed"],
    ["runner_on_unreachable", "unreachable"],
]);
const leaves = (names) => Object.fromEntries(names.split(" ").map((name) => [name, {}]));
const each = (selection) => ({ keys: { "*": selection } });
const ITEM = leaves("msg module_stderr rc cmd url unreachable failed skipped skip_reason skipped_reason");
const reader_RESULT = {
    keys: {
        ...ITEM,
        ...leaves("action changed reason exception"),
        results: each({ keys: ITEM }),
        failed_modules: each({ keys: ITEM }),
        _ansible_delegated_vars: { keys: leaves("ansible_delegated_host ansible_host") },
    },
};
const NAMED = { keys: leaves("name") };
const COLUMNS = "ok changed dark failures ignored rescued skipped processed".split(" ");
const EVENT_DATA = {
    keys: {
        ...leaves("play task host task_action"),
        ...Object.fromEntries(COLUMNS.map((column) => [column, each({})])),
        res: reader_RESULT,
    },
};
const object = (value) => (typeof value === "object" && value !== null ? value : {});
const reader_text = (value) => (typeof value === "string" ? value : "");
const itemsOf = (result) => Object.values(object(result.results)).map(object);
function outcomeOf(result) {
    // Under `ignore_unreachable`, only a loop's items say so.
    if (result.unreachable || itemsOf(result).some((item) => item.unreachable))
        return "unreachable";
    if (result.failed)
        return "failed";
    return result.skipped ? "skipped" : "ok";
}
function errorOf(result) {
    const inner = [result.results, result.failed_modules].flatMap((more) => Object.values(object(more)));
    const parts = [result, ...inner.map(object)];
    const messages = parts.flatMap((part) => [reader_text(part.msg), reader_text(part.module_stderr)]).filter(Boolean);
    const include = messages.length === 0 && (0,text_messages/* includeErrorIn */.cd)(`reason: ${reader_text(result.reason)}`);
    if (include)
        return include;
    return {
        messages: (0,text_messages/* withException */.a1)(messages, reader_text(result.exception).trimEnd().split("\n").at(-1)),
        moduleRan: parts.some((part) => "rc" in part || "cmd" in part || "url" in part),
    };
}
/** A condition leaves its reason in the result, or in each of a loop's items. Check mode leaves none. */
function mayBeUnchecked(result) {
    const items = itemsOf(result);
    return (items.length > 0 ? items : [result]).some((part) => !("skip_reason" in part || "skipped_reason" in part));
}
function resultOf(host, result, action, outcome, delegate) {
    const delegated = object(result._ansible_delegated_vars);
    return {
        host,
        delegate: delegate ?? (reader_text(delegated.ansible_delegated_host ?? delegated.ansible_host) || undefined),
        outcome: outcome === "ok" && result.changed ? "changed" : outcome,
        isCounted: !NOT_COUNTED.test(action),
        action,
        hasChanged: Boolean(result.changed) &&
            (outcome === "ok" || itemsOf(result).some((item) => !item.failed && !item.unreachable && !item.skipped)),
        saysChanged: Boolean(result.changed),
        mayBeUnchecked: outcome === "skipped" && mayBeUnchecked(result),
        error: outcome === "failed" || outcome === "unreachable" ? errorOf(result) : undefined,
    };
}
/** By way of the text, which knows what to make of a masked number. */
function rowOf(name, counter) {
    const counters = {
        ok: counter("ok"),
        changed: counter("changed"),
        unreachable: counter("unreachable") ?? counter("dark"),
        failed: counter("failures"),
        skipped: counter("skipped"),
        rescued: counter("rescued"),
        ignored: counter("ignored"),
    };
    const columns = Object.entries(counters).map(([word, value]) => `${word}=${typeof value === "object" ? 0 : (value ?? 0)}`);
    return (0,logs_recap/* parseCounters */.bp)((0,lines/* detached */.ht)(name), columns.join(" "));
}
/** A task of the json callback, or an event of jsonl. */
function readTask(task, events, outcome) {
    events.task(reader_text(object(task.task).name));
    const hosts = object(task.hosts);
    for (const host of Object.keys(hosts)) {
        const result = object(hosts[host]);
        events.result(resultOf(host, result, reader_text(result.action), outcome ?? outcomeOf(result)));
    }
}
function readRunnerEvent(name, { event_data, stdout }, events) {
    const data = object(event_data);
    const outcome = reader_OUTCOMES.get(name);
    // Only the text names a delegate, or an error that stops Ansible.
    const printed = () => parseLine((0,external_node_util_.stripVTControlCharacters)(reader_text(stdout).slice(0, 700))
        .trim()
        .split(/[\r\n]/, 1)[0] ?? "");
    if (outcome) {
        const parsed = reader_text(stdout).includes(" -> ") ? printed() : undefined;
        const delegate = parsed?.kind === "result" ? parsed.delegate : undefined;
        events.task(reader_text(data.task));
        events.result(resultOf(reader_text(data.host), object(data.res), reader_text(data.task_action), outcome, delegate));
    }
    else if (name === "playbook_on_start")
        events.restart();
    else if (name === "playbook_on_play_start")
        events.play(reader_text(data.play));
    else if (name === "playbook_on_no_hosts_matched")
        events.noHosts();
    else if (name === "playbook_on_stats") {
        const hosts = new Set(COLUMNS.flatMap((column) => Object.keys(object(data[column]))));
        events.stats([...hosts].sort().map((host) => rowOf(host, (column) => object(data[column])[host])));
    }
    else if (name === "error" || name === "verbose" || name === "warning") {
        const source = unparsedSourceIn((0,external_node_util_.stripVTControlCharacters)(reader_text(stdout).slice(0, 2000)));
        if (source)
            events.unparsedSource(source);
        const parsed = printed();
        if (parsed?.kind === "error")
            events.error(parsed.text);
    }
}
function readDocument(document, events) {
    const method = reader_text(document._event);
    const event = method.slice(method.indexOf("_") + 1);
    if (typeof document.event === "string" && "uuid" in document)
        readRunnerEvent(document.event, document, events);
    else if (event === "playbook_on_play_start")
        events.play(reader_text(object(document.play).name));
    else if (event === "playbook_on_handler_task_start")
        events.handler(reader_text(object(document.task).name));
    else if (reader_OUTCOMES.has(event))
        readTask(document, events, reader_OUTCOMES.get(event));
    else if (event === "playbook_on_stats" || ("plays" in document && "stats" in document)) {
        const stats = Object.entries(object(document.stats));
        events.stats(stats.map(([host, counters]) => rowOf(host, (column) => object(counters)[column])));
    }
}
function documentSelection(events) {
    const task = { hosts: each(reader_RESULT), task: NAMED };
    const play = {
        // In the artifact, a play and a task are only their names.
        play: { ...NAMED, take: (value) => typeof value === "object" && events.play(reader_text(object(value).name)) },
        tasks: each({
            keys: { ...task, ...leaves("task_action") },
            take: (value) => {
                const own = object(value);
                if ("hosts" in own)
                    readTask(own, events);
                else
                    events.action(reader_text(own.task), reader_text(own.task_action));
            },
        }),
    };
    return {
        keys: {
            ...leaves("_event custom_stats event uuid runner_ident status_color"),
            stdout: each({ take: (line) => events.output(reader_text(line)) }),
            ...task,
            play: NAMED,
            plays: each({ keys: play }),
            stats: each(each({})),
            event_data: EVENT_DATA,
        },
        take: (value) => readDocument(object(value), events),
    };
}
function parsed(line) {
    try {
        return JSON.parse(line);
    }
    catch {
        return undefined;
    }
}
/** Reads the four formats, and passes over any other JSON. */
class JsonReader {
    #events;
    #scanner;
    constructor(events) {
        this.#events = events;
        this.#scanner = new JsonScanner(documentSelection(events));
    }
    static beginsAsAnsibles(line) {
        return /^\{"(?:_event|custom_stats)"|^\{"uuid": "[^"]*", "counter"/.test(line);
    }
    get isInDocument() {
        return this.#scanner.unfinished !== undefined;
    }
    /** Whether a document is open that began as one of Ansible's. */
    get isInAnsibles() {
        const { unfinished } = this.#scanner;
        return (unfinished !== undefined &&
            ("_event" in unfinished ||
                "custom_stats" in unfinished ||
                "runner_ident" in unfinished ||
                "status_color" in unfinished));
    }
    /** Returns false where the text is no JSON. */
    push(line, hasMore) {
        // An event on a line of its own is the common case, for which the built-in parser is much faster.
        const event = !hasMore && !this.isInDocument && line.endsWith("}") ? parsed(line) : undefined;
        if (!event || "plays" in event)
            return this.#scanner.push(line, hasMore);
        readDocument(event, this.#events);
        return true;
    }
}

// EXTERNAL MODULE: ./src/sources/logs/logged-run.ts
var logged_run = __webpack_require__(4288);
;// CONCATENATED MODULE: ./src/sources/logs/text/body.ts

/** The text of a result that is printed over several lines. */
class Body {
    parsed;
    line;
    /** From the line above it. */
    exception;
    text;
    /** Its JSON has been opened and not yet closed. */
    isOpen;
    #isWanted;
    constructor(parsed, line, exception) {
        const rest = parsed.rest.trimEnd();
        this.parsed = parsed;
        this.line = line;
        this.exception = exception;
        this.text = rest;
        this.isOpen = rest.includes("> {") && !rest.endsWith("}") && rest.length < lines/* LONGEST_LINE */.i2 / 2;
        this.#isWanted = !rest.endsWith("}");
    }
    add(line) {
        // The debug callback prints a result's message after its JSON. Anything else there is about other hosts.
        if (line === "MSG:")
            this.#isWanted = true;
        if (this.#isWanted && this.text.length < lines/* LONGEST_LINE */.i2)
            this.text += `\n${line}`;
        // A prefix that varies in a way of its own is still on the line.
        if (this.isOpen && (line.startsWith("}") || /\S \}$/.test(line)))
            [this.isOpen, this.#isWanted] = [false, false];
    }
}

;// CONCATENATED MODULE: ./src/sources/logs/text/outline.ts
const MOST_KEYS = 200;
const LONGEST_KEY_LINE = 60;
/** Every module's result has `changed`. Ansible takes it out of what `debug` prints. */
function onlyTalks(outline) {
    return !/\bchanged"?[:=]/.test(outline) || outline.includes("All assertions passed");
}
/** Whether a skipped result says that a condition, and not check mode, skipped it. A loop's items speak for it. */
function namesCondition(outline) {
    return /\b(?:skip(?:ped)?_reason|false_condition)"?:|All items skipped/.test(outline);
}
/** The outermost keys of a result that is printed over several lines, as JSON or as YAML. */
class Outline {
    #isJson;
    #onEnd;
    #lines;
    #indent = 0;
    /** `onEnd` gets no outline if the result was not seen to its end. */
    constructor(firstLine, onEnd) {
        this.#isJson = firstLine.trimEnd().endsWith("{");
        this.#onEnd = onEnd;
        this.#lines = [firstLine.slice(-LONGEST_KEY_LINE)];
    }
    /** `start` is where the line's prefix ends, or -1 if it has none or another. Returns whether the result goes on. */
    add(line, start) {
        const text = line.slice(Math.max(start, 0));
        const indent = text.search(/\S/);
        if (indent === 0) {
            const isWhole = this.#isJson ? text.startsWith("}") : start >= 0;
            this.#onEnd(isWhole && this.#lines.length > 1 ? this.#lines.join("\n") : undefined);
            return false;
        }
        if (indent > 0)
            this.#indent ||= indent;
        if (indent === this.#indent && this.#lines.length < MOST_KEYS)
            this.#lines.push(text.slice(0, LONGEST_KEY_LINE));
        return true;
    }
    abandon() {
        this.#onEnd(undefined);
    }
}

;// CONCATENATED MODULE: ./src/sources/logs/run-parser.ts








const MOST_ACTIONS = 20_000;
/** The lines that have one prefix, which are those of one Ansible after another. */
class RunParser {
    prefix;
    /** Its prefix varies in a way that `Prefix` does not know, so it takes any line that has no other place. */
    isLoose = false;
    /** The last result goes on over further lines, which may quote another run. */
    isInResult = false;
    /** Its run is told in JSON, so a line of JSON is no task's output. */
    isJson = false;
    /** Of the last result, where that is needed to tell what it was. */
    outline;
    #context;
    /** One result is enough to tell whether a task only talks. */
    #outlined;
    #run;
    #recap;
    #body;
    #json;
    /** After the debug callback's "MSG:", a task's output stands at the margin, just as Ansible's own does. */
    #isUnderHeading = false;
    /** Before 2.19, the line above a result may hold its only reason. */
    #exception;
    #lastHost = "";
    #lastLine = 0;
    constructor(prefix, context) {
        this.prefix = prefix;
        this.#context = context;
    }
    get isPlaying() {
        return this.#run !== undefined && (!this.#recap || this.#recap.mayBeQuoted);
    }
    get isInRecap() {
        return this.#recap !== undefined;
    }
    get isInDocument() {
        return this.#json?.isInDocument ?? false;
    }
    get body() {
        return this.#body;
    }
    read(parsed) {
        if (parsed.kind === "heading") {
            this.#isUnderHeading = this.isInResult = this.#run !== undefined && !this.#recap;
            return;
        }
        if (parsed.kind === "exception") {
            this.#exception = parsed.text;
            return;
        }
        if (parsed.kind === "ad-hoc" && this.#isUnderHeading)
            return;
        this.endBody();
        if (this.#recap)
            this.#endRecap(parsed.kind === "task" || parsed.kind === "result" || parsed.kind === "recap");
        const wasUnderHeading = this.#isUnderHeading;
        this.#isUnderHeading = this.isInResult = false;
        this.#lastLine = this.#context.line;
        if (parsed.kind === "result" || parsed.kind === "ad-hoc")
            this.#readResult(parsed);
        else if (parsed.kind === "task")
            this.#running().startTask(parsed.text, { isHandler: parsed.isHandler, isMarked: parsed.isCheck });
        else if (parsed.kind === "play")
            this.#startPlay(parsed, wasUnderHeading);
        else if (parsed.kind === "recap")
            this.#startRecap(wasUnderHeading);
        else if (parsed.kind === "no-hosts")
            this.#run?.noteNoHosts();
        else if (parsed.kind === "aborted")
            this.#run?.noteAbort();
        else if (parsed.kind === "ignoring")
            this.#run?.forgive(this.#lastHost);
        else if (parsed.kind === "error")
            this.#noteError(parsed.text, wasUnderHeading);
        this.#exception = undefined;
    }
    /** `label` is the host's name, after a prefix if that could not be taken off. */
    readRow(label, counters, isBare) {
        const [recap, run] = [this.#recap, this.#run];
        if (!recap || !run)
            return;
        const name = isBare && !this.isLoose ? label.trim() : run.hostAtEndOf(label.trim());
        const row = (0,logs_recap/* parseCounters */.bp)((0,lines/* detached */.ht)(name), counters);
        const namesake = recap.byName.get(row.name);
        // A script that prints the rows again, further down, has not found more hosts.
        if (namesake && (0,logs_recap/* isSameRow */.V2)(namesake, row) && this.#context.line > this.#lastLine + 1)
            return;
        recap.rows.push(row);
        recap.byName.set(row.name, row);
        recap.widths = [recap.widths[1], counters.match(/=[\d*$]/g)?.length ?? 0];
        this.#lastLine = this.#context.line;
    }
    /** "included: FILE for web01, web02", and perhaps a loop's item. */
    readInclude(text) {
        const [label = ""] = text.split(" => (item=", 1);
        this.#run?.noteInclude(label
            .slice(label.lastIndexOf(" for ") + " for ".length)
            .trimEnd()
            .split(", "));
    }
    /** Returns false where the text is no JSON after all. */
    readJson(text, hasMore) {
        this.endBody();
        this.#json ??= new JsonReader(this.#events());
        const wasAnsibles = this.#json.isInAnsibles;
        const isJson = this.#json.push(text, hasMore);
        if (!isJson && (wasAnsibles || JsonReader.beginsAsAnsibles(text)))
            this.#noteTornJson();
        return isJson;
    }
    /** `unterminated` is the log's last line, if that has no line end. */
    end(unterminated = "") {
        if (this.#json?.isInAnsibles)
            this.#noteTornJson();
        this.endBody(true);
        if (this.#run && this.#recap && unterminated)
            this.#run.isTorn ||= this.#isTornRow(this.#recap, unterminated);
        if (this.#recap)
            this.#endRecap(false);
        this.#endRun();
    }
    /** A lost event may be the one that told of a dead host. */
    #noteTornJson() {
        if (this.#run)
            this.#run.isTorn = true;
        else
            this.#context.summary.noteFlaw("torn", this.#context.line);
    }
    #isTornRow({ widths: [before, last] }, unterminated) {
        const gap = this.#context.line - this.#lastLine;
        if (gap === 0)
            return last < (before || 7);
        return gap === 1 && /\S {2,26}(?:: ?o?k?)?$| : ok=/.test(unterminated.slice(0, 700));
    }
    #running(hasStart = false, firstPlay) {
        if (!this.#run) {
            this.#run = new logged_run/* LoggedRun */.s(this.#context.line, hasStart, this.#context.summary.isKnownCheck);
            this.#context.pulls.addRun(this.prefix.origin, this.#run, firstPlay);
        }
        return this.#run;
    }
    #startPlay({ text: name, isCheck }, mayBeQuoted) {
        this.#running(true, name).startPlay(name, this.#context.unmatched.splice(0), { mayBeQuoted, isMarked: isCheck });
    }
    #readResult(parsed) {
        const { host, outcome, rest } = parsed;
        this.#lastHost = host;
        this.isInResult = rest !== "" && /(?:\{|>|changed=\w+) ?$/.test(rest.slice(-16));
        if (parsed.kind === "result")
            this.#running();
        if (parsed.kind === "ad-hoc" || outcome === "failed" || outcome === "unreachable")
            this.#body = new Body(parsed, this.#context.line, this.#exception);
        else if (this.#run)
            this.#readSuccess(this.#run, parsed);
    }
    /** A result that is ok, changed or skipped. */
    #readSuccess(run, { host, delegate, outcome, rest }) {
        const { banner } = run;
        const isItem = isLoopItem(rest);
        const mayBeUnchecked = outcome === "skipped" && banner.heading.isCheck && !namesCondition(rest);
        run.add({
            action: this.#actionOf(banner),
            host,
            delegate,
            outcome,
            isCounted: !isItem,
            isItem,
            mayBeUnchecked: mayBeUnchecked && !this.isInResult,
        });
        if (mayBeUnchecked && this.isInResult) {
            this.outline = new Outline(rest, (outline = "") => {
                if (!namesCondition(outline))
                    run.noteUnchecked(host);
            });
        }
        else if (outcome === "ok" && banner !== this.#outlined && banner.purpose === "work") {
            this.#outlined = banner;
            // The debug callback prints the message after the result, which leaves that empty.
            if (rest.endsWith("=> {}"))
                banner.purpose = "other";
            if (!this.isInResult)
                return;
            this.outline = new Outline(rest, (outline) => {
                if (outline && onlyTalks(outline))
                    banner.purpose = "other";
            });
        }
    }
    #actionOf({ heading }) {
        const { actions } = this.#context;
        return (actions.size > 0 && actions.get(heading.title)) || undefined;
    }
    endBody(isLast = false) {
        this.outline?.abandon();
        this.outline = undefined;
        if (!this.#body)
            return;
        const { parsed, text, line, isOpen, exception } = this.#body;
        const { host, delegate, outcome, rest } = parsed;
        const error = outcome === "failed" || outcome === "unreachable" ? (0,text_messages/* errorIn */.Kd)(text, exception) : undefined;
        const isChanged = (0,text_messages/* saysChanged */.Zl)(text);
        const result = {
            action: this.#run && this.#actionOf(this.#run.banner),
            hasChanged: outcome === "changed" || (outcome === "ok" && isChanged),
            host,
            delegate,
            outcome,
            isCounted: true,
            error,
            isItem: isLoopItem(rest),
            saysChanged: isChanged,
            mayBeUnchecked: true,
        };
        this.#body = undefined;
        if (parsed.kind === "result")
            this.#run?.add(result);
        else
            this.#context.pulls.addResult(this.prefix.origin, line, result, text).isTorn ||= isLast && isOpen;
    }
    #noteError(message, mayBeQuoted = false) {
        if (this.#run && !mayBeQuoted && !this.#run.mayHoldQuotedPlay && message.startsWith("ERROR! the role "))
            this.#run.missingRole = (0,lines/* detached */.ht)(message);
        // From 2.19 every failed task has such a line, even one that is ignored, and its message follows unindented.
        if (message.startsWith("[ERROR]: Task failed"))
            this.#isUnderHeading = this.isInResult = this.#run !== undefined;
        else if (this.#run)
            this.#run.error = (0,lines/* detached */.ht)(message);
        else
            this.#context.strayError((0,lines/* detached */.ht)(message), this.prefix);
    }
    #startRecap(isUnderHeading) {
        const mayBeQuoted = this.#running().mayHoldQuotedPlay || isUnderHeading;
        this.#recap = { rows: [], byName: new Map(), mayBeQuoted, widths: [0, 0] };
    }
    /** A recap that a task printed gives itself away: the run goes on after it, or it does not cover the run so far. */
    #endRecap(runGoesOn) {
        const [{ rows, mayBeQuoted }, run] = [this.#recap, this.#run];
        this.#recap = undefined;
        if (mayBeQuoted && (runGoesOn || run.hostsNotInRecap(rows).length > 0))
            run.disown(rows);
        else
            this.#endRun(rows);
    }
    #endRun(rows) {
        if (!this.#run)
            return;
        this.#run.rows = rows;
        this.#context.summary.hasSilentPlay ||= this.isJson && this.#run.hasPlayWithoutTask;
        if (!this.#run.isCheckout)
            this.#context.summary.addPlaybook(this.#run, this.#lastLine);
        this.#run = undefined;
        this.isJson = this.isLoose = false;
    }
    #events() {
        let handler;
        const running = (hasStart = false, firstPlay) => {
            if (this.#recap)
                this.#endRecap(false);
            this.isJson = true;
            this.#lastLine = this.#context.line;
            return this.#running(hasStart, firstPlay);
        };
        return {
            restart: () => {
                if (this.#recap)
                    this.#endRecap(false);
                this.#endRun();
                running(true);
            },
            play: (name) => running(true, name).startPlay(name, this.#context.unmatched.splice(0)),
            noHosts: () => running().noteNoHosts(),
            task: (name) => running().startTask(name, { isHandler: name === handler, isEvent: true }),
            handler: (name) => {
                handler = name;
            },
            result: (result) => running().add(result),
            error: (message) => this.#noteError(message),
            unparsedSource: (source) => this.#context.summary.noteUnparsed(source),
            action: (title, action) => {
                const { actions } = this.#context;
                if (!actions.has(title) && actions.size < MOST_ACTIONS)
                    actions.set((0,lines/* detached */.ht)(title), (0,lines/* detached */.ht)(action));
                else if (actions.has(title) && actions.get(title) !== action)
                    actions.set(title, "");
            },
            output: (line) => this.#context.embedded(line),
            stats: (rows) => {
                running(rows.length === 0);
                this.#endRun(rows);
            },
        };
    }
}

;// CONCATENATED MODULE: ./src/sources/logs/text/prefix.ts
const NUMBER = String.raw `(?!\d+\.\d+\.\d+\.\d)\d(?:[\d:.,/T_-]{0,40}\d)?(?:Z|\+\d\d:?\d\d|m?s)?`;
const CALENDAR = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Mon|Tue|Wed|Thu|Fri|Sat|Sun|AM|PM";
const LEVEL = "DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|CRITICAL|debug|info|notice|warn(?:ing)?|error|stdout|stderr";
/**
 * What changes from line to line of one writer: times, counters and levels, with their padding.
 * A number that is part of a name (`web-1`, `p=15311`, `ansible-pull[2210]`, an address) tells writers apart.
 */
const VARYING = String.raw ` {0,12}(?<![\w.=#-]|\w\[)(?:${NUMBER}|${CALENDAR}|${LEVEL})(?!\w)`;
const ANY_VARYING = new RegExp(VARYING);
const NEXT_VARYING = new RegExp(VARYING, "y");
/** The shape of what a CI system, a logger or a wrapper puts before each line. It knows no vendor. */
class Prefix {
    /** The same for all lines of one writer. */
    key;
    /** The same for all processes on one machine. */
    origin;
    #literals;
    constructor(sample) {
        this.#literals = sample.split(ANY_VARYING);
        this.key = this.#literals.join("\0");
        this.origin = this.key.replace(/\bp=\d+|\[\d+\]/g, "").trim();
    }
    /** Where the prefix ends in a line, or -1 if the line has another. */
    endIn(line) {
        if (this.key === "")
            return 0;
        let at = 0;
        for (let index = 0; index < this.#literals.length; index++) {
            if (index > 0) {
                NEXT_VARYING.lastIndex = at;
                if (!NEXT_VARYING.test(line))
                    return -1;
                at = NEXT_VARYING.lastIndex;
            }
            const literal = this.#literals[index];
            if (!line.startsWith(literal, at))
                return -1;
            at += literal.length;
        }
        return at;
    }
}

;// CONCATENATED MODULE: ./src/sources/logs/parsers-by-prefix.ts



/** More writers at once than any parallel build has. A log of a year has a parser for every process. */
const MOST_PLAYING = 512;
const MOST_IDLE = 32;
const WITHIN_RUN = new Set(["task", "result", "recap", "no-hosts", "aborted"]);
/** Sorts the lines of a log by their prefix, since parallel builds and concurrent runs interleave theirs. */
class ParsersByPrefix {
    /** The one that took the last line. */
    current;
    #context;
    #byKey = new Map();
    constructor(context) {
        this.#context = context;
        this.current = this.#open(new Prefix(""));
    }
    /** The parser for a line with this prefix, or none if the line is only part of what a task printed. */
    forParsed(parsed, sample) {
        const { kind } = parsed;
        const isSameWriter = this.current.prefix.endIn(sample) === sample.length;
        if (isSameWriter && (this.current.isPlaying || this.#byKey.size === 1))
            return this.current;
        const prefix = isSameWriter ? this.current.prefix : new Prefix(sample);
        const own = this.#byKey.get(prefix.key);
        if (own?.isPlaying)
            return own;
        const playing = this.#where((parser) => parser.isPlaying);
        if (playing.some((parser) => quotes(parser, sample)))
            return undefined;
        if (this.current.body && this.current.isInResult && isIndented(this.current, sample))
            return undefined;
        const latest = this.current.isPlaying ? this.current : playing.at(-1);
        if (kind === "heading" || kind === "ignoring")
            return latest ?? own;
        if (kind === "exception")
            return own ?? latest;
        if (kind === "json" && latest && !latest.isJson)
            return undefined;
        // With standard error under another prefix, an error that ends a run shows as that run's missing recap.
        if (kind === "error" && latest && prefix.origin !== latest.prefix.origin)
            return latest;
        const canStart = !WITHIN_RUN.has(kind);
        if (latest && (canStart ? kind === "play" && latest.isLoose : !own?.isInRecap)) {
            if (isInPassing(parsed, latest, sample))
                return undefined;
            latest.isLoose = true;
            return latest;
        }
        return own ?? this.#open(new Prefix((0,lines/* detached */.ht)(sample)));
    }
    /** Of the parsers that wait for such a line, the one with the longest prefix that it has. */
    forLine(line, waits) {
        if (waits(this.current) && this.current.prefix.endIn(line) > 0)
            return this.current;
        let [best, longest] = [undefined, -1];
        for (const parser of this.#byKey.values()) {
            const end = waits(parser) ? parser.prefix.endIn(line) : -1;
            if (end > longest)
                [best, longest] = [parser, end];
        }
        return best;
    }
    end(unterminated) {
        for (const parser of this.#byKey.values())
            parser.end(unterminated);
    }
    #where(test) {
        return [...this.#byKey.values()].filter(test);
    }
    #open(prefix) {
        const idle = this.#where((parser) => !parser.isPlaying && !parser.isInDocument);
        const [oldest] = idle.length >= MOST_IDLE ? idle : this.#byKey.size >= MOST_PLAYING ? this.#byKey.values() : [];
        if (oldest) {
            oldest.end();
            this.#byKey.delete(oldest.prefix.key);
        }
        const parser = new RunParser(prefix, this.#context);
        this.#byKey.set(prefix.key, parser);
        return parser;
    }
}
function isIndented({ prefix }, sample) {
    return /^\s[\s'-]*$/.test(sample.slice(Math.max(prefix.endIn(sample), 0)));
}
/** A task's output has the parser's prefix and then more, or none where log_path prefixes only a first line. */
function quotes(parser, sample) {
    const { prefix, isInResult } = parser;
    if (isIndented(parser, sample))
        return true;
    if (!isInResult || parser.isLoose)
        return false;
    return prefix.endIn(sample) >= 0 || sample === "" || (/^\s/.test(sample) && /^\0.* p=\d/.test(prefix.key));
}
/**
 * Ansible's words in the middle of a warning or a line of -vvv, as opposed to after a time or a tag.
 * Word of a dead host is never let go.
 */
function isInPassing(parsed, parser, sample) {
    const end = parser.prefix.endIn(sample);
    if (end < 0 || parser.isLoose || (parsed.kind === "result" && parsed.outcome === "unreachable"))
        return false;
    const { key } = new Prefix(sample.slice(end));
    return key.includes(" ") && !key.slice(0, 2).includes("\0");
}

// EXTERNAL MODULE: ./src/sources/logs/pulls.ts
var pulls = __webpack_require__(4944);
;// CONCATENATED MODULE: ./src/sources/logs/log-parser.ts







/** Other programs print "[ERROR]:" too. */
const ABOUT_ANSIBLE = /^[^[]|\b(?:play(?:book)?s?|inventory|vault|roles?|tasks?|module|action|handler|YAML|hosts|Unexpected Exception|User interrupted|dead state)\b/i;
const BANNERS = new Set(["play", "task", "recap", "aborted"]);
const MOST_JOINED = 8;
const ZONED_TIME = /(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d):[\d.,]+ ?(Z|[+-]\d\d:?\d\d)/;
/** Reads Ansible's output as it arrives, live or saved, in any of its formats and under any prefix. */
class LogParser {
    /** Complete once the log has ended. */
    summary;
    pulls;
    #context;
    #parsers;
    #lines = new lines/* Lines */.qo({
        line: (text, hasMore) => {
            this.#context.line++;
            let rest = text;
            for (let joined = 0; rest !== undefined && joined <= MOST_JOINED; joined++) {
                this.#read(rest, hasMore);
                [rest, this.#runOn] = [this.#runOn, undefined];
            }
        },
        more: (text, hasMore) => {
            if (this.#overflowsInto?.readJson(text, hasMore) === false || !hasMore)
                this.#overflowsInto = undefined;
        },
    });
    /** The parsers that are in the middle of a JSON document or of a result. */
    #waiting = new Set();
    #overflowsInto;
    /** What followed a banner on its line. */
    #runOn;
    /** Reads the text that ansible-navigator's artifact holds. */
    #embedded;
    #inventoryWarning;
    #previous = "";
    /** The unixy callback is writing. */
    #isCondensed = false;
    constructor(summary = new log_summary/* LogSummary */.fm(), actions = new Map()) {
        this.summary = summary;
        this.pulls = new pulls/* Pulls */.z(summary);
        this.#context = {
            summary,
            pulls: this.pulls,
            line: 0,
            unmatched: [],
            actions,
            embedded: (line) => {
                this.#embedded ??= new LogParser(summary, actions);
                this.#embedded.#context.line = Math.max(this.#embedded.#context.line, this.#context.line - 1);
                this.#embedded.push(`${line}\n`);
            },
            strayError: (message, { origin }) => {
                if (!ABOUT_ANSIBLE.test(message))
                    return;
                this.pulls.addError(origin, this.#context.line, message);
                summary.noteFlaw("stopped", this.#context.line, message);
            },
        };
        this.#parsers = new ParsersByPrefix(this.#context);
    }
    /** The last recap, which includes all earlier playbooks of the same command. */
    get recap() {
        return this.summary.last?.recap;
    }
    push(text) {
        this.#lines.push(text);
    }
    end() {
        this.#parsers.end(this.#lines.end());
        this.pulls.end();
        this.#embedded?.end();
    }
    /** The statuses, where the log is of one command: a host that its first playbook skips may be used by its second. */
    findings(exitedZero = false) {
        const { last, ifExitedZero } = this.summary;
        const hosts = new Map([...this.summary.hosts, ...(exitedZero ? ifExitedZero : [])]);
        return new Map([...hosts].map(([name, worst]) => {
            const { recap: _, ...finding } = (worst.status === "untouched" && last?.findings.get(name)) || worst;
            return [name, finding];
        }));
    }
    #read(line, hasMore) {
        if (this.#inventoryWarning)
            this.#continueWarning(line);
        const { current } = this.#parsers;
        const start = current.isPlaying ? current.prefix.endIn(line) : -1;
        const result = start < 0 ? undefined : resultAt(line, start);
        if (current.outline?.add(line, start) === false)
            current.outline = undefined;
        if (current.isInResult && line[start] === "}")
            current.isInResult = false;
        if (result)
            this.#deliver(current, result);
        else if (start >= 0 && line.startsWith("included: ", start))
            current.readInclude(line);
        else if (this.#waiting.size > 0)
            this.#continue(line, hasMore);
        else if (start < 0 || !current.isInResult || !isInsideJson(line, start))
            this.#interpret(line, hasMore);
        this.#previous = line;
    }
    #continue(line, hasMore) {
        const parser = this.#waiterFor(line);
        const start = parser?.prefix.endIn(line) ?? -1;
        const text = start > 0 ? line.slice(start) : line;
        const mayBeItsOwn = start >= 0 || /^\s*["{}[\]]/.test(line);
        if (parser?.isInDocument && mayBeItsOwn && this.#readJson(parser, text, hasMore))
            return;
        if (isInsideJson(text, 0) || !this.#interpret(line, hasMore))
            parser?.body?.add(text);
    }
    /** log_path prefixes only the first line of a message, so a line with no known prefix follows on from the last. */
    #waiterFor(line) {
        const { current } = this.#parsers;
        if (this.#waiting.size === 1 && this.#waiting.has(current))
            return current;
        for (const parser of this.#waiting)
            if (!parser.body && !parser.isInDocument)
                this.#waiting.delete(parser);
        const own = this.#parsers.forLine(line, (parser) => this.#waiting.has(parser));
        return own ?? (this.#waiting.has(current) ? current : undefined);
    }
    /** Returns whether the line was Ansible's own, and no part of a result. */
    #interpret(line, hasMore) {
        const parsed = (this.#isCondensed && condensedResultOf(line)) || parseLine(line);
        if (!parsed) {
            if (!this.#parsers.current.isInResult)
                this.#findRunOn(line, this.#parsers.current);
            return false;
        }
        if (parsed.kind === "row")
            return this.#readRow(line, parsed.at, parsed.text);
        if (parsed.kind === "json" && this.#parsers.current.body?.isOpen)
            return false;
        const sample = this.#prefixOf(line, parsed);
        const parser = this.#parsers.forParsed(parsed, sample);
        if (parsed.kind === "pull" || parsed.kind === "unchanged" || parsed.kind === "unmatched") {
            if (parser)
                this.#readAside(parsed.kind, parsed.text, sample, parser);
            return parser !== undefined;
        }
        if (!parser)
            return false;
        if (parsed.kind === "unparsed") {
            // A task's output may quote the warning of another run.
            if (parser.isInResult)
                return false;
            this.#inventoryWarning = { warning: new InventoryWarning(), prefix: new Prefix(sample) };
            this.#continueWarning(line);
            return true;
        }
        if (parsed.kind === "json") {
            return (parser.isJson || !parser.isPlaying) && this.#readJson(parser, line.slice(parsed.at), hasMore);
        }
        if (parsed.kind === "play") {
            this.#endCheckouts();
            this.#isCondensed = parsed.text.startsWith("Executing playbook ");
        }
        this.#deliver(parser, parsed);
        if (BANNERS.has(parsed.kind))
            this.#findRunOn(line, parser);
        return parsed.kind !== "heading";
    }
    #findRunOn(line, { prefix }) {
        const at = runOnAt(line);
        if (at < 0)
            return;
        const rest = line.slice(at);
        this.#runOn = prefix.endIn(rest) >= 0 ? rest : line.slice(0, Math.max(prefix.endIn(line), 0)) + rest;
    }
    #continueWarning(line) {
        if (!this.#inventoryWarning)
            return;
        const { warning, prefix } = this.#inventoryWarning;
        if (warning.add(line.slice(Math.max(prefix.endIn(line), 0))))
            return;
        this.#inventoryWarning = undefined;
        if (warning.source)
            this.summary.noteUnparsed(warning.source);
    }
    /** In a log_path file, the prefix of a cow's banner is on the top of its balloon. */
    #prefixOf(line, { at }) {
        const isBalloon = at === 0 && /^[</(] /.test(line) && this.#previous.length < 600 && this.#previous.endsWith("__");
        return isBalloon ? this.#previous.slice(0, Math.max(this.#previous.lastIndexOf(" _"), 0)) : line.slice(0, at);
    }
    #deliver(parser, parsed) {
        parser.read(parsed);
        this.#turnTo(parser);
    }
    #turnTo(parser) {
        this.#parsers.current = parser;
        if (parser.body || parser.isInDocument)
            this.#waiting.add(parser);
        else if (this.#waiting.size > 0)
            this.#waiting.delete(parser);
    }
    #readJson(parser, text, hasMore) {
        const isJson = parser.readJson(text, hasMore);
        if (isJson && hasMore)
            this.#overflowsInto = parser;
        this.#turnTo(parser);
        return isJson;
    }
    #readRow(line, at, counters) {
        const own = this.#parsers.forLine(line, (parser) => parser.isInRecap || parser.isPlaying);
        const parser = own ?? this.#parsers.current;
        parser.readRow(line.slice(own?.prefix.endIn(line) ?? 0, at), counters, own !== undefined);
        return parser.isInRecap;
    }
    /** In a log_path file, each part of a pull has the prefix of a process of its own. */
    #endCheckouts() {
        for (const parser of this.#waiting)
            if (parser.body?.parsed.kind === "ad-hoc" && !parser.body.isOpen)
                parser.endBody();
    }
    /** The lines that stand between runs. */
    #readAside(kind, text, sample, parser) {
        const { line, unmatched } = this.#context;
        if (kind === "unmatched") {
            if (unmatched.length < 20)
                unmatched.push((0,lines/* detached */.ht)(text.trim()));
            return;
        }
        this.#endCheckouts();
        const { origin } = new Prefix(sample);
        if (kind === "unchanged")
            this.pulls.skip(origin, line);
        else {
            parser.end();
            // ansible-pull gives no zone. A prefix that shows the same clock does.
            const [, day, clock, zone] = ZONED_TIME.exec(sample) ?? [];
            this.pulls.start(origin, line, text.trim() + (text.startsWith(`${day} ${clock}`) ? zone : ""));
        }
    }
}


/***/ }),

/***/ 1003:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e3: () => (/* binding */ flawOf),
/* harmony export */   fm: () => (/* binding */ LogSummary),
/* harmony export */   ju: () => (/* binding */ keepWorst)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6644);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6860);
/* harmony import */ var _verdict_host_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4914);
/* harmony import */ var _logged_work_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5328);
/* harmony import */ var _observations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9133);
/* harmony import */ var _recap_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2359);






const MOST_SOURCES = 20;
function keepWorst(findings, name, finding) {
    findings.set(name, (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .worseOf */ .WD)(findings.get(name) ?? finding, finding));
}
/** The runs of one log, added up as they end, so that its size depends on the hosts and not on the runs. */
class LogSummary {
    /** Each host's worst status. */
    hosts = new Map();
    /** Delegates that were down, and whether that stopped any host. */
    delegates = new Map();
    work = new _logged_work_js__WEBPACK_IMPORTED_MODULE_2__/* .LoggedWork */ .w();
    /** The hosts of the runs that were not in check mode. */
    playedForReal = new Set();
    /** The user says that the log is of a run in check mode. */
    isKnownCheck;
    flaws = new Map();
    emptyPlays = new Map();
    /** Names that several rows of one recap have. */
    repeatedNames = new Set();
    /** Names that runs have which went on side by side. */
    sharedNames = new Set();
    /** Hosts for which a recap counts an error that no line shows. */
    withHiddenError = new Set();
    /** The json and jsonl callbacks do not say that a play matched no host. It just has no task. */
    hasSilentPlay = false;
    /** The first play that matched hosts and ran no task. */
    idlePlay;
    /** Better findings, for hosts whose failure in the recap may have been rescued. Only the exit code tells. */
    ifExitedZero = new Map();
    unparsedSources = new Set();
    hasPull = false;
    playbookRuns = 0;
    adHocRuns = 0;
    skippedPulls = 0;
    /** The last recap, and what it and its task lines say. */
    last;
    #appearances = new Map();
    constructor(isKnownCheck = false) {
        this.isKnownCheck = isKnownCheck;
    }
    noteFlaw(kind, line, detail) {
        const known = this.flaws.get(kind);
        if (known)
            known.times++;
        else
            this.flaws.set(kind, { line, times: 1, detail });
    }
    noteUnparsed(source) {
        // Older versions warn that this default does not exist, even for a playbook that needs no inventory.
        if (source !== "/etc/ansible/hosts" && this.unparsedSources.size < MOST_SOURCES)
            this.unparsedSources.add(source);
    }
    addAdHoc(run) {
        this.adHocRuns++;
        if (run.isTorn)
            this.noteFlaw("torn", run.line);
        const findings = (0,_observations_js__WEBPACK_IMPORTED_MODULE_3__/* .runFindings */ .OC)(run, true);
        for (const [name, finding] of findings)
            keepWorst(this.hosts, name, finding);
        this.#addWork(run, findings);
    }
    addPlaybook(run, lastLine) {
        const { rows = [] } = run;
        if (!run.hasStart && run.byHost.size === 0 && rows.length === 0)
            return;
        this.playbookRuns++;
        const flaw = flawOf(run);
        // Scripts and Terraform print the end of a run a second time.
        const isEcho = flaw === "no-start" && rows.every((row) => this.#isCarriedOver(row.name, row));
        if (flaw && !isEcho)
            this.noteFlaw(flaw, run.line, flaw === "missing-role" ? run.missingRole : run.error);
        for (const [name, terms] of run.emptyPlays)
            this.emptyPlays.set(name, terms);
        for (const [name, { length }] of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .indexBy */ .wQ)(rows, (row) => [row.name]))
            if (length > 1)
                this.repeatedNames.add(name);
        this.idlePlay ??= run.idlePlay;
        const findings = (0,_observations_js__WEBPACK_IMPORTED_MODULE_3__/* .runFindings */ .OC)(run);
        for (const [name, finding] of (0,_observations_js__WEBPACK_IMPORTED_MODULE_3__/* .findingsIfRescued */ .Zv)(run))
            this.ifExitedZero.set(name, finding);
        const recap = new Map(rows.map((row) => [row.name, row]));
        for (const [name, finding] of findings) {
            const [row, results, before] = [recap.get(name), run.byHost.get(name), this.#appearances.get(name)];
            if (!results && this.#isCarriedOver(name, row))
                continue;
            keepWorst(this.hosts, name, finding);
            const forgiven = row?.forgiven ?? 0;
            // A command's second playbook counts on from its first.
            if (!flaw && forgiven > (results?.errors ?? 0) + (before?.forgiven ?? 0)) {
                this.withHiddenError.add(name);
                keepWorst(this.hosts, name, { ...(0,_verdict_host_status_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c)((0,_observations_js__WEBPACK_IMPORTED_MODULE_3__/* .observeHiddenError */ .l7)(results)), recap: finding.recap });
            }
            if (before && before.from < lastLine && run.line < before.to)
                this.sharedNames.add(name);
            this.#appearances.set(name, { from: run.line, to: lastLine, forgiven });
        }
        // `wait_for_connection` and network plugins tell of a dead delegate by a failure.
        const stoppedHosts = rows.some((row) => row.unreachable > 0 || (row.failures > 0 && run.byHost.get(row.name)?.delegateWasDown));
        for (const [name, { outage, isQuoted }] of run.byHost) {
            if (outage && !isQuoted && !findings.has(name) && !this.delegates.get(name)?.stoppedHosts)
                this.delegates.set(name, { finding: (0,_verdict_host_status_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c)((0,_observations_js__WEBPACK_IMPORTED_MODULE_3__/* .observeOutage */ .qO)(outage)), stoppedHosts });
        }
        this.#addWork(run, findings);
        if (run.rows)
            this.last = { recap, findings };
    }
    #addWork(run, findings) {
        const { isCheck, plays, rows = [] } = run;
        const [shown, unnamed] = [run.finishWork(), new _logged_work_js__WEBPACK_IMPORTED_MODULE_2__/* .LoggedWork */ .w()];
        for (const [name, row] of (0,_observations_js__WEBPACK_IMPORTED_MODULE_3__/* .numberedRows */ .YF)(rows)) {
            // Hosts that share a name share their lines too, so only the recap speaks for each.
            const isShared = this.repeatedNames.has(row.name);
            const earlier = isShared ? undefined : this.last?.recap.get(name);
            const includes = run.includes.get(row.name) ?? 0;
            (isShared ? unnamed : shown).addHidden(name, { row, earlier, includes, plays, isCheck });
        }
        this.work.addAll(shown, (name) => (findings.has(name) && !this.repeatedNames.has(name) ? name : undefined));
        this.work.addAll(unnamed);
        if (!isCheck)
            for (const name of findings.keys())
                this.playedForReal.add(name);
    }
    /** The recap of a command's second playbook repeats the figures of its first, without their task lines. */
    #isCarriedOver(name, row) {
        const earlier = this.last?.recap.get(name);
        return row !== undefined && earlier !== undefined && !this.repeatedNames.has(name) && (0,_recap_js__WEBPACK_IMPORTED_MODULE_4__/* .isSameRow */ .V2)(row, earlier);
    }
}
function flawOf(run) {
    if (run.isTorn)
        return "torn";
    if (!run.rows)
        return "no-recap";
    if (run.hostsNotInRecap(run.rows).length > 0)
        return "short-recap";
    if (!run.hasStart)
        return "no-start";
    if (run.missingRole)
        return "missing-role";
    return run.rows.length === 0 ? "empty-recap" : undefined;
}


/***/ }),

/***/ 4288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ LoggedRun)
/* harmony export */ });
/* unused harmony export HostResults */
/* harmony import */ var _verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1815);
/* harmony import */ var _connection_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1784);
/* harmony import */ var _logged_work_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5328);
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4797);
/* harmony import */ var _text_messages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7020);





const ACTION = /^(?:\S+ : )?(?:ansible\.\w+\.)?(\w+|Gathering Facts)$/;
const ON_CONTROLLER = /^(?:debug|fail|assert|set_fact|set_stats|add_host|group_by|pause|meta|(?:include|import)(?:_tasks|_role|_vars)?)$/;
/** Not `ping`, which passes for a dead network device, nor `setup`, which may be the name of any task. */
const ON_HOST = /^(?:Gathering Facts|gather_facts|wait_for_connection)$/;
/** A log does not show a task's command, so only its name says that it ends the session on purpose. */
const ENDS_SESSION = /reboot|restart|shut ?down|power/i;
const BAD_TEMPLATE = /includes an option with an undefined variable|Finalization of task args/;
function whereItRuns(title) {
    const action = ACTION.exec(title)?.[1] ?? "";
    if (ON_CONTROLLER.test(action))
        return "controller";
    return ON_HOST.test(action) ? "host" : undefined;
}
/** What the task lines of one run say of one host. */
class HostResults {
    /** It had a result of its own, and was not only a delegate. */
    isTarget = false;
    /** The recap must have a row for it. A skipped `meta` task makes none. */
    needsRow = false;
    /** The least that the recap's `ok` can be. */
    ok = 0;
    /** Some task succeeded that may have needed this host. */
    worked = false;
    /** It gave its facts or was changed, which is as near as a log comes to showing a connection. */
    wasUp = false;
    /** How many of its tasks ran somewhere else, and the last such. */
    bypasses = 0;
    bypass;
    /** How many failures and outages were shown. */
    errors = 0;
    /** Includes that found no file. The recap counts them as failures even where a `rescue` took over. */
    failedIncludes = 0;
    /** It `mayBeReboot` while it is one broken session of a host that was up, with no failed attempt since. */
    outage;
    cameBack = false;
    /** A delegate of one of its tasks was down. */
    delegateWasDown = false;
    failure;
    /** The last play that it had a result in. */
    play = 0;
    /** So far it has been seen only in plays that a task may have printed. */
    mayBeQuoted = false;
    /** A recap that a task printed has confirmed that. */
    isQuoted = false;
}
const UNSEEN = new HostResults();
/** The task lines of one playbook run, or the results of ad-hoc commands. */
class LoggedRun {
    byHost = new Map();
    /** The line of the log that it starts on. */
    line;
    /** Not where the log starts in the middle of it. */
    hasStart;
    /** For each play that matched no host, the terms that Ansible warned of. */
    emptyPlays = new Map();
    /** How often each host included a file. The recap counts that as `ok`. */
    includes = new Map();
    /** The play that a failure broke off for all hosts. */
    abortedPlay;
    error;
    /** Older versions fail the hosts of an `include_role` that cannot be loaded, and leave that out of the recap. */
    missingRole;
    /** Its own recap, once that has been read. */
    rows;
    /** The log ends in the middle of a row, or of an ad-hoc result. */
    isTorn = false;
    /** It is only the checkout of an ansible-pull. */
    isCheckout = false;
    /** Every play so far was in check mode. */
    isCheck;
    #isKnownCheck;
    /** With `check_mode_markers` on, a task without a marker ran for real. */
    #hasMarkers = false;
    #work = new _logged_work_js__WEBPACK_IMPORTED_MODULE_2__/* .LoggedWork */ .w();
    /** The work of a play that may be only the output of a task, and the banner of that task. */
    #quoted;
    #banner;
    #lastHandler;
    #play = { number: 0, name: "", terms: [], hasTask: false };
    /** A play is printed once for each of its `serial` batches. */
    #distinctPlays = 0;
    #idlePlay;
    #playsWithTask = 0;
    #task = { number: 0, name: "" };
    /** The byHost as they were before a play that may be only the output of a task. */
    #before;
    /** `isCheck` is what the user says. A log shows it only with `check_mode_markers`. */
    constructor(line, hasStart, isCheck) {
        this.isCheck = this.#isKnownCheck = isCheck;
        this.#banner = new _logged_work_js__WEBPACK_IMPORTED_MODULE_2__/* .Banner */ .l({ title: "", isCheck });
        this.line = line;
        this.hasStart = hasStart;
    }
    get mayHoldQuotedPlay() {
        return this.#before !== undefined;
    }
    get hasPlayWithoutTask() {
        return this.#playsWithTask < this.#play.number;
    }
    /** The first play that matched hosts and had no task, as when `--tags` leaves it out. */
    get idlePlay() {
        const { name, hasTask, number } = this.#play;
        return this.#idlePlay ?? (number > 0 && !hasTask && !this.emptyPlays.has(name) ? (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .detached */ .ht)(name) : undefined);
    }
    get plays() {
        return this.#distinctPlays;
    }
    /** The task whose results come next. */
    get banner() {
        return this.#banner;
    }
    /** Call it once the run has ended. */
    finishWork() {
        if (this.#quoted)
            this.#work.addAll(this.#quoted.work);
        this.#quoted = undefined;
        return this.#work;
    }
    startPlay(name, terms, { mayBeQuoted = false, isMarked = false } = {}) {
        this.#idlePlay = this.idlePlay;
        if (name !== this.#play.name)
            this.#distinctPlays++;
        this.#play = { number: this.#play.number + 1, name, terms, hasTask: false };
        this.#hasMarkers ||= isMarked;
        this.isCheck = this.#isKnownCheck || (isMarked && (this.isCheck || this.#play.number === 1));
        if (mayBeQuoted) {
            this.#before = new Map();
            this.finishWork();
            this.#quoted = { work: new _logged_work_js__WEBPACK_IMPORTED_MODULE_2__/* .LoggedWork */ .w(), outer: this.#banner };
        }
        this.#banner = new _logged_work_js__WEBPACK_IMPORTED_MODULE_2__/* .Banner */ .l({ title: "", isCheck: this.isCheck });
    }
    /** `isEvent` is for JSON, which names the task again with each result. */
    startTask(printed, { isHandler = false, isMarked = false, isEvent = false } = {}) {
        // Ansible 2.14 can print a handler's banner late, with the name of a `meta` task that came between.
        const isMisnamed = isHandler && !this.#banner.heading.isHandler && printed === this.#banner.heading.title;
        const name = (isMisnamed && this.#banner.purpose === "other" && this.#lastHandler) || printed;
        if (isHandler)
            this.#lastHandler = name;
        const isCheck = isMarked || (this.#isKnownCheck && !this.#hasMarkers);
        if (!isEvent || name !== this.#banner.heading.title)
            this.#banner = new _logged_work_js__WEBPACK_IMPORTED_MODULE_2__/* .Banner */ .l({ title: name, isHandler, isCheck }, this.#banner);
        if (!this.#play.hasTask)
            this.#playsWithTask++;
        this.#play.hasTask = true;
        this.#task = { number: this.#task.number + 1, name, runsOn: whereItRuns(name) };
    }
    noteUnchecked(host) {
        (this.#quoted?.work ?? this.#work).markUnchecked(host);
    }
    noteInclude(hosts) {
        this.#banner.purpose = "include";
        for (const host of hosts) {
            const times = this.includes.get(host) ?? 0;
            this.includes.set(times > 0 ? host : (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .detached */ .ht)(host), times + 1);
        }
    }
    noteNoHosts() {
        this.emptyPlays.set((0,_text_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .detached */ .ht)(this.#play.name), this.#play.terms);
    }
    noteAbort() {
        this.abortedPlay = this.#play.number;
    }
    forgive(host) {
        const { failure } = this.byHost.get(host) ?? {};
        if (failure)
            failure.isLast = false;
    }
    add(result) {
        const { host, outcome, isItem, action, error, saysChanged, hasChanged = outcome === "changed" } = result;
        const line = {
            outcome: this.#observe(result),
            isChanged: hasChanged,
            saysChanged,
            isItem,
            action,
            error: error && (0,_text_messages_js__WEBPACK_IMPORTED_MODULE_4__/* .shortMessage */ .Sq)(error.messages),
        };
        (this.#quoted?.work ?? this.#work).add(host, this.#banner, line);
    }
    /** Notes what a result shows of its host, and returns what became of the task. */
    #observe({ host, delegate, outcome, isCounted, action, error, mayBeUnchecked }) {
        const own = this.#resultsOf(host);
        own.isTarget = true;
        own.play = this.#play.number;
        if (outcome === "skipped")
            return mayBeUnchecked && this.#banner.heading.isCheck ? "unchecked" : "skipped";
        own.needsRow = true;
        const peer = delegate === undefined ? own : this.#resultsOf(delegate);
        const runsOn = action ? whereItRuns(action) : this.#task.runsOn;
        if (outcome === "ok" || outcome === "changed") {
            if (isCounted)
                own.ok++;
            if (isCounted && own.failure)
                own.failure.isLast = false;
            if (peer !== own || runsOn === "controller")
                this.#noteBypass(own, peer === own ? "controller-tasks" : "delegated");
            if (runsOn !== "controller")
                this.#noteSuccess(peer, outcome === "changed", runsOn === "host");
            return "ran";
        }
        own.errors++;
        // A loop's last line gives the delegate unrendered. Its items have named the real ones.
        if (outcome === "unreachable" && own.delegateWasDown && delegate?.includes("{{"))
            return "missed_allowed";
        const { messages = [], moduleRan = false, isInclude } = error ?? {};
        if (outcome === "failed" && error && (0,_connection_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isDeviceFailure */ .rS)(error, host, !own.worked)) {
            this.#noteOutage(own, messages);
            return "missed_allowed";
        }
        if (outcome === "unreachable" || (error && (0,_connection_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isConnectionFailure */ .$B)(error, !peer.worked))) {
            this.#noteOutage(peer, messages);
            if (peer !== own)
                own.delegateWasDown = true;
            return peer.outage?.mayBeReboot && ENDS_SESSION.test(this.#task.name) ? "dropped" : "missed_allowed";
        }
        const message = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .detached */ .ht)(messages.slice(0, 2).join("\n").slice(0, 2000));
        if (peer !== own)
            this.#noteBypass(own, "delegated");
        else if (isInclude || runsOn === "controller" || BAD_TEMPLATE.test(message))
            this.#noteBypass(own, "failed-early");
        else
            own.worked = true;
        this.#task.kept ??= (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .detached */ .ht)(this.#task.name);
        if (isInclude) {
            own.failedIncludes++;
            this.#banner.purpose = "include";
        }
        own.failure = { task: this.#task.kept, message, moduleRan, isLast: true };
        return "failed";
    }
    /** The name in a row whose prefix is not known: the longest that the task lines have, or else the last word. */
    hostAtEndOf(label) {
        const tails = [...label.matchAll(/(?<=^|[\s:|>\]])\S/g)].map(({ index }) => label.slice(index));
        return tails.find((tail) => this.byHost.has(tail)) ?? label.split(/\s/).at(-1) ?? "";
    }
    /** The hosts whose task lines a recap does not cover. The run's own recap covers them all. */
    hostsNotInRecap(rows) {
        const ok = okByName(rows);
        const isShort = ([name, results]) => ok.has(name) ? ok.get(name) < results.ok : results.needsRow && !results.isQuoted;
        return [...this.byHost].filter(isShort).map(([name]) => name);
    }
    /** Takes back the lines of the run that a task printed, of which `rows` is the recap. */
    disown(rows) {
        const ok = okByName(rows);
        const troubled = new Set(rows.filter((row) => row.unreachable + row.failures + row.forgiven > 0).map((row) => row.name));
        const isExplained = ([name, before]) => {
            const now = this.byHost.get(name);
            if (!now.isTarget)
                return true;
            return now.ok - before.ok <= (ok.get(name) ?? -1) && (now.outage === before.outage || troubled.has(name));
        };
        const touched = [...(this.#before ?? [])];
        if (touched.every(isExplained)) {
            for (const [name, before] of touched) {
                if (before === UNSEEN)
                    this.byHost.delete(name);
                else
                    this.byHost.set(name, before);
            }
            this.#banner = this.#quoted?.outer ?? this.#banner;
            this.#quoted = undefined;
        }
        this.finishWork();
        this.#before = undefined;
        for (const { name } of rows) {
            const results = this.byHost.get(name);
            if (results?.mayBeQuoted)
                results.isQuoted = true;
        }
    }
    #resultsOf(name) {
        let results = this.byHost.get(name);
        if (this.#before && !this.#before.has(name))
            this.#before.set((0,_text_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .detached */ .ht)(name), results ? Object.assign(new HostResults(), results) : UNSEEN);
        if (!results) {
            results = new HostResults();
            results.mayBeQuoted = this.#before !== undefined;
            this.byHost.set((0,_text_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .detached */ .ht)(name), results);
        }
        else if (results.mayBeQuoted && !this.#before)
            results.mayBeQuoted = results.isQuoted = false;
        return results;
    }
    #noteBypass(results, why) {
        if (results.bypass?.task === this.#task.number)
            return;
        results.bypasses++;
        results.bypass = { why, task: this.#task.number };
    }
    #noteOutage(results, messages) {
        const { outage, wasUp, worked } = results;
        if (outage?.mayBeReboot)
            results.outage = { ...outage, mayBeReboot: false };
        if (outage?.message)
            return;
        const message = (0,_text_messages_js__WEBPACK_IMPORTED_MODULE_4__/* .shortMessage */ .Sq)(messages);
        results.outage = { message, wasUp, worked, mayBeReboot: wasUp && !outage && (0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .classify */ .L8)(message) === "dropped" };
    }
    /** A named `debug` or `group_by` succeeds for a dead host too, so success alone does not show that it came back. */
    #noteSuccess(results, isChanged, isOnHost) {
        results.worked = true;
        if (isOnHost || isChanged)
            results.wasUp = true;
        if (results.outage && (isOnHost || (isChanged && results.outage.mayBeReboot)))
            [results.outage, results.cameBack] = [undefined, true];
    }
}
function okByName(rows) {
    const ok = new Map();
    for (const row of rows)
        ok.set(row.name, (ok.get(row.name) ?? 0) + (row.isOkMasked ? Number.POSITIVE_INFINITY : row.ok));
    return ok;
}


/***/ }),

/***/ 5328:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ Banner),
  w: () => (/* binding */ LoggedWork)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/sources/work-recorder.ts
var work_recorder = __webpack_require__(8076);
// EXTERNAL MODULE: ./src/model/work.ts
var work = __webpack_require__(9764);
;// CONCATENATED MODULE: ./src/sources/logs/logged-task.ts

const ROLE = /^([\w./-]+) : (.+)$/s;
/** Ansible prints the action of a task that has no name, and the role after `include_role`. */
const ACTION = /^(?:\S+ : )??((?:\w+\.)*(?:include|import)_role(?= : )|[\w.]+$)/;
/** The tasks that Ansible adds by itself. */
const IMPLICIT = /^(?:Gathering Facts|GATHERING FACTS)$|(?:^| : )Validating arguments against arg spec '/;
const INCLUDE = /^(?:ansible\.\w+\.)?include(?:_tasks|_role)?$/;
/** The actions that are no work, and still report a change. */
const CHANGES_INVENTORY = /(?:^|[ .])(?:add_host|group_by)$/;
function purposeOfAction(action) {
    if (INCLUDE.test(action))
        return "include";
    return (0,work/* isWorkAction */.Q2)(action) ? "work" : "other";
}
/** For text, which does not name the action. A task with a name of its own is taken for work. */
function purposeOfTitle(title) {
    if (IMPLICIT.test(title))
        return "other";
    const action = ACTION.exec(title)?.[1];
    return action ? purposeOfAction(action) : "work";
}
/** Whether a change under this title is one of the host's. A task named `setup` may well make one. */
function canChangeHost(title) {
    return !CHANGES_INVENTORY.test(title);
}
function describeTask({ title, isHandler, isCheck }, purpose) {
    const [, role, name = title || work/* UNNAMED_WORK */.N] = (purpose === "work" && ROLE.exec(title)) || [];
    const kind = purpose === "include" ? "include" : isHandler ? "handler" : "task";
    return { name, role, kind, check_mode: isCheck || undefined };
}

// EXTERNAL MODULE: ./src/sources/logs/text/lines.ts
var lines = __webpack_require__(4797);
;// CONCATENATED MODULE: ./src/sources/logs/logged-work.ts




/** A loop has the last of these that any of its items had. */
const OUTCOMES = ["skipped", "unchecked", "ran", "failed", "dropped", "missed_allowed"];
const REPORTS = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, { same: { results: [outcome] }, changed: { results: [outcome, "changed"] } }]));
/** One printing of a task's heading. The free strategy prints it again whenever another task has come between. */
class Banner {
    heading;
    /** It follows a banner with the same title, so it is another task. */
    isRepeat;
    /** The lines below a banner can correct what its title suggests. */
    purpose;
    #tasks = {};
    constructor(heading, previous) {
        this.heading = heading;
        this.isRepeat = heading.title === previous?.heading.title;
        this.purpose = purposeOfTitle(heading.title);
    }
    task(purpose) {
        this.#tasks[purpose] ??= describeTask({ ...this.heading, title: (0,lines/* detached */.ht)(this.heading.title) }, purpose);
        return this.#tasks[purpose];
    }
}
class HostTally {
    name;
    counts = { ...work_recorder/* NO_COUNTS */.lZ };
    shown = { succeeded: 0, changed: 0, skipped: 0 };
    /** The host's last task. It is recorded when the next begins, since a loop has no last line. */
    banner;
    last = { outcome: "skipped", isChanged: false };
    constructor(name) {
        this.name = name;
    }
}
function addTo(sums, more) {
    for (const key of Object.keys(sums))
        sums[key] += more[key];
}
/** What each task did on each host, in one run or in several together. Its size has a limit, and its counts are exact. */
class LoggedWork {
    #recorder = new work_recorder/* WorkRecorder */.ev({ isBounded: true });
    #hosts = new Map();
    /** `display_ok_hosts` and `display_skipped_hosts` hide every such result, so one line shows that none is hidden. */
    #showsOk = false;
    #showsSkipped = false;
    add(host, banner, line) {
        const tally = this.#tallyOf(host);
        const { banner: open, last } = tally;
        if (line.outcome === "ran" && !line.isChanged)
            this.#showsOk = true;
        else if (line.outcome === "skipped" || line.outcome === "unchecked")
            this.#showsSkipped = true;
        const isSameLoop = last.isItem && (open === banner || (open?.heading.title === banner.heading.title && !banner.isRepeat));
        if (isSameLoop) {
            const worse = OUTCOMES.indexOf(line.outcome) > OUTCOMES.indexOf(last.outcome) ? line : last;
            const [isChanged, saysChanged] = [last.isChanged || line.isChanged, last.saysChanged || line.saysChanged];
            tally.last = { ...worse, isChanged, saysChanged, isItem: line.isItem };
        }
        else {
            this.#record(tally);
            tally.last = line;
        }
        tally.banner = banner;
    }
    /** The host's last result, which was skipped, was skipped by check mode. */
    markUnchecked(host) {
        const last = this.#hosts.get(host)?.last;
        if (last?.outcome === "skipped")
            last.outcome = "unchecked";
    }
    /** Adds the results that the recap counts and no line shows, as work without a name. */
    addHidden(host, { row, earlier, includes, plays, isCheck }) {
        const isUnseen = !this.#hosts.has(host);
        const tally = this.#tallyOf(host);
        this.#record(tally);
        const { counts, shown } = tally;
        const succeededIn = ({ ok, forgiven, rescued }) => ok - (forgiven - rescued);
        const seen = shown.succeeded + includes;
        const before = earlier && succeededIn(row) - succeededIn(earlier) >= seen ? earlier : undefined;
        const changed = Math.max(row.changed - (before?.changed ?? 0) - shown.changed, 0);
        const succeeded = this.#showsOk && !isUnseen ? 0 : succeededIn(row) - (before ? succeededIn(before) : 0) - seen;
        const skipped = this.#showsSkipped && !isUnseen ? 0 : row.skipped - (before?.skipped ?? 0) - shown.skipped;
        // One success may be fact gathering. Where tasks were skipped, one in every play may be, and then nothing is proved.
        const ran = Math.max(succeeded - 1, changed);
        const didRun = changed > 0 || succeeded > (row.skipped > 0 ? Math.max(plays, 1) : 1);
        addTo(counts, { ran, changed, skipped: Math.max(skipped, 0), missed: 0, failed: 0 });
        const results = [];
        if (didRun)
            results.push("ran");
        if (changed > 0)
            results.push("changed");
        if (skipped > 0)
            results.push(isCheck ? "unchecked" : "skipped");
        if (results.length > 0)
            this.#recorder.add(tally.name, describeTask({ title: "", isCheck }, "work"), { results });
    }
    /** The same task there is the same task here. `nameOf` gives each host's name here, or none to leave it out. */
    addAll(other, nameOf = (host) => host) {
        const hosts = [...other.byHost()].flatMap(([there, work]) => {
            const name = nameOf(there);
            return name === undefined ? [] : [{ name, work, more: other.#tallyOf(there) }];
        });
        this.#recorder.addRun(other.tasks, hosts.map(({ name, work }) => [name, work]));
        for (const { name, more } of hosts) {
            const own = this.#tallyOf(name);
            addTo(own.counts, more.counts);
            addTo(own.shown, more.shown);
        }
        this.#showsOk ||= other.#showsOk;
        this.#showsSkipped ||= other.#showsSkipped;
    }
    get tasks() {
        this.#recordAll();
        return this.#recorder.tasks;
    }
    byHost() {
        this.#recordAll();
        const recorded = this.#recorder.byHost();
        return new Map([...this.#hosts].map(([name, { counts }]) => [name, { ...recorded.get(name), work: counts }]));
    }
    #tallyOf(host) {
        const known = this.#hosts.get(host);
        if (known)
            return known;
        const name = (0,lines/* detached */.ht)(host);
        return (0,collections/* ensure */.D8)(this.#hosts, name, () => new HostTally(name));
    }
    #recordAll() {
        for (const tally of this.#hosts.values())
            this.#record(tally);
    }
    #record(tally) {
        const { name, banner, counts, shown, last } = tally;
        if (!banner)
            return;
        tally.banner = undefined;
        const { outcome, isChanged, action, error } = last;
        const isSkipped = outcome === "skipped" || outcome === "unchecked";
        if (outcome === "ran")
            shown.succeeded++;
        else if (isSkipped)
            shown.skipped++;
        if (isChanged || last.saysChanged)
            shown.changed++;
        let purpose = action ? purposeOfAction(action) : banner.purpose;
        if (isChanged && !action && purpose !== "work" && canChangeHost(banner.heading.title))
            purpose = "work";
        if (purpose !== "work") {
            if (purpose === "include" && isSkipped)
                this.#recorder.add(name, banner.task(purpose), REPORTS.skipped.same);
            return;
        }
        if (outcome === "ran")
            counts.ran++;
        else if (isSkipped)
            counts.skipped++;
        else if (outcome === "failed")
            counts.failed++;
        else if (outcome === "missed_allowed")
            counts.missed++;
        if (isChanged)
            counts.changed++;
        const report = isChanged ? REPORTS[outcome].changed : REPORTS[outcome].same;
        this.#recorder.add(name, banner.task(purpose), error ? { ...report, error } : report);
    }
}


/***/ }),

/***/ 8934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ unmaskedNames),
/* harmony export */   v: () => (/* binding */ MASK)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _model_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2307);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);



/** What a CI system, or Ansible from 2.22, prints in place of a secret. */
const MASK = /\*{3}|\$REDACTED\$/;
/** Each round may settle names that the one before left with two candidates. */
const MOST_ROUNDS = 5;
/**
 * The real names of hosts that a log shows with a secret masked, as `db-$REDACTED$`. A name is settled only if it
 * fits exactly one of the targets that the log does not show, and no other name is left with that target alone.
 */
function unmaskedNames(shown, targets) {
    const absent = [...targets].filter((name) => !shown.has(name));
    const open = new Map();
    for (const name of shown) {
        // "*** (2)" is a second row with the same name, so neither can be told from the other.
        if (!MASK.test(name) || shown.has(`${name} (2)`))
            continue;
        const pattern = (0,_model_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .joinAtStars */ .L7)(name.split(MASK).map(_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .Nt), "s");
        open.set(name, absent.filter((target) => pattern.test(target)));
    }
    const real = new Map();
    for (let round = 0; round < MOST_ROUNDS; round++) {
        const taken = new Set(real.values());
        const claims = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .indexBy */ .wQ)(open.keys(), (name) => {
            const left = (open.get(name) ?? []).filter((target) => !taken.has(target));
            return left.length === 1 ? left : [];
        });
        for (const [target, [name, rival]] of claims)
            if (name && !rival)
                real.set(name, target);
    }
    return real;
}


/***/ }),

/***/ 9133:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OC: () => (/* binding */ runFindings),
/* harmony export */   YF: () => (/* binding */ numberedRows),
/* harmony export */   Zv: () => (/* binding */ findingsIfRescued),
/* harmony export */   b9: () => (/* binding */ UNNAMED_TASK),
/* harmony export */   l7: () => (/* binding */ observeHiddenError),
/* harmony export */   qO: () => (/* binding */ observeOutage)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6644);
/* harmony import */ var _verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1815);
/* harmony import */ var _verdict_host_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4914);
/* harmony import */ var _connection_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1784);
/* harmony import */ var _recap_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2359);
/* harmony import */ var _text_messages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7020);






/** Stands for the task's name where a failure must be reported and the log does not name the task. */
const UNNAMED_TASK = { name: "(not named in the log)" };
const ABOUT_SETUP = /sudo|become|privilege|password|python|interpreter|temporary|transfer|account/i;
function observeOutage({ message, wasUp, worked }) {
    return { outage: { message, evidence: "log", wasConnected: wasUp || (worked && (0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .classify */ .L8)(message) === "dropped") } };
}
/** An ignored outage counts as `ok` in the recap, so an error that is not shown may have been one. */
function observeHiddenError(results) {
    const detail = "the recap counts an error that the output does not show";
    return { contact: contactIf(results?.wasUp), unfinished: detail, noContact: { reason: "not-in-log", detail } };
}
function contactIf(isShown) {
    return isShown ? "log" : undefined;
}
/** `worked` says whether any task may have needed the host. */
function observeFailure(failure, worked) {
    if (!failure)
        return { contact: "log", failure: {} };
    const message = (0,_text_messages_js__WEBPACK_IMPORTED_MODULE_4__/* .shortMessage */ .Sq)(failure.message.split("\n"));
    const isSetup = (!failure.moduleRan || _connection_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .NEVER_STARTED */ .dD.test(message)) &&
        ABOUT_SETUP.test(message) &&
        (0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .classify */ .L8)(message) === "remote-setup";
    const task = failure.task ? { name: failure.task } : worked ? undefined : UNNAMED_TASK;
    return { contact: contactIf(worked), failure: { message, task, isSetup } };
}
const IF_RESCUED = "If a `rescue` took over, give `exit_code`: a log shows `rescue` and `always` alike.";
/** Its only failures are includes that found no file, which the recap counts whether or not they were rescued. */
function mayBeRescued({ failures }, results) {
    return failures > 0 && failures === results?.failedIncludes;
}
/** The task lines come first, since `ignore_unreachable` and network plugins keep a dead host out of its column. */
function observeWithRow(row, results, includes, abortedPlay) {
    if (results?.outage)
        return observeOutage(results.outage);
    if (results?.delegateWasDown && row.unreachable + row.failures > 0 && !results.failure?.isLast) {
        const unfinished = "Ansible dropped it when the connection to a delegate failed";
        return { contact: contactIf(results.worked), unfinished, noContact: { reason: "delegated" } };
    }
    // Ansible 1.x prints an unreachable host as it does a failed one.
    if (row.unreachable > 0 && !results?.cameBack)
        return observeOutage({ message: results?.failure?.message ?? "", wasUp: false, worked: false, mayBeReboot: false });
    // `display_ok_hosts = no` hides results, so the recap's count stands for those that were not seen.
    const counted = row.ok + row.rescued + (results?.failure ? row.failures : 0);
    const worked = results?.worked || counted > (results?.bypasses ?? 0) + includes;
    const { failure } = results ?? {};
    if (failure && mayBeRescued(row, results))
        return observeFailure({ ...failure, message: `${failure.message}. ${IF_RESCUED}` }, worked);
    // A mask for 0 may stand for other digits too, so a failure that nothing is seen to forgive counts.
    if (row.failures > 0 || (row.isZeroMasked && failure && (failure.isLast || row.forgiven === 0)))
        return observeFailure(failure, worked);
    return {
        contact: contactIf(worked),
        unfinished: results && results.play === abortedPlay ? "another host's failure aborted the play" : undefined,
        noContact: { reason: results?.bypass?.why ?? (row.skipped > 0 || results ? "skipped" : "not-in-log") },
    };
}
function observeWithoutRow(results, isAdHoc) {
    if (results.outage)
        return observeOutage(results.outage);
    if (results.failure && (isAdHoc || results.failure.isLast))
        return observeFailure(results.failure, results.worked);
    return {
        contact: contactIf(results.worked),
        unfinished: isAdHoc ? undefined : "the log has no recap for it",
        noContact: { reason: results.bypass?.why ?? (results.needsRow ? "interrupted" : "skipped") },
    };
}
const trouble = (row) => (row.unreachable ? 3 : row.failures ? 2 : Math.min(row.forgiven, 1));
/** Further rows with one name are listed as "name (2)" and so on. The worst row keeps the name. */
function numberedRows(rows) {
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .indexBy */ .wQ)(rows, (row) => [row.name])].flatMap(([name, namesakes]) => namesakes
        .sort((a, b) => trouble(b) - trouble(a))
        .map((row, index) => [index === 0 ? name : `${name} (${index + 1})`, row]));
}
/** What becomes of the hosts whose includes failed, if Ansible exited 0 all the same. */
function findingsIfRescued({ rows = [], byHost, includes }) {
    return numberedRows(rows)
        .filter(([name, row]) => mayBeRescued(row, byHost.get(name)))
        .map(([name, row]) => {
        const rescued = { ...row, failures: 0, rescued: row.rescued + row.failures };
        const finding = (0,_verdict_host_status_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c)(observeWithRow(rescued, byHost.get(name), includes.get(name) ?? 0));
        return [name, { ...finding, recap: (0,_recap_js__WEBPACK_IMPORTED_MODULE_3__/* .recapWord */ .Sc)(row) }];
    });
}
/** Every target of one run. */
function runFindings(run, isAdHoc = false) {
    const findings = new Map();
    const rows = run.rows ?? [];
    const abortedPlay = rows.some((row) => row.failures + row.unreachable > 0) ? run.abortedPlay : undefined;
    for (const [name, row] of numberedRows(rows)) {
        // Task lines cannot be told apart between rows with one name, so they all go to the worst row.
        const finding = (0,_verdict_host_status_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c)(observeWithRow(row, run.byHost.get(name), run.includes.get(row.name) ?? 0, abortedPlay));
        findings.set(name, { ...finding, recap: (0,_recap_js__WEBPACK_IMPORTED_MODULE_3__/* .recapWord */ .Sc)(row) });
    }
    for (const [name, results] of run.byHost) {
        const isForeign = results.isQuoted && run.rows !== undefined;
        if (results.isTarget && !isForeign && !findings.has(name))
            findings.set(name, (0,_verdict_host_status_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c)(observeWithoutRow(results, isAdHoc)));
    }
    return findings;
}


/***/ }),

/***/ 4944:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ checkoutFailure),
/* harmony export */   z: () => (/* binding */ Pulls)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _logged_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4288);
/* harmony import */ var _observations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9133);
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4797);




function checkoutFailure({ checkout }) {
    const failed = checkout && [...(0,_observations_js__WEBPACK_IMPORTED_MODULE_1__/* .runFindings */ .OC)(checkout, true).values()].find(({ status }) => status !== "ok");
    return failed && (failed.detail ?? "no reason is given");
}
const awaitsPlaybook = (pull) => !pull.playbook && !pull.isSkipped && !pull.isClosed;
/** Joins the parts of each ansible-pull in a log, so that its checkout is not taken for a run that reached a host. */
class Pulls {
    /** The last one that was begun, and the last whose playbook ran. */
    last;
    lastPlayed;
    #summary;
    /** By origin, since a central syslog mixes the lines of many machines. */
    #current = new Map();
    constructor(summary) {
        this.#summary = summary;
    }
    start(origin, line, time) {
        const isItsOwn = (pull) => pull.started === undefined && (pull.commit ?? pull.error ?? checkoutFailure(pull)) !== undefined;
        const pull = this.#pullOf(origin, line, isItsOwn);
        pull.isClosed = isItsOwn(pull);
        pull.started = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .detached */ .ht)(time);
    }
    addResult(origin, line, result, body) {
        const pull = this.#pullOf(origin, line, awaitsPlaybook);
        pull.checkout ??= new _logged_run_js__WEBPACK_IMPORTED_MODULE_0__/* .LoggedRun */ .s(line, true, this.#summary.isKnownCheck);
        pull.checkout.add(result);
        const commit = /\bafter"?(?:: |=)["']?([\da-f]{7,64})\b/.exec(body)?.[1];
        if (commit)
            pull.commit = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .detached */ .ht)(commit);
        return pull.checkout;
    }
    /** Under `bin_ansible_callbacks` the checkout is printed as a play, with a recap of its own. */
    addRun(origin, run, firstPlay) {
        const pull = this.#pullOf(origin, run.line, awaitsPlaybook);
        run.isCheckout = firstPlay === "Ansible Ad-Hoc" && pull.started !== undefined && !pull.checkout;
        if (run.isCheckout)
            pull.checkout = run;
        else
            [pull.playbook, this.lastPlayed] = [run, pull];
    }
    addError(origin, line, message) {
        this.#pullOf(origin, line, (pull) => !pull.isClosed).error ??= message;
    }
    skip(origin, line) {
        this.#pullOf(origin, line, (pull) => !pull.playbook && !pull.isSkipped).isSkipped = true;
    }
    end() {
        for (const pull of this.#current.values())
            this.#settle(pull);
        this.#current.clear();
    }
    #pullOf(origin, line, continues) {
        const known = this.#current.get(origin);
        if (known && !continues(known)) {
            this.#settle(known);
            this.#current.delete(origin);
        }
        // A prefix that changes in a way of its own would otherwise make an origin of every line.
        if (!known && this.#current.size >= 10_000)
            this.end();
        this.last = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .ensure */ .D8)(this.#current, known ? origin : (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .detached */ .ht)(origin), () => ({ line }));
        return this.last;
    }
    #settle(pull) {
        const { line, checkout, playbook, isSkipped, error } = pull;
        const isPull = pull.started !== undefined || isSkipped;
        const failure = isPull ? checkoutFailure(pull) : undefined;
        this.#summary.hasPull ||= Boolean(isPull);
        if (!isPull && checkout)
            this.#summary.addAdHoc(checkout);
        if (failure)
            this.#summary.noteFlaw("failed-checkout", line, failure);
        else if (isSkipped)
            this.#summary.skippedPulls++;
        else if (isPull && !playbook && !error)
            this.#summary.noteFlaw("unfinished-pull", line);
    }
}


/***/ }),

/***/ 2359:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sc: () => (/* binding */ recapWord),
/* harmony export */   V2: () => (/* binding */ isSameRow),
/* harmony export */   bp: () => (/* binding */ parseCounters)
/* harmony export */ });
/* harmony import */ var _masked_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8934);

const EVERY_MASK = new RegExp(_masked_names_js__WEBPACK_IMPORTED_MODULE_0__/* .MASK */ .v, "g");
/**
 * Reads "ok=1 changed=0 ...", of which Ansible has had four, five and seven. A number that is also a secret is masked,
 * and is read as the least that it can be. No row is without a 0, unless that is the secret.
 */
function parseCounters(name, printed) {
    const isZeroMasked = _masked_names_js__WEBPACK_IMPORTED_MODULE_0__/* .MASK */ .v.test(printed) && !printed.includes("0");
    const text = printed.replace(EVERY_MASK, isZeroMasked ? "0" : "1");
    const counter = (pattern) => Number(pattern.exec(text)?.[1] ?? 0);
    const rescued = counter(/rescued=(\d+)/);
    return {
        name,
        ok: counter(/ok=(\d+)/),
        changed: counter(/changed=(\d+)/),
        unreachable: counter(/unreachable=(\d+)/),
        failures: counter(/failed=(\d+)/),
        forgiven: rescued + counter(/ignored=(\d+)/),
        rescued,
        skipped: counter(/skipped=(\d+)/),
        isOkMasked: /ok=\d*[*$]/.test(printed),
        isZeroMasked,
    };
}
function isSameRow(a, b) {
    return a.ok === b.ok && a.unreachable === b.unreachable && a.failures === b.failures && a.forgiven === b.forgiven;
}
function recapWord(row) {
    if (!row)
        return "absent";
    if (row.unreachable > 0)
        return "unreachable";
    return row.failures > 0 ? "failed" : "ok";
}


/***/ }),

/***/ 4797:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ht: () => (/* binding */ detached),
/* harmony export */   i2: () => (/* binding */ LONGEST_LINE),
/* harmony export */   qo: () => (/* binding */ Lines)
/* harmony export */ });
/** Ansible says what a line is in its first few hundred characters, and why a host failed in the first thousands. */
const LONGEST_LINE = 64 * 1024;
const ESCAPES = new RegExp([
    // Jenkins hides its console notes in concealed text.
    String.raw `\x1b\[8m[^\x1b\n]*\x1b\[0m`,
    String.raw `\x1b\[[\d;?]*[A-Za-z]|\x1b\(B`,
    String.raw `\x1b[\]_][^\x07\x1b\n]*(?:\x07|\x1b\\)`,
    // Colour whose escape character was spelt out by a logger, a pager or a console, or lost in a clipboard.
    String.raw `(?:#033|\^\[|ESC|[␛←]|\\(?<!\\\\)(?:033|x1[bB]|u001[bB]|e))\[[\d;]*m`,
    String.raw `\ufffd?\[(?:[01];\d\d|0)m|#015$|\ufeff`,
].join("|"), "gm");
/** V8 keeps a whole chunk alive for as long as any slice of it is, so text that is stored is copied first. */
function detached(text) {
    return Buffer.from(text).toString();
}
/** Splits text that comes in arbitrary pieces, in constant memory however long a line is. */
class Lines {
    #reader;
    #partial = "";
    #isOverflowing = false;
    constructor(reader) {
        this.#reader = reader;
    }
    push(piece) {
        // Zero bytes are left by logrotate's copytruncate, and by UTF-16 appended to UTF-8.
        let text = piece.includes("\0") ? piece.replace(/\0+/g, "") : piece;
        if (text.includes("\r"))
            text = text.replace(/\r+\n?/g, "\n");
        if (this.#isOverflowing) {
            const end = text.indexOf("\n");
            this.#isOverflowing = end < 0;
            this.#reader.more(end < 0 ? text : text.slice(0, end), end < 0);
            text = end < 0 ? "" : text.slice(end + 1);
        }
        const whole = text.lastIndexOf("\n") + 1;
        if (whole > 0) {
            this.#split(this.#partial + text.slice(0, whole));
            this.#partial = "";
        }
        this.#partial += text.slice(whole);
        if (this.#partial.length > LONGEST_LINE) {
            this.#emit(this.#partial.replace(ESCAPES, ""), true);
            [this.#partial, this.#isOverflowing] = ["", true];
        }
    }
    /** Returns the last line if it had no line end, as when a log is cut. */
    end() {
        const unterminated = this.#partial.replace(ESCAPES, "");
        if (this.#partial || this.#isOverflowing)
            this.push("\n");
        return unterminated;
    }
    #split(coloured) {
        const text = coloured.replace(ESCAPES, "");
        for (let start = 0, end = text.indexOf("\n"); end >= 0; start = end + 1, end = text.indexOf("\n", start)) {
            this.#emit(text.slice(start, end), false);
        }
    }
    #emit(line, hasMore) {
        if (line.length <= LONGEST_LINE)
            this.#reader.line(line, hasMore);
        else {
            this.#reader.line(line.slice(0, LONGEST_LINE), true);
            this.#reader.more(line.slice(LONGEST_LINE), hasMore);
        }
    }
}


/***/ }),

/***/ 7020:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kd: () => (/* binding */ errorIn),
/* harmony export */   Sq: () => (/* binding */ shortMessage),
/* harmony export */   Zl: () => (/* binding */ saysChanged),
/* harmony export */   a1: () => (/* binding */ withException),
/* harmony export */   cd: () => (/* binding */ includeErrorIn),
/* harmony export */   tv: () => (/* binding */ unescaped)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1815);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4797);



const MOST_MESSAGES = 20;
const LONGEST_MESSAGE = 4000;
const JSON_MESSAGE = /"(?:msg|module_stderr|module_stdout)": ?"((?:[^"\\]|\\.)*)/g;
/** A YAML value goes on for as long as the lines are blank or indented further than its key. */
const YAML_MESSAGE = /^( {0,40})(?:- )?(?:msg|module_stderr|module_stdout): (?:[|>][-+\d]*)?(.*(?:\n(?:\1 .*|$))*)/gm;
const MODULE_RAN = /"(?:rc|cmd|url)": ?|^ {0,40}(?:rc|cmd|url):|^ \| rc=\d/m;
const ESCAPED = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };
const NO_INCLUDE = /(?:"reason": ?"|^ {0,40}reason: (?:\|-\s+|["'])?)(Could not find or access '[^'\n]{1,1000}' on the Ansible Controller)/m;
const BARE_EXCEPTION = "Unexpected failure during module execution.";
/** Older versions give an exception on the controller only beside its result. */
function withException(messages, exception) {
    return messages.map((one) => (exception && one === BARE_EXCEPTION ? `${one.slice(0, -1)}: ${exception}` : one));
}
/** The error of an include that found no file, which has a `reason` in place of a message. */
function includeErrorIn(text) {
    const reason = NO_INCLUDE.exec(text)?.[1];
    return reason ? { messages: [reason], moduleRan: false, isInclude: true } : undefined;
}
/** Undoes the escapes of a JSON string, even one that was cut short or wrapped. */
function unescaped(text) {
    if (!text.includes("\\"))
        return text;
    return text.replace(/\\(?:u([\da-fA-F]{4})|(.))/g, (_, code, letter) => code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPED[letter] ?? letter));
}
function captures(text, pattern, tidy) {
    const values = [];
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match && values.length < MOST_MESSAGES; match = pattern.exec(text)) {
        values.push(tidy(match.at(-1) ?? ""));
    }
    return values;
}
function unfolded(value) {
    const isBlock = value.startsWith("\n");
    const lines = value.split("\n").map((line) => line.trim());
    const text = lines.join(isBlock ? "\n" : " ").trim();
    if (text.startsWith('"'))
        return unescaped(text.replace(/^"|"$/g, "").replaceAll("\\ \\ ", " "));
    return text.startsWith("'") ? text.replace(/^'|'$/g, "").replaceAll("''", "'") : text;
}
function messagesIn(body) {
    // The oneline and unixy callbacks, a command's output and Ansible 1.x give bare text.
    const bare = /^(?:!: |(?: \| item: .{0,200}?)? \| msg: |!? => (?![{\s]|changed=)| \| rc=-?\d+ (?:>>\n|\| ))(.*)/.exec(body)?.[1];
    if (bare)
        return [bare];
    const json = captures(body, JSON_MESSAGE, (value) => unescaped(value.replaceAll("\n", " ")));
    if (json.length > 0)
        return json;
    const heading = /^MSG:$/m.exec(body);
    if (heading)
        return [body.slice(heading.index + 4).trim()];
    return captures(body, YAML_MESSAGE, unfolded);
}
/** Reads a result as any stdout callback prints it. It need not be whole, so no JSON or YAML parser would do. */
function errorIn(body, exception) {
    const messages = withException(messagesIn(body), exception);
    return (messages.length === 0 && includeErrorIn(body)) || { messages, moduleRan: MODULE_RAN.test(body) };
}
function saysChanged(body) {
    return /(?:[{,] ?|^ {4})"changed": ?true|^ {0,4}changed: true| changed=true/m.test(body);
}
/** Short enough to keep for every host. ssh ends on its reason, so the middle is what goes. */
function shortMessage(messages) {
    const telling = messages.filter((message) => !/^(?:All items completed|One or more items failed)$/.test(message));
    const text = (0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .essence */ .Pf)((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(telling.length > 0 ? telling : messages).join("\n"));
    const half = LONGEST_MESSAGE / 2;
    return (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .detached */ .ht)(text.length > LONGEST_MESSAGE ? `${text.slice(0, half)}\n${text.slice(-half)}` : text);
}


/***/ }),

/***/ 5520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ sshArguments),
/* harmony export */   t: () => (/* binding */ openEndpoints)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5637);

/** The arguments that Ansible's ssh plugin would pass, in its order. Undefined where they do not split. */
function sshArguments(route) {
    const option = (name, value) => (value ? ["-o", `${name}=${value}`] : []);
    try {
        return [
            ...(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(route.ssh_args ?? ""),
            ...option("StrictHostKeyChecking", !route.host_key_checking && "no"),
            ...option("Port", route.port),
            ...option("IdentityFile", route.private_key_file && `"${route.private_key_file}"`),
            ...option("PreferredAuthentications", "publickey"),
            ...option("User", route.remote_user && `"${route.remote_user}"`),
            ...option("ConnectTimeout", route.timeout),
            ...(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(route.ssh_common_args ?? ""),
            ...(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(route.ssh_extra_args ?? ""),
        ];
    }
    catch {
        return undefined;
    }
}
/** Loads ssh2 only now, which spares a plain run the time. */
async function openEndpoints({ paths, signal }, { env }) {
    const { Endpoints } = await Promise.all(/* import() */[__webpack_require__.e(37), __webpack_require__.e(733)]).then(__webpack_require__.bind(__webpack_require__, 2733));
    return new Endpoints(env.ANSIBLE_SSH_EXECUTABLE ?? "ssh", { env, cwd: paths.directory, signal });
}


/***/ }),

/***/ 6617:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NL: () => (/* binding */ distinctNames),
/* harmony export */   Qq: () => (/* binding */ connects),
/* harmony export */   Wy: () => (/* binding */ labelOf)
/* harmony export */ });
/* harmony import */ var _model_shard_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8553);

/** Whether the part itself tried the hosts of its inventory. */
function connects({ mode }) {
    return mode === "run" || mode === "preflight";
}
function labelOf({ name, shard }) {
    return shard ? `shard ${(0,_model_shard_js__WEBPACK_IMPORTED_MODULE_0__/* .shardName */ .Az)(shard)} (${name})` : name;
}
/** Short names for some paths: each without the folders, and the ending, that they all share. */
function distinctNames(paths) {
    const split = paths.map((path) => path.replace(/\.json$/, "").split("/"));
    const allShare = (index) => split.every((steps) => steps.length > 1 && steps.at(index) === split[0]?.at(index));
    while (split.length > 0 && allShare(0))
        for (const steps of split)
            steps.shift();
    while (split.length > 0 && allShare(-1))
        for (const steps of split)
            steps.pop();
    return split.map((steps) => steps.join("/"));
}


/***/ }),

/***/ 8076:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ev: () => (/* binding */ WorkRecorder),
/* harmony export */   gb: () => (/* binding */ withWork),
/* harmony export */   lZ: () => (/* binding */ NO_COUNTS)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6644);
/* harmony import */ var _model_ranges_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5355);
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9764);



const MOST_FILES = 20;
const MOST_ERRORS = 3;
/** The limits of a bounded recorder, in tasks times hosts. */
const MOST_FOR_REPEATS = 300_000;
const MOST_FOR_NEW_TASKS = 3_000_000;
/** A task takes up room in the report even where there are few hosts. */
const LEAST_HOSTS = 200;
const FURTHER_TASKS = { name: "(further tasks)", kind: "task" };
const BITS = Object.fromEntries(_model_work_js__WEBPACK_IMPORTED_MODULE_0__/* .TASK_RESULTS */ .Dz.map((result, index) => [result, 1 << index]));
const RESULTS_OF = Array.from({ length: 1 << _model_work_js__WEBPACK_IMPORTED_MODULE_0__/* .TASK_RESULTS */ .Dz.length }, (_, bits) => _model_work_js__WEBPACK_IMPORTED_MODULE_0__/* .TASK_RESULTS */ .Dz.filter((result) => bits & BITS[result]));
const NO_COUNTS = { ran: 0, changed: 0, skipped: 0, missed: 0, failed: 0 };
function keyOf({ name, role, kind, place, tags, condition, check_mode }) {
    return JSON.stringify([name, role, kind, place?.file, place?.line, tags, condition, check_mode ?? false]);
}
function count(work, bits) {
    if (bits & BITS.ran)
        work.ran++;
    if (bits & BITS.changed)
        work.changed++;
    if (bits & (BITS.skipped | BITS.unchecked) && !(bits & (BITS.ran | BITS.failed)))
        work.skipped++;
    if (bits & (BITS.missed | BITS.missed_allowed))
        work.missed++;
    if (bits & BITS.failed)
        work.failed++;
}
/** Collects what each task did on each host, from live events, logs or reports. */
class WorkRecorder {
    #entries = [];
    #byKey = new Map();
    /** Spares a task that is given many times the making of its key. */
    #byTask = new WeakMap();
    #errors = new Map();
    #numbers = new Map();
    #isBounded;
    /**
     * A log has no end to its tasks. Past its first limit, a bounded recorder adds a repeated task to that task's last
     * entry. Past its second, all new tasks share one entry. Its own counts are then too low.
     */
    constructor({ isBounded = false } = {}) {
        this.#isBounded = isBounded;
    }
    get tasks() {
        return this.#entries.map(({ task }) => task);
    }
    /** Lists a task that may never get a result. */
    declare(task) {
        this.#entryOf(this.#repeatsOf(task), 0);
    }
    /** Give the same `task` object for all of its hosts. A second result for one host counts as a second running. */
    add(host, task, { results, error, files }) {
        const number = this.#numberOf(host);
        const repeats = this.#repeatsOf(task);
        const earlier = repeats.entries[0]?.bits[number] ? (repeats.times[number] ?? 1) : 0;
        if (earlier > 0)
            repeats.times[number] = earlier + 1;
        const entry = this.#entryOf(repeats, earlier);
        if (entry.bits.length === 0 && repeats.task !== FURTHER_TASKS)
            entry.task = { ...task };
        for (const result of results)
            this.#mark(entry, number, result);
        if (files)
            this.#addFiles(entry, files);
        if (error)
            this.#addError(host, entry, error);
    }
    /**
     * Adds the work of another run. The same task there is the same task here, and a host keeps its results from both.
     * Returns the position here of each of that run's tasks.
     */
    addRun(tasks, hosts) {
        const seen = new Map();
        const entries = tasks.map((task) => {
            const repeats = this.#repeatsOf(task);
            const nth = seen.get(repeats) ?? 0;
            seen.set(repeats, nth + 1);
            const entry = this.#entryOf(repeats, nth);
            if (task.files)
                this.#addFiles(entry, task.files);
            return entry;
        });
        for (const [name, host] of hosts) {
            const number = this.#numberOf(name);
            for (const result of _model_work_js__WEBPACK_IMPORTED_MODULE_0__/* .TASK_RESULTS */ .Dz) {
                for (const position of (0,_model_work_js__WEBPACK_IMPORTED_MODULE_0__/* .tasksWith */ .hI)(host, result))
                    this.#mark(entries[position], number, result);
            }
            for (const { task, detail } of host.errors ?? [])
                this.#addError(name, entries[task], detail);
        }
        return entries.map(({ position }) => position);
    }
    /** The work of every host that has a result. */
    byHost() {
        const all = new Map();
        for (const [name, number] of this.#numbers) {
            const positions = new Map();
            const work = { ...NO_COUNTS };
            for (const { task, position, bits } of this.#entries) {
                const own = bits[number];
                if (!own)
                    continue;
                // What ran in one run was not skipped, whatever another run did with it.
                const kept = own === BITS.skipped ? own : own & ~BITS.skipped;
                for (const result of RESULTS_OF[kept] ?? [])
                    (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .ensure */ .D8)(positions, result, () => []).push(position);
                if ((0,_model_work_js__WEBPACK_IMPORTED_MODULE_0__/* .isWork */ .cD)(task))
                    count(work, kept);
            }
            const results = Object.fromEntries((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(positions, _model_ranges_js__WEBPACK_IMPORTED_MODULE_2__/* .toRanges */ .eb));
            if (positions.size > 0)
                all.set(name, { work, results, errors: this.#errors.get(name) });
        }
        return all;
    }
    #numberOf(host) {
        const known = this.#numbers.get(host);
        if (known === undefined)
            this.#numbers.set(host, this.#numbers.size);
        return known ?? this.#numbers.size - 1;
    }
    #mark(entry, number, result) {
        if (number >= entry.bits.length) {
            const grown = new Uint8Array(Math.max(this.#numbers.size, 2 * entry.bits.length));
            grown.set(entry.bits);
            entry.bits = grown;
        }
        entry.bits[number] = entry.bits[number] | BITS[result];
    }
    #isPast(limit) {
        return this.#isBounded && this.#entries.length * Math.max(this.#numbers.size, LEAST_HOSTS) >= limit;
    }
    #repeatsOf(task) {
        let repeats = this.#byTask.get(task);
        if (!repeats) {
            const listed = this.#isPast(MOST_FOR_NEW_TASKS) && !this.#byKey.has(keyOf(task)) ? FURTHER_TASKS : task;
            repeats = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .ensure */ .D8)(this.#byKey, keyOf(listed), () => ({ task: listed, entries: [], times: [] }));
            this.#byTask.set(task, repeats);
        }
        return repeats;
    }
    #entryOf({ task, entries }, nth) {
        while (entries.length <= nth) {
            if (entries.length > 0 && this.#isPast(MOST_FOR_REPEATS))
                return entries.at(-1);
            const entry = { task: { ...task }, position: this.#entries.length, bits: new Uint8Array(0) };
            entries.push(entry);
            this.#entries.push(entry);
        }
        return entries[nth];
    }
    #addFiles({ task }, files) {
        if (files.length > 0 && (task.files?.length ?? 0) < MOST_FILES)
            task.files = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([...(task.files ?? []), ...files]).slice(0, MOST_FILES);
    }
    #addError(host, { position }, detail) {
        const errors = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .ensure */ .D8)(this.#errors, host, () => []);
        if (errors.length < MOST_ERRORS && !errors.some(({ task }) => task === position))
            errors.push({ task: position, detail });
    }
}
/** The hosts of a source that shows work, each with its own. `isCheck` says that the run was in check mode. */
function withWork(hosts, recorder, isCheck) {
    const work = recorder.byHost();
    return hosts.map((host) => ({
        ...host,
        ...(work.get(host.name) ?? { work: NO_COUNTS }),
        check_mode: isCheck || undefined,
    }));
}


/***/ }),

/***/ 3059:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ findProgram),
/* harmony export */   w: () => (/* binding */ runChild)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1189);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(which__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8734);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6768);
/* harmony import */ var _debug_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5666);
/* harmony import */ var _process_tree_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5333);










/** A daemon that a task started may hold the pipes open for ever, so a quiet pipe counts as drained. */
const QUIET_MS = 300;
const LONGEST_DRAIN_MS = 5000;
function findProgram(name, env, cwd = ".") {
    const folders = (env.PATH ?? "")
        .split(node_path__WEBPACK_IMPORTED_MODULE_3__.delimiter)
        .filter(Boolean)
        .map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(cwd, folder));
    const program = name.includes("/") ? (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(cwd, name) : name;
    return which__WEBPACK_IMPORTED_MODULE_5___default().sync(program, { path: folders.join(node_path__WEBPACK_IMPORTED_MODULE_3__.delimiter), nothrow: true }) ?? undefined;
}
function underSudo({ argv, env, sudo }) {
    // sudo replaces PATH even with -E.
    return sudo ? ["sudo", "-n", "-E", "env", `PATH=${env.PATH}`, ...argv] : argv;
}
/** Runs a program with no shell, streams its output, and leaves none of its processes behind if it is cut off. */
async function runChild(command) {
    command.signal.throwIfAborted();
    const marker = (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomUUID)();
    const [program, ...args] = underSudo(command);
    (0,_debug_js__WEBPACK_IMPORTED_MODULE_8__/* .debugCommand */ .Hl)([program, ...args], command.cwd);
    const started = performance.now();
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, {
        cwd: command.cwd,
        env: { ...command.env, [_process_tree_js__WEBPACK_IMPORTED_MODULE_9__/* .MARKER_VARIABLE */ .a]: marker },
        stdio: [command.interactive ? "inherit" : "ignore", "pipe", "pipe"],
        detached: !command.interactive,
    });
    if (child.pid === undefined) {
        const [error] = await (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child, "error");
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .dz(`${program} could not be started: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}.`, "Check that it is installed, and that it runs by itself.");
    }
    const identity = { pid: child.pid, marker, sudo: command.sudo ?? false };
    command.announce(identity);
    const tree = new _process_tree_js__WEBPACK_IMPORTED_MODULE_9__/* .ProcessTree */ .i(identity);
    let stopping;
    const stop = () => {
        stopping ??= tree.stop();
    };
    command.signal.addEventListener("abort", stop);
    let pieces = 0;
    let writing = 0;
    const pump = async (source, stream) => {
        for await (const text of source.setEncoding("utf8")) {
            pieces += 1;
            writing += 1;
            await command.onOutput(text, stream);
            writing -= 1;
        }
    };
    const drained = Promise.allSettled([pump(child.stdout, "stdout"), pump(child.stderr, "stderr")]).then(() => true);
    const [code, signal] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child, "exit"));
    (0,_debug_js__WEBPACK_IMPORTED_MODULE_8__/* .debug */ .Yz)(`${command.argv[0]} ended with ${signal ?? `exit code ${code}`} after ${(0,_debug_js__WEBPACK_IMPORTED_MODULE_8__/* .secondsSince */ .wv)(started)}`);
    if (signal)
        stop();
    await stopping;
    for (let seen = -1, waited = 0; (seen !== pieces || writing > 0) && waited < LONGEST_DRAIN_MS;) {
        seen = pieces;
        if ((await Promise.race([drained, (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_4__.setTimeout)(QUIET_MS, false, { ref: false })])) || command.signal.aborted)
            break;
        if (writing === 0)
            waited += QUIET_MS;
    }
    command.signal.removeEventListener("abort", stop);
    child.stdout.destroy();
    child.stderr.destroy();
    return { code, signal };
}


/***/ }),

/***/ 5666:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hl: () => (/* binding */ debugCommand),
/* harmony export */   Yz: () => (/* binding */ debug),
/* harmony export */   ay: () => (/* binding */ timed),
/* harmony export */   g5: () => (/* binding */ startDebugLog),
/* harmony export */   wv: () => (/* binding */ secondsSince)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5637);
/* harmony import */ var _model_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9705);


let log;
/** Turns the debug log on if the environment asks for it. The runner sets RUNNER_DEBUG on a re-run with debug logging. */
function startDebugLog(env, secrets, write) {
    const isWanted = [env.RUNNER_DEBUG, env.ROLLCALL_DEBUG].some((value = "") => !/^(0|false|no|off|)$/i.test(value));
    log = isWanted ? { secrets, write } : undefined;
}
/** Adds a line to the debug log, if it is on. Known secrets are removed. Never pass the content of a file or variable. */
function debug(text) {
    log?.write(`[rollcall ${process.uptime().toFixed(3)}] ${log.secrets.redact(text).replace(/\p{Cc}+/gu, " ")}\n`);
}
function secondsSince(start) {
    return `${((performance.now() - start) / 1000).toFixed(3)} s`;
}
/** Runs one phase of the job, and logs how long it took. */
async function timed(phase, work) {
    const start = performance.now();
    try {
        return await work();
    }
    finally {
        debug(`${phase} took ${secondsSince(start)}`);
    }
}
/** Any variable on Ansible's command line may be a secret, whatever its name, so their values are left out. */
function debugCommand(argv, cwd) {
    if (!log)
        return;
    const { secrets } = log;
    const shown = argv.map((word, index) => argv[index - 1] === "--extra-vars" && !word.startsWith("@")
        ? _model_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .X
        : word.replace(/^(--extra-vars=).*/s, `$1${_model_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .X}`));
    // Quoting could change a secret into a form that is not known.
    debug(`Running in ${cwd}: ${(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .join */ .fj)(shown.map((word) => secrets.redact(word)))}`);
}


/***/ }),

/***/ 9364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ childEnvironment)
/* harmony export */ });
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4661);

/** By name, not by prefix: a playbook may well look up an INPUT_FILE of the user's own. */
const WITHHELD = new Set([
    "ACTIONS_RUNTIME_TOKEN",
    ...["mode", ..._config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS */ .yy.keys()].map((name) => `INPUT_${name.toUpperCase()}`),
    ...[..._config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS */ .yy].filter(([, setting]) => setting.content).map(([name]) => (0,_config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .variableOf */ .Qn)(name)),
]);
/** The environment less the inputs, secrets and runner token that were meant for Rollcall alone. */
function childEnvironment(env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.has(name)));
}


/***/ }),

/***/ 6624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ findFiles),
/* harmony export */   x: () => (/* binding */ pathWords)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3382);
/* harmony import */ var _config_shell_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3368);



/** The paths and globs of a setting that takes several. One path with spaces needs no quotes. */
function pathWords(name, setting, paths) {
    return !setting.includes("\n") && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(paths.input(setting)) ? [setting] : (0,_config_shell_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWords */ .C)(name, setting);
}
/**
 * The files that a glob matches, from `directory` or, failing that, from where Rollcall started.
 * A plain path stands for itself, whether or not it exists.
 */
function findFiles(word, paths) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(paths.input(word)) || !(0,tinyglobby__WEBPACK_IMPORTED_MODULE_2__/* .isDynamicPattern */ .ey)(word))
        return [paths.input(word)];
    const pattern = word.startsWith("~/") ? paths.forAnsible(word) : word;
    for (const cwd of [paths.directory, paths.root]) {
        const matches = (0,tinyglobby__WEBPACK_IMPORTED_MODULE_2__/* .globSync */ .AZ)(pattern, { cwd, absolute: true, expandDirectories: false });
        if (matches.length > 0)
            return matches.sort(new Intl.Collator("en", { numeric: true }).compare);
    }
    return [];
}


/***/ }),

/***/ 7356:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ otherCiRun)
/* harmony export */ });
/** Jenkins, Buildkite, TeamCity, Bamboo and Azure count builds for each pipeline, and two pipelines may share a scope. */
const PIPELINE_NAMES = [
    "JOB_NAME",
    "BUILDKITE_PIPELINE_SLUG",
    "TEAMCITY_BUILDCONF_NAME",
    "bamboo_planKey",
    "BUILD_DEFINITIONNAME",
];
/** Undefined on GitHub Actions, and outside CI. */
async function otherCiRun(env) {
    if (env.GITHUB_ACTIONS)
        return undefined;
    const { default: envCi } = await __webpack_require__.e(/* import() */ 1).then(__webpack_require__.bind(__webpack_require__, 4001));
    const ci = envCi({ env });
    if (!ci.service)
        return undefined;
    const isGitLab = ci.service === "gitlab";
    const pipeline = isGitLab ? undefined : PIPELINE_NAMES.map((name) => env[name]).find(Boolean);
    const url = env.CI_PIPELINE_URL || ci.buildUrl;
    return {
        id: ci.build ? [pipeline, ci.build].filter(Boolean).join("/") : undefined,
        url: /^https?:\/\//.test(url ?? "") ? url : undefined,
        commit: ci.commit,
        repository: ci.slug,
        names: [pipeline, env.CI_JOB_NAME].flatMap((name) => name || []),
        // env-ci misses the pull requests of Bitbucket, and those of a repository that GitLab mirrors.
        isProposed: Boolean(ci.isPr || env.BITBUCKET_PR_ID || env.CI_PIPELINE_SOURCE?.endsWith("_request_event")),
    };
}


/***/ }),

/***/ 5333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ MARKER_VARIABLE),
/* harmony export */   i: () => (/* binding */ ProcessTree)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);




/** Every child gets a unique value of this variable, by which its descendants are known even once orphaned. */
const MARKER_VARIABLE = "ROLLCALL_PROCESS";
/** The runner allows 7.5 s after its first signal, and the report has to be written within them too. */
const GRACE_MS = 2500;
function readProc(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${path}`, "latin1");
    }
    catch {
        return "";
    }
}
function living() {
    if (!readProc("self/stat"))
        return undefined;
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)("/proc")
        .filter((name) => /^\d+$/.test(name))
        .flatMap((name) => {
        const stat = readProc(`${name}/stat`);
        const [state, parent, ...rest] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
        return stat && state !== "Z" ? [{ pid: Number(name), parent: Number(parent), born: rest[17] ?? "" }] : [];
    });
}
/**
 * A child and everything that it started. A process group will not do: from ansible-core 2.18
 * each worker leads a session of its own.
 */
class ProcessTree {
    #pid;
    #marker;
    #sudo;
    #known = new Map();
    constructor({ pid, marker, sudo }) {
        this.#pid = pid;
        this.#marker = `${MARKER_VARIABLE}=${marker}`;
        this.#sudo = sudo && process.getuid?.() !== 0;
    }
    /** Interrupts the child, so that Ansible can end its record, then kills whatever is left. */
    async stop() {
        const deadline = Date.now() + GRACE_MS;
        const isAlive = () => this.#members().includes(this.#pid);
        if (isAlive())
            this.#send("SIGINT", [this.#pid]);
        while (isAlive() && Date.now() < deadline)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(50);
        // A process can fork between the listing and the signal.
        for (let round = 0, left = this.#members(); round < 5 && left.length > 0; round += 1, left = this.#members()) {
            this.#send("SIGKILL", left);
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(20);
        }
    }
    #members() {
        const all = living();
        if (!all)
            return [this.#pid, -this.#pid].filter(exists);
        const marked = this.#marked(all);
        const children = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .wQ)(all, (entry) => [entry.parent]);
        const members = new Set(all.filter(({ pid, born }) => marked.has(pid) || this.#known.get(pid) === born));
        for (const member of members) {
            this.#known.set(member.pid, member.born);
            for (const child of children.get(member.pid) ?? [])
                members.add(child);
        }
        return [...members].map(({ pid }) => pid);
    }
    #marked(all) {
        const pids = all.map(({ pid }) => pid);
        if (!this.#sudo)
            return new Set(pids.filter((pid) => readProc(`${pid}/environ`).includes(this.#marker)));
        const files = pids.map((pid) => `/proc/${pid}/environ`);
        const { stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)("sudo", ["-n", "grep", "-lsF", this.#marker, ...files], { encoding: "utf8" });
        return new Set(stdout?.match(/\d+/g)?.map(Number));
    }
    #send(signal, pids) {
        if (this.#sudo) {
            (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)("sudo", ["-n", "sh", "-c", `kill -${signal.slice(3)} "$@"`, "sh", ...pids.map(String)]);
            return;
        }
        for (const pid of pids) {
            try {
                process.kill(pid, signal);
            }
            catch {
                // It has ended by itself.
            }
        }
    }
}
function exists(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 8655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ Scratch)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _config_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1066);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8734);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6768);







/** Sockets live below the folder, and their paths may not pass 108 bytes. ssh also expands % and $ in them. */
const USABLE_BASE = /^[\w/.+-]{1,48}$/;
/** The plugin deletes this file when it cannot write an event. Unlike writing, deleting works on a full disk. */
const NO_WRITE_FAILED = "no-write-failed";
function baseFolder(env, workspace) {
    for (const candidate of [env.RUNNER_TEMP, (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)()]) {
        try {
            const real = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(candidate ?? "/tmp");
            if (candidate && USABLE_BASE.test(real) && !(0,_config_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(workspace, real))
                return real;
        }
        catch {
            // A folder that is not there is simply no candidate.
        }
    }
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)("/tmp");
}
/** A private folder outside the workspace, gone when the job ends. */
class Scratch {
    path;
    #announce;
    #owned = [];
    #serial = 0;
    constructor(env, workspace, announce) {
        this.#announce = announce;
        this.path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(baseFolder(env, workspace), `rollcall-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString("hex")}`);
        this.#own(this.path);
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(this.path, { mode: 0o700 });
            this.write(NO_WRITE_FAILED, "");
        }
        catch (error) {
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(this.path))
                this.remove();
            throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(`The temp folder ${(0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(this.path)} cannot be written to: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}.`, _model_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .TEMP_FIX */ .nc);
        }
    }
    /** A name that no earlier call has given. */
    fresh(stem) {
        this.#serial += 1;
        return `${stem}-${this.#serial}`;
    }
    folder(name) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, name);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(path, { recursive: true, mode: 0o700 });
        return path;
    }
    write(name, content, mode = 0o600) {
        this.folder((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(name));
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, name);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(path, content, { mode });
        return path;
    }
    /** A link from elsewhere, removed with the folder. */
    linkFrom(path, target) {
        this.#own(path);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.symlinkSync)(target, path);
    }
    /** Names a disk that filled up, which would otherwise show only as a broken record or a failed task. */
    diskProblems() {
        const disk = `The disk of the temp folder ${(0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(this.path)}`;
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(this.path))
            return [];
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, NO_WRITE_FAILED))) {
            const message = `${disk} filled up during the job. Part of what happened was not recorded, so the statuses cannot be trusted.`;
            return [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .failure */ .V2)("disk-full", message, _model_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .TEMP_FIX */ .nc)];
        }
        try {
            this.write(this.fresh("room"), "x".repeat(64 * 1024));
            return [];
        }
        catch {
            return [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .warning */ .$e)("disk-full", `${disk} is full. That may be the cause of other problems.`, _model_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .TEMP_FIX */ .nc)];
        }
    }
    remove() {
        for (const path of this.#owned)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(path, { recursive: true, force: true, maxRetries: 3 });
    }
    /** Announced before it exists, so that no kill can come between the two. */
    #own(path) {
        this.#announce({ path });
        this.#owned.push(path);
    }
}


/***/ }),

/***/ 647:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Tail)
/* harmony export */ });
/** The last part of a text that arrives in pieces, in bounded memory. */
class Tail {
    #most;
    #text = "";
    #total = 0;
    constructor(most) {
        this.#most = most;
    }
    add(piece) {
        this.#total += piece.length;
        this.#text += piece;
        if (this.#text.length > 4 * this.#most)
            this.#text = this.#text.slice(-this.#most);
    }
    get text() {
        return this.#text.slice(-this.#most);
    }
    get isCut() {
        return this.#total > this.#most;
    }
}


/***/ }),

/***/ 7845:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ runInThread)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5919);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_worker_threads__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _signals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5240);
/* harmony import */ var _stdio_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2240);




/** How long a cancelled thread may go on computing. Waiting for the network has limits of its own. */
const MOST_BUSY_MS = 2000;
async function forward(source, name) {
    for await (const text of source.setEncoding("utf8"))
        await (0,_stdio_js__WEBPACK_IMPORTED_MODULE_3__/* .write */ .M)(process[name], text);
}
/**
 * Runs this whole program again in a thread, for a job that may compute for longer than a signal can wait. Returns
 * the thread's exit code. It returns nothing where the caller has to do the job: inside the thread, and after
 * stopping a thread that was too busy to hear the signal. The job is then cancelled already, and only says so.
 */
async function runInThread() {
    if (!node_worker_threads__WEBPACK_IMPORTED_MODULE_1__.isMainThread) {
        Object.assign(process.stdout, node_worker_threads__WEBPACK_IMPORTED_MODULE_1__.workerData);
        // Only the main thread gets signals.
        node_worker_threads__WEBPACK_IMPORTED_MODULE_1__.parentPort?.on("message", (name) => process.emit(name));
        return undefined;
    }
    const [, program = "", ...argv] = process.argv;
    const { isTTY, columns } = process.stdout;
    const worker = new node_worker_threads__WEBPACK_IMPORTED_MODULE_1__.Worker(program, {
        argv,
        stdout: true,
        stderr: true,
        workerData: { isTTY, columns },
        // Node's tracking misses that a socket has closed a pipe's descriptor, and then warns when the number is used again.
        trackUnmanagedFds: false,
    });
    let watch;
    let wasStopped = false;
    const passOn = () => {
        worker.postMessage(_signals_js__WEBPACK_IMPORTED_MODULE_2__/* .cancellation */ .WN.reason);
        const atSignal = worker.performance.eventLoopUtilization();
        watch = setInterval(() => {
            wasStopped ||= worker.performance.eventLoopUtilization(atSignal).active > MOST_BUSY_MS;
            if (wasStopped)
                worker.terminate();
        }, 100);
    };
    _signals_js__WEBPACK_IMPORTED_MODULE_2__/* .cancellation */ .WN.addEventListener("abort", passOn);
    const [[code]] = await Promise.all([
        (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(worker, "exit"),
        forward(worker.stdout, "stdout"),
        forward(worker.stderr, "stderr"),
    ]);
    _signals_js__WEBPACK_IMPORTED_MODULE_2__/* .cancellation */ .WN.removeEventListener("abort", passOn);
    clearInterval(watch);
    return wasStopped ? undefined : code;
}


/***/ }),

/***/ 6773:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ prepareToWrite),
/* harmony export */   v: () => (/* binding */ writeAtomically)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Makes the folder, and throws now if writing there would throw later. */
function prepareToWrite(path) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    const existing = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
    if (existing?.isDirectory())
        throw new Error("it is a folder");
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(existing && !existing.isFile() ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
}
/**
 * A reader sees the old content or the new, never a part. The packages write-file-atomic and atomically do not notice
 * a short write, so on a full disk they put a cut-off file in place.
 */
function writeAtomically(path, content) {
    prepareToWrite(path);
    const existing = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
    // Renaming over /dev/stdout or a pipe would replace it.
    if (existing && (!existing.isFile() || path.startsWith("/dev/std"))) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, content, { flag: "a" });
        return;
    }
    const target = existing ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) : path;
    const draft = `${target}.${process.pid}.tmp`;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, content, { flush: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, target);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { force: true });
    }
}


/***/ }),

/***/ 1815:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L8: () => (/* binding */ classify),
/* harmony export */   Pf: () => (/* binding */ essence),
/* harmony export */   c7: () => (/* binding */ isConnectionCause),
/* harmony export */   yM: () => (/* binding */ isTransportError)
/* harmony export */ });
/**
 * The first match decides. One message often tells of several things (a broken key file, then a refused
 * login; a refused bastion, then a closed handshake), so root causes come before their consequences.
 */
const RULES = [
    [
        "controller-setup",
        [
            "ControlPath too long|too long for Unix domain socket|Cannot write to ControlPath|Bad configuration option",
            "Bad owner or permissions on|Can't open user config file|command-line:? line \\d+:|(?:unknown|illegal) option --",
            'UNPROTECTED PRIVATE KEY FILE|Load key "|no such identity:|not a valid \\w+ private key|private key file is encrypted',
            "install the sshpass program|(?:winrm|requests|paramiko|pypsrp|psrp|ncclient|pylibssh|kerberos)\\b.{0,40} not installed",
            "(?:connection|become) plugin .{1,80} (?:was )?not found|could not find matching plugin|command not found in PATH",
            "unexpected keyword argument|No user exists for uid|No such file or directory: b?'[^']{0,200}(?:ssh|sftp|scp)'",
            "hostname contains invalid characters|Too many open files|Unable to automatically determine host network os",
            "Failed to import the required Python library \\((?:paramiko|ansible-pylibssh|ncclient|pywinrm|pypsrp)",
            "kerberos library is not installed|kinit.{0,40} not found|network os \\S{1,80} is not supported|Bad (?:port|SSH2 \\w+ spec)",
            "session-manager-plugin|SessionManagerPlugin is not found|Unable to locate credentials|Cannot connect to the Docker daemon",
            "failed to connect to the docker API|permission denied while trying to connect to the Docker",
            "muxserver_listen|unix_listener: |OpenSSL version mismatch|ssh: error while loading shared|usage: ssh |percent_expand: ",
            "username contains invalid characters|encountered \\w+ key, expected|^Invalid key$|private_key with SSH_AGENT disabled",
            "\\[Errno 2\\] No such file or directory: '[^']{0,200}(?:/\\.ssh/|\\.pem')|_pem file not found|unsupported hash type md4",
            "auth method \\w+ requires a|No transport found for WinRM|WinRM does not support transport|xmltodict is not installed",
        ],
    ],
    // These two come from the far end even when ssh speaks through a proxy.
    ["handshake", ["Unable to negotiate with"]],
    ["auth", ["from UNKNOWN port 65535:\\d+: Too many authentication failures"]],
    [
        "jump-host",
        [
            "UNKNOWN port 65535|stdio forwarding failed|channel \\d+: open failed|ProxyError|Cannot connect to proxy",
            "Tunnel connection failed|TargetNotConnected|ProxyCommand\\(|Proxy error:|start-iap-tunnel|jumphost loop",
            // In older versions only the order of the lines tells: the proxy fails in its own words, and then the pipe closes.
            "(?:ssh: (?:connect|Could)|\\bnc(?:at)?: |Permission denied \\(|verification failed).{0,300}\\n\\w{3}_exchange_identification: Connection closed",
        ],
    ],
    [
        "host-key",
        [
            "Host key verification failed|REMOTE HOST IDENTIFICATION HAS CHANGED|host key mismatch|host key is known for",
            "authenticity of host|Host Key checking is enabled|Host key for .{1,200} (?:has changed|does not match)",
            "Host public key is unknown|not found in known_hosts|certificate.verify.failed|REVOKED HOST KEY",
            "Unknown host key|Host key .{0,100}is unknown|Certificate invalid: |self.signed certificate",
            "CertificateError|unrecognized or mismatching host key",
        ],
    ],
    [
        "remote-setup",
        [
            "Failed to create temporary directory|Authentication or permission failure|cannot create directory",
            "No space left on device|Disk quota exceeded|Read-only file system|Failed to set permissions on the temporary files",
            "privilege escalation|(?:Missing|Incorrect) \\w+ password|sudo: |is not in the sudoers|account is currently not available",
            "module interpreter .{1,200} was not found|you probably need to set the interpreter|python[\\w.-]{0,20}: (?:command )?not found",
            "requires (?:a minimum of )?Python|No python interpreters found|subsystem request failed|failed to transfer file",
            "could not create temporary directory.{0,2000} result (?!255)|Please login as the user|(?:shell|exec|PTY allocation) request failed",
            "allows sftp connections only|(?:scp|sftp-server): (?:command )?not found|Received message too long",
            "Failed to (?:change ownership of the|set file mode (?:or acl )?on remote) temporary|resolve remote temporary directory",
            "privilege output closed|waiting for become success|unable to elevate privilege",
        ],
    ],
    [
        "auth",
        [
            "Permission denied \\(|Permission denied, please|Too many authentication failures|Invalid/incorrect (?:username/)?password",
            "Authentication fail|credentials were rejected|failed to authenticate|password has expired|account has expired",
            "No authentication methods available|Bad authentication type|Access denied for|HTTP Error 401|Code 401",
            "Server not found in Kerberos database|Kerberos auth failure|password is incorrect",
            "Password change required|AuthenticationException|authGSSClient\\w+\\(\\) failed|Access is denied|not allowed to log",
            "^Permission denied\\.$|not permitted to log in|pam_nologin|401 Unauthorized|with a CredSSP token|InvalidGuestLogin",
            "ConnectAuthError|Authentication to device failed|NetmikoAuthentication|(?:Connection|VM) Login Error",
            "Authentication timeout|SSH authentication is incorrect|password was requested, but none",
        ],
    ],
    [
        "dns",
        [
            "Could not resolve host|Name or service not known|nodename nor servname|failure in name resolution",
            "Failed to resolve|No address associated with hostname|Name does not resolve|getaddrinfo|NameResolutionError",
            "ConnectUnknownHostError|No such host is known|Non-recoverable failure in name res",
        ],
    ],
    [
        "handshake",
        [
            "_exchange_identification|banner exchange|ssh_dispatch_run_fatal|SSH protocol banner|Incompatible ssh",
            "kex error|no matching (?:key exchange|cipher|MAC|host key)|Connection (?:closed|reset) by \\S{1,255} port \\d+|SSLError",
            "No existing session|Bad packet length|Corrupted MAC|Protocol major versions differ|WRONG_VERSION_NUMBER",
            "Connection closed by [\\d.]{7,15}$|Negotiation failed|Bad server host key|\\[SSL: \\w+\\]|in violation of protocol",
        ],
    ],
    [
        "no-route",
        ["No route to host|Network (?:is )?(?:unreachable|down)|Host is (?:down|unreachable)|assign requested address"],
    ],
    ["refused", ["Connection refused|Unable to connect to port|actively refused|ConnectRefusedError"]],
    // A shared connection that broke is tried anew, and that says how the host is now.
    ["timeout", ["connect to host \\S{1,255} port \\d+: \\w+ timed out"]],
    [
        "dropped",
        [
            "closed by remote host|Broken pipe|Connection reset|connection to \\S{1,255} closed|server \\S{1,255} not responding",
            "Connection aborted|RemoteDisconnected|Socket is closed|read from master failed|client_loop:",
            "Read from remote host|Received disconnect|Connection closed|Software caused connection abort|closed by peer",
            "ConnectClosedError|lost connection|connection dropped|SSH session not active|Channel closed|Socket error: disconnected|SSM process closed",
        ],
    ],
    [
        "timeout",
        [
            "timed out|ConnectTimeout|timeout triggered|Timeout connecting|Read ?Timeout|did not properly respond",
            "Connection to device timed-out|NetmikoTimeout|ProbeError",
            "SSM \\w+ timeout|Timeout opening channel|timeout value \\d+ seconds reached",
        ],
    ],
    ["controller-setup", ["Failed to connect to new control master"]],
];
const PATTERNS = RULES.map(([cause, phrases]) => ({ cause, pattern: new RegExp(phrases.join("|"), "i") }));
/** `remote-setup` counts as reached, so these outweigh a login banner, or Ansible's guess at a bad temp folder. */
const NO_SESSION = new RegExp([
    "Permission denied \\((?:publickey|password|keyboard|gssapi|hostbased)|ssh: (?:connect to host|Could not resolve)",
    "no such container|container \\S{1,255} is (?:not running|paused|restarting)|exec sessions on running containers",
    "Error from server(?: \\(\\w+\\))?: |unable to upgrade connection|Unable to connect to the server: ",
    "The connection to the server \\S{1,300} was refused|Instance (?:is not running|not found)",
    // podman, buildah and chroot exit 125 when they fail themselves. No shell does, nor mkdir.
    "exited with result 125\\b",
].join("|"), "i");
/** Wrappers that say nothing of the cause, or would suggest the wrong one. */
const NOISE = [
    /^[ \t]{0,40}(?:debug\d: |Warning: Permanently added |Control socket connect\().*$/gm,
    // From OpenSSH 10.1, for every server that is older.
    /\*\* (?:WARNING: connection is not using a post-quantum|This session may be vulnerable|The server may need).*$/gm,
    /@{20,}/g,
    /Data could not be sent to remote host .{1,300}? over ssh[:.] ?(?:\[Errno 32\] Broken pipe\.? ?){0,2}/gi,
    /OpenSSH_\d.*$/gm,
    /timed out waiting for (?:ping module test|connection port up|last boot time check)[^:\n]{0,40}: ?/g,
    /(?:Task failed: |Failed to connect to the host via ssh: ?)/g,
];
/** A connection error without ssh's debug lines and Ansible's preambles. */
function essence(message) {
    const lines = NOISE.reduce((text, noise) => text.replace(noise, ""), message).split(/[\r\n]+/);
    return lines
        .map((line) => line.trim())
        .filter(Boolean)
        .join("\n");
}
/** The cause that a connection error gives, whichever transport or mode it came from. */
function classify(message) {
    const text = essence(message);
    const ruledOut = NO_SESSION.test(text) ? "remote-setup" : undefined;
    return PATTERNS.find(({ cause, pattern }) => cause !== ruledOut && pattern.test(text))?.cause ?? "unknown";
}
/** How connection plugins, as opposed to modules, begin an error that Ansible reports as a failed task. */
const TRANSPORT_ERROR = new RegExp(`^(?:(?:Task|Module|Action) failed: |Unexpected failure during module execution: |[\\w.]{0,60}ConnectionError: ){0,3}(?:${[
    "ssh connect(?:ion)? failed|Failed to connect to the host via|Data could not be sent to remote host|SSH Error: ",
    "timed out waiting for (?:ping module|connection port|last boot time)|command timeout triggered|timed out$",
    "\\[Errno (?:None\\] Unable to connect to port|-\\d\\] |\\d+\\] (?:No route|Network is unr|Connection (?:refused|timed)))",
    "Error reading SSH protocol banner|No existing session|Incompatible ssh|Could not open socket to|unable to open shell",
    "Could not connect to https?://\\S{1,300}: |Failed to authenticate(?: \\w+){0,2}: |No authentication methods available",
    "\\s{0,2}(?:paramiko|libssh): The authenticity of host|host key mismatch for|Authentication failed\\.$",
    "to use the 'ssh' connection type|Using a SSH password instead of a key|the connection plugin .{1,80} not found",
    "(?:winrm or requests|paramiko|pypsrp or dependencies|ncclient) (?:is|are) not installed",
    "Unable to automatically determine host network os|network os \\S{1,80} is not supported|xmltodict is not installed",
    "timeout value \\d+ seconds reached while|persistent connection idle timeout|socket.path \\S{1,300} does not exist or",
    "unable to connect to socket \\S{1,300} See |AuthenticationException\\(|Bad authentication type|Unknown host key \\[",
    "\\w{1,20} command not found in PATH|Docker version check \\(|to use the password_mechanism|Cannot write to ControlPath",
    "winrm connection error: |winrm send_input failed|psrp connection failure|the connection attempt timed out",
    "(?:[\\w.]{1,60}: ){0,2}HTTPS?ConnectionPool\\(host=\\S{1,300} port=598[56]\\)|(?:[\\w.]{0,60}\\.)?WinRM(?:Transport|OperationTimeout)Error",
    "(?:[\\w.]{1,60}: )?An error occurred \\(\\w+\\) when calling the StartSession operation|SSM (?:\\w+ timeout|process closed)",
    "failed to find the executable specified \\S{0,200}session-manager-plugin|host connection rejected by user",
    "VM (?:Power State|Login|Guest Operations \\(VMware Tools\\)) Error: |Connection Login Error: |Unable to find VM by ",
    "Connection Error: Unable to connect to '|\\S{1,300} does not look like a chrootable dir|chroot connection requires ",
    "The installed version of WinRM|Cannot utilize private_key|Invalid/incorrect username/password",
].join("|")})`, "i");
/** A transport's name, or a socket's error with no words of a module around it. */
const HINTS_AT_TRANSPORT = /\b(?:(?:py)?(?:lib)?ssh|paramiko|(?:py)?winrm|(?:py)?psrp|wsman|port=598[56]|netconf|ncclient|network_cli|httpapi)\b|^\[Errno \d+\] |^Socket is closed/i;
/** The address of a download or a repository, which WinRM's own is not. */
const NAMES_DOWNLOAD = /\b(?:https?|ftp|ssh|git):\/\/(?!\S{1,300}\/wsman)/i;
/**
 * Whether a failed task's message says that its host was not to be had, as with network devices and
 * `wait_for_connection`. `classify` cannot tell: a live host's `uri` or `git` is refused in the same words.
 * Where nothing has yet worked on the host, a hint is enough.
 */
function isTransportError(message, isFirstContact = false) {
    if (TRANSPORT_ERROR.test(message))
        return true;
    // A long message quotes the output of something else.
    return (isFirstContact &&
        message.length < 400 &&
        !NAMES_DOWNLOAD.test(message) &&
        HINTS_AT_TRANSPORT.test(message) &&
        isConnectionCause(classify(message)));
}
/** Whether the cause means that no session with the host was to be had. */
function isConnectionCause(cause) {
    return cause !== "remote-setup" && cause !== "unknown";
}


/***/ }),

/***/ 785:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ deadlineProblems),
/* harmony export */   cU: () => (/* binding */ membersWithinLimit),
/* harmony export */   nV: () => (/* binding */ deadlineFinder),
/* harmony export */   wn: () => (/* binding */ hasDeadlines)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6644);
/* harmony import */ var _model_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(979);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8734);
/* harmony import */ var _model_shard_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8553);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8203);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6768);
/* harmony import */ var _waivers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4781);







/** The part of the time after which a host that has not converged warns. */
const WARN_AFTER = 0.8;
function withDeadline(rules) {
    return rules.filter(({ max_unconverged }) => max_unconverged !== undefined);
}
function hasDeadlines(policy) {
    return withDeadline([policy, ...policy.groups, ...policy.waivers]).length > 0;
}
/** Finds when a host must have converged again. Where several deadlines apply to it, the longest holds. */
function deadlineFinder(policy, now) {
    const groups = withDeadline(policy.groups);
    const waiversOf = (0,_waivers_js__WEBPACK_IMPORTED_MODULE_3__/* .waiverFinder */ .fb)((0,_waivers_js__WEBPACK_IMPORTED_MODULE_3__/* .currentWaivers */ .Xs)(withDeadline(policy.waivers), now));
    return (host) => {
        const own = groups.filter((group) => (0,_model_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .isInGroup */ .Px)(host, group));
        const rules = [...(own.length > 0 ? own : [policy]), ...waiversOf(host)];
        const seconds = Math.max(...rules.map(({ max_unconverged = 0 }) => max_unconverged));
        const since = Date.parse(host.lastConverged ?? host.firstTargeted);
        const due = new Date(since + 1000 * seconds);
        // `never` is infinite, which is no date.
        if (seconds === 0 || !(due.getUTCFullYear() < 10_000))
            return undefined;
        const used = (now.getTime() - since) / (1000 * seconds);
        return { seconds, due, state: used >= 1 ? "overdue" : used >= WARN_AFTER ? "near" : "in-time" };
    };
}
/** The hosts of the scope that this job answers for. */
function membersWithinLimit({ withinLimit = [], shard, isFromHistory }, { members }) {
    if (isFromHistory)
        return members;
    const names = new Set(withinLimit);
    return members.filter(({ name }) => names.has(name) && (!shard || (0,_model_shard_js__WEBPACK_IMPORTED_MODULE_4__/* .shardOf */ .IS)(name, shard.total) === shard.index));
}
function lateProblem(late) {
    const hosts = late.toSorted((a, b) => +a.due - +b.due);
    const { seconds, state, due, host } = hosts[0] ?? late[0];
    const [subject, have] = [(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .countAndNames */ .JN)(hosts.map((one) => one.host)), hosts.length === 1 ? "has" : "have"];
    const last = host.lastConverged
        ? `last converged on ${host.lastConverged.slice(0, 10)}`
        : `has not converged since it was first targeted, on ${host.firstTargeted.slice(0, 10)}`;
    const fix = "Run the playbook on these hosts, and check that a play gives them work. If they need longer, give their group or waiver its own `max_unconverged`, or `never`.";
    const extras = { hosts: hosts.map((one) => one.host.name) };
    return state === "overdue"
        ? (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)("overdue", `${subject} ${have} not converged for ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(seconds)} or more, and ${hosts.length === 1 ? "is" : "are"} overdue. ${host.name} ${last}.`, fix, extras)
        : (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)("nearly-overdue", `${subject} will be overdue from ${due.toISOString().slice(0, 16).replace("T", " ")} UTC, after ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(seconds)} without converging. ${host.name} ${last}.`, fix, extras);
}
/** Hosts that have not converged within `max_unconverged`, or soon will not have. */
function deadlineProblems(evidence, hosts, policy, now, past) {
    if (!hasDeadlines(policy) || !(evidence.withinLimit || evidence.isFromHistory))
        return [];
    if (!past) {
        const fix = "Set `history_branch` or `history_dir`, and `scope`, here or in another job with this policy.";
        return [
            {
                ...(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)("unused-setting", "`max_unconverged` was not checked, since that needs the history.", fix),
                origin: "policy",
            },
        ];
    }
    const deadlineOf = deadlineFinder(policy, now);
    const inTime = new Set(evidence.isFromHistory ? [] : (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(hosts.filter((host) => host.converged || !(0,_model_status_js__WEBPACK_IMPORTED_MODULE_5__/* .isTargeted */ .N2)(host))));
    const late = membersWithinLimit(evidence, past).flatMap((host) => {
        const deadline = inTime.has(host.name) ? undefined : deadlineOf(host);
        return deadline && deadline.state !== "in-time" ? [{ ...deadline, host }] : [];
    });
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupsOf */ .c1)(late, ({ state, seconds }) => [state, seconds]).map(lateProblem);
}


/***/ }),

/***/ 5928:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ fullRunProblems),
/* harmony export */   g: () => (/* binding */ droppedHosts)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8734);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7671);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
/* harmony import */ var _deadline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(785);




/** The hosts that the plays of earlier full runs had, and that this full run's plays leave out. */
function droppedHosts(evidence, past) {
    const { ran, ansible, hosts } = evidence;
    // A run that stopped may not have come to their play. Other tags leave plays out on purpose.
    if (!(0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .isFullRun */ .Tf)(ran, ansible.check_mode) || ran.stopped)
        return [];
    if (past.fullRun && (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .selectionText */ .A)(past.fullRun) !== (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .selectionText */ .A)(ran))
        return [];
    const targets = new Set((0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(hosts));
    return (0,_deadline_js__WEBPACK_IMPORTED_MODULE_2__/* .membersWithinLimit */ .cU)(evidence, past).filter(({ name, isInPlays }) => isInPlays && !targets.has(name));
}
/** How a full run differs from those before it. */
function fullRunProblems(evidence, past) {
    const { ran, ansible } = evidence;
    if (!(0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .isFullRun */ .Tf)(ran, ansible.check_mode))
        return [];
    const problems = [];
    const dropped = droppedHosts(evidence, past);
    if (dropped.length > 0) {
        const message = `No play matches ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .countAndNames */ .JN)(dropped)} any more, though earlier runs had ${dropped.length === 1 ? "it" : "them"} and the inventory still does.`;
        const fix = "Check the hosts' groups and the plays' `hosts`. If they are retired, take them out of the inventory.";
        problems.push((0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)("no-longer-targeted", message, fix, { hosts: (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(dropped) }));
    }
    if (past.fullRun && (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .jobText */ .x3)(past.fullRun) !== (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .jobText */ .x3)(ran)) {
        const message = `This run plays ${(0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .jobText */ .x3)(ran)}, and the last full run of the scope played ${(0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .jobText */ .x3)(past.fullRun)}. The hosts' dates now mix two jobs.`;
        problems.push((0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)("other-job", message, "Give each job a `scope` of its own. If this job replaces the other, nothing needs doing."));
    }
    return problems;
}


/***/ }),

/***/ 4914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ statusOf),
/* harmony export */   w: () => (/* binding */ caused)
/* harmony export */ });
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5289);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6860);
/* harmony import */ var _classify_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1815);



function caused(status, evidence, cause, message = "") {
    return { status, evidence, cause, step: _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[cause].step ?? undefined, detail: (0,_classify_js__WEBPACK_IMPORTED_MODULE_2__/* .essence */ .Pf)(message) || undefined };
}
function statusAfterOutage(outage) {
    const { message, evidence, wasConnected, cause = (0,_classify_js__WEBPACK_IMPORTED_MODULE_2__/* .classify */ .L8)(message) } = outage;
    if (cause === "remote-setup")
        return caused("failed", evidence, cause, message);
    if (!wasConnected)
        return caused("unreachable", evidence, cause, message);
    return caused("lost", evidence, cause === "unknown" ? "dropped" : cause, message);
}
/** The one place where what was seen of a host becomes its status, for live runs and for logs. */
function statusOf(seen) {
    const { contact, outage, setupFailure, failure, noContact } = seen;
    const failed = failure && { task: failure.task, detail: failure.message || undefined };
    if (outage)
        return statusAfterOutage(outage);
    if (seen.isLocal && !contact)
        return { ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)("local", "none"), ...failed };
    if (setupFailure)
        return {
            ...caused("failed", setupFailure.evidence, "remote-setup", setupFailure.message),
            task: setupFailure.task,
        };
    if (!contact && failure)
        return { ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .untouched */ .sF)("failed-early"), ...failed };
    if (!contact)
        return (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .untouched */ .sF)(noContact?.reason ?? "no-task", noContact?.detail);
    if (failure?.isSetup)
        return { ...caused("failed", contact, "remote-setup", failure.message), task: failure.task };
    if (failure)
        return { ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)("failed", contact), ...failed };
    return seen.unfinished ? (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)("incomplete", contact, seen.unfinished) : (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)("ok", contact);
}


/***/ }),

/***/ 5371:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ darkSegments)
/* harmony export */ });
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5289);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8203);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);




/** Two hosts can be down by chance; it takes a third to point at a group or a subnet. */
const LEAST_FOR_PLACE = 3;
const LEAST_FOR_DEPENDENCY = 2;
const NETWORK_CAUSES = ["timeout", "no-route", "refused"];
/** Where no host got past this step, the fault is likely the runner's own. */
const RUNNER_SUSPECTS = {
    auth: "the runner's own key or user",
    "host-key": "the runner's known_hosts",
    dns: "the runner's DNS",
};
/** The cause of every one of these hosts being down, if they all are and share it. */
function sharedCause(hosts) {
    const cause = hosts[0]?.cause;
    return cause && cause !== "unknown" && hosts.every((host) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isDown */ .Pj)(host) && host.cause === cause)
        ? cause
        : undefined;
}
function runnerSegments(targets) {
    if (targets.some((host) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isReached */ .xg)(host) || host.status === "lost"))
        return [];
    const of = (cause) => targets.filter((host) => host.cause === cause);
    const tried = targets.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isDown */ .Pj);
    const unanimous = {
        auth: true,
        "host-key": of("auth").length === 0,
        dns: of("dns").length === tried.length,
    };
    return Object.keys(RUNNER_SUSPECTS)
        .filter((cause) => unanimous[cause] && of(cause).length >= LEAST_FOR_DEPENDENCY)
        .map((cause) => {
        const hosts = of(cause);
        const which = hosts.length === targets.length ? "" : " that got this far";
        const claim = `All ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(hosts.length, "host")}${which} ${_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[cause].happened}: look at ${RUNNER_SUSPECTS[cause]}, not the hosts`;
        return { segment: { kind: "runner", name: "runner" }, cause, hosts, claim };
    });
}
function bastionSegments(targets) {
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .wQ)(targets, (host) => (host.via ? [host.via] : []))]
        .filter(([, hosts]) => hosts.length >= LEAST_FOR_DEPENDENCY && sharedCause(hosts) === "jump-host")
        .map(([name, hosts]) => ({
        segment: { kind: "bastion", name },
        cause: "jump-host",
        hosts,
        claim: `All ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(hosts.length, "host")} behind the bastion \`${name}\` were cut off: look at the bastion, not the hosts`,
    }));
}
function placeSegments(targets) {
    const liveSubnets = new Set(targets.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isReached */ .xg).map((host) => host.subnet));
    const candidates = [
        ...[...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .wQ)(targets, (host) => host.groups)].map(([name, hosts]) => ({ kind: "group", name, hosts })),
        ...[...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .wQ)(targets, (host) => (host.subnet ? [host.subnet] : []))].map(([name, hosts]) => ({
            kind: "subnet",
            name,
            hosts,
        })),
    ];
    return candidates
        .flatMap(({ kind, name, hosts }) => {
        const cause = hosts.length >= LEAST_FOR_PLACE ? sharedCause(hosts) : undefined;
        const inNetwork = cause !== undefined && NETWORK_CAUSES.includes(cause);
        if (!cause || (kind === "subnet" && !inNetwork))
            return [];
        const [subnet, ...otherSubnets] = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(hosts.map((host) => host.subnet));
        const oneSubnet = subnet && otherSubnets.length === 0 ? ` (all in ${subnet})` : "";
        const where = kind === "group" ? `of group \`${name}\`${oneSubnet}` : `in ${name}`;
        // A neighbour that answered shows that the route works.
        const routeInDoubt = inNetwork && hosts.every((host) => !host.subnet || !liveSubnets.has(host.subnet));
        const network = cause === "refused" ? "the port or a rejecting firewall" : "the route or firewall";
        const advice = routeInDoubt ? `look at ${network}, not the hosts` : "look at what they have in common";
        const claim = `All ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(hosts.length, "targeted host")} ${where} ${_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[cause].happened}: ${advice}`;
        return [{ segment: { kind, name }, cause, hosts, claim }];
    })
        .sort((a, b) => b.hosts.length - a.hosts.length);
}
/** What the hosts that are down have in common. Claims only what holds for every target in the segment. */
function darkSegments(hosts) {
    if (!hosts.some(_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isDown */ .Pj))
        return [];
    const targets = hosts.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isTargeted */ .N2);
    const claimed = new Set();
    return [...runnerSegments(targets), ...bastionSegments(targets), ...placeSegments(targets)].filter((dark) => {
        if (dark.hosts.some((host) => claimed.has(host)))
            return false;
        for (const host of dark.hosts)
            claimed.add(host);
        return true;
    });
}


/***/ }),

/***/ 4781:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Kw: () => (/* binding */ applyWaivers),
  Xs: () => (/* binding */ currentWaivers),
  Hs: () => (/* binding */ policyUpkeep),
  fb: () => (/* binding */ waiverFinder),
  V2: () => (/* binding */ waiverOwners)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(8203);
// EXTERNAL MODULE: ./src/model/glob.ts
var glob = __webpack_require__(2307);
;// CONCATENATED MODULE: ./src/model/term-index.ts


/** Finds which of many names and globs match a name, without trying each of them. */
class TermIndex {
    #terms;
    /** Each glob is filed under the piece of its plain text that the fewest other globs have. */
    #globs;
    #lengths;
    #found = new Map();
    constructor(terms) {
        this.#terms = new Set(terms);
        const globs = [...this.#terms].filter(glob/* isGlob */.fg);
        const having = (0,collections/* indexBy */.wQ)(globs, glob/* plainPartsOf */.it);
        const uses = (part) => having.get(part)?.length ?? 0;
        this.#globs = (0,collections/* indexBy */.wQ)(globs.map((term) => ({ term, pattern: (0,glob/* globToRegExp */.tL)(term) })), ({ term }) => [(0,glob/* plainPartsOf */.it)(term).sort((a, b) => uses(a) - uses(b) || b.length - a.length)[0] ?? ""]);
        this.#lengths = (0,collections/* unique */.Am)([...this.#globs.keys()].map((part) => part.length));
    }
    matching(name) {
        return (0,collections/* ensure */.D8)(this.#found, name, () => {
            const terms = new Set(this.#terms.has(name) ? [name] : []);
            for (const part of this.#filedPartsOf(name)) {
                for (const { term, pattern } of this.#globs.get(part) ?? [])
                    if (pattern.test(name))
                        terms.add(term);
            }
            return [...terms];
        });
    }
    #filedPartsOf(name) {
        const parts = new Set();
        for (const length of this.#lengths) {
            for (let start = 0; start + length <= name.length; start += 1) {
                const part = name.slice(start, start + length);
                if (this.#globs.has(part))
                    parts.add(part);
            }
        }
        return parts;
    }
}

// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
;// CONCATENATED MODULE: ./src/verdict/waivers.ts





const DAY = 86_400_000;
const NOTICE_DAYS = 14;
/** A hint compares a name with every host, so only the first unmatched names get one. */
const MOST_HINTS = 20;
/** Finds the waivers that name a host or one of its groups, in the policy's order. */
function waiverFinder(waivers) {
    if (waivers.length === 0)
        return () => [];
    const byTerm = (0,collections/* indexBy */.wQ)(waivers.entries(), ([, waiver]) => waiver.hosts);
    const index = new TermIndex(byTerm.keys());
    return ({ name, groups }) => {
        const terms = ["all", ...[name, ...groups].flatMap((one) => index.matching(one))];
        const entries = (0,collections/* unique */.Am)(terms.flatMap((term) => byTerm.get(term) ?? []));
        return entries.sort(([a], [b]) => a - b).map(([, waiver]) => waiver);
    };
}
/** A host with nothing wrong has no cause, and any waiver that names it keeps it out of the thresholds. */
function coversCause({ causes }, host) {
    return !causes?.length || !isWaivable(host) || (host.cause !== null && causes.includes(host.cause));
}
/** 1 on the last day on which the waiver holds. */
function daysLeft({ until }, now) {
    return until === undefined ? Number.POSITIVE_INFINITY : Math.ceil((Date.parse(until) + DAY - now.getTime()) / DAY);
}
/** A waiver covers an absent host, one that did not get its work, and one that a probe finds not yet set up. It never covers a failed task. */
function isWaivable(host) {
    return (0,model_status/* fallsShort */.$1)(host) || (host.status === "failed" && host.evidence === "probe");
}
/** Whether the host is absent now, and has been for longer than the waiver allows. */
function hasLapsed({ max_unseen }, host, now, lastSeen) {
    if (max_unseen === undefined || !(0,model_status/* isGap */.NH)(host))
        return false;
    const seen = lastSeen?.get(host.name);
    return seen !== undefined && now.getTime() - Date.parse(seen) > 1000 * max_unseen;
}
/** Finds the owners of the waivers that name a host, whether or not they still hold. */
function waiverOwners({ waivers }) {
    const waiversOf = waiverFinder(waivers.filter(({ owner }) => owner));
    return (host) => waiversOf(host).flatMap(({ owner }) => owner ?? []);
}
/** The waivers that have not run out. */
function currentWaivers(waivers, now) {
    return waivers.filter((waiver) => daysLeft(waiver, now) > 0);
}
function applyWaivers(hosts, policy, now, lastSeen) {
    const waiversOf = waiverFinder(currentWaivers(policy.waivers, now));
    const waiverOf = (host) => {
        const waiver = waiversOf(host).find((one) => coversCause(one, host) && !hasLapsed(one, host, now, lastSeen));
        if (waiver)
            return { reason: waiver.reason, owner: waiver.owner, until: waiver.until };
        return host.status === "untouched" && !host.undone && policy.on_untouched === "allow"
            ? { reason: "on_untouched: allow" }
            : undefined;
    };
    const waived = { hosts: [], uncovered: [] };
    for (const host of hosts) {
        const waiver = waiverOf(host);
        const marked = { ...host, waiver: isWaivable(host) ? waiver : undefined };
        waived.hosts.push(marked);
        if (!waiver)
            waived.uncovered.push(marked);
    }
    return waived;
}
function subjectOf({ hosts, owner }) {
    return `The waiver for \`${hosts.join(", ")}\`${owner ? ` (owner \`${owner}\`)` : ""}`;
}
function lapseProblems(waiver, named, now, past) {
    const { max_unseen, place } = waiver;
    if (max_unseen === undefined || daysLeft(waiver, now) <= 0)
        return [];
    const absent = named.filter(model_status/* isGap */.NH);
    if (absent.length > 0 && !past) {
        const message = `${subjectOf(waiver)} has a \`max_unseen\`, which cannot be checked without the history.`;
        const fix = "Set `history_branch` or `history_dir`, and `scope`, here or in another job with this policy.";
        return [(0,problem/* warning */.$e)("unused-setting", message, fix, { place })];
    }
    const lapsed = (0,words/* namesOf */.eZ)(absent.filter((host) => !host.waiver && hasLapsed(waiver, host, now, past?.lastSeen)));
    if (lapsed.length === 0)
        return [];
    return [
        (0,problem/* warning */.$e)("waiver-lapsed", `${subjectOf(waiver)} no longer covers ${(0,words/* count */.U9)(lapsed.length, "host")} (${(0,words/* listed */.KE)(lapsed)}), not reached for over ${(0,words/* duration */.p0)(max_unseen)}.`, "Bring the hosts back or take them out of the inventory. If so long an absence is expected, raise `max_unseen`.", { hosts: lapsed, place }),
    ];
}
/** A changed key is not an absence. It may be another machine. */
function hostKeyProblems(waiver, named) {
    const suspects = waiver.causes?.length
        ? []
        : named.filter((host) => host.cause === "host-key" && host.waiver?.reason === waiver.reason);
    const names = (0,words/* namesOf */.eZ)(suspects);
    if (names.length === 0)
        return [];
    return [
        (0,problem/* warning */.$e)("waived-host-key", `${subjectOf(waiver)} covers ${(0,words/* count */.U9)(names.length, "host")} (${(0,words/* listed */.KE)(names)}) that answered with an unknown or changed host key.`, "Verify the key. To cover only hosts that are off, give the waiver `causes: [timeout, no-route, refused]`; listing `host-key` there accepts this.", { hosts: names, place: waiver.place }),
    ];
}
function expiryProblems(waiver, named, now) {
    const left = daysLeft(waiver, now);
    if (left > NOTICE_DAYS)
        return [];
    const subject = subjectOf(waiver);
    const extras = { place: waiver.place, hosts: (0,words/* namesOf */.eZ)(named.filter(isWaivable)) };
    const fix = "Bring the hosts back and remove the waiver, or move its `until`.";
    return left > 0
        ? [(0,problem/* warning */.$e)("waiver-expiring", `${subject} ends on ${waiver.until}: ${(0,words/* count */.U9)(left, "day")} left.`, fix, extras)]
        : [(0,problem/* warning */.$e)("waiver-expired", `${subject} ended on ${waiver.until}, and waives nothing.`, fix, extras)];
}
/** Warns of waivers and groups that have no effect any more, or soon will have none. */
function policyUpkeep(hosts, roster, policy, now, past) {
    const hostsOf = (0,collections/* indexBy */.wQ)(hosts, waiverFinder(policy.waivers));
    const problems = policy.waivers.flatMap((waiver) => {
        const named = hostsOf.get(waiver) ?? [];
        return [
            ...expiryProblems(waiver, named, now),
            ...lapseProblems(waiver, named, now, past),
            ...hostKeyProblems(waiver, named),
        ];
    });
    if (!roster)
        return problems;
    const groups = (0,collections/* unique */.Am)([...roster.groups, ...hosts.flatMap((host) => host.groups)]);
    const names = new Set(["all", ...groups, ...roster.hosts.keys(), ...(0,words/* namesOf */.eZ)(hosts)]);
    const fix = "Correct the name in the policy, or remove it.";
    const index = new TermIndex(policy.waivers.flatMap((waiver) => waiver.hosts));
    const matched = new Set(policy.waivers.length > 0 ? [...names].flatMap((name) => index.matching(name)) : []);
    let hints = 0;
    const hint = (name, known) => (++hints > MOST_HINTS ? "" : (0,words/* didYouMean */.au)(name, known));
    for (const { hosts: terms, place } of policy.waivers) {
        for (const term of terms.filter((one) => !matched.has(one))) {
            const message = `The waiver for \`${term}\` matches no host or group.${hint(term, names)}`;
            problems.push((0,problem/* warning */.$e)("unmatched-policy", message, fix, { place }));
        }
    }
    const populated = new Set(["all", ...[...roster.hosts.values()].flat(), ...hosts.flatMap((host) => host.groups)]);
    // A dynamic inventory drops a group along with its last host.
    const isScaledToZero = ({ ephemeral, min_coverage }) => ephemeral === true && min_coverage === undefined;
    for (const { name, place } of policy.groups.filter((group) => !populated.has(group.name) && !isScaledToZero(group))) {
        const message = `The policy's group \`${name}\` has no host in the inventory.${hint(name, populated)}`;
        problems.push((0,problem/* warning */.$e)("unmatched-policy", message, fix, { place }));
    }
    return problems;
}


/***/ })

};
