import type { Cause, Reason } from "../../model/causes.js";
import type { ProblemCode } from "../../model/problem-table.js";

/** Anything that can be explained: a problem's code, the cause of a failed connection, or the reason for `untouched`. */
export type Code = ProblemCode | Cause | Reason;

/** A test runs each of these on its own machine, so a task must change nothing. See test/packaged/explained.test.ts. */
export interface Example {
  /** What must be so, beyond the files. An example that has this is not run, and shows no playbook. */
  given?: string;
  /** By name. They may be indented as the source is. */
  files?: Record<string, string>;
  /** Shell commands, of which the last raises the code. */
  commands: readonly string[];
}

/** A rarer case. Its playbooks take the place of the example's site.yml. */
export interface Rule {
  text: string;
  items?: readonly string[];
  raises?: string;
  passes?: string;
}

export interface Entry {
  happened: string;
  example: Example;
  /** The fix first, and then any setting that accepts the problem. */
  fix: readonly string[];
  /** The files or commands that differ from the example's, so that it passes. */
  mended?: Partial<Pick<Example, "files" | "commands">>;
  /** By subject. */
  rules?: Record<string, string | Rule>;
}

export interface Topic {
  title: string;
  /** The page of the manual that says more. */
  page: string;
  entries: Partial<Record<Code, Entry>>;
}

export const RUN = "rollcall run site.yml -i inventory";
export const PREFLIGHT = "rollcall preflight -i inventory";
export const HISTORY = "--history-dir history --scope prod";

export const WITH_LAPTOP = `
  [web]
  web1
  web2

  [laptops]
  laptop1  # is down`;

/** What an example uses where it shows no file of that name. */
export const USUAL_FILES = {
  inventory: "[web]\nweb1\nweb2",
  "site.yml": "- hosts: all\n  tasks:\n    - ping:",
};
