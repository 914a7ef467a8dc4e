import { expect, test } from "vitest";
import { redactReport } from "../../../../src/job/judge/redact-report.js";
import { failure } from "../../../../src/model/problem.js";
import { Secrets } from "../../../../src/secrets/secrets.js";
import { host, reportOf } from "../../../support/evidence.js";

function redacted(...values: string[]) {
  const secrets = new Secrets();
  for (const value of values) secrets.add(value);
  const down = host("postgres-1", "unreachable", {
    groups: ["postgres"],
    detail: "login with postgres or postgres!9x",
  });
  const problems = [failure("failed", "The task `Use postgres!9x` failed.", "Look.")];
  return redactReport(
    reportOf({ hosts: [down], problems }, { groups: [{ name: "postgres", min_coverage: 100 }] }),
    secrets,
  );
}

test("the names of hosts and groups stay whole, in fields and in messages", () => {
  const report = redacted("postgres");
  expect(report.hosts).toMatchObject([
    { name: "postgres-1", groups: ["postgres"], detail: "login with *** or ***!9x" },
  ]);
  expect(report.groups[0]?.name).toBe("postgres");
  const messages = report.problems.map(({ message }) => message).join("\n");
  expect(messages).toContain("(postgres-1)");
  expect(messages).toContain("group `postgres`");
});

test("a longer secret that starts with such a name is still removed", () => {
  expect(JSON.stringify(redacted("postgres", "postgres!9x"))).not.toContain("9x");
});
