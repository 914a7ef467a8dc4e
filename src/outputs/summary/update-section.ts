import type { Report } from "../../model/report/report.js";
import { shortened } from "../../util/words.js";
import { dayOf } from "../view/history-text.js";
import { code, hostCell, type ListBudget, more, plainText, table } from "../view/html-text.js";
import { missingPackages, patchedText, updateWaivers } from "../view/updates.js";

const MOST_PACKAGES = 50;

/** How many hosts are patched, which packages the others lack, and which a waiver accepts. */
export function updateSection({ hosts }: Report, budget: ListBudget): string {
  const patched = patchedText(hosts);
  if (!patched) return "";
  const cut = (text: string): string => shortened(text, budget.text);
  const missing = missingPackages(hosts);
  const isDated = missing.some(({ since }) => since);
  const rows = missing
    .slice(0, Math.min(budget.rows, MOST_PACKAGES))
    .map(({ text, hosts: own, held, since }) => [
      code(cut(text)),
      hostCell(own, budget),
      String(held || ""),
      ...(isDated ? [since ? dayOf(since) : ""] : []),
    ]);
  const waivers = updateWaivers(hosts)
    .slice(0, budget.rows)
    .map(({ accepts, hosts: own, reason, owner, until = "" }) => [
      code(cut(accepts)),
      hostCell(own, budget),
      plainText(cut(reason)),
      owner ? code(cut(owner)) : "",
      until,
    ]);
  return [
    `### Packages\n\n<p>${patched}</p>`,
    rows.length > 0 &&
      table(["Missing", "Hosts", "Held on", ...(isDated ? ["Since"] : [])], rows) +
        more(missing.length, rows.length, "package"),
    waivers.length > 0 && table(["Waived", "Hosts", "Reason", "Owner", "Until"], waivers),
  ]
    .filter(Boolean)
    .join("\n");
}
