"use strict";
exports.id = 9076;
exports.ids = [9076];
exports.modules = {

/***/ 81066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Jh: () => (/* binding */ Paths),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28734);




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

/***/ 44909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oz: () => (/* binding */ findPolicyFile),
/* harmony export */   tb: () => (/* binding */ loadPolicy)
/* harmony export */ });
/* unused harmony exports POLICY_KEYS, TOP_KEYS, GROUP_KEYS, WAIVER_KEYS */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15289);
/* harmony import */ var _model_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(979);
/* harmony import */ var _model_updates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65183);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34225);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54661);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24570);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73750);









const DEFAULT_FILES = ["rollcall.yml", "rollcall.yaml"];
/** The keys that are neither inputs nor flags. */
const POLICY_KEYS = {
    may_fail: {
        type: (0,_values_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq)(""),
        repeats: true,
        about: "Tags or task names. An error of these tasks that the playbook hides does not leave the work undone.",
    },
    max_list_age: {
        type: _values_js__WEBPACK_IMPORTED_MODULE_7__/* .deadline */ .nl,
        about: "Under `check_updates`: older package lists prove nothing, and the host is `unknown`. Default: 14d.",
    },
};
const TOP_KEYS = {
    ...Object.fromEntries([..._settings_js__WEBPACK_IMPORTED_MODULE_5__/* .SETTINGS */ .yy].filter(([, setting]) => setting.inPolicy)),
    ...POLICY_KEYS,
};
const GROUP_KEYS = {
    min_coverage: { type: _values_js__WEBPACK_IMPORTED_MODULE_7__/* .percentage */ .X1, about: "Replaces the overall threshold for this group's hosts." },
    owner: { type: (0,_values_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq)(""), about: "Who answers for the group." },
    must_run: { type: (0,_values_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq)(""), repeats: true, about: "Replaces the overall `must_run` for this group's hosts." },
    check_updates: {
        type: (0,_values_js__WEBPACK_IMPORTED_MODULE_7__/* .choice */ .Yq)(..._model_updates_js__WEBPACK_IMPORTED_MODULE_4__/* .LEVELS */ .A_, "off"),
        about: "Replaces the overall `check_updates` for this group's hosts. Of several groups, the strictest holds.",
    },
    max_list_age: { type: _values_js__WEBPACK_IMPORTED_MODULE_7__/* .deadline */ .nl, about: "Replaces the overall `max_list_age` for this group's hosts." },
    max_unconverged: { type: _values_js__WEBPACK_IMPORTED_MODULE_7__/* .deadline */ .nl, about: "With history: replaces the overall deadline for this group's hosts." },
    aliases: { type: _values_js__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zM, about: "Its hosts may lead to the same machine and account as another host." },
    ephemeral: { type: _values_js__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zM, about: "With history: its hosts may leave the inventory without remark." },
};
const WAIVER_KEYS = {
    reason: { type: (0,_values_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq)(""), about: "Why these hosts may be absent, or lack these `packages`." },
    owner: { type: (0,_values_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq)(""), about: "Who answers for the waiver." },
    until: { type: _values_js__WEBPACK_IMPORTED_MODULE_7__/* .date */ .p6, about: "The last day on which the waiver holds, in UTC." },
    packages: {
        type: (0,_values_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq)(""),
        repeats: true,
        about: "Names or globs. The waiver then accepts that its hosts lack these updates, and nothing else.",
    },
    causes: {
        type: (0,_values_js__WEBPACK_IMPORTED_MODULE_7__/* .choice */ .Yq)(...Object.keys(_model_causes_js__WEBPACK_IMPORTED_MODULE_2__/* .CAUSES */ .hE)),
        repeats: true,
        about: "The causes that the waiver covers. With none, it covers all.",
    },
    max_unconverged: {
        type: _values_js__WEBPACK_IMPORTED_MODULE_7__/* .deadline */ .nl,
        about: "With history: a longer deadline for these hosts, while the waiver holds.",
    },
    max_unseen: { type: _values_js__WEBPACK_IMPORTED_MODULE_7__/* .duration */ .p0, about: "With history: stops waiving a host that has not been reached for this long." },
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
    return given && (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)(given.flatMap((lines) => lines.split(/\s*[\r\n]\s*/)));
}
function readGroup(reader, entry) {
    const values = valuesOf(reader, reader.entries(entry, Object.keys(GROUP_KEYS)), GROUP_KEYS);
    return { name: entry.key, place: entry.place, ...values, must_run: termsOf(values.must_run) };
}
function readWaiver(reader, entry) {
    const entries = reader.entries(entry, ["hosts", ...Object.keys(WAIVER_KEYS)]);
    const listed = entries.get("hosts");
    const hosts = (listed ? reader.items(listed) : [])
        .flatMap((item) => reader.value(item, (0,_values_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq)("")).split(/\s*,\s*/))
        .filter(Boolean);
    const values = valuesOf(reader, entries, WAIVER_KEYS);
    if (hosts.length === 0 || values.reason === undefined) {
        throw reader.mistake(entry.place, `This waiver has no \`${hosts.length === 0 ? "hosts" : "reason"}\`.`, "Every waiver needs `hosts` and a `reason`.");
    }
    const packages = values.packages?.flatMap((names) => names.split(/[\s,]+/)).filter(Boolean);
    const other = ["causes", "max_unseen", "max_unconverged"].find((key) => entries.has(key));
    if (entries.has("packages") && !packages?.length)
        throw reader.mistake(entry.place, "This waiver's `packages` names none.", "Name the packages that may be missing.");
    if (packages && other)
        throw reader.mistake(entry.place, `A waiver with \`packages\` accepts only those updates, so it cannot have \`${other}\`.`, "Make it two waivers.");
    return { ...values, hosts, packages, reason: values.reason, place: entry.place };
}
async function readPolicyFile(path, paths, signal) {
    const file = paths.shown(path);
    const { YamlReader } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(615)]).then(__webpack_require__.bind(__webpack_require__, 90615));
    const reader = new YamlReader(file, await (0,_text_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readTextOrPipe */ .$0)(path, `The policy file ${file}`, signal));
    const entries = reader.entries(reader.root, [...Object.keys(TOP_KEYS), "groups", "waivers"]);
    const settings = valuesOf(reader, entries, TOP_KEYS);
    if (settings.expected_hosts) {
        const beside = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), settings.expected_hosts);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(beside))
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
    return DEFAULT_FILES.map((name) => paths.input(name)).find((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(name));
}
/** The policy in force: inputs and flags first, then the file, then the defaults. */
async function loadPolicy(given, paths, signal = new AbortController().signal) {
    const path = given.policy ? paths.input(given.policy) : findPolicyFile(paths);
    const { settings: fromFile, ...lists } = path ? await readPolicyFile(path, paths, signal) : { settings: {} };
    const fromInputs = Object.fromEntries(Object.entries(given).filter(([name]) => name in TOP_KEYS));
    const { expected_hosts, ...settings } = { ...fromFile, ...fromInputs };
    const expected = expected_hosts
        ? await (await Promise.all(/* import() */[__webpack_require__.e(8728), __webpack_require__.e(765)]).then(__webpack_require__.bind(__webpack_require__, 10765))).readExpectedHosts(paths.input(expected_hosts), paths, signal)
        : undefined;
    const policy = {
        ..._model_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_POLICY */ .zj,
        ...settings,
        ...lists,
        file: path && paths.shown(path),
        expected,
        must_run: termsOf(settings.must_run),
        may_fail: termsOf(settings.may_fail),
    };
    // A step that says `off` means it for the groups too, as a gate before the patch run does.
    return given.check_updates === "off" ? (0,_model_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutKey */ .wC)(policy, "check_updates") : policy;
}


/***/ }),

/***/ 60679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nc: () => (/* binding */ addSecrets),
/* harmony export */   TR: () => (/* binding */ parseRequest),
/* harmony export */   XT: () => (/* binding */ BLANK_LIMIT_FIX)
/* harmony export */ });
/* harmony import */ var _model_modes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31473);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28734);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90333);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54661);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24570);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73750);






const BLANK_LIMIT_FIX = "Ansible would take that for every host. Name the hosts, or use `all` if that is what you mean.";
function parseSetting(name, given) {
    const setting = _settings_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS */ .yy.get(name);
    if (!setting) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`There is no setting \`${name}\`.${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(name, ["mode", ..._settings_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS */ .yy.keys()])}`, `Correct or remove it. A variable of your own named INPUT_${name.toUpperCase()} reads as an input too, so rename that.`);
    }
    if (name === "limit" && given.some((limit) => limit.trim() === ""))
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz("The limit is blank.", BLANK_LIMIT_FIX);
    if (given.length > 1 && !setting.repeats)
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`\`${name}\` is given twice.`, "Give it once.");
    // Indentation and a password's outer spaces are part of the value.
    const verbatim = setting.content || ["inventory", "extra_vars", "command"].includes(name);
    const values = given.map((text) => (verbatim && text.trim() ? text : (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .parseValue */ .$x)(setting.type, name, text)));
    return setting.repeats ? values : values[0];
}
async function secretsIn(name, text) {
    if (name === "notify")
        return (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(7649)]).then(__webpack_require__.bind(__webpack_require__, 67649))).secretsInChannels(text);
    return [name === "vault_ids" ? text.slice(0, _text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .MOST_MASKED */ .WH) : text];
}
/** Makes the request's secrets known. This comes first, so that they are hidden even where the job is refused. */
async function addSecrets({ values }, secrets) {
    for (const [name, given] of values) {
        if (_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS */ .yy.get(name)?.content !== "secret")
            continue;
        for (const text of given)
            for (const value of await secretsIn(name, text))
                secrets.add(value);
    }
    try {
        for (const map of values.get("vault_ids") ?? [])
            for (const password of (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(1509)]).then(__webpack_require__.bind(__webpack_require__, 71509))).readVaultIds(map).values())
                secrets.add(password);
    }
    catch {
        // The map is refused where it is used, before Ansible starts.
    }
}
function misplaced(name, mode) {
    if (mode === "watch" && (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .shapesCommand */ .oP)(name)) {
        const message = `\`${name}\` cannot be used with \`watch\`: Rollcall would have to build or narrow Ansible's command, and it runs yours as it is.`;
        return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)("bad-input", message, "Put it into the command, or use mode `run`.");
    }
    if (name === "check_updates" && (0,_model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .readsSavedResults */ .tS)(mode)) {
        const message = `\`check_updates\` cannot be used with \`${mode}\`, which connects to no host.`;
        return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)("bad-input", message, "Ask the hosts in a step of its own: `rollcall preflight --check-updates security`.");
    }
    if (mode === "run" && name === "command")
        return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)("bad-input", "`command` is run only in mode `watch`.", "Set `mode: watch`.");
    return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)("unused-setting", `\`${name}\` has no effect in mode \`${mode}\`.`, "Remove it, or change `mode`.");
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
    const mode = attempt(() => (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .parseValue */ .$x)((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .choice */ .Yq)(..._model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .FN), "mode", request.mode));
    const settings = {};
    for (const [name, given] of request.values) {
        const setting = _settings_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS */ .yy.get(name);
        if (mode === undefined || !setting || setting.modes.includes(mode)) {
            settings[name] = attempt(() => parseSetting(name, given));
        }
        else if (given.join().trim() !== setting.actionDefault &&
            !(setting.type === _values_js__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zM && _values_js__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zM.parse(given.join()) === false)) {
            problems.push(misplaced(name, mode));
        }
    }
    return { mode: mode ?? "run", settings: settings, problems };
}


/***/ }),

/***/ 93368:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ shellWords)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95637);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28734);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24570);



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

/***/ 81712:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ without),
/* harmony export */   KC: () => (/* binding */ withoutVariables),
/* harmony export */   Wd: () => (/* binding */ asksForCheck),
/* harmony export */   We: () => (/* binding */ parseArguments),
/* harmony export */   al: () => (/* binding */ readsInventory),
/* harmony export */   ay: () => (/* binding */ commandLine),
/* harmony export */   r0: () => (/* binding */ rawArguments),
/* harmony export */   sm: () => (/* binding */ valuesOf),
/* harmony export */   x4: () => (/* binding */ toWords),
/* harmony export */   zy: () => (/* binding */ has)
/* harmony export */ });
/* harmony import */ var _config_shell_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93368);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28734);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35349);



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
                throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`Ansible's option ${word} needs a value.`, "Add the value, or remove the option.");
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
    return options.map((option) => option.name === "--extra-vars" && !option.value?.startsWith("@") ? { ...option, value: _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF } : option);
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
/** What `options` holds. */
function rawArguments({ options = "" }, isFile = () => false) {
    return parseArguments((0,_config_shell_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWords */ .C)("options", options), isFile);
}
/** An audit needs Ansible only to read an inventory. */
function readsInventory(settings) {
    const { inventory, pattern, limit = "all" } = settings;
    return (Boolean(inventory ?? pattern) || limit !== "all" || has(rawArguments(settings).options, "--inventory", "--limit"));
}
function asksForCheck(settings) {
    try {
        return settings.check_mode === true || has(rawArguments(settings).options, "--check");
    }
    catch {
        // The job is refused for its `options`, and says so elsewhere.
        return false;
    }
}
function commandLine(playbooks, options) {
    return ["ansible-playbook", ...playbooks, ...toWords(options)];
}


/***/ }),

/***/ 35159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LF: () => (/* binding */ limitOf),
/* harmony export */   i2: () => (/* binding */ readLimit),
/* harmony export */   iZ: () => (/* binding */ exactTerm),
/* harmony export */   tP: () => (/* binding */ optionalTerm),
/* harmony export */   uF: () => (/* binding */ excluding),
/* harmony export */   zm: () => (/* binding */ splitPattern)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_open_input_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49181);
/* harmony import */ var _config_request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60679);
/* harmony import */ var _config_text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24570);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28734);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90333);







/** Splits as inventory/manager.py does: on commas if there are any, otherwise on colons and spaces outside brackets. */
function splitPattern(pattern) {
    const isAddress = pattern.includes(":") && (/^[\w.-]+:\d+$/.test(pattern) || (0,node_net__WEBPACK_IMPORTED_MODULE_1__.isIPv6)(pattern));
    const parts = pattern.includes(",") || isAddress ? pattern.split(",") : (pattern.match(/(?:[^\s:[\]]|\[[^\]]*\])+/g) ?? []);
    return parts.map((part) => part.trim()).filter(Boolean);
}
function limitOf(terms, { scratch }) {
    return { argument: `@${scratch.write(scratch.fresh("limit"), `${terms.join("\n")}\n`)}`, terms };
}
async function readLimit(given, session) {
    const parts = splitPattern(/^@[^,]*\s/.test(given.trim()) ? `${given},` : given);
    // inventory/manager.py would split a path with a space, and take a byte order mark or a comment for part of a name.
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
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(`The limit \`${given}\` is blank: it names no host.`, _config_request_js__WEBPACK_IMPORTED_MODULE_3__/* .BLANK_LIMIT_FIX */ .XT);
    return readsAlike ? { argument: given, terms } : limitOf(terms, session);
}
/** One term that matches exactly these names, whatever characters they hold. */
function termFor(names) {
    return `~(?:${names.map((name) => (0,_util_words_js__WEBPACK_IMPORTED_MODULE_6__/* .escapeRegExp */ .Nt)(name).replaceAll("\n", "\\n").replace(/[\s#]/g, "[$&]")).join("|")})$`;
}
/** In a limit file, a host's exact name stands for that host alone, even where a group has the same name. */
function exactTerm(name) {
    return /^[^\s!&~#]([^\n#]*[^\s#])?$/.test(name) ? name : termFor([name]);
}
/** One term that matches this host, and is no mistake while the inventory lacks it. */
function optionalTerm(name) {
    return termFor([name]);
}
/** The user's limit, less some hosts. With no limit of the user's, the implicit localhost has to be named to stay. */
function excluding(limit, names, session) {
    return limitOf([...(limit?.terms ?? ["all", "localhost"]), `!${termFor(names)}`], session);
}


/***/ }),

/***/ 46860:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cm: () => (/* binding */ observedAt),
/* harmony export */   F9: () => (/* binding */ found),
/* harmony export */   T0: () => (/* binding */ onlyProblems),
/* harmony export */   U7: () => (/* binding */ wasPassedOver),
/* harmony export */   WD: () => (/* binding */ worseOf),
/* harmony export */   rB: () => (/* binding */ withProblems),
/* harmony export */   sF: () => (/* binding */ untouched),
/* harmony export */   xK: () => (/* binding */ NO_ANSIBLE)
/* harmony export */ });
/* harmony import */ var _causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15289);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78203);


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
/** The date of a result that rests on several. Success is as old as its oldest part, and trouble as new as its newest. */
function observedAt(host, times) {
    return times
        .filter(Boolean)
        .sort()
        .at((0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isHealthy */ .Wr)(host) ? 0 : -1);
}


/***/ }),

/***/ 11418:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $T: () => (/* binding */ keysWith),
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   Vx: () => (/* binding */ isRemote),
/* harmony export */   zy: () => (/* binding */ has)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34225);
/* harmony import */ var _task_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46863);
/* harmony import */ var _work_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89764);



/** A local connection is the right one for any other host: a local one, or one that is managed through an API. */
function isRemote({ evidence, status }) {
    return evidence === "connection" && status !== "local";
}
/** The tasks that have a result on the host, in their order. */
function stepsOf(host, tasks = []) {
    const counted = _task_results_js__WEBPACK_IMPORTED_MODULE_0__/* .TASK_RESULTS */ .Dz.filter((result) => result !== "ran_locally" || isRemote(host));
    return [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .indexBy */ .wQ)(counted, (result) => (0,_work_js__WEBPACK_IMPORTED_MODULE_1__/* .tasksWith */ .hI)(host, result))]
        .sort(([a], [b]) => a - b)
        .map(([position, results]) => ({ task: tasks[position], position, results }));
}
function has({ results }, ...wanted) {
    return wanted.some((result) => results.includes(result));
}
/** The tasks that had one of these results, by keys that are equal from one run to the next. */
function keysWith(steps, ...wanted) {
    return new Set(steps.filter((step) => has(step, ...wanted)).map(({ task }) => (0,_work_js__WEBPACK_IMPORTED_MODULE_1__/* .taskKey */ .Do)(task)));
}


/***/ }),

/***/ 71015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G4: () => (/* binding */ tempFolders),
/* harmony export */   YH: () => (/* binding */ removeAbandonedFolders),
/* harmony export */   g8: () => (/* binding */ newFolderName),
/* harmony export */   u3: () => (/* binding */ FolderLock),
/* harmony export */   v$: () => (/* binding */ removeFolder)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90333);
/* harmony import */ var _debug_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95666);
// Tells the private folder of a running job from one that a killed job left behind.
//
// A job listens on a socket in its folder, and the kernel closes that socket however the job ends. A process id would
// not do: ids are used again, and mean nothing in another container that shares the temp folder.









const FOLDER_NAME = /^rollcall-[\da-f]{12}$/;
const SOCKET = "owner.sock";
const RECORD = "owner.json";
const BOOT_ID = "/proc/sys/kernel/random/boot_id";
function newFolderName() {
    return `rollcall-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString("hex")}`;
}
/** Where a private folder may be, best first. */
function tempFolders(env) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)([env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_4__.tmpdir)(), (0,node_os__WEBPACK_IMPORTED_MODULE_4__.tmpdir)(), "/tmp"]);
}
/** Containers share their machine's boot id, and the host name outlasts a reboot. */
function thisMachine() {
    return [(0,node_os__WEBPACK_IMPORTED_MODULE_4__.hostname)(), ...((0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)(BOOT_ID) ? [(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(BOOT_ID, "utf8").trim()] : [])];
}
/** Shows other jobs that a folder is in use. */
class FolderLock {
    links = [];
    #folder;
    #server = (0,node_net__WEBPACK_IMPORTED_MODULE_3__.createServer)((socket) => socket.destroy()).unref();
    constructor(folder) {
        this.#folder = folder;
    }
    take() {
        this.#server.on("error", (error) => (0,_debug_js__WEBPACK_IMPORTED_MODULE_7__/* .debug */ .Yz)(`After a kill, ${this.#folder} would stay: ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}`));
        this.#server.listen((0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(this.#folder, SOCKET));
        this.#save();
    }
    addLink(path) {
        this.links.push(path);
        this.#save();
    }
    release() {
        this.#server.close();
    }
    /** Only a folder with a record is ever removed, so the record must not come before the socket answers. */
    #save() {
        const owner = { machine: thisMachine(), links: this.links };
        if (this.#server.listening)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(this.#folder, RECORD), JSON.stringify(owner), { mode: 0o600 });
    }
}
function leadsInto(folder, link) {
    const isLink = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.lstatSync)(link, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
    return isLink && (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readlinkSync)(link).includes(`/${(0,node_path__WEBPACK_IMPORTED_MODULE_5__.basename)(folder)}/`);
}
/** The lock goes last, so that the next job can finish a removal that was itself killed. */
function removeFolder(folder, links) {
    const remove = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.rmSync)(path, { recursive: true, force: true, maxRetries: 3 });
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readdirSync)(folder) : [])
        if (name !== SOCKET && name !== RECORD)
            remove((0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(folder, name));
    for (const link of links)
        if (leadsInto(folder, link))
            remove(link);
    remove(folder);
}
/** Any other error, such as the full queue of a stopped process, does not prove that the job has ended. */
async function isRefused(path) {
    const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_3__.connect)(path);
    try {
        await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(socket, "connect");
        return false;
    }
    catch (error) {
        return error.code === "ECONNREFUSED";
    }
    finally {
        socket.destroy();
    }
}
async function removeIfAbandoned(folder) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.lstatSync)(folder);
    if (!stats.isDirectory() || stats.uid !== process.getuid?.() || !(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(folder, RECORD)))
        return;
    const { machine, links } = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(folder, RECORD), "utf8"));
    // On a network file system, the socket of another machine's job always refuses.
    if (!thisMachine().some((name) => machine.includes(name)) || !(await isRefused((0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(folder, SOCKET))))
        return;
    removeFolder(folder, links);
    (0,_debug_js__WEBPACK_IMPORTED_MODULE_7__/* .debug */ .Yz)(`Removed ${folder}, which a killed job left behind`);
}
function foldersIn(temp) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readdirSync)(temp).flatMap((name) => (FOLDER_NAME.test(name) ? (0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(temp, name) : []));
    }
    catch {
        return [];
    }
}
/** Removes this user's private folders whose jobs were killed. They may hold keys and passwords. */
async function removeAbandonedFolders(env) {
    for (const folder of tempFolders(env).flatMap(foldersIn))
        await removeIfAbandoned(folder).catch((error) => (0,_debug_js__WEBPACK_IMPORTED_MODULE_7__/* .debug */ .Yz)(`${folder} is not removed: ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}`));
}


/***/ }),

/***/ 18655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ Scratch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81066);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28734);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90333);
/* harmony import */ var _scratch_lock_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71015);






/** Sockets live below the folder, and their paths may not pass 108 bytes. ssh also expands % and $ in them. */
const USABLE_BASE = /^[\w/.+-]{1,48}$/;
/** The plugin deletes this file when it cannot write an event. Unlike writing, deleting works on a full disk. */
const NO_WRITE_FAILED = "no-write-failed";
function baseFolder(env, workspace) {
    for (const candidate of (0,_scratch_lock_js__WEBPACK_IMPORTED_MODULE_5__/* .tempFolders */ .G4)(env)) {
        try {
            const real = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(candidate);
            if (USABLE_BASE.test(real) && !(0,_config_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(workspace, real))
                return real;
        }
        catch {
            // A folder that is not there is simply no candidate.
        }
    }
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)("/tmp");
}
/** A private folder outside the workspace, gone when the job ends. After a kill, the next job removes it. */
class Scratch {
    path;
    #announce;
    #lock;
    #serial = 0;
    constructor(env, workspace, announce) {
        this.#announce = announce;
        this.path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(baseFolder(env, workspace), (0,_scratch_lock_js__WEBPACK_IMPORTED_MODULE_5__/* .newFolderName */ .g8)());
        this.#lock = new _scratch_lock_js__WEBPACK_IMPORTED_MODULE_5__/* .FolderLock */ .u3(this.path);
        // Announced before it exists, so that no kill can come between the two.
        announce({ path: this.path });
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(this.path, { mode: 0o700 });
            this.#lock.take();
            this.write(NO_WRITE_FAILED, "");
        }
        catch (error) {
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(this.path))
                this.remove();
            throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`The temp folder ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(this.path)} cannot be written to: ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}.`, _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .TEMP_FIX */ .nc);
        }
    }
    /** A name that no earlier call has given. */
    fresh(stem) {
        this.#serial += 1;
        return `${stem}-${this.#serial}`;
    }
    folder(name) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, name);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(path, { recursive: true, mode: 0o700 });
        return path;
    }
    write(name, content, mode = 0o600) {
        this.folder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(name));
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, name);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, content, { mode });
        return path;
    }
    /** A link from elsewhere, removed with the folder. */
    linkFrom(path, target) {
        this.#announce({ path });
        this.#lock.addLink(path);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)(target, path);
    }
    /** Names a disk that filled up, which would otherwise show only as a broken record or a failed task. */
    diskProblems() {
        const disk = `The disk of the temp folder ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(this.path)}`;
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(this.path))
            return [];
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, NO_WRITE_FAILED))) {
            const message = `${disk} filled up during the job. Part of what happened was not recorded, so the statuses cannot be trusted.`;
            return [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .failure */ .V2)("disk-full", message, _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .TEMP_FIX */ .nc)];
        }
        try {
            this.write(this.fresh("room"), "x".repeat(64 * 1024));
            return [];
        }
        catch {
            return [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .warning */ .$e)("disk-full", `${disk} is full. That may be the cause of other problems.`, _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .TEMP_FIX */ .nc)];
        }
    }
    remove() {
        try {
            (0,_scratch_lock_js__WEBPACK_IMPORTED_MODULE_5__/* .removeFolder */ .v$)(this.path, this.#lock.links);
        }
        finally {
            this.#lock.release();
        }
    }
}


/***/ }),

/***/ 3596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L7: () => (/* binding */ joinAtStars),
/* harmony export */   fg: () => (/* binding */ isGlob),
/* harmony export */   it: () => (/* binding */ plainPartsOf),
/* harmony export */   tL: () => (/* binding */ globToRegExp)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90333);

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

/***/ 50631:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YV: () => (/* binding */ sameMachineProblems),
/* harmony export */   Z0: () => (/* binding */ sharingMachines),
/* harmony export */   t4: () => (/* binding */ withoutStrays)
/* harmony export */ });
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15289);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46860);
/* harmony import */ var _model_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(979);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28734);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78203);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90333);







const MOST_FINDINGS = 20;
function withoutAliases(hosts, policy) {
    const aliases = policy.groups.filter((group) => group.aliases);
    return hosts.filter((host) => !aliases.some((group) => (0,_model_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .isInGroup */ .Px)(host, group)));
}
/** The sets of names that lead to one account on one machine, less the names that the policy calls aliases. */
function sharingMachines(hosts, policy) {
    const own = withoutAliases(hosts, policy);
    return [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .indexBy */ .wQ)(own, ({ machine }) => (machine ? [machine] : [])).values()].filter(({ length }) => length > 1);
}
function sameMachineProblems(hosts, policy) {
    const sets = sharingMachines(hosts, policy).entries();
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupsOf */ .c1)(sets, ([index]) => Math.min(index, MOST_FINDINGS - 1)).map((group) => {
        const names = group.flatMap(([, set]) => (0,_util_words_js__WEBPACK_IMPORTED_MODULE_4__/* .namesOf */ .eZ)(set));
        const what = group.length > 1 ? "share machines and accounts" : "lead to the same machine and account";
        return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .warning */ .$e)("same-machine", `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(names)} ${what}. If they are meant to be different machines, one is never played.`, "Correct the address in the inventory, the ssh configuration or DNS. If it is deliberate, `aliases: true` on their group in the policy accepts it.", { hosts: names });
    });
}
/**
 * Makes a gap of each host whose route has changed, and now leads to the machine of another. One that was found so
 * stays a gap while the other host is listed, also in a run that leaves the other out.
 */
function withoutStrays(hosts, policy, known) {
    const ownOf = ({ name }) => known.get(name)?.own;
    const taken = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .indexBy */ .wQ)(known, ([, { own }]) => (own ? [own] : []));
    const reached = withoutAliases(hosts.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_6__/* .isReached */ .xg), policy);
    const wereApart = sharingMachines(reached, policy).filter((set) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(set.flatMap((host) => ownOf(host) ?? [])).length > 1);
    const strays = new Set([
        ...wereApart.flat().filter((host) => ownOf(host) && ownOf(host) !== host.machine),
        ...reached.filter(({ name, machine = "" }) => known.get(name)?.strayedTo === machine && taken.has(machine)),
    ]);
    const problems = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupsOf */ .c1)(strays, ({ machine }) => machine)
        .slice(0, MOST_FINDINGS)
        .map((alike) => {
        const owners = (taken.get(alike[0].machine ?? "") ?? []).map(([name]) => name);
        const where = owners.length > 0 ? `the machine of ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(owners)}` : "one machine";
        const message = `The route of ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_4__/* .countAndNames */ .JN)(alike)} has changed, and leads to ${where}. The machine that was played before is not played any more.`;
        return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .failure */ .V2)("same-machine", message, _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .REASONS */ .ez["other-machine"].fix, { hosts: (0,_util_words_js__WEBPACK_IMPORTED_MODULE_4__/* .namesOf */ .eZ)(alike) });
    });
    const asGap = ({ name, groups, kind, observed, machine, subnet, via, source }) => ({
        name,
        ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .untouched */ .sF)("other-machine"),
        kind,
        observed,
        groups,
        source,
        machine,
        subnet,
        via,
    });
    return { hosts: hosts.map((host) => (strays.has(host) ? asGap(host) : host)), problems };
}


/***/ }),

/***/ 14458:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DH: () => (/* binding */ DONE),
/* harmony export */   Nb: () => (/* binding */ judgeSteps),
/* harmony export */   Nc: () => (/* binding */ rollbackAfter),
/* harmony export */   O1: () => (/* binding */ isSamePlace),
/* harmony export */   mQ: () => (/* binding */ HANDLER_TROUBLES),
/* harmony export */   sC: () => (/* binding */ withErrorsExpected)
/* harmony export */ });
/* harmony import */ var _model_steps_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11418);

const DONE = ["ran", "not_needed", "made_good"];
/** The most telling first. */
const UNDONE = [
    "not_retried",
    "error_hidden",
    "missed",
    "missed_allowed",
    "dropped",
    "elsewhere",
    "unawaited",
    "unhandled",
    "not_run",
    "cut_off",
    "passed_over",
];
/** How a handler can leave the tasks that notified it `unhandled`. */
const HANDLER_TROUBLES = [
    "not_retried",
    "not_run",
    "error_hidden",
    "missed",
    "missed_allowed",
    "dropped",
    "unawaited",
    "elsewhere",
];
/** Applies `may_fail`, given the positions of its tasks. Excusing a handler's error excuses those that notified it too. */
function withErrorsExpected(steps, mayFail) {
    if (mayFail.size === 0)
        return steps;
    const excused = steps.map((step) => {
        // That a download may fail does not mean that there was nothing to install.
        if ((0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(step, "after_error"))
            return { ...step, results: step.results.map((result) => (result === "not_needed" ? "left_out" : result)) };
        if (!mayFail.has(step.position))
            return step;
        return { ...step, results: step.results.map((result) => (result === "error_hidden" ? "error_expected" : result)) };
    });
    const isInTrouble = (step) => (step.task.kind === "handler" || step.task.kind === "include") && (0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(step, ...HANDLER_TROUBLES);
    if (!steps.some(isInTrouble) || excused.some(isInTrouble))
        return excused;
    return excused.map((step) => ({ ...step, results: step.results.filter((result) => result !== "unhandled") }));
}
function isSamePlace(a, b) {
    return a !== undefined && a.file === b?.file && a.line === b.line;
}
/** Whether one task stands in the `rescue` that covers the other. */
function rescues(rescuer, { task }) {
    return task.rescued_in?.some((block) => isSamePlace(block, rescuer.task.rescue_of)) ?? false;
}
function changesHost({ task }) {
    return !task.read_only && task.kind !== "guard" && task.kind !== "end";
}
function didChangingWork(step) {
    return changesHost(step) && !step.task.check_mode && (0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(step, "ran") && !(0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(step, "ran_locally", "error_expected");
}
/** A loop that failed in part has changed the host all the same. */
function didSomeItems(step) {
    return (0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(step, "failed") && (0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(step, "changed") && !step.task.check_mode && !(0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(step, "ran_locally");
}
/**
 * Read-only tasks decide only where there is no other kind. A handler, or a `rescue` that was not needed, is no such
 * kind. An `assert` is read-only work only for a term, and an include is judged by its tasks where those are listed.
 */
function decidingOf(required, term) {
    const tasks = required.filter(({ task: { kind, read_only, rescue_of }, results }) => {
        const counts = kind === "guard" ? read_only && term !== undefined : kind === "task" || (kind === "include" && !read_only);
        return counts && (!rescue_of || results.length > 0);
    });
    const changing = tasks.filter(changesHost);
    return changing.length > 0 ? changing : tasks;
}
/** That a host needs no restart says nothing of the work before it, if there is any. */
function isDone(step, deciding) {
    if ((0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(step, "ran_locally", "error_expected"))
        return false;
    if ((0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(step, "ran", "made_good"))
        return !step.task.check_mode;
    return (0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(step, ...DONE) && (!step.task.restarts || deciding.every(({ task }) => task.restarts));
}
/**
 * The task of a `rescue` that changed the host, as a rollback does, after this one had failed and some of that work had
 * been done in the block. A handler stands in no block, though it may set off the `rescue` of one.
 */
function rollbackAfter(failed, work, all) {
    return all.find((rescuer) => rescuer.task.rescue_of &&
        (0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(rescuer, "changed", "maybe_changed") &&
        !(0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(rescuer, "ran_locally") &&
        !rescuer.task.check_mode &&
        (failed.task.kind === "handler" || rescues(rescuer, failed)) &&
        work.some((step) => rescues(rescuer, step) && (didChangingWork(step) || didSomeItems(step))));
}
/** The hidden errors of other tasks that undo the required work all the same. */
function undoingErrors(required, all, isLog) {
    const isRequired = new Set(required);
    // Below -vv, a log does not show which task notified a handler.
    const mayBeTheirHandler = (step) => isLog && step.task.kind === "handler" && changesHost(step) && !all.some((one) => (0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(one, "unhandled"));
    return all.filter((step) => (0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(step, "error_hidden") &&
        !isRequired.has(step) &&
        (rollbackAfter(step, required, all) || mayBeTheirHandler(step)));
}
function whyUndone(step, isDeciding, all) {
    // A restart may well end its own session.
    const why = UNDONE.find((result) => (0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(step, result) && !(result === "dropped" && step.task.restarts));
    if (why === undefined || why === "unhandled" || why === "not_run")
        return why;
    const isOnlyLooking = !changesHost(step) || step.task.check_mode;
    if (!isOnlyLooking || (isDeciding && !step.task.check_mode))
        return why;
    return why === "error_hidden" && rollbackAfter(step, all, all) ? why : undefined;
}
/** The author says that a task of the `rescue` does the work in another way, by giving it the term as its own tag. */
function isReplaced(step, all, term) {
    const replaces = (other) => rescues(other, step) && didChangingWork(other) && term !== undefined && (other.task.own_tags ?? []).includes(term);
    return all.some(replaces);
}
/**
 * The work is met when at least one of its tasks is done, and none is left undone. `all` are the tasks that have a
 * result on the host, required or not.
 */
function judgeSteps(required, all, term, isLog = false) {
    const deciding = decidingOf(required, term);
    const isDeciding = new Set(deciding);
    const undone = [...required, ...undoingErrors(required, all, isLog)].flatMap((step) => {
        const why = whyUndone(step, isDeciding.has(step), all);
        const isExcused = (why === "error_hidden" || why === "cut_off") && isReplaced(step, all, term);
        return why && !isExcused ? [{ ...step, why }] : [];
    });
    // A handler that nobody notified is done, where the term matches only handlers.
    const isOnlyHandlers = term !== undefined &&
        deciding.length === 0 &&
        required.some((step) => step.task.kind === "handler" && !(0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(step, "ran_locally", "error_expected"));
    const didHandler = term === undefined && required.some((step) => step.task.kind === "handler" && didChangingWork(step));
    return {
        deciding,
        undone,
        isAnyDone: isOnlyHandlers || didHandler || deciding.some((step) => isDone(step, deciding)),
    };
}


/***/ })

};
;