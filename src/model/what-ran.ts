import type { Report } from "./report.js";

/** Which playbooks a run played, and how. */
export type WhatRan = NonNullable<Report["ran"]>;

/** The playbooks and the choice of tasks, in words. Two runs do the same job if these are the same. */
export function jobText(ran: WhatRan): string {
  return [`\`${ran.playbooks.join(" ")}\``, selectionText(ran)].filter(Boolean).join(" with ");
}

export function selectionText({ tags, skip_tags, start_at_task }: WhatRan): string {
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

/** A playbook run with no limit, that is neither a check nor a catch-up. */
export function isFullRun(ran: WhatRan | undefined, isCheck: boolean | undefined): ran is WhatRan {
  return ran !== undefined && !ran.limited && !isCatchUp(ran) && !isCheck;
}
