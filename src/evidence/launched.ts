// What is added to the evidence of an ansible-playbook that Rollcall did not start.

import { isAbsolute, join } from "node:path";
import { type Evidence, withProblems } from "../model/evidence.js";
import { failure } from "../model/problem.js";
import type { Host, Problem } from "../model/report/report.js";
import type { WhatRan } from "../model/what-ran.js";
import type { Session } from "../system/session.js";
import { listed, namesOf } from "../util/words.js";
import type { Event, LaunchFacts } from "./events.js";
import { onlyLocalhostProblem, playsMissedByPull } from "./only-localhost.js";
import { PlaybookRun, surveyOf } from "./playbook-run.js";
import type { RunRecord } from "./run-record.js";
import { isController } from "./survey/controller.js";
import { termProblems } from "./survey/terms.js";
import { limitOfRun, tagList, wasStopped } from "./what-ran.js";

const DEFAULT_INVENTORY = "/etc/ansible/hosts";

/** One ansible-playbook, with its evidence. */
export interface Played {
  launch: LaunchFacts;
  run: PlaybookRun;
  evidence: Evidence;
}

export function launchedRun(session: Session, launch: LaunchFacts, surveyEvents: Event[]): PlaybookRun {
  const { directory = ".", playbooks } = launch;
  const shown = playbooks.map((path) =>
    session.secrets.redactWritten(session.paths.shown(isAbsolute(path) ? path : join(directory, path))),
  );
  const survey = surveyOf(launch, surveyEvents);
  const whole = "failure" in survey ? undefined : survey;
  return new PlaybookRun(session, { launch, command: ["ansible-playbook", ...shown], survey, whole });
}

/** A pull's playbook may call its machine `localhost`. It has plays for other machines too, and a limit of many names. */
function asPull(evidence: Evidence, { hello, batches, plays }: RunRecord): Evidence {
  const controller = hello?.controller ?? "localhost";
  const empty = [...plays.values()].filter(({ hosts }) => hosts?.length === 0);
  const missed = playsMissedByPull(
    batches.flatMap(({ hosts }) => hosts),
    namesOf(empty),
  );
  const isNode = ({ name }: Host): boolean => isController(name, controller);
  const name = evidence.hosts.find((host) => isNode(host) && !isController(host.name, "localhost"))?.name ?? controller;
  const isInDoubt = missed.length > 0 && evidence.hosts.length > 0;
  const doubt = isInDoubt ? "only-localhost" : undefined;
  return {
    ...evidence,
    hosts: evidence.hosts.map((host) => (isNode(host) ? { ...host, name, doubt: host.doubt ?? doubt } : host)),
    problems: [
      ...evidence.problems.filter(({ code }) => code !== "limited-play" && code !== "unmatched-pattern"),
      ...(isInDoubt ? [onlyLocalhostProblem([name], missed)] : []),
    ],
    unmatchedPlays: [],
    roster: undefined,
    withinLimit: undefined,
  };
}

function whatRan(session: Session, { launch, run, evidence }: Played): WhatRan {
  const { known, record, plan, exit } = run;
  const { tags = [], skip_tags = [] } = known?.hello ?? record.hello ?? {};
  return {
    playbooks: plan.command.slice(1),
    tags: tagList(tags, session),
    skip_tags: tagList(skip_tags, session),
    start_at_task: launch.start_at_task ?? undefined,
    commit: launch.commit ?? undefined,
    variables: known?.inputs?.variables,
    ...limitOfRun(launch.limit, known),
    stopped: !exit || wasStopped(evidence) || undefined,
  };
}

/** What fails this run, where mode `run` would have refused to start it. */
function inventoryProblems({ paths }: Session, { launch, run, evidence }: Played): Problem[] {
  const { inventory, unparsed, limit, pull } = launch;
  const command = run.plan.command.join(" ");
  const shown = (sources: string[]): string => listed(sources.map((source) => paths.shown(source)));
  if (unparsed.length > 0 && !pull) {
    const message = `\`${command}\` could not parse the inventory source ${shown(unparsed)}, and ran without any hosts that are listed there.`;
    const fix =
      "Fix the source, or its path. If it is a file in an inventory folder and no inventory, add it to `inventory_ignore_patterns`.";
    return [failure("unparsed-inventory", message, fix)];
  }
  if (run.known?.roster.hosts.size === 0 && evidence.unmatchedPlays?.length && !pull) {
    const given = inventory.filter((source) => source !== DEFAULT_INVENTORY);
    const fix =
      given.length > 0
        ? `Find out why ${shown(given)} lists no host: check what writes it, or its plugin's filters and credentials.`
        : "Give it the inventory, with `-i`.";
    return [failure("no-targets", `\`${command}\` had an empty inventory, so a play found no host.`, fix)];
  }
  return run.known ? termProblems("limit", limit, run.known.unknownTerms, run.known.roster) : [];
}

export function asLaunched(session: Session, played: Played): Played {
  const { launch, run } = played;
  const evidence: Evidence = {
    ...withProblems(played.evidence, inventoryProblems(session, played)),
    kind: launch.check ? "check" : "play",
    withinLimit: run.known?.withinLimit,
    ran: whatRan(session, played),
  };
  return { ...played, evidence: launch.pull ? asPull(evidence, run.record) : evidence };
}
