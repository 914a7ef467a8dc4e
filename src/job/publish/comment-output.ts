import { accessOf } from "../../github/workflow.js";
import { warning } from "../../model/problem.js";
import type { Output } from "../../outputs/output.js";
import { afterGrace } from "../../system/signals.js";
import { connect } from "../connect.js";
import type { Draft } from "../judge/draft.js";
import type { Job } from "../start/start.js";

/** What the history leaves of the 7.5 s that the runner allows after a cancellation. */
const CANCELLED_GRACE_MS = 2000;

/** The comment that `comment` asks for, or a warning that there can be none. A job that was refused has one too. */
export async function commentOutput({ settings, frontEnd, workflow }: Job, draft: Draft): Promise<Output[]> {
  if (!settings.comment) return [];
  const refuse = (why: string, fix: string): Output[] => {
    draft.addProblems([warning("not-commented", `No comment was written, since ${why}.`, fix)]);
    return [];
  };
  if (!workflow.pullRequest) {
    return refuse(
      "this job is not for a pull request on GitHub",
      // biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow expression
      "Ask for one only there: `comment: ${{ github.event_name == 'pull_request' }}`.",
    );
  }
  const access = accessOf(frontEnd.env, settings.token);
  if (!("token" in access)) return refuse(`it needs ${access.lacks} on GitHub`, access.fix);
  frontEnd.secrets.add(access.token);
  const github = await connect(access, afterGrace(frontEnd.signal, CANCELLED_GRACE_MS), frontEnd);
  const { PullRequestComment } = await import("../../outputs/comment/comment.js");
  return [new PullRequestComment(github, workflow, workflow.pullRequest.number)];
}
