import { setMaxListeners } from "node:events";
import type { GitHub } from "../../src/github/client.js";
import type { FakeGitHub } from "./github.js";
import { TOKEN } from "./runner.js";

export const NEVER = new AbortController().signal;
// Twenty writers in one process may all be waiting on it.
setMaxListeners(0, NEVER);

/** A client of the stand-in that notes its pauses and does not take them, and retries at once. */
export async function clientOf(server: FakeGitHub, token = TOKEN): Promise<GitHub & { pauses: number[] }> {
  // Imported only now, since Octokit picks its proxy for the GITHUB_API_URL that it finds as it loads.
  const { GitHub } = await import("../../src/github/client.js");
  const pauses: number[] = [];
  const access = { apiUrl: server.url, owner: "acme", repo: "fleet", token };
  return Object.assign(new GitHub(access, NEVER, async (seconds) => void pauses.push(seconds), 1), { pauses });
}
