// Whether a host must reboot to run what it has installed.
import type { Known } from "./known.js";
import { exitCodeOf, hostFact, linesOf, NoAnswer, type Parts } from "./parts.js";
import { compareReleases } from "./versions.js";

type Reboot = Known["reboot"];

const APT_KERNEL = /^linux-(image|base|modules)(-|$)/;
const RPM_KERNEL = /^kernel(-|$)/;

/** `-cloud-amd64` of 6.1.0-18-cloud-amd64, and `+debug` of 5.14.0-362.el9.x86_64+debug. */
export function flavourOf(release: string): string {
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

/** The kernel releases that these packages of apt hold. */
export function releasesIn(names: readonly string[]): string[] {
  return names.flatMap((name) => /^linux-image-(\d.*?)(-unsigned)?$/.exec(name)?.[1] ?? []);
}

/** `versions` has the installed version of each kernel package. */
export function aptReboot(parts: Parts, versions: ReadonlyMap<string, string>): Reboot {
  const running = hostFact(parts, "kernel");
  // Some hosts let only root read /boot.
  const packaged = releasesIn([...versions.keys()]);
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

/** `installed` has each installed package, with its version as `[epoch:]version-release`. */
export function dnfReboot(parts: Parts, installed: { name: string; arch: string; version: string }[]): Reboot {
  const releaseOf = ({ version, arch }: { version: string; arch: string }): string =>
    `${version.replace(/^\d+:/, "")}.${arch}`;
  // Some hosts let only root read /boot.
  const packaged = installed.filter(({ name }) => /^kernel(-uek)?(-core)?$/.test(name)).map(releaseOf);
  const newer = newerKernel(parts, packaged);
  const ofNewer = installed.filter((one) => RPM_KERNEL.test(one.name) && newer?.startsWith(releaseOf(one)));
  const causes = restartCauses(parts);
  const kernel = [...new Set(["kernel", ...ofNewer.map(({ name }) => name), ...(causes ?? [])])];
  if (causes) {
    const why = `needs-restarting names ${causes.slice(0, 5).join(", ") || "a core package"}`;
    if (causes.length === 0 || !causes.every((name) => RPM_KERNEL.test(name))) return { why };
    if (!newer) return { why, kernel };
  }
  return newer ? { why: whyKernel(parts, newer), kernel } : undefined;
}

/** The packages for which `needs-restarting` asks for a reboot. It exits with 1 for its errors too, so its words decide. */
function restartCauses(parts: Parts): string[] | undefined {
  const lines = linesOf(parts, "restart");
  const says = (words: RegExp): boolean => lines.some((line) => words.test(line));
  const code = exitCodeOf(parts, "restart");
  if (code === 1 && says(/^Reboot is required/))
    return lines.flatMap((line) => /^ +\* ([\w.+-]{1,200})$/.exec(line)?.[1] ?? []);
  // It is a plugin, which a host may lack.
  if (code === 0 || says(/(No such command|Unknown argument).*needs-restarting/)) return undefined;
  const said = lines.findLast((line) => line.startsWith("@said "))?.slice("@said".length) ?? "";
  throw new NoAnswer(
    hostFact(parts, "user") === "0" ? "error" : "needs-root",
    `needs-restarting exited with ${code}.${said}`,
  );
}

function whyKernel(parts: Parts, newer: string): string {
  const running = hostFact(parts, "kernel")
    .replace(/[^\w.+~-]/g, "?")
    .slice(0, 100);
  return `kernel ${newer} is installed, and ${running} is running`;
}
