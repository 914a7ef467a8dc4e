import type { LogParser } from "../readers/logs/log-parser.js";
import type { LoggedRun } from "../readers/logs/logged-run.js";
import type { Stream } from "../system/child.js";

/** Output is kept up to this size, in the hope that the plugin makes it needless to load the parser. */
const MOST_KEPT = 256 * 1024;

export type ShownRun = Pick<LoggedRun, "rows" | "hasStart" | "taskTitles"> & { hosts: string[] };

/** The playbook runs that a command's output shows. They matter only where the plugin has missed one. */
export class ShownRuns {
  readonly runs: ShownRun[] = [];
  /** Unset while the output has not been parsed. */
  parsers?: Record<Stream, LogParser>;
  #kept: [string, Stream][] = [];
  #size = 0;
  #loading?: Promise<void>;
  #isIgnored = false;

  async add(text: string, stream: Stream): Promise<void> {
    if (this.#isIgnored) return;
    this.#kept.push([text, stream]);
    this.#size += text.length;
    if (this.#size > MOST_KEPT) await this.#parse();
  }

  ignore(): void {
    this.#isIgnored = true;
    this.#kept = [];
  }

  async end(): Promise<void> {
    if (this.#isIgnored) {
      this.parsers = undefined;
      return;
    }
    await this.#parse();
    for (const parser of Object.values(this.parsers ?? {})) parser.end();
  }

  async #parse(): Promise<void> {
    this.#loading ??= import("../readers/logs/log-parser.js").then(({ LogParser }) => {
      this.parsers = { stdout: new LogParser(), stderr: new LogParser() };
      for (const { summary } of Object.values(this.parsers))
        summary.onPlaybook = ({ rows, hasStart, taskTitles, byHost }) =>
          this.runs.push({ rows, hasStart, taskTitles, hosts: [...byHost.keys()] });
    });
    await this.#loading;
    for (const [text, stream] of this.#kept.splice(0)) this.parsers?.[stream].push(text);
  }
}
