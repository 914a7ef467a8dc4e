import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";

export interface Step {
  uses?: string;
  with?: Record<string, unknown>;
}

export const EXAMPLES = readdirSync("examples").filter((name) => name.endsWith(".yml"));

export function workflowOf(name: string) {
  return parse(readFileSync(`examples/${name}`, "utf8"));
}

/** The steps that use Rollcall, once for each value of their job's matrix. */
export function rollcallSteps(name: string): Step[] {
  return Object.values<{ steps: Step[]; strategy?: { matrix: { shard: number[] } } }>(workflowOf(name).jobs).flatMap(
    ({ steps, strategy }) =>
      (strategy?.matrix.shard ?? [0]).flatMap((shard) =>
        steps
          .filter(({ uses }) => uses?.includes("/rollcall@"))
          .map((step) => JSON.parse(JSON.stringify(step).replace(/\$\{\{ matrix\.shard }}/g, String(shard)))),
      ),
  );
}
