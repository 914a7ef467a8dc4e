import { createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";
import type { LaunchFacts } from "../evidence/events.js";

/** What the plugin says once it has taken the survey. */
export interface Launched extends LaunchFacts {
  directory: string;
  pid: number;
  argv: string[];
  env: NodeJS.ProcessEnv;
  /** Its files. */
  survey: string;
  events: string;
  secrets: string;
  /** Another Rollcall, which the command started, has let it run already. */
  is_nested: boolean;
}

/** What Ansible is to change before it runs. */
export interface Answer {
  /** Whether the plugin is to record the run. */
  record: boolean;
  limit?: string;
  /** Null unsets a variable. */
  env?: Record<string, string | null>;
  /** The words that keep tasks from running, and the user's own value for that option. */
  guard?: string[];
  start_at_task?: string | null;
}

export interface Caller {
  launched: Launched;
  /** With no answer, Ansible stops. Only the first call counts. */
  reply(answer?: Answer): void;
}

/**
 * Where each ansible-playbook waits for Rollcall's answer. A socket reaches through sudo, which closes inherited pipes,
 * and it closes by itself if Rollcall is killed. The plugin takes that for "stop".
 */
export class Handshakes {
  readonly #server = createServer((socket) => this.#listenTo(socket));
  readonly #open = new Set<Socket>();
  readonly #waiting: Caller[] = [];
  #wake?: () => void;
  #isClosed = false;

  constructor(readonly path: string) {
    this.#server.listen(path);
  }

  /** Undefined once it is closed. */
  async next(): Promise<Caller | undefined> {
    while (this.#waiting.length === 0 && !this.#isClosed)
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    return this.#waiting.shift();
  }

  /** Stops those that still wait. */
  close(): void {
    this.#isClosed = true;
    this.#server.close();
    for (const socket of this.#open) socket.end().unref();
    this.#wake?.();
  }

  #listenTo(socket: Socket): void {
    this.#open.add(socket);
    const reply = (answer?: Answer): void => {
      if (this.#open.delete(socket) && socket.writable) socket.end(answer ? JSON.stringify(answer) : "");
    };
    // If Ansible dies meanwhile, its exit status says so.
    createInterface({ input: socket.on("error", () => {}) })
      .on("error", () => {})
      .once("line", (line) => {
        try {
          this.#waiting.push({ launched: JSON.parse(line), reply });
          this.#wake?.();
        } catch {
          reply();
        }
      });
  }
}
