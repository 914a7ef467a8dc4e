import { readFileSync } from "node:fs";
import { lastError, plain, vaultRefusal, withoutExcerpts } from "../evidence/ansible-errors.js";
import type { Event } from "../evidence/events.js";
import { type FailedSurvey, readSurvey, type Survey } from "../evidence/survey/survey.js";
import { InputError } from "../model/problem.js";
import type { Session } from "../system/session.js";
import { without } from "./arguments/arguments.js";
import { type Invocation, PASSWORD_PROMPTS } from "./arguments/invocation.js";
import { splitPattern } from "./arguments/limit.js";
import { runOwnPlay } from "./own-play.js";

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

export function termsOf({ limit }: Invocation, pattern = ""): Record<"limit" | "pattern", string[]> {
  return { limit: limit?.terms ?? [], pattern: splitPattern(pattern) };
}

/** What the plugin is to look at: see plugin/rollcall_recorder/survey/survey.py. */
export function surveyJob(invocation: Invocation, pattern: string | undefined) {
  return {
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
  const unprompted = { ...invocation, options: without(invocation.options, PASSWORD_PROMPTS) };
  const { ending, stderr } = await runOwnPlay(
    session,
    unprompted,
    { hosts: "localhost", gather_facts: false },
    {
      job: { kind: "survey", ...surveyJob(invocation, pattern) },
      onEvent: (event) => events.push(event),
    },
  );
  session.signal.throwIfAborted();
  if (events.length === 0 && ending.code !== 0) throw refusal(stderr, session);
  return readSurvey(events, termsOf(invocation, pattern));
}
