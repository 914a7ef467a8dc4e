import { expect, test } from "vitest";
import { audited, cleanRun, fixture, play, recap, task } from "../../../support/logs.js";

const RUN = cleanRun("web1");
const REST = task("Ping", "ok: [web1]") + recap(["web1", { ok: 1 }]);
const warned = (term: string): string => `[WARNING]: Could not match supplied host pattern, ignoring: ${term}\n`;

function unmatched(log: string, settings = {}): string[] {
  return audited(log, {}, settings)
    .problems.filter(({ code }) => code.startsWith("unmatched-"))
    .map(({ code, message }) => `${code} ${/(?:asks for|matches) `(.*?)`/.exec(message)?.[1]}`);
}

test.each([
  ["before the play", warned("db") + RUN, ["unmatched-play db"]],
  ["saved after its banner", play() + warned("db") + REST, ["unmatched-play db"]],
  ["of a play in batches", warned("db") + play() + task("Ping", "skipping: [web1]") + RUN, ["unmatched-play db"]],
  ["in the events of ansible-runner", fixture("local-runner"), ["unmatched-play databses"]],
  ["of a limit, at -vv", fixture("local-2.14"), ["unmatched-play databses, absent", "unmatched-pattern nolimit"]],
  ["of the command's limit", `ansible-playbook -l web,db site.yml\n${warned("db")}${RUN}`, ["unmatched-pattern db"]],
  ["saved after the run", RUN + warned("db"), ["unmatched-pattern db"]],
  ["that a limit leaves out", `ansible-playbook --limit='all:!db' site.yml\n${warned("db")}${RUN}`, []],
  ["that a play with no name leaves out", warned("db") + play("web:!db") + REST, []],
  ["of ansible-pull", fixture("local-pull-2.20") + fixture("pull-journald"), []],
  [
    "that a task prints",
    play() + task("Show", `ok: [web1] => changed=false \n  stdout: |-\n    ${warned("db")}`) + RUN,
    [],
  ],
])("a term %s", (_, log, problems) => expect(unmatched(log)).toEqual(problems));

test("on_unmatched_play fails a play's term, and not one of `limit`", () => {
  const verdict = (settings = {}): string =>
    audited(warned("db") + RUN, { on_unmatched_play: "fail" }, settings).verdict;
  expect([verdict(), verdict({ limit: "web,db" })]).toEqual(["fail", "pass"]);
});
