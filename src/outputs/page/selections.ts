import { oneLine } from "../view/text.js";
import type { Selection } from "./browser/page-data.js";
import type { Content, Markup } from "./markup.js";
import { listLink } from "./markup.js";

/** Collects the sets of hosts that a page counts and that no other filter of its list describes, such as one outage. */
export class Selections {
  readonly #hosts = new Map<string, string[]>();

  /** A link to exactly these hosts. The address holds the title, so an old link never shows another set. */
  link(
    content: Content,
    title: string,
    hosts: readonly string[],
    more: Record<string, string | undefined> = {},
  ): Markup {
    const text = oneLine(title);
    let only = text;
    for (let nth = 2; this.#hosts.has(only); nth += 1) only = `${text} (${nth})`;
    this.#hosts.set(only, hosts.map(oneLine));
    return listLink(content, { only, ...more });
  }

  get all(): Selection[] {
    return [...this.#hosts].map(([title, hosts]) => ({ title, hosts }));
  }
}
