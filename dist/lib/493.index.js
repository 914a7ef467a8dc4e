export const id = 493;
export const ids = [493];
export const modules = {

/***/ 1556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ MOST_KNOWN_HOSTS_BYTES),
/* harmony export */   k: () => (/* binding */ readFlagFiles)
/* harmony export */ });
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4661);
/* harmony import */ var _config_text_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4570);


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

/***/ 493:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

;// CONCATENATED MODULE: ./package.json
const package_namespaceObject = {"rE":"1.1.0"};
// EXTERNAL MODULE: ./src/model/secrets.ts + 2 modules
var model_secrets = __webpack_require__(9705);
// EXTERNAL MODULE: ./src/outputs/headline.ts
var headline = __webpack_require__(7112);
// EXTERNAL MODULE: ./src/outputs/terminal/progress.ts
var progress = __webpack_require__(3028);
// EXTERNAL MODULE: ./src/outputs/terminal/terminal.ts + 2 modules
var terminal = __webpack_require__(9859);
// EXTERNAL MODULE: ./src/system/debug.ts
var debug = __webpack_require__(5666);
// EXTERNAL MODULE: ./src/system/environment.ts
var environment = __webpack_require__(9364);
// EXTERNAL MODULE: ./src/system/signals.ts
var signals = __webpack_require__(5240);
// EXTERNAL MODULE: ./src/system/stdio.ts
var stdio = __webpack_require__(2240);
// EXTERNAL MODULE: ./src/system/thread.ts
var thread = __webpack_require__(7845);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(5637);
// EXTERNAL MODULE: ./src/config/settings.ts
var settings = __webpack_require__(4661);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(3750);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/model/modes.ts
var modes = __webpack_require__(1473);
;// CONCATENATED MODULE: ./src/cli/commands.ts


const COMMANDS = ["init", ...modes/* MODES */.F];
const COMMAND_JOBS = {
    ...modes/* MODE_JOBS */.n,
    init: "Collect the host keys into known_hosts, and write a first rollcall.yml",
};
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
    return settings/* SETTINGS */.yy.get(name)?.modes.includes(command) ?? false;
}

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
    const own = [...NAMES].flatMap(([other, setting]) => (!known || takes(known, setting) ? other : []));
    const hint = NAMES.has(flag) ? "" : (0,words/* didYouMean */.au)(flag, own);
    return new problem/* InputError */.dz(`\`rollcall ${command}\` has no option ${flag}.${hint}`, `See \`rollcall ${command} --help\`. Ansible's own options go after \`--\`.`);
}
function add({ values }, name, value) {
    values.set(name, [...(values.get(name) ?? []), value]);
}
function readFlag({ rawName, value, inlineValue }, request, known) {
    const name = NAMES.get(rawName) ?? "";
    const setting = settings/* SETTINGS */.yy.get(name);
    if (!setting || (known && !takes(known, name)))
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
function parseCommandLine(argv, env) {
    const split = argv.includes("--") ? argv.indexOf("--") : argv.length;
    const [command = "", ...rest] = argv.slice(0, split);
    const known = COMMANDS.find((name) => name === (command === "help" ? rest[0] : command));
    if (["", "help"].includes(command) || [command, ...rest].some((word) => word === "--help" || word === "-h"))
        return { show: "help", command: known };
    if (command === "--version" || command === "-V")
        return { show: "version" };
    const request = { mode: command, values: new Map() };
    const operands = readFlags(withSwitchValues(rest), request, known);
    if (operands.length > 0 && known)
        readOperands(operands, request, known);
    const raw = argv.slice(split + 1);
    if (raw.length > 0)
        request.values.set("options", [[...(request.values.get("options") ?? []), (0,shlex/* join */.fj)(raw)].join("\n")]);
    const fromFiles = [...request.values.keys()].filter((name) => settings/* SETTINGS */.yy.get(name)?.content);
    for (const [name, setting] of settings/* SETTINGS */.yy) {
        const value = env[(0,settings/* variableOf */.Qn)(name)];
        if (setting.content && value && known && takes(known, name) && !request.values.has(name))
            add(request, name, value);
    }
    return { request, fromFiles };
}

// EXTERNAL MODULE: ./src/cli/flag-files.ts
var flag_files = __webpack_require__(1556);
;// CONCATENATED MODULE: ./src/cli/help.ts


const WIDTH = 100;
const INDENT = 32;
const EXIT_CODES = "Exit codes: 0 the gate passed, 1 it failed, 2 Rollcall could not run.";
const INIT_EXIT_CODES = "Exit codes: 0 done, 1 no host gave a key or your known_hosts is out of date, 2 it could not run.";
function entry(term, about) {
    const lines = about.replaceAll("`", "").match(new RegExp(`\\S.{0,${WIDTH - INDENT - 1}}(?=\\s|$)`, "g")) ?? [];
    const margin = `\n${" ".repeat(INDENT)}`;
    return `  ${term}${term.length < INDENT - 3 ? " ".repeat(INDENT - 2 - term.length) : margin}${lines.join(margin)}`;
}
function flagEntry(name, { short, type, about, content }) {
    const term = `${short ? `-${short},` : "   "} ${(0,settings/* flagOf */.iP)(name)} ${type.placeholder}`.trimEnd();
    return entry(term, content ? `${about} Or set ${(0,settings/* variableOf */.Qn)(name)}.` : about);
}
function commandHelp(command) {
    const operand = [...settings/* SETTINGS */.yy.values()].find((setting) => setting.operandOf === command);
    const raw = takes(command, "options") ? "[-- ANSIBLE_ARGS]" : "";
    const topics = Object.entries(settings/* TOPICS */.pO).flatMap(([title, topic]) => {
        const settings = Object.entries(topic).filter(([name, setting]) => takes(command, name) && setting !== operand);
        return settings.length > 0
            ? [[`${title}:`, ...settings.map(([name, setting]) => flagEntry(name, setting))].join("\n")]
            : [];
    });
    const usage = ["Usage: rollcall", command, operand?.type.placeholder, "[OPTIONS]", raw].filter(Boolean).join(" ");
    return [usage, `${COMMAND_JOBS[command]}.`, ...topics];
}
function overview() {
    return [
        "Usage: rollcall COMMAND [OPTIONS]",
        "Runs Ansible, and proves which hosts it really reached.",
        ["Commands:", ...COMMANDS.map((command) => `  ${command.padEnd(12)}${COMMAND_JOBS[command]}`)].join("\n"),
        [
            "Examples:",
            "  rollcall init -i inventory",
            "  rollcall run site.yml -i inventory -- --become",
            "  rollcall preflight web -i inventory --min-coverage 95",
        ].join("\n"),
        "`rollcall COMMAND --help` lists a command's options; `rollcall --version` prints the version.",
    ];
}
function help(command) {
    const exitCodes = command === "init" ? INIT_EXIT_CODES : EXIT_CODES;
    return `${[...(command ? commandHelp(command) : overview()), exitCodes].join("\n\n")}\n`;
}

;// CONCATENATED MODULE: ./src/cli/main.ts













function wantsColour({ NO_COLOR, FORCE_COLOR, ANSIBLE_FORCE_COLOR, TERM }) {
    if (NO_COLOR)
        return false;
    const forced = FORCE_COLOR ?? ANSIBLE_FORCE_COLOR;
    return forced === undefined ? process.stdout.isTTY && TERM !== "dumb" : !/^(0|false|no)$/i.test(forced);
}
async function main() {
    const { argv, env, stdin, stdout, stderr } = process;
    const invoked = parseCommandLine(argv.slice(2), env);
    if ("show" in invoked) {
        await (0,stdio/* write */.M)(stdout, invoked.show === "help" ? help(invoked.command) : `rollcall ${package_namespaceObject.rE}\n`);
        return argv.length > 2 ? 0 : 2;
    }
    (0,signals/* catchSignals */.hs)({ survivesHangUp: (0,signals/* isOffTerminal */.As)() });
    const codeOfThread = invoked.request.mode === "merge" ? await (0,thread/* runInThread */.l)() : undefined;
    if (codeOfThread !== undefined)
        return codeOfThread;
    await (0,flag_files/* readFlagFiles */.k)(invoked.request, invoked.fromFiles, signals/* cancellation */.WN);
    const secrets = new model_secrets/* Secrets */.Sb();
    (0,debug/* startDebugLog */.g5)(env, secrets, (line) => stderr.write(line));
    const colour = wantsColour(env);
    const frontEnd = {
        root: process.cwd(),
        env: (0,environment/* childEnvironment */.Q)(env),
        colour,
        interactive: stdin.isTTY === true,
        signal: signals/* cancellation */.WN,
        secrets,
        log: (text, stream) => (0,stdio/* write */.M)(process[stream], text),
        progress: (stderr.isTTY ? progress/* progressBar */.h : progress/* progressLines */.L)((text) => stderr.write(text)),
        announce() { },
    };
    if (invoked.request.mode === "init") {
        const { code, text } = await (await Promise.all(/* import() */[__webpack_require__.e(280), __webpack_require__.e(815), __webpack_require__.e(472), __webpack_require__.e(707), __webpack_require__.e(816), __webpack_require__.e(218), __webpack_require__.e(723)]).then(__webpack_require__.bind(__webpack_require__, 1723))).init(invoked.request, frontEnd);
        await (0,stdio/* write */.M)(code === 2 ? stderr : stdout, text);
        return code;
    }
    const { runJob } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(218), __webpack_require__.e(387)]).then(__webpack_require__.bind(__webpack_require__, 2387));
    const { report, settings } = await runJob(invoked.request, frontEnd);
    await (0,stdio/* write */.M)((0,headline/* couldNotRun */.Mn)(report) ? stderr : stdout, (0,terminal/* renderTerminal */.b)(report, colour && !settings.no_color));
    if ((0,headline/* couldNotRun */.Mn)(report))
        return 2;
    return report.verdict === "pass" ? 0 : 1;
}


/***/ })

};
