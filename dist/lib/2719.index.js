"use strict";
exports.id = 2719;
exports.ids = [2719];
exports.modules = {

/***/ 37051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ht: () => (/* binding */ detached),
/* harmony export */   i2: () => (/* binding */ LONGEST_LINE),
/* harmony export */   qo: () => (/* binding */ Lines)
/* harmony export */ });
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


/***/ }),

/***/ 13626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PH: () => (/* binding */ TOO_LARGE),
/* harmony export */   kk: () => (/* binding */ recapsIn),
/* harmony export */   l1: () => (/* binding */ unpack)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _logs_masked_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82416);


// The record that the recorder prints. docs/formats.md describes it, and plugin/rollcall_recorder/record/summary.py writes it.
const FORMAT = 2;
const DIGITS = ".+/=~^!?:;";
const MOST_BYTES = 64 * 1024 * 1024;
const TOO_LARGE = `is too large: its data is over the limit of ${MOST_BYTES / 2 ** 20} MiB`;
const CHANGED = "has lost a line, or has been changed";
/** Puts back the names that stand among the texts. A CI system may have masked several alike. */
function withNames(json, texts) {
    return json.replace(/"\\ue000(\d+)"/g, (_, position) => {
        const name = texts[position] ?? "";
        return JSON.stringify(_logs_masked_names_js__WEBPACK_IMPORTED_MODULE_1__/* .MASK */ .v.test(name) ? `${name} (${Number(position) + 1})` : name);
    });
}
/** Throws an error that completes "The record ...". */
function unpack({ data, texts }) {
    let document;
    try {
        const bytes = Buffer.from(data.replace(/[^\w-]/g, (sign) => String(DIGITS.indexOf(sign))), "base64url");
        document = { ...JSON.parse(withNames((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateSync)(bytes, { maxOutputLength: MOST_BYTES }).toString(), texts)) };
    }
    catch (error) {
        throw new Error(error.code === "ERR_BUFFER_TOO_LARGE" ? TOO_LARGE : CHANGED);
    }
    if (document.format !== FORMAT && document.format !== 1)
        throw new Error("has a format that this Rollcall does not know");
    if (document.texts !== texts.length)
        throw new Error(CHANGED);
    return document.format === 1 ? fromFormat1({ ...document, texts }) : { ...document, texts };
}
const FORMAT_1_NAMES = { astray: "misrouted", swallowed: "ran_locally", gist: "classified" };
/** There a task registered one name, its result listed the handlers that it notified, and three fields had other names. */
function fromFormat1(document) {
    const timeline = document.timeline.map((entry) => "register" in entry ? { ...entry, registers: entry.register ? [String(entry.register)] : [] } : entry);
    const steps = document.steps.map((events) => {
        const { notified } = (events.at(-1) ?? {});
        return events.map((event) => {
            const fields = Object.entries(event.event === "attempt" ? { ...event, notifies: notified } : event);
            return Object.fromEntries(fields.map(([name, value]) => [FORMAT_1_NAMES[name] ?? name, value]));
        });
    });
    return { ...document, timeline, steps };
}
/** One for each playbook that ran to its end. */
function recapsIn({ timeline }) {
    return timeline.flatMap((entry) => ("event" in entry && entry.event === "stats" ? new Map(entry.hosts) : []));
}


/***/ }),

/***/ 52719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PrintedRecords: () => (/* binding */ PrintedRecords),
/* harmony export */   recordProblems: () => (/* binding */ recordProblems)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28734);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);
/* harmony import */ var _logs_masked_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82416);
/* harmony import */ var _logs_recap_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3477);
/* harmony import */ var _logs_text_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37051);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13626);







const MARKER = "ROLLCALL-RECORD ";
const MENTION = /ROLLCALL-RECORD ([a-z]{8}) /g;
const PIECE = /ROLLCALL-RECORD ([a-z]{8}) (?:(START|END)|DATA ([\w.+/=~^!?:;*-]+)|TEXT (\[".*"\]))\s*$/;
/** A record follows its recaps closely, so only the last few are kept. */
const MOST_RECAPS = 64;
function isSameRecap({ rows }, recorded) {
    const left = new Map(recorded);
    const take = (row) => {
        const names = _logs_masked_names_js__WEBPACK_IMPORTED_MODULE_2__/* .MASK */ .v.test(row.name) ? [...left.keys()] : [row.name];
        const name = names.find((one) => left.has(one) && (0,_logs_recap_js__WEBPACK_IMPORTED_MODULE_3__/* .agrees */ .ie)(row, left.get(one)));
        return name !== undefined && left.delete(name);
    };
    return rows.toSorted((a, b) => Number(_logs_masked_names_js__WEBPACK_IMPORTED_MODULE_2__/* .MASK */ .v.test(a.name)) - Number(_logs_masked_names_js__WEBPACK_IMPORTED_MODULE_2__/* .MASK */ .v.test(b.name))).every(take) && left.size === 0;
}
/**
 * The records in one log. A record counts only if the log shows its recaps between its START and its END. The parser
 * gives no recap that a task has printed, so no record that a task has printed can count.
 */
class PrintedRecords {
    accepted = [];
    /** How many playbooks the log shows, and how many of those each host is in, that no record covers. */
    uncovered = 0;
    #uncoveredOf = new Map();
    /** Every record that the log so much as mentions, and that is not accepted. */
    #flaws = new Map();
    #open = new Map();
    #closed = new Set();
    #waiting = new Map();
    #recaps = [];
    #hasRun = false;
    get flaws() {
        return [...this.#flaws.values()];
    }
    get isEmpty() {
        return this.accepted.length + this.#flaws.size === 0;
    }
    /** Its records belong to the runs of another log, as where standard error is saved apart. */
    get isOnlyRecords() {
        return !this.#hasRun && !this.isEmpty;
    }
    isUncovered(host) {
        return (this.#uncoveredOf.get(host) ?? 0) > 0;
    }
    /** Returns whether the line is part of a record, and so nothing else. */
    read(text, line) {
        if (!text.includes(MARKER))
            return false;
        const [, id, edge, data, texts] = PIECE.exec(text) ?? [];
        for (const [, mentioned = ""] of text.matchAll(MENTION)) {
            if (!this.#closed.has(mentioned) && !this.#flaws.has(mentioned))
                this.#flaws.set((0,_logs_text_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .detached */ .ht)(mentioned), { line, why: "stands inside other output, such as a task's" });
        }
        if (id === undefined || this.#closed.has(id))
            return id !== undefined;
        const record = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .ensure */ .D8)(this.#open, (0,_logs_text_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .detached */ .ht)(id), () => ({ id: (0,_logs_text_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .detached */ .ht)(id), data: "", texts: [] }));
        this.#noteFlaw(record, "is cut off");
        if (data)
            record.data += (0,_logs_text_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .detached */ .ht)(data);
        else if (texts)
            record.texts.push(...textsIn(texts));
        else if (edge === "START")
            record.start = line;
        else
            this.#close(Object.assign(record, { end: line }));
        return true;
    }
    /** Takes a playbook run that the log shows. `line` is its last. */
    addRun(hosts, rows, line) {
        this.#hasRun = true;
        this.#count(hosts, 1);
        if (!rows)
            return;
        this.#recaps = [...this.#recaps.slice(1 - MOST_RECAPS), { rows, line }];
        this.#pairWaiting(this);
    }
    /** Call it once all the logs of a job have ended. */
    static pairAcross(logs) {
        for (const apart of logs.filter((log) => log.isOnlyRecords))
            for (const other of logs)
                apart.#pairWaiting(other);
    }
    #close(record) {
        this.#open.delete(record.id);
        this.#closed.add(record.id);
        if (record.start === undefined)
            return;
        try {
            this.#waiting.set(record, (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .recapsIn */ .kk)((0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .unpack */ .l1)(record)));
            this.#noteFlaw(record, "does not follow a PLAY RECAP that agrees with it");
        }
        catch (error) {
            this.#noteFlaw(record, error instanceof TypeError ? "is damaged" : (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
        }
        this.#pairWaiting(this);
    }
    #pairWaiting(shown) {
        for (const [record, recorded] of this.#waiting) {
            const { start = 0, end = 0 } = record;
            const free = new Set(shown.#recaps.filter(({ line }) => shown !== this || (start <= line && line <= end)));
            const own = recorded.flatMap((counters) => {
                const recap = [...free].findLast((one) => isSameRecap(one, counters));
                return recap && free.delete(recap) ? recap : [];
            });
            if (own.length === 0 || own.length < recorded.length)
                continue;
            shown.#recaps = shown.#recaps.filter((recap) => !own.includes(recap));
            for (const { rows } of own)
                shown.#count((0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(rows), -1);
            this.#waiting.delete(record);
            this.#flaws.delete(record.id);
            this.accepted.push(record);
        }
        // One that has not found its recap by now never will.
        for (const record of [...this.#waiting.keys()].slice(0, -MOST_RECAPS))
            this.#waiting.delete(record);
    }
    #count(hosts, step) {
        this.uncovered += step;
        for (const name of hosts)
            this.#uncoveredOf.set(name, (this.#uncoveredOf.get(name) ?? 0) + step);
    }
    #noteFlaw({ id }, why) {
        this.#flaws.get(id).why = why;
    }
}
function parsedTexts(json) {
    try {
        return JSON.parse(json).map(String);
    }
    catch {
        return undefined;
    }
}
/** AWX's text download doubles each backslash. A line that does not parse leaves the record short of texts, which shows. */
function textsIn(json) {
    const halved = json.replaceAll("\\\\", "\\");
    const mayBeDoubled = halved.replaceAll("\\", "\\\\") === json;
    const asItStands = mayBeDoubled && /\\u[\da-f]{4}/.test(json) ? undefined : parsedTexts(json);
    return asItStands ?? parsedTexts(halved) ?? [];
}
/** `log` names the place, as in "the log run.log". */
function recordProblems(log, flaws) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupsOf */ .c1)(flaws, ({ why }) => why).map(([{ line, why }, ...others]) => (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .failure */ .V2)("bad-record", `The record that starts on line ${line} of ${log} ${why}, so it proves nothing.${others.length > 0 ? ` So do ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(others.length, "other")}.` : ""}`, why === _format_js__WEBPACK_IMPORTED_MODULE_5__/* .TOO_LARGE */ .PH
        ? "Split the run, with `--limit`, and audit the logs together."
        : "Save all of Ansible's output, with standard error and a stdout callback that prints the recap. Keep tasks from printing another run's output. If the recorder is newer than this Rollcall, upgrade."));
}


/***/ })

};
;