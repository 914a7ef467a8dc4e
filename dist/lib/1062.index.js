"use strict";
exports.id = 1062;
exports.ids = [1062];
exports.modules = {

/***/ 51062:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  completion: () => (/* binding */ completion)
});

// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/cli/commands.ts
var commands = __webpack_require__(31654);
// EXTERNAL MODULE: ./src/cli/help/options.ts
var help_options = __webpack_require__(21422);
// EXTERNAL MODULE: ./src/model/causes.ts
var causes = __webpack_require__(15289);
// EXTERNAL MODULE: ./src/model/problem-table.ts
var problem_table = __webpack_require__(667);
;// CONCATENATED MODULE: ./src/cli/completion/offers.ts



const SHELLS = ["bash", "zsh"];
const OPERANDS = {
    explain: [problem_table/* PROBLEMS */.D3, causes/* CAUSES */.hE, causes/* REASONS */.ez].flatMap(Object.keys),
    recorder: "folders",
    completion: SHELLS,
    // Its command follows `--`.
    watch: [],
};
function offerFor({ type, value }) {
    if (value === "DIR")
        return "folders";
    return /^(FILE|PATH|SOURCE|PLAYBOOK|LOG|REPORT)\b/.test(value) ? "files" : (type.choices ?? []);
}
function operandOffer(command) {
    const operand = (0,help_options/* operandOf */.f)(command);
    return OPERANDS[command] ?? (operand ? offerFor(operand) : []);
}

;// CONCATENATED MODULE: ./src/cli/completion/bash.ts




function statement(offer) {
    if (offer === "files")
        return "compopt -o default";
    return offer === "folders" ? "compopt -o dirnames" : `words='${offer.join(" ")}'`;
}
function valueCases() {
    const options = (0,collections/* unique */.Am)(commands/* COMMANDS */.Lo.flatMap(help_options/* optionsOf */.c)).filter(({ value }) => value);
    return (0,collections/* groupsOf */.c1)(options, (option) => statement(offerFor(option))).map((alike) => {
        const flags = alike.flatMap(({ flag, short }) => (short ? [`-${short}`, flag] : flag));
        return `${flags.join("|")}) ${statement(offerFor(alike[0]))} ;;`;
    });
}
function commandCase(command) {
    const flags = statement([...(0,help_options/* optionsOf */.c)(command).map(({ flag }) => flag), "--help"]);
    return `${command}) if [[ $current == -* ]]; then ${flags}; else ${statement(operandOffer(command))}; fi ;;`;
}
/** It needs nothing of the package bash-completion. */
function bashScript() {
    return `_rollcall() {
  local current=$2 previous=$3 command=\${COMP_WORDS[1]} words= index
  COMPREPLY=()
  # Bash splits --flag=value into three words.
  if [[ $previous == = ]]; then previous=\${COMP_WORDS[COMP_CWORD - 2]}; fi
  # What follows -- belongs to Ansible, or to the watched command.
  for ((index = 2; index < COMP_CWORD; index++)); do
    [[ \${COMP_WORDS[index]} == -- ]] || continue
    if [[ $command == watch ]] && ((index + 1 == COMP_CWORD)); then
      mapfile -t COMPREPLY < <(compgen -c -- "$current")
    fi
    compopt -o default
    return
  done
  if ((COMP_CWORD == 1)); then
    ${statement([...commands/* COMMANDS */.Lo, "help", "--help", "--version"])}
  else
    case $previous in
      ${valueCases().join("\n      ")}
      *)
        case $command in
          help) ${statement(commands/* COMMANDS */.Lo)} ;;
          ${commands/* COMMANDS */.Lo.map(commandCase).join("\n          ")}
        esac
        ;;
    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -F _rollcall rollcall
`;
}

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/cli/help/guides.ts
var guides = __webpack_require__(26551);
;// CONCATENATED MODULE: ./src/cli/completion/zsh.ts





function action(offer) {
    if (offer === "files")
        return "_files";
    if (offer === "folders")
        return "_files -/";
    return offer.length > 0 ? `(${offer.join(" ")})` : " ";
}
/** In the notation of `_arguments`. */
function specsOf(option) {
    const { flag, short, value, brief, repeats } = option;
    const names = value ? [`${flag}=`, short && `-${short}+`] : [flag, short && `-${short}`];
    const rest = `[${brief.replace(/[[\]:\\]/g, "\\$&")}]${value && `:${value}:${action(offerFor(option))}`}`;
    return names.flatMap((name) => (name ? `${repeats ? "*" : ""}${name}${rest}` : []));
}
function zsh_commandCase(command) {
    const specs = [
        ...(0,help_options/* optionsOf */.c)(command).flatMap(specsOf),
        "--help[Show every option.]",
        `*:operand:${action(operandOffer(command))}`,
    ];
    return `${command})\n      ${["_arguments -s", ...specs.map(shlex/* quote */.hD)].join(" \\\n        ")} ;;`;
}
/** It works both when it is sourced, and as the file `_rollcall` in `fpath`. */
function zshScript() {
    return `#compdef rollcall
_rollcall() {
  local command=$words[2] dashes=$words[(ie)--]
  local -a subcommands=(
    ${commands/* COMMANDS */.Lo.map((command) => (0,shlex/* quote */.hD)(`${command}:${guides/* GUIDES */.o[command].job}`)).join("\n    ")}
  )
  if (( CURRENT == 2 )) || [[ $command == help ]]; then
    _describe command subcommands
    return
  fi
  # What follows -- belongs to Ansible, or to the watched command.
  if (( dashes < CURRENT )); then
    shift $dashes words
    (( CURRENT -= dashes ))
    if [[ $command == watch ]]; then _normal; else _files; fi
    return
  fi
  shift words
  (( CURRENT-- ))
  case $command in
    ${commands/* COMMANDS */.Lo.map(zsh_commandCase).join("\n    ")}
  esac
}
if [[ $funcstack[1] == _rollcall ]]; then _rollcall "$@"; else compdef _rollcall rollcall; fi
`;
}

;// CONCATENATED MODULE: ./src/cli/completion/completion.ts



const SCRIPTS = { bash: bashScript, zsh: zshScript };
/** `rollcall completion SHELL`. */
function completion([word, ...others]) {
    const shell = SHELLS.find((known) => known === word);
    if (shell && others.length === 0)
        return { code: 0, text: SCRIPTS[shell]() };
    return { code: 2, text: `Name one shell: rollcall completion ${SHELLS.join("|")}\n` };
}


/***/ }),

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


/***/ })

};
;