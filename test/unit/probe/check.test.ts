import { expect, test } from "vitest";
import type { Route } from "../../../src/evidence/events.js";
import { checkCommand, passesCheck } from "../../../src/probe/check.js";

test.each([
  [{ scp_if_ssh: "smart" }, true],
  [{ scp_if_ssh: true }, false],
  [{ scp_if_ssh: false }, false],
  [{ scp_if_ssh: true, ssh_transfer_method: "piped" }, true],
  [{ ssh_transfer_method: "sftp" }, false],
  [{ ssh_transfer_method: "sftp", pipelining: true }, true],
])("a forced transfer method is left to Ansible's ping: %j", (settings, isFast) => {
  const route = { ssh: { python: "auto", executable: "/bin/sh", ...settings } } as Route;
  expect(checkCommand(route, "nonce") !== undefined).toBe(isFast);
});

test.each([
  ["2.14.18", 6],
  ["2.17.6", 7],
  ["2.18.0", 8],
  ["2.19.3", 8],
  ["2.20.3", 9],
  ["2.21.0", 9],
  ["2.22.0", 9],
  ["2.23.0", 10],
])("with ansible-core %s, the oldest Python that passes without a ping is 3.%i", (version, oldest) => {
  const passes = (minor: number): boolean => passesCheck(`nonce 3.${minor}`, "nonce", version);
  expect([passes(oldest - 1), passes(oldest)]).toEqual([false, true]);
});
