// The outputs here have the shape that the sources of apt, Ubuntu's Pro client and dnf5 give.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Known, MOST_BYTES, readAnswer } from "../../src/probe/updates/answer.js";
import { compareReleases } from "../../src/probe/updates/versions.js";

type Parts = Record<string, string | undefined>;

function framed(parts: Parts): string {
  const lines = Object.entries(parts).flatMap(([name, text]) =>
    text === undefined ? [] : [`@part ${name}`, ...text.split("\n")],
  );
  return ["", "@rollcall-updates begin", ...lines, `@rollcall-updates end ${lines.length}`, ""].join("\n");
}

function known(parts: Parts): Known {
  const answer = readAnswer(framed(parts));
  if ("reason" in answer) throw new Error(JSON.stringify(answer));
  return answer;
}

const lacks = (parts: Parts): string[] => known(parts).pending.map((update) => Object.values(update).join(" "));
const failing = (words: string): object => ({ reason: "error", detail: expect.stringContaining(words) });

interface Pocket {
  suite: string;
  origin?: string;
  component?: string;
  day?: number;
  site?: string;
}

const MAIN = { suite: "jammy", day: 1 };
const UPDATES = { suite: "jammy-updates", day: 20 };
const SECURITY = { suite: "jammy-security", day: 10 };
const ESM = { suite: "jammy-infra-security", origin: "UbuntuESM", day: 25 };
const described = ({ suite, component = "main", site = "example.test" }: Pocket): string =>
  `http://${site} ${suite}/${component} amd64 Packages`;

/** Version 1 is installed. Each newer one is `[version and priority, source, the source's priority]`. */
function table(name: string, candidate: string, ...newer: [string, Pocket, number?][]): string {
  const rows = newer.map(
    ([version, pocket, priority = 500]) =>
      `     ${version}\n       ${String(priority).padStart(4)} ${described(pocket)}`,
  );
  return [`${name}:`, "  Installed: 1", `  Candidate: ${candidate}`, "  Version table:", ...rows, " *** 1 500"].join(
    "\n",
  );
}

function ubuntu(tables: string[] = [], pockets: Pocket[] = [MAIN, UPDATES, SECURITY, ESM], used: Pocket[] = []): Parts {
  const prefix = ({ suite, site = "example.test" }: Pocket): string => `${site}_dists_${suite}`;
  const index = ({ component = "main" }: Pocket): string => `${component}/binary-amd64/Packages`;
  const list = (pocket: Pocket): string => `${prefix(pocket)}_${index(pocket).replaceAll("/", "_")}`;
  const release = (pocket: Pocket): string => {
    const { suite, origin = "Ubuntu", day = 1 } = pocket;
    return `File: /lists/${prefix(pocket)}_InRelease\nOrigin: ${origin}\nLabel: ${origin}\nSuite: ${suite}
Codename: ${suite.split("-")[0]}\nDate: Mon, ${day} Jun 2026  1:00:00 UTC\nIndex: ${index(pocket)} 9000`;
  };
  const sources = pockets.map(
    (pocket) => `/nonexistent/${list(pocket)}|${index(pocket)}|${pocket.suite}|${described(pocket)}`,
  );
  return {
    host: "user=1000\nkernel=5.15.0-91-generic\nVERSION_CODENAME=vera\nUBUNTU_CODENAME=jammy",
    marker: "",
    boot: "",
    apt: "amd64",
    unreadable: "",
    journal: "",
    sources: [...sources, "@exit 0"].join("\n"),
    lists: pockets.map(list).join("\n"),
    releases: [...pockets.map(release), "@exit 0"].join("\n"),
    dpkg: "@exit 0",
    policy: [
      "@asked 3000",
      ...used.map((pocket) => `@used ${described(pocket)}`),
      ...tables,
      "@exit 0",
      "@answered 3000",
    ].join("\n"),
    "lists-after": pockets.map(list).join("\n"),
    kernels: "",
    "kept-back": "",
  };
}

const UBUNTU = ubuntu([
  table("fixed", "3", ["3 500", UPDATES], ["2 500", SECURITY]),
  table("phased", "2", ["2 500 (phased 10%)", UPDATES]),
  table("phased-by-priority", "1", ["2 1 (phased 10%)", UPDATES]),
  table("phased-above-fix", "3", ["3 500 (phased 0%)", UPDATES], ["2 500", SECURITY]),
  table("phased-above-plain", "3", ["3 500 (phased 10%)", UPDATES], ["2 500", MAIN]),
  table("subscribed", "2", ["2 510", ESM, 510]),
  table("advertised", "1", ["2 -32768", ESM, -32768]),
  table("forbidden", "1", ["2 -1", SECURITY]),
  table("rebuilt", "1", ["1 500", SECURITY]),
]);

const DNF5: Parts = {
  host: "user=0\nkernel=6.11.4-301.fc41.x86_64\nmachine=x86_64",
  marker: "",
  boot: "",
  dnf: "",
  unreadable: "",
  locks: 'version = "1.0"\n[[packages]]\nname = "curl"',
  vendors: "copr Fedora Copr - user x\nfedora Fedora Project\nupdates Fedora Project\n@exit 0",
  repositories: `Repo ID              : copr
  Updated            : 2026-06-20 01:00:00
Repo ID              : fedora
  Updated            : 2024-10-24 13:55:59
Repo ID              : updates
  Updated            : 2026-06-10 01:00:00
@exit 0`,
  offered: "curl.x86_64 8.9.1-3.fc41 updates\nglibc.i686 2.40-9.fc41 updates\nglibc.src 2.40-9.fc41 updates\n@exit 0",
  advisories: `Name                   Type     Severity                      Package              Issued
FEDORA-2026-0a1b2c3d4e security Moderate     curl-8.9.1-3.fc41.x86_64 2026-06-01 01:00:00
FEDORA-2026-1a1b2c3d4e security None           glibc-2.40-4.fc41.i686 2026-06-01 01:00:00
FEDORA-2026-2a1b2c3d4e security Low      vim-data-2:9.1-1.fc41.noarch 2026-06-01 01:00:00
FEDORA-2026-3a1b2c3d4e security Low      vim-data-2:9.9-1.fc41.noarch 2026-06-01 01:00:00
@exit 0`,
  unrestricted: `Upgrades
curl.x86_64     8.9.1-3.fc41 updates
glibc.i686      2.40-9.fc41  updates
glibc.x86_64    2.40-9.fc41  updates
vim-data.noarch 2:9.2-1.fc41 updates

Obsoleting packages
glibc.x86_64    2.40-9.fc41  updates
    nscd.x86_64 2.30-1.fc41
@exit 100`,
  restricted: "glibc.i686 2.40-9.fc41 updates\nglibc.x86_64 2.40-9.fc41 updates\n@exit 100",
  restart: "No core libraries or services have been updated since boot-up.\nReboot should not be necessary.\n@exit 0",
  rpm: `curl.x86_64 8.9.1-2.fc41 Fedora Project
glibc.i686 2.40-3.fc41 Fedora Project
glibc.x86_64 2.40-3.fc41 Fedora Project
gpg-pubkey.(none) e99d6ad1-64d2612c (none)
nscd.x86_64 2.30-1.fc41 Fedora Project
vim-data.noarch 2:9.1-1.fc41 Fedora Project
@exit 0`,
};

describe("Ubuntu", () => {
  test("pockets, phasing, pins and ESM", () => {
    expect(lacks(UBUNTU)).toEqual([
      "fixed 1 3 true",
      "phased-above-fix 1 3 true",
      "phased-above-plain 1 2 false",
      "subscribed 1 2 true",
      "forbidden 1 2 true pin",
    ]);
  });

  test.each<[string, Pocket[], Pocket[], number]>([
    ["a fresh ESM hides no stale pocket", [MAIN, UPDATES, SECURITY, ESM], [ESM], 10],
    ["a stale ESM counts where it is used", [SECURITY, { ...ESM, day: 3 }], [{ ...ESM, day: 3 }], 3],
    ["and not elsewhere", [SECURITY, { ...ESM, day: 3 }], [], 10],
    ["another vendor hides nothing", [SECURITY, { ...SECURITY, origin: "Other", site: "b.test", day: 28 }], [], 10],
    ["of two mirrors the newer counts", [SECURITY, { ...SECURITY, site: "b.test", day: 12 }], [], 12],
  ])("the date: %s", (_, pockets, used, day) => {
    expect(known(ubuntu([], pockets, used)).listsDate).toBe(new Date(Date.UTC(2026, 5, day, 1)).toISOString());
  });

  test("ESM alone, another release's pocket, or one that lacks a component in use, marks too little", () => {
    const universe = { ...UPDATES, component: "universe" };
    expect(known(ubuntu([], [MAIN, ESM])).marksSecurity).toBe(false);
    expect(known(ubuntu([], [MAIN, { suite: "focal-security" }])).marksSecurity).toBe(false);
    expect(known(ubuntu([], [universe, SECURITY], [universe])).marksSecurity).toBe(false);
    expect(known(ubuntu([], [MAIN, universe, SECURITY], [MAIN])).marksSecurity).toBe(true);
  });

  test("a pin against another release's security source is respected", () => {
    const noble = { suite: "noble-security" };
    const tables = [table("away", "1", ["2 50", noble]), table("taken", "2", ["2 500", noble])];
    expect(lacks(ubuntu(tables, [SECURITY, noble]))).toEqual(["taken 1 2 true"]);
  });

  test.each<[Parts, object]>([
    [{ journal: "0001" }, failing("interrupted")],
    [{ policy: "@asked 9\n@exit 124\n@answered 4" }, failing("too long")],
    [{ policy: "@asked 9\n@exit 0\n@answered 8" }, failing("8 of 9")],
    [{ policy: UBUNTU.policy?.replaceAll("Candidate", "Installationskandidat") }, failing("not understood")],
    [{ policy: "E: bad https://me:secret@example.test\n@exit 100" }, failing("https://example.test")],
    [{ policy: "W: Unable to read /etc/apt/preferences - open (13: Permission denied)" }, { reason: "needs-root" }],
    [{ "lists-after": "" }, { reason: "no-lists" }],
    [{ "kept-back": undefined }, failing("no part")],
  ])("a fault is unknown: %j", (change, answer) => {
    expect(readAnswer(framed({ ...UBUNTU, ...change }))).toMatchObject(answer);
  });
});

describe("dnf", () => {
  test("dnf5", () => {
    expect(known(DNF5)).toMatchObject({ listsDate: "2026-06-10T01:00:00.000Z", marksSecurity: true });
    expect(lacks(DNF5)).toEqual([
      "curl 8.9.1-2.fc41 8.9.1-3.fc41 true hold",
      "glibc.i686 2.40-3.fc41 2.40-9.fc41 true",
      "glibc 2.40-3.fc41 2.40-9.fc41 true",
      "vim-data 2:9.1-1.fc41 2:9.2-1.fc41 false exclude",
      "nscd 2.30-1.fc41 2.40-9.fc41 true",
    ]);
  });

  test("dnf 4's wrapped rows and its note on the kernel", () => {
    const rows =
      "curl.x86_64\n          8.9.1-3.fc41\n                    updates\nSecurity: kernel-core-1-1.x86_64 is an installed security update\n@exit 100";
    expect(lacks({ ...DNF5, offered: "@exit 0", unrestricted: rows, restricted: rows })).toEqual([
      "curl 8.9.1-2.fc41 8.9.1-3.fc41 true",
    ]);
  });

  test("another vendor's advisories mark nothing, as on CentOS Stream with EPEL", () => {
    const advisories = "i FEDORA-EPEL-2026-1 Low/Sec. htop-3-1.el9.x86_64\n@exit 0";
    expect(known({ ...DNF5, advisories, rpm: `htop.x86_64 3-1.el9 Other\n${DNF5.rpm}` }).marksSecurity).toBe(false);
  });

  test.each<[Parts, object]>([
    [{ vendors: '@said Cache-only enabled but no cache for repository "updates"\n@exit 1' }, { reason: "no-lists" }],
    [{ vendors: "@said no cache for it\n@exit 1", host: "user=1000" }, { reason: "needs-root" }],
    [{ vendors: "copr Other\n@exit 0" }, { reason: "no-lists" }],
    [{ vendors: "@said Warning: failed loading 'a.repo', skipping.\n@exit 0" }, failing("a.repo")],
    [{ offered: "@exit 124" }, failing("lock")],
    [{ offered: "@said Unknown argument\n@exit 2" }, failing("Unknown argument")],
    [{ unrestricted: "@exit 100" }, failing("lists none")],
    [{ unrestricted: "This system is not registered\n@exit 100" }, failing("not understood")],
    [{ restart: "@said Traceback\n@exit 1" }, failing("needs-restarting")],
  ])("a fault is unknown: %j", (change, answer) => {
    expect(readAnswer(framed({ ...DNF5, ...change }))).toMatchObject(answer);
  });
});

describe("a reboot", () => {
  test.each([
    ["5.15.0-91-generic", "5.15.0-100-generic", true],
    ["5.15.0-100-generic", "5.15.0-91-generic", false],
    ["6.1.0-18-amd64", "6.1.0-20-cloud-amd64", false],
    ["6.1.0-18-amd64", "6.12.43+deb13-amd64", true],
    ["6.1.0-18-amd64", "6.1.0-18-amd64.old", false],
    ["5.14.0-362.8.1.el9_3.x86_64", "5.14.0-362.13.1.el9_3.x86_64", true],
    ["5.14.0-362.el9.x86_64", "5.14.0-362.8.1.el9_3.x86_64", true],
    ["5.14.0-362.el9.x86_64", "5.14.0-427.el9.x86_64+debug", false],
    ["5.14.0-362.el9.x86_64", "5.15.0-200.el9uek.x86_64", false],
    ["5.14.0-362.el9.x86_64", "0-rescue-0a1b", false],
  ])("running %s, with %s installed: %s", (running, other, must) => {
    const host = `user=0\nkernel=${running}`;
    for (const parts of [ubuntu(), DNF5])
      expect(!!known({ ...parts, host, boot: `vmlinuz-${other}` }).reboot).toBe(must);
  });

  test("for a new build of Debian's running kernel", () => {
    const host = "kernel=6.1.0-9-amd64\nbuild=#1 SMP Debian 6.1.27-1 (2023-05-08)";
    const reboot = (version: string) =>
      known({ ...ubuntu(), host, dpkg: `ii  linux-image-6.1.0-9-amd64 ${version} amd64\n@exit 0` }).reboot;
    expect(reboot("6.1.27-1")).toBeUndefined();
    expect(reboot("6.1.27-2")?.kernel).toEqual(["linux-image-6.1.0-9-amd64", "linux-image-amd64"]);
  });

  test("is the kernel's only if nothing else asks for it", () => {
    const marked = { ...ubuntu(), host: `${UBUNTU.host}\nmarker=yes`, boot: "vmlinuz-5.15.0-92-generic" };
    expect(known({ ...marked, marker: "linux-base" }).reboot?.kernel).toContain("linux-image-generic");
    expect(known({ ...marked, marker: "linux-base\nlibc6" }).reboot).toEqual({ why: "/run/reboot-required exists" });
    const rpm = `kernel-core.x86_64 6.12.1-200.fc41 Fedora Project\n${DNF5.rpm}`;
    const absent = '@said Unknown argument "needs-restarting" for command "dnf5".\n@exit 2';
    expect(known({ ...DNF5, rpm, restart: absent }).reboot?.kernel).toEqual(["kernel", "kernel-core"]);
    const restart = "  * glibc\n  * kernel\nReboot is required to fully utilize these updates.\n@exit 1";
    expect(known({ ...DNF5, rpm, restart }).reboot).toEqual({ why: "needs-restarting names glibc, kernel" });
  });
});

describe("the output", () => {
  test("may have noise around it, colours and a terminal's line ends", () => {
    const noisy = `Welcome\n\u001b[0m$ ${framed(UBUNTU)}Connection closed.`.replaceAll("\n", "\r\n");
    expect(readAnswer(noisy)).toEqual(known(UBUNTU));
    expect(readAnswer("This account is not available.\n")).toMatchObject(failing("This account"));
  });

  test("has limits, which a host that is years behind is far from", () => {
    const many = (count: number): Parts =>
      ubuntu(Array.from({ length: count }, (_, at) => table(`p${at}`, "3", ["3 500", UPDATES], ["2 500", SECURITY])));
    expect(framed(many(3000)).length).toBeLessThan(MOST_BYTES / 8);
    expect(lacks(many(3000))).toHaveLength(3000);
    expect(readAnswer(framed(many(20_001)))).toMatchObject(failing("20000"));
    expect(readAnswer(framed(UBUNTU) + "x".repeat(MOST_BYTES))).toMatchObject(failing("bytes"));
    for (const name of ["<b>", "x".repeat(201)]) {
      expect(readAnswer(framed(ubuntu([table(name, "2", ["2 500", SECURITY])])))).toMatchObject(
        failing("200 characters"),
      );
    }
  });

  test("gives the same answer or none, wherever it is cut and whichever lines are lost", () => {
    const outputs = fc.constantFrom(framed(UBUNTU), framed(DNF5));
    fc.assert(
      fc.property(outputs, fc.nat(), fc.nat(), fc.integer({ min: 1, max: 5 }), (output, cut, line, count) => {
        const lines = output.split("\n");
        lines.splice(line % lines.length, count);
        for (const damaged of [output.slice(0, cut % output.length), lines.join("\n")]) {
          const answer = readAnswer(damaged);
          if (!("reason" in answer)) expect(answer).toEqual(readAnswer(output));
        }
      }),
    );
  });
});

test("versions are in rpm's order", () => {
  const sorted = ["1.0~rc1-1", "1.0-1", "1.0-2", "1.0-10", "1.0^git1-1", "1.0a-1", "1.0.1-1", "1.10-1", "1:0.1-1"];
  expect([...sorted].reverse().sort(compareReleases)).toEqual(sorted);
});
