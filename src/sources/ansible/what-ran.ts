import type { Evidence } from "../../model/evidence.js";
import type { Host } from "../../model/report/report.js";
import type { WhatRan } from "../../model/what-ran.js";
import { selectionText } from "../../model/what-ran.js";
import { otherCiRun } from "../../system/other-ci.js";
import type { Session } from "../../system/session.js";
import { unique } from "../../util/collections.js";
import { contentDigest, git } from "./checkout.js";
import { valuesOf } from "./command/arguments.js";
import type { Invocation } from "./command/invocation.js";
import { isController } from "./survey/controller.js";
import type { Survey } from "./survey/survey.js";

/** A workflow may check out another commit than its own, so git is asked first. */
async function commitOf(session: Session): Promise<string | undefined> {
  const { env, settings } = session;
  const head = git(session, ["rev-parse", "HEAD"])?.trim();
  // A catch-up checks out an old commit, of which the CI system knows nothing.
  if (head || settings.catch_up) return head;
  return env.GITHUB_SHA || (await otherCiRun(env))?.commit || undefined;
}

/** In order, and nothing where they select every task. */
export function tagList(given: readonly string[], { secrets }: Session): string[] | undefined {
  const tags = unique(
    given
      .flatMap((list) => list.split(","))
      .map((tag) => secrets.redactWritten(tag.trim()))
      .filter(Boolean),
  ).sort();
  return tags.length > 0 && tags.join() !== "all" ? tags : undefined;
}

export function limitOfRun(terms: readonly string[], survey?: Survey): Pick<WhatRan, "limited" | "without_controller"> {
  const limited = terms.length > 0 && terms.join() !== "all";
  const hasController = survey?.withinLimit.some((name) => isController(name, survey.hello.controller));
  return { limited, without_controller: (limited && hasController === false) || undefined };
}

/** What the user asked Ansible to play. It is taken before the run, which may change the checkout. */
export async function whatRan(
  session: Session,
  { playbooks, options, limit, env }: Invocation,
  survey?: Survey,
): Promise<WhatRan> {
  const tags = tagList([...valuesOf(options, "--tags"), env.ANSIBLE_RUN_TAGS ?? ""], session);
  const skip_tags = tagList([...valuesOf(options, "--skip-tags"), env.ANSIBLE_SKIP_TAGS ?? ""], session);
  const beyond = (all: string[], given: string[] = []) => tagList(all, session)?.filter((tag) => !given.includes(tag));
  return {
    playbooks: playbooks.map((playbook) => session.secrets.redactWritten(session.paths.shown(playbook))),
    tags,
    skip_tags,
    start_at_task: valuesOf(options, "--start-at-task").at(-1),
    configured:
      survey &&
      selectionText({ tags: beyond(survey.hello.tags, tags), skip_tags: beyond(survey.hello.skip_tags, skip_tags) }),
    commit: await commitOf(session),
    content: survey?.inputs && contentDigest(session, survey.inputs),
    variables: survey?.inputs?.variables,
    ...limitOfRun(limit?.terms ?? [], survey),
  };
}

/** Whether the rollout ended before all its hosts had had their turn, or failed wherever it got to. */
export function wasStopped({ hosts, ansible, fatalError, wasAborted }: Evidence): boolean {
  const has = (test: (host: Host) => boolean): boolean => hosts.some(test);
  return (
    wasAborted ||
    ansible.signal !== undefined ||
    (Boolean(ansible.exit_code) && (fatalError !== undefined || ansible.exit_code === 99)) ||
    has((host) => host.status === "incomplete" || host.reason === "never-started") ||
    (has((host) => host.status === "failed" || host.task !== undefined) && !has((host) => host.status === "ok")) ||
    has((host) => host.status === "local" && host.task !== undefined)
  );
}
