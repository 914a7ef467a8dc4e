import * as z from "zod";

const names = z.array(z.string());

export const jobFields = {
  playbooks: names,
  tags: names.optional(),
  skip_tags: names.optional(),
  start_at_task: z.string().optional(),
};

export const whatRanFields = {
  ...jobFields,
  commit: z.string().optional().describe("Of the checkout that the playbooks are in"),
  content: z.string().optional().describe("A digest of the playbooks and roles, as they were read"),
  variables: z
    .record(z.string(), z.string())
    .optional()
    .describe("For each extra variable that is no secret, three bytes of a slow hash of its value"),
  limited: z.boolean().describe("It had a limit. A shard is no limit"),
  stopped: z.boolean().optional().describe("It was aborted or cancelled before all its hosts had their turn"),
  catch_up: z.string().optional().describe("In a catch-up: the id of the newest run that it repeats, or nothing"),
};

export const whatRanSchema = z.object(whatRanFields);
