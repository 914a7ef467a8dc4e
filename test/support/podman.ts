import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import type { Workspace } from "./workspace.js";

const CONTAINERS_CONF = `[containers]
cgroups = "no-conmon"
netns = "host"
default_ulimits = []
[engine]
runtime = "runc"
cgroup_manager = "cgroupfs"
events_logger = "none"
lock_type = "file"
`;

/** A real podman with a store of the test's own, and the image `localhost/skeleton`, built from local files. */
export function startPodman(workspace: Workspace) {
  const { base, env } = workspace;
  env.CONTAINERS_CONF = workspace.write("containers.conf", `${CONTAINERS_CONF}tmp_dir = "${base}/libpod"\n`);
  env.CONTAINERS_STORAGE_CONF = workspace.write(
    "storage.conf",
    `[storage]\ndriver = "vfs"\ngraphroot = "${base}/store"\nrunroot = "${base}/state"\n`,
  );
  const podman = (...args: string[]) => execFileSync("podman", args, { env, stdio: "pipe" });

  // The image is a skeleton. Its programs are this machine's, mounted read-only.
  const root = join(base, "root");
  for (const folder of ["etc", "root", "tmp", "usr"]) mkdirSync(join(root, folder), { recursive: true });
  for (const folder of ["bin", "lib", "lib64"]) symlinkSync(`usr/${folder}`, join(root, folder));
  writeFileSync(join(root, "etc/passwd"), "root:x:0:0::/root:/bin/sh\n");
  execFileSync("tar", ["-C", root, "-cf", `${root}.tar`, "."]);
  podman("import", `${root}.tar`, "localhost/skeleton");

  onTestFinished(async () => {
    podman("rm", "--force", "--time", "0", "--all");
    // podman cleans up in the background, and that would make its store again while the folder is being removed.
    await vi.waitUntil(() => spawnSync("pgrep", ["--full", `${base}/store`]).status === 1, 30_000);
  });
  return podman;
}
