import { split } from "shlex";
import { expect, test } from "vitest";
import { parseCommandLine } from "../../../src/cli/arguments.js";
import { COMMANDS, takes } from "../../../src/cli/commands.js";
import { GUIDES } from "../../../src/cli/help/guides.js";
import { flagOf, SETTINGS } from "../../../src/config/settings.js";
import { Workspace } from "../../support/workspace.js";

const say = (line: string) => new Workspace().start("cli", split(line));

test.each(["", ...COMMANDS])("`rollcall %s -h` has an example, and fits 40 lines of 100 columns", async (command) => {
  const { code, output } = await say(`${command} -h`);
  expect([code, output]).toEqual([0, expect.stringMatching(new RegExp(`^Examples?:\\n .*rollcall ${command}`, "m"))]);
  expect(output.trimEnd().split("\n").length).toBeLessThanOrEqual(40);
  expect((output + (await say(`${command} --help`)).output).match(/^.{101,}/gm)).toBeNull();
});

test.each(COMMANDS)("`rollcall %s --help` has every option, and `-h` the common ones", async (command) => {
  const flagsIn = async (line: string) => (await say(line)).output.match(/(?<=^ {2}(-\w,| {3}) )--\S+/gm) ?? [];
  const all = [...SETTINGS].filter(([name, { operandOf }]) => takes(command, name) && operandOf !== command);
  expect(await flagsIn(`${command} --help`)).toEqual(all.map(([name]) => flagOf(name)));
  expect(await flagsIn(`${command} -h`)).toEqual((GUIDES[command].common ?? []).map(flagOf));
  expect(await say(`help ${command}`)).toEqual(await say(`${command} --help`));
});

test.each(Object.values(GUIDES).flatMap(({ examples }) => examples))("the example `%s` is no mistake", (example) => {
  const invoked = parseCommandLine(split(/rollcall ([^)]*)/.exec(example)?.[1] ?? ""), {});
  expect("request" in invoked ? invoked.request.mistake : undefined).toBeUndefined();
});

test.each([
  ["rnu site.yml --tags patch", "There is no command `rnu`. Did you mean `run`?"],
  ["rnu --help", "There is no command `rnu`. Did you mean `run`?"],
  ["help explian", "Did you mean `explain`?"],
  ["site.yml", "To run a playbook, put `run` before it."],
  ["--vault-password=hunter2 run", "The command must come first"],
  ["-- make patch", "put `watch` there"],
  ["completion fish", "rollcall completion bash|zsh"],
])("`rollcall %s` is a mistake, in the CLI's own words", async (line, words) => {
  const { code, output } = await say(line);
  expect([code, output]).toEqual([2, expect.stringContaining(words)]);
  expect(output).not.toMatch(/mode|hunter2/);
});

test("a mistyped command still writes the report, so that no older one passes for it", async () => {
  const { code, report, codes } = await new Workspace().cli(["rnu", "site.yml", "--max-age", "1d"]);
  expect([code, report.verdict, codes]).toEqual([2, "fail", ["bad-input"]]);
});
