"use strict";
exports.id = 5530;
exports.ids = [5530];
exports.modules = {

/***/ 41918:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ed: () => (/* binding */ isLockStep),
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
/** Under such a strategy, the hosts of a batch take each task together. */
function isLockStep(strategy) {
    return !/free|pinned/.test(strategy);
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

/***/ 77470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ Redirections)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34225);

/** The routes to which variables have sent hosts, away from those that the inventory gives them. */
class Redirections {
    #sources = new Map();
    add({ moved }) {
        if (moved)
            (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .ensure */ .D8)(this.#sources, moved.to, () => new Set()).add(moved.from);
    }
    /** One host may well have a new address. Where hosts with different routes go to one, it is none of theirs. */
    isShared(route) {
        return (this.#sources.get(route)?.size ?? 0) > 1;
    }
}


/***/ }),

/***/ 68434:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ isController)
/* harmony export */ });
const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "::1"];
function isController(name, controller) {
    const [own, given] = [controller.toLowerCase(), name.toLowerCase()];
    return LOOPBACK_NAMES.includes(name) || given === own || given === own.split(".")[0] || given.startsWith(`${own}.`);
}


/***/ }),

/***/ 57799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A_: () => (/* binding */ duplicateProblems),
  IX: () => (/* binding */ isLocal),
  cS: () => (/* binding */ localHostProblems),
  DI: () => (/* binding */ readsAsOption),
  FY: () => (/* binding */ subnetOf),
  DG: () => (/* binding */ toHosts)
});

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./node_modules/ipaddr.js/lib/ipaddr.js
var ipaddr = __webpack_require__(48280);
var ipaddr_default = /*#__PURE__*/__webpack_require__.n(ipaddr);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/evidence/survey/controller.ts
var survey_controller = __webpack_require__(68434);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(24570);
;// CONCATENATED MODULE: ./src/evidence/survey/inventory-lines.ts



/** The first word of an INI line, or the key of a YAML one. */
const FIRST_NAME = /^\s*(?:"([^"]+)"|'([^']+)'|([^\s#;]+?):?(?=\s|$))/;
const RANGE = /^(.*?)\[(\d+|[a-z]):(\d+|[a-z])(?::(\d+))?\](.*)$/i;
const MOST_NAMES_IN_RANGE = 100_000;
/** Expands `web[01:20]` and `db-[a:f]`. */
function* namesIn(pattern) {
    const [, head, from, to = "", step = "1", tail] = RANGE.exec(pattern) ?? [];
    if (from === undefined) {
        yield pattern;
        return;
    }
    const isNumeric = /\d/.test(from);
    const [first, last] = [from, to].map((end) => (isNumeric ? Number(end) : end.charCodeAt(0)));
    for (let index = first; index <= last; index += Number(step) || 1) {
        yield* namesIn(`${head}${isNumeric ? String(index).padStart(from.length, "0") : String.fromCharCode(index)}${tail}`);
    }
}
function firstLines(path) {
    const lines = new Map();
    try {
        (0,text_file/* readAnsibleFile */.$Z)(path, 16 * text_file/* MEBIBYTE */.gJ)
            .split("\n")
            .forEach((line, index) => {
            const [, double, single = double, word = single] = FIRST_NAME.exec(line) ?? [];
            for (const name of word ? namesIn(word) : []) {
                if (lines.size > MOST_NAMES_IN_RANGE + 2 * index)
                    break;
                for (const key of [name, name.replace(/:\d+$/, "")])
                    if (!lines.has(key))
                        lines.set(key, index + 1);
            }
        });
    }
    catch {
        // The line is a courtesy. The file alone will do.
    }
    return lines;
}
/** Finds where an inventory file lists a host. Ansible knows only the file. */
class InventoryLines {
    #session;
    #files = new Map();
    constructor(session) {
        this.#session = session;
    }
    placeOf(host, source) {
        const { paths, scratch } = this.#session;
        // Host lists and inline inventories have no file to point at.
        const lines = (0,collections/* ensure */.D8)(this.#files, source, () => (0,external_node_fs_.existsSync)(source) && !source.startsWith(scratch.path) ? firstLines(source) : undefined);
        return lines && { file: paths.shown(source), line: lines.get(host) };
    }
}

;// CONCATENATED MODULE: ./src/evidence/survey/hosts.ts








function isLocal(host, controller, contact) {
    const usesLocal = host.runs_locally === true || (contact?.bypasses.has("local-connection") ?? false);
    return host.local === true || (usesLocal && (0,survey_controller/* isController */.d)(host.name, controller));
}
/** Ansible puts the address on ssh's command line with no `--` before it. */
function readsAsOption({ route }) {
    return route?.ssh !== undefined && route.address.startsWith("-");
}
function subnetOf(address) {
    if ((0,external_node_net_.isIPv4)(address))
        return address.replace(/\d+$/, "0/24");
    if (!address.includes(":") || !(0,external_node_net_.isIPv6)(address) || /[.%]/.test(address))
        return undefined;
    const network = ipaddr_default().IPv6.parse(address).toNormalizedString().split(":", 4);
    return `${network.join(":")}::/64`;
}
/** Joins what was found out about each host with what the inventory says of it. */
function toHosts(findings, descriptions, session) {
    const lines = new InventoryLines(session);
    return [...findings].map(([name, finding]) => {
        const { groups = [], source, route } = descriptions.get(name) ?? {};
        const needsAttention = (0,model_status/* isTargeted */.N2)(finding) && !(0,model_status/* isHealthy */.Wr)(finding);
        return {
            name,
            ...finding,
            groups,
            source: source && needsAttention ? lines.placeOf(name, source) : undefined,
            subnet: finding.subnet ?? (route && (0,model_status/* isTargeted */.N2)(finding) ? subnetOf(route.address) : undefined),
        };
    });
}
function localHostProblems(hosts, controller) {
    const names = (0,words/* namesOf */.eZ)(hosts.filter((host) => host.status === "local" && !(0,survey_controller/* isController */.d)(host.name, controller)));
    if (names.length === 0)
        return [];
    return [
        (0,problem/* warning */.$e)("local-hosts", `The inventory gives ${(0,words/* count */.U9)(names.length, "host")} (${(0,words/* listed */.KE)(names)}) a local connection. Their tasks run on the controller, and they count as neither reached nor missed.`, "If they are real machines, remove `ansible_connection: local`.", { hosts: names }),
    ];
}
/** The targets whose name an inventory file gives to two machines. */
function duplicateProblems({ duplicates }, targets, { paths, scratch }) {
    const own = duplicates.filter(({ host }) => targets.has(host));
    return (0,collections/* groupsOf */.c1)(own, ({ file }) => file).map((group) => {
        const [{ file, lines }] = group;
        const place = file.startsWith(scratch.path) ? undefined : { file: paths.shown(file), line: lines.at(-1) };
        const names = (0,words/* listed */.KE)(group.map((one) => `${one.host} (lines ${one.lines.join(" and ")})`));
        return (0,problem/* failure */.V2)("duplicate-name", `${place?.file ?? "The inline inventory"} lists ${names} twice, with another address or port. Ansible keeps the last entry, so one machine is never played.`, "Give each machine a name of its own, with `ansible_host` and `ansible_port`. To put a host into a second group, list only its name.", { hosts: group.map(({ host }) => host), place });
    });
}


/***/ }),

/***/ 52464:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ RunWork)
});

// EXTERNAL MODULE: ./src/model/work.ts
var work = __webpack_require__(89764);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/verdict/classify.ts
var classify = __webpack_require__(41815);
// EXTERNAL MODULE: ./src/evidence/reach/inference.ts
var inference = __webpack_require__(41918);
// EXTERNAL MODULE: ./src/evidence/reach/redirections.ts
var redirections = __webpack_require__(77470);
;// CONCATENATED MODULE: ./src/evidence/work/calls.ts
/** The arguments of a run's tasks, as digests. They show whether a later run made an error of this one good. */
class Calls {
    #succeeded = new Set();
    #hidden = new Map();
    noteSuccess(attempts) {
        for (const attempt of attempts)
            this.#succeeded.add(attempt.arguments);
    }
    noteHiddenError(host, position, attempts) {
        this.#hidden.set(`${position} ${host}`, attempts.flatMap((attempt) => attempt.arguments || []));
    }
    /** True also for a task that had no hidden error. */
    isMadeGoodBy(later, host, position) {
        return (this.#hidden.get(`${position} ${host}`) ?? []).every((call) => later.#succeeded.has(call));
    }
}

;// CONCATENATED MODULE: ./src/evidence/work/registered-results.ts

/** A long log has millions of results with no error, so they share these. */
const FOUND_HERE = { isDelegated: false, errors: new Map() };
const FOUND_ELSEWHERE = { isDelegated: true, errors: new Map() };
function foundBy(isDelegated, error) {
    if (error)
        return { isDelegated, errors: new Map([[error, undefined]]) };
    return isDelegated ? FOUND_ELSEWHERE : FOUND_HERE;
}
/** Follows which variables of each host come from a task that ran there, directly or through `set_fact`. */
class RegisteredResults {
    #byName = new Map();
    /** Notes what a task has put into a variable. With no `found`, that is anything else. */
    set(host, name, found, task) {
        const byHost = (0,collections/* ensure */.D8)(this.#byName, name, () => new Map());
        // The other hosts get this host's value.
        if (task.run_once)
            byHost.clear();
        if (found)
            byHost.set(host, found);
        else
            byHost.delete(host);
    }
    /** The registered results that an expression reads, as one. Undefined if it reads none. */
    readBy(host, reads) {
        if (!reads)
            return undefined;
        const errors = new Map();
        const results = reads.names.flatMap((name) => {
            const found = this.#byName.get(name)?.get(host);
            const named = reads.codes && Object.hasOwn(reads.codes, name) ? reads.codes[name] : [];
            for (const [error, test] of found?.errors ?? []) {
                const isAboutIt = test?.isAboutIt ?? (reads.about_error || error.hasCodeAmong(named));
                const known = errors.get(error);
                errors.set(error, {
                    isAboutIt: isAboutIt || known?.isAboutIt === true,
                    codes: (0,collections/* unique */.Am)([...(known?.codes ?? []), ...(test?.codes ?? named)]),
                });
            }
            return found ?? [];
        });
        return results.length > 0 ? { isDelegated: results.every(({ isDelegated }) => isDelegated), errors } : undefined;
    }
    /** The same for a `when`, whose reading may make an exit code an answer. Undefined too if an error spoils the result. */
    decidedBy(host, reads) {
        const found = this.readBy(host, reads);
        if (!found)
            return undefined;
        const errors = [...found.errors];
        for (const [error, test] of errors)
            error.noteCondition(test?.codes ?? []);
        // An author who tests only for `rc == 100` does not expect a 1.
        const isSound = errors.every(([error, test]) => test?.isAboutIt || (error.isAnswer && test?.codes.length === 0));
        return isSound ? found : undefined;
    }
}
/** A check that ran on another host does not excuse skipping a task here, unless that task is delegated too. */
function appliesTo(found, task) {
    return found !== undefined && (!found.isDelegated || task.delegated);
}
/** Whether what was found is an error of real work, such as a failed download. */
function isAfterError(found) {
    return [...(found?.errors.keys() ?? [])].some((error) => !error.isReadOnly && !error.isExpected);
}

;// CONCATENATED MODULE: ./src/evidence/work/task-error.ts

/** A task's error on one host. Some are expected: an exit code that answers a question, or a service that is not there. */
class TaskError {
    attempts;
    isReadOnly;
    /** Other items of its loop succeeded. */
    isPartial;
    /** `ignore_errors` or `failed_when: false` hid it. */
    #isIgnored;
    /** The exit codes that conditions compare it with. Unset until a condition reads its result. */
    #namedCodes;
    constructor(all, event, task) {
        const failed = all.filter((attempt) => attempt.failed);
        // An item of a loop may fail before its action runs.
        const unattempted = event.loop_broke || (event.failed_items ?? 0) > failed.length ? [{ ...event, arguments: "" }] : [];
        this.attempts = failed.length > 0 ? [...failed, ...unattempted] : all;
        this.isPartial = failed.length > 0 && all.some((attempt) => !attempt.failed && !attempt.skipped);
        this.isReadOnly = task.never_changes || (0,work/* isReadOnlyAction */.vd)(task.action);
        this.#isIgnored = event.outcome === "ok" || event.ignored === true;
        if (event.own_test)
            this.noteCondition(event.own_test.codes);
    }
    /** Undefined if the task had no error. A `failed_when` other than `false` is the author's test, and stands. */
    static of(event, task, attempts) {
        const isHidden = event.outcome === "ok" && task.never_fails && attempts.some(({ failed }) => failed);
        return isHidden || event.outcome === "failed" ? new TaskError(attempts, event, task) : undefined;
    }
    noteCondition(codes) {
        this.#namedCodes = new Set([...(this.#namedCodes ?? []), ...codes]);
    }
    hasCodeAmong(codes) {
        return this.#holdsForAll(({ rc }) => rc !== undefined && codes.includes(rc));
    }
    /** As with `test -e FILE`, or a `grep` that finds no line. `rollcall explain not-done` has the rule. */
    get isAnswer() {
        const named = this.#namedCodes;
        if (!named || !this.#isIgnored)
            return false;
        return this.#holdsForAll(({ rc, streams }) => {
            if (!rc || !streams || streams.stderr || (rc !== 1 && !named.has(rc)))
                return false;
            return this.isReadOnly || (!streams.redirects_stderr && (named.has(rc) || !streams.stdout));
        });
    }
    get isExpected() {
        return this.isAnswer || this.#holdsForAll(({ no_service }) => no_service === true);
    }
    #holdsForAll(test) {
        return this.attempts.length > 0 && this.attempts.every(test);
    }
}

// EXTERNAL MODULE: ./src/evidence/work/task-info.ts
var task_info = __webpack_require__(12503);
;// CONCATENATED MODULE: ./src/evidence/work/task-results.ts
// What one result, with the calls of its action, says of a task.


/** What became of a task whose host, or delegate, Ansible called unreachable. */
function withoutConnection(event, task) {
    const { effect, ignored } = event;
    const wasCutOff = (0,classify/* causeIn */.Po)(event) === "dropped";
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

// EXTERNAL MODULE: ./src/verdict/work-rules.ts
var work_rules = __webpack_require__(14458);
;// CONCATENATED MODULE: ./src/evidence/work/unfinished-work.ts


/** A log has no end. Past this many, a host's oldest error can no longer be made good, and new jobs are not followed. */
const MOST_OPEN = 200;
/** What one host's tasks have left open, and a later task may still settle. */
class UnfinishedWork {
    /** The tasks that a `rescue` cut off, and that have not run since. */
    cutOff = [];
    madeGood = [];
    /** The tasks that changed the host in a block with a `rescue`, or in that `rescue`. */
    changes = [];
    #errors = new Map();
    /** The positions of the tasks that started them, by the jobs' ids. */
    #jobs = new Map();
    #notifications = new Map();
    /** The notifiers of a handler that is an include, by its place. Its tasks work for them. */
    #ofIncludes = new Map();
    /** By the handler's position. */
    #handled = new Map();
    #results = new Map();
    get hasErrors() {
        return this.#errors.size > 0;
    }
    /** A task that failed before its action ran has no arguments, and nothing makes it good. */
    failed(step, error) {
        const failed = error.attempts.map((one) => one.arguments);
        const open = new Set(failed.length > 0 ? failed : [""]);
        this.#errors.set(error, { step, open, earlierChanges: this.changes.length });
        const [oldest] = this.#errors.keys();
        if (oldest && this.#errors.size > MOST_OPEN)
            this.#close(oldest);
    }
    /** Whether the error leaves its task undone. */
    isOpen(error) {
        return this.#resultOf(error) === "error_hidden";
    }
    succeeded(task, attempts) {
        for (const { arguments: own, ended_job } of attempts) {
            if (own)
                for (const { open } of this.#errors.values())
                    open.delete(own);
            if (ended_job)
                this.#jobs.delete(ended_job);
        }
        const isSame = ({ signature }) => signature === task.signature;
        if (!this.cutOff.some(isSame))
            return;
        this.madeGood.push(...this.cutOff.filter(isSame));
        this.cutOff = this.cutOff.filter((one) => !isSame(one));
    }
    started(job, position) {
        if (!this.#jobs.has(job) && this.#jobs.size < MOST_OPEN)
            this.#jobs.set(job, position);
    }
    notified(name, notifier) {
        if (this.#notifications.get(name)?.isAnswered)
            this.#notifications.delete(name);
        const { notifiers } = (0,collections/* ensure */.D8)(this.#notifications, name, () => ({
            notifiers: new Set(),
            isAnswered: false,
        }));
        if (notifier !== undefined)
            notifiers.add(notifier);
    }
    /** The handler has had its turn. Returns the tasks that notified it. */
    answered(handler) {
        const notifications = handler.answers_to.flatMap((name) => this.#notifications.get(name) ?? []);
        for (const notification of notifications)
            notification.isAnswered = true;
        const notifiers = new Set([
            ...notifications.flatMap((notification) => [...notification.notifiers]),
            ...handler.included_by.flatMap((path) => [...(this.#ofIncludes.get(path) ?? [])]),
        ]);
        this.#ofIncludes.set(handler.path, notifiers);
        return notifiers;
    }
    /** The notifiers' work is whole only if the handler's is. */
    handled(position, isReadOnly, notifiers) {
        const known = (0,collections/* ensure */.D8)(this.#handled, position, () => ({ isReadOnly, notifiers: new Set() }));
        for (const notifier of notifiers)
            known.notifiers.add(notifier);
    }
    /** For what a log may have left out. */
    forget(what) {
        (what === "jobs" ? this.#jobs : this.#notifications).clear();
    }
    /** Ends the play. Returns the notifications that no handler answered. */
    unanswered() {
        const open = [...this.#notifications].filter(([, { isAnswered }]) => !isAnswered);
        this.#notifications.clear();
        return open.map(([name, { notifiers }]) => [name, notifiers]);
    }
    /** Notes what became of a task in the end. */
    mark(position, result) {
        (0,collections/* ensure */.D8)(this.#results, position, () => new Set()).add(result);
    }
    /** What has become of it all by the end of the run, by the tasks' positions. */
    settle() {
        for (const error of this.#errors.keys())
            this.#close(error);
        for (const position of this.#jobs.values())
            this.mark(position, "unawaited");
        // From the last, since a handler may notify another.
        for (const [position, { isReadOnly, notifiers }] of [...this.#handled].reverse()) {
            const counts = (result) => result === "not_run" ||
                result === "unhandled" ||
                (result !== "made_good" && result !== "error_expected" && !isReadOnly);
            if ([...(this.#results.get(position) ?? [])].some(counts))
                for (const notifier of notifiers)
                    this.mark(notifier, "unhandled");
        }
        return this.#results;
    }
    #close(error) {
        this.mark(this.#errors.get(error)?.step.position, this.#resultOf(error));
        this.#errors.delete(error);
    }
    #wasRolledBack({ step, earlierChanges }) {
        return (0,work_rules/* rollbackAfter */.Nc)(step, this.changes.slice(0, earlierChanges), this.changes.slice(earlierChanges)) !== undefined;
    }
    #resultOf(error) {
        const known = this.#errors.get(error);
        // A check that passes after a rollback proves nothing.
        if (known?.open.size === 0 && !(error.isReadOnly && this.#wasRolledBack(known)))
            return "made_good";
        if (!error.isExpected)
            return "error_hidden";
        return error.isPartial ? "made_good" : "error_expected";
    }
}

// EXTERNAL MODULE: ./src/evidence/work/work-recorder.ts
var work_recorder = __webpack_require__(99089);
;// CONCATENATED MODULE: ./src/evidence/work/run-work.ts












const NO_ATTEMPTS = [];
/** What a task is on a host that skipped it, or never came to it, because of what an earlier task found. */
function notNeeded(found, task) {
    if (!appliesTo(found, task))
        return undefined;
    return isAfterError(found) ? ["not_needed", "after_error"] : ["not_needed"];
}
/** Whether the host goes on, if the task had an error. */
function isHidden({ event, task }) {
    return event.outcome === "ok" || event.ignored === true || task.rescued_in.length > 0;
}
/** Follows the events of a run, whether live, from a record or from a log, and records what each task did on each host. */
class RunWork {
    recorder;
    calls = new Calls();
    #paths;
    #tasks = new Map();
    #infos = new WeakMap();
    #lists = new Map();
    #handlers = new Map();
    #registered = new RegisteredResults();
    #unfinished = new Map();
    #redirections = new redirections/* Redirections */.Q();
    #current = new Map();
    /** The hosts that a task has opened a remote connection to. */
    #remote = new Set();
    #moved = [];
    /** The hosts that a task with `run_once` stands for. plugins/strategy/free.py ignores that keyword. */
    #batch = [];
    #sharedErrors = [];
    /** Recorded at the end, when it is known what the includes among them hold. */
    #neverCame = [];
    /** A log has no `paths`, and no end to its tasks. */
    constructor(paths) {
        this.#paths = paths;
        this.recorder = new work_recorder/* WorkRecorder */.ev({ isBounded: !paths });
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
            case "opened":
                if (event.transport === "local")
                    break;
                this.#remote.add(event.peer);
                this.#currentOf(event.host).isLocal = false;
                break;
            case "io":
                this.#addIo(event);
                break;
            case "result": {
                const [task, current] = [this.#tasks.get(event.task), this.#current.get(event.host)];
                this.#current.delete(event.host);
                if (task)
                    this.addResult(event, task, current && [...current.attempts.values()], current);
                break;
            }
            case "never_came":
                this.#addNeverCame(event);
                break;
            case "notified":
                this.#unfinishedOf(event.host).notified(event.handler);
                break;
            case "unseen":
                this.#unfinished.get(event.host)?.forget(event.what);
                break;
            case "batch":
                this.#batch = (0,inference/* isLockStep */.Ed)(event.strategy) ? event.hosts : [];
                break;
            case "batch_end":
                this.#endBatch();
                break;
        }
    }
    /** Whether a later success could still make an error of the host's good. */
    hasErrors(host) {
        return this.#unfinished.get(host)?.hasErrors ?? false;
    }
    /** A result with its task and its attempts, for a source that has them at hand. Returns what the report will say. */
    addResult(event, task, attempts = NO_ATTEMPTS, connection = {}) {
        const turn = this.#turnOf(event, task, attempts);
        const { host, info, results, error, message } = turn;
        const ifNotNeeded = this.#followVariables(turn, connection);
        const notifiers = task.handler ? this.#unfinishedOf(host).answered(task) : undefined;
        const counts = bearsOnWork(event, task, info);
        if (task.run_once || event.run_once)
            this.#share(turn, counts && isHidden(turn) ? error : undefined);
        if (info.kind === "include" && event.outcome === "skipped" && !task.handler) {
            this.#addSkippedInclude(turn, ifNotNeeded);
            return [];
        }
        const isBlocked = event.blocked === true && Boolean(notifiers?.size);
        if (!isBlocked && !counts)
            return [];
        const position = this.recorder.add(host, info, {
            results: ifNotNeeded ? [...results, ...ifNotNeeded] : results,
            error: message,
            files: event.changed && attempts.length > 0 ? attempts.flatMap(({ file }) => file ?? []) : undefined,
        });
        if (error)
            this.#unfinishedOf(host).failed({ task: info, position, results }, error);
        // A `rescue` that only restarts something has rolled nothing back.
        const isInBlock = task.rescue_of ? !info.restarts : task.rescued_in.length > 0;
        if (event.changed && isInBlock)
            this.#unfinishedOf(host).changes.push({ task: info, position, results });
        if (attempts.length > 0)
            this.#followAttempts(turn, position);
        if (notifiers?.size)
            this.#unfinishedOf(host).handled(position, info.read_only === true, notifiers);
        if (isBlocked)
            this.#unfinishedOf(host).mark(position, "not_run");
        this.#followConnection(turn, position, connection);
        return results;
    }
    /** Call it once the run has ended. The tasks that no host came to go last. */
    finish() {
        for (const { host, position, to } of this.#moved.splice(0))
            if (this.#redirections.isShared(to))
                this.#unfinishedOf(host).mark(position, "elsewhere");
        this.#settleSharedErrors();
        for (const [host, unfinished] of this.#unfinished) {
            for (const [position, results] of unfinished.settle())
                for (const result of results)
                    this.recorder.amend(host, position, result);
            this.#neverCame.push({ host, tasks: unfinished.cutOff, resultsOf: () => ["cut_off"] });
            this.#neverCame.push({ host, tasks: unfinished.madeGood, resultsOf: () => ["made_good"] });
        }
        this.#unfinished.clear();
        this.#recordNeverCame();
        const known = new Set(this.recorder.tasks.map(({ place, tags }) => JSON.stringify([place, tags])));
        for (const info of [...this.#tasks.values()].map((task) => this.#infoOf(task)))
            if (info.place && canBeRequired(info) && !known.has(JSON.stringify([info.place, info.tags])))
                this.recorder.declare(info);
        return this.recorder;
    }
    #addIo(event) {
        const current = this.#currentOf(event.host);
        this.#redirections.add(event);
        if (event.misrouted)
            current.isMisrouted = true;
        if (event.moved && event.peer === event.host)
            current.movedTo = event.moved.to;
        current.isLocal ??= event.transport === "local" && !event.device;
    }
    #turnOf(event, task, attempts) {
        const isCheck = attempts.length > 0 ? attempts.every(({ check_mode }) => check_mode) : event.check_mode === true;
        const results = resultsOf(event, task, attempts, isCheck);
        const error = TaskError.of(event, task, attempts);
        const words = event.message ?? error?.attempts[0]?.message;
        const info = this.#infoOf(task, isCheck);
        return { host: event.host, event, task, info, attempts, results, error, message: words && (0,classify/* essence */.Pf)(words) };
    }
    /** Notes what the task read and set. Returns its further results, if it was skipped because it had nothing to do. */
    #followVariables(turn, { isLocal }) {
        const { host, event, task, info, error } = turn;
        const [result] = turn.results;
        this.#registered.decidedBy(host, event.when_reads);
        const reason = event.outcome === "skipped" ? this.#registered.decidedBy(host, event.reads) : undefined;
        const ifNotNeeded = result === "skipped" ? notNeeded(reason, task) : undefined;
        const isElsewhere = task.delegated || (isLocal === true && this.#remote.has(host));
        const didRun = (result === "ran" || result === "failed") && (0,work/* isWork */.cD)(info);
        // A task that was not needed passes its reason on: `when: download is changed`.
        const found = didRun ? foundBy(isElsewhere, error) : reason;
        for (const [name, reads] of event.sets ? Object.entries(event.sets) : []) {
            if (event.outcome === "ok")
                this.#registered.set(host, name, this.#registered.readBy(host, reads), task);
            else if (found)
                this.#registered.set(host, name, found, task);
        }
        for (const name of task.registers)
            this.#registered.set(host, name, found, task);
        return ifNotNeeded;
    }
    /** What the calls of an action settle, and what they leave open: jobs in the background, and handlers. */
    #followAttempts(turn, position) {
        const { host, event, task, info, attempts, error } = turn;
        const unfinished = this.#unfinishedOf(host);
        const isOk = event.outcome === "ok";
        if (isOk && !error && !info.check_mode)
            unfinished.succeeded(task, attempts);
        if (this.#paths && isOk && !error)
            this.calls.noteSuccess(attempts);
        if (this.#paths && error && isHidden(turn))
            this.calls.noteHiddenError(host, position, error.attempts);
        // Nothing can wait for a reboot on the host itself.
        const endsHost = !task.does_more && (task.effect === "reboot" || task.effect === "halt");
        for (const { started_job, notifies = [] } of attempts) {
            if (started_job && !endsHost)
                unfinished.started(started_job, position);
            if (isOk && event.changed)
                for (const name of notifies)
                    unfinished.notified(name, position);
        }
    }
    /** Notes a task that ran somewhere else than on its host, or a handler that had no connection. */
    #followConnection({ host, event, task, info, results }, position, connection) {
        // A handler that runs on the controller is not the host's work, so it cannot be missing from it.
        if (connection.isLocal && !task.delegated)
            this.recorder.amend(host, position, "ran_locally");
        if (event.outcome === "unreachable") {
            if (task.handler && results[0] !== "ran" && !info.restarts)
                this.#unfinishedOf(host).mark(position, results[0]);
        }
        else if (connection.isMisrouted)
            this.#unfinishedOf(host).mark(position, "elsewhere");
        else if (connection.movedTo)
            this.#moved.push({ host, position, to: connection.movedTo });
    }
    #addSkippedInclude({ host, task, info, results }, ifNotNeeded) {
        const resultsOf = (one) => ifNotNeeded ?? [one === task ? results[0] : "left_out"];
        // Only an include with a place can have tasks that are known.
        if (task.path)
            this.#neverCame.push({ host, tasks: [task], resultsOf });
        else
            this.recorder.add(host, info, { results: resultsOf(task) });
    }
    /** A task with `run_once` runs for the whole batch. As a handler, it answers each host's notifications. */
    #share({ host, task, info, message }, error) {
        const names = this.#batch.filter((other) => other !== host);
        const others = new Map(names.map((other) => [other, task.handler ? this.#unfinishedOf(other).answered(task) : undefined]));
        if (error)
            this.#sharedErrors.push({ host, info, error, message, others });
    }
    #settleSharedErrors() {
        for (const { host, info, error, message, others } of this.#sharedErrors.splice(0)) {
            if (!this.#unfinishedOf(host).isOpen(error))
                continue;
            for (const [other, notifiers] of others)
                this.#leaveUndone(other, info, "error_hidden", notifiers, message);
        }
    }
    #endBatch() {
        for (const [host, unfinished] of this.#unfinished) {
            for (const [name, notifiers] of unfinished.unanswered()) {
                const task = this.#handlers.get(name);
                const info = task && this.#infoOf(task);
                if (info && ((0,work/* isWork */.cD)(info) || info.kind === "include"))
                    this.#leaveUndone(host, info, "not_run", notifiers);
            }
        }
    }
    /** For a task that has no result of its own on the host. */
    #leaveUndone(host, info, result, notifiers, error) {
        const position = this.recorder.add(host, info, { results: [result], error });
        this.#unfinishedOf(host).mark(position, result);
        if (notifiers)
            this.#unfinishedOf(host).handled(position, info.read_only === true, notifiers);
    }
    #addNeverCame({ host, list, why, end, reads }) {
        const tasks = (this.#lists.get(list) ?? []).flatMap((id) => this.#tasks.get(id) ?? []);
        const ender = this.#tasks.get(end ?? "");
        if (ender)
            this.recorder.add(host, this.#infoOf(ender), { results: ["ran"] });
        if (why === "rescue") {
            this.#unfinishedOf(host).cutOff.push(...tasks);
            return;
        }
        const reason = this.#registered.decidedBy(host, reads);
        const resultsOf = (task) => why === "other_host" ? ["passed_over"] : (notNeeded(reason, task) ?? ["left_out"]);
        this.#neverCame.push({ host, tasks, resultsOf });
    }
    /** An include whose tasks are known is judged by those. */
    #recordNeverCame() {
        const contents = (0,collections/* indexBy */.wQ)(this.#tasks.values(), ({ included_by }) => included_by);
        const opened = new Map();
        const infoOf = (task) => contents.has(task.path)
            ? (0,collections/* ensure */.D8)(opened, task, () => ({ ...this.#infoOf(task), read_only: true }))
            : this.#infoOf(task);
        const counts = (task) => canBeRequired(this.#infoOf(task)) || this.#infoOf(task).kind === "include";
        for (const { host, tasks, resultsOf } of this.#neverCame.splice(0)) {
            for (const task of tasks.filter(counts)) {
                this.recorder.add(host, infoOf(task), { results: resultsOf(task) });
                for (const inner of contents.get(task.path) ?? [])
                    if (counts(inner) && !inner.handler && !inner.rescue_of)
                        this.recorder.addIfNone(host, infoOf(inner), resultsOf(inner));
            }
        }
    }
    #currentOf(host) {
        return (0,collections/* ensure */.D8)(this.#current, host, () => ({ attempts: new Map() }));
    }
    #unfinishedOf(host) {
        return (0,collections/* ensure */.D8)(this.#unfinished, host, () => new UnfinishedWork());
    }
    #infoOf(task, isChecked = false) {
        let known = this.#infos.get(task);
        if (!known) {
            known = { real: (0,task_info/* taskInfoOf */.h)(task, this.#paths) };
            this.#infos.set(task, known);
        }
        if (!isChecked)
            return known.real;
        known.checked ??= { ...known.real, check_mode: true };
        return known.checked;
    }
}


/***/ }),

/***/ 12503:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ taskInfoOf)
/* harmony export */ });
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89764);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34225);
/* harmony import */ var _reach_inference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41918);



function kindOf(task) {
    if (task.meta?.startsWith("end_"))
        return "end";
    if ((0,_reach_inference_js__WEBPACK_IMPORTED_MODULE_1__/* .isInclude */ .dd)(task))
        return "include";
    if (!(0,_model_work_js__WEBPACK_IMPORTED_MODULE_0__/* .isWorkAction */ .Q2)(task.action))
        return "guard";
    return task.handler ? "handler" : "task";
}
function unlessEmpty(items) {
    return items.length > 0 ? items : undefined;
}
/** A task of the plugin's, as the report has it. One from a log has no `paths`, and no tags. */
function taskInfoOf(task, paths) {
    const kind = kindOf(task);
    const name = kind === "end" ? `meta: ${task.meta}` : task.written_name;
    const printed = task.name.slice(task.role ? `${task.role} : `.length : 0);
    const places = (all) => unlessEmpty(all.flatMap((path) => paths?.place(path) ?? []));
    const isReadOnly = kind === "guard" ? (0,_reach_inference_js__WEBPACK_IMPORTED_MODULE_1__/* .builtinName */ .NZ)(task) === "assert" : task.never_changes || (0,_model_work_js__WEBPACK_IMPORTED_MODULE_0__/* .isReadOnlyAction */ .vd)(task.action);
    return {
        name,
        rendered_name: kind === "end" || printed === name ? undefined : printed,
        role: task.role ? (0,_model_work_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutRolePath */ .ek)(task.role) : undefined,
        kind,
        place: paths?.place(task.path),
        tags: paths && (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([...task.tags, ...task.applied_tags]),
        condition: task.conditions.join(" and ") || undefined,
        included_by: places(task.included_by),
        read_only: (isReadOnly && kind !== "include") || undefined,
        restarts: (task.effect !== null && !task.does_more) || undefined,
        reboots: task.effect === "reboot" || undefined,
        rescued_in: places(task.rescued_in),
        rescue_of: task.rescue_of ? paths?.place(task.rescue_of) : undefined,
        own_tags: task.rescue_of ? unlessEmpty(task.own_tags) : undefined,
        run_once: task.run_once || undefined,
    };
}


/***/ }),

/***/ 99089:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ev: () => (/* binding */ WorkRecorder),
/* harmony export */   gb: () => (/* binding */ withWork),
/* harmony export */   lZ: () => (/* binding */ NO_COUNTS)
/* harmony export */ });
/* harmony import */ var _model_task_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46863);
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89764);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34225);
/* harmony import */ var _util_ranges_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82272);




const MOST_FILES = 20;
const MOST_ERRORS = 3;
/** The limits of a bounded recorder, in tasks times hosts. */
const MOST_FOR_REPEATS = 300_000;
const MOST_FOR_NEW_TASKS = 3_000_000;
/** A task takes up room in the report even where there are few hosts. */
const LEAST_HOSTS = 200;
const FURTHER_TASKS = { name: "(further tasks)", kind: "task" };
const BITS = Object.fromEntries(_model_task_results_js__WEBPACK_IMPORTED_MODULE_0__/* .TASK_RESULTS */ .Dz.map((result, index) => [result, 1 << index]));
/** The host came to the task in some run, so it does not matter that another run left it out. */
const CAME_TO_IT = BITS.ran | BITS.failed | BITS.missed | BITS.missed_allowed | BITS.dropped | BITS.unchecked;
const resultsByBits = new Map();
function resultsOf(bits) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .ensure */ .D8)(resultsByBits, bits, () => _model_task_results_js__WEBPACK_IMPORTED_MODULE_0__/* .TASK_RESULTS */ .Dz.filter((result) => bits & BITS[result]));
}
const NO_COUNTS = { ran: 0, changed: 0, skipped: 0, missed: 0, failed: 0 };
function keyOf({ name, role, kind, place, tags, condition, check_mode, read_only, included_by = [], }) {
    const places = [place, ...included_by].map((one) => [one?.file, one?.line]);
    return JSON.stringify([name, role, kind, places, tags, condition, check_mode ?? false, read_only ?? false]);
}
function count(work, bits) {
    if (bits & BITS.ran)
        work.ran++;
    if (bits & BITS.changed)
        work.changed++;
    if (bits & (BITS.skipped | BITS.unchecked) && !(bits & (BITS.ran | BITS.failed)))
        work.skipped++;
    if (bits & (BITS.missed | BITS.missed_allowed))
        work.missed++;
    if (bits & BITS.failed)
        work.failed++;
}
/** Collects what each task did on each host, from live events, logs or reports. */
class WorkRecorder {
    #entries = [];
    #byKey = new Map();
    /** Spares a task that is given many times the making of its key. */
    #byTask = new WeakMap();
    #errors = new Map();
    #numbers = new Map();
    #isBounded;
    /**
     * A log has no end to its tasks. Past its first limit, a bounded recorder adds a repeated task to that task's last
     * entry. Past its second, all new tasks share one entry. Its own counts are then too low.
     */
    constructor({ isBounded = false } = {}) {
        this.#isBounded = isBounded;
    }
    get tasks() {
        return this.#entries.map(({ task }) => task);
    }
    /** Lists a task that may never get a result. */
    declare(task) {
        this.#entryOf(this.#repeatsOf(task), 0);
    }
    /** Give the same `task` object for all of its hosts. A second result for one host counts as a second running. Returns its position. */
    add(host, task, { results, error, files }) {
        const number = this.#numberOf(host);
        const repeats = this.#repeatsOf(task);
        const earlier = repeats.entries[0]?.bits[number] ? (repeats.times[number] ?? 1) : 0;
        if (earlier > 0)
            repeats.times[number] = earlier + 1;
        const entry = this.#entryOf(repeats, earlier);
        if (entry.bits.length === 0 && repeats.task !== FURTHER_TASKS)
            entry.task = { ...task };
        for (const result of results)
            this.#mark(entry, number, result);
        if (files)
            this.#addFiles(entry, files);
        if (error)
            this.#addError(host, entry, error);
        return entry.position;
    }
    /** For a task that the host may have come to by another way. */
    addIfNone(host, task, results) {
        const [entry, number] = [this.#entryOf(this.#repeatsOf(task), 0), this.#numberOf(host)];
        if (!entry.bits[number])
            for (const result of results)
                this.#mark(entry, number, result);
    }
    /** Adds what became known of a task only later. */
    amend(host, position, result) {
        this.#mark(this.#entries[position], this.#numberOf(host), result);
    }
    /**
     * Adds the work of another run. The same task there is the same task here, and a host keeps its results from both.
     * Returns the position here of each of that run's tasks.
     */
    addRun(tasks, hosts) {
        const seen = new Map();
        const entries = tasks.map((task) => {
            const repeats = this.#repeatsOf(task);
            const nth = seen.get(repeats) ?? 0;
            seen.set(repeats, nth + 1);
            const entry = this.#entryOf(repeats, nth);
            if (task.files)
                this.#addFiles(entry, task.files);
            return entry;
        });
        for (const [name, host] of hosts) {
            const number = this.#numberOf(name);
            for (const result of _model_task_results_js__WEBPACK_IMPORTED_MODULE_0__/* .TASK_RESULTS */ .Dz) {
                for (const position of (0,_model_work_js__WEBPACK_IMPORTED_MODULE_1__/* .tasksWith */ .hI)(host, result))
                    this.#mark(entries[position], number, result);
            }
            for (const { task, detail } of host.errors ?? [])
                this.#addError(name, entries[task], detail);
        }
        return entries.map(({ position }) => position);
    }
    /** The work of every host that has a result. */
    byHost() {
        const all = new Map();
        for (const [name, number] of this.#numbers) {
            const positions = new Map();
            const work = { ...NO_COUNTS };
            for (const { task, position, bits } of this.#entries) {
                const own = bits[number];
                if (!own)
                    continue;
                const kept = own & CAME_TO_IT ? own & ~(BITS.skipped | BITS.left_out) : own;
                for (const result of resultsOf(kept))
                    (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .ensure */ .D8)(positions, result, () => []).push(position);
                if ((0,_model_work_js__WEBPACK_IMPORTED_MODULE_1__/* .isWork */ .cD)(task))
                    count(work, kept);
                else if (kept & BITS.changed)
                    work.changed++;
            }
            const results = Object.fromEntries((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .mapValues */ .LG)(positions, _util_ranges_js__WEBPACK_IMPORTED_MODULE_3__/* .toRanges */ .eb));
            if (positions.size > 0)
                all.set(name, { work, results, errors: this.#errors.get(name) });
        }
        return all;
    }
    #numberOf(host) {
        const known = this.#numbers.get(host);
        if (known === undefined)
            this.#numbers.set(host, this.#numbers.size);
        return known ?? this.#numbers.size - 1;
    }
    #mark(entry, number, result) {
        if (number >= entry.bits.length) {
            const grown = new Uint32Array(Math.max(this.#numbers.size, 2 * entry.bits.length));
            grown.set(entry.bits);
            entry.bits = grown;
        }
        entry.bits[number] = entry.bits[number] | BITS[result];
    }
    #isPast(limit) {
        return this.#isBounded && this.#entries.length * Math.max(this.#numbers.size, LEAST_HOSTS) >= limit;
    }
    #repeatsOf(task) {
        let repeats = this.#byTask.get(task);
        if (!repeats) {
            const listed = this.#isPast(MOST_FOR_NEW_TASKS) && !this.#byKey.has(keyOf(task)) ? FURTHER_TASKS : task;
            repeats = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .ensure */ .D8)(this.#byKey, keyOf(listed), () => ({ task: listed, entries: [], times: [] }));
            this.#byTask.set(task, repeats);
        }
        return repeats;
    }
    #entryOf({ task, entries }, nth) {
        while (entries.length <= nth) {
            if (entries.length > 0 && this.#isPast(MOST_FOR_REPEATS))
                return entries.at(-1);
            const entry = { task: { ...task }, position: this.#entries.length, bits: new Uint32Array(0) };
            entries.push(entry);
            this.#entries.push(entry);
        }
        return entries[nth];
    }
    #addFiles({ task }, files) {
        if (files.length > 0 && (task.files?.length ?? 0) < MOST_FILES)
            task.files = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([...(task.files ?? []), ...files]).slice(0, MOST_FILES);
    }
    #addError(host, { position }, detail) {
        const errors = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .ensure */ .D8)(this.#errors, host, () => []);
        if (errors.length < MOST_ERRORS && !errors.some(({ task }) => task === position))
            errors.push({ task: position, detail });
    }
}
/** The hosts of a source that shows work, each with its own. `isCheck` says that the run was in check mode. */
function withWork(hosts, recorder, isCheck) {
    const work = recorder.byHost();
    return hosts.map((host) => ({
        ...host,
        ...(work.get(host.name) ?? { work: NO_COUNTS }),
        check_mode: isCheck || undefined,
    }));
}


/***/ }),

/***/ 41815:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HJ: () => (/* binding */ phrases),
/* harmony export */   L8: () => (/* binding */ classify),
/* harmony export */   Pf: () => (/* binding */ essence),
/* harmony export */   Po: () => (/* binding */ causeIn),
/* harmony export */   _X: () => (/* binding */ saysNothing),
/* harmony export */   c7: () => (/* binding */ isConnectionCause),
/* harmony export */   mP: () => (/* binding */ hasMark),
/* harmony export */   yM: () => (/* binding */ isTransportError)
/* harmony export */ });
/**
 * The first match decides. One message often tells of several things (a broken key file, then a refused
 * login; a refused bastion, then a closed handshake), so root causes come before their consequences.
 */
const RULES = [
    [
        "controller-setup",
        [
            "ControlPath too long|too long for Unix domain socket|Cannot write to ControlPath|Bad configuration option",
            "Bad owner or permissions on|Can't open user config file|command-line:? line \\d+:|(?:unknown|illegal) option --",
            'UNPROTECTED PRIVATE KEY FILE|Load key "|no such identity:|not a valid \\w+ private key|private key file is encrypted',
            "install the sshpass program|(?:winrm|requests|paramiko|pypsrp|psrp|ncclient|pylibssh|kerberos)\\b.{0,40} not installed",
            "(?:connection|become) plugin .{1,80} (?:was )?not found|could not find matching plugin|command not found in PATH",
            "unexpected keyword argument|No user exists for uid|No such file or directory: b?'[^']{0,200}(?:ssh|sftp|scp)'",
            "hostname contains invalid characters|Too many open files|Unable to automatically determine host network os",
            "Failed to import the required Python library \\((?:paramiko|ansible-pylibssh|ncclient|pywinrm|pypsrp)",
            "kerberos library is not installed|kinit.{0,40} not found|network os \\S{1,80} is not supported|Bad (?:port|SSH2 \\w+ spec)",
            "session-manager-plugin|SessionManagerPlugin is not found|Unable to locate credentials|Cannot connect to the Docker daemon",
            "failed to connect to the docker API|permission denied while trying to connect to the Docker",
            "muxserver_listen|unix_listener: |OpenSSL version mismatch|ssh: error while loading shared|usage: ssh |percent_expand: ",
            "username contains invalid characters|encountered \\w+ key, expected|^Invalid key$|private_key with SSH_AGENT disabled",
            "\\[Errno 2\\] No such file or directory: '[^']{0,200}(?:/\\.ssh/|\\.pem')|_pem file not found|unsupported hash type md4",
            "auth method \\w+ requires a|No transport found for WinRM|WinRM does not support transport|xmltodict is not installed",
        ],
    ],
    // These two come from the far end even when ssh speaks through a proxy.
    ["handshake", ["Unable to negotiate with"]],
    ["auth", ["from UNKNOWN port 65535:\\d+: Too many authentication failures"]],
    [
        "jump-host",
        [
            "UNKNOWN port 65535|stdio forwarding failed|channel \\d+: open failed|ProxyError|Cannot connect to proxy",
            "Tunnel connection failed|TargetNotConnected|ProxyCommand\\(|Proxy error:|start-iap-tunnel|jumphost loop",
            // In older versions only the order of the lines tells: the proxy fails in its own words, and then the pipe closes.
            "(?:ssh: (?:connect|Could)|\\bnc(?:at)?: |Permission denied \\(|verification failed).{0,300}\\n\\w{3}_exchange_identification: Connection closed",
        ],
    ],
    [
        "host-key",
        [
            "Host key verification failed|REMOTE HOST IDENTIFICATION HAS CHANGED|host key mismatch|host key is known for",
            "authenticity of host|Host Key checking is enabled|Host key for .{1,200} (?:has changed|does not match)",
            "Host public key is unknown|not found in known_hosts|certificate.verify.failed|REVOKED HOST KEY",
            "Unknown host key|Host key .{0,100}is unknown|Certificate invalid: |self.signed certificate",
            "CertificateError|unrecognized or mismatching host key",
        ],
    ],
    [
        "remote-setup",
        [
            "Failed to create temporary directory|Authentication or permission failure|cannot create directory",
            "No space left on device|Disk quota exceeded|Read-only file system|Failed to set permissions on the temporary files",
            "privilege escalation|(?:Missing|Incorrect) \\w+ password|sudo: |is not in the sudoers|account is currently not available",
            "module interpreter .{1,200} was not found|you probably need to set the interpreter|python[\\w.-]{0,20}: (?:command )?not found",
            "requires (?:a minimum of )?Python|No python interpreters found|subsystem request failed|failed to transfer file",
            "could not create temporary directory.{0,2000} result (?!255)|Please login as the user|(?:shell|exec|PTY allocation) request failed",
            "allows sftp connections only|(?:scp|sftp-server): (?:command )?not found|Received message too long",
            "Failed to (?:change ownership of the|set file mode (?:or acl )?on remote) temporary|resolve remote temporary directory",
            "privilege output closed|waiting for become success|unable to elevate privilege|ended the session before it had read",
        ],
    ],
    [
        "auth",
        [
            "Permission denied \\(|Permission denied, please|Too many authentication failures|Invalid/incorrect (?:username/)?password",
            "Authentication fail|credentials were rejected|failed to authenticate|password has expired|account has expired",
            "No authentication methods available|Bad authentication type|Access denied for|HTTP Error 401|Code 401",
            "Server not found in Kerberos database|Kerberos auth failure|password is incorrect",
            "Password change required|AuthenticationException|authGSSClient\\w+\\(\\) failed|Access is denied|not allowed to log",
            "^Permission denied\\.$|not permitted to log in|pam_nologin|401 Unauthorized|with a CredSSP token|InvalidGuestLogin",
            "ConnectAuthError|Authentication to device failed|NetmikoAuthentication|(?:Connection|VM) Login Error",
            "Authentication timeout|SSH authentication is incorrect|password was requested, but none",
        ],
    ],
    [
        "dns",
        [
            "Could not resolve host|Name or service not known|nodename nor servname|failure in name resolution",
            "Failed to resolve|No address associated with hostname|Name does not resolve|getaddrinfo|NameResolutionError",
            "ConnectUnknownHostError|No such host is known|Non-recoverable failure in name res",
        ],
    ],
    [
        "handshake",
        [
            "_exchange_identification|banner exchange|ssh_dispatch_run_fatal|SSH protocol banner|Incompatible ssh",
            "kex error|no matching (?:key exchange|cipher|MAC|host key)|Connection (?:closed|reset) by \\S{1,255} port \\d+|SSLError",
            "No existing session|Bad packet length|Corrupted MAC|Protocol major versions differ|WRONG_VERSION_NUMBER",
            "Connection closed by [\\d.]{7,15}$|Negotiation failed|Bad server host key|\\[SSL: \\w+\\]|in violation of protocol",
        ],
    ],
    [
        "no-route",
        ["No route to host|Network (?:is )?(?:unreachable|down)|Host is (?:down|unreachable)|assign requested address"],
    ],
    ["refused", ["Connection refused|Unable to connect to port|actively refused|ConnectRefusedError"]],
    // A shared connection that broke is tried anew, and that says how the host is now.
    ["timeout", ["connect to host \\S{1,255} port \\d+: \\w+ timed out"]],
    [
        "dropped",
        [
            "closed by remote host|Broken pipe|Connection reset|connection to \\S{1,255} closed|server \\S{1,255} not responding",
            "Connection aborted|RemoteDisconnected|Socket is closed|read from master failed|client_loop:",
            "Read from remote host|Received disconnect|Connection closed|Software caused connection abort|closed by peer",
            "ConnectClosedError|lost connection|connection dropped|SSH session not active|Channel closed|Socket error: disconnected|SSM process closed",
        ],
    ],
    [
        "timeout",
        [
            "timed out|ConnectTimeout|timeout triggered|Timeout connecting|Read ?Timeout|did not properly respond",
            "Connection to device timed-out|NetmikoTimeout|ProbeError",
            "SSM \\w+ timeout|Timeout opening channel|timeout value \\d+ seconds reached",
        ],
    ],
    ["controller-setup", ["Failed to connect to new control master"]],
];
const PATTERNS = RULES.map(([cause, words]) => ({ cause, pattern: new RegExp(words.join("|"), "i") }));
/** `remote-setup` counts as reached, so these outweigh a login banner, or Ansible's guess at a bad temp folder. */
const NO_SESSION = new RegExp([
    "Permission denied \\((?:publickey|password|keyboard|gssapi|hostbased)|ssh: (?:connect to host|Could not resolve)",
    "no such container|container \\S{1,255} is (?:not running|paused|restarting)|exec sessions on running containers",
    "Error from server(?: \\(\\w+\\))?: |unable to upgrade connection|Unable to connect to the server: ",
    "The connection to the server \\S{1,300} was refused|Instance (?:is not running|not found)",
    // podman, buildah and chroot exit 125 when they fail themselves. No shell does, nor mkdir.
    "exited with result 125\\b",
].join("|"), "i");
/** Wrappers that say nothing of the cause, or would suggest the wrong one. */
const NOISE = [
    /^[ \t]{0,40}(?:debug\d: |Warning: Permanently added |Control socket connect\().*$/gm,
    // From OpenSSH 10.1, for every server that is older.
    /\*\* (?:WARNING: connection is not using a post-quantum|This session may be vulnerable|The server may need).*$/gm,
    /@{20,}/g,
    /Data could not be sent to remote host .{1,300}? over ssh[:.] ?(?:\[Errno 32\] Broken pipe\.? ?){0,2}/gi,
    /OpenSSH_\d.*$/gm,
    /timed out waiting for (?:ping module test|connection port up|last boot time check)[^:\n]{0,40}: ?/g,
    /(?:Task failed: |Failed to connect to the host via ssh: ?)/g,
];
/** A connection error without ssh's debug lines and Ansible's preambles. */
function essence(message) {
    const lines = NOISE.reduce((text, noise) => text.replace(noise, ""), message).split(/[\r\n]+/);
    return lines
        .map((line) => line.trim())
        .filter(Boolean)
        .join("\n");
}
/** The cause that a connection error gives, whichever transport or mode it came from. */
function classify(message) {
    const text = essence(message);
    const ruledOut = NO_SESSION.test(text) ? "remote-setup" : undefined;
    return PATTERNS.find(({ cause, pattern }) => cause !== ruledOut && pattern.test(text))?.cause ?? "unknown";
}
/** How connection plugins, as opposed to modules, begin an error that Ansible reports as a failed task. */
const TRANSPORT_ERROR = new RegExp(`^(?:(?:Task|Module|Action) failed: |Unexpected failure during module execution: |[\\w.]{0,60}ConnectionError: ){0,3}(?:${[
    "ssh connect(?:ion)? failed|Failed to connect to the host via|Data could not be sent to remote host|SSH Error: ",
    "timed out waiting for (?:ping module|connection port|last boot time)|command timeout triggered|timed out$",
    "\\[Errno (?:None\\] Unable to connect to port|-\\d\\] |\\d+\\] (?:No route|Network is unr|Connection (?:refused|timed)))",
    "Error reading SSH protocol banner|No existing session|Incompatible ssh|Could not open socket to|unable to open shell",
    "Could not connect to https?://\\S{1,300}: |Failed to authenticate(?: \\w+){0,2}: |No authentication methods available",
    "\\s{0,2}(?:paramiko|libssh): The authenticity of host|host key mismatch for|Authentication failed\\.$",
    "to use the 'ssh' connection type|Using a SSH password instead of a key|the connection plugin .{1,80} not found",
    "(?:winrm or requests|paramiko|pypsrp or dependencies|ncclient) (?:is|are) not installed",
    "Unable to automatically determine host network os|network os \\S{1,80} is not supported|xmltodict is not installed",
    "timeout value \\d+ seconds reached while|persistent connection idle timeout|socket.path \\S{1,300} does not exist or",
    "unable to connect to socket \\S{1,300} See |AuthenticationException\\(|Bad authentication type|Unknown host key \\[",
    "\\w{1,20} command not found in PATH|Docker version check \\(|to use the password_mechanism|Cannot write to ControlPath",
    "winrm connection error: |winrm send_input failed|psrp connection failure|the connection attempt timed out",
    "(?:[\\w.]{1,60}: ){0,2}HTTPS?ConnectionPool\\(host=\\S{1,300} port=598[56]\\)|(?:[\\w.]{0,60}\\.)?WinRM(?:Transport|OperationTimeout)Error",
    "(?:[\\w.]{1,60}: )?An error occurred \\(\\w+\\) when calling the StartSession operation|SSM (?:\\w+ timeout|process closed)",
    "failed to find the executable specified \\S{0,200}session-manager-plugin|host connection rejected by user",
    "VM (?:Power State|Login|Guest Operations \\(VMware Tools\\)) Error: |Connection Login Error: |Unable to find VM by ",
    "Connection Error: Unable to connect to '|\\S{1,300} does not look like a chrootable dir|chroot connection requires ",
    "The installed version of WinRM|Cannot utilize private_key|Invalid/incorrect username/password",
].join("|")})`, "i");
/** A transport's name, or a socket's error with no words of a module around it. */
const HINTS_AT_TRANSPORT = /\b(?:(?:py)?(?:lib)?ssh|paramiko|(?:py)?winrm|(?:py)?psrp|wsman|port=598[56]|netconf|ncclient|network_cli|httpapi)\b|^\[Errno \d+\] |^Socket is closed/i;
/** The address of a download or a repository, which WinRM's own is not. */
const NAMES_DOWNLOAD = /\b(?:https?|ftp|ssh|git):\/\/(?!\S{1,300}\/wsman)/i;
/**
 * Whether a failed task's message says that its host was not to be had, as with network devices and
 * `wait_for_connection`. `classify` cannot tell: a live host's `uri` or `git` is refused in the same words.
 * Where nothing has yet worked on the host, a hint is enough.
 */
function isTransportError(message, isFirstContact = false) {
    if (TRANSPORT_ERROR.test(message))
        return true;
    // A long message quotes the output of something else.
    return (isFirstContact &&
        message.length < 400 &&
        !NAMES_DOWNLOAD.test(message) &&
        HINTS_AT_TRANSPORT.test(message) &&
        isConnectionCause(classify(message)));
}
/** Whether the cause means that no session with the host was to be had. */
function isConnectionCause(cause) {
    return cause !== "remote-setup" && cause !== "unknown";
}
/** What else is read from an error, beside its cause. */
const MARKS = {
    transport: new RegExp(TRANSPORT_ERROR, "im"),
    traceback: /Traceback/,
    daemon: /^Error (?:response from daemon|from server)/,
    engine: /^Error: /m,
    engineLog: /^(?:Error: |time=|ERRO|FATA|cannot )/m,
    shell: /^\S*sh: /,
    // `raw` uses no shell in some engines, so the runtime is the one to say that a live container lacks the command.
    noCommand: /executable file .{0,200}not found in \$PATH/,
};
function causeIn({ message = "", classified }) {
    return classified?.cause ?? classify(message);
}
function hasMark({ message = "", classified }, mark) {
    return classified ? classified.marks.includes(mark) : MARKS[mark].test(message);
}
function saysNothing({ message, classified }) {
    return !message && !classified;
}
/** These patterns, for the recorder to classify messages with: see plugin/rollcall_recorder/record/fields.py. */
function phrases() {
    const written = ({ source, flags }) => [source, flags];
    return {
        noise: NOISE.map(written),
        no_session: written(NO_SESSION),
        causes: PATTERNS.map(({ cause, pattern }) => [cause, written(pattern)]),
        marks: Object.fromEntries(Object.entries(MARKS).map(([mark, pattern]) => [mark, written(pattern)])),
    };
}


/***/ })

};
;