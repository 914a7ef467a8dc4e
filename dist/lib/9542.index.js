"use strict";
exports.id = 9542;
exports.ids = [9542];
exports.modules = {

/***/ 99542:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/config/paths.ts
var config_paths = __webpack_require__(81066);
// EXTERNAL MODULE: ./src/config/policy-file.ts
var policy_file = __webpack_require__(44909);
// EXTERNAL MODULE: ./src/config/request.ts
var config_request = __webpack_require__(60679);
// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(24570);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/evidence/survey/hosts.ts + 1 modules
var survey_hosts = __webpack_require__(57799);
// EXTERNAL MODULE: ./src/evidence/survey/survey.ts
var survey_survey = __webpack_require__(57156);
// EXTERNAL MODULE: ./src/launch/arguments/invocation.ts + 1 modules
var invocation = __webpack_require__(74838);
// EXTERNAL MODULE: ./src/launch/prepare.ts + 3 modules
var prepare = __webpack_require__(23196);
// EXTERNAL MODULE: ./src/ssh/client-config.ts
var client_config = __webpack_require__(92242);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/probe/machines.ts
var probe_machines = __webpack_require__(50490);
// EXTERNAL MODULE: ./src/probe/ssh-arguments.ts
var ssh_arguments = __webpack_require__(9589);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/probe/host-keys/host-key.ts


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
var shlex = __webpack_require__(95637);
;// CONCATENATED MODULE: ./src/probe/host-keys/ssh-options.ts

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

;// CONCATENATED MODULE: ./src/probe/host-keys/jump-shell.ts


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
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/probe/host-keys/proxy.ts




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
var child = __webpack_require__(16713);
// EXTERNAL MODULE: ./src/system/tail.ts
var tail = __webpack_require__(20647);
// EXTERNAL MODULE: ./src/verdict/classify.ts
var classify = __webpack_require__(41815);
;// CONCATENATED MODULE: ./src/probe/host-keys/scan.ts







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

;// CONCATENATED MODULE: ./src/probe/host-keys/scheduler.ts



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

;// CONCATENATED MODULE: ./src/probe/host-keys/collect.ts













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
    const machines = await (0,probe_machines/* machinesOf */.qv)((0,probe_machines/* waysOf */.UV)(answered), tools);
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
var system_scratch = __webpack_require__(18655);
// EXTERNAL MODULE: ./src/system/scratch-lock.ts
var scratch_lock = __webpack_require__(71015);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/verdict/same-machine.ts
var same_machine = __webpack_require__(50631);
// EXTERNAL MODULE: ./src/cli/flag-files.ts
var flag_files = __webpack_require__(21556);
;// CONCATENATED MODULE: ./src/cli/init/first-policy.ts
/** A policy that sets only `min_hosts`. Each other setting works once the "# " before it is removed. */
function firstPolicy(inventorySize) {
    return `## Rollcall's policy: which gaps you accept. By default, every target must be reached.
## Every job reads this file, unless its \`policy\` names another. Keep what only one job needs in a file of its own.
## To use a setting, remove the "# " before it and put in your own values.

## Fail if the inventory has fewer hosts than it has today, as when a source silently returns none.
## Lower it when you retire hosts, or if their number varies.
min_hosts: ${inventorySize}

## The percentage of targets that must be reached. Waived hosts are not counted.
# min_coverage: 95

## Tags or task names. Every target must get that work, so a \`when\` cannot skip it unseen.
## A job whose playbook has no such task fails.
# must_run: [patch]

## What to do when a host changed, or in check mode would: allow, warn or fail.
# on_change: warn

## Fail when a host has not had its work for this long, even if it is waived.
## This needs a history: set \`history_branch\` and \`scope\` in the workflow.
# max_unconverged: 30d

## A group of the inventory can have its own threshold, and an owner.
# groups:
#   edge: { min_coverage: 90, owner: "@your-org/network" }

## Hosts that may be absent. With \`causes\`, a changed host key or a refused login still fails.
# waivers:
#   - hosts: laptops # a host, a group or a glob
#     reason: powered off at night
#     causes: [timeout, no-route, refused]
#     until: ${new Date().getUTCFullYear() + 1}-12-31
`;
}

// EXTERNAL MODULE: ./src/model/causes.ts
var causes = __webpack_require__(15289);
// EXTERNAL MODULE: ./src/outputs/view/text.ts
var view_text = __webpack_require__(73455);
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
    return (0,view_text/* printable */.g$)(paragraphs.map((lines) => `\n${lines.join("\n")}\n`).join(""));
}
function problemParagraph({ severity, message, detail, fix }) {
    const details = detail?.split("\n").map((line) => `  | ${line}`) ?? [];
    return [`${severity}: ${(0,view_text/* oneLine */.TN)(message)}`, ...details, `  Next: ${fix}`];
}
function table(rows) {
    const widths = rows.reduce((most, row) => row.map(({ length }, at) => Math.max(length, most[at] ?? 0)), []);
    return rows.map((row) => `  ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join("  ")}`.trimEnd());
}
function fingerprintParagraphs({ scans, bastionKeys }) {
    const row = (label, key) => [(0,view_text/* oneLine */.TN)(label), key.name, key.type, fingerprintOf(key)];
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
        const lines = (0,collections/* groupsOf */.c1)(group, ({ detail }) => detail).map((alike) => (0,view_text/* oneLine */.TN)(`  ${alike.map(({ host }) => host).join(", ")}: ${alike[0].detail}`));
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
        return (0,view_text/* oneLine */.TN)(`Left out ${hosts} with the connection \`${group[0][1]}\`, which does not use \`known_hosts\`.`);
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
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/launch/arguments/arguments.ts
var arguments_arguments = __webpack_require__(81712);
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
    const raw = (0,arguments_arguments/* rawArguments */.r0)(settings).options;
    const secrets = SECRET_INPUTS.filter(([input, , options]) => settings[input] !== undefined || (0,arguments_arguments/* has */.zy)(raw, ...options) || (input === "key" && !settings.ssh_password));
    const options = (0,arguments_arguments/* without */.FF)(raw, ["--extra-vars", ...SECRET_INPUTS.flatMap(([, , names]) => names)]);
    const variables = [...(extra_vars ?? []), ...(0,arguments_arguments/* valuesOf */.sm)(raw, "--extra-vars")];
    const isInline = inventory?.some((source) => /[={]|:\s/.test(source));
    const isInFiles = variables.every((source) => /^@\S+$/.test(source));
    return {
        directory,
        inventory: isInline ? expression("secrets.INVENTORY") : inventory?.join("\n"),
        limit,
        extra_vars: isInFiles ? variables.join("\n") || undefined : expression("secrets.EXTRA_VARS"),
        options: (0,shlex/* join */.fj)((0,arguments_arguments/* toWords */.x4)(options)) || undefined,
        configuration: settings.configuration && expression("vars.ANSIBLE_CFG"),
        requirements,
        user,
        ...Object.fromEntries(secrets.map(([input, secret]) => [input, expression(`secrets.${secret}`)])),
        ssh_config: settings.ssh_config && expression("vars.SSH_CONFIG"),
    };
}
/** How to get the keys to the workflow, and the steps to paste. `keys` is unset where there is no known_hosts. */
function workflowStep(settings, keys) {
    const inputs = {
        playbook: "site.yml",
        pattern: "all",
        ...connectingInputs(settings),
    };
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
        "With `pattern: all`, a host that is in no play fails. If the playbook is for some groups only, name those.",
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
    const known = (0,external_node_fs_.existsSync)(path)
        ? await (0,text_file/* readTextOrPipe */.$0)(path, `The file ${file}`, session.signal, flag_files/* MOST_KNOWN_HOSTS_BYTES */._)
        : undefined;
    const collection = await collectHostKeys(session, known);
    const scans = [...collection.scans.values()];
    const answered = scans.filter((scan) => !scan.failure).length;
    const keys = distinct([...collection.bastionKeys, ...scans.flatMap(({ key }) => key ?? [])]);
    const content = keys.map((key) => `${lineOf(key)}\n`).join("");
    const paragraphs = [
        ...[...collection.problems, ...(0,same_machine/* sameMachineProblems */.YV)(collection.answered, session.policy)].map(problemParagraph),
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
    await (0,config_request/* addSecrets */.Nc)(request, frontEnd.secrets);
    await (0,scratch_lock/* removeAbandonedFolders */.YH)(frontEnd.env);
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


/***/ })

};
;