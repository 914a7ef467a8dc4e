export const id = 899;
export const ids = [899];
export const modules = {

/***/ 6255:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ freshnessProblems),
/* harmony export */   T: () => (/* binding */ newScopeProblems)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8734);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4763);



/** Clocks differ a little. Beyond this, a time in the future would keep `max_age` from ever tripping. */
const MOST_SKEW_SECONDS = 300;
/** Schedules stop silently, and a scope that nobody writes to must not look healthy. */
function freshnessProblems(series, otherScopes, maxAge, now) {
    const { scope } = series;
    const newest = (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .newestRun */ .KO)(series);
    if (!newest) {
        const others = otherScopes.length > 0 ? ` The store has: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(otherScopes)}.` : "";
        return [
            (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .failure */ .V2)("history-stale", `The scope \`${scope}\` has no run.${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(scope, otherScopes) || others}`, "Give the same store and `scope` as the job that records the runs, and check that it has run."),
        ];
    }
    if (maxAge === undefined)
        return [];
    const age = (now.getTime() - Date.parse(newest.time)) / 1000;
    const subject = `The newest run of \`${scope}\` (${newest.id}, at ${newest.time})`;
    if (age < -MOST_SKEW_SECONDS) {
        const message = `${subject} lies in the future, so its age is not known.`;
        return [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .failure */ .V2)("history-stale", message, "Correct the clock of this runner, or of the one that recorded it.")];
    }
    if (age <= maxAge)
        return [];
    return [
        (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .failure */ .V2)("history-stale", `${subject} is ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(age)} old, and \`max_age\` is ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(maxAge)}.`, "Check that its schedule is still enabled, and that the job gets as far as its hosts. If the pause is deliberate, raise `max_age`."),
    ];
}
/** A mistyped `scope` would silently start a series with no streaks and no deadlines. */
function newScopeProblems({ scope, attempts }, otherScopes) {
    const hint = attempts.length === 0 ? (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(scope, otherScopes) : "";
    const fix = "If it is a typing mistake, correct `scope` and remove the new scope's folder from the store.";
    return hint
        ? [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)("new-scope", `The scope \`${scope}\` has no run yet, so this one starts a new series.${hint}`, fix)]
        : [];
}


/***/ }),

/***/ 6899:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   trend: () => (/* binding */ trend)
/* harmony export */ });
/* harmony import */ var _history_convergence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(997);
/* harmony import */ var _history_freshness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6255);
/* harmony import */ var _history_view_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4763);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6644);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6860);
/* harmony import */ var _model_policy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(979);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8734);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8203);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6768);









/** Each host as the last run that targeted it found it, and whether the runs still come. */
function lastSeen({ policy }, series, otherScopes) {
    const now = new Date();
    return {
        hosts: (0,_history_view_js__WEBPACK_IMPORTED_MODULE_2__/* .viewOf */ .du)(series, policy, now).members.map(({ host }) => host),
        problems: (0,_history_freshness_js__WEBPACK_IMPORTED_MODULE_1__/* .freshnessProblems */ .K)(series, otherScopes, policy.max_age, now),
        ansible: _model_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_ANSIBLE */ .xK,
        isFromHistory: true,
    };
}
/** A host's worst status in any scope. It is overdue, or has not converged, if it is so in any. */
function acrossScopes(hosts) {
    const overdue = hosts.find((host) => host.overdue);
    const worst = hosts.reduce(_model_status_js__WEBPACK_IMPORTED_MODULE_7__/* .worse */ .JJ);
    const played = hosts.filter(({ converged }) => converged !== undefined);
    const converged = played.length > 0 ? played.every((host) => host.converged) : undefined;
    const { last_converged, converged_by, due } = overdue ?? played.find((host) => !host.converged) ?? played[0] ?? worst;
    return { ...worst, converged, last_converged, converged_by, due, overdue: overdue?.overdue ?? worst.overdue };
}
async function everyScope(session, job, names) {
    const scopes = [];
    const hosts = [];
    const found = [];
    for (const scope of names.toSorted()) {
        const reading = await job.readScope?.(scope);
        if (!reading || "problem" in reading) {
            if (reading)
                found.push({ scope, problem: reading.problem });
            continue;
        }
        const { series } = reading;
        const evidence = lastSeen(session, series, []);
        // A scope of probes or checks converges nothing, so the deadline that all scopes share is not for it.
        const isPlayed = series.attempts.some(_history_convergence_js__WEBPACK_IMPORTED_MODULE_0__/* .isReal */ .tE) || evidence.hosts.some(({ converged }) => converged !== undefined);
        const judged = job.preview(evidence, {
            series,
            policy: isPlayed ? session.policy : (0,_model_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutDeadlines */ .OI)(session.policy),
        });
        const { verdict, history, members, problems } = judged;
        if (history)
            scopes.push({ verdict, history, members, problems });
        hosts.push(judged.hosts);
        for (const problem of problems)
            found.push({ scope, problem });
    }
    const problems = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupsOf */ .c1)(found, ({ problem }) => problem.message).map((alike) => {
        const [{ problem }] = alike;
        return { ...problem, message: `In ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_6__/* .listed */ .KE)(alike.map(({ scope }) => `\`${scope}\``))}: ${problem.message}` };
    });
    if (names.length === 0)
        problems.push((0,_model_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .failure */ .V2)("history-stale", "The store has no scope.", "Give the same store as the jobs that record the runs."));
    const byName = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .indexBy */ .wQ)(hosts.flat(), (host) => [host.name]);
    return { ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .onlyProblems */ .T0)(problems), hosts: [...byName.values()].map(acrossScopes), scopes, isFromHistory: true };
}
async function trend(session, job) {
    const { history } = job;
    // The job reports a store that cannot be read.
    if (!history)
        return { ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .onlyProblems */ .T0)([]), isFromHistory: true };
    if (session.settings.scope === undefined)
        return everyScope(session, job, history.scopes);
    return lastSeen(session, history.series, history.scopes);
}


/***/ })

};
