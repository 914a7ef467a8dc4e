import { REDACTED, type Secrets } from "../secrets/secrets.js";

const COMMAND = "::add-mask::";

/**
 * Takes a watched script's `::add-mask::` lines out of its output. The runner obeys no command there, since hosts'
 * text is mixed in, and would print the secret.
 */
export class MaskCommands {
  readonly #secrets: Secrets;
  #held = "";
  #hasSeenOne = false;

  constructor(secrets: Secrets) {
    this.#secrets = secrets;
  }

  /** Returns the text to show. An unfinished line that may be such a command is held back. */
  push(piece: string): string {
    const lines = (this.#held + piece).split(/(?<=\n)/);
    const last = lines.at(-1)?.trimStart() ?? "";
    const mayBeOne = last !== "" && !last.endsWith("\n") && COMMAND.startsWith(last.slice(0, COMMAND.length));
    this.#held = mayBeOne ? (lines.pop() as string) : "";
    const shown = lines.filter((line) => {
      if (!line.trimStart().startsWith(COMMAND)) return true;
      const secret = line
        .trim()
        .slice(COMMAND.length)
        .replace(/%(25|0A|0D)/g, decodeURIComponent);
      if (secret !== REDACTED) this.#secrets.add(secret);
      this.#hasSeenOne = true;
      return false;
    });
    return this.#hasSeenOne ? this.#secrets.redactWritten(shown.join("")) : shown.join("");
  }
}
