/** The page of problems, in the very version of the action that runs. Unset for `uses: ./path`, which has no address. */
export function problemsPageOf(env: NodeJS.ProcessEnv): string | undefined {
  const { GITHUB_SERVER_URL: server, GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = env;
  return server && repository && ref ? encodeURI(`${server}/${repository}/blob/${ref}/docs/problems.md`) : undefined;
}
