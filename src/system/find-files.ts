import { existsSync } from "node:fs";
import { globSync, isDynamicPattern } from "tinyglobby";
import type { Paths } from "../config/paths.js";
import { shellWords } from "../config/shell-words.js";

/** The paths and globs of a setting that takes several. One path with spaces needs no quotes. */
export function pathWords(name: string, setting: string, paths: Paths): string[] {
  return !setting.includes("\n") && existsSync(paths.input(setting)) ? [setting] : shellWords(name, setting);
}

/**
 * The files that a glob matches, from `directory` or, failing that, from where Rollcall started.
 * A plain path stands for itself, whether or not it exists.
 */
export function findFiles(word: string, paths: Paths): string[] {
  if (existsSync(paths.input(word)) || !isDynamicPattern(word)) return [paths.input(word)];
  const pattern = word.startsWith("~/") ? paths.forAnsible(word) : word;
  for (const cwd of [paths.directory, paths.root]) {
    const matches = globSync(pattern, { cwd, absolute: true, expandDirectories: false });
    if (matches.length > 0) return matches.sort(new Intl.Collator("en", { numeric: true }).compare);
  }
  return [];
}
