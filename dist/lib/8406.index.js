"use strict";
exports.id = 8406;
exports.ids = [8406];
exports.modules = {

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

/***/ 88406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withRecords: () => (/* binding */ withRecords)
/* harmony export */ });
/* harmony import */ var _evidence_combine_namesakes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80431);
/* harmony import */ var _evidence_combine_runs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4562);
/* harmony import */ var _evidence_combine_what_ran_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96865);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46860);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78203);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90333);
/* harmony import */ var _printed_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52719);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96918);








/** A record has no words of a host. The log has them, masked by whatever wrote it. */
function withDetails(evidence, logged) {
    const hosts = evidence.hosts.map((host) => {
        const own = logged.get(host.name);
        const isSameTrouble = own && ((0,_model_status_js__WEBPACK_IMPORTED_MODULE_6__/* .isDown */ .Pj)(host) ? (0,_model_status_js__WEBPACK_IMPORTED_MODULE_6__/* .isDown */ .Pj)(own) : own.status === host.status && host.status === "failed");
        return isSameTrouble && !host.detail ? { ...host, detail: own.detail } : host;
    });
    return { ...evidence, hosts };
}
/** The evidence of logs that hold records. What the text shows of a host stands only where no record covers it. */
function withRecords(text, logs, session) {
    const replays = logs.map(({ name, summary: { records } }) => {
        const { runs, flaws } = (0,_replay_js__WEBPACK_IMPORTED_MODULE_5__.replay)(records.accepted, session);
        return { runs, problems: (0,_printed_js__WEBPACK_IMPORTED_MODULE_4__.recordProblems)(`the log ${name}`, [...records.flaws, ...flaws]) };
    });
    const problems = replays.flatMap((one) => one.problems);
    const played = (0,_evidence_combine_namesakes_js__WEBPACK_IMPORTED_MODULE_0__/* .withNamesakesApart */ .Zn)(replays.flatMap((one) => one.runs), session);
    const runs = played.map(({ evidence }) => evidence);
    // The text alone would call a dead host ok, and this run was meant to be known better.
    const doubted = (hosts) => problems.length > 0 ? hosts.map((host) => ({ ...host, doubt: "bad-record" })) : hosts;
    if (runs.length === 0)
        return (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .withProblems */ .rB)({ ...text, hosts: doubted(text.hosts), withinLimit: (0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(text.hosts) }, problems);
    const recorded = new Set(replays.flatMap((one) => one.runs).flatMap(({ evidence }) => (0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(evidence.hosts)));
    const isWhole = logs.every(({ summary }) => summary.records.uncovered + summary.adHocRuns === 0);
    const isUncovered = ({ name, reason, evidence }) => logs.some(({ summary }) => summary.records.isUncovered(name)) ||
        (!recorded.has(name) &&
            (!isWhole || (reason === "not-in-log" && evidence === "none" && text.roster?.hosts.has(name) === true)));
    const superseded = [
        "unknown-targets",
        "may-be-check",
        "evidence-incomplete",
        "unparsed-inventory",
        "unmatched-pattern",
        "duplicate-host",
        "delegate-unreachable",
        "local-hosts",
    ];
    const rest = isWhole
        ? {
            ...text,
            tasks: [],
            unmatchedPlays: [],
            allowsNoTarget: true,
            problems: text.problems.filter(({ code }) => !superseded.includes(code)),
        }
        : text;
    const joined = (0,_evidence_combine_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .combineRuns */ .G)([...runs, { ...rest, hosts: doubted(text.hosts.filter(isUncovered)) }]);
    const ran = isWhole
        ? (0,_evidence_combine_what_ran_js__WEBPACK_IMPORTED_MODULE_7__/* .mergeWhatRan */ .i)(runs.map(({ kind, ran }) => ({ mode: "audit", kind, ran })), true)
        : undefined;
    return {
        ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .withProblems */ .rB)(withDetails(joined, new Map(text.hosts.map((host) => [host.name, host]))), problems),
        ran: ran && { ...ran, stopped: runs.some((run) => run.ran?.stopped) || undefined },
        roster: text.roster ?? joined.roster,
        fatalError: text.fatalError,
    };
}


/***/ }),

/***/ 96918:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replay: () => (/* binding */ replay)
/* harmony export */ });
/* harmony import */ var _evidence_launched_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20407);
/* harmony import */ var _evidence_run_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99942);
/* harmony import */ var _model_report_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25162);
/* harmony import */ var _model_report_what_ran_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6416);
/* harmony import */ var _model_report_work_fields_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30861);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(78203);
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89764);
/* harmony import */ var _system_debug_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95666);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90333);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13626);










/** Gives an event the fields that a record leaves out. */
function filledIn(event, host = "") {
    switch (event.event) {
        case "host": {
            const { network_os } = event;
            const route = network_os ? { transport: "", device: true, network_os, address: "", shell: null } : undefined;
            return { ...event, source: null, route };
        }
        case "play":
            return { ...event, name: event.written_name, pattern: "" };
        case "task":
        case "listed_task":
            return { ...event, name: (0,_model_work_js__WEBPACK_IMPORTED_MODULE_5__/* .taskTitle */ .Oj)({ role: event.role ?? undefined, name: event.written_name }) };
        case "unmatched":
            return { ...event, play_tasks: event.play_tasks.map((task) => ({ ...task, name: task.written_name })) };
        case "outline":
            return { ...event, delegations: [], opening: [], rollout: null };
        case "fault":
            return { ...event, message: "The recorder met an error of its own" };
        case "opened":
        case "io":
            return { ...event, host, peer: event.peer ?? host };
        default:
            return host ? { ...event, host } : event;
    }
}
function* eventsOf({ timeline, steps, states, texts }) {
    for (const entry of timeline) {
        if ("event" in entry) {
            yield filledIn(entry);
            continue;
        }
        const takers = entry.order.map(() => []);
        for (const [host, gaps] of Object.entries(entry.hosts)) {
            let at = -1;
            for (const gap of gaps) {
                at += gap;
                takers[at].push(host);
            }
        }
        for (const [at, step] of entry.order.entries())
            for (const host of takers[at])
                for (const event of steps[step])
                    yield filledIn(event, host);
    }
    for (const [host, values] of Object.entries(states)) {
        const text = (part) => (typeof part === "number" ? (texts[part] ?? "") : part);
        yield {
            event: "state",
            host,
            values: Array.isArray(values) ? values.map(([name, value]) => [text(name), text(value)]) : values,
        };
    }
}
function replayed(packed, session) {
    const document = (0,_format_js__WEBPACK_IMPORTED_MODULE_8__/* .unpack */ .l1)(packed);
    const { launch } = document;
    const run = (0,_evidence_launched_js__WEBPACK_IMPORTED_MODULE_0__/* .launchedRun */ .A)(session, launch, document.survey.map((event) => filledIn(event)));
    for (const event of eventsOf(document))
        run.add(event);
    const { evidence } = (0,_evidence_launched_js__WEBPACK_IMPORTED_MODULE_0__/* .asLaunched */ .n)(session, { launch, run, evidence: (0,_evidence_run_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .runEvidence */ .f)(session, run, run.ownEnding()) });
    const [started, ended] = [document.launch.started, run.exit?.time].map((time) => new Date(time * 1000).toISOString());
    const machines = new Map(Object.entries(document.machines));
    // Success is never dated later than it happened, and trouble never earlier.
    const hosts = evidence.hosts.map((host) => _model_report_report_js__WEBPACK_IMPORTED_MODULE_2__/* .observedHostSchema */ .g.parse({
        ...host,
        observed: (0,_model_status_js__WEBPACK_IMPORTED_MODULE_9__/* .isHealthy */ .Wr)(host) ? started : ended,
        machine: machines.get(host.name),
    }));
    _model_report_what_ran_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .whatRanSchema */ .xr.parse(evidence.ran);
    _model_report_work_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .taskSchema */ .v.omit({ counts: true }).array().parse(evidence.tasks);
    return { launch, run, evidence: { ...evidence, hosts } };
}
/** Puts a record's events through the code that a live run's go through. One that no recorder can have written is a flaw. */
function replay(records, session) {
    const flaws = [];
    const runs = records.flatMap((record) => {
        try {
            return replayed(record, session);
        }
        catch (error) {
            (0,_system_debug_js__WEBPACK_IMPORTED_MODULE_6__/* .debug */ .Yz)(`A record cannot be replayed: ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}`);
            flaws.push({ line: record.start ?? 0, why: "is damaged" });
            return [];
        }
    });
    return { runs, flaws };
}


/***/ })

};
;