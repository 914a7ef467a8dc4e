import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import type { Workspace } from "./workspace.js";

function requireNamespace(): void {
  if (!process.env.ROLLCALL_TEST_NAMESPACE) throw new Error("Run this through `npm run test:extended`.");
}

/** Covers a system file for one test, inside the tests' own mount namespace. */
export function cover(workspace: Workspace, path: string, content: string, mode = 0o644): void {
  requireNamespace();
  const copy = join(workspace.base, path.replaceAll("/", "_"));
  writeFileSync(copy, content, { mode });
  execFileSync("mount", ["--bind", copy, path]);
  onTestFinished(() => void execFileSync("umount", ["--lazy", path]));
}

export const USER = { name: "deploy", id: 64_123, password: "log-in & be-come" };

/** Adds USER, and moves root's home into the workspace, since OpenSSH finds ~ in the password file. */
export function addUser(workspace: Workspace, sudoers: string): void {
  const { name, id, password } = USER;
  const hash = execFileSync("openssl", ["passwd", "-6", "-stdin"], { input: password, encoding: "utf8" }).trim();
  const home = join(workspace.base, name);
  mkdirSync(home);
  execFileSync("chown", [String(id), home]);
  chmodSync(workspace.base, 0o755);
  const others = readFileSync("/etc/passwd", "utf8").replace(/^root:.*\n/m, "");
  cover(
    workspace,
    "/etc/passwd",
    `root:x:0:0::${workspace.env.HOME}:/bin/sh\n${others}${name}:x:${id}:${id}::${home}:/bin/sh\n`,
  );
  cover(workspace, "/etc/shadow", `root:*:20000::::::\n${name}:${hash}:20000::::::\n`, 0o600);
  cover(workspace, "/etc/sudoers", `Defaults !fqdn\nroot ALL=(ALL) ALL\n${name} ALL=(ALL) ${sudoers}\n`, 0o440);
}

/** Runs what follows as USER. Reading everywhere lets it start the tools that live under root's home. */
export const AS_USER =
  `setpriv --reuid ${USER.id} --regid ${USER.id} --clear-groups --inh-caps +dac_read_search --ambient-caps +dac_read_search`.split(
    " ",
  );

/** Mounts a disk of 2 MB for one test, and returns its path. */
export function smallDisk(workspace: Workspace): string {
  requireNamespace();
  const path = join(workspace.base, "disk");
  mkdirSync(path);
  execFileSync("mount", ["-t", "tmpfs", "-o", "size=2m", "none", path]);
  onTestFinished(() => void execFileSync("umount", ["--lazy", path]));
  return path;
}
