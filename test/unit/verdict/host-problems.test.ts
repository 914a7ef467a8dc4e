import { expect, test } from "vitest";
import { found } from "../../../src/model/evidence.js";
import type { Host } from "../../../src/model/report/report.js";
import { failureProblems, gapProblems } from "../../../src/verdict/host-problems.js";
import { caused } from "../../../src/verdict/host-status.js";

const host = (name: string, finding: Omit<Host, "name" | "groups">): Host => ({ name, groups: ["web"], ...finding });

test("hosts are grouped by their own controller error, even where they fill a group", () => {
  const errors = [
    "install the sshpass program",
    "ControlPath too long ('/cp/9f3a')",
    "ControlPath too long ('/cp/07bc')",
  ];
  const hosts = errors.map((error, n) =>
    host(`web${n}`, caused("unreachable", "connection", "controller-setup", error)),
  );
  expect(gapProblems(hosts, new Set(), 4).map((problem) => problem.hosts)).toEqual([["web0"], ["web1", "web2"]]);
});

test("a waiver is not advised for a lost host that made Ansible exit 4", () => {
  const lost = host("web1", { ...caused("lost", "connection", "dropped"), recap: "unreachable" });
  expect(gapProblems([lost], new Set(), 4)[0]?.fix).not.toContain("waiver");
  expect(gapProblems([{ ...lost, recap: "ok" }], new Set(), 0)[0]?.fix).toContain("waiver");
});

test("`end_batch` is advised only where no error ended the play", () => {
  const hosts = [host("web1", { ...found("incomplete", "connection"), reason: "never-started" })];
  expect(failureProblems(hosts, 0)[0]?.fix).toContain("end_batch");
  expect(failureProblems(hosts, 1)[0]?.fix).not.toContain("end_batch");
});
