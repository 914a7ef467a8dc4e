import { appendFileSync, existsSync, mkdtempSync, statSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@actions/core";
import type { Ended } from "../job/run-job.js";
import { codeOfLostWrite, failure } from "../model/problem.js";
import type { Report } from "../model/report/report.js";
import { renderJson } from "../outputs/files/json.js";
import type { Output } from "../outputs/output.js";
import { renderSummary } from "../outputs/summary/summary.js";
import type { Tail } from "../system/tail.js";
import type { FileContent } from "../system/write-file.js";
import { writeAtomically } from "../system/write-file.js";
import { messageOf } from "../util/words.js";
import { problemsPageOf } from "./manual.js";
import { outputsOf } from "./outputs.js";

function output(what: string, write: (report: Report) => void): Output {
  return {
    isReplaceable: true,
    async publish(report) {
      try {
        write(report);
        return undefined;
      } catch (error) {
        if (!(error as NodeJS.ErrnoException).syscall) throw error;
        const fix = "Make room in the runner's temp folder (RUNNER_TEMP), and check that it may be written to.";
        return { problems: [failure(codeOfLostWrite(error), `${what} cannot be written: ${messageOf(error)}.`, fix)] };
      }
    },
  };
}

/** Returns a function that takes back whatever is added to the file from now on. */
export function undoPoint(path = ""): () => void {
  const start = existsSync(path) ? statSync(path).size : 0;
  return () => {
    if (existsSync(path) && statSync(path).size > start) truncateSync(path, start);
  };
}

/** Adds to one of the runner's files, in place of what it added before. A task may have written there too. */
function runnerFile(what: string, path: string | undefined, append: (report: Report, path: string) => void): Output[] {
  if (!path) return [];
  const undo = undoPoint(path);
  return [
    output(what, (report) => {
      undo();
      append(report, path);
    }),
  ];
}

/** What a step leaves for the runner and for later steps: its summary, its outputs and the files that they name. */
export class StepFiles {
  /** The outputs that were too long to be set whole. */
  cutOutputs: string[] = [];
  readonly #env: NodeJS.ProcessEnv;
  readonly #log: Tail;
  #folder?: string;
  #paths: { report?: string; retry?: string } = {};

  constructor(env: NodeJS.ProcessEnv, log: Tail) {
    this.#env = env;
    this.#log = log;
  }

  outputs({ files, retry }: Ended): Output[] {
    const requested = files.find(({ setting }) => setting === "report");
    return [
      output("The files for later steps", (report) => {
        this.#paths = { report: requested?.isWritten ? requested.path : undefined };
        this.#paths.report ??= this.#keep("report.json", renderJson(report));
        if (retry.length > 0) this.#paths.retry = this.#keep("retry", `${retry.join("\n")}\n`);
      }),
      ...runnerFile("The job summary", this.#env.GITHUB_STEP_SUMMARY, (report, path) =>
        appendFileSync(path, renderSummary(report, problemsPageOf(this.#env))),
      ),
      ...runnerFile("The step's outputs", this.#env.GITHUB_OUTPUT, (report) => {
        const { values, cut } = outputsOf(report, this.#log, this.#paths);
        for (const [name, value] of Object.entries(values)) core.setOutput(name, value);
        this.cutOutputs = cut;
      }),
    ];
  }

  /** Later steps read these files, so they outlive the job's scratch folder. */
  #keep(name: string, content: FileContent): string {
    this.#folder ??= mkdtempSync(join(this.#env.RUNNER_TEMP || tmpdir(), "rollcall-results-"));
    const path = join(this.#folder, name);
    writeAtomically(path, content);
    return path;
  }
}
