"use strict";
exports.id = 7126;
exports.ids = [7126];
exports.modules = {

/***/ 67740:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ LONGEST_CELL),
/* harmony export */   k: () => (/* binding */ csvText)
/* harmony export */ });
/* harmony import */ var csv_stringify_sync__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96789);
/* harmony import */ var _view_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73455);


/** A spreadsheet's cell holds 32,767 characters. */
const LONGEST_CELL = 32_000;
/** A spreadsheet runs a cell that starts like a formula, even after spaces. An apostrophe makes it text. */
function cell(value) {
    if (typeof value === "number")
        return String(value);
    return (0,_view_text_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(String(value ?? "")).replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\n])/, "'");
}
/** As RFC 4180 has it. Cells are also quoted for a spreadsheet that splits at semicolons or tabs. */
function csvText(rows) {
    return (0,csv_stringify_sync__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .A)(rows.map((row) => row.map(cell)), { record_delimiter: "windows", quoted_match: /[;\t\n]/ });
}


/***/ }),

/***/ 37126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderCsv: () => (/* binding */ renderCsv)
/* harmony export */ });
/* harmony import */ var _model_patched_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93974);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78203);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);
/* harmony import */ var _view_former_names_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38160);
/* harmony import */ var _view_states_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59134);
/* harmony import */ var _view_updates_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63652);
/* harmony import */ var _view_work_counts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7446);
/* harmony import */ var _csv_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67740);
/* harmony import */ var _period_csv_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28220);









function isTarget(row) {
    return row.status !== undefined && (0,_model_status_js__WEBPACK_IMPORTED_MODULE_7__/* .isTargeted */ .N2)(row);
}
/** New columns go last, since a program may read them by position. An empty cell is unknown, or does not apply. */
const COLUMNS = {
    host: (row) => row.name,
    status: (row) => row.status,
    reached: (row) => (isTarget(row) ? (0,_model_status_js__WEBPACK_IMPORTED_MODULE_7__/* .isReached */ .xg)(row) : undefined),
    evidence: (row) => row.evidence,
    cause: (row) => row.cause,
    detail: (row) => row.detail,
    task: (row) => row.task?.name,
    groups: (row) => row.groups.join(" "),
    waiver_reason: (row) => row.waiver?.reason,
    waiver_owner: (row) => row.waiver?.owner,
    waiver_until: (row) => row.waiver?.until,
    streak: (row) => row.streak,
    last_reached: (row) => row.last_reached,
    last_converged: (row) => row.last_converged,
    time: (_, report) => report.started,
    mode: (_, report) => report.mode,
    verdict: (_, report) => report.verdict,
    converged: (row, report) => (isTarget(row) && !(0,_view_work_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .hasUnknownConvergence */ ._w)(row, report) ? row.converged : undefined),
    ran: (row) => row.work?.ran,
    changed: (row) => row.work?.changed,
    skipped: (row) => row.work?.skipped,
    missed: (row) => row.work?.missed,
    failed: (row) => row.work?.failed,
    check_mode: (row) => row.check_mode ?? (row.work && false),
    converged_run: (row) => row.converged_by?.run,
    converged_url: (row) => row.converged_by?.url,
    converged_playbooks: (row) => row.converged_by?.playbooks?.join(" "),
    converged_commit: (row) => row.converged_by?.commit,
    due: (row) => row.due,
    overdue: (row) => row.overdue,
    state_observed: (row) => row.state_observed,
    former_names: _view_former_names_js__WEBPACK_IMPORTED_MODULE_8__/* .formerNamesText */ .R,
};
/** These follow the others, and are empty for a host that was not asked. */
const UPDATE_COLUMNS = {
    patched: (_, row) => (0,_model_patched_js__WEBPACK_IMPORTED_MODULE_0__/* .isPatched */ .oR)(row),
    updates: ({ status }) => status,
    updates_level: ({ level }) => level,
    updates_checked: ({ checked }) => checked,
    lists_date: ({ lists_date }) => lists_date,
    reboot_required: ({ reboot_required }) => reboot_required,
    updates_missing: (updates) => (updates.status === "unknown" ? undefined : (0,_model_patched_js__WEBPACK_IMPORTED_MODULE_0__/* .lackedUpdates */ .ZI)(updates).length),
    packages: ({ pending }) => (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .vI)(pending.map(_view_updates_js__WEBPACK_IMPORTED_MODULE_3__/* .lackText */ .V$).join("\n"), _csv_text_js__WEBPACK_IMPORTED_MODULE_5__/* .LONGEST_CELL */ .c),
    reboot_waiver: ({ reboot_waiver }) => reboot_waiver?.reason,
    updates_unknown: ({ reason }) => reason,
};
/** Its status is that of an earlier run, so it is left out. */
function nonTargetRow({ status, cause, waiver, converged, ...known }) {
    return { ...known, detail: "not targeted" };
}
function hostRows(report) {
    const rows = [...report.hosts, ...(0,_view_work_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .overdueNonTargets */ .iO)(report).map(nonTargetRow)];
    const [readers, names] = [Object.values(COLUMNS), (0,_view_states_js__WEBPACK_IMPORTED_MODULE_2__/* .stateNames */ .U0)(rows)];
    return [
        [...Object.keys(COLUMNS), ...Object.keys(UPDATE_COLUMNS), ...names.map((name) => `state.${name}`)],
        ...rows.map((row) => [
            ...readers.map((read) => read(row, report)),
            ...Object.values(UPDATE_COLUMNS).map((read) => row.updates && read(row.updates, row)),
            ...names.map((name) => (0,_view_states_js__WEBPACK_IMPORTED_MODULE_2__/* .stateValue */ .$O)(row, name)),
        ]),
    ];
}
/** One row a host. */
function renderCsv(report) {
    return report.period ? (0,_period_csv_js__WEBPACK_IMPORTED_MODULE_6__/* .periodCsv */ .S)(report.period) : (0,_csv_text_js__WEBPACK_IMPORTED_MODULE_5__/* .csvText */ .k)(hostRows(report));
}


/***/ }),

/***/ 28220:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ periodCsv)
/* harmony export */ });
/* harmony import */ var _model_updates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65183);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34225);
/* harmony import */ var _util_ranges_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82272);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);
/* harmony import */ var _view_former_names_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38160);
/* harmony import */ var _view_period_basis_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22778);
/* harmony import */ var _view_period_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71701);
/* harmony import */ var _csv_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67740);








/** So many fit into a cell. */
const MOST_RUNS = 700;
function days(seconds) {
    return seconds && Math.round(seconds / 8640) / 10;
}
function newest(all) {
    return (all.length > MOST_RUNS ? `(${all.length - MOST_RUNS} more) ` : "") + all.slice(-MOST_RUNS).join(" ");
}
function deadlineColumns(period) {
    const unknownIn = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .mapValues */ .LG)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .indexBy */ .wQ)(period.unknown, ({ scope }) => [scope]), (unknown) => (0,_view_period_text_js__WEBPACK_IMPORTED_MODULE_3__/* .unknownTexts */ .FZ)({ ...period, hosts: [], unknown }).join(" "));
    return {
        deadline_days: (host) => days(host.deadline_seconds),
        deadline_recorded: (host) => host.deadline_recorded,
        todays_policy: (host) => host.todays_policy,
        longest_days: (host) => days(host.longest.seconds),
        longest_from: (host) => host.longest.from,
        longest_to: (host) => host.longest.to,
        deadlines_missed: (host) => host.missed.length,
        missed: (host) => host.missed.map(_view_period_text_js__WEBPACK_IMPORTED_MODULE_3__/* .missText */ .gu).join("\n"),
        waivers: (host) => host.waivers.map(_view_period_text_js__WEBPACK_IMPORTED_MODULE_3__/* .waiverText */ .Eu).join("\n"),
        without_evidence: (host) => unknownIn.get(host.scope),
    };
}
function convergenceColumns({ runs }) {
    // Most hosts converged in the same runs.
    const byRanges = new Map();
    const evidenceOf = ({ converged_in: ranges }) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .ensure */ .D8)(byRanges, ranges, () => {
        const own = [...(0,_util_ranges_js__WEBPACK_IMPORTED_MODULE_6__/* .idsIn */ .Sd)(ranges)].flatMap((position) => runs[position] ?? []);
        const commits = newest((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(own.flatMap(({ commit }) => commit ?? [])));
        return { times: own.length, last: own.at(-1)?.time, ids: newest(own.map(({ id }) => id)), commits };
    });
    return {
        times_converged: (host) => evidenceOf(host).times,
        last_converged: (host) => evidenceOf(host).last,
        converged_runs: (host) => evidenceOf(host).ids,
        converged_commits: (host) => evidenceOf(host).commits,
    };
}
function updateColumns({ late_updates = [] }) {
    const late = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .indexBy */ .wQ)(late_updates.map((update) => ({ ...update, text: `${(0,_model_updates_js__WEBPACK_IMPORTED_MODULE_0__/* .updateText */ .Pq)(update)}: ${(0,_view_period_text_js__WEBPACK_IMPORTED_MODULE_3__/* .missingText */ .qq)(update)}` })), ({ scope, hosts }) => hosts.map((host) => `${scope}\n${host}`));
    return {
        checked: (host) => host.checked,
        late_updates: ({ scope, name }) => (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .vI)((late.get(`${scope}\n${name}`) ?? []).map(({ text }) => text).join("\n"), _csv_text_js__WEBPACK_IMPORTED_MODULE_4__/* .LONGEST_CELL */ .c),
    };
}
/** When the host made this move, and the run and commit that noticed. Several moves share a cell, oldest first. */
function moveColumns(kind) {
    const each = (read) => (host) => (0,_view_period_basis_js__WEBPACK_IMPORTED_MODULE_2__/* .movesOf */ .cz)(host, kind).map(read).join(" ");
    return {
        [`${kind}_on`]: each(({ time }) => time),
        [`${kind}_run`]: each(({ run }) => run.id),
        [`${kind}_commit`]: each(({ run }) => run.commit ?? "unknown"),
    };
}
/** One row for each host of each scope. New columns go last, since a program may read them by position. */
function periodCsv(period) {
    const jobs = new Map(period.basis?.scopes.map(({ scope, job }) => [scope, job]));
    const columns = {
        host: (host) => host.name,
        scope: (host) => host.scope,
        period: () => period.name,
        groups: (host) => host.groups.join(" "),
        first_targeted: (host) => host.first_targeted,
        left: (host) => host.left,
        ...deadlineColumns(period),
        ...convergenceColumns(period),
        ...updateColumns(period),
        playbooks: (host) => jobs.get(host.scope)?.playbooks.join(" "),
        waivers_of_missed: (host) => (0,_view_period_text_js__WEBPACK_IMPORTED_MODULE_3__/* .waiversOfMisses */ .tz)(host).map(_view_period_text_js__WEBPACK_IMPORTED_MODULE_3__/* .waiverText */ .Eu).join("\n"),
        at_start: (host) => period.basis && host.at_start === true,
        at_end: (host) => period.basis && (0,_view_period_basis_js__WEBPACK_IMPORTED_MODULE_2__/* .isThereAtEnd */ .Hn)(host),
        ...moveColumns("joined"),
        ...moveColumns("left"),
        ...moveColumns("renamed"),
        former_names: _view_former_names_js__WEBPACK_IMPORTED_MODULE_7__/* .formerNamesText */ .R,
    };
    const readers = Object.values(columns);
    return (0,_csv_text_js__WEBPACK_IMPORTED_MODULE_4__/* .csvText */ .k)([Object.keys(columns), ...period.hosts.map((host) => readers.map((read) => read(host)))]);
}


/***/ }),

/***/ 38160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ formerNamesText)
/* harmony export */ });
/* harmony import */ var _history_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95700);

/** "db2 until 2026-11-20", for each name that the host had before. Nothing if it had none. */
function formerNamesText({ former_names = [] }) {
    return former_names.map(({ name, until }) => `${name} until ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_0__/* .dayOf */ .kb)(until)}`).join(", ") || undefined;
}


/***/ })

};
;