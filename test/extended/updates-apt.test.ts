import { execFileSync } from "node:child_process";
import { expect, inject, test } from "vitest";
import { type Answer, type Known, readAnswer } from "../../src/probe/updates/answer.js";
import { AS_NOBODY, Machine, SCRIPT } from "../support/machine.js";

const ask = (host: Machine, shell?: string): Answer => readAnswer(host.check(shell));

function known(host: Machine): Known {
  const answer = ask(host);
  if ("reason" in answer) throw new Error(JSON.stringify(answer));
  return answer;
}

const lacks = (host: Machine): string[] =>
  known(host)
    .pending.map((one) => [one.name, one.available, one.security && "security", one.obstacle].filter(Boolean).join(" "))
    .sort();
const ageInDays = (host: Machine): number => Math.round((Date.now() - Date.parse(known(host).listsDate)) / 86_400_000);

test("every kind of update is found, with its obstacle, in each way that the check is run", async () => {
  const host = await Machine.start();
  const names = ["held", "kept", "pinned", "frozen", "moved", "phased", "phased-fix", "backported", "removed", "g++"];
  for (const name of names) host.offer(name, "1.0", { suite: "main" });
  const foreign = { architecture: "i386", fields: ["Multi-Arch: same"] };
  const native = { ...foreign, architecture: host.run("dpkg --print-architecture").trim() };
  for (const offer of [foreign, native]) host.offer("libboth", "1.0", { ...offer, suite: "main" });
  host.run("dpkg --add-architecture i386");
  host.refresh();
  host.run(`apt-get install -y ${names.join(" ")} libboth libboth:i386
    sed -i '/^Package: removed$/,/^$/s/^Status: .*/Status: deinstall ok config-files/' /var/lib/dpkg/status`);
  expect(known(host)).toEqual({ listsDate: expect.any(String), marksSecurity: true, pending: [] });

  for (const name of ["held", "pinned", "moved", "phased-fix", "removed", "libnew"]) host.offer(name, "1.1");
  for (const offer of [foreign, native]) host.offer("libboth", "1.1", offer);
  for (const name of ["frozen", "moved", "g++"]) host.offer(name, "1.2", { suite: "main" });
  for (const name of ["phased", "phased-fix"])
    host.offer(name, "1.2", { suite: "main", fields: ["Phased-Update-Percentage: 0"] });
  host.offer("kept", "1.1", { fields: ["Depends: libnew"] });
  host.offer("backported", "2.0", { suite: "backports" });
  host.release("openssl", "1:0.9~rc1");
  host.hold("held libboth:i386");
  host.write("/etc/apt/preferences.d/pins", "Package: pinned frozen\nPin: version 1.0\nPin-Priority: 1001\n");

  const before = host.files();
  expect(lacks(host)).toEqual([
    "g++ 1.2",
    "held 1.1 security hold",
    "kept 1.1 security kept-back",
    "libboth 1.1 security kept-back",
    "libboth:i386 1.1 security hold",
    "moved 1.2 security",
    "openssl 1:0.9~rc1 security",
    expect.stringMatching(/^phased-fix 1.2 security/),
    "pinned 1.1 security pin",
  ]);
  const answer = ask(host);
  expect(ask(host, `${AS_NOBODY} env LANGUAGE=de LC_ALL=de_DE.UTF-8 bash --posix`)).toEqual(answer);
  expect(host.files()).toBe(before);
  host.write("/var/log/written", "");
  expect(host.files()).not.toBe(before);

  const lines = host.check().trim().split("\n");
  for (const at of lines.keys()) {
    expect(readAnswer(lines.slice(0, at).join("\n"))).toMatchObject({ reason: "error" });
    expect(readAnswer(lines.filter((_, index) => index !== at).join("\n"))).toMatchObject({ reason: "error" });
  }

  const fleet = inject("fleet");
  const { port } = await host.serve(fleet);
  const command = `echo Welcome; sh -c '${SCRIPT.replaceAll("'", "'\\''")}'; printf bye`;
  const args = ["-qtt", "-F", `${fleet.folder}/ssh_config`, "-p", String(port), "127.0.0.1", command];
  expect(readAnswer(execFileSync("ssh", args, { encoding: "utf8" }))).toEqual(answer);
});

test("the date is that of the security source, or with none the newest", async () => {
  const host = await Machine.start();
  host.refresh(2, { security: 60, backports: 5 });
  expect(ageInDays(host)).toBe(60);
  host.write("/etc/os-release", "ID=debian\nVERSION_CODENAME=stable2\n");
  expect(known(host).marksSecurity).toBe(false);
  expect(ageInDays(host)).toBe(2);
});

test("a list that is missing or unreadable is never a zero", async () => {
  const host = await Machine.start();
  host.write("/etc/apt/apt.conf.d/compress", 'Acquire::GzipIndexes "true";\n');
  host.run("sed -i /security/d /etc/apt/sources.list");
  const source =
    "Types: deb\nURIs: copy:/srv/security\nSuites: stable1-security\nComponents: main absent\nTrusted: yes\n";
  host.write("/etc/apt/sources.list.d/security.sources", source);
  // apt warns of a source that is named twice.
  host.run("head -n 1 /etc/apt/sources.list > /etc/apt/sources.list.d/twice.list");
  host.release("openssl", "3.0.2");
  expect(lacks(host)).toEqual(["openssl 3.0.2 security"]);

  for (const file of [
    "/etc/apt/sources.list.d/*",
    "/etc/apt/sources.list.d",
    "/var/lib/apt/lists/*security*Packages*",
    "/var/lib/apt/lists",
  ]) {
    host.run(`chmod o-rx ${file}`);
    expect(ask(host, `${AS_NOBODY} sh`), file).toMatchObject({ reason: "needs-root" });
    host.run(`chmod o+rx ${file}`);
  }
  for (const files of ["*security*Packages*", "*security*", "_*"]) {
    host.run(`rm /var/lib/apt/lists/${files}`);
    expect(ask(host), files).toMatchObject({ reason: "no-lists" });
  }
  host.write("/etc/apt/sources.list", "nonsense\n");
  expect(ask(host)).toMatchObject({ reason: "error", detail: expect.stringContaining("Malformed line 1") });
});

test("a lock changes nothing, and an unfinished dpkg is an error", async () => {
  const host = await Machine.start();
  host.release("openssl", "3.0.2");
  const locks = [
    "/var/lib/dpkg/lock",
    "/var/lib/dpkg/lock-frontend",
    "/var/lib/apt/lists/lock",
    "/var/cache/apt/archives/lock",
  ];
  host.write(
    "/srv/locked.py",
    `import fcntl, subprocess, sys
files = [open(path, "w") for path in ${JSON.stringify(locks)}]
for file in files: fcntl.lockf(file, fcntl.LOCK_EX)
subprocess.run(sys.argv[1:])`,
  );
  expect(ask(host, "python3 /srv/locked.py sh")).toMatchObject({ pending: [{ name: "openssl" }] });
  host.run("dpkg --unpack /srv/security/*.deb");
  expect(ask(host)).toMatchObject({ reason: "error", detail: expect.stringContaining("openssl is half installed") });
});

test("a marker or a newer kernel of the running flavour asks for a reboot", async () => {
  const host = await Machine.start();
  host.installKernel(host.run("uname -r").trim());
  host.installKernel("99.1.0-1-another");
  expect(known(host).reboot).toBeUndefined();
  const kernel = host.installKernel();
  expect(known(host).reboot?.kernel).toContain(`linux-image-${kernel}`);
  host.write("/.dockerenv", "");
  expect(known(host).reboot).toBeUndefined();
  host.write("/run/reboot-required", "");
  expect(known(host).reboot).toEqual({ why: "/run/reboot-required exists" });
});

test("another system is not supported, even if it has apt and dnf", async () => {
  const host = await Machine.start();
  host.run("rm /etc/debian_version");
  host.write("/etc/os-release", 'ID="opensuse-leap"\nID_LIKE="suse opensuse"\n');
  expect(ask(host)).toEqual({ reason: "unsupported" });
});
