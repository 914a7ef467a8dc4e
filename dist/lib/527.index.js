export const id = 527;
export const ids = [527];
export const modules = {

/***/ 2860:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C4: () => (/* binding */ ownLogin),
/* harmony export */   Lu: () => (/* binding */ everyPage),
/* harmony export */   md: () => (/* binding */ PAGE_SIZE)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3116);

const PAGE_SIZE = 100;
/** GitHub refuses a page number deep in a long list, unless it comes with the cursor from the Link header. */
function nextQuery(link = "") {
    const query = /<[^>?]*\?([^>]*)>;\s*rel="next"/.exec(link)?.[1];
    return query === undefined ? undefined : Object.fromEntries(new URLSearchParams(query));
}
/** All the items of a list. Each page is a call of its own, with its own retries. */
async function everyPage(github, permission, list) {
    const items = [];
    let query = { per_page: PAGE_SIZE };
    while (query) {
        let link;
        const page = await github.call(permission, async (api, common) => {
            const answer = await list(api, { ...query, ...common });
            link = answer.headers.link;
            return answer;
        });
        items.push(...page);
        query = nextQuery(link);
    }
    return items;
}
/** Whom the token stands for. An app's token, such as a job's own, has no user. */
async function ownLogin(github, permission) {
    try {
        return (await github.call(permission, (api, { request }) => api.users.getAuthenticated({ request }))).login;
    }
    catch (error) {
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .hasStatus */ .Ro)(error, 403, 404))
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 6255:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ freshnessProblems),
/* harmony export */   T: () => (/* binding */ newScopeProblems)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8734);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6768);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4763);



/** Clocks differ a little. Beyond this, a time in the future would keep `max_age` from ever tripping. */
const MOST_SKEW_SECONDS = 300;
/** Schedules stop silently, and a scope that nobody writes to must not look healthy. */
function freshnessProblems(series, otherScopes, maxAge, now) {
    const { scope } = series;
    const newest = (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .newestRun */ .KO)(series);
    if (!newest) {
        const others = otherScopes.length > 0 ? ` The store has: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(otherScopes)}.` : "";
        return [
            (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .failure */ .V2)("history-stale", `The scope \`${scope}\` has no run.${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(scope, otherScopes) || others}`, "Give the same store and `scope` as the job that records the runs, and check that it has run."),
        ];
    }
    if (maxAge === undefined)
        return [];
    const age = (now.getTime() - Date.parse(newest.time)) / 1000;
    const subject = `The newest run of \`${scope}\` (${newest.id}, at ${newest.time})`;
    if (age < -MOST_SKEW_SECONDS) {
        const message = `${subject} lies in the future, so its age is not known.`;
        return [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .failure */ .V2)("history-stale", message, "Correct the clock of this runner, or of the one that recorded it.")];
    }
    if (age <= maxAge)
        return [];
    return [
        (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .failure */ .V2)("history-stale", `${subject} is ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(age)} old, and \`max_age\` is ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(maxAge)}.`, "Check that its schedule is still enabled, and that the job gets as far as its hosts. If the pause is deliberate, raise `max_age`."),
    ];
}
/** A mistyped `scope` would silently start a series with no streaks and no deadlines. */
function newScopeProblems({ scope, attempts }, otherScopes) {
    const hint = attempts.length === 0 ? (0,_model_words_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(scope, otherScopes) : "";
    const fix = "If it is a typing mistake, correct `scope` and remove the new scope's folder from the store.";
    return hint
        ? [(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)("new-scope", `The scope \`${scope}\` has no run yet, so this one starts a new series.${hint}`, fix)]
        : [];
}


/***/ }),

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

/***/ 1527:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  record: () => (/* binding */ record_record)
});

// EXTERNAL MODULE: ./src/history/freshness.ts
var freshness = __webpack_require__(6255);
// EXTERNAL MODULE: ./src/history/record.ts
var record = __webpack_require__(5799);
// EXTERNAL MODULE: ./src/history/stores/until-written.ts
var until_written = __webpack_require__(4305);
// EXTERNAL MODULE: ./src/model/coverage.ts
var coverage = __webpack_require__(6963);
// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(3116);
// EXTERNAL MODULE: ./src/history/outages.ts
var history_outages = __webpack_require__(6248);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/ranges.ts
var ranges = __webpack_require__(5355);
// EXTERNAL MODULE: ./src/verdict/deadline.ts
var deadline = __webpack_require__(785);
// EXTERNAL MODULE: ./src/github/lookups.ts
var lookups = __webpack_require__(2860);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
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
        ids: ranges/* RANGES */.$M.test(ids) ? ids : "",
    };
}

;// CONCATENATED MODULE: ./src/outputs/issues/issues.ts


const PERMISSION = "issues: write";
const LABEL = "rollcall";
const INSIDERS = ["OWNER", "MEMBER", "COLLABORATOR"];
function issueOf({ number, html_url, title, body, locked, closed_at }) {
    return { number, url: html_url, title, body: body ?? "", isLocked: locked, closedAt: closed_at };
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
        const listed = await (0,lookups/* everyPage */.Lu)(this.#github, PERMISSION, (api, query) => api.issues.listForRepo({ state: "open", sort: "created", direction: "asc", ...query }));
        const all = new Map(listed.map((issue) => [issue.number, issue]));
        return (await this.#own([...all.values()])).sort((a, b) => a.number - b.number);
    }
    /** Those that a person closed while they still had hosts, among the issues that were last touched. */
    async closedEarly() {
        const listed = await this.#github.call(PERMISSION, (api, common) => api.issues.listForRepo({ ...common, state: "closed", sort: "updated", direction: "desc", per_page: lookups/* PAGE_SIZE */.md }));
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
        this.#login ??= (0,lookups/* ownLogin */.C4)(this.#github, PERMISSION);
        return user?.login === ((await this.#login) ?? null);
    }
}

// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/outputs/headline.ts
var headline = __webpack_require__(7112);
// EXTERNAL MODULE: ./src/outputs/history-text.ts
var history_text = __webpack_require__(9316);
// EXTERNAL MODULE: ./src/outputs/html-text.ts
var html_text = __webpack_require__(6361);
// EXTERNAL MODULE: ./src/outputs/outage-text.ts
var outage_text = __webpack_require__(5891);
;// CONCATENATED MODULE: ./src/outputs/issues/text.ts





// With these, a body stays well within GitHub's 65,536 characters whatever the names are.
const MOST_TABLE_CHARACTERS = 25_000;
const MOST_ROWS = 100;
const MOST_JOINED = 20;
const MOST_OWNERS = 10;
const LONGEST_NAME = 100;
const HANDLE = /^@[a-z\d][\w-]*(\/[\w.-]+)?$/i;
/** It has no counts, so that it never needs to change. */
function issueTitle({ kind, name }, scope) {
    const [place, series] = [name, scope].map((text) => (0,words/* shortened */.vI)((0,headline/* oneLine */.TN)(text), LONGEST_NAME));
    const subjects = {
        group: `Group \`${place}\` is dark`,
        subnet: `Subnet \`${place}\` is dark`,
        bastion: `Hosts behind \`${place}\` are dark`,
        runner: "The runner reaches no host",
        owner: name ? `Hosts of \`${place}\` are dark` : "Hosts are dark",
        overdue: name ? `Hosts of \`${place}\` are overdue` : "Hosts are overdue",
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
    const items = (0,outage_text/* causesOf */.cZ)(members).map(({ what, next }) => `<li>${(0,html_text/* prose */.CS)(what)}. ${(0,html_text/* prose */.CS)(next)}</li>`);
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
        host.dark_since ? (0,history_text/* when */.z7)(host.dark_since) : "",
        (0,history_text/* when */.z7)(host.last_reached),
        (0,history_text/* when */.z7)(host.last_converged) + (host.overdue ? " (overdue)" : ""),
    ])
        .filter((cells) => {
        characters += cells.join("").length;
        return characters <= MOST_TABLE_CHARACTERS;
    });
    const rest = members.length - rows.length;
    const more = rest > 0 ? `\n<p>… and ${(0,words/* count */.U9)(rest, "more host")}, which the run's report names.</p>` : "";
    return (0,html_text/* table */.tp)(["Host", "Status", "Missed runs", "Dark since", "Last reached", "Last converged"], rows) + more;
}
/** Nothing in it depends on the clock, or on a run that left these hosts alone, so such a run edits nothing. */
function issueText(outage, scope) {
    return (outage.topic.kind === "overdue" ? overdueParts : darkParts)(outage, scope).filter(Boolean).join("\n\n");
}
function overdueParts({ members, owners }, scope) {
    const longestFirst = members.toSorted((a, b) => Date.parse(a.host.due ?? "") - Date.parse(b.host.due ?? ""));
    return [
        `<p><b>${(0,words/* count */.U9)(members.length, "host")} of ${(0,html_text/* code */.aY)(scope)} did not converge in time</b>. The first was due on ${(0,history_text/* when */.z7)(longestFirst[0]?.host.due)} UTC.</p>`,
        ownerLine(owners),
        `<p><b>Next:</b> ${outage_text/* NEXT_FOR_OVERDUE */.VF}</p>`,
        hostTable(longestFirst),
        "<p><sub>Rollcall closes this issue when the hosts have converged. If they need longer, give their group or waiver its own <code>max_unconverged</code>.</sub></p>",
    ];
}
function darkParts({ topic, members, owners, finding }, scope) {
    const longestFirst = members.toSorted((a, b) => b.host.streak - a.host.streak);
    const [longest, shortest] = [longestFirst[0], longestFirst.at(-1)];
    const since = members.flatMap(({ host }) => host.dark_since ?? []).sort()[0];
    const runs = `${longest?.host.streak === shortest?.host.streak ? "" : "up to "}${(0,words/* count */.U9)(longest?.host.streak ?? 0, "run")}`;
    const subject = `${(0,words/* count */.U9)(members.length, "host")} of ${(0,html_text/* code */.aY)(scope)} ${members.length === 1 ? "has" : "have"}`;
    return [
        `<p><b>${subject} been missed for ${runs} in a row</b>, since ${(0,history_text/* when */.z7)(since)} UTC.</p>`,
        topic.kind === "overflow" ? "<p>So many segments are dark that these hosts share one issue.</p>" : "",
        finding ? `<p>${(0,html_text/* prose */.CS)((0,words/* shortened */.vI)((0,headline/* oneLine */.TN)(finding), 5 * LONGEST_NAME))}.</p>` : "",
        ownerLine(owners),
        causeList(members),
        hostTable(longestFirst),
        `<p><sub>Rollcall updates this issue with each ${(0,html_text/* link */.nf)("run", longest?.lastRunUrl)}, and closes it when the hosts are back. If they may be absent, a waiver in the policy closes it too.</sub></p>`,
    ];
}
/** An edit of the issue tells nobody, so this is said in a comment. */
function joiningComment(joined, { owners }) {
    const names = (0,words/* listed */.KE)(joined.map(({ host }) => (0,html_text/* code */.aY)((0,words/* shortened */.vI)(host.name, LONGEST_NAME))), MOST_JOINED);
    return [`<p>${(0,words/* count */.U9)(joined.length, "more host")} joined this issue: ${names}.</p>`, ownerLine(owners)]
        .join("\n\n")
        .trim();
}
function reopeningComment({ topic, members }) {
    if (topic.kind === "overdue")
        return `Reopened: the deadline of ${(0,words/* count */.U9)(members.length, "host")} has still not been met.`;
    return `Reopened: ${(0,words/* count */.U9)(members.length, "host")} still cannot be reached. If that is expected, a waiver in the policy closes this issue.`;
}
function closingComment(changes) {
    const { isRecovery, text } = (0,outage_text/* changesText */.Tb)(changes, "another issue");
    return `${isRecovery ? "Recovered" : "Closed"}: ${text}.`;
}

;// CONCATENATED MODULE: ./src/outputs/issues/escalator.ts








const MOST_ROUNDS = 3;
/** An issue that was closed before any of these hosts went dark, or became overdue, was about another outage. */
function wasClosedDuring({ closedAt }, { topic, members }) {
    const since = ({ host }) => topic.kind === "overdue" ? host.due : host.dark_since;
    return members.some((member) => Date.parse(since(member) ?? "") <= Date.parse(closedAt ?? ""));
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
        const outages = (0,history_outages/* planOutages */.Gp)(members, open, policy, after);
        const among = (issues, { topic }) => issues.find((issue) => (0,history_outages/* keyOf */.TN)(issue.topic) === (0,history_outages/* keyOf */.TN)(topic));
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
        const claim = { topic: outage.topic, ids: (0,ranges/* toRanges */.eb)(outage.members.map(({ id }) => id)) };
        return withBlock(body, scope, claim, issueText(outage, redact(scope)));
    }
    async #create(outage) {
        const title = issueTitle(outage.topic, this.#job.redact(this.#job.scope));
        this.#note(await this.#issues.create(title, this.#bodyOf(outage)), "opened");
    }
    /** An edit notifies nobody. That is right for most changes, but hosts that join get a comment. */
    async #refresh(issue, outage) {
        const body = this.#bodyOf(outage, issue.body);
        if (body !== issue.body)
            await this.#issues.update(issue, { body });
        if (!this.#notes.has(issue.number))
            this.#note(issue, body === issue.body ? "unchanged" : "updated");
        const joined = (0,history_outages/* newcomers */.yL)(issue, outage);
        // After the edit, so that a repeat finds these hosts listed, and cannot post it twice.
        if (joined.length > 0)
            await this.#issues.comment(issue, joiningComment(joined, outage));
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
        if ((0,history_outages/* awaitsProof */.sh)(issue, this.#job.members))
            return this.#note(issue, "unchanged");
        const changes = (0,history_outages/* hostChangesOf */.Rq)(issue, this.#job.members);
        // The deadline may be an input of another job, and so unknown to this one.
        if (changes.extended > 0 && !(0,deadline/* hasDeadlines */.wn)(this.#job.policy))
            return this.#note(issue, "unchanged");
        await this.#close(issue, changes.recovered + changes.converged > 0 ? "completed" : "not_planned", closingComment(changes));
    }
    /** The oldest issue of each topic stays. */
    async #withoutDuplicates(open) {
        const groups = (0,collections/* groupsOf */.c1)(open, ({ topic }) => (0,history_outages/* keyOf */.TN)(topic));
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

// EXTERNAL MODULE: ./src/job/job-history.ts + 6 modules
var job_history = __webpack_require__(5381);
;// CONCATENATED MODULE: ./src/job/record.ts






/** Writes the run to the store. Each time another writer comes first, the run is judged again on what it wrote. */
async function write(history, draft) {
    let verb = "read";
    let isRecorded = false;
    try {
        await (0,until_written/* untilWritten */.a)(history.signal, async () => {
            const reading = await history.store.read();
            verb = "written";
            draft.useHistory(reading.series);
            const { next, judgement } = draft.decision;
            // A pull request's inventory is not yet the real one.
            if (!next || history.plan.workflow.isPullRequest)
                return true;
            const { counts } = judgement;
            const reached = `${counts.reached} of ${counts.targeted} hosts reached (${(0,coverage/* shownCoverage */.gv)(counts)}%).`;
            isRecorded = await reading.replace(next, history.commitMessage("Record", reached));
            return isRecorded;
        });
    }
    catch (error) {
        draft.addProblems([history.unusable(verb, error)]);
    }
    return isRecorded;
}
/** Keeps the stored verdict true, where an output fails after the run was recorded as passed. */
function storedVerdict(history, run, recorded) {
    let stored = recorded;
    return {
        isReplaceable: true,
        async publish({ verdict }) {
            if (verdict === stored)
                return undefined;
            stored = verdict;
            try {
                await (0,until_written/* untilWritten */.a)(history.signal, async () => {
                    const { series, replace } = await history.store.read();
                    return replace((0,record/* withFailure */.f)(series, run), history.commitMessage("Fail", "An output could not be published."));
                });
                return undefined;
            }
            catch (error) {
                return { problems: [history.unusable("written", error)] };
            }
        },
    };
}
function issues({ policy, frontEnd }, history, members) {
    const { github, plan } = history;
    const { scope, escalateAfter: after } = plan;
    // A cancelled run has missed hosts through no fault of theirs, and has no time to spare.
    if (!github || after === undefined || scope === undefined || frontEnd.signal.aborted)
        return [];
    const redact = (text) => frontEnd.secrets.redactWritten(text);
    const escalator = new Escalator(github, { scope, members, policy, after, redact });
    const what = "The issues for dark hosts could not be brought up to date";
    const publish = async () => {
        const problems = await escalator.run().then(() => [], (error) => [(0,job_history.serviceProblem)("escalation-failed", what, error)]);
        return { problems: [...problems, ...history.publicWarnings()], issues: escalator.notes };
    };
    return [{ isReplaceable: false, publish }];
}
/** Adds the run to the history. Returns the outputs that only a recorded run has. */
async function record_record(job, history, draft) {
    if (job.mode === "trend") {
        if (!history.atStart)
            draft.addProblems([history.unusable("read", history.loadError)]);
        return [];
    }
    const { atStart } = history;
    if (atStart)
        draft.addProblems((0,freshness/* newScopeProblems */.T)(atStart.series, atStart.scopes));
    // With nobody played, there is nothing to record, and no need to read the store again.
    if (atStart && job.settings.catch_up && !draft.decision.next)
        return [];
    const recorded = await write(history, draft);
    const { judgement, view } = draft.decision;
    draft.addProblems(history.publicWarnings());
    draft.note({ recorded });
    if (!recorded || !view || !draft.run)
        return [];
    return [...issues(job, history, view.members), storedVerdict(history, draft.run, judgement.verdict)];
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
