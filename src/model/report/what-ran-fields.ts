import * as z from "zod";

const names = z.array(z.string());

export const jobFields = {
  playbooks: names,
  tags: names.optional(),
  skip_tags: names.optional(),
  start_at_task: z.string().optional(),
  configured: z
    .string()
    .optional()
    .describe(
      "The tags that ansible.cfg, or a watched command, selects or skips, in words. Absent where that is not known",
    ),
  command: z.string().optional().describe("Under `watch`: the first words of the command, and a digest of any others."),
  scan: z.boolean().optional().describe("A preflight with `check_updates`, which has no playbook"),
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
  without_controller: z.boolean().optional().describe("Its limit left out the plays for the controller"),
  stopped: z.boolean().optional().describe("It was aborted or cancelled before all its hosts had their turn"),
  catch_up: z.string().optional().describe("In a catch-up: the id of the newest run that it repeats, or nothing"),
};

export const whatRanSchema = z.object(whatRanFields);
