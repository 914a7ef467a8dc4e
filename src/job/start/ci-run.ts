import { type Workflow, workflowOf } from "../../github/workflow.js";
import { otherCiRun } from "../../system/other-ci.js";

/** The run that the job is part of, on any CI system. GitHub's variables win, since another system may set them too. */
export async function ciRunOf(env: NodeJS.ProcessEnv): Promise<Workflow> {
  const workflow = workflowOf(env);
  const other = await otherCiRun(env);
  if (!other) return workflow;
  return {
    ...workflow,
    runId: workflow.runId ?? other.id,
    runUrl: workflow.runUrl ?? other.url,
    commit: workflow.commit ?? other.commit,
    repository: workflow.repository ?? other.repository,
    names: workflow.names.length > 0 ? workflow.names : other.names,
    isPullRequest: workflow.isPullRequest || other.isProposed,
  };
}
