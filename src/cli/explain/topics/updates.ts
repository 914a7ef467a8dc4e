import { UNKNOWN_REASONS } from "../../../model/updates.js";
import { PREFLIGHT, type Topic } from "../entry.js";

const SCAN = [`${PREFLIGHT} --check-updates security`];

export const UPDATES = {
  title: "Updates",
  page: "updates.md",
  entries: {
    "not-patched": {
      happened:
        "Rollcall asked apt or dnf on these hosts, and they still lack updates. A patch playbook can succeed and leave that so, for example when a package is held.",
      example: {
        given: "Someone ran `apt-mark hold openssl` on web2, and a security update for openssl has come out since.",
        commands: SCAN,
      },
      fix: [
        "If the message says that the package is held, pinned or excluded, lift that first. Use `apt-mark unhold` or `dnf versionlock delete`, or edit apt's preferences or dnf's excludes.",
        "If it is kept back, use `upgrade: dist`. A plain upgrade leaves an update that must add or remove a package.",
        "Otherwise, check that the playbook refreshes the lists, that its upgrade ran, and that no error was hidden.",
        "To accept the update, add a waiver with `packages`, such as `{ hosts: web2, packages: [openssl], reason: CHG-4711, until: 2027-03-31 }`. It accepts nothing else.",
      ],
      rules: {
        "A scan with a deadline":
          "If a preflight is the job of its scope, and the host has a `max_unconverged`, this is a warning. The deadline then decides.",
      },
    },
    "updates-unknown": {
      happened:
        "Rollcall could not find out which updates these hosts lack, so they do not count as patched. The message gives the reason. Most often their package lists are old, and old lists show no new update.",
      example: { given: "Nothing has run `apt-get update` on web2 for a month.", commands: SCAN },
      fix: [
        "Find the reason below. The report has it in the host's `updates`.",
        "The check never refreshes the lists. Do that in your playbook, or with a timer on the host.",
      ],
      rules: Object.fromEntries(
        Object.entries(UNKNOWN_REASONS).map(([reason, { why, fix }]) => [
          `\`${reason}\``,
          `This means that ${why}. ${fix}`,
        ]),
      ),
    },
    "reboot-required": {
      happened:
        "These hosts have installed every update, but some take effect only after a reboot. Until then, the hosts are not patched, and have not converged.",
      example: { given: "web2 has installed a new kernel, and still runs the old one.", commands: SCAN },
      fix: [
        "Reboot the hosts. A patch playbook can end with the `reboot` module.",
        "If the kernel gets live patches, add a waiver whose `packages` name the kernel. The message has one to paste.",
      ],
    },
  },
} satisfies Topic;
