import { failure, warning } from "../../model/problem.js";
import type { ProblemCode } from "../../model/problem-table.js";
import type { Problem } from "../../model/report/report.js";
import { count, listed } from "../../util/words.js";
import type { FlawKind, LogSummary } from "./log-summary.js";

const WHOLE_LOG = "Save the whole output, once Ansible has ended. If Ansible was stopped, run it again.";

/** `happened` completes "The log run.log ...". */
const FLAWS: Record<FlawKind, { code: ProblemCode; happened(line: number): string; fix: string }> = {
  "no-recap": {
    code: "cut-off",
    happened: (line) => `is cut off: the run that starts on line ${line} has no PLAY RECAP`,
    fix: WHOLE_LOG,
  },
  "short-recap": {
    code: "cut-off",
    happened: (line) =>
      `is cut off: the run that starts on line ${line} has results that the next PLAY RECAP does not count, so that recap is partial or is a later run's`,
    fix: WHOLE_LOG,
  },
  "no-start": {
    code: "cut-off",
    happened: (line) => `is cut off at its start: line ${line} is inside a run whose first play is not there`,
    fix: "Save the whole output: only the task lines show a dead host under `ignore_unreachable`. Join rotated files with `cat`.",
  },
  torn: { code: "cut-off", happened: () => "is cut off in the middle of a result or a recap", fix: WHOLE_LOG },
  "broken-gzip": {
    code: "cut-off",
    happened: () => "is cut off: its gzip stream has no end",
    fix: "Copy the file again.",
  },
  "missing-page": {
    code: "cut-off",
    happened: () => "has fewer of AWX's events than its `count` says",
    fix: "Fetch every page with `order_by=counter`, since AWX's own order loses events between pages. Follow `next`, and give all the pages together.",
  },
  "unfinished-pull": {
    code: "cut-off",
    happened: (line) => `is cut off: the ansible-pull that starts on line ${line} never got to its playbook`,
    fix: WHOLE_LOG,
  },
  "empty-recap": {
    code: "empty-recap",
    happened: (line) => `has an empty recap: the run that starts on line ${line} ran no task on any host`,
    fix: "Check the inventory, the limit, the tags and the host patterns of that run.",
  },
  stopped: {
    code: "no-run",
    happened: (line) => `shows on line ${line} that Ansible stopped on an error outside any play`,
    fix: "Fix the error that Ansible names.",
  },
  "missing-role": {
    code: "failed",
    happened: (line) =>
      `shows that the run that starts on line ${line} could not find a role. Its recap does not count that failure`,
    fix: "Install the role, or correct its name.",
  },
  "failed-checkout": {
    code: "failed",
    happened: (line) => `shows that the ansible-pull that starts on line ${line} could not check out its repository`,
    fix: "Check the repository's URL and the node's credentials for it.",
  },
};

function noRunProblem(name: string, { skippedPulls }: LogSummary): Problem {
  if (skippedPulls > 0) {
    return failure(
      "no-run",
      `The log ${name} holds no run: the repository had not changed, so \`ansible-pull --only-if-changed\` skipped the playbook.`,
      "Audit a log in which the playbook ran. To check that nodes are alive, use mode `heartbeats`.",
    );
  }
  return failure(
    "no-run",
    `The log ${name} holds no Ansible run: it has no play, recap or ad-hoc result.`,
    "Check that it is the right file, and holds Ansible's standard output. The dense, selective and null callbacks are not read.",
  );
}

function hiddenErrorProblems(name: string, { withHiddenError }: LogSummary): Problem[] {
  const hosts = [...withHiddenError];
  if (hosts.length === 0) return [];
  return [
    failure(
      "evidence-incomplete",
      `A recap in ${name} counts ignored or rescued errors on ${count(hosts.length, "host")} (${listed(hosts)}) that no line shows. A dead host under \`ignore_unreachable\` looks like that.`,
      "Save standard error too (`2>&1`). The json callback hides an outage under `no_log`: use jsonl or the default callback.",
      { hosts },
    ),
  ];
}

/** A pull reads its inventory before it has checked that out, and has no other host to lose. */
function inventoryProblems(name: string, { unparsedSources, hasPull }: LogSummary): Problem[] {
  const sources = [...unparsedSources];
  if (sources.length === 0 || hasPull) return [];
  return [
    failure(
      "unparsed-inventory",
      `The log ${name} shows that Ansible could not parse ${count(sources.length, "inventory source")} (${listed(sources)}), and ran without any hosts that are listed there.`,
      "Fix the source, or its path, and run again: the warnings above that line give the reason. If it is a file in an inventory folder and no inventory, add it to `inventory_ignore_patterns`.",
    ),
  ];
}

/** ansible-pull limits itself to every name that its machine may have. */
function patternProblems(name: string, { unmatched, hasPull }: LogSummary): Problem[] {
  const terms = [...unmatched.outsidePlays].map((term) => `\`${term}\``);
  if (terms.length === 0 || hasPull) return [];
  return [
    warning(
      "unmatched-pattern",
      `The log ${name} shows that no host matches ${listed(terms)}, in the limit or in another pattern that is not a play's.`,
      "Check the pattern and the inventory.",
    ),
  ];
}

function namesakeProblems(name: string, { repeatedNames, sharedNames }: LogSummary): Problem[] {
  const [repeated, shared] = [[...repeatedNames], [...sharedNames]];
  const problems = [
    warning(
      "duplicate-host",
      `A recap in ${name} has several rows with one name (${listed(repeated)}). Each row is counted as a host, and numbered.`,
      "A CI system, or Ansible itself, masks a name that is also a secret. Give the hosts inventory names, and keep the secret in `ansible_host`.",
      { hosts: repeated },
    ),
    warning(
      "duplicate-host",
      `Runs that went on side by side in ${name} share a name (${listed(shared)}). It is counted once, with its worst status, though it may be several machines.`,
      "If they are, give each a name of its own, or audit their logs apart.",
      { hosts: shared },
    ),
  ];
  return problems.filter(({ hosts }) => hosts.length > 0);
}

/** What is wrong with one log, apart from its hosts. */
export function logProblems(name: string, summary: LogSummary): Problem[] {
  const flaws = [...summary.flaws].map(([kind, { line, times, detail }]) => {
    const { code, happened, fix } = FLAWS[kind];
    const again = times > 1 ? ` The same happens ${count(times - 1, "more time")}.` : "";
    return failure(code, `The log ${name} ${happened(line)}.${again}`, fix, { detail });
  });
  const isEmpty = flaws.length === 0 && summary.playbookRuns + summary.adHocRuns === 0 && summary.records.isEmpty;
  return [
    ...flaws,
    ...(isEmpty ? [noRunProblem(name, summary)] : []),
    ...inventoryProblems(name, summary),
    ...patternProblems(name, summary),
    ...hiddenErrorProblems(name, summary),
    ...namesakeProblems(name, summary),
  ];
}
