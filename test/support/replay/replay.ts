// Decides for each test whether its Ansible is real, recorded or replayed.
import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { afterAll, afterEach, beforeEach, inject, onTestFinished, type RunnerTask, type TestContext } from "vitest";
import { refuseTraces } from "./placeholders.js";
import { installedAnsible, loadRecordings, type Recordings, saveRecordings } from "./recordings.js";
import { Tape } from "./tape.js";

declare module "vitest" {
  interface ProvidedContext {
    /** What the tests that have a recording do about Ansible. */
    ansible: "replay" | "record" | "real";
    /** The version whose recordings are replayed. */
    version?: string;
  }
}

let tape: Tape | undefined;
/** The running test, if its tape is a stored one. */
let stored: TestContext | undefined;

/** The running test's tape, unless its Ansible is simply the real one. */
export const currentTape = () => tape;

/** The running test replays a stored recording, or makes one. */
export const isReplayed = () => stored !== undefined;

/** The minor version of the Ansible under test, replayed or real: 20 for 2.20. */
export const ansibleMinor = () => Number((inject("version") ?? installedAnsible().version).split(".")[1]);

function eject(): void {
  tape?.stop();
  tape = undefined;
  stored = undefined;
}

/** First in a test of a replayed file that needs Ansible itself, for its signals or its timing. */
export function realAnsible(): void {
  const context = stored;
  eject();
  if (inject("ansible") === "record") context?.skip("it has nothing to record");
}

/** First in a test that looks at its own recording. Where Ansible is real, that is made now, and is not stored. */
export async function ownTape(): Promise<Tape> {
  if (!tape) {
    tape = await new Tape().start();
    onTestFinished(eject);
  }
  return tape;
}

function testsIn(task: RunnerTask): string[] {
  return task.type === "suite" ? task.tasks.flatMap(testsIn) : [task.fullTestName];
}

function useRecordings(shelf: string): void {
  const isRecording = inject("ansible") === "record";
  let file: RunnerTask["file"] | undefined;
  let recordings: Recordings = {};

  beforeEach(async (context) => {
    const { task } = context;
    if (!file) recordings = loadRecordings(shelf, task.file.filepath);
    file = task.file;
    if (testsIn(file).filter((name) => name === task.fullTestName).length > 1)
      throw new Error("A recording is found by its test's name, so each test needs a name of its own.");
    const folder = shelf === "packaged" || ["2.14", "2.20"].includes(shelf) ? "" : `FOLDER_OF_ANSIBLE_${shelf} `;
    const advice = `Record it again: npm run record -- ${folder}${relative(".", file.filepath)}`;
    tape = await new Tape(isRecording ? undefined : (recordings[task.fullTestName] ?? []), advice).start();
    stored = context;
  });

  afterEach(({ task }) => {
    const used = tape;
    eject();
    if (task.result?.state === "fail") return;
    used?.expectEnd();
    if (!isRecording) return;
    refuseTraces(used?.calls ?? [], readFileSync(task.file.filepath, "utf8"));
    recordings[task.fullTestName] = used?.calls ?? [];
  });

  afterAll(() => {
    if (!isRecording || !file) return;
    const kept = testsIn(file).flatMap((name) => (recordings[name]?.length ? [[name, recordings[name]]] : []));
    saveRecordings(shelf, file.filepath, Object.fromEntries(kept));
  });
}

/** At the top of a packaged file that tests what Rollcall does with a run. One version's recording serves there. */
export function replayAnsible(): void {
  if (inject("ansible") !== "real") useRecordings("packaged");
}

/** The files in test/cases have a recording of each version. */
export function replayEachVersion(): void {
  if (inject("ansible") !== "real") useRecordings(inject("version") ?? installedAnsible().version);
}
