import type { Report } from "../../src/model/report/report.js";
import { renderPage } from "../../src/outputs/page/page.js";

export function pageText(report: Report): string {
  return [...renderPage(report)].join("");
}
