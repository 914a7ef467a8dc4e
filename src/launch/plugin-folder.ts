// Python writes its bytecode beside the source, so Ansible is given a copy of the plugin. One that outlasts the job
// spares the next job the compiling.
import { createHash, randomUUID } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { isInside } from "../config/paths.js";
import { debug } from "../system/debug.js";
import { PLUGIN_SOURCE } from "../system/plugin-source.js";
import type { Session } from "../system/session.js";
import { messageOf } from "../util/words.js";

/** The content of each file, by its path in the plugin. */
type Files = [path: string, content: string][];

const COPY_NAME = /^plugin-[\da-f]{32}$/;
const KEPT_UNUSED_MS = 30 * 24 * 3600 * 1000;
const STICKY = 0o1000;

function pluginFiles(): Files {
  const paths = readdirSync(PLUGIN_SOURCE, { recursive: true, encoding: "utf8" }).filter((path) => /\.py$/.test(path));
  return paths.sort().map((path) => [path, readFileSync(join(PLUGIN_SOURCE, path), "utf8")]);
}

/** Each file appears whole, so jobs may do this side by side. It also mends a copy that a cleaner has thinned out. */
function copyInto(folder: string, files: Files): string {
  // Made here, they can be emptied here, even after Python has filled them as root.
  for (const parent of new Set(files.map(([path]) => dirname(path))))
    mkdirSync(join(folder, parent, "__pycache__"), { recursive: true, mode: 0o700 });
  for (const [path, content] of files) {
    const target = join(folder, path);
    if (existsSync(target) && readFileSync(target, "utf8") === content) continue;
    const partial = `${target}.${randomUUID()}`;
    // Bytecode gets the mode of its source, and the user must be able to read what root has compiled.
    writeFileSync(partial, content, { mode: 0o644 });
    renameSync(partial, target);
  }
  return folder;
}

/** Makes the folder if need be, and returns its real path. Throws if another user could change what is in it. */
function privateFolder(path: string): string {
  const user = process.getuid?.();
  let nearest = path;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  // Under sudo, HOME may be another user's, and what root made there would be in that user's way.
  if (lstatSync(realpathSync(nearest)).uid !== user) throw new Error(`${nearest} belongs to another user`);
  // Ansible makes no home folder either, so at most the cache's own folder is made around this one.
  if (!existsSync(dirname(dirname(path)))) throw new Error(`${dirname(dirname(path))} does not exist`);
  mkdirSync(path, { recursive: true, mode: 0o700 });
  const real = realpathSync(path);
  if (lstatSync(real).uid !== user || lstatSync(real).mode & 0o077) throw new Error(`${real} is not private`);
  for (let parent = real; parent !== dirname(parent); ) {
    parent = dirname(parent);
    const { uid, mode } = lstatSync(parent);
    if ((uid !== user && uid !== 0) || (mode & 0o022 && !(mode & STICKY)))
      throw new Error(`another user may write to ${parent}`);
  }
  return real;
}

function removeUnused(cache: string): void {
  for (const name of readdirSync(cache).filter((entry) => COPY_NAME.test(entry))) {
    const status = lstatSync(join(cache, name), { throwIfNoEntry: false });
    if (status && Date.now() - status.mtimeMs > KEPT_UNUSED_MS)
      rmSync(join(cache, name), { recursive: true, force: true });
  }
}

function cachedCopy({ env, paths }: Session, files: Files): string {
  const base = env.XDG_CACHE_HOME || join(env.HOME ?? "", ".cache");
  if (!isAbsolute(base) || isInside(paths.root, base)) throw new Error("there is no home outside the workspace");
  const cache = privateFolder(join(base, "rollcall"));
  // Ansible splits a list of folders at colons, and expands variables and templates in it.
  if (/[:${]/.test(cache)) throw new Error(`Ansible would misread the path ${cache}`);
  const folder = join(cache, `plugin-${createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 32)}`);
  if (!existsSync(folder)) removeUnused(cache);
  copyInto(folder, files);
  utimesSync(folder, new Date(), new Date());
  return folder;
}

function newCopy(session: Session): string {
  const files = pluginFiles();
  try {
    // What root runs is copied afresh, and not taken from where any earlier program of the user's could write.
    if (!session.settings.sudo) return cachedCopy(session, files);
  } catch (error) {
    debug(`The plugin's bytecode is not cached: ${messageOf(error)}`);
  }
  return copyInto(join(session.scratch.path, "plugin"), files);
}

const copies = new WeakMap<Session["scratch"], string>();

/** The job's copy of the plugin: in the user's cache or, where that is not safe, in the job's private folder. */
export function pluginFolder(session: Session): string {
  const folder = copies.get(session.scratch) ?? newCopy(session);
  copies.set(session.scratch, folder);
  return folder;
}
