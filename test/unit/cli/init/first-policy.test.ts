import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { firstPolicy } from "../../../../src/cli/init/first-policy.js";
import { Paths } from "../../../../src/config/paths.js";
import { loadPolicy } from "../../../../src/config/policy-file.js";
import { DEFAULT_POLICY } from "../../../../src/model/policy.js";
import { temporaryFolder } from "../../../support/temporary-folder.js";

function load(text: string) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "rollcall.yml"), text);
  return loadPolicy({}, new Paths(folder));
}

test("the first policy sets only min_hosts", async () => {
  expect(await load(firstPolicy(12))).toEqual({ ...DEFAULT_POLICY, file: "rollcall.yml", min_hosts: 12 });
});

test("its comments are valid settings", async () => {
  expect(await load(firstPolicy(12).replace(/^# /gm, ""))).toMatchObject({
    min_coverage: 95,
    must_run: ["patch"],
    on_change: "warn",
    max_unconverged: 30 * 86_400,
    groups: [{ name: "edge", min_coverage: 90 }],
    waivers: [{ hosts: ["laptops"], causes: ["timeout", "no-route", "refused"] }],
  });
});
