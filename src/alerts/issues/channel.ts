import pRetry from "p-retry";
import type { GitHub } from "../../github/client.js";
import { isUncertain } from "../../github/errors.js";
import type { Member } from "../../history/fleet/fleet.js";
import type { LogEntry } from "../../history/format/notification-log.js";
import { warning } from "../../model/problem.js";
import type { IssueNote } from "../../model/report/history-fields.js";
import type { Problem } from "../../model/report/report.js";
import { groupsOf } from "../../util/collections.js";
import { listed } from "../../util/words.js";
import { hasDeadlines } from "../../verdict/deadline.js";
import type { Alert, JobResult } from "../alert.js";
import { keyOf } from "../alert.js";
import { hostChangesOf } from "../outages.js";
import type { Step } from "../plan.js";
import { plan } from "../plan.js";
import { type Issue, Issues, type Marked } from "./issues.js";
import { released, withBlock } from "./marker.js";
import { closingComment, issueText, issueTitle, joiningComment, reopeningComment } from "./text.js";

const MOST_ROUNDS = 3;
/** Whom GITHUB_TOKEN stands for. */
const OWN_TOKEN = "github-actions[bot]";
const TEAM = /@[\w-]+\/[\w.-]+/g;

/** An issue that was closed before any of these hosts went dark, or became overdue, was about another outage. */
function wasClosedDuring({ closedAt }: Issue, { topic, members }: Alert): boolean {
  const since = ({ host }: Member): string | null | undefined =>
    topic.kind === "overdue" ? host.due : host.dark_since;
  return members.some((member) => Date.parse(since(member) ?? "") <= Date.parse(closedAt ?? ""));
}

/** The issues of a scope, as a channel. An issue is its own entry in the notification log. */
export class IssueChannel {
  readonly #github: GitHub;
  readonly #issues: Issues;
  readonly #result: JobResult;
  readonly #after: number;
  /** As it may be shown. */
  readonly #scope: string;
  readonly #notes = new Map<number, IssueNote>();
  readonly #unnotified = new Set<string>();

  constructor(github: GitHub, result: JobResult, after: number, redact: (text: string) => string) {
    this.#github = github;
    this.#issues = new Issues(github, result.scope ?? "");
    this.#result = result;
    this.#after = after;
    this.#scope = redact(result.scope ?? "");
  }

  get warnings(): Problem[] {
    if (this.#unnotified.size === 0) return [];
    const teams = listed([...this.#unnotified].map((team) => `\`${team}\``));
    const fix =
      "Give a `token` that may read the organisation's members, name people in `owner`, or give the team a channel in `notify`.";
    return [
      warning(
        "owner-not-notified",
        `An issue mentions ${teams}, but GitHub notifies no team of a mention by the job's own token.`,
        fix,
      ),
    ];
  }

  /** What has been done so far, which is worth telling even if the rest fails. */
  get notes(): IssueNote[] {
    return [...this.#notes.values()];
  }

  async run(): Promise<void> {
    await this.#github.details("issues: write");
    // A creation that failed may have worked all the same, so each round starts by looking.
    await pRetry(() => this.#round(), {
      retries: MOST_ROUNDS - 1,
      minTimeout: 0,
      shouldRetry: ({ error, attemptNumber }) =>
        isUncertain(error) && this.#github.pause(5 * attemptNumber).then(() => true),
    });
  }

  #entryOf({ topic, ids }: Marked): LogEntry {
    const { job, policy } = this.#result;
    // An issue does not say which job opened it. The deadline may be an input of another, and so unknown to this one.
    const found_by = topic.kind === "overdue" && !hasDeadlines(policy) ? [] : [job];
    return { topic, key: keyOf(topic), state: "sent", ids, since: "", grown: "", found_by };
  }

  async #round(): Promise<void> {
    const open = await this.#withoutDuplicates(await this.#issues.open());
    const steps = plan(
      this.#result,
      open.map((issue) => this.#entryOf(issue)),
      { after: this.#after, isForHosts: true },
    );
    const among = (issues: readonly Marked[], { topic }: Alert): Marked | undefined =>
      issues.find((issue) => keyOf(issue.topic) === keyOf(topic));
    const isAnyNew = steps.some(({ change }) => change === "began");
    const closed = isAnyNew ? await this.#issues.closedEarly() : [];
    for (const step of steps) {
      const { alert, change, before } = step;
      const current = among(open, alert);
      if (!current)
        await this.#open(
          step,
          among(
            closed.filter((issue) => wasClosedDuring(issue, alert)),
            alert,
          ),
        );
      else if (change === "ended" && before) await this.#resolve(current, before);
      else if (step.isFiring) await this.#refresh(current, step);
      else this.#note(current, "unchanged");
    }
    // GitHub has no way to create an issue only if there is none, so another job may have done the same just now.
    if (isAnyNew) await this.#withoutDuplicates(await this.#issues.open());
  }

  #bodyOf({ alert, after }: Step, body = ""): string {
    return withBlock(
      body,
      this.#result.scope ?? "",
      { topic: alert.topic, ids: after?.ids ?? "" },
      issueText(alert, this.#scope),
    );
  }

  async #open(step: Step, former: Marked | undefined): Promise<void> {
    if (former) {
      await this.#issues.update(former, {
        state: "open",
        state_reason: "reopened",
        body: this.#bodyOf(step, former.body),
      });
      this.#note(former, "reopened", step.alert);
      await this.#issues.comment(former, reopeningComment(step.alert));
    } else
      this.#note(
        await this.#issues.create(issueTitle(step.alert.topic, this.#scope), this.#bodyOf(step)),
        "opened",
        step.alert,
      );
  }

  /** An edit notifies nobody. That is right for most changes, but hosts that join get a comment. */
  async #refresh(issue: Marked, step: Step): Promise<void> {
    const body = this.#bodyOf(step, issue.body);
    if (body !== issue.body) await this.#issues.update(issue, { body });
    if (!this.#notes.has(issue.number)) this.#note(issue, body === issue.body ? "unchanged" : "updated", step.alert);
    // After the edit, so that a repeat finds these hosts listed, and cannot post it twice.
    if (step.joined.length > 0) await this.#issues.comment(issue, joiningComment(step.joined, step.alert));
  }

  async #resolve(issue: Marked, entry: LogEntry): Promise<void> {
    const changes = hostChangesOf(entry, this.#result.members);
    await this.#close(
      issue,
      changes.recovered + changes.converged > 0 ? "completed" : "not_planned",
      closingComment(changes),
    );
  }

  /** The oldest issue of each topic stays. */
  async #withoutDuplicates(open: readonly Marked[]): Promise<Marked[]> {
    const groups = groupsOf(open, ({ topic }) => keyOf(topic));
    for (const [first, ...others] of groups) {
      for (const other of others) await this.#close(other, "not_planned", `Duplicate of #${first.number}`);
    }
    return groups.map(([first]) => first);
  }

  /** The comment comes last, so that a repeat, which no longer finds the issue open, cannot post it twice. */
  async #close(issue: Marked, reason: "completed" | "not_planned", comment: string): Promise<void> {
    await this.#issues.update(issue, { state: "closed", state_reason: reason, body: released(issue.body) });
    this.#note(issue, "closed");
    await this.#issues.comment(issue, comment);
  }

  #note({ number, url, title, author }: Issue, action: IssueNote["action"], alert?: Alert): void {
    if (author === OWN_TOKEN) for (const team of alert?.owners.join().match(TEAM) ?? []) this.#unnotified.add(team);
    this.#notes.set(number, { number, url, title, action });
  }
}
