"use strict";
exports.id = 6918;
exports.ids = [6918];
exports.modules = {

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

/***/ 96918:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replay: () => (/* binding */ replay)
/* harmony export */ });
/* harmony import */ var _evidence_launched_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20407);
/* harmony import */ var _evidence_run_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99942);
/* harmony import */ var _model_report_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25162);
/* harmony import */ var _model_report_what_ran_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6416);
/* harmony import */ var _model_report_work_fields_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30861);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(78203);
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89764);
/* harmony import */ var _system_debug_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95666);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90333);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13626);










/** Gives an event the fields that a record leaves out. */
function filledIn(event, host = "") {
    switch (event.event) {
        case "host": {
            const { network_os } = event;
            const route = network_os ? { transport: "", device: true, network_os, address: "", shell: null } : undefined;
            return { ...event, source: null, route };
        }
        case "play":
            return { ...event, name: event.written_name, pattern: "" };
        case "task":
        case "listed_task":
            return { ...event, name: (0,_model_work_js__WEBPACK_IMPORTED_MODULE_5__/* .taskTitle */ .Oj)({ role: event.role ?? undefined, name: event.written_name }) };
        case "unmatched":
            return { ...event, play_tasks: event.play_tasks.map((task) => ({ ...task, name: task.written_name })) };
        case "outline":
            return { ...event, delegations: [], opening: [], rollout: null };
        case "fault":
            return { ...event, message: "The recorder met an error of its own" };
        case "opened":
        case "io":
            return { ...event, host, peer: event.peer ?? host };
        default:
            return host ? { ...event, host } : event;
    }
}
function* eventsOf({ timeline, steps, states, texts }) {
    for (const entry of timeline) {
        if ("event" in entry) {
            yield filledIn(entry);
            continue;
        }
        const takers = entry.order.map(() => []);
        for (const [host, gaps] of Object.entries(entry.hosts)) {
            let at = -1;
            for (const gap of gaps) {
                at += gap;
                takers[at].push(host);
            }
        }
        for (const [at, step] of entry.order.entries())
            for (const host of takers[at])
                for (const event of steps[step])
                    yield filledIn(event, host);
    }
    for (const [host, values] of Object.entries(states)) {
        const text = (part) => (typeof part === "number" ? (texts[part] ?? "") : part);
        yield {
            event: "state",
            host,
            values: Array.isArray(values) ? values.map(([name, value]) => [text(name), text(value)]) : values,
        };
    }
}
function replayed(packed, session) {
    const document = (0,_format_js__WEBPACK_IMPORTED_MODULE_8__/* .unpack */ .l1)(packed);
    const { launch } = document;
    const run = (0,_evidence_launched_js__WEBPACK_IMPORTED_MODULE_0__/* .launchedRun */ .A)(session, launch, document.survey.map((event) => filledIn(event)));
    for (const event of eventsOf(document))
        run.add(event);
    const { evidence } = (0,_evidence_launched_js__WEBPACK_IMPORTED_MODULE_0__/* .asLaunched */ .n)(session, { launch, run, evidence: (0,_evidence_run_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .runEvidence */ .f)(session, run, run.ownEnding()) });
    const [started, ended] = [document.launch.started, run.exit?.time].map((time) => new Date(time * 1000).toISOString());
    const machines = new Map(Object.entries(document.machines));
    // Success is never dated later than it happened, and trouble never earlier.
    const hosts = evidence.hosts.map((host) => _model_report_report_js__WEBPACK_IMPORTED_MODULE_2__/* .observedHostSchema */ .g.parse({
        ...host,
        observed: (0,_model_status_js__WEBPACK_IMPORTED_MODULE_9__/* .isHealthy */ .Wr)(host) ? started : ended,
        machine: machines.get(host.name),
    }));
    _model_report_what_ran_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .whatRanSchema */ .xr.parse(evidence.ran);
    _model_report_work_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .taskSchema */ .v.omit({ counts: true }).array().parse(evidence.tasks);
    return { launch, run, evidence: { ...evidence, hosts } };
}
/** Puts a record's events through the code that a live run's go through. One that no recorder can have written is a flaw. */
function replay(records, session) {
    const flaws = [];
    const runs = records.flatMap((record) => {
        try {
            return replayed(record, session);
        }
        catch (error) {
            (0,_system_debug_js__WEBPACK_IMPORTED_MODULE_6__/* .debug */ .Yz)(`A record cannot be replayed: ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}`);
            flaws.push({ line: record.start ?? 0, why: "is damaged" });
            return [];
        }
    });
    return { runs, flaws };
}


/***/ })

};
;