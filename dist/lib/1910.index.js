"use strict";
exports.id = 1910;
exports.ids = [1910];
exports.modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 31654:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IW: () => (/* binding */ noSuchCommand),
/* harmony export */   It: () => (/* binding */ TOOLS),
/* harmony export */   Lo: () => (/* binding */ COMMANDS),
/* harmony export */   ny: () => (/* binding */ takes)
/* harmony export */ });
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54661);
/* harmony import */ var _model_modes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31473);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90333);



/** These take no setting and start no job. */
const TOOLS = ["explain", "recorder", "completion"];
const COMMANDS = ["init", ..._model_modes_js__WEBPACK_IMPORTED_MODULE_1__/* .MODES */ .FN, ...TOOLS];
/** `rollcall init` is no mode: it judges nothing, and the action does not have it. It takes what says how to connect. */
const INIT_SETTINGS = [
    "directory",
    "inventory",
    "limit",
    "extra_vars",
    "options",
    "configuration",
    "requirements",
    "user",
    "key",
    "key_passphrase",
    "ssh_config",
    "ssh_password",
    "vault_password",
    "vault_ids",
    "probe_timeout",
];
function takes(command, name) {
    if (command === "init")
        return INIT_SETTINGS.some((setting) => setting === name);
    return _config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS */ .yy.get(name)?.modes.some((mode) => mode === command) ?? false;
}
/** What is wrong with a word that stands where the command should. */
function noSuchCommand(word) {
    const listThem = "`rollcall --help` lists the commands.";
    if (word === "--")
        return ["There is no command before `--`. To watch what follows it, put `watch` there.", listThem];
    // An option is not repeated, since its value may be a secret.
    if (word.startsWith("-"))
        return ["The command must come first, before any option.", listThem];
    const hint = /\.ya?ml$/.test(word)
        ? " To run a playbook, put `run` before it."
        : (0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(word, [...COMMANDS, "help"]);
    return [`There is no command \`${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(word, 80)}\`.${hint}`, listThem];
}


/***/ }),

/***/ 21556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ MOST_KNOWN_HOSTS_BYTES),
/* harmony export */   k: () => (/* binding */ readFlagFiles)
/* harmony export */ });
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54661);
/* harmony import */ var _config_text_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24570);


/** A preflight takes 50,000 hosts. Each may have three keys, hashed for both its name and its address. */
const MOST_KNOWN_HOSTS_BYTES = 128 * _config_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .MEBIBYTE */ .gJ;
const MOST_BYTES = { known_hosts: MOST_KNOWN_HOSTS_BYTES, ssh_config: 16 * _config_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .MEBIBYTE */ .gJ };
/** Replaces the path given to each flag such as `--key-file` with the content of that file. */
async function readFlagFiles(request, names, signal) {
    for (const name of names) {
        const contents = [];
        try {
            for (const path of request.values.get(name) ?? [])
                contents.push(await (0,_config_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readTextOrPipe */ .$0)(path, `The file given to ${(0,_config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .flagOf */ .iP)(name)}`, signal, MOST_BYTES[name]));
            request.values.set(name, contents);
        }
        catch (error) {
            request.values.delete(name);
            if (!signal.aborted)
                request.mistake ??= error;
        }
    }
}


/***/ }),

/***/ 84483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

;// CONCATENATED MODULE: ./package.json
const package_namespaceObject = {"rE":"1.3.0"};
// EXTERNAL MODULE: ./src/outputs/terminal/progress.ts
var progress = __webpack_require__(13028);
// EXTERNAL MODULE: ./src/outputs/terminal/terminal.ts + 4 modules
var terminal = __webpack_require__(98161);
// EXTERNAL MODULE: ./src/outputs/view/headline.ts
var headline = __webpack_require__(61336);
// EXTERNAL MODULE: ./src/secrets/secrets.ts + 2 modules
var secrets_secrets = __webpack_require__(35349);
// EXTERNAL MODULE: ./src/system/debug.ts
var debug = __webpack_require__(95666);
// EXTERNAL MODULE: ./src/system/environment.ts
var environment = __webpack_require__(69364);
// EXTERNAL MODULE: ./src/system/signals.ts
var signals = __webpack_require__(65240);
// EXTERNAL MODULE: ./src/system/stdio.ts
var stdio = __webpack_require__(72240);
// EXTERNAL MODULE: ./src/system/thread.ts
var thread = __webpack_require__(77845);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/config/settings.ts
var settings = __webpack_require__(54661);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/model/modes.ts
var modes = __webpack_require__(31473);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/cli/commands.ts
var commands = __webpack_require__(31654);
;// CONCATENATED MODULE: ./src/cli/arguments.ts








/** The setting that each flag stands for. */
const NAMES = new Map([
    ...[...settings/* SETTINGS */.yy].flatMap(([name, { short }]) => [
        [(0,settings/* flagOf */.iP)(name), name],
        ...(short ? [[`-${short}`, name]] : []),
    ]),
    ["--check", "check_mode"],
]);
const OPTIONS = Object.fromEntries([...settings/* SETTINGS */.yy].map(([name, { type, short }]) => [
    (0,settings/* flagOf */.iP)(name).slice(2),
    { type: type === values/* boolean */.zM ? "boolean" : "string", ...(short && { short }) },
]));
function isSwitch(flag) {
    return settings/* SETTINGS */.yy.get(NAMES.get(flag) ?? "")?.type === values/* boolean */.zM;
}
/** parseArgs takes a switch's value only as `--diff=false`, so `--diff false`, `-D=false` and `--no-diff` become that. */
function withSwitchValues(words) {
    const isValue = (word = "") => values/* boolean */.zM.parse(word) !== undefined;
    return words.flatMap((word, index) => {
        if (words[index - 1] === "--options")
            return word;
        if (isValue(word) && isSwitch(words[index - 1] ?? "") && words[index - 2] !== "--options")
            return [];
        const spell = (flag, value) => `${(0,settings/* flagOf */.iP)(NAMES.get(flag) ?? "")}=${value}`;
        const [, short = "", attached = ""] = /^(-\w)=?(.+)/.exec(word) ?? [];
        const negated = word.replace(/^--no-/, "--");
        if (isSwitch(word))
            return isValue(words[index + 1]) ? spell(word, words[index + 1] ?? "") : word;
        if (isSwitch(short) && isValue(attached))
            return spell(short, attached);
        return isSwitch(negated) ? spell(negated, "false") : word;
    });
}
function unknownFlag(flag, command, known) {
    const name = flag.replace(/^--/, "").replaceAll("-", "_");
    if (settings/* SETTINGS */.yy.get(name)?.content) {
        return new problem/* InputError */.dz(`${flag} would put its value where every process can read it.`, `Use ${(0,settings/* flagOf */.iP)(name)}, or the variable ${(0,settings/* variableOf */.Qn)(name)}.`);
    }
    const own = [...NAMES].flatMap(([other, setting]) => (!known || (0,commands/* takes */.ny)(known, setting) ? other : []));
    const hint = NAMES.has(flag) ? "" : (0,words/* didYouMean */.au)(flag, own);
    return new problem/* InputError */.dz(`\`rollcall ${command}\` has no option ${flag}.${hint}`, `See \`rollcall ${command} --help\`. Ansible's own options go after \`--\`.`);
}
function add({ values }, name, value) {
    values.set(name, [...(values.get(name) ?? []), value]);
}
function readFlag({ rawName, value, inlineValue }, request, known) {
    const name = NAMES.get(rawName) ?? "";
    const setting = settings/* SETTINGS */.yy.get(name);
    // `watch` refuses these later, with the reason.
    if (!setting || (known && !(0,commands/* takes */.ny)(known, name) && !(known === "watch" && (0,settings/* shapesCommand */.oP)(name))))
        throw unknownFlag(rawName, request.mode, known);
    // Ansible reads `-l=web` as `-l web`.
    const given = inlineValue && rawName.length === 2 ? value?.replace(/^=/, "") : value;
    const tookNextFlag = !inlineValue && name !== "options" && NAMES.has(given?.split("=")[0] ?? "");
    if (setting.type === values/* boolean */.zM)
        add(request, name, given ?? "true");
    else if (given === undefined || tookNextFlag)
        throw new problem/* InputError */.dz(`${rawName} needs a value.`, `See \`rollcall ${request.mode} --help\`.`);
    else
        add(request, name, given);
}
/** Adds the flags to the request, and returns the operands. */
function readFlags(args, request, known) {
    const { tokens, positionals } = (0,external_node_util_.parseArgs)({ args, options: OPTIONS, strict: false, tokens: true });
    for (const token of tokens) {
        try {
            if (token.kind === "option")
                readFlag(token, request, known);
        }
        catch (error) {
            request.mistake ??= error;
            // A later --report says where to write of the mistake. The words before it may be a secret, and are dropped.
            const next = args.findIndex((word, index) => index > token.index && word.startsWith("--"));
            if (next !== -1)
                readFlags(args.slice(next), request, known);
            return [];
        }
    }
    return positionals;
}
function readOperands(operands, request, command) {
    const [name, setting] = [...settings/* SETTINGS */.yy].find(([, { operandOf }]) => operandOf === command) ?? [];
    if (!name)
        request.mistake = new problem/* InputError */.dz(`\`rollcall ${command}\` takes no operand.`, `See \`rollcall ${command} --help\`.`);
    else
        for (const value of setting?.single ? operands : [(0,shlex/* join */.fj)(operands)])
            add(request, name, value);
}
/** A job that fails for the mistake. So a report that was asked for is written, and no older one passes for it. */
function refusalOf(word, { values }) {
    const isForAnyMode = (name) => settings/* SETTINGS */.yy.get(name)?.modes.length === modes/* MODES */.FN.length;
    const kept = [...values].filter(([name]) => isForAnyMode(name));
    return { mode: "run", values: new Map(kept), mistake: new problem/* InputError */.dz(...(0,commands/* noSuchCommand */.IW)(word)) };
}
function fileSettings({ values }) {
    return [...values.keys()].filter((name) => settings/* SETTINGS */.yy.get(name)?.content);
}
function helpIn(first, rest) {
    const isAsked = (word) => ["help", "--help", "-h"].includes(word);
    const words = [first, ...rest];
    if (!isAsked(first) && !rest.includes("--help") && !rest.includes("-h"))
        return undefined;
    return { tool: "help", command: words.find((word) => !isAsked(word)), isWhole: !words.includes("-h") };
}
function parseCommandLine(argv, env) {
    const split = argv.includes("--") ? argv.indexOf("--") : argv.length;
    const [command = "help"] = argv;
    const rest = argv.slice(1, split);
    const help = helpIn(command, rest);
    if (help)
        return help;
    const tool = command === "--version" || command === "-V" ? "version" : commands/* TOOLS */.It.find((name) => name === command);
    if (tool)
        return { tool, operands: argv.slice(1) };
    const known = commands/* COMMANDS */.Lo.find((name) => name === command);
    const request = { mode: command, values: new Map() };
    const operands = readFlags(withSwitchValues(rest), request, known);
    if (!known) {
        const refusal = refusalOf(command, request);
        return { request: refusal, fromFiles: fileSettings(refusal) };
    }
    if (operands.length > 0)
        readOperands(operands, request, known);
    const raw = argv.slice(split + 1);
    if (raw.length > 0 && known === "watch")
        add(request, "command", (0,shlex/* join */.fj)(raw));
    else if (raw.length > 0)
        request.values.set("options", [[...(request.values.get("options") ?? []), (0,shlex/* join */.fj)(raw)].join("\n")]);
    const fromFiles = fileSettings(request);
    for (const [name, setting] of settings/* SETTINGS */.yy) {
        const value = env[(0,settings/* variableOf */.Qn)(name)];
        if (setting.content && value && (0,commands/* takes */.ny)(known, name) && !request.values.has(name))
            add(request, name, value);
    }
    return { request, fromFiles };
}

// EXTERNAL MODULE: ./src/cli/flag-files.ts
var flag_files = __webpack_require__(21556);
;// CONCATENATED MODULE: ./src/cli/main.ts












function wantsColour({ NO_COLOR, FORCE_COLOR, ANSIBLE_FORCE_COLOR, TERM }) {
    if (NO_COLOR)
        return false;
    const forced = FORCE_COLOR ?? ANSIBLE_FORCE_COLOR;
    return forced === undefined ? process.stdout.isTTY && TERM !== "dumb" : !/^(0|false|no)$/i.test(forced);
}
/** Each is loaded only when it is asked for, so that none slows the start of a job. */
async function useTool(invoked) {
    switch (invoked.tool) {
        case "version":
            return { code: 0, text: `rollcall ${package_namespaceObject.rE}\n` };
        case "help":
            return (await __webpack_require__.e(/* import() */ 3201).then(__webpack_require__.bind(__webpack_require__, 3201))).help(invoked.command, invoked.isWhole);
        case "explain":
            return (await __webpack_require__.e(/* import() */ 7674).then(__webpack_require__.bind(__webpack_require__, 67674))).explain(invoked.operands);
        case "completion":
            return (await __webpack_require__.e(/* import() */ 1062).then(__webpack_require__.bind(__webpack_require__, 51062))).completion(invoked.operands);
        case "recorder":
            return (await __webpack_require__.e(/* import() */ 9403).then(__webpack_require__.bind(__webpack_require__, 69403))).recorder(invoked.operands, package_namespaceObject.rE);
    }
}
async function main() {
    const { argv, env, stdin, stdout, stderr } = process;
    const invoked = parseCommandLine(argv.slice(2), env);
    if ("tool" in invoked) {
        const { code, text } = await useTool(invoked);
        await (0,stdio/* write */.M)(code === 0 ? stdout : stderr, text);
        // With no argument, the help is shown, but nothing was proved.
        return argv.length > 2 ? code : 2;
    }
    (0,signals/* catchSignals */.hs)({ survivesHangUp: (0,signals/* isOffTerminal */.As)() });
    const codeOfThread = invoked.request.mode === "merge" ? await (0,thread/* runInThread */.l)() : undefined;
    if (codeOfThread !== undefined)
        return codeOfThread;
    await (0,flag_files/* readFlagFiles */.k)(invoked.request, invoked.fromFiles, signals/* cancellation */.WN);
    const secrets = new secrets_secrets/* Secrets */.Sb();
    (0,debug/* startDebugLog */.g5)(env, secrets, (line) => stderr.write(line));
    const colour = wantsColour(env);
    const frontEnd = {
        root: process.cwd(),
        env: (0,environment/* childEnvironment */.Q)(env),
        colour,
        terminal: stdout.isTTY
            ? { rows: stdout.rows, columns: stdout.columns, streams: stderr.isTTY ? [1, 2] : [1] }
            : undefined,
        interactive: stdin.isTTY === true,
        signal: signals/* cancellation */.WN,
        deferInterrupt: (0,signals/* isOffTerminal */.As)() ? undefined : signals/* deferInterrupt */.Sb,
        secrets,
        log: (text, stream) => (0,stdio/* write */.M)(process[stream], text),
        progress: (stderr.isTTY ? progress/* progressBar */.h : progress/* progressLines */.L)((text) => stderr.write(text)),
        announce() { },
    };
    if (invoked.request.mode === "init") {
        const { code, text } = await (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(8815), __webpack_require__.e(5252), __webpack_require__.e(5530), __webpack_require__.e(6567), __webpack_require__.e(3196), __webpack_require__.e(8026), __webpack_require__.e(9076), __webpack_require__.e(9542)]).then(__webpack_require__.bind(__webpack_require__, 99542))).init(invoked.request, frontEnd);
        await (0,stdio/* write */.M)(code === 2 ? stderr : stdout, text);
        return code;
    }
    const { runJob } = await Promise.all(/* import() */[__webpack_require__.e(9076), __webpack_require__.e(3349)]).then(__webpack_require__.bind(__webpack_require__, 33349));
    const { report, settings } = await runJob(invoked.request, frontEnd);
    await (0,stdio/* write */.M)((0,headline/* couldNotRun */.Mn)(report) ? stderr : stdout, (0,terminal/* renderTerminal */.b)(report, colour && !settings.no_color));
    if ((0,headline/* couldNotRun */.Mn)(report))
        return 2;
    return report.verdict === "pass" ? 0 : 1;
}


/***/ }),

/***/ 95637:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fj: () => (/* binding */ join),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   lD: () => (/* binding */ split)
/* harmony export */ });


/*
  Port of a subset of the features of CPython's shlex module, which provides a
  shell-like lexer. Original code by Eric S. Raymond and other contributors.
*/

class Shlexer {
  constructor (string) {
    this.i = 0
    this.string = string

    /**
     * Characters that will be considered whitespace and skipped. Whitespace
     * bounds tokens. By default, includes space, tab, linefeed and carriage
     * return.
     */
    this.whitespace = ' \t\r\n'

    /**
     * Characters that will be considered string quotes. The token accumulates
     * until the same quote is encountered again (thus, different quote types
     * protect each other as in the shell.) By default, includes ASCII single
     * and double quotes.
     */
    this.quotes = `'"`

    /**
     * Characters that will be considered as escape. Just `\` by default.
     */
    this.escapes = '\\'

    /**
     * The subset of quote types that allow escaped characters. Just `"` by default.
     */
    this.escapedQuotes = '"'

    /**
     * Whether to support ANSI C-style $'' quotes
     * https://www.gnu.org/software/bash/manual/html_node/ANSI_002dC-Quoting.html
     */
    this.ansiCQuotes = true

    /**
     * Whether to support localized $"" quotes
     * https://www.gnu.org/software/bash/manual/html_node/Locale-Translation.html
     *
     * The behavior is as if the current locale is set to C or POSIX, i.e., the
     * contents are not translated.
     */
    this.localeQuotes = true

    this.debug = false
  }

  readChar () {
    return this.string.charAt(this.i++)
  }

  processEscapes (string, quote, isAnsiCQuote) {
    if (!isAnsiCQuote && !this.escapedQuotes.includes(quote)) {
      // This quote type doesn't support escape sequences
      return string
    }

    // We need to form a regex that matches any of the escape characters,
    // without interpreting any of the characters as a regex special character.
    const anyEscape = '[' + this.escapes.replace(/(.)/g, '\\$1') + ']'

    // In regular quoted strings, we can only escape an escape character, and
    // the quote character itself.
    if (!isAnsiCQuote && this.escapedQuotes.includes(quote)) {
      const re = new RegExp(
        anyEscape + '(' + anyEscape + '|\\' + quote + ')', 'g')
      return string.replace(re, '$1')
    }

    // ANSI C quoted strings support a wide variety of escape sequences
    if (isAnsiCQuote) {
      const patterns = {
        // Literal characters
        '([\\\\\'"?])': (x) => x,

        // Non-printable ASCII characters
        'a': () => '\x07',
        'b': () => '\x08',
        'e|E': () => '\x1b',
        'f': () => '\x0c',
        'n': () => '\x0a',
        'r': () => '\x0d',
        't': () => '\x09',
        'v': () => '\x0b',

        // Octal bytes
        '([0-7]{1,3})': (x) => String.fromCharCode(parseInt(x, 8)),

        // Hexadecimal bytes
        'x([0-9a-fA-F]{1,2})': (x) => String.fromCharCode(parseInt(x, 16)),

        // Unicode code units
        'u([0-9a-fA-F]{1,4})': (x) => String.fromCharCode(parseInt(x, 16)),
        'U([0-9a-fA-F]{1,8})': (x) => String.fromCharCode(parseInt(x, 16)),

        // Control characters
        // https://en.wikipedia.org/wiki/Control_character#How_control_characters_map_to_keyboards
        'c(.)': (x) => {
          if (x === '?') {
            return '\x7f'
          } else if (x === '@') {
            return '\x00'
          } else {
            return String.fromCharCode(x.charCodeAt(0) & 31)
          }
        }
      }

      // Construct an uber-RegEx that catches all of the above pattern
      const re = new RegExp(
        anyEscape + '(' + Object.keys(patterns).join('|') + ')', 'g')

      // For each match, figure out which subpattern matched, and apply the
      // corresponding function
      return string.replace(re, function (m, p1) {
        for (const matched in patterns) {
          const mm = new RegExp('^' + matched + '$').exec(p1)
          if (mm === null) {
            continue
          }

          return patterns[matched].apply(null, mm.slice(1))
        }
      })
    }

    // Should not get here
    return undefined
  }

  * [Symbol.iterator] () {
    let inQuote = false
    let inDollarQuote = false
    let escaped = false
    let lastDollar = -2 // position of last dollar sign we saw
    let token

    if (this.debug) {
      console.log('full input:', '>' + this.string + '<')
    }

    while (true) {
      const pos = this.i
      const char = this.readChar()

      if (this.debug) {
        console.log(
          'position:', pos,
          'input:', '>' + char + '<',
          'accumulated:', token,
          'inQuote:', inQuote,
          'inDollarQuote:', inDollarQuote,
          'lastDollar:', lastDollar,
          'escaped:', escaped
        )
      }

      // Ran out of characters, we're done
      if (char === '') {
        if (inQuote) { throw new Error('Got EOF while in a quoted string') }
        if (escaped) { throw new Error('Got EOF while in an escape sequence') }
        if (token !== undefined) { yield token }
        return
      }

      // We were in an escape sequence, complete it
      if (escaped) {
        if (char === '\n') {
          // An escaped newline just means to continue the command on the next
          // line. We just need to ignore it.
        } else if (inQuote) {
          // If we are in a quote, just accumulate the whole escape sequence,
          // as we will interpret escape sequences later.
          token = (token || '') + escaped + char
        } else {
          // Just use the literal character
          token = (token || '') + char
        }

        escaped = false
        continue
      }

      if (this.escapes.includes(char)) {
        if (!inQuote || inDollarQuote !== false || this.escapedQuotes.includes(inQuote)) {
          // We encountered an escape character, which is going to affect how
          // we treat the next character.
          escaped = char
          continue
        } else {
          // This string type doesn't use escape characters. Ignore for now.
        }
      }

      // We were in a string
      if (inQuote !== false) {
        // String is finished. Don't grab the quote character.
        if (char === inQuote) {
          token = this.processEscapes(token, inQuote, inDollarQuote === '\'')
          inQuote = false
          inDollarQuote = false
          continue
        }

        // String isn't finished yet, accumulate the character
        token = (token || '') + char
        continue
      }

      // This is the start of a new string, don't accumulate the quotation mark
      if (this.quotes.includes(char)) {
        inQuote = char
        if (lastDollar === pos - 1) {
          if (char === '\'' && !this.ansiCQuotes) {
            // Feature not enabled
          } else if (char === '"' && !this.localeQuotes) {
            // Feature not enabled
          } else {
            inDollarQuote = char
          }
        }

        token = (token || '') // fixes blank string

        if (inDollarQuote !== false) {
          // Drop the opening $ we captured before
          token = token.slice(0, -1)
        }

        continue
      }

      // This is a dollar sign, record that we saw it in case it's the start of
      // an ANSI C or localized string
      if (inQuote === false && char === '$') {
        lastDollar = pos
      }

      // This is whitespace, so yield the token if we have one
      if (this.whitespace.includes(char)) {
        if (token !== undefined) { yield token }
        token = undefined
        continue
      }

      // Otherwise, accumulate the character
      token = (token || '') + char
    }
  }
}


/**
 * Splits a given string using shell-like syntax. This function is the inverse
 * of shlex.join().
 *
 * @param {String} s String to split.
 * @returns {String[]}
 */
function split (s) {
  return Array.from(new Shlexer(s))
}

/**
 * Escapes a potentially shell-unsafe string using quotes.
 *
 * @param {String} s String to quote
 * @returns {String}
 */
function quote (s) {
  if (s === '') { return '\'\'' }

  const unsafeRe = /[^\w@%\-+=:,./]/
  if (!unsafeRe.test(s)) { return s }

  return ('\'' + s.replace(/('+)/g, '\'"$1"\'') + '\'').replace(/^''|''$/g, '')
}


/**
 * Concatenate the tokens of the list args and return a string. This function
 * is the inverse of shlex.split().
 *
 * The returned value is shell-escaped to protect against injection
 * vulnerabilities (see shlex.quote()).
 *
 * @param {String[]} args List of args to join
 * @returns {String}
 */
function join (args) {
  if (!Array.isArray(args)) {
    throw new TypeError("args should be an array")
  }
  return args.map(quote).join(" ")
}


/***/ })

};
;