import { expect, test } from "vitest";
import { Waits } from "../../../src/evidence/waits.js";

const MINUTE = 60_000;

function waitsFor(action: string, ...hosts: string[]) {
  const waits = new Waits();
  waits.add({ event: "queued", id: "t", name: "Upgrade", path: "site.yml:3", action });
  for (const host of hosts) waits.add({ event: "opened", host, peer: host, task: "t" }, 0);
  return waits;
}

test("a long wait is told after five minutes, and again at growing intervals", () => {
  const waits = waitsFor("apt", "web1", "web2", "web3");
  waits.add({ event: "result", host: "web1", task: "t", outcome: "ok" });
  // Each item of a loop opens the connection again.
  waits.add({ event: "opened", host: "web2", peer: "web2", task: "t" }, 4 * MINUTE);
  expect(Array.from({ length: 60 }, (_, minute) => waits.notices(minute * MINUTE)).flat()).toEqual(
    [5, 10, 20, 40].map((minutes) => `The task \`Upgrade\` has waited ${minutes} min for 2 hosts (web2, web3).`),
  );
});

test("a pause waits for no host", () => {
  expect(waitsFor("pause", "web1").notices(60 * MINUTE)).toEqual([]);
});
