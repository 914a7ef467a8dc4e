import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { Paths } from "../../src/config/paths.js";
import { loadPolicy } from "../../src/config/policy-file.js";
import { parseRequest } from "../../src/config/request.js";
import { EXAMPLES, rollcallSteps, workflowOf } from "../support/examples.js";

const action = parse(readFileSync("action.yml", "utf8"));

test.each(EXAMPLES)("%s uses inputs and outputs that exist, in a mode that takes them", (name) => {
  const steps = rollcallSteps(name);
  expect(steps).not.toEqual([]);
  for (const step of steps) {
    expect(Object.keys(action.inputs)).toEqual(expect.arrayContaining(Object.keys(step.with ?? {})));
    const { mode = "run", ...inputs } = step.with ?? {};
    const values = new Map(
      Object.entries(inputs).map(([key, value]) => [key, [key === "period" ? "2026-Q3" : String(value)]]),
    );
    expect(parseRequest({ mode: String(mode), values }).problems).toEqual([]);
  }
  const workflow = workflowOf(name);
  expect(workflow.permissions).toBeDefined();
  for (const [, output] of JSON.stringify(workflow).matchAll(/steps\.rollcall\.outputs\.(\w+)/g))
    expect(action.outputs).toHaveProperty([output]);
});

test.each(["rollcall.policy.yaml", "policy/patching.yml", "policy/pull.yml"])("the policy %s loads", async (name) => {
  const { waivers } = await loadPolicy({ policy: `examples/${name}` }, new Paths(process.cwd()));
  expect(waivers).toMatchObject([{ hosts: ["laptops"], owner: "@your-org/desktop" }]);
});

test("the README lists every page, and every link in the manual leads somewhere", () => {
  const pages = readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`);
  for (const page of pages) expect(readFileSync("README.md", "utf8")).toContain(`(${page})`);
  const anchorsOf = (page: string) =>
    (readFileSync(page, "utf8").match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = ["README.md", "CHANGELOG.md", "CONTRIBUTING.md", "SECURITY.md", ...pages].flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
