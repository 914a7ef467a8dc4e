export const id = 611;
export const ids = [611];
export const modules = {

/***/ 3611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   preflight: () => (/* binding */ preflight)
/* harmony export */ });
/* harmony import */ var _sources_ansible_command_invocation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6746);
/* harmony import */ var _sources_ansible_prepare_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4040);
/* harmony import */ var _sources_ansible_survey_survey_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3472);
/* harmony import */ var _sources_probe_probe_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2676);
/* harmony import */ var _sources_probe_targets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5286);





async function preflight(session) {
    const invocation = await (0,_sources_ansible_command_invocation_js__WEBPACK_IMPORTED_MODULE_0__/* .prepareInvocation */ .a)(session);
    (0,_sources_probe_probe_js__WEBPACK_IMPORTED_MODULE_3__/* .preloadProbe */ .w)();
    const prepared = await (0,_sources_ansible_prepare_js__WEBPACK_IMPORTED_MODULE_1__.prepare)(session, session.settings.pattern ?? "all", invocation);
    const { evidence } = await (0,_sources_probe_targets_js__WEBPACK_IMPORTED_MODULE_4__/* .probeTargets */ .$)(session, prepared.invocation, (0,_sources_ansible_survey_survey_js__WEBPACK_IMPORTED_MODULE_2__.requireSurvey)(prepared.survey));
    return (0,_sources_ansible_prepare_js__WEBPACK_IMPORTED_MODULE_1__/* .withTargets */ .d)(session, invocation, prepared, evidence);
}


/***/ }),

/***/ 5286:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ probeTargets)
});

// EXTERNAL MODULE: ./src/model/evidence.ts
var model_evidence = __webpack_require__(6860);
// EXTERNAL MODULE: ./src/sources/ansible/command/errors.ts
var errors = __webpack_require__(8988);
// EXTERNAL MODULE: ./src/sources/ansible/survey/hosts.ts + 1 modules
var survey_hosts = __webpack_require__(2919);
// EXTERNAL MODULE: ./src/sources/ansible/tags.ts
var tags = __webpack_require__(6720);
// EXTERNAL MODULE: ./src/sources/probe/bastions.ts
var bastions = __webpack_require__(5654);
// EXTERNAL MODULE: ./src/model/causes.ts
var causes = __webpack_require__(5289);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(8203);
;// CONCATENATED MODULE: ./src/sources/probe/delegates.ts






/** The tasks of this run that connect to an inventory host with a fixed name, by that name. */
function fixedDelegations({ outlines, plays, hello }) {
    const hostsOf = new Map(plays.map(({ id, hosts, unknown_terms }) => [id, unknown_terms.length ? null : hosts]));
    const delegations = outlines.flatMap(({ play, delegations }) => {
        const hosts = hostsOf.get(play);
        if (hosts?.length === 0)
            return [];
        // A play whose hosts are found at run time may have none.
        return hosts ? delegations : delegations.map((delegation) => ({ ...delegation, unconditional: false }));
    });
    return (0,collections/* indexBy */.wQ)(delegations, (task) => (0,tags/* mayConnect */.g5)(task) && (0,tags/* isSelected */.sp)(task.tags, hello) && !(0,survey_hosts/* isController */.di)(task.delegate, hello.controller)
        ? [task.delegate]
        : []);
}
/** A delegate that is down stops a gate only if the run is sure to need it. */
function delegateProblems(delegations, findings, { settings, paths }) {
    return [...delegations].flatMap(([name, tasks]) => {
        const finding = findings.get(name);
        const task = tasks.find(({ unconditional }) => unconditional) ?? tasks[0];
        if (!task || !finding || !((0,model_status/* isDown */.Pj)(finding) || finding.status === "failed"))
            return [];
        const { happened, fix } = causes/* CAUSES */.hE[finding.cause ?? "unknown"];
        const message = `In the preflight, the delegate ${name} ${happened}. The task \`${task.name}\` ${task.unconditional ? "needs" : "may need"} it.`;
        const extras = { hosts: [name], detail: finding.detail, place: paths.place(task.path) };
        // The task may need no Python, or an earlier one may install it.
        if (!(0,model_status/* isDown */.Pj)(finding))
            return [(0,problem/* warning */.$e)("delegate-failed", message, fix, extras)];
        if (!task.unconditional || settings.preflight !== "gate")
            return [(0,problem/* warning */.$e)("delegate-unreachable", message, fix, extras)];
        const accept = "If the playbook itself starts that host, give the task a `when`, and the gate only warns.";
        return [(0,problem/* failure */.V2)("delegate-unreachable", message, `${fix} ${accept}`, extras)];
    });
}

// EXTERNAL MODULE: ./src/sources/probe/probe.ts + 1 modules
var probe = __webpack_require__(2676);
;// CONCATENATED MODULE: ./src/sources/probe/targets.ts







/** Probes every target of a survey, and the hosts that its tasks delegate to by a fixed name. */
async function probeTargets(session, invocation, survey) {
    const { controller, version } = survey.hello;
    const leftOut = (0,tags/* sureToBeLeftOut */.$G)(survey);
    const targets = [...survey.hosts.values()].filter(({ name, in_pattern }) => in_pattern || !leftOut.has(name));
    const remote = targets.filter((host) => !(0,survey_hosts/* isLocal */.IX)(host, controller));
    for (const { unresolved } of remote) {
        const refusal = (0,errors/* vaultRefusal */.Hp)(unresolved);
        if (refusal)
            throw refusal;
    }
    const delegations = fixedDelegations(survey);
    const isProbed = new Set(remote.map(({ name }) => name));
    const delegates = survey.delegates.filter(({ name }) => delegations.has(name) && !isProbed.has(name));
    const probed = await (0,probe/* probeHosts */.U)(session, invocation, survey, [...remote, ...delegates]);
    const findings = new Map(targets.map(({ name }) => [name, (isProbed.has(name) && probed.get(name)) || (0,model_evidence/* found */.F9)("local", "none")]));
    const hosts = await (0,bastions/* withBastions */.c)(session, invocation, (0,survey_hosts/* toHosts */.DG)(findings, survey.hosts, session), targets);
    const ofDelegates = delegateProblems(delegations, probed, session);
    const problems = [...survey.problems, ...(0,survey_hosts/* localHostProblems */.cS)(hosts, controller), ...ofDelegates];
    const evidence = { hosts, problems, roster: survey.roster, ansible: { ...model_evidence/* NO_ANSIBLE */.xK, version } };
    return { evidence, findings, ofDelegates };
}


/***/ })

};
