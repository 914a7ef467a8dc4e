"use strict";
exports.id = 9722;
exports.ids = [9722,8614];
exports.modules = {

/***/ 85438:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ runOwnPlay)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_tail_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(20647);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34225);
/* harmony import */ var _arguments_arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81712);
/* harmony import */ var _follow_events_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34030);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7390);
/* harmony import */ var _plugin_folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80761);
/* harmony import */ var _secret_feed_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77496);
/* harmony import */ var _with_plugin_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(12019);










/** Options that choose or shape tasks, and so have no place in a playbook of Rollcall's own. */
const TASK_OPTIONS = ["--check", "--diff", "--step", "--start-at-task", "--verbose", "--forks"];
/**
 * Writes a playbook of Rollcall's own, once for each folder of the user's playbooks. Ansible finds plugins and
 * collections beside the playbooks that it is given, so those are linked in. Callbacks are not.
 */
function ownPlaybooks(session, { playbooks }, play) {
    const { paths, scratch } = session;
    const folders = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)(playbooks.map((playbook) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(paths.forAnsible(playbook))));
    return (folders.length > 0 ? folders : [paths.directory]).map((folder, index) => {
        const plays = [index === 0 ? play : { hosts: "localhost", gather_facts: false }];
        const path = scratch.write((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch.fresh("playbook"), "rollcall.yml"), JSON.stringify(plays));
        for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).filter((entry) => /^(collections|(?!callback)\w+_plugins)$/.test(entry))) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), name));
        }
        return path;
    });
}
/** Runs a play of Rollcall's own on the user's inventory, unseen by the user's callbacks and log. */
async function runOwnPlay(session, invocation, play, { job, options = [], onEvent }) {
    const { scratch, paths } = session;
    const secrets = new _secret_feed_js__WEBPACK_IMPORTED_MODULE_6__/* .SecretFeed */ .R(session);
    const prompts = new _output_js__WEBPACK_IMPORTED_MODULE_4__/* .HeldOutput */ .r((0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .showOutput */ .J)(session, secrets), ["stdout", "stderr"]);
    const stderr = new _system_tail_js__WEBPACK_IMPORTED_MODULE_9__/* .Tail */ .P(64 * 1024);
    const playbooks = ownPlaybooks(session, invocation, play);
    const events = scratch.write(scratch.fresh("events"), "");
    const follower = (0,_follow_events_js__WEBPACK_IMPORTED_MODULE_3__/* .followEvents */ .Z)(events, (event) => (event.event === "started" ? prompts.drop() : onEvent(event)));
    try {
        const ending = await (0,_with_plugin_js__WEBPACK_IMPORTED_MODULE_7__/* .runWithPlugin */ .V)(session, {
            job: { playbooks: invocation.playbooks, directory: paths.directory, events, secrets: secrets.job, ...job },
            argv: (0,_arguments_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .commandLine */ .ay)(playbooks, [...(0,_arguments_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)(invocation.options, TASK_OPTIONS), ...options]),
            isOwnCommand: true,
            interactive: session.interactive,
            env: {
                ...invocation.env,
                ANSIBLE_STDOUT_CALLBACK: "minimal",
                ANSIBLE_CALLBACK_PLUGINS: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_plugin_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .pluginFolder */ .S)(session), "callback"),
                ANSIBLE_CALLBACKS_ENABLED: "rollcall",
                ANSIBLE_LOG_PATH: "/dev/null",
                ANSIBLE_RETRY_FILES_ENABLED: "0",
                PYTHONUNBUFFERED: "1",
                ANSIBLE_NOCOLOR: "1",
                ANSIBLE_FORCE_COLOR: "0",
            },
            onOutput(text, stream, bytes) {
                if (stream === "stderr")
                    stderr.add(text);
                return prompts.write(bytes, stream);
            },
        });
        return { ending, stderr: stderr.text };
    }
    finally {
        follower.stop();
        secrets.stop();
        prompts.drop();
    }
}


/***/ }),

/***/ 59722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  probeFirst: () => (/* binding */ probeFirst),
  probeUntouched: () => (/* binding */ probeUntouched)
});

// EXTERNAL MODULE: ./src/model/evidence.ts
var evidence = __webpack_require__(46860);
// EXTERNAL MODULE: ./src/model/problem.ts
var model_problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
// EXTERNAL MODULE: ./src/evidence/reach/inference.ts
var inference = __webpack_require__(41918);
// EXTERNAL MODULE: ./src/evidence/selection/tags.ts
var selection_tags = __webpack_require__(12155);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
;// CONCATENATED MODULE: ./src/probe/before-run.ts
// What a probe can, and cannot, say about the run that is to follow it.






/** The steps of connecting that come before any account is named. */
const BEFORE_LOGIN = ["name", "tcp", "bastion", "handshake", "host-key"];
/** What the playbook replaces of each host's connection, before the first task that is sure to use it. */
function replacedParts({ plays, outlines, hello, hosts: all }) {
    const parts = new Map();
    const waiting = new Set(all.keys());
    for (const { play, opening } of outlines) {
        const hosts = plays.find(({ id }) => id === play)?.hosts ?? [];
        for (const task of opening.filter(({ tags }) => (0,selection_tags/* isSelected */.sp)(tags, hello))) {
            const { replaces } = task;
            const connects = (0,selection_tags/* mayConnect */.g5)(task) || (0,inference/* builtinName */.NZ)(task) === "gather_facts";
            if (replaces && (replaces.of !== "task" || connects)) {
                const affected = { any: waiting, named: [replaces.name ?? ""], host: hosts, task: hosts }[replaces.of];
                for (const name of affected)
                    if (waiting.has(name))
                        (0,collections/* ensure */.D8)(parts, name, () => []).push(replaces.part);
            }
            if (!connects || task.optional || (0,inference/* isInclude */.dd)(task))
                continue;
            for (const name of hosts)
                if (!all.get(name)?.runs_locally)
                    waiting.delete(name);
            break;
        }
    }
    return parts;
}
/** The hosts that failed a probe of an account or an address which the run will not use. */
function wronglyProbed(survey, findings) {
    return [...replacedParts(survey)].flatMap(([name, parts]) => {
        const finding = findings.get(name);
        if (!finding || !(0,model_status/* isTargeted */.N2)(finding) || (0,model_status/* isHealthy */.Wr)(finding))
            return [];
        const mayCure = { address: true, account: !BEFORE_LOGIN.includes(finding.step), setup: !(0,model_status/* isDown */.Pj)(finding) };
        return parts.some((part) => mayCure[part]) ? [name] : [];
    });
}
/** As Ansible reads a size in `serial`. */
function batchSize(size, hosts) {
    const amount = Number.parseInt(size, 10);
    return size.endsWith("%") ? Math.floor((amount / 100) * hosts) || 1 : amount > 0 ? amount : hosts;
}
/** Leaving out a dead canary would make the next host the canary. `judged` are the probed hosts, with their waivers. */
function deadCanaryProblem({ plays, outlines }, judged) {
    const dead = new Map(judged.filter(model_status/* isDown */.Pj).map((host) => [host.name, host]));
    for (const { play: id, rollout } of outlines) {
        const play = plays.find((one) => one.id === id);
        if (!rollout || !play)
            continue;
        const own = new Set(play.hosts);
        const inOrder = rollout.hosts.filter((name) => own.has(name));
        // A waived host is passed over, and the batch that then comes first must not be dead either.
        const canaries = [inOrder, inOrder.filter((name) => !dead.get(name)?.waiver)]
            .map((hosts) => hosts.slice(0, batchSize(rollout.first, hosts.length)))
            .find((batch) => batch.every((name) => dead.has(name)) && batch.some((name) => !dead.get(name)?.waiver));
        if (!canaries)
            continue;
        return (0,model_problem/* failure */.V2)("not-started", `The first batch of the play \`${play.name}\` (${(0,words/* listed */.KE)(canaries)}) is down, so the playbook was not started.`, "Fix those hosts, or put others first. If the next hosts may go first in their place, a waiver accepts it.", { hosts: canaries });
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/probe/probe.ts
var probe = __webpack_require__(65396);
// EXTERNAL MODULE: ./src/probe/targets.ts + 1 modules
var targets = __webpack_require__(48614);
;// CONCATENATED MODULE: ./src/modes/playing/preflight.ts
// The probes around a playbook: before it, to leave dead hosts out, and after it, of the hosts that it never touched.







const ALL_DOWN = (0,model_problem/* failure */.V2)("not-started", "Every target is down, so the playbook was not started.", "Look first at this runner's network and credentials.");
const ALL_WAIVED = (0,model_problem/* warning */.$e)("not-started", "Every host that was probed is down, and a waiver accepts that. None of them was played.", "Run it again when the hosts are back. With a history, a catch-up does that for you.");
/** Whether the playbook may start after this preflight. */
function clearance({ settings }, job, survey, probed, untrusted) {
    const assuming = (finding) => ({
        ...probed,
        hosts: probed.hosts.map((host) => untrusted.has(host.name) ? { name: host.name, groups: host.groups, ...finding } : host),
    });
    // Plays may still find their hosts at run time, so having none yet is no objection.
    const { verdict, hosts } = job.judge({ ...assuming((0,evidence/* found */.F9)("answered", "none")), allowsNoTarget: true });
    const problem = settings.preflight === "gate" && verdict === "fail"
        ? (0,model_problem/* failure */.V2)("not-started", "The preflight did not meet the policy, so the playbook was not started.", "Fix the hosts. To run without them, accept them with a waiver or `min_coverage`, or set `preflight: skip`.")
        : deadCanaryProblem(survey, hosts);
    if (problem)
        return {
            stopped: { ...(0,evidence/* withProblems */.rB)(assuming((0,evidence/* untouched */.sF)("never-started")), [problem]), wasAborted: true },
            problems: [],
        };
    const targets = hosts.filter((host) => (0,model_status/* isTargeted */.N2)(host) && host.status !== "missing");
    if (targets.length === 0 || !targets.every(model_status/* isDown */.Pj))
        return { problems: [] };
    // One small shard may well be all asleep.
    const overAllShards = (own) => (settings.shard ? (0,model_problem/* provisional */.hG)(own) : own);
    // The playbook still starts, for the plays of the controller and the hosts that they add.
    if (targets.every(({ waiver }) => waiver))
        return { problems: [overAllShards(ALL_WAIVED)] };
    return { stopped: (0,evidence/* withProblems */.rB)(probed, [overAllShards(ALL_DOWN)]), problems: [] };
}
function unprobedProblems({ plays, unloadable }) {
    const names = [...(0,words/* namesOf */.eZ)(plays.filter(({ hosts }) => hosts === null)), ...unloadable];
    if (names.length === 0)
        return [];
    const message = `The preflight did not cover ${(0,words/* listed */.KE)(names.map((name) => `\`${name}\``))}, whose hosts cannot be known before the run.`;
    return [
        (0,model_problem/* warning */.$e)("not-probed", message, "The run itself still judges them. To probe them first, name them in a `preflight` step."),
    ];
}
/** `earlier` has what the probes for a command's earlier playbooks found, by host and route. It gets this probe's too. */
async function probeFirst(session, job, invocation, survey, earlier = new Map()) {
    const keyOf = (name) => JSON.stringify([name, survey.hosts.get(name)?.route]);
    const { evidence, findings, ofDelegates } = await (0,targets.probeTargets)(session, invocation, survey, {
        known: (name) => earlier.get(keyOf(name)),
    });
    const untrusted = new Set(wronglyProbed(survey, findings));
    // This playbook may mend those, so the next one asks again.
    for (const [name, finding] of findings)
        if (untrusted.has(name))
            earlier.delete(keyOf(name));
        else
            earlier.set(keyOf(name), finding);
    const { stopped, problems } = session.signal.aborted
        ? { stopped: evidence, problems: [] }
        : clearance(session, job, survey, evidence, untrusted);
    return {
        stopped,
        // Leaving out a host that shares its name with a group would leave out the group.
        leftOut: [...findings].filter(([name, finding]) => (0,model_status/* isDown */.Pj)(finding) && !untrusted.has(name) && !survey.roster.groups.includes(name)),
        problems: [...problems, ...unprobedProblems(survey)],
        ofDelegates,
    };
}
/** Keeps the reason, since being alive does not mean that a host got its work. */
async function probeUntouched(session, invocation, survey, { record }, findings) {
    const hosts = [...findings].flatMap(([name, { status }]) => status === "untouched" ? (record.hosts.get(name) ?? []) : []);
    try {
        for (const [name, probed] of await (0,probe/* probeHosts */.U)(session, invocation, survey, hosts)) {
            findings.set(name, { reason: findings.get(name)?.reason, ...probed });
        }
        return [];
    }
    catch (error) {
        // The playbook has run, and its results must not be lost with the probe.
        if (!(error instanceof model_problem/* InputError */.dz))
            throw error;
        return [{ ...error.problem, code: "evidence-incomplete" }];
    }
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


/***/ })

};
;