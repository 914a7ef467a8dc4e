import { addressDigest } from "../../config/address-digest.js";
import type { Roster } from "../../model/evidence.js";
import { InputError } from "../../model/problem.js";
import type { Problem } from "../../model/report/report.js";
import { unique } from "../../util/collections.js";
import type { Event, Hello, HostDescription, Inputs, Outline, Play } from "../events.js";
import { isController } from "./controller.js";
import { checkTerms } from "./terms.js";

/** What Ansible knows before it runs a task. */
export interface Survey {
  hello: Hello;
  roster: Roster;
  /** The targets, as far as they can be known beforehand. */
  hosts: Map<string, HostDescription>;
  plays: Play[];
  /** The hosts that the limit lets through, the implicit localhost among them. */
  withinLimit: string[];
  /** The playbooks that do not parse yet. */
  unloadable: string[];
  outlines: Outline[];
  inputs?: Inputs;
  /** The inventory hosts that tasks delegate to by a fixed name. */
  delegates: HostDescription[];
  duplicates: Extract<Event, { event: "duplicate" }>[];
  /** The terms of the limit, and of `pattern`, that the inventory does not have. */
  unknownTerms: Set<string>;
  problems: Problem[];
}

/** The plugin did not work with this Ansible, and this is why. */
export interface FailedSurvey {
  failure: string;
}

export const NOT_LOADED: FailedSurvey = { failure: "Ansible did not load Rollcall's plugin" };

/** Refuses a limit or a pattern, among `terms`, that names what does not exist. */
export function readSurvey(events: Event[], terms: Record<string, string[]> = {}): Survey | FailedSurvey {
  const all = <Name extends Event["event"]>(name: Name) =>
    events.filter((event): event is Extract<Event, { event: Name }> => event.event === name);
  const [[hello], [inventory], [fault]] = [all("hello"), all("inventory"), all("fault")];
  if (/Invalid host list pattern|No hosts matched the subscripted/.test(fault?.message ?? "")) {
    throw new InputError(`Ansible cannot read the limit or pattern: ${fault?.message}.`, "Correct it.");
  }
  if (!hello || !inventory || all("end").length === 0)
    return fault ? { failure: fault.message } : hello ? { failure: "the survey stopped before its end" } : NOT_LOADED;

  const controllers = inventory.hosts.map(([name]) => name).filter((name) => isController(name, "localhost"));
  const addresses = [
    ...all("addresses").flatMap(({ hosts }) => hosts),
    ...all("host").flatMap(({ name, route }) => (route?.address ? [[name, route.address] as const] : [])),
  ];
  const roster = {
    hosts: new Map(inventory.hosts),
    groups: inventory.groups,
    local: unique([...inventory.local, ...controllers]),
    addresses: new Map(addresses.map(([name, address]) => [name, addressDigest(address)])),
  };
  const unknown = new Set(inventory.unknown_terms);
  return {
    hello,
    roster,
    hosts: new Map(all("host").map((host) => [host.name, host])),
    plays: all("play"),
    withinLimit: all("within_limit").flatMap(({ hosts }) => hosts),
    unloadable: all("unloadable").map(({ playbook }) => playbook),
    outlines: all("outline"),
    inputs: all("inputs")[0],
    delegates: all("delegate"),
    duplicates: all("duplicate"),
    unknownTerms: unknown,
    problems: Object.entries(terms).flatMap(([subject, own]) => checkTerms(subject, own, unknown, roster)),
  };
}

/** For the jobs that cannot go on without knowing their hosts. */
export function requireSurvey(survey: Survey | FailedSurvey): Survey {
  if (!("failure" in survey)) return survey;
  throw new InputError(
    `Rollcall could not read the inventory through this Ansible: ${survey.failure}.`,
    "Use a supported ansible-core, or a later Rollcall.",
  );
}
