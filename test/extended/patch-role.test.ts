// The example role with the real apt and dpkg, in a throw-away root with a local repository.
import { expect, test } from "vitest";
import { ROOT, site } from "../support/workspace.js";

const SET_UP = `set -e
mkdir -p root/var/lib/dpkg/updates root/var/lib/apt/lists/partial root/var/cache/apt/archives/partial root/var/log/apt root/etc/apt/apt.conf.d root/etc/apt/preferences.d repository
touch root/var/lib/dpkg/status
for name in plain held; do for version in 1 2; do
  mkdir -p $name/DEBIAN
  printf 'Package: %s\\nVersion: %s\\nArchitecture: all\\nMaintainer: none\\nDescription: test\\n' $name $version >$name/DEBIAN/control
  dpkg-deb --build $name repository/$name-$version.deb
done; done
dpkg --root=root --log=/dev/null --install repository/*-1.deb
echo held hold | dpkg --root=root --set-selections
cd repository
apt-ftparchive packages . >Packages
apt-ftparchive -o APT::FTPArchive::Release::Label=Test-Security release . >../Release && mv ../Release .
echo "deb [trusted=yes] file:$PWD ./" >../root/etc/apt/sources.list`;

test("the role patches with apt, reports the state, and fails for what is still pending", async () => {
  const workspace = site("", "web1 ansible_host=127.0.1.1", {}, { ANSIBLE_ROLES_PATH: `${ROOT}/examples/roles` });
  const root = `${workspace.path}/root`;
  const setUp = await workspace.exec(["sh", "-c", SET_UP], { env: { PATH: `${process.env.PATH}:/sbin` } });
  expect(setUp.code, setUp.output).toBe(0);
  const config = `Dir "${root}/"; Dir::State::status "${root}/var/lib/dpkg/status"; APT::Sandbox::User "root";
DPkg::Options { "--root=${root}"; "--log=/dev/null"; };`;
  const play = {
    hosts: "all",
    gather_facts: true,
    environment: { APT_CONFIG: workspace.write("apt.conf", config) },
    vars: { patch_reboot_file: `${root}/reboot` },
    roles: ["patch"],
  };
  workspace.write("site.yml", JSON.stringify([play]));
  const versions = async () =>
    (await workspace.exec(["dpkg-query", `--admindir=${root}/var/lib/dpkg`, "--show"])).output;

  const held = await workspace.run({ must_run: "patch" });
  expect(held.host("web1"), held.output).toMatchObject({
    status: "failed",
    task: { name: "patch : No update is pending" },
    state: { pending_updates: 1, security_updates: 1, reboot_required: false, kernel: expect.stringMatching(/^\d/) },
  });
  expect(await versions()).toBe("held\t1\nplain\t2\n");

  await workspace.exec(["sh", "-c", "echo held install | dpkg --root=root --set-selections; touch root/reboot"]);
  for (const changed of [1, 0]) {
    const step = await workspace.run({ must_run: "patch" });
    expect([step.codes, step.host("web1")], step.output).toMatchObject([
      [],
      { converged: true, work: { changed }, state: { pending_updates: 0, reboot_required: true } },
    ]);
  }
  expect(await versions()).toBe("held\t2\nplain\t2\n");

  workspace.write("root/etc/apt/sources.list", "deb [trusted=yes] http://127.0.0.1:1/ ./\n");
  expect((await workspace.run({ must_run: "patch" })).host("web1")?.task?.name).toBe("patch : Read the package lists");
});
