export const id = 253;
export const ids = [253];
export const modules = {

/***/ 1066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Jh: () => (/* binding */ Paths),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8734);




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
            about: "Run with `--check`. In an audit: the log is of such a run.",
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
            about: "A file of host names, one a line. Those that the inventory lacks are `missing`.",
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

/***/ 3368:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ shellWords)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5637);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8734);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4570);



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

/***/ 4570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   P$: () => (/* binding */ encodingOf),
/* harmony export */   Z7: () => (/* binding */ normalised),
/* harmony export */   gJ: () => (/* binding */ MEBIBYTE),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* unused harmony export decode */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8734);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6768);



const MEBIBYTE = 1024 * 1024;
/** Goes by the byte order mark or, without one, by where the zero bytes of UTF-16 fall. */
function encodingOf(start) {
    const [a, b, c, d] = start;
    if ((a === 0xff && b === 0xfe) || (a !== 0 && b === 0 && c !== 0 && d === 0))
        return "utf-16le";
    return (a === 0xfe && b === 0xff) || (a === 0 && b !== 0 && c === 0) ? "utf-16be" : "utf-8";
}
/** Text as editors and clipboards leave it, with plain line ends and no byte order mark. */
function normalised(text) {
    return text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}
function decode(bytes) {
    try {
        return normalised(new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes));
    }
    catch {
        return normalised(new TextDecoder("windows-1252").decode(bytes));
    }
}
/** Reads by pieces, since pipes and devices have no size to check beforehand. */
function readAtMost(path, most) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, "r");
    try {
        const pieces = [];
        for (let size = 0; size <= most;) {
            const piece = Buffer.allocUnsafe(64 * 1024);
            const length = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, piece);
            if (length === 0)
                break;
            pieces.push(piece.subarray(0, length));
            size += length;
        }
        return Buffer.concat(pieces);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
const WHY_NOT = { ENOENT: "does not exist", EISDIR: "is a folder", EACCES: "may not be read" };
/** `label` names the file for a message: "The policy file rollcall.yml". */
function readText(path, label, mostBytes = MEBIBYTE) {
    let bytes;
    try {
        bytes = readAtMost(path, mostBytes);
    }
    catch (error) {
        const why = WHY_NOT[error.code ?? ""] ?? `cannot be read (${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)})`;
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${label} ${why}.`, "Check the path, and that the repository is checked out.");
    }
    if (bytes.length > mostBytes) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${label} is larger than the limit of ${mostBytes / MEBIBYTE} MiB.`, "Check that it is the right file.");
    }
    return decode(bytes);
}
/** The entries of a file with one a line, less blank lines and comments. */
function entriesOf(text) {
    return text
        .split("\n")
        .map((line, index) => ({ entry: line.replace(/(^|\s)#.*/, "").trim(), line: index + 1 }))
        .filter(({ entry }) => entry !== "");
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
        expects: `a whole number from ${least} to ${most.toLocaleString("en-US")}`,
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

/***/ 1526:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   D_: () => (/* binding */ BATCH),
/* harmony export */   e$: () => (/* binding */ rotate),
/* harmony export */   vf: () => (/* binding */ HostTable)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _model_ranges_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5355);
/* harmony import */ var _host_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(288);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4998);
/* harmony import */ var _stored_status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9196);





/** The live file keeps from one to two batches of attempts, which bounds what a run reads and writes. */
const BATCH = 100;
/** GitHub allows a re-run for 30 days. This many totals recognise one on a half-hourly schedule. */
const MOST_EARLIER = 2000;
/** The host table, by name, growing as new names are asked for. */
class HostTable {
    #entries;
    #nextId;
    constructor(entries) {
        this.#entries = new Map(entries.map((entry) => [entry.name, { ...entry }]));
        this.#nextId = entries.reduce((most, { id }) => Math.max(most, id + 1), 0);
    }
    /** The table's own copy, to be changed in place. */
    entry(name) {
        const entry = this.#entries.get(name) ?? { id: this.#nextId++, name, groups: [] };
        this.#entries.set(name, entry);
        return entry;
    }
    get entries() {
        return [...this.#entries.values()];
    }
}
/** Adds an attempt. No earlier one is changed, not even by a re-run. `droppedNames` are the hosts that its plays no longer have. */
function append(series, head, recorded, droppedNames = []) {
    const table = new HostTable(series.hosts);
    const byEntry = new Map(recorded.map((host) => [table.entry(host.name), host]));
    for (const [entry, { groups, subnet, via, cause }] of byEntry) {
        if (entry.inventory !== "present" && groups.length > 0)
            entry.groups = groups;
        entry.subnet = subnet ?? entry.subnet;
        entry.via = via ?? (cause === "jump-host" ? entry.via : undefined);
    }
    const rangesBy = (keysOf) => Object.fromEntries((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .wQ)(byEntry, ([, host]) => keysOf(host)), (pairs) => (0,_model_ranges_js__WEBPACK_IMPORTED_MODULE_4__/* .toRanges */ .eb)(pairs.map(([{ id }]) => id))));
    const { unconverged } = rangesBy(({ status, converged }) => status === "ok" && converged === false ? ["unconverged"] : []);
    const commits = rangesBy(({ converged, heartbeat }) => (converged && heartbeat?.commit ? [heartbeat.commit] : []));
    const attempt = {
        ...head,
        hosts: rangesBy((host) => [(0,_stored_status_js__WEBPACK_IMPORTED_MODULE_2__/* .storedText */ .VS)(host)]),
        unconverged: head.check_mode ? undefined : unconverged,
        dropped: (0,_model_ranges_js__WEBPACK_IMPORTED_MODULE_4__/* .toRanges */ .eb)(droppedNames.map((name) => table.entry(name).id)) || undefined,
        commits: Object.keys(commits).length > 0 ? commits : undefined,
    };
    return { ...series, hosts: table.entries, attempts: [...series.attempts, attempt] };
}
function idsIn(attempts) {
    const ids = new Set();
    for (const ranges of attempts.flatMap(({ hosts, dropped = "" }) => [...Object.values(hosts), dropped]))
        (0,_model_ranges_js__WEBPACK_IMPORTED_MODULE_4__/* .eachId */ .$V)(ranges, (id) => ids.add(id));
    return ids;
}
/** Moves past the batch to keep the attempts of one run together, as far as that leaves half a batch. */
function cutOf(attempts) {
    const ids = new Set(attempts.slice(0, BATCH).map(({ id }) => id));
    return attempts.slice(0, 1.5 * BATCH).findLastIndex(({ id }) => ids.has(id)) + 1;
}
/** Once the live file is full, moves its older half to an archive, and keeps where that left each host. */
function rotate(series) {
    if (series.attempts.length < 2 * BATCH)
        return { series };
    const cut = cutOf(series.attempts);
    const [old, kept] = [series.attempts.slice(0, cut), series.attempts.slice(cut)];
    const { states, runs, fullRun } = (0,_replay_js__WEBPACK_IMPORTED_MODULE_1__/* .replay */ .eZ)({ ...series, attempts: old });
    const [inOld, inKept] = [idsIn(old), idsIn(kept)];
    const hosts = states
        .filter(({ entry }) => inKept.has(entry.id) || (entry.inventory ?? "retired") !== "retired")
        .map((state) => ({ ...state.entry, before: (0,_host_state_js__WEBPACK_IMPORTED_MODULE_0__/* .storedState */ .p3)(state) }));
    return {
        series: {
            ...series,
            archived_runs: (0,_replay_js__WEBPACK_IMPORTED_MODULE_1__/* .countRuns */ .oo)(series, runs),
            full_run: fullRun,
            hosts,
            earlier: (0,_replay_js__WEBPACK_IMPORTED_MODULE_1__/* .allTotals */ .bc)(series, runs).slice(-MOST_EARLIER),
            attempts: kept,
        },
        archive: {
            format: series.format,
            scope: series.scope,
            hosts: series.hosts.filter(({ id }) => inOld.has(id)).map(({ id, name, groups }) => ({ id, name, groups })),
            attempts: old,
        },
    };
}


/***/ }),

/***/ 3873:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ emptySeries),
/* harmony export */   Pd: () => (/* binding */ parseSeries),
/* harmony export */   ST: () => (/* binding */ isGone),
/* harmony export */   Tq: () => (/* binding */ formatDocument),
/* harmony export */   uB: () => (/* binding */ FORMAT)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2857);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4377);
/* harmony import */ var _model_ranges_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5355);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8203);
/* harmony import */ var _model_what_ran_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7217);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
// The stored form of a scope, as docs/history.md describes it. Every later release must read what this writes.





const FORMAT = 1;
const amount = zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().nonnegative();
/** Always in UTC and with milliseconds, so that times compare as text. */
const time = zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$({ precision: 3 });
const outcome = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(new RegExp(`^(${_model_status_js__WEBPACK_IMPORTED_MODULE_4__/* .STATUSES */ .f.join("|")})(/[a-z-]+)?$`));
const run = { id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1), time, verdict: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["pass", "fail"]), url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() };
const ranges = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(_model_ranges_js__WEBPACK_IMPORTED_MODULE_5__/* .RANGES */ .$M);
const ran = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3(_model_what_ran_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whatRanFields */ .B);
// The objects are loose, so that a field which a later release adds survives a write by this one.
const hostEntry = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    id: amount.max(999_999_999),
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    groups: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    subnet: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    via: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    inventory: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["present", "left", "missing", "retired"]).optional(),
    left: zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ run: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), time }).optional(),
    before: zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
        outcome,
        streak: amount,
        dark_since: time.nullable(),
        last_reached: time.nullable(),
        last_converged: time.nullable(),
        first_targeted: time.optional(),
        converged_by: zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
            run: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
            url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
            playbooks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
            commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        })
            .optional(),
        converged: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
        plays: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["in", "dropped"]).optional(),
        owed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    })
        .optional(),
});
const attempt = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    ...run,
    mode: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    check_mode: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    inventory: amount.optional(),
    ran: ran.optional(),
    shard: amount.optional(),
    /** It only probed its hosts. In release 1.0, the mode alone says so. */
    probe: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    hosts: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(outcome, ranges),
    /** The `ok` hosts whose work was not done. Release 1.0 knew of none. */
    unconverged: ranges.optional(),
    /** The hosts that this run's plays were the first to leave out. */
    dropped: ranges.optional(),
    /** For heartbeats, the hosts that converged on each commit. */
    commits: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), ranges).optional(),
});
const totals = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    ...run,
    inventory: amount.optional(),
    targeted: amount,
    reached: amount,
    newly_dark: amount,
    still_dark: amount,
    recovered: amount,
    fleet: zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ hosts: amount, reached: amount, converged: amount.optional() }).optional(),
});
/** `stopped` lists the shards whose last attempt was stopped, with 0 for a run that has no shards. */
const fullRun = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), time, ran, stopped: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(amount) });
const series = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    format: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(FORMAT),
    scope: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    roster: zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ accepted: time, peak: amount, spent: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ count: amount, by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })) })
        .optional(),
    archived_runs: amount,
    /** The newest full run among the archived attempts. */
    full_run: fullRun.optional(),
    hosts: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(hostEntry),
    earlier: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(totals),
    attempts: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(attempt).min(1),
});
/** It was in the inventory, and no run is expected to reach it any more. */
function isGone({ inventory }) {
    return inventory === "left" || inventory === "retired";
}
function emptySeries(scope) {
    return {
        format: FORMAT,
        scope,
        roster: undefined,
        archived_runs: 0,
        full_run: undefined,
        hosts: [],
        earlier: [],
        attempts: [],
    };
}
/** JSON with one host or run a line, for people to read and for git to store as small deltas. */
function formatDocument(document) {
    const fields = Object.entries(document)
        .filter(([, value]) => value !== undefined)
        .map(([key, value]) => {
        const lines = Array.isArray(value) ? value.map((item) => `    ${JSON.stringify(item)}`) : [];
        return `  ${JSON.stringify(key)}: ${lines.length > 0 ? `[\n${lines.join(",\n")}\n  ]` : JSON.stringify(value)}`;
    });
    return `{\n${fields.join(",\n")}\n}\n`;
}
function checkIds({ hosts, attempts }) {
    const lastAttempt = new Map(hosts.map(({ id }) => [id, -1]));
    if (lastAttempt.size < hosts.length || new Set(hosts.map(({ name }) => name)).size < hosts.length)
        throw new Error("two hosts share an id or a name");
    for (const [index, { id: runId, hosts: outcomes, unconverged, dropped, commits = {} }] of attempts.entries()) {
        for (const some of [unconverged ?? "", dropped ?? "", ...Object.values(commits)]) {
            (0,_model_ranges_js__WEBPACK_IMPORTED_MODULE_5__/* .eachId */ .$V)(some, (id) => {
                if (!lastAttempt.has(id))
                    throw new Error(`run ${runId} names the host id ${id}, which is not listed`);
            });
        }
        for (const ranges of Object.values(outcomes)) {
            (0,_model_ranges_js__WEBPACK_IMPORTED_MODULE_5__/* .eachId */ .$V)(ranges, (id) => {
                const last = lastAttempt.get(id);
                if (last === undefined)
                    throw new Error(`run ${runId} names the host id ${id}, which is not listed`);
                if (last === index)
                    throw new Error(`run ${runId} names the host id ${id} twice`);
                lastAttempt.set(id, index);
            });
        }
    }
}
function parseSeries(text) {
    try {
        const document = JSON.parse(text.replace(/^\ufeff/, ""));
        if (typeof document?.format === "number" && document.format > FORMAT)
            return { newerFormat: document.format };
        const { data, error } = series.safeParse(document);
        if (!data)
            return { damage: `at \`${error.issues[0]?.path.join(".") || "the top"}\`: ${error.issues[0]?.message}` };
        checkIds(data);
        return { series: data };
    }
    catch (error) {
        return { damage: text.trim() === "" ? "it is empty" : (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error) };
    }
}


/***/ }),

/***/ 6255:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ freshnessProblems),
/* harmony export */   T: () => (/* binding */ newScopeProblems)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8734);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4763);



/** Clocks differ a little. Beyond this, a time in the future would keep `max_age` from ever tripping. */
const MOST_SKEW_SECONDS = 300;
/** Schedules stop silently, and a scope that nobody writes to must not look healthy. */
function freshnessProblems(series, otherScopes, maxAge, now) {
    const { scope } = series;
    const newest = (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .newestRun */ .KO)(series);
    if (!newest) {
        const others = otherScopes.length > 0 ? ` The store has: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(otherScopes)}.` : "";
        return [
            (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .failure */ .V2)("history-stale", `The scope \`${scope}\` has no run.${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(scope, otherScopes) || others}`, "Give the same store and `scope` as the job that records the runs, and check that it has run."),
        ];
    }
    if (maxAge === undefined)
        return [];
    const age = (now.getTime() - Date.parse(newest.time)) / 1000;
    const subject = `The newest run of \`${scope}\` (${newest.id}, at ${newest.time})`;
    if (age < -MOST_SKEW_SECONDS) {
        const message = `${subject} lies in the future, so its age is not known.`;
        return [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .failure */ .V2)("history-stale", message, "Correct the clock of this runner, or of the one that recorded it.")];
    }
    if (age <= maxAge)
        return [];
    return [
        (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .failure */ .V2)("history-stale", `${subject} is ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(age)} old, and \`max_age\` is ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(maxAge)}.`, "Check that its schedule is still enabled, and that the job gets as far as its hosts. If the pause is deliberate, raise `max_age`."),
    ];
}
/** A mistyped `scope` would silently start a series with no streaks and no deadlines. */
function newScopeProblems({ scope, attempts }, otherScopes) {
    const hint = attempts.length === 0 ? (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(scope, otherScopes) : "";
    const fix = "If it is a typing mistake, correct `scope` and remove the new scope's folder from the store.";
    return hint
        ? [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)("new-scope", `The scope \`${scope}\` has no run yet, so this one starts a new series.${hint}`, fix)]
        : [];
}


/***/ }),

/***/ 288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NU: () => (/* binding */ later),
/* harmony export */   Y1: () => (/* binding */ startState),
/* harmony export */   p3: () => (/* binding */ storedState)
/* harmony export */ });
/* harmony import */ var _stored_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9196);

function startState(entry, position) {
    const { before } = entry;
    const outcome = before && (0,_stored_status_js__WEBPACK_IMPORTED_MODULE_0__/* .parseStatus */ .i$)(before.outcome);
    // Release 1.0 kept less. The host was first targeted no later than its earliest date.
    const [earliest = null] = [before?.dark_since, before?.last_reached, before?.last_converged]
        .flatMap((time) => time ?? [])
        .sort();
    const wasConverged = before?.last_converged ? outcome?.status === "ok" || outcome?.status === "answered" : undefined;
    return {
        entry,
        position,
        outcome,
        streak: before?.streak ?? 0,
        darkSince: before?.dark_since ?? null,
        firstTargeted: before?.first_targeted ?? earliest,
        lastReached: before?.last_reached ?? null,
        lastConverged: before?.last_converged ?? null,
        convergedBy: before?.converged_by,
        isConverged: before?.converged ?? wasConverged,
        plays: before?.plays,
        isOwed: before?.owed ?? false,
        attempt: undefined,
        runId: undefined,
        priorStreak: 0,
        priorDarkSince: null,
        isRepeat: false,
        isOnlyProbed: false,
    };
}
/** The state as it is stored, once the attempts that led to it are archived. */
function storedState(state) {
    return (state.outcome && {
        ...state.entry.before,
        outcome: (0,_stored_status_js__WEBPACK_IMPORTED_MODULE_0__/* .storedText */ .VS)(state.outcome),
        streak: state.streak,
        dark_since: state.darkSince,
        last_reached: state.lastReached,
        last_converged: state.lastConverged,
        first_targeted: state.firstTargeted ?? undefined,
        converged_by: state.convergedBy,
        converged: state.isConverged,
        plays: state.plays,
        owed: state.isOwed || undefined,
    });
}
function later(known, time) {
    return known !== null && known > time ? known : time;
}


/***/ }),

/***/ 5799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ withRun),
/* harmony export */   f: () => (/* binding */ withFailure)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6644);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8203);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7671);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);
/* harmony import */ var _verdict_full_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5928);
/* harmony import */ var _append_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1526);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3873);







/** A re-run checks out its old commit. Once later runs have begun, its inventory is out of date. */
function isOvertaken({ earlier, attempts }, runId) {
    const ids = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...earlier, ...attempts.filter(({ ran }) => !(0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_5__/* .isCatchUp */ .F2)(ran))].map(({ id }) => id));
    return ids.includes(runId) && ids.at(-1) !== runId;
}
/** The hosts of an overtaken run, without those that it lacks or has only because its inventory is old. */
function stillCurrent(hosts, { stored, past }) {
    const outdated = new Set([...(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(past.missing), ...(0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(stored.hosts.filter(_format_js__WEBPACK_IMPORTED_MODULE_3__/* .isGone */ .ST))]);
    return hosts.filter(({ name }) => !outdated.has(name));
}
/** The series with this run added. None where the run tried no host, and so has nothing to add. */
function withRun(comparison, evidence, { verdict, hosts }, run) {
    if (evidence.isFromHistory || !hosts.some(_model_status_js__WEBPACK_IMPORTED_MODULE_6__/* .isTargeted */ .N2))
        return undefined;
    const head = {
        id: run.runId,
        time: run.time,
        verdict,
        url: run.url,
        mode: run.mode,
        check_mode: evidence.ansible.check_mode,
        inventory: evidence.roster?.hosts.size,
        ran: evidence.ran,
        shard: evidence.shard?.index,
        probe: evidence.merged?.parts?.every(({ mode }) => mode === "preflight") || undefined,
    };
    return isOvertaken(comparison.stored, run.runId)
        ? (0,_append_js__WEBPACK_IMPORTED_MODULE_2__/* .append */ .BC)(comparison.stored, head, stillCurrent(hosts, comparison))
        : (0,_append_js__WEBPACK_IMPORTED_MODULE_2__/* .append */ .BC)(comparison.updated, head, hosts, (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)((0,_verdict_full_run_js__WEBPACK_IMPORTED_MODULE_1__/* .droppedHosts */ .g)(evidence, comparison.past)));
}
/** The series with the run's attempt marked as failed. */
function withFailure(series, { runId, time }) {
    const isOwn = (attempt) => attempt.id === runId && attempt.time === time;
    return {
        ...series,
        attempts: series.attempts.map((attempt) => (isOwn(attempt) ? { ...attempt, verdict: "fail" } : attempt)),
    };
}


/***/ }),

/***/ 4998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bc: () => (/* binding */ allTotals),
  C2: () => (/* binding */ changeOf),
  oo: () => (/* binding */ countRuns),
  aP: () => (/* binding */ fleetOf),
  i$: () => (/* binding */ isFlapping),
  h$: () => (/* binding */ notesOf),
  eZ: () => (/* binding */ replay),
  hf: () => (/* binding */ timelineOf)
});

// EXTERNAL MODULE: ./src/model/causes.ts
var causes = __webpack_require__(5289);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/ranges.ts
var model_ranges = __webpack_require__(5355);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(8203);
// EXTERNAL MODULE: ./src/model/what-ran.ts
var what_ran = __webpack_require__(7671);
// EXTERNAL MODULE: ./src/history/host-state.ts
var host_state = __webpack_require__(288);
;// CONCATENATED MODULE: ./src/history/convergence.ts



function idsIn(ranges = "") {
    const ids = new Set();
    (0,model_ranges/* eachId */.$V)(ranges, (id) => ids.add(id));
    return ids;
}
/** The attempt could have given its hosts their work: it was neither a probe nor a check. */
function isReal({ mode, probe, check_mode }) {
    return mode !== "preflight" && !probe && !check_mode;
}
/** Follows which hosts got their work, which run was the newest full one, and which hosts a catch-up owes that run. */
class Convergence {
    fullRun;
    #states;
    constructor(states, archived) {
        this.#states = states;
        this.fullRun = archived;
    }
    /**
     * Starts on an attempt. The function that it returns takes each of its hosts, and says whether that host was ok with
     * its work not done. `isRerun` says that its run began before the newest full run did.
     */
    follow(attempt, isRerun) {
        const isFull = this.#startFullRun(attempt, isRerun);
        const isOwnCatchUp = (0,what_ran/* isCatchUp */.F2)(attempt.ran) && attempt.ran?.catch_up === this.fullRun?.id;
        const idle = idsIn(attempt.unconverged);
        const by = { run: attempt.id, url: attempt.url, playbooks: attempt.ran?.playbooks, commit: attempt.ran?.commit };
        const byCommit = new Map();
        for (const [commit, ranges] of Object.entries(attempt.commits ?? {})) {
            const own = { ...by, commit };
            (0,model_ranges/* eachId */.$V)(ranges, (id) => byCommit.set(id, own));
        }
        if (!isReal(attempt))
            return () => false;
        return (state, { status }) => {
            const hasConverged = status === "ok" && !idle.has(state.entry.id);
            // A pull that found no new commit says nothing of the work.
            if (status !== "answered" || attempt.ran)
                state.isConverged = hasConverged;
            if (hasConverged && (0,host_state/* later */.NU)(state.lastConverged, attempt.time) === attempt.time) {
                state.lastConverged = attempt.time;
                state.convergedBy = byCommit.get(state.entry.id) ?? by;
            }
            if (isFull)
                [state.plays, state.isOwed] = ["in", status === "unreachable"];
            // A host that went away again before its first task has not had its catch-up.
            else if (hasConverged || (isOwnCatchUp && status !== "unreachable"))
                state.isOwed = false;
            return status === "ok" && !hasConverged;
        };
    }
    /** Whether the attempt belongs to the newest full run. A re-run of an older one does not. */
    #startFullRun({ id, time, ran, check_mode, shard = 0 }, isRerun) {
        const known = this.fullRun;
        if (!(0,what_ran/* isFullRun */.Tf)(ran, check_mode) || (isRerun && known?.id !== id))
            return false;
        const isSame = known?.id === id && (0,what_ran/* jobText */.x3)(known.ran) === (0,what_ran/* jobText */.x3)(ran);
        if (!isSame)
            for (const state of this.#states)
                state.isOwed = false;
        const others = isSame ? known.stopped.filter((other) => other !== shard) : [];
        this.fullRun = { id, time, ran, stopped: ran.stopped ? [...others, shard] : others };
        return true;
    }
}

// EXTERNAL MODULE: ./src/history/format.ts
var format = __webpack_require__(3873);
// EXTERNAL MODULE: ./src/history/stored-status.ts
var stored_status = __webpack_require__(9196);
;// CONCATENATED MODULE: ./src/history/run-verdict.ts



function idsOf({ hosts }, isWanted) {
    const ids = [];
    for (const [text, ranges] of Object.entries(hosts)) {
        if (isWanted((0,stored_status/* parseStatus */.i$)(text)))
            (0,model_ranges/* eachId */.$V)(ranges, (id) => ids.push(id));
    }
    return ids;
}
/** The hosts that a failed attempt failed on; all of them, where no host shows why. */
function suspectsOf(attempt) {
    const troubled = idsOf(attempt, (outcome) => (0,model_status/* isTargeted */.N2)(outcome) && !(0,model_status/* isHealthy */.Wr)(outcome));
    return troubled.length > 0 ? troubled : idsOf(attempt, model_status/* isTargeted */.N2);
}
/**
 * The attempts of a run may be the legs of a matrix as well as retries. So a failure stands until its hosts have been
 * tried again or are `gone`, and a later probe or check does not clear a failed playbook run.
 */
function verdictOf(attempts, gone) {
    if (attempts.every(({ verdict }) => verdict === "pass"))
        return "pass";
    if (attempts.at(-1)?.verdict === "fail")
        return "fail";
    const [tried, played] = [new Set(), new Set()];
    for (const attempt of attempts.toReversed()) {
        const isRehearsal = attempt.mode === "preflight" || attempt.check_mode;
        const since = isRehearsal ? tried : played;
        if (attempt.verdict === "fail" && suspectsOf(attempt).some((id) => !since.has(id) && !gone.has(id)))
            return "fail";
        for (const id of idsOf(attempt, () => true)) {
            tried.add(id);
            if (!isRehearsal)
                played.add(id);
        }
    }
    return "pass";
}

;// CONCATENATED MODULE: ./src/history/replay.ts










/** Reached, missed, reached and missed again is three turns. One outage and its recovery is only two. */
const FLAPPING = { turns: 3, within: 10 };
const CHANGES = ["newly_dark", "still_dark", "recovered"];
/** What a timeline's letter leaves out: why a host was missed, or that it was ok with its work not done. */
const NOTES = [...Object.keys(causes/* CAUSES */.hE), "not-converged"];
/** Counts the attempt in the host's streak, and in its run. */
function advance(state, run, attempt, outcome) {
    const { position } = state;
    const isSameRun = state.runId === attempt.id;
    state.isOnlyProbed =
        attempt.mode === "preflight" &&
            (0,model_status/* isReached */.xg)(outcome) &&
            (state.streak > 0 ? (state.attempt ?? attempt).mode !== "preflight" : state.isOnlyProbed && isSameRun);
    if (!isSameRun) {
        state.priorStreak = state.streak;
        state.priorDarkSince = state.darkSince;
        state.isRepeat = run.isArchived || run.letters[position] !== 0;
    }
    const wasDark = state.priorStreak > 0;
    let change;
    if ((0,model_status/* isGap */.NH)(outcome)) {
        state.streak = state.isRepeat ? Math.max(1, state.priorStreak) : state.priorStreak + 1;
        state.darkSince = state.priorDarkSince ?? state.darkSince ?? attempt.time;
        change = wasDark ? "still_dark" : "newly_dark";
    }
    else if (wasDark && (0,model_status/* isReached */.xg)(outcome))
        change = "recovered";
    state.runId = attempt.id;
    run.letters[position] = stored_status/* LETTERS */.mt[outcome.status].charCodeAt(0);
    run.changes[position] = change ? CHANGES.indexOf(change) + 1 : 0;
}
/** What any attempt says of a host, a catch-up too. */
function noteOutcome(state, attempt, outcome) {
    if (!(0,model_status/* isGap */.NH)(outcome))
        [state.streak, state.darkSince] = [0, null];
    if ((0,model_status/* isReached */.xg)(outcome))
        state.lastReached = (0,host_state/* later */.NU)(state.lastReached, attempt.time);
    if ((0,model_status/* isTargeted */.N2)(outcome))
        state.firstTargeted ??= attempt.time;
    state.outcome = outcome;
    state.attempt = attempt;
}
/** A host that has left the inventory counts in the fleet up to its last attempt. Gives that attempt's index, by id. */
function lastAttempts({ hosts, attempts }) {
    const last = new Map(hosts.filter(format/* isGone */.ST).map(({ id }) => [id, -1]));
    for (const [index, attempt] of last.size > 0 ? attempts.entries() : []) {
        for (const ranges of Object.values(attempt.hosts))
            (0,model_ranges/* eachId */.$V)(ranges, (id) => last.has(id) && last.set(id, index));
    }
    return last;
}
/** Some hosts, each as it was last seen. `converged` is unset where none of them has had a real playbook run. */
function fleetOf(states) {
    const fleet = { hosts: 0, reached: 0, converged: 0 };
    let isPlayed = false;
    for (const { outcome, isConverged } of states) {
        if (!outcome || !(0,model_status/* isTargeted */.N2)(outcome))
            continue;
        fleet.hosts += 1;
        fleet.reached += Number((0,model_status/* isReached */.xg)(outcome));
        fleet.converged += Number(isConverged === true);
        isPlayed ||= isConverged !== undefined;
    }
    return { ...fleet, converged: isPlayed ? fleet.converged : undefined };
}
function replayAll(series) {
    const { hosts, earlier, attempts } = series;
    const states = hosts.map(host_state/* startState */.Y1);
    const byId = new Map(states.map((state) => [state.entry.id, state]));
    const archived = new Set(earlier.map(({ id }) => id));
    const order = new Map((0,collections/* unique */.Am)([...earlier, ...attempts.filter(({ ran }) => !(0,what_ran/* isCatchUp */.F2)(ran))].map(({ id }) => id)).map((id, at) => [
        id,
        at,
    ]));
    const runs = new Map();
    const convergence = new Convergence(states, series.full_run);
    const leavesAfter = lastAttempts(series);
    const runOf = (attempt) => {
        const bytes = () => new Uint8Array(hosts.length);
        const isArchived = archived.has(attempt.id);
        const run = (0,collections/* ensure */.D8)(runs, attempt.id, () => ({
            first: attempt,
            last: attempt,
            attempts: [],
            letters: bytes(),
            changes: bytes(),
            notes: bytes(),
            isArchived,
        }));
        run.last = attempt;
        run.attempts.push(attempt);
        return run;
    };
    for (const [index, attempt] of attempts.entries()) {
        const run = (0,what_ran/* isCatchUp */.F2)(attempt.ran) ? undefined : runOf(attempt);
        const isOld = (order.get(attempt.id) ?? 0) < (order.get(convergence.fullRun?.id ?? "") ?? 0);
        const follow = convergence.follow(attempt, isOld);
        // What a catch-up missed is not news, if a newer full run has been recorded while it ran.
        const isOutdated = !run && attempt.ran?.catch_up !== convergence.fullRun?.id;
        for (const [text, ranges] of Object.entries(attempt.hosts)) {
            const outcome = (0,stored_status/* parseStatus */.i$)(text);
            if (isOutdated && (0,model_status/* isGap */.NH)(outcome))
                continue;
            const note = outcome.cause ? NOTES.indexOf(outcome.cause) + 1 : 0;
            (0,model_ranges/* eachId */.$V)(ranges, (id) => {
                const state = byId.get(id);
                const isIdle = follow(state, outcome);
                if (run)
                    advance(state, run, attempt, outcome);
                if (run)
                    run.notes[state.position] = isIdle ? NOTES.length : note;
                noteOutcome(state, attempt, outcome);
            });
        }
        (0,model_ranges/* eachId */.$V)(attempt.dropped ?? "", (id) => Object.assign(byId.get(id), { plays: "dropped", isConverged: false }));
        // A later re-run must not redraw the fleet as it was at an earlier time.
        if (run && (!run.fleet || attempts[index - 1]?.id === attempt.id))
            run.fleet = fleetOf(states.filter(({ entry }) => (leavesAfter.get(entry.id) ?? index) >= index));
    }
    return { states, runs: [...runs.values()], fullRun: convergence.fullRun };
}
const replays = new WeakMap();
/** The store holds only what each attempt saw. Streaks, dates and changes are all worked out here. */
function replay(series) {
    const replayed = replays.get(series) ?? replayAll(series);
    replays.set(series, replayed);
    return replayed;
}
/** For each note, the positions among these runs at which the host had it, as ranges. */
function notesOf({ position }, runs) {
    const byNote = new Map();
    for (const [at, { notes }] of runs.entries()) {
        const note = notes[position] && NOTES[notes[position] - 1];
        if (note)
            (0,collections/* ensure */.D8)(byNote, note, () => []).push(at);
    }
    return Object.fromEntries((0,collections/* mapValues */.LG)(byNote, model_ranges/* toRanges */.eb));
}
function changeOf({ position }, run) {
    return CHANGES[(run.changes[position] ?? 0) - 1];
}
function timelineOf({ position }, runs) {
    return String.fromCharCode(...runs.map(({ letters }) => letters[position] || stored_status/* NOT_TARGETED */.bm.charCodeAt(0)));
}
function isFlapping(timeline) {
    const misses = [...timeline.replaceAll(stored_status/* NOT_TARGETED */.bm, "").slice(-FLAPPING.within)].map(stored_status/* isMiss */.Je);
    return misses.filter((miss, index) => index > 0 && miss !== misses[index - 1]).length >= FLAPPING.turns;
}
function histogram(bytes) {
    const counts = new Uint32Array(256);
    for (const byte of bytes)
        counts[byte] = (counts[byte] ?? 0) + 1;
    return (value) => counts[value] ?? 0;
}
function totalsOf({ first, last, attempts, letters, changes, fleet }, gone) {
    const [withLetter, withChange] = [histogram(letters), histogram(changes)];
    const sum = (some) => some.reduce((total, letter) => total + withLetter(letter.charCodeAt(0)), 0);
    const targeted = Object.values(stored_status/* LETTERS */.mt).filter((letter) => letter !== stored_status/* NOT_TARGETED */.bm);
    const hostsThat = (change) => withChange(CHANGES.indexOf(change) + 1);
    return {
        id: first.id,
        time: first.time,
        verdict: verdictOf(attempts, gone),
        url: last.url,
        inventory: last.inventory,
        targeted: sum(targeted),
        reached: sum(targeted.filter((letter) => !(0,stored_status/* isMiss */.Je)(letter))),
        newly_dark: hostsThat("newly_dark"),
        still_dark: hostsThat("still_dark"),
        recovered: hostsThat("recovered"),
        fleet,
    };
}
/** The totals of every run that the series still knows, oldest first. */
function allTotals({ earlier, hosts }, runs) {
    const replayed = new Set(runs.map(({ first }) => first.id));
    const gone = new Set(hosts.filter(format/* isGone */.ST).map(({ id }) => id));
    return [...earlier.filter(({ id }) => !replayed.has(id)), ...runs.map((run) => totalsOf(run, gone))];
}
function countRuns({ archived_runs }, runs) {
    return archived_runs + runs.filter((run) => !run.isArchived).length;
}


/***/ }),

/***/ 7571:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SR: () => (/* binding */ hasLeft),
/* harmony export */   aw: () => (/* binding */ isEphemeral),
/* harmony export */   qE: () => (/* binding */ checkRoster),
/* harmony export */   qR: () => (/* binding */ missingHosts)
/* harmony export */ });
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6860);
/* harmony import */ var _model_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(979);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8734);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6768);
/* harmony import */ var _append_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1526);





function isEphemeral(entry, policy) {
    return policy.groups.some((group) => group.ephemeral && (0,_model_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .isInGroup */ .Px)(entry, group));
}
/** Gone from the inventory, and not yet accepted as gone. */
function hasLeft({ inventory }) {
    return inventory === "left" || inventory === "missing";
}
/** Ephemeral hosts are left out: they would lower the percentage that has left, and keep changing the count to accept. */
function sizeOf(hosts, policy) {
    return hosts.filter((entry) => entry.inventory === "present" && !isEphemeral(entry, policy)).length;
}
function retire(entry) {
    entry.inventory = "retired";
    entry.left = undefined;
}
/**
 * An `accept_shrink` works once. It is held as spent for each job that goes on giving it, and is freed when that job
 * runs without it, so that the same count can be accepted again on purpose.
 */
function spend(spent, { acceptShrink, source }, isAccepted) {
    const others = spent.filter(({ by }) => by !== source);
    const isSpent = isAccepted || spent.some(({ count }) => count === acceptShrink);
    return acceptShrink !== undefined && isSpent ? [...others, { count: acceptShrink, by: source }] : others;
}
function refusalOf({ acceptShrink }, size, isSpent) {
    if (acceptShrink === undefined)
        return "";
    if (acceptShrink !== size || !isSpent)
        return ` \`accept_shrink: ${acceptShrink}\` is not the inventory's host count, so it accepts nothing.`;
    return ` \`accept_shrink: ${acceptShrink}\` has accepted an earlier roster, and accepts no other until this job has run once without it.`;
}
/** Sets the whole inventory against the hosts that it has had since the roster was last accepted. */
function checkRoster(series, inventory, policy, check) {
    const table = new _append_js__WEBPACK_IMPORTED_MODULE_4__/* .HostTable */ .vf(series.hosts);
    for (const [name, groups] of inventory)
        Object.assign(table.entry(name), { groups, inventory: "present", left: undefined });
    const hosts = table.entries;
    for (const entry of hosts) {
        if (entry.inventory === "present" && !inventory.has(entry.name))
            Object.assign(entry, { inventory: "left", left: { run: check.runId, time: check.time } });
        if (hasLeft(entry) && isEphemeral(entry, policy))
            retire(entry);
    }
    const gone = hosts.filter(hasLeft);
    const size = sizeOf(hosts, policy);
    const before = series.roster ?? { accepted: check.time, peak: size, spent: [] };
    const isSpent = before.spent.some(({ count, by }) => count === check.acceptShrink && by === check.source);
    const isAccepted = !isSpent && (check.acceptShrink === size || check.acceptShrink === inventory.size);
    const spent = spend(before.spent, check, isAccepted);
    if (isAccepted) {
        gone.forEach(retire);
        return {
            series: { ...series, hosts, roster: { ...before, accepted: check.time, peak: size, spent } },
            problems: [],
        };
    }
    // The peak falls only where a group has since been declared ephemeral.
    const peak = Math.min(Math.max(before.peak, size), size + gone.length);
    const most = policy.max_shrink ?? _model_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_MAX_SHRINK */ .JQ;
    const isTripped = 100 * gone.length > most * peak || gone.some((entry) => entry.inventory === "missing");
    if (isTripped)
        for (const entry of gone)
            entry.inventory = "missing";
    const checked = { ...series, hosts, roster: { ...before, peak, spent } };
    const named = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(isTripped ? gone : gone.filter(({ left }) => left?.run === check.runId));
    if (named.length === 0)
        return { series: checked, problems: [] };
    const subject = `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(named.length, "host")} (${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(named)}) ${named.length === 1 ? "has" : "have"} left the inventory`;
    const share = `${gone.length.toLocaleString("en-US")} of ${peak.toLocaleString("en-US")} since the roster was accepted on ${before.accepted.slice(0, 10)}`;
    const effect = isTripped
        ? `The loss went above \`max_shrink\` (${most}%), so they count as missing.`
        : `Above \`max_shrink\` (${most}%) they will count as missing.`;
    const problem = (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)("hosts-left", `${subject}: that makes ${share}. ${effect}${refusalOf(check, size, isSpent)}`, `Look for an inventory source that lost them. If they are gone for good, \`accept_shrink: ${size}\` accepts it.`, { hosts: named });
    return { series: checked, problems: [problem] };
}
/** The hosts that the shrink guard holds as missing, without any that this run has heard from. */
function missingHosts(series, heardOf, policy) {
    const accept = `\`accept_shrink: ${sizeOf(series.hosts, policy)}\``;
    const finding = (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .found */ .F9)("missing", "none", `gone from the inventory, in a shrink that ${accept} would accept`);
    return series.hosts
        .filter((entry) => entry.inventory === "missing" && !heardOf.has(entry.name) && !isEphemeral(entry, policy))
        .map(({ name, groups }) => ({ name, ...finding, groups }));
}


/***/ }),

/***/ 9196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Je: () => (/* binding */ isMiss),
/* harmony export */   VS: () => (/* binding */ storedText),
/* harmony export */   bm: () => (/* binding */ NOT_TARGETED),
/* harmony export */   i$: () => (/* binding */ parseStatus),
/* harmony export */   mt: () => (/* binding */ LETTERS)
/* harmony export */ });
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5289);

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


/***/ }),

/***/ 3965:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KM: () => (/* binding */ livePath),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   Sf: () => (/* binding */ LONGEST_FOLDER),
/* harmony export */   oM: () => (/* binding */ archivePath),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const LIVE_FILE = "history.json";
const STORE_FILE = /^([^/]+)\/(history|archive-[\dTZ.]+)\.json$/;
/** File systems allow 255 bytes in a name. */
const LONGEST_FOLDER = 200;
/** Any scope makes one plain folder name, and no two make the same. */
function folderOf(scope) {
    return scope.replace(/^\.|[^\w.-]/gu, (char) => Buffer.from(char).toString("hex").toUpperCase().replace(/../g, "%$&"));
}
function livePath(scope) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folderOf(scope), LIVE_FILE);
}
/** Named after its last attempt, so that writers who archive the same attempts write the same file. */
function archivePath({ scope, attempts }) {
    return `${folderOf(scope)}/archive-${attempts.at(-1)?.time.replace(/[-:]/g, "")}.json`;
}
/** The scope that a path belongs to, if it is a file of a store. */
function scopeOf(path) {
    return STORE_FILE.exec(path)?.[1]?.replace(/(%[\dA-F]{2})+/g, (bytes) => Buffer.from(bytes.replaceAll("%", ""), "hex").toString());
}


/***/ }),

/***/ 4763:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KO: () => (/* binding */ newestRun),
/* harmony export */   NB: () => (/* binding */ isMember),
/* harmony export */   du: () => (/* binding */ viewOf),
/* harmony export */   r$: () => (/* binding */ lastSeenIn)
/* harmony export */ });
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6860);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8203);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7671);
/* harmony import */ var _verdict_deadline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(785);
/* harmony import */ var _verdict_waivers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(180);
/* harmony import */ var _append_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1526);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3873);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4998);
/* harmony import */ var _shrink_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7571);









const MOST_RUNS = 1000;
/** Whether the host still belongs to the scope, though the newest attempt may not have targeted it. */
function isMember({ entry, outcome, attempt }, { attempts }, policy) {
    if (!outcome || !(0,_model_status_js__WEBPACK_IMPORTED_MODULE_7__/* .isTargeted */ .N2)(outcome))
        return false;
    if (attempt === attempts.at(-1) || entry.inventory === "present" || entry.inventory === "missing")
        return true;
    // No inventory has listed it, so none can say that it left. `expected_hosts` would have named it again.
    return entry.inventory === undefined && outcome.status !== "missing" && !(0,_shrink_js__WEBPACK_IMPORTED_MODULE_6__/* .isEphemeral */ .aw)(entry, policy);
}
/** For `max_unseen`: when each host was last reached or, if it never was, first missed. */
function lastSeenIn(states) {
    return new Map(states.flatMap(({ entry, lastReached, darkSince }) => {
        const time = lastReached ?? darkSince;
        return time === null ? [] : [[entry.name, time]];
    }));
}
/** The newest attempt that is no catch-up, or failing that the newest archived run. */
function newestRun({ attempts, earlier }) {
    return attempts.findLast(({ ran }) => !(0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_8__/* .isCatchUp */ .F2)(ran)) ?? earlier.at(-1);
}
function datesOf(state, timeline, deadlineOf) {
    const { entry, firstTargeted, lastConverged } = state;
    const isListed = entry.inventory !== "missing" && !(0,_format_js__WEBPACK_IMPORTED_MODULE_4__/* .isGone */ .ST)(entry);
    const deadline = firstTargeted && isListed
        ? deadlineOf({ name: entry.name, groups: entry.groups, firstTargeted, lastConverged })
        : undefined;
    return {
        streak: state.streak,
        dark_since: state.darkSince,
        last_reached: state.lastReached,
        last_converged: lastConverged,
        converged_by: state.convergedBy,
        due: deadline?.due.toISOString(),
        overdue: deadline && deadline.state === "overdue",
        flapping: (0,_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .isFlapping */ .i$)(timeline),
    };
}
/** The fleet now, and since when the runs have left it with the same counts. */
function fleetState(series, members, runs, overdue) {
    const now = (0,_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .fleetOf */ .aP)(members);
    const isSame = ({ fleet }) => fleet?.hosts === now.hosts && fleet.reached === now.reached && fleet.converged === now.converged;
    const since = (runs[runs.findLastIndex((run) => !isSame(run)) + 1] ?? series.attempts.at(-1))?.time;
    return since === undefined ? undefined : { ...now, overdue, since };
}
/** What a series tells. `recorded` is left false, for whoever writes it to say otherwise. */
function viewOf(series, policy, now) {
    const { states, runs } = (0,_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .replay */ .eZ)(series);
    const shownRuns = runs.slice(-_append_js__WEBPACK_IMPORTED_MODULE_3__/* .BATCH */ .D_);
    const deadlineOf = (0,_verdict_deadline_js__WEBPACK_IMPORTED_MODULE_1__/* .deadlineFinder */ .nV)(policy, now);
    const members = states.filter((state) => isMember(state, series, policy));
    const lastSeen = members.map(({ entry: { name, groups, subnet, via }, outcome }) => {
        const { status, cause } = outcome;
        return { name, ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .found */ .F9)(status, "none"), cause, groups, subnet, via };
    });
    const waived = (0,_verdict_waivers_js__WEBPACK_IMPORTED_MODULE_2__/* .applyWaivers */ .Kw)(lastSeen, policy, now, lastSeenIn(states)).hosts;
    const rows = members.map((state, index) => {
        const timeline = (0,_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .timelineOf */ .hf)(state, shownRuns);
        return { state, timeline, dates: datesOf(state, timeline, deadlineOf), host: waived[index] };
    });
    const newest = newestRun(series);
    const latest = runs.find((run) => run.last === newest);
    const hostsThat = (change) => states.filter((state) => latest && (0,_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .changeOf */ .C2)(state, latest) === change).map(({ entry }) => entry.name);
    const totals = (0,_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .allTotals */ .bc)(series, runs);
    return {
        byHost: new Map(rows.map(({ host, dates }) => [host.name, dates])),
        members: rows.map(({ state, dates, host }) => ({
            id: state.entry.id,
            host: { ...host, converged: state.isConverged, ...dates },
            lastRunUrl: state.attempt?.url,
            isOnlyProbed: state.isOnlyProbed,
        })),
        history: {
            scope: series.scope,
            recorded: false,
            total_runs: (0,_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .countRuns */ .oo)(series, runs),
            fleet: fleetState(series, members, totals, rows.filter(({ dates }) => dates.overdue).length),
            latest: newest && {
                id: newest.id,
                time: newest.time,
                newly_dark: hostsThat("newly_dark"),
                still_dark: hostsThat("still_dark"),
                recovered: hostsThat("recovered"),
            },
            left: series.hosts.filter(_shrink_js__WEBPACK_IMPORTED_MODULE_6__/* .hasLeft */ .SR).flatMap(({ name, left }) => (left ? [{ name, time: left.time }] : [])),
            runs: totals.slice(-MOST_RUNS),
            hosts: rows.map(({ state, host: { name, groups, status, cause, waiver }, dates, timeline }) => {
                const { "not-converged": not_converged, ...causes } = (0,_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .notesOf */ .h$)(state, shownRuns);
                return {
                    name,
                    groups,
                    status,
                    cause,
                    waived: waiver !== undefined,
                    ...dates,
                    converged: state.isConverged,
                    no_longer_targeted: state.plays === "dropped" || undefined,
                    causes: Object.keys(causes).length > 0 ? causes : undefined,
                    not_converged,
                    timeline,
                };
            }),
        },
    };
}


/***/ }),

/***/ 6611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ runJob)
});

// EXTERNAL MODULE: ./src/model/evidence.ts
var model_evidence = __webpack_require__(6860);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(8203);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
// EXTERNAL MODULE: ./src/model/modes.ts
var modes = __webpack_require__(1473);
// EXTERNAL MODULE: ./src/model/problem.ts
var model_problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/config/settings.ts
var config_settings = __webpack_require__(4661);
// EXTERNAL MODULE: ./src/config/values.ts
var config_values = __webpack_require__(3750);
;// CONCATENATED MODULE: ./src/config/request.ts





const BLANK_LIMIT_FIX = "Ansible would take that for every host. Name the hosts, or use `all` if that is what you mean.";
function parseSetting(name, given) {
    const setting = config_settings/* SETTINGS */.yy.get(name);
    if (!setting) {
        throw new model_problem/* InputError */.dz(`There is no setting \`${name}\`.${(0,words/* didYouMean */.au)(name, ["mode", ...config_settings/* SETTINGS */.yy.keys()])}`, `Correct or remove it. A variable of your own named INPUT_${name.toUpperCase()} reads as an input too, so rename that.`);
    }
    if (name === "limit" && given.some((limit) => limit.trim() === ""))
        throw new model_problem/* InputError */.dz("The limit is blank.", BLANK_LIMIT_FIX);
    if (given.length > 1 && !setting.repeats)
        throw new model_problem/* InputError */.dz(`\`${name}\` is given twice.`, "Give it once.");
    // Indentation and a password's outer spaces are part of the value.
    const verbatim = setting.content || name === "inventory" || name === "extra_vars";
    const values = given.map((text) => (verbatim && text.trim() ? text : (0,config_values/* parseValue */.$x)(setting.type, name, text)));
    return setting.repeats ? values : values[0];
}
function parseRequest(request) {
    const problems = request.mistake ? [request.mistake.problem] : [];
    const attempt = (parse) => {
        try {
            return parse();
        }
        catch (error) {
            problems.push(error instanceof model_problem/* InputError */.dz ? error.problem : (0,model_problem/* failure */.V2)("internal-error", String(error), "Report this."));
            return undefined;
        }
    };
    const mode = attempt(() => (0,config_values/* parseValue */.$x)((0,config_values/* choice */.Yq)(...modes/* MODES */.F), "mode", request.mode));
    const settings = {};
    for (const [name, given] of request.values) {
        const setting = config_settings/* SETTINGS */.yy.get(name);
        if (mode === undefined || !setting || setting.modes.includes(mode)) {
            settings[name] = attempt(() => parseSetting(name, given));
        }
        else if (setting.actionDefault === undefined) {
            problems.push((0,model_problem/* warning */.$e)("unused-setting", `\`${name}\` has no effect in mode \`${mode}\`.`, "Remove it, or change `mode`."));
        }
    }
    return { mode: mode ?? "run", settings: settings, problems };
}

// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(4570);
// EXTERNAL MODULE: ./src/model/glob.ts
var glob = __webpack_require__(2307);
;// CONCATENATED MODULE: ./src/sources/ansible/command/limit.ts







/** Splits as Ansible does: on commas if there are any, otherwise on colons and spaces outside brackets. */
function splitPattern(pattern) {
    const isAddress = (0,external_node_net_.isIP)(pattern) !== 0 || /^[\w.-]+:\d+$/.test(pattern);
    const parts = pattern.includes(",") || isAddress ? pattern.split(",") : (pattern.match(/(?:[^\s:[\]]|\[[^\]]*\])+/g) ?? []);
    return parts.map((part) => part.trim()).filter(Boolean);
}
function limitOf(terms, { scratch }) {
    return { argument: `@${scratch.write(scratch.fresh("limit"), `${terms.join("\n")}\n`)}`, terms };
}
function readLimit(given, session) {
    const parts = splitPattern(/^@[^,]*\s/.test(given.trim()) ? `${given},` : given);
    // Ansible would split a path with a space, and take a byte order mark or a comment for part of a name.
    let readsAlike = parts.join() === splitPattern(given).join();
    const terms = parts.flatMap((part) => {
        if (!part.startsWith("@"))
            return [part];
        const path = session.paths.forAnsible(part.slice(1));
        const entries = (0,text_file/* entriesOf */.Mc)((0,text_file/* readText */.yR)(path, `The limit file ${part.slice(1)}`, 16 * text_file/* MEBIBYTE */.gJ)).map(({ entry }) => entry);
        readsAlike &&= `${entries.join("\n")}\n` === (0,external_node_fs_.readFileSync)(path, "utf8");
        return entries;
    });
    if (terms.length === 0)
        throw new model_problem/* InputError */.dz(`The limit \`${given}\` is blank: it names no host.`, BLANK_LIMIT_FIX);
    return readsAlike ? { argument: given, terms } : limitOf(terms, session);
}
/** One term that matches exactly these names, whatever characters they hold. */
function termFor(names) {
    return `~(?:${names.map((name) => (0,words/* escapeRegExp */.Nt)(name).replaceAll("\n", "\\n").replace(/[\s#]/g, "[$&]")).join("|")})$`;
}
/** In a limit file, a host's exact name stands for that host alone, even where a group has the same name. */
function exactTerm(name) {
    return /^[^\s!&~#]([^\n#]*[^\s#])?$/.test(name) ? name : termFor([name]);
}
/** One term that matches this host, and is no mistake while the inventory lacks it. */
function optionalTerm(name) {
    return termFor([name]);
}
function isOptional(term) {
    return term.startsWith("~(?:") && term.endsWith(")$");
}
/** The user's limit, less some hosts. With no limit of the user's, the implicit localhost has to be named to stay. */
function excluding(limit, names, session) {
    return limitOf([...(limit?.terms ?? ["all", "localhost"]), `!${termFor(names)}`], session);
}
/** Refuses a plain name that does not exist, and warns of a glob that matches nothing. */
function checkTerms(subject, terms, unknown, roster) {
    const names = [...roster.groups, ...roster.hosts.keys()];
    const unmatched = terms
        .filter((term) => unknown.has(term) && !term.startsWith("!") && !isOptional(term))
        .map((term) => term.replace(/^&/, ""));
    const plain = unmatched.filter((term) => !(0,glob/* isGlob */.f)(term) && !term.startsWith("~"));
    if (plain[0] !== undefined) {
        throw new model_problem/* InputError */.dz(`The ${subject} asks for \`${(0,words/* listed */.KE)(plain, 20)}\`, which the inventory does not have.${(0,words/* didYouMean */.au)(plain[0], names)}`, "Correct the name. For a host that may be absent, or that add_host creates, write a glob such as `name*`.");
    }
    return unmatched.slice(0, 20).map((term) => {
        const hint = (0,words/* didYouMean */.au)(term.replace(/[*?~]/g, ""), names);
        return (0,model_problem/* warning */.$e)("unmatched-pattern", `\`${term}\` in the ${subject} matches no host.${hint}`, "Correct it, or remove it.");
    });
}

;// CONCATENATED MODULE: ./src/sources/ansible/command/retry.ts



/** The lines of a limit file for a second attempt. None where there is nothing to try again. */
function retryTerms(hosts, roster) {
    const again = hosts.filter((host) => (0,model_status/* isTargeted */.N2)(host) && (!(0,model_status/* isHealthy */.Wr)(host) || (0,model_evidence/* wasPassedOver */.U7)(host)) && host.status !== "missing");
    if (again.length === 0)
        return [];
    // A plain name has to be in the inventory, which a host from add_host is not.
    const isKnown = (name) => name === "localhost" || (roster?.hosts.has(name) ?? true);
    return [...again, ...hosts.filter((host) => !(0,model_status/* isTargeted */.N2)(host))].map(({ name }) => isKnown(name) ? exactTerm(name) : optionalTerm(name));
}

// EXTERNAL MODULE: ./src/history/format.ts
var format = __webpack_require__(3873);
// EXTERNAL MODULE: ./src/history/replay.ts + 2 modules
var replay = __webpack_require__(4998);
// EXTERNAL MODULE: ./src/history/shrink.ts
var shrink = __webpack_require__(7571);
// EXTERNAL MODULE: ./src/history/view.ts
var history_view = __webpack_require__(4763);
;// CONCATENATED MODULE: ./src/history/past.ts






/** Another job may have added or retired hosts while this one ran. This job's older inventory must not undo that. */
function withChangesSince(atStart, now, roster) {
    const inventory = new Map(roster.hosts);
    const known = new Set((0,words/* namesOf */.eZ)(atStart.hosts.filter((entry) => entry.inventory === "present")));
    for (const { name, groups, inventory: state } of now.hosts) {
        if (state === "present" && !known.has(name) && !inventory.has(name))
            inventory.set(name, groups);
        if (state === "retired" && known.has(name))
            inventory.delete(name);
    }
    return inventory;
}
function withInventory(series, { roster, hosts }, policy, run) {
    if (roster)
        return (0,shrink/* checkRoster */.qE)(series, withChangesSince(run.atStart ?? series, series, roster), policy, run);
    if (run.acceptShrink === undefined || hosts.length === 0)
        return { series, problems: [] };
    const message = "`accept_shrink` has no effect, since this job has no inventory to count.";
    return { series, problems: [(0,model_problem/* warning */.$e)("unused-setting", message, "Give the job its `inventory`.")] };
}
function compare(stored, evidence, policy, run) {
    const { series: updated, problems } = withInventory(stored, evidence, policy, run);
    const missing = (0,shrink/* missingHosts */.qR)(updated, new Set((0,words/* namesOf */.eZ)(evidence.hosts)), policy);
    const { states, fullRun } = (0,replay/* replay */.eZ)(stored);
    const entries = new Map(updated.hosts.map((entry) => [entry.name, entry]));
    const members = states.flatMap((state) => {
        // This job's inventory knows better which hosts there are, and their groups.
        const entry = entries.get(state.entry.name) ?? state.entry;
        const { firstTargeted, lastConverged, plays } = state;
        const isListed = entry.inventory !== "missing" && !(0,format/* isGone */.ST)(entry) && (0,history_view/* isMember */.NB)({ ...state, entry }, stored, policy);
        return isListed && firstTargeted
            ? [{ name: entry.name, groups: entry.groups, firstTargeted, lastConverged, isInPlays: plays === "in" }]
            : [];
    });
    return { stored, updated, past: { lastSeen: (0,history_view/* lastSeenIn */.r$)(states), missing, members, fullRun: fullRun?.ran, problems } };
}

// EXTERNAL MODULE: ./src/history/record.ts
var record = __webpack_require__(5799);
// EXTERNAL MODULE: ./src/model/coverage.ts
var coverage = __webpack_require__(6963);
// EXTERNAL MODULE: ./src/model/what-ran.ts
var what_ran = __webpack_require__(7671);
// EXTERNAL MODULE: ./src/verdict/deadline.ts
var deadline = __webpack_require__(785);
;// CONCATENATED MODULE: ./src/verdict/exit-code.ts



const READ_LOG = "Read the end of Ansible's output.";
const SEE_OTHERS = "Fix the other problems in this report. No setting accepts a non-zero exit.";
const MEANINGS = {
    1: ["it met an error of its own, such as a missing file, role or handler, or a worker that died", READ_LOG],
    2: ["a task failed, or a failure aborted the play", SEE_OTHERS],
    4: ["it counted a host as unreachable, or could not parse a playbook", SEE_OTHERS],
    5: ["its options were wrong", READ_LOG],
    8: ["a play was broken off, which some uses of `end_play` after a failure report this way", READ_LOG],
    99: ["it was interrupted", "Run it again."],
    250: ["it crashed", "Run it again with -vvv for the traceback."],
};
function explainDown(code, down) {
    const message = `Ansible exited ${code}: ${(0,words/* count */.U9)(down.length, "host")} (${(0,words/* listed */.KE)((0,words/* namesOf */.eZ)(down))}) could not be reached.`;
    const fix = down.every((host) => host.waiver)
        ? "These hosts are all waived, but no waiver hides a non-zero exit. Set `preflight: skip` to leave dead hosts out of the run."
        : "No setting accepts a non-zero exit. To tolerate dead hosts, `preflight: skip` leaves them out of the run.";
    return (0,model_problem/* failure */.V2)("exit-code", message, fix, { hosts: (0,words/* namesOf */.eZ)(down) });
}
function explainsExit(problem) {
    return problem.code === "exit-code" && (0,model_problem/* isError */.bJ)(problem);
}
/** Rule 1, with what the code really means this time. */
function exitProblems({ ansible, fatalError, problems }, hosts) {
    // The parts of a merge have explained their own.
    if (problems.some(explainsExit))
        return [];
    const { exit_code: code, signal } = ansible;
    if (signal) {
        const fix = signal === "SIGKILL" ? "Look for a lack of memory, or a time limit." : "Run it again.";
        return [(0,model_problem/* failure */.V2)("exit-code", `Ansible died by ${signal}, leaving its work unfinished.`, fix)];
    }
    if (code === null || code === 0)
        return [];
    if (fatalError && code !== 99) {
        const where = fatalError.place ? ` in ${fatalError.place.file}` : "";
        const meaning = code === 4
            ? `it could not parse or load something${where}. A syntax error shares this code with unreachable hosts`
            : `it stopped on an error${where}`;
        const extras = { detail: fatalError.message, place: fatalError.place };
        return [(0,model_problem/* failure */.V2)("exit-code", `Ansible exited ${code}: ${meaning}.`, "Fix the error that Ansible names.", extras)];
    }
    // A host that a probe left out of the run had no part in its exit code.
    const down = hosts.filter((host) => (0,model_status/* isDown */.Pj)(host) && host.evidence !== "probe");
    if (code === 4 && down.length > 0)
        return [explainDown(code, down)];
    if (code === 4 && hosts.length > 0) {
        const message = "Ansible exited 4, its code for unreachable hosts, though no target is down: a delegate or a remote set-up failed.";
        return [(0,model_problem/* failure */.V2)("exit-code", message, SEE_OTHERS)];
    }
    const [meaning, fix] = MEANINGS[code] ?? ["Ansible gives this code no meaning", READ_LOG];
    return [(0,model_problem/* failure */.V2)("exit-code", `Ansible exited ${code}: ${meaning}.`, fix)];
}

// EXTERNAL MODULE: ./src/verdict/full-run.ts
var full_run = __webpack_require__(5928);
// EXTERNAL MODULE: ./src/model/causes.ts
var causes = __webpack_require__(5289);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/verdict/segments.ts
var verdict_segments = __webpack_require__(5371);
;// CONCATENATED MODULE: ./src/verdict/host-problems.ts







const ACCEPT_DOWN = "If this is expected, a waiver or `min_coverage` accepts it.";
const ACCEPT_UNTOUCHED = "If this is deliberate, `on_untouched: allow` accepts it.";
function atStep(cause) {
    const { step } = causes/* CAUSES */.hE[cause];
    return step ? ` Lost at ${causes/* STEP_NAMES */.KY[step]} (${cause}).` : "";
}
function about(hosts) {
    const [{ detail, source, task }] = hosts;
    return { hosts: (0,words/* namesOf */.eZ)(hosts), detail, place: task?.place ?? source };
}
function gapProblem(hosts) {
    const [{ status, cause, reason, detail }] = hosts;
    if (status === "untouched") {
        const { why, fix } = causes/* REASONS */.ez[reason ?? "no-task"];
        const extras = { ...about(hosts), detail: detail === why ? undefined : detail };
        return (0,model_problem/* failure */.V2)("untouched", `Nothing connected to ${(0,words/* countAndNames */.JN)(hosts)}: ${why}.`, `${fix} ${ACCEPT_UNTOUCHED}`, extras);
    }
    if (status === "missing") {
        const message = `${(0,words/* countAndNames */.JN)(hosts)} ${hosts.length === 1 ? "is" : "are"} missing${detail ? `: ${detail}` : ""}.`;
        return (0,model_problem/* failure */.V2)("missing", message, `Restore the hosts, or stop expecting them. ${ACCEPT_DOWN}`, {
            ...about(hosts),
            detail: undefined,
        });
    }
    const known = cause ?? "unknown";
    const happened = status === "lost" && known !== "dropped"
        ? `answered at first, then ${causes/* CAUSES */.hE[known].happened}`
        : causes/* CAUSES */.hE[known].happened;
    return (0,model_problem/* failure */.V2)(status, `${(0,words/* countAndNames */.JN)(hosts)} ${happened}.${atStep(known)}`, `${causes/* CAUSES */.hE[known].fix} ${ACCEPT_DOWN}`, about(hosts));
}
/** One problem for each dark segment, and one for each remaining cause. Waived hosts raise none. */
function gapProblems(hosts, unaccepted) {
    const severityOf = (members) => members.some((host) => unaccepted.has(host.name)) ? "error" : "warning";
    const segments = (0,verdict_segments/* darkSegments */.b)(hosts);
    const inSegment = new Set(segments.flatMap((dark) => dark.hosts));
    const shared = segments.flatMap(({ segment, cause, claim, hosts: members }) => {
        const [first, ...rest] = members.filter((host) => !host.waiver);
        if (!first)
            return [];
        const unwaived = [first, ...rest];
        const message = `${claim}.${atStep(cause)} Hosts: ${(0,words/* listed */.KE)((0,words/* namesOf */.eZ)(unwaived))}.`;
        return [{ ...gapProblem(unwaived), message, segment, severity: severityOf(unwaived) }];
    });
    const others = (0,collections/* groupsOf */.c1)(hosts.filter((host) => (0,model_status/* isGap */.NH)(host) && !host.undone && !host.waiver && !inSegment.has(host)), (host) => [
        host.status,
        host.cause,
        host.reason,
        host.status === "missing" && host.detail,
        unaccepted.has(host.name),
    ]);
    return [...shared, ...others.map((group) => ({ ...gapProblem(group), severity: severityOf(group) }))];
}
function failedProblem(hosts) {
    const [{ status, cause, task, evidence }] = hosts;
    if (cause === null || status !== "failed") {
        const message = task
            ? `The task \`${task.name}\` failed on ${(0,words/* countAndNames */.JN)(hosts)}.`
            : `The run failed on ${(0,words/* countAndNames */.JN)(hosts)}.`;
        const again = evidence === "heartbeat"
            ? "and wait for its next pull"
            : "then run again with the `retry_limit` output as `limit`";
        return (0,model_problem/* failure */.V2)("failed", message, `Fix the task or the host, ${again}.`, about(hosts));
    }
    const accept = evidence === "probe" ? " If a playbook is yet to set the host up, a waiver accepts it." : "";
    return (0,model_problem/* failure */.V2)("failed", `${(0,words/* countAndNames */.JN)(hosts)} ${causes/* CAUSES */.hE[cause].happened}.${atStep(cause)}`, causes/* CAUSES */.hE[cause].fix + accept, about(hosts));
}
/** Failures by task, and the hosts that were left half done. */
function failureProblems(hosts) {
    // A task can fail on the controller, or before any connection. No waiver covers that.
    const failed = hosts.filter((host) => (host.status === "failed" ? !host.waiver : host.task !== undefined));
    const passedOver = hosts.filter((host) => host.status === "answered" && (0,model_evidence/* wasPassedOver */.U7)(host));
    const incomplete = hosts.filter((host) => host.status === "incomplete" && !host.undone);
    return [
        ...(0,collections/* groupsOf */.c1)(failed, (host) => [host.cause, host.task]).map(failedProblem),
        ...(0,collections/* groupsOf */.c1)(passedOver, (host) => host.reason).map((group) => (0,model_problem/* warning */.$e)("untouched", `${(0,words/* countAndNames */.JN)(group)} answered a probe, but got no work: ${causes/* REASONS */.ez[group[0].reason ?? "no-task"].why}.`, causes/* REASONS */.ez["never-started"].fix, { hosts: (0,words/* namesOf */.eZ)(group) })),
        ...(0,collections/* groupsOf */.c1)(incomplete, (host) => host.detail).map((group) => (0,model_problem/* failure */.V2)("incomplete", `The run did not finish on ${(0,words/* countAndNames */.JN)(group)}: ${group[0].detail ?? "it ended early"}.`, "Fix whatever ended it early, then run again with the `retry_limit` output as `limit`. To end one batch only, use `meta: end_batch`.", { ...about(group), detail: undefined })),
    ];
}
/** Warns where Ansible's recap hides a gap. */
function recapProblems(hosts) {
    const hidden = hosts.filter((host) => (0,model_status/* isGap */.NH)(host) && !host.waiver && (host.recap === "ok" || host.recap === "absent"));
    return (0,collections/* groupsOf */.c1)(hidden, (host) => [host.recap, host.status === "lost"]).map((group) => {
        const truth = group[0].status === "lost" ? "the connection was lost" : "nothing connected";
        const message = group[0].recap === "ok"
            ? `The recap says ok; ${truth}: ${(0,words/* countAndNames */.JN)(group)}.`
            : `The recap leaves out ${(0,words/* countAndNames */.JN)(group)}; ${truth}.`;
        const hint = group.some(model_status/* isDown */.Pj) ? " `ignore_unreachable` counts a dead host as ok." : "";
        return (0,model_problem/* warning */.$e)("recap-disagrees", message, `Do not rely on the recap for this playbook.${hint}`, {
            hosts: (0,words/* namesOf */.eZ)(group),
        });
    });
}
function inferenceProblems(hosts) {
    const inferred = hosts.filter((host) => host.evidence === "inferred");
    if (inferred.length === 0)
        return [];
    return [
        (0,model_problem/* warning */.$e)("inferred", `The connection to ${(0,words/* countAndNames */.JN)(inferred)} could not be observed, so the status is inferred from task results.`, "This is expected with Mitogen and network devices. Otherwise, look for a Rollcall release that knows this Ansible.", { hosts: (0,words/* namesOf */.eZ)(inferred) }),
    ];
}
/** A dead delegate that stopped no host only warns, since the playbook chose to ignore it. */
function delegateProblem(name, { cause, detail }, stoppedHosts) {
    const { happened, fix } = causes/* CAUSES */.hE[cause ?? "unknown"];
    const message = `The delegate ${name} ${happened}. Ansible blames the hosts that delegated to it.`;
    return (stoppedHosts ? model_problem/* failure */.V2 : model_problem/* warning */.$e)("delegate-unreachable", message, fix, { detail, hosts: [name] });
}

// EXTERNAL MODULE: ./src/model/work.ts
var model_work = __webpack_require__(9764);
;// CONCATENATED MODULE: ./src/verdict/task-summary.ts



/** For all the lists of host names together. It keeps the report of 1,000 hosts and 200 tasks under 10 MB. */
const MOST_CHARACTERS = 3_000_000;
/** The indent, the quotes and the comma. */
const CHARACTERS_AROUND_NAME = 14;
/** How long a list may be, in the order tried. */
const STAGES = [Number.POSITIVE_INFINITY, 1000, 100, 10, 0];
/** Each task with its counts, and with the hosts that it changed, missed or could not check. */
function summarizeTasks(tasks, hosts) {
    const hostsWith = (...results) => (0,collections/* indexBy */.wQ)(hosts, (host) => (0,model_work/* tasksWith */.hI)(host, ...results));
    const listed = {
        changed: hostsWith("changed"),
        missed: hostsWith("missed", "missed_allowed"),
        unchecked: hostsWith("unchecked"),
    };
    const counted = { ran: hostsWith("ran"), skipped: hostsWith("skipped"), failed: hostsWith("failed"), ...listed };
    const lists = Object.values(listed).flatMap((byTask) => [...byTask.values()]);
    const sizeAt = (most) => lists.reduce((sum, own) => own.slice(0, most).reduce((size, { name }) => size + name.length + CHARACTERS_AROUND_NAME, sum), 0);
    const most = STAGES.find((stage) => sizeAt(stage) <= MOST_CHARACTERS) ?? 0;
    return tasks.map((task, position) => {
        const counts = Object.entries(counted).map(([result, byTask]) => [result, byTask.get(position)?.length ?? 0]);
        const names = Object.entries(listed).flatMap(([result, byTask]) => {
            const own = byTask.get(position);
            return own ? [[result, (0,words/* namesOf */.eZ)(own.slice(0, most))]] : [];
        });
        return {
            ...task,
            counts: Object.fromEntries(counts),
            hosts: names.length > 0 ? Object.fromEntries(names) : undefined,
        };
    });
}

// EXTERNAL MODULE: ./src/model/policy.ts
var model_policy = __webpack_require__(979);
;// CONCATENATED MODULE: ./src/verdict/thresholds.ts






/** Holds each group with a threshold of its own to that, and all other hosts to the overall one. */
function applyThresholds(hosts, policy) {
    const own = policy.groups.filter((group) => group.min_coverage !== undefined);
    const pools = [
        ...own.map((group) => ({
            group,
            least: group.min_coverage ?? 100,
            members: hosts.filter((host) => (0,model_policy/* isInGroup */.Px)(host, group)),
        })),
        {
            group: undefined,
            least: policy.min_coverage,
            members: hosts.filter((host) => !own.some((group) => (0,model_policy/* isInGroup */.Px)(host, group))),
        },
    ];
    const shortfall = { unaccepted: new Set(), problems: [] };
    for (const { group, least, members } of pools) {
        const gaps = (0,words/* namesOf */.eZ)(members.filter(model_status/* fallsShort */.$1));
        const { targeted } = (0,coverage/* countReach */.Hk)(members);
        const counts = { targeted, reached: targeted - gaps.length };
        if (((0,coverage/* coverageOf */._5)(counts) ?? 100) >= least)
            continue;
        for (const name of gaps)
            shortfall.unaccepted.add(name);
        // Under the default threshold, the gaps themselves say it all.
        if (!group && least === 100)
            continue;
        const subject = group ? `Coverage of group \`${group.name}\`` : "Coverage";
        const undone = members.some((host) => host.undone) ? " Hosts that did not get their work count as gaps." : "";
        shortfall.problems.push((0,model_problem/* failure */.V2)("low-coverage", `${subject} is ${(0,coverage/* shownCoverage */.gv)(counts)}% (${counts.reached} of ${(0,words/* count */.U9)(counts.targeted, "host")} held to this threshold), below the ${least}% required.${undone}`, `Bring the hosts back, waive them, or lower ${group ? "the group's " : ""}\`min_coverage\`.`, { hosts: gaps, place: group?.place }));
    }
    return shortfall;
}
/** Without an inventory, the hosts that were heard of are all that is known to exist. */
function inventoryNames(hosts, roster) {
    return new Set(roster ? roster.hosts.keys() : (0,words/* namesOf */.eZ)(hosts.filter((host) => host.status !== "missing")));
}
/** The hosts that `expected_hosts` lists and the inventory does not. */
function absentHosts(hosts, roster, { expected }) {
    if (!expected)
        return [];
    const present = new Set([...inventoryNames(hosts, roster), ...(0,words/* namesOf */.eZ)(hosts)]);
    const finding = (0,model_evidence/* found */.F9)("missing", "none", "listed in `expected_hosts`, but not in the inventory");
    return expected.names
        .filter((name) => !present.has(name))
        .map((name) => ({ name, ...finding, groups: [], source: expected.place }));
}
function sizeProblems(hosts, roster, { min_hosts }) {
    if (min_hosts === undefined)
        return [];
    const { size } = inventoryNames(hosts, roster);
    if (size >= min_hosts)
        return [];
    const message = `The inventory has ${(0,words/* count */.U9)(size, "host")}, fewer than the ${min_hosts} that \`min_hosts\` requires.`;
    return [(0,model_problem/* failure */.V2)("too-few-hosts", message, "Look for a source that lost hosts, or lower `min_hosts`.")];
}

// EXTERNAL MODULE: ./src/verdict/waivers.ts
var waivers = __webpack_require__(180);
;// CONCATENATED MODULE: ./src/verdict/required-work.ts




const MOST_NAMED = 3;
const LONGEST_CONDITION = 200;
/** What a term of `must_run` may say to mean this task: a tag, or its name with or without its role. */
function termsFor({ name, rendered_name = name, role, tags = [] }) {
    const roles = role ? [role, role.replace(/^\w+\.\w+\./, "")] : [];
    return (0,collections/* unique */.Am)([...tags, ...[name, rendered_name].flatMap((own) => [own, ...roles.map((one) => `${one} : ${own}`)])]);
}
/** Finds the terms that apply to a host. Unset where no `must_run` speaks for it. */
function termFinder({ must_run, groups }) {
    const withOwn = groups.filter((group) => group.must_run);
    return (host) => {
        const own = withOwn.filter((group) => (0,model_policy/* isInGroup */.Px)(host, group));
        if (own.length > 0)
            return (0,collections/* unique */.Am)(own.flatMap((group) => group.must_run ?? []));
        return must_run?.length ? must_run : undefined;
    };
}
function quotedTask(task) {
    return `\`${(0,model_work/* taskTitle */.Oj)(task)}\``;
}
function withCondition(task) {
    const { condition } = task;
    return quotedTask(task) + (condition ? ` (\`when: ${(0,words/* shortened */.vI)(condition, LONGEST_CONDITION)}\`)` : "");
}
function isSamePlace(a, b) {
    return a.file === b?.file && a.line === b.line;
}
/** Holds hosts to the terms of `must_run`. */
class RequiredWork {
    #tasks;
    #byTerm;
    /** Hosts with the same results get the same answer. */
    #answers = new Map();
    constructor(tasks) {
        this.#tasks = tasks;
        this.#byTerm = (0,collections/* indexBy */.wQ)(tasks.keys(), (position) => termsFor(this.#at(position)));
    }
    /** Every term that would match some work. */
    get knownTerms() {
        return [...this.#byTerm.keys()].filter((term) => this.#workOf(term).length > 0);
    }
    /** Whether the term matches work, or an include that was skipped and may hold some. */
    isKnown(term) {
        return this.#byTerm.has(term);
    }
    /** One entry for each term that the host has not met. */
    undoneOn(host, terms) {
        if (!host.work) {
            const why = "the report does not show its work, since an earlier Rollcall wrote it";
            return terms.map((term) => ({ code: "not-done", why: `\`${term}\`: ${why}` }));
        }
        return (0,collections/* ensure */.D8)(this.#answers, JSON.stringify([host.results, terms, host.evidence === "log"]), () => terms.flatMap((term) => {
            const unmet = this.#whyUnmet(host, term);
            return unmet ? [{ code: "not-done", why: `\`${term}\`: ${unmet.why}`, task: unmet.task }] : [];
        }));
    }
    #at(position) {
        return this.#tasks[position];
    }
    #workOf(term) {
        return (this.#byTerm.get(term) ?? []).filter((position) => (0,model_work/* isWork */.cD)(this.#at(position)));
    }
    #whyUnmet(host, term) {
        const matching = new Set(this.#workOf(term));
        const had = (...results) => (0,model_work/* tasksWith */.hI)(host, ...results).filter((at) => matching.has(at));
        const because = ([task], why) => task === undefined ? undefined : { why: why(quotedTask(this.#at(task))), task };
        const trouble = because(had("failed"), (title) => `${title} failed, and the error was ignored or rescued`) ??
            because(had("missed", "missed_allowed"), (title) => `there was no connection for ${title}`);
        if (trouble || had("ran").some((position) => !this.#at(position).check_mode))
            return trouble;
        const skipped = (0,collections/* unique */.Am)(had("skipped").map((position) => withCondition(this.#at(position))));
        return (because(had("dropped"), (title) => `the connection dropped during ${title}`) ??
            because(had("ran", "unchecked"), (title) => `${title} ran in check mode only`) ??
            because(had("skipped"), () => `a condition or an empty loop skipped ${(0,words/* listed */.KE)(skipped, MOST_NAMED)}`) ??
            this.#whyNeverMet(host, term, [...matching]));
    }
    /** Why the host has no result at all for the term's tasks. */
    #whyNeverMet(host, term, matching) {
        const tasks = matching.map((position) => this.#at(position));
        const skippedIncludes = (0,model_work/* tasksWith */.hI)(host, "skipped").filter((position) => this.#at(position).kind === "include");
        const include = skippedIncludes.find((position) => {
            const { place } = this.#at(position);
            const leadsThere = tasks.some(({ included_by = [] }) => included_by.some((one) => isSamePlace(one, place)));
            return leadsThere || termsFor(this.#at(position)).includes(term);
        });
        if (include !== undefined)
            return { why: `a condition skipped the include ${withCondition(this.#at(include))}`, task: include };
        const end = (0,model_work/* tasksWith */.hI)(host, "ran").find((position) => this.#at(position).kind === "end");
        if (end !== undefined)
            return { why: `${withCondition(this.#at(end))} ended the play first`, task: end };
        const [first] = tasks;
        const task = matching[0];
        if (first && tasks.every(({ run_once }) => run_once))
            return { why: `${quotedTask(first)} has \`run_once\`, so at most one host ran it`, task };
        if (first && tasks.every(({ kind }) => kind === "handler"))
            return { why: `nothing notified the handler ${quotedTask(first)}`, task };
        if (host.evidence === "log")
            return { why: "the log shows no result of that task" };
        return { why: "no play had such a task for the host, or `tags` left it out" };
    }
}

;// CONCATENATED MODULE: ./src/verdict/work-status.ts




/** Whether `must_run` and missed tasks can make a difference to the host. Other hosts fail, or are gaps, anyway. */
function isJudgedOnWork(host, policy) {
    if (host.status === "ok")
        return host.evidence !== "heartbeat";
    // The playbook had its chance to give these hosts their work. A probe alone has no `work`.
    const isAccepted = host.status === "answered" || (host.status === "untouched" && policy.on_untouched === "allow");
    return host.undone !== undefined || (isAccepted && host.work !== undefined);
}
function missedTask(host, tasks) {
    const [task, next] = (0,model_work/* tasksWith */.hI)(host, "missed");
    if (task === undefined)
        return [];
    const why = quotedTask(tasks[task]) + (next === undefined ? "" : " and later tasks");
    return [{ code: "missed-task", why, task }];
}
/** Without `must_run`: the host ran some work for real, and missed none. */
function didSomeWork(host, tasks) {
    const isReal = (task) => task !== undefined && (0,model_work/* isWork */.cD)(task) && !task.check_mode;
    return host.work?.missed === 0 && (0,model_work/* tasksWith */.hI)(host, "ran").some((position) => isReal(tasks[position]));
}
/** Sets `converged` on each target, and makes a host `incomplete` if it did not get the work that it had to get. */
function judgeWork({ hosts, tasks = [], isFromHistory }, policy) {
    if (isFromHistory)
        return hosts;
    const required = new RequiredWork(tasks);
    const termsOf = termFinder(policy);
    return hosts.map((host) => {
        if (!(0,model_status/* isTargeted */.N2)(host))
            return host;
        if (!isJudgedOnWork(host, policy))
            return { ...host, converged: host.status === "ok" };
        const terms = host.check_mode ? undefined : termsOf(host);
        const found = [...(host.undone ?? []), ...missedTask(host, tasks), ...required.undoneOn(host, terms ?? [])];
        const undone = (0,collections/* groupsOf */.c1)(found, ({ why }) => why).map(([first]) => first);
        const [first] = undone;
        if (!first) {
            const isDone = terms ? host.work !== undefined : didSomeWork(host, tasks);
            return { ...host, converged: host.status === "ok" && !host.check_mode && isDone };
        }
        const what = first.code === "missed-task" ? `it had no connection for ${first.why}` : `it did not get ${first.why}`;
        return { ...host, status: (0,model_status/* isReached */.xg)(host) ? "incomplete" : host.status, detail: what, undone, converged: false };
    });
}

;// CONCATENATED MODULE: ./src/verdict/work-problems.ts







/** Beyond this many findings of one kind, the rest become one. */
const MOST_FINDINGS = 20;
const work_problems_MOST_NAMED = 3;
/** The hosts that did not get work that they had to get: one problem for each reason. Waived hosts raise none. */
function undoneProblems(hosts, tasks, unaccepted) {
    const all = hosts.flatMap((host) => (host.waiver ? [] : (host.undone ?? []).map((undone) => ({ host, ...undone }))));
    return (0,collections/* groupsOf */.c1)(all, ({ host, code, why }) => [code, why, unaccepted.has(host.name)]).map((group) => {
        const [{ host, code, why, task }] = group;
        const own = group.map((one) => one.host);
        const [message, fix] = code === "missed-task"
            ? [
                `${(0,words/* countAndNames */.JN)(own)} had no connection for ${why}, and came back. \`ignore_unreachable\` hid that.`,
                `Run again with the \`retry_limit\` output as \`limit\`. If the task may be missed, set \`ignore_unreachable\` on the task itself.`,
            ]
            : [
                `${(0,words/* countAndNames */.JN)(own)} did not get the required work ${why}.`,
                `Give the hosts that work. If they do not need it, \`must_run: []\` on their group in the policy accepts it.`,
            ];
        return (unaccepted.has(host.name) ? model_problem/* failure */.V2 : model_problem/* warning */.$e)(code, message, fix, {
            hosts: (0,words/* namesOf */.eZ)(own),
            place: tasks[task ?? -1]?.place,
            detail: host.errors?.find((error) => error.task === task)?.detail,
        });
    });
}
/** Terms that match no task. They are judged only where a host was held to them, since others may never have met the task. */
function unmatchedTermProblems(evidence, hosts, policy) {
    const termsOf = termFinder(policy);
    const held = hosts.filter((host) => host.work && !host.check_mode && isJudgedOnWork(host, policy));
    const terms = (0,collections/* unique */.Am)(held.flatMap((host) => termsOf(host) ?? []));
    if (terms.length === 0)
        return [];
    const required = new RequiredWork(evidence.tasks ?? []);
    const fix = held.some((host) => host.evidence === "log")
        ? "Give the task's name as the log prints it. A log shows names only, and no tags."
        : "Correct it. It must be a tag or the name of a task that does work, which `debug` and includes do not. A tag on `include_tasks` reaches the tasks inside only through `apply`.";
    return terms
        .filter((term) => !required.isKnown(term))
        .map((term) => {
        const message = `\`${term}\` in \`must_run\` matches no task of this run.${(0,words/* didYouMean */.au)(term, required.knownTerms)}`;
        // Another shard's hosts may come to a dynamic include that holds the task.
        return (evidence.shard ? model_problem/* warning */.$e : model_problem/* failure */.V2)("unmatched-term", message, fix);
    });
}
/** The tasks that had such a result on any host. Tasks with the same hosts go together. */
function byTask(hosts, tasks, positionsOf) {
    const entries = [...(0,collections/* indexBy */.wQ)(hosts, positionsOf)].sort(([a], [b]) => a - b);
    const groups = (0,collections/* groupsOf */.c1)(entries, ([, own]) => (0,words/* namesOf */.eZ)(own));
    if (groups.length > MOST_FINDINGS)
        groups.push(groups.splice(MOST_FINDINGS - 1).flat());
    return groups.map((group) => ({
        tasks: group.map(([position]) => tasks[position]),
        hosts: (0,collections/* unique */.Am)(group.flatMap(([, own]) => own)),
    }));
}
function taskList(tasks) {
    return (0,words/* listed */.KE)((0,collections/* unique */.Am)(tasks.map(quotedTask)), work_problems_MOST_NAMED);
}
function work_problems_about({ tasks, hosts }) {
    return { hosts: (0,words/* namesOf */.eZ)(hosts), place: tasks[0]?.place };
}
/** Tasks that allow for an absent host, and met one. A host that never came back is reported as a gap instead. */
function allowedMissProblems(hosts, tasks) {
    const back = hosts.filter((host) => (0,model_status/* isReached */.xg)(host) && !host.waiver);
    return byTask(back, tasks, (host) => (0,model_work/* tasksWith */.hI)(host, "missed_allowed")).map((group) => (0,model_problem/* warning */.$e)("missed-task", `${(0,words/* countAndNames */.JN)(group.hosts)} had no connection for ${taskList(group.tasks)}, and the playbook went on.`, "If the hosts need that work, run again. `must_run` makes this an error.", work_problems_about(group)));
}
/** Why conditions left a host with no work, if they did. */
function whyNoWork(host, tasks) {
    const { work } = host;
    if (!work || work.ran + work.failed + work.missed > 0 || (0,model_work/* tasksWith */.hI)(host, "unchecked", "dropped").length > 0)
        return [];
    // With no work run, all that "ran" is a `meta` task that ended the play.
    return (0,model_work/* tasksWith */.hI)(host, "skipped", "ran").map((position) => tasks[position]);
}
function noWorkProblems(hosts, tasks, policy) {
    const termsOf = termFinder(policy);
    const idle = hosts
        .filter((host) => (0,model_status/* isHealthy */.Wr)(host) && !termsOf(host))
        .map((host) => ({ host, why: whyNoWork(host, tasks) }))
        .filter(({ why }) => why.length > 0);
    return (0,collections/* groupsOf */.c1)(idle, ({ why }) => withCondition(why[0])).map((group) => {
        const own = group.map(({ host }) => host);
        const { why } = group[0];
        return (0,model_problem/* warning */.$e)("no-work", `${(0,words/* countAndNames */.JN)(own)} got no work, because of the conditions of ${(0,words/* listed */.KE)((0,collections/* unique */.Am)(why.map(withCondition)), work_problems_MOST_NAMED)}.`, "Check the conditions. `must_run` makes this an error; `must_run: []` on the hosts' group in the policy accepts it.", { hosts: (0,words/* namesOf */.eZ)(own), place: why[0]?.place });
    });
}
/** What `on_change` objects to, and what it cannot know. */
function changeProblems(hosts, tasks, onChange) {
    if (onChange === undefined || onChange === "allow")
        return [];
    const raise = onChange === "fail" ? model_problem/* failure */.V2 : model_problem/* warning */.$e;
    const changed = byTask(hosts, tasks, (host) => (0,model_work/* tasksWith */.hI)(host, "changed")).map((group) => {
        const isCheck = group.hosts.every((host) => host.check_mode);
        const next = isCheck
            ? "Run the playbook without check mode, or bring it in line with the hosts."
            : "Find out what had changed these hosts since the last run.";
        const message = `${taskList(group.tasks)} ${isCheck ? "would change" : "changed"} ${(0,words/* countAndNames */.JN)(group.hosts)}.`;
        return raise("changed", message, `${next} If changes are expected, \`on_change: allow\` accepts them.`, work_problems_about(group));
    });
    // A task that fails in check mode, with its error ignored, has checked nothing either.
    const unchecked = (host) => (host.check_mode ? (0,model_work/* tasksWith */.hI)(host, "unchecked", "failed") : []);
    const notChecked = byTask(hosts.filter((host) => host.status !== "failed"), tasks, unchecked).map((group) => (0,model_problem/* warning */.$e)("not-checked", `Check mode could not run ${taskList(group.tasks)} on ${(0,words/* countAndNames */.JN)(group.hosts)}, so it is not known what that would change.`, "Use a module that supports check mode, or give the command `creates`. A task that only reads can set `check_mode: false`.", work_problems_about(group)));
    const unknown = hosts.filter((host) => host.status === "ok" && host.evidence !== "heartbeat" && !host.work);
    const message = `It is not known whether ${(0,words/* countAndNames */.JN)(unknown)} changed, since an earlier Rollcall wrote the report.`;
    const fix = "Use this release of Rollcall for every part of the merge.";
    return [
        ...changed,
        ...notChecked,
        ...(unknown.length > 0 ? [raise("not-checked", message, fix, { hosts: (0,words/* namesOf */.eZ)(unknown) })] : []),
    ];
}

;// CONCATENATED MODULE: ./src/verdict/judge.ts















function unmatchedPlayProblems({ unmatchedPlays = [], roster }, policy) {
    const names = roster ? [...roster.groups, ...roster.hosts.keys()] : [];
    const [raise, accept] = policy.on_unmatched_play === "fail"
        ? [model_problem/* failure */.V2, "If it is deliberate, `on_unmatched_play: warn` accepts it."]
        : [model_problem/* warning */.$e, "`on_unmatched_play: fail` makes this an error."];
    return unmatchedPlays.map(({ name, terms, place, inShardOnly }) => {
        const hints = terms.map((term) => (0,words/* didYouMean */.au)(term.replace(/^&/, ""), names)).join("");
        const what = terms.length > 0 ? `asks for \`${terms.join(", ")}\`, which matches no host` : "matches no host";
        const problem = raise("unmatched-play", `The play \`${name}\` ${what}.${hints}`, `Check its \`hosts\` and the inventory. ${accept}`, { place });
        return inShardOnly ? (0,model_problem/* provisional */.hG)(problem) : problem;
    });
}
/** Rule 3. Where another error already says why there was no target, that is enough. */
function targetProblems(evidence, errors) {
    if (evidence.allowsNoTarget || evidence.hosts.some(model_status/* isTargeted */.N2) || errors.length > 0)
        return [];
    const why = evidence.roster?.hosts.size === 0 ? " The inventory is empty." : "";
    return [
        (0,model_problem/* failure */.V2)("no-targets", `No remote host was targeted, so nothing was proved.${why}`, "Check the inventory, the limit and the host patterns."),
    ];
}
function enforced(problems, policy) {
    if (policy.enforce || !problems.some(model_problem/* isError */.bJ))
        return problems;
    return [
        ...problems.map((problem) => ({ ...problem, severity: "warning" })),
        (0,model_problem/* warning */.$e)("not-enforced", "Gaps or undone work would fail this step, but `enforce` is false.", "Remove `enforce: false` when the trial period is over."),
    ];
}
/** Problems that follow from the hosts and the policy alone, so that a merge can work them out again. */
function fromPolicy(problems) {
    return problems.map((problem) => ({ ...problem, origin: "policy" }));
}
/** The problems of hosts that this job has just tried. */
function runProblems(evidence, { hosts, uncovered }, policy) {
    const { tasks = [] } = evidence;
    const shortfall = applyThresholds(uncovered, policy);
    const coverage = [
        ...gapProblems(hosts, shortfall.unaccepted),
        ...undoneProblems(hosts, tasks, shortfall.unaccepted),
        ...shortfall.problems,
        ...(sawHosts(evidence) ? sizeProblems(evidence.hosts, evidence.roster, policy) : []),
    ];
    const failures = [...exitProblems(evidence, hosts), ...fromPolicy(failureProblems(hosts))];
    return [
        ...failures,
        ...targetProblems(evidence, [...evidence.problems, ...failures].filter(model_problem/* isError */.bJ)),
        ...unmatchedPlayProblems(evidence, policy),
        ...fromPolicy([
            ...enforced(coverage, policy),
            ...unmatchedTermProblems(evidence, hosts, policy),
            ...changeProblems(hosts, tasks, policy.on_change ?? evidence.onChange),
            ...allowedMissProblems(hosts, tasks),
            ...noWorkProblems(hosts, tasks, policy),
            ...recapProblems(hosts),
            ...inferenceProblems(hosts),
        ]),
    ];
}
function overTimeProblems(evidence, hosts, policy, now, past) {
    return [
        ...(0,deadline/* deadlineProblems */.N)(evidence, hosts, policy, now, past),
        ...fromPolicy((0,waivers/* policyUpkeep */.Hs)(hosts, evidence.roster, policy, now, past)),
    ];
}
/** Whether the job speaks for the inventory. A catch-up does not, nor a job that ended before it saw any host. */
function sawHosts({ roster, hosts, isFromHistory, ran }) {
    return !isFromHistory && !(0,what_ran/* isCatchUp */.F2)(ran) && (roster !== undefined || hosts.length > 0);
}
/** The one place where evidence becomes a verdict, whatever the mode. `past` is set where there is a history. */
function judge(gathered, policy, now, past) {
    const departed = (sawHosts(gathered) && past?.missing) || [];
    const evidence = { ...(0,model_evidence/* withProblems */.rB)(gathered, past?.problems ?? []), hosts: [...gathered.hosts, ...departed] };
    const absent = sawHosts(evidence) ? absentHosts(evidence.hosts, evidence.roster, policy) : [];
    const worked = judgeWork({ ...evidence, hosts: [...evidence.hosts, ...absent] }, policy);
    // The history has applied the waivers to its own hosts.
    const waived = evidence.isFromHistory
        ? { hosts: worked, uncovered: [] }
        : (0,waivers/* applyWaivers */.Kw)(worked, policy, now, past?.lastSeen);
    const { hosts } = waived;
    const problems = [
        ...evidence.problems,
        ...(evidence.isFromHistory ? [] : runProblems(evidence, waived, policy)),
        ...(past ? (0,full_run/* fullRunProblems */.T)(evidence, past) : []),
        // Where there are several scopes, each has been judged by itself.
        ...(evidence.scopes ? [] : overTimeProblems(evidence, hosts, policy, now, past)),
    ].sort(model_problem/* byImportance */.G5);
    const counts = (0,coverage/* countsOf */.mQ)(hosts);
    return {
        verdict: problems.some(model_problem/* isError */.bJ) ? "fail" : "pass",
        coverage: (0,coverage/* coverageOf */._5)(counts),
        counts,
        ansible: evidence.ansible,
        problems,
        groups: (0,coverage/* coverageByGroup */.pk)(hosts),
        hosts,
        tasks: evidence.tasks && summarizeTasks(evidence.tasks, hosts),
        on_change: policy.on_change ?? evidence.onChange,
    };
}

;// CONCATENATED MODULE: ./src/job/decide.ts




/** Judges the evidence, with the history if there is one, and works out what the history becomes. It is pure. */
function decide(evidence, policy, now, basis) {
    const comparison = basis && compare(basis.series, evidence, policy, basis.run);
    const judgement = judge(evidence, policy, now, comparison?.past);
    if (!comparison)
        return { judgement };
    const next = (0,record/* withRun */.Y)(comparison, evidence, judgement, basis.run);
    const view = (0,history_view/* viewOf */.du)(next ?? basis.series, policy, now);
    const hosts = judgement.hosts.map((host) => ({ ...host, ...view.byHost.get(host.name) }));
    return { judgement: { ...judgement, hosts }, view, next };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/job/inventory-summary.ts




function digestOf(names) {
    return (0,external_node_crypto_.createHash)("sha256")
        .update(JSON.stringify([...names].sort()))
        .digest("hex")
        .slice(0, 16);
}
/** What a merge needs in order to tell that its parts belong together, and which hosts an absent part had. */
function inventorySummary({ roster, allTargets, withinLimit }, hosts) {
    if (!roster)
        return undefined;
    const reported = new Set((0,words/* namesOf */.eZ)(hosts));
    const targets = new Set(allTargets ?? (0,words/* namesOf */.eZ)(hosts.filter(model_status/* isTargeted */.N2)));
    const allowed = new Set(withinLimit);
    const others = (0,collections/* groupsOf */.c1)([...roster.hosts].filter(([name]) => !reported.has(name)), ([name, groups]) => [groups, targets.has(name), allowed.has(name)]).map((alike) => ({
        groups: alike[0][1],
        targeted: targets.has(alike[0][0]),
        within_limit: withinLimit && allowed.has(alike[0][0]),
        names: alike.map(([name]) => name),
    }));
    const added = [...reported].filter((name) => !roster.hosts.has(name));
    return { digest: digestOf(roster.hosts.keys()), targets_digest: digestOf(targets), others, added };
}

;// CONCATENATED MODULE: ./src/job/redact-report.ts

const LONGEST_DETAIL = 1000;
const LONGEST_TASK_ERROR = 300;
/** Fields that hold Rollcall's own vocabulary. A password that happens to be "ok" must not rewrite them. */
const FIXED_FIELDS = new Set([
    ...["mode", "verdict", "started", "version", "signal", "code", "severity", "origin", "if_unanimous", "kind"],
    ...["status", "evidence", "cause", "step", "recap", "probe", "until", "digest", "targets_digest"],
    ...["on_change", "due", "since", "not_converged"],
    ...["time", "dark_since", "last_reached", "last_converged", "timeline", "action"],
]);
/** Every name by which the report knows a host, a group, a subnet or a bastion. */
function identitiesIn({ hosts, problems, history, scopes = [], inventory }) {
    const histories = [...(history ? [history] : []), ...scopes.map((scope) => scope.history)];
    return [
        ...hosts.flatMap(({ name, groups, subnet, via }) => [name, ...groups, subnet ?? name, via ?? name]),
        ...problems.flatMap((problem) => problem.hosts),
        ...histories.flatMap((one) => one.hosts).flatMap(({ name, groups }) => [name, ...groups]),
        ...(0,words/* namesOf */.eZ)(histories.flatMap((one) => one.left)),
        ...(inventory?.others ?? []).flatMap(({ names, groups }) => [...names, ...groups]),
    ];
}
/**
 * Removes the secrets from a report, and only then shortens it, so that no cut leaves half a secret. The names of
 * hosts and groups stay whole (rule 8), except inside text that comes from Ansible, a host or the command line.
 */
function redactReport(report, secrets) {
    const redactOwnText = secrets.redactAround(identitiesIn(report));
    const visit = (value, key, parent) => {
        if (typeof value === "string") {
            if (FIXED_FIELDS.has(key) ||
                parent === "results" ||
                parent === "causes" ||
                (key === "reason" && parent === "hosts"))
                return value;
            if (key === "detail")
                return (0,words/* shortened */.vI)(secrets.redact(value), parent === "errors" ? LONGEST_TASK_ERROR : LONGEST_DETAIL);
            return key === "command" || key === "reproduce" ? secrets.redact(value) : redactOwnText(value);
        }
        if (Array.isArray(value))
            return value.map((item) => visit(item, key, parent));
        if (value === null || typeof value !== "object")
            return value;
        const copy = {};
        for (const [name, field] of Object.entries(value))
            if (field !== undefined)
                copy[name] = visit(field, name, key);
        return copy;
    };
    return visit(report, "", "");
}

// EXTERNAL MODULE: ./src/config/shell-words.ts
var shell_words = __webpack_require__(3368);
// EXTERNAL MODULE: ./src/model/secrets.ts
var secrets = __webpack_require__(5780);
// EXTERNAL MODULE: ./src/model/shard.ts
var model_shard = __webpack_require__(8553);
// EXTERNAL MODULE: ./src/sources/ansible/command/arguments.ts
var command_arguments = __webpack_require__(4675);
;// CONCATENATED MODULE: ./src/job/reproduce.ts





function shownValue(name, value) {
    const text = name === "shard" ? (0,model_shard/* shardName */.Az)(value) : String(value).trim();
    if (value === Number.POSITIVE_INFINITY)
        return "never";
    if (config_settings/* SETTINGS */.yy.get(name)?.content)
        return name.toUpperCase();
    if (name === "extra_vars")
        return /^@\S+$/.test(text) ? text : secrets/* REDACTED */.X;
    // An inline inventory may hold passwords.
    return name === "inventory" && /[={]|:\s/.test(text) ? "INVENTORY" : text;
}
/** The job as a command to paste into a terminal, with placeholders for whatever may be secret. */
function reproduction({ mode, settings }) {
    const words = (name, text) => {
        try {
            return (0,shell_words/* shellWords */.C)(name, text);
        }
        catch {
            return [];
        }
    };
    const operands = [];
    const flags = [];
    for (const [name, setting] of config_settings/* SETTINGS */.yy) {
        const given = settings[name];
        if (given === undefined ||
            name === "options" ||
            name in config_settings/* TOPICS */.pO.Writing ||
            name in config_settings/* TOPICS */.pO["Telling people"] ||
            (mode !== "trend" && !settings.catch_up && name in config_settings/* TOPICS */.pO.History) ||
            (name === "token" && !settings.history_branch) ||
            String(given) === setting.actionDefault)
            continue;
        if (setting.operandOf === mode)
            operands.push(...(setting.single ? [String(given)] : words(name, String(given))));
        else if (typeof given === "boolean")
            flags.push(given ? (0,config_settings/* flagOf */.iP)(name) : `${(0,config_settings/* flagOf */.iP)(name)}=false`);
        else
            flags.push(...[given].flat().flatMap((value) => [(0,config_settings/* flagOf */.iP)(name), shownValue(name, value)]));
    }
    let raw = [];
    try {
        const { options, playbooks } = (0,command_arguments/* parseArguments */.We)(words("options", settings.options ?? ""), () => true);
        raw = [...playbooks, ...(0,command_arguments/* toWords */.x4)((0,command_arguments/* withoutVariables */.KC)(options))];
    }
    catch {
        // The job is refused for these options, and says why.
    }
    return ["rollcall", mode, ...operands, ...flags, ...(raw.length > 0 ? ["--", ...raw] : [])];
}

;// CONCATENATED MODULE: ./src/job/draft.ts





/**
 * The report of a job, while it can still change. A verdict is never edited: when the history is read again, or an
 * output fails, the evidence is judged again.
 */
class Draft {
    #job;
    #evidence;
    #basis;
    #now = new Date();
    #notes = { recorded: false };
    #decision;
    #report;
    /** Starts from the history as it was when the job began. */
    constructor(job, evidence) {
        this.#job = job;
        this.#evidence = evidence;
        if (job.history?.atStart && job.history.plan.scope !== undefined)
            this.useHistory(job.history.atStart.series);
    }
    get evidence() {
        return this.#evidence;
    }
    get run() {
        return this.#basis?.run;
    }
    get decision() {
        this.#decision ??= decide(this.#evidence, this.#job.policy, this.#now, this.#basis);
        return this.#decision;
    }
    /** Without secrets. It stays the same object until something changes. */
    get report() {
        this.#report ??= redactReport(this.#assemble(), this.#job.frontEnd.secrets);
        return this.#report;
    }
    /** Takes a newer reading of the history. */
    useHistory(series) {
        this.#now = new Date();
        this.#basis = this.#job.history?.basis(series, this.#evidence, this.#now);
        this.#decision = this.#report = undefined;
    }
    /** A problem that the report already has is not added twice. */
    addProblems(problems) {
        const fresh = problems.filter(({ message }) => !this.#evidence.problems.some((known) => known.message === message));
        if (fresh.length === 0)
            return;
        this.#evidence = (0,model_evidence/* withProblems */.rB)(this.#evidence, fresh);
        this.#decision = this.#report = undefined;
    }
    /** Notes what was done with the history, which has no bearing on the verdict. */
    note(notes) {
        this.#notes = { ...this.#notes, ...notes };
        this.#report = undefined;
    }
    #assemble() {
        const { mode, settings, started } = this.#job;
        const { judgement, view } = this.decision;
        const { verdict, coverage, counts, ansible, problems, groups, hosts, tasks, on_change } = judgement;
        return {
            schema: 1,
            mode,
            scope: settings.scope,
            verdict,
            coverage,
            counts,
            started: started.toISOString(),
            seconds: (this.#now.getTime() - started.getTime()) / 1000,
            ansible,
            ran: this.#evidence.ran,
            reproduce: reproduction(this.#job),
            problems,
            on_change,
            untargeted: this.#evidence.untargeted,
            tasks,
            ...this.#evidence.merged,
            groups,
            history: view && { ...view.history, ...this.#notes },
            scopes: this.#evidence.scopes,
            hosts,
            shard: this.#evidence.shard,
            inventory: inventorySummary(this.#evidence, hosts),
        };
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/system/process-tree.ts
var process_tree = __webpack_require__(5333);
;// CONCATENATED MODULE: ./src/system/child.ts









/** A daemon that a task started may hold the pipes open for ever, so a quiet pipe counts as drained. */
const QUIET_MS = 300;
const LONGEST_DRAIN_MS = 5000;
function findProgram(name, env, cwd = ".") {
    const folders = name.includes("/") ? [""] : (env.PATH ?? "").split(external_node_path_.delimiter).filter(Boolean);
    return folders
        .map((folder) => (0,external_node_path_.resolve)(cwd, folder, name))
        .find((path) => {
        try {
            (0,external_node_fs_.accessSync)(path, external_node_fs_.constants.X_OK);
            return (0,external_node_fs_.statSync)(path).isFile();
        }
        catch {
            return false;
        }
    });
}
function underSudo({ argv, env, sudo }) {
    // sudo replaces PATH even with -E.
    return sudo ? ["sudo", "-n", "-E", "env", `PATH=${env.PATH}`, ...argv] : argv;
}
/** Runs a program with no shell, streams its output, and leaves none of its processes behind if it is cut off. */
async function runChild(command) {
    command.signal.throwIfAborted();
    const marker = (0,external_node_crypto_.randomUUID)();
    const [program, ...args] = underSudo(command);
    const child = (0,external_node_child_process_.spawn)(program, args, {
        cwd: command.cwd,
        env: { ...command.env, [process_tree/* MARKER_VARIABLE */.a]: marker },
        stdio: [command.interactive ? "inherit" : "ignore", "pipe", "pipe"],
        detached: !command.interactive,
    });
    if (child.pid === undefined) {
        const [error] = await (0,external_node_events_.once)(child, "error");
        throw new model_problem/* InputError */.dz(`${program} could not be started: ${(0,words/* messageOf */.bD)(error)}.`, "Check that it is installed, and that it runs by itself.");
    }
    const identity = { pid: child.pid, marker, sudo: command.sudo ?? false };
    command.announce(identity);
    const tree = new process_tree/* ProcessTree */.i(identity);
    let stopping;
    const stop = () => {
        stopping ??= tree.stop();
    };
    command.signal.addEventListener("abort", stop);
    let pieces = 0;
    let writing = 0;
    const pump = async (source, stream) => {
        for await (const text of source.setEncoding("utf8")) {
            pieces += 1;
            writing += 1;
            await command.onOutput(text, stream);
            writing -= 1;
        }
    };
    const drained = Promise.allSettled([pump(child.stdout, "stdout"), pump(child.stderr, "stderr")]).then(() => true);
    const [code, signal] = (await (0,external_node_events_.once)(child, "exit"));
    if (signal)
        stop();
    await stopping;
    for (let seen = -1, waited = 0; (seen !== pieces || writing > 0) && waited < LONGEST_DRAIN_MS;) {
        seen = pieces;
        if ((await Promise.race([drained, (0,promises_.setTimeout)(QUIET_MS, false, { ref: false })])) || command.signal.aborted)
            break;
        if (writing === 0)
            waited += QUIET_MS;
    }
    command.signal.removeEventListener("abort", stop);
    child.stdout.destroy();
    child.stderr.destroy();
    return { code, signal };
}

;// CONCATENATED MODULE: ./src/ssh/keys.ts



const KEY_BLOCK = /-----BEGIN ([A-Z0-9 ]*)PRIVATE KEY-----[\s\S]*?-----END \1PRIVATE KEY-----/g;
const PUBLIC_KEY = /(?:^|\s)(?:ssh-(?:rsa|dss|ed25519)|ecdsa-sha2-|sk-)\S* AAAA|BEGIN [A-Z0-9 ]*PUBLIC KEY/;
const PASTE_WHOLE = "Paste the whole private key file, from its BEGIN line to its END line.";
/** Undoes what pasting does to a key: indentation, line breaks turned into "\n" or into spaces. */
function tidied(block) {
    const text = block.replaceAll("\\r", "").replaceAll("\\n", "\n");
    const [, begin, body = "", end] = /^(-----[^-]+-----)([^\n]*)(-----END[^-]+-----)$/.exec(text) ?? [];
    const lines = begin ? [begin, ...body.trim().split(/\s+/), end] : text.split("\n").map((line) => line.trim());
    return `${lines.join("\n")}\n`;
}
function splitKeys(given) {
    const text = (0,text_file/* normalised */.Z7)(given);
    const keys = (text.match(KEY_BLOCK) ?? []).map(tidied);
    if (text.includes("PuTTY-User-Key-File")) {
        throw new model_problem/* InputError */.dz("`key` is a PuTTY key, which OpenSSH cannot read.", "Convert it: `puttygen key.ppk -O private-openssh -o key`.");
    }
    if (keys.length === 0 && PUBLIC_KEY.test(text)) {
        throw new model_problem/* InputError */.dz("`key` is a public key.", "Give the private key: the file of the same name without .pub.");
    }
    if (keys.length === 0 || keys.length < text.split("-----BEGIN").length - 1) {
        throw new model_problem/* InputError */.dz(`\`key\` ${text.includes("-----BEGIN") ? "is cut short" : "is not a private key"}. It takes the content of the file, not its path.`, PASTE_WHOLE);
    }
    return keys;
}
/** Writes each key to a private file with no passphrase, and has OpenSSH itself say that it can read it. */
function installKeys({ settings, scratch, secrets, env }) {
    if (settings.key === undefined)
        return [];
    const passphrase = scratch.write("ssh/passphrase", `${(0,text_file/* normalised */.Z7)(settings.key_passphrase ?? "").replace(/\n+$/, "")}\n`);
    const askpass = scratch.write("ssh/tell-passphrase", `#!/bin/sh\nexec cat '${passphrase}'\n`, 0o700);
    const keys = splitKeys(settings.key);
    return keys.map((key, index) => {
        secrets.add(key);
        const file = scratch.write(`ssh/key-${index + 1}`, key);
        const name = keys.length > 1 ? `Key ${index + 1} of \`key\`` : "`key`";
        const keygen = (...args) => (0,external_node_child_process_.spawnSync)("ssh-keygen", [...args, "-f", file], {
            env: { ...env, SSH_ASKPASS: askpass, SSH_ASKPASS_REQUIRE: "force", DISPLAY: env.DISPLAY ?? ":0" },
            stdio: ["ignore", "pipe", "pipe"],
            encoding: "utf8",
        });
        const check = keygen("-y", "-P", "");
        if (check.error)
            throw new model_problem/* InputError */.dz("ssh-keygen is not on PATH, so `key` cannot be checked.", "Install the OpenSSH client.");
        if (check.status === 0)
            return file;
        if (!check.stderr.includes("passphrase"))
            throw new model_problem/* InputError */.dz(`${name} is damaged: OpenSSH cannot read it.`, PASTE_WHOLE);
        if (settings.key_passphrase === undefined)
            throw new model_problem/* InputError */.dz(`${name} is protected by a passphrase.`, "Give it in `key_passphrase`.");
        if (keygen("-p", "-N", "").status !== 0)
            throw new model_problem/* InputError */.dz(`\`key_passphrase\` does not unlock ${name}.`, "Check the passphrase.");
        return file;
    });
}

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(5637);
;// CONCATENATED MODULE: ./src/ssh/wrapper.ts

/** ssh's own option string. */
const SSH_OPTIONS = "1246ab:c:e:fgi:kl:m:no:p:qstvxAB:CD:E:F:GI:J:KL:MNO:P:Q:R:S:TVw:W:XYy";
/**
 * Ansible's settings for ssh arguments replace one another, so an inventory can always push Rollcall's out.
 * A wrapper cannot be pushed out. It works through -F because ssh hands that, and no -o, on to a ProxyJump.
 */
function sshWrapper(ssh, { bin, before, after, options, hopShell }) {
    return `#!/bin/sh
own=
while getopts ':${SSH_OPTIONS}' option; do
  if [ "$option" = F ]; then own=$OPTARG; fi
done
case $own in
  '') config=${bin}/config ;;
  ${bin}/*) config=$own ;;
  *)
    config=${bin}/config-$(printf '%s' "$PWD/$own" | cksum | tr ' ' -)
    if [ ! -e "$config" ]; then
      (umask 077; { cat ${before}; [ "$own" = none ] || cat -- "$own" || exit; echo; cat ${after}; } >"$config.$$") || exit 255
      mv "$config.$$" "$config"
    fi ;;
esac
position=0 previous=
for word do
  shift
  position=$((position + 1))
  if [ -n "$own" ] && [ "$position" -lt "$OPTIND" ]; then
    case $previous/$word in
      -*F/"$own") word=$config ;;
      */-*F"$own") word=\${word%"$own"}$config ;;
    esac
  fi
  previous=$word
  set -- "$@" "$word"
done
SHELL=${hopShell} exec ${(0,shlex/* quote */.hD)(ssh)} -F "$config" ${options.map((option) => `-o ${(0,shlex/* quote */.hD)(option)}`).join(" ")} "$@"
`;
}
/** scp and sftp start ssh by its built-in path unless they are told otherwise. */
function copyWrapper(program, { bin }) {
    return `#!/bin/sh\nexec ${(0,shlex/* quote */.hD)(program)} -S ${bin}/ssh "$@"\n`;
}
/** ssh starts a ProxyCommand or ProxyJump through $SHELL, which is the place to reach the hop alone. */
function hopShell(shell, bin, askpass) {
    const password = askpass ? `SSH_ASKPASS=${askpass} SSH_ASKPASS_REQUIRE=force ` : "";
    return `#!/bin/sh\nPATH=${bin}:$PATH ${password}exec ${(0,shlex/* quote */.hD)(shell)} "$@"\n`;
}
/** Answers a password prompt, and no other question, such as whether to trust a host key. */
function passwordTeller(file) {
    return `#!/bin/sh\ncase $1 in *[Pp]assword*) exec cat ${file} ;; esac\nexit 1\n`;
}

;// CONCATENATED MODULE: ./src/ssh/credentials.ts








const STRICTNESS = { strict: "yes", "accept-new": "accept-new", off: "no" };
const KNOWN_HOSTS_LINE = /^(?:@\S+\s+)?\S+\s+\S+\s+AAAA[\w+/=]+/;
function knownHostsFile({ settings, scratch }) {
    if (settings.known_hosts === undefined)
        return undefined;
    const entries = (0,text_file/* entriesOf */.Mc)((0,text_file/* normalised */.Z7)(settings.known_hosts));
    const bad = entries.find(({ entry }) => !KNOWN_HOSTS_LINE.test(entry));
    if (bad && !entries.some(({ entry }) => KNOWN_HOSTS_LINE.test(entry))) {
        throw new model_problem/* InputError */.dz(`\`known_hosts\` holds no host key: line ${bad.line} is not "host type key".`, "Give the lines that ssh-keyscan prints, not a path or a fingerprint.");
    }
    return scratch.write("ssh/known_hosts", entries.map(({ entry }) => `${entry}\n`).join(""));
}
function trustOptions(session) {
    const file = knownHostsFile(session);
    const checking = session.settings.host_key_checking ?? (file && "strict");
    if (!checking)
        return [];
    // Even unchecked, a key that differs from a recorded one makes ssh refuse passwords and forwarding.
    const files = checking === "off"
        ? ["UserKnownHostsFile=/dev/null", "GlobalKnownHostsFile=/dev/null"]
        : file
            ? [`UserKnownHostsFile=${file}`]
            : [];
    return [`StrictHostKeyChecking=${STRICTNESS[checking]}`, ...files];
}
function checkConfig({ settings, scratch, env, paths }) {
    if (settings.ssh_config === undefined)
        return "";
    const content = (0,text_file/* normalised */.Z7)(settings.ssh_config);
    const file = scratch.write("ssh/ssh_config", `${content}\n`);
    const { status, stderr } = (0,external_node_child_process_.spawnSync)("ssh", ["-G", "-F", file, "localhost"], {
        env,
        cwd: paths.directory,
        encoding: "utf8",
        stdio: ["ignore", "ignore", "pipe"],
    });
    if (status)
        throw new model_problem/* InputError */.dz("ssh does not accept `ssh_config`.", "Correct the line that it names.", {
            detail: stderr.replaceAll(file, "ssh_config").trim(),
        });
    return content;
}
/** In an Include, ~ is $HOME. ssh itself goes by the password file, and in a container job the two differ. */
function accountHome() {
    try {
        return (0,external_node_os_.userInfo)().homedir;
    }
    catch {
        // ssh will say that the user has no account. Other transports need none.
        return "~";
    }
}
function prepareCredentials(session) {
    const { settings, scratch, paths } = session;
    const { user, ssh_password, host_key_checking, known_hosts } = settings;
    if (user !== undefined && /^-|["\n]/.test(user))
        throw new model_problem/* InputError */.dz("`user` is not a login name.", "Remove the quote, line break or leading dash.");
    const keys = installKeys(session);
    const trust = trustOptions(session);
    const config = checkConfig(session);
    const env = {};
    // These two serve the transports that do not go through ssh, such as paramiko and network_cli.
    if (keys[0])
        env.ANSIBLE_PRIVATE_KEY_FILE = keys[0];
    if (host_key_checking ?? known_hosts)
        env.ANSIBLE_HOST_KEY_CHECKING = String(host_key_checking !== "off");
    const wrap = (executables = { ssh: "ssh", scp: "scp", sftp: "sftp" }) => {
        if (keys.length + trust.length === 0 && !config && !user && !ssh_password)
            return {};
        const bin = scratch.folder("ssh/bin");
        const lines = (...parts) => `${parts.join("\n")}\n`;
        const before = lines(...trust, ...keys.map((key) => `IdentityFile ${key}`), config, "Host *");
        const after = lines("Host *", ...(user ? [`User "${user}"`] : []), ...(ssh_password ? ["NumberOfPasswordPrompts 1"] : []));
        const own = `${settings.sudo ? "~root" : accountHome()}/.ssh/config`;
        scratch.write("ssh/bin/config", before + lines(`Include "${own}"`, "Include /etc/ssh/ssh_config") + after);
        const password = ssh_password && scratch.write("ssh/password", `${ssh_password.replace(/[\r\n]+$/, "")}\n`);
        const askpass = password && scratch.write("ssh/tell-password", passwordTeller(password), 0o700);
        const wrapping = {
            bin,
            before: scratch.write("ssh/before", before),
            after: scratch.write("ssh/after", after),
            options: trust,
            hopShell: scratch.write("ssh/hop-shell", hopShell(session.env.SHELL ?? "/bin/sh", bin, askpass), 0o700),
        };
        // A master connection left by an earlier step would get in without these credentials.
        const wrapped = { ANSIBLE_SSH_CONTROL_PATH_DIR: scratch.folder("cp") };
        for (const [tool, name] of Object.entries(executables)) {
            const program = findProgram(name, session.env, paths.directory);
            if (!program)
                continue;
            scratch.write(`ssh/bin/${tool}`, (tool === "ssh" ? sshWrapper : copyWrapper)(program, wrapping), 0o700);
            wrapped[`ANSIBLE_${tool.toUpperCase()}_EXECUTABLE`] = (0,external_node_path_.join)(bin, tool);
        }
        return wrapped;
    };
    return { env, wrap };
}

// EXTERNAL MODULE: ./src/system/tail.ts
var tail = __webpack_require__(647);
// EXTERNAL MODULE: ./src/sources/ansible/command/errors.ts
var errors = __webpack_require__(8988);
;// CONCATENATED MODULE: ./src/sources/ansible/command/output.ts
/** Passes a child's output on to the user as it comes, less the secrets. */
function showOutput(session) {
    const redactors = { stdout: session.secrets.stream(), stderr: session.secrets.stream() };
    const colour = session.colour ? { ANSIBLE_FORCE_COLOR: "1" } : { ANSIBLE_FORCE_COLOR: "0", ANSIBLE_NOCOLOR: "1" };
    return {
        env: { PYTHONUNBUFFERED: "1", ...colour },
        write: (text, stream) => session.log(redactors[stream].push(text), stream),
        async end() {
            for (const stream of ["stdout", "stderr"])
                await session.log(redactors[stream].end(), stream);
        },
    };
}

;// CONCATENATED MODULE: ./src/sources/ansible/command/galaxy.ts






/** Installs the roles and collections of `requirements`, where Ansible's configuration says they go. */
async function installRequirements(session, { env }) {
    const { requirements } = session.settings;
    if (requirements === undefined)
        return;
    const path = session.paths.forAnsible(requirements);
    if (!(0,external_node_fs_.existsSync)(path)) {
        throw new model_problem/* InputError */.dz(`The \`requirements\` file ${requirements} does not exist.`, "Correct the path: it is found from `directory`.");
    }
    const shown = showOutput(session);
    const output = new tail/* Tail */.P(16 * 1024);
    const { code } = await runChild({
        argv: ["ansible-galaxy", "install", "--role-file", path],
        cwd: session.paths.directory,
        env: { ...env, ...shown.env, GIT_TERMINAL_PROMPT: "0" },
        signal: session.signal,
        announce: session.announce,
        onOutput(text, stream) {
            if (stream === "stderr")
                output.add(text);
            return shown.write(text, stream);
        },
    });
    await shown.end();
    session.signal.throwIfAborted();
    if (code !== 0) {
        throw new model_problem/* InputError */.dz(`ansible-galaxy could not install ${requirements}, so nothing was run.`, "Fix the entry that it names.", {
            detail: (0,errors/* lastError */.VS)(output.text, session.paths)?.message,
            place: { file: session.paths.shown(path) },
        });
    }
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./src/sources/ansible/command/extra-vars.ts



const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const PAIR = /([A-Za-z_]\w*)=("[^"]*"|'[^']*'|\S*)(?:\s+|$)/gy;
const SECRET_NAME = /(?:pass(?:word|wd|phrase)?|secret|token|(?:api|private|secret|access)_?key)$/i;
const SHORTEST_SECRET = 6;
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
function isYamlMap(text) {
    const document = (0,dist/* parseDocument */.Tp)(text, { uniqueKeys: false });
    return document.errors.length === 0 && (0,dist/* isMap */.jh)(document.contents);
}
/** YAML and JSON pass through as written, so that `!vault`, `!unsafe` and Ansible's own typing apply. */
function parseExtraVars(given) {
    const text = (0,text_file/* normalised */.Z7)(given);
    const lines = text
        .split("\n")
        .map((line, index) => ({ line: line.trim(), number: index + 1 }))
        .filter(({ line }) => line !== "" && !line.startsWith("#"));
    if (!ASSIGNMENT.test(lines[0]?.line ?? "") && isYamlMap(text))
        return [{ content: text }];
    return lines.map(({ line, number }) => {
        if (line.startsWith("@"))
            return { file: line.slice(1) };
        if (ASSIGNMENT.test(line))
            return { content: JSON.stringify(Object.fromEntries(pairsOf(line))) };
        if (line.startsWith("{") && isYamlMap(line))
            return { content: line };
        const yamlLine = (0,dist/* parseDocument */.Tp)(text).errors[0]?.linePos?.[0].line;
        // The text may hold secrets, so it is not quoted back.
        throw new model_problem/* InputError */.dz(`\`extra_vars\` is not a YAML or JSON map, nor key=value lines, nor @file: see its line ${number === lines[0]?.number ? (yamlLine ?? number) : number}.`, "Write it in one of those forms.");
    });
}
/** Treats the values of variables named like `db_password` or `api_token` as secrets. */
function addSecretVariables(content, secrets) {
    (0,dist/* visit */.YR)((0,dist/* parseDocument */.Tp)(content, { schema: "failsafe", uniqueKeys: false }), {
        Pair(_, { key, value }) {
            const text = (0,dist/* isScalar */.jn)(value) ? String(value.value) : "";
            if (SECRET_NAME.test(String(key)) && text.length >= SHORTEST_SECRET && !text.includes("{{"))
                secrets.add(text);
        },
    });
}

;// CONCATENATED MODULE: ./src/sources/ansible/command/inventory-sources.ts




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
        throw new model_problem/* InputError */.dz("`inventory` holds only comments.", "Give a path, a host list or an inventory.");
    if (lines.every(isSource))
        return { sources: lines };
    if (lines.length === 1 && /^[^\s[{]+$/.test(first)) {
        throw new model_problem/* InputError */.dz(`The inventory \`${first}\` is neither a file that exists nor a host list.`, `If it is a path, correct it (it is found from \`directory\`). If it is one host, add a comma: \`${first},\`.`);
    }
    const hasStructure = lines.some((line) => /^[[{]|=|:(\s|$)/.test(line));
    const absent = lines.find((line) => !isSource(line) && (PATH_LIKE.test(line) || lines.some(exists)));
    if (!hasStructure && absent !== undefined) {
        throw new model_problem/* InputError */.dz(`The inventory ${absent} does not exist.`, "Correct the path: it is found from `directory`.");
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

;// CONCATENATED MODULE: ./src/sources/ansible/command/invocation.ts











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
    throw new model_problem/* InputError */.dz(`The playbook ${playbook} does not exist.${hint}`, "Correct the path: it is found from `directory`. In a workflow, check the repository out first.");
}
function checkRawOptions(options, { interactive }) {
    const idle = options.find(({ name }) => RUNS_NO_PLAY.includes(name));
    if (idle) {
        throw new model_problem/* InputError */.dz(`With ${idle.name}, Ansible runs no play, so nothing can be proved of any host.`, "Call ansible-playbook itself for that, in a step of its own.");
    }
    const prompt = options.find(({ name }) => PROMPTS.includes(name) || name === "--step");
    if (prompt && !interactive) {
        throw new model_problem/* InputError */.dz(`${prompt.name} would wait for an answer, and there is no terminal.`, "Remove it. Passwords go in `ssh_password`, `become_password` and `vault_password`.");
    }
}
function chooseLimit(raw, session) {
    const { limit = "all" } = session.settings;
    const [given, second] = [...(limit === "all" ? [] : [limit]), ...(0,command_arguments/* valuesOf */.sm)(raw, "--limit")];
    if (second !== undefined) {
        throw new model_problem/* InputError */.dz(`The limit is given twice (\`${given}\` and \`${second}\`), and Ansible would silently drop the first.`, "Give one limit. `a,b` takes both, and `a:&b` their overlap.");
    }
    return given === undefined ? undefined : readLimit(given, session);
}
function variableOptions(raw, { settings, paths, scratch, secrets }) {
    for (const value of (0,command_arguments/* valuesOf */.sm)(raw, "--extra-vars")) {
        addSecretVariables(/^\w+=/.test(value) ? JSON.stringify(Object.fromEntries(pairsOf(value))) : value, secrets);
    }
    return (settings.extra_vars ?? []).flatMap(parseExtraVars).map((source) => {
        if ("content" in source) {
            addSecretVariables(source.content, secrets);
            return { name: "--extra-vars", value: `@${scratch.write(`${scratch.fresh("vars")}.yml`, source.content)}` };
        }
        if (!(0,external_node_fs_.existsSync)(paths.forAnsible(source.file))) {
            throw new model_problem/* InputError */.dz(`The \`extra_vars\` file ${source.file} does not exist.`, "Correct the path: it is found from `directory`.");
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
/** Ansible reads a configuration's relative paths from the file's folder, so a link to it goes in `directory`. */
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
function prepareInvocation(session) {
    const { settings, paths } = session;
    const isFile = (word) => (0,external_node_fs_.existsSync)(paths.forAnsible(word));
    const raw = (0,command_arguments/* parseArguments */.We)((0,shell_words/* shellWords */.C)("options", settings.options ?? ""), isFile);
    const options = [
        ...variableOptions(raw.options, session),
        ...settingOptions(session),
        ...(0,command_arguments/* without */.FF)(raw.options, ["--limit"]),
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
    const limit = chooseLimit(raw.options, session);
    if (!findProgram("ansible-playbook", session.env)) {
        throw new model_problem/* InputError */.dz("ansible-playbook is not on PATH.", "Install Ansible first, for example with `pipx install ansible-core`.");
    }
    const env = { ...session.env };
    if (settings.configuration)
        env.ANSIBLE_CONFIG = configurationFile(settings.configuration, session);
    return { playbooks, options, limit, env };
}
function needsTerminal(options) {
    return (0,command_arguments/* has */.zy)(options, ...PROMPTS);
}

// EXTERNAL MODULE: ./src/sources/ansible/survey/hosts.ts + 1 modules
var survey_hosts = __webpack_require__(2919);
;// CONCATENATED MODULE: ./src/sources/ansible/survey/narrow.ts


/** Narrows a job to some of its hosts, such as a shard's. The controller always stays. */
function narrow(whole, isChosen, session) {
    const { controller } = whole.hello;
    const isMine = (name) => {
        const host = whole.hosts.get(name);
        const isShared = (0,survey_hosts/* isController */.di)(name, controller) && (host ? (0,survey_hosts/* isLocal */.IX)(host, controller) : !whole.roster.hosts.has(name));
        return isShared || isChosen(name);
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
    return { survey, limit: hasWork ? limitOf(names.map(exactTerm), session) : undefined };
}

// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(6193);
;// CONCATENATED MODULE: ./src/sources/ansible/events/events.ts


const POLL_MS = 100;
/** Reads the events as they are written, so that little is left to read when a run is cancelled. Returns the way to stop. */
function followEvents(path, onEvent) {
    const descriptor = (0,external_node_fs_.openSync)(path, "r");
    const buffer = Buffer.alloc(256 * 1024);
    const decoder = new external_node_string_decoder_.StringDecoder();
    let partial = "";
    const read = () => {
        for (let length = (0,external_node_fs_.readSync)(descriptor, buffer); length > 0; length = (0,external_node_fs_.readSync)(descriptor, buffer)) {
            const lines = decoder.write(buffer.subarray(0, length)).split("\n");
            lines[0] = partial + lines[0];
            partial = lines.pop() ?? "";
            for (const line of lines) {
                try {
                    onEvent(JSON.parse(line));
                }
                catch (error) {
                    onEvent({ event: "fault", message: `An event could not be read: ${error}` });
                }
            }
        }
    };
    const timer = setInterval(read, POLL_MS);
    return () => {
        clearInterval(timer);
        read();
        (0,external_node_fs_.closeSync)(descriptor);
    };
}

;// CONCATENATED MODULE: ./src/sources/ansible/command/launch.ts







/** Options that choose or shape tasks, and so have no place in a playbook of Rollcall's own. */
const TASK_OPTIONS = ["--check", "--diff", "--step", "--start-at-task", "--verbose", "--forks"];
/** A copy, since Python writes its caches beside the source. */
function pluginFolder({ scratch }) {
    const folder = (0,external_node_path_.join)(scratch.path, "plugin");
    if (!(0,external_node_fs_.existsSync)(folder)) {
        (0,external_node_fs_.cpSync)((0,external_node_path_.join)(import.meta.dirname, "plugin"), folder, { recursive: true });
        // Made here, they can be emptied here, even after Python has filled them as root.
        for (const name of (0,external_node_fs_.readdirSync)(folder))
            scratch.folder((0,external_node_path_.join)("plugin", name, "__pycache__"));
    }
    return (0,external_node_path_.join)(folder, "callback");
}
function commandLine({ playbooks, options }) {
    return ["ansible-playbook", ...playbooks, ...(0,command_arguments/* toWords */.x4)(options)];
}
/** Runs ansible-playbook with the callback plugin. */
async function launch(session, spec) {
    const { scratch } = session;
    const startupEnv = {
        ...(spec.callbackPaths && {
            ANSIBLE_CALLBACK_PLUGINS: [...spec.callbackPaths, pluginFolder(session)].join(external_node_path_.delimiter),
        }),
        ANSIBLE_INVENTORY_ANY_UNPARSED_IS_FAILED: "1",
        ...spec.startupEnv,
    };
    const restore = Object.fromEntries(Object.keys(startupEnv).map((name) => [name, spec.env[name] ?? null]));
    const events = scratch.write(scratch.fresh("events"), "");
    const job = scratch.write(scratch.fresh("job"), JSON.stringify({ ...spec.job, sharded: session.settings.shard !== undefined, events, restore }));
    const stopFollowing = followEvents(events, spec.onEvent);
    try {
        return await runChild({
            argv: commandLine(spec),
            cwd: session.paths.directory,
            env: { ...spec.env, ...startupEnv, ROLLCALL_JOB: job },
            sudo: session.settings.sudo,
            interactive: spec.interactive,
            signal: session.signal,
            announce: session.announce,
            onOutput: spec.onOutput,
        });
    }
    finally {
        stopFollowing();
    }
}
/**
 * Writes a playbook of Rollcall's own, once for each folder of the user's playbooks. Ansible finds plugins and
 * collections beside the playbooks that it is given, so those are linked in. Callbacks are not.
 */
function ownPlaybooks(session, { playbooks }, play) {
    const { paths, scratch } = session;
    const folders = (0,collections/* unique */.Am)(playbooks.map((playbook) => (0,external_node_path_.dirname)(paths.forAnsible(playbook))));
    return (folders.length > 0 ? folders : [paths.directory]).map((folder, index) => {
        const plays = [index === 0 ? play : { hosts: "localhost", gather_facts: false }];
        const path = scratch.write((0,external_node_path_.join)(scratch.fresh("playbook"), "rollcall.yml"), JSON.stringify(plays));
        for (const name of (0,external_node_fs_.readdirSync)(folder).filter((entry) => /^(collections|(?!callback)\w+_plugins)$/.test(entry))) {
            (0,external_node_fs_.symlinkSync)((0,external_node_path_.join)(folder, name), (0,external_node_path_.join)((0,external_node_path_.dirname)(path), name));
        }
        return path;
    });
}
/** Runs a play of Rollcall's own on the user's inventory, unseen by the user's callbacks and log. */
function launchOwn(session, invocation, play, spec) {
    const options = [...(0,command_arguments/* without */.FF)(invocation.options, TASK_OPTIONS), ...(spec.options ?? [])];
    return launch(session, {
        ...spec,
        job: { playbooks: invocation.playbooks, directory: session.paths.directory, ...spec.job },
        playbooks: ownPlaybooks(session, invocation, play),
        options,
        env: {
            ...invocation.env,
            ANSIBLE_STDOUT_CALLBACK: "minimal",
            ANSIBLE_CALLBACKS_ENABLED: "rollcall",
            ANSIBLE_LOG_PATH: "/dev/null",
            ANSIBLE_RETRY_FILES_ENABLED: "0",
            ANSIBLE_NOCOLOR: "1",
            ANSIBLE_FORCE_COLOR: "0",
        },
        startupEnv: {},
        callbackPaths: [],
        interactive: needsTerminal(options),
    });
}

;// CONCATENATED MODULE: ./src/sources/ansible/survey/survey.ts







function refusal(stderr, session) {
    const error = (0,errors/* lastError */.VS)(stderr, session.paths);
    const source = /failed to parse inventory source (.+)/.exec(error?.message.replaceAll("\n", " ") ?? "")?.[1];
    if (source) {
        const file = source.startsWith(session.scratch.path) ? undefined : session.paths.shown(source);
        return new model_problem/* InputError */.dz(`The ${file ? `inventory source ${file}` : "inline inventory"} is absent, is an empty folder or does not parse, so its hosts would silently be left out.`, file
            ? "Fix it. A stray file in an inventory folder can be ignored with `inventory_ignore_patterns` in ansible.cfg."
            : "Save it to a file, and `ansible-inventory -i FILE --list` says what is wrong.", 
        // An inline inventory is often a secret, and Ansible quotes from it.
        file ? { detail: (0,errors/* withoutExcerpts */.Dv)((0,errors/* plain */.pj)(stderr)), place: { file } } : {});
    }
    const detail = error?.message ?? (0,errors/* withoutExcerpts */.Dv)((0,errors/* plain */.pj)(stderr));
    return new model_problem/* InputError */.dz(`Ansible could not start: ${detail.split("\n", 1)[0]}`, "Fix what it names.", {
        detail,
        place: error?.place,
    });
}
/**
 * Loads the inventory and the playbooks in Ansible itself, and runs no task. Refuses a source that does not
 * parse, and a limit or pattern that names what does not exist.
 */
async function takeSurvey(session, invocation, pattern) {
    const events = [];
    const stderr = new tail/* Tail */.P(64 * 1024);
    const terms = { limit: invocation.limit?.terms ?? [], pattern: splitPattern(pattern ?? "") };
    const job = {
        kind: "survey",
        limit: invocation.limit?.argument ?? null,
        pattern: pattern ?? null,
        terms: [...terms.limit, ...terms.pattern],
    };
    const unprompted = { ...invocation, options: (0,command_arguments/* without */.FF)(invocation.options, PASSWORD_PROMPTS) };
    const ending = await launchOwn(session, unprompted, { hosts: "localhost", gather_facts: false }, {
        job,
        onEvent: (event) => events.push(event),
        onOutput: (text, stream) => (stream === "stderr" ? stderr.add(text) : undefined),
    });
    session.signal.throwIfAborted();
    const all = (name) => events.filter((event) => event.event === name);
    const [[hello], [inventory], [fault]] = [all("hello"), all("inventory"), all("fault")];
    if (!hello && ending.code !== 0)
        throw refusal(stderr.text, session);
    if (/Invalid host list pattern|No hosts matched the subscripted/.test(fault?.message ?? "")) {
        throw new model_problem/* InputError */.dz(`Ansible cannot read the limit or pattern: ${fault?.message}.`, "Correct it.");
    }
    if (!hello || !inventory || all("end").length === 0)
        return { failure: fault?.message ?? "Ansible did not load the callback plugin" };
    const roster = { hosts: new Map(inventory.hosts), groups: inventory.groups };
    const unknown = new Set(inventory.unknown_terms);
    return {
        hello,
        roster,
        hosts: new Map(all("host").map((host) => [host.name, host])),
        plays: all("play"),
        withinLimit: all("within_limit").flatMap(({ hosts }) => hosts),
        unloadable: all("unloadable").map(({ playbook }) => playbook),
        tags: {
            known: new Set(all("tags").flatMap(({ tags }) => tags)),
            includes: all("tags").some(({ includes }) => includes),
        },
        problems: Object.entries(terms).flatMap(([subject, own]) => checkTerms(subject, own, unknown, roster)),
    };
}
/** For the jobs that cannot go on without knowing their hosts. */
function requireSurvey(survey) {
    if (!("failure" in survey))
        return survey;
    throw new model_problem/* InputError */.dz(`Rollcall could not read the inventory through this Ansible: ${survey.failure}.`, "Use a supported ansible-core, or a later Rollcall.");
}

;// CONCATENATED MODULE: ./src/sources/ansible/what-ran.ts



function commitOf({ paths, env }) {
    const { status, stdout } = (0,external_node_child_process_.spawnSync)("git", ["rev-parse", "HEAD"], {
        cwd: paths.directory,
        env,
        encoding: "utf8",
        timeout: 5000,
    });
    // A workflow may check out another commit than its own, so git is asked first.
    return (status === 0 ? stdout.trim() : env.GITHUB_SHA) || undefined;
}
/** What the user asked Ansible to play. Ansible is not started. */
function whatRan(session, { playbooks, options, limit, env }) {
    const tagsOf = (option, variable) => {
        const given = [...(0,command_arguments/* valuesOf */.sm)(options, option), env[variable] ?? ""].flatMap((list) => list.split(","));
        const tags = (0,collections/* unique */.Am)(given.map((tag) => tag.trim()).filter(Boolean)).sort();
        return tags.length > 0 && tags.join() !== "all" ? tags : undefined;
    };
    return {
        playbooks: playbooks.map((playbook) => session.secrets.redact(session.paths.shown(playbook))),
        tags: tagsOf("--tags", "ANSIBLE_RUN_TAGS")?.map((tag) => session.secrets.redact(tag)),
        skip_tags: tagsOf("--skip-tags", "ANSIBLE_SKIP_TAGS")?.map((tag) => session.secrets.redact(tag)),
        start_at_task: (0,command_arguments/* valuesOf */.sm)(options, "--start-at-task").at(-1),
        commit: commitOf(session),
        limited: limit !== undefined && limit.terms.join() !== "all",
    };
}
/** Whether the rollout ended before all its hosts had had their turn, or failed wherever it got to. */
function wasStopped({ hosts, problems, ansible, fatalError }, { settings }) {
    const has = (test) => hosts.some(test);
    return (ansible.signal !== undefined ||
        (Boolean(ansible.exit_code) && (fatalError !== undefined || ansible.exit_code === 99)) ||
        (settings.preflight === "gate" && problems.some(({ code }) => code === "not-started")) ||
        has((host) => host.status === "incomplete" || host.reason === "never-started") ||
        (has((host) => host.status === "failed" || host.task !== undefined) && !has((host) => host.status === "ok")) ||
        has((host) => host.status === "local" && host.task !== undefined));
}

;// CONCATENATED MODULE: ./src/sources/ansible/prepare.ts










/** The start of every mode that uses Ansible: check the settings, install the requirements, survey the hosts. */
async function prepare(session, pattern, invocation = prepareInvocation(session)) {
    const { shard } = session.settings;
    const credentials = prepareCredentials(session);
    Object.assign(invocation.env, credentials.env);
    await installRequirements(session, invocation);
    const survey = await takeSurvey(session, invocation, pattern);
    if ("failure" in survey) {
        if (shard)
            requireSurvey(survey);
        Object.assign(invocation.env, credentials.wrap());
        return { invocation, survey };
    }
    const wrapped = credentials.wrap(survey.hello.executables);
    Object.assign(invocation.env, wrapped);
    const bypassing = (0,words/* namesOf */.eZ)([...survey.hosts.values()].filter((host) => host.route?.ssh?.own_executable));
    if (wrapped.ANSIBLE_SSH_EXECUTABLE && bypassing.length > 0) {
        const message = `${(0,words/* count */.U9)(bypassing.length, "host")} (${(0,words/* listed */.KE)(bypassing)}) set \`ansible_ssh_executable\`, so \`known_hosts\`, \`ssh_config\` and a bastion's credentials do not apply to them.`;
        survey.problems.push((0,model_problem/* warning */.$e)("unused-setting", message, "Set `ssh_executable` in ansible.cfg instead.", { hosts: bypassing }));
    }
    if (!shard)
        return { invocation, survey, whole: survey };
    const own = narrow(survey, (name) => (0,model_shard/* shardOf */.IS)(name, shard.total) === shard.index, session);
    return { invocation: { ...invocation, limit: own.limit }, survey: own.survey, whole: survey };
}
/** Runs a mode's own part on the prepared hosts, and adds what the history and a later merge need. */
async function withHosts(session, pattern, gather) {
    const invocation = prepareInvocation(session);
    const prepared = await prepare(session, pattern, invocation);
    const evidence = await gather(prepared);
    const { whole } = prepared;
    if (invocation.playbooks.length > 0) {
        evidence.ran = { ...whatRan(session, invocation), stopped: wasStopped(evidence, session) || undefined };
        evidence.withinLimit = whole?.withinLimit ?? (0,words/* namesOf */.eZ)(evidence.hosts);
    }
    if (!whole)
        return evidence;
    const { shard } = session.settings;
    const allTargets = (0,words/* namesOf */.eZ)([...whole.hosts.values()].filter((host) => !(0,survey_hosts/* isLocal */.IX)(host, whole.hello.controller)));
    // A shard with no host of its own is no failure, so long as the whole job has some.
    const allowsNoTarget = evidence.allowsNoTarget || (shard !== undefined && allTargets.length > 0);
    return { ...evidence, shard, allTargets, allowsNoTarget };
}

;// CONCATENATED MODULE: ./src/sources/logs/log-problems.ts


const WHOLE_LOG = "Save the whole output, once Ansible has ended. If Ansible was stopped, run it again.";
/** `happened` completes "The log run.log ...". */
const FLAWS = {
    "no-recap": {
        code: "cut-off",
        happened: (line) => `is cut off: the run that starts on line ${line} has no PLAY RECAP`,
        fix: WHOLE_LOG,
    },
    "short-recap": {
        code: "cut-off",
        happened: (line) => `is cut off: the run that starts on line ${line} has results that the next PLAY RECAP does not count, so that recap is partial or is a later run's`,
        fix: WHOLE_LOG,
    },
    "no-start": {
        code: "cut-off",
        happened: (line) => `is cut off at its start: line ${line} is inside a run whose first play is not there`,
        fix: "Save the whole output: only the task lines show a dead host under `ignore_unreachable`. Join rotated files with `cat`.",
    },
    torn: { code: "cut-off", happened: () => "is cut off in the middle of a result or a recap", fix: WHOLE_LOG },
    "broken-gzip": {
        code: "cut-off",
        happened: () => "is cut off: its gzip stream has no end",
        fix: "Copy the file again.",
    },
    "unfinished-pull": {
        code: "cut-off",
        happened: (line) => `is cut off: the ansible-pull that starts on line ${line} never got to its playbook`,
        fix: WHOLE_LOG,
    },
    "empty-recap": {
        code: "empty-recap",
        happened: (line) => `has an empty recap: the run that starts on line ${line} ran no task on any host`,
        fix: "Check the inventory, the limit, the tags and the host patterns of that run.",
    },
    stopped: {
        code: "no-run",
        happened: (line) => `shows on line ${line} that Ansible stopped on an error outside any play`,
        fix: "Fix the error that Ansible names.",
    },
    "missing-role": {
        code: "failed",
        happened: (line) => `shows that the run that starts on line ${line} could not find a role. Its recap does not count that failure`,
        fix: "Install the role, or correct its name.",
    },
    "failed-checkout": {
        code: "failed",
        happened: (line) => `shows that the ansible-pull that starts on line ${line} could not check out its repository`,
        fix: "Check the repository's URL and the node's credentials for it.",
    },
};
function noRunProblem(name, { skippedPulls }) {
    if (skippedPulls > 0) {
        return (0,model_problem/* failure */.V2)("no-run", `The log ${name} holds no run: the repository had not changed, so \`ansible-pull --only-if-changed\` skipped the playbook.`, "Audit a log in which the playbook ran. To check that nodes are alive, use mode `heartbeats`.");
    }
    return (0,model_problem/* failure */.V2)("no-run", `The log ${name} holds no Ansible run: it has no play, recap or ad-hoc result.`, "Check that it is the right file, and holds Ansible's standard output. The dense, selective and null callbacks are not read.");
}
function hiddenErrorProblems(name, { withHiddenError }) {
    const hosts = [...withHiddenError];
    if (hosts.length === 0)
        return [];
    return [
        (0,model_problem/* failure */.V2)("evidence-incomplete", `A recap in ${name} counts ignored or rescued errors on ${(0,words/* count */.U9)(hosts.length, "host")} (${(0,words/* listed */.KE)(hosts)}) that no line shows. A dead host under \`ignore_unreachable\` looks like that.`, "Save standard error too (`2>&1`). The json callback hides an outage under `no_log`: use jsonl or the default callback.", { hosts }),
    ];
}
function namesakeProblems(name, { repeatedNames, sharedNames }) {
    const [repeated, shared] = [[...repeatedNames], [...sharedNames]];
    const problems = [
        (0,model_problem/* warning */.$e)("duplicate-host", `A recap in ${name} has several rows with one name (${(0,words/* listed */.KE)(repeated)}). Each row is counted as a host, and numbered.`, "A CI system masks a name that is also a secret. Give the hosts inventory names, and keep the secret in `ansible_host`.", { hosts: repeated }),
        (0,model_problem/* warning */.$e)("duplicate-host", `Runs that went on side by side in ${name} share a name (${(0,words/* listed */.KE)(shared)}). It is counted once, with its worst status, though it may be several machines.`, "If they are, give each a name of its own, or audit their logs apart.", { hosts: shared }),
    ];
    return problems.filter(({ hosts }) => hosts.length > 0);
}
/** What is wrong with one log, apart from its hosts. */
function logProblems(name, summary) {
    const flaws = [...summary.flaws].map(([kind, { line, times, detail }]) => {
        const { code, happened, fix } = FLAWS[kind];
        const again = times > 1 ? ` The same happens ${(0,words/* count */.U9)(times - 1, "more time")}.` : "";
        return (0,model_problem/* failure */.V2)(code, `The log ${name} ${happened(line)}.${again}`, fix, { detail });
    });
    const isEmpty = flaws.length === 0 && summary.playbookRuns + summary.adHocRuns === 0;
    return [
        ...flaws,
        ...(isEmpty ? [noRunProblem(name, summary)] : []),
        ...hiddenErrorProblems(name, summary),
        ...namesakeProblems(name, summary),
    ];
}

// EXTERNAL MODULE: ./src/verdict/host-status.ts
var host_status = __webpack_require__(4914);
// EXTERNAL MODULE: ./src/verdict/classify.ts
var classify = __webpack_require__(1815);
;// CONCATENATED MODULE: ./src/sources/logs/recap.ts
/** Reads "ok=1 changed=0 ...", of which Ansible has had four, five and seven. */
function parseCounters(name, text) {
    // A CI system masks a number that is also a secret, such as the port 22.
    const counter = (pattern, ifMasked = 1) => {
        const value = Number(pattern.exec(text)?.[1] ?? 0);
        return Number.isNaN(value) ? ifMasked : value;
    };
    return {
        name,
        ok: counter(/ok=([\d*]+)/, Number.POSITIVE_INFINITY),
        unreachable: counter(/unreachable=([\d*]+)/),
        failures: counter(/failed=([\d*]+)/),
        forgiven: counter(/rescued=([\d*]+)/) + counter(/ignored=([\d*]+)/),
        rescued: counter(/rescued=([\d*]+)/),
        skipped: counter(/skipped=([\d*]+)/),
    };
}
function isSameRow(a, b) {
    return a.ok === b.ok && a.unreachable === b.unreachable && a.failures === b.failures && a.forgiven === b.forgiven;
}
function recapWord(row) {
    if (!row)
        return "absent";
    if (row.unreachable > 0)
        return "unreachable";
    return row.failures > 0 ? "failed" : "ok";
}

;// CONCATENATED MODULE: ./src/sources/logs/text/lines.ts
/** Ansible says what a line is in its first few hundred characters, and why a host failed in the first thousands. */
const LONGEST_LINE = 64 * 1024;
const ESCAPES = new RegExp([
    // Jenkins hides its console notes in concealed text.
    String.raw `\x1b\[8m[^\x1b\n]*\x1b\[0m`,
    String.raw `\x1b\[[\d;?]*[A-Za-z]|\x1b\(B`,
    String.raw `\x1b[\]_][^\x07\x1b\n]*(?:\x07|\x1b\\)`,
    // Colour whose escape character was spelt out by a logger, a pager or a console, or lost in a clipboard.
    String.raw `(?:#033|\^\[|ESC|[␛←]|\\(?<!\\\\)(?:033|x1[bB]|u001[bB]|e))\[[\d;]*m`,
    String.raw `\ufffd?\[(?:[01];\d\d|0)m|#015$|\ufeff`,
].join("|"), "gm");
/** V8 keeps a whole chunk alive for as long as any slice of it is, so text that is stored is copied first. */
function detached(text) {
    return Buffer.from(text).toString();
}
/** Splits text that comes in arbitrary pieces, in constant memory however long a line is. */
class Lines {
    #reader;
    #partial = "";
    #isOverflowing = false;
    constructor(reader) {
        this.#reader = reader;
    }
    push(piece) {
        // Zero bytes are left by logrotate's copytruncate, and by UTF-16 appended to UTF-8.
        let text = piece.includes("\0") ? piece.replace(/\0+/g, "") : piece;
        if (text.includes("\r"))
            text = text.replace(/\r+\n?/g, "\n");
        if (this.#isOverflowing) {
            const end = text.indexOf("\n");
            this.#isOverflowing = end < 0;
            this.#reader.more(end < 0 ? text : text.slice(0, end), end < 0);
            text = end < 0 ? "" : text.slice(end + 1);
        }
        const whole = text.lastIndexOf("\n") + 1;
        if (whole > 0) {
            this.#split(this.#partial + text.slice(0, whole));
            this.#partial = "";
        }
        this.#partial += text.slice(whole);
        if (this.#partial.length > LONGEST_LINE) {
            this.#emit(this.#partial.replace(ESCAPES, ""), true);
            [this.#partial, this.#isOverflowing] = ["", true];
        }
    }
    /** Returns the last line if it had no line end, as when a log is cut. */
    end() {
        const unterminated = this.#partial.replace(ESCAPES, "");
        if (this.#partial || this.#isOverflowing)
            this.push("\n");
        return unterminated;
    }
    #split(coloured) {
        const text = coloured.replace(ESCAPES, "");
        for (let start = 0, end = text.indexOf("\n"); end >= 0; start = end + 1, end = text.indexOf("\n", start)) {
            this.#emit(text.slice(start, end), false);
        }
    }
    #emit(line, hasMore) {
        if (line.length <= LONGEST_LINE)
            this.#reader.line(line, hasMore);
        else {
            this.#reader.line(line.slice(0, LONGEST_LINE), true);
            this.#reader.more(line.slice(LONGEST_LINE), hasMore);
        }
    }
}

;// CONCATENATED MODULE: ./src/sources/logs/text/messages.ts



const MOST_MESSAGES = 20;
const LONGEST_MESSAGE = 4000;
const JSON_MESSAGE = /"(?:msg|module_stderr|module_stdout)": ?"((?:[^"\\]|\\.)*)/g;
/** A YAML value goes on for as long as the lines are blank or indented further than its key. */
const YAML_MESSAGE = /^( {0,40})(?:- )?(?:msg|module_stderr|module_stdout): (?:[|>][-+\d]*)?(.*(?:\n(?:\1 .*|$))*)/gm;
const MODULE_RAN = /"(?:rc|cmd|url)": ?|^ {0,40}(?:rc|cmd|url):|^ \| rc=\d/m;
const ESCAPED = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };
/** Undoes the escapes of a JSON string, even one that was cut short or wrapped. */
function unescaped(text) {
    if (!text.includes("\\"))
        return text;
    return text.replace(/\\(?:u([\da-fA-F]{4})|(.))/g, (_, code, letter) => code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPED[letter] ?? letter));
}
function captures(text, pattern, tidy) {
    const values = [];
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match && values.length < MOST_MESSAGES; match = pattern.exec(text)) {
        values.push(tidy(match.at(-1) ?? ""));
    }
    return values;
}
function unfolded(value) {
    const isBlock = value.startsWith("\n");
    const lines = value.split("\n").map((line) => line.trim());
    const text = lines.join(isBlock ? "\n" : " ").trim();
    if (text.startsWith('"'))
        return unescaped(text.replace(/^"|"$/g, "").replaceAll("\\ \\ ", " "));
    return text.startsWith("'") ? text.replace(/^'|'$/g, "").replaceAll("''", "'") : text;
}
function messagesIn(body) {
    // The oneline and unixy callbacks, a command's output and Ansible 1.x give bare text.
    const bare = /^(?:!: |(?: \| item: .{0,200}?)? \| msg: |!? => (?![{\s]|changed=)| \| rc=-?\d+ (?:>>\n|\| ))(.*)/.exec(body)?.[1];
    if (bare)
        return [bare];
    const json = captures(body, JSON_MESSAGE, (value) => unescaped(value.replaceAll("\n", " ")));
    if (json.length > 0)
        return json;
    const heading = /^MSG:$/m.exec(body);
    if (heading)
        return [body.slice(heading.index + 4).trim()];
    return captures(body, YAML_MESSAGE, unfolded);
}
/** Reads a result as any stdout callback prints it. It need not be whole, so no JSON or YAML parser would do. */
function errorIn(body) {
    return { messages: messagesIn(body), moduleRan: MODULE_RAN.test(body) };
}
/** Short enough to keep for every host. ssh ends on its reason, so the middle is what goes. */
function shortMessage(messages) {
    const telling = messages.filter((message) => !/^(?:All items completed|One or more items failed)$/.test(message));
    const text = (0,classify/* essence */.Pf)((0,collections/* unique */.Am)(telling.length > 0 ? telling : messages).join("\n"));
    const half = LONGEST_MESSAGE / 2;
    return detached(text.length > LONGEST_MESSAGE ? `${text.slice(0, half)}\n${text.slice(-half)}` : text);
}

;// CONCATENATED MODULE: ./src/sources/logs/observations.ts





/** Stands for the task's name where a failure must be reported and the log does not name the task. */
const UNNAMED_TASK = { name: "(not named in the log)" };
/** A task's own work may meet sudo or a full disk too. These are Ansible's words for a module that never started. */
const NEVER_STARTED = /MODULE FAILURE|module interpreter|set the interpreter|deserialization failed/;
const ABOUT_SETUP = /sudo|become|privilege|password|python|interpreter|temporary|transfer|account/i;
function observeOutage({ message, wasUp, worked }) {
    return { outage: { message, evidence: "log", wasConnected: wasUp || (worked && (0,classify/* classify */.L8)(message) === "dropped") } };
}
/** An ignored outage counts as `ok` in the recap, so an error that is not shown may have been one. */
function observeHiddenError(results) {
    const detail = "the recap counts an error that the output does not show";
    return { contact: contactIf(results?.wasUp), unfinished: detail, noContact: { reason: "not-in-log", detail } };
}
function contactIf(isShown) {
    return isShown ? "log" : undefined;
}
/** `worked` says whether any task may have needed the host. */
function observeFailure(failure, worked) {
    if (!failure)
        return { contact: "log", failure: {} };
    const message = shortMessage(failure.message.split("\n"));
    const isSetup = (!failure.moduleRan || NEVER_STARTED.test(message)) &&
        ABOUT_SETUP.test(message) &&
        (0,classify/* classify */.L8)(message) === "remote-setup";
    const task = failure.task ? { name: failure.task } : worked ? undefined : UNNAMED_TASK;
    return { contact: contactIf(worked), failure: { message, task, isSetup } };
}
/** The task lines come first, since `ignore_unreachable` and network plugins keep a dead host out of its column. */
function observeWithRow(row, results, includes, abortedPlay) {
    if (results?.outage)
        return observeOutage(results.outage);
    if (results?.delegateWasDown && row.unreachable + row.failures > 0 && !results.failure?.isLast) {
        const unfinished = "Ansible dropped it when the connection to a delegate failed";
        return { contact: contactIf(results.worked), unfinished, noContact: { reason: "delegated" } };
    }
    // Ansible 1.x prints an unreachable host as it does a failed one.
    if (row.unreachable > 0 && !results?.cameBack)
        return observeOutage({ message: results?.failure?.message ?? "", wasUp: false, worked: false, mayBeReboot: false });
    // `display_ok_hosts = no` hides results, so the recap's count stands for those that were not seen.
    const counted = row.ok + row.rescued + (results?.failure ? row.failures : 0);
    const worked = results?.worked || counted > (results?.bypasses ?? 0) + includes;
    if (row.failures > 0)
        return observeFailure(results?.failure, worked);
    return {
        contact: contactIf(worked),
        unfinished: results && results.play === abortedPlay ? "another host's failure aborted the play" : undefined,
        noContact: { reason: results?.bypass?.why ?? (row.skipped > 0 || results ? "skipped" : "not-in-log") },
    };
}
function observeWithoutRow(results, isAdHoc) {
    if (results.outage)
        return observeOutage(results.outage);
    if (results.failure && (isAdHoc || results.failure.isLast))
        return observeFailure(results.failure, results.worked);
    return {
        contact: contactIf(results.worked),
        unfinished: isAdHoc ? undefined : "the log has no recap for it",
        noContact: { reason: results.bypass?.why ?? (results.needsRow ? "interrupted" : "skipped") },
    };
}
const trouble = (row) => (row.unreachable ? 3 : row.failures ? 2 : Math.min(row.forgiven, 1));
/** Every target of one run. Further rows with one name are listed as "name (2)" and so on. */
function runFindings(run, isAdHoc = false) {
    const findings = new Map();
    const rows = run.rows ?? [];
    const abortedPlay = rows.some((row) => row.failures + row.unreachable > 0) ? run.abortedPlay : undefined;
    for (const [name, namesakes] of (0,collections/* indexBy */.wQ)(rows, (row) => [row.name])) {
        // Task lines cannot be told apart between rows with one name, so they all go to the worst row.
        for (const [index, row] of namesakes.sort((a, b) => trouble(b) - trouble(a)).entries()) {
            const results = index === 0 ? run.byHost.get(name) : undefined;
            const finding = (0,host_status/* statusOf */.c)(observeWithRow(row, results, run.includes.get(name) ?? 0, abortedPlay));
            findings.set(index === 0 ? name : `${name} (${index + 1})`, { ...finding, recap: recapWord(row) });
        }
    }
    for (const [name, results] of run.byHost) {
        const isForeign = results.isQuoted && run.rows !== undefined;
        if (results.isTarget && !isForeign && !findings.has(name))
            findings.set(name, (0,host_status/* statusOf */.c)(observeWithoutRow(results, isAdHoc)));
    }
    return findings;
}

;// CONCATENATED MODULE: ./src/sources/logs/log-summary.ts





function keepWorst(findings, name, finding) {
    findings.set(name, (0,model_evidence/* worseOf */.WD)(findings.get(name) ?? finding, finding));
}
/** The runs of one log, added up as they end, so that its size depends on the hosts and not on the runs. */
class LogSummary {
    /** Each host's worst status. */
    hosts = new Map();
    /** Delegates that were down, and whether that stopped any host. */
    delegates = new Map();
    flaws = new Map();
    emptyPlays = new Map();
    /** Names that several rows of one recap have. */
    repeatedNames = new Set();
    /** Names that runs have which went on side by side. */
    sharedNames = new Set();
    /** Hosts for which a recap counts an error that no line shows. */
    withHiddenError = new Set();
    /** The json and jsonl callbacks do not say that a play matched no host. It just has no task. */
    hasSilentPlay = false;
    playbookRuns = 0;
    adHocRuns = 0;
    skippedPulls = 0;
    /** The last recap, and what it and its task lines say. */
    last;
    #appearances = new Map();
    noteFlaw(kind, line, detail) {
        const known = this.flaws.get(kind);
        if (known)
            known.times++;
        else
            this.flaws.set(kind, { line, times: 1, detail });
    }
    addAdHoc(run) {
        this.adHocRuns++;
        if (run.isTorn)
            this.noteFlaw("torn", run.line);
        for (const [name, finding] of runFindings(run, true))
            keepWorst(this.hosts, name, finding);
    }
    addPlaybook(run, lastLine) {
        const { rows = [] } = run;
        if (!run.hasStart && run.byHost.size === 0 && rows.length === 0)
            return;
        this.playbookRuns++;
        const flaw = flawOf(run);
        // Scripts and Terraform print the end of a run a second time.
        const isEcho = flaw === "no-start" && rows.every((row) => this.#isCarriedOver(row.name, row));
        if (flaw && !isEcho)
            this.noteFlaw(flaw, run.line, flaw === "missing-role" ? run.missingRole : run.error);
        for (const [name, terms] of run.emptyPlays)
            this.emptyPlays.set(name, terms);
        for (const [name, { length }] of (0,collections/* indexBy */.wQ)(rows, (row) => [row.name]))
            if (length > 1)
                this.repeatedNames.add(name);
        const findings = runFindings(run);
        const recap = new Map(rows.map((row) => [row.name, row]));
        for (const [name, finding] of findings) {
            const [row, results, before] = [recap.get(name), run.byHost.get(name), this.#appearances.get(name)];
            if (!results && this.#isCarriedOver(name, row))
                continue;
            keepWorst(this.hosts, name, finding);
            const forgiven = row?.forgiven ?? 0;
            // A command's second playbook counts on from its first.
            if (!flaw && forgiven > (results?.errors ?? 0) + (before?.forgiven ?? 0)) {
                this.withHiddenError.add(name);
                keepWorst(this.hosts, name, { ...(0,host_status/* statusOf */.c)(observeHiddenError(results)), recap: finding.recap });
            }
            if (before && before.from < lastLine && run.line < before.to)
                this.sharedNames.add(name);
            this.#appearances.set(name, { from: run.line, to: lastLine, forgiven });
        }
        // `wait_for_connection` and network plugins tell of a dead delegate by a failure.
        const stoppedHosts = rows.some((row) => row.unreachable > 0 || (row.failures > 0 && run.byHost.get(row.name)?.delegateWasDown));
        for (const [name, { outage, isQuoted }] of run.byHost) {
            if (outage && !isQuoted && !findings.has(name) && !this.delegates.get(name)?.stoppedHosts)
                this.delegates.set(name, { finding: (0,host_status/* statusOf */.c)(observeOutage(outage)), stoppedHosts });
        }
        if (run.rows)
            this.last = { recap, findings };
    }
    /** The recap of a command's second playbook repeats the figures of its first, without their task lines. */
    #isCarriedOver(name, row) {
        const earlier = this.last?.recap.get(name);
        return row !== undefined && earlier !== undefined && !this.repeatedNames.has(name) && isSameRow(row, earlier);
    }
}
function flawOf(run) {
    if (run.isTorn)
        return "torn";
    if (!run.rows)
        return "no-recap";
    if (run.hostsNotInRecap(run.rows).length > 0)
        return "short-recap";
    if (!run.hasStart)
        return "no-start";
    if (run.missingRole)
        return "missing-role";
    return run.rows.length === 0 ? "empty-recap" : undefined;
}

;// CONCATENATED MODULE: ./src/sources/logs/log-evidence.ts








const UNKNOWN_TARGETS = (0,model_problem/* warning */.$e)("unknown-targets", "The number of targets is unknown: with no inventory, only the hosts that the log names are counted.", "Give `inventory`, with `pattern` or `limit` if the run had one, to find the hosts that it never got to.");
/** A failure on the controller is no gap in coverage. It keeps its `task`, which still fails the job. */
function asLocal(finding) {
    if ((0,model_status/* isDown */.Pj)(finding))
        return finding;
    if (finding.status !== "failed" && !finding.task)
        return (0,model_evidence/* found */.F9)("local", "none");
    return { ...(0,model_evidence/* found */.F9)("local", "none", finding.detail), task: finding.task ?? UNNAMED_TASK };
}
/** Each host's worst status in any log, and the targets that are in none. */
function findingsOf(summaries, survey) {
    const findings = new Map();
    const problems = new Map();
    for (const [name, finding] of summaries.flatMap(({ hosts }) => [...hosts]))
        keepWorst(findings, name, finding);
    for (const name of survey?.hosts.keys() ?? [])
        if (!findings.has(name))
            findings.set(name, (0,model_evidence/* untouched */.sF)("not-in-log"));
    for (const [name, { finding, stoppedHosts }] of summaries.flatMap(({ delegates }) => [...delegates])) {
        if (findings.has(name))
            keepWorst(findings, name, finding);
        else if (stoppedHosts || !problems.has(name))
            problems.set(name, delegateProblem(name, finding, stoppedHosts));
    }
    // The run was made elsewhere, so this machine's own name means nothing.
    for (const [name, finding] of findings) {
        const described = survey?.hosts.get(name);
        if (described ? (0,survey_hosts/* isLocal */.IX)(described, "localhost") : (0,survey_hosts/* isController */.di)(name, "localhost"))
            findings.set(name, asLocal(finding));
    }
    return { findings, problems: [...problems.values()] };
}
/** What some logs show, set against the inventory if there is one. */
function logEvidence(logs, survey, session) {
    const summaries = logs.map(({ summary }) => summary);
    const flaws = logs.flatMap(({ name, summary }) => logProblems(name, summary));
    const { findings, problems } = findingsOf(summaries, survey);
    // A host that the log shows was a target, even if `pattern` or `limit` leaves it out.
    const hosts = (0,survey_hosts/* toHosts */.DG)(findings, survey?.hosts ?? new Map(), session).map((host) => ({
        ...host,
        groups: survey?.roster.hosts.get(host.name) ?? host.groups,
    }));
    const emptyPlays = new Map(summaries.flatMap((summary) => [...summary.emptyPlays]));
    const error = summaries.map(({ flaws }) => (flaws.get("stopped") ?? flaws.get("no-recap"))?.detail).find(Boolean);
    const inventoryProblems = survey ? [...survey.problems, ...(0,survey_hosts/* localHostProblems */.cS)(hosts, "localhost")] : [UNKNOWN_TARGETS];
    return {
        hosts,
        roster: survey?.roster,
        ansible: { ...model_evidence/* NO_ANSIBLE */.xK, exit_code: session.settings.exit_code ?? null },
        problems: [...flaws, ...problems, ...(hosts.length > 0 ? inventoryProblems : [])],
        fatalError: error ? { message: error } : undefined,
        unmatchedPlays: [...emptyPlays].map(([name, terms]) => ({ name, terms })),
        allowsNoTarget: hosts.length > 0 &&
            !hosts.some(model_status/* isTargeted */.N2) &&
            emptyPlays.size === 0 &&
            !summaries.some((log) => log.hasSilentPlay) &&
            summaries.some((log) => log.playbookRuns > 0),
    };
}

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
// EXTERNAL MODULE: ./src/system/find-files.ts
var find_files = __webpack_require__(6624);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/sources/logs/text/parse-line.ts
/** Room for a prefix and a host's name. */
const SEARCHED = 600;
const RESULT = /(ok|changed|skipping|fatal|failed): (?:\d+\/\d+ )?\[(.{1,600}?)\](?=$|[:\s])/y;
const AD_HOC = / \| (SUCCESS|CHANGED|FAILED|UNREACHABLE|SKIPPED|success)(?=!: |!? =>| >>| \| rc=|(?<=SKIPPED)\s*$)/y;
/** From the community.general.unixy callback, whose other results the recap makes up for. */
const CONDENSED = / {2}(\S{1,255})(?: -> (\S{1,255}))? (unreachable|failed)(?= \| |: |\s*$)/;
const INSIDE_JSON = / {4,80}["{}\]]/y;
/** What follows a banner's title: stars and perhaps a time, the edge of a cow's balloon, or a wrapped line's end. */
const RULE = String.raw `(?: \*{3}.*| {1,80}[>\\)]\s*|\s*)$`;
/** For each kind of line: what to search for, and what must then follow. Its text is the group, or else all. */
const GRAMMAR = [
    [
        "task",
        String.raw `(?:TASK:? (?:\d+/\d+ )?|RUNNING HANDLER |NOTIFIED: )\[`,
        String.raw `(.*?)\]?(?: \[CHECK MODE\])?${RULE}`,
    ],
    ["row", String.raw `:\s{1,8}ok=[\d*]{1,9}\s{1,9}changed=`, String.raw `[\d*]+\s+unreachable=[\d*]+\s+failed=[\d*]`],
    ["play", String.raw `PLAY \[`, String.raw `(.*?)\]?(?: \[CHECK MODE\])?${RULE}`],
    ["play", String.raw `PLAY \*{3}|Executing playbook (?=\S+\.ya?ml)`, ""],
    ["recap", "PLAY RECAP|- Play recap -", RULE],
    ["no-hosts", "skipping: no hosts matched| {2}No hosts found!", String.raw `\s*$`],
    ["aborted", "NO MORE HOSTS LEFT| {2}Ran out of hosts!", RULE],
    ["ignoring", String.raw `\.\.\.ignoring`, String.raw `\s*$`],
    ["heading", "MSG:|STDOUT:|STDERR:", String.raw `\s*$`],
    ["unmatched", String.raw `\[WARNING\]: Could not match supplied host pattern, ignoring: `, "(.*)"],
    ["error", String.raw `ERROR! |\[ERROR\]: |ansible-playbook: error: `, ""],
    ["pull", "Starting Ansible Pull at ", "(.*)"],
    ["unchanged", "Repository has not changed, quitting", ""],
    ["json", String.raw `\{(?="|\s*$)`, ""],
];
const RULES = GRAMMAR.map(([kind, start, rest]) => ({ kind, pattern: new RegExp(`(?:${start})${rest}`, "y") }));
const ANY_START = new RegExp([
    String.raw `(?:ok|changed|skipping|fatal|failed): [[\d]`,
    String.raw ` \| (?:SUCCESS|CHANGED|FAILED|UNREACHABLE|SKIPPED|success)`,
    ...GRAMMAR.map(([, start]) => start),
].join("|"));
const OUTCOMES = {
    ok: "ok",
    changed: "changed",
    skipping: "skipped",
    SUCCESS: "ok",
    success: "ok",
    CHANGED: "changed",
    SKIPPED: "skipped",
    UNREACHABLE: "unreachable",
};
function matchAt(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.exec(text);
}
/** A task's result that starts exactly at `at`. Most lines of most logs are such. */
function resultAt(line, at) {
    const match = matchAt(RESULT, line, at);
    if (!match)
        return undefined;
    const label = match[2];
    const rest = line.slice(RESULT.lastIndex);
    const outcome = OUTCOMES[match[1]] ?? (rest.startsWith(": UNREACHABLE!") ? "unreachable" : "failed");
    const arrow = label.indexOf(" -> ");
    const host = arrow < 0 ? label : label.slice(0, arrow);
    // The delegate's address follows its name: "db01(10.0.0.7)".
    const delegate = arrow < 0 ? undefined : label.slice(arrow + 4).replace(/(?<=[^_])\([^()]*\)$/, "");
    return { kind: "result", at, host, delegate, outcome, rest };
}
/** An ad-hoc result starts with the host's name, so nothing but a space tells it from a prefix. */
function adHocBefore(line, end) {
    const word = matchAt(AD_HOC, line, end)?.[1];
    if (!word)
        return undefined;
    const before = line.slice(0, end);
    const at = /^\p{Ll}[\p{Ll} ]*\d*$/u.test(before)
        ? 0
        : Math.max(before.lastIndexOf(" "), before.lastIndexOf("\t")) + 1;
    const rest = line.slice(AD_HOC.lastIndex);
    return at < end
        ? { kind: "ad-hoc", at, host: before.slice(at), outcome: OUTCOMES[word] ?? "failed", rest }
        : undefined;
}
/** Only for a log that is known to be unixy's, since a test runner prints "  3 failed" too. */
function condensedResultOf(line) {
    const match = CONDENSED.exec(line.slice(0, SEARCHED));
    if (!match || !isPrefix(line.slice(0, match.index)))
        return undefined;
    const [all, host = "", delegate, word] = match;
    const outcome = word === "failed" ? "failed" : "unreachable";
    return { kind: "result", at: match.index, host, delegate, outcome, rest: line.slice(match.index + all.length) };
}
function textAt(head, at) {
    for (const { kind, pattern } of RULES) {
        const match = matchAt(pattern, head, at);
        if (!match)
            continue;
        const isInBalloon = /^[</(] $/.test(head.slice(Math.max(at - 2, 0), at)) && /[>\\)]$/.test(head.trimEnd());
        return { kind, at: isInBalloon ? at - 2 : at, text: match[1] ?? head.slice(at) };
    }
    return undefined;
}
/** A prefix ends in a space or a separator. Text inside a string or a diff does not, or has a quote open. */
function isPrefix(text) {
    return (text === "" || (/[\s|│:>\]]/.test(text.slice(-1)) && (!text.includes('"') || text.split('"').length % 2 === 1)));
}
/** A line of a result's JSON, which -v makes by the million. */
function isInsideJson(line, at) {
    INSIDE_JSON.lastIndex = at;
    return INSIDE_JSON.test(line);
}
/** Finds Ansible's own words in a line, whatever stands before them. */
function parseLine(line) {
    const head = line.length > SEARCHED ? line.slice(0, SEARCHED) : line;
    const at = head.search(ANY_START);
    if (at < 0)
        return undefined;
    const parsed = resultAt(line, at) ?? textAt(line.slice(0, SEARCHED + 120), at) ?? adHocBefore(line, at);
    if (!parsed)
        return undefined;
    return isPrefix(line.slice(0, parsed.at)) ? parsed : undefined;
}

;// CONCATENATED MODULE: ./src/sources/logs/json/scanner.ts

const LONGEST_STRING = 32 * 1024;
const LONGEST_ARRAY = 20;
const STRUCTURE = /[^\s,:]/g;
const STRING_PART = /[^"\\]*(?:\\.[^"\\]*){0,1000}/y;
const LITERAL = /[-+.\deEtrufalsnNIiy]+/y;
/**
 * Picks a few values out of JSON that comes in pieces. The json callback writes a whole run as one document, and
 * one result may be megabytes, so neither the document nor any one string in it is held in memory.
 */
class JsonScanner {
    #root;
    #frames = [];
    /** How deep it is inside a value that is not wanted. */
    #skipped = 0;
    /** The string that is being read, as far as it is wanted. */
    #string;
    #isEscaped = false;
    /** A number or word that a piece ended in. */
    #carried = "";
    constructor(root) {
        this.#root = root;
    }
    /** What has been kept of a document that is not yet closed. */
    get unfinished() {
        return this.#frames[0]?.value;
    }
    /** Returns false, and forgets the document, where the text is no JSON. `hasMore` says that its line goes on. */
    push(piece, hasMore) {
        const text = this.#carried + piece;
        this.#carried = "";
        let at = 0;
        while (at >= 0 && at < text.length) {
            at = this.#string === undefined ? this.#readToken(text, at, hasMore) : this.#readString(text, at);
        }
        if (at >= 0 && (hasMore || this.#string === undefined))
            return true;
        [this.#frames, this.#skipped, this.#string, this.#isEscaped] = [[], 0, undefined, false];
        return false;
    }
    #readToken(text, from, hasMore) {
        STRUCTURE.lastIndex = from;
        if (!STRUCTURE.test(text))
            return text.length;
        const at = STRUCTURE.lastIndex - 1;
        const char = text[at];
        if (this.#frames.length === 0 && char !== "{")
            return -1;
        if (char === '"')
            this.#string = "";
        else if (char === "{" || char === "[")
            this.#open(char === "{" ? {} : []);
        else if (char === "}" || char === "]")
            this.#close();
        else {
            LITERAL.lastIndex = at;
            const word = LITERAL.exec(text)?.[0];
            if (!word)
                return -1;
            if (hasMore && at + word.length === text.length)
                this.#carried = word.slice(0, 100);
            else if (this.#skipped === 0)
                this.#put(word === "true" || Number(word) || 0);
            return at + word.length;
        }
        return at + 1;
    }
    #readString(text, from) {
        STRING_PART.lastIndex = this.#isEscaped ? from + 1 : from;
        STRING_PART.test(text);
        const stop = STRING_PART.lastIndex;
        const isClosed = text[stop] === '"';
        this.#isEscaped = text[stop] === "\\";
        const end = this.#isEscaped ? stop + 1 : stop;
        let string = this.#string;
        if (this.#skipped === 0 && string.length < LONGEST_STRING)
            string += text.slice(from, Math.min(end, from + LONGEST_STRING - string.length));
        this.#string = isClosed ? undefined : string;
        if (!isClosed)
            return end;
        const frame = this.#frames.at(-1);
        if (this.#skipped > 0)
            return end + 1;
        if (frame.key === undefined && !Array.isArray(frame.value))
            frame.key = unescaped(string);
        else
            this.#put(this.#wanted() ? unescaped(string) : "");
        return end + 1;
    }
    /** The selection for the value that comes next. */
    #wanted() {
        const frame = this.#frames.at(-1);
        if (!frame)
            return this.#root;
        const { keys } = frame.selection;
        return keys && (frame.key !== undefined && Object.hasOwn(keys, frame.key) ? keys[frame.key] : keys["*"]);
    }
    #open(value) {
        const selection = this.#skipped === 0 ? this.#wanted() : undefined;
        if (selection)
            this.#frames.push({ selection, value, key: undefined });
        else
            this.#skipped++;
    }
    #close() {
        if (this.#skipped === 0)
            this.#put(this.#frames.pop()?.value);
        else if (--this.#skipped === 0)
            this.#put(undefined);
    }
    #put(value) {
        const selection = this.#wanted();
        const frame = this.#frames.at(-1);
        if (selection?.take)
            selection.take(value);
        else if (selection && frame) {
            if (!Array.isArray(frame.value))
                frame.value[frame.key ?? ""] = value;
            else if (frame.value.length < LONGEST_ARRAY)
                frame.value.push(value);
        }
        if (frame)
            frame.key = undefined;
    }
}

;// CONCATENATED MODULE: ./src/sources/logs/json/reader.ts




const NOT_COUNTED = /(?:^|\.)(?:include|import|meta)/;
const reader_OUTCOMES = new Map([
    ["runner_on_ok", "ok"],
    ["runner_on_skipped", "skipped"],
    ["runner_on_failed", "failed"],
    ["runner_on_unreachable", "unreachable"],
]);
const leaves = (names) => Object.fromEntries(names.split(" ").map((name) => [name, {}]));
const each = (selection) => ({ keys: { "*": selection } });
const ITEM = leaves("msg module_stderr rc cmd url unreachable");
const reader_RESULT = {
    keys: {
        ...ITEM,
        ...leaves("action changed failed skipped"),
        results: each({ keys: ITEM }),
        failed_modules: each({ keys: ITEM }),
        _ansible_delegated_vars: { keys: leaves("ansible_delegated_host ansible_host") },
    },
};
const NAMED = { keys: leaves("name") };
const COLUMNS = "ok dark failures ignored rescued skipped processed".split(" ");
const EVENT_DATA = {
    keys: {
        ...leaves("play task host task_action"),
        ...Object.fromEntries(COLUMNS.map((column) => [column, each({})])),
        res: reader_RESULT,
    },
};
const object = (value) => (typeof value === "object" && value !== null ? value : {});
const reader_text = (value) => (typeof value === "string" ? value : "");
function outcomeOf(result) {
    // Under `ignore_unreachable`, only a loop's items say so.
    if (result.unreachable || Object.values(object(result.results)).some((item) => object(item).unreachable))
        return "unreachable";
    if (result.failed)
        return "failed";
    return result.skipped ? "skipped" : "ok";
}
function errorOf(result) {
    const inner = [result.results, result.failed_modules].flatMap((more) => Object.values(object(more)));
    const parts = [result, ...inner.map(object)];
    return {
        messages: parts.flatMap((part) => [reader_text(part.msg), reader_text(part.module_stderr)]).filter(Boolean),
        moduleRan: parts.some((part) => "rc" in part || "cmd" in part || "url" in part),
    };
}
function resultOf(host, result, action, outcome, delegate) {
    const delegated = object(result._ansible_delegated_vars);
    return {
        host,
        delegate: delegate ?? (reader_text(delegated.ansible_delegated_host ?? delegated.ansible_host) || undefined),
        outcome: outcome === "ok" && result.changed ? "changed" : outcome,
        isCounted: !NOT_COUNTED.test(action),
        action,
        error: outcome === "failed" || outcome === "unreachable" ? errorOf(result) : undefined,
    };
}
function rowOf(name, counter) {
    const number = (column) => Number(counter(column)) || 0;
    return {
        name: detached(name),
        ok: number("ok"),
        unreachable: number("unreachable") + number("dark"),
        failures: number("failures"),
        forgiven: number("ignored") + number("rescued"),
        rescued: number("rescued"),
        skipped: number("skipped"),
    };
}
/** A task of the json callback, or an event of jsonl. */
function readTask(task, events, outcome) {
    events.task(reader_text(object(task.task).name));
    const hosts = object(task.hosts);
    for (const host of Object.keys(hosts)) {
        const result = object(hosts[host]);
        events.result(resultOf(host, result, reader_text(result.action), outcome ?? outcomeOf(result)));
    }
}
function readRunnerEvent(name, { event_data, stdout }, events) {
    const data = object(event_data);
    const outcome = reader_OUTCOMES.get(name);
    // Only the text names a delegate, or an error that stops Ansible.
    const printed = () => parseLine((0,external_node_util_.stripVTControlCharacters)(reader_text(stdout).slice(0, 700))
        .trim()
        .split(/[\r\n]/, 1)[0] ?? "");
    if (outcome) {
        const parsed = reader_text(stdout).includes(" -> ") ? printed() : undefined;
        const delegate = parsed?.kind === "result" ? parsed.delegate : undefined;
        events.task(reader_text(data.task));
        events.result(resultOf(reader_text(data.host), object(data.res), reader_text(data.task_action), outcome, delegate));
    }
    else if (name === "playbook_on_start")
        events.restart();
    else if (name === "playbook_on_play_start")
        events.play(reader_text(data.play));
    else if (name === "playbook_on_no_hosts_matched")
        events.noHosts();
    else if (name === "playbook_on_stats") {
        const hosts = new Set(COLUMNS.flatMap((column) => Object.keys(object(data[column]))));
        events.stats([...hosts].sort().map((host) => rowOf(host, (column) => object(data[column])[host])));
    }
    else if (name === "error" || name === "verbose") {
        const parsed = printed();
        if (parsed?.kind === "error")
            events.error(parsed.text);
    }
}
function readDocument(document, events) {
    const event = reader_text(document._event).slice("v2_".length);
    if (typeof document.event === "string" && "uuid" in document)
        readRunnerEvent(document.event, document, events);
    else if (event === "playbook_on_play_start")
        events.play(reader_text(object(document.play).name));
    else if (reader_OUTCOMES.has(event))
        readTask(document, events, reader_OUTCOMES.get(event));
    else if (event === "playbook_on_stats" || ("plays" in document && "stats" in document)) {
        const stats = Object.entries(object(document.stats));
        events.stats(stats.map(([host, counters]) => rowOf(host, (column) => object(counters)[column])));
    }
}
function documentSelection(events) {
    const task = { hosts: each(reader_RESULT), task: NAMED };
    const play = {
        play: { ...NAMED, take: (value) => events.play(reader_text(object(value).name)) },
        tasks: each({ keys: task, take: (value) => readTask(object(value), events) }),
    };
    return {
        keys: {
            ...leaves("_event custom_stats event uuid runner_ident stdout"),
            ...task,
            play: NAMED,
            plays: each({ keys: play }),
            stats: each(each({})),
            event_data: EVENT_DATA,
        },
        take: (value) => readDocument(object(value), events),
    };
}
function parsed(line) {
    try {
        return JSON.parse(line);
    }
    catch {
        return undefined;
    }
}
/** Reads the three formats, and passes over any other JSON. */
class JsonReader {
    #events;
    #scanner;
    constructor(events) {
        this.#events = events;
        this.#scanner = new JsonScanner(documentSelection(events));
    }
    static beginsAsAnsibles(line) {
        return /^\{"(?:_event|custom_stats)"|^\{"uuid": "[^"]*", "counter"/.test(line);
    }
    get isInDocument() {
        return this.#scanner.unfinished !== undefined;
    }
    /** Whether a document is open that began as one of Ansible's. */
    get isInAnsibles() {
        const { unfinished } = this.#scanner;
        return (unfinished !== undefined &&
            ("_event" in unfinished || "custom_stats" in unfinished || "runner_ident" in unfinished));
    }
    /** Returns false where the text is no JSON. */
    push(line, hasMore) {
        // An event on a line of its own is the common case, for which the built-in parser is much faster.
        const event = !hasMore && !this.isInDocument && line.endsWith("}") ? parsed(line) : undefined;
        if (!event || "plays" in event)
            return this.#scanner.push(line, hasMore);
        readDocument(event, this.#events);
        return true;
    }
}

;// CONCATENATED MODULE: ./src/sources/logs/logged-run.ts



const ACTION = /^(?:\S+ : )?(?:ansible\.\w+\.)?(\w+|Gathering Facts)$/;
const ON_CONTROLLER = /^(?:debug|fail|assert|set_fact|set_stats|add_host|group_by|pause|meta|(?:include|import)(?:_tasks|_role|_vars)?)$/;
/** Not `ping`, which passes for a dead network device, nor `setup`, which may be the name of any task. */
const ON_HOST = /^(?:Gathering Facts|gather_facts|wait_for_connection)$/;
const BAD_TEMPLATE = /includes an option with an undefined variable|Finalization of task args/;
function whereItRuns(title) {
    const action = ACTION.exec(title)?.[1] ?? "";
    if (ON_CONTROLLER.test(action))
        return "controller";
    return ON_HOST.test(action) ? "host" : undefined;
}
/** What the task lines of one run say of one host. */
class HostResults {
    /** It had a result of its own, and was not only a delegate. */
    isTarget = false;
    /** The recap must have a row for it. A skipped `meta` task makes none. */
    needsRow = false;
    /** The least that the recap's `ok` can be. */
    ok = 0;
    /** Some task succeeded that may have needed this host. */
    worked = false;
    /** It gave its facts or was changed, which is as near as a log comes to showing a connection. */
    wasUp = false;
    /** How many of its tasks ran somewhere else, and the last such. */
    bypasses = 0;
    bypass;
    /** How many failures and outages were shown. */
    errors = 0;
    /** It `mayBeReboot` while it is one broken session of a host that was up, with no failed attempt since. */
    outage;
    cameBack = false;
    /** A delegate of one of its tasks was down. */
    delegateWasDown = false;
    failure;
    /** The last play that it had a result in. */
    play = 0;
    /** So far it has been seen only in plays that a task may have printed. */
    mayBeQuoted = false;
    /** A recap that a task printed has confirmed that. */
    isQuoted = false;
}
const UNSEEN = new HostResults();
/** The task lines of one playbook run, or the results of ad-hoc commands. */
class LoggedRun {
    byHost = new Map();
    /** The line of the log that it starts on. */
    line;
    /** Not where the log starts in the middle of it. */
    hasStart;
    /** For each play that matched no host, the terms that Ansible warned of. */
    emptyPlays = new Map();
    /** How often each host included a file. The recap counts that as `ok`. */
    includes = new Map();
    /** The play that a failure broke off for all hosts. */
    abortedPlay;
    error;
    /** Older versions fail the hosts of an `include_role` that cannot be loaded, and leave that out of the recap. */
    missingRole;
    /** Its own recap, once that has been read. */
    rows;
    /** The log ends in the middle of a row, or of an ad-hoc result. */
    isTorn = false;
    /** It is only the checkout of an ansible-pull. */
    isCheckout = false;
    #play = { number: 0, name: "", terms: [], hasTask: false };
    #playsWithTask = 0;
    #task = { number: 0, name: "" };
    /** The byHost as they were before a play that may be only the output of a task. */
    #before;
    constructor(line, hasStart) {
        this.line = line;
        this.hasStart = hasStart;
    }
    get mayHoldQuotedPlay() {
        return this.#before !== undefined;
    }
    get hasPlayWithoutTask() {
        return this.#playsWithTask < this.#play.number;
    }
    startPlay(name, terms, mayBeQuoted) {
        this.#play = { number: this.#play.number + 1, name, terms, hasTask: false };
        if (mayBeQuoted)
            this.#before = new Map();
    }
    startTask(name) {
        if (!this.#play.hasTask)
            this.#playsWithTask++;
        this.#play.hasTask = true;
        this.#task = { number: this.#task.number + 1, name, runsOn: whereItRuns(name) };
    }
    noteInclude(hosts) {
        for (const host of hosts) {
            const times = this.includes.get(host) ?? 0;
            this.includes.set(times > 0 ? host : detached(host), times + 1);
        }
    }
    noteNoHosts() {
        this.emptyPlays.set(detached(this.#play.name), this.#play.terms);
    }
    noteAbort() {
        this.abortedPlay = this.#play.number;
    }
    forgive(host) {
        const { failure } = this.byHost.get(host) ?? {};
        if (failure)
            failure.isLast = false;
    }
    add({ host, delegate, outcome, isCounted, action, error }) {
        const own = this.#resultsOf(host);
        own.isTarget = true;
        own.play = this.#play.number;
        if (outcome === "skipped")
            return;
        own.needsRow = true;
        const peer = delegate === undefined ? own : this.#resultsOf(delegate);
        const runsOn = action ? whereItRuns(action) : this.#task.runsOn;
        if (outcome === "ok" || outcome === "changed") {
            if (isCounted)
                own.ok++;
            if (isCounted && own.failure)
                own.failure.isLast = false;
            if (peer !== own || runsOn === "controller")
                this.#noteBypass(own, peer === own ? "controller-tasks" : "delegated");
            if (runsOn !== "controller")
                this.#noteSuccess(peer, outcome === "changed", runsOn === "host");
            return;
        }
        own.errors++;
        // A loop's last line gives the delegate unrendered. Its items have named the real ones.
        if (outcome === "unreachable" && own.delegateWasDown && delegate?.includes("{{"))
            return;
        const { messages = [], moduleRan = false } = error ?? {};
        if (outcome === "unreachable" ||
            (!moduleRan && messages.some((message) => (0,classify/* isTransportError */.yM)(message, !peer.worked)))) {
            this.#noteOutage(peer, messages);
            if (peer !== own)
                own.delegateWasDown = true;
        }
        else {
            const message = detached(messages.slice(0, 2).join("\n").slice(0, 2000));
            if (peer !== own)
                this.#noteBypass(own, "delegated");
            else if (runsOn === "controller" || BAD_TEMPLATE.test(message))
                this.#noteBypass(own, "failed-early");
            else
                own.worked = true;
            this.#task.kept ??= detached(this.#task.name);
            own.failure = { task: this.#task.kept, message, moduleRan, isLast: true };
        }
    }
    /** The name in a row whose prefix is not known: the longest that the task lines have, or else the last word. */
    hostAtEndOf(label) {
        const tails = [...label.matchAll(/(?<=^|[\s:|>\]])\S/g)].map(({ index }) => label.slice(index));
        return tails.find((tail) => this.byHost.has(tail)) ?? label.split(/\s/).at(-1) ?? "";
    }
    /** The hosts whose task lines a recap does not cover. The run's own recap covers them all. */
    hostsNotInRecap(rows) {
        const ok = okByName(rows);
        const isShort = ([name, results]) => ok.has(name) ? ok.get(name) < results.ok : results.needsRow && !results.isQuoted;
        return [...this.byHost].filter(isShort).map(([name]) => name);
    }
    /** Takes back the lines of the run that a task printed, of which `rows` is the recap. */
    disown(rows) {
        const ok = okByName(rows);
        const troubled = new Set(rows.filter((row) => row.unreachable + row.failures + row.forgiven > 0).map((row) => row.name));
        const isExplained = ([name, before]) => {
            const now = this.byHost.get(name);
            if (!now.isTarget)
                return true;
            return now.ok - before.ok <= (ok.get(name) ?? -1) && (now.outage === before.outage || troubled.has(name));
        };
        const touched = [...(this.#before ?? [])];
        if (touched.every(isExplained)) {
            for (const [name, before] of touched) {
                if (before === UNSEEN)
                    this.byHost.delete(name);
                else
                    this.byHost.set(name, before);
            }
        }
        this.#before = undefined;
        for (const { name } of rows) {
            const results = this.byHost.get(name);
            if (results?.mayBeQuoted)
                results.isQuoted = true;
        }
    }
    #resultsOf(name) {
        let results = this.byHost.get(name);
        if (this.#before && !this.#before.has(name))
            this.#before.set(detached(name), results ? Object.assign(new HostResults(), results) : UNSEEN);
        if (!results) {
            results = new HostResults();
            results.mayBeQuoted = this.#before !== undefined;
            this.byHost.set(detached(name), results);
        }
        else if (results.mayBeQuoted && !this.#before)
            results.mayBeQuoted = results.isQuoted = false;
        return results;
    }
    #noteBypass(results, why) {
        if (results.bypass?.task === this.#task.number)
            return;
        results.bypasses++;
        results.bypass = { why, task: this.#task.number };
    }
    #noteOutage(results, messages) {
        const { outage, wasUp, worked } = results;
        if (outage?.mayBeReboot)
            results.outage = { ...outage, mayBeReboot: false };
        if (outage?.message)
            return;
        const message = shortMessage(messages);
        results.outage = { message, wasUp, worked, mayBeReboot: wasUp && !outage && (0,classify/* classify */.L8)(message) === "dropped" };
    }
    /** A named `debug` or `group_by` succeeds for a dead host too, so success alone does not show that it came back. */
    #noteSuccess(results, isChanged, isOnHost) {
        results.worked = true;
        if (isOnHost || isChanged)
            results.wasUp = true;
        if (results.outage && (isOnHost || (isChanged && results.outage.mayBeReboot)))
            [results.outage, results.cameBack] = [undefined, true];
    }
}
function okByName(rows) {
    const ok = new Map();
    for (const row of rows)
        ok.set(row.name, (ok.get(row.name) ?? 0) + row.ok);
    return ok;
}

;// CONCATENATED MODULE: ./src/sources/logs/text/body.ts

/** The text of a result that is printed over several lines. */
class Body {
    parsed;
    line;
    text;
    /** Its JSON has been opened and not yet closed. */
    isOpen;
    #isWanted;
    constructor(parsed, line) {
        const rest = parsed.rest.trimEnd();
        this.parsed = parsed;
        this.line = line;
        this.text = rest;
        this.isOpen = rest.includes("> {") && !rest.endsWith("}") && rest.length < LONGEST_LINE / 2;
        this.#isWanted = !rest.endsWith("}");
    }
    add(line) {
        // The debug callback prints a result's message after its JSON. Anything else there is about other hosts.
        if (line === "MSG:")
            this.#isWanted = true;
        if (this.#isWanted && this.text.length < LONGEST_LINE)
            this.text += `\n${line}`;
        // A prefix that varies in a way of its own is still on the line.
        if (this.isOpen && (line.startsWith("}") || /\S \}$/.test(line)))
            [this.isOpen, this.#isWanted] = [false, false];
    }
}

;// CONCATENATED MODULE: ./src/sources/logs/run-parser.ts






/** The lines that have one prefix, which are those of one Ansible after another. */
class RunParser {
    prefix;
    /** Its prefix varies in a way that `Prefix` does not know, so it takes any line that has no other place. */
    isLoose = false;
    /** The last result goes on over further lines, which may quote another run. */
    isInResult = false;
    /** Its run is told in JSON, so a line of JSON is no task's output. */
    isJson = false;
    #context;
    #run;
    #recap;
    #body;
    #json;
    /** After the debug callback's "MSG:", a task's output stands at the margin, just as Ansible's own does. */
    #isUnderHeading = false;
    #lastHost = "";
    #lastLine = 0;
    constructor(prefix, context) {
        this.prefix = prefix;
        this.#context = context;
    }
    get isPlaying() {
        return this.#run !== undefined && (!this.#recap || this.#recap.mayBeQuoted);
    }
    get isInRecap() {
        return this.#recap !== undefined;
    }
    get isInDocument() {
        return this.#json?.isInDocument ?? false;
    }
    get body() {
        return this.#body;
    }
    read(parsed) {
        if (parsed.kind === "heading") {
            this.#isUnderHeading = this.isInResult = this.#run !== undefined && !this.#recap;
            return;
        }
        if (parsed.kind === "ad-hoc" && this.#isUnderHeading)
            return;
        this.endBody();
        if (this.#recap)
            this.#endRecap(parsed.kind === "task" || parsed.kind === "result" || parsed.kind === "recap");
        const wasUnderHeading = this.#isUnderHeading;
        this.#isUnderHeading = this.isInResult = false;
        this.#lastLine = this.#context.line;
        if (parsed.kind === "result" || parsed.kind === "ad-hoc")
            this.#readResult(parsed);
        else if (parsed.kind === "task")
            this.#running().startTask(parsed.text);
        else if (parsed.kind === "play")
            this.#startPlay(parsed.text, wasUnderHeading);
        else if (parsed.kind === "recap")
            this.#startRecap(wasUnderHeading);
        else if (parsed.kind === "no-hosts")
            this.#run?.noteNoHosts();
        else if (parsed.kind === "aborted")
            this.#run?.noteAbort();
        else if (parsed.kind === "ignoring")
            this.#run?.forgive(this.#lastHost);
        else if (parsed.kind === "error")
            this.#noteError(parsed.text, wasUnderHeading);
    }
    /** `label` is the host's name, after a prefix if that could not be taken off. */
    readRow(label, counters, isBare) {
        const [recap, run] = [this.#recap, this.#run];
        if (!recap || !run)
            return;
        const name = isBare && !this.isLoose ? label.trim() : run.hostAtEndOf(label.trim());
        const row = parseCounters(detached(name), counters);
        const namesake = recap.byName.get(row.name);
        // A script that prints the rows again, further down, has not found more hosts.
        if (namesake && isSameRow(namesake, row) && this.#context.line > this.#lastLine + 1)
            return;
        recap.rows.push(row);
        recap.byName.set(row.name, row);
        recap.widths = [recap.widths[1], counters.match(/=[\d*]/g)?.length ?? 0];
        this.#lastLine = this.#context.line;
    }
    /** "included: FILE for web01, web02", and perhaps a loop's item. */
    readInclude(text) {
        const [label = ""] = text.split(" => (item=", 1);
        this.#run?.noteInclude(label
            .slice(label.lastIndexOf(" for ") + " for ".length)
            .trimEnd()
            .split(", "));
    }
    /** Returns false where the text is no JSON after all. */
    readJson(text, hasMore) {
        this.endBody();
        this.#json ??= new JsonReader(this.#events());
        const wasAnsibles = this.#json.isInAnsibles;
        const isJson = this.#json.push(text, hasMore);
        if (!isJson && (wasAnsibles || JsonReader.beginsAsAnsibles(text)))
            this.#noteTornJson();
        return isJson;
    }
    /** `unterminated` is the log's last line, if that has no line end. */
    end(unterminated = "") {
        if (this.#json?.isInAnsibles)
            this.#noteTornJson();
        this.endBody(true);
        if (this.#run && this.#recap && unterminated)
            this.#run.isTorn ||= this.#isTornRow(this.#recap, unterminated);
        if (this.#recap)
            this.#endRecap(false);
        this.#endRun();
    }
    /** A lost event may be the one that told of a dead host. */
    #noteTornJson() {
        if (this.#run)
            this.#run.isTorn = true;
        else
            this.#context.summary.noteFlaw("torn", this.#context.line);
    }
    #isTornRow({ widths: [before, last] }, unterminated) {
        const gap = this.#context.line - this.#lastLine;
        if (gap === 0)
            return last < (before || 7);
        return gap === 1 && /\S {2,26}(?:: ?o?k?)?$| : ok=/.test(unterminated.slice(0, 700));
    }
    #running(hasStart = false, firstPlay) {
        if (!this.#run) {
            this.#run = new LoggedRun(this.#context.line, hasStart);
            this.#context.pulls.addRun(this.prefix.origin, this.#run, firstPlay);
        }
        return this.#run;
    }
    #startPlay(name, mayBeQuoted) {
        this.#running(true, name).startPlay(name, this.#context.unmatched.splice(0), mayBeQuoted);
    }
    #readResult(parsed) {
        const { host, delegate, outcome, rest } = parsed;
        const isItem = rest !== "" && /^ (?:=> )?\(item=/.test(rest);
        this.#lastHost = host;
        this.isInResult = rest !== "" && /(?:\{|>|changed=\w+) ?$/.test(rest.slice(-16));
        if (parsed.kind === "result")
            this.#running();
        if (parsed.kind === "ad-hoc" || outcome === "failed" || outcome === "unreachable")
            this.#body = new Body(parsed, this.#context.line);
        else
            this.#run?.add({ host, delegate, outcome, isCounted: !isItem });
    }
    endBody(isLast = false) {
        if (!this.#body)
            return;
        const { parsed, text, line, isOpen } = this.#body;
        const { host, delegate, outcome } = parsed;
        const error = outcome === "failed" || outcome === "unreachable" ? errorIn(text) : undefined;
        const result = { host, delegate, outcome, isCounted: true, error };
        this.#body = undefined;
        if (parsed.kind === "result")
            this.#run?.add(result);
        else
            this.#context.pulls.addResult(this.prefix.origin, line, result, text).isTorn ||= isLast && isOpen;
    }
    #noteError(message, mayBeQuoted = false) {
        if (this.#run && !mayBeQuoted && !this.#run.mayHoldQuotedPlay && message.startsWith("ERROR! the role "))
            this.#run.missingRole = detached(message);
        // From 2.19 every failed task has such a line, even one that is ignored, and its message follows unindented.
        if (message.startsWith("[ERROR]: Task failed"))
            this.#isUnderHeading = this.isInResult = this.#run !== undefined;
        else if (this.#run)
            this.#run.error = detached(message);
        else
            this.#context.strayError(detached(message), this.prefix);
    }
    #startRecap(isUnderHeading) {
        const mayBeQuoted = this.#running().mayHoldQuotedPlay || isUnderHeading;
        this.#recap = { rows: [], byName: new Map(), mayBeQuoted, widths: [0, 0] };
    }
    /** A recap that a task printed gives itself away: the run goes on after it, or it does not cover the run so far. */
    #endRecap(runGoesOn) {
        const [{ rows, mayBeQuoted }, run] = [this.#recap, this.#run];
        this.#recap = undefined;
        if (mayBeQuoted && (runGoesOn || run.hostsNotInRecap(rows).length > 0))
            run.disown(rows);
        else
            this.#endRun(rows);
    }
    #endRun(rows) {
        if (!this.#run)
            return;
        this.#run.rows = rows;
        this.#context.summary.hasSilentPlay ||= this.isJson && this.#run.hasPlayWithoutTask;
        if (!this.#run.isCheckout)
            this.#context.summary.addPlaybook(this.#run, this.#lastLine);
        this.#run = undefined;
        this.isJson = this.isLoose = false;
    }
    #events() {
        const running = (hasStart = false, firstPlay) => {
            if (this.#recap)
                this.#endRecap(false);
            this.isJson = true;
            this.#lastLine = this.#context.line;
            return this.#running(hasStart, firstPlay);
        };
        return {
            restart: () => {
                if (this.#recap)
                    this.#endRecap(false);
                this.#endRun();
                running(true);
            },
            play: (name) => running(true, name).startPlay(name, this.#context.unmatched.splice(0), false),
            noHosts: () => running().noteNoHosts(),
            task: (name) => running().startTask(name),
            result: (result) => running().add(result),
            error: (message) => this.#noteError(message),
            stats: (rows) => {
                running(rows.length === 0);
                this.#endRun(rows);
            },
        };
    }
}

;// CONCATENATED MODULE: ./src/sources/logs/text/prefix.ts
const NUMBER = String.raw `(?!\d+\.\d+\.\d+\.\d)\d(?:[\d:.,/T_-]{0,40}\d)?(?:Z|\+\d\d:?\d\d|m?s)?`;
const CALENDAR = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Mon|Tue|Wed|Thu|Fri|Sat|Sun|AM|PM";
const LEVEL = "DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|CRITICAL|debug|info|notice|warn(?:ing)?|error|stdout|stderr";
/**
 * What changes from line to line of one writer: times, counters and levels, with their padding.
 * A number that is part of a name (`web-1`, `p=15311`, `ansible-pull[2210]`, an address) tells writers apart.
 */
const VARYING = String.raw ` {0,12}(?<![\w.=#-]|\w\[)(?:${NUMBER}|${CALENDAR}|${LEVEL})(?!\w)`;
const ANY_VARYING = new RegExp(VARYING);
const NEXT_VARYING = new RegExp(VARYING, "y");
/** The shape of what a CI system, a logger or a wrapper puts before each line. It knows no vendor. */
class Prefix {
    /** The same for all lines of one writer. */
    key;
    /** The same for all processes on one machine. */
    origin;
    #literals;
    constructor(sample) {
        this.#literals = sample.split(ANY_VARYING);
        this.key = this.#literals.join("\0");
        this.origin = this.key.replace(/\bp=\d+|\[\d+\]/g, "").trim();
    }
    /** Where the prefix ends in a line, or -1 if the line has another. */
    endIn(line) {
        if (this.key === "")
            return 0;
        let at = 0;
        for (let index = 0; index < this.#literals.length; index++) {
            if (index > 0) {
                NEXT_VARYING.lastIndex = at;
                if (!NEXT_VARYING.test(line))
                    return -1;
                at = NEXT_VARYING.lastIndex;
            }
            const literal = this.#literals[index];
            if (!line.startsWith(literal, at))
                return -1;
            at += literal.length;
        }
        return at;
    }
}

;// CONCATENATED MODULE: ./src/sources/logs/parsers-by-prefix.ts



/** More writers at once than any parallel build has. A log of a year has a parser for every process. */
const MOST_PLAYING = 512;
const MOST_IDLE = 32;
const WITHIN_RUN = new Set(["task", "result", "recap", "no-hosts", "aborted"]);
/** Sorts the lines of a log by their prefix, since parallel builds and concurrent runs interleave theirs. */
class ParsersByPrefix {
    /** The one that took the last line. */
    current;
    #context;
    #byKey = new Map();
    constructor(context) {
        this.#context = context;
        this.current = this.#open(new Prefix(""));
    }
    /** The parser for a line with this prefix, or none if the line is only part of what a task printed. */
    forParsed(parsed, sample) {
        const { kind } = parsed;
        const isSameWriter = this.current.prefix.endIn(sample) === sample.length;
        if (isSameWriter && (this.current.isPlaying || this.#byKey.size === 1))
            return this.current;
        const prefix = isSameWriter ? this.current.prefix : new Prefix(sample);
        const own = this.#byKey.get(prefix.key);
        if (own?.isPlaying)
            return own;
        const playing = this.#where((parser) => parser.isPlaying);
        if (playing.some((parser) => quotes(parser, sample)))
            return undefined;
        if (this.current.body && this.current.isInResult && isIndented(this.current, sample))
            return undefined;
        const latest = this.current.isPlaying ? this.current : playing.at(-1);
        if (kind === "heading" || kind === "ignoring")
            return latest ?? own;
        if (kind === "json" && latest && !latest.isJson)
            return undefined;
        // With standard error under another prefix, an error that ends a run shows as that run's missing recap.
        if (kind === "error" && latest && prefix.origin !== latest.prefix.origin)
            return latest;
        const canStart = !WITHIN_RUN.has(kind);
        if (latest && (canStart ? kind === "play" && latest.isLoose : !own?.isInRecap)) {
            if (isInPassing(parsed, latest, sample))
                return undefined;
            latest.isLoose = true;
            return latest;
        }
        return own ?? this.#open(new Prefix(detached(sample)));
    }
    /** Of the parsers that wait for such a line, the one with the longest prefix that it has. */
    forLine(line, waits) {
        if (waits(this.current) && this.current.prefix.endIn(line) > 0)
            return this.current;
        let [best, longest] = [undefined, -1];
        for (const parser of this.#byKey.values()) {
            const end = waits(parser) ? parser.prefix.endIn(line) : -1;
            if (end > longest)
                [best, longest] = [parser, end];
        }
        return best;
    }
    end(unterminated) {
        for (const parser of this.#byKey.values())
            parser.end(unterminated);
    }
    #where(test) {
        return [...this.#byKey.values()].filter(test);
    }
    #open(prefix) {
        const idle = this.#where((parser) => !parser.isPlaying && !parser.isInDocument);
        const [oldest] = idle.length >= MOST_IDLE ? idle : this.#byKey.size >= MOST_PLAYING ? this.#byKey.values() : [];
        if (oldest) {
            oldest.end();
            this.#byKey.delete(oldest.prefix.key);
        }
        const parser = new RunParser(prefix, this.#context);
        this.#byKey.set(prefix.key, parser);
        return parser;
    }
}
function isIndented({ prefix }, sample) {
    return /^\s[\s'-]*$/.test(sample.slice(Math.max(prefix.endIn(sample), 0)));
}
/** A task's output has the parser's prefix and then more, or none where log_path prefixes only a first line. */
function quotes(parser, sample) {
    const { prefix, isInResult } = parser;
    if (isIndented(parser, sample))
        return true;
    if (!isInResult || parser.isLoose)
        return false;
    return prefix.endIn(sample) >= 0 || sample === "" || (/^\s/.test(sample) && /^\0.* p=\d/.test(prefix.key));
}
/**
 * Ansible's words in the middle of a warning or a line of -vvv, as opposed to after a time or a tag.
 * Word of a dead host is never let go.
 */
function isInPassing(parsed, parser, sample) {
    const end = parser.prefix.endIn(sample);
    if (end < 0 || parser.isLoose || (parsed.kind === "result" && parsed.outcome === "unreachable"))
        return false;
    const { key } = new Prefix(sample.slice(end));
    return key.includes(" ") && !key.slice(0, 2).includes("\0");
}

;// CONCATENATED MODULE: ./src/sources/logs/pulls.ts




function checkoutFailure({ checkout }) {
    const failed = checkout && [...runFindings(checkout, true).values()].find(({ status }) => status !== "ok");
    return failed && (failed.detail ?? "no reason is given");
}
const awaitsPlaybook = (pull) => !pull.playbook && !pull.isSkipped && !pull.isClosed;
/** Joins the parts of each ansible-pull in a log, so that its checkout is not taken for a run that reached a host. */
class Pulls {
    /** The last one that was begun, and the last whose playbook ran. */
    last;
    lastPlayed;
    #summary;
    /** By origin, since a central syslog mixes the lines of many machines. */
    #current = new Map();
    constructor(summary) {
        this.#summary = summary;
    }
    start(origin, line, time) {
        const isItsOwn = (pull) => pull.started === undefined && (pull.commit ?? pull.error ?? checkoutFailure(pull)) !== undefined;
        const pull = this.#pullOf(origin, line, isItsOwn);
        pull.isClosed = isItsOwn(pull);
        pull.started = detached(time);
    }
    addResult(origin, line, result, body) {
        const pull = this.#pullOf(origin, line, awaitsPlaybook);
        pull.checkout ??= new LoggedRun(line, true);
        pull.checkout.add(result);
        const commit = /\bafter"?(?:: |=)["']?([\da-f]{7,64})\b/.exec(body)?.[1];
        if (commit)
            pull.commit = detached(commit);
        return pull.checkout;
    }
    /** Under `bin_ansible_callbacks` the checkout is printed as a play, with a recap of its own. */
    addRun(origin, run, firstPlay) {
        const pull = this.#pullOf(origin, run.line, awaitsPlaybook);
        run.isCheckout = firstPlay === "Ansible Ad-Hoc" && pull.started !== undefined && !pull.checkout;
        if (run.isCheckout)
            pull.checkout = run;
        else
            [pull.playbook, this.lastPlayed] = [run, pull];
    }
    addError(origin, line, message) {
        this.#pullOf(origin, line, (pull) => !pull.isClosed).error ??= message;
    }
    skip(origin, line) {
        this.#pullOf(origin, line, (pull) => !pull.playbook && !pull.isSkipped).isSkipped = true;
    }
    end() {
        for (const pull of this.#current.values())
            this.#settle(pull);
        this.#current.clear();
    }
    #pullOf(origin, line, continues) {
        const known = this.#current.get(origin);
        if (known && !continues(known)) {
            this.#settle(known);
            this.#current.delete(origin);
        }
        // A prefix that changes in a way of its own would otherwise make an origin of every line.
        if (!known && this.#current.size >= 10_000)
            this.end();
        this.last = (0,collections/* ensure */.D8)(this.#current, known ? origin : detached(origin), () => ({ line }));
        return this.last;
    }
    #settle(pull) {
        const { line, checkout, playbook, isSkipped, error } = pull;
        const isPull = pull.started !== undefined || isSkipped;
        const failure = isPull ? checkoutFailure(pull) : undefined;
        if (!isPull && checkout)
            this.#summary.addAdHoc(checkout);
        if (failure)
            this.#summary.noteFlaw("failed-checkout", line, failure);
        else if (isSkipped)
            this.#summary.skippedPulls++;
        else if (isPull && !playbook && !error)
            this.#summary.noteFlaw("unfinished-pull", line);
    }
}

;// CONCATENATED MODULE: ./src/sources/logs/log-parser.ts






/** Other programs print "[ERROR]:" too. */
const ABOUT_ANSIBLE = /^[^[]|\b(?:play(?:book)?s?|inventory|vault|roles?|tasks?|module|action|handler|YAML|hosts|Unexpected Exception|User interrupted|dead state)\b/i;
const ZONED_TIME = /(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d):[\d.,]+ ?(Z|[+-]\d\d:?\d\d)/;
/** Reads Ansible's output as it arrives, live or saved, in any of its formats and under any prefix. */
class LogParser {
    /** Complete once the log has ended. */
    summary = new LogSummary();
    pulls = new Pulls(this.summary);
    #context = {
        summary: this.summary,
        pulls: this.pulls,
        line: 0,
        unmatched: [],
        strayError: (message, { origin }) => {
            if (!ABOUT_ANSIBLE.test(message))
                return;
            this.pulls.addError(origin, this.#context.line, message);
            this.summary.noteFlaw("stopped", this.#context.line, message);
        },
    };
    #parsers = new ParsersByPrefix(this.#context);
    #lines = new Lines({
        line: (text, hasMore) => this.#read(text, hasMore),
        more: (text, hasMore) => {
            if (this.#overflowsInto?.readJson(text, hasMore) === false || !hasMore)
                this.#overflowsInto = undefined;
        },
    });
    /** The parsers that are in the middle of a JSON document or of a result. */
    #waiting = new Set();
    #overflowsInto;
    #previous = "";
    /** The unixy callback is writing. */
    #isCondensed = false;
    /** The last recap, which includes all earlier playbooks of the same command. */
    get recap() {
        return this.summary.last?.recap;
    }
    push(text) {
        this.#lines.push(text);
    }
    end() {
        this.#parsers.end(this.#lines.end());
        this.pulls.end();
    }
    /** The statuses, where the log is of one command: a host that its first playbook skips may be used by its second. */
    findings() {
        const { hosts, last } = this.summary;
        return new Map([...hosts].map(([name, worst]) => {
            const { recap: _, ...finding } = (worst.status === "untouched" && last?.findings.get(name)) || worst;
            return [name, finding];
        }));
    }
    #read(line, hasMore) {
        this.#context.line++;
        const { current } = this.#parsers;
        const start = current.isPlaying ? current.prefix.endIn(line) : -1;
        const result = start < 0 ? undefined : resultAt(line, start);
        if (current.isInResult && line[start] === "}")
            current.isInResult = false;
        if (result)
            this.#deliver(current, result);
        else if (start >= 0 && line.startsWith("included: ", start))
            current.readInclude(line);
        else if (this.#waiting.size > 0)
            this.#continue(line, hasMore);
        else if (start < 0 || !current.isInResult || !isInsideJson(line, start))
            this.#interpret(line, hasMore);
        this.#previous = line;
    }
    #continue(line, hasMore) {
        const parser = this.#waiterFor(line);
        const start = parser?.prefix.endIn(line) ?? -1;
        const text = start > 0 ? line.slice(start) : line;
        const mayBeItsOwn = start >= 0 || /^\s*["{}[\]]/.test(line);
        if (parser?.isInDocument && mayBeItsOwn && this.#readJson(parser, text, hasMore))
            return;
        if (isInsideJson(text, 0) || !this.#interpret(line, hasMore))
            parser?.body?.add(text);
    }
    /** log_path prefixes only the first line of a message, so a line with no known prefix follows on from the last. */
    #waiterFor(line) {
        const { current } = this.#parsers;
        if (this.#waiting.size === 1 && this.#waiting.has(current))
            return current;
        for (const parser of this.#waiting)
            if (!parser.body && !parser.isInDocument)
                this.#waiting.delete(parser);
        const own = this.#parsers.forLine(line, (parser) => this.#waiting.has(parser));
        return own ?? (this.#waiting.has(current) ? current : undefined);
    }
    /** Returns whether the line was Ansible's own, and no part of a result. */
    #interpret(line, hasMore) {
        const parsed = (this.#isCondensed && condensedResultOf(line)) || parseLine(line);
        if (!parsed)
            return false;
        if (parsed.kind === "row")
            return this.#readRow(line, parsed.at, parsed.text);
        if (parsed.kind === "json" && this.#parsers.current.body?.isOpen)
            return false;
        const sample = this.#prefixOf(line, parsed);
        const parser = this.#parsers.forParsed(parsed, sample);
        if (parsed.kind === "pull" || parsed.kind === "unchanged" || parsed.kind === "unmatched") {
            if (parser)
                this.#readAside(parsed.kind, parsed.text, sample, parser);
            return parser !== undefined;
        }
        if (!parser)
            return false;
        if (parsed.kind === "json") {
            return (parser.isJson || !parser.isPlaying) && this.#readJson(parser, line.slice(parsed.at), hasMore);
        }
        if (parsed.kind === "play") {
            this.#endCheckouts();
            this.#isCondensed = parsed.text.startsWith("Executing playbook ");
        }
        this.#deliver(parser, parsed);
        return parsed.kind !== "heading";
    }
    /** In a log_path file, the prefix of a cow's banner is on the top of its balloon. */
    #prefixOf(line, { at }) {
        const isBalloon = at === 0 && /^[</(] /.test(line) && this.#previous.length < 600 && this.#previous.endsWith("__");
        return isBalloon ? this.#previous.slice(0, Math.max(this.#previous.lastIndexOf(" _"), 0)) : line.slice(0, at);
    }
    #deliver(parser, parsed) {
        parser.read(parsed);
        this.#turnTo(parser);
    }
    #turnTo(parser) {
        this.#parsers.current = parser;
        if (parser.body || parser.isInDocument)
            this.#waiting.add(parser);
        else if (this.#waiting.size > 0)
            this.#waiting.delete(parser);
    }
    #readJson(parser, text, hasMore) {
        const isJson = parser.readJson(text, hasMore);
        if (isJson && hasMore)
            this.#overflowsInto = parser;
        this.#turnTo(parser);
        return isJson;
    }
    #readRow(line, at, counters) {
        const own = this.#parsers.forLine(line, (parser) => parser.isInRecap || parser.isPlaying);
        const parser = own ?? this.#parsers.current;
        parser.readRow(line.slice(own?.prefix.endIn(line) ?? 0, at), counters, own !== undefined);
        return parser.isInRecap;
    }
    /** In a log_path file, each part of a pull has the prefix of a process of its own. */
    #endCheckouts() {
        for (const parser of this.#waiting)
            if (parser.body?.parsed.kind === "ad-hoc" && !parser.body.isOpen)
                parser.endBody();
    }
    /** The lines that stand between runs. */
    #readAside(kind, text, sample, parser) {
        const { line, unmatched } = this.#context;
        if (kind === "unmatched") {
            if (unmatched.length < 20)
                unmatched.push(detached(text.trim()));
            return;
        }
        this.#endCheckouts();
        const { origin } = new Prefix(sample);
        if (kind === "unchanged")
            this.pulls.skip(origin, line);
        else {
            parser.end();
            // ansible-pull gives no zone. A prefix that shows the same clock does.
            const [, day, clock, zone] = ZONED_TIME.exec(sample) ?? [];
            this.pulls.start(origin, line, text.trim() + (text.startsWith(`${day} ${clock}`) ? zone : ""));
        }
    }
}

;// CONCATENATED MODULE: ./src/sources/logs/log-files.ts











const STANDARD_INPUT = "-";
const RUNNER_EVENT = /^\d+-[\da-f-]{36}\.json$/;
const CHUNK = 64 * 1024;
const ARCHIVES = { zip: "504b0304", xz: "fd377a58", zstd: "28b52ffd", bzip2: "425a6839" };
function filesOf(word, paths) {
    if (word === STANDARD_INPUT)
        return [word];
    const files = (0,find_files/* findFiles */.l)(word, paths);
    const found = files[0] === undefined ? undefined : (0,external_node_fs_.statSync)(files[0], { throwIfNoEntry: false });
    if (found?.isDirectory()) {
        throw new model_problem/* InputError */.dz(`The log ${word} is a folder.`, `Name the files in it, as in \`${word.replace(/\/$/, "")}/*.log\`.`);
    }
    if (found)
        return files;
    throw new model_problem/* InputError */.dz(files.length === 0 ? `No file matches ${word}.` : `The log ${word} does not exist.`, "Correct the path: it is found from `directory`. In a workflow, download the log first.");
}
/** The logs that the `logs` setting names. A name or glob that finds nothing is refused: its run would go unjudged. */
function findLogs(setting, paths) {
    const files = (0,collections/* unique */.Am)((0,find_files/* pathWords */.x)("logs", setting, paths).flatMap((word) => filesOf(word, paths)));
    const isEvent = (file) => RUNNER_EVENT.test((0,external_node_path_.basename)(file));
    const counter = (file) => Number.parseInt((0,external_node_path_.basename)(file), 10);
    return (0,collections/* groupsOf */.c1)(files, (file) => (isEvent(file) ? (0,external_node_path_.dirname)(file) : file)).map((group) => {
        const [first] = group;
        if (isEvent(first))
            return { name: paths.shown((0,external_node_path_.dirname)(first)), files: group.sort((a, b) => counter(a) - counter(b)) };
        return { name: first === STANDARD_INPUT ? "standard input" : paths.shown(first), files: group };
    });
}
/** The first bytes, which a pipe may deliver one at a time, and the whole stream again. */
async function peek(stream) {
    const rest = stream[Symbol.asyncIterator]();
    let start = Buffer.alloc(0);
    while (start.length < 4) {
        const { done, value } = await rest.next();
        if (done)
            break;
        start = Buffer.concat([start, value]);
    }
    async function* all() {
        yield start;
        yield* rest;
    }
    return [start, all()];
}
async function* textOf(stream) {
    let [start, bytes] = await peek(stream);
    if (start[0] === 0x1f && start[1] === 0x8b) {
        // An error anywhere in the pipeline reaches the reader of its last stream.
        [start, bytes] = await peek((0,external_node_stream_.pipeline)(bytes, (0,external_node_zlib_.createGunzip)({ chunkSize: CHUNK }), () => { }));
    }
    const archive = Object.entries(ARCHIVES).find(([, magic]) => start.toString("hex", 0, 4) === magic)?.[0];
    if (archive)
        throw new Error(`it is packed with ${archive}, and only gzip is unpacked`);
    const encoding = (0,text_file/* encodingOf */.P$)(start);
    // For UTF-8, StringDecoder is several times faster.
    const [utf8, utf16] = [new external_node_string_decoder_.StringDecoder(), encoding === "utf-8" ? undefined : new TextDecoder(encoding)];
    for await (const chunk of bytes)
        yield utf16 ? utf16.decode(chunk, { stream: true }) : utf8.write(chunk);
}
/** Streams a log through the parser. A gzip that stops short is read as far as it goes, and is a flaw of the log. */
async function readLog({ name, files }, signal) {
    const log = new LogParser();
    for (const [index, file] of files.entries()) {
        const stream = file === STANDARD_INPUT ? process.stdin : (0,external_node_fs_.createReadStream)(file, { highWaterMark: CHUNK });
        if (index > 0)
            log.push("\n");
        try {
            for await (const text of textOf((0,external_node_stream_.addAbortSignal)(signal, stream)))
                log.push(text);
        }
        catch (error) {
            signal.throwIfAborted();
            if (error.code !== "Z_BUF_ERROR") {
                throw new model_problem/* InputError */.dz(`The log ${name} cannot be read: ${(0,words/* messageOf */.bD)(error)}.`, "Give a readable file of text, plain or gzipped.");
            }
            log.summary.noteFlaw("broken-gzip", 1);
        }
        finally {
            stream.destroy();
        }
    }
    log.end();
    return log;
}

;// CONCATENATED MODULE: ./src/modes/audit.ts







function sourcesOf({ settings, paths, interactive }) {
    const sources = settings.logs ? findLogs(settings.logs, paths) : [];
    if (sources.length === 0)
        throw new model_problem/* InputError */.dz("No log was given.", "Name files or globs in `logs`. On the CLI, `-` is standard input.");
    if (interactive && sources.some(({ files }) => files.includes(STANDARD_INPUT)))
        throw new model_problem/* InputError */.dz("Standard input is a terminal.", "Pipe the log in, or name its file.");
    return sources;
}
/** Ansible is needed only to read an inventory. */
async function surveyOf(session) {
    const { inventory, pattern, limit = "all", options = "" } = session.settings;
    const raw = (0,command_arguments/* parseArguments */.We)((0,shell_words/* shellWords */.C)("options", options), () => false).options;
    if (!inventory && !pattern && limit === "all" && !(0,command_arguments/* has */.zy)(raw, "--inventory", "--limit"))
        return undefined;
    const survey = requireSurvey((await prepare(session, pattern ?? "all")).survey);
    if (survey.hosts.size > 0)
        return survey;
    throw new model_problem/* InputError */.dz("The inventory, `pattern` and `limit` leave no target to hold the log against.", "Give the `inventory` that the run had, and check `pattern` and `limit`.");
}
async function audit(session) {
    const sources = sourcesOf(session);
    const survey = await surveyOf(session);
    const logs = [];
    for (const source of sources)
        logs.push({ name: source.name, summary: (await readLog(source, session.signal)).summary });
    return logEvidence(logs, survey, session);
}

;// CONCATENATED MODULE: ./src/history/owed.ts




const NEXT_FULL_RUN = "Start a full run with this `scope`: one with no limit, and not in check mode.";
/** The hosts that the newest full run found unreachable, and that are still waiting for it. Refuses another job's playbooks. */
function owedIn(series, asked) {
    const { states, fullRun } = (0,replay/* replay */.eZ)(series);
    if (!fullRun) {
        const message = `The scope \`${series.scope}\` has no full run that says what it ran, so this catch-up plays nobody.`;
        return { fullRun: "", hosts: new Set(), problems: [(0,model_problem/* warning */.$e)("not-caught-up", message, NEXT_FULL_RUN)] };
    }
    if ((0,what_ran/* jobText */.x3)(asked) !== (0,what_ran/* jobText */.x3)(fullRun.ran)) {
        throw new model_problem/* InputError */.dz(`This catch-up would play ${(0,what_ran/* jobText */.x3)(asked)}, but the full run ${fullRun.id} played ${(0,what_ran/* jobText */.x3)(fullRun.ran)}.`, "Give the catch-up the same `playbook`, `tags` and `skip_tags`. If those have changed, start a full run first.");
    }
    const hosts = states.filter(({ isOwed, entry }) => isOwed && !(0,format/* isGone */.ST)(entry)).map(({ entry }) => entry.name);
    if (fullRun.stopped.length === 0)
        return { fullRun: fullRun.id, hosts: new Set(hosts), problems: [] };
    const message = `The full run ${fullRun.id} was aborted or cancelled. A stopped rollout is never carried on, so this catch-up plays nobody.`;
    const problem = (0,model_problem/* warning */.$e)("not-caught-up", message, `Fix what stopped it. ${NEXT_FULL_RUN}`, { hosts });
    return { fullRun: fullRun.id, hosts: new Set(), problems: [problem] };
}

;// CONCATENATED MODULE: ./src/sources/ansible/events/inference.ts
/** Built-in actions that have a plugin, and still cannot succeed without the host. */
const REMOTE_ACTIONS = new Set("assemble command copy dnf fetch gather_facts package raw reboot service shell template unarchive uri wait_for_connection yum".split(" "));
/** The modules of ansible.netcommon that talk to the device. */
const NETCOMMON_MODULES = /^(cli_(command|config|backup|restore)|net_(get|put|ping)|(netconf|restconf|grpc)_\w+)$/;
function partsOf(name) {
    const dot = name.lastIndexOf(".");
    return { collection: name.slice(0, Math.max(dot, 0)), base: name.slice(dot + 1) };
}
/** The short name of a built-in action, or nothing. */
function builtinName(task) {
    const { collection, base } = partsOf(task.action);
    return ["", "ansible.builtin", "ansible.legacy"].includes(collection) ? base : "";
}
/** Whether the task needs the network device itself. `ping` and `command` run on the controller there. */
function talksToDevice(task, networkOs) {
    const action = partsOf(task.action);
    const platform = partsOf(networkOs ?? "");
    const isPlatformModule = (platform.collection !== "" &&
        !platform.collection.startsWith("community.") &&
        action.collection === platform.collection) ||
        (platform.base !== "" && action.base.startsWith(`${platform.base}_`));
    return isPlatformModule || NETCOMMON_MODULES.test(action.base);
}
/**
 * Whether a result shows that its host was reached, for connections that cannot be observed.
 * It errs towards no: an action that is not known to need the host proves nothing.
 */
function impliesContact(result, task, transport) {
    const shows = (sign) => result.signs?.includes(sign) ?? false;
    // `failed_when` can turn a failure to connect into an ok.
    const succeeded = result.outcome === "ok" && !shows("failed_when_result");
    if (transport.device) {
        const isOffline = shows("rendered") || shows("parsed");
        return shows("device_facts") || (succeeded && !isOffline && talksToDevice(task, transport.network_os));
    }
    if (transport.transport === "local" || !(task.bare_module || REMOTE_ACTIONS.has(builtinName(task))))
        return false;
    // A crash has an rc too, but it may be that of a container runtime which found no container.
    const moduleRan = (shows("rc") && !shows("module_stderr") && builtinName(task) !== "raw") ||
        (task.bare_module && shows("invocation"));
    return succeeded || (result.outcome !== "unreachable" && moduleRan);
}

;// CONCATENATED MODULE: ./src/sources/ansible/events/contacts.ts



/** These raise an error when they cannot connect. Others, such as docker, may just return a non-zero status. */
const RAISING_TRANSPORTS = new Set([
    "ssh",
    "paramiko",
    "paramiko_ssh",
    "winrm",
    "psrp",
    "ansible.netcommon.libssh",
    "mitogen_ssh",
]);
const SSH_FAILURE = 255;
function isFar(transport) {
    return transport.transport !== "local" && !transport.device;
}
/** Follows connections and results, crediting each to the host at its far end. */
class Contacts {
    #hosts = new Map();
    #visits = new Map();
    of(host) {
        return (0,collections/* ensure */.D8)(this.#hosts, host, () => ({ bypasses: new Set() }));
    }
    all() {
        return this.#hosts.entries();
    }
    /** A task had opened a connection to the host, and has not ended. */
    isBusy(host) {
        return this.#visits.has(host);
    }
    opened(host, visit) {
        (0,collections/* ensure */.D8)(this.#visits, host, () => []).push(visit);
    }
    io(io) {
        if (!isFar(io))
            return;
        const peer = this.of(io.peer);
        const message = io.message ?? "";
        const visit = this.#visits.get(io.host)?.at(-1);
        const isRemoteStatus = io.rc !== undefined && io.rc > 0 && io.rc !== SSH_FAILURE && RAISING_TRANSPORTS.has(io.transport ?? "");
        let outcome = "doubtful";
        if (io.rc === 0 || isRemoteStatus) {
            outcome = "answered";
            peer.reached = "connection";
            peer.outage = undefined;
        }
        else if (io.rc === undefined && (0,classify/* classify */.L8)(message) === "remote-setup") {
            if (!peer.reached)
                peer.setup = { message, evidence: "connection" };
        }
        else if (io.broken || !peer.reached) {
            outcome = "failed";
            // Ansible tries to tidy up after a failure, and the first error is the one that says why.
            if (visit?.io !== "failed" || io.broken)
                peer.outage = { message: message || (peer.outage?.message ?? ""), evidence: "connection" };
        }
        if (visit && (outcome !== "doubtful" || !visit.io))
            visit.io = outcome;
    }
    result(result, task, networkOs) {
        const contact = this.of(result.host);
        const observed = (this.#visits.get(result.host) ?? []).filter((visit) => visit.task === result.task);
        this.#visits.delete(result.host);
        const visits = observed.length === 0 && result.unobserved ? [{ ...result.unobserved, task: result.task }] : observed;
        if (contact.failure?.task?.rescuable)
            contact.failure.stands = false;
        if (result.outcome === "skipped") {
            contact.bypasses.add("skipped");
            return;
        }
        const onePeer = visits.every(({ peer }) => peer === visits[0]?.peer);
        for (const visit of visits) {
            // A loop's result does not say which of its delegates failed.
            if (!onePeer && result.outcome !== "ok")
                continue;
            if (visit.io)
                this.#settle(visit, result, task);
            else
                this.#infer({ network_os: networkOs(visit.peer), ...visit }, result, task);
        }
        this.#noteBypass(contact, result, visits);
        // A failure that nothing could rescue stays the one to blame, whatever `always` then runs into.
        const isSettled = contact.failure?.task?.rescuable === false;
        if (result.outcome === "failed" && !result.ignored && !isSettled) {
            contact.failure = {
                message: result.message ?? "",
                evidence: "connection",
                task,
                isSetup: visits.some(({ io }) => io) && isSetupFailure(result),
                stands: true,
            };
        }
    }
    /** The task's I/O was observed; the result adds only what became of it. */
    #settle(visit, result, task) {
        const peer = this.of(visit.peer);
        const trouble = { message: result.message ?? "", evidence: "connection", task };
        if (visit.io === "answered" && result.outcome === "ok")
            peer.setup = undefined;
        if (result.outcome !== "unreachable")
            return;
        if (visit.io === "answered")
            peer.setup = trouble;
        else if (visit.io === "doubtful" && !peer.setup)
            peer.outage = { ...trouble, message: "" };
    }
    #infer(visit, result, task) {
        if (visit.transport === "local")
            return;
        const peer = this.of(visit.peer);
        const trouble = { message: result.message ?? "", evidence: "inferred", task };
        const cause = result.outcome === "ok" ? "unknown" : (0,classify/* classify */.L8)(trouble.message);
        const waited = builtinName(task) === "wait_for_connection" && result.outcome === "failed";
        // On a device, a module that ran and failed on the controller is how a dead one shows.
        const deviceDown = visit.device && (0,classify/* isConnectionCause */.c7)(cause) && (!builtinName(task) || builtinName(task) === "gather_facts");
        if (impliesContact(result, task, visit)) {
            peer.reached ??= "inferred";
            peer.outage = undefined;
            if (result.outcome === "ok")
                peer.setup = undefined;
        }
        else if (result.outcome === "unreachable" && cause === "remote-setup")
            peer.setup = trouble;
        else if (result.outcome === "unreachable" || waited || deviceDown)
            peer.outage = trouble;
    }
    #noteBypass(contact, result, visits) {
        if (visits.some(({ peer }) => peer !== result.host))
            contact.bypasses.add("delegated");
        else if (result.outcome !== "ok")
            contact.bypasses.add("failed-early");
        // For a task that needs no connection, Ansible opens a local one beside a network device's.
        else if (visits[0]?.transport === "local")
            contact.bypasses.add("local-connection");
        else
            contact.bypasses.add("controller-tasks");
    }
}
/** The task never got as far as its own work: the shell, Python or become failed first. */
function isSetupFailure({ signs = [], message = "" }) {
    if (signs.includes("module_stderr"))
        return !message.includes("Traceback") || (0,classify/* classify */.L8)(message) === "remote-setup";
    return !signs.includes("rc") && !signs.includes("invocation") && (0,classify/* classify */.L8)(message) === "remote-setup";
}

;// CONCATENATED MODULE: ./src/sources/ansible/events/run-record.ts


/** The events of one ansible-playbook, folded as they arrive into memory that grows with the hosts, not the results. */
class RunRecord {
    hello;
    hosts;
    plays;
    batches = [];
    tasks = new Map();
    contacts = new Contacts();
    /** The latest recap, which includes all earlier playbooks. */
    stats;
    recaps = 0;
    unlimited = new Map();
    /** The hosts on which add_host ran. */
    adders = new Set();
    faults = [];
    ended = false;
    /** Starts from what was known beforehand, which is all there is for a play that a killed run never reached. */
    constructor(hosts, plays) {
        this.hosts = new Map([...hosts].map((host) => [host.name, host]));
        this.plays = new Map([...plays].map((play) => [play.id, play]));
    }
    add(event) {
        const batch = this.batches.at(-1);
        switch (event.event) {
            case "hello":
                this.hello = event;
                break;
            case "host":
                this.hosts.set(event.name, { play: this.hosts.get(event.name)?.play, ...event });
                break;
            case "play":
                this.plays.set(event.id, event);
                break;
            case "batch":
                if (batch)
                    batch.closed = true;
                this.batches.push({
                    play: event.play,
                    hosts: event.hosts,
                    lockStep: !/free|pinned/.test(event.strategy),
                    aborted: false,
                    fatalFailures: new Set(),
                    closed: false,
                });
                break;
            case "task":
                this.tasks.set(event.id, event);
                break;
            case "opened":
                this.contacts.opened(event.host, event);
                break;
            case "io":
                this.contacts.io({ ...event, peer: this.#farEnd(event) });
                break;
            case "result":
                this.#result(event, batch);
                break;
            case "unlimited":
                this.unlimited.set(event.play, event.hosts);
                break;
            case "aborted":
                if (batch)
                    batch.aborted = true;
                break;
            case "stats":
                if (batch)
                    batch.closed = true;
                this.stats = new Map(event.hosts);
                this.recaps += 1;
                break;
            case "fault":
                if (this.faults.length < 10)
                    this.faults.push(event.message);
                break;
            case "end":
                this.ended = true;
                break;
        }
    }
    #result(result, batch) {
        const task = this.tasks.get(result.task);
        this.contacts.result(result, task, (name) => this.hosts.get(name)?.route?.network_os);
        if (result.outcome === "ok" && builtinName(task) === "add_host")
            this.adders.add(result.host);
        if (!batch?.lockStep)
            return;
        const isFatal = result.fatal && !result.ignored;
        if (isFatal)
            batch.fatalFailures.add(result.host);
        if (batch.stalled?.task === result.task)
            return;
        if (isFatal)
            batch.stalled = { task: result.task, hosts: new Set(batch.hosts) };
        else
            batch.stalled?.hosts.delete(result.host);
    }
    /** An answer from another host's address is that host's. */
    #farEnd({ peer, address, owner }) {
        const own = this.hosts.get(peer)?.route?.address;
        return owner !== undefined && own !== undefined && own !== address ? owner : peer;
    }
}

// EXTERNAL MODULE: ./src/model/ranges.ts
var ranges = __webpack_require__(5355);
;// CONCATENATED MODULE: ./src/sources/work-recorder.ts



const MOST_FILES = 20;
const MOST_ERRORS = 3;
const BITS = Object.fromEntries(model_work/* TASK_RESULTS */.Dz.map((result, index) => [result, 1 << index]));
function keyOf({ name, role, kind, place, tags, condition, check_mode }) {
    return JSON.stringify([name, role, kind, place?.file, place?.line, tags, condition, check_mode ?? false]);
}
function countsOf(positions, tasks) {
    const count = (...results) => (0,collections/* unique */.Am)(results.flatMap((result) => positions.get(result) ?? [])).filter((at) => (0,model_work/* isWork */.cD)(tasks[at].task))
        .length;
    const partlyChecked = count("ran") + count("failed") + count("unchecked") - count("ran", "failed", "unchecked");
    return {
        ran: count("ran"),
        changed: count("changed"),
        skipped: count("skipped", "unchecked") - partlyChecked,
        missed: count("missed", "missed_allowed"),
        failed: count("failed"),
    };
}
/** Collects what each task did on each host, from live events, logs or reports. */
class WorkRecorder {
    #entries = [];
    #byKey = new Map();
    /** Spares a task that is given many times the making of its key. */
    #byTask = new WeakMap();
    #errors = new Map();
    get tasks() {
        return this.#entries.map(({ task }) => task);
    }
    /** Lists a task that may never get a result. */
    declare(task) {
        this.#entryOf(task, 0);
    }
    /** Give the same `task` object for all of its hosts. A second result for one host counts as a second running. */
    add(host, task, { results, error, files }) {
        const { entries, times } = this.#repeatsOf(task);
        const earlier = entries[0]?.hosts.has(host) ? (times.get(host) ?? 1) : 0;
        if (earlier > 0)
            times.set(host, earlier + 1);
        const entry = this.#entryOf(task, earlier);
        if (entry.hosts.size === 0)
            entry.task = { ...task };
        let bits = 0;
        for (const result of results)
            bits |= BITS[result];
        entry.hosts.set(host, bits);
        if (files)
            this.#addFiles(entry, files);
        if (error)
            this.#addError(host, entry, error);
    }
    /**
     * Adds the work of another run. The same task there is the same task here, and a host keeps its results from both.
     * Returns the position here of each of that run's tasks.
     */
    addRun(tasks, hosts) {
        const seen = new Map();
        const entries = tasks.map((task) => {
            const repeats = this.#repeatsOf(task);
            const nth = seen.get(repeats) ?? 0;
            seen.set(repeats, nth + 1);
            const entry = this.#entryOf(task, nth);
            if (task.files)
                this.#addFiles(entry, task.files);
            return entry;
        });
        for (const [name, host] of hosts) {
            for (const result of model_work/* TASK_RESULTS */.Dz) {
                for (const position of (0,model_work/* tasksWith */.hI)(host, result)) {
                    const byHost = entries[position].hosts;
                    byHost.set(name, (byHost.get(name) ?? 0) | BITS[result]);
                }
            }
            for (const { task, detail } of host.errors ?? [])
                this.#addError(name, entries[task], detail);
        }
        return entries.map(({ position }) => position);
    }
    /** The work of every host that has a result. */
    byHost() {
        const all = new Map();
        for (const { position, hosts } of this.#entries) {
            for (const [name, bits] of hosts) {
                const own = (0,collections/* ensure */.D8)(all, name, () => new Map());
                // What ran in one run was not skipped, whatever another run did with it.
                const kept = bits === BITS.skipped ? bits : bits & ~BITS.skipped;
                for (const result of model_work/* TASK_RESULTS */.Dz)
                    if (kept & BITS[result])
                        (0,collections/* ensure */.D8)(own, result, () => []).push(position);
            }
        }
        return new Map([...all].map(([name, positions]) => {
            const results = Object.fromEntries((0,collections/* mapValues */.LG)(positions, ranges/* toRanges */.eb));
            return [name, { work: countsOf(positions, this.#entries), results, errors: this.#errors.get(name) }];
        }));
    }
    #repeatsOf(task) {
        let repeats = this.#byTask.get(task);
        if (!repeats) {
            repeats = (0,collections/* ensure */.D8)(this.#byKey, keyOf(task), () => ({ entries: [], times: new Map() }));
            this.#byTask.set(task, repeats);
        }
        return repeats;
    }
    #entryOf(task, nth) {
        const { entries } = this.#repeatsOf(task);
        while (entries.length <= nth) {
            const entry = { task: { ...task }, position: this.#entries.length, hosts: new Map() };
            entries.push(entry);
            this.#entries.push(entry);
        }
        return entries[nth];
    }
    #addFiles({ task }, files) {
        if (files.length > 0 && (task.files?.length ?? 0) < MOST_FILES)
            task.files = (0,collections/* unique */.Am)([...(task.files ?? []), ...files]).slice(0, MOST_FILES);
    }
    #addError(host, { position }, detail) {
        const errors = (0,collections/* ensure */.D8)(this.#errors, host, () => []);
        if (errors.length < MOST_ERRORS && !errors.some(({ task }) => task === position))
            errors.push({ task: position, detail });
    }
}
const NO_WORK = { work: { ran: 0, changed: 0, skipped: 0, missed: 0, failed: 0 } };
/** The hosts of a source that shows work, each with its own. `isCheck` says that the run was in check mode. */
function withWork(hosts, recorder, isCheck) {
    const work = recorder.byHost();
    return hosts.map((host) => ({ ...host, ...(work.get(host.name) ?? NO_WORK), check_mode: isCheck || undefined }));
}

;// CONCATENATED MODULE: ./src/sources/ansible/events/work.ts





const PLAY_ENDERS = ["end_host", "end_batch", "end_play"];
function kindOf(task) {
    if (PLAY_ENDERS.includes(task.meta ?? ""))
        return "end";
    if (/^include(_tasks|_role)?$/.test(builtinName(task)))
        return "include";
    if (!(0,model_work/* isWorkAction */.Q2)(task.action))
        return undefined;
    return task.handler ? "handler" : "task";
}
/** What became of a task whose host, or delegate, Ansible called unreachable. */
function withoutConnection({ message = "", ends_session, ignored }, task) {
    const wasCutOff = (0,classify/* classify */.L8)(message) === "dropped";
    if (ignored && wasCutOff && ends_session)
        return "ran";
    if (!task.sets_ignore_unreachable)
        return "missed";
    return wasCutOff ? "dropped" : "missed_allowed";
}
function resultsOf(event, task) {
    const { outcome, changed, check_mode, module_skipped } = event;
    const changes = changed ? ["changed"] : [];
    if (outcome === "unreachable" || event.item_unreachable)
        return [withoutConnection(event, task), ...changes];
    const isUnchecked = check_mode && module_skipped;
    if (outcome === "skipped" && !event.already_done)
        return [isUnchecked ? "unchecked" : "skipped"];
    return [outcome === "failed" ? "failed" : "ran", ...changes, ...(isUnchecked ? ["unchecked"] : [])];
}
/** Follows the events of a run, and records what each task did on each host. */
class LiveWork {
    #recorder = new WorkRecorder();
    #paths;
    #tasks = new Map();
    #listed = [];
    #batch = [];
    /** The `meta` tasks of this batch that can end a play, each with the hosts that skipped it. */
    #enders = new Map();
    #stopped = new Set();
    constructor(paths) {
        this.#paths = paths;
    }
    add(event) {
        if (event.event === "task")
            this.#tasks.set(event.id, { task: event });
        else if (event.event === "listed_task")
            this.#listed.push(event);
        else if (event.event === "result")
            this.#addResult(event);
        else if (event.event === "batch")
            this.#batch = event.hosts;
        else if (event.event === "batch_end")
            this.#endBatch(event.removed);
        else if (event.event === "meta" && this.#infoOf(event.task)?.kind === "end")
            (0,collections/* ensure */.D8)(this.#enders, event.task, () => new Set());
    }
    /** Call it once the run has ended. The tasks that no host came to go last. */
    finish() {
        const ran = new Set([...this.#tasks.values()].map(({ task }) => task.path));
        for (const task of this.#listed.filter(({ path }) => !ran.has(path))) {
            const info = this.#describe(task);
            if (info && (0,model_work/* isWork */.cD)(info))
                this.#recorder.declare(info);
        }
        return this.#recorder;
    }
    #addResult(event) {
        const { host, outcome, message, files } = event;
        if (outcome === "failed" || outcome === "unreachable") {
            if (!event.ignored)
                this.#stopped.add(host);
        }
        else
            this.#stopped.delete(host);
        const info = this.#infoOf(event.task, event.check_mode);
        const task = this.#tasks.get(event.task)?.task;
        if (!info || !task)
            return;
        if (info.kind === "end")
            this.#enders.get(event.task)?.add(host);
        else if (info.kind !== "include")
            this.#recorder.add(host, info, { results: resultsOf(event, task), error: message && (0,classify/* essence */.Pf)(message), files });
        else if (outcome === "skipped")
            this.#recorder.add(host, info, { results: ["skipped"] });
    }
    /** A `meta` task that runs has no result. It ran for the hosts that did not skip it. */
    #endBatch(removed) {
        const ended = new Set(this.#stopped);
        for (const [id, skippers] of this.#enders) {
            const isForOneHost = this.#tasks.get(id)?.task.meta === "end_host";
            const hosts = isForOneHost ? removed.filter((host) => !skippers.has(host)) : skippers.size > 0 ? [] : this.#batch;
            for (const host of hosts.filter((name) => !ended.has(name))) {
                ended.add(host);
                this.#recorder.add(host, this.#infoOf(id), { results: ["ran"] });
            }
        }
        this.#enders.clear();
    }
    #infoOf(id, isChecked = false) {
        const known = this.#tasks.get(id);
        if (!known)
            return undefined;
        known.real ??= this.#describe(known.task);
        if (!isChecked)
            return known.real;
        known.checked ??= known.real && { ...known.real, check_mode: true };
        return known.checked;
    }
    #describe(task) {
        const kind = kindOf(task);
        if (!kind)
            return undefined;
        const role = task.role ?? undefined;
        const name = kind === "end" ? `meta: ${task.meta}` : task.written_name;
        const printed = task.name.slice(role ? `${role} : `.length : 0);
        const includes = task.included_by.flatMap((path) => this.#paths.place(path) ?? []);
        return {
            name,
            rendered_name: kind === "end" || printed === name ? undefined : printed,
            role,
            kind,
            place: this.#paths.place(task.path),
            tags: task.tags,
            condition: task.conditions.join(" and ") || undefined,
            included_by: includes.length > 0 ? includes : undefined,
            run_once: task.run_once || undefined,
        };
    }
}

;// CONCATENATED MODULE: ./src/sources/ansible/playbook-run.ts









/**
 * Ansible will not start with a limit that leaves only the implicit localhost and hosts yet to be added, as an empty
 * shard's or a retry's may. It then starts with any one host, and the plugin puts the real limit back before any play.
 */
function standInFor({ roster, withinLimit }) {
    const isStuck = withinLimit.length > 0 && !withinLimit.some((name) => roster.hosts.has(name));
    return isStuck ? roster.hosts.keys().next().value : undefined;
}
async function runPlaybooks(session, invocation, survey) {
    const known = "failure" in survey ? undefined : survey;
    const { playbooks, limit } = invocation;
    const options = [...invocation.options, ...(limit ? [{ name: "--limit", value: limit.argument }] : [])];
    const standIn = known && limit && standInFor(known);
    const starting = standIn
        ? [...invocation.options, { name: "--limit", value: limitOf([exactTerm(standIn)], session).argument }]
        : options;
    const record = new RunRecord(known?.hosts.values() ?? [], known?.plays ?? []);
    const work = new LiveWork(session.paths);
    const log = new LogParser();
    const stderr = new tail/* Tail */.P(64 * 1024);
    const shown = showOutput(session);
    const ending = await launch(session, {
        job: {
            kind: "run",
            playbooks,
            described: [...record.hosts.keys()],
            limit: standIn && limit.argument,
            lists_tasks: (0,model_policy/* requiresWork */.SU)(session.policy),
        },
        playbooks,
        options: starting,
        env: invocation.env,
        startupEnv: shown.env,
        callbackPaths: known?.hello.callback_paths,
        interactive: session.interactive,
        onEvent(event) {
            record.add(event);
            work.add(event);
        },
        onOutput: (text, stream) => {
            if (stream === "stdout")
                log.push(text);
            else
                stderr.add(text);
            return shown.write(text, stream);
        },
    });
    await shown.end();
    log.end();
    return {
        command: commandLine({ playbooks, options: (0,command_arguments/* withoutVariables */.KC)(options) }),
        ending,
        record,
        work: work.finish(),
        log,
        stderr: stderr.text,
    };
}

;// CONCATENATED MODULE: ./src/sources/ansible/events/observations.ts


/** The most useful to the reader first. */
const NO_CONTACT_REASONS = ["local-connection", "delegated", "failed-early", "controller-tasks", "skipped"];
function wasAborted(batch, { stats }) {
    // The recap counts a failure only if nothing rescued it.
    const stoppedOthers = (host) => {
        const counters = stats?.get(host);
        return !counters || counters.failures + counters.unreachable > 0;
    };
    return batch.aborted || [...batch.fatalFailures].some(stoppedOthers);
}
/** For each target that was not played to its end, the first reason why. */
function earlyEnds(record, succeeded) {
    const reasons = new Map();
    const note = (hosts, earlyEnd) => {
        for (const host of hosts)
            if (!reasons.has(host))
                reasons.set(host, earlyEnd);
    };
    const batchesOf = (0,collections/* indexBy */.wQ)(record.batches, (batch) => [batch.play]);
    for (const play of record.plays.values()) {
        const batches = batchesOf.get(play.id) ?? [];
        for (const batch of batches) {
            if (!batch.closed)
                note(batch.hosts, { why: `Ansible stopped during the play \`${play.name}\`` });
            // A rescue may save only the host that failed. The others then go quiet, and the exit code tells.
            const stopped = wasAborted(batch, record) ? batch.hosts : succeeded ? [] : (batch.stalled?.hosts ?? []);
            note(stopped, { why: `another host's failure aborted the play \`${play.name}\`` });
        }
        const started = new Set(batches.flatMap((batch) => batch.hosts));
        const why = `${batches.length > 0 ? "the serial batch of " : ""}the play \`${play.name}\` never started`;
        note((play.hosts ?? []).filter((host) => !started.has(host)), { why, neverStarted: true });
    }
    return reasons;
}
function taskOf(task, paths) {
    return task && { name: task.name, place: paths.place(task.path) };
}
/** What the connections to a host showed, whatever became of its tasks. */
function observeConnection({ outage, setup, reached }, paths) {
    return {
        contact: reached,
        outage: outage && { message: outage.message, evidence: outage.evidence, wasConnected: reached !== undefined },
        setupFailure: setup && { ...setup, task: taskOf(setup.task, paths) },
    };
}
function whyNoContact(name, record, earlyEnd) {
    const { bypasses } = record.contacts.of(name);
    if (record.contacts.isBusy(name) && !record.batches.at(-1)?.closed)
        return { reason: "interrupted" };
    const reason = NO_CONTACT_REASONS.find((known) => bypasses.has(known));
    if (reason && !(earlyEnd?.neverStarted && reason !== "local-connection"))
        return { reason };
    return earlyEnd?.neverStarted ? { reason: "never-started", detail: earlyEnd.why } : { reason: "no-task" };
}
/** What the events showed of every target of a playbook run. */
function observeTargets(record, succeeded, controller, paths) {
    const endedEarly = earlyEnds(record, succeeded);
    const finished = record.batches.at(-1)?.closed ?? false;
    const observe = (name) => {
        const contact = record.contacts.of(name);
        const counters = record.stats?.get(name);
        const description = record.hosts.get(name);
        const hasFailed = (counters?.failures ?? 0) > 0 || (!finished && contact.failure?.stands);
        const { message, task, isSetup } = contact.failure ?? {};
        return {
            ...observeConnection(contact, paths),
            isLocal: description && (0,survey_hosts/* isLocal */.IX)(description, controller, contact),
            failure: hasFailed ? { message, isSetup, task: taskOf(task, paths) } : undefined,
            unfinished: counters?.unreachable
                ? "Ansible dropped it when a connection for one of its tasks failed"
                : endedEarly.get(name)?.why,
            noContact: whyNoContact(name, record, endedEarly.get(name)),
        };
    };
    const targets = new Set([...record.plays.values(), ...record.batches].flatMap(({ hosts }) => hosts ?? []));
    return new Map([...targets].map((name) => [name, observe(name)]));
}

;// CONCATENATED MODULE: ./src/sources/ansible/plays.ts





function isEmpty(play) {
    return play.hosts?.length === 0;
}
function limitedProblems(plays, { paths }) {
    const [first] = plays;
    if (!first)
        return [];
    const message = `The limit leaves ${(0,words/* count */.U9)(plays.length, "play")} with no hosts: ${(0,words/* listed */.KE)(plays.map(({ name }) => `\`${name}\``))}.`;
    const fix = "If one should run, add its hosts to the limit; a play for the controller needs `localhost`.";
    return [(0,model_problem/* warning */.$e)("limited-play", message, fix, { place: paths.place(first.path) })];
}
/** The hosts that a task put into a play, and that no shard will therefore take. */
function unshardedHosts(record, whole) {
    const withinLimit = new Set(whole.withinLimit);
    // What the controller adds, every shard adds, and each then takes its own part of the inventory's hosts.
    const onlyHere = [...record.adders].some((name) => !(0,survey_hosts/* isController */.di)(name, whole.hello.controller));
    const unsharded = [...record.unlimited].flatMap(([id, hosts]) => {
        const taken = new Set([record.plays.get(id), whole.plays.find((play) => play.id === id)].flatMap((play) => play?.hosts ?? []));
        const isNew = (name) => !whole.roster.hosts.has(name) && !(0,survey_hosts/* isController */.di)(name, whole.hello.controller);
        return hosts.filter((name) => !taken.has(name) && (isNew(name) || (onlyHere && withinLimit.has(name))));
    });
    return (0,collections/* unique */.Am)(unsharded);
}
function unshardedProblems(hosts) {
    if (hosts.length === 0)
        return [];
    const message = `Hosts added at run time cannot be given to a shard, so this shard left ${(0,words/* count */.U9)(hosts.length, "host")} alone: ${(0,words/* listed */.KE)(hosts)}.`;
    return [
        (0,model_problem/* failure */.V2)("not-shareable", message, "Put them in the inventory, or run this playbook without `shard`.", { hosts }),
    ];
}
/** Which plays found no hosts, and whose doing that was. `whole` is from before Rollcall narrowed anything. */
function matchPlays(session, record, whole) {
    const started = new Set(record.batches.map(({ play }) => play));
    // A play that never started may be for a group that a task would have made.
    const judged = [...record.plays.values()].filter((play) => record.hello ? started.has(play.id) : play.hosts !== null);
    const hadHosts = new Set(whole?.plays.filter((play) => play.hosts?.length).map(({ id }) => id));
    const isShard = session.settings.shard !== undefined;
    // A group made at run time may exist only in other shards.
    const makesGroups = [...record.tasks.values()].some((task) => ["group_by", "add_host"].includes(builtinName(task)));
    const inShardOnly = isShard && (makesGroups || judged.some((play) => isEmpty(play) && hadHosts.has(play.id)));
    const unmatched = judged.filter((play) => play.unknown_terms.length > 0 || (isEmpty(play) && !play.limited_out));
    const limited = judged.filter((play) => play.limited_out && !hadHosts.has(play.id) && !(isShard && makesGroups));
    return {
        unmatchedPlays: unmatched.map(({ name, unknown_terms, path }) => ({
            name,
            terms: unknown_terms,
            place: session.paths.place(path),
            inShardOnly,
        })),
        problems: [...limitedProblems(limited, session), ...unshardedProblems(whole ? unshardedHosts(record, whole) : [])],
        everyPlayMatched: !judged.some(isEmpty),
    };
}

;// CONCATENATED MODULE: ./src/sources/ansible/selection.ts



const SPECIAL_TAGS = ["all", "always", "never", "tagged", "untagged"];
const selection_NO_WORK = ["include", "include_tasks", "include_role", "meta", "validate_argument_spec"];
/** An include is no work by itself: its tags are not handed down to the tasks inside. */
function isWork(task) {
    const action = builtinName(task);
    // A handler runs whatever the tags.
    return !task.handler && !selection_NO_WORK.includes(action) && !(action === "gather_facts" && task.name === "Gathering Facts");
}
function isSelectedBy(tags, task) {
    if (tags.every((tag) => tag === "always"))
        return true;
    // Whatever ran without `always` can only have run because it was asked for.
    return !task.tags.includes("always") || task.tags.some((tag) => tag !== "always" && tags.includes(tag));
}
/** Tags and --start-at-task that select nothing leave Ansible exiting 0 with no work done. */
function selectionProblems(survey, { ran, startAt, succeeded, isShard }) {
    const { tags, skip_tags } = survey.hello;
    const known = new Set([...survey.tags.known, ...ran.flatMap((task) => task.tags)]);
    const unknown = (asked) => asked.filter((tag) => !known.has(tag) && !SPECIAL_TAGS.includes(tag)).sort();
    const work = ran.filter(isWork);
    const isNarrowed = tags.length > 0 && !tags.includes("all");
    // The work may lie with another shard's hosts.
    const raise = (...problem) => isShard ? (0,model_problem/* provisional */.hG)((0,model_problem/* failure */.V2)(...problem)) : (0,model_problem/* failure */.V2)(...problem);
    // With no dynamic include to hide them, tags that no task has are wrong in every shard.
    const isHopeless = !survey.tags.includes && unknown(tags).length === tags.length;
    if (succeeded && isNarrowed && !work.some((task) => isSelectedBy(tags, task))) {
        const hints = unknown(tags).map((tag) => (0,words/* didYouMean */.au)(tag, known));
        const message = `The tags \`${tags.toSorted().join(", ")}\` selected nothing beyond fact gathering and \`always\`.${hints.join("")}`;
        return [
            (isHopeless ? model_problem/* failure */.V2 : raise)("nothing-selected", message, "Correct `tags`. A tag on `include_tasks` reaches the tasks inside only through `apply`."),
        ];
    }
    if (succeeded && startAt !== undefined && work.length === 0) {
        return [
            raise("nothing-selected", `No task is named \`${startAt}\`, so --start-at-task ran nothing.`, "Give the name of a task that is not behind a dynamic include."),
        ];
    }
    if (survey.unloadable.length > 0)
        return [];
    // A dynamic include may hold a tag that never came into sight, because it was skipped or the run ended early.
    const isSurelyWrong = (tag) => !survey.tags.includes || (0,words/* nearest */.pA)(tag, known) !== undefined;
    return [
        ...unknown(tags).filter((tag) => (succeeded && !isShard) || isSurelyWrong(tag)),
        ...unknown(skip_tags).filter(isSurelyWrong),
    ].map((tag) => (0,model_problem/* warning */.$e)("unmatched-tag", `The tag \`${tag}\` matches no task.${(0,words/* didYouMean */.au)(tag, known)}`, "Correct it, or remove it."));
}

;// CONCATENATED MODULE: ./src/sources/ansible/run-evidence.ts














/** The last resort: what the output says, set against the targets that were known beforehand. */
function findingsFromLog({ log, record, ending }, controller) {
    const silent = log.recap || ending.code !== 0
        ? (0,model_evidence/* untouched */.sF)(log.recap ? "not-in-log" : "never-started")
        : (0,model_evidence/* found */.F9)("missing", "none", "it is neither in the events nor in a recap");
    const findings = new Map([...[...record.hosts.keys()].map((name) => [name, silent]), ...log.findings()]);
    for (const host of record.hosts.values())
        if ((0,survey_hosts/* isLocal */.IX)(host, controller))
            findings.set(host.name, (0,model_evidence/* found */.F9)("local", "none"));
    return findings;
}
/** A task can print a recap too. The run's own agrees with the figures that the plugin was given. */
function withRecap(hosts, { log, record }) {
    const { recap } = log;
    const { stats } = record;
    const isOwn = recap !== undefined &&
        recap.size === stats?.size &&
        [...stats].every(([name, { ok, unreachable }]) => recap.get(name)?.ok === ok && recap.get(name)?.unreachable === unreachable);
    if (!isOwn)
        return hosts;
    // A host that the preflight left out of the run is rightly absent from the recap.
    return hosts.map((host) => host.probe && !recap.has(host.name) ? host : { ...host, recap: recapWord(recap.get(host.name)) });
}
function delegateProblems({ record }, targets, paths) {
    const stoppedHosts = [...(record.stats?.values() ?? [])].some(({ unreachable }) => unreachable > 0);
    return [...record.contacts.all()].flatMap(([name, contact]) => contact.outage && !targets.has(name)
        ? [delegateProblem(name, (0,host_status/* statusOf */.c)(observeConnection(contact, paths)), stoppedHosts)]
        : []);
}
function recordProblems(run, playbooks, surveyFailure) {
    const { record, log, ending } = run;
    if (!record.hello) {
        if (ending.code !== 0 && !log.recap)
            return [];
        const raise = log.recap ? model_problem/* warning */.$e : model_problem/* failure */.V2;
        const fallback = log.recap
            ? "the statuses rest on the PLAY RECAP, which calls a host ok even if nothing connected to it"
            : "there was no PLAY RECAP either, so nothing is known of any host";
        const fix = "Check that no wrapper around ansible-playbook drops ANSIBLE_CALLBACK_PLUGINS, and that Rollcall supports this Ansible.";
        return [raise("no-events", `The callback plugin recorded nothing; ${fallback}.`, fix, { detail: surveyFailure })];
    }
    const isCutOff = ending.code === 0 && (!record.ended || record.recaps < playbooks);
    if (!isCutOff && record.faults.length === 0)
        return [];
    const message = `The record of this run ${isCutOff ? "stops before its end" : "has holes"}, so the statuses cannot be trusted.`;
    return [
        (0,model_problem/* failure */.V2)("evidence-incomplete", message, "Check for a full disk, and that Rollcall supports this Ansible.", {
            detail: record.faults[0],
        }),
    ];
}
function controllerOf(survey) {
    return "failure" in survey ? "localhost" : survey.hello.controller;
}
function run_evidence_runFindings({ paths }, survey, run) {
    const controller = controllerOf(survey);
    if (!run.record.hello)
        return findingsFromLog(run, controller);
    const findings = (0,collections/* mapValues */.LG)(observeTargets(run.record, run.ending.code === 0, controller, paths), host_status/* statusOf */.c);
    for (const host of "failure" in survey ? [] : survey.hosts.values()) {
        if (host.in_pattern && !findings.has(host.name))
            findings.set(host.name, (0,host_status/* statusOf */.c)({ isLocal: (0,survey_hosts/* isLocal */.IX)(host, controller), noContact: { reason: "no-play" } }));
    }
    return findings;
}
/** What a playbook run showed, given its findings and those of any probe. */
function runEvidence(session, { invocation, survey, whole }, run, findings) {
    const { record, ending, log } = run;
    const known = "failure" in survey ? undefined : survey;
    const isCheck = (0,command_arguments/* has */.zy)(invocation.options, "--check");
    const hosts = withWork(withRecap((0,survey_hosts/* toHosts */.DG)(findings, record.hosts, session), run), run.work, isCheck);
    const plays = matchPlays(session, record, whole);
    const startAt = (0,command_arguments/* valuesOf */.sm)(invocation.options, "--start-at-task").at(-1);
    const selection = {
        ran: [...record.tasks.values()],
        startAt,
        succeeded: ending.code === 0,
        isShard: session.settings.shard !== undefined,
    };
    // Only where no recap explains the exit code is the last error the one that stopped Ansible.
    const recapExplains = [...((record.stats ?? log.recap)?.values() ?? [])].some((row) => row.failures + row.unreachable > 0);
    return {
        hosts,
        tasks: run.work.tasks,
        roster: known?.roster,
        untargeted: known?.withinLimit.filter((name) => known.roster.hosts.has(name) && !findings.has(name)).length,
        ansible: {
            version: known?.hello.version ?? null,
            exit_code: ending.code,
            signal: ending.signal ?? undefined,
            command: run.command,
            check_mode: isCheck || undefined,
        },
        problems: [
            ...(known?.problems ?? []),
            ...recordProblems(run, invocation.playbooks.length, "failure" in survey ? survey.failure : undefined),
            ...delegateProblems(run, findings, session.paths),
            ...(0,survey_hosts/* localHostProblems */.cS)(hosts, controllerOf(survey)),
            ...plays.problems,
            ...(known && record.hello ? selectionProblems(known, selection) : []),
        ],
        fatalError: recapExplains ? undefined : (0,errors/* lastError */.VS)(run.stderr, session.paths),
        unmatchedPlays: plays.unmatchedPlays,
        allowsNoTarget: hosts.length > 0 && !hosts.some(model_status/* isTargeted */.N2) && plays.everyPlayMatched,
    };
}

// EXTERNAL MODULE: ./src/sources/probe/ssh-arguments.ts
var ssh_arguments = __webpack_require__(5520);
;// CONCATENATED MODULE: ./src/sources/probe/bastions.ts

/** The bastion of each host that has one. */
async function bastionsOf(endpoints, hosts) {
    const bastions = new Map();
    await Promise.all([...hosts].map(async ({ name, route }) => {
        const args = route?.ssh && (0,ssh_arguments/* sshArguments */.d)(route.ssh);
        const bastion = args && (await endpoints.bastionOf(args, route.address).catch(() => undefined));
        if (bastion)
            bastions.set(name, bastion);
    }));
    return bastions;
}
/** Adds `via`, where a bastion is under suspicion and it is worth the look. */
async function withBastions(session, invocation, hosts, described) {
    if (session.signal.aborted || !hosts.some(({ cause }) => cause === "jump-host"))
        return hosts;
    const bastions = await bastionsOf(await (0,ssh_arguments/* openEndpoints */.t)(session, invocation), described);
    return hosts.map((host) => ({ ...host, via: bastions.get(host.name) }));
}

;// CONCATENATED MODULE: ./src/sources/probe/by-ansible.ts










/** For each kind of host, a harmless task that cannot succeed without it. */
const TASKS = {
    ping: { "ansible.builtin.ping": {} },
    // Windows has no Python for ping, and raw needs no collection.
    windows: { "ansible.builtin.raw": "echo rollcall" },
    // Here ping would run on the controller. An empty line makes the device show its prompt.
    cli: { "ansible.netcommon.cli_command": { command: " " } },
};
const MOST_FORKS = 32;
/** Under the ten pending logins that a stock bastion allows. */
const MOST_FORKS_THROUGH_PROXY = 8;
const FORKS_FOR_RETRY = 4;
const FILES_PER_FORK = 6;
/** The server hung up before any login, with nothing to say why: sshd does that when it is busy. */
function isDroppedHandshake({ status, detail = "" }) {
    const isHangUp = (line) => /_exchange_identification|^Connection (closed|reset) by|MaxStartups/.test(line);
    return status === "unreachable" && detail !== "" && detail.split("\n").every(isHangUp);
}
/** Undefined where no task is both harmless and sure to connect, as for httpapi and netconf. */
function by_ansible_kindOf({ route }) {
    if (!route || route.transport === "local")
        return undefined;
    if (route.device)
        return route.transport.endsWith("network_cli") ? "cli" : undefined;
    return /winrm|psrp/.test(route.transport) || /powershell|cmd/.test(route.shell ?? "") ? "windows" : "ping";
}
function findingOf(result, record, { session }) {
    const seen = observeConnection(record.contacts.of(result.host), session.paths);
    const message = result.message ?? "";
    // A ping has no work of its own to fail in. Either Ansible could not run on the host, or it never got there.
    const failed = seen.contact || seen.outage || seen.setupFailure
        ? { ...seen, failure: { message, isSetup: true } }
        : { outage: { message, evidence: "probe", wasConnected: false } };
    const finding = result.outcome === "ok" ? (0,model_evidence/* found */.F9)("answered", "probe") : (0,host_status/* statusOf */.c)(failed);
    return { ...finding, evidence: "probe", probe: "ansible", task: undefined };
}
async function runBatch(probing, hosts, forks, onFinding) {
    const { session, invocation } = probing;
    const timeout = session.settings.probe_timeout && Math.ceil(session.settings.probe_timeout);
    const waiting = new Set(hosts.map(({ name }) => name));
    const kinds = new Set(hosts.map(by_ansible_kindOf));
    // ssh's own timeout ends with the handshake. This one is for a host that hangs after it.
    const longest = 30 + 3 * (timeout ?? hosts.reduce((most, { route }) => Math.max(most, route?.ssh?.timeout ?? 0), 10));
    const tasks = Object.entries(TASKS)
        .filter(([kind]) => kinds.has(kind))
        .map(([kind, task]) => ({
        ...task,
        when: `rollcall_probe | default('') == '${kind}'`,
        timeout: longest,
        tags: ["always"],
    }));
    const record = new RunRecord(hosts, []);
    const stderr = new tail/* Tail */.P(16 * 1024);
    const options = {
        "--limit": limitOf([...waiting].map(exactTerm), session).argument,
        "--forks": forks,
        "--timeout": timeout,
    };
    await launchOwn(session, { ...invocation, options: (0,command_arguments/* without */.FF)(invocation.options, ["--tags", "--skip-tags"]) }, { hosts: "all", gather_facts: false, no_log: false, any_errors_fatal: false, tasks }, {
        job: {
            kind: "probe",
            timeout: timeout ?? null,
            targets: hosts.map((host) => ({ name: host.name, play: host.play ?? null, kind: by_ansible_kindOf(host) })),
        },
        options: Object.entries(options).flatMap(([name, value]) => (value ? [{ name, value: String(value) }] : [])),
        onOutput: (text, stream) => (stream === "stderr" ? stderr.add(text) : undefined),
        onEvent(event) {
            record.add(event);
            if (event.event === "unpinned" && waiting.delete(event.host))
                onFinding(event.host, (0,model_evidence/* untouched */.sF)("unprovable", event.message));
            if (event.event === "result" && event.outcome !== "skipped" && waiting.delete(event.host))
                onFinding(event.host, findingOf(event, record, probing));
        },
    });
    if (waiting.size === hosts.length && record.recaps === 0 && !session.signal.aborted) {
        const detail = record.faults[0] ?? (0,errors/* lastError */.VS)(stderr.text, session.paths)?.message;
        throw new model_problem/* InputError */.dz("Ansible could not run the ping that the preflight needs.", "Fix what it names.", { detail });
    }
}
/** A real Ansible task on each host, in one batch. Only dropped handshakes get a second, gentler one. */
async function probeByAnsible(probing, hosts, usesProxy) {
    const { session, openFiles, decide } = probing;
    const most = usesProxy ? MOST_FORKS_THROUGH_PROXY : MOST_FORKS;
    const forks = Math.max(1, Math.min(most, session.settings.probe_concurrency ?? most, Math.floor(openFiles / FILES_PER_FORK)));
    const dropped = new Set();
    await runBatch(probing, hosts, forks, (name, finding) => {
        decide(name, finding);
        if (isDroppedHandshake(finding))
            dropped.add(name);
    });
    if (dropped.size === 0 || session.signal.aborted)
        return;
    await runBatch(probing, hosts.filter(({ name }) => dropped.has(name)), Math.min(forks, FORKS_FOR_RETRY), decide);
}

;// CONCATENATED MODULE: ./src/sources/probe/probe.ts










/** For Node itself, the event files, and the OpenSSH programs that are asked about the configuration. */
const RESERVED_FILES = 64;
const PROGRESS_MS = 200;
const MOST_HOSTS = 50_000;
function spareFiles() {
    const limit = Number((0,external_node_child_process_.execFileSync)("/bin/sh", ["-c", "ulimit -n"], { encoding: "utf8" })) || 65_536;
    return Math.max(2, limit - RESERVED_FILES);
}
/** Why no probe can be sent to a host, if none can. */
function obstacle(host) {
    const { route, unresolved } = host;
    if (!route)
        return (0,model_evidence/* untouched */.sF)("unprovable", `its connection variables have no value before the run: ${unresolved}`);
    if ((0,survey_hosts/* readsAsOption */.DI)(host))
        return (0,host_status/* caused */.w)("unreachable", "none", "controller-setup", "its address starts with a dash, and ssh would take it for an option");
    if (route.transport === "local")
        return (0,model_evidence/* untouched */.sF)("local-connection", "its connection is local, so a probe would reach only the controller");
    return by_ansible_kindOf(host)
        ? undefined
        : (0,model_evidence/* untouched */.sF)("unprovable", `it could not be proved: over ${route.transport}, ping passes without connecting`);
}
/** Finds out which hosts can be connected to now, changing nothing on them. */
async function probeHosts(session, invocation, survey, hosts) {
    const findings = new Map();
    if (hosts.length === 0)
        return findings;
    if (hosts.length > MOST_HOSTS) {
        throw new model_problem/* InputError */.dz(`There are ${(0,words/* count */.U9)(hosts.length, "host")} to probe, over the limit of ${(0,words/* count */.U9)(MOST_HOSTS, "host")} for one runner.`, "Split them with `shard`.");
    }
    const decide = (name, finding) => void findings.set(name, finding);
    const undecided = () => session.signal.aborted ? [] : hosts.filter(({ name }) => !findings.has(name));
    const tell = (done) => session.progress({ done, total: hosts.length, down: [...findings.values()].filter(model_status/* isDown */.Pj).length });
    const endpoints = await (0,ssh_arguments/* openEndpoints */.t)(session, invocation);
    const probing = {
        session,
        invocation,
        endpoints,
        version: survey.hello.version,
        openFiles: spareFiles(),
        decide,
    };
    for (const host of hosts) {
        const finding = obstacle(host);
        if (finding)
            decide(host.name, finding);
    }
    const tellSoFar = () => tell(Math.min(findings.size, hosts.length - 1));
    tellSoFar();
    const ticker = setInterval(tellSoFar, PROGRESS_MS);
    try {
        // Under sudo, Ansible connects with root's keys and configuration, which this process cannot read.
        if (session.settings.probe !== "ansible" && !session.settings.sudo) {
            await (await Promise.all(/* import() */[__webpack_require__.e(37), __webpack_require__.e(667)]).then(__webpack_require__.bind(__webpack_require__, 6667))).probeBySsh2(probing, undecided());
        }
        // Ansible's ping loads the inventory afresh, and so knows nothing of what a task added or changed.
        for (const { name, route } of undecided()) {
            const surveyed = survey.hosts.get(name)?.route;
            const isAsLoaded = survey.roster.hosts.has(name) && (!surveyed || surveyed.address === route?.address);
            if (!isAsLoaded)
                decide(name, (0,model_evidence/* untouched */.sF)("unprovable", "a task added it or changed its address, and only Ansible's ping could have judged it"));
        }
        const rest = undecided();
        if (rest.length > 0) {
            const usesProxy = (await bastionsOf(endpoints, rest)).size > 0;
            if (!session.signal.aborted)
                await probeByAnsible(probing, rest, usesProxy);
        }
    }
    finally {
        clearInterval(ticker);
    }
    if (!session.signal.aborted)
        tell(hosts.length);
    const unheard = session.signal.aborted
        ? (0,model_evidence/* untouched */.sF)("interrupted")
        : (0,model_evidence/* untouched */.sF)("unprovable", "Ansible's ping gave no result for it");
    return new Map(hosts.map(({ name }) => [name, findings.get(name) ?? unheard]));
}

;// CONCATENATED MODULE: ./src/modes/catch-up.ts














/** The owed hosts that answer a probe now. A host that no probe can prove is not played, and is told of. */
async function awakeAmong(session, invocation, survey, owed) {
    const hosts = [...survey.hosts.values()].filter((host) => owed.has(host.name) && !(0,survey_hosts/* isLocal */.IX)(host, survey.hello.controller));
    const findings = await probeHosts(session, invocation, survey, hosts);
    const unprovable = hosts.filter(({ name }) => findings.get(name)?.reason === "unprovable");
    const message = `No probe can tell whether ${(0,words/* countAndNames */.JN)(unprovable)} is back, so the catch-up leaves that to the next full run.`;
    const fix = "To play them sooner, run the playbook with them as `limit`.";
    return {
        awake: new Map([...findings].filter(([, finding]) => (0,model_status/* isReached */.xg)(finding))),
        problems: unprovable.length > 0 ? [(0,model_problem/* warning */.$e)("not-caught-up", message, fix, { hosts: (0,words/* namesOf */.eZ)(unprovable) })] : [],
    };
}
async function play(session, prepared, probed) {
    const run = await runPlaybooks(session, prepared.invocation, prepared.survey);
    const findings = run_evidence_runFindings(session, prepared.survey, run);
    for (const [name, { status, reason }] of session.policy.on_untouched === "probe" ? findings : []) {
        const answer = probed.get(name);
        if (status === "untouched" && answer)
            findings.set(name, { reason, ...answer });
    }
    return runEvidence(session, prepared, run, findings);
}
/** Plays the hosts that the newest full run could not reach, as far as they answer now. */
async function catchUp(session, job) {
    const { shard, pattern, scope = "" } = session.settings;
    const invocation = prepareInvocation(session);
    if (invocation.playbooks.length === 0)
        throw new model_problem/* InputError */.dz("No playbook is given.", "Name the full run's in `playbook`.");
    const asked = { ...whatRan(session, invocation), limited: true };
    const readOwed = async (known) => {
        const reading = known ?? (await job.readScope?.(scope));
        if (reading && "series" in reading)
            return owedIn(reading.series, asked);
        return { fullRun: "", hosts: new Set(), problems: reading ? [reading.problem] : [] };
    };
    const nobody = ({ fullRun, problems }) => ({
        ...(0,model_evidence/* onlyProblems */.T0)(problems),
        ran: { ...asked, catch_up: fullRun },
        shard,
        allowsNoTarget: true,
    });
    const atStart = await readOwed(job.history);
    if (atStart.hosts.size === 0)
        return nobody(atStart);
    const prepared = await prepare(session, pattern, invocation);
    const survey = requireSurvey(prepared.survey);
    const { awake, problems } = await awakeAmong(session, prepared.invocation, survey, atStart.hosts);
    // A full run, or another catch-up, may have ended while the hosts were being probed.
    const owed = awake.size > 0 && !session.signal.aborted ? await readOwed() : { ...atStart, hosts: new Set() };
    const isDue = (name) => awake.has(name) && owed.hosts.has(name);
    if (![...awake.keys()].some(isDue))
        return (0,model_evidence/* withProblems */.rB)(nobody(owed), problems);
    const own = narrow(survey, isDue, session);
    const evidence = await play(session, { ...prepared, invocation: { ...prepared.invocation, limit: own.limit }, survey: own.survey }, awake);
    return {
        ...(0,model_evidence/* withProblems */.rB)(evidence, problems),
        ran: { ...asked, catch_up: owed.fullRun },
        shard,
        // A catch-up is judged only on the hosts that it played. The rest is for the full run.
        roster: undefined,
        untargeted: undefined,
        unmatchedPlays: [],
        allowsNoTarget: true,
    };
}

;// CONCATENATED MODULE: ./src/sources/heartbeats/commit-drift.ts




/** One node may give a commit in full and the next abbreviate it, as git does to seven digits. */
function commit_drift_commitOf({ heartbeat }) {
    const commit = heartbeat?.commit ?? "";
    return /^[\da-f]{7,}$/i.test(commit) ? commit.slice(0, 7).toLowerCase() : commit;
}
function groupsWith({ groups }) {
    const named = groups.filter((group) => group !== "all");
    return named.length > 0 ? named : ["ungrouped"];
}
/**
 * Holds each node to the smallest of its groups that has a majority, so that a group which follows another branch
 * is not blamed by a parent. Only fresh heartbeats count: a stale node is behind as a matter of course.
 */
function driftProblems(hosts) {
    const nodes = hosts.filter((host) => (0,model_status/* isReached */.xg)(host) && commit_drift_commitOf(host));
    const judged = new Set();
    const smallestFirst = [...(0,collections/* indexBy */.wQ)(nodes, groupsWith)].sort(([, a], [, b]) => a.length - b.length);
    return smallestFirst.flatMap(([group, members]) => {
        const most = (0,collections/* groupsOf */.c1)(members, commit_drift_commitOf).find(({ length }) => length > 1 && length > members.length / 2);
        if (!most)
            return [];
        const usual = commit_drift_commitOf(most[0]);
        const others = members.filter((host) => !judged.has(host) && commit_drift_commitOf(host) !== usual);
        for (const host of members)
            judged.add(host);
        if (others.length === 0)
            return [];
        return [
            (0,model_problem/* warning */.$e)("commit-drift", `Most of group \`${group}\` (${most.length} of ${members.length}) is on commit ${usual}, but not ${(0,words/* count */.U9)(others.length, "node")}: ${(0,words/* listed */.KE)(others.map((host) => `${host.name} on ${commit_drift_commitOf(host)}`))}.`, "Just after a push, wait an interval. If it lasts, check the branch and the repository that they pull.", { hosts: (0,words/* namesOf */.eZ)(others) }),
        ];
    });
}

;// CONCATENATED MODULE: ./src/sources/heartbeats/timestamp.ts
const ISO = /^(\d{4})[-/]?(\d\d)[-/]?(\d\d)[T ](\d\d):?(\d\d)(?::?(\d\d)(?:[.,]\d+)?)? ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?$/i;
const YEAR_10000 = Date.UTC(10_000, 0);
/** ISO 8601, or seconds since 1970. `Date.parse` would guess at 01/02/2026, and roll 30 February over. */
function parseTimestamp(given) {
    const text = typeof given === "string" || typeof given === "number" ? String(given).trim() : "";
    if (/^\d{10}(\.\d+)?$/.test(text))
        return { date: new Date(Number(text) * 1000), hasZone: true };
    const [, year, month, day, hour, minute, second = "00", zone] = ISO.exec(text) ?? [];
    const wall = `${year}-${month}-${day}T${hour}:${minute}:${second}`;
    const asUtc = new Date(`${wall}Z`);
    if (Number.isNaN(asUtc.getTime()) || !asUtc.toISOString().startsWith(wall))
        return undefined;
    const [, sign, hours, minutes = "00"] = /^([+-])(\d\d):?(\d\d)?$/.exec(zone ?? "") ?? [];
    const date = new Date(wall + (sign ? `${sign}${hours}:${minutes}` : zone ? "Z" : ""));
    return date.getTime() >= 0 && date.getTime() < YEAR_10000 ? { date, hasZone: zone !== undefined } : undefined;
}

;// CONCATENATED MODULE: ./src/sources/heartbeats/files.ts












const RESULTS = ["ok", "failed", "unchanged"];
const EXTENSION = /\.(?:json|log|log\.gz)$/i;
/** Each node's files. Hidden ones are writes and copies that are still under way. */
function listHeartbeats(folder, shown) {
    let names;
    try {
        names = (0,external_node_fs_.readdirSync)(folder).sort();
    }
    catch (error) {
        const known = { ENOENT: "does not exist", ENOTDIR: "is a file" }[String(error.code)];
        throw new model_problem/* InputError */.dz(`The heartbeat folder ${shown} ${known ?? `cannot be read (${(0,words/* messageOf */.bD)(error)})`}.`, "Give the folder that the nodes' files were collected into. It is found from `directory`.");
    }
    const files = names.filter((name) => EXTENSION.test(name) && !name.startsWith("."));
    const byNode = (0,collections/* indexBy */.wQ)(files, (name) => [name.replace(EXTENSION, "").normalize()]);
    return new Map([...byNode].map(([node, own]) => [node, own.map((name) => (0,external_node_path_.join)(folder, name))]));
}
function parseHeartbeat(text) {
    let fields;
    try {
        fields = { ...JSON.parse(text) };
    }
    catch {
        return { fault: text.trim() ? "the heartbeat file is not valid JSON" : "the heartbeat file is empty" };
    }
    const time = parseTimestamp(fields.time);
    if (!time)
        return { fault: "the heartbeat has no `time` in the form 2026-12-25T03:14:02Z" };
    const word = typeof fields.result === "string" ? fields.result.trim().toLowerCase() : "";
    const result = RESULTS.find((known) => known === word);
    if (!result)
        return { fault: "the heartbeat has no `result` that is `ok`, `failed` or `unchanged`" };
    const commit = typeof fields.commit === "string" ? fields.commit.trim().slice(0, 64) : "";
    return { time, result, commit: commit || undefined };
}
/** How a pull ended, if it did. */
function endingOf(pull) {
    const { playbook } = pull;
    const checkout = checkoutFailure(pull);
    if (checkout)
        return { result: "failed", detail: `The checkout failed: ${checkout}` };
    if (pull.isSkipped)
        return { result: "unchanged" };
    const error = playbook?.rows ? (playbook.missingRole ?? pull.error) : (playbook?.error ?? pull.error);
    if (error)
        return { result: "failed", detail: error };
    if (!playbook)
        return undefined;
    const flaw = flawOf(playbook);
    if (flaw && flaw !== "empty-recap")
        return undefined;
    // One play for `localhost` and one for the node's name make two rows, of which one may have had nothing to do.
    const worked = [...runFindings(playbook).values()].filter(({ status, reason }) => status !== "untouched" || (reason !== "skipped" && reason !== "not-in-log"));
    if (worked.length === 0)
        return { result: "failed", detail: "No play ran a task on this node." };
    const trouble = worked.find((host) => host.task || (!(0,model_status/* isHealthy */.Wr)(host) && host.status !== "untouched"));
    return trouble ? { result: "failed", detail: trouble.detail, task: trouble.task } : { result: "ok" };
}
/** A node appends to its log, and only the last pull says how it is now. */
async function readPullLog(path, signal) {
    const { pulls, summary } = await readLog({ name: path, files: [path] }, signal);
    const { last, lastPlayed } = pulls;
    if (!last)
        return { fault: "the log holds no run of ansible-pull" };
    const ending = summary.flaws.has("broken-gzip") ? undefined : endingOf(last);
    if (!ending)
        return { fault: "the log is cut off inside its last pull" };
    const time = parseTimestamp(last.started);
    if (!time)
        return { fault: "the log's last run has no line `Starting Ansible Pull at` to date it" };
    // A failure that `--only-if-changed` never tries again is not fixed.
    const played = ending.result === "unchanged" && lastPlayed?.playbook?.hasStart ? lastPlayed : undefined;
    const earlier = played && endingOf(played);
    if (!played || earlier?.result === "ok")
        return { ...ending, time, commit: last.commit };
    const detail = `The last playbook that ran did not succeed, and has been skipped since. ${earlier?.detail ?? ""}`;
    return { result: "failed", detail: detail.trim(), task: earlier?.task, time, commit: last.commit };
}
/** Whatever is wrong with one file is that node's fault, and stops no other. */
async function readHeartbeat(path, signal) {
    try {
        // Opening a named pipe would wait for ever.
        if (!(0,external_node_fs_.statSync)(path).isFile())
            return { fault: "the heartbeat is not a regular file" };
        return /\.json$/i.test(path) ? parseHeartbeat((0,text_file/* readText */.yR)(path, path)) : await readPullLog(path, signal);
    }
    catch {
        signal.throwIfAborted();
        return { fault: "the heartbeat file cannot be read, or is too large" };
    }
}

;// CONCATENATED MODULE: ./src/sources/heartbeats/nodes.ts




const CLOCK_TOLERANCE_MS = 5 * 60 * 1000;
const STATUSES = { ok: "ok", failed: "failed", unchanged: "answered" };
/** The things to warn of. Each message completes "3 nodes (a, b, c) ...". */
const REMARKS = {
    "not-converged": {
        message: () => "reported in, but did not converge: `--only-if-changed` skipped the playbook, so drift since the last commit is not repaired",
        fix: "Drop `--only-if-changed`, or add a pull without it, daily for example.",
    },
    "future-clock": {
        message: () => "gave a time more than five minutes in the future, which would stay fresh after the node had died",
        fix: "Set the clock, or write the time with its zone.",
    },
    "assumed-zone": {
        message: () => `gave a time with no zone, which was read in Rollcall's own (${process.env.TZ || Intl.DateTimeFormat().resolvedOptions().timeZone})`,
        fix: "Set `TZ` to the nodes' zone, or have them write JSON with a time that ends in `Z`.",
    },
    "duplicate-host": {
        message: () => "had more than one heartbeat file, of which the latest was used",
        fix: "Remove the file that is no longer written.",
    },
};
/** Turns what each node reported into its status, and keeps what is to be said of the fleet. */
class NodeStatuses {
    findings = new Map();
    #remarks = new Map();
    #staleAfter;
    /** `interval` is in seconds. */
    constructor(interval) {
        this.#staleAfter = 2 * interval;
    }
    add(node, reports, now) {
        const unreadable = reports.find((report) => "fault" in report);
        const [latest] = reports.filter((report) => "time" in report).sort((a, b) => +b.time.date - +a.time.date);
        if (unreadable || !latest) {
            this.findings.set(node, (0,model_evidence/* found */.F9)("missing", "none", unreadable?.fault ?? "no heartbeat has arrived"));
            return;
        }
        if (reports.length > 1)
            this.#remark("duplicate-host", node);
        if (!latest.time.hasZone)
            this.#remark("assumed-zone", node);
        const heartbeat = { time: latest.time.date.toISOString(), commit: latest.commit };
        this.findings.set(node, { ...this.#findingOf(node, latest, +now - +latest.time.date), heartbeat });
    }
    problems() {
        return [...this.#remarks].map(([code, hosts]) => {
            const { message, fix } = REMARKS[code];
            return (0,model_problem/* warning */.$e)(code, `${(0,words/* count */.U9)(hosts.length, "node")} (${(0,words/* listed */.KE)(hosts)}) ${message()}.`, fix, { hosts });
        });
    }
    #findingOf(node, { result, detail, task }, ageMs) {
        if (ageMs < -CLOCK_TOLERANCE_MS) {
            this.#remark("future-clock", node);
            return (0,model_evidence/* found */.F9)("missing", "heartbeat", "the last heartbeat is dated in the future");
        }
        if (ageMs > this.#staleAfter * 1000) {
            const stale = `the last heartbeat is stale, being older than two intervals (${(0,words/* duration */.p0)(this.#staleAfter)})`;
            return (0,model_evidence/* found */.F9)("missing", "heartbeat", stale);
        }
        if (result === "unchanged")
            this.#remark("not-converged", node);
        return { ...(0,model_evidence/* found */.F9)(STATUSES[result], "heartbeat", detail), task };
    }
    #remark(code, node) {
        (0,collections/* ensure */.D8)(this.#remarks, code, () => []).push(node);
    }
}
/** `silent` are the nodes that sent no file, which is where a misnamed one most likely belongs. */
function strangerProblems(strangers, silent) {
    if (strangers.length === 0)
        return [];
    const short = (name) => name.toLowerCase().replace(/\.[a-z].*/, "");
    const hints = strangers.slice(0, 5).map((name) => {
        const sameMachine = silent.find((node) => short(node) === short(name));
        return sameMachine ? ` Did you mean \`${sameMachine}\`?` : (0,words/* didYouMean */.au)(name, silent);
    });
    return [
        (0,model_problem/* warning */.$e)("unknown-reporter", `The inventory does not know ${(0,words/* count */.U9)(strangers.length, "node")} (${(0,words/* listed */.KE)(strangers)}) that sent a heartbeat.${hints.find(Boolean) ?? ""}`, "Name each file after the node's inventory name, add the node to the inventory, or delete a retired node's file.", { hosts: [...strangers] }),
    ];
}

;// CONCATENATED MODULE: ./src/modes/heartbeats.ts








async function heartbeats(session) {
    const { heartbeats: folder, interval, pattern = "all" } = session.settings;
    if (folder === undefined)
        throw new model_problem/* InputError */.dz("No heartbeat folder was given.", "Name the folder of the nodes' files in `heartbeats`.");
    if (interval === undefined) {
        throw new model_problem/* InputError */.dz("`interval` is not set, so a stale heartbeat cannot be told from a fresh one.", "Set it to how often the nodes pull, such as `30m`.");
    }
    const files = listHeartbeats(session.paths.input(folder), folder);
    const survey = requireSurvey((await prepare(session, pattern)).survey);
    const nodes = new NodeStatuses(interval);
    for (const node of survey.hosts.keys()) {
        const own = files.get(node.normalize()) ?? [];
        nodes.add(node, await Promise.all(own.map((path) => readHeartbeat(path, session.signal))), new Date());
    }
    const hosts = (0,survey_hosts/* toHosts */.DG)(nodes.findings, survey.hosts, session);
    const known = new Set([...survey.roster.hosts.keys()].map((name) => name.normalize()));
    const strangers = [...files.keys()].filter((name) => !known.has(name));
    const silent = [...known].filter((name) => !files.has(name));
    return {
        hosts,
        roster: survey.roster,
        ansible: { ...model_evidence/* NO_ANSIBLE */.xK, version: survey.hello.version },
        problems: [
            ...survey.problems,
            ...nodes.problems(),
            ...driftProblems(hosts),
            ...strangerProblems(strangers, silent),
        ],
    };
}

// EXTERNAL MODULE: ./src/sources/reports/part.ts
var reports_part = __webpack_require__(6617);
;// CONCATENATED MODULE: ./src/sources/reports/completeness.ts






/** The parts that differ from the most. Where two views tie, the first stands. */
function dissenters(parts, viewOf) {
    const views = (0,collections/* groupsOf */.c1)(parts.filter(viewOf), viewOf);
    return views
        .sort((a, b) => b.length - a.length)
        .slice(1)
        .flat();
}
function splits(parts) {
    return (0,collections/* groupsOf */.c1)(parts.filter(({ shard }) => shard), ({ mode, shard }) => [mode, shard?.total]);
}
function mismatchProblems(parts) {
    const otherInventory = dissenters(parts.filter(reports_part/* connects */.Qq), ({ inventory }) => inventory?.digest);
    const otherTargets = splits(parts)
        .flatMap((split) => dissenters(split, ({ inventory }) => inventory?.targets_digest))
        .filter((part) => !otherInventory.includes(part));
    const problem = (odd, what, fix) => odd.length === 0
        ? []
        : [
            (0,model_problem/* failure */.V2)("part-mismatch", `${(0,words/* listed */.KE)(odd.map(reports_part/* labelOf */.Wy), 20)} saw ${what} than the other parts, so hosts may have fallen between them.`, fix),
        ];
    return [
        ...problem(otherInventory, "a different inventory", "Give every part the same inventory. Save a dynamic one in an earlier job."),
        ...problem(otherTargets, "different targets", "Give every shard the same playbook, pattern and limit."),
    ];
}
/** The shards that sent no report, and the hosts that the others say were theirs. */
function absentShards(parts) {
    const absent = { problems: [], hosts: [] };
    for (const split of splits(parts)) {
        const total = split[0].shard?.total ?? 0;
        const present = new Set(split.map(({ shard }) => shard?.index));
        const names = Array.from({ length: total }, (_, index) => index + 1)
            .filter((index) => !present.has(index))
            .map((index) => (0,model_shard/* shardName */.Az)({ index, total }));
        if (names.length === 0)
            continue;
        const finding = (0,model_evidence/* found */.F9)("missing", "none", "their shard sent no report");
        const hosts = (split.find(({ inventory }) => inventory?.others.length)?.inventory?.others ?? [])
            .filter(({ targeted }) => targeted)
            .flatMap(({ names, groups }) => names.filter((name) => !present.has((0,model_shard/* shardOf */.IS)(name, total))).map((name) => ({ name, ...finding, groups })));
        absent.hosts = absent.hosts.concat(hosts);
        absent.problems.push((0,model_problem/* failure */.V2)("part-absent", `No report arrived from ${(0,words/* count */.U9)(names.length, "shard")}: ${(0,words/* listed */.KE)(names, 20)}.`, "Run those shards again. Each must upload its report even when it fails, under a name of its own."));
    }
    return absent;
}

;// CONCATENATED MODULE: ./src/sources/reports/reach.ts



/** Which part reaches which group and subnet, those that none reaches first. Shards, which share no host, get none. */
function reachOf(parts, merged) {
    const targets = merged.filter(model_status/* isTargeted */.N2);
    if (parts.reduce((sum, { hosts }) => sum + hosts.filter(model_status/* isTargeted */.N2).length, 0) <= targets.length)
        return undefined;
    const reachers = new Map();
    for (const part of parts)
        for (const { name } of part.hosts.filter(model_status/* isReached */.xg))
            (0,collections/* ensure */.D8)(reachers, name, () => []).push(part.name);
    const segments = { group: (host) => host.groups, subnet: (host) => (host.subnet ? [host.subnet] : []) };
    return ["group", "subnet"]
        .flatMap((kind) => [...(0,collections/* indexBy */.wQ)(targets, segments[kind])].map(([name, hosts]) => {
        const by = [...(0,collections/* indexBy */.wQ)(hosts, (host) => reachers.get(host.name) ?? [])].map(([part, reached]) => ({
            part,
            reached: reached.length,
        }));
        return { kind, name, ...(0,coverage/* countReach */.Hk)(hosts), by: by.sort((a, b) => b.reached - a.reached) };
    }))
        .sort((a, b) => a.reached / a.targeted - b.reached / b.targeted);
}

;// CONCATENATED MODULE: ./src/sources/reports/what-ran.ts



/** What the parts ran, as one run. `isWhole` says that no part is absent or at odds with the others. */
function mergeWhatRan(parts, isWhole) {
    const all = parts.flatMap(({ ran }) => ran ?? []);
    const [first] = all;
    if (!first)
        return undefined;
    // Parts that played different things do not add up to one full run of any of them.
    const isOneJob = (0,collections/* unique */.Am)(all.map((ran) => [(0,what_ran/* jobText */.x3)(ran), ran.catch_up].join())).length === 1;
    // A run that does not say what it ran was refused, or is from release 1.0.
    const isStopped = !isWhole || parts.some(({ mode, ran }) => mode === "run" && (!ran || ran.stopped));
    return {
        ...(isOneJob ? first : { playbooks: (0,collections/* unique */.Am)(all.flatMap(({ playbooks }) => playbooks)) }),
        commit: (0,collections/* unique */.Am)(all.map(({ commit }) => commit)).length === 1 ? first.commit : undefined,
        limited: !isOneJob || all.some(({ limited }) => limited),
        stopped: isStopped || undefined,
    };
}
/** The hosts whose deadline the parts answer for. Probes and catch-ups answer for none. */
function mergeLimits(parts) {
    const judging = parts.filter(({ mode, ran }) => mode !== "preflight" && !(0,what_ran/* isCatchUp */.F2)(ran));
    const namesIn = ({ hosts, inventory }) => [
        ...(0,words/* namesOf */.eZ)(hosts),
        ...(inventory?.others ?? []).flatMap(({ within_limit, names }) => (within_limit ? names : [])),
    ];
    return judging.length > 0 ? (0,collections/* unique */.Am)(judging.flatMap(namesIn)) : undefined;
}

;// CONCATENATED MODULE: ./src/sources/reports/work.ts


/** The parts, with their tasks in one list and each host's work added up over all the parts that played it. */
function mergeWork(parts) {
    const recorder = new WorkRecorder();
    const renumbered = parts.map((part) => {
        const positions = recorder.addRun(part.tasks ?? [], part.hosts.map((host) => [host.name, host]));
        const hosts = part.hosts.map((host) => host.undone ? { ...host, undone: host.undone.map((one) => ({ ...one, task: positions[one.task ?? -1] })) } : host);
        return { ...part, hosts };
    });
    return {
        parts: renumbered,
        tasks: parts.some(({ tasks }) => tasks) ? recorder.tasks : undefined,
        work: recorder.byHost(),
    };
}
/** What a host's records say together of its work, given the one that decides its status. */
function hostWork(worst, played, work) {
    const shown = played.filter((host) => host.work);
    // A run that broke off is worse than work left undone, which a waiver may cover.
    const wasCutShort = played.some((host) => host.status === "incomplete" && !host.undone);
    const undone = worst.undone && !wasCutShort ? played.flatMap((host) => host.undone ?? []) : undefined;
    return {
        ...(shown.length > 0 && (work ?? { work: shown[0]?.work })),
        check_mode: (played.length > 0 && played.every((host) => host.check_mode)) || undefined,
        undone,
    };
}
/** A merge with no `on_change` of its own must not forgive what its parts were told to object to. */
function strictestOnChange(parts) {
    return ["fail", "warn", "allow"].find((level) => parts.some(({ on_change }) => on_change === level));
}
/** Shards each count their own hosts. The counts of other parts may overlap, and cannot be added. */
function untargetedIn(parts) {
    const runs = parts.filter(({ untargeted }) => untargeted !== undefined);
    if (runs.length > 1 && (0,collections/* unique */.Am)(runs.map(({ shard }) => shard?.total ?? {})).length > 1)
        return undefined;
    const byShard = new Map(runs.map(({ shard, untargeted = 0 }) => [shard?.index, untargeted]));
    return runs.length > 0 ? [...byShard.values()].reduce((sum, own) => sum + own) : undefined;
}

;// CONCATENATED MODULE: ./src/sources/reports/merge.ts












/** One host from all that the parts say of it. */
function mergeHost(reported, work) {
    const all = reported.map(({ host }) => host);
    const isProbe = (host) => !host.undone && (host.evidence === "probe" || host.status === "answered");
    const targeted = all.filter(model_status/* isTargeted */.N2);
    const played = targeted.filter((host) => !isProbe(host) && host.status !== "missing" && host.reason !== "unprovable");
    const leftOut = reported.filter(({ host, wasDue }) => wasDue && (0,model_status/* isDown */.Pj)(host)).map(({ host }) => host);
    // A playbook's result wins over any probe. So does a run that had to leave the host out.
    // Among probes, one runner that gets through is enough.
    const [standing = all] = [played, leftOut, targeted.filter(model_status/* isReached */.xg), targeted].filter((some) => some.length > 0);
    const merged = standing.reduce(model_evidence/* worseOf */.WD);
    return {
        ...merged,
        ...hostWork(merged, standing, work),
        subnet: merged.subnet ?? all.find((host) => host.subnet)?.subnet,
    };
}
function problemsOf(part) {
    const kept = part.problems.filter(({ origin }) => origin !== "policy");
    const { exit_code, signal } = part.ansible;
    const isUnexplained = (exit_code || signal) && !kept.some(explainsExit);
    const exit = (0,model_problem/* failure */.V2)("exit-code", signal ? `Ansible died by ${signal}.` : `Ansible exited ${exit_code}.`, "Read that job's log.");
    // That a part could not run, or was cancelled, must not read as if the merge itself was.
    return [...kept, ...(isUnexplained ? [exit] : [])].map((problem) => (0,model_problem/* stopsTheJob */.sr)(problem) || problem.code === "cancelled" ? { ...problem, code: "part-cut-off" } : problem);
}
/** Each problem once, with the parts that had it. */
function carriedProblems(parts) {
    const all = parts.flatMap((part) => problemsOf(part).map((problem) => ({ part, problem })));
    const voters = parts.filter(({ mode, shard, hosts }) => mode === "run" && shard && hosts.some(model_status/* isTargeted */.N2));
    return (0,collections/* groupsOf */.c1)(all, ({ problem }) => [problem.code, problem.severity, problem.message]).flatMap((alike) => {
        const having = (0,collections/* unique */.Am)(alike.map(({ part }) => part));
        if (alike[0].problem.if_unanimous && !voters.every((voter) => having.includes(voter)))
            return [];
        const problem = (0,model_problem/* confirmed */.qF)(alike[0].problem);
        return [{ ...problem, message: `In ${(0,words/* listed */.KE)(having.map(reports_part/* labelOf */.Wy))}: ${problem.message}` }];
    });
}
function rosterOf(parts) {
    // Logs and heartbeats may come from several inventories, and then no one of them is the fleet's.
    const isOneInventory = (0,collections/* unique */.Am)(parts.map(({ inventory }) => inventory?.digest)).length === 1;
    const part = parts.find((one) => one.inventory && (isOneInventory || (0,reports_part/* connects */.Qq)(one)));
    if (!part?.inventory)
        return undefined;
    const added = new Set(part.inventory.added);
    const own = part.hosts.filter(({ name }) => !added.has(name));
    const hosts = new Map(own.map(({ name, groups }) => [name, groups]));
    for (const { names, groups } of part.inventory.others)
        for (const name of names)
            hosts.set(name, groups);
    return { hosts, groups: (0,collections/* unique */.Am)([...hosts.values()].flat()) };
}
function ansibleOf(parts) {
    const all = parts.map(({ ansible }) => ansible);
    const ran = all.filter(({ exit_code, signal }) => exit_code !== null || signal);
    const { exit_code = null, signal } = ran.find(({ exit_code }) => exit_code !== 0) ?? ran[0] ?? {};
    const version = all.find(({ version }) => version)?.version ?? null;
    return { version, exit_code, signal, command: [], check_mode: ran.some(({ check_mode }) => check_mode) || undefined };
}
/** The evidence of many reports as one. `isWhole` is false where some report could not be read. */
function mergeParts(given, isWhole = true) {
    const { parts, tasks, work } = mergeWork(given);
    const absent = absentShards(parts);
    const mismatches = mismatchProblems(parts);
    const reported = [...parts, { mode: "merge", hosts: absent.hosts }].flatMap(({ mode, hosts }) => hosts.map((host) => ({ host, wasDue: mode === "run" })));
    const hosts = [...(0,collections/* indexBy */.wQ)(reported, ({ host }) => [host.name])].map(([name, own]) => mergeHost(own, work.get(name)));
    const heard = hosts.filter(({ status }) => status !== "missing");
    return {
        hosts,
        // Parts that disagree on the inventory must not tell the history that hosts have left.
        roster: mismatches.length > 0 ? undefined : rosterOf(parts),
        ansible: ansibleOf(parts),
        ran: mergeWhatRan(parts, isWhole && absent.problems.length + mismatches.length === 0),
        withinLimit: mergeLimits(parts),
        tasks,
        untargeted: untargetedIn(parts),
        onChange: strictestOnChange(parts),
        problems: [...absent.problems, ...mismatches, ...carriedProblems(parts)],
        // Each part has been held to rule 3 already, and a part that broke it brings its problem along.
        allowsNoTarget: parts.some(({ verdict }) => verdict === "pass"),
        merged: {
            parts: parts.map(({ name, mode, shard, ansible, hosts }) => ({
                name,
                mode,
                shard,
                exit_code: ansible.exit_code,
                ...(0,coverage/* countReach */.Hk)(hosts),
            })),
            reach: reachOf(parts.map((part) => ({ ...part, hosts: part.hosts.filter(({ status }) => status !== "missing") })), heard),
        },
    };
}

;// CONCATENATED MODULE: ./src/modes/merge.ts

async function merge(session) {
    // Loaded only here, since the report's schema takes a while to build.
    const { parts, problems } = (await __webpack_require__.e(/* import() */ 204).then(__webpack_require__.bind(__webpack_require__, 6204))).readParts(session);
    const evidence = mergeParts(parts, problems.length === 0);
    return { ...evidence, problems: [...problems, ...evidence.problems] };
}

;// CONCATENATED MODULE: ./src/sources/probe/targets.ts




/** Probes every target of a survey. */
async function probeTargets(session, invocation, survey) {
    const { controller, version } = survey.hello;
    const targets = [...survey.hosts.values()];
    const probed = await probeHosts(session, invocation, survey, targets.filter((host) => !(0,survey_hosts/* isLocal */.IX)(host, controller)));
    const findings = new Map(targets.map(({ name }) => [name, probed.get(name) ?? (0,model_evidence/* found */.F9)("local", "none")]));
    const hosts = await withBastions(session, invocation, (0,survey_hosts/* toHosts */.DG)(findings, survey.hosts, session), targets);
    const problems = [...survey.problems, ...(0,survey_hosts/* localHostProblems */.cS)(hosts, controller)];
    return { findings, evidence: { hosts, problems, roster: survey.roster, ansible: { ...model_evidence/* NO_ANSIBLE */.xK, version } } };
}

;// CONCATENATED MODULE: ./src/modes/preflight.ts



function preflight(session) {
    return withHosts(session, session.settings.pattern ?? "all", async ({ invocation, survey }) => {
        const { evidence } = await probeTargets(session, invocation, requireSurvey(survey));
        return evidence;
    });
}

;// CONCATENATED MODULE: ./src/modes/run.ts












/** Why the playbook must not start after this preflight, if it must not. */
function objection({ settings }, job, evidence) {
    const targets = evidence.hosts.filter(model_status/* isTargeted */.N2);
    if (settings.preflight === "skip") {
        if (targets.length === 0 || !targets.every(model_status/* isDown */.Pj))
            return undefined;
        const problem = (0,model_problem/* failure */.V2)("not-started", "Every target is down, so the playbook was not started.", "Look first at this runner's network and credentials.");
        // One small shard may well be all asleep.
        return settings.shard ? (0,model_problem/* provisional */.hG)(problem) : problem;
    }
    // Plays may still find their hosts at run time, so having none yet is no objection.
    if (job.wouldPass({ ...evidence, allowsNoTarget: true }))
        return undefined;
    return (0,model_problem/* failure */.V2)("not-started", "The preflight did not meet the policy, so the playbook was not started.", "Fix the hosts, or set `preflight: skip` to run on the others.");
}
function unprobedProblems({ plays, unloadable }) {
    const names = [...(0,words/* namesOf */.eZ)(plays.filter(({ hosts }) => hosts === null)), ...unloadable];
    if (names.length === 0)
        return [];
    const message = `The preflight did not cover ${(0,words/* listed */.KE)(names.map((name) => `\`${name}\``))}, whose hosts cannot be known before the run.`;
    return [
        (0,model_problem/* warning */.$e)("not-probed", message, "The run itself still judges them. To probe them first, name them in a `preflight` step."),
    ];
}
/** Keeps the reason, since being alive does not mean that a host got its work. */
async function probeUntouched(session, invocation, survey, { record }, findings) {
    const hosts = [...findings].flatMap(([name, { status }]) => status === "untouched" ? (record.hosts.get(name) ?? []) : []);
    try {
        for (const [name, probed] of await probeHosts(session, invocation, survey, hosts)) {
            findings.set(name, { reason: findings.get(name)?.reason, ...probed });
        }
        return [];
    }
    catch (error) {
        // The playbook has run, and its results must not be lost with the probe.
        if (!(error instanceof model_problem/* InputError */.dz))
            throw error;
        return [{ ...error.problem, code: "evidence-incomplete" }];
    }
}
async function runOn(session, job, { invocation, survey, whole }) {
    const { preflight = "off", shard } = session.settings;
    if (invocation.playbooks.length === 0)
        throw new model_problem/* InputError */.dz("No playbook is given.", "Name one in `playbook`.");
    const known = preflight === "off" && "failure" in survey ? undefined : requireSurvey(survey);
    // A shard with no host and no play for the controller has nothing to start.
    if (known && shard && !invocation.limit)
        return (await probeTargets(session, invocation, known)).evidence;
    let leftOut = [];
    if (known && preflight !== "off") {
        const { evidence, findings } = await probeTargets(session, invocation, known);
        if (session.signal.aborted)
            return evidence;
        const problem = objection(session, job, evidence);
        if (problem)
            return { ...evidence, problems: [...evidence.problems, problem] };
        if (preflight === "skip") {
            // Leaving out a host that shares its name with a group would leave out the group.
            leftOut = [...findings].filter(([name, finding]) => (0,model_status/* isDown */.Pj)(finding) && !known.roster.groups.includes(name));
        }
    }
    const skipped = new Set(leftOut.map(([name]) => name));
    const unsafe = (0,words/* namesOf */.eZ)([...(known?.hosts.values() ?? [])].filter((host) => (0,survey_hosts/* readsAsOption */.DI)(host) && !skipped.has(host.name)));
    if (unsafe.length > 0) {
        throw new model_problem/* InputError */.dz(`The address of ${(0,words/* listed */.KE)(unsafe)} starts with a dash, and ssh would take it for an option.`, "Correct the inventory.", { hosts: unsafe });
    }
    const limit = skipped.size > 0 ? excluding(invocation.limit, [...skipped], session) : invocation.limit;
    const ran = await runPlaybooks(session, { ...invocation, limit }, survey);
    const findings = new Map([...run_evidence_runFindings(session, survey, ran), ...leftOut]);
    const probesAfter = known && session.policy.on_untouched === "probe" && !session.signal.aborted;
    const probeProblems = [
        ...(known && preflight !== "off" ? unprobedProblems(known) : []),
        ...(probesAfter ? await probeUntouched(session, invocation, known, ran, findings) : []),
    ];
    const { hosts, problems, ...evidence } = runEvidence(session, { invocation, survey, whole }, ran, findings);
    return {
        ...evidence,
        problems: [...problems, ...probeProblems],
        hosts: await withBastions(session, invocation, hosts, ran.record.hosts.values()),
    };
}
function run(session, job) {
    return withHosts(session, session.settings.pattern, (prepared) => runOn(session, job, prepared));
}

// EXTERNAL MODULE: ./src/history/freshness.ts
var freshness = __webpack_require__(6255);
;// CONCATENATED MODULE: ./src/modes/trend.ts








/** Each host as the last run that targeted it found it, and whether the runs still come. */
function lastSeen({ policy }, series, otherScopes) {
    const now = new Date();
    return {
        hosts: (0,history_view/* viewOf */.du)(series, policy, now).members.map(({ host }) => host),
        problems: (0,freshness/* freshnessProblems */.K)(series, otherScopes, policy.max_age, now),
        ansible: model_evidence/* NO_ANSIBLE */.xK,
        isFromHistory: true,
    };
}
/** A host's worst status in any scope. It is overdue, or has not converged, if it is so in any. */
function acrossScopes(hosts) {
    const overdue = hosts.find((host) => host.overdue);
    const worst = hosts.reduce(model_status/* worse */.JJ);
    const played = hosts.filter(({ converged }) => converged !== undefined);
    const converged = played.length > 0 ? played.every((host) => host.converged) : undefined;
    const { last_converged, converged_by, due } = overdue ?? played.find((host) => !host.converged) ?? played[0] ?? worst;
    return { ...worst, converged, last_converged, converged_by, due, overdue: overdue?.overdue ?? worst.overdue };
}
async function everyScope(session, job, names) {
    const scopes = [];
    const hosts = [];
    const found = [];
    for (const scope of names.toSorted()) {
        const reading = await job.readScope?.(scope);
        if (!reading || "problem" in reading) {
            if (reading)
                found.push({ scope, problem: reading.problem });
            continue;
        }
        const { series } = reading;
        const evidence = lastSeen(session, series, []);
        // A scope of probes or checks converges nothing, so the deadline that all scopes share is not for it.
        const isPlayed = evidence.hosts.some(({ converged }) => converged !== undefined);
        const judged = job.preview(evidence, {
            series,
            policy: isPlayed ? session.policy : (0,model_policy/* withoutDeadlines */.OI)(session.policy),
        });
        if (judged.history)
            scopes.push({ verdict: judged.verdict, history: judged.history });
        hosts.push(judged.hosts);
        for (const problem of judged.problems)
            found.push({ scope, problem });
    }
    const problems = (0,collections/* groupsOf */.c1)(found, ({ problem }) => problem.message).map((alike) => {
        const [{ problem }] = alike;
        return { ...problem, message: `In ${(0,words/* listed */.KE)(alike.map(({ scope }) => `\`${scope}\``))}: ${problem.message}` };
    });
    if (names.length === 0)
        problems.push((0,model_problem/* failure */.V2)("history-stale", "The store has no scope.", "Give the same store as the jobs that record the runs."));
    const byName = (0,collections/* indexBy */.wQ)(hosts.flat(), (host) => [host.name]);
    return { ...(0,model_evidence/* onlyProblems */.T0)(problems), hosts: [...byName.values()].map(acrossScopes), scopes, isFromHistory: true };
}
async function trend(session, job) {
    const { history } = job;
    // The job reports a store that cannot be read.
    if (!history)
        return { ...(0,model_evidence/* onlyProblems */.T0)([]), isFromHistory: true };
    if (session.settings.scope === undefined)
        return everyScope(session, job, history.scopes);
    return lastSeen(session, history.series, history.scopes);
}

// EXTERNAL MODULE: ./src/config/paths.ts
var config_paths = __webpack_require__(1066);
;// CONCATENATED MODULE: ./src/system/scratch.ts





/** Sockets live below the folder, and their paths may not pass 108 bytes. ssh also expands % and $ in them. */
const USABLE_BASE = /^[\w/.+-]{1,48}$/;
function baseFolder(env, workspace) {
    for (const candidate of [env.RUNNER_TEMP, (0,external_node_os_.tmpdir)()]) {
        try {
            const real = (0,external_node_fs_.realpathSync)(candidate ?? "/tmp");
            if (candidate && USABLE_BASE.test(real) && !(0,config_paths/* isInside */.FK)(workspace, real))
                return real;
        }
        catch {
            // A folder that is not there is simply no candidate.
        }
    }
    return (0,external_node_fs_.realpathSync)("/tmp");
}
/** A private folder outside the workspace, gone when the job ends. */
class Scratch {
    path;
    #announce;
    #owned = [];
    #serial = 0;
    constructor(env, workspace, announce) {
        this.#announce = announce;
        this.path = (0,external_node_path_.join)(baseFolder(env, workspace), `rollcall-${(0,external_node_crypto_.randomBytes)(6).toString("hex")}`);
        this.#own(this.path);
        (0,external_node_fs_.mkdirSync)(this.path, { mode: 0o700 });
    }
    /** A name that no earlier call has given. */
    fresh(stem) {
        this.#serial += 1;
        return `${stem}-${this.#serial}`;
    }
    folder(name) {
        const path = (0,external_node_path_.join)(this.path, name);
        (0,external_node_fs_.mkdirSync)(path, { recursive: true, mode: 0o700 });
        return path;
    }
    write(name, content, mode = 0o600) {
        this.folder((0,external_node_path_.dirname)(name));
        const path = (0,external_node_path_.join)(this.path, name);
        (0,external_node_fs_.writeFileSync)(path, content, { mode });
        return path;
    }
    /** A link from elsewhere, removed with the folder. */
    linkFrom(path, target) {
        this.#own(path);
        (0,external_node_fs_.symlinkSync)(target, path);
    }
    remove() {
        for (const path of this.#owned)
            (0,external_node_fs_.rmSync)(path, { recursive: true, force: true, maxRetries: 3 });
    }
    /** Announced before it exists, so that no kill can come between the two. */
    #own(path) {
        this.#announce({ path });
        this.#owned.push(path);
    }
}

;// CONCATENATED MODULE: ./src/job/gather.ts












const GATHERERS = { run: run, preflight: preflight, audit: audit, heartbeats: heartbeats, merge: merge, trend: trend };
function contextOf(job) {
    const { history } = job;
    const preview = (evidence, other) => {
        const draft = new Draft({ ...job, policy: other?.policy ?? job.policy }, evidence);
        if (other)
            draft.useHistory(other.series);
        const { judgement, view } = draft.decision;
        return { ...judgement, history: view?.history };
    };
    return {
        history: history?.atStart,
        readScope: history && ((scope) => history.read(scope)),
        preview,
        wouldPass: (evidence) => preview(evidence).verdict === "pass",
    };
}
async function runMode(job) {
    const { frontEnd, settings, policy, paths } = job;
    if (!paths)
        return (0,model_evidence/* onlyProblems */.T0)(job.problems);
    let scratch;
    try {
        scratch = new Scratch(frontEnd.env, frontEnd.root, frontEnd.announce);
        const colour = frontEnd.colour && !settings.no_color;
        const evidence = await (settings.catch_up ? catchUp : GATHERERS[job.mode])({ ...frontEnd, colour, settings, policy, paths, scratch }, contextOf(job));
        // Logs and heartbeats are held against all the hosts within their limit, and so report them all.
        if (job.mode === "audit" || job.mode === "heartbeats")
            evidence.withinLimit = (0,words/* namesOf */.eZ)(evidence.hosts);
        return { ...evidence, problems: [...job.problems, ...evidence.problems] };
    }
    catch (error) {
        return (0,model_evidence/* onlyProblems */.T0)(frontEnd.signal.aborted ? [] : [(0,model_problem/* problemOf */.Zw)(error)]);
    }
    finally {
        scratch?.remove();
    }
}
/** Runs the job's mode. Whatever goes wrong in it becomes a problem in the evidence. */
async function gather(job) {
    const evidence = await runMode(job);
    const { signal } = job.frontEnd;
    if (!signal.aborted)
        return evidence;
    const message = `Rollcall was stopped by ${signal.reason}, so this report is partial.`;
    return (0,model_evidence/* withProblems */.rB)({ ...evidence, ran: evidence.ran && { ...evidence.ran, stopped: true } }, [
        (0,model_problem/* failure */.V2)("cancelled", message, "Run it again. If a time limit stopped it, raise the limit."),
    ]);
}

;// CONCATENATED MODULE: ./src/job/publish.ts

/**
 * Publishes the report to each output in turn. An output that fails makes the job fail, so every output that can be
 * replaced is then published again: all that is written gives one verdict (rule 5).
 */
async function publish(outputs, draft) {
    const lastGiven = new Map();
    const done = new Set();
    const isDue = (output) => !done.has(output) && lastGiven.get(output) !== draft.report;
    for (let output = outputs.find(isDue); output; output = outputs.find(isDue)) {
        lastGiven.set(output, draft.report);
        const { problems = [], issues } = (await output.publish(draft.report).catch((error) => ({ problems: [(0,model_problem/* problemOf */.Zw)(error)] }))) ?? {};
        if (!output.isReplaceable || problems.length > 0)
            done.add(output);
        draft.addProblems(problems);
        if (issues)
            draft.note({ issues });
    }
}

;// CONCATENATED MODULE: ./src/config/yaml-reader.ts




const MOST_ALIASES = 100;
const MOST_NODES = 200_000;
/** Reads a YAML file entry by entry, so that every mistake can name its line. */
class YamlReader {
    #file;
    #lines = new dist/* LineCounter */.HN();
    #document;
    #targets = new Map();
    #visited = 0;
    constructor(file, text) {
        this.#file = file;
        // Text copied from a web page has no-break spaces where YAML needs plain ones.
        // Failsafe keeps every scalar as text: `no`, `010` and `1e3` are host names as well as values.
        // The library's own check for repeated keys takes quadratic time; entries() does it instead.
        this.#document = (0,dist/* parseDocument */.Tp)(text.replaceAll("\u00a0", " "), {
            schema: "failsafe",
            lineCounter: this.#lines,
            prettyErrors: false,
            uniqueKeys: false,
        });
        const [error] = this.#document.errors;
        if (error) {
            const fix = "Fix the YAML. Indent with spaces, and quote a value that starts with @, * or %.";
            throw this.mistake(this.#placeAt(error.pos[0]), `This is not valid YAML: ${error.message}.`, fix);
        }
        (0,dist/* visit */.YR)(this.#document, {
            Alias: (_, alias) => {
                const place = this.#placeOf(alias);
                if (this.#targets.size === MOST_ALIASES)
                    throw this.mistake(place, `There are more than ${MOST_ALIASES} YAML aliases.`, "Write the values out.");
                const target = alias.resolve(this.#document);
                if (!target)
                    throw this.mistake(place, `\`*${alias.source}\` reads as a YAML alias, and has no anchor.`, "If it is a glob, quote it.");
                this.#targets.set(alias, target);
            },
        });
    }
    get root() {
        return { key: "the file", node: this.#document.contents, place: { file: this.#file, line: 1 } };
    }
    mistake(place, message, fix) {
        return new model_problem/* InputError */.dz(`${place.file}:${place.line}: ${message}`, fix, { place });
    }
    /** The entries of a map. With `known`, any other key is a mistake. */
    entries(parent, known, depth = 0) {
        const map = this.#resolve(parent);
        const entries = new Map();
        if (isBlank(map))
            return entries;
        if (!(0,dist/* isMap */.jh)(map) || depth > MOST_ALIASES)
            throw this.mistake(parent.place, `\`${parent.key}\` must hold keys with values.`, "Write each as `key: value`.");
        const inherited = [];
        for (const pair of map.items) {
            const entry = { key: String(pair.key).trim(), node: pair.value, place: this.#placeOf(pair.key) };
            const { key, place } = entry;
            if (key === "<<") {
                for (const source of this.items(entry))
                    inherited.push(...this.entries(source, known, depth + 1).values());
            }
            else if (known && !known.includes(key)) {
                throw this.mistake(place, `There is no key \`${key}\` here.${(0,words/* didYouMean */.au)(key, known)}`, `Use one of: ${known.join(", ")}.`);
            }
            else if (entries.has(key)) {
                throw this.mistake(place, `\`${key}\` is given twice.`, "Give it once.");
            }
            else
                entries.set(key, entry);
        }
        for (const entry of inherited)
            if (!entries.has(entry.key))
                entries.set(entry.key, entry);
        return entries;
    }
    /** The items of a list. A lone value is a list of one. */
    items(parent) {
        const list = this.#resolve(parent);
        if (isBlank(list))
            return [];
        return (0,dist/* isSeq */.oP)(list) ? list.items.map((node) => ({ key: parent.key, node, place: this.#placeOf(node) })) : [parent];
    }
    value(entry, type) {
        if (!entry)
            return undefined;
        const node = this.#resolve(entry);
        if (node && !(0,dist/* isScalar */.jn)(node))
            throw this.mistake(entry.place, `\`${entry.key}\` must be ${type.expects}, not a list or a map.`, "Give one value.");
        return (0,config_values/* parseValue */.$x)(type, entry.key, (0,dist/* isScalar */.jn)(node) ? String(node.value ?? "") : "", entry.place);
    }
    #resolve({ node, place }) {
        this.#visited += 1;
        if (this.#visited > MOST_NODES)
            throw this.mistake(place, "The YAML aliases expand to too many values.", "Write the values out.");
        return (0,dist/* isAlias */.Vj)(node) ? this.#targets.get(node) : node;
    }
    #placeOf(node) {
        return this.#placeAt(node?.range?.[0] ?? 0);
    }
    #placeAt(offset) {
        return { file: this.#file, line: Math.max(1, this.#lines.linePos(offset).line) };
    }
}
function isBlank(node) {
    return !node || ((0,dist/* isScalar */.jn)(node) && /^(~|null|)$/.test(String(node.value ?? "")));
}

;// CONCATENATED MODULE: ./src/config/policy-file.ts










const DEFAULT_FILES = ["rollcall.yml", "rollcall.yaml"];
const TOP_KEYS = Object.fromEntries([...config_settings/* SETTINGS */.yy].filter(([, setting]) => setting.inPolicy));
const GROUP_KEYS = {
    min_coverage: { type: config_values/* percentage */.X1, about: "Replaces the overall threshold for this group's hosts." },
    owner: { type: (0,config_values/* text */.Qq)(""), about: "Who answers for the group." },
    must_run: { type: (0,config_values/* text */.Qq)(""), repeats: true, about: "Replaces the overall `must_run` for this group's hosts." },
    max_unconverged: { type: config_values/* deadline */.nl, about: "With history: replaces the overall deadline for this group's hosts." },
    ephemeral: { type: config_values/* boolean */.zM, about: "With history: its hosts may leave the inventory without remark." },
};
const WAIVER_KEYS = {
    reason: { type: (0,config_values/* text */.Qq)(""), about: "Why these hosts may be absent." },
    owner: { type: (0,config_values/* text */.Qq)(""), about: "Who answers for the waiver." },
    until: { type: config_values/* date */.p6, about: "The last day on which the waiver holds, in UTC." },
    causes: {
        type: (0,config_values/* choice */.Yq)(...Object.keys(causes/* CAUSES */.hE)),
        repeats: true,
        about: "The causes that the waiver covers. With none, it covers all.",
    },
    max_unconverged: {
        type: config_values/* deadline */.nl,
        about: "With history: a longer deadline for these hosts, while the waiver holds.",
    },
    max_unseen: { type: config_values/* duration */.p0, about: "With history: stops waiving a host that has not been reached for this long." },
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
    return given && (0,collections/* unique */.Am)(given.flatMap((lines) => lines.split(/\s*[\r\n]\s*/)));
}
function readGroup(reader, entry) {
    const values = valuesOf(reader, reader.entries(entry, Object.keys(GROUP_KEYS)), GROUP_KEYS);
    return { name: entry.key, place: entry.place, ...values, must_run: termsOf(values.must_run) };
}
function readWaiver(reader, entry) {
    const entries = reader.entries(entry, ["hosts", ...Object.keys(WAIVER_KEYS)]);
    const listed = entries.get("hosts");
    const hosts = (listed ? reader.items(listed) : [])
        .flatMap((item) => reader.value(item, (0,config_values/* text */.Qq)("")).split(/\s*,\s*/))
        .filter(Boolean);
    const values = valuesOf(reader, entries, WAIVER_KEYS);
    if (hosts.length === 0 || values.reason === undefined) {
        throw reader.mistake(entry.place, `This waiver has no \`${hosts.length === 0 ? "hosts" : "reason"}\`.`, "Every waiver needs `hosts` and a `reason`.");
    }
    return { ...values, hosts, reason: values.reason, place: entry.place };
}
function readPolicyFile(path, paths) {
    const file = paths.shown(path);
    const reader = new YamlReader(file, (0,text_file/* readText */.yR)(path, `The policy file ${file}`));
    const entries = reader.entries(reader.root, [...Object.keys(TOP_KEYS), "groups", "waivers"]);
    const settings = valuesOf(reader, entries, TOP_KEYS);
    if (settings.expected_hosts) {
        const beside = (0,external_node_path_.resolve)((0,external_node_path_.dirname)(path), settings.expected_hosts);
        if ((0,external_node_fs_.existsSync)(beside))
            settings.expected_hosts = beside;
    }
    const [groups, waivers] = [entries.get("groups"), entries.get("waivers")];
    return {
        settings,
        groups: groups ? [...reader.entries(groups).values()].map((entry) => readGroup(reader, entry)) : [],
        waivers: waivers ? reader.items(waivers).map((entry) => readWaiver(reader, entry)) : [],
    };
}
function readExpectedHosts(path, paths) {
    const file = paths.shown(path);
    const label = `The \`expected_hosts\` file ${file}`;
    // A spreadsheet quotes its cells and pads its rows with separators.
    const names = (0,text_file/* entriesOf */.Mc)((0,text_file/* readText */.yR)(path, label, 16 * text_file/* MEBIBYTE */.gJ))
        .flatMap(({ entry }) => entry.split(/[,;\t]/))
        .map((name) => name.trim().replace(/^"(.*)"$/, "$1"))
        .filter(Boolean);
    if (names.length === 0)
        throw new model_problem/* InputError */.dz(`${label} names no host, so it would guard nothing.`, "List one inventory name a line.");
    return { names: (0,collections/* unique */.Am)(names), place: { file } };
}
/** The policy in force: inputs and flags first, then the file, then the defaults. */
function loadPolicy(given, paths) {
    const path = given.policy
        ? paths.input(given.policy)
        : DEFAULT_FILES.map((name) => paths.input(name)).find((name) => (0,external_node_fs_.existsSync)(name));
    const { settings: fromFile, ...lists } = path ? readPolicyFile(path, paths) : { settings: {} };
    const fromInputs = Object.fromEntries(Object.entries(given).filter(([name]) => name in TOP_KEYS));
    const { expected_hosts, ...settings } = { ...fromFile, ...fromInputs };
    const expected = expected_hosts ? readExpectedHosts(paths.input(expected_hosts), paths) : undefined;
    return { ...model_policy/* DEFAULT_POLICY */.zj, ...settings, ...lists, expected, must_run: termsOf(settings.must_run) };
}

// EXTERNAL MODULE: ./src/outputs/files/files.ts + 10 modules
var files_files = __webpack_require__(7541);
;// CONCATENATED MODULE: ./src/github/workflow.ts
function workflowOf(env) {
    const { GITHUB_RUN_ID, GITHUB_REPOSITORY, GITHUB_SERVER_URL, GITHUB_EVENT_NAME = "", GITHUB_REF = "" } = env;
    const server = (GITHUB_SERVER_URL || "https://github.com").replace(/\/+$/, "");
    return {
        runId: GITHUB_RUN_ID || undefined,
        runUrl: GITHUB_RUN_ID && GITHUB_REPOSITORY ? `${server}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}` : undefined,
        names: [env.GITHUB_WORKFLOW, env.GITHUB_JOB].flatMap((name) => name || []),
        isPullRequest: /^(pull_request|merge_group)/.test(GITHUB_EVENT_NAME) || GITHUB_REF.startsWith("refs/pull/"),
    };
}
/** The access that the job has, or what it lacks for it. */
function accessOf(env, given) {
    const token = (given ?? env.GITHUB_TOKEN)?.trim();
    const [, owner, repo] = /^([^/\s]+)\/([^/\s]+)$/.exec(env.GITHUB_REPOSITORY ?? "") ?? [];
    if (!owner || !repo)
        return { lacks: "a repository", fix: "Set the variable GITHUB_REPOSITORY to `owner/name`." };
    if (!token)
        return { lacks: "a token", fix: "Give `token`; on the command line, `--token-file` or ROLLCALL_TOKEN." };
    return { apiUrl: (env.GITHUB_API_URL || "https://api.github.com").replace(/\/+$/, ""), owner, repo, token };
}

// EXTERNAL MODULE: ./src/history/stores/layout.ts
var layout = __webpack_require__(3965);
;// CONCATENATED MODULE: ./src/job/history-plan.ts





const NAME_A_STORE = "Set `history_branch` or `history_dir`, and `scope`.";
const NEED_HISTORY = ["scope", "run_id", "max_shrink", "accept_shrink"];
/** What git refuses in a branch's name. */
const BAD_BRANCH = /[\s\p{Cc}~^:?*[\\]|\.\.|@\{|\/\/|^[/-]|(^|\/)\.|\.lock(\/|$)|[/.]$|^(@|HEAD)$/u;
/** Only inputs and flags are held against the job: its policy file may be shared with jobs that have a history. */
function withoutHistory({ mode, settings }) {
    if (mode === "trend")
        throw new model_problem/* InputError */.dz("Mode `trend` reads the history, and none is given.", NAME_A_STORE);
    if (settings.catch_up)
        throw new model_problem/* InputError */.dz("`catch_up` finds its hosts in the history, and none is given.", NAME_A_STORE);
    if (settings.escalate_after !== undefined)
        throw new model_problem/* InputError */.dz("`escalate_after` counts runs in the history, and none is given.", NAME_A_STORE);
    return NEED_HISTORY.filter((name) => settings[name] !== undefined && !(name === "scope" && settings.metrics)).map((name) => (0,model_problem/* warning */.$e)("unused-setting", `\`${name}\` has no effect without a history, so nothing is recorded.`, NAME_A_STORE));
}
function scopeIn({ scope }) {
    if (scope === undefined) {
        throw new model_problem/* InputError */.dz("The history needs a `scope`, so that one series of runs never overwrites another.", "Name the series, such as `scope: prod-patching`.");
    }
    if (/\p{Cc}/u.test(scope) || (0,layout/* folderOf */.yS)(scope).length > layout/* LONGEST_FOLDER */.Sf)
        throw new model_problem/* InputError */.dz("`scope` must be a short name on one line.", "Use one such as `prod-patching`.");
    return scope;
}
function storeIn({ history_dir, history_branch }, root) {
    if (history_dir !== undefined && history_branch !== undefined)
        throw new model_problem/* InputError */.dz("Both `history_dir` and `history_branch` are given, and a history has one store.", "Remove one.");
    if (history_dir !== undefined)
        return { folder: (0,config_paths/* locate */.x5)(root, history_dir), shownAs: history_dir };
    const branch = history_branch?.replace(/^refs\/heads\//, "");
    if (branch === undefined)
        return undefined;
    if (branch === "" || BAD_BRANCH.test(branch))
        throw new model_problem/* InputError */.dz(`\`history_branch\` cannot be \`${branch}\`: git allows no such name.`, "Use one such as `rollcall-history`.");
    return { branch };
}
/** Refuses bad history settings before anything runs. There is no plan for a job that has no history. */
function planHistory(job, policy, { root, env, secrets }) {
    const { mode, settings } = job;
    const store = storeIn(settings, root);
    if (!store)
        return { warnings: withoutHistory(job) };
    const workflow = workflowOf(env);
    const plan = {
        mode,
        scope: mode === "trend" && settings.scope === undefined ? undefined : scopeIn(settings),
        store,
        runId: settings.run_id ?? workflow.runId ?? `local-${(0,external_node_crypto_.randomBytes)(5).toString("hex")}`,
        workflow,
        acceptShrink: settings.accept_shrink,
    };
    const escalateAfter = mode === "trend" || workflow.isPullRequest ? undefined : policy.escalate_after;
    if ("folder" in store && escalateAfter === undefined)
        return { plan, warnings: [] };
    const access = accessOf(env, settings.token);
    if ("token" in access) {
        secrets.add(access.token);
        return { plan: { ...plan, access, escalateAfter }, warnings: [] };
    }
    const message = `\`${"branch" in store ? "history_branch" : "escalate_after"}\` needs ${access.lacks} on GitHub, and none is given.`;
    if ("branch" in store || settings.escalate_after !== undefined)
        throw new model_problem/* InputError */.dz(message, access.fix);
    return { plan, warnings: [(0,model_problem/* warning */.$e)("unused-setting", `${message} No issue is opened or closed.`, access.fix)] };
}

;// CONCATENATED MODULE: ./src/job/start.ts








/** Checks the settings and loads the history. A refusal is an error among the job's `problems`. */
async function startJob(request, frontEnd) {
    const started = new Date();
    for (const [name, values] of request.values) {
        if (config_settings/* SETTINGS */.yy.get(name)?.content === "secret")
            for (const value of values)
                frontEnd.secrets.add(value);
    }
    const parsed = parseRequest(request);
    const files = (0,files_files/* fileOutputs */.bg)(parsed.settings, frontEnd.root);
    const job = { ...parsed, frontEnd, started, files, policy: model_policy/* DEFAULT_POLICY */.zj };
    const refusal = [...parsed.problems, ...files.flatMap((file) => file.check())].find(model_problem/* isError */.bJ);
    if (refusal)
        return { ...job, problems: [refusal] };
    try {
        const paths = new config_paths/* Paths */.Jh(frontEnd.root, parsed.settings.directory);
        const policy = loadPolicy(parsed.settings, paths);
        const { plan, warnings } = planHistory(parsed, policy, frontEnd);
        // Imported only here, since it brings zod with it.
        const history = plan && (await (await __webpack_require__.e(/* import() */ 516).then(__webpack_require__.bind(__webpack_require__, 1516))).loadHistory(plan, frontEnd));
        return { ...job, problems: [...parsed.problems, ...warnings], paths, policy, history };
    }
    catch (error) {
        return { ...job, problems: [(0,model_problem/* problemOf */.Zw)(error)] };
    }
}

;// CONCATENATED MODULE: ./src/job/run-job.ts





/** The one sequence of every mode: load the history, gather, judge, record, publish. */
async function runJob(request, frontEnd, frontEndOutputs = () => []) {
    const job = await startJob(request, frontEnd);
    const { history, files } = job;
    const evidence = await gather(job);
    const draft = new Draft(job, evidence);
    const ofHistory = history ? await (await Promise.all(/* import() */[__webpack_require__.e(516), __webpack_require__.e(55)]).then(__webpack_require__.bind(__webpack_require__, 7055))).record(job, history, draft) : [];
    const retry = retryTerms(draft.decision.judgement.hosts, evidence.roster);
    // A pipe cannot be written twice, so it comes after all that may still fail.
    const [replaceable, pipes] = [
        files.filter((file) => file.isReplaceable),
        files.filter((file) => !file.isReplaceable),
    ];
    await publish([...ofHistory, ...replaceable, ...frontEndOutputs({ files, retry }), ...pipes], draft);
    return { report: draft.report, settings: job.settings };
}


/***/ }),

/***/ 5289:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KY: () => (/* binding */ STEP_NAMES),
/* harmony export */   UT: () => (/* binding */ STEPS),
/* harmony export */   ez: () => (/* binding */ REASONS),
/* harmony export */   hE: () => (/* binding */ CAUSES)
/* harmony export */ });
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
        fix: "Put the verified key in `known_hosts` (ssh-keyscan prints it). " +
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
        fix: "Fix whatever ended the run early, then run again with the `retry_limit` output as `limit`.",
    },
    "local-connection": {
        why: "the tasks ran on the controller, through a local connection",
        fix: "Remove `connection: local`, `-c local` or `transport = local`, or put `ansible_connection: local` in the inventory.",
    },
    delegated: {
        why: "the tasks were delegated to another host",
        fix: "Add a task that connects, such as `ping`, or set `on_untouched: probe`.",
    },
    "controller-tasks": {
        why: "the tasks needed no connection (debug, set_fact, cached facts and the like)",
        fix: "Add a task that connects, such as `ping`, or set `on_untouched: probe`.",
    },
    skipped: {
        why: "every task was skipped",
        fix: "Check the `when` conditions and check mode, or set `on_untouched: probe`.",
    },
    "no-task": {
        why: "no task ran (run_once, tags, or a play that ended first)",
        fix: "Check `run_once`, `tags` and `meta: end_play`, or set `on_untouched: probe`.",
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

/***/ 6644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   D8: () => (/* binding */ ensure),
/* harmony export */   LG: () => (/* binding */ mapValues),
/* harmony export */   c1: () => (/* binding */ groupsOf),
/* harmony export */   wQ: () => (/* binding */ indexBy)
/* harmony export */ });
/** Files each item under every key that `keysOf` gives for it, keeping the items' order. */
function indexBy(items, keysOf) {
    const index = new Map();
    for (const item of items) {
        for (const key of keysOf(item)) {
            const filed = index.get(key);
            if (filed)
                filed.push(item);
            else
                index.set(key, [item]);
        }
    }
    return index;
}
/** Splits items into the groups that share a key. */
function groupsOf(items, keyOf) {
    return [...indexBy(items, (item) => [JSON.stringify(keyOf(item))]).values()];
}
function unique(items) {
    return [...new Set(items)];
}
/** The value at `key`, made and stored on first use. */
function ensure(map, key, make) {
    if (!map.has(key))
        map.set(key, make());
    return map.get(key);
}
function mapValues(map, change) {
    return new Map([...map].map(([key, value]) => [key, change(value)]));
}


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

/***/ 6860:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F9: () => (/* binding */ found),
/* harmony export */   T0: () => (/* binding */ onlyProblems),
/* harmony export */   U7: () => (/* binding */ wasPassedOver),
/* harmony export */   WD: () => (/* binding */ worseOf),
/* harmony export */   rB: () => (/* binding */ withProblems),
/* harmony export */   sF: () => (/* binding */ untouched),
/* harmony export */   xK: () => (/* binding */ NO_ANSIBLE)
/* harmony export */ });
/* harmony import */ var _causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5289);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8203);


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


/***/ }),

/***/ 2307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ isGlob),
/* harmony export */   t: () => (/* binding */ globToRegExp)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);

/** `*`, `?` and `[a-z]`, as in Ansible's host patterns. */
function globToRegExp(glob) {
    const source = glob.replace(/\*+|\?|\[!?[\w.-]+\]|[^*?[]+|\[/g, (part) => {
        if (part.startsWith("*"))
            return ".*";
        if (part === "?")
            return ".";
        return part.length > 1 && part.startsWith("[") ? part.replace("[!", "[^") : (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeRegExp */ .Nt)(part);
    });
    try {
        return new RegExp(`^${source}$`, "s");
    }
    catch {
        // A backward range such as [9-0] matches nothing, in Ansible too.
        return /(?!)/;
    }
}
function isGlob(text) {
    return /[*?[]/.test(text);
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

/***/ 979:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JQ: () => (/* binding */ DEFAULT_MAX_SHRINK),
/* harmony export */   OI: () => (/* binding */ withoutDeadlines),
/* harmony export */   Px: () => (/* binding */ isInGroup),
/* harmony export */   SU: () => (/* binding */ requiresWork),
/* harmony export */   zj: () => (/* binding */ DEFAULT_POLICY)
/* harmony export */ });
function isInGroup(host, group) {
    return group.name === "all" || host.groups.includes(group.name);
}
const DEFAULT_MAX_SHRINK = 10;
const DEFAULT_POLICY = {
    min_coverage: 100,
    on_untouched: "fail",
    on_unmatched_play: "warn",
    enforce: true,
    groups: [],
    waivers: [],
};
/** Whether `must_run` has a term, overall or for a group. */
function requiresWork({ must_run, groups }) {
    return [must_run, ...groups.map((group) => group.must_run)].some((terms) => terms?.length);
}
function withoutDeadlines(policy) {
    const without = (rule) => ({ ...rule, max_unconverged: undefined });
    return { ...without(policy), groups: policy.groups.map(without), waivers: policy.waivers.map(without) };
}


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
/* harmony export */   qF: () => (/* binding */ confirmed),
/* harmony export */   sr: () => (/* binding */ stopsTheJob)
/* harmony export */ });
/* unused harmony export PROBLEM_CODES */
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);

/** Every problem code, in the order in which problems of one severity are shown. */
const PROBLEM_CODES = {
    "bad-input": "A setting, file or tool was wrong or absent",
    "internal-error": "Rollcall itself went wrong",
    cancelled: "A signal stopped Rollcall",
    "part-absent": "A shard sent no report to the merge",
    "part-cut-off": "A part of the merge was refused or cancelled, or its report cannot be read",
    "part-mismatch": "A part of the merge saw a different inventory, or different targets",
    unreachable: "Hosts could not be connected to",
    lost: "Hosts dropped and did not come back",
    "delegate-unreachable": "A host that tasks were delegated to, and that is no target, is down",
    missing: "Expected hosts are absent, or nothing was heard from them",
    untouched: "Nothing connected to some targets",
    failed: "A task or the remote set-up failed",
    "delegate-failed": "Ansible could not run on a host that tasks were delegated to",
    incomplete: "The run ended before some hosts were done",
    "unmatched-term": "A term of `must_run` matches no task",
    "not-done": "Hosts did not get the work that `must_run` requires",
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
    "nearly-overdue": "Hosts are in the last fifth of `max_unconverged`",
    "no-longer-targeted": "The plays leave out hosts that they had before, and that the inventory still lists",
    "other-job": "A full run's playbooks or tags differ from the last one's",
    "not-caught-up": "A catch-up could not tell which hosts are owed the run, or must not play them",
    "new-scope": "The scope has no run yet, and the store has one with a name much like it",
    "not-commented": "The comment on the pull request could not be written",
    "no-work": "Conditions skipped all the work of some hosts",
    "not-checked": "Check mode could not run some work, so `on_change` knows nothing of it",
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


/***/ }),

/***/ 5780:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ Secrets),
/* harmony export */   X: () => (/* binding */ REDACTED)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6644);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);


const REDACTED = "***";
/** A lone line of a longer secret that is shorter than this ("{", "==") would match innocent text. */
const SHORTEST_LINE = 4;
/** The forms in which Ansible, Python and JSON might print a secret. */
function formsOf(secret) {
    const lines = secret.split(/[\r\n]+/).map((line) => line.trim());
    const parts = [secret.trim(), ...lines.filter((line) => line.length >= SHORTEST_LINE && !line.startsWith("-----"))];
    return parts.flatMap((part) => {
        const json = JSON.stringify(part).slice(1, -1);
        const ascii = json.replace(/[\u0080-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
        const python = part.replace(/[\\']/g, "\\$&");
        const encoded = part.length < 8 ? [] : [Buffer.from(part).toString("base64").replace(/=+$/, "")];
        return [part, json, ascii, python, part.replaceAll("'", "''"), part.replaceAll("'", `'"'"'`), ...encoded];
    });
}
/** The secrets of one job, and their removal from text. */
class Secrets {
    #forms = [];
    #pattern;
    #onAdd;
    constructor(onAdd = () => { }) {
        this.#onAdd = onAdd;
    }
    add(secret) {
        if (secret.trim() === "")
            return;
        this.#onAdd(secret.trim());
        this.#forms = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([...this.#forms, ...formsOf(secret)]).sort((a, b) => b.length - a.length);
        this.#pattern = new RegExp(this.#forms.map(_words_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeRegExp */ .Nt).join("|"), "g");
    }
    redact(text) {
        return this.#pattern ? text.replace(this.#pattern, REDACTED) : text;
    }
    /** Makes a `redact` that leaves these names whole, though a secret may be one of them, or part of one. */
    redactAround(names) {
        const pattern = this.#pattern;
        const atRisk = pattern ? (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(names).filter((name) => this.redact(name) !== name) : [];
        if (!pattern || atRisk.length === 0)
            return (text) => this.redact(text);
        const longestFirst = atRisk.sort((a, b) => b.length - a.length).map(_words_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeRegExp */ .Nt);
        const anyName = new RegExp(`(?<![\\w-])(?:${longestFirst.join("|")})(?![\\w-])`, "g");
        return (text) => {
            const kept = [...text.matchAll(anyName)];
            const isInName = (start, end) => kept.some(({ index, 0: name }) => index <= start && end <= index + name.length);
            return text.replace(pattern, (secret, at) => (isInName(at, at + secret.length) ? secret : REDACTED));
        };
    }
    /** Redacts text that arrives in pieces, holding back only an ending that might be the start of a secret. */
    stream() {
        let held = "";
        return {
            push: (piece) => {
                const text = this.redact(held + piece);
                const cut = this.#startOfPartialSecret(text);
                held = text.slice(cut);
                return text.slice(0, cut);
            },
            end: () => held,
        };
    }
    #startOfPartialSecret(text) {
        const lastLine = text.lastIndexOf("\n") + 1;
        for (let start = Math.max(lastLine, text.length - (this.#forms[0]?.length ?? 0)); start < text.length; start += 1) {
            const ending = text.slice(start);
            if (this.#forms.some((form) => form.startsWith(ending)))
                return start;
        }
        return text.length;
    }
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

/***/ 7217:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ whatRanFields),
/* harmony export */   x: () => (/* binding */ whatRanSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2857);

const names = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
const whatRanFields = {
    playbooks: names,
    tags: names.optional(),
    skip_tags: names.optional(),
    start_at_task: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    commit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe("Of the checkout that the playbooks are in"),
    limited: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().describe("It had a limit. A shard is no limit"),
    stopped: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional().describe("It was aborted or cancelled before all its hosts had their turn"),
    catch_up: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe("In a catch-up: the id of the full run that it follows, or nothing"),
};
const whatRanSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc(whatRanFields);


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

/***/ 6768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JN: () => (/* binding */ countAndNames),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   au: () => (/* binding */ didYouMean),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   vI: () => (/* binding */ shortened)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);

function count(amount, noun, plural = `${noun}s`) {
    return `${amount.toLocaleString("en-US")} ${amount === 1 ? noun : plural}`;
}
function listed(names, most = 5) {
    const rest = names.length - most;
    return names.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest.toLocaleString("en-US")} more` : "");
}
function namesOf(things) {
    return things.map(({ name }) => name);
}
/** "2 hosts (web1, web2)". */
function countAndNames(hosts) {
    return `${count(hosts.length, "host")} (${listed(namesOf(hosts))})`;
}
/** The candidate that `word` is most likely a slip for. */
function nearest(word, candidates) {
    const letters = (text) => [...text].sort().join("");
    const typed = word.toLowerCase();
    let best;
    let least = Math.max(2, Math.floor(typed.length / 3)) + 1;
    for (const candidate of candidates) {
        const real = candidate.toLowerCase();
        if (Math.abs(real.length - typed.length) >= least)
            continue;
        const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, real);
        // Two swapped letters are one slip, though they take two edits.
        const slips = edits === 2 && letters(typed) === letters(real) ? 0.9 : edits;
        if (slips < least && slips < typed.length)
            [best, least] = [candidate, slips];
    }
    return best;
}
/** A sentence to append, with its leading space, or nothing. */
function didYouMean(word, candidates) {
    const match = nearest(word, candidates);
    return match === undefined ? "" : ` Did you mean \`${match}\`?`;
}
function shortened(text, most) {
    return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
function duration(seconds) {
    if (seconds < 90)
        return `${seconds < 10 ? seconds.toFixed(1) : Math.round(seconds)} s`;
    if (seconds < 5400)
        return `${Math.round(seconds / 60)} min`;
    if (seconds < 172_800)
        return `${Math.round(seconds / 3600)} h`;
    return `${Math.floor(seconds / 86_400)} days`;
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
function escapeRegExp(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}


/***/ }),

/***/ 9764:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ hasChanged),
/* harmony export */   Dz: () => (/* binding */ TASK_RESULTS),
/* harmony export */   Oj: () => (/* binding */ taskTitle),
/* harmony export */   Q2: () => (/* binding */ isWorkAction),
/* harmony export */   cD: () => (/* binding */ isWork),
/* harmony export */   hI: () => (/* binding */ tasksWith)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6644);
/* harmony import */ var _ranges_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5355);


/** What can become of one task on one host. `changed` comes with `ran`, or with a loop that failed in part. */
const TASK_RESULTS = [
    "ran",
    "changed",
    "skipped",
    "unchecked",
    "failed",
    "missed",
    "missed_allowed",
    "dropped",
];
/** The built-in actions that gather facts, steer the play, talk or set variables. */
const NOT_WORK = /^(?:gather_facts|setup|(?:include|import)(?:_\w+)?|meta|debug|assert|fail|pause|set_fact|set_stats|group_by|add_host|validate_argument_spec)$/;
/** Whether an action, with or without its collection, is work. */
function isWorkAction(action) {
    return !NOT_WORK.test(action.replace(/^ansible\.(?:builtin|legacy|windows)\./, "")) && !/_facts$/.test(action);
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
function hasChanged({ work }) {
    return (work?.changed ?? 0) > 0;
}


/***/ }),

/***/ 7541:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bg: () => (/* binding */ fileOutputs),
  hF: () => (/* binding */ renderJson)
});

// UNUSED EXPORTS: FileOutput

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/config/paths.ts
var paths = __webpack_require__(1066);
// EXTERNAL MODULE: ./src/model/problem.ts
var model_problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/system/write-file.ts
var write_file = __webpack_require__(6773);
// EXTERNAL MODULE: ./src/outputs/headline.ts + 2 modules
var headline = __webpack_require__(1987);
// EXTERNAL MODULE: ./src/outputs/history-text.ts
var history_text = __webpack_require__(9316);
// EXTERNAL MODULE: ./src/outputs/html-text.ts
var html_text = __webpack_require__(6361);
// EXTERNAL MODULE: ./src/history/stored-status.ts
var stored_status = __webpack_require__(9196);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(8203);
;// CONCATENATED MODULE: ./src/outputs/page/model.ts





/** A report with no history is shown as a history of one run. */
function historyOf(report) {
    if (report.history)
        return report.history;
    const { counts, started: time, verdict } = report;
    const changes = { newly_dark: 0, still_dark: 0, recovered: 0 };
    const run = { id: "this run", time, verdict, targeted: counts.targeted, reached: counts.reached, ...changes };
    return {
        scope: "",
        recorded: false,
        total_runs: 1,
        left: [],
        runs: counts.targeted > 0 ? [run] : [],
        hosts: report.hosts.filter(model_status/* isTargeted */.N2).map((host) => ({
            name: host.name,
            groups: host.groups,
            status: host.status,
            cause: host.cause,
            waived: host.waiver !== undefined,
            streak: (0,model_status/* isGap */.NH)(host) ? 1 : 0,
            dark_since: null,
            last_reached: null,
            last_converged: null,
            flapping: false,
            timeline: stored_status/* LETTERS */.mt[host.status],
        })),
    };
}
/** What the page's script is given. Groups are named once and hosts refer to them, to keep the page small. */
function dataOf(history, hasDates) {
    const groups = (0,collections/* unique */.Am)(history.hosts.flatMap((host) => host.groups)).sort();
    const groupIndex = new Map(groups.map((name, index) => [name, index]));
    const width = history.hosts[0]?.timeline.length ?? 0;
    const worstFirst = history.hosts
        .map((host) => ({ host, misses: [...host.timeline].filter(stored_status/* isMiss */.Je).length }))
        .sort((a, b) => b.host.streak - a.host.streak || b.misses - a.misses);
    return {
        statuses: {
            ...Object.fromEntries(Object.entries(stored_status/* LETTERS */.mt).map(([status, letter]) => [letter, status])),
            [stored_status/* NOT_TARGETED */.bm]: "not targeted",
        },
        groups: groups.map(headline/* oneLine */.TN),
        runs: history.runs
            .slice(history.runs.length - width)
            .map(({ id, time }) => ({ id: (0,headline/* oneLine */.TN)(id), time: (0,history_text/* when */.z7)(time) })),
        hosts: worstFirst.map(({ host, misses }) => ({
            name: (0,headline/* oneLine */.TN)(host.name),
            groups: host.groups.map((name) => groupIndex.get(name)),
            status: [(0,headline/* statusText */.qS)(host), host.waived && "waived", host.flapping && "flapping"].filter(Boolean).join(", "),
            streak: host.streak,
            misses,
            flapping: host.flapping,
            dates: hasDates ? [host.last_reached, host.last_converged].map(history_text/* when */.z7) : [],
            timeline: host.timeline,
        })),
    };
}

;// CONCATENATED MODULE: ./src/outputs/page/script.ts
// Runs in the browser. It draws one page of the heat map at a time, so a large fleet costs no more than a small one.
// Names only ever go into textContent and attributes.
const SCRIPT = `
const PAGE = 50;
const byId = (id) => document.getElementById(id);
const { statuses, groups, runs, hosts } = JSON.parse(byId("data").textContent);
const VIEWS = {
  all: () => true,
  dark: (host) => host.streak > 0,
  missed: (host) => host.misses > 0,
  flapping: (host) => host.flapping,
};
for (const host of hosts) {
  host.words = [host.name, host.status, ...host.groups.map((index) => groups[index])].join(" ").toLowerCase();
}
let matches = hosts;
let first = 0;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function rowOf(host) {
  const cells = [...host.timeline].map((mark, index) => {
    const title = statuses[mark] + " in run " + runs[index].id + ", " + runs[index].time + " UTC";
    const cell = make("span", { className: "cell", title });
    cell.dataset.mark = mark;
    return cell;
  });
  const ariaLabel = "Missed in " + host.misses + " of " + runs.length + " runs";
  return make(
    "tr",
    {},
    make("th", { scope: "row", title: host.name }, host.name),
    make("td", { className: "runs" }, make("div", { className: "cells", role: "img", ariaLabel }, ...cells)),
    ...[host.status, String(host.streak || ""), ...host.dates].map((text) => make("td", {}, text)),
  );
}

function show(from) {
  first = from;
  const shown = matches.slice(first, first + PAGE);
  const [start, end, total] = [first + 1, first + shown.length, matches.length].map((n) => n.toLocaleString("en-US"));
  byId("rows").replaceChildren(...shown.map(rowOf));
  byId("count").textContent = shown.length > 0 ? "Hosts " + start + " to " + end + " of " + total : "No host matches";
  byId("previous").disabled = first === 0;
  byId("next").disabled = first + PAGE >= matches.length;
}

function filter() {
  const words = byId("filter").value.toLowerCase().split(" ").filter(Boolean);
  const group = byId("group").selectedIndex - 1;
  const isInView = VIEWS[byId("view").value];
  matches = hosts.filter(
    (host) => isInView(host) && (group < 0 || host.groups.includes(group)) && words.every((word) => host.words.includes(word)),
  );
  show(0);
}

for (const name of groups) byId("group").append(make("option", {}, name));
for (const id of ["filter", "group", "view"]) byId(id).addEventListener("input", filter);
byId("previous").addEventListener("click", () => show(first - PAGE));
byId("next").addEventListener("click", () => show(first + PAGE));
for (const button of document.querySelectorAll("#groups button")) {
  button.addEventListener("click", () => {
    byId("group").selectedIndex = groups.indexOf(button.textContent) + 1;
    filter();
    byId("hosts").scrollIntoView();
  });
}
filter();
`;

// EXTERNAL MODULE: ./src/model/coverage.ts
var coverage = __webpack_require__(6963);
;// CONCATENATED MODULE: ./src/outputs/page/chart.ts





const WIDTH = 1200;
const [LEFT, RIGHT] = [56, WIDTH - 16];
const COVERAGE = { top: 14, bottom: 174 };
const SIZE = { top: 216, bottom: 266 };
const HEIGHT = 292;
/** With more runs than this, the marks would run into each other. */
const MOST_MARKS = 120;
function scale(from, to, start, end) {
    return (value) => Math.round(10 * (from === to ? (start + end) / 2 : start + ((value - from) * (end - start)) / (to - from))) / 10;
}
function gridLine(y, label) {
    return `<path class="grid" d="M${LEFT} ${y}H${RIGHT}"/><text x="${LEFT - 8}" y="${y + 4}" text-anchor="end">${label}</text>`;
}
function describe(run) {
    return `Run ${run.id}, ${(0,history_text/* when */.z7)(run.time)} UTC: ${run.reached} of ${(0,words/* count */.U9)(run.targeted, "host")} reached (${(0,coverage/* shownCoverage */.gv)(run)}%), ${run.verdict === "pass" ? "passed" : "failed"}`;
}
/** Coverage, and under it the inventory's size, since a shrinking inventory can look like perfect coverage. */
function coverageChart(runs) {
    const floor = (0,history_text/* floorOf */.Et)(runs);
    const sizeOf = (run) => run.inventory ?? run.targeted;
    const most = Math.max(...runs.map(sizeOf));
    const least = Math.floor(0.9 * Math.min(...runs.map(sizeOf)));
    const x = scale(0, runs.length - 1, LEFT + 8, RIGHT - 8);
    const y = scale(floor, 100, COVERAGE.bottom, COVERAGE.top);
    const ySize = scale(least, most, SIZE.bottom, SIZE.top);
    const line = (kind, height) => `<polyline class="${kind}" stroke-linecap="round" points="${runs.map((run, index) => `${x(index)},${height(run)}`).join(" ")}"/>`;
    const marks = runs.map((run, index) => {
        const at = `${x(index)} ${y((0,coverage/* coverageOf */._5)(run) ?? 0)}`;
        const shape = run.verdict === "pass" ? "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0" : "m-3.5-3.5l7 7m0-7l-7 7";
        return `<path class="mark ${run.verdict}" d="M${at}${shape}"><title>${(0,html_text/* escaped */.Mk)(describe(run))}</title></path>`;
    });
    const dates = (0,collections/* unique */.Am)([0, 1, 2, 3, 4].map((quarter) => Math.round((quarter * (runs.length - 1)) / 4))).map((index) => {
        const anchor = index === 0 ? "start" : index === runs.length - 1 ? "end" : "middle";
        return `<text x="${x(index)}" y="${HEIGHT - 4}" text-anchor="${anchor}">${(0,history_text/* when */.z7)(runs[index]?.time)}</text>`;
    });
    const label = `Coverage of ${(0,words/* count */.U9)(runs.length, "run")}. ${describe(runs.at(-1))}`;
    return [
        `<svg class="chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${(0,html_text/* escaped */.Mk)(label)}">`,
        ...[floor, (floor + 100) / 2, 100].map((percent) => gridLine(y(percent), `${percent}%`)),
        ...[least, most].map((size) => gridLine(ySize(size), size.toLocaleString("en-US"))),
        `<text x="${LEFT}" y="${SIZE.top - 10}">Hosts in the inventory</text>`,
        line("coverage", (run) => y((0,coverage/* coverageOf */._5)(run) ?? 0)),
        line("size", (run) => ySize(sizeOf(run))),
        ...(runs.length <= MOST_MARKS ? marks : marks.slice(-1)),
        ...dates,
        "</svg>",
    ].join("\n");
}
/** The share of a group that each run missed, as a strip of bars. */
function missStrip(shares) {
    // The least miss still shows.
    const bars = shares.map((share, index) => share > 0 ? `M${index} 10v-${Math.max(1.5, 10 * share).toFixed(1)}h1V10z` : "");
    const label = `Hosts were missed in ${shares.filter((share) => share > 0).length} of ${(0,words/* count */.U9)(shares.length, "run")}`;
    return `<svg class="strip" viewBox="0 0 ${shares.length} 10" preserveAspectRatio="none" role="img" aria-label="${label}"><path d="${bars.join("")}"/></svg>`;
}

;// CONCATENATED MODULE: ./src/outputs/page/sections.ts








const MOST_DARK = 50;
const MOST_GROUPS = 200;
const MOST_RUNS = 100;
const LEGEND = {
    o: "ok",
    a: "answered a probe",
    f: "failed or incomplete",
    U: "unreachable or lost",
    T: "untouched",
    M: "missing",
    [stored_status/* NOT_TARGETED */.bm]: "not targeted",
};
function head(headings) {
    return `<thead><tr>${headings.map((heading) => `<th scope="col">${heading}</th>`).join("")}</tr></thead>`;
}
/** Takes cells that are already HTML. */
function table(id, headings, rows) {
    const body = rows.map((cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`);
    return `<div class="scroll" tabindex="0"><table id="${id}">${head(headings)}<tbody>\n${body.join("\n")}\n</tbody></table></div>`;
}
function more(total, most, noun) {
    return total > most ? `<p class="muted">${most} of ${(0,words/* count */.U9)(total, noun)}. The heat map below has them all.</p>` : "";
}
function figures({ hosts, latest, left }) {
    const counts = (0,coverage/* countReach */.Hk)(hosts);
    const overTime = latest && {
        "Newly dark": latest.newly_dark.length,
        Recovered: latest.recovered.length,
        Flapping: hosts.filter(({ flapping }) => flapping).length,
        "Left the inventory": left.length,
    };
    const all = {
        Hosts: counts.targeted,
        [latest ? "Reached when last targeted" : "Reached"]: `${(0,coverage/* shownCoverage */.gv)(counts)}%`,
        Dark: counts.targeted - counts.reached,
        ...overTime,
    };
    const items = Object.entries(all).map(([label, value]) => `<div><dt>${label}</dt><dd>${value.toLocaleString("en-US")}</dd></div>`);
    return `<dl class="figures">${items.join("")}</dl>`;
}
function coverageSection({ runs }) {
    const rows = runs
        .slice(-MOST_RUNS)
        .reverse()
        .map((run) => [
        (0,history_text/* link */.nf)((0,html_text/* escaped */.Mk)(run.id), run.url),
        (0,history_text/* when */.z7)(run.time),
        run.verdict,
        `${run.reached} of ${run.targeted}`,
        `${(0,coverage/* shownCoverage */.gv)(run)}%`,
        ...[run.inventory ?? "", run.newly_dark, run.still_dark, run.recovered].map(String),
    ]);
    const headings = [
        "Run",
        "Time",
        "Verdict",
        "Reached",
        "Coverage",
        "Inventory",
        "Newly dark",
        "Still dark",
        "Recovered",
    ];
    return `<section><h2>Coverage over time</h2>
<p class="muted">One step for each run. A dot passed and a cross failed.</p>
<div class="scroll">${coverageChart(runs)}</div>
<details><summary>The last ${(0,words/* count */.U9)(rows.length, "run")} as a table</summary>${table("runs", headings, rows)}</details>
</section>`;
}
function darkSection(history) {
    const dark = (0,history_text/* darkHosts */.ig)(history);
    const rows = dark
        .slice(0, MOST_DARK)
        .map((host) => [
        (0,html_text/* escaped */.Mk)(host.name),
        (0,headline/* statusText */.qS)(host) + (host.waived ? ", waived" : ""),
        String(host.streak),
        (0,history_text/* when */.z7)(host.dark_since),
    ]);
    const content = rows.length > 0 ? table("dark", ["Host", "Status", "Missed runs", "Dark since"], rows) : "<p>No host is dark.</p>";
    return `<section><h2>Longest dark</h2>${content}${more(dark.length, MOST_DARK, "dark host")}</section>`;
}
/** For each run, the share of these hosts that it missed, of those that it targeted. */
function missedShares(hosts) {
    return Array.from(hosts[0]?.timeline ?? "", (_, run) => {
        let [targeted, missed] = [0, 0];
        for (const { timeline } of hosts) {
            const letter = timeline.charAt(run);
            if (letter !== stored_status/* NOT_TARGETED */.bm)
                targeted += 1;
            if ((0,stored_status/* isMiss */.Je)(letter))
                missed += 1;
        }
        return missed && missed / targeted;
    });
}
function groupSection({ hosts }) {
    const groups = [...(0,collections/* indexBy */.wQ)(hosts, (host) => host.groups)]
        .map(([name, members]) => ({ name, members, ...(0,coverage/* countReach */.Hk)(members) }))
        .sort(coverage/* leastCoveredFirst */.Q6);
    if (groups.length === 0)
        return "";
    const rows = groups
        .slice(0, MOST_GROUPS)
        .map((group) => [
        `<button class="link" type="button">${(0,html_text/* escaped */.Mk)((0,headline/* oneLine */.TN)(group.name))}</button>`,
        `${group.reached} of ${group.targeted}`,
        `${(0,coverage/* shownCoverage */.gv)(group)}%`,
        missStrip(missedShares(group.members)),
    ]);
    const content = table("groups", ["Group", "Reached", "Coverage", "Share missed, by run"], rows);
    return `<section><h2>By group</h2>${content}${more(groups.length, MOST_GROUPS, "group")}</section>`;
}
/** The frame of the heat map. The page's script fills it. */
function mapSection({ hosts, runs }, hasDates) {
    const width = hosts[0]?.timeline.length ?? 0;
    const legend = Object.entries(LEGEND).map(([mark, meaning]) => `<li><span class="cell" data-mark="${mark}"></span>${meaning}</li>`);
    const span = `<div class="span"><span>${(0,words/* count */.U9)(width, "run")} from ${(0,history_text/* when */.z7)(runs.at(-width)?.time)}</span><span>newest</span></div>`;
    const dates = hasDates ? ["Last reached", "Last converged"] : [];
    return `<section id="hosts"><h2>Hosts by run</h2>
<div class="controls">
<label>Filter <input id="filter" type="search" placeholder="Name, group or status"></label>
<label>Group <select id="group"><option>Every group</option></select></label>
<label>Show <select id="view"><option value="all">Every host</option><option value="dark">Dark now</option><option value="missed">Ever missed</option><option value="flapping">Flapping</option></select></label>
<button id="previous" type="button">Previous</button><button id="next" type="button">Next</button>
<span id="count" role="status"></span>
</div>
<ul class="legend">${legend.join("")}</ul>
<noscript><p>The heat map needs JavaScript.</p></noscript>
<div class="scroll" tabindex="0"><table id="map" style="--runs: ${width}">${head(["Host", width > 1 ? span : "Run", "Status", "Missed runs", ...dates])}<tbody id="rows"></tbody></table></div>
</section>`;
}

;// CONCATENATED MODULE: ./src/outputs/page/style.ts
// Blue and orange stay apart in every common colour blindness, and each kind of cell also has a shape of its own.
const STYLE = `
:root {
  color-scheme: light dark;
  --page: #ffffff; --panel: #f6f8fa; --text: #1f2328; --muted: #59636e; --rule: #d1d9e0;
  --line: #0a60c8; --reached: #9cc5ef; --missed: #b83c00; --on-missed: #ffffff;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0d1117; --panel: #161b22; --text: #e6edf3; --muted: #9da7b3; --rule: #30363d;
    --line: #6cb2ff; --reached: #2a5689; --missed: #ff9a52; --on-missed: #0d1117;
  }
}
* { box-sizing: border-box; }
body {
  margin: 0 auto; padding: 24px 20px 48px; max-width: 1360px;
  background: var(--page); color: var(--text); font: 14px/1.45 system-ui, sans-serif;
}
h1 { margin: 0; font-size: 24px; overflow-wrap: anywhere; }
h2 { margin: 32px 0 8px; font-size: 17px; }
p { margin: 4px 0; }
a, .link { color: var(--line); }
.link { padding: 0; border: 0; background: none; font: inherit; cursor: pointer; text-decoration: underline; }
.muted { color: var(--muted); }
.verdict { font-size: 16px; font-weight: 600; }
.verdict.fail { color: var(--missed); }
.problems { margin: 8px 0; padding-left: 20px; overflow-wrap: anywhere; }
.figures { display: flex; flex-wrap: wrap; gap: 12px; margin: 20px 0 0; }
.figures div { flex: 1 1 auto; min-width: 120px; padding: 10px 14px; border: 1px solid var(--rule); border-radius: 6px; background: var(--panel); }
.figures dt { color: var(--muted); }
.figures dd { margin: 0; font-size: 22px; font-weight: 600; }
.pair { display: flex; flex-wrap: wrap; gap: 0 32px; }
.pair section { flex: 1 1 520px; min-width: 0; }
.scroll { overflow: auto; }
.pair .scroll, details .scroll { max-height: 340px; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 14px 4px 0; border-bottom: 1px solid var(--rule); text-align: left; white-space: nowrap; }
thead th { position: sticky; top: 0; background: var(--page); color: var(--muted); font-weight: 500; }
tbody th { font-weight: 400; }
tbody th, td:first-child { max-width: 260px; overflow: hidden; text-overflow: ellipsis; }
summary { cursor: pointer; color: var(--muted); }

.chart { display: block; width: 100%; min-width: 760px; }
.chart text { fill: var(--muted); font-size: 12px; }
.grid { stroke: var(--rule); }
.coverage, .size { fill: none; stroke: var(--line); stroke-width: 2; stroke-linejoin: round; }
.size { stroke: var(--muted); }
.mark.pass { fill: var(--line); }
.mark.fail { stroke: var(--missed); stroke-width: 2; }
.strip { display: block; width: 200px; height: 18px; background: var(--panel); fill: var(--missed); }

.controls { display: flex; flex-wrap: wrap; gap: 8px 16px; align-items: center; margin: 8px 0; }
.controls :is(input, select, button) {
  max-width: 260px; padding: 4px 8px; border: 1px solid var(--muted); border-radius: 6px;
  background: var(--page); color: inherit; font: inherit;
}
.controls button:disabled { opacity: 0.4; }
.legend { display: flex; flex-wrap: wrap; gap: 4px 16px; margin: 8px 0; padding: 0; list-style: none; }
.legend li { display: flex; gap: 6px; align-items: center; }
#map { font-size: 13px; }
#map tbody :is(th, td) { padding-block: 1px; border: 0; }
#map tbody tr:hover { background: var(--panel); }
#map .runs { width: 100%; }
.span { display: flex; justify-content: space-between; gap: 16px; }
.cells, .span { max-width: calc(var(--runs) * 28px); min-width: calc(var(--runs) * 6px); }
.span { min-width: max-content; }
.cells { display: grid; grid-template-columns: repeat(var(--runs), minmax(0, 1fr)); gap: 1px; }
.cell { height: 16px; print-color-adjust: exact; forced-color-adjust: none; }
.legend .cell { flex: none; width: 10px; }
.cell[data-mark="."] { background: linear-gradient(var(--muted) 0 0) center / 2px 2px no-repeat; }
.cell[data-mark="o"] { background: linear-gradient(var(--reached) 0 0) bottom / 100% 55% no-repeat; }
.cell[data-mark="a"] { background: linear-gradient(var(--reached) 0 0) bottom / 100% 25% no-repeat; }
.cell:is([data-mark="f"], [data-mark="i"]) { height: 9px; margin-top: 7px; border: 2px solid var(--line); }
.cell:is([data-mark="U"], [data-mark="L"]) { background: var(--missed); }
.cell[data-mark="T"] { background: repeating-linear-gradient(var(--missed) 0 2px, var(--on-missed) 2px 4px); }
.cell[data-mark="M"] { border: 1.5px solid var(--missed); }
`;

;// CONCATENATED MODULE: ./src/outputs/page/page.ts









const MOST_PROBLEMS = 5;
/** The page loads nothing from anywhere. */
const CONTENT_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
function problemList({ problems }) {
    const items = problems
        .slice(0, MOST_PROBLEMS)
        .map((problem) => `<li><b>${(0,model_problem/* isError */.bJ)(problem) ? "Error" : "Warning"}:</b> ${(0,html_text/* prose */.CS)((0,words/* shortened */.vI)((0,headline/* oneLine */.TN)(problem.message), 500))}</li>`);
    if (problems.length > MOST_PROBLEMS)
        items.push(`<li>… and ${(0,words/* count */.U9)(problems.length - MOST_PROBLEMS, "more problem")}.</li>`);
    return items.length > 0 ? `<ul class="problems">${items.join("")}</ul>` : "";
}
function provenance({ history, mode, started }) {
    const made = `Made by mode ${mode} on ${(0,history_text/* when */.z7)(started)}. All times are UTC.`;
    if (!history)
        return `${made} There is no history, so this is one run alone.`;
    const unrecorded = (0,history_text/* isUnrecorded */.A4)(mode, history) ? " This run is not recorded." : "";
    return `${made} The history has ${(0,words/* count */.U9)(history.total_runs, "run")}.${unrecorded}`;
}
/** One self-contained page of the coverage and its history. */
function renderPage(report) {
    const history = historyOf(report);
    const hasHistory = report.history !== undefined;
    const title = (0,html_text/* escaped */.Mk)(hasHistory ? `Rollcall: ${history.scope}` : "Rollcall");
    const sections = () => [
        figures(history),
        hasHistory ? coverageSection(history) : "",
        `<div class="pair">${hasHistory ? darkSection(history) : ""}${groupSection(history)}</div>`,
        mapSection(history, hasHistory),
        // With no "<" in it, no name can end the element.
        `<script id="data" type="application/json">${JSON.stringify(dataOf(history, hasHistory)).replaceAll("<", "\\u003c")}</script>`,
        `<script type="module">${SCRIPT}</script>`,
    ];
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${title}</h1>
<p class="verdict ${report.verdict}">${(0,html_text/* escaped */.Mk)((0,headline/* headline */.Pl)(report))}</p>
<p class="muted">${provenance(report)}</p>
${problemList(report)}
${history.hosts.length > 0 ? sections().filter(Boolean).join("\n") : ""}
</main>
</body>
</html>
`;
}

;// CONCATENATED MODULE: ./src/outputs/files/badge.ts




/** Each has a contrast of at least 4.5 with white. */
const COLOURS = { good: "#1a7f37", partial: "#9a6700", bad: "#cf222e", none: "#656d76", label: "#424a53" };
const PADDING = 7;
/** The words say all that the colour does. */
function stateOf(report) {
    const { counts, verdict, problems, history, mode } = report;
    if ((0,headline/* couldNotRun */.Mn)(report) || (mode === "trend" && !history))
        return ["error", COLOURS.bad];
    if (problems.some(({ code }) => code === "history-stale"))
        return [history?.latest ? "stale" : "no runs", COLOURS.bad];
    const latest = mode === "trend" ? history?.runs.find(({ id }) => id === history.latest?.id) : undefined;
    const hasFailed = verdict === "fail" || latest?.verdict === "fail";
    if (counts.targeted === 0)
        return hasFailed ? ["failed", COLOURS.bad] : ["no targets", COLOURS.none];
    const reached = `${(0,coverage/* shownCoverage */.gv)(counts)}% reached`;
    if (hasFailed)
        return [`${reached}, failed`, COLOURS.bad];
    return [reached, counts.reached === counts.targeted ? COLOURS.good : COLOURS.partial];
}
/** Near enough for Verdana at 11 px; `textLength` makes the text fit whichever font is used. */
function widthOf(text) {
    const charWidth = (char) => {
        if (/[ijlft.,:;' |!-]/.test(char))
            return 4;
        return /[mwMW%@]|[^ -\u052f]/u.test(char) ? 11 : 7;
    };
    return [...text].reduce((width, char) => width + charWidth(char), 0);
}
function renderBadge(report) {
    const label = (0,words/* shortened */.vI)((0,headline/* oneLine */.TN)(report.history?.scope ?? "rollcall"), 40).replace(headline/* NOT_IN_XML */.QE, "\ufffd");
    const [message, colour] = stateOf(report);
    const left = widthOf(label) + 2 * PADDING;
    const width = left + widthOf(message) + 2 * PADDING;
    const title = (0,html_text/* escaped */.Mk)(`${label}: ${message}`);
    const text = (content, x) => `<text x="${x + PADDING}" y="14" textLength="${widthOf(content)}" lengthAdjust="spacingAndGlyphs">${(0,html_text/* escaped */.Mk)(content)}</text>`;
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="20" role="img" aria-label="${title}">
  <title>${title}</title>
  <clipPath id="corners"><rect width="${width}" height="20" rx="3"/></clipPath>
  <g clip-path="url(#corners)">
    <rect width="${left}" height="20" fill="${COLOURS.label}"/>
    <rect x="${left}" width="${width - left}" height="20" fill="${colour}"/>
  </g>
  <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
    ${text(label, 0)}
    ${text(message, left)}
  </g>
</svg>
`;
}

;// CONCATENATED MODULE: ./src/outputs/files/csv.ts


const COLUMNS = {
    host: (host) => host.name,
    status: (host) => host.status,
    reached: (host) => ((0,model_status/* isTargeted */.N2)(host) ? String((0,model_status/* isReached */.xg)(host)) : ""),
    evidence: (host) => host.evidence,
    cause: (host) => host.cause,
    detail: (host) => host.detail,
    task: (host) => host.task?.name,
    groups: (host) => host.groups.join(" "),
    waiver_reason: (host) => host.waiver?.reason,
    waiver_owner: (host) => host.waiver?.owner,
    waiver_until: (host) => host.waiver?.until,
    streak: (host) => host.streak?.toString(),
    last_reached: (host) => host.last_reached,
    last_converged: (host) => host.last_converged,
    time: (_, report) => report.started,
    mode: (_, report) => report.mode,
    verdict: (_, report) => report.verdict,
};
/** A spreadsheet runs a cell that starts like a formula, quoted or not. An apostrophe makes it text. */
function cell(value) {
    const text = (0,headline/* printable */.g$)(value).replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\n])/, "'");
    return /[",;\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
/** One row a host, as RFC 4180 has it. */
function renderCsv(report) {
    const rows = report.hosts.map((host) => Object.values(COLUMNS).map((read) => cell(read(host, report) ?? "")));
    return [Object.keys(COLUMNS), ...rows].map((row) => `${row.join(",")}\r\n`).join("");
}

// EXTERNAL MODULE: ./node_modules/fast-xml-builder/src/fxb.js + 6 modules
var fxb = __webpack_require__(9585);
;// CONCATENATED MODULE: ./src/outputs/files/junit.ts




function xmlSafe(text) {
    return (0,headline/* printable */.g$)(text).replace(headline/* NOT_IN_XML */.QE, "\ufffd");
}
function outcome(type, message, text) {
    return { $type: type, $message: (0,headline/* oneLine */.TN)(xmlSafe(message)), "#text": xmlSafe(text) };
}
/** A test for the verdict, which carries every error, and one for each host. A gap that the policy accepts is skipped. */
function renderJunit(report) {
    const errors = report.problems.filter(model_problem/* isError */.bJ);
    const blamed = new Set(errors.flatMap(({ hosts }) => hosts));
    const hostCase = (host) => {
        const test = { $classname: "rollcall.hosts", $name: xmlSafe(host.name) };
        const state = (0,headline/* statusText */.qS)(host);
        if ((0,model_status/* isHealthy */.Wr)(host))
            return test;
        if (blamed.has(host.name) && !host.waiver)
            return { ...test, failure: outcome(host.status, state, host.detail ?? "") };
        return {
            ...test,
            skipped: { $message: (0,headline/* oneLine */.TN)(xmlSafe(host.waiver ? `${state} (waived: ${host.waiver.reason})` : state)) },
        };
    };
    const story = errors.map(({ message, fix }) => `${message}\nNext: ${fix}`).join("\n\n");
    const verdict = {
        $classname: "rollcall",
        $name: "verdict",
        ...(report.verdict === "fail" && { failure: outcome("fail", (0,headline/* headline */.Pl)(report), story) }),
    };
    const testcase = [verdict, ...report.hosts.map(hostCase)];
    const totals = {
        $tests: testcase.length,
        $failures: testcase.filter((test) => "failure" in test).length,
        $errors: 0,
        $time: report.seconds,
    };
    const skipped = testcase.filter((test) => "skipped" in test).length;
    const testsuite = {
        $name: `rollcall ${report.mode}`,
        ...totals,
        $skipped: skipped,
        $timestamp: report.started.slice(0, 19),
        testcase,
    };
    const builder = new fxb/* default */.A({
        ignoreAttributes: false,
        attributeNamePrefix: "$",
        format: true,
        suppressEmptyNode: true,
        suppressBooleanAttributes: false,
    });
    return builder.build({ "?xml": { $version: "1.0", $encoding: "UTF-8" }, testsuites: { ...totals, testsuite } });
}

;// CONCATENATED MODULE: ./src/outputs/files/metrics.ts

function labelText(labels) {
    const quoted = (value) => `"${value.replace(/[\\"]/g, "\\$&").replaceAll("\n", "\\n")}"`;
    return Object.entries(labels)
        .map(([name, value]) => `${name}=${quoted(value)}`)
        .join(",");
}
/** Prometheus's text format, for node_exporter's textfile collector. */
function renderMetrics(report) {
    const { counts, coverage, groups, scope } = report;
    // The collector refuses two files that hold the same series.
    const common = {
        mode: report.mode,
        ...(scope && { scope }),
        ...(report.shard && { shard: String(report.shard.index) }),
    };
    const hosts = report.hosts.filter(model_status/* isTargeted */.N2);
    const gauges = [
        ["passed", "1 if the verdict is pass.", [[Number(report.verdict === "pass")]]],
        ["run_timestamp_seconds", "When the job started.", [[Date.parse(report.started) / 1000]]],
        ["run_duration_seconds", "How long the job took.", [[report.seconds]]],
        ["ansible_exit_code", "Ansible's exit code, where a playbook ran.", [[report.ansible.exit_code]]],
        ["hosts_targeted", "Hosts targeted, not counting local ones.", [[counts.targeted]]],
        ["hosts_reached", "Targets that were reached.", [[counts.reached]]],
        ["hosts_waived", "Targets that a waiver keeps from failing the gate.", [[counts.waived]]],
        [
            "coverage_ratio",
            "Reached over targeted, where there is a target.",
            [[coverage === null ? null : coverage / 100]],
        ],
        ["hosts", "Hosts by status.", model_status/* STATUSES */.f.map((status) => [counts[status], { status }])],
        ["group_hosts_targeted", "Targets in a group.", groups.map(({ name, targeted }) => [targeted, { group: name }])],
        [
            "group_hosts_reached",
            "Targets in a group that were reached.",
            groups.map(({ name, reached }) => [reached, { group: name }]),
        ],
        ["host_reached", "1 if the host was reached.", hosts.map((host) => [Number((0,model_status/* isReached */.xg)(host)), { host: host.name }])],
    ];
    return gauges
        .map(([name, help, samples]) => {
        const lines = samples.flatMap(([value, labels]) => value === null ? [] : [`rollcall_${name}{${labelText({ ...common, ...labels })}} ${value}\n`]);
        return lines.length === 0
            ? ""
            : `# HELP rollcall_${name} ${help}\n# TYPE rollcall_${name} gauge\n${lines.join("")}`;
    })
        .join("");
}

;// CONCATENATED MODULE: ./src/outputs/files/files.ts










function renderJson(report) {
    return `${JSON.stringify(report, null, 2)}\n`;
}
const RENDERERS = {
    report: renderJson,
    csv: renderCsv,
    junit: renderJunit,
    metrics: renderMetrics,
    html: renderPage,
    badge: renderBadge,
};
/** A file that a setting asks for. */
class FileOutput {
    setting;
    path;
    /** The file holds the latest report that it was given. */
    isWritten = false;
    #shownPath;
    constructor(setting, path, root) {
        this.setting = setting;
        this.path = (0,paths/* locate */.x5)(root, path);
        this.#shownPath = path;
    }
    get isReplaceable() {
        return !isStream(this.path);
    }
    /** Finds a path that cannot be written before the run, rather than an hour into it. */
    check() {
        return this.#attempt(() => (0,write_file/* prepareToWrite */.e)(this.path));
    }
    async publish(report) {
        const content = RENDERERS[this.setting](report);
        const problems = this.#attempt(() => (0,write_file/* writeAtomically */.v)(this.path, content));
        // What this job wrote before has a verdict that no longer holds.
        if (problems.length > 0 && this.isWritten)
            (0,external_node_fs_.rmSync)(this.path, { force: true });
        this.isWritten = problems.length === 0;
        return { problems };
    }
    #attempt(action) {
        try {
            action();
            return [];
        }
        catch (error) {
            const message = `\`${this.setting}\` cannot be written to ${this.#shownPath}: ${(0,words/* messageOf */.bD)(error)}.`;
            return [(0,model_problem/* failure */.V2)("bad-input", message, "Give a path in a folder that may be written to, on a disk with room.")];
        }
    }
}
/** A pipe or a terminal, which keeps all that is written to it. */
function isStream(path) {
    return path.startsWith("/dev/std") || ((0,external_node_fs_.existsSync)(path) && !(0,external_node_fs_.statSync)(path).isFile());
}
function fileOutputs(settings, root) {
    return Object.keys(RENDERERS).flatMap((setting) => {
        const path = settings[setting];
        return path === undefined ? [] : [new FileOutput(setting, path, root)];
    });
}


/***/ }),

/***/ 1987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  QE: () => (/* binding */ NOT_IN_XML),
  Mn: () => (/* binding */ couldNotRun),
  Ix: () => (/* binding */ facts),
  Pl: () => (/* binding */ headline),
  TN: () => (/* binding */ oneLine),
  Z9: () => (/* binding */ placeText),
  g$: () => (/* binding */ printable),
  qS: () => (/* binding */ statusText)
});

// EXTERNAL MODULE: ./src/model/coverage.ts
var coverage = __webpack_require__(6963);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/shard.ts
var model_shard = __webpack_require__(8553);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(8203);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
;// CONCATENATED MODULE: ./src/outputs/trend-headline.ts


/** Completes "Passed: ..." in mode `trend`. */
function trendHeadline({ history, counts, started }) {
    if (!history)
        return "the history could not be read";
    if (!history.latest)
        return "the history has no run";
    const age = Math.max(0, Date.parse(started) - Date.parse(history.latest.time)) / 1000;
    const reached = `${counts.reached.toLocaleString("en-US")} of ${(0,words/* count */.U9)(counts.targeted, "host")}`;
    return `the newest run is ${(0,words/* duration */.p0)(age)} old; ${reached} reached when last targeted (${(0,coverage/* shownCoverage */.gv)(counts)}%)`;
}

;// CONCATENATED MODULE: ./src/outputs/why-failed.ts


const LONGEST_NAME = 60;
/** Completes "Failed: ...". `hosts` is one host's name, or a count of hosts. */
const PHRASES = {
    "bad-input": () => "Rollcall could not run",
    "internal-error": () => "Rollcall could not run",
    cancelled: () => "the job was cancelled",
    "part-absent": () => "a shard sent no report",
    "part-cut-off": () => "a part of the merge did not finish",
    "part-mismatch": () => "the parts of the merge do not belong together",
    unreachable: (hosts) => `${hosts} could not be reached`,
    lost: (hosts) => `the connection to ${hosts} was lost`,
    "delegate-unreachable": (hosts) => `tasks could not be delegated to ${hosts}`,
    missing: (hosts) => `${hosts} went missing`,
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
    changed: (hosts, { ansible }) => `${hosts} ${ansible.check_mode ? "would change" : "changed"}`,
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
    const errors = report.problems.filter(problem/* isError */.bJ);
    const code = errors[0]?.code;
    const names = new Set(errors.filter((error) => error.code === code).flatMap(({ hosts }) => hosts));
    const [first = ""] = names;
    const hosts = names.size > 1 ? (0,words/* count */.U9)(names.size, "host") : (0,words/* shortened */.vI)(first, LONGEST_NAME);
    return PHRASES[code]?.(hosts, report) ?? `there is an error of the kind ${code}`;
}

;// CONCATENATED MODULE: ./src/outputs/headline.ts







function couldNotRun({ problems }) {
    return problems.some(problem/* stopsTheJob */.sr);
}
/** One line: that the job passed, or why it failed, and how many hosts it reached. It may hold a host's name. */
function headline(report) {
    const { counts, verdict } = report;
    if (report.mode === "trend" && !couldNotRun(report))
        return `${verdict === "pass" ? "Passed" : "Failed"}: ${trendHeadline(report)}`;
    const reached = `${counts.reached.toLocaleString("en-US")} of ${(0,words/* count */.U9)(counts.targeted, "host")} reached`;
    if (verdict === "fail")
        return oneLine(`Failed: ${whyFailed(report)}${counts.targeted > 0 ? ` (${reached})` : ""}`);
    if (counts.targeted > 0)
        return `Passed: ${reached} (${(0,coverage/* shownCoverage */.gv)(counts)}%)`;
    return `Passed: ${counts.local > 0 ? "only local hosts were targeted" : "no host was targeted"}`;
}
/** "260 ok", "40 unreachable", "Ansible exited 0" and so on. */
function facts({ counts, ansible, seconds, mode, shard }) {
    const ending = ansible.signal
        ? `died by ${ansible.signal}`
        : ansible.exit_code !== null && `exited ${ansible.exit_code}`;
    return [
        ...[...model_status/* STATUSES */.f, "waived"]
            .filter((key) => counts[key] > 0)
            .map((key) => `${counts[key].toLocaleString("en-US")} ${key}`),
        ending ? `Ansible ${ending}` : "",
        mode === "audit" ? "judged from a log, which cannot prove a connection" : "",
        ansible.check_mode ? "check mode" : "",
        shard ? `shard ${(0,model_shard/* shardName */.Az)(shard)}` : "",
        `${mode} took ${(0,words/* duration */.p0)(seconds)}`,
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
/* harmony export */   A4: () => (/* binding */ isUnrecorded),
/* harmony export */   Et: () => (/* binding */ floorOf),
/* harmony export */   KM: () => (/* binding */ sparkline),
/* harmony export */   fs: () => (/* binding */ changesOf),
/* harmony export */   ig: () => (/* binding */ darkHosts),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   z7: () => (/* binding */ when)
/* harmony export */ });
/* harmony import */ var _model_coverage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6963);
/* harmony import */ var _html_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6361);


const BLOCKS = "▁▂▃▄▅▆▇";
const FULL_BLOCK = "█";
/** To the minute, in UTC. */
function when(time) {
    return time ? `${time.slice(0, 10)} ${time.slice(11, 16)}` : "never";
}
/** The job had a run to add to the history, and did not. */
function isUnrecorded(mode, { recorded }) {
    return mode !== "trend" && !recorded;
}
/** The hosts whose streak is unbroken, the longest dark first. */
function darkHosts({ hosts }) {
    const since = (host) => Date.parse(host.dark_since ?? "");
    return hosts.filter(({ streak }) => streak > 0).sort((a, b) => since(a) - since(b) || b.streak - a.streak);
}
/** The least coverage of these runs, rounded down to a ten and below 100: the foot of a chart that ends at 100. */
function floorOf(runs) {
    return 10 * Math.floor(Math.min(90, ...runs.map((run) => (0,_model_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .coverageOf */ ._5)(run) ?? 0)) / 10);
}
/** One block for each run. Only a run with no gap gets a full one. */
function sparkline(runs) {
    const floor = floorOf(runs);
    return runs
        .map((run) => BLOCKS[Math.floor((BLOCKS.length * (((0,_model_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .coverageOf */ ._5)(run) ?? 0) - floor)) / (100 - floor))] ?? FULL_BLOCK)
        .join("");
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
/** Takes a label that is already HTML. A stored address is linked only if it is a web page. */
function link(label, url) {
    return url && /^https?:\/\/\S+$/.test(url) ? `<a href="${(0,_html_text_js__WEBPACK_IMPORTED_MODULE_0__/* .escaped */ .Mk)(url)}">${label}</a>` : label;
}


/***/ }),

/***/ 6361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AS: () => (/* binding */ pre),
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   Mk: () => (/* binding */ escaped),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   p7: () => (/* binding */ markdownText),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1987);

function escaped(text) {
    return (0,_headline_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text).replace(/[&<>"[\]|`\n]/g, (char) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[char] ?? `&#${char.charCodeAt(0)};`);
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
function folded(label, content) {
    return `<details><summary>${label}</summary>\n${content}\n</details>`;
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
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1987);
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

/***/ 6251:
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
// EXTERNAL MODULE: ./src/outputs/headline.ts + 2 modules
var headline = __webpack_require__(1987);
// EXTERNAL MODULE: ./src/outputs/summary/merge-section.ts
var merge_section = __webpack_require__(4315);
// EXTERNAL MODULE: ./src/outputs/history-text.ts
var history_text = __webpack_require__(9316);
;// CONCATENATED MODULE: ./src/outputs/terminal/trend-lines.ts



const MOST_RUNS = 40;
const MOST_DARK = 5;
/** The trend, for a terminal. */
function trendLines({ history, mode }) {
    if (!history?.latest)
        return [];
    const runs = history.runs.slice(-MOST_RUNS);
    const unrecorded = (0,history_text/* isUnrecorded */.A4)(mode, history) ? "; this run is not recorded" : "";
    const dark = (0,history_text/* darkHosts */.ig)(history).slice(0, MOST_DARK);
    return [
        `Trend of ${history.scope} (${(0,words/* count */.U9)(history.total_runs, "run")}${unrecorded}):`,
        `  ${(0,history_text/* sparkline */.KM)(runs)}  coverage, on a scale from ${(0,history_text/* floorOf */.Et)(runs)}% to 100%`,
        ...(0,history_text/* changesOf */.fs)(history).map(([label, names]) => `  ${label}: ${(0,words/* count */.U9)(names.length, "host")} (${(0,words/* listed */.KE)(names)})`),
        ...(dark.length > 0 ? ["  Longest dark:"] : []),
        ...dark.map((host) => `    ${host.name}: ${(0,words/* count */.U9)(host.streak, "run")}, since ${(0,history_text/* when */.z7)(host.dark_since)} UTC (${(0,headline/* statusText */.qS)(host)}${host.waived ? ", waived" : ""})`),
        ...(history.issues ?? []).map(({ action, number, url }) => `  Issue ${number} ${action}: ${url}`),
        "",
    ].map(headline/* oneLine */.TN);
}

;// CONCATENATED MODULE: ./src/outputs/terminal/terminal.ts







const MOST_PROBLEMS = 40;
const MOST_GROUPS = 10;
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
function groupLines({ groups }) {
    const short = groups.filter(({ reached, targeted }) => reached < targeted).slice(0, MOST_GROUPS);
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
        ...(0,merge_section/* mergeLines */.A)(report),
        ...waiverLines(report),
        ...groupLines(report),
        ...trendLines(report),
        paint(report.verdict === "pass" ? "green" : "red", (0,headline/* headline */.Pl)(report)),
        paint("dim", (0,headline/* facts */.Ix)(report).join(", ")),
        "",
    ].join("\n");
}


/***/ }),

/***/ 4675:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ without),
/* harmony export */   KC: () => (/* binding */ withoutVariables),
/* harmony export */   We: () => (/* binding */ parseArguments),
/* harmony export */   sm: () => (/* binding */ valuesOf),
/* harmony export */   x4: () => (/* binding */ toWords),
/* harmony export */   zy: () => (/* binding */ has)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8734);
/* harmony import */ var _model_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5780);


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
                throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`Ansible's option ${word} needs a value.`, "Add the value, or remove the option.");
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
    return options.map((option) => option.name === "--extra-vars" && !option.value?.startsWith("@") ? { ...option, value: _model_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .X } : option);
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


/***/ }),

/***/ 8988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dv: () => (/* binding */ withoutExcerpts),
/* harmony export */   VS: () => (/* binding */ lastError),
/* harmony export */   pj: () => (/* binding */ plain)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5780);


const ERROR_START = /^(?:ERROR!|\[ERROR\]:|ERROR:|ansible-playbook: error:|sudo:) ?/gm;
const LOCATION = /appears to be in '([^']+)': line (\d+)|^Origin: (.+?):(\d+)/m;
function plain(output) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(output).replace(/\r\n?/g, "\n");
}
/** The error that Ansible ended on, from the end of its standard error. */
function lastError(stderr, paths) {
    const text = plain(stderr);
    const start = [...text.matchAll(ERROR_START)].at(-1);
    if (!start)
        return undefined;
    const body = text.slice(start.index).replace(/^(?:ERROR!|\[ERROR\]:) ?/, "");
    const [, oldFile, oldLine, file = oldFile, line = oldLine] = LOCATION.exec(body) ?? [];
    return { message: withoutExcerpts(body), place: file ? paths.place(`${file}:${line}`) : undefined };
}
/** Drops the usage text, and the lines of a file that Ansible quotes: an inventory's may hold passwords. */
function withoutExcerpts(text) {
    return text
        .replace(/^usage: [\s\S]*?(?=^\S.*error:|$(?![\s\S]))/gm, "")
        .replace(/The\s+offending\s+line\s+appears\s+to\s+be:[\s\S]*?(?=^\[WARNING|^ERROR|$(?![\s\S]))/gm, "\n")
        .replace(/(\w*(?:pass|secret|token)\w*=)\S+/gi, `$1${_model_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .X}`)
        .replace(/^ *(?:\d+ .*|\d+|\^.*)$/gm, "")
        .replace(/\n\s*\n/g, "\n")
        .trim();
}


/***/ }),

/***/ 2919:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  di: () => (/* binding */ isController),
  IX: () => (/* binding */ isLocal),
  cS: () => (/* binding */ localHostProblems),
  DI: () => (/* binding */ readsAsOption),
  FY: () => (/* binding */ subnetOf),
  DG: () => (/* binding */ toHosts)
});

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(8203);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(4570);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
;// CONCATENATED MODULE: ./src/sources/ansible/survey/inventory-lines.ts



/** The first word of an INI line, or the key of a YAML one. */
const FIRST_NAME = /^\s*(?:"([^"]+)"|'([^']+)'|([^\s#;]+?):?(?=\s|$))/;
const RANGE = /^(.*?)\[(\d+|[a-z]):(\d+|[a-z])(?::(\d+))?\](.*)$/i;
const MOST_NAMES_IN_RANGE = 100_000;
/** Expands `web[01:20]` and `db-[a:f]`. */
function* namesIn(pattern) {
    const [, head, from, to = "", step = "1", tail] = RANGE.exec(pattern) ?? [];
    if (from === undefined) {
        yield pattern;
        return;
    }
    const isNumeric = /\d/.test(from);
    const [first, last] = [from, to].map((end) => (isNumeric ? Number(end) : end.charCodeAt(0)));
    for (let index = first; index <= last; index += Number(step) || 1) {
        yield* namesIn(`${head}${isNumeric ? String(index).padStart(from.length, "0") : String.fromCharCode(index)}${tail}`);
    }
}
function firstLines(path) {
    const lines = new Map();
    try {
        (0,text_file/* readText */.yR)(path, path, 16 * text_file/* MEBIBYTE */.gJ)
            .split("\n")
            .forEach((line, index) => {
            const [, double, single = double, word = single] = FIRST_NAME.exec(line) ?? [];
            for (const name of word ? namesIn(word) : []) {
                if (lines.size > MOST_NAMES_IN_RANGE + 2 * index)
                    break;
                for (const key of [name, name.replace(/:\d+$/, "")])
                    if (!lines.has(key))
                        lines.set(key, index + 1);
            }
        });
    }
    catch {
        // The line is a courtesy. The file alone will do.
    }
    return lines;
}
/** Finds where an inventory file lists a host. Ansible knows only the file. */
class InventoryLines {
    #session;
    #files = new Map();
    constructor(session) {
        this.#session = session;
    }
    placeOf(host, source) {
        const { paths, scratch } = this.#session;
        // Host lists and inline inventories have no file to point at.
        const lines = (0,collections/* ensure */.D8)(this.#files, source, () => (0,external_node_fs_.existsSync)(source) && !source.startsWith(scratch.path) ? firstLines(source) : undefined);
        return lines && { file: paths.shown(source), line: lines.get(host) };
    }
}

;// CONCATENATED MODULE: ./src/sources/ansible/survey/hosts.ts





const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "::1"];
function isController(name, controller) {
    const [own, given] = [controller.toLowerCase(), name.toLowerCase()];
    return LOOPBACK_NAMES.includes(name) || given === own || given === own.split(".")[0] || given.startsWith(`${own}.`);
}
function isLocal(host, controller, contact) {
    const usesLocal = host.runs_locally === true || (contact?.bypasses.has("local-connection") ?? false);
    return host.local === true || (usesLocal && isController(host.name, controller));
}
/** Ansible puts the address on ssh's command line with no `--` before it. */
function readsAsOption({ route }) {
    return route?.ssh !== undefined && route.address.startsWith("-");
}
function subnetOf(address) {
    if ((0,external_node_net_.isIPv4)(address))
        return address.replace(/\d+$/, "0/24");
    if (!(0,external_node_net_.isIPv6)(address) || /[.%]/.test(address))
        return undefined;
    const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
    const groups = [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail];
    return `${groups
        .slice(0, 4)
        .map((group) => Number.parseInt(group, 16).toString(16))
        .join(":")}::/64`;
}
/** Joins what was found out about each host with what the inventory says of it. */
function toHosts(findings, descriptions, session) {
    const lines = new InventoryLines(session);
    return [...findings].map(([name, finding]) => {
        const { groups = [], source, route } = descriptions.get(name) ?? {};
        const needsAttention = (0,model_status/* isTargeted */.N2)(finding) && !(0,model_status/* isHealthy */.Wr)(finding);
        return {
            name,
            ...finding,
            groups,
            source: source && needsAttention ? lines.placeOf(name, source) : undefined,
            subnet: finding.subnet ?? (route && (0,model_status/* isTargeted */.N2)(finding) ? subnetOf(route.address) : undefined),
        };
    });
}
function localHostProblems(hosts, controller) {
    const names = (0,words/* namesOf */.eZ)(hosts.filter((host) => host.status === "local" && !isController(host.name, controller)));
    if (names.length === 0)
        return [];
    return [
        (0,problem/* warning */.$e)("local-hosts", `The inventory gives ${(0,words/* count */.U9)(names.length, "host")} (${(0,words/* listed */.KE)(names)}) a local connection. Their tasks run on the controller, and they count as neither reached nor missed.`, "If they are real machines, remove `ansible_connection: local`.", { hosts: names }),
    ];
}


/***/ }),

/***/ 5520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ sshArguments),
/* harmony export */   t: () => (/* binding */ openEndpoints)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5637);

/** The arguments that Ansible's ssh plugin would pass, in its order. Undefined where they do not split. */
function sshArguments(route) {
    const option = (name, value) => (value ? ["-o", `${name}=${value}`] : []);
    try {
        return [
            ...(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(route.ssh_args ?? ""),
            ...option("StrictHostKeyChecking", !route.host_key_checking && "no"),
            ...option("Port", route.port),
            ...option("IdentityFile", route.private_key_file && `"${route.private_key_file}"`),
            ...option("PreferredAuthentications", "publickey"),
            ...option("User", route.remote_user && `"${route.remote_user}"`),
            ...option("ConnectTimeout", route.timeout),
            ...(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(route.ssh_common_args ?? ""),
            ...(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(route.ssh_extra_args ?? ""),
        ];
    }
    catch {
        return undefined;
    }
}
/** Loads ssh2 only now, which spares a plain run the time. */
async function openEndpoints({ paths, signal }, { env }) {
    const { Endpoints } = await Promise.all(/* import() */[__webpack_require__.e(37), __webpack_require__.e(278)]).then(__webpack_require__.bind(__webpack_require__, 3278));
    return new Endpoints(env.ANSIBLE_SSH_EXECUTABLE ?? "ssh", { env, cwd: paths.directory, signal });
}


/***/ }),

/***/ 6617:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NL: () => (/* binding */ distinctNames),
/* harmony export */   Qq: () => (/* binding */ connects),
/* harmony export */   Wy: () => (/* binding */ labelOf)
/* harmony export */ });
/* harmony import */ var _model_shard_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8553);

/** Whether the part itself tried the hosts of its inventory. */
function connects({ mode }) {
    return mode === "run" || mode === "preflight";
}
function labelOf({ name, shard }) {
    return shard ? `shard ${(0,_model_shard_js__WEBPACK_IMPORTED_MODULE_0__/* .shardName */ .Az)(shard)} (${name})` : name;
}
/** Short names for some paths: each without the folders, and the ending, that they all share. */
function distinctNames(paths) {
    const split = paths.map((path) => path.replace(/\.json$/, "").split("/"));
    const allShare = (index) => split.every((steps) => steps.length > 1 && steps.at(index) === split[0]?.at(index));
    while (split.length > 0 && allShare(0))
        for (const steps of split)
            steps.shift();
    while (split.length > 0 && allShare(-1))
        for (const steps of split)
            steps.pop();
    return split.map((steps) => steps.join("/"));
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

/***/ 6624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ findFiles),
/* harmony export */   x: () => (/* binding */ pathWords)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3382);
/* harmony import */ var _config_shell_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3368);



/** The paths and globs of a setting that takes several. One path with spaces needs no quotes. */
function pathWords(name, setting, paths) {
    return !setting.includes("\n") && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(paths.input(setting)) ? [setting] : (0,_config_shell_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWords */ .C)(name, setting);
}
/**
 * The files that a glob matches, from `directory` or, failing that, from where Rollcall started.
 * A plain path stands for itself, whether or not it exists.
 */
function findFiles(word, paths) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(paths.input(word)) || !(0,tinyglobby__WEBPACK_IMPORTED_MODULE_2__/* .isDynamicPattern */ .ey)(word))
        return [paths.input(word)];
    const pattern = word.startsWith("~/") ? paths.forAnsible(word) : word;
    for (const cwd of [paths.directory, paths.root]) {
        const matches = (0,tinyglobby__WEBPACK_IMPORTED_MODULE_2__/* .globSync */ .AZ)(pattern, { cwd, absolute: true, expandDirectories: false });
        if (matches.length > 0)
            return matches.sort(new Intl.Collator("en", { numeric: true }).compare);
    }
    return [];
}


/***/ }),

/***/ 5333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ MARKER_VARIABLE),
/* harmony export */   i: () => (/* binding */ ProcessTree)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);




/** Every child gets a unique value of this variable, by which its descendants are known even once orphaned. */
const MARKER_VARIABLE = "ROLLCALL_PROCESS";
/** The runner allows 7.5 s after its first signal, and the report has to be written within them too. */
const GRACE_MS = 2500;
function readProc(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${path}`, "latin1");
    }
    catch {
        return "";
    }
}
function living() {
    if (!readProc("self/stat"))
        return undefined;
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)("/proc")
        .filter((name) => /^\d+$/.test(name))
        .flatMap((name) => {
        const stat = readProc(`${name}/stat`);
        const [state, parent, ...rest] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
        return stat && state !== "Z" ? [{ pid: Number(name), parent: Number(parent), born: rest[17] ?? "" }] : [];
    });
}
/**
 * A child and everything that it started. A process group will not do: from ansible-core 2.18
 * each worker leads a session of its own.
 */
class ProcessTree {
    #pid;
    #marker;
    #sudo;
    #known = new Map();
    constructor({ pid, marker, sudo }) {
        this.#pid = pid;
        this.#marker = `${MARKER_VARIABLE}=${marker}`;
        this.#sudo = sudo && process.getuid?.() !== 0;
    }
    /** Interrupts the child, so that Ansible can end its record, then kills whatever is left. */
    async stop() {
        const deadline = Date.now() + GRACE_MS;
        const isAlive = () => this.#members().includes(this.#pid);
        if (isAlive())
            this.#send("SIGINT", [this.#pid]);
        while (isAlive() && Date.now() < deadline)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(50);
        // A process can fork between the listing and the signal.
        for (let round = 0, left = this.#members(); round < 5 && left.length > 0; round += 1, left = this.#members()) {
            this.#send("SIGKILL", left);
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(20);
        }
    }
    #members() {
        const all = living();
        if (!all)
            return [this.#pid, -this.#pid].filter(exists);
        const marked = this.#marked(all);
        const children = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .wQ)(all, (entry) => [entry.parent]);
        const members = new Set(all.filter(({ pid, born }) => marked.has(pid) || this.#known.get(pid) === born));
        for (const member of members) {
            this.#known.set(member.pid, member.born);
            for (const child of children.get(member.pid) ?? [])
                members.add(child);
        }
        return [...members].map(({ pid }) => pid);
    }
    #marked(all) {
        const pids = all.map(({ pid }) => pid);
        if (!this.#sudo)
            return new Set(pids.filter((pid) => readProc(`${pid}/environ`).includes(this.#marker)));
        const files = pids.map((pid) => `/proc/${pid}/environ`);
        const { stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)("sudo", ["-n", "grep", "-lsF", this.#marker, ...files], { encoding: "utf8" });
        return new Set(stdout?.match(/\d+/g)?.map(Number));
    }
    #send(signal, pids) {
        if (this.#sudo) {
            (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)("sudo", ["-n", "sh", "-c", `kill -${signal.slice(3)} "$@"`, "sh", ...pids.map(String)]);
            return;
        }
        for (const pid of pids) {
            try {
                process.kill(pid, signal);
            }
            catch {
                // It has ended by itself.
            }
        }
    }
}
function exists(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 647:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Tail)
/* harmony export */ });
/** The last part of a text that arrives in pieces, in bounded memory. */
class Tail {
    #most;
    #text = "";
    #total = 0;
    constructor(most) {
        this.#most = most;
    }
    add(piece) {
        this.#total += piece.length;
        this.#text += piece;
        if (this.#text.length > 4 * this.#most)
            this.#text = this.#text.slice(-this.#most);
    }
    get text() {
        return this.#text.slice(-this.#most);
    }
    get isCut() {
        return this.#total > this.#most;
    }
}


/***/ }),

/***/ 6773:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ prepareToWrite),
/* harmony export */   v: () => (/* binding */ writeAtomically)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Makes the folder, and throws now if writing there would throw later. */
function prepareToWrite(path) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    const existing = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
    if (existing?.isDirectory())
        throw new Error("it is a folder");
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(existing && !existing.isFile() ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
}
/** A reader sees the old content or the new, never a part. */
function writeAtomically(path, content) {
    prepareToWrite(path);
    const existing = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
    // Renaming over /dev/stdout or a pipe would replace it.
    if (existing && (!existing.isFile() || path.startsWith("/dev/std"))) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, content, { flag: "a" });
        return;
    }
    const target = existing ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) : path;
    const draft = `${target}.${process.pid}.tmp`;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, content, { flush: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, target);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { force: true });
    }
}


/***/ }),

/***/ 1815:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L8: () => (/* binding */ classify),
/* harmony export */   Pf: () => (/* binding */ essence),
/* harmony export */   c7: () => (/* binding */ isConnectionCause),
/* harmony export */   yM: () => (/* binding */ isTransportError)
/* harmony export */ });
/**
 * The first match decides. One message often tells of several things (a broken key file, then a refused
 * login; a refused bastion, then a closed handshake), so root causes come before their consequences.
 */
const RULES = [
    [
        "controller-setup",
        [
            "ControlPath too long|too long for Unix domain socket|Cannot write to ControlPath|Bad configuration option",
            "Bad owner or permissions on|Can't open user config file|command-line:? line \\d+:|(?:unknown|illegal) option --",
            'UNPROTECTED PRIVATE KEY FILE|Load key "|no such identity:|not a valid \\w+ private key|private key file is encrypted',
            "install the sshpass program|(?:winrm|requests|paramiko|pypsrp|psrp|ncclient|pylibssh|kerberos)\\b.{0,40} not installed",
            "(?:connection|become) plugin .{1,80} (?:was )?not found|could not find matching plugin|command not found in PATH",
            "unexpected keyword argument|No user exists for uid|No such file or directory: b?'[^']{0,200}(?:ssh|sftp|scp)'",
            "hostname contains invalid characters|Too many open files|Unable to automatically determine host network os",
            "Failed to import the required Python library \\((?:paramiko|ansible-pylibssh|ncclient|pywinrm|pypsrp)",
            "kerberos library is not installed|kinit.{0,40} not found|network os \\S{1,80} is not supported|Bad (?:port|SSH2 \\w+ spec)",
            "session-manager-plugin|SessionManagerPlugin is not found|Unable to locate credentials|Cannot connect to the Docker daemon",
            "muxserver_listen|unix_listener: |OpenSSL version mismatch|ssh: error while loading shared|usage: ssh |percent_expand: ",
            "username contains invalid characters|encountered \\w+ key, expected|^Invalid key$|private_key with SSH_AGENT disabled",
            "\\[Errno 2\\] No such file or directory: '[^']{0,200}(?:/\\.ssh/|\\.pem')|_pem file not found|unsupported hash type md4",
            "auth method \\w+ requires a|No transport found for WinRM|WinRM does not support transport|xmltodict is not installed",
        ],
    ],
    // These two come from the far end even when ssh speaks through a proxy.
    ["handshake", ["Unable to negotiate with"]],
    ["auth", ["from UNKNOWN port 65535:\\d+: Too many authentication failures"]],
    [
        "jump-host",
        [
            "UNKNOWN port 65535|stdio forwarding failed|channel \\d+: open failed|ProxyError|Cannot connect to proxy",
            "Tunnel connection failed|TargetNotConnected|ProxyCommand\\(|Proxy error:|start-iap-tunnel|jumphost loop",
            // In older versions only the order of the lines tells: the proxy fails in its own words, and then the pipe closes.
            "(?:ssh: (?:connect|Could)|\\bnc(?:at)?: |Permission denied \\(|verification failed).{0,300}\\n\\w{3}_exchange_identification: Connection closed",
        ],
    ],
    [
        "host-key",
        [
            "Host key verification failed|REMOTE HOST IDENTIFICATION HAS CHANGED|host key mismatch|host key is known for",
            "authenticity of host|Host Key checking is enabled|Host key for .{1,200} (?:has changed|does not match)",
            "Host public key is unknown|not found in known_hosts|certificate.verify.failed|REVOKED HOST KEY",
            "Unknown host key|Host key .{0,100}is unknown|Certificate invalid: |self.signed certificate",
            "CertificateError|unrecognized or mismatching host key",
        ],
    ],
    [
        "remote-setup",
        [
            "Failed to create temporary directory|Authentication or permission failure|cannot create directory",
            "No space left on device|Disk quota exceeded|Read-only file system|Failed to set permissions on the temporary files",
            "privilege escalation|(?:Missing|Incorrect) \\w+ password|sudo: |is not in the sudoers|account is currently not available",
            "module interpreter .{1,200} was not found|you probably need to set the interpreter|python[\\w.-]{0,20}: (?:command )?not found",
            "requires (?:a minimum of )?Python|No python interpreters found|subsystem request failed|failed to transfer file",
            "could not create temporary directory.{0,2000} result (?!255)|Please login as the user|(?:shell|exec|PTY allocation) request failed",
            "allows sftp connections only|(?:scp|sftp-server): (?:command )?not found|Received message too long",
            "Failed to (?:change ownership of the|set file mode (?:or acl )?on remote) temporary|resolve remote temporary directory",
            "privilege output closed|waiting for become success|unable to elevate privilege",
        ],
    ],
    [
        "auth",
        [
            "Permission denied \\(|Permission denied, please|Too many authentication failures|Invalid/incorrect (?:username/)?password",
            "Authentication fail|credentials were rejected|failed to authenticate|password has expired|account has expired",
            "No authentication methods available|Bad authentication type|Access denied for|HTTP Error 401|Code 401",
            "Server not found in Kerberos database|Kerberos auth failure|password is incorrect",
            "Password change required|AuthenticationException|authGSSClient\\w+\\(\\) failed|Access is denied|not allowed to log",
            "^Permission denied\\.$|not permitted to log in|pam_nologin|401 Unauthorized|with a CredSSP token|InvalidGuestLogin",
            "Authentication timeout|SSH authentication is incorrect|password was requested, but none",
        ],
    ],
    [
        "dns",
        [
            "Could not resolve host|Name or service not known|nodename nor servname|failure in name resolution",
            "Failed to resolve|No address associated with hostname|Name does not resolve|getaddrinfo|NameResolutionError",
            "No such host is known|Non-recoverable failure in name res",
        ],
    ],
    [
        "handshake",
        [
            "_exchange_identification|banner exchange|ssh_dispatch_run_fatal|SSH protocol banner|Incompatible ssh",
            "kex error|no matching (?:key exchange|cipher|MAC|host key)|Connection (?:closed|reset) by \\S{1,255} port \\d+|SSLError",
            "No existing session|Bad packet length|Corrupted MAC|Protocol major versions differ|WRONG_VERSION_NUMBER",
            "Connection closed by [\\d.]{7,15}$|Negotiation failed|Bad server host key|\\[SSL: \\w+\\]|in violation of protocol",
        ],
    ],
    [
        "no-route",
        ["No route to host|Network (?:is )?(?:unreachable|down)|Host is (?:down|unreachable)|assign requested address"],
    ],
    ["refused", ["Connection refused|Unable to connect to port|actively refused"]],
    // A shared connection that broke is tried anew, and that says how the host is now.
    ["timeout", ["connect to host \\S{1,255} port \\d+: \\w+ timed out"]],
    [
        "dropped",
        [
            "closed by remote host|Broken pipe|Connection reset|connection to \\S{1,255} closed|server \\S{1,255} not responding",
            "Connection aborted|RemoteDisconnected|Socket is closed|read from master failed|client_loop:",
            "Read from remote host|Received disconnect|Connection closed|Software caused connection abort|closed by peer",
            "lost connection|connection dropped|SSH session not active|Channel closed|Socket error: disconnected|SSM process closed",
        ],
    ],
    [
        "timeout",
        [
            "timed out|ConnectTimeout|timeout triggered|Timeout connecting|Read ?Timeout|did not properly respond",
            "SSM \\w+ timeout|Timeout opening channel|timeout value \\d+ seconds reached",
        ],
    ],
    ["controller-setup", ["Failed to connect to new control master"]],
];
const PATTERNS = RULES.map(([cause, phrases]) => ({ cause, pattern: new RegExp(phrases.join("|"), "i") }));
/** `remote-setup` counts as reached, so these outweigh a login banner, or Ansible's guess at a bad temp folder. */
const NO_SESSION = /Permission denied \((?:publickey|password|keyboard|gssapi|hostbased)|ssh: (?:connect to host|Could not resolve)|no such container|container \S{1,255} is not running/i;
/** Wrappers that say nothing of the cause, or would suggest the wrong one. */
const NOISE = [
    /^[ \t]{0,40}(?:debug\d: |Warning: Permanently added |Control socket connect\().*$/gm,
    // From OpenSSH 10.1, for every server that is older.
    /\*\* (?:WARNING: connection is not using a post-quantum|This session may be vulnerable|The server may need).*$/gm,
    /@{20,}/g,
    /Data could not be sent to remote host .{1,300}? over ssh[:.] ?(?:\[Errno 32\] Broken pipe\.? ?){0,2}/gi,
    /OpenSSH_\d.*$/gm,
    /timed out waiting for (?:ping module test|connection port up|last boot time check)[^:\n]{0,40}: ?/g,
    /(?:Task failed: |Failed to connect to the host via ssh: ?)/g,
];
/** A connection error without ssh's debug lines and Ansible's preambles. */
function essence(message) {
    const lines = NOISE.reduce((text, noise) => text.replace(noise, ""), message).split(/[\r\n]+/);
    return lines
        .map((line) => line.trim())
        .filter(Boolean)
        .join("\n");
}
/** The cause that a connection error gives, whichever transport or mode it came from. */
function classify(message) {
    const text = essence(message);
    const ruledOut = NO_SESSION.test(text) ? "remote-setup" : undefined;
    return PATTERNS.find(({ cause, pattern }) => cause !== ruledOut && pattern.test(text))?.cause ?? "unknown";
}
/** How connection plugins, as opposed to modules, begin an error that Ansible reports as a failed task. */
const TRANSPORT_ERROR = new RegExp(`^(?:(?:Task|Module|Action) failed: |Unexpected failure during module execution: |[\\w.]{0,60}ConnectionError: ){0,3}(?:${[
    "ssh connect(?:ion)? failed|Failed to connect to the host via|Data could not be sent to remote host|SSH Error: ",
    "timed out waiting for (?:ping module|connection port|last boot time)|command timeout triggered|timed out$",
    "\\[Errno (?:None\\] Unable to connect to port|-\\d\\] |\\d+\\] (?:No route|Network is unr|Connection (?:refused|timed)))",
    "Error reading SSH protocol banner|No existing session|Incompatible ssh|Could not open socket to|unable to open shell",
    "Could not connect to https?://\\S{1,300}: |Failed to authenticate(?: \\w+){0,2}: |No authentication methods available",
    "\\s{0,2}(?:paramiko|libssh): The authenticity of host|host key mismatch for|Authentication failed\\.$",
    "to use the 'ssh' connection type|Using a SSH password instead of a key|the connection plugin .{1,80} not found",
    "(?:winrm or requests|paramiko|pypsrp or dependencies|ncclient) (?:is|are) not installed",
    "Unable to automatically determine host network os|network os \\S{1,80} is not supported|xmltodict is not installed",
    "timeout value \\d+ seconds reached while|persistent connection idle timeout|socket.path \\S{1,300} does not exist or",
    "unable to connect to socket \\S{1,300} See |AuthenticationException\\(|Bad authentication type|Unknown host key \\[",
    "\\w{1,20} command not found in PATH|Docker version check \\(|to use the password_mechanism|Cannot write to ControlPath",
    "The installed version of WinRM|Cannot utilize private_key|Invalid/incorrect username/password",
].join("|")})`, "i");
/** A transport's name, or a socket's error with no words of a module around it. */
const HINTS_AT_TRANSPORT = /\b(?:(?:py)?(?:lib)?ssh|paramiko|(?:py)?winrm|(?:py)?psrp|wsman|port=598[56]|netconf|ncclient|network_cli|httpapi)\b|^\[Errno \d+\] |^Socket is closed/i;
/**
 * Whether a failed task's message says that its host was not to be had, as with network devices and
 * `wait_for_connection`. `classify` cannot tell: a live host's `uri` or `git` is refused in the same words.
 * Where nothing has yet worked on the host, a hint is enough.
 */
function isTransportError(message, isFirstContact = false) {
    if (TRANSPORT_ERROR.test(message))
        return true;
    // A long message quotes the output of something else.
    return (isFirstContact && message.length < 400 && HINTS_AT_TRANSPORT.test(message) && isConnectionCause(classify(message)));
}
/** Whether the cause means that no session with the host was to be had. */
function isConnectionCause(cause) {
    return cause !== "remote-setup" && cause !== "unknown";
}


/***/ }),

/***/ 785:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ deadlineProblems),
/* harmony export */   cU: () => (/* binding */ membersWithinLimit),
/* harmony export */   nV: () => (/* binding */ deadlineFinder)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6644);
/* harmony import */ var _model_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(979);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8734);
/* harmony import */ var _model_shard_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8553);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8203);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6768);
/* harmony import */ var _waivers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(180);







/** The part of the time after which a host that has not converged warns. */
const WARN_AFTER = 0.8;
function withDeadline(rules) {
    return rules.filter(({ max_unconverged }) => max_unconverged !== undefined);
}
/** Finds when a host must have converged again. Where several deadlines apply to it, the longest holds. */
function deadlineFinder(policy, now) {
    const groups = withDeadline(policy.groups);
    const waivers = (0,_waivers_js__WEBPACK_IMPORTED_MODULE_3__/* .currentWaivers */ .Xs)(withDeadline(policy.waivers), now);
    return (host) => {
        const own = groups.filter((group) => (0,_model_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .isInGroup */ .Px)(host, group));
        const rules = [
            ...(own.length > 0 ? own : [policy]),
            ...waivers.filter(({ covers }) => covers(host)).map(({ waiver }) => waiver),
        ];
        const seconds = Math.max(...rules.map(({ max_unconverged = 0 }) => max_unconverged));
        const since = Date.parse(host.lastConverged ?? host.firstTargeted);
        const due = new Date(since + 1000 * seconds);
        // `never` is infinite, which is no date.
        if (seconds === 0 || !(due.getUTCFullYear() < 10_000))
            return undefined;
        const used = (now.getTime() - since) / (1000 * seconds);
        return { seconds, due, state: used >= 1 ? "overdue" : used >= WARN_AFTER ? "near" : "in-time" };
    };
}
/** The hosts of the scope that this job answers for. */
function membersWithinLimit({ withinLimit = [], shard, isFromHistory }, { members }) {
    if (isFromHistory)
        return members;
    const names = new Set(withinLimit);
    return members.filter(({ name }) => names.has(name) && (!shard || (0,_model_shard_js__WEBPACK_IMPORTED_MODULE_4__/* .shardOf */ .IS)(name, shard.total) === shard.index));
}
function lateProblem(late) {
    const hosts = late.toSorted((a, b) => +a.due - +b.due);
    const { seconds, state, due, host } = hosts[0] ?? late[0];
    const [subject, have] = [(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .countAndNames */ .JN)(hosts.map((one) => one.host)), hosts.length === 1 ? "has" : "have"];
    const last = host.lastConverged
        ? `last converged on ${host.lastConverged.slice(0, 10)}`
        : `has not converged since it was first targeted, on ${host.firstTargeted.slice(0, 10)}`;
    const fix = "Run the playbook on these hosts, and check that a play gives them work. If they need longer, give their group or waiver its own `max_unconverged`, or `never`.";
    const extras = { hosts: hosts.map((one) => one.host.name) };
    return state === "overdue"
        ? (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)("overdue", `${subject} ${have} not converged for ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(seconds)} or more, and ${hosts.length === 1 ? "is" : "are"} overdue. ${host.name} ${last}.`, fix, extras)
        : (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)("nearly-overdue", `${subject} will be overdue from ${due.toISOString().slice(0, 16).replace("T", " ")} UTC, after ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(seconds)} without converging. ${host.name} ${last}.`, fix, extras);
}
/** Hosts that have not converged within `max_unconverged`, or soon will not have. */
function deadlineProblems(evidence, hosts, policy, now, past) {
    const hasDeadline = [policy, ...policy.groups, ...policy.waivers].some((rule) => Number.isFinite(rule.max_unconverged));
    if (!hasDeadline || !(evidence.withinLimit || evidence.isFromHistory))
        return [];
    if (!past) {
        const fix = "Set `history_branch` or `history_dir`, and `scope`, here or in another job with this policy.";
        return [
            {
                ...(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)("unused-setting", "`max_unconverged` was not checked, since that needs the history.", fix),
                origin: "policy",
            },
        ];
    }
    const deadlineOf = deadlineFinder(policy, now);
    const inTime = new Set(evidence.isFromHistory ? [] : (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(hosts.filter((host) => host.converged || !(0,_model_status_js__WEBPACK_IMPORTED_MODULE_5__/* .isTargeted */ .N2)(host))));
    const late = membersWithinLimit(evidence, past).flatMap((host) => {
        const deadline = inTime.has(host.name) ? undefined : deadlineOf(host);
        return deadline && deadline.state !== "in-time" ? [{ ...deadline, host }] : [];
    });
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupsOf */ .c1)(late, ({ state, seconds }) => [state, seconds]).map(lateProblem);
}


/***/ }),

/***/ 5928:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ fullRunProblems),
/* harmony export */   g: () => (/* binding */ droppedHosts)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8734);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7671);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
/* harmony import */ var _deadline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(785);




/** The hosts that the plays of earlier full runs had, and that this full run's plays leave out. */
function droppedHosts(evidence, past) {
    const { ran, ansible, hosts } = evidence;
    // A run that stopped may not have come to their play. Other tags leave plays out on purpose.
    if (!(0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .isFullRun */ .Tf)(ran, ansible.check_mode) || ran.stopped)
        return [];
    if (past.fullRun && (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .selectionText */ .A)(past.fullRun) !== (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .selectionText */ .A)(ran))
        return [];
    const targets = new Set((0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(hosts));
    return (0,_deadline_js__WEBPACK_IMPORTED_MODULE_2__/* .membersWithinLimit */ .cU)(evidence, past).filter(({ name, isInPlays }) => isInPlays && !targets.has(name));
}
/** How a full run differs from those before it. */
function fullRunProblems(evidence, past) {
    const { ran, ansible } = evidence;
    if (!(0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .isFullRun */ .Tf)(ran, ansible.check_mode))
        return [];
    const problems = [];
    const dropped = droppedHosts(evidence, past);
    if (dropped.length > 0) {
        const message = `No play matches ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .countAndNames */ .JN)(dropped)} any more, though earlier runs had ${dropped.length === 1 ? "it" : "them"} and the inventory still does.`;
        const fix = "Check the hosts' groups and the plays' `hosts`. If they are retired, take them out of the inventory.";
        problems.push((0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)("no-longer-targeted", message, fix, { hosts: (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(dropped) }));
    }
    if (past.fullRun && (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .jobText */ .x3)(past.fullRun) !== (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .jobText */ .x3)(ran)) {
        const message = `This run plays ${(0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .jobText */ .x3)(ran)}, and the last full run of the scope played ${(0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .jobText */ .x3)(past.fullRun)}. The hosts' dates now mix two jobs.`;
        problems.push((0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)("other-job", message, "Give each job a `scope` of its own. If this job replaces the other, nothing needs doing."));
    }
    return problems;
}


/***/ }),

/***/ 4914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ statusOf),
/* harmony export */   w: () => (/* binding */ caused)
/* harmony export */ });
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5289);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6860);
/* harmony import */ var _classify_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1815);



function caused(status, evidence, cause, message = "") {
    return { status, evidence, cause, step: _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[cause].step ?? undefined, detail: (0,_classify_js__WEBPACK_IMPORTED_MODULE_2__/* .essence */ .Pf)(message) || undefined };
}
function statusAfterOutage({ message, evidence, wasConnected }) {
    const cause = (0,_classify_js__WEBPACK_IMPORTED_MODULE_2__/* .classify */ .L8)(message);
    if (cause === "remote-setup")
        return caused("failed", evidence, cause, message);
    if (!wasConnected)
        return caused("unreachable", evidence, cause, message);
    return caused("lost", evidence, cause === "unknown" ? "dropped" : cause, message);
}
/** The one place where what was seen of a host becomes its status, for live runs and for logs. */
function statusOf(seen) {
    const { contact, outage, setupFailure, failure, noContact } = seen;
    const failed = failure && { task: failure.task, detail: failure.message || undefined };
    if (outage)
        return statusAfterOutage(outage);
    if (seen.isLocal && !contact)
        return { ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)("local", "none"), ...failed };
    if (setupFailure)
        return {
            ...caused("failed", setupFailure.evidence, "remote-setup", setupFailure.message),
            task: setupFailure.task,
        };
    if (!contact && failure)
        return { ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .untouched */ .sF)("failed-early"), ...failed };
    if (!contact)
        return (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .untouched */ .sF)(noContact?.reason ?? "no-task", noContact?.detail);
    if (failure?.isSetup)
        return { ...caused("failed", contact, "remote-setup", failure.message), task: failure.task };
    if (failure)
        return { ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)("failed", contact), ...failed };
    return seen.unfinished ? (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)("incomplete", contact, seen.unfinished) : (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)("ok", contact);
}


/***/ }),

/***/ 5371:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ darkSegments)
/* harmony export */ });
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5289);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8203);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);




/** Two hosts can be down by chance; it takes a third to point at a group or a subnet. */
const LEAST_FOR_PLACE = 3;
const LEAST_FOR_DEPENDENCY = 2;
const NETWORK_CAUSES = ["timeout", "no-route", "refused"];
/** Where no host got past this step, the fault is likely the runner's own. */
const RUNNER_SUSPECTS = {
    auth: "the runner's own key or user",
    "host-key": "the runner's known_hosts",
    dns: "the runner's DNS",
};
/** The cause of every one of these hosts being down, if they all are and share it. */
function sharedCause(hosts) {
    const cause = hosts[0]?.cause;
    return cause && cause !== "unknown" && hosts.every((host) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isDown */ .Pj)(host) && host.cause === cause)
        ? cause
        : undefined;
}
function runnerSegments(targets) {
    if (targets.some((host) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isReached */ .xg)(host) || host.status === "lost"))
        return [];
    const of = (cause) => targets.filter((host) => host.cause === cause);
    const tried = targets.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isDown */ .Pj);
    const unanimous = {
        auth: true,
        "host-key": of("auth").length === 0,
        dns: of("dns").length === tried.length,
    };
    return Object.keys(RUNNER_SUSPECTS)
        .filter((cause) => unanimous[cause] && of(cause).length >= LEAST_FOR_DEPENDENCY)
        .map((cause) => {
        const hosts = of(cause);
        const which = hosts.length === targets.length ? "" : " that got this far";
        const claim = `All ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(hosts.length, "host")}${which} ${_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[cause].happened}: look at ${RUNNER_SUSPECTS[cause]}, not the hosts`;
        return { segment: { kind: "runner", name: "runner" }, cause, hosts, claim };
    });
}
function bastionSegments(targets) {
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .wQ)(targets, (host) => (host.via ? [host.via] : []))]
        .filter(([, hosts]) => hosts.length >= LEAST_FOR_DEPENDENCY && sharedCause(hosts) === "jump-host")
        .map(([name, hosts]) => ({
        segment: { kind: "bastion", name },
        cause: "jump-host",
        hosts,
        claim: `All ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(hosts.length, "host")} behind the bastion \`${name}\` were cut off: look at the bastion, not the hosts`,
    }));
}
function placeSegments(targets) {
    const liveSubnets = new Set(targets.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isReached */ .xg).map((host) => host.subnet));
    const candidates = [
        ...[...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .wQ)(targets, (host) => host.groups)].map(([name, hosts]) => ({ kind: "group", name, hosts })),
        ...[...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .wQ)(targets, (host) => (host.subnet ? [host.subnet] : []))].map(([name, hosts]) => ({
            kind: "subnet",
            name,
            hosts,
        })),
    ];
    return candidates
        .flatMap(({ kind, name, hosts }) => {
        const cause = hosts.length >= LEAST_FOR_PLACE ? sharedCause(hosts) : undefined;
        const inNetwork = cause !== undefined && NETWORK_CAUSES.includes(cause);
        if (!cause || (kind === "subnet" && !inNetwork))
            return [];
        const [subnet, ...otherSubnets] = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(hosts.map((host) => host.subnet));
        const oneSubnet = subnet && otherSubnets.length === 0 ? ` (all in ${subnet})` : "";
        const where = kind === "group" ? `of group \`${name}\`${oneSubnet}` : `in ${name}`;
        // A neighbour that answered shows that the route works.
        const routeInDoubt = inNetwork && hosts.every((host) => !host.subnet || !liveSubnets.has(host.subnet));
        const network = cause === "refused" ? "the port or a rejecting firewall" : "the route or firewall";
        const advice = routeInDoubt ? `look at ${network}, not the hosts` : "look at what they have in common";
        const claim = `All ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(hosts.length, "targeted host")} ${where} ${_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[cause].happened}: ${advice}`;
        return [{ segment: { kind, name }, cause, hosts, claim }];
    })
        .sort((a, b) => b.hosts.length - a.hosts.length);
}
/** What the hosts that are down have in common. Claims only what holds for every target in the segment. */
function darkSegments(hosts) {
    if (!hosts.some(_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isDown */ .Pj))
        return [];
    const targets = hosts.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isTargeted */ .N2);
    const claimed = new Set();
    return [...runnerSegments(targets), ...bastionSegments(targets), ...placeSegments(targets)].filter((dark) => {
        if (dark.hosts.some((host) => claimed.has(host)))
            return false;
        for (const host of dark.hosts)
            claimed.add(host);
        return true;
    });
}


/***/ }),

/***/ 180:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hs: () => (/* binding */ policyUpkeep),
/* harmony export */   Kw: () => (/* binding */ applyWaivers),
/* harmony export */   V2: () => (/* binding */ waiverOwners),
/* harmony export */   Xs: () => (/* binding */ currentWaivers)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6644);
/* harmony import */ var _model_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2307);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8734);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8203);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6768);





const DAY = 86_400_000;
const NOTICE_DAYS = 14;
function matcherOf(terms) {
    const plain = new Set(terms);
    const globs = terms.filter(_model_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .isGlob */ .f).map(_model_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .globToRegExp */ .t);
    return (name) => plain.has(name) || globs.some((glob) => glob.test(name));
}
function coverOf(waiver) {
    const matches = matcherOf(waiver.hosts);
    return (host) => waiver.hosts.includes("all") || matches(host.name) || host.groups.some(matches);
}
/** A host with nothing wrong has no cause, and any waiver that names it keeps it out of the thresholds. */
function coversCause({ causes }, host) {
    return !causes?.length || !isWaivable(host) || (host.cause !== null && causes.includes(host.cause));
}
/** 1 on the last day on which the waiver holds. */
function daysLeft({ until }, now) {
    return until === undefined ? Number.POSITIVE_INFINITY : Math.ceil((Date.parse(until) + DAY - now.getTime()) / DAY);
}
/** A waiver covers an absent host, one that did not get its work, and one that a probe finds not yet set up. It never covers a failed task. */
function isWaivable(host) {
    return (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .fallsShort */ .$1)(host) || (host.status === "failed" && host.evidence === "probe");
}
/** Whether the host is absent now, and has been for longer than the waiver allows. */
function hasLapsed({ max_unseen }, host, now, lastSeen) {
    if (max_unseen === undefined || !(0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isGap */ .NH)(host))
        return false;
    const seen = lastSeen?.get(host.name);
    return seen !== undefined && now.getTime() - Date.parse(seen) > 1000 * max_unseen;
}
/** Finds the owners of the waivers that name a host, whether or not they still hold. */
function waiverOwners({ waivers }) {
    const owned = waivers.flatMap((waiver) => (waiver.owner ? [{ owner: waiver.owner, covers: coverOf(waiver) }] : []));
    return (host) => owned.filter(({ covers }) => covers(host)).map(({ owner }) => owner);
}
/** The waivers that have not run out, each with a test of whether it names a host. */
function currentWaivers(waivers, now) {
    return waivers.filter((waiver) => daysLeft(waiver, now) > 0).map((waiver) => ({ waiver, covers: coverOf(waiver) }));
}
function applyWaivers(hosts, policy, now, lastSeen) {
    const current = currentWaivers(policy.waivers, now);
    const waiverOf = (host) => {
        const waiver = current.find(({ waiver, covers }) => covers(host) && coversCause(waiver, host) && !hasLapsed(waiver, host, now, lastSeen))?.waiver;
        if (waiver)
            return { reason: waiver.reason, owner: waiver.owner, until: waiver.until };
        return host.status === "untouched" && !host.undone && policy.on_untouched === "allow"
            ? { reason: "on_untouched: allow" }
            : undefined;
    };
    const waived = { hosts: [], uncovered: [] };
    for (const host of hosts) {
        const waiver = waiverOf(host);
        const marked = { ...host, waiver: isWaivable(host) ? waiver : undefined };
        waived.hosts.push(marked);
        if (!waiver)
            waived.uncovered.push(marked);
    }
    return waived;
}
function subjectOf({ hosts, owner }) {
    return `The waiver for \`${hosts.join(", ")}\`${owner ? ` (owner \`${owner}\`)` : ""}`;
}
function lapseProblems(waiver, hosts, now, past) {
    const { max_unseen, place } = waiver;
    if (max_unseen === undefined || daysLeft(waiver, now) <= 0)
        return [];
    const absent = hosts.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isGap */ .NH).filter(coverOf(waiver));
    if (absent.length > 0 && !past) {
        const message = `${subjectOf(waiver)} has a \`max_unseen\`, which cannot be checked without the history.`;
        const fix = "Set `history_branch` or `history_dir`, and `scope`, here or in another job with this policy.";
        return [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)("unused-setting", message, fix, { place })];
    }
    const lapsed = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(absent.filter((host) => !host.waiver && hasLapsed(waiver, host, now, past?.lastSeen)));
    if (lapsed.length === 0)
        return [];
    return [
        (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)("waiver-lapsed", `${subjectOf(waiver)} no longer covers ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(lapsed.length, "host")} (${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(lapsed)}), not reached for over ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(max_unseen)}.`, "Bring the hosts back or take them out of the inventory. If so long an absence is expected, raise `max_unseen`.", { hosts: lapsed, place }),
    ];
}
/** A changed key is not an absence. It may be another machine. */
function hostKeyProblems(waiver, hosts) {
    const suspects = waiver.causes?.length
        ? []
        : hosts.filter((host) => host.cause === "host-key" && host.waiver?.reason === waiver.reason);
    const names = suspects.length > 0 ? (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(suspects.filter(coverOf(waiver))) : [];
    if (names.length === 0)
        return [];
    return [
        (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)("waived-host-key", `${subjectOf(waiver)} covers ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(names.length, "host")} (${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(names)}) that answered with an unknown or changed host key.`, "Verify the key. To cover only hosts that are off, give the waiver `causes: [timeout, no-route, refused]`; listing `host-key` there accepts this.", { hosts: names, place: waiver.place }),
    ];
}
function expiryProblems(waiver, hosts, now) {
    const left = daysLeft(waiver, now);
    if (left > NOTICE_DAYS)
        return [];
    const subject = subjectOf(waiver);
    const extras = { place: waiver.place, hosts: (0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(hosts.filter(isWaivable).filter(coverOf(waiver))) };
    const fix = "Bring the hosts back and remove the waiver, or move its `until`.";
    return left > 0
        ? [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)("waiver-expiring", `${subject} ends on ${waiver.until}: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(left, "day")} left.`, fix, extras)]
        : [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)("waiver-expired", `${subject} ended on ${waiver.until}, and waives nothing.`, fix, extras)];
}
/** Warns of waivers and groups that have no effect any more, or soon will have none. */
function policyUpkeep(hosts, roster, policy, now, past) {
    const problems = policy.waivers.flatMap((waiver) => [
        ...expiryProblems(waiver, hosts, now),
        ...lapseProblems(waiver, hosts, now, past),
        ...hostKeyProblems(waiver, hosts),
    ]);
    if (!roster)
        return problems;
    const groups = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...roster.groups, ...hosts.flatMap((host) => host.groups)]);
    const names = new Set(["all", ...groups, ...roster.hosts.keys(), ...(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(hosts)]);
    const fix = "Correct the name in the policy, or remove it.";
    for (const { hosts: terms, place } of policy.waivers) {
        for (const term of terms) {
            if (names.has(term) || ((0,_model_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .isGlob */ .f)(term) && [...names].some(matcherOf([term]))))
                continue;
            const message = `The waiver for \`${term}\` matches no host or group.${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(term, names)}`;
            problems.push((0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)("unmatched-policy", message, fix, { place }));
        }
    }
    const populated = new Set(["all", ...[...roster.hosts.values()].flat(), ...hosts.flatMap((host) => host.groups)]);
    // A dynamic inventory drops a group along with its last host.
    const isScaledToZero = ({ ephemeral, min_coverage }) => ephemeral === true && min_coverage === undefined;
    for (const { name, place } of policy.groups.filter((group) => !populated.has(group.name) && !isScaledToZero(group))) {
        const message = `The policy's group \`${name}\` has no host in the inventory.${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(name, populated)}`;
        problems.push((0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)("unmatched-policy", message, fix, { place }));
    }
    return problems;
}


/***/ })

};
