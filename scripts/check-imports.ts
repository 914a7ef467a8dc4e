// Holds the imports in src to the order of folders that docs/architecture.md shows, and allows no cycle.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import ts from "typescript";

const ORDER = /^action\b.* → util$/m.exec(readFileSync("docs/architecture.md", "utf8"))?.[0] ?? "";
const RANKS = new Map(ORDER.split(" → ").flatMap((level, rank) => level.split(", ").map((name) => [name, rank])));
const PURE = ["verdict", "secrets", "model", "util"];

function isAllowed(file: string, imported: string): boolean {
  const from = file.split("/")[1] ?? "";
  if (imported === "@actions/core") return from === "action";
  if (imported.startsWith("node:")) return !PURE.includes(from);
  const [root, to = ""] = join(dirname(file), imported).split("/");
  if (!imported.startsWith(".") || root !== "src" || to === from) return true;
  return (RANKS.get(from) ?? Infinity) < (RANKS.get(to) ?? -Infinity);
}

const importsOf = new Map(
  globSync("src/*/**/*.ts").map((file) => {
    const { importedFiles } = ts.preProcessFile(readFileSync(file, "utf8"));
    return [file, importedFiles.map(({ fileName }) => fileName)];
  }),
);

function fail(message: string): void {
  console.error(`${message} See "Folders" in docs/architecture.md.`);
  process.exitCode = 1;
}

const visited = new Set<string>();

function visit(file: string, importers: readonly string[]): void {
  const at = importers.indexOf(file);
  if (at >= 0) fail(`These import each other: ${importers.slice(at).join(", ")}.`);
  if (visited.has(file)) return;
  visited.add(file);
  for (const imported of importsOf.get(file) ?? []) {
    if (!isAllowed(file, imported)) fail(`${file} may not import ${imported}.`);
    if (imported.startsWith(".")) visit(join(dirname(file), imported).replace(/\.js$/, ".ts"), [...importers, file]);
  }
}

for (const file of importsOf.keys()) visit(file, []);
