import type { Kind } from "./kind.js";
import type { Report } from "./report/report.js";

/** Which playbooks a run played, and how. */
export type WhatRan = NonNullable<Report["ran"]>;

/** What makes a run a run of one job. */
export type JobOf = Pick<
  WhatRan,
  "playbooks" | "tags" | "skip_tags" | "start_at_task" | "configured" | "command" | "scan"
>;

export function jobOf({ playbooks, tags, skip_tags, start_at_task, configured, command, scan }: JobOf): JobOf {
  return { playbooks, tags, skip_tags, start_at_task, configured, command, scan };
}

/** The command, or the playbooks and the choice of tasks, in words. */
export function jobText(ran: JobOf): string {
  if (ran.scan) return "the check of updates";
  if (ran.command !== undefined)
    return [`the command \`${ran.command}\``, ran.configured].filter(Boolean).join(" with ");
  const configured = ran.configured && `${ran.configured} of ansible.cfg`;
  return [`\`${ran.playbooks.join(" ")}\``, selectionText(ran), configured].filter(Boolean).join(" with ");
}

/** The tags of ansible.cfg, or of a command, are compared only where both know them. */
export function isSameJob(a: JobOf, b: JobOf): boolean {
  const unknown = a.configured === undefined || b.configured === undefined ? { configured: undefined } : {};
  return jobText({ ...a, ...unknown }) === jobText({ ...b, ...unknown });
}

export function selectionText({ tags, skip_tags, start_at_task }: Omit<JobOf, "playbooks">): string {
  const parts = [
    tags?.length && `the tags \`${tags.join(",")}\``,
    skip_tags?.length && `the skipped tags \`${skip_tags.join(",")}\``,
    start_at_task && `a start at \`${start_at_task}\``,
  ];
  return parts.filter(Boolean).join(" and ");
}

export function isCatchUp(ran: WhatRan | undefined): boolean {
  return ran?.catch_up !== undefined;
}

/** A real run with no limit. */
export function isFullRun(ran: WhatRan | undefined, kind: Kind | undefined): ran is WhatRan {
  return kind === "play" && ran?.limited === false;
}

/** In what a run differs from the one that it is to repeat. What that one did not record is not compared. */
export interface Difference {
  commit?: string;
  content?: boolean;
  variables?: string[];
}

export function differenceFrom(first: WhatRan, again: WhatRan): Difference | undefined {
  const isSameContent = first.content === again.content;
  // With no commit to compare, as outside git, the content decides.
  const needsCommit = again.commit !== undefined || first.content === undefined;
  if (first.commit && first.commit !== again.commit && needsCommit) return { commit: first.commit };
  if (first.content !== undefined && !isSameContent) return { content: true };
  const [then, now] = [first.variables, again.variables ?? {}];
  const variables = then ? Object.keys({ ...then, ...now }).filter((name) => then[name] !== now[name]) : [];
  return variables.length > 0 ? { variables: variables.sort() } : undefined;
}
