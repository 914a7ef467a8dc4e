"use strict";
exports.id = 9419;
exports.ids = [9419];
exports.modules = {

/***/ 73116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ rateLimitSeconds),
/* harmony export */   Ro: () => (/* binding */ hasStatus),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   cp: () => (/* binding */ isUncertain),
/* harmony export */   y_: () => (/* binding */ GitHubError)
/* harmony export */ });
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90333);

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
    return answer.status === 429 || /rate limit|abuse/i.test((0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)) ? 60 * 2 ** earlier : undefined;
}
function explain(error, permission, repository, apiUrl) {
    const status = answerOf(error)?.status;
    const said = (0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/ - https?:\/\/\S+$/, "");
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

/***/ 72860:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C4: () => (/* binding */ ownLogin),
/* harmony export */   Lu: () => (/* binding */ everyPage),
/* harmony export */   md: () => (/* binding */ PAGE_SIZE)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);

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

/***/ 69419:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PullRequestComment: () => (/* binding */ PullRequestComment)
});

// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/github/lookups.ts
var lookups = __webpack_require__(72860);
// EXTERNAL MODULE: ./src/model/problem.ts
var model_problem = __webpack_require__(28734);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/outputs/comment/marker.ts
// A comment says on its first line whose it is, so that finding it again needs no history.

const MARKER = /^<!-- rollcall comment job=(\w+) settings=(\w+) run=(\d*) -->/;
function digestOf(value) {
    return (0,external_node_crypto_.createHash)("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}
/** `reproduce` has the settings without their secrets, so the digest gives none away. */
function markerOf({ names, runId }, { scope, shard, reproduce }) {
    const run = Number(runId);
    return {
        job: digestOf([names, scope, shard?.index]),
        settings: digestOf(reproduce),
        run: Number.isSafeInteger(run) && run > 0 ? run : undefined,
    };
}
function markerLine({ job, settings, run }) {
    return `<!-- rollcall comment job=${job} settings=${settings} run=${run ?? ""} -->`;
}
function markerIn(body) {
    const [, job, settings, run] = MARKER.exec(body) ?? [];
    return job && settings ? { job, settings, run: run ? Number(run) : undefined } : undefined;
}
function isFromLaterRun(found, own) {
    return found.run !== undefined && own.run !== undefined && found.run > own.run;
}
/**
 * Picks the job's comment to edit: the one with the same settings or, since a push may change the settings, one that
 * another run left. One from this run with other settings belongs to another leg or step.
 */
function pickComment(ofJob, own) {
    return (ofJob.find(({ marker }) => marker.settings === own.settings) ??
        ofJob.find(({ marker }) => marker.run === undefined || marker.run !== own.run));
}

// EXTERNAL MODULE: ./src/model/problem-table.ts
var problem_table = __webpack_require__(667);
// EXTERNAL MODULE: ./src/model/work.ts
var work = __webpack_require__(89764);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/outputs/summary/changes-section.ts
var changes_section = __webpack_require__(43406);
// EXTERNAL MODULE: ./src/outputs/summary/stages.ts
var stages = __webpack_require__(87426);
// EXTERNAL MODULE: ./src/outputs/view/headline.ts
var headline = __webpack_require__(61336);
// EXTERNAL MODULE: ./src/outputs/view/html-text.ts
var html_text = __webpack_require__(30969);
// EXTERNAL MODULE: ./src/outputs/view/shown-problems.ts
var shown_problems = __webpack_require__(87848);
// EXTERNAL MODULE: ./src/outputs/view/text.ts
var view_text = __webpack_require__(73455);
;// CONCATENATED MODULE: ./src/outputs/comment/text.ts
// GitHub masks nothing in a comment. So it has names and counts, and no text that came from a host or an error.











/** GitHub refuses a body of over 65,536 characters. The rest is room for the marker. */
const MOST_BYTES = 65_000;
const LONGEST_LABEL = 100;
const ALL = Number.POSITIVE_INFINITY;
const STAGES = [
    { problems: ALL, rows: ALL, names: ALL, text: 1000 },
    { problems: 50, rows: 100, names: 50, text: 500 },
    { problems: 30, rows: 50, names: 10, text: 400 },
    { problems: 20, rows: 20, names: 3, text: 300 },
    { problems: 10, rows: 0, names: 0, text: 200 },
];
/** The problem in its own words if they are safe, and otherwise by its kind, its task as written, and its hosts. */
function wordsOf(problem, { tasks = [] }) {
    if ((0,problem_table/* hasTrait */.jp)(problem, "own-words"))
        return problem;
    const { hosts, place } = problem;
    const kind = (0,problem_table/* rowOf */.OB)(problem).meaning;
    const task = place && tasks.find((one) => one.place?.file === place.file && one.place.line === place.line);
    const about = [
        task && `\`${(0,work/* taskTitle */.Oj)(task)}\``,
        hosts.length > 0 && `${(0,words/* count */.U9)(hosts.length, "host")} (${(0,words/* listed */.KE)(hosts)})`,
    ]
        .filter(Boolean)
        .join(" on ");
    return { message: `${kind}${about && `: ${about}`}.`, fix: "Read the reason in the job's summary or log." };
}
/** Problems with the same next step share one line for it. */
function problemList(report, budget) {
    const cut = (text) => (0,words/* shortened */.vI)((0,view_text/* oneLine */.TN)(text), budget.text);
    const problems = (0,shown_problems/* shownProblems */.a)(report);
    const shown = problems.slice(0, budget.problems).map((problem) => ({ ...problem, ...wordsOf(problem, report) }));
    const blocks = (0,collections/* groupsOf */.c1)(shown, ({ severity, fix }) => [severity, fix]).map((alike) => {
        const lines = alike.map((problem) => {
            const message = (0,html_text/* prose */.CS)(cut(problem.message));
            const where = problem.place ? ` ${(0,html_text/* code */.aY)(cut((0,view_text/* placeText */.Z9)(problem)))}` : "";
            return ((0,model_problem/* isError */.bJ)(problem) ? `❌ <b>${message}</b>` : `⚠️ ${message}`) + where;
        });
        return `<p>${lines.join("<br>")}</p>\n<blockquote><p><b>Next:</b> ${(0,html_text/* prose */.CS)(cut(alike[0].fix))}</p></blockquote>`;
    });
    return blocks.join("\n") + (0,html_text/* more */.OS)(problems.length, shown.length, "problem");
}
/** Which job speaks, and of which commit, so that a reader can tell the legs of a matrix, and an old result, apart. */
function originLine({ scope, ran, reproduce }, { names, runUrl, pullRequest }) {
    const label = (text) => (0,html_text/* code */.aY)((0,words/* shortened */.vI)(text, LONGEST_LABEL));
    const given = (name) => {
        const values = reproduce.filter((_, index) => reproduce[index - 1] === `--${name}`);
        return values.length > 0 ? `${name} ${label(values.join(" "))}` : undefined;
    };
    const parts = [
        ["Rollcall", ...(names.length > 0 ? [label(names.join(" / "))] : [])].join(" in "),
        scope && `scope ${label(scope)}`,
        ran?.playbooks.length && label(ran.playbooks.join(" ")),
        ...["directory", "inventory", "limit"].map(given),
        pullRequest?.commit && `commit ${label(pullRequest.commit.slice(0, 7))}`,
        runUrl && (0,html_text/* link */.nf)("summary and log", runUrl),
    ];
    return `<p><sub>${parts.filter(Boolean).join(" · ")}</sub></p>`;
}
/** The comment's text, at the fullest stage of detail that fits. */
function renderComment(report, workflow) {
    return (0,stages/* fullestThatFits */.t)(report, STAGES, MOST_BYTES, (budget, notice) => [
        `## ${(0,headline/* verdictIcon */.f2)(report)} ${(0,html_text/* markdownText */.p7)((0,headline/* headline */.Pl)(report))}`,
        `<p>${(0,headline/* facts */.Ix)(report).join(" · ")}</p>`,
        (0,changes_section/* untargetedLine */.w)(report),
        notice,
        problemList(report, budget),
        (0,changes_section/* changesSection */.H)(report, budget),
        originLine(report, workflow),
    ]
        .filter(Boolean)
        .join("\n\n"));
}

;// CONCATENATED MODULE: ./src/outputs/comment/comment.ts





const PERMISSION = "pull-requests: write";
function notCommented(error) {
    const what = "The comment on the pull request could not be written, so it is absent or out of date";
    if (error.name === "AbortError")
        return (0,model_problem/* warning */.$e)("not-commented", `${what}: the job was cancelled.`, "Run it again.");
    if (!(error instanceof errors/* GitHubError */.y_))
        throw error;
    const readOnly = (0,errors/* hasStatus */.Ro)(error, 403, 404)
        ? " A pull request from a fork or Dependabot gets a read-only token."
        : "";
    return (0,model_problem/* warning */.$e)("not-commented", `${what}: ${error.message}.`, error.fix + readOnly);
}
/** The one comment of this job on a pull request. Failing to write it only warns. */
class PullRequestComment {
    isReplaceable = true;
    #github;
    #workflow;
    #number;
    /** Set once this job has written the comment. */
    #written;
    #login;
    constructor(github, workflow, number) {
        this.#github = github;
        this.#workflow = workflow;
        this.#number = number;
    }
    async publish(report) {
        const marker = markerOf(this.#workflow, report);
        const body = `${markerLine(marker)}\n\n${renderComment(report, this.#workflow)}\n`;
        try {
            if (this.#written?.body !== body)
                await this.#write(marker, body);
            return undefined;
        }
        catch (error) {
            return { problems: [notCommented(error)] };
        }
    }
    async #write(marker, body, mayTryAgain = true) {
        if (this.#written)
            return this.#update(this.#written.id, body);
        const found = await this.#find(marker);
        // A slow run of an earlier push must not replace the result of the newest.
        if (found)
            return isFromLaterRun(found.marker, marker) ? undefined : this.#update(found.id, body);
        try {
            const { id } = await this.#github.callOnce(PERMISSION, (api, common) => api.issues.createComment({ ...common, issue_number: this.#number, body }));
            this.#written = { id, body };
        }
        catch (error) {
            if (!mayTryAgain || !(0,errors/* isUncertain */.cp)(error))
                throw error;
            // GitHub may have made the comment all the same, so it is looked for first.
            await this.#github.pause(1);
            await this.#write(marker, body, false);
        }
    }
    async #update(id, body) {
        await this.#github.call(PERMISSION, (api, common) => api.issues.updateComment({ ...common, comment_id: id, body }));
        this.#written = { id, body };
    }
    async #find(own) {
        const comments = await (0,lookups/* everyPage */.Lu)(this.#github, PERMISSION, (api, query) => api.issues.listComments({ ...query, issue_number: this.#number }));
        const ofJob = [];
        for (const { id, body = "", user } of comments) {
            const marker = markerIn(body);
            if (marker?.job === own.job && (await this.#isTrusted(user)))
                ofJob.push({ id, marker });
        }
        return pickComment(ofJob, own);
    }
    /** Anyone can paste the marker into a comment of their own, and could then rewrite the verdict in it. */
    async #isTrusted(user) {
        if (!user)
            return false;
        if (user.type === "Bot")
            return true;
        this.#login ??= (0,lookups/* ownLogin */.C4)(this.#github, PERMISSION);
        return user.login === (await this.#login);
    }
}


/***/ }),

/***/ 43406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ changesSection),
/* harmony export */   w: () => (/* binding */ untargetedLine)
/* harmony export */ });
/* harmony import */ var _model_work_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89764);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90333);
/* harmony import */ var _view_changes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12139);
/* harmony import */ var _view_html_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30969);
/* harmony import */ var _view_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73455);





/** Longer lists fold away. */
const MOST_OPEN_NAMES = 8;
const MOST_OPEN_TASKS = 8;
const MOST_OPEN_ROWS = 20;
const MOST_FILES = 3;
function hostList(names, budget) {
    const list = (0,_view_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .nameList */ .OD)(names, budget);
    return names.length > MOST_OPEN_NAMES ? (0,_view_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .folded */ .TM)((0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(names.length, "host"), list) : list;
}
function taskLine(task, budget) {
    const cut = (text) => (0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .vI)((0,_view_text_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(text), budget.text);
    const files = (task.files ?? []).slice(0, Math.min(MOST_FILES, budget.names)).map((file) => (0,_view_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(cut(file)));
    // The report has only some of a task's files, so the rest cannot be counted.
    if (files.length > 0 && files.length < (task.files?.length ?? 0))
        files.push("…");
    const place = task.place ? [`<sub>${(0,_view_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .wh)(cut((0,_view_text_js__WEBPACK_IMPORTED_MODULE_4__/* .placeText */ .Z9)(task)))}</sub>`] : [];
    return [(0,_view_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .wh)(cut((0,_model_work_js__WEBPACK_IMPORTED_MODULE_0__/* .taskTitle */ .Oj)(task))), ...files, ...place].join(" ");
}
function taskCell({ tasks }, budget) {
    const lines = tasks.slice(0, Math.max(MOST_OPEN_TASKS, budget.names)).map((task) => taskLine(task, budget));
    const rest = tasks.length - MOST_OPEN_TASKS;
    const open = lines.slice(0, MOST_OPEN_TASKS).join("<br>");
    if (rest <= 0)
        return open;
    const hidden = lines.slice(MOST_OPEN_TASKS).join("<br>") + (0,_view_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .more */ .OS)(tasks.length, lines.length, "task");
    return open + (lines.length > MOST_OPEN_TASKS ? (0,_view_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .folded */ .TM)((0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(rest, "more task"), hidden) : hidden);
}
function changedHosts({ hosts, odd }, budget) {
    if (!odd)
        return hostList(hosts, budget);
    const few = `🔸 <b>${odd.kind}</b> ${hostList(odd.hosts, budget)}`;
    return odd.kind === "only" ? few : few + (0,_view_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .folded */ .TM)(`the other ${hosts.length}`, (0,_view_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .nameList */ .OD)(hosts, budget));
}
/** The first rows stay open, the next fold away, and those past the budget are counted. */
function taskTable(headings, groups, { rows }, cellsOf) {
    const shown = groups.slice(0, rows);
    const [open, rest] = [shown.slice(0, MOST_OPEN_ROWS), shown.slice(MOST_OPEN_ROWS)];
    return [
        open.length > 0 ? (0,_view_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(headings, open.map(cellsOf)) : "",
        rest.length > 0 ? `\n${(0,_view_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .folded */ .TM)((0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)((0,_view_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .countTasks */ .g6)(rest), "more task"), (0,_view_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(headings, rest.map(cellsOf)))}` : "",
        open.length > 0 ? (0,_view_html_text_js__WEBPACK_IMPORTED_MODULE_3__/* .more */ .OS)((0,_view_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .countTasks */ .g6)(groups), (0,_view_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .countTasks */ .g6)(shown), "task") : "",
    ].join("");
}
function unknownPart({ unknownHosts, unknownRest, unchecked }, budget) {
    const items = unknownHosts.map(({ text, hosts }) => `<li>${text}: ${hostList(hosts, budget)}</li>`);
    if (unknownRest)
        items.push(`<li>${unknownRest}</li>`);
    if (unchecked.length > 0) {
        const tasks = taskTable(["Task", "Hosts"], unchecked, budget, (group) => [
            taskCell(group, budget),
            hostList(group.hosts, budget),
        ]);
        items.push(`<li>Check mode could not run ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)((0,_view_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .countTasks */ .g6)(unchecked), "task")}.${tasks}</li>`);
    }
    return items.length > 0 ? ["<p><b>Not known</b></p>", "<ul>", ...items, "</ul>"] : [];
}
/** What changed or would, and beside it what is not known. It has names and counts only. */
function changesSection(report, budget) {
    const found = (0,_view_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .changesIn */ .N0)(report);
    if (!found)
        return "";
    const changes = taskTable(["Task", "On", "Hosts"], found.changes, budget, (change) => [
        taskCell(change, budget),
        (0,_view_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .shareText */ .Lu)(change).replaceAll(" ", "&nbsp;") + (change.note ? `<br><b>${change.note}</b>` : ""),
        changedHosts(change, budget),
    ]);
    return [`### ${found.title}\n`, `<p>${found.lead}</p>`, changes, ...unknownPart(found, budget)]
        .filter(Boolean)
        .join("\n");
}
function untargetedLine(report) {
    const text = (0,_view_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .untargetedText */ .JO)(report);
    return text && `<p>${text}</p>`;
}


/***/ }),

/***/ 87426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ fullestThatFits)
/* harmony export */ });
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90333);
/* harmony import */ var _view_changes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12139);


/** What a name takes beside its own letters: a `code` element and a space. */
const BYTES_AROUND_NAME = 14;
/** The least that the names of changed hosts take. It saves writing out a stage that cannot fit. */
function leastBytes(report, { rows, names, text }) {
    let bytes = 0;
    for (const { hosts } of (0,_view_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .changesIn */ .N0)(report)?.changes.slice(0, rows) ?? [])
        for (const name of hosts.slice(0, names))
            bytes += Math.min(name.length, text) + BYTES_AROUND_NAME;
    return bytes;
}
function shedNotice({ rows, names }) {
    const what = rows === 0
        ? "tables and lists of names are not shown"
        : `a table has at most ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(rows, "row")}, and a list at most ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(names, "name")}`;
    return `<p><i>Some detail is left out to fit GitHub's size limit: ${what}. The counts are exact, and the JSON report has every host.</i></p>`;
}
/** Renders with one budget after another until the text fits. Past the first, `notice` says what is left out. */
function fullestThatFits(report, stages, mostBytes, render) {
    let text = "";
    for (const budget of stages) {
        if (budget !== stages.at(-1) && leastBytes(report, budget) > mostBytes)
            continue;
        text = render(budget, budget === stages[0] ? "" : shedNotice(budget));
        if (Buffer.byteLength(text) <= mostBytes)
            break;
    }
    return text;
}


/***/ })

};
;