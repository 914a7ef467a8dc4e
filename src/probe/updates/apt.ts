// What a host with apt lacks.
import { unofferedKernel } from "./apt-kernel.js";
import { type Package, readPolicy, type Version } from "./apt-policy.js";
import { listsDate, readSources, securityGap } from "./apt-sources.js";
import type { Known, Update } from "./known.js";
import { linesOf, NoAnswer, notUnderstood, outputOf, type Parts, requireAccess } from "./parts.js";
import { aptReboot } from "./reboot.js";

interface Installed {
  name: string;
  version: string;
  architecture: string;
  held: boolean;
}

export function readApt(parts: Parts): Known {
  requireAccess(parts);
  const native = linesOf(parts, "apt").at(-1) ?? "";
  const sources = readSources(parts, native);
  const installed = readDpkg(parts);
  const { packages, used } = readPolicy(parts, sources);
  const keptBack = new Set(linesOf(parts, "kept-back").flatMap((line) => line.trim().split(/\s+/)));
  // apt adds the architecture to a name only if it is a foreign one.
  const held = new Set(
    installed
      .filter(({ held }) => held)
      .map(({ name, architecture }) => ([native, "all"].includes(architecture) ? name : `${name}:${architecture}`)),
  );
  const pending = packages.flatMap((one): Update[] => {
    const update = updateOf(one);
    if (!update) return [];
    if (held.has(one.name)) return [{ ...update, obstacle: "hold" }];
    return [!update.obstacle && keptBack.has(one.name) ? { ...update, obstacle: "kept-back" } : update];
  });
  const reboot = aptReboot(parts, new Map(installed.map(({ name, version }) => [name, version])));
  const gap = securityGap(sources, used);
  return {
    listsDate: listsDate(sources, used),
    marksSecurity: gap === undefined,
    ...(gap && { securityGap: gap }),
    pending: [
      ...pending,
      ...unofferedKernel(
        parts,
        installed.map(({ name }) => name),
      ),
    ],
    ...(reboot && { reboot }),
  };
}

/** Held packages and kernels. A half-installed package has its new version in apt's eyes, so it leaves no answer. */
function readDpkg(parts: Parts): Installed[] {
  const unfinished = (what: string): NoAnswer =>
    new NoAnswer("error", `dpkg is running, or was interrupted (${what}): run \`dpkg --configure -a\``);
  if (linesOf(parts, "journal").length > 0) throw unfinished("its journal is not empty");
  return outputOf(parts, "dpkg", "dpkg-query")
    .filter((line) => !/^(dpkg-query: warning| )/.test(line))
    .map((line) => {
      const [, wish, state = "", name, version = "", architecture = ""] =
        /^([uihrp])([a-zA-Z][ R]) ([^\s:]+)\S* (\S*) (\S*)$/.exec(line) ?? [];
      if (!name) throw notUnderstood("dpkg-query", line);
      // A package that only waits for a trigger has all its files.
      if (!/^[iWt] $/.test(state)) throw unfinished(`${name} is half installed`);
      return { name, version, architecture, held: wish === "h" };
    });
}

function updateOf(one: Package): Update | undefined {
  const { name, newer } = one;
  const installed = one.installed.version;
  const isFrom = (version: Version, ...kinds: string[]): boolean =>
    version.sources.some(({ kind }) => kinds.includes(kind));
  const fix = newer.find((version) => isFrom(version, "security", "esm"));
  const candidate = newer.find(({ version }) => version === one.candidate);
  if (fix) {
    if (candidate && newer.indexOf(candidate) <= newer.indexOf(fix)) {
      return { name, installed, available: candidate.version, security: true };
    }
    return { name, installed, available: fix.version, security: true, obstacle: "pin" };
  }
  const chosen = candidate?.phased ? bestUnphased(one) : candidate;
  if (!chosen) return undefined;
  const security = newer.slice(newer.indexOf(chosen)).some((version) => isFrom(version, "other-release"));
  return { name, installed, available: chosen.version, security };
}

/** The version that apt would choose if the phased ones were not there: the highest priority, and then the newest. */
function bestUnphased({ newer, installed }: Package): Version | undefined {
  const allowed = newer.filter(({ phased, priority }) => !phased && priority > 0 && priority >= installed.priority);
  return allowed.sort((a, b) => b.priority - a.priority)[0];
}
