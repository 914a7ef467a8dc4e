export const id = 948;
export const ids = [948];
export const modules = {

/***/ 6248:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gp: () => (/* binding */ planOutages),
/* harmony export */   HD: () => (/* binding */ isDark),
/* harmony export */   Rq: () => (/* binding */ hostChangesOf),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   dl: () => (/* binding */ claimedBy),
/* harmony export */   eW: () => (/* binding */ ownerFinder),
/* harmony export */   sh: () => (/* binding */ awaitsProof),
/* harmony export */   yL: () => (/* binding */ newcomers)
/* harmony export */ });
/* unused harmony export MOST_OPEN_ISSUES */
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6644);
/* harmony import */ var _model_ranges_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5355);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8203);
/* harmony import */ var _verdict_segments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5371);
/* harmony import */ var _verdict_waivers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4781);





/** For one scope. The last of them takes every segment that is left over. */
const MOST_OPEN_ISSUES = 10;
const OVERFLOW = { kind: "overflow", name: "" };
function keyOf({ kind, name }) {
    return `${kind}:${name}`;
}
function claimedBy({ ids }, members) {
    const claimed = (0,_model_ranges_js__WEBPACK_IMPORTED_MODULE_2__/* .idsIn */ .Sd)(ids);
    return members.filter(({ id }) => claimed.has(id));
}
function liesIn({ groups, subnet, via }, { kind, name }) {
    return kind === "group" ? groups.includes(name) : name === (kind === "subnet" ? subnet : kind === "bastion" && via);
}
function isDark({ host }) {
    return (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isGap */ .NH)(host) && !host.waiver;
}
/** The owners of the host's groups; failing those, of a waiver that has stopped covering it; failing that, of `all`. */
function ownerFinder(policy) {
    const ofWaivers = (0,_verdict_waivers_js__WEBPACK_IMPORTED_MODULE_1__/* .waiverOwners */ .V2)(policy);
    const ofGroups = (groups) => policy.groups.flatMap(({ name, owner }) => (owner && groups.includes(name) ? [owner] : []));
    return (host) => [ofGroups(host.groups.filter((name) => name !== "all")), ofWaivers(host), ofGroups(["all"])].find((owners) => owners.length > 0) ?? [];
}
/** The issues that should be open, given those that are. Segments are found among all hosts, and only those that `isWanted` takes are listed. */
function planOutages(members, open, policy, after, isWanted = () => true) {
    const ownersOf = ownerFinder(policy);
    const segments = (0,_verdict_segments_js__WEBPACK_IMPORTED_MODULE_0__/* .darkSegments */ .b)(members.map(({ host }) => host));
    const segmentOf = new Map(segments.flatMap(({ segment, hosts }) => hosts.map((host) => [host, segment])));
    const dark = members.filter((member) => (isDark(member) || member.host.overdue) && isWanted(member));
    const homeOf = new Map(open.flatMap((claim) => claimedBy(claim, dark).map(({ id }) => [id, claim.topic])));
    const topicOf = (member) => {
        const { id, host } = member;
        const known = homeOf.get(id);
        const home = known?.kind === "overdue" ? undefined : known;
        if (!isDark(member) || (!home && host.streak < after)) {
            if (!host.overdue)
                return undefined;
            return home?.kind === "overflow" ? home : { kind: "overdue", name: ownersOf(host)[0] ?? "" };
        }
        // A segment that has partly recovered is a segment no more, but its issue must stay until the rest have.
        if (home && home.kind !== "owner" && home.kind !== "runner")
            return home;
        const around = open.find(({ topic }) => liesIn(host, topic))?.topic;
        return segmentOf.get(host) ?? around ?? { kind: "owner", name: ownersOf(host)[0] ?? "" };
    };
    const wanted = new Map();
    for (const member of dark) {
        const topic = topicOf(member);
        if (topic)
            (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .ensure */ .D8)(wanted, keyOf(topic), () => ({ topic, members: [] })).members.push(member);
    }
    // Issues that are open keep their place; of the new ones, the largest go first.
    const isOpen = new Set(open.map(({ topic }) => keyOf(topic)));
    const rank = ({ topic }) => Number(isOpen.has(keyOf(topic)));
    const ordered = [...wanted.values()]
        .filter(({ topic }) => topic.kind !== "overflow")
        .sort((a, b) => rank(b) - rank(a) || b.members.length - a.members.length);
    const spilled = [wanted.get(keyOf(OVERFLOW)), ...ordered.splice(MOST_OPEN_ISSUES - 1)].flatMap((outage) => outage?.members ?? []);
    if (spilled.length > 0)
        ordered.push({ topic: OVERFLOW, members: spilled.sort((a, b) => a.id - b.id) });
    return ordered.map(({ topic, members: own }) => ({
        topic,
        members: own,
        owners: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(own.flatMap(({ host }) => ownersOf(host))),
        finding: segments.find(({ segment }) => keyOf(segment) === keyOf(topic))?.claim,
    }));
}
/** Whether only a probe has reached some of the hosts. Closing the issue now would let the playbook that follows open it again, on every run. */
function awaitsProof(claim, members) {
    return claimedBy(claim, members).some(({ isOnlyProbed }) => isOnlyProbed);
}
/** The hosts of an outage that its issue does not list yet. */
function newcomers(claim, { members }) {
    const listed = new Set(claimedBy(claim, members));
    return members.filter((member) => !listed.has(member));
}
function hostChangesOf(claim, members) {
    const known = claimedBy(claim, members);
    const changeOf = ({ host }) => {
        if (claim.topic.kind === "overdue")
            return host.overdue ? "moved" : host.converged ? "converged" : "extended";
        if (isDark({ host }) || (host.overdue && (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isGap */ .NH)(host)))
            return "moved";
        return (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .isGap */ .NH)(host) ? "waived" : "recovered";
    };
    const byChange = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .indexBy */ .wQ)(known, (member) => [changeOf(member)]);
    const all = (0,_model_ranges_js__WEBPACK_IMPORTED_MODULE_2__/* .idsIn */ .Sd)(claim.ids).size;
    const amountOf = (change) => byChange.get(change)?.length ?? 0;
    return {
        recovered: amountOf("recovered"),
        converged: amountOf("converged"),
        extended: amountOf("extended"),
        waived: amountOf("waived"),
        moved: amountOf("moved"),
        gone: all - known.length,
    };
}


/***/ }),

/***/ 5050:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ StoreError)
/* harmony export */ });
/** The store cannot be used. Its message completes "The history cannot be read: ...". */
class StoreError extends Error {
    fix;
    constructor(message, fix) {
        super(message);
        this.fix = fix;
    }
}


/***/ }),

/***/ 4305:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ untilWritten)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5050);


/** Each lost race is another writer's success, so this many writers all land however they collide. */
const MOST_RACES = 50;
/** Writers that collide keep apart by up to this many times the length of their last try. */
const WIDEST_SPREAD = 16;
const LONGEST_PAUSE_MS = 30_000;
/** Repeats a read and a write for as long as `write` gives false, which means that another writer came first. */
async function untilWritten(signal, write) {
    for (let race = 1; race <= MOST_RACES; race += 1) {
        const start = performance.now();
        if (await write())
            return;
        const spread = (performance.now() - start) * Math.min(2 ** race, WIDEST_SPREAD);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.random() * Math.min(spread, LONGEST_PAUSE_MS), undefined, { signal });
    }
    throw new _store_js__WEBPACK_IMPORTED_MODULE_1__/* .StoreError */ .A(`other writers came first ${MOST_RACES} times`, "Let fewer jobs write to this store at once.");
}


/***/ }),

/***/ 948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  notifications: () => (/* binding */ notifications)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/ranges.ts
var ranges = __webpack_require__(5355);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(8203);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/model/problem.ts
var model_problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/history/outages.ts
var outages = __webpack_require__(6248);
;// CONCATENATED MODULE: ./src/history/conditions.ts



/** The errors that dark hosts bring with them. */
const OF_GAPS = new Set(["unreachable", "lost", "missing", "untouched", "low-coverage", "exit-code"]);
function isDarkTopic(topic) {
    return !["overdue", "changed", "failure"].includes(topic.kind);
}
/** A job that was refused or cancelled says nothing of the hosts, only that it failed. */
function wasCutShort({ problems }) {
    return problems.some((problem) => (0,model_problem/* stopsTheJob */.sr)(problem) || problem.code === "cancelled");
}
function unexplainedErrors(situation) {
    const errors = situation.problems.filter(model_problem/* isError */.bJ);
    if (wasCutShort(situation))
        return errors;
    const dark = new Set(situation.members.filter(outages/* isDark */.HD).map(({ host }) => host.name));
    const isExplained = ({ code, hosts }) => code === "overdue" ||
        code === "changed" ||
        (code === "not-started" && dark.size > 0) ||
        (OF_GAPS.has(code) && hosts.some((name) => dark.has(name)));
    return errors.filter((error) => !isExplained(error));
}
/** The conditions that hold now. `open` are those that the audience already has. */
function conditionsIn(situation, open, { owner, after }) {
    const { members, policy, problems, job } = situation;
    const ownersOf = (0,outages/* ownerFinder */.eW)(policy);
    const isOwn = ({ host }) => owner === undefined || ownersOf(host).includes(owner);
    const namedIn = (some) => {
        const names = new Set(some.flatMap(({ hosts }) => hosts));
        return members.filter((member) => names.has(member.host.name) && isOwn(member));
    };
    const namedBy = (code) => namedIn(problems.filter((problem) => problem.code === code));
    const condition = (kind, name, own) => ({
        topic: { kind, name },
        members: own,
        owners: (0,collections/* unique */.Am)(own.flatMap(({ host }) => ownersOf(host))),
    });
    const errors = unexplainedErrors(situation);
    const failed = namedIn(errors);
    const failedNames = new Set(failed.map(({ host }) => host.name));
    const ownErrors = errors
        .map((error) => (owner ? { ...error, hosts: error.hosts.filter((name) => failedNames.has(name)) } : error))
        .filter(({ hosts }) => !owner || hosts.length > 0);
    const failure = ownErrors.length > 0 ? [{ ...condition("failure", job, failed), problems: ownErrors }] : [];
    if (wasCutShort(situation))
        return failure;
    // An issue lists an overdue host with its dark segment. Here the deadline is news of its own.
    const withoutDeadline = members.map((member) => ({
        ...member,
        host: { ...member.host, overdue: false, streak: Math.max(member.host.streak, member.playStreak) },
    }));
    const claims = open.flatMap(({ topic, ids }) => (isDarkTopic(topic) ? [{ topic, ids }] : []));
    const stillOverdue = open
        .flatMap((entry) => (entry.topic.kind === "overdue" ? (0,outages/* claimedBy */.dl)(entry, members) : []))
        .filter((member) => member.host.overdue && isOwn(member));
    const overdue = (0,collections/* indexBy */.wQ)((0,collections/* unique */.Am)([...namedBy("overdue"), ...stillOverdue]), ({ host }) => [
        owner ?? ownersOf(host)[0] ?? "",
    ]);
    const changed = namedBy("changed");
    return [
        ...failure,
        ...(0,outages/* planOutages */.Gp)(withoutDeadline, claims, policy, after, isOwn),
        ...[...overdue].map(([name, own]) => condition("overdue", name, own)),
        ...(changed.length > 0 ? [condition("changed", job, changed)] : []),
    ];
}

;// CONCATENATED MODULE: ./src/history/news.ts







/** The hosts of an open condition that this job cannot clear, since it did not look at them as the first job did. */
function heldHosts(entry, { members, tried, job }) {
    const claimed = (0,outages/* claimedBy */.dl)(entry, members);
    // Jobs may have different policies. A waiver or a deadline is new only to a job that has found the condition.
    const isStranger = !entry.found_by.includes(job);
    switch (entry.topic.kind) {
        case "overdue":
            return claimed.filter(({ host }) => isStranger && (host.last_converged ?? "") < entry.grown);
        case "changed": {
            const seen = new Set((0,words/* namesOf */.eZ)(tried.filter(({ status, work }) => status === "ok" && work)));
            return claimed.filter(({ host }) => !seen.has(host.name));
        }
        case "failure": {
            const wasPlayed = (host) => (0,model_status/* isReached */.xg)(host) && !host.check_mode && (host.status !== "answered" || host.work !== undefined);
            const seen = new Set((0,words/* namesOf */.eZ)(job === "preflight" || job === "check" ? tried : tried.filter(wasPlayed)));
            const isUnwell = ({ host }) => host.status === "failed" || host.converged === false;
            return claimed.filter((member) => !seen.has(member.host.name) && isUnwell(member));
        }
        default:
            return claimed.filter(({ host, playStreak }) => (0,model_status/* isGap */.NH)(host) ? isStranger && host.waiver !== undefined : playStreak > 0);
    }
}
function speaksOf(situation, { kind, name }) {
    if (kind === "failure")
        return name === situation.job;
    return !wasCutShort(situation) && (kind !== "changed" || name === situation.job);
}
function startOf({ topic, members }, now) {
    const dates = members.flatMap(({ host }) => topic.kind === "overdue" ? (host.due ?? []) : isDarkTopic(topic) ? (host.dark_since ?? []) : []);
    return dates.sort()[0] ?? now;
}
const rangesOf = (members) => (0,ranges/* toRanges */.eb)(members.map(({ id }) => id));
function stepOfPresent(condition, before, situation, after) {
    const { topic } = condition;
    const { time, job, runId } = situation;
    const known = (0,ranges/* idsIn */.Sd)(before?.ids);
    const joined = condition.members.filter(({ id }) => !known.has(id));
    const entry = {
        topic,
        state: "told",
        ids: rangesOf([...condition.members, ...(before ? heldHosts(before, situation) : [])]),
        since: before?.since ?? startOf(condition, time),
        grown: before && joined.length === 0 ? before.grown : time,
        found_by: (0,collections/* unique */.Am)([...(before?.found_by ?? []), job]),
    };
    const step = { topic, before, after: entry };
    if (before?.state === "told") {
        if (joined.length === 0)
            return step;
        return { ...step, news: { change: "joined", condition, entry, joined }, ifUndelivered: before };
    }
    // A dark host has a streak, and is in a condition only once that is long enough.
    const runs = (0,collections/* unique */.Am)([...(before?.runs ?? []), runId]);
    if (before?.state !== "unsent" && !isDarkTopic(topic) && runs.length < after)
        return { ...step, after: { ...entry, state: "waiting", runs } };
    const news = { change: "began", condition, entry, joined: [] };
    return { ...step, news, ifUndelivered: { ...entry, state: "unsent" } };
}
function stepOfAbsent(before, situation) {
    const { topic } = before;
    const held = heldHosts(before, situation);
    if (held.length > 0)
        return { topic, before, after: { ...before, ids: rangesOf(held) } };
    if (before.state === "waiting")
        return { topic, before };
    // Even if its start was never delivered: the request may have arrived, and people should hear that it happened.
    const members = (0,outages/* claimedBy */.dl)(before, situation.members);
    const ownersOf = (0,outages/* ownerFinder */.eW)(situation.policy);
    const condition = { topic, members, owners: (0,collections/* unique */.Am)(members.flatMap(({ host }) => ownersOf(host))) };
    return { topic, before, news: { change: "ended", condition, entry: before, joined: [] }, ifUndelivered: before };
}
/** Sets the conditions that hold now against those that a channel already has. Gives only the steps that do something. */
function stepsFor(situation, open, audience) {
    const present = conditionsIn(situation, open, audience);
    const entries = new Map(open.map((entry) => [(0,outages/* keyOf */.TN)(entry.topic), entry]));
    const presentKeys = new Set(present.map(({ topic }) => (0,outages/* keyOf */.TN)(topic)));
    const absent = open.filter(({ topic }) => !presentKeys.has((0,outages/* keyOf */.TN)(topic)) && speaksOf(situation, topic));
    return [
        ...present.map((one) => stepOfPresent(one, entries.get((0,outages/* keyOf */.TN)(one.topic)), situation, audience.after)),
        ...absent.map((entry) => stepOfAbsent(entry, situation)),
    ].filter(({ news, before, after }) => news || !(0,external_node_util_.isDeepStrictEqual)(before, after));
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(4377);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/history/stores/layout.ts
var layout = __webpack_require__(3965);
// EXTERNAL MODULE: ./src/history/stores/store.ts
var store = __webpack_require__(5050);
// EXTERNAL MODULE: ./src/history/stores/until-written.ts
var until_written = __webpack_require__(4305);
;// CONCATENATED MODULE: ./src/history/told.ts
// What each channel has been told, as docs/formats.md describes it. Every later release must read what this writes.








const FORMAT = 1;
/** Enough to tell a store's channels apart, and far too little to hold an address. */
const ID_BYTES = 4;
const time = iso/* datetime */.w$();
const entry = schemas/* looseObject */._H3({
    /** For `changed` and `failure`, the name is the kind of job. */
    topic: schemas/* object */.Ikc({
        kind: schemas/* enum */.k5n(["group", "subnet", "bastion", "runner", "owner", "overflow", "overdue", "changed", "failure"]),
        name: schemas/* string */.YjP(),
    }),
    /** `waiting` for `after` runs; `unsent` if its message may not have arrived. */
    state: schemas/* enum */.k5n(["waiting", "unsent", "told"]),
    /** The ids of its hosts in the series. */
    ids: schemas/* union */.KCZ([schemas/* literal */.euz(""), schemas/* string */.YjP().regex(ranges/* RANGES */.$M)]),
    since: time,
    /** When a host last joined it. */
    grown: time,
    /** The kinds of job that have found it. */
    found_by: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** While it waits: the runs that it has lasted. */
    runs: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
});
const told_document = schemas/* looseObject */._H3({ format: schemas/* literal */.euz(FORMAT), channels: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* array */.YOg(entry)) });
/** A slow hash, cut short, so that the store's readers cannot search for the address. */
async function channelId({ type, url, key, owner }) {
    const hash = await (0,external_node_util_.promisify)(external_node_crypto_.scrypt)(JSON.stringify([type, url, key, owner]), "rollcall", ID_BYTES);
    return hash.toString("hex");
}
function parse(content, path) {
    try {
        return content === undefined ? { format: FORMAT, channels: {} } : told_document.parse(JSON.parse(content));
    }
    catch {
        throw new store/* StoreError */.A(`\`${path}\` is damaged, or of a newer release, and is left as it is`, "Restore the file, or delete it. Without it, each channel is told of the open conditions again.");
    }
}
/** The open conditions of a scope, by channel id. */
async function readTold(store, scope) {
    const path = (0,layout/* toldPath */.TQ)(scope);
    return parse((await store.read(path)).content, path).channels;
}
/** Applies the changes to the file as it is now, so that those of another job are kept. */
async function writeTold(store, scope, changes, { summary, signal }) {
    const path = (0,layout/* toldPath */.TQ)(scope);
    await (0,until_written/* untilWritten */.a)(signal, async () => {
        const snapshot = await store.read(path);
        const told = parse(snapshot.content, path);
        for (const { channel, topic, entry } of changes) {
            const others = (told.channels[channel] ?? []).filter((other) => (0,outages/* keyOf */.TN)(other.topic) !== (0,outages/* keyOf */.TN)(topic));
            told.channels[channel] = entry ? [...others, entry] : others;
            if (!entry && others.length === 0)
                delete told.channels[channel];
        }
        return snapshot.replace({ content: `${JSON.stringify(told, null, 2)}\n`, summary });
    });
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/@actions/http-client/lib/index.js + 1 modules
var lib = __webpack_require__(4942);
;// CONCATENATED MODULE: ./src/outputs/notify/deliver.ts



const MOST_TRIES = 4;
const ANSWER_TIMEOUT_MS = 8000;
const FIRST_PAUSE_MS = 500;
/** A name that does not exist and a bad certificate are not among these. */
const PASSING_ERRORS = /^(ECONN(RESET|REFUSED|ABORTED)|ETIMEDOUT|EPIPE|EAI_AGAIN|E(HOST|NET)UNREACH)$/;
const CHECK_NETWORK = "Check that the service is up, and that this runner and its proxy may reach it.";
const NO_ANSWER = { why: "it did not answer in time", fix: CHECK_NETWORK, mayPass: true };
function failureOf(status, retryAfter = "") {
    if (status >= 200 && status < 300)
        return undefined;
    const why = `it answered ${status}`;
    if (status < 400)
        return {
            why: `${why}, and Rollcall follows no redirect`,
            fix: "Give the address that it redirects to.",
            mayPass: false,
        };
    if (status < 500 && status !== 408 && status !== 429)
        return { why, fix: "Check its address and its key, which may have been revoked.", mayPass: false };
    const retryAfterMs = /^\d+$/.test(retryAfter) ? 1000 * Number(retryAfter) : Date.parse(retryAfter) - Date.now();
    return { why, fix: "Check that the service is up, and within its rate limit.", mayPass: true, retryAfterMs };
}
async function send(address, body) {
    // This client finds the proxy by the same rules as the runner.
    const client = new lib/* HttpClient */.Qq("rollcall", [], { allowRedirects: false, socketTimeout: ANSWER_TIMEOUT_MS });
    try {
        const { username, password } = new URL(address);
        const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString("base64");
        const headers = username ? { authorization: `Basic ${login}` } : {};
        const { message } = await (body
            ? client.post(address, JSON.stringify(body), { ...headers, "content-type": "application/json; charset=utf-8" })
            : client.get(address, headers));
        message.destroy();
        return failureOf(message.statusCode ?? 0, message.headers["retry-after"]);
    }
    catch (error) {
        const { code } = error;
        return code
            ? { why: `the connection failed (${code})`, fix: CHECK_NETWORK, mayPass: PASSING_ERRORS.test(code) }
            : NO_ANSWER;
    }
}
/** POSTs the body as JSON, or with no body GETs the address. Tries again what may succeed, until the deadline. */
async function deliver(address, body, { at, signal }) {
    if (signal.aborted)
        return NO_ANSWER;
    const tooLate = (0,external_node_events_.once)(signal, "abort").then(() => NO_ANSWER);
    for (let tries = 1;; tries += 1) {
        const failure = await Promise.race([send(address, body), tooLate]);
        if (!failure?.mayPass || tries === MOST_TRIES)
            return failure;
        const pause = Math.max(failure.retryAfterMs || 0, FIRST_PAUSE_MS * 2 ** (tries - 1));
        if (Date.now() + pause >= at)
            return failure;
        await Promise.race([(0,promises_.setTimeout)(pause), tooLate]);
        if (signal.aborted)
            return failure;
    }
}

// EXTERNAL MODULE: ./src/outputs/headline.ts
var headline = __webpack_require__(7112);
// EXTERNAL MODULE: ./src/outputs/outage-text.ts
var outage_text = __webpack_require__(5891);
// EXTERNAL MODULE: ./src/outputs/why-failed.ts
var why_failed = __webpack_require__(2160);
;// CONCATENATED MODULE: ./src/outputs/notify/event.ts








const MOST_HOSTS = 10;
const MOST_OWNERS = 5;
const MOST_CAUSES = 3;
const LONGEST_NAME = 100;
const LONGEST_TEXT = 400;
/** The problems whose messages never quote a host, a file or Ansible. */
const OWN_WORDS = new Set(["history-stale", "cancelled", "too-few-hosts", "part-absent", "low-coverage"]);
const event_name = (text) => (0,words/* shortened */.vI)((0,headline/* oneLine */.TN)(text), LONGEST_NAME);
/** Follows "hosts": " of group edge". */
function placeOf({ kind, name: place }) {
    if (kind === "group")
        return ` of group ${event_name(place)}`;
    if (kind === "subnet")
        return ` in ${event_name(place)}`;
    if (kind === "bastion")
        return ` behind ${event_name(place)}`;
    return kind === "overflow" ? " in other segments" : "";
}
function storyOfOpen({ topic, members, finding, problems = [] }, report) {
    const hosts = `${(0,words/* count */.U9)(members.length, "host")}${placeOf(topic)}`;
    const are = members.length === 1 ? "is" : "are";
    if (topic.kind === "overdue")
        return {
            title: `${hosts} ${are} overdue`,
            cause: "No convergence within `max_unconverged`.",
            next: outage_text/* NEXT_FOR_OVERDUE */.VF,
        };
    if (topic.kind === "changed") {
        return {
            title: `${hosts} ${topic.name === "check" ? "would change" : "changed"}`,
            cause: "`on_change` objects to changes.",
            next: "Read in the run's summary which tasks these are, and find out why the hosts differ from the playbook.",
        };
    }
    const [problem] = problems;
    if (problem) {
        const why = (0,why_failed/* whyFailed */.K)({ ...report, problems });
        const isOwnWords = OWN_WORDS.has(problem.code);
        return {
            title: `The ${topic.name} job failed`,
            cause: isOwnWords ? problem.message : `${why} (\`${problem.code}\`).`,
            next: isOwnWords || problem.hosts.length > 0 ? problem.fix : "Open the run. Its summary has the error and the fix.",
        };
    }
    const causes = (0,outage_text/* causesOf */.cZ)(members).slice(0, MOST_CAUSES);
    const cause = [causes.map(({ what }) => what).join("; "), finding?.split(": ").at(-1)].filter(Boolean).join(": ");
    return { title: `${hosts} ${are} dark`, cause: `${cause}.`, next: causes[0]?.next };
}
function storyOfEnded({ condition: { topic }, entry }, { members }) {
    if (topic.kind === "failure")
        return { title: `The failure of the ${topic.name} job has ended` };
    if (topic.kind === "changed")
        return { title: `The ${topic.name} job no longer objects to changes` };
    const changes = (0,outages/* hostChangesOf */.Rq)({ topic: { ...topic, kind: topic.kind }, ids: entry.ids }, members);
    const cause = `${(0,outage_text/* changesText */.Tb)(changes, "another alert").text}.`;
    if (changes.moved === (0,ranges/* idsIn */.Sd)(entry.ids).size)
        return { title: "The hosts are now in another alert", cause, moved: true };
    if (topic.kind === "overdue")
        return { title: "Hosts are no longer overdue", cause };
    return { title: `The outage${placeOf(topic)} has ended`, cause };
}
/** Tells one piece of news in Rollcall's own words. It has names and counts, and nothing that a host said. */
function eventOf(news, { keyPrefix, situation, report }) {
    const { change, condition, entry, joined } = news;
    const { topic, members, owners } = condition;
    const { kind } = topic;
    const { title, cause, next, moved } = change === "ended" ? storyOfEnded(news, situation) : storyOfOpen(condition, report);
    const key = (0,external_node_crypto_.createHash)("sha256").update(JSON.stringify([keyPrefix, situation.scope, (0,outages/* keyOf */.TN)(topic)]));
    const text = (long) => long && (0,words/* shortened */.vI)((0,headline/* oneLine */.TN)(long), LONGEST_TEXT);
    const isSegment = kind === "group" || kind === "subnet" || kind === "bastion" || kind === "runner";
    return {
        change,
        key: `rollcall-${key.digest("hex").slice(0, 32)}`,
        kind: kind === "overdue" || kind === "changed" || kind === "failure" ? kind : "dark",
        scope: situation.scope,
        segment: isSegment ? { kind, name: topic.name } : undefined,
        title,
        cause: text(cause),
        since: entry.since,
        host_count: members.length,
        hosts: (0,collections/* unique */.Am)([...joined, ...members])
            .slice(0, MOST_HOSTS)
            .map(({ host }) => host.name),
        joined_count: joined.length || undefined,
        moved,
        owners: owners.slice(0, MOST_OWNERS),
        next: text(next),
    };
}

// EXTERNAL MODULE: ./src/outputs/history-text.ts
var history_text = __webpack_require__(9316);
;// CONCATENATED MODULE: ./src/outputs/notify/lines.ts
// The plain text that the formats for people are made of. Each format must keep it from being read as markup.



/** With these, a message fits a phone, and stays within Teams' 28 kB in any script. */
const MOST_EVENTS = 6;
const MOST_NAMES = 5;
const lines_LONGEST_NAME = 60;
const lines_name = (text) => (0,words/* shortened */.vI)((0,headline/* oneLine */.TN)(text), lines_LONGEST_NAME);
function headingOf({ change, title, joined_count = 0 }) {
    return change === "joined" ? `${title} (${(0,words/* number */.ai)(joined_count)} more than before)` : title;
}
function detailsOf(event) {
    const { change, cause, since, hosts, host_count, owners, next } = event;
    const shown = hosts.slice(0, MOST_NAMES).map(lines_name);
    const rest = host_count - shown.length;
    const details = [
        [change === "ended" ? "Now" : "Cause", cause],
        [change === "ended" ? "Began" : "Since", `${(0,history_text/* when */.z7)(since)} UTC`],
        ["Hosts", shown.join(", ") + (rest > 0 ? ` and ${(0,words/* number */.ai)(rest)} more` : "")],
        ["Owner", owners.map(lines_name).join(", ")],
        ["Next", next],
    ];
    return details.filter(([, text]) => text).map(([label, text]) => `${label}: ${text}`);
}
function chatOf({ source, scope, events }) {
    // To call a condition ended while its hosts are still dark would mislead. Their new condition is in the message.
    const told = events.some(({ moved }) => !moved) ? events.filter(({ moved }) => !moved) : events;
    const isEnd = ({ change }) => change === "ended";
    const ordered = told.toSorted((a, b) => Number(isEnd(a)) - Number(isEnd(b)));
    const [open, ended] = [told.filter((event) => !isEnd(event)).length, told.filter(isEnd).length];
    const counts = [open && (0,words/* count */.U9)(open, "alert"), ended && `${(0,words/* count */.U9)(ended, "alert")} ended`].filter(Boolean).join(", ");
    const title = `Rollcall: ${(0,words/* shortened */.vI)((0,headline/* oneLine */.TN)(source), 2 * lines_LONGEST_NAME)}`;
    return {
        title,
        preview: `${title}: ${counts}`,
        sections: ordered.slice(0, MOST_EVENTS).map((event) => ({
            heading: `${isEnd(event) ? "✅" : "🔴"} ${event.scope && event.scope !== scope ? `${lines_name(event.scope)}: ` : ""}${headingOf(event)}`,
            details: detailsOf(event),
        })),
        rest: told.length > MOST_EVENTS
            ? `And ${told.length - MOST_EVENTS} more. The run's summary has every host.`
            : undefined,
    };
}

;// CONCATENATED MODULE: ./src/outputs/notify/pagerduty.ts



const LONGEST_SUMMARY = 1024;
const LONGEST_SOURCE = 255;
/** The body for the Events API v2. A second trigger with the same key joins the open alert. */
function pagerDutyEvent({ source, scope, run }, event, routingKey) {
    const common = { routing_key: routingKey, dedup_key: event.key };
    if (event.change === "ended")
        return { ...common, event_action: "resolve" };
    const where = (0,words/* shortened */.vI)((0,headline/* oneLine */.TN)(event.scope === scope ? source : `${source} ${event.scope}`), LONGEST_SOURCE);
    const summary = [`${where}: ${headingOf(event)}`, event.cause].filter(Boolean).join(". ");
    return {
        ...common,
        event_action: "trigger",
        payload: {
            summary: (0,words/* shortened */.vI)(summary, LONGEST_SUMMARY),
            source: where,
            severity: "error",
            class: event.kind,
            custom_details: { details: detailsOf(event).join("\n") },
        },
        client: "Rollcall",
        client_url: run.url,
        links: run.url ? [{ href: run.url, text: "Open the run" }] : [],
    };
}

;// CONCATENATED MODULE: ./src/outputs/notify/slack.ts

function escaped(text) {
    return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
/** Slack makes no link, mention or emphasis of `plain_text`. */
function plain(text) {
    return { type: "plain_text", text, emoji: false };
}
/** The body for an incoming webhook. */
function slackMessage(notification) {
    const { title, preview, sections, rest } = chatOf(notification);
    const { url } = notification.run;
    const link = url && { type: "mrkdwn", text: `<${escaped(url).replaceAll("|", "%7C")}|Open the run>` };
    const texts = [
        ...sections.map(({ heading, details }) => plain([heading, ...details].join("\n"))),
        rest && plain(rest),
        link,
    ];
    return {
        text: escaped(preview),
        mrkdwn: false,
        unfurl_links: false,
        blocks: [
            { type: "header", text: plain(title) },
            ...texts.filter(Boolean).map((text) => ({ type: "section", text })),
        ],
    };
}

;// CONCATENATED MODULE: ./src/outputs/notify/teams.ts

/** A TextBlock is read as Markdown, and a TextRun is not. */
function line(text, style = {}, spacing = "none") {
    return { type: "RichTextBlock", spacing, inlines: [{ type: "TextRun", text, ...style }] };
}
/** The body for a Workflows webhook: one Adaptive Card. */
function teamsMessage(notification) {
    const { title, preview, sections, rest } = chatOf(notification);
    const { url } = notification.run;
    const card = {
        $schema: "http://adaptivecards.io/schemas/adaptive-card.json",
        type: "AdaptiveCard",
        version: "1.2",
        body: [
            line(title, { weight: "bolder", size: "medium" }),
            ...sections.flatMap(({ heading, details }) => [
                line(heading, { weight: "bolder" }, "medium"),
                ...details.map((detail) => line(detail)),
            ]),
            ...(rest ? [line(rest, {}, "medium")] : []),
        ],
        actions: url ? [{ type: "Action.OpenUrl", title: "Open the run", url }] : [],
    };
    return {
        type: "message",
        summary: preview,
        attachments: [{ contentType: "application/vnd.microsoft.card.adaptive", contentUrl: null, content: card }],
    };
}

;// CONCATENATED MODULE: ./src/outputs/notify/send.ts




/** Sends a notification in the channel's format. Gives the events that did not arrive, each with the reason. */
async function sendTo({ type, url, key = "" }, notification, deadline) {
    const { events } = notification;
    const requests = type === "pagerduty"
        ? events.map((event) => [[event], pagerDutyEvent(notification, event, key)])
        : [
            [
                events,
                type === "slack"
                    ? slackMessage(notification)
                    : type === "teams"
                        ? teamsMessage(notification)
                        : notification,
            ],
        ];
    const undelivered = new Map();
    let failure;
    for (const [carried, body] of requests) {
        // After a failure the rest wait for the next run, so that an old alert is never resolved before its successor is raised.
        failure ??= await deliver(url, body, deadline);
        if (failure)
            for (const event of carried)
                undelivered.set(event, failure);
    }
    return undelivered;
}

// EXTERNAL MODULE: ./src/sources/ansible/command/arguments.ts
var command_arguments = __webpack_require__(4675);
;// CONCATENATED MODULE: ./src/job/situations.ts


/** From the settings, so that a job which was refused is of the same kind as one that ran. */
function kindOf({ mode, settings }) {
    if (settings.catch_up)
        return "catch-up";
    return mode === "run" && (0,command_arguments/* asksForCheck */.Wd)(settings) ? "check" : mode;
}
function common(job, report) {
    const redacted = (rule) => ({
        ...rule,
        owner: rule.owner && job.frontEnd.secrets.redactWritten(rule.owner),
    });
    const policy = {
        ...job.policy,
        groups: job.policy.groups.map(redacted),
        waivers: job.policy.waivers.map(redacted),
    };
    return {
        job: kindOf(job),
        runId: job.frontEnd.secrets.redactWritten(job.history?.plan.runId ?? ""),
        time: new Date().toISOString(),
        policy,
        tried: job.mode === "trend" ? [] : report.hosts,
    };
}
/** With no history, the hosts of this job are all that is known. */
function situationAlone(job, report) {
    const members = report.hosts.filter(model_status/* isTargeted */.N2).map((host, id) => {
        const past = { dark_since: null, last_reached: null, last_converged: null, flapping: false };
        return { id, host: { ...past, ...host, streak: Number((0,model_status/* isGap */.NH)(host)) }, isOnlyProbed: false, playStreak: 0 };
    });
    return { ...common(job, report), scope: job.settings.scope, members, problems: report.problems };
}
/** One for the job's scope. A trend of every scope has one for each, and one for what belongs to none. */
function situationsInHistory(job, { report, decision, evidence }) {
    const base = common(job, report);
    const { scope } = job.settings;
    if (scope !== undefined)
        return [{ ...base, scope, members: decision.view?.members ?? [], problems: report.problems }];
    const { scopes = [] } = evidence;
    const ofScopes = scopes.flatMap(({ problems }) => problems);
    const others = report.problems.filter(({ message }) => !ofScopes.some((known) => message.endsWith(known.message)));
    return [
        ...scopes.map(({ history, members, problems }) => ({ ...base, scope: history.scope, members, problems })),
        { ...base, members: [], problems: others },
    ];
}

;// CONCATENATED MODULE: ./src/job/notify.ts









/** Together, these keep dead channels from adding more than 30 s to a job. */
const MESSAGES_MS = 19_000;
const PINGS_MS = 9000;
function deadlineIn(milliseconds, cutOff) {
    const late = new AbortController();
    setTimeout(() => late.abort(), milliseconds).unref();
    const signal = AbortSignal.any([late.signal, cutOff]);
    // Every request listens.
    (0,external_node_events_.setMaxListeners)(0, signal);
    return { at: Date.now() + milliseconds, signal };
}
function notDelivered({ label }, { why, fix }, willRepeat) {
    const message = `In \`notify\`, ${label} could not be told: ${why}.`;
    return (0,model_problem/* failure */.V2)("not-delivered", message, `${fix}${willRepeat ? " The next run sends it again." : ""}`);
}
/** Sends a channel the news among its steps. Gives the steps whose news did not arrive. */
async function tell(job, report, channel, steps, deadline) {
    const { secrets } = job.frontEnd;
    const { names, runId, runUrl, repository } = job.workflow;
    const { scope, mode, verdict } = report;
    const source = secrets.redactWritten([repository, ...(scope === undefined ? names : [scope])].filter(Boolean).join(" / "));
    const events = new Map(steps.flatMap((step) => {
        const { news, situation } = step;
        const keyPrefix = JSON.stringify([repository, situation.scope ?? names, channel.owner]);
        return news ? [[eventOf(news, { keyPrefix, situation, report }), step]] : [];
    }));
    if (events.size === 0)
        return new Map();
    const run = { id: job.settings.run_id ?? runId, url: runUrl };
    const time = new Date().toISOString();
    const notification = {
        schema: 1,
        source: source || mode,
        scope,
        mode,
        verdict,
        time,
        run,
        events: [...events.keys()],
    };
    const undelivered = await sendTo(channel, notification, deadline);
    return new Map([...undelivered].map(([event, why]) => [events.get(event), why]));
}
/** Unset where the job must tell as if it had no history. */
async function readKnown(job, draft, history) {
    const hasFailed = draft.report.problems.some(({ code }) => code === "history-unusable");
    // In a trend of every scope, one scope that cannot be read leaves the others usable.
    if (history.plan.scope === undefined ? !history.atStart : hasFailed)
        return undefined;
    const known = [];
    try {
        for (const situation of situationsInHistory(job, draft))
            known.push({ situation, told: await readTold(history.files, situation.scope) });
        return known;
    }
    catch (error) {
        draft.addProblems([history.unusable("read", error)]);
        return undefined;
    }
}
async function notify_store(history, changes) {
    const summary = history.commitMessage("Note the messages of", "The channels of `notify` have been told.");
    try {
        for (const [scope, own] of (0,collections/* indexBy */.wQ)(changes, ({ scope }) => [scope]))
            await writeTold(history.files, scope, own, { summary, signal: history.signal });
        return [];
    }
    catch (error) {
        return [history.unusable("written", error)];
    }
}
async function publishMessages(job, draft, list, cutOff) {
    const { history } = job;
    const known = history && (await readKnown(job, draft, history));
    const { report } = draft;
    if (!known && report.verdict === "pass")
        return {};
    const deadline = deadlineIn(MESSAGES_MS, cutOff);
    const problems = [];
    const changes = await Promise.all(list.map(async (channel) => {
        const id = known ? await channelId(channel) : "";
        const audience = {
            owner: channel.owner && job.frontEnd.secrets.redactWritten(channel.owner),
            after: known ? channel.after : 1,
        };
        const steps = (known ?? [{ situation: situationAlone(job, report), told: {} }]).flatMap(({ situation, told }) => stepsFor(situation, told[id] ?? [], audience).map((step) => ({ ...step, situation })));
        const undelivered = await tell(job, report, channel, steps, deadline);
        const [why] = undelivered.values();
        if (why)
            problems.push(notDelivered(channel, why, known !== undefined));
        return steps.map((step) => {
            const entry = undelivered.has(step) ? step.ifUndelivered : step.after;
            return { scope: step.situation.scope, channel: id, topic: step.topic, entry };
        });
    }));
    return { problems: [...problems, ...(history && known ? await notify_store(history, changes.flat()) : [])] };
}
async function publishPings({ verdict }, list, cutOff) {
    const deadline = deadlineIn(PINGS_MS, cutOff);
    const problems = await Promise.all(list.map(async (channel) => {
        const address = verdict === "pass" ? channel.url : channel.fail_url;
        const why = address === undefined ? undefined : await deliver(address, undefined, deadline);
        return why ? [notDelivered(channel, why, false)] : [];
    }));
    return { problems: problems.flat() };
}
/** Each of these tells its channels at the same time. A message that is lost fails the job, so pings come after messages. */
function notifications(job, draft, { list, cutOff }) {
    const pings = list.filter(({ type }) => type === "ping");
    const others = list.filter(({ type }) => type !== "ping");
    const outputs = [
        [others, () => publishMessages(job, draft, others, cutOff.messages)],
        [pings, (report) => publishPings(report, pings, cutOff.pings)],
    ];
    return outputs.filter(([channels]) => channels.length > 0).map(([, publish]) => ({ isReplaceable: false, publish }));
}


/***/ }),

/***/ 5891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tb: () => (/* binding */ changesText),
/* harmony export */   VF: () => (/* binding */ NEXT_FOR_OVERDUE),
/* harmony export */   cZ: () => (/* binding */ causesOf)
/* harmony export */ });
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5289);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
// The words for an outage that issues and notifications share. They are plain text, with backticks for code.



const WITHOUT_CAUSE = {
    missing: { happened: "went missing", fix: "Restore the hosts, or stop expecting them." },
    untouched: {
        happened: "had no connection from the run",
        fix: "Read in the run's summary why nothing connected to them.",
    },
};
const NEXT_FOR_OVERDUE = "Run the playbook on these hosts, and check that a play gives them work.";
/** For each cause, commonest first: "3 hosts refused the connection (`refused`)", and what to do. */
function causesOf(members) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupsOf */ .c1)(members, ({ host }) => host.cause ?? host.status)
        .sort((a, b) => b.length - a.length)
        .map((alike) => {
        const { cause, status } = alike[0].host;
        const { happened, fix } = cause ? _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[cause] : (WITHOUT_CAUSE[status] ?? _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE.unknown);
        return { what: `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(alike.length, "host")} ${happened} (\`${cause ?? status}\`)`, next: fix };
    });
}
/** What became of the hosts of an outage that is over. `movedTo` is where those that are no better are now listed. */
function changesText(changes, movedTo) {
    const { recovered, converged, extended, waived, moved, gone } = changes;
    const kinds = [
        [recovered, "reached again"],
        [converged, "converged"],
        [extended, "within the deadline again"],
        [waived, "waived"],
        [gone, "no longer among the hosts of this scope"],
        [moved, `still dark or overdue, and now in ${movedTo}`],
    ];
    const told = kinds.filter(([amount]) => amount > 0).map(([amount, change]) => `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(amount, "host")} ${change}`);
    return {
        isRecovery: recovered + converged > 0 && told.length === 1,
        text: told.join("; ") || "none of its hosts is dark",
    };
}


/***/ })

};
