import { expect, test } from "vitest";
import { eventsOf, normalised, playEveryEvent } from "../support/replay/every-event.js";
import { type Call, installedAnsible, loadRecordings, recordedVersions } from "../support/replay/recordings.js";
import { ownTape } from "../support/replay/replay.js";

const ADVICE = "If the events have changed on purpose, record every version again: see CONTRIBUTING.md";

const stored = (version: string) => Object.values(loadRecordings(version, "every-event.test.ts")).flat();

/** What no version of Ansible changes: the fields of each kind of event, and each host's results. */
function outline(calls: Call[]) {
  const events = eventsOf(calls);
  const results = events.filter(({ event }) => event === "result");
  return {
    fields: new Set(events.flatMap((event) => Object.keys(event).map((key) => `${event.event}.${key}`))),
    results: results.map(({ host, outcome }) => [`${host}`, outcome] as const).sort(([a], [b]) => a.localeCompare(b)),
  };
}

test("the recordings hold what the plugin writes today", async () => {
  const tape = await ownTape();
  await playEveryEvent();
  const { version } = installedAnsible();
  const versions = recordedVersions();
  expect(versions).not.toEqual([]);
  if (versions.includes(version)) expect(normalised(tape.calls), ADVICE).toEqual(normalised(stored(version)));
  // This also holds a version with no recording to the others, and finds one that was left out of a new recording.
  for (const other of versions) expect(outline(tape.calls), `${other}. ${ADVICE}`).toEqual(outline(stored(other)));
});
