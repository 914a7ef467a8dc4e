import { failure } from "../model/problem.js";
import type { Host, Problem } from "../model/report/report.js";
import { globToRegExp } from "../util/glob.js";
import { didYouMean } from "../util/words.js";

export type HostTest = (host: Pick<Host, "name" | "groups">) => boolean;

function termsOf(limit: string): string[] {
  return limit.split(limit.includes(",") ? /\s*[,\n]\s*/ : /[\s:]+/).filter(Boolean);
}

function matcherOf(term: string): HostTest {
  const name = term.replace(/^[!&]/, "");
  const pattern = globToRegExp(name);
  return (host) => name === "all" || [host.name, ...host.groups].some((one) => one === name || pattern.test(one));
}

/** A limit for hosts of the history: names, groups and globs, with `!` and `&` as in Ansible. */
export function limitTest(limit = "all"): HostTest {
  const terms = termsOf(limit);
  const [any = [], all = [], none = []] = [/^[^!&]/, /^&/, /^!/].map((sign) =>
    terms.filter((term) => sign.test(term)).map(matcherOf),
  );
  return (host) =>
    (any.length === 0 || any.some((matches) => matches(host))) &&
    all.every((matches) => matches(host)) &&
    !none.some((matches) => matches(host));
}

/** A typing mistake must not leave a report with no trouble in it. */
export function unknownLimitProblems(limit: string, hosts: readonly Pick<Host, "name" | "groups">[]): Problem[] {
  const [unknown] = termsOf(limit).filter((term) => !term.startsWith("!") && !hosts.some(matcherOf(term)));
  if (unknown === undefined && hosts.some(limitTest(limit))) return [];
  const hint = unknown ? didYouMean(unknown, new Set(hosts.flatMap(({ name, groups }) => [name, ...groups]))) : "";
  return [
    failure(
      "bad-input",
      `\`${unknown ?? limit}\` in the limit matches no host of the history.${hint}`,
      "Give names, groups or globs.",
    ),
  ];
}
