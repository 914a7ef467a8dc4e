"use strict";
exports.id = 1002;
exports.ids = [1002];
exports.modules = {

/***/ 91002:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  audit: () => (/* binding */ audit)
});

// EXTERNAL MODULE: ./src/launch/arguments/arguments.ts
var arguments_arguments = __webpack_require__(81712);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/evidence/survey/controller.ts
var controller = __webpack_require__(68434);
// EXTERNAL MODULE: ./src/evidence/survey/hosts.ts + 1 modules
var survey_hosts = __webpack_require__(57799);
// EXTERNAL MODULE: ./src/evidence/work/work-recorder.ts
var work_recorder = __webpack_require__(99089);
// EXTERNAL MODULE: ./src/model/evidence.ts
var evidence = __webpack_require__(46860);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/verdict/host-problems.ts
var host_problems = __webpack_require__(86648);
// EXTERNAL MODULE: ./src/readers/logs/check-runs.ts
var check_runs = __webpack_require__(3097);
// EXTERNAL MODULE: ./src/model/causes.ts
var causes = __webpack_require__(15289);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
;// CONCATENATED MODULE: ./src/readers/logs/local-play.ts





/** The finding of a host whose tasks all ran on the controller. A failure there still fails. */
function playedLocally(finding) {
    const { status, task, recap, detail } = finding;
    if (status === "unreachable" || status === "lost")
        return finding;
    if (task)
        return { ...(0,evidence/* untouched */.sF)("failed-early", detail), task, recap };
    if (status === "failed")
        return finding;
    const why = `${causes/* REASONS */.ez["local-connection"].why}. A log needs \`inventory\` to show that the inventory asks for that`;
    return { ...(0,evidence/* untouched */.sF)("local-connection", why), recap };
}
/** The hosts that some logs show only behind a local connection, and an error for addresses that name no host. */
function localPlayOf(summaries, survey) {
    const addresses = new Set(summaries.flatMap(({ localAddresses }) => [...localAddresses]));
    const shown = summaries.flatMap(({ isPlayedLocally }) => [...isPlayedLocally]);
    const remote = new Set(shown.flatMap(([name, isLocal]) => (isLocal ? [] : name)));
    const byAddress = [...(survey?.hosts.values() ?? [])].filter(({ route }) => route && addresses.has(route.address));
    const names = [...shown.flatMap(([name]) => (remote.has(name) ? [] : name)), ...byAddress.map(({ name }) => name)]
        // The modules of a network device always run on the controller.
        .filter((name) => !survey?.hosts.get(name)?.route?.device);
    const unknown = [...addresses].filter((address) => !(0,controller/* isController */.d)(address, "localhost"));
    if (survey || unknown.length === 0)
        return { names, problems: [] };
    const message = `The log shows only local connections for ${(0,words/* listed */.KE)(unknown)}, so those tasks ran on the controller. It does not show which hosts they were for.`;
    return {
        names,
        problems: [(0,problem/* failure */.V2)("evidence-incomplete", message, "Give `inventory`, which has each host's address.")],
    };
}

;// CONCATENATED MODULE: ./src/readers/logs/log-problems.ts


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
    "missing-page": {
        code: "cut-off",
        happened: () => "has fewer of AWX's events than its `count` says",
        fix: "Fetch every page with `order_by=counter`, since AWX's own order loses events between pages. Follow `next`, and give all the pages together.",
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
        return (0,problem/* failure */.V2)("no-run", `The log ${name} holds no run: the repository had not changed, so \`ansible-pull --only-if-changed\` skipped the playbook.`, "Audit a log in which the playbook ran. To check that nodes are alive, use mode `heartbeats`.");
    }
    return (0,problem/* failure */.V2)("no-run", `The log ${name} holds no Ansible run: it has no play, recap or ad-hoc result.`, "Check that it is the right file, and holds Ansible's standard output. The dense, selective and null callbacks are not read.");
}
function hiddenErrorProblems(name, { withHiddenError }) {
    const hosts = [...withHiddenError];
    if (hosts.length === 0)
        return [];
    return [
        (0,problem/* failure */.V2)("evidence-incomplete", `A recap in ${name} counts ignored or rescued errors on ${(0,words/* count */.U9)(hosts.length, "host")} (${(0,words/* listed */.KE)(hosts)}) that no line shows. A dead host under \`ignore_unreachable\` looks like that.`, "Save standard error too (`2>&1`). The json callback hides an outage under `no_log`: use jsonl or the default callback.", { hosts }),
    ];
}
/** A pull reads its inventory before it has checked that out, and has no other host to lose. */
function inventoryProblems(name, { unparsedSources, hasPull }) {
    const sources = [...unparsedSources];
    if (sources.length === 0 || hasPull)
        return [];
    return [
        (0,problem/* failure */.V2)("unparsed-inventory", `The log ${name} shows that Ansible could not parse ${(0,words/* count */.U9)(sources.length, "inventory source")} (${(0,words/* listed */.KE)(sources)}), and ran without any hosts that are listed there.`, "Fix the source, or its path, and run again: the warnings above that line give the reason. If it is a file in an inventory folder and no inventory, add it to `inventory_ignore_patterns`."),
    ];
}
/** ansible-pull limits itself to every name that its machine may have. */
function patternProblems(name, { unmatched, hasPull }) {
    const terms = [...unmatched.outsidePlays].map((term) => `\`${term}\``);
    if (terms.length === 0 || hasPull)
        return [];
    return [
        (0,problem/* warning */.$e)("unmatched-pattern", `The log ${name} shows that no host matches ${(0,words/* listed */.KE)(terms)}, in the limit or in another pattern that is not a play's.`, "Check the pattern and the inventory."),
    ];
}
function namesakeProblems(name, { repeatedNames, sharedNames }) {
    const [repeated, shared] = [[...repeatedNames], [...sharedNames]];
    const problems = [
        (0,problem/* warning */.$e)("duplicate-host", `A recap in ${name} has several rows with one name (${(0,words/* listed */.KE)(repeated)}). Each row is counted as a host, and numbered.`, "A CI system, or Ansible itself, masks a name that is also a secret. Give the hosts inventory names, and keep the secret in `ansible_host`.", { hosts: repeated }),
        (0,problem/* warning */.$e)("duplicate-host", `Runs that went on side by side in ${name} share a name (${(0,words/* listed */.KE)(shared)}). It is counted once, with its worst status, though it may be several machines.`, "If they are, give each a name of its own, or audit their logs apart.", { hosts: shared }),
    ];
    return problems.filter(({ hosts }) => hosts.length > 0);
}
/** What is wrong with one log, apart from its hosts. */
function logProblems(name, summary) {
    const flaws = [...summary.flaws].map(([kind, { line, times, detail }]) => {
        const { code, happened, fix } = FLAWS[kind];
        const again = times > 1 ? ` The same happens ${(0,words/* count */.U9)(times - 1, "more time")}.` : "";
        return (0,problem/* failure */.V2)(code, `The log ${name} ${happened(line)}.${again}`, fix, { detail });
    });
    const isEmpty = flaws.length === 0 && summary.playbookRuns + summary.adHocRuns === 0 && summary.records.isEmpty;
    return [
        ...flaws,
        ...(isEmpty ? [noRunProblem(name, summary)] : []),
        ...inventoryProblems(name, summary),
        ...patternProblems(name, summary),
        ...hiddenErrorProblems(name, summary),
        ...namesakeProblems(name, summary),
    ];
}

// EXTERNAL MODULE: ./src/readers/logs/log-summary.ts + 3 modules
var log_summary = __webpack_require__(24889);
// EXTERNAL MODULE: ./src/readers/logs/logged-work.ts + 1 modules
var logged_work = __webpack_require__(77378);
// EXTERNAL MODULE: ./src/readers/logs/masked-names.ts
var masked_names = __webpack_require__(82416);
// EXTERNAL MODULE: ./src/readers/logs/observations.ts
var observations = __webpack_require__(73007);
;// CONCATENATED MODULE: ./src/readers/logs/log-evidence.ts















const UNKNOWN_TARGETS = (0,problem/* warning */.$e)("unknown-targets", "The number of targets is unknown: with no inventory, only the hosts that the log names are counted.", "Give `inventory`, with `pattern` or `limit` if the run had one, to find the hosts that it never got to.");
/** A failure on the controller is no gap in coverage. It keeps its `task`, which still fails the job. */
function asLocal(finding) {
    if ((0,model_status/* isDown */.Pj)(finding))
        return finding;
    if (finding.status !== "failed" && !finding.task)
        return (0,evidence/* found */.F9)("local", "none");
    return { ...(0,evidence/* found */.F9)("local", "none", finding.detail), task: finding.task ?? observations/* UNNAMED_TASK */.b9 };
}
function notInLog(summaries) {
    const play = summaries.find(({ idlePlay }) => idlePlay !== undefined)?.idlePlay;
    if (play === undefined)
        return (0,evidence/* untouched */.sF)("not-in-log");
    const detail = `The play \`${play}\` ran no task. If \`--tags\` left it out on purpose, set \`pattern\` to the hosts of the other plays.`;
    return (0,evidence/* untouched */.sF)("not-in-log", detail);
}
/** Each host's worst status in any log, and the targets that are in none. */
function findingsOf(summaries, survey, exitCode, realName) {
    const findings = new Map();
    const problems = new Map();
    // One exit code cannot speak for several runs.
    const exitedZero = exitCode === 0 && summaries.length === 1 && summaries[0]?.playbookRuns === 1;
    for (const { hosts, ifExitedZero } of summaries) {
        for (const [name, finding] of hosts)
            (0,log_summary/* keepWorst */.ju)(findings, realName(name), (exitedZero && ifExitedZero.get(name)) || finding);
    }
    const local = localPlayOf(summaries, survey);
    for (const name of local.names.map(realName)) {
        const finding = findings.get(name);
        if (finding)
            findings.set(name, playedLocally(finding));
    }
    const absent = notInLog(summaries);
    for (const name of survey?.hosts.keys() ?? [])
        if (!findings.has(name))
            findings.set(name, absent);
    for (const [name, { finding, stoppedHosts }] of summaries.flatMap(({ delegates }) => [...delegates])) {
        if (findings.has(name))
            (0,log_summary/* keepWorst */.ju)(findings, name, finding);
        else if (stoppedHosts || !problems.has(name))
            problems.set(name, (0,host_problems/* delegateProblem */.Xp)(name, finding, stoppedHosts));
    }
    // The run was made elsewhere, so this machine's own name means nothing.
    for (const [name, finding] of findings) {
        const described = survey?.hosts.get(name);
        if (described ? (0,survey_hosts/* isLocal */.IX)(described, "localhost") : (0,controller/* isController */.d)(name, "localhost"))
            findings.set(name, asLocal(finding));
    }
    return { findings, problems: [...problems.values(), ...local.problems] };
}
/** What some logs show, set against the inventory if there is one. */
function logEvidence(logs, survey, session) {
    const summaries = logs.map(({ summary }) => summary);
    const flaws = logs.flatMap(({ name, summary }) => logProblems(name, summary));
    const shown = new Set(summaries.flatMap(({ hosts }) => [...hosts.keys()]));
    const unmasked = (0,masked_names/* unmaskedNames */.T)(shown, survey?.hosts.keys() ?? []);
    const realName = (name) => unmasked.get(name) ?? name;
    const { findings, problems } = findingsOf(summaries, survey, session.settings.exit_code, realName);
    const work = new logged_work/* LoggedWork */.w();
    for (const summary of summaries)
        work.addAll(summary.work, realName);
    const { tasks } = work;
    const modes = new Map();
    for (const summary of summaries)
        for (const [name, mode] of summary.modes)
            (0,check_runs/* keepMode */.F7)(modes, realName(name), mode);
    const isAllChecked = modes.size > 0 && [...modes.values()].every((mode) => mode === "check");
    const isCheck = session.settings.check_mode || isAllChecked;
    const shownIn = (0,collections/* indexBy */.wQ)(summaries, (summary) => [...summary.hosts.keys()].map(realName));
    // A host that the log shows was a target, even if `pattern` or `limit` leaves it out.
    const hosts = (0,work_recorder/* withWork */.gb)((0,survey_hosts/* toHosts */.DG)(findings, survey?.hosts ?? new Map(), session), work, isCheck).map((host) => ({
        ...host,
        check_mode: isCheck || modes.get(host.name) === "check" || undefined,
        observed: (0,evidence/* observedAt */.Cm)(host, (shownIn.get(host.name) ?? summaries).map(({ dates }) => dates.of(host))),
        doubt: (0,check_runs/* doubtOf */.kv)(host, modes.get(host.name), tasks),
        groups: survey?.roster.hosts.get(host.name) ?? host.groups,
    }));
    const emptyPlays = new Map(summaries.flatMap((summary) => [...summary.emptyPlays]));
    const unmatched = new Map([...summaries.flatMap((summary) => [...summary.partlyMatchedPlays]), ...emptyPlays]);
    const error = summaries.map(({ flaws }) => (flaws.get("stopped") ?? flaws.get("no-recap"))?.detail).find(Boolean);
    const inventoryProblems = survey ? [...survey.problems, ...(0,survey_hosts/* localHostProblems */.cS)(hosts, "localhost")] : [UNKNOWN_TARGETS];
    return {
        hosts,
        kind: isCheck ? "check" : "play",
        tasks,
        roster: survey?.roster,
        ansible: { ...evidence/* NO_ANSIBLE */.xK, exit_code: session.settings.exit_code ?? null, check_mode: isCheck || undefined },
        problems: [...flaws, ...problems, ...(0,check_runs/* doubtProblems */.ZE)(hosts), ...(hosts.length > 0 ? inventoryProblems : [])],
        fatalError: error ? { message: error } : undefined,
        unmatchedPlays: [...unmatched].map(([name, terms]) => ({ name, terms })),
        allowsNoTarget: hosts.length > 0 &&
            !hosts.some(model_status/* isTargeted */.N2) &&
            emptyPlays.size === 0 &&
            !summaries.some((log) => log.hasSilentPlay) &&
            summaries.some((log) => log.playbookRuns > 0),
    };
}

// EXTERNAL MODULE: ./src/readers/logs/log-files.ts
var log_files = __webpack_require__(56310);
// EXTERNAL MODULE: ./src/readers/records/printed.ts
var printed = __webpack_require__(52719);
;// CONCATENATED MODULE: ./src/modes/audit.ts







function sourcesOf({ settings, paths, interactive }) {
    const sources = settings.logs ? (0,log_files/* findLogs */.Jm)(settings.logs, paths) : [];
    if (sources.length === 0)
        throw new problem/* InputError */.dz("No log was given.", "Name files or globs in `logs`. On the CLI, `-` is standard input.");
    if (interactive && sources.some(({ files }) => files.includes(log_files/* STANDARD_INPUT */.XO)))
        throw new problem/* InputError */.dz("Standard input is a terminal.", "Pipe the log in, or name its file.");
    return sources;
}
async function surveyOf(session) {
    if (!(0,arguments_arguments/* readsInventory */.al)(session.settings))
        return undefined;
    const { prepare } = await Promise.all(/* import() */[__webpack_require__.e(5252), __webpack_require__.e(6567), __webpack_require__.e(3196)]).then(__webpack_require__.bind(__webpack_require__, 23196));
    const { requireSurvey } = await __webpack_require__.e(/* import() */ 7156).then(__webpack_require__.bind(__webpack_require__, 57156));
    const survey = requireSurvey((await prepare(session, session.settings.pattern ?? "all")).survey);
    if (survey.hosts.size > 0)
        return survey;
    throw new problem/* InputError */.dz("The inventory, `pattern` and `limit` leave no target to hold the log against.", "Give the `inventory` that the run had, and check `pattern` and `limit`.");
}
async function audit(session) {
    const sources = sourcesOf(session);
    const survey = await surveyOf(session);
    const logs = [];
    for (const source of sources) {
        const summary = new log_summary/* LogSummary */.fm(session.settings.check_mode, session.settings.limit);
        await (0,log_files/* readLog */.x6)(source, session.signal, summary);
        logs.push({ name: source.name, summary });
    }
    printed.PrintedRecords.pairAcross(logs.map(({ summary }) => summary.records));
    // Playbooks that ran at once have mixed their lines. Where each has its record, nothing is missing.
    for (const { records, flaws } of logs.map(({ summary }) => summary))
        if (records.accepted.length > 0 && records.uncovered === 0)
            for (const flaw of ["short-recap", "no-start"])
                flaws.delete(flaw);
    const text = logEvidence(logs, survey, session);
    if (logs.every(({ summary }) => summary.records.isEmpty))
        return { ...text, withinLimit: (0,words/* namesOf */.eZ)(text.hosts) };
    return (await Promise.all(/* import() */[__webpack_require__.e(7597), __webpack_require__.e(5252), __webpack_require__.e(9942), __webpack_require__.e(5162), __webpack_require__.e(8406)]).then(__webpack_require__.bind(__webpack_require__, 88406))).withRecords(text, logs, session);
}


/***/ }),

/***/ 56310:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jm: () => (/* binding */ findLogs),
/* harmony export */   XO: () => (/* binding */ STANDARD_INPUT),
/* harmony export */   x6: () => (/* binding */ readLog)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var encoding_sniffer__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(46434);
/* harmony import */ var _config_open_input_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49181);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28734);
/* harmony import */ var _system_find_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76624);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90333);
/* harmony import */ var _log_parser_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(19995);
/* harmony import */ var _log_summary_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(24889);












const STANDARD_INPUT = "-";
const RUNNER_EVENT = /^\d+-[\da-f-]{36}\.json$/;
const CHUNK = 64 * 1024;
const ARCHIVES = { zip: "504b0304", xz: "fd377a58", zstd: "28b52ffd", bzip2: "425a6839" };
/** How a launcher's API begins a log that it has wrapped in JSON, and where it has the plain text. */
const WRAPPERS = [
    {
        name: "AWX",
        start: /^\s*\{\s*"(?:range"\s*:\s*\{|content"\s*:\s*")/,
        download: "/api/v2/jobs/ID/stdout/?format=txt_download",
    },
    { name: "Semaphore", start: /^\s*\[\s*\{[^{}]{0,200}"task_id"\s*:/, download: "/api/project/ID/tasks/ID/raw_output" },
];
function refuseWrapped(log, start) {
    const wrapper = WRAPPERS.find((one) => one.start.test(start.slice(0, 400)));
    if (wrapper)
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(`The log ${log} is ${wrapper.name}'s output, wrapped in JSON.`, `Download the plain text from \`${wrapper.download}\`.`);
}
function filesOf(word, paths) {
    if (word === STANDARD_INPUT)
        return [word];
    const files = (0,_system_find_files_js__WEBPACK_IMPORTED_MODULE_6__/* .findFiles */ .l)(word, paths);
    const found = files[0] === undefined ? undefined : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(files[0], { throwIfNoEntry: false });
    if (found?.isDirectory()) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(`The log ${word} is a folder.`, `Name the files in it, as in \`${word.replace(/\/$/, "")}/*.log\`.`);
    }
    if (found)
        return files;
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(files.length === 0 ? `No file matches ${word}.` : `The log ${word} does not exist.`, "Correct the path: it is found from `directory`. In a workflow, download the log first.");
}
/** The job that a file is a page of events of, by the link to another page. Undefined for any other file. */
function pageOf(file) {
    if (!file.endsWith(".json") || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.isFile())
        return undefined;
    const start = Buffer.alloc(1024);
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, "r");
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, start);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    const linkTo = (side) => new RegExp(`"${side}": ?"([^"?]*)([^"]*)"`).exec(start.toString());
    const [next, previous] = [linkTo("next"), linkTo("previous")];
    const job = (previous ?? next)?.[1];
    return job !== undefined
        ? { job: job || "of AWX", number: previous ? Number(/\bpage=(\d+)/.exec(previous[2] ?? "")?.[1] ?? 1) : 0 }
        : undefined;
}
/** Where several files make one log: its name, and this file's place in it. */
function partOf(file, paths) {
    if (file === STANDARD_INPUT)
        return { whole: "standard input", place: 0 };
    if (RUNNER_EVENT.test((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file)))
        return { whole: paths.shown((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)), place: Number.parseInt((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file), 10) };
    const page = pageOf(file);
    return { whole: page?.job ?? paths.shown(file), place: page?.number ?? 0 };
}
/** The logs that the `logs` setting names. A name or glob that finds nothing is refused: its run would go unjudged. */
function findLogs(setting, paths) {
    const files = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .unique */ .Am)((0,_system_find_files_js__WEBPACK_IMPORTED_MODULE_6__/* .pathWords */ .x)("logs", setting, paths).flatMap((word) => filesOf(word, paths)));
    const parts = files.map((file) => ({ file, ...partOf(file, paths) }));
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .groupsOf */ .c1)(parts, ({ whole }) => whole).map((own) => ({
        name: own[0].whole,
        files: own.sort((a, b) => a.place - b.place).map(({ file }) => file),
    }));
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
/** A gzip that stops short is read as far as it goes, and is a flaw of the log. */
async function* unpacked(stream, summary) {
    let [start, bytes] = await peek(stream);
    if (start[0] === 0x1f && start[1] === 0x8b) {
        // An error anywhere in the pipeline reaches the reader of its last stream.
        [start, bytes] = await peek((0,node_stream__WEBPACK_IMPORTED_MODULE_2__.pipeline)(bytes, (0,node_zlib__WEBPACK_IMPORTED_MODULE_3__.createGunzip)({ chunkSize: CHUNK }), () => { }));
    }
    const archive = Object.entries(ARCHIVES).find(([, magic]) => start.toString("hex", 0, 4) === magic)?.[0];
    if (archive)
        throw new Error(`it is packed with ${archive}, and only gzip is unpacked`);
    try {
        yield* bytes;
    }
    catch (error) {
        if (error.code !== "Z_BUF_ERROR")
            throw error;
        summary.noteFlaw("broken-gzip", 1);
    }
}
/** Streams a log through the parser. */
async function readLog({ name, files }, signal, summary = new _log_summary_js__WEBPACK_IMPORTED_MODULE_9__/* .LogSummary */ .fm()) {
    const log = new _log_parser_js__WEBPACK_IMPORTED_MODULE_8__.LogParser(summary);
    let written;
    for (const [index, file] of files.entries()) {
        const stream = file === STANDARD_INPUT ? process.stdin : (0,_config_open_input_js__WEBPACK_IMPORTED_MODULE_4__/* .openInput */ .l)(file);
        if (index > 0)
            log.push("\n");
        try {
            let isFirst = true;
            const bytes = unpacked((0,node_stream__WEBPACK_IMPORTED_MODULE_2__.addAbortSignal)(signal, stream), log.summary);
            for await (const text of (0,node_stream__WEBPACK_IMPORTED_MODULE_2__.pipeline)(bytes, new encoding_sniffer__WEBPACK_IMPORTED_MODULE_11__/* .DecodeStream */ .H({ transportLayerEncodingLabel: "utf-8", maxBytes: 3 }), () => { })) {
                if (isFirst)
                    refuseWrapped(name, text);
                isFirst &&= text === "";
                log.push(text);
            }
            const stats = file === STANDARD_INPUT ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(0) : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
            if (stats.isFile())
                written ??= stats.mtime;
        }
        catch (error) {
            signal.throwIfAborted();
            if (error instanceof _model_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz)
                throw error;
            throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(`The log ${name} cannot be read: ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}.`, "Give a readable file of text, plain or gzipped.");
        }
        finally {
            stream.destroy();
        }
    }
    log.end();
    if (written)
        summary.dates.fallBackOn(written);
    return log;
}


/***/ }),

/***/ 76624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ findFiles),
/* harmony export */   x: () => (/* binding */ pathWords)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73382);
/* harmony import */ var _config_shell_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93368);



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
        const matches = (0,tinyglobby__WEBPACK_IMPORTED_MODULE_2__.globSync)(pattern, { cwd, absolute: true, expandDirectories: false });
        if (matches.length > 0)
            return matches.sort(new Intl.Collator("en", { numeric: true }).compare);
    }
    return [];
}


/***/ })

};
;