import fc from "fast-check";
import { expect, test } from "vitest";
import { period as periodType } from "../../../../src/config/values.js";
import type { TrendSettings } from "../../../../src/job/judge/trend.js";
import type { Policy, Waiver } from "../../../../src/model/policy.js";
import { DEFAULT_POLICY } from "../../../../src/model/policy.js";
import { changeText } from "../../../../src/outputs/view/period-text.js";
import { idsIn } from "../../../../src/util/ranges.js";
import { namesOf } from "../../../../src/util/words.js";
import { DOWN, evidenceOf, IDLE, Story } from "../../../support/history.js";
import { randomFrom } from "../../../support/history-fleet.js";
import { midnight, trendOf } from "../../../support/period.js";

const DAY = 86_400_000;
const NAMES = ["web1", "web2", "lap1", "lap2"];
const dayNumber = (time: string) => (Date.parse(time) - Date.parse(midnight(0))) / DAY;
const date = (nth: number) => midnight(nth).slice(0, 10);

/** A fleet whose hosts, inventory, schedule and policy each change now and then, and what was true of each host on each day. */
function livedYear(seed: number, days: number) {
  const random = randomFrom(seed);
  const pick = <T>(...options: T[]) => options[Math.floor(random() * options.length)] as T;
  const story = new Story({ max_shrink: 100 });
  const hosts = NAMES.map((name) => ({
    name,
    outcome: "ok",
    isListed: name !== "web2",
    since: -1,
    inScope: false,
    deadline: 0,
    waiver: undefined as Waiver | undefined,
  }));
  const truth: {
    name: string;
    day: number;
    since: number;
    isOverdue: boolean;
    waiver?: string;
    hasConverged: boolean;
  }[] = [];
  let [deadline, isPaused, waiver] = [10, false, undefined as Waiver | undefined];
  for (let today = 0; today < days; today += 1) {
    if (random() < (isPaused ? 0.2 : 0.02)) isPaused = !isPaused;
    if (random() < 0.02) deadline = pick(5, 10, 20);
    if (random() < 0.04)
      waiver = pick(undefined, {
        hosts: ["lap"],
        reason: `ticket ${today}`,
        until: pick(undefined, date(today + 9)),
        max_unconverged: pick(undefined, 30 * 86_400, Infinity),
      });
    for (const host of hosts) {
      if (random() < 0.08) host.outcome = pick("ok", "ok", DOWN, "failed", IDLE);
      if (host.name !== "web1" && random() < 0.01) host.isListed = !host.isListed;
    }
    const listed = hosts.filter(({ isListed }) => isListed);
    if (!isPaused) {
      story.policy = { ...story.policy, max_unconverged: deadline * 86_400, waivers: waiver ? [waiver] : [] };
      story.run(Object.fromEntries(listed.map(({ name, outcome }) => [name, outcome])), {
        time: midnight(today),
        acceptShrink: pick(undefined, undefined, listed.length),
      });
      for (const host of hosts) {
        Object.assign(host, {
          inScope: host.isListed,
          deadline,
          waiver: host.name.startsWith("lap") ? waiver : undefined,
        });
        if (host.isListed && (host.since < 0 || host.outcome === "ok")) host.since = today;
      }
    }
    for (const host of hosts.filter(({ inScope }) => inScope)) {
      const own = host.waiver && date(today) <= (host.waiver.until ?? "~") ? host.waiver : undefined;
      const isOverdue = today - host.since >= Math.max(host.deadline, (own?.max_unconverged ?? 0) / 86_400);
      truth.push({
        name: host.name,
        day: today,
        since: host.since,
        isOverdue,
        waiver: own?.reason,
        hasConverged: !isPaused && host.outcome === "ok",
      });
    }
  }
  return { story, truth };
}

test("a period gives the answer of a day-by-day model, across archives", () => {
  const days = 380;
  fc.assert(
    fc.property(
      fc.integer({ min: 1000, max: 1e9 }),
      fc.array(fc.tuple(fc.nat(days - 1), fc.nat(120)), { minLength: 6, maxLength: 6 }),
      (seed, periods) => {
        const { story, truth } = livedYear(seed, days);
        expect(story.archives.length).toBeGreaterThan(0);
        for (const [first, length] of periods) {
          const last = Math.min(first + length, days - 1);
          const { period, of, judgement } = trendOf(story, days, { period: `${date(first)}..${date(last)}` });
          const within = truth.filter(({ day }) => day >= first && day <= last);
          const daysIn = (spans: { from: string; to: string | null }[] = []) =>
            Array.from({ length: last - first + 1 }, (_, at) => first + at).filter((day) =>
              spans.some(({ from, to }) => dayNumber(from) <= day && (to === null || day < dayNumber(to))),
            );
          for (const name of NAMES) {
            const [own, host] = [within.filter((one) => one.name === name), of(name)];
            expect(host !== undefined, name).toBe(own.length > 0);
            if (!host) continue;
            expect(daysIn(host.missed), name).toEqual(own.filter(({ isOverdue }) => isOverdue).map(({ day }) => day));
            expect(host.longest.seconds / 86_400).toBe(Math.max(...own.map(({ day, since }) => day + 1 - since)));
            expect(host.waivers.flatMap((waiver) => daysIn([waiver]).map((day) => [day, waiver.reason]))).toEqual(
              own.flatMap(({ day, waiver }) => (waiver ? [[day, waiver]] : [])),
            );
            expect([...idsIn(host.converged_in)].map((at) => dayNumber(period?.runs[at]?.time ?? ""))).toEqual(
              own.filter(({ hasConverged }) => hasConverged).map(({ day }) => day),
            );
          }
          expect(judgement.verdict).toBe(
            within.length === 0 || within.some(({ isOverdue }) => isOverdue) ? "fail" : "pass",
          );
        }
      },
    ),
    { numRuns: 4, endOnFailure: true },
  );
});

function awayFor(days: number, policy: Partial<Policy> = {}, runs = 60) {
  const story = new Story(policy);
  for (let nth = 0; nth < runs; nth += 1)
    story.run({ web1: "ok", web2: nth > 5 && nth <= 5 + days ? DOWN : "ok" }, { time: midnight(nth) });
  return story;
}
const MONTH = { max_unconverged: 30 * 86_400 };

test("a deadline that was not recorded is today's, and with none the period is no clean bill", () => {
  const story = awayFor(40);
  const judged = trendOf(story, 60, { period: "2024-02" }, MONTH);
  expect([judged.codes, judged.of("web2")?.missed]).toMatchObject([
    ["deadline-missed", "todays-policy"],
    [{ from: midnight(35), to: midnight(46), recorded: null, causes: ["unreachable: timeout"] }],
  ]);
  expect(trendOf(story, 60, { period: "2024-02" }).judgement.problems).toMatchObject([
    { message: expect.stringContaining("had no deadline") },
  ]);
});

test("a laxer policy today, a probe or another job does not rewrite the past", () => {
  const story = awayFor(40, MONTH, 20);
  story.policy = { ...DEFAULT_POLICY, max_unconverged: Infinity };
  story.run({ web1: "answered", web2: "answered" }, { mode: "preflight", time: midnight(21) });
  expect(trendOf(story, 45, { period: "2024-02" }, story.policy).judgement.problems[0]).toMatchObject({
    code: "deadline-missed",
    hosts: ["web2"],
  });
});

test("time before the history, without runs or still to come is shown, and a period with no evidence fails", () => {
  const story = awayFor(0, { max_unconverged: Infinity }, 20);
  expect(trendOf(story, 45, { period: "2023-12-30..2024-03-01" }).period?.unknown).toMatchObject([
    { kind: "before-history", to: midnight(0) },
    { kind: "no-run", from: midnight(19), to: midnight(45) },
    { kind: "to-come", from: midnight(45) },
  ]);
  for (const period of ["2023", "2025-Q1"]) expect(trendOf(story, 45, { period }).judgement.verdict).toBe("fail");
});

test("a period whose archive is gone fails", () => {
  const story = awayFor(40, MONTH, 210);
  expect(trendOf(story, 210, { period: "2024-Q1" }, {}, []).judgement.problems[0]).toMatchObject({
    code: "period-not-covered",
    severity: "error",
  });
});

test("a limit narrows a trend, tells a host's past, and refuses a name that matches nothing", () => {
  const story = awayFor(3, MONTH, 10);
  story.run(
    {},
    {
      time: midnight(10),
      inventory: ["web1", "web2"],
      evidence: {
        hosts: [
          {
            name: "web2",
            groups: [],
            status: "failed",
            cause: null,
            evidence: "connection",
            task: { name: "Upgrade" },
          },
        ],
      },
    },
  );
  const { past, judgement } = trendOf(story, 11, { limit: "web*,!web1" });
  expect(namesOf(judgement.hosts)).toEqual(["web2"]);
  expect(past?.[0]?.changes.map(changeText)).toEqual([
    "2024-01-01 00:00  ok, converged (run 1)",
    "2024-01-07 00:00  unreachable: timeout (run 7)",
    "2024-01-10 00:00  ok, converged (run 10)",
    "2024-01-11 00:00  failed at `Upgrade` (run 11)",
  ]);
  expect(trendOf(story, 11, { limit: "wbe2" }).codes).toEqual(["bad-input"]);
});

test.each([
  ["2026-Q3", "2026-Q3"],
  ["q3 2026", "2026-Q3"],
  ["2026/9", "2026-09"],
  ["2026/7/1 .. 2026-09-30", "2026-07-01..2026-09-30"],
  ["2026-09-30..2026-07-01", undefined],
  ["01/07/2026..30/09/2026", undefined],
  ["2026-07-01..2026-09-31", undefined],
  ["2026-Q5", undefined],
])("the period %s is read as %s", (given, read) => {
  expect(periodType.parse(given)).toBe(read);
});

const missedBy = (story: Story, settings: TrendSettings) =>
  trendOf(story, 60, settings).judgement.problems.find(({ code }) => code === "deadline-missed")?.hosts;

test("a host that went missing has not left, until that is accepted", () => {
  const story = awayFor(0, MONTH, 5);
  for (const nth of [5, 25, 45]) story.run({ web1: "ok" }, { time: midnight(nth) });
  story.run({ web1: "ok" }, { time: midnight(50), acceptShrink: 1 });
  expect(trendOf(story, 60, { period: "2024-02" }).of("web2")?.missed).toMatchObject([
    { from: midnight(34), to: midnight(50), ended_by: "left", causes: ["missing"] },
  ]);
});

test("an old log brings neither today's policy nor today's hosts into the past", () => {
  const story = awayFor(40, MONTH);
  story.policy = { ...story.policy, max_unconverged: 90 * 86_400 };
  const { hosts } = evidenceOf({ web1: "ok", web2: DOWN, web3: "untouched" });
  const evidence = { hosts: hosts.map((host) => ({ ...host, observed: midnight(10.5) })) };
  story.run({}, { time: midnight(60), inventory: ["web1", "web2", "web3"], evidence });
  const { of } = trendOf(story, 60, { period: "2024-02" });
  expect([of("web2")?.missed.length, of("web2")?.deadline_recorded, of("web3")]).toEqual([1, midnight(0), undefined]);
});

test("a limit finds a host by the group that it had then", () => {
  const story = awayFor(40, MONTH, 50);
  const roster = {
    hosts: new Map([
      ["web1", ["web"]],
      ["web2", ["spare"]],
    ]),
    groups: [],
  };
  story.run({ web1: "ok" }, { time: midnight(55), evidence: { roster } });
  expect(missedBy(story, { period: "2024-02", limit: "web" })).toEqual(["web2"]);
});

test("a period warns of a host in no play, and of a shorter deadline that it was asked for", () => {
  const story = awayFor(20, MONTH, 59);
  story.run({ web1: "ok", web2: "ok" }, { time: midnight(59), inventory: ["web1", "web2", "db1"] });
  const { judgement } = trendOf(story, 60, { period: "2024-01", max_unconverged: 7 * 86_400 });
  expect(judgement.problems.map(({ code, hosts }) => [code, hosts]).sort()).toEqual([
    ["never-targeted", ["db1"]],
    ["unused-setting", ["web2"]],
  ]);
});
