import type { Survey } from "../evidence/survey/survey.js";
import { limitOfRun, tagList } from "../evidence/what-ran.js";
import type { WhatRan } from "../model/what-ran.js";
import { selectionText } from "../model/what-ran.js";
import { otherCiRun } from "../system/other-ci.js";
import type { Session } from "../system/session.js";
import { valuesOf } from "./arguments/arguments.js";
import type { Invocation } from "./arguments/invocation.js";
import { contentDigest, git } from "./checkout.js";

/** A workflow may check out another commit than its own, so git is asked first. */
async function commitOf(session: Session): Promise<string | undefined> {
  const { env, settings } = session;
  const head = git(session, ["rev-parse", "HEAD"])?.trim();
  // A catch-up checks out an old commit, of which the CI system knows nothing.
  if (head || settings.catch_up) return head;
  return env.GITHUB_SHA || (await otherCiRun(env))?.commit || undefined;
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
    content: survey?.inputs && (await contentDigest(session, survey.inputs)),
    variables: survey?.inputs?.variables,
    ...limitOfRun(limit?.terms ?? [], survey),
  };
}
