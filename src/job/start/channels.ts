import type { Channel } from "../../config/notify.js";
import type { Workflow } from "../../github/workflow.js";
import type { Policy } from "../../model/policy.js";
import { problemOf, warning } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import { afterGrace } from "../../system/signals.js";

/** The runner allows 7.5 s after a cancellation. The history, which holds the notification log, stops at 5 s. */
const GRACE_MS = { messages: 4000, pings: 6000 };

/** The channels of a job, and the signals that end their time once it is cancelled. */
export interface Channels {
  list: Channel[];
  cutOff: Record<keyof typeof GRACE_MS, AbortSignal>;
}

/** Reads `notify`. A pull request checks it, and tells nobody. */
export async function readChannels(
  text: string | undefined,
  { isPullRequest }: Workflow,
  signal: AbortSignal,
): Promise<{ channels?: Channels; problems: Problem[] }> {
  if (text === undefined) return { problems: [] };
  const { EmptySecret, parseChannels } = await import("../../config/notify.js");
  try {
    const list = parseChannels(text);
    const cutOff = { messages: afterGrace(signal, GRACE_MS.messages), pings: afterGrace(signal, GRACE_MS.pings) };
    return { channels: isPullRequest || list.length === 0 ? undefined : { list, cutOff }, problems: [] };
  } catch (error) {
    // A pull request from a fork is given no secrets.
    return { problems: isPullRequest && error instanceof EmptySecret ? [] : [problemOf(error)] };
  }
}

/** A mistyped owner would leave its channel silent for good. */
export function unknownOwners(channels: Channels | undefined, { groups, waivers }: Policy): Problem[] {
  const owners = new Set([...groups, ...waivers].map(({ owner }) => owner));
  return (channels?.list ?? [])
    .filter(({ owner }) => owner !== undefined && !owners.has(owner))
    .map(({ label }) =>
      warning(
        "unmatched-policy",
        `In \`notify\`, the \`owner\` of ${label} owns no group or waiver of the policy, so that channel is sent nothing.`,
        "Spell the `owner` exactly as the policy does, and check that this job has the policy file.",
      ),
    );
}
