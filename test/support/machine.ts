// A throw-away host: this machine's programs under an overlay, with its own package state. It needs root.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import type { Fleet } from "./fleet.js";

export const SCRIPT = readFileSync(join(import.meta.dirname, "../../src/host/check-updates.sh"), "utf8");
/** Put before a command, to run it without root. */
export const AS_NOBODY = "setpriv --reuid 65534 --regid 65534 --clear-groups";

const ENV = { PATH: "/usr/sbin:/usr/bin:/sbin:/bin", HOME: "/root" };
const EMPTIED = "run tmp root boot srv etc/apt var/lib/apt var/lib/dpkg var/cache/apt";

/** Its mounts and processes are in namespaces of their own, which end with the test. */
export class Root {
  private readonly holder: number;
  private readonly folder: string;

  protected constructor([holder, folder]: [number, string]) {
    this.holder = holder;
    this.folder = folder;
  }

  protected static async mount(): Promise<[number, string]> {
    const folder = mkdtempSync(join(tmpdir(), "machine-"));
    const script = `set -e
      mount -t tmpfs none ${folder}; cd ${folder}; mkdir root upper work
      mount -t overlay overlay -o lowerdir=/,upperdir=upper,workdir=work root; cd root
      mount --rbind /dev dev; mount -t proc proc proc; rm -f .dockerenv
      for path in ${EMPTIED}; do mkdir -p $path; mount -t tmpfs -o mode=755 none $path; done
      chmod 1777 tmp; echo ready; read -r _`;
    const child = spawn("unshare", ["--mount", "--pid", "--fork", "sh", "-c", script], { env: ENV });
    const closed = once(child, "close");
    onTestFinished(async () => {
      child.stdin.end();
      await closed;
      rmdirSync(folder);
    });
    const said = String(await Promise.race([once(child.stdout, "data"), once(child.stderr, "data")]));
    if (said !== "ready\n" || !child.pid) throw new Error(`A throw-away host needs root and overlayfs: ${said}`);
    return [child.pid, join(folder, "root")];
  }

  /** Runs a shell command on the host, and returns its output. It throws if the command fails. */
  run(command: string, input = ""): string {
    const namespaces = [`--mount=/proc/${this.holder}/ns/mnt`, `--pid=/proc/${this.holder}/ns/pid_for_children`];
    const args = [...namespaces, "chroot", this.folder, "sh", "-c", command];
    const done = spawnSync("nsenter", args, { env: ENV, input, encoding: "utf8" });
    if (done.status !== 0) throw new Error(`${command}: ${done.error ?? ""}${done.stdout}${done.stderr}`);
    return done.stdout;
  }

  /** Where a file of the host is for this process. */
  path(file: string): string {
    return `/proc/${this.holder}/root${this.folder}${file}`;
  }

  write(file: string, content: string, mode = 0o644): void {
    mkdirSync(dirname(this.path(file)), { recursive: true });
    writeFileSync(this.path(file), content, { mode });
  }

  /** The output of the check, as `shell` runs it from standard input. */
  check(shell = "sh"): string {
    return this.run(`${shell} -s`, SCRIPT);
  }

  /** Starts an sshd on loopback with the fleet's keys. Returns a value for `inventoryOf`, and a whole inventory line. */
  async serve(fleet: Fleet, name = "host"): Promise<{ port: number; address: string; line: string }> {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = server.address() as AddressInfo;
    await once(server.close(), "close");
    for (const file of ["host", "authorized_keys"]) copyFileSync(join(fleet.folder, file), this.path(`/run/${file}`));
    this.run(`mkdir -p /run/sshd; sed -i 's/^root:[^:]*:/root:*:/' /etc/shadow
      /usr/sbin/sshd -f /dev/null -h /run/host -o ListenAddress=127.0.0.1:${port} -o PidFile=/run/sshd.pid \\
        -o AuthorizedKeysFile=/run/authorized_keys -o StrictModes=no -o 'Subsystem sftp internal-sftp'
      timeout 60 sh -c 'until [ -s /run/sshd.pid ]; do sleep 0.02; done'`);
    const address = `127.0.0.1 ansible_port=${port}`;
    return { port, address, line: `${name} ansible_host=${address}` };
  }
}

const SUITES = {
  main: { codename: "stable1", release: "Label: Debian" },
  security: { codename: "stable1-security", release: "Label: Debian-Security" },
  backports: { codename: "stable1-backports", release: "Label: Debian Backports\nNotAutomatic: yes" },
};
export type Suite = keyof typeof SUITES;

export interface Offer {
  /** `security` if absent. */
  suite?: Suite;
  /** `all` if absent. The repositories also have `i386`. */
  architecture?: string;
  /** More lines for the control file, such as `Depends: libnew`. */
  fields?: string[];
}

/** A host with real apt. It starts with openssl 3.0.1 and curl 8.0, and with lists that are a day old. */
export class Machine extends Root {
  private readonly offers: { suite: Suite; architecture: string; entry: string }[] = [];
  private architecture = "";

  static async start({ listsDays = 1 } = {}): Promise<Machine> {
    const machine = new Machine(await Root.mount());
    machine.architecture = machine
      .run(`mkdir -p /etc/apt/apt.conf.d /etc/apt/preferences.d /etc/apt/sources.list.d /var/cache/apt/archives/partial
        cd /var/lib; mkdir -p apt/lists/partial dpkg/info dpkg/updates; touch dpkg/status /etc/debian_version
        rm /etc/os-release; dpkg --print-architecture`)
      .trim();
    machine.write("/etc/os-release", "ID=debian\nVERSION_CODENAME=stable1\n");
    const sources = Object.entries(SUITES).map(
      ([suite, { codename }]) => `deb [trusted=yes] copy:/srv/${suite} ${codename} main\n`,
    );
    machine.write("/etc/apt/sources.list", sources.join(""));
    machine.offer("openssl", "3.0.1", { suite: "main" });
    machine.offer("curl", "8.0", { suite: "main" });
    machine.refresh(listsDays);
    machine.run("apt-get install -y openssl curl");
    return machine;
  }

  /** Puts a package in a repository. The host sees it after `refresh`. */
  offer(name: string, version: string, { suite = "security", architecture = "all", fields = [] }: Offer = {}): void {
    const lines = [`Package: ${name}`, `Version: ${version}`, `Architecture: ${architecture}`, ...fields];
    const control = `${lines.join("\n")}\nMaintainer: ci <ci@example.test>\nDescription: a stand-in\n`;
    const file = `${this.offers.length}.deb`;
    this.write("/srv/package/DEBIAN/control", control);
    this.run(`mkdir -p /srv/${suite}; dpkg-deb -Znone -b /srv/package /srv/${suite}/${file}`);
    const deb = readFileSync(this.path(`/srv/${suite}/${file}`));
    this.offers.push({
      suite,
      architecture,
      entry: `${control}Filename: ${file}\nSize: ${deb.length}\nSHA256: ${sha256(deb)}\n\n`,
    });
  }

  /** Dates the repositories that many days ago, and has the host fetch their lists. */
  refresh(days = 0, daysOf: Partial<Record<Suite, number>> = {}): void {
    const architectures = [this.architecture, "i386"];
    for (const suite of Object.keys(SUITES) as Suite[]) {
      const { codename, release } = SUITES[suite];
      const folder = `/srv/${suite}/dists/${codename}`;
      const sums = architectures.map((architecture) => {
        const index = `main/binary-${architecture}/Packages`;
        const offers = this.offers.filter(
          (offer) => offer.suite === suite && ["all", architecture].includes(offer.architecture),
        );
        const text = offers.map(({ entry }) => entry).join("");
        this.write(`${folder}/${index}`, text);
        return ` ${sha256(text)} ${text.length} ${index}\n`;
      });
      const date = new Date(Date.now() - (daysOf[suite] ?? days) * 86_400_000 - 60_000).toUTCString();
      this.write(
        `${folder}/Release`,
        `Origin: Debian\n${release}\nSuite: ${codename}\nCodename: ${codename}\nDate: ${date}\n` +
          `Components: main\nArchitectures: ${architectures.join(" ")}\nSHA256:\n${sums.join("")}`,
      );
    }
    // apt keeps its lists if the new ones have an older date.
    this.run("rm -f /var/lib/apt/lists/_*; apt-get update");
  }

  /** An update comes out, and the host refreshes its lists. */
  release(name: string, version: string, offer: Offer & { days?: number } = {}): void {
    this.offer(name, version, offer);
    this.refresh(offer.days);
  }

  hold(name: string): void {
    this.run(`apt-mark hold ${name}`);
  }

  /** Puts a kernel in /boot: if no release is given, a newer one of the running flavour. Returns its release. */
  installKernel(release = this.run("uname -r").trim().replace(/^\d+/, "99")): string {
    this.write(`/boot/vmlinuz-${release}`, "a stand-in");
    return release;
  }

  version(name: string): string {
    return this.run(`dpkg-query -W -f '\${Version}' ${name}`);
  }

  /** Changes if any file is written on the host. */
  files(): string {
    const list = "find . -type f -printf '%p %s %T@\\n' | sort";
    const folders = EMPTIED.split(" ").map((folder) => this.path(`/${folder}`));
    const script = [this.path("/../upper"), ...folders].map((folder) => `cd ${folder} && ${list}`).join("; ");
    return spawnSync("sh", ["-c", script], { encoding: "utf8" }).stdout;
  }
}

function sha256(data: string | Buffer): string {
  return createHash("sha256").update(data).digest("hex");
}
