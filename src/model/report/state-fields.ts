import { z } from "zod";

/** A name becomes a column of the CSV and a label of a metric. */
export const STATE_NAME = /^(?!__proto__$)[A-Za-z_][\w.-]{0,39}$/;
export const stateSchema = z.record(z.string().regex(STATE_NAME), z.union([z.string(), z.number(), z.boolean()]));

export const hostStateFields = {
  state: stateSchema.optional().describe("The fact `rollcall_state`, as a playbook last set it"),
  state_observed: z.iso.datetime({ precision: 3 }).optional().describe("When that was"),
};
