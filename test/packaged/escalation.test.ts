import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { inventoryOf } from "../support/fleet.js";
import { startGitHub } from "../support/github.js";
import { Refusal } from "../support/github-git.js";
import { realAnsible, replayAnsible } from "../support/replay/replay.js";
import { TOKEN } from "../support/runner.js";
import { ONE_DEAD, PING, site } from "../support/workspace.js";

replayAnsible();

const HISTORY = { history_branch: "rollcall-history", scope: "prod" };

function inventoryWithEdgeIn(network: string): string {
  const edge = { edge1: `${network}.2`, edge2: `${network}.3`, edge3: `${network}.4` };
  return inventoryOf({ web: { web1: "127.0.1.1" }, edge });
}

test("a segment goes dark, its issue opens, is updated and closes, and the trend shows it", async () => {
  const github = await startGitHub();
  const [up, dark] = [inventoryWithEdgeIn("127.0.1"), inventoryWithEdgeIn("127.0.2")];
  const workspace = site(PING, up, {
    "rollcall.yml": 'escalate_after: 2\ngroups:\n  edge: { owner: "@acme/network" }\n',
  });
  const nightly = (id: number, inventory: string) => {
    workspace.write("inventory", inventory);
    return workspace.run({ ...HISTORY, preflight: "skip" }, { env: { ...github.env, GITHUB_RUN_ID: String(id) } });
  };

  const healthy = await nightly(100, up);
  expect(healthy.report).toMatchObject({ verdict: "pass", problems: [], history: { recorded: true } });

  const first = await nightly(101, dark);
  expect(first.host("edge1")).toMatchObject({ streak: 1, last_reached: healthy.host("edge1")?.observed });
  expect(first.summary).toContain("Newly dark: 3 hosts");
  expect((await nightly(101, dark)).host("edge1")?.streak).toBe(1);
  expect(github.issues.all).toEqual([]);

  github.on(/^POST \/git\/trees/, new Refusal(403, "You have exceeded a secondary rate limit", { "retry-after": "1" }));
  github.on(/^PATCH \/git\/refs/, () => github.data.push("rollcall-history", { "notes.txt": "Another writer" }));
  const second = await nightly(102, dark);
  expect(second.codes).toEqual(["unreachable", "owner-not-notified"]);
  expect(second.summary).toContain('<a href="https://github.example/acme/fleet/issues/1">Issue 1</a> opened');
  expect(github.issues.all).toMatchObject([{ title: "Group `edge` is dark in `prod`", state: "open" }]);
  for (const part of ["edge3", "refused the connection", "@acme/network", "2 runs in a row", "/actions/runs/102"])
    expect(github.issues.all[0]?.body).toContain(part);

  await nightly(103, dark);
  expect(github.issues.all).toMatchObject([{ body: expect.stringContaining("3 runs in a row"), said: [] }]);

  expect((await nightly(104, up)).code).toBe(0);
  expect(github.issues.all).toMatchObject([{ state: "closed", said: ["Recovered: 3 hosts reached again."] }]);

  github.permissions = { contents: "read", issues: "none" };
  const trend = await workspace.action(
    { ...HISTORY, mode: "trend", max_age: "1h", html: "out/index.html", badge: "out/badge.svg" },
    { env: { ...github.env, PATH: "" } },
  );
  expect(trend.outputs).toMatchObject({ verdict: "pass", coverage: "100" });
  expect(trend.report.history?.runs.map(({ id, reached }) => `${id}: ${reached}`)).toEqual([
    "100: 4",
    "101: 1",
    "102: 1",
    "103: 1",
    "104: 4",
  ]);
  expect(trend.summary).toContain("<code>█▁▁▁█</code>");
  expect(trend.summary).toContain("Recovered: 3 hosts");
  expect(workspace.read("out/index.html")).toContain('"timeline":"oUUUo"');
  expect(workspace.read("out/badge.svg")).toContain("prod: 100% reached");

  expect(github.data.git(["fsck", "--strict", "--no-dangling"])).toBe("");
  expect(github.data.git(["log", "-p", "rollcall-history"])).not.toContain(TOKEN);
  expect(readdirSync(workspace.path).sort()).toEqual(["inventory", "out", "rollcall.yml", "site.yml"]);
});

test("a missing permission is an error beside the run's results, and a public repository warns", async () => {
  const github = await startGitHub();
  github.isPrivate = false;
  const workspace = site(PING, ONE_DEAD);
  const inputs = { ...HISTORY, escalate_after: 1, min_coverage: 50 };

  github.permissions = { contents: "read", issues: "write" };
  const unwritten = await workspace.preflight(inputs, { env: github.env });
  expect(unwritten.outputs).toMatchObject({ verdict: "fail", coverage: "50" });
  expect(unwritten.problem("history-unusable")?.fix).toContain("`contents: write`");
  expect(unwritten.problem("public-history")?.severity).toBe("warning");
  expect(unwritten.summary).toContain("This run is not recorded.");

  github.permissions = { contents: "write", issues: "read" };
  const unescalated = await workspace.preflight(inputs, { env: github.env });
  expect(unescalated.report).toMatchObject({ verdict: "fail", history: { recorded: true } });
  expect(unescalated.problem("escalation-failed")?.fix).toContain("`issues: write`");

  github.calls.length = 0;
  const proposed = await workspace.preflight(inputs, { env: { ...github.env, GITHUB_EVENT_NAME: "pull_request" } });
  expect(proposed.report).toMatchObject({ verdict: "pass", history: { recorded: false } });
  expect(proposed.host("dead1")?.streak).toBe(2);
  expect(github.writes).toEqual([]);
});

test("a cancellation does not wait for a GitHub that never answers", async () => {
  realAnsible();
  const github = await startGitHub();
  const writing = new Promise((resolve) => github.on(/^POST \/git\/trees/, () => new Promise(() => resolve(true))));
  const step = await site(PING).preflight(HISTORY, {
    env: github.env,
    meanwhile: (child) => writing.then(() => child.kill("SIGINT")),
  });
  expect(step.outputs).toMatchObject({ verdict: "fail", reached: "2" });
  expect(step.problem("history-unusable")?.message).toContain("in the time that a cancellation leaves");
});
