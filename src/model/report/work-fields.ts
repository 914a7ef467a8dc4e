import * as z from "zod";
import { RANGES } from "../../util/ranges.js";
import { DOUBTS, TASK_RESULTS } from "../task-results.js";

const amount = z.int().nonnegative();
const names = z.array(z.string());

export const place = z.object({
  file: z.string().describe("Relative to the folder that Rollcall started in, where it lies below it"),
  line: z.int().positive().optional(),
});

const workCounts = z.object({
  ran: amount.describe("Succeeded, changed or not"),
  changed: amount.describe("In check mode: would change"),
  skipped: amount.describe("By a condition, or by check mode"),
  missed: amount.describe("Had no connection"),
  failed: amount.describe("Includes ignored and rescued errors"),
});

/** What a host of the report says of its work. A host without them has an unknown amount of work done. */
export const hostWorkFields = {
  work: workCounts.optional().describe("Counts of tasks. Absent where the source does not show the work"),
  results: z
    .partialRecord(z.enum(TASK_RESULTS), z.string().regex(RANGES))
    .optional()
    .describe("For each result, the positions in `tasks` that had it, such as 0-11,14"),
  errors: z
    .array(z.object({ task: amount, detail: z.string() }))
    .optional()
    .describe("The messages of its first tasks that failed or were missed"),
  check_mode: z.boolean().optional().describe("It was played in check mode only"),
  doubt: z.enum(DOUBTS).optional().describe("Why it cannot have converged, whatever its tasks did"),
  must_run: names.optional().describe("The terms that it was held to. A merge with no `must_run` holds it to these"),
  may_fail: names.optional().describe("The terms that excused a hidden error. A merge with no `may_fail` uses these"),
  earlier_answer: z
    .boolean()
    .optional()
    .describe("Whether it converged, from a report that lacks the facts to judge that again"),
  undone: z
    .array(
      z.object({
        code: z.enum(["not-done", "missed-task", "not-patched", "updates-unknown"]),
        why: z.string(),
        task: amount.optional(),
        result: z.enum(TASK_RESULTS).optional(),
      }),
    )
    .optional()
    .describe("The work that it had to get and did not. The policy treats such a host as it treats a gap"),
};

export const taskSchema = z.object({
  name: z.string().describe("As it is written, with its templates. From a log: as it is printed"),
  rendered_name: z.string().optional().describe("As it was printed, where that differs"),
  role: z.string().optional(),
  kind: z
    .enum(["task", "handler", "include", "end", "guard"])
    .describe(
      "The last three are no work: an `include` that was left out or failed, a `meta` that was the `end` of a play, and a `guard`: an `assert`, or another action on the controller that failed or reported a change",
    ),
  place: place.optional(),
  tags: names.optional().describe("Its own and those that it inherits. Absent from a log"),
  condition: z.string().optional().describe("Its `when`, with those that it inherits"),
  included_by: z.array(place).optional().describe("The dynamic includes that lead to it"),
  read_only: z
    .boolean()
    .optional()
    .describe(
      "It has `changed_when: false`, or its module cannot change a host. For an include: its tasks are listed themselves",
    ),
  restarts: z.boolean().optional().describe("It reboots or halts the host, or restarts a service"),
  reboots: z.boolean().optional().describe("It reboots the host"),
  rescued_in: z.array(place).optional().describe("The blocks around it whose `rescue` covers it"),
  rescue_of: place.optional().describe("The block in whose `rescue` it stands"),
  own_tags: names.optional().describe("In a `rescue`: the tags that it does not inherit"),
  run_once: z.boolean().optional(),
  check_mode: z.boolean().optional().describe("It ran in check mode, and so changed nothing"),
  files: names.optional().describe("Some of the files that it changed"),
  counts: workCounts.extend({ unchecked: amount.describe("Check mode could not run it") }).describe("Counts of hosts"),
  hosts: z
    .object({ changed: names, missed: names, unchecked: names })
    .partial()
    .optional()
    .describe("A list is cut where it is shorter than its count. Each host's `results` are always whole"),
});

export const workFields = {
  work_format: z
    .literal(2)
    .optional()
    .describe("Set where `tasks` and `results` say whether each task's work was done"),
  on_change: z.enum(["allow", "warn", "fail"]).optional().describe("As the job had it. A merge starts from this"),
  untargeted: amount.optional().describe("How many hosts of the inventory, within the limit, no play targets"),
  tasks: z
    .array(taskSchema)
    .optional()
    .describe("In the order in which they first ran. A task that ran twice is there twice"),
};
