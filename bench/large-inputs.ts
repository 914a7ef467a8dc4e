// The memory for inputs near their limits: a long `expected_hosts`, and a report that is too large to merge.
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensure, measure, ROLLCALL } from "./measure.js";

const LOG =
  "PLAY [all] ***\n\nTASK [Patch] ***\nok: [web0]\n\nPLAY RECAP ***\nweb0 : ok=1 changed=0 unreachable=0 failed=0\n";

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
} finally {
  rmSync(folder, { recursive: true });
}
