import { setMaxListeners } from "node:events";
import type { Channel } from "../config/notify.js";
import type { Situation } from "../history/conditions.js";
import { type Step, stepsFor } from "../history/news.js";
import { channelId, readTold, type ToldChange, type ToldEntry, writeTold } from "../history/told.js";
import { indexBy } from "../model/collections.js";
import type { Notification } from "../model/notification.js";
import { failure } from "../model/problem.js";
import type { Problem, Report } from "../model/report.js";
import { type Deadline, deliver, type Undelivered } from "../outputs/notify/deliver.js";
import { eventOf } from "../outputs/notify/event.js";
import { sendTo } from "../outputs/notify/send.js";
import type { Output, Published } from "../outputs/output.js";
import type { Channels } from "./channels.js";
import type { Draft } from "./draft.js";
import type { JobHistory } from "./job-history.js";
import { situationAlone, situationsInHistory } from "./situations.js";
import type { Job } from "./start.js";

/** Together, these keep dead channels from adding more than 30 s to a job. */
const MESSAGES_MS = 19_000;
const PINGS_MS = 9000;

/** A situation, and what each channel has been told of its scope, by channel id. */
interface Known {
  situation: Situation;
  told: Record<string, ToldEntry[]>;
}

/** One step of one channel, in one scope. */
type Planned = Step & { situation: Situation };

function deadlineIn(milliseconds: number, cutOff: AbortSignal): Deadline {
  const late = new AbortController();
  setTimeout(() => late.abort(), milliseconds).unref();
  const signal = AbortSignal.any([late.signal, cutOff]);
  // Every request listens.
  setMaxListeners(0, signal);
  return { at: Date.now() + milliseconds, signal };
}

function notDelivered({ label }: Channel, { why, fix }: Undelivered, willRepeat: boolean): Problem {
  const message = `In \`notify\`, ${label} could not be told: ${why}.`;
  return failure("not-delivered", message, `${fix}${willRepeat ? " The next run sends it again." : ""}`);
}

/** Sends a channel the news among its steps. Gives the steps whose news did not arrive. */
async function tell(
  job: Job,
  report: Report,
  channel: Channel,
  steps: readonly Planned[],
  deadline: Deadline,
): Promise<Map<Planned, Undelivered>> {
  const { secrets } = job.frontEnd;
  const { names, runId, runUrl, repository } = job.workflow;
  const { scope, mode, verdict } = report;
  const source = secrets.redactWritten(
    [repository, ...(scope === undefined ? names : [scope])].filter(Boolean).join(" / "),
  );
  const events = new Map(
    steps.flatMap((step) => {
      const { news, situation } = step;
      const keyPrefix = JSON.stringify([repository, situation.scope ?? names, channel.owner]);
      return news ? [[eventOf(news, { keyPrefix, situation, report }), step] as const] : [];
    }),
  );
  if (events.size === 0) return new Map();
  const run = { id: job.settings.run_id ?? runId, url: runUrl };
  const time = new Date().toISOString();
  const notification: Notification = {
    schema: 1,
    source: source || mode,
    scope,
    mode,
    verdict,
    time,
    run,
    events: [...events.keys()],
  };
  const undelivered = await sendTo(channel, notification, deadline);
  return new Map([...undelivered].map(([event, why]) => [events.get(event) as Planned, why]));
}

/** Unset where the job must tell as if it had no history. */
async function readKnown(job: Job, draft: Draft, history: JobHistory): Promise<Known[] | undefined> {
  const hasFailed = draft.report.problems.some(({ code }) => code === "history-unusable");
  // In a trend of every scope, one scope that cannot be read leaves the others usable.
  if (history.plan.scope === undefined ? !history.atStart : hasFailed) return undefined;
  const known: Known[] = [];
  try {
    for (const situation of situationsInHistory(job, draft))
      known.push({ situation, told: await readTold(history.files, situation.scope) });
    return known;
  } catch (error) {
    draft.addProblems([history.unusable("read", error)]);
    return undefined;
  }
}

async function store(history: JobHistory, changes: readonly (ToldChange & { scope?: string })[]): Promise<Problem[]> {
  const summary = history.commitMessage("Note the messages of", "The channels of `notify` have been told.");
  try {
    for (const [scope, own] of indexBy(changes, ({ scope }) => [scope]))
      await writeTold(history.files, scope, own, { summary, signal: history.signal });
    return [];
  } catch (error) {
    return [history.unusable("written", error)];
  }
}

async function publishMessages(
  job: Job,
  draft: Draft,
  list: readonly Channel[],
  cutOff: AbortSignal,
): Promise<Published> {
  const { history } = job;
  const known = history && (await readKnown(job, draft, history));
  const { report } = draft;
  if (!known && report.verdict === "pass") return {};
  const deadline = deadlineIn(MESSAGES_MS, cutOff);
  const problems: Problem[] = [];
  const changes = await Promise.all(
    list.map(async (channel) => {
      const id = known ? await channelId(channel) : "";
      const audience = {
        owner: channel.owner && job.frontEnd.secrets.redactWritten(channel.owner),
        after: known ? channel.after : 1,
      };
      const steps = (known ?? [{ situation: situationAlone(job, report), told: {} } as Known]).flatMap(
        ({ situation, told }) =>
          stepsFor(situation, told[id] ?? [], audience).map((step): Planned => ({ ...step, situation })),
      );
      const undelivered = await tell(job, report, channel, steps, deadline);
      const [why] = undelivered.values();
      if (why) problems.push(notDelivered(channel, why, known !== undefined));
      return steps.map((step) => {
        const entry = undelivered.has(step) ? step.ifUndelivered : step.after;
        return { scope: step.situation.scope, channel: id, topic: step.topic, entry };
      });
    }),
  );
  return { problems: [...problems, ...(history && known ? await store(history, changes.flat()) : [])] };
}

async function publishPings({ verdict }: Report, list: readonly Channel[], cutOff: AbortSignal): Promise<Published> {
  const deadline = deadlineIn(PINGS_MS, cutOff);
  const problems = await Promise.all(
    list.map(async (channel) => {
      const address = verdict === "pass" ? channel.url : channel.fail_url;
      const why = address === undefined ? undefined : await deliver(address, undefined, deadline);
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
