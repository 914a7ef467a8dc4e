import type { Channel } from "../../config/notify.js";
import type { Notification, NotificationEvent } from "../../model/notification.js";
import { deliver, type TimeLimit, type Undelivered } from "./deliver.js";
import { pagerDutyEvent } from "./pagerduty.js";
import { slackMessage } from "./slack.js";
import { teamsMessage } from "./teams.js";

/** Sends a notification in the channel's format. Gives the events that did not arrive, each with the reason. */
export async function sendTo(
  { type, url, key = "" }: Channel,
  notification: Notification,
  limit: TimeLimit,
): Promise<Map<NotificationEvent, Undelivered>> {
  const { events } = notification;
  const requests: [NotificationEvent[], object][] =
    type === "pagerduty"
      ? events.map((event) => [[event], pagerDutyEvent(notification, event, key)])
      : [
          [
            events,
            type === "slack"
              ? slackMessage(notification)
              : type === "teams"
                ? teamsMessage(notification)
                : notification,
          ],
        ];
  const undelivered = new Map<NotificationEvent, Undelivered>();
  let failure: Undelivered | undefined;
  for (const [carried, body] of requests) {
    // After a failure the rest wait for the next run, so that an old alert is never resolved before its successor is raised.
    failure ??= await deliver(url, body, limit);
    if (failure) for (const event of carried) undelivered.set(event, failure);
  }
  return undelivered;
}
