import * as z from "zod";
import { KINDS } from "../kind.js";
import { whatRanSchema } from "./what-ran-fields.js";

const amount = z.int().nonnegative();
const shard = z.object({ index: z.int().positive(), total: z.int().positive() });

/** What a report says for the sake of a later merge. */
export const mergeInputFields = {
  shard: shard.optional(),
  inventory: z
    .object({
      digest: z.string().describe("Of the inventory's host names"),
      targets_digest: z.string().describe("Of the names of the whole job's targets, over all shards"),
      others: z
        .array(
          z.object({
            groups: z.array(z.string()),
            targeted: z.boolean(),
            within_limit: z.boolean().optional(),
            names: z.array(z.string()),
          }),
        )
        .describe("The inventory's hosts that are not in `hosts`. The targeted ones are other shards'"),
      local: z.array(z.string()).optional().describe("Those that the inventory gives a local connection"),
      added: z.array(z.string()).describe("Those in `hosts` that the inventory does not have"),
      addresses: z
        .record(z.string(), z.string())
        .optional()
        .describe("A digest of each host's address, by which `expected_hosts` may know it"),
    })
    .optional(),
};

/** What a merged report says of its parts. */
export const mergeFields = {
  parts: z
    .array(
      z.object({
        name: z.string().describe("What tells its path from the others'"),
        mode: z.string(),
        shard: shard.optional(),
        kind: z.enum(KINDS).optional(),
        ran: whatRanSchema.optional(),
        digest: z.string().optional().describe("As in its `inventory`"),
        targets_digest: z.string().optional(),
        exit_code: z.int().nullable(),
        targeted: amount,
        reached: amount,
      }),
    )
    .optional()
    .describe("In place of a part that is a merge itself stand its own parts"),
  reach: z
    .array(
      z.object({
        kind: z.enum(["group", "subnet"]),
        name: z.string(),
        targeted: amount,
        reached: amount,
        by: z.array(z.object({ part: z.string(), reached: amount })),
      }),
    )
    .optional()
    .describe("Which part reached which segment, where several tried the same hosts"),
};
