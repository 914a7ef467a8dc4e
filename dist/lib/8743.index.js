"use strict";
exports.id = 8743;
exports.ids = [8743];
exports.modules = {

/***/ 73116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ rateLimitSeconds),
/* harmony export */   Ro: () => (/* binding */ hasStatus),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   cp: () => (/* binding */ isUncertain),
/* harmony export */   y_: () => (/* binding */ GitHubError)
/* harmony export */ });
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90333);

/** A call that failed for good, with what to do about it. */
class GitHubError extends Error {
    /** None where no answer came. */
    status;
    fix;
    constructor(message, fix, status) {
        super(message);
        this.status = status;
        this.fix = fix;
    }
}
function hasStatus(error, ...statuses) {
    return error instanceof GitHubError && statuses.includes(error.status ?? 0);
}
/** The call may or may not have taken effect, and may work the next time. */
function isUncertain(error) {
    return error instanceof GitHubError && (error.status === undefined || error.status >= 500);
}
/** Octokit's errors carry GitHub's answer, where there was one. */
function answerOf(error) {
    return error.response;
}
/** How long GitHub asks a client to keep away, if this error is a rate limit. `earlier` counts those just before it. */
function rateLimitSeconds(error, earlier) {
    const answer = answerOf(error);
    if (!answer || (answer.status !== 403 && answer.status !== 429))
        return undefined;
    const { headers } = answer;
    const asked = Number(headers["retry-after"]);
    if (asked >= 0)
        return Math.max(1, asked);
    // By GitHub's clock, since the runner's may differ.
    const untilReset = Number(headers["x-ratelimit-reset"]) - (Date.parse(headers.date ?? "") || Date.now()) / 1000;
    if (headers["x-ratelimit-remaining"] === "0" && !Number.isNaN(untilReset))
        return Math.max(1, untilReset);
    return answer.status === 429 || /rate limit|abuse/i.test((0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)) ? 60 * 2 ** earlier : undefined;
}
function explain(error, permission, repository, apiUrl) {
    const status = answerOf(error)?.status;
    const said = (0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/ - https?:\/\/\S+$/, "");
    if (status === undefined) {
        const fix = "Check GITHUB_API_URL, and this runner's network and proxy.";
        return new GitHubError(`${apiUrl} gave no usable answer (${said})`, fix);
    }
    const grant = `Grant \`${permission}\` under the job's \`permissions\`, or give a \`token\` that has it on ${repository}.`;
    const fixes = {
        401: "Give a `token` that is valid. A job's own expires after 24 hours.",
        403: grant,
        404: `GitHub answers so where a token has no access. ${grant}`,
        410: `Turn issues on in the settings of ${repository}.`,
    };
    const otherwise = status >= 500 ? "Run it again when GitHub has recovered." : "Fix what GitHub names.";
    return new GitHubError(`GitHub answered ${status} (${said})`, fixes[status] ?? otherwise, status);
}


/***/ }),

/***/ 60426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IR: () => (/* binding */ describeFleet),
/* harmony export */   KO: () => (/* binding */ newestRun),
/* harmony export */   rs: () => (/* binding */ datesOf)
/* harmony export */ });
/* harmony import */ var _model_clock_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99967);
/* harmony import */ var _model_coverage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56963);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87671);
/* harmony import */ var _format_series_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53097);
/* harmony import */ var _owed_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31592);
/* harmony import */ var _runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51493);
/* harmony import */ var _shrink_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15498);







const MOST_RUNS = 1000;
/** The newest run: that of the newest attempt which is no catch-up, or failing that the newest archived one. */
function newestRun({ series, ahead, now }) {
    const recent = series.attempts.findLast((attempt) => !(0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_4__/* .isCatchUp */ .F2)(attempt.ran) && !ahead.includes(attempt));
    return recent ?? series.earlier.findLast(({ time }) => !(0,_model_clock_js__WEBPACK_IMPORTED_MODULE_5__/* .isInFuture */ .L)(time, now));
}
/** The fleet now, and since when the runs have left it with the same counts. */
function countsNow({ fold, members }, runs) {
    if (!fold.last)
        return undefined;
    const states = members.map(({ state }) => state);
    // Hosts become overdue between runs, so the date is not theirs.
    const asLeft = fold.count(states, fold.last.time);
    const isSame = ({ fleet }) => fleet.hosts === asLeft.hosts && fleet.reached === asLeft.reached && fleet.converged === asLeft.converged;
    const hosts = members.map(({ host }) => host);
    return {
        ...fold.count(states, fold.now.toISOString()),
        patched: (0,_model_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .countPatched */ .RD)(hosts),
        overdue: hosts.filter((host) => host.overdue).length,
        since: (runs[runs.findLastIndex((run) => !isSame(run)) + 1] ?? fold.last).time,
    };
}
/** What the report's hosts gain from the history. */
function datesOf({ host }) {
    const { streak, dark_since, last_reached, last_converged, converged_by, due, overdue, flapping } = host;
    const { former_names, state, state_observed, state_stale } = host;
    return {
        former_names,
        streak,
        dark_since,
        last_reached,
        last_converged,
        converged_by,
        due,
        overdue,
        flapping,
        state,
        state_observed,
        state_stale,
    };
}
/**
 * The fleet, as a report has it. `recorded` is left false, for whoever writes it to say otherwise. In a catch-up,
 * `answered` are the owed hosts that answered its probe.
 */
function describeFleet(fleet, answered, isShown = () => true) {
    const { series, states, runs } = fleet.fold;
    const shownRuns = runs.slice(-_format_series_js__WEBPACK_IMPORTED_MODULE_6__/* .BATCH */ .D_);
    const newest = newestRun(fleet.fold);
    const latest = runs.find((run) => run.last === newest);
    const turnSince = (state) => {
        const turn = latest && (0,_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .turnOf */ .LQ)(state, latest);
        if (!turn || state.streak > 0)
            return turn;
        // A catch-up has reached it since. To a catch-up, a host that is still owed has not recovered.
        return state.owed && (answered || state.attempt?.kind === "catch-up") ? undefined : "recovered";
    };
    const hostsThat = (turn) => states
        .filter(({ entry }) => isShown(entry))
        .filter((state) => turnSince(state) === turn)
        .map(({ entry }) => entry.name);
    const totals = (0,_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .allTotals */ .bc)(series, runs);
    return {
        scope: series.scope,
        job: series.job && (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_4__/* .jobOf */ .Zw)(series.job),
        owed_commit: (0,_owed_js__WEBPACK_IMPORTED_MODULE_1__/* .owedCommit */ .jc)(fleet.fold, answered),
        recorded: false,
        total_runs: (0,_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .countRuns */ .oo)(series, runs),
        fleet: countsNow(fleet, totals),
        latest: newest && {
            id: newest.id,
            time: newest.time,
            newly_dark: hostsThat("newly_dark"),
            still_dark: hostsThat("still_dark"),
            recovered: hostsThat("recovered"),
        },
        left: series.hosts
            .filter(_shrink_js__WEBPACK_IMPORTED_MODULE_3__/* .hasLeft */ .SR)
            .filter(isShown)
            .flatMap(({ name, left }) => (left ? [{ name, time: left.time }] : [])),
        runs: totals.slice(-MOST_RUNS),
        hosts: fleet.members.map((member) => {
            const { name, groups, status, cause, waiver, converged, updates } = member.host;
            return {
                name,
                groups,
                status,
                cause,
                waived: waiver !== undefined,
                waiver,
                ...datesOf(member),
                converged,
                updates,
                no_longer_targeted: member.state.plays === "dropped" || undefined,
                ...(0,_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .notesOf */ .h$)(member.state, shownRuns),
                timeline: member.timeline,
            };
        }),
    };
}


/***/ }),

/***/ 88660:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KW: () => (/* binding */ freshnessProblems),
/* harmony export */   T: () => (/* binding */ newScopeProblems),
/* harmony export */   Vf: () => (/* binding */ futureRunProblems)
/* harmony export */ });
/* harmony import */ var _model_clock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99967);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28734);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);
/* harmony import */ var _describe_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60426);




/** Schedules stop silently, and a scope that nobody writes to must not look healthy. */
function freshnessProblems(fold, otherScopes, maxAge) {
    const { series: { scope }, now, } = fold;
    const newest = (0,_describe_js__WEBPACK_IMPORTED_MODULE_2__/* .newestRun */ .KO)(fold);
    if (!newest) {
        const others = otherScopes.length > 0 ? ` The store has: ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(otherScopes)}.` : "";
        return [
            (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .failure */ .V2)("history-stale", `The scope \`${scope}\` has no run${fold.ahead.length > 0 ? " that is dated in the past" : ""}.${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(scope, otherScopes) || others}`, "Give the same store and `scope` as the job that records the runs, and check that it has run."),
        ];
    }
    if (maxAge === undefined)
        return [];
    const age = (now.getTime() - Date.parse(newest.time)) / 1000;
    const subject = `The newest run of \`${scope}\` (${newest.id}, at ${newest.time})`;
    if (age <= maxAge)
        return [];
    return [
        (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .failure */ .V2)("history-stale", `${subject} is ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(age)} old, and \`max_age\` is ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(maxAge)}.`, "Check that its schedule is still enabled, and that the job gets as far as its hosts. If the pause is deliberate, raise `max_age`."),
    ];
}
/** A mistyped `scope` would silently start a series with no streaks and no deadlines. */
function newScopeProblems({ scope, attempts }, otherScopes) {
    const hint = attempts.length === 0 ? (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(scope, otherScopes) : "";
    const fix = "If it is a typing mistake, correct `scope` and remove the new scope's folder from the store.";
    return hint
        ? [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)("new-scope", `The scope \`${scope}\` has no run yet, so this one starts a new series.${hint}`, fix)]
        : [];
}
function futureRunProblems({ ahead, series, now }) {
    const dates = series.hosts.flatMap(({ before }) => [before?.last_converged ?? [], before?.observed ?? []].flat());
    const time = ahead[0]?.time ?? dates.find((date) => (0,_model_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .isInFuture */ .L)(date, now));
    if (time === undefined)
        return [];
    const message = `The history of \`${series.scope}\` has results that are dated in the future (${time}), and they are no evidence.`;
    return [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)("future-clock", message, "Correct the clock of this runner, or of the one that recorded them.")];
}


/***/ }),

/***/ 31592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ owedIn),
/* harmony export */   JX: () => (/* binding */ notCaughtUp),
/* harmony export */   Li: () => (/* binding */ leadingElsewhere),
/* harmony export */   Vs: () => (/* binding */ withoutLostDebts),
/* harmony export */   jc: () => (/* binding */ owedCommit)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28734);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87671);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);
/* harmony import */ var _verdict_same_machine_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50631);
/* harmony import */ var _host_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47941);






const NEW_RUN = "start a run for them: the same job, without `catch_up`.";
function obstacleOf({ run, ran, obstacle }, job) {
    if (obstacle === "stopped")
        return [
            `the run ${run} was aborted or cancelled. A stopped rollout is never carried on`,
            `Fix what stopped it, then ${NEW_RUN}`,
        ];
    if (obstacle)
        return ["the last try did not get all the work done", `Look at the hosts, then ${NEW_RUN}`];
    if (ran?.command !== undefined)
        return [`the run ${run} was a watched command`, "To play the hosts, run that command again."];
    if (!ran || !(ran.commit || ran.content))
        return [`the run ${run} does not say what it ran`, `To play the hosts, ${NEW_RUN}`];
    if (job && !(0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_4__/* .isSameJob */ .c_)(ran, job))
        return [`the run ${run} was of the scope's former job`, `To play the hosts, ${NEW_RUN}`];
    return undefined;
}
/** The newest debt first. */
function owedIn({ states, series }) {
    return states
        .flatMap(({ owed: debt, entry }) => {
        if (!debt || debt.time === entry.ended_debt || (0,_host_state_js__WEBPACK_IMPORTED_MODULE_3__/* .isGone */ .ST)(entry) || entry.inventory === "missing")
            return [];
        return { name: entry.name, debt, ran: obstacleOf(debt, series.job) ? undefined : debt.ran };
    })
        .sort((a, b) => b.debt.time.localeCompare(a.debt.time));
}
/** The newest commit that is owed to a host which may be played: to any, or to one of `among`. */
function owedCommit(fold, among) {
    const names = among && new Set(among);
    return owedIn(fold).find(({ name, ran }) => ran && (names?.has(name) ?? true))?.ran?.commit ?? "";
}
/** Ends the debts of hosts that the inventory has lost. `lost` has the time of each debt, so that a newer one stands. */
function withoutLostDebts(series, lost = new Map()) {
    const ends = ({ name, ended_debt = "" }) => (lost.get(name) ?? "") > ended_debt;
    if (!series.hosts.some(ends))
        return series;
    const hosts = series.hosts.map((entry) => (ends(entry) ? { ...entry, ended_debt: lost.get(entry.name) } : entry));
    return { ...series, hosts };
}
function differenceText({ run, ran }, asked) {
    const { commit, content, variables } = (ran && (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_4__/* .differenceFrom */ .mX)(ran, asked)) ?? {};
    const otherwise = `To give the hosts what is here now, ${NEW_RUN}`;
    if (commit) {
        const here = asked.commit ? `this checkout is at ${asked.commit}` : "this is no git checkout";
        return [
            `the run ${run} played the commit ${commit}, and ${here}`,
            `Run \`git checkout ${commit}\`, and then the catch-up again. ${otherwise}`,
        ];
    }
    if (content)
        return [
            `the playbooks or roles differ from those that the run ${run} played`,
            `Restore them, and pin the versions in \`requirements\`. ${otherwise}`,
        ];
    if (!variables)
        return undefined;
    const names = (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(variables.map((name) => `\`${name}\``), 20);
    return [
        `these extra variables differ from those of the run ${run}: ${names}`,
        `Give the catch-up the same values. ${otherwise}`,
    ];
}
/** Why a catch-up may not play these hosts. With no `asked`, only the reasons that hold for any catch-up are given. */
function notCaughtUp(owed, job, asked) {
    const reasons = owed.flatMap((host) => {
        const [why, fix = ""] = obstacleOf(host.debt, job) ?? (asked && differenceText(host.debt, asked)) ?? [];
        return why ? [{ ...host, why, fix }] : [];
    });
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupsOf */ .c1)(reasons, ({ why }) => why).map((alike) => (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)("not-caught-up", `The catch-up may not play ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .countAndNames */ .JN)(alike)}: ${alike[0].why}.`, alike[0].fix, {
        hosts: (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(alike),
    }));
}
/** An old inventory may give an owed host an address that has since gone to another machine. `machines` are by name. */
function leadingElsewhere(owed, machines, { hosts }, policy) {
    const isOwed = new Set((0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(owed));
    const known = hosts
        .filter((entry) => !(0,_host_state_js__WEBPACK_IMPORTED_MODULE_3__/* .isGone */ .ST)(entry))
        .map((entry) => ({ ...entry, machine: machines.get(entry.name) ?? entry.machine }));
    const problems = (0,_verdict_same_machine_js__WEBPACK_IMPORTED_MODULE_2__/* .sharingMachines */ .Z0)(known, policy).flatMap((set) => {
        const [own, others] = [set.filter(({ name }) => machines.has(name)), set.filter(({ name }) => !isOwed.has(name))];
        if (own.length === 0 || others.length === 0)
            return [];
        const message = `The catch-up may not play ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .countAndNames */ .JN)(own)}: in this inventory, the route leads to the machine of ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)((0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(others))}.`;
        return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)("not-caught-up", message, `With today's inventory, ${NEW_RUN}`, { hosts: (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(own) });
    });
    return { names: new Set(problems.flatMap((problem) => problem.hosts)), problems };
}


/***/ }),

/***/ 242:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K4: () => (/* binding */ Recording),
  sv: () => (/* binding */ hasAttempt),
  fd: () => (/* binding */ withFailure)
});

// EXTERNAL MODULE: ./src/model/policy.ts
var policy = __webpack_require__(979);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
// EXTERNAL MODULE: ./src/model/what-ran.ts
var what_ran = __webpack_require__(87671);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/ranges.ts
var ranges = __webpack_require__(82272);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/verdict/deadline.ts
var deadline = __webpack_require__(90785);
// EXTERNAL MODULE: ./src/model/clock.ts
var clock = __webpack_require__(99967);
// EXTERNAL MODULE: ./src/model/kind.ts
var model_kind = __webpack_require__(50043);
;// CONCATENATED MODULE: ./src/verdict/scope-job.ts







function otherJobProblem(ran, job) {
    const [what, way] = ran
        ? [
            `This run ${ran.scan ? "is" : "plays"} ${(0,what_ran/* jobText */.x3)(ran)}`,
            "If this job replaces the other, `accept_job: true` accepts it.",
        ]
        : ["The log does not say what ran", "If it is of that job, name the job's work in `must_run`."];
    const message = `${what}, and the job of the scope is ${(0,what_ran/* jobText */.x3)(job)}. So it converges no host in the history.`;
    return (0,problem/* warning */.$e)("other-job", message, `Give each job a \`scope\` of its own. ${way}`, { origin: "policy" });
}
/** The hosts as the history is to take them. A result that is not of the scope's job, at a known time, counts as a probe. */
function setAgainstJob({ kind, ran, merged }, hosts, job, now) {
    const isVouchedFor = (host) => Boolean(host.must_run?.length) || host.evidence === "heartbeat";
    const isUnnamed = (host) => job !== undefined &&
        host.evidence === "log" &&
        (0,model_status/* isReached */.xg)(host) &&
        (0,model_kind/* isReal */.tE)(host.kind ?? kind) &&
        (!ran || merged !== undefined) &&
        !isVouchedFor(host);
    const isLogAlone = !ran && hosts.some(({ evidence }) => evidence === "log") && !hosts.some(isVouchedFor);
    const isOtherJob = job !== undefined && (0,model_kind/* isReal */.tE)(kind) && (ran ? !(0,what_ran/* isSameJob */.c_)(ran, job) : isLogAlone);
    const ahead = new Set(hosts.filter(({ observed }) => observed && (0,clock/* isInFuture */.L)(observed, now)));
    const problems = job && (isOtherJob || hosts.some(isUnnamed)) ? [otherJobProblem(isOtherJob ? ran : undefined, job)] : [];
    if (ahead.size > 0) {
        const message = `The results of ${(0,words/* countAndNames */.JN)([...ahead])} are dated in the future, so they converge no host in the history.`;
        problems.push((0,problem/* warning */.$e)("future-clock", message, "Correct the clock of this runner, or of the one that ran Ansible.", {
            origin: "policy",
        }));
    }
    const taken = hosts.map((host) => {
        if (!isOtherJob && !isUnnamed(host) && !ahead.has(host))
            return host;
        const status = host.status === "ok" ? "answered" : host.status;
        return { ...host, status, kind: "probe", converged: false, observed: ahead.has(host) ? undefined : host.observed };
    });
    return { hosts: taken, isOtherJob, problems };
}
/** Those of the hosts that earlier full runs had in their plays, and that this full run's plays leave out. */
function droppedHosts(evidence, inPlays) {
    const { ran, kind, hosts } = evidence;
    // A run that stopped may not have come to their play.
    if (!(0,what_ran/* isFullRun */.Tf)(ran, kind) || ran.stopped)
        return [];
    const [targets, own] = [new Set((0,words/* namesOf */.eZ)(hosts)), (0,deadline/* answeredFor */.py)(evidence)];
    return inPlays.filter((name) => own?.has(name) && !targets.has(name));
}
function droppedProblems(hosts) {
    if (hosts.length === 0)
        return [];
    const message = `No play matches ${(0,words/* count */.U9)(hosts.length, "host")} (${(0,words/* listed */.KE)(hosts)}) any more, though earlier runs had ${hosts.length === 1 ? "it" : "them"} and the inventory still does.`;
    const fix = "Check the hosts' groups and the plays' `hosts`. If they are retired, take them out of the inventory.";
    return [(0,problem/* warning */.$e)("no-longer-targeted", message, fix, { hosts })];
}

// EXTERNAL MODULE: ./src/verdict/waivers.ts + 1 modules
var verdict_waivers = __webpack_require__(50141);
// EXTERNAL MODULE: ./src/history/format/append.ts
var append = __webpack_require__(7744);
// EXTERNAL MODULE: ./src/history/format/migrations/renames.ts
var renames = __webpack_require__(75401);
// EXTERNAL MODULE: ./src/history/format/rules.ts
var rules = __webpack_require__(35785);
// EXTERNAL MODULE: ./src/history/fleet/fleet.ts
var fleet = __webpack_require__(89975);
// EXTERNAL MODULE: ./src/history/fleet/fold.ts + 2 modules
var fold = __webpack_require__(8743);
// EXTERNAL MODULE: ./src/history/fleet/freshness.ts
var freshness = __webpack_require__(88660);
// EXTERNAL MODULE: ./src/history/fleet/host-state.ts
var host_state = __webpack_require__(47941);
// EXTERNAL MODULE: ./src/history/fleet/owed.ts
var owed = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/history/fleet/renames.ts
var fleet_renames = __webpack_require__(22740);
// EXTERNAL MODULE: ./src/history/fleet/shrink.ts
var shrink = __webpack_require__(15498);
;// CONCATENATED MODULE: ./src/history/fleet/record.ts




















/** Another job may have added or retired hosts while this one ran. This job's older inventory must not undo that. */
function withChangesSince(atStart, now, roster) {
    const inventory = new Map(roster.hosts);
    const known = new Set((0,words/* namesOf */.eZ)(atStart.hosts.filter((entry) => entry.inventory === "present")));
    for (const { name, groups, inventory: state } of now.hosts) {
        if (state === "present" && !known.has(name) && !inventory.has(name))
            inventory.set(name, groups);
        if (state === "retired" && known.has(name))
            inventory.delete(name);
    }
    return inventory;
}
function withInventory(series, { roster, hosts }, policy, run) {
    if (roster) {
        const listed = (0,shrink/* withRoster */.SL)(series, withChangesSince(run.atStart ?? series, series, roster), policy, run, roster.local);
        return (0,shrink/* checkShrink */.o4)((0,fleet_renames/* withRenames */.Q3)(listed, hosts, policy, run.time), policy, run);
    }
    const renamed = (0,fleet_renames/* withRenames */.Q3)(series, hosts, policy);
    if (run.acceptShrink === undefined || hosts.length === 0)
        return { series: renamed, problems: [] };
    const message = "`accept_shrink` has no effect, since this job has no inventory to count.";
    return { series: renamed, problems: [(0,problem/* warning */.$e)("unused-setting", message, "Give the job its `inventory`.")] };
}
/** The hosts that have left the inventory between two states of a series, and those that are back. One that is `missing` has not left. */
function movesBetween(before, after) {
    const was = new Map(before.hosts.map((entry) => [entry.id, entry]));
    const moved = (isLeaving) => {
        const own = after.hosts.filter((entry) => {
            const old = was.get(entry.id);
            return old?.inventory && (0,host_state/* isGone */.ST)(entry) === isLeaving && (0,host_state/* isGone */.ST)(old) !== isLeaving;
        });
        return (0,ranges/* toRanges */.eb)(own.map(({ id }) => id)) || undefined;
    };
    return { left: moved(true), returned: moved(false) };
}
function earliestOf(hosts, time) {
    return (0,collections/* unique */.Am)([time, ...hosts.map(({ observed = time }) => observed)]).sort()[0];
}
/** To the history, a scan is a run like any other. Its `ran` says what it was. */
function storedKind({ kind = "play" }) {
    return kind === "scan" ? "play" : kind;
}
/** A re-run checks out its old commit. Once later runs have begun, its inventory is out of date. */
function isOvertaken({ earlier, attempts }, runId) {
    const ids = (0,collections/* unique */.Am)([...earlier, ...attempts.filter(({ ran }) => !(0,what_ran/* isCatchUp */.F2)(ran))].map(({ id }) => id));
    return ids.includes(runId) && ids.at(-1) !== runId;
}
/** One job's evidence on its way into a series: first what the judge must know, then the judged hosts. */
class Recording {
    fold;
    prior;
    #evidence;
    #policy;
    #run;
    #isOvertaken;
    #stored;
    /** It changes the series even if it has no attempt. */
    endsDebts;
    constructor(read, evidence, policy, run) {
        const current = (0,renames/* withEarlierRenames */.w)(read, policy);
        const stored = (0,owed/* withoutLostDebts */.Vs)(current, evidence.catchUp?.lost);
        this.endsDebts = stored !== current;
        [this.#stored, this.#evidence, this.#policy, this.#run] = [stored, evidence, policy, run];
        const checked = withInventory(stored, evidence, policy, run);
        const { series, problems } = checked;
        this.#isOvertaken = isOvertaken(stored, run.runId);
        this.fold = new fold/* Fold */.a(this.#isOvertaken ? stored : series, new Date(run.time), policy);
        const listed = series.hosts.filter((entry) => !(0,host_state/* isGone */.ST)(entry));
        this.prior = {
            lastSeen: (0,fleet/* lastSeenIn */.r$)(this.fold),
            missing: (0,shrink/* missingHosts */.qR)(checked, new Set((0,words/* namesOf */.eZ)(evidence.hosts)), policy),
            machines: new Map(listed.map(({ name, machine, strayed_to }) => [name, { own: machine, strayedTo: strayed_to }])),
            isJobOfScope: evidence.ran !== undefined && (0,what_ran/* isSameJob */.c_)(evidence.ran, this.#job() ?? evidence.ran),
            problems: [...problems, ...(0,freshness/* futureRunProblems */.Vf)(this.fold)],
        };
    }
    /**
     * Folds the run in. There is no attempt where the run tried no host. Its verdict is still to be set, since the
     * deadlines are judged on the result.
     */
    add(judged, absent) {
        const { fold } = this;
        const { ran, shard, roster } = this.#evidence;
        const { runId: id, time, url, mode } = this.#run;
        const [kind, job] = [storedKind(this.#evidence), this.#job()];
        if (!judged.some(model_status/* isTargeted */.N2))
            return { problems: [] };
        const { hosts, isOtherJob, problems } = setAgainstJob(this.#evidence, this.#stillCurrent(judged), job, fold.now);
        const dropped = isOtherJob || this.#isOvertaken ? [] : droppedHosts(this.#evidence, this.#inPlays());
        const commit = ran ? undefined : this.#run.commit;
        const head = { id, time, verdict: "fail", url, commit, mode, kind, other_job: isOtherJob || undefined };
        const next = (0,append/* append */.B)({ ...fold.series, job }, { ...head, inventory: roster?.hosts.size, ran, shard: shard?.index, ...movesBetween(this.#stored, fold.series) }, this.#withoutSecrets(hosts), dropped);
        // No inventory will ever say that these have left.
        for (const entry of next.hosts)
            if (!entry.inventory && (0,policy/* isEphemeral */.aw)(entry, this.#policy))
                entry.inventory = "retired";
        fold.extend(next);
        const attempt = next.attempts.at(-1);
        attempt.expected = this.#expected(next, absent);
        // Another job, or one at an old commit, may have another policy.
        if (kind === "play" && !isOtherJob && !this.#isOvertaken)
            attempt.rules = this.#rules(hosts);
        return { attempt, problems: [...problems, ...droppedProblems(dropped)] };
    }
    /** What a later period needs, to show that the list of hosts was checked. */
    #expected(series, absent) {
        const { expected } = this.#policy;
        if (!expected || !absent?.wasChecked || this.#isOvertaken)
            return undefined;
        const names = new Set((0,words/* namesOf */.eZ)(absent.hosts));
        return {
            file: this.#run.secrets?.redactWritten(expected.place.file) ?? expected.place.file,
            hosts: expected.names.length,
            missing: (0,ranges/* toRanges */.eb)(series.hosts.filter(({ name }) => names.has(name)).map(({ id }) => id)) || undefined,
            more_missing: absent.unlisted.missing || undefined,
        };
    }
    /** The job of the scope, once this run is recorded. */
    #job() {
        const [{ ran }, known] = [this.#evidence, this.#stored.job];
        const isTaken = ran && (this.#run.acceptsJob || !known || (known.configured === undefined && (0,what_ran/* isSameJob */.c_)(ran, known)));
        return storedKind(this.#evidence) === "play" && isTaken ? (0,what_ran/* jobOf */.Zw)(ran) : known;
    }
    #withoutSecrets(hosts) {
        if (!this.#run.secrets || !hosts.some(({ task, updates }) => task || updates))
            return hosts;
        const { redact } = this.#run.secrets.around((0,words/* namesOf */.eZ)(hosts));
        return hosts.map(({ task, updates, ...host }) => ({
            ...host,
            task: task && { name: redact(task.name) },
            updates: updates && {
                ...updates,
                pending: updates.pending.map((one) => (one.waiver ? { ...one, waiver: this.#redacted(one.waiver) } : one)),
                reboot_waiver: updates.reboot_waiver && this.#redacted(updates.reboot_waiver),
            },
        }));
    }
    #redacted(waiver) {
        const redact = (text) => this.#run.secrets?.redactWritten(text) ?? text;
        return { ...waiver, reason: redact(waiver.reason), owner: waiver.owner && redact(waiver.owner) };
    }
    /** For the hosts whose deadline this job answers for. */
    #rules(hosts) {
        const own = (0,deadline/* answeredFor */.py)({ ...this.#evidence, hosts }) ?? new Set((0,words/* namesOf */.eZ)(hosts));
        const entries = this.fold.states.flatMap(({ entry, firstTargeted }) => firstTargeted && own.has(entry.name) ? entry : []);
        const waivers = (0,verdict_waivers/* currentWaivers */.Xs)(this.#policy.waivers, new Date(earliestOf(hosts, this.#run.time))).map((waiver) => this.#redacted(waiver));
        return entries.length > 0
            ? (0,rules/* unlessSame */.BA)((0,rules/* rulesFor */.NP)(entries, { ...this.#policy, waivers }), this.#stored.attempts)
            : undefined;
    }
    #inPlays() {
        const isListed = ({ entry }) => entry.inventory !== "missing" && !(0,host_state/* isGone */.ST)(entry);
        return this.fold.states
            .filter((state) => state.plays === "in" && state.firstTargeted && isListed(state))
            .map(({ entry }) => entry.name);
    }
    /** The hosts of an overtaken run, without those that it lacks or has only because its inventory is old. */
    #stillCurrent(hosts) {
        if (!this.#isOvertaken)
            return hosts;
        const outdated = new Set([...(0,words/* namesOf */.eZ)(this.prior.missing), ...(0,words/* namesOf */.eZ)(this.fold.series.hosts.filter(host_state/* isGone */.ST))]);
        return hosts.filter(({ name }) => !outdated.has(name));
    }
}
function isOwn({ id, time }, run) {
    return id === run.runId && time === run.time;
}
function hasAttempt({ attempts }, run) {
    return attempts.some((attempt) => isOwn(attempt, run));
}
/** The series with the run's attempt marked as failed. */
function withFailure(series, run) {
    const attempts = series.attempts.map((attempt) => (isOwn(attempt, run) ? { ...attempt, verdict: "fail" } : attempt));
    return { ...series, attempts };
}


/***/ }),

/***/ 15498:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SL: () => (/* binding */ withRoster),
/* harmony export */   SR: () => (/* binding */ hasLeft),
/* harmony export */   o4: () => (/* binding */ checkShrink),
/* harmony export */   qR: () => (/* binding */ missingHosts)
/* harmony export */ });
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46860);
/* harmony import */ var _model_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(979);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28734);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90333);
/* harmony import */ var _format_append_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7744);





const MOST_FORMER_GROUPS = 20;
/** Gone from the inventory, and not yet accepted as gone. */
function hasLeft({ inventory }) {
    return inventory === "left" || inventory === "missing";
}
/** Ephemeral hosts are left out: they would lower the percentage that has left, and keep changing the count to accept. */
function sizeOf(hosts, policy) {
    return hosts.filter((entry) => entry.inventory === "present" && !(0,_model_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .isEphemeral */ .aw)(entry, policy)).length;
}
function formerGroups(entry, groups, until) {
    const left = entry.groups.filter((group) => !groups.includes(group)).map((group) => ({ group, until }));
    const all = [...(entry.former_groups ?? []), ...left].filter(({ group }) => !groups.includes(group));
    return all.length > 0 ? all.slice(-MOST_FORMER_GROUPS) : undefined;
}
function retire(entry) {
    entry.inventory = "retired";
}
/**
 * An `accept_shrink` works once. It is held as spent for each job that goes on giving it, and is freed when that job
 * runs without it, so that the same count can be accepted again on purpose.
 */
function spend(spent, { acceptShrink, source }, isAccepted) {
    const others = spent.filter(({ by }) => by !== source);
    const isSpent = isAccepted || spent.some(({ count }) => count === acceptShrink);
    return acceptShrink !== undefined && isSpent ? [...others, { count: acceptShrink, by: source }] : others;
}
function refusalOf({ acceptShrink }, size, isSpent) {
    if (acceptShrink === undefined)
        return "";
    if (acceptShrink !== size || !isSpent)
        return ` \`accept_shrink: ${acceptShrink}\` is not the inventory's host count, so it accepts nothing.`;
    return ` \`accept_shrink: ${acceptShrink}\` has accepted an earlier roster, and accepts no other until this job has run once without it.`;
}
/** Notes the hosts that have joined the inventory, and those that have left it. */
function withRoster(series, inventory, policy, check, local = []) {
    const table = new _format_append_js__WEBPACK_IMPORTED_MODULE_4__/* .HostTable */ .v(series.hosts);
    const isLocal = new Set(local);
    const run = { run: check.runId, time: check.time };
    const leaving = table.entries.filter((entry) => entry.inventory === "present" && !inventory.has(entry.name));
    for (const entry of leaving)
        Object.assign(entry, { inventory: "left", left: run, joined: undefined });
    for (const [name, groups] of inventory) {
        const entry = table.entry(name);
        Object.assign(entry, {
            former_groups: formerGroups(entry, groups, check.time),
            groups,
            local: isLocal.has(name) || undefined,
            joined: entry.inventory !== "present" && leaving.length > 0 ? run : entry.joined,
            inventory: "present",
            left: undefined,
        });
    }
    for (const entry of table.entries)
        if (hasLeft(entry) && (0,_model_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .isEphemeral */ .aw)(entry, policy))
            retire(entry);
    return { ...series, hosts: table.entries };
}
/** Sets the hosts that have left against the size of the inventory since it was last accepted. */
function checkShrink(series, policy, check) {
    const hosts = new _format_append_js__WEBPACK_IMPORTED_MODULE_4__/* .HostTable */ .v(series.hosts).entries;
    const whole = hosts.filter((entry) => entry.inventory === "present").length;
    const gone = hosts.filter(hasLeft);
    const size = sizeOf(hosts, policy);
    const before = series.roster ?? { accepted: check.time, peak: size, spent: [] };
    const isSpent = before.spent.some(({ count, by }) => count === check.acceptShrink && by === check.source);
    const isAccepted = !isSpent && (check.acceptShrink === size || check.acceptShrink === whole);
    const spent = spend(before.spent, check, isAccepted);
    if (isAccepted) {
        gone.forEach(retire);
        return {
            series: { ...series, hosts, roster: { ...before, accepted: check.time, peak: size, spent } },
            problems: [],
        };
    }
    // The peak falls only where a group has since been declared ephemeral.
    const peak = Math.min(Math.max(before.peak, size), size + gone.length);
    const most = policy.max_shrink ?? _model_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_MAX_SHRINK */ .JQ;
    const isTripped = 100 * gone.length > most * peak || gone.some((entry) => entry.inventory === "missing");
    if (isTripped)
        for (const entry of gone)
            entry.inventory = "missing";
    const checked = { ...series, hosts, roster: { ...before, peak, spent } };
    const named = (0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(isTripped ? gone : gone.filter(({ left }) => left?.run === check.runId));
    if (named.length === 0)
        return { series: checked, problems: [] };
    const share = `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai)(gone.length)} of ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai)(peak)} since the roster was accepted on ${before.accepted.slice(0, 10)}`;
    // A loss that went above the limit stands until it is accepted, though some of its hosts may be back.
    const effect = !isTripped
        ? `Above \`max_shrink\` (${most}%) they will count as missing.`
        : 100 * gone.length > most * peak
            ? `That is above \`max_shrink\` (${most}%), so they count as missing.`
            : `They count as missing, since an earlier loss went above \`max_shrink\` (${most}%) and has not been accepted.`;
    const loss = `that makes ${share}. ${effect}${refusalOf(check, size, isSpent)}`;
    const problem = (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)("hosts-left", `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(named.length, "host")} (${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(named)}) ${named.length === 1 ? "has" : "have"} left the inventory: ${loss}`, `Look for an inventory source that lost them. If they are gone for good, \`accept_shrink: ${size}\` accepts it.`, { hosts: named });
    return { series: checked, problems: [problem], loss };
}
/** The hosts that the shrink guard holds as missing, without any that this run has heard from. */
function missingHosts({ series, loss }, heardOf, policy) {
    const accept = `\`accept_shrink: ${sizeOf(series.hosts, policy)}\``;
    const finding = (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .found */ .F9)("missing", "none", `gone from the inventory${loss ? `, and ${loss}` : "."} If they are gone for good, ${accept} accepts it`);
    return series.hosts
        .filter((entry) => entry.inventory === "missing" && !heardOf.has(entry.name) && !(0,_model_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .isEphemeral */ .aw)(entry, policy))
        .map(({ name, groups }) => ({ name, ...finding, groups }));
}


/***/ }),

/***/ 75401:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ withEarlierRenames)
/* harmony export */ });
/* harmony import */ var _util_ranges_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82272);
/* harmony import */ var _fleet_host_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47941);
/* harmony import */ var _fleet_renames_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22740);



/** Release 1.2 stored each host's machine, and took a rename for one host that left and another that joined. */
function withEarlierRenames(series, policy) {
    if (series.renames)
        return series;
    if (!series.hosts.some((entry) => entry.machine && entry.inventory !== "present"))
        return { ...series, renames: [] };
    const [firstRuns, lastRuns] = [new Map(), new Map()];
    for (const { id: run, time, hosts, left = "" } of series.attempts) {
        (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_2__/* .eachId */ .$V)(Object.values(hosts).join(","), (id) => firstRuns.has(id) || firstRuns.set(id, { run, time }));
        (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_2__/* .eachId */ .$V)(left, (id) => lastRuns.set(id, { run, time }));
    }
    const firstRunOf = ({ id, before }) => {
        const { first_targeted: first } = before ?? {};
        const archived = first && series.earlier.find(({ time }) => time >= first);
        return archived ? { run: archived.id, time: archived.time } : firstRuns.get(id);
    };
    const hosts = series.hosts.map((entry) => ({
        ...entry,
        joined: entry.machine ? firstRunOf(entry) : undefined,
        // An accepted shrink removed the date from the entry.
        left: entry.left ?? ((0,_fleet_host_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isGone */ .ST)(entry) ? lastRuns.get(entry.id) : undefined),
    }));
    const reached = hosts.map(({ name, machine }) => ({ name, machine, status: "ok" }));
    return (0,_fleet_renames_js__WEBPACK_IMPORTED_MODULE_1__/* .withRenames */ .Q3)({ ...series, hosts, renames: [] }, reached, policy);
}


/***/ }),

/***/ 69817:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ migrateSeries),
/* harmony export */   j: () => (/* binding */ kindIn1_1)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27597);
/* harmony import */ var _model_report_what_ran_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6416);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87671);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34225);
/* harmony import */ var _util_ranges_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82272);
// Format 1, as releases 1.0 and 1.1 wrote it. The result is checked as any series is, so only what changes is read here.





const time = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish();
const ran = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3(_model_report_what_ran_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whatRanFields */ .B8);
const ranges = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(_util_ranges_js__WEBPACK_IMPORTED_MODULE_2__/* .RANGES */ .$M);
const attempt = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    time: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    mode: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    check_mode: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    probe: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    ran: ran.optional(),
    played: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    hosts: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), ranges),
});
const before = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
    outcome: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    dark_since: time,
    last_reached: time,
    last_converged: time,
    first_targeted: time,
    converged: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    owed: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
});
const series = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
    full_run: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), time: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), ran, stopped: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()) }).optional(),
    hosts: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ before: before.optional() })),
    earlier: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), targeted: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), reached: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() })),
    attempts: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(attempt),
});
function kindIn1_1({ mode, probe, check_mode, ran, }) {
    if (mode === "preflight" || probe)
        return "probe";
    if (check_mode)
        return "check";
    return (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .isCatchUp */ .F2)(ran) ? "catch-up" : "play";
}
function migrateAttempt(old) {
    const { check_mode: _, probe: __, played, ...kept } = old;
    // A merge's hosts converged when its oldest part began.
    const observed = played && old.hosts.ok ? { [played]: old.hosts.ok } : undefined;
    return { ...kept, kind: kindIn1_1(old), observed };
}
/** Only the newest full run could owe a host. */
function debtOf({ id, time, ran, stopped }) {
    return { run: id, time, ran, obstacle: stopped.length > 0 ? "stopped" : undefined };
}
function migrateState({ converged: stored, owed, ...old }, fullRun) {
    const dates = [old.dark_since, old.last_reached, old.last_converged].flatMap((date) => date ?? []).sort();
    // Release 1.0 kept neither this nor `first_targeted`.
    const converged = stored ?? (old.last_converged ? old.outcome === "ok" || old.outcome === "answered" : undefined);
    const playedAt = old.last_converged ?? dates[0];
    return {
        ...old,
        first_targeted: old.first_targeted ?? dates[0],
        observed: dates.at(-1),
        owed: owed && fullRun ? debtOf(fullRun) : undefined,
        played: converged === undefined || !playedAt ? undefined : { outcome: old.outcome, time: playedAt, converged },
    };
}
/** Gives format 2. Throws a ZodError for a document that is damaged. */
function migrateSeries(document) {
    const { full_run: fullRun, ...old } = series.parse(document);
    const attempts = old.attempts.map(migrateAttempt);
    // A re-run of an older run is not the newest.
    const order = new Map((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...old.earlier, ...attempts].map(({ id }) => id)).map((id, at) => [id, at]));
    const fullRuns = attempts.filter(({ ran, kind }) => (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .isFullRun */ .Tf)(ran, kind));
    const newest = fullRuns.sort((a, b) => (order.get(a.id) ?? 0) - (order.get(b.id) ?? 0)).at(-1) ?? fullRun;
    return {
        ...old,
        format: 2,
        job: newest?.ran && (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .jobOf */ .Zw)(newest.ran),
        hosts: old.hosts.map((host) => ({ ...host, before: host.before && migrateState(host.before, fullRun) })),
        // A run that release 1.0 archived knows only its own targets, which then stand for the fleet.
        earlier: old.earlier.map((run) => ({ fleet: { hosts: run.targeted, reached: run.reached }, ...run })),
        attempts,
    };
}


/***/ }),

/***/ 35785:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BA: () => (/* binding */ unlessSame),
/* harmony export */   NP: () => (/* binding */ rulesFor),
/* harmony export */   TM: () => (/* binding */ secondsOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(979);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34225);
/* harmony import */ var _util_ranges_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82272);
/* harmony import */ var _verdict_waivers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50141);
// The deadlines and waivers of the time, as an attempt stores them. The policy file keeps only today's.





function stored(seconds) {
    return Number.isFinite(seconds) ? seconds : "never";
}
function secondsOf(deadline) {
    return deadline === "never" ? Number.POSITIVE_INFINITY : deadline;
}
/** What a policy says of these hosts, given the groups that they have now. */
function rulesFor(hosts, policy) {
    const rangesOf = (some) => (0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_3__/* .toRanges */ .eb)(some.map(({ id }) => id));
    const deadlineOf = (0,_model_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .limitFinder */ .qU)(policy, "max_unconverged");
    const byDeadline = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .indexBy */ .wQ)(hosts, (host) => [deadlineOf(host) ?? []].flat());
    return {
        hosts: rangesOf(hosts),
        deadlines: [...byDeadline].map(([seconds, own]) => ({ max_unconverged: stored(seconds), hosts: rangesOf(own) })),
        waivers: [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .indexBy */ .wQ)(hosts, (0,_verdict_waivers_js__WEBPACK_IMPORTED_MODULE_2__/* .waiverFinder */ .fb)(policy.waivers))].map(([{ reason, owner, until, max_unconverged, packages }, own]) => ({
            reason,
            owner,
            until,
            max_unconverged: max_unconverged === undefined ? undefined : stored(max_unconverged),
            packages,
            hosts: rangesOf(own),
        })),
    };
}
/** Most runs have the rules of the run before, which then are not written again. */
function unlessSame(rules, attempts) {
    const last = attempts.findLast((attempt) => typeof attempt.rules === "object")?.rules;
    const plain = (value) => JSON.parse(JSON.stringify(value));
    return last && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(plain(last), plain(rules)) ? "same" : rules;
}


/***/ }),

/***/ 35050:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ StoreError)
/* harmony export */ });
/** The store cannot be used. Its message completes "The history cannot be read: ...". */
class StoreError extends Error {
    fix;
    constructor(message, fix) {
        super(message);
        this.fix = fix;
    }
}


/***/ }),

/***/ 98743:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  JobHistory: () => (/* binding */ JobHistory),
  loadHistory: () => (/* binding */ loadHistory),
  serviceProblem: () => (/* binding */ serviceProblem)
});

// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/secrets/secrets.ts + 2 modules
var secrets = __webpack_require__(35349);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
;// CONCATENATED MODULE: ./src/history/format/migrations/starred-names.ts



/**
 * Release 1.0 replaced a secret inside a host's name with stars. Such an entry gets its real name back, with its
 * dates. Where several hosts had become one entry, it is retired, so that it does not count as a host that has left.
 */
function withRealNames(series, names, redact) {
    if (!series.hosts.some(({ name }) => name.includes(secrets/* REDACTED */.XF)))
        return series;
    const stored = new Set((0,words/* namesOf */.eZ)(series.hosts));
    const realNames = (0,collections/* indexBy */.wQ)((0,collections/* unique */.Am)(names), (name) => (redact(name) === name ? [] : [redact(name)]));
    const restored = (entry) => {
        const [name, ...others] = realNames.get(entry.name) ?? [];
        if (name === undefined)
            return entry;
        return others.length === 0 && !stored.has(name)
            ? { ...entry, name }
            : { ...entry, inventory: "retired", left: undefined };
    };
    return { ...series, hosts: series.hosts.map(restored) };
}

// EXTERNAL MODULE: ./src/history/stores/layout.ts
var layout = __webpack_require__(73965);
// EXTERNAL MODULE: ./src/history/stores/store.ts
var store = __webpack_require__(35050);
;// CONCATENATED MODULE: ./src/history/stores/branch-store.ts



const READ = "contents: read";
const WRITE = "contents: write";
const OWN_BRANCH = "Name a branch that does not exist yet, such as `rollcall-history`, and Rollcall will create it.";
const EXEMPT = "Exempt the branch from the rulesets and protections that keep the token from pushing to it.";
/** Of writes that no other writer explains. */
const MOST_REFUSALS = 3;
/** GitHub is reported to refuse a tree with about 2.5 MB of content in it. A commit has two such files at most. */
const MOST_INLINE_BYTES = 400_000;
/** What a branch that was made by hand for the history may hold. */
const HARMLESS = /^(readme|license|\.git)[^/]*$/i;
const README = {
    path: "README.md",
    content: `# Rollcall history

Rollcall keeps one folder here for each scope. \`history.json\` has the hosts and the recent runs, and each
\`archive-*.json\` has older runs. \`rollcall trend\` reads them. \`told.json\` has what each channel of \`notify\` has
been sent. Do not merge this branch into another.
`,
};
/** An orphan branch, through the Git Data API. A commit lands only as a fast-forward, which makes it a compare-and-swap. */
class BranchStore {
    name;
    #github;
    #branch;
    // Git objects never change, so the last of each kind is kept for the next read.
    #head;
    #blob;
    #refusals = 0;
    constructor(github, branch) {
        this.name = `the branch \`${branch}\` of ${github.repository}`;
        this.#github = github;
        this.#branch = branch;
    }
    async read(path) {
        const { defaultBranch } = await this.#github.details(READ);
        if (defaultBranch === this.#branch)
            throw new store/* StoreError */.A("that is the repository's default branch", OWN_BRANCH);
        const commit = await this.#tip();
        // A branch that is absent and one that the token may not see both give 404. The default branch is never absent.
        if (commit === undefined)
            await this.#tipOf(defaultBranch);
        const head = commit === undefined ? undefined : await this.#headAt(commit);
        const blob = head?.blobs.get(path);
        return {
            content: blob === undefined ? undefined : await this.#contentOf(blob),
            paths: [...(head?.blobs.keys() ?? [])],
            commit,
            replace: (revision) => this.#replace(head, path, revision),
        };
    }
    async #tipOf(branch) {
        try {
            const { object } = await this.#github.call(READ, (api, common) => api.git.getRef({ ...common, ref: `heads/${branch}` }));
            return object.sha;
        }
        catch (error) {
            if (!(0,errors/* hasStatus */.Ro)(error, 409))
                throw error;
            throw new store/* StoreError */.A(error.message, "GitHub keeps no branch in an empty repository. Push a first commit to it.");
        }
    }
    async #tip() {
        try {
            return await this.#tipOf(this.#branch);
        }
        catch (error) {
            if ((0,errors/* hasStatus */.Ro)(error, 404))
                return undefined;
            throw error;
        }
    }
    async #headAt(commit) {
        if (this.#head?.commit === commit)
            return this.#head;
        const { tree } = await this.#github.call(READ, (api, common) => api.git.getCommit({ ...common, commit_sha: commit }));
        const listing = await this.#github.call(READ, (api, common) => api.git.getTree({ ...common, tree_sha: tree.sha, recursive: "1" }));
        if (listing.truncated)
            throw new store/* StoreError */.A("it has more files than GitHub will list", OWN_BRANCH);
        const blobs = new Map(listing.tree.filter(({ type }) => type === "blob").map(({ path, sha }) => [path, sha]));
        const paths = [...blobs.keys()];
        const foreign = paths.find((path) => !HARMLESS.test(path));
        if (foreign && !paths.some(layout/* isStoreFile */.An))
            throw new store/* StoreError */.A(`it holds no history, but other files such as \`${foreign}\``, OWN_BRANCH);
        this.#head = { commit, tree: tree.sha, blobs };
        return this.#head;
    }
    async #contentOf(id) {
        if (this.#blob?.id !== id) {
            // The Contents API would give a file of over 1 MB as empty.
            const { content } = await this.#github.call(READ, (api, common) => api.git.getBlob({ ...common, file_sha: id }));
            this.#blob = { id, content: Buffer.from(content, "base64").toString() };
        }
        return this.#blob.content;
    }
    async #replace(head, path, revision) {
        let commit;
        try {
            commit = await this.#commit(head, path, revision);
            await this.#moveTo(commit, head);
            return true;
        }
        catch (error) {
            if (!(0,errors/* hasStatus */.Ro)(error, 409, 422))
                throw error;
            // A ruleset refuses with the same codes as a lost race. The tip tells them apart, but may lag behind the race.
            const tip = await this.#tip();
            if (commit !== undefined && tip === commit)
                return true;
            if (tip !== head?.commit || /fast.forward|already exists/i.test(error.message))
                return false;
            // So does a server that has yet to see an object made a moment ago.
            this.#refusals += 1;
            if (this.#refusals >= MOST_REFUSALS)
                throw commit === undefined ? error : new store/* StoreError */.A(error.message, EXEMPT);
            await this.#github.pause(2 ** this.#refusals);
            return false;
        }
    }
    /** A small file travels inside the tree, which saves a call. */
    async #forTree(file) {
        if (Buffer.byteLength(file.content) <= MOST_INLINE_BYTES)
            return file;
        const { sha } = await this.#github.call(WRITE, (api, common) => api.git.createBlob({ ...common, content: file.content, encoding: "utf-8" }));
        return { path: file.path, sha };
    }
    async #commit(head, path, { content, archive, summary }) {
        const files = [{ path, content }, ...(archive ? [archive] : []), ...(head ? [] : [README])];
        const sent = await Promise.all(files.map((file) => this.#forTree(file)));
        const tree = await this.#github.call(WRITE, (api, common) => api.git.createTree({
            ...common,
            base_tree: head?.tree,
            tree: sent.map((file) => ({ ...file, mode: "100644", type: "blob" })),
        }));
        // With no author given, GitHub attributes the commit to the token.
        const { sha } = await this.#github.call(WRITE, (api, common) => api.git.createCommit({ ...common, message: summary, tree: tree.sha, parents: head ? [head.commit] : [] }));
        return sha;
    }
    async #moveTo(sha, head) {
        await this.#github.call(WRITE, (api, common) => head
            ? api.git.updateRef({ ...common, ref: `heads/${this.#branch}`, sha, force: false })
            : api.git.createRef({ ...common, ref: `refs/heads/${this.#branch}`, sha }));
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/write-file.ts
var write_file = __webpack_require__(36773);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/history/stores/swap-file.ts
// Compare-and-swap for a file that several processes, or machines, write.
//
// The lock is a folder that holds its owner's draft. It is taken by renaming a private folder onto it, which works only
// while it is absent or empty. Moving the draft into place then commits and unlocks in one step. A lock is broken by
// deleting the draft in it, so an owner that was merely slow has nothing left to commit, and cannot overwrite anyone.





const POLL_MS = 20;
/** A lock is held for one read and one rename. Breaking it early costs its owner a retry, and nothing more. */
const ABANDONED_LOCK_MS = 1500;
const ABANDONED_DRAFT_MS = 3_600_000;
const DRAFT_PREFIX = ".draft-";
/** Runs the action, and gives `undefined` where it fails with one of these codes. */
function unless(codes, action) {
    try {
        return action();
    }
    catch (error) {
        if (codes.includes(error.code ?? ""))
            return undefined;
        throw error;
    }
}
function tryRename(from, to, refusals) {
    const renamed = unless(refusals, () => {
        (0,external_node_fs_.renameSync)(from, to);
        return true;
    });
    return renamed ?? false;
}
function readIfPresent(file) {
    return unless(["ENOENT"], () => (0,external_node_fs_.readFileSync)(file, "utf8"));
}
async function takeLock(own, lock, signal) {
    let watched;
    while (!tryRename(own, lock, ["ENOTEMPTY", "EEXIST"])) {
        const holder = unless(["ENOENT"], () => (0,external_node_fs_.readdirSync)(lock)[0]);
        // By this process's own clock, since the holder's may be another machine's.
        if (!watched || watched.holder !== holder)
            watched = { holder, since: performance.now() };
        if (holder && performance.now() - watched.since > ABANDONED_LOCK_MS)
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(lock, holder), { recursive: true, force: true });
        else
            await (0,promises_.setTimeout)(POLL_MS, undefined, { signal });
    }
}
/** Removes what killed writers left behind. */
function sweep(folder) {
    for (const name of (0,external_node_fs_.readdirSync)(folder).filter((entry) => entry.startsWith(DRAFT_PREFIX))) {
        const made = (0,external_node_fs_.statSync)((0,external_node_path_.join)(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
        if (Date.now() - made > ABANDONED_DRAFT_MS)
            unless(["EACCES", "EPERM"], () => (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, name), { recursive: true, force: true }));
    }
}
/** Replaces the file's content, unless it is no longer `expected`. */
async function swapFile(file, expected, content, signal) {
    const folder = (0,external_node_path_.dirname)(file);
    const id = (0,external_node_crypto_.randomUUID)();
    const [own, lock] = [(0,external_node_path_.join)(folder, DRAFT_PREFIX + id), (0,external_node_path_.join)(folder, ".lock")];
    sweep(folder);
    try {
        (0,external_node_fs_.mkdirSync)(own);
        (0,write_file/* writeDraft */.d$)((0,external_node_path_.join)(own, id), content, file);
        await takeLock(own, lock, signal);
        return readIfPresent(file) === expected && tryRename((0,external_node_path_.join)(lock, id), file, ["ENOENT"]);
    }
    finally {
        (0,external_node_fs_.rmSync)(own, { recursive: true, force: true });
        unless(["ENOENT", "EACCES"], () => (0,external_node_fs_.rmSync)((0,external_node_path_.join)(lock, id)));
        unless(["ENOENT", "ENOTEMPTY", "EEXIST"], () => (0,external_node_fs_.rmdirSync)(lock));
    }
}

;// CONCATENATED MODULE: ./src/history/stores/folder-store.ts






function namesIn(folder) {
    try {
        return (0,external_node_fs_.readdirSync)(folder);
    }
    catch {
        // The live file is read on its own, and reports whatever keeps this scope from being used.
        return [];
    }
}
async function explained(action) {
    try {
        return await action();
    }
    catch (error) {
        if (!error.syscall)
            throw error;
        const fix = "Check that `history_dir` is a folder that this user may read and write, and that its disk has room.";
        throw new store/* StoreError */.A((0,words/* messageOf */.bD)(error), fix);
    }
}
function folderStore(root, shownAs, signal) {
    const read = (path) => {
        const file = (0,external_node_path_.join)(root, path);
        // Listed first: an archive seen without a live file is damage, and must not be a write that came in between.
        const paths = namesIn(root).flatMap((folder) => namesIn((0,external_node_path_.join)(root, folder)).map((name) => `${folder}/${name}`));
        const content = readIfPresent(file);
        return {
            content,
            paths,
            replace: ({ content: next, archive }) => explained(() => {
                (0,write_file/* prepareToWrite */.ei)(file);
                // First, so that its attempts are never in neither file. Being in both for a while does no harm.
                if (archive)
                    (0,write_file/* writeAtomically */.vK)((0,external_node_path_.join)(root, archive.path), archive.content, file);
                return swapFile(file, content, next, signal);
            }),
        };
    };
    return { name: `the folder ${shownAs}`, read: (path) => explained(() => read(path)) };
}

// EXTERNAL MODULE: ./src/util/ranges.ts
var util_ranges = __webpack_require__(82272);
// EXTERNAL MODULE: ./src/history/format/series.ts
var format_series = __webpack_require__(53097);
// EXTERNAL MODULE: ./src/history/fleet/fold.ts + 2 modules
var fold = __webpack_require__(8743);
// EXTERNAL MODULE: ./src/history/fleet/host-state.ts
var host_state = __webpack_require__(47941);
// EXTERNAL MODULE: ./src/history/fleet/runs.ts + 1 modules
var fleet_runs = __webpack_require__(51493);
;// CONCATENATED MODULE: ./src/history/fleet/rotate.ts





/** GitHub allows a re-run for 30 days. This many totals recognise one on a half-hourly schedule. */
const MOST_EARLIER = 2000;
function hostIdsOf(attempts) {
    const ids = new Set();
    for (const ranges of attempts.flatMap((attempt) => [...Object.values(attempt.hosts), ...(0,format_series/* furtherRanges */.bQ)(attempt)]))
        (0,util_ranges/* eachId */.$V)(ranges, (id) => ids.add(id));
    return ids;
}
/** Moves past the batch to keep the attempts of one run together, as far as that leaves half a batch. */
function cutOf(attempts) {
    const ids = new Set(attempts.slice(0, format_series/* BATCH */.D_).map(({ id }) => id));
    return attempts.slice(0, 1.5 * format_series/* BATCH */.D_).findLastIndex(({ id }) => ids.has(id)) + 1;
}
/** Once the live file is full, moves its older half to an archive, and keeps where that left each host. */
function rotate(series, now = new Date(), policy) {
    if (series.attempts.length < 2 * format_series/* BATCH */.D_)
        return { series };
    const cut = cutOf(series.attempts);
    const [old, kept] = [series.attempts.slice(0, cut), series.attempts.slice(cut)];
    const { states, runs } = new fold/* Fold */.a({ ...series, attempts: old }, now, policy);
    const [inOld, inKept] = [hostIdsOf(old), hostIdsOf(kept)];
    const keptTimes = new Set(kept.map(({ time }) => time));
    const renamed = new Set(series.renames?.flatMap(({ from, to, time }) => (keptTimes.has(time) ? [from, to] : [])));
    const hosts = states
        .filter(({ entry, firstTargeted }) => inKept.has(entry.id) ||
        renamed.has(entry.name) ||
        (entry.inventory ? entry.inventory !== "retired" : firstTargeted !== null))
        .map((state) => ({ ...state.entry, before: (0,host_state/* storedState */.p3)(state) }));
    return {
        series: {
            ...series,
            archived_runs: (0,fleet_runs/* countRuns */.oo)(series, runs),
            hosts,
            earlier: (0,fleet_runs/* allTotals */.bc)(series, runs).slice(-MOST_EARLIER),
            attempts: kept,
        },
        archive: {
            format: series.format,
            scope: series.scope,
            hosts: series.hosts.filter(({ id }) => inOld.has(id)).map(({ id, name, groups }) => ({ id, name, groups })),
            attempts: old,
        },
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var classic_errors = __webpack_require__(961);
// EXTERNAL MODULE: ./src/history/format/migrations/series.ts
var series = __webpack_require__(69817);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(27597);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
// EXTERNAL MODULE: ./src/model/kind.ts
var kind = __webpack_require__(50043);
// EXTERNAL MODULE: ./src/model/report/state-fields.ts
var state_fields = __webpack_require__(29543);
// EXTERNAL MODULE: ./src/model/report/what-ran-fields.ts
var what_ran_fields = __webpack_require__(6416);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
// EXTERNAL MODULE: ./src/model/updates.ts
var updates = __webpack_require__(65183);
;// CONCATENATED MODULE: ./src/history/format/schema.ts
// The stored form of a scope. Every later release must read what this writes.







const amount = schemas/* int */.Whr().nonnegative();
/** Always in UTC and with milliseconds, so that times compare as text. */
const time = iso/* datetime */.w$({ precision: 3 });
const outcome = schemas/* string */.YjP().regex(new RegExp(`^(${model_status/* STATUSES */.f.join("|")})(/[a-z-]+)?$`));
const run = { id: schemas/* string */.YjP().min(1), time, verdict: schemas/* enum */.k5n(["pass", "fail"]), url: schemas/* string */.YjP().optional() };
const ranges = schemas/* string */.YjP().regex(util_ranges/* RANGES */.$M);
const ran = schemas/* looseObject */._H3(what_ran_fields/* whatRanFields */.B8);
const runAt = schemas/* looseObject */._H3({ run: schemas/* string */.YjP(), time });
/** The run that owes a host a catch-up. */
const debt = schemas/* looseObject */._H3({
    run: schemas/* string */.YjP(),
    time,
    ran: ran.optional(),
    /** Why no catch-up may play it: the rollout was `stopped`, or the host's last turn was left `unfinished`. */
    obstacle: schemas/* enum */.k5n(["stopped", "unfinished"]).optional(),
});
/** In seconds. JSON has no infinity. */
const deadline = schemas/* union */.KCZ([schemas/* number */.aig().positive(), schemas/* literal */.euz("never")]);
const waiver = schemas/* looseObject */._H3({ reason: schemas/* string */.YjP(), owner: schemas/* string */.YjP().optional(), until: schemas/* string */.YjP().optional() });
const level = schemas/* enum */.k5n(updates/* LEVELS */.A_);
/** A check of updates, in a run that would have converged the host but for what it found missing. */
const earlierCheck = schemas/* looseObject */._H3({ time, run: schemas/* string */.YjP(), level });
const update = {
    name: schemas/* string */.YjP(),
    installed: schemas/* string */.YjP(),
    available: schemas/* string */.YjP(),
    security: schemas/* boolean */.zMY(),
    waiver: waiver.optional(),
    first_seen: time,
    hosts: ranges,
};
/** An update that these hosts still lack. Each host's `check.listed` says when it was last seen. */
const openUpdate = schemas/* looseObject */._H3({
    ...update,
    held: schemas/* boolean */.zMY(),
    obstacle: schemas/* string */.YjP().optional(),
    /** The newest check from before it was first seen. */
    absent_in: earlierCheck.optional(),
});
const endedUpdate = schemas/* looseObject */._H3({ ...update, last_seen: time });
/** The deadlines and waivers that held for some hosts when a run was recorded. */
const rules = schemas/* looseObject */._H3({
    hosts: ranges,
    deadlines: schemas/* array */.YOg(schemas/* looseObject */._H3({ max_unconverged: deadline, hosts: ranges })),
    waivers: schemas/* array */.YOg(schemas/* looseObject */._H3({
        reason: schemas/* string */.YjP(),
        owner: schemas/* string */.YjP().optional(),
        until: iso/* date */.p6().optional(),
        max_unconverged: deadline.optional(),
        packages: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
        hosts: ranges,
    })),
});
// The objects are loose, so that a field which a later release adds survives a write by this one.
const hostEntry = schemas/* looseObject */._H3({
    id: amount.max(999_999_999),
    name: schemas/* string */.YjP(),
    groups: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** Its subnet and its bastion, for finding segments. */
    subnet: schemas/* string */.YjP().optional(),
    via: schemas/* string */.YjP().optional(),
    /** The inventory gives it a local connection. */
    local: schemas/* boolean */.zMY().optional(),
    /** A digest of the route and account by which it was last reached. */
    machine: schemas/* string */.YjP().optional(),
    /** The same for the route on which it has since been tried in vain. */
    tried: schemas/* string */.YjP().optional(),
    /** Another host's machine, to which its route has led since. */
    strayed_to: schemas/* string */.YjP().optional(),
    /**
     * `missing` is beyond `max_shrink`, and `retired` is accepted as gone. Absent if no inventory has listed the host.
     * A retired host is removed once all its attempts are archived.
     */
    inventory: schemas/* enum */.k5n(["present", "left", "missing", "retired"]).optional(),
    left: runAt.optional(),
    /** It joined in a run in which others left, and has not been reached since. It may be one of those, renamed. */
    joined: runAt.optional(),
    /** The time of a debt that has ended because a catch-up's inventory had lost the host. */
    ended_debt: time.optional(),
    /** The last groups that it has left, so that a limit finds it in a past period. */
    former_groups: schemas/* array */.YOg(schemas/* looseObject */._H3({ group: schemas/* string */.YjP(), until: time })).optional(),
    /** The newest `rollcall_state`. */
    state: schemas/* looseObject */._H3({ run: schemas/* string */.YjP(), time, values: state_fields/* stateSchema */.J }).optional(),
    /** Its newest check of updates. */
    check: schemas/* looseObject */._H3({
        time,
        level,
        status: schemas/* enum */.k5n(updates/* UPDATE_STATUSES */.$U),
        reason: schemas/* string */.YjP().optional(),
        lists_date: time.nullable(),
        reboot_required: schemas/* boolean */.zMY().nullable(),
        reboot_waiver: waiver.optional(),
        max_list_age: schemas/* number */.aig().nullable().optional(),
        /** Since then, another job has asked the host, and did not find it patched. */
        contradicted: schemas/* boolean */.zMY().optional(),
        /** The newest check that was not `unknown`. */
        listed: time.optional(),
        /** The newest check from which a later one may count. */
        counts_from: earlierCheck.optional(),
    })
        .optional(),
    /** Its state at the end of the archived attempts. */
    before: schemas/* looseObject */._H3({
        outcome,
        observed: time.optional(),
        /** Its newest result from a real run. */
        played: schemas/* looseObject */._H3({ outcome, time, converged: schemas/* boolean */.zMY(), asked: schemas/* boolean */.zMY().optional() }).optional(),
        /** The runs that it has missed in a row. */
        streak: amount,
        dark_since: time.nullable(),
        last_reached: time.nullable(),
        last_converged: time.nullable(),
        first_targeted: time.optional(),
        converged_by: schemas/* looseObject */._H3({
            run: schemas/* string */.YjP(),
            url: schemas/* string */.YjP().optional(),
            playbooks: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
            commit: schemas/* string */.YjP().optional(),
            checked: level.optional(),
        })
            .optional(),
        /** Whether the plays still have it. */
        plays: schemas/* enum */.k5n(["in", "dropped"]).optional(),
        owed: debt.optional(),
        /** The last real run to begin that targeted it. */
        newest_run: schemas/* string */.YjP().optional(),
        /** The streak, without counting probes. */
        play_streak: amount.optional(),
    })
        .optional(),
});
const attempt = schemas/* looseObject */._H3({
    ...run,
    mode: schemas/* string */.YjP(),
    kind: schemas/* enum */.k5n(kind/* KINDS */.GW),
    /** It was not of the scope's job, and counts as a probe. */
    other_job: schemas/* boolean */.zMY().optional(),
    /** How many hosts the inventory had. */
    inventory: amount.optional(),
    ran: ran.optional(),
    shard: amount.optional(),
    /** The hosts with each `status`, or `status/cause`. */
    hosts: schemas/* record */.g1P(outcome, ranges),
    /** The hosts that were observed at each time: to the minute, if there are over 20. Others have the attempt's time. */
    observed: schemas/* record */.g1P(time, ranges).optional(),
    /** The hosts for which a real run counts only as a probe. */
    probed: ranges.optional(),
    /** The hosts that the run did not come to, or did not finish, since it ended early. */
    held_back: ranges.optional(),
    /** The hosts that were asked for their updates, by `level/status`. */
    checks: schemas/* record */.g1P(schemas/* string */.YjP().regex(new RegExp(`^(${updates/* LEVELS */.A_.join("|")})/(${updates/* UPDATE_STATUSES */.$U.join("|")})$`)), ranges)
        .optional(),
    /** The hosts that lack only what this earlier check did not find, and so had converged then. */
    converged_as_of: schemas/* array */.YOg(earlierCheck.extend({ hosts: ranges })).optional(),
    /** The updates that this run was the first to find gone. */
    ended_updates: schemas/* array */.YOg(endedUpdate).optional(),
    /** The `ok` hosts, and those that were asked for their updates, that did not converge. */
    unconverged: ranges.optional(),
    /** The hosts that this run's plays were the first to leave out. */
    dropped: ranges.optional(),
    /** For heartbeats, the hosts that converged on each commit. */
    commits: schemas/* record */.g1P(schemas/* string */.YjP(), ranges).optional(),
    /** The hosts on which each task failed. */
    failed_tasks: schemas/* array */.YOg(schemas/* looseObject */._H3({ name: schemas/* string */.YjP(), hosts: ranges })).optional(),
    /** The hosts that this run's inventory was the first to lack, and those that it had again. */
    left: ranges.optional(),
    returned: ranges.optional(),
    /** The commit of a job that has no `ran`, such as a probe. */
    commit: schemas/* string */.YjP().optional(),
    /** The list of `expected_hosts`: how many it names, and those that the inventory lacked. */
    expected: schemas/* looseObject */._H3({ file: schemas/* string */.YjP(), hosts: amount, missing: ranges.optional(), more_missing: amount.optional() })
        .optional(),
    /** `same` stands for those of the last attempt that has its own. */
    rules: schemas/* union */.KCZ([rules, schemas/* literal */.euz("same")]).optional(),
});
const totals = schemas/* looseObject */._H3({
    ...run,
    commit: schemas/* string */.YjP().optional(),
    inventory: amount.optional(),
    targeted: amount,
    reached: amount,
    newly_dark: amount,
    still_dark: amount,
    recovered: amount,
    /** All the scope's hosts after that run, and not only its targets. */
    fleet: schemas/* looseObject */._H3({ hosts: amount, reached: amount, converged: amount.optional(), overdue: amount.optional() }),
});
/** From this run on, the host that was called `from` is called `to`. */
const rename = runAt.extend({
    from: schemas/* string */.YjP(),
    to: schemas/* string */.YjP(),
    /** The other names on its machine that left in that run. It may be any of them, so it takes the oldest date. */
    aliases: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
});
const seriesSchema = schemas/* looseObject */._H3({
    format: schemas/* literal */.euz(2),
    scope: schemas/* string */.YjP(),
    job: schemas/* looseObject */._H3(what_ran_fields/* jobFields */.Bq).optional(),
    /** When the inventory was last accepted, its largest size since, and each `accept_shrink` that a job has used. */
    roster: schemas/* looseObject */._H3({ accepted: time, peak: amount, spent: schemas/* array */.YOg(schemas/* looseObject */._H3({ count: amount, by: schemas/* string */.YjP() })) })
        .optional(),
    archived_runs: amount,
    hosts: schemas/* array */.YOg(hostEntry),
    /** Oldest first. Absent where a release before 1.3 wrote the series. */
    renames: schemas/* array */.YOg(rename).optional(),
    updates: schemas/* array */.YOg(openUpdate).optional(),
    /** The totals of the last 2,000 archived runs. */
    earlier: schemas/* array */.YOg(totals),
    /** Oldest first. */
    attempts: schemas/* array */.YOg(attempt).min(1),
});

;// CONCATENATED MODULE: ./src/history/format/parse.ts






function checkIds({ hosts, attempts }) {
    // By id. An array is far quicker than a map, and a store names millions.
    const lastAttempt = [];
    for (const { id } of hosts)
        lastAttempt[id] = -1;
    if (new Set(hosts.map(({ id }) => id)).size < hosts.length ||
        new Set(hosts.map(({ name }) => name)).size < hosts.length)
        throw new Error("two hosts share an id or a name");
    for (const [index, attempt] of attempts.entries()) {
        const check = (id) => {
            if (lastAttempt[id] === undefined)
                throw new Error(`run ${attempt.id} names the host id ${id}, which is not listed`);
        };
        for (const some of (0,format_series/* furtherRanges */.bQ)(attempt))
            (0,util_ranges/* eachId */.$V)(some, check);
        for (const ranges of Object.values(attempt.hosts)) {
            (0,util_ranges/* eachId */.$V)(ranges, (id) => {
                check(id);
                if (lastAttempt[id] === index)
                    throw new Error(`run ${attempt.id} names the host id ${id} twice`);
                lastAttempt[id] = index;
            });
        }
    }
}
/** An archive reads as a series that has nothing before it. */
function parseSeries(text, isArchive = false) {
    try {
        const given = JSON.parse(text.replace(/^\ufeff/, ""));
        const document = isArchive ? { archived_runs: 0, earlier: [], ...given } : given;
        if (typeof document?.format === "number" && document.format > format_series/* FORMAT */.uB)
            return { newerFormat: document.format };
        const parsed = seriesSchema.parse(document?.format === 1 ? (0,series/* migrateSeries */.f)(document) : document);
        checkIds(parsed);
        return { series: parsed };
    }
    catch (error) {
        const [issue] = error instanceof classic_errors/* ZodError */.G ? error.issues : [];
        if (issue)
            return { damage: `at \`${issue.path.join(".") || "the top"}\`: ${issue.message}` };
        return { damage: text.trim() === "" ? "it is empty" : (0,words/* messageOf */.bD)(error) };
    }
}

;// CONCATENATED MODULE: ./src/history/stores/scope-store.ts






const RESTORE = "Restore the file from git or a backup. To start afresh, move its folder away or use another `scope`.";
function understood(content, path, isArchive = false) {
    const parsed = parseSeries(content, isArchive);
    if ("damage" in parsed)
        throw new store/* StoreError */.A(`\`${path}\` is damaged (${parsed.damage}), and is left as it is`, RESTORE);
    if ("newerFormat" in parsed) {
        throw new store/* StoreError */.A(`\`${path}\` has format ${parsed.newerFormat}, newer than the format ${format_series/* FORMAT */.uB} of this release, and is left as it is`, "Use the release of Rollcall that wrote it, or a later one.");
    }
    return parsed.series;
}
/** One scope in a store. What it cannot understand it reports, and never takes for empty or writes over. */
class ScopeStore {
    #store;
    #scope;
    #path;
    #parsed;
    constructor(store, scope) {
        this.#store = store;
        this.#scope = scope;
        this.#path = (0,layout/* livePath */.KM)(scope);
    }
    get name() {
        return this.#store.name;
    }
    async read() {
        const snapshot = await this.#store.read(this.#path);
        return {
            series: this.#seriesIn(snapshot),
            scopes: (0,collections/* unique */.Am)(snapshot.paths.flatMap((path) => (0,layout/* scopeOf */.Od)(path) ?? [])),
            commit: snapshot.commit,
            replace(next, summary, policy) {
                const { series, archive } = rotate(next, new Date(), policy);
                return snapshot.replace({
                    content: (0,format_series/* formatDocument */.Tq)(series),
                    archive: archive && { path: (0,layout/* archivePath */.oM)(archive), content: (0,format_series/* formatDocument */.Tq)(archive) },
                    summary,
                });
            },
        };
    }
    /** Oldest first. */
    async readArchives() {
        const { paths } = await this.#store.read(this.#path);
        const archives = [];
        for (const path of paths.filter((one) => one !== this.#path && (0,layout/* scopeOf */.Od)(one) === this.#scope).sort())
            archives.push(understood((await this.#store.read(path)).content ?? "", path, true));
        return archives;
    }
    #seriesIn({ content, paths }) {
        const file = `\`${this.#path}\``;
        if (content === undefined) {
            if (!paths.some((path) => (0,layout/* scopeOf */.Od)(path) === this.#scope))
                return (0,format_series/* emptySeries */.BV)(this.#scope);
            throw new store/* StoreError */.A(`${file} is gone, though the scope has archives`, RESTORE);
        }
        if (this.#parsed?.content === content)
            return this.#parsed.series;
        const series = understood(content, this.#path);
        if (series.scope !== this.#scope) {
            throw new store/* StoreError */.A(`${file} belongs to the scope \`${series.scope}\``, "Correct `scope`. If the folder was renamed, change the `scope` in the file to match.");
        }
        this.#parsed = { content, series };
        return series;
    }
}

// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/system/signals.ts
var signals = __webpack_require__(65240);
// EXTERNAL MODULE: ./src/job/connect.ts
var connect = __webpack_require__(68653);
// EXTERNAL MODULE: ./src/history/fleet/describe.ts
var describe = __webpack_require__(60426);
// EXTERNAL MODULE: ./src/history/fleet/fleet.ts
var fleet_fleet = __webpack_require__(89975);
// EXTERNAL MODULE: ./src/history/fleet/owed.ts
var owed = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/history/fleet/record.ts + 1 modules
var record = __webpack_require__(242);
// EXTERNAL MODULE: ./src/history/updates/known.ts
var updates_known = __webpack_require__(90766);
// EXTERNAL MODULE: ./src/verdict/deadline.ts
var verdict_deadline = __webpack_require__(90785);
// EXTERNAL MODULE: ./src/verdict/judge.ts + 6 modules
var judge = __webpack_require__(29484);
;// CONCATENATED MODULE: ./src/job/judge/decide.ts








/** Judges the evidence, folds the run into the fleet, and judges the deadlines on the result. It is pure. */
function decide(evidence, policy, now, basis) {
    const recording = new record/* Recording */.K4(basis.series, evidence, policy, basis.run);
    const assessed = (0,judge/* assess */.no)(evidence, policy, now, recording.prior);
    const { attempt, problems } = recording.add(assessed.hosts, assessed.absent);
    const fleet = (0,fleet_fleet/* fleetOf */.aP)(recording.fold, policy);
    const own = (0,verdict_deadline/* answeredFor */.py)({ ...evidence, hosts: assessed.hosts });
    const members = new Map(fleet.members.map((member) => [member.host.name, member]));
    const hosts = assessed.hosts.map((host) => {
        const member = members.get(host.name);
        if (!member)
            return host;
        // The history keeps only the state that the scope's job has set.
        const known = {
            ...(0,describe/* datesOf */.rs)(member),
            updates: host.updates && (0,updates_known/* withFirstSeen */.w)(host.updates, member.host.updates),
            ...(host.state && {
                state: host.state,
                state_observed: host.state_observed ?? host.observed,
                state_stale: undefined,
            }),
        };
        // A job that does not judge the deadlines, such as a probe, does not show them on its hosts either.
        if (!own)
            return { ...host, ...known, due: undefined, overdue: undefined };
        return { ...host, ...known, converged: host.converged && !member.host.overdue };
    });
    const late = (0,verdict_deadline/* deadlineProblems */.N)(fleet.members.filter(({ host }) => own?.has(host.name)).map(({ due }) => due));
    const judgement = (0,judge/* conclude */.Ep)({ ...assessed, hosts, problems: [...assessed.problems, ...problems, ...late] }, evidence, policy);
    if (attempt)
        attempt.verdict = judgement.verdict;
    const scope = {
        verdict: judgement.verdict,
        problems: judgement.problems,
        fleet,
        history: (0,describe/* describeFleet */.IR)(fleet, evidence.kind === "catch-up" ? (evidence.catchUp?.answered ?? []) : undefined),
    };
    return {
        judgement,
        scopes: [scope],
        still_owed: evidence.kind === "catch-up" ? (0,words/* namesOf */.eZ)((0,owed/* owedIn */.Bg)(fleet.fold)).sort() : undefined,
        next: attempt || recording.endsDebts ? recording.fold.series : undefined,
    };
}

;// CONCATENATED MODULE: ./src/job/record/job-history.ts











/** The runner allows 7.5 s after a cancellation. The rest of them are for publishing. */
const CANCELLED_GRACE_MS = 5000;
/** The history of one job: its store, and what was in it when the job began. */
class JobHistory {
    plan;
    store;
    files;
    /** Set where the store or the issues need GitHub. */
    github;
    /** Aborts a little after the job is cancelled. */
    signal;
    /** Unset if the store could not be read. That does not stop the run: it is tried again afterwards. */
    atStart;
    loadError;
    /** It comes with the history, so that a job without one does not load the code of the fleet. */
    decide = decide;
    #secrets;
    constructor(plan, secrets, signal, github) {
        const { store, scope } = plan;
        const files = "folder" in store
            ? folderStore(store.folder, store.shownAs, signal)
            : new BranchStore(github, store.branch);
        this.plan = plan;
        this.files = files;
        // No scope has an empty name, so reading that one only lists the others.
        this.store = new ScopeStore(files, scope ?? "");
        this.github = github;
        this.signal = signal;
        this.#secrets = secrets;
    }
    async load() {
        try {
            this.atStart = await this.store.read();
        }
        catch (error) {
            this.loadError = error;
        }
    }
    /** Reads a scope as it is now, or says why it cannot be read. */
    async read(scope) {
        try {
            return await (scope === this.plan.scope ? this.store : new ScopeStore(this.files, scope)).read();
        }
        catch (error) {
            return { problem: this.unusable("read", error) };
        }
    }
    /** Oldest first. */
    async readArchives(scope) {
        try {
            return { archives: await new ScopeStore(this.files, scope).readArchives() };
        }
        catch (error) {
            return { problem: this.unusable("read", error) };
        }
    }
    /** What to judge this evidence against, given a series from the store. */
    basis(stored, { roster, hosts }, now) {
        const { mode, runId, workflow, acceptShrink, acceptsJob } = this.plan;
        const redact = (text) => this.#secrets.redactWritten(text);
        return {
            series: withRealNames(stored, [...(roster?.hosts.keys() ?? []), ...(0,words/* namesOf */.eZ)(hosts)], redact),
            run: {
                mode,
                runId: redact(runId),
                time: now.toISOString(),
                url: workflow.runUrl && redact(workflow.runUrl),
                commit: workflow.commit,
                acceptShrink,
                acceptsJob,
                secrets: this.#secrets,
                atStart: this.atStart?.series,
                source: redact([...workflow.names, mode].join(" / ")),
            },
        };
    }
    commitMessage(verb, body) {
        const subject = this.#secrets.redactWritten(`${verb} run ${this.plan.runId} of ${this.plan.scope}`);
        // A commit made with a personal token would otherwise start the repository's workflows, perhaps this one.
        return `${subject}\n\n${body} [skip ci]`;
    }
    unusable(verb, error) {
        return serviceProblem("history-unusable", `The history in ${this.store.name} could not be ${verb}`, error);
    }
    /** Known only once GitHub has been asked about the repository. */
    publicWarnings() {
        if (!this.github?.isPublic || this.plan.mode === "trend")
            return [];
        const where = ["branch" in this.plan.store && "history", this.plan.escalateAfter && "issues"].filter(Boolean);
        return [
            (0,problem/* warning */.$e)("public-history", `${this.github.repository} is public, so anyone can read the host names in its ${where.join(" and ")}.`, "If they are not to be seen, run this from a private repository. The job's log names them too."),
        ];
    }
}
/** The problem for a store or a service that failed. `what` says what could not be done. */
function serviceProblem(code, what, error) {
    if (error.name === "AbortError")
        return (0,problem/* failure */.V2)(code, `${what} in the time that a cancellation leaves.`, "Run it again.");
    const isExplained = error instanceof store/* StoreError */.A || error instanceof errors/* GitHubError */.y_;
    return isExplained ? (0,problem/* failure */.V2)(code, `${what}: ${error.message}.`, error.fix) : (0,problem/* problemOf */.Zw)(error);
}
async function loadHistory(plan, frontEnd) {
    const signal = (0,signals/* afterGrace */.tt)(frontEnd.signal, CANCELLED_GRACE_MS);
    const github = plan.access && (await (0,connect/* connect */.N)(plan.access, signal, frontEnd));
    const history = new JobHistory(plan, frontEnd.secrets, signal, github);
    await history.load();
    return history;
}


/***/ }),

/***/ 29543:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ hostStateFields),
/* harmony export */   J: () => (/* binding */ stateSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27597);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64377);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20156);


const stateSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(_state_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_NAME */ .sf), zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()]));
const hostStateFields = {
    state: stateSchema.optional().describe("The fact `rollcall_state`, as a playbook last set it"),
    state_observed: zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$({ precision: 3 }).optional().describe("When that was"),
};


/***/ }),

/***/ 6416:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: () => (/* binding */ whatRanFields),
/* harmony export */   Bq: () => (/* binding */ jobFields),
/* harmony export */   xr: () => (/* binding */ whatRanSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27597);

const names = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
const jobFields = {
    playbooks: names,
    tags: names.optional(),
    skip_tags: names.optional(),
    start_at_task: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    configured: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
        .optional()
        .describe("The tags that ansible.cfg, or a watched command, selects or skips, in words. Absent where that is not known"),
    command: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe("Under `watch`: the first words of the command, and a digest of any others."),
    scan: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional().describe("A preflight with `check_updates`, which has no playbook"),
};
const whatRanFields = {
    ...jobFields,
    commit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe("Of the checkout that the playbooks are in"),
    content: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe("A digest of the playbooks and roles, as they were read"),
    variables: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP())
        .optional()
        .describe("For each extra variable that is no secret, three bytes of a slow hash of its value"),
    limited: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().describe("It had a limit. A shard is no limit"),
    without_controller: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional().describe("Its limit left out the plays for the controller"),
    stopped: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional().describe("It was aborted or cancelled before all its hosts had their turn"),
    catch_up: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe("In a catch-up: the id of the newest run that it repeats, or nothing"),
};
const whatRanSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc(whatRanFields);


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date),
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27597);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDate */ .db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODate */ .Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
;