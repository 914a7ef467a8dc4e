import { aptOutput } from "./apt-messages.js";
import type { Update } from "./known.js";
import { hostFact, linesOf, type Parts } from "./parts.js";
import { flavourOf, releasesIn } from "./reboot.js";
import { compareReleases } from "./versions.js";

function seriesOf(release: string): string {
  return release.split(".", 2).join(".") + flavourOf(release);
}

/** A newer kernel of the running series, on a host without the metapackage that would bring it. */
export function unofferedKernel(parts: Parts, installed: readonly string[]): Update[] {
  if (linesOf(parts, "kernels").length === 0) return [];
  const series = seriesOf(hostFact(parts, "kernel"));
  const newestOf = (names: readonly string[]): string | undefined =>
    releasesIn(names)
      .filter((release) => seriesOf(release) === series)
      .sort(compareReleases)
      .at(-1);
  const [own, available] = [newestOf(installed), newestOf(aptOutput(parts, "kernels", "apt-cache pkgnames"))];
  if (!own || !available || compareReleases(available, own) <= 0) return [];
  // Nearly every new kernel of a stable release has security fixes.
  return [{ name: `linux-image-${own}`, installed: own, available, security: true, obstacle: "no-metapackage" }];
}
