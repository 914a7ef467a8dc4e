import { cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { AS_USER, addUser, USER } from "./namespace.js";
import { ROOT, type Workspace } from "./workspace.js";

const FLAGS = `-P ubuntu-latest=-self-hosted --no-cache-server --cache-server-addr 127.0.0.1 --no-skip-checkout
  --artifact-server-addr 127.0.0.1 --container-daemon-socket - -s GITHUB_TOKEN=dummy-token --json`;

const input = (name: string) => `\${{ inputs.${name} }}`;

/** Stand-ins for GitHub's own actions, as scripts. */
const STAND_INS = {
  "actions/checkout@v6": `test -d .git || git clone -q "$ORIGIN" . && git checkout -q "${input("ref")}"`,
  "actions/upload-artifact@v6": `mkdir -p "$ARTIFACTS/${input("name")}" && cp -r "${input("path")}" "$_"`,
  "actions/download-artifact@v7": `mkdir "${input("path")}" && cp -r "$ARTIFACTS"/${input("pattern")} "$_"`,
};

/** Makes a git repository of the workspace, whose workflows run under act, without root and with this action. */
export async function underAct(workspace: Workspace) {
  addUser(workspace, "!ALL");
  const at = (name: string) => join(workspace.base, name);
  for (const name of ["action.yml", "dist"])
    cpSync(join(ROOT, name), at(`OWNER/rollcall@v1/${name}`), { recursive: true });
  for (const [name, run] of Object.entries(STAND_INS)) {
    const inputs = { ref: { default: "main" }, name: {}, path: {}, pattern: {} };
    const runs = { using: "composite", steps: [{ run, shell: "bash" }] };
    workspace.write(at(`${name}/action.yml`), JSON.stringify({ name, description: name, inputs, runs }));
  }
  mkdirSync(at("artifacts"));
  const ownFlags = [
    ...FLAGS.split(/\s+/),
    ...["OWNER/rollcall@v1", ...Object.keys(STAND_INS)].flatMap((name) => [
      "--local-repository",
      `${name}=${at(name)}`,
    ]),
    ...["--env", `ORIGIN=${workspace.path}`, "--env", `ARTIFACTS=${at("artifacts")}`],
  ];
  const asUser = async (argv: string[]) => {
    await workspace.exec(["chown", "-R", String(USER.id), workspace.base]);
    return workspace.exec([...AS_USER, ...argv], { env: { ACT_DISABLE_VERSION_CHECK: "1" } });
  };
  await asUser(["sh", "-c", "git init -qb main && git remote add origin https://github.com/acme/fleet"]);
  return {
    /** Commits all changes, and returns the commit. */
    async commit(): Promise<string> {
      const script = "git add . && git -c user.name=t -c user.email=t@localhost commit -qm t && git rev-parse HEAD";
      return (await asUser(["sh", "-c", script])).output.trim();
    },
    artifact: (path: string) => workspace.read(at(`artifacts/${path}`)),
    async run(workflow: object, event: string, flags: string[] = []) {
      const file = workspace.write(at("workflow.yml"), JSON.stringify(workflow));
      const { code, output } = await asUser(["act", event, "--workflows", file, ...ownFlags, ...flags]);
      const entries = output.split("\n").flatMap((line) => (line.startsWith("{") ? [JSON.parse(line)] : []));
      return { code, output, messages: entries.map(({ msg }) => String(msg)).join("\n") };
    },
  };
}
