import { cpSync } from "node:fs";
import { join } from "node:path";
import { AS_USER, addUser, USER } from "./namespace.js";
import { ROOT, type Workspace } from "./workspace.js";

const FLAGS = `-P ubuntu-latest=-self-hosted --action-offline-mode --no-cache-server --cache-server-addr 127.0.0.1
  --artifact-server-addr 127.0.0.1 --container-daemon-socket - -s GITHUB_TOKEN=dummy-token --json`;

/** Runs a workflow under act, without root, with this action at ./rollcall. */
export async function act(workspace: Workspace, workflow: object, flags: string[] = []) {
  addUser(workspace, "!ALL");
  for (const name of ["action.yml", "dist"])
    cpSync(join(ROOT, name), join(workspace.path, "rollcall", name), { recursive: true });
  workspace.write(".github/workflows/test.yml", JSON.stringify({ on: "push", ...workflow }));
  const git =
    "git init -qb main && git remote add origin https://github.com/acme/fleet && git add . && git -c user.name=t -c user.email=t@localhost commit -qm t";
  await workspace.exec(["sh", "-c", git]);
  await workspace.exec(["chown", "-R", String(USER.id), workspace.base]);
  const { code, output } = await workspace.exec([...AS_USER, "act", "push", ...FLAGS.split(/\s+/), ...flags], {
    env: { ACT_DISABLE_VERSION_CHECK: "1" },
  });
  const entries = output.split("\n").flatMap((line) => (line.startsWith("{") ? [JSON.parse(line)] : []));
  return { code, output, messages: entries.map(({ msg }) => String(msg)).join("\n") };
}
