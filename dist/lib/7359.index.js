"use strict";
exports.id = 7359;
exports.ids = [7359];
exports.modules = {

/***/ 72860:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C4: () => (/* binding */ ownLogin),
/* harmony export */   Lu: () => (/* binding */ everyPage),
/* harmony export */   md: () => (/* binding */ PAGE_SIZE)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);

const PAGE_SIZE = 100;
/** GitHub refuses a page number deep in a long list, unless it comes with the cursor from the Link header. */
function nextQuery(link = "") {
    const query = /<[^>?]*\?([^>]*)>;\s*rel="next"/.exec(link)?.[1];
    return query === undefined ? undefined : Object.fromEntries(new URLSearchParams(query));
}
/** All the items of a list. Each page is a call of its own, with its own retries. */
async function everyPage(github, permission, list) {
    const items = [];
    let query = { per_page: PAGE_SIZE };
    while (query) {
        let link;
        const page = await github.call(permission, async (api, common) => {
            const answer = await list(api, { ...query, ...common });
            link = answer.headers.link;
            return answer;
        });
        items.push(...page);
        query = nextQuery(link);
    }
    return items;
}
/** Whom the token stands for. An app's token, such as a job's own, has no user. */
async function ownLogin(github, permission) {
    try {
        return (await github.call(permission, (api, { request }) => api.users.getAuthenticated({ request }))).login;
    }
    catch (error) {
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .hasStatus */ .Ro)(error, 403, 404))
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 7359:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  record: () => (/* binding */ record_record)
});

// EXTERNAL MODULE: ./src/history/fleet/freshness.ts
var freshness = __webpack_require__(88660);
// EXTERNAL MODULE: ./src/history/fleet/record.ts + 1 modules
var record = __webpack_require__(242);
// EXTERNAL MODULE: ./src/history/format/migrations/renames.ts
var renames = __webpack_require__(75401);
// EXTERNAL MODULE: ./src/history/stores/until-written.ts
var until_written = __webpack_require__(24305);
// EXTERNAL MODULE: ./src/model/coverage.ts
var coverage = __webpack_require__(56963);
// EXTERNAL MODULE: ./src/history/fleet/stops.ts
var fleet_stops = __webpack_require__(13698);
// EXTERNAL MODULE: ./src/model/evidence.ts
var evidence = __webpack_require__(46860);
;// CONCATENATED MODULE: ./src/model/period.ts
const DAY = 86_400_000;
/** Takes a period in its usual spelling: 2026, 2026-Q3, 2026-09 or 2026-07-01..2026-09-30. */
function spanOf(period) {
    const [first = "", last] = period.split("..");
    if (last)
        return { from: Date.parse(first), to: Date.parse(last) + DAY };
    const [year = "", part] = period.split("-");
    const [month, months] = !part
        ? [0, 12]
        : part.startsWith("Q")
            ? [3 * (Number(part[1]) - 1), 3]
            : [Number(part) - 1, 1];
    return { from: Date.UTC(Number(year), month), to: Date.UTC(Number(year), month + months) };
}

// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
;// CONCATENATED MODULE: ./src/job/judge/period.ts







const iso = (time) => new Date(time).toISOString();
const day = (time) => time.slice(0, 10);
/** The settings that bear on a period. The policy counts only where no run recorded a deadline. */
function basisSettings({ period, scope, limit }, policy) {
    const { file, max_unconverged: seconds } = policy;
    const max_unconverged = seconds === undefined ? undefined : Number.isFinite(seconds) ? (0,words/* duration */.p0)(seconds) : "never";
    const all = Object.entries({ period, scope, limit, policy: file, max_unconverged });
    return Object.fromEntries(all.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])));
}
/** The parts of the period of which a scope's history says nothing. */
function unknownParts(scope, { played }, period, now) {
    const end = Math.min(period.to, now.getTime());
    const [begins] = played;
    const runs = played.map((time) => ({ time: iso(time) }));
    const stops = (0,fleet_stops/* scheduleStops */.H)(runs, now.toISOString()).map(({ from, to }) => ({ from: Date.parse(from), to: to ? Date.parse(to) : end }));
    const hasRun = played.some((time) => time >= period.from && time < period.to);
    const parts = [
        { kind: "before-history", from: period.from, to: begins ?? end },
        ...(hasRun ? stops : [{ from: begins ?? end, to: end }]).map((span) => ({ kind: "no-run", ...span })),
        { kind: "to-come", from: end, to: period.to },
    ];
    return parts.flatMap(({ kind, ...span }) => {
        const [from, to] = [Math.max(span.from, period.from), Math.min(span.to, period.to)];
        return from < to ? { scope, kind, from: iso(from), to: iso(to) } : [];
    });
}
function missedProblems({ name, hosts }) {
    const late = hosts.filter(({ missed }) => missed.length > 0).sort((a, b) => b.longest.seconds - a.longest.seconds);
    const [worst] = late;
    if (!worst)
        return [];
    const names = (0,collections/* unique */.Am)((0,words/* namesOf */.eZ)(late));
    const message = `${(0,words/* count */.U9)(names.length, "host")} (${(0,words/* listed */.KE)(names)}) missed a deadline in ${name}. ${worst.name} went ${(0,words/* duration */.p0)(worst.longest.seconds)} without converging, from ${day(worst.longest.from)}.`;
    const fix = "The past cannot be changed. `csv` and `html` list each exception, with its causes and the waivers of the time.";
    return [(0,problem/* failure */.V2)("deadline-missed", message, fix, { hosts: names })];
}
function coverageProblems({ name, hosts, unknown }) {
    if (hosts.length === 0)
        return [
            (0,problem/* failure */.V2)("period-not-covered", `The history has no host at any time in ${name}.`, "Check `period` and `scope`."),
        ];
    const early = unknown.filter(({ kind }) => kind === "before-history");
    return early.map(({ scope, to }) => (0,problem/* warning */.$e)("period-not-covered", `The history of \`${scope}\` says nothing of ${name} before ${day(to)} ${to.slice(11, 16)} UTC.`, "If the job ran before that, `rollcall audit` can record its old logs."));
}
function policyProblems({ hosts }) {
    const own = hosts.filter((host) => host.todays_policy);
    const [without, judged] = [
        own.filter((host) => host.deadline_seconds === null),
        own.filter((host) => host.deadline_seconds !== null),
    ];
    const fix = "Put `max_unconverged` in the policy of the job that records the runs. Each run then stores it.";
    return [
        (0,problem/* warning */.$e)("todays-policy", `${(0,words/* countAndNames */.JN)(without)} had no deadline for all or part of the period, so none could be missed.`, `Give \`max_unconverged\`. ${fix}`, { hosts: (0,words/* namesOf */.eZ)(without) }),
        (0,problem/* warning */.$e)("todays-policy", `For ${(0,words/* countAndNames */.JN)(judged)}, no deadline was recorded for all or part of the period, so today's policy was used.`, fix, { hosts: (0,words/* namesOf */.eZ)(judged) }),
    ].filter((problem) => problem.hosts.length > 0);
}
/** Whoever asks for 30 days must not read a pass under a recorded 90 as the answer. */
function askedDeadlineProblems({ hosts }, asked = Number.POSITIVE_INFINITY) {
    const over = hosts.filter(({ longest, missed }) => missed.length === 0 && longest.seconds > asked);
    if (over.length === 0)
        return [];
    const message = `\`max_unconverged\` has no effect where the runs recorded a deadline. ${(0,words/* countAndNames */.JN)(over)} met that one, and went over ${(0,words/* duration */.p0)(asked)} without converging.`;
    return [(0,problem/* warning */.$e)("unused-setting", message, "`csv` gives each host's longest time.", { hosts: (0,words/* namesOf */.eZ)(over) })];
}
/** Without its archives, a period could hide a missed deadline, or show one that was met. */
function lostArchiveProblems(scope, { lost }, period) {
    const before = lost.filter((time) => time < period.to);
    if (before.length === 0)
        return [];
    const raise = before.some((time) => time >= period.from) ? problem/* failure */.V2 : problem/* warning */.$e;
    const message = `The archives of \`${scope}\` lack ${(0,words/* count */.U9)(before.length, "run")}, the last of them on ${day(iso(Math.max(...before)))}.`;
    return [raise("period-not-covered", message, "Restore the scope's `archive-*.json` files from git or a backup.")];
}
/** The fleet over a past time. */
function judgePeriod(name, { limit, max_unconverged }, pasts, now, source) {
    const span = spanOf(name);
    const all = [...pasts].filter(([, { hosts }]) => hosts.length > 0 || limit === undefined);
    const period = {
        name,
        limit,
        from: iso(span.from),
        to: iso(span.to),
        basis: source && { ...source, scopes: all.map(([, { basis }]) => basis) },
        unknown: all.flatMap(([scope, past]) => unknownParts(scope, past, span, now)),
        runs: all.flatMap(([, { runs }]) => runs),
        late_updates: all.flatMap(([, { lateUpdates }]) => lateUpdates),
        hosts: all.flatMap(([scope, { hosts }]) => hosts.flatMap((host) => host.describe(scope) ?? [])),
    };
    const hosts = [...(0,collections/* indexBy */.wQ)(period.hosts, (host) => [host.name])].map(([host, own]) => {
        const { status, cause, groups } = own.reduce(model_status/* worse */.JJ);
        const overdue = own.some(({ missed }) => missed.length > 0);
        return { name: host, ...(0,evidence/* found */.F9)(status, "none"), cause, groups, overdue };
    });
    const problems = [
        ...missedProblems(period),
        ...coverageProblems(period),
        ...all.flatMap(([scope, past]) => lostArchiveProblems(scope, past, span)),
        ...policyProblems(period),
        ...askedDeadlineProblems(period, max_unconverged),
    ];
    return { period, hosts, problems };
}

// EXTERNAL MODULE: ./src/history/fleet/describe.ts
var describe = __webpack_require__(60426);
// EXTERNAL MODULE: ./src/history/fleet/fleet.ts
var fleet_fleet = __webpack_require__(89975);
// EXTERNAL MODULE: ./src/history/fleet/fold.ts + 2 modules
var fold = __webpack_require__(8743);
// EXTERNAL MODULE: ./src/model/policy.ts
var model_policy = __webpack_require__(979);
// EXTERNAL MODULE: ./src/model/what-ran.ts
var what_ran = __webpack_require__(87671);
// EXTERNAL MODULE: ./src/util/ranges.ts
var util_ranges = __webpack_require__(82272);
// EXTERNAL MODULE: ./src/verdict/waivers.ts + 1 modules
var verdict_waivers = __webpack_require__(50141);
// EXTERNAL MODULE: ./src/history/fleet/results.ts
var results = __webpack_require__(45929);
// EXTERNAL MODULE: ./src/history/format/stored-status.ts
var stored_status = __webpack_require__(37210);
// EXTERNAL MODULE: ./src/history/fleet/host-state.ts
var host_state = __webpack_require__(47941);
;// CONCATENATED MODULE: ./src/history/past/departures.ts



/** The names that only `expected_hosts` ever gave, and that the newest run no longer found missing. */
function noLongerExpected(series, files, newest) {
    const unlisted = new Set((0,words/* namesOf */.eZ)(series.hosts.filter(({ inventory }) => !inventory)));
    const missing = new Set();
    for (const { hosts, attempts } of unlisted.size > 0 ? files : []) {
        const names = new Map(hosts.filter(({ name }) => unlisted.has(name)).map(({ id, name }) => [id, name]));
        for (const attempt of attempts) {
            for (const [status, ranges] of Object.entries(attempt.hosts)) {
                const note = status === "missing" && attempt !== newest ? "add" : "delete";
                if (note === "add" || missing.size > 0)
                    (0,util_ranges/* eachId */.$V)(ranges, (id) => names.has(id) && missing[note](names.get(id)));
            }
        }
    }
    return missing;
}
/**
 * Dates the leaving of hosts for which no attempt records it: ephemeral ones, and those that left before attempts had
 * `left`. Such a host counts up to the first run after its last result.
 */
class Departures {
    #waiting;
    constructor(series, files, moments) {
        const live = new Map(series.hosts.map((entry) => [entry.name, entry]));
        const unexpected = noLongerExpected(series, files, moments.at(-1)?.attempt);
        const hasGone = (name) => {
            const entry = live.get(name);
            return !entry || (0,host_state/* isGone */.ST)(entry) || unexpected.has(name);
        };
        const goneIn = new Map(files.map((file) => [
            file,
            new Map(file.hosts.filter(({ name }) => hasGone(name)).map(({ id, name }) => [id, name])),
        ]));
        const lastSeen = new Map();
        for (const [index, { attempt, file, isLast }] of moments.entries()) {
            const gone = goneIn.get(file);
            if (gone.size === 0 || !isLast)
                continue;
            for (const ranges of Object.values(attempt.hosts))
                (0,util_ranges/* eachId */.$V)(ranges, (id) => gone.has(id) && lastSeen.set(gone.get(id), index));
            (0,util_ranges/* eachId */.$V)(attempt.left ?? "", (id) => lastSeen.delete(gone.get(id) ?? ""));
        }
        for (const { from, time } of series.renames ?? []) {
            if ((moments[lastSeen.get(from) ?? -1]?.attempt.time ?? time) < time)
                lastSeen.delete(from);
        }
        const departures = [...lastSeen].map(([name, index]) => {
            const { left } = live.get(name) ?? {};
            const { attempt, time } = (moments[index + 1] ?? moments[index]);
            return {
                name,
                run: left
                    ? { id: left.run, time: Date.parse(left.time) }
                    : { id: attempt.id, time: Math.max(time, moments[index].time + 1) },
            };
        });
        this.#waiting = departures.sort((a, b) => b.run.time - a.run.time);
    }
    /** Gives each departure once. */
    dueBy(time) {
        return this.#waiting.splice(this.#waiting.findLastIndex(({ run }) => run.time > time) + 1).reverse();
    }
}

;// CONCATENATED MODULE: ./src/history/past/expected-lists.ts


/** The lists that runs of the period held the inventory against. Runs that found the same hosts missing are one row. */
function expectedLists(moments, period) {
    const checks = moments.flatMap(({ attempt: { id, expected }, file, time, isLast }) => {
        if (!expected || !isLast || time < period.from || time >= period.to)
            return [];
        const ids = (0,util_ranges/* idsIn */.Sd)(expected.missing);
        const missing = ids.size > 0 ? file.hosts.filter((host) => ids.has(host.id)).map(({ name }) => name) : [];
        return { ...expected, id, time: new Date(time).toISOString(), missing: missing.sort() };
    });
    return (0,collections/* groupsOf */.c1)(checks, ({ file, missing, more_missing }) => [file, missing, more_missing]).map((alike) => {
        const { file, hosts, time, missing, more_missing } = alike.at(-1) ?? alike[0];
        const runs = (0,collections/* unique */.Am)(alike.map(({ id }) => id)).length;
        return { file, hosts, from: alike[0].time, to: time, runs, missing, more_missing };
    });
}

// EXTERNAL MODULE: ./src/history/fleet/renames.ts
var fleet_renames = __webpack_require__(22740);
;// CONCATENATED MODULE: ./src/history/past/holders.ts


function holderAt(holders, time) {
    return holders?.length === 1 ? holders[0]?.host : holders?.find(({ from }) => from <= time)?.host;
}
/** Makes one past for each host, under its last name, and files it under every name that it has had. */
function holdersByName(names, series, newPast) {
    const byName = new Map([...names].map((name) => [name, [{ from: 0, host: newPast(name) }]]));
    const earliest = (name) => (0,collections/* ensure */.D8)(byName, name, () => [{ from: 0, host: newPast(name) }]).at(-1);
    for (const renames of (0,fleet_renames/* renamesByRun */.CV)(series).reverse()) {
        const before = new Map(renames.map(({ to }) => [to, newPast(to)]));
        for (const rename of renames) {
            const host = earliest(rename.to).host;
            host.renames.unshift(rename);
            before.set(rename.from, host);
        }
        for (const [name, host] of before) {
            const later = earliest(name);
            later.from = Date.parse(renames[0].time);
            // Until the rename was found, the guard against a shrinking inventory may have held the old name as missing.
            if (later.host?.renames.length === 0)
                later.host.isGivenUp = true;
            byName.get(name)?.push({ from: 0, host });
        }
    }
    return byName;
}
/** What the renames of one run do to the hosts, at the `time` of its first result. */
function noteRenames(byName, renames, time) {
    const before = (name, rename) => holderAt(byName.get(name), Date.parse(rename.time) - 1);
    const moved = new Set(renames.map(({ from }) => from));
    const oldest = renames.map((rename) => Math.min(...(rename.aliases ?? []).map((name) => before(name, rename)?.since ?? time)));
    for (const [at, rename] of renames.entries()) {
        before(rename.from, rename)?.setBack(time, oldest[at]);
        // A host that was held as missing has lost its name for good.
        if (!moved.has(rename.to))
            before(rename.to, rename)?.leave(time, rename.run);
    }
}

// EXTERNAL MODULE: ./src/model/updates.ts
var model_updates = __webpack_require__(65183);
;// CONCATENATED MODULE: ./src/history/past/miss-causes.ts


const MOST_CAUSES = 10;
function causeOf({ status, cause, task, updates }) {
    const detail = task ?? cause;
    if (!detail && updates && updates !== "current")
        return model_updates/* UPDATE_CAUSES */.z5[updates];
    if (status === "ok")
        return "work not done";
    return detail ? `${status}: ${detail}` : status;
}
/** Why one host has not converged since it last did. */
class MissCauses {
    #causes = new Set();
    #plays;
    #period;
    /** How many of the job's runs there had been at its last result in one. */
    #playsSeen = 0;
    /** `plays` grows as the past is replayed. */
    constructor(plays, period) {
        [this.#plays, this.#period] = [plays, period];
    }
    clear() {
        if (this.#causes.size > 0)
            this.#causes.clear();
    }
    /** The runs before it joined did not leave it out. */
    noteJoined() {
        this.#playsSeen = this.#plays.length;
    }
    /** Call it when the host is in a run of the job. That ends any time in which it was left out. */
    notePlayed({ run, time, hasConverged }, isOverdue) {
        const { length } = this.#plays;
        const days = length - this.#playsSeen > 1 && (isOverdue || !hasConverged) && this.#leftOut(time, run);
        if (days)
            this.#add(`left out of the runs from ${days.join(" to ")}`);
        this.#playsSeen = length;
    }
    noteUnconverged(result) {
        const { time, status, isPlayed, updates } = result;
        const isCause = (0,model_status/* isGap */.NH)(result) || (isPlayed && (status !== "answered" || updates !== undefined));
        if (isCause && time < this.#period.to)
            this.#add(causeOf(result));
    }
    listAt(end) {
        const [since] = this.#leftOut(end) ?? [];
        const causes = [...this.#causes, ...(since ? [`left out of the runs since ${since}`] : [])];
        return causes.length > 0 ? causes : ["no run of the job"];
    }
    #add(cause) {
        if (this.#causes.size < MOST_CAUSES)
            this.#causes.add(cause);
    }
    /**
     * The days of the first and the last run of the job since its last result. Runs with a limit explain a miss only where
     * nothing else does.
     */
    #leftOut(end, ownRun) {
        const before = Math.min(end, this.#period.to);
        const runs = this.#plays.slice(this.#playsSeen).filter(({ id, time }) => id !== ownRun && time < before);
        const [first, last] = [runs[0], runs.at(-1)].map((run) => run && new Date(run.time).toISOString().slice(0, 10));
        return first && last && (this.#causes.size === 0 || runs.some(({ isFull }) => isFull)) ? [first, last] : undefined;
    }
}

;// CONCATENATED MODULE: ./src/history/past/results.ts

/** Adds a result to a host's list of changes, if it differs from the last one there. */
function noteChange(changes, result, renames) {
    const { time, status, cause, task, isPlayed, hasConverged, updates, run } = result;
    const last = changes.at(-1);
    // That a host answers a probe is news only after an outage.
    if (last && !isPlayed && (0,model_status/* isHealthy */.Wr)({ status }) && last.status !== "left" && !(0,model_status/* isGap */.NH)({ status: last.status }))
        return;
    const former_name = renames.find((rename) => rename.run !== run && Date.parse(rename.time) > time)?.from;
    const converged = isPlayed && (status === "ok" || (status === "answered" && updates)) ? hasConverged : undefined;
    const shown = { status, former_name, cause, task, converged, updates };
    if (Object.entries(shown).some(([key, value]) => last?.[key] !== value))
        changes.push({ time: new Date(time).toISOString(), ...shown, run });
}

;// CONCATENATED MODULE: ./src/history/past/host-past.ts




const host_past_iso = (time) => new Date(time).toISOString();
/** Follows one host through time. Give it everything in the order of the evidence's dates. */
class HostPast {
    name;
    groups = [];
    /** Oldest first. */
    renames = [];
    /** Its name is one that another host has given up. */
    isGivenUp = false;
    /** Set only where the host's whole past is to be told. */
    changes;
    /** In seconds: the shortest deadline that it had in the period. */
    shortestDeadline = Number.POSITIVE_INFINITY;
    #replay;
    #period;
    #today;
    #rules;
    /** When the rules were recorded. */
    #recorded = null;
    #hasTimelyRules = false;
    #at = 0;
    #firstTargeted;
    #left;
    #lastConverged;
    /** When it was last learnt that it had converged at an earlier check. */
    #learntAt;
    /** In the period: it was asked for its updates, and it converged with nobody asking. */
    #wasAsked = false;
    #wasUnasked = false;
    #wasInPeriod = false;
    #usedToday = false;
    #longestDeadline = 0;
    #longestRecorded = null;
    #outcome;
    #longest = { from: 0, to: 0 };
    #causes;
    #wasAtStart = false;
    #moves = [];
    #miss;
    #missed = [];
    #waivers = [];
    /** The first and last position of each stretch of runs that converged it. */
    #runs = [];
    constructor(name, replay) {
        [this.name, this.#replay, this.#period] = [name, replay, replay.period];
        this.#causes = new MissCauses(replay.plays, replay.period);
        let known;
        this.#today = () => {
            known ??= replay.today(this);
            return known;
        };
    }
    get wasTargeted() {
        return this.#firstTargeted !== undefined;
    }
    get isInScope() {
        return this.#firstTargeted !== undefined && this.#left === undefined;
    }
    /** For a host whose earlier results are lost. */
    startFrom(time, firstTargeted, lastConverged, outcome) {
        [this.#at, this.#firstTargeted, this.#lastConverged, this.#outcome] = [time, firstTargeted, lastConverged, outcome];
        this.#wasAtStart = true;
    }
    /** An old log comes with today's policy, which must not replace the one that was recorded at the time. */
    setRules(time, rules, recorded, isLate) {
        if (isLate && this.#hasTimelyRules)
            return;
        this.#hasTimelyRules = !isLate;
        if (rules === this.#rules)
            return;
        this.advance(time);
        [this.#rules, this.#recorded] = [rules, recorded];
    }
    /** `position` gives the run's place among those that converged a host in the period. */
    add(result, position) {
        const { time, status, isPlayed, hasConverged, updates, convergedAsOf = 0 } = result;
        // An old log is held against today's inventory, which may have hosts that did not exist then.
        if (result.isLate && (0,model_status/* isGap */.NH)(result) && !(0,model_status/* isDown */.Pj)(result) && !this.isInScope)
            return;
        if (this.isGivenUp && status === "missing" && !this.wasTargeted)
            return;
        this.advance(time);
        if (this.changes)
            noteChange(this.changes, result, this.renames);
        if (time < this.#period.to || !this.#outcome)
            this.#outcome = result;
        if (!(0,model_status/* isTargeted */.N2)(result))
            return;
        if (!this.isInScope)
            this.#join(time, result.run);
        if (isPlayed)
            this.#causes.notePlayed(result, this.#miss !== undefined);
        const isInPeriod = this.#isInPeriod(time);
        this.#wasInPeriod ||= isInPeriod;
        this.#wasAsked ||= isInPeriod && updates !== undefined;
        this.#wasUnasked ||= isInPeriod && hasConverged && updates === undefined;
        // It counts from now on. Until now, nothing showed that the updates of that check had been installed.
        if (convergedAsOf > (this.#lastConverged ?? 0)) {
            [this.#lastConverged, this.#learntAt] = [convergedAsOf, time];
            if (!this.#miss)
                this.#causes.clear();
            if (isInPeriod)
                this.#noteRun(position());
        }
        if (hasConverged) {
            this.#endMiss(time, "converged");
            this.#lastConverged = time;
            this.#causes.clear();
            if (isInPeriod)
                this.#noteRun(position());
        }
        else
            this.#causes.noteUnconverged(result);
    }
    leave(time, run) {
        if (!this.isInScope)
            return;
        this.advance(time);
        this.#endMiss(time, "left");
        this.#left = time;
        this.#noteMove("left", time, run);
        this.changes?.push({ time: host_past_iso(time), status: "left", cause: null, run });
    }
    /** Its time without converging runs on from before it left. */
    comeBack(time, run) {
        this.advance(time);
        if (this.#left !== undefined)
            this.#join(time, run);
    }
    /** Since when it has gone without converging. */
    get since() {
        return this.#lastConverged ?? this.#firstTargeted ?? Number.POSITIVE_INFINITY;
    }
    /** For a rename that does not show which of several hosts this one is. */
    setBack(time, since) {
        this.advance(time);
        if (since < this.since)
            this.#lastConverged = since;
    }
    /** Lets time pass, under the rules that hold. */
    advance(time) {
        while (this.isInScope && this.#at < time) {
            const { waivers } = this.#rules ?? this.#today();
            const current = waivers.length > 0 ? waivers.filter((waiver) => (0,verdict_waivers/* endOf */.pJ)(waiver) > this.#at) : waivers;
            const end = current.length > 0 ? Math.min(time, ...current.map(verdict_waivers/* endOf */.pJ)) : time;
            this.#pass(this.#at, end, current);
            this.#at = end;
        }
        this.#at = Math.max(this.#at, time);
    }
    /** Undefined if the host was never in the scope during the period. */
    describe(scope) {
        if (!this.#wasInPeriod || !this.#outcome)
            return undefined;
        const { from, to } = this.#longest.to > 0 ? this.#longest : { from: this.#at, to: this.#at };
        const missed = this.#missed.map((miss) => miss === this.#miss ? { ...miss, causes: this.#causes.listAt(this.#period.to) } : miss);
        const stretches = this.#runs.flatMap((first, at) => at % 2 > 0 ? [] : first === this.#runs[at + 1] ? `${first}` : `${first}-${this.#runs[at + 1]}`);
        const renamed = this.renames
            .filter(({ time }) => this.#isInPeriod(Date.parse(time)))
            .map(({ from, time, run }) => ({ kind: "renamed", time, former_name: from, run: this.#replay.runOf(run) }));
        const moves = [...this.#moves, ...renamed];
        return {
            name: this.name,
            former_names: this.renames.length > 0 ? this.renames.map(({ from, time }) => ({ name: from, until: time })) : undefined,
            scope,
            groups: this.groups,
            status: this.#outcome.status,
            cause: this.#outcome.cause,
            first_targeted: host_past_iso(this.#firstTargeted ?? 0),
            at_start: this.#wasAtStart,
            moves: moves.length > 0 ? moves.sort((a, b) => a.time.localeCompare(b.time)) : undefined,
            left: this.#left === undefined ? undefined : host_past_iso(this.#left),
            longest: { seconds: (to - from) / 1000, from: host_past_iso(from), to: host_past_iso(to) },
            deadline_seconds: Number.isFinite(this.#longestDeadline) && this.#longestDeadline > 0 ? this.#longestDeadline : null,
            deadline_recorded: this.#longestRecorded,
            todays_policy: this.#usedToday,
            missed,
            waivers: this.#waivers.map(({ waiver: { reason, owner, until, packages }, recorded, ...span }) => ({
                reason,
                owner,
                until,
                packages,
                from: host_past_iso(span.from),
                to: host_past_iso(span.to),
                recorded,
            })),
            checked: !this.#wasAsked ? "never" : this.#wasUnasked ? "partly" : "always",
            converged_in: stretches.join(","),
        };
    }
    #isInPeriod(time) {
        return time >= this.#period.from && time < this.#period.to;
    }
    #join(time, run) {
        this.#firstTargeted ??= time;
        this.#left = undefined;
        this.#causes.noteJoined();
        this.#noteMove("joined", time, run);
    }
    #noteMove(kind, time, run) {
        if (time < this.#period.from)
            this.#wasAtStart = kind === "joined";
        else if (time < this.#period.to)
            this.#moves.push({ kind, time: host_past_iso(time), run: this.#replay.runOf(run) });
    }
    /** A time in which nothing about the host changes. */
    #pass(start, end, waivers) {
        const own = this.#rules?.deadline;
        let seconds = own ?? this.#today().deadline ?? 0;
        const todays = own === undefined ? this.#today().waivers.filter((waiver) => (0,verdict_waivers/* endOf */.pJ)(waiver) > start) : [];
        for (const { max_unconverged = 0 } of todays.length > 0 ? [...waivers, ...todays] : waivers)
            seconds = Math.max(seconds, max_unconverged);
        const { since } = this;
        const due = seconds > 0 ? since + 1000 * seconds : Number.POSITIVE_INFINITY;
        if (due > start)
            this.#endMiss(start, start === this.#learntAt ? "converged" : "deadline");
        if (due < end)
            this.#miss ??= this.#newMiss(Math.max(due, start), seconds, own !== undefined);
        const [from, to] = [Math.max(start, this.#period.from), Math.min(end, this.#period.to)];
        if (from >= to)
            return;
        this.#wasInPeriod = true;
        if (seconds > 0)
            this.shortestDeadline = Math.min(this.shortestDeadline, seconds);
        this.#usedToday ||= own === undefined;
        if ((seconds || Number.POSITIVE_INFINITY) > this.#longestDeadline) {
            this.#longestDeadline = seconds || Number.POSITIVE_INFINITY;
            this.#longestRecorded = own === undefined ? null : this.#recorded;
        }
        if (this.#miss && due < to && this.#missed.at(-1) !== this.#miss)
            this.#missed.push(this.#miss);
        if (to - since > this.#longest.to - this.#longest.from)
            this.#longest = { from: since, to };
        for (const waiver of waivers) {
            const open = this.#waivers.findLast((known) => known.waiver === waiver && known.to === from);
            if (open)
                open.to = to;
            else
                this.#waivers.push({ waiver, from, to, recorded: this.#recorded });
        }
    }
    #newMiss(from, seconds, isRecorded) {
        const last = this.#lastConverged;
        return {
            from: host_past_iso(from),
            to: null,
            deadline_seconds: seconds,
            recorded: isRecorded ? this.#recorded : null,
            last_converged: last === undefined ? null : host_past_iso(last),
            causes: [],
        };
    }
    #endMiss(time, why) {
        if (this.#miss)
            Object.assign(this.#miss, { to: host_past_iso(time), ended_by: why, causes: this.#causes.listAt(time) });
        this.#miss = undefined;
    }
    #noteRun(position) {
        const last = this.#runs.at(-1) ?? -2;
        if (position === last + 1)
            this.#runs[this.#runs.length - 1] = position;
        else if (position !== last)
            this.#runs.push(position, position);
    }
}

// EXTERNAL MODULE: ./src/model/clock.ts
var clock = __webpack_require__(99967);
;// CONCATENATED MODULE: ./src/history/past/moments.ts


/** The time at which its hosts had the names that it uses. A run is recorded, with its renames, after its results. */
function namedAt({ time, attempt, isLate }) {
    return isLate ? time : Date.parse(attempt.time);
}
/** The attempt's hosts that `observed` gives no date. */
function undated({ hosts, observed = {} }) {
    if ((0,util_ranges/* sizeOf */.$d)(Object.values(observed)) >= (0,util_ranges/* sizeOf */.$d)(Object.values(hosts)))
        return "";
    const dated = (0,util_ranges/* idsIn */.Sd)(Object.values(observed).join(","));
    return (0,util_ranges/* toRanges */.eb)([...(0,util_ranges/* idsIn */.Sd)(Object.values(hosts).join(","))].filter((id) => !dated.has(id)));
}
/** `files` are the archives, oldest first, and then the live file. An attempt may be in two of them. */
function momentsOf(files, now) {
    const moments = [];
    const seen = new Set();
    let lastRules;
    let newest = 0;
    for (const file of files) {
        for (const attempt of file.attempts) {
            if (typeof attempt.rules === "object")
                lastRules = attempt.rules;
            const key = JSON.stringify([attempt.id, attempt.time, attempt.shard]);
            if (seen.has(key) || (0,clock/* isInFuture */.L)(attempt.time, now))
                continue;
            seen.add(key);
            const dated = [...Object.entries(attempt.observed ?? {}), [attempt.time, undated(attempt)]]
                .filter(([, ids]) => ids !== "")
                .map(([time, ids]) => ({ time: Math.min(Date.parse(time), now.getTime()), ids }))
                .sort((a, b) => a.time - b.time);
            const isLate = (dated.at(-1)?.time ?? newest) < newest;
            if (attempt.rules)
                newest = Math.max(newest, dated.at(-1)?.time ?? 0);
            for (const [index, { time, ids }] of dated.entries()) {
                const rules = index === 0 && attempt.rules ? lastRules : undefined;
                moments.push({
                    time,
                    attempt,
                    file,
                    ids: dated.length > 1 ? ids : undefined,
                    rules,
                    isLate,
                    isLast: index === dated.length - 1,
                });
            }
        }
    }
    return moments.sort((a, b) => a.time - b.time);
}

;// CONCATENATED MODULE: ./src/history/past/late-updates.ts




/**
 * The updates that hosts lacked for longer than their deadline, at some time in the period. An update counts as missing
 * until a check has found it gone, since nothing shows when it was installed.
 */
function lateUpdates(series, moments, tables, period, now) {
    const late = [];
    const hostsIn = (file, time) => {
        const table = tables.get(file);
        return (id) => holderAt(table?.get(id), time);
    };
    const lateAmong = (row, hostOf, until) => {
        const seconds = (Math.min(until, period.to) - Date.parse(row.first_seen)) / 1000;
        const ids = [];
        if (until > period.from)
            (0,util_ranges/* eachId */.$V)(row.hosts, (id) => seconds > (hostOf(id)?.shortestDeadline ?? seconds) && ids.push(id));
        return ids;
    };
    const add = (row, hostOf, ids, ended) => {
        const { name, installed, available, security, waiver, first_seen, last_seen } = row;
        const hosts = ids.flatMap((id) => hostOf(id)?.name ?? []);
        if (hosts.length > 0)
            late.push({
                scope: series.scope,
                name,
                installed,
                available,
                security,
                waiver,
                first_seen,
                last_seen,
                ended,
                hosts,
            });
    };
    for (const moment of moments) {
        const { attempt, file, time, isLast } = moment;
        const hostOf = hostsIn(file, namedAt(moment));
        for (const row of isLast ? (attempt.ended_updates ?? []) : [])
            add(row, hostOf, lateAmong(row, hostOf, time), new Date(time).toISOString());
    }
    const hostOf = hostsIn(series, Number.POSITIVE_INFINITY);
    const listed = new Map(series.hosts.map(({ id, check }) => [id, check?.listed]));
    for (const row of series.updates ?? []) {
        for (const ids of (0,collections/* groupsOf */.c1)(lateAmong(row, hostOf, now.getTime()), (id) => listed.get(id)))
            add({ ...row, last_seen: listed.get(ids[0]) ?? row.first_seen }, hostOf, ids, null);
    }
    return late.sort((a, b) => a.first_seen.localeCompare(b.first_seen));
}

// EXTERNAL MODULE: ./src/history/format/rules.ts
var rules = __webpack_require__(35785);
;// CONCATENATED MODULE: ./src/history/past/rule-book.ts



/** Gives equal rules one object, so that a change shows at a glance. */
class RuleBook {
    #waivers = new Map();
    #rules = new Map();
    #byId = new WeakMap();
    byId(stored) {
        const known = this.#byId.get(stored);
        if (known)
            return known;
        const parts = new Map([...(0,util_ranges/* idsIn */.Sd)(stored.hosts)].map((id) => [id, { waivers: [] }]));
        for (const { max_unconverged, hosts } of stored.deadlines)
            (0,util_ranges/* eachId */.$V)(hosts, (id) => Object.assign(parts.get(id) ?? {}, { deadline: (0,rules/* secondsOf */.TM)(max_unconverged) }));
        for (const { reason, owner, until, max_unconverged, packages, hosts } of stored.waivers) {
            const key = JSON.stringify([reason, owner, until, max_unconverged, packages]);
            const waiver = (0,collections/* ensure */.D8)(this.#waivers, key, () => ({
                reason,
                owner,
                until,
                packages,
                max_unconverged: (0,rules/* secondsOf */.TM)(max_unconverged),
            }));
            (0,util_ranges/* eachId */.$V)(hosts, (id) => parts.get(id)?.waivers.push(waiver));
        }
        const keyOf = ({ deadline, waivers }) => `${deadline} ${waivers.map((one) => `${JSON.stringify(one)}${one.max_unconverged}`)}`;
        const all = (0,collections/* mapValues */.LG)(parts, (rules) => (0,collections/* ensure */.D8)(this.#rules, keyOf(rules), () => rules));
        this.#byId.set(stored, all);
        return all;
    }
}

;// CONCATENATED MODULE: ./src/history/past/past.ts















function isOfJob({ kind, other_job }) {
    return kind === "play" && !other_job;
}
function lostRuns({ earlier }, files) {
    const ids = new Set(files.flatMap(({ attempts }) => attempts.map(({ id }) => id)));
    return earlier.filter(({ id }) => !ids.has(id)).map(({ time }) => Date.parse(time));
}
/** The hosts that the request asks for, by each name that they have had. */
function wantedHosts(series, files, replay, request) {
    const { period, isWanted, tells } = request;
    // An id is given out again once its host is retired, so hosts are known by name.
    const groups = new Map(files.flatMap(({ hosts }) => hosts.map(({ name, groups: own }) => [name, own])));
    const formerGroups = new Map(series.hosts.map(({ name, former_groups = [] }) => [
        name,
        former_groups.filter(({ until }) => period.to > 0 && Date.parse(until) > period.from).map(({ group }) => group),
    ]));
    const byName = holdersByName(groups.keys(), series, (name) => Object.assign(new HostPast(name, replay), { groups: groups.get(name) ?? [], changes: tells ? [] : undefined }));
    for (const holder of [...byName.values()].flat()) {
        const { name, groups: own, renames } = holder.host;
        // A limit matches names and groups alike, so a former name finds the host too.
        const terms = [...own, ...(formerGroups.get(name) ?? []), ...renames.map(({ from }) => from)];
        if (!isWanted({ name, groups: terms }))
            holder.host = undefined;
    }
    return byName;
}
/** Replays all the attempts of a scope, those in its archives too. */
function replayPast(series, archives, request) {
    const { period, policy, now, earlierRuns } = request;
    const files = [...archives, series];
    const moments = momentsOf(files, now);
    const [deadlineOf, waiversOf] = [(0,model_policy/* limitFinder */.qU)(policy, "max_unconverged"), (0,verdict_waivers/* waiverFinder */.fb)(policy.waivers)];
    const attempts = new Map(moments.map(({ attempt }) => [attempt.id, attempt]));
    const replay = {
        period,
        today: (host) => ({ deadline: deadlineOf(host), waivers: waiversOf(host) }),
        runOf: (id) => ({
            id,
            url: attempts.get(id)?.url,
            commit: attempts.get(id)?.ran?.commit ?? attempts.get(id)?.commit,
        }),
        plays: [],
    };
    const byName = wantedHosts(series, files, replay, request);
    const hosts = (0,collections/* unique */.Am)([...byName.values()].flat().flatMap(({ host }) => host ?? []));
    const tables = new Map(files.map((file) => [file, new Map(file.hosts.map(({ id, name }) => [id, byName.get(name)]))]));
    const begins = moments[0]?.time;
    const lost = lostRuns(series, files);
    if (begins !== undefined && (lost.length > 0 || archives.length === 0))
        startFromStoredState(series, byName, begins);
    const departures = new Departures(series, files, moments);
    const book = new RuleBook();
    const times = new Map();
    const timeOf = (text) => (0,collections/* ensure */.D8)(times, text, () => Date.parse(text));
    const runs = [];
    const positions = new Map();
    const leaveBy = (time) => {
        for (const { name, run } of departures.dueBy(time))
            holderAt(byName.get(name), run.time)?.leave(run.time, run.id);
    };
    const renames = (0,collections/* indexBy */.wQ)(series.renames ?? [], (rename) => [rename.time]);
    const begun = new Set();
    for (const moment of moments) {
        const { time, attempt, file, ids, rules, isLast, isLate } = moment;
        const [table, named] = [tables.get(file), namedAt(moment)];
        const hostOf = (id) => holderAt(table.get(id), named);
        leaveBy(time);
        noteRenames(byName, renames.get(attempt.time) ?? [], time);
        renames.delete(attempt.time);
        if (isOfJob(attempt) && !begun.has(attempt.id)) {
            begun.add(attempt.id);
            replay.plays.push({ id: attempt.id, time, isFull: (0,what_ran/* isFullRun */.Tf)(attempt.ran, attempt.kind) });
        }
        for (const [id, own] of rules ? book.byId(rules) : [])
            hostOf(id)?.setRules(time, own, attempt.time, isLate);
        const only = ids === undefined ? undefined : (0,util_ranges/* idsIn */.Sd)(ids);
        const tasks = new Map((attempt.failed_tasks ?? []).flatMap(({ name, hosts }) => [...(0,util_ranges/* idsIn */.Sd)(hosts)].map((id) => [id, name])));
        let last;
        (0,results/* eachResult */.h)(attempt, (id, { outcome, isPlayed, convergedBy, check, convergedAsOf }) => {
            const result = {
                status: outcome.status,
                cause: outcome.cause,
                time,
                run: attempt.id,
                task: tasks.get(id),
                isPlayed,
                isLate,
                hasConverged: convergedBy !== undefined,
                updates: check?.status,
                convergedAsOf: convergedAsOf && timeOf(convergedAsOf.time),
            };
            hostOf(id)?.add(result, () => {
                const commit = convergedBy?.commit ?? attempt.ran?.commit;
                if (last && last.commit === commit)
                    return last.position;
                const run = {
                    scope: series.scope,
                    id: attempt.id,
                    time: new Date(time).toISOString(),
                    url: attempt.url,
                    commit,
                };
                last = {
                    commit,
                    position: (0,collections/* ensure */.D8)(positions, `${commit} ${attempt.id}`, () => earlierRuns + runs.push(run) - 1),
                };
                return last.position;
            });
        }, only);
        if (!isLast)
            continue;
        (0,util_ranges/* eachId */.$V)(attempt.left ?? "", (id) => hostOf(id)?.leave(time, attempt.id));
        (0,util_ranges/* eachId */.$V)(attempt.returned ?? "", (id) => hostOf(id)?.comeBack(time, attempt.id));
    }
    leaveBy(now.getTime());
    for (const host of hosts)
        host.advance(now.getTime());
    const played = moments.filter(({ attempt }) => isOfJob(attempt));
    const isUntargeted = ({ name, inventory, local }) => inventory === "present" && !local && byName.get(name)?.[0]?.host?.wasTargeted === false;
    return {
        hosts,
        basis: {
            scope: series.scope,
            job: series.job && (0,what_ran/* jobOf */.Zw)(series.job),
            runs: replay.plays.filter(({ time }) => time >= period.from && time < period.to).length,
            expected_hosts: expectedLists(moments, period),
            never_targeted: (0,words/* namesOf */.eZ)(series.hosts.filter(isUntargeted)),
        },
        runs,
        lateUpdates: lateUpdates(series, moments, tables, period, now),
        played: played.map(({ time }) => time),
        lost,
    };
}
/** Where the archives are gone, the live file still knows how long each host had gone without converging. */
function startFromStoredState({ hosts }, byName, begins) {
    for (const { name, before } of hosts) {
        const [first, last] = [before?.first_targeted, before?.last_converged].map((time) => time ? Date.parse(time) : undefined);
        if (before && first !== undefined && (last ?? first) < begins)
            holderAt(byName.get(name), begins)?.startFrom(begins, first, last, (0,stored_status/* parseStatus */.i$)(before.outcome));
    }
}

// EXTERNAL MODULE: ./src/model/kind.ts
var model_kind = __webpack_require__(50043);
// EXTERNAL MODULE: ./src/model/patched.ts
var patched = __webpack_require__(93974);
// EXTERNAL MODULE: ./src/verdict/deadline.ts
var deadline = __webpack_require__(90785);
// EXTERNAL MODULE: ./src/verdict/judge.ts + 6 modules
var judge = __webpack_require__(29484);
// EXTERNAL MODULE: ./src/util/glob.ts
var glob = __webpack_require__(3596);
;// CONCATENATED MODULE: ./src/verdict/limit.ts



function termsOf(limit) {
    return limit.split(limit.includes(",") ? /\s*[,\n]\s*/ : /[\s:]+/).filter(Boolean);
}
function matcherOf(term) {
    const name = term.replace(/^[!&]/, "");
    const pattern = (0,glob/* globToRegExp */.tL)(name);
    return (host) => name === "all" || [host.name, ...host.groups].some((one) => one === name || pattern.test(one));
}
/** A limit for hosts of the history: names, groups and globs, with `!` and `&` as in Ansible. */
function limitTest(limit = "all") {
    const terms = termsOf(limit);
    const [any = [], all = [], none = []] = [/^[^!&]/, /^&/, /^!/].map((sign) => terms.filter((term) => sign.test(term)).map(matcherOf));
    return (host) => (any.length === 0 || any.some((matches) => matches(host))) &&
        all.every((matches) => matches(host)) &&
        !none.some((matches) => matches(host));
}
/** A typing mistake must not leave a report with no trouble in it. */
function unknownLimitProblems(limit, hosts) {
    const [unknown] = termsOf(limit).filter((term) => !term.startsWith("!") && !hosts.some(matcherOf(term)));
    if (unknown === undefined && hosts.some(limitTest(limit)))
        return [];
    const hint = unknown ? (0,words/* didYouMean */.au)(unknown, new Set(hosts.flatMap(({ name, groups }) => [name, ...groups]))) : "";
    return [
        (0,problem/* failure */.V2)("bad-input", `\`${unknown ?? limit}\` in the limit matches no host of the history.${hint}`, "Give names, groups or globs."),
    ];
}

;// CONCATENATED MODULE: ./src/job/judge/trend.ts




















/** With a limit that leaves no more hosts than this, a trend tells each one's past. */
const FEW_HOSTS = 10;
function needsArchives({ period, limit = "all" }, shown) {
    return period !== undefined || (limit !== "all" && isFew(shown, limit));
}
function isFew(files, limit) {
    return (0,collections/* unique */.Am)((0,words/* namesOf */.eZ)(files.flatMap(({ hosts }) => hosts).filter(limitTest(limit)))).length <= FEW_HOSTS;
}
function pastsOf(shown, archives, { period, limit = "all" }, policy, now) {
    const tells = limit !== "all" && isFew([...shown, ...[...archives.values()].flat()], limit);
    const request = {
        period: period ? spanOf(period) : { from: 0, to: 0 },
        policy,
        now,
        isWanted: limitTest(limit),
        tells,
        earlierRuns: 0,
    };
    const pasts = new Map();
    for (const series of shown) {
        const past = replayPast(series, archives.get(series.scope) ?? [], request);
        request.earlierRuns += past.runs.length;
        pasts.set(series.scope, past);
    }
    return pasts;
}
function judgeScope(fold, policy, otherScopes, isShown) {
    const fleet = (0,fleet_fleet/* fleetOf */.aP)(fold, policy);
    const members = fleet.members.filter(({ host }) => isShown(host));
    const hosts = members.map(({ host }) => host);
    const problems = [
        ...(0,freshness/* freshnessProblems */.KW)(fold, otherScopes, policy.max_age),
        ...(0,freshness/* futureRunProblems */.Vf)(fold),
        ...(0,deadline/* deadlineProblems */.N)(members.map(({ due }) => due)),
        ...(0,verdict_waivers/* policyUpkeep */.Hs)(hosts, undefined, policy, fold.now, (0,fleet_fleet/* lastSeenIn */.r$)(fold)),
    ].sort(problem/* byImportance */.G5);
    // The alerts need the whole fleet, whatever the limit.
    const history = (0,describe/* describeFleet */.IR)({ fold, members }, undefined, isShown);
    return { verdict: problems.some(problem/* isError */.bJ) ? "fail" : "pass", problems, fleet, history };
}
/** A scope of probes or checks converges nothing, so the deadline that all scopes share is not for it. */
function isPlayed({ attempts, hosts }) {
    return attempts.some(({ kind }) => (0,model_kind/* isReal */.tE)(kind)) || hosts.some(({ before }) => before?.played);
}
/** A host's worst status in any scope. It is overdue, or has not converged, if it is so in any. */
function acrossScopes(hosts) {
    const overdue = hosts.find((host) => host.overdue);
    // A failed task ranks worse than silence, but a host that one scope lacks has not been reached by all.
    const gaps = hosts.filter(model_status/* isGap */.NH);
    const worst = (gaps.length > 0 ? gaps : hosts).reduce(model_status/* worse */.JJ);
    const played = hosts.filter(({ converged }) => converged !== undefined);
    const converged = played.length > 0 ? played.every((host) => host.converged) : undefined;
    const { last_converged, converged_by, due } = overdue ?? played.find((host) => !host.converged) ?? played[0] ?? worst;
    const updates = (0,patched/* standingUpdates */.zz)(hosts);
    return {
        ...worst,
        updates,
        converged,
        last_converged,
        converged_by,
        due,
        overdue: overdue?.overdue ?? worst.overdue,
    };
}
/** The hosts that the inventories of these scopes list, and that no scope of the store has ever targeted. */
function neverTargetedProblems(shown, all, policy, now) {
    const known = new Set();
    for (const { hosts, attempts } of all) {
        const ids = new Set();
        // The newest attempt mostly has every host.
        for (const attempt of attempts.toReversed())
            if (ids.size < hosts.length)
                (0,util_ranges/* eachId */.$V)(Object.values(attempt.hosts).join(","), (id) => ids.add(id));
        for (const { id, name, before, local } of hosts)
            if (before || local || ids.has(id))
                known.add(name);
    }
    const waiversOf = (0,verdict_waivers/* waiverFinder */.fb)((0,verdict_waivers/* hostWaivers */.M9)(policy, now));
    const entries = shown.flatMap(({ hosts }) => hosts);
    const hosts = (0,collections/* unique */.Am)((0,words/* namesOf */.eZ)(entries.filter((entry) => entry.inventory === "present" && !known.has(entry.name) && waiversOf(entry).length === 0)));
    if (hosts.length === 0)
        return [];
    const message = `The inventory has ${(0,words/* count */.U9)(hosts.length, "host")} (${(0,words/* listed */.KE)(hosts)}) that no job has ever targeted.`;
    const fix = "Give the hosts a play, or take them out of the inventory. If another tool manages them, a waiver accepts it.";
    return [(0,problem/* warning */.$e)("never-targeted", message, fix, { hosts })];
}
/** Judges the fleet as earlier runs left it. `own` are the problems of this job itself. */
function decideTrend({ source, scope, all, isWhole, archives }, own, policy, now, settings = {}) {
    const { limit = "all" } = settings;
    const isShown = limitTest(limit);
    const names = all.map((series) => series.scope);
    const shown = scope ? [scope] : all;
    const known = [...shown, ...[...(archives?.values() ?? [])].flat()].flatMap(({ hosts }) => hosts);
    const unscoped = [...own, ...(limit === "all" || known.length === 0 ? [] : unknownLimitProblems(limit, known))];
    if (isWhole && shown.length === 0)
        unscoped.push((0,problem/* failure */.V2)("history-stale", "The store has no scope.", "Give the same store as the jobs that record the runs."));
    const scopes = shown.map((series) => {
        const own = scope || isPlayed(series) ? policy : (0,model_policy/* withoutKey */.wC)(policy, "max_unconverged");
        return judgeScope(new fold/* Fold */.a(series, now, own), own, names, isShown);
    });
    // A period is about convergence, and a scope of probes or checks has none.
    const told = shown.filter((series) => scope || !settings.period || isPlayed(series));
    const pasts = archives && pastsOf(told, archives, settings, policy, now);
    const changes = [...(pasts ?? [])].flatMap(([name, { hosts }]) => hosts.flatMap((host) => (host.changes?.length ? { name: host.name, scope: name, changes: host.changes } : [])));
    const past = changes.length > 0 ? changes : undefined;
    const narrowed = shown.map((series) => ({ ...series, hosts: series.hosts.filter(isShown) }));
    if (isWhole)
        unscoped.push(...neverTargetedProblems(narrowed, all, policy, now));
    if (settings.period && pasts) {
        const { period, hosts, problems } = judgePeriod(settings.period, settings, pasts, now, source);
        const judgement = (0,judge/* conclude */.Ep)({ hosts, problems: [...unscoped, ...problems] }, { ansible: evidence/* NO_ANSIBLE */.xK }, policy);
        // It is one report, whatever its scopes, and says nothing of how they are today.
        return { judgement, scopes: scope ? scopes : [], unscoped: scope ? undefined : judgement.problems, period, past };
    }
    const everything = { from: now.getTime(), to: now.getTime() };
    unscoped.push(...[...(pasts ?? [])].flatMap(([name, own]) => lostArchiveProblems(name, own, everything)));
    const found = scopes.flatMap(({ history, problems }) => problems.map((problem) => ({ name: `\`${history.scope}\``, problem })));
    const problems = (0,collections/* groupsOf */.c1)(found, ({ problem }) => problem.message).map((alike) => {
        const [{ problem }] = alike;
        return scope ? problem : { ...problem, message: `In ${(0,words/* listed */.KE)((0,words/* namesOf */.eZ)(alike))}: ${problem.message}` };
    });
    const everyHost = scopes.flatMap(({ fleet }) => fleet.members.map(({ host }) => host)).filter(isShown);
    const hosts = [...(0,collections/* indexBy */.wQ)(everyHost, ({ name }) => [name]).values()].map(acrossScopes);
    const judgement = (0,judge/* conclude */.Ep)({ hosts, problems: [...unscoped, ...problems] }, { ansible: evidence/* NO_ANSIBLE */.xK }, policy);
    return { judgement, scopes, unscoped: scope ? undefined : unscoped, past };
}

// EXTERNAL MODULE: ./node_modules/p-retry/index.js + 1 modules
var p_retry = __webpack_require__(74995);
// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/alerts/alert.ts
var alerts_alert = __webpack_require__(18353);
// EXTERNAL MODULE: ./src/alerts/outages.ts
var outages = __webpack_require__(67063);
// EXTERNAL MODULE: ./src/alerts/plan.ts
var plan = __webpack_require__(38080);
// EXTERNAL MODULE: ./src/github/lookups.ts
var lookups = __webpack_require__(72860);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/alerts/issues/marker.ts
// An issue carries its own identity in a comment, so that no label, title or second store has to stay in step with it.


const END = "<!-- /rollcall -->";
const BLOCK = /^<!-- rollcall scope=(\w+) topic=([a-z]+):(\S*) hosts=(\S*) -->\r?$(?:.*?^<!-- \/rollcall -->)?/ms;
/** Of the 65,536 characters that a body may have. */
const LONGEST_IDS = 20_000;
function tagOf(scope) {
    return (0,external_node_crypto_.createHash)("sha256").update(scope).digest("hex").slice(0, 16);
}
/** Puts Rollcall's part into a body, and keeps whatever people have written around it. */
function withBlock(body, scope, { topic, ids }, text) {
    const fitting = ids.length > LONGEST_IDS ? ids.slice(0, ids.lastIndexOf(",", LONGEST_IDS)) : ids;
    const name = Buffer.from(topic.name).toString("hex");
    const block = `<!-- rollcall scope=${tagOf(scope)} topic=${topic.kind}:${name} hosts=${fitting} -->\n\n${text}\n\n${END}`;
    return BLOCK.test(body) ? body.replace(BLOCK, () => block) : block;
}
/** Marks a body as one that Rollcall closed itself, and leaves its text as the record of the outage. */
function released(body) {
    return body.replace(BLOCK, (block) => block.replace(/ hosts=\S* -->/, " hosts= -->"));
}
/** What a body says of itself, if it is of an issue of this scope. */
function markerIn(body, scope) {
    const [, tag, kind, name = "", ids = ""] = BLOCK.exec(body) ?? [];
    if (tag !== tagOf(scope))
        return undefined;
    return {
        topic: { kind: kind, name: Buffer.from(name, "hex").toString() },
        ids: util_ranges/* RANGES */.$M.test(ids) ? ids : "",
    };
}

;// CONCATENATED MODULE: ./src/alerts/issues/issues.ts


const PERMISSION = "issues: write";
const LABEL = "rollcall";
const INSIDERS = ["OWNER", "MEMBER", "COLLABORATOR"];
function issueOf({ number, html_url, title, body, locked, closed_at, user }) {
    return { number, url: html_url, title, body: body ?? "", author: user?.login, isLocked: locked, closedAt: closed_at };
}
/** The issues of one scope. */
class Issues {
    #github;
    #scope;
    #login;
    constructor(github, scope) {
        this.#github = github;
        this.#scope = scope;
    }
    /** Oldest first. Not by label, which a person can remove and GitHub drops for some tokens; nor by search, which lags. */
    async open() {
        const listed = await (0,lookups/* everyPage */.Lu)(this.#github, PERMISSION, (api, query) => api.issues.listForRepo({ state: "open", sort: "created", direction: "asc", ...query }));
        const all = new Map(listed.map((issue) => [issue.number, issue]));
        return (await this.#own([...all.values()])).sort((a, b) => a.number - b.number);
    }
    /** Those that a person closed while they still had hosts, among the issues that were last touched. */
    async closedEarly() {
        const listed = await this.#github.call(PERMISSION, (api, common) => api.issues.listForRepo({ ...common, state: "closed", sort: "updated", direction: "desc", per_page: lookups/* PAGE_SIZE */.md }));
        return (await this.#own(listed)).filter(({ ids }) => ids !== "");
    }
    async create(title, body) {
        return issueOf(await this.#github.callOnce(PERMISSION, (api, common) => api.issues.create({ ...common, title, body, labels: [LABEL] })));
    }
    async update({ number }, change) {
        await this.#github.call(PERMISSION, (api, common) => api.issues.update({ ...common, issue_number: number, ...change }));
    }
    async comment({ number, isLocked }, body) {
        // GitHub refuses a job's token there, whatever its permissions.
        if (isLocked)
            return;
        await this.#github.callOnce(PERMISSION, (api, common) => api.issues.createComment({ ...common, issue_number: number, body }));
    }
    async #own(listed) {
        const own = [];
        for (const issue of listed) {
            const marker = issue.pull_request ? undefined : markerIn(issue.body ?? "", this.#scope);
            if (marker && (await this.#isTrusted(issue)))
                own.push({ ...issueOf(issue), ...marker });
        }
        return own;
    }
    /** Anyone can paste the marker into an issue of their own, which must not then swallow an escalation. */
    async #isTrusted({ user, author_association = "", labels }) {
        const isLabelled = labels.some((label) => (typeof label === "string" ? label : label.name) === LABEL);
        if (isLabelled || user?.type === "Bot" || INSIDERS.includes(author_association))
            return true;
        this.#login ??= (0,lookups/* ownLogin */.C4)(this.#github, PERMISSION);
        return user?.login === ((await this.#login) ?? null);
    }
}

// EXTERNAL MODULE: ./src/outputs/view/history-text.ts
var history_text = __webpack_require__(95700);
// EXTERNAL MODULE: ./src/outputs/view/html-text.ts
var html_text = __webpack_require__(30969);
// EXTERNAL MODULE: ./src/outputs/view/text.ts
var view_text = __webpack_require__(73455);
// EXTERNAL MODULE: ./src/alerts/outage-text.ts
var outage_text = __webpack_require__(10178);
;// CONCATENATED MODULE: ./src/alerts/issues/text.ts





// With these, a body stays well within GitHub's 65,536 characters whatever the names are.
const MOST_TABLE_CHARACTERS = 25_000;
const MOST_ROWS = 100;
const MOST_JOINED = 20;
const MOST_OWNERS = 10;
const LONGEST_NAME = 100;
const HANDLE = /^@[a-z\d][\w-]*(\/[\w.-]+)?$/i;
/** It has no counts, so that it never needs to change. */
function issueTitle({ kind, name }, scope) {
    const [place, series] = [name, scope].map((text) => (0,words/* shortened */.vI)((0,view_text/* oneLine */.TN)(text), LONGEST_NAME));
    const subjects = {
        group: `Group \`${place}\` is dark`,
        subnet: `Subnet \`${place}\` is dark`,
        bastion: `Hosts behind \`${place}\` are dark`,
        runner: "The runner reaches no host",
        owner: name ? `Hosts of \`${place}\` are dark` : "Hosts are dark",
        overdue: name ? `Hosts of \`${place}\` are overdue` : "Hosts are overdue",
        overflow: "More hosts are dark",
    };
    return `${subjects[kind]} in \`${series}\``;
}
/** The policy's owners are the only text that may mention anyone. */
function ownerLine(owners) {
    const shown = owners.slice(0, MOST_OWNERS).map((owner) => (0,words/* shortened */.vI)((0,view_text/* oneLine */.TN)(owner), LONGEST_NAME)
        .split(/([\s,]+)/)
        .map((word) => (HANDLE.test(word) ? word : (0,html_text/* plainText */.wh)(word)))
        .join(""));
    return shown.length > 0 ? `<p><b>Owner:</b> ${shown.join(", ")}</p>` : "";
}
function causeList(members) {
    const items = (0,outage_text/* causesOf */.cZ)(members).map(({ what, next }) => `<li>${(0,html_text/* prose */.CS)(what)}. ${(0,html_text/* prose */.CS)(next)}</li>`);
    return `<p><b>Cause:</b></p>\n<ul>${items.join("")}</ul>`;
}
function hostTable(members) {
    let characters = 0;
    const rows = members
        .slice(0, MOST_ROWS)
        .map(({ host }) => [
        (0,html_text/* code */.aY)((0,words/* shortened */.vI)(host.name, LONGEST_NAME)),
        (0,view_text/* statusText */.qS)(host),
        String(host.streak),
        host.dark_since ? (0,history_text/* when */.z7)(host.dark_since) : "",
        (0,history_text/* when */.z7)(host.last_reached),
        (0,history_text/* when */.z7)(host.last_converged) + (host.overdue ? " (overdue)" : ""),
    ])
        .filter((cells) => {
        characters += cells.join("").length;
        return characters <= MOST_TABLE_CHARACTERS;
    });
    const rest = members.length - rows.length;
    const more = rest > 0 ? `\n<p>… and ${(0,words/* count */.U9)(rest, "more host")}, which the run's report names.</p>` : "";
    return (0,html_text/* table */.tp)(["Host", "Status", "Missed runs", "Dark since", "Last reached", "Last converged"], rows) + more;
}
/** Nothing in it depends on the clock, or on a run that left these hosts alone, so such a run edits nothing. */
function issueText(outage, scope) {
    return (outage.topic.kind === "overdue" ? overdueParts : darkParts)(outage, scope).filter(Boolean).join("\n\n");
}
function overdueParts({ members, owners }, scope) {
    const longestFirst = members.toSorted((a, b) => Date.parse(a.host.due ?? "") - Date.parse(b.host.due ?? ""));
    return [
        `<p><b>${(0,words/* count */.U9)(members.length, "host")} of ${(0,html_text/* code */.aY)(scope)} did not converge in time</b>. The first was due on ${(0,history_text/* when */.z7)(longestFirst[0]?.host.due)} UTC.</p>`,
        ownerLine(owners),
        `<p><b>Next:</b> ${outage_text/* NEXT_FOR_OVERDUE */.VF}</p>`,
        hostTable(longestFirst),
        "<p><sub>Rollcall closes this issue when the hosts have converged. If they need longer, give their group or waiver its own <code>max_unconverged</code>.</sub></p>",
    ];
}
function darkParts({ topic, members, owners, segment }, scope) {
    const longestFirst = members.toSorted((a, b) => b.host.streak - a.host.streak);
    const [longest, shortest] = [longestFirst[0], longestFirst.at(-1)];
    const since = members.flatMap(({ host }) => host.dark_since ?? []).sort()[0];
    const runs = `${longest?.host.streak === shortest?.host.streak ? "" : "up to "}${(0,words/* count */.U9)(longest?.host.streak ?? 0, "run")}`;
    const subject = `${(0,words/* count */.U9)(members.length, "host")} of ${(0,html_text/* code */.aY)(scope)} ${members.length === 1 ? "has" : "have"}`;
    return [
        `<p><b>${subject} been missed for ${runs} in a row</b>, since ${(0,history_text/* when */.z7)(since)} UTC.</p>`,
        topic.kind === "overflow" ? "<p>So many segments are dark that these hosts share one issue.</p>" : "",
        segment ? `<p>${(0,html_text/* prose */.CS)((0,words/* shortened */.vI)((0,view_text/* oneLine */.TN)(segment.statement), 5 * LONGEST_NAME))}.</p>` : "",
        ownerLine(owners),
        causeList(members),
        hostTable(longestFirst),
        `<p><sub>Rollcall updates this issue with each ${(0,html_text/* link */.nf)("run", longest?.state.attempt?.url)}, and closes it when the hosts are back. If they may be absent, a waiver in the policy closes it too.</sub></p>`,
    ];
}
/** An edit of the issue tells nobody, so this is said in a comment. */
function joiningComment(joined, { owners }) {
    const names = (0,words/* listed */.KE)(joined.map(({ host }) => (0,html_text/* code */.aY)((0,words/* shortened */.vI)(host.name, LONGEST_NAME))), MOST_JOINED);
    return [`<p>${(0,words/* count */.U9)(joined.length, "more host")} joined this issue: ${names}.</p>`, ownerLine(owners)]
        .join("\n\n")
        .trim();
}
function reopeningComment({ topic, members }) {
    if (topic.kind === "overdue")
        return `Reopened: the deadline of ${(0,words/* count */.U9)(members.length, "host")} has still not been met.`;
    return `Reopened: ${(0,words/* count */.U9)(members.length, "host")} still cannot be reached. If that is expected, a waiver in the policy closes this issue.`;
}
function closingComment(changes) {
    const { isRecovery, text } = (0,outage_text/* changesText */.Tb)(changes, "another issue");
    return `${isRecovery ? "Recovered" : "Closed"}: ${text}.`;
}

;// CONCATENATED MODULE: ./src/alerts/issues/channel.ts












const MOST_ROUNDS = 3;
/** Whom GITHUB_TOKEN stands for. */
const OWN_TOKEN = "github-actions[bot]";
const TEAM = /@[\w-]+\/[\w.-]+/g;
/** An issue that was closed before any of these hosts went dark, or became overdue, was about another outage. */
function wasClosedDuring({ closedAt }, { topic, members }) {
    const since = ({ host }) => topic.kind === "overdue" ? host.due : host.dark_since;
    return members.some((member) => Date.parse(since(member) ?? "") <= Date.parse(closedAt ?? ""));
}
/** The issues of a scope, as a channel. An issue is its own entry in the notification log. */
class IssueChannel {
    #github;
    #issues;
    #result;
    #after;
    /** As it may be shown. */
    #scope;
    #notes = new Map();
    #unnotified = new Set();
    constructor(github, result, after, redact) {
        this.#github = github;
        this.#issues = new Issues(github, result.scope ?? "");
        this.#result = result;
        this.#after = after;
        this.#scope = redact(result.scope ?? "");
    }
    get warnings() {
        if (this.#unnotified.size === 0)
            return [];
        const teams = (0,words/* listed */.KE)([...this.#unnotified].map((team) => `\`${team}\``));
        const fix = "Give a `token` that may read the organisation's members, name people in `owner`, or give the team a channel in `notify`.";
        return [
            (0,problem/* warning */.$e)("owner-not-notified", `An issue mentions ${teams}, but GitHub notifies no team of a mention by the job's own token.`, fix),
        ];
    }
    /** What has been done so far, which is worth telling even if the rest fails. */
    get notes() {
        return [...this.#notes.values()];
    }
    async run() {
        await this.#github.details("issues: write");
        // A creation that failed may have worked all the same, so each round starts by looking.
        await (0,p_retry/* default */.Ay)(() => this.#round(), {
            retries: MOST_ROUNDS - 1,
            minTimeout: 0,
            shouldRetry: ({ error, attemptNumber }) => (0,errors/* isUncertain */.cp)(error) && this.#github.pause(5 * attemptNumber).then(() => true),
        });
    }
    #entryOf({ topic, ids }) {
        const { job, policy } = this.#result;
        // An issue does not say which job opened it. The deadline may be an input of another, and so unknown to this one.
        const found_by = topic.kind === "overdue" && !(0,deadline/* hasDeadlines */.wn)(policy) ? [] : [job];
        return { topic, key: (0,alerts_alert/* keyOf */.TN)(topic), state: "sent", ids, since: "", grown: "", found_by };
    }
    async #round() {
        const open = await this.#withoutDuplicates(await this.#issues.open());
        const steps = (0,plan/* plan */.e)(this.#result, open.map((issue) => this.#entryOf(issue)), { after: this.#after, isForHosts: true });
        const among = (issues, { topic }) => issues.find((issue) => (0,alerts_alert/* keyOf */.TN)(issue.topic) === (0,alerts_alert/* keyOf */.TN)(topic));
        const isAnyNew = steps.some(({ change }) => change === "began");
        const closed = isAnyNew ? await this.#issues.closedEarly() : [];
        for (const step of steps) {
            const { alert, change, before } = step;
            const current = among(open, alert);
            if (!current)
                await this.#open(step, among(closed.filter((issue) => wasClosedDuring(issue, alert)), alert));
            else if (change === "ended" && before)
                await this.#resolve(current, before);
            else if (step.isFiring)
                await this.#refresh(current, step);
            else
                this.#note(current, "unchanged");
        }
        // GitHub has no way to create an issue only if there is none, so another job may have done the same just now.
        if (isAnyNew)
            await this.#withoutDuplicates(await this.#issues.open());
    }
    #bodyOf({ alert, after }, body = "") {
        return withBlock(body, this.#result.scope ?? "", { topic: alert.topic, ids: after?.ids ?? "" }, issueText(alert, this.#scope));
    }
    async #open(step, former) {
        if (former) {
            await this.#issues.update(former, {
                state: "open",
                state_reason: "reopened",
                body: this.#bodyOf(step, former.body),
            });
            this.#note(former, "reopened", step.alert);
            await this.#issues.comment(former, reopeningComment(step.alert));
        }
        else
            this.#note(await this.#issues.create(issueTitle(step.alert.topic, this.#scope), this.#bodyOf(step)), "opened", step.alert);
    }
    /** An edit notifies nobody. That is right for most changes, but hosts that join get a comment. */
    async #refresh(issue, step) {
        const body = this.#bodyOf(step, issue.body);
        if (body !== issue.body)
            await this.#issues.update(issue, { body });
        if (!this.#notes.has(issue.number))
            this.#note(issue, body === issue.body ? "unchanged" : "updated", step.alert);
        // After the edit, so that a repeat finds these hosts listed, and cannot post it twice.
        if (step.joined.length > 0)
            await this.#issues.comment(issue, joiningComment(step.joined, step.alert));
    }
    async #resolve(issue, entry) {
        const changes = (0,outages/* hostChangesOf */.Rq)(entry, this.#result.members);
        await this.#close(issue, changes.recovered + changes.converged > 0 ? "completed" : "not_planned", closingComment(changes));
    }
    /** The oldest issue of each topic stays. */
    async #withoutDuplicates(open) {
        const groups = (0,collections/* groupsOf */.c1)(open, ({ topic }) => (0,alerts_alert/* keyOf */.TN)(topic));
        for (const [first, ...others] of groups) {
            for (const other of others)
                await this.#close(other, "not_planned", `Duplicate of #${first.number}`);
        }
        return groups.map(([first]) => first);
    }
    /** The comment comes last, so that a repeat, which no longer finds the issue open, cannot post it twice. */
    async #close(issue, reason, comment) {
        await this.#issues.update(issue, { state: "closed", state_reason: reason, body: released(issue.body) });
        this.#note(issue, "closed");
        await this.#issues.comment(issue, comment);
    }
    #note({ number, url, title, author }, action, alert) {
        if (author === OWN_TOKEN)
            for (const team of alert?.owners.join().match(TEAM) ?? [])
                this.#unnotified.add(team);
        this.#notes.set(number, { number, url, title, action });
    }
}

// EXTERNAL MODULE: ./src/job/record/job-history.ts + 9 modules
var job_history = __webpack_require__(98743);
// EXTERNAL MODULE: ./src/job/publish/results.ts
var publish_results = __webpack_require__(67205);
;// CONCATENATED MODULE: ./src/job/publish/issues.ts



/** The issues that `escalate_after` asks for, for a run that has been recorded. */
function issuesOutput(job, history, draft) {
    const { github, plan } = history;
    const { signal, secrets } = job.frontEnd;
    // A cancelled run has missed hosts through no fault of theirs, and has no time to spare.
    if (!github || plan.escalateAfter === undefined || signal.aborted)
        return [];
    const [result] = (0,publish_results/* resultsInHistory */.U)(job, draft);
    const channel = new IssueChannel(github, result, plan.escalateAfter, (text) => secrets.redactWritten(text));
    const what = "The issues for dark hosts could not be brought up to date";
    const publish = async () => {
        const problems = await channel.run().then(() => [], (error) => [(0,job_history.serviceProblem)("escalation-failed", what, error)]);
        return { problems: [...problems, ...channel.warnings, ...history.publicWarnings()], issues: channel.notes };
    };
    return [{ isReplaceable: false, publish }];
}

;// CONCATENATED MODULE: ./src/job/record/record.ts








/** Writes the run to the store. Each time another writer comes first, the run is judged again on what it wrote. */
async function write({ policy }, history, draft) {
    let verb = "read";
    let sent;
    // A write may have been stored though its answer was lost.
    const hasLanded = ({ series }) => sent !== undefined && (0,record/* hasAttempt */.sv)(series, sent);
    try {
        await (0,until_written/* untilWritten */.a)(history.signal, async () => {
            const reading = await history.store.read();
            if (hasLanded(reading))
                return true;
            verb = "written";
            draft.useHistory(reading.series);
            const { next, judgement } = draft.decision;
            sent = undefined;
            // A pull request's inventory is not yet the real one.
            if (!next || history.plan.workflow.isPullRequest)
                return true;
            const { counts } = judgement;
            const reached = `${counts.reached} of ${counts.targeted} hosts reached (${(0,coverage/* shownCoverage */.gv)(counts)}%).`;
            sent = draft.run && (0,record/* hasAttempt */.sv)(next, draft.run) ? draft.run : undefined;
            const body = sent ? reached : "Hosts that have left the inventory are no longer owed.";
            return reading.replace(next, history.commitMessage("Record", body), policy);
        });
        return sent !== undefined;
    }
    catch (error) {
        if (sent && (await history.store.read().then(hasLanded, () => false)))
            return true;
        draft.addProblems([history.unusable(verb, error)]);
        return false;
    }
}
/** A trend records nothing. It reads every scope, since a host that one leaves out may be another's. */
async function readForTrend({ settings, policy }, history, draft) {
    const { atStart, plan } = history;
    if (!atStart)
        return draft.addProblems([history.unusable("read", history.loadError)]);
    const all = [];
    for (const scope of atStart.scopes.toSorted()) {
        const reading = scope === plan.scope ? atStart : await history.read(scope);
        if ("series" in reading)
            all.push((0,renames/* withEarlierRenames */.w)(reading.series, policy));
        else if (plan.scope === undefined)
            draft.addProblems([{ ...reading.problem, message: `In \`${scope}\`: ${reading.problem.message}` }]);
    }
    const scope = plan.scope === undefined ? undefined : (all.find((one) => one.scope === plan.scope) ?? atStart.series);
    const shown = scope ? [scope] : all;
    const archives = needsArchives(settings, shown) ? new Map() : undefined;
    for (const series of archives ? shown : []) {
        const reading = await history.readArchives(series.scope);
        if ("problem" in reading)
            draft.addProblems([reading.problem]);
        else
            archives?.set(series.scope, reading.archives);
    }
    const source = { store: history.store.name, commit: atStart.commit, settings: basisSettings(settings, policy) };
    const store = { source, scope, all, isWhole: all.length === atStart.scopes.length, archives };
    draft.useTrend((own, now) => decideTrend(store, own, policy, now, settings));
}
/** Keeps the stored verdict true, where an output fails after the run was recorded as passed. */
function storedVerdict(history, run, recorded) {
    let stored = recorded;
    return {
        isReplaceable: true,
        async publish({ verdict }) {
            if (verdict === stored)
                return undefined;
            stored = verdict;
            try {
                await (0,until_written/* untilWritten */.a)(history.signal, async () => {
                    const { series, replace } = await history.store.read();
                    return replace((0,record/* withFailure */.fd)(series, run), history.commitMessage("Fail", "An output could not be published."));
                });
                return undefined;
            }
            catch (error) {
                return { problems: [history.unusable("written", error)] };
            }
        },
    };
}
/** Adds the run to the history. Returns the outputs that only a recorded run has. */
async function record_record(job, history, draft) {
    if (job.mode === "trend") {
        if (job.paths)
            await readForTrend(job, history, draft);
        return [];
    }
    const { atStart } = history;
    if (atStart)
        draft.addProblems((0,freshness/* newScopeProblems */.T)(atStart.series, atStart.scopes));
    // With nobody played, there is nothing to record, and no need to read the store again.
    if (atStart && job.settings.catch_up && !draft.decision.next)
        return [];
    const recorded = await write(job, history, draft);
    const { judgement } = draft.decision;
    draft.addProblems(history.publicWarnings());
    draft.note({ recorded });
    if (!recorded || !draft.run)
        return [];
    return [...issuesOutput(job, history, draft), storedVerdict(history, draft.run, judgement.verdict)];
}


/***/ })

};
;