import { isController } from "../evidence/survey/controller.js";
import { isLocal } from "../evidence/survey/hosts.js";
import type { Survey } from "../evidence/survey/survey.js";
import type { Session } from "../system/session.js";
import { exactTerm, type Limit, limitOf } from "./arguments/limit.js";

export interface Narrowed {
  /** The survey with the chosen targets only. */
  survey: Survey;
  /** Names each host, so that nothing else can slip in. Absent where there is nothing to run. */
  limit?: Limit;
}

/** Narrows a job to some of its hosts, such as a shard's. The controller stays, unless that is turned off. */
export function narrow(
  whole: Survey,
  isChosen: (name: string) => boolean,
  session: Pick<Session, "scratch">,
  keepsController = true,
): Narrowed {
  const { controller } = whole.hello;
  const isMine = (name: string): boolean => {
    const host = whole.hosts.get(name);
    const isShared =
      isController(name, controller) && (host ? isLocal(host, controller) : !whole.roster.hosts.has(name));
    return (isShared && keepsController) || isChosen(name);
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
