// Translates the task lines of a log into the plugin's events. The rules of the work then treat them as any others.

import type { Attempt, ResultEvent } from "../../evidence/events.js";
import { RunWork } from "../../evidence/work/run-work.js";
import { taskInfoOf } from "../../evidence/work/task-info.js";
import type { HostWork } from "../../evidence/work/work-recorder.js";
import type { TaskResult } from "../../model/task-results.js";
import { isReadOnlyAction, isWork, type TaskInfo, taskTitle } from "../../model/work.js";
import { ensure } from "../../util/collections.js";
import { type Details, HostTally, OUTCOMES, type WorkLine } from "./host-tally.js";
import { type Banner, canChangeHost, describeTask, type Purpose, purposeOfAction } from "./logged-task.js";
import type { NamedRow } from "./recap.js";
import {
  callOf,
  type Fields,
  hasEndedWell,
  isSkippedByCreates,
  isWaitForConnection,
  namesCheckMode,
  namesCondition,
  onlyReads,
  readsOf,
} from "./result-fields.js";
import { detached } from "./text/lines.js";

const MOST_TITLES = 20_000;
const MOST_HANDLERS = 1000;
const MOST_ATTEMPTS = 50;
const DROPPED = { cause: "dropped" as const, marks: [] };
const NOT_DROPPED = { cause: "unknown" as const, marks: [] };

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
  readonly #work = new RunWork();
  readonly #hosts = new Map<string, HostTally>();
  readonly #handlers = new Set<string>();
  /** `display_ok_hosts` and `display_skipped_hosts` hide every such result, so one line shows that none is hidden. */
  #showsOk = false;
  #showsSkipped = false;
  /** Whether each task only reads. One host's result may show that for all, so it is added to the tasks at the end. */
  readonly #readOnly = new Map<string, boolean>();

  add(tally: HostTally, banner: Banner, line: WorkLine): void {
    const { banner: open, last } = tally;
    if (line.outcome === "ok" && !line.isChanged) this.#showsOk = true;
    else if (line.outcome === "skipped" || line.outcome === "unchecked") this.#showsSkipped = true;
    const isSameLoop =
      last.isItem && (open === banner || (open?.heading.title === banner.heading.title && !banner.isRepeat));
    if (!isSameLoop) this.#send(tally);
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
  }

  /** Whether the arguments of the host's next result could make an earlier failure good. */
  hasFailures(host: string): boolean {
    return this.#work.hasErrors(host);
  }

  /** Takes the fields of the host's last result, or of one item of it. */
  addFields(host: string, fields: Fields, isItem: boolean): void {
    const tally = this.#hosts.get(host);
    if (!tally?.banner) return;
    const { last, banner } = tally;
    const isCheck = banner.heading.isCheck;
    tally.details ??= { attempts: [] };
    const { details } = tally;
    const attempt = (facts: Partial<Attempt>): void => {
      if (details.attempts.length < MOST_ATTEMPTS)
        details.attempts.push({ host, task: "", arguments: "", check_mode: isCheck, ...facts });
    };
    if (last.outcome === "skipped" || last.outcome === "unchecked") {
      if (isSkippedByCreates(fields)) attempt({ skipped: true, already_done: true });
      else if (namesCheckMode(fields) || (isCheck && !namesCondition(fields))) last.outcome = "unchecked";
      else details.reads ??= readsOf(fields);
      return;
    }
    const failed = last.outcome !== "ok";
    details.onlyReads ||= onlyReads(fields, failed);
    // A command with `creates` reports the change that it would make.
    const saysCheck = namesCheckMode(fields);
    if (saysCheck && last.isChanged && !failed && !isCheck) attempt({ skipped: true, check_mode: true });
    const isSuccess = !failed && !saysCheck && hasEndedWell(fields);
    const isWanted = !isItem && (failed || (isSuccess && this.hasFailures(host)));
    const call = isWanted ? callOf(fields, last.action?.split(".").at(-1), last.delegate) : undefined;
    if (call) attempt({ arguments: call, failed });
    const { ansible_job_id: job, finished } = fields;
    if (typeof job === "string" && "finished" in fields && (!finished || isSuccess))
      attempt({ [finished ? "ended_job" : "started_job"]: detached(job) });
    // `no_log` may hide the end of a job, and a host is waited for when a job reboots it.
    else if ("censored" in fields || isWaitForConnection(fields))
      this.#work.add({ event: "unseen", host, what: "jobs" });
  }

  noteNotified(host: string, handler: string, banner: Banner): void {
    if (!this.#handlers.has(handler)) {
      if (this.#handlers.size >= MOST_HANDLERS) return;
      this.#handlers.add(handler);
      this.#work.add({ event: "listed_task", ...describeTask({ title: handler, isHandler: true }, "work") });
    }
    const tally = this.#hosts.get(host) ?? this.tallyOf(detached(host));
    if (tally.banner !== banner) this.#send(tally);
    if (tally.notified?.banner !== banner) tally.notified = { banner, handlers: [] };
    if (!tally.notified.handlers.includes(handler)) tally.notified.handlers.push(handler);
    this.#work.add({ event: "notified", host: tally.name, handler });
  }

  /** For a handler that prints no result of its own, such as an include. */
  noteHandled(hosts: Iterable<string> = this.#hosts.keys()): void {
    for (const host of hosts) {
      const tally = this.#hosts.get(host);
      if (tally) this.#send(tally);
      this.#work.add({ event: "unseen", host, what: "handlers" });
    }
  }

  /** Adds the results that the recap counts and no line shows, as work without a name. */
  addHidden(host: string, { row, earlier, includes, plays, isCheck }: RecapOfHost): void {
    const isUnseen = !this.#hosts.has(host);
    const tally = this.tallyOf(host);
    this.#send(tally);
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
    if (succeeded > 0) this.#work.add({ event: "unseen", host, what: "jobs" });
    if (succeeded > 0 || skipped > 0) this.#work.add({ event: "unseen", host, what: "handlers" });
    const results: TaskResult[] = [];
    if (didRun) results.push("ran");
    if (changed > 0) results.push("changed");
    if (skipped > 0) results.push(isCheck ? "unchecked" : "skipped");
    const unnamed = { ...taskInfoOf(describeTask({ title: "" }, "work")), check_mode: isCheck || undefined };
    if (results.length > 0) this.#work.recorder.add(tally.name, unnamed, { results });
  }

  /** The same task there is the same task here. `nameOf` gives each host's name here, or none to leave it out. */
  addAll(other: LoggedWork, nameOf = (host: string): string | undefined => host): void {
    const hosts = [...other.byHost()].flatMap(([there, work]) => {
      const name = nameOf(there);
      return name === undefined ? [] : [{ name, work, more: other.tallyOf(there) }];
    });
    this.#work.recorder.addRun(
      other.#work.recorder.tasks,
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
    return this.#finish().tasks.map((task) =>
      isWork(task) && this.#readOnly.get(taskTitle(task)) ? { ...task, read_only: true } : task,
    );
  }

  byHost(): Map<string, HostWork> {
    const recorded = this.#finish().byHost();
    return new Map([...this.#hosts].map(([name, { counts }]) => [name, { ...recorded.get(name), work: counts }]));
  }

  tallyOf(host: string): HostTally {
    return ensure(this.#hosts, host, () => new HostTally(host));
  }

  #finish(): ReturnType<RunWork["finish"]> {
    for (const tally of this.#hosts.values()) this.#send(tally);
    this.#work.add({ event: "batch_end" });
    return this.#work.finish();
  }

  /** Makes events of the host's last task. */
  #send(tally: HostTally): void {
    const { name: host, banner, last, details, shown } = tally;
    if (!banner) return;
    tally.banner = tally.details = undefined;
    const { outcome, isChanged, saysChanged } = last;
    const { heading } = banner;
    if (outcome === "ok") shown.succeeded++;
    else if (outcome === "skipped" || outcome === "unchecked") shown.skipped++;
    if (isChanged || saysChanged) shown.changed++;

    const purpose = purposeOf(banner, last);
    const task = heading.task(purpose);
    let attempts = details?.attempts;
    const addAttempt = (facts: Partial<Attempt>): void => {
      attempts = [...(attempts ?? []), { host, task: "", arguments: "", check_mode: heading.isCheck, ...facts }];
    };
    if (outcome === "unchecked" && !attempts?.length) addAttempt({ skipped: true, check_mode: true });
    const notifies = tally.notified?.banner === banner ? tally.notified.handlers : undefined;
    if (notifies) addAttempt({ notifies });
    const event: ResultEvent = {
      host,
      task: "",
      outcome: outcome === "unchecked" ? "skipped" : outcome === "dropped" ? "unreachable" : outcome,
      changed: isChanged,
      says_changed: outcome === "failed" && saysChanged,
      check_mode: heading.isCheck,
      message: last.error,
      reads: details?.reads,
      ignored: true,
      effect: task.effect ?? undefined,
      classified: outcome === "dropped" ? DROPPED : outcome === "unreachable" ? NOT_DROPPED : undefined,
    };
    const [result] = this.#work.addResult(event, task, attempts);
    // A notification may name a topic or a template, so any handler that runs stands for all.
    if (heading.isHandler) {
      this.#work.add({ event: "unseen", host, what: "handlers" });
      for (const handler of notifies ?? []) this.#work.add({ event: "notified", host, handler });
    }
    if (result && isChanged) tally.counts.changed++;
    if (result && purpose === "work") this.#countWork(tally, banner, result, details);
  }

  /** Counted here, since the recorder groups the tasks of a very long log. */
  #countWork({ counts, last }: HostTally, banner: Banner, result: TaskResult, details: Details | undefined): void {
    if (result === "ran" || result === "failed") counts[result]++;
    else if (result === "missed_allowed") counts.missed++;
    else if (result !== "dropped") counts.skipped++;

    if (banner.isReadOnly === false) return;
    const { heading } = banner;
    const reads = details?.onlyReads || (last.action ? isReadOnlyAction(last.action) : heading.isReadOnly);
    const isReadOnly = last.isChanged || last.saysChanged ? false : reads || (result === "failed" ? false : undefined);
    if (isReadOnly === undefined || isReadOnly === banner.isReadOnly) return;
    banner.isReadOnly = isReadOnly;
    this.#noteReadOnly(heading.task("work").name, isReadOnly);
  }

  /** One sign that a task does more than read outweighs all others. */
  #noteReadOnly(title: string, isReadOnly: boolean): void {
    const known = this.#readOnly.get(title);
    if (known ?? this.#readOnly.size < MOST_TITLES) this.#readOnly.set(title, isReadOnly);
  }
}

/** A task that is named like one of Ansible's own actions is work after all, if it changes the host. */
function purposeOf({ purpose, heading }: Banner, { action, isChanged }: WorkLine): Purpose {
  if (action) return purposeOfAction(action);
  return isChanged && (purpose === "other" || purpose === "include") && canChangeHost(heading.title) ? "work" : purpose;
}
