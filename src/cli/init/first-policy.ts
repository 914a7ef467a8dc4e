/** A policy that sets only `min_hosts`. Each other setting works once the "# " before it is removed. */
export function firstPolicy(inventorySize: number): string {
  return `## Rollcall's policy: which gaps you accept. By default, every target must be reached.
## Every job reads this file, unless its \`policy\` names another. Keep what only one job needs in a file of its own.
## To use a setting, remove the "# " before it and put in your own values.

## Fail if the inventory has fewer hosts than it has today, as when a source silently returns none.
## Lower it when you retire hosts, or if their number varies.
min_hosts: ${inventorySize}

## The percentage of targets that must be reached. Waived hosts are not counted.
# min_coverage: 95

## Tags or task names. Every target must get that work, so a \`when\` cannot skip it unseen.
## A job whose playbook has no such task fails.
# must_run: [patch]

## What to do when a host changed, or in check mode would: allow, warn or fail.
# on_change: warn

## Fail when a host has not had its work for this long, even if it is waived.
## This needs a history: set \`history_branch\` and \`scope\` in the workflow.
# max_unconverged: 30d

## A group of the inventory can have its own threshold, and an owner.
# groups:
#   edge: { min_coverage: 90, owner: "@your-org/network" }

## Hosts that may be absent. With \`causes\`, a changed host key or a refused login still fails.
# waivers:
#   - hosts: laptops # a host, a group or a glob
#     reason: powered off at night
#     causes: [timeout, no-route, refused]
#     until: ${new Date().getUTCFullYear() + 1}-12-31
`;
}
