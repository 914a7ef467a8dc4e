import * as z from "zod";
import { MODES } from "./modes.js";

const amount = z.int().nonnegative();
const time = z.iso.datetime();

const event = z.object({
  change: z.enum(["began", "joined", "ended"]).describe("`joined`: more hosts have the alert"),
  key: z.string().describe("The same in every event of one alert"),
  kind: z.enum(["dark", "overdue", "changed", "failure"]),
  scope: z.string().optional(),
  segment: z
    .object({ kind: z.enum(["group", "subnet", "bastion", "runner"]), name: z.string() })
    .optional()
    .describe("What the dark hosts share"),
  code: z.string().optional().describe("Of a failure: the code of its problem"),
  task: z.string().optional().describe("Of a failure: the task that failed"),
  title: z.string().describe("What began or ended, in one line"),
  cause: z.string().optional().describe("Why, in Rollcall's words. For `ended`: what became of the hosts"),
  since: time.describe("When the alert began"),
  host_count: amount,
  hosts: z.array(z.string()).describe("The first ten. For `joined`, the new hosts come first"),
  joined_count: amount.optional(),
  moved: z.boolean().optional().describe("It ended only because its hosts are now in another alert"),
  owners: z.array(z.string()),
  next: z.string().optional().describe("The next thing to do"),
});

/** What a `json` channel receives, and what the other formats are made from. Later releases may add fields. */
export const notificationSchema = z
  .object({
    schema: z.literal(1),
    source: z.string().describe("The repository and the scope, or the workflow and job where there is no scope"),
    scope: z.string().optional(),
    mode: z.enum(MODES),
    verdict: z.enum(["pass", "fail"]),
    time,
    run: z.object({ id: z.string().optional(), url: z.string().optional() }),
    events: z.array(event).min(1),
  })
  .meta({ title: "Rollcall notification" });

export type Notification = z.infer<typeof notificationSchema>;
export type NotificationEvent = z.infer<typeof event>;
