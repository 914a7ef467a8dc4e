import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { classify, essence, isTransportError } from "../../src/core/classify.js";
import { FIXTURES, fixture, read } from "../support/logs.js";

const ACCEPTED: Record<string, string> = JSON.parse(readFileSync(`${FIXTURES}/causes.json`, "utf8"));
const { statuses } = read(fixture("causes"));

test.each(Object.entries(ACCEPTED))("%s is %s", (host, accepted) => {
  expect(accepted.split("|")).toContain(statuses[host]);
});

test.each([
  ["ssh: Could not resolve hostname web01: No such host is known.", "dns"],
  ["ssh: connect to host web01 port 22: Operation timed out", "timeout"],
  ["ssh: connect to host web01 port 22: Host is down", "no-route"],
  ["Bad packet length 1349676916.", "handshake"],
  ["Certificate invalid: expired", "host-key"],
  ["kerberos: authGSSClientStep() failed: Ticket expired", "auth"],
  ["nc: Proxy error: HTTP/1.1 403 Forbidden", "jump-host"],
  ["Shared connection to web01 closed.", "dropped"],
  ['Please login as the user "ubuntu" rather than the user "root".', "remote-setup"],
  ["Failed to import the required Python library (ncclient) on runner's Python", "controller-setup"],
  ["debug1: connect to address ::1 port 22: Connection refused\nroot@web01: Permission denied (publickey).", "auth"],
  [
    'Data could not be sent to remote host "web01". Make sure this host can be reached over ssh: [Errno 32] Broken pipe. [Errno 32] Broken pipe',
    "unknown",
  ],
  ["Something new", "unknown"],
])("%j is %s", (message, cause) => expect(classify(message)).toBe(cause));

test.each([
  ["Task failed: ssh connection failed: ssh connect failed: Timeout connecting to sw01", true],
  ["[Errno None] Unable to connect to port 22 on 127.0.2.1", true],
  ["Could not connect to https://sw01:443/ins: [Errno 111] Connection refused", true],
  ["Could not open socket to sw01:830", true],
  ["timed out", true],
  ["unable to connect to database: Connection refused", false],
  ["Failed to download metadata: timed out", false],
  ["[Errno 13] Permission denied: '/etc/hosts'", false],
])("isTransportError(%j) is %s", (message, expected) => expect(isTransportError(message)).toBe(expected));

test("an unfamiliar error that names a transport counts only where nothing has worked yet", () => {
  const message = "netconf session to sw01 failed: Connection refused";
  expect([isTransportError(message, true), isTransportError(message, false)]).toEqual([true, false]);
});

test("the essence leaves out ssh's chatter", () => {
  const message = "Failed to connect to the host via ssh: OpenSSH_9.2p1\r\ndebug1: Reading\r\nConnection refused\r\n";
  expect(essence(message)).toBe("Connection refused");
});

// Work that grew with the square of these lengths would not end.
test.each([" ", "\n", "@", "a", "connection to ", "Host key for ", "python", "OpenSSH_9"])(
  "a flood of %j is unknown",
  (unit) => {
    expect(classify(unit.repeat(500_000 / unit.length))).toBe("unknown");
  },
);
