"use strict";
exports.id = 8495;
exports.ids = [8495];
exports.modules = {

/***/ 88495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderMetrics: () => (/* binding */ renderMetrics)
/* harmony export */ });
/* harmony import */ var _model_coverage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56963);
/* harmony import */ var _model_patched_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93974);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78203);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34225);
/* harmony import */ var _view_work_counts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7446);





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
        ["check_mode", "1 if the playbook ran in check mode.", [[isPlayed ? Number((0,_view_work_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .isCheck */ .ne)(report)) : null]]],
    ];
}
function eachHost(hosts, valueFor) {
    return hosts.map((host) => [valueFor(host), { host: host.name }]);
}
function reachGauges(counts, hosts) {
    const [coverage, groups] = [(0,_model_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .coverageOf */ ._5)(counts), (0,_model_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .coverageByGroup */ .pk)(hosts)];
    return [
        ["hosts_targeted", "Hosts targeted, not counting local ones.", [[counts.targeted]]],
        ["hosts_reached", "Targets that were reached.", [[counts.reached]]],
        ["hosts_waived", "Targets that a waiver keeps from failing the gate.", [[counts.waived]]],
        [
            "coverage_ratio",
            "Reached over targeted, where there is a target.",
            [[coverage === null ? null : coverage / 100]],
        ],
        ["hosts", "Hosts by status.", _model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .STATUSES */ .f.map((status) => [counts[status], { status }])],
        ["group_hosts_targeted", "Targets in a group.", groups.map(({ name, targeted }) => [targeted, { group: name }])],
        [
            "group_hosts_reached",
            "Targets in a group that were reached.",
            groups.map(({ name, reached }) => [reached, { group: name }]),
        ],
        ["host_reached", "1 if the host was reached.", eachHost(hosts.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isTargeted */ .N2), _model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isReached */ .xg)],
    ];
}
function convergenceGauges(converged, hosts) {
    return [
        ["hosts_converged", "Targets that converged, outside check mode.", [[converged]]],
        ["host_converged", "1 if the host converged.", eachHost(hosts, (host) => host.converged)],
    ];
}
function workGauges(report) {
    const { hosts } = report;
    const isReal = (0,_view_work_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .canConverge */ .sd)(report);
    const judged = isReal ? hosts.filter((host) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isTargeted */ .N2)(host) && !(0,_view_work_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .hasUnknownConvergence */ ._w)(host, report)) : [];
    const works = hosts.flatMap(({ work }) => work ?? []);
    const unknown = hosts.filter(_view_work_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .hasUnknownWork */ .AO).length;
    const totals = RESULTS.map((result) => [works.reduce((sum, work) => sum + work[result], 0), { result }]);
    return [
        ...convergenceGauges(isReal ? (0,_view_work_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .convergedCount */ .t7)(report) : undefined, judged),
        ["hosts_changed", "Hosts that changed, or in check mode would.", works.length > 0 ? [[(0,_view_work_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .changedCount */ .Oj)(report)]] : []],
        [
            "hosts_work_unknown",
            "Hosts that were played, with no record of the work.",
            works.length + unknown > 0 ? [[unknown]] : [],
        ],
        ["tasks", "Tasks by result, added up over the hosts whose work is known.", works.length > 0 ? totals : []],
        ["host_tasks_changed", "Tasks that changed the host, or would.", eachHost(hosts, (host) => host.work?.changed)],
    ];
}
function deadlineGauges(hosts) {
    const hasDeadline = hosts.some(({ due }) => due);
    return [
        [
            "hosts_overdue",
            "Hosts past max_unconverged.",
            hasDeadline ? [[hosts.filter(({ overdue }) => overdue).length]] : [],
        ],
        ["host_overdue", "1 if the host is past max_unconverged.", eachHost(hosts, (host) => host.overdue)],
        [
            "host_last_converged_timestamp_seconds",
            "When the host last converged, if it ever has.",
            eachHost(hosts, ({ last_converged }) => (last_converged ? Date.parse(last_converged) / 1000 : null)),
        ],
    ];
}
function updateGauges(hosts) {
    const each = (valueFor) => eachHost(hosts, (host) => host.updates && valueFor(host.updates, host));
    const eachKnown = (valueFor) => each((updates) => (updates.status === "unknown" ? null : valueFor(updates)));
    return [
        ["hosts_patched", "Hosts that were asked for their updates, and lack none.", [[(0,_model_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .countPatched */ .RD)(hosts)]]],
        ["host_patched", "1 if the host was asked, and is patched.", each((_, host) => (0,_model_patched_js__WEBPACK_IMPORTED_MODULE_1__/* .isPatched */ .oR)(host))],
        [
            "host_updates_missing",
            "Updates that the host lacks, with no waiver.",
            eachKnown((updates) => (0,_model_patched_js__WEBPACK_IMPORTED_MODULE_1__/* .lackedUpdates */ .ZI)(updates).length),
        ],
        [
            "host_updates_waived",
            "Updates that the host lacks, with a waiver.",
            eachKnown(({ pending }) => pending.filter(({ waiver }) => waiver).length),
        ],
        ["host_reboot_required", "1 if the host must reboot.", each(({ reboot_required }) => reboot_required)],
        [
            "host_lists_timestamp_seconds",
            "The date of the host's package lists.",
            each(({ lists_date }) => (lists_date ? Date.parse(lists_date) / 1000 : null)),
        ],
    ];
}
function stateGauges(hosts) {
    const samples = hosts.flatMap(({ name: host, state = {} }) => Object.entries(state).flatMap(([name, value]) => typeof value === "string" ? [] : [[value, { host, name }]]));
    return [
        ["host_state", "A number, or a switch as 1 or 0, from the host's rollcall_state.", samples],
        [
            "host_state_timestamp_seconds",
            "When the host's state was set.",
            eachHost(hosts, ({ state_observed: time }) => (time ? Date.parse(time) / 1000 : null)),
        ],
    ];
}
/** They have names of their own, since the others are of the fleet as it is now. */
function periodGauges({ name: period, hosts }) {
    const each = (valueFor) => hosts.map((host) => [valueFor(host), { scope: host.scope, period, host: host.name }]);
    return [
        [
            "period_host_deadlines_missed",
            "Deadlines that the host missed in the period.",
            each(({ missed }) => missed.length),
        ],
        [
            "period_host_longest_seconds",
            "The host's longest time without converging.",
            each(({ longest }) => longest.seconds),
        ],
    ];
}
function runGauges(report) {
    const { counts, hosts } = report;
    return [
        ...reachGauges(counts, hosts),
        ...workGauges(report),
        ...deadlineGauges([...hosts, ...(0,_view_work_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .overdueNonTargets */ .iO)(report)]),
        ...updateGauges(hosts),
        ...stateGauges(hosts),
    ];
}
function fleetGauges({ hosts, fleet }) {
    const counts = { ...(0,_model_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .countsOf */ .mQ)(hosts), waived: hosts.filter(({ waived }) => waived).length };
    const converged = convergenceGauges(fleet?.converged, hosts.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isTargeted */ .N2));
    return [
        ...reachGauges(counts, hosts),
        ...converged,
        ...deadlineGauges(hosts),
        ...updateGauges(hosts),
        ...stateGauges(hosts),
    ];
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
    const { mode, history, scopes, period } = report;
    const own = period ? periodGauges(period) : mode === "trend" && history ? fleetGauges(history) : runGauges(report);
    const all = [
        ...linesOf(report, [...(period ? [] : jobGauges(report)), ...(scopes ? [] : own)]),
        ...(scopes ?? []).flatMap((one) => linesOf({ mode, scope: one.history.scope }, [passed(one), ...fleetGauges(one.history)])),
    ].filter(({ text }) => text);
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupsOf */ .c1)(all, ({ name }) => name)
        .map((same) => {
        const [{ name, help }] = same;
        return `# HELP rollcall_${name} ${help}\n# TYPE rollcall_${name} gauge\n${same.map(({ text }) => text).join("")}`;
    })
        .join("");
}


/***/ })

};
;