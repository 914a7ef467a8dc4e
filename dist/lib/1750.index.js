"use strict";
exports.id = 1750;
exports.ids = [1750];
exports.modules = {

/***/ 49181:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ openInput),
/* harmony export */   q: () => (/* binding */ isPipeOrDevice)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_tty__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7066);
/* harmony import */ var node_tty__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_tty__WEBPACK_IMPORTED_MODULE_2__);



function isPipeOrDevice(path) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    return stats && (stats.isFIFO() || stats.isCharacterDevice());
}
/**
 * Opens a file, a pipe or a terminal for reading. `createReadStream` alone would wait for a pipe's writer in a thread
 * that nothing can stop, and the process could then not even exit.
 */
function openInput(path) {
    if (!isPipeOrDevice(path))
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path);
    const fd = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(fd).isFIFO())
        return new node_net__WEBPACK_IMPORTED_MODULE_1__.Socket({ fd, writable: false });
    return (0,node_tty__WEBPACK_IMPORTED_MODULE_2__.isatty)(fd) ? new node_tty__WEBPACK_IMPORTED_MODULE_2__.ReadStream(fd) : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path, { fd });
}


/***/ }),

/***/ 54661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qn: () => (/* binding */ variableOf),
/* harmony export */   iP: () => (/* binding */ flagOf),
/* harmony export */   oP: () => (/* binding */ shapesCommand),
/* harmony export */   pO: () => (/* binding */ TOPICS),
/* harmony export */   yy: () => (/* binding */ SETTINGS)
/* harmony export */ });
/* harmony import */ var _model_modes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31473);
/* harmony import */ var _model_updates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65183);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73750);



const RUN = ["run"];
const CONNECTING = ["run", "preflight"];
const JUDGING = _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .FN.filter((mode) => mode !== "trend");
const WITH_INVENTORY = ["run", "preflight", "audit", "heartbeats"];
const WITH_WORK = ["run", "watch", "audit", "merge"];
/** For what reaches Ansible through the environment, and so through any command. */
const LOGGING_IN = [...CONNECTING, "watch"];
const content = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)("FILE");
const folder = { ..._values_js__WEBPACK_IMPORTED_MODULE_2__/* .path */ .Ae, placeholder: "DIR" };
/** The one table of settings. action.yml, the help, completion, the policy schema and docs/reference.md come from it. */
const TOPICS = {
    Running: {
        playbook: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)("PLAYBOOK..."),
            modes: RUN,
            operandOf: "run",
            about: "One or more playbooks, separated by spaces or lines.",
        },
        command: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)("COMMAND"),
            modes: ["watch"],
            operandOf: "watch",
            about: "The command whose playbooks are watched. In the action, a script for `bash -e`.",
        },
        directory: { type: folder, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .FN, about: "The working directory. Files that are read are found from here." },
        inventory: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)("SOURCE"),
            modes: WITH_INVENTORY,
            repeats: true,
            short: "i",
            about: "The inventory's file or folder. Several go one a line. It may also be a host list with commas, such as `web1,`, or inline INI or YAML, which takes its `group_vars` from `directory`. It comes after any `-i` in `options`.",
        },
        limit: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)("PATTERN"),
            modes: [...WITH_INVENTORY, "trend"],
            short: "l",
            actionDefault: "all",
            about: "A host pattern or `@file` that narrows the targets. A blank one is refused; `all` is no limit. In `trend`: names, groups or globs.",
        },
        tags: { type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)("TAGS"), modes: RUN, repeats: true, short: "t", about: "Run only the tasks with these tags." },
        skip_tags: { type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)("TAGS"), modes: RUN, repeats: true, about: "Leave out the tasks with these tags." },
        extra_vars: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)("VARS"),
            modes: WITH_INVENTORY,
            repeats: true,
            short: "e",
            about: "Extra variables, as YAML, JSON, `key=value` lines or `@file`. They reach Ansible by a private file. An `-e` in `options` wins.",
        },
        forks: { type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .wholeNumber */ .rD)(1, 10_000), modes: RUN, short: "f", about: "How many hosts Ansible works on at once." },
        check_mode: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zM,
            modes: ["run", "audit"],
            short: "C",
            about: "Run with `--check`. In an audit: whether the log is of such a run, where it does not show that.",
        },
        diff: { type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zM, modes: RUN, short: "D", about: "Run with `--diff`." },
        options: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)("ARGS"),
            modes: WITH_INVENTORY,
            about: "Further ansible-playbook arguments, split as a shell would, with nothing expanded.",
        },
        configuration: {
            type: content,
            content: "plain",
            modes: WITH_INVENTORY,
            about: "The content of an ansible.cfg, used in place of the repository's. A link to it lies in `directory` during the run.",
        },
        requirements: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .path */ .Ae,
            modes: WITH_INVENTORY,
            about: "A Galaxy file of roles and collections to install first.",
        },
        sudo: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zM,
            modes: CONNECTING,
            about: "Run Ansible under sudo on the controller, keeping the environment.",
        },
        no_color: { type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zM, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .FN, about: "Turn colour off." },
    },
    Connecting: {
        user: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)("NAME"),
            modes: CONNECTING,
            short: "u",
            about: "The login name, where the inventory gives none.",
        },
        key: {
            type: content,
            content: "secret",
            modes: LOGGING_IN,
            about: "One or more private SSH keys, offered to hosts and bastions.",
        },
        key_passphrase: { type: content, content: "secret", modes: LOGGING_IN, about: "The passphrase of `key`." },
        known_hosts: {
            type: content,
            content: "plain",
            modes: LOGGING_IN,
            about: "The hosts' keys, as the content of a known_hosts file. It is used in place of the runner's, and implies `host_key_checking: strict`.",
        },
        host_key_checking: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .choice */ .Yq)("strict", "accept-new", "off"),
            modes: LOGGING_IN,
            about: "How host keys are checked. Unset, Ansible's and ssh's own configuration decides.",
        },
        ssh_config: {
            type: content,
            content: "plain",
            modes: LOGGING_IN,
            about: "The content of an ssh_config, read before the runner's own.",
        },
        ssh_password: {
            type: content,
            content: "secret",
            modes: CONNECTING,
            about: "The login password. Ansible before 2.19 needs sshpass for it.",
        },
        become_password: { type: content, content: "secret", modes: CONNECTING, about: "The password for become." },
        vault_password: {
            type: content,
            content: "secret",
            modes: [...WITH_INVENTORY, "watch"],
            about: "The Ansible Vault password.",
        },
        vault_ids: {
            type: content,
            content: "secret",
            modes: WITH_INVENTORY,
            about: "A YAML map from vault id to password, for vaults with different passwords. Put each password in single quotes, and write a `'` in it twice.",
        },
    },
    Probing: {
        pattern: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)("PATTERN"),
            modes: [...WITH_INVENTORY, "watch"],
            operandOf: "preflight",
            single: true,
            about: "The hosts that must be reached. Default: `all`. In a run and under `watch`, they are added to the hosts of the plays, and the default is none.",
        },
        preflight: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .choice */ .Yq)("off", "gate", "skip"),
            modes: ["run", "watch"],
            about: "Probe the hosts first, and leave the dead ones out. `gate` starts the playbook only if the policy accepts them, and `skip` starts it anyway. Default: `off`.",
        },
        probe: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .choice */ .Yq)("auto", "ansible"),
            modes: LOGGING_IN,
            about: "How hosts are probed. `auto`, the default, tries the built-in SSH client first; `ansible` pings every host.",
        },
        probe_timeout: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0,
            modes: LOGGING_IN,
            about: "How long a host has to answer. Default: Ansible's `timeout`.",
        },
        probe_concurrency: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .wholeNumber */ .rD)(1, 10_000),
            modes: LOGGING_IN,
            about: "How many logins are under way at once. Default: 64.",
        },
    },
    Judging: {
        policy: { type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .FN, about: "The policy file. Default: rollcall.yml, where it exists." },
        min_coverage: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .percentage */ .X1,
            modes: JUDGING,
            inPolicy: true,
            about: "The percentage of unwaived targets that must be reached. Default: 100.",
        },
        min_hosts: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .wholeNumber */ .rD)(0),
            modes: JUDGING,
            inPolicy: true,
            about: "The fewest hosts that the inventory may have.",
        },
        expected_hosts: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .path */ .Ae,
            modes: JUDGING,
            inPolicy: true,
            about: "A file of the hosts that should exist. It has one name a line, or is a CMDB's CSV export, or what `ansible-inventory --list` prints. Those that the inventory lacks are `missing`.",
        },
        on_untouched: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .choice */ .Yq)("fail", "probe", "allow"),
            modes: JUDGING,
            inPolicy: true,
            about: "What to do about targets that nothing connected to. Outside `run` and `watch`, `probe` is `fail`, the default.",
        },
        on_unmatched_play: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .choice */ .Yq)("warn", "fail"),
            modes: ["run", "watch", "audit"],
            inPolicy: true,
            about: "What to do about a play whose pattern matches nothing. Default: `fail` if it has `must_run` work, else `warn`.",
        },
        must_run: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)("TERM"),
            modes: [...WITH_WORK, "heartbeats"],
            repeats: true,
            inPolicy: true,
            about: "Tags or task names whose work every target must get. Give one a line. For each, a host must get the matching work, whole.",
        },
        check_updates: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .choice */ .Yq)(..._model_updates_js__WEBPACK_IMPORTED_MODULE_1__/* .LEVELS */ .A_, "off"),
            modes: [...LOGGING_IN, "merge"],
            inPolicy: true,
            about: "Ask each host which of these updates it still lacks. Its package manager answers. Default: `off`.",
        },
        on_change: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .choice */ .Yq)("allow", "warn", "fail"),
            modes: WITH_WORK,
            inPolicy: true,
            about: "What to do about hosts that changed, or in check mode would. Default: `allow`.",
        },
        enforce: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zM,
            modes: JUDGING,
            inPolicy: true,
            about: "`false` turns coverage failures into warnings, for a trial period. Default: `true`.",
        },
    },
    "Other sources": {
        logs: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)("LOG..."),
            modes: ["audit"],
            operandOf: "audit",
            about: "Saved output: files or globs, plain or gzipped. On the CLI, `-` is standard input.",
        },
        exit_code: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .wholeNumber */ .rD)(0, 255),
            modes: ["audit"],
            about: "The exit code of the run that the log is of. Anything but 0 fails.",
        },
        heartbeats: {
            type: folder,
            modes: ["heartbeats"],
            operandOf: "heartbeats",
            single: true,
            about: "The folder of heartbeat files, one a node.",
        },
        interval: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0,
            modes: ["heartbeats"],
            about: "How often the nodes pull. A heartbeat older than two intervals is stale.",
        },
    },
    "Splitting the work": {
        shard: { type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .shard */ .B5, modes: CONNECTING, about: "Take one stable part of the targets, such as `2/8`." },
        reports: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)("REPORT..."),
            modes: ["merge"],
            operandOf: "merge",
            about: "The reports to merge: files, folders or globs.",
        },
    },
    History: {
        history_branch: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)("BRANCH"),
            modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .FN,
            about: "Keep the history on this orphan branch, through GitHub's API. Needs `contents: write`.",
        },
        history_dir: { type: folder, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .FN, about: "Keep the history in this folder." },
        scope: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)("NAME"),
            modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .FN,
            about: "The name of the series, such as `prod-patching`. History needs one, and metrics carry it. Without one, `trend` reports every scope.",
        },
        run_id: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)("ID"),
            modes: JUDGING,
            about: "Records with the same id are attempts at one run. Default: the workflow run's id.",
        },
        max_shrink: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .percentage */ .X1,
            modes: JUDGING,
            inPolicy: true,
            about: "The percentage of hosts that may leave the inventory before they count as `missing`. Default: 10.",
        },
        accept_shrink: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .wholeNumber */ .rD)(0),
            modes: JUDGING,
            about: "The inventory's new host count, to accept that the others have left.",
        },
        accept_job: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zM,
            modes: [...WITH_WORK, "preflight"],
            about: "Make this step's playbooks and tags, its command or its scan the job of the scope.",
        },
        escalate_after: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .wholeNumber */ .rD)(1, 1000),
            modes: JUDGING,
            inPolicy: true,
            about: "Keep an issue for each dark segment missed this many runs in a row. Needs `issues: write`.",
        },
        max_age: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0,
            modes: ["trend"],
            inPolicy: true,
            about: "Fail if the newest run of the scope is older than this.",
        },
        period: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .period */ .iE,
            modes: ["trend"],
            about: "Report on a past time, such as `2026-Q3`, `2026-09` or `2026-07-01..2026-09-30`, in UTC.",
        },
        max_unconverged: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .deadline */ .nl,
            modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .FN,
            inPolicy: true,
            about: "Fail for a host that has not converged for this long, whatever kept the work from it.",
        },
        catch_up: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zM,
            modes: RUN,
            about: "Repeat a run on the hosts that it found unreachable, and that answer now. Start from today's checkout, with the run's variables. If hosts are owed another commit, check out `owed_commit`, and run it again.",
        },
        token: {
            type: content,
            content: "secret",
            modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .FN,
            // biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow expression
            actionDefault: "${{ github.token }}",
            about: "The GitHub token for `history_branch`, `escalate_after` and `comment`.",
        },
    },
    "Telling people": {
        notify: {
            type: content,
            content: "secret",
            modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .FN,
            about: "A YAML list of channels to tell: `slack`, `teams`, `pagerduty`, `json` or `ping`.",
        },
        comment: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zM,
            modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .FN,
            about: "Keep one comment for this job on the pull request. Needs `pull-requests: write`.",
        },
    },
    Writing: {
        report: { type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .FN, about: "Where to write the JSON report." },
        csv: { type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .FN, about: "Where to write a CSV file with one row a host." },
        junit: { type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .FN, about: "Where to write JUnit XML with one test a host." },
        metrics: { type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .FN, about: "Where to write a Prometheus textfile." },
        html: { type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .FN, about: "Where to write a self-contained page of the coverage and its history." },
        badge: { type: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .FN, about: "Where to write an SVG badge of the coverage." },
    },
};
const SETTINGS = new Map(Object.values(TOPICS).flatMap((topic) => Object.entries(topic)));
function flagOf(name) {
    return `--${name.replaceAll("_", "-")}${SETTINGS.get(name)?.content ? "-file" : ""}`;
}
/** The environment variable from which the CLI takes a content setting. */
function variableOf(name) {
    return `ROLLCALL_${name.toUpperCase()}`;
}
/** A setting of a run that would have to build or narrow Ansible's command, which under `watch` is the user's own. */
function shapesCommand(name) {
    const modes = SETTINGS.get(name)?.modes ?? [];
    return modes.includes("run") && !modes.includes("watch");
}


/***/ }),

/***/ 24570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $0: () => (/* binding */ readTextOrPipe),
/* harmony export */   $Z: () => (/* binding */ readAnsibleFile),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   WH: () => (/* binding */ MOST_MASKED),
/* harmony export */   Z7: () => (/* binding */ normalised),
/* harmony export */   gJ: () => (/* binding */ MEBIBYTE),
/* harmony export */   sJ: () => (/* binding */ eachEntry)
/* harmony export */ });
/* unused harmony export decode */
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28734);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90333);
/* harmony import */ var _open_input_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49181);






const MEBIBYTE = 1024 * 1024;
/** No message quotes a secret YAML text. Its start is masked to be safe, but to mask a megabyte takes seconds. */
const MOST_MASKED = 32 * 1024;
/** Text as editors and clipboards leave it, with plain line ends, and no byte order mark or zero bytes. */
function normalised(text) {
    return text
        .replace(/^\ufeff/, "")
        .replaceAll("\0", "")
        .replaceAll("\r\n", "\n")
        .replaceAll("\r", "\n");
}
/** Excel saves a plain CSV as Windows-1252, and libraries that guess misread it. A byte order mark overrules that label. */
async function decode(bytes) {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return normalised(bytes.toString());
    const { decodeBuffer } = await __webpack_require__.e(/* import() */ 6434).then(__webpack_require__.bind(__webpack_require__, 46434));
    return normalised(decodeBuffer(bytes, { transportLayerEncodingLabel: "windows-1252" }));
}
/** Undefined where there is more than `most`. */
function readAtMost(path, most) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(path, "r");
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.fstatSync)(descriptor);
        if (stats.isFile())
            return stats.size > most ? undefined : (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(descriptor);
        // A pipe or a device has no size to check beforehand.
        const bytes = Buffer.allocUnsafe(most + 1);
        for (let size = 0; size <= most;) {
            const length = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(descriptor, bytes, { offset: size });
            if (length === 0)
                return bytes.subarray(0, size);
            size += length;
        }
        return undefined;
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(descriptor);
    }
}
const WHY_NOT = { ENOENT: "does not exist", EISDIR: "is a folder", EACCES: "may not be read" };
function unreadable(label, error) {
    const why = WHY_NOT[error.code ?? ""] ?? `cannot be read (${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)})`;
    return new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`${label} ${why}.`, "Check the path, and that the repository is checked out.");
}
function tooLarge(label, mostBytes) {
    const message = `${label} is larger than the limit of ${mostBytes / MEBIBYTE} MiB.`;
    return new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(message, "Check that it is the right file.");
}
function readBytes(path, label, mostBytes) {
    let bytes;
    try {
        bytes = readAtMost(path, mostBytes);
    }
    catch (error) {
        throw unreadable(label, error);
    }
    if (!bytes)
        throw tooLarge(label, mostBytes);
    return bytes;
}
/** For a file that Ansible reads too, which makes it UTF-8. */
function readAnsibleFile(path, mostBytes = MEBIBYTE) {
    return normalised(readBytes(path, path, mostBytes).toString());
}
/**
 * Reads a file that a user saved, or a pipe. Waiting for its writer ends with the signal. `label` names it for a
 * message: "The policy file rollcall.yml".
 */
async function readTextOrPipe(path, label, signal, mostBytes = MEBIBYTE) {
    if (!(0,_open_input_js__WEBPACK_IMPORTED_MODULE_5__/* .isPipeOrDevice */ .q)(path))
        return decode(readBytes(path, label, mostBytes));
    const pieces = [];
    let size = 0;
    try {
        for await (const piece of (0,node_stream__WEBPACK_IMPORTED_MODULE_2__.addAbortSignal)(signal, (0,_open_input_js__WEBPACK_IMPORTED_MODULE_5__/* .openInput */ .l)(path))) {
            pieces.push(piece);
            size += piece.length;
            if (size > mostBytes)
                break;
        }
    }
    catch (error) {
        signal.throwIfAborted();
        throw unreadable(label, error);
    }
    if (size > mostBytes)
        throw tooLarge(label, mostBytes);
    return decode(Buffer.concat(pieces));
}
/** The entries of a file with one a line, less blank lines and comments. */
function* eachEntry(text) {
    let line = 0;
    for (const [whole] of text.matchAll(/[^\n]*\n?/g)) {
        line += 1;
        const entry = whole.replace(/(^|\s)#.*/, "").trim();
        if (entry !== "")
            yield { entry, line };
    }
}
function entriesOf(text) {
    return [...eachEntry(text)];
}


/***/ }),

/***/ 73750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ parseValue),
/* harmony export */   Ae: () => (/* binding */ path),
/* harmony export */   B5: () => (/* binding */ shard),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   X1: () => (/* binding */ percentage),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   iE: () => (/* binding */ period),
/* harmony export */   nl: () => (/* binding */ deadline),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   p6: () => (/* binding */ date),
/* harmony export */   rD: () => (/* binding */ wholeNumber),
/* harmony export */   zM: () => (/* binding */ boolean)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28734);
/* harmony import */ var _model_shard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18553);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);



function parseValue(type, name, text, place) {
    const value = type.parse(text.trim());
    if (value !== undefined)
        return value;
    const hint = (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(text.trim(), type.choices ?? []);
    const where = place ? `${place.file}:${place.line}: ` : "";
    const given = text.trim() === "" ? "but it is empty" : `not \`${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .vI)(text.trim(), 80)}\``;
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${where}\`${name}\` must be ${type.expects}, ${given}.${hint}`, `Correct \`${name}\`.`, {
        place,
    });
}
function text(placeholder) {
    return { expects: "text", placeholder, json: { type: "string", minLength: 1 }, parse: (given) => given || undefined };
}
const path = {
    ...text("PATH"),
    expects: "one path",
    parse: (given) => (/^[^\n\0]+$/.test(given) ? given : undefined),
};
const boolean = {
    expects: "true or false",
    placeholder: "",
    json: { type: "boolean" },
    parse(given) {
        if (/^(true|yes|on)$/i.test(given))
            return true;
        return /^(false|no|off)$/i.test(given) ? false : undefined;
    },
};
function choice(...choices) {
    return {
        expects: `one of ${choices.join(", ")}`,
        placeholder: choices.join("|"),
        json: { enum: choices },
        choices,
        parse: (given) => choices.find((known) => known === given.toLowerCase()),
    };
}
function wholeNumber(least, most = 1_000_000) {
    return {
        get expects() {
            return `a whole number from ${least} to ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(most)}`;
        },
        placeholder: "N",
        json: { type: ["integer", "string"], minimum: least, maximum: most, pattern: "^[0-9][0-9,_]*$" },
        parse(given) {
            if (!/^\+?(\d+(\.0{1,2})?|\d{1,3}([,_ ]\d{3})+)$/.test(given))
                return undefined;
            const value = Number(given.replace(/[,_ ]/g, ""));
            return value >= least && value <= most ? value : undefined;
        },
    };
}
const percentage = {
    expects: "a percentage from 0 to 100, such as 95 or 99.5% (below 1, write the % sign)",
    placeholder: "PERCENT",
    json: { type: ["number", "string"], minimum: 0, maximum: 100, pattern: "^[0-9]+([.,][0-9]+)? ?%?$" },
    parse(given) {
        const [, digits, sign] = /^(\d+(?:\.\d+|,\d{1,2})?)\s*(%?)$/.exec(given) ?? [];
        const value = Number(digits?.replace(",", "."));
        // 0.95 almost surely means 95%, and taking it at its word would switch the gate off.
        const isFraction = value > 0 && value < 1 && !sign;
        return value <= 100 && !isFraction ? value : undefined;
    },
};
const shard = {
    expects: `a shard and the number of shards, such as 2/8, counted from 1 and up to ${_model_shard_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_SHARDS */ .Y}`,
    placeholder: "N/TOTAL",
    json: { type: "string" },
    parse(given) {
        const [index = 0, total = 0] = /^(\d+)\s*\/\s*(\d+)$/.exec(given)?.slice(1).map(Number) ?? [];
        return index >= 1 && index <= total && total <= _model_shard_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_SHARDS */ .Y ? { index, total } : undefined;
    },
};
const SECONDS_IN = { "": 1, s: 1, m: 60, h: 3600, d: 86_400 };
/** In seconds. */
const duration = {
    expects: "a duration above zero, such as 90s, 30m, 12h or 30d",
    placeholder: "DURATION",
    json: { type: ["number", "string"], exclusiveMinimum: 0, pattern: "^[0-9]+(\\.[0-9]+)? ?[smhd]?$" },
    parse(given) {
        const [, digits, unit = ""] = /^(\d{1,9}(?:\.\d+)?)\s*([smhd]?)$/.exec(given) ?? [];
        return Number(digits) * (SECONDS_IN[unit] ?? 0) || undefined;
    },
};
/** As YYYY-MM-DD. Orders that put the year last are ambiguous, and refused. */
const date = {
    expects: "a date with the year first, such as 2027-06-30",
    placeholder: "DATE",
    json: { type: "string", pattern: "^[0-9]{4}-[0-9]{2}-[0-9]{2}" },
    parse(given) {
        const [, year, month = "", day = ""] = /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})(?:[T ]\d[\d:.]* ?(?:Z|[+-][\d:]+)?)?$/.exec(given) ?? [];
        const iso = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
        const time = Date.parse(iso);
        return year && !Number.isNaN(time) && new Date(time).toISOString().startsWith(iso) ? iso : undefined;
    },
};
const deadline = {
    ...duration,
    expects: `${duration.expects}, or never`,
    json: { anyOf: [duration.json, { const: "never" }] },
    parse: (given) => (given.toLowerCase() === "never" ? Number.POSITIVE_INFINITY : duration.parse(given)),
};
/** In the spelling that `spanOf` takes. */
const period = {
    expects: "a quarter, a month, a year or two dates in order, such as 2026-Q3, 2026-09 or 2026-07-01..2026-09-30",
    placeholder: "PERIOD",
    json: { type: "string" },
    parse(given) {
        const days = given.split(/\s*\.\.\s*/).map((one) => date.parse(one));
        const [first, last = days.length === 1 ? first : undefined] = days;
        if (first && last && days.length <= 2)
            return first <= last ? `${first}..${last}` : undefined;
        const ordered = given.toUpperCase().replace(/^(Q\d)[-/ ]?(\d{4})$/, "$2-$1");
        const [, year, quarter, month] = /^([12]\d{3})(?:[-/ ]?(Q[1-4])|[-/.](0?[1-9]|1[0-2]))?$/.exec(ordered) ?? [];
        return year && [year, quarter ?? month?.padStart(2, "0") ?? []].flat().join("-");
    },
};


/***/ }),

/***/ 13698:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ scheduleStops)
/* harmony export */ });
/** A weekend is three times the interval of a daily job, and is no stop. */
const STOP_FACTOR = 3.5;
const SHORTEST_STOP_SECONDS = 3600;
const FEWEST_INTERVALS = 2;
/** The history does not know the schedule, so it takes the usual interval from the runs. */
function scheduleStops(runs, now) {
    const pauses = runs.map(({ time: from }, after) => {
        const to = runs[after + 1]?.time;
        return { after, from, to, seconds: (Date.parse(to ?? now) - Date.parse(from)) / 1000 };
    });
    const intervals = pauses.slice(0, -1).map(({ seconds }) => seconds);
    if (intervals.length < FEWEST_INTERVALS)
        return [];
    // Runs started by hand shorten many intervals, so the median would be too low.
    const usual = intervals.sort((a, b) => a - b)[Math.floor(0.75 * (intervals.length - 1))] ?? 0;
    return pauses.filter(({ seconds }) => seconds > Math.max(STOP_FACTOR * usual, SHORTEST_STOP_SECONDS));
}


/***/ }),

/***/ 37210:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ft: () => (/* binding */ TURNS),
/* harmony export */   Je: () => (/* binding */ isMiss),
/* harmony export */   VS: () => (/* binding */ storedText),
/* harmony export */   a$: () => (/* binding */ missesIn),
/* harmony export */   bm: () => (/* binding */ NOT_TARGETED),
/* harmony export */   i$: () => (/* binding */ parseStatus),
/* harmony export */   mt: () => (/* binding */ LETTERS)
/* harmony export */ });
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15289);

function storedText({ status, cause }) {
    return cause ? `${status}/${cause}` : status;
}
function parseStatus(text) {
    const [status, cause] = text.split("/");
    // A later release may know more causes, which is no reason to refuse its store.
    const known = cause && Object.hasOwn(_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE, cause) ? cause : "unknown";
    return { status: status, cause: cause ? known : null };
}
/** In a timeline, a run that said nothing of the host. */
const NOT_TARGETED = ".";
/** A timeline has one of these for each run. */
const LETTERS = {
    ok: "o",
    answered: "a",
    failed: "f",
    incomplete: "i",
    unreachable: "U",
    lost: "L",
    untouched: "T",
    missing: "M",
    local: NOT_TARGETED,
};
/** The gaps are the capitals. */
function isMiss(letter) {
    return letter >= "A" && letter <= "Z";
}
function missesIn(timeline) {
    return timeline.match(/[A-Z]/g)?.length ?? 0;
}
/** How one run changed whether a host is dark. */
const TURNS = ["newly_dark", "still_dark", "recovered"];


/***/ }),

/***/ 15289:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EP: () => (/* binding */ WITH_RETRY_LIMIT),
/* harmony export */   KY: () => (/* binding */ STEP_NAMES),
/* harmony export */   UT: () => (/* binding */ STEPS),
/* harmony export */   ez: () => (/* binding */ REASONS),
/* harmony export */   hE: () => (/* binding */ CAUSES)
/* harmony export */ });
/** Follows "run again". The CLI has no outputs, and puts the limit itself in its place. */
const WITH_RETRY_LIMIT = "with the `retry_limit` output as `limit`";
const STEPS = [
    "controller",
    "name",
    "tcp",
    "bastion",
    "handshake",
    "host-key",
    "login",
    "remote-setup",
    "session",
];
const STEP_NAMES = {
    controller: "the controller",
    name: "the name look-up",
    tcp: "the TCP connection",
    bastion: "the bastion",
    handshake: "the handshake",
    "host-key": "the host key check",
    login: "the login",
    "remote-setup": "the remote set-up",
    session: "an open session",
};
const CAUSES = {
    dns: {
        step: "name",
        happened: "could not be resolved",
        fix: "Check the name in the inventory (`ansible_host`), and that this runner uses the DNS server that knows it.",
    },
    timeout: {
        step: "tcp",
        happened: "timed out",
        fix: "Check that the host is on, and that no firewall between it and this runner drops the port.",
    },
    refused: {
        step: "tcp",
        happened: "refused the connection",
        fix: "Check that sshd is running, and on the port that the inventory gives (`ansible_port`).",
    },
    "no-route": {
        step: "tcp",
        happened: "had no route",
        fix: "Check that the host is on, and that this runner has a route or VPN to its network.",
    },
    handshake: {
        step: "handshake",
        happened: "did not finish the handshake",
        fix: "Read sshd's log on the host: look for MaxStartups, a ban, or algorithms that this client lacks.",
    },
    "host-key": {
        step: "host-key",
        happened: "showed an unknown or changed host key",
        fix: "Put the verified key in `known_hosts`: `rollcall init -i INVENTORY` collects the keys, behind bastions too, if that file does not exist yet. " +
            "`host_key_checking: accept-new` trusts unknown keys, and `off` trusts any.",
    },
    auth: {
        step: "login",
        happened: "refused the login",
        fix: "Check `user` and `key` (or `ssh_password`), and that the host's authorized_keys holds that key.",
    },
    "jump-host": {
        step: "bastion",
        happened: "could not be reached through the bastion",
        fix: "Check that this runner can log in to the bastion, that `known_hosts` has its key too, and that it can connect onwards.",
    },
    dropped: {
        step: "session",
        happened: "dropped a working connection",
        fix: "Look for a reboot, a crash or a network change. After a planned reboot, add `wait_for_connection`.",
    },
    "remote-setup": {
        step: "remote-setup",
        happened: "accepted the login but could not run Ansible",
        fix: "Check the login shell, `ansible_remote_tmp`, `ansible_python_interpreter` and become on the host.",
    },
    "controller-setup": {
        step: "controller",
        happened: "could not be tried from this controller",
        fix: "Install or fix the program, library, option or key that the message names. The host may be fine.",
    },
    unknown: {
        step: null,
        happened: "could not be connected to",
        fix: "Run `ansible HOST -m ping -vvv` to see why. `no_log` hides the reason from Rollcall too.",
    },
};
/** Why nothing connected to an `untouched` host. */
const REASONS = {
    "never-started": {
        why: "the play or serial batch never started",
        fix: `Fix whatever ended the run early, then run again ${WITH_RETRY_LIMIT}.`,
    },
    "local-connection": {
        why: "the tasks ran on the controller, through a local connection",
        fix: "Remove `connection: local`, `-c local` or `transport = local`, or put `ansible_connection: local` in the inventory.",
    },
    redirected: {
        why: "a variable sent the connection to another machine",
        fix: "Take `ansible_host` and `ansible_port` out of the extra variables, the play's `vars` and `set_fact`, or give each host its own.",
    },
    "other-machine": {
        why: "its address now leads to another host's machine",
        fix: "Give the host its own address again. If the two are one machine now, `aliases: true` on their group in the policy accepts it.",
    },
    delegated: {
        why: "the tasks were delegated to another host",
        fix: "Add a task that connects, such as `ping`, or, in mode `run` or `watch`, set `on_untouched: probe`.",
    },
    "controller-tasks": {
        why: "the tasks did not use the connection (debug, set_fact, cached facts and the like)",
        fix: "Add a task that connects, such as `ping`, or, in mode `run` or `watch`, set `on_untouched: probe`.",
    },
    "own-connection": {
        why: "the tasks made connections of their own (synchronize), which Rollcall cannot see",
        fix: "Add a task that uses Ansible's connection, such as `ping`, or, in mode `run` or `watch`, set `on_untouched: probe`.",
    },
    "hidden-result": {
        why: "`no_log` or `failed_when` hides whether the tasks got an answer from the device",
        fix: "Add a task that talks to the device and has neither keyword, such as its facts module.",
    },
    skipped: {
        why: "every task was skipped",
        fix: "Check the `when` conditions and check mode, or, in mode `run` or `watch`, set `on_untouched: probe`.",
    },
    "no-task": {
        why: "no task ran (run_once, tags, or a play that ended first)",
        fix: "Check `run_once`, `meta: end_play` and `tags`, which reach the tasks inside an include only through `apply`. Or, in mode `run` or `watch`, set `on_untouched: probe`.",
    },
    "no-play": {
        why: "`pattern` makes it a target, and no play matches it",
        fix: "Check its groups in the inventory and the plays' `hosts`, or narrow `pattern`.",
    },
    "failed-early": {
        why: "a task failed before any connection",
        fix: "Fix the task that failed.",
    },
    interrupted: {
        why: "the run stopped before a connection was confirmed",
        fix: "Run again.",
    },
    unprovable: {
        why: "no harmless probe can prove the connection",
        fix: "Run a playbook with a task that talks to the host, or waive it.",
    },
    "not-in-log": {
        why: "the output shows no task that ran",
        fix: "Check the play's pattern, the limit, and whether the run ended early.",
    },
};


/***/ }),

/***/ 56963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hk: () => (/* binding */ countReach),
/* harmony export */   Q6: () => (/* binding */ leastCoveredFirst),
/* harmony export */   RD: () => (/* binding */ countPatched),
/* harmony export */   _5: () => (/* binding */ coverageOf),
/* harmony export */   gv: () => (/* binding */ shownCoverage),
/* harmony export */   mQ: () => (/* binding */ countsOf),
/* harmony export */   pk: () => (/* binding */ coverageByGroup)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34225);
/* harmony import */ var _patched_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93974);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78203);
/* harmony import */ var _work_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89764);




function countReach(hosts) {
    return { targeted: hosts.filter(_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isTargeted */ .N2).length, reached: hosts.filter(_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isReached */ .xg).length };
}
function coverageOf({ targeted, reached }) {
    return targeted === 0 ? null : (100 * reached) / targeted;
}
/** Rounded down to one decimal, so that a gap never reads as 100. */
function shownCoverage({ targeted, reached }) {
    return targeted === 0 ? "" : String(Math.floor((1000 * reached) / targeted) / 10);
}
/** Unset where no host was asked, since 0 would be a claim. */
function countPatched(hosts) {
    return hosts.some(({ updates }) => updates) ? hosts.filter(_patched_js__WEBPACK_IMPORTED_MODULE_0__/* .isPatched */ .oR).length : undefined;
}
function countsOf(hosts) {
    const byStatus = Object.fromEntries(_status_js__WEBPACK_IMPORTED_MODULE_2__/* .STATUSES */ .f.map((status) => [status, 0]));
    for (const { status } of hosts)
        byStatus[status] += 1;
    return {
        ...countReach(hosts),
        ...byStatus,
        waived: hosts.filter((host) => host.waiver).length,
        changed: hosts.filter(_work_js__WEBPACK_IMPORTED_MODULE_1__/* .hasChanged */ .$H).length,
        converged: hosts.filter((host) => host.converged).length,
        patched: countPatched(hosts),
    };
}
function leastCoveredFirst(a, b) {
    return (coverageOf(a) ?? 0) - (coverageOf(b) ?? 0) || (a.name < b.name ? -1 : 1);
}
function coverageByGroup(hosts) {
    return [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .wQ)(hosts.filter(_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isTargeted */ .N2), (host) => host.groups)]
        .map(([name, members]) => {
        const counts = countReach(members);
        return { name, ...counts, coverage: coverageOf(counts) };
    })
        .sort(leastCoveredFirst);
}


/***/ }),

/***/ 50043:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ah: () => (/* binding */ strongestKind),
/* harmony export */   GW: () => (/* binding */ KINDS),
/* harmony export */   sm: () => (/* binding */ isCheckJob),
/* harmony export */   tE: () => (/* binding */ isReal)
/* harmony export */ });
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78203);

/** What a job did to its hosts. A `scan` is a probe that asks for updates. Of several for one host, the earliest here stands. */
const KINDS = ["play", "catch-up", "scan", "check", "probe"];
/** A host can converge in it. */
function isReal(kind) {
    return kind === "play" || kind === "catch-up" || kind === "scan";
}
function strongestKind(records) {
    return KINDS.find((kind) => records.some((record) => record.kind === kind));
}
/**
 * Whether all that a job played, it played in check mode. A job that plays some targets for real is no check, though a
 * check may have a real play for the controller. Undefined if it shows no work.
 */
function isCheckJob(hosts) {
    const played = hosts.filter((host) => host.work);
    const deciding = played.some(_status_js__WEBPACK_IMPORTED_MODULE_0__/* .isTargeted */ .N2) ? played.filter(_status_js__WEBPACK_IMPORTED_MODULE_0__/* .isTargeted */ .N2) : played;
    return deciding.length > 0 ? deciding.every((host) => host.check_mode) : undefined;
}


/***/ }),

/***/ 31473:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FN: () => (/* binding */ MODES),
/* harmony export */   nS: () => (/* binding */ MODE_JOBS),
/* harmony export */   tS: () => (/* binding */ readsSavedResults)
/* harmony export */ });
/** Each mode, and its job. */
const MODE_JOBS = {
    run: "Run playbooks and prove what happened to every target",
    watch: "Run a command, and prove the same of every playbook that it starts",
    preflight: "Prove that each host can be connected to, changing nothing",
    audit: "Judge the saved output of a run made elsewhere",
    heartbeats: "Judge an ansible-pull fleet by what its nodes reported",
    merge: "One verdict from shards and from runners in different networks",
    trend: "Coverage over time, from the history",
};
const MODES = Object.keys(MODE_JOBS);
/** It judges hosts by what some other launcher left, and connects to none. */
function readsSavedResults(mode) {
    return mode === "audit" || mode === "heartbeats";
}


/***/ }),

/***/ 93974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $P: () => (/* binding */ mustReboot),
/* harmony export */   In: () => (/* binding */ levelOf),
/* harmony export */   ZI: () => (/* binding */ lackedUpdates),
/* harmony export */   b7: () => (/* binding */ unknownUpdates),
/* harmony export */   oR: () => (/* binding */ isPatched),
/* harmony export */   wN: () => (/* binding */ isOfCheck),
/* harmony export */   yH: () => (/* binding */ checksUpdates),
/* harmony export */   zz: () => (/* binding */ standingUpdates)
/* harmony export */ });
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(979);
/* harmony import */ var _updates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65183);


/** The only test by which any output calls a host patched. */
function isPatched({ updates, overdue }) {
    return updates?.status === "current" && !updates.stale && !overdue;
}
/** The updates that the host lacks, and that no waiver accepts. */
function lackedUpdates(updates) {
    return updates?.pending.filter(({ waiver }) => !waiver) ?? [];
}
function mustReboot({ reboot_required, reboot_waiver }) {
    return reboot_required === true && !reboot_waiver;
}
/** Whether an entry of a host's `undone` comes from the check, and not from a task. */
function isOfCheck({ code }) {
    return code === "not-patched" || code === "updates-unknown";
}
/** Which updates count for a host. A group's own setting replaces the overall one, and of several the strictest holds. */
function levelOf({ check_updates, groups }, host) {
    const own = groups.flatMap((group) => (group.check_updates && (0,_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .isInGroup */ .Px)(host, group) ? group.check_updates : []));
    return _updates_js__WEBPACK_IMPORTED_MODULE_1__/* .LEVELS */ .A_.findLast((level) => (own.length > 0 ? own.includes(level) : check_updates === level));
}
function checksUpdates(policy) {
    return [policy, ...policy.groups].some(({ check_updates = "off" }) => check_updates !== "off");
}
/** The answer of a host that gave none. */
function unknownUpdates(level, checked, why) {
    return { status: "unknown", level, checked, lists_date: null, reboot_required: null, pending: [], ...why };
}
/** The newest answer. One about security alone does not undo what an earlier one about all updates found. */
function standingUpdates(hosts) {
    const all = hosts.flatMap(({ updates }) => updates ?? []).sort((a, b) => a.checked.localeCompare(b.checked));
    const [newest, ofAll] = [all.at(-1), all.findLast(({ level }) => level === "all")];
    return ofAll && (ofAll.status !== "current" || newest?.status === "current") ? ofAll : newest;
}


/***/ }),

/***/ 979:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JQ: () => (/* binding */ DEFAULT_MAX_SHRINK),
/* harmony export */   Px: () => (/* binding */ isInGroup),
/* harmony export */   aw: () => (/* binding */ isEphemeral),
/* harmony export */   qU: () => (/* binding */ limitFinder),
/* harmony export */   wC: () => (/* binding */ withoutKey),
/* harmony export */   zj: () => (/* binding */ DEFAULT_POLICY)
/* harmony export */ });
function isInGroup(host, group) {
    return group.name === "all" || host.groups.includes(group.name);
}
function isEphemeral(host, policy) {
    return policy.groups.some((group) => group.ephemeral && isInGroup(host, group));
}
const DEFAULT_MAX_SHRINK = 10;
const DEFAULT_POLICY = {
    min_coverage: 100,
    on_untouched: "fail",
    enforce: true,
    groups: [],
    waivers: [],
};
/** Takes a key out of the policy, its groups and its waivers. */
function withoutKey(policy, key) {
    const without = (rule) => ({ ...rule, [key]: undefined });
    return { ...without(policy), groups: policy.groups.map(without), waivers: policy.waivers.map(without) };
}
/** Finds a host's time limit, waivers aside. A group's own replaces the overall one, and of several the longest holds. */
function limitFinder(policy, key) {
    const groups = policy.groups.filter((group) => group[key] !== undefined);
    return (host) => {
        const own = groups.filter((group) => isInGroup(host, group));
        return own.length > 0 ? Math.max(...own.map((group) => group[key] ?? 0)) : policy[key];
    };
}


/***/ }),

/***/ 667:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D3: () => (/* binding */ PROBLEMS),
/* harmony export */   OB: () => (/* binding */ rowOf),
/* harmony export */   jp: () => (/* binding */ hasTrait)
/* harmony export */ });
/** Every problem code, in the order in which problems of one severity are shown. */
const PROBLEMS = {
    "bad-input": {
        meaning: "A setting, file or tool was wrong or absent",
        headline: "Rollcall could not run",
        traits: ["refusal", "cuts-short"],
    },
    "internal-error": {
        meaning: "Rollcall itself went wrong",
        headline: "Rollcall could not run",
        traits: ["refusal", "cuts-short"],
    },
    "disk-full": { meaning: "A disk is full or read-only", headline: "a disk is full", traits: ["cuts-short"] },
    cancelled: {
        meaning: "A signal stopped Rollcall",
        headline: "the job was cancelled",
        traits: ["cuts-short", "partial", "own-words", "stops-others"],
    },
    waiting: { meaning: "The run was stopped while a task waited for some hosts" },
    "part-absent": {
        meaning: "A shard sent no report to the merge",
        headline: "a shard sent no report",
        traits: ["partial", "own-words"],
    },
    "part-cut-off": {
        meaning: "A part of the merge was refused or cancelled, or its report cannot be read",
        headline: "a part of the merge did not finish",
        traits: ["partial"],
    },
    "part-mismatch": {
        meaning: "A part of the merge saw a different inventory, or different targets",
        headline: "the parts of the merge do not belong together",
        traits: ["partial"],
    },
    "shared-socket": {
        meaning: "Hosts with different routes share an ssh control socket, so one machine got the tasks of all",
        headline: "{hosts} share an ssh control socket",
    },
    "duplicate-name": {
        meaning: "An inventory gives one name to two machines, so one may get no work",
        headline: "the inventory lists {hosts} twice, as different machines",
    },
    "same-machine": {
        meaning: "Several hosts lead to the same machine and account. It is an error where they were different machines before",
        headline: "the route of {hosts} leads to another host's machine",
    },
    unreachable: {
        meaning: "Hosts could not be connected to",
        headline: "{hosts} could not be reached",
        section: "Hosts not reached",
        alert: "dark",
        traits: ["own-words", "stops-others"],
    },
    lost: {
        meaning: "Hosts dropped and did not come back",
        headline: "the connection to {hosts} was lost",
        section: "Hosts not reached",
        alert: "dark",
        traits: ["own-words", "stops-others"],
    },
    "delegate-unreachable": {
        meaning: "A host that tasks were delegated to, and that is no target, is down",
        headline: "tasks could not be delegated to {hosts}",
        section: "Hosts not reached",
        traits: ["own-words", "stops-others"],
    },
    missing: {
        meaning: "Expected hosts are absent, or nothing was heard from them",
        headline: "{hosts} went missing",
        section: "Hosts not reached",
        alert: "dark",
        traits: ["own-words"],
    },
    untouched: {
        meaning: "Nothing connected to some targets",
        headline: "nothing connected to {hosts}",
        section: "Hosts not reached",
        alert: "dark",
        traits: ["own-words"],
    },
    failed: {
        meaning: "A task or the remote set-up failed",
        headline: "a task failed on {hosts}",
        section: "Failures",
        traits: ["stops-others"],
    },
    "delegate-failed": {
        meaning: "Ansible could not run on a host that tasks were delegated to",
        headline: "Ansible could not run on the delegate {hosts}",
        traits: ["stops-others"],
    },
    incomplete: {
        meaning: "The run ended before some hosts were done",
        headline: "the run did not finish on {hosts}",
        section: "Failures",
        traits: ["own-words"],
    },
    "unmatched-term": {
        meaning: "A term of `must_run` matches no task",
        headline: "a term of must_run matches no task",
        traits: ["own-words"],
    },
    "not-patched": {
        meaning: "Hosts lack updates that count under `check_updates`",
        headline: "updates are missing on {hosts}",
        section: "Updates",
        traits: ["own-words"],
    },
    "updates-unknown": {
        meaning: "`check_updates` could not find out what some hosts lack",
        headline: "the updates of {hosts} are not known",
        section: "Updates",
        traits: ["own-words"],
    },
    "not-done": {
        meaning: "Hosts did not get their work whole. It is an error under `must_run`",
        headline: "{hosts} did not get the required work",
        section: "Work not done",
        traits: ["own-words"],
    },
    "missed-task": {
        meaning: "Hosts had no connection for a task, and came back",
        headline: "{hosts} missed a task",
        section: "Work not done",
        traits: ["own-words"],
    },
    changed: {
        meaning: "Hosts changed, or in check mode would, and `on_change` objects",
        headline: "{hosts} changed",
        alert: "changed",
        traits: ["own-words", "never-waived"],
    },
    overdue: {
        meaning: "Hosts have not converged within `max_unconverged`",
        headline: "the deadline for {hosts} has passed",
        alert: "overdue",
        traits: ["own-words", "never-waived"],
    },
    "deadline-missed": {
        meaning: "Hosts were overdue at some time in the `period`",
        headline: "{hosts} missed a deadline",
        traits: ["own-words", "never-waived"],
    },
    "period-not-covered": {
        meaning: "The history says nothing of the `period`, or of part of it",
        headline: "the history does not cover the period",
        traits: ["own-words"],
    },
    "exit-code": {
        meaning: "Ansible exited non-zero or died by a signal",
        headline: "Ansible ended badly",
        alert: "dark",
        traits: ["partial"],
    },
    "command-failed": {
        meaning: "The command under `watch` exited non-zero, and no playbook did",
        headline: "the command ended badly",
        traits: ["partial", "own-words", "stops-others"],
    },
    "not-recorded": {
        meaning: "The command under `watch` started a playbook that the plugin did not record",
        headline: "a playbook was not recorded",
        traits: ["partial"],
    },
    "bad-record": {
        meaning: "A printed record is cut off, disagrees with its recap, or was printed by a task",
        headline: "a record proves nothing",
        traits: ["partial"],
    },
    "nothing-selected": {
        meaning: "The tags, or `--start-at-task`, selected no work",
        headline: "no work was selected",
        traits: ["partial"],
    },
    "not-shareable": {
        meaning: "A sharded run met hosts that a task added",
        headline: "no shard took {hosts}",
        traits: ["partial"],
    },
    "no-targets": { meaning: "No host was targeted", headline: "no remote host was targeted", traits: ["own-words"] },
    "not-started": {
        meaning: "The preflight kept the playbook from starting, or from all its hosts",
        headline: "the playbook was not started",
        alert: "dark",
    },
    "evidence-incomplete": {
        meaning: "The record of the run is cut off or has holes",
        headline: "the record of the run is incomplete",
        traits: ["partial"],
    },
    "no-run": {
        meaning: "A log or a command has no Ansible run, or a log has an error outside one",
        headline: "there was no whole run",
        traits: ["partial"],
    },
    "cut-off": { meaning: "A log ends inside a run", headline: "a log is cut off", traits: ["partial"] },
    "empty-recap": { meaning: "A run in a log ended with no host in its recap", headline: "a run in a log had no host" },
    "unparsed-inventory": {
        meaning: "An inventory source did not parse, and Ansible went on without it",
        headline: "an inventory source did not parse",
        traits: ["partial"],
    },
    "duplicate-host": { meaning: "A recap has two rows with one name, or a node has two heartbeat files" },
    "low-coverage": {
        meaning: "Coverage is below a threshold",
        headline: "coverage is below its threshold",
        alert: "dark",
        traits: ["own-words"],
    },
    "too-few-hosts": {
        meaning: "The inventory is smaller than `min_hosts`",
        headline: "the inventory is too small",
        traits: ["own-words"],
    },
    "history-unusable": {
        meaning: "The history could not be read or written",
        headline: "the history could not be used",
    },
    "history-stale": {
        meaning: "The scope has no run, or its newest is older than `max_age`",
        headline: "the scope has no recent run",
        traits: ["own-words"],
    },
    "escalation-failed": {
        meaning: "An issue could not be opened, updated or closed",
        headline: "the issues could not be updated",
    },
    "not-delivered": {
        meaning: "A message for a channel of `notify` could not be sent",
        headline: "a message could not be sent",
    },
    "reboot-required": {
        meaning: "Hosts lack no update, and must reboot before those take effect",
        section: "Updates",
        traits: ["own-words"],
    },
    "nearly-overdue": { meaning: "Hosts are in the last fifth of `max_unconverged`", traits: ["own-words"] },
    "no-longer-targeted": {
        meaning: "The plays leave out hosts that they had before, and that the inventory still lists",
        traits: ["own-words"],
    },
    "never-targeted": {
        meaning: "The inventory has hosts that no scope in the store has ever targeted",
        traits: ["own-words"],
    },
    "other-job": {
        meaning: "The run is not of the scope's job, so it converges no host in the history",
        traits: ["own-words"],
    },
    "not-caught-up": {
        meaning: "A catch-up may not play some hosts that are owed one, or cannot tell whether they are back",
        traits: ["own-words"],
    },
    "new-scope": {
        meaning: "The scope has no run yet, and the store has one with a name much like it",
        traits: ["own-words"],
    },
    "not-commented": { meaning: "The comment on the pull request could not be written" },
    "owner-not-notified": {
        meaning: "An issue mentions a team, and GitHub notifies no team of a mention by the job's own token",
    },
    "no-work": {
        meaning: "Conditions skipped all the work of some hosts",
        section: "Work not done",
        traits: ["own-words"],
    },
    "not-checked": {
        meaning: "Check mode could not run some work, so `on_change` knows nothing of it",
        headline: "it is not known whether {hosts} changed",
        traits: ["own-words", "never-waived"],
    },
    "may-be-check": { meaning: "A log may be of a check, so its hosts have not converged" },
    "local-delegation": { meaning: "A task for another host ran on the controller, through a local connection" },
    "hosts-left": { meaning: "Hosts have left the inventory", traits: ["own-words"] },
    "public-history": {
        meaning: "The repository is public, so its history and issues show host names",
        traits: ["own-words"],
    },
    "unmatched-play": { meaning: "A play's pattern, or part of it, matches nothing", headline: "a play matches no host" },
    "limited-play": { meaning: "`limit` leaves out a play for the controller" },
    "unmatched-tag": { meaning: "A tag of `tags` or `skip_tags` matches no task" },
    "unmatched-pattern": {
        meaning: "Part of `limit` or `pattern` matches nothing",
        headline: "the limit or pattern names an unknown host",
    },
    "not-probed": { meaning: "The preflight could not know the targets of some plays" },
    "recap-disagrees": { meaning: "The PLAY RECAP hides a gap", traits: ["own-words"] },
    "no-events": {
        meaning: "The callback plugin recorded nothing, so the output was judged instead",
        headline: "nothing of the run was recorded",
    },
    "partly-watched": { meaning: "This Ansible does not show all that Rollcall reads from it" },
    inferred: { meaning: "Some connections could not be observed, and were inferred", traits: ["own-words"] },
    "todays-policy": {
        meaning: "For part of the `period` no deadline was recorded, so today's policy was used, or there was none",
        traits: ["own-words"],
    },
    "bad-state": { meaning: "Part of a host's `rollcall_state` cannot be kept" },
    "local-hosts": {
        meaning: "The inventory gives hosts other than the controller a local connection",
        traits: ["own-words"],
    },
    "unknown-targets": { meaning: "With no inventory, a log cannot show the hosts that it leaves out" },
    "not-converged": { meaning: "Nodes are alive, but `--only-if-changed` skipped their playbook" },
    "commit-drift": { meaning: "Nodes are on another commit than most of their group" },
    "unknown-reporter": { meaning: "A heartbeat comes from a node that the inventory does not know" },
    "future-clock": { meaning: "A heartbeat, a log or a stored run is dated in the future, and is no evidence" },
    "assumed-zone": { meaning: "A time has no zone, and was read in Rollcall's own" },
    "waiver-expired": { meaning: "A waiver has run out", traits: ["own-words"] },
    "waiver-lapsed": {
        meaning: "A host has been unseen for longer than its waiver's `max_unseen`",
        traits: ["own-words"],
    },
    "waiver-expiring": { meaning: "A waiver runs out within 14 days", traits: ["own-words"] },
    "waived-host-key": {
        meaning: "A waiver with no `causes` covers a host whose key is unknown or has changed",
        traits: ["own-words"],
    },
    "unmatched-policy": { meaning: "A waiver or group in the policy matches nothing", traits: ["own-words"] },
    "not-enforced": { meaning: "`enforce: false` turned coverage failures into warnings", traits: ["own-words"] },
    "unused-setting": { meaning: "A setting has no effect here", traits: ["own-words"] },
};
/** A report of a later release may have a code that this one does not know. */
function rowOf({ code }) {
    return Object.hasOwn(PROBLEMS, code) ? PROBLEMS[code] : { meaning: `There is a problem of the kind \`${code}\`` };
}
function hasTrait(problem, trait) {
    return rowOf(problem).traits?.includes(trait) ?? false;
}


/***/ }),

/***/ 28734:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ warning),
/* harmony export */   G5: () => (/* binding */ byImportance),
/* harmony export */   V2: () => (/* binding */ failure),
/* harmony export */   Zw: () => (/* binding */ problemOf),
/* harmony export */   bJ: () => (/* binding */ isError),
/* harmony export */   dz: () => (/* binding */ InputError),
/* harmony export */   hG: () => (/* binding */ provisional),
/* harmony export */   m1: () => (/* binding */ codeOfLostWrite),
/* harmony export */   nc: () => (/* binding */ TEMP_FIX),
/* harmony export */   qF: () => (/* binding */ confirmed)
/* harmony export */ });
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90333);
/* harmony import */ var _problem_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(667);


const TEMP_FIX = "Make room on that disk, or set RUNNER_TEMP (on the CLI, TMPDIR) to a folder that has room and may be written to.";
function failure(code, message, fix, extras = {}) {
    return { code, severity: "error", origin: "source", message, fix, hosts: [], ...extras };
}
function warning(code, message, fix, extras = {}) {
    return failure(code, message, fix, { ...extras, severity: "warning" });
}
/** For a problem that one shard alone cannot be sure of. It warns, and the merge confirms it if every shard has it. */
function provisional(problem) {
    return { ...problem, severity: "warning", if_unanimous: problem.severity };
}
function confirmed({ if_unanimous, ...problem }) {
    return { ...problem, severity: if_unanimous ?? problem.severity };
}
function isError(problem) {
    return problem.severity === "error";
}
const ORDER = Object.keys(_problem_table_js__WEBPACK_IMPORTED_MODULE_1__/* .PROBLEMS */ .D3);
function byImportance(a, b) {
    return (Number(isError(b)) - Number(isError(a)) ||
        Number(a.follows ?? false) - Number(b.follows ?? false) ||
        ORDER.indexOf(a.code) - ORDER.indexOf(b.code) ||
        b.hosts.length - a.hosts.length);
}
/** A mistake of the user's, as opposed to a fault of Rollcall's. */
class InputError extends Error {
    problem;
    constructor(message, fix, extras = {}) {
        super(message);
        this.problem = failure("bad-input", message, fix, extras);
    }
}
function codeOfLostWrite(error) {
    const { code = "" } = (error ?? {});
    return ["ENOSPC", "EDQUOT", "EROFS"].includes(code) ? "disk-full" : "bad-input";
}
/** The problem to report for anything that was thrown. */
function problemOf(error) {
    if (error instanceof InputError)
        return error.problem;
    if (codeOfLostWrite(error) === "disk-full") {
        const why = error.code === "EROFS" ? "read-only" : "full";
        return failure("disk-full", `A file cannot be written, because its disk is ${why}: ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}.`, TEMP_FIX);
    }
    return failure("internal-error", `Rollcall went wrong: ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`, "Please report this, with the detail.", {
        detail: error instanceof Error ? error.stack : undefined,
    });
}


/***/ }),

/***/ 18553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ shardName),
/* harmony export */   IS: () => (/* binding */ shardOf),
/* harmony export */   Y: () => (/* binding */ MOST_SHARDS)
/* harmony export */ });
const MOST_SHARDS = 1000;
function shardName({ index, total }) {
    return `${index}/${total}`;
}
/**
 * The shard that a host belongs to, by its name alone, so that neither the inventory's order nor another host's
 * coming or going moves it. FNV-1a, then MurmurHash3's finaliser, since names differ in few bits.
 */
function shardOf(name, total) {
    let hash = 0x811c9dc5;
    for (let index = 0; index < name.length; index += 1)
        hash = Math.imul(hash ^ name.charCodeAt(index), 0x01000193);
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    return (((hash ^ (hash >>> 16)) >>> 0) % total) + 1;
}


/***/ }),

/***/ 20156:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ MOST_STATE_VALUES),
/* harmony export */   DV: () => (/* binding */ LONGEST_STATE_VALUE),
/* harmony export */   Qp: () => (/* binding */ newestState),
/* harmony export */   sf: () => (/* binding */ STATE_NAME)
/* harmony export */ });
/** A name becomes a column of the CSV and a label of a metric. */
const STATE_NAME = /^(?!__proto__$)[A-Za-z_][\w.-]{0,39}$/;
const MOST_STATE_VALUES = 20;
const LONGEST_STATE_VALUE = 100;
/** The state of the result that was observed last, among those that have one. */
function newestState(results) {
    const dated = results.flatMap(({ state, state_observed, observed }) => state ? { state, state_observed: state_observed ?? observed } : []);
    return (dated.sort((a, b) => Date.parse(a.state_observed ?? "9999") - Date.parse(b.state_observed ?? "9999")).at(-1) ?? {});
}


/***/ }),

/***/ 78203:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ fallsShort),
/* harmony export */   At: () => (/* binding */ EVIDENCE_KINDS),
/* harmony export */   JJ: () => (/* binding */ worse),
/* harmony export */   N2: () => (/* binding */ isTargeted),
/* harmony export */   NH: () => (/* binding */ isGap),
/* harmony export */   Pj: () => (/* binding */ isDown),
/* harmony export */   Wr: () => (/* binding */ isHealthy),
/* harmony export */   f: () => (/* binding */ STATUSES),
/* harmony export */   xg: () => (/* binding */ isReached)
/* harmony export */ });
/** Worst first: where one host has several statuses, the earliest here stands. */
const STATUSES = [
    "unreachable",
    "lost",
    "failed",
    "incomplete",
    "missing",
    "untouched",
    "ok",
    "answered",
    "local",
];
const EVIDENCE_KINDS = ["connection", "inferred", "probe", "log", "heartbeat", "none"];
function isTargeted({ status }) {
    return status !== "local";
}
function isReached({ status }) {
    return status === "ok" || status === "failed" || status === "incomplete" || status === "answered";
}
function isGap(host) {
    return isTargeted(host) && !isReached(host);
}
/** The host was not reached, or did not get work that it had to get. Waivers and thresholds apply to both. */
function fallsShort(host) {
    return isGap(host) || host.undone !== undefined;
}
/** A connection was tried, and the host is not there now. */
function isDown({ status }) {
    return status === "unreachable" || status === "lost";
}
function isHealthy({ status }) {
    return status === "ok" || status === "answered";
}
function worse(first, second) {
    return STATUSES.indexOf(second.status) < STATUSES.indexOf(first.status) ? second : first;
}


/***/ }),

/***/ 87506:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c9: () => (/* binding */ hostsByTask),
/* harmony export */   qg: () => (/* binding */ hostsWith)
/* harmony export */ });
/* unused harmony export HostSet */
/* harmony import */ var _util_ranges_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82272);

/** Some of a report's hosts, as one bit each: 200 tasks on 100,000 hosts would be too large as lists. */
class HostSet {
    size = 0;
    #hosts;
    #bits;
    constructor(hosts) {
        this.#hosts = hosts;
        this.#bits = Buffer.alloc(Math.ceil(hosts.length / 8));
    }
    /** The same for sets with the same hosts. */
    get key() {
        return this.#bits.toString("base64");
    }
    has(index) {
        return (this.#bits[index >> 3] & (1 << (index & 7))) !== 0;
    }
    add(index) {
        if (this.has(index))
            return;
        this.#bits[index >> 3] |= 1 << (index & 7);
        this.size += 1;
    }
    /** In the report's order. */
    names({ most = this.size, without } = {}) {
        const names = [];
        for (let index = 0; index < this.#hosts.length && names.length < most; index += 1)
            if (this.has(index) && !without?.has(index))
                names.push(this.#hosts[index].name);
        return names;
    }
}
/** By a task's position, the hosts that name it in their ranges. A task with no such host has no entry. */
function hostsByTask(hosts, rangesOf) {
    const sets = [];
    for (const [index, host] of hosts.entries()) {
        const add = (position) => {
            sets[position] ??= new HostSet(hosts);
            sets[position].add(index);
        };
        for (const ranges of rangesOf(host))
            (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_0__/* .eachId */ .$V)(ranges ?? "", add);
    }
    return sets;
}
/** The hosts on which each task had one of these results. */
function hostsWith(hosts, ...wanted) {
    return hostsByTask(hosts, ({ results }) => wanted.map((result) => results?.[result]));
}


/***/ }),

/***/ 46863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dz: () => (/* binding */ TASK_RESULTS),
/* harmony export */   gG: () => (/* binding */ DOUBTS),
/* harmony export */   s3: () => (/* binding */ SETTLED_BY_MUST_RUN)
/* harmony export */ });
/** What can become of one task on one host. A task may have several of these. */
const TASK_RESULTS = [
    "ran",
    // With `ran`, or with a loop that failed in part.
    "changed",
    "skipped",
    // Check mode could not run it.
    "unchecked",
    "failed",
    // There was no connection, under an `ignore_unreachable` that it inherits, or that is its own.
    "missed",
    "missed_allowed",
    // The connection broke while it ran.
    "dropped",
    // With `failed`: a command says `changed` whether or not it got that far.
    "maybe_changed",
    // The playbook looked at the host, and found nothing for it to do.
    "not_needed",
    // With `not_needed`: what the playbook found was the hidden error of a task that changes hosts.
    "after_error",
    // The host never came to it: a variable ended its play, or skipped the include that holds the task.
    "left_out",
    // The host never came to it, because another host's condition decided so.
    "passed_over",
    // The host never came to it, because a `rescue` took over.
    "cut_off",
    // `ignore_errors`, a `rescue` or `failed_when: false` hid its error, and nothing made that good.
    "error_hidden",
    // Its hidden error was an exit code that answers a question, or a service to stop that is not there.
    "error_expected",
    // It failed or was cut off, and the same module with the same arguments succeeded later. Or only some items of its
    // loop failed, with errors that are expected.
    "made_good",
    // It was started in the background, and nothing saw it end well.
    "unawaited",
    // A handler that was notified and never ran, and a task that notified one which never ran or failed.
    "not_run",
    "unhandled",
    // A variable sent its connection to another machine.
    "elsewhere",
    // With `ran` or `not_needed`: it used a local connection, and was not delegated.
    "ran_locally",
    // A first try of the playbook failed at it or before it, and the second did not run it.
    "not_retried",
];
const SETTLED_BY_MUST_RUN = [
    // A pull ran only as `localhost`, and another play matched no host.
    "only-localhost",
    // One playbook ran for real. Another was only checked, and had work to do.
    "only-checked",
];
/** Why a host cannot have converged, whatever its tasks did. */
const DOUBTS = [
    "nothing-selected",
    "may-be-check",
    "partly-watched",
    "duplicate-name",
    "bad-record",
    "command-failed",
    ...SETTLED_BY_MUST_RUN,
];


/***/ }),

/***/ 65183:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $U: () => (/* binding */ UPDATE_STATUSES),
/* harmony export */   A_: () => (/* binding */ LEVELS),
/* harmony export */   Dt: () => (/* binding */ OBSTACLES),
/* harmony export */   Pq: () => (/* binding */ updateText),
/* harmony export */   bK: () => (/* binding */ OBSTACLE_STATES),
/* harmony export */   rk: () => (/* binding */ UNKNOWN_REASONS),
/* harmony export */   z5: () => (/* binding */ UPDATE_CAUSES)
/* harmony export */ });
// What a host's package manager says that it lacks.
/** Which updates count. The stricter comes last. */
const LEVELS = ["security", "all"];
/** Worst first. */
const UPDATE_STATUSES = ["unknown", "pending", "reboot", "current"];
/** Each status as the reason why a host has not converged. */
const UPDATE_CAUSES = { pending: "updates missing", unknown: "updates not known", reboot: "reboot required" };
/** "openssl 3.0.2 (security)". */
function updateText({ name, available, security, }) {
    return `${name} ${available}${security ? " (security)" : ""}`;
}
/** What keeps a plain upgrade from installing an update. */
const OBSTACLES = ["hold", "pin", "exclude", "kept-back", "no-metapackage"];
/** Each as it completes "The package is ...". */
const OBSTACLE_STATES = {
    hold: "held",
    pin: "pinned",
    exclude: "excluded",
    "kept-back": "kept back",
    "no-metapackage": "without its metapackage",
};
/** Why it is not known what a host lacks. `why` completes "It is not known whether web1 lacks updates: ...". */
const UNKNOWN_REASONS = {
    unsupported: {
        why: "there is no apt or dnf to ask",
        fix: "Set `check_updates: off` on the hosts' group in the policy.",
    },
    "no-lists": {
        why: "the package lists are absent or incomplete",
        fix: "Refresh them with `apt-get update` or `dnf makecache`, and mend any source that fails.",
    },
    "stale-lists": {
        why: "the package lists are too old",
        fix: "Refresh them with `apt-get update` or `dnf makecache`. If they stay old, the mirror is stale. For a snapshot that is frozen on purpose, raise `max_list_age` in the policy.",
    },
    "no-security-source": {
        why: "the security source or the advisories are absent or incomplete",
        fix: "Add the distribution's security source, with every component in use. If your mirror has the fixes and does not mark them, or on CentOS Stream, use `check_updates: all`.",
    },
    "needs-root": {
        why: "the account may not read the package manager's files",
        fix: "Let it become root: set `ansible_become` in the inventory, `become` on the play, or `--become` in `options`.",
    },
    error: {
        why: "the package manager gave no usable answer",
        fix: "Mend what the detail names, then check again.",
    },
    "no-answer": {
        why: "the check could not be run there",
        fix: "Mend what the detail names. The check logs in after the playbook or the watched command has ended, so the host must be back from any reboot, and its key must still be there, as one in `key` is.",
    },
    "not-asked": {
        why: "the job did not ask",
        fix: "Only `run`, `watch` and `preflight` ask, and only hosts that they connect to themselves. Give each part of a merge the same `check_updates`.",
    },
};


/***/ }),

/***/ 87671:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ selectionText),
/* harmony export */   F2: () => (/* binding */ isCatchUp),
/* harmony export */   Tf: () => (/* binding */ isFullRun),
/* harmony export */   Zw: () => (/* binding */ jobOf),
/* harmony export */   c_: () => (/* binding */ isSameJob),
/* harmony export */   mX: () => (/* binding */ differenceFrom),
/* harmony export */   x3: () => (/* binding */ jobText)
/* harmony export */ });
function jobOf({ playbooks, tags, skip_tags, start_at_task, configured, command, scan }) {
    return { playbooks, tags, skip_tags, start_at_task, configured, command, scan };
}
/** The command, or the playbooks and the choice of tasks, in words. */
function jobText(ran) {
    if (ran.scan)
        return "the check of updates";
    if (ran.command !== undefined)
        return [`the command \`${ran.command}\``, ran.configured].filter(Boolean).join(" with ");
    const configured = ran.configured && `${ran.configured} of ansible.cfg`;
    return [`\`${ran.playbooks.join(" ")}\``, selectionText(ran), configured].filter(Boolean).join(" with ");
}
/** The tags of ansible.cfg, or of a command, are compared only where both know them. */
function isSameJob(a, b) {
    const unknown = a.configured === undefined || b.configured === undefined ? { configured: undefined } : {};
    return jobText({ ...a, ...unknown }) === jobText({ ...b, ...unknown });
}
function selectionText({ tags, skip_tags, start_at_task }) {
    const parts = [
        tags?.length && `the tags \`${tags.join(",")}\``,
        skip_tags?.length && `the skipped tags \`${skip_tags.join(",")}\``,
        start_at_task && `a start at \`${start_at_task}\``,
    ];
    return parts.filter(Boolean).join(" and ");
}
function isCatchUp(ran) {
    return ran?.catch_up !== undefined;
}
/** A real run with no limit. */
function isFullRun(ran, kind) {
    return kind === "play" && ran?.limited === false;
}
function differenceFrom(first, again) {
    const isSameContent = first.content === again.content;
    // With no commit to compare, as outside git, the content decides.
    const needsCommit = again.commit !== undefined || first.content === undefined;
    if (first.commit && first.commit !== again.commit && needsCommit)
        return { commit: first.commit };
    if (first.content !== undefined && !isSameContent)
        return { content: true };
    const [then, now] = [first.variables, again.variables ?? {}];
    const variables = then ? Object.keys({ ...then, ...now }).filter((name) => then[name] !== now[name]) : [];
    return variables.length > 0 ? { variables: variables.sort() } : undefined;
}


/***/ }),

/***/ 89764:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ hasChanged),
/* harmony export */   Do: () => (/* binding */ taskKey),
/* harmony export */   N: () => (/* binding */ UNNAMED_WORK),
/* harmony export */   Oj: () => (/* binding */ taskTitle),
/* harmony export */   Q2: () => (/* binding */ isWorkAction),
/* harmony export */   cD: () => (/* binding */ isWork),
/* harmony export */   ek: () => (/* binding */ withoutRolePath),
/* harmony export */   hI: () => (/* binding */ tasksWith),
/* harmony export */   mM: () => (/* binding */ strongestDoubt),
/* harmony export */   o2: () => (/* binding */ uncheckedOn),
/* harmony export */   vd: () => (/* binding */ isReadOnlyAction)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34225);
/* harmony import */ var _util_ranges_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82272);
/* harmony import */ var _task_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46863);



/** The name of the work that a log counts without saying which tasks it was. */
const UNNAMED_WORK = "(tasks that the log does not name)";
/** The built-in actions that gather facts, steer the play, talk or set variables. */
const NOT_WORK = /^(?:gather_facts|setup|include|include_vars|(?:include|import)_(?:tasks|role|playbook)|meta|debug|assert|fail|pause|set_fact|set_stats|group_by|add_host|validate_argument_spec)$/;
/** Whether an action, with or without its collection, is work. */
function isWorkAction(action) {
    return !NOT_WORK.test(action.replace(/^ansible\.(?:builtin|legacy|windows)\./, "")) && !/_facts$/.test(action);
}
/** The modules that cannot change a host. */
const READ_ONLY = /(?:^|\.)(?:win_)?(?:stat|ping|find|slurp|getent|whoami|wait_for|wait_for_connection|async_status|net_ping|\w+_info)$/;
function isReadOnlyAction(action) {
    return READ_ONLY.test(action);
}
/** Ansible prints a role that was given by its path with that path. */
function withoutRolePath(title) {
    return title.replace(/^[^\s:]*\/(?=[^\s/]+\/?(?: : |$))/, "");
}
function isWork({ kind }) {
    return kind === "task" || kind === "handler";
}
/** As Ansible prints it. */
function taskTitle({ role, name }) {
    return role ? `${role} : ${name}` : name;
}
/** Equal for one task in several runs, in check mode or not. */
function taskKey({ name, role, place, included_by }) {
    return JSON.stringify([name, role, place, included_by]);
}
/** The positions, in the report's `tasks`, of those that had one of these results on the host. */
function tasksWith({ results }, ...wanted) {
    const positions = [];
    for (const result of wanted)
        (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_1__/* .eachId */ .$V)(results?.[result] ?? "", (position) => positions.push(position));
    return wanted.length > 1 ? (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(positions).sort((a, b) => a - b) : positions;
}
/** The tasks that check mode did not check. One that failed there, and was ignored or rescued, is among them. */
function uncheckedOn(host, tasks) {
    const unchecked = tasksWith(host, "unchecked");
    if (host.status === "failed")
        return unchecked;
    const failed = tasksWith(host, "failed").filter((position) => host.check_mode || tasks[position]?.check_mode);
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([...unchecked, ...failed]);
}
function strongestDoubt(hosts) {
    return _task_results_js__WEBPACK_IMPORTED_MODULE_0__/* .DOUBTS */ .gG.find((doubt) => hosts.some((host) => host.doubt === doubt));
}
function hasChanged({ work }) {
    return (work?.changed ?? 0) > 0;
}


/***/ }),

/***/ 44315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ mergeLines),
/* harmony export */   a: () => (/* binding */ mergeSection)
/* harmony export */ });
/* harmony import */ var _model_shard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18553);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90333);
/* harmony import */ var _view_html_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30969);
/* harmony import */ var _view_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73455);




const MOST_REACHERS = 10;
const MOST_LINES = 20;
/** The parts of a merge and, where they stood in different networks, which of them reaches what. */
function mergeSection({ parts, reach }, { rows, text }) {
    if (!parts)
        return "";
    const name = (value) => (0,_view_html_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)(value, text));
    const partRows = parts
        .slice(0, rows)
        .map((part) => [
        name(part.name),
        part.mode,
        part.shard ? (0,_model_shard_js__WEBPACK_IMPORTED_MODULE_2__/* .shardName */ .Az)(part.shard) : "",
        `${part.reached} of ${part.targeted}`,
        String(part.exit_code ?? ""),
    ]);
    const partList = (0,_view_html_text_js__WEBPACK_IMPORTED_MODULE_1__/* .folded */ .TM)((0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(parts.length, "part"), (0,_view_html_text_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(["Report", "Mode", "Shard", "Reached", "Exit code"], partRows));
    if (!reach)
        return `### Parts\n\n${partList}`;
    const reachRows = reach.slice(0, rows).map((segment) => {
        const by = segment.by.slice(0, MOST_REACHERS).map(({ part, reached }) => `${name(part)} (${reached})`);
        return [
            `${segment.kind} ${name(segment.name)}`,
            `${segment.reached} of ${segment.targeted}`,
            by.join(", ") || "❌ <b>no runner</b>",
        ];
    });
    return `### Which runner reaches what\n\n${(0,_view_html_text_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(["Segment", "Reached", "From"], reachRows)}\n${partList}`;
}
function mergeLines({ reach }) {
    if (!reach?.length)
        return [];
    const lines = reach
        .slice(0, MOST_LINES)
        .map(({ kind, name, by }) => `  ${(0,_view_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(`${kind} ${name}: ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(by.map(({ part, reached }) => `${part} (${reached})`)) || "no runner"}`)}`);
    return ["Reached from:", ...lines, ""];
}


/***/ }),

/***/ 13028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ progressLines),
/* harmony export */   h: () => (/* binding */ progressBar)
/* harmony export */ });
const BAR_WIDTH = 30;
const LINE_EVERY_MS = 3000;
function words({ done, total, down }) {
    return `${done} of ${total} hosts probed, ${down} down`;
}
/** Redraws one line of a terminal, and clears it at the end. */
function progressBar(write) {
    return (progress) => {
        const filled = Math.floor((BAR_WIDTH * progress.done) / progress.total);
        const bar = `[${"#".repeat(filled)}${"-".repeat(BAR_WIDTH - filled)}] ${words(progress)}`;
        write(`\r\u001b[K${progress.done < progress.total ? bar : ""}`);
    };
}
/** For a log, which cannot be redrawn: the first state, the last, and one every few seconds. */
function progressLines(write, now = Date.now) {
    let last = Number.NEGATIVE_INFINITY;
    return (progress) => {
        if (progress.done < progress.total && now() - last < LINE_EVERY_MS)
            return;
        last = now();
        write(`Preflight: ${words(progress)}\n`);
    };
}


/***/ }),

/***/ 98161:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ renderTerminal)
});

// EXTERNAL MODULE: ./src/model/coverage.ts
var coverage = __webpack_require__(56963);
// EXTERNAL MODULE: ./src/model/problem.ts
var model_problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/model/state.ts
var state = __webpack_require__(20156);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/outputs/summary/merge-section.ts
var merge_section = __webpack_require__(44315);
// EXTERNAL MODULE: ./src/outputs/view/changes.ts
var changes = __webpack_require__(12139);
// EXTERNAL MODULE: ./src/outputs/view/headline.ts
var headline = __webpack_require__(61336);
// EXTERNAL MODULE: ./src/outputs/view/how-to-ask.ts
var how_to_ask = __webpack_require__(21684);
// EXTERNAL MODULE: ./src/outputs/view/shown-problems.ts
var shown_problems = __webpack_require__(87848);
// EXTERNAL MODULE: ./src/outputs/view/states.ts
var states = __webpack_require__(59134);
// EXTERNAL MODULE: ./src/outputs/view/text.ts
var view_text = __webpack_require__(73455);
// EXTERNAL MODULE: ./src/outputs/view/trend-headline.ts
var trend_headline = __webpack_require__(80654);
// EXTERNAL MODULE: ./src/model/work.ts
var work = __webpack_require__(89764);
;// CONCATENATED MODULE: ./src/outputs/terminal/change-lines.ts




const MOST_GROUPS = 10;
const MOST_TASKS = 5;
const MOST_FILES = 2;
const LONGEST_LINE = 300;
/** Each group as a line for its hosts, with its tasks below it. */
function groupLines(groups, hostsOf) {
    const rest = (0,changes/* countTasks */.g6)(groups.slice(MOST_GROUPS));
    const lines = groups.slice(0, MOST_GROUPS).flatMap((group) => {
        const tasks = group.tasks.slice(0, MOST_TASKS).map((task) => {
            const { files = [] } = task;
            const some = files.slice(0, MOST_FILES).join(", ") + (files.length > MOST_FILES ? ", ..." : "");
            return `    ${(0,work/* taskTitle */.Oj)(task)}${some && ` (${some})`}`;
        });
        const others = group.tasks.length - tasks.length;
        return [`  ${hostsOf(group)}`, ...tasks, ...(others > 0 ? [`    ... and ${(0,words/* count */.U9)(others, "more task")}`] : [])];
    });
    return [...lines, ...(rest > 0 ? [`  ... and ${(0,words/* count */.U9)(rest, "more task")}, in the JSON report.`] : [])];
}
function changedHosts(change) {
    const { odd, hosts, note } = change;
    const names = odd ? `${odd.kind} ${(0,words/* listed */.KE)(odd.hosts)}` : (0,words/* listed */.KE)(hosts);
    return `${(0,changes/* shareText */.Lu)(change)}${note ? `, ${note}` : ""}: ${names}`;
}
/** What changed or would, and what is not known, for a terminal. */
function changeLines(report) {
    const found = (0,changes/* changesIn */.N0)(report);
    if (!found)
        return [];
    const unknown = [
        ...found.unknownHosts.map(({ text, hosts }) => `  ${text}: ${(0,words/* listed */.KE)(hosts)}`),
        ...(found.unknownRest ? [`  ${found.unknownRest}`] : []),
        ...groupLines(found.unchecked, ({ hosts }) => `Check mode could not run on ${(0,words/* listed */.KE)(hosts)}:`),
    ];
    return [
        found.lead,
        ...groupLines(found.changes, changedHosts),
        ...(unknown.length > 0 ? ["Not known:", ...unknown] : []),
        "",
    ].map((line) => (0,words/* shortened */.vI)((0,view_text/* oneLine */.TN)(line), LONGEST_LINE));
}

// EXTERNAL MODULE: ./src/model/updates.ts
var updates = __webpack_require__(65183);
// EXTERNAL MODULE: ./src/outputs/view/history-text.ts
var history_text = __webpack_require__(95700);
// EXTERNAL MODULE: ./src/outputs/view/period-basis.ts
var period_basis = __webpack_require__(22778);
// EXTERNAL MODULE: ./src/outputs/view/period-text.ts
var period_text = __webpack_require__(71701);
// EXTERNAL MODULE: ./src/outputs/view/troubles.ts
var troubles = __webpack_require__(78800);
// EXTERNAL MODULE: ./src/outputs/view/updates.ts
var view_updates = __webpack_require__(63652);
;// CONCATENATED MODULE: ./src/outputs/terminal/past-lines.ts








const MOST_EXCEPTIONS = 20;
const MOST_CHANGES = 100;
function periodLines({ period }) {
    if (!period)
        return [];
    const exceptions = (0,period_text/* exceptionsIn */.CW)(period);
    const { late_updates: late = [] } = period;
    const lines = [
        ...exceptions
            .slice(0, MOST_EXCEPTIONS)
            .flatMap(({ name, scope, missed, waivers }) => [
            ...missed.map((miss) => `${name}${(0,period_text/* hasManyScopes */.rZ)(period) ? ` in ${scope}` : ""}: ${(0,period_text/* missText */.gu)(miss)}`),
            ...waivers.map((waiver) => `  Waiver: ${(0,period_text/* waiverText */.Eu)(waiver)}`),
        ]),
        ...(exceptions.length > MOST_EXCEPTIONS
            ? [`... and ${(0,words/* count */.U9)(exceptions.length - MOST_EXCEPTIONS, "more host")}, in the CSV and the page.`]
            : []),
        ...late
            .slice(0, MOST_EXCEPTIONS)
            .map((one) => `${(0,updates/* updateText */.Pq)(one)} outlasted the deadline on ${(0,words/* listed */.KE)(one.hosts)}: ${(0,period_text/* missingText */.qq)(one)}.`),
        ...(late.length > MOST_EXCEPTIONS
            ? [`... and ${(0,words/* count */.U9)(late.length - MOST_EXCEPTIONS, "more update")}, in the CSV and the page.`]
            : []),
        ...[(0,period_text/* checkedText */.N0)(period) ?? []].flat(),
        ...(0,period_text/* unknownTexts */.FZ)(period),
        ...(0,period_basis/* scopeBases */.T4)(period).map((basis) => `${basis.scope}: ${(0,period_basis/* balanceText */.K)(basis)}. ${(0,period_basis/* completenessText */.Uq)(basis)}`),
    ];
    return lines.length > 0 ? [...lines.map(view_text/* oneLine */.TN), ""] : [];
}
/** What the host lacks now, and since when. */
function lackLines(host) {
    if (!host.updates)
        return [];
    const { pending } = host.updates;
    return [
        `  Updates: ${(0,view_updates/* updatesText */.iJ)(host)} (${(0,view_updates/* basisText */.GB)(host.updates)})`,
        ...pending.slice(0, MOST_CHANGES).map((update) => `    ${(0,view_updates/* lackText */.V$)(update)}`),
        ...(pending.length > MOST_CHANGES
            ? [`    ... and ${(0,words/* count */.U9)(pending.length - MOST_CHANGES, "more update")}, in the JSON report`]
            : []),
    ];
}
/** Where the host stands today. */
function nowLines({ status, cause, converged, last_converged, converged_by: by, ...host }) {
    const work = converged === undefined ? "" : converged ? ", converged" : ", not converged";
    const source = [
        by && `by run ${by.run}`,
        by?.commit && `at commit ${by.commit.slice(0, 7)}`,
        by?.url,
        by?.checked && "which found it patched",
    ];
    const deadline = host.due ? `${(0,history_text/* when */.z7)(host.due)}${host.overdue ? ", which has passed" : ""}` : "none";
    return [
        `  Now: ${status}${cause ? ` (${cause})` : ""}${work}${host.dark_since ? `, not reached since ${(0,history_text/* when */.z7)(host.dark_since)}` : ""}`,
        ...(host.waiver ? [`  Waiver: ${host.waiver.reason}`] : []),
        `  Last converged: ${[(0,history_text/* when */.z7)(last_converged), ...source].filter(Boolean).join(", ")}`,
        `  Deadline: ${deadline}`,
        ...(host.former_names ?? []).map(({ name, until }) => `  Former name: ${name}, until ${(0,history_text/* when */.z7)(until)}`),
    ];
}
/** The state and the past of each of a few hosts. */
function pastLines(report) {
    const known = (name, scope) => (0,troubles/* historiesOf */.u3)(report)
        .find((history) => history.scope === scope)
        ?.hosts.find((host) => host.name === name);
    return (report.past ?? []).flatMap(({ name, scope, changes }) => {
        const host = known(name, scope);
        return [
            `${name} in ${scope}, with times in UTC:`,
            ...(host ? [...nowLines(host), ...lackLines(host), "  Its past:"] : []),
            ...(changes.length > MOST_CHANGES
                ? [`    ... ${(0,words/* count */.U9)(changes.length - MOST_CHANGES, "earlier change")}, in the JSON report`]
                : []),
            ...changes
                .slice(-MOST_CHANGES)
                .map((change) => `    ${(0,period_text/* changeText */.k0)(change)}${change.former_name ? `, as ${change.former_name}` : ""}`),
            "",
        ].map(view_text/* oneLine */.TN);
    });
}

// EXTERNAL MODULE: ./src/outputs/view/sparkline.ts
var sparkline = __webpack_require__(13313);
;// CONCATENATED MODULE: ./src/outputs/terminal/trend-lines.ts






const MOST_RUNS = 40;
function chartLines(history, now) {
    const { floor, reached, converged, stops } = (0,sparkline/* sparklines */.B)(history, MOST_RUNS, now);
    return [
        `  ${reached}  coverage, on a scale from ${floor}% to 100%`,
        ...(converged ? [`  ${converged}  convergence`] : []),
        ...stops.map((stop) => `  ${stop}`),
    ];
}
function troubleLines(report) {
    const { shown, rest } = (0,troubles/* leadingTroubles */.bj)(report);
    return shown.length > 0 ? [...shown.map(({ text }) => text), ...(rest ? [`... ${rest}`] : []), ""] : [];
}
function scopeLines(report) {
    const { scopes = [], started } = report;
    return scopes.flatMap(({ verdict, history }) => [
        `${history.scope} (${verdict === "fail" ? "failed" : (0,trend_headline/* isUnhealthy */.ZT)(history) ? "needs attention" : "passed"}): ${(0,trend_headline/* fleetText */.s5)(history)}; the newest run is ${(0,trend_headline/* ageOfNewestRun */.Ci)(history, started)} old`,
        ...chartLines(history, started),
        ...owedLines(report, history),
    ]);
}
/** A run owes only the commit that is checked out already. */
function owedLines({ mode, kind }, { owed_commit }) {
    if (!owed_commit || (mode !== "trend" && kind !== "catch-up"))
        return [];
    return [`  Hosts are owed the commit ${owed_commit}. To catch them up, first run: git checkout ${owed_commit}`];
}
function seriesLines(report, history) {
    const note = (0,history_text/* recordingNote */.SY)(report, history);
    return [
        `Trend of ${history.scope} (${(0,words/* count */.U9)(history.total_runs, "run")}): ${(0,trend_headline/* fleetText */.s5)(history)}.${note ? ` ${note}` : ""}`,
        // The chart is of the whole scope, and would mislead beside the past of a few hosts.
        ...(report.past ? [] : chartLines(history, report.started)),
        ...(0,history_text/* changesOf */.fs)(history).map(([label, names]) => `  ${label}: ${(0,words/* count */.U9)(names.length, "host")} (${(0,words/* listed */.KE)(names)})`),
        ...owedLines(report, history),
        ...(history.issues ?? []).map(({ action, number, url }) => `  Issue ${number} ${action}: ${url}`),
    ];
}
/** The open troubles and the trend, for a terminal. */
function trendLines(report) {
    const lines = report.history?.latest ? seriesLines(report, report.history) : scopeLines(report);
    return lines.length > 0 ? [...troubleLines(report), ...lines, ""].map(view_text/* oneLine */.TN) : [];
}

;// CONCATENATED MODULE: ./src/outputs/terminal/update-lines.ts




const MOST_PACKAGES = 10;
/** How many hosts are patched, and by which waivers. A trend has no findings to name the packages, so it lists them. */
function updateLines({ hosts, mode, past }) {
    const patched = (0,view_updates/* patchedText */.zs)(hosts);
    if (!patched)
        return [];
    const missing = mode === "trend" && !past ? (0,view_updates/* missingPackages */.K$)(hosts) : [];
    const lines = [
        ...missing
            .slice(0, MOST_PACKAGES)
            .map(({ text, hosts: own, held, since }) => `${text} is missing on ${(0,words/* count */.U9)(own.length, "host")} (${(0,words/* listed */.KE)(own, 3)})${held > 0 ? `, held on ${(0,words/* number */.ai)(held)}` : ""}${since ? `, since ${(0,history_text/* dayOf */.kb)(since)}` : ""}`),
        ...(missing.length > MOST_PACKAGES ? [`... and ${(0,words/* count */.U9)(missing.length - MOST_PACKAGES, "more package")}`] : []),
        ...(0,view_updates/* updateWaivers */.zH)(hosts).map(({ accepts, hosts: own, reason }) => `waived: ${accepts} on ${(0,words/* count */.U9)(own.length, "host")} (${(0,words/* listed */.KE)(own)}): ${reason}`),
    ];
    return [`Updates: ${patched}`, ...lines.map((line) => `  ${line}`), ""].map(view_text/* oneLine */.TN);
}

;// CONCATENATED MODULE: ./src/outputs/terminal/terminal.ts

















const MOST_PROBLEMS = 40;
const terminal_MOST_GROUPS = 10;
const MOST_DETAIL_LINES = 8;
const STYLES = { red: "1;31", green: "1;32", yellow: "1;33", dim: "2" };
function problemLines(problem, paint) {
    const label = (0,model_problem/* isError */.bJ)(problem) ? paint("red", "error") : paint("yellow", "warning");
    const detail = problem.detail ? (0,view_text/* printable */.g$)(problem.detail).split("\n").slice(0, MOST_DETAIL_LINES) : [];
    return [
        `${label}: ${(0,view_text/* oneLine */.TN)(problem.message)}`,
        ...(problem.place ? [`  at ${(0,view_text/* oneLine */.TN)((0,view_text/* placeText */.Z9)(problem))}`] : []),
        ...detail.map((line) => paint("dim", `  | ${line}`)),
        `  Next: ${(0,view_text/* oneLine */.TN)(problem.fix)}`,
        "",
    ];
}
function waiverLines({ hosts }) {
    return (0,collections/* groupsOf */.c1)(hosts.filter((host) => host.waiver), (host) => host.waiver).flatMap((group) => [
        (0,view_text/* oneLine */.TN)(`waived: ${(0,words/* count */.U9)(group.length, "host")} (${(0,words/* listed */.KE)((0,words/* namesOf */.eZ)(group))}): ${group[0].waiver?.reason}`),
        "",
    ]);
}
function terminal_groupLines({ groups }) {
    const short = groups.filter(({ reached, targeted }) => reached < targeted).slice(0, terminal_MOST_GROUPS);
    const lines = short.map((group) => `  ${`${(0,coverage/* shownCoverage */.gv)(group)}%`.padStart(5)}  ${(0,view_text/* oneLine */.TN)(group.name)} (${group.reached} of ${group.targeted})`);
    return lines.length > 0 ? ["Groups with gaps:", ...lines, ""] : [];
}
function stateLines({ hosts, started }) {
    const lines = (0,states/* stateTally */.yU)(hosts)
        .slice(0, state/* MOST_STATE_VALUES */.$A)
        .map(({ name, values, without }) => {
        const parts = values.map(([text, own]) => `${text} on ${own.length > 2 ? (0,words/* count */.U9)(own.length, "host") : own.join(", ")}`);
        const none = without.length > 0 ? `; not reported by ${(0,words/* count */.U9)(without.length, "host")}` : "";
        return `  ${name}: ${parts.slice(0, 3).join("; ")}${parts.length > 3 ? `; ${(0,words/* count */.U9)(parts.length - 3, "other value")}` : ""}${none}`;
    });
    const stale = (0,states/* staleStateText */.Uf)(hosts, started);
    return lines.length > 0 ? ["State:", ...lines, ...(stale ? [`  ${stale}`] : []), ""].map(view_text/* oneLine */.TN) : [];
}
function askLines(report, problemsPage) {
    const ask = (0,how_to_ask/* howToAsk */.z)(report, problemsPage);
    return ask ? [(0,view_text/* oneLine */.TN)(ask.text), ...(ask.url ? [`Or read ${ask.url}`] : []), ""] : [];
}
/** The verdict comes last, where the eye lands in a terminal. */
function renderTerminal(report, colour, problemsPage) {
    const paint = (style, text) => (colour ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text);
    const problems = (0,shown_problems/* shownProblems */.a)(report);
    const hidden = problems.length - MOST_PROBLEMS;
    return [
        "",
        ...pastLines(report),
        ...problems.slice(0, MOST_PROBLEMS).flatMap((problem) => problemLines(problem, paint)),
        ...(hidden > 0 ? [`... and ${(0,words/* count */.U9)(hidden, "more problem")}, in the JSON report.`, ""] : []),
        ...changeLines(report),
        ...(0,merge_section/* mergeLines */.A)(report),
        ...waiverLines(report),
        ...(report.period ? [] : terminal_groupLines(report)),
        ...updateLines(report),
        ...stateLines(report),
        ...trendLines(report),
        ...periodLines(report),
        ...(report.untargeted ? [(0,changes/* untargetedText */.JO)(report), ""] : []),
        ...askLines(report, problemsPage),
        paint(report.verdict === "fail" ? "red" : (0,trend_headline/* needsAttention */.e_)(report) ? "yellow" : "green", (0,headline/* headline */.Pl)(report)),
        paint("dim", (0,headline/* facts */.Ix)(report).join(", ")),
        "",
    ].join("\n");
}


/***/ }),

/***/ 12139:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JO: () => (/* binding */ untargetedText),
/* harmony export */   Lu: () => (/* binding */ shareText),
/* harmony export */   N0: () => (/* binding */ changesIn),
/* harmony export */   g6: () => (/* binding */ countTasks),
/* harmony export */   lL: () => (/* binding */ isAllKnown)
/* harmony export */ });
/* harmony import */ var _model_problem_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(667);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78203);
/* harmony import */ var _model_task_hosts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87506);
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89764);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90333);
/* harmony import */ var _work_counts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7446);
// What a job changed and what it cannot know, arranged once for the summary, the terminal and the comment.







/** Hosts are the odd ones out where they are at most this part of those that had the task. */
const ODD_SHARE = 1 / 3;
const MAYBE_CHANGED = "may have been changed by a task that failed";
const NEVER_CAME_TO = ["passed_over", "cut_off", "not_run", "elsewhere"];
const UNKNOWN_REASONS = [
    [isUnseen, "was not seen", "were not seen"],
    [_work_counts_js__WEBPACK_IMPORTED_MODULE_3__/* .hasUnknownWork */ .AO, "has no record of its work", "have no record of their work"],
    [isCutShort, "did not finish the run", "did not finish the run"],
    [(host) => (host.work?.missed ?? 0) > 0, "missed a task", "missed a task"],
    [(host) => (0,_model_work_js__WEBPACK_IMPORTED_MODULE_1__/* .tasksWith */ .hI)(host, ...NEVER_CAME_TO).length > 0, "did not come to a task", "did not come to a task"],
    [(host) => host.results?.maybe_changed !== undefined, MAYBE_CHANGED, MAYBE_CHANGED],
];
/** The playbook did not connect to the host, and did no work for it from elsewhere. */
function isUnseen(host) {
    const isOnlyProbed = host.status === "answered" || host.evidence === "probe";
    return host.status !== "lost" && ((0,_model_status_js__WEBPACK_IMPORTED_MODULE_4__/* .isGap */ .NH)(host) || isOnlyProbed) && !host.work?.ran;
}
function isCutShort(host) {
    const { status, undone, task } = host;
    // A task can fail on the controller too, which stays `local`.
    return (0,_model_status_js__WEBPACK_IMPORTED_MODULE_4__/* .isDown */ .Pj)(host) || status === "failed" || (status === "incomplete" && !undone) || task !== undefined;
}
function unknownHostsOf(hosts) {
    const byReason = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .indexBy */ .wQ)(hosts, (host) => [UNKNOWN_REASONS.find(([applies]) => applies(host))]);
    return UNKNOWN_REASONS.flatMap((reason) => {
        const own = byReason.get(reason);
        if (!own)
            return [];
        const [, one, many] = reason;
        return [{ text: `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(own.length, "host")} ${own.length === 1 ? one : many}`, hosts: (0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(own) }];
    });
}
function isPartial({ problems }) {
    return problems.some((problem) => (0,_model_problem_table_js__WEBPACK_IMPORTED_MODULE_0__/* .hasTrait */ .jp)(problem, "partial"));
}
/** Whether the job has seen every host through every task. */
function isAllKnown(report) {
    const { hosts, tasks = [] } = report;
    return (!isPartial(report) &&
        unknownHostsOf(hosts).length === 0 &&
        hosts.every((host) => (0,_model_work_js__WEBPACK_IMPORTED_MODULE_1__/* .uncheckedOn */ .o2)(host, tasks).length === 0));
}
function byTask({ tasks = [] }, sets) {
    return tasks.flatMap((task, position) => (sets[position] ? { task, position, hosts: sets[position] } : []));
}
function taskGroupOf(alike) {
    return { tasks: alike.map(({ task }) => task), hosts: alike[0].hosts.names() };
}
function oddOnes(names, changed, all) {
    const most = ODD_SHARE * all.size;
    if (changed.size <= most)
        return { kind: "only", hosts: names };
    if (changed.size === all.size || all.size - changed.size > most)
        return undefined;
    return { kind: "all except", hosts: all.names({ without: changed }) };
}
function groupedChanges(report, isJobCheck) {
    const changed = byTask(report, (0,_model_task_hosts_js__WEBPACK_IMPORTED_MODULE_6__/* .hostsWith */ .qg)(report.hosts, "changed"));
    if (changed.length === 0)
        return [];
    const had = (0,_model_task_hosts_js__WEBPACK_IMPORTED_MODULE_6__/* .hostsWith */ .qg)(report.hosts, "ran", "changed", "skipped", "failed");
    const groups = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupsOf */ .c1)(changed, ({ task, position, hosts }) => [task.check_mode, hosts.key, had[position]?.key]);
    const changes = groups.map((alike) => {
        const [{ task, position, hosts }] = alike;
        const all = had[position] ?? hosts;
        const otherMode = task.check_mode ? "check mode only" : "really changed";
        const group = taskGroupOf(alike);
        return {
            ...group,
            total: all.size,
            odd: oddOnes(group.hosts, hosts, all),
            note: (task.check_mode ?? false) === isJobCheck ? undefined : otherMode,
        };
    });
    const rank = ({ odd }) => odd?.hosts.length ?? report.hosts.length;
    return changes.sort((a, b) => rank(a) - rank(b));
}
function leadOf({ counts }, changes, isJobCheck, isKnown) {
    if (!counts.changed && changes.length === 0) {
        if (!isKnown)
            return "No change was found, but not everything is known.";
        return isJobCheck ? "No changes: nothing would change." : "No changes.";
    }
    const tasks = changes.length > 0 ? (0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(countTasks(changes), "task") : "Tasks that the report does not name";
    return `${tasks} ${isJobCheck ? "would change" : "changed"} ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(counts.changed ?? 0, "host")}.`;
}
function arrange(report) {
    const { mode, hosts, tasks = [] } = report;
    // Heartbeats and the history never show tasks, so there is nothing to miss.
    const isPlayed = (host) => host.work !== undefined || ((0,_work_counts_js__WEBPACK_IMPORTED_MODULE_3__/* .hasUnknownWork */ .AO)(host) && host.evidence !== "heartbeat");
    if (mode === "trend" || !hosts.some(isPlayed))
        return undefined;
    const isJobCheck = (0,_work_counts_js__WEBPACK_IMPORTED_MODULE_3__/* .isCheck */ .ne)(report);
    const changes = groupedChanges(report, isJobCheck);
    const unknownHosts = unknownHostsOf(hosts);
    const unchecked = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupsOf */ .c1)(byTask(report, (0,_model_task_hosts_js__WEBPACK_IMPORTED_MODULE_6__/* .hostsByTask */ .c9)(hosts, (host) => [(0,_model_work_js__WEBPACK_IMPORTED_MODULE_1__/* .uncheckedOn */ .o2)(host, tasks).join(",")])), (one) => one.hosts.key).map(taskGroupOf);
    return {
        title: isJobCheck ? "What would change" : "What changed",
        lead: leadOf(report, changes, isJobCheck, isAllKnown(report)),
        changes,
        unknownHosts,
        unknownRest: unknownHosts.length === 0 && isPartial(report)
            ? "Part of the run did not happen, or was not recorded."
            : undefined,
        unchecked,
    };
}
const arranged = new WeakMap();
/** Unset where the job played no host. A report is never edited, so its outputs share the answer. */
function changesIn(report) {
    if (!arranged.has(report))
        arranged.set(report, arrange(report));
    return arranged.get(report);
}
function countTasks(groups) {
    return groups.reduce((sum, { tasks }) => sum + tasks.length, 0);
}
/** "38 of 40 hosts". */
function shareText({ hosts, total }) {
    return `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai)(hosts.length)} of ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(total, "host")}`;
}
/** Nothing where every host of the inventory is a target. */
function untargetedText({ untargeted = 0 }) {
    return untargeted === 0 ? "" : `No play targets ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(untargeted, "other host")} of the inventory.`;
}


/***/ }),

/***/ 40544:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SK: () => (/* binding */ fleetPoints),
/* harmony export */   mj: () => (/* binding */ pointsUpToNow),
/* harmony export */   yd: () => (/* binding */ countsSinceLastRun)
/* harmony export */ });
function pointOf(time, { hosts, reached, converged, overdue }, size = hosts) {
    const percent = (amount) => (hosts === 0 ? 0 : (100 * amount) / hosts);
    const convergence = converged === undefined ? undefined : percent(converged);
    return { time, size, overdue, coverage: percent(reached), convergence };
}
/** The fleet after each run. */
function fleetPoints({ runs }) {
    return runs.flatMap(({ time, fleet, inventory }) => (fleet ? pointOf(time, fleet, inventory) : []));
}
/** The fleet's counts, if they have changed since the newest run: hosts become overdue while nothing runs. */
function countsSinceLastRun({ runs, fleet }) {
    const last = runs.at(-1)?.fleet;
    // Under a limit, the runs still count the whole fleet, and the two cannot be compared.
    if (!fleet || fleet.hosts !== last?.hosts)
        return undefined;
    const isSame = fleet.reached === last.reached && fleet.converged === last.converged && fleet.overdue === (last.overdue ?? 0);
    return isSame ? undefined : fleet;
}
/** The fleet after each run, and now if that differs. So a chart ends at the figures of the headline. */
function pointsUpToNow(history, now) {
    const [points, counts] = [fleetPoints(history), countsSinceLastRun(history)];
    return counts ? [...points, pointOf(now, counts, points.at(-1)?.size)] : points;
}


/***/ }),

/***/ 61336:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ix: () => (/* binding */ facts),
/* harmony export */   Mn: () => (/* binding */ couldNotRun),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   aB: () => (/* binding */ driftParts),
/* harmony export */   f2: () => (/* binding */ verdictIcon),
/* harmony export */   up: () => (/* binding */ convergedParts)
/* harmony export */ });
/* harmony import */ var _model_coverage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56963);
/* harmony import */ var _model_problem_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(667);
/* harmony import */ var _model_shard_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(18553);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(78203);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(87671);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90333);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12139);
/* harmony import */ var _period_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71701);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(73455);
/* harmony import */ var _trend_headline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80654);
/* harmony import */ var _troubles_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78800);
/* harmony import */ var _why_failed_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71776);
/* harmony import */ var _work_counts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7446);














function couldNotRun({ problems, hosts }) {
    const isStopped = (problem) => problem.code === "disk-full" && hosts.length === 0;
    return problems.some((problem) => (0,_model_problem_table_js__WEBPACK_IMPORTED_MODULE_1__/* .hasTrait */ .jp)(problem, "refusal") || isStopped(problem));
}
function amount(value, what) {
    return `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai)(value)} ${what}`;
}
/** How many hosts are patched, where any was asked, and how many converged, where that is another number. */
function convergedParts(report) {
    const { reached, converged = 0, patched } = report.counts;
    if (patched !== undefined)
        return [amount(patched, "patched"), ...(converged === patched ? [] : [amount(converged, "converged")])];
    if (!(0,_work_counts_js__WEBPACK_IMPORTED_MODULE_8__/* .canConverge */ .sd)(report) || converged === reached)
        return [];
    const unknown = report.hosts.filter((host) => (0,_work_counts_js__WEBPACK_IMPORTED_MODULE_8__/* .hasUnknownConvergence */ ._w)(host, report)).length;
    if (unknown === 0)
        return [amount(converged, "converged")];
    return converged === 0 ? ["work not known"] : [amount(converged, "converged"), amount(unknown, "not known")];
}
/** What a check found, unless that is for certain nothing. */
function driftParts(report) {
    const { changed = 0 } = report.counts;
    if (changed > 0)
        return [amount(changed, "would change")];
    return (0,_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .isAllKnown */ .lL)(report) ? [] : ["not fully checked"];
}
/** The owed hosts that a catch-up may not play. Nothing where there is none. */
function unplayedText({ problems }) {
    const names = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .unique */ .Am)(problems.flatMap(({ code, hosts }) => (code === "not-caught-up" ? hosts : [])));
    if (names.length === 0)
        return "";
    return `the catch-up may not play ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(names.length, "owed host")} (${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(names, 3)})`;
}
function idleCatchUpText({ still_owed = [] }) {
    if (still_owed.length === 0)
        return "no host is owed a catch-up";
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_10__/* .oneLine */ .TN)(`nobody was played, since no owed host answered (${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(still_owed, 3)})`);
}
/** One line: that the job passed, or why it failed, and how many hosts it reached. It may hold a host's name. */
function headline(report) {
    const unplayed = (0,_text_js__WEBPACK_IMPORTED_MODULE_10__/* .oneLine */ .TN)(unplayedText(report));
    if (report.verdict === "pass" && (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_11__/* .isCatchUp */ .F2)(report.ran) && report.counts.targeted === 0)
        return `Passed: ${unplayed ? `nobody was played, and ${unplayed}` : idleCatchUpText(report)}`;
    return verdictText(report) + (unplayed && `; ${unplayed}`);
}
function verdictText(report) {
    const { counts, verdict } = report;
    if (report.period && !couldNotRun(report)) {
        const text = (0,_period_text_js__WEBPACK_IMPORTED_MODULE_4__/* .periodText */ .JX)(report.period);
        if (verdict === "pass")
            return `${(0,_trend_headline_js__WEBPACK_IMPORTED_MODULE_5__/* .needsAttention */ .e_)(report) ? "Needs attention" : "Passed"}: ${text}`;
        return (0,_text_js__WEBPACK_IMPORTED_MODULE_10__/* .oneLine */ .TN)(`Failed: ${(0,_why_failed_js__WEBPACK_IMPORTED_MODULE_7__/* .whyFailed */ .K)(report)}${report.period.hosts.length > 0 ? ` (${text})` : ""}`);
    }
    if (report.mode === "trend" && !couldNotRun(report)) {
        if (verdict === "fail")
            return (0,_text_js__WEBPACK_IMPORTED_MODULE_10__/* .oneLine */ .TN)(`Failed: ${(0,_why_failed_js__WEBPACK_IMPORTED_MODULE_7__/* .whyFailed */ .K)(report)} (${(0,_trend_headline_js__WEBPACK_IMPORTED_MODULE_5__/* .trendHeadline */ .ye)(report)})`);
        const [first] = (0,_troubles_js__WEBPACK_IMPORTED_MODULE_6__/* .leadingTroubles */ .bj)(report).shown;
        return `${(0,_trend_headline_js__WEBPACK_IMPORTED_MODULE_5__/* .needsAttention */ .e_)(report) ? "Needs attention" : "Passed"}: ${first ? `${first.text}; ` : ""}${(0,_trend_headline_js__WEBPACK_IMPORTED_MODULE_5__/* .trendHeadline */ .ye)(report)}`;
    }
    const reached = `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai)(counts.reached)} of ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(counts.targeted, "host")} reached`;
    const kind = (0,_work_counts_js__WEBPACK_IMPORTED_MODULE_8__/* .isCheck */ .ne)(report) ? " in check mode" : "";
    if (verdict === "fail") {
        const hosts = counts.targeted > 0 ? ` (${[reached, ...convergedParts(report)].join(", ")})` : "";
        return (0,_text_js__WEBPACK_IMPORTED_MODULE_10__/* .oneLine */ .TN)(`Failed${kind}: ${(0,_why_failed_js__WEBPACK_IMPORTED_MODULE_7__/* .whyFailed */ .K)(report)}${hosts}`);
    }
    if (counts.targeted > 0) {
        const work = kind ? [driftParts(report)[0] ?? "nothing would change"] : convergedParts(report);
        return `Passed${kind}: ${[`${reached} (${(0,_model_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .shownCoverage */ .gv)(counts)}%)`, ...work].join(", ")}`;
    }
    return `Passed${kind}: ${counts.local > 0 ? "only local hosts were targeted" : "no host was targeted"}`;
}
function verdictIcon(report) {
    if (report.verdict === "fail")
        return "❌";
    return (0,_trend_headline_js__WEBPACK_IMPORTED_MODULE_5__/* .needsAttention */ .e_)(report) ? "⚠️" : "✅";
}
/** "260 ok", "40 unreachable", "Ansible exited 0" and so on. */
function facts({ counts, ansible, seconds, hosts, mode, shard, ran, still_owed, period }) {
    if (period)
        return [`${(0,_period_text_js__WEBPACK_IMPORTED_MODULE_4__/* .daysText */ .D5)(period)}, in UTC`, `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(period.runs.length, "run")} converged a host`];
    const inferred = hosts.filter(({ evidence }) => evidence === "inferred").length;
    const ending = ansible.signal
        ? `died by ${ansible.signal}`
        : ansible.exit_code !== null && `exited ${ansible.exit_code}`;
    return [
        ..._model_status_js__WEBPACK_IMPORTED_MODULE_12__/* .STATUSES */ .f.filter((key) => counts[key] > 0).map((key) => amount(counts[key], key)),
        counts.waived > 0 ? amount(counts.waived, "of them waived") : "",
        ending ? `Ansible ${ending}` : "",
        mode === "audit" && hosts.some(({ evidence }) => evidence === "log")
            ? "judged from a log, which cannot prove a connection"
            : "",
        inferred > 0 ? `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(inferred, "connection")} inferred from task results` : "",
        ansible.check_mode ? "check mode" : "",
        ran?.catch_up ? "catch-up" : "",
        still_owed?.length ? amount(still_owed.length, "still owed") : "",
        shard ? `shard ${(0,_model_shard_js__WEBPACK_IMPORTED_MODULE_13__/* .shardName */ .Az)(shard)}` : "",
        `${mode} took ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(seconds)}`,
    ].filter(Boolean);
}


/***/ }),

/***/ 95700:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SY: () => (/* binding */ recordingNote),
/* harmony export */   fs: () => (/* binding */ changesOf),
/* harmony export */   kb: () => (/* binding */ dayOf),
/* harmony export */   wz: () => (/* binding */ isTroubled),
/* harmony export */   z7: () => (/* binding */ when)
/* harmony export */ });
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78203);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87671);


function dayOf(time) {
    return time.slice(0, 10);
}
/** To the minute, in UTC. */
function when(time) {
    return time ? `${time.slice(0, 10)} ${time.slice(11, 16)}` : "never";
}
/** What a reader should know of this job's place in the series, if anything. */
function recordingNote({ mode, ran, counts }, { recorded, total_runs }) {
    if (mode === "trend" || ((0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_0__/* .isCatchUp */ .F2)(ran) && (recorded || counts.targeted === 0)))
        return undefined;
    if (!recorded)
        return "This run is not recorded.";
    return total_runs === 1 ? "This run starts a new series." : undefined;
}
/** It is overdue; or no waiver covers it, and it is dark or lacks its work. */
function isTroubled(host) {
    return host.overdue || (!host.waived && ((0,_model_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isGap */ .NH)(host) || host.status === "failed" || host.converged === false));
}
/** The hosts that changed in the latest run, by label. */
function changesOf({ latest, hosts, left }) {
    const renamed = hosts.flatMap(({ name, former_names }) => {
        const former = former_names?.at(-1);
        return former && latest && former.until >= latest.time ? `${name} (was ${former.name})` : [];
    });
    const changes = [
        ["Newly dark", latest?.newly_dark ?? []],
        ["Recovered", latest?.recovered ?? []],
        ["Flapping", hosts.filter(({ flapping }) => flapping).map(({ name }) => name)],
        ["Renamed", renamed],
        ["Left the inventory", left.map(({ name }) => name)],
    ];
    return changes.filter(([, names]) => names.length > 0);
}


/***/ }),

/***/ 21684:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ howToAsk)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28734);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);
/* harmony import */ var _shown_problems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87848);




function othersText(problems, first) {
    const others = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(problems.map(({ code }) => code)).filter((code) => code !== first.code);
    if (others.length === 0)
        return "";
    return ` This job also has ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(others.map((code) => `\`${code}\``))}.`;
}
/** `page` is the address of the manual's page of problems, where that is known. */
function howToAsk(report, page) {
    const problems = (0,_shown_problems_js__WEBPACK_IMPORTED_MODULE_2__/* .shownProblems */ .a)(report);
    const first = problems.find(_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ);
    return (first && {
        text: `For an example and the fix, run \`rollcall explain ${first.code}\`.${othersText(problems, first)}`,
        url: page && `${page}#${encodeURIComponent(first.code)}`,
    });
}


/***/ }),

/***/ 30969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AA: () => (/* binding */ isWebPage),
/* harmony export */   AS: () => (/* binding */ pre),
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   Mk: () => (/* binding */ escaped),
/* harmony export */   OD: () => (/* binding */ nameList),
/* harmony export */   OS: () => (/* binding */ more),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   p7: () => (/* binding */ markdownText),
/* harmony export */   tj: () => (/* binding */ hostCell),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90333);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73455);


function escaped(text) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(text).replace(/[&<>"[\]|`\n]/g, (char) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[char] ?? `&#${char.charCodeAt(0)};`);
}
/** GitHub links neither mentions nor issue numbers inside code. */
function code(text) {
    return `<code>${escaped(text)}</code>`;
}
/** Outside code, a zero-width space keeps @name, #1 and URLs from becoming links. */
function plainText(text) {
    return escaped(text.replace(/(@|#(?=\d)|\bGH-(?=\d)|:(?=\/\/)|\bwww(?=\.))/gi, "$1\u200b"));
}
/** For a line that GitHub does read as Markdown, such as a heading. */
function markdownText(text) {
    return plainText(text).replace(/[*_~\\$]/g, (char) => `&#${char.charCodeAt(0)};`);
}
/** A message of Rollcall's, in which backticks mark code. */
function prose(text) {
    return text
        .split(/`([^`]+)`/)
        .map((part, index) => (index % 2 === 1 ? code(part) : plainText(part)))
        .join("");
}
function pre(text) {
    return `<pre>${escaped(text)}</pre>`;
}
/** Takes cells that are already HTML. */
function table(headings, rows) {
    const head = headings.map((heading) => `<th align="left">${heading}</th>`).join("");
    const body = rows.map((cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`);
    return ["<table>", `<tr>${head}</tr>`, ...body, "</table>"].join("\n");
}
/** Names as code, and how many of them the budget leaves out. */
function nameList(names, budget) {
    const shown = names.slice(0, budget.names).map((name) => code((0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)(name, budget.text)));
    const rest = names.length - shown.length;
    return shown.join(" ") + (rest > 0 ? ` … and ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(rest)} more` : "");
}
/** A line to follow a list that was cut, or nothing. */
function more(total, shown, noun) {
    return total > shown ? `\n<p>… and ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(total - shown, `more ${noun}`)}.</p>` : "";
}
function folded(label, content) {
    return `<details><summary>${label}</summary>\n${content}\n</details>`;
}
/** A stored address is linked only if it is a web page. */
function isWebPage(url) {
    return /^https?:\/\/\S+$/.test(url ?? "");
}
/** Takes a label that is already HTML. */
function link(label, url) {
    return isWebPage(url) ? `<a href="${escaped(url)}">${label}</a>` : label;
}
/** The hosts of one cell of a table. More than three are folded away. */
function hostCell(names, budget) {
    const list = nameList(names, budget);
    return names.length > 3 ? folded((0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(names.length, "host"), list).replaceAll("\n", "") : list;
}


/***/ }),

/***/ 22778:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: () => (/* binding */ isThereAtEnd),
/* harmony export */   K: () => (/* binding */ balanceText),
/* harmony export */   OF: () => (/* binding */ neverTargetedText),
/* harmony export */   T4: () => (/* binding */ scopeBases),
/* harmony export */   Uq: () => (/* binding */ completenessText),
/* harmony export */   Wh: () => (/* binding */ missingCount),
/* harmony export */   cz: () => (/* binding */ movesOf),
/* harmony export */   pm: () => (/* binding */ listDaysText)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90333);
/* harmony import */ var _history_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95700);



function movesOf({ moves = [] }, kind) {
    return moves.filter((move) => move.kind === kind);
}
function isThereAtEnd({ at_start = false, moves = [] }) {
    const last = moves.findLast(({ kind }) => kind !== "renamed");
    return last ? last.kind === "joined" : at_start;
}
function scopeBases({ basis, hosts: all }) {
    const byScope = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .indexBy */ .wQ)(all, ({ scope }) => [scope]);
    return (basis?.scopes ?? []).map((own) => {
        const hosts = byScope.get(own.scope) ?? [];
        const moves = (kind) => hosts.reduce((sum, host) => sum + movesOf(host, kind).length, 0);
        const [atStart, atEnd] = [hosts.filter((host) => host.at_start).length, hosts.filter(isThereAtEnd).length];
        return { ...own, hosts, atStart, joined: moves("joined"), left: moves("left"), atEnd };
    });
}
/** "300 hosts at the start + 3 joined − 2 left = 301 at the end". The end is counted by itself, so the sum is a check. */
function balanceText({ atStart, joined, left, atEnd }) {
    const sum = `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(atStart, "host")} at the start + ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(joined)} joined − ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(left)} left`;
    const expected = atStart + joined - left;
    return expected === atEnd
        ? `${sum} = ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(atEnd)} at the end`
        : `${sum} = ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(expected)}, but the history has ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(atEnd)} at the end`;
}
function missingCount({ missing, more_missing = 0 }) {
    return missing.length + more_missing;
}
/** The days of the first and the last run that was held against the list. */
function listDaysText({ from, to }) {
    return (0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb)(from) === (0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb)(to) ? (0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb)(from) : `${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb)(from)} to ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb)(to)}`;
}
/** Whether anything but the inventory itself shows that the inventory had every host. */
function completenessText({ expected_hosts: lists, runs }) {
    const last = lists.toSorted((a, b) => a.to.localeCompare(b.to)).at(-1);
    if (!last)
        return "No list of expected hosts was checked. A machine that was never in the inventory would not show in this report.";
    const checks = lists.reduce((sum, list) => sum + list.runs, 0);
    const often = checks < runs ? `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(checks)} of ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(runs, "run")}` : (0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(checks, "run");
    const lacked = missingCount(last);
    const result = lacked > 0 ? `lacked ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(lacked)}` : "had all";
    const earlier = lacked === 0 && lists.some((list) => missingCount(list) > 0) ? " Earlier checks found hosts missing." : "";
    return `${often} checked the inventory against a list of expected hosts. On ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb)(last.to)}, the last time, it ${result} of the ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(last.hosts, "host")} in ${last.file}.${earlier}`;
}
function neverTargetedText({ never_targeted: names }) {
    if (names.length === 0)
        return undefined;
    return `Today's inventory has ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(names.length, "host")} that this scope has never targeted, and that this report does not judge`;
}


/***/ }),

/***/ 71701:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ originText),
/* harmony export */   CW: () => (/* binding */ exceptionsIn),
/* harmony export */   D5: () => (/* binding */ daysText),
/* harmony export */   Eu: () => (/* binding */ waiverText),
/* harmony export */   FZ: () => (/* binding */ unknownTexts),
/* harmony export */   JX: () => (/* binding */ periodText),
/* harmony export */   N0: () => (/* binding */ checkedText),
/* harmony export */   XU: () => (/* binding */ judgedText),
/* harmony export */   cS: () => (/* binding */ howChecked),
/* harmony export */   gu: () => (/* binding */ missText),
/* harmony export */   k0: () => (/* binding */ changeText),
/* harmony export */   qq: () => (/* binding */ missingText),
/* harmony export */   rZ: () => (/* binding */ hasManyScopes),
/* harmony export */   tz: () => (/* binding */ waiversOfMisses)
/* harmony export */ });
/* harmony import */ var _model_updates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65183);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);
/* harmony import */ var _history_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95700);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73455);





// The words for a past period that the terminal, the summary, the CSV and the page share.
const UNKNOWN = {
    "before-history": ({ to }) => `The history has no run of the job before ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .when */ .z7)(to)} UTC.`,
    "no-run": (part) => `No run was recorded: ${daysText(part)}.`,
    "to-come": ({ from }) => `The period is not over. This report ends at ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .when */ .z7)(from)} UTC.`,
};
const ENDINGS = { converged: "converged", left: "left the inventory", deadline: "got a longer deadline" };
/** From the first day to the last, both included. */
function daysText({ from, to }) {
    const last = (0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb)(new Date(Math.max(Date.parse(from), Date.parse(to) - 1)).toISOString());
    return last === (0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb)(from) ? last : `${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb)(from)} to ${last}`;
}
/** The waivers that were in force at some time from the host's last convergence to the end of a missed deadline. */
function waiversOfMisses({ waivers, missed }) {
    return waivers.filter((waiver) => missed.some(({ last_converged, to }) => waiver.to > (last_converged ?? "") && (to === null || waiver.from < to)));
}
/** Those that missed a deadline, the longest without converging first, each with only the waivers of that time. */
function exceptionsIn({ hosts }) {
    return hosts
        .filter(({ missed }) => missed.length > 0)
        .map((host) => ({ ...host, waivers: waiversOfMisses(host) }))
        .sort((a, b) => b.longest.seconds - a.longest.seconds);
}
function hasManyScopes({ hosts, unknown }) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([...hosts, ...unknown].map(({ scope }) => scope)).length > 1;
}
function unknownTexts(period) {
    const isOfMany = hasManyScopes(period);
    const prefix = (scope) => (isOfMany ? `In ${scope}: ` : "");
    return period.unknown.map((part) => prefix(part.scope) + UNKNOWN[part.kind](part));
}
function originText(recorded) {
    return recorded ? `recorded on ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb)(recorded)}` : "by today's policy";
}
/** For each scope, the day from which its history covers the period. It is empty where that is from the start. */
function firstDays({ hosts, unknown }) {
    const days = new Map([...hosts, ...unknown].map(({ scope }) => [scope, ""]));
    for (const { scope, kind, to } of unknown)
        if (kind === "before-history")
            days.set(scope, (0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb)(to));
    return days;
}
/** The period's name, with the part of it that could be judged, and the scopes whose history begins later than that. */
function judgedText(period) {
    const days = firstDays(period);
    const [begins] = [...days.values()].sort();
    const later = [...days].flatMap(([scope, day]) => (day === begins ? [] : `scope ${scope} only from ${day}`));
    const isOpen = period.unknown.some(({ kind }) => kind === "to-come");
    const judged = [period.name, begins && `from ${begins}`, isOpen && "so far"].filter(Boolean).join(" ");
    return later.length > 0 ? `${judged}, with ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(later, 3)}` : judged;
}
function missText({ from, to, ended_by = "converged", deadline_seconds, recorded, causes, }) {
    const dates = to
        ? `from ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb)(from)} until it ${ENDINGS[ended_by]} on ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb)(to)}`
        : `since ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb)(from)}, and still is`;
    return `overdue ${dates} (${causes.join("; ")}). The deadline was ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(deadline_seconds)}, ${originText(recorded)}.`;
}
function waiverText({ reason, owner, packages, recorded, ...span }) {
    return `${reason} (${[packages && `only for ${packages.join(", ")}`, owner && `owner ${owner}`, daysText(span), originText(recorded)].filter(Boolean).join(", ")})`;
}
const CHECKED_TEXTS = {
    always: "asked for its updates",
    partly: "asked in only some runs",
    never: "not asked: only the playbook ran",
};
/** No run of the period converged it. It may still be within its deadline. */
function gotNothing({ converged_in }) {
    return converged_in === "";
}
function howChecked(host) {
    const { checked = "never" } = host;
    return checked === "never" && gotNothing(host) ? "not asked, and did not converge" : CHECKED_TEXTS[checked];
}
/** Which hosts were asked for their updates, and which only ran the playbook. Nothing where none was asked. */
function checkedText({ hosts }) {
    const those = (checked) => hosts.filter((host) => host.checked === checked);
    const [always, partly, never] = [those("always"), those("partly"), those("never")];
    if (always.length + partly.length === 0)
        return undefined;
    return [
        `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(always.length, "host")} had every convergence checked by the package manager.`,
        partly.length > 0 && `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .countAndNames */ .JN)(partly)} had only some checked.`,
        never.length > 0 && `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .countAndNames */ .JN)(never)} had no check, so nothing shows that they were patched.`,
    ]
        .filter(Boolean)
        .join(" ");
}
/** "from 2026-10-01 until it was gone on 2026-11-02". */
function missingText({ first_seen, last_seen, ended, waiver }) {
    const end = ended ? `gone on ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb)(ended)}` : "not yet gone";
    return `first seen on ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb)(first_seen)}, last seen on ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb)(last_seen)}, ${end}${waiver ? `, waived: ${waiver.reason}` : ""}`;
}
/** Completes "Passed: " or stands in brackets after a failure. */
function periodText(period) {
    const { hosts, limit } = period;
    const all = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)((0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(hosts));
    const late = new Set((0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(hosts.filter(({ missed }) => missed.length > 0)));
    const open = new Set((0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(hosts.filter((host) => host.deadline_seconds === null && !late.has(host.name))));
    const met = `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(all.length - late.size - open.size)} of ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(all.length, "host")}${limit ? ` of \`${limit}\`` : ""} met every deadline in ${judgedText(period)}`;
    const idle = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)((0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(hosts.filter((host) => gotNothing(host) && !late.has(host.name) && !open.has(host.name))));
    return [
        met,
        idle.length > 0 && `though ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(idle.length)} (${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(idle)}) did not converge in it`,
        open.size > 0 && `and ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(open.size)} (${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)([...open])}) had no deadline for some of it`,
    ]
        .filter(Boolean)
        .join(", ");
}
function changeText({ time, status, cause, task, converged, updates, run }) {
    const what = status === "left" ? "left the inventory" : (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .statusText */ .qS)({ status, cause });
    const ofCheck = updates && updates !== "current" && _model_updates_js__WEBPACK_IMPORTED_MODULE_0__/* .UPDATE_CAUSES */ .z5[updates];
    const outcome = ofCheck || (converged !== undefined && (converged ? "converged" : "work not done"));
    const detail = task ? ` at \`${task}\`` : outcome ? `, ${outcome}` : "";
    return `${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .when */ .z7)(time)}  ${what}${detail} (run ${run})`;
}


/***/ }),

/***/ 87848:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ shownProblems),
/* harmony export */   y: () => (/* binding */ heldBackIn)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28734);
/* harmony import */ var _model_problem_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(667);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90333);
/* harmony import */ var _verdict_consequences_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87147);





const IN_ONE_SHARD = " That is in this shard; the merge judges the whole.";
/** The hosts that the first error kept from their play, or from its end. */
function heldBackIn(problems) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(problems.filter(_verdict_consequences_js__WEBPACK_IMPORTED_MODULE_3__/* .isOfHeldBack */ .a).flatMap(({ hosts }) => hosts));
}
/** The problems as people see them. What only follows from another is no finding beside it. */
function shownProblems({ problems }) {
    const held = heldBackIn(problems);
    const cause = problems.find((problem) => !problem.follows && (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)(problem) && (0,_model_problem_table_js__WEBPACK_IMPORTED_MODULE_1__/* .hasTrait */ .jp)(problem, "stops-others"));
    return problems
        .filter(({ follows }) => !follows)
        .map((problem) => {
        const effect = problem === cause && held.length > 0 ? ` That held back ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(held.length, "host")} (${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(held)}).` : "";
        return { ...problem, message: problem.message + effect + (problem.if_unanimous ? IN_ONE_SHARD : "") };
    });
}


/***/ }),

/***/ 13313:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ sparklines)
/* harmony export */ });
/* harmony import */ var _history_fleet_stops_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13698);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90333);
/* harmony import */ var _fleet_trend_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40544);
/* harmony import */ var _history_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95700);




const BLOCKS = "▁▂▃▄▅▆▇";
const FULL_BLOCK = "█";
const UNKNOWN = "·";
const STOP = " ⋯ ";
const MOST_STOPS = 3;
/** Lines that stand side by side need one `highestFloor`, which is 0. */
function sparklines({ runs: all }, most, now, highestFloor = 90) {
    const runs = all.slice(-most);
    const points = (0,_fleet_trend_js__WEBPACK_IMPORTED_MODULE_1__/* .fleetPoints */ .SK)({ runs });
    const stops = (0,_history_fleet_stops_js__WEBPACK_IMPORTED_MODULE_2__/* .scheduleStops */ .H)(runs, now);
    const lowest = Math.min(highestFloor, ...points.flatMap(({ coverage, convergence = 100 }) => [coverage, convergence]));
    const floor = 10 * Math.floor(lowest / 10);
    // Only 100% gets a full block.
    const blockOf = (percent) => percent === undefined
        ? UNKNOWN
        : (BLOCKS[Math.floor((BLOCKS.length * (percent - floor)) / (100 - floor))] ?? FULL_BLOCK);
    const line = (values) => values
        .map((value, at) => blockOf(value) + (stops.some(({ after }) => after === at) ? STOP : ""))
        .join("")
        .trimEnd();
    const convergence = points.map((point) => point.convergence);
    return {
        floor,
        reached: line(points.map(({ coverage }) => coverage)),
        converged: convergence.some((value) => value !== undefined) ? line(convergence) : undefined,
        stops: stops
            .slice(-MOST_STOPS)
            .map(({ from, to, seconds }) => `No run for ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(seconds)}, ${to ? `from ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_3__/* .when */ .z7)(from)} to ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_3__/* .when */ .z7)(to)}` : `since ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_3__/* .when */ .z7)(from)}`} UTC.`),
    };
}


/***/ }),

/***/ 59134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ stateValue),
/* harmony export */   U0: () => (/* binding */ stateNames),
/* harmony export */   Uf: () => (/* binding */ staleStateText),
/* harmony export */   yU: () => (/* binding */ stateTally)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90333);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73455);



/** Hosts may each have names of their own. Past this many, only the report has them. */
const MOST_NAMES = 100;
/** A number with more values than this is told as above zero or not. */
const MOST_NUMBERS = 4;
/** The names in these hosts' states, the commonest first. */
function stateNames(hosts) {
    const byName = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .indexBy */ .wQ)(hosts, ({ state = {} }) => Object.keys(state));
    return [...byName]
        .sort(([, a], [, b]) => b.length - a.length)
        .slice(0, MOST_NAMES)
        .map(([name]) => name);
}
function stateValue({ state = {} }, name) {
    return Object.hasOwn(state, name) ? state[name] : undefined;
}
function stateTally(hosts) {
    return stateNames(hosts).map((name) => {
        const byValue = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .indexBy */ .wQ)(hosts, (host) => [stateValue(host, name) ?? []].flat());
        const isCount = byValue.size > MOST_NUMBERS && [...byValue.keys()].every((value) => typeof value === "number" && value >= 0);
        const most = isCount ? [...byValue.keys()].map(Number).reduce((a, b) => Math.max(a, b)) : undefined;
        const aboveZero = most ? `above 0, up to ${most}` : undefined;
        const byText = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .indexBy */ .wQ)(byValue, ([value]) => [aboveZero && value ? aboveZero : (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(String(value))]);
        const values = [...byText].map(([text, own]) => [
            text,
            own.flatMap(([, some]) => (0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(some)),
        ]);
        const isNothing = (text) => Number(text === "0" || text === "false");
        return {
            name,
            values: values.sort(([a, inA], [b, inB]) => isNothing(a) - isNothing(b) || inB.length - inA.length),
            aboveZero,
            without: (0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(hosts.filter((host) => stateValue(host, name) === undefined)),
        };
    });
}
/** Says how old the states are that the newest run did not renew. */
function staleStateText(hosts, now) {
    const stale = hosts.filter((host) => host.state_stale);
    const [oldest] = stale.flatMap(({ state_observed }) => state_observed ?? []).sort();
    if (!oldest)
        return undefined;
    const age = (0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)((Date.parse(now) - Date.parse(oldest)) / 1000);
    return `The state of ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .countAndNames */ .JN)(stale)} is older than the newest run: ${stale.length > 1 ? "up to " : ""}${age} old.`;
}


/***/ }),

/***/ 73455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QE: () => (/* binding */ NOT_IN_XML),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   Z9: () => (/* binding */ placeText),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   qS: () => (/* binding */ statusText)
/* harmony export */ });
function statusText({ status, cause }) {
    return cause ? `${status}: ${cause}` : status;
}
function placeText({ place }) {
    return place ? `${place.file}${place.line ? `:${place.line}` : ""}` : "";
}
/** XML has no way to write these two code points, or half of a surrogate pair. */
const NOT_IN_XML = /[\p{Cs}\ufffe\uffff]/gu;
/** Control characters move the cursor, and the bidirectional ones reorder what is read. */
function printable(text) {
    return text.replace(/\p{Cc}\[[\d;]*m|\r/gu, "").replace(/(?![\t\n])[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, "\ufffd");
}
function oneLine(text) {
    return printable(text).replace(/\s*\n\s*/g, " ");
}


/***/ }),

/***/ 80654:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ci: () => (/* binding */ ageOfNewestRun),
/* harmony export */   MA: () => (/* binding */ countParts),
/* harmony export */   ZT: () => (/* binding */ isUnhealthy),
/* harmony export */   e_: () => (/* binding */ needsAttention),
/* harmony export */   s5: () => (/* binding */ fleetText),
/* harmony export */   ye: () => (/* binding */ trendHeadline)
/* harmony export */ });
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90333);
/* harmony import */ var _history_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95700);


function isUnhealthy({ hosts }) {
    return hosts.some(_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isTroubled */ .wz);
}
/** A trend fails only by `max_age` and `max_unconverged`. It can pass on a fleet that is not well, as can a catch-up, and must say so. */
function needsAttention({ mode, history, scopes = [], problems, period }) {
    if (period)
        return (problems.some(({ code }) => ["period-not-covered", "never-targeted", "unused-setting"].includes(code)) ||
            period.hosts.some((host) => host.todays_policy && host.deadline_seconds === null));
    if (problems.some(({ code }) => code === "not-caught-up"))
        return true;
    const histories = history ? [history] : scopes.map((scope) => scope.history);
    return mode === "trend" && histories.some(isUnhealthy);
}
/** Each count that has a meaning, with its words. */
function countParts({ hosts, reached, converged, patched, overdue }) {
    const others = { converged, patched, overdue: overdue || undefined };
    return [
        ["reached", `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(reached)} of ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(hosts, "host")} reached`],
        ...["converged", "patched", "overdue"].flatMap((name) => others[name] === undefined ? [] : [[name, `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(others[name])} ${name}`]]),
    ];
}
function countsText(counts) {
    return countParts(counts)
        .map(([, text]) => text)
        .join(", ");
}
/** "58 of 60 hosts reached, 57 converged". */
function fleetText({ fleet }) {
    return fleet ? countsText(fleet) : "the history has no run";
}
function ageOfNewestRun({ latest }, now) {
    return latest && (0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(Math.max(0, Date.parse(now) - Date.parse(latest.time)) / 1000);
}
/** The fleet's state, for the headline of mode `trend`. */
function trendHeadline({ history, scopes, counts, hosts, started }) {
    if (history) {
        const age = ageOfNewestRun(history, started);
        const waived = history.hosts.filter((host) => host.waived).length;
        return (fleetText(history) +
            (waived > 0 ? `, ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(waived)} waived` : "") +
            (age ? `; the newest run is ${age} old` : ""));
    }
    if (!scopes?.length)
        return scopes ? "the store has no scope" : "the history could not be read";
    const overdue = hosts.filter((host) => host.overdue).length;
    const converged = hosts.some((host) => host.converged !== undefined) ? counts.converged : undefined;
    const fleet = countsText({
        hosts: counts.targeted,
        reached: counts.reached,
        converged,
        patched: counts.patched,
        overdue,
    });
    return `${fleet}, in ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(scopes.length, "scope")}`;
}


/***/ }),

/***/ 78800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AY: () => (/* binding */ darkSegmentsOf),
/* harmony export */   NX: () => (/* binding */ troubleText),
/* harmony export */   UF: () => (/* binding */ whoText),
/* harmony export */   bj: () => (/* binding */ leadingTroubles),
/* harmony export */   on: () => (/* binding */ troublesOf),
/* harmony export */   u3: () => (/* binding */ historiesOf)
/* harmony export */ });
/* harmony import */ var _history_format_stored_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37210);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78203);
/* harmony import */ var _model_updates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65183);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90333);
/* harmony import */ var _history_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95700);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73455);







// What is wrong with a fleet, as a few dated lines. A list of names hides that forty hosts are one outage.
/** Fewer hosts than this are named, and not put down to a group. */
const LEAST_FOR_GROUP = 3;
function factsOf(host) {
    const { status: answer, stale } = host.updates ?? {};
    const ofCheck = answer && answer !== "current" && !stale && host.status !== "failed" ? _model_updates_js__WEBPACK_IMPORTED_MODULE_1__/* .UPDATE_CAUSES */ .z5[answer] : undefined;
    const why = host.cause ??
        ofCheck ??
        (host.no_longer_targeted ? "no longer in the plays" : (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isHealthy */ .Wr)(host) ? "work not done" : host.status);
    if (host.streak > 0 && !host.waived)
        return { kind: "dark", since: host.dark_since ?? undefined, why };
    if (host.overdue)
        return {
            kind: "overdue",
            since: host.due,
            why: (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isHealthy */ .Wr)(host) && host.timeline.endsWith(_history_format_stored_status_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_TARGETED */ .bm) && !host.no_longer_targeted
                ? "left out of the latest runs"
                : why,
        };
    return (0,_history_text_js__WEBPACK_IMPORTED_MODULE_4__/* .isTroubled */ .wz)(host) ? { kind: "unconverged", since: host.last_converged ?? undefined, why } : undefined;
}
/** Splits hosts that have one trouble by the groups that they largely make up. */
function byGroup(hosts, sizes) {
    const sizeOf = (group) => sizes.get(group)?.length ?? 0;
    const taken = new Set();
    const candidates = [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .indexBy */ .wQ)(hosts, ({ groups }) => groups)].sort(([a, inA], [b, inB]) => inB.length - inA.length || sizeOf(a) - sizeOf(b));
    const parts = [];
    for (const [group, members] of candidates) {
        const own = members.filter((host) => !taken.has(host));
        if (own.length < LEAST_FOR_GROUP || (own.length < hosts.length && 2 * own.length < sizeOf(group)))
            continue;
        for (const host of own)
            taken.add(host);
        parts.push({ hosts: own, group });
    }
    const rest = hosts.filter((host) => !taken.has(host));
    return rest.length > 0 ? [...parts, { hosts: rest }] : parts;
}
function gathered({ hosts }, find) {
    const sizes = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .indexBy */ .wQ)(hosts, ({ groups }) => groups);
    const all = hosts.flatMap((host) => {
        const facts = find(host);
        return facts ? { host, facts } : [];
    });
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupsOf */ .c1)(all, ({ facts }) => facts.waiver ?? [facts.kind, facts.since?.slice(0, 10), facts.why]).flatMap((alike) => {
        const factsByHost = new Map(alike.map(({ host, facts }) => [host, facts]));
        return byGroup([...factsByHost.keys()], sizes).map((part) => {
            const own = part.hosts.map((host) => factsByHost.get(host));
            return {
                ...alike[0].facts,
                ...part,
                since: own.flatMap(({ since }) => since ?? []).sort()[0],
                why: (0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(own.map(({ why }) => why)), 3),
            };
        });
    });
}
/** The open troubles, the one that has cost the most days of hosts first. */
function troublesOf(history, now) {
    const cost = ({ hosts, since = history.runs[0]?.time ?? now }) => hosts.length * (Date.parse(now) - Date.parse(since) + 86_400_000);
    const isLate = ({ hosts }) => Number(hosts.some(({ overdue }) => overdue));
    return gathered(history, factsOf).sort((a, b) => isLate(b) - isLate(a) || cost(b) - cost(a));
}
/** The dark hosts, the longest dark first. Waived ones can be dark for months, and come last. */
function darkSegmentsOf(history) {
    const find = ({ streak, dark_since, cause, status, waiver }) => streak > 0 ? { kind: "dark", since: dark_since ?? undefined, why: cause ?? status, waiver } : undefined;
    return gathered(history, find).sort((a, b) => Number(Boolean(a.waiver)) - Number(Boolean(b.waiver)) || (a.since ?? "").localeCompare(b.since ?? ""));
}
/** "40 hosts of dmz", "web1, web2" or "7 hosts (a, b, c and 4 more)". */
function whoText({ hosts, group }) {
    if (group)
        return `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(hosts.length, "host")} of ${group}`;
    return hosts.length < LEAST_FOR_GROUP
        ? (0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(hosts).join(", ")
        : `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(hosts.length, "host")} (${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)((0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(hosts), 3)})`;
}
/** "40 hosts of dmz dark since 2026-12-12 (timeout)". */
function troubleText(trouble) {
    const { kind, since, why, hosts } = trouble;
    const state = kind === "unconverged" ? (since ? "not converged" : "never converged") : kind;
    const late = kind === "dark" ? hosts.filter(({ overdue }) => overdue).length : 0;
    const overdue = late === 0 ? "" : late === hosts.length ? ", and overdue" : `, ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai)(late)} of them overdue`;
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)(`${whoText(trouble)} ${state}${since ? ` since ${since.slice(0, 10)}` : ""} (${why})${overdue}`);
}
function historiesOf({ history, scopes = [] }) {
    return history ? [history] : scopes.map((scope) => scope.history);
}
const MOST_TROUBLES = 8;
/** The first troubles of a report. Where it has several scopes, each line names its own. */
function leadingTroubles(report) {
    const all = historiesOf(report)
        .flatMap((history) => troublesOf(history, report.started).map((trouble, rank) => {
        const text = (report.scopes ? `In ${(0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)(history.scope)}: ` : "") + troubleText(trouble);
        return { ...trouble, scope: history.scope, text, rank };
    }))
        .sort((a, b) => a.rank - b.rank);
    const others = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(all.slice(MOST_TROUBLES).flatMap(({ hosts }) => (0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(hosts)));
    return {
        shown: all.slice(0, MOST_TROUBLES),
        rest: others.length > 0 ? `and ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(others.length, "more host")} in trouble` : undefined,
    };
}


/***/ }),

/***/ 63652:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GB: () => (/* binding */ basisText),
/* harmony export */   K$: () => (/* binding */ missingPackages),
/* harmony export */   V$: () => (/* binding */ lackText),
/* harmony export */   iJ: () => (/* binding */ updatesText),
/* harmony export */   zH: () => (/* binding */ updateWaivers),
/* harmony export */   zs: () => (/* binding */ patchedText)
/* harmony export */ });
/* harmony import */ var _model_patched_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93974);
/* harmony import */ var _model_updates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65183);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90333);
/* harmony import */ var _history_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95700);
// The words for `check_updates` that all outputs share.





/** "patched", "lacks 3 updates" and so on. */
function updatesText(host) {
    const { updates } = host;
    if (!updates)
        return undefined;
    if ((0,_model_patched_js__WEBPACK_IMPORTED_MODULE_0__/* .isPatched */ .oR)(host))
        return "patched";
    const texts = {
        current: `lacked nothing on ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_3__/* .dayOf */ .kb)(updates.checked)}`,
        reboot: "must reboot",
        pending: `lacks ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)((0,_model_patched_js__WEBPACK_IMPORTED_MODULE_0__/* .lackedUpdates */ .ZI)(updates).length, "update")}`,
        unknown: `updates not known${updates.reason ? `: ${_model_updates_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN_REASONS */ .rk[updates.reason].why}` : ""}`,
    };
    return texts[updates.status];
}
/** What the answer rests on. */
function basisText({ level, checked, lists_date }) {
    return `asked for ${level} updates on ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_3__/* .dayOf */ .kb)(checked)}${lists_date ? `, with lists of ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_3__/* .dayOf */ .kb)(lists_date)}` : ""}`;
}
/** "openssl 3.0.2 (security), has 3.0.1, held, since 2026-12-01". */
function lackText(update) {
    const { installed, obstacle, first_seen, waiver } = update;
    return [
        (0,_model_updates_js__WEBPACK_IMPORTED_MODULE_1__/* .updateText */ .Pq)(update),
        `has ${installed}`,
        obstacle && _model_updates_js__WEBPACK_IMPORTED_MODULE_1__/* .OBSTACLE_STATES */ .bK[obstacle],
        first_seen && `since ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_3__/* .dayOf */ .kb)(first_seen)}`,
        waiver && `waived: ${waiver.reason}`,
    ]
        .filter(Boolean)
        .join(", ");
}
/** How many of the hosts that were asked are patched, and the date of the oldest lists. Nothing where none was asked. */
function patchedText(hosts) {
    const asked = hosts.flatMap(({ updates }) => updates ?? []);
    if (asked.length === 0)
        return undefined;
    const [oldest] = asked.flatMap(({ lists_date }) => lists_date ?? []).sort();
    const levels = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(asked.map(({ level }) => level)).join(" or ");
    const patched = `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai)(hosts.filter(_model_patched_js__WEBPACK_IMPORTED_MODULE_0__/* .isPatched */ .oR).length)} patched, of ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(asked.length, "host")} asked for ${levels} updates.`;
    return patched + (oldest ? ` The oldest lists are of ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_3__/* .dayOf */ .kb)(oldest)}.` : "");
}
/** Each package that a host lacks with no waiver: those for security first, then the most widely missing. */
function missingPackages(hosts) {
    // Hosts of a history share their updates, so there are few of these.
    const byUpdate = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .indexBy */ .wQ)(hosts, ({ updates }) => (0,_model_patched_js__WEBPACK_IMPORTED_MODULE_0__/* .lackedUpdates */ .ZI)(updates));
    return [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .indexBy */ .wQ)(byUpdate, ([{ name }]) => [name])]
        .map(([name, own]) => {
        const security = own.some(([update]) => update.security);
        const available = (0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(own.map(([update]) => update.available)), 2);
        return {
            name,
            security,
            text: (0,_model_updates_js__WEBPACK_IMPORTED_MODULE_1__/* .updateText */ .Pq)({ name, available, security }),
            hosts: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(own.flatMap(([, some]) => (0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(some))),
            held: own.reduce((sum, [{ held }, some]) => sum + (held ? some.length : 0), 0),
            since: own.flatMap(([{ first_seen }]) => first_seen ?? []).sort()[0],
        };
    })
        .sort((a, b) => Number(b.security) - Number(a.security) || b.hosts.length - a.hosts.length);
}
/** The waivers that accept an update or a reboot now, with what they accept. */
function updateWaivers(hosts) {
    const uses = hosts.flatMap(({ name: host, updates }) => [
        ...(updates?.pending ?? []).flatMap(({ name, waiver }) => (waiver ? { host, name, waiver } : [])),
        ...(updates?.reboot_waiver ? [{ host, name: "the kernel's reboot", waiver: updates.reboot_waiver }] : []),
    ]);
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupsOf */ .c1)(uses, ({ waiver: { reason, owner, until } }) => [reason, owner, until]).map((alike) => ({
        ...alike[0].waiver,
        hosts: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(alike.map(({ host }) => host)),
        accepts: (0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)((0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(alike))),
    }));
}


/***/ }),

/***/ 71776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ whyFailed)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28734);
/* harmony import */ var _model_problem_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(667);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87671);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90333);
/* harmony import */ var _shown_problems_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87848);
/* harmony import */ var _work_counts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7446);







const LONGEST_NAME = 60;
function hostsText(names) {
    return names.length > 1 ? (0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(names.length, "host") : (0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(names[0] ?? "", LONGEST_NAME);
}
/** The headline of a code that has several meanings, where the table's is not the right one. */
function closerHeadline(errors, report) {
    const [{ code, hosts }] = errors;
    const { counts, ansible } = report;
    const waiting = report.problems.find((problem) => problem.code === "waiting");
    if (code === "cancelled" && waiting?.task)
        return `the job was cancelled while \`${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(waiting.task, LONGEST_NAME)}\` waited for ${hostsText(waiting.hosts)}`;
    if (code === "exit-code" && (ansible.signal || ansible.exit_code))
        return `Ansible ${ansible.signal ? `died by ${ansible.signal}` : `exited ${ansible.exit_code}`}`;
    if (code === "bad-input" && (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_5__/* .isCatchUp */ .F2)(report.ran) && hosts.length > 0)
        return "this is not what the run gave the other hosts";
    if (code === "changed" && (0,_work_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .isCheck */ .ne)(report))
        return "{hosts} would change";
    if (code === "missing") {
        const hasUnlisted = counts.missing > report.hosts.filter(({ status }) => status === "missing").length;
        if (hasUnlisted)
            return `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(counts.missing, "host")} went missing`;
        return hosts.length > 0 ? undefined : "the list of expected hosts is ambiguous";
    }
    if (code !== "failed")
        return undefined;
    if (errors.every((error) => error.hosts.length === 0))
        return "the log shows an error";
    const isSetup = report.hosts.every(({ status, cause }) => status !== "failed" || cause === "remote-setup");
    if (isSetup && counts.failed > 0)
        return "Ansible could not run on {hosts}";
    const [task, ...others] = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(errors.map((error) => error.task));
    return task && others.length === 0 ? `\`${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(task, LONGEST_NAME)}\` failed on {hosts}` : undefined;
}
/** The root cause of a failure, in a few words. It holds no error text. */
function whyFailed(report) {
    const [errors] = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupsOf */ .c1)(report.problems.filter(_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ), ({ code }) => code);
    if (!errors)
        return "";
    const [first] = errors;
    const names = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(errors.flatMap(({ hosts }) => hosts));
    const words = closerHeadline(errors, report) ?? (0,_model_problem_table_js__WEBPACK_IMPORTED_MODULE_1__/* .rowOf */ .OB)(first).headline ?? `there is an error of the kind ${first.code}`;
    const { length: held } = (0,_model_problem_table_js__WEBPACK_IMPORTED_MODULE_1__/* .hasTrait */ .jp)(first, "stops-others") ? (0,_shown_problems_js__WEBPACK_IMPORTED_MODULE_3__/* .heldBackIn */ .y)(report.problems) : [];
    const effect = held > 0 ? `, so ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(held, "host")} ${held === 1 ? "was" : "were"} held back` : "";
    return words.replace("{hosts}", () => hostsText(names)) + effect;
}


/***/ }),

/***/ 7446:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AO: () => (/* binding */ hasUnknownWork),
/* harmony export */   Lj: () => (/* binding */ overdueNames),
/* harmony export */   Oj: () => (/* binding */ changedCount),
/* harmony export */   _w: () => (/* binding */ hasUnknownConvergence),
/* harmony export */   iO: () => (/* binding */ overdueNonTargets),
/* harmony export */   ne: () => (/* binding */ isCheck),
/* harmony export */   sd: () => (/* binding */ canConverge),
/* harmony export */   t7: () => (/* binding */ convergedCount)
/* harmony export */ });
/* harmony import */ var _model_kind_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50043);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78203);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90333);




/** All that the job played, it played in check mode. A merge may mix checks with real runs. */
function isCheck({ ansible, hosts }) {
    return ansible.check_mode === true && (0,_model_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .isCheckJob */ .sm)(hosts) !== false;
}
/** A playbook ran on the host, and its source does not show the tasks: a heartbeat, say, or an old report. */
function hasUnknownWork(host) {
    const wasPlayed = ((0,_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isReached */ .xg)(host) && host.status !== "answered") || host.status === "lost";
    return wasPlayed && !host.work && host.evidence !== "probe";
}
/** Nothing says whether the host converged. A heartbeat does say so, and the history does for a host that was played. */
function hasUnknownConvergence(host, { mode }) {
    if (mode === "trend")
        return host.converged === undefined;
    return host.status === "ok" && hasUnknownWork(host) && host.evidence !== "heartbeat" && !host.check_mode;
}
/** How many hosts are known to have changed. Unset where that is none and some may have, since 0 would be a claim. */
function changedCount({ counts, hosts, mode }) {
    return counts.changed || (mode === "trend" || hosts.some(hasUnknownWork) ? undefined : 0);
}
/** How many hosts are known to have converged. Unset where that is none and some may have. */
function convergedCount(report) {
    return report.counts.converged || (report.hosts.some((host) => hasUnknownConvergence(host, report)) ? undefined : 0);
}
/** Whether a host could have converged in this job. In a probe or a check none can. */
function canConverge(report) {
    const { mode, kind, hosts } = report;
    if (kind === "probe" || isCheck(report))
        return false;
    if (mode === "trend")
        return hosts.some(({ converged }) => converged !== undefined);
    return mode !== "merge" || hosts.some((host) => host.work || host.updates || hasUnknownWork(host));
}
/** A host can be overdue without being a target, as when it has lost its group. */
function overdueNames({ hosts, problems }) {
    const judged = problems.flatMap((problem) => (problem.code === "overdue" ? problem.hosts : []));
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([...(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(hosts.filter((host) => host.overdue)), ...judged]);
}
/** The overdue hosts that the job did not target, as the history knows them. */
function overdueNonTargets(report) {
    const names = new Set(overdueNames(report));
    for (const { name } of report.hosts)
        names.delete(name);
    return report.history?.hosts.filter(({ name }) => names.has(name)) ?? [];
}


/***/ }),

/***/ 69364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ childEnvironment)
/* harmony export */ });
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54661);

/** By name, not by prefix: a playbook may well look up an INPUT_FILE of the user's own. */
const WITHHELD = new Set([
    "ACTIONS_RUNTIME_TOKEN",
    ...["mode", ..._config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS */ .yy.keys()].map((name) => `INPUT_${name.toUpperCase()}`),
    ...[..._config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS */ .yy].filter(([, setting]) => setting.content).map(([name]) => (0,_config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .variableOf */ .Qn)(name)),
]);
/** The environment less the inputs, secrets and runner token that were meant for Rollcall alone. */
function childEnvironment(env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.has(name)));
}


/***/ }),

/***/ 77845:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ runInThread)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75919);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_worker_threads__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _signals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65240);
/* harmony import */ var _stdio_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72240);




/** How long a cancelled thread may go on computing. Waiting for the network has limits of its own. */
const MOST_BUSY_MS = 2000;
async function forward(source, name) {
    for await (const text of source.setEncoding("utf8"))
        await (0,_stdio_js__WEBPACK_IMPORTED_MODULE_3__/* .write */ .M)(process[name], text);
}
/**
 * Runs this whole program again in a thread, for a job that may compute for longer than a signal can wait. Returns
 * the thread's exit code. It returns nothing where the caller has to do the job: inside the thread, and after
 * stopping a thread that was too busy to hear the signal. The job is then cancelled already, and only says so.
 */
async function runInThread() {
    if (!node_worker_threads__WEBPACK_IMPORTED_MODULE_1__.isMainThread) {
        Object.assign(process.stdout, node_worker_threads__WEBPACK_IMPORTED_MODULE_1__.workerData);
        // Only the main thread gets signals.
        node_worker_threads__WEBPACK_IMPORTED_MODULE_1__.parentPort?.on("message", (name) => process.emit(name));
        return undefined;
    }
    const [, program = "", ...argv] = process.argv;
    const { isTTY, columns } = process.stdout;
    const worker = new node_worker_threads__WEBPACK_IMPORTED_MODULE_1__.Worker(program, {
        argv,
        stdout: true,
        stderr: true,
        workerData: { isTTY, columns },
        // Node's tracking misses that a socket has closed a pipe's descriptor, and then warns when the number is used again.
        trackUnmanagedFds: false,
    });
    let watch;
    let wasStopped = false;
    const passOn = () => {
        worker.postMessage(_signals_js__WEBPACK_IMPORTED_MODULE_2__/* .cancellation */ .WN.reason);
        const atSignal = worker.performance.eventLoopUtilization();
        watch = setInterval(() => {
            wasStopped ||= worker.performance.eventLoopUtilization(atSignal).active > MOST_BUSY_MS;
            if (wasStopped)
                worker.terminate();
        }, 100);
    };
    _signals_js__WEBPACK_IMPORTED_MODULE_2__/* .cancellation */ .WN.addEventListener("abort", passOn);
    const [[code]] = await Promise.all([
        (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(worker, "exit"),
        forward(worker.stdout, "stdout"),
        forward(worker.stderr, "stderr"),
    ]);
    _signals_js__WEBPACK_IMPORTED_MODULE_2__/* .cancellation */ .WN.removeEventListener("abort", passOn);
    clearInterval(watch);
    return wasStopped ? undefined : code;
}


/***/ }),

/***/ 82272:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $M: () => (/* binding */ RANGES),
/* harmony export */   $V: () => (/* binding */ eachId),
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   Ly: () => (/* binding */ spansOf),
/* harmony export */   Sd: () => (/* binding */ idsIn),
/* harmony export */   eb: () => (/* binding */ toRanges)
/* harmony export */ });
/** A set of host ids, such as "0-11,52,60-76". A fleet fails in blocks, so this stays short. */
const RANGES = /^\d{1,9}(-\d{1,9})?(,\d{1,9}(-\d{1,9})?)*$/;
function toRanges(ids) {
    const spans = [];
    for (const id of Uint32Array.from(ids).sort()) {
        const open = spans.at(-1);
        if (open && id <= open[1] + 1)
            open[1] = id;
        else
            spans.push([id, id]);
    }
    return spans.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(",");
}
const [COMMA, DASH, ZERO] = [44, 45, 48];
/** Reads character by character, since a store can hold a million spans and splitting allocates for each. */
function eachSpan(ranges, visit) {
    if (ranges === "")
        return;
    let first;
    let number = 0;
    for (let at = 0; at <= ranges.length; at += 1) {
        const char = at < ranges.length ? ranges.charCodeAt(at) : COMMA;
        if (char === COMMA)
            visit(first ?? number, number);
        if (char === COMMA || char === DASH) {
            first = char === DASH ? number : undefined;
            number = 0;
        }
        else
            number = 10 * number + char - ZERO;
    }
}
function spansOf(ranges) {
    const spans = [];
    eachSpan(ranges, (first, last) => spans.push([first, last]));
    return spans;
}
function eachId(ranges, visit) {
    eachSpan(ranges, (first, last) => {
        if (last < first)
            throw new Error(`the range ${first}-${last} runs backwards`);
        for (let id = first; id <= last; id += 1)
            visit(id);
    });
}
function idsIn(ranges = "") {
    const ids = new Set();
    eachId(ranges, (id) => ids.add(id));
    return ids;
}
/** How many ids these ranges have, which must not overlap. */
function sizeOf(all) {
    let size = 0;
    for (const ranges of all)
        eachSpan(ranges, (first, last) => {
            size += last - first + 1;
        });
    return size;
}


/***/ }),

/***/ 87147:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L4: () => (/* binding */ withConsequences),
/* harmony export */   PT: () => (/* binding */ isHeldBack),
/* harmony export */   a: () => (/* binding */ isOfHeldBack)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28734);
/* harmony import */ var _model_problem_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(667);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90333);



/** The run ended before the host's turn, or during it. */
function isHeldBack({ status, reason }) {
    return ((status === "untouched" || status === "incomplete") && (reason === "never-started" || reason === "interrupted"));
}
/** Marks the problems that only follow from an error beside them. They stay in the report, with their severity. */
function withConsequences(problems, hosts, exitCode) {
    const heldBack = new Set((0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(hosts.filter(isHeldBack)));
    const causes = problems.filter((problem) => (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)(problem) && (0,_model_problem_table_js__WEBPACK_IMPORTED_MODULE_1__/* .hasTrait */ .jp)(problem, "stops-others"));
    const isCancelled = causes.some(({ code }) => code === "cancelled");
    const refused = new Set(problems.flatMap((problem) => (problem.code === "bad-input" ? problem.hosts : [])));
    const notInRecap = new Set((0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(hosts.filter(({ recap }) => recap === "absent")));
    const missing = new Set(problems.flatMap((problem) => (problem.code === "missing" ? problem.hosts : [])));
    const follows = ({ code, hosts: own, detail }) => {
        const isAbout = (some) => own.length > 0 && own.every((name) => some.has(name));
        if (code === "recap-disagrees")
            return isAbout(notInRecap);
        if (code === "not-caught-up")
            return isAbout(refused);
        if (code === "hosts-left")
            return isAbout(missing);
        if (causes.length === 0)
            return false;
        if (isCancelled && (code === "exit-code" || code === "incomplete"))
            return true;
        // With another code, or a detail, Ansible stopped for a reason of its own.
        if (code === "exit-code")
            return (exitCode === 2 || exitCode === 4) && detail === undefined;
        return (code === "untouched" || code === "incomplete") && isAbout(heldBack);
    };
    return problems.map((problem) => ({ ...problem, follows: follows(problem) || undefined }));
}
/** Its hosts are those that another error held back. */
function isOfHeldBack({ code, follows }) {
    return follows === true && (code === "untouched" || code === "incomplete");
}


/***/ })

};
;