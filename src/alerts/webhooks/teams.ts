import type { Notification } from "../../model/notification.js";
import { chatOf } from "./lines.js";

/** A TextBlock is read as Markdown, and a TextRun is not. */
function line(text: string, style: object = {}, spacing = "none"): object {
  return { type: "RichTextBlock", spacing, inlines: [{ type: "TextRun", text, ...style }] };
}

/** The body for a Workflows webhook: one Adaptive Card. */
export function teamsMessage(notification: Notification): object {
  const { title, preview, sections, rest } = chatOf(notification);
  const { url } = notification.run;
  const card = {
    $schema: "http://adaptivecards.io/schemas/adaptive-card.json",
    type: "AdaptiveCard",
    version: "1.2",
    body: [
      line(title, { weight: "bolder", size: "medium" }),
      ...sections.flatMap(({ heading, details }) => [
        line(heading, { weight: "bolder" }, "medium"),
        ...details.map((detail) => line(detail)),
      ]),
      ...(rest ? [line(rest, {}, "medium")] : []),
    ],
    actions: url ? [{ type: "Action.OpenUrl", title: "Open the run", url }] : [],
  };
  return {
    type: "message",
    summary: preview,
    attachments: [{ contentType: "application/vnd.microsoft.card.adaptive", contentUrl: null, content: card }],
  };
}
