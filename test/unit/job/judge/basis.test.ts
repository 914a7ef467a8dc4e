import { expect, test } from "vitest";
import { day, many, Story } from "../../../support/history.js";
import { trendOf } from "../../../support/period.js";

const DAY = 86_400;
const at = (commit: string, limited = false) => ({ evidence: { ran: { playbooks: ["site.yml"], limited, commit } } });

test("a period has its hosts at the start, and each that joined or left, with the commit that noticed", () => {
  const story = new Story({ max_shrink: 100 });
  const listed = (...names: string[]) => Object.fromEntries(names.map((name) => [name, "ok"]));
  story.run(listed("web1", "old1", "early1"), at("c1"));
  story.run(listed("web1", "old1"), at("c2"));
  story.run(listed("web1", "new1"), at("c3"));
  story.run(listed("web1", "new1", "old1"), { ...at("c4"), inventory: ["web1", "new1", "old1", "spare1"] });
  const { period } = trendOf(story, 5, { period: "2024-01-03..2024-01-04" });
  const moves = period?.hosts.map(({ name, at_start, moves = [] }) => [
    name,
    at_start,
    ...moves.map(({ kind, time, run }) => [kind, time, run.commit]),
  ]);
  expect(moves).toEqual([
    ["web1", true],
    ["old1", true, ["left", day(3), "c3"], ["joined", day(4), "c4"]],
    ["new1", false, ["joined", day(3), "c3"]],
  ]);
  expect(period?.basis?.scopes).toMatchObject([{ runs: 2, expected_hosts: [], never_targeted: ["spare1"] }]);
});

test("it has each list of expected hosts, with its dates and what it found missing", () => {
  const story = new Story({ expected: { names: ["web1", "web2"], place: { file: "cloud.json" } } });
  for (const size of [1, 1, 2]) story.run(many("web", size), at("c1"));
  expect(trendOf(story, 4, { period: "2024-01" }).period?.basis?.scopes[0]?.expected_hosts).toEqual([
    { file: "cloud.json", hosts: 2, from: day(1), to: day(2), runs: 2, missing: ["web2"] },
    { file: "cloud.json", hosts: 2, from: day(3), to: day(3), runs: 1, missing: [] },
  ]);
});

test("a host that the runs left out is said to be so, and is overdue in the totals of those runs", () => {
  const story = new Story({ max_unconverged: 2.5 * DAY });
  const inventory = ["web1", "web2"];
  story.run(many("web", 2), at("c1"));
  const runs = [2, 3, 4, 5].map(() => story.run({ web1: "ok" }, { ...at("c1", true), inventory }));
  const { fleet, runs: totals } = runs[3].history;
  expect(totals.map((run) => [run.fleet.converged, run.fleet.overdue])).toEqual([
    [2, 0],
    [2, 0],
    [2, 0],
    [1, 1],
    [1, 1],
  ]);
  expect(fleet).toMatchObject({ converged: 1, overdue: 1, since: day(4) });
  const causes = (today: number) => trendOf(story, today, { period: "2024-01" }).of("web2")?.missed[0]?.causes;
  expect(causes(5)).toEqual(["left out of the runs since 2024-01-02"]);
  story.run(many("web", 2), at("c1"));
  expect(causes(6)).toEqual(["left out of the runs from 2024-01-02 to 2024-01-05"]);
});

test("a name that only the list gave leaves once the list no longer finds it missing", () => {
  const story = new Story({ max_unconverged: 2 * DAY, expected: { names: ["i3"], place: { file: "cloud.json" } } });
  story.run({ web1: "ok" }, at("c1"));
  story.policy.expected = { names: ["web1"], place: { file: "cloud.json" } };
  for (let left = 5; left > 0; left -= 1) story.run({ web1: "ok" }, at("c1"));
  const { judgement, of } = trendOf(story, 6, { period: "2024-01" });
  expect([judgement.verdict, of("i3")?.left]).toEqual(["pass", day(2)]);
});
