import { existsSync } from "node:fs";
import { globSync, isDynamicPattern } from "tinyglobby";
import type { Paths } from "../config/paths.js";

/** The files that a path or glob names: from `directory` or, failing that, from where Rollcall started. */
export function findFiles(pattern: string, paths: Paths): string[] {
  if (existsSync(paths.input(pattern)) || !isDynamicPattern(pattern)) return [paths.input(pattern)];
  const matches = [paths.directory, paths.root].map((cwd) =>
    globSync(pattern, { cwd, absolute: true, expandDirectories: false }),
  );
  return matches.find((files) => files.length > 0)?.sort() ?? [];
}
