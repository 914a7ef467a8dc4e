import type { Host } from "./report/report.js";

/** Tells apart machines that have one name: `web1 (prod/hosts)`, or `web1 (2)`. */
export function withLabel(name: string, label: string | number): string {
  return `${name} (${label})`;
}

/** Namesakes form a group that has their shared name. A host that is really named `web1 (old)` is in no such group. */
export function inventoryName({ name, groups }: Pick<Host, "name" | "groups">): string {
  return (name.endsWith(")") && groups.findLast((group) => name.startsWith(`${group} (`))) || name;
}
