"use strict";
exports.id = 9800;
exports.ids = [9800];
exports.modules = {

/***/ 17751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ playsMissedByPull),
/* harmony export */   Z: () => (/* binding */ onlyLocalhostProblem)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28734);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);
/* harmony import */ var _survey_controller_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68434);



/** The plays that a pull may have missed: those with no host, where every task ran as `localhost`. */
function playsMissedByPull(played, emptyPlays) {
    return [...played].every((name) => (0,_survey_controller_js__WEBPACK_IMPORTED_MODULE_2__/* .isController */ .d)(name, "localhost")) ? [...emptyPlays] : [];
}
function onlyLocalhostProblem(nodes, plays) {
    const names = (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(plays.map((name) => `\`${name}\``));
    return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)("unmatched-play", `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(nodes.length, "node")} (${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(nodes)}) ran a pull only as \`localhost\`, and ${plays.length > 1 ? "the plays" : "the play"} ${names} matched no host.`, "Put the node's own host name in the pull's inventory. If those plays are for other machines, name the node's work in `must_run`, which needs the recorder.", { hosts: nodes });
}


/***/ }),

/***/ 9800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  heartbeats: () => (/* binding */ heartbeats)
});

// EXTERNAL MODULE: ./src/evidence/survey/hosts.ts + 1 modules
var survey_hosts = __webpack_require__(57799);
// EXTERNAL MODULE: ./src/evidence/survey/survey.ts
var survey_survey = __webpack_require__(57156);
// EXTERNAL MODULE: ./src/launch/prepare.ts + 3 modules
var prepare = __webpack_require__(23196);
// EXTERNAL MODULE: ./src/model/evidence.ts
var evidence = __webpack_require__(46860);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
;// CONCATENATED MODULE: ./src/readers/heartbeats/commit-drift.ts




/** One node may give a commit in full and the next abbreviate it, as git does to seven digits. */
function commitOf({ heartbeat }) {
    const commit = heartbeat?.commit ?? "";
    return /^[\da-f]{7,}$/i.test(commit) ? commit.slice(0, 7).toLowerCase() : commit;
}
function groupsWith({ groups }) {
    const named = groups.filter((group) => group !== "all");
    return named.length > 0 ? named : ["ungrouped"];
}
/**
 * Holds each node to the smallest of its groups that has a majority, so that a group which follows another branch
 * is not blamed by a parent. Only fresh heartbeats count: a stale node is behind as a matter of course.
 */
function driftProblems(hosts) {
    const nodes = hosts.filter((host) => (0,model_status/* isReached */.xg)(host) && commitOf(host));
    const judged = new Set();
    const smallestFirst = [...(0,collections/* indexBy */.wQ)(nodes, groupsWith)].sort(([, a], [, b]) => a.length - b.length);
    return smallestFirst.flatMap(([group, members]) => {
        const most = (0,collections/* groupsOf */.c1)(members, commitOf).find(({ length }) => length > 1 && length > members.length / 2);
        if (!most)
            return [];
        const usual = commitOf(most[0]);
        const others = members.filter((host) => !judged.has(host) && commitOf(host) !== usual);
        for (const host of members)
            judged.add(host);
        if (others.length === 0)
            return [];
        return [
            (0,problem/* warning */.$e)("commit-drift", `Most of group \`${group}\` (${most.length} of ${members.length}) is on commit ${usual}, but not ${(0,words/* count */.U9)(others.length, "node")}: ${(0,words/* listed */.KE)(others.map((host) => `${host.name} on ${commitOf(host)}`))}.`, "Just after a push, wait an interval. If it lasts, check the branch and the repository that they pull.", { hosts: (0,words/* namesOf */.eZ)(others) }),
        ];
    });
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(24570);
// EXTERNAL MODULE: ./src/evidence/only-localhost.ts
var only_localhost = __webpack_require__(17751);
// EXTERNAL MODULE: ./src/util/timestamp.ts
var timestamp = __webpack_require__(48512);
// EXTERNAL MODULE: ./src/readers/logs/log-files.ts
var log_files = __webpack_require__(56310);
// EXTERNAL MODULE: ./src/readers/logs/log-summary.ts + 3 modules
var log_summary = __webpack_require__(24889);
// EXTERNAL MODULE: ./src/readers/logs/observations.ts
var observations = __webpack_require__(73007);
// EXTERNAL MODULE: ./src/readers/logs/pulls.ts
var pulls = __webpack_require__(90522);
;// CONCATENATED MODULE: ./src/readers/heartbeats/files.ts













const RESULTS = ["ok", "failed", "unchanged"];
const EXTENSION = /\.(?:json|log|log\.gz)$/i;
/** Each node's files. Hidden ones are writes and copies that are still under way. */
function listHeartbeats(folder, shown) {
    let names;
    try {
        names = (0,external_node_fs_.readdirSync)(folder).sort();
    }
    catch (error) {
        const known = { ENOENT: "does not exist", ENOTDIR: "is a file" }[String(error.code)];
        throw new problem/* InputError */.dz(`The heartbeat folder ${shown} ${known ?? `cannot be read (${(0,words/* messageOf */.bD)(error)})`}.`, "Give the folder that the nodes' files were collected into. It is found from `directory`.");
    }
    const files = names.filter((name) => EXTENSION.test(name) && !name.startsWith("."));
    const byNode = (0,collections/* indexBy */.wQ)(files, (name) => [name.replace(EXTENSION, "").normalize()]);
    return new Map([...byNode].map(([node, own]) => [node, own.map((name) => (0,external_node_path_.join)(folder, name))]));
}
function parseHeartbeat(text) {
    let fields;
    try {
        fields = { ...JSON.parse(text) };
    }
    catch {
        return { fault: text.trim() ? "the heartbeat file is not valid JSON" : "the heartbeat file is empty" };
    }
    const time = (0,timestamp/* parseTimestamp */.E)(fields.time);
    if (!time)
        return { fault: "the heartbeat has no `time` in the form 2026-12-25T03:14:02Z" };
    const word = typeof fields.result === "string" ? fields.result.trim().toLowerCase() : "";
    const result = RESULTS.find((known) => known === word);
    if (!result)
        return { fault: "the heartbeat has no `result` that is `ok`, `failed` or `unchanged`" };
    const commit = typeof fields.commit === "string" ? fields.commit.trim().slice(0, 64) : "";
    return { time, result, commit: commit || undefined };
}
/** How a pull ended, if it did. */
function endingOf(pull) {
    const { playbook } = pull;
    const checkout = (0,pulls/* checkoutFailure */.P)(pull);
    if (checkout)
        return { result: "failed", detail: `The checkout failed: ${checkout}` };
    if (pull.isSkipped)
        return { result: "unchanged" };
    const error = playbook?.rows ? (playbook.missingRole ?? pull.error) : (playbook?.error ?? pull.error);
    if (error)
        return { result: "failed", detail: error };
    if (!playbook)
        return undefined;
    const flaw = (0,log_summary/* flawOf */.e3)(playbook);
    if (flaw && flaw !== "empty-recap")
        return undefined;
    // One play for `localhost` and one for the node's name make two rows, of which one may have had nothing to do.
    const worked = [...(0,observations/* runFindings */.OC)(playbook).values()].filter(({ status, reason }) => status !== "untouched" || (reason !== "skipped" && reason !== "not-in-log"));
    if (worked.length === 0)
        return { result: "failed", detail: "No play ran a task on this node." };
    const trouble = worked.find((host) => host.task || (!(0,model_status/* isHealthy */.Wr)(host) && host.status !== "untouched"));
    if (trouble)
        return { result: "failed", detail: trouble.detail, task: trouble.task };
    // No setting could settle a module's word of check mode here, so the pull's own command does.
    const isCheck = pull.isCheck || playbook.isCheck || (playbook.mayBeCheck && pull.isCheck === undefined);
    const missedPlays = (0,only_localhost/* playsMissedByPull */.R)([...playbook.byHost].flatMap(([name, { isTarget }]) => (isTarget ? name : [])), playbook.emptyPlays.keys());
    return { result: "ok", ...(isCheck && { isCheck }), ...(missedPlays.length > 0 && { missedPlays }) };
}
/** A node appends to its log, and only the last pull says how it is now. */
async function readPullLog(path, signal) {
    const { pulls, summary } = await (0,log_files/* readLog */.x6)({ name: path, files: [path] }, signal);
    const { last, lastPlayed } = pulls;
    if (!last)
        return { fault: "the log holds no run of ansible-pull" };
    const ending = summary.flaws.has("broken-gzip") ? undefined : endingOf(last);
    if (!ending)
        return { fault: "the log is cut off inside its last pull" };
    const time = (0,timestamp/* parseTimestamp */.E)(last.started);
    if (!time)
        return { fault: "the log's last run has no line `Starting Ansible Pull at` to date it" };
    const flaw = summary.records.flaws.find(({ line }) => line >= last.line);
    if (flaw && ending.result === "ok")
        return { fault: `the record of the last pull ${flaw.why}` };
    // After an unchanged pull, the work is still that of the last playbook.
    const { line: since } = ending.result === "unchanged" ? (lastPlayed ?? last) : last;
    const record = summary.records.accepted.findLast(({ end = 0 }) => end >= since);
    // A failure that `--only-if-changed` never tries again is not fixed.
    const played = ending.result === "unchanged" && lastPlayed?.playbook?.hasStart ? lastPlayed : undefined;
    const earlier = played && endingOf(played);
    if (!played || earlier?.result === "ok")
        return { ...ending, time, commit: last.commit, record };
    const detail = `The last playbook that ran did not succeed, and has been skipped since. ${earlier?.detail ?? ""}`;
    return { result: "failed", detail: detail.trim(), task: earlier?.task, time, commit: last.commit };
}
/** Whatever is wrong with one file is that node's fault, and stops no other. */
async function readHeartbeat(path, signal) {
    try {
        // Opening a named pipe would wait for ever.
        if (!(0,external_node_fs_.statSync)(path).isFile())
            return { fault: "the heartbeat is not a regular file" };
        return /\.json$/i.test(path)
            ? parseHeartbeat(await (0,text_file/* readTextOrPipe */.$0)(path, path, signal))
            : await readPullLog(path, signal);
    }
    catch {
        signal.throwIfAborted();
        return { fault: "the heartbeat file cannot be read, or is too large" };
    }
}

// EXTERNAL MODULE: ./src/model/clock.ts
var clock = __webpack_require__(99967);
;// CONCATENATED MODULE: ./src/readers/heartbeats/nodes.ts







const STATUSES = { ok: "ok", failed: "failed", unchanged: "answered" };
/** The things to warn of. Each message completes "3 nodes (a, b, c) ...". */
const REMARKS = {
    "not-converged": {
        message: () => "reported in, but did not converge: `--only-if-changed` skipped the playbook, so drift since the last commit is not repaired",
        fix: "Drop `--only-if-changed`, or add a pull without it, daily for example.",
    },
    "may-be-check": {
        message: () => "reported in, but did not converge: the log shows that the last pull was a check, or may have been one",
        fix: "Drop `--check`, or keep the log of a check out of the heartbeat folder.",
    },
    "future-clock": {
        message: () => "gave a time more than five minutes in the future, which would stay fresh after the node had died",
        fix: "Set the clock, or write the time with its zone.",
    },
    "assumed-zone": {
        message: () => `gave a time with no zone, which was read in Rollcall's own (${Intl.DateTimeFormat().resolvedOptions().timeZone})`,
        fix: "Set `TZ` to the nodes' zone, or have them write JSON with a time that ends in `Z`.",
    },
    "duplicate-host": {
        message: () => "had more than one heartbeat file, of which the latest was used",
        fix: "Remove the file that is no longer written.",
    },
};
/** Turns what each node reported into its status, and keeps what is to be said of the fleet. */
class NodeStatuses {
    findings = new Map();
    /** Of the nodes whose last pull is fresh, and did not fail. */
    records = new Map();
    #remarks = new Map();
    #onlyLocalhost = [];
    #staleAfter;
    /** `interval` is in seconds. */
    constructor(interval) {
        this.#staleAfter = 2 * interval;
    }
    add(node, reports, now) {
        const unreadable = reports.find((report) => "fault" in report);
        const [latest] = reports.filter((report) => "time" in report).sort((a, b) => +b.time.date - +a.time.date);
        if (unreadable || !latest) {
            this.findings.set(node, (0,evidence/* found */.F9)("missing", "none", unreadable?.fault ?? "no heartbeat has arrived"));
            return;
        }
        if (reports.length > 1)
            this.#remark("duplicate-host", node);
        if (!latest.time.hasZone && !process.env.TZ)
            this.#remark("assumed-zone", node);
        const heartbeat = { time: latest.time.date.toISOString(), commit: latest.commit };
        const finding = this.#findingOf(node, latest, now);
        if (latest.record && (0,model_status/* isHealthy */.Wr)(finding))
            this.records.set(node, latest.record);
        // That a node has fallen silent is seen now.
        const observed = finding.status === "missing" ? undefined : heartbeat.time;
        this.findings.set(node, { ...finding, heartbeat, observed });
    }
    problems() {
        const remarks = [...this.#remarks].map(([code, hosts]) => {
            const { message, fix } = REMARKS[code];
            return (0,problem/* warning */.$e)(code, `${(0,words/* count */.U9)(hosts.length, "node")} (${(0,words/* listed */.KE)(hosts)}) ${message()}.`, fix, { hosts });
        });
        const missed = (0,collections/* groupsOf */.c1)(this.#onlyLocalhost, ({ plays }) => plays);
        return [
            ...remarks,
            ...missed.map((all) => (0,only_localhost/* onlyLocalhostProblem */.Z)(all.map(({ node }) => node), all[0].plays)),
        ];
    }
    #findingOf(node, { result, detail, task, isCheck, missedPlays, time }, now) {
        if ((0,clock/* isInFuture */.L)(time.date, now)) {
            this.#remark("future-clock", node);
            return (0,evidence/* found */.F9)("missing", "heartbeat", "the last heartbeat is dated in the future");
        }
        if (+now - +time.date > this.#staleAfter * 1000) {
            const stale = `the last heartbeat is stale, being older than two intervals (${(0,words/* duration */.p0)(this.#staleAfter)})`;
            return (0,evidence/* found */.F9)("missing", "heartbeat", stale);
        }
        if (result === "unchanged")
            this.#remark("not-converged", node);
        if (isCheck)
            this.#remark("may-be-check", node);
        if (missedPlays)
            this.#onlyLocalhost.push({ node, plays: missedPlays });
        const doubt = missedPlays && "only-localhost";
        return { ...(0,evidence/* found */.F9)(isCheck ? "answered" : STATUSES[result], "heartbeat", detail), task, doubt };
    }
    #remark(code, node) {
        (0,collections/* ensure */.D8)(this.#remarks, code, () => []).push(node);
    }
}
/** `silent` are the nodes that sent no file, which is where a misnamed one most likely belongs. */
function strangerProblems(strangers, silent) {
    if (strangers.length === 0)
        return [];
    const short = (name) => name.toLowerCase().replace(/\.[a-z].*/, "");
    const hints = strangers.slice(0, 5).map((name) => {
        const sameMachine = silent.find((node) => short(node) === short(name));
        return sameMachine ? ` Did you mean \`${sameMachine}\`?` : (0,words/* didYouMean */.au)(name, silent);
    });
    return [
        (0,problem/* warning */.$e)("unknown-reporter", `The inventory does not know ${(0,words/* count */.U9)(strangers.length, "node")} (${(0,words/* listed */.KE)(strangers)}) that sent a heartbeat.${hints.find(Boolean) ?? ""}`, "Name each file after the node's inventory name, add the node to the inventory, or delete a retired node's file.", { hosts: [...strangers] }),
    ];
}

;// CONCATENATED MODULE: ./src/modes/heartbeats.ts









async function heartbeats(session) {
    const { heartbeats: folder, interval, pattern = "all" } = session.settings;
    if (folder === undefined)
        throw new problem/* InputError */.dz("No heartbeat folder was given.", "Name the folder of the nodes' files in `heartbeats`.");
    if (interval === undefined) {
        throw new problem/* InputError */.dz("`interval` is not set, so a stale heartbeat cannot be told from a fresh one.", "Set it to how often the nodes pull, such as `30m`.");
    }
    const files = listHeartbeats(session.paths.input(folder), folder);
    const survey = (0,survey_survey.requireSurvey)((await (0,prepare.prepare)(session, pattern)).survey);
    const nodes = new NodeStatuses(interval);
    for (const node of survey.hosts.keys()) {
        const own = files.get(node.normalize()) ?? [];
        nodes.add(node, await Promise.all(own.map((path) => readHeartbeat(path, session.signal))), new Date());
    }
    // Asked for in the step, it holds every node. In the policy file, it may be meant for other jobs.
    const heard = (0,survey_hosts/* toHosts */.DG)(nodes.findings, survey.hosts, session).map((host) => ({
        ...host,
        must_run: session.settings.must_run && session.policy.must_run,
    }));
    const { hosts, tasks } = nodes.records.size > 0
        ? (await Promise.all(/* import() */[__webpack_require__.e(7597), __webpack_require__.e(9942), __webpack_require__.e(5162), __webpack_require__.e(4176)]).then(__webpack_require__.bind(__webpack_require__, 74176))).withPullRecords(heard, nodes.records, session)
        : { hosts: heard, tasks: undefined };
    const known = new Set([...survey.roster.hosts.keys()].map((name) => name.normalize()));
    const strangers = [...files.keys()].filter((name) => !known.has(name));
    const silent = [...known].filter((name) => !files.has(name));
    return {
        hosts,
        tasks,
        withinLimit: (0,words/* namesOf */.eZ)(hosts),
        roster: survey.roster,
        ansible: { ...evidence/* NO_ANSIBLE */.xK, version: survey.hello.version },
        problems: [
            ...survey.problems,
            ...nodes.problems(),
            ...driftProblems(hosts),
            ...strangerProblems(strangers, silent),
        ],
    };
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