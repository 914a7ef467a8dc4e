// What every job needs of a series. Its schema, which takes a while to build, is loaded only where one is read.
import type { Archive, Attempt, Series } from "./schema.js";

export const FORMAT: Series["format"] = 2;
/** The live file keeps from one to two batches of attempts, which bounds what a run reads and writes. */
export const BATCH = 100;

export function emptySeries(scope: string): Series {
  return {
    format: FORMAT,
    scope,
    job: undefined,
    roster: undefined,
    archived_runs: 0,
    hosts: [],
    renames: [],
    updates: undefined,
    earlier: [],
    attempts: [],
  };
}

/** JSON with one host or run a line, for people to read and for git to store as small deltas. */
export function formatDocument(document: Series | Archive): string {
  const fields = Object.entries(document)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => {
      const lines = Array.isArray(value) ? value.map((item) => `    ${JSON.stringify(item)}`) : [];
      return `  ${JSON.stringify(key)}: ${lines.length > 0 ? `[\n${lines.join(",\n")}\n  ]` : JSON.stringify(value)}`;
    });
  return `{\n${fields.join(",\n")}\n}\n`;
}

/** The ranges of an attempt that may name other hosts than its outcomes do. */
export function furtherRanges(attempt: Attempt): string[] {
  const {
    unconverged,
    dropped,
    probed,
    held_back,
    left,
    returned,
    expected,
    commits = {},
    failed_tasks = [],
    ended_updates = [],
    rules: own,
  } = attempt;
  const lists = [
    ...failed_tasks,
    ...ended_updates,
    ...(typeof own === "object" ? [own, ...own.deadlines, ...own.waivers] : []),
  ];
  return [
    unconverged,
    dropped,
    probed,
    held_back,
    left,
    returned,
    expected?.missing,
    ...Object.values(commits),
    ...lists.map(({ hosts }) => hosts),
  ].flatMap((some) => some ?? []);
}
