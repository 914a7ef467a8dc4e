import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findProgram } from "../../../src/system/child.js";
import { temporaryFolder } from "../../support/temporary-folder.js";

test("a program is found from the given folder, past what cannot be run", () => {
  const cwd = temporaryFolder();
  for (const folder of ["folder/tool", "text", "bin"]) mkdirSync(join(cwd, folder), { recursive: true });
  writeFileSync(join(cwd, "text/tool"), "");
  writeFileSync(join(cwd, "bin/tool"), "", { mode: 0o755 });
  expect(findProgram("tool", { PATH: "folder:text:bin" }, cwd)).toBe(join(cwd, "bin/tool"));
  expect(findProgram("bin/tool", {}, cwd)).toBe(join(cwd, "bin/tool"));
  expect(findProgram("sh", {}, cwd)).toBeUndefined();
});
