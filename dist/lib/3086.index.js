"use strict";
exports.id = 3086;
exports.ids = [3086,7297];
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

/***/ 97297:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ pairsOf),
/* harmony export */   parseExtraVars: () => (/* binding */ parseExtraVars)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _config_text_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24570);
/* harmony import */ var _config_yaml_document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16877);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28734);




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
/** YAML that is past Rollcall's limits is left for Ansible to judge. */
function mayBeYamlMap(text) {
    const { contents, flaw } = (0,_config_yaml_document_js__WEBPACK_IMPORTED_MODULE_2__/* .parseYaml */ .h)(text);
    return flaw ? flaw.isPastLimit : (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(contents);
}
/** YAML and JSON pass through as written, so that `!vault`, `!unsafe` and Ansible's own typing apply. */
function parseExtraVars(given) {
    const text = (0,_config_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .normalised */ .Z7)(given);
    const lines = text
        .split("\n")
        .map((line, index) => ({ line: line.trim(), number: index + 1 }))
        .filter(({ line }) => line !== "" && !line.startsWith("#"));
    const first = lines[0]?.line ?? "";
    if (!ASSIGNMENT.test(first) && !first.startsWith("@") && mayBeYamlMap(text))
        return [{ content: text }];
    return lines.map(({ line, number }) => {
        if (line.startsWith("@"))
            return { file: line.slice(1) };
        if (ASSIGNMENT.test(line))
            return { content: JSON.stringify(Object.fromEntries(pairsOf(line))) };
        if (line.startsWith("{") && mayBeYamlMap(line))
            return { content: line };
        const yamlLine = (0,_config_yaml_document_js__WEBPACK_IMPORTED_MODULE_2__/* .parseYaml */ .h)(text).flaw?.line;
        // The text may hold secrets, so it is not quoted back.
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`\`extra_vars\` is not a YAML or JSON map, nor key=value lines, nor @file: see its line ${number === lines[0]?.number ? (yamlLine ?? number) : number}.`, "Write it in one of those forms.");
    });
}


/***/ }),

/***/ 63086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addSecretVariables: () => (/* binding */ addSecretVariables)
/* harmony export */ });
/* unused harmony export secretValuesIn */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var _config_text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24570);
/* harmony import */ var _config_yaml_document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16877);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35349);
/* harmony import */ var _system_debug_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95666);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90333);
/* harmony import */ var _extra_vars_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97297);








/** The values of variables named like `db_password` or `api_token`, at any depth of a YAML or JSON text. */
function secretValuesIn(text) {
    // Parsing a large file is slow, and most hold no secret.
    if (!_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .SECRET_WORD */ .aN.test(text))
        return [];
    const { contents, flaw, resolve } = (0,_config_yaml_document_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .h)(text);
    if (flaw?.isPastLimit)
        (0,_system_debug_js__WEBPACK_IMPORTED_MODULE_5__/* .debug */ .Yz)(`A text of extra variables is not searched for secrets: it ${flaw.what}`);
    const nodes = new Set();
    (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .visit */ .YR)((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(contents) ? contents : null, {
        Pair(_, { key, value }) {
            const [name, node] = [(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn)(key) ? String(key.value) : "", resolve(value)];
            if (_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .SECRET_NAME */ .J4.test(name) && (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn)(node))
                nodes.add(node);
        },
    });
    return [...nodes].flatMap(({ value, tag }) => {
        const secret = String(value);
        const isTemplate = secret.includes("{{") && tag !== "!unsafe";
        return secret.length >= _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .SHORTEST_SECRET */ .c3 && tag !== "!vault" && !isTemplate ? secret : [];
    });
}
function fileText(path) {
    try {
        // A pipe can be read only once, and it is Ansible's to read.
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile())
            return (0,_config_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readAnsibleFile */ .$Z)(path);
        (0,_system_debug_js__WEBPACK_IMPORTED_MODULE_5__/* .debug */ .Yz)(`${path} is not searched for secrets: it is not a regular file`);
    }
    catch (error) {
        // Ansible will say what is wrong or, under sudo, may be able to read it.
        (0,_system_debug_js__WEBPACK_IMPORTED_MODULE_5__/* .debug */ .Yz)(`${path} is not searched for secrets: ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}`);
    }
    return "";
}
/** Registers the secrets in one value of Ansible's `-e`: `@file`, `name=value`, YAML or JSON. */
function addSecretVariables(value, { paths, secrets }) {
    const inline = /^\w+=/.test(value) ? JSON.stringify(Object.fromEntries((0,_extra_vars_js__WEBPACK_IMPORTED_MODULE_7__/* .pairsOf */ .f)(value))) : value;
    const text = value.startsWith("@") ? fileText(paths.forAnsible(value.slice(1))) : inline;
    for (const secret of secretValuesIn(text))
        secrets.add(secret);
}


/***/ })

};
;