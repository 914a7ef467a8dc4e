import { isError } from "../../model/problem.js";
import { hasTrait, rowOf } from "../../model/problem-table.js";
import type { Problem, Report } from "../../model/report/report.js";
import { isCatchUp } from "../../model/what-ran.js";
import type { NonEmpty } from "../../util/collections.js";
import { groupsOf, unique } from "../../util/collections.js";
import { count, shortened } from "../../util/words.js";
import { heldBackIn } from "./shown-problems.js";
import { isCheck } from "./work-counts.js";

const LONGEST_NAME = 60;

function hostsText(names: readonly string[]): string {
  return names.length > 1 ? count(names.length, "host") : shortened(names[0] ?? "", LONGEST_NAME);
}

/** The headline of a code that has several meanings, where the table's is not the right one. */
function closerHeadline(errors: NonEmpty<Problem>, report: Report): string | undefined {
  const [{ code, hosts }] = errors;
  const { counts, ansible } = report;
  const waiting = report.problems.find((problem) => problem.code === "waiting");
  if (code === "cancelled" && waiting?.task)
    return `the job was cancelled while \`${shortened(waiting.task, LONGEST_NAME)}\` waited for ${hostsText(waiting.hosts)}`;
  if (code === "exit-code" && (ansible.signal || ansible.exit_code))
    return `Ansible ${ansible.signal ? `died by ${ansible.signal}` : `exited ${ansible.exit_code}`}`;
  if (code === "bad-input" && isCatchUp(report.ran) && hosts.length > 0)
    return "this is not what the run gave the other hosts";
  if (code === "changed" && isCheck(report)) return "{hosts} would change";
  if (code === "missing") {
    const hasUnlisted = counts.missing > report.hosts.filter(({ status }) => status === "missing").length;
    if (hasUnlisted) return `${count(counts.missing, "host")} went missing`;
    return hosts.length > 0 ? undefined : "the list of expected hosts is ambiguous";
  }
  if (code !== "failed") return undefined;
  if (errors.every((error) => error.hosts.length === 0)) return "the log shows an error";
  const isSetup = report.hosts.every(({ status, cause }) => status !== "failed" || cause === "remote-setup");
  if (isSetup && counts.failed > 0) return "Ansible could not run on {hosts}";
  const [task, ...others] = unique(errors.map((error) => error.task));
  return task && others.length === 0 ? `\`${shortened(task, LONGEST_NAME)}\` failed on {hosts}` : undefined;
}

/** The root cause of a failure, in a few words. It holds no error text. */
export function whyFailed(report: Report): string {
  const [errors] = groupsOf(report.problems.filter(isError), ({ code }) => code);
  if (!errors) return "";
  const [first] = errors;
  const names = unique(errors.flatMap(({ hosts }) => hosts));
  const words =
    closerHeadline(errors, report) ?? rowOf(first).headline ?? `there is an error of the kind ${first.code}`;
  const { length: held } = hasTrait(first, "stops-others") ? heldBackIn(report.problems) : [];
  const effect = held > 0 ? `, so ${count(held, "host")} ${held === 1 ? "was" : "were"} held back` : "";
  return words.replace("{hosts}", () => hostsText(names)) + effect;
}
