import type { Kind } from "./kind.js";
import type { Report } from "./report/report.js";

/** Which playbooks a run played, and how. */
export type WhatRan = NonNullable<Report["ran"]>;

/** What makes a run a run of one job. */
export type JobOf = Pick<WhatRan, "playbooks" | "tags" | "skip_tags" | "start_at_task">;

export function jobOf({ playbooks, tags, skip_tags, start_at_task }: JobOf): JobOf {
  return { playbooks, tags, skip_tags, start_at_task };
}

/** The playbooks and the choice of tasks, in words. Two runs do the same job if these are the same. */
export function jobText(ran: JobOf): string {
  return [`\`${ran.playbooks.join(" ")}\``, selectionText(ran)].filter(Boolean).join(" with ");
}

export function selectionText({ tags, skip_tags, start_at_task }: JobOf): string {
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
