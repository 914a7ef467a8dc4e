import fc from "fast-check";
import { expect, test } from "vitest";
import type { Finding } from "../../../src/model/evidence.js";
import type { Observation } from "../../../src/model/observation.js";
import { statusOf } from "../../../src/verdict/host-status.js";

const task = { name: "Deploy" };
const outage = (message: string, wasConnected = false) => ({ message, evidence: "connection" as const, wasConnected });
const REFUSED = "ssh: connect to host 127.0.2.1 port 22: Connection refused";

test.each<[string, Observation, Partial<Finding>]>([
  ["nothing seen", {}, { status: "untouched", evidence: "none", reason: "no-task" }],
  ["only delegated", { noContact: { reason: "delegated" } }, { status: "untouched", reason: "delegated" }],
  ["played to the end", { contact: "log", noContact: { reason: "skipped" } }, { status: "ok", evidence: "log" }],
  ["stopped early", { contact: "connection", unfinished: "why" }, { status: "incomplete", detail: "why" }],
  [
    "a failed task",
    { contact: "inferred", failure: { task }, unfinished: "why" },
    { status: "failed", cause: null, task },
  ],
  ["a failure before any connection", { failure: { task } }, { status: "untouched", reason: "failed-early", task }],
  [
    "a module that never started",
    { contact: "log", failure: { isSetup: true } },
    { status: "failed", cause: "remote-setup" },
  ],
  [
    "a login with no temp folder",
    { setupFailure: { evidence: "connection" } },
    { status: "failed", cause: "remote-setup" },
  ],
  ["a refused connection", { outage: outage(REFUSED) }, { status: "unreachable", cause: "refused", step: "tcp" }],
  [
    "the same after contact",
    { contact: "connection", outage: outage(REFUSED, true) },
    { status: "lost", cause: "refused" },
  ],
  ["a drop with no reason", { outage: outage("", true) }, { status: "lost", cause: "dropped" }],
  ["the controller", { isLocal: true }, { status: "local" }],
  ["a failure on the controller", { isLocal: true, failure: { task } }, { status: "local", task }],
  ["a local host that a task did connect to", { isLocal: true, contact: "connection" }, { status: "ok" }],
])("%s", (_, seen, expected) => {
  expect(statusOf(seen)).toMatchObject(expected);
});

test("a host is ok only with contact, and with nothing wrong", () => {
  const anything = fc.record(
    {
      contact: fc.constantFrom("connection", "inferred", "log"),
      isLocal: fc.boolean(),
      outage: fc.tuple(fc.string(), fc.boolean()).map((given) => outage(...given)),
      setupFailure: fc.constant({ evidence: "connection" }),
      failure: fc.record({ isSetup: fc.boolean() }),
      unfinished: fc.constant("why"),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(anything, (seen) => {
      const isWell = Boolean(seen.contact && !(seen.outage || seen.setupFailure || seen.failure || seen.unfinished));
      expect(statusOf(seen).status === "ok").toBe(isWell);
    }),
    { numRuns: 500 },
  );
});
