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
  limited: z.boolean().describe("It had a limit. A shard is no limit"),
  stopped: z.boolean().optional().describe("It was aborted or cancelled before all its hosts had their turn"),
  catch_up: z.string().optional().describe("In a catch-up: the id of the full run that it follows, or nothing"),
};

export const whatRanSchema = z.object(whatRanFields);
