import { closeSync, openSync, readSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import type { Event } from "../evidence/events.js";

const POLL_MS = 300;

export interface Follower {
  /** Reads all that has been written so far. */
  read(): void;
  stop(): void;
}

/** Reads the events as they are written, so that little is left to read when a run is cancelled. */
export function followEvents(path: string, onEvent: (event: Event) => void): Follower {
  const descriptor = openSync(path, "r");
  const buffer = Buffer.alloc(256 * 1024);
  const decoder = new StringDecoder();
  let partial = "";
  let isStopped = false;
  const read = (): void => {
    if (isStopped) return;
    for (let length = readSync(descriptor, buffer); length > 0; length = readSync(descriptor, buffer)) {
      const lines = decoder.write(buffer.subarray(0, length)).split("\n");
      lines[0] = partial + lines[0];
      partial = lines.pop() ?? "";
      for (const line of lines) {
        try {
          onEvent(JSON.parse(line));
        } catch (error) {
          onEvent({ event: "fault", message: `An event could not be read: ${error}` });
        }
      }
    }
  };
  const timer = setInterval(read, POLL_MS);
  const stop = (): void => {
    if (isStopped) return;
    clearInterval(timer);
    read();
    isStopped = true;
    closeSync(descriptor);
  };
  return { read, stop };
}
