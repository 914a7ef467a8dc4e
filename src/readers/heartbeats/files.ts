import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { readTextOrPipe } from "../../config/text-file.js";
import { playsMissedByPull } from "../../evidence/only-localhost.js";
import type { Finding } from "../../model/evidence.js";
import { InputError } from "../../model/problem.js";
import { isHealthy } from "../../model/status.js";
import { indexBy } from "../../util/collections.js";
import type { Timestamp } from "../../util/timestamp.js";
import { parseTimestamp } from "../../util/timestamp.js";
import { messageOf } from "../../util/words.js";
import { readLog } from "../logs/log-files.js";
import { flawOf } from "../logs/log-summary.js";
import { runFindings } from "../logs/observations.js";
import { checkoutFailure, type Pull } from "../logs/pulls.js";
import type { PrintedRecord } from "../records/printed.js";

const RESULTS = ["ok", "failed", "unchanged"] as const;
const EXTENSION = /\.(?:json|log|log\.gz)$/i;

/** What a node last reported. */
export interface Heartbeat extends Pick<Finding, "detail" | "task"> {
  time: Timestamp;
  result: (typeof RESULTS)[number];
  commit?: string;
  /** The pull was a check, or may have been one. */
  isCheck?: boolean;
  /** The plays that matched no host, where the node ran only as `localhost`. */
  missedPlays?: string[];
  /** What the recorder printed for the pull. */
  record?: PrintedRecord;
}

/** Says what is wrong in words that fit any node, since hosts with the same words share a problem. */
export interface Unreadable {
  fault: string;
}

/** Each node's files. Hidden ones are writes and copies that are still under way. */
export function listHeartbeats(folder: string, shown: string): Map<string, string[]> {
  let names: string[];
  try {
    names = readdirSync(folder).sort();
  } catch (error) {
    const known = { ENOENT: "does not exist", ENOTDIR: "is a file" }[String((error as NodeJS.ErrnoException).code)];
    throw new InputError(
      `The heartbeat folder ${shown} ${known ?? `cannot be read (${messageOf(error)})`}.`,
      "Give the folder that the nodes' files were collected into. It is found from `directory`.",
    );
  }
  const files = names.filter((name) => EXTENSION.test(name) && !name.startsWith("."));
  const byNode = indexBy(files, (name) => [name.replace(EXTENSION, "").normalize()]);
  return new Map([...byNode].map(([node, own]) => [node, own.map((name) => join(folder, name))]));
}

export function parseHeartbeat(text: string): Heartbeat | Unreadable {
  let fields: Record<string, unknown>;
  try {
    fields = { ...JSON.parse(text) };
  } catch {
    return { fault: text.trim() ? "the heartbeat file is not valid JSON" : "the heartbeat file is empty" };
  }
  const time = parseTimestamp(fields.time);
  if (!time) return { fault: "the heartbeat has no `time` in the form 2026-12-25T03:14:02Z" };
  const word = typeof fields.result === "string" ? fields.result.trim().toLowerCase() : "";
  const result = RESULTS.find((known) => known === word);
  if (!result) return { fault: "the heartbeat has no `result` that is `ok`, `failed` or `unchanged`" };
  const commit = typeof fields.commit === "string" ? fields.commit.trim().slice(0, 64) : "";
  return { time, result, commit: commit || undefined };
}

/** How a pull ended, if it did. */
function endingOf(pull: Pull): Omit<Heartbeat, "time"> | undefined {
  const { playbook } = pull;
  const checkout = checkoutFailure(pull);
  if (checkout) return { result: "failed", detail: `The checkout failed: ${checkout}` };
  if (pull.isSkipped) return { result: "unchanged" };
  const error = playbook?.rows ? (playbook.missingRole ?? pull.error) : (playbook?.error ?? pull.error);
  if (error) return { result: "failed", detail: error };
  if (!playbook) return undefined;
  const flaw = flawOf(playbook);
  if (flaw && flaw !== "empty-recap") return undefined;
  // One play for `localhost` and one for the node's name make two rows, of which one may have had nothing to do.
  const worked = [...runFindings(playbook).values()].filter(
    ({ status, reason }) => status !== "untouched" || (reason !== "skipped" && reason !== "not-in-log"),
  );
  if (worked.length === 0) return { result: "failed", detail: "No play ran a task on this node." };
  const trouble = worked.find((host) => host.task || (!isHealthy(host) && host.status !== "untouched"));
  if (trouble) return { result: "failed", detail: trouble.detail, task: trouble.task };
  // No setting could settle a module's word of check mode here, so the pull's own command does.
  const isCheck = pull.isCheck || playbook.isCheck || (playbook.mayBeCheck && pull.isCheck === undefined);
  const missedPlays = playsMissedByPull(
    [...playbook.byHost].flatMap(([name, { isTarget }]) => (isTarget ? name : [])),
    playbook.emptyPlays.keys(),
  );
  return { result: "ok", ...(isCheck && { isCheck }), ...(missedPlays.length > 0 && { missedPlays }) };
}

/** A node appends to its log, and only the last pull says how it is now. */
async function readPullLog(path: string, signal: AbortSignal): Promise<Heartbeat | Unreadable> {
  const { pulls, summary } = await readLog({ name: path, files: [path] }, signal);
  const { last, lastPlayed } = pulls;
  if (!last) return { fault: "the log holds no run of ansible-pull" };
  const ending = summary.flaws.has("broken-gzip") ? undefined : endingOf(last);
  if (!ending) return { fault: "the log is cut off inside its last pull" };
  const time = parseTimestamp(last.started);
  if (!time) return { fault: "the log's last run has no line `Starting Ansible Pull at` to date it" };
  const flaw = summary.records.flaws.find(({ line }) => line >= last.line);
  if (flaw && ending.result === "ok") return { fault: `the record of the last pull ${flaw.why}` };
  // After an unchanged pull, the work is still that of the last playbook.
  const { line: since } = ending.result === "unchanged" ? (lastPlayed ?? last) : last;
  const record = summary.records.accepted.findLast(({ end = 0 }) => end >= since);
  // A failure that `--only-if-changed` never tries again is not fixed.
  const played = ending.result === "unchanged" && lastPlayed?.playbook?.hasStart ? lastPlayed : undefined;
  const earlier = played && endingOf(played);
  if (!played || earlier?.result === "ok") return { ...ending, time, commit: last.commit, record };
  const detail = `The last playbook that ran did not succeed, and has been skipped since. ${earlier?.detail ?? ""}`;
  return { result: "failed", detail: detail.trim(), task: earlier?.task, time, commit: last.commit };
}

/** Whatever is wrong with one file is that node's fault, and stops no other. */
export async function readHeartbeat(path: string, signal: AbortSignal): Promise<Heartbeat | Unreadable> {
  try {
    // Opening a named pipe would wait for ever.
    if (!statSync(path).isFile()) return { fault: "the heartbeat is not a regular file" };
    return /\.json$/i.test(path)
      ? parseHeartbeat(await readTextOrPipe(path, path, signal))
      : await readPullLog(path, signal);
  } catch {
    signal.throwIfAborted();
    return { fault: "the heartbeat file cannot be read, or is too large" };
  }
}
