import type { ResultEvent, Task, Transport } from "../events.js";

/** Built-in actions that have a plugin, and still cannot succeed without the host. */
const REMOTE_ACTIONS = new Set(
  "assemble command copy dnf fetch gather_facts package raw reboot service shell template unarchive uri wait_for_connection yum".split(
    " ",
  ),
);

/** The modules of ansible.netcommon that talk to the device. */
const NETCOMMON_MODULES = /^(cli_(command|config|backup|restore)|net_(get|put|ping)|(netconf|restconf|grpc)_\w+)$/;

function partsOf(name: string): { collection: string; base: string } {
  const dot = name.lastIndexOf(".");
  return { collection: name.slice(0, Math.max(dot, 0)), base: name.slice(dot + 1) };
}

/** The short name of a built-in action, or nothing. */
export function builtinName(task: Pick<Task, "action">): string {
  const { collection, base } = partsOf(task.action);
  return ["", "ansible.builtin", "ansible.legacy"].includes(collection) ? base : "";
}

export function isInclude(task: Pick<Task, "action">): boolean {
  return /^include(_tasks|_role)?$/.test(builtinName(task));
}

/** Under such a strategy, the hosts of a batch take each task together. */
export function isLockStep(strategy: string): boolean {
  return !/free|pinned/.test(strategy);
}

/** Whether the task needs the network device itself. `ping` and `command` run on the controller there. */
function talksToDevice(task: Task, networkOs: string | null | undefined): boolean {
  const action = partsOf(task.action);
  const platform = partsOf(networkOs ?? "");
  const isPlatformModule =
    (platform.collection !== "" &&
      !platform.collection.startsWith("community.") &&
      action.collection === platform.collection) ||
    (platform.base !== "" && action.base.startsWith(`${platform.base}_`));
  return isPlatformModule || NETCOMMON_MODULES.test(action.base);
}

/**
 * Whether a result shows that its host was reached, for connections that cannot be observed.
 * It errs towards no: an action that is not known to need the host proves nothing.
 */
export function impliesContact(result: ResultEvent, task: Task, transport: Transport): boolean {
  const shows = (sign: string): boolean => result.signs?.includes(sign) ?? false;
  // `failed_when` can turn a failure to connect into an ok.
  const succeeded = result.outcome === "ok" && !shows("failed_when") && !result.item_unreachable;
  if (transport.device) {
    // Some states of a module need no device, and `no_log` hides which state it was.
    const mayBeOffline = shows("rendered") || shows("parsed") || shows("censored");
    const hasAnswer = succeeded || (result.outcome === "ok" && shows("stdout"));
    return shows("device_facts") || (hasAnswer && !mayBeOffline && talksToDevice(task, transport.network_os));
  }
  if (transport.transport === "local" || !(task.bare_module || REMOTE_ACTIONS.has(builtinName(task)))) return false;
  // A crash has an rc too, but it may be that of a container runtime which found no container.
  const moduleRan =
    (shows("rc") && !shows("module_stderr") && builtinName(task) !== "raw") ||
    (task.bare_module && shows("module_keys"));
  return succeeded || (result.outcome !== "unreachable" && moduleRan);
}
