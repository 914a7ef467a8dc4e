// The README's two ways to install, with each npm. scripts/test-extended.sh fetches those.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PING, ROOT, site } from "../support/workspace.js";

const { ROLLCALL_TEST_NPMS: npms, ROLLCALL_TEST_NODE: node } = process.env;
const [, fromGit] = /^(npm install .*) git\+https:/m.exec(readFileSync("README.md", "utf8")) ?? [];

describe.each([10, 11, 12])("npm %i", (major) => {
  test.each([
    ["a tarball", "npm install --global $PWD/$(npm pack --silent)"],
    [
      "a git URL",
      `git init -q && git add . && git -c user.name=t -c user.email=t@localhost commit -qm t && ${fromGit} git+file://$PWD`,
    ],
  ])("installs a command that works from %s", async (_, install) => {
    const workspace = site(PING);
    for (const name of ["package.json", "package-lock.json", "action.yml", "schemas", "dist"])
      cpSync(join(ROOT, name), join(workspace.path, "source", name), { recursive: true });
    const env = {
      PATH: `${npms}/${major}/node_modules/.bin:${node}:${process.env.PATH}`,
      npm_config_prefix: join(workspace.base, "prefix"),
      npm_config_offline: "true",
      npm_config_audit: "false",
    };
    const script = `npm --version && cd source && ${install} && cd .. && rm -rf source`;
    const installed = await workspace.exec(["sh", "-c", script], { env });
    expect(installed).toEqual({ code: 0, output: expect.stringMatching(`^${major}\\.`) });
    const rollcall = join(env.npm_config_prefix, "bin/rollcall");
    const ran = await workspace.exec([rollcall, "run", "site.yml", "-i", "inventory", "--preflight", "gate"]);
    expect(ran).toEqual({ code: 0, output: expect.stringContaining("Passed: 2 of 2") });
  });
});
