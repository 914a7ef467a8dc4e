import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, relative, resolve } from "node:path";
import { InputError } from "../model/problem.js";
import type { Place } from "../model/report/report.js";

/** No shell expands an input, so `~` is Rollcall's to expand. */
export function locate(folder: string, path: string): string {
  return resolve(folder, path.replace(/^~(?=\/)/, homedir()));
}

/** Turns the paths that users give into real ones, and back. */
export class Paths {
  /** Where Rollcall started: the workspace, in an action. */
  readonly root: string;
  /** Where Ansible runs. */
  readonly directory: string;

  constructor(root: string, directory = ".") {
    this.root = root;
    this.directory = locate(root, directory);
    if (!existsSync(this.directory) || !statSync(this.directory).isDirectory()) {
      throw new InputError(
        `The directory ${directory} does not exist.`,
        "Correct `directory`, and check that the repository is checked out.",
      );
    }
  }

  /** A path as Ansible would read it. */
  forAnsible(path: string): string {
    return locate(this.directory, path);
  }

  /** A file for Rollcall itself: in `directory` or, failing that, where Rollcall started. */
  input(path: string): string {
    const candidates = [this.forAnsible(path), resolve(this.root, path)];
    return candidates.find((candidate) => existsSync(candidate)) ?? this.forAnsible(path);
  }

  /** A path as annotations need it. */
  shown(path: string): string {
    const absolute = this.forAnsible(path);
    return isInside(this.root, absolute) ? relative(this.root, absolute) || "." : absolute;
  }

  /** Reads Ansible's "file:line". */
  place(location: string): Place | undefined {
    const [, file, line] = /^(.+):(\d+)$/.exec(location) ?? [];
    return file ? { file: this.shown(file), line: Number(line) || undefined } : undefined;
  }
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith("../") && !isAbsolute(way);
}
