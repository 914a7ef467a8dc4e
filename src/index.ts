import { ignoreOutputErrors, write } from "./system/stdio.js";

/** Each entry loads only its own part of the bundle. */
const ENTRIES = {
  main: async () => (await import("./action/main.js")).main(),
  post: async () => (await import("./action/leftovers.js")).post(),
  cli: async () => (await import("./cli/main.js")).main(),
};

export async function start(entry: keyof typeof ENTRIES): Promise<never> {
  ignoreOutputErrors();
  const code = await ENTRIES[entry]();
  await Promise.all([write(process.stdout, ""), write(process.stderr, "")]);
  // A name look-up cannot be cancelled, and would keep the process waiting.
  process.exit(code);
}
