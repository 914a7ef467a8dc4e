import { isTargeted, type Status } from "./status.js";

/** What a job did to its hosts. A `scan` is a probe that asks for updates. Of several for one host, the earliest here stands. */
export const KINDS = ["play", "catch-up", "scan", "check", "probe"] as const;
export type Kind = (typeof KINDS)[number];

/** A host can converge in it. */
export function isReal(kind: Kind | undefined): boolean {
  return kind === "play" || kind === "catch-up" || kind === "scan";
}

export function strongestKind(records: readonly { kind?: Kind }[]): Kind | undefined {
  return KINDS.find((kind) => records.some((record) => record.kind === kind));
}

/**
 * Whether all that a job played, it played in check mode. A job that plays some targets for real is no check, though a
 * check may have a real play for the controller. Undefined if it shows no work.
 */
export function isCheckJob(
  hosts: readonly { status: Status; work?: object; check_mode?: boolean }[],
): boolean | undefined {
  const played = hosts.filter((host) => host.work);
  const deciding = played.some(isTargeted) ? played.filter(isTargeted) : played;
  return deciding.length > 0 ? deciding.every((host) => host.check_mode) : undefined;
}
