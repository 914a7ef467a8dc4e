"use strict";
exports.id = 5162;
exports.ids = [5162];
exports.modules = {

/***/ 25162:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ observedHostSchema),
  Q: () => (/* binding */ reportSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(27597);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
// EXTERNAL MODULE: ./src/model/causes.ts
var causes = __webpack_require__(15289);
// EXTERNAL MODULE: ./src/model/kind.ts
var kind = __webpack_require__(50043);
// EXTERNAL MODULE: ./src/model/modes.ts
var modes = __webpack_require__(31473);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
// EXTERNAL MODULE: ./src/model/updates.ts
var updates = __webpack_require__(65183);
// EXTERNAL MODULE: ./src/model/report/state-fields.ts
var state_fields = __webpack_require__(29543);
;// CONCATENATED MODULE: ./src/model/report/waiver-fields.ts

const waiverSchema = schemas/* object */.Ikc({
    reason: schemas/* string */.YjP(),
    owner: schemas/* string */.YjP().optional(),
    until: schemas/* string */.YjP().optional(),
});

;// CONCATENATED MODULE: ./src/model/report/update-fields.ts



const time = iso/* datetime */.w$({ precision: 3 });
const updateFields = {
    name: schemas/* string */.YjP(),
    installed: schemas/* string */.YjP(),
    available: schemas/* string */.YjP(),
    security: schemas/* boolean */.zMY().describe("A version above the installed one is for security"),
    held: schemas/* boolean */.zMY().describe("An apt hold, or a version lock of dnf"),
    obstacle: schemas/* enum */.k5n(updates/* OBSTACLES */.Dt).optional().describe("What keeps a plain upgrade from installing it"),
    waiver: waiverSchema.optional().describe("Set where a waiver accepts that the host lacks it"),
    first_seen: time.optional().describe("With history: when a check first found it missing"),
};
const update = schemas/* object */.Ikc(updateFields);
const updatesSchema = schemas/* object */.Ikc({
    status: schemas/* enum */.k5n(updates/* UPDATE_STATUSES */.$U).describe("Only a `current` host is patched"),
    level: schemas/* enum */.k5n(updates/* LEVELS */.A_).describe("The `check_updates` that it was asked under"),
    checked: time.describe("When it was asked"),
    lists_date: time.nullable().describe("The date that the repository gave its lists"),
    max_list_age: schemas/* number */.aig().nullable().optional().describe("In seconds, where the policy set it. Null for `never`"),
    reboot_required: schemas/* boolean */.zMY().nullable(),
    reboot_reason: schemas/* string */.YjP().optional(),
    kernel: schemas/* array */.YOg(schemas/* string */.YjP()).optional().describe("The names of the kernel, where that is the only reason to reboot"),
    reboot_waiver: waiverSchema.optional(),
    pending: schemas/* array */.YOg(update).describe("The updates that count, waived ones too"),
    reason: schemas/* enum */.k5n(Object.keys(updates/* UNKNOWN_REASONS */.rk))
        .optional()
        .describe("Why the status is `unknown`"),
    detail: schemas/* string */.YjP().optional(),
    stale: schemas/* boolean */.zMY()
        .optional()
        .describe("In the history: it no longer stands. A later run did not confirm it, its lists are too old by now, or a waiver has ended"),
})
    .describe("What the host's package manager said, under `check_updates`");

// EXTERNAL MODULE: ./src/model/report/what-ran-fields.ts
var what_ran_fields = __webpack_require__(6416);
;// CONCATENATED MODULE: ./src/model/report/history-fields.ts








const amount = schemas/* int */.Whr().nonnegative();
const history_fields_time = iso/* datetime */.w$();
const names = schemas/* array */.YOg(schemas/* string */.YjP());
const formerNames = schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), until: history_fields_time }))
    .optional()
    .describe("The names that it had before, oldest first");
const hostHistory = schemas/* object */.Ikc({
    former_names: formerNames,
    streak: amount.describe("Runs missed in a row, this one included"),
    dark_since: history_fields_time.nullable().describe("When the streak began"),
    last_reached: history_fields_time.nullable().describe("Probes and check mode count"),
    last_converged: history_fields_time.nullable().describe("When the host last converged"),
    converged_by: schemas/* object */.Ikc({
        run: schemas/* string */.YjP(),
        url: schemas/* string */.YjP().optional(),
        playbooks: names.optional(),
        commit: schemas/* string */.YjP().optional(),
        checked: schemas/* enum */.k5n(updates/* LEVELS */.A_).optional().describe("Absent where the host was not asked for its updates"),
    })
        .optional()
        .describe("The run in which the host last converged"),
    due: history_fields_time.optional().describe("By `max_unconverged`, when the host must have converged again"),
    overdue: schemas/* boolean */.zMY().optional(),
    state_stale: schemas/* boolean */.zMY().optional().describe("Its `state` is older than the newest run"),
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
    waiver: waiverSchema.optional(),
    ...state_fields/* hostStateFields */.B,
    ...hostHistory.shape,
    updates: updatesSchema.optional(),
    converged: schemas/* boolean */.zMY()
        .optional()
        .describe("In its last real run of the scope's job, and it is not overdue. Absent if it has had no such run"),
    no_longer_targeted: schemas/* boolean */.zMY().optional().describe("The plays of full runs have stopped matching it"),
    causes: schemas/* partialRecord */.jgl(schemas/* enum */.k5n(Object.keys(causes/* CAUSES */.hE)), schemas/* string */.YjP())
        .optional()
        .describe("For each cause, the positions in `timeline` that had it, such as 0-3,7"),
    failed_tasks: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), runs: schemas/* string */.YjP() }))
        .optional()
        .describe("Each task that failed on it, with the positions in `timeline`"),
    not_converged: schemas/* string */.YjP()
        .optional()
        .describe("The positions in `timeline` at which it was ok, with its work not done"),
    timeline: schemas/* string */.YjP()
        .describe("A letter for each of the last runs: o ok, a answered, f failed, i incomplete, U unreachable, L lost, T untouched, M missing, and a dot where the host was not targeted"),
});
const run = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    time: history_fields_time,
    verdict: schemas/* enum */.k5n(["pass", "fail"]),
    url: schemas/* string */.YjP().optional(),
    commit: schemas/* string */.YjP().optional(),
    inventory: amount.optional().describe("The size of the whole inventory"),
    targeted: amount,
    reached: amount,
    newly_dark: amount,
    still_dark: amount,
    recovered: amount,
    fleet: schemas/* object */.Ikc({ hosts: amount, reached: amount, converged: amount.optional(), overdue: amount.optional() })
        .optional()
        .describe("All the hosts of the scope after this run, each as it was last seen. An overdue host has not converged"),
});
const issue = schemas/* object */.Ikc({
    number: schemas/* int */.Whr(),
    url: schemas/* string */.YjP(),
    title: schemas/* string */.YjP(),
    action: schemas/* enum */.k5n(["opened", "reopened", "updated", "unchanged", "closed"]),
});
const historySchema = schemas/* object */.Ikc({
    scope: schemas/* string */.YjP(),
    job: schemas/* object */.Ikc(what_ran_fields/* jobFields */.Bq).optional().describe("Only a run of this job converges a host in this scope"),
    owed_commit: schemas/* string */.YjP()
        .optional()
        .describe("The commit for a catch-up to check out: that of the newest run which owes a host that may be played. Empty if there is none"),
    recorded: schemas/* boolean */.zMY().describe("Whether this run was written to the store"),
    total_runs: amount.describe("Catch-ups are not counted"),
    fleet: schemas/* object */.Ikc({
        hosts: amount,
        reached: amount.describe("When they were last targeted"),
        converged: amount.optional().describe("In their last real playbook run. Absent where the scope has had none"),
        patched: amount.optional().describe("Absent where no host has been asked for its updates"),
        overdue: amount,
        since: history_fields_time.describe("Since when these counts have been the same"),
    })
        .optional()
        .describe("The state of all the hosts of the scope"),
    latest: schemas/* object */.Ikc({ id: schemas/* string */.YjP(), time: history_fields_time, newly_dark: names, still_dark: names, recovered: names })
        .optional()
        .describe("The run with the newest attempt: this one, unless it is a trend or a catch-up, or targeted no host"),
    left: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), time: history_fields_time }))
        .describe("Hosts that have left the inventory since the roster was last accepted"),
    issues: schemas/* array */.YOg(issue).optional().describe("What `escalate_after` did"),
    runs: schemas/* array */.YOg(run).describe("The last 1,000 at most, oldest first"),
    hosts: schemas/* array */.YOg(knownHost).describe("Every host of the scope, including those outside this run's limit"),
});

;// CONCATENATED MODULE: ./src/model/report/merge-fields.ts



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
        local: schemas/* array */.YOg(schemas/* string */.YjP()).optional().describe("Those that the inventory gives a local connection"),
        added: schemas/* array */.YOg(schemas/* string */.YjP()).describe("Those in `hosts` that the inventory does not have"),
        addresses: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP())
            .optional()
            .describe("A digest of each host's address, by which `expected_hosts` may know it"),
    })
        .optional(),
};
/** What a merged report says of its parts. */
const mergeFields = {
    parts: schemas/* array */.YOg(schemas/* object */.Ikc({
        name: schemas/* string */.YjP().describe("What tells its path from the others'"),
        mode: schemas/* string */.YjP(),
        shard: shard.optional(),
        kind: schemas/* enum */.k5n(kind/* KINDS */.GW).optional(),
        ran: what_ran_fields/* whatRanSchema */.xr.optional(),
        digest: schemas/* string */.YjP().optional().describe("As in its `inventory`"),
        targets_digest: schemas/* string */.YjP().optional(),
        exit_code: schemas/* int */.Whr().nullable(),
        targeted: merge_fields_amount,
        reached: merge_fields_amount,
    }))
        .optional()
        .describe("In place of a part that is a merge itself stand its own parts"),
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

;// CONCATENATED MODULE: ./src/model/report/period-fields.ts







const period_fields_time = iso/* datetime */.w$();
const period_fields_names = schemas/* array */.YOg(schemas/* string */.YjP());
const missedDeadline = schemas/* object */.Ikc({
    from: period_fields_time.describe("When the host became overdue"),
    to: period_fields_time.nullable().describe("When that ended, perhaps after the period. Null while it lasts"),
    ended_by: schemas/* enum */.k5n(["converged", "left", "deadline"])
        .optional()
        .describe("It converged, left the inventory, or got a longer deadline"),
    deadline_seconds: schemas/* number */.aig(),
    recorded: period_fields_time.nullable().describe("When that deadline was recorded. Null if it is of today's policy"),
    last_converged: period_fields_time.nullable(),
    causes: period_fields_names.describe("What runs found in the meantime"),
});
const noticingRun = schemas/* object */.Ikc({ id: schemas/* string */.YjP(), url: schemas/* string */.YjP().optional(), commit: schemas/* string */.YjP().optional() });
const periodHost = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    former_names: formerNames,
    scope: schemas/* string */.YjP(),
    groups: period_fields_names,
    status: schemas/* enum */.k5n(model_status/* STATUSES */.f).describe("Its last result before the period ended"),
    cause: schemas/* enum */.k5n(Object.keys(causes/* CAUSES */.hE)).nullable(),
    first_targeted: period_fields_time,
    at_start: schemas/* boolean */.zMY().optional().describe("It was in the scope when the period began"),
    moves: schemas/* array */.YOg(schemas/* object */.Ikc({
        kind: schemas/* enum */.k5n(["joined", "left", "renamed"]),
        time: period_fields_time,
        former_name: schemas/* string */.YjP().optional().describe("Set for `renamed`"),
        run: noticingRun.describe("The run that noticed"),
    }))
        .optional()
        .describe("Each time in the period that it joined the scope, left the inventory, or got another name"),
    left: period_fields_time.optional().describe("When it left the inventory, if it has"),
    longest: schemas/* object */.Ikc({ seconds: schemas/* number */.aig(), from: period_fields_time, to: period_fields_time })
        .describe("Its longest time without converging that reaches into the period, counted up to the period's end"),
    deadline_seconds: schemas/* number */.aig()
        .nullable()
        .describe("The longest that it had in the period. Null if it had none for part of it"),
    deadline_recorded: period_fields_time.nullable().describe("When that was recorded. Null if it is of today's policy"),
    todays_policy: schemas/* boolean */.zMY().describe("For part of the period no deadline was recorded, so today's policy was used"),
    missed: schemas/* array */.YOg(missedDeadline),
    waivers: schemas/* array */.YOg(waiverSchema.extend({
        packages: period_fields_names.optional().describe("Set where it accepted only the lack of these updates"),
        from: period_fields_time,
        to: period_fields_time,
        recorded: period_fields_time.nullable().describe("Null if it is of today's policy"),
    })),
    checked: schemas/* enum */.k5n(["always", "partly", "never"])
        .optional()
        .describe("Whether its package manager was asked in the period. With `never`, it only ran the playbook"),
    converged_in: schemas/* string */.YjP().describe("The positions in `runs` that converged it, such as 0-11,14"),
});
const lateUpdate = schemas/* object */.Ikc({
    scope: schemas/* string */.YjP(),
    name: schemas/* string */.YjP(),
    installed: schemas/* string */.YjP(),
    available: schemas/* string */.YjP(),
    security: schemas/* boolean */.zMY(),
    waiver: waiverSchema.optional(),
    first_seen: period_fields_time,
    last_seen: period_fields_time,
    ended: period_fields_time.nullable().describe("When a check first found it gone, or the hosts left. Null while it lasts"),
    hosts: period_fields_names,
});
const expectedList = schemas/* object */.Ikc({
    file: schemas/* string */.YjP(),
    hosts: schemas/* int */.Whr().describe("How many it named"),
    from: period_fields_time.describe("The first run in the period that was held against this list, with this result"),
    to: period_fields_time.describe("The last such run"),
    runs: schemas/* int */.Whr(),
    missing: period_fields_names.describe("Its hosts that the inventory lacked"),
    more_missing: schemas/* int */.Whr().optional().describe("How many further ones are not named here"),
});
const basis = schemas/* object */.Ikc({
    store: schemas/* string */.YjP().describe("The history's branch or folder"),
    commit: schemas/* string */.YjP().optional().describe("The commit of that branch which was read"),
    settings: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).describe("The settings of this report, by name"),
    scopes: schemas/* array */.YOg(schemas/* object */.Ikc({
        scope: schemas/* string */.YjP(),
        job: schemas/* object */.Ikc(what_ran_fields/* jobFields */.Bq).optional(),
        runs: schemas/* int */.Whr().describe("The real runs of its job in the period"),
        expected_hosts: schemas/* array */.YOg(expectedList).describe("Empty if no run was held against a list"),
        never_targeted: period_fields_names.describe("The hosts of its inventory today that it has never targeted"),
    })),
});
const period = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    limit: schemas/* string */.YjP().optional().describe("Set where the report is of only some hosts"),
    from: period_fields_time,
    to: period_fields_time.describe("The first moment after it"),
    basis: basis.optional().describe("What the report rests on"),
    unknown: schemas/* array */.YOg(schemas/* object */.Ikc({ scope: schemas/* string */.YjP(), kind: schemas/* enum */.k5n(["before-history", "no-run", "to-come"]), from: period_fields_time, to: period_fields_time }))
        .describe("The parts of the period of which the history says nothing"),
    runs: schemas/* array */.YOg(schemas/* object */.Ikc({ scope: schemas/* string */.YjP(), id: schemas/* string */.YjP(), time: period_fields_time, url: schemas/* string */.YjP().optional(), commit: schemas/* string */.YjP().optional() }))
        .describe("The runs that converged a host in the period"),
    late_updates: schemas/* array */.YOg(lateUpdate).optional().describe("Each update that was missing for longer than the deadline"),
    hosts: schemas/* array */.YOg(periodHost).describe("Each host that was in a scope at any time in the period"),
});
const change = schemas/* object */.Ikc({
    time: period_fields_time,
    status: schemas/* enum */.k5n([...model_status/* STATUSES */.f, "left"]),
    former_name: schemas/* string */.YjP().optional().describe("The name that it had at that time, if it has another now"),
    cause: schemas/* enum */.k5n(Object.keys(causes/* CAUSES */.hE)).nullable(),
    task: schemas/* string */.YjP().optional().describe("The task that failed"),
    converged: schemas/* boolean */.zMY().optional().describe("Set for an ok in a real run"),
    updates: schemas/* enum */.k5n(updates/* UPDATE_STATUSES */.$U).optional(),
    run: schemas/* string */.YjP(),
});
const periodFields = {
    period: period.optional().describe("In a trend with `period`. It takes the place of `history` and `scopes`"),
    past: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), scope: schemas/* string */.YjP(), changes: schemas/* array */.YOg(change) }))
        .optional()
        .describe("In a trend whose `limit` leaves a few hosts: each change of status, oldest first"),
};

// EXTERNAL MODULE: ./src/model/report/work-fields.ts
var work_fields = __webpack_require__(30861);
;// CONCATENATED MODULE: ./src/model/report/report.ts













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
    kind: schemas/* enum */.k5n(kind/* KINDS */.GW).optional().describe("Of the job that gave this result"),
    observed: iso/* datetime */.w$({ precision: 3 }).optional().describe("When this result was observed. A merge keeps it"),
    cause: schemas/* enum */.k5n(Object.keys(causes/* CAUSES */.hE)).nullable(),
    step: schemas/* enum */.k5n(causes/* STEPS */.UT).optional().describe("The step of connecting at which the host was lost"),
    reason: schemas/* enum */.k5n(Object.keys(causes/* REASONS */.ez))
        .optional()
        .describe("Why the playbook did not connect to the host, or did not finish on it"),
    detail: schemas/* string */.YjP().optional().describe("The error or the reason, in words"),
    groups: schemas/* array */.YOg(schemas/* string */.YjP()),
    source: work_fields/* place */.ik.optional().describe("Where the inventory lists a host that needs attention"),
    task: schemas/* object */.Ikc({ name: schemas/* string */.YjP(), place: work_fields/* place */.ik.optional() }).optional().describe("The task that failed"),
    recap: schemas/* enum */.k5n(["ok", "failed", "unreachable", "absent"]).optional().describe("What Ansible's PLAY RECAP says"),
    probe: schemas/* enum */.k5n(["ssh2", "ansible"]).optional().describe("The probe that decided the status"),
    heartbeat: schemas/* object */.Ikc({ time: iso/* datetime */.w$().optional(), commit: schemas/* string */.YjP().optional() })
        .optional()
        .describe("What the node last reported"),
    machine: schemas/* string */.YjP().optional().describe("A digest of the route and the account by which it was reached, or tried"),
    subnet: schemas/* string */.YjP().optional().describe("The /24 or /64 of the host's address"),
    via: schemas/* string */.YjP().optional().describe("The bastion that the host is behind"),
    ...state_fields/* hostStateFields */.B,
    ...work_fields/* hostWorkFields */.xT,
    updates: updatesSchema.optional(),
});
/** With what the history and the policy add. */
const host = observedHostSchema.extend({
    converged: schemas/* boolean */.zMY()
        .optional()
        .describe("It is ok outside check mode, and its work was done. If it was asked, it is patched"),
    ...hostHistoryFields,
    waiver: waiverSchema.optional().describe("Set where a waiver keeps this host from failing the gate"),
});
const segment = schemas/* object */.Ikc({ kind: schemas/* enum */.k5n(["group", "subnet", "bastion", "runner"]), name: schemas/* string */.YjP() });
const problem = schemas/* object */.Ikc({
    code: schemas/* string */.YjP().describe("A stable name for the kind of problem"),
    severity: schemas/* enum */.k5n(["error", "warning"]),
    origin: schemas/* enum */.k5n(["source", "policy"])
        .optional()
        .describe("A merge keeps a `source` problem, and works a `policy` problem out again from the hosts"),
    message: schemas/* string */.YjP().describe("What happened"),
    fix: schemas/* string */.YjP().describe("The next thing to do"),
    hosts: schemas/* array */.YOg(schemas/* string */.YjP()),
    detail: schemas/* string */.YjP().optional().describe("The words of Ansible or of a host"),
    place: work_fields/* place */.ik.optional(),
    task: schemas/* string */.YjP().optional().describe("The name of the task that failed, or was not done"),
    follows: schemas/* boolean */.zMY().optional().describe("It only follows from another problem, and is not shown beside that"),
    if_unanimous: schemas/* enum */.k5n(["error", "warning"])
        .optional()
        .describe("In a shard: the severity in the merge, if every shard with hosts has the problem"),
    segment: segment.optional().describe("What all these hosts share"),
});
const byStatus = Object.fromEntries(model_status/* STATUSES */.f.map((status) => [status, report_amount]));
const reportSchema = schemas/* object */.Ikc({
    schema: schemas/* literal */.euz(1),
    mode: schemas/* enum */.k5n(modes/* MODES */.FN),
    kind: schemas/* enum */.k5n(kind/* KINDS */.GW).optional().describe("What the job did to its hosts. Absent in a trend"),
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
        patched: report_amount.optional().describe("Absent where no host was asked for its updates"),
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
    ran: what_ran_fields/* whatRanSchema */.xr.optional().describe("Set where playbooks were run, and in a scan"),
    still_owed: schemas/* array */.YOg(schemas/* string */.YjP()).optional().describe("In a catch-up: the hosts that are still owed one"),
    reproduce: schemas/* array */.YOg(schemas/* string */.YjP()).describe("The same job as a rollcall command"),
    problems: schemas/* array */.YOg(problem),
    ...work_fields/* workFields */.fd,
    ...mergeFields,
    groups: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), targeted: report_amount, reached: report_amount, coverage })),
    history: historySchema.optional(),
    scopes: schemas/* array */.YOg(schemas/* object */.Ikc({ verdict: schemas/* enum */.k5n(["pass", "fail"]), history: historySchema }))
        .optional()
        .describe("In a trend with no `scope`: every scope in the store, each judged by itself"),
    ...periodFields,
    hosts: schemas/* array */.YOg(host),
    ...mergeInputFields,
})
    .meta({ title: "Rollcall report" });


/***/ }),

/***/ 29543:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ hostStateFields),
/* harmony export */   J: () => (/* binding */ stateSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27597);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64377);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20156);


const stateSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(_state_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_NAME */ .sf), zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()]));
const hostStateFields = {
    state: stateSchema.optional().describe("The fact `rollcall_state`, as a playbook last set it"),
    state_observed: zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$({ precision: 3 }).optional().describe("When that was"),
};


/***/ }),

/***/ 6416:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: () => (/* binding */ whatRanFields),
/* harmony export */   Bq: () => (/* binding */ jobFields),
/* harmony export */   xr: () => (/* binding */ whatRanSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27597);

const names = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
const jobFields = {
    playbooks: names,
    tags: names.optional(),
    skip_tags: names.optional(),
    start_at_task: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    configured: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
        .optional()
        .describe("The tags that ansible.cfg, or a watched command, selects or skips, in words. Absent where that is not known"),
    command: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe("Under `watch`: the first words of the command, and a digest of any others."),
    scan: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional().describe("A preflight with `check_updates`, which has no playbook"),
};
const whatRanFields = {
    ...jobFields,
    commit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe("Of the checkout that the playbooks are in"),
    content: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe("A digest of the playbooks and roles, as they were read"),
    variables: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP())
        .optional()
        .describe("For each extra variable that is no secret, three bytes of a slow hash of its value"),
    limited: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().describe("It had a limit. A shard is no limit"),
    without_controller: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional().describe("Its limit left out the plays for the controller"),
    stopped: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional().describe("It was aborted or cancelled before all its hosts had their turn"),
    catch_up: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe("In a catch-up: the id of the newest run that it repeats, or nothing"),
};
const whatRanSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc(whatRanFields);


/***/ }),

/***/ 30861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fd: () => (/* binding */ workFields),
/* harmony export */   ik: () => (/* binding */ place),
/* harmony export */   v: () => (/* binding */ taskSchema),
/* harmony export */   xT: () => (/* binding */ hostWorkFields)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27597);
/* harmony import */ var _util_ranges_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82272);
/* harmony import */ var _task_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46863);



const amount = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nonnegative();
const names = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP());
const place = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe("Relative to the folder that Rollcall started in, where it lies below it"),
    line: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive().optional(),
});
const workCounts = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    ran: amount.describe("Succeeded, changed or not"),
    changed: amount.describe("In check mode: would change"),
    skipped: amount.describe("By a condition, or by check mode"),
    missed: amount.describe("Had no connection"),
    failed: amount.describe("Includes ignored and rescued errors"),
});
/** What a host of the report says of its work. A host without them has an unknown amount of work done. */
const hostWorkFields = {
    work: workCounts.optional().describe("Counts of tasks. Absent where the source does not show the work"),
    results: zod__WEBPACK_IMPORTED_MODULE_1__/* .partialRecord */ .jgl(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_task_results_js__WEBPACK_IMPORTED_MODULE_0__/* .TASK_RESULTS */ .Dz), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(_util_ranges_js__WEBPACK_IMPORTED_MODULE_2__/* .RANGES */ .$M))
        .optional()
        .describe("For each result, the positions in `tasks` that had it, such as 0-11,14"),
    errors: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ task: amount, detail: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }))
        .optional()
        .describe("The messages of its first tasks that failed or were missed"),
    check_mode: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe("It was played in check mode only"),
    doubt: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_task_results_js__WEBPACK_IMPORTED_MODULE_0__/* .DOUBTS */ .gG).optional().describe("Why it cannot have converged, whatever its tasks did"),
    must_run: names.optional().describe("The terms that it was held to. A merge with no `must_run` holds it to these"),
    may_fail: names.optional().describe("The terms that excused a hidden error. A merge with no `may_fail` uses these"),
    earlier_answer: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()
        .optional()
        .describe("Whether it converged, from a report that lacks the facts to judge that again"),
    undone: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        code: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["not-done", "missed-task", "not-patched", "updates-unknown"]),
        why: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        task: amount.optional(),
        result: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_task_results_js__WEBPACK_IMPORTED_MODULE_0__/* .TASK_RESULTS */ .Dz).optional(),
    }))
        .optional()
        .describe("The work that it had to get and did not. The policy treats such a host as it treats a gap"),
};
const taskSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe("As it is written, with its templates. From a log: as it is printed"),
    rendered_name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("As it was printed, where that differs"),
    role: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    kind: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["task", "handler", "include", "end", "guard"])
        .describe("The last three are no work: an `include` that was left out or failed, a `meta` that was the `end` of a play, and a `guard`: an `assert`, or another action on the controller that failed or reported a change"),
    place: place.optional(),
    tags: names.optional().describe("Its own and those that it inherits. Absent from a log"),
    condition: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("Its `when`, with those that it inherits"),
    included_by: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(place).optional().describe("The dynamic includes that lead to it"),
    read_only: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()
        .optional()
        .describe("It has `changed_when: false`, or its module cannot change a host. For an include: its tasks are listed themselves"),
    restarts: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe("It reboots or halts the host, or restarts a service"),
    reboots: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe("It reboots the host"),
    rescued_in: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(place).optional().describe("The blocks around it whose `rescue` covers it"),
    rescue_of: place.optional().describe("The block in whose `rescue` it stands"),
    own_tags: names.optional().describe("In a `rescue`: the tags that it does not inherit"),
    run_once: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    check_mode: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe("It ran in check mode, and so changed nothing"),
    files: names.optional().describe("Some of the files that it changed"),
    counts: workCounts.extend({ unchecked: amount.describe("Check mode could not run it") }).describe("Counts of hosts"),
    hosts: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ changed: names, missed: names, unchecked: names })
        .partial()
        .optional()
        .describe("A list is cut where it is shorter than its count. Each host's `results` are always whole"),
});
const workFields = {
    work_format: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(2)
        .optional()
        .describe("Set where `tasks` and `results` say whether each task's work was done"),
    on_change: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["allow", "warn", "fail"]).optional().describe("As the job had it. A merge starts from this"),
    untargeted: amount.optional().describe("How many hosts of the inventory, within the limit, no play targets"),
    tasks: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(taskSchema)
        .optional()
        .describe("In the order in which they first ran. A task that ran twice is there twice"),
};


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date),
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27597);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDate */ .db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODate */ .Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
;