import { once } from "node:events";
import { createServer, type Socket } from "node:net";

/**
 * Where the plugin waits for Rollcall's answer. A socket reaches through sudo, which closes inherited pipes, and it
 * closes by itself if Rollcall is killed. The plugin takes that for "stop".
 */
export class AnswerSocket {
  /** Settles once the plugin is waiting. */
  readonly asked: Promise<unknown>;
  readonly #server = createServer();
  #caller?: Socket;

  constructor(readonly path: string) {
    this.#server.once("connection", (socket) => {
      // If Ansible has died meanwhile, its exit status says so.
      this.#caller = socket.on("error", () => {});
      this.#server.close();
    });
    this.asked = once(this.#server.listen(path), "connection");
  }

  /** Only the first call counts. */
  close(answer?: object): void {
    this.#caller?.end(answer ? JSON.stringify(answer) : "");
    this.#caller = undefined;
    this.#server.close();
  }
}
