import type { IssueNote } from "../model/report/history-fields.js";
import type { Problem, Report } from "../model/report/report.js";

/** What publishing adds to the report. */
export interface Published {
  problems?: Problem[];
  issues?: IssueNote[];
}

/** Somewhere that the report goes: a file, the job summary, or a service on the network. */
export interface Output {
  /** Publishing again replaces what was published before. That is done whenever the report changes. */
  isReplaceable: boolean;
  publish(report: Report): Promise<Published | undefined>;
}
