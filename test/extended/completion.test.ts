// Types into real shells, on a terminal that `script` gives them.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT, Workspace } from "../support/workspace.js";

/** What is typed, and the arguments that the shell has made of it after Enter. */
const TYPED = {
  "pref\t": "preflight",
  "help heart\t": "help heartbeats",
  "run si\t": "run site.yml",
  "run site.yml --must\t": "run site.yml --must-run",
  "run --preflight g\t": "run --preflight gate",
  "run --check-updates=s\t": "run --check-updates=security",
  "run --on-change=\tf\t": "run --on-change=fail",
  "run -i inv\t": "run -i inventory",
  "run --diff si\t": "run --diff site.yml",
  "run --forks si\t": "run --forks si",
  "run site.yml -- --must\t": "run site.yml -- --must",
  "trend --must\t": "trend --must",
  "trend --history-dir s\t": "trend --history-dir store",
  "explain not-do\t": "explain not-done",
  "explain jump\t": "explain jump-host",
  "completion z\t": "completion zsh",
  "watch -- ansible-playb\t": "watch -- ansible-playbook",
};

const CLI = `${process.execPath} ${join(ROOT, "dist/cli.js")}`;
const COMPINIT = "unsetopt auto_menu; autoload -U compinit; compinit -u -D";

describe.each([
  ["bash", "bash --norc", `source <(${CLI} completion bash)`],
  ["zsh, sourced", "zsh -f", `${COMPINIT}; source <(${CLI} completion zsh)`],
  ["zsh, from fpath", "zsh -f", `${CLI} completion zsh > ~/_rollcall; fpath+=(~); ${COMPINIT}`],
])("%s", (_, shell, setUp) => {
  test("it completes commands, options, choices, files and codes", async () => {
    const workspace = new Workspace({ "site.yml": "", inventory: "", "store/file": "" }, { TERM: "xterm" });
    workspace.write("../home/set-up", `${setUp}\nrollcall() { echo "$*" >> ~/typed; }\n`);
    const lines = ["source ~/set-up", ...Object.keys(TYPED).map((keys) => `rollcall ${keys}`), "exit", ""];
    const { output } = await workspace.exec(["script", "-qec", shell, "/dev/null"], { input: lines.join("\n") });
    // One shell leaves a `/` after a folder, and the other a `=` after an option.
    const got = workspace.read("../home/typed").replace(/[/=]$/gm, "").trimEnd().split("\n");
    expect(got, output).toEqual(Object.values(TYPED));
  });
});
