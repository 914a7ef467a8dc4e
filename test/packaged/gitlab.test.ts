import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { fleet, PING, ROOT, site, TWO_LIVE } from "../support/workspace.js";

const example = parse(readFileSync("examples/gitlab/.gitlab-ci.yml", "utf8"));

test("the GitLab example records its schedule, and not its merge request", async () => {
  const workspace = site(PING, TWO_LIVE, { "patch.yml": PING });
  const job = async (name: string, variables: object) => {
    const env = {
      ...example[name].variables,
      ...variables,
      GITLAB_CI: "true",
      CI_COMMIT_SHA: "c0ffee",
      HISTORY_DIR: "history",
      SSH_PRIVATE_KEY: join(fleet.folder, "client"),
      SSH_KNOWN_HOSTS: join(fleet.folder, "known_hosts"),
    };
    const rollcall = `rollcall() { "${process.execPath}" "${join(ROOT, "dist/cli.js")}" "$@"; }`;
    const ended = await workspace.exec(["sh", "-c", `${rollcall}; ${example[".rollcall"].script[0]}`], { env });
    expect(ended.code, ended.output).toBe(0);
    return JSON.parse(workspace.read("rollcall.json"));
  };
  const proposed = await job("check", { CI_PIPELINE_ID: "40", CI_MERGE_REQUEST_ID: "7" });
  expect([proposed.history.recorded, workspace.has("history/prod-patching")]).toEqual([false, false]);

  const url = "https://gitlab.example/acme/fleet/-/pipelines/41";
  const scheduled = await job("patch", { CI_PIPELINE_ID: "41", CI_PIPELINE_URL: url });
  expect(scheduled).toMatchObject({
    ran: { commit: "c0ffee" },
    history: { recorded: true, runs: [{ id: "41", url }] },
  });
  expect(workspace.has(example[".rollcall"].artifacts.reports.junit)).toBe(true);
});
