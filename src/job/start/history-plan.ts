import { randomBytes } from "node:crypto";
import { locate } from "../../config/paths.js";
import type { ParsedRequest } from "../../config/request.js";
import type { Settings } from "../../config/settings.js";
import { type Access, accessOf, type Workflow } from "../../github/workflow.js";
import { folderOf, LONGEST_FOLDER } from "../../history/stores/layout.js";
import type { Mode } from "../../model/modes.js";
import type { Policy } from "../../model/policy.js";
import { InputError, warning } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import type { FrontEnd } from "../../system/session.js";

const NAME_A_STORE = "Set `history_branch` or `history_dir`, and `scope`.";
const NEED_HISTORY = ["scope", "run_id", "max_shrink", "accept_shrink", "accept_job"] as const;

/** What git refuses in a branch's name. */
const BAD_BRANCH = /[\s\p{Cc}~^:?*[\\]|\.\.|@\{|\/\/|^[/-]|(^|\/)\.|\.lock(\/|$)|[/.]$|^(@|HEAD)$/u;

/** The history settings of a job, checked and complete. */
export interface HistoryPlan {
  mode: Mode;
  /** Unset in a trend of every scope. */
  scope?: string;
  store: { folder: string; shownAs: string } | { branch: string };
  /** Set where the store or the escalation needs GitHub. */
  access?: Access;
  runId: string;
  workflow: Workflow;
  acceptShrink?: number;
  acceptsJob?: boolean;
  escalateAfter?: number;
}

/** Only inputs and flags are held against the job: its policy file may be shared with jobs that have a history. */
function withoutHistory({ mode, settings }: ParsedRequest): Problem[] {
  if (mode === "trend") throw new InputError("Mode `trend` reads the history, and none is given.", NAME_A_STORE);
  if (settings.catch_up)
    throw new InputError("`catch_up` finds its hosts in the history, and none is given.", NAME_A_STORE);
  if (settings.escalate_after !== undefined)
    throw new InputError("`escalate_after` counts runs in the history, and none is given.", NAME_A_STORE);
  const usesScope = settings.metrics || settings.comment || settings.notify;
  return NEED_HISTORY.filter(
    (name) => settings[name] !== undefined && settings[name] !== false && !(name === "scope" && usesScope),
  ).map((name) =>
    warning("unused-setting", `\`${name}\` has no effect without a history, so nothing is recorded.`, NAME_A_STORE),
  );
}

function scopeIn({ scope }: Settings): string {
  if (scope === undefined) {
    throw new InputError(
      "The history needs a `scope`, so that one series of runs never overwrites another.",
      "Name the series, such as `scope: prod-patching`.",
    );
  }
  if (/\p{Cc}/u.test(scope) || folderOf(scope).length > LONGEST_FOLDER)
    throw new InputError("`scope` must be a short name on one line.", "Use one such as `prod-patching`.");
  return scope;
}

function storeIn({ history_dir, history_branch }: Settings, root: string): HistoryPlan["store"] | undefined {
  if (history_dir !== undefined && history_branch !== undefined)
    throw new InputError(
      "Both `history_dir` and `history_branch` are given, and a history has one store.",
      "Remove one.",
    );
  if (history_dir !== undefined) return { folder: locate(root, history_dir), shownAs: history_dir };
  const branch = history_branch?.replace(/^refs\/heads\//, "");
  if (branch === undefined) return undefined;
  if (branch === "" || BAD_BRANCH.test(branch))
    throw new InputError(
      `\`history_branch\` cannot be \`${branch}\`: git allows no such name.`,
      "Use one such as `rollcall-history`.",
    );
  return { branch };
}

/** Refuses bad history settings before anything runs. There is no plan for a job that has no history. */
export function planHistory(
  job: ParsedRequest & { workflow: Workflow },
  policy: Policy,
  { root, env, secrets }: Pick<FrontEnd, "root" | "env" | "secrets">,
): { plan?: HistoryPlan; warnings: Problem[] } {
  const { mode, settings, workflow } = job;
  const store = storeIn(settings, root);
  if (!store) return { warnings: withoutHistory(job) };
  const plan: HistoryPlan = {
    mode,
    scope: mode === "trend" && settings.scope === undefined ? undefined : scopeIn(settings),
    store,
    runId: settings.run_id ?? workflow.runId ?? `local-${randomBytes(5).toString("hex")}`,
    workflow,
    acceptShrink: settings.accept_shrink,
    acceptsJob: settings.accept_job,
  };
  const escalateAfter = mode === "trend" || workflow.isPullRequest ? undefined : policy.escalate_after;
  if ("folder" in store && escalateAfter === undefined) return { plan, warnings: [] };

  const access = accessOf(env, settings.token);
  if ("token" in access) {
    secrets.add(access.token);
    return { plan: { ...plan, access, escalateAfter }, warnings: [] };
  }
  const message = `\`${"branch" in store ? "history_branch" : "escalate_after"}\` needs ${access.lacks} on GitHub, and none is given.`;
  if ("branch" in store || settings.escalate_after !== undefined) throw new InputError(message, access.fix);
  return { plan, warnings: [warning("unused-setting", `${message} No issue is opened or closed.`, access.fix)] };
}
