import { expect, test } from "vitest";
import type { Route } from "../../../../src/sources/ansible/events/events.js";
import { checkCommand } from "../../../../src/sources/probe/check.js";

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
