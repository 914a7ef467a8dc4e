import { vi } from "vitest";

export type Entry = "main" | "cli";

const ENTRIES = {
  main: () => import("../../src/action/main.js"),
  cli: () => import("../../src/cli/main.js"),
};

/** Runs the action or the CLI from the source, in this process. That takes a tenth of the time of starting dist. */
export async function runInProcess(entry: Entry, args: string[], cwd: string, env: NodeJS.ProcessEnv) {
  const { main } = await ENTRIES[entry]();
  const own = { argv: process.argv, env: process.env };
  const ownFolder = process.cwd();
  const listeners = vi.spyOn(process, "on");
  let output = "";
  const streams = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, "write").mockImplementation((text, done) => {
      output += text;
      if (typeof done === "function") (done as () => void)();
      return true;
    }),
  );
  Object.assign(process, { argv: [process.execPath, entry, ...args], env });
  process.chdir(cwd);
  try {
    const code: number | null = await main();
    return { code, output };
  } finally {
    process.chdir(ownFolder);
    Object.assign(process, own);
    // The job has taken over the signals.
    for (const [name, listener] of listeners.mock.calls) process.off(name, listener);
    for (const spy of [listeners, ...streams]) spy.mockRestore();
  }
}
