import { writeRecorder } from "../readers/records/recorder-source.js";
import { messageOf } from "../util/words.js";
import type { Printed } from "./commands.js";

/** `rollcall recorder FOLDER`. */
export function recorder([folder, ...others]: readonly string[], version: string): Printed {
  if (!folder || folder.startsWith("-") || others.length > 0)
    return {
      code: 2,
      text: "Name one folder, such as `callback_plugins` beside your playbooks: rollcall recorder FOLDER\n",
    };
  try {
    const next =
      "Ansible loads it from a folder `callback_plugins` beside the playbook. Commit it, and give the output of a run to `rollcall audit`.";
    return { code: 0, text: `Wrote ${writeRecorder(folder, version)}.\n${next}\n` };
  } catch (error) {
    return { code: 2, text: `The plugin cannot be written into ${folder}: ${messageOf(error)}.\n` };
  }
}
