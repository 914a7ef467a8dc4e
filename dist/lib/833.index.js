export const id = 833;
export const ids = [833];
export const modules = {

/***/ 7833:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

;// CONCATENATED MODULE: ./package.json
const package_namespaceObject = {"rE":"1.0.0"};
// EXTERNAL MODULE: ./src/job/run-job.ts + 89 modules
var run_job = __webpack_require__(6611);
// EXTERNAL MODULE: ./src/model/secrets.ts
var secrets = __webpack_require__(5780);
// EXTERNAL MODULE: ./src/outputs/headline.ts + 2 modules
var headline = __webpack_require__(1987);
// EXTERNAL MODULE: ./src/outputs/terminal/progress.ts
var progress = __webpack_require__(3028);
// EXTERNAL MODULE: ./src/outputs/terminal/terminal.ts + 1 modules
var terminal = __webpack_require__(6251);
// EXTERNAL MODULE: ./src/system/environment.ts
var environment = __webpack_require__(9364);
// EXTERNAL MODULE: ./src/system/stdio.ts
var stdio = __webpack_require__(2240);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(5637);
// EXTERNAL MODULE: ./src/config/settings.ts
var settings = __webpack_require__(4661);
// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(4570);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(3750);
// EXTERNAL MODULE: ./src/model/modes.ts
var modes = __webpack_require__(1473);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
;// CONCATENATED MODULE: ./src/cli/arguments.ts







const NAMES = new Map([
    ...[...settings/* SETTINGS */.yy].flatMap(([name, { short }]) => [
        [(0,settings/* flagOf */.iP)(name), name],
        ...(short ? [[`-${short}`, name]] : []),
    ]),
    ["--check", "check_mode"],
]);
function unknownFlag(flag, mode) {
    const name = flag.replace(/^--/, "").replaceAll("-", "_");
    if (settings/* SETTINGS */.yy.get(name)?.content) {
        return new problem/* InputError */.dz(`${flag} would put its value where every process can read it.`, `Use ${(0,settings/* flagOf */.iP)(name)}, or the variable ${(0,settings/* variableOf */.Qn)(name)}.`);
    }
    const hint = NAMES.has(flag) ? "" : (0,words/* didYouMean */.au)(flag, NAMES.keys());
    return new problem/* InputError */.dz(`\`rollcall ${mode}\` has no option ${flag}.${hint}`, `See \`rollcall ${mode} --help\`. Ansible's own options go after \`--\`.`);
}
/**
 * Reads on past a mistake, since a later --report says where to write of it. No option parser at hand does
 * that, and takes `--enforce false` as well as `--diff`.
 */
function parseCommandLine(argv, env) {
    const split = argv.includes("--") ? argv.indexOf("--") : argv.length;
    const [command = "", ...rest] = argv.slice(0, split);
    const mode = modes/* MODES */.F.find((known) => known === (command === "help" ? rest[0] : command));
    if (["", "help"].includes(command) || [command, ...rest].some((word) => word === "--help" || word === "-h"))
        return { show: "help", mode };
    if (command === "--version" || command === "-V")
        return { show: "version" };
    const request = { mode: command, values: new Map() };
    const add = (name, value) => void request.values.set(name, [...(request.values.get(name) ?? []), value]);
    const operands = [];
    const readFlag = (flag, attached) => {
        const negated = NAMES.get(flag.replace(/^--no-/, "--"));
        if (!NAMES.has(flag) && negated && settings/* SETTINGS */.yy.get(negated)?.type === values/* boolean */.zM)
            return [negated, "false"];
        const name = NAMES.get(flag);
        const setting = settings/* SETTINGS */.yy.get(name ?? "");
        if (!name || !setting || (mode && !setting.modes.includes(mode))) {
            // Its value may be a secret, and must not be echoed as an operand.
            if (attached === undefined && !rest[0]?.startsWith("--"))
                rest.shift();
            throw unknownFlag(flag, command);
        }
        if (setting.type === values/* boolean */.zM)
            return [name, attached ?? (values/* boolean */.zM.parse(rest[0] ?? "") === undefined ? "true" : (rest.shift() ?? ""))];
        const value = attached ?? (name !== "options" && NAMES.has(rest[0] ?? "") ? undefined : rest.shift());
        if (value === undefined)
            throw new problem/* InputError */.dz(`${flag} needs a value.`, `See \`rollcall ${command} --help\`.`);
        return [name, setting.content ? (0,text_file/* readText */.yR)(value, `The file given to ${flag}`) : value];
    };
    for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
        const [, flag, attached] = /^(--[^=\s]+)(?:=(.*))?$/s.exec(word) ?? /^(-[a-zA-Z])=?(.+)?$/s.exec(word) ?? [];
        try {
            if (flag)
                add(...readFlag(flag, attached));
            else
                operands.push(word);
        }
        catch (error) {
            request.mistake ??= error;
        }
    }
    const [operandName, operandSetting] = [...settings/* SETTINGS */.yy].find(([, setting]) => setting.operandOf === mode) ?? [];
    if (operands.length > 0 && !request.mistake && mode) {
        if (!operandName)
            request.mistake = new problem/* InputError */.dz(`\`rollcall ${mode}\` takes no operand.`, `See \`rollcall ${mode} --help\`.`);
        else if (operandSetting?.single)
            for (const operand of operands)
                add(operandName, operand);
        else
            add(operandName, (0,shlex/* join */.fj)(operands));
    }
    const raw = argv.slice(split + 1);
    if (raw.length > 0)
        request.values.set("options", [[...(request.values.get("options") ?? []), (0,shlex/* join */.fj)(raw)].join("\n")]);
    for (const [name, setting] of settings/* SETTINGS */.yy) {
        const value = env[(0,settings/* variableOf */.Qn)(name)];
        if (setting.content && value && mode && setting.modes.includes(mode) && !request.values.has(name))
            add(name, value);
    }
    return { request };
}

;// CONCATENATED MODULE: ./src/cli/help.ts


const WIDTH = 100;
const INDENT = 32;
const EXIT_CODES = "Exit codes: 0 the gate passed, 1 it failed, 2 Rollcall could not run.";
function entry(term, about) {
    const lines = about.replaceAll("`", "").match(new RegExp(`\\S.{0,${WIDTH - INDENT - 1}}(?=\\s|$)`, "g")) ?? [];
    const margin = `\n${" ".repeat(INDENT)}`;
    return `  ${term}${term.length < INDENT - 3 ? " ".repeat(INDENT - 2 - term.length) : margin}${lines.join(margin)}`;
}
function flagEntry(name, { short, type, about, content }) {
    const term = `${short ? `-${short},` : "   "} ${(0,settings/* flagOf */.iP)(name)} ${type.placeholder}`.trimEnd();
    return entry(term, content ? `${about} Or set ${(0,settings/* variableOf */.Qn)(name)}.` : about);
}
function modeHelp(mode) {
    const operand = [...settings/* SETTINGS */.yy.values()].find((setting) => setting.operandOf === mode);
    const raw = settings/* SETTINGS */.yy.get("options")?.modes.includes(mode) ? "[-- ANSIBLE_ARGS]" : "";
    const topics = Object.entries(settings/* TOPICS */.pO).flatMap(([title, topic]) => {
        const settings = Object.entries(topic).filter(([, setting]) => setting.modes.includes(mode) && setting !== operand);
        return settings.length > 0
            ? [[`${title}:`, ...settings.map(([name, setting]) => flagEntry(name, setting))].join("\n")]
            : [];
    });
    const usage = ["Usage: rollcall", mode, operand?.type.placeholder, "[OPTIONS]", raw].filter(Boolean).join(" ");
    return [usage, `${modes/* MODE_JOBS */.n[mode]}.`, ...topics];
}
function overview() {
    return [
        "Usage: rollcall COMMAND [OPTIONS]",
        "Runs Ansible, and proves which hosts it really reached.",
        ["Commands:", ...modes/* MODES */.F.map((mode) => `  ${mode.padEnd(12)}${modes/* MODE_JOBS */.n[mode]}`)].join("\n"),
        [
            "Examples:",
            "  rollcall run site.yml -i inventory -- --become",
            "  rollcall preflight web -i inventory --min-coverage 95",
        ].join("\n"),
        "`rollcall COMMAND --help` lists a command's options; `rollcall --version` prints the version.",
    ];
}
function help(mode) {
    return `${[...(mode ? modeHelp(mode) : overview()), EXIT_CODES].join("\n\n")}\n`;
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
        await (0,stdio/* write */.M)(stdout, invoked.show === "help" ? help(invoked.mode) : `rollcall ${package_namespaceObject.rE}\n`);
        return argv.length > 2 ? 0 : 2;
    }
    const colour = wantsColour(env);
    const { report, settings } = await (0,run_job/* runJob */.b)(invoked.request, {
        root: process.cwd(),
        env: (0,environment/* childEnvironment */.Q)(env),
        colour,
        interactive: stdin.isTTY === true,
        signal: (0,stdio/* cancellation */.W)(),
        secrets: new secrets/* Secrets */.S(),
        log: (text, stream) => (0,stdio/* write */.M)(process[stream], text),
        progress: (stderr.isTTY ? progress/* progressBar */.h : progress/* progressLines */.L)((text) => stderr.write(text)),
        announce() { },
    });
    await (0,stdio/* write */.M)((0,headline/* couldNotRun */.Mn)(report) ? stderr : stdout, (0,terminal/* renderTerminal */.b)(report, colour && !settings.no_color));
    if ((0,headline/* couldNotRun */.Mn)(report))
        return 2;
    return report.verdict === "pass" ? 0 : 1;
}


/***/ })

};
