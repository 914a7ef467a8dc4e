import { rmSync } from "node:fs";
import * as core from "@actions/core";
import { debug } from "../system/debug.js";
import { ProcessTree } from "../system/process-tree.js";
import type { Leftover } from "../system/scratch.js";
import { messageOf } from "../util/words.js";

const STATE = "leftovers";

/** Keeps the post step told of what there would be to clean up, were this step killed now. */
export class Leftovers {
  readonly #all: Leftover[] = [];

  add(leftover: Leftover): void {
    this.#all.push(leftover);
    this.#save();
  }

  /** The step cleaned up by itself. A daemon that a playbook started on purpose is to be left running. */
  clear(): void {
    this.#all.length = 0;
    this.#save();
  }

  #save(): void {
    try {
      if (process.env.GITHUB_STATE) core.saveState(STATE, JSON.stringify(this.#all));
    } catch (error) {
      // The state matters only after a kill, so a full disk must not end the step here.
      debug(`The state for the post step cannot be saved: ${messageOf(error)}`);
    }
  }
}

export async function post(): Promise<number> {
  const leftovers: Leftover[] = JSON.parse(core.getState(STATE) || "[]");
  for (const leftover of leftovers) if ("pid" in leftover) await new ProcessTree(leftover).stop();
  for (const leftover of leftovers)
    if ("path" in leftover) rmSync(leftover.path, { recursive: true, force: true, maxRetries: 3 });
  return 0;
}
