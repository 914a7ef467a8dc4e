export const id = 7474;
export const ids = [7474];
export const modules = {

/***/ 12080:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ed: () => (/* binding */ isLockStep),
/* harmony export */   NZ: () => (/* binding */ builtinName),
/* harmony export */   OD: () => (/* binding */ impliesContact),
/* harmony export */   dd: () => (/* binding */ isInclude)
/* harmony export */ });
/** Built-in actions that have a plugin, and still cannot succeed without the host. */
const REMOTE_ACTIONS = new Set("assemble command copy dnf fetch gather_facts package raw reboot service shell template unarchive uri wait_for_connection yum".split(" "));
/** The modules of ansible.netcommon that talk to the device. */
const NETCOMMON_MODULES = /^(cli_(command|config|backup|restore)|net_(get|put|ping)|(netconf|restconf|grpc)_\w+)$/;
function partsOf(name) {
    const dot = name.lastIndexOf(".");
    return { collection: name.slice(0, Math.max(dot, 0)), base: name.slice(dot + 1) };
}
/** The short name of a built-in action, or nothing. */
function builtinName(task) {
    const { collection, base } = partsOf(task.action);
    return ["", "ansible.builtin", "ansible.legacy"].includes(collection) ? base : "";
}
function isInclude(task) {
    return /^include(_tasks|_role)?$/.test(builtinName(task));
}
/** Under such a strategy, the hosts of a batch take each task together. */
function isLockStep(strategy) {
    return !/free|pinned/.test(strategy);
}
/** Whether the task needs the network device itself. `ping` and `command` run on the controller there. */
function talksToDevice(task, networkOs) {
    const action = partsOf(task.action);
    const platform = partsOf(networkOs ?? "");
    const isPlatformModule = (platform.collection !== "" &&
        !platform.collection.startsWith("community.") &&
        action.collection === platform.collection) ||
        (platform.base !== "" && action.base.startsWith(`${platform.base}_`));
    return isPlatformModule || NETCOMMON_MODULES.test(action.base);
}
/**
 * Whether a result shows that its host was reached, for connections that cannot be observed.
 * It errs towards no: an action that is not known to need the host proves nothing.
 */
function impliesContact(result, task, transport) {
    const shows = (sign) => result.signs?.includes(sign) ?? false;
    // `failed_when` can turn a failure to connect into an ok.
    const succeeded = result.outcome === "ok" && !shows("failed_when") && !result.item_unreachable;
    if (transport.device) {
        // Some states of a module need no device, and `no_log` hides which state it was.
        const mayBeOffline = shows("rendered") || shows("parsed") || shows("censored");
        const hasAnswer = succeeded || (result.outcome === "ok" && shows("stdout"));
        return shows("device_facts") || (hasAnswer && !mayBeOffline && talksToDevice(task, transport.network_os));
    }
    if (transport.transport === "local" || !(task.bare_module || REMOTE_ACTIONS.has(builtinName(task))))
        return false;
    // A crash has an rc too, but it may be that of a container runtime which found no container.
    const moduleRan = (shows("rc") && !shows("module_stderr") && builtinName(task) !== "raw") ||
        (task.bare_module && shows("module_keys"));
    return succeeded || (result.outcome !== "unreachable" && moduleRan);
}


/***/ }),

/***/ 47474:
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

/***/ 96400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ Redirections)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34225);

/** The routes to which variables have sent hosts, away from those that the inventory gives them. */
class Redirections {
    #sources = new Map();
    add({ moved }) {
        if (moved)
            (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .ensure */ .D8)(this.#sources, moved.to, () => new Set()).add(moved.from);
    }
    /** One host may well have a new address. Where hosts with different routes go to one, it is none of theirs. */
    isShared(route) {
        return (this.#sources.get(route)?.size ?? 0) > 1;
    }
}


/***/ }),

/***/ 31935:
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
// EXTERNAL MODULE: ./src/sources/ansible/events/inference.ts
var inference = __webpack_require__(12080);
// EXTERNAL MODULE: ./src/sources/ansible/events/io-outcome.ts
var io_outcome = __webpack_require__(47474);
// EXTERNAL MODULE: ./src/sources/ansible/events/redirections.ts
var redirections = __webpack_require__(96400);
;// CONCATENATED MODULE: ./src/sources/ansible/events/sockets.ts

/** Follows ssh's control sockets. ssh names a socket by address, port and user, and ignores the route. */
class ControlSockets {
    #sockets = new Map();
    /** By ssh command. Known only for commands that share a socket's path with another. */
    #routes = new Map();
    /** Give it only the calls that were answered. */
    add(host, { id, is_new, leads_elsewhere, command, routes }) {
        const socket = (0,collections/* ensure */.D8)(this.#sockets, id, () => ({ users: new Map(), astray: new Set() }));
        if (is_new)
            socket.opener ??= { host, command };
        if (leads_elsewhere)
            socket.astray.add(host);
        (0,collections/* ensure */.D8)(socket.users, command, () => new Set()).add(host);
        for (const [known, route] of Object.entries(routes))
            this.#routes.set(known, route);
    }
    clashes() {
        return [...this.#sockets.values()].flatMap(({ opener, users, astray }) => {
            if (!opener && astray.size > 0)
                return [{ misrouted: [...astray] }];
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

;// CONCATENATED MODULE: ./src/sources/ansible/events/contacts.ts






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
        if (io.swallowed)
            peer.swallowedTask ??= io.task;
        if (io.transport === "local" || io.device)
            return;
        const visit = this.#visitOf(io);
        const outcome = (0,io_outcome/* outcomeOf */.s)(io);
        const trouble = io.gave_up
            ? { message: GAVE_UP[io.gave_up], evidence: "connection", cause: "timeout" }
            : { message: io.message ?? "", gist: io.gist, evidence: "connection" };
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
        if (io.astray)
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
            peer.outage = { ...trouble, message: "", gist: undefined };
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
function troubleOf({ message, hidden_error, gist }, task, evidence) {
    return { message: message ?? hidden_error ?? "", gist, evidence, task };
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

// EXTERNAL MODULE: ./src/sources/ansible/events/tag-use.ts
var tag_use = __webpack_require__(4077);
;// CONCATENATED MODULE: ./src/sources/ansible/events/run-record.ts




/** The events of one ansible-playbook, folded as they arrive into memory that grows with the hosts, not the results. */
class RunRecord {
    hello;
    hosts;
    plays;
    batches = [];
    tasks = new Map();
    contacts = new Contacts();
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
    #hasFailure = false;
    ended = false;
    /** Starts from what was known beforehand, which is all there is for a play that a killed run never reached. */
    constructor(hosts, plays) {
        this.hosts = new Map([...hosts].map((host) => [host.name, host]));
        this.plays = new Map([...plays].map((play) => [play.id, play]));
    }
    add(event) {
        const batch = this.batches.at(-1);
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

/***/ 4077:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ isSelectable),
/* harmony export */   o: () => (/* binding */ TagUse)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34225);
/* harmony import */ var _inference_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12080);


const NO_WORK = ["include", "include_tasks", "include_role", "meta", "validate_argument_spec"];
/** Whether tags that select this task have selected something. An include's tags are not handed down to its tasks. */
function isSelectable(task) {
    const action = (0,_inference_js__WEBPACK_IMPORTED_MODULE_0__/* .builtinName */ .NZ)(task);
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
            else if ((0,_inference_js__WEBPACK_IMPORTED_MODULE_0__/* .isInclude */ .dd)(task) && outcome === "ok" && !task.handler)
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

/***/ 26135:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ taskInfoOf)
/* harmony export */ });
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89764);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34225);
/* harmony import */ var _inference_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12080);



function kindOf(task) {
    if (task.meta?.startsWith("end_"))
        return "end";
    if ((0,_inference_js__WEBPACK_IMPORTED_MODULE_0__/* .isInclude */ .dd)(task))
        return "include";
    if (!(0,_model_work_js__WEBPACK_IMPORTED_MODULE_1__/* .isWorkAction */ .Q2)(task.action))
        return "guard";
    return task.handler ? "handler" : "task";
}
function unlessEmpty(items) {
    return items.length > 0 ? items : undefined;
}
/** A task of the plugin's, as the report has it. */
function taskInfoOf(task, paths) {
    const kind = kindOf(task);
    const name = kind === "end" ? `meta: ${task.meta}` : task.written_name;
    const printed = task.name.slice(task.role ? `${task.role} : `.length : 0);
    const places = (all) => unlessEmpty(all.flatMap((path) => paths.place(path) ?? []));
    const isReadOnly = kind === "guard" ? (0,_inference_js__WEBPACK_IMPORTED_MODULE_0__/* .builtinName */ .NZ)(task) === "assert" : task.never_changes || (0,_model_work_js__WEBPACK_IMPORTED_MODULE_1__/* .isReadOnlyAction */ .vd)(task.action);
    return {
        name,
        rendered_name: kind === "end" || printed === name ? undefined : printed,
        role: task.role ? (0,_model_work_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutRolePath */ .ek)(task.role) : undefined,
        kind,
        place: paths.place(task.path),
        tags: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([...task.tags, ...task.applied_tags]),
        condition: task.conditions.join(" and ") || undefined,
        included_by: places(task.included_by),
        read_only: (isReadOnly && kind !== "include") || undefined,
        restarts: (task.effect !== null && !task.does_more) || undefined,
        reboots: task.effect === "reboot" || undefined,
        rescued_in: places(task.rescued_in),
        rescue_of: task.rescue_of ? paths.place(task.rescue_of) : undefined,
        own_tags: task.rescue_of ? unlessEmpty(task.own_tags) : undefined,
        run_once: task.run_once || undefined,
    };
}


/***/ }),

/***/ 41806:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ LiveWork)
});

// EXTERNAL MODULE: ./src/model/work.ts
var work = __webpack_require__(89764);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/verdict/classify.ts
var classify = __webpack_require__(41815);
// EXTERNAL MODULE: ./src/sources/work-recorder.ts
var work_recorder = __webpack_require__(28076);
// EXTERNAL MODULE: ./src/sources/ansible/events/inference.ts
var inference = __webpack_require__(12080);
;// CONCATENATED MODULE: ./src/sources/ansible/events/looks.ts

const NO_ERRORS = new Map();
function lookOf(isDelegated, error) {
    return { isDelegated, errors: error ? new Map([[error, undefined]]) : NO_ERRORS };
}
/** Follows which variables of each host come from a task that ran there, directly or through `set_fact`. */
class Looks {
    #byName = new Map();
    /** Notes what a task has put into a variable. With no `look`, that is anything else. */
    set(host, name, look, task) {
        const byHost = (0,collections/* ensure */.D8)(this.#byName, name, () => new Map());
        // The other hosts get this host's value.
        if (task.run_once)
            byHost.clear();
        if (look)
            byHost.set(host, look);
        else
            byHost.delete(host);
    }
    /** The registered results that an expression reads, as one. Undefined if it reads none. */
    readBy(host, reads) {
        const errors = new Map();
        const looks = (reads?.names ?? []).flatMap((name) => {
            const look = this.#byName.get(name)?.get(host);
            const named = reads?.codes && Object.hasOwn(reads.codes, name) ? reads.codes[name] : [];
            for (const [error, test] of look?.errors ?? []) {
                const isAboutIt = test?.isAboutIt ?? (reads?.about_error === true || error.hasCodeAmong(named));
                const known = errors.get(error);
                errors.set(error, {
                    isAboutIt: isAboutIt || known?.isAboutIt === true,
                    codes: (0,collections/* unique */.Am)([...(known?.codes ?? []), ...(test?.codes ?? named)]),
                });
            }
            return look ?? [];
        });
        return looks.length > 0 ? { isDelegated: looks.every(({ isDelegated }) => isDelegated), errors } : undefined;
    }
    /** The same for a `when`, whose reading may make an exit code an answer. Undefined too if an error spoils the result. */
    decidedBy(host, reads) {
        const look = this.readBy(host, reads);
        const errors = [...(look?.errors ?? [])];
        for (const [error, test] of errors)
            error.noteCondition(test?.codes ?? []);
        // An author who tests only for `rc == 100` does not expect a 1.
        const isSound = errors.every(([error, test]) => test?.isAboutIt || (error.isAnswer && test?.codes.length === 0));
        return isSound ? look : undefined;
    }
}
/** What a task found elsewhere speaks only for work that is done elsewhere too. */
function speaksFor(look, task) {
    return look !== undefined && (!look.isDelegated || task.delegated);
}

;// CONCATENATED MODULE: ./src/sources/ansible/events/loose-ends.ts

/** What one host's tasks have left open, and a later task may still settle. */
class LooseEnds {
    /** For each error: its task, and the arguments with which that failed and has not succeeded since. */
    #errors = new Map();
    /** The positions of the tasks that started them, by the jobs' ids. */
    #jobs = new Map();
    #notifications = new Map();
    /** The notifiers of a handler that is an include, by its place. Its tasks work for them. */
    #ofIncludes = new Map();
    #handled = [];
    /** The tasks that a `rescue` cut off, and that have not run since. */
    cutOff = [];
    madeGood = [];
    #marks = [];
    /** A task that failed before its action ran has no arguments, and nothing makes it good. */
    failed(position, error) {
        const failed = error.attempts.map((one) => one.arguments);
        this.#errors.set(error, { position, open: new Set(failed.length > 0 ? failed : [""]) });
    }
    /** Whether the error leaves its task undone. */
    isOpen(error) {
        return this.#resultOf(error) === "error_hidden";
    }
    succeeded(task, attempts) {
        for (const { open } of this.#errors.values())
            for (const one of attempts)
                open.delete(one.arguments);
        for (const { ended_job } of attempts)
            if (ended_job)
                this.#jobs.delete(ended_job);
        const isSame = ({ signature }) => signature === task.signature;
        if (!this.cutOff.some(isSame))
            return;
        this.madeGood.push(...this.cutOff.filter(isSame));
        this.cutOff = this.cutOff.filter((one) => !isSame(one));
    }
    started(job, position) {
        this.#jobs.set(job, position);
    }
    notified(name, notifier) {
        if (this.#notifications.get(name)?.isAnswered)
            this.#notifications.delete(name);
        (0,collections/* ensure */.D8)(this.#notifications, name, () => ({ notifiers: [], isAnswered: false })).notifiers.push(notifier);
    }
    /** The handler has had its turn. Returns the tasks that notified it. */
    answered(handler) {
        const notifications = handler.answers_to.flatMap((name) => this.#notifications.get(name) ?? []);
        for (const notification of notifications)
            notification.isAnswered = true;
        const notifiers = [
            ...notifications.flatMap((notification) => notification.notifiers),
            ...handler.included_by.flatMap((path) => this.#ofIncludes.get(path) ?? []),
        ];
        this.#ofIncludes.set(handler.path, notifiers);
        return notifiers;
    }
    /** The notifiers' work is whole only if the handler's is. */
    handled(handler, notifiers) {
        this.#handled.push({ handler, notifiers });
    }
    /** Ends the play. Returns the notifications that no handler answered. */
    unanswered() {
        const open = [...this.#notifications].filter(([, { isAnswered }]) => !isAnswered);
        this.#notifications.clear();
        return open.map(([name, { notifiers }]) => [name, notifiers]);
    }
    /** Notes that a task is left undone. */
    mark(position, result) {
        this.#marks.push([position, result]);
    }
    /** What has become of it all by the end of the run. */
    settle(isReadOnly) {
        const marks = [...this.#marks];
        for (const [error, { position }] of this.#errors)
            marks.push([position, this.#resultOf(error)]);
        for (const position of this.#jobs.values())
            marks.push([position, "unawaited"]);
        // From the last, since a handler may notify another.
        for (const { handler, notifiers } of this.#handled.toReversed()) {
            const results = marks.flatMap(([position, result]) => (position === handler.position ? result : []));
            const counts = (result) => result === "not_run" ||
                result === "unhandled" ||
                (result !== "made_good" && result !== "error_expected" && !isReadOnly(handler.task));
            if (results.some(counts))
                for (const { position } of notifiers)
                    marks.push([position, "unhandled"]);
        }
        return marks;
    }
    #resultOf(error) {
        if (this.#errors.get(error)?.open.size === 0)
            return "made_good";
        return error.isExpected ? "error_expected" : "error_hidden";
    }
}

// EXTERNAL MODULE: ./src/sources/ansible/events/redirections.ts
var redirections = __webpack_require__(96400);
;// CONCATENATED MODULE: ./src/sources/ansible/events/task-error.ts
/** A task's error on one host. Some are expected: an exit code that answers a question, or a service that is not there. */
class TaskError {
    attempts;
    #isReadOnly;
    /** `ignore_errors` or `failed_when: false` hid it. */
    #isIgnored;
    /** The exit codes that conditions compare it with. Unset until a condition reads its result. */
    #namedCodes;
    constructor(attempts, event, task) {
        this.attempts = attempts;
        this.#isReadOnly = task.never_changes;
        this.#isIgnored = event.outcome === "ok" || event.ignored === true;
        if (event.own_test)
            this.noteCondition(event.own_test.codes);
    }
    /** Undefined if the task had no error. A `failed_when` other than `false` is the author's test, and stands. */
    static of(event, task, attempts) {
        const failed = attempts.filter((attempt) => attempt.failed);
        if (event.outcome === "failed")
            return new TaskError(failed.length > 0 ? failed : attempts, event, task);
        const isHidden = event.outcome === "ok" && task.never_fails && failed.length > 0;
        return isHidden ? new TaskError(failed, event, task) : undefined;
    }
    noteCondition(codes) {
        this.#namedCodes = new Set([...(this.#namedCodes ?? []), ...codes]);
    }
    hasCodeAmong(codes) {
        return this.#holdsForAll(({ rc }) => rc !== undefined && codes.includes(rc));
    }
    /** As with `test -e FILE`, or a `grep` that finds no line. docs/verdict.md has the rule. */
    get isAnswer() {
        const named = this.#namedCodes;
        if (!named || !this.#isIgnored)
            return false;
        return this.#holdsForAll(({ rc, streams }) => {
            if (!rc || !streams || streams.stderr || (rc !== 1 && !named.has(rc)))
                return false;
            return this.#isReadOnly || (!streams.redirects_stderr && (named.has(rc) || !streams.stdout));
        });
    }
    get isExpected() {
        return this.isAnswer || this.#holdsForAll(({ no_service }) => no_service === true);
    }
    #holdsForAll(test) {
        return this.attempts.length > 0 && this.attempts.every(test);
    }
}

// EXTERNAL MODULE: ./src/sources/ansible/events/task-info.ts
var task_info = __webpack_require__(26135);
;// CONCATENATED MODULE: ./src/sources/ansible/events/work.ts










/** What became of a task whose host, or delegate, Ansible called unreachable. */
function withoutConnection(event, task) {
    const { effect, ignored } = event;
    const wasCutOff = (0,classify/* causeIn */.Po)(event) === "dropped";
    if (ignored && wasCutOff && effect && effect !== "restart")
        return "ran";
    if (!task.sets_ignore_unreachable)
        return "missed";
    return wasCutOff ? "dropped" : "missed_allowed";
}
function resultsOf(event, task, attempts, isCheck) {
    const { outcome, changed, says_changed, reads } = event;
    const changes = changed ? ["changed"] : says_changed && !isCheck ? ["maybe_changed"] : [];
    if (outcome === "unreachable" || event.item_unreachable)
        return [withoutConnection(event, task), ...changes];
    const isUnchecked = attempts.some(({ skipped, already_done, check_mode }) => skipped && check_mode && !already_done) ||
        (isCheck && reads?.names.includes("ansible_check_mode") === true);
    if (outcome === "skipped" && !attempts.some(({ already_done }) => already_done))
        return [isUnchecked ? "unchecked" : "skipped"];
    return [outcome === "failed" ? "failed" : "ran", ...changes, ...(isUnchecked ? ["unchecked"] : [])];
}
/** An `assert` is no work, but a term may require it. */
function canBeRequired(info) {
    return (0,work/* isWork */.cD)(info) || (info.kind === "guard" && info.read_only === true);
}
/** A task that is no work still matters where it reports a change, or where its failure cuts work off. */
function bearsOnWork({ outcome, changed, ignored }, task, info) {
    if (canBeRequired(info) || (changed && task.sets_changed))
        return true;
    return outcome === "failed" && (info.kind === "include" || (!ignored && task.rescued_in.length > 0));
}
/** Follows the events of a run, and records what each task did on each host. */
class LiveWork {
    #recorder = new work_recorder/* WorkRecorder */.ev();
    #paths;
    #tasks = new Map();
    #infos = new Map();
    #lists = new Map();
    #handlers = new Map();
    #looks = new Looks();
    #looseEnds = new Map();
    #redirections = new redirections/* Redirections */.Q();
    #current = new Map();
    /** The hosts that a task has opened a remote connection to. */
    #remote = new Set();
    #moved = [];
    /** The hosts that a task with `run_once` stands for. The free strategy ignores that keyword. */
    #batch = [];
    #sharedErrors = [];
    /** Recorded at the end, when it is known what the includes among them hold. */
    #neverCame = [];
    constructor(paths) {
        this.#paths = paths;
    }
    add(event) {
        switch (event.event) {
            case "task":
            case "listed_task":
                if (event.event === "task" || !this.#tasks.has(event.id))
                    this.#tasks.set(event.id, event);
                for (const name of event.answers_to)
                    this.#handlers.set(name, event);
                break;
            case "task_list":
                this.#lists.set(event.id, event.tasks);
                break;
            case "attempt":
                this.#currentOf(event.host).attempts.set(event.arguments, event);
                break;
            case "opened":
                if (event.transport === "local")
                    break;
                this.#remote.add(event.peer);
                this.#currentOf(event.host).isLocal = false;
                break;
            case "io":
                this.#addIo(event);
                break;
            case "result":
                this.#addResult(event);
                break;
            case "never_came":
                this.#addNeverCame(event);
                break;
            case "batch":
                this.#batch = (0,inference/* isLockStep */.Ed)(event.strategy) ? event.hosts : [];
                break;
            case "batch_end":
                this.#endBatch();
                break;
        }
    }
    /** Call it once the run has ended. The tasks that no host came to go last. */
    finish() {
        for (const { host, position, to } of this.#moved)
            if (this.#redirections.isShared(to))
                this.#endsOf(host).mark(position, "elsewhere");
        this.#settleSharedErrors();
        for (const [host, ends] of this.#looseEnds) {
            const isReadOnly = (task) => this.#infoOf(task).read_only === true;
            for (const [position, result] of ends.settle(isReadOnly))
                this.#recorder.amend(host, position, result);
            this.#neverCame.push({ host, tasks: ends.cutOff, resultOf: () => "cut_off" });
            this.#neverCame.push({ host, tasks: ends.madeGood, resultOf: () => "made_good" });
        }
        this.#recordNeverCame();
        const known = new Set(this.#recorder.tasks.map(({ place, tags }) => JSON.stringify([place, tags])));
        for (const info of [...this.#tasks.values()].map((task) => this.#infoOf(task)))
            if (canBeRequired(info) && !known.has(JSON.stringify([info.place, info.tags])))
                this.#recorder.declare(info);
        return this.#recorder;
    }
    #addIo(event) {
        const current = this.#currentOf(event.host);
        this.#redirections.add(event);
        if (event.astray)
            current.isAstray = true;
        if (event.moved && event.peer === event.host)
            current.movedTo = event.moved.to;
        current.isLocal ??= event.transport === "local" && !event.device;
    }
    #addResult(event) {
        const { host, outcome } = event;
        const task = this.#tasks.get(event.task);
        const { attempts: byArguments, movedTo, isAstray, isLocal } = this.#currentOf(host);
        this.#current.delete(host);
        if (!task)
            return;
        const attempts = [...byArguments.values()];
        const isCheck = attempts.length > 0 ? attempts.every(({ check_mode }) => check_mode) : event.check_mode === true;
        const info = this.#infoOf(task, isCheck);
        const results = resultsOf(event, task, attempts, isCheck);
        const [result] = results;
        const error = TaskError.of(event, task, attempts);
        this.#looks.decidedBy(host, event.when_reads);
        const isNotNeeded = result === "skipped" && speaksFor(this.#looks.decidedBy(host, event.reads), task);
        const isDelegated = task.delegated || (isLocal === true && this.#remote.has(host));
        const didLook = (result === "ran" || result === "failed") && (0,work/* isWork */.cD)(info);
        this.#followVariables(event, task, didLook ? lookOf(isDelegated, error) : undefined);
        const notifiers = task.handler ? this.#endsOf(host).answered(task) : [];
        const words = event.message ?? error?.attempts[0]?.message;
        const message = words && (0,classify/* essence */.Pf)(words);
        const counts = bearsOnWork(event, task, info);
        const isHidden = outcome === "ok" || event.ignored || task.rescued_in.length > 0;
        if (task.run_once || event.run_once)
            this.#share(host, task, info, counts && isHidden ? error : undefined, message);
        const isBlocked = event.blocked === true && notifiers.length > 0;
        if (info.kind === "include" && outcome === "skipped" && !task.handler) {
            const resultOf = (one) => (isNotNeeded ? "not_needed" : one === task ? result : "left_out");
            this.#neverCame.push({ host, tasks: [task], resultOf });
            return;
        }
        if (!isBlocked && !counts)
            return;
        const position = this.#recorder.add(host, info, {
            results: isNotNeeded ? [...results, "not_needed"] : results,
            error: message,
            files: event.changed ? attempts.flatMap(({ file }) => file ?? []) : undefined,
        });
        const ends = this.#endsOf(host);
        if (error)
            ends.failed(position, error);
        else if (outcome === "ok" && !isCheck)
            ends.succeeded(task, attempts);
        // Nothing can wait for a reboot on the host itself.
        const endsHost = info.restarts && (task.effect === "reboot" || task.effect === "halt");
        for (const { started_job } of attempts)
            if (started_job && !endsHost)
                ends.started(started_job, position);
        const notified = outcome === "ok" && event.changed ? (0,collections/* unique */.Am)(attempts.flatMap(({ notifies = [] }) => notifies)) : [];
        for (const name of notified)
            ends.notified(name, { position, task });
        if (notifiers.length > 0)
            ends.handled({ position, task }, notifiers);
        if (isBlocked)
            ends.mark(position, "not_run");
        // This is no loose end: a local handler must not leave its notifiers undone.
        if (isLocal && !task.delegated)
            this.#recorder.amend(host, position, "ran_locally");
        if (outcome === "unreachable") {
            if (task.handler && result !== "ran" && !info.restarts)
                ends.mark(position, result);
        }
        else if (isAstray)
            ends.mark(position, "elsewhere");
        else if (movedTo)
            this.#moved.push({ host, position, to: movedTo });
    }
    #followVariables({ host, outcome, reads, sets = {} }, task, ofRun) {
        // A task that was not needed passes the look on: `when: download is changed`.
        const ofSkip = outcome === "skipped" ? this.#looks.decidedBy(host, reads) : undefined;
        for (const [name, own] of Object.entries(sets)) {
            if (outcome === "ok")
                this.#looks.set(host, name, this.#looks.readBy(host, own), task);
            else if (ofSkip)
                this.#looks.set(host, name, ofSkip, task);
        }
        for (const name of task.registers)
            this.#looks.set(host, name, ofRun ?? ofSkip, task);
    }
    /** A task with `run_once` runs for the whole batch. As a handler, it answers each host's notifications. */
    #share(host, task, info, error, message) {
        const others = this.#batch.filter((other) => other !== host);
        const notifiers = new Map(others.map((other) => [other, task.handler ? this.#endsOf(other).answered(task) : []]));
        if (error)
            this.#sharedErrors.push({ host, task, info, error, message, notifiers });
    }
    #settleSharedErrors() {
        for (const { host, task, info, error, message, notifiers } of this.#sharedErrors) {
            if (!this.#endsOf(host).isOpen(error))
                continue;
            for (const [other, own] of notifiers) {
                const position = this.#recorder.add(other, info, { results: ["error_hidden"], error: message });
                this.#endsOf(other).mark(position, "error_hidden");
                this.#endsOf(other).handled({ position, task }, own);
            }
        }
    }
    #endBatch() {
        for (const [host, ends] of this.#looseEnds) {
            for (const [name, notifiers] of ends.unanswered()) {
                const task = this.#handlers.get(name);
                const info = task && this.#infoOf(task);
                if (!task || !info || !((0,work/* isWork */.cD)(info) || info.kind === "include"))
                    continue;
                const position = this.#recorder.add(host, info, { results: ["not_run"] });
                ends.mark(position, "not_run");
                ends.handled({ position, task }, notifiers);
            }
        }
    }
    #addNeverCame({ host, list, why, end, reads }) {
        const tasks = (this.#lists.get(list) ?? []).flatMap((id) => this.#tasks.get(id) ?? []);
        const ender = this.#tasks.get(end ?? "");
        if (ender)
            this.#recorder.add(host, this.#infoOf(ender), { results: ["ran"] });
        if (why === "rescue") {
            this.#endsOf(host).cutOff.push(...tasks);
            return;
        }
        const look = this.#looks.decidedBy(host, reads);
        const resultOf = (task) => why === "other_host" ? "passed_over" : speaksFor(look, task) ? "not_needed" : "left_out";
        this.#neverCame.push({ host, tasks, resultOf });
    }
    /** An include whose tasks are known is judged by those. */
    #recordNeverCame() {
        const contents = (0,collections/* indexBy */.wQ)(this.#tasks.values(), ({ included_by }) => included_by);
        const opened = new Map();
        const infoOf = (task) => contents.has(task.path)
            ? (0,collections/* ensure */.D8)(opened, task, () => ({ ...this.#infoOf(task), read_only: true }))
            : this.#infoOf(task);
        const counts = (task) => canBeRequired(this.#infoOf(task)) || this.#infoOf(task).kind === "include";
        for (const { host, tasks, resultOf } of this.#neverCame) {
            for (const task of tasks.filter(counts)) {
                this.#recorder.add(host, infoOf(task), { results: [resultOf(task)] });
                for (const inner of (contents.get(task.path) ?? []).filter((one) => counts(one) && !one.handler && !one.rescue_of))
                    this.#recorder.addIfNone(host, infoOf(inner), resultOf(inner));
            }
        }
    }
    #currentOf(host) {
        return (0,collections/* ensure */.D8)(this.#current, host, () => ({ attempts: new Map() }));
    }
    #endsOf(host) {
        return (0,collections/* ensure */.D8)(this.#looseEnds, host, () => new LooseEnds());
    }
    #infoOf(task, isChecked = false) {
        const known = (0,collections/* ensure */.D8)(this.#infos, task, () => ({ real: (0,task_info/* taskInfoOf */.h)(task, this.#paths) }));
        if (!isChecked)
            return known.real;
        known.checked ??= { ...known.real, check_mode: true };
        return known.checked;
    }
}


/***/ }),

/***/ 26499:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Mm: () => (/* binding */ limitOfRun),
  Tw: () => (/* binding */ tagList),
  th: () => (/* binding */ wasStopped),
  oT: () => (/* binding */ whatRan)
});

// EXTERNAL MODULE: ./src/model/what-ran.ts
var what_ran = __webpack_require__(87671);
// EXTERNAL MODULE: ./src/system/other-ci.ts
var other_ci = __webpack_require__(57356);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
;// CONCATENATED MODULE: ./src/sources/ansible/checkout.ts





/** A larger file is a download, and its size stands for its content. */
const LARGEST_READ = 1024 * 1024;
/** What git prints in the playbooks' folder. Undefined if it fails, or is not installed. */
function git({ paths, env }, args, input) {
    const { status, stdout } = (0,external_node_child_process_.spawnSync)("git", args, {
        cwd: paths.directory,
        env,
        input,
        encoding: "utf8",
        timeout: 5000,
        maxBuffer: Infinity,
    });
    return status === 0 ? stdout : undefined;
}
function filesAt(path) {
    if (!(0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isDirectory())
        return [path];
    // Hidden files are left out too: ansible-galaxy keeps the date of the installation in one.
    return (0,dist/* globSync */.AZ)("**", { cwd: path, absolute: true, ignore: ["**/__pycache__/**", "**/*.retry"] });
}
function contentOf(file) {
    try {
        const stats = (0,external_node_fs_.statSync)(file);
        return stats.isFile() && stats.size <= LARGEST_READ ? (0,external_node_fs_.readFileSync)(file) : String(stats.size);
    }
    catch {
        // It is absent, or only Ansible may read it, under sudo.
        return "";
    }
}
/** A digest of these files and folders, wherever the checkout lies. */
function contentDigest(session, { paths, values }) {
    const files = paths.flatMap((path) => filesAt(path).map((file) => [(0,external_node_path_.relative)((0,external_node_path_.dirname)(path), file), file]));
    const inCheckout = files.map(([, file]) => file).filter((file) => file.startsWith(session.paths.directory));
    // What git ignores, a run may have written. The YAML of a role that was installed there still counts.
    const ignored = new Set(git(session, ["check-ignore", "-z", "--stdin"], inCheckout.join("\0"))?.split("\0"));
    const lines = files
        .filter(([, file]) => !ignored.has(file) || /\/(tasks|handlers|defaults)\/.*\.ya?ml$/.test(file))
        .map(([name, file]) => `${name} ${(0,external_node_crypto_.createHash)("sha256").update(contentOf(file)).digest("hex")}`);
    return (0,external_node_crypto_.createHash)("sha256")
        .update([...lines.sort(), values].join("\n"))
        .digest("hex")
        .slice(0, 16);
}

// EXTERNAL MODULE: ./src/sources/ansible/command/arguments.ts
var command_arguments = __webpack_require__(4675);
// EXTERNAL MODULE: ./src/sources/ansible/survey/controller.ts
var controller = __webpack_require__(28158);
;// CONCATENATED MODULE: ./src/sources/ansible/what-ran.ts






/** A workflow may check out another commit than its own, so git is asked first. */
async function commitOf(session) {
    const { env, settings } = session;
    const head = git(session, ["rev-parse", "HEAD"])?.trim();
    // A catch-up checks out an old commit, of which the CI system knows nothing.
    if (head || settings.catch_up)
        return head;
    return env.GITHUB_SHA || (await (0,other_ci/* otherCiRun */.y)(env))?.commit || undefined;
}
/** In order, and nothing where they select every task. */
function tagList(given, { secrets }) {
    const tags = (0,collections/* unique */.Am)(given
        .flatMap((list) => list.split(","))
        .map((tag) => secrets.redactWritten(tag.trim()))
        .filter(Boolean)).sort();
    return tags.length > 0 && tags.join() !== "all" ? tags : undefined;
}
function limitOfRun(terms, survey) {
    const limited = terms.length > 0 && terms.join() !== "all";
    const hasController = survey?.withinLimit.some((name) => (0,controller/* isController */.d)(name, survey.hello.controller));
    return { limited, without_controller: (limited && hasController === false) || undefined };
}
/** What the user asked Ansible to play. It is taken before the run, which may change the checkout. */
async function whatRan(session, { playbooks, options, limit, env }, survey) {
    const tags = tagList([...(0,command_arguments/* valuesOf */.sm)(options, "--tags"), env.ANSIBLE_RUN_TAGS ?? ""], session);
    const skip_tags = tagList([...(0,command_arguments/* valuesOf */.sm)(options, "--skip-tags"), env.ANSIBLE_SKIP_TAGS ?? ""], session);
    const beyond = (all, given = []) => tagList(all, session)?.filter((tag) => !given.includes(tag));
    return {
        playbooks: playbooks.map((playbook) => session.secrets.redactWritten(session.paths.shown(playbook))),
        tags,
        skip_tags,
        start_at_task: (0,command_arguments/* valuesOf */.sm)(options, "--start-at-task").at(-1),
        configured: survey &&
            (0,what_ran/* selectionText */.A)({ tags: beyond(survey.hello.tags, tags), skip_tags: beyond(survey.hello.skip_tags, skip_tags) }),
        commit: await commitOf(session),
        content: survey?.inputs && contentDigest(session, survey.inputs),
        variables: survey?.inputs?.variables,
        ...limitOfRun(limit?.terms ?? [], survey),
    };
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
