// Adds today's public names to the list of released ones. Run it for a release, after bundling.
import { appendFileSync, readFileSync } from "node:fs";
import { publicNames } from "../test/support/public-names.js";

const LIST = "test/fixtures/released/names.txt";

const released = new Set(readFileSync(LIST, "utf8").split("\n"));
for (const name of new Set(publicNames())) if (!released.has(name)) appendFileSync(LIST, `${name}\n`);
