export const id = 21;
export const ids = [21];
export const modules = {

/***/ 4021:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8734);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(8203);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
/* harmony import */ var _sources_ansible_command_invocation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6746);
/* harmony import */ var _sources_ansible_command_limit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1992);
/* harmony import */ var _sources_ansible_machines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5211);
/* harmony import */ var _sources_ansible_prepare_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1816);
/* harmony import */ var _sources_ansible_run_evidence_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1467);
/* harmony import */ var _sources_ansible_survey_hosts_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2919);
/* harmony import */ var _sources_ansible_survey_survey_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3472);
/* harmony import */ var _sources_probe_bastions_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5654);
/* harmony import */ var _sources_probe_probe_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2676);
/* harmony import */ var _sources_probe_targets_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5286);













/** Why the playbook must not start after this preflight, if it must not. */
function objection({ settings }, job, evidence) {
    const targets = evidence.hosts.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_12__/* .isTargeted */ .N2);
    if (settings.preflight === "skip") {
        if (targets.length === 0 || !targets.every(_model_status_js__WEBPACK_IMPORTED_MODULE_12__/* .isDown */ .Pj))
            return undefined;
        const problem = (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .failure */ .V2)("not-started", "Every target is down, so the playbook was not started.", "Look first at this runner's network and credentials.");
        // One small shard may well be all asleep.
        return settings.shard ? (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .provisional */ .hG)(problem) : problem;
    }
    // Plays may still find their hosts at run time, so having none yet is no objection.
    if (job.wouldPass({ ...evidence, allowsNoTarget: true }))
        return undefined;
    return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .failure */ .V2)("not-started", "The preflight did not meet the policy, so the playbook was not started.", "Fix the hosts, or set `preflight: skip` to run on the others.");
}
function unprobedProblems({ plays, unloadable }) {
    const names = [...(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(plays.filter(({ hosts }) => hosts === null)), ...unloadable];
    if (names.length === 0)
        return [];
    const message = `The preflight did not cover ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(names.map((name) => `\`${name}\``))}, whose hosts cannot be known before the run.`;
    return [
        (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)("not-probed", message, "The run itself still judges them. To probe them first, name them in a `preflight` step."),
    ];
}
/** Keeps the reason, since being alive does not mean that a host got its work. */
async function probeUntouched(session, invocation, survey, { record }, findings) {
    const hosts = [...findings].flatMap(([name, { status }]) => status === "untouched" ? (record.hosts.get(name) ?? []) : []);
    try {
        for (const [name, probed] of await (0,_sources_probe_probe_js__WEBPACK_IMPORTED_MODULE_10__/* .probeHosts */ .U)(session, invocation, survey, hosts)) {
            findings.set(name, { reason: findings.get(name)?.reason, ...probed });
        }
        return [];
    }
    catch (error) {
        // The playbook has run, and its results must not be lost with the probe.
        if (!(error instanceof _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz))
            throw error;
        return [{ ...error.problem, code: "evidence-incomplete" }];
    }
}
async function runOn(session, job, { invocation, survey, whole }, runPlaybooks) {
    const { preflight = "off", shard } = session.settings;
    const known = preflight === "off" && "failure" in survey ? undefined : (0,_sources_ansible_survey_survey_js__WEBPACK_IMPORTED_MODULE_8__.requireSurvey)(survey);
    // A shard with no host and no play for the controller has nothing to start.
    if (known && shard && !invocation.limit)
        return (await (0,_sources_probe_targets_js__WEBPACK_IMPORTED_MODULE_11__/* .probeTargets */ .$)(session, invocation, known)).evidence;
    let leftOut = [];
    let ofDelegates = [];
    if (known && preflight !== "off") {
        const { evidence, findings, ...probed } = await (0,_sources_probe_targets_js__WEBPACK_IMPORTED_MODULE_11__/* .probeTargets */ .$)(session, invocation, known);
        ofDelegates = probed.ofDelegates;
        if (session.signal.aborted)
            return evidence;
        const problem = objection(session, job, evidence);
        if (problem)
            return { ...evidence, problems: [...evidence.problems, problem] };
        if (preflight === "skip") {
            // Leaving out a host that shares its name with a group would leave out the group.
            leftOut = [...findings].filter(([name, finding]) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_12__/* .isDown */ .Pj)(finding) && !known.roster.groups.includes(name));
        }
    }
    const skipped = new Set(leftOut.map(([name]) => name));
    const unsafe = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)([...(known?.hosts.values() ?? [])].filter((host) => (0,_sources_ansible_survey_hosts_js__WEBPACK_IMPORTED_MODULE_7__/* .readsAsOption */ .DI)(host) && !skipped.has(host.name)));
    if (unsafe.length > 0) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`The address of ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(unsafe)} starts with a dash, and ssh would take it for an option.`, "Correct the inventory.", { hosts: unsafe });
    }
    const limit = skipped.size > 0 ? (0,_sources_ansible_command_limit_js__WEBPACK_IMPORTED_MODULE_3__/* .excluding */ .uF)(invocation.limit, [...skipped], session) : invocation.limit;
    const ran = await runPlaybooks({ invocation: { ...invocation, limit }, survey });
    const findings = new Map([...(0,_sources_ansible_run_evidence_js__WEBPACK_IMPORTED_MODULE_6__/* .runFindings */ .O)(session, survey, ran), ...leftOut]);
    const probesAfter = known && session.policy.on_untouched === "probe" && !session.signal.aborted;
    const probeProblems = [
        ...(known && preflight !== "off" ? unprobedProblems(known) : []),
        ...(probesAfter ? await probeUntouched(session, invocation, known, ran, findings) : []),
    ];
    const { hosts, problems, ...evidence } = (0,_sources_ansible_run_evidence_js__WEBPACK_IMPORTED_MODULE_6__/* .runEvidence */ .f)(session, { invocation, survey, whole }, ran, findings);
    // What the run saw of a delegate replaces what the preflight feared.
    const unusedDelegates = ofDelegates.filter(({ hosts }) => !hosts.some((name) => ran.record.contacts.wasTried(name)));
    const ways = new Map([...ran.record.contacts.all()].flatMap(([name, { way }]) => (way ? [[name, way]] : [])));
    const located = await (0,_sources_ansible_machines_js__WEBPACK_IMPORTED_MODULE_4__/* .withMachines */ .ln)(session, invocation, hosts, ways);
    return {
        ...evidence,
        problems: [...problems, ...probeProblems, ...unusedDelegates],
        hosts: await (0,_sources_probe_bastions_js__WEBPACK_IMPORTED_MODULE_9__/* .withBastions */ .c)(session, invocation, located, ran.record.hosts.values()),
    };
}
async function run(session, job) {
    const invocation = await (0,_sources_ansible_command_invocation_js__WEBPACK_IMPORTED_MODULE_2__/* .prepareInvocation */ .a)(session);
    if (invocation.playbooks.length === 0)
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz("No playbook is given.", "Name one in `playbook`.");
    return (0,_sources_ansible_prepare_js__WEBPACK_IMPORTED_MODULE_5__/* .withPlaybooks */ .B)(session, invocation, async (prepared, runPlaybooks) => (0,_sources_ansible_prepare_js__WEBPACK_IMPORTED_MODULE_5__/* .withTargets */ .d)(session, invocation, prepared, await runOn(session, job, prepared, runPlaybooks)));
}


/***/ })

};
