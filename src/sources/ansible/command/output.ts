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

/** More than this is shown, to keep the memory bounded. No error of Ansible's start-up is so long. */
const MOST_HELD = 1024 * 1024;

/** Holds some streams back until they are released. What is never released is never shown. */
export function holdBack(
  shown: Shown,
  streams: readonly Stream[],
): Pick<Shown, "write"> & { release(): Promise<void> } {
  let held: [string, Stream][] | undefined = [];
  let size = 0;
  const release = async (): Promise<void> => {
    const pieces = held ?? [];
    held = undefined;
    await Promise.all(pieces.map((piece) => shown.write(...piece)));
  };
  return {
    release,
    async write(text, stream) {
      if (!held || !streams.includes(stream)) return shown.write(text, stream);
      held.push([text, stream]);
      size += text.length;
      if (size > MOST_HELD) await release();
    },
  };
}
