import { z } from "zod";
import { STATE_NAME } from "../state.js";

export const stateSchema = z.record(z.string().regex(STATE_NAME), z.union([z.string(), z.number(), z.boolean()]));

export const hostStateFields = {
  state: stateSchema.optional().describe("The fact `rollcall_state`, as a playbook last set it"),
  state_observed: z.iso.datetime({ precision: 3 }).optional().describe("When that was"),
};
