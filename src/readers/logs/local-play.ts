import { isController } from "../../evidence/survey/controller.js";
import type { Survey } from "../../evidence/survey/survey.js";
import { REASONS } from "../../model/causes.js";
import { type Finding, untouched } from "../../model/evidence.js";
import { failure } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import { listed } from "../../util/words.js";
import type { LogSummary } from "./log-summary.js";

/** The finding of a host whose tasks all ran on the controller. A failure there still fails. */
export function playedLocally(finding: Finding): Finding {
  const { status, task, recap, detail } = finding;
  if (status === "unreachable" || status === "lost") return finding;
  if (task) return { ...untouched("failed-early", detail), task, recap };
  if (status === "failed") return finding;
  const why = `${REASONS["local-connection"].why}. A log needs \`inventory\` to show that the inventory asks for that`;
  return { ...untouched("local-connection", why), recap };
}

/** The hosts that some logs show only behind a local connection, and an error for addresses that name no host. */
export function localPlayOf(
  summaries: readonly LogSummary[],
  survey: Survey | undefined,
): { names: string[]; problems: Problem[] } {
  const addresses = new Set(summaries.flatMap(({ localAddresses }) => [...localAddresses]));
  const shown = summaries.flatMap(({ isPlayedLocally }) => [...isPlayedLocally]);
  const remote = new Set(shown.flatMap(([name, isLocal]) => (isLocal ? [] : name)));
  const byAddress = [...(survey?.hosts.values() ?? [])].filter(({ route }) => route && addresses.has(route.address));
  const names = [...shown.flatMap(([name]) => (remote.has(name) ? [] : name)), ...byAddress.map(({ name }) => name)]
    // The modules of a network device always run on the controller.
    .filter((name) => !survey?.hosts.get(name)?.route?.device);
  const unknown = [...addresses].filter((address) => !isController(address, "localhost"));
  if (survey || unknown.length === 0) return { names, problems: [] };
  const message = `The log shows only local connections for ${listed(unknown)}, so those tasks ran on the controller. It does not show which hosts they were for.`;
  return {
    names,
    problems: [failure("evidence-incomplete", message, "Give `inventory`, which has each host's address.")],
  };
}
