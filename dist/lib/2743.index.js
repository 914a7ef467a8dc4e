"use strict";
exports.id = 2743;
exports.ids = [2743];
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

/***/ 22743:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  catchUp: () => (/* binding */ catchUp)
});

// EXTERNAL MODULE: ./src/evidence/run-evidence.ts + 4 modules
var run_evidence = __webpack_require__(99942);
// EXTERNAL MODULE: ./src/evidence/survey/survey.ts
var survey_survey = __webpack_require__(57156);
// EXTERNAL MODULE: ./src/history/fleet/fold.ts + 2 modules
var fold = __webpack_require__(8743);
// EXTERNAL MODULE: ./src/history/fleet/owed.ts
var fleet_owed = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/launch/arguments/invocation.ts + 1 modules
var arguments_invocation = __webpack_require__(74838);
// EXTERNAL MODULE: ./src/launch/narrow.ts
var narrow = __webpack_require__(92048);
// EXTERNAL MODULE: ./src/launch/prepare.ts + 3 modules
var prepare = __webpack_require__(23196);
// EXTERNAL MODULE: ./src/launch/what-ran.ts
var what_ran = __webpack_require__(30689);
// EXTERNAL MODULE: ./src/model/evidence.ts
var model_evidence = __webpack_require__(46860);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
// EXTERNAL MODULE: ./src/model/what-ran.ts
var model_what_ran = __webpack_require__(87671);
// EXTERNAL MODULE: ./src/probe/machines.ts
var probe_machines = __webpack_require__(50490);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/evidence/survey/hosts.ts + 1 modules
var survey_hosts = __webpack_require__(57799);
// EXTERNAL MODULE: ./src/probe/probe.ts
var probe = __webpack_require__(65396);
;// CONCATENATED MODULE: ./src/modes/catching-up/awake.ts





/** The owed hosts that answer a probe now. A host that no probe can prove is not played, and is told of. */
async function awakeAmong(session, invocation, survey, owed) {
    if (owed.size === 0)
        return { awake: new Map(), problems: [] };
    const hosts = [...survey.hosts.values()].filter((host) => owed.has(host.name) && !(0,survey_hosts/* isLocal */.IX)(host, survey.hello.controller));
    // A later playbook may load once an earlier one has run.
    const [first = ""] = invocation.playbooks;
    if (survey.unloadable.includes(first))
        throw new problem/* InputError */.dz(`The playbook ${first} does not load, so no host can be caught up.`, "Fix it. `ansible-playbook --syntax-check` says what is wrong.");
    const findings = await (0,probe/* probeHosts */.U)(session, invocation, survey, hosts);
    const unprovable = hosts.filter(({ name }) => findings.get(name)?.reason === "unprovable");
    const inNoPlay = survey.withinLimit.filter((name) => owed.has(name) && !survey.hosts.has(name));
    const problems = [
        (0,problem/* warning */.$e)("not-caught-up", `No probe can tell whether ${(0,words/* countAndNames */.JN)(unprovable)} is back, so the catch-up leaves that to the next run.`, "To play them sooner, run the playbook with them as `limit`.", { hosts: (0,words/* namesOf */.eZ)(unprovable) }),
        (0,problem/* warning */.$e)("not-caught-up", `The catch-up did not probe ${(0,words/* listed */.KE)(inNoPlay)}, which no play is known to have before the run.`, "If a play finds its hosts at run time, name them in `pattern`. Otherwise check their groups.", { hosts: inNoPlay }),
    ];
    return {
        awake: new Map([...findings].filter(([, finding]) => (0,model_status/* isReached */.xg)(finding))),
        problems: problems.filter((problem) => problem.hosts.length > 0),
    };
}

// EXTERNAL MODULE: ./src/launch/checkout.ts
var checkout = __webpack_require__(39467);
// EXTERNAL MODULE: ./src/model/policy.ts
var policy = __webpack_require__(979);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
;// CONCATENATED MODULE: ./src/modes/catching-up/lost-hosts.ts





/** What becomes of an owed host that the inventory lacks, and what to do. */
const TEXTS = {
    gone: ["No catch-up is owed there any more.", "If that is a mistake, correct the inventory, and start a run."],
    large: [
        "The loss is above `max_shrink`, so a catch-up is still owed there.",
        "Look for an inventory source that lost them. If they are gone for good, start a run with `accept_shrink`.",
    ],
    shallow: [
        "This shallow clone may be older than the run, so a catch-up is still owed there.",
        "Check out with `fetch-depth: 0`.",
    ],
};
/** Whether this checkout is known to be no older than the one of the run that owes the debt. */
function isAsNew(session, here, { ran, time }) {
    const then = ran?.commit;
    if (!then || !here || then === here)
        return !then || then === here;
    if ((0,checkout/* git */.$)(session, ["merge-base", "--is-ancestor", "--end-of-options", then, here]) !== undefined)
        return true;
    // A shallow clone does not show a commit's ancestors. One that was made after the run is newer all the same.
    return Date.parse((0,checkout/* git */.$)(session, ["show", "--no-patch", "--format=%cI", here])?.trim() ?? "") > Date.parse(time);
}
/** The owed hosts that have been taken out of the inventory. An older inventory lacks the hosts that came later. */
function lostHosts(session, here, owed, { hosts }, roster) {
    // A host that a task added was never in an inventory.
    const listed = hosts.filter(({ inventory }) => inventory === "present");
    const lacking = listed.filter(({ name }) => !roster.hosts.has(name));
    const lacked = new Set((0,words/* namesOf */.eZ)(lacking));
    const lasting = (some) => some.filter((entry) => !(0,policy/* isEphemeral */.aw)(entry, session.policy)).length;
    const most = ((session.policy.max_shrink ?? policy/* DEFAULT_MAX_SHRINK */.JQ) / 100) * lasting(listed);
    const isLargeLoss = roster.hosts.size === 0 || lasting(lacking) > Math.max(1, most);
    const kindOf = (debt) => {
        // With no new commit, nobody has taken the hosts out. A dynamic source may have failed in silence.
        if (isLargeLoss && (roster.hosts.size === 0 || debt.ran?.commit === here))
            return "large";
        if (isAsNew(session, here, debt))
            return "gone";
        return (0,checkout/* git */.$)(session, ["rev-parse", "--is-shallow-repository"])?.trim() === "true" ? "shallow" : undefined;
    };
    const absent = (0,collections/* groupsOf */.c1)(owed.filter(({ name }) => lacked.has(name)), ({ debt }) => debt.run).map((own) => ({ own, kind: kindOf(own[0].debt) }));
    const those = (wanted) => absent.flatMap(({ own, kind }) => (kind === wanted ? own : []));
    const problems = Object.entries(TEXTS).flatMap(([kind, [effect, fix]]) => {
        const own = those(kind);
        const message = `The inventory no longer has ${(0,words/* countAndNames */.JN)(own)}. ${effect}`;
        return own.length > 0 ? (0,problem/* warning */.$e)("hosts-left", message, fix, { hosts: (0,words/* namesOf */.eZ)(own) }) : [];
    });
    return { lost: new Map(those("gone").map(({ name, debt }) => [name, debt.time])), problems };
}

// EXTERNAL MODULE: ./src/modes/playing/updates.ts
var updates = __webpack_require__(99543);
;// CONCATENATED MODULE: ./src/modes/catch-up.ts

















async function play(session, prepared, probed, runPlaybooks) {
    const { run, ending } = await runPlaybooks(prepared);
    const findings = (0,run_evidence/* runFindings */.O)(session, run, ending);
    for (const [name, { status, reason }] of session.policy.on_untouched === "probe" ? findings : []) {
        const answer = probed.get(name);
        // A host that the run did not come to is still owed.
        if (status === "untouched" && answer && !(0,model_evidence/* wasPassedOver */.U7)({ reason }) && reason !== "interrupted")
            findings.set(name, { reason, ...answer });
    }
    const evidence = (0,run_evidence/* runEvidence */.f)(session, run, ending, findings);
    return { ...evidence, hosts: await (0,updates/* withUpdates */.B)(session, prepared.invocation, run, evidence.hosts) };
}
/** What is owed now. Refuses another job's playbooks. */
function owedOf(series, asked) {
    if (series.job && !(0,model_what_ran/* isSameJob */.c_)(asked, series.job)) {
        throw new problem/* InputError */.dz(`This catch-up would play ${(0,model_what_ran/* jobText */.x3)(asked)}, but the job of the scope is ${(0,model_what_ran/* jobText */.x3)(series.job)}.`, "Give the catch-up the same `playbook`, `tags` and `skip_tags`. If those have changed, start a run with `accept_job: true` first.");
    }
    return (0,fleet_owed/* owedIn */.Bg)(new fold/* Fold */.a(series, new Date()));
}
function noRunProblems({ scope, job }) {
    if (job)
        return [];
    const message = `The scope \`${scope}\` has no run that says what it ran, so this catch-up plays nobody.`;
    return [
        (0,problem/* warning */.$e)("not-caught-up", message, "Start a run with this `scope`, without `catch_up` and not in check mode."),
    ];
}
/** Repeats the runs that could not reach some hosts, on those of them that answer now. */
async function catchUp(session, job) {
    const { shard, scope = "" } = session.settings;
    const invocation = await (0,arguments_invocation/* prepareInvocation */.a)(session);
    if (invocation.playbooks.length === 0)
        throw new problem/* InputError */.dz("No playbook is given.", "Name the run's in `playbook`.");
    let ran = { ...(await (0,what_ran/* whatRan */.o)(session, invocation)), limited: true, catch_up: "" };
    const found = { answered: [], lost: new Map() };
    const nobody = (problems) => ({
        ...(0,model_evidence/* onlyProblems */.T0)(problems),
        ran,
        shard,
        catchUp: found,
        allowsNoTarget: true,
    });
    const atStart = job.history ?? (await job.readScope(scope));
    if ("problem" in atStart)
        return nobody([atStart.problem]);
    const owedAtStart = owedOf(atStart.series, ran);
    if (owedAtStart.length === 0)
        return nobody(noRunProblems(atStart.series));
    return (0,prepare/* withPlaybooks */.B)(session, invocation, async (prepared, runPlaybooks) => {
        const survey = (0,survey_survey.requireSurvey)(prepared.survey);
        ran = { ...(await (0,what_ran/* whatRan */.o)(session, invocation, survey)), limited: true, catch_up: "" };
        const left = lostHosts(session, ran.commit, owedAtStart, atStart.series, survey.roster);
        found.lost = left.lost;
        const playable = new Set((0,words/* namesOf */.eZ)(owedAtStart.filter((host) => host.ran)));
        const { awake, problems } = await awakeAmong(session, prepared.invocation, survey, playable);
        problems.push(...left.problems);
        if (session.signal.aborted)
            return nobody(problems);
        // A run, or another catch-up, may have ended while the hosts were being probed.
        const now = awake.size > 0 ? await job.readScope(scope) : atStart;
        if ("problem" in now)
            return nobody([now.problem]);
        const owed = owedOf((0,fleet_owed/* withoutLostDebts */.Vs)(now.series, left.lost), ran);
        const unplayable = (0,fleet_owed/* notCaughtUp */.JX)(owed, now.series.job, ran);
        const answering = owed.filter((host) => host.ran && awake.has(host.name));
        const due = answering.filter((host) => !(0,model_what_ran/* differenceFrom */.mX)(host.ran, ran));
        const ofOtherCommit = (host) => (0,model_what_ran/* differenceFrom */.mX)(host.ran, ran)?.commit !== undefined;
        found.answered = (0,words/* namesOf */.eZ)(answering);
        if (due.length === 0) {
            const ofThisCommit = answering.filter((host) => !ofOtherCommit(host));
            const refusals = (0,fleet_owed/* notCaughtUp */.JX)(ofThisCommit, now.series.job, ran).map(({ message, fix, hosts }) => (0,problem/* failure */.V2)("bad-input", message, fix, { hosts }));
            return nobody([...refusals, ...problems, ...unplayable]);
        }
        const [newest] = due;
        const ways = (0,probe_machines/* waysOf */.UV)(due.flatMap(({ name }) => survey.hosts.get(name) ?? []));
        const machines = await (0,probe_machines/* machinesOf */.qv)(ways, {
            env: invocation.env,
            cwd: session.paths.directory,
            signal: session.signal,
        });
        const elsewhere = (0,fleet_owed/* leadingElsewhere */.Li)(owed, machines, now.series, session.policy);
        problems.push(...elsewhere.problems);
        found.answered = found.answered.filter((name) => !elsewhere.names.has(name));
        // Hosts whose run had other plays for the controller wait for the next catch-up.
        const alike = due.filter((host) => host.ran?.without_controller === newest.ran?.without_controller);
        const names = new Set((0,words/* namesOf */.eZ)(alike).filter((name) => !elsewhere.names.has(name)));
        if (names.size === 0)
            return nobody([...problems, ...unplayable]);
        const own = (0,narrow/* narrow */.s)(survey, (name) => names.has(name), session, !newest.ran?.without_controller);
        const narrowed = { ...prepared, invocation: { ...prepared.invocation, limit: own.limit }, survey: own.survey };
        const played = await play(session, narrowed, awake, runPlaybooks);
        const wasCancelled = session.signal.aborted || played.ansible.signal !== undefined;
        return {
            ...(0,model_evidence/* withProblems */.rB)(played, [...problems, ...unplayable]),
            ran: { ...ran, catch_up: newest.debt.run, stopped: wasCancelled || undefined },
            hosts: played.hosts.map((host) => ((0,model_status/* isReached */.xg)(host) ? { ...host, machine: machines.get(host.name) } : host)),
            shard,
            catchUp: found,
            // Its inventory may be an old one, and it is judged only on the hosts that it played.
            roster: undefined,
            untargeted: undefined,
            unmatchedPlays: [],
            allowsNoTarget: true,
        };
    });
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