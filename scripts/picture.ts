// Draws docs/summary.png: the job summary of the demo's run, in GitHub's styles. Needs Chromium, and a font with emoji.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { startFleet } from "../test/support/fleet.js";
import { rendered } from "../test/support/markdown.js";
import { demoSite } from "./demo-site.js";

const { fleet, stop } = await startFleet();
try {
  const { cwd, env } = demoSite(fleet);
  const [summary, page] = [join(cwd, "summary.md"), join(cwd, "summary.html")];
  const inputs = {
    INPUT_PLAYBOOK: "patch.yml",
    INPUT_INVENTORY: "inventory",
    INPUT_CHECK_UPDATES: "security",
    GITHUB_STEP_SUMMARY: summary,
    RUNNER_TEMP: fleet.folder,
  };
  spawnSync(process.execPath, [resolve("dist/main.js")], { cwd, env: { ...env, ...inputs } });
  const styles = readFileSync("node_modules/github-markdown-css/github-markdown-light.css", "utf8");
  const { html } = rendered(readFileSync(summary, "utf8"));
  writeFileSync(
    page,
    `<!doctype html><meta charset="utf-8"><style>${styles}</style><body class="markdown-body" style="margin:0;padding:24px;font-size:14px">${html}`,
  );
  const flags =
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync --hide-scrollbars";
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const screenshot = [
    `--user-data-dir=${cwd}/profile`,
    "--window-size=1000,1420",
    `--screenshot=${resolve("docs/summary.png")}`,
  ];
  execFileSync("chromium", [...flags.split(" "), ...sandbox, ...screenshot, page], { stdio: "ignore" });
} finally {
  stop();
}
