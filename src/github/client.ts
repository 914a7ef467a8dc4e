import { setTimeout as sleep } from "node:timers/promises";
import { getOctokit } from "@actions/github";
import pRetry from "p-retry";
import { duration } from "../util/words.js";
import { explain, GitHubError, isUncertain, type Permission, rateLimitSeconds } from "./errors.js";
import type { Access } from "./workflow.js";

const RETRIES = 3;
const ANSWER_WITHIN_MS = 60_000;
/** In all, for one job. Beyond it, a run's results matter more than its record. */
const MOST_LIMITED_SECONDS = 600;

export type Api = ReturnType<typeof getOctokit>["rest"];
/** The arguments that every call has. */
export type Common = { owner: string; repo: string; request: { signal: AbortSignal } };
type Send<T> = (api: Api, common: Common) => Promise<{ data: T }>;

export type Pause = (seconds: number, signal: AbortSignal) => Promise<void>;

/** A pause that says so where it is long enough to look like a hang. */
export function announcedPause(say: (text: string) => unknown): Pause {
  return (seconds, signal) => {
    if (seconds >= 5) say(`Rollcall: waiting ${duration(seconds)} before it asks GitHub again.\n`);
    return sleep(1000 * seconds, undefined, { signal });
  };
}

/** GitHub Enterprise Server, whose API is under /api/v3, has the newer version only from 3.21. */
function apiVersionAt(apiUrl: string): string {
  return apiUrl.endsWith("/api/v3") ? "2022-11-28" : "2026-03-10";
}

/** One repository on GitHub. */
export class GitHub {
  readonly repository: string;
  readonly #access: Access;
  readonly #api: Api;
  readonly #signal: AbortSignal;
  readonly #pause: Pause;
  readonly #firstRetryMs: number;
  #limitedSeconds = 0;
  /** A limit that was too long to wait for. No call goes out until it ends. */
  #ban: { until: number; error: GitHubError } | undefined;
  #details: { isPublic: boolean; defaultBranch: string } | undefined;

  constructor(access: Access, signal: AbortSignal, pause: Pause, firstRetryMs = 1000) {
    this.repository = `${access.owner}/${access.repo}`;
    this.#access = access;
    const octokit = getOctokit(access.token, { baseUrl: access.apiUrl, userAgent: "ansible-rollcall" });
    octokit.hook.before("request", ({ headers }) => {
      headers["x-github-api-version"] = apiVersionAt(access.apiUrl);
    });
    this.#api = octokit.rest;
    this.#signal = signal;
    this.#pause = pause;
    this.#firstRetryMs = firstRetryMs;
  }

  /** Known once `details` has been asked for. */
  get isPublic(): boolean {
    return this.#details?.isPublic ?? false;
  }

  async details(permission: Permission): Promise<{ isPublic: boolean; defaultBranch: string }> {
    if (!this.#details) {
      const found = await this.call(permission, (api, common) => api.repos.get(common));
      this.#details = { isPublic: !found.private, defaultBranch: found.default_branch };
    }
    return this.#details;
  }

  pause(seconds: number): Promise<void> {
    return this.#pause(seconds, this.#signal);
  }

  /** For a call that is safe to repeat. */
  call<T>(permission: Permission, send: Send<T>): Promise<T> {
    return pRetry(() => this.callOnce(permission, send), {
      retries: RETRIES,
      minTimeout: this.#firstRetryMs,
      shouldRetry: ({ error }) => isUncertain(error),
      signal: this.#signal,
    });
  }

  /**
   * For a call that may have taken effect though it failed. Only a rate limit, which does nothing, is waited out.
   * Octokit's throttling plugin is not used for that, since a cancellation cannot end its wait.
   */
  async callOnce<T>(permission: Permission, send: Send<T>): Promise<T> {
    for (let limits = 0; ; limits += 1) {
      if (this.#ban && Date.now() < this.#ban.until) throw this.#ban.error;
      try {
        return await this.#send(send);
      } catch (error) {
        this.#signal.throwIfAborted();
        const seconds = rateLimitSeconds(error, limits);
        if (seconds === undefined) throw explain(error, permission, this.repository, this.#access.apiUrl);
        await this.#waitOut(seconds);
      }
    }
  }

  async #send<T>(send: Send<T>): Promise<T> {
    const { owner, repo } = this.#access;
    const late = AbortSignal.timeout(ANSWER_WITHIN_MS);
    const signal = AbortSignal.any([this.#signal, late]);
    const { data } = await send(this.#api, { owner, repo, request: { signal } }).catch((error) => {
      throw late.aborted ? new Error(`none in ${duration(ANSWER_WITHIN_MS / 1000)}`) : error;
    });
    // Octokit hands over a body that was cut off, or a proxy's page, as a string.
    if (typeof data !== "object" || data === null || data instanceof ArrayBuffer) throw new Error("it was not JSON");
    return data;
  }

  async #waitOut(seconds: number): Promise<void> {
    if (this.#limitedSeconds + seconds > MOST_LIMITED_SECONDS) {
      const message = `GitHub's rate limit holds for another ${duration(seconds)}, which is too long to wait`;
      const fix = "Run it again later, or give a `token` that other jobs do not use up.";
      this.#ban = { until: Date.now() + 1000 * seconds, error: new GitHubError(message, fix, 429) };
      throw this.#ban.error;
    }
    this.#limitedSeconds += seconds;
    await this.pause(seconds);
  }
}
