export const id = 204;
export const ids = [204];
export const modules = {

/***/ 7217:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ whatRanFields),
/* harmony export */   x: () => (/* binding */ whatRanSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2857);

const names = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
const whatRanFields = {
    playbooks: names,
    tags: names.optional(),
    skip_tags: names.optional(),
    start_at_task: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    commit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe("Of the checkout that the playbooks are in"),
    limited: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().describe("It had a limit. A shard is no limit"),
    stopped: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional().describe("It was aborted or cancelled before all its hosts had their turn"),
    catch_up: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe("In a catch-up: the id of the full run that it follows, or nothing"),
};
const whatRanSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc(whatRanFields);


/***/ }),

/***/ 6204:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readParts: () => (/* binding */ readParts)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/config/paths.ts
var config_paths = __webpack_require__(1066);
// EXTERNAL MODULE: ./src/config/text-file.ts
var text_file = __webpack_require__(4570);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/shard.ts
var model_shard = __webpack_require__(8553);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
// EXTERNAL MODULE: ./src/system/find-files.ts
var find_files = __webpack_require__(6624);
// EXTERNAL MODULE: ./src/system/signals.ts
var signals = __webpack_require__(5240);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(4377);
// EXTERNAL MODULE: ./src/model/ranges.ts
var ranges = __webpack_require__(5355);
// EXTERNAL MODULE: ./src/model/causes.ts
var causes = __webpack_require__(5289);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(8203);
;// CONCATENATED MODULE: ./src/model/history-fields.ts



const amount = schemas/* int */.Whr().nonnegative();
const time = iso/* datetime */.w$();
const names = schemas/* array */.YOg(schemas/* string */.YjP());
const hostHistory = schemas/* object */.Ikc({
    streak: amount.describe("Runs missed in a row, this one included"),
    dark_since: time.nullable().describe("When the streak began"),
    last_reached: time.nullable().describe("Probes and check mode count"),
    last_converged: time.nullable().describe("When the host last converged"),
    converged_by: schemas/* object */.Ikc({ run: schemas/* string */.YjP(), url: schemas/* string */.YjP().optional(), playbooks: names.optional(), commit: schemas/* string */.YjP().optional() })
        .optional()
        .describe("The run in which the host last converged"),
    due: time.optional().describe("By `max_unconverged`, when the host must have converged again"),
    overdue: schemas/* boolean */.zMY().optional(),
    flapping: schemas/* boolean */.zMY().describe("Turned between reached and missed three times in its last ten runs"),
});
/** What a host of the report gains from the history. */
const hostHistoryFields = hostHistory.partial().shape;
const knownHost = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    groups: names,
    status: schemas/* enum */.k5n(model_status/* STATUSES */.f).describe("In the last run that targeted the host"),
    cause: schemas/* enum */.k5n(Object.keys(causes/* CAUSES */.hE)).nullable(),
    waived: schemas/* boolean */.zMY(),
    ...hostHistory.shape,
    converged: schemas/* boolean */.zMY().optional().describe("In its last real playbook run. Absent if it has had none"),
    no_longer_targeted: schemas/* boolean */.zMY().optional().describe("The plays of full runs have stopped matching it"),
    causes: schemas/* partialRecord */.jgl(schemas/* enum */.k5n(Object.keys(causes/* CAUSES */.hE)), schemas/* string */.YjP())
        .optional()
        .describe("For each cause, the positions in `timeline` that had it, such as 0-3,7"),
    not_converged: schemas/* string */.YjP()
        .optional()
        .describe("The positions in `timeline` at which it was ok, with its work not done"),
    timeline: schemas/* string */.YjP()
        .describe("A letter for each of the last runs: o ok, a answered, f failed, i incomplete, U unreachable, L lost, T untouched, M missing, and a dot where the host was not targeted"),
});
const run = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    time,
    verdict: schemas/* enum */.k5n(["pass", "fail"]),
    url: schemas/* string */.YjP().optional(),
    inventory: amount.optional().describe("The size of the whole inventory"),
    targeted: amount,
    reached: amount,
    newly_dark: amount,
    still_dark: amount,
    recovered: amount,
    fleet: schemas/* object */.Ikc({ hosts: amount, reached: amount, converged: amount.optional() })
        .optional()
        .describe("All the hosts of the scope after this run, each as it was last seen"),
});
const issue = schemas/* object */.Ikc({
    number: schemas/* int */.Whr(),
    url: schemas/* string */.YjP(),
    title: schemas/* string */.YjP(),
    action: schemas/* enum */.k5n(["opened", "reopened", "updated", "unchanged", "closed"]),
});
const historySchema = schemas/* object */.Ikc({
    scope: schemas/* string */.YjP(),
    recorded: schemas/* boolean */.zMY().describe("Whether this run was written to the store"),
    total_runs: amount.describe("Catch-ups are not counted"),
    fleet: schemas/* object */.Ikc({
        hosts: amount,
        reached: amount.describe("When they were last targeted"),
        converged: amount.optional().describe("In their last real playbook run. Absent where the scope has had none"),
        overdue: amount,
        since: time.describe("Since when these counts have been the same"),
    })
        .optional()
        .describe("The state of all the hosts of the scope"),
    latest: schemas/* object */.Ikc({ id: schemas/* string */.YjP(), time, newly_dark: names, still_dark: names, recovered: names })
        .optional()
        .describe("The run with the newest attempt: this one, unless it is a trend or a catch-up, or targeted no host"),
    left: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), time }))
        .describe("Hosts that have left the inventory since the roster was last accepted"),
    issues: schemas/* array */.YOg(issue).optional().describe("What `escalate_after` did"),
    runs: schemas/* array */.YOg(run).describe("The last 1,000 at most, oldest first"),
    hosts: schemas/* array */.YOg(knownHost).describe("Every host of the scope, including those outside this run's limit"),
});

;// CONCATENATED MODULE: ./src/model/merge-fields.ts

const merge_fields_amount = schemas/* int */.Whr().nonnegative();
const shard = schemas/* object */.Ikc({ index: schemas/* int */.Whr().positive(), total: schemas/* int */.Whr().positive() });
/** What a report says for the sake of a later merge. */
const mergeInputFields = {
    shard: shard.optional(),
    inventory: schemas/* object */.Ikc({
        digest: schemas/* string */.YjP().describe("Of the inventory's host names"),
        targets_digest: schemas/* string */.YjP().describe("Of the names of the whole job's targets, over all shards"),
        others: schemas/* array */.YOg(schemas/* object */.Ikc({
            groups: schemas/* array */.YOg(schemas/* string */.YjP()),
            targeted: schemas/* boolean */.zMY(),
            within_limit: schemas/* boolean */.zMY().optional(),
            names: schemas/* array */.YOg(schemas/* string */.YjP()),
        }))
            .describe("The inventory's hosts that are not in `hosts`. The targeted ones are other shards'"),
        added: schemas/* array */.YOg(schemas/* string */.YjP()).describe("Those in `hosts` that the inventory does not have"),
    })
        .optional(),
};
/** What a merged report says of its parts. */
const mergeFields = {
    parts: schemas/* array */.YOg(schemas/* object */.Ikc({
        name: schemas/* string */.YjP().describe("What tells its path from the others'"),
        mode: schemas/* string */.YjP(),
        shard: shard.optional(),
        exit_code: schemas/* int */.Whr().nullable(),
        targeted: merge_fields_amount,
        reached: merge_fields_amount,
    }))
        .optional(),
    reach: schemas/* array */.YOg(schemas/* object */.Ikc({
        kind: schemas/* enum */.k5n(["group", "subnet"]),
        name: schemas/* string */.YjP(),
        targeted: merge_fields_amount,
        reached: merge_fields_amount,
        by: schemas/* array */.YOg(schemas/* object */.Ikc({ part: schemas/* string */.YjP(), reached: merge_fields_amount })),
    }))
        .optional()
        .describe("Which part reached which segment, where several tried the same hosts"),
};

// EXTERNAL MODULE: ./src/model/modes.ts
var modes = __webpack_require__(1473);
// EXTERNAL MODULE: ./src/model/what-ran-fields.ts
var what_ran_fields = __webpack_require__(7217);
// EXTERNAL MODULE: ./src/model/work.ts
var work = __webpack_require__(9764);
;// CONCATENATED MODULE: ./src/model/work-fields.ts



const work_fields_amount = schemas/* int */.Whr().nonnegative();
const work_fields_names = schemas/* array */.YOg(schemas/* string */.YjP());
const place = schemas/* object */.Ikc({
    file: schemas/* string */.YjP().describe("Relative to the folder that Rollcall started in, where it lies below it"),
    line: schemas/* int */.Whr().positive().optional(),
});
const workCounts = schemas/* object */.Ikc({
    ran: work_fields_amount.describe("Succeeded, changed or not"),
    changed: work_fields_amount.describe("In check mode: would change"),
    skipped: work_fields_amount.describe("By a condition, or by check mode"),
    missed: work_fields_amount.describe("Had no connection"),
    failed: work_fields_amount.describe("Includes ignored and rescued errors"),
});
/** What a host of the report says of its work. A host without them has an unknown amount of work done. */
const hostWorkFields = {
    work: workCounts.optional().describe("Counts of tasks. Absent where the source does not show the work"),
    results: schemas/* partialRecord */.jgl(schemas/* enum */.k5n(work/* TASK_RESULTS */.Dz), schemas/* string */.YjP().regex(ranges/* RANGES */.$M))
        .optional()
        .describe("For each result, the positions in `tasks` that had it, such as 0-11,14"),
    errors: schemas/* array */.YOg(schemas/* object */.Ikc({ task: work_fields_amount, detail: schemas/* string */.YjP() }))
        .optional()
        .describe("The messages of its first tasks that failed or were missed"),
    check_mode: schemas/* boolean */.zMY().optional().describe("It was played in check mode only"),
    doubt: schemas/* enum */.k5n(work/* DOUBTS */.gG).optional().describe("Why it cannot have converged, whatever its tasks did"),
    must_run: work_fields_names.optional().describe("The terms that it was held to. A merge with no `must_run` holds it to these"),
    earlier_answer: schemas/* boolean */.zMY()
        .optional()
        .describe("Whether it converged, from a report that lacks the facts to judge that again"),
    undone: schemas/* array */.YOg(schemas/* object */.Ikc({
        code: schemas/* enum */.k5n(["not-done", "missed-task"]),
        why: schemas/* string */.YjP(),
        task: work_fields_amount.optional(),
        result: schemas/* enum */.k5n(work/* TASK_RESULTS */.Dz).optional(),
    }))
        .optional()
        .describe("The work that it had to get and did not. The policy treats such a host as it treats a gap"),
};
const taskSchema = schemas/* object */.Ikc({
    name: schemas/* string */.YjP().describe("As it is written, with its templates. From a log: as it is printed"),
    rendered_name: schemas/* string */.YjP().optional().describe("As it was printed, where that differs"),
    role: schemas/* string */.YjP().optional(),
    kind: schemas/* enum */.k5n(["task", "handler", "include", "end", "guard"])
        .describe("The last three are no work: an `include` that was left out or failed, a `meta` that was the `end` of a play, and a `guard`: an `assert`, or another action on the controller that failed or reported a change"),
    place: place.optional(),
    tags: work_fields_names.optional().describe("Its own and those that it inherits. Absent from a log"),
    condition: schemas/* string */.YjP().optional().describe("Its `when`, with those that it inherits"),
    included_by: schemas/* array */.YOg(place).optional().describe("The dynamic includes that lead to it"),
    read_only: schemas/* boolean */.zMY()
        .optional()
        .describe("It has `changed_when: false`, or its module cannot change a host. For an include: its tasks are listed themselves"),
    restarts: schemas/* boolean */.zMY().optional().describe("It reboots or halts the host, or restarts a service"),
    rescued_in: schemas/* array */.YOg(place).optional().describe("The blocks around it whose `rescue` covers it"),
    rescue_of: place.optional().describe("The block in whose `rescue` it stands"),
    own_tags: work_fields_names.optional().describe("In a `rescue`: the tags that it does not inherit"),
    run_once: schemas/* boolean */.zMY().optional(),
    check_mode: schemas/* boolean */.zMY().optional().describe("It ran in check mode, and so changed nothing"),
    files: work_fields_names.optional().describe("Some of the files that it changed"),
    counts: workCounts.extend({ unchecked: work_fields_amount.describe("Check mode could not run it") }).describe("Counts of hosts"),
    hosts: schemas/* object */.Ikc({ changed: work_fields_names, missed: work_fields_names, unchecked: work_fields_names })
        .partial()
        .optional()
        .describe("A list is cut where it is shorter than its count. Each host's `results` are always whole"),
});
const workFields = {
    work_format: schemas/* literal */.euz(2)
        .optional()
        .describe("Set where `tasks` and `results` say whether each task's work was done"),
    on_change: schemas/* enum */.k5n(["allow", "warn", "fail"]).optional().describe("As the job had it. A merge starts from this"),
    untargeted: work_fields_amount.optional().describe("How many hosts of the inventory, within the limit, no play targets"),
    tasks: schemas/* array */.YOg(taskSchema)
        .optional()
        .describe("In the order in which they first ran. A task that ran twice is there twice"),
};

;// CONCATENATED MODULE: ./src/model/report.ts








const report_amount = schemas/* int */.Whr().nonnegative();
const coverage = schemas/* number */.aig()
    .min(0)
    .max(100)
    .nullable()
    .describe("reached / targeted as a percentage, unrounded; null with no target");
/** What a source says of a host. A merge takes exactly these fields from its parts. */
const observedHostSchema = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    status: schemas/* enum */.k5n(model_status/* STATUSES */.f),
    evidence: schemas/* enum */.k5n(model_status/* EVIDENCE_KINDS */.At).describe("How the status is known"),
    cause: schemas/* enum */.k5n(Object.keys(causes/* CAUSES */.hE)).nullable(),
    step: schemas/* enum */.k5n(causes/* STEPS */.UT).optional().describe("The step of connecting at which the host was lost"),
    reason: schemas/* enum */.k5n(Object.keys(causes/* REASONS */.ez))
        .optional()
        .describe("Why the playbook did not connect to the host"),
    detail: schemas/* string */.YjP().optional().describe("The error or the reason, in words"),
    groups: schemas/* array */.YOg(schemas/* string */.YjP()),
    source: place.optional().describe("Where the inventory lists a host that needs attention"),
    task: schemas/* object */.Ikc({ name: schemas/* string */.YjP(), place: place.optional() }).optional().describe("The task that failed"),
    recap: schemas/* enum */.k5n(["ok", "failed", "unreachable", "absent"]).optional().describe("What Ansible's PLAY RECAP says"),
    probe: schemas/* enum */.k5n(["ssh2", "ansible"]).optional().describe("The probe that decided the status"),
    heartbeat: schemas/* object */.Ikc({ time: iso/* datetime */.w$().optional(), commit: schemas/* string */.YjP().optional() })
        .optional()
        .describe("What the node last reported"),
    machine: schemas/* string */.YjP().optional().describe("A digest of the route and the account by which it was reached"),
    subnet: schemas/* string */.YjP().optional().describe("The /24 or /64 of the host's address"),
    via: schemas/* string */.YjP().optional().describe("The bastion that the host is behind"),
    ...hostWorkFields,
});
/** With what the history and the policy add. */
const host = observedHostSchema.extend({
    converged: schemas/* boolean */.zMY().optional().describe("It is ok outside check mode, and its work was done"),
    ...hostHistoryFields,
    waiver: schemas/* object */.Ikc({ reason: schemas/* string */.YjP(), owner: schemas/* string */.YjP().optional(), until: schemas/* string */.YjP().optional() })
        .optional()
        .describe("Set where a waiver keeps this host from failing the gate"),
});
const segment = schemas/* object */.Ikc({ kind: schemas/* enum */.k5n(["group", "subnet", "bastion", "runner"]), name: schemas/* string */.YjP() });
const report_problem = schemas/* object */.Ikc({
    code: schemas/* string */.YjP().describe("A stable name for the kind of problem"),
    severity: schemas/* enum */.k5n(["error", "warning"]),
    origin: schemas/* enum */.k5n(["source", "policy"])
        .optional()
        .describe("A merge keeps a `source` problem, and works a `policy` problem out again from the hosts"),
    message: schemas/* string */.YjP().describe("What happened"),
    fix: schemas/* string */.YjP().describe("The next thing to do"),
    hosts: schemas/* array */.YOg(schemas/* string */.YjP()),
    detail: schemas/* string */.YjP().optional().describe("The words of Ansible or of a host"),
    place: place.optional(),
    if_unanimous: schemas/* enum */.k5n(["error", "warning"])
        .optional()
        .describe("In a shard: the severity in the merge, if every shard with hosts has the problem"),
    segment: segment.optional().describe("What all these hosts share"),
});
const byStatus = Object.fromEntries(model_status/* STATUSES */.f.map((status) => [status, report_amount]));
const reportSchema = schemas/* object */.Ikc({
    schema: schemas/* literal */.euz(1),
    mode: schemas/* enum */.k5n(modes/* MODES */.F),
    scope: schemas/* string */.YjP().optional().describe("The name of the series that the job belongs to"),
    verdict: schemas/* enum */.k5n(["pass", "fail"]),
    coverage,
    counts: schemas/* object */.Ikc({
        targeted: report_amount,
        reached: report_amount,
        ...byStatus,
        waived: report_amount,
        changed: report_amount.optional(),
        converged: report_amount.optional(),
    }),
    started: iso/* datetime */.w$(),
    seconds: schemas/* number */.aig(),
    ansible: schemas/* object */.Ikc({
        version: schemas/* string */.YjP().nullable(),
        exit_code: schemas/* int */.Whr().nullable().describe("Null where no playbook ran, or a signal ended it"),
        signal: schemas/* string */.YjP().optional(),
        command: schemas/* array */.YOg(schemas/* string */.YjP()).describe("With the values of -e redacted"),
        check_mode: schemas/* boolean */.zMY().optional(),
    }),
    ran: what_ran_fields/* whatRanSchema */.x.optional().describe("Set where playbooks were run"),
    still_owed: schemas/* array */.YOg(schemas/* string */.YjP())
        .optional()
        .describe("In a catch-up: the hosts that are owed it, and were not played"),
    reproduce: schemas/* array */.YOg(schemas/* string */.YjP()).describe("The same job as a rollcall command"),
    problems: schemas/* array */.YOg(report_problem),
    ...workFields,
    ...mergeFields,
    groups: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), targeted: report_amount, reached: report_amount, coverage })),
    history: historySchema.optional(),
    scopes: schemas/* array */.YOg(schemas/* object */.Ikc({ verdict: schemas/* enum */.k5n(["pass", "fail"]), history: historySchema }))
        .optional()
        .describe("In a trend with no `scope`: every scope in the store, each judged by itself"),
    hosts: schemas/* array */.YOg(host),
    ...mergeInputFields,
})
    .meta({ title: "Rollcall report" });

;// CONCATENATED MODULE: ./src/sources/reports/parse.ts






const { shape } = reportSchema;
/** Leaves out what the part's own policy and history added. */
const partSchema = schemas/* object */.Ikc({
    schema: shape.schema,
    mode: shape.mode,
    verdict: shape.verdict.default("fail"),
    started: iso/* datetime */.w$({ precision: 3 }).optional().catch(undefined),
    shard: shape.shard.refine((shard) => !shard || (shard.index <= shard.total && shard.total <= model_shard/* MOST_SHARDS */.Y)),
    inventory: shape.inventory,
    ansible: shape.ansible,
    ran: shape.ran,
    on_change: shape.on_change,
    untargeted: shape.untargeted,
    work_format: shape.work_format,
    tasks: schemas/* array */.YOg(taskSchema.omit({ counts: true, hosts: true })).optional(),
    problems: schemas/* array */.YOg(shape.problems.element.extend({ fix: schemas/* string */.YjP().default("See that part's own summary.") })),
    hosts: schemas/* array */.YOg(observedHostSchema.extend({
        groups: observedHostSchema.shape.groups.default([]),
        converged: schemas/* boolean */.zMY().optional(),
    })),
});
/** Reports of release 1.0 have no `origin`. These are the codes that its policy raised, so the list never grows. */
const POLICY_CODES_OF_1_0 = new Set([
    ...["unreachable", "lost", "missing", "untouched", "incomplete", "low-coverage", "too-few-hosts", "recap-disagrees"],
    ...["inferred", "waiver-expired", "waiver-expiring", "waiver-lapsed", "unmatched-policy", "not-enforced"],
    "unused-setting",
]);
/** Brings a part from release 1.0 up to date. */
function migrated(part) {
    // Its hosts do not say that they were played in check mode.
    const isOldCheck = part.ansible.check_mode && !part.tasks;
    const hosts = isOldCheck ? part.hosts.map((host) => ({ ...host, check_mode: true })) : part.hosts;
    if (part.problems.every(({ origin }) => origin))
        return { ...part, hosts };
    // A `failed` with no host came from a log, which showed a failure that its recap does not count.
    const isFromPolicy = ({ code, hosts }) => POLICY_CODES_OF_1_0.has(code) || (code === "failed" && hosts.length > 0);
    // It did not list the `missing` hosts among those that the inventory lacks.
    const missing = (0,words/* namesOf */.eZ)(part.hosts.filter(({ status }) => status === "missing"));
    return {
        ...part,
        hosts,
        problems: part.problems.map((problem) => ({ origin: isFromPolicy(problem) ? "policy" : "source", ...problem })),
        inventory: part.inventory && { ...part.inventory, added: [...part.inventory.added, ...missing] },
    };
}
/** Release 1.1 did not record which tasks only look, or why one was skipped. So its answer stands. */
function withCurrentWork({ converged, ...host }, isEarlier) {
    if (!isEarlier || !host.work)
        return host;
    const { failed } = host.results ?? {};
    const results = failed ? { ...host.results, error_hidden: failed } : host.results;
    return { ...host, results, earlier_answer: converged ?? false };
}
function refersWithin({ results = {}, errors = [], undone = [] }, tasks) {
    const spans = Object.values(results).flatMap(ranges/* spansOf */.Ly);
    return (spans.every(([first, last]) => first <= last && last < tasks) &&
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
    return migrated({ ...data, hosts: data.hosts.map((host) => withCurrentWork(host, data.tasks && !data.work_format)) });
}

// EXTERNAL MODULE: ./src/sources/reports/part.ts
var part = __webpack_require__(6617);
;// CONCATENATED MODULE: ./src/sources/reports/read.ts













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

/***/ 6624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ findFiles),
/* harmony export */   x: () => (/* binding */ pathWords)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3382);
/* harmony import */ var _config_shell_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3368);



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
        const matches = (0,tinyglobby__WEBPACK_IMPORTED_MODULE_2__/* .globSync */ .AZ)(pattern, { cwd, absolute: true, expandDirectories: false });
        if (matches.length > 0)
            return matches.sort(new Intl.Collator("en", { numeric: true }).compare);
    }
    return [];
}


/***/ })

};
