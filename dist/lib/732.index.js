export const id = 732;
export const ids = [732];
export const modules = {

/***/ 5211:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UV: () => (/* binding */ waysOf),
/* harmony export */   VT: () => (/* binding */ machineOf),
/* harmony export */   ln: () => (/* binding */ withMachines),
/* harmony export */   qv: () => (/* binding */ machinesOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_dns_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1553);
/* harmony import */ var node_dns_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_dns_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5637);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6644);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8203);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6768);
/* harmony import */ var _ssh_client_config_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2242);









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
/** Tells which machine each connection has led to, without connecting. Give it only connections that have worked. */
async function machinesOf(ways, tools) {
    const configs = new _ssh_client_config_js__WEBPACK_IMPORTED_MODULE_6__/* .ClientConfigs */ .$L(tools.env.ANSIBLE_SSH_EXECUTABLE ?? "ssh", tools);
    const addresses = new Map();
    let tooLate;
    const addressOf = (name) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .ensure */ .D8)(addresses, name, async () => {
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
/** Adds `machine` to the hosts that were reached, and do not have it yet. */
async function withMachines({ paths, signal }, { env }, hosts, ways) {
    const wanted = new Set((0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .namesOf */ .eZ)(hosts.filter((host) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_8__/* .isReached */ .xg)(host) && !host.machine && !signal.aborted)));
    const own = new Map([...ways].filter(([name]) => wanted.has(name)));
    const machines = await machinesOf(own, { env, cwd: paths.directory, signal });
    return hosts.map((host) => (machines.has(host.name) ? { ...host, machine: machines.get(host.name) } : host));
}


/***/ }),

/***/ 6732:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  probeBySsh2: () => (/* binding */ probeBySsh2)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/model/evidence.ts
var evidence = __webpack_require__(6860);
// EXTERNAL MODULE: ./src/ssh/dial.ts
var dial = __webpack_require__(4810);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/async-mutex/index.mjs
var async_mutex = __webpack_require__(8202);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/ssh/deadline.ts
var deadline = __webpack_require__(1420);
;// CONCATENATED MODULE: ./src/ssh/bastion.ts


/** SSH_OPEN_CONNECT_FAILED, in RFC 4254. */
const CONNECT_FAILED = 2;
/** One connection to a jump host, shared by all the hosts behind it, so that its MaxStartups counts only one. */
class Bastion {
    kind = "bastion";
    #client;
    #name;
    /** In the order of asking. */
    #waiting = new Set();
    constructor(client, name) {
        this.#client = client;
        this.#name = name;
    }
    forward({ host, port }, timeoutMs) {
        const cutOff = (why) => ({
            kind: "down",
            cause: "jump-host",
            message: `the bastion ${this.#name} could not connect to ${host} port ${port}: ${why}`,
        });
        return new Promise((resolve) => {
            const timer = (0,deadline/* deadline */.n)(timeoutMs, () => {
                this.#waiting.delete(timer);
                resolve(cutOff("Connection timed out"));
            });
            this.#waiting.add(timer);
            try {
                this.#client.forwardOut("127.0.0.1", 65535, host, port, (error, stream) => {
                    const isLate = !this.#answered(timer);
                    stream?.on("error", () => { });
                    if (isLate)
                        stream?.destroy();
                    else if (!error)
                        resolve({ kind: "open", stream });
                    else
                        resolve(error.reason === CONNECT_FAILED && isNetworkError(error)
                            ? cutOff(error.message.replace(/^.*failure: /, ""))
                            : (0,dial/* undecided */.o)(`the bastion did not forward: ${error.message}`));
                });
            }
            catch (error) {
                this.#answered(timer);
                resolve((0,dial/* undecided */.o)(`the bastion did not forward: ${error}`));
            }
        });
    }
    close() {
        this.#client.end();
    }
    /** sshd resolves names one at a time, so a request has not really started while earlier ones are being answered. */
    #answered(timer) {
        const queue = [...this.#waiting];
        if (this.#waiting.has(timer))
            for (const later of queue.slice(queue.indexOf(timer) + 1))
                later.extend();
        timer.cancel();
        return this.#waiting.delete(timer);
    }
}
/** A bastion that has run out of open files says "connect failed" as well. */
function isNetworkError({ message }) {
    return /refused|timed out|No route|unreachable|not known|name resolution|No address/i.test(message);
}

// EXTERNAL MODULE: ./node_modules/ssh2/lib/index.js
var lib = __webpack_require__(5472);
var lib_default = /*#__PURE__*/__webpack_require__.n(lib);
;// CONCATENATED MODULE: ./src/ssh/login.ts




const MOST_OUTPUT = 64 * 1024;
const RSA_SIGNATURES = { sha1: "ssh-rsa", sha256: "rsa-sha2-256", sha512: "rsa-sha2-512" };
/** The digest that each type of key signs with, unless the server names one. Ed25519 has its own. */
const DIGESTS = {
    "ssh-rsa": "sha1",
    "ecdsa-sha2-nistp256": "sha256",
    "ecdsa-sha2-nistp384": "sha384",
    "ecdsa-sha2-nistp521": "sha512",
};
/** ssh2 would decode a private key again for each signature, which costs more than the signing. */
const decodedKeys = new WeakMap();
function signWith(key, data, hash) {
    try {
        const decoded = decodedKeys.get(key) ?? (0,external_node_crypto_.createPrivateKey)(key.getPrivatePEM());
        decodedKeys.set(key, decoded);
        return (0,external_node_crypto_.sign)(hash ?? DIGESTS[key.type], data, decoded);
    }
    catch (error) {
        // The key may be only a public half.
        return error;
    }
}
/** Offers an endpoint's identities in order, whether they live in files or in an agent. */
class Keyring extends (lib_default()).BaseAgent {
    #endpoint;
    constructor(endpoint) {
        super();
        this.#endpoint = endpoint;
    }
    getIdentities(done) {
        done(undefined, this.#endpoint.identities.map(({ key }) => key));
    }
    sign(key, data, options, callback) {
        const { hash } = options;
        const done = callback;
        const agent = this.#endpoint.identities.find((identity) => identity.key === key)?.agent;
        // ssh2 would fall back to SHA-1, which OpenSSH no longer does.
        const algorithm = key.type === "ssh-rsa" ? RSA_SIGNATURES[hash ?? "sha1"] : key.type;
        if (!this.#endpoint.signatures.includes(algorithm ?? ""))
            done(new Error(`${algorithm} is not allowed`));
        else if (agent)
            new (lib_default()).OpenSSHAgent(agent).sign(key, data, { hash }, done);
        else {
            const signature = signWith(key, data, hash);
            if (signature instanceof Error)
                done(signature);
            else
                done(undefined, signature);
        }
    }
}
function logIn(stream, endpoint, timeoutMs) {
    if (stream.destroyed || !stream.writable)
        return Promise.resolve({ kind: "dropped" });
    return new Promise((resolve) => {
        const client = new (lib_default()).Client();
        let sawKey = false;
        const giveUp = (outcome) => {
            timer.cancel();
            resolve(outcome);
            stream.destroy();
        };
        const timer = (0,deadline/* deadline */.n)(timeoutMs, () => giveUp((0,dial/* undecided */.o)("the login took too long")));
        const onHangUp = (why) => giveUp(sawKey ? (0,dial/* undecided */.o)(why) : { kind: "dropped" });
        client.on("error", ({ level, message }) => level === "handshake" ? giveUp((0,dial/* undecided */.o)(message)) : onHangUp(message));
        client.on("close", () => onHangUp("the server hung up during the login"));
        client.on("ready", () => {
            timer.cancel();
            resolve({ kind: "in", client });
        });
        client.connect({
            sock: stream,
            username: endpoint.user,
            agent: new Keyring(endpoint),
            authHandler: ["agent"],
            algorithms: endpoint.algorithms,
            readyTimeout: 0,
            hostVerifier(key) {
                sawKey = true;
                return endpoint.trusts(key);
            },
        });
    });
}
/** The command's output, or nothing unless it exited 0 in time. */
function runCommand(client, { line, pty }, timeoutMs) {
    return new Promise((resolve) => {
        const finish = (output) => {
            timer.cancel();
            resolve(output);
        };
        const timer = (0,deadline/* deadline */.n)(timeoutMs, finish);
        client.once("close", () => finish());
        client.exec(line, { pty }, (error, channel) => {
            if (error)
                return finish();
            let output = "";
            channel.on("data", (data) => {
                output = (output + data.toString()).slice(-MOST_OUTPUT);
            });
            channel.on("error", () => finish());
            channel.on("close", (code) => finish(code === 0 ? output : undefined));
            channel.stderr.resume();
            channel.end();
        });
    });
}

;// CONCATENATED MODULE: ./src/ssh/sweep.ts






/** Dials go out in waves that stay under the usual listen backlog of 128, in case the hosts share a listener. */
const DIALS_IN_WAVE = 120;
const WAVE_MS = 100;
/** A dial this old is probably to a dead host, and stops holding up others. */
const SLOW_DIAL_MS = 400;
/** A stock sshd starts dropping connections beyond ten that have not logged in. */
const MOST_PER_SERVER = 8;
const MOST_ATTEMPTS = 4;
const SHORTEST_LOGIN_MS = 5000;
/** Runs one command on many hosts through ssh2. Dialling is wide and cheap; logging in is narrow. */
class Sweep {
    #files;
    #window;
    #wave = new async_mutex/* Semaphore */.jf(DIALS_IN_WAVE);
    #logins;
    #servers = new Map();
    #bastions = new Map();
    #streams = new Set();
    #closed = false;
    constructor({ logins, lookAhead, openFiles }) {
        this.#files = new async_mutex/* Semaphore */.jf(openFiles);
        this.#window = new async_mutex/* Semaphore */.jf(logins + lookAhead);
        this.#logins = new async_mutex/* Semaphore */.jf(logins);
    }
    async ask(endpoint, command, timeoutMs) {
        const servers = (0,collections/* ensure */.D8)(this.#servers, endpoint.jump, () => new Map());
        const server = (0,collections/* ensure */.D8)(servers, `${endpoint.host} ${endpoint.port}`, () => ({
            slots: new async_mutex/* Semaphore */.jf(MOST_PER_SERVER),
        }));
        return server.slots.runExclusive(async () => {
            const answer = server.down ?? (await this.#files.runExclusive(() => this.#visit(endpoint, command, timeoutMs)));
            if (answer.kind === "down")
                server.down = answer;
            return answer;
        });
    }
    close() {
        this.#closed = true;
        for (const stream of this.#streams)
            stream.destroy();
        for (const pending of this.#bastions.values())
            pending.then((bastion) => bastion.kind === "bastion" && bastion.close());
    }
    async #visit(endpoint, command, timeoutMs) {
        // Until the bastion is up, there is no dial to call slow.
        if (endpoint.jump)
            await this.#bastion(endpoint.jump, timeoutMs);
        const [, leaveWindow] = await this.#window.acquire();
        const [, leaveWave] = await this.#wave.acquire();
        setTimeout(leaveWave, WAVE_MS);
        const slow = setTimeout(leaveWindow, SLOW_DIAL_MS);
        try {
            const dialled = await this.#dial(endpoint, timeoutMs);
            if (dialled.kind !== "open")
                return dialled;
            clearTimeout(slow);
            return await this.#logins.runExclusive(async () => {
                const entered = await this.#enter(endpoint, timeoutMs, dialled);
                if (entered.kind !== "in")
                    return entered;
                const output = await runCommand(entered.client, command, Math.max(timeoutMs, SHORTEST_LOGIN_MS));
                entered.client.end();
                entered.stream.end(() => entered.stream.destroy());
                return output === undefined
                    ? (0,dial/* undecided */.o)("the check command failed, or took too long")
                    : { kind: "answered", output, address: entered.address };
            });
        }
        catch (error) {
            return (0,dial/* undecided */.o)(String(error));
        }
        finally {
            clearTimeout(slow);
            leaveWindow();
        }
    }
    /** Logs in, dialling again if the handshake is dropped. A refused login is never tried twice. */
    async #enter(endpoint, timeoutMs, first) {
        let dialled = first;
        for (let attempt = 1; dialled.kind === "open"; attempt += 1) {
            const login = await logIn(dialled.stream, endpoint, Math.max(timeoutMs, SHORTEST_LOGIN_MS));
            if (login.kind !== "dropped")
                return login.kind === "in" ? { ...dialled, ...login } : login;
            if (attempt === MOST_ATTEMPTS)
                break;
            await (0,promises_.setTimeout)(2 ** attempt * (100 + 200 * Math.random()));
            dialled = await this.#dial(endpoint, timeoutMs);
        }
        // A host that accepted a connection and then none is in no state that ssh2 may judge.
        return first.kind === "open" ? (0,dial/* undecided */.o)("the server kept hanging up before it showed its key") : first;
    }
    async #dial(endpoint, timeoutMs) {
        if (this.#closed)
            return (0,dial/* undecided */.o)("the probe has ended");
        const way = endpoint.jump && (await this.#bastion(endpoint.jump, timeoutMs));
        if (way && way.kind !== "bastion")
            return way;
        const dialled = await (way ? way.forward(endpoint, timeoutMs) : (0,dial/* dial */.z)(endpoint, timeoutMs));
        if (dialled.kind === "open") {
            const { stream } = dialled;
            this.#streams.add(stream);
            stream.once("close", () => this.#streams.delete(stream));
        }
        return dialled;
    }
    #bastion(endpoint, timeoutMs) {
        return (0,collections/* ensure */.D8)(this.#bastions, endpoint, async () => {
            const entered = await this.#enter(endpoint, timeoutMs, await this.#dial(endpoint, timeoutMs));
            if (entered.kind === "in")
                return new Bastion(entered.client, endpoint.host);
            return entered.kind === "down"
                ? { kind: "down", cause: "jump-host", message: `the bastion is down: ${entered.message}` }
                : entered;
        });
    }
}

// EXTERNAL MODULE: ./src/system/debug.ts
var debug = __webpack_require__(5666);
// EXTERNAL MODULE: ./src/verdict/host-status.ts
var host_status = __webpack_require__(4914);
// EXTERNAL MODULE: ./src/sources/ansible/command/arguments.ts
var command_arguments = __webpack_require__(4675);
// EXTERNAL MODULE: ./src/sources/ansible/machines.ts
var machines = __webpack_require__(5211);
// EXTERNAL MODULE: ./src/sources/ansible/survey/hosts.ts + 1 modules
var survey_hosts = __webpack_require__(2919);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(5637);
;// CONCATENATED MODULE: ./src/sources/probe/check.ts

const SUDO_FLAGS = "-H -S -n";
const PLAIN_FOLDER = /^(?:~|\$HOME|\$\{HOME\})?\/[\w./${}-]*$/;
/** The oldest Python 3 that an ansible-core can manage. Below it, only a real ping can tell. */
function oldestPython(ansibleVersion) {
    const minor = Number(ansibleVersion.split(".")[1]);
    if (minor <= 16)
        return 6;
    if (minor <= 22)
        return Math.min(9, 7 + Math.floor((minor - 16) / 2));
    // A guess that is too high only costs a ping.
    return 9 + Math.ceil((minor - 22) / 2);
}
/**
 * A command that shows what a ping needs, and writes nothing: the shell, a terminal, a temp folder that could be
 * made, become and Python. Undefined where the host's settings ask for more than that.
 */
function checkCommand({ ssh, shell }, nonce) {
    if (!ssh || (shell ?? "sh") !== "sh")
        return undefined;
    const { become, executable } = ssh;
    const folder = ssh.remote_tmp ?? "~/.ansible/tmp";
    const isPlainSudo = become?.method.replace(/^ansible\.\w+\./, "") === "sudo" &&
        !become.has_secret &&
        (become.user ?? "root") === "root" &&
        (become.exe ?? "sudo") === "sudo" &&
        (become.flags ?? SUDO_FLAGS) === SUDO_FLAGS;
    // `smart` falls back to plain ssh. A method that is forced has to be tried.
    const transfer = String(ssh.ssh_transfer_method ?? ssh.scp_if_ssh ?? "smart");
    const forcesTransfer = !ssh.pipelining && !["smart", "piped"].includes(transfer);
    if (forcesTransfer || (become && !isPlainSudo) || !PLAIN_FOLDER.test(folder))
        return undefined;
    const interpreter = ssh.python.startsWith("auto") ? "python3" : ssh.python;
    const python = `${interpreter} -B -S -c 'import sys; print("${nonce} %d.%d" % sys.version_info[:2])'`;
    const canMakeFolder = `d=${folder}; while [ ! -e "$d/" ] && [ ! -e "$d" ]; do d=\${d%/*}; done; [ -d "$d/" ] && [ -w "$d/" ] && `;
    const script = (ssh.pipelining ? "" : canMakeFolder) +
        (become ? `sudo ${SUDO_FLAGS} -u root ${executable} -c ${(0,shlex/* quote */.hD)(python)}` : python);
    return { line: `${executable} -c ${(0,shlex/* quote */.hD)(script)}`, pty: ssh.use_tty && !ssh.pipelining };
}
/** The version comes out of Python, so a shell that merely echoes the command does not pass. */
function passesCheck(output, nonce, ansibleVersion) {
    const minor = new RegExp(`${nonce} 3\\.(\\d+)`).exec(output)?.[1];
    return Number(minor) >= oldestPython(ansibleVersion);
}

// EXTERNAL MODULE: ./src/sources/probe/ssh-arguments.ts
var ssh_arguments = __webpack_require__(5520);
;// CONCATENATED MODULE: ./src/sources/probe/by-ssh2.ts











const DEFAULT_LOGINS = 64;
const DEFAULT_LOOK_AHEAD = 448;
const DEFAULT_TIMEOUT_SECONDS = 10;
/** Hosts in hand at once, which bounds the memory. Nearly all may be dead ones, waiting out their timeout. */
const MOST_IN_HAND = 2048;
/** The fast path. It reports a host only if it answered, or if the network said no; Ansible decides the rest. */
async function probeBySsh2({ session, invocation, endpoints, version, openFiles, decide }, hosts) {
    const { probe_concurrency, probe_timeout } = session.settings;
    const sweep = new Sweep({
        logins: probe_concurrency ?? DEFAULT_LOGINS,
        // Whoever sets a limit may be counting connections, not logins.
        lookAhead: probe_concurrency ? 0 : DEFAULT_LOOK_AHEAD,
        // A login may also need a socket to the agent.
        openFiles: Math.max(1, Math.floor(openFiles / 2)),
    });
    const nonce = (0,external_node_crypto_.randomBytes)(8).toString("hex");
    const probe = async ({ route }) => {
        const ssh = route?.ssh;
        if (!ssh)
            return (0,dial/* undecided */.o)(`its connection is ${route?.transport}`);
        if (ssh.pkcs11_provider || !/^(\/usr\/bin\/)?ssh$/.test(ssh.ssh_executable))
            return (0,dial/* undecided */.o)("it has a PKCS#11 provider, or an ssh program of its own");
        const prompts = (0,command_arguments/* has */.zy)(invocation.options, "--ask-pass", ...(ssh.become ? ["--ask-become-pass"] : []));
        if (ssh.has_secret || prompts)
            return (0,dial/* undecided */.o)("it needs a password");
        const [args, command] = [(0,ssh_arguments/* sshArguments */.d)(ssh), checkCommand(route, nonce)];
        if (!args)
            return (0,dial/* undecided */.o)("its ssh arguments do not split into words");
        if (!command)
            return (0,dial/* undecided */.o)("only Ansible can check its shell, become, remote_tmp or transfer method");
        const endpoint = await endpoints.of(args, route.address);
        if ("why" in endpoint)
            return endpoint;
        const answer = await sweep.ask(endpoint, command, 1000 * (probe_timeout ?? endpoint.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS));
        if (answer.kind === "undecided")
            return answer;
        const subnet = (0,survey_hosts/* subnetOf */.FY)(answer.address ?? "");
        if (answer.kind === "down")
            return { ...(0,host_status/* caused */.w)("unreachable", "probe", answer.cause, answer.message), subnet };
        const machine = endpoint.jump
            ? undefined
            : (0,machines/* machineOf */.VT)(answer.address ?? endpoint.host, endpoint.port, endpoint.user);
        return passesCheck(answer.output, nonce, version)
            ? { ...(0,evidence/* found */.F9)("answered", "probe"), subnet, machine }
            : (0,dial/* undecided */.o)("the check found no Python that this Ansible supports");
    };
    const queue = hosts.values();
    const work = async () => {
        for (const host of queue) {
            const finding = await probe(host).catch((error) => (0,dial/* undecided */.o)(String(error)));
            if (session.signal.aborted)
                return;
            if ("why" in finding)
                (0,debug/* debug */.Yz)(`${host.name} leaves the fast probe: ${finding.why}`);
            else
                decide(host.name, { ...finding, probe: "ssh2" });
        }
    };
    const cancelled = new Promise((resolve) => session.signal.addEventListener("abort", resolve));
    await Promise.race([Promise.all(Array.from({ length: Math.min(hosts.length, MOST_IN_HAND) }, work)), cancelled]);
    sweep.close();
}


/***/ }),

/***/ 2242:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $L: () => (/* binding */ ClientConfigs),
/* harmony export */   OY: () => (/* binding */ configFileOf),
/* harmony export */   kA: () => (/* binding */ ask)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var async_mutex__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8202);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6644);
/* harmony import */ var _wildcard_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7574);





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
    // They differ for every host, and a probe shares no connection.
    for (const key of ["host", "controlpath"])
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
    const globs = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(patterns.filter((pattern) => !names.has(pattern))).map((glob) => (0,_wildcard_js__WEBPACK_IMPORTED_MODULE_3__/* .wildcardToRegExp */ .n)(glob));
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
        const file = configFileOf(args);
        const signature = await (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .ensure */ .D8)(this.#signatures, file.join("\0"), () => this.#readSignature(file, name));
        // ssh changes the case of a name, and the spelling of some addresses.
        if (!signature || !/^[a-z0-9_.-]+$/.test(name))
            return this.#ask(args, name);
        const samples = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .ensure */ .D8)(this.#samples, [...args, signature(name)].join("\0"), () => []);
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
        return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .ensure */ .D8)(this.#exact, [...args, name].join("\0"), async () => {
            // With a command, as Ansible always gives one: `Match sessiontype` can tell.
            const answer = await ask(this.#ssh, ["-G", ...args, "--", name, "true"], this.#tools);
            return answer && parse(answer.stdout);
        });
    }
    /** With -v, ssh names every file that it reads, the included ones too. */
    async #readSignature(file, name) {
        const answer = await ask(this.#ssh, ["-G", "-v", ...file, "--", name], this.#tools);
        const files = [...(answer?.stderr.matchAll(/^debug1: Reading configuration data (.*?)\r?$/gm) ?? [])].map(([, path = ""]) => path);
        try {
            return answer && signatureOf(files.map((path) => (path.startsWith("/") ? path : `${this.#tools.cwd}/${path}`)));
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

/***/ 1420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ deadline)
/* harmony export */ });
/** A timer that fires this late shows that the runner was stalled. */
const STALL_MS = 500;
/** A timeout that does not blame a host for time in which this process could not have noticed its answer. */
function deadline(milliseconds, onExpiry) {
    let due = performance.now() + milliseconds;
    let isCancelled = false;
    const timer = setTimeout(() => {
        if (performance.now() - due > STALL_MS)
            extend();
        // Timers run before the poll for I/O, so an answer that is already here gets its turn first.
        else
            setImmediate(() => isCancelled || onExpiry());
    }, milliseconds);
    const extend = () => {
        due = performance.now() + milliseconds;
        timer.refresh();
    };
    return {
        extend,
        cancel() {
            isCancelled = true;
            clearTimeout(timer);
        },
    };
}


/***/ }),

/***/ 4810:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ undecided),
/* harmony export */   z: () => (/* binding */ dial)
/* harmony export */ });
/* harmony import */ var node_dns_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1553);
/* harmony import */ var node_dns_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_dns_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _deadline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1420);



function undecided(why) {
    return { kind: "undecided", why };
}
const NETWORK_ERRORS = {
    ECONNREFUSED: ["refused", "Connection refused"],
    ETIMEDOUT: ["timeout", "Connection timed out"],
    EHOSTUNREACH: ["no-route", "No route to host"],
    ENETUNREACH: ["no-route", "Network is unreachable"],
    EHOSTDOWN: ["no-route", "Host is down"],
};
const NAME_ERRORS = {
    ENOTFOUND: "Name or service not known",
    EAI_AGAIN: "Temporary failure in name resolution",
};
function dialAddress(address, { host, port }, timeoutMs) {
    return new Promise((resolve) => {
        const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.connect)({ host: address, port, noDelay: true });
        const fail = (code = "") => {
            timer.cancel();
            socket.destroy();
            const [cause, text] = NETWORK_ERRORS[code] ?? [];
            resolve(cause
                ? { kind: "down", cause, address, message: `connect to host ${host} port ${port}: ${text}` }
                : undecided(`connecting failed with ${code}`));
        };
        const timer = (0,_deadline_js__WEBPACK_IMPORTED_MODULE_2__/* .deadline */ .n)(timeoutMs, () => fail("ETIMEDOUT"));
        socket.on("error", (error) => fail(error.code));
        socket.once("connect", () => {
            timer.cancel();
            resolve({ kind: "open", stream: socket, address });
        });
    });
}
/** Resolves and connects as ssh does: through the system's resolver, then each address in turn. */
async function dial(endpoint, timeoutMs) {
    const { host, family } = endpoint;
    let addresses;
    try {
        addresses = await (0,node_dns_promises__WEBPACK_IMPORTED_MODULE_0__.lookup)(host, { all: true, family, verbatim: true });
    }
    catch (error) {
        const text = NAME_ERRORS[error.code ?? ""];
        return text
            ? { kind: "down", cause: "dns", message: `Could not resolve hostname ${host}: ${text}` }
            : undecided(String(error));
    }
    let outcome = undecided("its name has no address");
    for (const { address } of addresses) {
        outcome = await dialAddress(address, endpoint, timeoutMs);
        if (outcome.kind !== "down")
            break;
    }
    return outcome;
}


/***/ }),

/***/ 7574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ wildcardToRegExp)
/* harmony export */ });
/* harmony import */ var _model_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2307);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);


/** OpenSSH's patterns know only `*` and `?`. Unlike in Ansible's, a bracket is itself, as in `[host]:2222`. */
function wildcardToRegExp(pattern, flags = "") {
    const betweenStars = pattern.split(/\*+/).map((part) => part.split("?").map(_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .Nt).join("."));
    return (0,_model_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .joinAtStars */ .L7)(betweenStars, flags);
}


/***/ })

};
