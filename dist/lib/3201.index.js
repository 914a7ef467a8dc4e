"use strict";
exports.id = 3201;
exports.ids = [3201];
exports.modules = {

/***/ 26551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ GUIDES)
/* harmony export */ });
/* harmony import */ var _model_modes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31473);

const OF_A_JOB = "0 the job passed, 1 it failed, 2 Rollcall could not run";
const GUIDES = {
    init: {
        job: "Collect the host keys into known_hosts, and write a first rollcall.yml",
        usage: "[OPTIONS] [-- ANSIBLE_ARGS]",
        examples: ["rollcall init -i inventory"],
        common: ["inventory", "limit", "user", "key", "vault_password"],
        exitCodes: "0 done, 1 no host gave a key or your known_hosts is out of date, 2 it could not run",
    },
    run: {
        job: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODE_JOBS */ .nS.run,
        usage: "PLAYBOOK... [OPTIONS] [-- ANSIBLE_ARGS]",
        examples: [
            "rollcall run site.yml -i inventory",
            "rollcall run patch.yml -i inventory --check-updates security -- --become",
        ],
        common: [
            "inventory",
            "limit",
            "tags",
            "check_mode",
            "key",
            "known_hosts",
            "vault_password",
            "pattern",
            "must_run",
            "check_updates",
            "preflight",
            "policy",
            "report",
        ],
        exitCodes: OF_A_JOB,
    },
    watch: {
        job: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODE_JOBS */ .nS.watch,
        usage: "[OPTIONS] -- COMMAND...",
        examples: [
            "rollcall watch -- ansible-playbook -i inventory site.yml",
            "rollcall watch --must-run patch -- make patch",
        ],
        common: ["pattern", "must_run", "check_updates", "preflight", "policy", "history_dir", "scope", "report"],
        exitCodes: OF_A_JOB,
    },
    preflight: {
        job: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODE_JOBS */ .nS.preflight,
        usage: "[PATTERN] [OPTIONS] [-- ANSIBLE_ARGS]",
        examples: [
            "rollcall preflight web -i inventory --min-coverage 95",
            "rollcall preflight -i inventory --check-updates security",
        ],
        common: ["inventory", "user", "key", "known_hosts", "probe_timeout", "min_coverage", "check_updates", "report"],
        exitCodes: OF_A_JOB,
    },
    audit: {
        job: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODE_JOBS */ .nS.audit,
        usage: "LOG... [OPTIONS] [-- ANSIBLE_ARGS]",
        examples: ["rollcall audit run.log -i inventory --exit-code 0", "gh run view 1234 --log | rollcall audit -"],
        common: ["inventory", "limit", "exit_code", "must_run", "policy", "report"],
        exitCodes: OF_A_JOB,
    },
    heartbeats: {
        job: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODE_JOBS */ .nS.heartbeats,
        usage: "DIR [OPTIONS] [-- ANSIBLE_ARGS]",
        examples: ["rollcall heartbeats heartbeats/ -i inventory --interval 30m"],
        common: ["inventory", "interval", "policy", "history_dir", "scope", "report"],
        exitCodes: OF_A_JOB,
    },
    merge: {
        job: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODE_JOBS */ .nS.merge,
        usage: "REPORT... [OPTIONS]",
        examples: ["rollcall merge parts/ --html fleet.html"],
        common: ["policy", "history_dir", "scope", "report", "html"],
        exitCodes: OF_A_JOB,
    },
    trend: {
        job: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODE_JOBS */ .nS.trend,
        usage: "[OPTIONS]",
        examples: [
            "rollcall trend --history-dir history --scope prod --html fleet.html",
            "rollcall trend --history-dir history --scope prod --limit web7",
            "rollcall trend --history-dir history --scope prod --period 2026-Q3 --csv q3.csv",
        ],
        common: ["history_dir", "history_branch", "scope", "limit", "max_age", "max_unconverged", "period", "html", "csv"],
        exitCodes: OF_A_JOB,
    },
    explain: {
        job: "Say what a code means, with an example and the fix. With no code, list them",
        usage: "[CODE]",
        examples: ["rollcall explain not-done", "rollcall explain timeout"],
    },
    recorder: {
        job: "Write a callback plugin, for runs that Rollcall can neither start nor watch",
        usage: "FOLDER",
        examples: ["rollcall recorder callback_plugins"],
    },
    completion: {
        job: "Print a script that completes commands, options and codes in your shell",
        usage: "bash|zsh",
        examples: [
            "source <(rollcall completion bash)   # in ~/.bashrc",
            "source <(rollcall completion zsh)    # in ~/.zshrc, after compinit",
        ],
    },
};


/***/ }),

/***/ 3201:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   help: () => (/* binding */ help)
/* harmony export */ });
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54661);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31654);
/* harmony import */ var _wrap_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74536);
/* harmony import */ var _guides_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26551);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21422);





const WIDTH = 100;
const COLUMN = 34;
function section(title, lines) {
    return lines.length > 0
        ? [[`${title}:`, ...lines.map((line) => `  ${line.replaceAll("\n", "\n  ")}`)].join("\n")]
        : [];
}
function optionLines({ short, flag, value }, text) {
    const term = `${short ? `-${short},` : "   "} ${flag} ${value}`.trimEnd();
    const fits = term.length + 2 <= COLUMN;
    return (fits ? "" : `${term}\n`) + (0,_wrap_js__WEBPACK_IMPORTED_MODULE_4__/* .wrapped */ .k)(text, WIDTH - 2, (fits ? term : "").padEnd(COLUMN));
}
function commonOptions(command) {
    const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_3__/* .optionsOf */ .c)(command);
    const common = (_guides_js__WEBPACK_IMPORTED_MODULE_2__/* .GUIDES */ .o[command].common ?? []).flatMap((name) => options.filter((option) => option.name === name));
    const lines = common.map((option) => optionLines(option, option.brief));
    const rest = `\`rollcall ${command} --help\` has all ${options.length} options.`;
    return lines.length > 0 ? [...section("Common options", lines), rest] : [];
}
function allOptions(command) {
    const inFull = ({ name, about, content }) => content ? `${about} Or set ${(0,_config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .variableOf */ .Qn)(name)}.` : about;
    return Object.entries(_config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .TOPICS */ .pO).flatMap(([title, topic]) => section(title, (0,_options_js__WEBPACK_IMPORTED_MODULE_3__/* .optionsOf */ .c)(command)
        .filter(({ name }) => name in topic)
        .map((option) => optionLines(option, inFull(option)))));
}
function commandHelp(command, isWhole) {
    const { usage, job, examples, exitCodes } = _guides_js__WEBPACK_IMPORTED_MODULE_2__/* .GUIDES */ .o[command];
    return [
        `Usage: rollcall ${command} ${usage}`,
        `${job}.`,
        ...section(examples.length > 1 ? "Examples" : "Example", examples),
        ...(isWhole ? allOptions(command) : commonOptions(command)),
        ...(exitCodes ? [`Exit codes: ${exitCodes}.`] : []),
    ];
}
function overview() {
    const shown = ["init", "run", "watch", "explain"];
    return [
        "Usage: rollcall COMMAND [OPTIONS]",
        "Runs Ansible, and proves which hosts it really reached.",
        ...section("Commands", _commands_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMANDS */ .Lo.map((command) => command.padEnd(12) + _guides_js__WEBPACK_IMPORTED_MODULE_2__/* .GUIDES */ .o[command].job)),
        ...section("Examples", shown.flatMap((command) => _guides_js__WEBPACK_IMPORTED_MODULE_2__/* .GUIDES */ .o[command].examples.slice(0, 1))),
        "`rollcall COMMAND -h` shows a command's common options, and `--help` shows them all.\n`rollcall --version` prints the version.",
        `Exit codes: ${_guides_js__WEBPACK_IMPORTED_MODULE_2__/* .GUIDES */ .o.run.exitCodes}.`,
    ];
}
/** `word` is what the user gave as the command, if anything. */
function help(word, isWhole) {
    const command = _commands_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMANDS */ .Lo.find((known) => known === word);
    if (word !== undefined && !command)
        return { code: 2, text: `${(0,_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .noSuchCommand */ .IW)(word).join("\n")}\n` };
    return { code: 0, text: `${(command ? commandHelp(command, isWhole) : overview()).join("\n\n")}\n` };
}


/***/ }),

/***/ 21422:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ optionsOf),
/* harmony export */   f: () => (/* binding */ operandOf)
/* harmony export */ });
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54661);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31654);


function optionOf([name, setting]) {
    const brief = setting.about.replace(/(?<=\.) .*/, "").replaceAll("`", "");
    return { ...setting, name, flag: (0,_config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .flagOf */ .iP)(name), value: setting.type.placeholder, brief };
}
const ALL = [..._config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS */ .yy].map(optionOf);
function optionsOf(command) {
    return ALL.filter(({ name, operandOf }) => (0,_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .takes */ .ny)(command, name) && operandOf !== command);
}
function operandOf(command) {
    return ALL.find((option) => option.operandOf === command);
}


/***/ }),

/***/ 74536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ wrapped)
/* harmony export */ });
/** Breaks a text into lines, between words. The first line starts with `lead`, and the others are indented as far. */
function wrapped(text, width, lead = "") {
    const lines = text.match(new RegExp(`\\S(?:.{0,${width - lead.length - 1}}(?=\\s|$)|\\S*)`, "g")) ?? [];
    return lead + lines.join(`\n${" ".repeat(lead.length)}`);
}


/***/ })

};
;