import type { Printed } from "../commands.js";
import { bashScript } from "./bash.js";
import { SHELLS } from "./offers.js";
import { zshScript } from "./zsh.js";

const SCRIPTS = { bash: bashScript, zsh: zshScript };

/** `rollcall completion SHELL`. */
export function completion([word, ...others]: readonly string[]): Printed {
  const shell = SHELLS.find((known) => known === word);
  if (shell && others.length === 0) return { code: 0, text: SCRIPTS[shell]() };
  return { code: 2, text: `Name one shell: rollcall completion ${SHELLS.join("|")}\n` };
}
