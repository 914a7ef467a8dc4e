import type { Invocation } from "../launch/arguments/invocation.js";
import type { Finding } from "../model/evidence.js";
import type { Endpoints } from "../ssh/endpoints.js";
import type { Session } from "../system/session.js";

/** What both probes work with. */
export interface Probing {
  session: Session;
  invocation: Invocation;
  endpoints: Endpoints;
  /** Ansible's version. */
  version: string;
  /** How many more files this process may open. */
  openFiles: number;
  decide(host: string, finding: Finding): void;
}
