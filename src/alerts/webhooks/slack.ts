import type { Notification } from "../../model/notification.js";
import { chatOf } from "./lines.js";

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** Slack makes no link, mention or emphasis of `plain_text`. */
function plain(text: string): object {
  return { type: "plain_text", text, emoji: false };
}

/** The body for an incoming webhook. */
export function slackMessage(notification: Notification): object {
  const { title, preview, sections, rest } = chatOf(notification);
  const { url } = notification.run;
  const link = url && { type: "mrkdwn", text: `<${escaped(url).replaceAll("|", "%7C")}|Open the run>` };
  const texts = [
    ...sections.map(({ heading, details }) => plain([heading, ...details].join("\n"))),
    rest && plain(rest),
    link,
  ];
  return {
    text: escaped(preview),
    mrkdwn: false,
    unfurl_links: false,
    blocks: [
      { type: "header", text: plain(title) },
      ...texts.filter(Boolean).map((text) => ({ type: "section", text })),
    ],
  };
}
