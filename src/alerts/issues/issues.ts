import type { GitHub } from "../../github/client.js";
import { everyPage, ownLogin, PAGE_SIZE } from "../../github/lookups.js";
import type { Marker } from "./marker.js";
import { markerIn } from "./marker.js";

const PERMISSION = "issues: write";
const LABEL = "rollcall";
const INSIDERS = ["OWNER", "MEMBER", "COLLABORATOR"];

export interface Issue {
  number: number;
  url: string;
  title: string;
  body: string;
  author?: string;
  isLocked: boolean;
  closedAt: string | null;
}

export type Marked = Issue & Marker;

interface Listed {
  number: number;
  html_url: string;
  title: string;
  body?: string | null;
  locked: boolean;
  closed_at: string | null;
  pull_request?: unknown;
  labels: (string | { name?: string })[];
  user: { login: string; type?: string } | null;
  author_association?: string;
}

interface IssueEdit {
  body?: string;
  state?: "open" | "closed";
  state_reason?: "completed" | "not_planned" | "reopened";
}

function issueOf({ number, html_url, title, body, locked, closed_at, user }: Listed): Issue {
  return { number, url: html_url, title, body: body ?? "", author: user?.login, isLocked: locked, closedAt: closed_at };
}

/** The issues of one scope. */
export class Issues {
  readonly #github: GitHub;
  readonly #scope: string;
  #login: Promise<string | undefined> | undefined;

  constructor(github: GitHub, scope: string) {
    this.#github = github;
    this.#scope = scope;
  }

  /** Oldest first. Not by label, which a person can remove and GitHub drops for some tokens; nor by search, which lags. */
  async open(): Promise<Marked[]> {
    const listed = await everyPage(this.#github, PERMISSION, (api, query) =>
      api.issues.listForRepo({ state: "open", sort: "created", direction: "asc", ...query }),
    );
    const all = new Map<number, Listed>(listed.map((issue) => [issue.number, issue]));
    return (await this.#own([...all.values()])).sort((a, b) => a.number - b.number);
  }

  /** Those that a person closed while they still had hosts, among the issues that were last touched. */
  async closedEarly(): Promise<Marked[]> {
    const listed = await this.#github.call(PERMISSION, (api, common) =>
      api.issues.listForRepo({ ...common, state: "closed", sort: "updated", direction: "desc", per_page: PAGE_SIZE }),
    );
    return (await this.#own(listed)).filter(({ ids }) => ids !== "");
  }

  async create(title: string, body: string): Promise<Issue> {
    return issueOf(
      await this.#github.callOnce(PERMISSION, (api, common) =>
        api.issues.create({ ...common, title, body, labels: [LABEL] }),
      ),
    );
  }

  async update({ number }: Issue, change: IssueEdit): Promise<void> {
    await this.#github.call(PERMISSION, (api, common) =>
      api.issues.update({ ...common, issue_number: number, ...change }),
    );
  }

  async comment({ number, isLocked }: Issue, body: string): Promise<void> {
    // GitHub refuses a job's token there, whatever its permissions.
    if (isLocked) return;
    await this.#github.callOnce(PERMISSION, (api, common) =>
      api.issues.createComment({ ...common, issue_number: number, body }),
    );
  }

  async #own(listed: readonly Listed[]): Promise<Marked[]> {
    const own: Marked[] = [];
    for (const issue of listed) {
      const marker = issue.pull_request ? undefined : markerIn(issue.body ?? "", this.#scope);
      if (marker && (await this.#isTrusted(issue))) own.push({ ...issueOf(issue), ...marker });
    }
    return own;
  }

  /** Anyone can paste the marker into an issue of their own, which must not then swallow an escalation. */
  async #isTrusted({ user, author_association = "", labels }: Listed): Promise<boolean> {
    const isLabelled = labels.some((label) => (typeof label === "string" ? label : label.name) === LABEL);
    if (isLabelled || user?.type === "Bot" || INSIDERS.includes(author_association)) return true;
    this.#login ??= ownLogin(this.#github, PERMISSION);
    return user?.login === ((await this.#login) ?? null);
  }
}
