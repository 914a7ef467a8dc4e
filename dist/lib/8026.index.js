"use strict";
exports.id = 8026;
exports.ids = [8026];
exports.modules = {

/***/ 50490:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UV: () => (/* binding */ waysOf),
/* harmony export */   VT: () => (/* binding */ machineOf),
/* harmony export */   ln: () => (/* binding */ withMachines),
/* harmony export */   qv: () => (/* binding */ machinesOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_dns_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71553);
/* harmony import */ var node_dns_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_dns_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95637);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78203);
/* harmony import */ var _ssh_client_config_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92242);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90333);









/** For all names together. A name that takes longer stands for itself. */
const LOOK_UP_MS = 5000;
/** Their address says which machine they talk to. Others have an option of their own for that. */
const BY_ADDRESS = /(?:^|\.)(?:paramiko(?:_ssh)?|libssh|winrm|psrp|docker|podman)$/;
/** Equal for two connections to the same account by the same route. It does not show the address. */
function machineOf(address, port, user, jumps = "") {
    // Another account on the same bastion leads to the same machine.
    const route = [address.toLowerCase(), String(port), jumps.replace(/[^,@\s]*@/g, "").replace(/:22\b/g, "")];
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256")
        .update(JSON.stringify([route, user]))
        .digest("hex")
        .slice(0, 16);
}
/** How ssh would connect to these hosts. */
function waysOf(hosts) {
    return new Map([...hosts].flatMap(({ name, route }) => {
        if (!route?.ssh)
            return [];
        const { port, remote_user: user, ssh_args, ssh_common_args, ssh_extra_args } = route.ssh;
        const all = [ssh_args, ssh_common_args, ssh_extra_args].filter(Boolean).join(" ");
        return [[name, { transport: "ssh", address: route.address, port, user, arguments: all }]];
    }));
}
/** Tells which machine each connection has led to, without connecting. */
async function machinesOf(ways, tools) {
    const configs = new _ssh_client_config_js__WEBPACK_IMPORTED_MODULE_5__/* .ClientConfigs */ .$L(tools.env.ANSIBLE_SSH_EXECUTABLE ?? "ssh", tools);
    const addresses = new Map();
    let tooLate;
    const addressOf = (name) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .ensure */ .D8)(addresses, name, async () => {
        tooLate ??= (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(LOOK_UP_MS, undefined, { ref: false, signal: tools.signal }).catch(() => undefined);
        const found = await Promise.race([(0,node_dns_promises__WEBPACK_IMPORTED_MODULE_1__.lookup)(name, { all: true }).catch(() => undefined), tooLate]);
        return found?.sort((a, b) => a.family - b.family || a.address.localeCompare(b.address))[0]?.address ?? name;
    });
    const find = async ({ transport, address, port, user, ...way }) => {
        if (!address)
            return undefined;
        if (transport !== "ssh")
            return BY_ADDRESS.test(transport) ? machineOf(address, port, user, way.arguments) : undefined;
        const options = [...(port ? ["-o", `Port=${port}`] : []), ...(user ? ["-o", `User="${user}"`] : [])];
        const config = await configs.of([...options, ...(0,shlex__WEBPACK_IMPORTED_MODULE_4__/* .split */ .lD)(way.arguments)], address);
        const name = config?.get("hostname");
        if (!config || !name)
            return undefined;
        const jumps = config.get("proxyjump") ?? config.get("proxycommand")?.replaceAll("%n", address);
        // Behind a bastion, it is the bastion that looks the name up.
        return machineOf(jumps || (0,node_net__WEBPACK_IMPORTED_MODULE_2__.isIP)(name) ? name : await addressOf(name), config.get("port"), config.get("user"), jumps);
    };
    const machines = new Map();
    await Promise.all([...ways].map(async ([host, way]) => {
        const machine = await find(way).catch(() => undefined);
        if (machine)
            machines.set(host, machine);
    }));
    return machines;
}
/** Adds `machine` where it is not there yet. A host that is off needs it too, since it may have been renamed. */
async function withMachines({ paths, signal }, { env }, hosts, ways) {
    const hasRoute = (host) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_8__/* .isReached */ .xg)(host) || (host.status === "unreachable" && host.cause !== "dns");
    const wanted = new Set((0,_util_words_js__WEBPACK_IMPORTED_MODULE_6__/* .namesOf */ .eZ)(hosts.filter((host) => hasRoute(host) && !host.machine && !signal.aborted)));
    const own = new Map([...ways].filter(([name]) => wanted.has(name)));
    const machines = await machinesOf(own, { env, cwd: paths.directory, signal });
    return hosts.map((host) => (machines.has(host.name) ? { ...host, machine: machines.get(host.name) } : host));
}


/***/ }),

/***/ 9589:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ sshArguments),
/* harmony export */   t: () => (/* binding */ openEndpoints)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95637);

/** The arguments that Ansible's ssh plugin would pass, in its order. Undefined where they do not split. */
function sshArguments(route) {
    const option = (name, value) => (value ? ["-o", `${name}=${value}`] : []);
    try {
        return [
            ...(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(route.ssh_args ?? ""),
            ...option("StrictHostKeyChecking", !route.host_key_checking && "no"),
            ...option("Port", route.port),
            ...option("IdentityFile", route.private_key_file && `"${route.private_key_file}"`),
            ...option("PreferredAuthentications", "publickey"),
            ...option("User", route.remote_user && `"${route.remote_user}"`),
            ...option("ConnectTimeout", route.timeout),
            ...(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(route.ssh_common_args ?? ""),
            ...(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(route.ssh_extra_args ?? ""),
        ];
    }
    catch {
        return undefined;
    }
}
/** Loads ssh2 only now, which spares a plain run the time. */
async function openEndpoints({ paths, signal }, { env }) {
    const { Endpoints } = await Promise.all(/* import() */[__webpack_require__.e(5472), __webpack_require__.e(2733)]).then(__webpack_require__.bind(__webpack_require__, 82733));
    return new Endpoints(env.ANSIBLE_SSH_EXECUTABLE ?? "ssh", { env, cwd: paths.directory, signal });
}


/***/ }),

/***/ 92242:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $L: () => (/* binding */ ClientConfigs),
/* harmony export */   OY: () => (/* binding */ configFileOf),
/* harmony export */   kA: () => (/* binding */ ask)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var async_mutex__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8202);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34225);
/* harmony import */ var _wildcard_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87574);





const programSlots = new async_mutex__WEBPACK_IMPORTED_MODULE_2__/* .Semaphore */ .jf(8);
/** Runs one of OpenSSH's short-lived programs. Undefined where it fails. */
function ask(program, args, tools) {
    return programSlots.runExclusive(() => new Promise((resolve) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(program, args, { ...tools, timeout: 30_000 }, (error, stdout, stderr) => resolve(error ? undefined : { stdout, stderr }));
        child.stdin?.end();
    }));
}
function parse(output) {
    const config = new Map();
    for (const [, name = "", value = ""] of output.matchAll(/^(\S+) (.*)$/gm)) {
        const key = name.toLowerCase();
        config.set(key, config.has(key) ? `${config.get(key)}\n${value}` : value);
    }
    // The first two differ for every host, and a probe shares no connection. The third differs under -v.
    for (const key of ["host", "controlpath", "loglevel"])
        config.delete(key);
    return config;
}
function signatureOf(files) {
    const lines = files.flatMap((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file, "utf8").split("\n"));
    const dependsOnMore = /^\s*(match[\s=]+(?!(final\s+|canonical\s+)?all\s*$)|canonicalizehostname[\s=]+(?!no)|include[\s=].*%)/i;
    if (lines.some((line) => dependsOnMore.test(line)))
        return undefined;
    const patterns = lines.flatMap((line) => /^\s*host[\s=]+(.*)/i
        .exec(line)?.[1]
        ?.toLowerCase()
        .match(/[^\s"'!,]+/g) ?? []);
    const names = new Set(patterns.filter((pattern) => !/[*?]/.test(pattern)));
    const globs = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(patterns.filter((pattern) => !names.has(pattern))).map((glob) => (0,_wildcard_js__WEBPACK_IMPORTED_MODULE_3__/* .wildcardToRegExp */ .n)(glob));
    return (name) => `${names.has(name) ? name : ""} ${globs.map((glob) => Number(glob.test(name))).join("")}`;
}
function renamed(config, varying, from, to) {
    const copy = new Map(config);
    for (const key of varying)
        copy.set(key, config.get(key)?.replaceAll(from, () => to) ?? "");
    return copy;
}
/**
 * The configuration that OpenSSH would use for each host, from OpenSSH itself. Asking once a host would cost as
 * much as the probe, so hosts that match the same `Host` patterns share the answer for the first two of them,
 * provided that those differ in nothing but the name.
 */
class ClientConfigs {
    #ssh;
    #tools;
    #signatures = new Map();
    #samples = new Map();
    #exact = new Map();
    #defaults;
    constructor(ssh, tools) {
        this.#ssh = ssh;
        this.#tools = tools;
    }
    /** OpenSSH's built-in values. */
    defaults() {
        this.#defaults ??= ask("ssh", ["-G", "-F", "/dev/null", "localhost"], this.#tools).then((answer) => answer && parse(answer.stdout));
        return this.#defaults;
    }
    async of(args, name) {
        const signature = await (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .ensure */ .D8)(this.#signatures, configFileOf(args).join("\0"), () => this.#readSignature(args, name));
        // ssh changes the case of a name, and the spelling of some addresses.
        if (!signature || !/^[a-z0-9_.-]+$/.test(name))
            return this.#ask(args, name);
        const samples = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .ensure */ .D8)(this.#samples, [...args, signature(name)].join("\0"), () => []);
        const [first, second] = samples;
        if (!first || !second) {
            if (first?.name !== name)
                samples.push({ name, config: this.#ask(args, name) });
            return this.#ask(args, name);
        }
        const [one, two] = await Promise.all([first.config, second.config]);
        if (!one || !two || one.size !== two.size)
            return this.#ask(args, name);
        const varying = [...one.keys()].filter((key) => one.get(key) !== two.get(key));
        const predicted = renamed(one, varying, first.name, second.name);
        const derived = renamed(one, varying, first.name, name);
        // `Match final` reads the patterns again, this time against the HostName.
        const finalSignature = (config) => signature(config.get("hostname") ?? "");
        const holds = varying.every((key) => predicted.get(key) === two.get(key)) && finalSignature(derived) === finalSignature(one);
        return holds ? derived : this.#ask(args, name);
    }
    #ask(args, name) {
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .ensure */ .D8)(this.#exact, [...args, name].join("\0"), async () => {
            // With a command, as Ansible always gives one: `Match sessiontype` can tell.
            const answer = await ask(this.#ssh, ["-G", ...args, "--", name, "true"], this.#tools);
            return answer && parse(answer.stdout);
        });
    }
    /** With -v, ssh names every file that it reads, the included ones too. Its answer serves for this host as well. */
    async #readSignature(args, name) {
        const answer = await ask(this.#ssh, ["-G", ...args, "-v", "--", name, "true"], this.#tools);
        if (answer)
            this.#exact.set([...args, name].join("\0"), Promise.resolve(parse(answer.stdout)));
        // With -E or -y among the arguments, its log goes elsewhere.
        if (!answer?.stderr.includes("OpenSSH_"))
            return undefined;
        const files = [...answer.stderr.matchAll(/^debug1: Reading configuration data (.*?)\r?$/gm)].map(([, path = ""]) => path);
        try {
            return signatureOf(files.map((path) => (path.startsWith("/") ? path : `${this.#tools.cwd}/${path}`)));
        }
        catch {
            return undefined;
        }
    }
}
/** The -F among ssh's arguments, as arguments again. The last one stands. */
function configFileOf(args) {
    const index = args.findLastIndex((arg) => /^-[46ACaqvxTkK]*F/.test(arg));
    const path = index < 0 ? undefined : args[index]?.replace(/^.*?F/, "") || args[index + 1];
    return path === undefined ? [] : ["-F", path];
}


/***/ }),

/***/ 87574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ wildcardToRegExp)
/* harmony export */ });
/* harmony import */ var _util_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3596);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);


/** OpenSSH's patterns know only `*` and `?`. Unlike in Ansible's, a bracket is itself, as in `[host]:2222`. */
function wildcardToRegExp(pattern, flags = "") {
    const betweenStars = pattern.split(/\*+/).map((part) => part.split("?").map(_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .Nt).join("."));
    return (0,_util_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .joinAtStars */ .L7)(betweenStars, flags);
}


/***/ }),

/***/ 8202:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eu: () => (/* binding */ Mutex),
/* harmony export */   jf: () => (/* binding */ Semaphore)
/* harmony export */ });
/* unused harmony exports E_ALREADY_LOCKED, E_CANCELED, E_TIMEOUT, tryAcquire, withTimeout */
const E_TIMEOUT = new Error('timeout while waiting for mutex to become available');
const E_ALREADY_LOCKED = new Error('mutex already locked');
const E_CANCELED = new Error('request for lock canceled');

var __awaiter$2 = ( false) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};
class Semaphore {
    constructor(_value, _cancelError = E_CANCELED) {
        this._value = _value;
        this._cancelError = _cancelError;
        this._queue = [];
        this._weightedWaiters = [];
    }
    acquire(weight = 1, priority = 0) {
        if (weight <= 0)
            throw new Error(`invalid weight ${weight}: must be positive`);
        return new Promise((resolve, reject) => {
            const task = { resolve, reject, weight, priority };
            const i = findIndexFromEnd(this._queue, (other) => priority <= other.priority);
            if (i === -1 && weight <= this._value) {
                // Needs immediate dispatch, skip the queue
                this._dispatchItem(task);
            }
            else {
                this._queue.splice(i + 1, 0, task);
            }
        });
    }
    runExclusive(callback_1) {
        return __awaiter$2(this, arguments, void 0, function* (callback, weight = 1, priority = 0) {
            const [value, release] = yield this.acquire(weight, priority);
            try {
                return yield callback(value);
            }
            finally {
                release();
            }
        });
    }
    waitForUnlock(weight = 1, priority = 0) {
        if (weight <= 0)
            throw new Error(`invalid weight ${weight}: must be positive`);
        if (this._couldLockImmediately(weight, priority)) {
            return Promise.resolve();
        }
        else {
            return new Promise((resolve) => {
                if (!this._weightedWaiters[weight - 1])
                    this._weightedWaiters[weight - 1] = [];
                insertSorted(this._weightedWaiters[weight - 1], { resolve, priority });
            });
        }
    }
    isLocked() {
        return this._value <= 0;
    }
    getValue() {
        return this._value;
    }
    setValue(value) {
        this._value = value;
        this._dispatchQueue();
    }
    release(weight = 1) {
        if (weight <= 0)
            throw new Error(`invalid weight ${weight}: must be positive`);
        this._value += weight;
        this._dispatchQueue();
    }
    cancel() {
        this._queue.forEach((entry) => entry.reject(this._cancelError));
        this._queue = [];
    }
    _dispatchQueue() {
        this._drainUnlockWaiters();
        while (this._queue.length > 0 && this._queue[0].weight <= this._value) {
            this._dispatchItem(this._queue.shift());
            this._drainUnlockWaiters();
        }
    }
    _dispatchItem(item) {
        const previousValue = this._value;
        this._value -= item.weight;
        item.resolve([previousValue, this._newReleaser(item.weight)]);
    }
    _newReleaser(weight) {
        let called = false;
        return () => {
            if (called)
                return;
            called = true;
            this.release(weight);
        };
    }
    _drainUnlockWaiters() {
        if (this._queue.length === 0) {
            for (let weight = this._value; weight > 0; weight--) {
                const waiters = this._weightedWaiters[weight - 1];
                if (!waiters)
                    continue;
                waiters.forEach((waiter) => waiter.resolve());
                this._weightedWaiters[weight - 1] = [];
            }
        }
        else {
            const queuedPriority = this._queue[0].priority;
            for (let weight = this._value; weight > 0; weight--) {
                const waiters = this._weightedWaiters[weight - 1];
                if (!waiters)
                    continue;
                const i = waiters.findIndex((waiter) => waiter.priority <= queuedPriority);
                (i === -1 ? waiters : waiters.splice(0, i))
                    .forEach((waiter => waiter.resolve()));
            }
        }
    }
    _couldLockImmediately(weight, priority) {
        return (this._queue.length === 0 || this._queue[0].priority < priority) &&
            weight <= this._value;
    }
}
function insertSorted(a, v) {
    const i = findIndexFromEnd(a, (other) => v.priority <= other.priority);
    a.splice(i + 1, 0, v);
}
function findIndexFromEnd(a, predicate) {
    for (let i = a.length - 1; i >= 0; i--) {
        if (predicate(a[i])) {
            return i;
        }
    }
    return -1;
}

var __awaiter$1 = ( false) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};
class Mutex {
    constructor(cancelError) {
        this._semaphore = new Semaphore(1, cancelError);
    }
    acquire() {
        return __awaiter$1(this, arguments, void 0, function* (priority = 0) {
            const [, releaser] = yield this._semaphore.acquire(1, priority);
            return releaser;
        });
    }
    runExclusive(callback, priority = 0) {
        return this._semaphore.runExclusive(() => callback(), 1, priority);
    }
    isLocked() {
        return this._semaphore.isLocked();
    }
    waitForUnlock(priority = 0) {
        return this._semaphore.waitForUnlock(1, priority);
    }
    release() {
        if (this._semaphore.isLocked())
            this._semaphore.release();
    }
    cancel() {
        return this._semaphore.cancel();
    }
}

var __awaiter = ( false) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};
function withTimeout(sync, timeout, timeoutError = E_TIMEOUT) {
    return {
        acquire: (weightOrPriority, priority) => {
            let weight;
            if (isSemaphore(sync)) {
                weight = weightOrPriority;
            }
            else {
                weight = undefined;
                priority = weightOrPriority;
            }
            if (weight !== undefined && weight <= 0) {
                throw new Error(`invalid weight ${weight}: must be positive`);
            }
            return new Promise((resolve, reject) => __awaiter(this, void 0, void 0, function* () {
                let isTimeout = false;
                const handle = setTimeout(() => {
                    isTimeout = true;
                    reject(timeoutError);
                }, timeout);
                try {
                    const ticket = yield (isSemaphore(sync)
                        ? sync.acquire(weight, priority)
                        : sync.acquire(priority));
                    if (isTimeout) {
                        const release = Array.isArray(ticket) ? ticket[1] : ticket;
                        release();
                    }
                    else {
                        clearTimeout(handle);
                        resolve(ticket);
                    }
                }
                catch (e) {
                    if (!isTimeout) {
                        clearTimeout(handle);
                        reject(e);
                    }
                }
            }));
        },
        runExclusive(callback, weight, priority) {
            return __awaiter(this, void 0, void 0, function* () {
                let release = () => undefined;
                try {
                    const ticket = yield this.acquire(weight, priority);
                    if (Array.isArray(ticket)) {
                        release = ticket[1];
                        return yield callback(ticket[0]);
                    }
                    else {
                        release = ticket;
                        return yield callback();
                    }
                }
                finally {
                    release();
                }
            });
        },
        release(weight) {
            sync.release(weight);
        },
        cancel() {
            return sync.cancel();
        },
        waitForUnlock: (weightOrPriority, priority) => {
            let weight;
            if (isSemaphore(sync)) {
                weight = weightOrPriority;
            }
            else {
                weight = undefined;
                priority = weightOrPriority;
            }
            if (weight !== undefined && weight <= 0) {
                throw new Error(`invalid weight ${weight}: must be positive`);
            }
            return new Promise((resolve, reject) => {
                const handle = setTimeout(() => reject(timeoutError), timeout);
                (isSemaphore(sync)
                    ? sync.waitForUnlock(weight, priority)
                    : sync.waitForUnlock(priority)).then(() => {
                    clearTimeout(handle);
                    resolve();
                });
            });
        },
        isLocked: () => sync.isLocked(),
        getValue: () => sync.getValue(),
        setValue: (value) => sync.setValue(value),
    };
}
function isSemaphore(sync) {
    return sync.getValue !== undefined;
}

// eslint-disable-next-lisne @typescript-eslint/explicit-module-boundary-types
function tryAcquire(sync, alreadyAcquiredError = E_ALREADY_LOCKED) {
    // eslint-disable-next-line @typescript-eslint/no-explicit-any
    return withTimeout(sync, 0, alreadyAcquiredError);
}




/***/ })

};
;