// Holds the imports in src to the order of folders that docs/architecture.md shows.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import ts from "typescript";

const ORDER = /^action\b.* → model$/m.exec(readFileSync("docs/architecture.md", "utf8"))?.[0] ?? "";
const RANKS = new Map(ORDER.split(" → ").flatMap((level, rank) => level.split(", ").map((name) => [name, rank])));
const PURE = ["verdict", "model"];

function isAllowed(file: string, imported: string): boolean {
  const from = file.split("/")[1] ?? "";
  if (imported === "@actions/core") return from === "action";
  if (imported.startsWith("node:")) return !PURE.includes(from);
  const [root, to = ""] = join(dirname(file), imported).split("/");
  if (!imported.startsWith(".") || root !== "src" || to === from) return true;
  return (RANKS.get(from) ?? Infinity) < (RANKS.get(to) ?? -Infinity);
}

for (const file of globSync("src/*/**/*.ts")) {
  for (const { fileName } of ts.preProcessFile(readFileSync(file, "utf8")).importedFiles) {
    if (isAllowed(file, fileName)) continue;
    console.error(`${file} may not import ${fileName}. See "Folders" in docs/architecture.md.`);
    process.exitCode = 1;
  }
}
