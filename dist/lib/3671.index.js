"use strict";
exports.id = 3671;
exports.ids = [3671];
exports.modules = {

/***/ 23671:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   asCutShort: () => (/* binding */ asCutShort)
/* harmony export */ });
/* harmony import */ var _history_fleet_fleet_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89975);
/* harmony import */ var _history_fleet_fold_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8743);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46860);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28734);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78203);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90333);
/* harmony import */ var _verdict_required_work_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41772);
// A script that ends badly may have had further playbooks, for these hosts or for others.







/** Where `must_run` names the work, a missing playbook would show. */
function withoutUnknownRest(evidence, policy) {
    const termsOf = (0,_verdict_required_work_js__WEBPACK_IMPORTED_MODULE_5__/* .termFinder */ .L)(policy);
    const isOpen = (host) => host.status === "ok" && !host.check_mode && !host.doubt && !termsOf(host)?.length;
    const open = evidence.hosts.filter(isOpen);
    if (open.length === 0)
        return evidence;
    const message = `The command failed or was not seen whole, so it is not known whether ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_4__/* .countAndNames */ .JN)(open)} got all of its playbooks.`;
    const fix = "Name the work in `must_run`. A host that gets that work then converges, whatever else fails.";
    const hosts = evidence.hosts.map((host) => (isOpen(host) ? { ...host, doubt: "command-failed" } : host));
    return (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .withProblems */ .rB)({ ...evidence, hosts }, [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .warning */ .$e)("not-done", message, fix, { hosts: (0,_util_words_js__WEBPACK_IMPORTED_MODULE_4__/* .namesOf */ .eZ)(open) })]);
}
/** The hosts of the scope that the command never came to. */
function heldBack({ hosts, kind, ran }, policy, series) {
    if (kind !== "play" || hosts.length === 0 || ran?.limited || ran?.command !== series.job?.command)
        return [];
    const seen = new Set((0,_util_words_js__WEBPACK_IMPORTED_MODULE_4__/* .namesOf */ .eZ)(hosts));
    const finding = (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .untouched */ .sF)("never-started", "the command ended before it came to a playbook for it");
    return (0,_history_fleet_fleet_js__WEBPACK_IMPORTED_MODULE_0__/* .fleetOf */ .aP)(new _history_fleet_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .Fold */ .a(series, new Date()), policy)
        .members.filter(({ host }) => !seen.has(host.name) && (0,_model_status_js__WEBPACK_IMPORTED_MODULE_6__/* .isTargeted */ .N2)(host) && host.status !== "missing")
        .map(({ host: { name, groups } }) => ({ name, groups, ...finding }));
}
function asCutShort(evidence, policy, series) {
    const hosts = [...evidence.hosts, ...(series ? heldBack(evidence, policy, series) : [])];
    return withoutUnknownRest({ ...evidence, hosts, roster: undefined, untargeted: undefined, isPartial: true }, policy);
}


/***/ })

};
;