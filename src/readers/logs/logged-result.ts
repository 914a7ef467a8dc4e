import type { TaskOutcome } from "../../model/observation.js";
import type { Fields } from "./result-fields.js";
import type { TaskError } from "./text/messages.js";

/** One task's result for one host, from whichever format. */
export interface LoggedResult {
  host: string;
  delegate?: string;
  outcome: TaskOutcome;
  /** The recap counts it: it is no item of a loop, and no include. */
  isCounted: boolean;
  /** Where the format names it. In text, only a task that has no name shows its action. */
  action?: string;
  isItem?: boolean;
  /** Where the outcome does not say: it changed something, as a loop does that fails in part. */
  hasChanged?: boolean;
  saysChanged?: boolean;
  /** It was skipped, and nothing says that a condition did that. */
  mayBeUnchecked?: boolean;
  error?: TaskError;
  /** Where they came with the result, and those of a loop's items. */
  fields?: Fields;
  items?: Fields[];
}

export type ResultOf = Pick<LoggedResult, "host" | "outcome" | "action" | "delegate" | "isItem">;
