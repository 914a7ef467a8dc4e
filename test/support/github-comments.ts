// The comments of one pull request, with GitHub's paging and its limit.
import { Refusal } from "./github-git.js";
import type { BOT } from "./github-issues.js";

export const PULL_NUMBER = 4242;

export interface StoredComment {
  id: number;
  body: string;
  user: typeof BOT;
}

function checked(body: string): string {
  if (body.length > 65_536) throw new Refusal(422, "Validation Failed");
  return body;
}

export class PullComments {
  readonly all: StoredComment[] = [];

  add(body: string, user: typeof BOT): StoredComment {
    const comment = { id: 1000 + this.all.length, body: checked(body), user };
    this.all.push(comment);
    return comment;
  }

  /** One page, and the query of the next. */
  list(query: URLSearchParams): { page: StoredComment[]; next?: URLSearchParams } {
    const size = Math.min(100, Number(query.get("per_page") ?? 30));
    const number = Number(query.get("page") ?? 1);
    const next = new URLSearchParams({ ...Object.fromEntries(query), page: `${number + 1}` });
    const end = size * number;
    return { page: this.all.slice(end - size, end), next: end < this.all.length ? next : undefined };
  }

  update(id: number, body: string): StoredComment {
    const comment = this.all.find((one) => one.id === id);
    if (!comment) throw new Refusal(404, "Not Found");
    return Object.assign(comment, { body: checked(body) });
  }
}
