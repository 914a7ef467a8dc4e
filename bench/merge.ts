// Merges 100,000 hosts from the reports of 50 shards, each of which also lists the other shards' hosts.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { shardOf } from "../src/model/shard.js";
import { indexBy } from "../src/util/collections.js";
import { host, reportOf } from "../test/support/evidence.js";
import { ensure, measure, ROLLCALL } from "./measure.js";

const [size = 100_000, total = 50] = process.argv.slice(2).map(Number);
const folder = mkdtempSync(join(tmpdir(), "merge-"));
try {
  const fleet = Array.from({ length: size }, (_, index) =>
    host(`host${index}.example`, index % 20 === 0 ? "unreachable" : "ok", {
      groups: [`rack${index % 200}`],
      subnet: `127.${index >> 16}.${(index >> 8) & 255}.0/24`,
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
    writeFileSync(join(folder, `shard-${index}.json`), JSON.stringify({ ...reportOf({ hosts }), ...summary }, null, 2));
  }
  const { seconds, megabytes } = await measure(
    [...ROLLCALL, "merge", "shard-*.json", "--report", "merged.json"],
    folder,
  );
  ensure(JSON.parse(readFileSync(join(folder, "merged.json"), "utf8")).counts.targeted === size, `${size} hosts`);
  console.log(`${size} hosts from ${total} reports: ${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`);
} finally {
  rmSync(folder, { recursive: true });
}
