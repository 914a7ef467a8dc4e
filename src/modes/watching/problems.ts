import { plain } from "../../evidence/ansible-errors.js";
import type { Counters } from "../../evidence/events.js";
import type { PlaybookRun } from "../../evidence/playbook-run.js";
import type { ShownRun } from "../../launch/shown-runs.js";
import { failure, warning } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import { isHealthy } from "../../model/status.js";
import { MASK } from "../../readers/logs/masked-names.js";
import type { NamedRow } from "../../readers/logs/recap.js";
import { agrees } from "../../readers/logs/recap.js";
import { indexBy, unique } from "../../util/collections.js";
import { listed, namesOf } from "../../util/words.js";
import type { WatchedCommand } from "./watched-command.js";

const HOW_TO_RECORD =
  "Let the variables ROLLCALL_JOB and ANSIBLE_BECOME_PLUGINS through to it, as `sudo --preserve-env=...` does. In a container, on another machine or as a user other than root, put the plugin of `rollcall recorder callback_plugins` beside its playbook.";
/** Ansible ends on these before it loads a plugin. */
const EARLY_ERROR =
  /^(?:ERROR!|\[ERROR\]:|ansible-playbook: error:) (?:the playbook: |.*no\s+hosts\s+to\s+target|unrecognized arguments)/;

function oneHoldsOther(a: ReadonlySet<string>, b: ReadonlySet<string> | undefined): boolean {
  return b !== undefined && ([...a].every((title) => b.has(title)) || [...b].every((title) => a.has(title)));
}

/** The hosts of the playbooks that the output shows, and that no record knows. */
function unrecordedHosts(shown: readonly ShownRun[], runs: readonly PlaybookRun[]): string[] {
  // Playbooks that run at once mix their lines, so rows are compared one by one, and without any prefix.
  const lastWord = (name: string): string => name.split(" ").at(-1) ?? "";
  const rows = runs.flatMap(({ record }) => record.recaps.flatMap((recap) => [...recap]));
  const recorded = indexBy(rows, ([name]) => [lastWord(name)]);
  /** For each recorded row, the tasks of the run that has shown it. */
  const used = new Map<Counters, ReadonlySet<string>>();
  // A recap without its plays, or after the same tasks or some of them, is one that the command has printed again.
  const isRecorded = (row: NamedRow, tasks: ReadonlySet<string> | undefined): boolean => {
    const candidates = (MASK.test(row.name) ? rows : (recorded.get(lastWord(row.name)) ?? []))
      .map(([, counters]) => counters)
      .filter((counters) => agrees(row, counters));
    const counters =
      candidates.find((one) => tasks === undefined || oneHoldsOther(tasks, used.get(one))) ??
      candidates.find((one) => !used.has(one));
    if (counters && tasks && tasks.size >= (used.get(counters)?.size ?? 0)) used.set(counters, tasks);
    return counters !== undefined;
  };
  const targets = new Set(runs.flatMap(({ record }) => [...record.hosts.keys()]));
  return unique(
    shown.flatMap(({ rows: own, hosts, hasStart, taskTitles }) => {
      if (own) return namesOf(own.filter((row) => !isRecorded(row, hasStart ? taskTitles : undefined)));
      return hasStart && !hosts.some((name) => targets.has(name)) ? hosts : [];
    }),
  );
}

/** Playbooks that ran, or tried to, and of which there is no record. `runs` has the printed records too. */
export function unrecordedProblems(
  { shown, unreported, logs, runs: live, ending: { stderr } }: WatchedCommand,
  runs: readonly PlaybookRun[],
): Problem[] {
  const hosts = unrecordedHosts(shown, runs);
  if (hosts.length > 0)
    return [
      failure(
        "not-recorded",
        `The output shows a playbook run on ${listed(hosts)} that Rollcall's plugin did not record.`,
        `${HOW_TO_RECORD} If the command prints a log that earlier jobs wrote to, print only this job's part.`,
        { hosts },
      ),
    ];
  const errors = logs.flatMap(({ flaws }) => flaws.get("stopped")?.detail ?? []);
  const early = [...errors, ...plain(stderr).split("\n")].find((error) => EARLY_ERROR.test(error));
  if (!early && unreported <= runs.length - live.length) return [];
  const message =
    "The command started an ansible-playbook that Rollcall's plugin did not record: it ended before it had its hosts, was left to run in the background, or did not get the plugin.";
  const fix = `Fix any error that it names, and make the command wait for it. ${early ? "" : HOW_TO_RECORD}`.trim();
  return [failure("not-recorded", message, fix, { detail: early })];
}

/** Results without a play: those of an ad-hoc command, or of an unrecorded playbook whose callback prints no play. */
export function unjudgedProblems({ logs, shown }: WatchedCommand, runs: readonly PlaybookRun[]): Problem[] {
  const known = new Set([
    ...runs.flatMap(({ record }) => [...record.hosts.keys()]),
    ...shown.flatMap(({ hosts }) => hosts),
  ]);
  const hosts = logs
    .flatMap((log) => [...log.hosts])
    .flatMap(([name, finding]) => (isHealthy(finding) || known.has(name) ? [] : name));
  if (hosts.length === 0) return [];
  const message = `The output shows trouble on ${listed(hosts)}, which no recorded playbook had. An ad-hoc command is not judged.`;
  return [warning("not-recorded", message, `If it was a playbook: ${HOW_TO_RECORD}`, { hosts })];
}

export function unfinishedProblems({ runs }: WatchedCommand): Problem[] {
  return runs
    .filter(({ exit }) => !exit)
    .map(({ plan: { command } }) =>
      failure(
        "exit-code",
        `\`${command.join(" ")}\` was killed, or was still running when the command ended.`,
        "Make the command wait for it. If it was killed, look for a time limit or a lack of memory.",
      ),
    );
}

/** The command's own ending, where no playbook explains it. */
export function commandProblems(
  {
    ending: {
      status: { code, signal },
    },
  }: WatchedCommand,
  runs: readonly PlaybookRun[],
  hasOtherError: boolean,
): Problem[] {
  const how = signal ? `died by ${signal}` : `exited ${code}`;
  if (code !== 0 && runs.every(({ exit }) => exit?.code === 0))
    return [
      failure(
        "command-failed",
        `The command ${how}${runs.length > 0 ? ", though its playbooks ended well" : ""}.`,
        "Read the end of its output.",
      ),
    ];
  if (runs.length > 0 || hasOtherError) return [];
  const fix = `Check that it is the right command. A syntax check, a listing and an ad-hoc command are no run. If it runs one out of sight: ${HOW_TO_RECORD}`;
  return [failure("no-run", "The command started no playbook that Rollcall could see.", fix)];
}
