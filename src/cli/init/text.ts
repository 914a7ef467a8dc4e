import { CAUSES, type Cause } from "../../model/causes.js";
import type { Problem } from "../../model/report/report.js";
import { oneLine, printable } from "../../outputs/view/text.js";
import type { Collection } from "../../probe/host-keys/collect.js";
import { fingerprintOf, type HostKey } from "../../probe/host-keys/host-key.js";
import { groupsOf, unique } from "../../util/collections.js";
import { count, listed } from "../../util/words.js";

/** The lines that belong together. A blank line goes after them. */
export type Paragraph = string[];

/** Where a run's advice would not help, since init has no `known_hosts` and logs in to no host. */
const OWN_TEXT: Partial<Record<Cause, { happened: string; fix: string }>> = {
  "host-key": {
    happened: "showed a key that differs from the one in known_hosts, or is behind a bastion that did",
    fix: "Find out why the key changed. If the host was rebuilt, remove the old key with `ssh-keygen -f known_hosts -R NAME`.",
  },
  "jump-host": {
    happened: CAUSES["jump-host"].happened,
    fix: "Check that you can log in to the bastion (`--user`, `--key-file`), and that it can connect to the host.",
  },
};

export function textOf(paragraphs: readonly Paragraph[]): string {
  return printable(paragraphs.map((lines) => `\n${lines.join("\n")}\n`).join(""));
}

export function problemParagraph({ severity, message, detail, fix }: Problem): Paragraph {
  const details = detail?.split("\n").map((line) => `  | ${line}`) ?? [];
  return [`${severity}: ${oneLine(message)}`, ...details, `  Next: ${fix}`];
}

function table(rows: string[][]): string[] {
  const widths = rows.reduce<number[]>((most, row) => row.map(({ length }, at) => Math.max(length, most[at] ?? 0)), []);
  return rows.map((row) => `  ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join("  ")}`.trimEnd());
}

export function fingerprintParagraphs({ scans, bastionKeys }: Collection): Paragraph[] {
  const row = (label: string, key: HostKey): string[] => [oneLine(label), key.name, key.type, fingerprintOf(key)];
  const rows = [
    ...bastionKeys.map((key) => row("(bastion)", key)),
    ...[...scans].flatMap(([host, { key }]) => (key ? [row(host, key)] : [])),
  ];
  if (rows.length === 0) return [];
  return [
    table([["Host", "Name in known_hosts", "Type", "Fingerprint"], ...rows]),
    [
      "These keys are trusted on first use: nothing has proved that they belong to your hosts.",
      "Compare the fingerprints with each host's own, which this prints on its console:",
      "",
      '  for key in /etc/ssh/ssh_host_*_key.pub; do ssh-keygen -lf "$key"; done',
    ],
  ];
}

/** Names every host that gave no key. */
export function failureParagraphs({ scans }: Collection): Paragraph[] {
  const failures = [...scans].flatMap(([host, { failure }]) => (failure ? [{ host, ...failure }] : []));
  return groupsOf(failures, ({ cause }) => cause).map((group) => {
    const [{ cause }] = group;
    const { happened, fix } = OWN_TEXT[cause] ?? CAUSES[cause];
    const lines = groupsOf(group, ({ detail }) => detail).map((alike) =>
      oneLine(`  ${alike.map(({ host }) => host).join(", ")}: ${alike[0].detail}`),
    );
    return [
      `warning: No key from ${count(group.length, "host")} that ${happened}:`,
      ...lines,
      `  Next: ${fix} Then run \`rollcall init\` again.`,
    ];
  });
}

export function otherTransportParagraphs({ others }: Collection): Paragraph[] {
  const lines = groupsOf(others, ([, transport]) => transport).map((group) => {
    const hosts = `${count(group.length, "host")} (${listed(group.map(([host]) => host))})`;
    return oneLine(`Left out ${hosts} with the connection \`${group[0][1]}\`, which does not use \`known_hosts\`.`);
  });
  return lines.length > 0 ? [lines] : [];
}

/** ssh accepts any key that a name has, so such hosts could pass for each other. */
export function sharedNameParagraphs(keys: readonly HostKey[]): Paragraph[] {
  const names = unique(groupsOf(keys, ({ name }) => name).flatMap(([, second]) => second?.name ?? []));
  if (names.length === 0) return [];
  return [
    [
      `warning: Different keys came under one name (${listed(names)}), and ssh will accept any of them for it.`,
      "  Next: If these are different hosts with one address, give each its own `HostKeyAlias`.",
    ],
  ];
}
