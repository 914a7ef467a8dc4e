"use strict";
exports.id = 9995;
exports.ids = [9995,2719];
exports.modules = {

/***/ 93528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nm: () => (/* binding */ combineHosts),
/* harmony export */   g$: () => (/* binding */ combineFindings),
/* harmony export */   ul: () => (/* binding */ wasNotNeeded)
/* harmony export */ });
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46860);
/* harmony import */ var _model_kind_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50043);
/* harmony import */ var _model_patched_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93974);
/* harmony import */ var _model_state_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20156);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78203);
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89764);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34225);
// The one way to combine several results for a host: playbooks under `watch`, runs in logs, and parts of a merge.







const WENT_WRONG = ["never-started", "interrupted", "failed-early", "redirected"];
/** The playbook had nothing to do on the host. That is no fault, so long as another has. */
function wasNotNeeded({ status, reason }) {
    return status === "untouched" && !WENT_WRONG.includes(reason);
}
/** The results that decide a host's status. */
function deciding(all, source) {
    const isProbe = (one) => !one.undone && (one.evidence === "probe" || one.status === "answered");
    const targeted = all.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isTargeted */ .N2);
    const played = targeted.filter((one) => !isProbe(one) && one.status !== "missing" && one.reason !== "unprovable");
    // A log can hide that the very playbook which left the host untouched is the one that it calls ok.
    const reached = played.filter((one) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isReached */ .xg)(one) && one.evidence !== "log");
    const needed = played.filter((one) => !wasNotNeeded(one) || !reached.some((other) => one.check_mode || !other.check_mode));
    const leftOut = targeted.filter((one) => one.kind !== "probe" && one.kind !== "scan" && (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isDown */ .Pj)(one));
    // A playbook's result wins over any probe. So does a run that had to leave the host out.
    // Among probes, one runner that gets through is enough.
    const ranks = [
        source === "playbooks" ? [...needed, ...leftOut] : needed,
        leftOut,
        targeted.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isReached */ .xg),
        targeted,
    ];
    return ranks.find((some) => some.length > 0) ?? all;
}
/** The worst of the results that decide. It suits a source that adds its runs up one by one. */
function combineFindings(all) {
    return deciding(all, "playbooks").reduce(_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .worseOf */ .WD);
}
/** What a host's records say together of its work, given the one that decides its status. */
function hostWork(worst, played, work) {
    const shown = played.filter((host) => host.work);
    // A run that broke off is worse than work left undone, which a waiver may cover.
    const wasCutShort = played.some((host) => host.status === "incomplete" && !host.undone);
    const undone = worst.undone && !wasCutShort ? played.flatMap((host) => host.undone ?? []) : undefined;
    const answers = shown.map((host) => host.earlier_answer);
    const held = played.filter((host) => host.must_run);
    return {
        ...(shown.length > 0 && (work ?? { work: shown[0]?.work })),
        check_mode: (played.length > 0 && played.every((host) => host.check_mode)) || undefined,
        undone,
        doubt: (0,_model_work_js__WEBPACK_IMPORTED_MODULE_2__/* .strongestDoubt */ .mM)(played),
        may_fail: played.some((host) => host.may_fail) ? (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(played.flatMap((host) => host.may_fail ?? [])) : undefined,
        must_run: held.length > 0 ? (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(held.flatMap((host) => host.must_run ?? [])) : undefined,
        // Where a later report has the host too, its results are judged together with the earlier ones.
        earlier_answer: answers.length > 0 && !answers.includes(undefined) ? answers.includes(true) : undefined,
    };
}
/** A clean answer says nothing of what a later playbook did. */
function updatesOf(all) {
    const updates = (0,_model_patched_js__WEBPACK_IMPORTED_MODULE_1__/* .standingUpdates */ .zz)(all);
    const isLater = ({ work, check_mode, updates: own, observed = "" }) => work !== undefined && !check_mode && !own && observed > (updates?.checked ?? "");
    return updates?.status === "current" && all.some(isLater) ? undefined : updates;
}
function combineHost(all, work, source) {
    const standing = deciding(all, source);
    const worst = standing.reduce(_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .worseOf */ .WD);
    const connected = standing.find((host) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isReached */ .xg)(host) && host.evidence !== "log");
    // One playbook reached it, and the next ended before its turn.
    const wasCutShort = source === "playbooks" && worst.status === "untouched" && !wasNotNeeded(worst) && connected;
    const alike = standing.filter(({ status }) => status === worst.status);
    const kind = (0,_model_kind_js__WEBPACK_IMPORTED_MODULE_5__/* .strongestKind */ .Ah)(alike);
    const dates = alike.filter((host) => (0,_model_kind_js__WEBPACK_IMPORTED_MODULE_5__/* .isReal */ .tE)(host.kind) === (0,_model_kind_js__WEBPACK_IMPORTED_MODULE_5__/* .isReal */ .tE)(kind)).map(({ observed }) => observed);
    return {
        ...worst,
        ...(wasCutShort && { status: "incomplete", evidence: connected.evidence }),
        ...hostWork(worst, standing, work),
        ...(0,_model_state_js__WEBPACK_IMPORTED_MODULE_6__/* .newestState */ .Qp)(all),
        updates: updatesOf(all),
        kind,
        observed: (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .observedAt */ .Cm)(worst, dates),
        groups: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(all.flatMap(({ groups }) => groups)),
        machine: all.findLast((host) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isReached */ .xg)(host) && host.machine)?.machine ?? worst.machine,
        subnet: worst.subnet ?? all.find((host) => host.subnet)?.subnet,
    };
}
/** Each host once. `work` is that of all its results together. */
function combineHosts(all, work, source) {
    return [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .indexBy */ .wQ)(all, ({ name }) => [name])].map(([name, own]) => own.length === 1 ? { ...own[0], ...work.get(name) } : combineHost(own, work.get(name), source));
}


/***/ }),

/***/ 2418:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sc: () => (/* binding */ recapWord),
/* harmony export */   WN: () => (/* binding */ hasFailed),
/* harmony export */   Xb: () => (/* binding */ taskOf),
/* harmony export */   ZX: () => (/* binding */ observeTargets),
/* harmony export */   rU: () => (/* binding */ observeConnection)
/* harmony export */ });
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89764);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34225);
/* harmony import */ var _survey_hosts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57799);



/** The most useful to the reader first. */
const NO_CONTACT_REASONS = [
    "local-connection",
    "redirected",
    "delegated",
    "failed-early",
    "own-connection",
    "hidden-result",
    "controller-tasks",
    "skipped",
];
function heldBackBy(end) {
    return end?.neverStarted ? "never-started" : end?.wasAborted ? "interrupted" : undefined;
}
function wasAborted(batch, { stats }) {
    // The recap counts a failure only if nothing rescued it.
    const stoppedOthers = (host) => {
        const counters = stats?.get(host);
        return !counters || counters.failures + counters.unreachable > 0;
    };
    return batch.aborted || [...batch.fatalFailures].some(stoppedOthers);
}
/** For each target that was not played to its end, the first reason why. */
function earlyEnds(record, succeeded) {
    const reasons = new Map();
    const note = (hosts, earlyEnd) => {
        for (const host of hosts)
            if (!reasons.has(host))
                reasons.set(host, earlyEnd);
    };
    note(record.departed, { why: "it left the inventory, or its group, when the play refreshed the inventory" });
    const subject = record.unshown.has("dropped") ? "Ansible may have" : "Ansible";
    const batchesOf = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .indexBy */ .wQ)(record.batches, (batch) => [batch.play]);
    for (const play of record.plays.values()) {
        const batches = batchesOf.get(play.id) ?? [];
        for (const batch of batches) {
            const dropped = `${subject} left it out of the play \`${play.name}\` after an earlier failure, which may be another host's and rescued`;
            note(batch.dropped, { why: dropped, neverStarted: true });
            if (!batch.closed)
                note(batch.hosts, { why: `Ansible stopped during the play \`${play.name}\`` });
            // A rescue may save only the host that failed. The others then go quiet, and the exit code tells.
            const stopped = wasAborted(batch, record) ? batch.hosts : succeeded ? [] : (batch.stalled?.hosts ?? []);
            note(stopped, { why: `another host's failure aborted the play \`${play.name}\``, wasAborted: true });
        }
        const started = new Set(batches.flatMap((batch) => batch.hosts));
        const why = `${batches.length > 0 ? "the serial batch of " : ""}the play \`${play.name}\` never started`;
        note((play.hosts ?? []).filter((host) => !started.has(host)), { why, neverStarted: true });
    }
    if (!succeeded)
        note(record.dropped, { why: `${subject} dropped it after another host's failure` });
    return reasons;
}
function taskOf(task, paths) {
    return task && { name: (0,_model_work_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutRolePath */ .ek)(task.name), place: paths.place(task.path) };
}
/** What the connections to a host showed, whatever became of its tasks. */
function observeConnection({ outage, setup, reached }, paths) {
    return {
        contact: reached,
        outage: outage && { cause: outage.classified?.cause, ...outage, wasConnected: reached !== undefined },
        setupFailure: setup && { ...setup, task: taskOf(setup.task, paths) },
    };
}
function whyNoContact(name, record, earlyEnd) {
    const { bypasses } = record.contacts.of(name);
    if (record.contacts.isBusy(name) && !record.batches.at(-1)?.closed)
        return { reason: "interrupted" };
    const reason = NO_CONTACT_REASONS.find((known) => bypasses.has(known));
    if (!earlyEnd || reason === "local-connection")
        return { reason: reason ?? "no-task" };
    if (earlyEnd.neverStarted)
        return { reason: "never-started", detail: earlyEnd.why };
    const wasItsOwnFault = reason === "failed-early" || record.stats?.get(name)?.unreachable;
    return reason && wasItsOwnFault ? { reason } : { reason: "interrupted", detail: earlyEnd.why };
}
/** Whether a task failed on the host, and nothing ignored or rescued that. */
function hasFailed(name, { contacts, stats, batches }) {
    const { failure, failedIncludes } = contacts.of(name);
    const rescued = failure?.task?.rescued_in.length ? failedIncludes : 0;
    return (stats?.get(name)?.failures ?? 0) > rescued || (!batches.at(-1)?.closed && failure?.stands === true);
}
/** What the events showed of every target of a playbook run. */
function observeTargets(record, succeeded, controller, paths) {
    record.contacts.settleRedirections();
    const endedEarly = earlyEnds(record, succeeded);
    const observe = (name) => {
        const contact = record.contacts.of(name);
        const counters = record.stats?.get(name);
        const description = record.hosts.get(name);
        const { message, task, isSetup } = contact.failure ?? {};
        return {
            ...observeConnection(contact, paths),
            contact: contact.reached ?? (record.waits.hasSession(name) ? "connection" : undefined),
            isLocal: description && (0,_survey_hosts_js__WEBPACK_IMPORTED_MODULE_1__/* .isLocal */ .IX)(description, controller, contact),
            failure: hasFailed(name, record) ? { message, isSetup, task: taskOf(task, paths) } : undefined,
            unfinished: counters?.unreachable
                ? "Ansible dropped it when a connection for one of its tasks failed"
                : endedEarly.get(name)?.why,
            heldBack: counters?.unreachable ? undefined : heldBackBy(endedEarly.get(name)),
            noContact: whyNoContact(name, record, endedEarly.get(name)),
        };
    };
    const targets = new Set([...record.plays.values(), ...record.batches].flatMap(({ hosts }) => hosts ?? []));
    return new Map([...targets].map((name) => [name, observe(name)]));
}
function recapWord(row) {
    if (!row)
        return "absent";
    if (row.unreachable > 0)
        return "unreachable";
    return row.failures > 0 ? "failed" : "ok";
}


/***/ }),

/***/ 3097:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F7: () => (/* binding */ keepMode),
/* harmony export */   ZE: () => (/* binding */ doubtProblems),
/* harmony export */   kv: () => (/* binding */ doubtOf)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28734);
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89764);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90333);



/** What a log shows of whether a run was a check. A host has the last of these that any of its runs had. */
const MODES = ["check", "unstated", "doubt", "real"];
function keepMode(modes, host, mode) {
    if (MODES.indexOf(mode) >= MODES.indexOf(modes.get(host) ?? mode))
        modes.set(host, mode);
}
/** A task that check mode had left out has run since, so one of the host's runs was real. */
function hasRunForReal(host, tasks) {
    const having = (result) => (0,_model_work_js__WEBPACK_IMPORTED_MODULE_1__/* .tasksWith */ .hI)(host, result).flatMap((at) => tasks[at] ?? []);
    const unchecked = new Set(having("unchecked").map(_model_work_js__WEBPACK_IMPORTED_MODULE_1__/* .taskTitle */ .Oj));
    return having("ran").some((task) => !task.check_mode && unchecked.has((0,_model_work_js__WEBPACK_IMPORTED_MODULE_1__/* .taskTitle */ .Oj)(task)));
}
function doubtOf(host, mode, tasks) {
    return mode === "doubt" && !hasRunForReal(host, tasks) ? "may-be-check" : undefined;
}
function doubtProblems(hosts) {
    const doubted = hosts.filter(({ doubt }) => doubt === "may-be-check");
    if (doubted.length === 0)
        return [];
    return [
        (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)("may-be-check", `The log may be of a check, so it does not show that ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .countAndNames */ .JN)(doubted)} converged. A module says that it was in check mode, or a command with \`--check\` may have started the run.`, "Set `check_mode: true` if it was a check, or `check_mode: false` if it was a real run.", { hosts: (0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(doubted) }),
    ];
}


/***/ }),

/***/ 75942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ isConnectionFailure),
/* harmony export */   dD: () => (/* binding */ NEVER_STARTED),
/* harmony export */   rS: () => (/* binding */ isDeviceFailure)
/* harmony export */ });
/* harmony import */ var _verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41815);

/** A task's own work may meet sudo or a full disk too. These are Ansible's words for a module that never started. */
const NEVER_STARTED = /MODULE FAILURE|module interpreter|set the interpreter|deserialization failed/;
/** What docker, podman, kubectl and lxc print where a module's output should be. */
const ENGINE_ERROR = new RegExp(`^(?:${[
    "Error response from daemon: |Error: No such container|Cannot connect to the Docker daemon|failed to connect to the docker API",
    "Error: (?:no container with name or ID|can only create exec sessions on running|Instance (?:is not running|not found))",
    "Error from server(?: \\(\\w+\\))?: |error: unable to upgrade connection|Unable to connect to the server: ",
    "The connection to the server \\S{1,300} was refused|error: cannot exec into a container in a completed pod",
].join("|")})`, "i");
/** The libraries with which a module dials a device by itself: PyEZ, netmiko, NAPALM and ncclient. */
const DEVICE_ERROR = new RegExp([
    "Unable to make a PyEZ connection|\\b(?:Connect(?:Timeout|Refused|Auth|UnknownHost|Closed)?|Probe)Error\\([\\w.:-]{1,255}[,)]",
    "TCP connection to device failed|Connection to device timed-out|Authentication to device failed|Netmiko\\w{1,20}Exception",
    "cannot connect to device: |Could not open socket to ",
].join("|"), "i");
/** Up to 2.18 this is how any exception on the controller ends a task (executor/task_executor.py). */
const CONTROLLER_EXCEPTION = /^Unexpected failure during module execution/;
function namesHost(message, host) {
    return message.split(/[^\w.-]+/).some((word) => word.replace(/\.$/, "") === host);
}
/** "unable to connect to edge2: ...", and not "to edge2:5432", which is a service on a live host. */
function couldNotDial(message, host) {
    const target = /^(?:\w+ failed: )*(?:unable to|could not|cannot|failed to) connect to (\S{1,255}): /i.exec(message);
    return target?.[1] === host && (0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .isConnectionCause */ .c7)((0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .classify */ .L8)(message));
}
/** Whether a task failed because the connection plugin could not get through. `isFirstContact`: nothing has worked yet. */
function isConnectionFailure({ messages, moduleRan }, isFirstContact) {
    // With pipelining, the engine's exit status stands where a module's would.
    if (moduleRan)
        return messages.some((one) => NEVER_STARTED.test(one)) && messages.some((one) => ENGINE_ERROR.test(one));
    return messages.some((message) => (0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .isTransportError */ .yM)(message, isFirstContact) ||
        (isFirstContact && CONTROLLER_EXCEPTION.test(message) && (0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .isConnectionCause */ .c7)((0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .classify */ .L8)(message))));
}
/**
 * Whether a module, which ran on the controller, could not dial the host that it ran for. A live host may run such a
 * module against some other device, so the error must name the host, or come before anything has worked on it.
 */
function isDeviceFailure({ messages, moduleRan }, host, isFirstContact) {
    return (!moduleRan &&
        messages.some((message) => DEVICE_ERROR.test(message)
            ? isFirstContact || namesHost(message, host)
            : isFirstContact && couldNotDial(message, host)));
}


/***/ }),

/***/ 19995:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LogParser: () => (/* binding */ LogParser)
});

// EXTERNAL MODULE: ./src/readers/logs/text/lines.ts
var lines = __webpack_require__(37051);
;// CONCATENATED MODULE: ./src/readers/logs/commands.ts
// The commands that a CI system, a shell or ansible-pull prints before Ansible's output.

const LONGEST_COMMAND = 8000;
const MOST_COMMANDS = 100;
const PROGRAM = /(?<=^|[\s/"'(;&])(ansible(?:-playbook|-pull)?) +(?![[|:])/g;
const WORD = /(?:[^\s"'$;|&]|"[^"]*"|'[^']*'|\$\{[^}]*\}+|\$\([^)]*\)|\$)+|[;|"']|&&/g;
const ONLY_MENTIONED = /(?:^|\s)(?:#|echo|printf)\s[^;&|]*$|Error running command|command was: /;
/** `gh run view` puts the name of the step before each line, and a step with no name is named after its command. */
const STEP_AND_TIME = /^(?:[^\t]*\t[^\t]*\t)?\d{4}-[\d-]+T[\d:.]+Z /;
const RUNS_NO_PLAY = /^--(?:syntax-check|list-\w+|version|help)$/;
const BRANCH = /(?:^|\s)(?:else|elif|fi|esac)(?:\s|;|$)|\|\|/;
/** `set -x`, Jenkins and GitLab print a command just as it starts. */
const STARTS_NOW = /(?:^|\s)(?:\++|\$) \S*$/;
function wordsOf(text) {
    const words = text.match(WORD) ?? [];
    const end = words.findIndex((word) => /^(?:[;|"'#]|&&)$/.test(word));
    return (end < 0 ? words : words.slice(0, end)).map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
}
function valueIn(words, short, long) {
    const values = words.flatMap((word, index) => {
        if (word === short || word === long)
            return words[index + 1] ?? [];
        return word.startsWith(`${long}=`) ? word.slice(long.length + 1).replace(/["']/g, "") : [];
    });
    return values.at(-1);
}
function commandOf(program, words) {
    if (words.some((word) => RUNS_NO_PLAY.test(word)))
        return undefined;
    if (program === "ansible" && !words.some((word) => /^(?:-m|-a|--module-name|--args)(?:=|$)/.test(word)))
        return undefined;
    const isPlaybook = (word, index) => /^[^-@].*\.ya?ml$/.test(word) && !/^(?:-i|--inventory(?:-file)?)$/.test(words[index - 1] ?? "");
    const playbooks = words.filter(isPlaybook).length;
    if (playbooks === 0 && !words.some((word) => /^[-$]/.test(word)))
        return undefined;
    // For ansible-pull, -C is the checkout.
    const isCheck = words.some((word) => word === "--check" || (program !== "ansible-pull" && /^-[vbkKD]*C/.test(word)));
    const isOpen = !isCheck && words.some((word) => /^\$[({].*(?:--check|\W-C)\b/.test(word));
    const limit = valueIn(words, "-l", "--limit");
    return {
        program,
        isCheck: isOpen ? undefined : isCheck,
        isLocal: valueIn(words, "-c", "--connection") === "local",
        limit: limit && (0,lines/* detached */.ht)(limit),
        playbooks: Math.min(Math.max(playbooks, 1), MOST_COMMANDS),
    };
}
/** Matches the commands of a log with the runs that follow them. A CI system may print a whole script first. */
class Commands {
    /** The last ad-hoc command may have been a check. */
    isAdHocInDoubt = false;
    /** One for each run that is still to come. */
    #queue = [];
    /** The commands that were printed together, with no run between them. */
    #script = [];
    #hasRun = false;
    #hasBranch = false;
    /** A line that ended in a backslash. */
    #begun = "";
    /** GitHub prints a script's first line as its title too. */
    #isAfterTitle = false;
    /** Takes a line that stands between runs, and returns the command of an ansible-pull if it is one. */
    read(line) {
        if (!this.#hasRun && this.#script.length > 0)
            this.#hasBranch ||= BRANCH.test(line.slice(0, LONGEST_COMMAND));
        if (!this.#begun && !line.includes("ansible"))
            return undefined;
        const isTitle = line.includes("##[group]Run ");
        const text = (this.#begun + line.replace(STEP_AND_TIME, "")).slice(0, LONGEST_COMMAND).trimEnd();
        this.#begun = text.endsWith("\\") && !isTitle ? `${text.slice(0, -1)} ` : "";
        if (this.#begun)
            return undefined;
        // A list of arguments, as Python or JSON prints it.
        const joined = text.replace(/["'], ?["']/g, " ");
        let pull;
        for (const { index, 0: start, 1: program } of [...joined.matchAll(PROGRAM)].slice(0, MOST_COMMANDS)) {
            const before = joined.slice(0, index);
            const command = commandOf(program, wordsOf(joined.slice(index + start.length)));
            if (!command || ONLY_MENTIONED.test(before))
                continue;
            if (command.program === "ansible")
                this.isAdHocInDoubt = command.isCheck !== false;
            else if (command.program === "ansible-pull")
                pull = command;
            else
                this.#add(command, STARTS_NOW.test(before), isTitle);
            this.#hasBranch ||= BRANCH.test(joined);
        }
        return pull;
    }
    /** Ansible stopped before its first play, so the next command has had its turn. */
    skip() {
        const [failed] = this.#queue;
        this.#queue = this.#queue.filter((command) => command !== failed);
        this.#script = this.#script.filter((command) => command !== failed);
    }
    /** For the run that starts now. */
    next() {
        this.#hasRun = true;
        const [script, command] = [this.#script, this.#queue.shift()];
        const mayBeCheck = script.some(({ isCheck }) => isCheck !== false);
        if (!command)
            return { isInDoubt: mayBeCheck };
        const { isCheck, limit } = command;
        const isLocal = script.every((one) => one.isLocal);
        if (script.every((one) => one.isCheck === isCheck))
            return { isCheck, limit, isLocal, isInDoubt: isCheck === undefined };
        // Only the order says which run was the check, and that is too little to lift `must_run`.
        return this.#hasBranch ? { isInDoubt: true } : { isCheck, limit, isLocal, isInDoubt: isCheck !== false };
    }
    #add(command, startsNow, isTitle) {
        if (this.#hasRun || startsNow || isTitle || this.#isAfterTitle) {
            [this.#queue, this.#script, this.#hasRun, this.#hasBranch] = [[], [], false, false];
        }
        this.#isAfterTitle = isTitle;
        if (this.#script.length >= MOST_COMMANDS)
            return;
        this.#script.push(command);
        for (let count = 0; count < command.playbooks; count++)
            this.#queue.push(command);
    }
}

// EXTERNAL MODULE: ./src/readers/logs/log-summary.ts + 3 modules
var log_summary = __webpack_require__(24889);
// EXTERNAL MODULE: ./src/readers/logs/result-fields.ts
var result_fields = __webpack_require__(3879);
// EXTERNAL MODULE: ./src/readers/logs/recap.ts
var logs_recap = __webpack_require__(3477);
// EXTERNAL MODULE: ./src/readers/logs/text/messages.ts
var text_messages = __webpack_require__(18102);
;// CONCATENATED MODULE: ./src/readers/logs/json/results.ts
// What all the JSON formats share: a task's result, and a row of the recap.



const NOT_COUNTED = /(?:^|\.)(?:include|import|meta)/;
const OUTCOMES = new Map([
    ["runner_on_ok", "ok"],
    ["runner_on_skipped", "skipped"],
    ["runner_on_failed", "failed"],
    ["runner_on_unreachable", "unreachable"],
]);
const object = (value) => (typeof value === "object" && value !== null ? value : {});
const results_text = (value) => (typeof value === "string" ? value : "");
const itemsOf = (result) => Object.values(object(result.results)).map(object);
function outcomeOf(result) {
    // Under `ignore_unreachable`, only a loop's items say so.
    if (result.unreachable || itemsOf(result).some((item) => item.unreachable))
        return "unreachable";
    if (result.failed)
        return "failed";
    return result.skipped ? "skipped" : "ok";
}
function errorOf(result) {
    const inner = [result.results, result.failed_modules].flatMap((more) => Object.values(object(more)));
    const parts = [result, ...inner.map(object)];
    const messages = parts.flatMap((part) => [results_text(part.msg), results_text(part.module_stderr)]).filter(Boolean);
    const include = messages.length === 0 && (0,text_messages/* includeErrorIn */.cd)(`reason: ${results_text(result.reason)}`);
    if (include)
        return include;
    return {
        messages: (0,text_messages/* withException */.a1)(messages, results_text(result.exception).trimEnd().split("\n").at(-1)),
        moduleRan: parts.some((part) => "rc" in part || "cmd" in part || "url" in part),
    };
}
/** A condition leaves its reason in the result, or in each of a loop's items. Check mode leaves none. */
function mayBeUnchecked(result, items) {
    return (items.length > 0 ? items : [result]).some((part) => !("skip_reason" in part || "skipped_reason" in part));
}
function resultOf(host, result, action, outcome, delegate) {
    const delegated = object(result._ansible_delegated_vars);
    const items = itemsOf(result);
    return {
        host,
        delegate: delegate ?? (results_text(delegated.ansible_delegated_host ?? delegated.ansible_host) || undefined),
        outcome: outcome === "ok" && result.changed ? "changed" : outcome,
        isCounted: !NOT_COUNTED.test(action),
        action,
        hasChanged: Boolean(result.changed) &&
            (outcome === "ok" || items.some((item) => !item.failed && !item.unreachable && !item.skipped)),
        saysChanged: Boolean(result.changed),
        mayBeUnchecked: outcome === "skipped" && mayBeUnchecked(result, items),
        fields: outcome === "unreachable" ? undefined : result,
        items,
        error: outcome === "failed" || outcome === "unreachable" ? errorOf(result) : undefined,
    };
}
/** By way of the text, which knows what to make of a masked number. */
function rowOf(name, counter) {
    const counters = {
        ok: counter("ok"),
        changed: counter("changed"),
        unreachable: counter("unreachable") ?? counter("dark"),
        failed: counter("failures"),
        skipped: counter("skipped"),
        rescued: counter("rescued"),
        ignored: counter("ignored"),
    };
    const columns = Object.entries(counters).map(([word, value]) => `${word}=${typeof value === "object" ? 0 : (value ?? 0)}`);
    return (0,logs_recap/* parseCounters */.bp)((0,lines/* detached */.ht)(name), columns.join(" "));
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/readers/logs/text/inventory-warning.ts

const START = "[WARNING]: Unable to parse";
const WHOLE = /^\[WARNING\]: Unable to parse (.+) as an inventory source/;
/** Before 2.19, utils/display.py wraps a warning: at a space, after a hyphen, or inside a word that is longer than a line. */
const LEAST_WIDTH = 79;
const MOST_LINES = 8;
/** Puts together Ansible's warning that an inventory source did not parse. */
class InventoryWarning {
    #text = "";
    #lines = 0;
    #endsInWord = false;
    /** The source, once the warning is whole. */
    get source() {
        const source = WHOLE.exec(this.#text)?.[1];
        return source && (0,lines/* detached */.ht)(source);
    }
    /** Returns whether more lines are needed. */
    add(line) {
        const piece = line.trim().slice(0, 1000);
        const isWholeWord = this.#text === START || /^(?:as|an|inventory|source)(?: |$)/.test(piece);
        this.#text += this.#text === "" || (this.#endsInWord && !isWholeWord) ? piece : ` ${piece}`;
        this.#endsInWord = piece.endsWith("-") || piece.length >= LEAST_WIDTH;
        return this.source === undefined && ++this.#lines < MOST_LINES;
    }
}
/** For a warning that has come in one piece. */
function unparsedSourceIn(text) {
    const at = text.indexOf(START);
    if (at < 0)
        return undefined;
    const warning = new InventoryWarning();
    for (const line of text.slice(at).split(/[\r\n]+/, MOST_LINES))
        if (!warning.add(line))
            break;
    return warning.source;
}

;// CONCATENATED MODULE: ./src/readers/logs/text/outline.ts


const LONGEST_VALUE = 1000;
const FIELD = new RegExp(`"?(${result_fields/* FIELD_NAMES */.Yr.join("|")})"?:`, "y");
const SPACE = 32;
const WORDS = new Map(Object.entries({ true: true, false: false, null: null, 0: 0 }));
function scalarOf(printed) {
    const trimmed = printed.trim();
    const text = trimmed.endsWith(",") ? trimmed.slice(0, -1) : trimmed;
    const [quote] = text;
    if (quote === '"' || quote === "'")
        return text.slice(1, text.endsWith(quote) ? -1 : undefined);
    return WORDS.has(text) ? WORDS.get(text) : text;
}
/** The fields of a result that is printed on one line, as JSON. */
function fieldsOnLine(rest) {
    const at = rest.indexOf('=> {"');
    try {
        return at < 0 ? undefined : JSON.parse(rest.slice(at + "=> ".length));
    }
    catch {
        return undefined;
    }
}
/** The fields of a result whose whole text is at hand. */
function fieldsIn(text) {
    const [first = "", ...lines] = text.split("\n");
    if (first.endsWith("}"))
        return fieldsOnLine(first);
    const outline = new Outline(first, true);
    lines.every((line) => outline.add(line, 0));
    return outline.fields;
}
/** Picks the outermost fields out of a result that is printed over several lines, as JSON or as YAML. */
class Outline {
    fields = {};
    /** It was seen to its end, so a field that it lacks was not printed. */
    isWhole = false;
    #isJson;
    #keepsArguments;
    #isInArguments = false;
    #indent = 0;
    constructor(firstLine, keepsArguments) {
        this.#isJson = firstLine.trimEnd().endsWith("{");
        this.#keepsArguments = keepsArguments;
        // The yaml callback has this field on the first line.
        const changed = this.#isJson ? undefined : / changed=(\w+) ?$/.exec(firstLine.slice(-20))?.[1];
        if (changed)
            this.fields.changed = changed === "true";
    }
    /** `start` is where the line's prefix ends, or -1 if it has none or another. Returns whether the result goes on. */
    add(line, start) {
        const from = Math.max(start, 0);
        let at = from;
        while (at < line.length && line.charCodeAt(at) === SPACE)
            at++;
        if (at >= line.length)
            return true;
        if (at === from) {
            this.isWhole = this.#indent > 0 && (this.#isJson ? line[at] === "}" : start >= 0);
            return false;
        }
        this.#indent ||= at - from;
        if (at - from === this.#indent)
            this.#addField(line, at);
        else if (this.#isInArguments)
            this.#addArgument(line.slice(at));
        return true;
    }
    #addField(line, at) {
        FIELD.lastIndex = at;
        const name = FIELD.exec(line)?.[1];
        this.#isInArguments = name === "invocation" && this.#keepsArguments;
        if (name === "invocation")
            this.fields.invocation = "";
        else if (name)
            this.fields[name] = scalarOf(line.slice(FIELD.lastIndex, FIELD.lastIndex + LONGEST_VALUE));
    }
    /** Arguments that are too long to keep are not compared at all. */
    #addArgument(text) {
        const all = `${this.fields.invocation}${text}\n`;
        this.#isInArguments = all.length < lines/* LONGEST_LINE */.i2;
        this.fields.invocation = this.#isInArguments ? all : "";
    }
}

;// CONCATENATED MODULE: ./src/readers/logs/text/parse-line.ts
/** Room for a prefix and a host's name. */
const SEARCHED = 600;
const RESULT = /(ok|changed|skipping|fatal|failed): (?:\d+\/\d+ )?\[(.{1,600}?)\](?=$|[:\s])/y;
const AD_HOC = / \| (SUCCESS|CHANGED|FAILED|UNREACHABLE|SKIPPED|success)(?=!: |!? =>| >>| \| rc=|(?<=SKIPPED)\s*$)/y;
/** From the community.general.unixy callback, whose other results the recap makes up for. */
const CONDENSED = / {2}(\S{1,255})(?: -> (\S{1,255}))? (unreachable|failed)(?= \| |: |\s*$)/;
const INSIDE_JSON = / {4,80}["{}\]]/y;
const STARS_TO_THE_END = / \*+$/y;
/** What follows a banner's title: stars and perhaps a time, the edge of a cow's balloon, or a wrapped line's end. */
const RULE = String.raw `(?: \*{3}.*| {1,80}[>\\)]\s*|\s*)$`;
/**
 * A title may hold stars where a secret was masked, so it is first looked for with its closing bracket.
 * Each form has a group for the title and one for the marker. They have no names, since named groups are slow.
 */
const TITLE = String.raw `(?:(.*?)\]( \[CHECK MODE\])? \*{3}|(.*?)\]?( \[CHECK MODE\])?${RULE})`;
/** A counter's digit, or the mask of a secret in its place. */
const DIGIT = String.raw `(?:[\d*]|\$REDACTED\$)`;
/** The stars of a banner, or of the line that profile_tasks prints below it, with more text after them. */
const RUN_ON = /(?:\]|PLAY|RECAP|LEFT|DRY RUN|\d\.\d{3}) \*{3,}(?![*]) {0,200}(?=\S)/;
/** For each kind of line: what to search for, and what must then follow. Its text is the group, or else all. */
const GRAMMAR = [
    ["task", String.raw `(?:TASK:? (?:\d+/\d+ )?|RUNNING HANDLER |NOTIFIED: )\[`, TITLE],
    [
        "row",
        String.raw `:\s{1,8}ok=${DIGIT}{1,9}\s{1,9}changed=`,
        String.raw `${DIGIT}+\s+unreachable=${DIGIT}+\s+failed=${DIGIT}`,
    ],
    ["play", String.raw `PLAY \[`, TITLE],
    ["play", String.raw `PLAY \*{3}|Executing playbook (?=\S+\.ya?ml)`, ""],
    ["recap", "PLAY RECAP|- Play recap -", RULE],
    ["no-hosts", "skipping: no hosts matched| {2}No hosts found!", String.raw `\s*$`],
    ["aborted", "NO MORE HOSTS LEFT| {2}Ran out of hosts!", RULE],
    ["ignoring", String.raw `\.\.\.ignoring`, String.raw `\s*$`],
    ["heading", "MSG:|STDOUT:|STDERR:", String.raw `\s*$`],
    ["unmatched", String.raw `\[WARNING\]: Could not match supplied host pattern, ignoring: `, "(.*)"],
    ["error", String.raw `ERROR! |\[ERROR\]: |ansible-playbook: error: `, ""],
    ["exception", "An exception occurred during task execution", ".{0,60}? The error was: (.*)"],
    ["unparsed", String.raw `\[WARNING\]: Unable to parse`, ""],
    ["pull", "Starting Ansible Pull at ", "(.*)"],
    ["unchanged", "Repository has not changed, quitting", ""],
    ["json", String.raw `\{(?="|\s*$)`, ""],
];
const RULES = GRAMMAR.map(([kind, start, rest]) => ({ kind, pattern: new RegExp(`(?:${start})${rest}`, "y") }));
const ANY_START = new RegExp([
    String.raw `(?:ok|changed|skipping|fatal|failed): [[\d]`,
    String.raw ` \| (?:SUCCESS|CHANGED|FAILED|UNREACHABLE|SKIPPED|success)`,
    ...GRAMMAR.map(([, start]) => start),
].join("|"));
const parse_line_OUTCOMES = {
    ok: "ok",
    changed: "changed",
    skipping: "skipped",
    SUCCESS: "ok",
    success: "ok",
    CHANGED: "changed",
    SKIPPED: "skipped",
    UNREACHABLE: "unreachable",
};
/** `ok: [web1]` and its like, by their first letter. They are read without a regular expression, for speed. */
const BARE_RESULTS = Array.from({ length: 128 });
for (const word of ["ok", "changed", "skipping"])
    BARE_RESULTS[word.charCodeAt(0)] = { start: `${word}: [`, outcome: parse_line_OUTCOMES[word] };
function matchAt(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.exec(text);
}
function isAt(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.test(text);
}
/** A task's result that starts exactly at `at`. Most lines of most logs are such. */
function resultAt(line, at) {
    const bare = BARE_RESULTS[line.charCodeAt(at)];
    if (bare && line.startsWith(bare.start, at) && line.indexOf("]", at) === line.length - 1) {
        const host = line.slice(at + bare.start.length, -1);
        if (host !== "" && !host.includes(" "))
            return { kind: "result", at, host, delegate: undefined, outcome: bare.outcome, rest: "" };
    }
    // Only `fatal` and `failed` start with another letter.
    const match = bare || line[at] === "f" ? matchAt(RESULT, line, at) : null;
    if (!match)
        return undefined;
    const label = match[2];
    const rest = line.slice(RESULT.lastIndex);
    const outcome = parse_line_OUTCOMES[match[1]] ?? (rest.startsWith(": UNREACHABLE!") ? "unreachable" : "failed");
    const arrow = label.indexOf(" -> ");
    const host = arrow < 0 ? label : label.slice(0, arrow);
    // The delegate's address follows its name: "db01(10.0.0.7)".
    const delegate = arrow < 0 ? undefined : label.slice(arrow + 4).replace(/(?<=[^_])\([^()]*\)$/, "");
    return { kind: "result", at, host, delegate, outcome, rest };
}
function isLoopItem(rest) {
    return rest !== "" && /^ (?:=> )?\(item=|^ \| item: /.test(rest);
}
/** An ad-hoc result starts with the host's name, so nothing but a space tells it from a prefix. */
function adHocBefore(line, end) {
    const word = matchAt(AD_HOC, line, end)?.[1];
    if (!word)
        return undefined;
    const before = line.slice(0, end);
    const at = /^\p{Ll}[\p{Ll} ]*\d*$/u.test(before)
        ? 0
        : Math.max(before.lastIndexOf(" "), before.lastIndexOf("\t")) + 1;
    const rest = line.slice(AD_HOC.lastIndex);
    return at < end
        ? { kind: "ad-hoc", at, host: before.slice(at), outcome: parse_line_OUTCOMES[word] ?? "failed", rest }
        : undefined;
}
/** Only for a log that is known to be unixy's, since a test runner prints "  3 failed" too. */
function condensedResultOf(line) {
    const match = CONDENSED.exec(line.slice(0, SEARCHED));
    if (!match || !isPrefix(line.slice(0, match.index)))
        return undefined;
    const [all, host = "", delegate, word] = match;
    const outcome = word === "failed" ? "failed" : "unreachable";
    return { kind: "result", at: match.index, host, delegate, outcome, rest: line.slice(match.index + all.length) };
}
function textAt(head, at) {
    for (const { kind, pattern } of RULES) {
        const match = matchAt(pattern, head, at);
        if (!match)
            continue;
        const isInBalloon = at >= 2 && /^[</(] $/.test(head.slice(at - 2, at)) && /[>\\)]$/.test(head.trimEnd());
        return {
            kind,
            at: isInBalloon ? at - 2 : at,
            text: match[1] ?? match[3] ?? head.slice(at),
            isHandler: kind === "task" && !head.startsWith("TASK", at),
            isCheck: (match[2] ?? match[4]) !== undefined,
        };
    }
    return undefined;
}
/** A prefix ends in a space or a separator. Text inside a string or a diff does not, or has a quote open. */
function isPrefix(text) {
    return (text === "" || (/[\s|│:>\]]/.test(text.slice(-1)) && (!text.includes('"') || text.split('"').length % 2 === 1)));
}
/** Where the next line starts, in a banner that has lost its line end to a terminal of its own width. Otherwise -1. */
function runOnAt(line) {
    const stars = line.indexOf(" ***");
    if (stars < 0 || isAt(STARS_TO_THE_END, line, stars))
        return -1;
    const match = RUN_ON.exec(line.slice(0, 2 * SEARCHED));
    const isQuoted = match !== null && !isPrefix(`${line.slice(0, match.index)} `);
    return match && !isQuoted ? match.index + match[0].length : -1;
}
/** A line of a result's JSON, which -v makes by the million. */
function isInsideJson(line, at) {
    return isAt(INSIDE_JSON, line, at);
}
/** Finds Ansible's own words in a line, whatever stands before them. */
function parseLine(line) {
    if (line === "")
        return undefined;
    // The free strategy prints a banner for nearly every result, so that is not searched for.
    if (line.startsWith("TASK ["))
        return textAt(line.slice(0, SEARCHED + 120), 0);
    const head = line.length > SEARCHED ? line.slice(0, SEARCHED) : line;
    const at = head.search(ANY_START);
    if (at < 0)
        return undefined;
    const parsed = resultAt(line, at) ?? textAt(line.slice(0, SEARCHED + 120), at) ?? adHocBefore(line, at);
    if (!parsed)
        return undefined;
    return isPrefix(line.slice(0, parsed.at)) ? parsed : undefined;
}

;// CONCATENATED MODULE: ./src/readers/logs/text/remarks.ts

const remarks_SEARCHED = 900;
const REMARK = new RegExp([
    String.raw `<([^\s<>]{1,255})> (ESTABLISH \w+|EXEC|PUT|RUN|using connection plugin) `,
    "NOTIFIED HANDLER (.+) for (.+)",
    String.raw `Notification for handler (.+) has been saved\.`,
    String.raw `(PLAYBOOK: \S)`,
    String.raw `DRY RUN \*{3}|check: True\s*$`,
].join("|"));
function connectionOf(address, verb, line) {
    if (verb.startsWith("ESTABLISH"))
        return { kind: "connection", address, via: verb === "ESTABLISH LOCAL" ? "local" : "remote" };
    // A network plugin runs its modules through a local connection too, but in the controller's own temp folder.
    const isDevice = verb.startsWith("using") || (verb === "EXEC" && line.includes("/ansible-local-"));
    return { kind: "connection", address, via: isDevice ? "device" : "unknown", wasLocal: line.includes("(was local)") };
}
/** `at` is where the remark starts. All before it must be a prefix, which the caller checks. */
function remarkIn(line) {
    const match = REMARK.exec(line.length > remarks_SEARCHED ? line.slice(0, remarks_SEARCHED) : line);
    if (!match)
        return undefined;
    const { index: at, 1: address, 2: verb = "", 3: handler, 4: host, 5: saved, 6: playbook } = match;
    if (address)
        return { at, remark: connectionOf(address, verb, line) };
    const name = handler ?? saved;
    if (name)
        return { at, remark: { kind: "notified", handler: (0,lines/* detached */.ht)(name), host: host?.trimEnd() } };
    return { at, remark: { kind: playbook ? "playbook" : "check" } };
}

;// CONCATENATED MODULE: ./src/readers/logs/json/runner-events.ts
// The events of ansible-runner, which AWX stores too.






const COLUMNS = "ok changed dark failures ignored rescued skipped processed".split(" ");
const MOST_PRINTED = 4000;
/** The first lines that Ansible printed for an event of ansible-runner. */
function printedLines(stdout) {
    return (0,external_node_util_.stripVTControlCharacters)(results_text(stdout).slice(0, MOST_PRINTED))
        .trim()
        .split(/[\r\n]+/);
}
/** As Ansible prints it. */
function titleOf({ role, task }) {
    return role && !results_text(task).startsWith(`${role} : `) ? `${results_text(role)} : ${results_text(task)}` : results_text(task);
}
function bannerIn(stdout) {
    const parsed = printedLines(stdout)
        .map(parseLine)
        .find((line) => line?.kind === "task" || line?.kind === "play");
    return parsed && "text" in parsed ? { isMarked: parsed.isCheck, isHandler: parsed.isHandler } : {};
}
function readRunnerResult(data, stdout, outcome, events) {
    // Only the text names a delegate, and at -v the reason for a skip.
    const parsed = results_text(stdout).includes(" -> ") ? parseLine(printedLines(stdout)[0] ?? "") : undefined;
    const delegate = parsed?.kind === "result" ? parsed.delegate : undefined;
    const fields = data.res ?? fieldsIn(printedLines(stdout).join("\n"));
    events.task(titleOf(data));
    events.result(resultOf(results_text(data.host), object(fields), results_text(data.task_action), outcome, delegate));
}
/** The warnings, errors and remarks that only an event's text has. */
function readPrinted(stdout, events, mayStop) {
    const lines = printedLines(stdout);
    for (const line of lines) {
        const found = remarkIn(line);
        if (found?.at === 0)
            events.remark(found.remark);
    }
    if (!mayStop)
        return;
    const source = unparsedSourceIn(lines.join("\n"));
    if (source)
        events.unparsedSource(source);
    const parsed = parseLine(lines[0] ?? "");
    if (parsed?.kind === "error")
        events.error(parsed.text);
    else if (parsed?.kind === "unmatched")
        events.unmatched(parsed.text);
}
function readRunnerEvent(name, { event_data, stdout }, events) {
    const data = object(event_data);
    const outcome = OUTCOMES.get(name);
    if (name === "verbose")
        for (const line of (0,external_node_util_.stripVTControlCharacters)(results_text(stdout)).split(/[\r\n]+/))
            events.aside(line);
    if (outcome)
        readRunnerResult(data, stdout, outcome, events);
    else if (name === "playbook_on_start") {
        events.restart();
        readPrinted(stdout, events, false);
    }
    else if (name === "playbook_on_play_start")
        events.play(results_text(data.play), { ...bannerIn(stdout), pattern: results_text(data.play_pattern) });
    else if (name === "playbook_on_task_start")
        events.task(titleOf(data), bannerIn(stdout));
    else if (name === "runner_item_on_skipped")
        events.skippedItem(object(data.res));
    else if (name === "playbook_on_no_hosts_matched")
        events.noHosts();
    else if (name === "playbook_on_stats") {
        const hosts = new Set(COLUMNS.flatMap((column) => Object.keys(object(data[column]))));
        events.stats([...hosts].sort().map((host) => rowOf(host, (column) => object(data[column])[host])));
    }
    else if (name === "playbook_on_notify")
        readPrinted(stdout, events, false);
    else if (name === "error" || name === "verbose" || name === "warning")
        readPrinted(stdout, events, true);
}

// EXTERNAL MODULE: ./src/readers/logs/masked-names.ts
var masked_names = __webpack_require__(82416);
;// CONCATENATED MODULE: ./src/readers/logs/json/scanner.ts


const LONGEST_STRING = 32 * 1024;
const LONGEST_ARRAY = 20;
const STRUCTURE = /[^\s,:]/g;
const STRING_PART = /[^"\\]*(?:\\.[^"\\]*){0,1000}/y;
/** With the letters of `***` and `$REDACTED$`, which stand for a number that is also a secret. */
const LITERAL = /[-+.\deEtrufalsnNIiy*$RDACT]+/y;
/**
 * Picks a few values out of JSON that comes in pieces. The json callback writes a whole run as one document, and
 * one result may be megabytes, so neither the document nor any one string in it is held in memory.
 */
class JsonScanner {
    #root;
    #frames = [];
    /** How deep it is inside a value that is not wanted. */
    #skipped = 0;
    /** The string that is being read, as far as it is wanted. */
    #string;
    #isEscaped = false;
    /** A number or word that a piece ended in. */
    #carried = "";
    constructor(root) {
        this.#root = root;
    }
    /** What has been kept of a document that is not yet closed. */
    get unfinished() {
        return this.#frames[0]?.value;
    }
    /** Returns false, and forgets the document, where the text is no JSON. `hasMore` says that its line goes on. */
    push(piece, hasMore) {
        const text = this.#carried + piece;
        this.#carried = "";
        let at = 0;
        while (at >= 0 && at < text.length) {
            at = this.#string === undefined ? this.#readToken(text, at, hasMore) : this.#readString(text, at);
        }
        if (at >= 0 && (hasMore || this.#string === undefined))
            return true;
        [this.#frames, this.#skipped, this.#string, this.#isEscaped] = [[], 0, undefined, false];
        return false;
    }
    #readToken(text, from, hasMore) {
        STRUCTURE.lastIndex = from;
        if (!STRUCTURE.test(text))
            return text.length;
        const at = STRUCTURE.lastIndex - 1;
        const char = text[at];
        if (this.#frames.length === 0 && char !== "{")
            return -1;
        if (char === '"')
            this.#string = "";
        else if (char === "{" || char === "[")
            this.#open(char === "{" ? {} : []);
        else if (char === "}" || char === "]")
            this.#close();
        else {
            LITERAL.lastIndex = at;
            const word = LITERAL.exec(text)?.[0];
            if (!word)
                return -1;
            if (hasMore && at + word.length === text.length)
                this.#carried = word.slice(0, 100);
            else if (this.#skipped === 0)
                this.#put(masked_names/* MASK */.v.test(word) ? word : word === "true" || Number(word) || 0);
            return at + word.length;
        }
        return at + 1;
    }
    #readString(text, from) {
        STRING_PART.lastIndex = this.#isEscaped ? from + 1 : from;
        STRING_PART.test(text);
        const stop = STRING_PART.lastIndex;
        const isClosed = text[stop] === '"';
        this.#isEscaped = text[stop] === "\\";
        const end = this.#isEscaped ? stop + 1 : stop;
        let string = this.#string;
        if (this.#skipped === 0 && string.length < LONGEST_STRING)
            string += text.slice(from, Math.min(end, from + LONGEST_STRING - string.length));
        this.#string = isClosed ? undefined : string;
        if (!isClosed)
            return end;
        const frame = this.#frames.at(-1);
        if (this.#skipped > 0)
            return end + 1;
        if (frame.key === undefined && !Array.isArray(frame.value))
            frame.key = (0,text_messages/* unescaped */.tv)(string);
        else
            this.#put(this.#wanted() ? (0,text_messages/* unescaped */.tv)(string) : "");
        return end + 1;
    }
    /** The selection for the value that comes next. */
    #wanted() {
        const frame = this.#frames.at(-1);
        if (!frame)
            return this.#root;
        const { keys } = frame.selection;
        return keys && (frame.key !== undefined && Object.hasOwn(keys, frame.key) ? keys[frame.key] : keys["*"]);
    }
    #open(value) {
        const selection = this.#skipped === 0 ? this.#wanted() : undefined;
        if (selection)
            this.#frames.push({ selection, value, key: undefined });
        else
            this.#skipped++;
    }
    #close() {
        if (this.#skipped === 0)
            this.#put(this.#frames.pop()?.value);
        else if (--this.#skipped === 0)
            this.#put(undefined);
    }
    #put(value) {
        const selection = this.#wanted();
        const frame = this.#frames.at(-1);
        if (selection?.take)
            selection.take(value);
        else if (selection && frame) {
            if (!Array.isArray(frame.value))
                frame.value[frame.key ?? ""] = value;
            else if (frame.value.length < LONGEST_ARRAY)
                frame.value.push(value);
        }
        if (frame)
            frame.key = undefined;
    }
}

;// CONCATENATED MODULE: ./src/readers/logs/json/reader.ts




const leaves = (names) => Object.fromEntries(names.split(" ").map((name) => [name, {}]));
const each = (selection) => ({ keys: { "*": selection } });
const ITEM = leaves(`module_stderr cmd url unreachable failed skipped ${result_fields/* FIELD_NAMES */.Yr.join(" ")}`);
const reader_WHOLE = {};
reader_WHOLE.keys = { "*": reader_WHOLE };
const reader_RESULT = {
    keys: {
        ...ITEM,
        ...leaves("action reason exception"),
        invocation: reader_WHOLE,
        results: each({ keys: ITEM }),
        failed_modules: each({ keys: ITEM }),
        _ansible_delegated_vars: { keys: leaves("ansible_delegated_host ansible_host") },
    },
};
const NAMED = { keys: leaves("name") };
const EVENT_DATA = {
    keys: {
        ...leaves("play play_pattern role task host task_action"),
        ...Object.fromEntries(COLUMNS.map((column) => [column, each({})])),
        res: reader_RESULT,
    },
};
/** A task of the json callback, or an event of jsonl. */
function readTask(task, events, outcome) {
    events.task(results_text(object(task.task).name));
    const hosts = object(task.hosts);
    for (const host of Object.keys(hosts)) {
        const result = object(hosts[host]);
        events.result(resultOf(host, result, results_text(result.action), outcome ?? outcomeOf(result)));
    }
}
function readDocument(document, events) {
    const method = results_text(document._event);
    const event = method.slice(method.indexOf("_") + 1);
    if (typeof document.event === "string" && "uuid" in document)
        readRunnerEvent(document.event, document, events);
    else if (event === "playbook_on_play_start")
        events.play(results_text(object(document.play).name), {});
    // ansible-runner's file `command`, and the first event of its worker.
    else if (Array.isArray(document.command))
        events.command(document.command.map((word) => `'${results_text(word)}'`).join(", "));
    else if (event === "playbook_on_handler_task_start")
        events.handler(results_text(object(document.task).name));
    else if (OUTCOMES.has(event))
        readTask(document, events, OUTCOMES.get(event));
    else if (event === "playbook_on_stats" || ("plays" in document && "stats" in document)) {
        const stats = Object.entries(object(document.stats));
        events.stats(stats.map(([host, counters]) => rowOf(host, (column) => object(counters)[column])));
    }
}
function documentSelection(events) {
    const task = { hosts: each(reader_RESULT), task: NAMED };
    const onPage = [];
    const play = {
        // In the artifact, a play and a task are only their names.
        play: {
            ...NAMED,
            take: (value) => typeof value === "object" && events.play(results_text(object(value).name), {}),
        },
        tasks: each({
            keys: { ...task, ...leaves("task_action") },
            take: (value) => {
                const own = object(value);
                if ("hosts" in own)
                    readTask(own, events);
                else
                    events.action(results_text(own.task), results_text(own.task_action));
            },
        }),
    };
    return {
        keys: {
            ...leaves("_event custom_stats event uuid runner_ident status_color previous"),
            stdout: each({ take: (line) => events.output(results_text(line)) }),
            command: each({}),
            ...task,
            play: NAMED,
            plays: each({ keys: play }),
            stats: each(each({})),
            event_data: EVENT_DATA,
            count: {},
            results: each({
                keys: { ...leaves("event uuid counter stdout"), event_data: EVENT_DATA },
                take: (value) => typeof object(value).event === "string" && onPage.push(object(value)),
            }),
        },
        take(value) {
            const document = object(value);
            if (onPage.length === 0)
                readDocument(document, events);
            else
                for (const event of events.page(document.count, onPage.splice(0)))
                    readRunnerEvent(results_text(event.event), event, events);
        },
    };
}
function parsed(line) {
    try {
        return JSON.parse(line);
    }
    catch {
        return undefined;
    }
}
/** Reads the json callbacks' output, and the events of ansible-runner, ansible-navigator and AWX, and passes over any other JSON. */
class JsonReader {
    #events;
    #scanner;
    constructor(events) {
        this.#events = events;
        this.#scanner = new JsonScanner(documentSelection(events));
    }
    static beginsAsAnsibles(line) {
        return /^\{"(?:_event|custom_stats)"|^\{"uuid": "[^"]*", "counter"/.test(line);
    }
    get isInDocument() {
        return this.#scanner.unfinished !== undefined;
    }
    /** Whether a document is open that began as one of Ansible's. */
    get isInAnsibles() {
        const { unfinished } = this.#scanner;
        return (unfinished !== undefined &&
            ("_event" in unfinished ||
                "custom_stats" in unfinished ||
                "runner_ident" in unfinished ||
                "previous" in unfinished ||
                "status_color" in unfinished));
    }
    /** Returns false where the text is no JSON. */
    push(line, hasMore) {
        // An event on a line of its own is the common case, for which the built-in parser is much faster.
        const event = !hasMore && !this.isInDocument && line.endsWith("}") ? parsed(line) : undefined;
        if (!event || "plays" in event || "results" in event)
            return this.#scanner.push(line, hasMore);
        readDocument(event, this.#events);
        return true;
    }
}

// EXTERNAL MODULE: ./src/readers/logs/logged-run.ts + 3 modules
var logged_run = __webpack_require__(29311);
;// CONCATENATED MODULE: ./src/readers/logs/text/body.ts

/** The text of a result that is printed over several lines. */
class Body {
    parsed;
    line;
    /** From the line above it. */
    exception;
    text;
    /** Its JSON has been opened and not yet closed. */
    isOpen;
    #isWanted;
    constructor(parsed, line, exception) {
        const rest = parsed.rest.trimEnd();
        this.parsed = parsed;
        this.line = line;
        this.exception = exception;
        this.text = rest;
        this.isOpen = rest.includes("> {") && !rest.endsWith("}") && rest.length < lines/* LONGEST_LINE */.i2 / 2;
        this.#isWanted = !rest.endsWith("}");
    }
    add(line) {
        // The debug callback prints a result's message after its JSON. Anything else there is about other hosts.
        if (line === "MSG:")
            this.#isWanted = true;
        if (this.#isWanted && this.text.length < lines/* LONGEST_LINE */.i2)
            this.text += `\n${line}`;
        // A prefix that varies in a way of its own is still on the line.
        if (this.isOpen && (line.startsWith("}") || /\S \}$/.test(line)))
            [this.isOpen, this.#isWanted] = [false, false];
    }
}

;// CONCATENATED MODULE: ./src/readers/logs/run-parser.ts









const MOST_ACTIONS = 20_000;
/** The lines that have one prefix, which are those of one Ansible after another. */
class RunParser {
    prefix;
    /** Its prefix varies in a way that `Prefix` does not know, so it takes any line that has no other place. */
    isLoose = false;
    /** The last result goes on over further lines, which may quote another run. */
    isInResult = false;
    /** Its run is told in JSON, so a line of JSON is no task's output. */
    isJson = false;
    #context;
    /** The last result, while its fields are being read. */
    #open;
    /** One result is enough to tell what kind of task it is. */
    #sampled;
    /** Ansible has announced a check, and its first play is still to come. */
    #isCheckAnnounced = false;
    #run;
    #recap;
    #body;
    #json;
    /** After the debug callback's "MSG:", a task's output stands at the margin, just as Ansible's own does. */
    #isUnderHeading = false;
    /** Before 2.19, the line above a result may hold its only reason (plugins/callback/__init__.py). */
    #exception;
    /** As it was when the last ad-hoc result began. */
    #isAdHocInDoubt = false;
    #lastHost = "";
    #lastLine = 0;
    constructor(prefix, context) {
        this.prefix = prefix;
        this.#context = context;
    }
    get isPlaying() {
        return this.#run !== undefined && (!this.#recap || this.#recap.mayBeQuoted);
    }
    get isInRecap() {
        return this.#recap !== undefined;
    }
    get isInDocument() {
        return this.#json?.isInDocument ?? false;
    }
    get body() {
        return this.#body;
    }
    read(parsed) {
        if (parsed.kind === "heading") {
            this.#isUnderHeading = this.isInResult = this.#run !== undefined && !this.#recap;
            return;
        }
        if (parsed.kind === "exception") {
            this.#exception = parsed.text;
            return;
        }
        if (parsed.kind === "ad-hoc" && this.#isUnderHeading)
            return;
        this.endBody();
        if (this.#recap)
            this.#endRecap(parsed.kind === "task" || parsed.kind === "result" || parsed.kind === "recap");
        const wasUnderHeading = this.#isUnderHeading;
        this.#isUnderHeading = this.isInResult = false;
        this.#lastLine = this.#context.line;
        if (parsed.kind === "result" || parsed.kind === "ad-hoc")
            this.#readResult(parsed);
        else if (parsed.kind === "task") {
            this.#placeLateTerms();
            this.#running().startTask(parsed.text, { isHandler: parsed.isHandler, isMarked: parsed.isCheck });
        }
        else if (parsed.kind === "play")
            this.#startPlay(parsed.text, { isMarked: parsed.isCheck, mayBeQuoted: wasUnderHeading });
        else if (parsed.kind === "recap")
            this.#startRecap(wasUnderHeading);
        else if (parsed.kind === "no-hosts")
            this.#noteNoHosts();
        else if (parsed.kind === "aborted")
            this.#run?.noteAbort();
        else if (parsed.kind === "ignoring")
            this.#run?.forgive(this.#lastHost);
        else if (parsed.kind === "error")
            this.#noteError(parsed.text, wasUnderHeading);
        this.#exception = undefined;
    }
    /** Takes every line, since any may go on with the last result. `start` is where its prefix ends. */
    continueResult(line, start) {
        if (this.#open?.outline.add(line, start) === false)
            this.#endOutline();
        if (this.isInResult && line[start] === "}")
            this.isInResult = false;
    }
    readRemark(remark) {
        if (this.isPlaying && this.#run?.hasPlay)
            this.#run.noteRemark(remark);
        else if (remark.kind === "check")
            this.#isCheckAnnounced = true;
        else if (remark.kind === "playbook")
            this.#context.unmatched.startPlaybook();
    }
    /** `label` is the host's name, after a prefix if that could not be taken off. */
    readRow(label, counters, isBare) {
        const [recap, run] = [this.#recap, this.#run];
        if (!recap || !run)
            return;
        const name = isBare && !this.isLoose ? label.trim() : run.hostAtEndOf(label.trim());
        const row = (0,logs_recap/* parseCounters */.bp)((0,lines/* detached */.ht)(name), counters);
        const namesake = recap.byName.get(row.name);
        // A script that prints the rows again, further down, has not found more hosts.
        if (namesake && (0,logs_recap/* isSameRow */.V2)(namesake, row) && this.#context.line > this.#lastLine + 1)
            return;
        recap.rows.push(row);
        recap.byName.set(row.name, row);
        recap.widths = [recap.widths[1], counters.match(/=[\d*$]/g)?.length ?? 0];
        this.#lastLine = this.#context.line;
    }
    /** "included: FILE for web01, web02", and perhaps a loop's item. */
    readInclude(text) {
        const [label = ""] = text.split(" => (item=", 1);
        this.#run?.noteInclude(label
            .slice(label.lastIndexOf(" for ") + " for ".length)
            .trimEnd()
            .split(", "));
    }
    /** Returns false where the text is no JSON after all. */
    readJson(text, hasMore) {
        this.endBody();
        this.#json ??= new JsonReader(this.#events());
        const wasAnsibles = this.#json.isInAnsibles;
        const isJson = this.#json.push(text, hasMore);
        if (!isJson && (wasAnsibles || JsonReader.beginsAsAnsibles(text)))
            this.#noteTornJson();
        return isJson;
    }
    /** `unterminated` is the log's last line, if that has no line end. */
    end(unterminated = "") {
        if (this.#json?.isInAnsibles)
            this.#noteTornJson();
        this.endBody(true);
        if (this.#run && this.#recap && unterminated)
            this.#run.isTorn ||= this.#isTornRow(this.#recap, unterminated);
        if (this.#recap)
            this.#endRecap(false);
        this.#endRun();
    }
    /** A lost event may be the one that told of a dead host. */
    #noteTornJson() {
        if (this.#run)
            this.#run.isTorn = true;
        else
            this.#context.summary.noteFlaw("torn", this.#context.line);
    }
    #isTornRow({ widths: [before, last] }, unterminated) {
        const gap = this.#context.line - this.#lastLine;
        if (gap === 0)
            return last < (before || 7);
        return gap === 1 && /\S {2,26}(?:: ?o?k?)?$| : ok=/.test(unterminated.slice(0, 700));
    }
    #running(hasStart = false, firstPlay) {
        if (!this.#run) {
            this.#run = new logged_run/* LoggedRun */.s(this.#context.line, hasStart, this.#context.summary.isKnownCheck === true);
            this.#context.pulls.addRun(this.prefix.origin, this.#run, firstPlay);
        }
        return this.#run;
    }
    #startPlay(name, { isMarked = false, mayBeQuoted = false, pattern = name }) {
        const { commands, unmatched, summary } = this.#context;
        const run = this.#running(true, name);
        if (!run.hasPlay && !run.isCheckout) {
            const launch = run.isPull ? run.launch : commands.next();
            const isSettled = launch.isInDoubt && summary.isKnownCheck !== undefined;
            if (this.#isCheckAnnounced)
                run.setLaunch({ ...launch, isCheck: true, isInDoubt: false });
            else
                run.setLaunch(isSettled ? { ...launch, isInDoubt: false } : launch);
            this.#isCheckAnnounced = false;
        }
        run.startPlay(name, unmatched.takeForPlay(pattern, run.launch.limit ?? summary.limit), { mayBeQuoted, isMarked });
    }
    /** A warning comes on standard error, which a CI system may save a little later than the play's banner. */
    #placeLateTerms() {
        const { unmatched, summary } = this.#context;
        if (!unmatched.hasPending)
            return;
        const play = this.#run?.freshPlay;
        if (play === undefined)
            unmatched.settle();
        else
            this.#run?.addTerms(unmatched.takeForPlay(play, this.#run.launch.limit ?? summary.limit));
    }
    #noteNoHosts() {
        this.#placeLateTerms();
        this.#run?.noteNoHosts();
    }
    #readResult(parsed) {
        const { host, outcome, rest } = parsed;
        this.#lastHost = host;
        this.isInResult = rest !== "" && /(?:\{|>|changed=\w+) ?$/.test(rest.slice(-16));
        if (parsed.kind === "result")
            this.#running();
        else
            this.#isAdHocInDoubt = this.#context.commands.isAdHocInDoubt;
        if (parsed.kind === "ad-hoc" || outcome === "failed" || outcome === "unreachable")
            this.#body = new Body(parsed, this.#context.line, this.#exception);
        else if (this.#run)
            this.#readSuccess(this.#run, parsed);
    }
    /** A result that is ok, changed or skipped. */
    #readSuccess(run, { host, delegate, outcome, rest }) {
        const { banner } = run;
        const isItem = isLoopItem(rest);
        const isSkipped = outcome === "skipped";
        const isWorthReading = rest !== "" && (isSkipped || banner !== this.#sampled || result_fields/* WORTH_READING */._m.test(rest));
        const fields = isWorthReading && !this.isInResult ? fieldsOnLine(rest) : undefined;
        const result = {
            action: this.#actionOf(banner),
            host,
            delegate,
            outcome,
            isCounted: !isItem,
            isItem,
            mayBeUnchecked: isSkipped && !fields && !this.isInResult,
        };
        run.add(result);
        if (rest === "")
            return;
        if (!isSkipped)
            this.#sampled = banner;
        if (this.isInResult)
            this.#open = { result, outline: new Outline(rest, run.work.hasFailures(host)) };
        else if (fields)
            run.addFields(result, fields, false);
        // The debug callback prints the message after the result, which leaves that empty.
        else if (rest.endsWith("=> {}"))
            run.addFields(result, {}, true);
    }
    #endOutline() {
        if (!this.#open)
            return;
        const { result, outline } = this.#open;
        this.#open = undefined;
        this.#run?.addFields(result, outline.fields, outline.isWhole);
    }
    #actionOf({ heading }) {
        const { actions } = this.#context;
        return (actions.size > 0 && actions.get(heading.title)) || undefined;
    }
    endBody(isLast = false) {
        this.#endOutline();
        if (!this.#body)
            return;
        const { parsed, text, line, isOpen, exception } = this.#body;
        const isAdHocInDoubt = this.#isAdHocInDoubt;
        const { host, delegate, outcome, rest } = parsed;
        const error = outcome === "failed" || outcome === "unreachable" ? (0,text_messages/* errorIn */.Kd)(text, exception) : undefined;
        const isChanged = (0,text_messages/* saysChanged */.Zl)(text);
        const result = {
            action: this.#run && this.#actionOf(this.#run.banner),
            hasChanged: outcome === "changed" || (outcome === "ok" && isChanged),
            host,
            delegate,
            outcome,
            isCounted: true,
            error,
            isItem: isLoopItem(rest),
            saysChanged: isChanged,
            mayBeUnchecked: true,
            fields: outcome === "unreachable" ? undefined : fieldsIn(text),
        };
        this.#body = undefined;
        if (parsed.kind === "result")
            this.#run?.add(result);
        else {
            const run = this.#context.pulls.addResult(this.prefix.origin, line, result, text);
            run.isTorn ||= isLast && isOpen;
            run.mayBeCheck ||= isAdHocInDoubt;
        }
    }
    #noteError(message, mayBeQuoted = false) {
        if (this.#run && !mayBeQuoted && !this.#run.mayHoldQuotedPlay && message.startsWith("ERROR! the role "))
            this.#run.missingRole = (0,lines/* detached */.ht)(message);
        // From 2.19 every failed task has such a line, even one that is ignored, and its message follows unindented
        // (utils/display.py).
        if (message.startsWith("[ERROR]: Task failed"))
            this.#isUnderHeading = this.isInResult = this.#run !== undefined;
        else if (this.#run)
            this.#run.error = (0,lines/* detached */.ht)(message);
        else
            this.#context.strayError((0,lines/* detached */.ht)(message), this.prefix);
    }
    #startRecap(isUnderHeading) {
        this.#placeLateTerms();
        const mayBeQuoted = this.#running().mayHoldQuotedPlay || isUnderHeading;
        this.#recap = { rows: [], byName: new Map(), mayBeQuoted, widths: [0, 0] };
    }
    /** A recap that a task printed gives itself away: the run goes on after it, or it does not cover the run so far. */
    #endRecap(runGoesOn) {
        const [{ rows, mayBeQuoted }, run] = [this.#recap, this.#run];
        this.#recap = undefined;
        if (mayBeQuoted && (runGoesOn || run.hostsNotInRecap(rows).length > 0))
            run.disown(rows);
        else
            this.#endRun(rows);
    }
    #endRun(rows) {
        if (!this.#run)
            return;
        this.#run.rows = rows;
        this.#context.summary.hasSilentPlay ||= this.isJson && this.#run.hasPlayWithoutTask;
        if (!this.#run.isCheckout)
            this.#context.summary.addPlaybook(this.#run, this.#lastLine);
        this.#run = undefined;
        this.isJson = this.isLoose = false;
    }
    #events() {
        let handler;
        const running = (hasStart = false, firstPlay) => {
            if (this.#recap)
                this.#endRecap(false);
            this.isJson = true;
            this.#lastLine = this.#context.line;
            return this.#running(hasStart, firstPlay);
        };
        return {
            restart: () => {
                if (this.#recap)
                    this.#endRecap(false);
                this.#endRun();
                running(true);
                this.#context.unmatched.startPlaybook();
            },
            play: (name, banner) => {
                running(true, name);
                this.#startPlay(name, banner);
            },
            noHosts: () => running().noteNoHosts(),
            task: (name, banner) => running().startTask(name, banner ?? { isHandler: name === handler, isEvent: true }),
            unmatched: (term) => this.#context.unmatched.add(term),
            remark: (remark) => this.readRemark(remark),
            command: (line) => void this.#context.commands.read(line),
            skippedItem: (fields) => running().noteWords(fields),
            handler: (name) => {
                handler = name;
            },
            result: (result) => running().add(result),
            error: (message) => this.#noteError(message),
            unparsedSource: (source) => this.#context.summary.noteUnparsed(source),
            action: (title, action) => {
                const { actions } = this.#context;
                if (!actions.has(title) && actions.size < MOST_ACTIONS)
                    actions.set((0,lines/* detached */.ht)(title), (0,lines/* detached */.ht)(action));
                else if (actions.has(title) && actions.get(title) !== action)
                    actions.set(title, "");
            },
            output: (line) => this.#context.embedded(line),
            aside: (line) => void this.#context.summary.records.read(line, this.#context.line),
            page: (total, events) => this.#context.summary.pages.add(total, events),
            stats: (rows) => {
                running(rows.length === 0);
                this.#endRun(rows);
            },
        };
    }
}

;// CONCATENATED MODULE: ./src/readers/logs/text/prefix.ts
const NUMBER = String.raw `(?!\d+\.\d+\.\d+\.\d)\d(?:[\d:.,/T_-]{0,40}\d)?(?:Z|\+\d\d:?\d\d|m?s)?`;
const CALENDAR = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Mon|Tue|Wed|Thu|Fri|Sat|Sun|AM|PM";
const LEVEL = "DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|CRITICAL|debug|info|notice|warn(?:ing)?|error|stdout|stderr";
/**
 * What changes from line to line of one writer: times, counters and levels, with their padding.
 * A number that is part of a name (`web-1`, `p=15311`, `ansible-pull[2210]`, an address) tells writers apart.
 */
const VARYING = String.raw ` {0,12}(?<![\w.=#-]|\w\[)(?:${NUMBER}|${CALENDAR}|${LEVEL})(?!\w)`;
const ANY_VARYING = new RegExp(VARYING);
const NEXT_VARYING = new RegExp(VARYING, "y");
/** The shape of what a CI system, a logger or a wrapper puts before each line. It knows no vendor. */
class Prefix {
    /** The same for all lines of one writer. */
    key;
    /** The same for all processes on one machine. */
    origin;
    #literals;
    constructor(sample) {
        this.#literals = sample.split(ANY_VARYING);
        this.key = this.#literals.join("\0");
        this.origin = this.key.replace(/\bp=\d+|\[\d+\]/g, "").trim();
    }
    /** Where the prefix ends in a line, or -1 if the line has another. */
    endIn(line) {
        if (this.key === "")
            return 0;
        let at = 0;
        for (let index = 0; index < this.#literals.length; index++) {
            if (index > 0) {
                NEXT_VARYING.lastIndex = at;
                if (!NEXT_VARYING.test(line))
                    return -1;
                at = NEXT_VARYING.lastIndex;
            }
            const literal = this.#literals[index];
            if (!line.startsWith(literal, at))
                return -1;
            at += literal.length;
        }
        return at;
    }
}

;// CONCATENATED MODULE: ./src/readers/logs/parsers-by-prefix.ts



/** More writers at once than any parallel build has. A log of a year has a parser for every process. */
const MOST_PLAYING = 512;
const MOST_IDLE = 32;
const WITHIN_RUN = new Set(["task", "result", "recap", "no-hosts", "aborted"]);
/** Sorts the lines of a log by their prefix, since parallel builds and concurrent runs interleave theirs. */
class ParsersByPrefix {
    /** The one that took the last line. */
    current;
    #context;
    #byKey = new Map();
    constructor(context) {
        this.#context = context;
        this.current = this.#open(new Prefix(""));
    }
    /** The parser for a line with this prefix, or none if the line is only part of what a task printed. */
    forParsed(parsed, sample) {
        const { kind } = parsed;
        const isSameWriter = this.current.prefix.endIn(sample) === sample.length;
        if (isSameWriter && (this.current.isPlaying || this.#byKey.size === 1))
            return this.current;
        const prefix = isSameWriter ? this.current.prefix : new Prefix(sample);
        const own = this.#byKey.get(prefix.key);
        if (own?.isPlaying)
            return own;
        const playing = this.#where((parser) => parser.isPlaying);
        if (playing.some((parser) => quotes(parser, sample)))
            return undefined;
        if (this.current.body && this.current.isInResult && isIndented(this.current, sample))
            return undefined;
        const latest = this.current.isPlaying ? this.current : playing.at(-1);
        if (kind === "heading" || kind === "ignoring")
            return latest ?? own;
        if (kind === "exception")
            return own ?? latest;
        if (kind === "json" && latest && !latest.isJson)
            return undefined;
        // With standard error under another prefix, an error that ends a run shows as that run's missing recap.
        if (kind === "error" && latest && prefix.origin !== latest.prefix.origin)
            return latest;
        const canStart = !WITHIN_RUN.has(kind);
        if (latest && (canStart ? kind === "play" && latest.isLoose : !own?.isInRecap)) {
            if (isInPassing(parsed, latest, sample))
                return undefined;
            latest.isLoose = true;
            return latest;
        }
        return own ?? this.#open(new Prefix((0,lines/* detached */.ht)(sample)));
    }
    /** The parser for a remark with this prefix. One with any other prefix is part of what a task printed. */
    forRemark({ kind }, sample) {
        const { current } = this;
        if (current.prefix.endIn(sample) === sample.length)
            return current;
        const { key, origin } = new Prefix(sample);
        const own = this.#byKey.get(key);
        if (kind === "check" || kind === "playbook") {
            const isQuoted = current.isPlaying && quotes(current, sample);
            return isQuoted ? undefined : (own ?? this.#open(new Prefix((0,lines/* detached */.ht)(sample))));
        }
        // In a log_path file, a worker may write under its own process number.
        return own ?? (/\bp=\d/.test(sample) && origin === current.prefix.origin ? current : undefined);
    }
    /** Of the parsers that wait for such a line, the one with the longest prefix that it has. */
    forLine(line, waits) {
        if (waits(this.current) && this.current.prefix.endIn(line) > 0)
            return this.current;
        let [best, longest] = [undefined, -1];
        for (const parser of this.#byKey.values()) {
            const end = waits(parser) ? parser.prefix.endIn(line) : -1;
            if (end > longest)
                [best, longest] = [parser, end];
        }
        return best;
    }
    end(unterminated) {
        for (const parser of this.#byKey.values())
            parser.end(unterminated);
    }
    #where(test) {
        return [...this.#byKey.values()].filter(test);
    }
    #open(prefix) {
        const idle = this.#where((parser) => !parser.isPlaying && !parser.isInDocument);
        const [oldest] = idle.length >= MOST_IDLE ? idle : this.#byKey.size >= MOST_PLAYING ? this.#byKey.values() : [];
        if (oldest) {
            oldest.end();
            this.#byKey.delete(oldest.prefix.key);
        }
        const parser = new RunParser(prefix, this.#context);
        this.#byKey.set(prefix.key, parser);
        return parser;
    }
}
function isIndented({ prefix }, sample) {
    return /^\s[\s'-]*$/.test(sample.slice(Math.max(prefix.endIn(sample), 0)));
}
/** A task's output has the parser's prefix and then more, or none where log_path prefixes only a first line. */
function quotes(parser, sample) {
    const { prefix, isInResult } = parser;
    if (isIndented(parser, sample))
        return true;
    if (!isInResult || parser.isLoose)
        return false;
    return prefix.endIn(sample) >= 0 || sample === "" || (/^\s/.test(sample) && /^\0.* p=\d/.test(prefix.key));
}
/**
 * Ansible's words in the middle of a warning or a line of -vvv, as opposed to after a time or a tag.
 * Word of a dead host is never let go.
 */
function isInPassing(parsed, parser, sample) {
    const end = parser.prefix.endIn(sample);
    if (end < 0 || parser.isLoose || (parsed.kind === "result" && parsed.outcome === "unreachable"))
        return false;
    const { key } = new Prefix(sample.slice(end));
    return key.includes(" ") && !key.slice(0, 2).includes("\0");
}

// EXTERNAL MODULE: ./src/readers/logs/pulls.ts
var pulls = __webpack_require__(90522);
;// CONCATENATED MODULE: ./src/readers/logs/log-parser.ts









/** Other programs print "[ERROR]:" too. */
const ABOUT_ANSIBLE = /^[^[]|\b(?:play(?:book)?s?|inventory|vault|roles?|tasks?|module|action|handler|YAML|hosts|Unexpected Exception|User interrupted|dead state)\b/i;
const BANNERS = new Set(["play", "task", "recap", "aborted"]);
const MOST_JOINED = 8;
const ZONED_TIME = /(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d):[\d.,]+ ?(Z|[+-]\d\d:?\d\d)/;
/** Reads Ansible's output as it arrives, live or saved, in any of its formats and under any prefix. */
class LogParser {
    /** Complete once the log has ended. */
    summary;
    pulls;
    #context;
    #parsers;
    #lines = new lines/* Lines */.qo({
        line: (text, hasMore) => {
            this.#context.line++;
            if (this.summary.records.read(text, this.#context.line))
                return;
            let rest = text;
            for (let joined = 0; rest !== undefined && joined <= MOST_JOINED; joined++) {
                this.#read(rest, hasMore);
                [rest, this.#runOn] = [this.#runOn, undefined];
            }
        },
        more: (text, hasMore) => {
            if (this.#overflowsInto?.readJson(text, hasMore) === false || !hasMore)
                this.#overflowsInto = undefined;
        },
    });
    /** The parsers that are in the middle of a JSON document or of a result. */
    #waiting = new Set();
    #overflowsInto;
    /** What followed a banner on its line. */
    #runOn;
    /** Reads the text that ansible-navigator's artifact holds. */
    #embedded;
    #inventoryWarning;
    #previous = "";
    /** The unixy callback is writing. */
    #isCondensed = false;
    constructor(summary = new log_summary/* LogSummary */.fm(), actions = new Map()) {
        this.summary = summary;
        this.pulls = new pulls/* Pulls */.z(summary);
        this.#context = {
            summary,
            pulls: this.pulls,
            line: 0,
            commands: new Commands(),
            unmatched: summary.unmatched,
            actions,
            embedded: (line) => {
                this.#embedded ??= new LogParser(summary, actions);
                this.#embedded.#context.line = Math.max(this.#embedded.#context.line, this.#context.line - 1);
                this.#embedded.push(`${line}\n`);
            },
            strayError: (message, { origin }) => {
                if (!ABOUT_ANSIBLE.test(message))
                    return;
                this.#context.commands.skip();
                this.pulls.addError(origin, this.#context.line, message);
                summary.noteFlaw("stopped", this.#context.line, message);
            },
        };
        this.#parsers = new ParsersByPrefix(this.#context);
    }
    /** The last recap, which includes all earlier playbooks of the same command. */
    get recap() {
        return this.summary.last?.recap;
    }
    push(text) {
        this.#lines.push(text);
    }
    end() {
        this.#parsers.end(this.#lines.end());
        this.pulls.end();
        if (this.summary.pages.isShort)
            this.summary.noteFlaw("missing-page", 1);
        this.summary.unmatched.settle();
        this.#embedded?.end();
    }
    /** The statuses, where the log is of one command: a host that its first playbook skips may be used by its second. */
    findings(exitedZero = false) {
        const { last, ifExitedZero } = this.summary;
        const hosts = new Map([...this.summary.hosts, ...(exitedZero ? ifExitedZero : [])]);
        return new Map([...hosts].map(([name, worst]) => {
            const { recap: _, ...finding } = (worst.status === "untouched" && last?.findings.get(name)) || worst;
            return [name, finding];
        }));
    }
    #read(line, hasMore) {
        if (this.#inventoryWarning)
            this.#continueWarning(line);
        const { current } = this.#parsers;
        const start = current.isPlaying ? current.prefix.endIn(line) : -1;
        const result = start < 0 ? undefined : resultAt(line, start);
        current.continueResult(line, start);
        if (result)
            this.#deliver(current, result);
        else if (start >= 0 && line.startsWith("included: ", start))
            current.readInclude(line);
        else if (this.#waiting.size > 0)
            this.#continue(line, hasMore);
        else if (start < 0 || !current.isInResult || !isInsideJson(line, start))
            this.#interpret(line, hasMore);
        this.#previous = line;
    }
    #continue(line, hasMore) {
        const parser = this.#waiterFor(line);
        const start = parser?.prefix.endIn(line) ?? -1;
        const text = start > 0 ? line.slice(start) : line;
        const mayBeItsOwn = start >= 0 || /^\s*["{}[\]]/.test(line);
        if (parser?.isInDocument && mayBeItsOwn && this.#readJson(parser, text, hasMore))
            return;
        if (isInsideJson(text, 0) || !this.#interpret(line, hasMore))
            parser?.body?.add(text);
    }
    /** log_path prefixes only the first line of a message, so a line with no known prefix follows on from the last. */
    #waiterFor(line) {
        const { current } = this.#parsers;
        if (this.#waiting.size === 1 && this.#waiting.has(current))
            return current;
        for (const parser of this.#waiting)
            if (!parser.body && !parser.isInDocument)
                this.#waiting.delete(parser);
        const own = this.#parsers.forLine(line, (parser) => this.#waiting.has(parser));
        return own ?? (this.#waiting.has(current) ? current : undefined);
    }
    /** Returns whether the line was Ansible's own, and no part of a result. */
    #interpret(line, hasMore) {
        const parsed = (this.#isCondensed && condensedResultOf(line)) || parseLine(line);
        if (!parsed) {
            if (!this.#parsers.current.isInResult)
                this.#findRunOn(line, this.#parsers.current);
            if (line !== "")
                this.#readOther(line);
            return false;
        }
        if (parsed.kind === "row")
            return this.#readRow(line, parsed.at, parsed.text);
        if (parsed.kind === "json" && this.#parsers.current.body?.isOpen)
            return false;
        const sample = this.#prefixOf(line, parsed);
        const parser = this.#parsers.forParsed(parsed, sample);
        if (parsed.kind === "pull" || parsed.kind === "unchanged" || parsed.kind === "unmatched") {
            if (parser)
                this.#readAside(parsed.kind, parsed.text, sample, parser);
            return parser !== undefined;
        }
        if (!parser)
            return false;
        if (BANNERS.has(parsed.kind) || parsed.kind === "ad-hoc")
            this.summary.dates.readStamp(sample);
        if (parsed.kind === "unparsed") {
            // A task's output may quote the warning of another run.
            if (parser.isInResult)
                return false;
            this.#inventoryWarning = { warning: new InventoryWarning(), prefix: new Prefix(sample) };
            this.#continueWarning(line);
            return true;
        }
        if (parsed.kind === "json") {
            return (parser.isJson || !parser.isPlaying) && this.#readJson(parser, line.slice(parsed.at), hasMore);
        }
        if (parsed.kind === "play") {
            this.#endCheckouts();
            this.#isCondensed = parsed.text.startsWith("Executing playbook ");
        }
        this.#deliver(parser, parsed);
        if (BANNERS.has(parsed.kind))
            this.#findRunOn(line, parser);
        return parsed.kind !== "heading";
    }
    /** A line that has no place in Ansible's grammar may be a remark at -vv, or the command of the next run. */
    #readOther(line) {
        const { current } = this.#parsers;
        if (!current.body?.isOpen)
            this.summary.dates.readOther(line);
        const found = remarkIn(line);
        if (found) {
            this.#parsers.forRemark(found.remark, line.slice(0, found.at))?.readRemark(found.remark);
            return;
        }
        const isInRun = current.isPlaying && !current.isInRecap;
        if (current.body?.isOpen || (isInRun && (current.isInResult || current.prefix.endIn(line) >= 0)))
            return;
        const pull = this.#context.commands.read(line);
        if (pull)
            this.pulls.addCommand(pull);
    }
    #findRunOn(line, { prefix }) {
        const at = runOnAt(line);
        if (at < 0)
            return;
        const rest = line.slice(at);
        this.#runOn = prefix.endIn(rest) >= 0 ? rest : line.slice(0, Math.max(prefix.endIn(line), 0)) + rest;
    }
    #continueWarning(line) {
        if (!this.#inventoryWarning)
            return;
        const { warning, prefix } = this.#inventoryWarning;
        if (warning.add(line.slice(Math.max(prefix.endIn(line), 0))))
            return;
        this.#inventoryWarning = undefined;
        if (warning.source)
            this.summary.noteUnparsed(warning.source);
    }
    /** In a log_path file, the prefix of a cow's banner is on the top of its balloon. */
    #prefixOf(line, { at }) {
        const isBalloon = at === 0 && /^[</(] /.test(line) && this.#previous.length < 600 && this.#previous.endsWith("__");
        return isBalloon ? this.#previous.slice(0, Math.max(this.#previous.lastIndexOf(" _"), 0)) : line.slice(0, at);
    }
    #deliver(parser, parsed) {
        parser.read(parsed);
        this.#turnTo(parser);
    }
    #turnTo(parser) {
        this.#parsers.current = parser;
        if (parser.body || parser.isInDocument)
            this.#waiting.add(parser);
        else if (this.#waiting.size > 0)
            this.#waiting.delete(parser);
    }
    #readJson(parser, text, hasMore) {
        const isJson = parser.readJson(text, hasMore);
        if (isJson)
            this.summary.dates.readJson(text);
        if (isJson && hasMore)
            this.#overflowsInto = parser;
        this.#turnTo(parser);
        return isJson;
    }
    #readRow(line, at, counters) {
        const own = this.#parsers.forLine(line, (parser) => parser.isInRecap || parser.isPlaying);
        const parser = own ?? this.#parsers.current;
        parser.readRow(line.slice(own?.prefix.endIn(line) ?? 0, at), counters, own !== undefined);
        return parser.isInRecap;
    }
    /** In a log_path file, each part of a pull has the prefix of a process of its own. */
    #endCheckouts() {
        for (const parser of this.#waiting)
            if (parser.body?.parsed.kind === "ad-hoc" && !parser.body.isOpen)
                parser.endBody();
    }
    /** The lines that stand between runs. */
    #readAside(kind, text, sample, parser) {
        const { line, unmatched } = this.#context;
        if (kind === "unmatched") {
            unmatched.add(text);
            return;
        }
        this.#endCheckouts();
        const { origin } = new Prefix(sample);
        if (kind === "unchanged")
            this.pulls.skip(origin, line);
        else {
            parser.end();
            this.summary.dates.readStamp(sample + text);
            // ansible-pull gives no zone. A prefix that shows the same clock does.
            const [, day, clock, zone] = ZONED_TIME.exec(sample) ?? [];
            this.pulls.start(origin, line, text.trim() + (text.startsWith(`${day} ${clock}`) ? zone : ""));
        }
    }
}


/***/ }),

/***/ 24889:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fm: () => (/* binding */ LogSummary),
  e3: () => (/* binding */ flawOf),
  ju: () => (/* binding */ keepWorst)
});

// EXTERNAL MODULE: ./src/evidence/combine/hosts.ts
var hosts = __webpack_require__(93528);
// EXTERNAL MODULE: ./src/evidence/survey/controller.ts
var controller = __webpack_require__(68434);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/verdict/host-status.ts
var host_status = __webpack_require__(4914);
// EXTERNAL MODULE: ./src/readers/records/printed.ts
var printed = __webpack_require__(52719);
// EXTERNAL MODULE: ./src/readers/logs/check-runs.ts
var check_runs = __webpack_require__(3097);
;// CONCATENATED MODULE: ./src/readers/logs/json/pages.ts
/** Counts the events on pages of AWX's API, each of which says how many the job has in all. */
class EventPages {
    #total = 0;
    #seen = new Set();
    get isShort() {
        return this.#seen.size < this.#total;
    }
    /** Returns the events that no earlier page had, in the order in which they happened. */
    add(total, events) {
        this.#total = Math.max(this.#total, Number(total) || 0);
        const fresh = events.filter(({ counter, uuid }) => this.#seen.size < this.#seen.add(`${counter} ${uuid}`).size);
        return fresh.sort((a, b) => Number(a.counter) - Number(b.counter));
    }
}

// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
// EXTERNAL MODULE: ./src/util/timestamp.ts
var timestamp = __webpack_require__(48512);
;// CONCATENATED MODULE: ./src/readers/logs/log-dates.ts


const ISO = /\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?: ?(?:Z|UTC|[+-]\d\d:?\d\d))?/;
/** As the profile_tasks callback writes it. */
const IN_WORDS = /\b[A-Z][a-z]+day (\d\d [A-Z][a-z]+ \d{4} +\d\d:\d\d:\d\d [+-]\d{4}) \(/;
/** As the json callbacks and ansible-runner write it. */
const IN_JSON = /"(?:start|end|created|_timestamp)": ?"(\d{4}-\d\d-\d\dT[^"]{8,24})"/;
/** When the runs of one log happened, by the log's own timestamps. */
class LogDates {
    #first;
    #last;
    /** Takes what stands before or after one of Ansible's own lines. */
    readStamp(text) {
        const time = (0,timestamp/* parseTimestamp */.E)(ISO.exec(text)?.[0]);
        // Without a zone it may be hours off, and what has been logged has happened.
        if (time)
            this.#note(time.hasZone ? time.date : new Date(Math.min(+time.date, Date.now())));
    }
    readOther(line) {
        const [, text] = (line.includes("day ") && IN_WORDS.exec(line)) || [];
        if (text && Date.parse(text))
            this.#note(new Date(text));
    }
    /** Only the first time is Ansible's for certain. A later one may be part of a host's result. */
    readJson(text) {
        if (!this.#first)
            this.readStamp(IN_JSON.exec(text)?.[1] ?? "");
    }
    /** For a log with no timestamp. */
    fallBackOn(written) {
        if (!this.#first)
            this.#note(written);
    }
    /** Success is never dated later than it happened, and trouble never earlier. */
    of(host) {
        return ((0,model_status/* isHealthy */.Wr)(host) ? this.#first : this.#last)?.toISOString();
    }
    #note(time) {
        if (!this.#first || time < this.#first)
            this.#first = time;
        if (!this.#last || time > this.#last)
            this.#last = time;
    }
}

// EXTERNAL MODULE: ./src/readers/logs/logged-work.ts + 1 modules
var logged_work = __webpack_require__(77378);
// EXTERNAL MODULE: ./src/readers/logs/observations.ts
var observations = __webpack_require__(73007);
// EXTERNAL MODULE: ./src/readers/logs/recap.ts
var recap = __webpack_require__(3477);
// EXTERNAL MODULE: ./src/readers/logs/text/lines.ts
var lines = __webpack_require__(37051);
;// CONCATENATED MODULE: ./src/readers/logs/unmatched-terms.ts

const MOST_TERMS = 20;
/** The terms of a pattern, each with its `!` or `&`. */
function termsOf(pattern) {
    return pattern.split(/[,:]/).map((term) => term.trim());
}
/** Whether the pattern has the term only to leave its hosts out. */
function negates(pattern, term) {
    const terms = termsOf(pattern);
    return terms.includes(`!${term}`) && !terms.includes(term);
}
/** Whether a limit has the term. */
function isInLimit(limit, term) {
    return limit !== undefined && termsOf(limit).some((own) => own.replace(/^[!&]/, "") === term);
}
/** Ansible warns of a term that matches nothing, without its `!`, and without saying which pattern has it. */
class UnmatchedTerms {
    /** The terms of a limit, or of a pattern that a task looked up. */
    outsidePlays = new Set();
    #pending = [];
    #beforePlaybook = [];
    get hasPending() {
        return this.#pending.length > 0;
    }
    add(term) {
        if (this.#pending.length < MOST_TERMS)
            this.#pending.push((0,lines/* detached */.ht)(term.trim()));
    }
    /** Ansible applies the limit before it starts the playbook. */
    startPlaybook() {
        if (this.hasPending)
            this.#beforePlaybook = this.#pending.splice(0);
    }
    /** The terms of the play that starts now. `pattern` is its name where the log has no more, as it is for a play with no name. */
    takeForPlay(pattern, limit) {
        const terms = this.#pending.splice(0).filter((term) => !negates(pattern, term));
        const ofLimit = terms.filter((term) => isInLimit(limit, term) && !termsOf(pattern).includes(term));
        this.#keep([...this.#beforePlaybook.splice(0), ...ofLimit].filter((term) => !negates(limit ?? "", term)));
        return terms.filter((term) => !ofLimit.includes(term));
    }
    /** No play has followed the pending terms. */
    settle() {
        this.#keep(this.#pending.splice(0));
    }
    #keep(terms) {
        for (const term of terms)
            if (this.outsidePlays.size < MOST_TERMS)
                this.outsidePlays.add(term);
    }
}

;// CONCATENATED MODULE: ./src/readers/logs/log-summary.ts













const MOST_SOURCES = 20;
function keepWorst(findings, name, finding) {
    const known = findings.get(name);
    findings.set(name, known ? (0,hosts/* combineFindings */.g$)([known, finding]) : finding);
}
/** The runs of one log, added up as they end, so that its size depends on the hosts and not on the runs. */
class LogSummary {
    /** Each host's worst status. */
    hosts = new Map();
    /** Delegates that were down, and whether that stopped any host. */
    delegates = new Map();
    dates = new LogDates();
    records = new printed.PrintedRecords();
    /** It is shown each playbook run, once that has ended. */
    onPlaybook;
    pages = new EventPages();
    work = new logged_work/* LoggedWork */.w();
    /** Whether each host was played for real. */
    modes = new Map();
    /** What the user says of the run: whether it was a check, and its limit. */
    isKnownCheck;
    limit;
    unmatched = new UnmatchedTerms();
    /** Whether each host was played through a local connection in all of its runs. */
    isPlayedLocally = new Map();
    /** Addresses that had only local connections, and whose hosts the log does not name. */
    localAddresses = new Set();
    flaws = new Map();
    emptyPlays = new Map();
    partlyMatchedPlays = new Map();
    /** Names that several rows of one recap have. */
    repeatedNames = new Set();
    /** Names that runs have which went on side by side. */
    sharedNames = new Set();
    /** Hosts for which a recap counts an error that no line shows. */
    withHiddenError = new Set();
    /** The json and jsonl callbacks do not say that a play matched no host. It just has no task. */
    hasSilentPlay = false;
    /** The first play that matched hosts and ran no task. */
    idlePlay;
    /** Better findings, for hosts whose failure in the recap may have been rescued. Only the exit code tells. */
    ifExitedZero = new Map();
    unparsedSources = new Set();
    hasPull = false;
    playbookRuns = 0;
    adHocRuns = 0;
    skippedPulls = 0;
    /** The last recap, and what it and its task lines say. */
    last;
    #appearances = new Map();
    constructor(isKnownCheck, limit) {
        this.isKnownCheck = isKnownCheck;
        this.limit = limit;
    }
    /** For a run that has been added already, and whose command came after it. */
    doubt(run) {
        if (run.isCheck || this.isKnownCheck === false)
            return;
        for (const name of run.byHost.keys())
            (0,check_runs/* keepMode */.F7)(this.modes, name, "doubt");
    }
    noteFlaw(kind, line, detail) {
        const known = this.flaws.get(kind);
        if (known)
            known.times++;
        else
            this.flaws.set(kind, { line, times: 1, detail });
    }
    noteUnparsed(source) {
        // Older versions warn that this default does not exist, even for a playbook that needs no inventory.
        if (source !== "/etc/ansible/hosts" && this.unparsedSources.size < MOST_SOURCES)
            this.unparsedSources.add(source);
    }
    addAdHoc(run) {
        this.adHocRuns++;
        if (run.isTorn)
            this.noteFlaw("torn", run.line);
        const findings = (0,observations/* runFindings */.OC)(run, true);
        for (const [name, finding] of findings)
            keepWorst(this.hosts, name, finding);
        this.#addWork(run, findings);
    }
    addPlaybook(run, lastLine) {
        const { rows = [] } = run;
        if (!run.hasStart && run.byHost.size === 0 && rows.length === 0)
            return;
        this.playbookRuns++;
        this.onPlaybook?.(run);
        const flaw = flawOf(run);
        // Scripts and Terraform print the end of a run a second time.
        const isEcho = flaw === "no-start" && rows.every((row) => this.#isCarriedOver(row.name, row));
        if (!isEcho)
            this.records.addRun(run.rows ? (0,words/* namesOf */.eZ)(rows) : run.byHost.keys(), run.rows, lastLine);
        if (flaw && !isEcho)
            this.noteFlaw(flaw, run.line, flaw === "missing-role" ? run.missingRole : run.error);
        this.#addPatterns(run);
        for (const [name, { length }] of (0,collections/* indexBy */.wQ)(rows, (row) => [row.name]))
            if (length > 1)
                this.repeatedNames.add(name);
        this.idlePlay ??= run.idlePlay;
        const findings = (0,observations/* runFindings */.OC)(run);
        this.#addConnections(run, findings);
        for (const [name, finding] of (0,observations/* findingsIfRescued */.Zv)(run))
            this.ifExitedZero.set(name, finding);
        const recap = new Map(rows.map((row) => [row.name, row]));
        for (const [name, finding] of findings) {
            const [row, results, before] = [recap.get(name), run.byHost.get(name), this.#appearances.get(name)];
            if (!results && this.#isCarriedOver(name, row))
                continue;
            keepWorst(this.hosts, name, finding);
            const forgiven = row?.forgiven ?? 0;
            // A command's second playbook counts on from its first.
            if (!flaw && forgiven > (results?.errors ?? 0) + (before?.forgiven ?? 0)) {
                this.withHiddenError.add(name);
                keepWorst(this.hosts, name, { ...(0,host_status/* statusOf */.c)((0,observations/* observeHiddenError */.l7)(results)), recap: finding.recap });
            }
            if (before && before.from < lastLine && run.line < before.to)
                this.sharedNames.add(name);
            this.#appearances.set(name, { from: run.line, to: lastLine, forgiven });
        }
        // `wait_for_connection` and network plugins tell of a dead delegate by a failure.
        const stoppedHosts = rows.some((row) => row.unreachable > 0 || (row.failures > 0 && run.byHost.get(row.name)?.delegateWasDown));
        for (const [name, { outage, isQuoted }] of run.byHost) {
            if (outage && !isQuoted && !findings.has(name) && !this.delegates.get(name)?.stoppedHosts)
                this.delegates.set(name, { finding: (0,host_status/* statusOf */.c)((0,observations/* observeOutage */.qO)(outage)), stoppedHosts });
        }
        this.#addWork(run, findings);
        if (run.rows)
            this.last = { recap, findings };
    }
    /** ansible-pull runs on the host itself, so its local connection is the host's own. */
    #addConnections({ isPull, connections, byHost }, findings) {
        for (const [name, { status }] of findings) {
            if (!isPull && connections.isLocal(name))
                this.isPlayedLocally.set(name, this.isPlayedLocally.get(name) ?? true);
            else if (byHost.has(name) && status !== "untouched")
                this.isPlayedLocally.set(name, false);
        }
        if (!isPull)
            for (const address of connections.unmatchedAddresses)
                this.localAddresses.add(address);
    }
    /** A pull is limited to its own machine, under several names. Its playbook has plays for other machines too. */
    #addPatterns({ isPull, emptyPlays, partlyMatchedPlays, byHost }) {
        if (isPull && [...byHost.keys()].some((name) => !(0,controller/* isController */.d)(name, "localhost")))
            return;
        for (const [name, terms] of emptyPlays)
            this.emptyPlays.set(name, terms);
        if (!isPull)
            for (const [name, terms] of partlyMatchedPlays)
                this.partlyMatchedPlays.set(name, terms);
    }
    #addWork(run, findings) {
        const { isCheck, plays, rows = [] } = run;
        const [shown, unnamed] = [run.finishWork(), new logged_work/* LoggedWork */.w()];
        for (const [name, row] of (0,observations/* numberedRows */.YF)(rows)) {
            // Hosts that share a name share their lines too, so only the recap speaks for each.
            const isShared = this.repeatedNames.has(row.name);
            const earlier = isShared ? undefined : this.last?.recap.get(name);
            const includes = run.includes.get(row.name) ?? 0;
            (isShared ? unnamed : shown).addHidden(name, { row, earlier, includes, plays, isCheck });
        }
        this.work.addAll(shown, (name) => (findings.has(name) && !this.repeatedNames.has(name) ? name : undefined));
        this.work.addAll(unnamed);
        const isSettled = run.mode === "doubt" && this.isKnownCheck !== undefined;
        const mode = isSettled ? (isCheck ? "check" : "real") : run.mode;
        for (const name of findings.keys())
            (0,check_runs/* keepMode */.F7)(this.modes, name, mode);
    }
    /** The recap of a command's second playbook repeats the figures of its first, without their task lines. */
    #isCarriedOver(name, row) {
        const earlier = this.last?.recap.get(name);
        return row !== undefined && earlier !== undefined && !this.repeatedNames.has(name) && (0,recap/* isSameRow */.V2)(row, earlier);
    }
}
function flawOf(run) {
    if (run.isTorn)
        return "torn";
    if (!run.rows)
        return "no-recap";
    if (run.hostsNotInRecap(run.rows).length > 0)
        return "short-recap";
    if (!run.hasStart)
        return "no-start";
    if (run.missingRole)
        return "missing-role";
    return run.rows.length === 0 ? "empty-recap" : undefined;
}


/***/ }),

/***/ 29311:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ LoggedRun)
});

// EXTERNAL MODULE: ./src/readers/logs/text/lines.ts
var lines = __webpack_require__(37051);
;// CONCATENATED MODULE: ./src/readers/logs/connections.ts

const MOST_ADDRESSES = 100_000;
/**
 * Which hosts of a run were played only through a local connection. At -vvv, Ansible prints each connection with its
 * address, and not with its host's name. So a result is matched with the connections of its task.
 */
class Connections {
    /** The command made `local` the default. */
    isLocalByDefault = false;
    /** Each address, and whether all of its connections were local. */
    #addresses = new Map();
    /** Each host that has shown it, and whether all of its connections were local. */
    #hosts = new Map();
    /** Local addresses in tasks that had remote ones too. */
    #amongRemote = new Set();
    #delegates = new Set();
    #localInTask = new Set();
    #remoteInTask = new Set();
    /** Remote connections that no result has followed yet. The free strategy prints other banners in between. */
    #awaited = 0;
    #hasRemote = false;
    #isMixed = false;
    /** The task is a network module, which swapped its local connection for one to the device. */
    #reachesDevice = false;
    /** The local addresses that only an inventory can match with their hosts. */
    get unmatchedAddresses() {
        this.#endTask();
        return [...this.#amongRemote].filter((address) => this.#addresses.get(address) && !this.#hosts.has(address) && !this.#delegates.has(address));
    }
    isLocal(host) {
        return this.#hosts.get(host) ?? this.isLocalByDefault;
    }
    startTask() {
        if (this.#addresses.size === 0)
            return;
        this.#endTask();
        this.#localInTask.clear();
        this.#remoteInTask.clear();
        this.#hasRemote = this.#awaited > 0;
        this.#reachesDevice = false;
    }
    note({ address, via, wasLocal: isSwapped }) {
        if (isSwapped)
            this.#reachesDevice = true;
        if (via === "unknown" && this.#localInTask.has(address))
            return;
        const inTask = via === "local" ? this.#localInTask : this.#remoteInTask;
        if (inTask.has(address) || this.#addresses.size >= MOST_ADDRESSES)
            return;
        inTask.add(address);
        const wasLocal = this.#addresses.get(address);
        if (wasLocal === undefined)
            this.#addresses.set((0,lines/* detached */.ht)(address), via === "local");
        else if (wasLocal && via !== "local")
            this.#addresses.set(address, false);
        if (via === "local")
            return;
        this.#awaited++;
        this.#hasRemote = true;
    }
    /** For a result that was not skipped. */
    noteResult(host, delegate) {
        if (this.#addresses.size === 0)
            return;
        if (this.#awaited > 0)
            this.#awaited--;
        if (delegate !== undefined && this.#addresses.has(delegate))
            this.#delegates.add((0,lines/* detached */.ht)(delegate));
        if (delegate !== undefined || (!this.#hasRemote && this.#localInTask.size === 0))
            return;
        if (this.#reachesDevice) {
            this.#hosts.set(host, false);
            return;
        }
        const isLocal = this.#addresses.get(host) ?? !this.#hasRemote;
        this.#isMixed ||= !isLocal && !this.#addresses.has(host);
        this.#hosts.set(host, isLocal && this.#hosts.get(host) !== false);
    }
    /** A module that ran with no word of a connection used a transport that prints none. */
    noteModule(host) {
        if (this.#addresses.size > 0 && this.#localInTask.size === 0)
            this.#hosts.set(host, false);
    }
    #endTask() {
        if (this.#isMixed)
            for (const address of this.#localInTask)
                this.#amongRemote.add((0,lines/* detached */.ht)(address));
        this.#isMixed = false;
    }
}

;// CONCATENATED MODULE: ./src/readers/logs/host-results.ts

/** What the task lines of one run say of one host. */
class HostResults {
    name;
    /** Its work in this run. Looking that up for each line would be a large part of an audit's time. */
    tally;
    /** It had a result of its own, and was not only a delegate. */
    isTarget = false;
    /** The recap must have a row for it. A skipped `meta` task makes none. */
    needsRow = false;
    /** The least that the recap's `ok` can be. */
    ok = 0;
    /** Some task succeeded that may have needed this host. */
    worked = false;
    /** It gave its facts or was changed, which is as near as a log comes to showing a connection. */
    wasUp = false;
    /** How many of its tasks ran somewhere else, and the last such. */
    bypasses = 0;
    bypass;
    /** How many failures and outages were shown. */
    errors = 0;
    /** Includes that found no file. The recap counts them as failures even where a `rescue` took over. */
    failedIncludes = 0;
    /** It `mayBeReboot` while it is one broken session of a host that was up, with no failed attempt since. */
    outage;
    cameBack = false;
    /** A delegate of one of its tasks was down. */
    delegateWasDown = false;
    failure;
    /** The last play that it had a result in. */
    play = 0;
    /** So far it has been seen only in plays that a task may have printed. */
    mayBeQuoted = false;
    /** A recap that a task printed has confirmed that. */
    isQuoted = false;
    constructor(name) {
        this.name = (0,lines/* detached */.ht)(name);
    }
}

// EXTERNAL MODULE: ./src/verdict/classify.ts
var classify = __webpack_require__(41815);
// EXTERNAL MODULE: ./src/readers/logs/connection-errors.ts
var connection_errors = __webpack_require__(75942);
// EXTERNAL MODULE: ./src/readers/logs/logged-task.ts
var logged_task = __webpack_require__(79954);
// EXTERNAL MODULE: ./src/readers/logs/text/messages.ts
var text_messages = __webpack_require__(18102);
;// CONCATENATED MODULE: ./src/readers/logs/logged-reach.ts
// A log shows no connections. This infers from each result whether its host was reached.





const BAD_TEMPLATE = /includes an option with an undefined variable|Finalization of task args/;
function noteBypass(results, why, task) {
    if (results.bypass?.task === task.number)
        return;
    results.bypasses++;
    results.bypass = { why, task: task.number };
}
function noteOutage(results, messages) {
    const { outage, wasUp, worked } = results;
    if (outage?.mayBeReboot)
        results.outage = { ...outage, mayBeReboot: false };
    if (outage?.message)
        return;
    const message = (0,text_messages/* shortMessage */.Sq)(messages);
    results.outage = { message, wasUp, worked, mayBeReboot: wasUp && !outage && (0,classify/* classify */.L8)(message) === "dropped" };
}
/** A named `debug` or `group_by` succeeds for a dead host too, so success alone does not show that it came back. */
function noteSuccess(results, isChanged, isOnHost) {
    results.worked = true;
    if (isOnHost || isChanged)
        results.wasUp = true;
    if (results.outage && (isOnHost || (isChanged && results.outage.mayBeReboot)))
        [results.outage, results.cameBack] = [undefined, true];
}
/** Notes what a task that was not skipped shows about its host, and about the `peer` that it ran on. Returns its outcome. */
function inferReach(result, task, own, peer) {
    const { host, delegate, outcome, isCounted, action, error } = result;
    own.needsRow = true;
    const runsOn = action ? (0,logged_task/* whereItRuns */.tL)(action) : task.heading.runsOn;
    if (outcome === "ok" || outcome === "changed") {
        if (isCounted)
            own.ok++;
        if (isCounted && own.failure)
            own.failure.isLast = false;
        if (peer !== own)
            noteBypass(own, "delegated", task);
        else if (runsOn === "controller")
            noteBypass(own, "controller-tasks", task);
        if (runsOn !== "controller")
            noteSuccess(peer, outcome === "changed", runsOn === "host");
        return "ok";
    }
    own.errors++;
    // A loop's last line gives the delegate unrendered. Its items have named the real ones.
    if (outcome === "unreachable" && own.delegateWasDown && delegate?.includes("{{"))
        return "unreachable";
    const { messages = [], moduleRan = false, isInclude } = error ?? {};
    if (outcome === "failed" && error && (0,connection_errors/* isDeviceFailure */.rS)(error, host, !own.worked)) {
        noteOutage(own, messages);
        return "unreachable";
    }
    if (outcome === "unreachable" || (error && (0,connection_errors/* isConnectionFailure */.$B)(error, !peer.worked))) {
        noteOutage(peer, messages);
        if (peer !== own)
            own.delegateWasDown = true;
        return peer.outage?.mayBeReboot && task.heading.task("work").effect ? "dropped" : "unreachable";
    }
    const message = (0,lines/* detached */.ht)(messages.slice(0, 2).join("\n").slice(0, 2000));
    if (peer !== own)
        noteBypass(own, "delegated", task);
    else if (isInclude || runsOn === "controller" || BAD_TEMPLATE.test(message))
        noteBypass(own, "failed-early", task);
    else
        own.worked = true;
    if (isInclude)
        own.failedIncludes++;
    own.failure = { task: (0,logged_task/* shortTitle */.HV)(task.heading.title), message, moduleRan, isLast: true };
    return "failed";
}

// EXTERNAL MODULE: ./src/readers/logs/logged-work.ts + 1 modules
var logged_work = __webpack_require__(77378);
// EXTERNAL MODULE: ./src/readers/logs/result-fields.ts
var result_fields = __webpack_require__(3879);
;// CONCATENATED MODULE: ./src/readers/logs/logged-run.ts








const MOST_NOTIFIED = 20;
const MOST_TITLES = 200;
const UNSEEN = new HostResults("");
/** The task lines of one playbook run, or the results of ad-hoc commands. */
class LoggedRun {
    byHost = new Map();
    /** The line of the log that it starts on. */
    line;
    /** Not where the log starts in the middle of it. */
    hasStart;
    /** For each play that matched no host, the terms that Ansible warned of. */
    emptyPlays = new Map();
    /** The same for the plays that matched some hosts. */
    partlyMatchedPlays = new Map();
    connections = new Connections();
    /** How often each host included a file. The recap counts that as `ok`. */
    includes = new Map();
    /** The play that a failure broke off for all hosts. */
    abortedPlay;
    error;
    /** Older versions fail the hosts of an `include_role` that cannot be loaded, and leave that out of the recap. */
    missingRole;
    /** The titles of its first tasks. They tell a run that is printed again from another with the same recap. */
    taskTitles = new Set();
    /** Its own recap, once that has been read. */
    rows;
    /** The log ends in the middle of a row, or of an ad-hoc result. */
    isTorn = false;
    /** It is only the checkout of an ansible-pull. */
    isCheckout = false;
    /** It is the playbook of an ansible-pull. */
    isPull = false;
    /** Every play so far was in check mode. */
    isCheck;
    /** A module or a command suggests a check, and does not prove it. */
    mayBeCheck = false;
    /** What its command says, if the log shows one. */
    launch = {};
    #isKnownCheck;
    /** A notification that the next result belongs to. */
    #notified = [];
    /** With `check_mode_markers` on, a task without a marker ran for real. */
    #hasMarkers = false;
    #work = new logged_work/* LoggedWork */.w();
    /** The work of a play that may be only the output of a task, and the banner of that task. */
    #quoted;
    #banner;
    #lastHandler;
    #play = { number: 0, name: "", terms: [], hasTask: false, hasResult: false };
    /** A play is printed once for each of its `serial` batches. */
    #distinctPlays = 0;
    #idlePlay;
    #playsWithTask = 0;
    #headings = new logged_task/* Headings */.M();
    #task = { heading: this.#headings.of("", false, false), number: 0 };
    /** The results of each host as they were before a play that may be only the output of a task. */
    #before;
    /** `isCheck` is what the user says. */
    constructor(line, hasStart, isCheck) {
        this.isCheck = this.#isKnownCheck = isCheck;
        this.#banner = new logged_task/* Banner */.lZ(this.#headings.of("", false, isCheck));
        this.line = line;
        this.hasStart = hasStart;
    }
    get mode() {
        if (this.mayBeCheck)
            return "doubt";
        if (this.isCheck)
            return "check";
        return this.#hasMarkers || this.launch.isCheck === false ? "real" : "unstated";
    }
    get hasPlay() {
        return this.#play.number > 0;
    }
    /** The name of the play, while it has had no result. */
    get freshPlay() {
        return this.hasPlay && !this.#play.hasResult ? this.#play.name : undefined;
    }
    /** Where results go now. */
    get work() {
        return this.#quoted?.work ?? this.#work;
    }
    get mayHoldQuotedPlay() {
        return this.#before !== undefined;
    }
    get hasPlayWithoutTask() {
        return this.#playsWithTask < this.#play.number;
    }
    /** The first play that matched hosts and had no task, as when `--tags` leaves it out. */
    get idlePlay() {
        const { name, hasTask, number } = this.#play;
        return this.#idlePlay ?? (number > 0 && !hasTask && !this.emptyPlays.has(name) ? (0,lines/* detached */.ht)(name) : undefined);
    }
    get plays() {
        return this.#distinctPlays;
    }
    /** The task whose results come next. */
    get banner() {
        return this.#banner;
    }
    /** Call it once the run has ended. */
    finishWork() {
        if (this.#quoted)
            this.#work.addAll(this.#quoted.work);
        this.#quoted = undefined;
        return this.#work;
    }
    /** Call it before the first play. */
    setLaunch(launch) {
        this.launch = launch;
        this.#isKnownCheck ||= launch.isCheck === true;
        this.mayBeCheck = launch.isInDoubt === true;
        this.connections.isLocalByDefault = launch.isLocal === true;
    }
    startPlay(name, terms, { mayBeQuoted = false, isMarked = false } = {}) {
        this.#idlePlay = this.idlePlay;
        if (name !== this.#play.name)
            this.#distinctPlays++;
        this.#play = { number: this.#play.number + 1, name, terms: [], hasTask: false, hasResult: false };
        if (!mayBeQuoted)
            this.addTerms(terms);
        else
            this.#play.terms = terms;
        this.#hasMarkers ||= isMarked;
        this.isCheck = this.#isKnownCheck || (isMarked && (this.isCheck || this.#play.number === 1));
        if (isMarked && this.isCheck)
            this.mayBeCheck = false;
        if (mayBeQuoted) {
            this.#before = new Map();
            this.finishWork();
            this.#quoted = { work: new logged_work/* LoggedWork */.w(), outer: this.#banner };
        }
        this.#banner = new logged_task/* Banner */.lZ(this.#headings.of("", false, this.isCheck));
    }
    /** Terms of the current play's pattern that match nothing. */
    addTerms(terms) {
        this.#play.terms.push(...terms);
        if (terms.length > 0)
            this.partlyMatchedPlays.set((0,lines/* detached */.ht)(this.#play.name), this.#play.terms);
    }
    /** `isEvent` is for JSON, which names the task again with each result. */
    startTask(printed, { isHandler = false, isMarked = false, isEvent = false } = {}) {
        // In 2.14, plugins/callback/default.py can print a handler's banner late, with the name of a later `meta` task.
        const isMisnamed = isHandler && !this.#banner.heading.isHandler && printed === this.#banner.heading.title;
        const name = (isMisnamed && this.#banner.purpose === "other" && this.#lastHandler) || printed;
        if (isHandler)
            this.#lastHandler = name;
        const isCheck = isMarked || (this.#isKnownCheck && !this.#hasMarkers);
        if (!isEvent || name !== this.#banner.heading.title) {
            this.#banner = new logged_task/* Banner */.lZ(this.#headings.of(name, isHandler, isCheck), this.#banner);
            this.connections.startTask();
            if (this.#notified.length > 0)
                this.#notified = [];
            if (isHandler && this.#banner.purpose === "other")
                this.work.noteHandled();
        }
        if (!this.#play.hasTask)
            this.#playsWithTask++;
        this.#play.hasTask = true;
        this.#task.heading = this.#banner.heading;
        if (this.#task.number++ < MOST_TITLES)
            this.taskTitles.add(this.#task.heading.title);
    }
    noteRemark(remark) {
        if (remark.kind === "connection")
            this.connections.note(remark);
        else if (remark.kind !== "notified")
            return;
        else if (remark.host)
            this.work.noteNotified(remark.host, remark.handler, this.#banner);
        else if (this.#notified.length < MOST_NOTIFIED)
            this.#notified.push(remark.handler);
    }
    /** Takes the fields of a host's last result. `isWhole` says that a field which is absent was not printed. */
    addFields({ host, outcome, action, delegate, isItem = false }, fields, isWhole) {
        const banner = this.#banner;
        if (banner.purpose === "work" && !action && outcome !== "skipped") {
            if ((0,result_fields/* isAssertion */.FD)(fields))
                banner.purpose = "assert";
            else if (isWhole && (outcome === "ok" || outcome === "changed") && (0,result_fields/* onlyTalks */.CN)(fields))
                banner.purpose = "guard";
        }
        if ((action ? (0,logged_task/* purposeOfAction */.uL)(action) : banner.purpose) !== "work")
            return;
        if (outcome !== "failed")
            this.noteWords(fields);
        if ("invocation" in fields && delegate === undefined)
            this.connections.noteModule(this.#resultsOf(host).name);
        this.work.addFields(host, fields, isItem);
    }
    /** A marker on the task, or a known check, already explains a module's word of check mode. */
    noteWords(fields) {
        if (!this.#banner.heading.isCheck && (0,result_fields/* namesCheckMode */._H)(fields))
            this.mayBeCheck = true;
    }
    noteInclude(hosts) {
        this.#banner.purpose = "include";
        if (this.#banner.heading.isHandler)
            this.work.noteHandled(hosts);
        for (const host of hosts) {
            const times = this.includes.get(host) ?? 0;
            this.includes.set(times > 0 ? host : (0,lines/* detached */.ht)(host), times + 1);
        }
    }
    noteNoHosts() {
        this.emptyPlays.set((0,lines/* detached */.ht)(this.#play.name), this.#play.terms);
        this.#play.hasResult = true;
    }
    noteAbort() {
        this.abortedPlay = this.#play.number;
    }
    forgive(host) {
        const { failure } = this.byHost.get(host) ?? {};
        if (failure)
            failure.isLast = false;
    }
    add(result) {
        const { host, outcome, isItem, action, error, saysChanged, hasChanged = outcome === "changed" } = result;
        const own = this.#resultsOf(host);
        const line = {
            outcome: this.#observe(own, result),
            isChanged: hasChanged,
            saysChanged,
            isItem,
            action,
            error: error && (0,text_messages/* shortMessage */.Sq)(error.messages),
            delegate: result.delegate,
        };
        this.#play.hasResult = true;
        if (outcome !== "skipped")
            this.connections.noteResult(own.name, result.delegate);
        const quoted = this.#quoted?.work;
        if (quoted)
            quoted.add(quoted.tallyOf(own.name), this.#banner, line);
        else {
            own.tally ??= this.#work.tallyOf(own.name);
            this.#work.add(own.tally, this.#banner, line);
        }
        if (this.#notified.length > 0) {
            // A loop's notification follows its items, so the next item is another host's.
            const handlers = this.#notified.splice(0);
            if (hasChanged && !isItem)
                for (const handler of handlers)
                    this.work.noteNotified(host, handler, this.#banner);
        }
        if (result.items?.length)
            for (const item of result.items)
                this.addFields({ ...result, isItem: true }, item, false);
        else if (result.fields)
            this.addFields(result, result.fields, false);
    }
    /** Notes what a result shows of its host, and returns what became of the task. */
    #observe(own, result) {
        const { delegate, outcome, error, mayBeUnchecked } = result;
        own.isTarget = true;
        own.play = this.#play.number;
        if (outcome === "skipped")
            return mayBeUnchecked && this.#banner.heading.isCheck ? "unchecked" : "skipped";
        const became = inferReach(result, this.#task, own, delegate === undefined ? own : this.#resultsOf(delegate));
        if (became === "failed" && error?.isInclude)
            this.#banner.purpose = "include";
        return became;
    }
    /** The name in a row whose prefix is not known: the longest that the task lines have, or else the last word. */
    hostAtEndOf(label) {
        const tails = [...label.matchAll(/(?<=^|[\s:|>\]])\S/g)].map(({ index }) => label.slice(index));
        return tails.find((tail) => this.byHost.has(tail)) ?? label.split(/\s/).at(-1) ?? "";
    }
    /** The hosts whose task lines a recap does not cover. The run's own recap covers them all. */
    hostsNotInRecap(rows) {
        const ok = okByName(rows);
        const isShort = ([name, results]) => ok.has(name) ? ok.get(name) < results.ok : results.needsRow && !results.isQuoted;
        return [...this.byHost].filter(isShort).map(([name]) => name);
    }
    /** Takes back the lines of the run that a task printed, of which `rows` is the recap. */
    disown(rows) {
        const ok = okByName(rows);
        const troubled = new Set(rows.filter((row) => row.unreachable + row.failures + row.forgiven > 0).map((row) => row.name));
        const isExplained = ([name, before]) => {
            const now = this.byHost.get(name);
            if (!now.isTarget)
                return true;
            return now.ok - before.ok <= (ok.get(name) ?? -1) && (now.outage === before.outage || troubled.has(name));
        };
        const touched = [...(this.#before ?? [])];
        if (touched.every(isExplained)) {
            for (const [name, before] of touched) {
                if (before === UNSEEN)
                    this.byHost.delete(name);
                else
                    this.byHost.set(name, before);
            }
            this.#banner = this.#quoted?.outer ?? this.#banner;
            this.#quoted = undefined;
        }
        this.finishWork();
        this.#before = undefined;
        for (const { name } of rows) {
            const results = this.byHost.get(name);
            if (results?.mayBeQuoted)
                results.isQuoted = true;
        }
    }
    #resultsOf(name) {
        let results = this.byHost.get(name);
        if (this.#before && !this.#before.has(name))
            this.#before.set((0,lines/* detached */.ht)(name), results ? Object.assign(new HostResults(name), results) : UNSEEN);
        if (!results) {
            results = new HostResults(name);
            results.mayBeQuoted = this.#before !== undefined;
            this.byHost.set(results.name, results);
        }
        else if (results.mayBeQuoted && !this.#before)
            results.mayBeQuoted = results.isQuoted = false;
        return results;
    }
}
function okByName(rows) {
    const ok = new Map();
    for (const row of rows)
        ok.set(row.name, (ok.get(row.name) ?? 0) + (row.isOkMasked ? Number.POSITIVE_INFINITY : row.ok));
    return ok;
}


/***/ }),

/***/ 79954:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BP: () => (/* binding */ LAST_RESULT),
/* harmony export */   HV: () => (/* binding */ shortTitle),
/* harmony export */   M: () => (/* binding */ Headings),
/* harmony export */   Ve: () => (/* binding */ describeTask),
/* harmony export */   dR: () => (/* binding */ canChangeHost),
/* harmony export */   lZ: () => (/* binding */ Banner),
/* harmony export */   tL: () => (/* binding */ whereItRuns),
/* harmony export */   uL: () => (/* binding */ purposeOfAction)
/* harmony export */ });
/* unused harmony export Heading */
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89764);
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37051);


const MOST_HEADINGS = 1000;
const ROLE = /^([\w./-]+) : (.+)$/s;
/** Ansible prints the action of a task that has no name, and the role after `include_role`. */
const ACTION = /^(?:\S+ : )??((?:\w+\.)*(?:include|import)_role(?= : )|[\w.]+$)/;
/** The tasks that Ansible adds by itself. */
const IMPLICIT = /^(?:Gathering Facts|GATHERING FACTS)$|(?:^| : )Validating arguments against arg spec '/;
const INCLUDE = /^(?:ansible\.\w+\.)?include(?:_tasks|_role)?$/;
/** The actions that are no work, and still report a change. */
const CHANGES_INVENTORY = /(?:^|[ .])(?:add_host|group_by)$/;
const GUARD = /^(?:ansible\.\w+\.)?(?:(assert)|debug|fail|set_fact|set_stats|pause)$/;
/** A log seldom shows a task's command, so only the first word of its name, or its module, says what it does. */
const ENDS_HOST = /^(?:\w+\.\w+\.)?(?:win_)?(?:reboot|shut(?:ting)? ?down|halt|power[ -]?(?:off|down|cycle))(?:ing)?(?![a-z])/i;
const RESTARTS = new RegExp(`^restart(?:ing)?(?![a-z])|${ENDS_HOST.source}`, "i");
function purposeOfAction(action) {
    if (INCLUDE.test(action))
        return "include";
    const guard = GUARD.exec(action);
    if (guard)
        return guard[1] ? "assert" : "guard";
    return (0,_model_work_js__WEBPACK_IMPORTED_MODULE_0__/* .isWorkAction */ .Q2)(action) ? "work" : "other";
}
/** For text, which does not name the action. A task with a name of its own is taken for work. */
function purposeOfTitle(title) {
    if (IMPLICIT.test(title))
        return "other";
    const action = ACTION.exec(title)?.[1];
    return action ? purposeOfAction(action) : "work";
}
/** Whether a change under this title is one of the host's. A task named `setup` may well make one. */
function canChangeHost(title) {
    return !CHANGES_INVENTORY.test(title);
}
/** A task may be named after a file, so only the part before ` : ` is taken for a role's path. */
function shortTitle(title) {
    return title.includes(" : ") ? (0,_model_work_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutRolePath */ .ek)(title) : title;
}
/** What no log shows of a task. */
const UNKNOWN = {
    path: "",
    signature: "",
    tags: [],
    own_tags: [],
    applied_tags: [],
    conditions: [],
    included_by: [],
    rescued_in: [],
    rescue_of: null,
    meta: null,
    bare_module: false,
    delegated: false,
    run_once: false,
    never_changes: false,
    never_fails: false,
    does_more: false,
};
const ACTIONS = {
    work: "",
    include: "include_tasks",
    assert: "assert",
    guard: "debug",
    other: "meta",
};
/** A log does not show `register`, so a condition that reads a result is taken to read that of the task before. */
const LAST_RESULT = "last";
function effectOf(name) {
    if (ENDS_HOST.test(name))
        return /^(?:[\w.]+[._])?reboot/i.test(name) ? "reboot" : "halt";
    return RESTARTS.test(name) ? "restart" : null;
}
/** The task as the plugin would describe it, as far as its heading tells. */
function describeTask({ title, isHandler = false }, purpose) {
    const short = shortTitle(title);
    const [, role = null, name = short || _model_work_js__WEBPACK_IMPORTED_MODULE_0__/* .UNNAMED_WORK */ .N] = (purpose !== "include" && ROLE.exec(short)) || [];
    return {
        id: title,
        name: (0,_model_work_js__WEBPACK_IMPORTED_MODULE_0__/* .taskTitle */ .Oj)({ role: role ?? undefined, name }),
        written_name: name,
        role,
        action: ACTIONS[purpose],
        handler: isHandler,
        answers_to: isHandler ? [title, name] : [],
        registers: purpose === "work" ? [LAST_RESULT] : [],
        effect: purpose === "work" ? effectOf(name) : null,
        // Whatever reports a change or goes on after an outage was written to.
        sets_changed: purpose !== "other" && purpose !== "include",
        sets_ignore_unreachable: true,
        ...UNKNOWN,
    };
}
const SHORT_ACTION = /^(?:\S+ : )?(?:ansible\.\w+\.)?(\w+|Gathering Facts)$/;
const ON_CONTROLLER = /^(?:debug|fail|assert|set_fact|set_stats|add_host|group_by|pause|meta|(?:include|import)(?:_tasks|_role|_vars)?)$/;
/** Not `ping`, which passes for a dead network device, nor `setup`, which may be the name of any task. */
const ON_HOST = /^(?:Gathering Facts|gather_facts|wait_for_connection)$/;
function whereItRuns(title) {
    const action = SHORT_ACTION.exec(title)?.[1] ?? "";
    if (ON_CONTROLLER.test(action))
        return "controller";
    return ON_HOST.test(action) ? "host" : undefined;
}
/** A heading, with all that follows from it. */
class Heading {
    title;
    isHandler;
    isCheck;
    purpose;
    runsOn;
    /** Its title is that of a module which cannot change a host. */
    isReadOnly;
    #tasks = {};
    constructor({ title, isHandler = false, isCheck = false }) {
        this.title = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .detached */ .ht)(title);
        this.isHandler = isHandler;
        this.isCheck = isCheck;
        this.purpose = purposeOfTitle(title);
        this.runsOn = whereItRuns(title);
        this.isReadOnly = (0,_model_work_js__WEBPACK_IMPORTED_MODULE_0__/* .isReadOnlyAction */ .vd)(ACTION.exec(title)?.[1] ?? "");
    }
    task(purpose) {
        this.#tasks[purpose] ??= describeTask(this, purpose);
        return this.#tasks[purpose];
    }
}
/** The headings seen lately. The free strategy prints one again for nearly every result. */
class Headings {
    #byTitle = new Map();
    of(title, isHandler, isCheck) {
        const known = this.#byTitle.get(title);
        if (known?.isHandler === isHandler && known.isCheck === isCheck)
            return known;
        if (this.#byTitle.size >= MOST_HEADINGS)
            this.#byTitle.clear();
        const heading = new Heading({ title, isHandler, isCheck });
        this.#byTitle.set(heading.title, heading);
        return heading;
    }
}
/** One printing of a heading. */
class Banner {
    heading;
    /** It follows a banner with the same title, so it is another task. */
    isRepeat;
    /** The lines below a banner can correct what its title suggests. */
    purpose;
    /** What its results have shown so far of whether the task only reads. */
    isReadOnly;
    constructor(heading, previous) {
        this.heading = heading;
        this.isRepeat = heading.title === previous?.heading.title;
        this.purpose = heading.purpose;
    }
}


/***/ }),

/***/ 77378:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ LoggedWork)
});

// EXTERNAL MODULE: ./src/evidence/work/run-work.ts + 5 modules
var run_work = __webpack_require__(52464);
// EXTERNAL MODULE: ./src/evidence/work/task-info.ts
var task_info = __webpack_require__(12503);
// EXTERNAL MODULE: ./src/model/work.ts
var work = __webpack_require__(89764);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/evidence/work/work-recorder.ts
var work_recorder = __webpack_require__(99089);
;// CONCATENATED MODULE: ./src/readers/logs/host-tally.ts

/** A loop has the last of these that any of its items had. */
const OUTCOMES = ["skipped", "unchecked", "ok", "failed", "dropped", "unreachable"];
/** One host's counts in a log, and the task that it is at. */
class HostTally {
    name;
    counts = { ...work_recorder/* NO_COUNTS */.lZ };
    shown = { succeeded: 0, changed: 0, skipped: 0 };
    /** The host's last task. It becomes an event when the next begins, since a loop has no last line. */
    banner;
    /** Overwritten in place: keeping each line's own object alive would triple the garbage collector's work. */
    last = {
        outcome: "skipped",
        isChanged: false,
        saysChanged: false,
        isItem: false,
        action: undefined,
        error: undefined,
        delegate: undefined,
    };
    details;
    /** The handlers that it last notified, and the banner under which it did. */
    notified;
    constructor(name) {
        this.name = name;
    }
}

// EXTERNAL MODULE: ./src/readers/logs/logged-task.ts
var logged_task = __webpack_require__(79954);
// EXTERNAL MODULE: ./src/readers/logs/result-fields.ts
var result_fields = __webpack_require__(3879);
// EXTERNAL MODULE: ./src/readers/logs/text/lines.ts
var lines = __webpack_require__(37051);
;// CONCATENATED MODULE: ./src/readers/logs/logged-work.ts
// Translates the task lines of a log into the plugin's events. The rules of the work then treat them as any others.








const MOST_TITLES = 20_000;
const MOST_HANDLERS = 1000;
const MOST_ATTEMPTS = 50;
const DROPPED = { cause: "dropped", marks: [] };
const NOT_DROPPED = { cause: "unknown", marks: [] };
function addTo(sums, more) {
    for (const key of Object.keys(sums))
        sums[key] += more[key];
}
/** What each task did on each host, in one run or in several together. Its size has a limit, and its counts are exact. */
class LoggedWork {
    #work = new run_work/* RunWork */.t();
    #hosts = new Map();
    #handlers = new Set();
    /** `display_ok_hosts` and `display_skipped_hosts` hide every such result, so one line shows that none is hidden. */
    #showsOk = false;
    #showsSkipped = false;
    /** Whether each task only reads. One host's result may show that for all, so it is added to the tasks at the end. */
    #readOnly = new Map();
    add(tally, banner, line) {
        const { banner: open, last } = tally;
        if (line.outcome === "ok" && !line.isChanged)
            this.#showsOk = true;
        else if (line.outcome === "skipped" || line.outcome === "unchecked")
            this.#showsSkipped = true;
        const isSameLoop = last.isItem && (open === banner || (open?.heading.title === banner.heading.title && !banner.isRepeat));
        if (!isSameLoop)
            this.#send(tally);
        if (!isSameLoop || OUTCOMES.indexOf(line.outcome) > OUTCOMES.indexOf(last.outcome)) {
            last.outcome = line.outcome;
            last.action = line.action;
            last.error = line.error;
            last.delegate = line.delegate;
        }
        last.isChanged = line.isChanged || (isSameLoop === true && last.isChanged);
        last.saysChanged = line.saysChanged || (isSameLoop && last.saysChanged);
        last.isItem = line.isItem;
        tally.banner = banner;
    }
    /** Whether the arguments of the host's next result could make an earlier failure good. */
    hasFailures(host) {
        return this.#work.hasErrors(host);
    }
    /** Takes the fields of the host's last result, or of one item of it. */
    addFields(host, fields, isItem) {
        const tally = this.#hosts.get(host);
        if (!tally?.banner)
            return;
        const { last, banner } = tally;
        const isCheck = banner.heading.isCheck;
        tally.details ??= { attempts: [] };
        const { details } = tally;
        const attempt = (facts) => {
            if (details.attempts.length < MOST_ATTEMPTS)
                details.attempts.push({ host, task: "", arguments: "", check_mode: isCheck, ...facts });
        };
        if (last.outcome === "skipped" || last.outcome === "unchecked") {
            if ((0,result_fields/* isSkippedByCreates */.r6)(fields))
                attempt({ skipped: true, already_done: true });
            else if ((0,result_fields/* namesCheckMode */._H)(fields) || (isCheck && !(0,result_fields/* namesCondition */.CQ)(fields)))
                last.outcome = "unchecked";
            else
                details.reads ??= (0,result_fields/* readsOf */.JP)(fields);
            return;
        }
        const failed = last.outcome !== "ok";
        details.onlyReads ||= (0,result_fields/* onlyReads */.AD)(fields, failed);
        // A command with `creates` reports the change that it would make.
        const saysCheck = (0,result_fields/* namesCheckMode */._H)(fields);
        if (saysCheck && last.isChanged && !failed && !isCheck)
            attempt({ skipped: true, check_mode: true });
        const isSuccess = !failed && !saysCheck && (0,result_fields/* hasEndedWell */.Xv)(fields);
        const isWanted = !isItem && (failed || (isSuccess && this.hasFailures(host)));
        const call = isWanted ? (0,result_fields/* callOf */.C8)(fields, last.action?.split(".").at(-1), last.delegate) : undefined;
        if (call)
            attempt({ arguments: call, failed });
        const { ansible_job_id: job, finished } = fields;
        if (typeof job === "string" && "finished" in fields && (!finished || isSuccess))
            attempt({ [finished ? "ended_job" : "started_job"]: (0,lines/* detached */.ht)(job) });
        // `no_log` may hide the end of a job, and a host is waited for when a job reboots it.
        else if ("censored" in fields || (0,result_fields/* isWaitForConnection */.ro)(fields))
            this.#work.add({ event: "unseen", host, what: "jobs" });
    }
    noteNotified(host, handler, banner) {
        if (!this.#handlers.has(handler)) {
            if (this.#handlers.size >= MOST_HANDLERS)
                return;
            this.#handlers.add(handler);
            this.#work.add({ event: "listed_task", ...(0,logged_task/* describeTask */.Ve)({ title: handler, isHandler: true }, "work") });
        }
        const tally = this.#hosts.get(host) ?? this.tallyOf((0,lines/* detached */.ht)(host));
        if (tally.banner !== banner)
            this.#send(tally);
        if (tally.notified?.banner !== banner)
            tally.notified = { banner, handlers: [] };
        if (!tally.notified.handlers.includes(handler))
            tally.notified.handlers.push(handler);
        this.#work.add({ event: "notified", host: tally.name, handler });
    }
    /** For a handler that prints no result of its own, such as an include. */
    noteHandled(hosts = this.#hosts.keys()) {
        for (const host of hosts) {
            const tally = this.#hosts.get(host);
            if (tally)
                this.#send(tally);
            this.#work.add({ event: "unseen", host, what: "handlers" });
        }
    }
    /** Adds the results that the recap counts and no line shows, as work without a name. */
    addHidden(host, { row, earlier, includes, plays, isCheck }) {
        const isUnseen = !this.#hosts.has(host);
        const tally = this.tallyOf(host);
        this.#send(tally);
        const { counts, shown } = tally;
        const succeededIn = ({ ok, forgiven, rescued }) => ok - (forgiven - rescued);
        const seen = shown.succeeded + includes;
        const before = earlier && succeededIn(row) - succeededIn(earlier) >= seen ? earlier : undefined;
        const changed = Math.max(row.changed - (before?.changed ?? 0) - shown.changed, 0);
        const succeeded = this.#showsOk && !isUnseen ? 0 : succeededIn(row) - (before ? succeededIn(before) : 0) - seen;
        const skipped = this.#showsSkipped && !isUnseen ? 0 : row.skipped - (before?.skipped ?? 0) - shown.skipped;
        // One success may be fact gathering. Where tasks were skipped, one in every play may be, and then nothing is proved.
        const ran = Math.max(succeeded - 1, changed);
        const didRun = changed > 0 || succeeded > (row.skipped > 0 ? Math.max(plays, 1) : 1);
        addTo(counts, { ran, changed, skipped: Math.max(skipped, 0), missed: 0, failed: 0 });
        // A result that is not shown may be that of the handler, or of the wait for the job.
        if (succeeded > 0)
            this.#work.add({ event: "unseen", host, what: "jobs" });
        if (succeeded > 0 || skipped > 0)
            this.#work.add({ event: "unseen", host, what: "handlers" });
        const results = [];
        if (didRun)
            results.push("ran");
        if (changed > 0)
            results.push("changed");
        if (skipped > 0)
            results.push(isCheck ? "unchecked" : "skipped");
        const unnamed = { ...(0,task_info/* taskInfoOf */.h)((0,logged_task/* describeTask */.Ve)({ title: "" }, "work")), check_mode: isCheck || undefined };
        if (results.length > 0)
            this.#work.recorder.add(tally.name, unnamed, { results });
    }
    /** The same task there is the same task here. `nameOf` gives each host's name here, or none to leave it out. */
    addAll(other, nameOf = (host) => host) {
        const hosts = [...other.byHost()].flatMap(([there, work]) => {
            const name = nameOf(there);
            return name === undefined ? [] : [{ name, work, more: other.tallyOf(there) }];
        });
        this.#work.recorder.addRun(other.#work.recorder.tasks, hosts.map(({ name, work }) => [name, work]));
        for (const { name, more } of hosts) {
            const own = this.tallyOf(name);
            addTo(own.counts, more.counts);
            addTo(own.shown, more.shown);
        }
        for (const [title, isReadOnly] of other.#readOnly)
            this.#noteReadOnly(title, isReadOnly);
        this.#showsOk ||= other.#showsOk;
        this.#showsSkipped ||= other.#showsSkipped;
    }
    get tasks() {
        return this.#finish().tasks.map((task) => (0,work/* isWork */.cD)(task) && this.#readOnly.get((0,work/* taskTitle */.Oj)(task)) ? { ...task, read_only: true } : task);
    }
    byHost() {
        const recorded = this.#finish().byHost();
        return new Map([...this.#hosts].map(([name, { counts }]) => [name, { ...recorded.get(name), work: counts }]));
    }
    tallyOf(host) {
        return (0,collections/* ensure */.D8)(this.#hosts, host, () => new HostTally(host));
    }
    #finish() {
        for (const tally of this.#hosts.values())
            this.#send(tally);
        this.#work.add({ event: "batch_end" });
        return this.#work.finish();
    }
    /** Makes events of the host's last task. */
    #send(tally) {
        const { name: host, banner, last, details, shown } = tally;
        if (!banner)
            return;
        tally.banner = tally.details = undefined;
        const { outcome, isChanged, saysChanged } = last;
        const { heading } = banner;
        if (outcome === "ok")
            shown.succeeded++;
        else if (outcome === "skipped" || outcome === "unchecked")
            shown.skipped++;
        if (isChanged || saysChanged)
            shown.changed++;
        const purpose = purposeOf(banner, last);
        const task = heading.task(purpose);
        let attempts = details?.attempts;
        const addAttempt = (facts) => {
            attempts = [...(attempts ?? []), { host, task: "", arguments: "", check_mode: heading.isCheck, ...facts }];
        };
        if (outcome === "unchecked" && !attempts?.length)
            addAttempt({ skipped: true, check_mode: true });
        const notifies = tally.notified?.banner === banner ? tally.notified.handlers : undefined;
        if (notifies)
            addAttempt({ notifies });
        const event = {
            host,
            task: "",
            outcome: outcome === "unchecked" ? "skipped" : outcome === "dropped" ? "unreachable" : outcome,
            changed: isChanged,
            says_changed: outcome === "failed" && saysChanged,
            check_mode: heading.isCheck,
            message: last.error,
            reads: details?.reads,
            ignored: true,
            effect: task.effect ?? undefined,
            classified: outcome === "dropped" ? DROPPED : outcome === "unreachable" ? NOT_DROPPED : undefined,
        };
        const [result] = this.#work.addResult(event, task, attempts);
        // A notification may name a topic or a template, so any handler that runs stands for all.
        if (heading.isHandler) {
            this.#work.add({ event: "unseen", host, what: "handlers" });
            for (const handler of notifies ?? [])
                this.#work.add({ event: "notified", host, handler });
        }
        if (result && isChanged)
            tally.counts.changed++;
        if (result && purpose === "work")
            this.#countWork(tally, banner, result, details);
    }
    /** Counted here, since the recorder groups the tasks of a very long log. */
    #countWork({ counts, last }, banner, result, details) {
        if (result === "ran" || result === "failed")
            counts[result]++;
        else if (result === "missed_allowed")
            counts.missed++;
        else if (result !== "dropped")
            counts.skipped++;
        if (banner.isReadOnly === false)
            return;
        const { heading } = banner;
        const reads = details?.onlyReads || (last.action ? (0,work/* isReadOnlyAction */.vd)(last.action) : heading.isReadOnly);
        const isReadOnly = last.isChanged || last.saysChanged ? false : reads || (result === "failed" ? false : undefined);
        if (isReadOnly === undefined || isReadOnly === banner.isReadOnly)
            return;
        banner.isReadOnly = isReadOnly;
        this.#noteReadOnly(heading.task("work").name, isReadOnly);
    }
    /** One sign that a task does more than read outweighs all others. */
    #noteReadOnly(title, isReadOnly) {
        const known = this.#readOnly.get(title);
        if (known ?? this.#readOnly.size < MOST_TITLES)
            this.#readOnly.set(title, isReadOnly);
    }
}
/** A task that is named like one of Ansible's own actions is work after all, if it changes the host. */
function purposeOf({ purpose, heading }, { action, isChanged }) {
    if (action)
        return (0,logged_task/* purposeOfAction */.uL)(action);
    return isChanged && (purpose === "other" || purpose === "include") && (0,logged_task/* canChangeHost */.dR)(heading.title) ? "work" : purpose;
}


/***/ }),

/***/ 82416:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ unmaskedNames),
/* harmony export */   v: () => (/* binding */ MASK)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34225);
/* harmony import */ var _util_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3596);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);



/** What a CI system, or Ansible from 2.22, prints in place of a secret. */
const MASK = /\*{3}|\$REDACTED\$/;
/** Each round may settle names that the one before left with two candidates. */
const MOST_ROUNDS = 5;
/**
 * The real names of hosts that a log shows with a secret masked, as `db-$REDACTED$`. A name is settled only if it
 * fits exactly one of the targets that the log does not show, and no other name is left with that target alone.
 */
function unmaskedNames(shown, targets) {
    const absent = [...targets].filter((name) => !shown.has(name));
    const open = new Map();
    for (const name of shown) {
        // "*** (2)" is a second row with the same name, so neither can be told from the other.
        if (!MASK.test(name) || shown.has(`${name} (2)`))
            continue;
        const pattern = (0,_util_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .joinAtStars */ .L7)(name.split(MASK).map(_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .Nt), "s");
        open.set(name, absent.filter((target) => pattern.test(target)));
    }
    const real = new Map();
    for (let round = 0; round < MOST_ROUNDS; round++) {
        const taken = new Set(real.values());
        const claims = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .indexBy */ .wQ)(open.keys(), (name) => {
            const left = (open.get(name) ?? []).filter((target) => !taken.has(target));
            return left.length === 1 ? left : [];
        });
        for (const [target, [name, rival]] of claims)
            if (name && !rival)
                real.set(name, target);
    }
    return real;
}


/***/ }),

/***/ 73007:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OC: () => (/* binding */ runFindings),
/* harmony export */   YF: () => (/* binding */ numberedRows),
/* harmony export */   Zv: () => (/* binding */ findingsIfRescued),
/* harmony export */   b9: () => (/* binding */ UNNAMED_TASK),
/* harmony export */   l7: () => (/* binding */ observeHiddenError),
/* harmony export */   qO: () => (/* binding */ observeOutage)
/* harmony export */ });
/* harmony import */ var _evidence_reach_observations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2418);
/* harmony import */ var _model_host_name_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21319);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34225);
/* harmony import */ var _verdict_classify_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41815);
/* harmony import */ var _verdict_host_status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4914);
/* harmony import */ var _connection_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75942);
/* harmony import */ var _text_messages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18102);







/** Stands for the task's name where a failure must be reported and the log does not name the task. */
const UNNAMED_TASK = { name: "(not named in the log)" };
const ABOUT_SETUP = /sudo|become|privilege|password|python|interpreter|temporary|transfer|account/i;
function observeOutage({ message, wasUp, worked }) {
    return { outage: { message, evidence: "log", wasConnected: wasUp || (worked && (0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .classify */ .L8)(message) === "dropped") } };
}
/** An ignored outage counts as `ok` in the recap, so an error that is not shown may have been one. */
function observeHiddenError(results) {
    const detail = "the recap counts an error that the output does not show";
    return { contact: contactIf(results?.wasUp), unfinished: detail, noContact: { reason: "not-in-log", detail } };
}
function contactIf(isShown) {
    return isShown ? "log" : undefined;
}
/** `worked` says whether any task may have needed the host. */
function observeFailure(failure, worked) {
    if (!failure)
        return { contact: "log", failure: {} };
    const message = (0,_text_messages_js__WEBPACK_IMPORTED_MODULE_4__/* .shortMessage */ .Sq)(failure.message.split("\n"));
    const isSetup = (!failure.moduleRan || _connection_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .NEVER_STARTED */ .dD.test(message)) &&
        ABOUT_SETUP.test(message) &&
        (0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .classify */ .L8)(message) === "remote-setup";
    const task = failure.task ? { name: failure.task } : worked ? undefined : UNNAMED_TASK;
    return { contact: contactIf(worked), failure: { message, task, isSetup } };
}
const IF_RESCUED = "If a `rescue` took over, give `exit_code`: a log shows `rescue` and `always` alike.";
/** Its only failures are includes that found no file, which the recap counts whether or not they were rescued. */
function mayBeRescued({ failures }, results) {
    return failures > 0 && failures === results?.failedIncludes;
}
/** The task lines come first, since `ignore_unreachable` and network plugins keep a dead host out of its column. */
function observeWithRow(row, results, includes, abortedPlay) {
    if (results?.outage)
        return observeOutage(results.outage);
    if (results?.delegateWasDown && row.unreachable + row.failures > 0 && !results.failure?.isLast) {
        const unfinished = "Ansible dropped it when the connection to a delegate failed";
        return { contact: contactIf(results.worked), unfinished, noContact: { reason: "delegated" } };
    }
    // Ansible 1.x prints an unreachable host as it does a failed one.
    if (row.unreachable > 0 && !results?.cameBack)
        return observeOutage({ message: results?.failure?.message ?? "", wasUp: false, worked: false, mayBeReboot: false });
    // `display_ok_hosts = no` hides results, so the recap's count stands for those that were not seen.
    const counted = row.ok + row.rescued + (results?.failure ? row.failures : 0);
    const worked = results?.worked || counted > (results?.bypasses ?? 0) + includes;
    const { failure } = results ?? {};
    if (failure && mayBeRescued(row, results))
        return observeFailure({ ...failure, message: `${failure.message}. ${IF_RESCUED}` }, worked);
    // A mask for 0 may stand for other digits too, so a failure that nothing is seen to forgive counts.
    if (row.failures > 0 || (row.isZeroMasked && failure && (failure.isLast || row.forgiven === 0)))
        return observeFailure(failure, worked);
    return {
        contact: contactIf(worked),
        unfinished: results && results.play === abortedPlay ? "another host's failure aborted the play" : undefined,
        noContact: { reason: results?.bypass?.why ?? (row.skipped > 0 || results ? "skipped" : "not-in-log") },
    };
}
function observeWithoutRow(results, isAdHoc) {
    if (results.outage)
        return observeOutage(results.outage);
    if (results.failure && (isAdHoc || results.failure.isLast))
        return observeFailure(results.failure, results.worked);
    return {
        contact: contactIf(results.worked),
        unfinished: isAdHoc ? undefined : "the log has no recap for it",
        noContact: { reason: results.bypass?.why ?? (results.needsRow ? "interrupted" : "skipped") },
    };
}
const trouble = (row) => (row.unreachable ? 3 : row.failures ? 2 : Math.min(row.forgiven, 1));
/** Further rows with one name are listed as "name (2)" and so on. The worst row keeps the name. */
function numberedRows(rows) {
    return [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .indexBy */ .wQ)(rows, (row) => [row.name])].flatMap(([name, namesakes]) => namesakes
        .sort((a, b) => trouble(b) - trouble(a))
        .map((row, index) => [index === 0 ? name : (0,_model_host_name_js__WEBPACK_IMPORTED_MODULE_6__/* .withLabel */ .n)(name, index + 1), row]));
}
/** What becomes of the hosts whose includes failed, if Ansible exited 0 all the same. */
function findingsIfRescued({ rows = [], byHost, includes }) {
    return numberedRows(rows)
        .filter(([name, row]) => mayBeRescued(row, byHost.get(name)))
        .map(([name, row]) => {
        const rescued = { ...row, failures: 0, rescued: row.rescued + row.failures };
        const finding = (0,_verdict_host_status_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOf */ .c)(observeWithRow(rescued, byHost.get(name), includes.get(name) ?? 0));
        return [name, { ...finding, recap: (0,_evidence_reach_observations_js__WEBPACK_IMPORTED_MODULE_0__/* .recapWord */ .Sc)(row) }];
    });
}
/** Every target of one run. */
function runFindings(run, isAdHoc = false) {
    const findings = new Map();
    const rows = run.rows ?? [];
    const abortedPlay = rows.some((row) => row.failures + row.unreachable > 0) ? run.abortedPlay : undefined;
    for (const [name, row] of numberedRows(rows)) {
        // Task lines cannot be told apart between rows with one name, so they all go to the worst row.
        const finding = (0,_verdict_host_status_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOf */ .c)(observeWithRow(row, run.byHost.get(name), run.includes.get(row.name) ?? 0, abortedPlay));
        findings.set(name, { ...finding, recap: (0,_evidence_reach_observations_js__WEBPACK_IMPORTED_MODULE_0__/* .recapWord */ .Sc)(row) });
    }
    for (const [name, results] of run.byHost) {
        const isForeign = results.isQuoted && run.rows !== undefined;
        if (results.isTarget && !isForeign && !findings.has(name))
            findings.set(name, (0,_verdict_host_status_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOf */ .c)(observeWithoutRow(results, isAdHoc)));
    }
    return findings;
}


/***/ }),

/***/ 90522:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ checkoutFailure),
/* harmony export */   z: () => (/* binding */ Pulls)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34225);
/* harmony import */ var _logged_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29311);
/* harmony import */ var _observations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73007);
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37051);




function checkoutFailure({ checkout }) {
    const failed = checkout && [...(0,_observations_js__WEBPACK_IMPORTED_MODULE_1__/* .runFindings */ .OC)(checkout, true).values()].find(({ status }) => status !== "ok");
    return failed && (failed.detail ?? "no reason is given");
}
const awaitsPlaybook = (pull) => !pull.playbook && !pull.isSkipped && !pull.isClosed;
/** Joins the parts of each ansible-pull in a log, so that its checkout is not taken for a run that reached a host. */
class Pulls {
    /** The last one that was begun, and the last whose playbook ran. */
    last;
    lastPlayed;
    #summary;
    /** By origin, since a central syslog mixes the lines of many machines. */
    #current = new Map();
    constructor(summary) {
        this.#summary = summary;
    }
    start(origin, line, time) {
        const isItsOwn = (pull) => pull.started === undefined && (pull.commit ?? pull.error ?? checkoutFailure(pull)) !== undefined;
        const pull = this.#pullOf(origin, line, isItsOwn);
        pull.isClosed = isItsOwn(pull);
        pull.started = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .detached */ .ht)(time);
    }
    /** ansible-pull prints its command just after its first line. */
    addCommand({ isCheck }) {
        const pull = this.last;
        if (pull?.started === undefined || pull.isCheck !== undefined)
            return;
        pull.isCheck = isCheck;
        if (isCheck && pull.playbook)
            this.#summary.doubt(pull.playbook);
    }
    addResult(origin, line, result, body) {
        const pull = this.#pullOf(origin, line, awaitsPlaybook);
        pull.checkout ??= new _logged_run_js__WEBPACK_IMPORTED_MODULE_0__/* .LoggedRun */ .s(line, true, this.#summary.isKnownCheck === true);
        pull.checkout.add(result);
        const commit = /\bafter"?(?:: |=)["']?([\da-f]{7,64})\b/.exec(body)?.[1];
        if (commit)
            pull.commit = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .detached */ .ht)(commit);
        return pull.checkout;
    }
    /** Under `bin_ansible_callbacks` the checkout is printed as a play, with a recap of its own. */
    addRun(origin, run, firstPlay) {
        const pull = this.#pullOf(origin, run.line, awaitsPlaybook);
        run.isCheckout = firstPlay === "Ansible Ad-Hoc" && pull.started !== undefined && !pull.checkout;
        if (run.isCheckout)
            pull.checkout = run;
        else
            [pull.playbook, this.lastPlayed] = [run, pull];
        run.isPull = (pull.started ?? pull.commit) !== undefined;
        if (run.isPull)
            run.launch = { isCheck: pull.isCheck };
    }
    addError(origin, line, message) {
        this.#pullOf(origin, line, (pull) => !pull.isClosed).error ??= message;
    }
    skip(origin, line) {
        this.#pullOf(origin, line, (pull) => !pull.playbook && !pull.isSkipped).isSkipped = true;
    }
    end() {
        for (const pull of this.#current.values())
            this.#settle(pull);
        this.#current.clear();
    }
    #pullOf(origin, line, continues) {
        const known = this.#current.get(origin);
        if (known && !continues(known)) {
            this.#settle(known);
            this.#current.delete(origin);
        }
        // A prefix that changes in a way of its own would otherwise make an origin of every line.
        if (!known && this.#current.size >= 10_000)
            this.end();
        this.last = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .ensure */ .D8)(this.#current, known ? origin : (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .detached */ .ht)(origin), () => ({ line }));
        return this.last;
    }
    #settle(pull) {
        const { line, checkout, playbook, isSkipped, error } = pull;
        const isPull = pull.started !== undefined || isSkipped;
        const failure = isPull ? checkoutFailure(pull) : undefined;
        this.#summary.hasPull ||= Boolean(isPull);
        if (!isPull && checkout)
            this.#summary.addAdHoc(checkout);
        if (failure)
            this.#summary.noteFlaw("failed-checkout", line, failure);
        else if (isSkipped)
            this.#summary.skippedPulls++;
        else if (isPull && !playbook && !error)
            this.#summary.noteFlaw("unfinished-pull", line);
    }
}


/***/ }),

/***/ 3477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V2: () => (/* binding */ isSameRow),
/* harmony export */   bp: () => (/* binding */ parseCounters),
/* harmony export */   ie: () => (/* binding */ agrees)
/* harmony export */ });
/* harmony import */ var _masked_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82416);

const EVERY_MASK = new RegExp(_masked_names_js__WEBPACK_IMPORTED_MODULE_0__/* .MASK */ .v, "g");
/**
 * Reads "ok=1 changed=0 ...", of which Ansible has had four, five and seven. A number that is also a secret is masked,
 * and is read as the least that it can be. No row is without a 0, unless that is the secret.
 */
function parseCounters(name, printed) {
    const isZeroMasked = _masked_names_js__WEBPACK_IMPORTED_MODULE_0__/* .MASK */ .v.test(printed) && !printed.includes("0");
    const text = printed.replace(EVERY_MASK, isZeroMasked ? "0" : "1");
    const counter = (pattern) => Number(pattern.exec(text)?.[1] ?? 0);
    const rescued = counter(/rescued=(\d+)/);
    return {
        name,
        ok: counter(/ok=(\d+)/),
        changed: counter(/changed=(\d+)/),
        unreachable: counter(/unreachable=(\d+)/),
        failures: counter(/failed=(\d+)/),
        forgiven: rescued + counter(/ignored=(\d+)/),
        rescued,
        skipped: counter(/skipped=(\d+)/),
        isMasked: text !== printed,
        isOkMasked: /ok=\d*[*$]/.test(printed),
        isZeroMasked,
    };
}
function isSameRow(a, b) {
    return a.ok === b.ok && a.unreachable === b.unreachable && a.failures === b.failures && a.forgiven === b.forgiven;
}
/** A number that is also a secret is masked, and then it is known only whether it is 0. */
function agrees(row, counters) {
    const same = (a, b) => (row.isMasked ? a > 0 === b > 0 : a === b);
    const columns = ["ok", "changed", "failures", "unreachable", "skipped", "rescued"];
    return (columns.every((column) => same(row[column], counters[column])) && same(row.forgiven - row.rescued, counters.ignored));
}


/***/ }),

/***/ 3879:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AD: () => (/* binding */ onlyReads),
/* harmony export */   C8: () => (/* binding */ callOf),
/* harmony export */   CN: () => (/* binding */ onlyTalks),
/* harmony export */   CQ: () => (/* binding */ namesCondition),
/* harmony export */   FD: () => (/* binding */ isAssertion),
/* harmony export */   JP: () => (/* binding */ readsOf),
/* harmony export */   Xv: () => (/* binding */ hasEndedWell),
/* harmony export */   Yr: () => (/* binding */ FIELD_NAMES),
/* harmony export */   _H: () => (/* binding */ namesCheckMode),
/* harmony export */   _m: () => (/* binding */ WORTH_READING),
/* harmony export */   r6: () => (/* binding */ isSkippedByCreates),
/* harmony export */   ro: () => (/* binding */ isWaitForConnection)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _logged_task_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79954);
// What the outermost fields of a task's result show. Text and JSON both come down to these.


/** The fields that are read here. Of `stat`, only its presence counts. */
const FIELD_NAMES = [
    ..."changed msg rc delta censored invocation stat ping evaluated_to elapsed port".split(" "),
    ..."skip_reason skipped_reason false_condition ansible_job_id finished failed_when_result".split(" "),
];
/** Finds the results that can say something of their own host. For the others, one result speaks for the task. */
const WORTH_READING = /[Cc]heck mode|Would not run|"(?:ansible_job_id|censored|elapsed|invocation)"/;
const CHECK_WORDS = /^(?:Command would have run if not in check mode|Would not run command since|skipped, running in check mode|[Cc]heck mode(?:: No changes made| (?:is )?not (?:\(yet\) )?supported)|(?:remote module|This action) \(\S+\) does not support check)/;
const BY_CREATES = /(?:exists|does not exist), matching (?:creates|removes) option$|^skipped, since .* exist/;
/** Only a registered result has these attributes and tests. */
const READS_ERROR = /^[\s(]*(?:not[\s(]+)?(?!ansible_|item\b)\w+(?:\.(?:rc|failed)\b| is (?:not )?(?:failed|succe))/;
const READS_RESULT = /(?<![\w.])(?!ansible_|item\b)\w+(?:\.(?:stat\.|std(?:out|err)|changed\b)| is (?:not )?changed)/;
const FOR_ONE_CODE = /\.rc[\s|int]*==\s*[1-9]/;
function messageOf({ msg }) {
    return typeof msg === "string" ? msg : "";
}
/** Every module's result has `changed`. plugins/callback/__init__.py takes it out of what `debug` prints. */
function onlyTalks(fields) {
    return !("changed" in fields);
}
function isAssertion(fields) {
    return "evaluated_to" in fields || fields.msg === "All assertions passed";
}
/** A command that has run says `changed`, even when it fails, unless `changed_when` says otherwise. */
function onlyReads(fields, hasFailed) {
    if (fields.changed || onlyTalks(fields))
        return false;
    return hasFailed ? Boolean(fields.delta) : "stat" in fields || fields.ping === "pong";
}
/** A module says this in a check, and also in a real run under its own `check_mode: true`. */
function namesCheckMode(fields) {
    return !onlyTalks(fields) && CHECK_WORDS.test(messageOf(fields));
}
/** Whether a skipped result says that a condition, and not check mode, skipped it. A loop's items speak for it. */
function namesCondition(fields) {
    const hasReason = "skip_reason" in fields || "skipped_reason" in fields || "false_condition" in fields;
    return hasReason || fields.msg === "All items skipped";
}
function isSkippedByCreates(fields) {
    return BY_CREATES.test(messageOf(fields));
}
/** What a skipped task's false condition reads, if every clause of it reads a task's result. */
function readsOf({ false_condition: condition }) {
    const clauses = typeof condition === "string" ? condition.slice(0, 1000).split(" and ") : [""];
    if (!clauses.every((clause) => READS_ERROR.test(clause) || READS_RESULT.test(clause)))
        return undefined;
    return {
        names: [_logged_task_js__WEBPACK_IMPORTED_MODULE_1__/* .LAST_RESULT */ .BP],
        about_error: clauses.every((clause) => READS_ERROR.test(clause) && !FOR_ONE_CODE.test(clause)),
    };
}
/** `wait_for` says `elapsed` too, with its port. */
function isWaitForConnection(fields) {
    return "elapsed" in fields && !("port" in fields) && !("msg" in fields);
}
/** Whether a result that did not fail is the module's own success, and not that of a `failed_when`. */
function hasEndedWell(fields) {
    return "rc" in fields ? !fields.rc : !("failed_when_result" in fields);
}
/** Equal for two results of one module with the same arguments. */
function callOf({ invocation }, ...more) {
    return invocation ? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)("sha1", JSON.stringify([invocation, more]), "base64") : undefined;
}


/***/ }),

/***/ 37051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ht: () => (/* binding */ detached),
/* harmony export */   i2: () => (/* binding */ LONGEST_LINE),
/* harmony export */   qo: () => (/* binding */ Lines)
/* harmony export */ });
/** Ansible says what a line is in its first few hundred characters, and why a host failed in the first thousands. */
const LONGEST_LINE = 64 * 1024;
const ESCAPES = new RegExp([
    // Jenkins hides its console notes in concealed text.
    String.raw `\x1b\[8m[^\x1b\n]*\x1b\[0m`,
    String.raw `\x1b\[[\d;?]*[A-Za-z]|\x1b\(B`,
    String.raw `\x1b[\]_][^\x07\x1b\n]*(?:\x07|\x1b\\)`,
    // Colour whose escape character was spelt out by a logger, a pager or a console, or lost in a clipboard.
    String.raw `(?:#033|\^\[|ESC|[␛←]|\\(?<!\\\\)(?:033|x1[bB]|u001[bB]|e))\[[\d;]*m`,
    String.raw `\ufffd?\[(?:[01];\d\d|0)m|#015$|\ufeff`,
].join("|"), "gm");
/** V8 keeps a whole chunk alive for as long as any slice of it is, so text that is stored is copied first. */
function detached(text) {
    return Buffer.from(text).toString();
}
/** Splits text that comes in arbitrary pieces, in constant memory however long a line is. */
class Lines {
    #reader;
    #partial = "";
    #isOverflowing = false;
    constructor(reader) {
        this.#reader = reader;
    }
    push(piece) {
        // Zero bytes are left by logrotate's copytruncate, and by UTF-16 appended to UTF-8.
        let text = piece.includes("\0") ? piece.replace(/\0+/g, "") : piece;
        if (text.includes("\r"))
            text = text.replace(/\r+\n?/g, "\n");
        if (this.#isOverflowing) {
            const end = text.indexOf("\n");
            this.#isOverflowing = end < 0;
            this.#reader.more(end < 0 ? text : text.slice(0, end), end < 0);
            text = end < 0 ? "" : text.slice(end + 1);
        }
        const whole = text.lastIndexOf("\n") + 1;
        if (whole > 0) {
            this.#split(this.#partial + text.slice(0, whole));
            this.#partial = "";
        }
        this.#partial += text.slice(whole);
        if (this.#partial.length > LONGEST_LINE) {
            this.#emit(this.#partial.replace(ESCAPES, ""), true);
            [this.#partial, this.#isOverflowing] = ["", true];
        }
    }
    /** Returns the last line if it had no line end, as when a log is cut. */
    end() {
        const unterminated = this.#partial.replace(ESCAPES, "");
        if (this.#partial || this.#isOverflowing)
            this.push("\n");
        return unterminated;
    }
    #split(coloured) {
        const text = coloured.replace(ESCAPES, "");
        for (let start = 0, end = text.indexOf("\n"); end >= 0; start = end + 1, end = text.indexOf("\n", start)) {
            this.#emit(text.slice(start, end), false);
        }
    }
    #emit(line, hasMore) {
        if (line.length <= LONGEST_LINE)
            this.#reader.line(line, hasMore);
        else {
            this.#reader.line(line.slice(0, LONGEST_LINE), true);
            this.#reader.more(line.slice(LONGEST_LINE), hasMore);
        }
    }
}


/***/ }),

/***/ 18102:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kd: () => (/* binding */ errorIn),
/* harmony export */   Sq: () => (/* binding */ shortMessage),
/* harmony export */   Zl: () => (/* binding */ saysChanged),
/* harmony export */   a1: () => (/* binding */ withException),
/* harmony export */   cd: () => (/* binding */ includeErrorIn),
/* harmony export */   tv: () => (/* binding */ unescaped)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34225);
/* harmony import */ var _verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41815);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37051);



const MOST_MESSAGES = 20;
const LONGEST_MESSAGE = 4000;
const JSON_MESSAGE = /"(?:msg|module_stderr|module_stdout)": ?"((?:[^"\\]|\\.)*)/g;
/** A YAML value goes on for as long as the lines are blank or indented further than its key. */
const YAML_MESSAGE = /^( {0,40})(?:- )?(?:msg|module_stderr|module_stdout): (?:[|>][-+\d]*)?(.*(?:\n(?:\1 .*|$))*)/gm;
const MODULE_RAN = /"(?:rc|cmd|url)": ?|^ {0,40}(?:rc|cmd|url):|^ \| rc=\d/m;
const ESCAPED = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };
const NO_INCLUDE = /(?:"reason": ?"|^ {0,40}reason: (?:\|-\s+|["'])?)(Could not find or access '[^'\n]{1,1000}' on the Ansible Controller)/m;
const BARE_EXCEPTION = "Unexpected failure during module execution.";
/** Older versions give an exception on the controller only beside its result. */
function withException(messages, exception) {
    return messages.map((one) => (exception && one === BARE_EXCEPTION ? `${one.slice(0, -1)}: ${exception}` : one));
}
/** The error of an include that found no file, which has a `reason` in place of a message. */
function includeErrorIn(text) {
    const reason = NO_INCLUDE.exec(text)?.[1];
    return reason ? { messages: [reason], moduleRan: false, isInclude: true } : undefined;
}
/** Undoes the escapes of a JSON string, even one that was cut short or wrapped. */
function unescaped(text) {
    if (!text.includes("\\"))
        return text;
    return text.replace(/\\(?:u([\da-fA-F]{4})|(.))/g, (_, code, letter) => code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPED[letter] ?? letter));
}
function captures(text, pattern, tidy) {
    const values = [];
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match && values.length < MOST_MESSAGES; match = pattern.exec(text)) {
        values.push(tidy(match.at(-1) ?? ""));
    }
    return values;
}
function unfolded(value) {
    const isBlock = value.startsWith("\n");
    const lines = value.split("\n").map((line) => line.trim());
    const text = lines.join(isBlock ? "\n" : " ").trim();
    if (text.startsWith('"'))
        return unescaped(text.replace(/^"|"$/g, "").replaceAll("\\ \\ ", " "));
    return text.startsWith("'") ? text.replace(/^'|'$/g, "").replaceAll("''", "'") : text;
}
function messagesIn(body) {
    // The oneline and unixy callbacks, a command's output and Ansible 1.x give bare text.
    const bare = /^(?:!: |(?: \| item: .{0,200}?)? \| msg: |!? => (?![{\s]|changed=)| \| rc=-?\d+ (?:>>\n|\| ))(.*)/.exec(body)?.[1];
    if (bare)
        return [bare];
    const json = captures(body, JSON_MESSAGE, (value) => unescaped(value.replaceAll("\n", " ")));
    if (json.length > 0)
        return json;
    const heading = /^MSG:$/m.exec(body);
    if (heading)
        return [body.slice(heading.index + 4).trim()];
    return captures(body, YAML_MESSAGE, unfolded);
}
/** Reads a result as any stdout callback prints it. It need not be whole, so no JSON or YAML parser would do. */
function errorIn(body, exception) {
    const messages = withException(messagesIn(body), exception);
    return (messages.length === 0 && includeErrorIn(body)) || { messages, moduleRan: MODULE_RAN.test(body) };
}
function saysChanged(body) {
    return /(?:[{,] ?|^ {4})"changed": ?true|^ {0,4}changed: true| changed=true/m.test(body);
}
/** Short enough to keep for every host. ssh ends on its reason, so the middle is what goes. */
function shortMessage(messages) {
    const telling = messages.filter((message) => !/^(?:All items completed|One or more items failed)$/.test(message));
    const text = (0,_verdict_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .essence */ .Pf)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(telling.length > 0 ? telling : messages).join("\n"));
    const half = LONGEST_MESSAGE / 2;
    return (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .detached */ .ht)(text.length > LONGEST_MESSAGE ? `${text.slice(0, half)}\n${text.slice(-half)}` : text);
}


/***/ }),

/***/ 13626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PH: () => (/* binding */ TOO_LARGE),
/* harmony export */   kk: () => (/* binding */ recapsIn),
/* harmony export */   l1: () => (/* binding */ unpack)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _logs_masked_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82416);


// The record that the recorder prints. docs/formats.md describes it, and plugin/rollcall_recorder/record/summary.py writes it.
const FORMAT = 2;
const DIGITS = ".+/=~^!?:;";
const MOST_BYTES = 64 * 1024 * 1024;
const TOO_LARGE = `is too large: its data is over the limit of ${MOST_BYTES / 2 ** 20} MiB`;
const CHANGED = "has lost a line, or has been changed";
/** Puts back the names that stand among the texts. A CI system may have masked several alike. */
function withNames(json, texts) {
    return json.replace(/"\\ue000(\d+)"/g, (_, position) => {
        const name = texts[position] ?? "";
        return JSON.stringify(_logs_masked_names_js__WEBPACK_IMPORTED_MODULE_1__/* .MASK */ .v.test(name) ? `${name} (${Number(position) + 1})` : name);
    });
}
/** Throws an error that completes "The record ...". */
function unpack({ data, texts }) {
    let document;
    try {
        const bytes = Buffer.from(data.replace(/[^\w-]/g, (sign) => String(DIGITS.indexOf(sign))), "base64url");
        document = { ...JSON.parse(withNames((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateSync)(bytes, { maxOutputLength: MOST_BYTES }).toString(), texts)) };
    }
    catch (error) {
        throw new Error(error.code === "ERR_BUFFER_TOO_LARGE" ? TOO_LARGE : CHANGED);
    }
    if (document.format !== FORMAT && document.format !== 1)
        throw new Error("has a format that this Rollcall does not know");
    if (document.texts !== texts.length)
        throw new Error(CHANGED);
    return document.format === 1 ? fromFormat1({ ...document, texts }) : { ...document, texts };
}
const FORMAT_1_NAMES = { astray: "misrouted", swallowed: "ran_locally", gist: "classified" };
/** There a task registered one name, its result listed the handlers that it notified, and three fields had other names. */
function fromFormat1(document) {
    const timeline = document.timeline.map((entry) => "register" in entry ? { ...entry, registers: entry.register ? [String(entry.register)] : [] } : entry);
    const steps = document.steps.map((events) => {
        const { notified } = (events.at(-1) ?? {});
        return events.map((event) => {
            const fields = Object.entries(event.event === "attempt" ? { ...event, notifies: notified } : event);
            return Object.fromEntries(fields.map(([name, value]) => [FORMAT_1_NAMES[name] ?? name, value]));
        });
    });
    return { ...document, timeline, steps };
}
/** One for each playbook that ran to its end. */
function recapsIn({ timeline }) {
    return timeline.flatMap((entry) => ("event" in entry && entry.event === "stats" ? new Map(entry.hosts) : []));
}


/***/ }),

/***/ 52719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PrintedRecords: () => (/* binding */ PrintedRecords),
/* harmony export */   recordProblems: () => (/* binding */ recordProblems)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28734);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);
/* harmony import */ var _logs_masked_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82416);
/* harmony import */ var _logs_recap_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3477);
/* harmony import */ var _logs_text_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37051);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13626);







const MARKER = "ROLLCALL-RECORD ";
const MENTION = /ROLLCALL-RECORD ([a-z]{8}) /g;
const PIECE = /ROLLCALL-RECORD ([a-z]{8}) (?:(START|END)|DATA ([\w.+/=~^!?:;*-]+)|TEXT (\[".*"\]))\s*$/;
/** A record follows its recaps closely, so only the last few are kept. */
const MOST_RECAPS = 64;
function isSameRecap({ rows }, recorded) {
    const left = new Map(recorded);
    const take = (row) => {
        const names = _logs_masked_names_js__WEBPACK_IMPORTED_MODULE_2__/* .MASK */ .v.test(row.name) ? [...left.keys()] : [row.name];
        const name = names.find((one) => left.has(one) && (0,_logs_recap_js__WEBPACK_IMPORTED_MODULE_3__/* .agrees */ .ie)(row, left.get(one)));
        return name !== undefined && left.delete(name);
    };
    return rows.toSorted((a, b) => Number(_logs_masked_names_js__WEBPACK_IMPORTED_MODULE_2__/* .MASK */ .v.test(a.name)) - Number(_logs_masked_names_js__WEBPACK_IMPORTED_MODULE_2__/* .MASK */ .v.test(b.name))).every(take) && left.size === 0;
}
/**
 * The records in one log. A record counts only if the log shows its recaps between its START and its END. The parser
 * gives no recap that a task has printed, so no record that a task has printed can count.
 */
class PrintedRecords {
    accepted = [];
    /** How many playbooks the log shows, and how many of those each host is in, that no record covers. */
    uncovered = 0;
    #uncoveredOf = new Map();
    /** Every record that the log so much as mentions, and that is not accepted. */
    #flaws = new Map();
    #open = new Map();
    #closed = new Set();
    #waiting = new Map();
    #recaps = [];
    #hasRun = false;
    get flaws() {
        return [...this.#flaws.values()];
    }
    get isEmpty() {
        return this.accepted.length + this.#flaws.size === 0;
    }
    /** Its records belong to the runs of another log, as where standard error is saved apart. */
    get isOnlyRecords() {
        return !this.#hasRun && !this.isEmpty;
    }
    isUncovered(host) {
        return (this.#uncoveredOf.get(host) ?? 0) > 0;
    }
    /** Returns whether the line is part of a record, and so nothing else. */
    read(text, line) {
        if (!text.includes(MARKER))
            return false;
        const [, id, edge, data, texts] = PIECE.exec(text) ?? [];
        for (const [, mentioned = ""] of text.matchAll(MENTION)) {
            if (!this.#closed.has(mentioned) && !this.#flaws.has(mentioned))
                this.#flaws.set((0,_logs_text_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .detached */ .ht)(mentioned), { line, why: "stands inside other output, such as a task's" });
        }
        if (id === undefined || this.#closed.has(id))
            return id !== undefined;
        const record = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .ensure */ .D8)(this.#open, (0,_logs_text_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .detached */ .ht)(id), () => ({ id: (0,_logs_text_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .detached */ .ht)(id), data: "", texts: [] }));
        this.#noteFlaw(record, "is cut off");
        if (data)
            record.data += (0,_logs_text_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .detached */ .ht)(data);
        else if (texts)
            record.texts.push(...textsIn(texts));
        else if (edge === "START")
            record.start = line;
        else
            this.#close(Object.assign(record, { end: line }));
        return true;
    }
    /** Takes a playbook run that the log shows. `line` is its last. */
    addRun(hosts, rows, line) {
        this.#hasRun = true;
        this.#count(hosts, 1);
        if (!rows)
            return;
        this.#recaps = [...this.#recaps.slice(1 - MOST_RECAPS), { rows, line }];
        this.#pairWaiting(this);
    }
    /** Call it once all the logs of a job have ended. */
    static pairAcross(logs) {
        for (const apart of logs.filter((log) => log.isOnlyRecords))
            for (const other of logs)
                apart.#pairWaiting(other);
    }
    #close(record) {
        this.#open.delete(record.id);
        this.#closed.add(record.id);
        if (record.start === undefined)
            return;
        try {
            this.#waiting.set(record, (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .recapsIn */ .kk)((0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .unpack */ .l1)(record)));
            this.#noteFlaw(record, "does not follow a PLAY RECAP that agrees with it");
        }
        catch (error) {
            this.#noteFlaw(record, error instanceof TypeError ? "is damaged" : (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
        }
        this.#pairWaiting(this);
    }
    #pairWaiting(shown) {
        for (const [record, recorded] of this.#waiting) {
            const { start = 0, end = 0 } = record;
            const free = new Set(shown.#recaps.filter(({ line }) => shown !== this || (start <= line && line <= end)));
            const own = recorded.flatMap((counters) => {
                const recap = [...free].findLast((one) => isSameRecap(one, counters));
                return recap && free.delete(recap) ? recap : [];
            });
            if (own.length === 0 || own.length < recorded.length)
                continue;
            shown.#recaps = shown.#recaps.filter((recap) => !own.includes(recap));
            for (const { rows } of own)
                shown.#count((0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(rows), -1);
            this.#waiting.delete(record);
            this.#flaws.delete(record.id);
            this.accepted.push(record);
        }
        // One that has not found its recap by now never will.
        for (const record of [...this.#waiting.keys()].slice(0, -MOST_RECAPS))
            this.#waiting.delete(record);
    }
    #count(hosts, step) {
        this.uncovered += step;
        for (const name of hosts)
            this.#uncoveredOf.set(name, (this.#uncoveredOf.get(name) ?? 0) + step);
    }
    #noteFlaw({ id }, why) {
        this.#flaws.get(id).why = why;
    }
}
function parsedTexts(json) {
    try {
        return JSON.parse(json).map(String);
    }
    catch {
        return undefined;
    }
}
/** AWX's text download doubles each backslash. A line that does not parse leaves the record short of texts, which shows. */
function textsIn(json) {
    const halved = json.replaceAll("\\\\", "\\");
    const mayBeDoubled = halved.replaceAll("\\", "\\\\") === json;
    const asItStands = mayBeDoubled && /\\u[\da-f]{4}/.test(json) ? undefined : parsedTexts(json);
    return asItStands ?? parsedTexts(halved) ?? [];
}
/** `log` names the place, as in "the log run.log". */
function recordProblems(log, flaws) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupsOf */ .c1)(flaws, ({ why }) => why).map(([{ line, why }, ...others]) => (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .failure */ .V2)("bad-record", `The record that starts on line ${line} of ${log} ${why}, so it proves nothing.${others.length > 0 ? ` So do ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(others.length, "other")}.` : ""}`, why === _format_js__WEBPACK_IMPORTED_MODULE_5__/* .TOO_LARGE */ .PH
        ? "Split the run, with `--limit`, and audit the logs together."
        : "Save all of Ansible's output, with standard error and a stdout callback that prints the recap. Keep tasks from printing another run's output. If the recorder is newer than this Rollcall, upgrade."));
}


/***/ }),

/***/ 48512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ parseTimestamp)
/* harmony export */ });
const ISO = /^(\d{4})[-/]?(\d\d)[-/]?(\d\d)[T ](\d\d):?(\d\d)(?::?(\d\d)(?:[.,]\d+)?)? ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?$/i;
const YEAR_10000 = Date.UTC(10_000, 0);
/** ISO 8601, or seconds since 1970. `Date.parse` would guess at 01/02/2026, and roll 30 February over. */
function parseTimestamp(given) {
    const text = typeof given === "string" || typeof given === "number" ? String(given).trim() : "";
    if (/^\d{10}(\.\d+)?$/.test(text))
        return { date: new Date(Number(text) * 1000), hasZone: true };
    const [, year, month, day, hour, minute, second = "00", zone] = ISO.exec(text) ?? [];
    const wall = `${year}-${month}-${day}T${hour}:${minute}:${second}`;
    const asUtc = new Date(`${wall}Z`);
    if (Number.isNaN(asUtc.getTime()) || !asUtc.toISOString().startsWith(wall))
        return undefined;
    const [, sign, hours, minutes = "00"] = /^([+-])(\d\d):?(\d\d)?$/.exec(zone ?? "") ?? [];
    const date = new Date(wall + (sign ? `${sign}${hours}:${minutes}` : zone ? "Z" : ""));
    return date.getTime() >= 0 && date.getTime() < YEAR_10000 ? { date, hasZone: zone !== undefined } : undefined;
}


/***/ }),

/***/ 4914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ statusOf),
/* harmony export */   w: () => (/* binding */ caused)
/* harmony export */ });
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15289);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46860);
/* harmony import */ var _classify_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41815);



function caused(status, evidence, cause, message = "") {
    return { status, evidence, cause, step: _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[cause].step ?? undefined, detail: (0,_classify_js__WEBPACK_IMPORTED_MODULE_2__/* .essence */ .Pf)(message) || undefined };
}
function statusAfterOutage(outage) {
    const { message, evidence, wasConnected, cause = (0,_classify_js__WEBPACK_IMPORTED_MODULE_2__/* .classify */ .L8)(message) } = outage;
    if (cause === "remote-setup")
        return caused("failed", evidence, cause, message);
    if (!wasConnected)
        return caused("unreachable", evidence, cause, message);
    return caused("lost", evidence, cause === "unknown" ? "dropped" : cause, message);
}
/** The one place where what was seen of a host becomes its status, for live runs and for logs. */
function statusOf(seen) {
    const { contact, outage, setupFailure, failure, noContact } = seen;
    const failed = failure && { task: failure.task, detail: failure.message || undefined };
    if (outage)
        return statusAfterOutage(outage);
    if (seen.isLocal && !contact)
        return { ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)("local", "none"), ...failed };
    if (setupFailure)
        return {
            ...caused("failed", setupFailure.evidence, "remote-setup", setupFailure.message),
            task: setupFailure.task,
        };
    if (!contact && failure)
        return { ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .untouched */ .sF)("failed-early"), ...failed };
    if (!contact)
        return (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .untouched */ .sF)(noContact?.reason ?? "no-task", noContact?.detail);
    if (failure?.isSetup)
        return { ...caused("failed", contact, "remote-setup", failure.message), task: failure.task };
    if (failure)
        return { ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)("failed", contact), ...failed };
    if (!seen.unfinished)
        return (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)("ok", contact);
    const reason = seen.heldBack;
    return { ...(0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)("incomplete", contact, seen.unfinished), reason };
}


/***/ })

};
;