// The plain text that the formats for people are made of. Each format must keep it from being read as markup.

import type { Notification, NotificationEvent } from "../../model/notification.js";
import { when } from "../../outputs/view/history-text.js";
import { oneLine } from "../../outputs/view/text.js";
import { count, number, shortened } from "../../util/words.js";

/** With these, a message fits a phone, and stays within Teams' 28 kB in any script. */
const MOST_EVENTS = 6;
const MOST_NAMES = 5;
const LONGEST_NAME = 60;

const name = (text: string): string => shortened(oneLine(text), LONGEST_NAME);

export function headingOf({ change, title, joined_count = 0 }: NotificationEvent): string {
  return change === "joined" ? `${title} (${number(joined_count)} more than before)` : title;
}

export function detailsOf(event: NotificationEvent): string[] {
  const { change, cause, since, hosts, host_count, owners, next } = event;
  const shown = hosts.slice(0, MOST_NAMES).map(name);
  const rest = host_count - shown.length;
  const details = [
    [change === "ended" ? "Now" : "Cause", cause],
    [change === "ended" ? "Began" : "Since", `${when(since)} UTC`],
    ["Hosts", shown.join(", ") + (rest > 0 ? ` and ${number(rest)} more` : "")],
    ["Owner", owners.map(name).join(", ")],
    ["Next", next],
  ];
  return details.filter(([, text]) => text).map(([label, text]) => `${label}: ${text}`);
}

/** A chat message. */
export interface Chat {
  title: string;
  /** For the lock screen. It has no name of a host or a group. */
  preview: string;
  sections: { heading: string; details: string[] }[];
  /** Says how many events did not fit. */
  rest?: string;
}

export function chatOf({ source, scope, events }: Notification): Chat {
  // To call an alert ended while its hosts are still dark would mislead. Their new alert is in the message.
  const shown = events.some(({ moved }) => !moved) ? events.filter(({ moved }) => !moved) : events;
  const isEnd = ({ change }: NotificationEvent): boolean => change === "ended";
  const ordered = shown.toSorted((a, b) => Number(isEnd(a)) - Number(isEnd(b)));
  const [open, ended] = [shown.filter((event) => !isEnd(event)).length, shown.filter(isEnd).length];
  const counts = [open && count(open, "alert"), ended && `${count(ended, "alert")} ended`].filter(Boolean).join(", ");
  const title = `Rollcall: ${shortened(oneLine(source), 2 * LONGEST_NAME)}`;
  return {
    title,
    preview: `${title}: ${counts}`,
    sections: ordered.slice(0, MOST_EVENTS).map((event) => ({
      heading: `${isEnd(event) ? "✅" : "🔴"} ${event.scope && event.scope !== scope ? `${name(event.scope)}: ` : ""}${headingOf(event)}`,
      details: detailsOf(event),
    })),
    rest:
      shown.length > MOST_EVENTS
        ? `And ${shown.length - MOST_EVENTS} more. The run's summary has every host.`
        : undefined,
  };
}
