import type { KnownHost } from "../../model/report/history-fields.js";
import { dayOf } from "./history-text.js";

/** "db2 until 2026-11-20", for each name that the host had before. Nothing if it had none. */
export function formerNamesText({ former_names = [] }: Pick<KnownHost, "former_names">): string | undefined {
  return former_names.map(({ name, until }) => `${name} until ${dayOf(until)}`).join(", ") || undefined;
}
