import type { Notification, NotificationEvent } from "../../model/notification.js";
import { oneLine } from "../../outputs/view/text.js";
import { shortened } from "../../util/words.js";
import { detailsOf, headingOf } from "./lines.js";

const LONGEST_SUMMARY = 1024;
const LONGEST_SOURCE = 255;

/** The body for the Events API v2. A second trigger with the same key joins the open alert. */
export function pagerDutyEvent(
  { source, scope, run }: Notification,
  event: NotificationEvent,
  routingKey: string,
): object {
  const common = { routing_key: routingKey, dedup_key: event.key };
  if (event.change === "ended") return { ...common, event_action: "resolve" };
  const where = shortened(oneLine(event.scope === scope ? source : `${source} ${event.scope}`), LONGEST_SOURCE);
  const summary = [`${where}: ${headingOf(event)}`, event.cause].filter(Boolean).join(". ");
  return {
    ...common,
    event_action: "trigger",
    payload: {
      summary: shortened(summary, LONGEST_SUMMARY),
      source: where,
      severity: "error",
      class: event.kind,
      custom_details: { details: detailsOf(event).join("\n") },
    },
    client: "Rollcall",
    client_url: run.url,
    links: run.url ? [{ href: run.url, text: "Open the run" }] : [],
  };
}
