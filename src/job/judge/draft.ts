import type { RunInfo } from "../../history/fleet/record.js";
import type { Series } from "../../history/format/schema.js";
import { withRetryLimit } from "../../launch/arguments/retry.js";
import type { Evidence } from "../../model/evidence.js";
import { withProblems } from "../../model/evidence.js";
import type { History } from "../../model/report/history-fields.js";
import type { Problem, Report } from "../../model/report/report.js";
import { judge } from "../../verdict/judge.js";
import type { Job } from "../start/start.js";
import type { Basis, Decision } from "./decide.js";
import { inventorySummary } from "./inventory-summary.js";
import { redactReport } from "./redact-report.js";
import { reproduction } from "./reproduce.js";

/**
 * The report of a job, while it can still change. A verdict is never edited: when the history is read again, or an
 * output fails, the evidence is judged again.
 */
export class Draft {
  readonly #job: Job;
  #evidence: Evidence;
  #basis?: Basis;
  #decideTrend?: (own: readonly Problem[], now: Date) => Decision;
  #now = new Date();
  #notes: Pick<History, "recorded" | "issues"> = { recorded: false };
  #decision?: Decision;
  #report?: Report;

  /** Starts from the history as it was when the job began. */
  constructor(job: Job, evidence: Evidence) {
    this.#job = job;
    this.#evidence = evidence;
    if (job.history?.atStart && job.history.plan.scope !== undefined) this.useHistory(job.history.atStart.series);
  }

  get evidence(): Evidence {
    return this.#evidence;
  }

  get run(): RunInfo | undefined {
    return this.#basis?.run;
  }

  get decision(): Decision {
    const { policy, history } = this.#job;
    this.#decision ??= this.#decideTrend?.(this.#evidence.problems, this.#now);
    this.#decision ??=
      history && this.#basis
        ? history.decide(this.#evidence, policy, this.#now, this.#basis)
        : { judgement: judge(this.#evidence, policy, this.#now), scopes: [] };
    return this.#decision;
  }

  /** Without secrets. It stays the same object until something changes. */
  get report(): Report {
    const { policy, frontEnd } = this.#job;
    const terms = [policy, ...policy.groups].flatMap(({ must_run = [] }) => must_run);
    this.#report ??= redactReport(this.#assemble(), frontEnd.secrets, terms);
    return this.#report;
  }

  /** Takes a newer reading of the history. */
  useHistory(series: Series): void {
    this.#now = new Date();
    this.#basis = this.#job.history?.basis(series, this.#evidence, this.#now);
    this.#decision = this.#report = undefined;
  }

  /** Makes this the report of a trend. */
  useTrend(decideTrend: (own: readonly Problem[], now: Date) => Decision): void {
    this.#decideTrend = decideTrend;
    this.#decision = this.#report = undefined;
  }

  /** A problem that the report already has is not added twice. */
  addProblems(problems: readonly Problem[]): void {
    const fresh = problems.filter(({ message }) => !this.#evidence.problems.some((known) => known.message === message));
    if (fresh.length === 0) return;
    this.#evidence = withProblems(this.#evidence, fresh);
    this.#decision = this.#report = undefined;
  }

  /** Notes what was done with the history, which has no bearing on the verdict. */
  note(notes: Partial<Pick<History, "recorded" | "issues">>): void {
    this.#notes = { ...this.#notes, ...notes };
    this.#report = undefined;
  }

  #assemble(): Report {
    const { mode, settings, started, frontEnd } = this.#job;
    const { judgement, scopes, unscoped, period, past, still_owed } = this.decision;
    const own = unscoped || period ? undefined : scopes[0];
    const { verdict, coverage, counts, ansible, problems, groups, hosts, work_format, tasks, on_change } = judgement;
    return {
      schema: 1,
      mode,
      kind: this.#evidence.kind,
      scope: settings.scope,
      verdict,
      coverage,
      counts,
      started: started.toISOString(),
      seconds: (Date.now() - started.getTime()) / 1000,
      ansible,
      ran: this.#evidence.ran,
      still_owed,
      reproduce: reproduction(this.#job),
      problems:
        frontEnd.hasOutputs && mode !== "watch" ? problems : withRetryLimit(problems, hosts, this.#evidence.roster),
      on_change,
      untargeted: this.#evidence.untargeted,
      work_format,
      tasks,
      ...this.#evidence.merged,
      groups,
      history: own && { ...own.history, ...this.#notes },
      scopes:
        unscoped && !period ? scopes.map((scope) => ({ verdict: scope.verdict, history: scope.history })) : undefined,
      period,
      past,
      hosts,
      shard: this.#evidence.shard,
      inventory: inventorySummary(this.#evidence, hosts, this.#job.policy),
    };
  }
}
