import { expect, test } from "vitest";
import { describeTask } from "../../../../src/readers/logs/logged-task.js";

test.each([
  ["Reboot the host", true],
  ["patch : Restarting nginx", true],
  ["restart_nginx", true],
  ["ansible.builtin.reboot", true],
  ["Power off", true],
  ["Upgrade packages (no reboot)", false],
  ["reboot : Install the updates", false],
  ["Install needrestart", false],
  ["Power settings", false],
])("`%s` speaks of a restart: %s", (title, restarts) => {
  expect(describeTask({ title }, "work").effect !== null).toBe(restarts);
});
