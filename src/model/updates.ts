// What a host's package manager says that it lacks.

/** Which updates count. The stricter comes last. */
export const LEVELS = ["security", "all"] as const;
export type Level = (typeof LEVELS)[number];

/** What keeps a plain upgrade from installing an update. */
export const OBSTACLES = ["hold", "pin", "exclude", "kept-back"] as const;
export type Obstacle = (typeof OBSTACLES)[number];

/** Why it is not known what a host lacks. `why` completes "It is not known what web1 lacks: ...". */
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
    why: "the package lists are older than `max_list_age`",
    fix: "Refresh them with `apt-get update` or `dnf makecache`. If they stay old, the mirror is stale. For a snapshot that is frozen on purpose, raise `max_list_age` in the policy.",
  },
  "no-security-source": {
    why: "no source or advisory marks security updates",
    fix: "Add the distribution's security source. If there is none, as on CentOS Stream or a mirror that drops the labels, use `check_updates: all`.",
  },
  "needs-root": {
    why: "the account may not read the package manager's files",
    fix: "Let it become root: set `ansible_become` in the inventory, or `become` on the play or in the job.",
  },
  error: {
    why: "the package manager gave no usable answer",
    fix: "Mend what the detail names, then check again.",
  },
  "no-answer": {
    why: "the check could not be run there",
    fix: "If the playbook reboots the hosts, let it wait until they are back, as the `reboot` module does. Otherwise mend what the detail names.",
  },
  "not-asked": {
    why: "the job did not ask",
    fix: "Only `run`, `watch` and `preflight` ask, and only hosts that they connect to themselves. Give each part of a merge the same `check_updates`.",
  },
} as const;
export type UnknownReason = keyof typeof UNKNOWN_REASONS;
