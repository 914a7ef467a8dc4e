// One run, through each kind of job.
import { expect, test } from "vitest";
import { INVENTORY, PLAYBOOK, REQUIRED, rollcall } from "../support/half-patched.js";
import { ownTape } from "../support/replay/replay.js";
import { site } from "../support/workspace.js";

const WAIVED = { "rollcall.yml": "waivers: [{ hosts: laptops, reason: off at night }]" };
const RUN = "run site.yml -i inventory";
const HISTORY = "--history-dir history --scope prod";

test("a run fails for the dead host, and converges only the host that got its work", async () => {
  const { outcomes, errors, report } = await rollcall(site(PLAYBOOK, INVENTORY), RUN);
  expect(outcomes).toEqual({ web1: "converged", hidden: "ok", skipped: "ok", off: "unreachable" });
  expect([errors, report.ansible.exit_code]).toEqual([["unreachable"], 0]);
  expect(report.hosts[0]?.state).toEqual({ pending_updates: 0 });
});

test("a waiver accepts the dead host, and must_run still fails for the work", async () => {
  const workspace = site(PLAYBOOK, INVENTORY, WAIVED);
  expect((await rollcall(workspace, RUN)).errors).toEqual([]);
  expect(await rollcall(workspace, `${RUN} --must-run patch`)).toMatchObject({
    outcomes: REQUIRED,
    errors: ["not-done"],
  });
});

test("Ansible is not let go on a limit with an unknown host", async () => {
  const tape = await ownTape();
  expect((await rollcall(site(PLAYBOOK, INVENTORY), `${RUN} --limit web1,wbe1`)).report.verdict).toBe("fail");
  expect(tape.calls.map(({ did }) => did.stdout)).toEqual([""]);
});

test("events that are cut off anywhere never pass", async () => {
  const tape = await ownTape();
  const workspace = site(PLAYBOOK, INVENTORY, WAIVED);
  expect((await rollcall(workspace, RUN)).report.verdict).toBe("pass");
  for (const share of [0.1, 0.5, 0.9]) {
    tape.repeatFirst(({ events }) => ({ events: events.slice(0, events.length * share) }));
    expect((await rollcall(workspace, RUN)).report.verdict).toBe("fail");
  }
});

test("a merge of the report judges as the run does", async () => {
  const workspace = site(PLAYBOOK, INVENTORY);
  workspace.write("run.json", JSON.stringify((await rollcall(workspace, RUN)).report));
  expect((await rollcall(workspace, "merge run.json --must-run patch")).outcomes).toEqual(REQUIRED);
});

test("a trend tells what the run recorded, and a catch-up of another job is refused", async () => {
  const workspace = site(PLAYBOOK, INVENTORY);
  await rollcall(workspace, `${RUN} --must-run patch ${HISTORY}`);
  expect(await rollcall(workspace, `trend ${HISTORY}`)).toMatchObject({ outcomes: REQUIRED, errors: [] });
  expect((await rollcall(workspace, `${RUN} --tags patch --catch-up ${HISTORY}`)).errors).toEqual(["bad-input"]);
});

test("a recording is not replayed for other files, another command or another answer", async () => {
  const tape = await ownTape();
  const workspace = site(PLAYBOOK, INVENTORY, WAIVED);
  await rollcall(workspace, RUN);
  tape.repeatFirst();
  await expect(rollcall(workspace, `${RUN} --check`)).rejects.toThrow("command line or settings have changed");
  tape.repeatFirst(({ asked }) => ({ asked: asked && { ...asked, survey: "" } }));
  await expect(rollcall(workspace, RUN)).rejects.toThrow("answer to the survey has changed");
  tape.repeatFirst();
  workspace.write("site.yml", PLAYBOOK.replace("Upgrade", "Update"));
  await expect(rollcall(workspace, RUN)).rejects.toThrow("its files have changed");
});
