type Trait =
  // Rollcall could not run at all. The CLI exits 2.
  | "refusal"
  // The job says nothing of the hosts, only that it failed.
  | "cuts-short"
  // There may be tasks, or hosts, that the report does not show.
  | "partial"
  // It can end a play early, and so hold other hosts back.
  | "stops-others"
  // Its message quotes only names and settings, and no text from a host or Ansible, so a comment or an alert may repeat it.
  | "own-words"
  // It fails a host whatever its status or its waiver.
  | "never-waived";

interface Row {
  meaning: string;
  /** Completes "Failed: ...". `{hosts}` is one host's name, or a count of hosts. */
  headline?: string;
  /** Its heading in the summary, which then lists its hosts. */
  section?: "Hosts not reached" | "Failures" | "Work not done" | "Updates";
  /** The alert that covers it where its hosts are in one. Any other error is an alert of its own. */
  alert?: "dark" | "overdue" | "changed";
  traits?: readonly Trait[];
}

/** Every problem code, in the order in which problems of one severity are shown. */
export const PROBLEMS = {
  "bad-input": {
    meaning: "A setting, file or tool was wrong or absent",
    headline: "Rollcall could not run",
    traits: ["refusal", "cuts-short"],
  },
  "internal-error": {
    meaning: "Rollcall itself went wrong",
    headline: "Rollcall could not run",
    traits: ["refusal", "cuts-short"],
  },
  "disk-full": { meaning: "A disk is full or read-only", headline: "a disk is full", traits: ["cuts-short"] },
  cancelled: {
    meaning: "A signal stopped Rollcall",
    headline: "the job was cancelled",
    traits: ["cuts-short", "partial", "own-words", "stops-others"],
  },
  waiting: { meaning: "The run was stopped while a task waited for some hosts" },
  "part-absent": {
    meaning: "A shard sent no report to the merge",
    headline: "a shard sent no report",
    traits: ["partial", "own-words"],
  },
  "part-cut-off": {
    meaning: "A part of the merge was refused or cancelled, or its report cannot be read",
    headline: "a part of the merge did not finish",
    traits: ["partial"],
  },
  "part-mismatch": {
    meaning: "A part of the merge saw a different inventory, or different targets",
    headline: "the parts of the merge do not belong together",
    traits: ["partial"],
  },
  "shared-socket": {
    meaning: "Hosts with different routes share an ssh control socket, so one machine got the tasks of all",
    headline: "{hosts} share an ssh control socket",
  },
  "duplicate-name": {
    meaning: "An inventory gives one name to two machines, so one may get no work",
    headline: "the inventory lists {hosts} twice, as different machines",
  },
  "same-machine": {
    meaning:
      "Several hosts lead to the same machine and account. It is an error where they were different machines before",
    headline: "the route of {hosts} leads to another host's machine",
  },
  unreachable: {
    meaning: "Hosts could not be connected to",
    headline: "{hosts} could not be reached",
    section: "Hosts not reached",
    alert: "dark",
    traits: ["own-words", "stops-others"],
  },
  lost: {
    meaning: "Hosts dropped and did not come back",
    headline: "the connection to {hosts} was lost",
    section: "Hosts not reached",
    alert: "dark",
    traits: ["own-words", "stops-others"],
  },
  "delegate-unreachable": {
    meaning: "A host that tasks were delegated to, and that is no target, is down",
    headline: "tasks could not be delegated to {hosts}",
    section: "Hosts not reached",
    traits: ["own-words", "stops-others"],
  },
  missing: {
    meaning: "Expected hosts are absent, or nothing was heard from them",
    headline: "{hosts} went missing",
    section: "Hosts not reached",
    alert: "dark",
    traits: ["own-words"],
  },
  untouched: {
    meaning: "Nothing connected to some targets",
    headline: "nothing connected to {hosts}",
    section: "Hosts not reached",
    alert: "dark",
    traits: ["own-words"],
  },
  failed: {
    meaning: "A task or the remote set-up failed",
    headline: "a task failed on {hosts}",
    section: "Failures",
    traits: ["stops-others"],
  },
  "delegate-failed": {
    meaning: "Ansible could not run on a host that tasks were delegated to",
    headline: "Ansible could not run on the delegate {hosts}",
    traits: ["stops-others"],
  },
  incomplete: {
    meaning: "The run ended before some hosts were done",
    headline: "the run did not finish on {hosts}",
    section: "Failures",
    traits: ["own-words"],
  },
  "unmatched-term": {
    meaning: "A term of `must_run` matches no task",
    headline: "a term of must_run matches no task",
    traits: ["own-words"],
  },
  "not-patched": {
    meaning: "Hosts lack updates that count under `check_updates`",
    headline: "updates are missing on {hosts}",
    section: "Updates",
    traits: ["own-words"],
  },
  "updates-unknown": {
    meaning: "`check_updates` could not find out what some hosts lack",
    headline: "the updates of {hosts} are not known",
    section: "Updates",
    traits: ["own-words"],
  },
  "not-done": {
    meaning: "Hosts did not get their work whole. It is an error under `must_run`",
    headline: "{hosts} did not get the required work",
    section: "Work not done",
    traits: ["own-words"],
  },
  "missed-task": {
    meaning: "Hosts had no connection for a task, and came back",
    headline: "{hosts} missed a task",
    section: "Work not done",
    traits: ["own-words"],
  },
  changed: {
    meaning: "Hosts changed, or in check mode would, and `on_change` objects",
    headline: "{hosts} changed",
    alert: "changed",
    traits: ["own-words", "never-waived"],
  },
  overdue: {
    meaning: "Hosts have not converged within `max_unconverged`",
    headline: "the deadline for {hosts} has passed",
    alert: "overdue",
    traits: ["own-words", "never-waived"],
  },
  "deadline-missed": {
    meaning: "Hosts were overdue at some time in the `period`",
    headline: "{hosts} missed a deadline",
    traits: ["own-words", "never-waived"],
  },
  "period-not-covered": {
    meaning: "The history says nothing of the `period`, or of part of it",
    headline: "the history does not cover the period",
    traits: ["own-words"],
  },
  "exit-code": {
    meaning: "Ansible exited non-zero or died by a signal",
    headline: "Ansible ended badly",
    alert: "dark",
    traits: ["partial"],
  },
  "command-failed": {
    meaning: "The command under `watch` exited non-zero, and no playbook did",
    headline: "the command ended badly",
    traits: ["partial", "own-words", "stops-others"],
  },
  "not-recorded": {
    meaning: "The command under `watch` started a playbook that the plugin did not record",
    headline: "a playbook was not recorded",
    traits: ["partial"],
  },
  "bad-record": {
    meaning: "A printed record is cut off, disagrees with its recap, or was printed by a task",
    headline: "a record proves nothing",
    traits: ["partial"],
  },
  "nothing-selected": {
    meaning: "The tags, or `--start-at-task`, selected no work",
    headline: "no work was selected",
    traits: ["partial"],
  },
  "not-shareable": {
    meaning: "A sharded run met hosts that a task added",
    headline: "no shard took {hosts}",
    traits: ["partial"],
  },
  "no-targets": { meaning: "No host was targeted", headline: "no remote host was targeted", traits: ["own-words"] },
  "not-started": {
    meaning: "The preflight kept the playbook from starting, or from all its hosts",
    headline: "the playbook was not started",
    alert: "dark",
  },
  "evidence-incomplete": {
    meaning: "The record of the run is cut off or has holes",
    headline: "the record of the run is incomplete",
    traits: ["partial"],
  },
  "no-run": {
    meaning: "A log or a command has no Ansible run, or a log has an error outside one",
    headline: "there was no whole run",
    traits: ["partial"],
  },
  "cut-off": { meaning: "A log ends inside a run", headline: "a log is cut off", traits: ["partial"] },
  "empty-recap": { meaning: "A run in a log ended with no host in its recap", headline: "a run in a log had no host" },
  "unparsed-inventory": {
    meaning: "An inventory source did not parse, and Ansible went on without it",
    headline: "an inventory source did not parse",
    traits: ["partial"],
  },
  "duplicate-host": { meaning: "A recap has two rows with one name, or a node has two heartbeat files" },
  "low-coverage": {
    meaning: "Coverage is below a threshold",
    headline: "coverage is below its threshold",
    alert: "dark",
    traits: ["own-words"],
  },
  "too-few-hosts": {
    meaning: "The inventory is smaller than `min_hosts`",
    headline: "the inventory is too small",
    traits: ["own-words"],
  },
  "history-unusable": {
    meaning: "The history could not be read or written",
    headline: "the history could not be used",
  },
  "history-stale": {
    meaning: "The scope has no run, or its newest is older than `max_age`",
    headline: "the scope has no recent run",
    traits: ["own-words"],
  },
  "escalation-failed": {
    meaning: "An issue could not be opened, updated or closed",
    headline: "the issues could not be updated",
  },
  "not-delivered": {
    meaning: "A message for a channel of `notify` could not be sent",
    headline: "a message could not be sent",
  },
  "reboot-required": {
    meaning: "Hosts lack no update, and must reboot before those take effect",
    section: "Updates",
    traits: ["own-words"],
  },
  "nearly-overdue": { meaning: "Hosts are in the last fifth of `max_unconverged`", traits: ["own-words"] },
  "no-longer-targeted": {
    meaning: "The plays leave out hosts that they had before, and that the inventory still lists",
    traits: ["own-words"],
  },
  "never-targeted": {
    meaning: "The inventory has hosts that no scope in the store has ever targeted",
    traits: ["own-words"],
  },
  "other-job": {
    meaning: "The run is not of the scope's job, so it converges no host in the history",
    traits: ["own-words"],
  },
  "not-caught-up": {
    meaning: "A catch-up may not play some hosts that are owed one, or cannot tell whether they are back",
    traits: ["own-words"],
  },
  "new-scope": {
    meaning: "The scope has no run yet, and the store has one with a name much like it",
    traits: ["own-words"],
  },
  "not-commented": { meaning: "The comment on the pull request could not be written" },
  "owner-not-notified": {
    meaning: "An issue mentions a team, and GitHub notifies no team of a mention by the job's own token",
  },
  "no-work": {
    meaning: "Conditions skipped all the work of some hosts",
    section: "Work not done",
    traits: ["own-words"],
  },
  "not-checked": {
    meaning: "Check mode could not run some work, so `on_change` knows nothing of it",
    headline: "it is not known whether {hosts} changed",
    traits: ["own-words", "never-waived"],
  },
  "may-be-check": { meaning: "A log may be of a check, so its hosts have not converged" },
  "local-delegation": { meaning: "A task for another host ran on the controller, through a local connection" },
  "hosts-left": { meaning: "Hosts have left the inventory", traits: ["own-words"] },
  "public-history": {
    meaning: "The repository is public, so its history and issues show host names",
    traits: ["own-words"],
  },
  "unmatched-play": { meaning: "A play's pattern, or part of it, matches nothing", headline: "a play matches no host" },
  "limited-play": { meaning: "`limit` leaves out a play for the controller" },
  "unmatched-tag": { meaning: "A tag of `tags` or `skip_tags` matches no task" },
  "unmatched-pattern": {
    meaning: "Part of `limit` or `pattern` matches nothing",
    headline: "the limit or pattern names an unknown host",
  },
  "not-probed": { meaning: "The preflight could not know the targets of some plays" },
  "recap-disagrees": { meaning: "The PLAY RECAP hides a gap", traits: ["own-words"] },
  "no-events": {
    meaning: "The callback plugin recorded nothing, so the output was judged instead",
    headline: "nothing of the run was recorded",
  },
  "partly-watched": { meaning: "This Ansible does not show all that Rollcall reads from it" },
  inferred: { meaning: "Some connections could not be observed, and were inferred", traits: ["own-words"] },
  "todays-policy": {
    meaning: "For part of the `period` no deadline was recorded, so today's policy was used, or there was none",
    traits: ["own-words"],
  },
  "bad-state": { meaning: "Part of a host's `rollcall_state` cannot be kept" },
  "local-hosts": {
    meaning: "The inventory gives hosts other than the controller a local connection",
    traits: ["own-words"],
  },
  "unknown-targets": { meaning: "With no inventory, a log cannot show the hosts that it leaves out" },
  "not-converged": { meaning: "Nodes are alive, but `--only-if-changed` skipped their playbook" },
  "commit-drift": { meaning: "Nodes are on another commit than most of their group" },
  "unknown-reporter": { meaning: "A heartbeat comes from a node that the inventory does not know" },
  "future-clock": { meaning: "A heartbeat, a log or a stored run is dated in the future, and is no evidence" },
  "assumed-zone": { meaning: "A time has no zone, and was read in Rollcall's own" },
  "waiver-expired": { meaning: "A waiver has run out", traits: ["own-words"] },
  "waiver-lapsed": {
    meaning: "A host has been unseen for longer than its waiver's `max_unseen`",
    traits: ["own-words"],
  },
  "waiver-expiring": { meaning: "A waiver runs out within 14 days", traits: ["own-words"] },
  "waived-host-key": {
    meaning: "A waiver with no `causes` covers a host whose key is unknown or has changed",
    traits: ["own-words"],
  },
  "unmatched-policy": { meaning: "A waiver or group in the policy matches nothing", traits: ["own-words"] },
  "not-enforced": { meaning: "`enforce: false` turned coverage failures into warnings", traits: ["own-words"] },
  "unused-setting": { meaning: "A setting has no effect here", traits: ["own-words"] },
} as const satisfies Record<string, Row>;

export type ProblemCode = keyof typeof PROBLEMS;

/** A report of a later release may have a code that this one does not know. */
export function rowOf({ code }: { code: ProblemCode }): Row {
  return Object.hasOwn(PROBLEMS, code) ? PROBLEMS[code] : { meaning: `There is a problem of the kind \`${code}\`` };
}

export function hasTrait(problem: { code: ProblemCode }, trait: Trait): boolean {
  return rowOf(problem).traits?.includes(trait) ?? false;
}
