import type { Evidence } from "../model/evidence.js";
import type { Mode } from "../model/modes.js";
import { audit } from "../modes/audit.js";
import { heartbeats } from "../modes/heartbeats.js";
import { merge } from "../modes/merge.js";
import { preflight } from "../modes/preflight.js";
import { run } from "../modes/run.js";
import { trend } from "../modes/trend.js";
import type { Session } from "../system/session.js";

export const GATHERERS: Record<Mode, (session: Session) => Promise<Evidence>> = {
  run,
  preflight,
  merge,
  trend,
  audit,
  heartbeats,
};
