export interface Cache<Key, Value> {
  get(key: Key): Value | undefined;
  /** Returns the value, so that a miss can be filled in one expression. */
  put(key: Key, value: Value): Value;
  clear(): void;
}

/** Forgets the least recently used values once their weights add up to more than `capacity`. */
export function createCache<Key, Value>(
  capacity: number,
  weigh: (value: Value) => number,
): Cache<Key, Value> {
  // A Map iterates in the order of insertion, so its first entry is the stalest.
  const values = new Map<Key, Value>();
  let weight = 0;

  function take(key: Key): Value | undefined {
    const value = values.get(key);
    if (value === undefined) return undefined;
    values.delete(key);
    weight -= weigh(value);
    return value;
  }

  function put(key: Key, value: Value): Value {
    take(key);
    values.set(key, value);
    weight += weigh(value);
    if (weight <= capacity) return value;
    for (const stale of values.keys()) {
      take(stale);
      if (weight <= capacity) break;
    }
    return value;
  }

  return {
    get(key) {
      const value = take(key);
      return value === undefined ? undefined : put(key, value);
    },
    put,
    clear() {
      values.clear();
      weight = 0;
    },
  };
}
