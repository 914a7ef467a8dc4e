"use strict";
exports.id = 4713;
exports.ids = [4713];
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

/***/ 39467:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ git),
/* harmony export */   e: () => (/* binding */ contentDigest)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);




/** A larger file is a download, and its size stands for its content. */
const LARGEST_READ = 1024 * 1024;
/** What git prints in the playbooks' folder. Undefined if it fails, or is not installed. */
function git({ paths, env }, args, input) {
    const { status, stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)("git", args, {
        cwd: paths.directory,
        env,
        input,
        encoding: "utf8",
        timeout: 5000,
        maxBuffer: Infinity,
    });
    return status === 0 ? stdout : undefined;
}
async function filesAt(path) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.statSync)(path, { throwIfNoEntry: false })?.isDirectory())
        return [path];
    const { globSync } = await __webpack_require__.e(/* import() */ 3382).then(__webpack_require__.bind(__webpack_require__, 73382));
    // Hidden files are left out too: ansible-galaxy keeps the date of the installation in one.
    return globSync("**", { cwd: path, absolute: true, ignore: ["**/__pycache__/**", "**/*.retry"] });
}
function contentOf(file) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.statSync)(file);
        return stats.isFile() && stats.size <= LARGEST_READ ? (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(file) : String(stats.size);
    }
    catch {
        // It is absent, or only Ansible may read it, under sudo.
        return "";
    }
}
/** A digest of these files and folders, wherever the checkout lies. */
async function contentDigest(session, { paths, values }) {
    const found = await Promise.all(paths.map(async (path) => ({ path, files: await filesAt(path) })));
    const files = found.flatMap(({ path, files: own }) => own.map((file) => [(0,node_path__WEBPACK_IMPORTED_MODULE_3__.relative)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), file), file]));
    const inCheckout = files.map(([, file]) => file).filter((file) => file.startsWith(session.paths.directory));
    // What git ignores, a run may have written. The YAML of a role that was installed there still counts.
    const ignored = new Set(git(session, ["check-ignore", "-z", "--stdin"], inCheckout.join("\0"))?.split("\0"));
    const lines = files
        .filter(([, file]) => !ignored.has(file) || /\/(tasks|handlers|defaults)\/.*\.ya?ml$/.test(file))
        .map(([name, file]) => `${name} ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.createHash)("sha256").update(contentOf(file)).digest("hex")}`);
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.createHash)("sha256")
        .update([...lines.sort(), values].join("\n"))
        .digest("hex")
        .slice(0, 16);
}


/***/ }),

/***/ 30689:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ whatRan)
/* harmony export */ });
/* harmony import */ var _evidence_what_ran_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18683);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87671);
/* harmony import */ var _system_other_ci_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57356);
/* harmony import */ var _arguments_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81712);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39467);





/** A workflow may check out another commit than its own, so git is asked first. */
async function commitOf(session) {
    const { env, settings } = session;
    const head = (0,_checkout_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$)(session, ["rev-parse", "HEAD"])?.trim();
    // A catch-up checks out an old commit, of which the CI system knows nothing.
    if (head || settings.catch_up)
        return head;
    return env.GITHUB_SHA || (await (0,_system_other_ci_js__WEBPACK_IMPORTED_MODULE_2__/* .otherCiRun */ .y)(env))?.commit || undefined;
}
/** What the user asked Ansible to play. It is taken before the run, which may change the checkout. */
async function whatRan(session, { playbooks, options, limit, env }, survey) {
    const tags = (0,_evidence_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .tagList */ .Tw)([...(0,_arguments_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .valuesOf */ .sm)(options, "--tags"), env.ANSIBLE_RUN_TAGS ?? ""], session);
    const skip_tags = (0,_evidence_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .tagList */ .Tw)([...(0,_arguments_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .valuesOf */ .sm)(options, "--skip-tags"), env.ANSIBLE_SKIP_TAGS ?? ""], session);
    const beyond = (all, given = []) => (0,_evidence_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .tagList */ .Tw)(all, session)?.filter((tag) => !given.includes(tag));
    return {
        playbooks: playbooks.map((playbook) => session.secrets.redactWritten(session.paths.shown(playbook))),
        tags,
        skip_tags,
        start_at_task: (0,_arguments_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .valuesOf */ .sm)(options, "--start-at-task").at(-1),
        configured: survey &&
            (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_4__/* .selectionText */ .A)({ tags: beyond(survey.hello.tags, tags), skip_tags: beyond(survey.hello.skip_tags, skip_tags) }),
        commit: await commitOf(session),
        content: survey?.inputs && (await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_1__/* .contentDigest */ .e)(session, survey.inputs)),
        variables: survey?.inputs?.variables,
        ...(0,_evidence_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .limitOfRun */ .Mm)(limit?.terms ?? [], survey),
    };
}


/***/ }),

/***/ 4003:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ play)
/* harmony export */ });
/* harmony import */ var _evidence_run_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99942);
/* harmony import */ var _evidence_survey_hosts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57799);
/* harmony import */ var _evidence_survey_survey_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57156);
/* harmony import */ var _launch_arguments_limit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35159);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28734);
/* harmony import */ var _probe_bastions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97777);
/* harmony import */ var _probe_machines_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50490);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90333);
/* harmony import */ var _updates_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(99543);









/** Most runs probe nothing, and start sooner without this code. */
const probes = () => __webpack_require__.e(/* import() */ 9722).then(__webpack_require__.bind(__webpack_require__, 59722));
function refuseUnsafeAddresses(survey, leftOut) {
    const unsafe = (0,_util_words_js__WEBPACK_IMPORTED_MODULE_7__/* .namesOf */ .eZ)([...(survey?.hosts.values() ?? [])].filter((host) => (0,_evidence_survey_hosts_js__WEBPACK_IMPORTED_MODULE_1__/* .readsAsOption */ .DI)(host) && !leftOut.has(host.name)));
    if (unsafe.length === 0)
        return;
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`The address of ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_7__/* .listed */ .KE)(unsafe)} starts with a dash, and ssh would take it for an option.`, "Correct the inventory.", { hosts: unsafe });
}
/** Takes one waiting ansible-playbook through its preflight and its run, under `run` and `watch` alike. */
async function play(session, job, { invocation, survey, whole }, runPlaybooks, probed) {
    const { preflight = "off", shard } = session.settings;
    const known = preflight === "off" && "failure" in survey ? undefined : (0,_evidence_survey_survey_js__WEBPACK_IMPORTED_MODULE_2__.requireSurvey)(survey);
    // A shard with no host and no play for the controller has nothing to start.
    if (known && shard && !invocation.limit)
        return (await (await __webpack_require__.e(/* import() */ 8614).then(__webpack_require__.bind(__webpack_require__, 48614))).probeTargets(session, invocation, known)).evidence;
    const cleared = known && preflight !== "off"
        ? await (await probes()).probeFirst(session, job, invocation, known, probed)
        : undefined;
    if (cleared?.stopped)
        return cleared.stopped;
    const { leftOut = [], ofDelegates = [] } = cleared ?? {};
    const skipped = new Set(leftOut.map(([name]) => name));
    // A watched command runs as it would alone.
    if (!session.settings.command)
        refuseUnsafeAddresses(known, skipped);
    const limit = skipped.size > 0 ? (0,_launch_arguments_limit_js__WEBPACK_IMPORTED_MODULE_3__/* .excluding */ .uF)(invocation.limit, [...skipped], session) : invocation.limit;
    const { run, ending } = await runPlaybooks({ invocation: { ...invocation, limit }, survey, whole });
    const findings = new Map([...(0,_evidence_run_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .runFindings */ .O)(session, run, ending), ...leftOut]);
    const probesAfter = known && session.policy.on_untouched === "probe" && !session.signal.aborted;
    const ofProbe = probesAfter ? await (await probes()).probeUntouched(session, invocation, known, run, findings) : [];
    const { hosts, problems, ...evidence } = (0,_evidence_run_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .runEvidence */ .f)(session, run, ending, findings);
    const { contacts } = run.record;
    // What the run saw of a delegate replaces what the preflight feared.
    const unusedDelegates = ofDelegates.filter(({ hosts }) => !hosts.some((name) => contacts.wasTried(name)));
    const off = hosts.flatMap(({ name, status }) => (status === "unreachable" && known?.hosts.get(name)) || []);
    const ways = new Map([...(0,_probe_machines_js__WEBPACK_IMPORTED_MODULE_6__/* .waysOf */ .UV)(off), ...contacts.ways()]);
    const located = await (0,_probe_machines_js__WEBPACK_IMPORTED_MODULE_6__/* .withMachines */ .ln)(session, invocation, hosts, ways);
    // Under watch, a later playbook may still change the host, so it is asked once the command has ended.
    const asked = session.settings.command ? located : await (0,_updates_js__WEBPACK_IMPORTED_MODULE_8__/* .withUpdates */ .B)(session, invocation, run, located);
    return {
        ...evidence,
        problems: [...problems, ...(cleared?.problems ?? []), ...ofProbe, ...unusedDelegates],
        hosts: await (0,_probe_bastions_js__WEBPACK_IMPORTED_MODULE_5__/* .withBastions */ .c)(session, invocation, asked, run.record.hosts.values()),
    };
}


/***/ }),

/***/ 99543:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ withUpdates)
/* harmony export */ });
/* harmony import */ var _evidence_survey_controller_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68434);
/* harmony import */ var _model_patched_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93974);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);



/** Asks the hosts that a playbook has reached what they still lack, where the policy wants that. */
async function withUpdates(session, invocation, { known, record, plan }, hosts) {
    if (!known || plan.launch.check || !(0,_model_patched_js__WEBPACK_IMPORTED_MODULE_0__/* .checksUpdates */ .yH)(session.policy))
        return hosts;
    const { UpdateCheck } = await __webpack_require__.e(/* import() */ 8252).then(__webpack_require__.bind(__webpack_require__, 35871));
    const check = new UpdateCheck(session, invocation, known);
    if (plan.launch.pull)
        await check.askHere((0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(hosts).filter((name) => (0,_evidence_survey_controller_js__WEBPACK_IMPORTED_MODULE_2__/* .isController */ .d)(name, known.hello.controller)));
    return check.complete(hosts, record.hosts, record.contacts.ways());
}


/***/ }),

/***/ 64021:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _launch_arguments_invocation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74838);
/* harmony import */ var _launch_prepare_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23196);
/* harmony import */ var _launch_what_ran_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30689);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28734);
/* harmony import */ var _playing_play_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4003);





async function run(session, job) {
    const invocation = await (0,_launch_arguments_invocation_js__WEBPACK_IMPORTED_MODULE_0__/* .prepareInvocation */ .a)(session);
    if (invocation.playbooks.length === 0)
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz("No playbook is given.", "Name one in `playbook`.");
    return (0,_launch_prepare_js__WEBPACK_IMPORTED_MODULE_1__/* .withPlaybooks */ .B)(session, invocation, async (prepared, runPlaybooks) => {
        const ran = await (0,_launch_what_ran_js__WEBPACK_IMPORTED_MODULE_2__/* .whatRan */ .o)(session, invocation, prepared.whole);
        return (0,_launch_prepare_js__WEBPACK_IMPORTED_MODULE_1__/* .withTargets */ .d)(session, invocation, prepared, await (0,_playing_play_js__WEBPACK_IMPORTED_MODULE_4__/* .play */ .Z)(session, job, prepared, runPlaybooks), ran);
    });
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