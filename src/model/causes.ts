/** Follows "run again". The CLI has no outputs, and puts the limit itself in its place. */
export const WITH_RETRY_LIMIT = "with the `retry_limit` output as `limit`";

export const STEPS = [
  "controller",
  "name",
  "tcp",
  "bastion",
  "handshake",
  "host-key",
  "login",
  "remote-setup",
  "session",
] as const;
export type Step = (typeof STEPS)[number];

export const STEP_NAMES: Record<Step, string> = {
  controller: "the controller",
  name: "the name look-up",
  tcp: "the TCP connection",
  bastion: "the bastion",
  handshake: "the handshake",
  "host-key": "the host key check",
  login: "the login",
  "remote-setup": "the remote set-up",
  session: "an open session",
};

interface CauseText {
  step: Step | null;
  /** Completes "3 hosts ...". */
  happened: string;
  fix: string;
}

export const CAUSES = {
  dns: {
    step: "name",
    happened: "could not be resolved",
    fix: "Check the name in the inventory (`ansible_host`), and that this runner uses the DNS server that knows it.",
  },
  timeout: {
    step: "tcp",
    happened: "timed out",
    fix: "Check that the host is on, and that no firewall between it and this runner drops the port.",
  },
  refused: {
    step: "tcp",
    happened: "refused the connection",
    fix: "Check that sshd is running, and on the port that the inventory gives (`ansible_port`).",
  },
  "no-route": {
    step: "tcp",
    happened: "had no route",
    fix: "Check that the host is on, and that this runner has a route or VPN to its network.",
  },
  handshake: {
    step: "handshake",
    happened: "did not finish the handshake",
    fix: "Read sshd's log on the host: look for MaxStartups, a ban, or algorithms that this client lacks.",
  },
  "host-key": {
    step: "host-key",
    happened: "showed an unknown or changed host key",
    fix:
      "Put the verified key in `known_hosts`: `rollcall init -i INVENTORY` collects the keys, behind bastions too, if that file does not exist yet. " +
      "`host_key_checking: accept-new` trusts unknown keys, and `off` trusts any.",
  },
  auth: {
    step: "login",
    happened: "refused the login",
    fix: "Check `user` and `key` (or `ssh_password`), and that the host's authorized_keys holds that key.",
  },
  "jump-host": {
    step: "bastion",
    happened: "could not be reached through the bastion",
    fix: "Check that this runner can log in to the bastion, that `known_hosts` has its key too, and that it can connect onwards.",
  },
  dropped: {
    step: "session",
    happened: "dropped a working connection",
    fix: "Look for a reboot, a crash or a network change. After a planned reboot, add `wait_for_connection`.",
  },
  "remote-setup": {
    step: "remote-setup",
    happened: "accepted the login but could not run Ansible",
    fix: "Check the login shell, `ansible_remote_tmp`, `ansible_python_interpreter` and become on the host.",
  },
  "controller-setup": {
    step: "controller",
    happened: "could not be tried from this controller",
    fix: "Install or fix the program, library, option or key that the message names. The host may be fine.",
  },
  unknown: {
    step: null,
    happened: "could not be connected to",
    fix: "Run `ansible HOST -m ping -vvv` to see why. `no_log` hides the reason from Rollcall too.",
  },
} as const satisfies Record<string, CauseText>;

export type Cause = keyof typeof CAUSES;

/** Why nothing connected to an `untouched` host. */
export const REASONS = {
  "never-started": {
    why: "the play or serial batch never started",
    fix: `Fix whatever ended the run early, then run again ${WITH_RETRY_LIMIT}.`,
  },
  "local-connection": {
    why: "the tasks ran on the controller, through a local connection",
    fix: "Remove `connection: local`, `-c local` or `transport = local`, or put `ansible_connection: local` in the inventory.",
  },
  redirected: {
    why: "a variable sent the connection to another machine",
    fix: "Take `ansible_host` and `ansible_port` out of the extra variables, the play's `vars` and `set_fact`, or give each host its own.",
  },
  "other-machine": {
    why: "its address now leads to another host's machine",
    fix: "Give the host its own address again. If the two are one machine now, `aliases: true` on their group in the policy accepts it.",
  },
  delegated: {
    why: "the tasks were delegated to another host",
    fix: "Add a task that connects, such as `ping`, or, in mode `run` or `watch`, set `on_untouched: probe`.",
  },
  "controller-tasks": {
    why: "the tasks did not use the connection (debug, set_fact, cached facts and the like)",
    fix: "Add a task that connects, such as `ping`, or, in mode `run` or `watch`, set `on_untouched: probe`.",
  },
  "own-connection": {
    why: "the tasks made connections of their own (synchronize), which Rollcall cannot see",
    fix: "Add a task that uses Ansible's connection, such as `ping`, or, in mode `run` or `watch`, set `on_untouched: probe`.",
  },
  "hidden-result": {
    why: "`no_log` or `failed_when` hides whether the tasks got an answer from the device",
    fix: "Add a task that talks to the device and has neither keyword, such as its facts module.",
  },
  skipped: {
    why: "every task was skipped",
    fix: "Check the `when` conditions and check mode, or, in mode `run` or `watch`, set `on_untouched: probe`.",
  },
  "no-task": {
    why: "no task ran (run_once, tags, or a play that ended first)",
    fix: "Check `run_once`, `meta: end_play` and `tags`, which reach the tasks inside an include only through `apply`. Or, in mode `run` or `watch`, set `on_untouched: probe`.",
  },
  "no-play": {
    why: "`pattern` makes it a target, and no play matches it",
    fix: "Check its groups in the inventory and the plays' `hosts`, or narrow `pattern`.",
  },
  "failed-early": {
    why: "a task failed before any connection",
    fix: "Fix the task that failed.",
  },
  interrupted: {
    why: "the run stopped before a connection was confirmed",
    fix: "Run again.",
  },
  unprovable: {
    why: "no harmless probe can prove the connection",
    fix: "Run a playbook with a task that talks to the host, or waive it.",
  },
  "not-in-log": {
    why: "the output shows no task that ran",
    fix: "Check the play's pattern, the limit, and whether the run ended early.",
  },
} as const;

export type Reason = keyof typeof REASONS;
