import { dirname } from "node:path";
import { Paths } from "../../config/paths.js";
import { inventoryOf, whereIs } from "../../evidence/combine/namesakes.js";
import { asLaunched, launchedRun, type Played } from "../../evidence/launched.js";
import type { Ending, PlaybookRun } from "../../evidence/playbook-run.js";
import type { AnsibleCommand, WaitingPlaybook } from "../../launch/ansible-command.js";
import type { Invocation } from "../../launch/arguments/invocation.js";
import { git } from "../../launch/checkout.js";
import type { ShownRun } from "../../launch/shown-runs.js";
import type { RunPlaybooks } from "../../launch/start.js";
import { invocationOf, startCommand } from "../../launch/watch/command.js";
import { PlaybookProcesses } from "../../launch/watch/processes.js";
import { type Evidence, type Finding, onlyProblems } from "../../model/evidence.js";
import { withLabel } from "../../model/host-name.js";
import { checksUpdates } from "../../model/patched.js";
import { problemOf } from "../../model/problem.js";
import type { Host } from "../../model/report/report.js";
import type { LogSummary } from "../../readers/logs/log-summary.js";
import type { Session } from "../../system/session.js";
import { unique } from "../../util/collections.js";
import type { JobContext } from "../mode.js";
import { play } from "../playing/play.js";
import { withUpdates } from "../playing/updates.js";

/** All that was seen of a command. */
export interface WatchedCommand {
  ending: Ending;
  /** Each playbook that asked whether it may start, and the runs of those that were let. */
  played: Played[];
  runs: PlaybookRun[];
  /** The command was itself the one playbook. */
  isPlaybook: boolean;
  /** How many of its ansible-playbook processes did not report to Rollcall. */
  unreported: number;
  /** What each output stream showed, and the playbook runs in them. */
  logs: LogSummary[];
  shown: ShownRun[];
}

/** The probe for one playbook of several. It cannot say that the inventory has lost a host. */
function asPart(probed: Evidence, inventory: string): Evidence {
  // A later inventory may have a namesake. The policy may use the name and the group that the host would then get.
  const hosts = probed.hosts.map((host) => ({
    ...host,
    groups: unique([...host.groups, host.name, withLabel(host.name, inventory)]),
  }));
  return { ...probed, hosts, roster: undefined, isPartial: true };
}

/** The playbooks of one command, each of which goes the way that the playbook of mode `run` goes. */
class Playbooks {
  readonly #played: Promise<Played>[] = [];
  readonly started: PlaybookRun[] = [];
  /** How to connect as each playbook that was let run did. */
  readonly #ways = new Map<PlaybookRun, { session: Session; invocation: Invocation }>();
  readonly #probed = new Map<string, Finding>();

  constructor(
    readonly session: Session,
    readonly job: JobContext,
    readonly command: AnsibleCommand,
  ) {}

  /** Settles once the playbook has its answer, so that the next one knows what its probe found. */
  answer(waiting: WaitingPlaybook): Promise<void> {
    return new Promise((answered) => {
      const played = this.#play(waiting, answered).finally(() => {
        waiting.stop();
        answered();
      });
      this.#played.push(played);
    });
  }

  /** All the playbooks, once the command has ended. A host is asked for its updates once, as the last of them reached it. */
  async ended(): Promise<Played[]> {
    const asked = new Set<string>();
    const all: Played[] = [];
    for (const played of (await Promise.all(this.#played)).reverse()) {
      const { run, evidence } = played;
      const way = this.#ways.get(run);
      const keyOf = ({ name }: Host): string => JSON.stringify([name, whereIs(run.record.hosts.get(name) ?? {})]);
      const fresh = evidence.hosts.filter((host) => !asked.has(keyOf(host)));
      const answers = (way ? await withUpdates(way.session, way.invocation, run, fresh) : []).filter(
        (host) => host.updates,
      );
      for (const host of answers) asked.add(keyOf(host));
      const byName = new Map(answers.map((host) => [host.name, host]));
      all.unshift({
        ...played,
        evidence: { ...evidence, hosts: evidence.hosts.map((host) => byName.get(host.name) ?? host) },
      });
    }
    return all;
  }

  async #play(waiting: WaitingPlaybook, answered: () => void): Promise<Played> {
    const { session, command } = this;
    const { launched, surveyEvents } = waiting;
    const launch = { ...launched, commit: this.#commitOf(waiting) };
    const run = launchedRun(session, launch, surveyEvents);
    const { hosts = new Map(), groups = [] } = run.known?.roster ?? {};
    session.secrets.keepHosts(["localhost", ...hosts.keys(), ...groups]);
    const invocation = invocationOf(session, launched);
    const runPlaybooks: RunPlaybooks = async ({ invocation: { limit } }) => {
      this.started.push(run);
      this.#ways.set(run, { session: this.#sessionOf(waiting), invocation });
      await waiting.start(run, { record: true, limit: limit === invocation.limit ? undefined : limit?.argument });
      answered();
      return { run, ending: run.ownEnding(await command.ended) };
    };
    const judge = (probed: Evidence) =>
      this.job.judge(
        launched.pid === command.pid ? probed : asPart(probed, inventoryOf(launch, session.paths.directory)),
      );
    let evidence: Evidence;
    try {
      evidence = await play(
        this.#sessionOf(waiting),
        { judge },
        { ...run.plan, invocation },
        runPlaybooks,
        this.#probed,
      );
    } catch (error) {
      evidence = onlyProblems([problemOf(error)]);
    }
    return asLaunched(session, { launch, run, evidence });
  }

  #commitOf({ launched: { directory, playbooks } }: WaitingPlaybook): string | undefined {
    return git(this.session, ["-C", directory, "-C", dirname(playbooks[0] ?? "."), "rev-parse", "HEAD"])?.trim();
  }

  /** A probe starts where the playbook did. A pull runs on its host, so there is nothing to probe. */
  #sessionOf({ launched: { directory, pull } }: WaitingPlaybook): Session {
    const { settings, policy, paths } = this.session;
    if (pull) return { ...this.session, settings: { ...settings, preflight: "off" } };
    const probes = (settings.preflight ?? "off") !== "off" || policy.on_untouched === "probe" || checksUpdates(policy);
    return probes ? { ...this.session, paths: new Paths(paths.root, directory) } : this.session;
  }
}

export async function watchCommand(session: Session, job: JobContext, text: string): Promise<WatchedCommand> {
  const processes = new PlaybookProcesses();
  const command = startCommand(session, text, processes);
  const playbooks = new Playbooks(session, job, command);
  const pids: number[] = [];
  const endDeferral = session.deferInterrupt?.();
  try {
    for (let waiting = await command.next(); waiting; waiting = await command.next()) {
      if (!waiting.launched.is_nested) pids.push(waiting.launched.pid);
      await playbooks.answer(waiting);
    }
  } finally {
    endDeferral?.();
    await Promise.all([command.stop(), processes.stop()]);
  }
  return {
    ending: await command.ended,
    played: await playbooks.ended(),
    runs: playbooks.started,
    isPlaybook: pids.some((pid) => pid === command.pid),
    // Counted, since a sandbox may give a process another id than the one that is seen here.
    unreported: Math.max(0, processes.found.size - pids.length),
    logs: Object.values(command.shown.parsers ?? {}).map(({ summary }) => summary),
    shown: command.shown.runs,
  };
}
