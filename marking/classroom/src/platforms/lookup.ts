/** Indexes `items` once, under each of their keys, so that finding one searches nothing. */
export function lookup<T, Key>(
  items: readonly T[],
  keysOf: (item: T) => readonly Key[],
): (key: Key) => readonly T[] {
  const index = new Map<Key, T[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) {
      if (!index.has(key)) index.set(key, []);
      index.get(key)!.push(item);
    }
  }
  return (key) => index.get(key) ?? [];
}
