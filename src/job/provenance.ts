import type { ParsedRequest } from "../config/request.js";
import { asksForCheck } from "../launch/arguments/arguments.js";
import { isInFuture } from "../model/clock.js";
import type { Evidence } from "../model/evidence.js";
import type { Kind } from "../model/kind.js";
import { withFields } from "../util/collections.js";

/** From the settings, so that a job which was refused is of the same kind as one that ran. */
export function kindOf({ mode, settings }: ParsedRequest): Kind | undefined {
  if (mode === "trend") return undefined;
  if (mode === "preflight") return "probe";
  if (asksForCheck(settings)) return "check";
  return settings.catch_up ? "catch-up" : "play";
}

/** Gives each result its kind and its date, where the source has not. */
export function withProvenance(evidence: Evidence, job: ParsedRequest, now: Date): Evidence {
  const kind = evidence.kind ?? kindOf(job);
  const time = now.toISOString();
  // What is further ahead keeps its date, and is then no evidence.
  const dated = (own?: string): string => (own && (own < time || isInFuture(own, now)) ? own : time);
  const hosts = evidence.hosts.map((host) =>
    withFields(host, {
      kind: host.kind ?? (host.check_mode ? "check" : kind),
      observed: dated(host.observed),
      state_observed: host.state && dated(host.state_observed ?? host.observed),
    }),
  );
  return { ...evidence, kind, hosts };
}
