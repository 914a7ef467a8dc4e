import { StringDecoder } from "node:string_decoder";
import * as core from "@actions/core";
import { runJob } from "../job/run-job.js";
import type { Report } from "../model/report/report.js";
import { progressLines } from "../outputs/terminal/progress.js";
import { renderTerminal } from "../outputs/terminal/terminal.js";
import { annotationsOf } from "../outputs/view/annotations.js";
import { Secrets } from "../secrets/secrets.js";
import { startDebugLog } from "../system/debug.js";
import { childEnvironment } from "../system/environment.js";
import type { FrontEnd } from "../system/session.js";
import { cancellation, catchSignals } from "../system/signals.js";
import { Tail } from "../system/tail.js";
import { runInThread } from "../system/thread.js";
import { readInputs } from "./inputs.js";
import { Leftovers } from "./leftovers.js";
import { defused, Log } from "./log.js";
import { problemsPageOf } from "./manual.js";
import { MaskCommands } from "./masks.js";
import { MOST_OUTPUT_BYTES } from "./outputs.js";
import { StepFiles, undoPoint } from "./step-files.js";

function annotate(report: Report, cutOutputs: readonly string[]): void {
  for (const { severity, title, message, place } of annotationsOf(report)) {
    (severity === "error" ? core.error : core.warning)(defused(message), {
      title,
      file: place && defused(place.file),
      startLine: place?.line,
    });
  }
  for (const name of cutOutputs)
    core.notice(`The output \`${name}\` is cut, to fit an environment variable. The log and the report are whole.`);
}

export async function main(): Promise<number> {
  const { env } = process;
  catchSignals({ survivesHangUp: false });
  const request = readInputs(env);
  if (request.mode.trim().toLowerCase() === "merge") {
    const undo = undoPoint(env.GITHUB_STEP_SUMMARY);
    const code = await runInThread();
    if (code !== undefined) return code;
    undo();
  }
  const root = env.GITHUB_WORKSPACE || process.cwd();
  const colour = !env.NO_COLOR;
  const log = new Log();
  const leftovers = new Leftovers();
  // Colour codes take up part of it, and are dropped later.
  const output = new Tail(2 * MOST_OUTPUT_BYTES);
  const step = new StepFiles(env, output);
  const secrets = new Secrets((secret) => log.mask(secret));
  const masks = request.values.has("command") ? new MaskCommands(secrets) : undefined;
  const decoders = { stdout: new StringDecoder(), stderr: new StringDecoder() };
  const frontEnd: FrontEnd = {
    root,
    env: childEnvironment(env),
    colour,
    hasOutputs: true,
    // As the runner runs a step's script.
    shell: ["bash", "-e"],
    interactive: false,
    signal: cancellation,
    secrets,
    log(given, stream) {
      const piece = decoders[stream].write(given);
      const text = masks?.push(piece) ?? piece;
      output.add(text);
      return log.foreign(text);
    },
    progress: progressLines((text) => log.foreign(text)),
    announce: (leftover) => leftovers.add(leftover),
  };
  startDebugLog(env, frontEnd.secrets, (line) => log.ownLine(line));
  const { report, settings } = await runJob(request, frontEnd, (ended) => step.outputs(ended));
  leftovers.clear();
  log.foreign(renderTerminal(report, colour && !settings.no_color, problemsPageOf(env)));
  log.resume();
  annotate(report, step.cutOutputs);
  return report.verdict === "pass" ? 0 : 1;
}
