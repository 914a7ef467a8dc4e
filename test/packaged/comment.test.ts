import { expect, test } from "vitest";
import { type FakeGitHub, startGitHub } from "../support/github.js";
import { PULL_NUMBER } from "../support/github-comments.js";
import { realAnsible, replayAnsible } from "../support/replay/replay.js";
import { PING, site, TWO_LIVE, type Workspace } from "../support/workspace.js";

replayAnsible();

function onPullRequest(workspace: Workspace, github: FakeGitHub, run = 1, event: object = {}) {
  const payload = { pull_request: { number: PULL_NUMBER, head: { sha: `abc123${run}ffff` } }, ...event };
  return {
    env: {
      ...github.env,
      GITHUB_EVENT_NAME: "pull_request",
      GITHUB_EVENT_PATH: workspace.write("event.json", JSON.stringify(payload)),
      GITHUB_WORKFLOW: "Plan",
      GITHUB_JOB: "plan",
      GITHUB_RUN_ID: String(run),
    },
  };
}

test("a plan keeps one comment, finds it past the first pages, and shows no content", async () => {
  const playbook = `
- hosts: all
  tasks:
    - name: Keep the banner for @octocat
      copy: { content: "private-content", dest: "{{ playbook_dir }}/banner-{{ inventory_hostname }}" }
    - { name: Rotate, command: "true" }
`;
  const workspace = site(playbook, TWO_LIVE, { "banner-web1": "private-content", "banner-web2": "private-edit" });
  const github = await startGitHub();
  for (let index = 0; index < 230; index += 1) github.comments.add("Looks good.", { login: "reader", type: "User" });
  const inputs = { comment: true, scope: "prod", check_mode: true, diff: true };
  const plan = await workspace.run(inputs, onPullRequest(workspace, github));
  expect([plan.code, plan.codes]).toEqual([0, []]);
  const comment = github.comments.all[230];
  expect(comment?.body).toMatch(
    /Passed in check mode: 2 of 2 hosts reached \(100%\), 1 would change[\s\S]*Keep the banner.*banner-web2.*<code>web2[\s\S]*could not run 1 task[\s\S]*abc1231/,
  );
  expect(comment?.body).not.toMatch(/private-|@octocat/);

  // A push that breaks the job must not leave the earlier pass standing.
  const refused = await workspace.run({ ...inputs, forks: "private-x" }, onPullRequest(workspace, github, 2));
  expect([refused.code, github.comments.all.length]).toEqual([1, 231]);
  expect(comment?.body).toMatch(/❌ Failed: Rollcall could not run[\s\S]*abc1232/);
  expect(comment?.body).not.toContain("private-");
});

test("where no comment can be written it warns, and the verdict stands", async () => {
  const workspace = site(PING);
  const github = await startGitHub();
  github.permissions.pulls = "read";
  const readOnly = await workspace.preflight({ comment: true }, onPullRequest(workspace, github));
  expect([readOnly.code, readOnly.outputs.verdict, readOnly.codes]).toEqual([0, "pass", ["not-commented"]]);
  expect(readOnly.summary).toMatch(/403[\s\S]*pull-requests: write/);

  const calls = github.calls.length;
  const pushed = await workspace.preflight({ comment: true }, { env: { ...github.env, GITHUB_EVENT_NAME: "push" } });
  expect([pushed.code, pushed.codes, github.calls.length]).toEqual([0, ["not-commented"], calls]);
});

test("the comment has the final verdict, and a merged pull request is recorded", async () => {
  const workspace = site(PING);
  const github = await startGitHub();
  const merged = { action: "closed", pull_request: { number: PULL_NUMBER, merged: true } };
  const step = await workspace.preflight(
    { comment: true, csv: "/dev/full", history_dir: "history", scope: "prod" },
    onPullRequest(workspace, github, 1, merged),
  );
  expect([step.code, step.report.history?.recorded]).toEqual([1, true]);
  expect(github.comments.all.map(({ body }) => /Passed|Failed/.exec(body)?.[0])).toEqual(["Failed"]);
});

test("a cancelled job says so in its comment", async () => {
  realAnsible();
  const workspace = site("- { hosts: all, tasks: [{ name: Wait, raw: sleep 20 }] }");
  const github = await startGitHub();
  await workspace.run(
    { comment: true },
    {
      ...onPullRequest(workspace, github),
      async meanwhile(child, output) {
        await expect.poll(output, { timeout: 30_000 }).toContain("TASK [Wait]");
        child.kill("SIGINT");
      },
    },
  );
  expect(github.comments.all[0]?.body).toMatch(/Failed: the job was cancelled[\s\S]*not everything is known/);
});
