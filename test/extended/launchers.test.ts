// Under each real launcher, a dead host that runs only `debug` is caught. The recap calls it ok.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startPodman } from "../support/podman.js";
import { fleet, ONE_DEAD, ROOT, site } from "../support/workspace.js";

const PLAYBOOK = `- hosts: web
  gather_facts: false
  tasks:
    - debug: { msg: hello }
    - { name: Patch, command: id, tags: patch, when: inventory_hostname == 'web1' }
`;
const CAUGHT = { web1: "ok", dead1: "untouched" };
const RECORDER = [process.execPath, `${ROOT}/dist/cli.js`, "recorder"];
const launcherSite = (files = {}) => site(PLAYBOOK, ONE_DEAD, files, { PATH: `/usr/bin:${process.env.PATH}` });

test("make", async () => {
  const workspace = launcherSite({ Makefile: "patch:\n\tansible-playbook -i inventory site.yml | tee run.log\n" });
  expect((await workspace.cli(["watch", "--", "make", "patch"])).statuses).toEqual(CAUGHT);
});

test("ansible-runner, watched and by the record in its events, also as pages of AWX's API", async () => {
  const workspace = launcherSite({ "project/site.yml": PLAYBOOK });
  const runner = (ident: string) => ["ansible-runner", "run", ".", "-p", "site.yml", "--ident", ident];
  const watched = await workspace.cli(["watch", "--", ...runner("a")]);
  expect([watched.statuses, watched.codes], watched.output).toEqual([CAUGHT, ["untouched", "recap-disagrees"]]);

  await workspace.exec([...RECORDER, "project/callback_plugins"]);
  await workspace.exec(runner("b"));
  const folder = "artifacts/b/job_events";
  const events = readdirSync(join(workspace.path, folder)).map((name) =>
    JSON.parse(workspace.read(`${folder}/${name}`)),
  );
  events.sort((a, b) => a.counter - b.counter);
  const link = (page: number) => `/api/v2/jobs/7/job_events/?page=${page}`;
  const pages = [
    [link(2), null, events.slice(0, 6)],
    [null, link(1), events.slice(6)],
  ] as const;
  for (const [index, [next, previous, results]] of pages.entries())
    workspace.write(`page-${2 - index}.json`, JSON.stringify({ count: events.length, next, previous, results }));
  for (const logs of ["artifacts/b/stdout", `${folder}/*.json`, "page-*.json"]) {
    const { statuses, codes, output } = await workspace.cli(["audit", logs, "--must-run", "patch"]);
    expect([statuses, codes], output).toEqual([CAUGHT, watched.codes]);
  }
});

test("ansible-pull", async () => {
  const workspace = launcherSite({ inventory: `localhost\n${ONE_DEAD}[web:vars]\nansible_connection=ssh\n` });
  await workspace.exec([...RECORDER, "callback_plugins"]);
  await workspace.exec([
    "sh",
    "-c",
    "git init -qb main && git add . && git -c user.name=t -c user.email=t@localhost commit -qm t",
  ]);
  const pull = [
    "ansible-pull",
    "-U",
    workspace.path,
    "-d",
    "../checkout",
    "-i",
    `${workspace.path}/inventory`,
    "-l",
    "web",
    "site.yml",
  ];
  const watched = await workspace.cli(["watch", "--", ...pull]);
  expect(watched.statuses, watched.output).toEqual(CAUGHT);
  const audited = await workspace.cli(["audit", "-"], { input: (await workspace.exec(pull)).output });
  expect(audited.statuses, audited.output).toEqual(CAUGHT);
});

test("Packer", async () => {
  const template = {
    builders: [
      {
        type: "null",
        ssh_host: "127.0.1.1",
        ssh_port: fleet.port,
        ssh_username: "root",
        ssh_private_key_file: `${fleet.folder}/client`,
      },
    ],
    provisioners: [
      {
        type: "ansible",
        playbook_file: "site.yml",
        inventory_file: "inventory",
        use_proxy: false,
      },
    ],
  };
  const workspace = launcherSite({ "image.json": JSON.stringify(template) });
  // Otherwise Packer asks its maker's server for a newer version.
  const watched = await workspace.cli(["watch", "--", "packer", "build", "image.json"], {
    env: { CHECKPOINT_DISABLE: "1" },
  });
  expect([watched.statuses, watched.codes], watched.output).toEqual([CAUGHT, ["untouched", "recap-disagrees"]]);
});

test("a podman container with none of Rollcall's environment", async () => {
  const workspace = launcherSite();
  startPodman(workspace);
  const own = Object.entries(workspace.env).flatMap(([name, value]) =>
    /^(ANSIBLE|LC)_/.test(name) ? ["--env", `${name}=${value}`] : [],
  );
  const volumes = [
    "/usr:/usr:ro",
    "/etc/alternatives:/etc/alternatives:ro",
    ...[workspace.path, fleet.folder].map((path) => `${path}:${path}`),
  ];
  const command = [
    ...["podman", "run", "--rm", "--pull=never", "--workdir", workspace.path, ...own],
    ...volumes.flatMap((volume) => ["--volume", volume]),
    ...["localhost/skeleton", "/usr/bin/ansible-playbook", "-i", "inventory", "site.yml"],
  ];
  const blind = await workspace.cli(["watch", "--", ...command]);
  expect(blind.problem("not-recorded")?.fix, blind.output).toContain("rollcall recorder");
  await workspace.exec([...RECORDER, "callback_plugins"]);
  const watched = await workspace.cli(["watch", "--must-run", "patch", "--", ...command]);
  expect([watched.statuses, watched.codes], watched.output).toEqual([CAUGHT, ["untouched", "recap-disagrees"]]);
});
