/** Worst first: where one host has several statuses, the earliest here stands. */
export const STATUSES = [
  "unreachable",
  "lost",
  "failed",
  "incomplete",
  "missing",
  "untouched",
  "ok",
  "answered",
  "local",
] as const;
export type Status = (typeof STATUSES)[number];

export const EVIDENCE_KINDS = ["connection", "inferred", "probe", "log", "heartbeat", "none"] as const;
export type EvidenceKind = (typeof EVIDENCE_KINDS)[number];

interface HasStatus {
  status: Status;
}

export function isTargeted({ status }: HasStatus): boolean {
  return status !== "local";
}

export function isReached({ status }: HasStatus): boolean {
  return status === "ok" || status === "failed" || status === "incomplete" || status === "answered";
}

export function isGap(host: HasStatus): boolean {
  return isTargeted(host) && !isReached(host);
}

/** The host was not reached, or did not get work that it had to get. Waivers and thresholds apply to both. */
export function fallsShort(host: HasStatus & { undone?: unknown }): boolean {
  return isGap(host) || host.undone !== undefined;
}

/** A connection was tried, and the host is not there now. */
export function isDown({ status }: HasStatus): boolean {
  return status === "unreachable" || status === "lost";
}

export function isHealthy({ status }: HasStatus): boolean {
  return status === "ok" || status === "answered";
}

export function worse<T extends HasStatus>(first: T, second: T): T {
  return STATUSES.indexOf(second.status) < STATUSES.indexOf(first.status) ? second : first;
}
