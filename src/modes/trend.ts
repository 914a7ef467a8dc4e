import { type Evidence, NO_ANSIBLE } from "../model/evidence.js";

/** A trend targets no host, and rightly so. All that it reports comes from the history, which every mode is given. */
export async function trend(): Promise<Evidence> {
  return { hosts: [], problems: [], ansible: NO_ANSIBLE, allowsNoTarget: true };
}
