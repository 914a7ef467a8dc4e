export const id = 6916;
export const ids = [6916];
export const modules = {

/***/ 6916:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replay: () => (/* binding */ replay)
/* harmony export */ });
/* harmony import */ var _model_report_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87492);
/* harmony import */ var _model_report_what_ran_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6416);
/* harmony import */ var _model_report_work_fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30861);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78203);
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89764);
/* harmony import */ var _system_debug_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95666);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90333);
/* harmony import */ var _ansible_launched_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19435);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(35272);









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
            return { ...event, name: (0,_model_work_js__WEBPACK_IMPORTED_MODULE_7__/* .taskTitle */ .Oj)({ role: event.role ?? undefined, name: event.written_name }) };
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
    const document = (0,_format_js__WEBPACK_IMPORTED_MODULE_6__/* .unpack */ .l1)(packed);
    const run = new _ansible_launched_js__WEBPACK_IMPORTED_MODULE_5__/* .LaunchedPlaybooks */ .D(session, document.launch, document.survey.map((event) => filledIn(event)));
    for (const event of eventsOf(document))
        run.add(event);
    const evidence = run.evidence();
    const [started, ended] = [document.launch.started, run.exit?.time].map((time) => new Date(time * 1000).toISOString());
    const machines = new Map(Object.entries(document.machines));
    // Success is never dated later than it happened, and trouble never earlier.
    const hosts = evidence.hosts.map((host) => _model_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .observedHostSchema */ .g.parse({
        ...host,
        observed: (0,_model_status_js__WEBPACK_IMPORTED_MODULE_8__/* .isHealthy */ .Wr)(host) ? started : ended,
        machine: machines.get(host.name),
    }));
    _model_report_what_ran_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .whatRanSchema */ .xr.parse(evidence.ran);
    _model_report_work_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .taskSchema */ .v.omit({ counts: true }).array().parse(evidence.tasks);
    return { run, evidence: { ...evidence, hosts } };
}
/** Puts a record's events through the code that a live run's go through. One that no recorder can have written is a flaw. */
function replay(records, session) {
    const flaws = [];
    const runs = records.flatMap((record) => {
        try {
            return replayed(record, session);
        }
        catch (error) {
            (0,_system_debug_js__WEBPACK_IMPORTED_MODULE_3__/* .debug */ .Yz)(`A record cannot be replayed: ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
            flaws.push({ line: record.start ?? 0, why: "is damaged" });
            return [];
        }
    });
    return { runs, flaws };
}


/***/ })

};
