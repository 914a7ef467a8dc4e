export const id = 978;
export const ids = [978];
export const modules = {

/***/ 3978:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Leftovers: () => (/* binding */ Leftovers),
/* harmony export */   post: () => (/* binding */ post)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(143);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6768);
/* harmony import */ var _system_debug_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5666);
/* harmony import */ var _system_process_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5333);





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
            (0,_system_debug_js__WEBPACK_IMPORTED_MODULE_3__/* .debug */ .Yz)(`The state for the post step cannot be saved: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
        }
    }
}
async function post() {
    const leftovers = JSON.parse(_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .getState */ .Gu(STATE) || "[]");
    for (const leftover of leftovers)
        if ("pid" in leftover)
            await new _system_process_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .ProcessTree */ .i(leftover).stop();
    for (const leftover of leftovers)
        if ("path" in leftover)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(leftover.path, { recursive: true, force: true, maxRetries: 3 });
    return 0;
}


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

/***/ 9705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ REDACTED),
  S: () => (/* binding */ Secrets)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
;// CONCATENATED MODULE: ./src/model/secret-forms.ts

/** A lone line of a longer secret that is shorter than this ("{", "==") would match innocent text. */
const SHORTEST_LINE = 4;
/** So would the base64 of fewer bytes than this. */
const SHORTEST_FOR_BASE64 = 6;
/** What URL encoders leave alone, besides letters, digits and `_.-`: Python's, Jinja's `urlencode`, and JavaScript's. */
const URL_SAFE = ["~", "~/", "~!'()*"];
/** The lines of a secret that are worth looking for. Those of a PEM header are the same in every key. */
function linesOf(secret) {
    const lines = secret.trim().split(/\s*[\r\n]\s*/);
    return lines.length === 1 ? lines : lines.filter((line) => line.length >= SHORTEST_LINE && !line.startsWith("-----"));
}
function jsonForms(text) {
    const json = JSON.stringify(text).slice(1, -1);
    return [json, json.replace(/[\u0080-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`)];
}
/** As Python, YAML, a shell and JSON quote it. Ansible prints any of these inside JSON, which escapes it again. */
function quotedForms(text) {
    const python = [text.replace(/[\\']/g, "\\$&"), text.replaceAll("\\", "\\\\")];
    const once = (0,collections/* unique */.Am)([text, ...python, text.replaceAll("'", "''"), text.replaceAll("'", `'"'"'`), ...jsonForms(text)]);
    return [...once, ...once.flatMap(jsonForms)];
}
function urlForms(text) {
    const percent = (char) => Buffer.from(char).toString("hex").toUpperCase().replace(/../g, "%$&");
    return URL_SAFE.flatMap((safe) => {
        const encoded = text.replace(/[^\w.-]/gu, (char) => (safe.includes(char) ? char : percent(char)));
        return [encoded, encoded.replaceAll("%20", "+")];
    });
}
/** Base64 works on three bytes at a time, so a secret inside a longer text has one of three spellings. */
function base64Forms(text) {
    const bytes = Buffer.from(text);
    if (bytes.length < SHORTEST_FOR_BASE64)
        return [];
    return [0, 1, 2].flatMap((offset) => {
        const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
        // The first and the last character may depend on the bytes around the secret too.
        const [start, end] = [Math.ceil((4 * offset) / 3), (4 * (offset + bytes.length)) / 3];
        const forms = [encoded.slice(start, Math.floor(end)), encoded.slice(start, Math.ceil(end))];
        return [...forms, ...forms.map((form) => form.replaceAll("+", "-").replaceAll("/", "_"))];
    });
}
/** The forms in which a playbook might print a secret. docs/security.md lists them. */
function formsOf(secret) {
    const parts = (0,collections/* unique */.Am)([secret.trim(), ...linesOf(secret)]);
    return (0,collections/* unique */.Am)(parts.flatMap((part) => [...quotedForms(part), ...urlForms(part), ...base64Forms(part)]));
}

;// CONCATENATED MODULE: ./src/model/string-finder.ts

/** Each character moves the hash by 5 bits, so its 20 bits depend on the last 4 characters alone. */
const WINDOW = 4;
const HASHES = 1 << 20;
function roll(hash, code) {
    return ((hash << 5) ^ code) & (HASHES - 1);
}
function hashAt(text, start) {
    let hash = 0;
    for (let index = start; index < start + WINDOW; index += 1)
        hash = roll(hash, text.charCodeAt(index));
    return hash;
}
/**
 * Finds any of many strings in one pass. A regular expression would not do: with 3,000 alternatives it reads 2 MB a
 * second, and V8 refuses one that holds a long string.
 */
class StringFinder {
    #short;
    #byHash;
    #isUsed = new Uint8Array(HASHES);
    #shortStarts;
    #longest;
    /** No string may be empty. */
    constructor(strings) {
        const all = [...strings].sort((a, b) => b.length - a.length);
        this.#longest = all[0]?.length ?? 0;
        this.#short = all.filter(({ length }) => length < WINDOW);
        this.#byHash = (0,collections/* indexBy */.wQ)(all, (one) => (one.length < WINDOW ? [] : [hashAt(one, 0)]));
        for (const hash of this.#byHash.keys())
            this.#isUsed[hash] = 1;
        this.#shortStarts = new Set(all.flatMap((one) => [1, 2, 3].map((length) => one.slice(0, length))));
    }
    /** The longest match at every place where there is one, in order. Matches may overlap. */
    spansIn(text) {
        const spans = [];
        const isUsed = this.#isUsed;
        for (let end = 1, hash = 0; end <= text.length; end += 1) {
            hash = roll(hash, text.charCodeAt(end - 1));
            if (isUsed[hash] === 0 || end < WINDOW)
                continue;
            const length = this.#lengthAt(text, end - WINDOW, hash);
            if (length > 0)
                spans.push([end - WINDOW, end - WINDOW + length]);
        }
        for (const one of this.#short) {
            for (let at = text.indexOf(one); at >= 0; at = text.indexOf(one, at + 1))
                spans.push([at, at + one.length]);
        }
        return spans.sort(([a], [b]) => a - b);
    }
    /** Where the last line of the text starts to be the beginning of a string. The text's length, if it does not. */
    startOfPartial(text) {
        const earliest = Math.max(text.lastIndexOf("\n") + 1, text.length - this.#longest);
        for (let start = earliest; start < text.length; start += 1) {
            const isStart = text.length - start < WINDOW
                ? this.#shortStarts.has(text.slice(start))
                : this.#byHash.get(hashAt(text, start))?.some((one) => one.startsWith(text.slice(start)));
            if (isStart)
                return start;
        }
        return text.length;
    }
    #lengthAt(text, start, hash) {
        return this.#byHash.get(hash)?.find((one) => text.startsWith(one, start))?.length ?? 0;
    }
}

;// CONCATENATED MODULE: ./src/model/secrets.ts



const REDACTED = "***";
/** Replaces the secrets, except those that lie wholly inside something to keep. Both lists are in order. */
function without(text, secrets, kept = []) {
    let [result, done, next, keptUntil] = ["", 0, 0, 0];
    for (const [start, end] of secrets) {
        for (let span = kept[next]; span && span[0] <= start; span = kept[++next])
            keptUntil = Math.max(keptUntil, span[1]);
        if (end <= keptUntil)
            continue;
        if (start >= done)
            result += text.slice(done, start) + REDACTED;
        done = Math.max(done, end);
    }
    return result + text.slice(done);
}
/** How Ansible's default output shows a name: in a result, a play's title or a delegation, and in the recap. */
function inAnsibleOutput(name) {
    return [`[${name}]`, `[${name} -> `, ` -> ${name}]`, ` -> ${name}(`, `${name.padEnd(26)} : ok=`, `${name}\u001b[0m `];
}
/** The secrets of one job, and their removal from text. */
class Secrets {
    #forms = new Set();
    #finder;
    #namesInOutput;
    #onAdd;
    /** `onAdd` is given each line of each secret. */
    constructor(onAdd = () => { }) {
        this.#onAdd = onAdd;
    }
    add(secret) {
        if (secret.trim() === "")
            return;
        for (const line of linesOf(secret))
            this.#onAdd(line);
        for (const form of formsOf(secret))
            this.#forms.add(form);
        this.#finder = undefined;
    }
    redact(text) {
        return without(text, this.#spansIn(text));
    }
    /** Makes a `redact` that leaves these names whole, though a secret may be one of them, or part of one. */
    redactAround(names) {
        const atRisk = this.#atRisk(names);
        if (atRisk.length === 0)
            return (text) => this.redact(text);
        const finder = new StringFinder(atRisk);
        return (text) => {
            const isWholeWord = ([start, end]) => !/[\w-]/.test(text.charAt(start - 1) + text.charAt(end));
            return without(text, this.#spansIn(text), finder.spansIn(text).filter(isWholeWord));
        };
    }
    /** Makes `stream` leave these names of hosts and groups whole, in the places where Ansible prints a name. */
    keepInOutput(names) {
        const atRisk = this.#atRisk(names);
        this.#namesInOutput = atRisk.length > 0 ? new StringFinder(atRisk.flatMap(inAnsibleOutput)) : undefined;
    }
    /** Redacts text that arrives in pieces, holding back only an ending that might be the start of a secret. */
    stream() {
        let held = "";
        const release = (text, upTo) => {
            const [secrets, names] = [this.#spansIn(text), this.#namesInOutput?.spansIn(text) ?? []];
            let cut = upTo;
            for (const [start, end] of [...secrets, ...names].sort(([a], [b]) => b - a))
                if (start < cut && cut < end)
                    cut = start;
            held = text.slice(cut);
            return without(text.slice(0, cut), secrets.filter(([start]) => start < cut), names);
        };
        return {
            push: (piece) => {
                const text = held + piece;
                const finders = [this.#currentFinder(), this.#namesInOutput];
                return release(text, Math.min(...finders.map((finder) => finder?.startOfPartial(text) ?? text.length)));
            },
            end: () => release(held, held.length),
        };
    }
    #atRisk(names) {
        return this.#forms.size > 0 ? (0,collections/* unique */.Am)(names).filter((name) => this.#spansIn(name).length > 0) : [];
    }
    #spansIn(text) {
        return this.#currentFinder()?.spansIn(text) ?? [];
    }
    #currentFinder() {
        if (this.#forms.size > 0)
            this.#finder ??= new StringFinder(this.#forms);
        return this.#finder;
    }
}


/***/ }),

/***/ 6768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JN: () => (/* binding */ countAndNames),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   au: () => (/* binding */ didYouMean),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   vI: () => (/* binding */ shortened)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);

/** "12,345". Formatting first loads 20 ms of locale data, which a small fleet does not need. */
function number(amount) {
    return amount < 1000 ? String(amount) : amount.toLocaleString("en-US");
}
function count(amount, noun, plural = `${noun}s`) {
    return `${number(amount)} ${amount === 1 ? noun : plural}`;
}
function listed(names, most = 5) {
    const rest = names.length - most;
    return names.slice(0, most).join(", ") + (rest > 0 ? ` and ${number(rest)} more` : "");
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

/***/ 5666:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hl: () => (/* binding */ debugCommand),
/* harmony export */   Yz: () => (/* binding */ debug),
/* harmony export */   ay: () => (/* binding */ timed),
/* harmony export */   g5: () => (/* binding */ startDebugLog),
/* harmony export */   wv: () => (/* binding */ secondsSince)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5637);
/* harmony import */ var _model_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9705);


let log;
/** Turns the debug log on if the environment asks for it. The runner sets RUNNER_DEBUG on a re-run with debug logging. */
function startDebugLog(env, secrets, write) {
    const isWanted = [env.RUNNER_DEBUG, env.ROLLCALL_DEBUG].some((value = "") => !/^(0|false|no|off|)$/i.test(value));
    log = isWanted ? { secrets, write } : undefined;
}
/** Adds a line to the debug log, if it is on. Known secrets are removed. Never pass the content of a file or variable. */
function debug(text) {
    log?.write(`[rollcall ${process.uptime().toFixed(3)}] ${log.secrets.redact(text).replace(/\p{Cc}+/gu, " ")}\n`);
}
function secondsSince(start) {
    return `${((performance.now() - start) / 1000).toFixed(3)} s`;
}
/** Runs one phase of the job, and logs how long it took. */
async function timed(phase, work) {
    const start = performance.now();
    try {
        return await work();
    }
    finally {
        debug(`${phase} took ${secondsSince(start)}`);
    }
}
/** Any variable on Ansible's command line may be a secret, whatever its name, so their values are left out. */
function debugCommand(argv, cwd) {
    if (!log)
        return;
    const { secrets } = log;
    const shown = argv.map((word, index) => argv[index - 1] === "--extra-vars" && !word.startsWith("@")
        ? _model_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .X
        : word.replace(/^(--extra-vars=).*/s, `$1${_model_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .X}`));
    // Quoting could change a secret into a form that is not known.
    debug(`Running in ${cwd}: ${(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .join */ .fj)(shown.map((word) => secrets.redact(word)))}`);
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


/***/ })

};
