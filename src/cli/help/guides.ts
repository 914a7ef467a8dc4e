import type { Settings } from "../../config/settings.js";
import { MODE_JOBS } from "../../model/modes.js";
import type { Command } from "../commands.js";

/** What the help says of a command, beyond the table of settings. */
interface Guide {
  job: string;
  /** What follows the command's name. */
  usage: string;
  examples: string[];
  /** The options that most people need, which `-h` shows. */
  common?: (keyof Settings)[];
  exitCodes?: string;
}

const OF_A_JOB = "0 the job passed, 1 it failed, 2 Rollcall could not run";

export const GUIDES: Record<Command, Guide> = {
  init: {
    job: "Collect the host keys into known_hosts, and write a first rollcall.yml",
    usage: "[OPTIONS] [-- ANSIBLE_ARGS]",
    examples: ["rollcall init -i inventory"],
    common: ["inventory", "limit", "user", "key", "vault_password"],
    exitCodes: "0 done, 1 no host gave a key or your known_hosts is out of date, 2 it could not run",
  },
  run: {
    job: MODE_JOBS.run,
    usage: "PLAYBOOK... [OPTIONS] [-- ANSIBLE_ARGS]",
    examples: [
      "rollcall run site.yml -i inventory",
      "rollcall run patch.yml -i inventory --check-updates security -- --become",
    ],
    common: [
      "inventory",
      "limit",
      "tags",
      "check_mode",
      "key",
      "known_hosts",
      "vault_password",
      "pattern",
      "must_run",
      "check_updates",
      "preflight",
      "policy",
      "report",
    ],
    exitCodes: OF_A_JOB,
  },
  watch: {
    job: MODE_JOBS.watch,
    usage: "[OPTIONS] -- COMMAND...",
    examples: [
      "rollcall watch -- ansible-playbook -i inventory site.yml",
      "rollcall watch --must-run patch -- make patch",
    ],
    common: ["pattern", "must_run", "check_updates", "preflight", "policy", "history_dir", "scope", "report"],
    exitCodes: OF_A_JOB,
  },
  preflight: {
    job: MODE_JOBS.preflight,
    usage: "[PATTERN] [OPTIONS] [-- ANSIBLE_ARGS]",
    examples: [
      "rollcall preflight web -i inventory --min-coverage 95",
      "rollcall preflight -i inventory --check-updates security",
    ],
    common: ["inventory", "user", "key", "known_hosts", "probe_timeout", "min_coverage", "check_updates", "report"],
    exitCodes: OF_A_JOB,
  },
  audit: {
    job: MODE_JOBS.audit,
    usage: "LOG... [OPTIONS] [-- ANSIBLE_ARGS]",
    examples: ["rollcall audit run.log -i inventory --exit-code 0", "gh run view 1234 --log | rollcall audit -"],
    common: ["inventory", "limit", "exit_code", "must_run", "policy", "report"],
    exitCodes: OF_A_JOB,
  },
  heartbeats: {
    job: MODE_JOBS.heartbeats,
    usage: "DIR [OPTIONS] [-- ANSIBLE_ARGS]",
    examples: ["rollcall heartbeats heartbeats/ -i inventory --interval 30m"],
    common: ["inventory", "interval", "policy", "history_dir", "scope", "report"],
    exitCodes: OF_A_JOB,
  },
  merge: {
    job: MODE_JOBS.merge,
    usage: "REPORT... [OPTIONS]",
    examples: ["rollcall merge parts/ --html fleet.html"],
    common: ["policy", "history_dir", "scope", "report", "html"],
    exitCodes: OF_A_JOB,
  },
  trend: {
    job: MODE_JOBS.trend,
    usage: "[OPTIONS]",
    examples: [
      "rollcall trend --history-dir history --scope prod --html fleet.html",
      "rollcall trend --history-dir history --scope prod --limit web7",
      "rollcall trend --history-dir history --scope prod --period 2026-Q3 --csv q3.csv",
    ],
    common: ["history_dir", "history_branch", "scope", "limit", "max_age", "max_unconverged", "period", "html", "csv"],
    exitCodes: OF_A_JOB,
  },
  explain: {
    job: "Say what a code means, with an example and the fix. With no code, list them",
    usage: "[CODE]",
    examples: ["rollcall explain not-done", "rollcall explain timeout"],
  },
  recorder: {
    job: "Write a callback plugin, for runs that Rollcall can neither start nor watch",
    usage: "FOLDER",
    examples: ["rollcall recorder callback_plugins"],
  },
  completion: {
    job: "Print a script that completes commands, options and codes in your shell",
    usage: "bash|zsh",
    examples: [
      "source <(rollcall completion bash)   # in ~/.bashrc",
      "source <(rollcall completion zsh)    # in ~/.zshrc, after compinit",
    ],
  },
};
