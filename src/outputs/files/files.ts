import { existsSync, rmSync, statSync } from "node:fs";
import { locate } from "../../config/paths.js";
import type { Settings, TOPICS } from "../../config/settings.js";
import { codeOfLostWrite, failure } from "../../model/problem.js";
import type { Problem, Report } from "../../model/report/report.js";
import { type FileContent, piecesIn, prepareToWrite, writeAtomically } from "../../system/write-file.js";
import { writePipe } from "../../system/write-pipe.js";
import { messageOf } from "../../util/words.js";
import type { Output, Published } from "../output.js";
import { renderJson } from "./json.js";

type FileSetting = keyof typeof TOPICS.Writing;

/** Each is loaded only by a job that asks for its file. */
const RENDERERS: Record<FileSetting, () => Promise<(report: Report) => FileContent>> = {
  report: async () => renderJson,
  csv: async () => (await import("./csv.js")).renderCsv,
  junit: async () => (await import("./junit.js")).renderJunit,
  metrics: async () => (await import("./metrics.js")).renderMetrics,
  html: async () => (await import("../page/page.js")).renderPage,
  badge: async () => (await import("./badge.js")).renderBadge,
};

/** A file that a setting asks for. */
export class FileOutput implements Output {
  readonly setting: FileSetting;
  readonly path: string;
  /** The file holds the latest report that it was given. */
  isWritten = false;
  readonly #shownPath: string;

  constructor(setting: FileSetting, path: string, root: string) {
    this.setting = setting;
    this.path = locate(root, path);
    this.#shownPath = path;
  }

  get isReplaceable(): boolean {
    return !isStream(this.path);
  }

  /** Finds a path that cannot be written before the run, rather than an hour into it. */
  check(): Problem[] {
    return this.#attempt(() => prepareToWrite(this.path));
  }

  async publish(report: Report): Promise<Published> {
    const content = (await RENDERERS[this.setting]())(report);
    const problems = this.isReplaceable
      ? this.#attempt(() => writeAtomically(this.path, content))
      : await writePipe(this.path, [...piecesIn(content)].join("")).then(
          () => [],
          (error) => this.#problems(error),
        );
    // What this job wrote before has a verdict that no longer holds.
    if (problems.length > 0 && this.isWritten) rmSync(this.path, { force: true });
    this.isWritten = problems.length === 0;
    return { problems };
  }

  #attempt(action: () => void): Problem[] {
    try {
      action();
      return [];
    } catch (error) {
      return this.#problems(error);
    }
  }

  #problems(error: unknown): Problem[] {
    const message = `\`${this.setting}\` cannot be written to ${this.#shownPath}: ${messageOf(error)}.`;
    return [
      failure(codeOfLostWrite(error), message, "Give a path in a folder that may be written to, on a disk with room."),
    ];
  }
}

/** A pipe or a terminal, which keeps all that is written to it. */
function isStream(path: string): boolean {
  return path.startsWith("/dev/std") || (existsSync(path) && !statSync(path).isFile());
}

export function fileOutputs(settings: Settings, root: string): FileOutput[] {
  return (Object.keys(RENDERERS) as FileSetting[]).flatMap((setting) => {
    const path = settings[setting];
    return path === undefined ? [] : [new FileOutput(setting, path, root)];
  });
}
