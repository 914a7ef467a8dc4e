import { closeSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { addAbortSignal, pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { DecodeStream } from "encoding-sniffer";
import { openInput } from "../../config/open-input.js";
import type { Paths } from "../../config/paths.js";
import { InputError } from "../../model/problem.js";
import { findFiles, pathWords } from "../../system/find-files.js";
import { groupsOf, unique } from "../../util/collections.js";
import { messageOf } from "../../util/words.js";
import { LogParser } from "./log-parser.js";
import { LogSummary } from "./log-summary.js";

export const STANDARD_INPUT = "-";

/** One log, which is one file unless it is ansible-runner's folder of events, or the pages of an AWX job's. */
export interface LogSource {
  name: string;
  files: string[];
}

const RUNNER_EVENT = /^\d+-[\da-f-]{36}\.json$/;
const CHUNK = 64 * 1024;
const ARCHIVES = { zip: "504b0304", xz: "fd377a58", zstd: "28b52ffd", bzip2: "425a6839" };

/** How a launcher's API begins a log that it has wrapped in JSON, and where it has the plain text. */
const WRAPPERS = [
  {
    name: "AWX",
    start: /^\s*\{\s*"(?:range"\s*:\s*\{|content"\s*:\s*")/,
    download: "/api/v2/jobs/ID/stdout/?format=txt_download",
  },
  { name: "Semaphore", start: /^\s*\[\s*\{[^{}]{0,200}"task_id"\s*:/, download: "/api/project/ID/tasks/ID/raw_output" },
];

function refuseWrapped(log: string, start: string): void {
  const wrapper = WRAPPERS.find((one) => one.start.test(start.slice(0, 400)));
  if (wrapper)
    throw new InputError(
      `The log ${log} is ${wrapper.name}'s output, wrapped in JSON.`,
      `Download the plain text from \`${wrapper.download}\`.`,
    );
}

function filesOf(word: string, paths: Paths): string[] {
  if (word === STANDARD_INPUT) return [word];
  const files = findFiles(word, paths);
  const found = files[0] === undefined ? undefined : statSync(files[0], { throwIfNoEntry: false });
  if (found?.isDirectory()) {
    throw new InputError(
      `The log ${word} is a folder.`,
      `Name the files in it, as in \`${word.replace(/\/$/, "")}/*.log\`.`,
    );
  }
  if (found) return files;
  throw new InputError(
    files.length === 0 ? `No file matches ${word}.` : `The log ${word} does not exist.`,
    "Correct the path: it is found from `directory`. In a workflow, download the log first.",
  );
}

/** The job that a file is a page of events of, by the link to another page. Undefined for any other file. */
function pageOf(file: string): { job: string; number: number } | undefined {
  if (!file.endsWith(".json") || !statSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
  const start = Buffer.alloc(1024);
  const descriptor = openSync(file, "r");
  readSync(descriptor, start);
  closeSync(descriptor);
  const linkTo = (side: string) => new RegExp(`"${side}": ?"([^"?]*)([^"]*)"`).exec(start.toString());
  const [next, previous] = [linkTo("next"), linkTo("previous")];
  const job = (previous ?? next)?.[1];
  return job !== undefined
    ? { job: job || "of AWX", number: previous ? Number(/\bpage=(\d+)/.exec(previous[2] ?? "")?.[1] ?? 1) : 0 }
    : undefined;
}

/** Where several files make one log: its name, and this file's place in it. */
function partOf(file: string, paths: Paths): { whole: string; place: number } {
  if (file === STANDARD_INPUT) return { whole: "standard input", place: 0 };
  if (RUNNER_EVENT.test(basename(file)))
    return { whole: paths.shown(dirname(file)), place: Number.parseInt(basename(file), 10) };
  const page = pageOf(file);
  return { whole: page?.job ?? paths.shown(file), place: page?.number ?? 0 };
}

/** The logs that the `logs` setting names. A name or glob that finds nothing is refused: its run would go unjudged. */
export function findLogs(setting: string, paths: Paths): LogSource[] {
  const files = unique(pathWords("logs", setting, paths).flatMap((word) => filesOf(word, paths)));
  const parts = files.map((file) => ({ file, ...partOf(file, paths) }));
  return groupsOf(parts, ({ whole }) => whole).map((own) => ({
    name: own[0].whole,
    files: own.sort((a, b) => a.place - b.place).map(({ file }) => file),
  }));
}

/** The first bytes, which a pipe may deliver one at a time, and the whole stream again. */
async function peek(stream: Readable): Promise<[start: Buffer, all: AsyncIterable<Buffer>]> {
  const rest: AsyncIterableIterator<Buffer> = stream[Symbol.asyncIterator]();
  let start = Buffer.alloc(0);
  while (start.length < 4) {
    const { done, value } = await rest.next();
    if (done) break;
    start = Buffer.concat([start, value]);
  }
  async function* all(): AsyncIterable<Buffer> {
    yield start;
    yield* rest;
  }
  return [start, all()];
}

/** A gzip that stops short is read as far as it goes, and is a flaw of the log. */
async function* unpacked(stream: Readable, summary: LogSummary): AsyncIterable<Buffer> {
  let [start, bytes] = await peek(stream);
  if (start[0] === 0x1f && start[1] === 0x8b) {
    // An error anywhere in the pipeline reaches the reader of its last stream.
    [start, bytes] = await peek(pipeline(bytes, createGunzip({ chunkSize: CHUNK }), () => {}));
  }
  const archive = Object.entries(ARCHIVES).find(([, magic]) => start.toString("hex", 0, 4) === magic)?.[0];
  if (archive) throw new Error(`it is packed with ${archive}, and only gzip is unpacked`);
  try {
    yield* bytes;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "Z_BUF_ERROR") throw error;
    summary.noteFlaw("broken-gzip", 1);
  }
}

/** Streams a log through the parser. */
export async function readLog(
  { name, files }: LogSource,
  signal: AbortSignal,
  summary = new LogSummary(),
): Promise<LogParser> {
  const log = new LogParser(summary);
  let written: Date | undefined;
  for (const [index, file] of files.entries()) {
    const stream = file === STANDARD_INPUT ? process.stdin : openInput(file);
    if (index > 0) log.push("\n");
    try {
      let isFirst = true;
      const bytes = unpacked(addAbortSignal(signal, stream), log.summary);
      for await (const text of pipeline(
        bytes,
        new DecodeStream({ transportLayerEncodingLabel: "utf-8", maxBytes: 3 }),
        () => {},
      )) {
        if (isFirst) refuseWrapped(name, text);
        isFirst &&= text === "";
        log.push(text);
      }
      const stats = file === STANDARD_INPUT ? fstatSync(0) : statSync(file);
      if (stats.isFile()) written ??= stats.mtime;
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof InputError) throw error;
      throw new InputError(
        `The log ${name} cannot be read: ${messageOf(error)}.`,
        "Give a readable file of text, plain or gzipped.",
      );
    } finally {
      stream.destroy();
    }
  }
  log.end();
  if (written) summary.dates.fallBackOn(written);
  return log;
}
