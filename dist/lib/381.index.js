export const id = 381;
export const ids = [381];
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

/***/ 5381:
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
var errors = __webpack_require__(3116);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/secrets.ts + 2 modules
var secrets = __webpack_require__(9705);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
;// CONCATENATED MODULE: ./src/history/starred-names.ts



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
var layout = __webpack_require__(3965);
// EXTERNAL MODULE: ./src/history/stores/store.ts
var store = __webpack_require__(5050);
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
been told. Do not merge this branch into another.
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

// EXTERNAL MODULE: ./src/history/append.ts
var append = __webpack_require__(1526);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(4377);
// EXTERNAL MODULE: ./src/model/ranges.ts
var model_ranges = __webpack_require__(5355);
// EXTERNAL MODULE: ./src/model/status.ts
var model_status = __webpack_require__(8203);
// EXTERNAL MODULE: ./src/model/what-ran-fields.ts
var what_ran_fields = __webpack_require__(7217);
;// CONCATENATED MODULE: ./src/history/format.ts
// The stored form of a scope, as docs/formats.md describes it. Every later release must read what this writes.





const FORMAT = 1;
const amount = schemas/* int */.Whr().nonnegative();
/** Always in UTC and with milliseconds, so that times compare as text. */
const time = iso/* datetime */.w$({ precision: 3 });
const outcome = schemas/* string */.YjP().regex(new RegExp(`^(${model_status/* STATUSES */.f.join("|")})(/[a-z-]+)?$`));
const run = { id: schemas/* string */.YjP().min(1), time, verdict: schemas/* enum */.k5n(["pass", "fail"]), url: schemas/* string */.YjP().optional() };
const ranges = schemas/* string */.YjP().regex(model_ranges/* RANGES */.$M);
const ran = schemas/* looseObject */._H3(what_ran_fields/* whatRanFields */.B);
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
        first_targeted: time.optional(),
        converged_by: schemas/* looseObject */._H3({
            run: schemas/* string */.YjP(),
            url: schemas/* string */.YjP().optional(),
            playbooks: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
            commit: schemas/* string */.YjP().optional(),
        })
            .optional(),
        converged: schemas/* boolean */.zMY().optional(),
        plays: schemas/* enum */.k5n(["in", "dropped"]).optional(),
        owed: schemas/* boolean */.zMY().optional(),
        play_streak: amount.optional(),
    })
        .optional(),
});
const attempt = schemas/* looseObject */._H3({
    ...run,
    mode: schemas/* string */.YjP(),
    check_mode: schemas/* boolean */.zMY().optional(),
    inventory: amount.optional(),
    ran: ran.optional(),
    shard: amount.optional(),
    /** It only probed its hosts. In release 1.0, the mode alone says so. */
    probe: schemas/* boolean */.zMY().optional(),
    /** For a merge, when its oldest part began. Its hosts converged then. */
    played: time.optional(),
    hosts: schemas/* record */.g1P(outcome, ranges),
    /** The `ok` hosts whose work was not done. Release 1.0 knew of none. */
    unconverged: ranges.optional(),
    /** The hosts that this run's plays were the first to leave out. */
    dropped: ranges.optional(),
    /** For heartbeats, the hosts that converged on each commit. */
    commits: schemas/* record */.g1P(schemas/* string */.YjP(), ranges).optional(),
});
const totals = schemas/* looseObject */._H3({
    ...run,
    inventory: amount.optional(),
    targeted: amount,
    reached: amount,
    newly_dark: amount,
    still_dark: amount,
    recovered: amount,
    fleet: schemas/* looseObject */._H3({ hosts: amount, reached: amount, converged: amount.optional() }).optional(),
});
/** `stopped` lists the shards whose last attempt was stopped, with 0 for a run that has no shards. */
const fullRun = schemas/* looseObject */._H3({ id: schemas/* string */.YjP(), time, ran, stopped: schemas/* array */.YOg(amount) });
const series = schemas/* looseObject */._H3({
    format: schemas/* literal */.euz(FORMAT),
    scope: schemas/* string */.YjP(),
    roster: schemas/* looseObject */._H3({ accepted: time, peak: amount, spent: schemas/* array */.YOg(schemas/* looseObject */._H3({ count: amount, by: schemas/* string */.YjP() })) })
        .optional(),
    archived_runs: amount,
    /** The newest full run among the archived attempts. */
    full_run: fullRun.optional(),
    hosts: schemas/* array */.YOg(hostEntry),
    earlier: schemas/* array */.YOg(totals),
    attempts: schemas/* array */.YOg(attempt).min(1),
});
function emptySeries(scope) {
    return {
        format: FORMAT,
        scope,
        roster: undefined,
        archived_runs: 0,
        full_run: undefined,
        hosts: [],
        earlier: [],
        attempts: [],
    };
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
    for (const [index, { id: runId, hosts: outcomes, unconverged, dropped, commits = {} }] of attempts.entries()) {
        for (const some of [unconverged ?? "", dropped ?? "", ...Object.values(commits)]) {
            (0,model_ranges/* eachId */.$V)(some, (id) => {
                if (!lastAttempt.has(id))
                    throw new Error(`run ${runId} names the host id ${id}, which is not listed`);
            });
        }
        for (const ranges of Object.values(outcomes)) {
            (0,model_ranges/* eachId */.$V)(ranges, (id) => {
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

;// CONCATENATED MODULE: ./src/history/stores/scope-store.ts





const RESTORE = "Restore the file from git or a backup. To start afresh, move its folder away or use another `scope`.";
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
            replace(next, summary) {
                const { series, archive } = (0,append/* rotate */.e$)(next);
                return snapshot.replace({
                    content: formatDocument(series),
                    archive: archive && { path: (0,layout/* archivePath */.oM)(archive), content: formatDocument(archive) },
                    summary,
                });
            },
        };
    }
    #seriesIn({ content, paths }) {
        const file = `\`${this.#path}\``;
        if (content === undefined) {
            if (!paths.some((path) => (0,layout/* scopeOf */.Od)(path) === this.#scope))
                return emptySeries(this.#scope);
            throw new store/* StoreError */.A(`${file} is gone, though the scope has archives`, RESTORE);
        }
        if (this.#parsed?.content === content)
            return this.#parsed.series;
        const parsed = parseSeries(content);
        if ("damage" in parsed)
            throw new store/* StoreError */.A(`${file} is damaged (${parsed.damage}), and is left as it is`, RESTORE);
        if ("newerFormat" in parsed) {
            throw new store/* StoreError */.A(`${file} has format ${parsed.newerFormat}, newer than the format ${FORMAT} of this release, and is left as it is`, "Use the release of Rollcall that wrote it, or a later one.");
        }
        const { series } = parsed;
        if (series.scope !== this.#scope) {
            throw new store/* StoreError */.A(`${file} belongs to the scope \`${series.scope}\``, "Correct `scope`. If the folder was renamed, change the `scope` in the file to match.");
        }
        this.#parsed = { content, series };
        return series;
    }
}

// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/system/signals.ts
var signals = __webpack_require__(5240);
// EXTERNAL MODULE: ./src/job/connect.ts
var connect = __webpack_require__(8653);
;// CONCATENATED MODULE: ./src/job/job-history.ts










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
    /** What to judge this evidence against, given a series from the store. */
    basis(stored, { roster, hosts }, now) {
        const { mode, runId, workflow, acceptShrink } = this.plan;
        const redact = (text) => this.#secrets.redactWritten(text);
        return {
            series: withRealNames(stored, [...(roster?.hosts.keys() ?? []), ...(0,words/* namesOf */.eZ)(hosts)], redact),
            run: {
                mode,
                runId: redact(runId),
                time: now.toISOString(),
                url: workflow.runUrl && redact(workflow.runUrl),
                acceptShrink,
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
            (0,problem/* warning */.$e)("public-history", `${this.github.repository} is public, so anyone can read the host names in its ${where.join(" and ")}.`, "If they are not to be seen, run this from a private repository, or use `history_dir` without `escalate_after`."),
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


/***/ })

};
