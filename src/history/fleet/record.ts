import type { Evidence, Roster } from "../../model/evidence.js";
import type { Kind } from "../../model/kind.js";
import type { Mode } from "../../model/modes.js";
import { isEphemeral, type Policy } from "../../model/policy.js";
import type { Prior } from "../../model/prior.js";
import { warning } from "../../model/problem.js";
import type { Host, Problem } from "../../model/report/report.js";
import type { ShownWaiver } from "../../model/report/waiver-fields.js";
import { isTargeted } from "../../model/status.js";
import { isCatchUp, isSameJob, jobOf } from "../../model/what-ran.js";
import type { Secrets } from "../../secrets/secrets.js";
import { unique } from "../../util/collections.js";
import { toRanges } from "../../util/ranges.js";
import { namesOf } from "../../util/words.js";
import { answeredFor } from "../../verdict/deadline.js";
import type { Absent } from "../../verdict/expected-hosts.js";
import { droppedHosts, droppedProblems, setAgainstJob } from "../../verdict/scope-job.js";
import { currentWaivers } from "../../verdict/waivers.js";
import { append } from "../format/append.js";
import { withEarlierRenames } from "../format/migrations/renames.js";
import { rulesFor, unlessSame } from "../format/rules.js";
import type { Attempt, Series } from "../format/schema.js";
import { lastSeenIn } from "./fleet.js";
import { Fold } from "./fold.js";
import { futureRunProblems } from "./freshness.js";
import type { HostState } from "./host-state.js";
import { isGone } from "./host-state.js";
import { withoutLostDebts } from "./owed.js";
import { withRenames } from "./renames.js";
import type { CheckedRoster, RosterCheck } from "./shrink.js";
import { checkShrink, missingHosts, withRoster } from "./shrink.js";

/** The run that is being recorded. */
export interface RunInfo extends RosterCheck {
  mode: Mode;
  url?: string;
  /** As the CI system gives it. */
  commit?: string;
  acceptsJob?: boolean;
  /** For the text that is stored: the names of failed tasks, and the words of waivers. */
  secrets?: Secrets;
  /** The series as it was when the job began, just before it read its inventory. */
  atStart?: Series;
}

/** Another job may have added or retired hosts while this one ran. This job's older inventory must not undo that. */
function withChangesSince(atStart: Series, now: Series, roster: Roster): Map<string, string[]> {
  const inventory = new Map(roster.hosts);
  const known = new Set(namesOf(atStart.hosts.filter((entry) => entry.inventory === "present")));
  for (const { name, groups, inventory: state } of now.hosts) {
    if (state === "present" && !known.has(name) && !inventory.has(name)) inventory.set(name, groups);
    if (state === "retired" && known.has(name)) inventory.delete(name);
  }
  return inventory;
}

function withInventory(series: Series, { roster, hosts }: Evidence, policy: Policy, run: RunInfo): CheckedRoster {
  if (roster) {
    const listed = withRoster(
      series,
      withChangesSince(run.atStart ?? series, series, roster),
      policy,
      run,
      roster.local,
    );
    return checkShrink(withRenames(listed, hosts, policy, run.time), policy, run);
  }
  const renamed = withRenames(series, hosts, policy);
  if (run.acceptShrink === undefined || hosts.length === 0) return { series: renamed, problems: [] };
  const message = "`accept_shrink` has no effect, since this job has no inventory to count.";
  return { series: renamed, problems: [warning("unused-setting", message, "Give the job its `inventory`.")] };
}

/** The hosts that have left the inventory between two states of a series, and those that are back. One that is `missing` has not left. */
function movesBetween(before: Series, after: Series): Pick<Attempt, "left" | "returned"> {
  const was = new Map(before.hosts.map((entry) => [entry.id, entry]));
  const moved = (isLeaving: boolean): string | undefined => {
    const own = after.hosts.filter((entry) => {
      const old = was.get(entry.id);
      return old?.inventory && isGone(entry) === isLeaving && isGone(old) !== isLeaving;
    });
    return toRanges(own.map(({ id }) => id)) || undefined;
  };
  return { left: moved(true), returned: moved(false) };
}

function earliestOf(hosts: readonly Host[], time: string): string {
  return unique([time, ...hosts.map(({ observed = time }) => observed)]).sort()[0] as string;
}

/** To the history, a scan is a run like any other. Its `ran` says what it was. */
function storedKind({ kind = "play" }: Evidence): Kind {
  return kind === "scan" ? "play" : kind;
}

/** A re-run checks out its old commit. Once later runs have begun, its inventory is out of date. */
function isOvertaken({ earlier, attempts }: Series, runId: string): boolean {
  const ids = unique([...earlier, ...attempts.filter(({ ran }) => !isCatchUp(ran))].map(({ id }) => id));
  return ids.includes(runId) && ids.at(-1) !== runId;
}

/** One job's evidence on its way into a series: first what the judge must know, then the judged hosts. */
export class Recording {
  readonly fold: Fold;
  readonly prior: Prior;
  readonly #evidence: Evidence;
  readonly #policy: Policy;
  readonly #run: RunInfo;
  readonly #isOvertaken: boolean;
  readonly #stored: Series;
  /** It changes the series even if it has no attempt. */
  readonly endsDebts: boolean;

  constructor(read: Series, evidence: Evidence, policy: Policy, run: RunInfo) {
    const current = withEarlierRenames(read, policy);
    const stored = withoutLostDebts(current, evidence.catchUp?.lost);
    this.endsDebts = stored !== current;
    [this.#stored, this.#evidence, this.#policy, this.#run] = [stored, evidence, policy, run];
    const checked = withInventory(stored, evidence, policy, run);
    const { series, problems } = checked;
    this.#isOvertaken = isOvertaken(stored, run.runId);
    this.fold = new Fold(this.#isOvertaken ? stored : series, new Date(run.time), policy);
    const listed = series.hosts.filter((entry) => !isGone(entry));
    this.prior = {
      lastSeen: lastSeenIn(this.fold),
      missing: missingHosts(checked, new Set(namesOf(evidence.hosts)), policy),
      machines: new Map(listed.map(({ name, machine, strayed_to }) => [name, { own: machine, strayedTo: strayed_to }])),
      isJobOfScope: evidence.ran !== undefined && isSameJob(evidence.ran, this.#job() ?? evidence.ran),
      problems: [...problems, ...futureRunProblems(this.fold)],
    };
  }

  /**
   * Folds the run in. There is no attempt where the run tried no host. Its verdict is still to be set, since the
   * deadlines are judged on the result.
   */
  add(judged: readonly Host[], absent?: Absent): { attempt?: Attempt; problems: Problem[] } {
    const { fold } = this;
    const { ran, shard, roster } = this.#evidence;
    const { runId: id, time, url, mode } = this.#run;
    const [kind, job] = [storedKind(this.#evidence), this.#job()];
    if (!judged.some(isTargeted)) return { problems: [] };
    const { hosts, isOtherJob, problems } = setAgainstJob(this.#evidence, this.#stillCurrent(judged), job, fold.now);
    const dropped = isOtherJob || this.#isOvertaken ? [] : droppedHosts(this.#evidence, this.#inPlays());
    const commit = ran ? undefined : this.#run.commit;
    const head = { id, time, verdict: "fail" as const, url, commit, mode, kind, other_job: isOtherJob || undefined };
    const next = append(
      { ...fold.series, job },
      { ...head, inventory: roster?.hosts.size, ran, shard: shard?.index, ...movesBetween(this.#stored, fold.series) },
      this.#withoutSecrets(hosts),
      dropped,
    );
    // No inventory will ever say that these have left.
    for (const entry of next.hosts)
      if (!entry.inventory && isEphemeral(entry, this.#policy)) entry.inventory = "retired";
    fold.extend(next);
    const attempt = next.attempts.at(-1) as Attempt;
    attempt.expected = this.#expected(next, absent);
    // Another job, or one at an old commit, may have another policy.
    if (kind === "play" && !isOtherJob && !this.#isOvertaken) attempt.rules = this.#rules(hosts);
    return { attempt, problems: [...problems, ...droppedProblems(dropped)] };
  }

  /** What a later period needs, to show that the list of hosts was checked. */
  #expected(series: Series, absent?: Absent): Attempt["expected"] {
    const { expected } = this.#policy;
    if (!expected || !absent?.wasChecked || this.#isOvertaken) return undefined;
    const names = new Set(namesOf(absent.hosts));
    return {
      file: this.#run.secrets?.redactWritten(expected.place.file) ?? expected.place.file,
      hosts: expected.names.length,
      missing: toRanges(series.hosts.filter(({ name }) => names.has(name)).map(({ id }) => id)) || undefined,
      more_missing: absent.unlisted.missing || undefined,
    };
  }

  /** The job of the scope, once this run is recorded. */
  #job(): Series["job"] {
    const [{ ran }, known] = [this.#evidence, this.#stored.job];
    const isTaken =
      ran && (this.#run.acceptsJob || !known || (known.configured === undefined && isSameJob(ran, known)));
    return storedKind(this.#evidence) === "play" && isTaken ? jobOf(ran) : known;
  }

  #withoutSecrets(hosts: readonly Host[]): readonly Host[] {
    if (!this.#run.secrets || !hosts.some(({ task, updates }) => task || updates)) return hosts;
    const { redact } = this.#run.secrets.around(namesOf(hosts));
    return hosts.map(({ task, updates, ...host }) => ({
      ...host,
      task: task && { name: redact(task.name) },
      updates: updates && {
        ...updates,
        pending: updates.pending.map((one) => (one.waiver ? { ...one, waiver: this.#redacted(one.waiver) } : one)),
        reboot_waiver: updates.reboot_waiver && this.#redacted(updates.reboot_waiver),
      },
    }));
  }

  #redacted<T extends ShownWaiver>(waiver: T): T {
    const redact = (text: string): string => this.#run.secrets?.redactWritten(text) ?? text;
    return { ...waiver, reason: redact(waiver.reason), owner: waiver.owner && redact(waiver.owner) };
  }

  /** For the hosts whose deadline this job answers for. */
  #rules(hosts: Host[]): Attempt["rules"] {
    const own = answeredFor({ ...this.#evidence, hosts }) ?? new Set(namesOf(hosts));
    const entries = this.fold.states.flatMap(({ entry, firstTargeted }) =>
      firstTargeted && own.has(entry.name) ? entry : [],
    );
    const waivers = currentWaivers(this.#policy.waivers, new Date(earliestOf(hosts, this.#run.time))).map((waiver) =>
      this.#redacted(waiver),
    );
    return entries.length > 0
      ? unlessSame(rulesFor(entries, { ...this.#policy, waivers }), this.#stored.attempts)
      : undefined;
  }

  #inPlays(): string[] {
    const isListed = ({ entry }: HostState): boolean => entry.inventory !== "missing" && !isGone(entry);
    return this.fold.states
      .filter((state) => state.plays === "in" && state.firstTargeted && isListed(state))
      .map(({ entry }) => entry.name);
  }

  /** The hosts of an overtaken run, without those that it lacks or has only because its inventory is old. */
  #stillCurrent(hosts: readonly Host[]): readonly Host[] {
    if (!this.#isOvertaken) return hosts;
    const outdated = new Set([...namesOf(this.prior.missing), ...namesOf(this.fold.series.hosts.filter(isGone))]);
    return hosts.filter(({ name }) => !outdated.has(name));
  }
}

function isOwn({ id, time }: Attempt, run: Pick<RunInfo, "runId" | "time">): boolean {
  return id === run.runId && time === run.time;
}

export function hasAttempt({ attempts }: Series, run: RunInfo): boolean {
  return attempts.some((attempt) => isOwn(attempt, run));
}

/** The series with the run's attempt marked as failed. */
export function withFailure(series: Series, run: RunInfo): Series {
  const attempts = series.attempts.map(
    (attempt): Attempt => (isOwn(attempt, run) ? { ...attempt, verdict: "fail" } : attempt),
  );
  return { ...series, attempts };
}
