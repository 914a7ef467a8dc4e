import { describe, expect, test } from "vitest";
import { accessOf, workflowOf } from "../../../src/github/workflow.js";
import { formatDocument } from "../../../src/history/format/series.js";
import { BranchStore } from "../../../src/history/stores/branch-store.js";
import { ScopeStore } from "../../../src/history/stores/scope-store.js";
import { type FakeGitHub, startGitHub } from "../../support/github.js";
import { Refusal } from "../../support/github-git.js";
import { many, Story } from "../../support/history.js";
import { record, runIds } from "../../support/history-record.js";
import { clientOf } from "../../support/history-stores.js";

async function open(server: FakeGitHub, branch = "history", token?: string) {
  const client = await clientOf(server, token);
  return Object.assign(new ScopeStore(new BranchStore(client, branch), "prod"), { pauses: client.pauses });
}

/** A server whose branch has run 1. */
async function started(): Promise<FakeGitHub> {
  const server = await startGitHub();
  await record(await open(server), 1);
  server.calls.length = 0;
  return server;
}

const refusal = (message: string, fix: string) => ({
  message: expect.stringContaining(message),
  fix: expect.stringContaining(fix),
});

describe("the branch", () => {
  test("is an orphan with one commit a run, and keeps the files that others put on it", async () => {
    const server = await startGitHub();
    const main = server.data.tip("main");
    await record(await open(server, "ops/history"), 1);
    server.data.push("ops/history", { "notes.txt": "ours" });
    await record(await open(server, "ops/history"), 2);
    expect(server.data.git(["log", "--format=%s", "ops/history"])).toBe("Record run 2\nChange by hand\nRecord run 1\n");
    expect(server.data.git(["ls-tree", "-r", "--name-only", "ops/history"])).toBe(
      "README.md\nnotes.txt\nprod/history.json\n",
    );
    expect(server.data.tip("main")).toBe(main);
  });

  test.each([1, 199, 1000])("takes nine calls to read and then write, with %i runs stored", async (runs) => {
    const server = await startGitHub();
    const story = new Story();
    for (let run = 0; run < runs; run += 1) story.run({ web1: "ok" });
    server.data.push("history", { "prod/history.json": formatDocument(story.series) });
    const store = await open(server);
    await store.read();
    await record(store, runs + 1);
    expect(server.calls).toHaveLength(9);
  });

  test("holds a file of over 1 MB", async () => {
    const server = await startGitHub();
    await record(await open(server), 1, many("a-rather-long-name-for-a-host-", 10_000));
    expect(Number(server.data.git(["cat-file", "-s", "history:prod/history.json"]))).toBeGreaterThan(1 << 20);
    expect((await (await open(server)).read()).series.hosts).toHaveLength(10_000);
  });

  test("is never one that holds code, but may be one that was made by hand for it", async () => {
    const server = await startGitHub();
    server.data.push("release", { "site.yml": "" });
    server.data.push("history", { "README.md": "Ours" });
    await expect(record(await open(server, "main"), 1)).rejects.toThrow("default branch");
    await expect(record(await open(server, "release"), 1)).rejects.toThrow("other files such as `site.yml`");
    expect(server.writes).toEqual([]);
    await record(await open(server), 1);
    expect(server.data.git(["show", "history:README.md"])).toBe("Ours");
  });

  test.each([/^POST \/git\/trees/, /^POST \/git\/commits/, /^PATCH/])(
    "is unchanged by a write that ends at %s",
    async (step) => {
      const server = await started();
      server.on(step, new Refusal(500, "Server Error"), 4);
      await expect(record(await open(server), 2)).rejects.toMatchObject(refusal("500", "recovered"));
      expect(await runIds(await open(server))).toEqual([1]);
    },
  );

  test.each([/^POST \/git\/refs/, /^PATCH/])("gets the run once where the answer to %s is lost", async (step) => {
    const server = await startGitHub();
    server.on(step, "lose-answer");
    for (const nth of [1, 2]) await record(await open(server), nth);
    expect(await runIds(await open(server))).toEqual([1, 2]);
  });

  test.each([
    ["a 422", undefined],
    ["a 409", new Refusal(409, "Reference cannot be updated")],
  ])("is read again after losing a race with %s", async (_, answer) => {
    const server = await started();
    server.on(/^PATCH/, async () => {
      await record(await open(server), 2);
      if (answer) throw answer;
    });
    await record(await open(server), 3);
    expect(await runIds(await open(server))).toEqual([1, 2, 3]);
  });

  test.each([
    [/^POST \/git\/commits/, "Tree SHA does not exist"],
    [/^PATCH/, "Reference cannot be updated"],
  ])("gets the run where %s is refused for a moment", async (step, message) => {
    const server = await started();
    server.on(step, new Refusal(422, message), 2);
    const store = await open(server);
    await record(store, 2);
    expect(store.pauses).toEqual([2, 4]);
    expect(await runIds(store)).toEqual([1, 2]);
  });

  test("is tried only three times against a ruleset", async () => {
    const server = await started();
    server.data.isProtected = true;
    await expect(record(await open(server), 2)).rejects.toMatchObject(refusal("rule violations", "rulesets"));
    expect(server.writes.filter((call) => call.startsWith("PATCH"))).toHaveLength(3);
  });
});

describe("a refusal is never taken for an empty store", () => {
  const cases: [string, (server: FakeGitHub) => unknown, string, string][] = [
    [
      "no access to contents",
      (server) => Object.assign(server.permissions, { contents: "none" }),
      "403",
      "`contents: read`",
    ],
    [
      "a 404 for want of that access",
      (server) => Object.assign(server, { permissions: { contents: "none" }, denial: new Refusal(404, "Not Found") }),
      "404",
      "`contents: read`",
    ],
    ["a hidden repository", (server) => Object.assign(server, { isVisible: false }), "404", "acme/fleet"],
    ["a blob that is not found", (server) => server.on(/blobs/, new Refusal(404, "Not Found")), "404", "no access"],
    ["answers that are cut off", (server) => server.on(/blobs/, "cut-answer", 4), "no usable answer", "GITHUB_API_URL"],
    [
      "a closed port",
      (server) => Object.assign(server, { url: "http://127.0.0.1:2" }),
      "ECONNREFUSED",
      "GITHUB_API_URL",
    ],
  ];
  test.each(cases)("%s", async (_, arrange, message, fix) => {
    const server = await started();
    arrange(server);
    await expect(record(await open(server), 2)).rejects.toMatchObject(refusal(message, fix));
    expect(server.writes).toEqual([]);
  });

  test("a bad token", async () => {
    await expect((await open(await started(), "history", "wrong")).read()).rejects.toMatchObject(
      refusal("401", "`token`"),
    );
  });

  test("an empty repository", async () => {
    await expect((await open(await startGitHub({ isEmpty: true }))).read()).rejects.toMatchObject(
      refusal("409", "first commit"),
    );
  });

  test("a token that may only read is told the permission to write", async () => {
    const server = await started();
    server.permissions.contents = "read";
    await expect(record(await open(server), 2)).rejects.toMatchObject(refusal("403", "`contents: write`"));
  });
});

test("a server error is tried four times", async () => {
  const server = await started();
  server.on(/^POST \/git\/commits/, new Refusal(503, "Unavailable"), 3);
  await record(await open(server), 2);
  expect(await runIds(await open(server))).toEqual([1, 2]);
});

test("a cancellation ends the wait for the next try", async () => {
  const server = await startGitHub();
  const { GitHub } = await import("../../../src/github/client.js");
  const cancel = new AbortController();
  server.on(/./, () => {
    setTimeout(() => cancel.abort(), 100);
    throw new Refusal(503, "Unavailable");
  });
  const access = { apiUrl: server.url, owner: "acme", repo: "fleet", token: "any" };
  const client = new GitHub(access, cancel.signal, async () => {}, 3_600_000);
  await expect(client.details("contents: read")).rejects.toMatchObject({ name: "AbortError" });
});

test("a call names an API version that the server has", async () => {
  const server = await started();
  expect(server.version).toBe("2022-11-28");
  // GitHub's own API has no prefix, where the stand-in finds nothing.
  server.url = new URL(server.url).origin;
  await expect((await open(server)).read()).rejects.toThrow("404");
  expect(server.version).toBe("2026-03-10");
});

describe("rate limits", () => {
  const spent = (seconds: number) => ({
    date: new Date(1_000_000_000).toUTCString(),
    "x-ratelimit-remaining": "0",
    "x-ratelimit-reset": String(1_000_000 + seconds),
  });

  test.each([
    ["retry-after", new Refusal(403, "You have exceeded a secondary rate limit", { "retry-after": "7" }), [7, 7]],
    ["the reset, by GitHub's clock", new Refusal(403, "API rate limit exceeded", spent(90)), [90, 90]],
    ["a minute and then longer, with no header", new Refusal(429, "Too Many Requests"), [60, 120]],
  ])("waits for %s", async (_, limit, pauses) => {
    const server = await started();
    server.on(/^POST \/git\/commits/, limit, 2);
    const store = await open(server);
    await record(store, 2);
    expect(store.pauses).toEqual(pauses);
    expect(await runIds(store)).toEqual([1, 2]);
  });

  test("one that is too long is reported, and no further call is made", async () => {
    const server = await started();
    server.on(/./, new Refusal(403, "API rate limit exceeded", spent(3000)));
    const store = await open(server);
    await expect(store.read()).rejects.toThrow("another 50 min");
    await expect(record(store, 2)).rejects.toThrow("rate limit");
    expect(server.calls).toHaveLength(1);
  });
});

test("the workflow is read from the environment", () => {
  const env = { GITHUB_RUN_ID: "7", GITHUB_REPOSITORY: "acme/fleet", GITHUB_SERVER_URL: "https://ghe.example/" };
  expect(workflowOf(env)).toMatchObject({
    runUrl: "https://ghe.example/acme/fleet/actions/runs/7",
    isPullRequest: false,
  });
  for (const GITHUB_EVENT_NAME of ["pull_request", "pull_request_target", "merge_group"])
    expect(workflowOf({ GITHUB_EVENT_NAME }).isPullRequest).toBe(true);
  expect(accessOf(env, "token\n")).toEqual({
    apiUrl: "https://api.github.com",
    owner: "acme",
    repo: "fleet",
    token: "token",
  });
});
