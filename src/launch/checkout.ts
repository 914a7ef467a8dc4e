import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { dirname, relative } from "node:path";
import type { Inputs } from "../evidence/events.js";
import type { Session } from "../system/session.js";

/** A larger file is a download, and its size stands for its content. */
const LARGEST_READ = 1024 * 1024;

/** What git prints in the playbooks' folder. Undefined if it fails, or is not installed. */
export function git(
  { paths, env }: Pick<Session, "paths" | "env">,
  args: string[],
  input?: string,
): string | undefined {
  const { status, stdout } = spawnSync("git", args, {
    cwd: paths.directory,
    env,
    input,
    encoding: "utf8",
    timeout: 5000,
    maxBuffer: Infinity,
  });
  return status === 0 ? stdout : undefined;
}

async function filesAt(path: string): Promise<string[]> {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const { globSync } = await import("tinyglobby");
  // Hidden files are left out too: ansible-galaxy keeps the date of the installation in one.
  return globSync("**", { cwd: path, absolute: true, ignore: ["**/__pycache__/**", "**/*.retry"] });
}

function contentOf(file: string): Buffer | string {
  try {
    const stats = statSync(file);
    return stats.isFile() && stats.size <= LARGEST_READ ? readFileSync(file) : String(stats.size);
  } catch {
    // It is absent, or only Ansible may read it, under sudo.
    return "";
  }
}

/** A digest of these files and folders, wherever the checkout lies. */
export async function contentDigest(
  session: Pick<Session, "paths" | "env">,
  { paths, values }: Inputs,
): Promise<string> {
  const found = await Promise.all(paths.map(async (path) => ({ path, files: await filesAt(path) })));
  const files = found.flatMap(({ path, files: own }) =>
    own.map((file) => [relative(dirname(path), file), file] as const),
  );
  const inCheckout = files.map(([, file]) => file).filter((file) => file.startsWith(session.paths.directory));
  // What git ignores, a run may have written. The YAML of a role that was installed there still counts.
  const ignored = new Set(git(session, ["check-ignore", "-z", "--stdin"], inCheckout.join("\0"))?.split("\0"));
  const lines = files
    .filter(([, file]) => !ignored.has(file) || /\/(tasks|handlers|defaults)\/.*\.ya?ml$/.test(file))
    .map(([name, file]) => `${name} ${createHash("sha256").update(contentOf(file)).digest("hex")}`);
  return createHash("sha256")
    .update([...lines.sort(), values].join("\n"))
    .digest("hex")
    .slice(0, 16);
}
