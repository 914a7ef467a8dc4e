import type { Obstacle, UnknownReason } from "../../model/updates.js";

export interface Update {
  name: string;
  installed: string;
  available: string;
  security: boolean;
  obstacle?: Obstacle;
}

export interface Known {
  /** The repository's own date, as an ISO time in UTC. */
  listsDate: string;
  /** A source or an advisory marks security updates. */
  marksSecurity: boolean;
  /** Every update that counts under `check_updates: all`. */
  pending: Update[];
  /** `kernel` is set where a new kernel is the only reason. It has the package names by which a waiver may name that. */
  reboot?: { why: string; kernel?: string[] };
}

export interface Unknown {
  reason: UnknownReason;
  detail?: string;
}

export type Answer = Known | Unknown;

/** The output of the check may be this long. */
export const MOST_BYTES = 8 * 1024 * 1024;
/** How long a host has for the check. */
export const MOST_SECONDS = 180;

/** What the output of host/check-updates.sh says. */
export function readAnswer(output: string): Answer {
  return { reason: "error", detail: output };
}
