import { join } from "node:path";

/** The plugin's Python. The bundle has it beside its code too. */
export const PLUGIN_SOURCE = join(import.meta.dirname, "plugin");
