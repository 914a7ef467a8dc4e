"use strict";
exports.id = 3515;
exports.ids = [3515,6978];
exports.modules = {

/***/ 83515:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  probeBySsh2: () => (/* binding */ probeBySsh2)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/evidence/survey/hosts.ts + 1 modules
var survey_hosts = __webpack_require__(57799);
// EXTERNAL MODULE: ./src/launch/arguments/arguments.ts
var arguments_arguments = __webpack_require__(81712);
// EXTERNAL MODULE: ./src/model/evidence.ts
var evidence = __webpack_require__(46860);
// EXTERNAL MODULE: ./src/ssh/undecided.ts
var undecided = __webpack_require__(95551);
// EXTERNAL MODULE: ./src/verdict/host-status.ts
var host_status = __webpack_require__(4914);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
;// CONCATENATED MODULE: ./src/probe/check.ts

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

// EXTERNAL MODULE: ./src/probe/machines.ts
var machines = __webpack_require__(50490);
// EXTERNAL MODULE: ./src/probe/sweep-hosts.ts + 5 modules
var sweep_hosts = __webpack_require__(46978);
;// CONCATENATED MODULE: ./src/probe/by-ssh2.ts









/** The fast path. It reports a host only if it answered, or if the network said no; Ansible decides the rest. */
function probeBySsh2(probing, hosts, decide) {
    const nonce = (0,external_node_crypto_.randomBytes)(8).toString("hex");
    const settle = ({ name }, finding) => void decide(name, { ...finding, probe: "ssh2" });
    return (0,sweep_hosts.sweepHosts)(probing, hosts, {
        visitOf(host, route) {
            const asksPassword = route.ssh?.become && (0,arguments_arguments/* has */.zy)(probing.invocation.options, "--ask-become-pass");
            const command = asksPassword ? undefined : checkCommand(route, nonce);
            const { askFirst } = probing;
            if (!command && !askFirst)
                return (0,undecided/* undecided */.o)(asksPassword
                    ? "it needs a password"
                    : "only Ansible can check its shell, become, remote_tmp or transfer method");
            return async (run) => {
                if (await askFirst?.(host, run))
                    return true;
                const output = command && (await run(command));
                return output === undefined ? undefined : passesCheck(output, nonce, probing.version);
            };
        },
        take(host, answer, endpoint) {
            const subnet = (0,survey_hosts/* subnetOf */.FY)(answer.address ?? "");
            if (answer.kind === "down")
                return settle(host, { ...(0,host_status/* caused */.w)("unreachable", "probe", answer.cause, answer.message), subnet });
            if (!answer.output)
                return (0,undecided/* undecided */.o)("the check found no Python that this Ansible supports");
            const machine = endpoint.jump
                ? undefined
                : (0,machines/* machineOf */.VT)(answer.address ?? endpoint.host, endpoint.port, endpoint.user);
            return settle(host, { ...(0,evidence/* found */.F9)("answered", "probe"), subnet, machine });
        },
    });
}


/***/ }),

/***/ 46978:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sweepHosts: () => (/* binding */ sweepHosts)
});

// EXTERNAL MODULE: ./src/launch/arguments/arguments.ts
var arguments_arguments = __webpack_require__(81712);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/async-mutex/index.mjs
var async_mutex = __webpack_require__(8202);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
;// CONCATENATED MODULE: ./src/ssh/deadline.ts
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

// EXTERNAL MODULE: ./src/ssh/undecided.ts
var undecided = __webpack_require__(95551);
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
            const timer = deadline(timeoutMs, () => {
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
                            : (0,undecided/* undecided */.o)(`the bastion did not forward: ${error.message}`));
                });
            }
            catch (error) {
                this.#answered(timer);
                resolve((0,undecided/* undecided */.o)(`the bastion did not forward: ${error}`));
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

// EXTERNAL MODULE: external "node:dns/promises"
var external_node_dns_promises_ = __webpack_require__(71553);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/ssh/dial.ts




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
        const socket = (0,external_node_net_.connect)({ host: address, port, noDelay: true });
        const fail = (code = "") => {
            timer.cancel();
            socket.destroy();
            const [cause, text] = NETWORK_ERRORS[code] ?? [];
            resolve(cause
                ? { kind: "down", cause, address, message: `connect to host ${host} port ${port}: ${text}` }
                : (0,undecided/* undecided */.o)(`connecting failed with ${code}`));
        };
        const timer = deadline(timeoutMs, () => fail("ETIMEDOUT"));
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
        addresses = await (0,external_node_dns_promises_.lookup)(host, { all: true, family, verbatim: true });
    }
    catch (error) {
        const text = NAME_ERRORS[error.code ?? ""];
        return text
            ? { kind: "down", cause: "dns", message: `Could not resolve hostname ${host}: ${text}` }
            : (0,undecided/* undecided */.o)(String(error));
    }
    let outcome = (0,undecided/* undecided */.o)("its name has no address");
    for (const { address } of addresses) {
        outcome = await dialAddress(address, endpoint, timeoutMs);
        if (outcome.kind !== "down")
            break;
    }
    return outcome;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/ssh2/lib/index.js
var lib = __webpack_require__(85472);
var lib_default = /*#__PURE__*/__webpack_require__.n(lib);
// EXTERNAL MODULE: ./src/system/tail.ts
var tail = __webpack_require__(20647);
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
        const timer = deadline(timeoutMs, () => giveUp((0,undecided/* undecided */.o)("the login took too long")));
        const onHangUp = (why) => giveUp(sawKey ? (0,undecided/* undecided */.o)(why) : { kind: "dropped" });
        client.on("error", ({ level, message }) => level === "handshake" ? giveUp((0,undecided/* undecided */.o)(message)) : onHangUp(message));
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
function runCommand(client, { line, pty, input = "", seconds, mostBytes = MOST_OUTPUT }, timeoutMs) {
    return new Promise((resolve) => {
        const finish = (output) => {
            timer.cancel();
            resolve(output);
        };
        const timer = deadline(seconds ? 1000 * seconds : timeoutMs, finish);
        client.once("close", () => finish());
        client.exec(line, { pty }, (error, channel) => {
            if (error)
                return finish();
            const output = new tail/* Tail */.P(mostBytes);
            channel.setEncoding("utf8").on("data", (text) => output.add(text));
            channel.on("error", () => finish());
            channel.on("close", (code) => finish(code === 0 ? output.text : undefined));
            channel.stderr.resume();
            channel.end(input);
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
/** Visits many hosts through ssh2. Dialling is wide and cheap; logging in is narrow. */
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
    async ask(endpoint, visit, timeoutMs) {
        const servers = (0,collections/* ensure */.D8)(this.#servers, endpoint.jump, () => new Map());
        const server = (0,collections/* ensure */.D8)(servers, `${endpoint.host} ${endpoint.port}`, () => ({
            slots: new async_mutex/* Semaphore */.jf(MOST_PER_SERVER),
        }));
        return server.slots.runExclusive(async () => {
            const answer = server.down ?? (await this.#files.runExclusive(() => this.#visit(endpoint, visit, timeoutMs)));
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
    async #visit(endpoint, visit, timeoutMs) {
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
            // Logins keep the event loop busy. They would delay the later waves, and so the timeouts of dead hosts there.
            await this.#wave.waitForUnlock();
            return await this.#logins.runExclusive(async () => {
                const entered = await this.#enter(endpoint, timeoutMs, dialled);
                if (entered.kind !== "in")
                    return entered;
                const output = await visit((command) => runCommand(entered.client, command, Math.max(timeoutMs, SHORTEST_LOGIN_MS)));
                entered.client.end();
                entered.stream.end(() => entered.stream.destroy());
                return output === undefined
                    ? (0,undecided/* undecided */.o)("the check command failed, or took too long")
                    : { kind: "answered", output, address: entered.address };
            });
        }
        catch (error) {
            return (0,undecided/* undecided */.o)(String(error));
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
        return first.kind === "open" ? (0,undecided/* undecided */.o)("the server kept hanging up before it showed its key") : first;
    }
    async #dial(endpoint, timeoutMs) {
        if (this.#closed)
            return (0,undecided/* undecided */.o)("the probe has ended");
        const way = endpoint.jump && (await this.#bastion(endpoint.jump, timeoutMs));
        if (way && way.kind !== "bastion")
            return way;
        const dialled = await (way ? way.forward(endpoint, timeoutMs) : dial(endpoint, timeoutMs));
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
var debug = __webpack_require__(95666);
// EXTERNAL MODULE: ./src/probe/ssh-arguments.ts
var ssh_arguments = __webpack_require__(9589);
;// CONCATENATED MODULE: ./src/probe/sweep-hosts.ts





const DEFAULT_LOGINS = 64;
const DEFAULT_LOOK_AHEAD = 448;
const DEFAULT_TIMEOUT_SECONDS = 10;
/** Hosts in hand at once, which bounds the memory. Nearly all may be dead ones, waiting out their timeout. */
const MOST_IN_HAND = 2048;
/** Logs in to the hosts with the built-in SSH client. Those that it leaves undecided are for Ansible. */
async function sweepHosts({ session, invocation, endpoints, openFiles }, hosts, { visitOf, take }) {
    const { probe_concurrency, probe_timeout } = session.settings;
    const sweep = new Sweep({
        logins: probe_concurrency ?? DEFAULT_LOGINS,
        // Whoever sets a limit may be counting connections, not logins.
        lookAhead: probe_concurrency ? 0 : DEFAULT_LOOK_AHEAD,
        // A login may also need a socket to the agent.
        openFiles: Math.max(1, Math.floor(openFiles / 2)),
    });
    const plan = async (host) => {
        const { route } = host;
        const ssh = route?.ssh;
        if (!ssh)
            return (0,undecided/* undecided */.o)(`its connection is ${route?.transport}`);
        if (ssh.pkcs11_provider || !/^(\/usr\/bin\/)?ssh$/.test(ssh.ssh_executable))
            return (0,undecided/* undecided */.o)("it has a PKCS#11 provider, or an ssh program of its own");
        if (ssh.has_secret || (0,arguments_arguments/* has */.zy)(invocation.options, "--ask-pass"))
            return (0,undecided/* undecided */.o)("it needs a password");
        const [args, visit] = [(0,ssh_arguments/* sshArguments */.d)(ssh), visitOf(host, route)];
        if (!args)
            return (0,undecided/* undecided */.o)("its ssh arguments do not split into words");
        if ("why" in visit)
            return visit;
        const endpoint = await endpoints.of(args, route.address);
        return "why" in endpoint ? endpoint : { endpoint, visit };
    };
    const carryOut = async (host, planned) => {
        if ("why" in planned)
            return planned;
        const { endpoint, visit } = planned;
        const seconds = probe_timeout ?? endpoint.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS;
        const answer = await sweep.ask(endpoint, visit, 1000 * seconds);
        if (session.signal.aborted)
            return undefined;
        return answer.kind === "undecided" ? answer : take(host, answer, endpoint);
    };
    // Logins would take the CPU from `ssh -G`, and a silent host late in the inventory would start its timeout late.
    const firstPlans = hosts.slice(0, MOST_IN_HAND).map(plan);
    const arePlanned = Promise.allSettled(firstPlans);
    const queue = hosts.entries();
    const work = async () => {
        await arePlanned;
        for (const [index, host] of queue) {
            const left = await (firstPlans[index] ?? plan(host))
                .then((planned) => carryOut(host, planned))
                .catch((error) => (0,undecided/* undecided */.o)(String(error)));
            if (session.signal.aborted)
                return;
            if (left)
                (0,debug/* debug */.Yz)(`${host.name} leaves the fast probe: ${left.why}`);
        }
    };
    const cancelled = new Promise((resolve) => session.signal.addEventListener("abort", resolve));
    await Promise.race([Promise.all(Array.from({ length: Math.min(hosts.length, MOST_IN_HAND) }, work)), cancelled]);
    sweep.close();
}


/***/ }),

/***/ 95551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ undecided)
/* harmony export */ });
function undecided(why) {
    return { kind: "undecided", why };
}


/***/ })

};
;