/** What can become of one task on one host. A task may have several of these. */
export const TASK_RESULTS = [
  "ran",
  // With `ran`, or with a loop that failed in part.
  "changed",
  "skipped",
  // Check mode could not run it.
  "unchecked",
  "failed",
  // There was no connection, under an `ignore_unreachable` that it inherits, or that is its own.
  "missed",
  "missed_allowed",
  // The connection broke while it ran.
  "dropped",
  // With `failed`: a command says `changed` whether or not it got that far.
  "maybe_changed",
  // The playbook looked at the host, and found nothing for it to do.
  "not_needed",
  // With `not_needed`: what the playbook found was the hidden error of a task that changes hosts.
  "after_error",
  // The host never came to it: a variable ended its play, or skipped the include that holds the task.
  "left_out",
  // The host never came to it, because another host's condition decided so.
  "passed_over",
  // The host never came to it, because a `rescue` took over.
  "cut_off",
  // `ignore_errors`, a `rescue` or `failed_when: false` hid its error, and nothing made that good.
  "error_hidden",
  // Its hidden error was an exit code that answers a question, or a service to stop that is not there.
  "error_expected",
  // It failed or was cut off, and the same module with the same arguments succeeded later. Or only some items of its
  // loop failed, with errors that are expected.
  "made_good",
  // It was started in the background, and nothing saw it end well.
  "unawaited",
  // A handler that was notified and never ran, and a task that notified one which never ran or failed.
  "not_run",
  "unhandled",
  // A variable sent its connection to another machine.
  "elsewhere",
  // With `ran` or `not_needed`: it used a local connection, and was not delegated.
  "ran_locally",
  // A first try of the playbook failed at it or before it, and the second did not run it.
  "not_retried",
] as const;
export type TaskResult = (typeof TASK_RESULTS)[number];

export const SETTLED_BY_MUST_RUN = [
  // A pull ran only as `localhost`, and another play matched no host.
  "only-localhost",
  // One playbook ran for real. Another was only checked, and had work to do.
  "only-checked",
] as const;

/** Why a host cannot have converged, whatever its tasks did. */
export const DOUBTS = [
  "nothing-selected",
  "may-be-check",
  "partly-watched",
  "duplicate-name",
  "bad-record",
  "command-failed",
  ...SETTLED_BY_MUST_RUN,
] as const;
