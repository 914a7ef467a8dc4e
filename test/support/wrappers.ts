import { execFileSync } from "node:child_process";
import type { Workspace } from "./workspace.js";

/** Puts a script before ansible-playbook on PATH. Returns the options that use it. */
export function wrapped(workspace: Workspace, script: string) {
  const real = execFileSync("sh", ["-c", "command -v ansible-playbook"], { encoding: "utf8" }).trim();
  workspace.write("bin/ansible-playbook", `#!/bin/sh\n${script}\nexec ${real} "$@"\n`, 0o755);
  return { env: { PATH: `${workspace.path}/bin:${process.env.PATH}` } };
}

/** A callback plugin with these methods. */
export const callback = (body: string, needsEnabling = false) => `from ansible.plugins.callback import CallbackBase
class CallbackModule(CallbackBase):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "aggregate"
    CALLBACK_NEEDS_ENABLED = ${needsEnabling ? "True" : "False"}
${body}`;

/** A vars plugin, which Ansible loads with the inventory: before Rollcall's own plugin, so it can stand in for another Ansible. */
export const earlyPlugin = (code: string) => ({
  "ansible.cfg": "[defaults]\nvars_plugins = early\n",
  "early/early.py": `from ansible.plugins.vars import BaseVarsPlugin
class VarsModule(BaseVarsPlugin):
    def get_vars(self, loader, path, entities, cache=True):
        return {}
${code}
`,
});
