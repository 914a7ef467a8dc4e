import type { GitHub } from "../github/client.js";
import { GitHubError } from "../github/errors.js";
import type { Access } from "../github/workflow.js";
import { freshnessProblems } from "../history/freshness.js";
import { informed, type Remembered, type RunInfo, remember } from "../history/record.js";
import { BranchStore } from "../history/stores/branch-store.js";
import { folderStore } from "../history/stores/folder-store.js";
import { type Reading, ScopeStore } from "../history/stores/scope-store.js";
import { StoreError } from "../history/stores/store.js";
import { type Member, viewOf } from "../history/view.js";
import { countsOf, coverageByGroup, coverageOf, shownCoverage } from "../model/coverage.js";
import type { Evidence } from "../model/evidence.js";
import type { IssueNote } from "../model/history-fields.js";
import type { Policy } from "../model/policy.js";
import { failure, type ProblemCode, warning } from "../model/problem.js";
import type { Problem, Report } from "../model/report.js";
import { Escalator } from "../outputs/issues/escalator.js";
import type { FrontEnd } from "../system/session.js";
import { amended } from "../verdict/amend.js";
import { type Judgement, judge } from "../verdict/judge.js";
import type { HistoryPlan } from "./history-plan.js";

/** The runner allows 7.5 s after a cancellation. The rest of them are for publishing. */
const CANCELLED_GRACE_MS = 5000;

export type Conclusion = Judgement & Pick<Report, "history">;
type Surroundings = Pick<FrontEnd, "signal" | "secrets" | "log">;

/** A job's history: read before the run for the policy's sake, and written after it. */
export class Memory {
  readonly #plan: HistoryPlan;
  readonly #policy: Policy;
  readonly #frontEnd: Surroundings;
  readonly #store: ScopeStore;
  readonly #github: GitHub | undefined;
  #reading: Reading | undefined;
  #readError: unknown;

  constructor(plan: HistoryPlan, policy: Policy, frontEnd: Surroundings, store: ScopeStore, github?: GitHub) {
    this.#plan = plan;
    this.#policy = policy;
    this.#frontEnd = frontEnd;
    this.#store = store;
    this.#github = github;
  }

  /** The policy to run under, with `max_unseen` and the shrink guard in force. */
  get policy(): Policy {
    return this.#reading ? informed(this.#policy, this.#reading.series, this.#runInfo()) : this.#policy;
  }

  /** A store that cannot be read does not stop the run. It is tried again afterwards, and reported then. */
  async load(): Promise<void> {
    try {
      this.#reading = await this.#store.read();
    } catch (error) {
      this.#readError = error;
    }
  }

  async conclude(evidence: Evidence): Promise<Conclusion> {
    const conclusion = this.#plan.mode === "trend" ? this.#review(evidence) : await this.#record(evidence);
    if (!this.#github?.isPublic || this.#plan.mode === "trend") return conclusion;
    const where = ["branch" in this.#plan.store && "history", this.#plan.escalateAfter && "issues"].filter(Boolean);
    return amended(conclusion, [
      warning(
        "public-history",
        `${this.#github.repository} is public, so anyone can read the host names in its ${where.join(" and ")}.`,
        "If they are not to be seen, run this from a private repository, or use `history_dir` without `escalate_after`.",
      ),
    ]);
  }

  readonly #redact = (text: string): string => this.#frontEnd.secrets.redact(text);

  /** A trend shows each host as it was last seen, and judges only whether the runs still come. */
  #review(evidence: Evidence): Conclusion {
    const now = new Date();
    const judgement = judge(evidence, this.#policy, now);
    if (!this.#reading) return amended(judgement, [this.#unusable("read", this.#readError)]);
    const { series, scopes } = this.#reading;
    const { history, members } = viewOf(series, this.#policy, now);
    const hosts = members.map(({ host }) => host);
    const counts = countsOf(hosts);
    return amended(
      { ...judgement, coverage: coverageOf(counts), counts, groups: coverageByGroup(hosts), hosts, history },
      freshnessProblems(series, scopes, this.#policy.max_age, now),
    );
  }

  #runInfo(): RunInfo {
    const { mode, runId, workflow, acceptShrink } = this.#plan;
    return {
      mode,
      runId: this.#redact(runId),
      time: new Date().toISOString(),
      url: workflow.runUrl && this.#redact(workflow.runUrl),
      acceptShrink,
      atStart: this.#reading?.series,
      source: this.#redact([...workflow.names, mode].join(" / ")),
      redact: this.#redact,
    };
  }

  async #record(evidence: Evidence): Promise<Conclusion> {
    const { isPullRequest } = this.#plan.workflow;
    const problems: Problem[] = [];
    let remembered: Remembered | undefined;
    try {
      await this.#store.update((series) => {
        remembered = remember(series, evidence, this.#policy, this.#runInfo());
        const { next, judgement } = remembered;
        return next && !isPullRequest ? { series: next, summary: this.#summaryOf(judgement) } : undefined;
      });
    } catch (error) {
      problems.push(this.#unusable(remembered ? "written" : "read", error));
      // What was read before the run still tells of streaks and of hosts that have left.
      remembered ??= this.#reading && remember(this.#reading.series, evidence, this.#policy, this.#runInfo());
    }
    if (!remembered) return amended(judge(evidence, this.#policy, new Date()), problems);
    const { judgement, view, next } = remembered;
    const recorded = next !== undefined && !isPullRequest && problems.length === 0;
    const issues = recorded ? await this.#escalate(view.members, problems) : undefined;
    return amended({ ...judgement, history: { ...view.history, recorded, issues } }, problems);
  }

  #summaryOf({ counts }: Judgement): string {
    const { scope, runId } = this.#plan;
    const coverage = `${counts.reached} of ${counts.targeted} hosts reached (${shownCoverage(counts)}%)`;
    // A commit made with a personal token would otherwise start the repository's workflows, perhaps this one.
    return `${this.#redact(`Record run ${runId} of ${scope}`)}\n\n${coverage}. [skip ci]`;
  }

  async #escalate(members: readonly Member[], problems: Problem[]): Promise<IssueNote[] | undefined> {
    const { scope, escalateAfter: after } = this.#plan;
    // A cancelled run has missed hosts through no fault of theirs, and has no time to spare.
    if (!this.#github || after === undefined || this.#frontEnd.signal.aborted) return undefined;
    const escalator = new Escalator(this.#github, {
      scope,
      members,
      policy: this.#policy,
      after,
      redact: this.#redact,
    });
    try {
      await escalator.run();
    } catch (error) {
      problems.push(
        this.#problem("escalation-failed", "The issues for dark hosts could not be brought up to date", error),
      );
    }
    return escalator.notes;
  }

  #unusable(verb: "read" | "written", error: unknown): Problem {
    return this.#problem("history-unusable", `The history in ${this.#store.name} could not be ${verb}`, error);
  }

  #problem(code: ProblemCode, what: string, error: unknown): Problem {
    if ((error as Error).name === "AbortError")
      return failure(code, `${what} in the time that a cancellation leaves.`, "Run it again.");
    if (error instanceof StoreError || error instanceof GitHubError)
      return failure(code, `${what}: ${error.message}.`, error.fix);
    throw error;
  }
}

/** Aborts a while after the job's own signal, so that a cancelled run is still recorded if that is quick. */
function afterGrace(signal: AbortSignal): AbortSignal {
  const late = new AbortController();
  const start = (): void => void setTimeout(() => late.abort(), CANCELLED_GRACE_MS).unref();
  if (signal.aborted) start();
  else signal.addEventListener("abort", start, { once: true });
  return late.signal;
}

async function connect(access: Access, signal: AbortSignal, { log }: Surroundings): Promise<GitHub> {
  // A history in a folder does not need Octokit.
  const { announcedPause, GitHub } = await import("../github/client.js");
  return new GitHub(
    access,
    signal,
    announcedPause((text) => log(text, "stderr")),
  );
}

export async function openMemory(plan: HistoryPlan, policy: Policy, frontEnd: Surroundings): Promise<Memory> {
  const signal = afterGrace(frontEnd.signal);
  const github = plan.access && (await connect(plan.access, signal, frontEnd));
  const store =
    "folder" in plan.store
      ? folderStore(plan.store.folder, plan.store.shownAs, signal)
      : new BranchStore(github as GitHub, plan.store.branch);
  const memory = new Memory(plan, policy, frontEnd, new ScopeStore(store, plan.scope, signal), github);
  await memory.load();
  return memory;
}
