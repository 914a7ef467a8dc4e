import type { GitHub } from "../../github/client.js";
import { isUncertain } from "../../github/errors.js";
import { awaitsProof, hostChangesOf, keyOf, newcomers, type Outage, planOutages } from "../../history/outages.js";
import { groupsOf } from "../../model/collections.js";
import type { IssueNote } from "../../model/history-fields.js";
import type { Member } from "../../model/past.js";
import type { Policy } from "../../model/policy.js";
import { toRanges } from "../../model/ranges.js";
import { hasDeadlines } from "../../verdict/deadline.js";
import { type Claimed, type Issue, Issues } from "./issues.js";
import { released, withBlock } from "./marker.js";
import { closingComment, issueText, issueTitle, joiningComment, reopeningComment } from "./text.js";

const MOST_ROUNDS = 3;

export interface Escalation {
  scope: string;
  members: readonly Member[];
  policy: Policy;
  after: number;
  redact(text: string): string;
}

/** An issue that was closed before any of these hosts went dark, or became overdue, was about another outage. */
function wasClosedDuring({ closedAt }: Issue, { topic, members }: Outage): boolean {
  const since = ({ host }: Member): string | null | undefined =>
    topic.kind === "overdue" ? host.due : host.dark_since;
  return members.some((member) => Date.parse(since(member) ?? "") <= Date.parse(closedAt ?? ""));
}

/** Brings the issues of a scope in line with its hosts. */
export class Escalator {
  readonly #github: GitHub;
  readonly #issues: Issues;
  readonly #job: Escalation;
  readonly #notes = new Map<number, IssueNote>();

  constructor(github: GitHub, job: Escalation) {
    this.#github = github;
    this.#issues = new Issues(github, job.scope);
    // Owners end up in an issue's marker as well as in its text, so they are redacted before either is made.
    const safe = <T extends { owner?: string }>(item: T): T => ({
      ...item,
      owner: item.owner && job.redact(item.owner),
    });
    const { groups, waivers } = job.policy;
    this.#job = { ...job, policy: { ...job.policy, groups: groups.map(safe), waivers: waivers.map(safe) } };
  }

  /** What has been done so far, which is worth telling even if the rest fails. */
  get notes(): IssueNote[] {
    return [...this.#notes.values()];
  }

  async run(): Promise<void> {
    await this.#github.details("issues: write");
    for (let round = 1; ; round += 1) {
      try {
        return await this.#round();
      } catch (error) {
        // A creation that failed may have worked all the same, so the next round starts by looking.
        if (!isUncertain(error) || round === MOST_ROUNDS) throw error;
        await this.#github.pause(5 * round);
      }
    }
  }

  async #round(): Promise<void> {
    const { members, policy, after } = this.#job;
    const open = await this.#withoutDuplicates(await this.#issues.open());
    const outages = planOutages(members, open, policy, after);
    const among = (issues: readonly Claimed[], { topic }: Outage): Claimed | undefined =>
      issues.find((issue) => keyOf(issue.topic) === keyOf(topic));
    const isAnyNew = outages.some((outage) => !among(open, outage));
    const closed = isAnyNew ? await this.#issues.closedEarly() : [];
    for (const outage of outages) {
      const current = among(open, outage);
      const former = among(
        closed.filter((issue) => wasClosedDuring(issue, outage)),
        outage,
      );
      if (current) await this.#refresh(current, outage);
      else if (former) await this.#reopen(former, outage);
      else await this.#create(outage);
    }
    for (const issue of open) {
      if (!outages.some((outage) => among([issue], outage))) await this.#resolve(issue);
    }
    // GitHub has no way to create an issue only if there is none, so another job may have done the same just now.
    if (isAnyNew) await this.#withoutDuplicates(await this.#issues.open());
  }

  #bodyOf(outage: Outage, body = ""): string {
    const { scope, redact } = this.#job;
    const claim = { topic: outage.topic, ids: toRanges(outage.members.map(({ id }) => id)) };
    return withBlock(body, scope, claim, issueText(outage, redact(scope)));
  }

  async #create(outage: Outage): Promise<void> {
    const title = issueTitle(outage.topic, this.#job.redact(this.#job.scope));
    this.#note(await this.#issues.create(title, this.#bodyOf(outage)), "opened");
  }

  /** An edit notifies nobody. That is right for most changes, but hosts that join get a comment. */
  async #refresh(issue: Claimed, outage: Outage): Promise<void> {
    const body = this.#bodyOf(outage, issue.body);
    if (body !== issue.body) await this.#issues.update(issue, { body });
    if (!this.#notes.has(issue.number)) this.#note(issue, body === issue.body ? "unchanged" : "updated");
    const joined = newcomers(issue, outage);
    // After the edit, so that a repeat finds these hosts listed, and cannot post it twice.
    if (joined.length > 0) await this.#issues.comment(issue, joiningComment(joined, outage));
  }

  async #reopen(issue: Claimed, outage: Outage): Promise<void> {
    await this.#issues.update(issue, {
      state: "open",
      state_reason: "reopened",
      body: this.#bodyOf(outage, issue.body),
    });
    this.#note(issue, "reopened");
    await this.#issues.comment(issue, reopeningComment(outage));
  }

  async #resolve(issue: Claimed): Promise<void> {
    if (awaitsProof(issue, this.#job.members)) return this.#note(issue, "unchanged");
    const changes = hostChangesOf(issue, this.#job.members);
    // The deadline may be an input of another job, and so unknown to this one.
    if (changes.extended > 0 && !hasDeadlines(this.#job.policy)) return this.#note(issue, "unchanged");
    await this.#close(
      issue,
      changes.recovered + changes.converged > 0 ? "completed" : "not_planned",
      closingComment(changes),
    );
  }

  /** The oldest issue of each topic stays. */
  async #withoutDuplicates(open: readonly Claimed[]): Promise<Claimed[]> {
    const groups = groupsOf(open, ({ topic }) => keyOf(topic));
    for (const [first, ...others] of groups) {
      for (const other of others) await this.#close(other, "not_planned", `Duplicate of #${first.number}`);
    }
    return groups.map(([first]) => first);
  }

  /** The comment comes last, so that a repeat, which no longer finds the issue open, cannot post it twice. */
  async #close(issue: Claimed, reason: "completed" | "not_planned", comment: string): Promise<void> {
    await this.#issues.update(issue, { state: "closed", state_reason: reason, body: released(issue.body) });
    this.#note(issue, "closed");
    await this.#issues.comment(issue, comment);
  }

  #note({ number, url, title }: Issue, action: IssueNote["action"]): void {
    this.#notes.set(number, { number, url, title, action });
  }
}
