import { CAUSES, type Cause } from "../model/causes.js";
import { type Finding, found, untouched } from "../model/evidence.js";
import type { Observation } from "../model/observation.js";
import type { EvidenceKind, Status } from "../model/status.js";
import { classify, essence } from "./classify.js";

export function caused(status: Status, evidence: EvidenceKind, cause: Cause, message = ""): Finding {
  return { status, evidence, cause, step: CAUSES[cause].step ?? undefined, detail: essence(message) || undefined };
}

function statusAfterOutage(outage: NonNullable<Observation["outage"]>): Finding {
  const { message, evidence, wasConnected, cause = classify(message) } = outage;
  if (cause === "remote-setup") return caused("failed", evidence, cause, message);
  if (!wasConnected) return caused("unreachable", evidence, cause, message);
  return caused("lost", evidence, cause === "unknown" ? "dropped" : cause, message);
}

/** The one place where what was seen of a host becomes its status, for live runs and for logs. */
export function statusOf(seen: Observation): Finding {
  const { contact, outage, setupFailure, failure, noContact } = seen;
  const failed = failure && { task: failure.task, detail: failure.message || undefined };
  if (outage) return statusAfterOutage(outage);
  if (seen.isLocal && !contact) return { ...found("local", "none"), ...failed };
  if (setupFailure)
    return {
      ...caused("failed", setupFailure.evidence, "remote-setup", setupFailure.message),
      task: setupFailure.task,
    };
  if (!contact && failure) return { ...untouched("failed-early"), ...failed };
  if (!contact) return untouched(noContact?.reason ?? "no-task", noContact?.detail);
  if (failure?.isSetup) return { ...caused("failed", contact, "remote-setup", failure.message), task: failure.task };
  if (failure) return { ...found("failed", contact), ...failed };
  if (!seen.unfinished) return found("ok", contact);
  const reason = seen.heldBack;
  return { ...found("incomplete", contact, seen.unfinished), reason };
}
