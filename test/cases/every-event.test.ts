import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { eventsOf, playEveryEvent } from "../support/replay/every-event.js";
import { ownTape } from "../support/replay/replay.js";

/** Only a log gives the first two, `check_updates` the third, a slow first task the fourth, and a plugin in trouble the rest. */
const ELSEWHERE = ["notified", "unseen", "output", "session", "debug", "fault", "unshown", "unpinned"];

test("one case has every kind of event", async () => {
  const tape = await ownTape();
  await playEveryEvent();
  const [payloads = ""] = /^interface Payloads \{.*?^\}/ms.exec(readFileSync("src/evidence/events.ts", "utf8")) ?? [];
  const kinds = payloads.match(/(?<=^ {2})\w+(?=:)/gm)?.filter((kind) => !ELSEWHERE.includes(kind));
  expect(new Set(eventsOf(tape.calls).map(({ event }) => event))).toEqual(new Set(kinds));
});
