import type { Evidence } from "../model/evidence.js";
import type { Host } from "../model/report/report.js";
import type { WhatRan } from "../model/what-ran.js";
import type { Session } from "../system/session.js";
import { unique } from "../util/collections.js";
import { isController } from "./survey/controller.js";
import type { Survey } from "./survey/survey.js";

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
