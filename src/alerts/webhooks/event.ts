import { createHash } from "node:crypto";
import type { Member } from "../../history/fleet/fleet.js";
import type { LogEntry, Topic } from "../../history/format/notification-log.js";
import type { NotificationEvent } from "../../model/notification.js";
import { hasTrait } from "../../model/problem-table.js";
import type { Report } from "../../model/report/report.js";
import { tasksWith } from "../../model/work.js";
import { oneLine } from "../../outputs/view/text.js";
import { whyFailed } from "../../outputs/view/why-failed.js";
import { unique } from "../../util/collections.js";
import { idsIn } from "../../util/ranges.js";
import { count, shortened } from "../../util/words.js";
import type { Alert, JobResult } from "../alert.js";
import { OTHER_JOB } from "../alert.js";
import type { Message } from "../engine.js";
import { causesOf, changesText, NEXT_FOR_OVERDUE } from "../outage-text.js";
import { hostChangesOf } from "../outages.js";

const MOST_HOSTS = 10;
const MOST_OWNERS = 5;
const MOST_CAUSES = 3;
const LONGEST_NAME = 100;
const LONGEST_TEXT = 400;

type Story = Pick<NotificationEvent, "title" | "cause" | "next" | "moved">;

/** What the event is a part of. */
export interface EventContext {
  /** Tells this fleet's alerts from those of any other that shares the channel. */
  keyPrefix: string;
  report: Report;
}

const name = (text: string): string => shortened(oneLine(text), LONGEST_NAME);

/** Follows "hosts": " of group edge". */
function placeOf({ kind, name: place }: Topic): string {
  if (kind === "group") return ` of group ${name(place)}`;
  if (kind === "subnet") return ` in ${name(place)}`;
  if (kind === "bastion") return ` behind ${name(place)}`;
  return kind === "overflow" ? " in other segments" : "";
}

/** Another job in the scope is known by a digest, and so is a command that started no playbook. */
function jobName({ name: job }: Topic): string {
  if (job.startsWith("command ")) return "watch";
  return job.startsWith(OTHER_JOB) ? "other" : job;
}

/** The hosts of this job whose last task was a reboot, and that did not come back from it. */
function notBack({ hosts, tasks = [] }: Report, members: readonly Member[]): string | undefined {
  const names = new Set(members.map(({ host }) => host.name));
  const { length } = hosts.filter((host) => {
    if (!names.has(host.name) || (host.status !== "lost" && host.status !== "failed")) return false;
    const last = tasksWith(host, "ran", "failed", "dropped")
      .filter((at) => !tasks[at]?.read_only)
      .sort((a, b) => a - b)
      .at(-1);
    return (
      last !== undefined && tasks[last]?.reboots && (host.status === "lost" || tasksWith(host, "failed").includes(last))
    );
  });
  return length > 0 ? `${count(length, "host")} never came back from a reboot.` : undefined;
}

function storyOfFiring({ topic, members, segment, problems = [] }: Alert, report: Report): Story {
  const hosts = `${count(members.length, "host")}${placeOf(topic)}`;
  const are = members.length === 1 ? "is" : "are";
  if (topic.kind === "overdue")
    return {
      title: `${hosts} ${are} overdue`,
      cause: "No convergence within `max_unconverged`.",
      next: NEXT_FOR_OVERDUE,
    };
  if (topic.kind === "changed") {
    return {
      title: `${hosts} ${topic.name === "check" ? "would change" : "changed"}`,
      cause: "`on_change` objects to changes.",
      next: "Read in the run's summary which tasks these are, and find out why the hosts differ from the playbook.",
    };
  }
  const withReboot = (cause: string): string => [notBack(report, members), cause].filter(Boolean).join(" ");
  const [problem] = problems;
  if (problem) {
    const isQuoted = hasTrait(problem, "own-words") && problems.length === 1;
    return {
      title: `The ${jobName(topic)} job failed`,
      cause: withReboot(isQuoted ? problem.message : `${whyFailed({ ...report, problems })} (\`${problem.code}\`).`),
      next: isQuoted || problem.hosts.length > 0 ? problem.fix : "Open the run. Its summary has the error and the fix.",
    };
  }
  const causes = causesOf(members).slice(0, MOST_CAUSES);
  const cause = [causes.map(({ what }) => what).join("; "), segment?.advice].filter(Boolean).join(": ");
  return { title: `${hosts} ${are} dark`, cause: withReboot(`${cause}.`), next: causes[0]?.next };
}

function storyOfResolved(entry: LogEntry, { members }: JobResult): Story {
  const { topic } = entry;
  const task = topic.task ? ` at \`${name(topic.task)}\`` : "";
  if (topic.kind === "failure") return { title: `The failure of the ${jobName(topic)} job${task} has ended` };
  if (topic.kind === "changed") return { title: `The ${jobName(topic)} job no longer objects to changes` };
  const changes = hostChangesOf(entry, members);
  const cause = `${changesText(changes, "another alert").text}.`;
  if (changes.moved === idsIn(entry.ids).size)
    return { title: "The hosts are now in another alert", cause, moved: true };
  if (topic.kind === "overdue") return { title: "Hosts are no longer overdue", cause };
  return { title: `The outage${placeOf(topic)} has ended`, cause };
}

/** What a pager knows an alert by. */
function eventKey(keyPrefix: string, scope: string | undefined, key: string): string {
  return `rollcall-${createHash("sha256")
    .update(JSON.stringify([keyPrefix, scope, key]))
    .digest("hex")
    .slice(0, 32)}`;
}

/** Puts a message into Rollcall's own words. It has names and counts, and nothing that a host said. */
export function eventOf(message: Message, { keyPrefix, report }: EventContext): NotificationEvent {
  const { change = "began", alert, joined, result } = message;
  const entry = (message.after ?? message.before) as LogEntry;
  const { topic, members, owners } = alert;
  const { kind } = topic;
  const { title, cause, next, moved } =
    change === "ended" ? storyOfResolved(entry, result) : storyOfFiring(alert, report);
  const text = (long?: string): string | undefined => long && shortened(oneLine(long), LONGEST_TEXT);
  const isSegment = kind === "group" || kind === "subnet" || kind === "bastion" || kind === "runner";
  return {
    change,
    key: eventKey(keyPrefix, result.scope, entry.key),
    kind: kind === "overdue" || kind === "changed" || kind === "failure" ? kind : "dark",
    scope: result.scope,
    segment: isSegment ? { kind, name: topic.name } : undefined,
    code: topic.code,
    task: topic.task,
    title,
    cause: text(cause),
    since: entry.since,
    host_count: members.length,
    hosts: unique([...joined, ...members])
      .slice(0, MOST_HOSTS)
      .map(({ host }) => host.name),
    joined_count: joined.length || undefined,
    moved,
    owners: owners.slice(0, MOST_OWNERS),
    next: text(next),
  };
}
