/** Keeps what is worked out of an object that never changes, for as long as that object lives. */
export function onceEach<Key extends object, Value, Rest extends unknown[]>(
  of: (key: Key, ...rest: Rest) => Value,
): typeof of {
  const known = new WeakMap<Key, Value>();
  return (key, ...rest) => known.get(key) ?? known.set(key, of(key, ...rest)).get(key)!;
}
