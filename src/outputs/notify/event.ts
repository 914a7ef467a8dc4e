import { createHash } from "node:crypto";
import type { Condition, Situation } from "../../history/conditions.js";
import type { News } from "../../history/news.js";
import { hostChangesOf, keyOf } from "../../history/outages.js";
import { unique } from "../../model/collections.js";
import type { NotificationEvent } from "../../model/notification.js";
import { idsIn } from "../../model/ranges.js";
import type { Report } from "../../model/report.js";
import { count, shortened } from "../../model/words.js";
import { oneLine } from "../headline.js";
import { causesOf, changesText, NEXT_FOR_OVERDUE } from "../outage-text.js";
import { whyFailed } from "../why-failed.js";

const MOST_HOSTS = 10;
const MOST_OWNERS = 5;
const MOST_CAUSES = 3;
const LONGEST_NAME = 100;
const LONGEST_TEXT = 400;

/** The problems whose messages never quote a host, a file or Ansible. */
const OWN_WORDS = new Set(["history-stale", "cancelled", "too-few-hosts", "part-absent", "low-coverage"]);

type Story = Pick<NotificationEvent, "title" | "cause" | "next" | "moved">;

/** What the event is a part of. */
export interface EventContext {
  /** Tells this fleet's conditions from those of any other that shares the channel. */
  keyPrefix: string;
  situation: Situation;
  report: Report;
}

const name = (text: string): string => shortened(oneLine(text), LONGEST_NAME);

/** Follows "hosts": " of group edge". */
function placeOf({ kind, name: place }: Condition["topic"]): string {
  if (kind === "group") return ` of group ${name(place)}`;
  if (kind === "subnet") return ` in ${name(place)}`;
  if (kind === "bastion") return ` behind ${name(place)}`;
  return kind === "overflow" ? " in other segments" : "";
}

function storyOfOpen({ topic, members, finding, problems = [] }: Condition, report: Report): Story {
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
  const [problem] = problems;
  if (problem) {
    const why = whyFailed({ ...report, problems });
    const isOwnWords = OWN_WORDS.has(problem.code);
    return {
      title: `The ${topic.name} job failed`,
      cause: isOwnWords ? problem.message : `${why} (\`${problem.code}\`).`,
      next:
        isOwnWords || problem.hosts.length > 0 ? problem.fix : "Open the run. Its summary has the error and the fix.",
    };
  }
  const causes = causesOf(members).slice(0, MOST_CAUSES);
  const cause = [causes.map(({ what }) => what).join("; "), finding?.split(": ").at(-1)].filter(Boolean).join(": ");
  return { title: `${hosts} ${are} dark`, cause: `${cause}.`, next: causes[0]?.next };
}

function storyOfEnded({ condition: { topic }, entry }: News, { members }: Situation): Story {
  if (topic.kind === "failure") return { title: `The failure of the ${topic.name} job has ended` };
  if (topic.kind === "changed") return { title: `The ${topic.name} job no longer objects to changes` };
  const changes = hostChangesOf({ topic: { ...topic, kind: topic.kind }, ids: entry.ids }, members);
  const cause = `${changesText(changes, "another alert").text}.`;
  if (changes.moved === idsIn(entry.ids).size)
    return { title: "The hosts are now in another alert", cause, moved: true };
  if (topic.kind === "overdue") return { title: "Hosts are no longer overdue", cause };
  return { title: `The outage${placeOf(topic)} has ended`, cause };
}

/** Tells one piece of news in Rollcall's own words. It has names and counts, and nothing that a host said. */
export function eventOf(news: News, { keyPrefix, situation, report }: EventContext): NotificationEvent {
  const { change, condition, entry, joined } = news;
  const { topic, members, owners } = condition;
  const { kind } = topic;
  const { title, cause, next, moved } =
    change === "ended" ? storyOfEnded(news, situation) : storyOfOpen(condition, report);
  const key = createHash("sha256").update(JSON.stringify([keyPrefix, situation.scope, keyOf(topic)]));
  const text = (long?: string): string | undefined => long && shortened(oneLine(long), LONGEST_TEXT);
  const isSegment = kind === "group" || kind === "subnet" || kind === "bastion" || kind === "runner";
  return {
    change,
    key: `rollcall-${key.digest("hex").slice(0, 32)}`,
    kind: kind === "overdue" || kind === "changed" || kind === "failure" ? kind : "dark",
    scope: situation.scope,
    segment: isSegment ? { kind, name: topic.name } : undefined,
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
