import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { recordedVersions } from "./test/support/replay/recordings.js";

/** What the packaged tests that have a recording do about Ansible: "replay", "real" or "record". */
const ansible = (process.env.ROLLCALL_TEST_ANSIBLE ?? "replay") as "replay" | "real" | "record";

// Generous, since they only end a hang: no test asserts a speed.
const timeouts = { testTimeout: 300_000, hookTimeout: 120_000 };

const fromSource = {
  ...timeouts,
  // Loading the source once for each worker, and not for each file, saves a sixth of the time.
  isolate: false,
  alias: [{ find: /^.*\/system\/thread\.js$/, replacement: resolve("test/support/no-thread.ts") }],
};
const cases = { ...fromSource, include: ["test/cases/**/*.test.ts"], setupFiles: "test/support/replay/setup.ts" };

export default defineConfig({
  test: {
    maxWorkers: 3,
    globalSetup: "test/support/global-setup.ts",
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/unit/**/*.test.ts"],
          setupFiles: "test/support/seed.ts",
          unstubEnvs: true,
          provide: { inProcess: true },
          ...fromSource,
        },
      },
      ...recordedVersions().map((version) => ({
        test: {
          name: `replay-${version}`,
          provide: { ansible: "replay" as const, version, inProcess: true },
          ...cases,
        },
      })),
      {
        test: {
          name: "cases",
          provide: ansible === "record" ? { ansible, inProcess: true } : { ansible: "real" },
          ...cases,
        },
      },
      {
        test: {
          name: "packaged",
          include: ["test/packaged/**/*.test.ts"],
          provide: { ansible },
          ...fromSource,
        },
      },
      {
        test: { name: "extended", include: ["test/extended/**/*.test.ts"], provide: { coldStart: true }, ...timeouts },
      },
    ],
  },
});
