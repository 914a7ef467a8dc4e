import * as z from "zod";
import { LEVELS, OBSTACLES, UNKNOWN_REASONS, type UnknownReason, UPDATE_STATUSES } from "../updates.js";
import { waiverSchema } from "./waiver-fields.js";

const time = z.iso.datetime({ precision: 3 });

export const updateFields = {
  name: z.string(),
  installed: z.string(),
  available: z.string(),
  security: z.boolean().describe("A version above the installed one is for security"),
  held: z.boolean().describe("An apt hold, or a version lock of dnf"),
  obstacle: z.enum(OBSTACLES).optional().describe("What keeps a plain upgrade from installing it"),
  waiver: waiverSchema.optional().describe("Set where a waiver accepts that the host lacks it"),
  first_seen: time.optional().describe("With history: when a check first found it missing"),
};

const update = z.object(updateFields);

export const updatesSchema = z
  .object({
    status: z.enum(UPDATE_STATUSES).describe("Only a `current` host is patched"),
    level: z.enum(LEVELS).describe("The `check_updates` that it was asked under"),
    checked: time.describe("When it was asked"),
    lists_date: time.nullable().describe("The date that the repository gave its lists"),
    max_list_age: z.number().nullable().optional().describe("In seconds, where the policy set it. Null for `never`"),
    reboot_required: z.boolean().nullable(),
    reboot_reason: z.string().optional(),
    kernel: z.array(z.string()).optional().describe("The names of the kernel, where that is the only reason to reboot"),
    reboot_waiver: waiverSchema.optional(),
    pending: z.array(update).describe("The updates that count, waived ones too"),
    reason: z
      .enum(Object.keys(UNKNOWN_REASONS) as UnknownReason[])
      .optional()
      .describe("Why the status is `unknown`"),
    detail: z.string().optional(),
    stale: z
      .boolean()
      .optional()
      .describe(
        "In the history: it no longer stands. A later run did not confirm it, its lists are too old by now, or a waiver has ended",
      ),
  })
  .describe("What the host's package manager said, under `check_updates`");

export type Update = z.infer<typeof update>;
export type Updates = z.infer<typeof updatesSchema>;
