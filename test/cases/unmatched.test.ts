import { expect, test } from "vitest";
import { DO } from "../support/stories.js";
import { site, TWO_LIVE } from "../support/workspace.js";

const WORK = "{ name: Patch, raw: 'true', tags: patch }";
const play = (name: string, hosts: string, tasks = WORK) =>
  `- { name: ${name}, hosts: '${hosts}', tasks: [${tasks}] }\n`;

test("a play with required work fails if the inventory lacks its hosts", async () => {
  const workspace = site(
    play("web", "web1", `${WORK}, { group_by: { key: 'os_{{ 1 }}' } }`) +
      play("lacking", "db") +
      play("included", "cache", "{ include_role: { name: ./roles/patch } }") +
      play("optional", "docs", DO) +
      play("exempt", "balancers") +
      play("declared", "spare") +
      play("made", "os_2") +
      play("partly", "web1:gone") +
      play("limited", "web2"),
    `${TWO_LIVE}\n[spare]\n`,
    { "roles/patch/tasks/main.yml": `- ${WORK}`, "rollcall.yml": "groups: { balancers: { must_run: [] } }" },
  );
  const failing = async (inputs: object) =>
    (await workspace.run({ must_run: "patch", limit: "web1", ...inputs })).report.problems
      .filter(({ severity }) => severity === "error")
      .map(({ code, message }) => `${code} ${/`(\w+)`/.exec(message)?.[1]}`);
  expect(await failing({})).toEqual(["unmatched-play lacking", "unmatched-play included"]);
  expect(await failing({ on_unmatched_play: "warn" })).toEqual([]);
});

test("the advice names the group_by that the tags left out", async () => {
  const playbook = play("sort", "web", "{ group_by: { key: 'os_{{ 1 }}' } }") + play("patch", "os_1");
  const { report, codes } = await site(playbook).run({ tags: "patch" });
  expect(codes).toEqual(expect.arrayContaining(["nothing-selected", "unmatched-play"]));
  for (const { code, fix } of report.problems)
    if (code !== "untouched") expect(fix).toMatch(/`group_by`.*`tags: always`/);
});

test("a tag that stops at an include names the hosts of that play", async () => {
  const include = "{ include_tasks: keys.yml, tags: patch }";
  const playbook =
    play("one", "web1", `${WORK}, ${include}`) + play("two", "web2", `{ ping: , tags: always }, ${include}`);
  const { report } = await site(playbook, TWO_LIVE, { "keys.yml": `- ${DO}` }).run({ tags: "patch" });
  expect(report.problems.filter(({ code }) => code === "unmatched-tag")).toMatchObject([{ hosts: ["web2"] }]);
});
