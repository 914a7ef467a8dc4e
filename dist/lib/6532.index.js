"use strict";
exports.id = 6532;
exports.ids = [6532];
exports.modules = {

/***/ 93528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nm: () => (/* binding */ combineHosts),
/* harmony export */   g$: () => (/* binding */ combineFindings),
/* harmony export */   ul: () => (/* binding */ wasNotNeeded)
/* harmony export */ });
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46860);
/* harmony import */ var _model_kind_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50043);
/* harmony import */ var _model_patched_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93974);
/* harmony import */ var _model_state_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20156);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78203);
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89764);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34225);
// The one way to combine several results for a host: playbooks under `watch`, runs in logs, and parts of a merge.







const WENT_WRONG = ["never-started", "interrupted", "failed-early", "redirected"];
/** The playbook had nothing to do on the host. That is no fault, so long as another has. */
function wasNotNeeded({ status, reason }) {
    return status === "untouched" && !WENT_WRONG.includes(reason);
}
/** The results that decide a host's status. */
function deciding(all, source) {
    const isProbe = (one) => !one.undone && (one.evidence === "probe" || one.status === "answered");
    const targeted = all.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isTargeted */ .N2);
    const played = targeted.filter((one) => !isProbe(one) && one.status !== "missing" && one.reason !== "unprovable");
    // A log can hide that the very playbook which left the host untouched is the one that it calls ok.
    const reached = played.filter((one) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isReached */ .xg)(one) && one.evidence !== "log");
    const needed = played.filter((one) => !wasNotNeeded(one) || !reached.some((other) => one.check_mode || !other.check_mode));
    const leftOut = targeted.filter((one) => one.kind !== "probe" && one.kind !== "scan" && (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isDown */ .Pj)(one));
    // A playbook's result wins over any probe. So does a run that had to leave the host out.
    // Among probes, one runner that gets through is enough.
    const ranks = [
        source === "playbooks" ? [...needed, ...leftOut] : needed,
        leftOut,
        targeted.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isReached */ .xg),
        targeted,
    ];
    return ranks.find((some) => some.length > 0) ?? all;
}
/** The worst of the results that decide. It suits a source that adds its runs up one by one. */
function combineFindings(all) {
    return deciding(all, "playbooks").reduce(_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .worseOf */ .WD);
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
        doubt: (0,_model_work_js__WEBPACK_IMPORTED_MODULE_2__/* .strongestDoubt */ .mM)(played),
        may_fail: played.some((host) => host.may_fail) ? (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(played.flatMap((host) => host.may_fail ?? [])) : undefined,
        must_run: held.length > 0 ? (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(held.flatMap((host) => host.must_run ?? [])) : undefined,
        // Where a later report has the host too, its results are judged together with the earlier ones.
        earlier_answer: answers.length > 0 && !answers.includes(undefined) ? answers.includes(true) : undefined,
    };
}
/** A clean answer says nothing of what a later playbook did. */
function updatesOf(all) {
    const updates = (0,_model_patched_js__WEBPACK_IMPORTED_MODULE_1__/* .standingUpdates */ .zz)(all);
    const isLater = ({ work, check_mode, updates: own, observed = "" }) => work !== undefined && !check_mode && !own && observed > (updates?.checked ?? "");
    return updates?.status === "current" && all.some(isLater) ? undefined : updates;
}
function combineHost(all, work, source) {
    const standing = deciding(all, source);
    const worst = standing.reduce(_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .worseOf */ .WD);
    const connected = standing.find((host) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isReached */ .xg)(host) && host.evidence !== "log");
    // One playbook reached it, and the next ended before its turn.
    const wasCutShort = source === "playbooks" && worst.status === "untouched" && !wasNotNeeded(worst) && connected;
    const alike = standing.filter(({ status }) => status === worst.status);
    const kind = (0,_model_kind_js__WEBPACK_IMPORTED_MODULE_5__/* .strongestKind */ .Ah)(alike);
    const dates = alike.filter((host) => (0,_model_kind_js__WEBPACK_IMPORTED_MODULE_5__/* .isReal */ .tE)(host.kind) === (0,_model_kind_js__WEBPACK_IMPORTED_MODULE_5__/* .isReal */ .tE)(kind)).map(({ observed }) => observed);
    return {
        ...worst,
        ...(wasCutShort && { status: "incomplete", evidence: connected.evidence }),
        ...hostWork(worst, standing, work),
        ...(0,_model_state_js__WEBPACK_IMPORTED_MODULE_6__/* .newestState */ .Qp)(all),
        updates: updatesOf(all),
        kind,
        observed: (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .observedAt */ .Cm)(worst, dates),
        groups: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(all.flatMap(({ groups }) => groups)),
        machine: all.findLast((host) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isReached */ .xg)(host) && host.machine)?.machine ?? worst.machine,
        subnet: worst.subnet ?? all.find((host) => host.subnet)?.subnet,
    };
}
/** Each host once. `work` is that of all its results together. */
function combineHosts(all, work, source) {
    return [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .indexBy */ .wQ)(all, ({ name }) => [name])].map(([name, own]) => own.length === 1 ? { ...own[0], ...work.get(name) } : combineHost(own, work.get(name), source));
}


/***/ }),

/***/ 96865:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ mergeWhatRan)
/* harmony export */ });
/* harmony import */ var _model_kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50043);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87671);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34225);



/** What the parts ran, as one run. `isWhole` says that no part is absent or at odds with the others. */
function mergeWhatRan(leaves, isWhole) {
    // A check gives no host its work, whatever it played. A scan is the job only where nothing was played.
    const real = leaves.filter(({ kind }) => (0,_model_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .isReal */ .tE)(kind));
    const parts = [real.filter(({ kind }) => kind !== "scan"), real].find((some) => some.length > 0) ?? leaves;
    const all = parts.flatMap(({ ran }) => ran ?? []);
    const [first] = all;
    if (!first)
        return undefined;
    // Parts that played different things do not add up to a run of any one of those jobs.
    const isOneJob = all.every((ran) => (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameJob */ .c_)(ran, first));
    const allOf = (field) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(all.flatMap((ran) => ran[field] ?? [])).sort();
    const command = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(all.flatMap((ran) => ran.command ?? []))
        .sort()
        .join("; ") || undefined;
    const start_at_task = all.find((ran) => ran.start_at_task)?.start_at_task;
    const shared = (field) => all.every((ran) => ran[field] === first[field]) ? first[field] : undefined;
    const variableNames = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(all.flatMap(({ variables = {} }) => Object.keys(variables))).sort();
    const sharedVariable = (name) => (all.every(({ variables }) => variables?.[name] === first.variables?.[name]) && first.variables?.[name]) || "";
    // A run that does not say what it ran was refused.
    const isStopped = !isWhole || parts.some(({ mode, ran }) => (mode === "run" || mode === "watch") && (!ran || ran.stopped));
    return {
        ...(isOneJob
            ? (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_1__/* .jobOf */ .Zw)(first)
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


/***/ }),

/***/ 99089:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ev: () => (/* binding */ WorkRecorder),
/* harmony export */   gb: () => (/* binding */ withWork),
/* harmony export */   lZ: () => (/* binding */ NO_COUNTS)
/* harmony export */ });
/* harmony import */ var _model_task_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46863);
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89764);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34225);
/* harmony import */ var _util_ranges_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82272);




const MOST_FILES = 20;
const MOST_ERRORS = 3;
/** The limits of a bounded recorder, in tasks times hosts. */
const MOST_FOR_REPEATS = 300_000;
const MOST_FOR_NEW_TASKS = 3_000_000;
/** A task takes up room in the report even where there are few hosts. */
const LEAST_HOSTS = 200;
const FURTHER_TASKS = { name: "(further tasks)", kind: "task" };
const BITS = Object.fromEntries(_model_task_results_js__WEBPACK_IMPORTED_MODULE_0__/* .TASK_RESULTS */ .Dz.map((result, index) => [result, 1 << index]));
/** The host came to the task in some run, so it does not matter that another run left it out. */
const CAME_TO_IT = BITS.ran | BITS.failed | BITS.missed | BITS.missed_allowed | BITS.dropped | BITS.unchecked;
const resultsByBits = new Map();
function resultsOf(bits) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .ensure */ .D8)(resultsByBits, bits, () => _model_task_results_js__WEBPACK_IMPORTED_MODULE_0__/* .TASK_RESULTS */ .Dz.filter((result) => bits & BITS[result]));
}
const NO_COUNTS = { ran: 0, changed: 0, skipped: 0, missed: 0, failed: 0 };
function keyOf({ name, role, kind, place, tags, condition, check_mode, read_only, included_by = [], }) {
    const places = [place, ...included_by].map((one) => [one?.file, one?.line]);
    return JSON.stringify([name, role, kind, places, tags, condition, check_mode ?? false, read_only ?? false]);
}
function count(work, bits) {
    if (bits & BITS.ran)
        work.ran++;
    if (bits & BITS.changed)
        work.changed++;
    if (bits & (BITS.skipped | BITS.unchecked) && !(bits & (BITS.ran | BITS.failed)))
        work.skipped++;
    if (bits & (BITS.missed | BITS.missed_allowed))
        work.missed++;
    if (bits & BITS.failed)
        work.failed++;
}
/** Collects what each task did on each host, from live events, logs or reports. */
class WorkRecorder {
    #entries = [];
    #byKey = new Map();
    /** Spares a task that is given many times the making of its key. */
    #byTask = new WeakMap();
    #errors = new Map();
    #numbers = new Map();
    #isBounded;
    /**
     * A log has no end to its tasks. Past its first limit, a bounded recorder adds a repeated task to that task's last
     * entry. Past its second, all new tasks share one entry. Its own counts are then too low.
     */
    constructor({ isBounded = false } = {}) {
        this.#isBounded = isBounded;
    }
    get tasks() {
        return this.#entries.map(({ task }) => task);
    }
    /** Lists a task that may never get a result. */
    declare(task) {
        this.#entryOf(this.#repeatsOf(task), 0);
    }
    /** Give the same `task` object for all of its hosts. A second result for one host counts as a second running. Returns its position. */
    add(host, task, { results, error, files }) {
        const number = this.#numberOf(host);
        const repeats = this.#repeatsOf(task);
        const earlier = repeats.entries[0]?.bits[number] ? (repeats.times[number] ?? 1) : 0;
        if (earlier > 0)
            repeats.times[number] = earlier + 1;
        const entry = this.#entryOf(repeats, earlier);
        if (entry.bits.length === 0 && repeats.task !== FURTHER_TASKS)
            entry.task = { ...task };
        for (const result of results)
            this.#mark(entry, number, result);
        if (files)
            this.#addFiles(entry, files);
        if (error)
            this.#addError(host, entry, error);
        return entry.position;
    }
    /** For a task that the host may have come to by another way. */
    addIfNone(host, task, results) {
        const [entry, number] = [this.#entryOf(this.#repeatsOf(task), 0), this.#numberOf(host)];
        if (!entry.bits[number])
            for (const result of results)
                this.#mark(entry, number, result);
    }
    /** Adds what became known of a task only later. */
    amend(host, position, result) {
        this.#mark(this.#entries[position], this.#numberOf(host), result);
    }
    /**
     * Adds the work of another run. The same task there is the same task here, and a host keeps its results from both.
     * Returns the position here of each of that run's tasks.
     */
    addRun(tasks, hosts) {
        const seen = new Map();
        const entries = tasks.map((task) => {
            const repeats = this.#repeatsOf(task);
            const nth = seen.get(repeats) ?? 0;
            seen.set(repeats, nth + 1);
            const entry = this.#entryOf(repeats, nth);
            if (task.files)
                this.#addFiles(entry, task.files);
            return entry;
        });
        for (const [name, host] of hosts) {
            const number = this.#numberOf(name);
            for (const result of _model_task_results_js__WEBPACK_IMPORTED_MODULE_0__/* .TASK_RESULTS */ .Dz) {
                for (const position of (0,_model_work_js__WEBPACK_IMPORTED_MODULE_1__/* .tasksWith */ .hI)(host, result))
                    this.#mark(entries[position], number, result);
            }
            for (const { task, detail } of host.errors ?? [])
                this.#addError(name, entries[task], detail);
        }
        return entries.map(({ position }) => position);
    }
    /** The work of every host that has a result. */
    byHost() {
        const all = new Map();
        for (const [name, number] of this.#numbers) {
            const positions = new Map();
            const work = { ...NO_COUNTS };
            for (const { task, position, bits } of this.#entries) {
                const own = bits[number];
                if (!own)
                    continue;
                const kept = own & CAME_TO_IT ? own & ~(BITS.skipped | BITS.left_out) : own;
                for (const result of resultsOf(kept))
                    (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .ensure */ .D8)(positions, result, () => []).push(position);
                if ((0,_model_work_js__WEBPACK_IMPORTED_MODULE_1__/* .isWork */ .cD)(task))
                    count(work, kept);
                else if (kept & BITS.changed)
                    work.changed++;
            }
            const results = Object.fromEntries((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .mapValues */ .LG)(positions, _util_ranges_js__WEBPACK_IMPORTED_MODULE_3__/* .toRanges */ .eb));
            if (positions.size > 0)
                all.set(name, { work, results, errors: this.#errors.get(name) });
        }
        return all;
    }
    #numberOf(host) {
        const known = this.#numbers.get(host);
        if (known === undefined)
            this.#numbers.set(host, this.#numbers.size);
        return known ?? this.#numbers.size - 1;
    }
    #mark(entry, number, result) {
        if (number >= entry.bits.length) {
            const grown = new Uint32Array(Math.max(this.#numbers.size, 2 * entry.bits.length));
            grown.set(entry.bits);
            entry.bits = grown;
        }
        entry.bits[number] = entry.bits[number] | BITS[result];
    }
    #isPast(limit) {
        return this.#isBounded && this.#entries.length * Math.max(this.#numbers.size, LEAST_HOSTS) >= limit;
    }
    #repeatsOf(task) {
        let repeats = this.#byTask.get(task);
        if (!repeats) {
            const listed = this.#isPast(MOST_FOR_NEW_TASKS) && !this.#byKey.has(keyOf(task)) ? FURTHER_TASKS : task;
            repeats = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .ensure */ .D8)(this.#byKey, keyOf(listed), () => ({ task: listed, entries: [], times: [] }));
            this.#byTask.set(task, repeats);
        }
        return repeats;
    }
    #entryOf({ task, entries }, nth) {
        while (entries.length <= nth) {
            if (entries.length > 0 && this.#isPast(MOST_FOR_REPEATS))
                return entries.at(-1);
            const entry = { task: { ...task }, position: this.#entries.length, bits: new Uint32Array(0) };
            entries.push(entry);
            this.#entries.push(entry);
        }
        return entries[nth];
    }
    #addFiles({ task }, files) {
        if (files.length > 0 && (task.files?.length ?? 0) < MOST_FILES)
            task.files = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([...(task.files ?? []), ...files]).slice(0, MOST_FILES);
    }
    #addError(host, { position }, detail) {
        const errors = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .ensure */ .D8)(this.#errors, host, () => []);
        if (errors.length < MOST_ERRORS && !errors.some(({ task }) => task === position))
            errors.push({ task: position, detail });
    }
}
/** The hosts of a source that shows work, each with its own. `isCheck` says that the run was in check mode. */
function withWork(hosts, recorder, isCheck) {
    const work = recorder.byHost();
    return hosts.map((host) => ({
        ...host,
        ...(work.get(host.name) ?? { work: NO_COUNTS }),
        check_mode: isCheck || undefined,
    }));
}


/***/ }),

/***/ 66532:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  merge: () => (/* binding */ merge)
});

// EXTERNAL MODULE: ./src/evidence/combine/hosts.ts
var combine_hosts = __webpack_require__(93528);
// EXTERNAL MODULE: ./src/evidence/combine/what-ran.ts
var what_ran = __webpack_require__(96865);
// EXTERNAL MODULE: ./src/model/kind.ts
var kind = __webpack_require__(50043);
// EXTERNAL MODULE: ./src/model/problem.ts
var model_problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/model/problem-table.ts
var problem_table = __webpack_require__(667);
// EXTERNAL MODULE: ./src/model/what-ran.ts
var model_what_ran = __webpack_require__(87671);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/verdict/exit-code.ts
var verdict_exit_code = __webpack_require__(5859);
// EXTERNAL MODULE: ./src/model/evidence.ts
var evidence = __webpack_require__(46860);
// EXTERNAL MODULE: ./src/model/shard.ts
var shard = __webpack_require__(18553);
// EXTERNAL MODULE: ./src/readers/reports/part.ts
var reports_part = __webpack_require__(67599);
;// CONCATENATED MODULE: ./src/readers/reports/completeness.ts







/** The parts that differ from the most. Where two views tie, the first stands. */
function dissenters(parts, viewOf) {
    const views = (0,collections/* groupsOf */.c1)(parts.filter(viewOf), viewOf);
    return views
        .sort((a, b) => b.length - a.length)
        .slice(1)
        .flat();
}
function splits(parts) {
    return (0,collections/* groupsOf */.c1)(parts.filter(({ shard }) => shard), ({ mode, shard }) => [mode, shard?.total]);
}
function mismatchProblems(parts) {
    const otherInventory = dissenters(parts.filter(reports_part/* connects */.Qq), ({ digest }) => digest);
    const otherTargets = splits(parts)
        .flatMap((split) => dissenters(split, ({ targets_digest }) => targets_digest))
        .filter((part) => !otherInventory.includes(part));
    const otherJob = splits(parts)
        .flatMap((split) => dissenters(split, ({ ran, kind }) => ran && [(0,model_what_ran/* jobText */.x3)(ran), kind].join()))
        .filter((part) => !otherTargets.includes(part));
    const problem = (odd, what, fix) => odd.length === 0
        ? []
        : [
            (0,model_problem/* failure */.V2)("part-mismatch", `${(0,words/* listed */.KE)(odd.map(reports_part/* labelOf */.Wy), 20)} saw ${what} than the other parts, so hosts may have fallen between them.`, fix, { origin: "policy" }),
        ];
    return [
        ...problem(otherInventory, "a different inventory", "Give every part the same inventory. Save a dynamic one in an earlier job."),
        ...problem(otherTargets, "different targets", "Give every shard the same playbook, pattern and limit."),
        ...problem(otherJob, "different work", "Give every shard the same playbook, tags and `check_mode`."),
    ];
}
/** The shards that sent no report, and the hosts that the others say were theirs. */
function absentShards(parts) {
    const absent = { problems: [], hosts: [] };
    for (const split of splits(parts.flatMap(reports_part/* leavesOf */.wf))) {
        const total = split[0].shard?.total ?? 0;
        const present = new Set(split.map(({ shard }) => shard?.index));
        const names = Array.from({ length: total }, (_, index) => index + 1)
            .filter((index) => !present.has(index))
            .map((index) => (0,shard/* shardName */.Az)({ index, total }));
        if (names.length === 0)
            continue;
        const finding = (0,evidence/* found */.F9)("missing", "none", "their shard sent no report");
        // An earlier merge has them among its own hosts already.
        const lister = parts.find((part) => part.mode === split[0].mode && part.shard?.total === total && part.inventory?.others.length);
        const hosts = (lister?.inventory?.others ?? [])
            .filter(({ targeted }) => targeted)
            .flatMap(({ names, groups }) => names.filter((name) => !present.has((0,shard/* shardOf */.IS)(name, total))).map((name) => ({ name, ...finding, groups })));
        absent.hosts = absent.hosts.concat(hosts);
        absent.problems.push((0,model_problem/* failure */.V2)("part-absent", `No report arrived from ${(0,words/* count */.U9)(names.length, "shard")}: ${(0,words/* listed */.KE)(names, 20)}.`, "Run those shards again. Each must upload its report even when it fails, under a name of its own.", { origin: "policy" }));
    }
    return absent;
}

// EXTERNAL MODULE: ./src/model/coverage.ts
var coverage = __webpack_require__(56963);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
;// CONCATENATED MODULE: ./src/readers/reports/reach.ts



/** Which part reaches which group and subnet, those that none reaches first. Shards, which share no host, get none. */
function reachOf(parts, merged) {
    const targets = merged.filter(model_status/* isTargeted */.N2);
    if (parts.reduce((sum, { hosts }) => sum + hosts.filter(model_status/* isTargeted */.N2).length, 0) <= targets.length)
        return undefined;
    const reachers = new Map();
    for (const part of parts)
        for (const { name } of part.hosts.filter(model_status/* isReached */.xg))
            (0,collections/* ensure */.D8)(reachers, name, () => []).push(part.name);
    const segments = { group: (host) => host.groups, subnet: (host) => (host.subnet ? [host.subnet] : []) };
    return ["group", "subnet"]
        .flatMap((kind) => [...(0,collections/* indexBy */.wQ)(targets, segments[kind])].map(([name, hosts]) => {
        const by = [...(0,collections/* indexBy */.wQ)(hosts, (host) => reachers.get(host.name) ?? [])].map(([part, reached]) => ({
            part,
            reached: reached.length,
        }));
        return { kind, name, ...(0,coverage/* countReach */.Hk)(hosts), by: by.sort((a, b) => b.reached - a.reached) };
    }))
        .sort((a, b) => a.reached / a.targeted - b.reached / b.targeted);
}

// EXTERNAL MODULE: ./src/evidence/work/work-recorder.ts
var work_recorder = __webpack_require__(99089);
// EXTERNAL MODULE: ./src/util/ranges.ts
var util_ranges = __webpack_require__(82272);
;// CONCATENATED MODULE: ./src/readers/reports/work.ts



/** A host's work, with its tasks at their new positions. `known` spares hosts with the same results the work. */
function renumbered(host, positions, known) {
    const moved = (ranges) => (0,collections/* ensure */.D8)(known, ranges, () => (0,util_ranges/* toRanges */.eb)([...(0,util_ranges/* idsIn */.Sd)(ranges)].map((position) => positions[position])));
    return {
        ...host,
        results: host.results && Object.fromEntries((0,collections/* mapValues */.LG)(Object.entries(host.results), moved)),
        errors: host.errors?.map((one) => ({ ...one, task: positions[one.task] })),
        undone: host.undone?.map((one) => ({ ...one, task: positions[one.task ?? -1] })),
    };
}
/** The parts, with their tasks in one list, and the work of each host that several of them played. */
function mergeWork(parts) {
    const recorder = new work_recorder/* WorkRecorder */.ev();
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
/** A merge with no `on_change` of its own must not forgive what its parts were told to object to. */
function strictestOnChange(parts) {
    return ["fail", "warn", "allow"].find((level) => parts.some(({ on_change }) => on_change === level));
}
/** Shards each count their own hosts. The counts of other parts may overlap, and cannot be added. */
function untargetedIn(parts) {
    const runs = parts.filter(({ untargeted }) => untargeted !== undefined);
    if (runs.length > 1 && (0,collections/* unique */.Am)(runs.map(({ shard }) => shard?.total ?? {})).length > 1)
        return undefined;
    const byShard = new Map(runs.map(({ shard, untargeted = 0 }) => [shard?.index, untargeted]));
    return runs.length > 0 ? [...byShard.values()].reduce((sum, own) => sum + own) : undefined;
}

;// CONCATENATED MODULE: ./src/readers/reports/merge.ts













function problemsOf(part) {
    const kept = part.problems.filter(({ origin }) => origin !== "policy");
    const { exit_code, signal } = part.ansible;
    const isUnexplained = (exit_code || signal) && !kept.some(verdict_exit_code/* explainsExit */.Vm);
    const exit = (0,model_problem/* failure */.V2)("exit-code", signal ? `Ansible died by ${signal}.` : `Ansible exited ${exit_code}.`, "Read that job's log.");
    // That a part could not run, or was cancelled, must not read as if the merge itself was.
    return [...kept, ...(isUnexplained ? [exit] : [])].map((problem) => (0,model_problem/* isError */.bJ)(problem) && (0,problem_table/* hasTrait */.jp)(problem, "cuts-short") ? { ...problem, code: "part-cut-off" } : problem);
}
/** Each problem once, with the parts that had it. While a shard is absent, no vote of the shards is final. */
function carriedProblems(parts, hasAllShards) {
    const all = parts.flatMap((part) => problemsOf(part).map((problem) => ({ part, problem })));
    const votes = ({ mode, shard, targeted }) => mode === "run" && shard !== undefined && targeted > 0;
    const voters = parts.filter((part) => (0,reports_part/* leavesOf */.wf)(part).some(votes));
    return (0,collections/* groupsOf */.c1)(all, ({ problem }) => [problem.code, problem.severity, problem.message]).flatMap((alike) => {
        const [{ problem }] = alike;
        const having = (0,collections/* unique */.Am)(alike.map(({ part }) => part));
        if (problem.if_unanimous && !voters.every((voter) => having.includes(voter)))
            return [];
        if (problem.if_unanimous && !hasAllShards)
            return [problem];
        return [{ ...(0,model_problem/* confirmed */.qF)(problem), message: `In ${(0,words/* listed */.KE)(having.map(reports_part/* labelOf */.Wy))}: ${problem.message}` }];
    });
}
function rosterOf(parts) {
    // Logs and heartbeats may come from several inventories, and then no one of them is the fleet's.
    const isOneInventory = (0,collections/* unique */.Am)(parts.map(({ inventory }) => inventory?.digest)).length === 1;
    const part = parts.find((one) => one.inventory && (isOneInventory || (0,reports_part/* leavesOf */.wf)(one).some(reports_part/* connects */.Qq)));
    if (!part?.inventory)
        return undefined;
    const added = new Set(part.inventory.added);
    const own = part.hosts.filter(({ name }) => !added.has(name));
    const hosts = new Map(own.map(({ name, groups }) => [name, groups]));
    for (const { names, groups } of part.inventory.others)
        for (const name of names)
            hosts.set(name, groups);
    const addresses = new Map(parts.flatMap(({ inventory }) => Object.entries(inventory?.addresses ?? {})));
    return { hosts, groups: (0,collections/* unique */.Am)([...hosts.values()].flat()), local: part.inventory.local, addresses };
}
/** The hosts whose deadline the parts answer for. Probes and catch-ups answer for none. */
function mergeLimits(parts) {
    const judging = parts.filter(({ kind, ran }) => kind !== "probe" && !(0,model_what_ran/* isCatchUp */.F2)(ran));
    const namesIn = ({ hosts, inventory }) => [
        ...(0,words/* namesOf */.eZ)(hosts),
        ...(inventory?.others ?? []).flatMap(({ within_limit, names }) => (within_limit ? names : [])),
    ];
    return judging.length > 0 ? (0,collections/* unique */.Am)(judging.flatMap(namesIn)) : undefined;
}
function ansibleOf(parts) {
    const all = parts.map(({ ansible }) => ansible);
    const ran = all.filter(({ exit_code, signal }) => exit_code !== null || signal);
    const { exit_code = null, signal } = ran.find(({ exit_code }) => exit_code !== 0) ?? ran[0] ?? {};
    const version = all.find(({ version }) => version)?.version ?? null;
    return {
        version,
        exit_code,
        signal,
        command: [],
        check_mode: all.some(({ check_mode }) => check_mode) || undefined,
    };
}
/** The evidence of many reports as one. `isWhole` is false where some report could not be read. */
function mergeParts(given, isWhole = true) {
    const { parts, tasks, work } = mergeWork(given);
    const absent = absentShards(parts);
    const leaves = parts.flatMap(reports_part/* leavesOf */.wf);
    const mismatches = mismatchProblems(leaves);
    const carried = carriedProblems(parts, absent.problems.length === 0);
    const problems = [...absent.problems, ...mismatches, ...carried];
    const reported = [...parts.flatMap((part) => part.hosts), ...absent.hosts];
    const hosts = (0,combine_hosts/* combineHosts */.Nm)(reported, work, "parts");
    const heard = (some) => some.filter(({ status }) => status !== "missing");
    const lacksNone = isWhole && absent.problems.length + mismatches.length === 0 && !carried.some(({ code }) => code === "part-cut-off");
    return {
        hosts,
        kind: (0,kind/* strongestKind */.Ah)(parts),
        // Parts that disagree on the inventory must not tell the history that hosts have left.
        roster: mismatches.length > 0 ? undefined : rosterOf(parts),
        ansible: ansibleOf(parts),
        ran: (0,what_ran/* mergeWhatRan */.i)(leaves, lacksNone),
        withinLimit: mergeLimits(parts),
        tasks,
        untargeted: untargetedIn(parts),
        onChange: strictestOnChange(parts),
        problems,
        // A part that had no target, and needed one, brings its problem along.
        allowsNoTarget: parts.some(({ verdict }) => verdict === "pass"),
        merged: {
            parts: leaves,
            reach: reachOf(parts.map((part) => ({ ...part, hosts: heard(part.hosts) })), heard(hosts)),
        },
    };
}

;// CONCATENATED MODULE: ./src/modes/merge.ts

async function merge(session) {
    // Loaded only here, since the report's schema takes a while to build.
    const { parts, problems } = await (await Promise.all(/* import() */[__webpack_require__.e(7597), __webpack_require__.e(3382), __webpack_require__.e(5162), __webpack_require__.e(7422)]).then(__webpack_require__.bind(__webpack_require__, 27422))).readParts(session);
    const evidence = mergeParts(parts, problems.length === 0);
    return { ...evidence, problems: [...problems, ...evidence.problems] };
}


/***/ }),

/***/ 67599:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NL: () => (/* binding */ distinctNames),
/* harmony export */   Qq: () => (/* binding */ connects),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   wf: () => (/* binding */ leavesOf)
/* harmony export */ });
/* harmony import */ var _model_coverage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56963);
/* harmony import */ var _model_shard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18553);


/** The jobs behind a report. Judging these makes a merge in steps the same as a merge at once. */
function leavesOf(part) {
    const { name, mode, kind, shard, ran, inventory, ansible, hosts } = part;
    const { digest, targets_digest } = inventory ?? {};
    return (part.parts ?? [
        { name, mode, shard, kind, ran, digest, targets_digest, exit_code: ansible.exit_code, ...(0,_model_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .countReach */ .Hk)(hosts) },
    ]);
}
/** Whether the job itself tried the hosts of its inventory. */
function connects({ mode }) {
    return mode === "run" || mode === "watch" || mode === "preflight";
}
function labelOf({ name, shard }) {
    return shard ? `shard ${(0,_model_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .shardName */ .Az)(shard)} (${name})` : name;
}
/** Short names for some paths: each without the folders, and the ending, that they all share. */
function distinctNames(paths) {
    const split = paths.map((path) => path.replace(/\.json$/, "").split("/"));
    const allShare = (index) => split.every((steps) => steps.length > 1 && steps.at(index) === split[0]?.at(index));
    while (split.length > 0 && allShare(0))
        for (const steps of split)
            steps.shift();
    while (split.length > 0 && allShare(-1))
        for (const steps of split)
            steps.pop();
    return split.map((steps) => steps.join("/"));
}


/***/ })

};
;