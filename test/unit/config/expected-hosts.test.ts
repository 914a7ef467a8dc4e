import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addressDigest } from "../../../src/config/address-digest.js";
import { readExpectedHosts } from "../../../src/config/expected-hosts.js";
import { Paths } from "../../../src/config/paths.js";
import { readAnsibleFile } from "../../../src/config/text-file.js";
import { temporaryFolder } from "../../support/temporary-folder.js";

async function namesIn(content: string | Buffer): string[] {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "hosts.csv"), content);
  return (await readExpectedHosts(join(folder, "hosts.csv"), new Paths(folder), new AbortController().signal)).names;
}

test.each([
  ["a list", "# hosts, by name\nweb1 # it's \"old\n\nweb2\nweb1\n"],
  ["many comments first", `${"# old1 # retired \n".repeat(100)}web1\nweb2`],
  ["a list on one line", "web1, web2"],
  ["a list from a spreadsheet", '"web1";;\r\n;;\r\n"web2";;\r\n'],
  ["one headed column", "Host Name\nweb1 # old\nweb2"],
  ["one headed column under a title", "Servers in March\n\nServer\nweb1\nweb2"],
  ["commas and quotes", 'id,Owner,hostname\n1,"Ng, A ""Al""",web1\n2,"two\nlines","web2"\n'],
  ["semicolons", "sep=;\nLoad;FQDN\n1,5;web1\n2,5; web2 \n"],
  ["tabs, from PowerShell", Buffer.from("\ufeffOS\tComputerName\r\nDebian 12\tweb1\r\n\tweb2\r\n", "utf16le")],
  ["a title that reads like a header", "Hosts,,\nExported,2027-01-01,\n,,\nOS,Name,Site\nx,web1,a\ny,web2,b"],
  ["headings over the header", "Asset,,Cost\nid,host,price\n1,web1,5\n2,web2,5"],
  ["row numbers and a comment", "#,host\n1,web1\n# 2,web3\n3,web2"],
  ["a repeated header, and an asset with no name", "host,type\nweb1,Server\n,Rack\nhost,type\nweb2,Server"],
  ["a lower-case heading that a host might have", "server,ip\nweb1,192.0.2.1\nweb2,192.0.2.2"],
  ["a column of descriptions", "Name,Hostname\nWeb shop,web1\nWeb mail,web2"],
  ["a row of totals", "host,cpus,cost\nweb1,2,5\nweb2,2,5\nTotal,4,10.5"],
  ["totals beside the host column", "Owner,host,OS\nTotal,web1,x\nOps,web2,x\nGrand Total,2 hosts"],
  ["a list with a count", "web1\nweb2\nTOTAL: 2"],
  ["ticket numbers", "Ticket,Hostname\n#4711,web1\n#4712,web2"],
  ["a title as wide as the header", "Export,2027-01-01\nHostname,OS\nweb1,x\nweb2,y"],
  ["a chosen column", "hostname,inventory_hostname\na,web1\nb,web2"],
])("%s", async (_, content) => {
  expect(await namesIn(content)).toEqual(["web1", "web2"]);
});

test.each([
  "server\nweb1",
  "web1\nhost\nweb2",
  "web1\nServer\nweb2",
  "server,client\nweb1,web2",
  "host1,host2\nnode-1,node-2",
  "Server,Web1\nWeb2,Web3",
  "My VM\nweb1",
])("no host of the list %j is taken for a header or a title", async (content) => {
  expect(await namesIn(content)).toEqual(content.split(/[,\n]/));
});

test.each([
  ["hostname,fqdn\nweb1,web1.example.com", "more than one column that may hold the host names: `hostname`, `fqdn`"],
  ["server,name\nweb1,shop", "more than one column"],
  ["VM,Host\nweb1,esx1", "more than one column"],
  ["Asset,Owner\nweb1,ops", "no column is headed as host names"],
  ["web1,Debian 12\nweb2,Debian 12", "no column is headed as host names"],
  ["Asset Tag,Type\nweb1,Server\nweb2,Laptop", "no column is headed as host names"],
  ['host,note\nweb1,ok\nweb2,"open\nweb3,ok', "hosts.csv:3: A quoted cell is not closed"],
  ["owner,host\nNg, A,web1", "hosts.csv:2: This row has more cells"],
  ["owner,host\nops,web1\nweb2", "hosts.csv:3: This row has fewer cells"],
  ["hostname\nweb1,web2", "more cells"],
  ["hostname,os\n", "names no host"],
  [Buffer.from("504b030414000600", "hex"), "is a workbook"],
  [Buffer.from("d0cf11e0a1b11ae1", "hex"), "is a workbook"],
])("refuses file %#", async (content, words) => {
  await expect(namesIn(content)).rejects.toThrow(words);
});

const EXPORT = {
  _meta: {
    hostvars: { web1: { ansible_host: { __ansible_unsafe: "127.0.1.1" }, token: "Hush-77" } },
    profile: "legacy",
  },
  all: { children: ["ungrouped", "web"] },
  web: { hosts: ["web1", { __ansible_unsafe: "web2" }], vars: { token: "Hush-77" } },
};

test("of an export of ansible-inventory, only the names and a digest of each address are kept", async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "cloud.json"), `\ufeff${JSON.stringify(EXPORT, null, 4).replaceAll("\n", "\r\n")}`);
  expect(await readExpectedHosts(join(folder, "cloud.json"), new Paths(folder), new AbortController().signal)).toEqual({
    names: ["web1", "web2"],
    addresses: new Map([
      ["web1", addressDigest("127.0.1.1")],
      ["web2", addressDigest("WEB2")],
    ]),
    place: { file: "cloud.json" },
  });
});

test.each([
  ['{ "Reservations": [{ "Token": "Hush-77" }] }', "is JSON, but not what"],
  ['[{ "name": "web1", "token": "Hush-77" }]', "is JSON, but not what"],
  ['[[{"InstanceId":"i-01","Token":"Hush-77"}]]', "is JSON, but not what"],
  ["--- # tokens\n- Hush-77\n", "is YAML"],
  ["api tokens:\n  - Hush-77\n", "is YAML"],
  ['["Hush-77"]', "is JSON, but not what"],
  ['{ "name": "web1" }\n{ "name": "Hush-77" }', "other text in it"],
  [JSON.stringify(EXPORT).slice(0, -20), "is cut off"],
  [`[WARNING]: Invalid characters, in a group\n${JSON.stringify(EXPORT, null, 4)}`, "JSON with other text before it"],
  ['{ "_meta": { "hostvars": {} }, "all": { "children": ["ungrouped"] } }', "an inventory with no host"],
  ["all:\n  hosts:\n    web1:\n      token: Hush-77\n", "is YAML"],
  ["# The cloud\n---\nplugin: Hush-77\n", "is YAML"],
  ["- web1\n- Hush-77\n", "is YAML"],
  ["plugin: aws_ec2\nsecret_key: Hush-77\n", "is YAML"],
  ["[web]\nweb1 token=Hush-77\n", "INI"],
])("another kind of file is refused by name, and none of it is shown: %#", async (content, words) => {
  const error = await namesIn(content).catch((thrown) => thrown);
  expect(error.message).toContain(words);
  expect(JSON.stringify(error.problem)).not.toContain("Hush");
});

test("a file is refused by its size, and a device once it has passed the limit", () => {
  const path = join(temporaryFolder(), "sparse");
  writeFileSync(path, "");
  // More than a buffer holds.
  truncateSync(path, 2 ** 36);
  expect(() => readAnsibleFile(path, 2 ** 35)).toThrow("larger than the limit");
  expect(() => readAnsibleFile("/dev/zero")).toThrow("larger than the limit of 1 MiB");
  expect(readAnsibleFile("/dev/null")).toBe("");
});
