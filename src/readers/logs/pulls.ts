import { ensure } from "../../util/collections.js";
import type { Command } from "./commands.js";
import type { LogSummary } from "./log-summary.js";
import type { LoggedResult } from "./logged-result.js";
import { LoggedRun } from "./logged-run.js";
import { runFindings } from "./observations.js";
import { detached } from "./text/lines.js";

/** One ansible-pull: a checkout, which is an ad-hoc command, then a playbook unless nothing had changed. */
export interface Pull {
  line: number;
  /** From "Starting Ansible Pull at". Without that line or `isSkipped`, the other parts were commands of their own. */
  started?: string;
  /** Its command has `--check`. */
  isCheck?: boolean;
  checkout?: LoggedRun;
  commit?: string;
  playbook?: LoggedRun;
  isSkipped?: boolean;
  error?: string;
  /** Writing to a pipe or a file, some versions print their first line last. */
  isClosed?: boolean;
}

export function checkoutFailure({ checkout }: Pull): string | undefined {
  const failed = checkout && [...runFindings(checkout, true).values()].find(({ status }) => status !== "ok");
  return failed && (failed.detail ?? "no reason is given");
}

const awaitsPlaybook = (pull: Pull): boolean => !pull.playbook && !pull.isSkipped && !pull.isClosed;

/** Joins the parts of each ansible-pull in a log, so that its checkout is not taken for a run that reached a host. */
export class Pulls {
  /** The last one that was begun, and the last whose playbook ran. */
  last?: Pull;
  lastPlayed?: Pull;
  readonly #summary: LogSummary;
  /** By origin, since a central syslog mixes the lines of many machines. */
  readonly #current = new Map<string, Pull>();

  constructor(summary: LogSummary) {
    this.#summary = summary;
  }

  start(origin: string, line: number, time: string): void {
    const isItsOwn = (pull: Pull): boolean =>
      pull.started === undefined && (pull.commit ?? pull.error ?? checkoutFailure(pull)) !== undefined;
    const pull = this.#pullOf(origin, line, isItsOwn);
    pull.isClosed = isItsOwn(pull);
    pull.started = detached(time);
  }

  /** ansible-pull prints its command just after its first line. */
  addCommand({ isCheck }: Command): void {
    const pull = this.last;
    if (pull?.started === undefined || pull.isCheck !== undefined) return;
    pull.isCheck = isCheck;
    if (isCheck && pull.playbook) this.#summary.doubt(pull.playbook);
  }

  addResult(origin: string, line: number, result: LoggedResult, body: string): LoggedRun {
    const pull = this.#pullOf(origin, line, awaitsPlaybook);
    pull.checkout ??= new LoggedRun(line, true, this.#summary.isKnownCheck === true);
    pull.checkout.add(result);
    const commit = /\bafter"?(?:: |=)["']?([\da-f]{7,64})\b/.exec(body)?.[1];
    if (commit) pull.commit = detached(commit);
    return pull.checkout;
  }

  /** Under `bin_ansible_callbacks` the checkout is printed as a play, with a recap of its own. */
  addRun(origin: string, run: LoggedRun, firstPlay: string | undefined): void {
    const pull = this.#pullOf(origin, run.line, awaitsPlaybook);
    run.isCheckout = firstPlay === "Ansible Ad-Hoc" && pull.started !== undefined && !pull.checkout;
    if (run.isCheckout) pull.checkout = run;
    else [pull.playbook, this.lastPlayed] = [run, pull];
    run.isPull = (pull.started ?? pull.commit) !== undefined;
    if (run.isPull) run.launch = { isCheck: pull.isCheck };
  }

  addError(origin: string, line: number, message: string): void {
    this.#pullOf(origin, line, (pull) => !pull.isClosed).error ??= message;
  }

  skip(origin: string, line: number): void {
    this.#pullOf(origin, line, (pull) => !pull.playbook && !pull.isSkipped).isSkipped = true;
  }

  end(): void {
    for (const pull of this.#current.values()) this.#settle(pull);
    this.#current.clear();
  }

  #pullOf(origin: string, line: number, continues: (pull: Pull) => boolean): Pull {
    const known = this.#current.get(origin);
    if (known && !continues(known)) {
      this.#settle(known);
      this.#current.delete(origin);
    }
    // A prefix that changes in a way of its own would otherwise make an origin of every line.
    if (!known && this.#current.size >= 10_000) this.end();
    this.last = ensure(this.#current, known ? origin : detached(origin), () => ({ line }));
    return this.last;
  }

  #settle(pull: Pull): void {
    const { line, checkout, playbook, isSkipped, error } = pull;
    const isPull = pull.started !== undefined || isSkipped;
    const failure = isPull ? checkoutFailure(pull) : undefined;
    this.#summary.hasPull ||= Boolean(isPull);
    if (!isPull && checkout) this.#summary.addAdHoc(checkout);
    if (failure) this.#summary.noteFlaw("failed-checkout", line, failure);
    else if (isSkipped) this.#summary.skippedPulls++;
    else if (isPull && !playbook && !error) this.#summary.noteFlaw("unfinished-pull", line);
  }
}
