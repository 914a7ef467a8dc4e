// The state of apt in a folder, for a host of the fleet. It needs no root, and leaves this machine's own state alone.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const SET_UP = `set -e
mkdir -p var/lib/dpkg/updates var/lib/apt/lists/partial var/cache/apt/archives/partial var/log/apt package/DEBIAN
mkdir -p etc/apt/apt.conf.d etc/apt/preferences.d security/dists/$SUITE/main/binary-$ARCHITECTURE
touch var/lib/dpkg/status
for version in 3.0.1 3.0.2; do
  printf 'Package: openssl\\nVersion: %s\\nArchitecture: all\\nMaintainer: none\\nDescription: a stand-in\\n' $version >package/DEBIAN/control
  dpkg-deb --root-owner-group --build package security/openssl-$version.deb
done
dpkg --root=. --log=/dev/null --force-not-root --install security/openssl-$INSTALLED.deb
echo "deb [trusted=yes] copy:$PWD/security $SUITE main" >etc/apt/sources.list
cd security
apt-ftparchive packages . >dists/$SUITE/main/binary-$ARCHITECTURE/Packages
apt-ftparchive -o APT::FTPArchive::Release::Origin=Debian -o APT::FTPArchive::Release::Label=Debian-Security \\
  -o APT::FTPArchive::Release::Codename=$SUITE -o APT::FTPArchive::Release::Suite=$SUITE release dists/$SUITE >Release
mv Release dists/$SUITE
cd ..
./sh -c 'apt-get update'
if [ -n "$HELD" ]; then echo openssl hold | dpkg --root=. --force-not-root --set-selections; fi`;

/**
 * The security source offers openssl 3.0.2. Gives the inventory variable that makes a host use this folder: a shell
 * whose apt and dpkg look there.
 */
export function aptFolder(folder: string, { installed = "3.0.2", held = false } = {}): string {
  mkdirSync(folder, { recursive: true });
  const config = `Dir "${folder}/"; Dir::State::status "${folder}/var/lib/dpkg/status"; APT::Sandbox::User "root";
DPkg::Options { "--root=${folder}"; "--log=/dev/null"; "--force-not-root"; };\n`;
  writeFileSync(join(folder, "apt.conf"), config);
  const variables = `APT_CONFIG=${folder}/apt.conf DPKG_ADMINDIR=${folder}/var/lib/dpkg PATH="$PATH:/usr/sbin:/sbin"`;
  writeFileSync(join(folder, "sh"), `#!/bin/sh\nexport ${variables}\nexec /bin/sh "$@"\n`, { mode: 0o755 });
  const system = ". /etc/os-release; SUITE=$VERSION_CODENAME-security ARCHITECTURE=$(dpkg --print-architecture)\n";
  execFileSync("sh", ["-c", system + SET_UP], {
    cwd: folder,
    env: { PATH: `${process.env.PATH}:/usr/sbin:/sbin`, INSTALLED: installed, HELD: held ? "yes" : "" },
    stdio: "pipe",
  });
  return `ansible_shell_executable=${folder}/sh`;
}
