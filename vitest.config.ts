import { defineConfig } from "vitest/config";

// Generous, since they only end a hang: no test asserts a speed.
const withFleet = { globalSetup: "test/support/global-setup.ts", testTimeout: 180_000, hookTimeout: 60_000 };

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
          testTimeout: 60_000,
        },
      },
      { test: { name: "packaged", include: ["test/packaged/**/*.test.ts"], ...withFleet } },
      { test: { name: "extended", include: ["test/extended/**/*.test.ts"], ...withFleet } },
    ],
  },
});
