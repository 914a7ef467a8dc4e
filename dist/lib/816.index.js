export const id = 816;
export const ids = [816];
export const modules = {

/***/ 2080:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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

/***/ 6400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ Redirections)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6644);

/** The routes to which variables have sent hosts, away from those that the inventory gives them. */
class Redirections {
    #sources = new Map();
    add({ moved }) {
        if (moved)
            (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .ensure */ .D8)(this.#sources, moved.to, () => new Set()).add(moved.from);
    }
    /** One host may well have a new address. Where hosts with different routes go to one, it is none of theirs. */
    isShared(route) {
        return (this.#sources.get(route)?.size ?? 0) > 1;
    }
}


/***/ }),

/***/ 1854:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ RunRecord)
});

// EXTERNAL MODULE: ./src/model/work.ts
var work = __webpack_require__(9764);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/verdict/classify.ts
var classify = __webpack_require__(1815);
// EXTERNAL MODULE: ./src/sources/ansible/events/inference.ts
var inference = __webpack_require__(2080);
;// CONCATENATED MODULE: ./src/sources/ansible/events/io-outcome.ts

/** These raise an error when they cannot connect, so an exit status is the remote command's own. */
const RAISING_TRANSPORTS = new Set([
    "ssh",
    "paramiko",
    "paramiko_ssh",
    "winrm",
    "psrp",
    "ansible.netcommon.libssh",
    "mitogen_ssh",
]);
const SSH_FAILURE = 255;
/** These run a program on the controller, and return its exit status whether or not it found the container. */
const ENGINES = /(?:^|\.)(?:podman|buildah|chroot|docker|docker_api|kubectl|oc|lxd|incus)$/;
/** The engines that never exit 1 for an error of their own. */
const STRICT_ENGINES = /(?:^|\.)(?:podman|chroot)$/;
/** From here up, the exit statuses are reserved for the engine and the shell. */
const ENGINE_FAILURE = 125;
const DAEMON_ERROR = /^Error (?:response from daemon|from server)/;
const SHELL_ERROR = /^\S*sh: /;
/** `raw` uses no shell in some engines, so the runtime is the one to say that a live container lacks the command. */
const NO_SUCH_COMMAND = /executable file .{0,200}not found in \$PATH/;
function isEngineError({ rc, message = "" }) {
    return DAEMON_ERROR.test(message) || ((rc === ENGINE_FAILURE || rc === SSH_FAILURE) && /^Error: /m.test(message));
}
/** Whether a non-zero status came from a command in the container. An engine that fails always says why. */
function ranInContainer({ rc = 0, transport = "", message = "", stdout, stderr }) {
    if (NO_SUCH_COMMAND.test(message) && rc > ENGINE_FAILURE)
        return true;
    if (rc >= ENGINE_FAILURE)
        return stderr ? SHELL_ERROR.test(message) : !stdout;
    if (rc > 1 || stdout || !stderr)
        return rc > 0;
    return STRICT_ENGINES.test(transport) && message !== "" && !/^(?:Error: |time=|ERRO|FATA|cannot )/m.test(message);
}
function outcomeOf(io) {
    const { rc, transport = "" } = io;
    if (rc === 0 || io.module || io.session)
        return "answered";
    if (io.gave_up)
        return io.session === false ? "silent" : "doubtful";
    if (rc === undefined) {
        if ((0,classify/* classify */.L8)(io.message ?? "") === "remote-setup")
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

// EXTERNAL MODULE: ./src/sources/ansible/events/redirections.ts
var redirections = __webpack_require__(6400);
;// CONCATENATED MODULE: ./src/sources/ansible/events/sockets.ts

/** Follows ssh's control sockets. ssh names a socket by address, port and user, and ignores the route. */
class ControlSockets {
    #sockets = new Map();
    /** By ssh command. Known only for commands that share a socket's path with another. */
    #routes = new Map();
    /** Give it only the calls that were answered. */
    add(host, { id, is_new, command, routes }) {
        const socket = (0,collections/* ensure */.D8)(this.#sockets, id, () => ({ users: new Map() }));
        if (is_new)
            socket.opener ??= { host, command };
        (0,collections/* ensure */.D8)(socket.users, command, () => new Set()).add(host);
        for (const [known, route] of Object.entries(routes))
            this.#routes.set(known, route);
    }
    clashes() {
        return [...this.#sockets.values()].flatMap(({ opener, users }) => {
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
        const outcome = outcomeOf(io);
        const trouble = io.gave_up
            ? { message: GAVE_UP[io.gave_up], evidence: "connection", cause: "timeout" }
            : { message: io.message ?? "", evidence: "connection" };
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
            if (isOtherLogin && !peer.outage && (0,classify/* classify */.L8)(trouble.message) === "auth")
                visit.refusal = trouble;
            // Ansible tries to tidy up after a failure, and the first error is the one that says why.
            else if (visit.io !== "failed" || io.broken)
                peer.outage = trouble.message === "" && peer.outage ? peer.outage : trouble;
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
        const trouble = { message: result.message ?? "", evidence: "connection", task };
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
        const trouble = { message: result.message ?? "", evidence: "connection", task };
        if (visit.io === "answered" && result.outcome === "ok")
            peer.setup = undefined;
        if (result.outcome !== "unreachable" || visit.io === "failed")
            return;
        if (visit.io === "answered")
            peer.setup = trouble;
        else if (!peer.setup)
            peer.outage = { ...trouble, message: "" };
        if (peer.setup && visit.peer !== result.host)
            this.#blameDelegate(visit, result, trouble);
    }
    #infer(visit, result, task) {
        if (visit.transport === "local")
            return;
        const peer = this.of(visit.peer);
        const trouble = { message: result.message ?? result.hidden_error ?? "", evidence: "inferred", task };
        const cause = (0,classify/* classify */.L8)(trouble.message);
        const action = (0,inference/* builtinName */.NZ)(task);
        const waited = action === "wait_for_connection" && result.outcome === "failed";
        // On a device, a module that ran and failed on the controller is how a dead one shows.
        const deviceDown = visit.device &&
            (trouble.message.split("\n").some((line) => (0,classify/* isTransportError */.yM)(line)) ||
                ((0,classify/* isConnectionCause */.c7)(cause) && result.outcome !== "ok")) &&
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
function isPlannedHalt({ outcome, effect, message = "" }, task) {
    if (outcome === "ok")
        return task.effect === "halt" && task.action.endsWith("shutdown");
    return effect === "halt" && task.sets_ignore_unreachable && (0,classify/* classify */.L8)(message) === "dropped";
}
/** Whether the task is written to go on if its login is refused, as one that tests an account is. */
function expectsRefusal({ outcome, ignored }, task) {
    if (outcome === "unreachable")
        return ignored === true && task.sets_ignore_unreachable;
    return outcome === "ok" || ignored === true || task.rescued_in.length > 0;
}
/** The task never got as far as its own work: the shell, Python or become failed first. */
function isSetupFailure({ signs = [], message = "" }) {
    if (signs.includes("module_stderr"))
        return !message.includes("Traceback") || (0,classify/* classify */.L8)(message) === "remote-setup";
    return !signs.includes("rc") && !signs.includes("module_keys") && (0,classify/* classify */.L8)(message) === "remote-setup";
}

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
    recaps = 0;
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
    /** The hosts that a refresh took out of the inventory while plays still had tasks for them. */
    departed = new Set();
    /** The includes that some host entered. */
    entered = new Set();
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
                    lockStep: !/free|pinned/.test(event.strategy),
                    aborted: false,
                    fatalFailures: new Set(),
                    closed: false,
                });
                break;
            case "unshown":
                this.unshown.add(event.what);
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
                this.recaps += 1;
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
        if (result.outcome === "ok" && (0,inference/* isInclude */.dd)(task))
            this.entered.add(task);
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

/***/ 1816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  prepare: () => (/* binding */ prepare),
  B: () => (/* binding */ withPlaybooks),
  d: () => (/* binding */ withTargets)
});

// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/shard.ts
var model_shard = __webpack_require__(8553);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(4570);
// EXTERNAL MODULE: ./src/system/child.ts + 1 modules
var child = __webpack_require__(6713);
;// CONCATENATED MODULE: ./src/ssh/keys.ts



const KEY_BLOCK = /-----BEGIN ([A-Z0-9 ]*)PRIVATE KEY-----[\s\S]*?-----END \1PRIVATE KEY-----/g;
const PUBLIC_KEY = /(?:^|\s)(?:ssh-(?:rsa|dss|ed25519)|ecdsa-sha2-|sk-)\S* AAAA|BEGIN [A-Z0-9 ]*PUBLIC KEY/;
const PASTE_WHOLE = "Paste the whole private key file, from its BEGIN line to its END line.";
/** Undoes what pasting does to a key: indentation, line breaks turned into "\n" or into spaces. */
function tidied(block) {
    const text = block.replaceAll("\\r", "").replaceAll("\\n", "\n");
    const [, begin, body = "", end] = /^(-----[^-]+-----)([^\n]*)(-----END[^-]+-----)$/.exec(text) ?? [];
    const lines = begin ? [begin, ...body.trim().split(/\s+/), end] : text.split("\n").map((line) => line.trim());
    return `${lines.join("\n")}\n`;
}
function splitKeys(given) {
    const text = (0,text_file/* normalised */.Z7)(given);
    const keys = (text.match(KEY_BLOCK) ?? []).map(tidied);
    if (text.includes("PuTTY-User-Key-File")) {
        throw new problem/* InputError */.dz("`key` is a PuTTY key, which OpenSSH cannot read.", "Convert it: `puttygen key.ppk -O private-openssh -o key`.");
    }
    if (keys.length === 0 && PUBLIC_KEY.test(text)) {
        throw new problem/* InputError */.dz("`key` is a public key.", "Give the private key: the file of the same name without .pub.");
    }
    if (keys.length === 0 || keys.length < text.split("-----BEGIN").length - 1) {
        throw new problem/* InputError */.dz(`\`key\` ${text.includes("-----BEGIN") ? "is cut short" : "is not a private key"}. It takes the content of the file, not its path.`, PASTE_WHOLE);
    }
    return keys;
}
/** Writes each key to a private file with no passphrase, and has OpenSSH itself say that it can read it. */
function installKeys({ settings, scratch, secrets, env }) {
    if (settings.key === undefined)
        return [];
    const passphrase = scratch.write("ssh/passphrase", `${(0,text_file/* normalised */.Z7)(settings.key_passphrase ?? "").replace(/\n+$/, "")}\n`);
    const askpass = scratch.write("ssh/tell-passphrase", `#!/bin/sh\nexec cat '${passphrase}'\n`, 0o700);
    const keys = splitKeys(settings.key);
    return keys.map((key, index) => {
        secrets.add(key);
        const file = scratch.write(`ssh/key-${index + 1}`, key);
        const name = keys.length > 1 ? `Key ${index + 1} of \`key\`` : "`key`";
        const keygen = (...args) => (0,external_node_child_process_.spawnSync)("ssh-keygen", [...args, "-f", file], {
            env: { ...env, SSH_ASKPASS: askpass, SSH_ASKPASS_REQUIRE: "force", DISPLAY: env.DISPLAY ?? ":0" },
            stdio: ["ignore", "pipe", "pipe"],
            encoding: "utf8",
        });
        const check = keygen("-y", "-P", "");
        if (check.error)
            throw new problem/* InputError */.dz("ssh-keygen is not on PATH, so `key` cannot be checked.", "Install the OpenSSH client.");
        if (check.status === 0)
            return file;
        if (!check.stderr.includes("passphrase"))
            throw new problem/* InputError */.dz(`${name} is damaged: OpenSSH cannot read it.`, PASTE_WHOLE);
        if (settings.key_passphrase === undefined)
            throw new problem/* InputError */.dz(`${name} is protected by a passphrase.`, "Give it in `key_passphrase`.");
        if (keygen("-p", "-N", "").status !== 0)
            throw new problem/* InputError */.dz(`\`key_passphrase\` does not unlock ${name}.`, "Check the passphrase.");
        return file;
    });
}

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(5637);
;// CONCATENATED MODULE: ./src/ssh/wrapper.ts

/** ssh's own option string. */
const SSH_OPTIONS = "1246ab:c:e:fgi:kl:m:no:p:qstvxAB:CD:E:F:GI:J:KL:MNO:P:Q:R:S:TVw:W:XYy";
/**
 * Ansible's settings for ssh arguments replace one another, so an inventory can always push Rollcall's out.
 * A wrapper cannot be pushed out. It works through -F because ssh hands that, and no -o, on to a ProxyJump.
 */
function sshWrapper(ssh, { bin, before, after, options, hopShell }) {
    return `#!/bin/sh
own=
while getopts ':${SSH_OPTIONS}' option; do
  if [ "$option" = F ]; then own=$OPTARG; fi
done
case $own in
  '') config=${bin}/config ;;
  ${bin}/*) config=$own ;;
  *)
    config=${bin}/config-$(printf '%s' "$PWD/$own" | cksum | tr ' ' -)
    if [ ! -e "$config" ]; then
      (umask 077; { cat ${before}; [ "$own" = none ] || cat -- "$own" || exit; echo; cat ${after}; } >"$config.$$") || exit 255
      mv "$config.$$" "$config"
    fi ;;
esac
position=0 previous=
for word do
  shift
  position=$((position + 1))
  if [ -n "$own" ] && [ "$position" -lt "$OPTIND" ]; then
    case $previous/$word in
      -*F/"$own") word=$config ;;
      */-*F"$own") word=\${word%"$own"}$config ;;
    esac
  fi
  previous=$word
  set -- "$@" "$word"
done
SHELL=${hopShell} exec ${(0,shlex/* quote */.hD)(ssh)} -F "$config" ${options.map((option) => `-o ${(0,shlex/* quote */.hD)(option)}`).join(" ")} "$@"
`;
}
/** scp and sftp start ssh by its built-in path unless they are told otherwise. */
function copyWrapper(program, { bin }) {
    return `#!/bin/sh\nexec ${(0,shlex/* quote */.hD)(program)} -S ${bin}/ssh "$@"\n`;
}
/** ssh starts a ProxyCommand or ProxyJump through $SHELL, which is the place to reach the hop alone. */
function hopShell(shell, bin, askpass) {
    const password = askpass ? `SSH_ASKPASS=${askpass} SSH_ASKPASS_REQUIRE=force ` : "";
    return `#!/bin/sh\nPATH=${bin}:$PATH ${password}exec ${(0,shlex/* quote */.hD)(shell)} "$@"\n`;
}
/** Answers a password prompt, and no other question, such as whether to trust a host key. */
function passwordTeller(file) {
    return `#!/bin/sh\ncase $1 in *[Pp]assword*) exec cat ${file} ;; esac\nexit 1\n`;
}

;// CONCATENATED MODULE: ./src/ssh/credentials.ts








const STRICTNESS = { strict: "yes", "accept-new": "accept-new", off: "no" };
const KNOWN_HOSTS_LINE = /^(?:@\S+\s+)?\S+\s+\S+\s+AAAA[\w+/=]+/;
function knownHostsFile({ settings, scratch }) {
    if (settings.known_hosts === undefined)
        return undefined;
    const entries = (0,text_file/* entriesOf */.Mc)((0,text_file/* normalised */.Z7)(settings.known_hosts));
    const bad = entries.find(({ entry }) => !KNOWN_HOSTS_LINE.test(entry));
    if (bad && !entries.some(({ entry }) => KNOWN_HOSTS_LINE.test(entry))) {
        throw new problem/* InputError */.dz(`\`known_hosts\` holds no host key: line ${bad.line} is not "host type key".`, "Give the lines that ssh-keyscan prints, not a path or a fingerprint.");
    }
    return scratch.write("ssh/known_hosts", entries.map(({ entry }) => `${entry}\n`).join(""));
}
function trustOptions(session) {
    const file = knownHostsFile(session);
    const checking = session.settings.host_key_checking ?? (file && "strict");
    if (!checking)
        return [];
    // Even unchecked, a key that differs from a recorded one makes ssh refuse passwords and forwarding.
    const files = checking === "off"
        ? ["UserKnownHostsFile=/dev/null", "GlobalKnownHostsFile=/dev/null"]
        : file
            ? [`UserKnownHostsFile=${file}`]
            : [];
    return [`StrictHostKeyChecking=${STRICTNESS[checking]}`, ...files];
}
function checkConfig({ settings, scratch, env, paths }) {
    if (settings.ssh_config === undefined)
        return "";
    const content = (0,text_file/* normalised */.Z7)(settings.ssh_config);
    const file = scratch.write("ssh/ssh_config", `${content}\n`);
    const { status, stderr } = (0,external_node_child_process_.spawnSync)("ssh", ["-G", "-F", file, "localhost"], {
        env,
        cwd: paths.directory,
        encoding: "utf8",
        stdio: ["ignore", "ignore", "pipe"],
    });
    if (status)
        throw new problem/* InputError */.dz("ssh does not accept `ssh_config`.", "Correct the line that it names.", {
            detail: stderr.replaceAll(file, "ssh_config").trim(),
        });
    return content;
}
/** In an Include, ~ is $HOME. ssh itself goes by the password file, and in a container job the two differ. */
function accountHome() {
    try {
        return (0,external_node_os_.userInfo)().homedir;
    }
    catch {
        // ssh will say that the user has no account. Other transports need none.
        return "~";
    }
}
function prepareCredentials(session) {
    const { settings, scratch, paths } = session;
    const { user, ssh_password, host_key_checking, known_hosts } = settings;
    if (user !== undefined && /^-|["\n]/.test(user))
        throw new problem/* InputError */.dz("`user` is not a login name.", "Remove the quote, line break or leading dash.");
    const keys = installKeys(session);
    const trust = trustOptions(session);
    const config = checkConfig(session);
    const env = {};
    // These two serve the transports that do not go through ssh, such as paramiko and network_cli.
    if (keys[0])
        env.ANSIBLE_PRIVATE_KEY_FILE = keys[0];
    if (host_key_checking ?? known_hosts)
        env.ANSIBLE_HOST_KEY_CHECKING = String(host_key_checking !== "off");
    const wrap = (executables = { ssh: "ssh", scp: "scp", sftp: "sftp" }) => {
        if (keys.length + trust.length === 0 && !config && !user && !ssh_password)
            return {};
        const bin = scratch.folder("ssh/bin");
        const lines = (...parts) => `${parts.join("\n")}\n`;
        const before = lines(...trust, ...keys.map((key) => `IdentityFile ${key}`), config, "Host *");
        const after = lines("Host *", ...(user ? [`User "${user}"`] : []), ...(ssh_password ? ["NumberOfPasswordPrompts 1"] : []));
        const own = `${settings.sudo ? "~root" : accountHome()}/.ssh/config`;
        scratch.write("ssh/bin/config", before + lines(`Include "${own}"`, "Include /etc/ssh/ssh_config") + after);
        const password = ssh_password && scratch.write("ssh/password", `${ssh_password.replace(/[\r\n]+$/, "")}\n`);
        const askpass = password && scratch.write("ssh/tell-password", passwordTeller(password), 0o700);
        const wrapping = {
            bin,
            before: scratch.write("ssh/before", before),
            after: scratch.write("ssh/after", after),
            options: trust,
            hopShell: scratch.write("ssh/hop-shell", hopShell(session.env.SHELL ?? "/bin/sh", bin, askpass), 0o700),
        };
        // A master connection left by an earlier step would get in without these credentials.
        const wrapped = { ANSIBLE_SSH_CONTROL_PATH_DIR: scratch.folder("cp") };
        for (const [tool, name] of Object.entries(executables)) {
            const program = (0,child/* findProgram */.K)(name, session.env, paths.directory);
            if (!program)
                continue;
            scratch.write(`ssh/bin/${tool}`, (tool === "ssh" ? sshWrapper : copyWrapper)(program, wrapping), 0o700);
            wrapped[`ANSIBLE_${tool.toUpperCase()}_EXECUTABLE`] = (0,external_node_path_.join)(bin, tool);
        }
        return wrapped;
    };
    return { env, wrap, protect: keys.length > 0 || config !== "" || (trust.length > 0 && host_key_checking !== "off") };
}

// EXTERNAL MODULE: ./src/sources/ansible/command/arguments.ts
var command_arguments = __webpack_require__(4675);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/system/tail.ts
var tail = __webpack_require__(647);
// EXTERNAL MODULE: ./src/sources/ansible/command/errors.ts
var errors = __webpack_require__(8988);
// EXTERNAL MODULE: ./src/sources/ansible/command/output.ts
var command_output = __webpack_require__(906);
;// CONCATENATED MODULE: ./src/sources/ansible/command/galaxy.ts






/** Installs the roles and collections of `requirements`, where Ansible's configuration says they go. */
async function installRequirements(session, { env }) {
    const { requirements } = session.settings;
    if (requirements === undefined)
        return;
    const path = session.paths.forAnsible(requirements);
    if (!(0,external_node_fs_.existsSync)(path)) {
        throw new problem/* InputError */.dz(`The \`requirements\` file ${requirements} does not exist.`, "Correct the path: it is found from `directory`.");
    }
    const shown = (0,command_output/* showOutput */.J)(session);
    const output = new tail/* Tail */.P(16 * 1024);
    const { code } = await (0,child/* runChild */.w)({
        argv: ["ansible-galaxy", "install", "--role-file", path],
        cwd: session.paths.directory,
        env: { ...env, ...shown.env, GIT_TERMINAL_PROMPT: "0" },
        signal: session.signal,
        announce: session.announce,
        onOutput(text, stream) {
            if (stream === "stderr")
                output.add(text);
            return shown.write(text, stream);
        },
    });
    await shown.end();
    session.signal.throwIfAborted();
    if (code !== 0) {
        throw new problem/* InputError */.dz(`ansible-galaxy could not install ${requirements}, so nothing was run.`, "Fix the entry that it names.", {
            detail: (0,errors/* lastError */.VS)(output.text, session.paths)?.message,
            place: { file: session.paths.shown(path) },
        });
    }
}

// EXTERNAL MODULE: ./src/sources/ansible/command/invocation.ts + 3 modules
var command_invocation = __webpack_require__(6746);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/sources/logs/log-parser.ts + 11 modules
var log_parser = __webpack_require__(1707);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
;// CONCATENATED MODULE: ./src/sources/ansible/command/answer-socket.ts


/**
 * Where the plugin waits for Rollcall's answer. A socket reaches through sudo, which closes inherited pipes, and it
 * closes by itself if Rollcall is killed. The plugin takes that for "stop".
 */
class AnswerSocket {
    path;
    /** Settles once the plugin is waiting. */
    asked;
    #server = (0,external_node_net_.createServer)();
    #caller;
    constructor(path) {
        this.path = path;
        this.#server.once("connection", (socket) => {
            // If Ansible has died meanwhile, its exit status says so.
            this.#caller = socket.on("error", () => { });
            this.#server.close();
        });
        this.asked = (0,external_node_events_.once)(this.#server.listen(path), "connection");
    }
    /** Only the first call counts. */
    close(answer) {
        this.#caller?.end(answer ? JSON.stringify(answer) : "");
        this.#caller = undefined;
        this.#server.close();
    }
}

// EXTERNAL MODULE: ./src/sources/ansible/command/launch.ts
var launch = __webpack_require__(636);
// EXTERNAL MODULE: ./src/sources/ansible/command/secret-feed.ts
var secret_feed = __webpack_require__(3972);
// EXTERNAL MODULE: ./src/sources/ansible/events/events.ts
var events_events = __webpack_require__(6390);
// EXTERNAL MODULE: ./src/sources/ansible/events/run-record.ts + 3 modules
var run_record = __webpack_require__(1854);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/work.ts
var work = __webpack_require__(9764);
// EXTERNAL MODULE: ./src/verdict/classify.ts
var classify = __webpack_require__(1815);
// EXTERNAL MODULE: ./src/sources/work-recorder.ts
var work_recorder = __webpack_require__(8076);
;// CONCATENATED MODULE: ./src/sources/ansible/events/looks.ts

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
    /** The look that an expression rests on, if it rests on any. */
    behind(host, reads) {
        const looks = (reads?.names ?? []).flatMap((name) => this.#byName.get(name)?.get(host) ?? []);
        if (looks.length === 0 || (looks.some(({ hasError }) => hasError) && !reads?.about_error))
            return undefined;
        return { hasError: false, isDelegated: looks.every(({ isDelegated }) => isDelegated) };
    }
}
/** What a task found elsewhere speaks only for work that is done elsewhere too. */
function speaksFor(look, task) {
    return look !== undefined && (!look.isDelegated || task.delegated);
}

;// CONCATENATED MODULE: ./src/sources/ansible/events/loose-ends.ts

/** What one host's tasks have left open, and a later task may still settle. */
class LooseEnds {
    /** By position: the arguments with which the task failed, and that have not succeeded since. */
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
    failed(position, attempts) {
        this.#errors.set(position, new Set(attempts.length > 0 ? attempts.map((one) => one.arguments) : [""]));
    }
    succeeded(task, attempts) {
        for (const open of this.#errors.values())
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
        for (const [position, open] of this.#errors)
            marks.push([position, open.size > 0 ? "error_hidden" : "made_good"]);
        for (const position of this.#jobs.values())
            marks.push([position, "unawaited"]);
        // From the last, since a handler may notify another.
        for (const { handler, notifiers } of this.#handled.toReversed()) {
            const results = marks.flatMap(([position, result]) => (position === handler.position ? result : []));
            const counts = (result) => result === "not_run" || result === "unhandled" || (result !== "made_good" && !isReadOnly(handler.task));
            if (results.some(counts))
                for (const { position } of notifiers)
                    marks.push([position, "unhandled"]);
        }
        return marks;
    }
}

// EXTERNAL MODULE: ./src/sources/ansible/events/redirections.ts
var redirections = __webpack_require__(6400);
// EXTERNAL MODULE: ./src/sources/ansible/events/inference.ts
var inference = __webpack_require__(2080);
;// CONCATENATED MODULE: ./src/sources/ansible/events/task-info.ts



function kindOf(task) {
    if (task.meta?.startsWith("end_"))
        return "end";
    if ((0,inference/* isInclude */.dd)(task))
        return "include";
    if (!(0,work/* isWorkAction */.Q2)(task.action))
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
    const isReadOnly = kind === "guard" ? (0,inference/* builtinName */.NZ)(task) === "assert" : task.never_changes || (0,work/* isReadOnlyAction */.vd)(task.action);
    return {
        name,
        rendered_name: kind === "end" || printed === name ? undefined : printed,
        role: task.role ? (0,work/* withoutRolePath */.ek)(task.role) : undefined,
        kind,
        place: paths.place(task.path),
        tags: (0,collections/* unique */.Am)([...task.tags, ...task.applied_tags]),
        condition: task.conditions.join(" and ") || undefined,
        included_by: places(task.included_by),
        read_only: (isReadOnly && kind !== "include") || undefined,
        restarts: (task.effect !== null && !task.does_more) || undefined,
        rescued_in: places(task.rescued_in),
        rescue_of: task.rescue_of ? paths.place(task.rescue_of) : undefined,
        own_tags: task.rescue_of ? unlessEmpty(task.own_tags) : undefined,
        run_once: task.run_once || undefined,
    };
}

;// CONCATENATED MODULE: ./src/sources/ansible/events/work.ts








/** What became of a task whose host, or delegate, Ansible called unreachable. */
function withoutConnection({ message = "", effect, ignored }, task) {
    const wasCutOff = (0,classify/* classify */.L8)(message) === "dropped";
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
/** The calls of the action that went wrong, where the task did. Any other `failed_when` is the author's test, and stands. */
function errorsOf({ outcome }, task, attempts) {
    const failed = attempts.filter((attempt) => attempt.failed);
    if (outcome === "failed")
        return failed.length > 0 ? failed : [...attempts];
    return outcome === "ok" && task.never_fails && failed.length > 0 ? failed : undefined;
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
    /** Of the task that each host is at: the last call with each set of arguments, and where its connection was sent. */
    #current = new Map();
    #moved = [];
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
            case "io":
                this.#redirections.add(event);
                if (event.astray)
                    this.#currentOf(event.host).isAstray = true;
                if (event.moved && event.peer === event.host)
                    this.#currentOf(event.host).movedTo = event.moved.to;
                break;
            case "result":
                this.#addResult(event);
                break;
            case "never_came":
                this.#addNeverCame(event);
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
    #addResult(event) {
        const { host, outcome } = event;
        const task = this.#tasks.get(event.task);
        const { attempts: byArguments, movedTo, isAstray } = this.#currentOf(host);
        this.#current.delete(host);
        if (!task)
            return;
        const attempts = [...byArguments.values()];
        const isCheck = attempts.length > 0 ? attempts.every(({ check_mode }) => check_mode) : event.check_mode === true;
        const info = this.#infoOf(task, isCheck);
        const results = resultsOf(event, task, attempts, isCheck);
        const [result] = results;
        const errors = errorsOf(event, task, attempts);
        const isNotNeeded = result === "skipped" && speaksFor(this.#looks.behind(host, event.reads), task);
        this.#followVariables(event, task, result === "ran" || result === "failed", errors !== undefined);
        const notifiers = task.handler ? this.#answer(host, task) : [];
        const isBlocked = event.blocked === true && notifiers.length > 0;
        if (info.kind === "include" && outcome === "skipped" && !task.handler) {
            const resultOf = (one) => (isNotNeeded ? "not_needed" : one === task ? result : "left_out");
            this.#neverCame.push({ host, tasks: [task], resultOf });
            return;
        }
        if (!isBlocked && !bearsOnWork(event, task, info))
            return;
        const message = event.message ?? errors?.[0]?.message;
        const position = this.#recorder.add(host, info, {
            results: isNotNeeded ? [...results, "not_needed"] : results,
            error: message && (0,classify/* essence */.Pf)(message),
            files: event.changed ? attempts.flatMap(({ file }) => file ?? []) : undefined,
        });
        const ends = this.#endsOf(host);
        if (errors)
            ends.failed(position, errors);
        else if (outcome === "ok" && !isCheck)
            ends.succeeded(task, attempts);
        // Nothing can wait for a reboot on the host itself.
        const endsHost = info.restarts && (task.effect === "reboot" || task.effect === "halt");
        for (const { started_job } of attempts)
            if (started_job && !endsHost)
                ends.started(started_job, position);
        for (const name of event.notified ?? [])
            ends.notified(name, { position, task });
        if (notifiers.length > 0)
            ends.handled({ position, task }, notifiers);
        if (isBlocked)
            ends.mark(position, "not_run");
        if (outcome === "unreachable") {
            if (task.handler && result !== "ran" && !info.restarts)
                ends.mark(position, result);
        }
        else if (isAstray)
            ends.mark(position, "elsewhere");
        else if (movedTo)
            this.#moved.push({ host, position, to: movedTo });
    }
    #followVariables({ host, outcome, reads, sets = {} }, task, didRun, hasError) {
        // A task that was not needed passes the look on: `when: download is changed`.
        const ofSkip = outcome === "skipped" ? this.#looks.behind(host, reads) : undefined;
        for (const [name, own] of Object.entries(sets)) {
            if (outcome === "ok")
                this.#looks.set(host, name, this.#looks.behind(host, own), task);
            else if (ofSkip)
                this.#looks.set(host, name, ofSkip, task);
        }
        const ofRun = didRun && (0,work/* isWork */.cD)(this.#infoOf(task)) ? { hasError, isDelegated: task.delegated } : undefined;
        if (task.register)
            this.#looks.set(host, task.register, ofRun ?? ofSkip, task);
    }
    /** A handler with `run_once` runs for all the hosts that notified it. */
    #answer(host, handler) {
        if (handler.run_once)
            for (const ends of this.#looseEnds.values())
                ends.answered(handler);
        return this.#endsOf(host).answered(handler);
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
        const look = this.#looks.behind(host, reads);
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
        const known = (0,collections/* ensure */.D8)(this.#infos, task, () => ({ real: taskInfoOf(task, this.#paths) }));
        if (!isChecked)
            return known.real;
        known.checked ??= { ...known.real, check_mode: true };
        return known.checked;
    }
}

// EXTERNAL MODULE: ./src/sources/ansible/survey/survey.ts
var survey_survey = __webpack_require__(3472);
;// CONCATENATED MODULE: ./src/sources/ansible/playbook-run.ts













function optionsOf({ options, limit }) {
    return [...options, ...(limit ? [{ name: "--limit", value: limit.argument }] : [])];
}
/** What turns one environment into the other. Null unsets a variable. */
function changes(from, to) {
    const names = Object.keys({ ...from, ...to }).filter((name) => from[name] !== to[name]);
    return Object.fromEntries(names.map((name) => [name, to[name] ?? null]));
}
/** An ansible-playbook that loads the inventory, takes the survey, and waits until it is told to run or to stop. */
class WaitingPlaybooks {
    log = new log_parser/* LogParser */.g();
    stderr = new tail/* Tail */.P(64 * 1024);
    ending;
    #session;
    #socket;
    #surveyFile;
    #shown;
    #held;
    #secrets;
    #connectingEnv;
    #started;
    #guard;
    #hasAsked = false;
    #onEvent;
    constructor(session, invocation, { connectingEnv, guarded, deferLimit }) {
        const { scratch, settings } = session;
        const env = { ...invocation.env, ...connectingEnv };
        this.#connectingEnv = connectingEnv;
        this.#session = session;
        this.#started = { ...invocation, env, limit: deferLimit ? undefined : invocation.limit };
        // No task has this name, so Ansible skips them all unless the plugin takes the option away.
        this.#guard = guarded ? [{ name: "--start-at-task", value: `waiting-for-rollcall-${(0,external_node_crypto_.randomUUID)()}` }] : [];
        this.#socket = new AnswerSocket((0,external_node_path_.join)(scratch.path, scratch.fresh("answer")));
        this.#surveyFile = scratch.write(scratch.fresh("survey"), "");
        this.#secrets = new secret_feed/* SecretFeed */.R(session);
        this.#shown = (0,command_output/* showOutput */.J)(session, this.#secrets);
        // An inventory's errors may quote its secrets. An unguarded run may go on without the plugin, and so has to be seen.
        this.#held = new command_output/* HeldOutput */.r(this.#shown, guarded ? ["stdout", "stderr"] : ["stderr"]);
        this.ending = (0,launch/* launch */.ql)(session, {
            job: {
                kind: "run",
                playbooks: invocation.playbooks,
                socket: this.#socket.path,
                survey: {
                    ...(0,survey_survey/* surveyJob */.IC)(session, invocation, settings.pattern),
                    events: this.#surveyFile,
                    env: changes(env, invocation.env),
                },
            },
            playbooks: invocation.playbooks,
            options: [...optionsOf(this.#started), ...this.#guard],
            env,
            startupEnv: this.#shown.env,
            secrets: this.#secrets,
            onEvent: (event) => this.#onEvent?.(event),
            onOutput: (text, stream) => {
                if (stream === "stdout")
                    this.log.push(text);
                else
                    this.stderr.add(text);
                return this.#held.write(text, stream);
            },
        }).finally(() => {
            this.log.end();
            this.#socket.close();
        });
    }
    /** The survey's events. Undefined if Ansible ended without asking for an answer. */
    async surveyed() {
        this.#hasAsked = await Promise.race([this.#socket.asked.then(() => true), this.ending.then(() => false)]);
        if (!this.#hasAsked)
            return undefined;
        const events = [];
        (0,events_events/* followEvents */.Z)(this.#surveyFile, (event) => events.push(event)).stop();
        this.#secrets.read();
        return events;
    }
    /** Lets Ansible run with this limit and environment. If it has ended already, this is what was seen of it. */
    async run({ invocation, survey }) {
        const { paths } = this.#session;
        const { playbooks, limit, options, env } = invocation;
        const known = "failure" in survey ? undefined : survey;
        const record = new run_record/* RunRecord */.d(known?.hosts.values() ?? [], known?.plays ?? []);
        const work = new LiveWork(paths);
        this.#onEvent = (event) => {
            record.add(event);
            work.add(event);
        };
        await this.#held.release();
        this.#socket.close({
            // A wrapper around Ansible may have dropped the connecting settings on their way.
            env: { ...this.#connectingEnv, ...changes(this.#started.env, env) },
            limit: limit && limit !== this.#started.limit ? limit.argument : null,
            guard: (0,command_arguments/* toWords */.x4)(this.#guard),
            start_at_task: (0,command_arguments/* valuesOf */.sm)(options, "--start-at-task").at(-1) ?? null,
            // A plugin that could not take the survey stays out of the run.
            record: known ? { described: [...record.hosts.keys()] } : null,
        });
        const ending = await this.ending;
        await this.#shown.end();
        return {
            command: (0,launch/* commandLine */.ay)({ playbooks, options: (0,command_arguments/* withoutVariables */.KC)(optionsOf(invocation)) }),
            ending,
            record,
            work: work.finish(),
            log: this.log,
            stderr: this.stderr.text,
            isPluginLoaded: this.#hasAsked,
            unknownSecrets: this.#secrets.hasLostOne ? "the disk was full" : this.#secrets.fault,
        };
    }
    /** Ends an Ansible that is still waiting. Neither its callbacks nor the user see anything of it. */
    async stop() {
        this.#held.drop();
        this.#socket.close();
        await Promise.allSettled([this.ending]);
    }
}

;// CONCATENATED MODULE: ./src/sources/ansible/start.ts




const REJECTED_LIMIT = /no\s+hosts\s+to\s+target|^Could not match supplied host pattern/;
/** Undefined if Ansible ended before the survey. It is stopped if the survey shows a mistake. */
async function surveyOf(session, invocation, playbooks) {
    try {
        const events = await playbooks.surveyed();
        if (events)
            session.signal.throwIfAborted();
        return events && (0,survey_survey/* readSurvey */.Fb)(events, invocation, session.settings.pattern);
    }
    catch (error) {
        await playbooks.stop();
        throw error;
    }
}
/**
 * Ansible rejects a limit that matches no host of the inventory before the plugin is loaded. The limit may have a
 * typing mistake to point out, or be a retry's that leaves only localhost and the hosts that it will add.
 */
async function startPastLimit(session, invocation, connectingEnv, rejected) {
    const playbooks = new WaitingPlaybooks(session, invocation, { connectingEnv, guarded: true, deferLimit: true });
    const survey = (await surveyOf(session, invocation, playbooks)) ?? survey_survey/* NOT_LOADED */.EM;
    if (!("failure" in survey) && survey.withinLimit.length > 0)
        return { playbooks, survey };
    await playbooks.stop();
    return { playbooks: rejected, survey };
}
/** Starts ansible-playbook and reads its survey. Only if that Ansible ends early is a second one started, to learn why. */
async function startPlaybooks(session, invocation, credentials) {
    const { preflight = "off", shard, catch_up, pattern } = session.settings;
    const connectingEnv = { ...credentials.env, ...credentials.wrap() };
    const guarded = credentials.protect || preflight !== "off" || shard !== undefined || catch_up === true;
    const playbooks = new WaitingPlaybooks(session, invocation, { connectingEnv, guarded });
    const survey = await surveyOf(session, invocation, playbooks);
    if (survey)
        return { playbooks, survey };
    const hasPlayed = playbooks.log.recap !== undefined || playbooks.log.findings().size > 0;
    if (credentials.protect && (hasPlayed || (await playbooks.ending).code === 0)) {
        throw new problem/* InputError */.dz("Ansible did not load Rollcall's plugin, so the settings for keys and host keys may not have reached it. No task was run.", "Check that no wrapper around ansible-playbook drops its environment, and that Rollcall supports this Ansible.");
    }
    // The playbooks ran without the plugin, and are judged by their output.
    if (hasPlayed)
        return { playbooks, survey: survey_survey/* NOT_LOADED */.EM };
    session.signal.throwIfAborted();
    const error = (0,errors/* lastError */.VS)(playbooks.stderr.text, session.paths)?.message ?? "";
    if ((0,survey_survey/* unparsedSource */.mv)(error))
        throw (0,survey_survey/* refusal */.x5)(playbooks.stderr.text, session);
    if (invocation.limit && REJECTED_LIMIT.test(error))
        return startPastLimit(session, invocation, connectingEnv, playbooks);
    return { playbooks, survey: await (0,survey_survey/* takeSurvey */.yC)(session, invocation, pattern) };
}

// EXTERNAL MODULE: ./src/sources/ansible/survey/hosts.ts + 1 modules
var hosts = __webpack_require__(2919);
// EXTERNAL MODULE: ./src/sources/ansible/survey/narrow.ts
var narrow = __webpack_require__(1853);
// EXTERNAL MODULE: ./src/sources/ansible/what-ran.ts
var what_ran = __webpack_require__(4359);
;// CONCATENATED MODULE: ./src/sources/ansible/prepare.ts













async function setUp(session, invocation) {
    if (!(0,child/* findProgram */.K)("ansible-playbook", session.env)) {
        throw new problem/* InputError */.dz("ansible-playbook is not on PATH.", "Install Ansible in an earlier step, for example with `pipx install --include-deps ansible`. " +
            "GitHub's ubuntu-latest has it; ubuntu-slim, macOS runners and most containers do not. See docs/setup.md.");
    }
    const credentials = prepareCredentials(session);
    Object.assign(invocation.env, credentials.env);
    await installRequirements(session, invocation);
    return credentials;
}
/** Puts the credentials in force for the user's own ssh, and keeps a shard to its hosts. */
function applySurvey(session, invocation, credentials, survey) {
    const { shard } = session.settings;
    if ("failure" in survey) {
        if (shard)
            (0,survey_survey.requireSurvey)(survey);
        Object.assign(invocation.env, credentials.wrap());
        return { invocation, survey };
    }
    session.secrets.keepHosts(["localhost", ...survey.roster.hosts.keys(), ...survey.roster.groups]);
    session.secrets.keepWritten(invocation.limit?.terms ?? []);
    const wrapped = credentials.wrap(survey.hello.executables);
    Object.assign(invocation.env, wrapped);
    const bypassing = (0,words/* namesOf */.eZ)([...survey.hosts.values()].filter((host) => host.route?.ssh?.own_executable));
    if (wrapped.ANSIBLE_SSH_EXECUTABLE && bypassing.length > 0) {
        const message = `${(0,words/* count */.U9)(bypassing.length, "host")} (${(0,words/* listed */.KE)(bypassing)}) set \`ansible_ssh_executable\`, so \`known_hosts\`, \`ssh_config\` and a bastion's credentials do not apply to them.`;
        survey.problems.push((0,problem/* warning */.$e)("unused-setting", message, "Set `ssh_executable` in ansible.cfg instead.", { hosts: bypassing }));
    }
    if (!shard)
        return { invocation, survey, whole: survey };
    const own = (0,narrow/* narrow */.s)(survey, (name) => (0,model_shard/* shardOf */.IS)(name, shard.total) === shard.index, session);
    return { invocation: { ...invocation, limit: own.limit }, survey: own.survey, whole: survey };
}
/** The start of a mode that runs no playbook: check the settings, install the requirements, survey the hosts. */
async function prepare(session, pattern, checked) {
    const invocation = checked ?? (await (0,command_invocation/* prepareInvocation */.a)(session));
    const credentials = await setUp(session, invocation);
    return applySurvey(session, invocation, credentials, await (0,survey_survey/* takeSurvey */.yC)(session, invocation, pattern));
}
/** The same for a playbook run. Ansible waits after its survey, and is stopped if `use` does not let it run. */
async function withPlaybooks(session, invocation, use) {
    const credentials = await setUp(session, invocation);
    const { playbooks, survey } = await startPlaybooks(session, invocation, credentials);
    try {
        return await use(applySurvey(session, invocation, credentials, survey), (prepared) => playbooks.run(prepared));
    }
    finally {
        await playbooks.stop();
    }
}
/** Adds what the history and a later merge need. `invocation` is the user's own, with no limit of Rollcall's. */
async function withTargets(session, invocation, { whole }, evidence) {
    if (invocation.playbooks.length > 0) {
        evidence.ran = { ...(await (0,what_ran/* whatRan */.o)(session, invocation)), stopped: (0,what_ran/* wasStopped */.t)(evidence, session) || undefined };
        // Also where the playbook never started: a check is never a full run.
        evidence.ansible = { ...evidence.ansible, check_mode: (0,command_arguments/* has */.zy)(invocation.options, "--check") || undefined };
        evidence.withinLimit = whole?.withinLimit ?? (0,words/* namesOf */.eZ)(evidence.hosts);
    }
    if (!whole)
        return evidence;
    const { shard } = session.settings;
    const allTargets = (0,words/* namesOf */.eZ)([...whole.hosts.values()].filter((host) => !(0,hosts/* isLocal */.IX)(host, whole.hello.controller)));
    // A shard with no host of its own is no failure, so long as the whole job has some.
    const allowsNoTarget = evidence.allowsNoTarget || (shard !== undefined && allTargets.length > 0);
    return { ...evidence, shard, allTargets, allowsNoTarget };
}


/***/ }),

/***/ 1853:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ narrow)
/* harmony export */ });
/* harmony import */ var _command_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1992);
/* harmony import */ var _hosts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2919);


/** Narrows a job to some of its hosts, such as a shard's. The controller always stays. */
function narrow(whole, isChosen, session) {
    const { controller } = whole.hello;
    const isMine = (name) => {
        const host = whole.hosts.get(name);
        const isShared = (0,_hosts_js__WEBPACK_IMPORTED_MODULE_1__/* .isController */ .di)(name, controller) && (host ? (0,_hosts_js__WEBPACK_IMPORTED_MODULE_1__/* .isLocal */ .IX)(host, controller) : !whole.roster.hosts.has(name));
        return isShared || isChosen(name);
    };
    // Not just the known targets: group_by may make a target of any host within the limit.
    const names = whole.withinLimit.filter(isMine);
    const survey = {
        ...whole,
        withinLimit: names,
        hosts: new Map([...whole.hosts].filter(([name]) => isMine(name))),
        plays: whole.plays.map((play) => ({ ...play, hosts: play.hosts?.filter(isMine) ?? null })),
    };
    const hasWork = survey.hosts.size > 0 || names.some((name) => whole.roster.hosts.has(name));
    return { survey, limit: hasWork ? (0,_command_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .limitOf */ .LF)(names.map(_command_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .exactTerm */ .iZ), session) : undefined };
}


/***/ }),

/***/ 4359:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ whatRan),
/* harmony export */   t: () => (/* binding */ wasStopped)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _system_other_ci_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7356);
/* harmony import */ var _command_arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4675);




async function commitOf({ paths, env }) {
    const { status, stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)("git", ["rev-parse", "HEAD"], {
        cwd: paths.directory,
        env,
        encoding: "utf8",
        timeout: 5000,
    });
    // A workflow may check out another commit than its own, so git is asked first.
    return (status === 0 ? stdout.trim() : env.GITHUB_SHA || (await (0,_system_other_ci_js__WEBPACK_IMPORTED_MODULE_2__/* .otherCiRun */ .y)(env))?.commit) || undefined;
}
/** What the user asked Ansible to play. Ansible is not started. */
async function whatRan(session, { playbooks, options, limit, env }) {
    const tagsOf = (option, variable) => {
        const given = [...(0,_command_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .valuesOf */ .sm)(options, option), env[variable] ?? ""].flatMap((list) => list.split(","));
        const tags = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(given.map((tag) => tag.trim()).filter(Boolean)).sort();
        return tags.length > 0 && tags.join() !== "all" ? tags : undefined;
    };
    return {
        playbooks: playbooks.map((playbook) => session.secrets.redactWritten(session.paths.shown(playbook))),
        tags: tagsOf("--tags", "ANSIBLE_RUN_TAGS")?.map((tag) => session.secrets.redactWritten(tag)),
        skip_tags: tagsOf("--skip-tags", "ANSIBLE_SKIP_TAGS")?.map((tag) => session.secrets.redactWritten(tag)),
        start_at_task: (0,_command_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .valuesOf */ .sm)(options, "--start-at-task").at(-1),
        commit: await commitOf(session),
        limited: limit !== undefined && limit.terms.join() !== "all",
    };
}
/** Whether the rollout ended before all its hosts had had their turn, or failed wherever it got to. */
function wasStopped({ hosts, problems, ansible, fatalError, wasAborted }, { settings }) {
    const has = (test) => hosts.some(test);
    return (wasAborted ||
        ansible.signal !== undefined ||
        (Boolean(ansible.exit_code) && (fatalError !== undefined || ansible.exit_code === 99)) ||
        (settings.preflight === "gate" && problems.some(({ code }) => code === "not-started")) ||
        has((host) => host.status === "incomplete" || host.reason === "never-started") ||
        (has((host) => host.status === "failed" || host.task !== undefined) && !has((host) => host.status === "ok")) ||
        has((host) => host.status === "local" && host.task !== undefined));
}


/***/ })

};
