import { type Shard, shardOf } from "../../../model/shard.js";
import type { Session } from "../../../system/session.js";
import { exactTerm, type Limit, limitOf } from "../command/limit.js";
import { isController, isLocal } from "./hosts.js";
import type { Survey } from "./survey.js";

export interface ShardHosts {
  /** The survey with this shard's targets only. */
  survey: Survey;
  /** Names each host, so that nothing else can slip in. Absent where the shard has nothing to run. */
  limit?: Limit;
}

/** Narrows a job to one shard's hosts. The controller is in every shard. */
export function narrowToShard(whole: Survey, shard: Shard, session: Pick<Session, "scratch">): ShardHosts {
  const { controller } = whole.hello;
  const isMine = (name: string): boolean => {
    const host = whole.hosts.get(name);
    const isShared =
      isController(name, controller) && (host ? isLocal(host, controller) : !whole.roster.hosts.has(name));
    return isShared || shardOf(name, shard.total) === shard.index;
  };
  // Not just the known targets: group_by may make a target of any host within the limit.
  const names = whole.withinLimit.filter(isMine);
  const survey = {
    ...whole,
    withinLimit: names,
    hosts: new Map([...whole.hosts].filter(([name]) => isMine(name))),
    plays: whole.plays.map((play) => ({ ...play, hosts: play.hosts?.filter(isMine) ?? null })),
  };
  const hasWork = survey.hosts.size > 0 || names.some((name) => whole.roster.hosts.has(name));
  return { survey, limit: hasWork ? limitOf(names.map(exactTerm), session) : undefined };
}
