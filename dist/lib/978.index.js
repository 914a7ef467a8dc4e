export const id = 978;
export const ids = [978];
export const modules = {

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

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
  XF: () => (/* binding */ REDACTED),
  J4: () => (/* binding */ SECRET_NAME),
  aN: () => (/* binding */ SECRET_WORD),
  c3: () => (/* binding */ SHORTEST_SECRET),
  Sb: () => (/* binding */ Secrets)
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
    return (0,collections/* unique */.Am)([...quotedForms(secret), ...urlForms(secret), ...base64Forms(secret)]);
}

;// CONCATENATED MODULE: ./src/model/string-finder.ts

/** Each character moves the hash by 4 bits, so its 24 bits depend on the last 6 characters alone. */
const WINDOW = 6;
const HASHES = 1 << 24;
/** Spreads the few bits in which letters differ over the table. */
const SPREAD = Int32Array.from({ length: 256 }, (_, code) => Math.imul(code + 1, 0x9e3779b1) >>> 8);
function roll(hash, code) {
    return ((hash << 4) ^ SPREAD[code & 255]) & (HASHES - 1);
}
function hashAt(text, start) {
    let hash = 0;
    for (let index = start; index < start + WINDOW; index += 1)
        hash = roll(hash, text.charCodeAt(index));
    return hash;
}
/** Of a string's start, length and end. It rules most near misses out without cutting them from the text. */
function endHash(startHash, text, start, length) {
    return (Math.imul(startHash + length, 0x9e3779b1) ^ hashAt(text, start + length - WINDOW)) & (HASHES - 1);
}
function has(bits, hash) {
    return (bits[hash >> 3] & (1 << (hash & 7))) !== 0;
}
function set(bits, hash) {
    bits[hash >> 3] = bits[hash >> 3] | (1 << (hash & 7));
}
/**
 * Finds any of many strings in one pass. A regular expression would not do: with 3,000 alternatives it reads 2 MB a
 * second, and V8 refuses one that holds a long string.
 */
class StringFinder {
    #short = new Set();
    #buckets = new Map();
    /** One bit for each hash. The system gives these no memory until they are used. */
    #starts = new Uint8Array(HASHES / 8);
    #ends = new Uint8Array(HASHES / 8);
    #shortStarts = new Set();
    #longest = 0;
    constructor(strings = []) {
        for (const one of strings)
            this.add(one);
    }
    /** The string may not be empty. */
    add(one) {
        this.#longest = Math.max(this.#longest, one.length);
        for (let length = 1; length < WINDOW; length += 1)
            this.#shortStarts.add(one.slice(0, length));
        if (one.length < WINDOW) {
            this.#short.add(one);
            return;
        }
        const hash = hashAt(one, 0);
        const { strings, lengths } = (0,collections/* ensure */.D8)(this.#buckets, hash, () => ({ strings: new Set(), lengths: [] }));
        strings.add(one);
        if (!lengths.includes(one.length))
            lengths.splice(lengths.findLastIndex((other) => other > one.length) + 1, 0, one.length);
        set(this.#starts, hash);
        set(this.#ends, endHash(hash, one, 0, one.length));
    }
    /** The longest match at every place where there is one, in order. Matches may overlap. */
    spansIn(text) {
        const spans = [];
        const [starts, last] = [this.#starts, this.#buckets.size > 0 ? text.length : 0];
        for (let end = 1, hash = 0; end <= last; end += 1) {
            hash = roll(hash, text.charCodeAt(end - 1));
            if (!has(starts, hash) || end < WINDOW)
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
        for (let start = earliest; start < text.length; start += 1)
            if (this.#isStart(text.slice(start)))
                return start;
        return text.length;
    }
    #isStart(text) {
        if (text.length < WINDOW)
            return this.#shortStarts.has(text);
        for (const one of this.#buckets.get(hashAt(text, 0))?.strings ?? [])
            if (one.startsWith(text))
                return true;
        return false;
    }
    #lengthAt(text, start, hash) {
        const { strings, lengths } = this.#buckets.get(hash);
        for (const length of lengths) {
            const isLikely = start + length <= text.length && has(this.#ends, endHash(hash, text, start, length));
            if (isLikely && strings.has(text.slice(start, start + length)))
                return length;
        }
        return 0;
    }
}

;// CONCATENATED MODULE: ./src/model/secrets.ts



const REDACTED = "***";
/** A shorter value of a variable or a vault would match ordinary words. */
const SHORTEST_SECRET = 6;
/** The words that make a variable a secret, at the end of its name. */
const SECRET_WORD = /pass(?:word|wd|phrase)?|secret|token|(?:api|private|secret|access)_?key/i;
/** Some names only look like a secret's, and their values are common words: `update_password: always`. */
const SECRET_NAME = new RegExp(`^(?!(?:.*_)?(?:bypass|proxy_pass|update_password)$).*(?:${SECRET_WORD.source})$`, "i");
/** The spans that do not lie wholly inside something to keep. Both lists are in order. */
function outside(spans, kept) {
    let [next, keptUntil] = [0, 0];
    return spans.filter(([start, end]) => {
        for (let span = kept[next]; span && span[0] <= start; span = kept[++next])
            keptUntil = Math.max(keptUntil, span[1]);
        return end > keptUntil;
    });
}
function starred(text, spans) {
    let [result, done] = ["", 0];
    for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
        if (start >= done)
            result += text.slice(done, start) + REDACTED;
        done = Math.max(done, end);
    }
    return result + text.slice(done);
}
/** How Ansible's default output shows a host or a group: in a result, a play's title or a delegation, and in the recap. */
function asHost(name) {
    return [`[${name}]`, `[${name} -> `, ` -> ${name}]`, ` -> ${name}(`, `${name.padEnd(26)} : ok=`, `${name}\u001b[0m `];
}
/** How it shows a file, a play, a role or a task. */
function asWritten(name) {
    return name.startsWith("/")
        ? [name, `PLAYBOOK: ${name.slice(name.lastIndexOf("/") + 1)}`]
        : [`[${name}]`, ` : ${name}]`, `${name} : `];
}
/** Names to keep in Ansible's output. Only those that hold a secret are looked for, and most hold none. */
class KeptNames {
    formsOf;
    finder = new StringFinder();
    #unaffected = [];
    constructor(formsOf) {
        this.formsOf = formsOf;
    }
    add(names) {
        for (const name of names)
            this.#unaffected.push(name);
    }
    check(secrets) {
        this.#unaffected = this.#unaffected.filter((name) => {
            const isAffected = secrets.spansIn(name).length > 0;
            if (isAffected)
                for (const form of this.formsOf(name))
                    this.finder.add(form);
            return !isAffected;
        });
    }
}
/**
 * The secrets of one job, and their removal from text. Some are given in its settings. Others are found: Ansible
 * decrypts them, or reads them from a variable with a secret's name. Those are often ordinary words, so they never
 * rewrite a name that is written in the repository or the workflow.
 */
class Secrets {
    #given = new StringFinder();
    #all = new StringFinder();
    #hosts = new KeptNames(asHost);
    #written = new KeptNames(asWritten);
    #writtenNames = new Set();
    #areNamesChecked = true;
    #onAdd;
    /** `onAdd` is given each line of each secret of the settings. */
    constructor(onAdd = () => { }) {
        this.#onAdd = onAdd;
    }
    add(secret) {
        if (secret.trim() === "")
            return;
        const lines = linesOf(secret);
        for (const line of lines)
            this.#onAdd(line);
        for (const form of (0,collections/* unique */.Am)([secret.trim(), ...lines]).flatMap(formsOf)) {
            this.#given.add(form);
            this.#all.add(form);
        }
        this.#areNamesChecked = false;
    }
    addFound(values) {
        for (const value of values)
            if (value !== "")
                for (const form of formsOf(value))
                    this.#all.add(form);
        this.#areNamesChecked = false;
    }
    /** Makes `stream` leave these names of hosts and groups whole, in the places where Ansible prints a name. */
    keepHosts(names) {
        this.#hosts.add(names);
        this.#areNamesChecked = false;
    }
    /** Notes the names of files, plays, roles and tasks, as they are written in the repository. */
    keepWritten(names) {
        this.#written.add(names.filter((name) => !this.#writtenNames.has(name)));
        for (const name of names)
            this.#writtenNames.add(name);
        this.#areNamesChecked = false;
    }
    redact(text) {
        return starred(text, this.#all.spansIn(text));
    }
    /** For what the user wrote in the repository or the workflow, such as a tag, a path or a run's id. */
    redactWritten(text) {
        return starred(text, this.#given.spansIn(text));
    }
    /** Makes the two above for Rollcall's own text, which keeps `identities` whole, and quotes `written` names. */
    around(identities, written = []) {
        const wordsOf = (names) => {
            const finder = new StringFinder([...names].filter((name) => this.#all.spansIn(name).length > 0));
            return (text) => finder.spansIn(text).filter(([start, end]) => !/[\w-]/.test(text.charAt(start - 1) + text.charAt(end)));
        };
        const [identitiesIn, writtenIn] = [wordsOf(identities), wordsOf([...written, ...this.#writtenNames])];
        return {
            redact: (text) => starred(text, this.#toHide(text, this.#all.spansIn(text), identitiesIn(text), writtenIn(text))),
            redactWritten: (text) => starred(text, outside(this.#given.spansIn(text), identitiesIn(text))),
        };
    }
    /** Redacts text that arrives in pieces, holding back only an ending that might be the start of a secret. */
    stream() {
        const [hosts, written] = [this.#hosts.finder, this.#written.finder];
        let held = "";
        const release = (text, upTo) => {
            const secrets = this.#all.spansIn(text);
            let cut = upTo;
            // A name matters only around a secret, or where the text is cut.
            const [ofHosts = [], ofWritten = []] = secrets.length > 0 || cut < text.length ? [hosts.spansIn(text), written.spansIn(text)] : [];
            for (const [start, end] of [...secrets, ...ofHosts, ...ofWritten].sort(([a], [b]) => b - a))
                if (start < cut && cut < end)
                    cut = start;
            held = text.slice(cut);
            const hidden = this.#toHide(text, secrets, ofHosts, ofWritten).filter(([start]) => start < cut);
            return starred(text.slice(0, cut), hidden);
        };
        return {
            push: (piece) => {
                if (!this.#areNamesChecked)
                    for (const names of [this.#hosts, this.#written])
                        names.check(this.#all);
                this.#areNamesChecked = true;
                const text = held + piece;
                return release(text, Math.min(...[this.#all, hosts, written].map((finder) => finder.startOfPartial(text))));
            },
            end: () => release(held, held.length),
        };
    }
    /** An identity keeps any secret that lies wholly inside it. A written name keeps only those that were found. */
    #toHide(text, secrets, identities, written) {
        const given = written.length > 0 ? this.#given.spansIn(text) : [];
        return [outside(secrets, written), given].flatMap((spans) => outside(spans, identities));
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
        ? _model_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF
        : word.replace(/^(--extra-vars=).*/s, `$1${_model_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF}`));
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


/***/ }),

/***/ 5637:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fj: () => (/* binding */ join),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   lD: () => (/* binding */ split)
/* harmony export */ });


/*
  Port of a subset of the features of CPython's shlex module, which provides a
  shell-like lexer. Original code by Eric S. Raymond and other contributors.
*/

class Shlexer {
  constructor (string) {
    this.i = 0
    this.string = string

    /**
     * Characters that will be considered whitespace and skipped. Whitespace
     * bounds tokens. By default, includes space, tab, linefeed and carriage
     * return.
     */
    this.whitespace = ' \t\r\n'

    /**
     * Characters that will be considered string quotes. The token accumulates
     * until the same quote is encountered again (thus, different quote types
     * protect each other as in the shell.) By default, includes ASCII single
     * and double quotes.
     */
    this.quotes = `'"`

    /**
     * Characters that will be considered as escape. Just `\` by default.
     */
    this.escapes = '\\'

    /**
     * The subset of quote types that allow escaped characters. Just `"` by default.
     */
    this.escapedQuotes = '"'

    /**
     * Whether to support ANSI C-style $'' quotes
     * https://www.gnu.org/software/bash/manual/html_node/ANSI_002dC-Quoting.html
     */
    this.ansiCQuotes = true

    /**
     * Whether to support localized $"" quotes
     * https://www.gnu.org/software/bash/manual/html_node/Locale-Translation.html
     *
     * The behavior is as if the current locale is set to C or POSIX, i.e., the
     * contents are not translated.
     */
    this.localeQuotes = true

    this.debug = false
  }

  readChar () {
    return this.string.charAt(this.i++)
  }

  processEscapes (string, quote, isAnsiCQuote) {
    if (!isAnsiCQuote && !this.escapedQuotes.includes(quote)) {
      // This quote type doesn't support escape sequences
      return string
    }

    // We need to form a regex that matches any of the escape characters,
    // without interpreting any of the characters as a regex special character.
    const anyEscape = '[' + this.escapes.replace(/(.)/g, '\\$1') + ']'

    // In regular quoted strings, we can only escape an escape character, and
    // the quote character itself.
    if (!isAnsiCQuote && this.escapedQuotes.includes(quote)) {
      const re = new RegExp(
        anyEscape + '(' + anyEscape + '|\\' + quote + ')', 'g')
      return string.replace(re, '$1')
    }

    // ANSI C quoted strings support a wide variety of escape sequences
    if (isAnsiCQuote) {
      const patterns = {
        // Literal characters
        '([\\\\\'"?])': (x) => x,

        // Non-printable ASCII characters
        'a': () => '\x07',
        'b': () => '\x08',
        'e|E': () => '\x1b',
        'f': () => '\x0c',
        'n': () => '\x0a',
        'r': () => '\x0d',
        't': () => '\x09',
        'v': () => '\x0b',

        // Octal bytes
        '([0-7]{1,3})': (x) => String.fromCharCode(parseInt(x, 8)),

        // Hexadecimal bytes
        'x([0-9a-fA-F]{1,2})': (x) => String.fromCharCode(parseInt(x, 16)),

        // Unicode code units
        'u([0-9a-fA-F]{1,4})': (x) => String.fromCharCode(parseInt(x, 16)),
        'U([0-9a-fA-F]{1,8})': (x) => String.fromCharCode(parseInt(x, 16)),

        // Control characters
        // https://en.wikipedia.org/wiki/Control_character#How_control_characters_map_to_keyboards
        'c(.)': (x) => {
          if (x === '?') {
            return '\x7f'
          } else if (x === '@') {
            return '\x00'
          } else {
            return String.fromCharCode(x.charCodeAt(0) & 31)
          }
        }
      }

      // Construct an uber-RegEx that catches all of the above pattern
      const re = new RegExp(
        anyEscape + '(' + Object.keys(patterns).join('|') + ')', 'g')

      // For each match, figure out which subpattern matched, and apply the
      // corresponding function
      return string.replace(re, function (m, p1) {
        for (const matched in patterns) {
          const mm = new RegExp('^' + matched + '$').exec(p1)
          if (mm === null) {
            continue
          }

          return patterns[matched].apply(null, mm.slice(1))
        }
      })
    }

    // Should not get here
    return undefined
  }

  * [Symbol.iterator] () {
    let inQuote = false
    let inDollarQuote = false
    let escaped = false
    let lastDollar = -2 // position of last dollar sign we saw
    let token

    if (this.debug) {
      console.log('full input:', '>' + this.string + '<')
    }

    while (true) {
      const pos = this.i
      const char = this.readChar()

      if (this.debug) {
        console.log(
          'position:', pos,
          'input:', '>' + char + '<',
          'accumulated:', token,
          'inQuote:', inQuote,
          'inDollarQuote:', inDollarQuote,
          'lastDollar:', lastDollar,
          'escaped:', escaped
        )
      }

      // Ran out of characters, we're done
      if (char === '') {
        if (inQuote) { throw new Error('Got EOF while in a quoted string') }
        if (escaped) { throw new Error('Got EOF while in an escape sequence') }
        if (token !== undefined) { yield token }
        return
      }

      // We were in an escape sequence, complete it
      if (escaped) {
        if (char === '\n') {
          // An escaped newline just means to continue the command on the next
          // line. We just need to ignore it.
        } else if (inQuote) {
          // If we are in a quote, just accumulate the whole escape sequence,
          // as we will interpret escape sequences later.
          token = (token || '') + escaped + char
        } else {
          // Just use the literal character
          token = (token || '') + char
        }

        escaped = false
        continue
      }

      if (this.escapes.includes(char)) {
        if (!inQuote || inDollarQuote !== false || this.escapedQuotes.includes(inQuote)) {
          // We encountered an escape character, which is going to affect how
          // we treat the next character.
          escaped = char
          continue
        } else {
          // This string type doesn't use escape characters. Ignore for now.
        }
      }

      // We were in a string
      if (inQuote !== false) {
        // String is finished. Don't grab the quote character.
        if (char === inQuote) {
          token = this.processEscapes(token, inQuote, inDollarQuote === '\'')
          inQuote = false
          inDollarQuote = false
          continue
        }

        // String isn't finished yet, accumulate the character
        token = (token || '') + char
        continue
      }

      // This is the start of a new string, don't accumulate the quotation mark
      if (this.quotes.includes(char)) {
        inQuote = char
        if (lastDollar === pos - 1) {
          if (char === '\'' && !this.ansiCQuotes) {
            // Feature not enabled
          } else if (char === '"' && !this.localeQuotes) {
            // Feature not enabled
          } else {
            inDollarQuote = char
          }
        }

        token = (token || '') // fixes blank string

        if (inDollarQuote !== false) {
          // Drop the opening $ we captured before
          token = token.slice(0, -1)
        }

        continue
      }

      // This is a dollar sign, record that we saw it in case it's the start of
      // an ANSI C or localized string
      if (inQuote === false && char === '$') {
        lastDollar = pos
      }

      // This is whitespace, so yield the token if we have one
      if (this.whitespace.includes(char)) {
        if (token !== undefined) { yield token }
        token = undefined
        continue
      }

      // Otherwise, accumulate the character
      token = (token || '') + char
    }
  }
}


/**
 * Splits a given string using shell-like syntax. This function is the inverse
 * of shlex.join().
 *
 * @param {String} s String to split.
 * @returns {String[]}
 */
function split (s) {
  return Array.from(new Shlexer(s))
}

/**
 * Escapes a potentially shell-unsafe string using quotes.
 *
 * @param {String} s String to quote
 * @returns {String}
 */
function quote (s) {
  if (s === '') { return '\'\'' }

  const unsafeRe = /[^\w@%\-+=:,./]/
  if (!unsafeRe.test(s)) { return s }

  return ('\'' + s.replace(/('+)/g, '\'"$1"\'') + '\'').replace(/^''|''$/g, '')
}


/**
 * Concatenate the tokens of the list args and return a string. This function
 * is the inverse of shlex.split().
 *
 * The returned value is shell-escaped to protect against injection
 * vulnerabilities (see shlex.quote()).
 *
 * @param {String[]} args List of args to join
 * @returns {String}
 */
function join (args) {
  if (!Array.isArray(args)) {
    throw new TypeError("args should be an array")
  }
  return args.map(quote).join(" ")
}


/***/ })

};
