import { isAbsolute, join } from "node:path";
import type { Evidence, Roster } from "../../model/evidence.js";
import { withProblems } from "../../model/evidence.js";
import { failure, InputError } from "../../model/problem.js";
import type { Host, Problem } from "../../model/report/report.js";
import type { WhatRan } from "../../model/what-ran.js";
import type { Session } from "../../system/session.js";
import { listed, namesOf } from "../../util/words.js";
import type { Invocation } from "./command/invocation.js";
import { checkTerms } from "./command/limit.js";
import type { Event, LaunchFacts } from "./events/events.js";
import { PULL } from "./events/io-outcome.js";
import { RunRecord } from "./events/run-record.js";
import { LiveWork } from "./events/work.js";
import { onlyLocalhostProblem, playsMissedByPull } from "./only-localhost.js";
import type { PlaybookRun } from "./playbook-run.js";
import { runEvidence, runFindings } from "./run-evidence.js";
import { isController } from "./survey/controller.js";
import type { FailedSurvey, Survey } from "./survey/survey.js";
import { readSurvey } from "./survey/survey.js";
import { limitOfRun, tagList, wasStopped } from "./what-ran.js";

const DEFAULT_INVENTORY = "/etc/ansible/hosts";

/** What fails a run that Rollcall did not start, where `run` would have refused to start it. */
export function termProblems(
  subject: string,
  terms: readonly string[],
  unknown: ReadonlySet<string>,
  roster: Roster,
): Problem[] {
  try {
    return checkTerms(subject, terms, unknown, roster);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ ...error.problem, code: "unmatched-pattern" }];
  }
}

/** Under ansible-pull, the local connection is the one that reaches the host. */
function asOnHost(event: Event): Event {
  if (event.event === "host") return { ...event, local: false, runs_locally: false };
  if ((event.event === "opened" || event.event === "io") && event.transport === "local")
    return { ...event, transport: PULL, ...(event.event === "io" && { swallowed: false }) };
  return event;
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

/** One ansible-playbook that Rollcall did not start. Its events come live under `watch`, or from a printed record. */
export class LaunchedPlaybooks {
  readonly launch: LaunchFacts;
  readonly record: RunRecord;
  readonly survey: Survey | FailedSurvey;
  /** The terms of the limit, and of `pattern`, that its inventory does not have. */
  readonly unknownTerms: Set<string>;
  exit?: { code: number; time: number };
  readonly #session: Session;
  readonly #invocation: Invocation;
  readonly #work: LiveWork;

  constructor(session: Session, launch: LaunchFacts, surveyEvents: Event[]) {
    const { check, start_at_task, playbooks, pull } = launch;
    [this.#session, this.launch] = [session, launch];
    const options = [
      ...(check ? [{ name: "--check" }] : []),
      ...(start_at_task ? [{ name: "--start-at-task", value: start_at_task }] : []),
    ];
    this.#invocation = { playbooks, options, env: {} };
    this.survey = readSurvey(pull ? surveyEvents.map(asOnHost) : surveyEvents, this.#invocation);
    this.unknownTerms = new Set(
      surveyEvents.flatMap((event) => (event.event === "inventory" ? event.unknown_terms : [])),
    );
    this.record = new RunRecord(this.known?.hosts.values() ?? [], this.known?.plays ?? []);
    this.#work = new LiveWork(session.paths);
  }

  get known(): Survey | undefined {
    return "failure" in this.survey ? undefined : this.survey;
  }

  /** As the user would write it, without its options. */
  get command(): string[] {
    const { directory = ".", playbooks } = this.launch;
    const { paths, secrets } = this.#session;
    return [
      "ansible-playbook",
      ...playbooks.map((path) => secrets.redactWritten(paths.shown(isAbsolute(path) ? path : join(directory, path)))),
    ];
  }

  add(given: Event): void {
    const event = this.launch.pull ? asOnHost(given) : given;
    if (event.event === "exit") this.exit = event;
    this.record.add(event);
    this.#work.add(event);
  }

  /** Call it once. `stderr` may hold the error that Ansible stopped on. */
  evidence(seen: Partial<Pick<PlaybookRun, "stderr" | "unknownSecrets">> = {}): Evidence {
    const { record, survey, known } = this;
    const run: PlaybookRun = {
      command: this.command,
      ending: { code: this.exit?.code ?? null, signal: null },
      record,
      work: this.#work.finish(),
      log: { recap: record.stats, findings: () => new Map() },
      stderr: "",
      isPluginLoaded: true,
      ...seen,
    };
    const findings = runFindings(this.#session, survey, run);
    const played = runEvidence(this.#session, { invocation: this.#invocation, survey, whole: known }, run, findings);
    const evidence = {
      ...withProblems(played, this.#inventoryProblems(played)),
      kind: this.launch.check ? ("check" as const) : ("play" as const),
      withinLimit: known?.withinLimit,
      ran: this.#whatRan(played),
    };
    return this.launch.pull ? asPull(evidence, record) : evidence;
  }

  #whatRan(played: Evidence): WhatRan {
    const { launch, known } = this;
    const { tags = [], skip_tags = [] } = known?.hello ?? this.record.hello ?? {};
    return {
      playbooks: this.command.slice(1),
      tags: tagList(tags, this.#session),
      skip_tags: tagList(skip_tags, this.#session),
      start_at_task: launch.start_at_task ?? undefined,
      commit: launch.commit ?? undefined,
      variables: known?.inputs?.variables,
      ...limitOfRun(launch.limit, known),
      stopped: !this.exit || wasStopped(played) || undefined,
    };
  }

  #inventoryProblems({ unmatchedPlays = [] }: Evidence): Problem[] {
    const { inventory, unparsed, limit, pull } = this.launch;
    const roster = this.known?.roster;
    const command = this.command.join(" ");
    if (unparsed.length > 0 && !pull) {
      const sources = listed(unparsed.map((source) => this.#session.paths.shown(source)));
      const message = `\`${command}\` could not parse the inventory source ${sources}, and ran without any hosts that are listed there.`;
      const fix =
        "Fix the source, or its path. If it is a file in an inventory folder and no inventory, add it to `inventory_ignore_patterns`.";
      return [failure("unparsed-inventory", message, fix)];
    }
    if (roster?.hosts.size === 0 && unmatchedPlays.length > 0 && !pull) {
      const given = inventory.filter((source) => source !== DEFAULT_INVENTORY);
      const fix =
        given.length > 0
          ? `Find out why ${listed(given.map((source) => this.#session.paths.shown(source)))} lists no host: check what writes it, or its plugin's filters and credentials.`
          : "Give it the inventory, with `-i`.";
      return [failure("no-targets", `\`${command}\` had an empty inventory, so a play found no host.`, fix)];
    }
    return roster ? termProblems("limit", limit, this.unknownTerms, roster) : [];
  }
}
