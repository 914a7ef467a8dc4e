// A log shows no connections. This infers from each result whether its host was reached.

import { classify } from "../../verdict/classify.js";
import { isConnectionFailure, isDeviceFailure } from "./connection-errors.js";
import type { Bypass, HostResults } from "./host-results.js";
import type { WorkLine } from "./host-tally.js";
import type { LoggedResult } from "./logged-result.js";
import { type Heading, shortTitle, whereItRuns } from "./logged-task.js";
import { detached } from "./text/lines.js";
import { shortMessage } from "./text/messages.js";

const BAD_TEMPLATE = /includes an option with an undefined variable|Finalization of task args/;

/** The task that a result belongs to, with its number in the run. */
export interface NumberedTask {
  heading: Heading;
  number: number;
}

function noteBypass(results: HostResults, why: Bypass, task: NumberedTask): void {
  if (results.bypass?.task === task.number) return;
  results.bypasses++;
  results.bypass = { why, task: task.number };
}

function noteOutage(results: HostResults, messages: readonly string[]): void {
  const { outage, wasUp, worked } = results;
  if (outage?.mayBeReboot) results.outage = { ...outage, mayBeReboot: false };
  if (outage?.message) return;
  const message = shortMessage(messages);
  results.outage = { message, wasUp, worked, mayBeReboot: wasUp && !outage && classify(message) === "dropped" };
}

/** A named `debug` or `group_by` succeeds for a dead host too, so success alone does not show that it came back. */
function noteSuccess(results: HostResults, isChanged: boolean, isOnHost: boolean): void {
  results.worked = true;
  if (isOnHost || isChanged) results.wasUp = true;
  if (results.outage && (isOnHost || (isChanged && results.outage.mayBeReboot)))
    [results.outage, results.cameBack] = [undefined, true];
}

/** Notes what a task that was not skipped shows about its host, and about the `peer` that it ran on. Returns its outcome. */
export function inferReach(
  result: LoggedResult,
  task: NumberedTask,
  own: HostResults,
  peer: HostResults,
): WorkLine["outcome"] {
  const { host, delegate, outcome, isCounted, action, error } = result;
  own.needsRow = true;
  const runsOn = action ? whereItRuns(action) : task.heading.runsOn;
  if (outcome === "ok" || outcome === "changed") {
    if (isCounted) own.ok++;
    if (isCounted && own.failure) own.failure.isLast = false;
    if (peer !== own) noteBypass(own, "delegated", task);
    else if (runsOn === "controller") noteBypass(own, "controller-tasks", task);
    if (runsOn !== "controller") noteSuccess(peer, outcome === "changed", runsOn === "host");
    return "ok";
  }
  own.errors++;
  // A loop's last line gives the delegate unrendered. Its items have named the real ones.
  if (outcome === "unreachable" && own.delegateWasDown && delegate?.includes("{{")) return "unreachable";
  const { messages = [], moduleRan = false, isInclude } = error ?? {};
  if (outcome === "failed" && error && isDeviceFailure(error, host, !own.worked)) {
    noteOutage(own, messages);
    return "unreachable";
  }
  if (outcome === "unreachable" || (error && isConnectionFailure(error, !peer.worked))) {
    noteOutage(peer, messages);
    if (peer !== own) own.delegateWasDown = true;
    return peer.outage?.mayBeReboot && task.heading.task("work").effect ? "dropped" : "unreachable";
  }
  const message = detached(messages.slice(0, 2).join("\n").slice(0, 2000));
  if (peer !== own) noteBypass(own, "delegated", task);
  else if (isInclude || runsOn === "controller" || BAD_TEMPLATE.test(message)) noteBypass(own, "failed-early", task);
  else own.worked = true;
  if (isInclude) own.failedIncludes++;
  own.failure = { task: shortTitle(task.heading.title), message, moduleRan, isLast: true };
  return "failed";
}
