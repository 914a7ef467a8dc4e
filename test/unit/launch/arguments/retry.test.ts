import { expect, test } from "vitest";
import { retryTerms } from "../../../../src/launch/arguments/retry.js";
import { found, untouched } from "../../../../src/model/evidence.js";
import type { Host } from "../../../../src/model/report/report.js";

const work = { ran: 1, changed: 0, skipped: 1, missed: 0, failed: 0 };
const undone = [{ code: "not-done" as const, why: "`patch`" }];

test.each<[string, Omit<Host, "name" | "groups">, boolean]>([
  ["is down", found("unreachable", "connection"), true],
  ["was cut off", found("incomplete", "connection"), true],
  ["is in a batch that never started", untouched("never-started"), true],
  ["lost its delegate", { ...untouched("delegated"), recap: "unreachable" }, true],
  ["failed required work", { ...found("incomplete", "connection"), undone, work: { ...work, failed: 1 } }, true],
  ["is found down by a later probe", { ...found("unreachable", "probe"), reason: "delegated" }, true],
  ["was passed over by run_once", untouched("no-task"), false],
  ["has a local play", untouched("local-connection"), false],
  ["skipped required work", { ...found("incomplete", "connection"), undone, work }, false],
  ["is ok", found("ok", "connection"), false],
])("a host that %s", (_, host, isRetried) => {
  expect(retryTerms([{ name: "a", groups: [], ...host }], undefined)).toHaveLength(isRetried ? 1 : 0);
});
