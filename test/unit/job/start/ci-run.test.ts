import { expect, test } from "vitest";
import { ciRunOf } from "../../../../src/job/start/ci-run.js";

const GITLAB = { GITLAB_CI: "true", CI_PIPELINE_ID: "41", CI_PIPELINE_URL: "https://gitlab.example/a/-/pipelines/41" };
const JENKINS = { JENKINS_URL: "x", JOB_NAME: "patch", BUILD_NUMBER: "12", BUILD_URL: "https://ci.example/12/" };
const AZURE = {
  BUILD_BUILDURI: "vstfs:///Build/Build/815",
  BUILD_BUILDID: "815",
  BUILD_BUILDNUMBER: "Nightly patch",
  BUILD_DEFINITIONNAME: "patch",
  SYSTEM_COLLECTIONURI: "https://azure.example/acme/",
  SYSTEM_TEAMPROJECT: "Site Ops",
};

test.each([
  [GITLAB, { runId: "41", runUrl: GITLAB.CI_PIPELINE_URL, isPullRequest: false }],
  [{ ...GITLAB, CI_MERGE_REQUEST_ID: "7" }, { isPullRequest: true }],
  [{ ...GITLAB, CI_PIPELINE_SOURCE: "external_pull_request_event" }, { isPullRequest: true }],
  [{ ...GITLAB, GITHUB_RUN_ID: "5" }, { runId: "5" }],
  [{ GITLAB_CI: "true" }, { runId: undefined, runUrl: undefined }],
  [JENKINS, { runId: "patch/12", runUrl: JENKINS.BUILD_URL, isPullRequest: false }],
  [{ ...JENKINS, CHANGE_ID: "7" }, { isPullRequest: true }],
  [
    AZURE,
    { runId: "815", runUrl: "https://azure.example/acme/Site%20Ops/_build/results?buildId=815", names: ["patch"] },
  ],
  [
    { ...AZURE, SYSTEM_COLLECTIONURI: "" },
    { runId: "815", runUrl: undefined },
  ],
  [{ ...AZURE, SYSTEM_PULLREQUEST_PULLREQUESTID: "7" }, { isPullRequest: true }],
  [{ BITBUCKET_BUILD_NUMBER: "3", BITBUCKET_PR_ID: "7" }, { isPullRequest: true }],
  [{ CI: "true" }, { runId: undefined, isPullRequest: false }],
])("%j", async (env, run) => {
  expect(await ciRunOf(env)).toMatchObject(run);
});
