// A stand-in for GitHub on loopback, written from its documentation.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";
import { PULL_NUMBER, PullComments } from "./github-comments.js";
import { GitData, Refusal } from "./github-git.js";
import { BOT, IssueTracker } from "./github-issues.js";
import { TOKEN } from "./runner.js";

/** With a prefix, as on GitHub Enterprise Server. */
const PREFIX = "/api/v3";
const REPOSITORY = "acme/fleet";
const PULL_COMMENTS = `issues/${PULL_NUMBER}/comments`;

type Level = "none" | "read" | "write";

/** A refusal; a request that is carried out, with its answer lost or cut off; or something to do first. */
type Fault = Refusal | "lose-answer" | "cut-answer" | (() => unknown);

export class FakeGitHub {
  readonly data: GitData;
  readonly issues = new IssueTracker();
  readonly comments = new PullComments();
  /** Each request so far, as "GET /git/ref/heads/main". */
  readonly calls: string[] = [];
  /** The API version that the last request named. */
  version?: string;
  permissions: Record<"contents" | "issues" | "pulls", Level> = { contents: "write", issues: "write", pulls: "write" };
  /** GitHub answers 403 to some tokens that lack a permission, and 404 to others. */
  denial = new Refusal(403, "Resource not accessible by integration");
  isPrivate = true;
  isVisible = true;
  url = "";
  readonly #faults: { pattern: RegExp; fault: Fault; times: number }[] = [];

  constructor(isEmpty: boolean) {
    this.data = new GitData(isEmpty);
  }

  /** What a workflow run would be given. */
  get env(): NodeJS.ProcessEnv {
    return { GITHUB_API_URL: this.url, GITHUB_SERVER_URL: "https://github.example", GITHUB_REPOSITORY: REPOSITORY };
  }

  get writes(): string[] {
    return this.calls.filter((call) => !call.startsWith("GET "));
  }

  /** Applies a fault to the next calls that match. */
  on(pattern: RegExp, fault: Fault, times = 1): void {
    this.#faults.push({ pattern, fault, times });
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(request.url ?? "", this.url);
    const call = `${request.method} ${decodeURIComponent(pathname).replace(PREFIX, "").replace(`/repos/${REPOSITORY}`, "") || "/"}`;
    const body = await text(request);
    this.calls.push(call);
    this.version = request.headers["x-github-api-version"]?.toString();
    const planned = this.#faults.find(({ pattern, times }) => times > 0 && pattern.test(call));
    if (planned) planned.times -= 1;
    const fault = planned?.fault;
    const json = { "content-type": "application/json; charset=utf-8" };
    try {
      if (fault instanceof Refusal) throw fault;
      if (typeof fault === "function") await fault();
      if (request.headers.authorization !== `token ${TOKEN}`) throw new Refusal(401, "Bad credentials");
      if (!this.isVisible || !pathname.startsWith(PREFIX)) throw new Refusal(404, "Not Found");
      const answer = JSON.stringify(this.#route(call, searchParams, body, response));
      if (fault === "lose-answer") throw new Refusal(502, "Server Error");
      response
        .writeHead(request.method === "POST" ? 201 : 200, json)
        .end(fault === "cut-answer" ? answer.slice(0, 20) : answer);
    } catch (error) {
      const { status, headers, message } = error instanceof Refusal ? error : new Refusal(422, String(error));
      response.writeHead(status, { ...json, ...headers }).end(JSON.stringify({ message }));
    }
  }

  #route(call: string, query: URLSearchParams, content: string, response: ServerResponse): object {
    const { data, issues, comments } = this;
    const body = content && JSON.parse(content);
    const level = this.#levelFor(call);
    if (level === "none" || (level === "read" && !call.startsWith("GET "))) throw this.denial;
    const routes: [RegExp, (part: string) => object][] = [
      [/^GET \/$/, () => ({ full_name: REPOSITORY, private: this.isPrivate, default_branch: "main" })],
      [/^GET \/user$/, () => this.#user()],
      [/^GET \/git\/ref\/heads\/(.+)/, (branch) => data.getRef(branch)],
      [/^GET \/git\/commits\/(\w+)$/, (sha) => data.getCommit(sha)],
      [/^GET \/git\/trees\/(\w+)$/, (sha) => data.getTree(sha, query.has("recursive"))],
      [/^GET \/git\/blobs\/(\w+)$/, (sha) => data.getBlob(sha)],
      [/^POST \/git\/blobs$/, () => data.createBlob(body)],
      [/^POST \/git\/trees$/, () => data.createTree(body)],
      [/^POST \/git\/commits$/, () => data.createCommit(body)],
      [/^POST \/git\/refs$/, () => data.createRef(body)],
      [/^PATCH \/git\/refs\/heads\/(.+)/, (branch) => data.updateRef(branch, body)],
      [/^GET \/issues$/, () => this.#page("issues", issues.list(query), response)],
      [new RegExp(`^GET /${PULL_COMMENTS}$`), () => this.#page(PULL_COMMENTS, comments.list(query), response)],
      [new RegExp(`^POST /${PULL_COMMENTS}$`), () => comments.add(body.body, issues.actor)],
      [/^PATCH \/issues\/comments\/(\d+)$/, (id) => comments.update(Number(id), body.body)],
      [/^POST \/issues$/, () => issues.create(body)],
      [/^PATCH \/issues\/(\d+)$/, (number) => issues.update(Number(number), body)],
      [/^POST \/issues\/(\d+)\/comments$/, (number) => issues.comment(Number(number), body)],
    ];
    for (const [pattern, answer] of routes) {
      const match = pattern.exec(call);
      if (match) return answer(match[1] ?? "");
    }
    throw new Refusal(404, "Not Found");
  }

  #levelFor(call: string): Level {
    if (call.includes(" /git/")) return this.permissions.contents;
    if (call.includes(PULL_COMMENTS) || call.includes(" /issues/comments/")) return this.permissions.pulls;
    return call.includes(" /issues") ? this.permissions.issues : "read";
  }

  #page(path: string, { page, next }: { page: object; next?: URLSearchParams }, response: ServerResponse): object {
    const address = `${this.url}/repositories/1/${path}`;
    if (next) response.setHeader("link", `<${address}?page=1>; rel="first", <${address}?${next}>; rel="next"`);
    return page;
  }

  #user(): object {
    if (this.issues.actor === BOT) throw new Refusal(403, "Resource not accessible by integration");
    return this.issues.actor;
  }
}

/** It stops when the test ends. */
export async function startGitHub({ isEmpty = false } = {}): Promise<FakeGitHub> {
  const github = new FakeGitHub(isEmpty);
  const server = createServer((request, response) => void github.handle(request, response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  github.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${PREFIX}`;
  vi.stubEnv("GITHUB_API_URL", github.url);
  onTestFinished(() => {
    server.close().closeAllConnections();
    github.data.remove();
  });
  return github;
}
