// Builds dist from src.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";

const NATIVE_ADDONS = ["cpu-features", "./crypto/build/Release/sshcrypto.node"];

/**
 * The entries are CommonJS because the thread pool is sized on first use, which loading an ES module already is.
 * Name look-ups run on that pool, and with its default size a few slow ones would hold up all the rest.
 */
function entry(name: string): string {
  return `${name === "cli" ? "#!/usr/bin/env node\n" : ""}process.env.UV_THREADPOOL_SIZE ??= "64";
// ssh2 expects this, even in an ES module.
globalThis.__dirname = __dirname;
import("./lib/index.js").then(({ start }) => start("${name}"));
`;
}

rmSync("dist", { recursive: true, force: true });
const externals = NATIVE_ADDONS.flatMap((name) => ["--external", name]);
execFileSync(
  "node_modules/.bin/ncc",
  ["build", "src/index.ts", "--out", "dist/lib", "--quiet", "--no-cache", "--license", "licenses.txt", ...externals],
  {
    stdio: "inherit",
  },
);
renameSync("dist/lib/licenses.txt", "dist/licenses.txt");
for (const name of readdirSync("dist/lib").filter((file) => !/\.js(on)?$/.test(file)))
  rmSync(`dist/lib/${name}`, { recursive: true });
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
