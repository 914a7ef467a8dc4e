import { expect, test } from "vitest";
import { headline } from "../../../src/outputs/view/headline.js";
import { shownProblems } from "../../../src/outputs/view/shown-problems.js";
import { host, hosts, reportOf } from "../../support/evidence.js";
import { many, Story } from "../../support/history.js";

test("a loss of hosts is one finding, which says truly why they count as missing", () => {
  const story = new Story();
  story.run(many("web", 11));
  const [first, second] = [9, 10].map((size) => shownProblems(story.run(many("web", size))));
  expect(first).toMatchObject([{ code: "missing", message: expect.stringMatching(/2 of 11 .* That is above/) }]);
  expect(second).toMatchObject([{ code: "missing", message: expect.stringMatching(/1 of 11 .* an earlier loss/) }]);
});

test.each([
  [{ exit_code: 250 }, "Ansible exited 250"],
  [{ exit_code: null, signal: "SIGKILL" }, "Ansible died by SIGKILL"],
  [{ exit_code: 4 }, "dead1 could not be reached"],
])("where Ansible ended with %j, the headline is: %s", (ending, words) => {
  const ansible = { version: "2.20.3", command: [], ...ending };
  const report = reportOf({ hosts: [host("web1", "ok"), host("dead1", "unreachable")], ansible });
  expect(headline(report)).toContain(`Failed: ${words}`);
});

const SILENT = "Connection timed out during banner exchange\nConnection to UNKNOWN port 65535 timed out";
const behind = (size: number, detail: string) =>
  hosts(size, "db", "unreachable", { cause: "jump-host", via: "gate", detail });

test.each([
  [behind(1, "channel 0: open failed: connect failed: Connection timed out"), "the bastion, which itself works"],
  [behind(2, "the bastion gate could not connect to db port 22: Connection timed out"), "the bastion answered"],
  [[...behind(2, SILENT), host("web1", "ok", { via: "gate" })], "the bastion, which itself works"],
  [behind(2, SILENT), "look at the bastion, and at the network behind it"],
  [behind(2, "ssh: connect to host gate port 22: Connection timed out"), "look at the bastion, not the hosts"],
])("a bastion is blamed only where it may be at fault: %#", (fleet, words) => {
  const [problem] = reportOf({ hosts: fleet }).problems;
  expect(problem?.message).toContain(words);
  expect(problem?.fix.includes("log in to the bastion")).toBe(words.startsWith("look at"));
});
