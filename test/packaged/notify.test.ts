import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:https";
import { type AddressInfo, connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { formatDocument } from "../../src/history/format/series.js";
import { ROUTING_KEY, startChannels } from "../support/channels.js";
import { inventoryOf } from "../support/fleet.js";
import { startGitHub } from "../support/github.js";
import { DOWN, Story } from "../support/history.js";
import { realAnsible, replayAnsible } from "../support/replay/replay.js";
import { listen } from "../support/servers.js";
import { PING, site, Workspace } from "../support/workspace.js";

replayAnsible();

const HISTORY = { history_dir: "history", scope: "prod" };
const REFUSED = { mode: "audit", logs: "absent.log" };
const PASSING = { mode: "audit", logs: "good.log" };
const GOOD_LOG = `PLAY [all] ***\n\nTASK [Patch] ***\nok: [web1]\n\nPLAY RECAP ***\nweb1 : ok=1 changed=0 unreachable=0 failed=0 skipped=0 rescued=0 ignored=0\n`;

/** Each host that is down has a subnet to itself, so that together they form no segment. */
function withDown(...down: string[]): string {
  const group = (names: string[], first: number) =>
    Object.fromEntries(
      names.map((name, at) => [name, down.includes(name) ? `127.2.${first + at}.1` : `127.0.1.${first + at}`]),
    );
  return inventoryOf({ web: group(["web1"], 1), edge: group(["edge1", "edge2", "edge3", "edge4"], 2) });
}

test("an outage is told from its start to its end, through a 429, a 500, a hang and a lost message", async () => {
  const [github, channels] = await Promise.all([startGitHub(), startChannels()]);
  const { url } = channels;
  const notify = JSON.stringify([
    { type: "slack", url: url("slack") },
    { type: "teams", url: url("teams") },
    { type: "json", url: url("json") },
    { type: "pagerduty", url: url("pagerduty"), key: ROUTING_KEY, owner: "@network", after: 2 },
    { type: "ping", url: url("ping"), fail_url: url("ping-fail") },
  ]);
  const workspace = site(PING, withDown(), { "rollcall.yml": 'groups:\n  edge: { owner: "@network" }\n' });
  const written: string[] = [];
  const nightly = async (id: number, down: string[], inputs: object = { playbook: "site.yml", preflight: "skip" }) => {
    workspace.write("inventory", withDown(...down));
    const step = await workspace.action(
      { inventory: "inventory", history_branch: "history", scope: "prod", notify, ...inputs },
      { env: { ...github.env, GITHUB_RUN_ID: String(id), RUNNER_DEBUG: "1" } },
    );
    written.push(
      step.output.replace(/^::add-mask::.*$/gm, ""),
      step.summary,
      JSON.stringify([step.report, step.outputs]),
    );
    const sent = channels.take();
    return { ...step, sent, paths: Object.keys(sent).sort() };
  };
  const [two, all] = [
    ["edge1", "edge2"],
    ["edge1", "edge2", "edge3"],
  ];

  const healthy = await nightly(1, []);
  expect(healthy).toMatchObject({ codes: [], paths: ["ping"] });
  expect(healthy.commands).toContainEqual({ name: "add-mask", properties: {}, data: url("slack") });

  channels.fail("slack", { status: 429, headers: { "retry-after": "2" } });
  channels.fail("teams", { status: 500 }, "hang");
  channels.fail("json", { status: 400 });
  const start = await nightly(2, two);
  expect(start).toMatchObject({ codes: ["unreachable", "not-delivered"], paths: ["ping-fail", "slack", "teams"] });
  expect(start.problem("not-delivered")?.message).toBe(
    "In `notify`, the message for entry 3 (json) could not be sent: it answered 400.",
  );
  for (const part of [
    "acme/fleet / prod",
    "2 hosts are dark",
    "refused",
    "edge1, edge2",
    "@network",
    "Next: ",
    "/actions/runs/2",
  ])
    for (const chat of [start.sent.slack, start.sent.teams]) expect(JSON.stringify(chat)).toContain(part);
  const timesOf = (path: string) =>
    channels.requests.filter((request) => request.path === path).map(({ time }) => time);
  const [limited = 0, retried = 0] = timesOf("slack");
  expect(retried - limited).toBeGreaterThanOrEqual(1990);
  expect(timesOf("json")).toHaveLength(1);

  // The re-run repeats nothing but the message that was lost.
  const rerun = await nightly(2, two);
  expect(rerun).toMatchObject({ codes: ["unreachable"], paths: ["json", "ping-fail"] });
  expect(rerun.sent.json).toMatchObject([
    { events: [{ change: "began", kind: "dark", hosts: two, owners: ["@network"] }] },
  ]);

  channels.fail("pagerduty", "lose-answer");
  const grown = await nightly(3, all);
  expect(grown.sent.json).toMatchObject([{ events: [{ change: "joined", joined_count: 1, host_count: 3 }] }]);
  const [{ dedup_key }] = grown.sent.pagerduty ?? [];
  expect(grown.sent.pagerduty).toMatchObject(Array(2).fill({ event_action: "trigger", dedup_key }));

  expect((await nightly(4, [], { mode: "preflight" })).paths).toEqual(["ping"]);

  const end = await nightly(4, []);
  expect(end).toMatchObject({ codes: [], paths: ["json", "pagerduty", "ping", "slack", "teams"] });
  expect(end.sent.pagerduty).toEqual([{ routing_key: ROUTING_KEY, dedup_key, event_action: "resolve" }]);
  expect(JSON.stringify(end.sent.slack)).toContain("3 hosts reached again");

  const stored = github.data.git(["log", "--patch", "history"]);
  expect(stored).toContain("prod/told.json");
  for (const text of [stored, ...written]) expect(text).not.toMatch(new RegExp(`5ecret|${ROUTING_KEY}`));
});

test("with no history every failing job is told, and a pull request tells nobody", async () => {
  const { url, take } = await startChannels();
  const workspace = new Workspace({ "good.log": GOOD_LOG });
  const notify = `- { type: json, url: "${url("json")}", after: 3 }\n- { type: ping, url: "${url("ping")}" }`;
  for (const _ of [1, 2]) {
    await workspace.cli(["audit", "absent.log"], { env: { ROLLCALL_NOTIFY: notify } });
    expect(take()).toMatchObject({ json: [{ verdict: "fail", events: [{ change: "began", kind: "failure" }] }] });
  }
  await workspace.cli(["audit", "good.log", "--notify-file", workspace.write("notify.yml", notify)]);
  expect(Object.keys(take())).toEqual(["ping"]);

  const env = { GITHUB_EVENT_NAME: "pull_request" };
  await workspace.action({ ...REFUSED, notify }, { env });
  expect((await workspace.action({ ...PASSING, notify: '- { type: slack, url: "" }' }, { env })).code).toBe(0);
  expect(take()).toEqual({});
});

test("a refusal is told once, and its end too, unless the history is unusable", async () => {
  const { url, take } = await startChannels();
  const workspace = new Workspace({ "good.log": GOOD_LOG });
  const changes = async (inputs: object) => {
    await workspace.action({ ...HISTORY, notify: `- { type: json, url: "${url("json")}" }`, ...inputs });
    return take().json?.flatMap(({ events }) => events.map(({ change }: { change: string }) => change));
  };
  const mistyped = { ...PASSING, min_coverage: "most" };
  expect([await changes(mistyped), await changes(REFUSED), await changes(PASSING)]).toEqual([
    ["began"],
    undefined,
    ["ended"],
  ]);
  workspace.write("history/prod/told.json", "{");
  expect([await changes(PASSING), await changes(PASSING)]).toEqual([["began"], ["began"]]);
  expect(workspace.read("history/prod/told.json")).toBe("{");
});

test("a trend of every scope sends one message, and stores only what it has told", async () => {
  const { url, take } = await startChannels();
  const story = new Story();
  story.run({ web1: "ok", db1: DOWN });
  const [prod, test] = ["prod", "test"].map((scope) => formatDocument({ ...story.series, scope })) as [string, string];
  const workspace = new Workspace({ "history/prod/history.json": prod, "history/test/history.json": test });
  const inputs = {
    mode: "trend",
    history_dir: "history",
    max_age: "1d",
    notify: `- { type: json, url: "${url("json")}" }`,
  };
  await workspace.action(inputs);
  expect(take().json).toMatchObject([
    {
      events: ["prod", "test"].flatMap((scope) => [
        { scope, kind: "failure", cause: expect.stringContaining("max_age") },
        { scope, kind: "dark" },
      ]),
    },
  ]);
  await workspace.action(inputs);
  await workspace.action({ ...inputs, scope: "prod" });
  expect([take(), workspace.read("history/prod/history.json")]).toEqual([{}, prod]);
});

test("a bad notify is refused before anything runs", async () => {
  const workspace = site("- hosts: localhost\n  tasks:\n    - copy: { dest: ran, content: yes }\n");
  const step = await workspace.run({ notify: '- { type: slack, uri: "https://hooks.invalid/5ecret-5ecret" }' });
  expect(step.report.problems).toMatchObject([
    { code: "bad-input", message: expect.stringContaining("entry 1 (slack) has the unknown key `uri`") },
  ]);
  expect([workspace.has("ran"), step.summary.includes("5ecret")]).toEqual([false, false]);
});

test("a redirect is not followed, a long Retry-After is not waited for, and all that is written says so", async () => {
  const { url, fail, requests } = await startChannels();
  fail("ping", { status: 307, headers: { location: url("ping-elsewhere") } });
  fail("ping-busy", { status: 503, headers: { "retry-after": "120" } });
  const notify = JSON.stringify(["ping", "ping-busy"].map((path) => ({ type: "ping", url: url(path) })));
  const workspace = new Workspace({ "good.log": GOOD_LOG });
  const step = await workspace.action({ ...PASSING, ...HISTORY, notify });
  expect(requests.map(({ path }) => path).sort()).toEqual(["ping", "ping-busy"]);
  expect(step.codes.filter((code) => code === "not-delivered")).toHaveLength(2);
  expect([step.code, step.outputs.verdict, step.summary.includes("❌")]).toEqual([1, "fail", true]);
  expect(JSON.parse(workspace.read("history/prod/history.json")).attempts).toMatchObject([{ verdict: "fail" }]);
});

test("a cancelled job tells the channels that answer, and ends though one hangs", async () => {
  realAnsible();
  const { url, fail, take } = await startChannels();
  fail("slack", "hang", "hang", "hang");
  const notify = JSON.stringify([
    { type: "slack", url: url("slack") },
    { type: "json", url: url("json") },
    { type: "ping", url: url("ping"), fail_url: url("ping-fail") },
  ]);
  const workspace = site(`${PING}    - { name: Wait, command: sleep 20 }\n`);
  const step = await workspace.run(
    { ...HISTORY, notify },
    {
      async meanwhile(child, output) {
        await expect.poll(output, { timeout: 120_000 }).toContain("TASK [Wait]");
        child.kill("SIGINT");
      },
    },
  );
  expect(step.codes).toEqual(expect.arrayContaining(["cancelled", "not-delivered"]));
  // The hosts that it left half done are no second alert.
  expect(step.statuses).toEqual({ web1: "incomplete", web2: "incomplete" });
  expect(take()).toMatchObject({
    json: [{ events: [{ kind: "failure", code: "cancelled", hosts: ["web1", "web2"] }] }],
    "ping-fail": [""],
  });
});

test("https goes through the runner's proxy, and its certificate is checked", async () => {
  realAnsible();
  const workspace = new Workspace({ "good.log": GOOD_LOG });
  const subject = ["-subj", "/CN=hooks.invalid", "-addext", "subjectAltName=DNS:hooks.invalid"];
  const files = ["-keyout", "key.pem", "-out", "cert.pem"];
  execFileSync("openssl", ["req", "-x509", "-newkey", "ed25519", "-nodes", ...subject, ...files], {
    cwd: workspace.path,
    stdio: "pipe",
  });
  const seen: string[] = [];
  const service = createServer(
    { key: workspace.read("key.pem"), cert: workspace.read("cert.pem") },
    (request, response) => {
      seen.push(`${request.method} ${request.url} ${request.headers.authorization}`);
      response.end();
    },
  ).listen(0, "127.0.0.1");
  await once(service, "listening");
  onTestFinished(() => void service.close());
  const proxy = await listen((socket) =>
    socket.once("data", (head) => {
      seen.push(String(head).split(" HTTP")[0] as string);
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      socket.pipe(connect((service.address() as AddressInfo).port, "127.0.0.1").on("error", () => {})).pipe(socket);
    }),
  );
  const inputs = { ...PASSING, notify: '- { type: ping, url: "https://me:pw@hooks.invalid/5ecret" }' };
  const env = { https_proxy: `http://127.0.0.1:${proxy}` };
  expect((await workspace.action(inputs, { env })).problem("not-delivered")?.message).toContain("SELF_SIGNED");
  const trusting = await workspace.action(inputs, { env: { ...env, NODE_EXTRA_CA_CERTS: "cert.pem" } });
  expect([trusting.code, seen]).toEqual([
    0,
    [...Array(2).fill("CONNECT hooks.invalid:443"), "GET /5ecret Basic bWU6cHc="],
  ]);
});
