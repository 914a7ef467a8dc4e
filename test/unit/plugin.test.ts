import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import which from "which";
import { PLUGIN_SOURCE } from "../../src/system/plugin-source.js";

test("the Python tests in test/plugin pass, with the Python that runs Ansible", async () => {
  const [, python] = /^#!(.*python.*)/.exec(readFileSync(which.sync("ansible-playbook"), "utf8")) ?? [];
  const env = { ...process.env, PYTHONPATH: PLUGIN_SOURCE, PYTHONDONTWRITEBYTECODE: "1" };
  const { stderr } = await promisify(execFile)("sh", ["-c", `${python} -m unittest discover -s test/plugin`], { env });
  expect(stderr).toMatch(/^Ran [1-9]\d* tests .*\n\nOK$/m);
});
