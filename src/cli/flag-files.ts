import type { Request } from "../config/request.js";
import { flagOf } from "../config/settings.js";
import { MEBIBYTE, readTextOrPipe } from "../config/text-file.js";
import type { InputError } from "../model/problem.js";

/** A preflight takes 50,000 hosts. Each may have three keys, hashed for both its name and its address. */
export const MOST_KNOWN_HOSTS_BYTES = 128 * MEBIBYTE;

const MOST_BYTES: Record<string, number> = { known_hosts: MOST_KNOWN_HOSTS_BYTES, ssh_config: 16 * MEBIBYTE };

/** Replaces the path given to each flag such as `--key-file` with the content of that file. */
export async function readFlagFiles(request: Request, names: readonly string[], signal: AbortSignal): Promise<void> {
  for (const name of names) {
    const contents: string[] = [];
    try {
      for (const path of request.values.get(name) ?? [])
        contents.push(await readTextOrPipe(path, `The file given to ${flagOf(name)}`, signal, MOST_BYTES[name]));
      request.values.set(name, contents);
    } catch (error) {
      request.values.delete(name);
      if (!signal.aborted) request.mistake ??= error as InputError;
    }
  }
}
