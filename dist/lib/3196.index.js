"use strict";
exports.id = 3196;
exports.ids = [3196];
exports.modules = {

/***/ 74838:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ PASSWORD_PROMPTS),
  a: () => (/* binding */ prepareInvocation)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/shell-words.ts
var shell_words = __webpack_require__(93368);
// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(24570);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/launch/arguments/arguments.ts
var arguments_arguments = __webpack_require__(81712);
;// CONCATENATED MODULE: ./src/launch/arguments/inventory-sources.ts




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

// EXTERNAL MODULE: ./src/launch/arguments/limit.ts
var arguments_limit = __webpack_require__(35159);
;// CONCATENATED MODULE: ./src/launch/arguments/invocation.ts









const PASSWORD_PROMPTS = ["--ask-pass", "--ask-become-pass"];
const PROMPTS = [...PASSWORD_PROMPTS, "--ask-vault-password"];
const RUNS_NO_PLAY = ["--syntax-check", "--list-hosts", "--list-tasks", "--list-tags", "--help", "--version"];
const COLLECTION_PLAYBOOK = /^\w+\.\w+(\.\w+)+$/;
const PASSWORD_OPTIONS = {
    ssh_password: "--connection-password-file",
    become_password: "--become-password-file",
    vault_password: "--vault-password-file",
};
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
    const [given, second] = [...(limit === "all" ? [] : [limit]), ...(0,arguments_arguments/* valuesOf */.sm)(raw, "--limit")];
    if (second !== undefined) {
        throw new problem/* InputError */.dz(`The limit is given twice (\`${given}\` and \`${second}\`), and Ansible would silently drop the first.`, "Give one limit. `a,b` takes both, and `a:&b` their overlap.");
    }
    return given === undefined ? undefined : (0,arguments_limit/* readLimit */.i2)(given, session);
}
async function variableOptions(raw, { settings, paths, scratch, secrets }) {
    const given = (0,arguments_arguments/* valuesOf */.sm)(raw, "--extra-vars");
    if (given.length === 0 && !settings.extra_vars)
        return [];
    // These load the YAML library, which a plain run does without.
    const { parseExtraVars } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(7297)]).then(__webpack_require__.bind(__webpack_require__, 97297));
    const { addSecretVariables } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(3086)]).then(__webpack_require__.bind(__webpack_require__, 63086));
    for (const value of given)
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
async function vaultIdOptions({ settings, scratch }) {
    if (settings.vault_ids === undefined)
        return [];
    const { readVaultIds } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(1509)]).then(__webpack_require__.bind(__webpack_require__, 71509));
    return [...readVaultIds(settings.vault_ids)].map(([id, password]) => ({
        name: "--vault-id",
        value: `${id}@${scratch.write(scratch.fresh("vault-id"), password)}`,
    }));
}
/** config/manager.py reads a configuration's relative paths from the file's folder, so a link to it goes in `directory`. */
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
    const raw = (0,arguments_arguments/* rawArguments */.r0)(settings, isFile);
    const options = [
        ...(await variableOptions(raw.options, session)),
        ...settingOptions(session),
        ...(await vaultIdOptions(session)),
        ...(0,arguments_arguments/* without */.FF)(raw.options, ["--limit"]),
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


/***/ }),

/***/ 92048:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ narrow)
/* harmony export */ });
/* harmony import */ var _evidence_survey_controller_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68434);
/* harmony import */ var _evidence_survey_hosts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57799);
/* harmony import */ var _arguments_limit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35159);



/** Narrows a job to some of its hosts, such as a shard's. The controller stays, unless that is turned off. */
function narrow(whole, isChosen, session, keepsController = true) {
    const { controller } = whole.hello;
    const isMine = (name) => {
        const host = whole.hosts.get(name);
        const isShared = (0,_evidence_survey_controller_js__WEBPACK_IMPORTED_MODULE_2__/* .isController */ .d)(name, controller) && (host ? (0,_evidence_survey_hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .isLocal */ .IX)(host, controller) : !whole.roster.hosts.has(name));
        return (isShared && keepsController) || isChosen(name);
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
    return { survey, limit: hasWork ? (0,_arguments_limit_js__WEBPACK_IMPORTED_MODULE_1__/* .limitOf */ .LF)(names.map(_arguments_limit_js__WEBPACK_IMPORTED_MODULE_1__/* .exactTerm */ .iZ), session) : undefined };
}


/***/ }),

/***/ 85438:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ runOwnPlay)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_tail_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(20647);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34225);
/* harmony import */ var _arguments_arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81712);
/* harmony import */ var _follow_events_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34030);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7390);
/* harmony import */ var _plugin_folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80761);
/* harmony import */ var _secret_feed_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77496);
/* harmony import */ var _with_plugin_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(12019);










/** Options that choose or shape tasks, and so have no place in a playbook of Rollcall's own. */
const TASK_OPTIONS = ["--check", "--diff", "--step", "--start-at-task", "--verbose", "--forks"];
/**
 * Writes a playbook of Rollcall's own, once for each folder of the user's playbooks. Ansible finds plugins and
 * collections beside the playbooks that it is given, so those are linked in. Callbacks are not.
 */
function ownPlaybooks(session, { playbooks }, play) {
    const { paths, scratch } = session;
    const folders = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)(playbooks.map((playbook) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(paths.forAnsible(playbook))));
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
async function runOwnPlay(session, invocation, play, { job, options = [], onEvent }) {
    const { scratch, paths } = session;
    const secrets = new _secret_feed_js__WEBPACK_IMPORTED_MODULE_6__/* .SecretFeed */ .R(session);
    const prompts = new _output_js__WEBPACK_IMPORTED_MODULE_4__/* .HeldOutput */ .r((0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .showOutput */ .J)(session, secrets), ["stdout", "stderr"]);
    const stderr = new _system_tail_js__WEBPACK_IMPORTED_MODULE_9__/* .Tail */ .P(64 * 1024);
    const playbooks = ownPlaybooks(session, invocation, play);
    const events = scratch.write(scratch.fresh("events"), "");
    const follower = (0,_follow_events_js__WEBPACK_IMPORTED_MODULE_3__/* .followEvents */ .Z)(events, (event) => (event.event === "started" ? prompts.drop() : onEvent(event)));
    try {
        const ending = await (0,_with_plugin_js__WEBPACK_IMPORTED_MODULE_7__/* .runWithPlugin */ .V)(session, {
            job: { playbooks: invocation.playbooks, directory: paths.directory, events, secrets: secrets.job, ...job },
            argv: (0,_arguments_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .commandLine */ .ay)(playbooks, [...(0,_arguments_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)(invocation.options, TASK_OPTIONS), ...options]),
            isOwnCommand: true,
            interactive: session.interactive,
            env: {
                ...invocation.env,
                ANSIBLE_STDOUT_CALLBACK: "minimal",
                ANSIBLE_CALLBACK_PLUGINS: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_plugin_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .pluginFolder */ .S)(session), "callback"),
                ANSIBLE_CALLBACKS_ENABLED: "rollcall",
                ANSIBLE_LOG_PATH: "/dev/null",
                ANSIBLE_RETRY_FILES_ENABLED: "0",
                PYTHONUNBUFFERED: "1",
                ANSIBLE_NOCOLOR: "1",
                ANSIBLE_FORCE_COLOR: "0",
            },
            onOutput(text, stream, bytes) {
                if (stream === "stderr")
                    stderr.add(text);
                return prompts.write(bytes, stream);
            },
        });
        return { ending, stderr: stderr.text };
    }
    finally {
        follower.stop();
        secrets.stop();
        prompts.drop();
    }
}


/***/ }),

/***/ 23196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  prepare: () => (/* binding */ prepare),
  B: () => (/* binding */ withPlaybooks),
  d: () => (/* binding */ withTargets)
});

// EXTERNAL MODULE: ./src/evidence/survey/hosts.ts + 1 modules
var hosts = __webpack_require__(57799);
// EXTERNAL MODULE: ./src/evidence/survey/survey.ts
var survey_survey = __webpack_require__(57156);
// EXTERNAL MODULE: ./src/evidence/what-ran.ts
var what_ran = __webpack_require__(18683);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/model/shard.ts
var model_shard = __webpack_require__(18553);
// EXTERNAL MODULE: ./src/ssh/credentials.ts + 2 modules
var ssh_credentials = __webpack_require__(336);
// EXTERNAL MODULE: ./src/system/child.ts + 1 modules
var child = __webpack_require__(16713);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/launch/arguments/arguments.ts
var arguments_arguments = __webpack_require__(81712);
// EXTERNAL MODULE: ./src/launch/arguments/invocation.ts + 1 modules
var arguments_invocation = __webpack_require__(74838);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/evidence/ansible-errors.ts
var ansible_errors = __webpack_require__(61757);
// EXTERNAL MODULE: ./src/system/tail.ts
var tail = __webpack_require__(20647);
// EXTERNAL MODULE: ./src/launch/output.ts
var launch_output = __webpack_require__(7390);
;// CONCATENATED MODULE: ./src/launch/galaxy.ts






/** Installs the roles and collections of `requirements`, where Ansible's configuration says they go. */
async function installRequirements(session, { env }) {
    const { requirements } = session.settings;
    if (requirements === undefined)
        return;
    const path = session.paths.forAnsible(requirements);
    if (!(0,external_node_fs_.existsSync)(path)) {
        throw new problem/* InputError */.dz(`The \`requirements\` file ${requirements} does not exist.`, "Correct the path: it is found from `directory`.");
    }
    const shown = (0,launch_output/* showOutput */.J)(session);
    const output = new tail/* Tail */.P(16 * 1024);
    const { code } = await (0,child/* runChild */.w)({
        argv: ["ansible-galaxy", "install", "--role-file", path],
        cwd: session.paths.directory,
        env: { ...env, ...shown.env, GIT_TERMINAL_PROMPT: "0" },
        signal: session.signal,
        announce: session.announce,
        onOutput(text, stream, bytes) {
            if (stream === "stderr")
                output.add(text);
            return shown.write(bytes, stream);
        },
    });
    await shown.end();
    session.signal.throwIfAborted();
    if (code !== 0) {
        throw new problem/* InputError */.dz(`ansible-galaxy could not install ${requirements}, so nothing was run.`, "Fix the entry that it names.", {
            detail: (0,ansible_errors/* lastError */.VS)(output.text, session.paths)?.message,
            place: { file: session.paths.shown(path) },
        });
    }
}

// EXTERNAL MODULE: ./src/launch/narrow.ts
var narrow = __webpack_require__(92048);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/evidence/playbook-run.ts
var playbook_run = __webpack_require__(24066);
// EXTERNAL MODULE: ./src/launch/ansible-command.ts + 2 modules
var ansible_command = __webpack_require__(95160);
// EXTERNAL MODULE: ./src/launch/arguments/limit.ts
var arguments_limit = __webpack_require__(35159);
// EXTERNAL MODULE: ./src/launch/own-play.ts
var own_play = __webpack_require__(85438);
;// CONCATENATED MODULE: ./src/launch/take-survey.ts








/** The inventory source that an error of Ansible's names. */
function unparsedSource(message = "") {
    return /failed to parse inventory source (.+)/.exec(message.replaceAll("\n", " "))?.[1];
}
function holdsVault(path) {
    try {
        return (0,external_node_fs_.readFileSync)(path, "latin1").includes("$ANSIBLE_VAULT");
    }
    catch {
        // It is absent, or a folder.
        return false;
    }
}
/** Why Ansible ended before it had loaded the inventory. */
function refusal(stderr, session) {
    const error = (0,ansible_errors/* lastError */.VS)(stderr, session.paths);
    const source = unparsedSource(error?.message);
    const locked = source && (0,ansible_errors/* vaultRefusal */.Hp)((0,ansible_errors/* plain */.pj)(stderr).replace(/\s+/g, " "));
    if (locked)
        return new problem/* InputError */.dz(locked.message, locked.problem.fix);
    if (source) {
        const file = source.startsWith(session.scratch.path) ? undefined : session.paths.shown(source);
        const isSecret = !file || holdsVault(source);
        return new problem/* InputError */.dz(`The ${file ? `inventory source ${file}` : "inline inventory"} is absent, is an empty folder or does not parse, so its hosts would silently be left out.`, file
            ? "Fix it. A stray file in an inventory folder can be ignored with `inventory_ignore_patterns` in ansible.cfg."
            : "Save it to a file, and `ansible-inventory -i FILE --list` says what is wrong.", 
        // Ansible quotes from the inventory, and an inline one is often a secret.
        { detail: isSecret ? undefined : (0,ansible_errors/* withoutExcerpts */.Dv)((0,ansible_errors/* plain */.pj)(stderr)), place: file ? { file } : undefined });
    }
    const detail = error?.message ?? (0,ansible_errors/* withoutExcerpts */.Dv)((0,ansible_errors/* plain */.pj)(stderr));
    return new problem/* InputError */.dz(`Ansible could not start: ${detail.split("\n", 1)[0]}`, "Fix what it names.", {
        detail,
        place: error?.place,
    });
}
function termsOf({ limit }, pattern = "") {
    return { limit: limit?.terms ?? [], pattern: (0,arguments_limit/* splitPattern */.zm)(pattern) };
}
/** What the plugin is to look at: see plugin/rollcall_recorder/survey/survey.py. */
function surveyJob(invocation, pattern) {
    return {
        limit: invocation.limit?.argument ?? null,
        pattern: pattern ?? null,
        terms: Object.values(termsOf(invocation, pattern)).flat(),
    };
}
/** Loads the inventory and the playbooks in an Ansible of its own, which runs no task. Refuses a source that does not parse. */
async function takeSurvey(session, invocation, pattern) {
    const events = [];
    const unprompted = { ...invocation, options: (0,arguments_arguments/* without */.FF)(invocation.options, arguments_invocation/* PASSWORD_PROMPTS */.Q) };
    const { ending, stderr } = await (0,own_play/* runOwnPlay */.q)(session, unprompted, { hosts: "localhost", gather_facts: false }, {
        job: { kind: "survey", ...surveyJob(invocation, pattern) },
        onEvent: (event) => events.push(event),
    });
    session.signal.throwIfAborted();
    if (events.length === 0 && ending.code !== 0)
        throw refusal(stderr, session);
    return (0,survey_survey/* readSurvey */.F)(events, termsOf(invocation, pattern));
}

;// CONCATENATED MODULE: ./src/launch/start.ts








const REJECTED_LIMIT = /no\s+hosts\s+to\s+target|^Could not match supplied host pattern/;
function optionsOf({ options, limit }) {
    return [...options, ...(limit ? [{ name: "--limit", value: limit.argument }] : [])];
}
/** What turns one environment into the other. Null unsets a variable. */
function changes(from, to) {
    const names = Object.keys({ ...from, ...to }).filter((name) => from[name] !== to[name]);
    return Object.fromEntries(names.map((name) => [name, to[name] ?? null]));
}
/** Starts ansible-playbook, and reads its survey. It is stopped if the survey shows a mistake. */
async function start(session, given, { connectingEnv, guarded, deferLimit }) {
    const { pattern } = session.settings;
    const started = { ...given, env: { ...given.env, ...connectingEnv }, limit: deferLimit ? undefined : given.limit };
    // No task has this name, so Ansible skips them all unless the plugin takes the option away.
    const guard = guarded ? [{ name: "--start-at-task", value: `waiting-for-rollcall-${(0,external_node_crypto_.randomUUID)()}` }] : [];
    const command = new ansible_command/* AnsibleCommand */.E(session, {
        argv: (0,arguments_arguments/* commandLine */.ay)(given.playbooks, [...optionsOf(started), ...guard]),
        env: started.env,
        isOwnCommand: true,
        interactive: session.interactive,
        survey: { ...surveyJob(given, pattern), env: changes(started.env, given.env) },
        needsAnswer: true,
        // An inventory's errors may quote its secrets. An unguarded run may go on without the plugin, and so has to be seen.
        held: guarded ? ["stdout", "stderr"] : ["stderr"],
    });
    const waiting = await command.next();
    const run = async ({ invocation, survey, whole }) => {
        const { playbooks, options, limit, env } = invocation;
        const start_at_task = (0,arguments_arguments/* valuesOf */.sm)(options, "--start-at-task").at(-1) ?? null;
        const played = new playbook_run/* PlaybookRun */.p(session, {
            launch: { playbooks, check: (0,arguments_arguments/* has */.zy)(options, "--check"), start_at_task },
            command: (0,arguments_arguments/* commandLine */.ay)(playbooks, (0,arguments_arguments/* withoutVariables */.KC)(optionsOf(invocation))),
            survey,
            whole,
        });
        await waiting?.start(played, {
            // A plugin that could not take the survey stays out of the run.
            record: played.known !== undefined,
            // A wrapper around Ansible may have dropped the connecting settings on their way.
            env: { ...connectingEnv, ...changes(started.env, env) },
            limit: limit === started.limit ? undefined : limit?.argument,
            guard: (0,arguments_arguments/* toWords */.x4)(guard),
            start_at_task,
        });
        await command.showOutput();
        return { run: played, ending: { ...(await command.ended), log: command.shown.parsers?.stdout } };
    };
    try {
        if (waiting)
            session.signal.throwIfAborted();
        return { command, run, survey: waiting && (0,survey_survey/* readSurvey */.F)(waiting.surveyEvents, termsOf(given, pattern)) };
    }
    catch (error) {
        await command.stop();
        throw error;
    }
}
/**
 * Ansible rejects a limit that matches no host of the inventory before the plugin is loaded. The limit may have a
 * typing mistake to point out, or be a retry's that leaves only localhost and the hosts that it will add.
 */
async function startPastLimit(session, invocation, connectingEnv, rejected) {
    const { survey = survey_survey/* NOT_LOADED */.E, ...again } = await start(session, invocation, {
        connectingEnv,
        guarded: true,
        deferLimit: true,
    });
    if (!("failure" in survey) && survey.withinLimit.length > 0)
        return { ...again, survey };
    await again.command.stop();
    return { ...rejected, survey };
}
/** Starts ansible-playbook and reads its survey. Only if that Ansible ends early is a second one started, to learn why. */
async function startPlaybooks(session, invocation, credentials) {
    const { preflight = "off", shard, catch_up, pattern } = session.settings;
    const connectingEnv = { ...credentials.env, ...credentials.wrap() };
    const guarded = credentials.protect || preflight !== "off" || shard !== undefined || catch_up === true;
    const first = await start(session, invocation, { connectingEnv, guarded });
    if (first.survey)
        return { ...first, survey: first.survey };
    const { status, stderr } = await first.command.ended;
    const log = first.command.shown.parsers?.stdout;
    const hasPlayed = log?.recap !== undefined || Boolean(log?.findings().size);
    if (credentials.protect && (hasPlayed || status.code === 0)) {
        throw new problem/* InputError */.dz("Ansible did not load Rollcall's plugin, so the settings for keys and host keys may not have reached it. No task was run.", "Check that no wrapper around ansible-playbook drops its environment, and that Rollcall supports this Ansible.");
    }
    // The playbooks ran without the plugin, and are judged by their output.
    if (hasPlayed)
        return { ...first, survey: survey_survey/* NOT_LOADED */.E };
    session.signal.throwIfAborted();
    const error = (0,ansible_errors/* lastError */.VS)(stderr, session.paths)?.message ?? "";
    if (unparsedSource(error))
        throw refusal(stderr, session);
    if (invocation.limit && REJECTED_LIMIT.test(error))
        return startPastLimit(session, invocation, connectingEnv, first);
    return { ...first, survey: await takeSurvey(session, invocation, pattern) };
}

;// CONCATENATED MODULE: ./src/launch/prepare.ts














async function setUp(session, invocation) {
    if (!(0,child/* findProgram */.K)("ansible-playbook", session.env)) {
        throw new problem/* InputError */.dz("ansible-playbook is not on PATH.", "Install Ansible in an earlier step, for example with `pipx install --include-deps ansible`. " +
            "GitHub's ubuntu-latest has it; ubuntu-slim, macOS runners and most containers do not. See docs/launchers.md.");
    }
    const credentials = (0,ssh_credentials/* prepareCredentials */.A)(session);
    Object.assign(invocation.env, credentials.env);
    await installRequirements(session, invocation);
    return credentials;
}
/** Puts the credentials in force for the user's own ssh, and keeps a shard to its hosts. */
function applySurvey(session, invocation, credentials, survey) {
    const { shard } = session.settings;
    if ("failure" in survey) {
        if (shard)
            (0,survey_survey.requireSurvey)(survey);
        Object.assign(invocation.env, credentials.wrap());
        return { invocation, survey };
    }
    session.secrets.keepHosts(["localhost", ...survey.roster.hosts.keys(), ...survey.roster.groups]);
    session.secrets.keepWritten(invocation.limit?.terms ?? []);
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
    const invocation = checked ?? (await (0,arguments_invocation/* prepareInvocation */.a)(session));
    const credentials = await setUp(session, invocation);
    return applySurvey(session, invocation, credentials, await takeSurvey(session, invocation, pattern));
}
/** The same for a playbook run. Ansible waits after its survey, and is stopped if `use` does not let it run. */
async function withPlaybooks(session, invocation, use) {
    const credentials = await setUp(session, invocation);
    const { command, survey, run } = await startPlaybooks(session, invocation, credentials);
    try {
        return await use(applySurvey(session, invocation, credentials, survey), run);
    }
    finally {
        await command.stop();
    }
}
/** Adds what the history and a later merge need. `invocation` is the user's own, with no limit of Rollcall's. */
function withTargets(session, invocation, { whole }, evidence, ran) {
    if (ran) {
        evidence.ran = { ...ran, stopped: (0,what_ran/* wasStopped */.th)(evidence) || undefined };
        // Also where the playbook never started: a check is never a full run.
        evidence.ansible = { ...evidence.ansible, check_mode: (0,arguments_arguments/* has */.zy)(invocation.options, "--check") || undefined };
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


/***/ })

};
;