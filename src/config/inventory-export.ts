import * as z from "zod";
import { InputError } from "../model/problem.js";
import { addressDigest } from "./address-digest.js";

/** Ansible wraps the text that a plugin got from outside, such as from a cloud (parsing/ajson.py). */
const text = z.union([z.string(), z.object({ __ansible_unsafe: z.string() }).transform((one) => one.__ansible_unsafe)]);
const address = text.optional().catch(undefined);
const variables = z.object({ ansible_host: address, ansible_ssh_host: address });

const schema = z
  .object({ _meta: z.object({ hostvars: z.record(z.string(), variables) }) })
  .catchall(z.object({ hosts: z.array(text).default([]) }));

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    // The parser's message quotes the file, which may hold tokens.
    return undefined;
  }
}

/** Reads what `ansible-inventory --list` prints. Gives a digest of each host's address by its name, and keeps nothing else. */
export function readInventoryExport(json: string, label: string): Map<string, string> {
  const document = parsed(json);
  const { data } = schema.safeParse(document);
  if (!data)
    throw new InputError(
      document === undefined
        ? `${label} begins as JSON, but is cut off or has other text in it.`
        : `${label} is JSON, but not what \`ansible-inventory --list\` prints.`,
      "Write it with `ansible-inventory -i SOURCE --list --output FILE`, or list one inventory name a line.",
    );
  const { _meta, ...groups } = data;
  const hostvars = new Map(Object.entries(_meta.hostvars));
  // A host with no variables is only in its groups.
  const names = new Set([...hostvars.keys(), ...Object.values(groups).flatMap(({ hosts }) => hosts)]);
  if (names.size === 0)
    throw new InputError(
      `${label} is an inventory with no host, so it would guard nothing.`,
      "Read the warnings of `ansible-inventory`: it exits 0 even if its source does not parse. Check the source's credentials and filters.",
    );
  const addressOf = (name: string): string =>
    hostvars.get(name)?.ansible_ssh_host ?? hostvars.get(name)?.ansible_host ?? name;
  return new Map([...names].map((name) => [name, addressDigest(addressOf(name))]));
}
