import type { Evidence } from "../core/evidence.js";
import type { Mode } from "../core/modes.js";
import type { Session } from "../system/session.js";
import { audit } from "./audit.js";
import { heartbeats } from "./heartbeats.js";
import { merge } from "./merge.js";
import { preflight } from "./preflight.js";
import { run } from "./run.js";
import { trend } from "./trend.js";

export const GATHERERS: Record<Mode, (session: Session) => Promise<Evidence>> = {
  run,
  preflight,
  merge,
  trend,
  audit,
  heartbeats,
};
