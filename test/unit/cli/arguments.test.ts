import { expect, test } from "vitest";
import { parseCommandLine } from "../../../src/cli/arguments.js";
import { shellWords } from "../../../src/config/shell-words.js";

function parse(line: string, env = {}) {
  const invoked = parseCommandLine(shellWords("line", line), env);
  if (!("request" in invoked)) throw new Error("It only shows text.");
  return { values: Object.fromEntries(invoked.request.values), mistake: invoked.request.mistake?.message };
}

test.each([
  ["run 'a b.yml' --diff c.yml", { playbook: ["'a b.yml' c.yml"], diff: ["true"] }],
  ["run -ione -i two -i=three --inventory==four", { inventory: ["one", "two", "three", "=four"] }],
  ["run --enforce false --no-sudo --no-color", { enforce: ["false"], sudo: ["false"], no_color: ["true"] }],
  ["run --check no -D=off", { check_mode: ["no"], diff: ["off"] }],
  ["run -CD -f3", { check_mode: ["true"], diff: ["true"], forks: ["3"] }],
  ["run --options --diff -- -l 'x y'", { options: ["--diff\n-l 'x y'"] }],
  ["run --limit '' --report -", { limit: [""], report: ["-"] }],
  ["audit - a.log", { logs: ["- a.log"] }],
])("rollcall %s", (line, values) => {
  expect(parse(line)).toEqual({ values });
});

test("a secret comes from the environment, in the modes that use it", () => {
  expect(["run", "trend"].map((line) => parse(line, { ROLLCALL_KEY: "k" }).values)).toEqual([{ key: ["k"] }, {}]);
});

test.each([
  ["run --limit", "--limit needs a value."],
  ["run --limit --forks=3", "--limit needs a value."],
  ["run --min-covrage 90", "Did you mean `--min-coverage`?"],
  ["trend --diff", "`rollcall trend` has no option --diff."],
  ["trend hunter2", "takes no operand"],
  ["run --vault-password hunter2", "every process can read it"],
  ["run --vault-password -lhunter2", "every process can read it"],
  ["run -phunter2", "has no option -p."],
])("rollcall %s is a mistake, and a later --report still holds", (line, words) => {
  const parsed = parse(`${line} --report out.json`);
  expect(parsed).toMatchObject({ values: { report: ["out.json"] }, mistake: expect.stringContaining(words) });
  expect(JSON.stringify(parsed)).not.toContain("hunter2");
});
