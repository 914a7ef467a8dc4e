"use strict";
exports.id = 6861;
exports.ids = [6861,3978];
exports.modules = {

/***/ 63978:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Leftovers: () => (/* binding */ Leftovers),
/* harmony export */   post: () => (/* binding */ post)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90143);
/* harmony import */ var _system_debug_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95666);
/* harmony import */ var _system_process_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45333);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90333);





const STATE = "leftovers";
/** Keeps the post step told of what there would be to clean up, were this step killed now. */
class Leftovers {
    #all = [];
    add(leftover) {
        this.#all.push(leftover);
        this.#save();
    }
    /** The step cleaned up by itself. A daemon that a playbook started on purpose is to be left running. */
    clear() {
        this.#all.length = 0;
        this.#save();
    }
    #save() {
        try {
            if (process.env.GITHUB_STATE)
                _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .saveState */ .LZ(STATE, JSON.stringify(this.#all));
        }
        catch (error) {
            // The state matters only after a kill, so a full disk must not end the step here.
            (0,_system_debug_js__WEBPACK_IMPORTED_MODULE_2__/* .debug */ .Yz)(`The state for the post step cannot be saved: ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
        }
    }
}
async function post() {
    const leftovers = JSON.parse(_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .getState */ .Gu(STATE) || "[]");
    for (const leftover of leftovers)
        if ("pid" in leftover)
            await new _system_process_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .ProcessTree */ .i$(leftover).stop();
    for (const leftover of leftovers)
        if ("path" in leftover)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(leftover.path, { recursive: true, force: true, maxRetries: 3 });
    return 0;
}


/***/ }),

/***/ 26861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 12 modules
var core = __webpack_require__(90143);
// EXTERNAL MODULE: ./src/job/run-job.ts + 16 modules
var run_job = __webpack_require__(33349);
// EXTERNAL MODULE: ./src/outputs/terminal/progress.ts
var progress = __webpack_require__(13028);
// EXTERNAL MODULE: ./src/outputs/terminal/terminal.ts + 4 modules
var terminal = __webpack_require__(98161);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./src/outputs/view/shown-problems.ts
var shown_problems = __webpack_require__(87848);
// EXTERNAL MODULE: ./src/outputs/view/text.ts
var view_text = __webpack_require__(73455);
;// CONCATENATED MODULE: ./src/outputs/view/annotations.ts




/** GitHub shows ten of each severity for a step, and 4,096 characters of each. */
const MOST_OF_A_SEVERITY = 10;
const LONGEST_MESSAGE = 4000;
function annotationOf({ severity, code, message, detail, fix, place }) {
    const parts = [(0,words/* shortened */.vI)((0,view_text/* oneLine */.TN)(message), 2000), (0,view_text/* printable */.g$)(detail ?? ""), `Next: ${(0,view_text/* oneLine */.TN)(fix)}`];
    return {
        severity,
        title: `Rollcall: ${code}`,
        message: (0,words/* shortened */.vI)(parts.filter(Boolean).join("\n"), LONGEST_MESSAGE),
        place,
    };
}
function annotationsOf(report) {
    return (0,collections/* groupsOf */.c1)((0,shown_problems/* shownProblems */.a)(report), ({ severity }) => severity).flatMap((group) => {
        if (group.length <= MOST_OF_A_SEVERITY)
            return group.map(annotationOf);
        const rest = group.slice(MOST_OF_A_SEVERITY - 1);
        const lines = ["The job summary has them all.", ...rest.map(({ message }) => (0,view_text/* oneLine */.TN)(message))];
        const { severity } = group[0];
        return [
            ...group.slice(0, MOST_OF_A_SEVERITY - 1).map(annotationOf),
            {
                severity,
                title: `Rollcall: ${(0,words/* count */.U9)(rest.length, `more ${severity}`)}`,
                message: (0,words/* shortened */.vI)(lines.join("\n"), LONGEST_MESSAGE),
            },
        ];
    });
}

// EXTERNAL MODULE: ./src/secrets/secrets.ts + 2 modules
var secrets_secrets = __webpack_require__(35349);
// EXTERNAL MODULE: ./src/system/debug.ts
var debug = __webpack_require__(95666);
// EXTERNAL MODULE: ./src/system/environment.ts
var environment = __webpack_require__(69364);
// EXTERNAL MODULE: ./src/system/signals.ts
var signals = __webpack_require__(65240);
// EXTERNAL MODULE: ./src/system/tail.ts
var tail = __webpack_require__(20647);
// EXTERNAL MODULE: ./src/system/thread.ts
var thread = __webpack_require__(77845);
;// CONCATENATED MODULE: ./src/action/inputs.ts
/** Reads every INPUT_ variable, not only the declared ones, so that a misspelt input is refused. */
function readInputs(env) {
    const values = new Map();
    for (const [variable, value = ""] of Object.entries(env)) {
        const name = /^INPUT_(.+)/.exec(variable)?.[1]?.toLowerCase();
        // The runner sends an unset input as an empty one. `limit` has a default, so there empty means blank.
        if (name && (value.trim() !== "" || name === "limit"))
            values.set(name, [value]);
    }
    const [mode = "run"] = values.get("mode") ?? [];
    values.delete("mode");
    return { mode, values };
}

// EXTERNAL MODULE: ./src/action/leftovers.ts
var action_leftovers = __webpack_require__(63978);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/system/stdio.ts
var stdio = __webpack_require__(72240);
;// CONCATENATED MODULE: ./src/action/log.ts



/** The runner obeys `##[` anywhere in a line, and its log viewer styles it even while commands are stopped. */
function defused(text) {
    return text.replaceAll("##[", "## [");
}
/**
 * The step's log. Foreign text is written only while workflow commands are stopped, and only to standard
 * output: the runner keeps no order between the two streams.
 */
class Log {
    #token;
    #atLineStart = true;
    /** The last two characters written, since a command may arrive in pieces. */
    #recent = "";
    foreign(text) {
        if (text === "")
            return Promise.resolve();
        let opening = "";
        if (!this.#token) {
            this.#token = (0,external_node_crypto_.randomUUID)();
            opening = `::stop-commands::${this.#token}\n`;
        }
        const safe = defused(this.#recent + text).slice(this.#recent.length);
        this.#recent = (this.#recent + safe).slice(-2);
        this.#atLineStart = text.endsWith("\n");
        return (0,stdio/* write */.M)(process.stdout, opening + safe);
    }
    /** A line of Rollcall's own, which may quote foreign text and may come while Ansible is in the middle of a line. */
    ownLine(line) {
        this.foreign(`${this.#atLineStart ? "" : "\n"}${line}`);
    }
    /** Makes the runner obey commands again. */
    resume() {
        if (this.#token)
            process.stdout.write(`${this.#atLineStart ? "" : "\n"}::${this.#token}::\n`);
        [this.#token, this.#recent, this.#atLineStart] = [undefined, "", true];
    }
    mask(secret) {
        this.resume();
        core/* setSecret */.Pq(secret);
    }
}

;// CONCATENATED MODULE: ./src/action/manual.ts
/** The page of problems, in the very version of the action that runs. Unset for `uses: ./path`, which has no address. */
function problemsPageOf(env) {
    const { GITHUB_SERVER_URL: server, GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = env;
    return server && repository && ref ? encodeURI(`${server}/${repository}/blob/${ref}/docs/problems.md`) : undefined;
}

;// CONCATENATED MODULE: ./src/action/masks.ts

const COMMAND = "::add-mask::";
/**
 * Takes a watched script's `::add-mask::` lines out of its output. The runner obeys no command there, since hosts'
 * text is mixed in, and would print the secret.
 */
class MaskCommands {
    #secrets;
    #held = "";
    #hasSeenOne = false;
    constructor(secrets) {
        this.#secrets = secrets;
    }
    /** Returns the text to show. An unfinished line that may be such a command is held back. */
    push(piece) {
        const lines = (this.#held + piece).split(/(?<=\n)/);
        const last = lines.at(-1)?.trimStart() ?? "";
        const mayBeOne = last !== "" && !last.endsWith("\n") && COMMAND.startsWith(last.slice(0, COMMAND.length));
        this.#held = mayBeOne ? lines.pop() : "";
        const shown = lines.filter((line) => {
            if (!line.trimStart().startsWith(COMMAND))
                return true;
            const secret = line
                .trim()
                .slice(COMMAND.length)
                .replace(/%(25|0A|0D)/g, decodeURIComponent);
            if (secret !== secrets_secrets/* REDACTED */.XF)
                this.#secrets.add(secret);
            this.#hasSeenOne = true;
            return false;
        });
        return this.#hasSeenOne ? this.#secrets.redactWritten(shown.join("")) : shown.join("");
    }
}

// EXTERNAL MODULE: ./src/evidence/ansible-errors.ts
var ansible_errors = __webpack_require__(61757);
// EXTERNAL MODULE: ./src/model/coverage.ts
var coverage = __webpack_require__(56963);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
// EXTERNAL MODULE: ./src/model/work.ts
var work = __webpack_require__(89764);
// EXTERNAL MODULE: ./src/outputs/view/headline.ts
var headline = __webpack_require__(61336);
// EXTERNAL MODULE: ./src/outputs/view/work-counts.ts
var work_counts = __webpack_require__(7446);
;// CONCATENATED MODULE: ./src/action/outputs.ts









/** Linux refuses an environment variable of over 131,071 bytes, and `env:` is how outputs are safely used. */
const MOST_OUTPUT_BYTES = 120_000;
const CUT_NOTICE = "[Rollcall: the start of the output is cut; the step's log has all of it.]\n";
/** Together they keep `message` within the 3,000 characters of a block of chat. */
const MOST_PROBLEMS = 8;
const LONGEST_LINE = 300;
function fittingNames(names) {
    let bytes = 2;
    return names.filter((name) => {
        bytes += Buffer.byteLength(JSON.stringify(name)) + 1;
        return bytes <= MOST_OUTPUT_BYTES;
    });
}
/** The headline and the first problems, one a line, without the hosts' own error text. */
function shortMessage(report) {
    const problems = (0,shown_problems/* shownProblems */.a)(report);
    const lines = problems
        .slice(0, MOST_PROBLEMS)
        .map(({ severity, message }) => (0,words/* shortened */.vI)(`${severity}: ${(0,view_text/* oneLine */.TN)(message)}`, LONGEST_LINE));
    const rest = problems.length - lines.length;
    return [(0,headline/* headline */.Pl)(report), ...lines, ...(rest > 0 ? [`... and ${(0,words/* count */.U9)(rest, "more problem")}.`] : [])].join("\n");
}
function fittingEnd(text) {
    const end = Buffer.from(text).subarray(-MOST_OUTPUT_BYTES).toString();
    return end.slice(end.indexOf("\n") + 1) || end;
}
function outputsOf(report, log, files) {
    const unreached = (0,words/* namesOf */.eZ)(report.hosts.filter(model_status/* isGap */.NH));
    const fitting = fittingNames(unreached);
    const changed = (0,words/* namesOf */.eZ)(report.hosts.filter(work/* hasChanged */.$H));
    const fittingChanged = fittingNames(changed);
    const text = (0,ansible_errors/* plain */.pj)(log.text).replaceAll("\0", "");
    const isLogCut = log.isCut || Buffer.byteLength(text) > MOST_OUTPUT_BYTES;
    return {
        values: {
            verdict: report.verdict,
            exit_code: String(report.ansible.exit_code ?? ""),
            targeted: String(report.counts.targeted),
            reached: String(report.counts.reached),
            coverage: (0,coverage/* shownCoverage */.gv)(report.counts),
            unreachable: String(report.counts.unreachable),
            failed: String(report.counts.failed),
            changed: String((0,work_counts/* changedCount */.Oj)(report) ?? ""),
            converged: String((0,work_counts/* convergedCount */.t7)(report) ?? ""),
            patched: String(report.counts.patched ?? ""),
            changed_hosts: JSON.stringify(fittingChanged),
            message: shortMessage(report),
            unreached_hosts: JSON.stringify(fitting),
            retry_limit: files.retry ? `@${files.retry}` : "",
            owed_commit: report.history?.owed_commit ?? "",
            report: files.report ?? "",
            output: isLogCut ? CUT_NOTICE + fittingEnd(text) : text,
        },
        cut: [
            ...(fitting.length < unreached.length ? ["unreached_hosts"] : []),
            ...(fittingChanged.length < changed.length ? ["changed_hosts"] : []),
            ...(isLogCut ? ["output"] : []),
        ],
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/problem.ts
var model_problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/outputs/files/json.ts
var json = __webpack_require__(40618);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/model/problem-table.ts
var problem_table = __webpack_require__(667);
// EXTERNAL MODULE: ./src/outputs/view/how-to-ask.ts
var how_to_ask = __webpack_require__(21684);
// EXTERNAL MODULE: ./src/outputs/view/html-text.ts
var html_text = __webpack_require__(30969);
// EXTERNAL MODULE: ./src/outputs/view/updates.ts
var updates = __webpack_require__(63652);
// EXTERNAL MODULE: ./src/outputs/summary/changes-section.ts
var changes_section = __webpack_require__(43406);
// EXTERNAL MODULE: ./src/outputs/summary/merge-section.ts
var merge_section = __webpack_require__(44315);
// EXTERNAL MODULE: ./src/model/updates.ts
var model_updates = __webpack_require__(65183);
// EXTERNAL MODULE: ./src/outputs/view/former-names.ts
var view_former_names = __webpack_require__(38160);
// EXTERNAL MODULE: ./src/outputs/view/period-basis.ts
var period_basis = __webpack_require__(22778);
// EXTERNAL MODULE: ./src/outputs/view/period-text.ts
var period_text = __webpack_require__(71701);
;// CONCATENATED MODULE: ./src/outputs/summary/period-section.ts






/** In short: the page has the settings, the lists and each host that joined or left. */
function basisSection(period, { rows, text }) {
    if (!period.basis)
        return "";
    const { store, commit } = period.basis;
    const scopes = (0,period_basis/* scopeBases */.T4)(period);
    const cells = scopes.slice(0, rows).map((own) => {
        const never = (0,period_basis/* neverTargetedText */.OF)(own);
        const sentences = [(0,period_basis/* completenessText */.Uq)(own), never && `${never}: ${(0,words/* listed */.KE)(own.never_targeted)}.`];
        return [
            (0,html_text/* code */.aY)((0,words/* shortened */.vI)(own.scope, text)),
            (0,words/* number */.ai)(own.runs),
            (0,period_basis/* balanceText */.K)(own),
            (0,html_text/* plainText */.wh)((0,words/* shortened */.vI)(sentences.filter(Boolean).join(" "), text)),
        ];
    });
    const source = `<p>The history is ${(0,html_text/* plainText */.wh)((0,words/* shortened */.vI)(store, text))}${commit ? `, at commit ${(0,html_text/* code */.aY)(commit)}` : ""}.</p>`;
    return `### Basis\n\n${source}\n${(0,html_text/* table */.tp)(["Scope", "Runs", "Hosts", "Is any host left out?"], cells)}${(0,html_text/* more */.OS)(scopes.length, cells.length, "scope")}`;
}
/** The basis and the exceptions of a past period, and the time of which the history says nothing. */
function periodSection({ period }, { rows, text }) {
    if (!period)
        return "";
    const lines = (all) => all
        .slice(0, 10)
        .map((line) => (0,html_text/* plainText */.wh)((0,words/* shortened */.vI)(line, text)))
        .join("<br>");
    const [exceptions, isOfMany] = [(0,period_text/* exceptionsIn */.CW)(period), (0,period_text/* hasManyScopes */.rZ)(period)];
    const cells = exceptions
        .slice(0, rows)
        .map(({ name, former_names, scope, longest, missed, waivers }) => [
        (0,html_text/* code */.aY)((0,words/* shortened */.vI)(isOfMany ? `${scope}: ${name}` : name, text)) +
            (former_names?.length ? ` was ${(0,html_text/* code */.aY)((0,words/* shortened */.vI)((0,view_former_names/* formerNamesText */.R)({ former_names }) ?? "", text))}` : ""),
        (0,words/* duration */.p0)(longest.seconds),
        lines(missed.map(period_text/* missText */.gu)),
        lines(waivers.map(period_text/* waiverText */.Eu)),
    ]);
    const { late_updates: late = [] } = period;
    const lateCells = late
        .slice(0, rows)
        .map((one) => [
        (0,html_text/* code */.aY)((0,words/* shortened */.vI)((0,model_updates/* updateText */.Pq)(one), text)),
        (0,html_text/* code */.aY)((0,words/* shortened */.vI)((0,words/* listed */.KE)(one.hosts), text)),
        lines([(0,period_text/* missingText */.qq)(one)]),
    ]);
    const checked = (0,period_text/* checkedText */.N0)(period);
    const unknown = (0,period_text/* unknownTexts */.FZ)(period);
    return [
        basisSection(period, { rows, text }),
        exceptions.length > 0 &&
            `### Exceptions\n\n${(0,html_text/* table */.tp)(["Host", "Longest without converging", "Missed deadlines", "Waivers"], cells)}${(0,html_text/* more */.OS)(exceptions.length, cells.length, "host")}`,
        checked && `### Updates\n\n<p>${lines([checked])}</p>`,
        late.length > 0 &&
            `${(0,html_text/* table */.tp)(["Outlasted the deadline", "Hosts", "When"], lateCells)}${(0,html_text/* more */.OS)(late.length, lateCells.length, "update")}`,
        unknown.length > 0 && `### Time without evidence\n\n<p>${lines(unknown)}</p>`,
    ]
        .filter(Boolean)
        .join("\n\n");
}

// EXTERNAL MODULE: ./src/outputs/summary/stages.ts
var stages = __webpack_require__(87426);
// EXTERNAL MODULE: ./src/outputs/view/states.ts
var states = __webpack_require__(59134);
;// CONCATENATED MODULE: ./src/outputs/summary/state-section.ts




const MOST_VALUES = 10;
/** What the hosts' `rollcall_state` says. */
function stateSection({ hosts, started }, budget) {
    const counted = hosts.filter((host) => host.state || (0,model_status/* isTargeted */.N2)(host));
    const rows = (0,states/* stateTally */.yU)(counted).flatMap(({ name, values, without }) => {
        const others = values.slice(MOST_VALUES).flatMap(([, own]) => own);
        const parts = [
            ...values.slice(0, MOST_VALUES).map(([text, own]) => [(0,html_text/* code */.aY)(text), own]),
            [(0,words/* count */.U9)(values.length - MOST_VALUES, "other value"), others],
            ["not reported", without],
        ];
        return parts.flatMap(([value, own]) => (own.length > 0 ? [[(0,html_text/* code */.aY)(name), value, (0,html_text/* hostCell */.tj)(own, budget)]] : []));
    });
    if (rows.length === 0)
        return "";
    const stale = (0,states/* staleStateText */.Uf)(hosts, started);
    const shown = rows.slice(0, budget.rows);
    return `### State\n\n${(0,html_text/* table */.tp)(["Name", "Value", "Hosts"], shown)}${(0,html_text/* more */.OS)(rows.length, shown.length, "row")}${stale ? `\n<p>${(0,html_text/* plainText */.wh)((0,words/* shortened */.vI)(stale, budget.text))}</p>` : ""}`;
}

// EXTERNAL MODULE: ./src/outputs/view/dark-text.ts
var dark_text = __webpack_require__(35870);
// EXTERNAL MODULE: ./src/outputs/view/history-text.ts
var history_text = __webpack_require__(95700);
// EXTERNAL MODULE: ./src/outputs/view/sparkline.ts
var sparkline = __webpack_require__(13313);
// EXTERNAL MODULE: ./src/outputs/view/trend-headline.ts
var trend_headline = __webpack_require__(80654);
// EXTERNAL MODULE: ./src/outputs/view/troubles.ts
var troubles = __webpack_require__(78800);
;// CONCATENATED MODULE: ./src/outputs/summary/trend-section.ts







const MOST_BLOCKS = 60;
const MOST_RUNS = 10;
const MOST_HOSTS = 10;
const MOST_SCOPE_BLOCKS = 30;
function runTable({ runs }, { text }) {
    const shown = runs.slice(-MOST_RUNS).reverse();
    const hasOverdue = shown.some(({ fleet }) => fleet?.overdue);
    return (0,html_text/* table */.tp)([
        "Run",
        "Time (UTC)",
        "Reached",
        "Fleet reached",
        "Fleet converged",
        ...(hasOverdue ? ["Overdue"] : []),
        "Inventory",
        "Newly dark",
        "Still dark",
        "Recovered",
    ], shown.map((run) => [
        `${run.verdict === "pass" ? "✅" : "❌"} ${(0,html_text/* link */.nf)((0,html_text/* code */.aY)((0,words/* shortened */.vI)(run.id, text)), run.url)}`,
        (0,history_text/* when */.z7)(run.time),
        `${run.reached} of ${run.targeted}`,
        ...[run.fleet?.reached, run.fleet?.converged].map((amount) => amount === undefined ? "" : `${amount} of ${run.fleet?.hosts}`),
        ...(hasOverdue ? [String(run.fleet?.overdue ?? "")] : []),
        String(run.inventory ?? ""),
        ...[run.newly_dark, run.still_dark, run.recovered].map((amount) => String(amount || "")),
    ]));
}
function changeLists(history, { rows, text }) {
    return (0,history_text/* changesOf */.fs)(history).map(([label, names]) => {
        const shown = names.slice(0, rows).map((name) => (0,html_text/* code */.aY)((0,words/* shortened */.vI)(name, text)));
        const rest = names.length > shown.length ? ` … and ${(0,words/* count */.U9)(names.length - shown.length, "more host")}` : "";
        return (0,html_text/* folded */.TM)(`${label}: ${(0,words/* count */.U9)(names.length, "host")}`, `<p>${shown.join(" ")}${rest}</p>`);
    });
}
function darkTable(history, { rows, text }) {
    const segments = (0,troubles/* darkSegmentsOf */.AY)(history);
    const cells = segments
        .slice(0, Math.min(rows, MOST_HOSTS))
        .map((segment) => [
        (0,html_text/* code */.aY)((0,words/* shortened */.vI)((0,troubles/* whoText */.UF)(segment), text)),
        segment.why + (segment.waiver ? `, waived: ${(0,html_text/* plainText */.wh)((0,words/* shortened */.vI)(segment.waiver.reason, text))}` : ""),
        (0,dark_text/* streakText */.A)(segment.hosts),
        (0,html_text/* plainText */.wh)((0,words/* shortened */.vI)((0,dark_text/* darkSinceText */.o)(segment.hosts), text)),
    ]);
    if (cells.length === 0)
        return "";
    return `<p><b>Longest dark</b></p>\n${(0,html_text/* table */.tp)(["Hosts", "Cause", "Missed runs", "Dark since"], cells)}${(0,html_text/* more */.OS)(segments.length, cells.length, "row")}`;
}
/** Each open trouble, as one dated line. */
function troubleList(report, { text }) {
    const { shown, rest } = (0,troubles/* leadingTroubles */.bj)(report);
    const items = [
        ...shown.map((trouble) => `<b>${(0,html_text/* plainText */.wh)((0,words/* shortened */.vI)(trouble.text, text))}</b>`),
        ...(rest ? [`… ${rest}`] : []),
    ];
    return items.length > 0 ? `<ul>${items.map((item) => `<li>${item}</li>`).join("")}</ul>` : "";
}
function issueList({ issues = [] }, { text }) {
    const items = issues.map(({ number, url, title, action }) => `<li>${(0,html_text/* link */.nf)(`Issue ${number}`, url)} ${action}: ${(0,html_text/* prose */.CS)((0,words/* shortened */.vI)(title, text))}</li>`);
    return items.length > 0 ? `<ul>${items.join("")}</ul>` : "";
}
function scopeSection({ scopes = [], started }, budget) {
    const rows = scopes.slice(0, Math.max(budget.rows, MOST_HOSTS)).map(({ verdict, history }) => {
        const { reached, converged } = (0,sparkline/* sparklines */.B)(history, MOST_SCOPE_BLOCKS, started, 0);
        return [
            `${verdict === "fail" ? "❌" : (0,trend_headline/* isUnhealthy */.ZT)(history) ? "⚠️" : "✅"} ${(0,html_text/* code */.aY)((0,words/* shortened */.vI)(history.scope, budget.text))}`,
            (0,trend_headline/* fleetText */.s5)(history),
            `${(0,trend_headline/* ageOfNewestRun */.Ci)(history, started) ?? ""} old`,
            ...[reached, converged].map((line) => (line ? (0,html_text/* code */.aY)(line) : "")),
        ];
    });
    const of = rows.length < scopes.length ? ` (the first ${rows.length} of ${scopes.length})` : "";
    return `### Scopes${of}\n\n${(0,html_text/* table */.tp)(["Scope", "Fleet", "Newest run", "Reached", "Converged"], rows)}`;
}
/** The trend, for the job summary. */
function trendSection(report, budget) {
    const { history, scopes, started } = report;
    if (scopes?.length)
        return scopeSection(report, budget);
    if (!history?.latest)
        return "";
    const { floor, reached, converged, stops } = (0,sparkline/* sparklines */.B)(history, MOST_BLOCKS, started);
    const note = (0,history_text/* recordingNote */.SY)(report, history);
    const lines = [
        `${(0,html_text/* code */.aY)(history.scope)} has ${(0,words/* count */.U9)(history.total_runs, "run")}: ${(0,trend_headline/* fleetText */.s5)(history)}.${note ? ` <i>${note}</i>` : ""}`,
        `${(0,html_text/* code */.aY)(reached)} coverage, from ${floor}% to 100%`,
        converged && `${(0,html_text/* code */.aY)(converged)} convergence`,
        ...stops,
    ];
    return [
        "### Trend\n",
        report.mode === "trend" ? "" : troubleList(report, budget),
        `<p>${lines.filter(Boolean).join("<br>")}</p>`,
        runTable(history, budget),
        ...changeLists(history, budget),
        darkTable(history, budget),
        issueList(history, budget),
    ]
        .filter(Boolean)
        .join("\n");
}

;// CONCATENATED MODULE: ./src/outputs/summary/update-section.ts




const MOST_PACKAGES = 50;
/** How many hosts are patched, which packages the others lack, and which a waiver accepts. */
function updateSection({ hosts }, budget) {
    const patched = (0,updates/* patchedText */.zs)(hosts);
    if (!patched)
        return "";
    const cut = (text) => (0,words/* shortened */.vI)(text, budget.text);
    const missing = (0,updates/* missingPackages */.K$)(hosts);
    const isDated = missing.some(({ since }) => since);
    const rows = missing
        .slice(0, Math.min(budget.rows, MOST_PACKAGES))
        .map(({ text, hosts: own, held, since }) => [
        (0,html_text/* code */.aY)(cut(text)),
        (0,html_text/* hostCell */.tj)(own, budget),
        String(held || ""),
        ...(isDated ? [since ? (0,history_text/* dayOf */.kb)(since) : ""] : []),
    ]);
    const waivers = (0,updates/* updateWaivers */.zH)(hosts)
        .slice(0, budget.rows)
        .map(({ accepts, hosts: own, reason, owner, until = "" }) => [
        (0,html_text/* code */.aY)(cut(accepts)),
        (0,html_text/* hostCell */.tj)(own, budget),
        (0,html_text/* plainText */.wh)(cut(reason)),
        owner ? (0,html_text/* code */.aY)(cut(owner)) : "",
        until,
    ]);
    return [
        `### Packages\n\n<p>${patched}</p>`,
        rows.length > 0 &&
            (0,html_text/* table */.tp)(["Missing", "Hosts", "Held on", ...(isDated ? ["Since"] : [])], rows) +
                (0,html_text/* more */.OS)(missing.length, rows.length, "package"),
        waivers.length > 0 && (0,html_text/* table */.tp)(["Waived", "Hosts", "Reason", "Owner", "Until"], waivers),
    ]
        .filter(Boolean)
        .join("\n");
}

;// CONCATENATED MODULE: ./src/outputs/summary/summary.ts




















/** GitHub discards a summary of over 1 MiB whole. */
const MOST_BYTES = 1_000_000;
const ALL = Number.POSITIVE_INFINITY;
const STAGES = [
    { problems: ALL, rows: ALL, names: ALL, text: 4000 },
    { problems: ALL, rows: 1000, names: 1000, text: 1000 },
    { problems: 100, rows: 200, names: 50, text: 500 },
    { problems: 100, rows: 100, names: 10, text: 500 },
    { problems: 20, rows: 20, names: 5, text: 400 },
    { problems: 10, rows: 0, names: 0, text: 300 },
];
function hostTable(hosts, { rows, text }) {
    const columns = [
        ["Host", (host) => (0,html_text/* code */.aY)((0,words/* shortened */.vI)(host.name, text))],
        ["Status", view_text/* statusText */.qS],
        ["Updates", updates/* updatesText */.iJ],
        ["Missed runs", (host) => (host.streak ? String(host.streak) : undefined)],
        ["Recap says", (host) => host.recap],
        ["Last heartbeat", (host) => host.heartbeat?.time],
        ["Evidence", (host) => (host.probe ? `probe (${host.probe})` : host.evidence)],
        [
            "Detail",
            (host) => host.detail && (host.cause || host.task ? html_text/* code */.aY : html_text/* prose */.CS)((0,words/* shortened */.vI)((0,view_text/* oneLine */.TN)(host.detail), text)),
        ],
    ];
    const shown = hosts.slice(0, rows);
    const cells = shown.map((host) => columns.map(([, cell]) => cell(host) ?? ""));
    const used = columns.map((_, column) => cells.some((row) => row[column]));
    const isUsed = (_, column) => used[column] === true;
    const headings = columns.map(([heading]) => heading).filter(isUsed);
    return ((0,html_text/* table */.tp)(headings, cells.map((row) => row.filter(isUsed))) + (0,html_text/* more */.OS)(hosts.length, shown.length, "host"));
}
function problemBlock(problem, hosts, budget) {
    const cut = (text) => (0,words/* shortened */.vI)(text, budget.text);
    const where = problem.place ? ` ${(0,html_text/* code */.aY)(cut((0,view_text/* placeText */.Z9)(problem)))}` : "";
    const body = [
        problem.detail && (0,html_text/* pre */.AS)(cut(problem.detail)),
        `<p><b>Next:</b> ${(0,html_text/* prose */.CS)(cut(problem.fix))}</p>`,
        (hosts.length > 1 || hosts[0]?.heartbeat || hosts[0]?.streak) &&
            budget.rows > 0 &&
            (0,html_text/* folded */.TM)((0,words/* count */.U9)(hosts.length, "host"), hostTable(hosts, budget)),
    ];
    const message = (0,html_text/* prose */.CS)(cut((0,view_text/* oneLine */.TN)(problem.message)));
    return [
        `<p>${(0,model_problem/* isError */.bJ)(problem) ? `❌ <b>${message}</b>` : `⚠️ ${message}`}${where}</p>`,
        "<blockquote>",
        ...body.filter(Boolean),
        "</blockquote>",
    ].join("\n");
}
function problemSections(report, budget) {
    const problems = (0,shown_problems/* shownProblems */.a)(report);
    const byName = new Map(report.hosts.map((host) => [host.name, host]));
    const titleOf = (problem) => (0,problem_table/* rowOf */.OB)(problem).section;
    const shown = problems.slice(0, budget.problems);
    const sections = (0,collections/* groupsOf */.c1)(shown, (problem) => titleOf(problem) ?? problem.severity).map((group) => {
        const title = titleOf(group[0]);
        const hostsOf = (problem) => title ? problem.hosts.flatMap((name) => byName.get(name) ?? []) : [];
        const blocks = group.map((problem) => problemBlock(problem, hostsOf(problem), budget));
        return [`### ${title ?? ((0,model_problem/* isError */.bJ)(group[0]) ? "Errors" : "Warnings")}`, ...blocks].join("\n\n");
    });
    return [...sections, (0,html_text/* more */.OS)(problems.length, shown.length, "problem").trim()];
}
function askLine(report, problemsPage) {
    const ask = (0,how_to_ask/* howToAsk */.z)(report, problemsPage);
    if (!ask)
        return "";
    return `<p>${(0,html_text/* prose */.CS)(ask.text)} ${(0,html_text/* link */.nf)("docs/problems.md", ask.url)}, in Rollcall's manual, has the same text.</p>`;
}
function waiverSection({ hosts }, { rows, text }) {
    const waived = hosts.filter((host) => host.waiver);
    if (waived.length === 0)
        return "";
    const waivers = (0,collections/* groupsOf */.c1)(waived, (host) => host.waiver);
    const cells = waivers.slice(0, rows).map((group) => {
        const { reason = "", owner, until = "" } = group[0].waiver ?? {};
        return [String(group.length), (0,html_text/* plainText */.wh)((0,words/* shortened */.vI)(reason, text)), owner ? (0,html_text/* code */.aY)((0,words/* shortened */.vI)(owner, text)) : "", until];
    });
    const list = (0,html_text/* folded */.TM)((0,words/* count */.U9)(waived.length, "waived host"), hostTable(waived, { rows, text }));
    return `### Waived\n\n${(0,html_text/* table */.tp)(["Hosts", "Reason", "Owner", "Until"], cells)}\n${list}`;
}
function bar(percent) {
    const filled = Math.floor(percent / 10);
    return "█".repeat(filled) + "░".repeat(10 - filled);
}
function groupSection({ groups }, { rows, text }) {
    const tableOf = (some) => {
        const cells = some
            .slice(0, rows)
            .map((group) => [
            (0,html_text/* code */.aY)((0,words/* shortened */.vI)(group.name, text)),
            `${group.reached} of ${group.targeted}`,
            `<code>${bar(group.coverage ?? 0)}</code> ${(0,coverage/* shownCoverage */.gv)(group)}%`,
        ]);
        return (0,html_text/* table */.tp)(["Group", "Reached", "Coverage"], cells) + (0,html_text/* more */.OS)(some.length, cells.length, "group");
    };
    if (groups.length === 0)
        return "";
    // The least covered come first, so what folds away is what needs the least attention.
    const [open, rest] = [groups.slice(0, 10), groups.slice(10)];
    return [
        "### Coverage by group\n",
        tableOf(open),
        rest.length > 0 ? (0,html_text/* folded */.TM)((0,words/* count */.U9)(rest.length, "more group"), tableOf(rest)) : "",
    ].join("\n");
}
function healthySection({ hosts }, budget) {
    // A host that must reboot is among the findings, and gets no tick.
    const well = hosts.filter((host) => ((0,model_status/* isHealthy */.Wr)(host) && host.updates?.status !== "reboot") || (host.status === "local" && !host.task));
    return (0,collections/* groupsOf */.c1)(well, (host) => [host.status, host.evidence === "inferred"])
        .map((group) => {
        const label = `${group[0].status === "local" ? "🏠" : "✅"} ${(0,words/* count */.U9)(group.length, "host")} ${group[0].status}${group[0].evidence === "inferred" ? " (inferred)" : ""}`;
        return (0,html_text/* folded */.TM)(label, `<p>${(0,html_text/* nameList */.OD)((0,words/* namesOf */.eZ)(group), budget)}</p>`);
    })
        .join("\n");
}
function render(report, budget, notice, problemsPage) {
    const sections = [
        `## ${(0,headline/* verdictIcon */.f2)(report)} ${(0,html_text/* markdownText */.p7)((0,headline/* headline */.Pl)(report))}`,
        `<p>${(0,headline/* facts */.Ix)(report).join(" · ")}</p>`,
        (0,changes_section/* untargetedLine */.w)(report),
        notice,
        report.mode === "trend" ? troubleList(report, budget) : "",
        ...problemSections(report, budget),
        askLine(report, problemsPage),
        periodSection(report, budget),
        updateSection(report, budget),
        (0,changes_section/* changesSection */.H)(report, budget),
        stateSection(report, budget),
        trendSection(report, budget),
        waiverSection(report, budget),
        (0,merge_section/* mergeSection */.a)(report, budget),
        ...(report.period ? [] : [groupSection(report, budget), healthySection(report, budget)]),
        `### Reproduce\n\n${(0,html_text/* pre */.AS)((0,words/* shortened */.vI)((0,shlex/* join */.fj)(report.reproduce), 10 * budget.text))}`,
    ];
    return `${sections.filter(Boolean).join("\n\n")}\n`;
}
/** The job summary, at the fullest stage of detail that fits. */
function renderSummary(report, problemsPage) {
    return (0,stages/* fullestThatFits */.t)(report, STAGES, MOST_BYTES, (budget, notice) => render(report, budget, notice, problemsPage));
}

// EXTERNAL MODULE: ./src/system/write-file.ts
var write_file = __webpack_require__(36773);
;// CONCATENATED MODULE: ./src/action/step-files.ts











function output(what, write) {
    return {
        isReplaceable: true,
        async publish(report) {
            try {
                write(report);
                return undefined;
            }
            catch (error) {
                if (!error.syscall)
                    throw error;
                const fix = "Make room in the runner's temp folder (RUNNER_TEMP), and check that it may be written to.";
                return { problems: [(0,model_problem/* failure */.V2)((0,model_problem/* codeOfLostWrite */.m1)(error), `${what} cannot be written: ${(0,words/* messageOf */.bD)(error)}.`, fix)] };
            }
        },
    };
}
/** Returns a function that takes back whatever is added to the file from now on. */
function undoPoint(path = "") {
    const start = (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.statSync)(path).size : 0;
    return () => {
        if ((0,external_node_fs_.existsSync)(path) && (0,external_node_fs_.statSync)(path).size > start)
            (0,external_node_fs_.truncateSync)(path, start);
    };
}
/** Adds to one of the runner's files, in place of what it added before. A task may have written there too. */
function runnerFile(what, path, append) {
    if (!path)
        return [];
    const undo = undoPoint(path);
    return [
        output(what, (report) => {
            undo();
            append(report, path);
        }),
    ];
}
/** What a step leaves for the runner and for later steps: its summary, its outputs and the files that they name. */
class StepFiles {
    /** The outputs that were too long to be set whole. */
    cutOutputs = [];
    #env;
    #log;
    #folder;
    #paths = {};
    constructor(env, log) {
        this.#env = env;
        this.#log = log;
    }
    outputs({ files, retry }) {
        const requested = files.find(({ setting }) => setting === "report");
        return [
            output("The files for later steps", (report) => {
                this.#paths = { report: requested?.isWritten ? requested.path : undefined };
                this.#paths.report ??= this.#keep("report.json", (0,json/* renderJson */.h)(report));
                if (retry.length > 0)
                    this.#paths.retry = this.#keep("retry", `${retry.join("\n")}\n`);
            }),
            ...runnerFile("The job summary", this.#env.GITHUB_STEP_SUMMARY, (report, path) => (0,external_node_fs_.appendFileSync)(path, renderSummary(report, problemsPageOf(this.#env)))),
            ...runnerFile("The step's outputs", this.#env.GITHUB_OUTPUT, (report) => {
                const { values, cut } = outputsOf(report, this.#log, this.#paths);
                for (const [name, value] of Object.entries(values))
                    core/* setOutput */.uH(name, value);
                this.cutOutputs = cut;
            }),
        ];
    }
    /** Later steps read these files, so they outlive the job's scratch folder. */
    #keep(name, content) {
        this.#folder ??= (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(this.#env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), "rollcall-results-"));
        const path = (0,external_node_path_.join)(this.#folder, name);
        (0,write_file/* writeAtomically */.vK)(path, content);
        return path;
    }
}

;// CONCATENATED MODULE: ./src/action/main.ts



















function annotate(report, cutOutputs) {
    for (const { severity, title, message, place } of annotationsOf(report)) {
        (severity === "error" ? core/* error */.z3 : core/* warning */.$e)(defused(message), {
            title,
            file: place && defused(place.file),
            startLine: place?.line,
        });
    }
    for (const name of cutOutputs)
        core/* notice */.lm(`The output \`${name}\` is cut, to fit an environment variable. The log and the report are whole.`);
}
async function main() {
    const { env } = process;
    (0,signals/* catchSignals */.hs)({ survivesHangUp: false });
    const request = readInputs(env);
    if (request.mode.trim().toLowerCase() === "merge") {
        const undo = undoPoint(env.GITHUB_STEP_SUMMARY);
        const code = await (0,thread/* runInThread */.l)();
        if (code !== undefined)
            return code;
        undo();
    }
    const root = env.GITHUB_WORKSPACE || process.cwd();
    const colour = !env.NO_COLOR;
    const log = new Log();
    const leftovers = new action_leftovers.Leftovers();
    // Colour codes take up part of it, and are dropped later.
    const output = new tail/* Tail */.P(2 * MOST_OUTPUT_BYTES);
    const step = new StepFiles(env, output);
    const secrets = new secrets_secrets/* Secrets */.Sb((secret) => log.mask(secret));
    const masks = request.values.has("command") ? new MaskCommands(secrets) : undefined;
    const decoders = { stdout: new external_node_string_decoder_.StringDecoder(), stderr: new external_node_string_decoder_.StringDecoder() };
    const frontEnd = {
        root,
        env: (0,environment/* childEnvironment */.Q)(env),
        colour,
        hasOutputs: true,
        // As the runner runs a step's script.
        shell: ["bash", "-e"],
        interactive: false,
        signal: signals/* cancellation */.WN,
        secrets,
        log(given, stream) {
            const piece = decoders[stream].write(given);
            const text = masks?.push(piece) ?? piece;
            output.add(text);
            return log.foreign(text);
        },
        progress: (0,progress/* progressLines */.L)((text) => log.foreign(text)),
        announce: (leftover) => leftovers.add(leftover),
    };
    (0,debug/* startDebugLog */.g5)(env, frontEnd.secrets, (line) => log.ownLine(line));
    const { report, settings } = await (0,run_job.runJob)(request, frontEnd, (ended) => step.outputs(ended));
    leftovers.clear();
    log.foreign((0,terminal/* renderTerminal */.b)(report, colour && !settings.no_color, problemsPageOf(env)));
    log.resume();
    annotate(report, step.cutOutputs);
    return report.verdict === "pass" ? 0 : 1;
}


/***/ }),

/***/ 61757:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dv: () => (/* binding */ withoutExcerpts),
/* harmony export */   Hp: () => (/* binding */ vaultRefusal),
/* harmony export */   VS: () => (/* binding */ lastError),
/* harmony export */   pj: () => (/* binding */ plain)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28734);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35349);



const ERROR_START = /^(?:ERROR!|\[ERROR\]:|ERROR:|ansible-playbook: error:|sudo:) ?/gm;
const LOCATION = /appears to be in '([^']+)': line (\d+)|^Origin: (.+?):(\d+)/m;
function plain(output) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(output).replace(/\r\n?/g, "\n");
}
/** The error that Ansible ended on, from the end of its standard error. */
function lastError(stderr, paths) {
    const text = plain(stderr);
    const start = [...text.matchAll(ERROR_START)].at(-1);
    if (!start)
        return undefined;
    const body = text.slice(start.index).replace(/^(?:ERROR!|\[ERROR\]:) ?/, "");
    const [, oldFile, oldLine, file = oldFile, line = oldLine] = LOCATION.exec(body) ?? [];
    return { message: withoutExcerpts(body), place: file ? paths.place(`${file}:${line}`) : undefined };
}
/** The refusal for an error of Ansible's, if the error is that a vault could not be opened. */
function vaultRefusal(error = "") {
    const isMissing = /no vault secrets (?:were )?found(?! that could)|vault password (?:or secret )?must be specified/i.test(error);
    if (!isMissing && !/Decryption failed|undecryptable variable/i.test(error))
        return undefined;
    return new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`Ansible could not open a vault: ${isMissing ? "no vault password is given" : "the vault password is missing or wrong"}.`, "Set `vault_password`, or give each vault's password in `vault_ids`.", { detail: withoutExcerpts(error) });
}
/** Drops the usage text, and the lines of a file that Ansible quotes: an inventory's may hold passwords. */
function withoutExcerpts(text) {
    return text
        .replace(/^usage: [\s\S]*?(?=^\S.*error:|$(?![\s\S]))/gm, "")
        .replace(/The\s+offending\s+line\s+appears\s+to\s+be:[\s\S]*?(?=^\[WARNING|^ERROR|$(?![\s\S]))/gm, "\n")
        .replace(/(\w*(?:pass|secret|token)\w*=)\S+/gi, `$1${_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF}`)
        .replace(/^ *(?:\d+ .*|\d+|\^.*)$/gm, "")
        .replace(/\n\s*\n/g, "\n")
        .trim();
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


/***/ }),

/***/ 35870:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ streakText),
/* harmony export */   o: () => (/* binding */ darkSinceText)
/* harmony export */ });
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90333);
/* harmony import */ var _history_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95700);


// Hosts that share a row of "Longest dark" may differ. A row gives the range, so that none takes the figures of the worst.
/** How many runs they have missed in a row: "19", or "1 to 19". */
function streakText(hosts) {
    const streaks = hosts.map(({ streak }) => streak).sort((a, b) => a - b);
    const [least = 0, most = 0] = [streaks[0], streaks.at(-1)];
    return least === most ? (0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(most) : `${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(least)} to ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(most)}`;
}
/** "2026-12-12 03:00", or "2026-11-02 (lap7) to 2026-12-30". */
function darkSinceText(hosts) {
    const dated = hosts
        .flatMap(({ name, dark_since }) => (dark_since ? { name, since: dark_since } : []))
        .sort((a, b) => a.since.localeCompare(b.since));
    const [first, last] = [dated[0], dated.at(-1)];
    if (!first || !last)
        return "not known";
    if ((0,_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .when */ .z7)(first.since) === (0,_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .when */ .z7)(last.since))
        return (0,_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .when */ .z7)(first.since);
    if ((0,_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .dayOf */ .kb)(first.since) === (0,_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .dayOf */ .kb)(last.since))
        return (0,_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .dayOf */ .kb)(first.since);
    return `${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .dayOf */ .kb)(first.since)} (${first.name}) to ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_1__/* .dayOf */ .kb)(last.since)}`;
}


/***/ }),

/***/ 38160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ formerNamesText)
/* harmony export */ });
/* harmony import */ var _history_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95700);

/** "db2 until 2026-11-20", for each name that the host had before. Nothing if it had none. */
function formerNamesText({ former_names = [] }) {
    return former_names.map(({ name, until }) => `${name} until ${(0,_history_text_js__WEBPACK_IMPORTED_MODULE_0__/* .dayOf */ .kb)(until)}`).join(", ") || undefined;
}


/***/ }),

/***/ 45333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a0: () => (/* binding */ MARKER_VARIABLE),
/* harmony export */   i$: () => (/* binding */ ProcessTree),
/* harmony export */   lK: () => (/* binding */ readProc)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34225);




/** Every child gets a unique value of this variable, by which its descendants are known even once orphaned. */
const MARKER_VARIABLE = "ROLLCALL_PROCESS";
/** The runner allows 7.5 s after its first signal, and the report has to be written within them too. */
const GRACE_MS = 2500;
function readProc(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${path}`, "latin1");
    }
    catch {
        return "";
    }
}
function living() {
    if (!readProc("self/stat"))
        return undefined;
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)("/proc")
        .filter((name) => /^\d+$/.test(name))
        .flatMap((name) => {
        const stat = readProc(`${name}/stat`);
        const [state, parent, ...rest] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
        return stat && state !== "Z" ? [{ pid: Number(name), parent: Number(parent), born: rest[17] ?? "" }] : [];
    });
}
/**
 * A child and everything that it started. A process group will not do: from ansible-core 2.18
 * each worker leads a session of its own.
 */
class ProcessTree {
    #pid;
    #marker;
    #sudo;
    #known = new Map();
    constructor({ pid, marker, sudo }) {
        this.#pid = pid;
        this.#marker = `${MARKER_VARIABLE}=${marker}`;
        this.#sudo = sudo && process.getuid?.() !== 0;
    }
    /** Interrupts the child and those `others` of the tree, so that Ansible can end its record, then kills whatever is left. */
    async stop(others = []) {
        const deadline = Date.now() + GRACE_MS;
        const alive = () => this.#members().filter((pid) => pid === this.#pid || others.includes(pid));
        if (alive().length > 0)
            this.#send("SIGINT", alive());
        while (alive().length > 0 && Date.now() < deadline)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(50);
        // A process can fork between the listing and the signal.
        for (let round = 0, left = this.#members(); round < 5 && left.length > 0; round += 1, left = this.#members()) {
            this.#send("SIGKILL", left);
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(20);
        }
    }
    #members() {
        const all = living();
        if (!all)
            return [this.#pid, -this.#pid].filter(exists);
        const marked = this.#marked(all);
        const children = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .wQ)(all, (entry) => [entry.parent]);
        const members = new Set(all.filter(({ pid, born }) => marked.has(pid) || this.#known.get(pid) === born));
        for (const member of members) {
            this.#known.set(member.pid, member.born);
            for (const child of children.get(member.pid) ?? [])
                members.add(child);
        }
        return [...members].map(({ pid }) => pid);
    }
    #marked(all) {
        const pids = all.map(({ pid }) => pid);
        if (!this.#sudo)
            return new Set(pids.filter((pid) => readProc(`${pid}/environ`).includes(this.#marker)));
        const files = pids.map((pid) => `/proc/${pid}/environ`);
        const { stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)("sudo", ["-n", "grep", "-lsF", this.#marker, ...files], { encoding: "utf8" });
        return new Set(stdout?.match(/\d+/g)?.map(Number));
    }
    #send(signal, pids) {
        if (this.#sudo) {
            (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)("sudo", ["-n", "sh", "-c", `kill -${signal.slice(3)} "$@"`, "sh", ...pids.map(String)]);
            return;
        }
        for (const pid of pids) {
            try {
                process.kill(pid, signal);
            }
            catch {
                // It has ended by itself.
            }
        }
    }
}
function exists(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 20647:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Tail)
/* harmony export */ });
/** The last part of a text that arrives in pieces, in bounded memory. */
class Tail {
    #most;
    #text = "";
    #total = 0;
    constructor(most) {
        this.#most = most;
    }
    add(piece) {
        this.#total += piece.length;
        this.#text += piece;
        if (this.#text.length > 4 * this.#most)
            this.#text = this.#text.slice(-this.#most);
    }
    get text() {
        return this.#text.slice(-this.#most);
    }
    get isCut() {
        return this.#total > this.#most;
    }
}


/***/ })

};
;