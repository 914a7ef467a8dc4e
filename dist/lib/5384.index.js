export const id = 5384;
export const ids = [5384];
export const modules = {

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

/***/ 35050:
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

/***/ 5384:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  JobHistory: () => (/* binding */ JobHistory),
  loadHistory: () => (/* binding */ loadHistory),
  serviceProblem: () => (/* binding */ serviceProblem)
});

// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/secrets/secrets.ts + 2 modules
var secrets = __webpack_require__(35349);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/words.ts
var words = __webpack_require__(90333);
;// CONCATENATED MODULE: ./src/history/format/migrations/starred-names.ts



/**
 * Release 1.0 replaced a secret inside a host's name with stars. Such an entry gets its real name back, with its
 * dates. Where several hosts had become one entry, it is retired, so that it does not count as a host that has left.
 */
function withRealNames(series, names, redact) {
    if (!series.hosts.some(({ name }) => name.includes(secrets/* REDACTED */.XF)))
        return series;
    const stored = new Set((0,words/* namesOf */.eZ)(series.hosts));
    const realNames = (0,collections/* indexBy */.wQ)((0,collections/* unique */.Am)(names), (name) => (redact(name) === name ? [] : [redact(name)]));
    const restored = (entry) => {
        const [name, ...others] = realNames.get(entry.name) ?? [];
        if (name === undefined)
            return entry;
        return others.length === 0 && !stored.has(name)
            ? { ...entry, name }
            : { ...entry, inventory: "retired", left: undefined };
    };
    return { ...series, hosts: series.hosts.map(restored) };
}

// EXTERNAL MODULE: ./src/history/stores/layout.ts
var layout = __webpack_require__(73965);
// EXTERNAL MODULE: ./src/history/stores/store.ts
var store = __webpack_require__(35050);
;// CONCATENATED MODULE: ./src/history/stores/branch-store.ts



const READ = "contents: read";
const WRITE = "contents: write";
const OWN_BRANCH = "Name a branch that does not exist yet, such as `rollcall-history`, and Rollcall will create it.";
const EXEMPT = "Exempt the branch from the rulesets and protections that keep the token from pushing to it.";
/** Of writes that no other writer explains. */
const MOST_REFUSALS = 3;
/** GitHub is reported to refuse a tree with about 2.5 MB of content in it. A commit has two such files at most. */
const MOST_INLINE_BYTES = 400_000;
/** What a branch that was made by hand for the history may hold. */
const HARMLESS = /^(readme|license|\.git)[^/]*$/i;
const README = {
    path: "README.md",
    content: `# Rollcall history

Rollcall keeps one folder here for each scope. \`history.json\` has the hosts and the recent runs, and each
\`archive-*.json\` has older runs. \`rollcall trend\` reads them. \`told.json\` has what each channel of \`notify\` has
been sent. Do not merge this branch into another.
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
            throw new store/* StoreError */.A("that is the repository's default branch", OWN_BRANCH);
        const commit = await this.#tip();
        // A branch that is absent and one that the token may not see both give 404. The default branch is never absent.
        if (commit === undefined)
            await this.#tipOf(defaultBranch);
        const head = commit === undefined ? undefined : await this.#headAt(commit);
        const blob = head?.blobs.get(path);
        return {
            content: blob === undefined ? undefined : await this.#contentOf(blob),
            paths: [...(head?.blobs.keys() ?? [])],
            commit,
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
            throw new store/* StoreError */.A(error.message, "GitHub keeps no branch in an empty repository. Push a first commit to it.");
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
            throw new store/* StoreError */.A("it has more files than GitHub will list", OWN_BRANCH);
        const blobs = new Map(listing.tree.filter(({ type }) => type === "blob").map(({ path, sha }) => [path, sha]));
        const paths = [...blobs.keys()];
        const foreign = paths.find((path) => !HARMLESS.test(path));
        if (foreign && !paths.some(layout/* isStoreFile */.An))
            throw new store/* StoreError */.A(`it holds no history, but other files such as \`${foreign}\``, OWN_BRANCH);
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
                throw commit === undefined ? error : new store/* StoreError */.A(error.message, EXEMPT);
            await this.#github.pause(2 ** this.#refusals);
            return false;
        }
    }
    /** A small file travels inside the tree, which saves a call. */
    async #forTree(file) {
        if (Buffer.byteLength(file.content) <= MOST_INLINE_BYTES)
            return file;
        const { sha } = await this.#github.call(WRITE, (api, common) => api.git.createBlob({ ...common, content: file.content, encoding: "utf-8" }));
        return { path: file.path, sha };
    }
    async #commit(head, path, { content, archive, summary }) {
        const files = [{ path, content }, ...(archive ? [archive] : []), ...(head ? [] : [README])];
        const sent = await Promise.all(files.map((file) => this.#forTree(file)));
        const tree = await this.#github.call(WRITE, (api, common) => api.git.createTree({
            ...common,
            base_tree: head?.tree,
            tree: sent.map((file) => ({ ...file, mode: "100644", type: "blob" })),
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
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/write-file.ts
var write_file = __webpack_require__(36773);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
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
        (0,write_file/* writeDraft */.d$)((0,external_node_path_.join)(own, id), content, file);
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
        throw new store/* StoreError */.A((0,words/* messageOf */.bD)(error), fix);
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
                (0,write_file/* prepareToWrite */.ei)(file);
                // First, so that its attempts are never in neither file. Being in both for a while does no harm.
                if (archive)
                    (0,write_file/* writeAtomically */.vK)((0,external_node_path_.join)(root, archive.path), archive.content, file);
                return swapFile(file, content, next, signal);
            }),
        };
    };
    return { name: `the folder ${shownAs}`, read: (path) => explained(() => read(path)) };
}

// EXTERNAL MODULE: ./src/util/ranges.ts
var util_ranges = __webpack_require__(82272);
// EXTERNAL MODULE: ./src/history/format/series.ts
var format_series = __webpack_require__(53097);
// EXTERNAL MODULE: ./src/history/fleet/fold.ts + 2 modules
var fold = __webpack_require__(8743);
// EXTERNAL MODULE: ./src/history/fleet/host-state.ts
var host_state = __webpack_require__(47941);
// EXTERNAL MODULE: ./src/history/fleet/runs.ts + 1 modules
var fleet_runs = __webpack_require__(51493);
;// CONCATENATED MODULE: ./src/history/fleet/rotate.ts





/** GitHub allows a re-run for 30 days. This many totals recognise one on a half-hourly schedule. */
const MOST_EARLIER = 2000;
function hostIdsOf(attempts) {
    const ids = new Set();
    for (const ranges of attempts.flatMap((attempt) => [...Object.values(attempt.hosts), ...(0,format_series/* furtherRanges */.bQ)(attempt)]))
        (0,util_ranges/* eachId */.$V)(ranges, (id) => ids.add(id));
    return ids;
}
/** Moves past the batch to keep the attempts of one run together, as far as that leaves half a batch. */
function cutOf(attempts) {
    const ids = new Set(attempts.slice(0, format_series/* BATCH */.D_).map(({ id }) => id));
    return attempts.slice(0, 1.5 * format_series/* BATCH */.D_).findLastIndex(({ id }) => ids.has(id)) + 1;
}
/** Once the live file is full, moves its older half to an archive, and keeps where that left each host. */
function rotate(series, now = new Date(), policy) {
    if (series.attempts.length < 2 * format_series/* BATCH */.D_)
        return { series };
    const cut = cutOf(series.attempts);
    const [old, kept] = [series.attempts.slice(0, cut), series.attempts.slice(cut)];
    const { states, runs } = new fold/* Fold */.a({ ...series, attempts: old }, now, policy);
    const [inOld, inKept] = [hostIdsOf(old), hostIdsOf(kept)];
    const keptTimes = new Set(kept.map(({ time }) => time));
    const renamed = new Set(series.renames?.flatMap(({ from, to, time }) => (keptTimes.has(time) ? [from, to] : [])));
    const hosts = states
        .filter(({ entry, firstTargeted }) => inKept.has(entry.id) ||
        renamed.has(entry.name) ||
        (entry.inventory ? entry.inventory !== "retired" : firstTargeted !== null))
        .map((state) => ({ ...state.entry, before: (0,host_state/* storedState */.p3)(state) }));
    return {
        series: {
            ...series,
            archived_runs: (0,fleet_runs/* countRuns */.oo)(series, runs),
            hosts,
            earlier: (0,fleet_runs/* allTotals */.bc)(series, runs).slice(-MOST_EARLIER),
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

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var classic_errors = __webpack_require__(961);
// EXTERNAL MODULE: ./src/history/format/migrations/series.ts
var series = __webpack_require__(69817);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(27597);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
// EXTERNAL MODULE: ./src/model/kind.ts
var kind = __webpack_require__(50043);
// EXTERNAL MODULE: ./src/model/report/state-fields.ts
var state_fields = __webpack_require__(29543);
// EXTERNAL MODULE: ./src/model/report/what-ran-fields.ts
var what_ran_fields = __webpack_require__(6416);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(78203);
// EXTERNAL MODULE: ./src/model/updates.ts
var updates = __webpack_require__(65183);
;// CONCATENATED MODULE: ./src/history/format/schema.ts
// The stored form of a scope. Every later release must read what this writes.







const amount = schemas/* int */.Whr().nonnegative();
/** Always in UTC and with milliseconds, so that times compare as text. */
const time = iso/* datetime */.w$({ precision: 3 });
const outcome = schemas/* string */.YjP().regex(new RegExp(`^(${model_status/* STATUSES */.f.join("|")})(/[a-z-]+)?$`));
const run = { id: schemas/* string */.YjP().min(1), time, verdict: schemas/* enum */.k5n(["pass", "fail"]), url: schemas/* string */.YjP().optional() };
const ranges = schemas/* string */.YjP().regex(util_ranges/* RANGES */.$M);
const ran = schemas/* looseObject */._H3(what_ran_fields/* whatRanFields */.B8);
const runAt = schemas/* looseObject */._H3({ run: schemas/* string */.YjP(), time });
/** The run that owes a host a catch-up. */
const debt = schemas/* looseObject */._H3({
    run: schemas/* string */.YjP(),
    time,
    ran: ran.optional(),
    /** Why no catch-up may play it: the rollout was `stopped`, or the host's last turn was left `unfinished`. */
    obstacle: schemas/* enum */.k5n(["stopped", "unfinished"]).optional(),
});
/** In seconds. JSON has no infinity. */
const deadline = schemas/* union */.KCZ([schemas/* number */.aig().positive(), schemas/* literal */.euz("never")]);
const waiver = schemas/* looseObject */._H3({ reason: schemas/* string */.YjP(), owner: schemas/* string */.YjP().optional(), until: schemas/* string */.YjP().optional() });
const level = schemas/* enum */.k5n(updates/* LEVELS */.A_);
/** A check of updates, in a run that would have converged the host but for what it found missing. */
const earlierCheck = schemas/* looseObject */._H3({ time, run: schemas/* string */.YjP(), level });
const update = {
    name: schemas/* string */.YjP(),
    installed: schemas/* string */.YjP(),
    available: schemas/* string */.YjP(),
    security: schemas/* boolean */.zMY(),
    waiver: waiver.optional(),
    first_seen: time,
    hosts: ranges,
};
/** An update that these hosts still lack. Each host's `check.listed` says when it was last seen. */
const openUpdate = schemas/* looseObject */._H3({
    ...update,
    held: schemas/* boolean */.zMY(),
    obstacle: schemas/* string */.YjP().optional(),
    /** The newest check from before it was first seen. */
    absent_in: earlierCheck.optional(),
});
const endedUpdate = schemas/* looseObject */._H3({ ...update, last_seen: time });
/** The deadlines and waivers that held for some hosts when a run was recorded. */
const rules = schemas/* looseObject */._H3({
    hosts: ranges,
    deadlines: schemas/* array */.YOg(schemas/* looseObject */._H3({ max_unconverged: deadline, hosts: ranges })),
    waivers: schemas/* array */.YOg(schemas/* looseObject */._H3({
        reason: schemas/* string */.YjP(),
        owner: schemas/* string */.YjP().optional(),
        until: iso/* date */.p6().optional(),
        max_unconverged: deadline.optional(),
        packages: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
        hosts: ranges,
    })),
});
// The objects are loose, so that a field which a later release adds survives a write by this one.
const hostEntry = schemas/* looseObject */._H3({
    id: amount.max(999_999_999),
    name: schemas/* string */.YjP(),
    groups: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** Its subnet and its bastion, for finding segments. */
    subnet: schemas/* string */.YjP().optional(),
    via: schemas/* string */.YjP().optional(),
    /** The inventory gives it a local connection. */
    local: schemas/* boolean */.zMY().optional(),
    /** A digest of the route and account by which it was last reached. */
    machine: schemas/* string */.YjP().optional(),
    /** The same for the route on which it has since been tried in vain. */
    tried: schemas/* string */.YjP().optional(),
    /** Another host's machine, to which its route has led since. */
    strayed_to: schemas/* string */.YjP().optional(),
    /**
     * `missing` is beyond `max_shrink`, and `retired` is accepted as gone. Absent if no inventory has listed the host.
     * A retired host is removed once all its attempts are archived.
     */
    inventory: schemas/* enum */.k5n(["present", "left", "missing", "retired"]).optional(),
    left: runAt.optional(),
    /** It joined in a run in which others left, and has not been reached since. It may be one of those, renamed. */
    joined: runAt.optional(),
    /** The time of a debt that has ended because a catch-up's inventory had lost the host. */
    ended_debt: time.optional(),
    /** The last groups that it has left, so that a limit finds it in a past period. */
    former_groups: schemas/* array */.YOg(schemas/* looseObject */._H3({ group: schemas/* string */.YjP(), until: time })).optional(),
    /** The newest `rollcall_state`. */
    state: schemas/* looseObject */._H3({ run: schemas/* string */.YjP(), time, values: state_fields/* stateSchema */.J }).optional(),
    /** Its newest check of updates. */
    check: schemas/* looseObject */._H3({
        time,
        level,
        status: schemas/* enum */.k5n(updates/* UPDATE_STATUSES */.$U),
        reason: schemas/* string */.YjP().optional(),
        lists_date: time.nullable(),
        reboot_required: schemas/* boolean */.zMY().nullable(),
        reboot_waiver: waiver.optional(),
        max_list_age: schemas/* number */.aig().nullable().optional(),
        /** Since then, another job has asked the host, and did not find it patched. */
        contradicted: schemas/* boolean */.zMY().optional(),
        /** The newest check that was not `unknown`. */
        listed: time.optional(),
        /** The newest check from which a later one may count. */
        counts_from: earlierCheck.optional(),
    })
        .optional(),
    /** Its state at the end of the archived attempts. */
    before: schemas/* looseObject */._H3({
        outcome,
        observed: time.optional(),
        /** Its newest result from a real run. */
        played: schemas/* looseObject */._H3({ outcome, time, converged: schemas/* boolean */.zMY(), asked: schemas/* boolean */.zMY().optional() }).optional(),
        /** The runs that it has missed in a row. */
        streak: amount,
        dark_since: time.nullable(),
        last_reached: time.nullable(),
        last_converged: time.nullable(),
        first_targeted: time.optional(),
        converged_by: schemas/* looseObject */._H3({
            run: schemas/* string */.YjP(),
            url: schemas/* string */.YjP().optional(),
            playbooks: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
            commit: schemas/* string */.YjP().optional(),
            checked: level.optional(),
        })
            .optional(),
        /** Whether the plays still have it. */
        plays: schemas/* enum */.k5n(["in", "dropped"]).optional(),
        owed: debt.optional(),
        /** The last real run to begin that targeted it. */
        newest_run: schemas/* string */.YjP().optional(),
        /** The streak, without counting probes. */
        play_streak: amount.optional(),
    })
        .optional(),
});
const attempt = schemas/* looseObject */._H3({
    ...run,
    mode: schemas/* string */.YjP(),
    kind: schemas/* enum */.k5n(kind/* KINDS */.GW),
    /** It was not of the scope's job, and counts as a probe. */
    other_job: schemas/* boolean */.zMY().optional(),
    /** How many hosts the inventory had. */
    inventory: amount.optional(),
    ran: ran.optional(),
    shard: amount.optional(),
    /** The hosts with each `status`, or `status/cause`. */
    hosts: schemas/* record */.g1P(outcome, ranges),
    /** The hosts that were observed at each time: to the minute, if there are over 20. Others have the attempt's time. */
    observed: schemas/* record */.g1P(time, ranges).optional(),
    /** The hosts for which a real run counts only as a probe. */
    probed: ranges.optional(),
    /** The hosts that the run did not come to, or did not finish, since it ended early. */
    held_back: ranges.optional(),
    /** The hosts that were asked for their updates, by `level/status`. */
    checks: schemas/* record */.g1P(schemas/* string */.YjP().regex(new RegExp(`^(${updates/* LEVELS */.A_.join("|")})/(${updates/* UPDATE_STATUSES */.$U.join("|")})$`)), ranges)
        .optional(),
    /** The hosts that lack only what this earlier check did not find, and so had converged then. */
    converged_as_of: schemas/* array */.YOg(earlierCheck.extend({ hosts: ranges })).optional(),
    /** The updates that this run was the first to find gone. */
    ended_updates: schemas/* array */.YOg(endedUpdate).optional(),
    /** The `ok` hosts, and those that were asked for their updates, that did not converge. */
    unconverged: ranges.optional(),
    /** The hosts that this run's plays were the first to leave out. */
    dropped: ranges.optional(),
    /** For heartbeats, the hosts that converged on each commit. */
    commits: schemas/* record */.g1P(schemas/* string */.YjP(), ranges).optional(),
    /** The hosts on which each task failed. */
    failed_tasks: schemas/* array */.YOg(schemas/* looseObject */._H3({ name: schemas/* string */.YjP(), hosts: ranges })).optional(),
    /** The hosts that this run's inventory was the first to lack, and those that it had again. */
    left: ranges.optional(),
    returned: ranges.optional(),
    /** The commit of a job that has no `ran`, such as a probe. */
    commit: schemas/* string */.YjP().optional(),
    /** The list of `expected_hosts`: how many it names, and those that the inventory lacked. */
    expected: schemas/* looseObject */._H3({ file: schemas/* string */.YjP(), hosts: amount, missing: ranges.optional(), more_missing: amount.optional() })
        .optional(),
    /** `same` stands for those of the last attempt that has its own. */
    rules: schemas/* union */.KCZ([rules, schemas/* literal */.euz("same")]).optional(),
});
const totals = schemas/* looseObject */._H3({
    ...run,
    commit: schemas/* string */.YjP().optional(),
    inventory: amount.optional(),
    targeted: amount,
    reached: amount,
    newly_dark: amount,
    still_dark: amount,
    recovered: amount,
    /** All the scope's hosts after that run, and not only its targets. */
    fleet: schemas/* looseObject */._H3({ hosts: amount, reached: amount, converged: amount.optional(), overdue: amount.optional() }),
});
/** From this run on, the host that was called `from` is called `to`. */
const rename = runAt.extend({
    from: schemas/* string */.YjP(),
    to: schemas/* string */.YjP(),
    /** The other names on its machine that left in that run. It may be any of them, so it takes the oldest date. */
    aliases: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
});
const seriesSchema = schemas/* looseObject */._H3({
    format: schemas/* literal */.euz(2),
    scope: schemas/* string */.YjP(),
    job: schemas/* looseObject */._H3(what_ran_fields/* jobFields */.Bq).optional(),
    /** When the inventory was last accepted, its largest size since, and each `accept_shrink` that a job has used. */
    roster: schemas/* looseObject */._H3({ accepted: time, peak: amount, spent: schemas/* array */.YOg(schemas/* looseObject */._H3({ count: amount, by: schemas/* string */.YjP() })) })
        .optional(),
    archived_runs: amount,
    hosts: schemas/* array */.YOg(hostEntry),
    /** Oldest first. Absent where a release before 1.3 wrote the series. */
    renames: schemas/* array */.YOg(rename).optional(),
    updates: schemas/* array */.YOg(openUpdate).optional(),
    /** The totals of the last 2,000 archived runs. */
    earlier: schemas/* array */.YOg(totals),
    /** Oldest first. */
    attempts: schemas/* array */.YOg(attempt).min(1),
});

;// CONCATENATED MODULE: ./src/history/format/parse.ts






function checkIds({ hosts, attempts }) {
    // By id. An array is far quicker than a map, and a store names millions.
    const lastAttempt = [];
    for (const { id } of hosts)
        lastAttempt[id] = -1;
    if (new Set(hosts.map(({ id }) => id)).size < hosts.length ||
        new Set(hosts.map(({ name }) => name)).size < hosts.length)
        throw new Error("two hosts share an id or a name");
    for (const [index, attempt] of attempts.entries()) {
        const check = (id) => {
            if (lastAttempt[id] === undefined)
                throw new Error(`run ${attempt.id} names the host id ${id}, which is not listed`);
        };
        for (const some of (0,format_series/* furtherRanges */.bQ)(attempt))
            (0,util_ranges/* eachId */.$V)(some, check);
        for (const ranges of Object.values(attempt.hosts)) {
            (0,util_ranges/* eachId */.$V)(ranges, (id) => {
                check(id);
                if (lastAttempt[id] === index)
                    throw new Error(`run ${attempt.id} names the host id ${id} twice`);
                lastAttempt[id] = index;
            });
        }
    }
}
/** An archive reads as a series that has nothing before it. */
function parseSeries(text, isArchive = false) {
    try {
        const given = JSON.parse(text.replace(/^\ufeff/, ""));
        const document = isArchive ? { archived_runs: 0, earlier: [], ...given } : given;
        if (typeof document?.format === "number" && document.format > format_series/* FORMAT */.uB)
            return { newerFormat: document.format };
        const parsed = seriesSchema.parse(document?.format === 1 ? (0,series/* migrateSeries */.f)(document) : document);
        checkIds(parsed);
        return { series: parsed };
    }
    catch (error) {
        const [issue] = error instanceof classic_errors/* ZodError */.G ? error.issues : [];
        if (issue)
            return { damage: `at \`${issue.path.join(".") || "the top"}\`: ${issue.message}` };
        return { damage: text.trim() === "" ? "it is empty" : (0,words/* messageOf */.bD)(error) };
    }
}

;// CONCATENATED MODULE: ./src/history/stores/scope-store.ts






const RESTORE = "Restore the file from git or a backup. To start afresh, move its folder away or use another `scope`.";
function understood(content, path, isArchive = false) {
    const parsed = parseSeries(content, isArchive);
    if ("damage" in parsed)
        throw new store/* StoreError */.A(`\`${path}\` is damaged (${parsed.damage}), and is left as it is`, RESTORE);
    if ("newerFormat" in parsed) {
        throw new store/* StoreError */.A(`\`${path}\` has format ${parsed.newerFormat}, newer than the format ${format_series/* FORMAT */.uB} of this release, and is left as it is`, "Use the release of Rollcall that wrote it, or a later one.");
    }
    return parsed.series;
}
/** One scope in a store. What it cannot understand it reports, and never takes for empty or writes over. */
class ScopeStore {
    #store;
    #scope;
    #path;
    #parsed;
    constructor(store, scope) {
        this.#store = store;
        this.#scope = scope;
        this.#path = (0,layout/* livePath */.KM)(scope);
    }
    get name() {
        return this.#store.name;
    }
    async read() {
        const snapshot = await this.#store.read(this.#path);
        return {
            series: this.#seriesIn(snapshot),
            scopes: (0,collections/* unique */.Am)(snapshot.paths.flatMap((path) => (0,layout/* scopeOf */.Od)(path) ?? [])),
            commit: snapshot.commit,
            replace(next, summary, policy) {
                const { series, archive } = rotate(next, new Date(), policy);
                return snapshot.replace({
                    content: (0,format_series/* formatDocument */.Tq)(series),
                    archive: archive && { path: (0,layout/* archivePath */.oM)(archive), content: (0,format_series/* formatDocument */.Tq)(archive) },
                    summary,
                });
            },
        };
    }
    /** Oldest first. */
    async readArchives() {
        const { paths } = await this.#store.read(this.#path);
        const archives = [];
        for (const path of paths.filter((one) => one !== this.#path && (0,layout/* scopeOf */.Od)(one) === this.#scope).sort())
            archives.push(understood((await this.#store.read(path)).content ?? "", path, true));
        return archives;
    }
    #seriesIn({ content, paths }) {
        const file = `\`${this.#path}\``;
        if (content === undefined) {
            if (!paths.some((path) => (0,layout/* scopeOf */.Od)(path) === this.#scope))
                return (0,format_series/* emptySeries */.BV)(this.#scope);
            throw new store/* StoreError */.A(`${file} is gone, though the scope has archives`, RESTORE);
        }
        if (this.#parsed?.content === content)
            return this.#parsed.series;
        const series = understood(content, this.#path);
        if (series.scope !== this.#scope) {
            throw new store/* StoreError */.A(`${file} belongs to the scope \`${series.scope}\``, "Correct `scope`. If the folder was renamed, change the `scope` in the file to match.");
        }
        this.#parsed = { content, series };
        return series;
    }
}

// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(28734);
// EXTERNAL MODULE: ./src/system/signals.ts
var signals = __webpack_require__(65240);
// EXTERNAL MODULE: ./src/job/connect.ts
var connect = __webpack_require__(68653);
;// CONCATENATED MODULE: ./src/job/record/job-history.ts










/** The runner allows 7.5 s after a cancellation. The rest of them are for publishing. */
const CANCELLED_GRACE_MS = 5000;
/** The history of one job: its store, and what was in it when the job began. */
class JobHistory {
    plan;
    store;
    files;
    /** Set where the store or the issues need GitHub. */
    github;
    /** Aborts a little after the job is cancelled. */
    signal;
    /** Unset if the store could not be read. That does not stop the run: it is tried again afterwards. */
    atStart;
    loadError;
    #secrets;
    constructor(plan, secrets, signal, github) {
        const { store, scope } = plan;
        const files = "folder" in store
            ? folderStore(store.folder, store.shownAs, signal)
            : new BranchStore(github, store.branch);
        this.plan = plan;
        this.files = files;
        // No scope has an empty name, so reading that one only lists the others.
        this.store = new ScopeStore(files, scope ?? "");
        this.github = github;
        this.signal = signal;
        this.#secrets = secrets;
    }
    async load() {
        try {
            this.atStart = await this.store.read();
        }
        catch (error) {
            this.loadError = error;
        }
    }
    /** Reads a scope as it is now, or says why it cannot be read. */
    async read(scope) {
        try {
            return await (scope === this.plan.scope ? this.store : new ScopeStore(this.files, scope)).read();
        }
        catch (error) {
            return { problem: this.unusable("read", error) };
        }
    }
    /** Oldest first. */
    async readArchives(scope) {
        try {
            return { archives: await new ScopeStore(this.files, scope).readArchives() };
        }
        catch (error) {
            return { problem: this.unusable("read", error) };
        }
    }
    /** What to judge this evidence against, given a series from the store. */
    basis(stored, { roster, hosts }, now) {
        const { mode, runId, workflow, acceptShrink, acceptsJob } = this.plan;
        const redact = (text) => this.#secrets.redactWritten(text);
        return {
            series: withRealNames(stored, [...(roster?.hosts.keys() ?? []), ...(0,words/* namesOf */.eZ)(hosts)], redact),
            run: {
                mode,
                runId: redact(runId),
                time: now.toISOString(),
                url: workflow.runUrl && redact(workflow.runUrl),
                commit: workflow.commit,
                acceptShrink,
                acceptsJob,
                secrets: this.#secrets,
                atStart: this.atStart?.series,
                source: redact([...workflow.names, mode].join(" / ")),
            },
        };
    }
    commitMessage(verb, body) {
        const subject = this.#secrets.redactWritten(`${verb} run ${this.plan.runId} of ${this.plan.scope}`);
        // A commit made with a personal token would otherwise start the repository's workflows, perhaps this one.
        return `${subject}\n\n${body} [skip ci]`;
    }
    unusable(verb, error) {
        return serviceProblem("history-unusable", `The history in ${this.store.name} could not be ${verb}`, error);
    }
    /** Known only once GitHub has been asked about the repository. */
    publicWarnings() {
        if (!this.github?.isPublic || this.plan.mode === "trend")
            return [];
        const where = ["branch" in this.plan.store && "history", this.plan.escalateAfter && "issues"].filter(Boolean);
        return [
            (0,problem/* warning */.$e)("public-history", `${this.github.repository} is public, so anyone can read the host names in its ${where.join(" and ")}.`, "If they are not to be seen, run this from a private repository. The job's log names them too."),
        ];
    }
}
/** The problem for a store or a service that failed. `what` says what could not be done. */
function serviceProblem(code, what, error) {
    if (error.name === "AbortError")
        return (0,problem/* failure */.V2)(code, `${what} in the time that a cancellation leaves.`, "Run it again.");
    const isExplained = error instanceof store/* StoreError */.A || error instanceof errors/* GitHubError */.y_;
    return isExplained ? (0,problem/* failure */.V2)(code, `${what}: ${error.message}.`, error.fix) : (0,problem/* problemOf */.Zw)(error);
}
async function loadHistory(plan, frontEnd) {
    const signal = (0,signals/* afterGrace */.tt)(frontEnd.signal, CANCELLED_GRACE_MS);
    const github = plan.access && (await (0,connect/* connect */.N)(plan.access, signal, frontEnd));
    const history = new JobHistory(plan, frontEnd.secrets, signal, github);
    await history.load();
    return history;
}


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
