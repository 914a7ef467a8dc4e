export interface Shard {
  /** From 1. */
  index: number;
  total: number;
}

export const MOST_SHARDS = 1000;

export function shardName({ index, total }: Shard): string {
  return `${index}/${total}`;
}

/**
 * The shard that a host belongs to, by its name alone, so that neither the inventory's order nor another host's
 * coming or going moves it. FNV-1a, then MurmurHash3's finaliser, since names differ in few bits.
 */
export function shardOf(name: string, total: number): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < name.length; index += 1) hash = Math.imul(hash ^ name.charCodeAt(index), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (((hash ^ (hash >>> 16)) >>> 0) % total) + 1;
}
