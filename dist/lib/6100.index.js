export const id = 6100;
export const ids = [6100,6916];
export const modules = {

/***/ 66100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withRecords: () => (/* binding */ withRecords)
/* harmony export */ });
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46860);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78203);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);
/* harmony import */ var _ansible_join_runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79568);
/* harmony import */ var _ansible_namesakes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20029);
/* harmony import */ var _reports_what_ran_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9758);
/* harmony import */ var _printed_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47693);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6916);








/** A record has no words of a host. The log has them, masked by whatever wrote it. */
function withDetails(evidence, logged) {
    const hosts = evidence.hosts.map((host) => {
        const own = logged.get(host.name);
        const isSameTrouble = own && ((0,_model_status_js__WEBPACK_IMPORTED_MODULE_7__/* .isDown */ .Pj)(host) ? (0,_model_status_js__WEBPACK_IMPORTED_MODULE_7__/* .isDown */ .Pj)(own) : own.status === host.status && host.status === "failed");
        return isSameTrouble && !host.detail ? { ...host, detail: own.detail } : host;
    });
    return { ...evidence, hosts };
}
/** The evidence of logs that hold records. What the text shows of a host stands only where no record covers it. */
function withRecords(text, logs, session) {
    const replays = logs.map(({ name, summary: { records } }) => {
        const { runs, flaws } = (0,_replay_js__WEBPACK_IMPORTED_MODULE_6__.replay)(records.accepted, session);
        return { runs, problems: (0,_printed_js__WEBPACK_IMPORTED_MODULE_5__/* .recordProblems */ .OG)(`the log ${name}`, [...records.flaws, ...flaws]) };
    });
    const problems = replays.flatMap((one) => one.problems);
    const runs = (0,_ansible_namesakes_js__WEBPACK_IMPORTED_MODULE_3__/* .withNamesakesApart */ .Z)(replays.flatMap((one) => one.runs));
    // The text alone would call a dead host ok, and this run was meant to be known better.
    const doubted = (hosts) => problems.length > 0 ? hosts.map((host) => ({ ...host, doubt: "bad-record" })) : hosts;
    if (runs.length === 0)
        return (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .withProblems */ .rB)({ ...text, hosts: doubted(text.hosts), withinLimit: (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(text.hosts) }, problems);
    const recorded = new Set(replays.flatMap((one) => one.runs).flatMap(({ evidence }) => (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(evidence.hosts)));
    const isWhole = logs.every(({ summary }) => summary.records.uncovered + summary.adHocRuns === 0);
    const isUncovered = ({ name, reason, evidence }) => logs.some(({ summary }) => summary.records.isUncovered(name)) ||
        (!recorded.has(name) &&
            (!isWhole || (reason === "not-in-log" && evidence === "none" && text.roster?.hosts.has(name) === true)));
    const superseded = [
        "unknown-targets",
        "may-be-check",
        "evidence-incomplete",
        "unparsed-inventory",
        "unmatched-pattern",
        "duplicate-host",
        "delegate-unreachable",
        "local-hosts",
    ];
    const rest = isWhole
        ? {
            ...text,
            tasks: [],
            unmatchedPlays: [],
            allowsNoTarget: true,
            problems: text.problems.filter(({ code }) => !superseded.includes(code)),
        }
        : text;
    const joined = (0,_ansible_join_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .joinRuns */ .x)([...runs, { ...rest, hosts: doubted(text.hosts.filter(isUncovered)) }]);
    const ran = isWhole
        ? (0,_reports_what_ran_js__WEBPACK_IMPORTED_MODULE_4__/* .mergeWhatRan */ .i)(runs.map(({ kind, ran }) => ({ mode: "audit", kind, ran })), true)
        : undefined;
    return {
        ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .withProblems */ .rB)(withDetails(joined, new Map(text.hosts.map((host) => [host.name, host]))), problems),
        ran: ran && { ...ran, stopped: runs.some((run) => run.ran?.stopped) || undefined },
        roster: text.roster ?? joined.roster,
        fatalError: text.fatalError,
    };
}


/***/ }),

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
