"use strict";
exports.id = 9975;
exports.ids = [9975];
exports.modules = {

/***/ 89975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aP: () => (/* binding */ fleetOf),
/* harmony export */   r$: () => (/* binding */ lastSeenIn),
/* harmony export */   t_: () => (/* binding */ fleetOfOneJob)
/* harmony export */ });
/* harmony import */ var _model_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(979);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(78203);
/* harmony import */ var _verdict_deadline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90785);
/* harmony import */ var _verdict_waivers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50141);
/* harmony import */ var _format_append_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7744);
/* harmony import */ var _format_series_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(53097);
/* harmony import */ var _updates_known_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90766);
/* harmony import */ var _fold_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8743);
/* harmony import */ var _host_state_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47941);
/* harmony import */ var _renames_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(22740);
/* harmony import */ var _runs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(51493);











/** Whether the host still belongs to the scope, though the newest attempt may not have targeted it. */
function isMember({ entry, outcome, attempt, firstTargeted }, fold, policy) {
    // A host that has since been given a local connection gets no work any more. It stays only for its deadline.
    if (!outcome || !((0,_model_status_js__WEBPACK_IMPORTED_MODULE_9__/* .isTargeted */ .N2)(outcome) || (firstTargeted && (0,_verdict_deadline_js__WEBPACK_IMPORTED_MODULE_1__/* .hasDeadlines */ .wn)(policy))))
        return false;
    if ((attempt && attempt === fold.last) || entry.inventory === "present" || entry.inventory === "missing")
        return true;
    // No inventory has listed it, so none can say that it left. `expected_hosts` would have named it again.
    return entry.inventory === undefined && outcome.status !== "missing" && !(0,_model_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .isEphemeral */ .aw)(entry, policy);
}
/** For `max_unseen`: when each host was last reached or, if it never was, first missed. */
function lastSeenIn({ states }) {
    return new Map(states.flatMap(({ entry, lastReached, darkSince }) => {
        const time = lastReached ?? darkSince;
        return time === null ? [] : [[entry.name, time]];
    }));
}
/** A later run, or a later attempt of the same one, has not set the state again. */
function isStale({ entry: { state }, played }, newest) {
    if (!state || !newest)
        return false;
    return state.time < ((state.run === newest.id ? played?.time : newest.time) ?? "");
}
function fleetOf(fold, policy) {
    const states = fold.states.filter((state) => isMember(state, fold, policy));
    const lastSeen = states.map(({ entry: { name, groups, subnet, via }, outcome, observed }) => {
        const { status, cause } = outcome;
        return { name, status, evidence: "none", cause, observed, groups, subnet, via };
    });
    const waived = (0,_verdict_waivers_js__WEBPACK_IMPORTED_MODULE_2__/* .applyWaivers */ .Kw)(lastSeen, policy, fold.now, lastSeenIn(fold));
    const uncovered = new Set(waived.uncovered);
    const dueOf = (0,_verdict_deadline_js__WEBPACK_IMPORTED_MODULE_1__/* .dueFinder */ .nV)(policy, fold.now);
    const updatesOf = (0,_updates_known_js__WEBPACK_IMPORTED_MODULE_4__/* .updatesFinder */ .X)(fold.series, policy, fold.now);
    const formerNames = (0,_renames_js__WEBPACK_IMPORTED_MODULE_7__/* .formerNamesIn */ .Bf)(fold.series);
    const runs = fold.runs.slice(-_format_series_js__WEBPACK_IMPORTED_MODULE_10__/* .BATCH */ .D_);
    const newest = fold.series.attempts.findLast((attempt) => attempt.kind === "play" && !attempt.other_job);
    const members = states.map((state, index) => {
        const { entry, firstTargeted, lastConverged } = state;
        const seen = waived.hosts[index];
        const timeline = (0,_runs_js__WEBPACK_IMPORTED_MODULE_8__/* .timelineOf */ .hf)(state, runs);
        const isListed = entry.inventory !== "missing" && !(0,_host_state_js__WEBPACK_IMPORTED_MODULE_6__/* .isGone */ .ST)(entry);
        const updates = updatesOf(state);
        const due = firstTargeted && isListed ? dueOf({ ...entry, updates, firstTargeted, lastConverged }) : undefined;
        const overdue = due && due.state === "overdue";
        // Not a spread, which is many times as costly. The object is this function's own.
        const host = Object.assign(seen, {
            former_names: formerNames.get(entry.name),
            converged: overdue ? false : state.played?.converged,
            streak: state.streak,
            dark_since: state.darkSince,
            last_reached: state.lastReached,
            last_converged: lastConverged,
            converged_by: state.convergedBy,
            due: due?.time.toISOString(),
            overdue,
            flapping: (0,_runs_js__WEBPACK_IMPORTED_MODULE_8__/* .isFlapping */ .i$)(timeline),
            updates,
            state: entry.state?.values,
            state_observed: entry.state?.time,
            state_stale: isStale(state, newest) || undefined,
        });
        return { id: entry.id, host, state, timeline, due, isWaived: !uncovered.has(seen) };
    });
    return { fold, members };
}
/** With no history, the hosts of this job are all that is known. */
function fleetOfOneJob({ hosts, mode, kind = "probe", verdict, started }, policy) {
    const series = (0,_format_append_js__WEBPACK_IMPORTED_MODULE_3__/* .append */ .B)((0,_format_series_js__WEBPACK_IMPORTED_MODULE_10__/* .emptySeries */ .BV)(""), { id: "", time: started, verdict, mode, kind }, hosts);
    const { fold, members } = fleetOf(new _fold_js__WEBPACK_IMPORTED_MODULE_5__/* .Fold */ .a(series, new Date(started)), (0,_model_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutKey */ .wC)(policy, "max_unconverged"));
    // The job has judged its own hosts with more facts than a history keeps.
    const judged = new Map(hosts.map(({ name, waiver, updates }) => [name, { waiver, updates }]));
    for (const { host } of members)
        Object.assign(host, judged.get(host.name));
    return { fold, members };
}


/***/ }),

/***/ 22740:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bf: () => (/* binding */ formerNamesIn),
/* harmony export */   CV: () => (/* binding */ renamesByRun),
/* harmony export */   Q3: () => (/* binding */ withRenames)
/* harmony export */ });
/* harmony import */ var _model_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(979);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78203);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34225);
/* harmony import */ var _util_ranges_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82272);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);
/* harmony import */ var _format_append_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7744);
// A host keeps its past when it gets another name. Each name keeps its own entry and id, and `renames` links them.






const MOST_ALIASES = 100;
/** The renames of each run, oldest first. Those of one run happen at once, as when db1 becomes db2 and db2 becomes db3. */
function renamesByRun({ renames = [] }) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupsOf */ .c1)(renames, ({ time }) => time);
}
/** By today's name, oldest first. */
function formerNamesIn(series) {
    const names = new Map();
    for (const renames of renamesByRun(series)) {
        const lists = renames.map(({ from, to, time }) => [to, [...(names.get(from) ?? []), { name: from, until: time }]]);
        for (const { from } of renames)
            names.delete(from);
        for (const [name, list] of lists)
            names.set(name, list);
    }
    return names;
}
/** `routes` has the machine of each host of this run, and `now` is the time of this run. */
function findRenames(entries, routes, now) {
    const ownRoutes = ({ machine, tried }) => [machine ?? [], tried ?? []].flat();
    const hasMoved = (entry) => routes.has(entry.name) && !ownRoutes(entry).includes(routes.get(entry.name) ?? "");
    const freed = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .wQ)(entries, (entry) => {
        const since = entry.left?.time ?? (hasMoved(entry) && !entry.joined ? now : undefined);
        return since ? ownRoutes(entry).map((route) => `${route} ${since}`) : [];
    });
    const taken = new Set();
    return entries.flatMap((entry) => {
        const chain = [];
        // A name that stays is free too if it now leads to another machine, but only in a chain that ends with one that left.
        for (let to = entry; entry.joined;) {
            const { run, time } = entry.joined;
            const all = freed.get(`${routes.get(to.name)} ${time}`) ?? [];
            const from = all.find((one) => !taken.has(one));
            if (!from)
                break;
            taken.add(from);
            const aliases = (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(all.filter((one) => one !== from)).slice(0, MOST_ALIASES);
            chain.push({ from: from.name, to: to.name, run, time, aliases: aliases.length > 0 ? aliases : undefined });
            if (from.left)
                return chain;
            to = from;
        }
        return [];
    });
}
/** The dates of a host whose rename was found only after its run had been archived. */
function archivedPast({ before: old }, { before: own }, since) {
    if (!old || !own)
        return old ? { ...old, played: old.played && { ...old.played, converged: false } } : own;
    const newer = (own.last_converged ?? "") > since ? own : old;
    return {
        ...own,
        first_targeted: old.first_targeted,
        last_reached: own.last_reached ?? old.last_reached,
        last_converged: newer.last_converged,
        converged_by: newer.converged_by,
    };
}
/** Moves what the table of hosts holds to the new names. The fold moves the rest, when it comes to the run. */
function afterRenames(series, renames) {
    const [{ time }] = renames;
    const [old, table] = [new _format_append_js__WEBPACK_IMPORTED_MODULE_2__/* .HostTable */ .v(series.hosts), new _format_append_js__WEBPACK_IMPORTED_MODULE_2__/* .HostTable */ .v(series.hosts)];
    const isArchived = series.earlier.some((run) => run.time >= time) && !series.attempts.some((one) => one.time === time);
    const taken = new Set(renames.map(({ to }) => to));
    for (const { from } of renames) {
        const entry = table.entry(from);
        if (taken.has(from))
            continue;
        if (entry.inventory !== "present")
            entry.inventory = "retired";
        entry.left = entry.machine = entry.tried = entry.check = entry.state = undefined;
        if (isArchived)
            entry.before = undefined;
    }
    for (const { from, to } of renames) {
        const [former, entry] = [old.entry(from), table.entry(to)];
        const lost = former.groups
            .filter((group) => !entry.groups.includes(group))
            .map((group) => ({ group, until: time }));
        const groups = [...(former.former_groups ?? []), ...lost];
        entry.former_groups = groups.length > 0 ? groups : undefined;
        [entry.check, entry.machine] = [former.check, former.machine];
        if (!entry.state || entry.state.time < time)
            entry.state = former.state;
        if (isArchived)
            entry.before = archivedPast(former, old.entry(to), time);
    }
    const newIds = new Map(renames.map(({ from, to }) => [old.entry(from).id, old.entry(to).id]));
    return {
        ...series,
        hosts: table.entries,
        updates: series.updates?.map((row) => ({
            ...row,
            hosts: (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_4__/* .toRanges */ .eb)([...(0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_4__/* .idsIn */ .Sd)(row.hosts)].map((id) => newIds.get(id) ?? id)),
        })),
        renames: [...(series.renames ?? []), ...renames].sort((a, b) => a.time.localeCompare(b.time)),
    };
}
/**
 * Takes a name that joined for the same host as one that left in the same run, if it has that one's route and account.
 * That run may not have shown its route, so this goes on until a run has reached it.
 */
function withRenames(series, hosts, policy, now = "") {
    if (!series.hosts.some(({ joined }) => joined))
        return series;
    const routes = new Map(hosts.flatMap(({ name, machine }) => (machine ? [[name, machine]] : [])));
    const lasting = series.hosts.filter((entry) => !(0,_model_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .isEphemeral */ .aw)(entry, policy));
    const renames = findRenames(lasting, routes, now).sort((a, b) => a.time.localeCompare(b.time));
    const known = new Set([
        ...(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(hosts.filter((host) => host.machine && (0,_model_status_js__WEBPACK_IMPORTED_MODULE_5__/* .isReached */ .xg)(host))),
        ...renames.map(({ to }) => to),
    ]);
    const entries = series.hosts.map((entry) => (known.has(entry.name) ? { ...entry, joined: undefined } : entry));
    return renamesByRun({ renames }).reduce(afterRenames, { ...series, hosts: entries });
}


/***/ }),

/***/ 7744:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ append),
/* harmony export */   v: () => (/* binding */ HostTable)
/* harmony export */ });
/* harmony import */ var _model_clock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99967);
/* harmony import */ var _model_kind_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50043);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78203);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34225);
/* harmony import */ var _util_ranges_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(82272);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90333);
/* harmony import */ var _verdict_consequences_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87147);
/* harmony import */ var _updates_note_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29389);
/* harmony import */ var _stored_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37210);









/** The host table, by name, growing as new names are asked for. */
class HostTable {
    #entries;
    #nextId;
    constructor(entries) {
        this.#entries = new Map(entries.map((entry) => [entry.name, { ...entry }]));
        this.#nextId = entries.reduce((most, { id }) => Math.max(most, id + 1), 0);
    }
    /** The table's own copy, to be changed in place. */
    entry(name) {
        const entry = this.#entries.get(name) ?? { id: this.#nextId++, name, groups: [] };
        this.#entries.set(name, entry);
        return entry;
    }
    get entries() {
        return [...this.#entries.values()];
    }
}
/** Heartbeats each have their own time. Beyond this many, times are stored to the minute. */
const MOST_EXACT_TIMES = 20;
const MOST_FAILED_TASKS = 20;
const LONGEST_TASK_NAME = 200;
function remember(entry, host, { id, time }, takesState) {
    const { groups, subnet, via, cause, machine, reason, state, state_observed = time, updates } = host;
    // A stored date that is later than this job shows only that clocks differ.
    const isNewest = !entry.state || state_observed >= entry.state.time || entry.state.time > time;
    if (state && takesState && isNewest && !(0,_model_clock_js__WEBPACK_IMPORTED_MODULE_4__/* .isInFuture */ .L)(state_observed, new Date(time)))
        entry.state = { run: id, time: state_observed, values: state };
    if (entry.check && updates && updates.status !== "current" && updates.checked > entry.check.time)
        entry.check = { ...entry.check, contradicted: true };
    if (entry.inventory !== "present" && groups.length > 0)
        entry.groups = groups;
    entry.subnet = subnet ?? entry.subnet;
    entry.via = via ?? (cause === "jump-host" ? entry.via : undefined);
    if (reason === "other-machine")
        entry.strayed_to = machine;
    else if (machine && (0,_model_status_js__WEBPACK_IMPORTED_MODULE_5__/* .isReached */ .xg)(host))
        [entry.machine, entry.tried, entry.strayed_to] = [machine, undefined, undefined];
    else if (machine)
        entry.tried = machine === entry.machine ? undefined : machine;
}
/** Adds an attempt. No earlier one is changed, not even by a re-run. `droppedNames` are the hosts that its plays no longer have. */
function append(series, head, recorded, droppedNames = []) {
    const table = new HostTable(series.hosts);
    const byEntry = new Map(recorded.map((host) => [table.entry(host.name), host]));
    const isPlayed = ({ kind = head.kind }) => (0,_model_kind_js__WEBPACK_IMPORTED_MODULE_6__/* .isReal */ .tE)(kind) && !head.other_job;
    // A check skips commands, and another job measures other things. Neither may replace the state that the job has set.
    const hasJob = series.job !== undefined || series.attempts.some(({ kind }) => (0,_model_kind_js__WEBPACK_IMPORTED_MODULE_6__/* .isReal */ .tE)(kind));
    for (const [entry, host] of byEntry)
        remember(entry, host, head, isPlayed(host) || !hasJob);
    const rangesBy = (keyOf) => {
        const byKey = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .indexBy */ .wQ)(byEntry, ([, host]) => [keyOf(host) || []].flat());
        return byKey.size > 0
            ? Object.fromEntries((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .mapValues */ .LG)(byKey, (pairs) => (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_8__/* .toRanges */ .eb)(pairs.map(([{ id }]) => id))))
            : undefined;
    };
    const those = (test) => rangesBy((host) => test(host) && "these")?.these;
    const isExact = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(recorded.map(({ observed }) => observed)).length <= MOST_EXACT_TIMES;
    const failures = Object.entries(rangesBy(({ task }) => task && (0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)(task.name, LONGEST_TASK_NAME)) ?? {});
    const asked = new Map([...byEntry].filter(([, host]) => host.updates && isPlayed(host)));
    const { updates, ofAttempt } = (0,_updates_note_js__WEBPACK_IMPORTED_MODULE_2__/* .noteChecks */ .u)(series, table.entries, asked, head);
    const attempt = {
        ...head,
        hosts: rangesBy(_stored_status_js__WEBPACK_IMPORTED_MODULE_3__/* .storedText */ .VS) ?? {},
        observed: rangesBy(({ observed }) => observed && (isExact ? observed : `${observed.slice(0, 16)}:00.000Z`)),
        probed: (0,_model_kind_js__WEBPACK_IMPORTED_MODULE_6__/* .isReal */ .tE)(head.kind) && !head.other_job ? those((host) => !isPlayed(host)) : undefined,
        held_back: those(_verdict_consequences_js__WEBPACK_IMPORTED_MODULE_1__/* .isHeldBack */ .PT),
        unconverged: those((host) => isPlayed(host) &&
            (host.status === "ok" || (host.status === "answered" && host.updates !== undefined)) &&
            host.converged === false),
        ...ofAttempt,
        dropped: (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_8__/* .toRanges */ .eb)(droppedNames.map((name) => table.entry(name).id)) || undefined,
        commits: rangesBy(({ converged, heartbeat }) => converged && heartbeat?.commit),
        failed_tasks: failures.length > 0 ? failures.slice(0, MOST_FAILED_TASKS).map(([name, hosts]) => ({ name, hosts })) : undefined,
    };
    return { ...series, hosts: table.entries, updates, attempts: [...series.attempts, attempt] };
}


/***/ }),

/***/ 53097:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ emptySeries),
/* harmony export */   D_: () => (/* binding */ BATCH),
/* harmony export */   Tq: () => (/* binding */ formatDocument),
/* harmony export */   bQ: () => (/* binding */ furtherRanges),
/* harmony export */   uB: () => (/* binding */ FORMAT)
/* harmony export */ });
const FORMAT = 2;
/** The live file keeps from one to two batches of attempts, which bounds what a run reads and writes. */
const BATCH = 100;
function emptySeries(scope) {
    return {
        format: FORMAT,
        scope,
        job: undefined,
        roster: undefined,
        archived_runs: 0,
        hosts: [],
        renames: [],
        updates: undefined,
        earlier: [],
        attempts: [],
    };
}
/** JSON with one host or run a line, for people to read and for git to store as small deltas. */
function formatDocument(document) {
    const fields = Object.entries(document)
        .filter(([, value]) => value !== undefined)
        .map(([key, value]) => {
        const lines = Array.isArray(value) ? value.map((item) => `    ${JSON.stringify(item)}`) : [];
        return `  ${JSON.stringify(key)}: ${lines.length > 0 ? `[\n${lines.join(",\n")}\n  ]` : JSON.stringify(value)}`;
    });
    return `{\n${fields.join(",\n")}\n}\n`;
}
/** The ranges of an attempt that may name other hosts than its outcomes do. */
function furtherRanges(attempt) {
    const { unconverged, dropped, probed, held_back, left, returned, expected, commits = {}, failed_tasks = [], ended_updates = [], rules: own, } = attempt;
    const lists = [
        ...failed_tasks,
        ...ended_updates,
        ...(typeof own === "object" ? [own, ...own.deadlines, ...own.waivers] : []),
    ];
    return [
        unconverged,
        dropped,
        probed,
        held_back,
        left,
        returned,
        expected?.missing,
        ...Object.values(commits),
        ...lists.map(({ hosts }) => hosts),
    ].flatMap((some) => some ?? []);
}


/***/ }),

/***/ 90766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ updatesFinder),
/* harmony export */   w: () => (/* binding */ withFirstSeen)
/* harmony export */ });
/* harmony import */ var _model_updates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65183);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34225);
/* harmony import */ var _verdict_updates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5731);
/* harmony import */ var _note_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29389);




function updateOf({ name, installed, available, security, held, obstacle, waiver, first_seen }) {
    // A later release may know more obstacles and reasons, which is no reason to refuse its store.
    const known = _model_updates_js__WEBPACK_IMPORTED_MODULE_0__/* .OBSTACLES */ .Dt.find((one) => one === obstacle);
    return { name, installed, available, security, held, obstacle: known, waiver, first_seen };
}
/** Finds what a host's last check said, and whether that still stands. Hosts share the objects of their updates. */
function updatesFinder(series, policy, now) {
    const open = (0,_note_js__WEBPACK_IMPORTED_MODULE_2__/* .openUpdatesById */ .b)(series);
    const shared = new Map();
    return ({ entry, played }) => {
        if (!entry.check)
            return undefined;
        const { status, level, time, lists_date, max_list_age, reboot_required, reboot_waiver, reason, contradicted } = entry.check;
        const updates = {
            status,
            level,
            checked: time,
            lists_date,
            max_list_age,
            reboot_required,
            reboot_waiver,
            pending: (open.get(entry.id) ?? []).map((row) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .ensure */ .D8)(shared, row, () => updateOf(row))),
            reason: Object.hasOwn(_model_updates_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN_REASONS */ .rk, reason ?? "") ? reason : undefined,
        };
        const isStale = !played?.wasAsked || contradicted || (status === "current" && (0,_verdict_updates_js__WEBPACK_IMPORTED_MODULE_1__/* .hasExpired */ .oN)(updates, entry, policy, now));
        return isStale ? { ...updates, stale: true } : updates;
    };
}
/** This job's answer, with the date on which each update was first seen. */
function withFirstSeen(own, known) {
    return known?.checked === own.checked && own.status !== "unknown" ? { ...own, pending: known.pending } : own;
}


/***/ }),

/***/ 29389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ openUpdatesById),
/* harmony export */   u: () => (/* binding */ noteChecks)
/* harmony export */ });
/* harmony import */ var _model_patched_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93974);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34225);
/* harmony import */ var _util_ranges_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82272);
/* harmony import */ var _verdict_updates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5731);
/* harmony import */ var _verdict_work_status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54063);
/* harmony import */ var _fleet_host_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47941);
// Takes the answers of a check into a series. An update is stored once, from when it is first seen until it is gone.






/** Gathers equal rows, each with the ids of its hosts. */
class Rows {
    #byKey = new Map();
    /** `key` is equal for equal rows. */
    add(id, row, key = JSON.stringify({ ...row, hosts: undefined })) {
        (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .ensure */ .D8)(this.#byKey, key, () => ({ row, ids: [] })).ids.push(id);
    }
    get all() {
        const rows = [...this.#byKey.values()].map(({ row, ids }) => ({ ...row, hosts: (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_5__/* .toRanges */ .eb)(ids) }));
        return rows.length > 0 ? rows : undefined;
    }
}
/** A large fleet lacks so many updates that JSON would be too slow a key. */
function keyOf(row) {
    const { name, installed, available, security, obstacle, waiver, first_seen, absent_in } = row;
    return `${name} ${installed} ${available} ${security} ${obstacle} ${first_seen} ${absent_in?.time} ${absent_in?.run} ${absent_in?.level} ${waiver && JSON.stringify(waiver)}`;
}
/** An update of a package is the same for as long as the installed version is, or the one that the host lacks. */
function isSame(row, { installed, available }) {
    return row.installed === installed || row.available === available;
}
/** The updates that a host lacks now, each with the date on which it was first seen, and the known ones that are gone. */
function compared(known, updates, last) {
    const gone = new Set(known);
    const byName = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .indexBy */ .wQ)(known, ({ name }) => [name]);
    const rows = updates?.pending.map((update) => {
        const same = byName.get(update.name)?.find((row) => isSame(row, update));
        if (same)
            gone.delete(same);
        const { name, installed, available, security, held, obstacle, waiver } = update;
        const { first_seen, absent_in } = same ?? { first_seen: updates.checked, absent_in: last?.counts_from };
        return { name, installed, available, security, held, obstacle, waiver, first_seen, absent_in };
    });
    return { rows: rows ?? [], gone };
}
function asEnded(row, lastSeen) {
    const { name, installed, available, security, waiver, first_seen } = row;
    return { name, installed, available, security, waiver, first_seen, last_seen: lastSeen ?? first_seen };
}
function openUpdatesById({ updates = [] }) {
    const byId = new Map();
    for (const row of updates)
        (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_5__/* .eachId */ .$V)(row.hosts, (id) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .ensure */ .D8)(byId, id, () => []).push(row));
    return byId;
}
/** A later check may count from this one: but for what it found missing, the host converged. */
function canCountFrom(host, updates) {
    if (updates.status !== "pending")
        return host.converged === true;
    const isMet = host.undone?.every(_model_patched_js__WEBPACK_IMPORTED_MODULE_0__/* .isOfCheck */ .wN) === true;
    return !(0,_model_patched_js__WEBPACK_IMPORTED_MODULE_0__/* .mustReboot */ .$P)(updates) && (0,_verdict_work_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isFitToConverge */ .kx)((0,_verdict_updates_js__WEBPACK_IMPORTED_MODULE_1__/* .beforeCheck */ .eb)(host), isMet, host.must_run);
}
function storedCheck(host, updates, last, run) {
    const { checked: time, level, status, reason, lists_date, reboot_required, reboot_waiver, max_list_age } = updates;
    const own = { time, level, status, reason, lists_date, reboot_required, reboot_waiver, max_list_age };
    const check = { ...last, ...own, contradicted: undefined };
    if (status === "unknown")
        return check;
    return {
        ...check,
        listed: time,
        counts_from: canCountFrom(host, updates) ? { time, run, level } : last?.counts_from,
    };
}
/** The newest earlier check of the same kind that found none of what the host lacks now. */
function convergedAsOf(updates, open) {
    if (updates.status !== "pending" || (0,_model_patched_js__WEBPACK_IMPORTED_MODULE_0__/* .mustReboot */ .$P)(updates))
        return undefined;
    const checks = open.filter(({ waiver }) => !waiver).map(({ absent_in }) => absent_in);
    const usable = checks.flatMap((check) => (check?.level === updates.level ? check : []));
    return usable.length < checks.length ? undefined : usable.sort((a, b) => a.time.localeCompare(b.time))[0];
}
/**
 * `asked` are the hosts that a real run of the scope's job has asked, with their entries, which are changed in place.
 * Gives the series' new table of updates, and what the attempt is to say.
 */
function noteChecks(series, entries, asked, { id: run, time: now }) {
    if (asked.size === 0 && !series.updates)
        return { updates: undefined, ofAttempt: {} };
    const before = openUpdatesById(series);
    const [open, ended, asOf] = [
        new Rows(),
        new Rows(),
        new Rows(),
    ];
    for (const entry of entries) {
        const { id, check: last } = entry;
        const [host, known] = [asked.get(entry), before.get(id) ?? []];
        // An old report may be merged after newer ones. A stored date later than this job shows only that clocks differ.
        const updates = host?.updates && !(last && host.updates.checked < last.time && last.time <= now) ? host.updates : undefined;
        const hasLeft = (0,_fleet_host_state_js__WEBPACK_IMPORTED_MODULE_3__/* .isGone */ .ST)(entry) && !host;
        if (host && updates)
            entry.check = storedCheck(host, updates, last, run);
        if (hasLeft)
            entry.check = undefined;
        const isListed = updates !== undefined && updates.status !== "unknown";
        if (!isListed && !hasLeft) {
            for (const row of known)
                open.add(id, row);
            continue;
        }
        const { rows, gone } = compared(known, isListed ? updates : undefined, last);
        for (const row of rows)
            open.add(id, row, keyOf(row));
        const earlier = updates && convergedAsOf(updates, rows);
        if (earlier)
            asOf.add(id, earlier);
        for (const row of gone)
            ended.add(id, asEnded(row, last?.listed));
    }
    const checks = [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .indexBy */ .wQ)(asked, ([, { updates }]) => [`${updates?.level}/${updates?.status}`])].map(([text, own]) => [text, (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_5__/* .toRanges */ .eb)(own.map(([{ id }]) => id))]);
    return {
        updates: open.all,
        ofAttempt: {
            checks: checks.length > 0 ? Object.fromEntries(checks) : undefined,
            converged_as_of: asOf.all,
            ended_updates: ended.all,
        },
    };
}


/***/ })

};
;