/** Files each item under every key that `keysOf` gives for it, keeping the items' order. */
export function indexBy<T, K>(items: Iterable<T>, keysOf: (item: T) => Iterable<K>): Map<K, T[]> {
  const index = new Map<K, T[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const filed = index.get(key);
      if (filed) filed.push(item);
      else index.set(key, [item]);
    }
  }
  return index;
}

export type NonEmpty<T> = [T, ...T[]];

/** Splits items into the groups that share a key. */
export function groupsOf<T>(items: Iterable<T>, keyOf: (item: T) => unknown): NonEmpty<T>[] {
  return [...indexBy(items, (item) => [JSON.stringify(keyOf(item))]).values()] as NonEmpty<T>[];
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

/** The value at `key`, made and stored on first use. */
export function ensure<K, V>(map: Map<K, V>, key: K, make: () => NoInfer<V>): V {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as V;
}

export function mapValues<K, V, W>(map: Iterable<readonly [K, V]>, change: (value: V) => W): Map<K, W> {
  return new Map([...map].map(([key, value]) => [key, change(value)]));
}

/**
 * A copy with these fields, or the object itself if it has them already. For 100,000 hosts a spread is too costly:
 * V8 makes a new hidden class for each spread that adds a field.
 */
export function withFields<T extends object>(value: T, fields: Partial<T>): T {
  for (const name in fields) if (fields[name] !== value[name]) return Object.assign({}, value, fields);
  return value;
}

/** Past `most` groups, the rest become one. */
export function capped<T>(groups: readonly NonEmpty<T>[], most: number): NonEmpty<T>[] {
  return groups.length > most
    ? [...groups.slice(0, most - 1), groups.slice(most - 1).flat() as NonEmpty<T>]
    : [...groups];
}
