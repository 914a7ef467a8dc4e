"use strict";
exports.id = 1509;
exports.ids = [1509];
exports.modules = {

/***/ 71509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readVaultIds: () => (/* binding */ readVaultIds)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28734);
/* harmony import */ var _yaml_document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16877);



const FIX = "Write one `id: 'password'` a line. Inside the single quotes, write a ' twice.";
/** Ansible ends the id at `@` in an argument, and at `;` in a vault's header. */
const VAULT_ID = /^[^@;\p{Cc}]+$/u;
/** A tag or an anchor would silently take the first word of a password that starts with ! or &. */
function textOf(node) {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && !node.tag && !node.anchor ? String(node.value ?? "") : undefined;
}
/** The passwords by vault id. Any part of a bad map may be a password, so a message gives only the line. */
function readVaultIds(text) {
    const mistake = (line, what) => new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`Line ${line} of \`vault_ids\` ${what}.`, FIX);
    const { contents, flaw, lineOf } = (0,_yaml_document_js__WEBPACK_IMPORTED_MODULE_2__/* .parseYaml */ .h)(text);
    if (flaw)
        throw mistake(flaw.line, flaw.what);
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(contents) || contents.items.length === 0) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz("`vault_ids` is not a YAML map from vault id to password.", `${FIX} A password with no id goes in \`vault_password\`.`);
    }
    const passwords = new Map();
    for (const { key, value } of contents.items) {
        const line = lineOf(key);
        const [id = "", password] = [textOf(key), value ? textOf(value) : ""];
        if (!VAULT_ID.test(id))
            throw mistake(line, "has an id that is empty, or holds @ or ;");
        if (passwords.has(id))
            throw mistake(line, "repeats an earlier id");
        if (password === undefined)
            throw mistake(line, "has a password that YAML does not read as plain text");
        if (password.trim() === "") {
            throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(mistake(line, "has an empty password").message, "Check that the secret exists, and that this job may read it. Quote a password that starts with #.");
        }
        passwords.set(id, password);
    }
    return passwords;
}


/***/ }),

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


/***/ })

};
;