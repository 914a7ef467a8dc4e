// An issue carries its own identity in a comment, so that no label, title or second store has to stay in step with it.

import { createHash } from "node:crypto";
import type { LogEntry, Topic } from "../../history/format/notification-log.js";
import { RANGES } from "../../util/ranges.js";

const END = "<!-- /rollcall -->";
const BLOCK = /^<!-- rollcall scope=(\w+) topic=([a-z]+):(\S*) hosts=(\S*) -->\r?$(?:.*?^<!-- \/rollcall -->)?/ms;
/** Of the 65,536 characters that a body may have. */
const LONGEST_IDS = 20_000;

/** What an issue is about, and the ids of its hosts. */
export type Marker = Pick<LogEntry, "topic" | "ids">;

function tagOf(scope: string): string {
  return createHash("sha256").update(scope).digest("hex").slice(0, 16);
}

/** Puts Rollcall's part into a body, and keeps whatever people have written around it. */
export function withBlock(body: string, scope: string, { topic, ids }: Marker, text: string): string {
  const fitting = ids.length > LONGEST_IDS ? ids.slice(0, ids.lastIndexOf(",", LONGEST_IDS)) : ids;
  const name = Buffer.from(topic.name).toString("hex");
  const block = `<!-- rollcall scope=${tagOf(scope)} topic=${topic.kind}:${name} hosts=${fitting} -->\n\n${text}\n\n${END}`;
  return BLOCK.test(body) ? body.replace(BLOCK, () => block) : block;
}

/** Marks a body as one that Rollcall closed itself, and leaves its text as the record of the outage. */
export function released(body: string): string {
  return body.replace(BLOCK, (block) => block.replace(/ hosts=\S* -->/, " hosts= -->"));
}

/** What a body says of itself, if it is of an issue of this scope. */
export function markerIn(body: string, scope: string): Marker | undefined {
  const [, tag, kind, name = "", ids = ""] = BLOCK.exec(body) ?? [];
  if (tag !== tagOf(scope)) return undefined;
  return {
    topic: { kind: kind as Topic["kind"], name: Buffer.from(name, "hex").toString() },
    ids: RANGES.test(ids) ? ids : "",
  };
}
