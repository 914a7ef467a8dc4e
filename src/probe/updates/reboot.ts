// Whether a host must reboot to run what it has installed.
import type { Known } from "./known.js";
import { hostFact, linesOf, type Parts } from "./parts.js";
import { compareReleases } from "./versions.js";

type Reboot = Known["reboot"];

const APT_KERNEL = /^linux-(image|base|modules)(-|$)/;

/** `-cloud-amd64` of 6.1.0-18-cloud-amd64, and `+debug` of 5.14.0-362.el9.x86_64+debug. */
function flavourOf(release: string): string {
  const suffix = release.replace(/^\d[^-]*(-\d[^-]*)*/, "");
  return suffix || (release.match(/uek|elrepo|\.rt(?=\d)|\+[\w-]+$/g) ?? []).join("");
}

/** The newest installed kernel of the running flavour, if it is newer than the running one. */
function newerKernel(parts: Parts, packaged: string[]): string | undefined {
  // A container runs the kernel of its host.
  if (hostFact(parts, "container")) return undefined;
  const running = hostFact(parts, "kernel");
  const inBoot = linesOf(parts, "boot").map((file) => file.replace(/^vmlinu[xz]-/, ""));
  return [...inBoot, ...packaged]
    .filter((release) => /^\d[\w.+~-]{0,150}$/.test(release) && flavourOf(release) === flavourOf(running))
    .filter((release) => compareReleases(release, running) > 0)
    .sort(compareReleases)
    .at(-1);
}

/** Debian may put a new build under the running kernel's name. `uname -v` has the version of the running build. */
function isRebuilt(parts: Parts, version: string | undefined): boolean {
  const running = / Debian (\d\S*) \(/.exec(hostFact(parts, "build"))?.[1];
  return !hostFact(parts, "container") && !!running && !!version && compareReleases(version, running) > 0;
}

/** `versions` has the installed version of each kernel package. */
export function aptReboot(parts: Parts, versions: ReadonlyMap<string, string>): Reboot {
  const running = hostFact(parts, "kernel");
  // Some hosts let only root read /boot.
  const packaged = [...versions.keys()].flatMap((name) => /^linux-image-(\d.*?)(-unsigned)?$/.exec(name)?.[1] ?? []);
  const newer = newerKernel(parts, packaged);
  const kernel = newer ?? (isRebuilt(parts, versions.get(`linux-image-${running}`)) ? running : undefined);
  const names = kernel ? [`linux-image-${kernel}`, `linux-image${flavourOf(kernel)}`] : [];
  if (hostFact(parts, "marker")) {
    const why = "/run/reboot-required exists";
    const causes = linesOf(parts, "marker");
    const isForKernel = causes.length > 0 && causes.every((name) => APT_KERNEL.test(name));
    return isForKernel ? { why, kernel: [...new Set([...names, ...causes])] } : { why };
  }
  if (!kernel) return undefined;
  return {
    why: newer ? whyKernel(parts, newer) : `a newer build of the running kernel ${kernel} is installed`,
    kernel: names,
  };
}

function whyKernel(parts: Parts, newer: string): string {
  const running = hostFact(parts, "kernel")
    .replace(/[^\w.+~-]/g, "?")
    .slice(0, 100);
  return `kernel ${newer} is installed, and ${running} is running`;
}
