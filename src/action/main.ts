import { appendFileSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@actions/core";
import { locate } from "../config/paths.js";
import { execute, type Outcome } from "../job/run-job.js";
import { Secrets } from "../model/secrets.js";
import { annotationsOf } from "../outputs/annotations.js";
import { renderJson } from "../outputs/files/files.js";
import { renderSummary } from "../outputs/summary/summary.js";
import { progressLines } from "../outputs/terminal/progress.js";
import { renderTerminal } from "../outputs/terminal/terminal.js";
import { childEnvironment } from "../system/environment.js";
import { cancellation } from "../system/stdio.js";
import { Tail } from "../system/tail.js";
import { readInputs } from "./inputs.js";
import { Leftovers } from "./leftovers.js";
import { defused, Log } from "./log.js";
import { MOST_OUTPUT_BYTES, outputsOf } from "./outputs.js";

/** The files that outputs point to. Later steps read them, so they outlive the job's scratch folder. */
function keepFiles({ report, settings, retry, unwritten }: Outcome, root: string): { report: string; retry?: string } {
  const folder = mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), "rollcall-results-"));
  const keep = (name: string, content: string): string => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  return {
    report:
      settings.report && !unwritten.includes("report")
        ? locate(root, settings.report)
        : keep("report.json", renderJson(report)),
    retry: retry.length > 0 ? keep("retry", `${retry.join("\n")}\n`) : undefined,
  };
}

function publish(outcome: Outcome, output: Tail, root: string): void {
  const { report } = outcome;
  const { GITHUB_OUTPUT, GITHUB_STEP_SUMMARY } = process.env;
  const { values, cut } = outputsOf(report, output, keepFiles(outcome, root));
  if (GITHUB_OUTPUT) for (const [name, value] of Object.entries(values)) core.setOutput(name, value);
  if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, renderSummary(report));
  for (const { severity, title, message, place } of annotationsOf(report)) {
    (severity === "error" ? core.error : core.warning)(defused(message), {
      title,
      file: place && defused(place.file),
      startLine: place?.line,
    });
  }
  for (const name of cut)
    core.notice(`The output \`${name}\` is cut, to fit an environment variable. The log and the report are whole.`);
}

export async function main(): Promise<number> {
  const { env } = process;
  const root = env.GITHUB_WORKSPACE || process.cwd();
  const colour = !env.NO_COLOR;
  const log = new Log();
  const leftovers = new Leftovers();
  // Colour codes take up part of it, and are dropped later.
  const output = new Tail(2 * MOST_OUTPUT_BYTES);
  const outcome = await execute(readInputs(env), {
    root,
    env: childEnvironment(env),
    colour,
    interactive: false,
    signal: cancellation(),
    secrets: new Secrets((secret) => log.mask(secret)),
    log(text) {
      output.add(text);
      return log.foreign(text);
    },
    progress: progressLines((text) => log.foreign(text)),
    announce: (leftover) => leftovers.add(leftover),
  });
  leftovers.clear();
  log.foreign(renderTerminal(outcome.report, colour && !outcome.settings.no_color));
  log.resume();
  publish(outcome, output, root);
  return outcome.report.verdict === "pass" ? 0 : 1;
}
