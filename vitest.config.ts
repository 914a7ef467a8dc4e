import { defineConfig } from "vitest/config";

// Generous, since they only end a hang: no test asserts a speed.
const timeouts = { testTimeout: 300_000, hookTimeout: 120_000 };
const withFleet = { ...timeouts, globalSetup: "test/support/global-setup.ts" };

export default defineConfig({
  test: {
    maxWorkers: 3,
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/unit/**/*.test.ts"],
          setupFiles: "test/support/seed.ts",
          // Loading the source once for each worker, and not for each file, saves a sixth of the time.
          isolate: false,
          unstubEnvs: true,
          ...timeouts,
        },
      },
      { test: { name: "packaged", include: ["test/packaged/**/*.test.ts"], ...withFleet } },
      { test: { name: "extended", include: ["test/extended/**/*.test.ts"], ...withFleet } },
    ],
  },
});
