// apt's sources: whether each has its list, which are for security, and how old they are.
import { aptOutput } from "./apt-messages.js";
import type { Known } from "./known.js";
import { hostFact, linesOf, NoAnswer, notUnderstood, outputOf, type Parts } from "./parts.js";

/** `esm` is Ubuntu's paid source. `other-release` is the security source of a release that the host does not run. */
type Kind = "security" | "esm" | "other-release" | "ordinary";

/** One list of packages: a component of a repository, for one architecture. */
export interface Source {
  /** As `apt-cache policy` names it. */
  description: string;
  /** The component and the architecture, as in `main/binary-amd64`. */
  section: string;
  kind: Kind;
  /** It holds the distribution's packages for the host's release. */
  isDistribution: boolean;
  /** It is of a release with a number, whose fixes come by a source of their own. Debian's unstable has none. */
  isNumbered: boolean;
  /** The same for each mirror of one repository. */
  repository: string;
  time: number;
}

interface Release {
  fields: Map<string, string>;
  /** The size of each index that the repository has, by its path with no ending such as `.gz`. */
  sizes: Map<string, number>;
}

/** An index with no package is no larger than this, however it is compressed. */
const EMPTY_BYTES = 40;

const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
const uncompressed = (path: string): string => path.replace(/Packages\.[a-z0-9]+$/, "Packages");
export const oneSpaced = (text: string): string => text.trim().replace(/\s+/g, " ");

/** The sources that have a list, or rightly have none. */
export function readSources(parts: Parts, native: string): Source[] {
  const targets = aptOutput(parts, "sources", "apt-get indextargets");
  const releases = readReleases(parts);
  // A list must be there before and after apt is asked, since another process may be cleaning up.
  const after = new Set(linesOf(parts, "lists-after").map(uncompressed));
  const lists = new Set(
    linesOf(parts, "lists")
      .map(uncompressed)
      .filter((list) => after.has(list)),
  );
  const codename = ["UBUNTU", "DEBIAN", "VERSION"].map((key) => hostFact(parts, `${key}_CODENAME`)).find(Boolean) ?? "";

  return targets.flatMap((line): Source[] => {
    const [path = "", index = "", suite = "", description] = line.split("|");
    if (!description) throw notUnderstood("apt-get indextargets", line);
    const list = baseName(path);
    // apt writes "_" in a file's name as "%5f", and "/" as "_".
    const prefix = list.split("_").slice(0, -index.split("/").length).join("_");
    const release = releases.get(`${prefix}_InRelease`) ?? releases.get(`${prefix}_Release`);
    if (!lists.has(list)) {
      if (needsList(index, release)) throw new NoAnswer("no-lists", `there is no list for ${suite} ${index}`);
      if (!release?.sizes.has(index) || index.includes("binary-all/")) return [];
    }
    const field = (name: string): string => release?.fields.get(name) ?? "";
    const names = [field("Codename"), field("Suite"), suite];
    const isOwnRelease = !codename || names.some((name) => name.split(/[-/]/)[0] === codename);
    const kind = kindOf(field("Origin"), field("Label"), names, isOwnRelease);
    if (kind === "security" && !release) throw new NoAnswer("no-lists", `there is no Release file for ${suite}`);
    return [
      {
        description: oneSpaced(description),
        section: index.replace("binary-all/", `binary-${native}/`).split("/").slice(-3, -1).join("/"),
        kind,
        isDistribution: isOwnRelease && /^(Debian|Ubuntu)$/.test(field("Label")),
        isNumbered: field("Version") !== "",
        repository: ["Origin", "Label", "Suite", "Codename"].map(field).join("|"),
        time: Date.parse(field("Date")),
      },
    ];
  });
}

function readReleases(parts: Parts): Map<string, Release> {
  const releases = new Map<string, Release>();
  let release: Release | undefined;
  for (const line of outputOf(parts, "releases", "reading the Release files")) {
    const [, key, value = ""] = /^([\w-]+):\s*(.*)$/.exec(line.trimEnd()) ?? [];
    if (key === "File") {
      release = { fields: new Map(), sizes: new Map() };
      releases.set(baseName(value), release);
    } else if (!key || !release) throw notUnderstood("reading the Release files", line);
    else if (key === "Index") {
      const [path = "", size] = value.split(" ");
      const index = uncompressed(path);
      release.sizes.set(index, Math.min(Number(size), release.sizes.get(index) ?? Infinity));
    } else release.fields.set(key, value);
  }
  return releases;
}

/** apt keeps no list for an index that is empty, or that the repository does not have. */
function needsList(index: string, release: Release | undefined): boolean {
  if (index.includes("binary-all/")) {
    const hasAll = release?.fields.get("Architectures")?.split(" ").includes("all");
    if (!hasAll || release?.fields.has("No-Support-for-Architecture-all")) return false;
  }
  if (!release || release.sizes.size === 0) return true;
  return !((release.sizes.get(index) ?? 0) <= EMPTY_BYTES);
}

function kindOf(origin: string, label: string, names: string[], isOwnRelease: boolean): Kind {
  // A mirror may drop the label, and keep the name of the suite.
  if (label !== "Debian-Security" && !names.some((name) => name.endsWith("-security"))) return "ordinary";
  if (!isOwnRelease) return "other-release";
  const isEsm = origin.startsWith("UbuntuESM") || names.some((name) => /-(infra|apps)(-legacy)?-security$/.test(name));
  return isEsm ? "esm" : "security";
}

/** A security source must cover each component and architecture from which the host has a package. */
export function securityGap(sources: Source[], used: Source[]): Known["securityGap"] {
  const covered = new Set(sources.filter(({ kind }) => kind === "security").map(({ section }) => section));
  const uncovered = used.filter(({ isDistribution, section }) => isDistribution && !covered.has(section));
  if (covered.size > 0 && uncovered.length === 0) return undefined;
  return {
    why: covered.size > 0 ? `the security source lacks ${uncovered[0]?.section}` : "apt has no security source",
    hidesUpdates: uncovered.some(({ isNumbered }) => isNumbered),
  };
}

/**
 * The date of the oldest security source, so that a fresh one hides no stale one. Of its mirrors the newest counts.
 * ESM counts only where it has one of the host's packages, since an ESM source with little in it is seldom dated anew.
 */
export function listsDate(sources: Source[], used: Source[]): string {
  const security = sources.filter(({ kind }) => kind === "security");
  const newest = (some: Source[]): number => Math.max(...some.map(({ time }) => time).filter(Number.isFinite));
  const times = [...security, ...used.filter(({ kind }) => kind === "esm")].map(({ repository }) =>
    newest(sources.filter((source) => source.repository === repository)),
  );
  const time = security.length > 0 ? Math.min(...times) : newest(sources);
  if (!Number.isFinite(time))
    throw new NoAnswer("no-lists", sources.length ? "the lists have no date" : "apt has no source");
  return new Date(time).toISOString();
}
