import { warning } from "../model/problem.js";
import type { Problem } from "../model/report/report.js";
import { count, listed } from "../util/words.js";
import { isController } from "./survey/controller.js";

/** The plays that a pull may have missed: those with no host, where every task ran as `localhost`. */
export function playsMissedByPull(played: Iterable<string>, emptyPlays: Iterable<string>): string[] {
  return [...played].every((name) => isController(name, "localhost")) ? [...emptyPlays] : [];
}

export function onlyLocalhostProblem(nodes: string[], plays: readonly string[]): Problem {
  const names = listed(plays.map((name) => `\`${name}\``));
  return warning(
    "unmatched-play",
    `${count(nodes.length, "node")} (${listed(nodes)}) ran a pull only as \`localhost\`, and ${plays.length > 1 ? "the plays" : "the play"} ${names} matched no host.`,
    "Put the node's own host name in the pull's inventory. If those plays are for other machines, name the node's work in `must_run`, which needs the recorder.",
    { hosts: nodes },
  );
}
