import fs, {
  chmodSync,
  chownSync,
  fstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { folderStore } from "../../../src/history/stores/folder-store.js";
import { writeAtomically } from "../../../src/system/write-file.js";
import { temporaryFolder } from "../../support/temporary-folder.js";

const modeOf = (path: string): number => statSync(path).mode & 0o777;

function existing(mode: number, folder = temporaryFolder()): string {
  const path = join(folder, "file");
  writeFileSync(path, "old");
  chmodSync(path, mode);
  return path;
}

/** Makes a spy on node:fs apply to named imports too. */
function applySpies(): void {
  syncBuiltinESMExports();
  onTestFinished(() => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  });
}

test.each([0o600, 0o640, 0o444, 0o666, 0o755])("a replaced file keeps its mode, also through a link: %#", (mode) => {
  const folder = temporaryFolder();
  const path = existing(mode, folder);
  symlinkSync(path, join(folder, "link"));
  writeAtomically(join(folder, "link"), "new");
  expect([readFileSync(path, "utf8"), modeOf(path), readdirSync(folder).sort()]).toEqual([
    "new",
    mode,
    ["file", "link"],
  ]);
});

test("a new file gets the usual mode", () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "usual"), "");
  writeAtomically(join(folder, "new"), "");
  expect(modeOf(join(folder, "new"))).toBe(modeOf(join(folder, "usual")));
});

test("a replaced file keeps its owner and group", () => {
  const path = existing(0o640);
  // Only root may give a file away. Anyone else may choose among their own groups.
  const [uid = 0, gid = 0] = process.getuid?.() === 0 ? [4321, 8765] : [process.getuid?.(), process.getgroups?.()[0]];
  chownSync(path, uid, gid);
  writeAtomically(path, "new");
  expect(statSync(path)).toMatchObject({ uid, gid, size: 3 });
});

test("the draft is private at first, and a group that cannot be kept passes no rights to another", () => {
  const path = existing(0o640);
  const modes: number[] = [];
  vi.spyOn(fs, "fchownSync").mockImplementation((descriptor) => {
    modes.push(fstatSync(descriptor).mode & 0o777);
    throw new Error("EPERM");
  });
  applySpies();
  writeAtomically(path, "new");
  expect([modes[0], modeOf(path)]).toEqual([0o600, 0o600]);
});

test("a private history stays private, and so does its archive", async () => {
  const folder = temporaryFolder();
  const path = existing(0o600, folder);
  const snapshot = await folderStore(folder, folder, new AbortController().signal).read("file");
  await snapshot.replace({ content: "new", summary: "", archive: { path: "archive", content: "old" } });
  expect([readFileSync(path, "utf8"), modeOf(path), modeOf(join(folder, "archive"))]).toEqual(["new", 0o600, 0o600]);
});
