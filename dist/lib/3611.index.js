"use strict";
exports.id = 3611;
exports.ids = [3611];
exports.modules = {

/***/ 2418:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sc: () => (/* binding */ recapWord),
/* harmony export */   WN: () => (/* binding */ hasFailed),
/* harmony export */   Xb: () => (/* binding */ taskOf),
/* harmony export */   ZX: () => (/* binding */ observeTargets),
/* harmony export */   rU: () => (/* binding */ observeConnection)
/* harmony export */ });
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89764);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34225);
/* harmony import */ var _survey_hosts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57799);



/** The most useful to the reader first. */
const NO_CONTACT_REASONS = [
    "local-connection",
    "redirected",
    "delegated",
    "failed-early",
    "own-connection",
    "hidden-result",
    "controller-tasks",
    "skipped",
];
function heldBackBy(end) {
    return end?.neverStarted ? "never-started" : end?.wasAborted ? "interrupted" : undefined;
}
function wasAborted(batch, { stats }) {
    // The recap counts a failure only if nothing rescued it.
    const stoppedOthers = (host) => {
        const counters = stats?.get(host);
        return !counters || counters.failures + counters.unreachable > 0;
    };
    return batch.aborted || [...batch.fatalFailures].some(stoppedOthers);
}
/** For each target that was not played to its end, the first reason why. */
function earlyEnds(record, succeeded) {
    const reasons = new Map();
    const note = (hosts, earlyEnd) => {
        for (const host of hosts)
            if (!reasons.has(host))
                reasons.set(host, earlyEnd);
    };
    note(record.departed, { why: "it left the inventory, or its group, when the play refreshed the inventory" });
    const subject = record.unshown.has("dropped") ? "Ansible may have" : "Ansible";
    const batchesOf = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .indexBy */ .wQ)(record.batches, (batch) => [batch.play]);
    for (const play of record.plays.values()) {
        const batches = batchesOf.get(play.id) ?? [];
        for (const batch of batches) {
            const dropped = `${subject} left it out of the play \`${play.name}\` after an earlier failure, which may be another host's and rescued`;
            note(batch.dropped, { why: dropped, neverStarted: true });
            if (!batch.closed)
                note(batch.hosts, { why: `Ansible stopped during the play \`${play.name}\`` });
            // A rescue may save only the host that failed. The others then go quiet, and the exit code tells.
            const stopped = wasAborted(batch, record) ? batch.hosts : succeeded ? [] : (batch.stalled?.hosts ?? []);
            note(stopped, { why: `another host's failure aborted the play \`${play.name}\``, wasAborted: true });
        }
        const started = new Set(batches.flatMap((batch) => batch.hosts));
        const why = `${batches.length > 0 ? "the serial batch of " : ""}the play \`${play.name}\` never started`;
        note((play.hosts ?? []).filter((host) => !started.has(host)), { why, neverStarted: true });
    }
    if (!succeeded)
        note(record.dropped, { why: `${subject} dropped it after another host's failure` });
    return reasons;
}
function taskOf(task, paths) {
    return task && { name: (0,_model_work_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutRolePath */ .ek)(task.name), place: paths.place(task.path) };
}
/** What the connections to a host showed, whatever became of its tasks. */
function observeConnection({ outage, setup, reached }, paths) {
    return {
        contact: reached,
        outage: outage && { cause: outage.classified?.cause, ...outage, wasConnected: reached !== undefined },
        setupFailure: setup && { ...setup, task: taskOf(setup.task, paths) },
    };
}
function whyNoContact(name, record, earlyEnd) {
    const { bypasses } = record.contacts.of(name);
    if (record.contacts.isBusy(name) && !record.batches.at(-1)?.closed)
        return { reason: "interrupted" };
    const reason = NO_CONTACT_REASONS.find((known) => bypasses.has(known));
    if (!earlyEnd || reason === "local-connection")
        return { reason: reason ?? "no-task" };
    if (earlyEnd.neverStarted)
        return { reason: "never-started", detail: earlyEnd.why };
    const wasItsOwnFault = reason === "failed-early" || record.stats?.get(name)?.unreachable;
    return reason && wasItsOwnFault ? { reason } : { reason: "interrupted", detail: earlyEnd.why };
}
/** Whether a task failed on the host, and nothing ignored or rescued that. */
function hasFailed(name, { contacts, stats, batches }) {
    const { failure, failedIncludes } = contacts.of(name);
    const rescued = failure?.task?.rescued_in.length ? failedIncludes : 0;
    return (stats?.get(name)?.failures ?? 0) > rescued || (!batches.at(-1)?.closed && failure?.stands === true);
}
/** What the events showed of every target of a playbook run. */
function observeTargets(record, succeeded, controller, paths) {
    record.contacts.settleRedirections();
    const endedEarly = earlyEnds(record, succeeded);
    const observe = (name) => {
        const contact = record.contacts.of(name);
        const counters = record.stats?.get(name);
        const description = record.hosts.get(name);
        const { message, task, isSetup } = contact.failure ?? {};
        return {
            ...observeConnection(contact, paths),
            contact: contact.reached ?? (record.waits.hasSession(name) ? "connection" : undefined),
            isLocal: description && (0,_survey_hosts_js__WEBPACK_IMPORTED_MODULE_1__/* .isLocal */ .IX)(description, controller, contact),
            failure: hasFailed(name, record) ? { message, isSetup, task: taskOf(task, paths) } : undefined,
            unfinished: counters?.unreachable
                ? "Ansible dropped it when a connection for one of its tasks failed"
                : endedEarly.get(name)?.why,
            heldBack: counters?.unreachable ? undefined : heldBackBy(endedEarly.get(name)),
            noContact: whyNoContact(name, record, endedEarly.get(name)),
        };
    };
    const targets = new Set([...record.plays.values(), ...record.batches].flatMap(({ hosts }) => hosts ?? []));
    return new Map([...targets].map((name) => [name, observe(name)]));
}
function recapWord(row) {
    if (!row)
        return "absent";
    if (row.unreachable > 0)
        return "unreachable";
    return row.failures > 0 ? "failed" : "ok";
}


/***/ }),

/***/ 12155:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $G: () => (/* binding */ sureToBeLeftOut),
/* harmony export */   Ki: () => (/* binding */ leftOutByTags),
/* harmony export */   g5: () => (/* binding */ mayConnect),
/* harmony export */   sp: () => (/* binding */ isSelected)
/* harmony export */ });
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89764);
/* harmony import */ var _reach_inference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41918);


/** Whether playbook/taggable.py runs a task with these tags. A tag with a template may be any, so it selects its task. */
function isSelected(own, { tags, skip_tags }) {
    if (own.some((tag) => tag.includes("{")))
        return true;
    const has = (tag) => (own.length > 0 ? own.includes(tag) : tag === "untagged");
    const isTagged = own.some((tag) => tag !== "untagged");
    const selects = (tag) => has(tag) || (!has("never") && (tag === "all" || (tag === "tagged" && isTagged)));
    if (tags.length > 0 && !has("always") && !tags.some(selects))
        return false;
    if (skip_tags.includes("all"))
        return has("always") && !skip_tags.includes("always");
    return !skip_tags.some((tag) => has(tag) || (tag === "tagged" && isTagged));
}
/** Whether the action connects to its host, or may. */
function mayConnect({ action }) {
    return (0,_model_work_js__WEBPACK_IMPORTED_MODULE_0__/* .isWorkAction */ .Q2)(action) || (0,_reach_inference_js__WEBPACK_IMPORTED_MODULE_1__/* .builtinName */ .NZ)({ action }) === "setup" || action.endsWith("_facts");
}
function selectedIn({ tasks }, asked) {
    return tasks.filter(({ tags }) => isSelected(tags, asked));
}
/** The plays in which the tags leave some task out, and select no work in sight. By id, with what they do select. */
function emptiedPlays({ outlines, hello }, workRan) {
    if (hello.skip_tags.length === 0 && hello.tags.every((tag) => tag === "all"))
        return new Map();
    const plays = outlines.map((outline) => ({ outline, selected: selectedIn(outline, hello) }));
    const isWork = ({ action }) => (0,_model_work_js__WEBPACK_IMPORTED_MODULE_0__/* .isWorkAction */ .Q2)(action);
    // Tags that select no work anywhere are a mistake, and excuse no host.
    const isAskedFor = (task) => isWork(task) || ((0,_reach_inference_js__WEBPACK_IMPORTED_MODULE_1__/* .isInclude */ .dd)(task) && !task.tags.includes("always"));
    if (!workRan && !plays.some(({ selected }) => selected.some(isAskedFor)))
        return new Map();
    return new Map(plays
        .filter(({ outline: { tasks }, selected }) => selected.length < tasks.length || selected.some(_reach_inference_js__WEBPACK_IMPORTED_MODULE_1__/* .isInclude */ .dd))
        .filter(({ selected }) => !selected.some(isWork))
        .map(({ outline, selected }) => [outline.play, selected]));
}
/** The hosts that are in some of these plays, and in no other. */
function onlyIn(plays, isChosen) {
    const [chosen, others] = [new Set(), new Set()];
    for (const { id, hosts } of plays) {
        const own = isChosen(id) ? chosen : others;
        for (const host of hosts ?? [])
            own.add(host);
    }
    return new Set([...chosen].filter((host) => !others.has(host)));
}
/** Before a run: the hosts for which the tags select nothing that could connect. */
function sureToBeLeftOut(survey) {
    const emptied = emptiedPlays(survey, false);
    return onlyIn(survey.plays, (id) => emptied.get(id)?.every((task) => !mayConnect(task) && !(0,_reach_inference_js__WEBPACK_IMPORTED_MODULE_1__/* .isInclude */ .dd)(task)) ?? false);
}
/** After a run: the hosts all of whose plays the tags left without work. */
function leftOutByTags(survey, { plays, batches, playsWithWork }) {
    const emptied = emptiedPlays(survey, playsWithWork.size > 0);
    const ended = new Set(batches.filter(({ closed, aborted }) => closed && !aborted).map(({ play }) => play));
    // Only a play that ran shows what its includes hold. One that has an asked-for tag was meant to give work.
    const gaveNothing = (id, include) => ended.has(id) && !include.tags.some((tag) => tag !== "always" && survey.hello.tags.includes(tag));
    const isEmptied = (id) => !playsWithWork.has(id) && (emptied.get(id)?.every((task) => !(0,_reach_inference_js__WEBPACK_IMPORTED_MODULE_1__/* .isInclude */ .dd)(task) || gaveNothing(id, task)) ?? false);
    return onlyIn([...plays.values(), ...batches.map(({ play, hosts }) => ({ id: play, hosts }))], isEmptied);
}


/***/ }),

/***/ 63611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   preflight: () => (/* binding */ preflight)
/* harmony export */ });
/* harmony import */ var _evidence_survey_survey_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57156);
/* harmony import */ var _evidence_what_ran_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18683);
/* harmony import */ var _launch_arguments_invocation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74838);
/* harmony import */ var _launch_prepare_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23196);
/* harmony import */ var _model_patched_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93974);
/* harmony import */ var _probe_probe_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65396);
/* harmony import */ var _probe_targets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48614);







/** Probes the hosts. With `check_updates` it is a scan: it also asks them what they lack, and they can converge. */
async function preflight(session) {
    const invocation = await (0,_launch_arguments_invocation_js__WEBPACK_IMPORTED_MODULE_1__/* .prepareInvocation */ .a)(session);
    (0,_probe_probe_js__WEBPACK_IMPORTED_MODULE_4__/* .preloadProbe */ .w)();
    const prepared = await (0,_launch_prepare_js__WEBPACK_IMPORTED_MODULE_2__.prepare)(session, session.settings.pattern ?? "all", invocation);
    const survey = (0,_evidence_survey_survey_js__WEBPACK_IMPORTED_MODULE_0__.requireSurvey)(prepared.survey);
    // A plain preflight starts sooner without this code.
    const asking = (0,_model_patched_js__WEBPACK_IMPORTED_MODULE_3__/* .checksUpdates */ .yH)(session.policy) ? await __webpack_require__.e(/* import() */ 5871).then(__webpack_require__.bind(__webpack_require__, 35871)) : undefined;
    const check = asking && new asking.UpdateCheck(session, prepared.invocation, survey);
    const { evidence } = await (0,_probe_targets_js__WEBPACK_IMPORTED_MODULE_5__.probeTargets)(session, prepared.invocation, survey, {
        askFirst: check?.askThrough,
    });
    if (!check)
        return (0,_launch_prepare_js__WEBPACK_IMPORTED_MODULE_2__/* .withTargets */ .d)(session, invocation, prepared, evidence);
    const hosts = await check.complete(evidence.hosts, survey.hosts);
    const { limited } = (0,_evidence_what_ran_js__WEBPACK_IMPORTED_MODULE_6__/* .limitOfRun */ .Mm)(invocation.limit?.terms ?? [], prepared.whole);
    const ran = { playbooks: [], scan: true, limited };
    return (0,_launch_prepare_js__WEBPACK_IMPORTED_MODULE_2__/* .withTargets */ .d)(session, invocation, prepared, { ...evidence, kind: "scan", hosts }, ran);
}


/***/ }),

/***/ 97777:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ withBastions),
/* harmony export */   f: () => (/* binding */ bastionsOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);
/* harmony import */ var _ssh_arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9589);




/** The bastion of each host that has one. */
async function bastionsOf(endpoints, hosts) {
    const bastions = new Map();
    await Promise.all([...hosts].map(async ({ name, route }) => {
        const args = route?.ssh && (0,_ssh_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .sshArguments */ .d)(route.ssh);
        const bastion = args && (await endpoints.bastionOf(args, route.address).catch(() => undefined));
        if (bastion)
            bastions.set(name, bastion);
    }));
    return bastions;
}
/** Adds `via`, where a bastion is under suspicion and it is worth the look. */
async function withBastions(session, invocation, hosts, described) {
    if (session.signal.aborted || !hosts.some(({ cause }) => cause === "jump-host"))
        return hosts;
    const bastions = await bastionsOf(await (0,_ssh_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .openEndpoints */ .t)(session, invocation), described);
    // The history and the alerts keep a bastion's name, which may come from a vault.
    const { redact } = session.secrets.around((0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(hosts));
    // Four digits tell bastions apart, and are too few to find a name by.
    const shown = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(bastions, (name) => redact(name) === name ? name : `${redact(name)} (${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(name).digest("hex").slice(0, 4)})`);
    return hosts.map((host) => ({ ...host, via: shown.get(host.name) }));
}


/***/ }),

/***/ 43068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ probeByAnsible),
/* harmony export */   I: () => (/* binding */ kindOf)
/* harmony export */ });
/* harmony import */ var _evidence_reach_observations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2418);
/* harmony import */ var _evidence_run_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12406);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46860);
/* harmony import */ var _verdict_host_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4914);
/* harmony import */ var _own_tasks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45693);





/** For each kind of host, a harmless task that cannot succeed without it. */
const TASKS = {
    ping: { "ansible.builtin.ping": {} },
    // Windows has no Python for ping, and raw needs no collection.
    windows: { "ansible.builtin.raw": "echo rollcall" },
    // Here ping would run on the controller. An empty line makes the device show its prompt.
    cli: { "ansible.netcommon.cli_command": { command: " " } },
};
const FORKS_FOR_RETRY = 4;
/** The server hung up before any login, with nothing to say why: sshd does that when it is busy. */
function isDroppedHandshake({ status, detail = "" }) {
    const isHangUp = (line) => /_exchange_identification|^Connection (closed|reset) by|MaxStartups/.test(line);
    return status === "unreachable" && detail !== "" && detail.split("\n").every(isHangUp);
}
/** Undefined where no task is both harmless and sure to connect, as for httpapi and netconf. */
function kindOf({ route }) {
    if (!route || route.transport === "local")
        return undefined;
    if (route.device)
        return route.transport.endsWith("network_cli") ? "cli" : undefined;
    return /winrm|psrp/.test(route.transport) || /powershell|cmd/.test(route.shell ?? "") ? "windows" : "ping";
}
function findingOf(result, record, { session }) {
    const seen = (0,_evidence_reach_observations_js__WEBPACK_IMPORTED_MODULE_0__/* .observeConnection */ .rU)(record.contacts.of(result.host), session.paths);
    const message = result.message ?? "";
    // A ping has no work of its own to fail in. Either Ansible could not run on the host, or it never got there.
    const failed = seen.contact || seen.outage || seen.setupFailure
        ? { ...seen, failure: { message, isSetup: true } }
        : { outage: { message, evidence: "probe", wasConnected: false } };
    const finding = result.outcome === "ok" ? (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .found */ .F9)("answered", "probe") : (0,_verdict_host_status_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c)(failed);
    return { ...finding, evidence: "probe", probe: "ansible", task: undefined };
}
async function runBatch(probing, hosts, forks, decide) {
    const waiting = new Set(hosts.map(({ name }) => name));
    const record = new _evidence_run_record_js__WEBPACK_IMPORTED_MODULE_1__/* .RunRecord */ .d(hosts, []);
    await (0,_own_tasks_js__WEBPACK_IMPORTED_MODULE_4__/* .runOwnTasks */ .Y)(probing, hosts, {
        what: "the ping that the preflight needs",
        tasks: TASKS,
        kindOf,
        seconds: 30,
        forks,
        onEvent(event) {
            record.add(event);
            if (event.event === "unpinned" && waiting.delete(event.host))
                decide(event.host, (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .untouched */ .sF)("unprovable", event.message));
            if (event.event === "result" && event.outcome !== "skipped" && waiting.delete(event.host))
                decide(event.host, findingOf(event, record, probing));
        },
    });
}
/** A real Ansible task on each host, in one batch. Only dropped handshakes get a second, gentler one. */
async function probeByAnsible(probing, hosts, decide) {
    const forks = await (0,_own_tasks_js__WEBPACK_IMPORTED_MODULE_4__/* .forksFor */ .P)(probing, hosts);
    const dropped = new Set();
    await runBatch(probing, hosts, forks, (name, finding) => {
        decide(name, finding);
        if (isDroppedHandshake(finding))
            dropped.add(name);
    });
    const again = hosts.filter(({ name }) => dropped.has(name));
    if (again.length > 0)
        await runBatch(probing, again, Math.min(forks, FORKS_FOR_RETRY), decide);
}


/***/ }),

/***/ 45693:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ forksFor),
/* harmony export */   Y: () => (/* binding */ runOwnTasks)
/* harmony export */ });
/* harmony import */ var _evidence_ansible_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61757);
/* harmony import */ var _launch_arguments_arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81712);
/* harmony import */ var _launch_arguments_limit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35159);
/* harmony import */ var _launch_own_play_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85438);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28734);
/* harmony import */ var _bastions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97777);






const MOST_FORKS = 32;
/** Under the ten pending logins that a stock bastion allows. */
const MOST_FORKS_THROUGH_PROXY = 8;
const FILES_PER_FORK = 6;
async function forksFor(probing, hosts) {
    const { session, endpoints, openFiles } = probing;
    const most = (await (0,_bastions_js__WEBPACK_IMPORTED_MODULE_5__/* .bastionsOf */ .f)(endpoints, hosts)).size > 0 ? MOST_FORKS_THROUGH_PROXY : MOST_FORKS;
    const asked = session.settings.probe_concurrency ?? most;
    return Math.max(1, Math.min(most, asked, Math.floor(openFiles / FILES_PER_FORK)));
}
/** Runs one task of Rollcall's own on each host, which connects as it would in the user's play. */
async function runOwnTasks({ session, invocation }, hosts, { what, tasks: byKind, kindOf, seconds, forks, job, onEvent }) {
    if (session.signal.aborted)
        return;
    const timeout = session.settings.probe_timeout && Math.ceil(session.settings.probe_timeout);
    const kinds = new Set(hosts.map(kindOf));
    // ssh's own timeout ends with the handshake. This one is for a host that hangs after it.
    const longest = seconds + 3 * (timeout ?? hosts.reduce((most, { route }) => Math.max(most, route?.ssh?.timeout ?? 0), 10));
    const tasks = Object.entries(byKind)
        .filter(([kind]) => kinds.has(kind))
        .map(([kind, task]) => ({
        ...task,
        when: `rollcall_probe | default('') == '${kind}'`,
        timeout: longest,
        tags: ["always"],
    }));
    const options = {
        "--limit": (0,_launch_arguments_limit_js__WEBPACK_IMPORTED_MODULE_2__/* .limitOf */ .LF)(hosts.map(({ name }) => (0,_launch_arguments_limit_js__WEBPACK_IMPORTED_MODULE_2__/* .exactTerm */ .iZ)(name)), session).argument,
        "--forks": forks,
        "--timeout": timeout,
    };
    let refusal;
    let fault;
    let hasRun = false;
    const { stderr } = await (0,_launch_own_play_js__WEBPACK_IMPORTED_MODULE_3__/* .runOwnPlay */ .q)(session, { ...invocation, options: (0,_launch_arguments_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .without */ .FF)(invocation.options, ["--tags", "--skip-tags"]) }, { hosts: "all", gather_facts: false, no_log: false, any_errors_fatal: false, tasks }, {
        job: {
            kind: "probe",
            timeout: timeout ?? null,
            targets: hosts.map((host) => ({ name: host.name, play: host.play ?? null, kind: kindOf(host) })),
            ...job,
        },
        options: Object.entries(options).flatMap(([name, value]) => (value ? [{ name, value: String(value) }] : [])),
        onEvent(event) {
            if (event.event === "unpinned")
                refusal ??= (0,_evidence_ansible_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .vaultRefusal */ .Hp)(event.message);
            if (event.event === "fault")
                fault ??= event.message;
            hasRun ||=
                ["unpinned", "stats"].includes(event.event) || (event.event === "result" && event.outcome !== "skipped");
            onEvent(event);
        },
    });
    if (refusal)
        throw refusal;
    if (hasRun || session.signal.aborted)
        return;
    const detail = fault ?? (0,_evidence_ansible_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .lastError */ .VS)(stderr, session.paths)?.message;
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`Ansible could not run ${what}.`, "Fix what it names.", { detail });
}


/***/ }),

/***/ 65396:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ probeHosts),
/* harmony export */   w: () => (/* binding */ preloadProbe)
/* harmony export */ });
/* harmony import */ var _evidence_survey_hosts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57799);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46860);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28734);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78203);
/* harmony import */ var _system_debug_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95666);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90333);
/* harmony import */ var _verdict_host_status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4914);
/* harmony import */ var _by_ansible_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43068);
/* harmony import */ var _probing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69343);









const PROGRESS_MS = 200;
const MOST_HOSTS = 50_000;
/** Starts to load ssh2, so that it is ready when the survey is. A failure shows when the probe needs it. */
function preloadProbe() {
    // Loading blocks, so Ansible is started first.
    setImmediate(() => Promise.all([Promise.all(/* import() */[__webpack_require__.e(5472), __webpack_require__.e(3515)]).then(__webpack_require__.bind(__webpack_require__, 83515)), Promise.all(/* import() */[__webpack_require__.e(5472), __webpack_require__.e(2733)]).then(__webpack_require__.bind(__webpack_require__, 82733))]).catch(() => { }));
}
/** Why no probe can be sent to a host, if none can. */
function obstacle(host) {
    const { route, unresolved } = host;
    if (!route)
        return (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .untouched */ .sF)("unprovable", `its connection variables have no value before the run: ${unresolved}`);
    if ((0,_evidence_survey_hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .readsAsOption */ .DI)(host))
        return (0,_verdict_host_status_js__WEBPACK_IMPORTED_MODULE_5__/* .caused */ .w)("unreachable", "none", "controller-setup", "its address starts with a dash, and ssh would take it for an option");
    if (route.transport === "local")
        return (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .untouched */ .sF)("local-connection", "its connection is local, so a probe would reach only the controller");
    return (0,_by_ansible_js__WEBPACK_IMPORTED_MODULE_6__/* .kindOf */ .I)(host)
        ? undefined
        : (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .untouched */ .sF)("unprovable", `it could not be proved: over ${route.transport}, ping passes without connecting`);
}
/** Finds out which hosts can be connected to now, changing nothing on them. */
async function probeHosts(session, invocation, survey, hosts, askFirst) {
    const findings = new Map();
    if (hosts.length === 0)
        return findings;
    if (hosts.length > MOST_HOSTS) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`There are ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(hosts.length, "host")} to probe, over the limit of ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(MOST_HOSTS, "host")} for one runner.`, "Split them with `shard`.");
    }
    const decide = (name, finding) => void findings.set(name, finding);
    const undecided = () => session.signal.aborted ? [] : hosts.filter(({ name }) => !findings.has(name));
    const tell = (done) => session.progress({ done, total: hosts.length, down: [...findings.values()].filter(_model_status_js__WEBPACK_IMPORTED_MODULE_8__/* .isDown */ .Pj).length });
    const probing = { ...(await (0,_probing_js__WEBPACK_IMPORTED_MODULE_7__/* .startProbing */ .AV)(session, invocation, survey)), askFirst };
    for (const host of hosts) {
        const finding = obstacle(host);
        if (finding)
            decide(host.name, finding);
    }
    const tellSoFar = () => tell(Math.min(findings.size, hosts.length - 1));
    tellSoFar();
    const ticker = setInterval(tellSoFar, PROGRESS_MS);
    try {
        if ((0,_probing_js__WEBPACK_IMPORTED_MODULE_7__/* .mayUseSsh2 */ .RU)(session))
            await (0,_system_debug_js__WEBPACK_IMPORTED_MODULE_3__/* .timed */ .ay)("The fast probe", async () => (await Promise.all(/* import() */[__webpack_require__.e(5472), __webpack_require__.e(3515)]).then(__webpack_require__.bind(__webpack_require__, 83515))).probeBySsh2(probing, undecided(), decide));
        const added = (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .untouched */ .sF)("unprovable", "a task added it or changed its address, and only Ansible's ping could have judged it");
        for (const host of undecided())
            if (!(0,_probing_js__WEBPACK_IMPORTED_MODULE_7__/* .isAsLoaded */ .MR)(survey, host))
                decide(host.name, added);
        const rest = undecided();
        if (rest.length > 0)
            await (0,_system_debug_js__WEBPACK_IMPORTED_MODULE_3__/* .timed */ .ay)("Ansible's ping", () => (0,_by_ansible_js__WEBPACK_IMPORTED_MODULE_6__/* .probeByAnsible */ .A)(probing, rest, decide));
    }
    finally {
        clearInterval(ticker);
    }
    if (!session.signal.aborted)
        tell(hosts.length);
    const noAnswer = session.signal.aborted
        ? (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .untouched */ .sF)("interrupted")
        : (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .untouched */ .sF)("unprovable", "Ansible's ping gave no result for it");
    return new Map(hosts.map(({ name }) => [name, findings.get(name) ?? noAnswer]));
}


/***/ }),

/***/ 69343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AV: () => (/* binding */ startProbing),
/* harmony export */   MR: () => (/* binding */ isAsLoaded),
/* harmony export */   RU: () => (/* binding */ mayUseSsh2)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_debug_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95666);
/* harmony import */ var _ssh_arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9589);



/** For Node itself, the event files, and the OpenSSH programs that are asked about the configuration. */
const RESERVED_FILES = 64;
async function startProbing(session, invocation, survey) {
    const limit = Number((0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)("/bin/sh", ["-c", "ulimit -n"], { encoding: "utf8" })) || 65_536;
    const endpoints = await (0,_ssh_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .openEndpoints */ .t)(session, invocation);
    return {
        session,
        invocation,
        endpoints,
        version: survey.hello.version,
        openFiles: Math.max(2, limit - RESERVED_FILES),
    };
}
function mayUseSsh2({ settings }) {
    // Under sudo, Ansible connects with root's keys and configuration, which this process cannot read.
    if (settings.probe !== "ansible" && !settings.sudo)
        return true;
    (0,_system_debug_js__WEBPACK_IMPORTED_MODULE_1__/* .debug */ .Yz)(`No host takes the fast probe, because of \`${settings.sudo ? "sudo" : "probe: ansible"}\``);
    return false;
}
/** A play of Rollcall's own loads the inventory afresh, and so knows nothing of what a task added or changed. */
function isAsLoaded({ hosts, roster }, { name, route }) {
    const surveyed = hosts.get(name)?.route;
    return roster.hosts.has(name) && (!surveyed || surveyed.address === route?.address);
}


/***/ }),

/***/ 48614:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  probeTargets: () => (/* binding */ probeTargets)
});

// EXTERNAL MODULE: ./src/evidence/ansible-errors.ts
var ansible_errors = __webpack_require__(61757);
// EXTERNAL MODULE: ./src/evidence/selection/tags.ts
var tags = __webpack_require__(12155);
// EXTERNAL MODULE: ./src/evidence/survey/hosts.ts + 1 modules
var survey_hosts = __webpack_require__(57799);
// EXTERNAL MODULE: ./src/model/evidence.ts
var model_evidence = __webpack_require__(46860);
// EXTERNAL MODULE: ./src/probe/bastions.ts
var bastions = __webpack_require__(97777);
// EXTERNAL MODULE: ./src/evidence/survey/controller.ts
var controller = __webpack_require__(68434);
// EXTERNAL MODULE: ./src/model/causes.ts
var causes = __webpack_require__(15289);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
;// CONCATENATED MODULE: ./src/probe/delegates.ts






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
    return (0,collections/* indexBy */.wQ)(delegations, (task) => (0,tags/* mayConnect */.g5)(task) && (0,tags/* isSelected */.sp)(task.tags, hello) && !(0,controller/* isController */.d)(task.delegate, hello.controller)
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

// EXTERNAL MODULE: ./src/probe/machines.ts
var machines = __webpack_require__(50490);
// EXTERNAL MODULE: ./src/probe/probe.ts
var probe = __webpack_require__(65396);
;// CONCATENATED MODULE: ./src/probe/targets.ts








/** Probes every target of a survey, and the hosts that its tasks delegate to by a fixed name, but for those that are `known`. */
async function probeTargets(session, invocation, survey, { known = () => undefined, askFirst } = {}) {
    const { controller, version } = survey.hello;
    const leftOut = (0,tags/* sureToBeLeftOut */.$G)(survey);
    const targets = [...survey.hosts.values()].filter(({ name, in_pattern }) => in_pattern || !leftOut.has(name));
    const remote = targets.filter((host) => !(0,survey_hosts/* isLocal */.IX)(host, controller));
    for (const { unresolved } of remote) {
        const refusal = (0,ansible_errors/* vaultRefusal */.Hp)(unresolved);
        if (refusal)
            throw refusal;
    }
    const delegations = fixedDelegations(survey);
    const isProbed = new Set(remote.map(({ name }) => name));
    const delegates = survey.delegates.filter(({ name }) => delegations.has(name) && !isProbed.has(name));
    const probed = await (0,probe/* probeHosts */.U)(session, invocation, survey, [...remote.filter(({ name }) => !known(name)), ...delegates], askFirst);
    for (const { name } of remote)
        probed.set(name, (known(name) ?? probed.get(name)));
    const findings = new Map(targets.map(({ name }) => [name, (isProbed.has(name) && probed.get(name)) || (0,model_evidence/* found */.F9)("local", "none")]));
    const located = await (0,machines/* withMachines */.ln)(session, invocation, (0,survey_hosts/* toHosts */.DG)(findings, survey.hosts, session), (0,machines/* waysOf */.UV)(remote));
    const hosts = await (0,bastions/* withBastions */.c)(session, invocation, located, targets);
    const ofDelegates = delegateProblems(delegations, probed, session);
    const problems = [
        ...survey.problems,
        ...(0,survey_hosts/* localHostProblems */.cS)(hosts, controller),
        ...ofDelegates,
        ...(0,survey_hosts/* duplicateProblems */.A_)(survey, findings, session),
    ];
    const evidence = { hosts, problems, roster: survey.roster, ansible: { ...model_evidence/* NO_ANSIBLE */.xK, version } };
    return { evidence, findings, ofDelegates };
}


/***/ }),

/***/ 4914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ statusOf),
/* harmony export */   w: () => (/* binding */ caused)
/* harmony export */ });
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15289);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46860);
/* harmony import */ var _classify_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41815);



function caused(status, evidence, cause, message = "") {
    return { status, evidence, cause, step: _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[cause].step ?? undefined, detail: (0,_classify_js__WEBPACK_IMPORTED_MODULE_2__/* .essence */ .Pf)(message) || undefined };
}
function statusAfterOutage(outage) {
    const { message, evidence, wasConnected, cause = (0,_classify_js__WEBPACK_IMPORTED_MODULE_2__/* .classify */ .L8)(message) } = outage;
    if (cause === "remote-setup")
        return caused("failed", evidence, cause, message);
    if (!wasConnected)
        return caused("unreachable", evidence, cause, message);
    return caused("lost", evidence, cause === "unknown" ? "dropped" : cause, message);
}
/** The one place where what was seen of a host becomes its status, for live runs and for logs. */
function statusOf(seen) {
    const { contact, outage, setupFailure, failure, noContact } = seen;
    const failed = failure && { task: failure.task, detail: failure.message || undefined };
    if (outage)
        return statusAfterOutage(outage);
    if (seen.isLocal && !contact)
        return { ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)("local", "none"), ...failed };
    if (setupFailure)
        return {
            ...caused("failed", setupFailure.evidence, "remote-setup", setupFailure.message),
            task: setupFailure.task,
        };
    if (!contact && failure)
        return { ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .untouched */ .sF)("failed-early"), ...failed };
    if (!contact)
        return (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .untouched */ .sF)(noContact?.reason ?? "no-task", noContact?.detail);
    if (failure?.isSetup)
        return { ...caused("failed", contact, "remote-setup", failure.message), task: failure.task };
    if (failure)
        return { ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)("failed", contact), ...failed };
    if (!seen.unfinished)
        return (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)("ok", contact);
    const reason = seen.heldBack;
    return { ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)("incomplete", contact, seen.unfinished), reason };
}


/***/ })

};
;