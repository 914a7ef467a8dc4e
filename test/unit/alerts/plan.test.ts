import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { untouched } from "../../../src/model/evidence.js";
import { failure } from "../../../src/model/problem.js";
import { channel, FLEET } from "../../support/alerts.js";
import { host } from "../../support/evidence.js";
import { DOWN, historyOf, IDLE, many, type Seen } from "../../support/history.js";

const DAY = 86_400;
const EDGE_DOWN = { ...FLEET, ...many("edge", 3, DOWN) };
const OWNED = { groups: [{ name: "edge", owner: "@network" }] };
const inventory = Object.keys(FLEET);

describe("dark hosts", () => {
  test("are told when they go dark, when more join, and when all are back", () => {
    const { run, open } = channel();
    expect(run(FLEET)).toEqual([]);
    expect(run({ ...FLEET, web1: DOWN })).toEqual(["began owner: web1"]);
    expect(run({ ...FLEET, web1: DOWN })).toEqual([]);
    expect(run({ ...FLEET, web1: DOWN, edge1: DOWN })).toEqual(["joined owner: edge1"]);
    expect(run({ ...FLEET, edge1: DOWN })).toEqual([]);
    expect(run(FLEET)).toEqual(["ended owner: edge1"]);
    expect([run(FLEET), open.size]).toEqual([[], 0]);
  });

  test("wait for `after` runs in a row, and a re-run is no further run", () => {
    const { run } = channel({ after: 2 });
    expect([run(EDGE_DOWN), run(FLEET)]).toEqual([[], []]);
    expect([run(EDGE_DOWN, { runId: "a" }), run(EDGE_DOWN, { runId: "a" })]).toEqual([[], []]);
    expect(run(EDGE_DOWN)).toEqual(["began group:edge edge1,edge2,edge3"]);
  });

  test("that only a playbook misses are told, and stay so, however many probes reach them", () => {
    const { run } = channel({ after: 2 });
    const probe = () => run(many("edge", 3, "answered"), { mode: "preflight", job: "preflight" });
    expect([run(EDGE_DOWN), probe()]).toEqual([[], []]);
    expect(run(EDGE_DOWN)).toEqual(["began group:edge edge1,edge2,edge3"]);
    expect(Array.from({ length: 250 }, probe).flat()).toEqual([]);
    expect(run(FLEET)).toEqual(["ended group:edge edge1,edge2,edge3"]);
  });

  test("do not end a failure on them", () => {
    const { run } = channel({}, { waivers: [{ hosts: ["web1"], reason: "off" }] });
    expect(run({ ...FLEET, web1: "failed" })).toEqual(["began failure:run web1"]);
    expect(run({ ...FLEET, web1: DOWN })).toEqual([]);
    expect(run(FLEET)).toEqual(["ended failure:run web1"]);
  });

  test("are not cleared by a run that leaves them out, or by a probe", () => {
    const { run } = channel();
    run(EDGE_DOWN);
    expect(run({ web1: "ok" })).toEqual([]);
    expect(run(many("edge", 3, "answered"), { mode: "preflight", job: "preflight", runId: "a" })).toEqual([]);
    expect(run(EDGE_DOWN, { runId: "a" })).toEqual([]);
    expect(run(FLEET)).toEqual(["ended group:edge edge1,edge2,edge3"]);
  });

  test("are cleared by a new waiver, but not by another job that always had it", () => {
    const { run, story } = channel();
    const [plain, waived] = [story.policy, { ...story.policy, waivers: [{ hosts: ["edge"], reason: "away" }] }];
    run(EDGE_DOWN, { job: "trend" });
    story.policy = waived;
    expect(run(EDGE_DOWN)).toEqual([]);
    story.policy = plain;
    expect(run(EDGE_DOWN, { job: "trend" })).toEqual([]);
    story.policy = waived;
    expect(run(EDGE_DOWN, { job: "trend" })).toEqual(["ended group:edge edge1,edge2,edge3"]);
  });

  test("are neither found nor cleared by a cancelled job", () => {
    const { run } = channel();
    run({ ...FLEET, web1: DOWN });
    const evidence = { problems: [failure("cancelled", "Stopped.", "Run it again.")] };
    expect(run({ ...FLEET, edge1: "untouched" }, { evidence })).toEqual(["began failure:run"]);
  });
});

describe("a failure", () => {
  test("is one only where dark hosts do not explain it", () => {
    const { run } = channel({ after: 1 });
    const ansible = { version: null, exit_code: 4, command: [] };
    expect(run(EDGE_DOWN, { evidence: { ansible } })).toEqual(["began group:edge edge1,edge2,edge3"]);
    expect(run({ ...EDGE_DOWN, web1: "failed" })).toEqual(["began failure:run web1"]);
  });

  test("is one where every dark host is waived, and Ansible exits 4 all the same", () => {
    const { run } = channel({}, { waivers: [{ hosts: ["edge"], reason: "away" }] });
    const ansible = { version: null, exit_code: 4, command: [] };
    expect(run(EDGE_DOWN, { evidence: { ansible } })).toEqual(["began failure:run edge1,edge2,edge3"]);
  });

  test("ends only when a job of its kind has tried its hosts", () => {
    const { run } = channel();
    run({ ...FLEET, web1: "failed" });
    expect(run({ web1: "answered" }, { mode: "preflight", job: "preflight" })).toEqual([]);
    expect(run(FLEET, { checkMode: true, job: "check" })).toEqual([]);
    expect(run({ web2: "ok" })).toEqual([]);
    expect(run({ web1: "ok" })).toEqual(["ended failure:run web1"]);
  });

  test("of another task, or a refusal, is a new alert while the first is open", () => {
    const { run } = channel();
    const failedAt = (name: string) => ({ evidence: { hosts: [host("web1", "failed", { task: { name } })] } });
    expect(run(FLEET, failedAt("Upgrade"))).toEqual(["began failure:run web1"]);
    expect(run(FLEET, failedAt("Reboot"))).toEqual(["began failure:run web1", "ended failure:run web1"]);
    const refused = { evidence: { problems: [failure("bad-input", "No.", "Fix it.")], roster: undefined } };
    expect(run({}, refused)).toEqual(["began failure:run"]);
  });

  test("holds the hosts behind it, which are not dark", () => {
    const { run, story } = channel();
    const hosts = [
      host("web1", "failed", { task: { name: "Upgrade" } }),
      host("web2", "untouched", untouched("never-started")),
    ];
    expect(run(FLEET, { evidence: { hosts } })).toEqual(["began failure:run web1,web2"]);
    expect(historyOf(story.series).hosts.map(({ streak }) => streak)).toEqual([0, 0]);
  });

  test("ends when its host leaves the plays", () => {
    const { run } = channel();
    const evidence = { ran: { playbooks: ["site.yml"], limited: false }, withinLimit: inventory };
    run({ ...FLEET, web1: "failed" }, { evidence });
    const { web1: _, ...others } = FLEET;
    expect(run(others, { evidence })).toEqual(["ended failure:run web1"]);
  });

  test("with no host counts its runs for `after`", () => {
    const { run } = channel({ after: 2 });
    const refused = { evidence: { problems: [failure("bad-input", "No.", "Fix it.")], roster: undefined } };
    expect([run({}, refused), run(FLEET), run({}, refused)]).toEqual([[], [], []]);
    expect([run({}, refused), run({}, refused), run(FLEET)]).toEqual([
      ["began failure:run"],
      [],
      ["ended failure:run"],
    ]);
  });
});

test("a dark host that becomes overdue is a new alert, and a job with no deadline does not clear that", () => {
  const { run, story } = channel({}, { max_unconverged: 2 * DAY });
  const down = { ...FLEET, web1: DOWN };
  expect([run(FLEET), run(down), run(down)]).toEqual([[], ["began owner: web1"], ["began overdue: web1"]]);
  story.policy = { ...story.policy, max_unconverged: undefined };
  expect(run({ web1: IDLE }, { job: "catch-up" })).toEqual(["ended owner: web1"]);
  expect(run({ web1: "ok" }, { job: "catch-up" })).toEqual(["ended overdue: web1"]);
});

test("changes end when the same kind of job sees those hosts unchanged", () => {
  const { run } = channel({}, { on_change: "warn" });
  const work = { ran: 1, changed: 1, skipped: 0, missed: 0, failed: 0 };
  const hosts = [
    {
      name: "web1",
      groups: [],
      status: "ok",
      evidence: "connection",
      cause: null,
      work,
      results: { ran: "0", changed: "0" },
    },
  ];
  expect(run(FLEET, { job: "check", evidence: { hosts } as never })).toEqual(["began changed:check web1"]);
  expect([run(FLEET), run({ web2: "ok" }, { job: "check" })]).toEqual([[], []]);
  expect(run(FLEET, { job: "check" })).toEqual(["ended changed:check web1"]);
});

test("an owner's channel hears of that owner's hosts, and of nothing else", () => {
  const { run } = channel({ owner: "@network" }, OWNED);
  expect(run({ ...FLEET, web1: DOWN, web2: "failed" })).toEqual([]);
  expect(run({}, { evidence: { problems: [failure("bad-input", "No.", "Fix it.")], roster: undefined } })).toEqual([]);
  expect(run({ ...FLEET, web1: DOWN, edge1: DOWN, edge2: "failed", web2: "failed" })).toEqual([
    "began failure:run edge2",
    "began owner:@network edge1",
  ]);
});

test("a lost message is sent again, and a condition that ended meanwhile is still told", () => {
  const { run } = channel();
  const [began, ended] = [["began group:edge edge1,edge2,edge3"], ["ended group:edge edge1,edge2,edge3"]];
  const lost = { isLost: true };
  expect([run(EDGE_DOWN, lost), run(EDGE_DOWN), run(FLEET, lost), run(FLEET)]).toEqual([began, began, ended, ended]);
  expect([run(EDGE_DOWN, lost), run(FLEET), run(FLEET)]).toEqual([began, ended, []]);
});

test("whatever happens, a repeat tells nothing, every host in trouble has been told of, and all that began ends", () => {
  const outcome = fc.constantFrom("ok", "ok", DOWN, "unreachable/refused", "failed", "untouched");
  const seen = fc.record(Object.fromEntries(inventory.map((name) => [name, outcome])), { requiredKeys: ["web1"] });
  fc.assert(
    fc.property(fc.array(seen, { maxLength: 8 }), (runs) => {
      const { run, open } = channel({}, OWNED);
      const sent: string[] = [];
      for (const [id, hosts] of runs.entries()) {
        sent.push(...run(hosts as Seen, { runId: String(id) }));
        expect(run(hosts as Seen, { runId: String(id) })).toEqual([]);
        for (const name of inventory.filter((one) => (hosts[one] ?? "ok") !== "ok"))
          expect(sent.findLast((message) => message.includes(name))).toBeDefined();
      }
      sent.push(...run(FLEET, { runId: "last" }));
      const amount = (change: string) => sent.filter((message) => message.startsWith(change)).length;
      expect([amount("began"), open.size]).toEqual([amount("ended"), 0]);
    }),
  );
});
