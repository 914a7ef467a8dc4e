import type { Evidence } from "../core/evidence.js";
import type { Mode } from "../core/modes.js";
import type { Session } from "../system/session.js";
import { audit } from "./audit.js";
import { heartbeats } from "./heartbeats.js";
import { preflight } from "./preflight.js";
import { run } from "./run.js";

export const GATHERERS: Record<Mode, (session: Session) => Promise<Evidence>> = {
  run,
  preflight,
  audit,
  heartbeats,
};
