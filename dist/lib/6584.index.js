"use strict";
exports.id = 6584;
exports.ids = [6584];
exports.modules = {

/***/ 96584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GitHub: () => (/* binding */ GitHub),
/* harmony export */   announcedPause: () => (/* binding */ announcedPause)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92413);
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74995);
/* harmony import */ var _util_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90333);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73116);





const RETRIES = 3;
const ANSWER_WITHIN_MS = 60_000;
/** In all, for one job. Beyond it, a run's results matter more than its record. */
const MOST_LIMITED_SECONDS = 600;
/** A pause that says so where it is long enough to look like a hang. */
function announcedPause(say) {
    return (seconds, signal) => {
        if (seconds >= 5)
            say(`Rollcall: waiting ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(seconds)} before it asks GitHub again.\n`);
        return (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(1000 * seconds, undefined, { signal });
    };
}
/** GitHub Enterprise Server, whose API is under /api/v3, has the newer version only from 3.21. */
function apiVersionAt(apiUrl) {
    return apiUrl.endsWith("/api/v3") ? "2022-11-28" : "2026-03-10";
}
/** One repository on GitHub. */
class GitHub {
    repository;
    #access;
    #api;
    #signal;
    #pause;
    #firstRetryMs;
    #limitedSeconds = 0;
    /** A limit that was too long to wait for. No call goes out until it ends. */
    #ban;
    #details;
    constructor(access, signal, pause, firstRetryMs = 1000) {
        this.repository = `${access.owner}/${access.repo}`;
        this.#access = access;
        const octokit = (0,_actions_github__WEBPACK_IMPORTED_MODULE_1__/* .getOctokit */ .Q)(access.token, { baseUrl: access.apiUrl, userAgent: "ansible-rollcall" });
        octokit.hook.before("request", ({ headers }) => {
            headers["x-github-api-version"] = apiVersionAt(access.apiUrl);
        });
        this.#api = octokit.rest;
        this.#signal = signal;
        this.#pause = pause;
        this.#firstRetryMs = firstRetryMs;
    }
    /** Known once `details` has been asked for. */
    get isPublic() {
        return this.#details?.isPublic ?? false;
    }
    async details(permission) {
        if (!this.#details) {
            const found = await this.call(permission, (api, common) => api.repos.get(common));
            this.#details = { isPublic: !found.private, defaultBranch: found.default_branch };
        }
        return this.#details;
    }
    pause(seconds) {
        return this.#pause(seconds, this.#signal);
    }
    /** For a call that is safe to repeat. */
    call(permission, send) {
        return (0,p_retry__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .Ay)(() => this.callOnce(permission, send), {
            retries: RETRIES,
            minTimeout: this.#firstRetryMs,
            shouldRetry: ({ error }) => (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .isUncertain */ .cp)(error),
            signal: this.#signal,
        });
    }
    /**
     * For a call that may have taken effect though it failed. Only a rate limit, which does nothing, is waited out.
     * Octokit's throttling plugin is not used for that, since a cancellation cannot end its wait.
     */
    async callOnce(permission, send) {
        for (let limits = 0;; limits += 1) {
            if (this.#ban && Date.now() < this.#ban.until)
                throw this.#ban.error;
            try {
                return await this.#send(send);
            }
            catch (error) {
                this.#signal.throwIfAborted();
                const seconds = (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .rateLimitSeconds */ .$q)(error, limits);
                if (seconds === undefined)
                    throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .explain */ .WE)(error, permission, this.repository, this.#access.apiUrl);
                await this.#waitOut(seconds);
            }
        }
    }
    async #send(send) {
        const { owner, repo } = this.#access;
        const late = AbortSignal.timeout(ANSWER_WITHIN_MS);
        const signal = AbortSignal.any([this.#signal, late]);
        const { data } = await send(this.#api, { owner, repo, request: { signal } }).catch((error) => {
            throw late.aborted ? new Error(`none in ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(ANSWER_WITHIN_MS / 1000)}`) : error;
        });
        // Octokit hands over a body that was cut off, or a proxy's page, as a string.
        if (typeof data !== "object" || data === null || data instanceof ArrayBuffer)
            throw new Error("it was not JSON");
        return data;
    }
    async #waitOut(seconds) {
        if (this.#limitedSeconds + seconds > MOST_LIMITED_SECONDS) {
            const message = `GitHub's rate limit holds for another ${(0,_util_words_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(seconds)}, which is too long to wait`;
            const fix = "Run it again later, or give a `token` that other jobs do not use up.";
            this.#ban = { until: Date.now() + 1000 * seconds, error: new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .GitHubError */ .y_(message, fix, 429) };
            throw this.#ban.error;
        }
        this.#limitedSeconds += seconds;
        await this.pause(seconds);
    }
}


/***/ }),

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


/***/ })

};
;