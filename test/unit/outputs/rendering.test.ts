import fc from "fast-check";
import { expect, test } from "vitest";
import { renderSummary } from "../../../src/outputs/summary/summary.js";
import { progressBar, progressLines } from "../../../src/outputs/terminal/progress.js";
import { renderTerminal } from "../../../src/outputs/terminal/terminal.js";
import { annotationsOf } from "../../../src/outputs/view/annotations.js";
import { Secrets } from "../../../src/secrets/secrets.js";
import { host, hosts, reportOf } from "../../support/evidence.js";
import { hostileText, rendered } from "../../support/markdown.js";

const OWN_TAGS = [
  "h2",
  "h3",
  "p",
  "b",
  "i",
  "code",
  "pre",
  "blockquote",
  "details",
  "summary",
  "table",
  "tr",
  "th",
  "td",
  "ul",
  "li",
];

test("foreign text adds no element, mention or escape sequence", () => {
  fc.assert(
    fc.property(hostileText, hostileText, (name, text) => {
      const more = { detail: text, groups: [text], task: { name: text, place: { file: text } } };
      const report = reportOf(
        {
          hosts: [
            host(name, "failed", more),
            host(`${name}2`, "failed", more),
            host(`${name}3`, "lost", more),
            host(`${name}4`, "ok"),
            host("w", "lost"),
          ],
        },
        { waivers: [{ hosts: ["w"], reason: text, owner: text }] },
      );
      const { tags, prose } = rendered(renderSummary({ ...report, reproduce: [text] }));
      expect(tags.filter((tag) => !OWN_TAGS.includes(tag as string))).toEqual([]);
      expect(prose).not.toContain("@octocat");
      expect(renderTerminal(report, false)).not.toMatch(/(?!\n)\p{Cc}/u);
    }),
  );
});

test.each([
  ["one task", () => "task"],
  ["a task each", (index: number) => `task ${index}`],
])("10,000 failures of %s, with long messages, fit a summary that says what it shed", (_, taskOf) => {
  const fleet = hosts(10_000, "host", "failed").map((each, index) => ({
    ...each,
    detail: "<é>".repeat(333),
    task: { name: taskOf(index) },
    groups: [`g${index}`],
  }));
  const report = reportOf({ hosts: fleet });
  const summary = renderSummary(report);
  expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
  expect(summary).toMatch(/Some detail is left out[\s\S]*host1\b[\s\S]*### Reproduce/);
  expect(annotationsOf(report).length).toBeLessThanOrEqual(10);
});

test("the tenth annotation stands for all the rest", () => {
  const annotations = annotationsOf(
    reportOf({ hosts: hosts(14, "host", "failed").map((each) => ({ ...each, task: { name: each.name } })) }),
  );
  expect(annotations).toHaveLength(10);
  expect(annotations.at(-1)).toMatchObject({
    title: "Rollcall: 5 more errors",
    message: expect.stringContaining("host14"),
  });
});

test("a secret is removed however the stream is cut", () => {
  const text = 'a s3cr"et b s3cr\\"et s3c\n';
  fc.assert(
    fc.property(fc.array(fc.nat(text.length), { maxLength: 6 }), (cuts) => {
      const secrets = new Secrets();
      secrets.add('s3cr"et');
      const stream = secrets.stream();
      const edges = [0, ...cuts.sort((a, b) => a - b), text.length];
      expect(
        edges.map((edge, index) => stream.push(text.slice(edges[index - 1] ?? 0, edge))).join("") + stream.end(),
      ).toBe("a *** b *** s3c\n");
    }),
  );
});

test("progress is a bar on a terminal, and a line every few seconds elsewhere", () => {
  const written: string[] = [];
  progressBar((text) => written.push(text))({ done: 1, total: 3, down: 1 });
  expect(written.pop()).toBe(`\r\u001b[K[${"#".repeat(10)}${"-".repeat(20)}] 1 of 3 hosts probed, 1 down`);
  let now = 0;
  const tell = progressLines(
    (text) => written.push(text),
    () => now,
  );
  for (let done = 0; done <= 5; done += 1, now += 1000) tell({ done, total: 5, down: 0 });
  expect(written.map((line) => /\d/.exec(line)?.[0])).toEqual(["0", "3", "5"]);
});
