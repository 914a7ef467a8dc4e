import { classify, isConnectionCause, isTransportError } from "../../verdict/classify.js";
import type { TaskError } from "./text/messages.js";

/** A task's own work may meet sudo or a full disk too. These are Ansible's words for a module that never started. */
export const NEVER_STARTED = /MODULE FAILURE|module interpreter|set the interpreter|deserialization failed/;

/** What docker, podman, kubectl and lxc print where a module's output should be. */
const ENGINE_ERROR = new RegExp(
  `^(?:${[
    "Error response from daemon: |Error: No such container|Cannot connect to the Docker daemon|failed to connect to the docker API",
    "Error: (?:no container with name or ID|can only create exec sessions on running|Instance (?:is not running|not found))",
    "Error from server(?: \\(\\w+\\))?: |error: unable to upgrade connection|Unable to connect to the server: ",
    "The connection to the server \\S{1,300} was refused|error: cannot exec into a container in a completed pod",
  ].join("|")})`,
  "i",
);

/** The libraries with which a module dials a device by itself: PyEZ, netmiko, NAPALM and ncclient. */
const DEVICE_ERROR = new RegExp(
  [
    "Unable to make a PyEZ connection|\\b(?:Connect(?:Timeout|Refused|Auth|UnknownHost|Closed)?|Probe)Error\\([\\w.:-]{1,255}[,)]",
    "TCP connection to device failed|Connection to device timed-out|Authentication to device failed|Netmiko\\w{1,20}Exception",
    "cannot connect to device: |Could not open socket to ",
  ].join("|"),
  "i",
);

/** Up to 2.18 this is how any exception on the controller ends a task (executor/task_executor.py). */
const CONTROLLER_EXCEPTION = /^Unexpected failure during module execution/;

function namesHost(message: string, host: string): boolean {
  return message.split(/[^\w.-]+/).some((word) => word.replace(/\.$/, "") === host);
}

/** "unable to connect to edge2: ...", and not "to edge2:5432", which is a service on a live host. */
function couldNotDial(message: string, host: string): boolean {
  const target = /^(?:\w+ failed: )*(?:unable to|could not|cannot|failed to) connect to (\S{1,255}): /i.exec(message);
  return target?.[1] === host && isConnectionCause(classify(message));
}

/** Whether a task failed because the connection plugin could not get through. `isFirstContact`: nothing has worked yet. */
export function isConnectionFailure({ messages, moduleRan }: TaskError, isFirstContact: boolean): boolean {
  // With pipelining, the engine's exit status stands where a module's would.
  if (moduleRan)
    return messages.some((one) => NEVER_STARTED.test(one)) && messages.some((one) => ENGINE_ERROR.test(one));
  return messages.some(
    (message) =>
      isTransportError(message, isFirstContact) ||
      (isFirstContact && CONTROLLER_EXCEPTION.test(message) && isConnectionCause(classify(message))),
  );
}

/**
 * Whether a module, which ran on the controller, could not dial the host that it ran for. A live host may run such a
 * module against some other device, so the error must name the host, or come before anything has worked on it.
 */
export function isDeviceFailure({ messages, moduleRan }: TaskError, host: string, isFirstContact: boolean): boolean {
  return (
    !moduleRan &&
    messages.some((message) =>
      DEVICE_ERROR.test(message)
        ? isFirstContact || namesHost(message, host)
        : isFirstContact && couldNotDial(message, host),
    )
  );
}
