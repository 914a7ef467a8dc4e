import { plain } from "../evidence/ansible-errors.js";
import type { Stream } from "../system/child.js";
import type { Session } from "../system/session.js";
import type { SecretFeed } from "./secret-feed.js";

export interface Shown {
  /** Makes Ansible write to a pipe as it would to a terminal: at once, and in colour if that is wanted. */
  env: NodeJS.ProcessEnv;
  write(bytes: Buffer, stream: Stream): Promise<void>;
  end(): Promise<void>;
}

const CANNOT_MASK = "\nRollcall shows no more output. The disk is full, so it cannot learn which secrets to mask.\n";

/** Passes a child's output on to the user as it comes, less the secrets. */
export function showOutput(session: Session, feed?: Pick<SecretFeed, "read" | "hasLostOne">): Shown {
  const redactors = { stdout: session.secrets.stream(), stderr: session.secrets.stream() };
  const colour = session.colour ? { ANSIBLE_FORCE_COLOR: "1" } : { ANSIBLE_FORCE_COLOR: "0", ANSIBLE_NOCOLOR: "1" };
  const show = (bytes: string, stream: Stream): Promise<void> => session.log(Buffer.from(bytes, "latin1"), stream);
  let isCutOff = false;
  return {
    env: { PYTHONUNBUFFERED: "1", ...colour },
    async write(bytes, stream) {
      if (isCutOff) return;
      feed?.read();
      isCutOff = feed?.hasLostOne ?? false;
      await (isCutOff
        ? session.log(CANNOT_MASK, "stderr")
        : show(redactors[stream].push(bytes.toString("latin1")), stream));
    },
    async end() {
      if (isCutOff) return;
      for (const stream of ["stdout", "stderr"] as const) await show(redactors[stream].end(), stream);
    },
  };
}

/** More than this is shown, to keep the memory bounded. No error of Ansible's start-up is so long. */
const MOST_HELD = 1024 * 1024;
/** Ansible has mostly started by now. If it has not, a script may be waiting for an answer. */
const PROMPT_MS = 300;
/** Ansible's own messages may quote a secret that is not known yet. It writes each in one piece. */
const WARNING = /^\[(?:DEPRECATION )?WARNING\]/m;
/** Nothing asks after these. A play can start here only if it is one that may run no task. */
const LAST_WORDS = /^(?:ERROR!|\[ERROR\]|usage: |PLAY )|^\[WARNING\]:[\s*]*(?:Failed|Unable) to parse/m;

/** Holds back what Ansible writes while it starts, but for prompts. What is never released is never shown. */
export class HeldOutput {
  readonly #shown: Shown;
  readonly #streams: readonly Stream[];
  #held: [Buffer, Stream][] = [];
  #size = 0;
  #state: "holding" | "released" | "dropped" = "holding";
  #timer?: NodeJS.Timeout;

  constructor(shown: Shown, streams: readonly Stream[]) {
    this.#shown = shown;
    this.#streams = streams;
  }

  async write(bytes: Buffer, stream: Stream): Promise<void> {
    if (this.#state === "released" || !this.#streams.includes(stream)) return this.#shown.write(bytes, stream);
    if (this.#state === "dropped") return;
    this.#held.push([bytes, stream]);
    this.#size += bytes.length;
    this.#timer ??= setTimeout(() => this.#showPrompts(), PROMPT_MS).unref();
    if (this.#size > MOST_HELD) await this.release();
  }

  async release(): Promise<void> {
    this.#state = "released";
    await Promise.all(this.#held.splice(0).map((piece) => this.#shown.write(...piece)));
  }

  /** Call it once nothing more is written. What is still held may be released later. */
  end(): Promise<void> {
    return this.#shown.end();
  }

  drop(): void {
    this.#state = "dropped";
    this.#held = [];
  }

  #showPrompts(): void {
    this.#timer = undefined;
    let hasEnded = false;
    this.#held = this.#held.flatMap(([bytes, stream], index, { length }): [Buffer, Stream][] => {
      const text = bytes.toString("latin1");
      hasEnded ||= LAST_WORDS.test(plain(text));
      // Ansible ends each of its messages with a line break, and a prompt has none.
      const ownEnd = index === length - 1 ? text.lastIndexOf("\n") + 1 : text.length;
      const cut = hasEnded || WARNING.test(plain(text)) ? ownEnd : 0;
      if (cut < text.length) void this.#shown.write(bytes.subarray(cut), stream);
      return cut > 0 ? [[bytes.subarray(0, cut), stream]] : [];
    });
  }
}
