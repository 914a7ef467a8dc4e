import { messageOf } from "../util/words.js";
import type { ProblemCode } from "./problem-table.js";
import { PROBLEMS } from "./problem-table.js";
import type { Problem } from "./report/report.js";

export const TEMP_FIX =
  "Make room on that disk, or set RUNNER_TEMP (on the CLI, TMPDIR) to a folder that has room and may be written to.";

type Extras = Partial<Omit<Problem, "code" | "message" | "fix">>;

export function failure(code: ProblemCode, message: string, fix: string, extras: Extras = {}): Problem {
  return { code, severity: "error", origin: "source", message, fix, hosts: [], ...extras };
}

export function warning(code: ProblemCode, message: string, fix: string, extras: Extras = {}): Problem {
  return failure(code, message, fix, { ...extras, severity: "warning" });
}

/** For a problem that one shard alone cannot be sure of. It warns, and the merge confirms it if every shard has it. */
export function provisional(problem: Problem): Problem {
  return { ...problem, severity: "warning", if_unanimous: problem.severity };
}

export function confirmed({ if_unanimous, ...problem }: Problem): Problem {
  return { ...problem, severity: if_unanimous ?? problem.severity };
}

export function isError(problem: Problem): boolean {
  return problem.severity === "error";
}

const ORDER = Object.keys(PROBLEMS);

export function byImportance(a: Problem, b: Problem): number {
  return (
    Number(isError(b)) - Number(isError(a)) ||
    Number(a.follows ?? false) - Number(b.follows ?? false) ||
    ORDER.indexOf(a.code) - ORDER.indexOf(b.code) ||
    b.hosts.length - a.hosts.length
  );
}

/** A mistake of the user's, as opposed to a fault of Rollcall's. */
export class InputError extends Error {
  readonly problem: Problem;

  constructor(message: string, fix: string, extras: Extras = {}) {
    super(message);
    this.problem = failure("bad-input", message, fix, extras);
  }
}

export function codeOfLostWrite(error: unknown): ProblemCode {
  const { code = "" } = (error ?? {}) as { code?: string };
  return ["ENOSPC", "EDQUOT", "EROFS"].includes(code) ? "disk-full" : "bad-input";
}

/** The problem to report for anything that was thrown. */
export function problemOf(error: unknown): Problem {
  if (error instanceof InputError) return error.problem;
  if (codeOfLostWrite(error) === "disk-full") {
    const why = (error as { code?: string }).code === "EROFS" ? "read-only" : "full";
    return failure("disk-full", `A file cannot be written, because its disk is ${why}: ${messageOf(error)}.`, TEMP_FIX);
  }
  return failure("internal-error", `Rollcall went wrong: ${messageOf(error)}`, "Please report this, with the detail.", {
    detail: error instanceof Error ? error.stack : undefined,
  });
}
