import { quote } from "shlex";

/** sudo sets these for root. */
const SET_BY_SUDO = /^(?:USER|USERNAME|LOGNAME|MAIL|SUDO_\w+)$/;
const SHELL_NAME = /^[A-Za-z_]\w*$/;

/**
 * A script for sudo to run, which runs its arguments in this environment. sudo-rs ignores `sudo -E`, and sudo writes
 * the values that `--preserve-env` names to the system's log.
 */
export function environmentScript(env: NodeJS.ProcessEnv): string {
  const exports: string[] = [];
  const [unset, set]: [string[], string[]] = [[], []];
  for (const [name, value] of Object.entries(env)) {
    if (value === undefined || SET_BY_SUDO.test(name) || !/^\w[\w.-]*$/.test(name)) continue;
    // A shell has no variable such as `my-token`. env sets it from one that it has, so the value is in no argv.
    const exported = SHELL_NAME.test(name) ? name : `ROLLCALL_${exports.length}`;
    exports.push(`export ${exported}=${quote(value)}\n`);
    if (exported === name) continue;
    unset.push(`-u ${exported}`);
    set.push(`${name}=\${${exported}}`);
  }
  const renaming = set.length > 0 ? `env -S ${quote([...unset, ...set].join(" "))} ` : "";
  return `${exports.join("")}exec ${renaming}"$@"\n`;
}
