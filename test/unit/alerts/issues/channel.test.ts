import { describe, expect, test } from "vitest";
import { IssueChannel } from "../../../../src/alerts/issues/channel.js";
import { MOST_ALERTS } from "../../../../src/alerts/outages.js";
import type { Member } from "../../../../src/history/fleet/fleet.js";
import type { Policy } from "../../../../src/model/policy.js";
import type { Problem } from "../../../../src/model/report/report.js";
import { startGitHub } from "../../../support/github.js";
import { Refusal } from "../../../support/github-git.js";
import { DOWN, day, many, type Seen, Story } from "../../../support/history.js";
import { clientOf } from "../../../support/history-stores.js";

const edge = (outcome: string): Seen => ({ web1: "ok", ...many("edge", 4, outcome) });
const STRANGER = { login: "stranger", type: "User" };

async function setUp(after: number, policy: Partial<Policy> = {}) {
  const server = await startGitHub();
  const story = new Story({ groups: [{ name: "edge", owner: "@acme/network" }], ...policy });
  const warnings: Problem[] = [];
  const escalate = async (members: Member[], scope = "prod"): Promise<string[]> => {
    const redact = (text: string): string => text.replaceAll("hunter2", "***");
    const result = {
      scope,
      job: "run",
      onlyLooks: false,
      runId: "1",
      time: day(1),
      policy: story.policy,
      members,
      tried: [],
      problems: [],
    };
    const channel = new IssueChannel(await clientOf(server), result, after, redact);
    await channel.run();
    warnings.push(...channel.warnings);
    return channel.notes.map(({ number, action }) => `${number} ${action}`);
  };
  const run = (...args: Parameters<Story["run"]>): Promise<string[]> => escalate(story.run(...args).members);
  return { server, issues: server.issues, story, escalate, run, warnings };
}

describe("an issue", () => {
  test("opens at the threshold, is edited without a comment, and closes on recovery", async () => {
    const { issues, run } = await setUp(2);
    await run(edge("ok"));
    expect(await run(edge(DOWN))).toEqual([]);
    expect(await run(edge(DOWN))).toEqual(["1 opened"]);
    expect(issues.all[0]).toMatchObject({ title: "Group `edge` is dark in `prod`", labels: [{ name: "rollcall" }] });
    for (const part of [
      "<code>edge4</code>",
      "timed out",
      "since 2024-01-02 03:00 UTC",
      "</b> @acme/network</p>",
      "2 runs in a row",
    ])
      expect(issues.all[0]?.body).toContain(part);
    expect(await run(edge(DOWN))).toEqual(["1 updated"]);
    expect(issues.all[0]).toMatchObject({ body: expect.stringContaining("3 runs in a row"), said: [] });
    expect(await run(edge("ok"))).toEqual(["1 closed"]);
    expect(issues.all).toMatchObject([
      { state: "closed", state_reason: "completed", said: ["Recovered: 4 hosts reached again."] },
    ]);
    await run(edge(DOWN));
    expect(await run(edge(DOWN))).toEqual(["2 opened"]);
  });

  test("gets one comment when hosts join it", async () => {
    const { issues, run } = await setUp(1);
    const seen = { ...edge("ok"), edge1: DOWN };
    for (const hosts of [seen, { ...seen, edge2: DOWN }, { ...seen, edge2: DOWN }]) await run(hosts);
    expect(issues.all).toMatchObject([
      { said: [expect.stringContaining("1 more host joined this issue: <code>edge2")] },
    ]);
  });

  test("for overdue hosts is not closed by a job that has no deadline", async () => {
    const { issues, story, run } = await setUp(9, { max_unconverged: 86_400 });
    for (const outcome of ["ok", "failed"]) await run(edge(outcome));
    expect(issues.all).toMatchObject([{ title: "Hosts of `@acme/network` are overdue in `prod`" }]);
    story.policy = { ...story.policy, max_unconverged: undefined };
    expect([await run(edge("failed")), await run(edge("ok"))]).toEqual([["1 unchanged"], ["1 closed"]]);
  });

  test("is not touched by a re-run, or by a run that leaves its hosts out", async () => {
    const { server, run } = await setUp(1);
    await run(edge(DOWN));
    server.calls.length = 0;
    expect(await run(edge(DOWN), { runId: "1" })).toEqual(["1 unchanged"]);
    expect(await run({ web1: "ok" }, { inventory: Object.keys(edge("ok")) })).toEqual(["1 unchanged"]);
    expect(server.writes).toEqual([]);
  });

  test("stays the same one while its segment partly recovers or changes its cause", async () => {
    const { issues, run } = await setUp(1);
    await run(edge(DOWN));
    expect(await run(edge("unreachable/refused"))).toEqual(["1 updated"]);
    expect(await run({ ...edge("ok"), edge2: DOWN })).toEqual(["1 updated"]);
    expect(issues.all[0]?.body).toContain("1 host of <code>prod</code> has been missed");
    expect(issues.all[0]?.body).not.toMatch(/edge1|All 4/);
    expect(await run({ ...edge("ok"), edge2: DOWN, edge3: DOWN })).toEqual(["1 updated"]);
  });

  test("gathers the hosts that are in no segment by owner, until they make one", async () => {
    const { issues, run } = await setUp(1);
    await run({ ...edge("ok"), edge1: DOWN, db1: "untouched", mail1: "unreachable/dns" });
    expect(issues.all.map(({ title }) => title)).toEqual([
      "Hosts are dark in `prod`",
      "Hosts of `@acme/network` are dark in `prod`",
    ]);
    expect(await run({ ...edge(DOWN), db1: "untouched", mail1: "ok" })).toEqual(["1 updated", "3 opened", "2 closed"]);
    expect(issues.all[1]?.said).toEqual(["Closed: 1 host still dark or overdue, and now in another issue."]);
  });

  test("keeps what people add to it, and comes back if they close it too soon", async () => {
    const { issues, run } = await setUp(1);
    await run(edge(DOWN));
    const body = `Ticket $& 42\n\n${issues.all[0]?.body}\n\nWaiting for the ISP`.replaceAll("\n", "\r\n");
    issues.update(1, { title: "Ours now", body, labels: [], state: "closed" });
    expect(await run(edge(DOWN))).toEqual(["1 reopened"]);
    expect(issues.all).toMatchObject([
      { title: "Ours now", state: "open", said: [expect.stringContaining("Reopened")] },
    ]);
    expect(issues.all[0]?.body).toMatch(/^Ticket \$& 42.*2 runs in a row.*Waiting for the ISP$/s);
  });

  test("that a person closed after mending its hosts stays closed through their next outage", async () => {
    const { issues, run } = await setUp(1);
    await run(edge(DOWN));
    issues.update(1, { state: "closed", closed_at: day(2) });
    await run(edge("ok"));
    expect(await run(edge(DOWN))).toEqual(["2 opened"]);
  });

  test("is not closed by each run's preflight only for its playbook to open another", async () => {
    const { issues, run } = await setUp(1);
    const probe = (runId: string) => run({ web1: "answered" }, { runId, mode: "preflight" });
    for (const runId of ["a", "b", "c"]) {
      await probe(runId);
      await probe(runId);
      await run({ web1: "lost/dropped" }, { runId });
    }
    expect(issues.all).toMatchObject([{ state: "open", said: [] }]);
    expect([await probe("d"), await run({ web1: "ok" })]).toEqual([["1 unchanged"], ["1 closed"]]);
  });

  test("that is locked is closed without its comment", async () => {
    const { issues, run } = await setUp(1);
    await run(edge(DOWN));
    issues.update(1, { locked: true });
    expect(await run(edge("ok"))).toEqual(["1 closed"]);
  });

  test("does not call it a recovery when its hosts are waived or retired", async () => {
    const { issues, story, run } = await setUp(1);
    await run(edge(DOWN));
    story.policy.waivers = [{ hosts: ["edge"], reason: "moving" }];
    await run({ web1: "ok", edge1: DOWN }, { acceptShrink: 2 });
    expect(issues.all).toMatchObject([
      {
        state_reason: "not_planned",
        said: ["Closed: 1 host waived; 3 hosts no longer among the hosts of this scope."],
      },
    ]);
  });

  test("is not opened for waived hosts, and goes to the waiver's owner once it lapses", async () => {
    const { issues, run } = await setUp(1, {
      waivers: [{ hosts: ["laptop"], reason: "off", owner: "@desk", max_unseen: 86_400 }],
    });
    const seen = { web1: "ok", ...many("laptop", 3, DOWN) };
    expect([await run(seen), await run(seen), await run(seen)]).toEqual([[], [], ["1 opened"]]);
    expect(issues.all[0]?.body).toContain("</b> @desk</p>");
  });

  test("warns that a team is not notified of a mention by the job's own token", async () => {
    const { run, warnings } = await setUp(1);
    await run(edge(DOWN));
    expect(warnings).toMatchObject([{ code: "owner-not-notified", message: expect.stringContaining("@acme/network") }]);
  });

  test("shows names as text, and mentions only the owner", async () => {
    const { issues, run } = await setUp(1, { groups: [{ name: "all", owner: "@ops, see #1 <b>" }] });
    const seen = { web1: "ok", "@everyone": DOWN, "</code>\n<!-- /rollcall -->": DOWN, "#1": DOWN };
    await run(seen);
    expect(await run(seen)).toEqual(["1 updated"]);
    const { body = "" } = issues.all[0] ?? {};
    expect(body.replace(/<code>.*?<\/code>/g, "").match(/@\w+|#\d+(?![\d;])/g)).toEqual(["@ops"]);
    expect(body.match(/<!--/g)).toHaveLength(2);
  });
});

describe("there is no duplicate", () => {
  test("behind pages of other issues and pull requests", async () => {
    const { issues, run } = await setUp(1);
    for (let other = 0; other < 1050; other += 1) issues.add({});
    await run(edge(DOWN));
    for (let other = 0; other < 149; other += 1) issues.add({ pull_request: {}, body: issues.all[1050]?.body });
    expect(await run(edge(DOWN))).toEqual(["1051 updated"]);
    expect(issues.open).toHaveLength(1200);
  });

  test.each([
    ["is lost", "lose-answer" as const],
    ["is cut off", "cut-answer" as const],
    ["is a server error", new Refusal(500, "Server Error")],
    ["is a rate limit", new Refusal(403, "secondary rate limit", { "retry-after": "1" })],
  ])("where the answer to a creation %s", async (_, fault) => {
    const { server, issues, run } = await setUp(1);
    server.on(/^POST \/issues$/, fault);
    await run(edge(DOWN));
    expect(issues.all).toHaveLength(1);
  });

  test("left open by two jobs that create at the same moment", async () => {
    const { server, issues, story, escalate } = await setUp(1);
    const { members } = story.run(edge(DOWN));
    server.on(/^POST \/issues$/, () => escalate(members));
    await escalate(members);
    expect(issues.all).toMatchObject([{ state: "open" }, { state: "closed", said: ["Duplicate of #1"] }]);
  });

  test("for a token whose labels GitHub drops", async () => {
    const { issues, run } = await setUp(1);
    issues.actor = { login: "robot-account", type: "User" };
    await run(edge(DOWN));
    expect(await run(edge(DOWN))).toEqual(["1 updated"]);
  });
});

test("an issue with the marker of the first release is still known", async () => {
  const { issues, run } = await setUp(5);
  issues.add({
    body: "<!-- rollcall scope=6754af9632a2745e topic=group:65646765 hosts=1-4 -->\nOld\n<!-- /rollcall -->",
  });
  expect(await run(edge(DOWN))).toEqual(["1 updated"]);
  expect(issues.all[0]?.body).not.toContain("Old");
});

test("neither another scope's issue nor a stranger's copy is taken for ours", async () => {
  const { issues, story, escalate } = await setUp(1);
  const { members } = story.run(edge(DOWN));
  await escalate(members);
  issues.update(1, { user: STRANGER, labels: [] });
  expect(await escalate(members, "staging")).toEqual(["2 opened"]);
  expect(await escalate(members)).toEqual(["3 opened"]);
  expect(issues.open).toHaveLength(3);
});

test("a thousand dark hosts in a hundred segments make ten issues, now and later", async () => {
  const { server, issues, run } = await setUp(1);
  const racks = (outcome: string): Seen =>
    Object.assign(
      { web1: "ok" },
      ...Array.from({ length: 100 }, (_, rack) => many(`rack${rack}${"<".repeat(200)}`, 10, outcome)),
    );
  await run(racks(DOWN));
  expect(server.writes).toHaveLength(MOST_ALERTS);
  expect(issues.all.at(-1)?.body).toContain("910 hosts of <code>prod</code>");
  await run(racks(DOWN));
  await run(racks("ok"));
  expect(issues.all.map(({ state }) => state)).toEqual(Array(MOST_ALERTS).fill("closed"));
});

test("what keeps an issue from being opened is named", async () => {
  const { server, issues, run } = await setUp(1);
  server.permissions.issues = "read";
  await expect(run(edge(DOWN))).rejects.toMatchObject({ fix: expect.stringContaining("`issues: write`") });
  server.permissions.issues = "write";
  issues.isEnabled = false;
  await expect(run(edge(DOWN))).rejects.toMatchObject({ fix: expect.stringContaining("Turn issues on") });
});
