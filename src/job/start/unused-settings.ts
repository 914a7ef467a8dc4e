import type { ParsedRequest } from "../../config/request.js";
import type { Settings } from "../../config/settings.js";
import { asksForCheck, readsInventory } from "../../launch/arguments/arguments.js";
import { readsSavedResults } from "../../model/modes.js";
import { checksUpdates } from "../../model/patched.js";
import type { Policy } from "../../model/policy.js";
import { warning } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";

/** Settings that do nothing in some jobs, though the mode takes them. */
interface Rule {
  names: (keyof Settings)[];
  applies(job: ParsedRequest, policy: Policy): boolean;
  /** Completes "`name` has no effect ...". */
  why: string;
  fix: string;
}

const RULES: Rule[] = [
  {
    names: ["key_passphrase"],
    applies: ({ settings }) => settings.key === undefined,
    why: "without `key`",
    fix: "Give the `key`, and check that its secret is not empty. Otherwise remove the passphrase.",
  },
  {
    names: ["max_age"],
    applies: ({ settings }) => settings.period !== undefined,
    why: "with `period`, which says nothing of today",
    fix: "Set it in a trend without `period`.",
  },
  {
    names: ["known_hosts"],
    applies: ({ settings }) => settings.host_key_checking === "off",
    why: "with `host_key_checking: off`, so any host key is trusted",
    fix: "Remove `host_key_checking` to check the keys.",
  },
  {
    names: ["probe", "probe_timeout", "probe_concurrency"],
    applies: ({ mode, settings: { preflight = "off", catch_up } }, policy) =>
      (mode === "run" || mode === "watch") &&
      preflight === "off" &&
      !catch_up &&
      policy.on_untouched !== "probe" &&
      !checksUpdates(policy),
    why: "in a run that probes no host",
    fix: "Set `preflight` to `gate` or `skip`, or remove the setting. Ansible's own timeout is `--timeout`, in `options`.",
  },
  {
    names: ["on_untouched"],
    applies: ({ mode, settings }) => mode !== "run" && mode !== "watch" && settings.on_untouched === "probe",
    why: "as `probe` outside a run, where it means `fail`",
    fix: "Set it in the run, or remove it.",
  },
  {
    names: ["must_run"],
    applies: ({ settings }) => asksForCheck(settings),
    why: "in check mode, where no work is done",
    fix: "Remove it. If real runs share this step, move it to the policy file.",
  },
  {
    names: ["check_updates"],
    applies: ({ settings }) => asksForCheck(settings) && settings.check_updates !== "off",
    why: "in check mode, which asks no host",
    fix: "Remove it. To see what the hosts lack, use mode `preflight`.",
  },
  {
    names: ["max_unconverged", "accept_job"],
    applies: ({ mode }, policy) => mode === "preflight" && !checksUpdates(policy),
    why: "in a preflight without `check_updates`, where no host converges",
    fix: "Set `check_updates`, or remove the setting.",
  },
  {
    names: ["min_hosts", "expected_hosts", "max_shrink", "max_unconverged", "on_unmatched_play"],
    applies: ({ settings }) => settings.catch_up === true,
    why: "in a catch-up, which is judged only on the hosts that it plays",
    fix: "Set it in the full run, or in the policy file.",
  },
  {
    names: ["preflight"],
    applies: ({ settings }) => settings.catch_up === true && settings.preflight === "gate",
    why: "as `gate` in a catch-up, which plays every owed host that answers",
    fix: "Remove it.",
  },
  {
    names: ["extra_vars", "options", "configuration", "requirements", "vault_password", "vault_ids"],
    applies: ({ mode, settings }) => mode === "audit" && !readsInventory(settings),
    why: "in an audit that reads no inventory",
    fix: "Give the `inventory` that the run had, or remove the setting.",
  },
  {
    // With no history at all, history-plan.ts warns of it.
    names: ["max_shrink"],
    applies: ({ mode, settings }) =>
      mode === "audit" && !readsInventory(settings) && (settings.history_branch ?? settings.history_dir) !== undefined,
    why: "in an audit that has no inventory to count",
    fix: "Give the `inventory` that the run had, or remove the setting.",
  },
];

/** Whoever has put the check into the policy must not take this job's pass for one that asked. */
function unaskedProblems({ mode }: ParsedRequest, policy: Policy): Problem[] {
  if (!readsSavedResults(mode) || !checksUpdates(policy)) return [];
  const message = `The policy's \`check_updates\` has no effect in mode \`${mode}\`, so no host is known to be patched.`;
  return [warning("unused-setting", message, "Ask the hosts in a step of its own, with mode `preflight`.")];
}

/** Only inputs and flags are held against the job: its policy file may be shared with jobs that use all of it. */
export function unusedSettings(job: ParsedRequest, policy: Policy): Problem[] {
  const unused = RULES.flatMap(({ names, applies, why, fix }) =>
    names
      .filter((name) => job.settings[name] !== undefined && applies(job, policy))
      .map((name) => warning("unused-setting", `\`${name}\` has no effect ${why}.`, fix)),
  );
  return [...unused, ...unaskedProblems(job, policy)];
}
