export const id = 723;
export const ids = [723];
export const modules = {

/***/ 1723:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/config/paths.ts
var config_paths = __webpack_require__(1066);
// EXTERNAL MODULE: ./src/config/policy-file.ts
var policy_file = __webpack_require__(4909);
// EXTERNAL MODULE: ./src/config/request.ts
var config_request = __webpack_require__(679);
// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(4570);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/ssh/client-config.ts
var client_config = __webpack_require__(2242);
// EXTERNAL MODULE: ./src/sources/ansible/command/invocation.ts + 3 modules
var invocation = __webpack_require__(6746);
// EXTERNAL MODULE: ./src/sources/ansible/machines.ts
var ansible_machines = __webpack_require__(5211);
// EXTERNAL MODULE: ./src/sources/ansible/prepare.ts + 11 modules
var prepare = __webpack_require__(1816);
// EXTERNAL MODULE: ./src/sources/ansible/survey/hosts.ts + 1 modules
var survey_hosts = __webpack_require__(2919);
// EXTERNAL MODULE: ./src/sources/ansible/survey/survey.ts
var survey_survey = __webpack_require__(3472);
// EXTERNAL MODULE: ./src/sources/probe/ssh-arguments.ts
var ssh_arguments = __webpack_require__(5520);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/sources/host-keys/host-key.ts


/** Reads the lines that ssh has added to a file that was empty. */
function readKeys(file) {
    const lines = (0,external_node_fs_.readFileSync)(file, "utf8").matchAll(/^(\S+) (\S+) (\S+)$/gm);
    return [...lines].map(([, name = "", type = "", key = ""]) => ({ name, type, key }));
}
function lineOf({ name, type, key }) {
    return `${name} ${type} ${key}`;
}
function distinct(keys) {
    return [...new Map(keys.map((key) => [lineOf(key), key])).values()];
}
/** As `ssh-keygen -l` prints it. */
function fingerprintOf({ key }) {
    return `SHA256:${(0,external_node_crypto_.createHash)("sha256").update(key, "base64").digest("base64").replace(/=+$/, "")}`;
}

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(5637);
;// CONCATENATED MODULE: ./src/sources/host-keys/ssh-options.ts

// In ssh the first value of an option stands, so these go before the user's own.
/**
 * Makes ssh write an unknown key to `newKeys`, under the one name that it will later look for, and refuse a key that
 * contradicts `knownKeys`. It then reads and writes no other known_hosts file.
 */
function recordingOptions(newKeys, knownKeys = "/dev/null") {
    return [
        "StrictHostKeyChecking=accept-new",
        `UserKnownHostsFile=${newKeys}`,
        `GlobalKnownHostsFile=${knownKeys}`,
        "HashKnownHosts=no",
        "CheckHostIP=no",
        "UpdateHostKeys=no",
        "VerifyHostKeyDNS=no",
        "NoHostAuthenticationForLocalhost=no",
        "LogLevel=ERROR",
    ];
}
/** ssh checks the host key before it logs in. With nothing to log in with, it stops there. */
const NO_LOGIN = ["PreferredAuthentications=none", "BatchMode=yes", "ControlPath=none"];
/** One login to a bastion serves all the hosts behind it. */
function sharingOptions(folder) {
    return ["ControlMaster=auto", `ControlPath=${folder}/%C`, "ControlPersist=30", "AddKeysToAgent=no"];
}
const CHEAP_KEX = "curve25519-sha256";
/** The options that depend on what a host's configuration has, and so on what this ssh knows. */
function optionsFor(config) {
    const kex = config?.get("kexalgorithms")?.split(",") ?? [];
    return [
        // The post-quantum default costs far more, and there is no secret here for it to protect.
        ...(kex.includes(CHEAP_KEX) ? [`KexAlgorithms=${(0,collections/* unique */.Am)([CHEAP_KEX, ...kex]).join(",")}`] : []),
        // ssh would not record a key that this command vouches for.
        ...(config?.has("knownhostscommand") ? ["KnownHostsCommand=none"] : []),
    ];
}

;// CONCATENATED MODULE: ./src/sources/host-keys/jump-shell.ts


function jumpVariables({ folder, started, log }) {
    return { ROLLCALL_JUMP_FOLDER: folder, ROLLCALL_JUMP_STARTED: started, ROLLCALL_JUMP_LOG: log };
}
/**
 * ssh passes no -o option on to a bastion, but it starts every ProxyJump and ProxyCommand through $SHELL. This writes
 * a shell for that, under which each ssh records the bastion's key and shares its login. Returns its path.
 */
function writeJumpShell({ scratch, env }, knownKeys) {
    const bin = scratch.folder("jump/bin");
    const folder = "$ROLLCALL_JUMP_FOLDER";
    const options = [...recordingOptions(`${folder}/known_hosts`, knownKeys), ...sharingOptions(folder)];
    const ssh = `#!/bin/sh
PATH=\${PATH#${bin}:}
echo >>"$ROLLCALL_JUMP_STARTED"
# -q would hide why the bastion failed.
for word do
  shift
  [ "$word" = -q ] || set -- "$@" "$word"
done
exec "$ROLLCALL_JUMP_SSH" ${options.map((option) => `-o "${option}"`).join(" ")} "$@" 2>>"$ROLLCALL_JUMP_LOG"
`;
    const shell = `#!/bin/sh
export ROLLCALL_JUMP_SSH=ssh PATH="${bin}:$PATH"
command=\${2#exec }
program=\${command%% *}
case $program in
  /*/ssh) ROLLCALL_JUMP_SSH=$program; set -- -c "exec ssh\${command#"$program"}" ;;
esac
exec ${(0,shlex/* quote */.hD)(env.SHELL ?? "/bin/sh")} "$@"
`;
    scratch.write("jump/bin/ssh", ssh, 0o700);
    return scratch.write("jump/shell", shell, 0o700);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/sources/host-keys/proxy.ts




function proxyOf(config, args) {
    const [jump, command] = [config?.get("proxyjump"), config?.get("proxycommand")];
    const way = (jump ?? command)?.replaceAll("%r", () => config?.get("user") ?? "");
    if (way === undefined)
        return undefined;
    const forwards = jump !== undefined || /^(\S*\/)?ssh\s(.*\s)?-\w*W/.test(way);
    const dependsOnHost = way.replace(/%h\]?:%p/, "").includes("%");
    return { id: [way, ...(0,client_config/* configFileOf */.OY)(args)].join("\0"), isBastion: forwards && !dependsOnHost };
}
/** The logins and the keys of the bastions on one way. Each way has its own, since two sites may use one address. */
class Jumps {
    #session;
    #folder;
    constructor(session) {
        const { scratch } = session;
        const name = scratch.fresh("jump");
        scratch.write((0,external_node_path_.join)(name, "known_hosts"), "");
        this.#session = session;
        // A socket's path may not pass 104 bytes, and ssh takes 58 of them for the name.
        this.#folder = `/tmp/${(0,external_node_path_.basename)(scratch.path)}-${name}`;
        scratch.linkFrom(this.#folder, scratch.folder(name));
    }
    /** The files for one scan through these bastions. */
    files() {
        const { scratch } = this.#session;
        const empty = (stem) => scratch.write(scratch.fresh(stem), "");
        return { folder: this.#folder, started: empty("jumps"), log: empty("jump-log") };
    }
    /** What became of the first scan's logins. Each ssh that has logged in leaves a socket. */
    loginsOf({ started }) {
        const tried = (0,external_node_fs_.readFileSync)(started, "utf8").length;
        if (tried === 0)
            return "untried";
        return this.#sockets().length < tried ? "failed" : "made";
    }
    keys() {
        return readKeys((0,external_node_path_.join)(this.#folder, "known_hosts"));
    }
    /** Logs out, even if the command was cancelled. */
    async close() {
        const tools = { env: this.#session.env, cwd: this.#folder, signal: new AbortController().signal };
        const exit = (socket) => (0,client_config/* ask */.kA)("ssh", ["-F", "/dev/null", "-S", socket, "-O", "exit", "bastion"], tools);
        await Promise.all(this.#sockets().map(exit));
    }
    #sockets() {
        const entries = (0,external_node_fs_.readdirSync)(this.#folder, { withFileTypes: true });
        return entries.filter((entry) => entry.isSocket()).map(({ name }) => (0,external_node_path_.join)(this.#folder, name));
    }
}

// EXTERNAL MODULE: ./node_modules/async-mutex/index.mjs
var async_mutex = __webpack_require__(8202);
// EXTERNAL MODULE: ./src/system/child.ts + 1 modules
var child = __webpack_require__(6713);
// EXTERNAL MODULE: ./src/system/tail.ts
var tail = __webpack_require__(647);
// EXTERNAL MODULE: ./src/verdict/classify.ts
var classify = __webpack_require__(1815);
;// CONCATENATED MODULE: ./src/sources/host-keys/scan.ts







const DEFAULT_TIMEOUT_SECONDS = 10;
/** What ssh says whenever its proxy has failed, for whatever reason. */
const PROXY_CLOSED = /UNKNOWN port 65535|_exchange_identification: Connection closed/;
function detailOf(message) {
    const lines = (0,classify/* essence */.Pf)(message)
        .replaceAll("Stdio forwarding request failed: Session open refused by peer", "The bastion could not connect to it.")
        .split("\n");
    const reasons = lines.filter((line) => !PROXY_CLOSED.test(line));
    return (reasons.length > 0 ? reasons : lines).slice(-2).join(" ");
}
/** Has OpenSSH connect as it would for Ansible, as far as the host key. */
async function scan({ session, env, knownKeys }, target, jumps) {
    const { scratch, settings } = session;
    const newKeys = scratch.write(scratch.fresh("keys"), "");
    const configured = Number(target.config?.get("connecttimeout")) || DEFAULT_TIMEOUT_SECONDS;
    const seconds = Math.ceil(settings.probe_timeout ?? configured);
    const options = [
        ...recordingOptions(newKeys, knownKeys),
        ...NO_LOGIN,
        ...optionsFor(target.config),
        `ConnectTimeout=${seconds}`,
    ];
    const args = [...options.flatMap((option) => ["-o", option]), ...target.args.filter((arg) => arg !== "-q")];
    // ssh's own timeout ends with the handshake. This one is for a host that hangs after it.
    const overdue = AbortSignal.timeout(3000 * seconds);
    const stderr = new tail/* Tail */.P(8 * 1024);
    const { code } = await (0,child/* runChild */.w)({
        argv: [target.program, "-n", ...args, "--", target.address, "exit"],
        cwd: session.paths.directory,
        env: { ...env, ...(jumps && jumpVariables(jumps)) },
        // A bastion may ask for a passphrase or a second factor.
        interactive: session.interactive && jumps !== undefined,
        signal: AbortSignal.any([session.signal, overdue]),
        announce: session.announce,
        onOutput: (text, stream) => (stream === "stderr" ? stderr.add(text) : undefined),
    });
    session.signal.throwIfAborted();
    const [key] = readKeys(newKeys);
    if (key)
        return { key };
    if (overdue.aborted)
        return { failure: { cause: "timeout", detail: `No answer within ${3 * seconds} seconds.` } };
    const cause = (0,classify/* classify */.L8)(stderr.text);
    // Only a host whose key was accepted gets as far as the login.
    if (knownKeys && (code === 0 || cause === "auth"))
        return {};
    const ofJumps = jumps ? (0,external_node_fs_.readFileSync)(jumps.log, "utf8") : "";
    const detail = detailOf(ofJumps + stderr.text) || `ssh exited with ${code}, and did not say why.`;
    return { failure: { cause: (0,classify/* classify */.L8)(ofJumps) === "host-key" ? "host-key" : cause, detail } };
}

;// CONCATENATED MODULE: ./src/sources/host-keys/scheduler.ts



/** Most of these may be dead hosts, waiting out their timeout. */
const MOST_AT_ONCE = 128;
/** Under the ten pending logins that a stock sshd allows. */
const MOST_FOR_ONE_SERVER = 8;
/** Waits for all, so that no ssh outlives a failure of another. */
async function scheduler_all(promises) {
    await Promise.allSettled(promises);
    await Promise.all(promises);
}
/** sshd hangs up without a word when it is busy. */
function wasDropped({ failure }) {
    return failure?.cause === "handshake" && /closed|reset/.test(failure.detail);
}
/** Runs the scans, with no more load on a bastion or a host than it will take. */
class Scheduler {
    bastionKeys = [];
    #scanning;
    #onScan;
    #slots = new async_mutex/* Semaphore */.jf(MOST_AT_ONCE);
    #fewSlots = new async_mutex/* Semaphore */.jf(MOST_FOR_ONE_SERVER);
    constructor(scanning, onScan) {
        this.#scanning = scanning;
        this.#onScan = onScan;
    }
    /** Takes hosts that have the same proxy, or none. */
    async scanGroup(jobs) {
        const { proxy } = jobs[0];
        if (!proxy)
            return scheduler_all(jobs.map((job) => this.#scan(job)));
        const jumps = new Jumps(this.#scanning.session);
        try {
            const slots = new async_mutex/* Semaphore */.jf(MOST_FOR_ONE_SERVER);
            if (proxy.isBastion)
                await this.#throughBastion(jobs, jumps);
            else
                await scheduler_all(jobs.map((job) => slots.runExclusive(() => this.#scan(job, jumps))));
            this.bastionKeys.push(...jumps.keys());
        }
        finally {
            await jumps.close();
        }
    }
    /** The first host goes alone. The others share its login, and a login that failed is not repeated for each. */
    async #throughBastion(jobs, jumps) {
        for (const [index, first] of jobs.entries()) {
            const files = jumps.files();
            const result = await this.#fewSlots.runExclusive(() => scan(this.#scanning, first, files));
            const logins = jumps.loginsOf(files);
            if (result.failure && logins === "failed") {
                const failure = { ...result.failure, detail: `No login to the bastion: ${result.failure.detail}` };
                for (const { host } of jobs.slice(index))
                    this.#onScan(host, { failure });
                return;
            }
            this.#onScan(first.host, result);
            if (logins !== "untried")
                return scheduler_all(jobs.slice(index + 1).map((job) => this.#scan(job, jumps)));
        }
    }
    async #scan(job, jumps) {
        const attempt = () => scan(this.#scanning, job, jumps?.files());
        const result = await this.#slots.runExclusive(attempt);
        this.#onScan(job.host, wasDropped(result) ? await this.#fewSlots.runExclusive(attempt) : result);
    }
}

;// CONCATENATED MODULE: ./src/sources/host-keys/collect.ts













/** The command for a host, or why there can be none. */
function targetOf(host, env) {
    const { route, unresolved } = host;
    if (!route?.ssh)
        return `Its connection variables have no value: ${unresolved}`;
    if ((0,survey_hosts/* readsAsOption */.DI)(host))
        return "Its address starts with a dash, and ssh would take it for an option.";
    const args = (0,ssh_arguments/* sshArguments */.d)(route.ssh);
    if (!args)
        return "Its ssh arguments have a quote that is not closed.";
    const wrapper = route.ssh.own_executable ? undefined : env.ANSIBLE_SSH_EXECUTABLE;
    return { program: wrapper ?? route.ssh.ssh_executable, args, address: route.address };
}
/** Collects the keys of the hosts and their bastions. `known` is the text of a known_hosts file that is trusted. */
async function collectHostKeys(session, known) {
    const knownKeys = known ? session.scratch.write("known-keys", `${known}\n`) : undefined;
    const SHELL = writeJumpShell(session, knownKeys);
    // The wrapper for `key` and `ssh_config` sets a $SHELL of its own, which goes on to the session's.
    const prepared = await (0,prepare.prepare)({ ...session, env: { ...session.env, SHELL } }, "all", await (0,invocation/* prepareInvocation */.a)(session));
    const survey = (0,survey_survey.requireSurvey)(prepared.survey);
    const { hosts, roster, problems } = survey;
    if (hosts.size === 0)
        throw new problem/* InputError */.dz("The inventory and the limit leave no host.", "Name the inventory with -i, and check the limit.");
    const env = { ...prepared.invocation.env, SHELL };
    const others = new Map();
    const scans = new Map();
    const jobs = [];
    for (const host of hosts.values()) {
        if (host.route && !host.route.ssh) {
            others.set(host.name, host.route.transport);
            continue;
        }
        const target = targetOf(host, env);
        const isScanned = typeof target !== "string";
        if (isScanned)
            jobs.push({ ...target, host: host.name });
        scans.set(host.name, isScanned ? {} : { failure: { cause: "controller-setup", detail: target } });
    }
    const tools = { env, cwd: session.paths.directory, signal: session.signal };
    const configs = new Map();
    await scheduler_all(jobs.map(async (job) => {
        const { program, args, address } = job;
        job.config = await (0,collections/* ensure */.D8)(configs, program, () => new client_config/* ClientConfigs */.$L(program, tools)).of(args, address);
        job.proxy = proxyOf(job.config, args);
    }));
    const progress = { done: 0, total: jobs.length, down: 0 };
    const scheduler = new Scheduler({ session, env, knownKeys }, (host, result) => {
        scans.set(host, result);
        progress.done += 1;
        if (result.failure)
            progress.down += 1;
        session.progress(progress);
    });
    await scheduler_all((0,collections/* groupsOf */.c1)(jobs, ({ proxy }) => proxy?.id ?? "").map((group) => scheduler.scanGroup(group)));
    const answered = [...hosts.values()].filter(({ name }) => scans.has(name) && !scans.get(name)?.failure);
    const machines = await (0,ansible_machines/* machinesOf */.qv)((0,ansible_machines/* waysOf */.UV)(answered), tools);
    return {
        inventorySize: roster.hosts.size,
        scans,
        bastionKeys: distinct(scheduler.bastionKeys),
        others,
        answered: answered.map(({ name, groups }) => ({ name, groups, machine: machines.get(name) })),
        problems: [...problems, ...(0,survey_hosts/* duplicateProblems */.A_)(survey, hosts, session)],
    };
}

// EXTERNAL MODULE: ./src/system/scratch.ts
var system_scratch = __webpack_require__(8655);
// EXTERNAL MODULE: ./src/system/scratch-claim.ts
var scratch_claim = __webpack_require__(490);
// EXTERNAL MODULE: ./src/verdict/same-machine.ts
var same_machine = __webpack_require__(631);
// EXTERNAL MODULE: ./src/cli/flag-files.ts
var flag_files = __webpack_require__(1556);
;// CONCATENATED MODULE: ./src/cli/init/first-policy.ts
/** A policy that sets only `min_hosts`. Each other setting works once the "# " before it is removed. */
function firstPolicy(inventorySize) {
    return `## Rollcall's policy: which gaps you accept. By default, every target must be reached.
## To use a setting, remove the "# " before it and put in your own values.

## Fail if the inventory has fewer hosts than it has today, as when a source silently returns none.
## Lower it when you retire hosts, or if their number varies.
min_hosts: ${inventorySize}

## The percentage of targets that must be reached. Waived hosts are not counted.
# min_coverage: 95

## Tags or task names. Every target must have run that work, so a \`when\` cannot skip it unseen.
# must_run: [patch]

## What to do when a host changed, or in check mode would: allow, warn or fail.
# on_change: warn

## Fail when a host has not had its work for this long, even if it is waived.
## This needs a history: set \`history_branch\` and \`scope\` in the workflow.
# max_unconverged: 30d

## A group of the inventory can have its own threshold, and an owner.
# groups:
#   edge: { min_coverage: 90, owner: "@network-team" }

## Hosts that may be absent. With \`causes\`, a changed host key or a refused login still fails.
# waivers:
#   - hosts: laptops # a host, a group or a glob
#     reason: powered off at night
#     causes: [timeout, no-route, refused]
#     until: ${new Date().getUTCFullYear() + 1}-12-31
`;
}

// EXTERNAL MODULE: ./src/model/causes.ts
var causes = __webpack_require__(5289);
// EXTERNAL MODULE: ./src/outputs/headline.ts
var headline = __webpack_require__(7112);
;// CONCATENATED MODULE: ./src/cli/init/text.ts





/** Where a run's advice would not help, since init has no `known_hosts` and logs in to no host. */
const OWN_TEXT = {
    "host-key": {
        happened: "showed a key that differs from the one in known_hosts, or is behind a bastion that did",
        fix: "Find out why the key changed. If the host was rebuilt, remove the old key with `ssh-keygen -f known_hosts -R NAME`.",
    },
    "jump-host": {
        happened: causes/* CAUSES */.hE["jump-host"].happened,
        fix: "Check that you can log in to the bastion (`--user`, `--key-file`), and that it can connect to the host.",
    },
};
function textOf(paragraphs) {
    return (0,headline/* printable */.g$)(paragraphs.map((lines) => `\n${lines.join("\n")}\n`).join(""));
}
function problemParagraph({ severity, message, detail, fix }) {
    const details = detail?.split("\n").map((line) => `  | ${line}`) ?? [];
    return [`${severity}: ${(0,headline/* oneLine */.TN)(message)}`, ...details, `  Next: ${fix}`];
}
function table(rows) {
    const widths = rows.reduce((most, row) => row.map(({ length }, at) => Math.max(length, most[at] ?? 0)), []);
    return rows.map((row) => `  ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join("  ")}`.trimEnd());
}
function fingerprintParagraphs({ scans, bastionKeys }) {
    const row = (label, key) => [(0,headline/* oneLine */.TN)(label), key.name, key.type, fingerprintOf(key)];
    const rows = [
        ...bastionKeys.map((key) => row("(bastion)", key)),
        ...[...scans].flatMap(([host, { key }]) => (key ? [row(host, key)] : [])),
    ];
    if (rows.length === 0)
        return [];
    return [
        table([["Host", "Name in known_hosts", "Type", "Fingerprint"], ...rows]),
        [
            "These keys are trusted on first use: nothing has proved that they belong to your hosts.",
            "Compare the fingerprints with each host's own, which this prints on its console:",
            "",
            '  for key in /etc/ssh/ssh_host_*_key.pub; do ssh-keygen -lf "$key"; done',
        ],
    ];
}
/** Names every host that gave no key. */
function failureParagraphs({ scans }) {
    const failures = [...scans].flatMap(([host, { failure }]) => (failure ? [{ host, ...failure }] : []));
    return (0,collections/* groupsOf */.c1)(failures, ({ cause }) => cause).map((group) => {
        const [{ cause }] = group;
        const { happened, fix } = OWN_TEXT[cause] ?? causes/* CAUSES */.hE[cause];
        const lines = (0,collections/* groupsOf */.c1)(group, ({ detail }) => detail).map((alike) => (0,headline/* oneLine */.TN)(`  ${alike.map(({ host }) => host).join(", ")}: ${alike[0].detail}`));
        return [
            `warning: No key from ${(0,words/* count */.U9)(group.length, "host")} that ${happened}:`,
            ...lines,
            `  Next: ${fix} Then run \`rollcall init\` again.`,
        ];
    });
}
function otherTransportParagraphs({ others }) {
    const lines = (0,collections/* groupsOf */.c1)(others, ([, transport]) => transport).map((group) => {
        const hosts = `${(0,words/* count */.U9)(group.length, "host")} (${(0,words/* listed */.KE)(group.map(([host]) => host))})`;
        return (0,headline/* oneLine */.TN)(`Left out ${hosts} with the connection \`${group[0][1]}\`, which does not use \`known_hosts\`.`);
    });
    return lines.length > 0 ? [lines] : [];
}
/** ssh accepts any key that a name has, so such hosts could pass for each other. */
function sharedNameParagraphs(keys) {
    const names = (0,collections/* unique */.Am)((0,collections/* groupsOf */.c1)(keys, ({ name }) => name).flatMap(([, second]) => second?.name ?? []));
    if (names.length === 0)
        return [];
    return [
        [
            `warning: Different keys came under one name (${(0,words/* listed */.KE)(names)}), and ssh will accept any of them for it.`,
            "  Next: If these are different hosts with one address, give each its own `HostKeyAlias`.",
        ],
    ];
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/sources/ansible/command/arguments.ts
var command_arguments = __webpack_require__(4675);
;// CONCATENATED MODULE: ./src/cli/init/workflow-step.ts



/** The most that a GitHub variable holds. */
const MOST_VARIABLE_BYTES = 48_000;
const expression = (text) => `\${{ ${text} }}`;
/** Each secret input, with Ansible's own options for the same thing. Those name a local file, or prompt. */
const SECRET_INPUTS = [
    ["key", "SSH_PRIVATE_KEY", ["--private-key"]],
    ["key_passphrase", "SSH_KEY_PASSPHRASE", []],
    ["ssh_password", "SSH_PASSWORD", ["--ask-pass", "--connection-password-file"]],
    ["vault_password", "VAULT_PASSWORD", ["--ask-vault-password", "--vault-password-file"]],
    ["vault_ids", "VAULT_IDS", ["--vault-id"]],
];
/** The inputs that connect as this command did. Whatever may hold a password becomes a secret. */
function connectingInputs(settings) {
    const { directory, inventory, limit, extra_vars, requirements, user } = settings;
    const raw = (0,command_arguments/* rawArguments */.r0)(settings).options;
    const secrets = SECRET_INPUTS.filter(([input, , options]) => settings[input] !== undefined || (0,command_arguments/* has */.zy)(raw, ...options) || (input === "key" && !settings.ssh_password));
    const options = (0,command_arguments/* without */.FF)(raw, ["--extra-vars", ...SECRET_INPUTS.flatMap(([, , names]) => names)]);
    const variables = [...(extra_vars ?? []), ...(0,command_arguments/* valuesOf */.sm)(raw, "--extra-vars")];
    const isInline = inventory?.some((source) => /[={]|:\s/.test(source));
    const isInFiles = variables.every((source) => /^@\S+$/.test(source));
    return {
        directory,
        inventory: isInline ? expression("secrets.INVENTORY") : inventory?.join("\n"),
        limit,
        extra_vars: isInFiles ? variables.join("\n") || undefined : expression("secrets.EXTRA_VARS"),
        options: (0,shlex/* join */.fj)((0,command_arguments/* toWords */.x4)(options)) || undefined,
        configuration: settings.configuration && expression("vars.ANSIBLE_CFG"),
        requirements,
        user,
        ...Object.fromEntries(secrets.map(([input, secret]) => [input, expression(`secrets.${secret}`)])),
        ssh_config: settings.ssh_config && expression("vars.SSH_CONFIG"),
    };
}
/** How to get the keys to the workflow, and the steps to paste. `keys` is unset where there is no known_hosts. */
function workflowStep(settings, keys) {
    const inputs = { playbook: "site.yml", ...connectingInputs(settings) };
    const advice = [];
    if (keys && keys.bytes > MOST_VARIABLE_BYTES) {
        advice.push(`Commit ${keys.file}. It is too large for a GitHub variable, so the step reads the file.`, "");
        const line = `UserKnownHostsFile "${expression("github.workspace")}/${keys.file}"`;
        inputs.ssh_config = [line, inputs.ssh_config].filter(Boolean).join("\n");
        inputs.host_key_checking = "strict";
    }
    else if (keys) {
        advice.push("Store the keys for the workflow:", "", `  gh variable set SSH_KNOWN_HOSTS < ${(0,shlex/* join */.fj)([keys.file])}`, "");
        inputs.known_hosts = expression("vars.SSH_KNOWN_HOSTS");
    }
    const steps = [{ uses: "actions/checkout@v6" }, { uses: "OWNER/rollcall@v1", with: inputs }];
    return [
        ...advice,
        "Paste this into the steps of a job. Name your playbook, and create the secrets and variables that it uses.",
        "OWNER is the account that holds Rollcall's repository.",
        "",
        (0,dist/* stringify */.As)(steps, { lineWidth: 0 }).trimEnd(),
    ];
}

;// CONCATENATED MODULE: ./src/cli/init/init.ts
















function create(name, content, paths) {
    try {
        (0,external_node_fs_.writeFileSync)(paths.forAnsible(name), content, { flag: "wx" });
    }
    catch (error) {
        throw new problem/* InputError */.dz(`${paths.shown(name)} could not be created: ${(0,words/* messageOf */.bD)(error)}.`, "Run `rollcall init` in a folder that you can write to.");
    }
}
function writePolicy({ inventorySize }, paths) {
    const existing = (0,policy_file/* findPolicyFile */.Oz)(paths);
    if (existing)
        return `${paths.shown(existing)} already exists, and is left as it is.`;
    create("rollcall.yml", firstPolicy(inventorySize), paths);
    return `Wrote ${paths.shown("rollcall.yml")}, with \`min_hosts: ${inventorySize}\`. Commit it.`;
}
function keptKeysParagraph(file, keys) {
    const kept = `${file} already exists, and is left as it is.`;
    if (keys.length === 0)
        return [kept];
    return [`${kept} It lacks ${(0,words/* count */.U9)(keys.length, "key")}. To trust them, add these lines:`, "", ...keys.map(lineOf)];
}
async function setUp(session) {
    const { paths, settings } = session;
    const [path, file] = [paths.forAnsible("known_hosts"), paths.shown("known_hosts")];
    const known = (0,external_node_fs_.existsSync)(path) ? (0,text_file/* readText */.yR)(path, `The file ${file}`, flag_files/* MOST_KNOWN_HOSTS_BYTES */._) : undefined;
    const collection = await collectHostKeys(session, known);
    const scans = [...collection.scans.values()];
    const answered = scans.filter((scan) => !scan.failure).length;
    const keys = distinct([...collection.bastionKeys, ...scans.flatMap(({ key }) => key ?? [])]);
    const content = keys.map((key) => `${lineOf(key)}\n`).join("");
    const paragraphs = [
        ...[...collection.problems, ...(0,same_machine/* sameMachineProblems */.Y)(collection.answered, session.policy)].map(problemParagraph),
        ...fingerprintParagraphs(collection),
        ...sharedNameParagraphs(keys),
        ...failureParagraphs(collection),
        ...otherTransportParagraphs(collection),
    ];
    const identities = [
        ...collection.scans.keys(),
        ...keys.flatMap((key) => [key.name, lineOf(key), fingerprintOf(key)]),
    ];
    const { redact } = session.secrets.around(identities);
    // A file with only a bastion's key would be in the way of the next attempt.
    if (scans.length > 0 && answered === 0)
        return { code: 1, text: redact(textOf([...paragraphs, ["No host gave a key, so nothing was written."]])) };
    if (scans.length > 0)
        paragraphs.push([`${answered} of ${(0,words/* count */.U9)(scans.length, "host")} gave a key.`]);
    if (known !== undefined)
        paragraphs.push(keptKeysParagraph(file, keys));
    else if (keys.length > 0) {
        create("known_hosts", content, paths);
        paragraphs.push([`Wrote ${file}, with ${(0,words/* count */.U9)(keys.length, "key")}.`]);
    }
    paragraphs.push([writePolicy(collection, paths)]);
    const bytes = Buffer.byteLength((known ?? "") + content);
    paragraphs.push(workflowStep(settings, bytes > 0 ? { file, bytes } : undefined));
    const isOutdated = known !== undefined && (keys.length > 0 || scans.some((scan) => scan.failure?.cause === "host-key"));
    return { code: isOutdated ? 1 : 0, text: redact(textOf(paragraphs)) };
}
/** `rollcall init`: writes the two files that a first run needs, and overwrites nothing. */
async function init(request, frontEnd) {
    const refused = (problem) => ({
        code: 2,
        text: frontEnd.secrets.redact(textOf([problemParagraph(problem)])),
    });
    (0,config_request/* addSecrets */.Nc)(request, frontEnd.secrets);
    await (0,scratch_claim/* removeAbandonedFolders */.YH)(frontEnd.env);
    // Its settings are among those of a preflight, and mean the same.
    const { settings, problems } = (0,config_request/* parseRequest */.TR)({ ...request, mode: "preflight" });
    const mistake = problems.find(problem/* isError */.bJ);
    if (mistake)
        return refused(mistake);
    let scratch;
    try {
        const paths = new config_paths/* Paths */.Jh(frontEnd.root, settings.directory);
        scratch = new system_scratch/* Scratch */.f(frontEnd.env, frontEnd.root, frontEnd.announce);
        const policy = await (0,policy_file/* loadPolicy */.tb)(settings, paths, frontEnd.signal);
        return await setUp({ ...frontEnd, settings, policy, paths, scratch });
    }
    catch (error) {
        const { aborted, reason } = frontEnd.signal;
        const cancelled = (0,problem/* failure */.V2)("cancelled", `Rollcall was stopped by ${reason}, and wrote nothing.`, "Run it again.");
        return refused(aborted ? cancelled : (0,problem/* problemOf */.Zw)(error));
    }
    finally {
        scratch?.remove();
    }
}


/***/ }),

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

/***/ 5520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ sshArguments),
/* harmony export */   t: () => (/* binding */ openEndpoints)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5637);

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
    const { Endpoints } = await Promise.all(/* import() */[__webpack_require__.e(37), __webpack_require__.e(733)]).then(__webpack_require__.bind(__webpack_require__, 2733));
    return new Endpoints(env.ANSIBLE_SSH_EXECUTABLE ?? "ssh", { env, cwd: paths.directory, signal });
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
