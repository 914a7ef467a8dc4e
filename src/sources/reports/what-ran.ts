import { unique } from "../../model/collections.js";
import type { WhatRan } from "../../model/what-ran.js";
import { isCatchUp, jobText } from "../../model/what-ran.js";
import { namesOf } from "../../model/words.js";
import type { Part } from "./part.js";

/** What the parts ran, as one run. `isWhole` says that no part is absent or at odds with the others. */
export function mergeWhatRan(parts: readonly Part[], isWhole: boolean): WhatRan | undefined {
  const all = parts.flatMap(({ ran }) => ran ?? []);
  const [first] = all;
  if (!first) return undefined;
  // Parts that played different things do not add up to one full run of any of them.
  const isOneJob = unique(all.map((ran) => [jobText(ran), ran.catch_up].join())).length === 1;
  // A run that does not say what it ran was refused, or is from release 1.0.
  const isStopped = !isWhole || parts.some(({ mode, ran }) => mode === "run" && (!ran || ran.stopped));
  return {
    ...(isOneJob ? first : { playbooks: unique(all.flatMap(({ playbooks }) => playbooks)) }),
    commit: unique(all.map(({ commit }) => commit)).length === 1 ? first.commit : undefined,
    limited: !isOneJob || all.some(({ limited }) => limited),
    stopped: isStopped || undefined,
  };
}

/** The hosts whose deadline the parts answer for. Probes and catch-ups answer for none. */
export function mergeLimits(parts: readonly Part[]): string[] | undefined {
  const judging = parts.filter(({ mode, ran }) => mode !== "preflight" && !isCatchUp(ran));
  const namesIn = ({ hosts, inventory }: Part): string[] => [
    ...namesOf(hosts),
    ...(inventory?.others ?? []).flatMap(({ within_limit, names }) => (within_limit ? names : [])),
  ];
  return judging.length > 0 ? unique(judging.flatMap(namesIn)) : undefined;
}
