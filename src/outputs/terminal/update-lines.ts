import type { Report } from "../../model/report/report.js";
import { count, listed, number } from "../../util/words.js";
import { dayOf } from "../view/history-text.js";
import { oneLine } from "../view/text.js";
import { missingPackages, patchedText, updateWaivers } from "../view/updates.js";

const MOST_PACKAGES = 10;

/** How many hosts are patched, and by which waivers. A trend has no findings to name the packages, so it lists them. */
export function updateLines({ hosts, mode, past }: Report): string[] {
  const patched = patchedText(hosts);
  if (!patched) return [];
  const missing = mode === "trend" && !past ? missingPackages(hosts) : [];
  const lines = [
    ...missing
      .slice(0, MOST_PACKAGES)
      .map(
        ({ text, hosts: own, held, since }) =>
          `${text} is missing on ${count(own.length, "host")} (${listed(own, 3)})${held > 0 ? `, held on ${number(held)}` : ""}${since ? `, since ${dayOf(since)}` : ""}`,
      ),
    ...(missing.length > MOST_PACKAGES ? [`... and ${count(missing.length - MOST_PACKAGES, "more package")}`] : []),
    ...updateWaivers(hosts).map(
      ({ accepts, hosts: own, reason }) =>
        `waived: ${accepts} on ${count(own.length, "host")} (${listed(own)}): ${reason}`,
    ),
  ];
  return [`Updates: ${patched}`, ...lines.map((line) => `  ${line}`), ""].map(oneLine);
}
