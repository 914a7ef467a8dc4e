import * as z from "zod";

export const waiverSchema = z.object({
  reason: z.string(),
  owner: z.string().optional(),
  until: z.string().optional(),
});

export type ShownWaiver = z.infer<typeof waiverSchema>;
