/** A run on a CI system other than GitHub Actions. */
export interface OtherCiRun {
  id?: string;
  url?: string;
  commit?: string;
  repository?: string;
  /** The pipeline or job, which stays the same from run to run. */
  names: string[];
  /** The run is of a merge request or a pull request. */
  isProposed: boolean;
}

/** Jenkins, Buildkite, TeamCity and Bamboo count builds for each pipeline, and two pipelines may share a scope. */
const PIPELINE_NAMES = ["JOB_NAME", "BUILDKITE_PIPELINE_SLUG", "TEAMCITY_BUILDCONF_NAME", "bamboo_planKey"];

/** Every CI system sets such a variable. Where there is none, env-ci would only start git twice for nothing. */
const SIGN_OF_CI = /(?:^|_)CI(?:_|$)|BUILD|^(?:JENKINS|TEAMCITY|JB_SPACE|bamboo)_/;

/** For Azure Pipelines, env-ci gives no link, and a display name that many runs may share as the id. */
function azureRun(env: NodeJS.ProcessEnv): Pick<OtherCiRun, "id" | "url" | "names"> {
  const { BUILD_BUILDID: id, BUILD_DEFINITIONNAME: pipeline, SYSTEM_TEAMPROJECT: project } = env;
  const organization = (env.SYSTEM_COLLECTIONURI || env.SYSTEM_TEAMFOUNDATIONCOLLECTIONURI)?.replace(/\/$/, "");
  return {
    id: id || undefined,
    url: id && project && organization && `${organization}/${encodeURIComponent(project)}/_build/results?buildId=${id}`,
    names: pipeline ? [pipeline] : [],
  };
}

/** Undefined on GitHub Actions, and outside CI. */
export async function otherCiRun(env: NodeJS.ProcessEnv): Promise<OtherCiRun | undefined> {
  if (env.GITHUB_ACTIONS || !Object.keys(env).some((name) => SIGN_OF_CI.test(name))) return undefined;
  const { default: envCi } = await import("env-ci");
  const ci: { isCi: boolean; isPr?: boolean } & Partial<
    Record<"service" | "build" | "buildUrl" | "commit" | "slug", string>
  > = envCi({ env });
  if (!ci.service) return undefined;
  const isGitLab = ci.service === "gitlab";
  const pipeline = isGitLab ? undefined : PIPELINE_NAMES.map((name) => env[name]).find(Boolean);
  const { id, url, names } =
    ci.service === "azurePipelines"
      ? azureRun(env)
      : {
          id: ci.build ? [pipeline, ci.build].filter(Boolean).join("/") : undefined,
          url: env.CI_PIPELINE_URL || ci.buildUrl,
          names: [pipeline, env.CI_JOB_NAME].flatMap((name) => name || []),
        };
  return {
    id,
    url: /^https?:\/\//.test(url ?? "") ? url : undefined,
    commit: ci.commit,
    repository: ci.slug,
    names,
    // env-ci misses the pull requests of Bitbucket, and those of a repository that GitLab mirrors.
    isProposed: Boolean(ci.isPr || env.BITBUCKET_PR_ID || env.CI_PIPELINE_SOURCE?.endsWith("_request_event")),
  };
}
