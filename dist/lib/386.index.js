export const id = 386;
export const ids = [386];
export const modules = {

/***/ 3116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ rateLimitSeconds),
/* harmony export */   Ro: () => (/* binding */ hasStatus),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   cp: () => (/* binding */ isUncertain),
/* harmony export */   y_: () => (/* binding */ GitHubError)
/* harmony export */ });
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6768);

/** A call that failed for good, with what to do about it. */
class GitHubError extends Error {
    /** None where no answer came. */
    status;
    fix;
    constructor(message, fix, status) {
        super(message);
        this.status = status;
        this.fix = fix;
    }
}
function hasStatus(error, ...statuses) {
    return error instanceof GitHubError && statuses.includes(error.status ?? 0);
}
/** The call may or may not have taken effect, and may work the next time. */
function isUncertain(error) {
    return error instanceof GitHubError && (error.status === undefined || error.status >= 500);
}
/** Octokit's errors carry GitHub's answer, where there was one. */
function answerOf(error) {
    return error.response;
}
/** How long GitHub asks a client to keep away, if this error is a rate limit. `earlier` counts those just before it. */
function rateLimitSeconds(error, earlier) {
    const answer = answerOf(error);
    if (!answer || (answer.status !== 403 && answer.status !== 429))
        return undefined;
    const { headers } = answer;
    const asked = Number(headers["retry-after"]);
    if (asked >= 0)
        return Math.max(1, asked);
    // By GitHub's clock, since the runner's may differ.
    const untilReset = Number(headers["x-ratelimit-reset"]) - (Date.parse(headers.date ?? "") || Date.now()) / 1000;
    if (headers["x-ratelimit-remaining"] === "0" && !Number.isNaN(untilReset))
        return Math.max(1, untilReset);
    return answer.status === 429 || /rate limit|abuse/i.test((0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)) ? 60 * 2 ** earlier : undefined;
}
function explain(error, permission, repository, apiUrl) {
    const status = answerOf(error)?.status;
    const said = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/ - https?:\/\/\S+$/, "");
    if (status === undefined) {
        const fix = "Check GITHUB_API_URL, and this runner's network and proxy.";
        return new GitHubError(`${apiUrl} gave no usable answer (${said})`, fix);
    }
    const grant = `Grant \`${permission}\` under the job's \`permissions\`, or give a \`token\` that has it on ${repository}.`;
    const fixes = {
        401: "Give a `token` that is valid. A job's own expires after 24 hours.",
        403: grant,
        404: `GitHub answers so where a token has no access. ${grant}`,
        410: `Turn issues on in the settings of ${repository}.`,
    };
    const otherwise = status >= 500 ? "Run it again when GitHub has recovered." : "Fix what GitHub names.";
    return new GitHubError(`GitHub answered ${status} (${said})`, fixes[status] ?? otherwise, status);
}


/***/ }),

/***/ 1386:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Memory: () => (/* binding */ Memory),
  openMemory: () => (/* binding */ openMemory)
});

// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(3116);
// EXTERNAL MODULE: ./src/model/problem.ts
var model_problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
;// CONCATENATED MODULE: ./src/history/freshness.ts


/** Clocks differ a little. Beyond this, a time in the future would keep `max_age` from ever tripping. */
const MOST_SKEW_SECONDS = 300;
/** Schedules stop silently, and a scope that nobody writes to must not look healthy. */
function freshnessProblems({ scope, attempts }, otherScopes, maxAge, now) {
    const newest = attempts.at(-1);
    if (!newest) {
        const others = otherScopes.length > 0 ? ` The store has: ${(0,words/* listed */.KE)(otherScopes)}.` : "";
        return [
            (0,model_problem/* failure */.V2)("history-stale", `The scope \`${scope}\` has no run.${(0,words/* didYouMean */.au)(scope, otherScopes) || others}`, "Give the same store and `scope` as the job that records the runs, and check that it has run."),
        ];
    }
    if (maxAge === undefined)
        return [];
    const age = (now.getTime() - Date.parse(newest.time)) / 1000;
    const subject = `The newest run of \`${scope}\` (${newest.id}, at ${newest.time})`;
    if (age < -MOST_SKEW_SECONDS) {
        const message = `${subject} lies in the future, so its age is not known.`;
        return [(0,model_problem/* failure */.V2)("history-stale", message, "Correct the clock of this runner, or of the one that recorded it.")];
    }
    if (age <= maxAge)
        return [];
    return [
        (0,model_problem/* failure */.V2)("history-stale", `${subject} is ${(0,words/* duration */.p0)(age)} old, and \`max_age\` is ${(0,words/* duration */.p0)(maxAge)}.`, "Check that its schedule is still enabled, and that the job gets as far as its hosts. If the pause is deliberate, raise `max_age`."),
    ];
}

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(8203);
// EXTERNAL MODULE: ./src/verdict/judge.ts + 1 modules
var judge = __webpack_require__(2645);
;// CONCATENATED MODULE: ./src/model/ranges.ts
/** A set of host ids, such as "0-11,52,60-76". A fleet fails in blocks, so this stays short. */
const RANGES = /^\d{1,9}(-\d{1,9})?(,\d{1,9}(-\d{1,9})?)*$/;
function toRanges(ids) {
    const spans = [];
    for (const id of Uint32Array.from(ids).sort()) {
        const open = spans.at(-1);
        if (open && id <= open[1] + 1)
            open[1] = id;
        else
            spans.push([id, id]);
    }
    return spans.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(",");
}
const [COMMA, DASH, ZERO] = [44, 45, 48];
/** Reads character by character, since a store can hold a million spans and splitting allocates for each. */
function eachSpan(ranges, visit) {
    if (ranges === "")
        return;
    let first;
    let number = 0;
    for (let at = 0; at <= ranges.length; at += 1) {
        const char = at < ranges.length ? ranges.charCodeAt(at) : COMMA;
        if (char === COMMA)
            visit(first ?? number, number);
        if (char === COMMA || char === DASH) {
            first = char === DASH ? number : undefined;
            number = 0;
        }
        else
            number = 10 * number + char - ZERO;
    }
}
function spansOf(ranges) {
    const spans = [];
    eachSpan(ranges, (first, last) => spans.push([first, last]));
    return spans;
}
function eachId(ranges, visit) {
    eachSpan(ranges, (first, last) => {
        if (last < first)
            throw new Error(`the range ${first}-${last} runs backwards`);
        for (let id = first; id <= last; id += 1)
            visit(id);
    });
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(4377);
;// CONCATENATED MODULE: ./src/history/format.ts
// The stored form of a scope, as docs/history.md describes it. Every later release must read what this writes.




const FORMAT = 1;
const amount = schemas/* int */.Whr().nonnegative();
/** Always in UTC and with milliseconds, so that times compare as text. */
const time = iso/* datetime */.w$({ precision: 3 });
const outcome = schemas/* string */.YjP().regex(new RegExp(`^(${model_status/* STATUSES */.f.join("|")})(/[a-z-]+)?$`));
const run = { id: schemas/* string */.YjP().min(1), time, verdict: schemas/* enum */.k5n(["pass", "fail"]), url: schemas/* string */.YjP().optional() };
// The objects are loose, so that a field which a later release adds survives a write by this one.
const hostEntry = schemas/* looseObject */._H3({
    id: amount.max(999_999_999),
    name: schemas/* string */.YjP(),
    groups: schemas/* array */.YOg(schemas/* string */.YjP()),
    subnet: schemas/* string */.YjP().optional(),
    via: schemas/* string */.YjP().optional(),
    inventory: schemas/* enum */.k5n(["present", "left", "missing", "retired"]).optional(),
    left: schemas/* looseObject */._H3({ run: schemas/* string */.YjP(), time }).optional(),
    before: schemas/* looseObject */._H3({
        outcome,
        streak: amount,
        dark_since: time.nullable(),
        last_reached: time.nullable(),
        last_converged: time.nullable(),
    })
        .optional(),
});
const attempt = schemas/* looseObject */._H3({
    ...run,
    mode: schemas/* string */.YjP(),
    check_mode: schemas/* boolean */.zMY().optional(),
    inventory: amount.optional(),
    hosts: schemas/* record */.g1P(outcome, schemas/* string */.YjP().regex(RANGES)),
});
const totals = schemas/* looseObject */._H3({
    ...run,
    inventory: amount.optional(),
    targeted: amount,
    reached: amount,
    newly_dark: amount,
    still_dark: amount,
    recovered: amount,
});
const series = schemas/* looseObject */._H3({
    format: schemas/* literal */.euz(FORMAT),
    scope: schemas/* string */.YjP(),
    roster: schemas/* looseObject */._H3({ accepted: time, peak: amount, spent: schemas/* array */.YOg(schemas/* looseObject */._H3({ count: amount, by: schemas/* string */.YjP() })) })
        .optional(),
    archived_runs: amount,
    hosts: schemas/* array */.YOg(hostEntry),
    earlier: schemas/* array */.YOg(totals),
    attempts: schemas/* array */.YOg(attempt).min(1),
});
/** It was in the inventory, and no run is expected to reach it any more. */
function isGone({ inventory }) {
    return inventory === "left" || inventory === "retired";
}
function emptySeries(scope) {
    return { format: FORMAT, scope, roster: undefined, archived_runs: 0, hosts: [], earlier: [], attempts: [] };
}
/** JSON with one host or run a line, for people to read and for git to store as small deltas. */
function formatDocument(document) {
    const fields = Object.entries(document)
        .filter(([, value]) => value !== undefined)
        .map(([key, value]) => {
        const lines = Array.isArray(value) ? value.map((item) => `    ${JSON.stringify(item)}`) : [];
        return `  ${JSON.stringify(key)}: ${lines.length > 0 ? `[\n${lines.join(",\n")}\n  ]` : JSON.stringify(value)}`;
    });
    return `{\n${fields.join(",\n")}\n}\n`;
}
function checkIds({ hosts, attempts }) {
    const lastAttempt = new Map(hosts.map(({ id }) => [id, -1]));
    if (lastAttempt.size < hosts.length || new Set(hosts.map(({ name }) => name)).size < hosts.length)
        throw new Error("two hosts share an id or a name");
    for (const [index, { id: runId, hosts: outcomes }] of attempts.entries()) {
        for (const ranges of Object.values(outcomes)) {
            eachId(ranges, (id) => {
                const last = lastAttempt.get(id);
                if (last === undefined)
                    throw new Error(`run ${runId} names the host id ${id}, which is not listed`);
                if (last === index)
                    throw new Error(`run ${runId} names the host id ${id} twice`);
                lastAttempt.set(id, index);
            });
        }
    }
}
function parseSeries(text) {
    try {
        const document = JSON.parse(text.replace(/^\ufeff/, ""));
        if (typeof document?.format === "number" && document.format > FORMAT)
            return { newerFormat: document.format };
        const { data, error } = series.safeParse(document);
        if (!data)
            return { damage: `at \`${error.issues[0]?.path.join(".") || "the top"}\`: ${error.issues[0]?.message}` };
        checkIds(data);
        return { series: data };
    }
    catch (error) {
        return { damage: text.trim() === "" ? "it is empty" : (0,words/* messageOf */.bD)(error) };
    }
}

// EXTERNAL MODULE: ./src/history/stored-status.ts
var stored_status = __webpack_require__(9196);
;// CONCATENATED MODULE: ./src/history/run-verdict.ts



function idsOf({ hosts }, isWanted) {
    const ids = [];
    for (const [text, ranges] of Object.entries(hosts)) {
        if (isWanted((0,stored_status/* parseStatus */.i$)(text)))
            eachId(ranges, (id) => ids.push(id));
    }
    return ids;
}
/** The hosts that a failed attempt failed on; all of them, where no host shows why. */
function suspectsOf(attempt) {
    const troubled = idsOf(attempt, (outcome) => (0,model_status/* isTargeted */.N2)(outcome) && !(0,model_status/* isHealthy */.Wr)(outcome));
    return troubled.length > 0 ? troubled : idsOf(attempt, model_status/* isTargeted */.N2);
}
/**
 * The attempts of a run may be the legs of a matrix as well as retries. So a failure stands until its hosts have been
 * tried again or are `gone`, and neither a probe nor check mode makes good a real playbook's.
 */
function verdictOf(attempts, gone) {
    if (attempts.every(({ verdict }) => verdict === "pass"))
        return "pass";
    if (attempts.at(-1)?.verdict === "fail")
        return "fail";
    const [tried, played] = [new Set(), new Set()];
    for (const attempt of attempts.toReversed()) {
        const isRehearsal = attempt.mode === "preflight" || attempt.check_mode;
        const since = isRehearsal ? tried : played;
        if (attempt.verdict === "fail" && suspectsOf(attempt).some((id) => !since.has(id) && !gone.has(id)))
            return "fail";
        for (const id of idsOf(attempt, () => true)) {
            tried.add(id);
            if (!isRehearsal)
                played.add(id);
        }
    }
    return "pass";
}

;// CONCATENATED MODULE: ./src/history/replay.ts






/** Reached, missed, reached and missed again is three turns. One outage and its recovery is only two. */
const FLAPPING = { turns: 3, within: 10 };
const CHANGES = ["newly_dark", "still_dark", "recovered"];
function startState(entry, position) {
    const { before } = entry;
    return {
        entry,
        position,
        outcome: before && (0,stored_status/* parseStatus */.i$)(before.outcome),
        streak: before?.streak ?? 0,
        darkSince: before?.dark_since ?? null,
        lastReached: before?.last_reached ?? null,
        lastConverged: before?.last_converged ?? null,
        attempt: undefined,
        run: undefined,
        priorStreak: 0,
        priorDarkSince: null,
        isRepeat: false,
        isOnlyProbed: false,
    };
}
function later(known, time) {
    return known !== null && known > time ? known : time;
}
function advance(state, run, attempt, outcome) {
    const { position } = state;
    state.isOnlyProbed =
        attempt.mode === "preflight" &&
            (0,model_status/* isReached */.xg)(outcome) &&
            (state.streak > 0 ? (state.attempt ?? attempt).mode !== "preflight" : state.isOnlyProbed && state.run === run);
    if (state.run !== run) {
        state.priorStreak = state.streak;
        state.priorDarkSince = state.darkSince;
        state.isRepeat = run.isArchived || run.letters[position] !== 0;
    }
    const wasDark = state.priorStreak > 0;
    let change;
    if ((0,model_status/* isReached */.xg)(outcome) || !(0,model_status/* isTargeted */.N2)(outcome)) {
        state.streak = 0;
        state.darkSince = null;
        if ((0,model_status/* isReached */.xg)(outcome)) {
            state.lastReached = later(state.lastReached, attempt.time);
            if (wasDark)
                change = "recovered";
        }
        if (outcome.status === "ok" && !attempt.check_mode)
            state.lastConverged = later(state.lastConverged, attempt.time);
    }
    else {
        state.streak = state.isRepeat ? Math.max(1, state.priorStreak) : state.priorStreak + 1;
        state.darkSince = state.priorDarkSince ?? state.darkSince ?? attempt.time;
        change = wasDark ? "still_dark" : "newly_dark";
    }
    state.outcome = outcome;
    state.attempt = attempt;
    state.run = run;
    run.letters[position] = stored_status/* LETTERS */.mt[outcome.status].charCodeAt(0);
    run.changes[position] = change ? CHANGES.indexOf(change) + 1 : 0;
}
/** The store holds only what each attempt saw. Streaks, dates and changes are all worked out here. */
function replay({ hosts, earlier, attempts }) {
    const states = hosts.map(startState);
    const byId = new Map(states.map((state) => [state.entry.id, state]));
    const archived = new Set(earlier.map(({ id }) => id));
    const runs = new Map();
    for (const attempt of attempts) {
        const run = (0,collections/* ensure */.D8)(runs, attempt.id, () => ({
            first: attempt,
            last: attempt,
            attempts: [],
            letters: new Uint8Array(hosts.length),
            changes: new Uint8Array(hosts.length),
            isArchived: archived.has(attempt.id),
        }));
        run.last = attempt;
        run.attempts.push(attempt);
        for (const [text, ranges] of Object.entries(attempt.hosts)) {
            const outcome = (0,stored_status/* parseStatus */.i$)(text);
            eachId(ranges, (id) => advance(byId.get(id), run, attempt, outcome));
        }
    }
    return { states, runs: [...runs.values()] };
}
function changeOf({ position }, run) {
    return CHANGES[(run.changes[position] ?? 0) - 1];
}
function timelineOf({ position }, runs) {
    return String.fromCharCode(...runs.map(({ letters }) => letters[position] || stored_status/* NOT_TARGETED */.bm.charCodeAt(0)));
}
function isFlapping(timeline) {
    const misses = [...timeline.replaceAll(stored_status/* NOT_TARGETED */.bm, "").slice(-FLAPPING.within)].map(stored_status/* isMiss */.Je);
    return misses.filter((miss, index) => index > 0 && miss !== misses[index - 1]).length >= FLAPPING.turns;
}
function histogram(bytes) {
    const counts = new Uint32Array(256);
    for (const byte of bytes)
        counts[byte] = (counts[byte] ?? 0) + 1;
    return (value) => counts[value] ?? 0;
}
function totalsOf({ first, last, attempts, letters, changes }, gone) {
    const [withLetter, withChange] = [histogram(letters), histogram(changes)];
    const sum = (some) => some.reduce((total, letter) => total + withLetter(letter.charCodeAt(0)), 0);
    const targeted = Object.values(stored_status/* LETTERS */.mt).filter((letter) => letter !== stored_status/* NOT_TARGETED */.bm);
    const hostsThat = (change) => withChange(CHANGES.indexOf(change) + 1);
    return {
        id: first.id,
        time: first.time,
        verdict: verdictOf(attempts, gone),
        url: last.url,
        inventory: last.inventory,
        targeted: sum(targeted),
        reached: sum(targeted.filter((letter) => !(0,stored_status/* isMiss */.Je)(letter))),
        newly_dark: hostsThat("newly_dark"),
        still_dark: hostsThat("still_dark"),
        recovered: hostsThat("recovered"),
    };
}
/** The totals of every run that the series still knows, oldest first. */
function allTotals({ earlier, hosts }, runs) {
    const replayed = new Set(runs.map(({ first }) => first.id));
    const gone = new Set(hosts.filter(isGone).map(({ id }) => id));
    return [...earlier.filter(({ id }) => !replayed.has(id)), ...runs.map((run) => totalsOf(run, gone))];
}
function countRuns({ archived_runs }, runs) {
    return archived_runs + runs.filter((run) => !run.isArchived).length;
}

;// CONCATENATED MODULE: ./src/history/append.ts





/** The live file keeps from one to two batches of attempts, which bounds what a run reads and writes. */
const BATCH = 100;
/** GitHub allows a re-run for 30 days. This many totals recognise one on a half-hourly schedule. */
const MOST_EARLIER = 2000;
/** The host table, by name, growing as new names are asked for. */
class HostTable {
    #entries;
    #nextId;
    constructor(entries) {
        this.#entries = new Map(entries.map((entry) => [entry.name, { ...entry }]));
        this.#nextId = entries.reduce((most, { id }) => Math.max(most, id + 1), 0);
    }
    /** The table's own copy, to be changed in place. */
    entry(name) {
        const entry = this.#entries.get(name) ?? { id: this.#nextId++, name, groups: [] };
        this.#entries.set(name, entry);
        return entry;
    }
    get entries() {
        return [...this.#entries.values()];
    }
}
/** Adds an attempt. No earlier one is changed, not even by a re-run. */
function append(series, head, recorded) {
    const table = new HostTable(series.hosts);
    // Two names are one where a secret has been taken out of both.
    const byEntry = new Map();
    for (const host of recorded) {
        const entry = table.entry(host.name);
        byEntry.set(entry, (0,model_status/* worse */.JJ)(byEntry.get(entry) ?? host, host));
    }
    for (const [entry, { groups, subnet, via, cause }] of byEntry) {
        if (entry.inventory !== "present" && groups.length > 0)
            entry.groups = groups;
        entry.subnet = subnet ?? entry.subnet;
        entry.via = via ?? (cause === "jump-host" ? entry.via : undefined);
    }
    const outcomes = [...(0,collections/* indexBy */.wQ)(byEntry, ([, host]) => [(0,stored_status/* storedText */.VS)(host)])];
    const hosts = Object.fromEntries(outcomes.map(([text, pairs]) => [text, toRanges(pairs.map(([{ id }]) => id))]));
    return { ...series, hosts: table.entries, attempts: [...series.attempts, { ...head, hosts }] };
}
function idsIn(attempts) {
    const ids = new Set();
    for (const ranges of attempts.flatMap(({ hosts }) => Object.values(hosts)))
        eachId(ranges, (id) => ids.add(id));
    return ids;
}
/** Moves past the batch to keep the attempts of one run together, as far as that leaves half a batch. */
function cutOf(attempts) {
    const ids = new Set(attempts.slice(0, BATCH).map(({ id }) => id));
    return attempts.slice(0, 1.5 * BATCH).findLastIndex(({ id }) => ids.has(id)) + 1;
}
/** Once the live file is full, moves its older half to an archive, and keeps where that left each host. */
function rotate(series) {
    if (series.attempts.length < 2 * BATCH)
        return { series };
    const cut = cutOf(series.attempts);
    const [old, kept] = [series.attempts.slice(0, cut), series.attempts.slice(cut)];
    const { states, runs } = replay({ ...series, attempts: old });
    const [inOld, inKept] = [idsIn(old), idsIn(kept)];
    const hosts = states
        .filter(({ entry }) => inKept.has(entry.id) || (entry.inventory ?? "retired") !== "retired")
        .map(({ entry, outcome, streak, darkSince, lastReached, lastConverged }) => ({
        ...entry,
        before: outcome && {
            ...entry.before,
            outcome: (0,stored_status/* storedText */.VS)(outcome),
            streak,
            dark_since: darkSince,
            last_reached: lastReached,
            last_converged: lastConverged,
        },
    }));
    return {
        series: {
            ...series,
            archived_runs: countRuns(series, runs),
            hosts,
            earlier: allTotals(series, runs).slice(-MOST_EARLIER),
            attempts: kept,
        },
        archive: {
            format: series.format,
            scope: series.scope,
            hosts: series.hosts.filter(({ id }) => inOld.has(id)).map(({ id, name, groups }) => ({ id, name, groups })),
            attempts: old,
        },
    };
}

// EXTERNAL MODULE: ./src/model/evidence.ts
var evidence = __webpack_require__(6860);
// EXTERNAL MODULE: ./src/model/policy.ts
var model_policy = __webpack_require__(979);
;// CONCATENATED MODULE: ./src/history/shrink.ts





function isEphemeral(entry, policy) {
    return policy.groups.some((group) => group.ephemeral && (0,model_policy/* isInGroup */.Px)(entry, group));
}
/** Gone from the inventory, and not yet accepted as gone. */
function hasLeft({ inventory }) {
    return inventory === "left" || inventory === "missing";
}
/** Ephemeral hosts would dilute the share that has left, and make the count to accept a moving target. */
function sizeOf(hosts, policy) {
    return hosts.filter((entry) => entry.inventory === "present" && !isEphemeral(entry, policy)).length;
}
function retire(entry) {
    entry.inventory = "retired";
    entry.left = undefined;
}
/**
 * An `accept_shrink` works once. It is held as spent for each job that goes on giving it, and is freed when that job
 * runs without it, so that the same count can be accepted again on purpose.
 */
function spend(spent, { acceptShrink, source }, isAccepted) {
    const others = spent.filter(({ by }) => by !== source);
    const isSpent = isAccepted || spent.some(({ count }) => count === acceptShrink);
    return acceptShrink !== undefined && isSpent ? [...others, { count: acceptShrink, by: source }] : others;
}
function refusalOf({ acceptShrink }, size, isSpent) {
    if (acceptShrink === undefined)
        return "";
    if (acceptShrink !== size || !isSpent)
        return ` \`accept_shrink: ${acceptShrink}\` is not the inventory's host count, so it accepts nothing.`;
    return ` \`accept_shrink: ${acceptShrink}\` has accepted an earlier roster, and accepts no other until this job has run once without it.`;
}
/** Sets the whole inventory against the hosts that it has had since the roster was last accepted. */
function checkRoster(series, inventory, policy, check) {
    const table = new HostTable(series.hosts);
    for (const [name, groups] of inventory)
        Object.assign(table.entry(name), { groups, inventory: "present", left: undefined });
    const hosts = table.entries;
    for (const entry of hosts) {
        if (entry.inventory === "present" && !inventory.has(entry.name))
            Object.assign(entry, { inventory: "left", left: { run: check.runId, time: check.time } });
        if (hasLeft(entry) && isEphemeral(entry, policy))
            retire(entry);
    }
    const gone = hosts.filter(hasLeft);
    const size = sizeOf(hosts, policy);
    const before = series.roster ?? { accepted: check.time, peak: size, spent: [] };
    const isSpent = before.spent.some(({ count, by }) => count === check.acceptShrink && by === check.source);
    const isAccepted = !isSpent && (check.acceptShrink === size || check.acceptShrink === inventory.size);
    const spent = spend(before.spent, check, isAccepted);
    if (isAccepted) {
        gone.forEach(retire);
        return {
            series: { ...series, hosts, roster: { ...before, accepted: check.time, peak: size, spent } },
            problems: [],
        };
    }
    // The peak falls only where a group has since been declared ephemeral.
    const peak = Math.min(Math.max(before.peak, size), size + gone.length);
    const most = policy.max_shrink ?? model_policy/* DEFAULT_MAX_SHRINK */.JQ;
    const isTripped = 100 * gone.length > most * peak || gone.some((entry) => entry.inventory === "missing");
    if (isTripped)
        for (const entry of gone)
            entry.inventory = "missing";
    const checked = { ...series, hosts, roster: { ...before, peak, spent } };
    const named = (0,words/* namesOf */.eZ)(isTripped ? gone : gone.filter(({ left }) => left?.run === check.runId));
    if (named.length === 0)
        return { series: checked, problems: [] };
    const subject = `${(0,words/* count */.U9)(named.length, "host")} (${(0,words/* listed */.KE)(named)}) ${named.length === 1 ? "has" : "have"} left the inventory`;
    const share = `${gone.length.toLocaleString("en-US")} of ${peak.toLocaleString("en-US")} since the roster was accepted on ${before.accepted.slice(0, 10)}`;
    const effect = isTripped
        ? `The loss went above \`max_shrink\` (${most}%), so they count as missing.`
        : `Above \`max_shrink\` (${most}%) they will count as missing.`;
    const problem = (0,model_problem/* warning */.$e)("hosts-left", `${subject}: that makes ${share}. ${effect}${refusalOf(check, size, isSpent)}`, `Look for an inventory source that lost them. If they are gone for good, \`accept_shrink: ${size}\` accepts it.`, { hosts: named });
    return { series: checked, problems: [problem] };
}
/** The hosts that the shrink guard holds as missing, less any that this run has word of. */
function missingHosts(series, heardOf, policy) {
    const accept = `\`accept_shrink: ${sizeOf(series.hosts, policy)}\``;
    const finding = (0,evidence/* found */.F9)("missing", "none", `gone from the inventory, in a shrink that ${accept} would accept`);
    return series.hosts
        .filter((entry) => entry.inventory === "missing" && !heardOf.has(entry.name) && !isEphemeral(entry, policy))
        .map(({ name, groups }) => ({ name, ...finding, groups }));
}

// EXTERNAL MODULE: ./src/verdict/waivers.ts
var waivers = __webpack_require__(180);
;// CONCATENATED MODULE: ./src/history/view.ts






const MOST_RUNS = 1000;
/** Whether the host still belongs to the scope, though the newest attempt may not have targeted it. */
function isMember({ entry, outcome, attempt }, newest, policy) {
    if (!outcome || !(0,model_status/* isTargeted */.N2)(outcome))
        return false;
    if (attempt === newest || entry.inventory === "present" || entry.inventory === "missing")
        return true;
    // No inventory has listed it, so none can say that it left. `expected_hosts` would have named it again.
    return entry.inventory === undefined && outcome.status !== "missing" && !isEphemeral(entry, policy);
}
/** For `max_unseen`: when each host was last reached or, if it never was, first missed. */
function lastSeenIn(states) {
    return new Map(states.flatMap(({ entry, lastReached, darkSince }) => {
        const time = lastReached ?? darkSince;
        return time === null ? [] : [[entry.name, time]];
    }));
}
/** What a series tells. `recorded` is left false, for whoever writes it to say otherwise. */
function viewOf(series, policy, now) {
    const { states, runs } = replay(series);
    const newest = series.attempts.at(-1);
    const shownRuns = runs.slice(-BATCH);
    const standings = new Map();
    const rows = states
        .filter((state) => isMember(state, newest, policy))
        .map((state) => {
        const { name, groups, subnet, via } = state.entry;
        const { status, cause } = state.outcome;
        const timeline = timelineOf(state, shownRuns);
        const standing = {
            streak: state.streak,
            dark_since: state.darkSince,
            last_reached: state.lastReached,
            last_converged: state.lastConverged,
            flapping: isFlapping(timeline),
        };
        standings.set(name, standing);
        return { state, timeline, standing, host: { name, ...(0,evidence/* found */.F9)(status, "none"), cause, groups, subnet, via } };
    });
    const lastSeen = lastSeenIn(states);
    const waived = (0,waivers/* applyWaivers */.Kw)(rows.map(({ host }) => host), { ...policy, lastSeen: (name) => lastSeen.get(name) }, now).hosts;
    const latest = runs.find((run) => run.last === newest);
    const hostsThat = (change) => states.filter((state) => latest && changeOf(state, latest) === change).map(({ entry }) => entry.name);
    return {
        standings,
        members: rows.map(({ state, standing }, index) => ({
            id: state.entry.id,
            host: { ...waived[index], ...standing },
            lastRunUrl: state.attempt?.url,
            isOnlyProbed: state.isOnlyProbed,
        })),
        history: {
            scope: series.scope,
            recorded: false,
            total_runs: countRuns(series, runs),
            latest: newest && {
                id: newest.id,
                time: newest.time,
                newly_dark: hostsThat("newly_dark"),
                still_dark: hostsThat("still_dark"),
                recovered: hostsThat("recovered"),
            },
            left: series.hosts.filter(hasLeft).flatMap(({ name, left }) => (left ? [{ name, time: left.time }] : [])),
            runs: allTotals(series, runs).slice(-MOST_RUNS),
            hosts: rows.map(({ host: { name, groups, status, cause }, standing, timeline }, index) => ({
                name,
                groups,
                status,
                cause,
                waived: waived[index]?.waiver !== undefined,
                ...standing,
                timeline,
            })),
        },
    };
}

;// CONCATENATED MODULE: ./src/history/record.ts










/** Hosts that another job has added or retired while this one ran are news that its own inventory must not undo. */
function catchUp(inventory, atStart, now) {
    const known = new Set((0,words/* namesOf */.eZ)(atStart.hosts.filter((entry) => entry.inventory === "present")));
    for (const { name, groups, inventory: state } of now.hosts) {
        if (state === "present" && !known.has(name) && !inventory.has(name))
            inventory.set(name, groups);
        if (state === "retired" && known.has(name))
            inventory.delete(name);
    }
}
function withRoster(series, { roster, hosts }, policy, runInfo) {
    const { redact, acceptShrink, atStart } = runInfo;
    if (roster) {
        const inventory = new Map([...roster.hosts].map(([name, groups]) => [redact(name), groups.map(redact)]));
        if (atStart)
            catchUp(inventory, atStart, series);
        return checkRoster(series, inventory, policy, runInfo);
    }
    if (acceptShrink === undefined || hosts.length === 0)
        return { series, problems: [] };
    const message = "`accept_shrink` has no effect, since this job has no inventory to count.";
    return { series, problems: [(0,model_problem/* warning */.$e)("unused-setting", message, "Give the job its `inventory`.")] };
}
function missingFrom({ roster, hosts }, series, policy, redact) {
    // A job that ended before it saw any host has missed none.
    if (!roster && hosts.length === 0)
        return [];
    return missingHosts(series, new Set(hosts.map(({ name }) => redact(name))), policy);
}
/** The policy, with what its rules need to know of the history. */
function informed(policy, series, runInfo) {
    const { redact } = runInfo;
    let times;
    return {
        ...policy,
        lastSeen(name) {
            times ??= lastSeenIn(replay(series).states);
            return times.get(redact(name));
        },
        departed: (evidence) => missingFrom(evidence, withRoster(series, evidence, policy, runInfo).series, policy, redact),
    };
}
/** A re-run checks out its old commit. Once later runs have begun, its inventory is no longer the one to remember. */
function isOvertaken({ earlier, attempts }, runId) {
    const ids = (0,collections/* unique */.Am)([...earlier, ...attempts].map(({ id }) => id));
    return ids.includes(runId) && ids.at(-1) !== runId;
}
/** The hosts of an overtaken run, less those that it lacks or has only because its inventory is old. */
function stillCurrent(hosts, missing, stored, redact) {
    const outdated = new Set([...(0,words/* namesOf */.eZ)(missing), ...(0,words/* namesOf */.eZ)(stored.hosts.filter(isGone))]);
    return hosts.filter(({ name }) => !outdated.has(redact(name)));
}
/** Judges a run in the light of its history, and adds it to that history. */
function remember(stored, evidence, policy, runInfo) {
    const { redact, time } = runInfo;
    const now = new Date(time);
    const { series, problems } = withRoster(stored, evidence, policy, runInfo);
    const missing = missingFrom(evidence, series, policy, redact);
    const judged = (0,judge/* judge */.S)({ ...evidence, hosts: [...evidence.hosts, ...missing], problems: [...evidence.problems, ...problems] }, informed(policy, stored, runInfo), now);
    if (!judged.hosts.some(model_status/* isTargeted */.N2))
        return { judgement: judged, view: viewOf(stored, policy, now) };
    const isOld = isOvertaken(stored, runInfo.runId);
    const seen = isOld ? stillCurrent(judged.hosts, missing, stored, redact) : judged.hosts;
    const next = append(isOld ? stored : series, {
        id: runInfo.runId,
        time,
        verdict: judged.verdict,
        url: runInfo.url,
        mode: runInfo.mode,
        check_mode: evidence.ansible.check_mode,
        inventory: evidence.roster?.hosts.size,
    }, seen.map(({ name, status, cause, groups, subnet, via }) => ({
        name: redact(name),
        status,
        cause,
        groups: groups.map(redact),
        subnet: subnet && redact(subnet),
        via: via && redact(via),
    })));
    const view = viewOf(next, policy, now);
    const hosts = judged.hosts.map((host) => ({ ...host, ...view.standings.get(redact(host.name)) }));
    return { judgement: { ...judged, hosts }, view, next };
}

// EXTERNAL MODULE: ./src/history/stores/layout.ts
var layout = __webpack_require__(3965);
;// CONCATENATED MODULE: ./src/history/stores/store.ts
/** The store cannot be used. Its message completes "The history cannot be read: ...". */
class StoreError extends Error {
    fix;
    constructor(message, fix) {
        super(message);
        this.fix = fix;
    }
}

;// CONCATENATED MODULE: ./src/history/stores/branch-store.ts



const READ = "contents: read";
const WRITE = "contents: write";
const OWN_BRANCH = "Name a branch that does not exist yet, such as `rollcall-history`, and Rollcall will create it.";
const EXEMPT = "Exempt the branch from the rulesets and protections that keep the token from pushing to it.";
/** Of writes that no other writer explains. */
const MOST_REFUSALS = 3;
/** What a branch that was made by hand for the history may hold. */
const HARMLESS = /^(readme|license|\.git)[^/]*$/i;
const README = {
    path: "README.md",
    content: `# Rollcall history

Rollcall keeps one folder here for each scope. \`history.json\` has the hosts and the recent runs, and each
\`archive-*.json\` has older runs. \`rollcall trend\` reads them. Do not merge this branch into another.
`,
};
/** An orphan branch, through the Git Data API. A commit lands only as a fast-forward, which makes it a compare-and-swap. */
class BranchStore {
    name;
    #github;
    #branch;
    // Git objects never change, so the last of each kind is kept for the next read.
    #head;
    #blob;
    #refusals = 0;
    constructor(github, branch) {
        this.name = `the branch \`${branch}\` of ${github.repository}`;
        this.#github = github;
        this.#branch = branch;
    }
    async read(path) {
        const { defaultBranch } = await this.#github.details(READ);
        if (defaultBranch === this.#branch)
            throw new StoreError("that is the repository's default branch", OWN_BRANCH);
        const commit = await this.#tip();
        // A branch that is absent and one that the token may not see both give 404. The default branch is never absent.
        if (commit === undefined)
            await this.#tipOf(defaultBranch);
        const head = commit === undefined ? undefined : await this.#headAt(commit);
        const blob = head?.blobs.get(path);
        return {
            content: blob === undefined ? undefined : await this.#contentOf(blob),
            paths: [...(head?.blobs.keys() ?? [])],
            replace: (revision) => this.#replace(head, path, revision),
        };
    }
    async #tipOf(branch) {
        try {
            const { object } = await this.#github.call(READ, (api, common) => api.git.getRef({ ...common, ref: `heads/${branch}` }));
            return object.sha;
        }
        catch (error) {
            if (!(0,errors/* hasStatus */.Ro)(error, 409))
                throw error;
            throw new StoreError(error.message, "GitHub keeps no branch in an empty repository. Push a first commit to it.");
        }
    }
    async #tip() {
        try {
            return await this.#tipOf(this.#branch);
        }
        catch (error) {
            if ((0,errors/* hasStatus */.Ro)(error, 404))
                return undefined;
            throw error;
        }
    }
    async #headAt(commit) {
        if (this.#head?.commit === commit)
            return this.#head;
        const { tree } = await this.#github.call(READ, (api, common) => api.git.getCommit({ ...common, commit_sha: commit }));
        const listing = await this.#github.call(READ, (api, common) => api.git.getTree({ ...common, tree_sha: tree.sha, recursive: "1" }));
        if (listing.truncated)
            throw new StoreError("it has more files than GitHub will list", OWN_BRANCH);
        const blobs = new Map(listing.tree.filter(({ type }) => type === "blob").map(({ path, sha }) => [path, sha]));
        const paths = [...blobs.keys()];
        const foreign = paths.find((path) => !HARMLESS.test(path));
        if (foreign && !paths.some(layout/* scopeOf */.Od))
            throw new StoreError(`it holds no history, but other files such as \`${foreign}\``, OWN_BRANCH);
        this.#head = { commit, tree: tree.sha, blobs };
        return this.#head;
    }
    async #contentOf(id) {
        if (this.#blob?.id !== id) {
            // The Contents API would give a file of over 1 MB as empty.
            const { content } = await this.#github.call(READ, (api, common) => api.git.getBlob({ ...common, file_sha: id }));
            this.#blob = { id, content: Buffer.from(content, "base64").toString() };
        }
        return this.#blob.content;
    }
    async #replace(head, path, revision) {
        let commit;
        try {
            commit = await this.#commit(head, path, revision);
            await this.#moveTo(commit, head);
            return true;
        }
        catch (error) {
            if (!(0,errors/* hasStatus */.Ro)(error, 409, 422))
                throw error;
            // A ruleset refuses with the same codes as a lost race. The tip tells them apart, but may lag behind the race.
            const tip = await this.#tip();
            if (commit !== undefined && tip === commit)
                return true;
            if (tip !== head?.commit || /fast.forward|already exists/i.test(error.message))
                return false;
            // So does a server that has yet to see an object made a moment ago.
            this.#refusals += 1;
            if (this.#refusals >= MOST_REFUSALS)
                throw commit === undefined ? error : new StoreError(error.message, EXEMPT);
            await this.#github.pause(2 ** this.#refusals);
            return false;
        }
    }
    async #commit(head, path, { content, archive, summary }) {
        const files = [{ path, content }, ...(archive ? [archive] : []), ...(head ? [] : [README])];
        const tree = await this.#github.call(WRITE, (api, common) => api.git.createTree({
            ...common,
            base_tree: head?.tree,
            tree: files.map((file) => ({ ...file, mode: "100644", type: "blob" })),
        }));
        // With no author given, GitHub attributes the commit to the token.
        const { sha } = await this.#github.call(WRITE, (api, common) => api.git.createCommit({ ...common, message: summary, tree: tree.sha, parents: head ? [head.commit] : [] }));
        return sha;
    }
    async #moveTo(sha, head) {
        await this.#github.call(WRITE, (api, common) => head
            ? api.git.updateRef({ ...common, ref: `heads/${this.#branch}`, sha, force: false })
            : api.git.createRef({ ...common, ref: `refs/heads/${this.#branch}`, sha }));
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/system/write-file.ts
var write_file = __webpack_require__(6773);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./src/history/stores/swap-file.ts
// Compare-and-swap for a file that several processes, or machines, write.
//
// The lock is a folder that holds its owner's draft. It is taken by renaming a private folder onto it, which works only
// while it is absent or empty. Moving the draft into place then commits and unlocks in one step. A lock is broken by
// deleting the draft in it, so an owner that was merely slow has nothing left to commit, and cannot overwrite anyone.




const POLL_MS = 20;
/** A lock is held for one read and one rename. Breaking it early costs its owner a retry, and nothing more. */
const ABANDONED_LOCK_MS = 1500;
const ABANDONED_DRAFT_MS = 3_600_000;
const DRAFT_PREFIX = ".draft-";
/** Runs the action, and gives `undefined` where it fails with one of these codes. */
function unless(codes, action) {
    try {
        return action();
    }
    catch (error) {
        if (codes.includes(error.code ?? ""))
            return undefined;
        throw error;
    }
}
function tryRename(from, to, refusals) {
    const renamed = unless(refusals, () => {
        (0,external_node_fs_.renameSync)(from, to);
        return true;
    });
    return renamed ?? false;
}
function readIfPresent(file) {
    return unless(["ENOENT"], () => (0,external_node_fs_.readFileSync)(file, "utf8"));
}
async function takeLock(own, lock, signal) {
    let watched;
    while (!tryRename(own, lock, ["ENOTEMPTY", "EEXIST"])) {
        const holder = unless(["ENOENT"], () => (0,external_node_fs_.readdirSync)(lock)[0]);
        // By this process's own clock, since the holder's may be another machine's.
        if (!watched || watched.holder !== holder)
            watched = { holder, since: performance.now() };
        if (holder && performance.now() - watched.since > ABANDONED_LOCK_MS)
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(lock, holder), { recursive: true, force: true });
        else
            await (0,promises_.setTimeout)(POLL_MS, undefined, { signal });
    }
}
/** Removes what killed writers left behind. */
function sweep(folder) {
    for (const name of (0,external_node_fs_.readdirSync)(folder).filter((entry) => entry.startsWith(DRAFT_PREFIX))) {
        const made = (0,external_node_fs_.statSync)((0,external_node_path_.join)(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
        if (Date.now() - made > ABANDONED_DRAFT_MS)
            unless(["EACCES", "EPERM"], () => (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, name), { recursive: true, force: true }));
    }
}
/** Replaces the file's content, unless it is no longer `expected`. */
async function swapFile(file, expected, content, signal) {
    const folder = (0,external_node_path_.dirname)(file);
    const id = (0,external_node_crypto_.randomUUID)();
    const [own, lock] = [(0,external_node_path_.join)(folder, DRAFT_PREFIX + id), (0,external_node_path_.join)(folder, ".lock")];
    sweep(folder);
    try {
        (0,external_node_fs_.mkdirSync)(own);
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(own, id), content, { flush: true });
        await takeLock(own, lock, signal);
        return readIfPresent(file) === expected && tryRename((0,external_node_path_.join)(lock, id), file, ["ENOENT"]);
    }
    finally {
        (0,external_node_fs_.rmSync)(own, { recursive: true, force: true });
        unless(["ENOENT", "EACCES"], () => (0,external_node_fs_.rmSync)((0,external_node_path_.join)(lock, id)));
        unless(["ENOENT", "ENOTEMPTY", "EEXIST"], () => (0,external_node_fs_.rmdirSync)(lock));
    }
}

;// CONCATENATED MODULE: ./src/history/stores/folder-store.ts






function namesIn(folder) {
    try {
        return (0,external_node_fs_.readdirSync)(folder);
    }
    catch {
        // The live file is read on its own, and reports whatever keeps this scope from being used.
        return [];
    }
}
async function explained(action) {
    try {
        return await action();
    }
    catch (error) {
        if (!error.syscall)
            throw error;
        const fix = "Check that `history_dir` is a folder that this user may read and write, and that its disk has room.";
        throw new StoreError((0,words/* messageOf */.bD)(error), fix);
    }
}
function folderStore(root, shownAs, signal) {
    const read = (path) => {
        const file = (0,external_node_path_.join)(root, path);
        // Listed first: an archive seen without a live file is damage, and must not be a write that came in between.
        const paths = namesIn(root).flatMap((folder) => namesIn((0,external_node_path_.join)(root, folder)).map((name) => `${folder}/${name}`));
        const content = readIfPresent(file);
        return {
            content,
            paths,
            replace: ({ content: next, archive }) => explained(() => {
                (0,write_file/* prepareToWrite */.e)(file);
                // First, so that its attempts are never in neither file. Being in both for a while does no harm.
                if (archive)
                    (0,write_file/* writeAtomically */.v)((0,external_node_path_.join)(root, archive.path), archive.content);
                return swapFile(file, content, next, signal);
            }),
        };
    };
    return { name: `the folder ${shownAs}`, read: (path) => explained(() => read(path)) };
}

;// CONCATENATED MODULE: ./src/history/stores/scope-store.ts






/** Each lost race is another writer's success, so this many writers all land however they collide. */
const MOST_RACES = 50;
/** Writers that collide keep apart by up to this many times the length of their last try. */
const WIDEST_SPREAD = 16;
const LONGEST_PAUSE_MS = 30_000;
const RESTORE = "Restore the file from git or a backup. To start afresh, move its folder away or use another `scope`.";
/** One scope in a store. What it cannot understand it reports, and never takes for empty or writes over. */
class ScopeStore {
    #store;
    #scope;
    #path;
    #signal;
    #parsed;
    constructor(store, scope, signal) {
        this.#store = store;
        this.#scope = scope;
        this.#path = (0,layout/* livePath */.KM)(scope);
        this.#signal = signal;
    }
    get name() {
        return this.#store.name;
    }
    async read() {
        const snapshot = await this.#store.read(this.#path);
        return { series: this.#seriesIn(snapshot), scopes: (0,collections/* unique */.Am)(snapshot.paths.flatMap((path) => (0,layout/* scopeOf */.Od)(path) ?? [])) };
    }
    /** Reads, revises and writes, and starts again from the reading whenever another writer comes first. */
    async update(revise) {
        for (let race = 1; race <= MOST_RACES; race += 1) {
            const start = performance.now();
            const snapshot = await this.#store.read(this.#path);
            const revised = revise(this.#seriesIn(snapshot));
            if (!revised)
                return;
            const { series, archive } = rotate(revised.series);
            const landed = await snapshot.replace({
                content: formatDocument(series),
                archive: archive && { path: (0,layout/* archivePath */.oM)(archive), content: formatDocument(archive) },
                summary: revised.summary,
            });
            if (landed)
                return;
            const spread = (performance.now() - start) * Math.min(2 ** race, WIDEST_SPREAD);
            await (0,promises_.setTimeout)(Math.random() * Math.min(spread, LONGEST_PAUSE_MS), undefined, { signal: this.#signal });
        }
        throw new StoreError(`other writers came first ${MOST_RACES} times`, "Let fewer jobs write to this store at once.");
    }
    #seriesIn({ content, paths }) {
        const file = `\`${this.#path}\``;
        if (content === undefined) {
            if (!paths.some((path) => (0,layout/* scopeOf */.Od)(path) === this.#scope))
                return emptySeries(this.#scope);
            throw new StoreError(`${file} is gone, though the scope has archives`, RESTORE);
        }
        if (this.#parsed?.content === content)
            return this.#parsed.series;
        const parsed = parseSeries(content);
        if ("damage" in parsed)
            throw new StoreError(`${file} is damaged (${parsed.damage}), and is left as it is`, RESTORE);
        if ("newerFormat" in parsed) {
            throw new StoreError(`${file} has format ${parsed.newerFormat}, newer than the format ${FORMAT} of this release, and is left as it is`, "Use the release of Rollcall that wrote it, or a later one.");
        }
        const { series } = parsed;
        if (series.scope !== this.#scope) {
            throw new StoreError(`${file} belongs to the scope \`${series.scope}\``, "Correct `scope`. If the folder was renamed, change the `scope` in the file to match.");
        }
        this.#parsed = { content, series };
        return series;
    }
}

// EXTERNAL MODULE: ./src/model/coverage.ts
var model_coverage = __webpack_require__(6963);
// EXTERNAL MODULE: ./src/verdict/segments.ts
var verdict_segments = __webpack_require__(5371);
;// CONCATENATED MODULE: ./src/history/outages.ts





/** For one scope. The last of them takes every segment that is left over. */
const MOST_OPEN_ISSUES = 10;
const OVERFLOW = { kind: "overflow", name: "" };
function keyOf({ kind, name }) {
    return `${kind}:${name}`;
}
function claimedBy({ ids }, members) {
    const spans = spansOf(ids);
    return members.filter(({ id }) => spans.some(([first, last]) => id >= first && id <= last));
}
function liesIn({ groups, subnet, via }, { kind, name }) {
    return kind === "group" ? groups.includes(name) : name === (kind === "subnet" ? subnet : kind === "bastion" && via);
}
function isDark({ host }) {
    return (0,model_status/* isGap */.NH)(host) && !host.waiver;
}
/** The owners of the host's groups; failing those, of a waiver that has stopped covering it; failing that, of `all`. */
function ownerFinder(policy) {
    const ofWaivers = (0,waivers/* waiverOwners */.V2)(policy);
    const ofGroups = (groups) => policy.groups.flatMap(({ name, owner }) => (owner && groups.includes(name) ? [owner] : []));
    return (host) => [ofGroups(host.groups.filter((name) => name !== "all")), ofWaivers(host), ofGroups(["all"])].find((owners) => owners.length > 0) ?? [];
}
/** The issues that should be open, given those that are. */
function planOutages(members, open, policy, after) {
    const ownersOf = ownerFinder(policy);
    const segments = (0,verdict_segments/* darkSegments */.b)(members.map(({ host }) => host));
    const segmentOf = new Map(segments.flatMap(({ segment, hosts }) => hosts.map((host) => [host, segment])));
    const dark = members.filter(isDark);
    const homeOf = new Map(open.flatMap((claim) => claimedBy(claim, dark).map(({ id }) => [id, claim.topic])));
    const topicOf = ({ id, host }) => {
        const home = homeOf.get(id);
        if (!home && host.streak < after)
            return undefined;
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
            (0,collections/* ensure */.D8)(wanted, keyOf(topic), () => ({ topic, members: [] })).members.push(member);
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
        owners: (0,collections/* unique */.Am)(own.flatMap(({ host }) => ownersOf(host))),
        finding: segments.find(({ segment }) => keyOf(segment) === keyOf(topic))?.claim,
    }));
}
/** Closing now would have a workflow's preflight close, on every run, the issue that its playbook then opens again. */
function awaitsProof(claim, members) {
    return claimedBy(claim, members).some(({ isOnlyProbed }) => isOnlyProbed);
}
function hostChangesOf(claim, members) {
    const known = claimedBy(claim, members);
    const byChange = (0,collections/* indexBy */.wQ)(known, ({ host }) => [(0,model_status/* isGap */.NH)(host) ? (host.waiver ? "waived" : "moved") : "recovered"]);
    const all = spansOf(claim.ids).reduce((total, [first, last]) => total + last - first + 1, 0);
    const amountOf = (change) => byChange.get(change)?.length ?? 0;
    return {
        recovered: amountOf("recovered"),
        waived: amountOf("waived"),
        moved: amountOf("moved"),
        gone: all - known.length,
    };
}

;// CONCATENATED MODULE: ./src/outputs/issues/marker.ts
// An issue carries its own identity in a comment, so that no label, title or second store has to stay in step with it.


const END = "<!-- /rollcall -->";
const BLOCK = /^<!-- rollcall scope=(\w+) topic=([a-z]+):(\S*) hosts=(\S*) -->\r?$(?:.*?^<!-- \/rollcall -->)?/ms;
/** Of the 65,536 characters that a body may have. */
const LONGEST_IDS = 20_000;
function tagOf(scope) {
    return (0,external_node_crypto_.createHash)("sha256").update(scope).digest("hex").slice(0, 16);
}
/** Puts Rollcall's part into a body, and keeps whatever people have written around it. */
function withBlock(body, scope, { topic, ids }, text) {
    const fitting = ids.length > LONGEST_IDS ? ids.slice(0, ids.lastIndexOf(",", LONGEST_IDS)) : ids;
    const name = Buffer.from(topic.name).toString("hex");
    const block = `<!-- rollcall scope=${tagOf(scope)} topic=${topic.kind}:${name} hosts=${fitting} -->\n\n${text}\n\n${END}`;
    return BLOCK.test(body) ? body.replace(BLOCK, () => block) : block;
}
/** Marks a body as one that Rollcall closed itself, and leaves its text as the record of the outage. */
function released(body) {
    return body.replace(BLOCK, (block) => block.replace(/ hosts=\S* -->/, " hosts= -->"));
}
/** What a body claims, if it is of an issue of this scope. */
function claimIn(body, scope) {
    const [, tag, kind, name = "", ids = ""] = BLOCK.exec(body) ?? [];
    if (tag !== tagOf(scope))
        return undefined;
    return {
        topic: { kind: kind, name: Buffer.from(name, "hex").toString() },
        ids: RANGES.test(ids) ? ids : "",
    };
}

;// CONCATENATED MODULE: ./src/outputs/issues/issues.ts


const PERMISSION = "issues: write";
const LABEL = "rollcall";
const PAGE = 100;
const INSIDERS = ["OWNER", "MEMBER", "COLLABORATOR"];
function issueOf({ number, html_url, title, body, locked, closed_at }) {
    return { number, url: html_url, title, body: body ?? "", isLocked: locked, closedAt: closed_at };
}
/** GitHub refuses a page number deep in a long list, unless it comes with the cursor from the Link header. */
function nextQuery(link = "") {
    const query = /<[^>?]*\?([^>]*)>;\s*rel="next"/.exec(link)?.[1];
    return query === undefined ? undefined : Object.fromEntries(new URLSearchParams(query));
}
/** The issues of one scope. */
class Issues {
    #github;
    #scope;
    #login;
    constructor(github, scope) {
        this.#github = github;
        this.#scope = scope;
    }
    /** Oldest first. Not by label, which a person can remove and GitHub drops for some tokens; nor by search, which lags. */
    async open() {
        const all = new Map();
        let query = { state: "open", sort: "created", direction: "asc", per_page: PAGE };
        while (query) {
            let link;
            const listed = await this.#github.call(PERMISSION, async (api, common) => {
                const answer = await api.issues.listForRepo({ ...query, ...common });
                link = answer.headers.link;
                return answer;
            });
            for (const issue of listed)
                all.set(issue.number, issue);
            query = nextQuery(link);
        }
        return (await this.#own([...all.values()])).sort((a, b) => a.number - b.number);
    }
    /** Those that a person closed while they still had hosts, among the issues that were last touched. */
    async closedEarly() {
        const listed = await this.#github.call(PERMISSION, (api, common) => api.issues.listForRepo({ ...common, state: "closed", sort: "updated", direction: "desc", per_page: PAGE }));
        return (await this.#own(listed)).filter(({ ids }) => ids !== "");
    }
    async create(title, body) {
        return issueOf(await this.#github.callOnce(PERMISSION, (api, common) => api.issues.create({ ...common, title, body, labels: [LABEL] })));
    }
    async update({ number }, change) {
        await this.#github.call(PERMISSION, (api, common) => api.issues.update({ ...common, issue_number: number, ...change }));
    }
    async comment({ number, isLocked }, body) {
        // GitHub refuses a job's token there, whatever its permissions.
        if (isLocked)
            return;
        await this.#github.callOnce(PERMISSION, (api, common) => api.issues.createComment({ ...common, issue_number: number, body }));
    }
    async #own(listed) {
        const own = [];
        for (const issue of listed) {
            const claim = issue.pull_request ? undefined : claimIn(issue.body ?? "", this.#scope);
            if (claim && (await this.#isTrusted(issue)))
                own.push({ ...issueOf(issue), ...claim });
        }
        return own;
    }
    /** Anyone can paste the marker into an issue of their own, which must not then swallow an escalation. */
    async #isTrusted({ user, author_association = "", labels }) {
        const isLabelled = labels.some((label) => (typeof label === "string" ? label : label.name) === LABEL);
        if (isLabelled || user?.type === "Bot" || INSIDERS.includes(author_association))
            return true;
        this.#login ??= this.#ownLogin();
        return user?.login === ((await this.#login) ?? null);
    }
    async #ownLogin() {
        try {
            return (await this.#github.call(PERMISSION, (api, { request }) => api.users.getAuthenticated({ request }))).login;
        }
        catch (error) {
            // An app's token has no user.
            if ((0,errors/* hasStatus */.Ro)(error, 403, 404))
                return undefined;
            throw error;
        }
    }
}

// EXTERNAL MODULE: ./src/model/causes.ts
var causes = __webpack_require__(5289);
// EXTERNAL MODULE: ./src/outputs/headline.ts + 1 modules
var headline = __webpack_require__(28);
// EXTERNAL MODULE: ./src/outputs/history-text.ts
var history_text = __webpack_require__(9316);
// EXTERNAL MODULE: ./src/outputs/html-text.ts
var html_text = __webpack_require__(6361);
;// CONCATENATED MODULE: ./src/outputs/issues/text.ts






// With these, a body stays well within GitHub's 65,536 characters whatever the names are.
const MOST_TABLE_CHARACTERS = 25_000;
const MOST_ROWS = 100;
const MOST_OWNERS = 10;
const LONGEST_NAME = 100;
const HANDLE = /^@[a-z\d][\w-]*(\/[\w.-]+)?$/i;
const NEXT_WITHOUT_CAUSE = {
    missing: "Restore the hosts, or stop expecting them.",
    untouched: "Read in the run's summary why nothing connected to them.",
};
/** It has no counts, so that it never needs to change. */
function issueTitle({ kind, name }, scope) {
    const [place, series] = [name, scope].map((text) => (0,words/* shortened */.vI)((0,headline/* oneLine */.TN)(text), LONGEST_NAME));
    const subjects = {
        group: `Group \`${place}\` is dark`,
        subnet: `Subnet \`${place}\` is dark`,
        bastion: `Hosts behind \`${place}\` are dark`,
        runner: "The runner reaches no host",
        owner: name ? `Hosts of \`${place}\` are dark` : "Hosts are dark",
        overflow: "More hosts are dark",
    };
    return `${subjects[kind]} in \`${series}\``;
}
/** The policy's owners are the only text that may mention anyone. */
function ownerLine(owners) {
    const shown = owners.slice(0, MOST_OWNERS).map((owner) => (0,words/* shortened */.vI)((0,headline/* oneLine */.TN)(owner), LONGEST_NAME)
        .split(/([\s,]+)/)
        .map((word) => (HANDLE.test(word) ? word : (0,html_text/* plainText */.wh)(word)))
        .join(""));
    return shown.length > 0 ? `<p><b>Owner:</b> ${shown.join(", ")}</p>` : "";
}
function causeList(members) {
    const items = (0,collections/* groupsOf */.c1)(members, ({ host }) => host.cause ?? host.status).map((group) => {
        const { cause, status } = group[0].host;
        const next = cause ? causes/* CAUSES */.hE[cause].fix : (NEXT_WITHOUT_CAUSE[status] ?? causes/* CAUSES */.hE.unknown.fix);
        const happened = cause ? `${causes/* CAUSES */.hE[cause].happened} (${(0,html_text/* code */.aY)(cause)})` : (0,html_text/* code */.aY)(status);
        return `<li>${(0,words/* count */.U9)(group.length, "host")} ${happened}. ${(0,html_text/* prose */.CS)(next)}</li>`;
    });
    return `<p><b>Cause:</b></p>\n<ul>${items.join("")}</ul>`;
}
function hostTable(members) {
    let characters = 0;
    const rows = members
        .slice(0, MOST_ROWS)
        .map(({ host }) => [
        (0,html_text/* code */.aY)((0,words/* shortened */.vI)(host.name, LONGEST_NAME)),
        (0,headline/* statusText */.qS)(host),
        String(host.streak),
        (0,history_text/* when */.z7)(host.dark_since),
        (0,history_text/* when */.z7)(host.last_reached),
    ])
        .filter((cells) => {
        characters += cells.join("").length;
        return characters <= MOST_TABLE_CHARACTERS;
    });
    const rest = members.length - rows.length;
    const more = rest > 0 ? `\n<p>… and ${(0,words/* count */.U9)(rest, "more host")}, which the run's report names.</p>` : "";
    return (0,html_text/* table */.tp)(["Host", "Status", "Missed runs", "Dark since", "Last reached"], rows) + more;
}
/** Nothing in it depends on the clock, or on a run that left these hosts alone, so such a run edits nothing. */
function issueText({ topic, members, owners, finding }, scope) {
    const longestFirst = members.toSorted((a, b) => b.host.streak - a.host.streak);
    const [longest, shortest] = [longestFirst[0], longestFirst.at(-1)];
    const since = members.map(({ host }) => host.dark_since).sort()[0];
    const runs = `${longest?.host.streak === shortest?.host.streak ? "" : "up to "}${(0,words/* count */.U9)(longest?.host.streak ?? 0, "run")}`;
    const subject = `${(0,words/* count */.U9)(members.length, "host")} of ${(0,html_text/* code */.aY)(scope)} ${members.length === 1 ? "has" : "have"}`;
    return [
        `<p><b>${subject} been missed for ${runs} in a row</b>, since ${(0,history_text/* when */.z7)(since)} UTC.</p>`,
        topic.kind === "overflow" ? "<p>So many segments are dark that these hosts share one issue.</p>" : "",
        finding ? `<p>${(0,html_text/* prose */.CS)((0,words/* shortened */.vI)((0,headline/* oneLine */.TN)(finding), 5 * LONGEST_NAME))}.</p>` : "",
        ownerLine(owners),
        causeList(members),
        hostTable(longestFirst),
        `<p><sub>Rollcall updates this issue with each ${(0,history_text/* link */.nf)("run", longest?.lastRunUrl)}, and closes it when the hosts are back. If they may be absent, a waiver in the policy closes it too.</sub></p>`,
    ]
        .filter(Boolean)
        .join("\n\n");
}
function reopeningComment({ members }) {
    return `Reopened: ${(0,words/* count */.U9)(members.length, "host")} still cannot be reached. If that is expected, a waiver in the policy closes this issue.`;
}
function closingComment({ recovered, waived, moved, gone }) {
    const changes = [
        [recovered, "reached again"],
        [waived, "waived"],
        [gone, "no longer among the hosts of this scope"],
        [moved, "still dark, and now in another issue"],
    ];
    const told = changes.filter(([amount]) => amount > 0).map(([amount, change]) => `${(0,words/* count */.U9)(amount, "host")} ${change}`);
    const verdict = recovered > 0 && told.length === 1 ? "Recovered" : "Closed";
    return `${verdict}: ${told.join("; ") || "none of its hosts is dark"}.`;
}

;// CONCATENATED MODULE: ./src/outputs/issues/escalator.ts







const MOST_ROUNDS = 3;
/** An issue that was closed before any of these hosts went dark was about another outage. */
function wasClosedDuring({ closedAt }, { members }) {
    return members.some(({ host }) => Date.parse(host.dark_since ?? "") <= Date.parse(closedAt ?? ""));
}
/** Brings the issues of a scope in line with its hosts. */
class Escalator {
    #github;
    #issues;
    #job;
    #notes = new Map();
    constructor(github, job) {
        this.#github = github;
        this.#issues = new Issues(github, job.scope);
        // Owners end up in an issue's marker as well as in its text, so they are redacted before either is made.
        const safe = (item) => ({
            ...item,
            owner: item.owner && job.redact(item.owner),
        });
        const { groups, waivers } = job.policy;
        this.#job = { ...job, policy: { ...job.policy, groups: groups.map(safe), waivers: waivers.map(safe) } };
    }
    /** What has been done so far, which is worth telling even if the rest fails. */
    get notes() {
        return [...this.#notes.values()];
    }
    async run() {
        await this.#github.details("issues: write");
        for (let round = 1;; round += 1) {
            try {
                return await this.#round();
            }
            catch (error) {
                // A creation that failed may have worked all the same, so the next round starts by looking.
                if (!(0,errors/* isUncertain */.cp)(error) || round === MOST_ROUNDS)
                    throw error;
                await this.#github.pause(5 * round);
            }
        }
    }
    async #round() {
        const { members, policy, after } = this.#job;
        const open = await this.#withoutDuplicates(await this.#issues.open());
        const outages = planOutages(members, open, policy, after);
        const among = (issues, { topic }) => issues.find((issue) => keyOf(issue.topic) === keyOf(topic));
        const isAnyNew = outages.some((outage) => !among(open, outage));
        const closed = isAnyNew ? await this.#issues.closedEarly() : [];
        for (const outage of outages) {
            const current = among(open, outage);
            const former = among(closed.filter((issue) => wasClosedDuring(issue, outage)), outage);
            if (current)
                await this.#refresh(current, outage);
            else if (former)
                await this.#reopen(former, outage);
            else
                await this.#create(outage);
        }
        for (const issue of open) {
            if (!outages.some((outage) => among([issue], outage)))
                await this.#resolve(issue);
        }
        // GitHub has no way to create an issue only if there is none, so another job may have done the same just now.
        if (isAnyNew)
            await this.#withoutDuplicates(await this.#issues.open());
    }
    #bodyOf(outage, body = "") {
        const { scope, redact } = this.#job;
        const claim = { topic: outage.topic, ids: toRanges(outage.members.map(({ id }) => id)) };
        return withBlock(body, scope, claim, issueText(outage, redact(scope)));
    }
    async #create(outage) {
        const title = issueTitle(outage.topic, this.#job.redact(this.#job.scope));
        this.#note(await this.#issues.create(title, this.#bodyOf(outage)), "opened");
    }
    /** An edit notifies nobody, where a comment would. */
    async #refresh(issue, outage) {
        const body = this.#bodyOf(outage, issue.body);
        if (body !== issue.body)
            await this.#issues.update(issue, { body });
        if (!this.#notes.has(issue.number))
            this.#note(issue, body === issue.body ? "unchanged" : "updated");
    }
    async #reopen(issue, outage) {
        await this.#issues.update(issue, {
            state: "open",
            state_reason: "reopened",
            body: this.#bodyOf(outage, issue.body),
        });
        this.#note(issue, "reopened");
        await this.#issues.comment(issue, reopeningComment(outage));
    }
    async #resolve(issue) {
        if (awaitsProof(issue, this.#job.members))
            return this.#note(issue, "unchanged");
        const changes = hostChangesOf(issue, this.#job.members);
        await this.#close(issue, changes.recovered > 0 ? "completed" : "not_planned", closingComment(changes));
    }
    /** The oldest issue of each topic stays. */
    async #withoutDuplicates(open) {
        const groups = (0,collections/* groupsOf */.c1)(open, ({ topic }) => keyOf(topic));
        for (const [first, ...others] of groups) {
            for (const other of others)
                await this.#close(other, "not_planned", `Duplicate of #${first.number}`);
        }
        return groups.map(([first]) => first);
    }
    /** The comment comes last, so that a repeat, which no longer finds the issue open, cannot post it twice. */
    async #close(issue, reason, comment) {
        await this.#issues.update(issue, { state: "closed", state_reason: reason, body: released(issue.body) });
        this.#note(issue, "closed");
        await this.#issues.comment(issue, comment);
    }
    #note({ number, url, title }, action) {
        this.#notes.set(number, { number, url, title, action });
    }
}

// EXTERNAL MODULE: ./src/verdict/amend.ts
var amend = __webpack_require__(7586);
;// CONCATENATED MODULE: ./src/job/job-history.ts













/** The runner allows 7.5 s after a cancellation. The rest of them are for publishing. */
const CANCELLED_GRACE_MS = 5000;
/** A job's history: read before the run for the policy's sake, and written after it. */
class Memory {
    #plan;
    #policy;
    #frontEnd;
    #store;
    #github;
    #reading;
    #readError;
    constructor(plan, policy, frontEnd, store, github) {
        this.#plan = plan;
        this.#policy = policy;
        this.#frontEnd = frontEnd;
        this.#store = store;
        this.#github = github;
    }
    /** The policy to run under, with `max_unseen` and the shrink guard in force. */
    get policy() {
        return this.#reading ? informed(this.#policy, this.#reading.series, this.#runInfo()) : this.#policy;
    }
    /** A store that cannot be read does not stop the run. It is tried again afterwards, and reported then. */
    async load() {
        try {
            this.#reading = await this.#store.read();
        }
        catch (error) {
            this.#readError = error;
        }
    }
    async conclude(evidence) {
        const conclusion = this.#plan.mode === "trend" ? this.#review(evidence) : await this.#record(evidence);
        if (!this.#github?.isPublic || this.#plan.mode === "trend")
            return conclusion;
        const where = ["branch" in this.#plan.store && "history", this.#plan.escalateAfter && "issues"].filter(Boolean);
        return (0,amend/* amended */.P)(conclusion, [
            (0,model_problem/* warning */.$e)("public-history", `${this.#github.repository} is public, so anyone can read the host names in its ${where.join(" and ")}.`, "If they are not to be seen, run this from a private repository, or use `history_dir` without `escalate_after`."),
        ]);
    }
    #redact = (text) => this.#frontEnd.secrets.redact(text);
    /** A trend shows each host as it was last seen, and judges only whether the runs still come. */
    #review(evidence) {
        const now = new Date();
        const judgement = (0,judge/* judge */.S)(evidence, this.#policy, now);
        if (!this.#reading)
            return (0,amend/* amended */.P)(judgement, [this.#unusable("read", this.#readError)]);
        const { series, scopes } = this.#reading;
        const { history, members } = viewOf(series, this.#policy, now);
        const hosts = members.map(({ host }) => host);
        const counts = (0,model_coverage/* countsOf */.mQ)(hosts);
        return (0,amend/* amended */.P)({ ...judgement, coverage: (0,model_coverage/* coverageOf */._5)(counts), counts, groups: (0,model_coverage/* coverageByGroup */.pk)(hosts), hosts, history }, freshnessProblems(series, scopes, this.#policy.max_age, now));
    }
    #runInfo() {
        const { mode, runId, workflow, acceptShrink } = this.#plan;
        return {
            mode,
            runId: this.#redact(runId),
            time: new Date().toISOString(),
            url: workflow.runUrl && this.#redact(workflow.runUrl),
            acceptShrink,
            atStart: this.#reading?.series,
            source: this.#redact([...workflow.names, mode].join(" / ")),
            redact: this.#redact,
        };
    }
    async #record(evidence) {
        const { isPullRequest } = this.#plan.workflow;
        const problems = [];
        let remembered;
        try {
            await this.#store.update((series) => {
                remembered = remember(series, evidence, this.#policy, this.#runInfo());
                const { next, judgement } = remembered;
                return next && !isPullRequest ? { series: next, summary: this.#summaryOf(judgement) } : undefined;
            });
        }
        catch (error) {
            problems.push(this.#unusable(remembered ? "written" : "read", error));
            // What was read before the run still tells of streaks and of hosts that have left.
            remembered ??= this.#reading && remember(this.#reading.series, evidence, this.#policy, this.#runInfo());
        }
        if (!remembered)
            return (0,amend/* amended */.P)((0,judge/* judge */.S)(evidence, this.#policy, new Date()), problems);
        const { judgement, view, next } = remembered;
        const recorded = next !== undefined && !isPullRequest && problems.length === 0;
        const issues = recorded ? await this.#escalate(view.members, problems) : undefined;
        return (0,amend/* amended */.P)({ ...judgement, history: { ...view.history, recorded, issues } }, problems);
    }
    #summaryOf({ counts }) {
        const { scope, runId } = this.#plan;
        const coverage = `${counts.reached} of ${counts.targeted} hosts reached (${(0,model_coverage/* shownCoverage */.gv)(counts)}%)`;
        // A commit made with a personal token would otherwise start the repository's workflows, perhaps this one.
        return `${this.#redact(`Record run ${runId} of ${scope}`)}\n\n${coverage}. [skip ci]`;
    }
    async #escalate(members, problems) {
        const { scope, escalateAfter: after } = this.#plan;
        // A cancelled run has missed hosts through no fault of theirs, and has no time to spare.
        if (!this.#github || after === undefined || this.#frontEnd.signal.aborted)
            return undefined;
        const escalator = new Escalator(this.#github, {
            scope,
            members,
            policy: this.#policy,
            after,
            redact: this.#redact,
        });
        try {
            await escalator.run();
        }
        catch (error) {
            problems.push(this.#problem("escalation-failed", "The issues for dark hosts could not be brought up to date", error));
        }
        return escalator.notes;
    }
    #unusable(verb, error) {
        return this.#problem("history-unusable", `The history in ${this.#store.name} could not be ${verb}`, error);
    }
    #problem(code, what, error) {
        if (error.name === "AbortError")
            return (0,model_problem/* failure */.V2)(code, `${what} in the time that a cancellation leaves.`, "Run it again.");
        if (error instanceof StoreError || error instanceof errors/* GitHubError */.y_)
            return (0,model_problem/* failure */.V2)(code, `${what}: ${error.message}.`, error.fix);
        throw error;
    }
}
/** Aborts a while after the job's own signal, so that a cancelled run is still recorded if that is quick. */
function afterGrace(signal) {
    const late = new AbortController();
    const start = () => void setTimeout(() => late.abort(), CANCELLED_GRACE_MS).unref();
    if (signal.aborted)
        start();
    else
        signal.addEventListener("abort", start, { once: true });
    return late.signal;
}
async function connect(access, signal, { log }) {
    // A history in a folder does not need Octokit.
    const { announcedPause, GitHub } = await Promise.all(/* import() */[__webpack_require__.e(119), __webpack_require__.e(413), __webpack_require__.e(584)]).then(__webpack_require__.bind(__webpack_require__, 6584));
    return new GitHub(access, signal, announcedPause((text) => log(text, "stderr")));
}
async function openMemory(plan, policy, frontEnd) {
    const signal = afterGrace(frontEnd.signal);
    const github = plan.access && (await connect(plan.access, signal, frontEnd));
    const store = "folder" in plan.store
        ? folderStore(plan.store.folder, plan.store.shownAs, signal)
        : new BranchStore(github, plan.store.branch);
    const memory = new Memory(plan, policy, frontEnd, new ScopeStore(store, plan.scope, signal), github);
    await memory.load();
    return memory;
}


/***/ })

};
