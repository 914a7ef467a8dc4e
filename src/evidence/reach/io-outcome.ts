import { causeIn, hasMark, saysNothing } from "../../verdict/classify.js";
import type { Io } from "../events.js";

/**
 * What one call on a connection shows of its far end. `setup` is a login after which Ansible could not run,
 * and `silent` is a wait that ended with no session.
 */
export type IoOutcome = "answered" | "setup" | "silent" | "failed" | "doubtful";

/** Stands for the local connection of ansible-pull, which runs on the host itself. */
export const PULL = "pull";

/** These raise an error when they cannot connect, so an exit status is the remote command's own. */
const RAISING_TRANSPORTS = new Set([
  "ssh",
  "paramiko",
  "paramiko_ssh",
  "winrm",
  "psrp",
  "ansible.netcommon.libssh",
  "mitogen_ssh",
  PULL,
]);
const SSH_FAILURE = 255;

/** These run a program on the controller, and return its exit status whether or not it found the container. */
const ENGINES = /(?:^|\.)(?:podman|buildah|chroot|docker|docker_api|kubectl|oc|lxd|incus)$/;
/** The engines that never exit 1 for an error of their own. */
const STRICT_ENGINES = /(?:^|\.)(?:podman|chroot)$/;
/** From here up, the exit statuses are reserved for the engine and the shell. */
const ENGINE_FAILURE = 125;

function isEngineError(io: Io): boolean {
  return hasMark(io, "daemon") || ((io.rc === ENGINE_FAILURE || io.rc === SSH_FAILURE) && hasMark(io, "engine"));
}

/** Whether a non-zero status came from a command in the container. An engine that fails always says why. */
function ranInContainer(io: Io): boolean {
  const { rc = 0, transport = "", stdout, stderr } = io;
  if (hasMark(io, "noCommand") && rc > ENGINE_FAILURE) return true;
  if (rc >= ENGINE_FAILURE) return stderr ? hasMark(io, "shell") : !stdout;
  if (rc > 1 || stdout || !stderr) return rc > 0;
  return STRICT_ENGINES.test(transport) && !saysNothing(io) && !hasMark(io, "engineLog");
}

export function outcomeOf(io: Io): IoOutcome {
  const { rc, transport = "" } = io;
  if (rc === 0 || io.module || io.session) return "answered";
  if (io.gave_up) return io.session === false ? "silent" : "doubtful";
  if (rc === undefined) {
    if (causeIn(io) === "remote-setup") return "setup";
    return io.broken ? "failed" : "doubtful";
  }
  if (RAISING_TRANSPORTS.has(transport)) return rc > 0 && rc !== SSH_FAILURE ? "answered" : "doubtful";
  if (!ENGINES.test(transport)) return "doubtful";
  if (isEngineError(io)) return "failed";
  return ranInContainer(io) ? "answered" : "doubtful";
}
