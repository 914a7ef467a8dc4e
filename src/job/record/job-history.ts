import type { GitHub } from "../../github/client.js";
import { GitHubError } from "../../github/errors.js";
import { withRealNames } from "../../history/format/migrations/starred-names.js";
import type { Archive, Series } from "../../history/format/schema.js";
import { BranchStore } from "../../history/stores/branch-store.js";
import { folderStore } from "../../history/stores/folder-store.js";
import type { Reading } from "../../history/stores/scope-store.js";
import { ScopeStore } from "../../history/stores/scope-store.js";
import type { Store } from "../../history/stores/store.js";
import { StoreError } from "../../history/stores/store.js";
import type { Evidence } from "../../model/evidence.js";
import { failure, problemOf, warning } from "../../model/problem.js";
import type { ProblemCode } from "../../model/problem-table.js";
import type { Problem } from "../../model/report/report.js";
import type { Secrets } from "../../secrets/secrets.js";
import type { FrontEnd } from "../../system/session.js";
import { afterGrace } from "../../system/signals.js";
import { namesOf } from "../../util/words.js";
import { connect } from "../connect.js";
import { type Basis, decide } from "../judge/decide.js";
import type { HistoryPlan } from "../start/history-plan.js";

/** The runner allows 7.5 s after a cancellation. The rest of them are for publishing. */
const CANCELLED_GRACE_MS = 5000;

type Surroundings = Pick<FrontEnd, "signal" | "secrets" | "log">;

/** The history of one job: its store, and what was in it when the job began. */
export class JobHistory {
  readonly plan: HistoryPlan;
  readonly store: ScopeStore;
  readonly files: Store;
  /** Set where the store or the issues need GitHub. */
  readonly github: GitHub | undefined;
  /** Aborts a little after the job is cancelled. */
  readonly signal: AbortSignal;
  /** Unset if the store could not be read. That does not stop the run: it is tried again afterwards. */
  atStart?: Reading;
  loadError?: unknown;
  /** It comes with the history, so that a job without one does not load the code of the fleet. */
  readonly decide = decide;
  readonly #secrets: Secrets;

  constructor(plan: HistoryPlan, secrets: Secrets, signal: AbortSignal, github?: GitHub) {
    const { store, scope } = plan;
    const files =
      "folder" in store
        ? folderStore(store.folder, store.shownAs, signal)
        : new BranchStore(github as GitHub, store.branch);
    this.plan = plan;
    this.files = files;
    // No scope has an empty name, so reading that one only lists the others.
    this.store = new ScopeStore(files, scope ?? "");
    this.github = github;
    this.signal = signal;
    this.#secrets = secrets;
  }

  async load(): Promise<void> {
    try {
      this.atStart = await this.store.read();
    } catch (error) {
      this.loadError = error;
    }
  }

  /** Reads a scope as it is now, or says why it cannot be read. */
  async read(scope: string): Promise<{ series: Series } | { problem: Problem }> {
    try {
      return await (scope === this.plan.scope ? this.store : new ScopeStore(this.files, scope)).read();
    } catch (error) {
      return { problem: this.unusable("read", error) };
    }
  }

  /** Oldest first. */
  async readArchives(scope: string): Promise<{ archives: Archive[] } | { problem: Problem }> {
    try {
      return { archives: await new ScopeStore(this.files, scope).readArchives() };
    } catch (error) {
      return { problem: this.unusable("read", error) };
    }
  }

  /** What to judge this evidence against, given a series from the store. */
  basis(stored: Series, { roster, hosts }: Evidence, now: Date): Basis {
    const { mode, runId, workflow, acceptShrink, acceptsJob } = this.plan;
    const redact = (text: string): string => this.#secrets.redactWritten(text);
    return {
      series: withRealNames(stored, [...(roster?.hosts.keys() ?? []), ...namesOf(hosts)], redact),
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

  commitMessage(verb: string, body: string): string {
    const subject = this.#secrets.redactWritten(`${verb} run ${this.plan.runId} of ${this.plan.scope}`);
    // A commit made with a personal token would otherwise start the repository's workflows, perhaps this one.
    return `${subject}\n\n${body} [skip ci]`;
  }

  unusable(verb: "read" | "written", error: unknown): Problem {
    return serviceProblem("history-unusable", `The history in ${this.store.name} could not be ${verb}`, error);
  }

  /** Known only once GitHub has been asked about the repository. */
  publicWarnings(): Problem[] {
    if (!this.github?.isPublic || this.plan.mode === "trend") return [];
    const where = ["branch" in this.plan.store && "history", this.plan.escalateAfter && "issues"].filter(Boolean);
    return [
      warning(
        "public-history",
        `${this.github.repository} is public, so anyone can read the host names in its ${where.join(" and ")}.`,
        "If they are not to be seen, run this from a private repository. The job's log names them too.",
      ),
    ];
  }
}

/** The problem for a store or a service that failed. `what` says what could not be done. */
export function serviceProblem(code: ProblemCode, what: string, error: unknown): Problem {
  if ((error as Error).name === "AbortError")
    return failure(code, `${what} in the time that a cancellation leaves.`, "Run it again.");
  const isExplained = error instanceof StoreError || error instanceof GitHubError;
  return isExplained ? failure(code, `${what}: ${error.message}.`, error.fix) : problemOf(error);
}

export async function loadHistory(plan: HistoryPlan, frontEnd: Surroundings): Promise<JobHistory> {
  const signal = afterGrace(frontEnd.signal, CANCELLED_GRACE_MS);
  const github = plan.access && (await connect(plan.access, signal, frontEnd));
  const history = new JobHistory(plan, frontEnd.secrets, signal, github);
  await history.load();
  return history;
}
