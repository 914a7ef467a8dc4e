import { expect, test } from "vitest";
import { commandName } from "../../../../src/launch/watch/job-name.js";
import { Secrets } from "../../../../src/secrets/secrets.js";

const nameOf = (command: string) => commandName(command, new Secrets());

test("a plain command is its own name", () => {
  expect(["make patch", "./deploy.sh", "ansible-playbook site.yml -l web -vv"].map(nameOf)).toEqual([
    "make patch",
    "./deploy.sh",
    "ansible-playbook site.yml",
  ]);
});

test("a limit, a variable, a comment and the layout do not make another job, and tags do", () => {
  const name = nameOf("ansible-playbook site.yml -i prod");
  expect(name).toMatch(/^ansible-playbook site\.yml \.\.\. \([\da-f]{6}\)$/);
  expect(nameOf("# Deploy\nansible-playbook  site.yml \\\n  --limit=web -i prod -e 'a=1 b=2' -e release=4f2a\n")).toBe(
    name,
  );
  expect(nameOf("ansible-playbook site.yml -i prod -t patch")).not.toBe(name);
  expect(nameOf("make -f other.mk patch")).not.toBe(nameOf("make -f this.mk patch"));
});
