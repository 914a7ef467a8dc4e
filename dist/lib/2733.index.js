"use strict";
exports.id = 2733;
exports.ids = [2733];
exports.modules = {

/***/ 82733:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Endpoints: () => (/* binding */ Endpoints)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/async-mutex/index.mjs
var async_mutex = __webpack_require__(8202);
// EXTERNAL MODULE: ./src/ssh/wildcard.ts
var wildcard = __webpack_require__(87574);
;// CONCATENATED MODULE: ./src/ssh/known-hosts.ts






const MANY_PATTERNS = 200;
const LINE = /^[ \t]*(?:(@\S+)[ \t]+)?([^#\s]\S*)[ \t]+(\S+)[ \t]+(\S+)/gm;
/** An RSA key also goes by the names of its signature algorithms. */
function keyTypeOf(name) {
    return name.replace(/^rsa-sha2-\d+$/, "ssh-rsa");
}
function matcherOf(hosts) {
    if (hosts.startsWith("|1|")) {
        const [salt = "", hash] = hosts.slice(3).split("|");
        const key = Buffer.from(salt, "base64");
        return (name) => (0,external_node_crypto_.createHmac)("sha1", key).update(name).digest("base64") === hash;
    }
    const patterns = hosts.split(",").map((pattern) => ({
        negated: pattern.startsWith("!"),
        glob: (0,wildcard/* wildcardToRegExp */.n)(pattern.replace(/^!/, ""), "i"),
    }));
    return (name) => {
        const matching = patterns.filter(({ glob }) => glob.test(name));
        return matching.length > 0 && !matching.some(({ negated }) => negated);
    };
}
/** One known_hosts file: plain, hashed and wildcard names, with negation and markers. */
class KnownHosts {
    #byName = new Map();
    #byPattern = [];
    #turn = new async_mutex/* Mutex */.eu();
    constructor(text) {
        for (const [, marker, hosts = "", label = "", key = ""] of text.matchAll(LINE)) {
            // ssh skips a line whose key is not of the type that it names.
            const type = keyTypeOf(label);
            if (!Buffer.from(key, "base64").toString("latin1").startsWith(type, 4))
                continue;
            const known = { marker, type, key };
            if (/[*?!|]/.test(hosts))
                this.#byPattern.push({ matches: matcherOf(hosts), known });
            else
                for (const name of hosts.toLowerCase().split(","))
                    (0,collections/* ensure */.D8)(this.#byName, name, () => []).push(known);
        }
    }
    static read(path) {
        try {
            return new KnownHosts((0,external_node_fs_.readFileSync)(path, "utf8"));
        }
        catch {
            // To ssh, a file that cannot be read is an empty one.
            return new KnownHosts("");
        }
    }
    async keysOf(name) {
        // Each hashed line costs an HMAC for each host. Taking turns keeps signals and timers served meanwhile.
        if (this.#byPattern.length > MANY_PATTERNS)
            await this.#turn.runExclusive(() => (0,promises_.setImmediate)());
        return [
            ...(this.#byName.get(name) ?? []),
            ...this.#byPattern.filter(({ matches }) => matches(name)).map(({ known }) => known),
        ];
    }
}
/** Whether OpenSSH would go on without complaint. A changed key never passes, since even `no` restricts the session then. */
function isTrusted(key, known, acceptsNew) {
    if (known.some((entry) => entry.marker === "@revoked" && entry.key === key))
        return false;
    const recorded = known.filter(({ marker }) => !marker);
    return recorded.length === 0 ? acceptsNew : recorded.some((entry) => entry.key === key);
}

;// CONCATENATED MODULE: ./src/ssh/algorithms.ts

const words = (text) => text.split(/\s+/);
/** What ssh2 can do, the cheapest first. sshd and Node both have a much faster P-256 than Curve25519. */
const SUPPORTED = {
    kex: words(`ecdh-sha2-nistp256 curve25519-sha256 curve25519-sha256@libssh.org ecdh-sha2-nistp384 ecdh-sha2-nistp521
    diffie-hellman-group14-sha256 diffie-hellman-group16-sha512`),
    cipher: words("aes128-gcm@openssh.com aes256-gcm@openssh.com aes128-ctr aes192-ctr aes256-ctr chacha20-poly1305@openssh.com"),
    hmac: words("hmac-sha2-256-etm@openssh.com hmac-sha2-512-etm@openssh.com hmac-sha2-256 hmac-sha2-512 hmac-sha1"),
    serverHostKey: words("ssh-ed25519 ecdsa-sha2-nistp256 ecdsa-sha2-nistp384 ecdsa-sha2-nistp521 rsa-sha2-512 rsa-sha2-256 ssh-rsa"),
};
/** OpenSSH asks first for the types of key that it knows the host by, unless its favourite is among them. */
function knownFirst(algorithms, known) {
    const isKnown = (name = "") => known.some(({ marker, type }) => !marker && type === keyTypeOf(name));
    return isKnown(algorithms[0])
        ? algorithms
        : [...algorithms.filter(isKnown), ...algorithms.filter((name) => !isKnown(name))];
}
/** What ssh2 may offer so that the server shows the key that OpenSSH would see. Undefined where it has nothing. */
function algorithmsOf(config, defaults, known) {
    const allowed = (option) => config.get(option)?.split(",") ?? [];
    const common = (option, supported) => supported.filter((name) => allowed(option).includes(name));
    const hostKeys = allowed("hostkeyalgorithms").filter((name) => SUPPORTED.serverHostKey.includes(name));
    // A list that the user wrote out keeps its order.
    const isDefault = config.get("hostkeyalgorithms") === defaults.get("hostkeyalgorithms");
    const lists = {
        kex: common("kexalgorithms", SUPPORTED.kex),
        cipher: common("ciphers", SUPPORTED.cipher),
        hmac: common("macs", SUPPORTED.hmac),
        serverHostKey: isDefault ? knownFirst(hostKeys, known) : hostKeys,
    };
    return Object.values(lists).every((list) => list.length > 0) ? lists : undefined;
}

// EXTERNAL MODULE: ./src/ssh/client-config.ts
var client_config = __webpack_require__(92242);
// EXTERNAL MODULE: ./node_modules/ssh2/lib/index.js
var lib = __webpack_require__(85472);
var lib_default = /*#__PURE__*/__webpack_require__.n(lib);
;// CONCATENATED MODULE: ./src/ssh/identities.ts




/** Certificates and hardware keys are beyond ssh2. */
const MODELLED_KEY = /^(ssh-ed25519|ssh-rsa|ecdsa-sha2-nistp\d+) /;
function parsed(text) {
    const key = lib_default().utils.parseKey(text);
    return key instanceof Error ? undefined : key;
}
function publicKey(line) {
    return MODELLED_KEY.test(line) ? parsed(line.trim()) : undefined;
}
function isSame(a, b) {
    return a.getPublicSSH().equals(b.getPublicSSH());
}
function contentOf(path) {
    try {
        return (0,external_node_fs_.readFileSync)(path, "utf8");
    }
    catch {
        return "";
    }
}
/** The keys that OpenSSH would offer, in its order. Leaving one out could get in where OpenSSH runs out of tries. */
class Identities {
    #tools;
    #files = new Map();
    #agents = new Map();
    constructor(tools) {
        this.#tools = tools;
    }
    /** Undefined where one of them is of a kind that ssh2 cannot offer. */
    async offered(files, agent, filesOnly) {
        const loaded = await Promise.all(files.map((file) => (0,collections/* ensure */.D8)(this.#files, file, () => this.#load(file))));
        const held = agent ? await (0,collections/* ensure */.D8)(this.#agents, agent, () => this.#list(agent)) : [];
        if (loaded.includes(undefined) || (!filesOnly && held.includes(undefined)))
            return undefined;
        const fromFiles = loaded.filter((key) => typeof key === "object");
        const inAgent = held.filter((key) => key !== undefined);
        const hasFile = (key) => fromFiles.some((other) => isSame(key, other));
        return [
            ...[...inAgent.filter(hasFile), ...inAgent.filter((key) => !filesOnly && !hasFile(key))].map((key) => ({
                key,
                agent,
            })),
            ...fromFiles.filter((key) => !inAgent.some((other) => isSame(key, other))).map((key) => ({ key })),
        ];
    }
    async #load(file) {
        if ((0,external_node_fs_.existsSync)(`${file}-cert.pub`) || (0,external_node_fs_.existsSync)(`${file}-cert`))
            return undefined;
        const [content, beside] = [contentOf(file), contentOf(`${file}.pub`)];
        if (!(0,external_node_fs_.existsSync)(file) && !beside)
            return "absent";
        const announced = publicKey(content) ?? publicKey(beside);
        // ssh2 reads keys that OpenSSH refuses, for their line ends or their permissions.
        const readable = await (0,client_config/* ask */.kA)("ssh-keygen", ["-y", "-P", "", "-f", file], this.#tools);
        if (!readable)
            return announced;
        const key = publicKey(readable.stdout) && parsed(content);
        return key && (!beside || (announced && isSame(key, announced))) ? key : undefined;
    }
    async #list(agent) {
        const answer = await (0,client_config/* ask */.kA)("ssh-add", ["-L"], { ...this.#tools, env: { ...this.#tools.env, SSH_AUTH_SOCK: agent } });
        return (answer?.stdout.split("\n") ?? []).filter(Boolean).map(publicKey);
    }
}

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/ssh/modelled.ts

const MODELLED = `hostname port user addressfamily connecttimeout identityfile identitiesonly identityagent
  preferredauthentications stricthostkeychecking userknownhostsfile globalknownhostsfile hostkeyalias checkhostip
  proxyjump ciphers macs kexalgorithms hostkeyalgorithms pubkeyacceptedalgorithms requiredrsasize`;
/** They cannot change whether a login by key succeeds. */
const HARMLESS = `addkeystoagent batchmode casignaturealgorithms compression controlmaster controlpersist
  enableescapecommandline escapechar fingerprinthash forwardagent forwardx11 forwardx11trusted gssapiauthentication
  gssapidelegatecredentials gssapikexalgorithms hashknownhosts ignoreunknown kbdinteractiveauthentication
  numberofpasswordprompts obscurekeystroketiming passwordauthentication sendenv serveralivecountmax
  serveraliveinterval syslogfacility tcpkeepalive updatehostkeys visualhostkey warnweakcrypto xauthlocation`;
const UNDERSTOOD = new Set(`${MODELLED} ${HARMLESS}`.split(/\s+/));
/** Some flags, such as -W, leave no trace in `ssh -G`. */
function hasOnlyKnownFlags(args) {
    for (let index = 0; index < args.length; index += 1) {
        const [match, value] = /^-(?:[46ACaqvxTkK]+|[46ACaqvxTkK]*[oFiJlpcmS](.*))$/s.exec(args[index] ?? "") ?? [];
        if (!match)
            return false;
        if (value === "")
            index += 1;
    }
    return true;
}
/** The first option that is not at OpenSSH's default, and that ssh2 cannot follow. */
function unmodelledOption(config, defaults) {
    if (config.get("checkhostip") === "yes" && (0,external_node_net_.isIP)(config.get("hostname") ?? "") === 0)
        return "checkhostip";
    if (!(config.get("preferredauthentications") ?? "publickey").includes("publickey"))
        return "preferredauthentications";
    return [...config].find(([option, value]) => !UNDERSTOOD.has(option) && value !== defaults.get(option))?.[0];
}

// EXTERNAL MODULE: ./src/ssh/undecided.ts
var undecided = __webpack_require__(95551);
;// CONCATENATED MODULE: ./src/ssh/endpoints.ts









const MOST_HOPS = 5;
const HOP = /^(?:(.+)@)?(?:\[([^\]]+)\]|([^:@/]+))(?::(\d+))?$/;
function lastHop(proxyJump = "") {
    const [, user, bracketed, plain, port] = HOP.exec(proxyJump.split(",").at(-1) ?? "") ?? [];
    const name = bracketed ?? plain;
    return name ? { user, name, port } : undefined;
}
/** A bastion that is in the inventory often gets the arguments of the hosts behind it, and ssh refuses the loop. */
function jumpsThroughItself(config) {
    const hop = lastHop(config.get("proxyjump"));
    return hop !== undefined && hop.name === config.get("hostname") && (hop.port ?? "22") === config.get("port");
}
/** The blob of an RSA key is its modulus and a few bytes more. */
function isLongEnough(blob, leastBits) {
    return !blob.subarray(4, 11).equals(Buffer.from("ssh-rsa")) || (blob.length - 23) * 8 >= leastBits;
}
/** Made apart from the configuration, so that thousands of waiting endpoints do not each keep theirs alive. */
function trustOf(known, acceptsNew, leastBits) {
    return (blob) => isLongEnough(blob, leastBits) && isTrusted(blob.toString("base64"), known, acceptsNew);
}
/** Turns ssh's arguments into an endpoint, or says which part of them is not modelled. */
class Endpoints {
    #tools;
    #configs;
    #identities;
    #knownHosts = new Map();
    #hops = new Map();
    #account;
    constructor(ssh, tools) {
        this.#tools = tools;
        this.#configs = new client_config/* ClientConfigs */.$L(ssh, tools);
        this.#identities = new Identities(tools);
    }
    async of(args, name, depth = 0) {
        if (!hasOnlyKnownFlags(args))
            return (0,undecided/* undecided */.o)("its ssh arguments have a flag that ssh2 cannot follow");
        if (depth > MOST_HOPS)
            return (0,undecided/* undecided */.o)(`it is more than ${MOST_HOPS} hops away`);
        const [config, defaults] = await Promise.all([this.#configs.of(args, name), this.#configs.defaults()]);
        if (!config || !defaults)
            return (0,undecided/* undecided */.o)("`ssh -G` gave no configuration for it");
        const unmodelled = unmodelledOption(config, defaults);
        if (unmodelled)
            return (0,undecided/* undecided */.o)(`ssh2 cannot follow its ssh option ${unmodelled}`);
        if (jumpsThroughItself(config))
            return (0,undecided/* undecided */.o)("it jumps through itself");
        const get = (option) => config.get(option) ?? "";
        const { recorded, known } = await this.#knownKeys(config);
        const algorithms = algorithmsOf(config, defaults, recorded);
        const identities = await this.#offered(config, name);
        const jump = config.has("proxyjump") ? await this.#hop(get("proxyjump"), (0,client_config/* configFileOf */.OY)(args), depth) : undefined;
        if (known.some(({ marker }) => marker === "@cert-authority"))
            return (0,undecided/* undecided */.o)("a certificate authority vouches for it");
        if (!algorithms)
            return (0,undecided/* undecided */.o)("ssh2 has none of the algorithms that its configuration allows");
        if (!identities)
            return (0,undecided/* undecided */.o)("ssh2 cannot use one of its keys");
        if (jump && "why" in jump)
            return (0,undecided/* undecided */.o)(`for its bastion, ${jump.why}`);
        const acceptsNew = ["false", "no", "off", "accept-new"].includes(get("stricthostkeychecking"));
        const leastBits = Number(get("requiredrsasize")) || 1024;
        return {
            host: get("hostname"),
            port: Number(get("port")),
            family: { inet: 4, inet6: 6 }[get("addressfamily")] ?? 0,
            user: get("user"),
            timeoutSeconds: Number(get("connecttimeout")) || undefined,
            identities: identities.filter(({ key }) => isLongEnough(key.getPublicSSH(), leastBits)),
            algorithms,
            signatures: get("pubkeyacceptedalgorithms").split(","),
            trusts: trustOf(known, acceptsNew, leastBits),
            jump,
        };
    }
    /** The host that ssh goes through last, whether or not the way is modelled. */
    async bastionOf(args, name) {
        const config = await this.#configs.of(args, name);
        const command = config?.get("proxycommand") ?? "";
        // Only the host is taken from a proxy command: the rest may hold a token.
        const operands = /^(\S*\/)?ssh\s/.test(command)
            ? command.replace(/\s-[A-Za-z]*[BbcDEeFIiJLlmOoPpQRSWw]\s*("[^"]*"|'[^']*'|\S+)|\s-\w+/g, "")
            : "";
        return lastHop(config?.get("proxyjump"))?.name ?? /^\S+\s+(?:\S+@)?([\w.:-]+)/.exec(operands)?.[1];
    }
    /** ssh starts another ssh for the last hop, and tells it only of the earlier hops and of -F. */
    #hop(proxyJump, configFile, depth) {
        return (0,collections/* ensure */.D8)(this.#hops, [proxyJump, ...configFile, depth].join("\0"), async () => {
            const hop = lastHop(proxyJump);
            if (!hop || /[%$]/.test(proxyJump))
                return (0,undecided/* undecided */.o)("ssh2 cannot follow the ProxyJump");
            const earlier = proxyJump.split(",").slice(0, -1).join(",");
            const flags = Object.entries({ "-l": hop.user, "-p": hop.port, "-J": earlier }).flatMap(([flag, value]) => value ? [flag, value] : []);
            return this.of([...flags, ...configFile], hop.name, depth + 1);
        });
    }
    /** With nothing `recorded` for an unusual port, ssh accepts the bare name's keys, but does not ask for their types. */
    async #knownKeys(config) {
        // `ssh -G` prints a path with spaces just as it prints several paths.
        const files = ["userknownhostsfile", "globalknownhostsfile"]
            .map((option) => config.get(option) ?? "")
            .flatMap((list) => (0,collections/* unique */.Am)([list, ...list.split(" ")]))
            .map((file) => this.#path(file))
            .map((path) => (0,collections/* ensure */.D8)(this.#knownHosts, path, () => KnownHosts.read(path)));
        const keysOf = async (name) => (await Promise.all(files.map((file) => file.keysOf(name.toLowerCase())))).flat();
        const [alias, host = "", port] = ["hostkeyalias", "hostname", "port"].map((option) => config.get(option));
        const hasPort = !alias && port !== "22";
        const recorded = await keysOf(hasPort ? `[${host}]:${port}` : (alias ?? host));
        return { recorded, known: hasPort && recorded.length === 0 ? await keysOf(host) : recorded };
    }
    async #offered(config, name) {
        this.#account ??= (0,external_node_os_.userInfo)();
        const tokens = {
            "%": "%",
            d: this.#account.homedir,
            u: this.#account.username,
            h: config.get("hostname"),
            p: config.get("port"),
            r: config.get("user"),
            n: name,
        };
        const agent = config.get("identityagent") ?? "SSH_AUTH_SOCK";
        const paths = (config.get("identityfile") ?? "").split("\n").filter((path) => path !== "none");
        if ([...paths, agent].some((path) => /\$|^~[^/]|%[^%duhprn]/.test(path)))
            return undefined;
        const expand = (path) => this.#path(path.replace(/%(.)/g, (_, token) => tokens[token] ?? ""));
        const socket = agent === "SSH_AUTH_SOCK" ? this.#tools.env.SSH_AUTH_SOCK : agent === "none" ? undefined : expand(agent);
        return this.#identities.offered(paths.map(expand), socket || undefined, config.get("identitiesonly") === "yes");
    }
    /** ssh takes ~ from the password file, not from $HOME. */
    #path(path) {
        this.#account ??= (0,external_node_os_.userInfo)();
        return (0,external_node_path_.resolve)(this.#tools.cwd, path.replace(/^~(?=\/)/, this.#account.homedir));
    }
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