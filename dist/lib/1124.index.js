"use strict";
exports.id = 1124;
exports.ids = [1124];
exports.modules = {

/***/ 8743:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ Fold)
});

// EXTERNAL MODULE: ./src/model/clock.ts
var clock = __webpack_require__(99967);
// EXTERNAL MODULE: ./src/model/policy.ts
var model_policy = __webpack_require__(979);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
// EXTERNAL MODULE: ./src/model/what-ran.ts
var what_ran = __webpack_require__(87671);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/ranges.ts
var util_ranges = __webpack_require__(82272);
;// CONCATENATED MODULE: ./src/history/fleet/debt.ts
// When a host becomes owed a catch-up, and when that ends.

/** The causes of a host that is off or away. Any other, such as a refused login, would be the same in the next catch-up. */
const AWAY = ["dns", "timeout", "refused", "no-route", "handshake", "jump-host", "dropped"];
function wasPlayedToEnd({ attempt, outcome }) {
    // In a run that was stopped, a host may have answered the probe and nothing more.
    return (outcome.status === "ok" || (outcome.status === "answered" && attempt.ran !== undefined && !attempt.ran.stopped));
}
/** After a real run of the scope's job has targeted the host. */
function debtAfterRun(before, result) {
    const { attempt, outcome, time } = result;
    const { status } = outcome;
    // A scan plays nothing that a catch-up could repeat.
    if (attempt.ran?.scan)
        return undefined;
    const debt = {
        run: attempt.id,
        time,
        ran: attempt.ran,
        obstacle: attempt.ran?.stopped ? "stopped" : undefined,
    };
    if (status === "unreachable")
        return debt;
    if (!before || wasPlayedToEnd(result) || status === "failed" || status === "local")
        return undefined;
    if (status === "missing" || (status === "answered" && !attempt.ran))
        return before;
    return { ...debt, obstacle: debt.obstacle ?? "unfinished" };
}
/** Whether a catch-up gave what the debt is for. */
function repeats({ ran }, debt) {
    if (!ran || !debt?.ran)
        return false;
    // With no record of its variables, the run that it names is all that is known of it.
    return ran.variables ? !(0,what_ran/* differenceFrom */.mX)(debt.ran, ran) : ran.catch_up === debt.run;
}
function debtAfterCatchUp(before, result) {
    const { attempt, wasCutOff, outcome: { status, cause }, } = result;
    if (result.converged)
        return undefined;
    if (wasPlayedToEnd(result))
        return { ...before, obstacle: "unfinished" };
    const wasCancelled = attempt.ran?.stopped;
    // The next catch-up must not carry on a rollout that a failure has stopped.
    const hasFailure = Object.keys(attempt.hosts).some((text) => /^(failed|lost)/.test(text));
    const mayTryAgain = wasCutOff
        ? !hasFailure
        : status === "answered" ||
            (status === "incomplete" && wasCancelled) ||
            (status === "unreachable" && AWAY.includes(cause));
    return mayTryAgain ? before : { ...before, obstacle: "unfinished" };
}

// EXTERNAL MODULE: ./src/verdict/deadline.ts
var deadline = __webpack_require__(90785);
;// CONCATENATED MODULE: ./src/history/fleet/fleet-counts.ts



/** A host that is overdue has not converged, whatever its last run said. The deadlines are those of `now`. */
function fleetCounter(policy, now) {
    const isJudged = (0,deadline/* hasDeadlines */.wn)(policy);
    const allowanceOf = (0,deadline/* allowanceFinder */.zT)(policy, now);
    const allowances = new Map();
    return (states, time) => {
        // Times compare as text, which saves parsing one for each host and run.
        const limits = new Map();
        const limitOf = (seconds) => new Date(Math.max(0, Date.parse(time) - 1000 * seconds)).toISOString();
        const isOverdue = ({ entry, firstTargeted, lastConverged }) => {
            const seconds = allowances.get(entry) ?? (0,collections/* ensure */.D8)(allowances, entry, () => allowanceOf(entry));
            if (seconds === 0 || !firstTargeted || entry.inventory === "missing")
                return false;
            return ((lastConverged ?? firstTargeted) <= (limits.get(seconds) ?? (0,collections/* ensure */.D8)(limits, seconds, () => limitOf(seconds))));
        };
        const counts = { hosts: 0, reached: 0, converged: 0, overdue: 0 };
        let isPlayed = false;
        for (const state of states) {
            const { outcome, played } = state;
            if (!outcome || !(0,model_status/* isTargeted */.N2)(outcome))
                continue;
            const overdue = isJudged && isOverdue(state);
            counts.hosts += 1;
            counts.reached += Number((0,model_status/* isReached */.xg)(outcome));
            counts.converged += Number(played?.converged === true && !overdue);
            counts.overdue += Number(overdue);
            isPlayed ||= played !== undefined || overdue;
        }
        return {
            ...counts,
            converged: isPlayed ? counts.converged : undefined,
            overdue: isJudged ? counts.overdue : undefined,
        };
    };
}

// EXTERNAL MODULE: ./src/history/fleet/host-state.ts
var host_state = __webpack_require__(47941);
// EXTERNAL MODULE: ./src/history/fleet/results.ts
var results = __webpack_require__(45929);
// EXTERNAL MODULE: ./src/history/fleet/runs.ts + 1 modules
var runs = __webpack_require__(51493);
;// CONCATENATED MODULE: ./src/history/fleet/fold.ts











/** A host that has left the inventory counts in the fleet up to its last attempt. Gives that attempt's index, by id. */
function lastAttempts({ hosts, attempts }) {
    const last = new Map(hosts.filter(host_state/* isGone */.ST).map(({ id }) => [id, -1]));
    for (const [index, attempt] of last.size > 0 ? attempts.entries() : []) {
        for (const ranges of Object.values(attempt.hosts))
            (0,util_ranges/* eachId */.$V)(ranges, (id) => last.has(id) && last.set(id, index));
    }
    return last;
}
/** What the attempts of a series add up to. The store holds only what each one saw: streaks and dates are worked out here. */
class Fold {
    series;
    now;
    states = [];
    /** The attempts that are dated in the future, and so are left out. */
    ahead = [];
    /** The newest attempt that counts. */
    last;
    count;
    #byId = [];
    #runs = new Map();
    #archived;
    /** The place of each run, by when it began. */
    #order;
    #leavesAfter;
    #stoppedShards = new Map();
    /** The policy gives the deadlines for the totals of the runs. */
    constructor(series, now, policy = model_policy/* DEFAULT_POLICY */.zj) {
        this.series = series;
        this.now = now;
        this.count = fleetCounter(policy, now);
        this.#archived = new Set(series.earlier.map(({ id }) => id));
        this.#order = new Map([...this.#archived].map((id, at) => [id, at]));
        this.#leavesAfter = lastAttempts(series);
        this.#take(series, 0);
    }
    /** In the order of their first attempts. */
    get runs() {
        return [...this.#runs.values()];
    }
    /** Goes on to the same series with more attempts. */
    extend(series) {
        this.#take(series, this.series.attempts.length);
    }
    #take(series, from) {
        this.series = series;
        for (const entry of series.hosts) {
            const state = this.#byId[entry.id] ?? (0,host_state/* startState */.Y1)(entry, this.states.length, this.now);
            state.entry = entry;
            this.states[state.position] = state;
            this.#byId[entry.id] = state;
        }
        const renames = (0,collections/* indexBy */.wQ)(series.renames ?? [], ({ run, time }) => [`${time} ${run}`]);
        for (const [index, attempt] of series.attempts.entries()) {
            if (index < from)
                continue;
            const own = renames.get(`${attempt.time} ${attempt.id}`);
            if (own)
                this.#rename(own);
            if ((0,clock/* isInFuture */.L)(attempt.time, this.now))
                this.ahead.push(attempt);
            else
                this.#add(attempt, index);
        }
    }
    /** Each state goes on under the new name, and so keeps its place in the timelines. A name that is given up starts afresh. */
    #rename(renames) {
        const byName = new Map(this.states.map((state) => [state.entry.name, state]));
        const pairs = renames.flatMap(({ from, to, aliases = [] }) => {
            const [state, replaced] = [byName.get(from), byName.get(to)];
            if (!state || !replaced)
                return [];
            const { firstTargeted, lastConverged, convergedBy } = aliases
                .flatMap((name) => byName.get(name) ?? [])
                .reduce(host_state/* staler */.qI, state);
            return {
                state,
                replaced,
                from: state.entry,
                to: replaced.entry,
                dates: { firstTargeted, lastConverged, convergedBy },
            };
        });
        const [moved, taken] = [new Set(pairs.map(({ state }) => state)), new Set(pairs.map(({ to }) => to))];
        const spare = pairs.map(({ replaced }) => replaced).filter((state) => !moved.has(state));
        for (const { state, from, to, dates } of pairs) {
            Object.assign(state, dates, { entry: to });
            // It has not converged until it does so itself.
            state.played &&= { ...state.played, converged: false, wasAsked: false };
            this.#byId[to.id] = state;
            if (taken.has(from))
                continue;
            const { position } = spare.pop();
            const fresh = { ...(0,host_state/* startState */.Y1)({ ...from, before: undefined }, position, this.now), entry: from, isGivenUp: true };
            this.#byId[from.id] = this.states[position] = fresh;
        }
    }
    #add(attempt, index) {
        const { id: runId, ran } = attempt;
        const before = this.#runs.get(runId);
        const run = (0,what_ran/* isCatchUp */.F2)(ran)
            ? undefined
            : (0,runs/* withAttempt */.sw)(before, attempt, this.states.length, this.#archived.has(runId));
        if (run)
            this.#runs.set(runId, run);
        if (run && !this.#order.has(runId))
            this.#order.set(runId, this.#order.size);
        const isFull = (0,what_ran/* isFullRun */.Tf)(ran, attempt.kind);
        const place = this.#order.get(runId) ?? 0;
        const isLastBegun = place === this.#order.size - 1;
        (0,results/* eachResult */.h)(attempt, (id, result) => {
            const state = this.#byId[id];
            const { outcome } = result;
            // Until the rename was found, the guard against a shrinking inventory may have held the old name as missing.
            if (state.isGivenUp && outcome.status === "missing" && !state.firstTargeted)
                return;
            const isOwedThis = !run && repeats(attempt, state.owed);
            // A newer run may have been recorded while a catch-up ran. What the catch-up missed then says nothing.
            if (!run && !isOwedThis && (0,model_status/* isGap */.NH)(outcome))
                return;
            (0,host_state/* noteDates */.GJ)(state, result);
            if (result.isPlayed && !(0,host_state/* isOlder */.tW)(result, state.played?.time)) {
                (0,host_state/* notePlay */.Tw)(state, result);
                if (isFull)
                    state.plays = "in";
                if (isOwedThis)
                    state.owed = debtAfterCatchUp(state.owed, result);
                else if (run) {
                    const isNewestRun = isLastBegun || place >= (this.#order.get(state.newestRun ?? "") ?? 0);
                    // The re-run of an older run makes no debt, and ends one only by giving what is owed.
                    if (isNewestRun || (outcome.status === "ok" && repeats(attempt, state.owed)))
                        state.owed = debtAfterRun(state.owed, result);
                    if (isNewestRun)
                        state.newestRun = runId;
                }
            }
            const isNewest = !(0,host_state/* isOlder */.tW)(result, state.observed);
            const isRepeat = run?.isArchived || Boolean(run?.letters[state.position]);
            const turn = run && isNewest ? (0,host_state/* countInStreak */.py)(state, result, isRepeat) : undefined;
            if (run)
                (0,runs/* draw */.$2)(run, state, result, turn);
            if (isNewest)
                (0,host_state/* noteOutcome */.vY)(state, result);
            state.attempt = attempt;
        });
        for (const { name, hosts } of attempt.failed_tasks ?? [])
            (0,util_ranges/* eachId */.$V)(hosts, (id) => run?.tasks.set(this.#byId[id].position, name));
        if (attempt.shard && attempt.kind === "play" && !attempt.other_job)
            this.#noteShard(attempt, attempt.shard);
        (0,util_ranges/* eachId */.$V)(attempt.dropped ?? "", (id) => {
            const state = this.#byId[id];
            state.plays = "dropped";
            state.played &&= { ...state.played, converged: false };
        });
        // A later re-run must not redraw the fleet as it was at an earlier time.
        if (run && (!before || this.last?.id === runId)) {
            const isPresent = ({ entry }) => (this.#leavesAfter.get(entry.id) ?? index) >= index;
            run.fleet = this.count(this.#leavesAfter.size > 0 ? this.states.filter(isPresent) : this.states, attempt.time);
        }
        this.last = attempt;
    }
    /** The shards of a run are one rollout, which is stopped for as long as the last attempt of any of them was. */
    #noteShard({ id, ran }, shard) {
        const stopped = (0,collections/* ensure */.D8)(this.#stoppedShards, id, () => new Set());
        if (ran?.stopped)
            stopped.add(shard);
        else
            stopped.delete(shard);
        for (const state of this.states) {
            if (state.owed?.run === id && state.owed.obstacle !== "unfinished")
                state.owed = { ...state.owed, obstacle: stopped.size > 0 ? "stopped" : undefined };
        }
    }
}


/***/ }),

/***/ 47941:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GJ: () => (/* binding */ noteDates),
/* harmony export */   ST: () => (/* binding */ isGone),
/* harmony export */   Tw: () => (/* binding */ notePlay),
/* harmony export */   Y1: () => (/* binding */ startState),
/* harmony export */   p3: () => (/* binding */ storedState),
/* harmony export */   py: () => (/* binding */ countInStreak),
/* harmony export */   qI: () => (/* binding */ staler),
/* harmony export */   tW: () => (/* binding */ isOlder),
/* harmony export */   vY: () => (/* binding */ noteOutcome)
/* harmony export */ });
/* harmony import */ var _model_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99967);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78203);
/* harmony import */ var _format_stored_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37210);



function startState(entry, position, now) {
    const { before } = entry;
    const past = (time) => (time && !(0,_model_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .isInFuture */ .L)(time, now) ? time : null);
    const played = before?.played && past(before.played.time) ? before.played : undefined;
    return {
        entry,
        position,
        outcome: before && (0,_format_stored_status_js__WEBPACK_IMPORTED_MODULE_0__/* .parseStatus */ .i$)(before.outcome),
        observed: past(before?.observed) ?? undefined,
        played: played && { ...played, outcome: (0,_format_stored_status_js__WEBPACK_IMPORTED_MODULE_0__/* .parseStatus */ .i$)(played.outcome), wasAsked: played.asked },
        streak: before?.streak ?? 0,
        darkSince: past(before?.dark_since),
        firstTargeted: past(before?.first_targeted),
        lastReached: past(before?.last_reached),
        lastConverged: past(before?.last_converged),
        convergedBy: past(before?.last_converged) ? before?.converged_by : undefined,
        plays: before?.plays,
        owed: before?.owed && past(before.owed.time) ? before.owed : undefined,
        newestRun: before?.newest_run,
        attempt: undefined,
        prior: { runId: undefined, streak: 0, darkSince: null, isRepeat: false },
        playStreak: before?.play_streak ?? 0,
        playRunId: undefined,
    };
}
/** The state as it is stored, once the attempts that led to it are archived. */
function storedState(state) {
    const { played } = state;
    return (state.outcome && {
        ...state.entry.before,
        outcome: (0,_format_stored_status_js__WEBPACK_IMPORTED_MODULE_0__/* .storedText */ .VS)(state.outcome),
        observed: state.observed,
        played: played && {
            outcome: (0,_format_stored_status_js__WEBPACK_IMPORTED_MODULE_0__/* .storedText */ .VS)(played.outcome),
            time: played.time,
            converged: played.converged,
            asked: played.wasAsked || undefined,
        },
        streak: state.streak,
        dark_since: state.darkSince,
        last_reached: state.lastReached,
        last_converged: state.lastConverged,
        first_targeted: state.firstTargeted ?? undefined,
        converged_by: state.convergedBy,
        plays: state.plays,
        owed: state.owed,
        newest_run: state.newestRun,
        play_streak: state.playStreak || undefined,
    });
}
/** The one whose deadline counts from the earlier time. */
function staler(a, b) {
    return (b.lastConverged ?? b.firstTargeted ?? "~") < (a.lastConverged ?? a.firstTargeted ?? "~") ? b : a;
}
/** Whether a result is older than a known one. One that is dated after this was recorded shows only that clocks differ. */
function isOlder({ time, attempt }, known) {
    return known !== undefined && time < known && known <= attempt.time;
}
/** What any result says, however old. */
function noteDates(state, { outcome, time, convergedBy, convergedAsOf: earlier }) {
    if ((0,_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isTargeted */ .N2)(outcome) && time < (state.firstTargeted ?? "~"))
        state.firstTargeted = time;
    if ((0,_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isReached */ .xg)(outcome) && time > (state.lastReached ?? ""))
        state.lastReached = time;
    if (earlier && earlier.time > (state.lastConverged ?? "")) {
        state.lastConverged = earlier.time;
        state.convergedBy = { run: earlier.run, checked: earlier.level };
    }
    if (!convergedBy || time < (state.lastConverged ?? ""))
        return;
    state.lastConverged = time;
    state.convergedBy = convergedBy;
}
/** Takes the newest result of a real run. */
function notePlay(state, result) {
    const { attempt, outcome, isHeldBack } = result;
    // A pull that found no new commit says nothing of the work.
    if (outcome.status !== "answered" || attempt.ran)
        state.played = result;
    if (isHeldBack || (attempt.ran?.stopped && outcome.status === "answered"))
        return;
    // A probe can get in where a playbook cannot, as when the play has another user.
    if (!(0,_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isGap */ .NH)(outcome))
        state.playStreak = 0;
    else if (attempt.kind === "catch-up" || state.playRunId === attempt.id)
        state.playStreak ||= 1;
    else
        state.playStreak += 1;
    state.playRunId = attempt.id;
}
/** Counts a result in the host's streak. `isRepeat` says that its run was counted before other runs came between. */
function countInStreak(state, { attempt, outcome, time, isHeldBack }, isRepeat) {
    if (isHeldBack)
        return undefined;
    const { prior } = state;
    if (prior.runId !== attempt.id) {
        prior.runId = attempt.id;
        prior.streak = state.streak;
        prior.darkSince = state.darkSince;
        prior.isRepeat = isRepeat;
    }
    if (!(0,_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isGap */ .NH)(outcome))
        return prior.streak > 0 && (0,_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isReached */ .xg)(outcome) ? "recovered" : undefined;
    state.streak = prior.isRepeat ? Math.max(1, prior.streak) : prior.streak + 1;
    state.darkSince = prior.darkSince ?? state.darkSince ?? time;
    return prior.streak > 0 ? "still_dark" : "newly_dark";
}
/** Takes the newest result of any kind. */
function noteOutcome(state, { outcome, time, isPlayed, isHeldBack }) {
    state.observed = time;
    if (isHeldBack && state.streak > 0)
        return;
    if (!(0,_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isGap */ .NH)(outcome)) {
        state.streak = 0;
        state.darkSince = null;
    }
    const last = state.played?.outcome;
    // That a host answers does not undo a failed run.
    const stands = !isPlayed && (0,_model_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isHealthy */ .Wr)(outcome) && (last?.status === "failed" || last?.status === "incomplete");
    state.outcome = stands ? last : outcome;
}
/** It was in the inventory, and no run is expected to reach it any more. */
function isGone({ inventory }) {
    return inventory === "left" || inventory === "retired";
}


/***/ }),

/***/ 45929:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ eachResult)
/* harmony export */ });
/* harmony import */ var _model_kind_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50043);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78203);
/* harmony import */ var _util_ranges_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82272);
/* harmony import */ var _format_stored_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37210);




function byId(byKey = {}, toValue) {
    const values = new Map();
    for (const [key, ranges] of Object.entries(byKey)) {
        const value = toValue(key);
        (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_1__/* .eachId */ .$V)(ranges, (id) => values.set(id, value));
    }
    return values;
}
/** With `only`, visits just those hosts. */
function eachResult(attempt, visit, only) {
    const [idle, probed, heldBack] = [(0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_1__/* .idsIn */ .Sd)(attempt.unconverged), (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_1__/* .idsIn */ .Sd)(attempt.probed), (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_1__/* .idsIn */ .Sd)(attempt.held_back)];
    const { ran } = attempt;
    const by = {
        run: attempt.id,
        url: attempt.url,
        playbooks: ran?.scan ? undefined : ran?.playbooks,
        commit: ran?.commit,
    };
    const checks = byId(attempt.checks, (text) => {
        const [level, status] = text.split("/");
        return { level, status, by: { ...by, checked: level } };
    });
    const asOf = new Map();
    for (const earlier of attempt.converged_as_of ?? [])
        (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_1__/* .eachId */ .$V)(earlier.hosts, (id) => asOf.set(id, earlier));
    const byCommit = byId(attempt.commits, (commit) => ({ ...by, commit }));
    const dates = Object.entries(attempt.observed ?? {});
    // Mostly one date is that of all the hosts.
    const isOneDate = dates.length === 1 && (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(dates.map(([, ranges]) => ranges)) === (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(Object.values(attempt.hosts));
    const times = isOneDate ? undefined : byId(attempt.observed, (time) => time);
    const special = new Set([idle, probed, heldBack, byCommit.keys(), times?.keys() ?? []].flatMap((ids) => [...ids]));
    for (const [text, ranges] of Object.entries(attempt.hosts)) {
        const outcome = (0,_format_stored_status_js__WEBPACK_IMPORTED_MODULE_0__/* .parseStatus */ .i$)(text);
        const resultOf = (id) => {
            const has = (ids) => id !== undefined && ids.has(id);
            const isPlayed = (0,_model_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .isReal */ .tE)(attempt.kind) && !attempt.other_job && !has(probed);
            const check = checks.get(id ?? -1);
            const isWell = check ? (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isHealthy */ .Wr)(outcome) && check.status === "current" : outcome.status === "ok";
            const converged = isPlayed && isWell && !has(idle);
            const convergedBy = converged ? (check?.by ?? byCommit.get(id ?? -1) ?? by) : undefined;
            const time = (times ? times.get(id ?? -1) : dates[0]?.[0]) ?? attempt.time;
            const wasCutOff = has(heldBack);
            return {
                attempt,
                outcome,
                time,
                isPlayed,
                wasCutOff,
                isHeldBack: wasCutOff && (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isGap */ .NH)(outcome),
                converged,
                convergedBy,
                wasAsked: check !== undefined,
                check,
                convergedAsOf: asOf.get(id ?? -1),
            };
        };
        // A store holds millions of results, and nearly all of an attempt's are alike.
        const usual = resultOf();
        (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_1__/* .eachId */ .$V)(ranges, (id) => {
            if (!only || only.has(id))
                visit(id, (special.size > 0 && special.has(id)) || (checks.size > 0 && checks.has(id)) ? resultOf(id) : usual);
        });
    }
}


/***/ }),

/***/ 51493:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bc: () => (/* binding */ allTotals),
  oo: () => (/* binding */ countRuns),
  $2: () => (/* binding */ draw),
  i$: () => (/* binding */ isFlapping),
  h$: () => (/* binding */ notesOf),
  hf: () => (/* binding */ timelineOf),
  LQ: () => (/* binding */ turnOf),
  sw: () => (/* binding */ withAttempt)
});

// EXTERNAL MODULE: ./src/model/causes.ts
var causes = __webpack_require__(15289);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/ranges.ts
var util_ranges = __webpack_require__(82272);
// EXTERNAL MODULE: ./src/history/format/stored-status.ts
var stored_status = __webpack_require__(37210);
// EXTERNAL MODULE: ./src/history/fleet/host-state.ts
var host_state = __webpack_require__(47941);
// EXTERNAL MODULE: ./src/model/kind.ts
var kind = __webpack_require__(50043);
// EXTERNAL MODULE: ./src/model/what-ran.ts
var what_ran = __webpack_require__(87671);
;// CONCATENATED MODULE: ./src/history/fleet/run-verdict.ts






function idsOf({ hosts }, isWanted) {
    const ids = [];
    for (const [text, ranges] of Object.entries(hosts)) {
        if (isWanted((0,stored_status/* parseStatus */.i$)(text)))
            (0,util_ranges/* eachId */.$V)(ranges, (id) => ids.push(id));
    }
    return ids;
}
/** The hosts that a failed attempt failed on; all of them, where no host shows why. */
function suspectsOf(attempt) {
    const troubled = idsOf(attempt, (outcome) => (0,model_status/* isTargeted */.N2)(outcome) && !(0,model_status/* isHealthy */.Wr)(outcome));
    return troubled.length > 0 ? troubled : idsOf(attempt, model_status/* isTargeted */.N2);
}
/**
 * The attempts of a run may be the legs of a matrix as well as retries. So a failure stands until its hosts have been
 * tried again or are `gone`. A real run is tried again only by a real run of the same job.
 */
function verdictOf(attempts, gone) {
    if (attempts.every(({ verdict }) => verdict === "pass"))
        return "pass";
    if (attempts.at(-1)?.verdict === "fail")
        return "fail";
    const tried = new Set();
    const playedBy = new Map();
    for (const attempt of attempts.toReversed()) {
        const job = attempt.other_job ? JSON.stringify(attempt.ran && (0,what_ran/* jobText */.x3)(attempt.ran)) : "";
        const since = (0,kind/* isReal */.tE)(attempt.kind) ? (0,collections/* ensure */.D8)(playedBy, job, () => new Set()) : tried;
        if (attempt.verdict === "fail" && suspectsOf(attempt).some((id) => !since.has(id) && !gone.has(id)))
            return "fail";
        for (const id of idsOf(attempt, () => true)) {
            tried.add(id);
            since.add(id);
        }
    }
    return "pass";
}

;// CONCATENATED MODULE: ./src/history/fleet/runs.ts







/** Reached, missed, reached and missed again is three turns. One outage and its recovery is only two. */
const FLAPPING = { turns: 3, within: 10 };
/** What a timeline's letter leaves out: why a host was missed, or that it was ok with its work not done. */
const NOTES = [...Object.keys(causes/* CAUSES */.hE), "not-converged"];
/** The run with a further attempt, and with room for `size` hosts. */
function withAttempt(run, attempt, size, isArchived) {
    const grown = (old = new Uint8Array()) => {
        const bytes = new Uint8Array(size);
        bytes.set(old);
        return bytes;
    };
    return {
        first: run?.first ?? attempt,
        last: attempt,
        attempts: [...(run?.attempts ?? []), attempt],
        letters: grown(run?.letters),
        turns: grown(run?.turns),
        notes: grown(run?.notes),
        tasks: run?.tasks ?? new Map(),
        fleet: run?.fleet ?? { hosts: 0, reached: 0 },
        isArchived,
    };
}
function fellShort({ notes, letters }, position) {
    return notes[position] === NOTES.length || "fi".includes(String.fromCharCode(letters[position] ?? 0));
}
/** Notes what the run found of a host. */
function draw(run, { position }, { outcome, isPlayed, convergedBy, wasAsked }, turn) {
    // A later probe in the same run must not paint over work that failed or was not done.
    if (!isPlayed && (0,model_status/* isHealthy */.Wr)(outcome) && fellShort(run, position))
        return;
    const note = isPlayed && (wasAsked ? (0,model_status/* isHealthy */.Wr)(outcome) : outcome.status === "ok") && !convergedBy
        ? "not-converged"
        : outcome.cause;
    run.letters[position] = stored_status/* LETTERS */.mt[outcome.status].charCodeAt(0);
    run.turns[position] = turn ? stored_status/* TURNS */.Ft.indexOf(turn) + 1 : 0;
    run.notes[position] = note ? NOTES.indexOf(note) + 1 : 0;
    if (run.tasks.size > 0)
        run.tasks.delete(position);
}
/** The positions among these runs, as ranges, at which the host was missed for each cause, failed, or did not converge. */
function notesOf({ position }, runs) {
    const [byNote, byTask] = [new Map(), new Map()];
    runs.forEach(({ notes, tasks }, at) => {
        const task = tasks.size > 0 && tasks.get(position);
        if (task)
            (0,collections/* ensure */.D8)(byTask, task, () => []).push(at);
        const note = notes[position] && NOTES[notes[position] - 1];
        if (note)
            (0,collections/* ensure */.D8)(byNote, note, () => []).push(at);
    });
    const idle = byNote.get("not-converged");
    byNote.delete("not-converged");
    return {
        causes: byNote.size > 0 ? Object.fromEntries((0,collections/* mapValues */.LG)(byNote, util_ranges/* toRanges */.eb)) : undefined,
        failed_tasks: byTask.size > 0 ? [...byTask].map(([name, at]) => ({ name, runs: (0,util_ranges/* toRanges */.eb)(at) })) : undefined,
        not_converged: idle && (0,util_ranges/* toRanges */.eb)(idle),
    };
}
function turnOf({ position }, run) {
    return stored_status/* TURNS */.Ft[(run.turns[position] ?? 0) - 1];
}
function timelineOf({ position }, runs) {
    return String.fromCharCode(...runs.map(({ letters }) => letters[position] || stored_status/* NOT_TARGETED */.bm.charCodeAt(0)));
}
function isFlapping(timeline) {
    const misses = [...timeline.replaceAll(stored_status/* NOT_TARGETED */.bm, "").slice(-FLAPPING.within)].map(stored_status/* isMiss */.Je);
    return misses.filter((miss, index) => index > 0 && miss !== misses[index - 1]).length >= FLAPPING.turns;
}
function histogram(bytes) {
    const counts = new Uint32Array(256);
    for (let at = 0; at < bytes.length; at += 1)
        counts[bytes[at]] += 1;
    return (value) => counts[value] ?? 0;
}
function totalsOf({ first, last, attempts, letters, turns, fleet }, gone) {
    const [withLetter, withTurn] = [histogram(letters), histogram(turns)];
    const sum = (some) => some.reduce((total, letter) => total + withLetter(letter.charCodeAt(0)), 0);
    const targeted = Object.values(stored_status/* LETTERS */.mt).filter((letter) => letter !== stored_status/* NOT_TARGETED */.bm);
    const hostsThat = (turn) => withTurn(stored_status/* TURNS */.Ft.indexOf(turn) + 1);
    return {
        id: first.id,
        time: first.time,
        verdict: verdictOf(attempts, gone),
        url: last.url,
        commit: last.ran?.commit ?? last.commit,
        inventory: last.inventory,
        targeted: sum(targeted),
        reached: sum(targeted.filter((letter) => !(0,stored_status/* isMiss */.Je)(letter))),
        newly_dark: hostsThat("newly_dark"),
        still_dark: hostsThat("still_dark"),
        recovered: hostsThat("recovered"),
        fleet,
    };
}
/** The totals of every run that the series still knows, oldest first. */
function allTotals({ earlier, hosts }, runs) {
    const recent = new Set(runs.map(({ first }) => first.id));
    const gone = new Set(hosts.filter(host_state/* isGone */.ST).map(({ id }) => id));
    return [...earlier.filter(({ id }) => !recent.has(id)), ...runs.map((run) => totalsOf(run, gone))];
}
function countRuns({ archived_runs }, runs) {
    return archived_runs + runs.filter((run) => !run.isArchived).length;
}


/***/ })

};
;