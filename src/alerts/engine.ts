import { isDeepStrictEqual } from "node:util";
import type { LogEntry } from "../history/format/notification-log.js";
import type { JobResult, Route } from "./alert.js";
import type { LogUpdate } from "./notification-log.js";
import type { Step } from "./plan.js";
import { plan } from "./plan.js";

/** A step, and the result that it is for. */
export interface Message extends Step {
  result: JobResult;
}

/** A channel, as the engine sees it. */
export interface Receiver {
  id: string;
  route: Route;
  /** Gives the messages that did not arrive. */
  send(messages: Message[]): Promise<ReadonlySet<Message>>;
}

/** A result, and the open alerts of its scope by channel id. */
export interface Logged {
  result: JobResult;
  open: Record<string, LogEntry[]>;
}

function updatesOf(
  channel: string,
  steps: readonly Message[],
  from: (step: Message) => LogEntry | undefined,
  to: typeof from,
): LogUpdate[] {
  return steps
    .filter((step) => !isDeepStrictEqual(from(step), to(step)))
    .map((step) => ({
      scope: step.result.scope,
      channel,
      key: (step.after ?? step.before)?.key ?? "",
      entry: to(step),
    }));
}

/**
 * Works out what each channel is to be sent, notes the intent, sends, and notes the result. So an alert that may have
 * been sent is resolved later, even if the job is killed while it sends.
 */
export async function dispatch(
  scopes: readonly Logged[],
  receivers: readonly Receiver[],
  note: (updates: LogUpdate[]) => Promise<void>,
): Promise<void> {
  const plans = receivers.map((receiver) => ({
    ...receiver,
    steps: scopes.flatMap(({ result, open }) =>
      plan(result, open[receiver.id] ?? [], receiver.route).map((step) => ({ ...step, result })),
    ),
  }));
  const intended = ({ change, untilSent, before }: Message): LogEntry | undefined => (change ? untilSent : before);
  await note(plans.flatMap(({ id, steps }) => updatesOf(id, steps, ({ before }) => before, intended)));
  const updates = await Promise.all(
    plans.map(async ({ id, steps, send }) => {
      const messages = steps.filter(({ change }) => change);
      const lost = messages.length > 0 ? await send(messages) : new Set();
      return updatesOf(id, steps, intended, (step) => (lost.has(step) ? step.untilSent : step.after));
    }),
  );
  await note(updates.flat());
}
