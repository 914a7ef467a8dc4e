import type { Obstacle } from "../../model/updates.js";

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
  /** What the sources lack. With `hidesUpdates`, the distribution has fixes that the host cannot see at all. */
  securityGap?: { why: string; hidesUpdates: boolean };
  /** Every update that counts under `check_updates: all`. */
  pending: Update[];
  /** `kernel` is set where a new kernel is the only reason. It has the package names by which a waiver may name that. */
  reboot?: { why: string; kernel?: string[] };
}
