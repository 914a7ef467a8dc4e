import { expect, test } from "vitest";
import { type Answer, type Known, readAnswer } from "../../src/probe/updates/answer.js";
import { AS_NOBODY, Root } from "../support/machine.js";

const DAY = 86_400;
const NOW = Math.floor(Date.now() / 1000);
const LONG = "a-package-with-a-name-that-is-much-too-long-for-its-column-in-the-table";
const REPOSITORIES = { base: "priority=50", updates: "priority=50", extras: "priority=50", low: "priority=90" };

/** A host with real dnf 4 and rpm. The repository `extras` is another vendor's. */
class RpmMachine extends Root {
  static async start(): Promise<RpmMachine> {
    const host = new RpmMachine(await Root.mount());
    host.run("rm -rf /etc/debian_version /etc/os-release /etc/yum.repos.d /var/cache/dnf /var/lib/dnf /var/lib/rpm");
    host.write("/etc/os-release", 'ID="example"\nID_LIKE="rhel fedora"\n');
    // Debian's rpm keeps its database in the home folder.
    host.write("/etc/rpm/macros.database", "%_dbpath /var/lib/rpm\n");
    host.write("/etc/dnf/dnf.conf", "[main]\nskip_if_unavailable=True\nexcludepkgs=excluded\n");
    host.write("/etc/dnf/plugins/local.conf", "[main]\nenabled=0\n");
    host.write("/etc/dnf/vars/releasever", "9\n");
    const sections = Object.entries(REPOSITORIES).map(
      ([id, more]) => `[${id}]\nname=${id}\nbaseurl=file:///srv/${id}\nskip_if_unavailable=1\n${more}\n`,
    );
    host.write("/etc/yum.repos.d/example.repo", sections.join(""));
    return host;
  }

  /** Each package is its name, its version and any further lines of its spec file. */
  build(repository: string, packages: string[][]): void {
    const head = `Name: all\nVersion: 1\nRelease: 1\nSummary: s\nLicense: MIT\nBuildArch: noarch\n`;
    const vendor = `Vendor: ${repository === "extras" ? "Other" : "Example, Inc."}\n%description\n`;
    const parts = packages.map(
      ([name, version, ...more]) =>
        `%package -n ${name}\nVersion: ${version}\nSummary: s\n${more.join("\n")}\n%description -n ${name}\n%files -n ${name}\n`,
    );
    this.write("/srv/all.spec", head + vendor + parts.join(""));
    this.run(`rpmbuild -bb --nodeps -D '_rpmdir /srv/${repository}' -D '__os_install_post %{nil}' /srv/all.spec`);
  }

  /** Indexes a repository, with a security advisory for each name and version of `fixes`. */
  publish(repository: string, days: number, fixes: string[][] = []): void {
    const advisories = fixes.map(
      (
        [name, version, epoch = "0"],
        index,
      ) => `<update type="security" status="final"><id>EXSA-2026:${repository}${index}</id>
        <severity>Important</severity><pkglist><collection>
        <package name="${name}" epoch="${epoch}" version="${version}" release="1" arch="noarch"><filename>x</filename></package>
        </collection></pkglist></update>`,
    );
    this.write("/srv/updateinfo.xml", `<updates>${advisories.join("")}</updates>`);
    this.run(`cd /srv/${repository}; createrepo_c --no-database . && modifyrepo_c /srv/updateinfo.xml repodata &&
      sed -i 's/<timestamp>[0-9]*/<timestamp>${NOW - days * DAY}/' repodata/repomd.xml`);
  }

  ask(shell?: string): Answer {
    return readAnswer(this.check(shell));
  }
}

test("real dnf 4: every kind of update is found, and a missing cache is never a zero", async () => {
  const host = await RpmMachine.start();
  const names = ["rpm", "openssl", "curl", "locked", "excluded", "outranked", "respected", "old-name", "kernel", LONG];
  host.build(
    "base",
    names.map((name) => [name, "1.0"]),
  );
  host.build("extras", [["tool", "1.0"]]);
  host.build("low", [
    ["outranked", "2.0"],
    ["respected", "2.0"],
  ]);
  host.build("updates", [
    ["openssl", "1.1"],
    ["kernel", "1.1"],
  ]);
  host.build("updates", [
    ...["openssl", "curl", "locked", LONG].map((name) => [name, "1.2"]),
    ["excluded", "0.9", "Epoch: 1"],
    ["new-name", "2.0", "Obsoletes: old-name < 2"],
  ]);
  // They are dated after the last boot, for needs-restarting.
  host.run(
    `SOURCE_DATE_EPOCH=${NOW + DAY} rpm -i --justdb /srv/base/*/*.rpm /srv/extras/*/*.rpm /srv/updates/*/kernel-*.rpm`,
  );
  host.publish("base", 300);
  host.publish("extras", 0, [["tool", "1.0"]]);
  host.publish("low", 20, [["outranked", "2.0"]]);
  host.publish("updates", 3, [
    ["openssl", "1.1"],
    ["kernel", "1.1"],
    ["curl", "1.0"],
    ["locked", "1.2"],
    ["excluded", "0.9", "1"],
  ]);
  host.write("/etc/dnf/plugins/versionlock.list", "locked-0:1.0-1.*\n");

  host.run("dnf -q makecache");
  // With the repositories gone, only the cache can answer.
  host.run("rm -r /srv/*");
  const answer = host.ask() as Known;
  expect(answer).toMatchObject({ listsDate: new Date((NOW - 3 * DAY) * 1000).toISOString(), marksSecurity: true });
  expect(answer.pending.map((one) => Object.values(one).join(" ")).sort()).toEqual([
    `${LONG} 1.0-1 1.2-1 false`,
    "curl 1.0-1 1.2-1 false",
    "excluded 1.0-1 1:0.9-1 true exclude",
    "locked 1.0-1 1.2-1 true hold",
    "old-name 1.0-1 2.0-1 false",
    "openssl 1.0-1 1.2-1 true",
    "outranked 1.0-1 2.0-1 true pin",
  ]);
  expect(answer.reboot).toEqual({ why: "needs-restarting names kernel", kernel: ["kernel"] });
  expect(host.ask(`${AS_NOBODY} env HOME=/ LANGUAGE=de bash --posix`)).toEqual(answer);

  host.run("rm -r /var/cache/dnf/updates*");
  expect(host.ask()).toMatchObject({ reason: "no-lists", detail: expect.stringContaining("updates") });
  host.run("chmod 600 /etc/yum.repos.d/example.repo");
  expect(host.ask(`${AS_NOBODY} sh`)).toMatchObject({ reason: "needs-root" });
});
