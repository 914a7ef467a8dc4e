"use strict";
exports.id = 3748;
exports.ids = [3748];
exports.modules = {

/***/ 35349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  XF: () => (/* binding */ REDACTED),
  J4: () => (/* binding */ SECRET_NAME),
  aN: () => (/* binding */ SECRET_WORD),
  c3: () => (/* binding */ SHORTEST_SECRET),
  Sb: () => (/* binding */ Secrets)
});

// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
;// CONCATENATED MODULE: ./src/secrets/secret-forms.ts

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
    // `command` prints its words as a list.
    const asWords = JSON.stringify(secret.split(/ +/)).replaceAll('","', '", "').slice(2, -2);
    return (0,collections/* unique */.Am)([...quotedForms(secret), asWords, ...urlForms(secret), ...base64Forms(secret)].flatMap(withBytes));
}
/** A program's output is searched as bytes, one to a character, so that all but the secrets passes unchanged. */
function withBytes(text) {
    return Buffer.byteLength(text) === text.length ? [text] : [text, Buffer.from(text).toString("latin1")];
}

;// CONCATENATED MODULE: ./src/secrets/string-finder.ts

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
    /** One bit for each hash. Most finders stay empty, and V8 collects garbage sooner for each table that is made. */
    #starts = new Uint8Array();
    #ends = new Uint8Array();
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
        if (this.#buckets.size === 0)
            [this.#starts, this.#ends] = [new Uint8Array(HASHES / 8), new Uint8Array(HASHES / 8)];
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

;// CONCATENATED MODULE: ./src/secrets/secrets.ts



const REDACTED = "***";
/** A shorter value of a variable or a vault would match ordinary words. */
const SHORTEST_SECRET = 6;
/** The words that make a variable a secret, at the end of its name. */
const SECRET_WORD = /pass(?:word|wd|phrase)?|secret|token|(?:api|private|secret|access)_?key/i;
/** Some names only look like a secret's, and their values are common words: `update_password: always`. */
const SECRET_NAME = new RegExp(`^(?!(?:.*_)?(?:bypass|proxy_pass|update_password)$).*(?:${SECRET_WORD.source})$`, "i");
const TEMPLATE = /\{\{.*?\}\}|\{%.*?%\}/s;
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
/** How Ansible's default output shows a host or a group: in a result, a title, a delegation, an include and the recap. */
function asHost(name) {
    const inList = [" for ", ", "].flatMap((before) => [", ", "\n", "\u001b", " => "].map((end) => before + name + end));
    const inResult = [`[${name}]`, `[${name} -> `, ` -> ${name}]`, ` -> ${name}(`];
    return [...inResult, ...inList, `${name.padEnd(26)} : ok=`, `${name}\u001b[0m `];
}
/** How it shows a file, a play, a role or a task. Of a name with templates, the start and the end are as written. */
function asWritten(name) {
    if (name.startsWith("/"))
        return [name, `PLAYBOOK: ${name.slice(name.lastIndexOf("/") + 1)}`];
    const [start, ...rest] = name.split(TEMPLATE);
    return rest.length > 0 ? [`[${start}`, ` : ${start}`, `${rest.at(-1)}]`] : [`[${name}]`, ` : ${name}]`, `${name} : `];
}
/** Names to keep in Ansible's output. Only those that hold a secret are looked for, and most hold none. */
class KeptNames {
    formsOf;
    finder = new StringFinder();
    all = new Set();
    #unaffected = [];
    constructor(formsOf) {
        this.formsOf = formsOf;
    }
    add(names) {
        for (const name of names)
            if (!this.all.has(name) && this.all.add(name))
                this.#unaffected.push(name);
    }
    check(secrets) {
        this.#unaffected = this.#unaffected.filter((name) => {
            const isAffected = secrets.spansIn(name).length > 0;
            if (isAffected)
                for (const form of this.formsOf(name).flatMap(withBytes))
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
        this.#written.add(names);
        this.#areNamesChecked = false;
    }
    redact(text) {
        return starred(text, this.#all.spansIn(text));
    }
    /** For what the user wrote in the repository or the workflow, such as a tag, a path or a run's id. */
    redactWritten(text) {
        return starred(text, this.#given.spansIn(text));
    }
    /** For a name as Ansible rendered it. What was filled in is masked even where it equals another name. */
    redactRendered(rendered, written) {
        const parts = written.split(TEMPLATE);
        const [start = "", end = ""] = [parts[0], parts.length > 1 ? parts.at(-1) : ""];
        const kept = [
            [0, rendered.startsWith(start) ? start.length : 0],
            [rendered.length - (rendered.endsWith(end) ? end.length : 0), rendered.length],
        ];
        return starred(rendered, this.#toHide(rendered, this.#all.spansIn(rendered), [], kept));
    }
    /** Makes `redact` and `redactWritten` for Rollcall's own text, which keeps `identities` whole, and quotes `written` names. */
    around(identities, written = []) {
        const wordsOf = (names) => {
            const finder = new StringFinder([...names].filter((name) => this.#all.spansIn(name).length > 0));
            return (text) => finder.spansIn(text).filter(([start, end]) => !/[\w-]/.test(text.charAt(start - 1) + text.charAt(end)));
        };
        const [identitiesIn, writtenIn] = [
            wordsOf([...identities, ...this.#hosts.all]),
            wordsOf([...written, ...this.#written.all]),
        ];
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

/***/ 95666:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hl: () => (/* binding */ debugCommand),
/* harmony export */   Vh: () => (/* binding */ isDebugging),
/* harmony export */   Yz: () => (/* binding */ debug),
/* harmony export */   ay: () => (/* binding */ timed),
/* harmony export */   g5: () => (/* binding */ startDebugLog),
/* harmony export */   wv: () => (/* binding */ secondsSince)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95637);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35349);


let log;
/** Turns the debug log on if the environment asks for it. The runner sets RUNNER_DEBUG on a re-run with debug logging. */
function startDebugLog(env, secrets, write) {
    const isWanted = [env.RUNNER_DEBUG, env.ROLLCALL_DEBUG].some((value = "") => !/^(0|false|no|off|)$/i.test(value));
    log = isWanted ? { secrets, write } : undefined;
}
function isDebugging() {
    return log !== undefined;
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
        ? _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF
        : word.replace(/^(--extra-vars=).*/s, `$1${_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .REDACTED */ .XF}`));
    // Quoting could change a secret into a form that is not known.
    debug(`Running in ${cwd}: ${(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .join */ .fj)(shown.map((word) => secrets.redact(word)))}`);
}


/***/ }),

/***/ 34225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   D8: () => (/* binding */ ensure),
/* harmony export */   LG: () => (/* binding */ mapValues),
/* harmony export */   c1: () => (/* binding */ groupsOf),
/* harmony export */   qO: () => (/* binding */ withFields),
/* harmony export */   uo: () => (/* binding */ capped),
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
/**
 * A copy with these fields, or the object itself if it has them already. For 100,000 hosts a spread is too costly:
 * V8 makes a new hidden class for each spread that adds a field.
 */
function withFields(value, fields) {
    for (const name in fields)
        if (fields[name] !== value[name])
            return Object.assign({}, value, fields);
    return value;
}
/** Past `most` groups, the rest become one. */
function capped(groups, most) {
    return groups.length > most
        ? [...groups.slice(0, most - 1), groups.slice(most - 1).flat()]
        : [...groups];
}


/***/ }),

/***/ 90333:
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
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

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


/***/ })

};
;