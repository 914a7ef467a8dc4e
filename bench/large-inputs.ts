// The memory for inputs near their limits: a long `expected_hosts`, a report that is too large to merge,
// and YAML that is costly to parse. Needs ansible-playbook on PATH.
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensure, measure, ROLLCALL } from "./measure.js";

const LOG =
  "PLAY [all] ***\n\nTASK [Patch] ***\nok: [web0]\n\nPLAY RECAP ***\nweb0 : ok=1 changed=0 unreachable=0 failed=0\n";

const repeated = (length: number, piece: (at: number) => string): string =>
  Array.from({ length }, (_, at) => piece(at)).join("");

/** Each is under 1 MiB. The first ones are past a limit of the parser, and the others just within its limits. */
const YAML_SHAPES: Record<string, string> = {
  "80,000 keys": `- ${repeated(80_000, (at) => `k${at}: 1\n  `)}`,
  "400,000 nested brackets": "[".repeat(400_000) + "]".repeat(400_000),
  "49,000 nested brackets": "[".repeat(49_000) + "]".repeat(49_000),
  "90,000 nested dashes": "- ".repeat(90_000),
  "1,400 levels of indentation": repeated(1400, (at) => `${" ".repeat(at)}a:\n`),
  "a flow list of 500,000": `[${"a,".repeat(500_000)}]`,
  "a text of 1,000,000 lines": `a: |\n x${"\n".repeat(1_000_000)} y`,
  "24,000 keys": `- ${repeated(24_000, (at) => `k${at}: 1\n  `)}`,
  "24,000 keys with long values": `${repeated(24_000, (at) => `k${at}: a-long-password-number-${at}\n`)}k0: again`,
  "a flow list of 49,000": `[${"a,".repeat(49_000)}]`,
  "a flow list of 24,000 pairs": `[${"a: b,".repeat(24_000)}]`,
  "49,000 empty entries": "-\n".repeat(49_000),
  "49,000 aliases": `[&a a,${"*a,".repeat(49_000)}]`,
  "10,000 merges of 10,000 keys": `groups:\n  <<: [&a {${repeated(10_000, (at) => `g${at}: ,`)}},${"*a,".repeat(10_000)}]`,
  "10,000 aliases of a long text": `waivers:\n- reason: r\n  hosts: [&a "${"h,".repeat(100_000)}",${"*a,".repeat(10_000)}]`,
  "maps as keys, 99 deep": `${"{".repeat(99)}a${"}".repeat(99)}`,
  "99,000 mistakes": "]".repeat(99_000),
  "99,000 commas": `[${",".repeat(99_000)}]`,
  "49,000 documents": "---\n".repeat(49_000),
  "a quoted text of 1 MB": `"${"x".repeat(1_000_000)}"`,
};

const folder = mkdtempSync(join(tmpdir(), "inputs-"));
async function row(what: string, args: string[], expected: string): Promise<void> {
  const { seconds, megabytes, output } = await measure([...ROLLCALL, ...args, "--report", "report.json"], folder);
  ensure(output.includes(expected), `"${expected}"`);
  console.log(`${what}: ${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`);
}
try {
  writeFileSync(join(folder, "run.log"), LOG);
  writeFileSync(join(folder, "hosts.txt"), Array.from({ length: 800_000 }, (_, at) => `web${at}\n`).join(""));
  await row("800,000 expected hosts", ["audit", "run.log", "--expected-hosts", "hosts.txt"], "799,999 hosts went");
  writeFileSync(join(folder, "large.json"), "{");
  truncateSync(join(folder, "large.json"), 300_000_000);
  await row("A report of 300 MB", ["merge", "large.json"], "256 MiB");
  const readers = {
    notify: ["audit", "run.log", "--notify-file", "shape.yml"],
    policy: ["audit", "run.log", "--policy", "shape.yml"],
    vault_ids: ["run", "site.yml", "-i", "web0,", "--vault-ids-file", "shape.yml"],
  };
  writeFileSync(join(folder, "site.yml"), "- hosts: all\n");
  for (const [shape, text] of Object.entries(YAML_SHAPES)) {
    writeFileSync(join(folder, "shape.yml"), text);
    const cells: string[] = [];
    for (const [reader, args] of Object.entries(readers)) {
      const { seconds, megabytes, code } = await measure([...ROLLCALL, ...args], folder);
      ensure(code === 2, `a refusal of ${shape} as ${reader}`);
      cells.push(`${reader} ${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`);
    }
    console.log(`YAML with ${shape}: ${cells.join("; ")}`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
