import type { Evidence } from "../model/evidence.js";
import { isReal } from "../model/kind.js";
import { lackedUpdates, levelOf } from "../model/patched.js";
import type { Policy } from "../model/policy.js";
import { failure, warning } from "../model/problem.js";
import type { Host, Problem } from "../model/report/report.js";
import type { Update, Updates } from "../model/report/update-fields.js";
import { isTargeted } from "../model/status.js";
import { OBSTACLE_STATES, OBSTACLES, type Obstacle, UNKNOWN_REASONS, updateText } from "../model/updates.js";
import { capped, groupsOf, type NonEmpty, unique } from "../util/collections.js";
import { count, countAndNames, listed, namesOf, number } from "../util/words.js";

const MOST_FINDINGS = 10;
/** A waiver with more names than this is no longer one to paste. */
const MOST_PASTED = 10;

const OBSTACLE_FIXES: Record<Obstacle, string> = {
  hold: "Lift the hold, with `apt-mark unhold` or `dnf versionlock delete`.",
  pin: "Remove the pin from /etc/apt/preferences or preferences.d.",
  exclude: "Remove the exclude from dnf.conf or the repository's file.",
  "kept-back":
    "A plain upgrade leaves an update that must add or remove a package, so use `upgrade: dist` or `apt-get dist-upgrade`. If it is still missing then, look for a hold or a pin on a package that it needs.",
  "no-metapackage":
    "Install the kernel's metapackage, such as linux-image-amd64. Without it, apt brings no new kernel.",
};

type Asked = Host & { updates: Updates };

/** One update, with the hosts that lack it. */
interface Missing {
  update: Update;
  lacks: { host: Host; update: Update }[];
}

function waiverToPaste(hosts: readonly string[], packages: readonly string[]): string {
  const list = (names: readonly string[], instead: string): string =>
    names.length > MOST_PASTED ? instead : `[${names.map((name) => JSON.stringify(name)).join(", ")}]`;
  return `\`waivers: [{hosts: ${list(hosts, "GROUP")}, packages: ${list(packages, "[GLOB]")}, reason: WHY}]\``;
}

function missingProblem(group: NonEmpty<Missing>, raise: typeof failure): Problem {
  const lacks = group.flatMap((one) => one.lacks);
  const hosts = unique(lacks.map(({ host }) => host));
  const blocked = OBSTACLES.map((obstacle) => ({
    state: OBSTACLE_STATES[obstacle],
    fix: OBSTACLE_FIXES[obstacle],
    on: unique(lacks.filter(({ update }) => update.obstacle === obstacle).map(({ host }) => host.name)),
  })).filter(({ on }) => on.length > 0);
  const updates = group.map(({ update }) => update);
  const texts = listed(updates.toSorted((a, b) => Number(b.security) - Number(a.security)).map(updateText));
  const subject = updates.length === 1 ? `${texts} is` : `${count(updates.length, "update")} (${texts}) are`;
  const some = lacks.length < hosts.length * updates.length ? "one or more of " : "";
  const states = blocked.map(({ state, on }) => `, ${state} on ${number(on.length)}`).join("");
  const install = hosts.some(({ work }) => work)
    ? "The playbook did not install it: see that the upgrade ran, with fresh lists, and that no error was hidden."
    : "Run the patching on these hosts.";
  const free = unique(lacks.filter(({ update }) => !update.obstacle).map(({ host }) => host.name));
  const fixes = [...(free.length > 0 ? [{ fix: install, on: free }] : []), ...blocked];
  const steps = fixes.map(({ fix, on }) => (fixes.length > 1 ? `On ${listed(on, 3)}: ${fix}` : fix));
  return raise(
    "not-patched",
    `${subject} missing on ${some}${countAndNames(hosts)}${states}.`,
    `${steps.join(" ")} Only if the hosts must stay without it, add ${waiverToPaste(namesOf(hosts), unique(namesOf(updates)))} to the policy.`,
    { hosts: namesOf(hosts) },
  );
}

/** One finding for each update, the most widely missing first. Updates that the same hosts lack in the same way go together. */
function missingProblems(hosts: readonly Asked[], raise: typeof failure): Problem[] {
  const lacks = hosts.flatMap((host) => lackedUpdates(host.updates).map((update) => ({ host, update })));
  const missing = groupsOf(lacks, ({ update }) => updateText(update)).map(
    (own): Missing => ({ update: own[0].update, lacks: own }),
  );
  const groups = groupsOf(missing, (one) => one.lacks.map(({ host, update }) => `${host.name} ${update.obstacle}`));
  groups.sort(([a], [b]) => Number(b.update.security) - Number(a.update.security) || b.lacks.length - a.lacks.length);
  return capped(groups, MOST_FINDINGS).map((group) => missingProblem(group, raise));
}

function unknownProblem(hosts: NonEmpty<Asked>, raise: typeof failure): Problem {
  const { reason = "error", detail } = hosts[0].updates;
  const { why, fix } = UNKNOWN_REASONS[reason];
  const [oldest] = hosts.flatMap(({ updates }) => updates.lists_date ?? []).sort();
  const since = reason === "stale-lists" && oldest ? ` The oldest are of ${oldest.slice(0, 10)}.` : "";
  const message = `It is not known whether ${countAndNames(hosts)} ${hosts.length === 1 ? "lacks" : "lack"} updates: ${why}.${since}`;
  return raise("updates-unknown", message, fix, { hosts: namesOf(hosts), detail });
}

function rebootProblem(hosts: NonEmpty<Asked>): Problem {
  const { kernel, reboot_reason } = hosts[0].updates;
  // The shortest name stays the same from one kernel to the next.
  const name = kernel?.toSorted((a, b) => a.length - b.length).slice(0, 1);
  const accept = name
    ? ` If the kernel gets live patches, add ${waiverToPaste(namesOf(hosts), name)} to the policy.`
    : "";
  return warning(
    "reboot-required",
    `${countAndNames(hosts)} must reboot before the updates take effect, and ${hosts.length === 1 ? "has" : "have"} not converged.`,
    `Reboot the hosts.${accept}`,
    { hosts: namesOf(hosts), detail: reboot_reason },
  );
}

/** What the check found. Waived hosts raise nothing, and those that a threshold accepts only warn. */
export function updateProblems(hosts: readonly Host[], unaccepted: ReadonlySet<string>): Problem[] {
  const asked = hosts.filter((host): host is Asked => host.updates !== undefined && !host.waiver);
  return groupsOf(asked, ({ name, updates }) => [updates.status, unaccepted.has(name)]).flatMap((alike) => {
    const raise = unaccepted.has(alike[0].name) ? failure : warning;
    switch (alike[0].updates.status) {
      case "pending":
        return missingProblems(alike, raise);
      case "unknown":
        return groupsOf(alike, ({ updates }) => updates.reason).map((own) => unknownProblem(own, raise));
      case "reboot":
        return groupsOf(alike, ({ updates }) => updates.kernel !== undefined).map(rebootProblem);
      default:
        return [];
    }
  });
}

/** A job with only local hosts passes with nobody asked, which must not read as patched. */
export function unaskedLocalProblems({ hosts, kind, shard }: Evidence, policy: Policy): Problem[] {
  if (!isReal(kind) || shard || hosts.some(isTargeted) || !hosts.some((host) => levelOf(policy, host))) return [];
  const message = "`check_updates` asked no host, since the job had only hosts with a local connection.";
  return [
    warning(
      "unused-setting",
      message,
      "To have such a machine asked, reach it over SSH, as a preflight from elsewhere can.",
    ),
  ];
}
