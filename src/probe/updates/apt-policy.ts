// Reads what `apt-cache policy` says of each package that has a newer version.
import { aptOutput } from "./apt-messages.js";
import { oneSpaced, type Source } from "./apt-sources.js";
import { NoAnswer, notUnderstood, type Parts } from "./parts.js";

export interface Version {
  version: string;
  priority: number;
  phased: boolean;
  sources: Source[];
}

export interface Package {
  name: string;
  candidate: string;
  installed: Version;
  /** The newest comes first. */
  newer: Version[];
}

export interface Policy {
  packages: Package[];
  /** The sources that have any version of an installed package. */
  used: Source[];
}

const COMMAND = "apt-cache policy";
/** The priority of an ESM source that Ubuntu advertises to a host with no subscription. */
const NEVER = -32768;

export function readPolicy(parts: Parts, sources: Source[]): Policy {
  const lines = aptOutput(parts, "policy", COMMAND);
  const marked = (mark: string): string[] =>
    lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(mark.length));
  const [asked, answered] = [marked("@asked ")[0], marked("@answered ")[0]];
  if (asked === "0") throw new NoAnswer("error", "dpkg lists no installed package");
  if (!asked || asked !== answered)
    throw new NoAnswer("error", `${COMMAND} answered for ${answered} of ${asked} packages`);

  const byDescription = new Map(sources.map((source) => [source.description, source]));
  const sourceOf = (description: string): Source => {
    const source = byDescription.get(oneSpaced(description));
    if (!source) throw new NoAnswer("error", `${COMMAND} names a list that no source calls for`);
    return source;
  };
  const tables = lines.filter((line) => !line.startsWith("@"));
  return { packages: readTables(tables, sourceOf), used: marked("@used ").map(sourceOf) };
}

function readTables(lines: string[], sourceOf: (description: string) => Source): Package[] {
  const packages: Package[] = [];
  let open: Omit<Package, "installed"> | undefined;
  for (const line of lines) {
    if (!open) {
      if (!/^\S+:$/.test(line)) throw notUnderstood(COMMAND, line);
      open = { name: line.slice(0, -1), candidate: "", newer: [] };
      continue;
    }
    const [, mark, version, priority, phase] = /^ (\*\*\*| {3}) (\S+) (-?\d+)(?: \(phased (\d+)%\))?$/.exec(line) ?? [];
    const [, sourcePriority, description] = /^ {7,}(-?\d+) (.+)$/.exec(line) ?? [];
    const last = open.newer.at(-1);
    if (version) {
      const entry: Version = { version, priority: Number(priority), phased: Number(phase) < 100, sources: [] };
      if (mark !== "***") open.newer.push(entry);
      else if (!open.candidate) throw notUnderstood(COMMAND, line);
      else {
        // Another build of the installed version is no update.
        packages.push({ ...open, installed: entry, newer: open.newer.filter((other) => other.version !== version) });
        open = undefined;
      }
    } else if (description && last) {
      if (description.startsWith("/")) continue; // dpkg's own file
      const source = sourceOf(description);
      if (source.kind !== "esm" || Number(sourcePriority) !== NEVER) last.sources.push(source);
    } else if (line.startsWith("  Candidate: ")) open.candidate = line.slice("  Candidate: ".length);
    else if (!/^ {2}(Installed: \S+|Version table:)$/.test(line)) throw notUnderstood(COMMAND, line);
  }
  if (open) throw new NoAnswer("error", `${COMMAND} shows no installed version of ${open.name}`);
  return packages;
}
