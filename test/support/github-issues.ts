// GitHub's Issues API, with its paging and its limits.
import { Refusal } from "./github-git.js";

export const BOT = { login: "github-actions[bot]", type: "Bot" };

export interface StoredIssue {
  number: number;
  html_url: string;
  title: string;
  body: string;
  state: string;
  state_reason?: string;
  closed_at: string | null;
  locked: boolean;
  labels: { name: string }[];
  user: { login: string; type: string };
  author_association: string;
  pull_request?: object;
  /** Not part of GitHub's answer. */
  said: string[];
  touched: number;
}

function check({ title = "", body = "" }: { title?: string; body?: string }): void {
  if (title.length > 256 || body.length > 65_536) throw new Refusal(422, "Validation Failed");
}

export class IssueTracker {
  readonly all: StoredIssue[] = [];
  isEnabled = true;
  /** Whom the token stands for. A user here has no push access, so its labels vanish. */
  actor = BOT;
  #clock = 0;

  get open(): StoredIssue[] {
    return this.all.filter(({ state }) => state === "open");
  }

  add(fields: Partial<StoredIssue>): StoredIssue {
    const number = this.all.length + 1;
    const issue = {
      number,
      html_url: `https://github.example/acme/fleet/issues/${number}`,
      title: "Something else",
      body: "",
      state: "open",
      closed_at: null,
      locked: false,
      labels: [],
      user: this.actor,
      author_association: "NONE",
      said: [],
      touched: ++this.#clock,
      ...fields,
    };
    this.all.push(issue);
    return issue;
  }

  /** One page, and the query of the next. */
  list(query: URLSearchParams): { page: StoredIssue[]; next?: URLSearchParams } {
    const size = Math.min(100, Number(query.get("per_page") ?? 30));
    const number = Number(query.get("page") ?? 1);
    const cursor = query.get("after");
    const start = cursor ? Number(atob(cursor)) : size * (number - 1);
    if (!cursor && start >= 1000)
      throw new Refusal(422, "Pagination with the page parameter is not supported for large datasets");
    const key = query.get("sort") === "updated" ? "touched" : "number";
    const sign = query.get("direction") === "asc" ? 1 : -1;
    const matches = this.all
      .filter(({ state }) => ["all", state].includes(query.get("state") ?? "open"))
      .sort((a, b) => sign * (a[key] - b[key]));
    const end = start + size;
    const next = new URLSearchParams({ ...Object.fromEntries(query), page: `${number + 1}`, after: btoa(`${end}`) });
    return { page: matches.slice(start, end), next: end < matches.length ? next : undefined };
  }

  create({ title, body, labels = [] }: { title: string; body: string; labels?: string[] }): StoredIssue {
    if (!this.isEnabled) throw new Refusal(410, "Issues has been disabled in this repository.");
    check({ title, body });
    return this.add({ title, body, labels: this.actor === BOT ? labels.map((name) => ({ name })) : [] });
  }

  update(number: number, change: Partial<StoredIssue>): StoredIssue {
    check(change);
    const closing = change.state && { closed_at: change.state === "closed" ? new Date().toISOString() : null };
    return Object.assign(this.#find(number), closing, change, { touched: ++this.#clock });
  }

  comment(number: number, { body }: { body: string }): object {
    check({ body });
    if (this.#find(number).locked) throw new Refusal(403, "Unable to create comment because issue is locked.");
    return { id: this.#find(number).said.push(body), body };
  }

  #find(number: number): StoredIssue {
    const issue = this.all[number - 1];
    if (!issue) throw new Refusal(404, "Not Found");
    return issue;
  }
}
