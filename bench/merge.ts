// Merges 100,000 hosts from the reports of 50 shards, each of which also lists the other shards' hosts.
// Arguments: tasks, hosts, shards. Each rack skips and changes tasks of its own, and each host changes one more.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Host } from "../src/model/report/report.js";
import { shardOf } from "../src/model/shard.js";
import type { TaskInfo } from "../src/model/work.js";
import { indexBy } from "../src/util/collections.js";
import { toRanges } from "../src/util/ranges.js";
import { host, reportOf } from "../test/support/evidence.js";
import { ensure, ROLLCALL, threeTimes } from "./measure.js";

const [taskCount = 200, size = 100_000, total = 50] = process.argv.slice(2).map(Number);
const tasks = Array.from(
  { length: taskCount },
  (_, position): TaskInfo => ({
    name: `Keep the setting number ${position} in place`,
    kind: "task",
    tags: ["patch"],
    place: { file: "site.yml", line: position + 1 },
  }),
);

function workOf(index: number): Partial<Host> {
  if (taskCount === 0) return {};
  const where = (test: (position: number) => boolean): number[] => [...tasks.keys()].filter(test);
  const skipped = where((position) => (position + index) % 50 === 0);
  const ran = where((position) => !skipped.includes(position));
  const changed = ran.filter((position) => (position + index) % 40 === 1 || position === index % 199);
  return {
    work: { ran: ran.length, changed: changed.length, skipped: skipped.length, missed: 0, failed: 0 },
    results: { ran: toRanges(ran), changed: toRanges(changed) || undefined, skipped: toRanges(skipped) || undefined },
  };
}

const folder = mkdtempSync(join(tmpdir(), "merge-"));
try {
  const fleet = Array.from({ length: size }, (_, index) =>
    host(`host${index}.example`, index % 20 === 0 ? "unreachable" : "ok", {
      groups: [`rack${index % 200}`],
      subnet: `127.${index >> 16}.${(index >> 8) & 255}.0/24`,
      ...(index % 20 > 0 && workOf(index)),
    }),
  );
  const racks = [...indexBy(fleet, ({ groups }) => groups)];
  for (const [index, hosts] of indexBy(fleet, ({ name }) => [shardOf(name, total)])) {
    const own = new Set(hosts);
    const others = racks.map(([rack, members]) => ({
      groups: [rack],
      targeted: true,
      names: members.filter((member) => !own.has(member)).map(({ name }) => name),
    }));
    const summary = {
      shard: { index, total },
      inventory: { digest: "same", targets_digest: "same", others, added: [] },
    };
    writeFileSync(
      join(folder, `shard-${index}.json`),
      JSON.stringify({ ...reportOf({ hosts, tasks }), ...summary }, null, 2),
    );
  }
  const figures = await threeTimes([...ROLLCALL, "merge", "shard-*.json", "--report", "merged.json"], folder);
  ensure(JSON.parse(readFileSync(join(folder, "merged.json"), "utf8")).counts.targeted === size, `${size} hosts`);
  console.log(`${size} hosts and ${taskCount} tasks from ${total} reports: ${figures}`);
} finally {
  rmSync(folder, { recursive: true });
}
