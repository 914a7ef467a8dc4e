"use strict";
exports.id = 5252;
exports.ids = [5252,7156];
exports.modules = {

/***/ 18503:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ addressDigest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** An address may be a secret, so `expected_hosts` and the inventory are compared by this. */
function addressDigest(address) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(address.toLowerCase()).digest("hex").slice(0, 16);
}


/***/ }),

/***/ 61757:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dv: () => (/* binding */ withoutExcerpts),
/* harmony export */   Hp: () => (/* binding */ vaultRefusal),
/* harmony export */   VS: () => (/* binding */ lastError),
/* harmony export */   pj: () => (/* binding */ plain)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28734);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35349);



const ERROR_START = /^(?:ERROR!|\[ERROR\]:|ERROR:|ansible-playbook: error:|sudo:) ?/gm;
const LOCATION = /appears to be in '([^']+)': line (\d+)|^Origin: (.+?):(\d+)/m;
function plain(output) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(output).replace(/\r\n?/g, "\n");
}
/** The error that Ansible ended on, from the end of its standard error. */
function lastError(stderr, paths) {
    const text = plain(stderr);
    const start = [...text.matchAll(ERROR_START)].at(-1);
    if (!start)
        return undefined;
    const body = text.slice(start.index).replace(/^(?:ERROR!|\[ERROR\]:) ?/, "");
    const [, oldFile, oldLine, file = oldFile, line = oldLine] = LOCATION.exec(body) ?? [];
    return { message: withoutExcerpts(body), place: file ? paths.place(`${file}:${line}`) : undefined };
}
/** The refusal for an error of Ansible's, if the error is that a vault could not be opened. */
function vaultRefusal(error = "") {
    const isMissing = /no vault secrets (?:were )?found(?! that could)|vault password (?:or secret )?must be specified/i.test(error);
    if (!isMissing && !/Decryption failed|undecryptable variable/i.test(error))
        return undefined;
    return new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`Ansible could not open a vault: ${isMissing ? "no vault password is given" : "the vault password is missing or wrong"}.`, "Set `vault_password`, or give each vault's password in `vault_ids`.", { detail: withoutExcerpts(error) });
}
/** Drops the usage text, and the lines of a file that Ansible quotes: an inventory's may hold passwords. */
function withoutExcerpts(text) {
    return text
        .replace(/^usage: [\s\S]*?(?=^\S.*error:|$(?![\s\S]))/gm, "")
        .replace(/The\s+offending\s+line\s+appears\s+to\s+be:[\s\S]*?(?=^\[WARNING|^ERROR|$(?![\s\S]))/gm, "\n")
        .replace(/(\w*(?:pass|secret|token)\w*=)\S+/gi, `$1${_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF}`)
        .replace(/^ *(?:\d+ .*|\d+|\^.*)$/gm, "")
        .replace(/\n\s*\n/g, "\n")
        .trim();
}


/***/ }),

/***/ 24066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ PlaybookRun),
/* harmony export */   y: () => (/* binding */ surveyOf)
/* harmony export */ });
/* harmony import */ var _reach_io_outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88520);
/* harmony import */ var _run_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12406);
/* harmony import */ var _survey_survey_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57156);
/* harmony import */ var _work_run_work_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52464);




/** Under ansible-pull, the local connection is the one that reaches the host. */
function asOnHost(event) {
    if (event.event === "host")
        return { ...event, local: false, runs_locally: false };
    if ((event.event === "opened" || event.event === "io") && event.transport === "local")
        return { ...event, transport: _reach_io_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .PULL */ .S, ...(event.event === "io" && { ran_locally: false }) };
    return event;
}
/** The survey of an ansible-playbook that Rollcall did not start. */
function surveyOf({ pull }, events) {
    return (0,_survey_survey_js__WEBPACK_IMPORTED_MODULE_2__/* .readSurvey */ .F)(pull ? events.map(asOnHost) : events);
}
/** One ansible-playbook. Its events come live, or from a printed record. */
class PlaybookRun {
    plan;
    known;
    record;
    work;
    exit;
    constructor({ paths }, plan) {
        this.plan = plan;
        this.known = "failure" in plan.survey ? undefined : plan.survey;
        this.record = new _run_record_js__WEBPACK_IMPORTED_MODULE_1__/* .RunRecord */ .d(this.known?.hosts.values() ?? [], this.known?.plays ?? []);
        this.work = new _work_run_work_js__WEBPACK_IMPORTED_MODULE_3__/* .RunWork */ .t(paths);
    }
    add(given) {
        const event = this.plan.launch.pull ? asOnHost(given) : given;
        if (event.event === "exit")
            this.exit = event;
        this.record.add(event);
        this.work.add(event);
    }
    /** For a playbook that was only a part of its command. */
    ownEnding({ stderr = "", unknownSecrets } = {}) {
        const code = this.exit?.code ?? null;
        return { status: { code, signal: null }, stderr: code ? stderr : "", unknownSecrets };
    }
}


/***/ }),

/***/ 88520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ PULL),
/* harmony export */   s: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41815);

/** Stands for the local connection of ansible-pull, which runs on the host itself. */
const PULL = "pull";
/** These raise an error when they cannot connect, so an exit status is the remote command's own. */
const RAISING_TRANSPORTS = new Set([
    "ssh",
    "paramiko",
    "paramiko_ssh",
    "winrm",
    "psrp",
    "ansible.netcommon.libssh",
    "mitogen_ssh",
    PULL,
]);
const SSH_FAILURE = 255;
/** These run a program on the controller, and return its exit status whether or not it found the container. */
const ENGINES = /(?:^|\.)(?:podman|buildah|chroot|docker|docker_api|kubectl|oc|lxd|incus)$/;
/** The engines that never exit 1 for an error of their own. */
const STRICT_ENGINES = /(?:^|\.)(?:podman|chroot)$/;
/** From here up, the exit statuses are reserved for the engine and the shell. */
const ENGINE_FAILURE = 125;
function isEngineError(io) {
    return (0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .hasMark */ .mP)(io, "daemon") || ((io.rc === ENGINE_FAILURE || io.rc === SSH_FAILURE) && (0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .hasMark */ .mP)(io, "engine"));
}
/** Whether a non-zero status came from a command in the container. An engine that fails always says why. */
function ranInContainer(io) {
    const { rc = 0, transport = "", stdout, stderr } = io;
    if ((0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .hasMark */ .mP)(io, "noCommand") && rc > ENGINE_FAILURE)
        return true;
    if (rc >= ENGINE_FAILURE)
        return stderr ? (0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .hasMark */ .mP)(io, "shell") : !stdout;
    if (rc > 1 || stdout || !stderr)
        return rc > 0;
    return STRICT_ENGINES.test(transport) && !(0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .saysNothing */ ._X)(io) && !(0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .hasMark */ .mP)(io, "engineLog");
}
function outcomeOf(io) {
    const { rc, transport = "" } = io;
    if (rc === 0 || io.module || io.session)
        return "answered";
    if (io.gave_up)
        return io.session === false ? "silent" : "doubtful";
    if (rc === undefined) {
        if ((0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .causeIn */ .Po)(io) === "remote-setup")
            return "setup";
        return io.broken ? "failed" : "doubtful";
    }
    if (RAISING_TRANSPORTS.has(transport))
        return rc > 0 && rc !== SSH_FAILURE ? "answered" : "doubtful";
    if (!ENGINES.test(transport))
        return "doubtful";
    if (isEngineError(io))
        return "failed";
    return ranInContainer(io) ? "answered" : "doubtful";
}


/***/ }),

/***/ 12406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ RunRecord)
});

// EXTERNAL MODULE: ./src/model/work.ts
var work = __webpack_require__(89764);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/verdict/classify.ts
var classify = __webpack_require__(41815);
// EXTERNAL MODULE: ./src/evidence/reach/inference.ts
var inference = __webpack_require__(41918);
// EXTERNAL MODULE: ./src/evidence/reach/io-outcome.ts
var io_outcome = __webpack_require__(88520);
// EXTERNAL MODULE: ./src/evidence/reach/redirections.ts
var redirections = __webpack_require__(77470);
;// CONCATENATED MODULE: ./src/evidence/reach/sockets.ts

/** Follows ssh's control sockets. ssh names a socket by address, port and user, and ignores the route. */
class ControlSockets {
    #sockets = new Map();
    /** By ssh command. Known only for commands that share a socket's path with another. */
    #routes = new Map();
    /** Give it only the calls that were answered. */
    add(host, { id, is_new, leads_elsewhere, command, routes }) {
        const socket = (0,collections/* ensure */.D8)(this.#sockets, id, () => ({ users: new Map(), sentElsewhere: new Set() }));
        if (is_new)
            socket.opener ??= { host, command };
        if (leads_elsewhere)
            socket.sentElsewhere.add(host);
        (0,collections/* ensure */.D8)(socket.users, command, () => new Set()).add(host);
        for (const [known, route] of Object.entries(routes))
            this.#routes.set(known, route);
    }
    clashes() {
        return [...this.#sockets.values()].flatMap(({ opener, users, sentElsewhere }) => {
            if (!opener && sentElsewhere.size > 0)
                return [{ misrouted: [...sentElsewhere] }];
            const routeOf = (command) => this.#routes.get(command);
            if (new Set([...users.keys()].map(routeOf)).size < 2)
                return [];
            const strangers = [...users].filter(([command]) => !opener || routeOf(command) !== routeOf(opener.command));
            const misrouted = new Set(strangers.flatMap(([, hosts]) => [...hosts]));
            // One host may well be reached by two routes.
            if (opener)
                misrouted.delete(opener.host);
            return misrouted.size > (opener ? 0 : 1) ? [{ owner: opener?.host, misrouted: [...misrouted] }] : [];
        });
    }
}

;// CONCATENATED MODULE: ./src/evidence/reach/contacts.ts






const GAVE_UP = {
    become: "Ansible stopped waiting for the become prompt, and nothing shows that a session had opened",
    task: "The task's `timeout` ran out, and nothing shows that a session had opened",
};
/** Actions that connect to the host by themselves, and not through Ansible's connection. */
const SELF_CONNECTING = /(?:^|\.)synchronize$/;
/** Follows connections and results, crediting each to the host at its far end. */
class Contacts {
    sockets = new ControlSockets();
    #redirections = new redirections/* Redirections */.Q();
    #hosts = new Map();
    #visits = new Map();
    of(host) {
        return (0,collections/* ensure */.D8)(this.#hosts, host, () => ({ bypasses: new Set(), failedIncludes: 0 }));
    }
    all() {
        return this.#hosts.entries();
    }
    /** The connection that last worked, for each host that had one. */
    ways() {
        return new Map([...this.#hosts].flatMap(([name, { way }]) => (way ? [[name, way]] : [])));
    }
    wasTried(host) {
        const { reached, outage, setup } = this.#hosts.get(host) ?? {};
        return Boolean(reached || outage || setup);
    }
    /** A task had opened a connection to the host, and has not ended. */
    isBusy(host) {
        return this.#visits.has(host);
    }
    opened(opened) {
        (0,collections/* ensure */.D8)(this.#visits, opened.host, () => []).push(opened);
        if (opened.listed)
            this.of(opened.peer).isListedDelegate = true;
    }
    io(io) {
        const peer = this.of(io.peer);
        if (io.listed)
            peer.isListedDelegate = true;
        if (io.ran_locally)
            peer.localTask ??= io.task;
        if (io.transport === "local" || io.device)
            return;
        const visit = this.#visitOf(io);
        const outcome = (0,io_outcome/* outcomeOf */.s)(io);
        const trouble = io.gave_up
            ? { message: GAVE_UP[io.gave_up], evidence: "connection", cause: "timeout" }
            : { message: io.message ?? "", classified: io.classified, evidence: "connection" };
        if (outcome === "answered") {
            this.#noteRoute(peer, io);
            Object.assign(peer, { reached: "connection", login: io.login, outage: undefined });
            if (io.socket)
                this.sockets.add(io.peer, io.socket);
            visit.io = "answered";
            if (io.rc)
                visit.moduleFailed = io.module;
        }
        else if (outcome === "setup" || (outcome === "doubtful" && peer.reached)) {
            if (!peer.reached)
                peer.setup = trouble;
            visit.io ??= "doubtful";
        }
        else {
            const isOtherLogin = peer.login && io.login && io.login !== peer.login;
            if (isOtherLogin && !peer.outage && (0,classify/* causeIn */.Po)(trouble) === "auth")
                visit.refusal = trouble;
            // Ansible tries to tidy up after a failure, and the first error is the one that says why.
            else if (visit.io !== "failed" || io.broken)
                peer.outage = (0,classify/* saysNothing */._X)(trouble) && peer.outage ? peer.outage : trouble;
            visit.io = "failed";
        }
    }
    #noteRoute(peer, io) {
        this.#redirections.add(io);
        if (io.misrouted)
            this.of(io.host).bypasses.add("redirected");
        if (io.way && (io.peer === io.host || !peer.way))
            peer.way = io.way;
        if (!io.moved)
            peer.movedTo = undefined;
        else if (!peer.reached || peer.movedTo)
            peer.movedTo = (peer.movedTo ?? new Set()).add(io.moved.to);
    }
    /** Call it once the run has ended. A route to which several hosts were sent has reached none of them. */
    settleRedirections() {
        for (const contact of this.#hosts.values()) {
            if (!contact.movedTo || ![...contact.movedTo].every((route) => this.#redirections.isShared(route)))
                continue;
            contact.reached = undefined;
            contact.bypasses.add("redirected");
        }
    }
    /** Only a call shows where a connection really leads, and a loop may use one connection for several delegates. */
    #visitOf({ host, task, peer, transport = "unknown" }) {
        const visits = this.#visits.get(host);
        const last = visits?.at(-1);
        if (last && (!last.io || last.peer === peer))
            return Object.assign(last, { peer });
        const visit = { task, peer, transport, device: false };
        visits?.push(visit);
        return visit;
    }
    result(result, task, networkOs) {
        const contact = this.of(result.host);
        const observed = (this.#visits.get(result.host) ?? []).filter((visit) => visit.task === result.task);
        this.#visits.delete(result.host);
        const visits = observed.length === 0 && result.unobserved ? [{ ...result.unobserved, task: result.task }] : observed;
        if (contact.failure?.task?.rescued_in.length)
            contact.failure.stands = false;
        if (result.outcome === "skipped") {
            contact.bypasses.add("skipped");
            return;
        }
        const onePeer = visits.every(({ peer }) => peer === visits[0]?.peer);
        for (const visit of visits) {
            if (visit.refusal && !expectsRefusal(result, task))
                this.of(visit.peer).outage = visit.refusal;
            // A loop's result does not say which of its delegates failed.
            if (!onePeer && result.outcome !== "ok")
                continue;
            if (visit.io)
                this.#settle(visit, result, task);
            else
                this.#infer({ network_os: networkOs(visit.peer), ...visit }, result, task);
        }
        if (isPlannedHalt(result, task))
            for (const { peer } of visits)
                Object.assign(this.of(peer), { reached: "connection", outage: undefined });
        if (!(0,inference/* isInclude */.dd)(task) || result.outcome !== "ok")
            contact.bypasses.add(bypassOf(result, task, visits));
        if (result.outcome === "failed")
            this.#noteFailure(result, task, visits);
    }
    #noteFailure(result, task, visits) {
        const contact = this.of(result.host);
        const trouble = troubleOf(result, task, "connection");
        const suspects = visits.filter(({ io, moduleFailed }) => io && !moduleFailed);
        // In a loop, the delegate to blame is the first whose command failed.
        const blamed = isSetupFailure(result)
            ? (suspects.find(({ moduleFailed }) => moduleFailed === false) ?? suspects.at(-1))
            : undefined;
        if (blamed && blamed.peer !== result.host && blamed.io !== "failed")
            this.#blameDelegate(blamed, result, trouble);
        if (result.ignored)
            return;
        if ((0,inference/* isInclude */.dd)(task))
            contact.failedIncludes += 1;
        // A failure that nothing could rescue stays the one to blame, whatever `always` then runs into.
        if (contact.failure?.task?.rescued_in.length !== 0)
            contact.failure = { ...trouble, isSetup: blamed?.peer === result.host, stands: true };
    }
    #blameDelegate({ peer }, { host }, trouble) {
        const delegate = this.of(peer);
        delegate.failedAsDelegate ??= { ...trouble, hosts: new Set() };
        delegate.failedAsDelegate.hosts.add(host);
    }
    /** The task's I/O was observed; the result adds only what became of it. */
    #settle(visit, result, task) {
        const peer = this.of(visit.peer);
        const trouble = troubleOf(result, task, "connection");
        if (visit.io === "answered" && result.outcome === "ok")
            peer.setup = undefined;
        if (result.outcome !== "unreachable" || visit.io === "failed")
            return;
        if (visit.io === "answered")
            peer.setup = trouble;
        else if (!peer.setup)
            peer.outage = { ...trouble, message: "", classified: undefined };
        if (peer.setup && visit.peer !== result.host)
            this.#blameDelegate(visit, result, trouble);
    }
    #infer(visit, result, task) {
        if (visit.transport === "local")
            return;
        const peer = this.of(visit.peer);
        const trouble = troubleOf(result, task, "inferred");
        const cause = (0,classify/* causeIn */.Po)(trouble);
        const action = (0,inference/* builtinName */.NZ)(task);
        const waited = action === "wait_for_connection" && result.outcome === "failed";
        // On a device, a module that ran and failed on the controller is how a dead one shows.
        const deviceDown = visit.device &&
            ((0,classify/* hasMark */.mP)(trouble, "transport") || ((0,classify/* isConnectionCause */.c7)(cause) && result.outcome !== "ok")) &&
            (!action || action === "gather_facts");
        if ((0,inference/* impliesContact */.OD)(result, task, visit)) {
            peer.reached ??= "inferred";
            peer.outage = undefined;
            if (result.outcome === "ok")
                peer.setup = undefined;
        }
        else if (result.outcome === "unreachable" && cause === "remote-setup")
            peer.setup = trouble;
        else if (result.outcome === "unreachable" || waited || deviceDown)
            peer.outage = trouble;
    }
}
function troubleOf({ message, hidden_error, classified }, task, evidence) {
    return { message: message ?? hidden_error ?? "", classified, evidence, task };
}
/** Why a task did not connect to its own host, supposing that it did not. */
function bypassOf(result, task, visits) {
    if (visits.some(({ peer }) => peer !== result.host))
        return "delegated";
    // An error that is ignored or rescued ends nothing. If the rescue fails too, the recap says so.
    const goesOn = result.outcome === "failed" && (result.ignored || task.rescued_in.length > 0);
    if (result.outcome !== "ok" && !goesOn)
        return "failed-early";
    // For a task that needs no connection, Ansible opens a local one beside a network device's.
    if (visits[0]?.transport === "local")
        return "local-connection";
    const isHidden = result.signs?.some((sign) => sign === "censored" || sign === "failed_when");
    if (isHidden && visits[0]?.device && !(0,inference/* builtinName */.NZ)(task))
        return "hidden-result";
    return SELF_CONNECTING.test(task.action) ? "own-connection" : "controller-tasks";
}
/** The task switched its host off, and is written to go on when that ends the session. */
function isPlannedHalt(result, task) {
    const { outcome, effect } = result;
    if (outcome === "ok")
        return task.effect === "halt" && task.action.endsWith("shutdown");
    return effect === "halt" && task.sets_ignore_unreachable && (0,classify/* causeIn */.Po)(result) === "dropped";
}
/** Whether the task is written to go on if its login is refused, as one that tests an account is. */
function expectsRefusal({ outcome, ignored }, task) {
    if (outcome === "unreachable")
        return ignored === true && task.sets_ignore_unreachable;
    return outcome === "ok" || ignored === true || task.rescued_in.length > 0;
}
/** The task never got as far as its own work: the shell, Python or become failed first. */
function isSetupFailure(result) {
    const { signs = [] } = result;
    if (signs.includes("module_stderr"))
        return !(0,classify/* hasMark */.mP)(result, "traceback") || (0,classify/* causeIn */.Po)(result) === "remote-setup";
    return !signs.includes("rc") && !signs.includes("module_keys") && (0,classify/* causeIn */.Po)(result) === "remote-setup";
}

// EXTERNAL MODULE: ./src/evidence/selection/tag-use.ts
var tag_use = __webpack_require__(80274);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
;// CONCATENATED MODULE: ./src/evidence/waits.ts
// Ansible prints nothing while it waits for a host, and does not say which one it is.




const FIRST_NOTICE_MS = 5 * 60_000;
const MOST_FINDINGS = 20;
function hostsText(waits) {
    const delegates = (0,collections/* unique */.Am)(waits.flatMap(({ name, peer }) => (peer === name ? [] : peer)));
    return (0,words/* countAndNames */.JN)(waits) + (delegates.length > 0 ? `, delegated to ${(0,words/* listed */.KE)(delegates)}` : "");
}
/** The task that each host is busy with. */
class Waits {
    #tasks = new Map();
    #byHost = new Map();
    /** By task: when it may be named again, and how long the pause before that was. */
    #notices = new Map();
    add(event, now = Date.now()) {
        if (event.event === "queued")
            this.#tasks.set(event.id, event);
        if (event.event === "result")
            this.#byHost.delete(event.host);
        if (event.event === "batch" || event.event === "stats")
            this.#byHost.clear();
        if (event.event !== "opened" && event.event !== "session")
            return;
        const [task, known] = [this.#tasks.get(event.task), this.#byHost.get(event.host)];
        // A pause waits for a person or a clock, under the name of any one host.
        if (!task || task.action === "pause")
            return;
        const wait = known?.task.id === task.id ? known : { name: event.host, peer: event.peer, task, since: now };
        wait.peer = event.peer;
        this.#byHost.set(event.host, wait);
        if (event.event === "session" && event.peer === event.host)
            wait.hasSession = true;
    }
    hasSession(host) {
        return this.#byHost.get(host)?.hasSession ?? false;
    }
    /** What is to be said now: of a task after five minutes, then after 10, 20, 40 and so on. */
    notices(now = Date.now()) {
        const long = [...this.#byHost.values()].filter(({ since }) => now - since >= FIRST_NOTICE_MS);
        return (0,collections/* groupsOf */.c1)(long, ({ task }) => task.id).flatMap((waits) => {
            const [{ task, since }] = waits;
            const last = this.#notices.get(task.id);
            if (last && now < last.due)
                return [];
            const pause = last ? 2 * last.pause : FIRST_NOTICE_MS;
            this.#notices.set(task.id, { due: now + pause, pause });
            return `The task \`${(0,work/* withoutRolePath */.ek)(task.name)}\` has waited ${(0,words/* duration */.p0)((now - since) / 1000)} for ${hostsText(waits)}.`;
        });
    }
    /** For a run that was stopped. */
    problems(paths) {
        const byTask = (0,collections/* groupsOf */.c1)(this.#byHost.values(), ({ task }) => task.id);
        return (0,collections/* capped */.uo)(byTask, MOST_FINDINGS).map((waits) => {
            const [{ task }] = waits;
            const name = (0,work/* withoutRolePath */.ek)(task.name);
            return (0,problem/* warning */.$e)("waiting", `When the run was stopped, the task \`${name}\` was waiting for ${hostsText(waits)}.`, "If it hung, look on the host for a prompt, a lock or a dead mount. Its command may still be running there. `timeout` on the task ends the wait for that host alone.", { hosts: (0,words/* namesOf */.eZ)(waits), task: name, place: paths.place(task.path) });
        });
    }
}

;// CONCATENATED MODULE: ./src/evidence/run-record.ts





/** The events of one ansible-playbook, folded as they arrive into memory that grows with the hosts, not the results. */
class RunRecord {
    hello;
    hosts;
    plays;
    batches = [];
    tasks = new Map();
    contacts = new Contacts();
    waits = new Waits();
    /** The latest recap, which includes all earlier playbooks. */
    stats;
    recaps = [];
    states = new Map();
    /** The hosts that Ansible counted as failed at the latest recap. */
    dropped = [];
    /** The plays in which some host came to work, or skipped an include that may hold some. */
    playsWithWork = new Set();
    unlimited = new Map();
    /** The hosts on which add_host ran. */
    adders = new Set();
    faults = [];
    /** What this Ansible does not show, since a private name is gone. */
    unshown = new Set();
    /** The attributes whose shape the plugin does not know. */
    unknownShapes = new Set();
    /** By the play's id. */
    unmatched = new Map();
    /** The hosts that a refresh took out of the inventory while plays still had tasks for them. */
    departed = new Set();
    tagUse = new tag_use/* TagUse */.o();
    /** Ansible opened a connection in a way that the plugin did not see. */
    hasUnobserved = false;
    #hasFailure = false;
    ended = false;
    /** Starts from what was known beforehand, which is all there is for a play that a killed run never reached. */
    constructor(hosts, plays) {
        this.hosts = new Map([...hosts].map((host) => [host.name, host]));
        this.plays = new Map([...plays].map((play) => [play.id, play]));
    }
    add(event) {
        const batch = this.batches.at(-1);
        this.waits.add(event);
        switch (event.event) {
            case "hello":
                this.hello = event;
                break;
            case "host":
                this.hosts.set(event.name, { play: this.hosts.get(event.name)?.play, ...event });
                break;
            case "play":
                this.plays.set(event.id, event);
                break;
            case "batch":
                if (batch)
                    batch.closed = true;
                if (!event.dropped)
                    this.unshown.add("dropped");
                this.batches.push({
                    play: event.play,
                    hosts: event.hosts,
                    dropped: new Set(event.dropped ?? (this.#hasFailure ? event.hosts : [])),
                    lockStep: (0,inference/* isLockStep */.Ed)(event.strategy),
                    aborted: false,
                    fatalFailures: new Set(),
                    closed: false,
                });
                break;
            case "state":
                this.states.set(event.host, event.values);
                break;
            case "unshown":
                this.unshown.add(event.what);
                if (event.name)
                    this.unknownShapes.add(event.name);
                break;
            case "unmatched":
                this.unmatched.set(event.play, event);
                break;
            case "left_inventory":
                if (event.has_more || this.#isInLaterPlay(event.host))
                    this.departed.add(event.host);
                break;
            case "task":
                this.tasks.set(event.id, event);
                break;
            case "opened":
                this.contacts.opened(event);
                break;
            case "io":
                this.contacts.io(event);
                break;
            case "result":
                this.#result(event, batch);
                break;
            case "unlimited":
                this.unlimited.set(event.play, event.hosts);
                break;
            case "aborted":
                if (batch)
                    batch.aborted = true;
                break;
            case "stats":
                if (batch)
                    batch.closed = true;
                this.stats = new Map(event.hosts);
                this.dropped = event.dropped ?? [...this.stats.keys()];
                this.recaps.push(this.stats);
                break;
            case "fault":
                if (this.faults.length < 10)
                    this.faults.push(event.message);
                break;
            case "end":
                this.ended = true;
                break;
        }
    }
    #isInLaterPlay(host) {
        const started = new Set(this.batches.map(({ play }) => play));
        return [...this.plays.values()].some(({ id, hosts }) => !started.has(id) && hosts?.includes(host));
    }
    #result(result, batch) {
        const task = this.tasks.get(result.task);
        this.contacts.result(result, task, (name) => this.hosts.get(name)?.route?.network_os);
        this.hasUnobserved ||= Boolean(result.unobserved);
        this.#hasFailure ||= (result.outcome === "failed" || result.outcome === "unreachable") && !result.ignored;
        // A result shows that the host was not left out.
        if (this.unshown.has("dropped"))
            batch?.dropped.delete(result.host);
        if (result.outcome === "ok" && (0,inference/* builtinName */.NZ)(task) === "add_host")
            this.adders.add(result.host);
        if (batch)
            this.tagUse.add(batch.play, result, task, this.hello?.tags ?? []);
        const isWork = (0,work/* isWorkAction */.Q2)(task.action) || ((0,inference/* isInclude */.dd)(task) && result.outcome !== "ok");
        if (batch && isWork)
            this.playsWithWork.add(batch.play);
        if (!batch?.lockStep)
            return;
        const isFatal = result.fatal && !result.ignored;
        if (isFatal)
            batch.fatalFailures.add(result.host);
        if (batch.stalled?.task === result.task)
            return;
        if (isFatal)
            batch.stalled = { task: result.task, hosts: new Set(batch.hosts) };
        else
            batch.stalled?.hosts.delete(result.host);
    }
}


/***/ }),

/***/ 80274:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ isSelectable),
/* harmony export */   o: () => (/* binding */ TagUse)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34225);
/* harmony import */ var _reach_inference_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41918);


const NO_WORK = ["include", "include_tasks", "include_role", "meta", "validate_argument_spec"];
/** Whether tags that select this task have selected something. An include's tags are not handed down to its tasks. */
function isSelectable(task) {
    const action = (0,_reach_inference_js__WEBPACK_IMPORTED_MODULE_0__/* .builtinName */ .NZ)(task);
    // A handler runs whatever the tags.
    return !task.handler && !NO_WORK.includes(action) && !(action === "gather_facts" && task.name === "Gathering Facts");
}
/** Follows how far each tag of `--tags` reaches. */
class TagUse {
    #uses = new Map();
    add(play, { host, outcome }, task, asked) {
        for (const tag of asked.filter((one) => task.tags.includes(one))) {
            const use = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .ensure */ .D8)(this.#uses, `${play} ${tag}`, () => ({ tag, served: new Set(), holders: new Set(), entered: new Map() }));
            if (isSelectable(task)) {
                use.served.add(host);
                for (const place of task.included_by)
                    use.holders.add(place);
            }
            else if ((0,_reach_inference_js__WEBPACK_IMPORTED_MODULE_0__/* .isInclude */ .dd)(task) && outcome === "ok" && !task.handler)
                (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .ensure */ .D8)(use.entered, task.path, () => ({ include: task, hosts: new Set() })).hosts.add(host);
        }
    }
    /** In each play, the first include at which a tag stopped, and the hosts that the tag therefore gave no task. */
    stops() {
        return [...this.#uses.values()].flatMap(({ tag, served, holders, entered }) => {
            const empty = [...entered.values()].filter(({ include }) => !holders.has(include.path));
            const unserved = empty.map(({ include, hosts }) => ({
                include,
                hosts: [...hosts].filter((host) => !served.has(host)),
            }));
            const first = unserved.find(({ hosts }) => hosts.length > 0);
            return first ? { tag, include: first.include, hosts: [...new Set(unserved.flatMap(({ hosts }) => hosts))] } : [];
        });
    }
}


/***/ }),

/***/ 57156:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ NOT_LOADED),
/* harmony export */   F: () => (/* binding */ readSurvey),
/* harmony export */   requireSurvey: () => (/* binding */ requireSurvey)
/* harmony export */ });
/* harmony import */ var _config_address_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18503);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28734);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34225);
/* harmony import */ var _controller_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68434);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95587);





const NOT_LOADED = { failure: "Ansible did not load Rollcall's plugin" };
/** Refuses a limit or a pattern, among `terms`, that names what does not exist. */
function readSurvey(events, terms = {}) {
    const all = (name) => events.filter((event) => event.event === name);
    const [[hello], [inventory], [fault]] = [all("hello"), all("inventory"), all("fault")];
    if (/Invalid host list pattern|No hosts matched the subscripted/.test(fault?.message ?? "")) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`Ansible cannot read the limit or pattern: ${fault?.message}.`, "Correct it.");
    }
    if (!hello || !inventory || all("end").length === 0)
        return fault ? { failure: fault.message } : hello ? { failure: "the survey stopped before its end" } : NOT_LOADED;
    const controllers = inventory.hosts.map(([name]) => name).filter((name) => (0,_controller_js__WEBPACK_IMPORTED_MODULE_3__/* .isController */ .d)(name, "localhost"));
    const addresses = [
        ...all("addresses").flatMap(({ hosts }) => hosts),
        ...all("host").flatMap(({ name, route }) => (route?.address ? [[name, route.address]] : [])),
    ];
    const roster = {
        hosts: new Map(inventory.hosts),
        groups: inventory.groups,
        local: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...inventory.local, ...controllers]),
        addresses: new Map(addresses.map(([name, address]) => [name, (0,_config_address_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .addressDigest */ .t)(address)])),
    };
    const unknown = new Set(inventory.unknown_terms);
    return {
        hello,
        roster,
        hosts: new Map(all("host").map((host) => [host.name, host])),
        plays: all("play"),
        withinLimit: all("within_limit").flatMap(({ hosts }) => hosts),
        unloadable: all("unloadable").map(({ playbook }) => playbook),
        outlines: all("outline"),
        inputs: all("inputs")[0],
        delegates: all("delegate"),
        duplicates: all("duplicate"),
        unknownTerms: unknown,
        problems: Object.entries(terms).flatMap(([subject, own]) => (0,_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .checkTerms */ .e)(subject, own, unknown, roster)),
    };
}
/** For the jobs that cannot go on without knowing their hosts. */
function requireSurvey(survey) {
    if (!("failure" in survey))
        return survey;
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`Rollcall could not read the inventory through this Ansible: ${survey.failure}.`, "Use a supported ansible-core, or a later Rollcall.");
}


/***/ }),

/***/ 95587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ termProblems),
/* harmony export */   e: () => (/* binding */ checkTerms)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28734);
/* harmony import */ var _util_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90333);



/** Rollcall writes such a term for a host that the inventory may lack. */
function isOptional(term) {
    return term.startsWith("~(?:") && term.endsWith(")$");
}
/** Refuses a plain name that does not exist, and warns of a glob that matches nothing. */
function checkTerms(subject, terms, unknown, roster) {
    const names = [...roster.groups, ...roster.hosts.keys()];
    const unmatched = terms
        .filter((term) => unknown.has(term) && !term.startsWith("!") && !isOptional(term))
        .map((term) => term.replace(/^&/, ""));
    const plain = unmatched.filter((term) => !(0,_util_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .isGlob */ .fg)(term) && !term.startsWith("~"));
    if (plain[0] !== undefined) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`The ${subject} asks for \`${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(plain, 20)}\`, which the inventory does not have.${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(plain[0], names)}`, "Correct the name. For a host that may be absent, or that add_host creates, write a glob such as `name*`.");
    }
    return unmatched.slice(0, 20).map((term) => {
        const hint = (0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(term.replace(/[*?~]/g, ""), names);
        return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)("unmatched-pattern", `\`${term}\` in the ${subject} matches no host.${hint}`, "Correct it, or remove it.");
    });
}
/** What fails a run that Rollcall did not start, where `run` would have refused to start it. */
function termProblems(subject, terms, unknown, roster) {
    try {
        return checkTerms(subject, terms, unknown, roster);
    }
    catch (error) {
        if (!(error instanceof _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz))
            throw error;
        return [{ ...error.problem, code: "unmatched-pattern" }];
    }
}


/***/ }),

/***/ 18683:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mm: () => (/* binding */ limitOfRun),
/* harmony export */   Tw: () => (/* binding */ tagList),
/* harmony export */   th: () => (/* binding */ wasStopped)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34225);
/* harmony import */ var _survey_controller_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68434);


/** In order, and nothing where they select every task. */
function tagList(given, { secrets }) {
    const tags = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(given
        .flatMap((list) => list.split(","))
        .map((tag) => secrets.redactWritten(tag.trim()))
        .filter(Boolean)).sort();
    return tags.length > 0 && tags.join() !== "all" ? tags : undefined;
}
function limitOfRun(terms, survey) {
    const limited = terms.length > 0 && terms.join() !== "all";
    const hasController = survey?.withinLimit.some((name) => (0,_survey_controller_js__WEBPACK_IMPORTED_MODULE_1__/* .isController */ .d)(name, survey.hello.controller));
    return { limited, without_controller: (limited && hasController === false) || undefined };
}
/** Whether the rollout ended before all its hosts had had their turn, or failed wherever it got to. */
function wasStopped({ hosts, ansible, fatalError, wasAborted }) {
    const has = (test) => hosts.some(test);
    return (wasAborted ||
        ansible.signal !== undefined ||
        (Boolean(ansible.exit_code) && (fatalError !== undefined || ansible.exit_code === 99)) ||
        has((host) => host.status === "incomplete" || host.reason === "never-started") ||
        (has((host) => host.status === "failed" || host.task !== undefined) && !has((host) => host.status === "ok")) ||
        has((host) => host.status === "local" && host.task !== undefined));
}


/***/ })

};
;