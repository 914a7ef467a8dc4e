import { HISTORY, PREFLIGHT, type Topic, WITH_LAPTOP } from "../entry.js";

export const WAIVERS = {
  title: "Waivers and the policy",
  page: "policy.md",
  entries: {
    "waiver-expired": {
      happened:
        "The waiver's `until` has passed, so it accepts nothing now. A waiver holds to the end of that day, in UTC.",
      example: {
        files: { "rollcall.yml": "waivers:\n  - { hosts: web2, reason: new disk on order, until: 2024-03-31 }" },
        commands: [PREFLIGHT],
      },
      fix: ["If the hosts are well again, remove the waiver.", "If it is still needed, move its `until`."],
    },
    "waiver-expiring": {
      happened: "The waiver ends within 14 days. After that, its hosts fail the job if they still need it.",
      example: {
        given: "Today is 2027-06-20.",
        files: { "rollcall.yml": "waivers:\n  - { hosts: web2, reason: new disk on order, until: 2027-06-30 }" },
        commands: [PREFLIGHT],
      },
      fix: ["Fix the hosts before then, and remove the waiver.", "If they need longer, move its `until`."],
    },
    "waiver-lapsed": {
      happened:
        "The history shows that these hosts have not been reached for longer than the waiver's `max_unseen`. The waiver no longer accepts them. It still holds for its other hosts.",
      example: {
        given: "laptop1 was last reached 31 days ago.",
        files: { "rollcall.yml": "waivers:\n  - { hosts: laptops, reason: off at night, max_unseen: 30d }" },
        commands: [`${PREFLIGHT} ${HISTORY}`],
      },
      fix: [
        "Find the hosts and bring them back. If they are retired, take them out of the inventory.",
        "If so long an absence is expected, raise `max_unseen`.",
      ],
    },
    "waived-host-key": {
      happened:
        "A waiver with no `causes` accepts every cause. Here it accepted a host that is not off: something answered at its address, with an unknown or changed host key.",
      example: {
        files: {
          known_hosts: "# No key has been collected yet.",
          "rollcall.yml": "waivers:\n  - { hosts: web, reason: off at night }",
        },
        commands: [`${PREFLIGHT} --known-hosts-file known_hosts`],
      },
      fix: [
        "Verify the key, and put it in `known_hosts`.",
        "To accept only hosts that are off, give the waiver `causes: [timeout, no-route, refused]`.",
        "If such keys are expected, list `host-key` in its `causes`.",
      ],
    },
    "unmatched-policy": {
      happened:
        "A waiver or a group in the policy matches no host, so its rule has no effect. The message gives the nearest real name. The same warning is raised for a channel of `notify` whose `owner` is not in the policy.",
      example: { files: { "rollcall.yml": "groups:\n  wbe: { min_coverage: 90 }" }, commands: [PREFLIGHT] },
      fix: [
        "Correct the name, or remove the rule.",
        "A group that may scale to zero raises nothing if it has `ephemeral: true` and no `min_coverage`.",
      ],
      mended: { files: { "rollcall.yml": "groups:\n  web: { min_coverage: 90 }" } },
    },
    "not-enforced": {
      happened:
        "Hosts were not reached, or did not get their work, and `enforce: false` made that a warning. Without that setting, the job would fail.",
      example: { files: { inventory: WITH_LAPTOP }, commands: [`${PREFLIGHT} --enforce false`] },
      fix: ["Fix or waive the hosts that the other warnings name. Then remove `enforce: false`."],
      rules: {
        "What still fails":
          "`enforce: false` does not excuse a non-zero exit, a failed task, a run with no target or a missed deadline.",
      },
    },
  },
} satisfies Topic;
