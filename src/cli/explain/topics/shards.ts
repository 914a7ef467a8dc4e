import { PREFLIGHT, RUN, type Topic } from "../entry.js";

const shard = (index: number): string => `${PREFLIGHT} --shard ${index}/2 --report parts/${index}.json`;
const MERGE = "rollcall merge parts";

export const SHARDS = {
  title: "Shards and merges",
  page: "launchers.md",
  entries: {
    "part-absent": {
      happened:
        "The reports say how many shards there are, and the merge did not get them all. The hosts of an absent shard count as `missing`.",
      example: { commands: [shard(1), MERGE] },
      fix: [
        "Run that shard again.",
        "Make each shard upload its report even when it fails, under a name of its own. In a workflow, give the upload `if: always()`.",
      ],
      mended: { commands: [shard(1), shard(2), MERGE] },
    },
    "part-cut-off": {
      happened:
        "One part of the merge could not run or was cancelled, or its report cannot be read. Nothing certain is known of its hosts.",
      example: { files: { "parts/2.json": '{ "schema": 1, "verd' }, commands: [shard(1), MERGE] },
      fix: [
        "Read the log of that part, fix it, and run it again.",
        "If the file is no report of Rollcall's, leave it out of `reports`.",
      ],
    },
    "part-mismatch": {
      happened:
        "The parts saw different inventories or targets, or ran different playbooks or tags. A host may then have been in no part. A dynamic inventory that changes between two shards does this.",
      example: { commands: [shard(1), "echo web3 >> inventory", shard(2), MERGE] },
      fix: [
        "Give every part the same inventory, limit, playbooks and tags.",
        "Save a dynamic inventory in an earlier job, with `ansible-inventory --list --yaml`, and give every part that file. It holds the hosts' variables, so keep it private.",
      ],
    },
    "not-shareable": {
      happened:
        "The shards divide the hosts before the run. A task then added more, so no shard owns those, and this shard did not play them.",
      example: {
        files: {
          inventory: "web1",
          "site.yml": `
            - hosts: localhost
              tasks:
                - add_host: { name: web2, groups: new }
            - hosts: new
              tasks:
                - ping:`,
        },
        commands: [`${RUN} --shard 1/2`],
      },
      fix: ["Put those hosts in the inventory, or run this playbook without `shard`."],
      mended: { commands: [RUN] },
    },
  },
} satisfies Topic;
