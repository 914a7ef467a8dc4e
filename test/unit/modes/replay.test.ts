// Whole jobs on the events of one recorded run. scripts/record-events.ts records them anew.
import { expect, test } from "vitest";
import { replaySite } from "../../support/replay/site.js";

const RUN = "run site.yml -i inventory";
const HISTORY = "--history-dir history --scope prod";
const REQUIRED = { web1: "converged", hidden: "incomplete", skipped: "incomplete", off: "unreachable" };

test("a run fails for the dead host, and converges only the host that got its work", async () => {
  const { outcomes, errors, report } = await replaySite().rollcall(RUN);
  expect(outcomes).toEqual({ web1: "converged", hidden: "ok", skipped: "ok", off: "unreachable" });
  expect([errors, report.ansible.exit_code]).toEqual([["unreachable"], 0]);
  expect(report.hosts[0]?.state).toEqual({ pending_updates: 0 });
});

test("a waiver accepts the dead host, and must_run still fails for the work", async () => {
  const site = replaySite();
  site.write("rollcall.yml", "waivers: [{ hosts: laptops, reason: off at night }]");
  expect((await site.rollcall(RUN)).errors).toEqual([]);
  expect(await site.rollcall(`${RUN} --must-run patch`)).toMatchObject({ outcomes: REQUIRED, errors: ["not-done"] });
});

test("Ansible is not let go on a limit with an unknown host", async () => {
  const site = replaySite();
  site.write("survey.jsonl", site.read("survey.jsonl").replace('"unknown_terms": []', '"unknown_terms": ["wbe1"]'));
  expect((await site.rollcall(`${RUN} --limit web1,wbe1`)).report.verdict).toBe("fail");
  expect(site.has("answer.json")).toBe(false);
});

test("events that are cut off anywhere never pass", async () => {
  const site = replaySite();
  site.write("rollcall.yml", "waivers: [{ hosts: laptops, reason: off at night }]");
  const events = site.read("events.jsonl");
  for (const share of [0.1, 0.5, 0.9]) {
    site.write("events.jsonl", events.slice(0, events.length * share));
    expect((await site.rollcall(RUN)).report.verdict).toBe("fail");
  }
});

test("an audit of the recorder's record, and a merge of the report, judge as the run does", async () => {
  const site = replaySite();
  await site.rollcall(`${RUN} --report run.json`);
  for (const job of ["audit recorded.txt", "merge run.json"])
    expect((await site.rollcall(`${job} --must-run patch`)).outcomes).toEqual(REQUIRED);
});

test("a trend tells what the run recorded, and a catch-up of another job is refused", async () => {
  const site = replaySite();
  await site.rollcall(`${RUN} --must-run patch ${HISTORY}`);
  expect(await site.rollcall(`trend ${HISTORY}`)).toMatchObject({ outcomes: REQUIRED, errors: [] });
  expect((await site.rollcall(`${RUN} --tags patch --catch-up ${HISTORY}`)).errors).toEqual(["bad-input"]);
});
