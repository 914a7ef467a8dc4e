export const id = 564;
export const ids = [564];
export const modules = {

/***/ 9181:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ openInput),
/* harmony export */   q: () => (/* binding */ isPipeOrDevice)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7030);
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

/***/ 4661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qn: () => (/* binding */ variableOf),
/* harmony export */   iP: () => (/* binding */ flagOf),
/* harmony export */   pO: () => (/* binding */ TOPICS),
/* harmony export */   yy: () => (/* binding */ SETTINGS)
/* harmony export */ });
/* harmony import */ var _model_modes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1473);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3750);


const RUN = ["run"];
const CONNECTING = ["run", "preflight"];
const JUDGING = _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F.filter((mode) => mode !== "trend");
const WITH_INVENTORY = ["run", "preflight", "audit", "heartbeats"];
const WITH_WORK = ["run", "audit", "merge"];
const content = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("FILE");
/** The one table of settings. action.yml, --help, the policy schema and docs/settings.md come from it. */
const TOPICS = {
    Running: {
        playbook: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("PLAYBOOK..."),
            modes: RUN,
            operandOf: "run",
            about: "One or more playbooks, separated by spaces or lines.",
        },
        directory: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F, about: "The working directory. Files that are read are found from here." },
        inventory: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("SOURCE"),
            modes: WITH_INVENTORY,
            repeats: true,
            short: "i",
            about: "Paths, one a line; a host list with commas; or inline INI or YAML.",
        },
        limit: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("PATTERN"),
            modes: WITH_INVENTORY,
            short: "l",
            actionDefault: "all",
            about: "A host pattern or `@file` that narrows the targets. A blank one is refused; `all` is no limit.",
        },
        tags: { type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("TAGS"), modes: RUN, repeats: true, short: "t", about: "Run only the tasks with these tags." },
        skip_tags: { type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("TAGS"), modes: RUN, repeats: true, about: "Leave out the tasks with these tags." },
        extra_vars: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("VARS"),
            modes: WITH_INVENTORY,
            repeats: true,
            short: "e",
            about: "YAML, JSON, `key=value` lines or `@file`. They reach Ansible by a private file.",
        },
        forks: { type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD)(1, 10_000), modes: RUN, short: "f", about: "How many hosts Ansible works on at once." },
        check_mode: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zM,
            modes: ["run", "audit"],
            short: "C",
            about: "Run with `--check`. In an audit: whether the log is of such a run, where it does not show that.",
        },
        diff: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zM, modes: RUN, short: "D", about: "Run with `--diff`." },
        options: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("ARGS"),
            modes: WITH_INVENTORY,
            about: "Further ansible-playbook arguments, split as a shell would, with nothing expanded.",
        },
        configuration: {
            type: content,
            content: "plain",
            modes: WITH_INVENTORY,
            about: "The content of an ansible.cfg, used in place of the repository's.",
        },
        requirements: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae,
            modes: WITH_INVENTORY,
            about: "A Galaxy file of roles and collections to install first.",
        },
        sudo: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zM,
            modes: CONNECTING,
            about: "Run Ansible under sudo on the controller, keeping the environment.",
        },
        no_color: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zM, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F, about: "Turn colour off." },
    },
    Connecting: {
        user: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("NAME"),
            modes: CONNECTING,
            short: "u",
            about: "The login name, where the inventory gives none.",
        },
        key: {
            type: content,
            content: "secret",
            modes: CONNECTING,
            about: "One or more private SSH keys, offered to hosts and bastions.",
        },
        key_passphrase: { type: content, content: "secret", modes: CONNECTING, about: "The passphrase of `key`." },
        known_hosts: {
            type: content,
            content: "plain",
            modes: CONNECTING,
            about: "The content of a known_hosts file, used in place of the runner's. Implies `host_key_checking: strict`.",
        },
        host_key_checking: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)("strict", "accept-new", "off"),
            modes: CONNECTING,
            about: "Unset, Ansible's and ssh's own configuration decides.",
        },
        ssh_config: {
            type: content,
            content: "plain",
            modes: CONNECTING,
            about: "The content of an ssh_config, read before the runner's own.",
        },
        ssh_password: {
            type: content,
            content: "secret",
            modes: CONNECTING,
            about: "The login password. Ansible before 2.19 needs sshpass for it.",
        },
        become_password: { type: content, content: "secret", modes: CONNECTING, about: "The password for become." },
        vault_password: { type: content, content: "secret", modes: WITH_INVENTORY, about: "The Ansible Vault password." },
        vault_ids: {
            type: content,
            content: "secret",
            modes: WITH_INVENTORY,
            about: "A YAML map from vault id to password, for vaults with different passwords.",
        },
    },
    Probing: {
        pattern: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("[PATTERN]"),
            modes: WITH_INVENTORY,
            operandOf: "preflight",
            single: true,
            about: "The hosts that are targets. Default: `all`. In a run, these are targets even if no play names them; the default is none.",
        },
        preflight: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)("off", "gate", "skip"),
            modes: RUN,
            about: "Probe first. `gate` starts the playbook only if the policy is met; `skip` leaves dead hosts out. Default: `off`.",
        },
        probe: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)("auto", "ansible"),
            modes: CONNECTING,
            about: "`auto`, the default, tries the built-in SSH client first; `ansible` pings every host.",
        },
        probe_timeout: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0,
            modes: CONNECTING,
            about: "How long a host has to answer. Default: Ansible's `timeout`.",
        },
        probe_concurrency: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD)(1, 10_000),
            modes: CONNECTING,
            about: "How many logins are under way at once. Default: 64.",
        },
    },
    Judging: {
        policy: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F, about: "The policy file. Default: rollcall.yml, where it exists." },
        min_coverage: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .percentage */ .X1,
            modes: JUDGING,
            inPolicy: true,
            about: "The percentage of unwaived targets that must be reached. Default: 100.",
        },
        min_hosts: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD)(0),
            modes: JUDGING,
            inPolicy: true,
            about: "The fewest hosts that the inventory may have.",
        },
        expected_hosts: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae,
            modes: JUDGING,
            inPolicy: true,
            about: "A file of host names: one a line, or a CMDB's CSV export. Those that the inventory lacks are `missing`.",
        },
        on_untouched: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)("fail", "probe", "allow"),
            modes: JUDGING,
            inPolicy: true,
            about: "What to do about targets that nothing connected to. Outside a run, `probe` is `fail`, the default.",
        },
        on_unmatched_play: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)("warn", "fail"),
            modes: ["run", "audit"],
            inPolicy: true,
            about: "What to do about a play whose pattern matches nothing. Default: `warn`.",
        },
        must_run: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("TERM"),
            modes: WITH_WORK,
            repeats: true,
            inPolicy: true,
            about: "Tags or task names, one a line. For each, every target must have run matching work, and failed or missed none of it.",
        },
        on_change: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)("allow", "warn", "fail"),
            modes: WITH_WORK,
            inPolicy: true,
            about: "What to do about hosts that changed, or in check mode would. Default: `allow`.",
        },
        enforce: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zM,
            modes: JUDGING,
            inPolicy: true,
            about: "`false` turns coverage failures into warnings, for a trial period. Default: `true`.",
        },
    },
    "Other sources": {
        logs: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("LOG..."),
            modes: ["audit"],
            operandOf: "audit",
            about: "Saved output: files or globs, plain or gzipped. On the CLI, `-` is standard input.",
        },
        exit_code: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD)(0, 255),
            modes: ["audit"],
            about: "The exit code of the run that the log is of. Anything but 0 fails.",
        },
        heartbeats: {
            type: { ..._values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae, placeholder: "DIR" },
            modes: ["heartbeats"],
            operandOf: "heartbeats",
            single: true,
            about: "The folder of heartbeat files, one a node.",
        },
        interval: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0,
            modes: ["heartbeats"],
            about: "How often the nodes pull. A heartbeat older than two intervals is stale.",
        },
    },
    "Splitting the work": {
        shard: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .shard */ .B5, modes: CONNECTING, about: "Take one stable part of the targets, such as `2/8`." },
        reports: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("REPORT..."),
            modes: ["merge"],
            operandOf: "merge",
            about: "The reports to merge: files, folders or globs.",
        },
    },
    History: {
        history_branch: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("BRANCH"),
            modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F,
            about: "Keep the history on this orphan branch, through GitHub's API. Needs `contents: write`.",
        },
        history_dir: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F, about: "Keep the history in this folder." },
        scope: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("NAME"),
            modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F,
            about: "The name of the series, such as `prod-patching`. History needs one, and metrics carry it. Without one, `trend` reports every scope.",
        },
        run_id: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)("ID"),
            modes: JUDGING,
            about: "Records with the same id are attempts at one run. Default: the workflow run's id.",
        },
        max_shrink: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .percentage */ .X1,
            modes: JUDGING,
            inPolicy: true,
            about: "The percentage of hosts that may leave the inventory before they count as `missing`. Default: 10.",
        },
        accept_shrink: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD)(0),
            modes: JUDGING,
            about: "The inventory's new host count, to accept that the others have left.",
        },
        escalate_after: {
            type: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD)(1, 1000),
            modes: JUDGING,
            inPolicy: true,
            about: "Keep an issue for each dark segment missed this many runs in a row. Needs `issues: write`.",
        },
        max_age: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0,
            modes: ["trend"],
            inPolicy: true,
            about: "Fail if the newest run of the scope is older than this.",
        },
        max_unconverged: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .deadline */ .nl,
            modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F.filter((mode) => mode !== "preflight"),
            inPolicy: true,
            about: "Fail for a host that has not converged for this long, whatever kept the work from it.",
        },
        catch_up: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zM,
            modes: RUN,
            about: "Play only the hosts that the newest full run found unreachable, and that answer now.",
        },
        token: {
            type: content,
            content: "secret",
            modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F,
            // biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow expression
            actionDefault: "${{ github.token }}",
            about: "The GitHub token for `history_branch`, `escalate_after` and `comment`.",
        },
    },
    "Telling people": {
        notify: {
            type: content,
            content: "secret",
            modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F,
            about: "A YAML list of channels to tell: `slack`, `teams`, `pagerduty`, `json` or `ping`.",
        },
        comment: {
            type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zM,
            modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F,
            about: "Keep one comment for this job on the pull request. Needs `pull-requests: write`.",
        },
    },
    Writing: {
        report: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F, about: "Where to write the JSON report." },
        csv: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F, about: "Where to write a CSV file with one row a host." },
        junit: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F, about: "Where to write JUnit XML with one test a host." },
        metrics: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F, about: "Where to write a Prometheus textfile." },
        html: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F, about: "Where to write a self-contained page of the coverage and its history." },
        badge: { type: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae, modes: _model_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .F, about: "Where to write an SVG badge of the coverage." },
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


/***/ }),

/***/ 4570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $0: () => (/* binding */ readTextOrPipe),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   Z7: () => (/* binding */ normalised),
/* harmony export */   gJ: () => (/* binding */ MEBIBYTE),
/* harmony export */   sJ: () => (/* binding */ eachEntry),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* unused harmony export decode */
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var encoding_sniffer__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6434);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8734);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6768);
/* harmony import */ var _open_input_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9181);







const MEBIBYTE = 1024 * 1024;
/** Text as editors and clipboards leave it, with plain line ends, and no byte order mark or zero bytes. */
function normalised(text) {
    return text
        .replace(/^\ufeff/, "")
        .replace(/\0+/g, "")
        .replace(/\r\n?/g, "\n");
}
/** A byte order mark overrules the label. Excel saves a plain CSV as Windows-1252, and libraries that guess misread it. */
function decode(bytes) {
    return normalised((0,encoding_sniffer__WEBPACK_IMPORTED_MODULE_6__/* .decodeBuffer */ .tA)(bytes, { transportLayerEncodingLabel: (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? "utf-8" : "windows-1252" }));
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
    const why = WHY_NOT[error.code ?? ""] ?? `cannot be read (${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)})`;
    return new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`${label} ${why}.`, "Check the path, and that the repository is checked out.");
}
function tooLarge(label, mostBytes) {
    const message = `${label} is larger than the limit of ${mostBytes / MEBIBYTE} MiB.`;
    return new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(message, "Check that it is the right file.");
}
/** `label` names the file for a message: "The policy file rollcall.yml". */
function readText(path, label, mostBytes = MEBIBYTE) {
    let bytes;
    try {
        bytes = readAtMost(path, mostBytes);
    }
    catch (error) {
        throw unreadable(label, error);
    }
    if (!bytes)
        throw tooLarge(label, mostBytes);
    return decode(bytes);
}
/** The same for a path that the user gives, which may be a pipe. Waiting for its writer ends with the signal. */
async function readTextOrPipe(path, label, signal, mostBytes = MEBIBYTE) {
    if (!(0,_open_input_js__WEBPACK_IMPORTED_MODULE_5__/* .isPipeOrDevice */ .q)(path))
        return readText(path, label, mostBytes);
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

/***/ 3750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ parseValue),
/* harmony export */   Ae: () => (/* binding */ path),
/* harmony export */   B5: () => (/* binding */ shard),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   X1: () => (/* binding */ percentage),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   nl: () => (/* binding */ deadline),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   p6: () => (/* binding */ date),
/* harmony export */   rD: () => (/* binding */ wholeNumber),
/* harmony export */   zM: () => (/* binding */ boolean)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8734);
/* harmony import */ var _model_shard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8553);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);



function parseValue(type, name, text, place) {
    const value = type.parse(text.trim());
    if (value !== undefined)
        return value;
    const hint = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(text.trim(), type.choices ?? []);
    const where = place ? `${place.file}:${place.line}: ` : "";
    const given = text.trim() === "" ? "but it is empty" : `not \`${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .vI)(text.trim(), 80)}\``;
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
            return `a whole number from ${least} to ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(most)}`;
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


/***/ }),

/***/ 6963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hk: () => (/* binding */ countReach),
/* harmony export */   Q6: () => (/* binding */ leastCoveredFirst),
/* harmony export */   _5: () => (/* binding */ coverageOf),
/* harmony export */   gv: () => (/* binding */ shownCoverage),
/* harmony export */   mQ: () => (/* binding */ countsOf),
/* harmony export */   pk: () => (/* binding */ coverageByGroup)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8203);
/* harmony import */ var _work_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9764);



function countReach(hosts) {
    return { targeted: hosts.filter(_status_js__WEBPACK_IMPORTED_MODULE_0__/* .isTargeted */ .N2).length, reached: hosts.filter(_status_js__WEBPACK_IMPORTED_MODULE_0__/* .isReached */ .xg).length };
}
function coverageOf({ targeted, reached }) {
    return targeted === 0 ? null : (100 * reached) / targeted;
}
/** Rounded down to one decimal, so that a gap never reads as 100. */
function shownCoverage({ targeted, reached }) {
    return targeted === 0 ? "" : String(Math.floor((1000 * reached) / targeted) / 10);
}
function countsOf(hosts) {
    const byStatus = Object.fromEntries(_status_js__WEBPACK_IMPORTED_MODULE_0__/* .STATUSES */ .f.map((status) => [status, 0]));
    for (const { status } of hosts)
        byStatus[status] += 1;
    return {
        ...countReach(hosts),
        ...byStatus,
        waived: hosts.filter((host) => host.waiver).length,
        changed: hosts.filter(_work_js__WEBPACK_IMPORTED_MODULE_1__/* .hasChanged */ .$H).length,
        converged: hosts.filter((host) => host.converged).length,
    };
}
function leastCoveredFirst(a, b) {
    return (coverageOf(a) ?? 0) - (coverageOf(b) ?? 0) || (a.name < b.name ? -1 : 1);
}
function coverageByGroup(hosts) {
    return [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .indexBy */ .wQ)(hosts.filter(_status_js__WEBPACK_IMPORTED_MODULE_0__/* .isTargeted */ .N2), (host) => host.groups)]
        .map(([name, members]) => {
        const counts = countReach(members);
        return { name, ...counts, coverage: coverageOf(counts) };
    })
        .sort(leastCoveredFirst);
}


/***/ }),

/***/ 1473:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ MODES),
/* harmony export */   n: () => (/* binding */ MODE_JOBS)
/* harmony export */ });
/** Each mode, and its job. */
const MODE_JOBS = {
    run: "Run playbooks and prove what happened to every target",
    preflight: "Prove that each host can be connected to, changing nothing",
    audit: "Judge the saved output of a run made elsewhere",
    heartbeats: "Judge an ansible-pull fleet by what its nodes reported",
    merge: "One verdict from shards and from runners in different networks",
    trend: "Coverage over time, from the history",
};
const MODES = Object.keys(MODE_JOBS);


/***/ }),

/***/ 8734:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ warning),
/* harmony export */   G5: () => (/* binding */ byImportance),
/* harmony export */   V2: () => (/* binding */ failure),
/* harmony export */   Zw: () => (/* binding */ problemOf),
/* harmony export */   bJ: () => (/* binding */ isError),
/* harmony export */   dz: () => (/* binding */ InputError),
/* harmony export */   hG: () => (/* binding */ provisional),
/* harmony export */   nc: () => (/* binding */ TEMP_FIX),
/* harmony export */   qF: () => (/* binding */ confirmed),
/* harmony export */   sr: () => (/* binding */ stopsTheJob),
/* harmony export */   zB: () => (/* binding */ PROBLEM_CODES)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);

/** Every problem code, in the order in which problems of one severity are shown. */
const PROBLEM_CODES = {
    "bad-input": "A setting, file or tool was wrong or absent",
    "internal-error": "Rollcall itself went wrong",
    "disk-full": "The disk of the temp folder filled up during the job",
    cancelled: "A signal stopped Rollcall",
    "part-absent": "A shard sent no report to the merge",
    "part-cut-off": "A part of the merge was refused or cancelled, or its report cannot be read",
    "part-mismatch": "A part of the merge saw a different inventory, or different targets",
    "shared-socket": "Hosts with different routes share an ssh control socket, so one machine got the tasks of all",
    "duplicate-name": "An inventory file gives one name to two machines, so one is never played",
    unreachable: "Hosts could not be connected to",
    lost: "Hosts dropped and did not come back",
    "delegate-unreachable": "A host that tasks were delegated to, and that is no target, is down",
    missing: "Expected hosts are absent, or nothing was heard from them",
    untouched: "Nothing connected to some targets",
    failed: "A task or the remote set-up failed",
    "delegate-failed": "Ansible could not run on a host that tasks were delegated to",
    incomplete: "The run ended before some hosts were done",
    "unmatched-term": "A term of `must_run` matches no task",
    "not-done": "Hosts did not get their work whole. It is an error under `must_run`",
    "missed-task": "Hosts had no connection for a task, and came back",
    changed: "Hosts changed, or in check mode would, and `on_change` objects",
    overdue: "Hosts have not converged within `max_unconverged`",
    "exit-code": "Ansible exited non-zero or died by a signal",
    "nothing-selected": "The tags, or `--start-at-task`, selected no work",
    "not-shareable": "A sharded run met hosts that a task added",
    "no-targets": "No host was targeted",
    "not-started": "The preflight kept the playbook from starting",
    "evidence-incomplete": "The record of the run is cut off or has holes",
    "no-run": "A log holds no Ansible run, or an error outside one",
    "cut-off": "A log ends inside a run",
    "empty-recap": "A run in a log ended with no host in its recap",
    "unparsed-inventory": "A log shows that an inventory source did not parse",
    "duplicate-host": "A recap has two rows with one name, or a node has two heartbeat files",
    "low-coverage": "Coverage is below a threshold",
    "too-few-hosts": "The inventory is smaller than `min_hosts`",
    "history-unusable": "The history could not be read or written",
    "history-stale": "The scope has no run, or its newest is older than `max_age`",
    "escalation-failed": "An issue could not be opened, updated or closed",
    "not-delivered": "A channel of `notify` could not be told",
    "nearly-overdue": "Hosts are in the last fifth of `max_unconverged`",
    "no-longer-targeted": "The plays leave out hosts that they had before, and that the inventory still lists",
    "other-job": "A full run's playbooks or tags differ from the last one's",
    "not-caught-up": "A catch-up could not tell which hosts are owed the run, or must not play them",
    "new-scope": "The scope has no run yet, and the store has one with a name much like it",
    "not-commented": "The comment on the pull request could not be written",
    "no-work": "Conditions skipped all the work of some hosts",
    "not-checked": "Check mode could not run some work, so `on_change` knows nothing of it",
    "same-machine": "Several hosts lead to the same machine and account",
    "may-be-check": "A log may be of a check, so its hosts have not converged",
    "local-delegation": "A task for another host ran on the controller, through a local connection",
    "hosts-left": "Hosts have left the inventory",
    "public-history": "The repository is public, so its history and issues show host names",
    "unmatched-play": "A play's pattern, or part of it, matches nothing",
    "limited-play": "The limit leaves a play with no hosts",
    "unmatched-tag": "A tag matches no task",
    "unmatched-pattern": "Part of the limit or pattern matches nothing",
    "not-probed": "The preflight could not know the targets of some plays",
    "recap-disagrees": "The PLAY RECAP hides a gap",
    "no-events": "The callback plugin recorded nothing, so the output was judged instead",
    "partly-watched": "This Ansible does not show all that Rollcall reads from it",
    inferred: "Some connections could not be observed, and were inferred",
    "local-hosts": "The inventory gives hosts other than the controller a local connection",
    "unknown-targets": "With no inventory, a log cannot show the hosts that it leaves out",
    "not-converged": "Nodes are alive, but `--only-if-changed` skipped their playbook",
    "commit-drift": "Nodes are on another commit than most of their group",
    "unknown-reporter": "A heartbeat comes from a node that the inventory does not know",
    "future-clock": "A heartbeat is dated in the future",
    "assumed-zone": "A time has no zone, and was read in Rollcall's own",
    "waiver-expired": "A waiver has run out",
    "waiver-lapsed": "A host has been unseen for longer than its waiver's `max_unseen`",
    "waiver-expiring": "A waiver runs out within 14 days",
    "waived-host-key": "A waiver with no `causes` covers a host whose key is unknown or has changed",
    "unmatched-policy": "A waiver or group in the policy matches nothing",
    "not-enforced": "`enforce: false` turned coverage failures into warnings",
    "unused-setting": "A setting has no effect here",
};
const TEMP_FIX = "Make room on that disk, or set RUNNER_TEMP (on the CLI, TMPDIR) to a folder that has room and may be written to.";
const PROVISO = " That is in this shard; the merge judges the whole.";
function failure(code, message, fix, extras = {}) {
    return { code, severity: "error", origin: "source", message, fix, hosts: [], ...extras };
}
function warning(code, message, fix, extras = {}) {
    return failure(code, message, fix, { ...extras, severity: "warning" });
}
/** For a problem that one shard alone cannot be sure of. It warns, and the merge confirms it if every shard has it. */
function provisional(problem) {
    return { ...problem, severity: "warning", if_unanimous: problem.severity, message: `${problem.message}${PROVISO}` };
}
function confirmed({ if_unanimous, ...problem }) {
    return { ...problem, severity: if_unanimous ?? problem.severity, message: problem.message.replace(PROVISO, "") };
}
function isError(problem) {
    return problem.severity === "error";
}
/** The job was refused or broke down, as opposed to having been done and judged. */
function stopsTheJob({ code }) {
    return code === "bad-input" || code === "internal-error";
}
const ORDER = Object.keys(PROBLEM_CODES);
function byImportance(a, b) {
    return (Number(isError(b)) - Number(isError(a)) ||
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
/** The problem to report for anything that was thrown. */
function problemOf(error) {
    if (error instanceof InputError)
        return error.problem;
    const { code = "" } = (error ?? {});
    if (["ENOSPC", "EDQUOT", "EROFS"].includes(code)) {
        const why = code === "EROFS" ? "read-only" : "full";
        return failure("bad-input", `A file cannot be written, because its disk is ${why}: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}.`, TEMP_FIX);
    }
    return failure("internal-error", `Rollcall went wrong: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`, "Please report this, with the detail.", {
        detail: error instanceof Error ? error.stack : undefined,
    });
}


/***/ }),

/***/ 5355:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $M: () => (/* binding */ RANGES),
/* harmony export */   $V: () => (/* binding */ eachId),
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


/***/ }),

/***/ 8553:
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

/***/ 8203:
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

/***/ 7671:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ selectionText),
/* harmony export */   F2: () => (/* binding */ isCatchUp),
/* harmony export */   Tf: () => (/* binding */ isFullRun),
/* harmony export */   x3: () => (/* binding */ jobText)
/* harmony export */ });
/** The playbooks and the choice of tasks, in words. Two runs do the same job if these are the same. */
function jobText(ran) {
    return [`\`${ran.playbooks.join(" ")}\``, selectionText(ran)].filter(Boolean).join(" with ");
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
/** A playbook run with no limit, that is neither a check nor a catch-up. */
function isFullRun(ran, isCheck) {
    return ran !== undefined && !ran.limited && !isCatchUp(ran) && !isCheck;
}


/***/ }),

/***/ 9764:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ hasChanged),
/* harmony export */   Dz: () => (/* binding */ TASK_RESULTS),
/* harmony export */   N: () => (/* binding */ UNNAMED_WORK),
/* harmony export */   Oj: () => (/* binding */ taskTitle),
/* harmony export */   Q2: () => (/* binding */ isWorkAction),
/* harmony export */   cD: () => (/* binding */ isWork),
/* harmony export */   ek: () => (/* binding */ withoutRolePath),
/* harmony export */   gG: () => (/* binding */ DOUBTS),
/* harmony export */   hI: () => (/* binding */ tasksWith),
/* harmony export */   o2: () => (/* binding */ uncheckedOn),
/* harmony export */   vd: () => (/* binding */ isReadOnlyAction)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6644);
/* harmony import */ var _ranges_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5355);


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
    // The host never came to it: a variable ended its play, or skipped the include that holds the task.
    "left_out",
    // The host never came to it, because another host's condition decided so.
    "passed_over",
    // The host never came to it, because a `rescue` took over.
    "cut_off",
    // `ignore_errors`, a `rescue` or `failed_when: false` hid its error, and nothing made that good.
    "error_hidden",
    // It failed or was cut off, and the same module with the same arguments succeeded later.
    "made_good",
    // It was started in the background, and nothing saw it end well.
    "unawaited",
    // A handler that was notified and never ran, and a task that notified one which never ran or failed.
    "not_run",
    "unhandled",
    // A variable sent its connection to another machine.
    "elsewhere",
];
/** Why a host cannot have converged, whatever its tasks did. */
const DOUBTS = ["nothing-selected", "may-be-check", "partly-watched", "duplicate-name"];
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
/** The positions, in the report's `tasks`, of those that had one of these results on the host. */
function tasksWith({ results }, ...wanted) {
    const positions = [];
    for (const result of wanted)
        (0,_ranges_js__WEBPACK_IMPORTED_MODULE_0__/* .eachId */ .$V)(results?.[result] ?? "", (position) => positions.push(position));
    return wanted.length > 1 ? (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(positions).sort((a, b) => a - b) : positions;
}
/** The tasks that check mode did not check. One that failed there, and was ignored or rescued, is among them. */
function uncheckedOn(host, tasks) {
    const unchecked = tasksWith(host, "unchecked");
    if (host.status === "failed")
        return unchecked;
    const failed = tasksWith(host, "failed").filter((position) => host.check_mode || tasks[position]?.check_mode);
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([...unchecked, ...failed]);
}
function hasChanged({ work }) {
    return (work?.changed ?? 0) > 0;
}


/***/ }),

/***/ 9931:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JO: () => (/* binding */ untargetedText),
/* harmony export */   Lu: () => (/* binding */ shareText),
/* harmony export */   N0: () => (/* binding */ changesIn),
/* harmony export */   g6: () => (/* binding */ countTasks),
/* harmony export */   lL: () => (/* binding */ isAllKnown)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8203);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9764);
/* harmony import */ var _work_counts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7526);
// What a job changed and what it cannot know, arranged once for the summary, the terminal and the comment.





/** Hosts are the odd ones out where they are at most this part of those that had the task. */
const ODD_SHARE = 1 / 3;
/** After one of these there may be tasks, or hosts, that the report does not show at all. */
const PARTIAL = [
    "cancelled",
    "exit-code",
    "nothing-selected",
    "not-shareable",
    "unparsed-inventory",
    "evidence-incomplete",
    "no-run",
    "cut-off",
    "part-absent",
    "part-cut-off",
    "part-mismatch",
];
const MAYBE_CHANGED = "may have been changed by a task that failed";
const UNKNOWN_REASONS = [
    [isUnseen, "was not seen", "were not seen"],
    [_work_counts_js__WEBPACK_IMPORTED_MODULE_1__/* .hasUnknownWork */ .AO, "has no record of its work", "have no record of their work"],
    [isCutShort, "did not finish the run", "did not finish the run"],
    [(host) => (host.work?.missed ?? 0) > 0, "missed a task", "missed a task"],
    [(host) => host.results?.maybe_changed !== undefined, MAYBE_CHANGED, MAYBE_CHANGED],
];
/** The playbook did not connect to the host, and did no work for it from elsewhere. */
function isUnseen(host) {
    const isOnlyProbed = host.status === "answered" || host.evidence === "probe";
    return host.status !== "lost" && ((0,_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isGap */ .NH)(host) || isOnlyProbed) && !host.work?.ran;
}
function isCutShort(host) {
    const { status, undone, task } = host;
    // A task can fail on the controller too, which stays `local`.
    return (0,_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isDown */ .Pj)(host) || status === "failed" || (status === "incomplete" && !undone) || task !== undefined;
}
function unknownHostsOf(hosts) {
    const byReason = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .wQ)(hosts, (host) => [UNKNOWN_REASONS.find(([applies]) => applies(host))]);
    return UNKNOWN_REASONS.flatMap((reason) => {
        const own = byReason.get(reason);
        if (!own)
            return [];
        const [, one, many] = reason;
        return [{ text: `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(own.length, "host")} ${own.length === 1 ? one : many}`, hosts: (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(own) }];
    });
}
function isPartial({ problems }) {
    return problems.some(({ code }) => PARTIAL.includes(code));
}
/** Whether the job has seen every host through every task. */
function isAllKnown(report) {
    const { hosts, tasks = [] } = report;
    return (!isPartial(report) &&
        unknownHostsOf(hosts).length === 0 &&
        hosts.every((host) => (0,_model_work_js__WEBPACK_IMPORTED_MODULE_4__/* .uncheckedOn */ .o2)(host, tasks).length === 0));
}
function indexesByTask(hosts, positionsOf) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .wQ)(hosts.keys(), (index) => positionsOf(hosts[index]));
}
function byTask({ hosts, tasks = [] }, positionsOf) {
    const indexes = indexesByTask(hosts, positionsOf);
    return tasks.flatMap((task, position) => {
        const own = indexes.get(position);
        return own ? [{ task, position, indexes: own }] : [];
    });
}
function namesAt({ hosts }, indexes) {
    return indexes.map((index) => hosts[index].name);
}
function taskGroupOf(report, alike) {
    return { tasks: alike.map(({ task }) => task), hosts: namesAt(report, alike[0].indexes) };
}
function oddOnes(report, changed, all) {
    const most = ODD_SHARE * all.length;
    if (changed.length <= most)
        return { kind: "only", hosts: namesAt(report, changed) };
    if (changed.length === all.length || all.length - changed.length > most)
        return undefined;
    const hasChanged = new Set(changed);
    const others = all.filter((index) => !hasChanged.has(index));
    return { kind: "all except", hosts: namesAt(report, others) };
}
function groupedChanges(report, isJobCheck) {
    const changed = byTask(report, (host) => (0,_model_work_js__WEBPACK_IMPORTED_MODULE_4__/* .tasksWith */ .hI)(host, "changed"));
    if (changed.length === 0)
        return [];
    const had = indexesByTask(report.hosts, (host) => (0,_model_work_js__WEBPACK_IMPORTED_MODULE_4__/* .tasksWith */ .hI)(host, "ran", "changed", "skipped", "failed"));
    const groups = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupsOf */ .c1)(changed, ({ task, position, indexes }) => [task.check_mode, indexes, had.get(position)]);
    const changes = groups.map((alike) => {
        const [{ task, position, indexes }] = alike;
        const all = had.get(position) ?? indexes;
        const otherMode = task.check_mode ? "check mode only" : "really changed";
        return {
            ...taskGroupOf(report, alike),
            total: all.length,
            odd: oddOnes(report, indexes, all),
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
    const tasks = changes.length > 0 ? (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(countTasks(changes), "task") : "Tasks that the report does not name";
    return `${tasks} ${isJobCheck ? "would change" : "changed"} ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(counts.changed ?? 0, "host")}.`;
}
function arrange(report) {
    const { mode, hosts, tasks = [] } = report;
    // Heartbeats and the history never show tasks, so there is nothing to miss.
    const isPlayed = (host) => host.work !== undefined || ((0,_work_counts_js__WEBPACK_IMPORTED_MODULE_1__/* .hasUnknownWork */ .AO)(host) && host.evidence !== "heartbeat");
    if (mode === "trend" || !hosts.some(isPlayed))
        return undefined;
    const isJobCheck = (0,_work_counts_js__WEBPACK_IMPORTED_MODULE_1__/* .isCheck */ .ne)(report);
    const changes = groupedChanges(report, isJobCheck);
    const unknownHosts = unknownHostsOf(hosts);
    const unchecked = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupsOf */ .c1)(byTask(report, (host) => (0,_model_work_js__WEBPACK_IMPORTED_MODULE_4__/* .uncheckedOn */ .o2)(host, tasks)), ({ indexes }) => indexes).map((alike) => taskGroupOf(report, alike));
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
    return `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(hosts.length)} of ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(total, "host")}`;
}
/** Nothing where every host of the inventory is a target. */
function untargetedText({ untargeted = 0 }) {
    return untargeted === 0 ? "" : `No play targets ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(untargeted, "other host")} of the inventory.`;
}


/***/ }),

/***/ 6288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ scheduleStops),
/* harmony export */   S: () => (/* binding */ fleetPoints)
/* harmony export */ });
/** A weekend is three times the interval of a daily job, and is no stop. */
const STOP_FACTOR = 3.5;
const SHORTEST_STOP_SECONDS = 3600;
const FEWEST_INTERVALS = 2;
/** A run that release 1.0 archived knows only its own targets, which then stand for the fleet. */
function fleetPoints({ runs }) {
    return runs.map((run) => {
        const { hosts, reached, converged } = run.fleet ?? { hosts: run.targeted, reached: run.reached };
        const percent = (amount) => (hosts === 0 ? 0 : (100 * amount) / hosts);
        return { run, coverage: percent(reached), convergence: converged === undefined ? undefined : percent(converged) };
    });
}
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

/***/ 7112:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ix: () => (/* binding */ facts),
/* harmony export */   Mn: () => (/* binding */ couldNotRun),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   QE: () => (/* binding */ NOT_IN_XML),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   Z9: () => (/* binding */ placeText),
/* harmony export */   aB: () => (/* binding */ driftParts),
/* harmony export */   f2: () => (/* binding */ verdictIcon),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   qS: () => (/* binding */ statusText),
/* harmony export */   up: () => (/* binding */ convergedParts)
/* harmony export */ });
/* harmony import */ var _model_coverage_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6963);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8734);
/* harmony import */ var _model_shard_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8553);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8203);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7671);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9931);
/* harmony import */ var _trend_headline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9822);
/* harmony import */ var _why_failed_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2160);
/* harmony import */ var _work_counts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7526);










function couldNotRun({ problems }) {
    return problems.some(_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .stopsTheJob */ .sr);
}
function amount(value, what) {
    return `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(value)} ${what}`;
}
/** How many hosts converged, where that is not simply all that were reached. */
function convergedParts(report) {
    const { reached, converged = 0 } = report.counts;
    if (!(0,_work_counts_js__WEBPACK_IMPORTED_MODULE_5__/* .canConverge */ .sd)(report) || converged === reached)
        return [];
    const unknown = report.hosts.filter((host) => (0,_work_counts_js__WEBPACK_IMPORTED_MODULE_5__/* .hasUnknownConvergence */ ._w)(host, report)).length;
    if (unknown === 0)
        return [amount(converged, "converged")];
    return converged === 0 ? ["work not known"] : [amount(converged, "converged"), amount(unknown, "not known")];
}
/** What a check found, unless that is for certain nothing. */
function driftParts(report) {
    const { changed = 0 } = report.counts;
    if (changed > 0)
        return [amount(changed, "would change")];
    return (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .isAllKnown */ .lL)(report) ? [] : ["not fully checked"];
}
/** One line: that the job passed, or why it failed, and how many hosts it reached. It may hold a host's name. */
function headline(report) {
    const { counts, verdict } = report;
    if (report.mode === "trend" && !couldNotRun(report)) {
        if (verdict === "fail")
            return oneLine(`Failed: ${(0,_why_failed_js__WEBPACK_IMPORTED_MODULE_4__/* .whyFailed */ .K)(report)} (${(0,_trend_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .trendHeadline */ .ye)(report)})`);
        return `${(0,_trend_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .needsAttention */ .e_)(report) ? "Needs attention" : "Passed"}: ${(0,_trend_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .trendHeadline */ .ye)(report)}`;
    }
    if (verdict === "pass" && (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_6__/* .isCatchUp */ .F2)(report.ran) && counts.targeted === 0)
        return `Passed: ${(0,_trend_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .idleCatchUpHeadline */ .Hu)(report)}`;
    const reached = `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(counts.reached)} of ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(counts.targeted, "host")} reached`;
    const kind = (0,_work_counts_js__WEBPACK_IMPORTED_MODULE_5__/* .isCheck */ .ne)(report) ? " in check mode" : "";
    if (verdict === "fail") {
        const hosts = counts.targeted > 0 ? ` (${[reached, ...convergedParts(report)].join(", ")})` : "";
        return oneLine(`Failed${kind}: ${(0,_why_failed_js__WEBPACK_IMPORTED_MODULE_4__/* .whyFailed */ .K)(report)}${hosts}`);
    }
    if (counts.targeted > 0) {
        const work = kind ? [driftParts(report)[0] ?? "nothing would change"] : convergedParts(report);
        return `Passed${kind}: ${[`${reached} (${(0,_model_coverage_js__WEBPACK_IMPORTED_MODULE_7__/* .shownCoverage */ .gv)(counts)}%)`, ...work].join(", ")}`;
    }
    return `Passed${kind}: ${counts.local > 0 ? "only local hosts were targeted" : "no host was targeted"}`;
}
function verdictIcon(report) {
    if (report.verdict === "fail")
        return "❌";
    return (0,_trend_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .needsAttention */ .e_)(report) ? "⚠️" : "✅";
}
/** "260 ok", "40 unreachable", "Ansible exited 0" and so on. */
function facts({ counts, ansible, seconds, mode, shard, ran, still_owed }) {
    const ending = ansible.signal
        ? `died by ${ansible.signal}`
        : ansible.exit_code !== null && `exited ${ansible.exit_code}`;
    return [
        ...[..._model_status_js__WEBPACK_IMPORTED_MODULE_8__/* .STATUSES */ .f, "waived"].filter((key) => counts[key] > 0).map((key) => amount(counts[key], key)),
        ending ? `Ansible ${ending}` : "",
        mode === "audit" ? "judged from a log, which cannot prove a connection" : "",
        ansible.check_mode ? "check mode" : "",
        ran?.catch_up ? "catch-up" : "",
        still_owed?.length ? amount(still_owed.length, "still owed") : "",
        shard ? `shard ${(0,_model_shard_js__WEBPACK_IMPORTED_MODULE_9__/* .shardName */ .Az)(shard)}` : "",
        `${mode} took ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(seconds)}`,
    ].filter(Boolean);
}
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

/***/ 9316:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   El: () => (/* binding */ troubledAcrossScopes),
/* harmony export */   SY: () => (/* binding */ recordingNote),
/* harmony export */   fs: () => (/* binding */ changesOf),
/* harmony export */   ig: () => (/* binding */ darkHosts),
/* harmony export */   kD: () => (/* binding */ unconvergedHosts),
/* harmony export */   wz: () => (/* binding */ isTroubled),
/* harmony export */   yd: () => (/* binding */ standingText),
/* harmony export */   z7: () => (/* binding */ when)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8203);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7671);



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
/** The hosts that need a playbook run, the longest waiting first. Dark hosts are among them only once they are overdue. */
function unconvergedHosts({ hosts }) {
    const since = (host) => Date.parse(host.last_converged ?? "") || 0;
    return hosts
        .filter(({ overdue, converged, streak }) => overdue || (converged === false && streak === 0))
        .sort((a, b) => Number(b.overdue ?? false) - Number(a.overdue ?? false) || since(a) - since(b));
}
/** It is overdue; or no waiver covers it, and it is dark or lacks its work. */
function isTroubled(host) {
    return host.overdue || (!host.waived && ((0,_model_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isGap */ .NH)(host) || host.status === "failed" || host.converged === false));
}
/** The hosts that are troubled in some scope, each with its state in every scope that has it. */
function troubledAcrossScopes(scopes) {
    const all = scopes.flatMap(({ history }) => history.hosts.map((host) => [history.scope, host]));
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .indexBy */ .wQ)(all, ([, host]) => [host.name])]
        .filter(([, inScopes]) => inScopes.some(([, host]) => isTroubled(host)))
        .map(([name, inScopes]) => ({ name, inScopes }));
}
/** The host's status, and what else keeps it from converging. */
function standingText(host) {
    const notes = [
        host.no_longer_targeted && "no longer in the plays",
        host.status === "ok" && host.converged === false && !host.no_longer_targeted && "work not done",
        host.waived && "waived",
        host.overdue && "overdue",
    ];
    return [host.cause ? `${host.status}: ${host.cause}` : host.status, ...notes].filter(Boolean).join(", ");
}
/** The hosts whose streak is unbroken, the longest dark first. */
function darkHosts({ hosts }) {
    const since = (host) => Date.parse(host.dark_since ?? "");
    return hosts.filter(({ streak }) => streak > 0).sort((a, b) => since(a) - since(b) || b.streak - a.streak);
}
/** The hosts that changed in the latest run, or stayed dark, by label. */
function changesOf({ latest, hosts, left }) {
    const changes = [
        ["Newly dark", latest?.newly_dark ?? []],
        ["Still dark", latest?.still_dark ?? []],
        ["Recovered", latest?.recovered ?? []],
        ["Flapping", hosts.filter(({ flapping }) => flapping).map(({ name }) => name)],
        ["Left the inventory", left.map(({ name }) => name)],
    ];
    return changes.filter(([, names]) => names.length > 0);
}


/***/ }),

/***/ 6361:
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
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7112);


function escaped(text) {
    return (0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(text).replace(/[&<>"[\]|`\n]/g, (char) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[char] ?? `&#${char.charCodeAt(0)};`);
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
    const shown = names.slice(0, budget.names).map((name) => code((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)(name, budget.text)));
    const rest = names.length - shown.length;
    return shown.join(" ") + (rest > 0 ? ` … and ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(rest)} more` : "");
}
/** A line to follow a list that was cut, or nothing. */
function more(total, shown, noun) {
    return total > shown ? `\n<p>… and ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(total - shown, `more ${noun}`)}.</p>` : "";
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


/***/ }),

/***/ 5569:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ sparklines)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _fleet_trend_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6288);
/* harmony import */ var _history_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9316);



const BLOCKS = "▁▂▃▄▅▆▇";
const FULL_BLOCK = "█";
const UNKNOWN = "·";
const STOP = " ⋯ ";
const MOST_STOPS = 3;
/** Lines that stand side by side need one `highestFloor`, which is 0. */
function sparklines({ runs: all }, most, now, highestFloor = 90) {
    const runs = all.slice(-most);
    const points = (0,_fleet_trend_js__WEBPACK_IMPORTED_MODULE_1__/* .fleetPoints */ .S)({ runs });
    const stops = (0,_fleet_trend_js__WEBPACK_IMPORTED_MODULE_1__/* .scheduleStops */ .H)(runs, now);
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
            .map(({ from, to, seconds }) => `No run for ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(seconds)}, ${to ? `from ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .when */ .z7)(from)} to ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .when */ .z7)(to)}` : `since ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_2__/* .when */ .z7)(from)}`} UTC.`),
    };
}


/***/ }),

/***/ 4315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ mergeLines),
/* harmony export */   a: () => (/* binding */ mergeSection)
/* harmony export */ });
/* harmony import */ var _model_shard_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8553);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7112);
/* harmony import */ var _html_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6361);




const MOST_REACHERS = 10;
const MOST_LINES = 20;
/** The parts of a merge and, where they stood in different networks, which of them reaches what. */
function mergeSection({ parts, reach }, { rows, text }) {
    if (!parts)
        return "";
    const name = (value) => (0,_html_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)(value, text));
    const partRows = parts
        .slice(0, rows)
        .map((part) => [
        name(part.name),
        part.mode,
        part.shard ? (0,_model_shard_js__WEBPACK_IMPORTED_MODULE_3__/* .shardName */ .Az)(part.shard) : "",
        `${part.reached} of ${part.targeted}`,
        String(part.exit_code ?? ""),
    ]);
    const partList = (0,_html_text_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(parts.length, "part"), (0,_html_text_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(["Report", "Mode", "Shard", "Reached", "Exit code"], partRows));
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
    return `### Which runner reaches what\n\n${(0,_html_text_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(["Segment", "Reached", "From"], reachRows)}\n${partList}`;
}
function mergeLines({ reach }) {
    if (!reach?.length)
        return [];
    const lines = reach
        .slice(0, MOST_LINES)
        .map(({ kind, name, by }) => `  ${(0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(`${kind} ${name}: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(by.map(({ part, reached }) => `${part} (${reached})`)) || "no runner"}`)}`);
    return ["Reached from:", ...lines, ""];
}


/***/ }),

/***/ 3028:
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

/***/ 9859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ renderTerminal)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/coverage.ts
var coverage = __webpack_require__(6963);
// EXTERNAL MODULE: ./src/model/problem.ts
var model_problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/outputs/changes.ts
var changes = __webpack_require__(9931);
// EXTERNAL MODULE: ./src/outputs/headline.ts
var headline = __webpack_require__(7112);
// EXTERNAL MODULE: ./src/outputs/summary/merge-section.ts
var merge_section = __webpack_require__(4315);
// EXTERNAL MODULE: ./src/outputs/trend-headline.ts
var trend_headline = __webpack_require__(9822);
// EXTERNAL MODULE: ./src/model/work.ts
var work = __webpack_require__(9764);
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
    ].map((line) => (0,words/* shortened */.vI)((0,headline/* oneLine */.TN)(line), LONGEST_LINE));
}

// EXTERNAL MODULE: ./src/outputs/history-text.ts
var history_text = __webpack_require__(9316);
// EXTERNAL MODULE: ./src/outputs/sparkline.ts
var sparkline = __webpack_require__(5569);
;// CONCATENATED MODULE: ./src/outputs/terminal/trend-lines.ts





const MOST_RUNS = 40;
const MOST_HOSTS = 5;
function chartLines(history, now) {
    const { floor, reached, converged, stops } = (0,sparkline/* sparklines */.B)(history, MOST_RUNS, now);
    return [
        `  ${reached}  coverage, on a scale from ${floor}% to 100%`,
        ...(converged ? [`  ${converged}  convergence`] : []),
        ...stops.map((stop) => `  ${stop}`),
    ];
}
/** A heading with the first few of its items, or nothing if it has none. */
function listUnder(heading, items, lineOf) {
    const rest = items.length > MOST_HOSTS ? [`    and ${(0,words/* count */.U9)(items.length - MOST_HOSTS, "more host")}`] : [];
    return items.length > 0 ? [heading, ...items.slice(0, MOST_HOSTS).map((item) => `    ${lineOf(item)}`), ...rest] : [];
}
function scopeLines({ scopes = [], started }) {
    return [
        ...scopes.flatMap(({ verdict, history }) => [
            `${history.scope} (${verdict === "fail" ? "failed" : (0,trend_headline/* isUnhealthy */.ZT)(history) ? "needs attention" : "passed"}): ${(0,trend_headline/* fleetText */.s5)(history)}; the newest run is ${(0,trend_headline/* ageOfNewestRun */.Ci)(history, started)} old`,
            ...chartLines(history, started),
        ]),
        ...listUnder("Hosts that need attention:", (0,history_text/* troubledAcrossScopes */.El)(scopes), ({ name, inScopes }) => `${name}: ${inScopes.map(([scope, host]) => `in ${scope} ${(0,history_text/* standingText */.yd)(host)}`).join("; ")}`),
    ];
}
function seriesLines(report, history) {
    const note = (0,history_text/* recordingNote */.SY)(report, history);
    return [
        `Trend of ${history.scope} (${(0,words/* count */.U9)(history.total_runs, "run")}): ${(0,trend_headline/* fleetText */.s5)(history)}.${note ? ` ${note}` : ""}`,
        ...chartLines(history, report.started),
        ...(0,history_text/* changesOf */.fs)(history).map(([label, names]) => `  ${label}: ${(0,words/* count */.U9)(names.length, "host")} (${(0,words/* listed */.KE)(names)})`),
        ...listUnder("  Longest dark:", (0,history_text/* darkHosts */.ig)(history), (host) => `${host.name}: ${(0,words/* count */.U9)(host.streak, "run")}, since ${(0,history_text/* when */.z7)(host.dark_since)} UTC (${(0,history_text/* standingText */.yd)(host)})`),
        ...listUnder("  Longest without the work:", (0,history_text/* unconvergedHosts */.kD)(history), (host) => `${host.name}: last converged ${(0,history_text/* when */.z7)(host.last_converged)} (${(0,history_text/* standingText */.yd)(host)})`),
        ...(history.issues ?? []).map(({ action, number, url }) => `  Issue ${number} ${action}: ${url}`),
    ];
}
/** The trend, for a terminal. */
function trendLines(report) {
    const lines = report.history?.latest ? seriesLines(report, report.history) : scopeLines(report);
    return lines.length > 0 ? [...lines.map(headline/* oneLine */.TN), ""] : [];
}

;// CONCATENATED MODULE: ./src/outputs/terminal/terminal.ts










const MOST_PROBLEMS = 40;
const terminal_MOST_GROUPS = 10;
const MOST_DETAIL_LINES = 8;
const STYLES = { red: "1;31", green: "1;32", yellow: "1;33", dim: "2" };
function problemLines(problem, paint) {
    const label = (0,model_problem/* isError */.bJ)(problem) ? paint("red", "error") : paint("yellow", "warning");
    const detail = problem.detail ? (0,headline/* printable */.g$)(problem.detail).split("\n").slice(0, MOST_DETAIL_LINES) : [];
    return [
        `${label}: ${(0,headline/* oneLine */.TN)(problem.message)}`,
        ...(problem.place ? [`  at ${(0,headline/* oneLine */.TN)((0,headline/* placeText */.Z9)(problem))}`] : []),
        ...detail.map((line) => paint("dim", `  | ${line}`)),
        `  Next: ${(0,headline/* oneLine */.TN)(problem.fix)}`,
        "",
    ];
}
function waiverLines({ hosts }) {
    return (0,collections/* groupsOf */.c1)(hosts.filter((host) => host.waiver), (host) => host.waiver).flatMap((group) => [
        (0,headline/* oneLine */.TN)(`waived: ${(0,words/* count */.U9)(group.length, "host")} (${(0,words/* listed */.KE)((0,words/* namesOf */.eZ)(group))}): ${group[0].waiver?.reason}`),
        "",
    ]);
}
function terminal_groupLines({ groups }) {
    const short = groups.filter(({ reached, targeted }) => reached < targeted).slice(0, terminal_MOST_GROUPS);
    const lines = short.map((group) => `  ${`${(0,coverage/* shownCoverage */.gv)(group)}%`.padStart(5)}  ${(0,headline/* oneLine */.TN)(group.name)} (${group.reached} of ${group.targeted})`);
    return lines.length > 0 ? ["Groups with gaps:", ...lines, ""] : [];
}
/** The verdict comes last, where the eye lands in a terminal. */
function renderTerminal(report, colour) {
    const paint = (style, text) => (colour ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text);
    const hidden = report.problems.length - MOST_PROBLEMS;
    return [
        "",
        ...report.problems.slice(0, MOST_PROBLEMS).flatMap((problem) => problemLines(problem, paint)),
        ...(hidden > 0 ? [`... and ${(0,words/* count */.U9)(hidden, "more problem")}, in the JSON report.`, ""] : []),
        ...changeLines(report),
        ...(0,merge_section/* mergeLines */.A)(report),
        ...waiverLines(report),
        ...terminal_groupLines(report),
        ...trendLines(report),
        ...(report.untargeted ? [(0,changes/* untargetedText */.JO)(report), ""] : []),
        paint(report.verdict === "fail" ? "red" : (0,trend_headline/* needsAttention */.e_)(report) ? "yellow" : "green", (0,headline/* headline */.Pl)(report)),
        paint("dim", (0,headline/* facts */.Ix)(report).join(", ")),
        "",
    ].join("\n");
}


/***/ }),

/***/ 9822:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ci: () => (/* binding */ ageOfNewestRun),
/* harmony export */   Hu: () => (/* binding */ idleCatchUpHeadline),
/* harmony export */   ZT: () => (/* binding */ isUnhealthy),
/* harmony export */   e_: () => (/* binding */ needsAttention),
/* harmony export */   s5: () => (/* binding */ fleetText),
/* harmony export */   ye: () => (/* binding */ trendHeadline)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _history_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9316);


function isUnhealthy({ hosts }) {
    return hosts.some(_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isTroubled */ .wz);
}
/** A trend fails only by `max_age` and `max_unconverged`. It can pass on a fleet that is not well, and must say so. */
function needsAttention({ mode, history, scopes = [] }) {
    const histories = history ? [history] : scopes.map((scope) => scope.history);
    return mode === "trend" && histories.some(isUnhealthy);
}
function countsText({ hosts, reached, converged, overdue }) {
    return [
        `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(reached)} of ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(hosts, "host")} reached`,
        converged !== undefined && `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(converged)} converged`,
        overdue > 0 && `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(overdue)} overdue`,
    ]
        .filter(Boolean)
        .join(", ");
}
/** "58 of 60 hosts reached, 57 converged, since 2026-03-01 03:00 UTC". */
function fleetText({ fleet }) {
    if (!fleet)
        return "the history has no run";
    // Hosts become overdue between runs, so the date is not theirs.
    const overdue = fleet.overdue > 0 ? `; ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(fleet.overdue)} overdue` : "";
    return `${countsText({ ...fleet, overdue: 0 })}, since ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .when */ .z7)(fleet.since)} UTC${overdue}`;
}
function ageOfNewestRun({ latest }, now) {
    return latest && (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(Math.max(0, Date.parse(now) - Date.parse(latest.time)) / 1000);
}
/** The fleet's state, for the headline of mode `trend`. */
function trendHeadline({ history, scopes, counts, hosts, started }) {
    if (history) {
        const age = ageOfNewestRun(history, started);
        return fleetText(history) + (age ? `; the newest run is ${age} old` : "");
    }
    if (!scopes?.length)
        return scopes ? "the store has no scope" : "the history could not be read";
    const overdue = hosts.filter((host) => host.overdue).length;
    const converged = hosts.some((host) => host.converged !== undefined) ? counts.converged : undefined;
    const since = scopes.flatMap((scope) => scope.history.fleet?.since ?? []).sort();
    const fleet = countsText({ hosts: counts.targeted, reached: counts.reached, converged, overdue });
    return `${fleet}, in ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(scopes.length, "scope")}, since ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .when */ .z7)(since.at(-1))} UTC`;
}
/** Completes "Passed: ..." for a catch-up that played nobody. */
function idleCatchUpHeadline({ still_owed = [], problems }) {
    if (problems.some(({ code }) => code === "not-caught-up"))
        return "the catch-up played nobody";
    if (still_owed.length === 0)
        return "no host is owed a catch-up";
    return `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(still_owed.length, "host")} still owed a catch-up did not answer`;
}


/***/ }),

/***/ 2160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ whyFailed)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8734);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
/* harmony import */ var _work_counts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7526);



const LONGEST_NAME = 60;
/** Completes "Failed: ...". `hosts` is one host's name, or a count of hosts. */
const PHRASES = {
    "bad-input": () => "Rollcall could not run",
    "internal-error": () => "Rollcall could not run",
    "disk-full": () => "the disk of the temp folder filled up",
    cancelled: () => "the job was cancelled",
    "part-absent": () => "a shard sent no report",
    "part-cut-off": () => "a part of the merge did not finish",
    "part-mismatch": () => "the parts of the merge do not belong together",
    "shared-socket": (hosts) => `${hosts} share an ssh control socket`,
    "duplicate-name": (hosts) => `the inventory lists ${hosts} twice, as different machines`,
    unreachable: (hosts) => `${hosts} could not be reached`,
    lost: (hosts) => `the connection to ${hosts} was lost`,
    "delegate-unreachable": (hosts) => `tasks could not be delegated to ${hosts}`,
    missing: (hosts, { counts, hosts: all }) => {
        const hasUnlisted = counts.missing > all.filter(({ status }) => status === "missing").length;
        if (hasUnlisted)
            return `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(counts.missing, "host")} went missing`;
        return hosts ? `${hosts} went missing` : "the list of expected hosts is ambiguous";
    },
    untouched: (hosts) => `nothing connected to ${hosts}`,
    failed: (hosts, report) => {
        if (!hosts)
            return "the log shows an error";
        const isSetup = report.hosts.every(({ status, cause }) => status !== "failed" || cause === "remote-setup");
        return isSetup && report.counts.failed > 0 ? `Ansible could not run on ${hosts}` : `a task failed on ${hosts}`;
    },
    incomplete: (hosts) => `the run did not finish on ${hosts}`,
    "delegate-failed": (hosts) => `Ansible could not run on the delegate ${hosts}`,
    "unmatched-term": () => "a term of must_run matches no task",
    "not-done": (hosts) => `${hosts} did not get the required work`,
    "missed-task": (hosts) => `${hosts} missed a task`,
    changed: (hosts, report) => `${hosts} ${(0,_work_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .isCheck */ .ne)(report) ? "would change" : "changed"}`,
    "not-checked": (hosts) => `it is not known whether ${hosts} changed`,
    overdue: (hosts) => `the deadline for ${hosts} has passed`,
    "unparsed-inventory": () => "an inventory source did not parse",
    "exit-code": (_, { ansible }) => `Ansible ${ansible.signal ? `died by ${ansible.signal}` : `exited ${ansible.exit_code}`}`,
    "nothing-selected": () => "no work was selected",
    "not-shareable": (hosts) => `no shard took ${hosts}`,
    "no-targets": () => "no remote host was targeted",
    "not-started": () => "the playbook was not started",
    "evidence-incomplete": () => "the record of the run is incomplete",
    "no-events": () => "nothing of the run was recorded",
    "no-run": () => "a log holds no whole run",
    "cut-off": () => "a log is cut off",
    "empty-recap": () => "a run in a log had no host",
    "low-coverage": () => "coverage is below its threshold",
    "too-few-hosts": () => "the inventory is too small",
    "history-unusable": () => "the history could not be used",
    "history-stale": () => "the scope has no recent run",
    "escalation-failed": () => "the issues could not be updated",
    "unmatched-play": () => "a play matches no host",
};
/** The most important reason for a failure, in a few words. It holds no error text. */
function whyFailed(report) {
    const errors = report.problems.filter(_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ);
    const code = errors[0]?.code;
    const names = new Set(errors.filter((error) => error.code === code).flatMap(({ hosts }) => hosts));
    const [first = ""] = names;
    const hosts = names.size > 1 ? (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(names.size, "host") : (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .vI)(first, LONGEST_NAME);
    return PHRASES[code]?.(hosts, report) ?? `there is an error of the kind ${code}`;
}


/***/ }),

/***/ 7526:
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
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8203);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);



/** All that the job played, it played in check mode. A merge may mix checks with real runs. */
function isCheck({ ansible, hosts }) {
    return ansible.check_mode === true && hosts.every((host) => host.check_mode || !host.work);
}
/** A playbook ran on the host, and its source does not show the tasks: a report of release 1.0, say, or a heartbeat. */
function hasUnknownWork(host) {
    const wasPlayed = ((0,_model_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isReached */ .xg)(host) && host.status !== "answered") || host.status === "lost";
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
    const { mode, hosts } = report;
    if (mode === "preflight" || isCheck(report))
        return false;
    if (mode === "trend")
        return hosts.some(({ converged }) => converged !== undefined);
    return mode !== "merge" || hosts.some((host) => host.work || hasUnknownWork(host));
}
/** A host can be overdue without being a target, as when it has lost its group. */
function overdueNames({ hosts, problems }) {
    const judged = problems.flatMap((problem) => (problem.code === "overdue" ? problem.hosts : []));
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([...(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(hosts.filter((host) => host.overdue)), ...judged]);
}
/** The overdue hosts that the job did not target, as the history knows them. */
function overdueNonTargets(report) {
    const names = new Set(overdueNames(report));
    for (const { name } of report.hosts)
        names.delete(name);
    return report.history?.hosts.filter(({ name }) => names.has(name)) ?? [];
}


/***/ }),

/***/ 9364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ childEnvironment)
/* harmony export */ });
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4661);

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

/***/ 7845:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ runInThread)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5919);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_worker_threads__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _signals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5240);
/* harmony import */ var _stdio_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2240);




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


/***/ })

};
