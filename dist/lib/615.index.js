"use strict";
exports.id = 615;
exports.ids = [615];
exports.modules = {

/***/ 16877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ parseYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24570);
// The one place where YAML is parsed, so that all of it has the same limits and the same tolerance.


/** A token is a key, a value, a sign, a comment or a line end. The library needs over 500 bytes for each. */
const MOST_TOKENS = 100_000;
const MOST_DEPTH = 100;
const OPTIONS = {
    // Every scalar stays text: `no`, `010` and `1e3` are host names and passwords as well as values.
    schema: "failsafe",
    // The library checks for repeated keys, also in `!!omap`, in quadratic time.
    uniqueKeys: false,
    resolveKnownTags: false,
};
/** A line's indentation, its dashes and its first key. A value may be a password, and keeps its own spaces. */
const LINE_START = /^(?=.)[ \u00a0-]*(?:[\w.][\w.-]*:[ \u00a0]+)?/gm;
function pastLimit(what, text, offset) {
    return { line: text.slice(0, offset).split("\n").length, what, isPastLimit: true };
}
/** Counting needs no memory, so a text that is too large costs little. */
function sizeFlaw(text) {
    if (text.length > _text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .MEBIBYTE */ .gJ)
        return pastLimit("is larger than the limit of 1 MiB", text, 0);
    let [tokens, offset] = [0, 0];
    for (const lexeme of new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(text)) {
        if (lexeme === yaml__WEBPACK_IMPORTED_MODULE_0__/* .CST */ .DB.SCALAR || lexeme === yaml__WEBPACK_IMPORTED_MODULE_0__/* .CST */ .DB.DOCUMENT || lexeme === yaml__WEBPACK_IMPORTED_MODULE_0__/* .CST */ .DB.FLOW_END)
            continue;
        if (lexeme !== "\n" && !/^ *$/.test(lexeme))
            tokens += 1;
        for (let at = lexeme.indexOf("\n"); at >= 0; at = lexeme.indexOf("\n", at + 1))
            tokens += 1;
        if (tokens > MOST_TOKENS)
            return pastLimit(`is over the limit of ${MOST_TOKENS.toLocaleString("en")} YAML tokens`, text, offset);
        offset += lexeme.length;
    }
    return undefined;
}
function tokensOf(text, lines) {
    const parser = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX(lines.addNewLine);
    const tokens = [];
    lines.addNewLine(0);
    for (const lexeme of new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(text)) {
        tokens.push(...parser.next(lexeme));
        if (parser.stack.length > MOST_DEPTH && parser.stack.filter(yaml__WEBPACK_IMPORTED_MODULE_0__/* .CST */ .DB.isCollection).length > MOST_DEPTH)
            return pastLimit(`is nested deeper than the limit of ${MOST_DEPTH} levels`, text, parser.offset);
    }
    return [...tokens, ...parser.end()];
}
function firstDocuments(tokens, end) {
    // The library makes an Error for every mistake, and the stack traces of thousands take seconds.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    try {
        const [first, second] = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Composer */ .Dk(OPTIONS).compose(tokens, true, end);
        return [first, second];
    }
    finally {
        Error.stackTraceLimit = stackTraceLimit;
    }
}
/** The library's own `resolve` walks the whole document for each alias. */
function aliasTargets(document) {
    const [anchors, targets] = [new Map(), new Map()];
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document ?? null, {
        Node(_, node) {
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node))
                targets.set(node, anchors.get(node.source));
            else if (node.anchor)
                anchors.set(node.anchor, node);
        },
    });
    return targets;
}
function parsed(given) {
    let text = (0,_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .normalised */ .Z7)(given);
    // Text copied from a web page has no-break spaces where YAML needs plain ones.
    if (text.includes("\u00a0"))
        text = text.replace(LINE_START, (start) => start.replaceAll("\u00a0", " "));
    const lines = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const tokens = sizeFlaw(text) ?? tokensOf(text, lines);
    if (!Array.isArray(tokens))
        return { contents: null, flaw: tokens, lineOf: () => 1, resolve: (node) => node };
    const [document, second] = firstDocuments(tokens, text.length);
    const lineAt = (offset = 0) => Math.max(1, lines.linePos(offset).line);
    const error = document?.errors[0] ?? (second && { pos: second.range, message: "It holds a second document" });
    const targets = aliasTargets(document);
    return {
        contents: document?.contents,
        flaw: error && { line: lineAt(error.pos[0]), what: "is not valid YAML", detail: error.message, isPastLimit: false },
        lineOf: (node) => lineAt((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(node) ? node.range?.[0] : 0),
        resolve: (node) => ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node) ? targets.get(node) : node),
    };
}
let last;
/** A setting is read once for its secrets and again for its use, so the last result is kept. */
function parseYaml(text) {
    if (last?.text !== text)
        last = { text, document: parsed(text) };
    return last.document;
}


/***/ }),

/***/ 90615:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YamlReader: () => (/* binding */ YamlReader)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28734);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90333);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73750);
/* harmony import */ var _yaml_document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16877);





const MOST_MERGES = 100;
const MOST_NODES = 200_000;
const SYNTAX_FIX = "Fix the YAML. Indent with spaces, and quote a value that starts with @, * or %.";
const LIMIT_FIX = "Check that it is the right file. Groups and globs make a long list of hosts short.";
/** Reads YAML entry by entry, so that every mistake can name its line. */
class YamlReader {
    #file;
    #isSecret;
    #document;
    #visited = 0;
    /** A secret text is a setting and no file: `file` is the setting's name, and no message quotes the text. */
    constructor(file, text, { isSecret = false } = {}) {
        this.#file = file;
        this.#isSecret = isSecret;
        // No value here is a password, so a no-break space is a plain one inside values too.
        this.#document = (0,_yaml_document_js__WEBPACK_IMPORTED_MODULE_4__/* .parseYaml */ .h)(text.replaceAll("\u00a0", " "));
        const { flaw } = this.#document;
        if (!flaw)
            return;
        const message = `This ${flaw.what}${flaw.detail && !isSecret ? `: ${flaw.detail}` : ""}.`;
        throw this.mistake({ file, line: flaw.line }, message, flaw.isPastLimit ? LIMIT_FIX : SYNTAX_FIX);
    }
    get root() {
        return { key: "the file", node: this.#document.contents, place: { file: this.#file, line: 1 } };
    }
    mistake(place, message, fix) {
        if (this.#isSecret)
            return new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`Line ${place.line} of \`${place.file}\`: ${message}`, fix);
        return new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${place.file}:${place.line}: ${message}`, fix, { place });
    }
    /** The entries of a map. With `known`, any other key is a mistake. */
    entries(parent, known, depth = 0) {
        const map = this.resolve(parent);
        const entries = new Map();
        if (isBlank(map))
            return entries;
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(map) || depth > MOST_MERGES)
            throw this.mistake(parent.place, `\`${parent.key}\` must hold keys with values.`, "Write each as `key: value`.");
        const merged = [];
        for (const pair of map.items) {
            const place = this.#placeOf(pair.key);
            const name = this.resolve({ node: pair.key, place });
            if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(name))
                throw this.mistake(place, "A key must be a name, not a list or a map.", "Quote text that starts with { or [.");
            const key = String(name.value ?? "").trim();
            const entry = { key, node: pair.value, place };
            if (key === "<<") {
                for (const source of this.items(entry))
                    merged.push(this.entries(source, known, depth + 1));
            }
            else if (known && !known.includes(key)) {
                throw this.mistake(place, `There is no key \`${key}\` here.${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(key, known)}`, `Use one of: ${known.join(", ")}.`);
            }
            else if (entries.has(key)) {
                throw this.mistake(place, `${this.#isSecret ? "A key" : `\`${key}\``} is given twice.`, "Give it once.");
            }
            else
                entries.set(key, entry);
        }
        for (const source of merged)
            for (const [key, entry] of source)
                if (!entries.has(key))
                    entries.set(key, entry);
        return entries;
    }
    /** The items of a list. A lone value is a list of one. */
    items(parent) {
        const list = this.resolve(parent);
        if (isBlank(list))
            return [];
        return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(list) ? list.items.map((node) => ({ key: parent.key, node, place: this.#placeOf(node) })) : [parent];
    }
    value(entry, type) {
        if (!entry)
            return undefined;
        const node = this.resolve(entry);
        if (node && !(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node))
            throw this.mistake(entry.place, `\`${entry.key}\` must be ${type.expects}, not a list or a map.`, "Give one value.");
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .parseValue */ .$x)(type, entry.key, (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) ? String(node.value ?? "") : "", entry.place);
    }
    /** The entry's node, or the one that its alias stands for. */
    resolve({ node, place }) {
        const target = this.#document.resolve(node);
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node) && !target) {
            const alias = this.#isSecret ? "A value" : `\`*${node.source}\``;
            throw this.mistake(place, `${alias} reads as a YAML alias, and has no anchor.`, "If it is a glob, quote it.");
        }
        // A long text may be a list of hosts, so it counts as many values.
        this.#visited += 1 + ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(target) ? Math.floor(String(target.value).length / 16) : 0);
        if (this.#visited > MOST_NODES)
            throw this.mistake(place, "The YAML aliases expand to too many values.", "Write the values out.");
        return target;
    }
    #placeOf(node) {
        return { file: this.#file, line: this.#document.lineOf(node) };
    }
}
function isBlank(node) {
    return !node || ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && /^(~|null|)$/.test(String(node.value ?? "")));
}


/***/ })

};
;