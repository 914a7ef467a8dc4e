"use strict";
exports.id = 3978;
exports.ids = [3978];
exports.modules = {

/***/ 63978:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Leftovers: () => (/* binding */ Leftovers),
/* harmony export */   post: () => (/* binding */ post)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90143);
/* harmony import */ var _system_debug_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95666);
/* harmony import */ var _system_process_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45333);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90333);





const STATE = "leftovers";
/** Keeps the post step told of what there would be to clean up, were this step killed now. */
class Leftovers {
    #all = [];
    add(leftover) {
        this.#all.push(leftover);
        this.#save();
    }
    /** The step cleaned up by itself. A daemon that a playbook started on purpose is to be left running. */
    clear() {
        this.#all.length = 0;
        this.#save();
    }
    #save() {
        try {
            if (process.env.GITHUB_STATE)
                _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .saveState */ .LZ(STATE, JSON.stringify(this.#all));
        }
        catch (error) {
            // The state matters only after a kill, so a full disk must not end the step here.
            (0,_system_debug_js__WEBPACK_IMPORTED_MODULE_2__/* .debug */ .Yz)(`The state for the post step cannot be saved: ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
        }
    }
}
async function post() {
    const leftovers = JSON.parse(_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .getState */ .Gu(STATE) || "[]");
    for (const leftover of leftovers)
        if ("pid" in leftover)
            await new _system_process_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .ProcessTree */ .i$(leftover).stop();
    for (const leftover of leftovers)
        if ("path" in leftover)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(leftover.path, { recursive: true, force: true, maxRetries: 3 });
    return 0;
}


/***/ }),

/***/ 45333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a0: () => (/* binding */ MARKER_VARIABLE),
/* harmony export */   i$: () => (/* binding */ ProcessTree),
/* harmony export */   lK: () => (/* binding */ readProc)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34225);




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
    /** Interrupts the child and those `others` of the tree, so that Ansible can end its record, then kills whatever is left. */
    async stop(others = []) {
        const deadline = Date.now() + GRACE_MS;
        const alive = () => this.#members().filter((pid) => pid === this.#pid || others.includes(pid));
        if (alive().length > 0)
            this.#send("SIGINT", alive());
        while (alive().length > 0 && Date.now() < deadline)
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
        const children = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .wQ)(all, (entry) => [entry.parent]);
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


/***/ })

};
;