// The one way to combine several results for a host: playbooks under `watch`, runs in logs, and parts of a merge.

import type { Reason } from "../../model/causes.js";
import { type Finding, observedAt, worseOf } from "../../model/evidence.js";
import { isReal, strongestKind } from "../../model/kind.js";
import { standingUpdates } from "../../model/patched.js";
import type { Host } from "../../model/report/report.js";
import { newestState } from "../../model/state.js";
import { isDown, isReached, isTargeted } from "../../model/status.js";
import { strongestDoubt } from "../../model/work.js";
import { indexBy, unique } from "../../util/collections.js";
import type { HostWork } from "../work/work-recorder.js";

/** The `playbooks` of one command each have work for a host. The `parts` of a merge each try the same job. */
export type Source = "playbooks" | "parts";

type Result = Finding & Pick<Host, "undone">;

const WENT_WRONG: (Reason | undefined)[] = ["never-started", "interrupted", "failed-early", "redirected"];

/** The playbook had nothing to do on the host. That is no fault, so long as another has. */
export function wasNotNeeded({ status, reason }: Finding): boolean {
  return status === "untouched" && !WENT_WRONG.includes(reason);
}

/** The results that decide a host's status. */
function deciding<T extends Result>(all: readonly T[], source: Source): readonly T[] {
  const isProbe = (one: T): boolean => !one.undone && (one.evidence === "probe" || one.status === "answered");
  const targeted = all.filter(isTargeted);
  const played = targeted.filter((one) => !isProbe(one) && one.status !== "missing" && one.reason !== "unprovable");
  // A log can hide that the very playbook which left the host untouched is the one that it calls ok.
  const reached = played.filter((one) => isReached(one) && one.evidence !== "log");
  const needed = played.filter(
    (one) => !wasNotNeeded(one) || !reached.some((other) => one.check_mode || !other.check_mode),
  );
  const leftOut = targeted.filter((one) => one.kind !== "probe" && one.kind !== "scan" && isDown(one));
  // A playbook's result wins over any probe. So does a run that had to leave the host out.
  // Among probes, one runner that gets through is enough.
  const ranks = [
    source === "playbooks" ? [...needed, ...leftOut] : needed,
    leftOut,
    targeted.filter(isReached),
    targeted,
  ];
  return ranks.find((some) => some.length > 0) ?? all;
}

/** The worst of the results that decide. It suits a source that adds its runs up one by one. */
export function combineFindings(all: readonly Finding[]): Finding {
  return deciding(all, "playbooks").reduce(worseOf);
}

/** What a host's records say together of its work, given the one that decides its status. */
function hostWork(worst: Host, played: readonly Host[], work: HostWork | undefined): Partial<Host> {
  const shown = played.filter((host) => host.work);
  // A run that broke off is worse than work left undone, which a waiver may cover.
  const wasCutShort = played.some((host) => host.status === "incomplete" && !host.undone);
  const undone = worst.undone && !wasCutShort ? played.flatMap((host) => host.undone ?? []) : undefined;
  const answers = shown.map((host) => host.earlier_answer);
  const held = played.filter((host) => host.must_run);
  return {
    ...(shown.length > 0 && (work ?? { work: shown[0]?.work })),
    check_mode: (played.length > 0 && played.every((host) => host.check_mode)) || undefined,
    undone,
    doubt: strongestDoubt(played),
    may_fail: played.some((host) => host.may_fail) ? unique(played.flatMap((host) => host.may_fail ?? [])) : undefined,
    must_run: held.length > 0 ? unique(held.flatMap((host) => host.must_run ?? [])) : undefined,
    // Where a later report has the host too, its results are judged together with the earlier ones.
    earlier_answer: answers.length > 0 && !answers.includes(undefined) ? answers.includes(true) : undefined,
  };
}

/** A clean answer says nothing of what a later playbook did. */
function updatesOf(all: readonly Host[]): Host["updates"] {
  const updates = standingUpdates(all);
  const isLater = ({ work, check_mode, updates: own, observed = "" }: Host): boolean =>
    work !== undefined && !check_mode && !own && observed > (updates?.checked ?? "");
  return updates?.status === "current" && all.some(isLater) ? undefined : updates;
}

function combineHost(all: Host[], work: HostWork | undefined, source: Source): Host {
  const standing = deciding(all, source);
  const worst = standing.reduce(worseOf);
  const connected = standing.find((host) => isReached(host) && host.evidence !== "log");
  // One playbook reached it, and the next ended before its turn.
  const wasCutShort = source === "playbooks" && worst.status === "untouched" && !wasNotNeeded(worst) && connected;
  const alike = standing.filter(({ status }) => status === worst.status);
  const kind = strongestKind(alike);
  const dates = alike.filter((host) => isReal(host.kind) === isReal(kind)).map(({ observed }) => observed);
  return {
    ...worst,
    ...(wasCutShort && { status: "incomplete", evidence: connected.evidence }),
    ...hostWork(worst, standing, work),
    ...newestState(all),
    updates: updatesOf(all),
    kind,
    observed: observedAt(worst, dates),
    groups: unique(all.flatMap(({ groups }) => groups)),
    machine: all.findLast((host) => isReached(host) && host.machine)?.machine ?? worst.machine,
    subnet: worst.subnet ?? all.find((host) => host.subnet)?.subnet,
  };
}

/** Each host once. `work` is that of all its results together. */
export function combineHosts(all: readonly Host[], work: ReadonlyMap<string, HostWork>, source: Source): Host[] {
  return [...indexBy(all, ({ name }) => [name])].map(([name, own]) =>
    own.length === 1 ? { ...(own[0] as Host), ...work.get(name) } : combineHost(own, work.get(name), source),
  );
}
