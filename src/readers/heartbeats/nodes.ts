import { onlyLocalhostProblem } from "../../evidence/only-localhost.js";
import { isInFuture } from "../../model/clock.js";
import { type Finding, found } from "../../model/evidence.js";
import { warning } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import { isHealthy } from "../../model/status.js";
import { ensure, groupsOf } from "../../util/collections.js";
import { count, didYouMean, duration, listed } from "../../util/words.js";
import type { PrintedRecord } from "../records/printed.js";
import type { Heartbeat, Unreadable } from "./files.js";

const STATUSES = { ok: "ok", failed: "failed", unchanged: "answered" } as const;

/** The things to warn of. Each message completes "3 nodes (a, b, c) ...". */
const REMARKS = {
  "not-converged": {
    message: () =>
      "reported in, but did not converge: `--only-if-changed` skipped the playbook, so drift since the last commit is not repaired",
    fix: "Drop `--only-if-changed`, or add a pull without it, daily for example.",
  },
  "may-be-check": {
    message: () =>
      "reported in, but did not converge: the log shows that the last pull was a check, or may have been one",
    fix: "Drop `--check`, or keep the log of a check out of the heartbeat folder.",
  },
  "future-clock": {
    message: () => "gave a time more than five minutes in the future, which would stay fresh after the node had died",
    fix: "Set the clock, or write the time with its zone.",
  },
  "assumed-zone": {
    message: () =>
      `gave a time with no zone, which was read in Rollcall's own (${Intl.DateTimeFormat().resolvedOptions().timeZone})`,
    fix: "Set `TZ` to the nodes' zone, or have them write JSON with a time that ends in `Z`.",
  },
  "duplicate-host": {
    message: () => "had more than one heartbeat file, of which the latest was used",
    fix: "Remove the file that is no longer written.",
  },
} as const;

type Remark = keyof typeof REMARKS;

/** Turns what each node reported into its status, and keeps what is to be said of the fleet. */
export class NodeStatuses {
  readonly findings = new Map<string, Finding>();
  /** Of the nodes whose last pull is fresh, and did not fail. */
  readonly records = new Map<string, PrintedRecord>();
  readonly #remarks = new Map<Remark, string[]>();
  readonly #onlyLocalhost: { node: string; plays: string[] }[] = [];
  readonly #staleAfter: number;

  /** `interval` is in seconds. */
  constructor(interval: number) {
    this.#staleAfter = 2 * interval;
  }

  add(node: string, reports: readonly (Heartbeat | Unreadable)[], now: Date): void {
    const unreadable = reports.find((report) => "fault" in report);
    const [latest] = reports.filter((report) => "time" in report).sort((a, b) => +b.time.date - +a.time.date);
    if (unreadable || !latest) {
      this.findings.set(node, found("missing", "none", unreadable?.fault ?? "no heartbeat has arrived"));
      return;
    }
    if (reports.length > 1) this.#remark("duplicate-host", node);
    if (!latest.time.hasZone && !process.env.TZ) this.#remark("assumed-zone", node);
    const heartbeat = { time: latest.time.date.toISOString(), commit: latest.commit };
    const finding = this.#findingOf(node, latest, now);
    if (latest.record && isHealthy(finding)) this.records.set(node, latest.record);
    // That a node has fallen silent is seen now.
    const observed = finding.status === "missing" ? undefined : heartbeat.time;
    this.findings.set(node, { ...finding, heartbeat, observed });
  }

  problems(): Problem[] {
    const remarks = [...this.#remarks].map(([code, hosts]) => {
      const { message, fix } = REMARKS[code];
      return warning(code, `${count(hosts.length, "node")} (${listed(hosts)}) ${message()}.`, fix, { hosts });
    });
    const missed = groupsOf(this.#onlyLocalhost, ({ plays }) => plays);
    return [
      ...remarks,
      ...missed.map((all) =>
        onlyLocalhostProblem(
          all.map(({ node }) => node),
          all[0].plays,
        ),
      ),
    ];
  }

  #findingOf(node: string, { result, detail, task, isCheck, missedPlays, time }: Heartbeat, now: Date): Finding {
    if (isInFuture(time.date, now)) {
      this.#remark("future-clock", node);
      return found("missing", "heartbeat", "the last heartbeat is dated in the future");
    }
    if (+now - +time.date > this.#staleAfter * 1000) {
      const stale = `the last heartbeat is stale, being older than two intervals (${duration(this.#staleAfter)})`;
      return found("missing", "heartbeat", stale);
    }
    if (result === "unchanged") this.#remark("not-converged", node);
    if (isCheck) this.#remark("may-be-check", node);
    if (missedPlays) this.#onlyLocalhost.push({ node, plays: missedPlays });
    const doubt = missedPlays && "only-localhost";
    return { ...found(isCheck ? "answered" : STATUSES[result], "heartbeat", detail), task, doubt };
  }

  #remark(code: Remark, node: string): void {
    ensure(this.#remarks, code, () => []).push(node);
  }
}

/** `silent` are the nodes that sent no file, which is where a misnamed one most likely belongs. */
export function strangerProblems(strangers: readonly string[], silent: readonly string[]): Problem[] {
  if (strangers.length === 0) return [];
  const short = (name: string): string => name.toLowerCase().replace(/\.[a-z].*/, "");
  const hints = strangers.slice(0, 5).map((name) => {
    const sameMachine = silent.find((node) => short(node) === short(name));
    return sameMachine ? ` Did you mean \`${sameMachine}\`?` : didYouMean(name, silent);
  });
  return [
    warning(
      "unknown-reporter",
      `The inventory does not know ${count(strangers.length, "node")} (${listed(strangers)}) that sent a heartbeat.${hints.find(Boolean) ?? ""}`,
      "Name each file after the node's inventory name, add the node to the inventory, or delete a retired node's file.",
      { hosts: [...strangers] },
    ),
  ];
}
