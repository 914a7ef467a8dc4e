import { messageOf } from "../util/words.js";

/** As a workflow's `permissions` spells it. */
export type Permission = `${"contents" | "issues" | "pull-requests"}: ${"read" | "write"}`;

/** A call that failed for good, with what to do about it. */
export class GitHubError extends Error {
  /** None where no answer came. */
  readonly status: number | undefined;
  readonly fix: string;

  constructor(message: string, fix: string, status?: number) {
    super(message);
    this.status = status;
    this.fix = fix;
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): error is GitHubError {
  return error instanceof GitHubError && statuses.includes(error.status ?? 0);
}

/** The call may or may not have taken effect, and may work the next time. */
export function isUncertain(error: unknown): boolean {
  return error instanceof GitHubError && (error.status === undefined || error.status >= 500);
}

interface Answer {
  status: number;
  headers: Record<string, string | undefined>;
}

/** Octokit's errors carry GitHub's answer, where there was one. */
function answerOf(error: unknown): Answer | undefined {
  return (error as { response?: Answer }).response;
}

/** How long GitHub asks a client to keep away, if this error is a rate limit. `earlier` counts those just before it. */
export function rateLimitSeconds(error: unknown, earlier: number): number | undefined {
  const answer = answerOf(error);
  if (!answer || (answer.status !== 403 && answer.status !== 429)) return undefined;
  const { headers } = answer;
  const asked = Number(headers["retry-after"]);
  if (asked >= 0) return Math.max(1, asked);
  // By GitHub's clock, since the runner's may differ.
  const untilReset = Number(headers["x-ratelimit-reset"]) - (Date.parse(headers.date ?? "") || Date.now()) / 1000;
  if (headers["x-ratelimit-remaining"] === "0" && !Number.isNaN(untilReset)) return Math.max(1, untilReset);
  return answer.status === 429 || /rate limit|abuse/i.test(messageOf(error)) ? 60 * 2 ** earlier : undefined;
}

export function explain(error: unknown, permission: Permission, repository: string, apiUrl: string): GitHubError {
  const status = answerOf(error)?.status;
  const said = messageOf(error).replace(/ - https?:\/\/\S+$/, "");
  if (status === undefined) {
    const fix = "Check GITHUB_API_URL, and this runner's network and proxy.";
    return new GitHubError(`${apiUrl} gave no usable answer (${said})`, fix);
  }
  const grant = `Grant \`${permission}\` under the job's \`permissions\`, or give a \`token\` that has it on ${repository}.`;
  const fixes: Record<number, string> = {
    401: "Give a `token` that is valid. A job's own expires after 24 hours.",
    403: grant,
    404: `GitHub answers so where a token has no access. ${grant}`,
    410: `Turn issues on in the settings of ${repository}.`,
  };
  const otherwise = status >= 500 ? "Run it again when GitHub has recovered." : "Fix what GitHub names.";
  return new GitHubError(`GitHub answered ${status} (${said})`, fixes[status] ?? otherwise, status);
}
