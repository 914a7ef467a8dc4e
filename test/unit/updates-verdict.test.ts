import { describe, expect, test } from "vitest";
import type { Policy } from "../../src/model/policy.js";
import type { Host } from "../../src/model/report/report.js";
import { renderCsv } from "../../src/outputs/files/csv.js";
import { renderJunit } from "../../src/outputs/files/junit.js";
import { renderMetrics } from "../../src/outputs/files/metrics.js";
import { renderSummary } from "../../src/outputs/summary/summary.js";
import { renderTerminal } from "../../src/outputs/terminal/terminal.js";
import { headline } from "../../src/outputs/view/headline.js";
import { mergeParts } from "../../src/readers/reports/merge.js";
import { parsePart } from "../../src/readers/reports/parse.js";
import { reportOf } from "../support/evidence.js";
import { evidenceOf, IDLE } from "../support/history.js";
import { pageText } from "../support/page.js";
import { answer, scanOf } from "../support/updates.js";

const NOW = "2026-06-15T12:00:00.000Z";
const DAY = 86_400;
const daysAgo = (days: number) => new Date(Date.parse(NOW) - 1000 * DAY * days).toISOString();
const lacks = (...names: string[]) => answer(NOW, names);
const NEW_KERNEL = { reboot_required: true, kernel: ["linux-image-6.1.0-9-amd64", "linux-image-amd64"] };

function judged(answers: Record<string, Host["updates"]>, policy: Partial<Policy> = {}, outcome = "ok") {
  const evidence = evidenceOf(Object.fromEntries(Object.keys(answers).map((name) => [name, outcome])));
  const hosts = evidence.hosts.map((host): Host => ({ ...host, kind: "play", updates: answers[host.name] }));
  return described(reportOf({ ...evidence, hosts }, { check_updates: "security", ...policy }));
}

function described(report: ReturnType<typeof reportOf>) {
  return {
    report,
    codes: report.problems.map(({ severity, code }) => `${severity} ${code}`),
    states: report.hosts.map(({ status, updates, converged }) => [status, updates?.status, converged].join(" ")),
  };
}

describe("the status", () => {
  test.each([
    ["nothing missing", lacks(), "ok current true", []],
    ["an update", lacks("openssl"), "incomplete pending false", ["error not-patched"]],
    ["an update and a reboot", answer(NOW, ["a"], NEW_KERNEL), "incomplete pending false", ["error not-patched"]],
    ["a reboot", answer(NOW, [], NEW_KERNEL), "ok reboot false", ["warning reboot-required"]],
    ["old lists", answer(NOW, [], { lists_date: daysAgo(15) }), "incomplete unknown false", ["error updates-unknown"]],
    [
      "lists of the future",
      answer(NOW, [], { lists_date: daysAgo(-2) }),
      "incomplete unknown false",
      ["error updates-unknown"],
    ],
    [
      "no security source",
      answer(NOW, [], { reason: "no-security-source" }),
      "incomplete unknown false",
      ["error updates-unknown"],
    ],
    ["no answer", undefined, "incomplete unknown false", ["error updates-unknown"]],
  ])("%s", (_, updates, state, codes) => {
    expect(judged({ web1: updates })).toMatchObject({ states: [state], codes });
  });

  test("a group has its own level and its own age of lists", () => {
    const groups = [
      { name: "win", check_updates: "off" as const },
      { name: "lab", max_list_age: 90 * DAY },
      { name: "db", check_updates: "all" as const },
    ];
    const { states } = judged(
      { win1: undefined, lab1: answer(NOW, [], { lists_date: daysAgo(60) }), db1: lacks() },
      { groups },
    );
    expect(states).toEqual(["ok  true", "ok current true", "incomplete unknown false"]);
  });

  test("the check takes the place of the rules of the work, but not of must_run", () => {
    expect(judged({ web1: lacks() }, {}, IDLE)).toMatchObject({ codes: [], states: ["ok current true"] });
    expect(judged({ web1: lacks() }, { must_run: ["Patch"] }, IDLE).states).toEqual(["incomplete current false"]);
    expect(judged({ web1: lacks("a") }, { must_run: ["Patch"] }).states).toEqual(["incomplete pending false"]);
  });

  test("a host that was not reached raises nothing more", () => {
    expect(judged({ web1: undefined }, {}, "unreachable/timeout").codes).toEqual(["error unreachable"]);
  });

  test("thresholds, enforce and a waiver of the host accept its errors, and it is still not patched", () => {
    const answers = { web1: lacks(), web2: lacks("a") };
    for (const policy of [{ min_coverage: 50 }, { enforce: false }, { waivers: [{ hosts: ["web2"], reason: "soon" }] }])
      expect(judged(answers, policy).report).toMatchObject({ verdict: "pass", counts: { patched: 1, converged: 1 } });
  });
});

describe("a waiver with packages", () => {
  const waivers = [{ hosts: ["db"], packages: ["libssl*", "linux-image-amd64"], reason: "CHG-1" }];

  test("accepts those updates on its hosts, and nothing else", () => {
    const answers = { db1: lacks("libssl3", "libssl3:i386"), db2: lacks("libssl3", "curl"), web1: lacks("libssl3") };
    expect(judged(answers, { waivers }).states).toEqual([
      "ok current true",
      ...Array(2).fill("incomplete pending false"),
    ]);
    expect(judged({ db1: undefined }, { waivers }).report.verdict).toBe("fail");
    expect(judged({ db1: undefined }, { waivers }, "unreachable/timeout").report.verdict).toBe("fail");
  });

  test("accepts the reboot for a kernel that it names, and no other", () => {
    const answers = { db1: answer(NOW, [], NEW_KERNEL), db2: answer(NOW, [], { reboot_required: true }) };
    expect(judged(answers, { waivers }).states).toEqual(["ok current true", "ok reboot false"]);
  });

  test("ends on its date", () => {
    const ended = waivers.map((waiver) => ({ ...waiver, until: "2026-06-14" }));
    expect(judged({ db1: lacks("libssl3") }, { waivers: ended }).codes).toEqual([
      "error not-patched",
      "warning waiver-expired",
    ]);
  });

  test("is shown in every output", () => {
    const { report } = judged({ db1: lacks("libssl3") }, { waivers });
    for (const text of [
      renderTerminal(report, false),
      renderSummary(report),
      renderCsv(report),
      renderJunit(report),
      pageText(report),
    ])
      expect(text).toContain("CHG-1");
    expect(renderMetrics(report)).toContain('rollcall_host_updates_waived{mode="run",host="db1"} 1');
  });
});

describe("findings", () => {
  test("are about packages, with the step that fits and the waiver to paste", () => {
    const { report } = judged({
      web1: lacks("openssl 1 hold"),
      web2: lacks("openssl", "curl 1 kept-back"),
      web3: lacks(),
    });
    expect(report.problems.map(({ message }) => message)).toEqual([
      "openssl 1.1 (security) is missing on 2 hosts (web1, web2), held on 1.",
      "curl 1.1 (security) is missing on 1 host (web2), kept back on 1.",
    ]);
    expect(report.problems[0]?.fix).toMatch(/apt-mark unhold.*hosts: \["web1", "web2"\], packages: \["openssl"\]/);
    expect(report.problems[1]?.fix).toMatch(/^A plain upgrade.*`upgrade: dist`/);
    expect(headline(report)).toBe("Failed: updates are missing on 2 hosts (3 of 3 hosts reached, 1 patched)");
  });

  test("a host that is years behind is one finding", () => {
    const names = Array.from({ length: 2000 }, (_, index) => `package${index}`);
    const { problems } = judged({ web1: lacks(...names) }).report;
    expect(problems).toMatchObject([{ message: expect.stringMatching(/^2,000 updates .{0,250}$/) }]);
  });
});

test("no output says patched of a host that was not asked", () => {
  const { report } = judged({ web1: undefined }, { check_updates: undefined });
  for (const text of [
    renderTerminal(report, false),
    renderSummary(report),
    renderJunit(report),
    renderMetrics(report),
    JSON.stringify(report),
  ])
    expect(text).not.toMatch(/patched/i);
});

describe("a merge", () => {
  const merged = (reports: object[], policy: Partial<Policy> = {}) =>
    described(
      reportOf(
        mergeParts(reports.map((one, at) => ({ ...parsePart(JSON.stringify(one)), name: `part${at}` }))),
        policy,
      ),
    );

  test("holds the answers to its own waivers, and keeps a part's age of lists", () => {
    const { report } = judged(
      { db1: answer(NOW, ["a"], { lists_date: daysAgo(60) }) },
      { max_list_age: Number.POSITIVE_INFINITY },
    );
    expect(merged([report]).codes).toEqual(["error not-patched"]);
    expect(merged([report], { waivers: [{ hosts: ["db1"], packages: ["a"], reason: "x" }] }).states).toEqual([
      "ok current true",
    ]);
    expect(merged([report], { max_list_age: DAY }).codes).toEqual(["error updates-unknown"]);
  });

  test("that asks for the check fails a part that did not ask", () => {
    const { report } = judged({ web1: undefined }, { check_updates: undefined });
    expect(merged([report], { check_updates: "security" }).codes).toEqual(["error updates-unknown"]);
  });

  test("lets neither a narrower answer nor an older one stand for the host", () => {
    const ofAll = reportOf(scanOf({ web1: answer(daysAgo(1), ["a"], { level: "all" }) }));
    expect(merged([ofAll, reportOf(scanOf({ web1: lacks() }))]).codes).toEqual(["error not-patched"]);
    const { report } = judged({ web1: undefined }, { check_updates: undefined });
    const later = { ...report, hosts: report.hosts.map((host) => ({ ...host, observed: NOW })) };
    const earlier = reportOf(scanOf({ web1: answer(daysAgo(1)) }));
    expect(merged([earlier, later], { check_updates: "security" }).codes).toEqual(["error updates-unknown"]);
  });

  test("of scans needs one runner that gets through, and takes the newest answer", () => {
    const parts = [undefined, lacks("a"), answer(daysAgo(1))].map((web1) => reportOf(scanOf({ web1 })));
    expect(merged(parts).states).toEqual(["incomplete pending false"]);
  });
});
