import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { classify, essence, isTransportError } from "../../../src/verdict/classify.js";
import { FIXTURES, fixture, read } from "../../support/logs.js";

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
  [
    "Could not create directory '/home/ci/.ssh' (Read-only file system).\nci@web01: Permission denied (publickey).",
    "auth",
  ],
  ["Every use of sudo: logged.\nci@web01: Permission denied (publickey,password).", "auth"],
  ["Received disconnect from UNKNOWN port 65535:2: Too many authentication failures", "auth"],
  ["System is booting up. See pam_nologin(8)\nConnection closed by 127.0.1.1 port 22", "auth"],
  ["ssl: 401 Unauthorized.", "auth"],
  [
    "ci@gate: Permission denied (publickey).\r\nssh_exchange_identification: Connection closed by remote host",
    "jump-host",
  ],
  ["Ncat: Connection timed out.\nkex_exchange_identification: Connection closed by remote host", "jump-host"],
  ["read from master failed: Broken pipe\nssh: connect to host web01 port 22: Connection timed out", "timeout"],
  ["Control socket connect(/cp/1f): Connection refused\nFailed to connect to new control master", "controller-setup"],
  ["muxserver_listen: link mux listener /cp/1f.x => /cp/1f: Operation not permitted", "controller-setup"],
  ["ntlm: auth method ntlm requires a username", "controller-setup"],
  ["SSLError(CertificateError(\"hostname 'a' doesn't match 'b'\"))", "host-key"],
  ["Bad server host key: Invalid key length", "handshake"],
  ["[Errno 101] Network unreachable", "no-route"],
  ["Failed to open session: SSH session not active", "dropped"],
  ["SSM start_session timeout on host: i-01", "timeout"],
  ["ash: /usr/libexec/sftp-server: not found\nscp: Connection closed", "remote-setup"],
  ["Timed out waiting for become success or become password prompt.", "remote-setup"],
  ["Failed to create temporary directory. Error response from daemon: No such container: web01", "unknown"],
  [
    "Authentication or permission failure. Result 255: ssh: connect to host web01 port 22: No route to host",
    "no-route",
  ],
  ["PTY allocation request failed\r\nShared connection to web01 closed.", "remote-setup"],
  ["Something new", "unknown"],
])("%j is %s", (message, cause) => expect(classify(message)).toBe(cause));

test.each([
  ["Task failed: ssh connection failed: ssh connect failed: Timeout connecting to sw01", true],
  ["[Errno None] Unable to connect to port 22 on 127.0.2.1", true],
  ["Could not connect to https://sw01:443/ins: [Errno 111] Connection refused", true],
  ["Could not open socket to sw01:830", true],
  ["timed out", true],
  ["socket path /pc/1f does not exist or cannot be found. See Troubleshooting socket path issues", true],
  ["timeout value 30 seconds reached while trying to send command: b'show version'", true],
  ["docker command not found in PATH", true],
  ["to use the password_mechanism=sshpass, you must install the sshpass program", true],
  ["unable to connect to database: Connection refused", false],
  ["Failed to download metadata: timed out", false],
  ["[Errno 13] Permission denied: '/etc/hosts'", false],
])("isTransportError(%j) is %s", (message, expected) => expect(isTransportError(message)).toBe(expected));

test.each(["netconf session to sw01 failed: Connection refused", "[Errno 104] Connection reset by peer"])(
  "%j counts as a transport's only where nothing has worked yet",
  (message) => {
    expect([isTransportError(message, true), isTransportError(message, false)]).toEqual([true, false]);
  },
);

test("the essence leaves out ssh's chatter", () => {
  const message = "Failed to connect to the host via ssh: OpenSSH_9.2p1\r\ndebug1: Reading\r\nConnection refused\r\n";
  expect(essence(message)).toBe("Connection refused");
  const warned = "** WARNING: connection is not using a post-quantum key exchange algorithm.\r\nPermission denied.";
  expect(essence(warned)).toBe("Permission denied.");
});

// Work that grew with the square of these lengths would not end.
test.each([" ", "\n", "@", "a", "connection to ", "Host key for ", "python", "OpenSSH_9", "ssh: "])(
  "a flood of %j is unknown",
  (unit) => {
    expect(classify(unit.repeat(500_000 / unit.length))).toBe("unknown");
  },
);
