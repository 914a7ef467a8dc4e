import type { GitHub } from "../../github/client.js";
import { GitHubError, hasStatus, isUncertain } from "../../github/errors.js";
import { everyPage, ownLogin } from "../../github/lookups.js";
import type { Workflow } from "../../github/workflow.js";
import { warning } from "../../model/problem.js";
import type { Problem, Report } from "../../model/report/report.js";
import type { Output, Published } from "../output.js";
import { isFromLaterRun, type Marker, markerIn, markerLine, markerOf, pickComment } from "./marker.js";
import { renderComment } from "./text.js";

const PERMISSION = "pull-requests: write";

function notCommented(error: unknown): Problem {
  const what = "The comment on the pull request could not be written, so it is absent or out of date";
  if ((error as Error).name === "AbortError")
    return warning("not-commented", `${what}: the job was cancelled.`, "Run it again.");
  if (!(error instanceof GitHubError)) throw error;
  const readOnly = hasStatus(error, 403, 404)
    ? " A pull request from a fork or Dependabot gets a read-only token."
    : "";
  return warning("not-commented", `${what}: ${error.message}.`, error.fix + readOnly);
}

/** The one comment of this job on a pull request. Failing to write it only warns. */
export class PullRequestComment implements Output {
  readonly isReplaceable = true;
  readonly #github: GitHub;
  readonly #workflow: Workflow;
  readonly #number: number;
  /** Set once this job has written the comment. */
  #written?: { id: number; body: string };
  #login?: Promise<string | undefined>;

  constructor(github: GitHub, workflow: Workflow, number: number) {
    this.#github = github;
    this.#workflow = workflow;
    this.#number = number;
  }

  async publish(report: Report): Promise<Published | undefined> {
    const marker = markerOf(this.#workflow, report);
    const body = `${markerLine(marker)}\n\n${renderComment(report, this.#workflow)}\n`;
    try {
      if (this.#written?.body !== body) await this.#write(marker, body);
      return undefined;
    } catch (error) {
      return { problems: [notCommented(error)] };
    }
  }

  async #write(marker: Marker, body: string, mayTryAgain = true): Promise<void> {
    if (this.#written) return this.#update(this.#written.id, body);
    const found = await this.#find(marker);
    // A slow run of an earlier push must not replace the result of the newest.
    if (found) return isFromLaterRun(found.marker, marker) ? undefined : this.#update(found.id, body);
    try {
      const { id } = await this.#github.callOnce(PERMISSION, (api, common) =>
        api.issues.createComment({ ...common, issue_number: this.#number, body }),
      );
      this.#written = { id, body };
    } catch (error) {
      if (!mayTryAgain || !isUncertain(error)) throw error;
      // GitHub may have made the comment all the same, so it is looked for first.
      await this.#github.pause(1);
      await this.#write(marker, body, false);
    }
  }

  async #update(id: number, body: string): Promise<void> {
    await this.#github.call(PERMISSION, (api, common) => api.issues.updateComment({ ...common, comment_id: id, body }));
    this.#written = { id, body };
  }

  async #find(own: Marker): Promise<{ id: number; marker: Marker } | undefined> {
    const comments = await everyPage(this.#github, PERMISSION, (api, query) =>
      api.issues.listComments({ ...query, issue_number: this.#number }),
    );
    const ofJob = [];
    for (const { id, body = "", user } of comments) {
      const marker = markerIn(body);
      if (marker?.job === own.job && (await this.#isTrusted(user))) ofJob.push({ id, marker });
    }
    return pickComment(ofJob, own);
  }

  /** Anyone can paste the marker into a comment of their own, and could then rewrite the verdict in it. */
  async #isTrusted(user: { login: string; type: string } | null): Promise<boolean> {
    if (!user) return false;
    if (user.type === "Bot") return true;
    this.#login ??= ownLogin(this.#github, PERMISSION);
    return user.login === (await this.#login);
  }
}
