import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseRequest } from "../../../../src/config/request.js";
import type { Workflow } from "../../../../src/github/workflow.js";
import { failure } from "../../../../src/model/problem.js";
import type { Report } from "../../../../src/model/report/report.js";
import { PullRequestComment } from "../../../../src/outputs/comment/comment.js";
import { renderComment } from "../../../../src/outputs/comment/text.js";
import { renderSummary } from "../../../../src/outputs/summary/summary.js";
import { host, hosts, reportOf } from "../../../support/evidence.js";
import { startGitHub } from "../../../support/github.js";
import { PULL_NUMBER } from "../../../support/github-comments.js";
import { Refusal } from "../../../support/github-git.js";
import { clientOf } from "../../../support/history-stores.js";
import { hostileText, rendered } from "../../../support/markdown.js";
import { CHANGED, largeRun, played, RAN } from "../../../support/played.js";

const WORKFLOW: Workflow = { names: ["Plan", "plan"], runId: "10", isPullRequest: true };
const PASSED = played([host("web1", "ok")], { Patch: () => RAN });
const FAILED = played([host("web1", "unreachable")], {});
const STRANGER = { login: "stranger", type: "User" };

async function setUp() {
  const server = await startGitHub();
  const github = await clientOf(server);
  const start = (more: Partial<Workflow> = {}) => new PullRequestComment(github, { ...WORKFLOW, ...more }, PULL_NUMBER);
  const verdicts = () => server.comments.all.map(({ body }) => /Passed|Failed/.exec(body)?.[0]);
  return { server, start, verdicts };
}

const limitedTo = (report: Report, limit: string): Report => ({ ...report, reproduce: ["--limit", limit] });

describe("which comment is the job's", () => {
  test.each<[string, Partial<Report>, Partial<Workflow>]>([
    ["job", {}, { names: ["Plan", "other"], runId: "11" }],
    ["scope", { scope: "prod" }, { runId: "11" }],
    ["shard", { shard: { index: 2, total: 2 } }, { runId: "11" }],
    ["leg of a matrix", { reproduce: ["--limit", "staging"] }, {}],
  ])("another %s has its own", async (_, report, workflow) => {
    const { start, verdicts } = await setUp();
    await start().publish(FAILED);
    await start(workflow).publish({ ...PASSED, ...report });
    expect(verdicts()).toEqual(["Failed", "Passed"]);
  });

  test("the next push edits each leg's comment, even with new settings", async () => {
    const { server, start, verdicts } = await setUp();
    for (const leg of ["a", "b"]) await start().publish(limitedTo(FAILED, leg));
    await start({ runId: "11" }).publish(limitedTo(PASSED, "b"));
    expect(verdicts()).toEqual(["Failed", "Passed"]);
    await start({ runId: "11" }).publish(limitedTo(PASSED, "c"));
    expect(verdicts()).toEqual(["Passed", "Passed"]);
    expect(server.comments.all.map(({ body }) => /limit <code>(\w)/.exec(body)?.[1])).toEqual(["c", "b"]);
  });

  test("a slow run of an earlier push leaves the newest result", async () => {
    const { start, verdicts } = await setUp();
    await start({ runId: "11" }).publish(FAILED);
    await start({ runId: "9" }).publish(PASSED);
    expect(verdicts()).toEqual(["Failed"]);
  });

  test("a stranger's copy is not, but one that a personal token wrote is", async () => {
    const { server, start, verdicts } = await setUp();
    await start().publish(FAILED);
    Object.assign(server.comments.all[0] ?? {}, { user: STRANGER });
    server.issues.actor = { login: "deployer", type: "User" };
    await start().publish(FAILED);
    await start().publish(PASSED);
    expect(verdicts()).toEqual(["Failed", "Passed"]);
  });
});

test("a verdict that changes is written again, and one that does not costs no call", async () => {
  const { server, start, verdicts } = await setUp();
  const comment = start();
  for (const report of [PASSED, { ...PASSED }, FAILED]) await comment.publish(report);
  expect([verdicts(), server.calls.map((call) => call.split(" ")[0])]).toEqual([["Failed"], ["GET", "POST", "PATCH"]]);
});

test.each(["lose-answer" as const, new Refusal(502, "Bad Gateway")])("after %s there is one comment", async (fault) => {
  const { server, start, verdicts } = await setUp();
  server.on(/^POST/, fault);
  expect([await start().publish(PASSED), verdicts()]).toEqual([undefined, ["Passed"]]);
});

describe("the text", () => {
  test("has no error text, and no value that a task's name was given", () => {
    const place = { file: "site.yml", line: 3 };
    const failed = host("web1", "failed", { detail: "leak", task: { name: "Log in with leak", place } });
    const problems = [failure("bad-input", "Not YAML: leak", "Fix leak.", { detail: "leak" })];
    const report = played(
      [failed, host("web2", "unreachable", { detail: "leak" })],
      { "Log in with {{ token }}": () => ["failed", "changed"] },
      { task: { place, rendered_name: "Log in with leak" }, evidence: { problems } },
    );
    const text = renderComment({ ...report, reproduce: ["leak"] }, WORKFLOW);
    expect(text).not.toContain("leak");
    expect(text).toMatch(/Log in with \{\{ token }}<\/code> on 1 host \(web1\)/);
  });

  test("makes no element or mention of a name, nor does the summary", () => {
    const own = "h2 h3 p b i br sub code pre blockquote details summary table tr th td ul li".split(" ");
    fc.assert(
      fc.property(hostileText, hostileText, (name, text) => {
        const report = played(
          [host(name, "ok"), host(`${name}2`, "unreachable", { groups: [text] })],
          { [text]: () => CHANGED, [`${text}2`]: () => ["unchecked"] },
          { isCheck: true, policy: { on_change: "fail" }, task: { role: text, files: [text], place: { file: text } } },
        );
        for (const markdown of [
          renderComment({ ...report, scope: text }, { ...WORKFLOW, names: [text] }),
          renderSummary(report),
        ]) {
          const { tags, prose } = rendered(markdown);
          expect(tags.filter((tag) => !own.includes(tag as string))).toEqual([]);
          expect(prose).not.toContain("@octocat");
        }
      }),
    );
  });

  test.each([
    ["200 tasks changed 1,000 hosts", largeRun],
    [
      "more problems",
      () =>
        reportOf({ hosts: hosts(3000, "<".repeat(300), "incomplete").map((one) => ({ ...one, detail: one.name })) }),
    ],
  ])("fits GitHub's limit, and still says %s", (words, make) => {
    const text = renderComment(make(), WORKFLOW);
    expect(text.length).toBeLessThanOrEqual(65_000);
    expect(text).toContain("Some detail is left out");
    expect(text).toContain(words);
  });
});

test("a warning says which setting it means", () => {
  const { problems } = parseRequest({ mode: "run", values: new Map([["max_age", ["1d"]]]) });
  expect(renderComment({ ...PASSED, problems }, WORKFLOW)).toContain("<code>max_age</code> has no effect");
});
