import type { Stream } from "../../../system/child.js";
import type { Session } from "../../../system/session.js";

export interface Shown {
  /** Makes Ansible write to a pipe as it would to a terminal: at once, and in colour if that is wanted. */
  env: NodeJS.ProcessEnv;
  write(text: string, stream: Stream): Promise<void>;
  end(): Promise<void>;
}

/** Passes a child's output on to the user as it comes, less the secrets. */
export function showOutput(session: Session): Shown {
  const redactors = { stdout: session.secrets.stream(), stderr: session.secrets.stream() };
  const colour = session.colour ? { ANSIBLE_FORCE_COLOR: "1" } : { ANSIBLE_FORCE_COLOR: "0", ANSIBLE_NOCOLOR: "1" };
  return {
    env: { PYTHONUNBUFFERED: "1", ...colour },
    write: (text, stream) => session.log(redactors[stream].push(text), stream),
    async end() {
      for (const stream of ["stdout", "stderr"] as const) await session.log(redactors[stream].end(), stream);
    },
  };
}
