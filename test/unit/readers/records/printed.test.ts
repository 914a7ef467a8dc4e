import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { unpack } from "../../../../src/readers/records/format.js";
import { PrintedRecords, recordProblems } from "../../../../src/readers/records/printed.js";

const packed = (bytes: Buffer | string): string =>
  deflateSync(bytes)
    .toString("base64url")
    .replace(/\d/g, (digit) => ".+/=~^!?:;"[Number(digit)] as string);

test("a record over the limit is too large, and not changed", () => {
  const records = new PrintedRecords();
  for (const piece of ["START", `DATA ${packed(Buffer.alloc(65 * 2 ** 20))}`, "END"])
    records.read(`ROLLCALL-RECORD abcdefgh ${piece}`, 1);
  expect(recordProblems("the log", records.flaws)).toMatchObject([
    { message: expect.stringContaining("is too large"), fix: expect.stringContaining("--limit") },
  ]);
});

test.each([
  [["Z\\u00fcrich"], 1, ["Zürich"]],
  [["Z\\u00fcrich"], 2, ["Zürich"]],
  [['a \\"b\\"'], 2, ['a "b"']],
  [["C:\\\\temp"], 1, ["C:\\temp"]],
])("the texts %j of release 1.2 are read with each backslash %i times", (texts, times, expected) => {
  const records = new PrintedRecords();
  const data = packed(JSON.stringify({ format: 1, texts: 1, steps: [], timeline: [{ event: "stats", hosts: [] }] }));
  const pieces = ["START", `DATA ${data}`, `TEXT ["${texts}"]`.replaceAll("\\", "\\".repeat(times)), "END"];
  records.addRun([], [], 1);
  for (const piece of pieces) records.read(`ROLLCALL-RECORD abcdefgh ${piece}`, 1);
  expect(records.accepted[0]?.texts).toEqual(expected);
});

test("a record of format 1 keeps what its tasks registered and notified", () => {
  const steps = [[{ event: "attempt" }, { event: "result", notified: ["0"] }]];
  const data = packed(JSON.stringify({ format: 1, texts: 0, steps, timeline: [{ event: "task", register: "found" }] }));
  expect(unpack({ data, texts: [] })).toMatchObject({
    timeline: [{ registers: ["found"] }],
    steps: [[{ notifies: ["0"] }, {}]],
  });
});
