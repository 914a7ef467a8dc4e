// Builds dist from src.
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";

type Built = { code: string; assets: Record<string, { source: string | Buffer }> };
const ncc: (entry: string, options: object) => Promise<Built> = createRequire(import.meta.url)("@vercel/ncc");

const NATIVE_ADDONS = ["cpu-features", "./crypto/build/Release/sshcrypto.node"];

/** Name look-ups run on the thread pool, and with its default size a few slow ones would hold up all the rest. */
function entry(name: string): string {
  return `${name === "cli" ? "#!/usr/bin/env node\n" : ""}process.env.UV_THREADPOOL_SIZE ??= "64";
require("./lib/index.js").start("${name}");
`;
}

// CommonJS starts sooner: Node needs neither its loader of ES modules nor the thread pool to read it.
const { code, assets } = await ncc(resolve("src/index.ts"), {
  esm: false,
  externals: NATIVE_ADDONS,
  license: "licenses.txt",
  cache: false,
  quiet: true,
});
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/lib", { recursive: true });
for (const [name, { source }] of Object.entries({ ...assets, "index.js": { source: code } })) {
  if (name === "licenses.txt") writeFileSync(`dist/${name}`, source);
  else if (name.endsWith("index.js"))
    writeFileSync(`dist/lib/${name}`, source.toString().replaceAll("import.meta.dirname", "__dirname"));
}
cpSync("src/plugin", "dist/plugin", {
  recursive: true,
  filter: (path) => !path.includes("__pycache__"),
});
cpSync("src/host", "dist/host", { recursive: true });
cpSync("src/outputs/page/browser", "dist/lib/browser", {
  recursive: true,
  filter: (path) => !/\.(ts|json)$/.test(path),
});
writeFileSync("dist/package.json", `${JSON.stringify({ type: "commonjs" }, null, 2)}\n`);
for (const name of ["main", "post", "cli"])
  writeFileSync(`dist/${name}.js`, entry(name), { mode: name === "cli" ? 0o755 : 0o644 });
