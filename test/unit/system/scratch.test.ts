import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Scratch } from "../../../src/system/scratch.js";
import { removeAbandonedFolders } from "../../../src/system/scratch-lock.js";
import { temporaryFolder } from "../../support/temporary-folder.js";

const JOB = `
  import { Scratch } from "./src/system/scratch.ts";
  const scratch = new Scratch(process.env, process.cwd(), () => {});
  scratch.linkFrom(process.env.LINK, scratch.write("key", "secret"));
  process.stdout.write(scratch.path);
  process.stdin.resume();`;

/** Another process that holds a private folder. */
async function startJob() {
  const [temp, work] = [temporaryFolder(), temporaryFolder()];
  const env = { RUNNER_TEMP: temp, LINK: join(work, "link") };
  const child = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", JOB], { env });
  onTestFinished(() => void child.kill("SIGKILL"));
  const folder = String((await once(child.stdout, "data"))[0]);
  return {
    temp,
    work,
    folder,
    child,
    kill: () => Promise.all([once(child, "close"), child.kill("SIGKILL")]),
    /** Whether the key is still there after the next start. */
    survives: () => removeAbandonedFolders(env).then(() => existsSync(join(folder, "key"))),
  };
}

test("a folder stays while its job runs or is stopped, and goes with its link once the job is killed", async () => {
  const job = await startJob();
  expect(await job.survives()).toBe(true);
  job.child.kill("SIGSTOP");
  expect(await job.survives()).toBe(true);
  await job.kill();
  expect(await job.survives()).toBe(false);
  expect([readdirSync(job.temp), readdirSync(job.work)]).toEqual([[], []]);
});

test("a file that has taken the link's place stays", async () => {
  const job = await startJob();
  await job.kill();
  rmSync(join(job.work, "link"));
  writeFileSync(join(job.work, "link"), "mine");
  expect([await job.survives(), readdirSync(job.work)]).toEqual([false, ["link"]]);
});

test("another user's folder stays", async () => {
  const job = await startJob();
  await job.kill();
  const getuid = vi.spyOn(process, "getuid").mockReturnValue(54321);
  onTestFinished(() => getuid.mockRestore());
  expect(await job.survives()).toBe(true);
});

test("another machine's folder stays", async () => {
  const job = await startJob();
  await job.kill();
  const record = join(job.folder, "owner.json");
  writeFileSync(record, JSON.stringify({ ...JSON.parse(readFileSync(record, "utf8")), machine: ["elsewhere"] }));
  expect(await job.survives()).toBe(true);
});

test("what only looks like a private folder stays", async () => {
  const job = await startJob();
  await job.kill();
  renameSync(job.folder, `${job.folder}-saved`);
  symlinkSync(`${job.folder}-saved`, job.folder);
  mkdirSync(join(job.temp, "rollcall-000000000000"));
  writeFileSync(join(job.temp, "rollcall-111111111111"), "");
  expect([await job.survives(), readdirSync(job.temp).length]).toEqual([true, 4]);
});

test("a job's own folder stays until it removes it", async () => {
  const env = { RUNNER_TEMP: temporaryFolder() };
  const scratch = new Scratch(env, process.cwd(), () => {});
  await removeAbandonedFolders(env);
  expect(readdirSync(env.RUNNER_TEMP)).toEqual([basename(scratch.path)]);
  scratch.remove();
  expect(readdirSync(env.RUNNER_TEMP)).toEqual([]);
});
