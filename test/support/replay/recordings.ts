// The stored recordings: one file for each test file and version of Ansible.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { brotliCompressSync, brotliDecompressSync } from "node:zlib";

const FOLDER = resolve(import.meta.dirname, "../../fixtures/recordings");

/** One start of ansible-playbook. */
export interface Call {
  /** Digests of what it was given: the test's files, its command line and settings, and Rollcall's answer. */
  given: { files: string; command: string; answer?: string };
  did: {
    /** What it had written when it asked whether to run. */
    asked?: { launched: object; survey: string; secrets: string };
    events: string;
    secrets: string;
    stdout: string;
    stderr: string;
    /** An exit code, or a signal's name. */
    ending: string;
    /** The files of the workspace that it changed. Null for one that it removed. */
    wrote: Record<string, string | null>;
  };
}

/** The calls of each test, by its name. */
export type Recordings = Record<string, Call[]>;

/** Oldest first. */
export function recordedVersions(): string[] {
  const names = existsSync(FOLDER) ? readdirSync(FOLDER).filter((name) => /^\d+\.\d+$/.test(name)) : [];
  return names.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
}

let installed: { version: string; folders: string[] } | undefined;

/** The Ansible on PATH: its version, as "2.20", and the folders of its code. */
export function installedAnsible() {
  if (installed) return installed;
  const text = execFileSync("ansible-playbook", ["--version"], { input: "", encoding: "utf8", stdio: "pipe" });
  const folders = [/module location = (.*)/, /executable location = (.*)/, /python version = .*\((\/.*)\)/].flatMap(
    (pattern) => pattern.exec(text)?.[1] ?? [],
  );
  installed = {
    version: /core (\d+\.\d+)/.exec(text)?.[1] ?? "",
    // Every machine has /usr, and its paths are in playbooks too.
    folders: folders.map((path) => dirname(dirname(path))).filter((path) => !/^\/(usr\b|$)/.test(path)),
  };
  return installed;
}

/** `shelf` is a version for the cases, and "packaged" for the packaged tests. */
const pathOf = (shelf: string, testFile: string) => join(FOLDER, shelf, `${basename(testFile, ".test.ts")}.json.br`);

export function loadRecordings(shelf: string, testFile: string): Recordings {
  const path = pathOf(shelf, testFile);
  return existsSync(path) ? JSON.parse(brotliDecompressSync(readFileSync(path)).toString()) : {};
}

export function saveRecordings(shelf: string, testFile: string, recordings: Recordings): void {
  const path = pathOf(shelf, testFile);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, brotliCompressSync(JSON.stringify(recordings)));
}
