import { ensure } from "../../model/collections.js";
import type { TaskInfo, TaskResult } from "../../model/work.js";
import { type HostWork, NO_COUNTS, type WorkCounts, WorkRecorder } from "../work-recorder.js";
import { type Banner, canChangeHost, describeTask, purposeOfAction } from "./logged-task.js";
import type { NamedRow } from "./recap.js";

/** A loop has the last of these that any of its items had. */
const OUTCOMES = ["skipped", "unchecked", "ran", "failed", "dropped", "missed_allowed"] as const;
type Outcome = (typeof OUTCOMES)[number];

const REPORTS = Object.fromEntries(
  OUTCOMES.map((outcome) => [outcome, { same: { results: [outcome] }, changed: { results: [outcome, "changed"] } }]),
) as Record<Outcome, Record<"same" | "changed", { results: TaskResult[] }>>;

const MAYBE_CHANGED = { results: ["failed", "maybe_changed"] } as const;

/** What one line, or one event, says of a task on a host. */
export interface WorkLine {
  outcome: Outcome;
  isChanged: boolean;
  /** A failed command says `changed`. That is no change that was made, though the recap may count it. */
  saysChanged?: boolean;
  isItem?: boolean;
  action?: string;
  error?: string;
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
  };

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
    }
    last.isChanged = line.isChanged || (isSameLoop === true && last.isChanged);
    last.saysChanged = line.saysChanged || (isSameLoop && last.saysChanged);
    last.isItem = line.isItem;
    tally.banner = banner;
  }

  /** The host's last result, which was skipped, was skipped by check mode. */
  markUnchecked(host: string): void {
    const last = this.#hosts.get(host)?.last;
    if (last?.outcome === "skipped") last.outcome = "unchecked";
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
      other.tasks,
      hosts.map(({ name, work }) => [name, work]),
    );
    for (const { name, more } of hosts) {
      const own = this.tallyOf(name);
      addTo(own.counts, more.counts);
      addTo(own.shown, more.shown);
    }
    this.#showsOk ||= other.#showsOk;
    this.#showsSkipped ||= other.#showsSkipped;
  }

  get tasks(): TaskInfo[] {
    this.#recordAll();
    return this.#recorder.tasks;
  }

  byHost(): Map<string, HostWork> {
    this.#recordAll();
    const recorded = this.#recorder.byHost();
    return new Map([...this.#hosts].map(([name, { counts }]) => [name, { ...recorded.get(name), work: counts }]));
  }

  tallyOf(host: string): HostTally {
    return ensure(this.#hosts, host, () => new HostTally(host, this.#recorder.numberOf(host)));
  }

  #recordAll(): void {
    for (const tally of this.#hosts.values()) this.#record(tally);
  }

  #record(tally: HostTally): void {
    const { name, number, banner, counts, shown, last } = tally;
    if (!banner) return;
    tally.banner = undefined;
    const { outcome, isChanged, action, error } = last;
    const isSkipped = outcome === "skipped" || outcome === "unchecked";
    if (outcome === "ran") shown.succeeded++;
    else if (isSkipped) shown.skipped++;
    if (isChanged || last.saysChanged) shown.changed++;

    let purpose = action ? purposeOfAction(action) : banner.purpose;
    if (isChanged && !action && purpose !== "work" && canChangeHost(banner.heading.title)) purpose = "work";
    if (purpose !== "work") {
      if (purpose === "include" && isSkipped)
        this.#recorder.add(name, banner.heading.task(purpose), REPORTS.skipped.same);
      return;
    }
    if (outcome === "ran") counts.ran++;
    else if (isSkipped) counts.skipped++;
    else if (outcome === "failed") counts.failed++;
    else if (outcome === "missed_allowed") counts.missed++;
    if (isChanged) counts.changed++;
    const isDoubtful = outcome === "failed" && last.saysChanged && !banner.heading.isCheck;
    const report = isChanged ? REPORTS[outcome].changed : isDoubtful ? MAYBE_CHANGED : REPORTS[outcome].same;
    this.#recorder.add(name, banner.heading.task(purpose), error ? { ...report, error } : report, number);
  }
}
