import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { dial } from "../../../src/ssh/dial.js";
import type { Endpoint } from "../../../src/ssh/endpoints.js";
import { listen } from "../../support/servers.js";

test.each([100, 700])("a host that answers while the runner stalls for %i ms has not timed out", async (stall) => {
  const port = await listen((socket) => socket.end());
  const block = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, stall);
  // Node sends its packet on the next tick, and the stall begins on the one after.
  const onSocket = () => process.nextTick(() => process.nextTick(block));
  subscribe("net.client.socket", onSocket);
  onTestFinished(() => void unsubscribe("net.client.socket", onSocket));
  // From here, timers get their turn before sockets do.
  await setImmediate();
  const dialled = await dial({ host: "127.0.0.1", port, family: 4 } as Endpoint, 10);
  expect(dialled.kind).toBe("open");
  if (dialled.kind === "open") dialled.stream.destroy();
});
