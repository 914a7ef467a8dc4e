import type { Evidence } from "../../model/evidence.js";
import { withProblems } from "../../model/evidence.js";
import type { Policy } from "../../model/policy.js";
import { failure, warning } from "../../model/problem.js";
import type { Host, Problem } from "../../model/report/report.js";
import { isHealthy } from "../../model/status.js";
import { indexBy, unique } from "../../util/collections.js";
import { countAndNames, listed, namesOf } from "../../util/words.js";
import { termFinder } from "../../verdict/required-work.js";
import { plain } from "../ansible/command/errors.js";
import type { Counters } from "../ansible/events/events.js";
import type { LaunchedPlaybooks } from "../ansible/launched.js";
import { MASK } from "../logs/masked-names.js";
import type { NamedRow } from "../logs/recap.js";
import { agrees } from "../records/printed.js";
import type { ShownRun, WatchedCommand } from "./command.js";

const HOW_TO_RECORD =
  "Let the variables ROLLCALL_JOB and ANSIBLE_BECOME_PLUGINS through to it, as `sudo --preserve-env=...` does. In a container, on another machine or as a user other than root, put the plugin of `rollcall recorder callback_plugins` beside its playbook.";
/** Ansible ends on these before it loads a plugin. */
const EARLY_ERROR =
  /^(?:ERROR!|\[ERROR\]:|ansible-playbook: error:) (?:the playbook: |.*no\s+hosts\s+to\s+target|unrecognized arguments)/;

/** The hosts of the playbooks that the output shows, and that no record knows. */
function unrecordedHosts(shown: readonly ShownRun[], runs: readonly LaunchedPlaybooks[]): string[] {
  // Playbooks that run at once mix their lines, so rows are compared one by one, and without any prefix.
  const lastWord = (name: string): string => name.split(" ").at(-1) ?? "";
  const rows = runs.flatMap(({ record }) => record.recaps.flatMap((recap) => [...recap]));
  const recorded = indexBy(rows, ([name]) => [lastWord(name)]);
  const used = new Set<Counters>();
  // A recap without its plays is one that the command has printed again.
  const isRecorded = (row: NamedRow, isOwnRun: boolean): boolean => {
    const candidates = MASK.test(row.name) ? rows : (recorded.get(lastWord(row.name)) ?? []);
    const [, counters] = candidates.find(([, own]) => agrees(row, own) && !(isOwnRun && used.has(own))) ?? [];
    if (counters && isOwnRun) used.add(counters);
    return counters !== undefined;
  };
  const targets = new Set(runs.flatMap(({ record }) => [...record.hosts.keys()]));
  return unique(
    shown.flatMap(({ rows: own, hosts, hasStart }) => {
      if (own) return namesOf(own.filter((row) => !isRecorded(row, hasStart)));
      return hasStart && !hosts.some((name) => targets.has(name)) ? hosts : [];
    }),
  );
}

/** Playbooks that ran, or tried to, and of which there is no record. `runs` has the printed records too. */
export function unrecordedProblems(
  { shown, unreported, logs, runs: live, stderr }: WatchedCommand,
  runs: readonly LaunchedPlaybooks[],
): Problem[] {
  const hosts = unrecordedHosts(shown, runs);
  if (hosts.length > 0)
    return [
      failure(
        "not-recorded",
        `The output shows a playbook run on ${listed(hosts)} that Rollcall's plugin did not record.`,
        HOW_TO_RECORD,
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
export function unjudgedProblems({ logs, shown }: WatchedCommand, runs: readonly LaunchedPlaybooks[]): Problem[] {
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
    .map(({ command }) =>
      failure(
        "exit-code",
        `\`${command.join(" ")}\` was killed, or was still running when the command ended.`,
        "Make the command wait for it. If it was killed, look for a time limit or a lack of memory.",
      ),
    );
}

/** The command's own ending, where no playbook explains it. */
export function commandProblems(
  { ending: { code, signal } }: WatchedCommand,
  runs: readonly LaunchedPlaybooks[],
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

/** A script that fails may have had further playbooks for the hosts. Where `must_run` names the work, that would show. */
export function withoutUnknownRest(evidence: Evidence, policy: Policy): Evidence {
  const termsOf = termFinder(policy);
  const isOpen = (host: Host): boolean =>
    host.status === "ok" && !host.check_mode && !host.doubt && !termsOf(host)?.length;
  const open = evidence.hosts.filter(isOpen);
  if (open.length === 0) return evidence;
  const message = `The command did not end well, so it is not known whether ${countAndNames(open)} got all of its playbooks.`;
  const fix = "Name the work in `must_run`. A host that gets that work then converges, whatever else fails.";
  const hosts = evidence.hosts.map((host): Host => (isOpen(host) ? { ...host, doubt: "command-failed" } : host));
  return withProblems({ ...evidence, hosts }, [warning("not-done", message, fix, { hosts: namesOf(open) })]);
}
