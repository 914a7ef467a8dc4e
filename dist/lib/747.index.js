export const id = 747;
export const ids = [747];
export const modules = {

/***/ 10747:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  watch: () => (/* binding */ watch)
});

// EXTERNAL MODULE: ./src/model/clock.ts
var clock = __webpack_require__(99967);
// EXTERNAL MODULE: ./src/model/evidence.ts
var model_evidence = __webpack_require__(46860);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
// EXTERNAL MODULE: ./src/model/what-ran.ts
var what_ran = __webpack_require__(87671);
// EXTERNAL MODULE: ./src/sources/ansible/command/limit.ts
var limit = __webpack_require__(81992);
// EXTERNAL MODULE: ./src/sources/ansible/join-runs.ts
var join_runs = __webpack_require__(79568);
// EXTERNAL MODULE: ./src/sources/ansible/launched.ts
var launched = __webpack_require__(19435);
// EXTERNAL MODULE: ./src/sources/ansible/machines.ts
var machines = __webpack_require__(45211);
// EXTERNAL MODULE: ./src/sources/ansible/namesakes.ts
var namesakes = __webpack_require__(20029);
// EXTERNAL MODULE: ./src/sources/probe/bastions.ts
var bastions = __webpack_require__(65654);
// EXTERNAL MODULE: ./src/sources/records/printed.ts
var printed = __webpack_require__(47693);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/paths.ts
var config_paths = __webpack_require__(81066);
// EXTERNAL MODULE: ./src/config/shell-words.ts
var shell_words = __webpack_require__(93368);
// EXTERNAL MODULE: ./src/ssh/credentials.ts + 2 modules
var ssh_credentials = __webpack_require__(336);
// EXTERNAL MODULE: ./src/system/child.ts + 1 modules
var child = __webpack_require__(16713);
// EXTERNAL MODULE: ./src/system/tail.ts
var tail = __webpack_require__(20647);
// EXTERNAL MODULE: ./src/sources/ansible/command/launch.ts
var launch = __webpack_require__(70636);
// EXTERNAL MODULE: ./src/sources/ansible/command/output.ts
var command_output = __webpack_require__(60906);
// EXTERNAL MODULE: ./src/sources/ansible/command/secret-feed.ts
var secret_feed = __webpack_require__(93972);
// EXTERNAL MODULE: ./src/sources/logs/log-parser.ts + 11 modules
var log_parser = __webpack_require__(81707);
// EXTERNAL MODULE: ./src/sources/ansible/events/follow.ts
var follow = __webpack_require__(22206);
;// CONCATENATED MODULE: ./src/sources/watch/launches.ts


/** One ansible-playbook of the command, whose plugin writes its survey and then its events. */
class Followed {
    pid;
    follower;
    #session;
    #launched;
    #run;
    constructor(session, launched) {
        [this.#session, this.#launched, this.pid] = [session, launched, launched.pid];
        this.follower = (0,follow/* followEvents */.Z)(launched.events, (event) => {
            this.run.add(event);
            if (event.event === "exit")
                setImmediate(() => this.follower.stop());
        });
    }
    get hasEnded() {
        return this.#run?.exit !== undefined;
    }
    get run() {
        this.#run ??= this.#readSurvey();
        return this.#run;
    }
    #readSurvey() {
        const events = [];
        (0,follow/* followEvents */.Z)(this.#launched.survey, (event) => events.push(event)).stop();
        const run = new launched/* LaunchedPlaybooks */.D(this.#session, this.#launched, events);
        const { hosts = new Map(), groups = [] } = run.known?.roster ?? {};
        this.#session.secrets.keepHosts(["localhost", ...hosts.keys(), ...groups]);
        return run;
    }
}
/** The playbooks that a command starts, as their plugins report them: see plugin/rollcall_recorder/watch.py. */
class Launches {
    all = [];
    path;
    #follower;
    constructor(session) {
        this.path = session.scratch.write("launches", "");
        this.#follower = (0,follow/* followEvents */.Z)(this.path, (event) => {
            if (event.event === "launched")
                this.all.push(new Followed(session, event));
        });
    }
    /** The processes of those that have not ended. */
    running() {
        return this.all.filter(({ hasEnded }) => !hasEnded).map(({ pid }) => pid);
    }
    read() {
        this.#follower.read();
        for (const { follower } of this.all)
            follower.read();
    }
    /** What they do from now on does not count. */
    stop() {
        this.#follower.stop();
        for (const { follower } of this.all)
            follower.stop();
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/system/process-tree.ts
var process_tree = __webpack_require__(45333);
;// CONCATENATED MODULE: ./src/sources/watch/processes.ts



/** The command line of one of Ansible's own programs. plugin/rollcall_recorder/launch.py has the same. */
const ANSIBLE_PROGRAM = /^[^\0]*python[\d.]*\0(?:-\w+\0)*(?:[^\0]*\/)?ansible(?:(?:-|\0|\.cli\.)(playbook|inventory|console|pull))?\0/;
/** Ansible takes any prefix that fits only one option. */
const RUNS_NO_PLAY = /\0(?:--(?:sy|list-|he|vers)|-h\0)/;
/** Python takes longer than this to load Ansible. */
const POLL_MS = 200;
/** For a process that the command has left behind, and that may be about to become Ansible. */
const LAST_LOOK_MS = 250;
/**
 * Finds each ansible-playbook that a command starts, whether or not it comes to load the plugin. One that has a
 * mistake in its arguments does not, and a script can hide both its output and its exit code. It needs /proc.
 */
class PlaybookProcesses {
    found = new Set();
    command;
    /** The command's living processes that are not Ansible, or not yet. */
    #own = new Set();
    #inAnsible = new Set();
    #seen = new Set();
    #variable;
    #timer;
    /** `variable` is in the environment of the command, and not in that of Ansible's tasks. */
    constructor(variable) {
        this.#variable = variable;
    }
    start(command) {
        this.command = command;
        this.#own.add(command);
        if ((0,process_tree/* readProc */.lK)("self/stat"))
            this.#timer = setInterval(() => this.#look(), POLL_MS);
    }
    async stop() {
        if (!this.#timer)
            return;
        this.#look();
        if (this.#own.size > 0)
            await (0,promises_.setTimeout)(LAST_LOOK_MS);
        this.#look();
        clearInterval(this.#timer);
    }
    #look() {
        const living = new Set((0,external_node_fs_.readdirSync)("/proc")
            .map(Number)
            .filter(Boolean)
            .sort((a, b) => a - b));
        for (const pid of living) {
            if (!this.#seen.has(pid) && !this.#own.has(pid))
                this.#place(pid);
            if (this.#own.has(pid))
                this.#inspect(pid);
        }
        for (const some of [this.#own, this.#inAnsible])
            for (const pid of some)
                if (!living.has(pid))
                    some.delete(pid);
        this.#seen = living;
    }
    #place(pid) {
        const parent = Number(/^PPid:\s*(\d+)/m.exec((0,process_tree/* readProc */.lK)(`${pid}/status`))?.[1]);
        // Its parent may have become Ansible since the last look.
        if (this.#own.has(parent))
            this.#inspect(parent);
        if (this.#inAnsible.has(parent))
            this.#inAnsible.add(pid);
        else if (this.#own.has(parent) || (0,process_tree/* readProc */.lK)(`${pid}/environ`).includes(this.#variable))
            this.#own.add(pid);
    }
    #inspect(pid) {
        const line = (0,process_tree/* readProc */.lK)(`${pid}/cmdline`);
        const [isAnsible, program] = ANSIBLE_PROGRAM.exec(line) ?? [];
        if (!isAnsible || program === "pull")
            return;
        this.#own.delete(pid);
        this.#inAnsible.add(pid);
        if (program === "playbook" && !RUNS_NO_PLAY.test(line))
            this.found.add(pid);
    }
}

;// CONCATENATED MODULE: ./src/sources/watch/command.ts















/** The variable replaces the user's own folders. ansible-playbook gets those back, and an ad-hoc command needs them listed. */
function ownBecomeFolders({ env, paths }) {
    const file = [env.ANSIBLE_CONFIG ?? "", "ansible.cfg", "~/.ansible.cfg", "/etc/ansible/ansible.cfg"]
        .map((path) => paths.forAnsible(path))
        .find((path) => (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isFile());
    const given = file && /^become_plugins\s*[=:]\s*(\S+)/m.exec((0,external_node_fs_.readFileSync)(file, "utf8"))?.[1];
    const configured = given
        ?.split(":")
        .map((folder) => (0,config_paths/* locate */.x5)((0,external_node_path_.dirname)(file ?? ""), folder))
        .join(":");
    return env.ANSIBLE_BECOME_PLUGINS ?? (configured || "~/.ansible/plugins/become:/usr/share/ansible/plugins/become");
}
function programOf(command, { shell, scratch, env, paths }) {
    const [program = "", ...args] = shell
        ? [...shell, scratch.write("command.sh", `${command}\n`)]
        : (0,shell_words/* shellWords */.C)("command", command);
    if (!(0,child/* findProgram */.K)(program, env, paths.directory))
        throw new problem/* InputError */.dz(`The command's program \`${program}\` does not exist, or may not be run.`, "Correct it. For a pipe or a variable, use `sh -c '...'`.");
    return [program, ...args];
}
/** Rollcall reads the command's output, and the command still finds a terminal there if it would have. */
function inTerminal(argv, session) {
    const { terminal, env } = session;
    const python = terminal && (0,child/* findProgram */.K)("python3", env);
    if (!terminal || !python)
        return argv;
    const relay = (0,external_node_path_.join)((0,launch/* pluginFolder */.S$)(session), "terminal/relay.py");
    return [python, "-IS", relay, String(terminal.rows), String(terminal.columns), terminal.streams.join(""), ...argv];
}
/** The connecting settings and the vault's password, all of which reach Ansible through the environment. */
function withCredentials(session) {
    const { vault_password } = session.settings;
    const credentials = (0,ssh_credentials/* prepareCredentials */.A)(session);
    const vault = vault_password && {
        ANSIBLE_VAULT_PASSWORD_FILE: session.scratch.write("vault_password", vault_password),
    };
    return { ...session.env, ...credentials.env, ...credentials.wrap(), ...vault };
}
/** Runs a command as it would run alone, with two variables that lead each ansible-playbook to Rollcall's plugin. */
async function watchCommand(session, command) {
    const { pattern } = session.settings;
    const argv = inTerminal(programOf(command, session), session);
    const env = withCredentials(session);
    const secrets = new secret_feed/* SecretFeed */.R(session);
    const launches = new Launches(session);
    const job = session.scratch.write("job", JSON.stringify({
        kind: "watch",
        pid: process.pid,
        launches: launches.path,
        pattern: pattern ?? null,
        terms: (0,limit/* splitPattern */.zm)(pattern ?? ""),
        secrets: secrets.job,
        restore: { ANSIBLE_BECOME_PLUGINS: env.ANSIBLE_BECOME_PLUGINS ?? null },
    }));
    const shown = [];
    const parsers = { stdout: new log_parser/* LogParser */.g(), stderr: new log_parser/* LogParser */.g() };
    for (const { summary } of Object.values(parsers))
        summary.onPlaybook = ({ rows, hasStart, byHost }) => shown.push({ rows, hasStart, hosts: [...byHost.keys()] });
    const output = (0,command_output/* showOutput */.J)(session, secrets);
    const stderr = new tail/* Tail */.P(64 * 1024);
    const processes = new PlaybookProcesses(`ROLLCALL_JOB=${job}`);
    const ending = await (0,child/* runChild */.w)({
        argv,
        cwd: session.paths.directory,
        env: {
            ...env,
            ROLLCALL_JOB: job,
            ANSIBLE_BECOME_PLUGINS: `${(0,external_node_path_.join)((0,launch/* pluginFolder */.S$)(session), "become")}:${ownBecomeFolders(session)}`,
        },
        interactive: true,
        signal: session.signal,
        announce: session.announce,
        alsoInterrupt: () => launches.running(),
        onStart: (pid) => processes.start(pid),
        // A cancelled command may end before its playbooks have.
        onExit: () => session.signal.aborted || launches.stop(),
        onOutput(text, stream) {
            launches.read();
            parsers[stream].push(text);
            if (stream === "stderr" || session.terminal)
                stderr.add(text);
            return output.write(text, stream);
        },
    }).finally(async () => {
        launches.stop();
        await processes.stop();
        await output.end();
        secrets.stop();
    });
    for (const parser of Object.values(parsers))
        parser.end();
    return {
        ending,
        runs: launches.all.map(({ run }) => run),
        isPlaybook: launches.all.some((launched) => launched.pid === processes.command),
        // Counted, since a sandbox may give a process another id than the one that is seen here.
        unreported: Math.max(0, processes.found.size - launches.all.length),
        logs: Object.values(parsers).map(({ summary }) => summary),
        shown,
        stderr: stderr.text,
        unknownSecrets: secrets.unknown,
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/sources/watch/job-name.ts

/** What may vary among Ansible's arguments in runs of one job, as it may in mode `run`. */
const VARYING = /\s(?:(?:(?:--limit|--extra-vars|--forks)(?:=|\s+)|-[lef]\s*)(?:"[^"]*"|'[^']*'|[^\s;&|])+|(?:-v+|--verbose|--diff|--check)(?![\w-]))/g;
const ANSIBLE_ARGUMENTS = /(?<=\bansible-(?:playbook|pull))\s.*/g;
/** A program, a target or a file. Anything else may be a secret. */
const PLAIN_WORD = /^(?:[a-z][a-z._-]{0,29}|[\w./-]{0,60}\.(?:sh|py|ya?ml)|\.\/[\w./-]{1,60})$/;
/**
 * Names the job of a command. A script may have a secret written into it, so only its first words are kept, with
 * three bytes of a hash for the rest: too few to give a secret back.
 */
function commandName(command, secrets) {
    const text = secrets
        .redactWritten(command)
        .replace(/^\s*#.*/gm, "")
        .replaceAll("\\\n", " ")
        .replace(ANSIBLE_ARGUMENTS, (own) => own.replace(VARYING, ""));
    const words = text.split(/\s+/).filter(Boolean);
    const unplain = words.findIndex((word, index) => index >= 2 || !PLAIN_WORD.test(word));
    if (unplain < 0)
        return words.join(" ");
    const hash = (0,external_node_crypto_.scryptSync)(words.join(" "), "rollcall", 3, { cost: 1024 }).toString("hex");
    return [...words.slice(0, unplain), `... (${hash})`].join(" ");
}

// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/verdict/required-work.ts
var required_work = __webpack_require__(41772);
// EXTERNAL MODULE: ./src/sources/ansible/command/errors.ts
var command_errors = __webpack_require__(58988);
// EXTERNAL MODULE: ./src/sources/logs/masked-names.ts
var masked_names = __webpack_require__(38934);
;// CONCATENATED MODULE: ./src/sources/watch/problems.ts









const HOW_TO_RECORD = "Let the variables ROLLCALL_JOB and ANSIBLE_BECOME_PLUGINS through to it, as `sudo --preserve-env=...` does. In a container, on another machine or as a user other than root, put the plugin of `rollcall recorder callback_plugins` beside its playbook.";
/** Ansible ends on these before it loads a plugin. */
const EARLY_ERROR = /^(?:ERROR!|\[ERROR\]:|ansible-playbook: error:) (?:the playbook: |.*no\s+hosts\s+to\s+target|unrecognized arguments)/;
/** The hosts of the playbooks that the output shows, and that no record knows. */
function unrecordedHosts(shown, runs) {
    // Playbooks that run at once mix their lines, so rows are compared one by one, and without any prefix.
    const lastWord = (name) => name.split(" ").at(-1) ?? "";
    const rows = runs.flatMap(({ record }) => record.recaps.flatMap((recap) => [...recap]));
    const recorded = (0,collections/* indexBy */.wQ)(rows, ([name]) => [lastWord(name)]);
    const used = new Set();
    // A recap without its plays is one that the command has printed again.
    const isRecorded = (row, isOwnRun) => {
        const candidates = masked_names/* MASK */.v.test(row.name) ? rows : (recorded.get(lastWord(row.name)) ?? []);
        const [, counters] = candidates.find(([, own]) => (0,printed/* agrees */.ie)(row, own) && !(isOwnRun && used.has(own))) ?? [];
        if (counters && isOwnRun)
            used.add(counters);
        return counters !== undefined;
    };
    const targets = new Set(runs.flatMap(({ record }) => [...record.hosts.keys()]));
    return (0,collections/* unique */.Am)(shown.flatMap(({ rows: own, hosts, hasStart }) => {
        if (own)
            return (0,words/* namesOf */.eZ)(own.filter((row) => !isRecorded(row, hasStart)));
        return hasStart && !hosts.some((name) => targets.has(name)) ? hosts : [];
    }));
}
/** Playbooks that ran, or tried to, and of which there is no record. `runs` has the printed records too. */
function unrecordedProblems({ shown, unreported, logs, runs: live, stderr }, runs) {
    const hosts = unrecordedHosts(shown, runs);
    if (hosts.length > 0)
        return [
            (0,problem/* failure */.V2)("not-recorded", `The output shows a playbook run on ${(0,words/* listed */.KE)(hosts)} that Rollcall's plugin did not record.`, HOW_TO_RECORD, { hosts }),
        ];
    const errors = logs.flatMap(({ flaws }) => flaws.get("stopped")?.detail ?? []);
    const early = [...errors, ...(0,command_errors/* plain */.pj)(stderr).split("\n")].find((error) => EARLY_ERROR.test(error));
    if (!early && unreported <= runs.length - live.length)
        return [];
    const message = "The command started an ansible-playbook that Rollcall's plugin did not record: it ended before it had its hosts, was left to run in the background, or did not get the plugin.";
    const fix = `Fix any error that it names, and make the command wait for it. ${early ? "" : HOW_TO_RECORD}`.trim();
    return [(0,problem/* failure */.V2)("not-recorded", message, fix, { detail: early })];
}
/** Results without a play: those of an ad-hoc command, or of an unrecorded playbook whose callback prints no play. */
function unjudgedProblems({ logs, shown }, runs) {
    const known = new Set([
        ...runs.flatMap(({ record }) => [...record.hosts.keys()]),
        ...shown.flatMap(({ hosts }) => hosts),
    ]);
    const hosts = logs
        .flatMap((log) => [...log.hosts])
        .flatMap(([name, finding]) => ((0,model_status/* isHealthy */.Wr)(finding) || known.has(name) ? [] : name));
    if (hosts.length === 0)
        return [];
    const message = `The output shows trouble on ${(0,words/* listed */.KE)(hosts)}, which no recorded playbook had. An ad-hoc command is not judged.`;
    return [(0,problem/* warning */.$e)("not-recorded", message, `If it was a playbook: ${HOW_TO_RECORD}`, { hosts })];
}
function unfinishedProblems({ runs }) {
    return runs
        .filter(({ exit }) => !exit)
        .map(({ command }) => (0,problem/* failure */.V2)("exit-code", `\`${command.join(" ")}\` was killed, or was still running when the command ended.`, "Make the command wait for it. If it was killed, look for a time limit or a lack of memory."));
}
/** The command's own ending, where no playbook explains it. */
function commandProblems({ ending: { code, signal } }, runs, hasOtherError) {
    const how = signal ? `died by ${signal}` : `exited ${code}`;
    if (code !== 0 && runs.every(({ exit }) => exit?.code === 0))
        return [
            (0,problem/* failure */.V2)("command-failed", `The command ${how}${runs.length > 0 ? ", though its playbooks ended well" : ""}.`, "Read the end of its output."),
        ];
    if (runs.length > 0 || hasOtherError)
        return [];
    const fix = `Check that it is the right command. A syntax check, a listing and an ad-hoc command are no run. If it runs one out of sight: ${HOW_TO_RECORD}`;
    return [(0,problem/* failure */.V2)("no-run", "The command started no playbook that Rollcall could see.", fix)];
}
/** A script that fails may have had further playbooks for the hosts. Where `must_run` names the work, that would show. */
function withoutUnknownRest(evidence, policy) {
    const termsOf = (0,required_work/* termFinder */.L)(policy);
    const isOpen = (host) => host.status === "ok" && !host.check_mode && !host.doubt && !termsOf(host)?.length;
    const open = evidence.hosts.filter(isOpen);
    if (open.length === 0)
        return evidence;
    const message = `The command did not end well, so it is not known whether ${(0,words/* countAndNames */.JN)(open)} got all of its playbooks.`;
    const fix = "Name the work in `must_run`. A host that gets that work then converges, whatever else fails.";
    const hosts = evidence.hosts.map((host) => (isOpen(host) ? { ...host, doubt: "command-failed" } : host));
    return (0,model_evidence/* withProblems */.rB)({ ...evidence, hosts }, [(0,problem/* warning */.$e)("not-done", message, fix, { hosts: (0,words/* namesOf */.eZ)(open) })]);
}

;// CONCATENATED MODULE: ./src/modes/watch.ts















/** The records in the output, of playbooks that ran where the command's environment did not reach. */
async function printedRuns(session, { logs }, started) {
    const all = logs.map(({ records }) => records);
    if (all.every(({ isEmpty }) => isEmpty))
        return { runs: [], problems: [] };
    printed/* PrintedRecords */.HB.pairAcross(all);
    const { replay } = await Promise.all(/* import() */[__webpack_require__.e(4377), __webpack_require__.e(7492), __webpack_require__.e(6916)]).then(__webpack_require__.bind(__webpack_require__, 6916));
    const { runs, flaws } = replay(all.flatMap(({ accepted }) => accepted), session);
    return {
        // An old log that the command has printed is not its own run.
        runs: runs.filter(({ run }) => !(0,clock/* isInFuture */.L)(started, new Date(run.launch.started * 1000))),
        problems: (0,printed/* recordProblems */.OG)("the output", [...all.flatMap((records) => records.flaws), ...flaws]),
    };
}
async function liveEvidence(session, run, { stderr, unknownSecrets }) {
    const evidence = run.evidence({ stderr: run.exit?.code ? stderr : "", unknownSecrets });
    const tools = { env: session.env };
    const located = await (0,machines/* withMachines */.ln)(session, tools, evidence.hosts, run.record.contacts.ways());
    return { ...evidence, hosts: await (0,bastions/* withBastions */.c)(session, tools, located, run.record.hosts.values()) };
}
/** Runs a command, and takes the playbooks that it starts for those of one run. */
async function watch(session) {
    const { command, pattern = "" } = session.settings;
    if (!command)
        throw new problem/* InputError */.dz("No command is given.", "Give it in `command`. On the CLI it follows `--`.");
    const started = new Date();
    const watched = await watchCommand(session, command);
    const printed = await printedRuns(session, watched, started);
    const runs = [...watched.runs, ...printed.runs.map(({ run }) => run)];
    const live = await Promise.all(watched.runs.map(async (run) => ({ run, evidence: await liveEvidence(session, run, watched) })));
    const parts = (0,namesakes/* withNamesakesApart */.Z)([...live, ...printed.runs]);
    const joined = (0,join_runs/* joinRuns */.x)(parts);
    const unrecorded = [...printed.problems, ...unrecordedProblems(watched, runs)];
    const terms = (0,limit/* splitPattern */.zm)(pattern);
    const unknownTerms = new Set(terms.filter((term) => watched.runs.length > 0 && watched.runs.every((run) => run.unknownTerms.has(term))));
    const isCutShort = watched.ending.code !== 0 || unrecorded.length > 0 || runs.some(({ exit }) => !exit);
    const evidence = (0,model_evidence/* withProblems */.rB)(joined, [
        ...unfinishedProblems(watched),
        ...unrecorded,
        ...unjudgedProblems(watched, runs),
        ...(session.signal.aborted ? [] : commandProblems(watched, runs, unrecorded.length > 0)),
        ...(joined.roster ? (0,launched/* termProblems */.T)("pattern", terms, unknownTerms, joined.roster) : []),
    ]);
    const targeting = parts.filter(({ hosts }) => hosts.some(model_status/* isTargeted */.N2));
    evidence.ran = {
        playbooks: [],
        ...joined.ran,
        command: commandName(command, session.secrets),
        // A script may take its tags from its environment. One that was cut short has not shown them all.
        configured: isCutShort ? undefined : (0,what_ran/* selectionText */.A)(joined.ran ?? {}),
        limited: targeting.some(({ ran }) => ran?.limited),
        stopped: joined.ran?.stopped || (isCutShort && !watched.isPlaybook) || undefined,
    };
    return isCutShort && !watched.isPlaybook ? withoutUnknownRest(evidence, session.policy) : evidence;
}


/***/ }),

/***/ 65654:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ withBastions),
/* harmony export */   f: () => (/* binding */ bastionsOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);
/* harmony import */ var _ssh_arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25520);




/** The bastion of each host that has one. */
async function bastionsOf(endpoints, hosts) {
    const bastions = new Map();
    await Promise.all([...hosts].map(async ({ name, route }) => {
        const args = route?.ssh && (0,_ssh_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .sshArguments */ .d)(route.ssh);
        const bastion = args && (await endpoints.bastionOf(args, route.address).catch(() => undefined));
        if (bastion)
            bastions.set(name, bastion);
    }));
    return bastions;
}
/** Adds `via`, where a bastion is under suspicion and it is worth the look. */
async function withBastions(session, invocation, hosts, described) {
    if (session.signal.aborted || !hosts.some(({ cause }) => cause === "jump-host"))
        return hosts;
    const bastions = await bastionsOf(await (0,_ssh_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .openEndpoints */ .t)(session, invocation), described);
    // The history and the alerts keep a bastion's name, which may come from a vault.
    const { redact } = session.secrets.around((0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(hosts));
    // Four digits tell bastions apart, and are too few to find a name by.
    const shown = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(bastions, (name) => redact(name) === name ? name : `${redact(name)} (${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(name).digest("hex").slice(0, 4)})`);
    return hosts.map((host) => ({ ...host, via: shown.get(host.name) }));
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
