import { isReal } from "../../model/kind.js";
import type { Report } from "../../model/report/report.js";
import type { WhatRan } from "../../model/what-ran.js";
import { isSameJob, jobOf } from "../../model/what-ran.js";
import { unique } from "../../util/collections.js";

/** What the parts ran, as one run. `isWhole` says that no part is absent or at odds with the others. */
export function mergeWhatRan(
  leaves: readonly ({ mode: string } & Pick<Report, "kind" | "ran">)[],
  isWhole: boolean,
): WhatRan | undefined {
  // A check gives no host its work, whatever it played. A scan is the job only where nothing was played.
  const real = leaves.filter(({ kind }) => isReal(kind));
  const parts = [real.filter(({ kind }) => kind !== "scan"), real].find((some) => some.length > 0) ?? leaves;
  const all = parts.flatMap(({ ran }) => ran ?? []);
  const [first] = all;
  if (!first) return undefined;
  // Parts that played different things do not add up to a run of any one of those jobs.
  const isOneJob = all.every((ran) => isSameJob(ran, first));
  const allOf = (field: "playbooks" | "tags" | "skip_tags"): string[] =>
    unique(all.flatMap((ran) => ran[field] ?? [])).sort();
  const command =
    unique(all.flatMap((ran) => ran.command ?? []))
      .sort()
      .join("; ") || undefined;
  const start_at_task = all.find((ran) => ran.start_at_task)?.start_at_task;
  const shared = <K extends "commit" | "content" | "catch_up">(field: K): WhatRan[K] | undefined =>
    all.every((ran) => ran[field] === first[field]) ? first[field] : undefined;
  const variableNames = unique(all.flatMap(({ variables = {} }) => Object.keys(variables))).sort();
  const sharedVariable = (name: string): string =>
    (all.every(({ variables }) => variables?.[name] === first.variables?.[name]) && first.variables?.[name]) || "";
  // A run that does not say what it ran was refused.
  const isStopped =
    !isWhole || parts.some(({ mode, ran }) => (mode === "run" || mode === "watch") && (!ran || ran.stopped));
  return {
    ...(isOneJob
      ? jobOf(first)
      : { playbooks: allOf("playbooks"), tags: allOf("tags"), skip_tags: allOf("skip_tags"), start_at_task, command }),
    commit: shared("commit"),
    // An empty digest equals none, so no catch-up repeats parts that differ.
    content: all.some(({ content }) => content !== undefined) ? (shared("content") ?? "") : undefined,
    variables: first.variables && Object.fromEntries(variableNames.map((name) => [name, sharedVariable(name)])),
    limited: !isOneJob || all.some(({ limited }) => limited),
    without_controller: all.every((ran) => ran.without_controller) || undefined,
    stopped: isStopped || undefined,
    catch_up: shared("catch_up"),
  };
}
