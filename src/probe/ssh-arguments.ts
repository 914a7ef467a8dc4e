import { split } from "shlex";
import type { SshRoute } from "../evidence/events.js";
import type { Invocation } from "../launch/arguments/invocation.js";
import type { Endpoints } from "../ssh/endpoints.js";
import type { Session } from "../system/session.js";

/** The arguments that Ansible's ssh plugin would pass, in its order. Undefined where they do not split. */
export function sshArguments(route: SshRoute): string[] | undefined {
  const option = (name: string, value: unknown): string[] => (value ? ["-o", `${name}=${value}`] : []);
  try {
    return [
      ...split(route.ssh_args ?? ""),
      ...option("StrictHostKeyChecking", !route.host_key_checking && "no"),
      ...option("Port", route.port),
      ...option("IdentityFile", route.private_key_file && `"${route.private_key_file}"`),
      ...option("PreferredAuthentications", "publickey"),
      ...option("User", route.remote_user && `"${route.remote_user}"`),
      ...option("ConnectTimeout", route.timeout),
      ...split(route.ssh_common_args ?? ""),
      ...split(route.ssh_extra_args ?? ""),
    ];
  } catch {
    return undefined;
  }
}

/** Loads ssh2 only now, which spares a plain run the time. */
export async function openEndpoints({ paths, signal }: Session, { env }: Pick<Invocation, "env">): Promise<Endpoints> {
  const { Endpoints } = await import("../ssh/endpoints.js");
  return new Endpoints(env.ANSIBLE_SSH_EXECUTABLE ?? "ssh", { env, cwd: paths.directory, signal });
}
