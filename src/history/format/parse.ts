import * as z from "zod";
import { eachId } from "../../util/ranges.js";
import { messageOf } from "../../util/words.js";
import { migrateSeries } from "./migrations/series.js";
import type { Series } from "./schema.js";
import { seriesSchema } from "./schema.js";
import { FORMAT, furtherRanges } from "./series.js";

function checkIds({ hosts, attempts }: Series): void {
  // By id. An array is far quicker than a map, and a store names millions.
  const lastAttempt: number[] = [];
  for (const { id } of hosts) lastAttempt[id] = -1;
  if (
    new Set(hosts.map(({ id }) => id)).size < hosts.length ||
    new Set(hosts.map(({ name }) => name)).size < hosts.length
  )
    throw new Error("two hosts share an id or a name");
  for (const [index, attempt] of attempts.entries()) {
    const check = (id: number): void => {
      if (lastAttempt[id] === undefined)
        throw new Error(`run ${attempt.id} names the host id ${id}, which is not listed`);
    };
    for (const some of furtherRanges(attempt)) eachId(some, check);
    for (const ranges of Object.values(attempt.hosts)) {
      eachId(ranges, (id) => {
        check(id);
        if (lastAttempt[id] === index) throw new Error(`run ${attempt.id} names the host id ${id} twice`);
        lastAttempt[id] = index;
      });
    }
  }
}

export type Parsed = { series: Series } | { newerFormat: number } | { damage: string };

/** An archive reads as a series that has nothing before it. */
export function parseSeries(text: string, isArchive = false): Parsed {
  try {
    const given = JSON.parse(text.replace(/^\ufeff/, ""));
    const document: { format?: unknown } | null = isArchive ? { archived_runs: 0, earlier: [], ...given } : given;
    if (typeof document?.format === "number" && document.format > FORMAT) return { newerFormat: document.format };
    const parsed = seriesSchema.parse(document?.format === 1 ? migrateSeries(document) : document);
    checkIds(parsed);
    return { series: parsed };
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    if (issue) return { damage: `at \`${issue.path.join(".") || "the top"}\`: ${issue.message}` };
    return { damage: text.trim() === "" ? "it is empty" : messageOf(error) };
  }
}
