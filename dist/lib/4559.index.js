"use strict";
exports.id = 4559;
exports.ids = [4559];
exports.modules = {

/***/ 93528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nm: () => (/* binding */ combineHosts),
/* harmony export */   g$: () => (/* binding */ combineFindings),
/* harmony export */   ul: () => (/* binding */ wasNotNeeded)
/* harmony export */ });
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46860);
/* harmony import */ var _model_kind_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50043);
/* harmony import */ var _model_patched_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93974);
/* harmony import */ var _model_state_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20156);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78203);
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89764);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34225);
// The one way to combine several results for a host: playbooks under `watch`, runs in logs, and parts of a merge.







const WENT_WRONG = ["never-started", "interrupted", "failed-early", "redirected"];
/** The playbook had nothing to do on the host. That is no fault, so long as another has. */
function wasNotNeeded({ status, reason }) {
    return status === "untouched" && !WENT_WRONG.includes(reason);
}
/** The results that decide a host's status. */
function deciding(all, source) {
    const isProbe = (one) => !one.undone && (one.evidence === "probe" || one.status === "answered");
    const targeted = all.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isTargeted */ .N2);
    const played = targeted.filter((one) => !isProbe(one) && one.status !== "missing" && one.reason !== "unprovable");
    // A log can hide that the very playbook which left the host untouched is the one that it calls ok.
    const reached = played.filter((one) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isReached */ .xg)(one) && one.evidence !== "log");
    const needed = played.filter((one) => !wasNotNeeded(one) || !reached.some((other) => one.check_mode || !other.check_mode));
    const leftOut = targeted.filter((one) => one.kind !== "probe" && one.kind !== "scan" && (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isDown */ .Pj)(one));
    // A playbook's result wins over any probe. So does a run that had to leave the host out.
    // Among probes, one runner that gets through is enough.
    const ranks = [
        source === "playbooks" ? [...needed, ...leftOut] : needed,
        leftOut,
        targeted.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isReached */ .xg),
        targeted,
    ];
    return ranks.find((some) => some.length > 0) ?? all;
}
/** The worst of the results that decide. It suits a source that adds its runs up one by one. */
function combineFindings(all) {
    return deciding(all, "playbooks").reduce(_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .worseOf */ .WD);
}
/** What a host's records say together of its work, given the one that decides its status. */
function hostWork(worst, played, work) {
    const shown = played.filter((host) => host.work);
    // A run that broke off is worse than work left undone, which a waiver may cover.
    const wasCutShort = played.some((host) => host.status === "incomplete" && !host.undone);
    const undone = worst.undone && !wasCutShort ? played.flatMap((host) => host.undone ?? []) : undefined;
    const answers = shown.map((host) => host.earlier_answer);
    const held = played.filter((host) => host.must_run);
    return {
        ...(shown.length > 0 && (work ?? { work: shown[0]?.work })),
        check_mode: (played.length > 0 && played.every((host) => host.check_mode)) || undefined,
        undone,
        doubt: (0,_model_work_js__WEBPACK_IMPORTED_MODULE_2__/* .strongestDoubt */ .mM)(played),
        may_fail: played.some((host) => host.may_fail) ? (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(played.flatMap((host) => host.may_fail ?? [])) : undefined,
        must_run: held.length > 0 ? (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(held.flatMap((host) => host.must_run ?? [])) : undefined,
        // Where a later report has the host too, its results are judged together with the earlier ones.
        earlier_answer: answers.length > 0 && !answers.includes(undefined) ? answers.includes(true) : undefined,
    };
}
/** A clean answer says nothing of what a later playbook did. */
function updatesOf(all) {
    const updates = (0,_model_patched_js__WEBPACK_IMPORTED_MODULE_1__/* .standingUpdates */ .zz)(all);
    const isLater = ({ work, check_mode, updates: own, observed = "" }) => work !== undefined && !check_mode && !own && observed > (updates?.checked ?? "");
    return updates?.status === "current" && all.some(isLater) ? undefined : updates;
}
function combineHost(all, work, source) {
    const standing = deciding(all, source);
    const worst = standing.reduce(_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .worseOf */ .WD);
    const connected = standing.find((host) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isReached */ .xg)(host) && host.evidence !== "log");
    // One playbook reached it, and the next ended before its turn.
    const wasCutShort = source === "playbooks" && worst.status === "untouched" && !wasNotNeeded(worst) && connected;
    const alike = standing.filter(({ status }) => status === worst.status);
    const kind = (0,_model_kind_js__WEBPACK_IMPORTED_MODULE_5__/* .strongestKind */ .Ah)(alike);
    const dates = alike.filter((host) => (0,_model_kind_js__WEBPACK_IMPORTED_MODULE_5__/* .isReal */ .tE)(host.kind) === (0,_model_kind_js__WEBPACK_IMPORTED_MODULE_5__/* .isReal */ .tE)(kind)).map(({ observed }) => observed);
    return {
        ...worst,
        ...(wasCutShort && { status: "incomplete", evidence: connected.evidence }),
        ...hostWork(worst, standing, work),
        ...(0,_model_state_js__WEBPACK_IMPORTED_MODULE_6__/* .newestState */ .Qp)(all),
        updates: updatesOf(all),
        kind,
        observed: (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .observedAt */ .Cm)(worst, dates),
        groups: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(all.flatMap(({ groups }) => groups)),
        machine: all.findLast((host) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isReached */ .xg)(host) && host.machine)?.machine ?? worst.machine,
        subnet: worst.subnet ?? all.find((host) => host.subnet)?.subnet,
    };
}
/** Each host once. `work` is that of all its results together. */
function combineHosts(all, work, source) {
    return [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .indexBy */ .wQ)(all, ({ name }) => [name])].map(([name, own]) => own.length === 1 ? { ...own[0], ...work.get(name) } : combineHost(own, work.get(name), source));
}


/***/ }),

/***/ 80431:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zn: () => (/* binding */ withNamesakesApart),
/* harmony export */   ie: () => (/* binding */ whereIs),
/* harmony export */   o8: () => (/* binding */ inventoryOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46860);
/* harmony import */ var _model_host_name_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(21319);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28734);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(78203);
/* harmony import */ var _model_steps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11418);
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89764);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90333);
/* harmony import */ var _verdict_required_work_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41772);
/* harmony import */ var _verdict_work_rules_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14458);
// One name may stand for several machines, as in the inventories of staging and production. One must not count for another.











/** The name of a playbook's inventory, as seen from the folder in which the whole command started. */
function inventoryOf(launch, start) {
    return launch.inventory
        .map((source) => ((0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(source) && launch.directory ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(start, source) : source))
        .join(" ");
}
const PROXY = /(?:Proxy(?:Jump|Command)[= ]|(?<!\S)-[JF]) *("[^"]*"|'[^']*'|\S+)/gi;
/** Equal for one machine. Behind two bastions, one address is two machines. */
function whereIs({ address, route }) {
    const { ssh_args, ssh_common_args, ssh_extra_args } = route?.ssh ?? {};
    const proxies = [...[ssh_args, ssh_common_args, ssh_extra_args].join(" ").matchAll(PROXY)].map(([, value]) => value);
    return address && [address, ...proxies].join(" ");
}
/** The names that two inventories give to different machines. */
function namesInTwoInventories(all, start) {
    const entries = all.flatMap((played) => [...played.run.record.hosts.values()].map((host) => ({
        name: host.name,
        address: host.local ? undefined : whereIs(host),
        inventory: inventoryOf(played.launch, start),
    })));
    const differ = (own, field) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)(own.flatMap((entry) => entry[field] ?? [])).length > 1;
    return new Set([...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .indexBy */ .wQ)(entries, ({ name }) => [name])].flatMap(([name, own]) => differ(own, "address") && differ(own, "inventory") ? name : []));
}
/** A host that gets a new name keeps its old one as a group, so that a policy can name it in either way. */
function renamed(evidence, nameOf) {
    const { hosts, roster, withinLimit } = evidence;
    const groupsFor = (name, groups) => nameOf(name) === name ? groups : (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)([...groups, name]);
    return {
        ...evidence,
        hosts: hosts.map((host) => ({ ...host, name: nameOf(host.name), groups: groupsFor(host.name, host.groups) })),
        roster: roster && {
            ...roster,
            hosts: new Map([...roster.hosts].map(([name, groups]) => [nameOf(name), groupsFor(name, groups)])),
            addresses: new Map([...(roster.addresses ?? [])].map(([name, address]) => [nameOf(name), address])),
        },
        withinLimit: withinLimit?.map(nameOf),
    };
}
/** The hosts that one playbook found at two addresses, and for which it did other tasks at each. */
function hostsAtTwoAddresses(all) {
    const entries = all.flatMap(({ evidence: { hosts, tasks, ran }, run }) => hosts.flatMap((host) => {
        const address = whereIs(run.record.hosts.get((0,_model_host_name_js__WEBPACK_IMPORTED_MODULE_9__/* .inventoryName */ .m)(host)) ?? {});
        // Trouble at either address shows in the host's status.
        if (!address || (0,_model_status_js__WEBPACK_IMPORTED_MODULE_10__/* .isDown */ .Pj)(host) || host.status === "failed" || host.check_mode)
            return [];
        return { host, tasks, address, job: [host.name, ran?.playbooks, ran?.tags, ran?.skip_tags] };
    }));
    const doneIn = (own) => {
        const steps = own.flatMap(({ host, tasks }) => (0,_model_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .stepsOf */ .B_)(host, tasks));
        const work = steps.filter(({ task }) => task.kind === "task" && !task.rescue_of);
        return [...(0,_model_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .keysWith */ .$T)(work, ..._verdict_work_rules_js__WEBPACK_IMPORTED_MODULE_7__/* .DONE */ .DH)].sort().join();
    };
    const differing = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupsOf */ .c1)(entries, ({ job }) => job).filter((own) => {
        const machines = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupsOf */ .c1)(own, ({ address }) => address);
        return machines.length > 1 && new Set(machines.map(doneIn)).size > 1;
    });
    return differing.flat().map(({ host }) => host);
}
/** One inventory may give a name to several machines in turn, as a script does that reads the stage from its environment. */
function withDuplicatesInDoubt(all, policy) {
    const duplicates = all.length > 1 ? hostsAtTwoAddresses(all) : [];
    if (duplicates.length === 0)
        return all;
    const names = new Set((0,_util_words_js__WEBPACK_IMPORTED_MODULE_5__/* .namesOf */ .eZ)(duplicates));
    const termsOf = (0,_verdict_required_work_js__WEBPACK_IMPORTED_MODULE_6__/* .termFinder */ .L)(policy);
    const problem = (policy.enforce && duplicates.some((host) => termsOf(host)?.length) ? _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .failure */ .V2 : _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)("duplicate-name", `One inventory gave ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listed */ .KE)([...names])} another address when the playbook ran again, and the two machines did not get the same work.`, "Give each stage an inventory path of its own, such as a copy of its script, or a job of its own.", { hosts: [...names] });
    const inDoubt = (host) => names.has(host.name) ? { ...host, doubt: (0,_model_work_js__WEBPACK_IMPORTED_MODULE_4__/* .strongestDoubt */ .mM)([host, { doubt: "duplicate-name" }]) } : host;
    return all.map(({ evidence, ...played }) => ({
        ...played,
        evidence: (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .withProblems */ .rB)({ ...evidence, hosts: evidence.hosts.map(inDoubt) }, [problem]),
    }));
}
/**
 * Adds the inventory's path to each shared name. A host that the history has `stored` under such a name keeps it,
 * whichever other playbooks ran. Namesakes of one inventory cannot be told apart, so they are put in doubt.
 */
function withNamesakesApart(all, { paths, policy }, stored = new Set()) {
    const shared = namesInTwoInventories(all, paths.directory);
    const labelled = all.map((played) => {
        const inventory = inventoryOf(played.launch, paths.directory);
        const nameOf = (name) => {
            const long = (0,_model_host_name_js__WEBPACK_IMPORTED_MODULE_9__/* .withLabel */ .n)(name, inventory);
            return shared.has(name) || stored.has(long) ? long : name;
        };
        return { ...played, evidence: renamed(played.evidence, nameOf) };
    });
    return withDuplicatesInDoubt(labelled, policy);
}


/***/ }),

/***/ 4562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ combineRuns)
});

// EXTERNAL MODULE: ./src/model/evidence.ts
var evidence = __webpack_require__(46860);
// EXTERNAL MODULE: ./src/model/kind.ts
var kind = __webpack_require__(50043);
// EXTERNAL MODULE: ./src/model/what-ran.ts
var what_ran = __webpack_require__(87671);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/evidence/work/work-recorder.ts
var work_recorder = __webpack_require__(99089);
// EXTERNAL MODULE: ./src/evidence/combine/hosts.ts
var combine_hosts = __webpack_require__(93528);
// EXTERNAL MODULE: ./src/model/steps.ts
var steps = __webpack_require__(11418);
// EXTERNAL MODULE: ./src/model/task-results.ts
var task_results = __webpack_require__(46863);
;// CONCATENATED MODULE: ./src/evidence/combine/only-checked.ts



const NOT_SKIPPED = task_results/* TASK_RESULTS */.Dz.filter((result) => result !== "skipped" && result !== "left_out");
function workOf(entries) {
    return entries
        .flatMap(({ host, tasks }) => (0,steps/* stepsOf */.B_)(host, tasks))
        .filter(({ task }) => task.kind === "task" && !task.read_only);
}
function hasWorkLeft(entries) {
    const checks = entries.filter(({ host }) => host.check_mode);
    const real = entries.filter(({ host }) => !host.check_mode);
    if (checks.length === 0 || real.length === 0)
        return false;
    const played = (0,steps/* keysWith */.$T)(workOf(real), ...NOT_SKIPPED);
    return [...(0,steps/* keysWith */.$T)(workOf(checks), "changed", "unchecked")].some((key) => !played.has(key));
}
/** The hosts for which a check found work to do, in a task that every real run skipped or lacked. */
function onlyChecked(runs) {
    const entries = runs.flatMap(({ hosts, tasks }) => hosts.map((host) => ({ host, tasks })));
    const unfinished = (0,collections/* groupsOf */.c1)(entries, ({ host }) => host.name).filter(hasWorkLeft);
    return new Set(unfinished.map(([{ host }]) => host.name));
}

// EXTERNAL MODULE: ./src/evidence/combine/what-ran.ts
var combine_what_ran = __webpack_require__(96865);
;// CONCATENATED MODULE: ./src/evidence/combine/runs.ts









function joinRosters(rosters) {
    if (rosters.length === 0)
        return undefined;
    const entries = (0,collections/* indexBy */.wQ)(rosters.flatMap(({ hosts }) => [...hosts]), ([name]) => [name]);
    return {
        hosts: (0,collections/* mapValues */.LG)(entries, (own) => (0,collections/* unique */.Am)(own.flatMap(([, groups]) => groups))),
        groups: (0,collections/* unique */.Am)(rosters.flatMap(({ groups }) => groups)),
        addresses: new Map(rosters.flatMap(({ addresses = [] }) => [...addresses])),
        local: (0,collections/* unique */.Am)(rosters.flatMap(({ local = [] }) => local)),
    };
}
/** Tags that a script gives to all its playbooks need select work in only one of them. */
function withoutIdleSelections(runs) {
    const isIdle = ({ problems }) => problems.some(({ code }) => code === "nothing-selected");
    const selectionOf = ({ ran, kind }) => `${kind} ${ran && (0,what_ran/* selectionText */.A)(ran)}`;
    const fruitful = new Set(runs.filter((run) => !isIdle(run)).map(selectionOf));
    return runs.map((run) => {
        if (!isIdle(run) || !fruitful.has(selectionOf(run)))
            return run;
        return {
            ...run,
            hosts: run.hosts.flatMap((host) => ((0,combine_hosts/* wasNotNeeded */.ul)(host) ? [] : { ...host, doubt: undefined })),
            problems: run.problems.filter(({ code }) => code !== "nothing-selected"),
        };
    });
}
/** The evidence of several ansible-playbook commands, as that of the playbooks of one run. */
function combineRuns(given) {
    const runs = withoutIdleSelections(given);
    const recorder = new work_recorder/* WorkRecorder */.ev();
    for (const { tasks = [], hosts } of runs)
        recorder.addRun(tasks, hosts.map((host) => [host.name, host]));
    const unfinished = onlyChecked(runs);
    const hosts = (0,combine_hosts/* combineHosts */.Nm)(runs.flatMap((run) => run.hosts), recorder.byHost(), "playbooks").map((host) => (unfinished.has(host.name) ? { ...host, doubt: host.doubt ?? "only-checked" } : host));
    const telling = runs.find(({ ansible }) => ansible.exit_code) ?? runs.find(({ ansible }) => ansible.exit_code === 0) ?? runs[0];
    const isCheck = (0,kind/* isCheckJob */.sm)(hosts) ?? (runs.length > 0 && runs.every(({ kind }) => kind === "check"));
    const names = new Set((0,words/* namesOf */.eZ)(hosts));
    const roster = joinRosters(runs.flatMap((run) => run.roster ?? []));
    const withinLimit = (0,collections/* unique */.Am)(runs.flatMap((run) => run.withinLimit ?? (0,words/* namesOf */.eZ)(run.hosts)));
    const problems = (0,collections/* groupsOf */.c1)(runs.flatMap((run) => run.problems), ({ code, message }) => [code, message]);
    return {
        hosts,
        kind: isCheck ? "check" : "play",
        tasks: recorder.tasks,
        roster,
        withinLimit,
        untargeted: roster && withinLimit.filter((name) => roster.hosts.has(name) && !names.has(name)).length,
        ansible: { ...(telling?.ansible ?? evidence/* NO_ANSIBLE */.xK), check_mode: isCheck || undefined },
        ran: (0,combine_what_ran/* mergeWhatRan */.i)(runs.map(({ kind, ran }) => ({ mode: "run", kind, ran })), true),
        fatalError: telling?.fatalError,
        problems: problems.map(([first]) => first),
        unmatchedPlays: (0,collections/* groupsOf */.c1)(runs.flatMap((run) => run.unmatchedPlays ?? []), (play) => play).map(([first]) => first),
        allowsNoTarget: runs.every((run) => run.allowsNoTarget),
    };
}


/***/ }),

/***/ 96865:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ mergeWhatRan)
/* harmony export */ });
/* harmony import */ var _model_kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50043);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87671);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34225);



/** What the parts ran, as one run. `isWhole` says that no part is absent or at odds with the others. */
function mergeWhatRan(leaves, isWhole) {
    // A check gives no host its work, whatever it played. A scan is the job only where nothing was played.
    const real = leaves.filter(({ kind }) => (0,_model_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .isReal */ .tE)(kind));
    const parts = [real.filter(({ kind }) => kind !== "scan"), real].find((some) => some.length > 0) ?? leaves;
    const all = parts.flatMap(({ ran }) => ran ?? []);
    const [first] = all;
    if (!first)
        return undefined;
    // Parts that played different things do not add up to a run of any one of those jobs.
    const isOneJob = all.every((ran) => (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameJob */ .c_)(ran, first));
    const allOf = (field) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(all.flatMap((ran) => ran[field] ?? [])).sort();
    const command = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(all.flatMap((ran) => ran.command ?? []))
        .sort()
        .join("; ") || undefined;
    const start_at_task = all.find((ran) => ran.start_at_task)?.start_at_task;
    const shared = (field) => all.every((ran) => ran[field] === first[field]) ? first[field] : undefined;
    const variableNames = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(all.flatMap(({ variables = {} }) => Object.keys(variables))).sort();
    const sharedVariable = (name) => (all.every(({ variables }) => variables?.[name] === first.variables?.[name]) && first.variables?.[name]) || "";
    // A run that does not say what it ran was refused.
    const isStopped = !isWhole || parts.some(({ mode, ran }) => (mode === "run" || mode === "watch") && (!ran || ran.stopped));
    return {
        ...(isOneJob
            ? (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_1__/* .jobOf */ .Zw)(first)
            : { playbooks: allOf("playbooks"), tags: allOf("tags"), skip_tags: allOf("skip_tags"), start_at_task, command }),
        commit: shared("commit"),
        // An empty digest equals none, so no catch-up repeats parts that differ.
        content: all.some(({ content }) => content !== undefined) ? (shared("content") ?? "") : undefined,
        variables: first.variables && Object.fromEntries(variableNames.map((name) => [name, sharedVariable(name)])),
        limited: !isOneJob || all.some(({ limited }) => limited),
        without_controller: all.every((ran) => ran.without_controller) || undefined,
        stopped: isStopped || undefined,
        catch_up: shared("catch_up"),
    };
}


/***/ }),

/***/ 20407:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ launchedRun),
/* harmony export */   n: () => (/* binding */ asLaunched)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46860);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28734);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90333);
/* harmony import */ var _only_localhost_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17751);
/* harmony import */ var _playbook_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24066);
/* harmony import */ var _survey_controller_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68434);
/* harmony import */ var _survey_terms_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95587);
/* harmony import */ var _what_ran_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(18683);
// What is added to the evidence of an ansible-playbook that Rollcall did not start.









const DEFAULT_INVENTORY = "/etc/ansible/hosts";
function launchedRun(session, launch, surveyEvents) {
    const { directory = ".", playbooks } = launch;
    const shown = playbooks.map((path) => session.secrets.redactWritten(session.paths.shown((0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(path) ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(directory, path))));
    const survey = (0,_playbook_run_js__WEBPACK_IMPORTED_MODULE_5__/* .surveyOf */ .y)(launch, surveyEvents);
    const whole = "failure" in survey ? undefined : survey;
    return new _playbook_run_js__WEBPACK_IMPORTED_MODULE_5__/* .PlaybookRun */ .p(session, { launch, command: ["ansible-playbook", ...shown], survey, whole });
}
/** A pull's playbook may call its machine `localhost`. It has plays for other machines too, and a limit of many names. */
function asPull(evidence, { hello, batches, plays }) {
    const controller = hello?.controller ?? "localhost";
    const empty = [...plays.values()].filter(({ hosts }) => hosts?.length === 0);
    const missed = (0,_only_localhost_js__WEBPACK_IMPORTED_MODULE_4__/* .playsMissedByPull */ .R)(batches.flatMap(({ hosts }) => hosts), (0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(empty));
    const isNode = ({ name }) => (0,_survey_controller_js__WEBPACK_IMPORTED_MODULE_7__/* .isController */ .d)(name, controller);
    const name = evidence.hosts.find((host) => isNode(host) && !(0,_survey_controller_js__WEBPACK_IMPORTED_MODULE_7__/* .isController */ .d)(host.name, "localhost"))?.name ?? controller;
    const isInDoubt = missed.length > 0 && evidence.hosts.length > 0;
    const doubt = isInDoubt ? "only-localhost" : undefined;
    return {
        ...evidence,
        hosts: evidence.hosts.map((host) => (isNode(host) ? { ...host, name, doubt: host.doubt ?? doubt } : host)),
        problems: [
            ...evidence.problems.filter(({ code }) => code !== "limited-play" && code !== "unmatched-pattern"),
            ...(isInDoubt ? [(0,_only_localhost_js__WEBPACK_IMPORTED_MODULE_4__/* .onlyLocalhostProblem */ .Z)([name], missed)] : []),
        ],
        unmatchedPlays: [],
        roster: undefined,
        withinLimit: undefined,
    };
}
function whatRan(session, { launch, run, evidence }) {
    const { known, record, plan, exit } = run;
    const { tags = [], skip_tags = [] } = known?.hello ?? record.hello ?? {};
    return {
        playbooks: plan.command.slice(1),
        tags: (0,_what_ran_js__WEBPACK_IMPORTED_MODULE_8__/* .tagList */ .Tw)(tags, session),
        skip_tags: (0,_what_ran_js__WEBPACK_IMPORTED_MODULE_8__/* .tagList */ .Tw)(skip_tags, session),
        start_at_task: launch.start_at_task ?? undefined,
        commit: launch.commit ?? undefined,
        variables: known?.inputs?.variables,
        ...(0,_what_ran_js__WEBPACK_IMPORTED_MODULE_8__/* .limitOfRun */ .Mm)(launch.limit, known),
        stopped: !exit || (0,_what_ran_js__WEBPACK_IMPORTED_MODULE_8__/* .wasStopped */ .th)(evidence) || undefined,
    };
}
/** What fails this run, where mode `run` would have refused to start it. */
function inventoryProblems({ paths }, { launch, run, evidence }) {
    const { inventory, unparsed, limit, pull } = launch;
    const command = run.plan.command.join(" ");
    const shown = (sources) => (0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(sources.map((source) => paths.shown(source)));
    if (unparsed.length > 0 && !pull) {
        const message = `\`${command}\` could not parse the inventory source ${shown(unparsed)}, and ran without any hosts that are listed there.`;
        const fix = "Fix the source, or its path. If it is a file in an inventory folder and no inventory, add it to `inventory_ignore_patterns`.";
        return [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .failure */ .V2)("unparsed-inventory", message, fix)];
    }
    if (run.known?.roster.hosts.size === 0 && evidence.unmatchedPlays?.length && !pull) {
        const given = inventory.filter((source) => source !== DEFAULT_INVENTORY);
        const fix = given.length > 0
            ? `Find out why ${shown(given)} lists no host: check what writes it, or its plugin's filters and credentials.`
            : "Give it the inventory, with `-i`.";
        return [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .failure */ .V2)("no-targets", `\`${command}\` had an empty inventory, so a play found no host.`, fix)];
    }
    return run.known ? (0,_survey_terms_js__WEBPACK_IMPORTED_MODULE_6__/* .termProblems */ .T)("limit", limit, run.known.unknownTerms, run.known.roster) : [];
}
function asLaunched(session, played) {
    const { launch, run } = played;
    const evidence = {
        ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .withProblems */ .rB)(played.evidence, inventoryProblems(session, played)),
        kind: launch.check ? "check" : "play",
        withinLimit: run.known?.withinLimit,
        ran: whatRan(session, played),
    };
    return { ...played, evidence: launch.pull ? asPull(evidence, run.record) : evidence };
}


/***/ }),

/***/ 17751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ playsMissedByPull),
/* harmony export */   Z: () => (/* binding */ onlyLocalhostProblem)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28734);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);
/* harmony import */ var _survey_controller_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68434);



/** The plays that a pull may have missed: those with no host, where every task ran as `localhost`. */
function playsMissedByPull(played, emptyPlays) {
    return [...played].every((name) => (0,_survey_controller_js__WEBPACK_IMPORTED_MODULE_2__/* .isController */ .d)(name, "localhost")) ? [...emptyPlays] : [];
}
function onlyLocalhostProblem(nodes, plays) {
    const names = (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(plays.map((name) => `\`${name}\``));
    return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)("unmatched-play", `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(nodes.length, "node")} (${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(nodes)}) ran a pull only as \`localhost\`, and ${plays.length > 1 ? "the plays" : "the play"} ${names} matched no host.`, "Put the node's own host name in the pull's inventory. If those plays are for other machines, name the node's work in `must_run`, which needs the recorder.", { hosts: nodes });
}


/***/ }),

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

/***/ 29073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  watch: () => (/* binding */ watch)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/evidence/combine/namesakes.ts
var namesakes = __webpack_require__(80431);
// EXTERNAL MODULE: ./src/model/host-name.ts
var host_name = __webpack_require__(21319);
// EXTERNAL MODULE: ./src/model/steps.ts
var model_steps = __webpack_require__(11418);
// EXTERNAL MODULE: ./src/model/task-results.ts
var task_results = __webpack_require__(46863);
// EXTERNAL MODULE: ./src/model/work.ts
var work = __webpack_require__(89764);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/ranges.ts
var ranges = __webpack_require__(82272);
// EXTERNAL MODULE: ./src/verdict/consequences.ts
var consequences = __webpack_require__(87147);
// EXTERNAL MODULE: ./src/verdict/work-rules.ts
var work_rules = __webpack_require__(14458);
// EXTERNAL MODULE: ./src/evidence/combine/hosts.ts
var combine_hosts = __webpack_require__(93528);
;// CONCATENATED MODULE: ./src/evidence/combine/retries.ts










const TRIED = ["ran", "failed", "missed", "missed_allowed", "dropped", "unchecked"];
/** Equal for two tries of the same playbooks, whatever their limits. */
function jobOf({ evidence, launch }, start) {
    const { playbooks, tags, skip_tags, start_at_task, variables } = evidence.ran ?? {};
    return JSON.stringify([
        playbooks,
        tags,
        skip_tags,
        start_at_task,
        variables,
        launch.check,
        (0,namesakes/* inventoryOf */.o8)(launch, start),
    ]);
}
/** The tasks whose earlier result stands, since no later try ran them. */
function standingSteps({ host, tasks, calls }, later) {
    const again = later.map((one) => ({ ...one, tried: (0,model_steps/* keysWith */.$T)((0,model_steps/* stepsOf */.B_)(one.host, one.tasks), ...TRIED) }));
    // A script may repeat a playbook for other work, such as the next application. The arguments then differ.
    const needsSameCall = (step) => host.status !== "failed" && (0,model_steps/* has */.zy)(step, "error_hidden");
    const isReplaced = (step) => again.some((one) => one.tried.has((0,work/* taskKey */.Do)(step.task)) &&
        (!needsSameCall(step) || calls.isMadeGoodBy(one.calls, host.name, step.position)));
    const steps = (0,model_steps/* stepsOf */.B_)(host, tasks);
    const notRepeated = new Set(steps.filter((step) => (0,model_steps/* has */.zy)(step, ...TRIED, "not_needed", "not_run") && !isReplaced(step)));
    // Where a `rescue` may have rolled back work that no later try did again, the error that set it off stands too.
    const changes = [...notRepeated].filter((step) => (0,model_steps/* has */.zy)(step, "changed", "maybe_changed"));
    return steps.filter((step) => notRepeated.has(step) || ((0,model_steps/* has */.zy)(step, "failed") && (0,work_rules/* rollbackAfter */.Nc)(step, changes, changes)));
}
function withResults(host, results) {
    const byResult = (0,collections/* indexBy */.wQ)(results, ([, result]) => [result]);
    return { ...host, results: Object.fromEntries((0,collections/* mapValues */.LG)(byResult, (own) => (0,ranges/* toRanges */.eb)(own.map(([at]) => at)))) };
}
/** What is left of an earlier try: some results of tasks, under the status of the last try. */
function restOf(earlier, later) {
    const { host, tasks } = earlier;
    const steps = standingSteps(earlier, later);
    if (steps.length === 0)
        return [];
    const standing = new Set(steps.map(({ position }) => position));
    // A second try does not notify a handler again.
    const owesHandler = steps.some((step) => step.task.kind !== "task" && (0,model_steps/* has */.zy)(step, ...work_rules/* HANDLER_TROUBLES */.mQ));
    const kept = task_results/* TASK_RESULTS */.Dz.flatMap((result) => (0,work/* tasksWith */.hI)(host, result)
        .filter((at) => (result === "unhandled" ? owesHandler : standing.has(at)))
        .map((at) => {
        const wasFatal = result === "error_hidden" && (0,work_rules/* isSamePlace */.O1)(host.task?.place, tasks[at]?.place);
        return [at, wasFatal ? "not_retried" : result];
    }));
    const errors = host.errors?.filter(({ task }) => standing.has(task));
    return [withResults({ ...later.at(-1).host, errors }, kept)];
}
/**
 * A second try skips a task with `when: download is changed`, since the first did the download. If the first never came
 * to that task, it has not been done.
 */
function skippedForGood(last, earlier) {
    if (!earlier.some(({ host }) => (0,work/* hasChanged */.$H)(host)))
        return [];
    const steps = earlier.flatMap(({ host, tasks }) => (0,model_steps/* stepsOf */.B_)(host, tasks));
    const settled = (0,model_steps/* keysWith */.$T)(steps, ...TRIED, "skipped", "not_needed");
    const owed = (0,model_steps/* stepsOf */.B_)(last.host, last.tasks)
        .filter((step) => (0,model_steps/* has */.zy)(step, "not_needed") && /\bchanged\b/.test(step.task.condition ?? ""))
        .filter(({ task }) => !settled.has((0,work/* taskKey */.Do)(task)))
        .map(({ position }) => [position, "not_retried"]);
    return owed.length > 0 ? [withResults(last.host, owed)] : [];
}
/** Where a command plays the same thing again, a host's later result replaces its earlier one. */
function withoutRetried(all, start) {
    const byJobAndHost = new Map();
    const runs = all.map((played) => {
        const { evidence, run } = played;
        const job = jobOf(played, start);
        const hosts = evidence.hosts.map((host) => {
            const counts = Boolean(run.exit && host.work) && !(0,consequences/* isHeldBack */.PT)(host) && !(0,combine_hosts/* wasNotNeeded */.ul)(host);
            const own = { host, tasks: evidence.tasks ?? [], calls: run.work.calls, counts };
            const key = JSON.stringify([job, host.name, run.record.hosts.get((0,host_name/* inventoryName */.m)(host))?.address]);
            const tries = (0,collections/* ensure */.D8)(byJobAndHost, key, () => []);
            return { own, tries, index: tries.push(own) - 1 };
        });
        return { evidence, hosts };
    });
    return runs.map(({ evidence, hosts }) => ({
        ...evidence,
        hosts: hosts.flatMap(({ own, tries, index }) => {
            const later = tries.slice(index + 1).filter(({ counts }) => counts);
            return later.length > 0 ? restOf(own, later) : [own.host, ...skippedForGood(own, tries.slice(0, index))];
        }),
    }));
}

// EXTERNAL MODULE: ./src/evidence/combine/runs.ts + 1 modules
var combine_runs = __webpack_require__(4562);
// EXTERNAL MODULE: ./src/evidence/survey/terms.ts
var survey_terms = __webpack_require__(95587);
// EXTERNAL MODULE: ./src/launch/arguments/limit.ts
var arguments_limit = __webpack_require__(35159);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/launch/watch/job-name.ts

/** What may vary among Ansible's arguments in runs of one job, as it may in mode `run`. */
const VARYING = /\s(?:(?:(?:--limit|--extra-vars|--forks)(?:=|\s+)|-[lef]\s*)(?:"[^"]*"|'[^']*'|[^\s;&|])+|(?:-v+|--verbose|--diff|--check)(?![\w-]))/g;
const ANSIBLE_ARGUMENTS = /(?<=\bansible-(?:playbook|pull))\s.*/g;
/** A program, a target or a file. Anything else may be a secret. */
const PLAIN_WORD = /^(?:[a-z][a-z._-]{0,29}|[\w./-]{0,60}\.(?:sh|py|ya?ml)|\.\/[\w./-]{1,60})$/;
/**
 * Names the job of a command. A script may have a secret written into it, so only its first words are kept, with
 * three bytes of a hash for the rest: too few to give a secret back.
 */
function commandName(command, secrets) {
    const text = secrets
        .redactWritten(command)
        .replace(/^\s*#.*/gm, "")
        .replaceAll("\\\n", " ")
        .replace(ANSIBLE_ARGUMENTS, (own) => own.replace(VARYING, ""));
    const words = text.split(/\s+/).filter(Boolean);
    const unplain = words.findIndex((word, index) => index >= 2 || !PLAIN_WORD.test(word));
    if (unplain < 0)
        return words.join(" ");
    const hash = (0,external_node_crypto_.scryptSync)(words.join(" "), "rollcall", 3, { cost: 1024 }).toString("hex");
    return [...words.slice(0, unplain), `... (${hash})`].join(" ");
}

// EXTERNAL MODULE: ./src/model/clock.ts
var clock = __webpack_require__(99967);
// EXTERNAL MODULE: ./src/model/evidence.ts
var model_evidence = __webpack_require__(46860);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
// EXTERNAL MODULE: ./src/model/what-ran.ts
var what_ran = __webpack_require__(87671);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/evidence/ansible-errors.ts
var ansible_errors = __webpack_require__(61757);
// EXTERNAL MODULE: ./src/readers/logs/masked-names.ts
var masked_names = __webpack_require__(82416);
// EXTERNAL MODULE: ./src/readers/logs/recap.ts
var recap = __webpack_require__(3477);
;// CONCATENATED MODULE: ./src/modes/watching/problems.ts







const HOW_TO_RECORD = "Let the variables ROLLCALL_JOB and ANSIBLE_BECOME_PLUGINS through to it, as `sudo --preserve-env=...` does. In a container, on another machine or as a user other than root, put the plugin of `rollcall recorder callback_plugins` beside its playbook.";
/** Ansible ends on these before it loads a plugin. */
const EARLY_ERROR = /^(?:ERROR!|\[ERROR\]:|ansible-playbook: error:) (?:the playbook: |.*no\s+hosts\s+to\s+target|unrecognized arguments)/;
function oneHoldsOther(a, b) {
    return b !== undefined && ([...a].every((title) => b.has(title)) || [...b].every((title) => a.has(title)));
}
/** The hosts of the playbooks that the output shows, and that no record knows. */
function unrecordedHosts(shown, runs) {
    // Playbooks that run at once mix their lines, so rows are compared one by one, and without any prefix.
    const lastWord = (name) => name.split(" ").at(-1) ?? "";
    const rows = runs.flatMap(({ record }) => record.recaps.flatMap((recap) => [...recap]));
    const recorded = (0,collections/* indexBy */.wQ)(rows, ([name]) => [lastWord(name)]);
    /** For each recorded row, the tasks of the run that has shown it. */
    const used = new Map();
    // A recap without its plays, or after the same tasks or some of them, is one that the command has printed again.
    const isRecorded = (row, tasks) => {
        const candidates = (masked_names/* MASK */.v.test(row.name) ? rows : (recorded.get(lastWord(row.name)) ?? []))
            .map(([, counters]) => counters)
            .filter((counters) => (0,recap/* agrees */.ie)(row, counters));
        const counters = candidates.find((one) => tasks === undefined || oneHoldsOther(tasks, used.get(one))) ??
            candidates.find((one) => !used.has(one));
        if (counters && tasks && tasks.size >= (used.get(counters)?.size ?? 0))
            used.set(counters, tasks);
        return counters !== undefined;
    };
    const targets = new Set(runs.flatMap(({ record }) => [...record.hosts.keys()]));
    return (0,collections/* unique */.Am)(shown.flatMap(({ rows: own, hosts, hasStart, taskTitles }) => {
        if (own)
            return (0,words/* namesOf */.eZ)(own.filter((row) => !isRecorded(row, hasStart ? taskTitles : undefined)));
        return hasStart && !hosts.some((name) => targets.has(name)) ? hosts : [];
    }));
}
/** Playbooks that ran, or tried to, and of which there is no record. `runs` has the printed records too. */
function unrecordedProblems({ shown, unreported, logs, runs: live, ending: { stderr } }, runs) {
    const hosts = unrecordedHosts(shown, runs);
    if (hosts.length > 0)
        return [
            (0,problem/* failure */.V2)("not-recorded", `The output shows a playbook run on ${(0,words/* listed */.KE)(hosts)} that Rollcall's plugin did not record.`, `${HOW_TO_RECORD} If the command prints a log that earlier jobs wrote to, print only this job's part.`, { hosts }),
        ];
    const errors = logs.flatMap(({ flaws }) => flaws.get("stopped")?.detail ?? []);
    const early = [...errors, ...(0,ansible_errors/* plain */.pj)(stderr).split("\n")].find((error) => EARLY_ERROR.test(error));
    if (!early && unreported <= runs.length - live.length)
        return [];
    const message = "The command started an ansible-playbook that Rollcall's plugin did not record: it ended before it had its hosts, was left to run in the background, or did not get the plugin.";
    const fix = `Fix any error that it names, and make the command wait for it. ${early ? "" : HOW_TO_RECORD}`.trim();
    return [(0,problem/* failure */.V2)("not-recorded", message, fix, { detail: early })];
}
/** Results without a play: those of an ad-hoc command, or of an unrecorded playbook whose callback prints no play. */
function unjudgedProblems({ logs, shown }, runs) {
    const known = new Set([
        ...runs.flatMap(({ record }) => [...record.hosts.keys()]),
        ...shown.flatMap(({ hosts }) => hosts),
    ]);
    const hosts = logs
        .flatMap((log) => [...log.hosts])
        .flatMap(([name, finding]) => ((0,model_status/* isHealthy */.Wr)(finding) || known.has(name) ? [] : name));
    if (hosts.length === 0)
        return [];
    const message = `The output shows trouble on ${(0,words/* listed */.KE)(hosts)}, which no recorded playbook had. An ad-hoc command is not judged.`;
    return [(0,problem/* warning */.$e)("not-recorded", message, `If it was a playbook: ${HOW_TO_RECORD}`, { hosts })];
}
function unfinishedProblems({ runs }) {
    return runs
        .filter(({ exit }) => !exit)
        .map(({ plan: { command } }) => (0,problem/* failure */.V2)("exit-code", `\`${command.join(" ")}\` was killed, or was still running when the command ended.`, "Make the command wait for it. If it was killed, look for a time limit or a lack of memory."));
}
/** The command's own ending, where no playbook explains it. */
function commandProblems({ ending: { status: { code, signal }, }, }, runs, hasOtherError) {
    const how = signal ? `died by ${signal}` : `exited ${code}`;
    if (code !== 0 && runs.every(({ exit }) => exit?.code === 0))
        return [
            (0,problem/* failure */.V2)("command-failed", `The command ${how}${runs.length > 0 ? ", though its playbooks ended well" : ""}.`, "Read the end of its output."),
        ];
    if (runs.length > 0 || hasOtherError)
        return [];
    const fix = `Check that it is the right command. A syntax check, a listing and an ad-hoc command are no run. If it runs one out of sight: ${HOW_TO_RECORD}`;
    return [(0,problem/* failure */.V2)("no-run", "The command started no playbook that Rollcall could see.", fix)];
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/paths.ts
var config_paths = __webpack_require__(81066);
// EXTERNAL MODULE: ./src/evidence/launched.ts
var evidence_launched = __webpack_require__(20407);
// EXTERNAL MODULE: ./src/launch/checkout.ts
var checkout = __webpack_require__(39467);
// EXTERNAL MODULE: ./src/config/shell-words.ts
var shell_words = __webpack_require__(93368);
// EXTERNAL MODULE: ./src/ssh/credentials.ts + 2 modules
var ssh_credentials = __webpack_require__(336);
// EXTERNAL MODULE: ./src/system/child.ts + 1 modules
var child = __webpack_require__(16713);
// EXTERNAL MODULE: ./src/launch/ansible-command.ts + 2 modules
var ansible_command = __webpack_require__(95160);
// EXTERNAL MODULE: ./src/launch/arguments/arguments.ts
var arguments_arguments = __webpack_require__(81712);
// EXTERNAL MODULE: ./src/launch/plugin-folder.ts
var plugin_folder = __webpack_require__(80761);
;// CONCATENATED MODULE: ./src/launch/watch/command.ts









function programOf(command, { shell, scratch, env, paths }) {
    const [program = "", ...args] = shell
        ? [...shell, scratch.write("command.sh", `${command}\n`)]
        : (0,shell_words/* shellWords */.C)("command", command);
    if (!(0,child/* findProgram */.K)(program, env, paths.directory))
        throw new problem/* InputError */.dz(`The command's program \`${program}\` does not exist, or may not be run.`, "Correct it. For a pipe or a variable, use `sh -c '...'`.");
    return [program, ...args];
}
/** Rollcall reads the command's output, and the command still finds a terminal there if it would have. */
function inTerminal(argv, session) {
    const { terminal, env } = session;
    const python = terminal && (0,child/* findProgram */.K)("python3", env);
    if (!terminal || !python)
        return argv;
    const relay = (0,external_node_path_.join)((0,plugin_folder/* pluginFolder */.S)(session), "terminal/relay.py");
    return [python, "-IS", relay, String(terminal.rows), String(terminal.columns), terminal.streams.join(""), ...argv];
}
/** The connecting settings and the vault's password, all of which reach Ansible through the environment. */
function withCredentials(session) {
    const { vault_password } = session.settings;
    const credentials = (0,ssh_credentials/* prepareCredentials */.A)(session);
    const vault = vault_password && {
        ANSIBLE_VAULT_PASSWORD_FILE: session.scratch.write("vault_password", vault_password),
    };
    return { ...session.env, ...credentials.env, ...credentials.wrap(), ...vault };
}
/** Starts the user's command as it would run alone. */
function startCommand(session, command, processes) {
    const { pattern, preflight = "off" } = session.settings;
    return new ansible_command/* AnsibleCommand */.E(session, {
        argv: inTerminal(programOf(command, session), session),
        env: withCredentials(session),
        isOwnCommand: false,
        interactive: true,
        survey: { pattern: pattern ?? null, terms: (0,arguments_limit/* splitPattern */.zm)(pattern ?? "") },
        needsAnswer: preflight !== "off",
        onJobFile: (path) => processes.expect(path),
        onStart: (pid) => processes.start(pid),
    });
}
/** How the command started a playbook. With that, a probe connects as the playbook will. */
function invocationOf(session, { argv: [program = "", ...words], env, playbooks, limit }) {
    const { options } = (0,arguments_arguments/* parseArguments */.We)(words, (word) => playbooks.includes(word));
    // It may be that of a virtual environment.
    const path = (0,external_node_path_.basename)(program) === "ansible-playbook" ? `${(0,external_node_path_.dirname)(program)}:${env.PATH}` : env.PATH;
    return {
        playbooks,
        options: (0,arguments_arguments/* without */.FF)(options, ["--limit"]),
        limit: limit.length > 0 ? (0,arguments_limit/* limitOf */.LF)(limit, session) : undefined,
        env: { ...env, PATH: path },
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/system/process-tree.ts
var process_tree = __webpack_require__(45333);
;// CONCATENATED MODULE: ./src/launch/watch/processes.ts



/** The command line of one of Ansible's own programs. plugin/rollcall_recorder/start/launch.py has the same. */
const ANSIBLE_PROGRAM = /^[^\0]*python[\d.]*\0(?:-\w+\0)*(?:[^\0]*\/)?ansible(?:(?:-|\0|\.cli\.)(playbook|inventory|console|pull))?\0/;
/** Ansible takes any prefix that fits only one option, as Python's argparse does. */
const RUNS_NO_PLAY = /\0(?:--(?:sy|list-|he|vers)|-h\0)/;
/** Python takes longer than this to load Ansible. */
const POLL_MS = 200;
/** For a process that the command has left behind, and that may be about to become Ansible. */
const LAST_LOOK_MS = 250;
/**
 * Finds each ansible-playbook that a command starts, whether or not it comes to load the plugin. One that has a
 * mistake in its arguments does not, and a script can hide both its output and its exit code. It needs /proc.
 */
class PlaybookProcesses {
    found = new Set();
    /** The command's living processes that are not Ansible, or not yet. */
    #own = new Set();
    #inAnsible = new Set();
    #seen = new Set();
    /** It is in the environment of the command, and not in that of Ansible's tasks. */
    #variable = "";
    #timer;
    expect(jobFile) {
        this.#variable = `ROLLCALL_JOB=${jobFile}\0`;
    }
    start(command) {
        this.#own.add(command);
        if ((0,process_tree/* readProc */.lK)("self/stat"))
            this.#timer = setInterval(() => this.#look(), POLL_MS);
    }
    async stop() {
        if (!this.#timer)
            return;
        this.#look();
        if (this.#own.size > 0)
            await (0,promises_.setTimeout)(LAST_LOOK_MS);
        this.#look();
        clearInterval(this.#timer);
    }
    #look() {
        const living = new Set((0,external_node_fs_.readdirSync)("/proc")
            .map(Number)
            .filter(Boolean)
            .sort((a, b) => a - b));
        for (const pid of living) {
            if (!this.#seen.has(pid) && !this.#own.has(pid))
                this.#place(pid);
            if (this.#own.has(pid))
                this.#inspect(pid);
        }
        for (const some of [this.#own, this.#inAnsible])
            for (const pid of some)
                if (!living.has(pid))
                    some.delete(pid);
        this.#seen = living;
    }
    #place(pid) {
        const parent = Number(/^PPid:\s*(\d+)/m.exec((0,process_tree/* readProc */.lK)(`${pid}/status`))?.[1]);
        // Its parent may have become Ansible since the last look.
        if (this.#own.has(parent))
            this.#inspect(parent);
        if (this.#inAnsible.has(parent))
            this.#inAnsible.add(pid);
        else if (this.#own.has(parent) || (0,process_tree/* readProc */.lK)(`${pid}/environ`).includes(this.#variable))
            this.#own.add(pid);
    }
    #inspect(pid) {
        const line = (0,process_tree/* readProc */.lK)(`${pid}/cmdline`);
        const [isAnsible, program] = ANSIBLE_PROGRAM.exec(line) ?? [];
        if (!isAnsible || program === "pull")
            return;
        this.#own.delete(pid);
        this.#inAnsible.add(pid);
        const environment = (0,process_tree/* readProc */.lK)(`${pid}/environ`);
        // A Rollcall that the command has started answers for its own playbooks.
        const isAnothers = environment.includes("ROLLCALL_JOB=") && !environment.includes(this.#variable);
        if (program === "playbook" && !RUNS_NO_PLAY.test(line) && !isAnothers)
            this.found.add(pid);
    }
}

// EXTERNAL MODULE: ./src/model/patched.ts
var patched = __webpack_require__(93974);
// EXTERNAL MODULE: ./src/modes/playing/play.ts
var play = __webpack_require__(4003);
// EXTERNAL MODULE: ./src/modes/playing/updates.ts
var updates = __webpack_require__(99543);
;// CONCATENATED MODULE: ./src/modes/watching/watched-command.ts














/** The probe for one playbook of several. It cannot say that the inventory has lost a host. */
function asPart(probed, inventory) {
    // A later inventory may have a namesake. The policy may use the name and the group that the host would then get.
    const hosts = probed.hosts.map((host) => ({
        ...host,
        groups: (0,collections/* unique */.Am)([...host.groups, host.name, (0,host_name/* withLabel */.n)(host.name, inventory)]),
    }));
    return { ...probed, hosts, roster: undefined, isPartial: true };
}
/** The playbooks of one command, each of which goes the way that the playbook of mode `run` goes. */
class Playbooks {
    session;
    job;
    command;
    #played = [];
    started = [];
    /** How to connect as each playbook that was let run did. */
    #ways = new Map();
    #probed = new Map();
    constructor(session, job, command) {
        this.session = session;
        this.job = job;
        this.command = command;
    }
    /** Settles once the playbook has its answer, so that the next one knows what its probe found. */
    answer(waiting) {
        return new Promise((answered) => {
            const played = this.#play(waiting, answered).finally(() => {
                waiting.stop();
                answered();
            });
            this.#played.push(played);
        });
    }
    /** All the playbooks, once the command has ended. A host is asked for its updates once, as the last of them reached it. */
    async ended() {
        const asked = new Set();
        const all = [];
        for (const played of (await Promise.all(this.#played)).reverse()) {
            const { run, evidence } = played;
            const way = this.#ways.get(run);
            const keyOf = ({ name }) => JSON.stringify([name, (0,namesakes/* whereIs */.ie)(run.record.hosts.get(name) ?? {})]);
            const fresh = evidence.hosts.filter((host) => !asked.has(keyOf(host)));
            const answers = (way ? await (0,updates/* withUpdates */.B)(way.session, way.invocation, run, fresh) : []).filter((host) => host.updates);
            for (const host of answers)
                asked.add(keyOf(host));
            const byName = new Map(answers.map((host) => [host.name, host]));
            all.unshift({
                ...played,
                evidence: { ...evidence, hosts: evidence.hosts.map((host) => byName.get(host.name) ?? host) },
            });
        }
        return all;
    }
    async #play(waiting, answered) {
        const { session, command } = this;
        const { launched, surveyEvents } = waiting;
        const launch = { ...launched, commit: this.#commitOf(waiting) };
        const run = (0,evidence_launched/* launchedRun */.A)(session, launch, surveyEvents);
        const { hosts = new Map(), groups = [] } = run.known?.roster ?? {};
        session.secrets.keepHosts(["localhost", ...hosts.keys(), ...groups]);
        const invocation = invocationOf(session, launched);
        const runPlaybooks = async ({ invocation: { limit } }) => {
            this.started.push(run);
            this.#ways.set(run, { session: this.#sessionOf(waiting), invocation });
            await waiting.start(run, { record: true, limit: limit === invocation.limit ? undefined : limit?.argument });
            answered();
            return { run, ending: run.ownEnding(await command.ended) };
        };
        const judge = (probed) => this.job.judge(launched.pid === command.pid ? probed : asPart(probed, (0,namesakes/* inventoryOf */.o8)(launch, session.paths.directory)));
        let evidence;
        try {
            evidence = await (0,play/* play */.Z)(this.#sessionOf(waiting), { judge }, { ...run.plan, invocation }, runPlaybooks, this.#probed);
        }
        catch (error) {
            evidence = (0,model_evidence/* onlyProblems */.T0)([(0,problem/* problemOf */.Zw)(error)]);
        }
        return (0,evidence_launched/* asLaunched */.n)(session, { launch, run, evidence });
    }
    #commitOf({ launched: { directory, playbooks } }) {
        return (0,checkout/* git */.$)(this.session, ["-C", directory, "-C", (0,external_node_path_.dirname)(playbooks[0] ?? "."), "rev-parse", "HEAD"])?.trim();
    }
    /** A probe starts where the playbook did. A pull runs on its host, so there is nothing to probe. */
    #sessionOf({ launched: { directory, pull } }) {
        const { settings, policy, paths } = this.session;
        if (pull)
            return { ...this.session, settings: { ...settings, preflight: "off" } };
        const probes = (settings.preflight ?? "off") !== "off" || policy.on_untouched === "probe" || (0,patched/* checksUpdates */.yH)(policy);
        return probes ? { ...this.session, paths: new config_paths/* Paths */.Jh(paths.root, directory) } : this.session;
    }
}
async function watchCommand(session, job, text) {
    const processes = new PlaybookProcesses();
    const command = startCommand(session, text, processes);
    const playbooks = new Playbooks(session, job, command);
    const pids = [];
    const endDeferral = session.deferInterrupt?.();
    try {
        for (let waiting = await command.next(); waiting; waiting = await command.next()) {
            if (!waiting.launched.is_nested)
                pids.push(waiting.launched.pid);
            await playbooks.answer(waiting);
        }
    }
    finally {
        endDeferral?.();
        await Promise.all([command.stop(), processes.stop()]);
    }
    return {
        ending: await command.ended,
        played: await playbooks.ended(),
        runs: playbooks.started,
        isPlaybook: pids.some((pid) => pid === command.pid),
        // Counted, since a sandbox may give a process another id than the one that is seen here.
        unreported: Math.max(0, processes.found.size - pids.length),
        logs: Object.values(command.shown.parsers ?? {}).map(({ summary }) => summary),
        shown: command.shown.runs,
    };
}

;// CONCATENATED MODULE: ./src/modes/watch.ts















/** An old log that the command has printed is not its own run. Another machine's clock may differ a little. */
function isOld({ launch, run }, commandStarted) {
    const started = new Date(launch.started * 1000);
    return run.known?.hello.controller === (0,external_node_os_.hostname)() ? started < commandStarted : (0,clock/* isInFuture */.L)(commandStarted, started);
}
/** The records in the output, of playbooks that ran where the command's environment did not reach. */
async function printedRuns(session, { logs }, started) {
    const all = logs.map(({ records }) => records);
    if (all.every(({ isEmpty }) => isEmpty))
        return { played: [], problems: [] };
    const { PrintedRecords, recordProblems } = await __webpack_require__.e(/* import() */ 2719).then(__webpack_require__.bind(__webpack_require__, 52719));
    const { replay } = await Promise.all(/* import() */[__webpack_require__.e(7597), __webpack_require__.e(5162), __webpack_require__.e(6918)]).then(__webpack_require__.bind(__webpack_require__, 96918));
    PrintedRecords.pairAcross(all);
    const { runs, flaws } = replay(all.flatMap(({ accepted }) => accepted), session);
    return {
        played: runs.filter((played) => !isOld(played, started)),
        problems: recordProblems("the output", [...all.flatMap((records) => records.flaws), ...flaws]),
    };
}
/** The terms of `pattern` that no inventory of the command has. */
function patternProblems({ settings }, { played }, { roster }) {
    const terms = (0,arguments_limit/* splitPattern */.zm)(settings.pattern ?? "");
    const unknown = terms.filter((term) => played.every(({ run }) => run.known?.unknownTerms.has(term)));
    return roster && played.length > 0 ? (0,survey_terms/* termProblems */.T)("pattern", terms, new Set(unknown), roster) : [];
}
/** Runs a command, and takes the playbooks that it starts for those of one run. */
async function watch(session, job) {
    const { settings, paths, signal } = session;
    if (!settings.command)
        throw new problem/* InputError */.dz("No command is given.", "Give it in `command`. On the CLI it follows `--`.");
    const started = new Date();
    const watched = await watchCommand(session, job, settings.command);
    const printed = await printedRuns(session, watched, started);
    const runs = [...watched.runs, ...printed.played.map(({ run }) => run)];
    const series = job.history?.series;
    const named = (0,namesakes/* withNamesakesApart */.Zn)([...watched.played, ...printed.played], session, new Set((0,words/* namesOf */.eZ)(series?.hosts ?? [])));
    const parts = withoutRetried(named, paths.directory);
    const combined = (0,combine_runs/* combineRuns */.G)(parts);
    const unrecorded = [...printed.problems, ...unrecordedProblems(watched, runs)];
    const wasRefused = watched.runs.length < watched.played.length;
    const isCutShort = watched.ending.status.code !== 0 || wasRefused || unrecorded.length > 0 || runs.some(({ exit }) => !exit);
    const hasUnknownRest = isCutShort && !watched.isPlaybook;
    const evidence = (0,model_evidence/* withProblems */.rB)(combined, [
        ...unfinishedProblems(watched),
        ...unrecorded,
        ...unjudgedProblems(watched, runs),
        ...(signal.aborted || wasRefused ? [] : commandProblems(watched, runs, unrecorded.length > 0)),
        ...(hasUnknownRest ? [] : patternProblems(session, watched, combined)),
    ]);
    evidence.ran = {
        playbooks: [],
        ...combined.ran,
        command: commandName(settings.command, session.secrets),
        // A script may take its tags from its environment. One that was cut short has not shown them all.
        configured: isCutShort ? undefined : (0,what_ran/* selectionText */.A)(combined.ran ?? {}),
        limited: parts.some(({ hosts, ran }) => hosts.some(model_status/* isTargeted */.N2) && ran?.limited),
        stopped: combined.ran?.stopped || hasUnknownRest || undefined,
    };
    if (!hasUnknownRest)
        return evidence;
    return (await Promise.all(/* import() */[__webpack_require__.e(1124), __webpack_require__.e(9975), __webpack_require__.e(3671)]).then(__webpack_require__.bind(__webpack_require__, 23671))).asCutShort(evidence, session.policy, series);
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

/***/ 82416:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ unmaskedNames),
/* harmony export */   v: () => (/* binding */ MASK)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34225);
/* harmony import */ var _util_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3596);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);



/** What a CI system, or Ansible from 2.22, prints in place of a secret. */
const MASK = /\*{3}|\$REDACTED\$/;
/** Each round may settle names that the one before left with two candidates. */
const MOST_ROUNDS = 5;
/**
 * The real names of hosts that a log shows with a secret masked, as `db-$REDACTED$`. A name is settled only if it
 * fits exactly one of the targets that the log does not show, and no other name is left with that target alone.
 */
function unmaskedNames(shown, targets) {
    const absent = [...targets].filter((name) => !shown.has(name));
    const open = new Map();
    for (const name of shown) {
        // "*** (2)" is a second row with the same name, so neither can be told from the other.
        if (!MASK.test(name) || shown.has(`${name} (2)`))
            continue;
        const pattern = (0,_util_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .joinAtStars */ .L7)(name.split(MASK).map(_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .Nt), "s");
        open.set(name, absent.filter((target) => pattern.test(target)));
    }
    const real = new Map();
    for (let round = 0; round < MOST_ROUNDS; round++) {
        const taken = new Set(real.values());
        const claims = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .indexBy */ .wQ)(open.keys(), (name) => {
            const left = (open.get(name) ?? []).filter((target) => !taken.has(target));
            return left.length === 1 ? left : [];
        });
        for (const [target, [name, rival]] of claims)
            if (name && !rival)
                real.set(name, target);
    }
    return real;
}


/***/ }),

/***/ 3477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V2: () => (/* binding */ isSameRow),
/* harmony export */   bp: () => (/* binding */ parseCounters),
/* harmony export */   ie: () => (/* binding */ agrees)
/* harmony export */ });
/* harmony import */ var _masked_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82416);

const EVERY_MASK = new RegExp(_masked_names_js__WEBPACK_IMPORTED_MODULE_0__/* .MASK */ .v, "g");
/**
 * Reads "ok=1 changed=0 ...", of which Ansible has had four, five and seven. A number that is also a secret is masked,
 * and is read as the least that it can be. No row is without a 0, unless that is the secret.
 */
function parseCounters(name, printed) {
    const isZeroMasked = _masked_names_js__WEBPACK_IMPORTED_MODULE_0__/* .MASK */ .v.test(printed) && !printed.includes("0");
    const text = printed.replace(EVERY_MASK, isZeroMasked ? "0" : "1");
    const counter = (pattern) => Number(pattern.exec(text)?.[1] ?? 0);
    const rescued = counter(/rescued=(\d+)/);
    return {
        name,
        ok: counter(/ok=(\d+)/),
        changed: counter(/changed=(\d+)/),
        unreachable: counter(/unreachable=(\d+)/),
        failures: counter(/failed=(\d+)/),
        forgiven: rescued + counter(/ignored=(\d+)/),
        rescued,
        skipped: counter(/skipped=(\d+)/),
        isMasked: text !== printed,
        isOkMasked: /ok=\d*[*$]/.test(printed),
        isZeroMasked,
    };
}
function isSameRow(a, b) {
    return a.ok === b.ok && a.unreachable === b.unreachable && a.failures === b.failures && a.forgiven === b.forgiven;
}
/** A number that is also a secret is masked, and then it is known only whether it is 0. */
function agrees(row, counters) {
    const same = (a, b) => (row.isMasked ? a > 0 === b > 0 : a === b);
    const columns = ["ok", "changed", "failures", "unreachable", "skipped", "rescued"];
    return (columns.every((column) => same(row[column], counters[column])) && same(row.forgiven - row.rescued, counters.ignored));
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