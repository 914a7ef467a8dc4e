// Records run after run in a folder, and prints each id once it has landed. Arguments: the folder, the first id, how many.
import { writeSync } from "node:fs";
import { folderStore } from "../../src/history/stores/folder-store.js";
import { ScopeStore } from "../../src/history/stores/scope-store.js";
import { many } from "./history.js";
import { record } from "./history-record.js";

const [folder = "", first, amount] = process.argv.slice(2);
const { signal } = new AbortController();
const store = new ScopeStore(folderStore(folder, folder, signal), "prod");
for (let id = Number(first); id < Number(first) + Number(amount); id += 1) {
  await record(store, id, many("web", 20));
  writeSync(1, `${id}\n`);
}
