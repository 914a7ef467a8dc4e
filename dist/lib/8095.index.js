"use strict";
exports.id = 8095;
exports.ids = [8095];
exports.modules = {

/***/ 18353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HD: () => (/* binding */ isDark),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   Xd: () => (/* binding */ OTHER_JOB),
/* harmony export */   aA: () => (/* binding */ wasCutShort),
/* harmony export */   eW: () => (/* binding */ ownerFinder),
/* harmony export */   lS: () => (/* binding */ membersOf),
/* harmony export */   sx: () => (/* binding */ isDarkTopic)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28734);
/* harmony import */ var _model_problem_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(667);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78203);
/* harmony import */ var _util_ranges_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82272);
/* harmony import */ var _verdict_waivers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50141);





/** Starts the name of a job that is not the scope's own. A digest of what it played follows. */
const OTHER_JOB = "other-";
function keyOf({ kind, name, code, task }) {
    return [kind, name, ...(code === undefined ? [] : [code, task ?? ""])].join(":");
}
function isDarkTopic({ kind }) {
    return kind !== "overdue" && kind !== "changed" && kind !== "failure";
}
/** Runs keep missing it, and should not. A host that a failure held back has no streak. */
function isDark({ host, state }) {
    return (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isGap */ .NH)(host) && host.streak > 0 && !host.waiver && state.plays !== "dropped";
}
function membersOf({ ids }, members) {
    const listed = (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_4__/* .idsIn */ .Sd)(ids);
    return members.filter(({ id }) => listed.has(id));
}
/** A job that was refused or cancelled says nothing of the hosts, only that it failed. */
function wasCutShort({ problems }) {
    return problems.some((problem) => (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)(problem) && (0,_model_problem_table_js__WEBPACK_IMPORTED_MODULE_1__/* .hasTrait */ .jp)(problem, "cuts-short"));
}
/** The owners of the host's groups; failing those, of a waiver that has stopped covering it; failing that, of `all`. */
function ownerFinder(policy) {
    const ofWaivers = (0,_verdict_waivers_js__WEBPACK_IMPORTED_MODULE_2__/* .waiverOwners */ .V2)(policy);
    const ofGroups = (groups) => policy.groups.flatMap(({ name, owner }) => (owner && groups.includes(name) ? [owner] : []));
    return (host) => [ofGroups(host.groups.filter((name) => name !== "all")), ofWaivers(host), ofGroups(["all"])].find((owners) => owners.length > 0) ?? [];
}


/***/ }),

/***/ 26408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ firing)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28734);
/* harmony import */ var _model_problem_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(667);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34225);
/* harmony import */ var _verdict_consequences_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87147);
/* harmony import */ var _alert_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18353);
/* harmony import */ var _outages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67063);






/** The errors of the job that no alert for dark, overdue or changed hosts covers. So every failing job has an alert. */
function uncoveredErrors(result) {
    const errors = result.problems.filter((problem) => (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)(problem) && !problem.follows);
    // What it saw of its hosts is for the next job to confirm.
    if ((0,_alert_js__WEBPACK_IMPORTED_MODULE_3__/* .wasCutShort */ .aA)(result))
        return errors.filter((error) => !(0,_model_problem_table_js__WEBPACK_IMPORTED_MODULE_1__/* .rowOf */ .OB)(error).alert);
    const known = new Set(result.members.map(({ host }) => host.name));
    const dark = new Set(result.members.filter(_alert_js__WEBPACK_IMPORTED_MODULE_3__/* .isDark */ .HD).map(({ host }) => host.name));
    return errors.filter((error) => {
        const { alert } = (0,_model_problem_table_js__WEBPACK_IMPORTED_MODULE_1__/* .rowOf */ .OB)(error);
        if (error.code === "not-started")
            return dark.size === 0;
        return !alert || !error.hosts.some((name) => (alert === "dark" ? dark : known).has(name));
    });
}
/** The alerts that are firing now. `open` are those that the channel already has. */
function firing(result, open, { owner, after, isForHosts }) {
    const { members, policy, problems, job } = result;
    if (isForHosts)
        return (0,_outages_js__WEBPACK_IMPORTED_MODULE_4__/* .planOutages */ .Gp)(members, open, policy, after);
    const ownersOf = (0,_alert_js__WEBPACK_IMPORTED_MODULE_3__/* .ownerFinder */ .eW)(policy);
    const isOwn = ({ host }) => owner === undefined || ownersOf(host).includes(owner);
    const byName = new Map(members.filter(isOwn).map((member) => [member.host.name, member]));
    const namedIn = (some) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(some.flatMap(({ hosts }) => hosts)).flatMap((name) => byName.get(name) ?? []);
    const namedFor = (kind) => namedIn(problems.filter((problem) => (0,_model_problem_table_js__WEBPACK_IMPORTED_MODULE_1__/* .rowOf */ .OB)(problem).alert === kind));
    const alertOf = (topic, own) => ({
        topic,
        members: own,
        owners: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(own.flatMap(({ host }) => ownersOf(host))),
    });
    const errors = uncoveredErrors(result);
    const cause = errors.find((error) => (0,_model_problem_table_js__WEBPACK_IMPORTED_MODULE_1__/* .hasTrait */ .jp)(error, "stops-others"));
    const failures = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupsOf */ .c1)(errors, ({ code, task }) => [code, task]).flatMap((alike) => {
        const [{ code, task }] = alike;
        const all = [...alike, ...(cause && alike.includes(cause) ? problems.filter(_verdict_consequences_js__WEBPACK_IMPORTED_MODULE_2__/* .isOfHeldBack */ .a) : [])];
        const own = namedIn(all);
        return owner && own.length === 0
            ? []
            : [{ ...alertOf({ kind: "failure", name: job, code, task }, own), problems: all }];
    });
    if ((0,_alert_js__WEBPACK_IMPORTED_MODULE_3__/* .wasCutShort */ .aA)(result))
        return failures;
    // A dark host that becomes overdue is an alert of its own.
    const inTime = members.map((member) => ({ ...member, host: { ...member.host, overdue: false } }));
    const stillOverdue = open
        .flatMap((entry) => (entry.topic.kind === "overdue" ? (0,_alert_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(entry, members) : []))
        .filter((member) => member.host.overdue && isOwn(member));
    const overdue = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .indexBy */ .wQ)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)([...namedFor("overdue"), ...stillOverdue]), ({ host }) => [
        owner ?? ownersOf(host)[0] ?? "",
    ]);
    const changed = namedFor("changed");
    return [
        ...failures,
        ...(0,_outages_js__WEBPACK_IMPORTED_MODULE_4__/* .planOutages */ .Gp)(inTime, open.filter(({ topic }) => (0,_alert_js__WEBPACK_IMPORTED_MODULE_3__/* .isDarkTopic */ .sx)(topic)), policy, after, isOwn),
        ...[...overdue].map(([name, own]) => alertOf({ kind: "overdue", name }, own)),
        ...(changed.length > 0 ? [alertOf({ kind: "changed", name: job }, changed)] : []),
    ];
}


/***/ }),

/***/ 10178:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tb: () => (/* binding */ changesText),
/* harmony export */   VF: () => (/* binding */ NEXT_FOR_OVERDUE),
/* harmony export */   cZ: () => (/* binding */ causesOf)
/* harmony export */ });
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15289);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);
// The words for an outage that issues and notifications share. They are plain text, with backticks for code.



const WITHOUT_CAUSE = {
    missing: { happened: "went missing", fix: "Restore the hosts, or stop expecting them." },
    untouched: {
        happened: "had no connection from the run",
        fix: "Read in the run's summary why nothing connected to them.",
    },
};
const NEXT_FOR_OVERDUE = "Run the playbook on these hosts, and check that a play gives them work.";
/** For each cause, commonest first: "3 hosts refused the connection (`refused`)", and what to do. */
function causesOf(members) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupsOf */ .c1)(members, ({ host }) => host.cause ?? host.status)
        .sort((a, b) => b.length - a.length)
        .map((alike) => {
        const { cause, status } = alike[0].host;
        const { happened, fix } = cause ? _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[cause] : (WITHOUT_CAUSE[status] ?? _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE.unknown);
        return { what: `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(alike.length, "host")} ${happened} (\`${cause ?? status}\`)`, next: fix };
    });
}
/** What became of the hosts of an outage that is over. `movedTo` is where those that are no better are now listed. */
function changesText(changes, movedTo) {
    const { recovered, converged, extended, waived, moved, gone } = changes;
    const kinds = [
        [recovered, "reached again"],
        [converged, "converged"],
        [extended, "within the deadline again"],
        [waived, "waived"],
        [gone, "no longer among the hosts of this scope"],
        [moved, `still dark or overdue, and now in ${movedTo}`],
    ];
    const parts = kinds.filter(([amount]) => amount > 0).map(([amount, change]) => `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(amount, "host")} ${change}`);
    return {
        isRecovery: recovered + converged > 0 && parts.length === 1,
        text: parts.join("; ") || "none of its hosts is dark",
    };
}


/***/ }),

/***/ 67063:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gp: () => (/* binding */ planOutages),
/* harmony export */   Rq: () => (/* binding */ hostChangesOf)
/* harmony export */ });
/* unused harmony export MOST_ALERTS */
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78203);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34225);
/* harmony import */ var _util_ranges_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82272);
/* harmony import */ var _verdict_segments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95371);
/* harmony import */ var _alert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18353);





/** For one scope. The last of them takes every segment that is left over. */
const MOST_ALERTS = 10;
const OVERFLOW = { kind: "overflow", name: "" };
function liesIn({ groups, subnet, via }, { kind, name }) {
    return kind === "group" ? groups.includes(name) : name === (kind === "subnet" ? subnet : kind === "bastion" && via);
}
/** The alerts for dark and overdue hosts, given those that are open. Segments are found among all hosts, and only those that `isWanted` takes are listed. */
function planOutages(members, open, policy, after, isWanted = () => true) {
    const ownersOf = (0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerFinder */ .eW)(policy);
    const segments = (0,_verdict_segments_js__WEBPACK_IMPORTED_MODULE_0__/* .darkSegments */ .b)(members.map(({ host }) => host));
    const segmentOf = new Map(segments.flatMap(({ segment, hosts }) => hosts.map((host) => [host, segment])));
    const dark = members.filter((member) => ((0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .isDark */ .HD)(member) || member.host.overdue) && isWanted(member));
    const homeOf = new Map(open.flatMap((entry) => (0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .membersOf */ .lS)(entry, dark).map(({ id }) => [id, entry.topic])));
    const topicOf = (member) => {
        const { id, host } = member;
        const known = homeOf.get(id);
        const home = known?.kind === "overdue" ? undefined : known;
        if (!(0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .isDark */ .HD)(member) || (!home && Math.max(host.streak, member.state.playStreak) < after)) {
            if (!host.overdue)
                return undefined;
            return home?.kind === "overflow" ? home : { kind: "overdue", name: ownersOf(host)[0] ?? "" };
        }
        // A segment that has partly recovered is a segment no more, but its alert must stay until the rest have.
        if (home && home.kind !== "owner" && home.kind !== "runner")
            return home;
        const around = open.find(({ topic }) => liesIn(host, topic))?.topic;
        return segmentOf.get(host) ?? around ?? { kind: "owner", name: ownersOf(host)[0] ?? "" };
    };
    const wanted = new Map();
    for (const member of dark) {
        const topic = topicOf(member);
        if (topic)
            (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .ensure */ .D8)(wanted, (0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(topic), () => ({ topic, members: [] })).members.push(member);
    }
    // Alerts that are open keep their place; of the new ones, the largest go first.
    const isOpen = new Set(open.map(({ topic }) => (0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(topic)));
    const rank = ({ topic }) => Number(isOpen.has((0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(topic)));
    const ordered = [...wanted.values()]
        .filter(({ topic }) => topic.kind !== "overflow")
        .sort((a, b) => rank(b) - rank(a) || b.members.length - a.members.length);
    const spilled = [wanted.get((0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(OVERFLOW)), ...ordered.splice(MOST_ALERTS - 1)].flatMap((outage) => outage?.members ?? []);
    if (spilled.length > 0)
        ordered.push({ topic: OVERFLOW, members: spilled.sort((a, b) => a.id - b.id) });
    return ordered.map(({ topic, members: own }) => ({
        topic,
        members: own,
        owners: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(own.flatMap(({ host }) => ownersOf(host))),
        segment: segments.find(({ segment }) => (0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(segment) === (0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(topic)),
    }));
}
function hostChangesOf(entry, members) {
    const known = (0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .membersOf */ .lS)(entry, members);
    const changeOf = (member) => {
        const { host } = member;
        if (entry.topic.kind === "overdue")
            return host.overdue ? "moved" : host.converged ? "converged" : "extended";
        if ((0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .isDark */ .HD)(member) || (host.overdue && (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isGap */ .NH)(host)))
            return "moved";
        if (member.state.plays === "dropped")
            return "gone";
        return (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isGap */ .NH)(host) ? "waived" : "recovered";
    };
    const byChange = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .indexBy */ .wQ)(known, (member) => [changeOf(member)]);
    const all = (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_4__/* .idsIn */ .Sd)(entry.ids).size;
    const amountOf = (change) => byChange.get(change)?.length ?? 0;
    return {
        recovered: amountOf("recovered"),
        converged: amountOf("converged"),
        extended: amountOf("extended"),
        waived: amountOf("waived"),
        moved: amountOf("moved"),
        gone: all - known.length + amountOf("gone"),
    };
}


/***/ }),

/***/ 38080:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ plan)
/* harmony export */ });
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78203);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34225);
/* harmony import */ var _util_ranges_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82272);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90333);
/* harmony import */ var _alert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18353);
/* harmony import */ var _firing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26408);






/** The hosts of an open alert that this job cannot clear, since it did not look at them as the first job did. */
function heldHosts(entry, { members, tried, job, onlyLooks }) {
    const listed = (0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .membersOf */ .lS)(entry, members);
    const inPlays = listed.filter(({ state }) => state.plays !== "dropped");
    // Another job may have a laxer policy, which must not end this alert.
    const raisedByOtherJob = !entry.found_by.includes(job);
    const unseen = (isSeen) => {
        const seen = new Set((0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(tried.filter(isSeen)));
        // No waiver covers a failed task.
        return inPlays.filter(({ host, isWaived }) => !seen.has(host.name) && !(isWaived && entry.topic.code !== "failed" && host.status !== "failed"));
    };
    switch (entry.topic.kind) {
        case "overdue":
            return listed.filter(({ host }) => raisedByOtherJob && (!host.converged || (host.last_converged ?? "") < entry.grown));
        case "changed":
            return unseen(({ status, work }) => status === "ok" && work !== undefined);
        case "failure": {
            const wasPlayed = (host) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isReached */ .xg)(host) &&
                !host.check_mode &&
                (host.status !== "answered" || (host.work ?? host.updates) !== undefined);
            return unseen((host) => onlyLooks || wasPlayed(host)).filter(({ host }) => host.status === "failed" || host.converged === false);
        }
        default:
            return inPlays.filter(({ host, state, isWaived }) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isGap */ .NH)(host)
                ? raisedByOtherJob && host.waiver !== undefined
                : state.playStreak > 0 && (raisedByOtherJob || !isWaived));
    }
}
function canResolve(result, { topic: { kind, name, code }, ids }) {
    if ((0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .wasCutShort */ .aA)(result))
        return false;
    if (kind !== "failure" && kind !== "changed")
        return true;
    // A failed task with no host of the fleet is the controller's.
    if (code === "failed" && ids === "" && result.isWithoutController)
        return false;
    return [result.job, ...(result.alsoFor ?? [])].includes(name);
}
function startOf({ topic, members }, now) {
    const dates = members.flatMap(({ host }) => topic.kind === "overdue" ? (host.due ?? []) : (0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .isDarkTopic */ .sx)(topic) ? (host.dark_since ?? []) : []);
    return dates.sort()[0] ?? now;
}
const rangesOf = (members) => (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_4__/* .toRanges */ .eb)(members.map(({ id }) => id));
function stepOfFiring(alert, before, result, route) {
    const { topic } = alert;
    const { time, job, runId } = result;
    const known = (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_4__/* .idsIn */ .Sd)(before?.ids);
    const joined = alert.members.filter(({ id }) => !known.has(id));
    const after = {
        topic,
        key: before?.key ?? (0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(topic),
        state: "sent",
        ids: rangesOf([...alert.members, ...(before ? heldHosts(before, result) : [])]),
        since: before?.since ?? startOf(alert, time),
        grown: before && joined.length === 0 ? before.grown : time,
        found_by: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)([...(before?.found_by ?? []), job]),
    };
    const step = { alert, isFiring: true, before, after, joined: [] };
    if (before?.state === "sent")
        return joined.length === 0 ? step : { ...step, change: "joined", joined, untilSent: before };
    // A dark host has a streak, and fires only once that is long enough.
    const runs = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)([...(before?.runs ?? []), runId]);
    if (before?.state !== "sending" && !(0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .isDarkTopic */ .sx)(topic) && !route.isForHosts && runs.length < route.after)
        return { ...step, after: { ...after, state: "pending", runs } };
    return { ...step, change: "began", untilSent: { ...after, state: "sending" } };
}
function stepOfQuiet(before, result) {
    const members = (0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .membersOf */ .lS)(before, result.members);
    const ownersOf = (0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerFinder */ .eW)(result.policy);
    const alert = { topic: before.topic, members, owners: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(members.flatMap(({ host }) => ownersOf(host))) };
    const step = { alert, isFiring: false, before, joined: [] };
    const held = heldHosts(before, result);
    if (held.length > 0)
        return { ...step, after: { ...before, ids: rangesOf(held) } };
    // Even if its start was never delivered: the request may have arrived, and people should hear that it happened.
    return before.state === "pending" ? step : { ...step, change: "ended", untilSent: before };
}
/** An entry with no code stands for whatever failure its job had. It is the same alert as one on the same hosts. */
function standsFor({ topic, ids }, alert) {
    if (topic.kind !== "failure" ||
        topic.code !== undefined ||
        (0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(topic) !== (0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)({ ...alert.topic, code: undefined }))
        return false;
    return ids === "" ? alert.members.length === 0 : (0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .membersOf */ .lS)({ ids }, alert.members).length > 0;
}
/** Sets what is firing against what a channel has been sent. Those that fire come first. */
function plan(result, open, route) {
    const quiet = new Set(open);
    const steps = (0,_firing_js__WEBPACK_IMPORTED_MODULE_2__/* .firing */ ._)(result, open, route).map((alert) => {
        const before = open.find(({ topic }) => (0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(topic) === (0,_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(alert.topic)) ??
            [...quiet].find((entry) => standsFor(entry, alert));
        if (before)
            quiet.delete(before);
        return stepOfFiring(alert, before, result, route);
    });
    return [
        ...steps,
        ...[...quiet].filter((entry) => canResolve(result, entry)).map((entry) => stepOfQuiet(entry, result)),
    ];
}


/***/ }),

/***/ 24305:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ untilWritten)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74995);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35050);



/** Each lost race is another writer's success, so this many writers all land however they collide. */
const MOST_RACES = 50;
/** Writers that collide keep apart by up to this many times the length of their last try. */
const WIDEST_SPREAD = 16;
const LONGEST_PAUSE_MS = 30_000;
/** Repeats a read and a write for as long as `write` gives false, which means that another writer came first. */
async function untilWritten(signal, write) {
    const lost = new _store_js__WEBPACK_IMPORTED_MODULE_1__/* .StoreError */ .A(`other writers came first ${MOST_RACES} times`, "Let fewer jobs write to this store at once.");
    let start = 0;
    await (0,p_retry__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .Ay)(async () => {
        start = performance.now();
        if (!(await write()))
            throw lost;
    }, {
        retries: MOST_RACES - 1,
        minTimeout: 0,
        async shouldRetry({ error, attemptNumber }) {
            if (error !== lost)
                return false;
            const spread = (performance.now() - start) * Math.min(2 ** attemptNumber, WIDEST_SPREAD);
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.random() * Math.min(spread, LONGEST_PAUSE_MS), undefined, { signal });
            return true;
        },
    });
}


/***/ }),

/***/ 67205:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ resultAlone),
/* harmony export */   U: () => (/* binding */ resultsInHistory)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _alerts_alert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18353);
/* harmony import */ var _history_fleet_fleet_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89975);
/* harmony import */ var _model_kind_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50043);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87671);
/* harmony import */ var _provenance_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99176);






function digestOf(value) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 8);
}
/** From the settings where it can be, so that a job which was refused has the name of one that ran. */
function namesOfPlay(job, { decision, evidence: { ran, kind } }) {
    if (job.settings.catch_up)
        return { job: "catch-up" };
    if (job.settings.period)
        return { job: "period" };
    if ((job.mode === "run" || job.mode === "watch") && kind === "check")
        return { job: "check" };
    const asOther = _alerts_alert_js__WEBPACK_IMPORTED_MODULE_1__/* .OTHER_JOB */ .Xd + digestOf(ran ? (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_4__/* .jobText */ .x3)(ran) : job.mode);
    const ofScope = decision.scopes[0]?.history.job;
    const isOther = ran && ofScope ? (0,_model_kind_js__WEBPACK_IMPORTED_MODULE_5__/* .isReal */ .tE)(kind) && !(0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_4__/* .isSameJob */ .c_)(ran, ofScope) : decision.next?.attempts.at(-1)?.other_job;
    return isOther ? { job: asOther } : { job: job.mode, alsoFor: ran && (0,_model_kind_js__WEBPACK_IMPORTED_MODULE_5__/* .isReal */ .tE)(kind) ? [asOther, "catch-up"] : [] };
}
/** A command that fails before its first playbook has not shown whether it is a check. Any pass of it ends that alert. */
function namesOfJob(job, draft) {
    const names = namesOfPlay(job, draft);
    const { ran } = draft.evidence;
    if (ran?.command === undefined)
        return names;
    const own = `command ${digestOf(ran.command)}`;
    return ran.playbooks.length === 0 ? { job: own } : { ...names, alsoFor: [...(names.alsoFor ?? []), own] };
}
function common(job, draft) {
    const redact = (text) => job.frontEnd.secrets.redactWritten(text);
    // Owners end up in keys and markers as well as in text, so they are redacted before either is made.
    const redacted = (rule) => ({ ...rule, owner: rule.owner && redact(rule.owner) });
    return {
        scope: job.settings.scope,
        ...namesOfJob(job, draft),
        isWithoutController: draft.evidence.ran?.without_controller,
        onlyLooks: !(0,_model_kind_js__WEBPACK_IMPORTED_MODULE_5__/* .isReal */ .tE)(job.mode === "watch" || job.mode === "preflight" ? draft.evidence.kind : (0,_provenance_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(job)),
        runId: redact(job.history?.plan.runId ?? ""),
        time: new Date().toISOString(),
        policy: { ...job.policy, groups: job.policy.groups.map(redacted), waivers: job.policy.waivers.map(redacted) },
        tried: job.mode === "trend" ? [] : draft.report.hosts,
    };
}
function resultAlone(job, draft) {
    const { report } = draft;
    return { ...common(job, draft), members: (0,_history_fleet_fleet_js__WEBPACK_IMPORTED_MODULE_2__/* .fleetOfOneJob */ .t_)(report, job.policy).members, problems: report.problems };
}
/** One for the job's scope. A trend of every scope has one for each, and one for what belongs to none. */
function resultsInHistory(job, draft) {
    const base = common(job, draft);
    const { scopes, unscoped } = draft.decision;
    if (!unscoped)
        return [{ ...base, members: scopes[0]?.fleet.members ?? [], problems: draft.report.problems }];
    return [
        ...scopes.map(({ history, fleet, problems }) => ({
            ...base,
            scope: history.scope,
            members: fleet.members,
            problems,
        })),
        { ...base, members: [], problems: unscoped },
    ];
}


/***/ }),

/***/ 74995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ay: () => (/* binding */ pRetry)
});

// UNUSED EXPORTS: AbortError, makeRetriable

;// CONCATENATED MODULE: ./node_modules/is-network-error/index.js
const objectToString = Object.prototype.toString;

const isError = value => objectToString.call(value) === '[object Error]';

const errorMessages = new Set([
	'network error', // Chrome
	'NetworkError when attempting to fetch resource.', // Firefox
	'The Internet connection appears to be offline.', // Safari 16
	'Network request failed', // `cross-fetch`
	'fetch failed', // Undici (Node.js)
	'terminated', // Undici (Node.js)
	' A network error occurred.', // Bun (WebKit)
	'Network connection lost', // Cloudflare Workers (fetch)
]);

function isNetworkError(error) {
	const isValid = error
		&& isError(error)
		&& error.name === 'TypeError'
		&& typeof error.message === 'string';

	if (!isValid) {
		return false;
	}

	const {message, stack} = error;

	// Safari 17+ has generic message but no stack for network errors
	if (message === 'Load failed' || (message.startsWith('Load failed (') && message.endsWith(')'))) {
		return stack === undefined
			// Sentry adds its own stack trace to the fetch error, so also check for that
			|| '__sentry_captured__' in error;
	}

	// Deno network errors start with specific text
	if (message.startsWith('error sending request for url')) {
		return true;
	}

	// Chrome: exact "Failed to fetch" or with hostname: "Failed to fetch (example.com)"
	if (message === 'Failed to fetch' || (message.startsWith('Failed to fetch (') && message.endsWith(')'))) {
		return true;
	}

	// Standard network error messages
	return errorMessages.has(message);
}

;// CONCATENATED MODULE: ./node_modules/p-retry/index.js


function validateRetries(retries) {
	if (typeof retries === 'number') {
		if (retries < 0) {
			throw new TypeError('Expected `retries` to be a non-negative number.');
		}

		if (Number.isNaN(retries)) {
			throw new TypeError('Expected `retries` to be a valid number or Infinity, got NaN.');
		}
	} else if (retries !== undefined) {
		throw new TypeError('Expected `retries` to be a number or Infinity.');
	}
}

function validateNumberOption(name, value, {min = 0, allowInfinity = false} = {}) {
	if (value === undefined) {
		return;
	}

	if (typeof value !== 'number' || Number.isNaN(value)) {
		throw new TypeError(`Expected \`${name}\` to be a number${allowInfinity ? ' or Infinity' : ''}.`);
	}

	if (!allowInfinity && !Number.isFinite(value)) {
		throw new TypeError(`Expected \`${name}\` to be a finite number.`);
	}

	if (value < min) {
		throw new TypeError(`Expected \`${name}\` to be \u2265 ${min}.`);
	}
}

class AbortError extends Error {
	constructor(message) {
		super();

		if (message instanceof Error) {
			this.originalError = message;
			({message} = message);
		} else {
			this.originalError = new Error(message);
			this.originalError.stack = this.stack;
		}

		this.name = 'AbortError';
		this.message = message;
	}
}

function calculateDelay(retriesConsumed, options) {
	const attempt = Math.max(1, retriesConsumed + 1);
	const random = options.randomize ? (Math.random() + 1) : 1;

	let timeout = Math.round(random * options.minTimeout * (options.factor ** (attempt - 1)));
	timeout = Math.min(timeout, options.maxTimeout);

	return timeout;
}

function calculateRemainingTime(start, max) {
	if (!Number.isFinite(max)) {
		return max;
	}

	return max - (performance.now() - start);
}

async function onAttemptFailure({error, attemptNumber, retriesConsumed, startTime, options}) {
	const normalizedError = error instanceof Error
		? error
		: new TypeError(`Non-error was thrown: "${error}". You should only throw errors.`);

	if (normalizedError instanceof AbortError) {
		throw normalizedError.originalError;
	}

	const retriesLeft = Number.isFinite(options.retries)
		? Math.max(0, options.retries - retriesConsumed)
		: options.retries;

	const maxRetryTime = options.maxRetryTime ?? Number.POSITIVE_INFINITY;

	const context = Object.freeze({
		error: normalizedError,
		attemptNumber,
		retriesLeft,
		retriesConsumed,
	});

	await options.onFailedAttempt(context);

	if (calculateRemainingTime(startTime, maxRetryTime) <= 0) {
		throw normalizedError;
	}

	const consumeRetry = await options.shouldConsumeRetry(context);

	const remainingTime = calculateRemainingTime(startTime, maxRetryTime);

	if (remainingTime <= 0 || retriesLeft <= 0) {
		throw normalizedError;
	}

	if (normalizedError instanceof TypeError && !isNetworkError(normalizedError)) {
		if (consumeRetry) {
			throw normalizedError;
		}

		options.signal?.throwIfAborted();
		return false;
	}

	if (!await options.shouldRetry(context)) {
		throw normalizedError;
	}

	if (!consumeRetry) {
		options.signal?.throwIfAborted();
		return false;
	}

	const delayTime = calculateDelay(retriesConsumed, options);
	const finalDelay = Math.min(delayTime, remainingTime);

	options.signal?.throwIfAborted();

	if (finalDelay > 0) {
		await new Promise((resolve, reject) => {
			const onAbort = () => {
				clearTimeout(timeoutToken);
				options.signal?.removeEventListener('abort', onAbort);
				reject(options.signal.reason);
			};

			const timeoutToken = setTimeout(() => {
				options.signal?.removeEventListener('abort', onAbort);
				resolve();
			}, finalDelay);

			if (options.unref) {
				timeoutToken.unref?.();
			}

			options.signal?.addEventListener('abort', onAbort, {once: true});
		});
	}

	options.signal?.throwIfAborted();

	return true;
}

async function pRetry(input, options = {}) {
	options = {...options};

	validateRetries(options.retries);

	if (Object.hasOwn(options, 'forever')) {
		throw new Error('The `forever` option is no longer supported. For many use-cases, you can set `retries: Infinity` instead.');
	}

	options.retries ??= 10;
	options.factor ??= 2;
	options.minTimeout ??= 1000;
	options.maxTimeout ??= Number.POSITIVE_INFINITY;
	options.maxRetryTime ??= Number.POSITIVE_INFINITY;
	options.randomize ??= false;
	options.onFailedAttempt ??= () => {};
	options.shouldRetry ??= () => true;
	options.shouldConsumeRetry ??= () => true;

	// Validate numeric options and normalize edge cases
	validateNumberOption('factor', options.factor, {min: 0, allowInfinity: false});
	validateNumberOption('minTimeout', options.minTimeout, {min: 0, allowInfinity: false});
	validateNumberOption('maxTimeout', options.maxTimeout, {min: 0, allowInfinity: true});
	validateNumberOption('maxRetryTime', options.maxRetryTime, {min: 0, allowInfinity: true});

	// Treat non-positive factor as 1 to avoid zero backoff or negative behavior
	if (!(options.factor > 0)) {
		options.factor = 1;
	}

	options.signal?.throwIfAborted();

	let attemptNumber = 0;
	let retriesConsumed = 0;
	const startTime = performance.now();

	while (Number.isFinite(options.retries) ? retriesConsumed <= options.retries : true) {
		attemptNumber++;

		try {
			options.signal?.throwIfAborted();

			const result = await input(attemptNumber);

			options.signal?.throwIfAborted();

			return result;
		} catch (error) {
			if (await onAttemptFailure({
				error,
				attemptNumber,
				retriesConsumed,
				startTime,
				options,
			})) {
				retriesConsumed++;
			}
		}
	}

	// Should not reach here, but in case it does, throw an error
	throw new Error('Retry attempts exhausted without throwing an error.');
}

function makeRetriable(function_, options) {
	return function (...arguments_) {
		return pRetry(() => function_.apply(this, arguments_), options);
	};
}


/***/ })

};
;