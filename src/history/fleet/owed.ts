import type { Policy } from "../../model/policy.js";
import { warning } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import type { JobOf, WhatRan } from "../../model/what-ran.js";
import { differenceFrom, isSameJob } from "../../model/what-ran.js";
import { groupsOf } from "../../util/collections.js";
import { countAndNames, listed, namesOf } from "../../util/words.js";
import { sharingMachines } from "../../verdict/same-machine.js";
import type { Debt, HostEntry, Series } from "../format/schema.js";
import type { Fold } from "./fold.js";
import { isGone } from "./host-state.js";

const NEW_RUN = "start a run for them: the same job, without `catch_up`.";

/** A host that is owed a catch-up. */
export interface Owed {
  name: string;
  debt: Debt;
  /** What a catch-up has to repeat. Unset where none may play the host. */
  ran?: WhatRan;
}

function obstacleOf({ run, ran, obstacle }: Debt, job: JobOf | undefined): [why: string, fix: string] | undefined {
  if (obstacle === "stopped")
    return [
      `the run ${run} was aborted or cancelled. A stopped rollout is never carried on`,
      `Fix what stopped it, then ${NEW_RUN}`,
    ];
  if (obstacle) return ["the last try did not get all the work done", `Look at the hosts, then ${NEW_RUN}`];
  if (ran?.command !== undefined)
    return [`the run ${run} was a watched command`, "To play the hosts, run that command again."];
  if (!ran || !(ran.commit || ran.content))
    return [`the run ${run} does not say what it ran`, `To play the hosts, ${NEW_RUN}`];
  if (job && !isSameJob(ran, job))
    return [`the run ${run} was of the scope's former job`, `To play the hosts, ${NEW_RUN}`];
  return undefined;
}

/** The newest debt first. */
export function owedIn({ states, series }: Fold): Owed[] {
  return states
    .flatMap(({ owed: debt, entry }) => {
      if (!debt || debt.time === entry.ended_debt || isGone(entry) || entry.inventory === "missing") return [];
      return { name: entry.name, debt, ran: obstacleOf(debt, series.job) ? undefined : debt.ran };
    })
    .sort((a, b) => b.debt.time.localeCompare(a.debt.time));
}

/** The newest commit that is owed to a host which may be played: to any, or to one of `among`. */
export function owedCommit(fold: Fold, among?: readonly string[]): string {
  const names = among && new Set(among);
  return owedIn(fold).find(({ name, ran }) => ran && (names?.has(name) ?? true))?.ran?.commit ?? "";
}

/** Ends the debts of hosts that the inventory has lost. `lost` has the time of each debt, so that a newer one stands. */
export function withoutLostDebts(series: Series, lost: ReadonlyMap<string, string> = new Map()): Series {
  const ends = ({ name, ended_debt = "" }: HostEntry): boolean => (lost.get(name) ?? "") > ended_debt;
  if (!series.hosts.some(ends)) return series;
  const hosts = series.hosts.map((entry) => (ends(entry) ? { ...entry, ended_debt: lost.get(entry.name) } : entry));
  return { ...series, hosts };
}

function differenceText({ run, ran }: Debt, asked: WhatRan): [why: string, fix: string] | undefined {
  const { commit, content, variables } = (ran && differenceFrom(ran, asked)) ?? {};
  const otherwise = `To give the hosts what is here now, ${NEW_RUN}`;
  if (commit) {
    const here = asked.commit ? `this checkout is at ${asked.commit}` : "this is no git checkout";
    return [
      `the run ${run} played the commit ${commit}, and ${here}`,
      `Run \`git checkout ${commit}\`, and then the catch-up again. ${otherwise}`,
    ];
  }
  if (content)
    return [
      `the playbooks or roles differ from those that the run ${run} played`,
      `Restore them, and pin the versions in \`requirements\`. ${otherwise}`,
    ];
  if (!variables) return undefined;
  const names = listed(
    variables.map((name) => `\`${name}\``),
    20,
  );
  return [
    `these extra variables differ from those of the run ${run}: ${names}`,
    `Give the catch-up the same values. ${otherwise}`,
  ];
}

/** Why a catch-up may not play these hosts. With no `asked`, only the reasons that hold for any catch-up are given. */
export function notCaughtUp(owed: readonly Owed[], job: JobOf | undefined, asked?: WhatRan): Problem[] {
  const reasons = owed.flatMap((host) => {
    const [why, fix = ""] = obstacleOf(host.debt, job) ?? (asked && differenceText(host.debt, asked)) ?? [];
    return why ? [{ ...host, why, fix }] : [];
  });
  return groupsOf(reasons, ({ why }) => why).map((alike) =>
    warning("not-caught-up", `The catch-up may not play ${countAndNames(alike)}: ${alike[0].why}.`, alike[0].fix, {
      hosts: namesOf(alike),
    }),
  );
}

/** An old inventory may give an owed host an address that has since gone to another machine. `machines` are by name. */
export function leadingElsewhere(
  owed: readonly Owed[],
  machines: ReadonlyMap<string, string>,
  { hosts }: Series,
  policy: Policy,
): { names: Set<string>; problems: Problem[] } {
  const isOwed = new Set(namesOf(owed));
  const known = hosts
    .filter((entry) => !isGone(entry))
    .map((entry) => ({ ...entry, machine: machines.get(entry.name) ?? entry.machine }));
  const problems = sharingMachines(known, policy).flatMap((set) => {
    const [own, others] = [set.filter(({ name }) => machines.has(name)), set.filter(({ name }) => !isOwed.has(name))];
    if (own.length === 0 || others.length === 0) return [];
    const message = `The catch-up may not play ${countAndNames(own)}: in this inventory, the route leads to the machine of ${listed(namesOf(others))}.`;
    return warning("not-caught-up", message, `With today's inventory, ${NEW_RUN}`, { hosts: namesOf(own) });
  });
  return { names: new Set(problems.flatMap((problem) => problem.hosts)), problems };
}
