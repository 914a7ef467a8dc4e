import { expect } from "vitest";
import { inventoryOf } from "./fleet.js";
import { site } from "./workspace.js";

/** A host's tasks, and what is said of it: `true` where it converges with no remark. */
type Stories = Record<string, [tasks: string, outcome: true | RegExp, playKeys?: string]>;

export const DO = "{ name: Prepare, raw: 'true' }";
export const LOOK = "{ raw: echo 0, register: found, changed_when: false }";
export const FAILS = "name: Upgrade, raw: 'test -e {{ playbook_dir }}/{{ inventory_hostname }}'";
export const REPAIR = "{ raw: 'touch {{ playbook_dir }}/{{ inventory_hostname }}' }";
export const install = (keys: string) => `{ name: Install, raw: 'true', ${keys} }`;
export const handler = (keys = "") => `handlers: [{ name: Restart, listen: restart, raw: /bin/true, ${keys} }]`;

/** Plays each story on a host of its own, in one run, with every task tagged `patch`. */
export async function expectStories(stories: Stories, inputs: object, files: Record<string, string> = {}) {
  const names = Object.keys(stories);
  const plays = Object.entries(stories).map(
    ([host, [tasks, , keys = ""]]) => `- { hosts: ${host}, tags: patch, tasks: [${tasks}], ${keys} }\n`,
  );
  const inventory = inventoryOf({ web: Object.fromEntries(names.map((name, at) => [name, `127.0.1.${at + 1}`])) });
  const step = await site(plays.join(""), inventory, files).run(inputs);
  const said = (name: string) => step.report.problems.filter(({ hosts }) => hosts.includes(name));
  const outcomes = names.map((name) => [name, [step.host(name)?.converged, ...said(name).map((one) => one.message)]]);
  const wanted = Object.entries(stories).map(([name, [, outcome]]) => [
    name,
    outcome === true ? [true] : [false, expect.stringMatching(outcome)],
  ]);
  expect(Object.fromEntries(outcomes), step.output).toEqual(Object.fromEntries(wanted));
  return step;
}
