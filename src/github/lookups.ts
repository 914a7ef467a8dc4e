import type { Api, Common, GitHub } from "./client.js";
import { hasStatus, type Permission } from "./errors.js";

export const PAGE_SIZE = 100;

/** GitHub refuses a page number deep in a long list, unless it comes with the cursor from the Link header. */
function nextQuery(link = ""): object | undefined {
  const query = /<[^>?]*\?([^>]*)>;\s*rel="next"/.exec(link)?.[1];
  return query === undefined ? undefined : Object.fromEntries(new URLSearchParams(query));
}

/** All the items of a list. Each page is a call of its own, with its own retries. */
export async function everyPage<T>(
  github: GitHub,
  permission: Permission,
  list: (api: Api, query: Common) => Promise<{ data: T[]; headers: { link?: string } }>,
): Promise<T[]> {
  const items: T[] = [];
  let query: object | undefined = { per_page: PAGE_SIZE };
  while (query) {
    let link: string | undefined;
    const page = await github.call(permission, async (api, common) => {
      const answer = await list(api, { ...query, ...common });
      link = answer.headers.link;
      return answer;
    });
    items.push(...page);
    query = nextQuery(link);
  }
  return items;
}

/** Whom the token stands for. An app's token, such as a job's own, has no user. */
export async function ownLogin(github: GitHub, permission: Permission): Promise<string | undefined> {
  try {
    return (await github.call(permission, (api, { request }) => api.users.getAuthenticated({ request }))).login;
  } catch (error) {
    if (hasStatus(error, 403, 404)) return undefined;
    throw error;
  }
}
