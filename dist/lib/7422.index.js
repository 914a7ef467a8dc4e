"use strict";
exports.id = 7422;
exports.ids = [7422];
exports.modules = {

/***/ 69817:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ migrateSeries),
/* harmony export */   j: () => (/* binding */ kindIn1_1)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27597);
/* harmony import */ var _model_report_what_ran_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6416);
/* harmony import */ var _model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87671);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34225);
/* harmony import */ var _util_ranges_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82272);
// Format 1, as releases 1.0 and 1.1 wrote it. The result is checked as any series is, so only what changes is read here.





const time = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish();
const ran = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3(_model_report_what_ran_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .whatRanFields */ .B8);
const ranges = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(_util_ranges_js__WEBPACK_IMPORTED_MODULE_2__/* .RANGES */ .$M);
const attempt = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    time: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    mode: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    check_mode: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    probe: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    ran: ran.optional(),
    played: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    hosts: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), ranges),
});
const before = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
    outcome: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    dark_since: time,
    last_reached: time,
    last_converged: time,
    first_targeted: time,
    converged: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    owed: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
});
const series = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
    full_run: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), time: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), ran, stopped: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()) }).optional(),
    hosts: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ before: before.optional() })),
    earlier: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), targeted: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), reached: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() })),
    attempts: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(attempt),
});
function kindIn1_1({ mode, probe, check_mode, ran, }) {
    if (mode === "preflight" || probe)
        return "probe";
    if (check_mode)
        return "check";
    return (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .isCatchUp */ .F2)(ran) ? "catch-up" : "play";
}
function migrateAttempt(old) {
    const { check_mode: _, probe: __, played, ...kept } = old;
    // A merge's hosts converged when its oldest part began.
    const observed = played && old.hosts.ok ? { [played]: old.hosts.ok } : undefined;
    return { ...kept, kind: kindIn1_1(old), observed };
}
/** Only the newest full run could owe a host. */
function debtOf({ id, time, ran, stopped }) {
    return { run: id, time, ran, obstacle: stopped.length > 0 ? "stopped" : undefined };
}
function migrateState({ converged: stored, owed, ...old }, fullRun) {
    const dates = [old.dark_since, old.last_reached, old.last_converged].flatMap((date) => date ?? []).sort();
    // Release 1.0 kept neither this nor `first_targeted`.
    const converged = stored ?? (old.last_converged ? old.outcome === "ok" || old.outcome === "answered" : undefined);
    const playedAt = old.last_converged ?? dates[0];
    return {
        ...old,
        first_targeted: old.first_targeted ?? dates[0],
        observed: dates.at(-1),
        owed: owed && fullRun ? debtOf(fullRun) : undefined,
        played: converged === undefined || !playedAt ? undefined : { outcome: old.outcome, time: playedAt, converged },
    };
}
/** Gives format 2. Throws a ZodError for a document that is damaged. */
function migrateSeries(document) {
    const { full_run: fullRun, ...old } = series.parse(document);
    const attempts = old.attempts.map(migrateAttempt);
    // A re-run of an older run is not the newest.
    const order = new Map((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...old.earlier, ...attempts].map(({ id }) => id)).map((id, at) => [id, at]));
    const fullRuns = attempts.filter(({ ran, kind }) => (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .isFullRun */ .Tf)(ran, kind));
    const newest = fullRuns.sort((a, b) => (order.get(a.id) ?? 0) - (order.get(b.id) ?? 0)).at(-1) ?? fullRun;
    return {
        ...old,
        format: 2,
        job: newest?.ran && (0,_model_what_ran_js__WEBPACK_IMPORTED_MODULE_3__/* .jobOf */ .Zw)(newest.ran),
        hosts: old.hosts.map((host) => ({ ...host, before: host.before && migrateState(host.before, fullRun) })),
        // A run that release 1.0 archived knows only its own targets, which then stand for the fleet.
        earlier: old.earlier.map((run) => ({ fleet: { hosts: run.targeted, reached: run.reached }, ...run })),
        attempts,
    };
}


/***/ }),

/***/ 27422:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readParts: () => (/* binding */ readParts)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/paths.ts
var config_paths = __webpack_require__(81066);
// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(24570);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/model/shard.ts
var model_shard = __webpack_require__(18553);
// EXTERNAL MODULE: ./src/system/find-files.ts
var find_files = __webpack_require__(76624);
// EXTERNAL MODULE: ./src/system/signals.ts
var signals = __webpack_require__(65240);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(27597);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
// EXTERNAL MODULE: ./src/history/format/migrations/series.ts
var series = __webpack_require__(69817);
;// CONCATENATED MODULE: ./src/history/format/migrations/report.ts


/** Reports of release 1.0 have no `origin`. These are the codes that its policy raised, so the list never grows. */
const POLICY_CODES_OF_1_0 = new Set([
    ...["unreachable", "lost", "missing", "untouched", "incomplete", "low-coverage", "too-few-hosts", "recap-disagrees"],
    ...["inferred", "waiver-expired", "waiver-expiring", "waiver-lapsed", "unmatched-policy", "not-enforced"],
    "unused-setting",
]);
function from1_0(report) {
    // Its hosts do not say that they were played in check mode.
    const isCheck = report.ansible.check_mode && !report.tasks;
    const hosts = isCheck ? report.hosts.map((host) => ({ ...host, check_mode: true })) : report.hosts;
    if (report.problems.every(({ origin }) => origin))
        return { ...report, hosts };
    // A `failed` with no host came from a log, which showed a failure that its recap does not count.
    const isFromPolicy = (problem) => POLICY_CODES_OF_1_0.has(problem.code) || (problem.code === "failed" && problem.hosts.length > 0);
    // It did not list the `missing` hosts among those that the inventory lacks.
    const missing = (0,words/* namesOf */.eZ)(hosts.filter(({ status }) => status === "missing"));
    return {
        ...report,
        hosts,
        problems: report.problems.map((problem) => ({ origin: isFromPolicy(problem) ? "policy" : "source", ...problem })),
        inventory: report.inventory && { ...report.inventory, added: [...report.inventory.added, ...missing] },
    };
}
/** Release 1.1 did not record which tasks only look, or why one was skipped. So its answer stands. */
function withWorkOf1_1(host) {
    if (!host.work)
        return host;
    const { failed } = host.results ?? {};
    const results = failed ? { ...host.results, error_hidden: failed } : host.results;
    return { ...host, results, earlier_answer: host.converged ?? false };
}
/** Release 1.1 gave results no kind and no date, and said too little of a merge's parts to judge them again. */
function from1_1(report) {
    const { mode, parts, ansible, ran, tasks, work_format, started } = report;
    const probe = parts?.every((part) => part.mode === "preflight");
    const kind = (0,series/* kindIn1_1 */.j)({ mode, probe, check_mode: ansible.check_mode, ran });
    return {
        ...report,
        kind,
        parts: undefined,
        hosts: report.hosts.map((host) => ({
            ...(tasks && !work_format ? withWorkOf1_1(host) : host),
            kind,
            observed: (host.status !== "missing" && host.heartbeat?.time) || started,
        })),
        problems: report.problems.map((problem) => ({
            ...problem,
            message: problem.message.replace(" That is in this shard; the merge judges the whole.", ""),
        })),
    };
}
/** Brings a report that is to be merged up to date. Whether a host converged is then for the merge to say. */
function migrateReport(report) {
    const current = report.kind ? report : from1_1(from1_0(report));
    for (const host of current.hosts)
        if (host.converged !== undefined)
            host.converged = undefined;
    return current;
}

// EXTERNAL MODULE: ./src/model/report/report.ts + 5 modules
var report = __webpack_require__(25162);
// EXTERNAL MODULE: ./src/model/report/work-fields.ts
var work_fields = __webpack_require__(30861);
// EXTERNAL MODULE: ./src/util/ranges.ts
var util_ranges = __webpack_require__(82272);
// EXTERNAL MODULE: ./src/verdict/updates.ts
var updates = __webpack_require__(5731);
;// CONCATENATED MODULE: ./src/readers/reports/parse.ts







const { shape } = report/* reportSchema */.Q;
/** Leaves out what the part's own policy and history added. */
const partSchema = schemas/* object */.Ikc({
    schema: shape.schema,
    mode: shape.mode,
    kind: shape.kind,
    parts: shape.parts,
    verdict: shape.verdict.default("fail"),
    started: iso/* datetime */.w$({ precision: 3 }).optional().catch(undefined),
    shard: shape.shard.refine((shard) => !shard || (shard.index <= shard.total && shard.total <= model_shard/* MOST_SHARDS */.Y)),
    inventory: shape.inventory,
    ansible: shape.ansible,
    ran: shape.ran,
    on_change: shape.on_change,
    untargeted: shape.untargeted,
    work_format: shape.work_format,
    tasks: schemas/* array */.YOg(work_fields/* taskSchema */.v.omit({ counts: true, hosts: true })).optional(),
    problems: schemas/* array */.YOg(shape.problems.element.extend({ fix: schemas/* string */.YjP().default("See that part's own summary.") })),
    hosts: schemas/* array */.YOg(report/* observedHostSchema */.g.extend({
        groups: report/* observedHostSchema */.g.shape.groups.default([]),
        converged: schemas/* boolean */.zMY().optional(),
    })),
});
function refersWithin({ results = {}, errors = [], undone = [] }, tasks) {
    return (Object.values(results).every((ranges) => (0,util_ranges/* spansOf */.Ly)(ranges).every(([first, last]) => first <= last && last < tasks)) &&
        [...errors, ...undone].every(({ task = -1 }) => task < tasks));
}
function parsePart(text) {
    let json;
    try {
        json = JSON.parse(text);
    }
    catch {
        throw new Error("it is cut off, or is not JSON");
    }
    if (Number(json?.schema) > 1)
        throw new Error(`it has schema ${json.schema}, from a later Rollcall`);
    const { data, error } = partSchema.safeParse(json);
    if (!data)
        throw new Error(`it is not a Rollcall report (see its \`${error.issues[0]?.path.join(".")}\`)`);
    if (!data.hosts.every((host) => refersWithin(host, data.tasks?.length ?? 0)))
        throw new Error("a host in it refers to a task that it does not list");
    if (data.mode === "trend")
        throw new Error("it is of a trend, which only repeats what earlier runs found");
    // The merge holds the answers of the hosts to its own policy.
    return migrateReport({ ...data, hosts: data.hosts.map(updates/* beforeCheck */.eb) });
}

// EXTERNAL MODULE: ./src/readers/reports/part.ts
var part = __webpack_require__(67599);
;// CONCATENATED MODULE: ./src/readers/reports/read.ts













const MOST_BYTES = 256 * text_file/* MEBIBYTE */.gJ;
const MOST_RECORDS = 1_000_000;
function reportFiles({ settings, paths }) {
    if (settings.reports === undefined)
        throw new problem/* InputError */.dz("No report is given to merge.", "Name files, folders or globs in `reports`.");
    const inside = (path) => (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isDirectory()
        ? (0,external_node_fs_.readdirSync)(path, { recursive: true, encoding: "utf8" })
            .filter((name) => name.endsWith(".json"))
            .sort()
            .map((name) => (0,external_node_path_.join)(path, name))
        : [path];
    // An earlier merge's own report may lie among the parts.
    const own = settings.report && (0,config_paths/* locate */.x5)(paths.root, settings.report);
    const files = (0,collections/* unique */.Am)((0,find_files/* pathWords */.x)("reports", settings.reports, paths).flatMap((pattern) => {
        const matches = (0,find_files/* findFiles */.l)(pattern, paths)
            .flatMap(inside)
            .filter((file) => file !== own);
        if (matches.length === 0)
            throw new problem/* InputError */.dz(`No report matches ${pattern}.`, "Check the path, and that the parts uploaded their reports.");
        return matches;
    }));
    if (files.length > model_shard/* MOST_SHARDS */.Y)
        throw new problem/* InputError */.dz(`There are ${(0,words/* count */.U9)(files.length, "report")}, over the limit of ${model_shard/* MOST_SHARDS */.Y}.`, "Check the glob.");
    return files;
}
/** Reads the parts. One that cannot be read is a problem, and does not stop the others. */
async function readParts(session) {
    const files = reportFiles(session);
    const names = (0,part/* distinctNames */.NL)(files);
    const parts = [];
    const problems = [];
    const seen = new Set();
    let records = 0;
    for (const [index, file] of files.entries()) {
        await (0,signals/* stopIfCancelled */.FE)(session.signal);
        try {
            const text = await (0,text_file/* readTextOrPipe */.$0)(file, "it", session.signal, MOST_BYTES);
            const digest = (0,external_node_crypto_.createHash)("sha1").update(text).digest("hex");
            if (seen.has(digest))
                continue;
            seen.add(digest);
            const part = { ...parsePart(text), name: names[index] ?? file };
            // Every shard lists the hosts of all the others. One such list for each split is enough.
            const isListed = parts.some(({ mode, shard, inventory }) => mode === part.mode && shard?.total === part.shard?.total && inventory?.digest === part.inventory?.digest);
            if (isListed && part.shard && part.inventory)
                part.inventory.others = [];
            parts.push(part);
            records += part.hosts.length;
        }
        catch (error) {
            session.signal.throwIfAborted();
            const message = `The report ${session.paths.shown(file)} cannot be merged: ${(0,words/* messageOf */.bD)(error).replace(/\.$/, "")}.`;
            problems.push((0,problem/* failure */.V2)("part-cut-off", message, "Run that part again, or leave the file out of `reports` if it is none."));
        }
        if (records > MOST_RECORDS)
            throw new problem/* InputError */.dz(`The reports hold over ${(0,words/* count */.U9)(MOST_RECORDS, "host record")}, which is the limit.`, "Merge each scope by itself.");
    }
    return { parts, problems };
}


/***/ }),

/***/ 76624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ findFiles),
/* harmony export */   x: () => (/* binding */ pathWords)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73382);
/* harmony import */ var _config_shell_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93368);



/** The paths and globs of a setting that takes several. One path with spaces needs no quotes. */
function pathWords(name, setting, paths) {
    return !setting.includes("\n") && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(paths.input(setting)) ? [setting] : (0,_config_shell_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWords */ .C)(name, setting);
}
/**
 * The files that a glob matches, from `directory` or, failing that, from where Rollcall started.
 * A plain path stands for itself, whether or not it exists.
 */
function findFiles(word, paths) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(paths.input(word)) || !(0,tinyglobby__WEBPACK_IMPORTED_MODULE_2__/* .isDynamicPattern */ .ey)(word))
        return [paths.input(word)];
    const pattern = word.startsWith("~/") ? paths.forAnsible(word) : word;
    for (const cwd of [paths.directory, paths.root]) {
        const matches = (0,tinyglobby__WEBPACK_IMPORTED_MODULE_2__.globSync)(pattern, { cwd, absolute: true, expandDirectories: false });
        if (matches.length > 0)
            return matches.sort(new Intl.Collator("en", { numeric: true }).compare);
    }
    return [];
}


/***/ })

};
;