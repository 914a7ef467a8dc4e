/** The action's outputs. action.yml and docs/reference.md come from this table. */
export const OUTPUTS = {
  verdict: "`pass` or `fail`.",
  exit_code: "Ansible's exit code. Empty where no playbook ran, or a signal ended it.",
  targeted: "How many hosts were targeted, not counting `local` ones.",
  reached: "How many of them were reached.",
  coverage: "Reached as a percentage of targeted, rounded down to one decimal. Empty with no target.",
  unreachable: "How many hosts have the status `unreachable`.",
  failed: "How many hosts have the status `failed`.",
  changed: "How many hosts changed, or in check mode would. Empty, and not 0, where that is not known.",
  converged:
    "How many hosts converged: they are `ok` outside check mode, and their work was done. Empty where that is not known.",
  patched: "How many hosts `check_updates` found to lack nothing. Empty where no host was asked.",
  changed_hosts: "A JSON list of the hosts that changed, or in check mode would.",
  message: "The headline and the problems, as short plain text. At most 3,000 characters.",
  unreached_hosts: "A JSON list of the targets that were not reached.",
  retry_limit: "`@path`, to pass as `limit`: the hosts to try again, and the controller. Empty with nothing to retry.",
  owed_commit:
    "The commit to check out for a catch-up. From a catch-up: the newest commit that is owed to a host which answered. From `trend`: that of the newest run which owes a host that may be played. Empty with none.",
  report: "The path of the JSON report.",
  output: "Ansible's output as plain text; its end, where it is too long.",
} as const;

export type OutputName = keyof typeof OUTPUTS;
