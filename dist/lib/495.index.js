export const id = 495;
export const ids = [495];
export const modules = {

/***/ 8495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderMetrics: () => (/* binding */ renderMetrics)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _model_coverage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6963);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8203);
/* harmony import */ var _work_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7526);




const RESULTS = ["ran", "changed", "skipped", "missed", "failed"];
function labelText(labels) {
    const quoted = (value) => `"${value.replace(/[\\"]/g, "\\$&").replaceAll("\n", "\\n")}"`;
    return Object.entries(labels)
        .map(([name, value]) => `${name}=${quoted(value)}`)
        .join(",");
}
function passed({ verdict }) {
    return ["passed", "1 if the verdict is pass.", [[Number(verdict === "pass")]]];
}
function jobGauges(report) {
    const { started, seconds, ansible, hosts } = report;
    const isPlayed = hosts.some(({ work }) => work);
    return [
        passed(report),
        ["run_timestamp_seconds", "When the job started.", [[Date.parse(started) / 1000]]],
        ["run_duration_seconds", "How long the job took.", [[seconds]]],
        ["ansible_exit_code", "Ansible's exit code, where a playbook ran.", [[ansible.exit_code]]],
        ["check_mode", "1 if the playbook ran in check mode.", [[isPlayed ? Number((0,_work_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne)(report)) : null]]],
    ];
}
function eachHost(hosts, valueFor) {
    return hosts.map((host) => [valueFor(host), { host: host.name }]);
}
function reachGauges({ counts, coverage, groups, hosts }) {
    return [
        ["hosts_targeted", "Hosts targeted, not counting local ones.", [[counts.targeted]]],
        ["hosts_reached", "Targets that were reached.", [[counts.reached]]],
        ["hosts_waived", "Targets that a waiver keeps from failing the gate.", [[counts.waived]]],
        [
            "coverage_ratio",
            "Reached over targeted, where there is a target.",
            [[coverage === null ? null : coverage / 100]],
        ],
        ["hosts", "Hosts by status.", _model_status_js__WEBPACK_IMPORTED_MODULE_1__/* .STATUSES */ .f.map((status) => [counts[status], { status }])],
        ["group_hosts_targeted", "Targets in a group.", groups.map(({ name, targeted }) => [targeted, { group: name }])],
        [
            "group_hosts_reached",
            "Targets in a group that were reached.",
            groups.map(({ name, reached }) => [reached, { group: name }]),
        ],
        ["host_reached", "1 if the host was reached.", eachHost(hosts.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isTargeted */ .N2), _model_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isReached */ .xg)],
    ];
}
function workGauges(report) {
    const { hosts, mode } = report;
    const isReal = (0,_work_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .canConverge */ .sd)(report);
    const judged = isReal ? hosts.filter((host) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isTargeted */ .N2)(host) && !(0,_work_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .hasUnknownConvergence */ ._w)(host, report)) : [];
    const works = hosts.flatMap(({ work }) => work ?? []);
    const unknown = mode === "trend" ? 0 : hosts.filter(_work_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .hasUnknownWork */ .AO).length;
    const totals = RESULTS.map((result) => [works.reduce((sum, work) => sum + work[result], 0), { result }]);
    return [
        ["hosts_converged", "Targets that converged, outside check mode.", isReal ? [[(0,_work_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .convergedCount */ .t7)(report)]] : []],
        ["hosts_changed", "Hosts that changed, or in check mode would.", works.length > 0 ? [[(0,_work_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .changedCount */ .Oj)(report)]] : []],
        [
            "hosts_work_unknown",
            "Hosts that were played, with no record of the work.",
            works.length + unknown > 0 ? [[unknown]] : [],
        ],
        ["tasks", "Tasks by result, added up over the hosts whose work is known.", works.length > 0 ? totals : []],
        ["host_converged", "1 if the host converged.", eachHost(judged, (host) => host.converged)],
        ["host_tasks_changed", "Tasks that changed the host, or would.", eachHost(hosts, (host) => host.work?.changed)],
    ];
}
function deadlineGauges(report) {
    const hosts = [...report.hosts, ...(0,_work_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .overdueNonTargets */ .iO)(report)];
    const hasDeadline = hosts.some(({ due }) => due);
    return [
        ["hosts_overdue", "Hosts past max_unconverged.", hasDeadline ? [[(0,_work_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .overdueNames */ .Lj)(report).length]] : []],
        ["host_overdue", "1 if the host is past max_unconverged.", eachHost(hosts, (host) => host.overdue)],
        [
            "host_last_converged_timestamp_seconds",
            "When the host last converged, if it ever has.",
            eachHost(hosts, ({ last_converged }) => (last_converged ? Date.parse(last_converged) / 1000 : null)),
        ],
    ];
}
function fleetGauges(report) {
    return [...reachGauges(report), ...workGauges(report), ...deadlineGauges(report)];
}
/** One scope of a trend of all scopes, as a trend of that scope alone would report it. */
function scopeReport(report, { verdict, history }) {
    const hosts = history.hosts.map((host) => ({ ...host, evidence: "none" }));
    const counts = { ...(0,_model_coverage_js__WEBPACK_IMPORTED_MODULE_2__/* .countsOf */ .mQ)(hosts), waived: history.hosts.filter(({ waived }) => waived).length };
    const groups = (0,_model_coverage_js__WEBPACK_IMPORTED_MODULE_2__/* .coverageByGroup */ .pk)(hosts);
    return {
        ...report,
        scope: history.scope,
        verdict,
        history,
        hosts,
        counts,
        coverage: (0,_model_coverage_js__WEBPACK_IMPORTED_MODULE_2__/* .coverageOf */ ._5)(counts),
        groups,
        problems: [],
    };
}
/** The gauges' lines. The collector refuses two files that hold the same series, so each line says whose it is. */
function linesOf({ mode, scope, shard }, gauges) {
    const common = { mode, ...(scope && { scope }), ...(shard && { shard: String(shard.index) }) };
    return gauges.map(([name, help, samples]) => {
        const lines = samples.flatMap(([value, labels]) => value === null || value === undefined
            ? []
            : [`rollcall_${name}{${labelText({ ...common, ...labels })}} ${Number(value)}\n`]);
        return { name, help, text: lines.join("") };
    });
}
/** Prometheus's text format, for node_exporter's textfile collector. A value that is not known has no line. */
function renderMetrics(report) {
    const scopes = report.scopes?.map((scope) => scopeReport(report, scope));
    const all = [
        ...linesOf(report, jobGauges(report)),
        ...(scopes?.flatMap((scope) => linesOf(scope, [passed(scope), ...fleetGauges(scope)])) ??
            linesOf(report, fleetGauges(report))),
    ].filter(({ text }) => text);
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupsOf */ .c1)(all, ({ name }) => name)
        .map((same) => {
        const [{ name, help }] = same;
        return `# HELP rollcall_${name} ${help}\n# TYPE rollcall_${name} gauge\n${same.map(({ text }) => text).join("")}`;
    })
        .join("");
}


/***/ })

};
