import { describe, expect, test } from "vitest";
import type { Report } from "../../../../src/model/report/report.js";
import { renderBadge } from "../../../../src/outputs/files/badge.js";
import { renderCsv } from "../../../../src/outputs/files/csv.js";
import { renderJunit } from "../../../../src/outputs/files/junit.js";
import { renderMetrics } from "../../../../src/outputs/files/metrics.js";
import { host, hosts, reportOf } from "../../../support/evidence.js";
import { DOWN, Story } from "../../../support/history.js";
import { CHANGED, played, RAN } from "../../../support/played.js";

const TWO = hosts(2, "web", "ok");
const SKIPPED = played(TWO, { Patch: (name) => (name === "web1" ? CHANGED : ["skipped"]) });
const DRIFTED = played(
  TWO,
  { Banner: (name) => (name === "web1" ? CHANGED : RAN) },
  { isCheck: true, policy: { on_change: "fail" } },
);
const OLD: Report = { ...reportOf({ hosts: TWO }), mode: "merge" };

/** laptop1 is off under a waiver, and stray1 has dropped out of the plays. Both are past their deadline. */
function overdue(): Report {
  const story = new Story({ max_unconverged: 2 * 86_400, waivers: [{ hosts: ["laptop1"], reason: "Often off" }] });
  const inventory = ["web1", "laptop1", "stray1"];
  const evidence = { withinLimit: inventory, ran: { playbooks: ["patch.yml"], commit: "abc123", limited: false } };
  story.run({ web1: "ok", laptop1: "ok", stray1: "ok" }, { evidence, url: "https://ci.example/1" });
  const later = [2, 3, 4].map(() => story.run({ web1: "ok", laptop1: DOWN }, { inventory, evidence }).report);
  return later[2] as Report;
}

/** For reports with no comma in any cell. */
function rowsOf(report: Report): Record<string, string | undefined>[] {
  const [head = [], ...rows] = renderCsv(report)
    .trimEnd()
    .split("\r\n")
    .map((line) => line.split(","));
  return rows.map((cells) => Object.fromEntries(head.map((name, index) => [name, cells[index]])));
}

describe("the CSV", () => {
  test("has the work after the columns of release 1.0, and leaves unknown work empty", () => {
    expect(renderCsv(SKIPPED)).toMatch(/^host,status,.*,last_converged,time,mode,verdict,converged,ran,/);
    expect([...rowsOf(SKIPPED), rowsOf(OLD)[0]]).toMatchObject([
      { converged: "true", ran: "1", changed: "1", skipped: "0", check_mode: "false" },
      { converged: "false", ran: "0", skipped: "1" },
      { status: "ok", converged: "", ran: "", changed: "", check_mode: "" },
    ]);
  });

  test("says when and by what each host last converged, and lists an overdue host that is no target", () => {
    const evidence = {
      last_converged: "2024-01-01T03:00:00.000Z",
      converged_run: "1",
      converged_url: "https://ci.example/1",
      converged_playbooks: "patch.yml",
      converged_commit: "abc123",
      due: "2024-01-03T03:00:00.000Z",
      overdue: "true",
    };
    expect(rowsOf(overdue())).toMatchObject([
      { host: "web1", converged_run: "4", overdue: "false" },
      { host: "laptop1", ...evidence },
      { host: "stray1", status: "", reached: "", ...evidence },
    ]);
  });

  test.each([
    ["=1+1", "'=1+1"],
    ["  @SUM(A1)", "'  @SUM(A1)"],
    ["a;=1", '"a;=1"'],
    ['a"b,c', '"a""b,c"'],
    ["a\nb", '"a\nb"'],
  ])("writes %j as text", (name, cell) => {
    expect(renderCsv(reportOf({ hosts: [host(name, "ok")] }))).toContain(`\r\n${cell},ok,`);
  });
});

describe("JUnit", () => {
  const testOf = (report: Report, name: string) =>
    new RegExp(`<testcase [^>]*name="${name}"(/>|[\\s\\S]*?</testcase>)`).exec(renderJunit(report))?.[1];

  test("gives the reason as the content of a failure or a skip", () => {
    const fleet = [host("db1", "unreachable"), host("db2", "unreachable")];
    const report = reportOf({ hosts: fleet }, { waivers: [{ hosts: ["db2"], reason: "In repair" }] });
    expect(testOf(report, "db1")).toMatch(/<failure [^>]*>unreachable: timeout\n\n.*\nNext: /);
    expect(testOf(report, "db2")).toMatch(/<skipped [^>]*>unreachable: timeout \(waived: In repair\)/);
  });

  test("fails overdue hosts, waived or not targeted, and hosts that drifted", () => {
    const report = overdue();
    for (const name of ["laptop1", "stray1"]) expect(testOf(report, name)).toContain('<failure type="overdue"');
    expect(renderJunit(report)).toContain('tests="4" failures="3"');
    expect(testOf(DRIFTED, "web1")).toMatch(/<failure type="changed"[\s\S]*`Banner` would change/);
    expect(testOf(DRIFTED, "web2")).not.toMatch(/<failure|<skipped/);
  });

  test("passes no host whose work was not done, or is not known", () => {
    expect(testOf(SKIPPED, "web1")).toContain("<system-out>Tasks: 1 ran, 1 changed");
    expect(testOf(SKIPPED, "web2")).toMatch(/<skipped [^>]*>ok, but it did not converge[\s\S]*got no work/);
    expect(testOf(OLD, "web1")).toMatch(/<skipped [^>]*>ok, but its work is not known/);
  });
});

describe("the metrics", () => {
  const linesOf = (report: Report) => renderMetrics(report).replaceAll("rollcall_", "").split("\n");

  test("count the work and the overdue hosts", () => {
    expect([...linesOf(SKIPPED), ...linesOf(overdue())]).toEqual(
      expect.arrayContaining([
        'hosts_converged{mode="run"} 1',
        'hosts_changed{mode="run"} 1',
        'tasks{mode="run",result="skipped"} 1',
        'host_converged{mode="run",host="web2"} 0',
        'hosts_overdue{mode="run"} 2',
        'host_overdue{mode="run",host="stray1"} 1',
        'host_last_converged_timestamp_seconds{mode="run",host="laptop1"} 1704078000',
      ]),
    );
  });

  test("have no line for what is not known, or cannot happen in a check", () => {
    expect(renderMetrics(OLD)).not.toMatch(/converged|changed|overdue|_tasks/);
    expect(linesOf(OLD)).toContain('hosts_work_unknown{mode="merge"} 2');
    expect(renderMetrics(DRIFTED)).not.toContain("converged");
    expect(linesOf(DRIFTED)).toContain('check_mode{mode="run"} 1');
  });

  test("give each scope of a trend its label, under one heading", () => {
    const [late, well] = [overdue(), new Story().run({ web1: "ok" }).report];
    const scopes = [
      { verdict: late.verdict, history: late.history },
      { verdict: well.verdict, history: { ...well.history, scope: "deploy" } },
    ] as Report["scopes"];
    const lines = linesOf({ ...late, mode: "trend", history: undefined, scopes });
    expect(lines.filter((line) => /^(# TYPE )?(passed|hosts_converged|hosts_overdue)\b/.test(line))).toEqual([
      "# TYPE passed gauge",
      'passed{mode="trend"} 0',
      'passed{mode="trend",scope="prod"} 0',
      'passed{mode="trend",scope="deploy"} 1',
      "# TYPE hosts_converged gauge",
      'hosts_converged{mode="trend",scope="prod"} 1',
      'hosts_converged{mode="trend",scope="deploy"} 1',
      "# TYPE hosts_overdue gauge",
      'hosts_overdue{mode="trend",scope="prod"} 2',
    ]);
  });
});

test.each([
  ["100% reached, 1 converged", () => SKIPPED],
  ["100% reached, 1 would change, failed", () => DRIFTED],
  ["100% reached, work not known", () => OLD],
  ["50% reached, 2 overdue, failed", overdue],
])("the badge says %s, and is not green", (message, make) => {
  const badge = renderBadge(make());
  expect(badge).toContain(`: ${message}</title>`);
  expect(badge).not.toContain("#1a7f37");
});
