"use strict";
exports.id = 3349;
exports.ids = [3349,1319];
exports.modules = {

/***/ 73965:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ notificationLogPath),
/* harmony export */   An: () => (/* binding */ isStoreFile),
/* harmony export */   KM: () => (/* binding */ livePath),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   Sf: () => (/* binding */ LONGEST_FOLDER),
/* harmony export */   oM: () => (/* binding */ archivePath),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const LIVE_FILE = "history.json";
const LOG_FILE = "told.json";
const STORE_FILE = /^([^/]+)\/(history|archive-[\dTZ.]+)\.json$/;
/** File systems allow 255 bytes in a name. */
const LONGEST_FOLDER = 200;
/** Any scope makes one plain folder name, and no two make the same. */
function folderOf(scope) {
    return scope.replace(/^\.|[^\w.-]/gu, (char) => Buffer.from(char).toString("hex").toUpperCase().replace(/../g, "%$&"));
}
function livePath(scope) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folderOf(scope), LIVE_FILE);
}
/** A trend of every scope keeps what belongs to no one scope at the top of the store. */
function notificationLogPath(scope) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folderOf(scope ?? ""), LOG_FILE);
}
/** Whether Rollcall wrote the file. A scope whose first job was refused has only its notification log. */
function isStoreFile(path) {
    return STORE_FILE.test(path) || node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path) === LOG_FILE;
}
/** Named after its last attempt, so that writers who archive the same attempts write the same file. */
function archivePath({ scope, attempts }) {
    return `${folderOf(scope)}/archive-${attempts.at(-1)?.time.replace(/[-:]/g, "")}.json`;
}
/** The scope that a path belongs to, if it is a file of a store. */
function scopeOf(path) {
    return STORE_FILE.exec(path)?.[1]?.replace(/(%[\dA-F]{2})+/g, (bytes) => Buffer.from(bytes.replaceAll("%", ""), "hex").toString());
}


/***/ }),

/***/ 68653:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ connect)
/* harmony export */ });
async function connect(access, signal, { log }) {
    // Most jobs do not need Octokit.
    const { announcedPause, GitHub } = await Promise.all(/* import() */[__webpack_require__.e(4119), __webpack_require__.e(9415), __webpack_require__.e(6584)]).then(__webpack_require__.bind(__webpack_require__, 96584));
    return new GitHub(access, signal, announcedPause((text) => log(text, "stderr")));
}


/***/ }),

/***/ 99176:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   w: () => (/* binding */ withProvenance)
/* harmony export */ });
/* harmony import */ var _launch_arguments_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81712);
/* harmony import */ var _model_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99967);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34225);



/** From the settings, so that a job which was refused is of the same kind as one that ran. */
function kindOf({ mode, settings }) {
    if (mode === "trend")
        return undefined;
    if (mode === "preflight")
        return "probe";
    if ((0,_launch_arguments_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .asksForCheck */ .Wd)(settings))
        return "check";
    return settings.catch_up ? "catch-up" : "play";
}
/** Gives each result its kind and its date, where the source has not. */
function withProvenance(evidence, job, now) {
    const kind = evidence.kind ?? kindOf(job);
    const time = now.toISOString();
    // What is further ahead keeps its date, and is then no evidence.
    const dated = (own) => (own && (own < time || (0,_model_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .isInFuture */ .L)(own, now)) ? own : time);
    const hosts = evidence.hosts.map((host) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .withFields */ .qO)(host, {
        kind: host.kind ?? (host.check_mode ? "check" : kind),
        observed: dated(host.observed),
        state_observed: host.state && dated(host.state_observed ?? host.observed),
    }));
    return { ...evidence, kind, hosts };
}


/***/ }),

/***/ 33349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runJob: () => (/* binding */ runJob)
});

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/model/causes.ts
var causes = __webpack_require__(15289);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
// EXTERNAL MODULE: ./src/launch/arguments/limit.ts
var limit = __webpack_require__(35159);
;// CONCATENATED MODULE: ./src/launch/arguments/retry.ts




/** The other reasons lie in the playbook, and would hold again. */
const PASSING_REASONS = ["never-started", "failed-early", "interrupted", "not-in-log"];
/** Whether a second run could end differently for the host. If not, it would only repeat work, such as a `run_once` task. */
function mayGain(host) {
    if (PASSING_REASONS.includes(host.reason))
        return true;
    const hadTrouble = (host.work?.missed ?? 0) + (host.work?.failed ?? 0) > 0 || host.recap === "unreachable";
    if (host.reason || host.undone)
        return (0,model_status/* isDown */.Pj)(host) || host.status === "failed" || hadTrouble;
    return !(0,model_status/* isHealthy */.Wr)(host) && host.status !== "missing";
}
/** The lines of a limit file for a second attempt. None where there is nothing to try again. */
function retryTerms(hosts, roster) {
    const again = hosts.filter((host) => (0,model_status/* isTargeted */.N2)(host) && mayGain(host));
    if (again.length === 0)
        return [];
    // A plain name has to be in the inventory, which a host from add_host is not.
    const isKnown = (name) => name === "localhost" || (roster?.hosts.has(name) ?? true);
    return [...again, ...hosts.filter((host) => !(0,model_status/* isTargeted */.N2)(host))].map(({ name }) => isKnown(name) ? (0,limit/* exactTerm */.iZ)(name) : (0,limit/* optionalTerm */.tP)(name));
}
/** A longer limit is given by the first problem only. */
const LONGEST_REPEATED = 200;
/** Puts the limit itself into the advice that names the output `retry_limit`. */
function withRetryLimit(problems, hosts, roster) {
    const groups = new Set(roster?.groups);
    // Outside a limit file, a name that a group has too would stand for the group.
    const terms = retryTerms(hosts, roster).map((term) => (groups.has(term) ? (0,limit/* optionalTerm */.tP)(term) : term));
    // With no comma, Ansible would split at a colon (inventory/manager.py).
    const flag = `with \`--limit ${(0,shlex/* quote */.hD)(terms.join(",") + (terms.length === 1 && /[\s:]/.test(terms.join()) ? "," : ""))}\``;
    const first = problems.find(({ fix }) => fix.includes(causes/* WITH_RETRY_LIMIT */.EP));
    return problems.map((problem) => {
        const words = problem === first || flag.length <= LONGEST_REPEATED ? flag : "with the `--limit` given above";
        return {
            ...problem,
            fix: problem.fix.replace(` ${causes/* WITH_RETRY_LIMIT */.EP}`, () => (terms.length > 0 ? ` ${words}` : "")),
        };
    });
}

// EXTERNAL MODULE: ./src/system/debug.ts
var debug = __webpack_require__(95666);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: ./src/model/evidence.ts
var model_evidence = __webpack_require__(46860);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/system/scratch.ts
var system_scratch = __webpack_require__(18655);
// EXTERNAL MODULE: ./src/verdict/judge.ts + 6 modules
var judge = __webpack_require__(29484);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
;// CONCATENATED MODULE: ./src/job/judge/inventory-summary.ts




function digestOf(names) {
    return (0,external_node_crypto_.createHash)("sha256")
        .update(JSON.stringify([...names].sort()))
        .digest("hex")
        .slice(0, 16);
}
/** What a merge needs in order to tell that its parts belong together, and which hosts an absent part had. */
function inventorySummary({ roster, allTargets, withinLimit, shard }, hosts, { expected }) {
    if (!roster)
        return undefined;
    const reported = new Set((0,words/* namesOf */.eZ)(hosts));
    const targets = new Set(allTargets ?? (0,words/* namesOf */.eZ)(hosts.filter(model_status/* isTargeted */.N2)));
    const allowed = new Set(withinLimit);
    const others = (0,collections/* groupsOf */.c1)([...roster.hosts].filter(([name]) => !reported.has(name)), ([name, groups]) => [groups, targets.has(name), allowed.has(name)]).map((alike) => ({
        groups: alike[0][1],
        targeted: targets.has(alike[0][0]),
        within_limit: withinLimit && allowed.has(alike[0][0]),
        names: alike.map(([name]) => name),
    }));
    const local = roster.local?.length ? roster.local : undefined;
    const added = [...reported].filter((name) => !roster.hosts.has(name));
    const addresses = shard || expected?.addresses ? Object.fromEntries(roster.addresses ?? []) : undefined;
    return { digest: digestOf(roster.hosts.keys()), targets_digest: digestOf(targets), others, local, added, addresses };
}

;// CONCATENATED MODULE: ./src/job/judge/redact-report.ts


const LONGEST_DETAIL = 1000;
const LONGEST_TASK_ERROR = 300;
/** Fields that hold Rollcall's own vocabulary. A password that happens to be "ok" must not rewrite them. */
const FIXED_FIELDS = new Set([
    ...["mode", "verdict", "started", "version", "signal", "code", "severity", "origin", "if_unanimous", "kind"],
    ...["status", "evidence", "cause", "step", "recap", "probe", "until", "digest", "targets_digest"],
    ...["on_change", "doubt", "result", "machine", "due", "observed", "since", "not_converged"],
    ...[
        "time",
        "dark_since",
        "last_reached",
        "last_converged",
        "timeline",
        "action",
        "content",
        "owed_commit",
        "state_observed",
        ...["from", "to", "recorded", "deadline_recorded", "first_targeted", "left", "converged_in", "ended_by"],
        "runs",
    ],
    ...["level", "checked", "lists_date", "obstacle", "first_seen", "last_seen", "ended", "updates"],
]);
/** Fields that hold only what is written in the repository or the workflow. A vault's values leave them alone. */
const WRITTEN_FIELDS = new Set([
    ...["scope", "playbooks", "tags", "skip_tags", "start_at_task", "commit", "file", "role", "own_tags"],
    ...["id", "run", "url", "limit", "owner", "reason", "packages"],
]);
/** Every name by which the report knows a host, a group or a subnet. */
function identitiesIn({ hosts, problems, history, scopes = [], inventory, past = [], period }) {
    const histories = [...(history ? [history] : []), ...scopes.map((scope) => scope.history)];
    const all = new Set([...(inventory?.local ?? []), ...(0,words/* namesOf */.eZ)(past), ...problems.flatMap((problem) => problem.hosts)]);
    const add = (names) => {
        for (const name of names)
            if (name)
                all.add(name);
    };
    for (const { name, groups, subnet, via } of hosts)
        add([name, subnet, via, ...groups]);
    for (const { former_names } of [...histories.flatMap((one) => one.hosts), ...(period?.hosts ?? [])])
        add((0,words/* namesOf */.eZ)(former_names ?? []));
    for (const { never_targeted } of period?.basis?.scopes ?? [])
        add(never_targeted);
    for (const one of histories) {
        for (const { name, groups } of one.hosts)
            add([name, ...groups]);
        add((0,words/* namesOf */.eZ)(one.left));
    }
    for (const { names, groups } of inventory?.others ?? [])
        add([...names, ...groups]);
    return all;
}
/** The names of tasks, tags, playbooks and packages that a message may quote. */
function writtenNamesIn({ tasks = [], ran, hosts }) {
    const packages = new Set();
    for (const { updates } of hosts)
        for (const { name } of updates?.pending ?? [])
            packages.add(name);
    return [
        ...packages,
        ...tasks.flatMap(({ name, role = name, tags = [] }) => [name, role, ...tags]),
        ...[ran?.playbooks, ran?.tags, ran?.skip_tags].flatMap((names) => names ?? []),
    ];
}
/**
 * Removes the secrets from a report, and only then shortens it, so that no cut leaves half a secret. The names of
 * hosts and groups stay whole, except inside text that comes from Ansible, a host or the command line. So do the
 * terms of `must_run`, which a merge must find again.
 */
function redactReport(report, secrets, requiredTerms = []) {
    const own = secrets.around([...identitiesIn(report), ...requiredTerms], writtenNamesIn(report));
    const redact = (text, key, parent, holder) => {
        if (parent === "state")
            return secrets.redact(text);
        const isFixed = FIXED_FIELDS.has(key) ||
            parent === "results" ||
            parent === "causes" ||
            parent === "variables" ||
            parent === "addresses";
        if (isFixed || (key === "reason" && (parent === "hosts" || parent === "updates")))
            return text;
        // A vault may well hold the word "postgres", which does not make the name of a package a secret.
        if (parent === "failed_tasks" || parent === "pending" || parent === "late_updates" || key === "kernel")
            return own.redactWritten(text);
        if (key === "command" || key === "reproduce")
            return secrets.redactWritten(text);
        if (key === "files")
            return secrets.redact(text);
        if (key === "rendered_name" && !requiredTerms.includes(text))
            return secrets.redactRendered(text, holder.name);
        if (key !== "detail")
            return WRITTEN_FIELDS.has(key) ? own.redactWritten(text) : own.redact(text);
        // The detail of a host with work left undone is Rollcall's own.
        const redacted = holder.undone ? own.redact(text) : secrets.redact(text);
        return (0,words/* shortened */.vI)(redacted, parent === "errors" ? LONGEST_TASK_ERROR : LONGEST_DETAIL);
    };
    const updates = new Map();
    const visit = (value, key, parent, holder) => {
        if (typeof value === "string")
            return redact(value, key, parent, holder);
        if (value === null || typeof value !== "object")
            return value;
        // The hosts of a history share their updates.
        if (key === "pending" && !Array.isArray(value))
            return (0,collections/* ensure */.D8)(updates, value, () => visitFields(value, key, parent, holder));
        return visitFields(value, key, parent, holder);
    };
    const visitFields = (value, key, parent, holder) => {
        // What holds no secret is not copied, which halves the memory that a large report takes.
        const given = value;
        const isList = Array.isArray(value);
        let copy = given;
        for (const name of Object.keys(given)) {
            const field = isList ? visit(given[name], key, parent, holder) : visit(given[name], name, key, value);
            if (field === given[name])
                continue;
            if (copy === given)
                copy = Object.assign(isList ? [] : {}, given);
            copy[name] = field;
        }
        return copy;
    };
    return visit(report, "", "", report);
}

// EXTERNAL MODULE: ./src/config/settings.ts
var config_settings = __webpack_require__(54661);
// EXTERNAL MODULE: ./src/config/shell-words.ts
var shell_words = __webpack_require__(93368);
// EXTERNAL MODULE: ./src/launch/arguments/arguments.ts
var arguments_arguments = __webpack_require__(81712);
// EXTERNAL MODULE: ./src/model/shard.ts
var shard = __webpack_require__(18553);
// EXTERNAL MODULE: ./src/secrets/secrets.ts + 2 modules
var secrets = __webpack_require__(35349);
;// CONCATENATED MODULE: ./src/job/judge/reproduce.ts





function shownValue(name, value) {
    const text = name === "shard" ? (0,shard/* shardName */.Az)(value) : String(value).trim();
    if (value === Number.POSITIVE_INFINITY)
        return "never";
    if (config_settings/* SETTINGS */.yy.get(name)?.content)
        return name.toUpperCase();
    if (name === "extra_vars")
        return /^@\S+$/.test(text) ? text : secrets/* REDACTED */.XF;
    // An inline inventory may hold passwords.
    return name === "inventory" && /[={]|:\s/.test(text) ? "INVENTORY" : text;
}
/** The job as a command to paste into a terminal, with placeholders for whatever may be secret. */
function reproduction({ mode, settings }) {
    const words = (name, text) => {
        try {
            return (0,shell_words/* shellWords */.C)(name, text);
        }
        catch {
            return [];
        }
    };
    const operands = [];
    const flags = [];
    for (const [name, setting] of config_settings/* SETTINGS */.yy) {
        const given = settings[name];
        if (given === undefined ||
            name === "options" ||
            name === "command" ||
            name in config_settings/* TOPICS */.pO.Writing ||
            name in config_settings/* TOPICS */.pO["Telling people"] ||
            (mode !== "trend" && !settings.catch_up && name in config_settings/* TOPICS */.pO.History) ||
            (name === "token" && !settings.history_branch) ||
            String(given) === setting.actionDefault)
            continue;
        if (setting.operandOf === mode)
            operands.push(...(setting.single ? [String(given)] : words(name, String(given))));
        else if (typeof given === "boolean")
            flags.push(given ? (0,config_settings/* flagOf */.iP)(name) : `${(0,config_settings/* flagOf */.iP)(name)}=false`);
        else
            flags.push(...[given].flat().flatMap((value) => [(0,config_settings/* flagOf */.iP)(name), shownValue(name, value)]));
    }
    // A script may have a secret written into it.
    if (mode === "watch")
        return ["rollcall", mode, ...flags, "--", "COMMAND"];
    let raw = [];
    try {
        const { options, playbooks } = (0,arguments_arguments/* parseArguments */.We)(words("options", settings.options ?? ""), () => true);
        raw = [...playbooks, ...(0,arguments_arguments/* toWords */.x4)((0,arguments_arguments/* withoutVariables */.KC)(options))];
    }
    catch {
        // The job is refused for these options, and says why.
    }
    return ["rollcall", mode, ...operands, ...flags, ...(raw.length > 0 ? ["--", ...raw] : [])];
}

;// CONCATENATED MODULE: ./src/job/judge/draft.ts






/**
 * The report of a job, while it can still change. A verdict is never edited: when the history is read again, or an
 * output fails, the evidence is judged again.
 */
class Draft {
    #job;
    #evidence;
    #basis;
    #decideTrend;
    #now = new Date();
    #notes = { recorded: false };
    #decision;
    #report;
    /** Starts from the history as it was when the job began. */
    constructor(job, evidence) {
        this.#job = job;
        this.#evidence = evidence;
        if (job.history?.atStart && job.history.plan.scope !== undefined)
            this.useHistory(job.history.atStart.series);
    }
    get evidence() {
        return this.#evidence;
    }
    get run() {
        return this.#basis?.run;
    }
    get decision() {
        const { policy, history } = this.#job;
        this.#decision ??= this.#decideTrend?.(this.#evidence.problems, this.#now);
        this.#decision ??=
            history && this.#basis
                ? history.decide(this.#evidence, policy, this.#now, this.#basis)
                : { judgement: (0,judge/* judge */.S4)(this.#evidence, policy, this.#now), scopes: [] };
        return this.#decision;
    }
    /** Without secrets. It stays the same object until something changes. */
    get report() {
        const { policy, frontEnd } = this.#job;
        const terms = [policy, ...policy.groups].flatMap(({ must_run = [] }) => must_run);
        this.#report ??= redactReport(this.#assemble(), frontEnd.secrets, terms);
        return this.#report;
    }
    /** Takes a newer reading of the history. */
    useHistory(series) {
        this.#now = new Date();
        this.#basis = this.#job.history?.basis(series, this.#evidence, this.#now);
        this.#decision = this.#report = undefined;
    }
    /** Makes this the report of a trend. */
    useTrend(decideTrend) {
        this.#decideTrend = decideTrend;
        this.#decision = this.#report = undefined;
    }
    /** A problem that the report already has is not added twice. */
    addProblems(problems) {
        const fresh = problems.filter(({ message }) => !this.#evidence.problems.some((known) => known.message === message));
        if (fresh.length === 0)
            return;
        this.#evidence = (0,model_evidence/* withProblems */.rB)(this.#evidence, fresh);
        this.#decision = this.#report = undefined;
    }
    /** Notes what was done with the history, which has no bearing on the verdict. */
    note(notes) {
        this.#notes = { ...this.#notes, ...notes };
        this.#report = undefined;
    }
    #assemble() {
        const { mode, settings, started, frontEnd } = this.#job;
        const { judgement, scopes, unscoped, period, past, still_owed } = this.decision;
        const own = unscoped || period ? undefined : scopes[0];
        const { verdict, coverage, counts, ansible, problems, groups, hosts, work_format, tasks, on_change } = judgement;
        return {
            schema: 1,
            mode,
            kind: this.#evidence.kind,
            scope: settings.scope,
            verdict,
            coverage,
            counts,
            started: started.toISOString(),
            seconds: (Date.now() - started.getTime()) / 1000,
            ansible,
            ran: this.#evidence.ran,
            still_owed,
            reproduce: reproduction(this.#job),
            problems: frontEnd.hasOutputs && mode !== "watch" ? problems : withRetryLimit(problems, hosts, this.#evidence.roster),
            on_change,
            untargeted: this.#evidence.untargeted,
            work_format,
            tasks,
            ...this.#evidence.merged,
            groups,
            history: own && { ...own.history, ...this.#notes },
            scopes: unscoped && !period ? scopes.map((scope) => ({ verdict: scope.verdict, history: scope.history })) : undefined,
            period,
            past,
            hosts,
            shard: this.#evidence.shard,
            inventory: inventorySummary(this.#evidence, hosts, this.#job.policy),
        };
    }
}

// EXTERNAL MODULE: ./src/job/provenance.ts
var provenance = __webpack_require__(99176);
;// CONCATENATED MODULE: ./src/job/gather.ts






/** A job loads only its own mode, which keeps its start short. */
const GATHERERS = {
    run: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(5252), __webpack_require__.e(5530), __webpack_require__.e(6567), __webpack_require__.e(3196), __webpack_require__.e(9942), __webpack_require__.e(8026), __webpack_require__.e(4713)]).then(__webpack_require__.bind(__webpack_require__, 64021))).run,
    watch: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(5252), __webpack_require__.e(5530), __webpack_require__.e(6567), __webpack_require__.e(9942), __webpack_require__.e(8026), __webpack_require__.e(4559)]).then(__webpack_require__.bind(__webpack_require__, 29073))).watch,
    catchUp: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(5252), __webpack_require__.e(5530), __webpack_require__.e(6567), __webpack_require__.e(3196), __webpack_require__.e(1124), __webpack_require__.e(9942), __webpack_require__.e(8026), __webpack_require__.e(2743)]).then(__webpack_require__.bind(__webpack_require__, 22743))).catchUp,
    preflight: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(5252), __webpack_require__.e(5530), __webpack_require__.e(6567), __webpack_require__.e(3196), __webpack_require__.e(8026), __webpack_require__.e(3611)]).then(__webpack_require__.bind(__webpack_require__, 63611))).preflight,
    audit: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3382), __webpack_require__.e(6434), __webpack_require__.e(5530), __webpack_require__.e(9995), __webpack_require__.e(1002)]).then(__webpack_require__.bind(__webpack_require__, 91002))).audit,
    heartbeats: async () => (await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3382), __webpack_require__.e(6434), __webpack_require__.e(5252), __webpack_require__.e(5530), __webpack_require__.e(6567), __webpack_require__.e(3196), __webpack_require__.e(9995), __webpack_require__.e(9800)]).then(__webpack_require__.bind(__webpack_require__, 9800))).heartbeats,
    merge: async () => (await __webpack_require__.e(/* import() */ 6532).then(__webpack_require__.bind(__webpack_require__, 66532))).merge,
    // A trend gathers nothing. It judges what the history already has.
    trend: async () => async () => (0,model_evidence/* onlyProblems */.T0)([]),
};
function contextOf(job) {
    const { history } = job;
    return {
        history: history?.atStart,
        // A job that needs the history is refused without one.
        readScope: (scope) => history.read(scope),
        judge: (probed) => new Draft(job, { ...probed, kind: "probe" }).decision.judgement,
    };
}
async function runMode(job) {
    const { frontEnd, settings, policy, paths } = job;
    if (!paths)
        return (0,model_evidence/* onlyProblems */.T0)(job.problems);
    let scratch;
    try {
        scratch = new system_scratch/* Scratch */.f(frontEnd.env, frontEnd.root, frontEnd.announce);
        const colour = frontEnd.colour && !settings.no_color;
        const gatherer = await GATHERERS[settings.catch_up ? "catchUp" : job.mode]();
        // Streaming makes short-lived garbage fast, and V8 would answer by growing its young heap past 100 MB.
        // It is set this late because a changed flag makes Node compile its own modules from source.
        (0,external_node_v8_.setFlagsFromString)("--semi-space-growth-factor=1");
        const evidence = await gatherer({ ...frontEnd, colour, settings, policy, paths, scratch }, contextOf(job));
        return { ...evidence, problems: [...job.problems, ...scratch.diskProblems(), ...evidence.problems] };
    }
    catch (error) {
        if (frontEnd.signal.aborted)
            return (0,model_evidence/* onlyProblems */.T0)([]);
        // After a lost write, what was thrown is only a consequence.
        const lostWrites = scratch?.diskProblems().filter(problem/* isError */.bJ) ?? [];
        return (0,model_evidence/* onlyProblems */.T0)(lostWrites.length > 0 ? lostWrites : [(0,problem/* problemOf */.Zw)(error)]);
    }
    finally {
        scratch?.remove();
    }
}
/** Runs the job's mode. Whatever goes wrong in it becomes a problem in the evidence. */
async function gather(job) {
    const evidence = (0,provenance/* withProvenance */.w)(await runMode(job), job, new Date());
    const { signal } = job.frontEnd;
    if (!signal.aborted)
        return evidence;
    const message = `Rollcall was stopped by ${signal.reason}, so this report is partial.`;
    return (0,model_evidence/* withProblems */.rB)({ ...evidence, ran: evidence.ran && { ...evidence.ran, stopped: true } }, [
        (0,problem/* failure */.V2)("cancelled", message, "Run it again. If a time limit stopped it, raise the limit."),
    ]);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/github/workflow.ts

function eventOf({ GITHUB_EVENT_PATH }) {
    if (!GITHUB_EVENT_PATH)
        return {};
    try {
        return JSON.parse((0,external_node_fs_.readFileSync)(GITHUB_EVENT_PATH, "utf8")) ?? {};
    }
    catch {
        // A container may have the variable without the file. A pull request then counts as not merged.
        return {};
    }
}
function pullRequestOf({ pull_request, issue }, ref) {
    const commentedOn = issue?.pull_request && issue.number;
    const number = Number(pull_request?.number ?? commentedOn ?? /^refs\/pull\/(\d+)\//.exec(ref)?.[1]);
    return number > 0 ? { number, commit: pull_request?.head?.sha } : undefined;
}
function workflowOf(env) {
    const { GITHUB_RUN_ID, GITHUB_REPOSITORY, GITHUB_SERVER_URL, GITHUB_EVENT_NAME = "", GITHUB_REF = "" } = env;
    const server = (GITHUB_SERVER_URL || "https://github.com").replace(/\/+$/, "");
    const event = eventOf(env);
    const isProposed = /^(pull_request|merge_group)/.test(GITHUB_EVENT_NAME) || GITHUB_REF.startsWith("refs/pull/");
    // The run that a merge starts is a deploy of the base branch.
    const isMerge = event.action === "closed" && event.pull_request?.merged === true;
    return {
        runId: GITHUB_RUN_ID || undefined,
        runUrl: GITHUB_RUN_ID && GITHUB_REPOSITORY ? `${server}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}` : undefined,
        repository: GITHUB_REPOSITORY || undefined,
        commit: env.GITHUB_SHA || undefined,
        names: [env.GITHUB_WORKFLOW, env.GITHUB_JOB].flatMap((name) => name || []),
        isPullRequest: isProposed && !isMerge,
        pullRequest: pullRequestOf(event, GITHUB_REF),
    };
}
/** The access that the job has, or what it lacks for it. */
function accessOf(env, given) {
    const token = (given ?? env.GITHUB_TOKEN)?.trim();
    const [, owner, repo] = /^([^/\s]+)\/([^/\s]+)$/.exec(env.GITHUB_REPOSITORY ?? "") ?? [];
    if (!owner || !repo)
        return { lacks: "a repository", fix: "Set the variable GITHUB_REPOSITORY to `owner/name`." };
    if (!token)
        return { lacks: "a token", fix: "Give `token`; on the command line, `--token-file` or ROLLCALL_TOKEN." };
    return { apiUrl: (env.GITHUB_API_URL || "https://api.github.com").replace(/\/+$/, ""), owner, repo, token };
}

// EXTERNAL MODULE: ./src/system/signals.ts
var signals = __webpack_require__(65240);
// EXTERNAL MODULE: ./src/job/connect.ts
var connect = __webpack_require__(68653);
;// CONCATENATED MODULE: ./src/job/publish/comment-output.ts




/** What the history leaves of the 7.5 s that the runner allows after a cancellation. */
const CANCELLED_GRACE_MS = 2000;
/** The comment that `comment` asks for, or a warning that there can be none. A job that was refused has one too. */
async function commentOutput({ settings, frontEnd, workflow }, draft) {
    if (!settings.comment)
        return [];
    const refuse = (why, fix) => {
        draft.addProblems([(0,problem/* warning */.$e)("not-commented", `No comment was written, since ${why}.`, fix)]);
        return [];
    };
    if (!workflow.pullRequest) {
        return refuse("this job is not for a pull request on GitHub", 
        // biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow expression
        "Ask for one only there: `comment: ${{ github.event_name == 'pull_request' }}`.");
    }
    const access = accessOf(frontEnd.env, settings.token);
    if (!("token" in access))
        return refuse(`it needs ${access.lacks} on GitHub`, access.fix);
    frontEnd.secrets.add(access.token);
    const github = await (0,connect/* connect */.N)(access, (0,signals/* afterGrace */.tt)(frontEnd.signal, CANCELLED_GRACE_MS), frontEnd);
    const { PullRequestComment } = await __webpack_require__.e(/* import() */ 9419).then(__webpack_require__.bind(__webpack_require__, 69419));
    return [new PullRequestComment(github, workflow, workflow.pullRequest.number)];
}

;// CONCATENATED MODULE: ./src/job/publish/publish.ts

/**
 * Publishes the report to each output in turn. An output that fails makes the job fail, so every output that can be
 * replaced is then published again: all that is written gives one verdict.
 */
async function publish(outputs, draft) {
    const lastGiven = new Map();
    const done = new Set();
    const isDue = (output) => !done.has(output) && lastGiven.get(output) !== draft.report;
    for (let output = outputs.find(isDue); output; output = outputs.find(isDue)) {
        lastGiven.set(output, draft.report);
        const { problems = [], issues } = (await output.publish(draft.report).catch((error) => ({ problems: [(0,problem/* problemOf */.Zw)(error)] }))) ?? {};
        if (!output.isReplaceable || problems.length > 0)
            done.add(output);
        draft.addProblems(problems);
        if (issues)
            draft.note({ issues });
    }
}

// EXTERNAL MODULE: ./src/config/paths.ts
var config_paths = __webpack_require__(81066);
// EXTERNAL MODULE: ./src/config/policy-file.ts
var policy_file = __webpack_require__(44909);
// EXTERNAL MODULE: ./src/config/request.ts
var config_request = __webpack_require__(60679);
// EXTERNAL MODULE: ./src/model/modes.ts
var modes = __webpack_require__(31473);
// EXTERNAL MODULE: ./src/model/policy.ts
var model_policy = __webpack_require__(979);
// EXTERNAL MODULE: ./src/system/write-file.ts
var write_file = __webpack_require__(36773);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/system/write-pipe.ts



const RETRY_MS = 5;
/** How many more times a cancelled job tries, which takes about half a second. */
const RETRIES_AFTER_SIGNAL = 100;
/** Writes to a pipe or a terminal. It waits for the reader without blocking, so that a signal is still heard. */
async function writePipe(path, content) {
    let retries = 0;
    const whenReady = async (notReady, attempt) => {
        for (;;) {
            try {
                return attempt();
            }
            catch (error) {
                if (error.code !== notReady)
                    throw error;
            }
            if (signals/* cancellation */.WN.aborted && ++retries > RETRIES_AFTER_SIGNAL)
                throw new Error(`nothing was reading it when ${signals/* cancellation */.WN.reason} came`);
            await (0,promises_.setTimeout)(RETRY_MS);
        }
    };
    // A named pipe may yet get a reader. Behind /dev/stdout, one that has gone does not come back.
    const noReader = (0,external_node_fs_.statSync)(path).isFIFO() && !/^\/dev\/(std|fd)/.test(path) ? "ENXIO" : undefined;
    const fd = await whenReady(noReader, () => (0,external_node_fs_.openSync)(path, external_node_fs_.constants.O_WRONLY | external_node_fs_.constants.O_APPEND | external_node_fs_.constants.O_NONBLOCK));
    try {
        const bytes = Buffer.from(content);
        for (let done = 0; done < bytes.length;)
            done += await whenReady("EAGAIN", () => (0,external_node_fs_.writeSync)(fd, bytes, done));
    }
    finally {
        (0,external_node_fs_.closeSync)(fd);
    }
}

// EXTERNAL MODULE: ./src/outputs/files/json.ts
var json = __webpack_require__(40618);
;// CONCATENATED MODULE: ./src/outputs/files/files.ts







/** Each is loaded only by a job that asks for its file. */
const RENDERERS = {
    report: async () => json/* renderJson */.h,
    csv: async () => (await Promise.all(/* import() */[__webpack_require__.e(6789), __webpack_require__.e(7126)]).then(__webpack_require__.bind(__webpack_require__, 37126))).renderCsv,
    junit: async () => (await Promise.all(/* import() */[__webpack_require__.e(9585), __webpack_require__.e(4278)]).then(__webpack_require__.bind(__webpack_require__, 14278))).renderJunit,
    metrics: async () => (await __webpack_require__.e(/* import() */ 8495).then(__webpack_require__.bind(__webpack_require__, 88495))).renderMetrics,
    html: async () => (await Promise.all(/* import() */[__webpack_require__.e(6789), __webpack_require__.e(5128), __webpack_require__.e(1124), __webpack_require__.e(9975), __webpack_require__.e(9667)]).then(__webpack_require__.bind(__webpack_require__, 59667))).renderPage,
    badge: async () => (await __webpack_require__.e(/* import() */ 633).then(__webpack_require__.bind(__webpack_require__, 90633))).renderBadge,
};
/** A file that a setting asks for. */
class FileOutput {
    setting;
    path;
    /** The file holds the latest report that it was given. */
    isWritten = false;
    #shownPath;
    constructor(setting, path, root) {
        this.setting = setting;
        this.path = (0,config_paths/* locate */.x5)(root, path);
        this.#shownPath = path;
    }
    get isReplaceable() {
        return !isStream(this.path);
    }
    /** Finds a path that cannot be written before the run, rather than an hour into it. */
    check() {
        return this.#attempt(() => (0,write_file/* prepareToWrite */.ei)(this.path));
    }
    async publish(report) {
        const content = (await RENDERERS[this.setting]())(report);
        const problems = this.isReplaceable
            ? this.#attempt(() => (0,write_file/* writeAtomically */.vK)(this.path, content))
            : await writePipe(this.path, [...(0,write_file/* piecesIn */.bP)(content)].join("")).then(() => [], (error) => this.#problems(error));
        // What this job wrote before has a verdict that no longer holds.
        if (problems.length > 0 && this.isWritten)
            (0,external_node_fs_.rmSync)(this.path, { force: true });
        this.isWritten = problems.length === 0;
        return { problems };
    }
    #attempt(action) {
        try {
            action();
            return [];
        }
        catch (error) {
            return this.#problems(error);
        }
    }
    #problems(error) {
        const message = `\`${this.setting}\` cannot be written to ${this.#shownPath}: ${(0,words/* messageOf */.bD)(error)}.`;
        return [
            (0,problem/* failure */.V2)((0,problem/* codeOfLostWrite */.m1)(error), message, "Give a path in a folder that may be written to, on a disk with room."),
        ];
    }
}
/** A pipe or a terminal, which keeps all that is written to it. */
function isStream(path) {
    return path.startsWith("/dev/std") || ((0,external_node_fs_.existsSync)(path) && !(0,external_node_fs_.statSync)(path).isFile());
}
function fileOutputs(settings, root) {
    return Object.keys(RENDERERS).flatMap((setting) => {
        const path = settings[setting];
        return path === undefined ? [] : [new FileOutput(setting, path, root)];
    });
}

// EXTERNAL MODULE: ./src/system/scratch-lock.ts
var scratch_lock = __webpack_require__(71015);
;// CONCATENATED MODULE: ./src/job/start/channels.ts


/** The runner allows 7.5 s after a cancellation. The history, which holds the notification log, stops at 5 s. */
const GRACE_MS = { messages: 4000, pings: 6000 };
/** Reads `notify`. A pull request checks it, and tells nobody. */
async function readChannels(text, { isPullRequest }, signal) {
    if (text === undefined)
        return { problems: [] };
    const { EmptySecret, parseChannels } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(7649)]).then(__webpack_require__.bind(__webpack_require__, 67649));
    try {
        const list = parseChannels(text);
        const cutOff = { messages: (0,signals/* afterGrace */.tt)(signal, GRACE_MS.messages), pings: (0,signals/* afterGrace */.tt)(signal, GRACE_MS.pings) };
        return { channels: isPullRequest || list.length === 0 ? undefined : { list, cutOff }, problems: [] };
    }
    catch (error) {
        // A pull request from a fork is given no secrets.
        return { problems: isPullRequest && error instanceof EmptySecret ? [] : [(0,problem/* problemOf */.Zw)(error)] };
    }
}
/** A mistyped owner would leave its channel silent for good. */
function unknownOwners(channels, { groups, waivers }) {
    const owners = new Set([...groups, ...waivers].map(({ owner }) => owner));
    return (channels?.list ?? [])
        .filter(({ owner }) => owner !== undefined && !owners.has(owner))
        .map(({ label }) => (0,problem/* warning */.$e)("unmatched-policy", `In \`notify\`, the \`owner\` of ${label} owns no group or waiver of the policy, so that channel is sent nothing.`, "Spell the `owner` exactly as the policy does, and check that this job has the policy file."));
}

// EXTERNAL MODULE: ./src/system/other-ci.ts
var other_ci = __webpack_require__(57356);
;// CONCATENATED MODULE: ./src/job/start/ci-run.ts


/** The run that the job is part of, on any CI system. GitHub's variables win, since another system may set them too. */
async function ciRunOf(env) {
    const workflow = workflowOf(env);
    const other = await (0,other_ci/* otherCiRun */.y)(env);
    if (!other)
        return workflow;
    return {
        ...workflow,
        runId: workflow.runId ?? other.id,
        runUrl: workflow.runUrl ?? other.url,
        commit: workflow.commit ?? other.commit,
        repository: workflow.repository ?? other.repository,
        names: workflow.names.length > 0 ? workflow.names : other.names,
        isPullRequest: workflow.isPullRequest || other.isProposed,
    };
}

// EXTERNAL MODULE: ./src/history/stores/layout.ts
var layout = __webpack_require__(73965);
;// CONCATENATED MODULE: ./src/job/start/history-plan.ts





const NAME_A_STORE = "Set `history_branch` or `history_dir`, and `scope`.";
const NEED_HISTORY = ["scope", "run_id", "max_shrink", "accept_shrink", "accept_job"];
/** What git refuses in a branch's name. */
const BAD_BRANCH = /[\s\p{Cc}~^:?*[\\]|\.\.|@\{|\/\/|^[/-]|(^|\/)\.|\.lock(\/|$)|[/.]$|^(@|HEAD)$/u;
/** Only inputs and flags are held against the job: its policy file may be shared with jobs that have a history. */
function withoutHistory({ mode, settings }) {
    if (mode === "trend")
        throw new problem/* InputError */.dz("Mode `trend` reads the history, and none is given.", NAME_A_STORE);
    if (settings.catch_up)
        throw new problem/* InputError */.dz("`catch_up` finds its hosts in the history, and none is given.", NAME_A_STORE);
    if (settings.escalate_after !== undefined)
        throw new problem/* InputError */.dz("`escalate_after` counts runs in the history, and none is given.", NAME_A_STORE);
    const usesScope = settings.metrics || settings.comment || settings.notify;
    return NEED_HISTORY.filter((name) => settings[name] !== undefined && settings[name] !== false && !(name === "scope" && usesScope)).map((name) => (0,problem/* warning */.$e)("unused-setting", `\`${name}\` has no effect without a history, so nothing is recorded.`, NAME_A_STORE));
}
function scopeIn({ scope }) {
    if (scope === undefined) {
        throw new problem/* InputError */.dz("The history needs a `scope`, so that one series of runs never overwrites another.", "Name the series, such as `scope: prod-patching`.");
    }
    if (/\p{Cc}/u.test(scope) || (0,layout/* folderOf */.yS)(scope).length > layout/* LONGEST_FOLDER */.Sf)
        throw new problem/* InputError */.dz("`scope` must be a short name on one line.", "Use one such as `prod-patching`.");
    return scope;
}
function storeIn({ history_dir, history_branch }, root) {
    if (history_dir !== undefined && history_branch !== undefined)
        throw new problem/* InputError */.dz("Both `history_dir` and `history_branch` are given, and a history has one store.", "Remove one.");
    if (history_dir !== undefined)
        return { folder: (0,config_paths/* locate */.x5)(root, history_dir), shownAs: history_dir };
    const branch = history_branch?.replace(/^refs\/heads\//, "");
    if (branch === undefined)
        return undefined;
    if (branch === "" || BAD_BRANCH.test(branch))
        throw new problem/* InputError */.dz(`\`history_branch\` cannot be \`${branch}\`: git allows no such name.`, "Use one such as `rollcall-history`.");
    return { branch };
}
/** Refuses bad history settings before anything runs. There is no plan for a job that has no history. */
function planHistory(job, policy, { root, env, secrets }) {
    const { mode, settings, workflow } = job;
    const store = storeIn(settings, root);
    if (!store)
        return { warnings: withoutHistory(job) };
    const plan = {
        mode,
        scope: mode === "trend" && settings.scope === undefined ? undefined : scopeIn(settings),
        store,
        runId: settings.run_id ?? workflow.runId ?? `local-${(0,external_node_crypto_.randomBytes)(5).toString("hex")}`,
        workflow,
        acceptShrink: settings.accept_shrink,
        acceptsJob: settings.accept_job,
    };
    const escalateAfter = mode === "trend" || workflow.isPullRequest ? undefined : policy.escalate_after;
    if ("folder" in store && escalateAfter === undefined)
        return { plan, warnings: [] };
    const access = accessOf(env, settings.token);
    if ("token" in access) {
        secrets.add(access.token);
        return { plan: { ...plan, access, escalateAfter }, warnings: [] };
    }
    const message = `\`${"branch" in store ? "history_branch" : "escalate_after"}\` needs ${access.lacks} on GitHub, and none is given.`;
    if ("branch" in store || settings.escalate_after !== undefined)
        throw new problem/* InputError */.dz(message, access.fix);
    return { plan, warnings: [(0,problem/* warning */.$e)("unused-setting", `${message} No issue is opened or closed.`, access.fix)] };
}

// EXTERNAL MODULE: ./src/model/patched.ts
var patched = __webpack_require__(93974);
;// CONCATENATED MODULE: ./src/job/start/unused-settings.ts




const RULES = [
    {
        names: ["key_passphrase"],
        applies: ({ settings }) => settings.key === undefined,
        why: "without `key`",
        fix: "Give the `key`, and check that its secret is not empty. Otherwise remove the passphrase.",
    },
    {
        names: ["max_age"],
        applies: ({ settings }) => settings.period !== undefined,
        why: "with `period`, which says nothing of today",
        fix: "Set it in a trend without `period`.",
    },
    {
        names: ["known_hosts"],
        applies: ({ settings }) => settings.host_key_checking === "off",
        why: "with `host_key_checking: off`, so any host key is trusted",
        fix: "Remove `host_key_checking` to check the keys.",
    },
    {
        names: ["probe", "probe_timeout", "probe_concurrency"],
        applies: ({ mode, settings: { preflight = "off", catch_up } }, policy) => (mode === "run" || mode === "watch") &&
            preflight === "off" &&
            !catch_up &&
            policy.on_untouched !== "probe" &&
            !(0,patched/* checksUpdates */.yH)(policy),
        why: "in a run that probes no host",
        fix: "Set `preflight` to `gate` or `skip`, or remove the setting. Ansible's own timeout is `--timeout`, in `options`.",
    },
    {
        names: ["on_untouched"],
        applies: ({ mode, settings }) => mode !== "run" && mode !== "watch" && settings.on_untouched === "probe",
        why: "as `probe` outside a run, where it means `fail`",
        fix: "Set it in the run, or remove it.",
    },
    {
        names: ["must_run"],
        applies: ({ settings }) => (0,arguments_arguments/* asksForCheck */.Wd)(settings),
        why: "in check mode, where no work is done",
        fix: "Remove it. If real runs share this step, move it to the policy file.",
    },
    {
        names: ["check_updates"],
        applies: ({ settings }) => (0,arguments_arguments/* asksForCheck */.Wd)(settings) && settings.check_updates !== "off",
        why: "in check mode, which asks no host",
        fix: "Remove it. To see what the hosts lack, use mode `preflight`.",
    },
    {
        names: ["max_unconverged", "accept_job"],
        applies: ({ mode }, policy) => mode === "preflight" && !(0,patched/* checksUpdates */.yH)(policy),
        why: "in a preflight without `check_updates`, where no host converges",
        fix: "Set `check_updates`, or remove the setting.",
    },
    {
        names: ["min_hosts", "expected_hosts", "max_shrink", "max_unconverged", "on_unmatched_play"],
        applies: ({ settings }) => settings.catch_up === true,
        why: "in a catch-up, which is judged only on the hosts that it plays",
        fix: "Set it in the full run, or in the policy file.",
    },
    {
        names: ["preflight"],
        applies: ({ settings }) => settings.catch_up === true && settings.preflight === "gate",
        why: "as `gate` in a catch-up, which plays every owed host that answers",
        fix: "Remove it.",
    },
    {
        names: ["extra_vars", "options", "configuration", "requirements", "vault_password", "vault_ids"],
        applies: ({ mode, settings }) => mode === "audit" && !(0,arguments_arguments/* readsInventory */.al)(settings),
        why: "in an audit that reads no inventory",
        fix: "Give the `inventory` that the run had, or remove the setting.",
    },
    {
        // With no history at all, history-plan.ts warns of it.
        names: ["max_shrink"],
        applies: ({ mode, settings }) => mode === "audit" && !(0,arguments_arguments/* readsInventory */.al)(settings) && (settings.history_branch ?? settings.history_dir) !== undefined,
        why: "in an audit that has no inventory to count",
        fix: "Give the `inventory` that the run had, or remove the setting.",
    },
];
/** Whoever has put the check into the policy must not take this job's pass for one that asked. */
function unaskedProblems({ mode }, policy) {
    if (!(0,modes/* readsSavedResults */.tS)(mode) || !(0,patched/* checksUpdates */.yH)(policy))
        return [];
    const message = `The policy's \`check_updates\` has no effect in mode \`${mode}\`, so no host is known to be patched.`;
    return [(0,problem/* warning */.$e)("unused-setting", message, "Ask the hosts in a step of its own, with mode `preflight`.")];
}
/** Only inputs and flags are held against the job: its policy file may be shared with jobs that use all of it. */
function unusedSettings(job, policy) {
    const unused = RULES.flatMap(({ names, applies, why, fix }) => names
        .filter((name) => job.settings[name] !== undefined && applies(job, policy))
        .map((name) => (0,problem/* warning */.$e)("unused-setting", `\`${name}\` has no effect ${why}.`, fix)));
    return [...unused, ...unaskedProblems(job, policy)];
}

;// CONCATENATED MODULE: ./src/job/start/start.ts












async function historyOf(plan, frontEnd) {
    // Imported only here, since it brings zod with it.
    return plan && (await Promise.all(/* import() */[__webpack_require__.e(7597), __webpack_require__.e(1124), __webpack_require__.e(9975), __webpack_require__.e(8743)]).then(__webpack_require__.bind(__webpack_require__, 98743))).loadHistory(plan, frontEnd);
}
/** A refusal is an alert too. Without the history, every run would send it again. */
async function refused(job, refusal) {
    let plan;
    try {
        plan = job.channels && planHistory(job, job.policy, job.frontEnd).plan;
    }
    catch {
        // The settings of the history are wrong too, or are the reason for the refusal.
    }
    return { ...job, problems: [refusal], history: await historyOf(plan, job.frontEnd) };
}
/** Checks the settings and loads the history. A refusal is an error among the job's `problems`. */
async function startJob(request, frontEnd) {
    const started = new Date();
    await (0,config_request/* addSecrets */.Nc)(request, frontEnd.secrets);
    await (0,scratch_lock/* removeAbandonedFolders */.YH)(frontEnd.env);
    const parsed = (0,config_request/* parseRequest */.TR)(request);
    const files = fileOutputs(parsed.settings, frontEnd.root);
    const workflow = await ciRunOf(frontEnd.env);
    const { channels, problems } = await readChannels(parsed.settings.notify, workflow, frontEnd.signal);
    const job = { ...parsed, frontEnd, workflow, started, files, channels, policy: model_policy/* DEFAULT_POLICY */.zj };
    const refusal = [...parsed.problems, ...problems, ...files.flatMap((file) => file.check())].find(problem/* isError */.bJ);
    if (refusal)
        return refused(job, refusal);
    try {
        const paths = new config_paths/* Paths */.Jh(frontEnd.root, parsed.settings.directory);
        const loaded = await (0,policy_file/* loadPolicy */.tb)(parsed.settings, paths, frontEnd.signal);
        const policy = (0,modes/* readsSavedResults */.tS)(parsed.mode) ? (0,model_policy/* withoutKey */.wC)(loaded, "check_updates") : loaded;
        const unused = [...unusedSettings(parsed, loaded), ...unknownOwners(channels, policy)];
        const { plan, warnings } = planHistory(job, policy, frontEnd);
        const history = await historyOf(plan, frontEnd);
        return { ...job, problems: [...parsed.problems, ...unused, ...warnings], paths, policy, history };
    }
    catch (error) {
        // With no `paths` the job runs nothing, and reports the signal.
        return frontEnd.signal.aborted ? job : refused(job, (0,problem/* problemOf */.Zw)(error));
    }
}

;// CONCATENATED MODULE: ./src/job/run-job.ts







/** The one sequence of every mode: load the history, gather, judge, record, publish. */
async function runJob(request, frontEnd, frontEndOutputs = () => []) {
    const job = await (0,debug/* timed */.ay)("Reading the settings and the history", () => startJob(request, frontEnd));
    const { history, files } = job;
    const evidence = await (0,debug/* timed */.ay)(`Gathering, in mode ${job.mode},`, () => gather(job));
    const draft = new Draft(job, evidence);
    const ofHistory = history
        ? await (0,debug/* timed */.ay)("Recording", async () => (await Promise.all(/* import() */[__webpack_require__.e(7597), __webpack_require__.e(1124), __webpack_require__.e(9975), __webpack_require__.e(8743), __webpack_require__.e(8095), __webpack_require__.e(7359)]).then(__webpack_require__.bind(__webpack_require__, 7359))).record(job, history, draft))
        : [];
    const { judgement } = await (0,debug/* timed */.ay)("Judging", () => draft.decision);
    const retry = retryTerms(judgement.hosts, evidence.roster);
    // A pipe cannot be written twice, so it comes after all that may still fail.
    const [replaceable, pipes] = [
        files.filter((file) => file.isReplaceable),
        files.filter((file) => !file.isReplaceable),
    ];
    // The comment follows the files, so that it is seldom seen with a verdict that a full disk then overturns.
    const comment = await commentOutput(job, draft);
    const alerts = job.channels ? (await Promise.all(/* import() */[__webpack_require__.e(7597), __webpack_require__.e(4119), __webpack_require__.e(4942), __webpack_require__.e(1124), __webpack_require__.e(9975), __webpack_require__.e(8095), __webpack_require__.e(9413)]).then(__webpack_require__.bind(__webpack_require__, 89413))).notifications(job, draft, job.channels) : [];
    const outputs = [...ofHistory, ...replaceable, ...frontEndOutputs({ files, retry }), ...comment, ...alerts, ...pipes];
    await (0,debug/* timed */.ay)("Publishing", () => publish(outputs, draft));
    return { report: draft.report, settings: job.settings };
}


/***/ }),

/***/ 99967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ isInFuture)
/* harmony export */ });
/** Clocks differ a little. A time that is further ahead would keep a deadline from ever passing. */
const MOST_SKEW_MS = 300_000;
function isInFuture(time, now) {
    return new Date(time).getTime() > now.getTime() + MOST_SKEW_MS;
}


/***/ }),

/***/ 21319:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ inventoryName),
/* harmony export */   n: () => (/* binding */ withLabel)
/* harmony export */ });
/** Tells apart machines that have one name: `web1 (prod/hosts)`, or `web1 (2)`. */
function withLabel(name, label) {
    return `${name} (${label})`;
}
/** Namesakes form a group that has their shared name. A host that is really named `web1 (old)` is in no such group. */
function inventoryName({ name, groups }) {
    return (name.endsWith(")") && groups.findLast((group) => name.startsWith(`${group} (`))) || name;
}


/***/ }),

/***/ 40618:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ renderJson)
/* harmony export */ });
/** The fields that lead to the long lists of hosts. */
const LARGE = new Set(["scopes", "history", "period", "hosts"]);
const BATCH = 500;
function indented(value, indent) {
    return JSON.stringify(value, null, 2).replaceAll("\n", `\n${indent}`);
}
function* piecesOf(value, name, indent) {
    const inner = `${indent}  `;
    if (!Array.isArray(value)) {
        for (const [index, [key, field]] of Object.entries(value)
            .filter(([, one]) => one !== undefined)
            .entries()) {
            yield `${index > 0 ? "," : "{"}\n${inner}"${key}": `;
            if (LARGE.has(key) && Object.keys(field).length > 0)
                yield* piecesOf(field, key, inner);
            else
                yield indented(field, inner);
        }
        yield `\n${indent}}`;
        return;
    }
    for (let at = 0; at < value.length; at += name === "hosts" ? BATCH : 1) {
        yield `${at > 0 ? "," : "["}\n${inner}`;
        // A batch is a list without its brackets.
        if (name === "hosts")
            yield indented(value.slice(at, at + BATCH), indent)
                .slice(1, -1)
                .trim();
        else
            yield* piecesOf(value[at], "", inner);
    }
    yield `\n${indent}]`;
}
/** The text of `JSON.stringify(report, null, 2)`, in pieces: as one string, a large report would double the memory. */
function* renderJson(report) {
    yield* piecesOf(report, "", "");
    yield "\n";
}


/***/ }),

/***/ 57356:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ otherCiRun)
/* harmony export */ });
/** Jenkins, Buildkite, TeamCity and Bamboo count builds for each pipeline, and two pipelines may share a scope. */
const PIPELINE_NAMES = ["JOB_NAME", "BUILDKITE_PIPELINE_SLUG", "TEAMCITY_BUILDCONF_NAME", "bamboo_planKey"];
/** Every CI system sets such a variable. Where there is none, env-ci would only start git twice for nothing. */
const SIGN_OF_CI = /(?:^|_)CI(?:_|$)|BUILD|^(?:JENKINS|TEAMCITY|JB_SPACE|bamboo)_/;
/** For Azure Pipelines, env-ci gives no link, and a display name that many runs may share as the id. */
function azureRun(env) {
    const { BUILD_BUILDID: id, BUILD_DEFINITIONNAME: pipeline, SYSTEM_TEAMPROJECT: project } = env;
    const organization = (env.SYSTEM_COLLECTIONURI || env.SYSTEM_TEAMFOUNDATIONCOLLECTIONURI)?.replace(/\/$/, "");
    return {
        id: id || undefined,
        url: id && project && organization && `${organization}/${encodeURIComponent(project)}/_build/results?buildId=${id}`,
        names: pipeline ? [pipeline] : [],
    };
}
/** Undefined on GitHub Actions, and outside CI. */
async function otherCiRun(env) {
    if (env.GITHUB_ACTIONS || !Object.keys(env).some((name) => SIGN_OF_CI.test(name)))
        return undefined;
    const { default: envCi } = await __webpack_require__.e(/* import() */ 4001).then(__webpack_require__.bind(__webpack_require__, 24001));
    const ci = envCi({ env });
    if (!ci.service)
        return undefined;
    const isGitLab = ci.service === "gitlab";
    const pipeline = isGitLab ? undefined : PIPELINE_NAMES.map((name) => env[name]).find(Boolean);
    const { id, url, names } = ci.service === "azurePipelines"
        ? azureRun(env)
        : {
            id: ci.build ? [pipeline, ci.build].filter(Boolean).join("/") : undefined,
            url: env.CI_PIPELINE_URL || ci.buildUrl,
            names: [pipeline, env.CI_JOB_NAME].flatMap((name) => name || []),
        };
    return {
        id,
        url: /^https?:\/\//.test(url ?? "") ? url : undefined,
        commit: ci.commit,
        repository: ci.slug,
        names,
        // env-ci misses the pull requests of Bitbucket, and those of a repository that GitLab mirrors.
        isProposed: Boolean(ci.isPr || env.BITBUCKET_PR_ID || env.CI_PIPELINE_SOURCE?.endsWith("_request_event")),
    };
}


/***/ }),

/***/ 36773:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bP: () => (/* binding */ piecesIn),
/* harmony export */   d$: () => (/* binding */ writeDraft),
/* harmony export */   ei: () => (/* binding */ prepareToWrite),
/* harmony export */   vK: () => (/* binding */ writeAtomically)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



function piecesIn(content) {
    return typeof content === "string" ? [content] : content;
}
/** Makes the folder, and throws now if writing there would throw later. */
function prepareToWrite(path) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
    const existing = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path, { throwIfNoEntry: false });
    if (existing?.isDirectory())
        throw new Error("it is a folder");
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync)(existing && !existing.isFile() ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
}
/** Only root may give a file away, and some file systems have no owners or modes. */
function isAllowed(change) {
    try {
        change();
        return true;
    }
    catch {
        return false;
    }
}
function copyAccess(descriptor, { uid, gid, mode }) {
    const hasSameGroup = isAllowed(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.fchownSync)(descriptor, -1, gid));
    // Another group has other members, so it gets only what everyone had.
    const forAll = mode & (mode >> 3) & 0o7;
    isAllowed(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.fchmodSync)(descriptor, hasSameGroup ? mode & 0o777 : (mode & 0o700) | (forAll << 3) | forAll));
    isAllowed(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.fchownSync)(descriptor, uid, -1));
}
/** Writes a new file with the mode, owner and group of `model`, if that exists. It is never more readable than that. */
function writeDraft(path, content, model) {
    const access = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(model, { throwIfNoEntry: false });
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(path, "wx", access ? access.mode & 0o600 : 0o666);
    try {
        if (access)
            copyAccess(descriptor, access);
        for (const piece of piecesIn(content))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(descriptor, piece);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.fsyncSync)(descriptor);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(descriptor);
    }
}
/**
 * A reader sees the old content or the new, never a part. The packages write-file-atomic and atomically do not notice
 * a short write, so on a full disk they put a cut-off file in place.
 */
function writeAtomically(path, content, model = path) {
    prepareToWrite(path);
    const existing = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path, { throwIfNoEntry: false });
    // Renaming over /dev/stdout or a pipe would replace it.
    if (existing && (!existing.isFile() || path.startsWith("/dev/std"))) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(path, [...piecesIn(content)].join(""), { flag: "a" });
        return;
    }
    const target = existing ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(path) : path;
    const draft = `${target}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString("hex")}.tmp`;
    try {
        writeDraft(draft, content, model);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(draft, target);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(draft, { force: true });
    }
}


/***/ }),

/***/ 61721:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ei: () => (/* binding */ BEHIND_BASTION),
/* harmony export */   cC: () => (/* binding */ mayBeEither),
/* harmony export */   nw: () => (/* binding */ bastionTest)
/* harmony export */ });
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78203);
// The cause `jump-host` covers a bastion that is down, and a host that is down behind a bastion that works.

/** Only a bastion that has let us in says that it could not connect onwards. */
const NOT_FORWARDED = /open failed: connect failed|^the bastion \S+ could not connect to /m;
/** ssh's own timeout, which reads the same whether the bastion or the host was silent. */
const SILENCE = /timed out during banner exchange|UNKNOWN port 65535 timed out/;
const BEHIND_BASTION = {
    happened: "did not answer the bastion, which itself works",
    fix: "Check that the host is on, and that the bastion can resolve its name and connect to its port.",
};
/** Finds whether a host's bastion is known to work: by its own words, or by another host that was reached through it. */
function bastionTest(hosts) {
    const says = ({ cause, detail = "" }) => cause === "jump-host" && NOT_FORWARDED.test(detail);
    const working = new Set(hosts.flatMap((host) => (host.via && ((0,_model_status_js__WEBPACK_IMPORTED_MODULE_0__/* .isReached */ .xg)(host) || says(host)) ? host.via : [])));
    return (host) => says(host) || (mayBeEither(host) && working.has(host.via ?? ""));
}
/** Nothing shows which of the two was silent. The history keeps no error texts. */
function mayBeEither({ cause, detail }) {
    return cause === "jump-host" && (detail === undefined || (SILENCE.test(detail) && !/^ssh: connect to/m.test(detail)));
}


/***/ }),

/***/ 90785:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ deadlineProblems),
/* harmony export */   fm: () => (/* binding */ uncheckedDeadlineProblems),
/* harmony export */   nV: () => (/* binding */ dueFinder),
/* harmony export */   py: () => (/* binding */ answeredFor),
/* harmony export */   wn: () => (/* binding */ hasDeadlines),
/* harmony export */   zT: () => (/* binding */ allowanceFinder)
/* harmony export */ });
/* harmony import */ var _model_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(979);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28734);
/* harmony import */ var _model_shard_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18553);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90333);
/* harmony import */ var _waivers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50141);






/** The part of the time after which a host that has not converged warns. */
const WARN_AFTER = 0.8;
function withDeadline(rules) {
    return rules.filter(({ max_unconverged }) => max_unconverged !== undefined);
}
function hasDeadlines(policy) {
    return withDeadline([policy, ...policy.groups, ...policy.waivers]).length > 0;
}
/** Finds how many seconds a host may go without converging, or 0 if nothing says. A waiver can only add to them. */
function allowanceFinder(policy, now) {
    const deadlineOf = (0,_model_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .limitFinder */ .qU)(policy, "max_unconverged");
    const waiversOf = (0,_waivers_js__WEBPACK_IMPORTED_MODULE_3__/* .waiverFinder */ .fb)((0,_waivers_js__WEBPACK_IMPORTED_MODULE_3__/* .currentWaivers */ .Xs)(withDeadline(policy.waivers), now));
    return (host) => Math.max(deadlineOf(host) ?? 0, ...waiversOf(host).map(({ max_unconverged = 0 }) => max_unconverged));
}
/** Finds when a host must have converged again. */
function dueFinder(policy, now) {
    const allowanceOf = allowanceFinder(policy, now);
    return (host) => {
        const seconds = allowanceOf(host);
        const since = Date.parse(host.lastConverged ?? host.firstTargeted);
        const time = new Date(since + 1000 * seconds);
        // `never` is infinite, which is no date.
        if (seconds === 0 || !(time.getUTCFullYear() < 10_000))
            return undefined;
        const used = (now.getTime() - since) / (1000 * seconds);
        return { host, seconds, time, state: used >= 1 ? "overdue" : used >= WARN_AFTER ? "near" : "in-time" };
    };
}
/** The hosts whose deadline this job answers for. Unset where it judges no deadline. */
function answeredFor({ withinLimit, shard, hosts }) {
    const isOwn = (name) => !shard || (0,_model_shard_js__WEBPACK_IMPORTED_MODULE_4__/* .shardOf */ .IS)(name, shard.total) === shard.index;
    return withinLimit && new Set([...withinLimit.filter(isOwn), ...(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(hosts)]);
}
function lateProblem(late) {
    const hosts = late.toSorted((a, b) => +a.time - +b.time);
    const { seconds, state, time, host } = hosts[0] ?? late[0];
    const [subject, have] = [(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .countAndNames */ .JN)(hosts.map((one) => one.host)), hosts.length === 1 ? "has" : "have"];
    const last = host.lastConverged
        ? `last converged on ${host.lastConverged.slice(0, 10)}`
        : `has not converged since it was first targeted, on ${host.firstTargeted.slice(0, 10)}`;
    const next = host.updates
        ? "Install what these hosts lack, and reboot them where that is due. `rollcall trend --limit HOST` says what it is."
        : "Run the playbook on these hosts, and check that a play gives them work.";
    const fix = `${next} If they need longer, give their group or waiver its own \`max_unconverged\`, or \`never\`.`;
    const extras = { hosts: hosts.map((one) => one.host.name) };
    return state === "overdue"
        ? (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)("overdue", `${subject} ${have} not converged for ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(seconds)} or more, and ${hosts.length === 1 ? "is" : "are"} overdue. ${host.name} ${last}.`, fix, extras)
        : (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)("nearly-overdue", `${subject} will be overdue from ${time.toISOString().slice(0, 16).replace("T", " ")} UTC, after ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(seconds)} without converging. ${host.name} ${last}.`, fix, extras);
}
/** Hosts that have not converged within `max_unconverged`, or soon will not have. */
function deadlineProblems(dues) {
    const late = dues.flatMap((due) => (due && due.state !== "in-time" ? [due] : []));
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupsOf */ .c1)(late, ({ state, seconds }) => [state, seconds]).map(lateProblem);
}
/** For a job with no history. */
function uncheckedDeadlineProblems({ withinLimit }, policy) {
    if (!withinLimit || !hasDeadlines(policy))
        return [];
    const fix = "Set `history_branch` or `history_dir`, and `scope`, here or in another job with this policy.";
    return [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)("unused-setting", "`max_unconverged` was not checked, since that needs the history.", fix)];
}


/***/ }),

/***/ 5859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ik: () => (/* binding */ withCrashFirst),
/* harmony export */   Rc: () => (/* binding */ exitProblems),
/* harmony export */   Vm: () => (/* binding */ explainsExit)
/* harmony export */ });
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15289);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28734);
/* harmony import */ var _model_problem_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(667);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78203);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90333);





const READ_LOG = "Read the end of Ansible's output.";
const SEE_OTHERS = "Fix the other problems in this report. No setting accepts a non-zero exit.";
const MEANINGS = {
    1: ["it met an error of its own, such as a missing file, role or handler, or a worker that died", READ_LOG],
    2: ["a task failed, or a failure aborted the play", SEE_OTHERS],
    4: ["it counted a host as unreachable, or could not parse a playbook", SEE_OTHERS],
    5: ["its options were wrong", READ_LOG],
    8: ["a play was broken off, which some uses of `end_play` after a failure report this way", READ_LOG],
    99: ["it was interrupted", "Run it again."],
    250: ["it crashed", "Run it again with -vvv for the traceback."],
};
function explainDown(code, down) {
    const message = `Ansible exited ${code}: ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(down.length, "host")} (${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)((0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(down))}) could not be reached.`;
    const rule = down.every((host) => host.waiver)
        ? "These hosts are all waived, but no waiver hides a non-zero exit."
        : "No setting accepts a non-zero exit.";
    // A host that drops during the run would have passed a preflight.
    const way = down.some((host) => host.status === "unreachable")
        ? "To tolerate dead hosts, `preflight: gate` or `skip`, in mode `run` or `watch`, leaves them out of the run, and a waiver or `min_coverage` then accepts them."
        : `Fix the hosts, then run again ${_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .WITH_RETRY_LIMIT */ .EP}.`;
    const fix = `${rule} ${way}`;
    return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)("exit-code", message, fix, { hosts: (0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(down) });
}
function explainsExit(problem) {
    return problem.code === "exit-code" && (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .isError */ .bJ)(problem);
}
/** Where Ansible has stopped for a reason of its own, that comes before the hosts. `problems` are in their order. */
function withCrashFirst(problems, { exit_code, signal }) {
    const isOfHosts = !signal && [null, 0, 2, 4, 8].includes(exit_code);
    const crash = problems.find((problem) => explainsExit(problem) && !problem.follows && (problem.detail || !isOfHosts));
    if (!crash)
        return problems;
    const rest = problems.filter((problem) => problem !== crash);
    const at = rest.findIndex((problem) => (0,_model_problem_table_js__WEBPACK_IMPORTED_MODULE_2__/* .rowOf */ .OB)(problem).section !== undefined);
    return at < 0 || at > problems.indexOf(crash) ? problems : rest.toSpliced(at, 0, crash);
}
/** A non-zero exit fails the job. This says what the code means this time. */
function exitProblems({ ansible, fatalError, problems }, hosts) {
    // The parts of a merge have explained their own.
    if (problems.some(explainsExit))
        return [];
    const { exit_code: code, signal } = ansible;
    if (signal) {
        const fix = signal === "SIGKILL" ? "Look for a lack of memory, or a time limit." : "Run it again.";
        return [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)("exit-code", `Ansible died by ${signal}, leaving its work unfinished.`, fix)];
    }
    if (code === null || code === 0)
        return [];
    if (fatalError && code !== 99) {
        const where = fatalError.place ? ` in ${fatalError.place.file}` : "";
        const meaning = code === 4
            ? `it could not parse or load something${where}. A syntax error shares this code with unreachable hosts`
            : `it stopped on an error${where}`;
        const extras = { detail: fatalError.message, place: fatalError.place };
        return [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)("exit-code", `Ansible exited ${code}: ${meaning}.`, "Fix the error that Ansible names.", extras)];
    }
    // A host that a probe left out of the run had no part in its exit code.
    const down = hosts.filter((host) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_4__/* .isDown */ .Pj)(host) && host.evidence !== "probe");
    if (code === 4 && down.length > 0)
        return [explainDown(code, down)];
    if (code === 4 && hosts.length > 0) {
        const message = "Ansible exited 4, its code for unreachable hosts, though no target is down: a delegate or a remote set-up failed, or a host came back for a second try.";
        return [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)("exit-code", message, SEE_OTHERS)];
    }
    const [meaning, fix] = MEANINGS[code] ?? ["Ansible gives this code no meaning", READ_LOG];
    return [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)("exit-code", `Ansible exited ${code}: ${meaning}.`, fix)];
}


/***/ }),

/***/ 86648:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xp: () => (/* binding */ delegateProblem),
/* harmony export */   YN: () => (/* binding */ recapProblems),
/* harmony export */   jo: () => (/* binding */ gapProblems),
/* harmony export */   pQ: () => (/* binding */ failureProblems)
/* harmony export */ });
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15289);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46860);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28734);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78203);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90333);
/* harmony import */ var _bastion_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61721);
/* harmony import */ var _segments_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95371);








const ACCEPT_DOWN = "If this is expected, a waiver or `min_coverage` accepts it.";
const ACCEPT_MISSING = "If this is expected, a waiver with no `causes`, or `min_coverage`, accepts it.";
const SKIP_DOWN = "If this is expected, use mode `run` or `watch` with `preflight: gate` or `skip`, together with a waiver or `min_coverage`.";
const ACCEPT_UNTOUCHED = "If this is deliberate, `on_untouched: allow` accepts it.";
function atStep(cause) {
    const { step } = _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[cause];
    return step ? ` Lost at ${_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .STEP_NAMES */ .KY[step]} (${cause}).` : "";
}
function about(hosts) {
    const [{ detail, source, task }] = hosts;
    return { hosts: (0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(hosts), detail, place: task?.place ?? source };
}
/** Equal for hosts that met the same error on the controller. Such hosts have no cause in common but its words. */
function controllerError({ name, cause, reason, detail = "" }) {
    if (cause !== "controller-setup" && reason !== "failed-early" && reason !== "unprovable")
        return undefined;
    return detail.replaceAll(name, "").replace(/[\da-f]*\d[\da-f]*/g, "");
}
/** The setting that accepts the gap, with a leading space. Nothing, where the step would still fail with it. */
function wayToAccept(hosts, exitCode) {
    const [{ status, cause, reason }] = hosts;
    if (status === "untouched") {
        const endedBadly = exitCode && ((0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .wasPassedOver */ .U7)(hosts[0]) || reason === "interrupted");
        return endedBadly || hosts.some(({ task, recap }) => task || (exitCode && recap === "unreachable"))
            ? ""
            : ` ${ACCEPT_UNTOUCHED}`;
    }
    if (cause === "controller-setup")
        return "";
    const madeAnsibleFail = exitCode && hosts.some(({ evidence, recap }) => evidence !== "probe" && recap !== "ok");
    if (!madeAnsibleFail)
        return ` ${ACCEPT_DOWN}`;
    return status === "unreachable" ? ` ${SKIP_DOWN}` : "";
}
function gapProblem(hosts, exitCode, hasBastionAnswered) {
    const [{ status, cause, reason, detail }] = hosts;
    if (status === "untouched") {
        const { why, fix } = _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .REASONS */ .ez[reason ?? "no-task"];
        const extras = { ...about(hosts), detail: detail === why ? undefined : detail };
        return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .failure */ .V2)("untouched", `Nothing connected to ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .countAndNames */ .JN)(hosts)}: ${why}.`, fix + wayToAccept(hosts, exitCode), extras);
    }
    if (status === "missing") {
        const message = `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .countAndNames */ .JN)(hosts)} ${hosts.length === 1 ? "is" : "are"} missing${detail ? `: ${detail}` : ""}.`;
        return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .failure */ .V2)("missing", message, `Restore the hosts, or stop expecting them. ${ACCEPT_MISSING}`, {
            ...about(hosts),
            detail: undefined,
        });
    }
    const known = cause ?? "unknown";
    const { happened, fix } = hasBastionAnswered ? _bastion_js__WEBPACK_IMPORTED_MODULE_4__/* .BEHIND_BASTION */ .Ei : _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[known];
    const atFirst = status === "lost" && known !== "dropped" ? "answered at first, then " : "";
    return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .failure */ .V2)(status, `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .countAndNames */ .JN)(hosts)} ${atFirst}${happened}.${hasBastionAnswered ? "" : atStep(known)}`, fix + wayToAccept(hosts, exitCode), about(hosts));
}
/** One problem for each dark segment, and one for each remaining cause. Waived hosts raise none. */
function gapProblems(hosts, unaccepted, exitCode) {
    const severityOf = (members) => members.some((host) => unaccepted.has(host.name)) ? "error" : "warning";
    const hasBastionAnswered = (0,_bastion_js__WEBPACK_IMPORTED_MODULE_4__/* .bastionTest */ .nw)(hosts);
    const problemOf = (members) => ({
        ...gapProblem(members, exitCode, members.every(hasBastionAnswered)),
        severity: severityOf(members),
    });
    const segments = (0,_segments_js__WEBPACK_IMPORTED_MODULE_5__/* .darkSegments */ .b)(hosts).filter((dark) => new Set(dark.hosts.map(controllerError)).size === 1);
    const inSegment = new Set(segments.flatMap((dark) => dark.hosts));
    const shared = segments.flatMap(({ segment, cause, statement, hosts: members }) => {
        const [first, ...rest] = members.filter((host) => !host.waiver);
        if (!first)
            return [];
        const unwaived = [first, ...rest];
        const step = unwaived.every(hasBastionAnswered) ? "" : atStep(cause);
        return [{ ...problemOf(unwaived), message: `${statement}.${step} Hosts: ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)((0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(unwaived))}.`, segment }];
    });
    const others = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupsOf */ .c1)(hosts.filter((host) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_7__/* .isGap */ .NH)(host) && host.reason !== "other-machine" && !host.undone && !host.waiver && !inSegment.has(host)), (host) => [
        host.status,
        host.cause,
        host.reason,
        host.status === "missing" && host.detail,
        controllerError(host),
        hasBastionAnswered(host),
        unaccepted.has(host.name),
    ]);
    return [...shared, ...others.map(problemOf)];
}
function failedProblem(hosts) {
    const [{ status, cause, task, evidence }] = hosts;
    if (cause === null || status !== "failed") {
        const message = task
            ? `The task \`${task.name}\` failed on ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .countAndNames */ .JN)(hosts)}.`
            : `The run failed on ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .countAndNames */ .JN)(hosts)}.`;
        const again = evidence === "heartbeat" ? "and wait for its next pull" : `then run again ${_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .WITH_RETRY_LIMIT */ .EP}`;
        return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .failure */ .V2)("failed", message, `Fix the task or the host, ${again}.`, { ...about(hosts), task: task?.name });
    }
    const accept = evidence === "probe" ? " If a playbook is yet to set the host up, a waiver accepts it." : "";
    return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .failure */ .V2)("failed", `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .countAndNames */ .JN)(hosts)} ${_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[cause].happened}.${atStep(cause)}`, _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[cause].fix + accept, about(hosts));
}
function incompleteProblem(hosts, exitCode) {
    const [{ detail = "it ended early", reason }] = hosts;
    // With no error, only `end_play` keeps a batch from starting.
    const hint = exitCode === 0 && reason === "never-started" ? " To end one batch only, use `meta: end_batch`." : "";
    return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .failure */ .V2)("incomplete", `The run did not finish on ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .countAndNames */ .JN)(hosts)}: ${detail}.`, `Fix whatever ended it early, then run again ${_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .WITH_RETRY_LIMIT */ .EP}.${hint}`, { ...about(hosts), detail: undefined });
}
/** A probe shows that a host is alive, and not that its tasks ran there. */
function localPlayProblems(hosts) {
    const accepted = hosts.filter(({ status, reason }) => status === "answered" && reason === "local-connection");
    if (accepted.length === 0)
        return [];
    const { why, fix } = _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .REASONS */ .ez["local-connection"];
    const message = `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .countAndNames */ .JN)(accepted)} answered a probe, but ${why}.`;
    return [
        (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)("local-delegation", message, `If they should run on the hosts: ${fix}`, { hosts: (0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(accepted) }),
    ];
}
/** Failures by task, and the hosts that were left half done. */
function failureProblems(hosts, exitCode) {
    // A task can fail on the controller, or before any connection. No waiver covers that.
    const failed = hosts.filter((host) => (host.status === "failed" ? !host.waiver : host.task !== undefined));
    const passedOver = hosts.filter((host) => host.status === "answered" && ((0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .wasPassedOver */ .U7)(host) || host.reason === "interrupted"));
    const incomplete = hosts.filter((host) => host.status === "incomplete" && !host.undone);
    return [
        ...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupsOf */ .c1)(failed, (host) => [host.cause, host.task, controllerError(host)]).map(failedProblem),
        ...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupsOf */ .c1)(passedOver, (host) => host.reason).map((group) => (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)("untouched", `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .countAndNames */ .JN)(group)} answered a probe, but got no work: ${_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .REASONS */ .ez[group[0].reason ?? "no-task"].why}.`, _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .REASONS */ .ez["never-started"].fix, { hosts: (0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(group) })),
        ...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupsOf */ .c1)(incomplete, (host) => host.detail).map((group) => incompleteProblem(group, exitCode)),
        ...localPlayProblems(hosts),
    ];
}
/** The keyword that made the recap count a dead host as ok, as a sentence with a leading space. */
function hidingKeyword(hosts) {
    const down = hosts.filter((host) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_7__/* .isDown */ .Pj)(host) && host.recap === "ok");
    if (down.some(({ work }) => work?.missed))
        return " `ignore_unreachable` counts a dead host as ok.";
    return down.some(({ work }) => work?.failed) ? " `ignore_errors` or a `rescue` hid the task that failed." : "";
}
/** Warns where Ansible's recap hides a gap. */
function recapProblems(hosts) {
    const hidden = hosts.filter((host) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_7__/* .isGap */ .NH)(host) && !host.waiver && (host.recap === "ok" || host.recap === "absent"));
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupsOf */ .c1)(hidden, (host) => [host.recap, host.status === "lost"]).map((group) => {
        const truth = group[0].status === "lost" ? "the connection was lost" : "nothing connected";
        const message = group[0].recap === "ok"
            ? `The recap says ok; ${truth}: ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .countAndNames */ .JN)(group)}.`
            : `The recap leaves out ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .countAndNames */ .JN)(group)}; ${truth}.`;
        const hint = hidingKeyword(group);
        return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)("recap-disagrees", message, `Do not rely on the recap for this playbook.${hint}`, {
            hosts: (0,_util_words_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(group),
        });
    });
}
/** A dead delegate that stopped no host only warns, since the playbook chose to ignore it. */
function delegateProblem(name, { cause, detail }, stoppedHosts) {
    const { happened, fix } = _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[cause ?? "unknown"];
    const message = `The delegate ${name} ${happened}. Ansible blames the hosts that delegated to it.`;
    return (stoppedHosts ? _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .failure */ .V2 : _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)("delegate-unreachable", message, fix, { detail, hosts: [name] });
}


/***/ }),

/***/ 29484:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  no: () => (/* binding */ assess),
  Ep: () => (/* binding */ conclude),
  S4: () => (/* binding */ judge)
});

// EXTERNAL MODULE: ./src/model/coverage.ts
var coverage = __webpack_require__(56963);
// EXTERNAL MODULE: ./src/model/evidence.ts
var model_evidence = __webpack_require__(46860);
// EXTERNAL MODULE: ./src/model/policy.ts
var model_policy = __webpack_require__(979);
// EXTERNAL MODULE: ./src/model/problem.ts
var model_problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
// EXTERNAL MODULE: ./src/model/what-ran.ts
var what_ran = __webpack_require__(87671);
// EXTERNAL MODULE: ./src/verdict/consequences.ts
var consequences = __webpack_require__(87147);
// EXTERNAL MODULE: ./src/verdict/deadline.ts
var deadline = __webpack_require__(90785);
// EXTERNAL MODULE: ./src/verdict/exit-code.ts
var exit_code = __webpack_require__(5859);
// EXTERNAL MODULE: ./src/model/host-name.ts
var host_name = __webpack_require__(21319);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
;// CONCATENATED MODULE: ./src/verdict/thresholds.ts





/** Holds each group with a threshold of its own to that, and all other hosts to the overall one. */
function applyThresholds(hosts, policy) {
    const own = policy.groups.filter((group) => group.min_coverage !== undefined);
    const pools = [
        ...own.map((group) => ({
            group,
            least: group.min_coverage ?? 100,
            members: hosts.filter((host) => (0,model_policy/* isInGroup */.Px)(host, group)),
        })),
        {
            group: undefined,
            least: policy.min_coverage,
            members: hosts.filter((host) => !own.some((group) => (0,model_policy/* isInGroup */.Px)(host, group))),
        },
    ];
    const shortfall = { unaccepted: new Set(), problems: [] };
    for (const { group, least, members } of pools) {
        const gaps = (0,words/* namesOf */.eZ)(members.filter(model_status/* fallsShort */.$1));
        const { targeted } = (0,coverage/* countReach */.Hk)(members);
        const counts = { targeted, reached: targeted - gaps.length };
        if (((0,coverage/* coverageOf */._5)(counts) ?? 100) >= least)
            continue;
        for (const name of gaps)
            shortfall.unaccepted.add(name);
        // Under the default threshold, the gaps themselves say it all.
        if (!group && least === 100)
            continue;
        const subject = group ? `Coverage of group \`${group.name}\`` : "Coverage";
        const undone = members.some((host) => host.undone) ? " Hosts that did not get their work count as gaps." : "";
        shortfall.problems.push((0,model_problem/* failure */.V2)("low-coverage", `${subject} is ${(0,coverage/* shownCoverage */.gv)(counts)}% (${counts.reached} of ${(0,words/* count */.U9)(counts.targeted, "host")} held to this threshold), below the ${least}% required.${undone}`, `Bring the hosts back, waive them, or lower ${group ? "the group's " : ""}\`min_coverage\`.`, { hosts: gaps, place: group?.place }));
    }
    return shortfall;
}
/** Without an inventory, the hosts that were heard of are all that is known to exist. */
function inventoryNames(hosts, roster) {
    return new Set(roster ? roster.hosts.keys() : (0,words/* namesOf */.eZ)(hosts.filter((host) => host.status !== "missing")));
}
function sizeProblems(hosts, roster, { min_hosts }) {
    if (min_hosts === undefined)
        return [];
    const { size } = inventoryNames(hosts, roster);
    if (size >= min_hosts)
        return [];
    const message = `The inventory has ${(0,words/* count */.U9)(size, "host")}, fewer than the ${min_hosts} that \`min_hosts\` requires.`;
    return [(0,model_problem/* failure */.V2)("too-few-hosts", message, "Look for a source that lost hosts, or lower `min_hosts`.")];
}

// EXTERNAL MODULE: ./src/verdict/waivers.ts + 1 modules
var verdict_waivers = __webpack_require__(50141);
;// CONCATENATED MODULE: ./src/verdict/expected-hosts.ts







/** A listed host takes memory in every output, so any beyond this many are only counted. */
const MOST_LISTED = 10_000;
const BATCH = 1000;
const MOST_HINTS = 3;
const NONE_ABSENT = { hosts: [], unlisted: { missing: 0, waived: 0 }, problems: [] };
/** Only the inventory can tell a table with no header from a list with several names on a line. */
function tableProblem({ wideRows = [], place }, present, { enforce }) {
    const columns = (wideRows[0] ?? []).map((_, index) => wideRows.flatMap((cells) => cells[index] ?? []));
    const foreign = columns.find((cells) => cells.length === wideRows.length && !cells.some((cell) => present.has(cell)));
    return (foreign &&
        (enforce ? model_problem/* failure */.V2 : model_problem/* warning */.$e)("missing", `The \`expected_hosts\` file ${place.file} looks like a table with no header: one of its columns (${(0,words/* listed */.KE)((0,collections/* unique */.Am)(foreign), 3)}) has no host of the inventory.`, "Head the column of host names `hostname`, or list one name a line.", { place }));
}
/** An unlisted host has no cause, and the history keeps no dates for it. */
function countWaived(names, policy, now) {
    const waivers = (0,verdict_waivers/* currentWaivers */.Xs)(policy.waivers, now).filter(({ causes, max_unseen }) => !causes?.length && !max_unseen);
    let waived = 0;
    for (let start = 0; start < names.length && waivers.length > 0; start += BATCH) {
        // A finder remembers every name that it has seen.
        const waiversOf = (0,verdict_waivers/* waiverFinder */.fb)(waivers);
        waived += names.slice(start, start + BATCH).filter((name) => waiversOf({ name, groups: [] }).length > 0).length;
    }
    return waived;
}
function unlistedProblem({ missing, waived }, policy) {
    const raise = missing > waived && policy.enforce ? model_problem/* failure */.V2 : model_problem/* warning */.$e;
    return raise("missing", `${(0,words/* count */.U9)(MOST_LISTED + missing, "host")} in \`expected_hosts\` are not in the inventory. Only the first ${(0,words/* count */.U9)(MOST_LISTED, "host")} are listed.`, "Check that the file is meant for this inventory. A waiver accepts the hosts that are not listed; `min_coverage` does not.", { place: policy.expected?.place });
}
/** The listed hosts that the inventory has under another name: each address leads to one host on either side. */
function matchedByAddress({ addresses }, roster) {
    if (!addresses || !roster?.addresses)
        return new Set();
    const inInventory = (0,collections/* indexBy */.wQ)(roster.addresses, ([, address]) => [address]);
    const matched = [...(0,collections/* indexBy */.wQ)(addresses, ([, address]) => [address])].flatMap(([address, listed]) => {
        const own = inInventory.get(address) ?? [];
        // A host that the list has by name is not also another one.
        const isFree = own.length === 1 && !own.some(([name]) => addresses.has(name));
        return isFree && listed.length === 1 ? listed.map(([name]) => name) : [];
    });
    return new Set(matched);
}
function absentHosts({ hosts, roster }, policy, now) {
    const { expected } = policy;
    if (!expected)
        return NONE_ABSENT;
    const inRoster = [...(roster?.hosts ?? [])].map(([name, groups]) => ({ name, groups }));
    const known = [...inRoster, ...hosts].flatMap((host) => [host.name, (0,host_name/* inventoryName */.m)(host)]);
    const present = new Set([...known, ...matchedByAddress(expected, roster)]);
    const ambiguity = tableProblem(expected, present, policy);
    if (ambiguity)
        return { ...NONE_ABSENT, problems: [ambiguity] };
    const names = expected.names.filter((name) => !present.has(name));
    const finding = (0,model_evidence/* found */.F9)("missing", "none", "listed in `expected_hosts`, but not in the inventory");
    const listedHosts = names
        .splice(0, MOST_LISTED)
        .map((name) => ({ name, ...finding, groups: [], source: expected.place }));
    const unlisted = { missing: names.length, waived: countWaived(names, policy, now) };
    const problems = names.length > 0 ? [unlistedProblem(unlisted, policy)] : [];
    return { wasChecked: true, hosts: listedHosts, unlisted, problems };
}
function withUnlisted(counts, { unlisted }) {
    return {
        ...counts,
        targeted: counts.targeted + unlisted.missing,
        missing: counts.missing + unlisted.missing,
        waived: counts.waived + unlisted.waived,
    };
}
/** A name without its case and domain. An IPv4 address stays whole. */
function shortName(name) {
    return /^[\d.]+$/.test(name) ? name : name.toLowerCase().replace(/\..*/s, "");
}
/** Adds to a problem of missing hosts the names in the inventory that differ from theirs only in case or domain. */
function withLikelyMatches(problem, { hosts, roster }, { expected }) {
    if (problem.code !== "missing" || !expected)
        return problem;
    const inventory = inventoryNames(hosts, roster);
    const absent = problem.hosts.filter((name) => !inventory.has(name));
    // A host that the file also names is not another one's match.
    for (const name of expected.names)
        inventory.delete(name);
    const alike = (0,collections/* indexBy */.wQ)(inventory, (name) => [shortName(name)]);
    const hints = absent.flatMap((name) => {
        const candidates = alike.get(shortName(name)) ?? [];
        const match = candidates.find((other) => other.toLowerCase() === name.toLowerCase()) ?? candidates[0];
        return match === undefined ? [] : `\`${match}\` for \`${name}\``;
    });
    if (hints.length === 0)
        return problem;
    return {
        ...problem,
        message: `${problem.message} Did you mean ${(0,words/* listed */.KE)(hints, MOST_HINTS)}?`,
        fix: `Write the names as the inventory does, with the same case and domain. If they are other hosts: ${problem.fix}`,
    };
}

// EXTERNAL MODULE: ./src/verdict/host-problems.ts
var host_problems = __webpack_require__(86648);
// EXTERNAL MODULE: ./src/verdict/required-work.ts
var required_work = __webpack_require__(41772);
// EXTERNAL MODULE: ./src/verdict/same-machine.ts
var same_machine = __webpack_require__(50631);
// EXTERNAL MODULE: ./src/model/task-hosts.ts
var task_hosts = __webpack_require__(87506);
;// CONCATENATED MODULE: ./src/verdict/task-summary.ts

/** For all the lists of host names together. It keeps the report of 1,000 hosts and 200 tasks under 10 MB. */
const MOST_CHARACTERS = 3_000_000;
/** The indent, the quotes and the comma. */
const CHARACTERS_AROUND_NAME = 14;
/** How long a list may be, in the order tried. */
const STAGES = [Number.POSITIVE_INFINITY, 1000, 100, 10, 0];
/** Each task with its counts, and with the hosts that it changed, missed or could not check. */
function summarizeTasks(tasks, hosts) {
    const listed = {
        changed: (0,task_hosts/* hostsWith */.qg)(hosts, "changed"),
        missed: (0,task_hosts/* hostsWith */.qg)(hosts, "missed", "missed_allowed"),
        unchecked: (0,task_hosts/* hostsWith */.qg)(hosts, "unchecked"),
    };
    const counted = {
        ran: (0,task_hosts/* hostsWith */.qg)(hosts, "ran"),
        skipped: (0,task_hosts/* hostsWith */.qg)(hosts, "skipped"),
        failed: (0,task_hosts/* hostsWith */.qg)(hosts, "failed"),
        ...listed,
    };
    const sets = Object.values(listed).flat();
    const fits = (most) => {
        let size = 0;
        return sets.every((set) => {
            for (const name of set?.names({ most }) ?? [])
                size += name.length + CHARACTERS_AROUND_NAME;
            return size <= MOST_CHARACTERS;
        });
    };
    const most = STAGES.find(fits) ?? 0;
    return tasks.map((task, position) => {
        const counts = Object.entries(counted).map(([result, byTask]) => [result, byTask[position]?.size ?? 0]);
        const names = Object.entries(listed).flatMap(([result, byTask]) => {
            const own = byTask[position];
            return own ? [[result, own.names({ most })]] : [];
        });
        return {
            ...task,
            counts: Object.fromEntries(counts),
            hosts: names.length > 0 ? Object.fromEntries(names) : undefined,
        };
    });
}

;// CONCATENATED MODULE: ./src/verdict/unmatched-plays.ts



/** A term of `must_run` that the play's hosts would have been held to, and that matches one of its tasks. */
function requiredTermOf({ terms, tasks = [] }, { must_run = [], groups }) {
    const own = terms.map((term) => groups.find(({ name }) => name === term.replace(/^&/, ""))?.must_run);
    const any = [...must_run, ...groups.flatMap((group) => group.must_run ?? [])];
    const work = new required_work/* RequiredWork */.h(tasks, []);
    return own.flatMap((list) => list ?? any).find((term) => work.isKnown(term));
}
function adviceFor({ leftOut }) {
    if (!leftOut)
        return "Check its `hosts` and the inventory.";
    const where = leftOut.place ? ` at ${leftOut.place.file}:${leftOut.place.line}` : "";
    return `The tags left out the \`${leftOut.action}\`${where}, which would give it hosts. Give that task \`tags: always\`.`;
}
function unmatchedPlayProblems({ unmatchedPlays = [], roster, ansible }, policy) {
    const names = roster ? [...roster.groups, ...roster.hosts.keys()] : [];
    return unmatchedPlays.map((play) => {
        const { name, terms, place, inShardOnly } = play;
        const required = ansible.check_mode ? undefined : requiredTermOf(play, policy);
        const isError = (policy.on_unmatched_play ?? (required && policy.enforce ? "fail" : "warn")) === "fail";
        const hints = terms.map((term) => (0,words/* didYouMean */.au)(term.replace(/^&/, ""), names)).join("");
        const what = terms.length > 0 ? `asks for \`${terms.join(", ")}\`, which matches no host` : "matches no host";
        const lost = required ? ` So nobody got its required work \`${required}\`.` : "";
        const setting = isError
            ? "If it is deliberate, `on_unmatched_play: warn` accepts it."
            : "`on_unmatched_play: fail` makes this an error.";
        const problem = (isError ? model_problem/* failure */.V2 : model_problem/* warning */.$e)("unmatched-play", `The play \`${name}\` ${what}.${lost}${hints}`, `${adviceFor(play)} ${setting}`, { place });
        return inShardOnly ? (0,model_problem/* provisional */.hG)(problem) : problem;
    });
}

// EXTERNAL MODULE: ./src/model/kind.ts
var model_kind = __webpack_require__(50043);
// EXTERNAL MODULE: ./src/model/patched.ts
var patched = __webpack_require__(93974);
// EXTERNAL MODULE: ./src/model/updates.ts
var model_updates = __webpack_require__(65183);
;// CONCATENATED MODULE: ./src/verdict/update-problems.ts







const MOST_FINDINGS = 10;
/** A waiver with more names than this is no longer one to paste. */
const MOST_PASTED = 10;
const OBSTACLE_FIXES = {
    hold: "Lift the hold, with `apt-mark unhold` or `dnf versionlock delete`.",
    pin: "Remove the pin from /etc/apt/preferences or preferences.d.",
    exclude: "Remove the exclude from dnf.conf or the repository's file.",
    "kept-back": "A plain upgrade leaves an update that must add or remove a package, so use `upgrade: dist` or `apt-get dist-upgrade`. If it is still missing then, look for a hold or a pin on a package that it needs.",
    "no-metapackage": "Install the kernel's metapackage, such as linux-image-amd64. Without it, apt brings no new kernel.",
};
function waiverToPaste(hosts, packages) {
    const list = (names, instead) => names.length > MOST_PASTED ? instead : `[${names.map((name) => JSON.stringify(name)).join(", ")}]`;
    return `\`waivers: [{hosts: ${list(hosts, "GROUP")}, packages: ${list(packages, "[GLOB]")}, reason: WHY}]\``;
}
function missingProblem(group, raise) {
    const lacks = group.flatMap((one) => one.lacks);
    const hosts = (0,collections/* unique */.Am)(lacks.map(({ host }) => host));
    const blocked = model_updates/* OBSTACLES */.Dt.map((obstacle) => ({
        state: model_updates/* OBSTACLE_STATES */.bK[obstacle],
        fix: OBSTACLE_FIXES[obstacle],
        on: (0,collections/* unique */.Am)(lacks.filter(({ update }) => update.obstacle === obstacle).map(({ host }) => host.name)),
    })).filter(({ on }) => on.length > 0);
    const updates = group.map(({ update }) => update);
    const texts = (0,words/* listed */.KE)(updates.toSorted((a, b) => Number(b.security) - Number(a.security)).map(model_updates/* updateText */.Pq));
    const subject = updates.length === 1 ? `${texts} is` : `${(0,words/* count */.U9)(updates.length, "update")} (${texts}) are`;
    const some = lacks.length < hosts.length * updates.length ? "one or more of " : "";
    const states = blocked.map(({ state, on }) => `, ${state} on ${(0,words/* number */.ai)(on.length)}`).join("");
    const install = hosts.some(({ work }) => work)
        ? "The playbook did not install it: see that the upgrade ran, with fresh lists, and that no error was hidden."
        : "Run the patching on these hosts.";
    const free = (0,collections/* unique */.Am)(lacks.filter(({ update }) => !update.obstacle).map(({ host }) => host.name));
    const fixes = [...(free.length > 0 ? [{ fix: install, on: free }] : []), ...blocked];
    const steps = fixes.map(({ fix, on }) => (fixes.length > 1 ? `On ${(0,words/* listed */.KE)(on, 3)}: ${fix}` : fix));
    return raise("not-patched", `${subject} missing on ${some}${(0,words/* countAndNames */.JN)(hosts)}${states}.`, `${steps.join(" ")} Only if the hosts must stay without it, add ${waiverToPaste((0,words/* namesOf */.eZ)(hosts), (0,collections/* unique */.Am)((0,words/* namesOf */.eZ)(updates)))} to the policy.`, { hosts: (0,words/* namesOf */.eZ)(hosts) });
}
/** One finding for each update, the most widely missing first. Updates that the same hosts lack in the same way go together. */
function missingProblems(hosts, raise) {
    const lacks = hosts.flatMap((host) => (0,patched/* lackedUpdates */.ZI)(host.updates).map((update) => ({ host, update })));
    const missing = (0,collections/* groupsOf */.c1)(lacks, ({ update }) => (0,model_updates/* updateText */.Pq)(update)).map((own) => ({ update: own[0].update, lacks: own }));
    const groups = (0,collections/* groupsOf */.c1)(missing, (one) => one.lacks.map(({ host, update }) => `${host.name} ${update.obstacle}`));
    groups.sort(([a], [b]) => Number(b.update.security) - Number(a.update.security) || b.lacks.length - a.lacks.length);
    return (0,collections/* capped */.uo)(groups, MOST_FINDINGS).map((group) => missingProblem(group, raise));
}
function unknownProblem(hosts, raise) {
    const { reason = "error", detail } = hosts[0].updates;
    const { why, fix } = model_updates/* UNKNOWN_REASONS */.rk[reason];
    const [oldest] = hosts.flatMap(({ updates }) => updates.lists_date ?? []).sort();
    const since = reason === "stale-lists" && oldest ? ` The oldest are of ${oldest.slice(0, 10)}.` : "";
    const message = `It is not known whether ${(0,words/* countAndNames */.JN)(hosts)} ${hosts.length === 1 ? "lacks" : "lack"} updates: ${why}.${since}`;
    return raise("updates-unknown", message, fix, { hosts: (0,words/* namesOf */.eZ)(hosts), detail });
}
function rebootProblem(hosts) {
    const { kernel, reboot_reason } = hosts[0].updates;
    // The shortest name stays the same from one kernel to the next.
    const name = kernel?.toSorted((a, b) => a.length - b.length).slice(0, 1);
    const accept = name
        ? ` If the kernel gets live patches, add ${waiverToPaste((0,words/* namesOf */.eZ)(hosts), name)} to the policy.`
        : "";
    return (0,model_problem/* warning */.$e)("reboot-required", `${(0,words/* countAndNames */.JN)(hosts)} must reboot before the updates take effect, and ${hosts.length === 1 ? "has" : "have"} not converged.`, `Reboot the hosts.${accept}`, { hosts: (0,words/* namesOf */.eZ)(hosts), detail: reboot_reason });
}
/** What the check found. Waived hosts raise nothing, and those that a threshold accepts only warn. */
function updateProblems(hosts, unaccepted) {
    const asked = hosts.filter((host) => host.updates !== undefined && !host.waiver);
    return (0,collections/* groupsOf */.c1)(asked, ({ name, updates }) => [updates.status, unaccepted.has(name)]).flatMap((alike) => {
        const raise = unaccepted.has(alike[0].name) ? model_problem/* failure */.V2 : model_problem/* warning */.$e;
        switch (alike[0].updates.status) {
            case "pending":
                return missingProblems(alike, raise);
            case "unknown":
                return (0,collections/* groupsOf */.c1)(alike, ({ updates }) => updates.reason).map((own) => unknownProblem(own, raise));
            case "reboot":
                return (0,collections/* groupsOf */.c1)(alike, ({ updates }) => updates.kernel !== undefined).map(rebootProblem);
            default:
                return [];
        }
    });
}
/** A job with only local hosts passes with nobody asked, which must not read as patched. */
function unaskedLocalProblems({ hosts, kind, shard }, policy) {
    if (!(0,model_kind/* isReal */.tE)(kind) || shard || hosts.some(model_status/* isTargeted */.N2) || !hosts.some((host) => (0,patched/* levelOf */.In)(policy, host)))
        return [];
    const message = "`check_updates` asked no host, since the job had only hosts with a local connection.";
    return [
        (0,model_problem/* warning */.$e)("unused-setting", message, "To have such a machine asked, reach it over SSH, as a preflight from elsewhere can."),
    ];
}

// EXTERNAL MODULE: ./src/verdict/updates.ts
var updates = __webpack_require__(5731);
// EXTERNAL MODULE: ./src/model/causes.ts
var causes = __webpack_require__(15289);
// EXTERNAL MODULE: ./src/model/work.ts
var work = __webpack_require__(89764);
// EXTERNAL MODULE: ./src/secrets/secrets.ts + 2 modules
var secrets = __webpack_require__(35349);
// EXTERNAL MODULE: ./src/verdict/shortfalls.ts
var shortfalls = __webpack_require__(44801);
// EXTERNAL MODULE: ./src/verdict/work-status.ts
var work_status = __webpack_require__(54063);
;// CONCATENATED MODULE: ./src/verdict/work-problems.ts












/** Beyond this many findings of one kind, the rest become one. */
const work_problems_MOST_FINDINGS = 20;
const MOST_NAMED = 3;
/** What notified a handler is done by now, so a second run would pass without it. */
function howToRepeat(missed) {
    return missed.some((task) => task?.kind === "handler")
        ? "A second run will not notify that handler again, so run its action on these hosts yourself."
        : undefined;
}
/** The hosts of one finding, with the place and the error of its task. */
function aboutShortfall(group, tasks) {
    const [{ host, why, task }] = group;
    const own = (0,collections/* unique */.Am)(group.map((one) => one.host));
    const detail = host.errors?.find((error) => error.task === task)?.detail;
    return {
        who: (0,words/* countAndNames */.JN)(own),
        why: why + (group.every((one) => one.why === why) ? "" : ", and more that the report's `results` show"),
        extras: { hosts: (0,words/* namesOf */.eZ)(own), task: tasks[task ?? -1]?.name, place: tasks[task ?? -1]?.place, detail },
    };
}
/** What settles a shortfall. For a hidden error, that may be one line of the policy. */
function fixOf({ result, task }, required) {
    if (result !== "error_hidden" || task === undefined)
        return result && shortfalls/* FIXES */.WE[result];
    const term = required.termOnlyFor(task);
    const accept = term
        ? `add \`may_fail: [${JSON.stringify(term)}]\` to the policy`
        : "give the task a name that no other has, and list that under `may_fail` in the policy";
    return `${shortfalls/* FIXES */.WE[result]} If it is expected, ${accept}.`;
}
/** The hosts that did not get work that they had to get: one problem for each task. Waived hosts raise none. */
function undoneProblems(hosts, tasks, unaccepted, required) {
    const all = hosts.flatMap((host) => (host.waiver ? [] : (host.undone ?? []).map((undone) => ({ host, ...undone }))));
    const kinds = (0,collections/* groupsOf */.c1)(all.filter((undone) => !(0,patched/* isOfCheck */.wN)(undone)), ({ host, code }) => [code, unaccepted.has(host.name)]);
    return kinds
        .flatMap((kind) => (0,collections/* capped */.uo)((0,collections/* groupsOf */.c1)(kind, ({ why }) => why), work_problems_MOST_FINDINGS))
        .map((group) => {
        const [{ host, code, task }] = group;
        const { who, why, extras } = aboutShortfall(group, tasks);
        const [message, fix] = code === "missed-task"
            ? [
                `${who} had no connection for ${why}, and came back. \`ignore_unreachable\` hid that.`,
                `${howToRepeat([tasks[task ?? -1]]) ?? `Run again ${causes/* WITH_RETRY_LIMIT */.EP}.`} If the task may be missed, set \`ignore_unreachable\` on the task itself.`,
            ]
            : [
                `${who} did not get the required work ${why}.`,
                `${fixOf(group[0], required) ?? "Give the hosts that work."} If they do not need it, name only the work that matters in \`must_run\`, or set \`must_run: []\` on their group in the policy.`,
            ];
        return (unaccepted.has(host.name) ? model_problem/* failure */.V2 : model_problem/* warning */.$e)(code, message, fix, extras);
    });
}
/** Where every play is for local hosts, they are the ones that must do the work. Other shards may have remote hosts. */
function localWorkers({ shard, ran }, hosts) {
    return shard || (0,what_ran/* isCatchUp */.F2)(ran) || hosts.some(model_status/* isTargeted */.N2) ? [] : hosts.filter((host) => host.work && !host.task);
}
function localWorkProblems(evidence, hosts, policy, required) {
    const local = localWorkers(evidence, hosts).filter((host) => !host.check_mode);
    const termsOf = (0,required_work/* termFinder */.L)(policy);
    const judged = local.map((host) => ({ ...host, undone: (0,work_status/* notDone */.Gj)(host, termsOf(host) ?? [], required) }));
    return undoneProblems(judged, evidence.tasks ?? [], new Set((0,words/* namesOf */.eZ)(local)), required);
}
/** Terms that match no task. They are judged only where a host was held to them, since others may never have met the task. */
function unmatchedTermProblems(evidence, hosts, policy, required) {
    const termsOf = (0,required_work/* termFinder */.L)(policy);
    const judged = [...hosts.filter((host) => (0,work_status/* isJudgedOnWork */.uK)(host, policy)), ...localWorkers(evidence, hosts)];
    const held = judged.filter((host) => host.work && !host.check_mode);
    const terms = (0,collections/* unique */.Am)(held.flatMap((host) => termsOf(host) ?? []));
    if (terms.length === 0)
        return [];
    const fix = held.some((host) => host.evidence === "log")
        ? "Give the task's name as the log prints it. A log shows names only, and no tags. With `display_ok_hosts` off, it leaves out the tasks that changed nothing."
        : required.knownTerms.some((term) => term.includes(secrets/* REDACTED */.XF))
            ? "Correct it. A report hides the secrets in a task's name, so give such a name as it is written, with its templates."
            : "Correct it. It must be a tag or the name of an `assert` or of a task that does work, which `debug` and includes do not. A tag on `include_tasks` reaches the tasks inside only through `apply`.";
    return terms
        .filter((term) => !required.isKnown(term))
        .map((term) => {
        const message = `\`${term}\` in \`must_run\` matches no task of this run.${(0,words/* didYouMean */.au)(term, required.knownTerms)}`;
        // Another shard's hosts may come to a dynamic include that holds the task.
        return (evidence.shard ? model_problem/* warning */.$e : model_problem/* failure */.V2)("unmatched-term", message, fix);
    });
}
/** The tasks that had such a result on any host. Tasks with the same hosts go together. */
function byTask(hosts, tasks, positionsOf) {
    const entries = [...(0,collections/* indexBy */.wQ)(hosts, positionsOf)].sort(([a], [b]) => a - b);
    return (0,collections/* capped */.uo)((0,collections/* groupsOf */.c1)(entries, ([, own]) => (0,words/* namesOf */.eZ)(own)), work_problems_MOST_FINDINGS).map((group) => ({
        tasks: group.map(([position]) => tasks[position]),
        hosts: (0,collections/* unique */.Am)(group.flatMap(([, own]) => own)),
    }));
}
function taskList(tasks) {
    return (0,words/* listed */.KE)((0,collections/* unique */.Am)(tasks.map(shortfalls/* quotedTask */.Ep)), MOST_NAMED);
}
function about({ tasks, hosts }) {
    return { hosts: (0,words/* namesOf */.eZ)(hosts), place: tasks[0]?.place };
}
/** Tasks that allow for an absent host, and met one. A host that never came back is reported as a gap instead. */
function allowedMissProblems(hosts, tasks) {
    const back = hosts.filter((host) => (0,model_status/* isReached */.xg)(host) && !host.waiver);
    return byTask(back, tasks, (host) => (0,work/* tasksWith */.hI)(host, "missed_allowed")).map((group) => (0,model_problem/* warning */.$e)("missed-task", `${(0,words/* countAndNames */.JN)(group.hosts)} had no connection for ${taskList(group.tasks)}, and the playbook went on.`, `${howToRepeat(group.tasks) ?? "If the hosts need that work, run again."} \`must_run\` makes this an error.`, about(group)));
}
function onlyCheckedProblems(hosts) {
    const own = hosts.filter(({ doubt }) => doubt === "only-checked");
    if (own.length === 0)
        return [];
    const message = `${(0,words/* countAndNames */.JN)(own)} did not converge: a playbook that had work to do ran only in check mode.`;
    const fix = "Run it for real. Or name the work that matters in `must_run`, which is then all that counts.";
    return [(0,model_problem/* warning */.$e)("not-done", message, fix, { hosts: (0,words/* namesOf */.eZ)(own) })];
}
/** With no `must_run` and no check of updates, work that is not whole warns, and the host has not converged. */
function ownWorkProblems(hosts, tasks, policy, required) {
    const termsOf = (0,required_work/* termFinder */.L)(policy);
    const judged = hosts
        .filter((host) => (0,model_status/* isHealthy */.Wr)(host) && !termsOf(host) && !host.updates && host.doubt !== "nothing-selected")
        .map((host) => ({ host, ...required.ownWorkOf(host) }));
    // A missed task has a warning of its own, and an earlier release has said all that it knew.
    const undone = judged
        .filter(({ host }) => host.earlier_answer === undefined)
        .flatMap(({ host, undone: own }) => own.map((one) => ({ host, ...one })))
        .filter(({ result }) => result !== "missed_allowed");
    const idle = judged.flatMap(({ host, idle: why }) => (why && !host.earlier_answer ? [{ host, ...why }] : []));
    const findings = (all) => (0,collections/* capped */.uo)((0,collections/* groupsOf */.c1)(all, ({ why }) => why), work_problems_MOST_FINDINGS);
    return [
        ...onlyCheckedProblems(hosts.filter((host) => (0,model_status/* isHealthy */.Wr)(host) && !termsOf(host))),
        ...findings(undone).map((group) => {
            const { who, why, extras } = aboutShortfall(group, tasks);
            const fix = `${fixOf(group[0], required) ?? ""} Or name the work that matters in \`must_run\`, which is then all that counts.`;
            return (0,model_problem/* warning */.$e)("not-done", `${who} did not converge: ${why}.`, fix.trim(), extras);
        }),
        ...findings(idle).map((group) => {
            const { who, why, extras } = aboutShortfall(group, tasks);
            return (0,model_problem/* warning */.$e)("no-work", `${who} got no work: ${why}.`, `${shortfalls/* FIXES */.WE[group[0].result ?? "ran"] ?? "Check the conditions."} \`must_run\` makes this an error; \`must_run: []\` on the hosts' group in the policy accepts it.`, extras);
        }),
    ];
}
/** What `on_change` objects to, and what it cannot know. */
function changeProblems(hosts, tasks, onChange) {
    if (onChange === undefined || onChange === "allow")
        return [];
    const raise = onChange === "fail" ? model_problem/* failure */.V2 : model_problem/* warning */.$e;
    const changed = byTask(hosts, tasks, (host) => (0,work/* tasksWith */.hI)(host, "changed")).map((group) => {
        const isCheck = group.hosts.every((host) => host.check_mode);
        const next = isCheck
            ? "Run the playbook without check mode, or bring it in line with the hosts."
            : "Find out what had changed these hosts since the last run.";
        const message = `${taskList(group.tasks)} ${isCheck ? "would change" : "changed"} ${(0,words/* countAndNames */.JN)(group.hosts)}.`;
        return raise("changed", message, `${next} If changes are expected, \`on_change: allow\` accepts them.`, about(group));
    });
    const finished = hosts.filter((host) => host.status !== "failed");
    const maybeChanged = byTask(finished, tasks, (host) => (0,work/* tasksWith */.hI)(host, "maybe_changed")).map((group) => (0,model_problem/* warning */.$e)("not-checked", `${taskList(group.tasks)} failed on ${(0,words/* countAndNames */.JN)(group.hosts)}, and may have changed something first.`, "Fix the task, or give it a `changed_when` that is false for this error.", about(group)));
    // A handler runs only after a task that would change the host, and that task is reported.
    const unchecked = (host) => (0,work/* uncheckedOn */.o2)(host, tasks).filter((at) => tasks[at]?.kind !== "handler");
    const notChecked = byTask(finished, tasks, unchecked).map((group) => {
        const [verb, hint] = group.hosts.some((host) => host.evidence === "log")
            ? ["did not run", " A log tells a condition from check mode only at -v, or in JSON."]
            : ["could not run", ""];
        return (0,model_problem/* warning */.$e)("not-checked", `Check mode ${verb} ${taskList(group.tasks)} on ${(0,words/* countAndNames */.JN)(group.hosts)}, so it is not known what that would change.`, `Use a module that supports check mode, or give the command \`creates\`. A task that only reads can set \`check_mode: false\`.${hint}`, about(group));
    });
    const unknown = hosts.filter((host) => host.status === "ok" && host.evidence !== "heartbeat" && !host.work);
    const message = `It is not known whether ${(0,words/* countAndNames */.JN)(unknown)} changed, since an earlier Rollcall wrote the report.`;
    const fix = "Use this release of Rollcall for every part of the merge.";
    return [
        ...changed,
        ...maybeChanged,
        ...notChecked,
        ...(unknown.length > 0 ? [raise("not-checked", message, fix, { hosts: (0,words/* namesOf */.eZ)(unknown) })] : []),
    ];
}

;// CONCATENATED MODULE: ./src/verdict/judge.ts





















/** A run with no target fails. Where another error already says why there was no target, that is enough. */
function targetProblems(evidence, errors) {
    if (evidence.allowsNoTarget || evidence.hosts.some(model_status/* isTargeted */.N2) || errors.length > 0)
        return [];
    const why = evidence.roster?.hosts.size === 0 ? " The inventory is empty." : "";
    return [
        (0,model_problem/* failure */.V2)("no-targets", `No remote host was targeted, so nothing was proved.${why}`, "Check the inventory, the limit and the host patterns."),
    ];
}
function enforced(problems, policy) {
    if (policy.enforce || !problems.some(model_problem/* isError */.bJ))
        return problems;
    return [
        ...problems.map((problem) => ({ ...problem, severity: "warning" })),
        (0,model_problem/* warning */.$e)("not-enforced", "Gaps or undone work would fail this step, but `enforce` is false.", "Remove `enforce: false` when the trial period is over."),
    ];
}
/** Problems that follow from the hosts and the policy alone, so that a merge can work them out again. */
function fromPolicy(problems) {
    return problems.map((problem) => ({ ...problem, origin: "policy" }));
}
/**
 * Something else patches the hosts of a scan, so an update may be missing for a while. Where the scan judges a host's
 * deadline, that deadline decides, and the check only warns.
 */
function heldToThresholds({ kind }, hosts, policy, prior) {
    if (kind !== "scan" || !prior?.isJobOfScope)
        return hosts;
    const deadlineOf = (0,model_policy/* limitFinder */.qU)(policy, "max_unconverged");
    return hosts.map((host) => (Number.isFinite(deadlineOf(host)) ? (0,updates/* beforeCheck */.eb)(host) : host));
}
/** The problems of hosts that this job has just tried. */
function runProblems(evidence, { hosts, uncovered }, policy, required, prior) {
    const { tasks = [], ansible } = evidence;
    const shortfall = applyThresholds(heldToThresholds(evidence, uncovered, policy, prior), policy);
    const coverage = [
        ...(0,host_problems/* gapProblems */.jo)(hosts, shortfall.unaccepted, ansible.exit_code).map((problem) => withLikelyMatches(problem, evidence, policy)),
        ...undoneProblems(hosts, tasks, shortfall.unaccepted, required),
        ...updateProblems(hosts, shortfall.unaccepted),
        ...localWorkProblems(evidence, hosts, policy, required),
        ...shortfall.problems,
        ...(sawHosts(evidence) ? sizeProblems(evidence.hosts, evidence.roster, policy) : []),
    ];
    const failures = [...(0,exit_code/* exitProblems */.Rc)(evidence, hosts), ...fromPolicy((0,host_problems/* failureProblems */.pQ)(hosts, ansible.exit_code))];
    return [
        ...failures,
        ...targetProblems(evidence, [...evidence.problems, ...failures].filter(model_problem/* isError */.bJ)),
        ...unmatchedPlayProblems(evidence, policy),
        ...fromPolicy([
            ...enforced(coverage, policy),
            ...unmatchedTermProblems(evidence, hosts, policy, required),
            ...changeProblems(hosts, tasks, policy.on_change ?? evidence.onChange),
            ...allowedMissProblems(hosts, tasks),
            ...ownWorkProblems(hosts, tasks, policy, required),
            ...(0,same_machine/* sameMachineProblems */.YV)(hosts.filter(model_status/* isReached */.xg), policy),
            ...unaskedLocalProblems(evidence, policy),
            ...(0,host_problems/* recapProblems */.YN)(hosts),
        ]),
    ];
}
/** Whether the job speaks for the inventory. A catch-up does not, nor a job that ended before it saw any host. */
function sawHosts({ roster, hosts, ran, isPartial }) {
    return !(0,what_ran/* isCatchUp */.F2)(ran) && !isPartial && (roster !== undefined || hosts.length > 0);
}
/** Holds the evidence to the policy, whatever the mode. `prior` is set where there is a history. */
function assess(gathered, policy, now, prior) {
    const departed = (sawHosts(gathered) && prior?.missing) || [];
    const own = (0,same_machine/* withoutStrays */.t4)(gathered.hosts, policy, prior?.machines ?? new Map());
    const evidence = {
        ...(0,model_evidence/* withProblems */.rB)(gathered, [...(prior?.problems ?? []), ...own.problems]),
        hosts: [...own.hosts, ...departed],
    };
    const absent = sawHosts(evidence) ? absentHosts(evidence, policy, now) : NONE_ABSENT;
    const required = new required_work/* RequiredWork */.h(evidence.tasks ?? [], evidence.hosts);
    const worked = (0,work_status/* judgeWork */.v9)({ ...evidence, hosts: (0,updates/* judgeUpdates */.M4)([...evidence.hosts, ...absent.hosts], policy, now) }, policy, required);
    const waived = (0,verdict_waivers/* applyWaivers */.Kw)(worked, policy, now, prior?.lastSeen);
    const problems = [
        ...evidence.problems,
        ...absent.problems,
        ...runProblems(evidence, waived, policy, required, prior),
        ...fromPolicy(prior ? [] : (0,deadline/* uncheckedDeadlineProblems */.fm)(evidence, policy)),
        ...fromPolicy((0,verdict_waivers/* policyUpkeep */.Hs)(waived.hosts, evidence.roster, policy, now, prior?.lastSeen)),
    ];
    return { hosts: waived.hosts, problems, absent };
}
/** The one place where a verdict is made. */
function conclude({ hosts, problems, absent = NONE_ABSENT }, { ansible, tasks, onChange }, policy) {
    const counts = withUnlisted((0,coverage/* countsOf */.mQ)(hosts), absent);
    return {
        verdict: problems.some(model_problem/* isError */.bJ) ? "fail" : "pass",
        coverage: (0,coverage/* coverageOf */._5)(counts),
        counts,
        ansible,
        problems: (0,exit_code/* withCrashFirst */.Ik)((0,consequences/* withConsequences */.L4)(problems, hosts, ansible.exit_code).sort(model_problem/* byImportance */.G5), ansible),
        groups: (0,coverage/* coverageByGroup */.pk)(hosts),
        hosts,
        work_format: tasks && 2,
        tasks: tasks && summarizeTasks(tasks, hosts),
        on_change: policy.on_change ?? onChange,
    };
}
/** Judges a job that has no history. */
function judge(evidence, policy, now) {
    return conclude(assess(evidence, policy, now), evidence, policy);
}


/***/ }),

/***/ 41772:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ termFinder),
/* harmony export */   h: () => (/* binding */ RequiredWork)
/* harmony export */ });
/* harmony import */ var _model_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(979);
/* harmony import */ var _model_steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11418);
/* harmony import */ var _model_task_hosts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87506);
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89764);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34225);
/* harmony import */ var _shortfalls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44801);
/* harmony import */ var _work_rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14458);







/** What a term of `must_run` may say to mean this task: a tag, or its name with or without its role. */
function termsFor({ name, rendered_name = name, role, tags = [] }) {
    const roles = role ? [(0,_model_work_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutRolePath */ .ek)(role), role.replace(/^\w+\.\w+\./, "")] : [];
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)([...tags, ...[name, rendered_name].flatMap((own) => [own, ...roles.map((one) => `${one} : ${own}`)])]);
}
/** Finds the terms that apply to a host: the policy's, or else those that its own report held it to. */
function termFinder({ must_run, groups }) {
    const withOwn = groups.filter((group) => group.must_run);
    return (host) => {
        const own = withOwn.filter((group) => (0,_model_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .isInGroup */ .Px)(host, group));
        if (own.length > 0)
            return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(own.flatMap((group) => group.must_run ?? []));
        return must_run?.length ? must_run : host.must_run;
    };
}
/** An `assert` can prove an outcome. An include stands for its tasks, unless they are listed themselves. */
function canMeetTerm(task) {
    return ((0,_model_work_js__WEBPACK_IMPORTED_MODULE_2__/* .isWork */ .cD)(task) || (task.kind === "guard" && task.read_only === true) || (task.kind === "include" && !task.read_only));
}
/** Holds the hosts of one report to their work. Hosts with the same results get the same answer. */
class RequiredWork {
    #tasks;
    #hosts;
    #byTerm;
    #ofTerms = new Map();
    #ofOwnWork = new Map();
    #runs;
    constructor(tasks, hosts) {
        this.#tasks = tasks;
        this.#hosts = hosts;
        this.#byTerm = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .indexBy */ .wQ)(tasks.keys(), (position) => termsFor(this.#at(position)));
    }
    /** Every term that would match some work. */
    get knownTerms() {
        return [...this.#byTerm.keys()].filter((term) => this.isKnown(term));
    }
    isKnown(term) {
        return this.#matching(term).some((position) => canMeetTerm(this.#at(position)));
    }
    /** Those of the terms that match a task whose error was hidden on the host. */
    termsOfHiddenErrors(host, terms) {
        const hidden = new Set((0,_model_work_js__WEBPACK_IMPORTED_MODULE_2__/* .tasksWith */ .hI)(host, "error_hidden"));
        return hidden.size > 0 ? terms.filter((term) => this.#matching(term).some((position) => hidden.has(position))) : [];
    }
    isAmong(position, terms) {
        return terms.some((term) => this.#matching(term).includes(position));
    }
    /** A term that means this task and no other, if there is one. */
    termOnlyFor(position) {
        const task = this.#at(position);
        const isSame = (other) => !task.place || (0,_work_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .isSamePlace */ .O1)(task.place, other.place);
        return this.#matching((0,_model_work_js__WEBPACK_IMPORTED_MODULE_2__/* .taskTitle */ .Oj)(task)).every((other) => isSame(this.#at(other))) ? (0,_model_work_js__WEBPACK_IMPORTED_MODULE_2__/* .taskTitle */ .Oj)(task) : undefined;
    }
    /** Why the host has not met these terms: once for each task. Empty if it has met them all. */
    shortfallsOn(host, terms) {
        if (host.check_mode)
            return terms.map((term) => ({ why: `\`${term}\`: the host was played in check mode only` }));
        if (!host.work) {
            const why = host.evidence === "heartbeat"
                ? "its heartbeat shows no work, as a log with the recorder's record would"
                : "the report does not show its work, since an earlier Rollcall wrote it";
            return terms.map((term) => ({ why: `\`${term}\`: ${why}` }));
        }
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .ensure */ .D8)(this.#ofTerms, keyOf(host) + JSON.stringify(terms), () => {
            const steps = this.#stepsOf(host);
            const all = terms.flatMap((term) => this.#unmet(host, steps, term).map((one) => ({ ...one, why: `\`${term}\`: ${one.why}` })));
            return [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .indexBy */ .wQ)(all, ({ task, why }) => [task ?? why]).values()].map(([first]) => first);
        });
    }
    ownWorkOf(host) {
        return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .ensure */ .D8)(this.#ofOwnWork, keyOf(host), () => {
            const all = [...this.#stepsOf(host).values()];
            const { deciding, undone, isAnyDone } = (0,_work_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeSteps */ .Nb)(all, all);
            // A check does not show what a real run would skip, once it has left a task unchecked.
            const wasChecked = all.some((step) => (0,_model_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(step, "unchecked") ||
                (host.check_mode && step.task.check_mode && (0,_model_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(step, "ran") && deciding.includes(step)));
            const isIdle = !isAnyDone && undone.length === 0 && deciding.length > 0 && !wasChecked;
            return {
                isMet: isAnyDone && undone.length === 0,
                undone: host.check_mode ? [] : (0,_shortfalls_js__WEBPACK_IMPORTED_MODULE_3__/* .whyUndone */ .gQ)(undone, all),
                idle: isIdle ? (0,_shortfalls_js__WEBPACK_IMPORTED_MODULE_3__/* .whyNoneDone */ .fk)(this.#ranElsewhereFirst(deciding), all, this.#tasks, host) : undefined,
            };
        });
    }
    #unmet(host, steps, term) {
        const all = [...steps.values()];
        const required = this.#matching(term).map((position) => steps.get(position) ?? { task: this.#at(position), position, results: [] });
        const { deciding, undone, isAnyDone } = (0,_work_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeSteps */ .Nb)(required, all, term, host.evidence === "log");
        if (undone.length > 0)
            return (0,_shortfalls_js__WEBPACK_IMPORTED_MODULE_3__/* .whyUndone */ .gQ)(undone, all);
        return isAnyDone ? [] : [(0,_shortfalls_js__WEBPACK_IMPORTED_MODULE_3__/* .whyNoneDone */ .fk)(this.#ranElsewhereFirst(deciding), all, this.#tasks, host)];
    }
    /** The task that the most hosts ran says best what this one lacks. Where no host ran any, all are kept. */
    #ranElsewhereFirst(deciding) {
        // A term may also match tasks of plays for other hosts.
        const own = deciding.filter(({ results }) => results.length > 0);
        const steps = own.length > 0 ? own : deciding;
        this.#runs ??= (0,_model_task_hosts_js__WEBPACK_IMPORTED_MODULE_6__/* .hostsWith */ .qg)(this.#hosts, "ran");
        const runs = ({ position }) => this.#runs?.[position]?.size ?? 0;
        const [most] = steps.toSorted((a, b) => Number(a.task.restarts ?? 0) - Number(b.task.restarts ?? 0) || runs(b) - runs(a));
        return most && runs(most) > 0 && !steps.some((step) => (0,_model_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(step, "ran", "unchecked")) ? [most] : [...steps];
    }
    #matching(term) {
        return this.#byTerm.get(term) ?? this.#byTerm.get((0,_model_work_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutRolePath */ .ek)(term)) ?? [];
    }
    #stepsOf(host) {
        const steps = (0,_model_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(host, this.#tasks);
        const mayFail = new Set(host.may_fail?.flatMap((term) => this.#matching(term)));
        return new Map((0,_work_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .withErrorsExpected */ .sC)(steps, mayFail).map((step) => [step.position, step]));
    }
    #at(position) {
        return this.#tasks[position];
    }
}
/** Hosts differ most in what changed, and a rule asks that only after an error. */
function keyOf(host) {
    const { results = {}, evidence, check_mode, may_fail = [] } = host;
    let key = `${evidence === "log"} ${(0,_model_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .isRemote */ .Vx)(host)} ${check_mode} ${JSON.stringify(may_fail)}`;
    for (const result in results)
        if (result !== "changed" || results.error_hidden)
            key += ` ${result} ${results[result]}`;
    return key;
}


/***/ }),

/***/ 95371:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ darkSegments)
/* harmony export */ });
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15289);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78203);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);
/* harmony import */ var _bastion_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61721);





/** Two hosts can be down by chance; it takes a third to point at a group or a subnet. */
const LEAST_FOR_PLACE = 3;
const LEAST_FOR_DEPENDENCY = 2;
const NETWORK_CAUSES = ["timeout", "no-route", "refused"];
/** Where no host got past this step, the fault is likely the runner's own. */
const RUNNER_SUSPECTS = {
    auth: "the runner's own key or user",
    "host-key": "the runner's known_hosts",
    dns: "the runner's DNS",
};
/** The cause of every one of these hosts being down, if they all are and share it. */
function sharedCause(hosts) {
    const cause = hosts[0]?.cause;
    return cause && cause !== "unknown" && hosts.every((host) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isDown */ .Pj)(host) && host.cause === cause)
        ? cause
        : undefined;
}
function runnerSegments(targets) {
    if (targets.some((host) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isReached */ .xg)(host) || host.status === "lost"))
        return [];
    const of = (cause) => targets.filter((host) => host.cause === cause);
    const tried = targets.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isDown */ .Pj);
    const unanimous = {
        auth: true,
        "host-key": of("auth").length === 0,
        dns: of("dns").length === tried.length,
    };
    return Object.keys(RUNNER_SUSPECTS)
        .filter((cause) => unanimous[cause] && of(cause).length >= LEAST_FOR_DEPENDENCY)
        .map((cause) => {
        const hosts = of(cause);
        const which = hosts.length === targets.length ? "" : " that got this far";
        const advice = `look at ${RUNNER_SUSPECTS[cause]}, not the hosts`;
        const statement = `All ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(hosts.length, "host")}${which} ${_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[cause].happened}: ${advice}`;
        return { segment: { kind: "runner", name: "runner" }, cause, hosts, statement, advice };
    });
}
function bastionSegments(targets) {
    const hasAnswered = (0,_bastion_js__WEBPACK_IMPORTED_MODULE_2__/* .bastionTest */ .nw)(targets);
    return [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .indexBy */ .wQ)(targets, (host) => (host.via ? [host.via] : []))]
        .filter(([, hosts]) => hosts.length >= LEAST_FOR_DEPENDENCY && sharedCause(hosts) === "jump-host")
        .map(([name, hosts]) => {
        const advice = hosts.every(hasAnswered)
            ? "the bastion answered, so look at the network behind it"
            : hosts.every(_bastion_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBeEither */ .cC)
                ? "look at the bastion, and at the network behind it"
                : "look at the bastion, not the hosts";
        const statement = `All ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(hosts.length, "host")} behind the bastion \`${name}\` were cut off: ${advice}`;
        return { segment: { kind: "bastion", name }, cause: "jump-host", hosts, statement, advice };
    });
}
function placeSegments(targets) {
    const liveSubnets = new Set(targets.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isReached */ .xg).map((host) => host.subnet));
    const candidates = [
        ...[...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .indexBy */ .wQ)(targets, (host) => host.groups)].map(([name, hosts]) => ({ kind: "group", name, hosts })),
        ...[...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .indexBy */ .wQ)(targets, (host) => (host.subnet ? [host.subnet] : []))].map(([name, hosts]) => ({
            kind: "subnet",
            name,
            hosts,
        })),
    ];
    return candidates
        .flatMap(({ kind, name, hosts }) => {
        const cause = hosts.length >= LEAST_FOR_PLACE ? sharedCause(hosts) : undefined;
        const inNetwork = cause !== undefined && NETWORK_CAUSES.includes(cause);
        if (!cause || (kind === "subnet" && !inNetwork))
            return [];
        const [subnet, ...otherSubnets] = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(hosts.map((host) => host.subnet));
        const oneSubnet = subnet && otherSubnets.length === 0 ? ` (all in ${subnet})` : "";
        const where = kind === "group" ? `of group \`${name}\`${oneSubnet}` : `in ${name}`;
        // A neighbour that answered shows that the route works.
        const routeInDoubt = inNetwork && hosts.every((host) => !host.subnet || !liveSubnets.has(host.subnet));
        const network = cause === "refused" ? "the port or a rejecting firewall" : "the route or firewall";
        const advice = routeInDoubt ? `look at ${network}, not the hosts` : "look at what they have in common";
        const statement = `All ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(hosts.length, "targeted host")} ${where} ${_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[cause].happened}: ${advice}`;
        return [{ segment: { kind, name }, cause, hosts, statement, advice }];
    })
        .sort((a, b) => b.hosts.length - a.hosts.length);
}
/** What the hosts that are down have in common. Claims only what holds for every target in the segment. */
function darkSegments(hosts) {
    if (!hosts.some(_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isDown */ .Pj))
        return [];
    const targets = hosts.filter(_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isTargeted */ .N2);
    const claimed = new Set();
    return [...runnerSegments(targets), ...bastionSegments(targets), ...placeSegments(targets)].filter((dark) => {
        if (dark.hosts.some((host) => claimed.has(host)))
            return false;
        for (const host of dark.hosts)
            claimed.add(host);
        return true;
    });
}


/***/ }),

/***/ 44801:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ep: () => (/* binding */ quotedTask),
/* harmony export */   WE: () => (/* binding */ FIXES),
/* harmony export */   fk: () => (/* binding */ whyNoneDone),
/* harmony export */   gQ: () => (/* binding */ whyUndone)
/* harmony export */ });
/* harmony import */ var _model_steps_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11418);
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89764);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34225);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90333);
/* harmony import */ var _work_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14458);
// Puts into words why a host's work is not whole, and what would settle it.





const MOST_NAMED = 3;
const LONGEST_CONDITION = 200;
const HIDDEN = ", and hides some results. The default callback shows all, with `display_ok_hosts` and `display_skipped_hosts` on";
/** What settles each way of leaving work undone. */
const FIXES = {
    error_hidden: "Fix the error.",
    error_expected: "If that is all that the task had to do, let it succeed: say in its `failed_when` which errors are real.",
    dropped: "Find out why the connection broke, and run again.",
    elsewhere: "Take `ansible_host` and `ansible_port` out of the variables. To run a task on another machine, use `delegate_to`.",
    ran_locally: "Remove `connection: local`. If the controller does this work for the host, use `delegate_to: localhost`.",
    unawaited: "Wait for it with `async_status` and `until`, or give it a `poll` above 0.",
    unhandled: "Run the handler's action on these hosts yourself, since a second run will not notify it. Then flush the handlers before the play ends, or give the handler a name that no other role uses.",
    not_retried: "Do that task's work on these hosts yourself, since another run may skip it too.",
    cut_off: "Fix the error that the `rescue` took over from.",
    passed_over: "Ansible asks only the first host. Use `meta: end_host` in place of `end_play`, or take `run_once` off the task.",
};
FIXES.not_run = FIXES.unhandled;
function quotedTask(task) {
    return `\`${(0,_model_work_js__WEBPACK_IMPORTED_MODULE_1__/* .taskTitle */ .Oj)(task)}\``;
}
function withCondition(task) {
    const { condition } = task;
    return quotedTask(task) + (condition ? ` (\`when: ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(condition, LONGEST_CONDITION)}\`)` : "");
}
function named(steps, describe = quotedTask) {
    return (0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(steps.map(({ task }) => describe(task))), MOST_NAMED);
}
function enderOf(all) {
    return all.findLast((step) => step.task.kind === "end" && (0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(step, "ran"));
}
/** The task whose turn left this one undone. Several tasks may have one cause, and it is one finding. */
function causeOf(step, all) {
    const isFailureBefore = (other) => (0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(other, "failed") &&
        (other.task.rescued_in ?? []).some((a) => step.task.rescued_in?.some((b) => (0,_work_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .isSamePlace */ .O1)(a, b)));
    if (step.why === "cut_off")
        return all.findLast(isFailureBefore) ?? step;
    if (step.why === "passed_over")
        return (!step.task.run_once && enderOf(all)) || step;
    const isHandler = (other) => other.task.kind !== "task" && (0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(other, ..._work_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .HANDLER_TROUBLES */ .mQ);
    return (step.why === "unhandled" && all.find((other) => other.task.kind === "handler" && isHandler(other))) || step;
}
function inWords(cause, why, others, rollback) {
    const task = quotedTask(cause.task);
    const neverRan = others.length > 0 ? `, so ${named(others)} never ran` : "";
    switch (why) {
        case "not_retried":
            return `the first try did not get ${task} done, and the second did not run it`;
        case "error_hidden":
            if (cause.task.run_once || !(0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(cause, "failed", "ran"))
                return `${task} ran once for all hosts and failed, and the error was hidden${neverRan}`;
            if (rollback && !neverRan)
                return `${task} failed, and a \`rescue\` ran ${quotedTask(rollback.task)}, which may have rolled the work back`;
            return (0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(cause, "failed")
                ? `${task} failed, and the error was ignored or rescued${neverRan}`
                : `${task} failed, and \`failed_when: false\` hid the error`;
        case "missed":
        case "missed_allowed":
            return `there was no connection for ${task}`;
        case "dropped":
            return `the connection dropped during ${task}`;
        case "elsewhere":
            return `a variable sent ${task} to another machine`;
        case "unawaited":
            return `${task} was started in the background, and nothing saw it end well`;
        case "unhandled":
            return `${task} notified a handler that never ran`;
        case "not_run":
            return `the handler ${task} was notified, and never ran`;
        case "cut_off":
            return `a \`rescue\` took over after another host's failure, so ${task} never ran`;
        case "passed_over":
            return cause.task.kind === "end"
                ? `another host ended the play at ${withCondition(cause.task)}${neverRan}`
                : `${withCondition(cause.task)} has \`run_once\`, and another host's condition skipped it for all`;
    }
}
/** One shortfall for each cause. */
function whyUndone(undone, all) {
    return [...(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .indexBy */ .wQ)(undone, (step) => [causeOf(step, all).position])].map(([position, steps]) => {
        const cause = all.find((step) => step.position === position);
        const own = steps.find((step) => step.position === position)?.why;
        const ofHandler = _work_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .HANDLER_TROUBLES */ .mQ.find((one) => (0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(cause, one));
        const result = own ?? (cause.task.kind === "end" ? "passed_over" : (ofHandler ?? "error_hidden"));
        const left = steps.filter((step) => step.position !== position && step.why !== "unhandled");
        // `may_fail` would excuse the error, and not the tasks that never ran.
        const wasCutOff = left.some((step) => step.why === "cut_off");
        return {
            why: inWords(cause, result, left, (0,_work_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .rollbackAfter */ .Nc)(cause, all, all)),
            task: position,
            result: wasCutOff ? "cut_off" : result,
        };
    });
}
/** Why none of the deciding tasks is done, where none is left undone either. */
function whyNoneDone(deciding, all, tasks, host) {
    const having = (...results) => deciding.filter((step) => (0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(step, ...results));
    const about = (step, why) => ({ why, task: step.position });
    const [local] = having("ran_locally");
    if (local) {
        const why = `${quotedTask(local.task)} ran on the controller, through \`connection: local\``;
        return { ...about(local, why), result: "ran_locally" };
    }
    const [expected] = having("error_expected");
    if (expected) {
        const why = `${quotedTask(expected.task)} ended with an error that is allowed, and no other task did the work`;
        return { ...about(expected, why), result: "error_expected" };
    }
    const [checked] = having("ran", "unchecked");
    if (checked)
        return about(checked, `${quotedTask(checked.task)} ran in check mode only`);
    const [dropped] = having("dropped");
    if (dropped)
        return about(dropped, `the connection dropped during ${quotedTask(dropped.task)}`);
    const skipped = having("skipped");
    const [first] = [...skipped, ...having("left_out", "not_needed"), ...deciding];
    if (!first) {
        if (host.evidence !== "log")
            return { why: "no play had such a task for the host, or `tags` left it out" };
        return {
            why: `the log shows no result of that task${tasks.some(({ name }) => name === _model_work_js__WEBPACK_IMPORTED_MODULE_1__/* .UNNAMED_WORK */ .N) ? HIDDEN : ""}`,
        };
    }
    if (skipped.length > 0 && first.task.kind !== "include")
        return about(first, `a condition or an empty loop skipped ${named(skipped, withCondition)}`);
    const leadsThere = ({ task }) => task === first.task || (first.task.included_by ?? []).some((place) => (0,_work_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .isSamePlace */ .O1)(place, task.place));
    const include = all.find((step) => step.task.kind === "include" && (0,_model_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(step, "skipped") && leadsThere(step));
    const holding = include && include.task !== first.task ? `, which holds ${quotedTask(first.task)}` : "";
    if (include)
        return about(include, `a condition skipped the include ${withCondition(include.task)}${holding}`);
    const ender = enderOf(all);
    if (ender)
        return about(ender, `${withCondition(ender.task)} ended the play before ${quotedTask(first.task)}`);
    if (first.results.length > 0)
        return about(first, `a condition skipped ${withCondition(first.task)}`);
    if (first.task.run_once)
        return about(first, `${quotedTask(first.task)} has \`run_once\`, so at most one host ran it`);
    return whyNoneDone([], all, tasks, host);
}


/***/ }),

/***/ 5731:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M4: () => (/* binding */ judgeUpdates),
/* harmony export */   eb: () => (/* binding */ beforeCheck),
/* harmony export */   j9: () => (/* binding */ undoneByCheck),
/* harmony export */   oN: () => (/* binding */ hasExpired)
/* harmony export */ });
/* harmony import */ var _model_patched_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93974);
/* harmony import */ var _model_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(979);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78203);
/* harmony import */ var _model_updates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65183);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34225);
/* harmony import */ var _util_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3596);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90333);
/* harmony import */ var _waivers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50141);
// Holds what a host's package manager said to the policy.








const DEFAULT_LIST_AGE = 14 * 86_400;
/** The clocks of a repository and a runner may differ by this many seconds. */
const CLOCK_SLACK = 86_400;
/** A merge with no `max_list_age` uses that of the part. */
function listAgeOf(policy, host, { max_list_age }) {
    return (0,_model_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .limitFinder */ .qU)(policy, "max_list_age")(host) ?? (max_list_age === null ? Number.POSITIVE_INFINITY : max_list_age);
}
function listProblem({ lists_date, checked }, most = DEFAULT_LIST_AGE) {
    if (lists_date === null)
        return { reason: "no-lists" };
    const age = (Date.parse(checked) - Date.parse(lists_date)) / 1000;
    if (age < -CLOCK_SLACK)
        return { reason: "error", detail: `Its lists are dated in the future, on ${lists_date}.` };
    return { reason: age > most ? "stale-lists" : undefined };
}
/** Finds the waiver that accepts a package on a host. */
function acceptor(policy, now) {
    const waivers = (0,_waivers_js__WEBPACK_IMPORTED_MODULE_5__/* .currentWaivers */ .Xs)(policy.waivers, now).filter(({ packages }) => packages);
    const ruleOf = ({ packages = [], reason, owner, until }) => ({
        globs: packages.map(_util_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .globToRegExp */ .tL),
        shown: { reason, owner, until },
    });
    const rules = new Map(waivers.map((waiver) => [waiver, ruleOf(waiver)]));
    const waiversOf = (0,_waivers_js__WEBPACK_IMPORTED_MODULE_5__/* .waiverFinder */ .fb)(waivers);
    return (host) => {
        const own = waiversOf(host).flatMap((waiver) => rules.get(waiver) ?? []);
        // apt adds a foreign architecture to the name, as in libc6:i386.
        const names = (name, glob) => glob.test(name) || glob.test(name.replace(/:\w+$/, ""));
        return (name) => own.find(({ globs }) => globs.some((glob) => names(name, glob)))?.shown;
    };
}
function statusOf(updates) {
    if (updates.reason)
        return "unknown";
    if ((0,_model_patched_js__WEBPACK_IMPORTED_MODULE_0__/* .lackedUpdates */ .ZI)(updates).length > 0)
        return "pending";
    return (0,_model_patched_js__WEBPACK_IMPORTED_MODULE_0__/* .mustReboot */ .$P)(updates) ? "reboot" : "current";
}
/** A host that could converge, and was not asked what the policy asks, is not known to be patched. */
function answerOf(host, policy, now) {
    const { updates, status, kind, check_mode, observed = now.toISOString() } = host;
    const level = (0,_model_patched_js__WEBPACK_IMPORTED_MODULE_0__/* .levelOf */ .In)(policy, host);
    const mayConverge = kind === "scan" ? status === "answered" : status === "ok" && kind !== "check" && !check_mode;
    const isAsked = !level || (updates && _model_updates_js__WEBPACK_IMPORTED_MODULE_2__/* .LEVELS */ .A_.indexOf(updates.level) >= _model_updates_js__WEBPACK_IMPORTED_MODULE_2__/* .LEVELS */ .A_.indexOf(level));
    if (level && mayConverge && !isAsked)
        return (0,_model_patched_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownUpdates */ .b7)(level, observed, { reason: "not-asked" });
    return (0,_model_status_js__WEBPACK_IMPORTED_MODULE_6__/* .isReached */ .xg)(host) ? updates : undefined;
}
/** Sets the `status` of each host's `updates`, and the waivers that accept any of them. */
function judgeUpdates(hosts, policy, now) {
    const acceptorOf = acceptor(policy, now);
    return hosts.map((host) => {
        const answer = answerOf(host, policy, now);
        if (!answer)
            return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .withFields */ .qO)(host, { updates: undefined });
        const [accept, most] = [acceptorOf(host), listAgeOf(policy, host, answer)];
        const updates = {
            ...answer,
            ...((!answer.reason || answer.reason === "stale-lists") && listProblem(answer, most)),
            max_list_age: most === Number.POSITIVE_INFINITY ? null : most,
            pending: answer.pending.map((one) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .withFields */ .qO)(one, { waiver: accept(one.name), first_seen: undefined })),
            reboot_waiver: answer.kernel?.map(accept).find(Boolean),
        };
        return { ...host, updates: { ...updates, status: statusOf(updates) } };
    });
}
/** Whether an earlier answer rests on lists that are too old by now, or on a waiver that has ended. */
function hasExpired(updates, host, policy, now) {
    const waivers = [updates.reboot_waiver, ...updates.pending.map(({ waiver }) => waiver)];
    const { reason } = listProblem({ ...updates, checked: now.toISOString() }, listAgeOf(policy, host, updates));
    return reason !== undefined || waivers.some((waiver) => waiver && (0,_waivers_js__WEBPACK_IMPORTED_MODULE_5__/* .endOf */ .pJ)(waiver) <= now.getTime());
}
/** What the check holds against a host, in the form of work that was not done. */
function undoneByCheck({ updates }) {
    if (updates?.reason)
        return [{ code: "updates-unknown", why: `its updates are not known: ${_model_updates_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN_REASONS */ .rk[updates.reason].why}` }];
    const names = (0,_util_words_js__WEBPACK_IMPORTED_MODULE_4__/* .namesOf */ .eZ)((0,_model_patched_js__WEBPACK_IMPORTED_MODULE_0__/* .lackedUpdates */ .ZI)(updates));
    return names.length > 0
        ? [{ code: "not-patched", why: `it lacks ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(names.length, "update")} (${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(names)})` }]
        : [];
}
/** The host as it was before the check was held against it. */
function beforeCheck(host) {
    if (!host.undone?.some(_model_patched_js__WEBPACK_IMPORTED_MODULE_0__/* .isOfCheck */ .wN))
        return host;
    const undone = host.undone.filter((one) => !(0,_model_patched_js__WEBPACK_IMPORTED_MODULE_0__/* .isOfCheck */ .wN)(one));
    if (undone.length > 0)
        return { ...host, undone };
    return { ...host, status: host.evidence === "probe" ? "answered" : "ok", detail: undefined, undone: undefined };
}


/***/ }),

/***/ 50141:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Kw: () => (/* binding */ applyWaivers),
  Xs: () => (/* binding */ currentWaivers),
  pJ: () => (/* binding */ endOf),
  M9: () => (/* binding */ hostWaivers),
  Hs: () => (/* binding */ policyUpkeep),
  fb: () => (/* binding */ waiverFinder),
  V2: () => (/* binding */ waiverOwners)
});

// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/glob.ts
var glob = __webpack_require__(3596);
;// CONCATENATED MODULE: ./src/util/term-index.ts


/** Finds which of many names and globs match a name, without trying each of them. */
class TermIndex {
    #terms;
    /** Each glob is filed under the piece of its plain text that the fewest other globs have. */
    #globs;
    #lengths;
    #found = new Map();
    constructor(terms) {
        this.#terms = new Set(terms);
        const globs = [...this.#terms].filter(glob/* isGlob */.fg);
        const having = (0,collections/* indexBy */.wQ)(globs, glob/* plainPartsOf */.it);
        const uses = (part) => having.get(part)?.length ?? 0;
        this.#globs = (0,collections/* indexBy */.wQ)(globs.map((term) => ({ term, pattern: (0,glob/* globToRegExp */.tL)(term) })), ({ term }) => [(0,glob/* plainPartsOf */.it)(term).sort((a, b) => uses(a) - uses(b) || b.length - a.length)[0] ?? ""]);
        this.#lengths = (0,collections/* unique */.Am)([...this.#globs.keys()].map((part) => part.length));
    }
    matching(name) {
        return (0,collections/* ensure */.D8)(this.#found, name, () => {
            const terms = new Set(this.#terms.has(name) ? [name] : []);
            for (const part of this.#filedPartsOf(name)) {
                for (const { term, pattern } of this.#globs.get(part) ?? [])
                    if (pattern.test(name))
                        terms.add(term);
            }
            return [...terms];
        });
    }
    #filedPartsOf(name) {
        const parts = new Set();
        for (const length of this.#lengths) {
            for (let start = 0; start + length <= name.length; start += 1) {
                const part = name.slice(start, start + length);
                if (this.#globs.has(part))
                    parts.add(part);
            }
        }
        return parts;
    }
}

// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
;// CONCATENATED MODULE: ./src/verdict/waivers.ts





const DAY = 86_400_000;
const NOTICE_DAYS = 14;
/** A hint compares a name with every host, so only the first unmatched names get one. */
const MOST_HINTS = 20;
/** Finds the waivers that name a host or one of its groups, in the policy's order. */
function waiverFinder(waivers) {
    if (waivers.length === 0)
        return () => [];
    const byTerm = (0,collections/* indexBy */.wQ)(waivers.entries(), ([, waiver]) => waiver.hosts);
    const index = new TermIndex(byTerm.keys());
    return ({ name, groups }) => {
        const terms = ["all", ...[name, ...groups].flatMap((one) => index.matching(one))];
        const entries = (0,collections/* unique */.Am)(terms.flatMap((term) => byTerm.get(term) ?? []));
        return entries.sort(([a], [b]) => a - b).map(([, waiver]) => waiver);
    };
}
/** A host with nothing wrong has no cause, and any waiver that names it keeps it out of the thresholds. */
function coversCause({ causes }, host) {
    return !causes?.length || !isWaivable(host) || (host.cause !== null && causes.includes(host.cause));
}
/** The moment at which a waiver stops holding. */
function endOf({ until }) {
    return until === undefined ? Number.POSITIVE_INFINITY : Date.parse(until) + DAY;
}
/** 1 on the last day on which the waiver holds. */
function daysLeft(waiver, now) {
    return Math.ceil((endOf(waiver) - now.getTime()) / DAY);
}
/** A waiver covers an absent host, one that did not get its work, and one that a probe finds not yet set up. It never covers a failed task. */
function isWaivable(host) {
    return (0,model_status/* fallsShort */.$1)(host) || (host.status === "failed" && host.evidence === "probe");
}
/** Whether the host is absent now, and has been for longer than the waiver allows. */
function hasLapsed({ max_unseen }, host, now, lastSeen) {
    if (max_unseen === undefined || !(0,model_status/* isGap */.NH)(host))
        return false;
    const seen = lastSeen?.get(host.name);
    return seen !== undefined && now.getTime() - Date.parse(seen) > 1000 * max_unseen;
}
/** Finds the owners of the waivers that name a host, whether or not they still hold. */
function waiverOwners({ waivers }) {
    const waiversOf = waiverFinder(waivers.filter(({ owner, packages }) => owner && !packages));
    return (host) => waiversOf(host).flatMap(({ owner }) => owner ?? []);
}
/** The waivers that have not run out. */
function currentWaivers(waivers, now) {
    return waivers.filter((waiver) => daysLeft(waiver, now) > 0);
}
/** The waivers that cover whole hosts now. One with `packages` covers only those. */
function hostWaivers({ waivers }, now) {
    return currentWaivers(waivers, now).filter(({ packages }) => !packages);
}
function applyWaivers(hosts, policy, now, lastSeen) {
    const waiversOf = waiverFinder(hostWaivers(policy, now));
    const waiverOf = (host) => {
        const waiver = waiversOf(host).find((one) => coversCause(one, host) && !hasLapsed(one, host, now, lastSeen));
        if (waiver)
            return { reason: waiver.reason, owner: waiver.owner, until: waiver.until };
        return host.status === "untouched" && !host.undone && policy.on_untouched === "allow"
            ? { reason: "on_untouched: allow" }
            : undefined;
    };
    const waived = { hosts: [], uncovered: [] };
    for (const host of hosts) {
        const waiver = waiverOf(host);
        const marked = (0,collections/* withFields */.qO)(host, { waiver: isWaivable(host) ? waiver : undefined });
        waived.hosts.push(marked);
        if (!waiver)
            waived.uncovered.push(marked);
    }
    return waived;
}
function subjectOf({ hosts, owner, packages }) {
    return `The waiver for ${packages ? `\`${packages.join(", ")}\` on ` : ""}\`${hosts.join(", ")}\`${owner ? ` (owner \`${owner}\`)` : ""}`;
}
function lapseProblems(waiver, named, now, lastSeen) {
    const { max_unseen, place } = waiver;
    if (max_unseen === undefined || daysLeft(waiver, now) <= 0)
        return [];
    const absent = named.filter(model_status/* isGap */.NH);
    if (absent.length > 0 && !lastSeen) {
        const message = `${subjectOf(waiver)} has a \`max_unseen\`, which cannot be checked without the history.`;
        const fix = "Set `history_branch` or `history_dir`, and `scope`, here or in another job with this policy.";
        return [(0,problem/* warning */.$e)("unused-setting", message, fix, { place })];
    }
    const lapsed = (0,words/* namesOf */.eZ)(absent.filter((host) => !host.waiver && hasLapsed(waiver, host, now, lastSeen)));
    if (lapsed.length === 0)
        return [];
    return [
        (0,problem/* warning */.$e)("waiver-lapsed", `${subjectOf(waiver)} no longer covers ${(0,words/* count */.U9)(lapsed.length, "host")} (${(0,words/* listed */.KE)(lapsed)}), not reached for over ${(0,words/* duration */.p0)(max_unseen)}.`, "Bring the hosts back or take them out of the inventory. If so long an absence is expected, raise `max_unseen`.", { hosts: lapsed, place }),
    ];
}
/** A changed key is not an absence. It may be another machine. */
function hostKeyProblems(waiver, named) {
    const suspects = waiver.causes?.length || waiver.packages
        ? []
        : named.filter((host) => host.cause === "host-key" && host.waiver?.reason === waiver.reason);
    const names = (0,words/* namesOf */.eZ)(suspects);
    if (names.length === 0)
        return [];
    return [
        (0,problem/* warning */.$e)("waived-host-key", `${subjectOf(waiver)} covers ${(0,words/* count */.U9)(names.length, "host")} (${(0,words/* listed */.KE)(names)}) that answered with an unknown or changed host key.`, "Verify the key. To cover only hosts that are off, give the waiver `causes: [timeout, no-route, refused]`; listing `host-key` there accepts this.", { hosts: names, place: waiver.place }),
    ];
}
function expiryProblems(waiver, named, now) {
    const left = daysLeft(waiver, now);
    if (left > NOTICE_DAYS)
        return [];
    const subject = subjectOf(waiver);
    const extras = { place: waiver.place, hosts: (0,words/* namesOf */.eZ)(named.filter(isWaivable)) };
    const fix = `${waiver.packages ? "Install the updates" : "Bring the hosts back"} and remove the waiver, or move its \`until\`.`;
    return left > 0
        ? [(0,problem/* warning */.$e)("waiver-expiring", `${subject} ends on ${waiver.until}: ${(0,words/* count */.U9)(left, "day")} left.`, fix, extras)]
        : [(0,problem/* warning */.$e)("waiver-expired", `${subject} ended on ${waiver.until}, and waives nothing.`, fix, extras)];
}
/** Warns of waivers and groups that have no effect any more, or soon will have none. */
function policyUpkeep(hosts, roster, policy, now, lastSeen) {
    const hostsOf = (0,collections/* indexBy */.wQ)(hosts, waiverFinder(policy.waivers));
    const problems = policy.waivers.flatMap((waiver) => {
        const named = hostsOf.get(waiver) ?? [];
        return [
            ...expiryProblems(waiver, named, now),
            ...lapseProblems(waiver, named, now, lastSeen),
            ...hostKeyProblems(waiver, named),
        ];
    });
    if (!roster || policy.waivers.length + policy.groups.length === 0)
        return problems;
    const groups = (0,collections/* unique */.Am)([...roster.groups, ...hosts.flatMap((host) => host.groups)]);
    const names = new Set(["all", ...groups, ...roster.hosts.keys(), ...(0,words/* namesOf */.eZ)(hosts)]);
    const fix = "Correct the name in the policy, or remove it.";
    const index = new TermIndex(policy.waivers.flatMap((waiver) => waiver.hosts));
    const matched = new Set(policy.waivers.length > 0 ? [...names].flatMap((name) => index.matching(name)) : []);
    let hints = 0;
    const hint = (name, known) => (++hints > MOST_HINTS ? "" : (0,words/* didYouMean */.au)(name, known));
    for (const { hosts: terms, place } of policy.waivers) {
        for (const term of terms.filter((one) => !matched.has(one))) {
            const message = `The waiver for \`${term}\` matches no host or group.${hint(term, names)}`;
            problems.push((0,problem/* warning */.$e)("unmatched-policy", message, fix, { place }));
        }
    }
    const populated = new Set(["all", ...[...roster.hosts.values()].flat(), ...hosts.flatMap((host) => host.groups)]);
    // A dynamic inventory drops a group along with its last host.
    const isScaledToZero = ({ ephemeral, min_coverage }) => ephemeral === true && min_coverage === undefined;
    for (const { name, place } of policy.groups.filter((group) => !populated.has(group.name) && !isScaledToZero(group))) {
        const message = `The policy's group \`${name}\` has no host in the inventory.${hint(name, populated)}`;
        problems.push((0,problem/* warning */.$e)("unmatched-policy", message, fix, { place }));
    }
    return problems;
}


/***/ }),

/***/ 54063:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gj: () => (/* binding */ notDone),
/* harmony export */   kx: () => (/* binding */ isFitToConverge),
/* harmony export */   uK: () => (/* binding */ isJudgedOnWork),
/* harmony export */   v9: () => (/* binding */ judgeWork)
/* harmony export */ });
/* harmony import */ var _model_kind_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50043);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78203);
/* harmony import */ var _model_task_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46863);
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89764);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34225);
/* harmony import */ var _required_work_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41772);
/* harmony import */ var _shortfalls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44801);
/* harmony import */ var _updates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5731);








/** Whether `must_run` and missed tasks can make a difference to the host. Other hosts fail, or are gaps, anyway. */
function isJudgedOnWork(host, policy) {
    if (host.status === "ok")
        return host.evidence !== "heartbeat" || Boolean(host.work ?? host.must_run);
    // The playbook had its chance to give these hosts their work. A probe alone has no `work`.
    const isAccepted = host.status === "answered" || (host.status === "untouched" && policy.on_untouched === "allow");
    return host.undone !== undefined || (isAccepted && host.work !== undefined);
}
function missedTask(host, tasks) {
    const [task, next] = (0,_model_work_js__WEBPACK_IMPORTED_MODULE_1__/* .tasksWith */ .hI)(host, "missed");
    if (task === undefined)
        return [];
    const why = (0,_shortfalls_js__WEBPACK_IMPORTED_MODULE_3__/* .quotedTask */ .Ep)(tasks[task]) + (next === undefined ? "" : " and later tasks");
    return [{ code: "missed-task", why, task }];
}
function notDone(host, terms, required) {
    return required.shortfallsOn(host, terms).map((shortfall) => ({ code: "not-done", ...shortfall }));
}
/** Gives the host the terms that excuse its hidden errors: the policy's, or else those of its own report. */
function withMayFail(host, { may_fail }, required) {
    if (!may_fail || !host.results?.error_hidden)
        return host;
    const terms = required.termsOfHiddenErrors(host, may_fail);
    // A merge excuses what a part could not. The host is then held to its terms afresh.
    const isExcused = ({ result, task = -1 }) => result === "error_hidden" && required.isAmong(task, terms);
    const isCleared = host.status === "incomplete" && host.evidence !== "probe" && host.undone?.every(isExcused);
    return {
        ...host,
        may_fail: terms.length > 0 ? terms : undefined,
        undone: isCleared ? undefined : host.undone?.filter((one) => !isExcused(one)),
        ...(isCleared && { status: "ok", detail: undefined }),
    };
}
/** All that convergence asks, but for the check of updates. `isMet` says whether it got its work, where that is shown. */
function isFitToConverge({ status, kind, check_mode, doubt, updates }, isMet = true, terms = []) {
    const isInDoubt = doubt !== undefined && !(terms.length > 0 && _model_task_results_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTLED_BY_MUST_RUN */ .s3.some((one) => one === doubt));
    const isWell = kind === "scan" ? status === "answered" && updates !== undefined : status === "ok";
    return isWell && !check_mode && !isInDoubt && isMet;
}
/** The one rule by which a host converges. */
function hasConverged(host, isMet, terms) {
    return isFitToConverge(host, isMet, terms) && (host.updates?.status ?? "current") === "current";
}
/** A host that is otherwise well falls short by the check as it does by `must_run`. One that failed is worse already. */
function withCheck(host) {
    const [undone] = host.updates && ((0,_model_status_js__WEBPACK_IMPORTED_MODULE_5__/* .isHealthy */ .Wr)(host) || host.undone) ? (0,_updates_js__WEBPACK_IMPORTED_MODULE_4__/* .undoneByCheck */ .j9)(host) : [];
    if (!undone)
        return host;
    return {
        ...host,
        status: "incomplete",
        detail: host.undone ? host.detail : undone.why,
        undone: [...(host.undone ?? []), undone],
    };
}
/** Sets `converged` on each target, and makes a host `incomplete` if it did not get the work that it had to get. */
function judgeWork({ hosts, tasks = [] }, policy, required) {
    const termsOf = (0,_required_work_js__WEBPACK_IMPORTED_MODULE_2__/* .termFinder */ .L)(policy);
    // A check is not held to `must_run`.
    const isCheck = (0,_model_kind_js__WEBPACK_IMPORTED_MODULE_6__/* .isCheckJob */ .sm)(hosts) !== false;
    const judgeTasks = (observed) => {
        const host = withMayFail(observed, policy, required);
        if (!(0,_model_status_js__WEBPACK_IMPORTED_MODULE_5__/* .isTargeted */ .N2)(host))
            return host;
        if (!isJudgedOnWork(host, policy))
            return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .withFields */ .qO)(host, { converged: hasConverged(host) });
        const terms = host.check_mode && isCheck ? undefined : termsOf(host);
        const unmet = notDone(host, terms ?? [], required).filter(({ result }) => result !== "missed");
        const found = [...(host.undone ?? []), ...missedTask(host, tasks), ...unmet];
        const undone = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupsOf */ .c1)(found, ({ why, task }) => task ?? why).map(([first]) => first);
        const [first] = undone;
        // With no `must_run`, the host's own answer takes the place of the rules of the work.
        const hasOwnWork = () => host.updates !== undefined || (host.earlier_answer ?? required.ownWorkOf(host).isMet);
        const isMet = !first && (terms ? host.work !== undefined : hasOwnWork());
        const judged = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .withFields */ .qO)(host, { must_run: terms, converged: hasConverged(host, isMet, terms) });
        if (!first)
            return judged;
        const what = first.code === "missed-task" ? `it had no connection for ${first.why}` : `it did not get ${first.why}`;
        return { ...judged, status: (0,_model_status_js__WEBPACK_IMPORTED_MODULE_5__/* .isReached */ .xg)(host) ? "incomplete" : host.status, detail: what, undone };
    };
    return hosts.map((host) => withCheck(judgeTasks(host)));
}


/***/ })

};
;