import type { TaskResult } from "../../model/task-results.js";
import { TASK_RESULTS } from "../../model/task-results.js";
import { isReadOnlyAction, isWork, type TaskInfo, taskTitle } from "../../model/work.js";
import { ensure } from "../../util/collections.js";
import { type HostWork, NO_COUNTS, type WorkCounts, WorkRecorder } from "../work-recorder.js";
import { type Banner, canChangeHost, describeTask, endsHost, purposeOfAction } from "./logged-task.js";
import { LooseEnds } from "./loose-ends.js";
import type { NamedRow } from "./recap.js";
import {
  callOf,
  type Fields,
  hasEndedWell,
  isSkippedByCreates,
  isSkippedByResult,
  isWaitForConnection,
  namesCheckMode,
  namesCondition,
  onlyReads,
} from "./result-fields.js";
import { detached } from "./text/lines.js";

/** A loop has the last of these that any of its items had. */
const OUTCOMES = ["skipped", "unchecked", "ran", "failed", "dropped", "missed_allowed"] as const;
type Outcome = (typeof OUTCOMES)[number];

/** Made once, since a log has millions of results. */
const REPORTS = Object.fromEntries(
  TASK_RESULTS.map((result) => [result, { same: { results: [result] }, changed: { results: [result, "changed"] } }]),
) as Record<TaskResult, Record<"same" | "changed", { results: TaskResult[] }>>;

const MOST_TITLES = 20_000;

/** What one line, or one event, says of a task on a host. */
export interface WorkLine {
  outcome: Outcome;
  isChanged: boolean;
  /** A failed command says `changed`. That is no change that was made, though the recap may count it. */
  saysChanged?: boolean;
  isItem?: boolean;
  action?: string;
  error?: string;
  delegate?: string;
}

/** What the fields of a host's last result add to its line. */
interface Details {
  /** What became of the task, where that is not what the line says. */
  result?: TaskResult;
  /** Its module and arguments, where it failed. */
  call?: string;
  onlyReads?: boolean;
}

/** Counts of the results that a recap counts too, whether they are work or not. */
type Shown = Record<"succeeded" | "changed" | "skipped", number>;

export class HostTally {
  readonly name: string;
  /** Its number in the recorder. */
  readonly number: number;
  readonly counts: WorkCounts = { ...NO_COUNTS };
  readonly shown: Shown = { succeeded: 0, changed: 0, skipped: 0 };
  /** The host's last task. It is recorded when the next begins, since a loop has no last line. */
  banner?: Banner;
  /** Overwritten in place: keeping each line's own object alive would triple the garbage collector's work. */
  readonly last: WorkLine = {
    outcome: "skipped",
    isChanged: false,
    saysChanged: false,
    isItem: false,
    action: undefined,
    error: undefined,
    delegate: undefined,
  };
  details?: Details;
  /** What became of its last work, other than work that was not needed. */
  previous?: TaskResult;
  /** The banner under which it last notified a handler. */
  notifiedUnder?: Banner;
  ends?: LooseEnds;

  constructor(name: string, number: number) {
    this.name = name;
    this.number = number;
  }
}

/** What the whole of a run says of the results that its lines leave out. */
export interface RecapOfHost {
  row: NamedRow;
  /** The host's row in the recap before. A command's second playbook counts on from its first. */
  earlier?: NamedRow;
  includes: number;
  plays: number;
  isCheck: boolean;
}

function addTo<K extends string>(sums: Record<K, number>, more: Record<K, number>): void {
  for (const key of Object.keys(sums) as K[]) sums[key] += more[key];
}

/** What each task did on each host, in one run or in several together. Its size has a limit, and its counts are exact. */
export class LoggedWork {
  readonly #recorder = new WorkRecorder({ isBounded: true });
  readonly #hosts = new Map<string, HostTally>();
  /** `display_ok_hosts` and `display_skipped_hosts` hide every such result, so one line shows that none is hidden. */
  #showsOk = false;
  #showsSkipped = false;
  /** Whether each task only reads. One host's result may show that for all, so it is added to the tasks at the end. */
  readonly #readOnly = new Map<string, boolean>();

  add(tally: HostTally, banner: Banner, line: WorkLine): void {
    const { banner: open, last } = tally;
    if (line.outcome === "ran" && !line.isChanged) this.#showsOk = true;
    else if (line.outcome === "skipped" || line.outcome === "unchecked") this.#showsSkipped = true;
    const isSameLoop =
      last.isItem && (open === banner || (open?.heading.title === banner.heading.title && !banner.isRepeat));
    if (!isSameLoop) this.#record(tally);
    if (!isSameLoop || OUTCOMES.indexOf(line.outcome) > OUTCOMES.indexOf(last.outcome)) {
      last.outcome = line.outcome;
      last.action = line.action;
      last.error = line.error;
      last.delegate = line.delegate;
    }
    last.isChanged = line.isChanged || (isSameLoop === true && last.isChanged);
    last.saysChanged = line.saysChanged || (isSameLoop && last.saysChanged);
    last.isItem = line.isItem;
    tally.banner = banner;
    if (banner.heading.isHandler) tally.ends?.forgetHandlers();
  }

  /** Whether the arguments of the host's next result could make an earlier failure good. */
  hasFailures(host: string): boolean {
    return this.#hosts.get(host)?.ends?.hasFailures ?? false;
  }

  /** Takes the fields of the host's last result, or of one item of it. */
  addFields(host: string, fields: Fields, isItem: boolean): void {
    const tally = this.#hosts.get(host);
    if (!tally?.banner) return;
    const { last, banner } = tally;
    if (last.outcome === "skipped" || last.outcome === "unchecked") {
      this.#explainSkip(tally, fields, banner.heading.isCheck);
      return;
    }
    const hasFailed = last.outcome !== "ran";
    const details: Details = { onlyReads: onlyReads(fields, hasFailed) || tally.details?.onlyReads };
    tally.details = details;
    const isCheck = namesCheckMode(fields);
    // A command with `creates` reports the change that it would make.
    if (isCheck && last.isChanged && !hasFailed && !banner.heading.isCheck) details.result = "unchecked";
    const isWanted = !isItem && (hasFailed || tally.ends?.hasFailures);
    const call = isWanted ? callOf(fields, last.action?.split(".").at(-1), last.delegate) : undefined;
    const isSuccess = !hasFailed && !isCheck && !banner.heading.isCheck && hasEndedWell(fields);
    if (hasFailed) details.call = call;
    else if (call && isSuccess) tally.ends?.noteSuccess(call);
    const { ansible_job_id: job, finished } = fields;
    if (typeof job === "string" && "finished" in fields && (!finished || isSuccess))
      this.#endsOf(tally).noteJob(job, Boolean(finished));
    // `no_log` may hide the end of a job, and a host is waited for when a job reboots it.
    else if ("censored" in fields || isWaitForConnection(fields)) tally.ends?.forgetJobs();
  }

  noteNotified(host: string, handler: string, banner: Banner): void {
    const tally = this.#hosts.get(host) ?? this.tallyOf(detached(host));
    tally.notifiedUnder = banner;
    this.#endsOf(tally).noteNotified(handler);
  }

  /** For a handler that prints no result of its own, such as an include. */
  noteHandled(hosts: Iterable<string> = this.#hosts.keys()): void {
    for (const host of hosts) this.#hosts.get(host)?.ends?.forgetHandlers();
  }

  /** Adds the results that the recap counts and no line shows, as work without a name. */
  addHidden(host: string, { row, earlier, includes, plays, isCheck }: RecapOfHost): void {
    const isUnseen = !this.#hosts.has(host);
    const tally = this.tallyOf(host);
    this.#record(tally);
    const { counts, shown } = tally;
    const succeededIn = ({ ok, forgiven, rescued }: NamedRow): number => ok - (forgiven - rescued);
    const seen = shown.succeeded + includes;
    const before = earlier && succeededIn(row) - succeededIn(earlier) >= seen ? earlier : undefined;
    const changed = Math.max(row.changed - (before?.changed ?? 0) - shown.changed, 0);
    const succeeded = this.#showsOk && !isUnseen ? 0 : succeededIn(row) - (before ? succeededIn(before) : 0) - seen;
    const skipped = this.#showsSkipped && !isUnseen ? 0 : row.skipped - (before?.skipped ?? 0) - shown.skipped;
    // One success may be fact gathering. Where tasks were skipped, one in every play may be, and then nothing is proved.
    const ran = Math.max(succeeded - 1, changed);
    const didRun = changed > 0 || succeeded > (row.skipped > 0 ? Math.max(plays, 1) : 1);
    addTo(counts, { ran, changed, skipped: Math.max(skipped, 0), missed: 0, failed: 0 });
    // A result that is not shown may be that of the handler, or of the wait for the job.
    if (succeeded > 0) tally.ends?.forgetJobs();
    if (succeeded > 0 || skipped > 0) tally.ends?.forgetHandlers();
    const results: TaskResult[] = [];
    if (didRun) results.push("ran");
    if (changed > 0) results.push("changed");
    if (skipped > 0) results.push(isCheck ? "unchecked" : "skipped");
    if (results.length > 0) this.#recorder.add(tally.name, describeTask({ title: "", isCheck }, "work"), { results });
  }

  /** The same task there is the same task here. `nameOf` gives each host's name here, or none to leave it out. */
  addAll(other: LoggedWork, nameOf = (host: string): string | undefined => host): void {
    const hosts = [...other.byHost()].flatMap(([there, work]) => {
      const name = nameOf(there);
      return name === undefined ? [] : [{ name, work, more: other.tallyOf(there) }];
    });
    this.#recorder.addRun(
      other.#recorder.tasks,
      hosts.map(({ name, work }) => [name, work]),
    );
    for (const { name, more } of hosts) {
      const own = this.tallyOf(name);
      addTo(own.counts, more.counts);
      addTo(own.shown, more.shown);
    }
    for (const [title, isReadOnly] of other.#readOnly) this.#noteReadOnly(title, isReadOnly);
    this.#showsOk ||= other.#showsOk;
    this.#showsSkipped ||= other.#showsSkipped;
  }

  get tasks(): TaskInfo[] {
    this.#recordAll();
    return this.#recorder.tasks.map((task) =>
      isWork(task) && this.#readOnly.get(taskTitle(task)) ? { ...task, read_only: true } : task,
    );
  }

  byHost(): Map<string, HostWork> {
    this.#recordAll();
    const recorded = this.#recorder.byHost();
    return new Map([...this.#hosts].map(([name, { counts }]) => [name, { ...recorded.get(name), work: counts }]));
  }

  tallyOf(host: string): HostTally {
    return ensure(this.#hosts, host, () => new HostTally(host, this.#recorder.numberOf(host)));
  }

  #endsOf(tally: HostTally): LooseEnds {
    const { name } = tally;
    tally.ends ??= new LooseEnds({
      amend: (position, result) => this.#recorder.amend(name, position, result),
      add: (task, result) => this.#recorder.add(name, task, { results: [result] }),
    });
    return tally.ends;
  }

  #explainSkip(tally: HostTally, fields: Fields, isCheck: boolean): void {
    const { last, previous } = tally;
    if (isSkippedByCreates(fields)) tally.details = { result: "ran" };
    else if (namesCheckMode(fields) || (isCheck && !namesCondition(fields))) last.outcome = "unchecked";
    else if ((previous === "ran" || previous === "failed") && isSkippedByResult(fields, previous === "failed"))
      tally.details ??= { result: "not_needed" };
  }

  /** One sign that a task does more than read outweighs all others. */
  #noteReadOnly(title: string, isReadOnly: boolean): void {
    const known = this.#readOnly.get(title);
    if (known ?? this.#readOnly.size < MOST_TITLES) this.#readOnly.set(title, isReadOnly);
  }

  #recordAll(): void {
    for (const tally of this.#hosts.values()) {
      this.#record(tally);
      tally.ends?.settle();
      tally.ends = undefined;
    }
  }

  #record(tally: HostTally): void {
    const { name, banner, counts, shown, last, details } = tally;
    if (!banner) return;
    tally.banner = tally.details = undefined;
    const { outcome, isChanged, action } = last;
    const isSkipped = outcome === "skipped" || outcome === "unchecked";
    if (outcome === "ran") shown.succeeded++;
    else if (isSkipped) shown.skipped++;
    if (isChanged || last.saysChanged) shown.changed++;

    let purpose = action ? purposeOfAction(action) : banner.purpose;
    const mayBeWork = purpose === "other" || purpose === "include";
    if (isChanged && !action && mayBeWork && canChangeHost(banner.heading.title)) purpose = "work";
    if (purpose === "work") this.#recordWork(tally, banner, details);
    else if (purpose === "include" && isSkipped)
      this.#recorder.add(name, banner.heading.task(purpose), REPORTS.skipped.same);
    else if (purpose === "assert" || (purpose === "guard" && (isChanged || outcome === "failed"))) {
      if (isChanged) counts.changed++;
      const position = this.#addResults(tally, banner.heading.task(purpose), outcome);
      if (outcome === "failed") this.#recorder.amend(name, position, "error_hidden");
    }
    tally.ends?.placeJobs(undefined);
  }

  #recordWork(tally: HostTally, banner: Banner, details: Details | undefined): void {
    const { name, counts, last } = tally;
    const { outcome, isChanged, saysChanged, action } = last;
    const { heading } = banner;
    const task = heading.task("work");
    const result = (outcome !== "failed" && details?.result) || outcome;
    if (result === "ran") counts.ran++;
    else if (result === "failed") counts.failed++;
    else if (result === "missed_allowed") counts.missed++;
    else if (result !== "dropped") counts.skipped++;
    if (isChanged) counts.changed++;
    if (result !== "not_needed") tally.previous = result;

    const position = this.#addResults(tally, task, result);
    if (result === "not_needed") this.#recorder.amend(name, position, "skipped");
    if (result === "dropped" && endsHost(task)) this.#recorder.amend(name, position, "ran");
    if (result === "failed") {
      if (saysChanged && !isChanged && !heading.isCheck) this.#recorder.amend(name, position, "maybe_changed");
      if (details?.call) this.#endsOf(tally).noteFailure(position, details.call);
      else this.#recorder.amend(name, position, "error_hidden");
    }
    if (!task.restarts) tally.ends?.placeJobs(position);
    if (isChanged && tally.notifiedUnder === banner) tally.ends?.noteNotifier(position);

    if (banner.isReadOnly === false) return;
    const reads = details?.onlyReads || (action ? isReadOnlyAction(action) : heading.isReadOnly);
    const isReadOnly = isChanged || saysChanged ? false : reads || (result === "failed" ? false : undefined);
    if (isReadOnly === undefined || isReadOnly === banner.isReadOnly) return;
    banner.isReadOnly = isReadOnly;
    this.#noteReadOnly(taskTitle(task), isReadOnly);
  }

  #addResults({ name, number, last }: HostTally, task: TaskInfo, result: TaskResult): number {
    const report = last.isChanged ? REPORTS[result].changed : REPORTS[result].same;
    return this.#recorder.add(name, task, last.error ? { ...report, error: last.error } : report, number);
  }
}
