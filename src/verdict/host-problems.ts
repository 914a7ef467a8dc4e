import { CAUSES, type Cause, REASONS, STEP_NAMES, WITH_RETRY_LIMIT } from "../model/causes.js";
import { type Finding, wasPassedOver } from "../model/evidence.js";
import { failure, warning } from "../model/problem.js";
import type { ProblemCode } from "../model/problem-table.js";
import type { Host, Problem } from "../model/report/report.js";
import { isDown, isGap } from "../model/status.js";
import { groupsOf, type NonEmpty } from "../util/collections.js";
import { countAndNames, listed, namesOf } from "../util/words.js";
import { BEHIND_BASTION, bastionTest } from "./bastion.js";
import { darkSegments } from "./segments.js";

const ACCEPT_DOWN = "If this is expected, a waiver or `min_coverage` accepts it.";
const ACCEPT_MISSING = "If this is expected, a waiver with no `causes`, or `min_coverage`, accepts it.";
const SKIP_DOWN =
  "If this is expected, use mode `run` or `watch` with `preflight: gate` or `skip`, together with a waiver or `min_coverage`.";
const ACCEPT_UNTOUCHED = "If this is deliberate, `on_untouched: allow` accepts it.";

function atStep(cause: Cause): string {
  const { step } = CAUSES[cause];
  return step ? ` Lost at ${STEP_NAMES[step]} (${cause}).` : "";
}

function about(hosts: NonEmpty<Host>): Pick<Problem, "hosts" | "detail" | "place"> {
  const [{ detail, source, task }] = hosts;
  return { hosts: namesOf(hosts), detail, place: task?.place ?? source };
}

/** Equal for hosts that met the same error on the controller. Such hosts have no cause in common but its words. */
function controllerError({ name, cause, reason, detail = "" }: Host): string | undefined {
  if (cause !== "controller-setup" && reason !== "failed-early" && reason !== "unprovable") return undefined;
  return detail.replaceAll(name, "").replace(/[\da-f]*\d[\da-f]*/g, "");
}

/** The setting that accepts the gap, with a leading space. Nothing, where the step would still fail with it. */
function wayToAccept(hosts: NonEmpty<Host>, exitCode: number | null): string {
  const [{ status, cause, reason }] = hosts;
  if (status === "untouched") {
    const endedBadly = exitCode && (wasPassedOver(hosts[0]) || reason === "interrupted");
    return endedBadly || hosts.some(({ task, recap }) => task || (exitCode && recap === "unreachable"))
      ? ""
      : ` ${ACCEPT_UNTOUCHED}`;
  }
  if (cause === "controller-setup") return "";
  const madeAnsibleFail = exitCode && hosts.some(({ evidence, recap }) => evidence !== "probe" && recap !== "ok");
  if (!madeAnsibleFail) return ` ${ACCEPT_DOWN}`;
  return status === "unreachable" ? ` ${SKIP_DOWN}` : "";
}

function gapProblem(hosts: NonEmpty<Host>, exitCode: number | null, hasBastionAnswered: boolean): Problem {
  const [{ status, cause, reason, detail }] = hosts;
  if (status === "untouched") {
    const { why, fix } = REASONS[reason ?? "no-task"];
    const extras = { ...about(hosts), detail: detail === why ? undefined : detail };
    return failure(
      "untouched",
      `Nothing connected to ${countAndNames(hosts)}: ${why}.`,
      fix + wayToAccept(hosts, exitCode),
      extras,
    );
  }
  if (status === "missing") {
    const message = `${countAndNames(hosts)} ${hosts.length === 1 ? "is" : "are"} missing${detail ? `: ${detail}` : ""}.`;
    return failure("missing", message, `Restore the hosts, or stop expecting them. ${ACCEPT_MISSING}`, {
      ...about(hosts),
      detail: undefined,
    });
  }
  const known = cause ?? "unknown";
  const { happened, fix } = hasBastionAnswered ? BEHIND_BASTION : CAUSES[known];
  const atFirst = status === "lost" && known !== "dropped" ? "answered at first, then " : "";
  return failure(
    status as ProblemCode,
    `${countAndNames(hosts)} ${atFirst}${happened}.${hasBastionAnswered ? "" : atStep(known)}`,
    fix + wayToAccept(hosts, exitCode),
    about(hosts),
  );
}

/** One problem for each dark segment, and one for each remaining cause. Waived hosts raise none. */
export function gapProblems(
  hosts: readonly Host[],
  unaccepted: ReadonlySet<string>,
  exitCode: number | null,
): Problem[] {
  const severityOf = (members: readonly Host[]): Problem["severity"] =>
    members.some((host) => unaccepted.has(host.name)) ? "error" : "warning";
  const hasBastionAnswered = bastionTest(hosts);
  const problemOf = (members: NonEmpty<Host>): Problem => ({
    ...gapProblem(members, exitCode, members.every(hasBastionAnswered)),
    severity: severityOf(members),
  });
  const segments = darkSegments(hosts).filter((dark) => new Set(dark.hosts.map(controllerError)).size === 1);
  const inSegment = new Set(segments.flatMap((dark) => dark.hosts));
  const shared = segments.flatMap(({ segment, cause, statement, hosts: members }) => {
    const [first, ...rest] = members.filter((host) => !host.waiver);
    if (!first) return [];
    const unwaived: NonEmpty<Host> = [first, ...rest];
    const step = unwaived.every(hasBastionAnswered) ? "" : atStep(cause);
    return [{ ...problemOf(unwaived), message: `${statement}.${step} Hosts: ${listed(namesOf(unwaived))}.`, segment }];
  });
  const others = groupsOf(
    hosts.filter(
      (host) => isGap(host) && host.reason !== "other-machine" && !host.undone && !host.waiver && !inSegment.has(host),
    ),
    (host) => [
      host.status,
      host.cause,
      host.reason,
      host.status === "missing" && host.detail,
      controllerError(host),
      hasBastionAnswered(host),
      unaccepted.has(host.name),
    ],
  );
  return [...shared, ...others.map(problemOf)];
}

function failedProblem(hosts: NonEmpty<Host>): Problem {
  const [{ status, cause, task, evidence }] = hosts;
  if (cause === null || status !== "failed") {
    const message = task
      ? `The task \`${task.name}\` failed on ${countAndNames(hosts)}.`
      : `The run failed on ${countAndNames(hosts)}.`;
    const again = evidence === "heartbeat" ? "and wait for its next pull" : `then run again ${WITH_RETRY_LIMIT}`;
    return failure("failed", message, `Fix the task or the host, ${again}.`, { ...about(hosts), task: task?.name });
  }
  const accept = evidence === "probe" ? " If a playbook is yet to set the host up, a waiver accepts it." : "";
  return failure(
    "failed",
    `${countAndNames(hosts)} ${CAUSES[cause].happened}.${atStep(cause)}`,
    CAUSES[cause].fix + accept,
    about(hosts),
  );
}

function incompleteProblem(hosts: NonEmpty<Host>, exitCode: number | null): Problem {
  const [{ detail = "it ended early", reason }] = hosts;
  // With no error, only `end_play` keeps a batch from starting.
  const hint = exitCode === 0 && reason === "never-started" ? " To end one batch only, use `meta: end_batch`." : "";
  return failure(
    "incomplete",
    `The run did not finish on ${countAndNames(hosts)}: ${detail}.`,
    `Fix whatever ended it early, then run again ${WITH_RETRY_LIMIT}.${hint}`,
    { ...about(hosts), detail: undefined },
  );
}

/** A probe shows that a host is alive, and not that its tasks ran there. */
function localPlayProblems(hosts: readonly Host[]): Problem[] {
  const accepted = hosts.filter(({ status, reason }) => status === "answered" && reason === "local-connection");
  if (accepted.length === 0) return [];
  const { why, fix } = REASONS["local-connection"];
  const message = `${countAndNames(accepted)} answered a probe, but ${why}.`;
  return [
    warning("local-delegation", message, `If they should run on the hosts: ${fix}`, { hosts: namesOf(accepted) }),
  ];
}

/** Failures by task, and the hosts that were left half done. */
export function failureProblems(hosts: readonly Host[], exitCode: number | null): Problem[] {
  // A task can fail on the controller, or before any connection. No waiver covers that.
  const failed = hosts.filter((host) => (host.status === "failed" ? !host.waiver : host.task !== undefined));
  const passedOver = hosts.filter(
    (host) => host.status === "answered" && (wasPassedOver(host) || host.reason === "interrupted"),
  );
  const incomplete = hosts.filter((host) => host.status === "incomplete" && !host.undone);
  return [
    ...groupsOf(failed, (host) => [host.cause, host.task, controllerError(host)]).map(failedProblem),
    ...groupsOf(passedOver, (host) => host.reason).map((group) =>
      warning(
        "untouched",
        `${countAndNames(group)} answered a probe, but got no work: ${REASONS[group[0].reason ?? "no-task"].why}.`,
        REASONS["never-started"].fix,
        { hosts: namesOf(group) },
      ),
    ),
    ...groupsOf(incomplete, (host) => host.detail).map((group) => incompleteProblem(group, exitCode)),
    ...localPlayProblems(hosts),
  ];
}

/** The keyword that made the recap count a dead host as ok, as a sentence with a leading space. */
function hidingKeyword(hosts: readonly Host[]): string {
  const down = hosts.filter((host) => isDown(host) && host.recap === "ok");
  if (down.some(({ work }) => work?.missed)) return " `ignore_unreachable` counts a dead host as ok.";
  return down.some(({ work }) => work?.failed) ? " `ignore_errors` or a `rescue` hid the task that failed." : "";
}

/** Warns where Ansible's recap hides a gap. */
export function recapProblems(hosts: readonly Host[]): Problem[] {
  const hidden = hosts.filter(
    (host) => isGap(host) && !host.waiver && (host.recap === "ok" || host.recap === "absent"),
  );
  return groupsOf(hidden, (host) => [host.recap, host.status === "lost"]).map((group) => {
    const truth = group[0].status === "lost" ? "the connection was lost" : "nothing connected";
    const message =
      group[0].recap === "ok"
        ? `The recap says ok; ${truth}: ${countAndNames(group)}.`
        : `The recap leaves out ${countAndNames(group)}; ${truth}.`;
    const hint = hidingKeyword(group);
    return warning("recap-disagrees", message, `Do not rely on the recap for this playbook.${hint}`, {
      hosts: namesOf(group),
    });
  });
}

/** A dead delegate that stopped no host only warns, since the playbook chose to ignore it. */
export function delegateProblem(name: string, { cause, detail }: Finding, stoppedHosts: boolean): Problem {
  const { happened, fix } = CAUSES[cause ?? "unknown"];
  const message = `The delegate ${name} ${happened}. Ansible blames the hosts that delegated to it.`;
  return (stoppedHosts ? failure : warning)("delegate-unreachable", message, fix, { detail, hosts: [name] });
}
