import { readFileSync } from "node:fs";
import type { Roster } from "../../../model/evidence.js";
import { InputError } from "../../../model/problem.js";
import type { Problem } from "../../../model/report/report.js";
import type { Session } from "../../../system/session.js";
import { Tail } from "../../../system/tail.js";
import { unique } from "../../../util/collections.js";
import { without } from "../command/arguments.js";
import { lastError, plain, vaultRefusal, withoutExcerpts } from "../command/errors.js";
import { type Invocation, PASSWORD_PROMPTS } from "../command/invocation.js";
import { launchOwn } from "../command/launch.js";
import { checkTerms, splitPattern } from "../command/limit.js";
import type { Event, Hello, HostDescription, Inputs, Outline, Play } from "../events/events.js";
import { isController } from "./controller.js";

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
  problems: Problem[];
}

/** The plugin did not work with this Ansible, and this is why. */
export interface FailedSurvey {
  failure: string;
}

export const NOT_LOADED: FailedSurvey = { failure: "Ansible did not load Rollcall's plugin" };

/** A job that is ready to start. */
export interface Prepared {
  /** With a shard's limit in place of the user's. */
  invocation: Invocation;
  /** Of this job's own targets. */
  survey: Survey | FailedSurvey;
  /** Of the targets of all shards together. */
  whole?: Survey;
}

/** The inventory source that an error of Ansible's names. */
export function unparsedSource(message = ""): string | undefined {
  return /failed to parse inventory source (.+)/.exec(message.replaceAll("\n", " "))?.[1];
}

function holdsVault(path: string): boolean {
  try {
    return readFileSync(path, "latin1").includes("$ANSIBLE_VAULT");
  } catch {
    // It is absent, or a folder.
    return false;
  }
}

/** Why Ansible ended before it had loaded the inventory. */
export function refusal(stderr: string, session: Session): InputError {
  const error = lastError(stderr, session.paths);
  const source = unparsedSource(error?.message);
  const locked = source && vaultRefusal(plain(stderr).replace(/\s+/g, " "));
  if (locked) return new InputError(locked.message, locked.problem.fix);
  if (source) {
    const file = source.startsWith(session.scratch.path) ? undefined : session.paths.shown(source);
    const isSecret = !file || holdsVault(source);
    return new InputError(
      `The ${file ? `inventory source ${file}` : "inline inventory"} is absent, is an empty folder or does not parse, so its hosts would silently be left out.`,
      file
        ? "Fix it. A stray file in an inventory folder can be ignored with `inventory_ignore_patterns` in ansible.cfg."
        : "Save it to a file, and `ansible-inventory -i FILE --list` says what is wrong.",
      // Ansible quotes from the inventory, and an inline one is often a secret.
      { detail: isSecret ? undefined : withoutExcerpts(plain(stderr)), place: file ? { file } : undefined },
    );
  }
  const detail = error?.message ?? withoutExcerpts(plain(stderr));
  return new InputError(`Ansible could not start: ${detail.split("\n", 1)[0]}`, "Fix what it names.", {
    detail,
    place: error?.place,
  });
}

function termsOf({ limit }: Invocation, pattern = ""): Record<"limit" | "pattern", string[]> {
  return { limit: limit?.terms ?? [], pattern: splitPattern(pattern) };
}

/** What the plugin is to look at: see plugin/rollcall_recorder/survey.py. */
export function surveyJob(session: Session, invocation: Invocation, pattern: string | undefined) {
  return {
    directory: session.paths.directory,
    limit: invocation.limit?.argument ?? null,
    pattern: pattern ?? null,
    terms: Object.values(termsOf(invocation, pattern)).flat(),
  };
}

/** Loads the inventory and the playbooks in an Ansible of its own, which runs no task. Refuses a source that does not parse. */
export async function takeSurvey(
  session: Session,
  invocation: Invocation,
  pattern?: string,
): Promise<Survey | FailedSurvey> {
  const events: Event[] = [];
  const stderr = new Tail(64 * 1024);
  const unprompted = { ...invocation, options: without(invocation.options, PASSWORD_PROMPTS) };
  const ending = await launchOwn(
    session,
    unprompted,
    { hosts: "localhost", gather_facts: false },
    {
      job: { kind: "survey", ...surveyJob(session, invocation, pattern) },
      onEvent: (event) => events.push(event),
      onOutput: (text, stream) => (stream === "stderr" ? stderr.add(text) : undefined),
    },
  );
  session.signal.throwIfAborted();
  if (events.length === 0 && ending.code !== 0) throw refusal(stderr.text, session);
  return readSurvey(events, invocation, pattern);
}

/** Refuses a limit or pattern that names what does not exist. */
export function readSurvey(events: Event[], invocation: Invocation, pattern?: string): Survey | FailedSurvey {
  const terms = termsOf(invocation, pattern);
  const all = <Name extends Event["event"]>(name: Name) =>
    events.filter((event): event is Extract<Event, { event: Name }> => event.event === name);
  const [[hello], [inventory], [fault]] = [all("hello"), all("inventory"), all("fault")];
  if (/Invalid host list pattern|No hosts matched the subscripted/.test(fault?.message ?? "")) {
    throw new InputError(`Ansible cannot read the limit or pattern: ${fault?.message}.`, "Correct it.");
  }
  if (!hello || !inventory || all("end").length === 0)
    return fault ? { failure: fault.message } : hello ? { failure: "the survey stopped before its end" } : NOT_LOADED;

  const controllers = inventory.hosts.map(([name]) => name).filter((name) => isController(name, "localhost"));
  const roster = {
    hosts: new Map(inventory.hosts),
    groups: inventory.groups,
    local: unique([...inventory.local, ...controllers]),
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
