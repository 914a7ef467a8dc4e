"use strict";
exports.id = 9667;
exports.ids = [9667];
exports.modules = {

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

/***/ 59667:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderPage: () => (/* binding */ renderPage)
});

// EXTERNAL MODULE: ./src/history/fleet/describe.ts
var describe = __webpack_require__(60426);
// EXTERNAL MODULE: ./src/history/fleet/fleet.ts
var fleet_fleet = __webpack_require__(89975);
// EXTERNAL MODULE: ./src/model/policy.ts
var policy = __webpack_require__(979);
// EXTERNAL MODULE: ./src/model/problem.ts
var model_problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/model/problem-table.ts
var problem_table = __webpack_require__(667);
// EXTERNAL MODULE: ./src/model/what-ran.ts
var what_ran = __webpack_require__(87671);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/outputs/view/headline.ts
var headline = __webpack_require__(61336);
// EXTERNAL MODULE: ./src/outputs/view/history-text.ts
var history_text = __webpack_require__(95700);
// EXTERNAL MODULE: ./src/outputs/view/shown-problems.ts
var shown_problems = __webpack_require__(87848);
// EXTERNAL MODULE: ./src/outputs/view/trend-headline.ts
var trend_headline = __webpack_require__(80654);
// EXTERNAL MODULE: ./src/outputs/view/troubles.ts
var view_troubles = __webpack_require__(78800);
// EXTERNAL MODULE: ./src/outputs/view/why-failed.ts
var why_failed = __webpack_require__(71776);
// EXTERNAL MODULE: ./src/outputs/view/dark-text.ts
var dark_text = __webpack_require__(35870);
// EXTERNAL MODULE: ./src/outputs/view/text.ts
var view_text = __webpack_require__(73455);
// EXTERNAL MODULE: ./node_modules/hono/dist/helper/html/index.js + 1 modules
var html = __webpack_require__(83867);
// EXTERNAL MODULE: ./src/outputs/view/html-text.ts
var html_text = __webpack_require__(30969);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/outputs/page/assets.ts


const STYLES = ["style.css", "chart.css", "list.css", "period.css", "narrow.css", "print.css"];
/** Each module comes after those that it imports. */
const SCRIPTS = {
    list: ["elements.js", "timeline.js", "search.js", "rows.js", "filter.js", "csv.js", "list.js"],
    period: ["period.js"],
};
function read(name) {
    return (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(__dirname, "browser", name), "utf8");
}
function pageStyle() {
    return STYLES.map(read).join("\n");
}
/** The element that runs a script. Its modules are joined into one, since the page may load nothing. */
function pageScript(name) {
    const modules = SCRIPTS[name].map((file) => read(file).replace(/^import [^;]*;$/gm, ""));
    return `<script type="module">${modules.join("\n")}</script>\n`;
}

;// CONCATENATED MODULE: ./src/outputs/page/markup.ts







/** Hono's template, which is asynchronous only if it is given a promise. */
const markup_html = html/* html */.q;
const SHORT_COMMIT = 12;
/** The page loads nothing from anywhere. */
const CONTENT_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
/** A whole, self-contained page, in pieces. `scripts` are written as they are. */
function* pageOf(title, content, scripts = []) {
    const page = markup_html `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${(0,html/* raw */.l)(pageStyle())}</style>
</head>
<body>
<main>
<h1>${title}</h1>
${content}
</main>
`;
    yield (0,view_text/* printable */.g$)(String(page));
    yield* scripts;
    yield "</body>\n</html>\n";
}
/** The first cell of each row is its heading. A narrow screen shows no row of headings, so each cell carries its own. */
function table(id, columns, rows) {
    const rowOf = (row) => Object.entries(columns).map(([heading, cellOf], index) => index === 0 ? markup_html `<th scope="row">${cellOf(row)}</th>` : markup_html `<td data-heading="${heading}">${cellOf(row)}</td>`);
    const head = Object.keys(columns).map((heading) => markup_html `<th scope="col">${heading}</th>`);
    return markup_html `<table id="${id}"><thead><tr>${head}</tr></thead><tbody>\n${rows.map((row) => markup_html `<tr>${rowOf(row)}</tr>\n`)}</tbody></table>`;
}
/** A table whose rows become cards on a narrow screen. */
function cards(id, columns, rows) {
    return markup_html `<div class="cards">${table(id, columns, rows)}</div>`;
}
function list(kind, items) {
    return items.length > 0 && markup_html `<ul class="${kind}">${items.map((item) => markup_html `<li>${item}</li>`)}</ul>`;
}
function scrolling(name, content) {
    return markup_html `<div class="scroll" role="region" aria-label="${name}" tabindex="0">${content}</div>`;
}
/** A link to the list of hosts, with these controls set and all others cleared. */
function listLink(content, controls) {
    const set = Object.entries(controls).flatMap(([name, value]) => value === undefined ? [] : [[name, (0,view_text/* oneLine */.TN)(value)]]);
    return markup_html `<a href="#${String(new URLSearchParams(set))}">${content}</a>`;
}
/** A stored address is linked only if it is a web page. */
function runLink({ id, url }) {
    return (0,html_text/* isWebPage */.AA)(url) ? markup_html `<a href="${url}">${id}</a>` : id;
}
function commitText(commit) {
    return commit ? markup_html `<code title="${commit}">${commit.slice(0, SHORT_COMMIT)}</code>` : "not known";
}
/** A long name may break after a dot or an underscore, so that it need not break inside a word. */
function nameText(name) {
    return name.split(/(?<=[._])/).map((part, index) => (index > 0 ? markup_html `<wbr>${part}` : part));
}
function label(word) {
    return markup_html `<span class="label" data-label="${word}">${word}</span>`;
}
function timeTag(time) {
    return markup_html `<time>${(0,history_text/* when */.z7)(time)}</time>`;
}
/** Rollcall's own words. Backticks mark code, and a date stays on one line. */
function markup_words(text) {
    return (0,view_text/* oneLine */.TN)(text)
        .split(/(`[^`]+`|\d{4}-\d\d-\d\d(?: \d\d:\d\d)?)/)
        .map((part, index) => {
        if (index % 2 === 0)
            return part;
        return part.startsWith("`") ? markup_html `<code>${part.slice(1, -1)}</code>` : markup_html `<time>${part}</time>`;
    });
}
function problemList(problems) {
    return list("problems", problems.map((problem) => markup_html `<b>${(0,model_problem/* isError */.bJ)(problem) ? "Error" : "Warning"}:</b> ${markup_words((0,words/* shortened */.vI)(problem.message, 500))}`));
}

;// CONCATENATED MODULE: ./src/outputs/page/dark-section.ts





const MOST_DARK = 10;
/** A link to the hosts of a trouble. One host alone is shown with its past open. */
function troubleLink(selections, content, title, trouble, scope) {
    const names = (0,words/* namesOf */.eZ)(trouble.hosts);
    return selections.link(content, title, names, { scope, open: names.length === 1 ? names[0] : undefined });
}
function darkSection(history, selections) {
    const segments = (0,view_troubles/* darkSegmentsOf */.AY)(history);
    const columns = {
        Hosts: (segment) => troubleLink(selections, nameText((0,view_text/* oneLine */.TN)((0,view_troubles/* whoText */.UF)(segment))), `Dark: ${(0,view_troubles/* whoText */.UF)(segment)}, ${segment.why}`, segment),
        Cause: ({ why, waiver }) => [why, waiver && markup_html ` ${label("waived")}`],
        "Missed in a row": ({ hosts }) => (0,dark_text/* streakText */.A)(hosts),
        "Dark since": ({ hosts }) => markup_words((0,dark_text/* darkSinceText */.o)(hosts)),
    };
    const content = segments.length > 0 ? cards("dark", columns, segments.slice(0, MOST_DARK)) : markup_html `<p>No host is dark.</p>`;
    const all = segments.length > MOST_DARK && markup_html `<p>${listLink("All dark hosts", { show: "dark", sort: "reached" })}</p>`;
    return markup_html `<section><h2>Longest dark</h2>${content}${all}</section>`;
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/history/format/stored-status.ts
var stored_status = __webpack_require__(37210);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/outputs/view/former-names.ts
var former_names = __webpack_require__(38160);
// EXTERNAL MODULE: ./src/outputs/view/states.ts
var states = __webpack_require__(59134);
// EXTERNAL MODULE: ./src/outputs/view/updates.ts
var updates = __webpack_require__(63652);
// EXTERNAL MODULE: ./src/history/fleet/stops.ts
var fleet_stops = __webpack_require__(13698);
;// CONCATENATED MODULE: ./src/outputs/page/stops.ts



function stopText({ from, to, seconds }) {
    return `No run for ${(0,words/* duration */.p0)(seconds)}, ${to ? `from ${(0,history_text/* when */.z7)(from)} to ${(0,history_text/* when */.z7)(to)}` : `since ${(0,history_text/* when */.z7)(from)}`}`;
}
/** The runs that the hosts' timelines cover, each with the stop that follows it, in words. */
function timelineRuns({ runs, hosts }, now) {
    const stops = new Map((0,fleet_stops/* scheduleStops */.H)(runs, now).map((stop) => [stop.after, stopText(stop)]));
    const width = hosts[0]?.timeline.length ?? 0;
    return runs.map((run, index) => ({ ...run, stop: stops.get(index) })).slice(Math.max(0, runs.length - width));
}

// EXTERNAL MODULE: ./src/model/patched.ts
var patched = __webpack_require__(93974);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
;// CONCATENATED MODULE: ./src/outputs/page/tiles.ts




/** Each is a filter of the list of hosts, and the first few are counts at the top of the page. */
const TILES = {
    all: "Hosts",
    reached: "Reached",
    converged: "Converged",
    patched: "Patched",
    unpatched: "Asked, and not patched",
    dark: "Dark",
    unconverged: "Not converged",
    overdue: "Overdue",
    waived: "Waived",
    skipped: "Not in the newest run",
    "newly-dark": "Newly dark",
    recovered: "Recovered",
    flapping: "Flapping",
    renamed: "Renamed",
    left: "Left the inventory",
};
/** The scope has had a real playbook run. One of only probes or checks converges nothing. */
function isPlayed({ hosts }) {
    return hosts.some(({ converged }) => converged !== undefined);
}
/** Finds the tiles that count a host of this scope. */
function tileFinder(history) {
    const [newlyDark, recovered] = [new Set(history.latest?.newly_dark), new Set(history.latest?.recovered)];
    const left = new Set((0,words/* namesOf */.eZ)(history.left));
    const canConverge = isPlayed(history);
    return (host) => {
        const counts = {
            all: true,
            ...countedTiles(host),
            unconverged: canConverge && !host.converged,
            waived: host.waived,
            skipped: host.timeline.endsWith(stored_status/* NOT_TARGETED */.bm),
            "newly-dark": newlyDark.has(host.name),
            recovered: recovered.has(host.name),
            flapping: host.flapping,
            renamed: Boolean(host.former_names?.length),
            left: left.has(host.name),
            missed: (0,stored_status/* missesIn */.a$)(host.timeline) > 0,
        };
        return Object.keys(counts).filter((tile) => counts[tile]);
    };
}
/** The tiles of the report's own counts. */
function countedTiles(host) {
    return {
        reached: (0,model_status/* isReached */.xg)(host),
        dark: (0,model_status/* isGap */.NH)(host),
        converged: host.converged === true,
        patched: (0,patched/* isPatched */.oR)(host),
        unpatched: host.updates !== undefined && !(0,patched/* isPatched */.oR)(host),
        overdue: host.overdue === true,
    };
}
/** A host is in each tile of any of its scopes. Where the report has combined them, as for its headline, that decides. */
function tilesAcross(scopes, combined) {
    const tiles = new Set(scopes.flatMap((scope) => scope.tiles));
    for (const [tile, isIn] of Object.entries(combined ? countedTiles(combined) : {}))
        tiles[isIn ? "add" : "delete"](tile);
    if (tiles.has("converged"))
        tiles.delete("unconverged");
    return [...tiles];
}
function hasDeadline({ hosts }) {
    return hosts.some(({ states }) => states.some(({ due }) => due));
}
function wasAsked({ hosts }) {
    return hosts.some(({ states }) => states.some(({ updates }) => updates));
}
/** The tiles that have a meaning on this page. "0 overdue" with no deadline would be a false comfort. */
function shownTiles(data) {
    const canConverge = data.scopes.some((scope) => scope.isPlayed);
    const isShown = {
        all: true,
        reached: true,
        converged: canConverge,
        patched: wasAsked(data),
        unpatched: wasAsked(data),
        dark: true,
        unconverged: canConverge,
        overdue: hasDeadline(data),
        waived: true,
    };
    return Object.keys(TILES).filter((tile) => isShown[tile] ?? data.hasHistory);
}

;// CONCATENATED MODULE: ./src/outputs/page/data.ts











const NOT_CONVERGED = "not converged";
function lastTargeted(timeline) {
    let at = timeline.length - 1;
    while (timeline[at] === stored_status/* NOT_TARGETED */.bm)
        at -= 1;
    return at;
}
function labelsOf(host) {
    const skipped = host.timeline.length - 1 - lastTargeted(host.timeline);
    const labels = [
        host.overdue && "overdue",
        host.waived && "waived",
        host.no_longer_targeted && "no longer in the plays",
        host.converged === false && !host.overdue && (host.status === "ok" || host.status === "answered") && NOT_CONVERGED,
        skipped > 0 && `not in the last ${skipped === 1 ? "run" : (0,words/* count */.U9)(skipped, "run")}`,
        host.flapping && "flapping",
    ];
    return labels.filter((label) => typeof label === "string");
}
function evidenceOf({ run, url, playbooks, commit, checked }) {
    return {
        run: (0,view_text/* oneLine */.TN)(run),
        url: (0,html_text/* isWebPage */.AA)(url) ? url : undefined,
        playbooks: playbooks?.map(view_text/* oneLine */.TN),
        commit: commit && (0,view_text/* oneLine */.TN)(commit),
        checked,
    };
}
function valuesOf(state) {
    return Object.fromEntries(Object.entries(state).map(([name, value]) => [name, typeof value === "string" ? (0,view_text/* oneLine */.TN)(value) : value]));
}
/** Names each update once, for all the hosts that lack it. */
class UpdateTable {
    all = [];
    #byText = new Map();
    #byObject = new Map();
    /** `combined` is the host over all its scopes. */
    of(host, combined) {
        if (!host.updates)
            return undefined;
        const { pending, reboot_waiver } = host.updates;
        const basis = (0,updates/* basisText */.GB)(host.updates) + (reboot_waiver ? `; the kernel's reboot is waived: ${reboot_waiver.reason}` : "");
        const lacks = pending.map((update) => (0,collections/* ensure */.D8)(this.#byObject, update, () => this.#positionOf(update)));
        const isReplaced = combined && !(0,external_node_util_.isDeepStrictEqual)(combined.updates, host.updates);
        return { text: (0,updates/* updatesText */.iJ)(host) ?? "", basis: (0,view_text/* oneLine */.TN)(basis), lacks, isReplaced };
    }
    #positionOf(update) {
        const text = (0,view_text/* oneLine */.TN)((0,updates/* lackText */.V$)(update));
        return (0,collections/* ensure */.D8)(this.#byText, text, () => this.all.push({ name: update.name, text, isWaived: update.waiver !== undefined }) - 1);
    }
}
function readScope(history, scope, { now, groups, updates, combined }) {
    const tilesOf = tileFinder(history);
    const convergedBy = [];
    const positions = new Map();
    const positionOf = (by) => (0,collections/* ensure */.D8)(positions, `${by.run} ${by.commit} ${by.playbooks} ${by.checked}`, () => convergedBy.push(evidenceOf(by)) - 1);
    const members = history.hosts.map((host) => {
        const notes = host.not_converged ? { [NOT_CONVERGED]: host.not_converged, ...host.causes } : host.causes;
        const state = {
            scope,
            groups: host.groups.flatMap((name) => groups.get((0,view_text/* oneLine */.TN)(name)) ?? []),
            tiles: tilesOf(host),
            status: (0,view_text/* statusText */.qS)(host),
            labels: labelsOf(host),
            streak: host.streak,
            reached: host.last_reached ?? undefined,
            converged: host.last_converged ?? undefined,
            convergedBy: host.converged_by && positionOf(host.converged_by),
            due: host.due,
            timeline: host.timeline,
            notes,
            failedTasks: host.failed_tasks?.map(({ name, runs }) => ({ name: (0,view_text/* oneLine */.TN)(name), runs })),
            formerNames: host.former_names && (0,view_text/* oneLine */.TN)((0,former_names/* formerNamesText */.R)(host) ?? ""),
            waiver: host.waiver &&
                (0,view_text/* oneLine */.TN)([host.waiver.reason, host.waiver.owner, host.waiver.until && `until ${host.waiver.until}`]
                    .filter(Boolean)
                    .join(", ")),
            updates: updates.of(host, combined.get(host.name)),
            values: host.state && valuesOf(host.state),
            valuesFrom: host.state_stale ? host.state_observed : undefined,
        };
        return { name: host.name, state };
    });
    // A host that is `missing` has left, and is still a member.
    const names = new Set((0,words/* namesOf */.eZ)(members));
    const left = history.left
        .filter(({ name }) => !names.has(name))
        .map(({ name, time }) => {
        const status = `left the inventory on ${time.slice(0, 10)}`;
        return { name, state: { scope, groups: [], tiles: ["left"], status, labels: [], streak: 0, timeline: "" } };
    });
    const runs = timelineRuns(history, now).map(({ id, time, url, commit, stop }) => ({
        id: (0,view_text/* oneLine */.TN)(id),
        commit: commit && (0,view_text/* oneLine */.TN)(commit),
        time,
        url: (0,html_text/* isWebPage */.AA)(url) ? url : undefined,
        stop,
    }));
    const about = {
        name: (0,view_text/* oneLine */.TN)(history.scope),
        isPlayed: isPlayed(history),
        totalRuns: history.total_runs,
        runs,
        convergedBy,
    };
    return { about, states: [...members, ...left] };
}
/** Higher numbers need attention sooner, and earlier numbers count for more. */
function urgency({ tiles, states }) {
    const isUnwaived = (tile) => states.some((state) => state.tiles.includes(tile) && !state.tiles.includes("waived"));
    return [
        tiles.includes("overdue"),
        isUnwaived("dark"),
        isUnwaived("unconverged"),
        tiles.includes("dark"),
        -Math.min(...states.map(({ reached }) => (reached ? Date.parse(reached) : 0))),
        states.reduce((sum, { timeline }) => sum + (0,stored_status/* missesIn */.a$)(timeline), 0),
    ].map(Number);
}
/** What the page's script is given. With several scopes, `acrossScopes` has each host as the report combines them. */
function dataOf(histories, { now, hasHistory, acrossScopes }) {
    const groups = (0,collections/* unique */.Am)(histories.flatMap(({ hosts }) => hosts.flatMap((host) => host.groups.map(view_text/* oneLine */.TN)))).sort();
    const shared = {
        now,
        groups: new Map(groups.map((name, index) => [name, index])),
        updates: new UpdateTable(),
        combined: new Map(acrossScopes.map((host) => [host.name, host])),
    };
    const scopes = histories.map((history, index) => readScope(history, index, shared));
    const byName = (0,collections/* indexBy */.wQ)(scopes.flatMap(({ states }) => states), ({ name }) => [name]);
    const hosts = [...byName]
        .map(([name, named]) => {
        const states = named.map(({ state }) => state);
        const host = { name: (0,view_text/* oneLine */.TN)(name), tiles: tilesAcross(states, shared.combined.get(name)), states };
        return { host, keys: urgency(host) };
    })
        .sort((a, b) => b.keys.map((key, at) => key - (a.keys[at] ?? 0)).find(Boolean) ?? 0);
    return {
        now,
        hasHistory,
        statuses: {
            ...Object.fromEntries(Object.entries(stored_status/* LETTERS */.mt).map(([status, letter]) => [letter, status])),
            [stored_status/* NOT_TARGETED */.bm]: "not targeted",
        },
        groups,
        stateNames: (0,states/* stateNames */.U0)(histories.flatMap((history) => history.hosts)),
        updates: shared.updates.all,
        selections: [],
        scopes: scopes.map(({ about }) => about),
        hosts: hosts.map(({ host }) => host),
    };
}

// EXTERNAL MODULE: ./src/model/coverage.ts
var coverage = __webpack_require__(56963);
// EXTERNAL MODULE: ./node_modules/d3-scale/dist/d3-scale.mjs + 6 modules
var d3_scale = __webpack_require__(90704);
// EXTERNAL MODULE: ./node_modules/d3-shape/dist/d3-shape.mjs + 1 modules
var d3_shape = __webpack_require__(76879);
// EXTERNAL MODULE: ./src/outputs/view/fleet-trend.ts
var fleet_trend = __webpack_require__(40544);
;// CONCATENATED MODULE: ./src/outputs/page/chart.ts











// Across, every position is a percentage of the width. So a chart fits any screen, and its text keeps its size.
/** With more runs than this, their dots would run into each other. */
const MOST_DOTS = 40;
const FOUR_DAYS = 4 * 86_400_000;
/** The height of the plot, in pixels. Only the large chart has lanes below it. */
const PLOT_HEIGHT = { large: 160, small: 64 };
const FAILED_LANE_HEIGHT = 40;
const COUNT_LANE_HEIGHT = 64;
const DATES_HEIGHT = 24;
/** Room for one trouble's label, which stands above the plot. */
const LABEL_HEIGHT = 17;
const MOST_MARKS = 3;
/** From the first run of any of these scopes up to now. Charts that stand together share it. */
function timeAxis(histories, now) {
    const times = [now, ...histories.flatMap(({ runs }) => runs.map(({ time }) => time))].sort();
    return [new Date(times[0] ?? now), new Date(times.at(-1) ?? now)];
}
const rounded = (value) => Math.round(100 * value) / 100;
function gridLine(y, text) {
    return markup_html `<line class="grid" x2="100%" y1="${y}" y2="${y}"/><text x="-8" y="${y + 4}" text-anchor="end">${text}</text>`;
}
/** A line that breaks at each stop and at each run with no value. A point that nothing follows is drawn as a dot. */
function brokenLine(kind, points, stops) {
    const breaks = new Set(stops.map(({ after }) => after));
    const spaced = points.flatMap((point, index) => (breaks.has(index) ? [point, undefined] : [point]));
    const path = (0,d3_shape/* line */.n8)((point) => point?.[0] ?? 0, (point) => point?.[1] ?? 0)
        .defined(Boolean)
        .digits(2);
    const dots = spaced.filter((_, index) => points.length <= MOST_DOTS || !spaced[index + 1]);
    return markup_html `<path class="${kind}" d="${path(spaced)}"/><path class="${kind} dots" d="${path(dots.flatMap((point) => [point, undefined]))}"/>`;
}
function dateLabels([start, end], y, parts) {
    const timeAt = (0,d3_scale/* scaleUtc */.Pp)([start, end], [0, 100]).invert;
    const places = +start === +end ? [100] : Array.from({ length: parts + 1 }, (_, index) => (100 * index) / parts);
    return places.map((x) => {
        const time = (0,history_text/* when */.z7)(timeAt(x).toISOString());
        const anchor = x === 0 ? "start" : x === 100 ? "end" : "middle";
        return markup_html `<text class="${anchor === "middle" && "minor"}" x="${x}%" y="${y}" text-anchor="${anchor}">${+end - +start < FOUR_DAYS ? time : time.slice(0, 10)}</text>`;
    });
}
/** A line at the start of each trouble, up to its label. */
function marks(troubles, x, plot) {
    // Labels point to the middle. With the outer ones on top, no line crosses one.
    const fromMiddle = ({ since = "" }) => Math.abs(x(since) - 50);
    const levels = troubles.toSorted((a, b) => fromMiddle(a) - fromMiddle(b));
    return troubles.map((trouble) => {
        const [at, y] = [x(trouble.since ?? ""), -LABEL_HEIGHT * (levels.indexOf(trouble) + 1) + 6];
        const text = `${(0,words/* shortened */.vI)(trouble.group ?? (trouble.hosts.length > 1 ? (0,words/* count */.U9)(trouble.hosts.length, "host") : (0,view_troubles/* whoText */.UF)(trouble)), 16)} ${trouble.kind === "unconverged" ? "last converged" : trouble.kind}`;
        return markup_html `<g class="mark"><title>${(0,view_troubles/* troubleText */.NX)(trouble)}</title><line x1="${at}%" x2="${at}%" y1="${y - 10}" y2="${plot}"/><text x="${at}%" dx="${at > 50 ? -5 : 5}" y="${y}" text-anchor="${at > 50 ? "end" : "start"}">${text}</text></g>`;
    });
}
/** The fleet after each run, up to now. The inventory is shown since a shrinking one can look like full coverage. */
function fleetChart(history, now, size, axis = timeAxis([history], now)) {
    const [plot, isLarge] = [PLOT_HEIGHT[size], size === "large"];
    const points = (0,fleet_trend/* pointsUpToNow */.mj)(history, now);
    const stops = (0,fleet_stops/* scheduleStops */.H)(history.runs, now);
    const across = (0,d3_scale/* scaleUtc */.Pp)(axis, [0, 100]).clamp(true);
    const x = (time) => (+axis[0] === +axis[1] ? 100 : rounded(across(new Date(time))));
    const lowest = Math.min(90, ...points.flatMap(({ coverage, convergence = 100 }) => [coverage, convergence]));
    const floor = 10 * Math.floor(lowest / 10);
    const y = (0,d3_scale/* scaleLinear */.m4)([floor, 100], [plot, 0]);
    const series = (kind, value, up) => {
        const places = points.map((point) => {
            const amount = value(point);
            return amount === undefined ? undefined : [x(point.time), up(amount)];
        });
        return brokenLine(kind, places, stops);
    };
    const troubles = (0,view_troubles/* troublesOf */.on)(history, now)
        .filter(({ since }) => since)
        .slice(0, isLarge ? MOST_MARKS : 1);
    const frame = [
        ...stops.map((stop) => markup_html `<rect class="stop" x="${x(stop.from)}%" width="${rounded(x(stop.to ?? now) - x(stop.from))}%" height="${plot}"><title>${stopText(stop)}</title></rect>`),
        ...(isLarge ? [floor, (floor + 100) / 2, 100] : [floor, 100]).map((percent) => gridLine(y(percent), `${percent}%`)),
        ...marks(troubles, x, plot),
    ];
    const lines = [
        series("coverage", ({ coverage }) => coverage, y),
        series("convergence", ({ convergence }) => convergence, y),
    ];
    let bottom = plot;
    /** A small plot of a number of hosts, below what is drawn so far. */
    const addLane = (kind, title, value, least) => {
        const most = Math.max(...points.map((point) => value(point) ?? 0));
        const up = (0,d3_scale/* scaleLinear */.m4)([least, most], [bottom + COUNT_LANE_HEIGHT - 4, bottom + 32]);
        frame.push(markup_html `<text y="${bottom + 22}">${title}</text>`, ...(0,collections/* unique */.Am)([least, most]).map((hosts) => gridLine(up(hosts), (0,words/* number */.ai)(hosts))));
        lines.push(series(kind, value, up));
        bottom += COUNT_LANE_HEIGHT;
    };
    if (isLarge) {
        const failed = history.runs.filter(({ verdict }) => verdict === "fail");
        frame.push(markup_html `<text y="${plot + 22}">Failed runs: ${(0,words/* number */.ai)(failed.length)} of ${(0,words/* number */.ai)(history.runs.length)}</text>`);
        lines.push(markup_html `<path class="failed" d="${failed.map(({ time }) => `M${x(time)} ${plot + 28}v8`)}"/>`);
        bottom += FAILED_LANE_HEIGHT;
        if (points.some(({ overdue }) => overdue))
            addLane("overdue", "Overdue hosts", ({ overdue }) => overdue, 0);
        const fewest = Math.floor(0.9 * Math.min(...points.map((point) => point.size)));
        addLane("size", "Hosts in the inventory", (point) => point.size, fewest);
    }
    const height = bottom + DATES_HEIGHT;
    frame.push(...dateLabels(axis, height - 4, isLarge ? 4 : 1));
    const about = `The fleet over ${(0,words/* count */.U9)(history.runs.length, "run")}. Now ${(0,trend_headline/* fleetText */.s5)(history)}`;
    return markup_html `<div class="chart" style="padding-top: ${10 + LABEL_HEIGHT * troubles.length}px"><svg height="${height}" role="img" aria-label="${about}">
${frame}
<svg viewBox="0 0 100 ${height}" preserveAspectRatio="none">${lines}</svg>
</svg></div>`;
}
function chartLegend(hasConvergence, hasStops) {
    const key = (shape, meaning) => markup_html `<svg class="key" aria-hidden="true">${shape}</svg>${meaning}`;
    const keys = [
        key(markup_html `<path class="coverage" d="M0 6h24"/>`, "reached"),
        hasConvergence && key(markup_html `<path class="convergence" d="M0 6h24"/>`, "converged"),
        hasStops && key(markup_html `<rect class="stop" width="24" height="12"/>`, "no run"),
    ];
    return list("legend", keys.filter(Boolean));
}
/**
 * The share of a group that each run missed, as a strip of bars. A run that did not target the group has no share,
 * and is left blank. A stop in the schedule takes a column too.
 */
function missStrip(runs) {
    const columns = runs.flatMap(({ share, stop }) => stop ? [{ share }, { isStop: true }] : [{ share }]);
    const bars = (kind, heightOf) => markup_html `<path class="${kind}" d="${columns.map((column, index) => heightOf(column) > 0 && `M${index} 10v-${heightOf(column).toFixed(1)}h1V10z`)}"/>`;
    const about = `Hosts were missed in ${runs.filter(({ share }) => share).length} of ${(0,words/* count */.U9)(runs.length, "run")}`;
    const parts = [
        bars("targeted", ({ share }) => (share === 0 ? 1 : 0)),
        // The least miss still shows.
        bars("missed", ({ share }) => (share ? Math.max(2, 10 * share) : 0)),
        bars("stop", ({ isStop }) => (isStop ? 10 : 0)),
    ];
    return markup_html `<svg class="strip" viewBox="0 0 ${columns.length} 10" preserveAspectRatio="none" role="img" aria-label="${about}">${parts}</svg>`;
}

;// CONCATENATED MODULE: ./src/outputs/page/group-section.ts









const MOST_GROUPS = 200;
/** A longer table scrolls. */
const GROUPS_IN_VIEW = 15;
/** The share of these hosts that a run missed, of those that it targeted. */
function missedShare(hosts, run) {
    let [targeted, missed] = [0, 0];
    for (const { timeline } of hosts) {
        const letter = timeline.charAt(run);
        if (letter !== stored_status/* NOT_TARGETED */.bm)
            targeted += 1;
        if ((0,stored_status/* isMiss */.Je)(letter))
            missed += 1;
    }
    return targeted > 0 ? missed / targeted : undefined;
}
function countLink(hosts, group, show) {
    return hosts > 0 ? listLink((0,words/* number */.ai)(hosts), { show, group }) : 0;
}
function groupSection(history, now) {
    const groups = [...(0,collections/* indexBy */.wQ)(history.hosts, (host) => host.groups)]
        .map(([name, members]) => ({
        name,
        members,
        ...(0,coverage/* countReach */.Hk)(members),
        converged: members.filter((host) => host.converged).length,
        overdue: members.filter((host) => host.overdue).length,
    }))
        .sort(coverage/* leastCoveredFirst */.Q6)
        .sort((a, b) => a.converged / a.targeted - b.converged / b.targeted);
    if (groups.length === 0)
        return undefined;
    const runs = timelineRuns(history, now);
    const columns = {
        Group: ({ name }) => listLink(nameText((0,view_text/* oneLine */.TN)(name)), { group: name }),
        Hosts: ({ name, members }) => countLink(members.length, name),
        Reached: ({ name, reached }) => countLink(reached, name, "reached"),
    };
    if (isPlayed(history))
        columns.Converged = ({ name, converged }) => countLink(converged, name, "converged");
    if (history.hosts.some(({ due }) => due))
        columns.Overdue = ({ name, overdue }) => overdue > 0 ? markup_html `<b class="fail">${countLink(overdue, name, "overdue")}</b>` : 0;
    if (runs.length > 0)
        columns["Share missed, by run"] = ({ members }) => missStrip(runs.map(({ stop }, run) => ({ share: missedShare(members, run), stop })));
    const content = table("groups", columns, groups.slice(0, MOST_GROUPS));
    if (groups.length <= GROUPS_IN_VIEW)
        return markup_html `<section><h2>By group</h2>${content}</section>`;
    const shown = `${groups.length > MOST_GROUPS ? `${MOST_GROUPS} of ` : ""}${(0,words/* count */.U9)(groups.length, "group")}`;
    return markup_html `<section><h2>By group</h2>${scrolling("Groups", content)}<p class="muted">${shown}, the worst first.</p></section>`;
}

;// CONCATENATED MODULE: ./src/outputs/page/host-section.ts







const BATCH = 100;
/** In letters. A name over `whole` may wrap at a dot or a dash, and only a word over `most` breaks. */
const NAME_WIDTH = { least: 12, whole: 22, most: 32 };
const LEGEND = {
    o: "ok",
    a: "answered a probe",
    n: "ok, not converged",
    f: "failed or incomplete",
    U: "unreachable or lost",
    T: "untouched",
    M: "missing",
    [stored_status/* NOT_TARGETED */.bm]: "not targeted",
    stop: "no run",
};
function host_section_select(name, title, options) {
    const items = options.map((option) => option && markup_html `<option value="${option[0]}">${option[1]}</option>`);
    return markup_html `<label>${title}<select id="${name}" name="${name}">${items}</select></label>`;
}
function daysField(name, title) {
    return markup_html `<label>${title}<input id="${name}" name="${name}" type="number" min="0" inputmode="numeric" placeholder="at least"></label>`;
}
function controls(data, canConverge) {
    const { hasHistory, scopes, groups, stateNames, selections } = data;
    const named = (name) => [name, name];
    const lacked = (0,collections/* unique */.Am)((0,words/* namesOf */.eZ)(data.updates.filter(({ isWaived }) => !isWaived))).sort();
    const fields = [
        markup_html `<label>Find<input id="find" name="find" type="search" placeholder="Name, cause, task, run or commit"></label>`,
        host_section_select("show", "Show", [
            ...shownTiles(data).map((tile) => (tile === "all" ? ["", "Every host"] : [tile, TILES[tile]])),
            hasHistory && ["missed", "Missed at least once"],
        ]),
        scopes.length > 1 && host_section_select("scope", "Scope", [["", "Every scope"], ...scopes.map(({ name }) => named(name))]),
        host_section_select("group", "Group", [["", "Every group"], ...groups.map(named)]),
        selections.length > 0 &&
            host_section_select("only", "Only", [["", "No filter"], ...selections.map(({ title }) => named(title))]),
        lacked.length > 0 && host_section_select("lacks", "Lacks", [["", "No filter"], ...lacked.map(named)]),
        host_section_select("sort", "Sort by", [
            ["", "Urgency"],
            ["name", "Name"],
            hasHistory && ["reached", "Days since reached"],
            hasHistory && canConverge && ["converged", "Days since converged"],
            hasDeadline(data) && ["due", "Due date"],
            hasHistory && ["streak", "Missed in a row"],
            ...stateNames.map((name) => [`state:${name}`, name]),
        ]),
        stateNames.length > 0 && [
            host_section_select("state", "State", [["", "Any"], ...stateNames.map(named)]),
            markup_html `<label>Its value<input id="value" name="value" type="search" placeholder="true, &gt;0 or (none)"></label>`,
        ],
        hasHistory && daysField("unreached", "Days since reached"),
        hasHistory && canConverge && daysField("unconverged", "Days since converged"),
    ];
    return markup_html `<form id="controls" class="controls" autocomplete="off">${fields}</form>`;
}
function runsHeading({ scopes }) {
    const runs = scopes.length === 1 ? scopes[0]?.runs : undefined;
    const [first, last] = [runs?.[0]?.time.slice(0, 10), runs?.at(-1)?.time.slice(0, 10)];
    const title = runs ? `The last ${(0,words/* count */.U9)(runs.length, "run")}` : "The last runs";
    return markup_html `${title}<div class="span"><span>${first ?? "oldest"}</span> <span>${last ?? "newest"}</span></div>`;
}
function nameWidth(hosts) {
    const { least, whole, most } = NAME_WIDTH;
    const widthOf = (name) => Math.max(Math.min(name.length, whole), ...name.split(/(?<=[._-])/).map((word) => Math.min(word.length, most)));
    return hosts.reduce((widest, { name }) => Math.max(widest, widthOf(name)), least);
}
/** The frame of the list of hosts. The page's script fills it, by the class of each heading. */
function hostSection(data) {
    const { hasHistory, scopes, hosts } = data;
    const canConverge = scopes.some(({ isPlayed }) => isPlayed);
    const columns = {
        host: "Host",
        scope: scopes.length > 1 && "Scope",
        status: "Status",
        groups: !hasHistory && "Groups",
        runs: hasHistory && runsHeading(data),
        reached: hasHistory && "Last reached",
        converged: hasHistory && canConverge && "Last converged",
        due: hasDeadline(data) && "Due",
    };
    const headings = Object.entries(columns).map(([name, title]) => title && markup_html `<th scope="col" class="${name}">${title}</th>`);
    const legend = Object.entries(LEGEND).map(([mark, meaning]) => markup_html `<span class="cell" data-mark="${mark}"></span>${meaning}`);
    const hint = markup_html `<span class="muted hint on-screen">Select a host to see its past, with causes and dates.</span>`;
    return markup_html `<section id="hosts"><h2 id="hosts-title" tabindex="-1">Hosts</h2>
${controls(data, canConverge)}
<p><span id="count" role="status"></span> <button id="save" type="button" class="on-screen">Save as CSV</button> <span id="chosen"></span>${hasHistory && hint}</p>
${hasHistory && list("legend", legend)}
<noscript><p>The list of hosts needs JavaScript.</p></noscript>
<table id="map" style="--name: ${nameWidth(hosts)}ch" aria-labelledby="hosts-title"><thead><tr>${headings}</tr></thead></table>
<nav class="pager" aria-label="Pages of hosts"><a id="previous" href="#" hidden>Previous hosts</a><a id="next" href="#" hidden>Next hosts</a></nav>
</section>`;
}
/** The list's data, in pieces, and its script. With no "<" in the data, no name can end the element. */
function* hostScripts({ hosts, ...rest }) {
    const inside = (value) => (0,view_text/* printable */.g$)(JSON.stringify(value).slice(1, -1)).replaceAll("<", "\\u003c");
    yield `<script id="data" type="application/json">{${inside(rest)},"hosts":[`;
    for (let at = 0; at < hosts.length; at += BATCH)
        yield (at > 0 ? "," : "") + inside(hosts.slice(at, at + BATCH));
    yield `]}</script>\n${pageScript("list")}`;
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/outputs/files/period-csv.ts
var period_csv = __webpack_require__(28220);
// EXTERNAL MODULE: ./src/outputs/view/period-text.ts
var period_text = __webpack_require__(71701);
// EXTERNAL MODULE: ./src/outputs/view/period-basis.ts
var period_basis = __webpack_require__(22778);
;// CONCATENATED MODULE: ./src/outputs/page/period/parts.ts





// What the sections of a period's page share. Whatever is folded is still in the page, and is printed.
const NAMES_IN_VIEW = 8;
function folded(label, content) {
    return markup_html `<details><summary>${label}</summary>${content}</details>`;
}
function note(content) {
    return markup_html ` <span class="muted note">${content}</span>`;
}
/** Names in a row. Many are folded behind their number. */
function nameList(names) {
    const all = names.map((name, index) => markup_html `<span class="name">${name}${index < names.length - 1 && ","}</span> `);
    if (names.length <= NAMES_IN_VIEW)
        return all;
    return folded(markup_html `${(0,words/* count */.U9)(names.length, "host")} <span class="muted sample">${names[0]}, ${names[1]}, …</span>`, all);
}
/** A table, of which the rows past `inView` are folded. */
function foldedCards(id, columns, rows, inView) {
    const rest = rows.slice(inView);
    return markup_html `<div id="${id}">${cards(`${id}-first`, columns, rows.slice(0, inView))}${rest.length > 0 && folded((0,words/* count */.U9)(rest.length, "more row"), cards(`${id}-rest`, columns, rest))}</div>`;
}
/** With its former names, and the day on which it left. */
function hostText(host) {
    const former = (0,former_names/* formerNamesText */.R)(host);
    const remarks = [former && `was ${former}`, host.left && `left on ${(0,history_text/* dayOf */.kb)(host.left)}`].filter(Boolean).join("; ");
    return [nameText(host.name), remarks && markup_html ` <span class="muted">(${markup_words(remarks)})</span>`];
}
function longestText({ longest }) {
    return [longest.seconds > 0 ? (0,words/* duration */.p0)(longest.seconds) : "none", note(markup_words((0,period_text/* daysText */.D5)(longest)))];
}

;// CONCATENATED MODULE: ./src/outputs/page/period/basis-section.ts







const ROWS_IN_VIEW = 8;
const MOVES = { joined: "Joined", left: "Left", renamed: "Renamed" };
function facts(entries) {
    const items = Object.entries(entries).map(([term, value]) => value && markup_html `<dt>${term}</dt><dd>${value}</dd>`);
    return markup_html `<dl class="facts">${items}</dl>`;
}
function settingsText({ settings }) {
    const given = Object.entries(settings).map(([name, value], index) => [
        index > 0 && ", ",
        markup_html `<code>${name}: ${value}</code>`,
    ]);
    return given.length > 0 ? given : "none";
}
function sourceFacts(period) {
    const { basis, limit } = period;
    const unknown = (0,period_text/* unknownTexts */.FZ)(period);
    return facts({
        History: basis && markup_html `${basis.store}${basis.commit && markup_html `, at commit <code>${basis.commit}</code>`}`,
        Settings: basis && settingsText(basis),
        Limit: limit && markup_html `This report is of only the hosts that match <code>${limit}</code>.`,
        "Time without evidence": unknown.length > 0 ? list("plain", unknown.map(markup_words)) : "None. Runs were recorded throughout.",
    });
}
/** The hosts that one run found to have made the same move share a row. */
function moveTable(id, { hosts }) {
    const all = hosts.flatMap(({ name, moves = [] }) => moves.map((move) => ({ ...move, name })));
    const rows = (0,collections/* groupsOf */.c1)(all, ({ kind, time, run }) => [kind, time, run.id]).sort(([a], [b]) => a.time.localeCompare(b.time));
    const columns = {
        Noticed: ([{ time }]) => timeTag(time),
        Change: ([{ kind }]) => MOVES[kind],
        Hosts: (row) => nameList(row.map(({ name, former_name }) => [former_name && [nameText(former_name), " → "], nameText(name)])),
        "By run": ([{ run }]) => runLink(run),
        "At commit": ([{ run }]) => commitText(run.commit),
    };
    return rows.length > 0 && markup_html `<div class="moves">${foldedCards(id, columns, rows, ROWS_IN_VIEW)}</div>`;
}
function missingCell(expected) {
    if ((0,period_basis/* missingCount */.Wh)(expected) === 0)
        return "none";
    const rest = expected.more_missing ? ` and ${(0,words/* number */.ai)(expected.more_missing)} more` : "";
    return markup_html `<div class="fail">${nameList(expected.missing.map(nameText))}${rest}</div>`;
}
function expectedTable(id, { expected_hosts: lists }) {
    const columns = {
        List: ({ file }) => nameText(file),
        Checked: (expected) => markup_words((0,period_basis/* listDaysText */.pm)(expected)),
        Runs: ({ runs }) => (0,words/* number */.ai)(runs),
        "Hosts at its last check": ({ hosts }) => (0,words/* number */.ai)(hosts),
        "Missing from the inventory": missingCell,
    };
    return lists.length > 0 && markup_html `<div class="expected">${foldedCards(id, columns, lists, ROWS_IN_VIEW)}</div>`;
}
function scopeFacts(own, index) {
    const { scope, job, runs, never_targeted } = own;
    const never = (0,period_basis/* neverTargetedText */.OF)(own);
    return markup_html `<div class="scope-basis"><h3>Scope ${scope}</h3>${facts({
        Job: markup_words(`${job ? (0,what_ran/* jobText */.x3)(job) : "Not recorded"}, with ${(0,words/* count */.U9)(runs, "real run")} in the period`),
        Hosts: [markup_html `<b class="balance">${(0,period_basis/* balanceText */.K)(own)}</b>`, moveTable(`moves-${index}`, own)],
        "Expected hosts": [markup_html `<p>${markup_words((0,period_basis/* completenessText */.Uq)(own))}</p>`, expectedTable(`expected-${index}`, own)],
        "Never targeted": never && [`${never}: `, nameList(never_targeted.map(nameText))],
    })}</div>`;
}
function outcomeOf(scopes) {
    const unchecked = scopes.filter(({ expected_hosts }) => expected_hosts.length === 0).length;
    if (unchecked === scopes.length)
        return "no list of expected hosts was checked";
    const hasGaps = scopes.some(({ expected_hosts }) => expected_hosts.some((one) => (0,period_basis/* missingCount */.Wh)(one) > 0));
    const found = hasGaps ? "expected hosts were missing" : "no expected host was missing";
    return unchecked > 0 ? `${found}; ${(0,words/* count */.U9)(unchecked, "scope")} checked no list` : found;
}
/** What the report rests on, and the proof that it leaves out no host. */
function basisSection(period) {
    const scopes = (0,period_basis/* scopeBases */.T4)(period);
    const content = [sourceFacts(period), scopes.map(scopeFacts)];
    return { id: "basis", title: "Basis", outcome: outcomeOf(scopes), content };
}

;// CONCATENATED MODULE: ./src/outputs/page/period/exception-section.ts





const exception_section_ROWS_IN_VIEW = 20;
/** Hosts share a row only if it is true of each, word for word. */
function rowKey({ scope, longest, missed, waivers }) {
    return [scope, (0,words/* duration */.p0)(longest.seconds), (0,period_text/* daysText */.D5)(longest), missed.map(period_text/* missText */.gu), waivers.map(period_text/* waiverText */.Eu)];
}
function exceptionSection(period) {
    const exceptions = (0,period_text/* exceptionsIn */.CW)(period);
    const about = { id: "exceptions", title: "Exceptions" };
    if (exceptions.length === 0)
        return { ...about, outcome: "none", content: markup_html `<p>No host missed a deadline.</p>` };
    const isOfMany = (0,period_text/* hasManyScopes */.rZ)(period);
    const columns = {
        Hosts: (hosts) => [nameList(hosts.map(hostText)), isOfMany && note(`in ${hosts[0].scope}`)],
        "Longest without converging": ([host]) => longestText(host),
        "Missed deadlines": ([{ missed }]) => list("plain", missed.map(period_text/* missText */.gu).map(markup_words)),
        "Waivers at that time": ([{ waivers }]) => list("plain", waivers.map(period_text/* waiverText */.Eu).map(markup_words)) || "none",
    };
    const hosts = (0,collections/* unique */.Am)((0,words/* namesOf */.eZ)(exceptions)).length;
    const twice = hosts < exceptions.length && markup_html `<p>A host is listed once for each scope in which it missed a deadline.</p>`;
    return {
        ...about,
        outcome: `${(0,words/* count */.U9)(hosts, "host")} missed a deadline`,
        content: [twice, foldedCards("exception-table", columns, (0,collections/* groupsOf */.c1)(exceptions, rowKey), exception_section_ROWS_IN_VIEW)],
    };
}

// EXTERNAL MODULE: ./src/model/updates.ts
var model_updates = __webpack_require__(65183);
// EXTERNAL MODULE: ./src/util/ranges.ts
var ranges = __webpack_require__(82272);
;// CONCATENATED MODULE: ./src/outputs/page/period/record-sections.ts








// The records behind a period's verdict. They are long, so they start folded.
function updateSection(period) {
    const { late_updates: late = [] } = period;
    const about = { id: "updates", title: "Updates" };
    const checked = (0,period_text/* checkedText */.N0)(period);
    if (!checked && late.length === 0) {
        const content = markup_html `<p>No host was asked for its updates. This report shows only that the playbook ran.</p>`;
        return { ...about, outcome: "no host was asked", content };
    }
    const columns = {
        "Outlasted the deadline": (update) => [(0,model_updates/* updateText */.Pq)(update), note(`had ${update.installed}`)],
        When: (update) => markup_words((0,period_text/* missingText */.qq)(update)),
        Hosts: ({ hosts }) => nameList(hosts.map(nameText)),
    };
    return {
        ...about,
        outcome: `${late.length > 0 ? (0,words/* count */.U9)(late.length, "update") : "none"} outlasted a deadline`,
        content: markup_html `<p>${checked}</p>${late.length > 0 ? cards("late-updates", columns, late) : markup_html `<p>No update outlasted a deadline.</p>`}`,
        isFolded: late.length > 0,
    };
}
function waiverSection(period) {
    const all = period.hosts.flatMap(({ name, waivers }) => waivers.map((waiver) => ({ name, waiver })));
    const rows = (0,collections/* groupsOf */.c1)(all, ({ waiver }) => waiver).map((alike) => ({
        ...alike[0].waiver,
        names: (0,collections/* unique */.Am)((0,words/* namesOf */.eZ)(alike)),
    }));
    const about = { id: "waivers", title: "Waivers" };
    if (rows.length === 0)
        return { ...about, outcome: "none", content: markup_html `<p>No waiver was in force.</p>` };
    const columns = {
        Reason: ({ reason, packages }) => [reason, packages && note(`only for ${packages.join(", ")}`)],
        Owner: ({ owner }) => owner ?? "none",
        "In force": (waiver) => markup_words((0,period_text/* daysText */.D5)(waiver)),
        Recorded: ({ recorded }) => (recorded ? markup_words((0,history_text/* dayOf */.kb)(recorded)) : "not recorded: today's policy"),
        Hosts: ({ names }) => nameList(names.map(nameText)),
    };
    const outcome = `in force for ${(0,words/* count */.U9)((0,collections/* unique */.Am)((0,words/* namesOf */.eZ)(all)).length, "host")}`;
    return { ...about, outcome, content: cards("waiver-table", columns, rows), isFolded: true };
}
/** The runs by their numbers in the table of runs, and the last commit. */
function evidenceText({ converged_in }, { runs }) {
    if (converged_in === "")
        return "in no run";
    const spans = (0,ranges/* spansOf */.Ly)(converged_in);
    const numbers = spans.map(([first, last]) => (first === last ? first + 1 : `${first + 1}–${last + 1}`)).join(", ");
    const { time, commit } = runs[spans.at(-1)?.[1] ?? 0];
    const last = [markup_words(`last on ${(0,history_text/* dayOf */.kb)(time)}`), commit && [", commit ", commitText(commit)]];
    return [`${(0,words/* count */.U9)((0,ranges/* sizeOf */.$d)([converged_in]), "run")} (no. ${numbers})`, note(last)];
}
function record_sections_hostSection(period) {
    const byName = new Intl.Collator("en", { numeric: true }).compare;
    const hosts = period.hosts.toSorted((a, b) => byName(a.name, b.name));
    const columns = {
        Host: hostText,
        ...((0,period_text/* hasManyScopes */.rZ)(period) && { Scope: ({ scope }) => nameText(scope) }),
        Deadline: ({ deadline_seconds: seconds, todays_policy, deadline_recorded: recorded }) => seconds ? [(0,words/* duration */.p0)(seconds), note(markup_words((0,period_text/* originText */.CQ)(todays_policy ? null : recorded)))] : "none",
        Missed: ({ missed }) => (missed.length > 0 ? markup_html `<b class="fail">${missed.length}</b>` : 0),
        "Longest without converging": longestText,
        Converged: (host) => evidenceText(host, period),
        ...((0,period_text/* checkedText */.N0)(period) && { Updates: period_text/* howChecked */.cS }),
    };
    const names = (0,collections/* unique */.Am)((0,words/* namesOf */.eZ)(hosts)).length;
    const rows = names < hosts.length ? `, in ${(0,words/* count */.U9)(hosts.length, "row")}: one for each of a host's scopes` : "";
    return {
        id: "every-host",
        title: "Every host",
        outcome: (0,words/* count */.U9)(names, "host") + rows,
        content: markup_html `<p class="muted">Runs are given by their numbers in the last table.</p>${cards("host-table", columns, hosts)}`,
        isFolded: true,
    };
}
function runSection(period) {
    const runs = period.runs.map((run, index) => ({ ...run, number: index + 1 }));
    const columns = {
        "No.": (run) => run.number,
        ...((0,period_text/* hasManyScopes */.rZ)(period) && { Scope: ({ scope }) => nameText(scope) }),
        Run: runLink,
        Time: ({ time }) => timeTag(time),
        Commit: ({ commit }) => (commit ? markup_html `<code>${commit}</code>` : "not known"),
    };
    const outcome = `${(0,words/* count */.U9)(runs.length, "run")} converged a host`;
    return { id: "period-runs", title: "Runs", outcome, content: cards("run-table", columns, runs), isFolded: true };
}

;// CONCATENATED MODULE: ./src/outputs/page/period/period-page.ts











function contents(sections, period) {
    const items = sections.map(({ id, title, outcome }) => markup_html `<li><a href="#${id}">${title}</a>: ${outcome}</li>`);
    const file = `rollcall-${period.name}.csv`;
    return markup_html `<nav class="contents" aria-label="Contents"><ol>${items}</ol><button id="save" type="button" class="on-screen" data-file="${file}" hidden>Save every host as CSV</button></nav>`;
}
function drawn({ id, title, outcome, content, isFolded }, index) {
    const heading = markup_html `<h2>${index + 1}. ${title}</h2>`;
    return isFolded
        ? markup_html `<details id="${id}" class="section"><summary>${heading} <span>${outcome}</span></summary>${content}</details>`
        : markup_html `<section id="${id}">${heading}${content}</section>`;
}
/** The page holds the very file that `csv` writes. It is compressed, since most of its rows name the same runs. */
function* scripts(period) {
    yield `<script id="csv" type="text/plain">${(0,external_node_zlib_.gzipSync)((0,period_csv/* periodCsv */.S)(period)).toString("base64")}</script>\n`;
    yield pageScript("period");
}
/** The report for an auditor. All of it can be read with no script, and it is made to be printed. */
function periodPage(report, period) {
    const sections = [basisSection, exceptionSection, updateSection, waiverSection, record_sections_hostSection, runSection].map((section) => section(period));
    const about = `${(0,period_text/* daysText */.D5)(period)}, in UTC. Made on ${(0,history_text/* when */.z7)(report.started)}. A host has converged when a real run gave it the job's work, whole, or when it was asked and lacked no update.`;
    const content = markup_html `<div class="period"><p class="lead${report.verdict === "fail" && " fail"}">${markup_words((0,headline/* headline */.Pl)(report))}</p>
<p class="muted">${markup_words(about)}</p>
${problemList((0,shown_problems/* shownProblems */.a)(report).filter(({ code }) => code !== "deadline-missed"))}
${contents(sections, period)}
${sections.map(drawn)}</div>`;
    return pageOf(`Rollcall: ${report.scope ?? "every scope"}, ${period.name}`, content, scripts(period));
}

;// CONCATENATED MODULE: ./src/outputs/page/selections.ts


/** Collects the sets of hosts that a page counts and that no other filter of its list describes, such as one outage. */
class Selections {
    #hosts = new Map();
    /** A link to exactly these hosts. The address holds the title, so an old link never shows another set. */
    link(content, title, hosts, more = {}) {
        const text = (0,view_text/* oneLine */.TN)(title);
        let only = text;
        for (let nth = 2; this.#hosts.has(only); nth += 1)
            only = `${text} (${nth})`;
        this.#hosts.set(only, hosts.map(view_text/* oneLine */.TN));
        return listLink(content, { only, ...more });
    }
    get all() {
        return [...this.#hosts].map(([title, hosts]) => ({ title, hosts }));
    }
}

;// CONCATENATED MODULE: ./src/outputs/page/state-section.ts



const MOST_VALUES = 4;
/** The counts add up to all the hosts of the scope. */
function countsOf({ name, scope, values, aboveZero, without }, selections) {
    const link = (hosts, value) => listLink((0,words/* count */.U9)(hosts.length, "host"), { scope, state: name, value });
    const items = values
        .slice(0, MOST_VALUES)
        .map(([text, hosts]) => text === aboveZero
        ? markup_html `${link(hosts, ">0")} with a value ${text}`
        : markup_html `${link(hosts, `=${text}`)} with <code>${text}</code>`);
    const others = values.slice(MOST_VALUES).flatMap(([, hosts]) => hosts);
    if (others.length > 0) {
        const title = `A rare value of ${name}${scope ? ` in ${scope}` : ""}`;
        const hosts = selections.link((0,words/* count */.U9)(others.length, "host"), title, others, { scope, sort: `state:${name}` });
        items.push(markup_html `${hosts} with ${(0,words/* count */.U9)(values.length - MOST_VALUES, "other value")}`);
    }
    if (without.length > 0)
        items.push(markup_html `${link(without, "(none)")} did not report it`);
    return list("plain", items);
}
/** What the hosts' `rollcall_state` says. Each scope keeps a state of its own. */
function stateSection(histories, now, selections) {
    const isOfMany = histories.length > 1;
    const rows = histories.flatMap(({ scope, hosts }) => (0,states/* stateTally */.yU)(hosts).map((row) => ({ ...row, scope: isOfMany ? scope : undefined })));
    if (rows.length === 0)
        return undefined;
    const columns = {
        Name: ({ name, scope }) => listLink(nameText(name), { scope, state: name, sort: `state:${name}` }),
        ...(isOfMany && { Scope: ({ scope }) => scope }),
        Values: (row) => countsOf(row, selections),
    };
    const stale = histories.map(({ scope, hosts }) => {
        const text = (0,states/* staleStateText */.Uf)(hosts, now);
        return text && markup_html `<p class="muted">${isOfMany && `In ${scope}: `}${text}</p>`;
    });
    return markup_html `<section><h2>State</h2>${cards("states", columns, rows)}${stale}</section>`;
}

;// CONCATENATED MODULE: ./src/outputs/page/tile-list.ts




/** The other filters are in the list's own menu. */
const AT_THE_TOP = ["all", "reached", "converged", "patched", "dark", "overdue"];
function isWaivedWhereverDark({ states }) {
    return states.every(({ tiles }) => tiles.includes("waived") || !tiles.includes("dark"));
}
/** The fleet's counts. Each leads to the list of its hosts. */
function tileList(data) {
    const hostsOf = (tile) => data.hosts.filter(({ tiles }) => tiles.includes(tile));
    const items = shownTiles(data)
        .filter((tile) => AT_THE_TOP.includes(tile))
        .map((tile) => {
        const hosts = hostsOf(tile);
        const waived = tile === "dark" ? hosts.filter(isWaivedWhereverDark).length : 0;
        const percent = (0,coverage/* shownCoverage */.gv)({ targeted: hostsOf("all").length, reached: hosts.length });
        const part = waived > 0
            ? `(${(0,words/* number */.ai)(waived)} waived)`
            : percent && ["reached", "converged", "patched"].includes(tile) && `(${percent}%)`;
        const isAlarming = hosts.length > waived && (tile === "dark" || tile === "overdue");
        const content = markup_html `${TILES[tile]} <b>${(0,words/* number */.ai)(hosts.length)}${part && markup_html ` <small>${part}</small>`}</b>`;
        return markup_html `<li class="${isAlarming && "fail"}">${listLink(content, tile === "all" ? {} : { show: tile })}</li>`;
    });
    return markup_html `<ul class="tiles">${items}</ul>`;
}

;// CONCATENATED MODULE: ./src/outputs/page/trend-sections.ts









const MOST_RUNS = 100;
const MOST_STOPS = 3;
/** The newest stops in words. One that still lasts stands out. */
function stopList({ runs }, now) {
    const stops = (0,fleet_stops/* scheduleStops */.H)(runs, now).reverse();
    const items = stops
        .slice(0, MOST_STOPS)
        .map((stop) => markup_html `<span class="${stop.to ? "muted" : "fail"}">${markup_words(stopText(stop))}.</span>`);
    if (stops.length > MOST_STOPS)
        items.push(markup_html `<span class="muted">… and ${(0,words/* count */.U9)(stops.length - MOST_STOPS, "earlier stop")}.</span>`);
    return list("plain stops", items);
}
function legendFor(histories, now) {
    return chartLegend(histories.some(isPlayed), histories.some(({ runs }) => (0,fleet_stops/* scheduleStops */.H)(runs, now).length > 0));
}
const share = (part, whole = 0) => part !== undefined && `${(0,words/* number */.ai)(part)} of ${(0,words/* number */.ai)(whole)}`;
const amount = (hosts) => hosts !== undefined && (0,words/* number */.ai)(hosts);
function runTable(rows) {
    const columns = {
        Run: runLink,
        Time: ({ time }) => timeTag(time),
        ...(rows.some(({ commit }) => commit) && { Commit: ({ commit }) => commit && commitText(commit) }),
        Verdict: ({ verdict }) => verdict,
        "Fleet reached": ({ fleet }) => share(fleet?.reached, fleet?.hosts),
        "Fleet converged": ({ fleet }) => share(fleet?.converged, fleet?.hosts),
        ...(rows.some(({ fleet }) => fleet?.overdue) && { Overdue: ({ fleet }) => amount(fleet?.overdue) }),
        "Targets reached": ({ reached, targeted }) => share(reached, targeted),
        Inventory: ({ inventory }) => amount(inventory),
        "Newly dark": ({ newly_dark }) => amount(newly_dark),
        "Still dark": ({ still_dark }) => amount(still_dark),
        Recovered: ({ recovered }) => amount(recovered),
    };
    return scrolling("Runs", table("runs", columns, rows));
}
/** The counts of archived runs are stored, and cannot be worked out again with today's deadlines. */
function overdueNote({ hosts, runs }) {
    if (!hosts.some(({ due }) => due))
        return undefined;
    const last = runs.findLast(({ fleet }) => fleet?.converged !== undefined && fleet.overdue === undefined);
    const earlier = last ? ` The runs up to ${(0,history_text/* dayOf */.kb)(last.time)} were counted without deadlines.` : "";
    return markup_words(`An overdue host has not converged.${earlier}`);
}
function trendSection(history, now) {
    const runs = history.runs.slice(-MOST_RUNS).reverse();
    if (runs.length === 0)
        return undefined;
    const fleet = (0,fleet_trend/* countsSinceLastRun */.yd)(history);
    const rows = fleet ? [{ id: "now", time: now, fleet }, ...runs] : runs;
    return markup_html `<section id="trend"><h2>The fleet over time</h2>
<p class="muted">All hosts after each run, each as it was last seen. ${overdueNote(history)}</p>
${legendFor([history], now)}
${fleetChart(history, now, "large")}
${stopList(history, now)}
<details><summary>The last ${(0,words/* count */.U9)(runs.length, "run")} as a table</summary>${runTable(rows)}</details>
</section>`;
}
/** A trend can pass on a fleet that is not well. */
function trendVerdict(verdict, histories) {
    if (verdict === "fail")
        return label("Failed");
    return label(histories.some(trend_headline/* isUnhealthy */.ZT) ? "Needs attention" : "Passed");
}
function countLinks(history, scope) {
    if (!history.fleet)
        return (0,trend_headline/* fleetText */.s5)(history);
    return (0,trend_headline/* countParts */.MA)(history.fleet).map(([show, text], index) => [index > 0 && ", ", listLink(text, { show, scope })]);
}
function scopesSection(scopes, now) {
    const histories = scopes.map(({ history }) => history);
    const axis = timeAxis(histories, now);
    // The list of a store with one scope has no such filter.
    const filterFor = ({ scope }) => (scopes.length > 1 ? scope : undefined);
    const columns = {
        Scope: ({ history }) => listLink(nameText(history.scope), { scope: filterFor(history) }),
        Verdict: ({ verdict, history }) => trendVerdict(verdict, [history]),
        Fleet: ({ history }) => {
            const age = (0,trend_headline/* ageOfNewestRun */.Ci)(history, now);
            return [
                countLinks(history, filterFor(history)),
                age && markup_html `<p class="muted">${(0,words/* count */.U9)(history.total_runs, "run")}. The newest is ${age} old.</p>`,
                stopList(history, now),
            ];
        },
        Trend: ({ history }) => history.runs.length > 0 && fleetChart(history, now, "small", axis),
    };
    return markup_html `<section><h2>By scope</h2>${legendFor(histories, now)}${table("scopes", columns, scopes)}</section>`;
}

;// CONCATENATED MODULE: ./src/outputs/page/update-section.ts




const MOST_PACKAGES = 200;
/** A longer table scrolls. */
const PACKAGES_IN_VIEW = 15;
/** The packages that hosts lack. Each leads to the list of its hosts. */
function update_section_updateSection(hosts, selections) {
    const patched = (0,updates/* patchedText */.zs)(hosts);
    if (!patched)
        return undefined;
    const missing = (0,updates/* missingPackages */.K$)(hosts);
    const columns = {
        Update: ({ text }) => text,
        "Missing on": ({ name, hosts: own }) => listLink((0,words/* count */.U9)(own.length, "host"), { lacks: name }),
        "Held on": ({ held }) => (held > 0 ? (0,words/* number */.ai)(held) : "none"),
        ...(missing.some(({ since }) => since) && { "First seen": ({ since }) => since && markup_words((0,history_text/* dayOf */.kb)(since)) }),
    };
    const rows = missing.length > 0 && cards("updates", columns, missing.slice(0, MOST_PACKAGES));
    const rest = missing.length > MOST_PACKAGES &&
        markup_html `<p class="muted">${MOST_PACKAGES} of ${(0,words/* count */.U9)(missing.length, "package")}. The list of hosts finds any of them.</p>`;
    const waivers = (0,updates/* updateWaivers */.zH)(hosts).map(({ accepts, hosts: own, reason, owner, until }) => [
        `Waived: ${accepts}, on `,
        selections.link((0,words/* count */.U9)(own.length, "host"), `Waived updates: ${reason}`, own),
        ` (${[reason, owner, until && `until ${until}`].filter(Boolean).join(", ")})`,
    ]);
    return markup_html `<section><h2>Updates</h2><p>${markup_words(patched)}</p>${missing.length > PACKAGES_IN_VIEW ? scrolling("Updates", rows) : rows}${rest}${list("plain", waivers)}</section>`;
}

;// CONCATENATED MODULE: ./src/outputs/page/waiver-section.ts



const MOST_WAIVERS = 50;
/** The waivers that hosts need now. */
function waiver_section_waiverSection(histories, selections) {
    const waived = histories.flatMap(({ hosts }) => hosts.filter(({ waiver }) => waiver));
    const rows = (0,collections/* groupsOf */.c1)(waived, ({ waiver }) => waiver).map((hosts) => ({
        reason: "",
        ...hosts[0].waiver,
        names: (0,collections/* unique */.Am)((0,words/* namesOf */.eZ)(hosts)),
    }));
    if (rows.length === 0)
        return undefined;
    const columns = {
        Reason: ({ reason }) => reason,
        Owner: ({ owner }) => owner ?? "none",
        Until: ({ until }) => markup_words(until ?? "no end"),
        "Covers now": ({ names, reason }) => selections.link((0,words/* count */.U9)(names.length, "host"), `Waived: ${reason}`, names, { show: "waived" }),
    };
    const rest = rows.length > MOST_WAIVERS && markup_html `<p class="muted">${MOST_WAIVERS} of ${(0,words/* count */.U9)(rows.length, "waiver")}.</p>`;
    return markup_html `<section><h2>Waivers</h2>${cards("waivers", columns, rows.slice(0, MOST_WAIVERS))}${rest}</section>`;
}

;// CONCATENATED MODULE: ./src/outputs/page/page.ts

























/** The open troubles first, then the fleet's counts, then the job's verdict: a run of one host can pass while the rest are dark. */
function lead(report, histories, selections) {
    const { history, mode, verdict } = report;
    const isBad = verdict === "fail" || histories.some(trend_headline/* isUnhealthy */.ZT);
    const first = (text) => markup_html `<p class="lead${isBad && " fail"}">${markup_words(text)}</p>`;
    if ((0,headline/* couldNotRun */.Mn)(report) || !histories.some(({ fleet }) => fleet))
        return first((0,headline/* headline */.Pl)(report));
    const { shown, rest } = (0,view_troubles/* leadingTroubles */.bj)(report);
    const lines = shown.map((trouble) => troubleLink(selections, markup_words(trouble.text), trouble.text, trouble, histories.length > 1 ? trouble.scope : undefined));
    const counts = history ? (0,trend_headline/* fleetText */.s5)(history) : (0,trend_headline/* trendHeadline */.ye)(report);
    return [
        list("lead fail troubles", lines),
        rest && markup_html `<p>… ${rest}.</p>`,
        shown.length > 0 ? markup_html `<p class="counts">${counts}</p>` : first(counts),
        mode === "trend"
            ? markup_html `<p>${trendVerdict(verdict, histories)} ${verdict === "fail" && markup_words((0,why_failed/* whyFailed */.K)(report))}</p>`
            : markup_html `<p><b>This run.</b> ${markup_words((0,headline/* headline */.Pl)(report))}</p>`,
    ];
}
/** Errors that the troubles do not already tell are in view. The rest is folded away. */
function problemSection(report, hasHistory) {
    const problems = (0,shown_problems/* shownProblems */.a)(report);
    const open = problems.filter((problem) => (0,model_problem/* isError */.bJ)(problem) && !(hasHistory && (0,problem_table/* rowOf */.OB)(problem).alert)).slice(0, 5);
    const rest = problems.filter((problem) => !open.includes(problem));
    const title = open.length > 0 ? (0,words/* count */.U9)(rest.length, "more problem") : `${(0,words/* count */.U9)(rest.length, "problem")} in full`;
    return [
        problemList(open),
        rest.length > 0 && markup_html `<details><summary>${title}</summary>${problemList(rest)}</details>`,
    ];
}
function provenance(report) {
    const { history, scopes, mode, started, ran } = report;
    const age = mode === "trend" && history && (0,trend_headline/* ageOfNewestRun */.Ci)(history, started);
    const sentences = [
        `Made by mode ${mode} on ${(0,history_text/* when */.z7)(started)}. All times are UTC.`,
        ran && `It ${ran.scan ? "ran" : "played"} ${(0,what_ran/* jobText */.x3)(ran)}${ran.commit ? ` at commit \`${ran.commit}\`` : ""}.`,
        history && `The history has ${(0,words/* count */.U9)(history.total_runs, "run")}.`,
        age && `The newest is ${age} old.`,
        history && (0,history_text/* recordingNote */.SY)(report, history),
        !history && !scopes && "There is no history, so this is one run alone.",
    ];
    return markup_html `<p class="muted">${markup_words(sentences.filter(Boolean).join(" "))} <b id="page-age"></b></p>`;
}
/** One self-contained page of the fleet's state and its history, or of a past period. */
function renderPage(report) {
    if (report.period)
        return periodPage(report, report.period);
    const { history, scopes, started, seconds } = report;
    const subject = history?.scope ?? (scopes && "every scope");
    const title = subject ? `Rollcall: ${subject}` : "Rollcall";
    const now = new Date(Date.parse(started) + 1000 * seconds).toISOString();
    const stored = (0,view_troubles/* historiesOf */.u3)(report);
    const hasHistory = stored.length > 0;
    const all = hasHistory ? stored : [(0,describe/* describeFleet */.IR)((0,fleet_fleet/* fleetOfOneJob */.t_)(report, policy/* DEFAULT_POLICY */.zj))];
    const only = all.length === 1 ? all[0] : undefined;
    const selections = new Selections();
    const top = [lead(report, stored, selections), provenance(report), problemSection(report, hasHistory)];
    const byScope = !history && scopes && scopes.length > 0 && scopesSection(scopes, now);
    const fleet = dataOf(all, { now, hasHistory, acrossScopes: only ? [] : report.hosts });
    if (fleet.hosts.length === 0)
        return pageOf(title, [top, byScope]);
    const overview = [
        tileList(fleet),
        byScope,
        update_section_updateSection(only?.hosts ?? report.hosts, selections),
        only && hasHistory && trendSection(only, now),
        only && markup_html `<div class="pair">${hasHistory && darkSection(only, selections)}${groupSection(only, now)}</div>`,
        markup_html `<div class="pair">${waiver_section_waiverSection(all, selections)}${stateSection(all, started, selections)}</div>`,
    ];
    const data = { ...fleet, selections: selections.all };
    return pageOf(title, [top, markup_html `<div id="overview">${overview}</div>`, hostSection(data)], hostScripts(data));
}


/***/ }),

/***/ 35870:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ streakText),
/* harmony export */   o: () => (/* binding */ darkSinceText)
/* harmony export */ });
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90333);
/* harmony import */ var _history_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95700);


// Hosts that share a row of "Longest dark" may differ. A row gives the range, so that none takes the figures of the worst.
/** How many runs they have missed in a row: "19", or "1 to 19". */
function streakText(hosts) {
    const streaks = hosts.map(({ streak }) => streak).sort((a, b) => a - b);
    const [least = 0, most = 0] = [streaks[0], streaks.at(-1)];
    return least === most ? (0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(most) : `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(least)} to ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(most)}`;
}
/** "2026-12-12 03:00", or "2026-11-02 (lap7) to 2026-12-30". */
function darkSinceText(hosts) {
    const dated = hosts
        .flatMap(({ name, dark_since }) => (dark_since ? { name, since: dark_since } : []))
        .sort((a, b) => a.since.localeCompare(b.since));
    const [first, last] = [dated[0], dated.at(-1)];
    if (!first || !last)
        return "not known";
    if ((0,_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .when */ .z7)(first.since) === (0,_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .when */ .z7)(last.since))
        return (0,_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .when */ .z7)(first.since);
    if ((0,_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .dayOf */ .kb)(first.since) === (0,_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .dayOf */ .kb)(last.since))
        return (0,_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .dayOf */ .kb)(first.since);
    return `${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .dayOf */ .kb)(first.since)} (${first.name}) to ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .dayOf */ .kb)(last.since)}`;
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