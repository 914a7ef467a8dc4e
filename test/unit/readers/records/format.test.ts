import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { unpack } from "../../../../src/readers/records/format.js";

test("a record of format 1 still says that a task went to another machine, or stayed on the controller", () => {
  const steps = [[{ event: "io", astray: true, swallowed: true }]];
  const packed = deflateSync(JSON.stringify({ format: 1, timeline: [], steps, texts: 0 })).toString("base64url");
  const data = packed.replace(/\d/g, (digit) => ".+/=~^!?:;"[Number(digit)]);
  expect(unpack({ data, texts: [] }).steps).toEqual([[{ event: "io", misrouted: true, ran_locally: true }]]);
});
