export const id = 4254;
export const ids = [4254,6916];
export const modules = {

/***/ 79568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ joinRuns)
/* harmony export */ });
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46860);
/* harmony import */ var _model_state_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20156);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78203);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87671);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);
/* harmony import */ var _reports_what_ran_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9758);
/* harmony import */ var _reports_work_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51037);
/* harmony import */ var _work_recorder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28076);









/** One playbook may have nothing to do on a host, so long as another has. These reasons mean more than that. */
const WENT_WRONG = ["never-started", "interrupted", "failed-early", "redirected"];
function joinHost(all, work) {
    const targeted = all.some(_model_status_js__WEBPACK_IMPORTED_MODULE_5__/* .isTargeted */ .N2) ? all.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_5__/* .isTargeted */ .N2) : all;
    const reached = targeted.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_5__/* .isReached */ .xg);
    // Only a log can hide that the very playbook which left the host untouched is the one that it calls ok.
    const isMadeUpFor = (host) => host.status === "untouched" &&
        !WENT_WRONG.includes(host.reason) &&
        reached.some((other) => other.evidence !== "log" && (host.check_mode || !other.check_mode));
    const standing = targeted.filter((host) => !isMadeUpFor(host));
    const worst = standing.reduce(_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .worseOf */ .WD);
    const connected = reached.find(({ evidence }) => evidence !== "log");
    const isCutShort = worst.status === "untouched" && WENT_WRONG.includes(worst.reason) && connected;
    const alike = standing.filter(({ status }) => status === worst.status);
    return {
        ...worst,
        ...(isCutShort && { status: "incomplete", evidence: connected.evidence }),
        ...(0,_reports_work_js__WEBPACK_IMPORTED_MODULE_3__/* .hostWork */ .Ob)(worst, standing, work),
        groups: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(all.flatMap(({ groups }) => groups)),
        machine: reached.findLast(({ machine }) => machine)?.machine,
        ...(0,_model_state_js__WEBPACK_IMPORTED_MODULE_7__/* .newestState */ .Qp)(all),
        observed: (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .observedAt */ .Cm)(worst, alike.map(({ observed }) => observed)),
    };
}
function joinRosters(rosters) {
    if (rosters.length === 0)
        return undefined;
    const entries = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .indexBy */ .wQ)(rosters.flatMap(({ hosts }) => [...hosts]), ([name]) => [name]);
    return {
        hosts: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .mapValues */ .LG)(entries, (own) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(own.flatMap(([, groups]) => groups))),
        groups: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(rosters.flatMap(({ groups }) => groups)),
        local: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(rosters.flatMap(({ local = [] }) => local)),
    };
}
/** Tags that a script gives to all its playbooks need select work in only one of them. */
function withoutIdleSelections(runs) {
    const isIdle = ({ problems }) => problems.some(({ code }) => code === "nothing-selected");
    const selectionOf = ({ ran, kind }) => `${kind} ${ran && (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_8__/* .selectionText */ .A)(ran)}`;
    const fruitful = new Set(runs.filter((run) => !isIdle(run)).map(selectionOf));
    return runs.map((run) => {
        if (!isIdle(run) || !fruitful.has(selectionOf(run)))
            return run;
        return {
            ...run,
            hosts: run.hosts.flatMap((host) => host.status === "untouched" && !WENT_WRONG.includes(host.reason) ? [] : { ...host, doubt: undefined }),
            problems: run.problems.filter(({ code }) => code !== "nothing-selected"),
        };
    });
}
/** The evidence of several ansible-playbook commands, as that of the playbooks of one run. */
function joinRuns(given) {
    const runs = withoutIdleSelections(given);
    const recorder = new _work_recorder_js__WEBPACK_IMPORTED_MODULE_4__/* .WorkRecorder */ .ev();
    for (const { tasks = [], hosts } of runs)
        recorder.addRun(tasks, hosts.map((host) => [host.name, host]));
    const work = recorder.byHost();
    const byName = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .indexBy */ .wQ)(runs.flatMap(({ hosts }) => hosts), ({ name }) => [name]);
    const hosts = [...byName].map(([name, own]) => joinHost(own, work.get(name)));
    const telling = runs.find(({ ansible }) => ansible.exit_code) ?? runs.find(({ ansible }) => ansible.exit_code === 0) ?? runs[0];
    const deciding = hosts.some(_model_status_js__WEBPACK_IMPORTED_MODULE_5__/* .isTargeted */ .N2) ? hosts.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_5__/* .isTargeted */ .N2) : hosts;
    const isCheck = deciding.length > 0 && deciding.every((host) => host.check_mode);
    const roster = joinRosters(runs.flatMap((run) => run.roster ?? []));
    const withinLimit = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(runs.flatMap((run) => run.withinLimit ?? (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(run.hosts)));
    const problems = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupsOf */ .c1)(runs.flatMap((run) => run.problems), ({ code, message }) => [code, message]);
    return {
        hosts,
        kind: isCheck ? "check" : "play",
        tasks: recorder.tasks,
        roster,
        withinLimit,
        untargeted: roster && withinLimit.filter((name) => roster.hosts.has(name) && !byName.has(name)).length,
        ansible: { ...(telling?.ansible ?? _model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_ANSIBLE */ .xK), check_mode: isCheck || undefined },
        ran: (0,_reports_what_ran_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeWhatRan */ .i)(runs.map(({ kind, ran }) => ({ mode: "run", kind, ran })), true),
        fatalError: telling?.fatalError,
        problems: problems.map(([first]) => first),
        unmatchedPlays: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupsOf */ .c1)(runs.flatMap((run) => run.unmatchedPlays ?? []), (play) => play).map(([first]) => first),
        allowsNoTarget: runs.every((run) => run.allowsNoTarget),
    };
}


/***/ }),

/***/ 19435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ LaunchedPlaybooks),
/* harmony export */   T: () => (/* binding */ termProblems)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46860);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28734);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90333);
/* harmony import */ var _command_limit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81992);
/* harmony import */ var _events_io_outcome_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47474);
/* harmony import */ var _events_run_record_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31935);
/* harmony import */ var _events_work_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(41806);
/* harmony import */ var _only_localhost_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(20251);
/* harmony import */ var _run_evidence_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(68443);
/* harmony import */ var _survey_controller_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(28158);
/* harmony import */ var _survey_survey_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(63472);
/* harmony import */ var _what_ran_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(26499);













const DEFAULT_INVENTORY = "/etc/ansible/hosts";
/** What fails a run that Rollcall did not start, where `run` would have refused to start it. */
function termProblems(subject, terms, unknown, roster) {
    try {
        return (0,_command_limit_js__WEBPACK_IMPORTED_MODULE_4__/* .checkTerms */ .ep)(subject, terms, unknown, roster);
    }
    catch (error) {
        if (!(error instanceof _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz))
            throw error;
        return [{ ...error.problem, code: "unmatched-pattern" }];
    }
}
/** Under ansible-pull, the local connection is the one that reaches the host. */
function asOnHost(event) {
    if (event.event === "host")
        return { ...event, local: false, runs_locally: false };
    if ((event.event === "opened" || event.event === "io") && event.transport === "local")
        return { ...event, transport: _events_io_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .PULL */ .S, ...(event.event === "io" && { swallowed: false }) };
    return event;
}
/** A pull's playbook may call its machine `localhost`. It has plays for other machines too, and a limit of many names. */
function asPull(evidence, { hello, batches, plays }) {
    const controller = hello?.controller ?? "localhost";
    const empty = [...plays.values()].filter(({ hosts }) => hosts?.length === 0);
    const missed = (0,_only_localhost_js__WEBPACK_IMPORTED_MODULE_8__/* .playsMissedByPull */ .R)(batches.flatMap(({ hosts }) => hosts), (0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(empty));
    const isNode = ({ name }) => (0,_survey_controller_js__WEBPACK_IMPORTED_MODULE_12__/* .isController */ .d)(name, controller);
    const name = evidence.hosts.find((host) => isNode(host) && !(0,_survey_controller_js__WEBPACK_IMPORTED_MODULE_12__/* .isController */ .d)(host.name, "localhost"))?.name ?? controller;
    const isInDoubt = missed.length > 0 && evidence.hosts.length > 0;
    const doubt = isInDoubt ? "only-localhost" : undefined;
    return {
        ...evidence,
        hosts: evidence.hosts.map((host) => (isNode(host) ? { ...host, name, doubt: host.doubt ?? doubt } : host)),
        problems: [
            ...evidence.problems.filter(({ code }) => code !== "limited-play" && code !== "unmatched-pattern"),
            ...(isInDoubt ? [(0,_only_localhost_js__WEBPACK_IMPORTED_MODULE_8__/* .onlyLocalhostProblem */ .Z)([name], missed)] : []),
        ],
        unmatchedPlays: [],
        roster: undefined,
        withinLimit: undefined,
    };
}
/** One ansible-playbook that Rollcall did not start. Its events come live under `watch`, or from a printed record. */
class LaunchedPlaybooks {
    launch;
    record;
    survey;
    /** The terms of the limit, and of `pattern`, that its inventory does not have. */
    unknownTerms;
    exit;
    #session;
    #invocation;
    #work;
    constructor(session, launch, surveyEvents) {
        const { check, start_at_task, playbooks, pull } = launch;
        [this.#session, this.launch] = [session, launch];
        const options = [
            ...(check ? [{ name: "--check" }] : []),
            ...(start_at_task ? [{ name: "--start-at-task", value: start_at_task }] : []),
        ];
        this.#invocation = { playbooks, options, env: {} };
        this.survey = (0,_survey_survey_js__WEBPACK_IMPORTED_MODULE_10__/* .readSurvey */ .Fb)(pull ? surveyEvents.map(asOnHost) : surveyEvents, this.#invocation);
        this.unknownTerms = new Set(surveyEvents.flatMap((event) => (event.event === "inventory" ? event.unknown_terms : [])));
        this.record = new _events_run_record_js__WEBPACK_IMPORTED_MODULE_6__/* .RunRecord */ .d(this.known?.hosts.values() ?? [], this.known?.plays ?? []);
        this.#work = new _events_work_js__WEBPACK_IMPORTED_MODULE_7__/* .LiveWork */ ._(session.paths);
    }
    get known() {
        return "failure" in this.survey ? undefined : this.survey;
    }
    /** As the user would write it, without its options. */
    get command() {
        const { directory = ".", playbooks } = this.launch;
        const { paths, secrets } = this.#session;
        return [
            "ansible-playbook",
            ...playbooks.map((path) => secrets.redactWritten(paths.shown((0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(path) ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(directory, path)))),
        ];
    }
    add(given) {
        const event = this.launch.pull ? asOnHost(given) : given;
        if (event.event === "exit")
            this.exit = event;
        this.record.add(event);
        this.#work.add(event);
    }
    /** Call it once. `stderr` may hold the error that Ansible stopped on. */
    evidence(seen = {}) {
        const { record, survey, known } = this;
        const run = {
            command: this.command,
            ending: { code: this.exit?.code ?? null, signal: null },
            record,
            work: this.#work.finish(),
            log: { recap: record.stats, findings: () => new Map() },
            stderr: "",
            isPluginLoaded: true,
            ...seen,
        };
        const findings = (0,_run_evidence_js__WEBPACK_IMPORTED_MODULE_9__/* .runFindings */ .O)(this.#session, survey, run);
        const played = (0,_run_evidence_js__WEBPACK_IMPORTED_MODULE_9__/* .runEvidence */ .f)(this.#session, { invocation: this.#invocation, survey, whole: known }, run, findings);
        const evidence = {
            ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .withProblems */ .rB)(played, this.#inventoryProblems(played)),
            kind: this.launch.check ? "check" : "play",
            withinLimit: known?.withinLimit,
            ran: this.#whatRan(played),
        };
        return this.launch.pull ? asPull(evidence, record) : evidence;
    }
    #whatRan(played) {
        const { launch, known } = this;
        const { tags = [], skip_tags = [] } = known?.hello ?? this.record.hello ?? {};
        return {
            playbooks: this.command.slice(1),
            tags: (0,_what_ran_js__WEBPACK_IMPORTED_MODULE_11__/* .tagList */ .Tw)(tags, this.#session),
            skip_tags: (0,_what_ran_js__WEBPACK_IMPORTED_MODULE_11__/* .tagList */ .Tw)(skip_tags, this.#session),
            start_at_task: launch.start_at_task ?? undefined,
            commit: launch.commit ?? undefined,
            variables: known?.inputs?.variables,
            ...(0,_what_ran_js__WEBPACK_IMPORTED_MODULE_11__/* .limitOfRun */ .Mm)(launch.limit, known),
            stopped: !this.exit || (0,_what_ran_js__WEBPACK_IMPORTED_MODULE_11__/* .wasStopped */ .th)(played) || undefined,
        };
    }
    #inventoryProblems({ unmatchedPlays = [] }) {
        const { inventory, unparsed, limit, pull } = this.launch;
        const roster = this.known?.roster;
        const command = this.command.join(" ");
        if (unparsed.length > 0 && !pull) {
            const sources = (0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(unparsed.map((source) => this.#session.paths.shown(source)));
            const message = `\`${command}\` could not parse the inventory source ${sources}, and ran without any hosts that are listed there.`;
            const fix = "Fix the source, or its path. If it is a file in an inventory folder and no inventory, add it to `inventory_ignore_patterns`.";
            return [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .failure */ .V2)("unparsed-inventory", message, fix)];
        }
        if (roster?.hosts.size === 0 && unmatchedPlays.length > 0 && !pull) {
            const given = inventory.filter((source) => source !== DEFAULT_INVENTORY);
            const fix = given.length > 0
                ? `Find out why ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(given.map((source) => this.#session.paths.shown(source)))} lists no host: check what writes it, or its plugin's filters and credentials.`
                : "Give it the inventory, with `-i`.";
            return [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .failure */ .V2)("no-targets", `\`${command}\` had an empty inventory, so a play found no host.`, fix)];
        }
        return roster ? termProblems("limit", limit, this.unknownTerms, roster) : [];
    }
}


/***/ }),

/***/ 74254:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withPullRecords: () => (/* binding */ withPullRecords)
/* harmony export */ });
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46860);
/* harmony import */ var _model_state_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20156);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78203);
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89764);
/* harmony import */ var _ansible_join_runs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79568);
/* harmony import */ var _work_recorder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28076);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6916);







/** Gives the nodes what their records show of their work. A record can only take from what the log says. */
function withPullRecords(nodes, records, session) {
    const recorder = new _work_recorder_js__WEBPACK_IMPORTED_MODULE_2__/* .WorkRecorder */ .ev();
    const hosts = nodes.map((node) => {
        const record = records.get(node.name);
        if (!record)
            return node;
        const { hosts: played, tasks = [], ansible, } = (0,_ansible_join_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .joinRuns */ .x)((0,_replay_js__WEBPACK_IMPORTED_MODULE_3__.replay)([record], session).runs.map(({ evidence }) => evidence));
        if (played.length === 0)
            return { ...node, ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .found */ .F9)("missing", "none", "the record of the last pull is damaged") };
        // Whatever names the playbook has for it, a pull plays one machine.
        recorder.addRun(tasks, played.map((host) => [node.name, host]));
        const trouble = played.find((host) => !(0,_model_status_js__WEBPACK_IMPORTED_MODULE_4__/* .isHealthy */ .Wr)(host) && host.status !== "untouched");
        const failed = (trouble || ansible.exit_code) && {
            ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .found */ .F9)("failed", "heartbeat", trouble?.detail ?? `Ansible exited ${ansible.exit_code}.`),
            task: trouble?.task,
        };
        return {
            ...node,
            ...(ansible.check_mode && (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .found */ .F9)("answered", "heartbeat")),
            ...(failed || {}),
            ...(0,_model_state_js__WEBPACK_IMPORTED_MODULE_5__/* .newestState */ .Qp)(played),
            work: _work_recorder_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_COUNTS */ .lZ,
            check_mode: ansible.check_mode,
            doubt: (0,_model_work_js__WEBPACK_IMPORTED_MODULE_6__/* .strongestDoubt */ .mM)([node, ...played]),
        };
    });
    const work = recorder.byHost();
    return { hosts: hosts.map((host) => ({ ...host, ...work.get(host.name) })), tasks: recorder.tasks };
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


/***/ }),

/***/ 9758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ mergeWhatRan),
/* harmony export */   n: () => (/* binding */ mergeLimits)
/* harmony export */ });
/* harmony import */ var _model_kind_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50043);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87671);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90333);




/** What the parts ran, as one run. `isWhole` says that no part is absent or at odds with the others. */
function mergeWhatRan(leaves, isWhole) {
    // A check gives no host its work, whatever it played.
    const parts = leaves.some(({ kind }) => (0,_model_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .isReal */ .tE)(kind)) ? leaves.filter(({ kind }) => (0,_model_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .isReal */ .tE)(kind)) : leaves;
    const all = parts.flatMap(({ ran }) => ran ?? []);
    const [first] = all;
    if (!first)
        return undefined;
    // Parts that played different things do not add up to a run of any one of those jobs.
    const isOneJob = all.every((ran) => (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameJob */ .c_)(ran, first));
    const allOf = (field) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(all.flatMap((ran) => ran[field] ?? [])).sort();
    const command = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(all.flatMap((ran) => ran.command ?? []))
        .sort()
        .join("; ") || undefined;
    const start_at_task = all.find((ran) => ran.start_at_task)?.start_at_task;
    const shared = (field) => all.every((ran) => ran[field] === first[field]) ? first[field] : undefined;
    const variableNames = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(all.flatMap(({ variables = {} }) => Object.keys(variables))).sort();
    const sharedVariable = (name) => (all.every(({ variables }) => variables?.[name] === first.variables?.[name]) && first.variables?.[name]) || "";
    // A run that does not say what it ran was refused.
    const isStopped = !isWhole || parts.some(({ mode, ran }) => (mode === "run" || mode === "watch") && (!ran || ran.stopped));
    return {
        ...(isOneJob
            ? (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_2__/* .jobOf */ .Zw)(first)
            : { playbooks: allOf("playbooks"), tags: allOf("tags"), skip_tags: allOf("skip_tags"), start_at_task, command }),
        commit: shared("commit"),
        // An empty digest equals none, so no catch-up repeats parts that differ.
        content: all.some(({ content }) => content !== undefined) ? (shared("content") ?? "") : undefined,
        variables: first.variables && Object.fromEntries(variableNames.map((name) => [name, sharedVariable(name)])),
        limited: !isOneJob || all.some(({ limited }) => limited),
        without_controller: all.every((ran) => ran.without_controller) || undefined,
        stopped: isStopped || undefined,
        catch_up: shared("catch_up"),
    };
}
/** The hosts whose deadline the parts answer for. Probes and catch-ups answer for none. */
function mergeLimits(parts) {
    const judging = parts.filter(({ kind, ran }) => kind !== "probe" && !(0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_2__/* .isCatchUp */ .F2)(ran));
    const namesIn = ({ hosts, inventory }) => [
        ...(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(hosts),
        ...(inventory?.others ?? []).flatMap(({ within_limit, names }) => (within_limit ? names : [])),
    ];
    return judging.length > 0 ? (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(judging.flatMap(namesIn)) : undefined;
}


/***/ }),

/***/ 51037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mq: () => (/* binding */ mergeWork),
/* harmony export */   Ob: () => (/* binding */ hostWork),
/* harmony export */   v3: () => (/* binding */ untargetedIn),
/* harmony export */   xy: () => (/* binding */ strictestOnChange)
/* harmony export */ });
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89764);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34225);
/* harmony import */ var _util_ranges_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82272);
/* harmony import */ var _work_recorder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28076);




/** A host's work, with its tasks at their new positions. `known` spares hosts with the same results the work. */
function renumbered(host, positions, known) {
    const moved = (ranges) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .ensure */ .D8)(known, ranges, () => (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_2__/* .toRanges */ .eb)([...(0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_2__/* .idsIn */ .Sd)(ranges)].map((position) => positions[position])));
    return {
        ...host,
        results: host.results && Object.fromEntries((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .mapValues */ .LG)(Object.entries(host.results), moved)),
        errors: host.errors?.map((one) => ({ ...one, task: positions[one.task] })),
        undone: host.undone?.map((one) => ({ ...one, task: positions[one.task ?? -1] })),
    };
}
/** The parts, with their tasks in one list, and the work of each host that several of them played. */
function mergeWork(parts) {
    const recorder = new _work_recorder_js__WEBPACK_IMPORTED_MODULE_0__/* .WorkRecorder */ .ev();
    const [seen, repeated] = [new Set(), new Set()];
    for (const { hosts } of parts)
        for (const { name } of hosts)
            (seen.has(name) ? repeated : seen).add(name);
    const all = parts.map((part) => {
        const toAdd = part.hosts.filter(({ name }) => repeated.has(name));
        const positions = recorder.addRun(part.tasks ?? [], toAdd.map((host) => [host.name, host]));
        if (positions.every((position, own) => position === own))
            return part;
        const known = new Map();
        return { ...part, hosts: part.hosts.map((host) => renumbered(host, positions, known)) };
    });
    return {
        parts: all,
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
    const answers = shown.map((host) => host.earlier_answer);
    const held = played.filter((host) => host.must_run);
    return {
        ...(shown.length > 0 && (work ?? { work: shown[0]?.work })),
        check_mode: (played.length > 0 && played.every((host) => host.check_mode)) || undefined,
        undone,
        doubt: (0,_model_work_js__WEBPACK_IMPORTED_MODULE_3__/* .strongestDoubt */ .mM)(played),
        may_fail: played.some((host) => host.may_fail) ? (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(played.flatMap((host) => host.may_fail ?? [])) : undefined,
        must_run: held.length > 0 ? (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(held.flatMap((host) => host.must_run ?? [])) : undefined,
        // Where a later report has the host too, its results are judged together with the earlier ones.
        earlier_answer: answers.length > 0 && !answers.includes(undefined) ? answers.includes(true) : undefined,
    };
}
/** A merge with no `on_change` of its own must not forgive what its parts were told to object to. */
function strictestOnChange(parts) {
    return ["fail", "warn", "allow"].find((level) => parts.some(({ on_change }) => on_change === level));
}
/** Shards each count their own hosts. The counts of other parts may overlap, and cannot be added. */
function untargetedIn(parts) {
    const runs = parts.filter(({ untargeted }) => untargeted !== undefined);
    if (runs.length > 1 && (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(runs.map(({ shard }) => shard?.total ?? {})).length > 1)
        return undefined;
    const byShard = new Map(runs.map(({ shard, untargeted = 0 }) => [shard?.index, untargeted]));
    return runs.length > 0 ? [...byShard.values()].reduce((sum, own) => sum + own) : undefined;
}


/***/ })

};
