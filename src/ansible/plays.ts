import type { Evidence } from "../core/evidence.js";
import { failure, warning } from "../core/problem.js";
import type { Problem } from "../core/report.js";
import { count, listed } from "../core/words.js";
import type { Session } from "../system/session.js";
import type { Play } from "./events.js";
import { builtinName } from "./inference.js";
import type { Ledger } from "./ledger.js";
import type { Survey } from "./survey.js";

export interface PlayMatching extends Pick<Evidence, "unmatchedPlays" | "problems"> {
  everyPlayMatched: boolean;
}

function isEmpty(play: Play): boolean {
  return play.hosts?.length === 0;
}

function limitedProblems(plays: Play[], { paths }: Session): Problem[] {
  const [first] = plays;
  if (!first) return [];
  const message = `The limit leaves ${count(plays.length, "play")} with no hosts: ${listed(plays.map(({ name }) => `\`${name}\``))}.`;
  const fix = "If one should run, add its hosts to the limit; a play for the controller needs `localhost`.";
  return [warning("limited-play", message, fix, { place: paths.place(first.path) })];
}

function unsharedProblems({ unshared }: Ledger): Problem[] {
  const hosts = [...unshared];
  if (hosts.length === 0) return [];
  const message = `Hosts added at run time cannot be shared out, so this shard left ${count(hosts.length, "host")} alone: ${listed(hosts)}.`;
  return [
    failure("not-shareable", message, "Put them in the inventory, or run this playbook without `shard`.", { hosts }),
  ];
}

/** Which plays found no hosts, and whose doing that was. `whole` is from before Rollcall narrowed anything. */
export function matchPlays(session: Session, ledger: Ledger, whole: Survey | undefined): PlayMatching {
  const started = new Set(ledger.batches.map(({ play }) => play));
  // A play that never started may be for a group that a task would have made.
  const judged = [...ledger.plays.values()].filter((play) =>
    ledger.hello ? started.has(play.id) : play.hosts !== null,
  );
  const hadHosts = new Set(whole?.plays.filter((play) => play.hosts?.length).map(({ id }) => id));
  // Groups made at run time may exist only in other shards.
  const groupsDiffer =
    session.settings.shard !== undefined &&
    (!ledger.batches.some(({ hosts }) => hosts.length > 0) ||
      [...ledger.tasks.values()].some((task) => builtinName(task) === "group_by"));
  const unmatched = judged.filter(
    (play) => !groupsDiffer && (play.unknown_terms.length > 0 || (isEmpty(play) && !play.limited_out)),
  );
  const limited = judged.filter((play) => play.limited_out && !hadHosts.has(play.id) && ledger.unshared.size === 0);
  return {
    unmatchedPlays: unmatched.map(({ name, unknown_terms, path }) => ({
      name,
      terms: unknown_terms,
      place: session.paths.place(path),
    })),
    problems: [...limitedProblems(limited, session), ...unsharedProblems(ledger)],
    everyPlayMatched: !judged.some(isEmpty),
  };
}
