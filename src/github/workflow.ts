import { readFileSync } from "node:fs";

/** Where GitHub's API is, and what may be done there. */
export interface Access {
  apiUrl: string;
  owner: string;
  repo: string;
  token: string;
}

/** The workflow run that Rollcall is part of, as far as the environment tells. */
export interface Workflow {
  runId?: string;
  runUrl?: string;
  repository?: string;
  commit?: string;
  /** The workflow and the job, which stay the same from run to run. */
  names: string[];
  /** The run is of a proposed change, whose inventory is not yet the real one. */
  isPullRequest: boolean;
  /** The pull request on GitHub that the run is for, whether it is open or merged, and its newest commit. */
  pullRequest?: { number: number; commit?: string };
}

/** What Rollcall reads of the event that started the run. */
interface EventPayload {
  action?: string;
  pull_request?: { number?: number; merged?: boolean; head?: { sha?: string } };
  issue?: { number?: number; pull_request?: object };
}

function eventOf({ GITHUB_EVENT_PATH }: NodeJS.ProcessEnv): EventPayload {
  if (!GITHUB_EVENT_PATH) return {};
  try {
    return JSON.parse(readFileSync(GITHUB_EVENT_PATH, "utf8")) ?? {};
  } catch {
    // A container may have the variable without the file. A pull request then counts as not merged.
    return {};
  }
}

function pullRequestOf({ pull_request, issue }: EventPayload, ref: string): Workflow["pullRequest"] {
  const commentedOn = issue?.pull_request && issue.number;
  const number = Number(pull_request?.number ?? commentedOn ?? /^refs\/pull\/(\d+)\//.exec(ref)?.[1]);
  return number > 0 ? { number, commit: pull_request?.head?.sha } : undefined;
}

export function workflowOf(env: NodeJS.ProcessEnv): Workflow {
  const { GITHUB_RUN_ID, GITHUB_REPOSITORY, GITHUB_SERVER_URL, GITHUB_EVENT_NAME = "", GITHUB_REF = "" } = env;
  const server = (GITHUB_SERVER_URL || "https://github.com").replace(/\/+$/, "");
  const event = eventOf(env);
  const isProposed = /^(pull_request|merge_group)/.test(GITHUB_EVENT_NAME) || GITHUB_REF.startsWith("refs/pull/");
  // The run that a merge starts is a deploy of the base branch.
  const isMerge = event.action === "closed" && event.pull_request?.merged === true;
  return {
    runId: GITHUB_RUN_ID || undefined,
    runUrl:
      GITHUB_RUN_ID && GITHUB_REPOSITORY ? `${server}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}` : undefined,
    repository: GITHUB_REPOSITORY || undefined,
    commit: env.GITHUB_SHA || undefined,
    names: [env.GITHUB_WORKFLOW, env.GITHUB_JOB].flatMap((name) => name || []),
    isPullRequest: isProposed && !isMerge,
    pullRequest: pullRequestOf(event, GITHUB_REF),
  };
}

/** The access that the job has, or what it lacks for it. */
export function accessOf(env: NodeJS.ProcessEnv, given: string | undefined): Access | { lacks: string; fix: string } {
  const token = (given ?? env.GITHUB_TOKEN)?.trim();
  const [, owner, repo] = /^([^/\s]+)\/([^/\s]+)$/.exec(env.GITHUB_REPOSITORY ?? "") ?? [];
  if (!owner || !repo) return { lacks: "a repository", fix: "Set the variable GITHUB_REPOSITORY to `owner/name`." };
  if (!token) return { lacks: "a token", fix: "Give `token`; on the command line, `--token-file` or ROLLCALL_TOKEN." };
  return { apiUrl: (env.GITHUB_API_URL || "https://api.github.com").replace(/\/+$/, ""), owner, repo, token };
}
