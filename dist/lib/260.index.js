export const id = 260;
export const ids = [260];
export const modules = {

/***/ 260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  catchUp: () => (/* binding */ catchUp)
});

// EXTERNAL MODULE: ./src/model/problem.ts
var model_problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/what-ran.ts
var what_ran = __webpack_require__(7671);
// EXTERNAL MODULE: ./src/history/host-state.ts
var host_state = __webpack_require__(288);
// EXTERNAL MODULE: ./src/history/replay.ts + 1 modules
var replay = __webpack_require__(6662);
;// CONCATENATED MODULE: ./src/history/owed.ts




const NEXT_FULL_RUN = "Start a full run with this `scope`: one with no limit, and not in check mode.";
/** The hosts that the newest full run found unreachable, and that are still waiting for it. Refuses another job's playbooks. */
function owedIn(series, asked) {
    const { states, fullRun } = (0,replay/* replay */.eZ)(series);
    if (!fullRun) {
        const message = `The scope \`${series.scope}\` has no full run that says what it ran, so this catch-up plays nobody.`;
        return { fullRun: "", hosts: new Set(), problems: [(0,model_problem/* warning */.$e)("not-caught-up", message, NEXT_FULL_RUN)] };
    }
    if ((0,what_ran/* jobText */.x3)(asked) !== (0,what_ran/* jobText */.x3)(fullRun.ran)) {
        throw new model_problem/* InputError */.dz(`This catch-up would play ${(0,what_ran/* jobText */.x3)(asked)}, but the full run ${fullRun.id} played ${(0,what_ran/* jobText */.x3)(fullRun.ran)}.`, "Give the catch-up the same `playbook`, `tags` and `skip_tags`. If those have changed, start a full run first.");
    }
    const hosts = states.filter(({ isOwed, entry }) => isOwed && !(0,host_state/* isGone */.ST)(entry)).map(({ entry }) => entry.name);
    if (fullRun.stopped.length === 0)
        return { fullRun: fullRun.id, hosts: new Set(hosts), problems: [] };
    const message = `The full run ${fullRun.id} was aborted or cancelled. A stopped rollout is never carried on, so this catch-up plays nobody.`;
    const problem = (0,model_problem/* warning */.$e)("not-caught-up", message, `Fix what stopped it. ${NEXT_FULL_RUN}`, { hosts });
    return { fullRun: fullRun.id, hosts: new Set(), problems: [problem] };
}

// EXTERNAL MODULE: ./src/model/evidence.ts
var model_evidence = __webpack_require__(6860);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(8203);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/sources/ansible/command/invocation.ts + 3 modules
var command_invocation = __webpack_require__(6746);
// EXTERNAL MODULE: ./src/sources/ansible/prepare.ts + 11 modules
var prepare = __webpack_require__(1816);
// EXTERNAL MODULE: ./src/sources/ansible/run-evidence.ts + 3 modules
var run_evidence = __webpack_require__(1467);
// EXTERNAL MODULE: ./src/sources/ansible/survey/hosts.ts + 1 modules
var survey_hosts = __webpack_require__(2919);
// EXTERNAL MODULE: ./src/sources/ansible/survey/narrow.ts
var narrow = __webpack_require__(1853);
// EXTERNAL MODULE: ./src/sources/ansible/survey/survey.ts
var survey_survey = __webpack_require__(3472);
// EXTERNAL MODULE: ./src/sources/ansible/what-ran.ts
var ansible_what_ran = __webpack_require__(4359);
// EXTERNAL MODULE: ./src/sources/probe/probe.ts + 1 modules
var probe = __webpack_require__(2676);
;// CONCATENATED MODULE: ./src/modes/catch-up.ts













/** The owed hosts that answer a probe now. A host that no probe can prove is not played, and is told of. */
async function awakeAmong(session, invocation, survey, owed) {
    const hosts = [...survey.hosts.values()].filter((host) => owed.has(host.name) && !(0,survey_hosts/* isLocal */.IX)(host, survey.hello.controller));
    // A later playbook may load once an earlier one has run.
    const [first = ""] = invocation.playbooks;
    if (survey.unloadable.includes(first))
        throw new model_problem/* InputError */.dz(`The playbook ${first} does not load, so no host can be caught up.`, "Fix it. `ansible-playbook --syntax-check` says what is wrong.");
    const findings = await (0,probe/* probeHosts */.U)(session, invocation, survey, hosts);
    const unprovable = hosts.filter(({ name }) => findings.get(name)?.reason === "unprovable");
    const inNoPlay = survey.withinLimit.filter((name) => owed.has(name) && !survey.hosts.has(name));
    const problems = [
        (0,model_problem/* warning */.$e)("not-caught-up", `No probe can tell whether ${(0,words/* countAndNames */.JN)(unprovable)} is back, so the catch-up leaves that to the next full run.`, "To play them sooner, run the playbook with them as `limit`.", { hosts: (0,words/* namesOf */.eZ)(unprovable) }),
        (0,model_problem/* warning */.$e)("not-caught-up", `The catch-up did not probe ${(0,words/* listed */.KE)(inNoPlay)}, which no play is known to have before the run.`, "If a play finds its hosts at run time, name them in `pattern`. Otherwise check their groups.", { hosts: inNoPlay }),
    ];
    return {
        awake: new Map([...findings].filter(([, finding]) => (0,model_status/* isReached */.xg)(finding))),
        problems: problems.filter((problem) => problem.hosts.length > 0),
    };
}
async function play(session, prepared, probed, runPlaybooks) {
    const run = await runPlaybooks(prepared);
    const findings = (0,run_evidence/* runFindings */.O)(session, prepared.survey, run);
    for (const [name, { status, reason }] of session.policy.on_untouched === "probe" ? findings : []) {
        const answer = probed.get(name);
        if (status === "untouched" && answer)
            findings.set(name, { reason, ...answer });
    }
    return (0,run_evidence/* runEvidence */.f)(session, prepared, run, findings);
}
/** Plays the hosts that the newest full run could not reach, as far as they answer now. */
async function catchUp(session, job) {
    const { shard, scope = "" } = session.settings;
    const invocation = await (0,command_invocation/* prepareInvocation */.a)(session);
    if (invocation.playbooks.length === 0)
        throw new model_problem/* InputError */.dz("No playbook is given.", "Name the full run's in `playbook`.");
    const asked = { ...(await (0,ansible_what_ran/* whatRan */.o)(session, invocation)), limited: true };
    const readOwed = async (known) => {
        const reading = known ?? (await job.readScope?.(scope));
        if (reading && "series" in reading)
            return owedIn(reading.series, asked);
        return { fullRun: "", hosts: new Set(), problems: reading ? [reading.problem] : [] };
    };
    const nobody = ({ fullRun, hosts, problems }) => ({
        ...(0,model_evidence/* onlyProblems */.T0)(problems),
        ran: { ...asked, catch_up: fullRun },
        stillOwed: [...hosts],
        shard,
        allowsNoTarget: true,
    });
    const atStart = await readOwed(job.history);
    if (atStart.hosts.size === 0)
        return nobody(atStart);
    return (0,prepare/* withPlaybooks */.B)(session, invocation, async (prepared, runPlaybooks) => {
        const survey = (0,survey_survey.requireSurvey)(prepared.survey);
        const { awake, problems } = await awakeAmong(session, prepared.invocation, survey, atStart.hosts);
        // A full run, or another catch-up, may have ended while the hosts were being probed.
        const owed = awake.size > 0 && !session.signal.aborted ? await readOwed() : atStart;
        const isDue = (name) => awake.has(name) && owed.hosts.has(name);
        if (session.signal.aborted || ![...awake.keys()].some(isDue))
            return (0,model_evidence/* withProblems */.rB)(nobody(owed), problems);
        const own = (0,narrow/* narrow */.s)(survey, isDue, session);
        const evidence = await play(session, { ...prepared, invocation: { ...prepared.invocation, limit: own.limit }, survey: own.survey }, awake, runPlaybooks);
        return {
            ...(0,model_evidence/* withProblems */.rB)(evidence, problems),
            ran: { ...asked, catch_up: owed.fullRun },
            stillOwed: [...owed.hosts].filter((name) => !awake.has(name)),
            shard,
            // A catch-up is judged only on the hosts that it played. The rest is for the full run.
            roster: undefined,
            untargeted: undefined,
            unmatchedPlays: [],
            allowsNoTarget: true,
        };
    });
}


/***/ })

};
