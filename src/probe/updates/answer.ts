import type { UnknownReason } from "../../model/updates.js";
import { readApt } from "./apt.js";
import { readDnf } from "./dnf.js";
import type { Known } from "./known.js";
import { NoAnswer, readParts } from "./parts.js";

export type { Known, Update } from "./known.js";

export interface Unknown {
  reason: UnknownReason;
  detail?: string;
}

export type Answer = Known | Unknown;

/** The output of the check may be this long. */
export const MOST_BYTES = 8 * 1024 * 1024;
/** How long a host has for the check. */
export const MOST_SECONDS = 180;

const MOST_UPDATES = 20_000;
const NAME_OR_VERSION = /^[A-Za-z0-9._+:~^-]{1,200}$/;

/** What the output of host/check-updates.sh says. */
export function readAnswer(output: string): Answer {
  try {
    if (Buffer.byteLength(output) > MOST_BYTES) throw new NoAnswer("error", `the output is over ${MOST_BYTES} bytes`);
    const parts = readParts(output);
    if (parts.has("apt")) return withinLimits(readApt(parts));
    if (parts.has("dnf")) return withinLimits(readDnf(parts));
    return { reason: "unsupported" };
  } catch (error) {
    if (error instanceof NoAnswer) return { reason: error.reason, detail: error.message };
    throw error;
  }
}

function withinLimits(known: Known): Known {
  if (known.pending.length > MOST_UPDATES) throw new NoAnswer("error", `there are more than ${MOST_UPDATES} updates`);
  const texts = known.pending.flatMap(({ name, installed, available }) => [name, installed, available]);
  const odd = [...texts, ...(known.reboot?.kernel ?? [])].find((text) => !NAME_OR_VERSION.test(text));
  if (odd === undefined) return known;
  throw new NoAnswer("error", `a name or version is over 200 characters, or has one that is not allowed: ${odd}`);
}
