import type { Member } from "../../history/fleet/fleet.js";
import type { Topic } from "../../history/format/notification-log.js";
import { when } from "../../outputs/view/history-text.js";
import { code, link, plainText, prose, table } from "../../outputs/view/html-text.js";
import { oneLine, statusText } from "../../outputs/view/text.js";
import { count, listed, shortened } from "../../util/words.js";
import type { Alert } from "../alert.js";
import { causesOf, changesText, NEXT_FOR_OVERDUE } from "../outage-text.js";
import type { HostChanges } from "../outages.js";

// With these, a body stays well within GitHub's 65,536 characters whatever the names are.
const MOST_TABLE_CHARACTERS = 25_000;
const MOST_ROWS = 100;
const MOST_JOINED = 20;
const MOST_OWNERS = 10;
const LONGEST_NAME = 100;

const HANDLE = /^@[a-z\d][\w-]*(\/[\w.-]+)?$/i;

/** It has no counts, so that it never needs to change. */
export function issueTitle({ kind, name }: Topic, scope: string): string {
  const [place, series] = [name, scope].map((text) => shortened(oneLine(text), LONGEST_NAME));
  const subjects: Partial<Record<Topic["kind"], string>> = {
    group: `Group \`${place}\` is dark`,
    subnet: `Subnet \`${place}\` is dark`,
    bastion: `Hosts behind \`${place}\` are dark`,
    runner: "The runner reaches no host",
    owner: name ? `Hosts of \`${place}\` are dark` : "Hosts are dark",
    overdue: name ? `Hosts of \`${place}\` are overdue` : "Hosts are overdue",
    overflow: "More hosts are dark",
  };
  return `${subjects[kind]} in \`${series}\``;
}

/** The policy's owners are the only text that may mention anyone. */
function ownerLine(owners: readonly string[]): string {
  const shown = owners.slice(0, MOST_OWNERS).map((owner) =>
    shortened(oneLine(owner), LONGEST_NAME)
      .split(/([\s,]+)/)
      .map((word) => (HANDLE.test(word) ? word : plainText(word)))
      .join(""),
  );
  return shown.length > 0 ? `<p><b>Owner:</b> ${shown.join(", ")}</p>` : "";
}

function causeList(members: readonly Member[]): string {
  const items = causesOf(members).map(({ what, next }) => `<li>${prose(what)}. ${prose(next)}</li>`);
  return `<p><b>Cause:</b></p>\n<ul>${items.join("")}</ul>`;
}

function hostTable(members: readonly Member[]): string {
  let characters = 0;
  const rows = members
    .slice(0, MOST_ROWS)
    .map(({ host }) => [
      code(shortened(host.name, LONGEST_NAME)),
      statusText(host),
      String(host.streak),
      host.dark_since ? when(host.dark_since) : "",
      when(host.last_reached),
      when(host.last_converged) + (host.overdue ? " (overdue)" : ""),
    ])
    .filter((cells) => {
      characters += cells.join("").length;
      return characters <= MOST_TABLE_CHARACTERS;
    });
  const rest = members.length - rows.length;
  const more = rest > 0 ? `\n<p>… and ${count(rest, "more host")}, which the run's report names.</p>` : "";
  return table(["Host", "Status", "Missed runs", "Dark since", "Last reached", "Last converged"], rows) + more;
}

/** Nothing in it depends on the clock, or on a run that left these hosts alone, so such a run edits nothing. */
export function issueText(outage: Alert, scope: string): string {
  return (outage.topic.kind === "overdue" ? overdueParts : darkParts)(outage, scope).filter(Boolean).join("\n\n");
}

function overdueParts({ members, owners }: Alert, scope: string): string[] {
  const longestFirst = members.toSorted((a, b) => Date.parse(a.host.due ?? "") - Date.parse(b.host.due ?? ""));
  return [
    `<p><b>${count(members.length, "host")} of ${code(scope)} did not converge in time</b>. The first was due on ${when(longestFirst[0]?.host.due)} UTC.</p>`,
    ownerLine(owners),
    `<p><b>Next:</b> ${NEXT_FOR_OVERDUE}</p>`,
    hostTable(longestFirst),
    "<p><sub>Rollcall closes this issue when the hosts have converged. If they need longer, give their group or waiver its own <code>max_unconverged</code>.</sub></p>",
  ];
}

function darkParts({ topic, members, owners, segment }: Alert, scope: string): string[] {
  const longestFirst = members.toSorted((a, b) => b.host.streak - a.host.streak);
  const [longest, shortest] = [longestFirst[0], longestFirst.at(-1)];
  const since = members.flatMap(({ host }) => host.dark_since ?? []).sort()[0];
  const runs = `${longest?.host.streak === shortest?.host.streak ? "" : "up to "}${count(longest?.host.streak ?? 0, "run")}`;
  const subject = `${count(members.length, "host")} of ${code(scope)} ${members.length === 1 ? "has" : "have"}`;
  return [
    `<p><b>${subject} been missed for ${runs} in a row</b>, since ${when(since)} UTC.</p>`,
    topic.kind === "overflow" ? "<p>So many segments are dark that these hosts share one issue.</p>" : "",
    segment ? `<p>${prose(shortened(oneLine(segment.statement), 5 * LONGEST_NAME))}.</p>` : "",
    ownerLine(owners),
    causeList(members),
    hostTable(longestFirst),
    `<p><sub>Rollcall updates this issue with each ${link("run", longest?.state.attempt?.url)}, and closes it when the hosts are back. If they may be absent, a waiver in the policy closes it too.</sub></p>`,
  ];
}

/** An edit of the issue tells nobody, so this is said in a comment. */
export function joiningComment(joined: readonly Member[], { owners }: Alert): string {
  const names = listed(
    joined.map(({ host }) => code(shortened(host.name, LONGEST_NAME))),
    MOST_JOINED,
  );
  return [`<p>${count(joined.length, "more host")} joined this issue: ${names}.</p>`, ownerLine(owners)]
    .join("\n\n")
    .trim();
}

export function reopeningComment({ topic, members }: Alert): string {
  if (topic.kind === "overdue")
    return `Reopened: the deadline of ${count(members.length, "host")} has still not been met.`;
  return `Reopened: ${count(members.length, "host")} still cannot be reached. If that is expected, a waiver in the policy closes this issue.`;
}

export function closingComment(changes: HostChanges): string {
  const { isRecovery, text } = changesText(changes, "another issue");
  return `${isRecovery ? "Recovered" : "Closed"}: ${text}.`;
}
