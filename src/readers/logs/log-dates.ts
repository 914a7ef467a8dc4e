import type { Host } from "../../model/report/report.js";
import { isHealthy } from "../../model/status.js";
import { parseTimestamp } from "../../util/timestamp.js";

const ISO = /\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?: ?(?:Z|UTC|[+-]\d\d:?\d\d))?/;
/** As the profile_tasks callback writes it. */
const IN_WORDS = /\b[A-Z][a-z]+day (\d\d [A-Z][a-z]+ \d{4} +\d\d:\d\d:\d\d [+-]\d{4}) \(/;
/** As the json callbacks and ansible-runner write it. */
const IN_JSON = /"(?:start|end|created|_timestamp)": ?"(\d{4}-\d\d-\d\dT[^"]{8,24})"/;

/** When the runs of one log happened, by the log's own timestamps. */
export class LogDates {
  #first?: Date;
  #last?: Date;

  /** Takes what stands before or after one of Ansible's own lines. */
  readStamp(text: string): void {
    const time = parseTimestamp(ISO.exec(text)?.[0]);
    // Without a zone it may be hours off, and what has been logged has happened.
    if (time) this.#note(time.hasZone ? time.date : new Date(Math.min(+time.date, Date.now())));
  }

  readOther(line: string): void {
    const [, text] = (line.includes("day ") && IN_WORDS.exec(line)) || [];
    if (text && Date.parse(text)) this.#note(new Date(text));
  }

  /** Only the first time is Ansible's for certain. A later one may be part of a host's result. */
  readJson(text: string): void {
    if (!this.#first) this.readStamp(IN_JSON.exec(text)?.[1] ?? "");
  }

  /** For a log with no timestamp. */
  fallBackOn(written: Date): void {
    if (!this.#first) this.#note(written);
  }

  /** Success is never dated later than it happened, and trouble never earlier. */
  of(host: Pick<Host, "status">): string | undefined {
    return (isHealthy(host) ? this.#first : this.#last)?.toISOString();
  }

  #note(time: Date): void {
    if (!this.#first || time < this.#first) this.#first = time;
    if (!this.#last || time > this.#last) this.#last = time;
  }
}
