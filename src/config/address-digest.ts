import { createHash } from "node:crypto";

/** An address may be a secret, so `expected_hosts` and the inventory are compared by this. */
export function addressDigest(address: string): string {
  return createHash("sha256").update(address.toLowerCase()).digest("hex").slice(0, 16);
}
