import { createHmac, randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { KnownHosts } from "../../../src/ssh/known-hosts.js";

const keyOf = (name: string) => Buffer.from(`\0\0\0\vssh-ed25519${name}`).toString("base64");

function hashedLine(name: string) {
  const salt = randomBytes(20);
  const hash = createHmac("sha1", salt).update(name).digest("base64");
  return `|1|${salt.toString("base64")}|${hash} ssh-ed25519 ${keyOf(name)}`;
}

test("a line counts only if its label fits its key", async () => {
  const key = Buffer.from("\0\0\0\x07ssh-rsa...").toString("base64");
  const file = new KnownHosts(`a rsa-sha2-512 ${key}\nb ssh-ed25519 ${key}`);
  expect([await file.keysOf("a"), await file.keysOf("b")]).toEqual([[{ type: "ssh-rsa", key }], []]);
});

test("a large hashed file leaves the event loop free between hosts, so that a signal is heard", async () => {
  const names = Array.from({ length: 300 }, (_, index) => `web${index}`);
  const file = new KnownHosts(names.map(hashedLine).join("\n"));
  const found: string[][] = [];
  const lookUps = names.slice(0, 20).map(async (name) => found.push((await file.keysOf(name)).map(({ key }) => key)));
  await new Promise(setImmediate);
  expect(found.length).toBeLessThan(3);
  await Promise.all(lookUps);
  expect(found).toEqual(names.slice(0, 20).map((name) => [keyOf(name)]));
});
