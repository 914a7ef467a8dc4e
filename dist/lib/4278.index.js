"use strict";
exports.id = 4278;
exports.ids = [4278];
exports.modules = {

/***/ 14278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderJunit: () => (/* binding */ renderJunit)
/* harmony export */ });
/* harmony import */ var fast_xml_builder__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(49585);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28734);
/* harmony import */ var _model_problem_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(667);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78203);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34225);
/* harmony import */ var _view_headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61336);
/* harmony import */ var _view_shown_problems_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87848);
/* harmony import */ var _view_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73455);
/* harmony import */ var _view_updates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63652);
/* harmony import */ var _view_work_counts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7446);










/** For each host. GitLab reads no file of over 30 MB. */
const MOST_PROBLEMS = 3;
const MOST_UPDATES = 10;
function xmlSafe(text) {
    return (0,_view_text_js__WEBPACK_IMPORTED_MODULE_6__/* .printable */ .g$)(text).replace(_view_text_js__WEBPACK_IMPORTED_MODULE_6__/* .NOT_IN_XML */ .QE, "\ufffd");
}
function story(problems) {
    return problems.map(({ message, fix }) => `${message}\nNext: ${fix}`);
}
/** GitLab shows the content of an outcome and not its attributes, so the content starts with the message. */
function outcome(message, details, type) {
    const text = [message, ...details].filter(Boolean).join("\n\n");
    return { $type: type, $message: (0,_view_text_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)(xmlSafe(message)), "#text": xmlSafe(text) };
}
function updateLines(host) {
    if (!host.updates)
        return [];
    const { pending, reboot_waiver } = host.updates;
    return [
        `Updates: ${(0,_view_updates_js__WEBPACK_IMPORTED_MODULE_4__/* .updatesText */ .iJ)(host)} (${(0,_view_updates_js__WEBPACK_IMPORTED_MODULE_4__/* .basisText */ .GB)(host.updates)}).`,
        ...pending.slice(0, MOST_UPDATES).map(_view_updates_js__WEBPACK_IMPORTED_MODULE_4__/* .lackText */ .V$),
        ...(reboot_waiver ? [`The kernel's reboot is waived: ${reboot_waiver.reason}`] : []),
    ];
}
function workText(host) {
    const { work, check_mode } = host;
    const counts = work && Object.entries(work).map(([result, amount]) => `${amount} ${result}`);
    const tasks = counts ? [`Tasks${check_mode ? ", in check mode" : ""}: ${counts.join(", ")}.`] : [];
    return xmlSafe([...tasks, ...updateLines(host)].join("\n")) || undefined;
}
/** Why a host that fails nothing is still no pass, if it is not. */
function whySkipped(host, report) {
    if (!(0,_model_status_js__WEBPACK_IMPORTED_MODULE_7__/* .isHealthy */ .Wr)(host))
        return (0,_view_text_js__WEBPACK_IMPORTED_MODULE_6__/* .statusText */ .qS)(host) + (host.waiver ? ` (waived: ${host.waiver.reason})` : "");
    if (host.updates?.status === "reboot")
        return `${host.status}, but it must reboot`;
    if (host.status !== "ok" || host.check_mode || host.converged !== false)
        return undefined;
    return (0,_view_work_counts_js__WEBPACK_IMPORTED_MODULE_5__/* .hasUnknownConvergence */ ._w)(host, report) ? "ok, but its work is not known" : "ok, but it did not converge";
}
function hostTest(name, result = {}) {
    return { $classname: "rollcall.hosts", $name: xmlSafe(name), ...result };
}
function hostTests(report) {
    const problemsOf = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .indexBy */ .wQ)(report.problems, ({ hosts }) => new Set(hosts));
    const test = (host) => {
        const own = problemsOf.get(host.name) ?? [];
        const errors = own.filter((problem) => (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)(problem) && (!host.waiver || (0,_model_problem_table_js__WEBPACK_IMPORTED_MODULE_1__/* .hasTrait */ .jp)(problem, "never-waived")));
        const details = (problems) => [
            host.detail,
            ...story(problems.slice(0, MOST_PROBLEMS)),
            workText(host),
        ];
        const [first] = errors;
        if (first) {
            const isByStatus = !(0,_model_status_js__WEBPACK_IMPORTED_MODULE_7__/* .isHealthy */ .Wr)(host) && !(0,_model_problem_table_js__WEBPACK_IMPORTED_MODULE_1__/* .hasTrait */ .jp)(first, "never-waived");
            const [type, message] = isByStatus ? [host.status, (0,_view_text_js__WEBPACK_IMPORTED_MODULE_6__/* .statusText */ .qS)(host)] : [first.code, first.code];
            return hostTest(host.name, { failure: outcome(message, details(errors), type) });
        }
        const why = whySkipped(host, report);
        return hostTest(host.name, why ? { skipped: outcome(why, details(own)) } : { "system-out": workText(host) });
    };
    const nonTargets = (0,_view_work_counts_js__WEBPACK_IMPORTED_MODULE_5__/* .overdueNonTargets */ .iO)(report).map(({ name }) => hostTest(name, { failure: outcome("overdue, and not targeted", story(problemsOf.get(name) ?? []), "overdue") }));
    return [...report.hosts.map(test), ...nonTargets];
}
/** A test for the verdict, which carries every error, and one for each host. A gap that the policy accepts is skipped. */
function renderJunit(report) {
    const errors = story((0,_view_shown_problems_js__WEBPACK_IMPORTED_MODULE_3__/* .shownProblems */ .a)(report).filter(_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ));
    const verdict = {
        $classname: "rollcall",
        $name: "verdict",
        ...(report.verdict === "fail"
            ? { failure: outcome((0,_view_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .headline */ .Pl)(report), errors, "fail") }
            : { "system-out": xmlSafe((0,_view_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .headline */ .Pl)(report)) }),
    };
    const testcase = [verdict, ...hostTests(report)];
    const totals = {
        $tests: testcase.length,
        $failures: testcase.filter((test) => "failure" in test).length,
        $errors: 0,
        $time: report.seconds,
    };
    const skipped = testcase.filter((test) => "skipped" in test).length;
    const testsuite = {
        $name: `rollcall ${report.mode}`,
        ...totals,
        $skipped: skipped,
        $timestamp: report.started.slice(0, 19),
        testcase,
    };
    const builder = new fast_xml_builder__WEBPACK_IMPORTED_MODULE_9__/* ["default"] */ .A({
        ignoreAttributes: false,
        attributeNamePrefix: "$",
        format: true,
        suppressEmptyNode: true,
        suppressBooleanAttributes: false,
    });
    return builder.build({ "?xml": { $version: "1.0", $encoding: "UTF-8" }, testsuites: { ...totals, testsuite } });
}


/***/ })

};
;