import type { JobResult, Route } from "../../alerts/alert.js";
import type { Logged, Message } from "../../alerts/engine.js";
import { dispatch } from "../../alerts/engine.js";
import { firing } from "../../alerts/firing.js";
import { channelId, NotificationLog } from "../../alerts/notification-log.js";
import { deliver, TimeLimit, type Undelivered } from "../../alerts/webhooks/deliver.js";
import { eventOf } from "../../alerts/webhooks/event.js";
import { sendTo } from "../../alerts/webhooks/send.js";
import type { Channel } from "../../config/notify.js";
import type { LogEntry, Topic } from "../../history/format/notification-log.js";
import { failure } from "../../model/problem.js";
import type { Problem, Report } from "../../model/report/report.js";
import type { Output, Published } from "../../outputs/output.js";
import type { Draft } from "../judge/draft.js";
import type { JobHistory } from "../record/job-history.js";
import type { Channels } from "../start/channels.js";
import type { Job } from "../start/start.js";
import { resultAlone, resultsInHistory } from "./results.js";

/** Together, these keep dead channels from adding more than 30 s to a job. */
const MESSAGES_MS = 19_000;
const PINGS_MS = 9000;

function notDelivered({ label }: Channel, { why, fix }: Undelivered, willRepeat: boolean): Problem {
  const message = `In \`notify\`, the message for ${label} could not be sent: ${why}.`;
  return failure("not-delivered", message, `${fix}${willRepeat ? " The next run sends it again." : ""}`);
}

/** Sends messages in the channel's format. Gives those that did not arrive, each with the reason. */
async function sendMessages(
  job: Job,
  report: Report,
  channel: Channel,
  messages: readonly Message[],
  limit: TimeLimit,
): Promise<Map<Message, Undelivered>> {
  const { names, runId, runUrl, repository } = job.workflow;
  const { scope, mode, verdict } = report;
  const source = job.frontEnd.secrets.redactWritten(
    [repository, ...(scope === undefined ? names : [scope])].filter(Boolean).join(" / "),
  );
  const events = new Map(
    messages.map((message) => {
      const keyPrefix = JSON.stringify([repository, message.result.scope ?? names, channel.owner]);
      return [eventOf(message, { keyPrefix, report }), message];
    }),
  );
  const run = { id: job.settings.run_id ?? runId, url: runUrl };
  const time = new Date().toISOString();
  const undelivered = await sendTo(
    channel,
    { schema: 1, source: source || mode, scope, mode, verdict, time, run, events: [...events.keys()] },
    limit,
  );
  return new Map([...undelivered].map(([event, why]) => [events.get(event) as Message, why]));
}

/** Unset where the job must go on as if it had no history. */
async function readLog(
  job: Job,
  draft: Draft,
  history: JobHistory,
  log: NotificationLog,
): Promise<Logged[] | undefined> {
  const hasFailed = draft.report.problems.some(({ code }) => code === "history-unusable");
  // In a trend of every scope, one scope that cannot be read leaves the others usable.
  if (history.plan.scope === undefined ? !history.atStart : hasFailed) return undefined;
  const scopes: Logged[] = [];
  try {
    for (const result of resultsInHistory(job, draft)) scopes.push({ result, open: await log.read(result.scope) });
    return scopes;
  } catch (error) {
    draft.addProblems([history.unusable("read", error)]);
    return undefined;
  }
}

/** With no log, nothing remembers which alerts a pager has. So it gets one for the whole job, which any pass resolves. */
function pageOfJob({ settings }: Job, result: JobResult, route: Route, hasPassed: boolean): Message[] {
  const topic: Topic = { kind: "failure", name: result.job };
  const key = JSON.stringify([
    result.job,
    settings.playbook,
    settings.tags,
    settings.inventory,
    settings.limit,
    settings.shard,
  ]);
  const entry: LogEntry = {
    topic,
    key,
    state: "sending",
    ids: "",
    since: result.time,
    grown: result.time,
    found_by: [result.job],
  };
  const message = { result, isFiring: !hasPassed, joined: [] };
  if (hasPassed) return [{ ...message, alert: { topic, members: [], owners: [] }, change: "ended", before: entry }];
  return firing(result, [], route)
    .slice(0, 1)
    .map((alert) => ({ ...message, alert, change: "began", after: entry }));
}

async function publishMessages(
  job: Job,
  draft: Draft,
  list: readonly Channel[],
  cutOff: AbortSignal,
): Promise<Published> {
  const { history } = job;
  const log =
    history &&
    new NotificationLog(
      history.files,
      history.commitMessage("Note the alerts of", "For the channels of `notify`."),
      history.signal,
    );
  const scopes = history && log && (await readLog(job, draft, history, log));
  const { report } = draft;
  const problems: Problem[] = [];
  let limit: TimeLimit | undefined;
  const receivers = await Promise.all(
    list.map(async (channel) => ({
      channel,
      id: log ? await channelId(channel) : "",
      route: {
        owner: channel.owner && job.frontEnd.secrets.redactWritten(channel.owner),
        after: scopes ? channel.after : 1,
      },
      async send(messages: Message[]) {
        limit ??= new TimeLimit(MESSAGES_MS, cutOff);
        const undelivered = await sendMessages(job, report, channel, messages, limit);
        const [why] = undelivered.values();
        if (why) problems.push(notDelivered(channel, why, scopes !== undefined));
        return new Set(undelivered.keys());
      },
    })),
  );
  if (history && log && scopes) {
    // A log that cannot be written must not keep a message back.
    await dispatch(scopes, receivers, (updates) =>
      log.write(updates).catch((error) => void problems.push(history.unusable("written", error))),
    );
    return { problems };
  }

  const result = resultAlone(job, draft);
  const hasPassed = report.verdict === "pass";
  const isPager = ({ channel }: (typeof receivers)[number]): boolean => channel.type === "pagerduty";
  const pages = receivers.filter(isPager).map(async ({ id, route, send }) => {
    const [page] = pageOfJob(job, result, route, hasPassed);
    // If only the history is unusable, the first job that can use it again resolves the page.
    if (page?.after)
      await log
        ?.write([{ scope: result.scope, channel: id, key: page.after.key, entry: page.after }])
        .catch(() => undefined);
    if (page) await send([page]);
  });
  const others = hasPassed ? [] : receivers.filter((receiver) => !isPager(receiver));
  await Promise.all([...pages, dispatch([{ result, open: {} }], others, async () => undefined)]);
  return { problems };
}

async function publishPings({ verdict }: Report, list: readonly Channel[], cutOff: AbortSignal): Promise<Published> {
  const limit = new TimeLimit(PINGS_MS, cutOff);
  const problems = await Promise.all(
    list.map(async (channel) => {
      const address = verdict === "pass" ? channel.url : channel.fail_url;
      const why = address === undefined ? undefined : await deliver(address, undefined, limit);
      return why ? [notDelivered(channel, why, false)] : [];
    }),
  );
  return { problems: problems.flat() };
}

/** Each of these tells its channels at the same time. A message that is lost fails the job, so pings come after messages. */
export function notifications(job: Job, draft: Draft, { list, cutOff }: Channels): Output[] {
  const pings = list.filter(({ type }) => type === "ping");
  const others = list.filter(({ type }) => type !== "ping");
  const outputs: [Channel[], Output["publish"]][] = [
    [others, () => publishMessages(job, draft, others, cutOff.messages)],
    [pings, (report) => publishPings(report, pings, cutOff.pings)],
  ];
  return outputs.filter(([channels]) => channels.length > 0).map(([, publish]) => ({ isReplaceable: false, publish }));
}
