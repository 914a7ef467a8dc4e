// What a host's package manager says that it lacks.

/** Which updates count. The stricter comes last. */
export const LEVELS = ["security", "all"] as const;
export type Level = (typeof LEVELS)[number];

/** Worst first. */
export const UPDATE_STATUSES = ["unknown", "pending", "reboot", "current"] as const;
export type UpdateStatus = (typeof UPDATE_STATUSES)[number];

/** Each status as the reason why a host has not converged. */
export const UPDATE_CAUSES = { pending: "updates missing", unknown: "updates not known", reboot: "reboot required" };

/** "openssl 3.0.2 (security)". */
export function updateText({
  name,
  available,
  security,
}: {
  name: string;
  available: string;
  security: boolean;
}): string {
  return `${name} ${available}${security ? " (security)" : ""}`;
}

/** What keeps a plain upgrade from installing an update. */
export const OBSTACLES = ["hold", "pin", "exclude", "kept-back", "no-metapackage"] as const;
export type Obstacle = (typeof OBSTACLES)[number];

/** Each as it completes "The package is ...". */
export const OBSTACLE_STATES: Record<Obstacle, string> = {
  hold: "held",
  pin: "pinned",
  exclude: "excluded",
  "kept-back": "kept back",
  "no-metapackage": "without its metapackage",
};

/** Why it is not known what a host lacks. `why` completes "It is not known whether web1 lacks updates: ...". */
export const UNKNOWN_REASONS = {
  unsupported: {
    why: "there is no apt or dnf to ask",
    fix: "Set `check_updates: off` on the hosts' group in the policy.",
  },
  "no-lists": {
    why: "the package lists are absent or incomplete",
    fix: "Refresh them with `apt-get update` or `dnf makecache`, and mend any source that fails.",
  },
  "stale-lists": {
    why: "the package lists are too old",
    fix: "Refresh them with `apt-get update` or `dnf makecache`. If they stay old, the mirror is stale. For a snapshot that is frozen on purpose, raise `max_list_age` in the policy.",
  },
  "no-security-source": {
    why: "the security source or the advisories are absent or incomplete",
    fix: "Add the distribution's security source, with every component in use. If your mirror has the fixes and does not mark them, or on CentOS Stream, use `check_updates: all`.",
  },
  "needs-root": {
    why: "the account may not read the package manager's files",
    fix: "Let it become root: set `ansible_become` in the inventory, `become` on the play, or `--become` in `options`.",
  },
  error: {
    why: "the package manager gave no usable answer",
    fix: "Mend what the detail names, then check again.",
  },
  "no-answer": {
    why: "the check could not be run there",
    fix: "Mend what the detail names. The check logs in after the playbook or the watched command has ended, so the host must be back from any reboot, and its key must still be there, as one in `key` is.",
  },
  "not-asked": {
    why: "the job did not ask",
    fix: "Only `run`, `watch` and `preflight` ask, and only hosts that they connect to themselves. Give each part of a merge the same `check_updates`.",
  },
} as const;
export type UnknownReason = keyof typeof UNKNOWN_REASONS;
