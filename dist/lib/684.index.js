export const id = 684;
export const ids = [684];
export const modules = {

/***/ 60684:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  prepare: () => (/* binding */ prepare),
  B: () => (/* binding */ withPlaybooks),
  d: () => (/* binding */ withTargets)
});

// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/model/shard.ts
var model_shard = __webpack_require__(18553);
// EXTERNAL MODULE: ./src/ssh/credentials.ts + 2 modules
var ssh_credentials = __webpack_require__(336);
// EXTERNAL MODULE: ./src/system/child.ts + 1 modules
var child = __webpack_require__(16713);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/sources/ansible/command/arguments.ts
var command_arguments = __webpack_require__(4675);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/system/tail.ts
var tail = __webpack_require__(20647);
// EXTERNAL MODULE: ./src/sources/ansible/command/errors.ts
var errors = __webpack_require__(58988);
// EXTERNAL MODULE: ./src/sources/ansible/command/output.ts
var command_output = __webpack_require__(60906);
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
var command_invocation = __webpack_require__(96746);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/sources/logs/log-parser.ts + 11 modules
var log_parser = __webpack_require__(81707);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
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
var launch = __webpack_require__(70636);
// EXTERNAL MODULE: ./src/sources/ansible/command/secret-feed.ts
var secret_feed = __webpack_require__(93972);
// EXTERNAL MODULE: ./src/sources/ansible/events/follow.ts
var follow = __webpack_require__(22206);
// EXTERNAL MODULE: ./src/sources/ansible/events/run-record.ts + 2 modules
var run_record = __webpack_require__(31935);
// EXTERNAL MODULE: ./src/sources/ansible/events/work.ts + 3 modules
var events_work = __webpack_require__(41806);
// EXTERNAL MODULE: ./src/sources/ansible/survey/survey.ts
var survey_survey = __webpack_require__(63472);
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
        (0,follow/* followEvents */.Z)(this.#surveyFile, (event) => events.push(event)).stop();
        this.#secrets.read();
        return events;
    }
    /** Lets Ansible run with this limit and environment. If it has ended already, this is what was seen of it. */
    async run({ invocation, survey }) {
        const { paths } = this.#session;
        const { playbooks, limit, options, env } = invocation;
        const known = "failure" in survey ? undefined : survey;
        const record = new run_record/* RunRecord */.d(known?.hosts.values() ?? [], known?.plays ?? []);
        const work = new events_work/* LiveWork */._(paths);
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
            unknownSecrets: this.#secrets.unknown,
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
var hosts = __webpack_require__(32919);
// EXTERNAL MODULE: ./src/sources/ansible/survey/narrow.ts
var narrow = __webpack_require__(91853);
// EXTERNAL MODULE: ./src/sources/ansible/what-ran.ts + 1 modules
var what_ran = __webpack_require__(26499);
;// CONCATENATED MODULE: ./src/sources/ansible/prepare.ts













async function setUp(session, invocation) {
    if (!(0,child/* findProgram */.K)("ansible-playbook", session.env)) {
        throw new problem/* InputError */.dz("ansible-playbook is not on PATH.", "Install Ansible in an earlier step, for example with `pipx install --include-deps ansible`. " +
            "GitHub's ubuntu-latest has it; ubuntu-slim, macOS runners and most containers do not. See docs/launchers.md.");
    }
    const credentials = (0,ssh_credentials/* prepareCredentials */.A)(session);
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
function withTargets(session, invocation, { whole }, evidence, ran) {
    if (ran) {
        evidence.ran = { ...ran, stopped: (0,what_ran/* wasStopped */.th)(evidence) || undefined };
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

/***/ 91853:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ narrow)
/* harmony export */ });
/* harmony import */ var _command_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81992);
/* harmony import */ var _controller_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28158);
/* harmony import */ var _hosts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32919);



/** Narrows a job to some of its hosts, such as a shard's. The controller stays, unless that is turned off. */
function narrow(whole, isChosen, session, keepsController = true) {
    const { controller } = whole.hello;
    const isMine = (name) => {
        const host = whole.hosts.get(name);
        const isShared = (0,_controller_js__WEBPACK_IMPORTED_MODULE_2__/* .isController */ .d)(name, controller) && (host ? (0,_hosts_js__WEBPACK_IMPORTED_MODULE_1__/* .isLocal */ .IX)(host, controller) : !whole.roster.hosts.has(name));
        return (isShared && keepsController) || isChosen(name);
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

/***/ 336:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ prepareCredentials)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(24570);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/system/child.ts + 1 modules
var child = __webpack_require__(16713);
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
var shlex = __webpack_require__(95637);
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


/***/ })

};
