import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { PLUGIN_SOURCE } from "../system/plugin-source.js";
import type { Session } from "../system/session.js";

/** A copy, since Python writes its caches beside the source. */
export function pluginFolder({ scratch }: Session): string {
  const folder = join(scratch.path, "plugin");
  if (!existsSync(folder)) {
    cpSync(PLUGIN_SOURCE, folder, { recursive: true });
    // Made here, they can be emptied here, even after Python has filled them as root.
    for (const name of readdirSync(folder)) scratch.folder(join("plugin", name, "__pycache__"));
  }
  return folder;
}
