import { createHash } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { locate } from "../../config/paths.js";
import { MEBIBYTE, readTextOrPipe } from "../../config/text-file.js";
import { failure, InputError } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import { MOST_SHARDS } from "../../model/shard.js";
import { findFiles, pathWords } from "../../system/find-files.js";
import type { Session } from "../../system/session.js";
import { stopIfCancelled } from "../../system/signals.js";
import { unique } from "../../util/collections.js";
import { count, messageOf } from "../../util/words.js";
import { parsePart } from "./parse.js";
import { distinctNames, type Part } from "./part.js";

const MOST_BYTES = 256 * MEBIBYTE;
const MOST_RECORDS = 1_000_000;

function reportFiles({ settings, paths }: Session): string[] {
  if (settings.reports === undefined)
    throw new InputError("No report is given to merge.", "Name files, folders or globs in `reports`.");
  const inside = (path: string): string[] =>
    statSync(path, { throwIfNoEntry: false })?.isDirectory()
      ? readdirSync(path, { recursive: true, encoding: "utf8" })
          .filter((name) => name.endsWith(".json"))
          .sort()
          .map((name) => join(path, name))
      : [path];
  // An earlier merge's own report may lie among the parts.
  const own = settings.report && locate(paths.root, settings.report);
  const files = unique(
    pathWords("reports", settings.reports, paths).flatMap((pattern) => {
      const matches = findFiles(pattern, paths)
        .flatMap(inside)
        .filter((file) => file !== own);
      if (matches.length === 0)
        throw new InputError(
          `No report matches ${pattern}.`,
          "Check the path, and that the parts uploaded their reports.",
        );
      return matches;
    }),
  );
  if (files.length > MOST_SHARDS)
    throw new InputError(
      `There are ${count(files.length, "report")}, over the limit of ${MOST_SHARDS}.`,
      "Check the glob.",
    );
  return files;
}

/** Reads the parts. One that cannot be read is a problem, and does not stop the others. */
export async function readParts(session: Session): Promise<{ parts: Part[]; problems: Problem[] }> {
  const files = reportFiles(session);
  const names = distinctNames(files);
  const parts: Part[] = [];
  const problems: Problem[] = [];
  const seen = new Set<string>();
  let records = 0;
  for (const [index, file] of files.entries()) {
    await stopIfCancelled(session.signal);
    try {
      const text = await readTextOrPipe(file, "it", session.signal, MOST_BYTES);
      const digest = createHash("sha1").update(text).digest("hex");
      if (seen.has(digest)) continue;
      seen.add(digest);
      const part = { ...parsePart(text), name: names[index] ?? file };
      // Every shard lists the hosts of all the others. One such list for each split is enough.
      const isListed = parts.some(
        ({ mode, shard, inventory }) =>
          mode === part.mode && shard?.total === part.shard?.total && inventory?.digest === part.inventory?.digest,
      );
      if (isListed && part.shard && part.inventory) part.inventory.others = [];
      parts.push(part);
      records += part.hosts.length;
    } catch (error) {
      session.signal.throwIfAborted();
      const message = `The report ${session.paths.shown(file)} cannot be merged: ${messageOf(error).replace(/\.$/, "")}.`;
      problems.push(
        failure("part-cut-off", message, "Run that part again, or leave the file out of `reports` if it is none."),
      );
    }
    if (records > MOST_RECORDS)
      throw new InputError(
        `The reports hold over ${count(MOST_RECORDS, "host record")}, which is the limit.`,
        "Merge each scope by itself.",
      );
  }
  return { parts, problems };
}
