import { randomUUID } from "node:crypto";
import * as core from "@actions/core";
import { write } from "../system/stdio.js";

/** The runner obeys `##[` anywhere in a line, and its log viewer styles it even while commands are stopped. */
export function defused(text: string): string {
  return text.replaceAll("##[", "## [");
}

/**
 * The step's log. Foreign text is written only while workflow commands are stopped, and only to standard
 * output: the runner keeps no order between the two streams.
 */
export class Log {
  #token?: string;
  #atLineStart = true;
  /** The last two characters written, since a command may arrive in pieces. */
  #recent = "";

  foreign(text: string): Promise<void> {
    if (text === "") return Promise.resolve();
    let opening = "";
    if (!this.#token) {
      this.#token = randomUUID();
      opening = `::stop-commands::${this.#token}\n`;
    }
    const safe = defused(this.#recent + text).slice(this.#recent.length);
    this.#recent = (this.#recent + safe).slice(-2);
    this.#atLineStart = text.endsWith("\n");
    return write(process.stdout, opening + safe);
  }

  /** A line of Rollcall's own, which may quote foreign text and may come while Ansible is in the middle of a line. */
  ownLine(line: string): void {
    this.foreign(`${this.#atLineStart ? "" : "\n"}${line}`);
  }

  /** Makes the runner obey commands again. */
  resume(): void {
    if (this.#token) process.stdout.write(`${this.#atLineStart ? "" : "\n"}::${this.#token}::\n`);
    [this.#token, this.#recent, this.#atLineStart] = [undefined, "", true];
  }

  mask(secret: string): void {
    this.resume();
    core.setSecret(secret);
  }
}
