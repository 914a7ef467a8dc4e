import { join } from "node:path";

/** The plugin's Python. It has the same place in src and in dist. */
export const PLUGIN_SOURCE = join(import.meta.dirname, "../plugin");

/** The one file that `check_updates` runs on a host. */
export const CHECK_SOURCE = join(import.meta.dirname, "../host/check-updates.sh");
