type Node = Record<string | number, unknown>;

/** Apply a list of `[path, value]` to set and `[path]` to delete. What did not change is shared with the old one. */
export function patched<T>(old: T, patch: unknown[][]): T {
  return patch.reduce<unknown>((now, [path, ...value]) => changed(now as Node, path as string[], value), old) as T;
}

function changed(old: Node, [key, ...rest]: (string | number)[], value: unknown[]): unknown {
  if (key === undefined) return value[0];
  if (Array.isArray(old)) return old.map((each, index) => index === key ? changed(each, rest, value) : each);
  const { [key]: was, ...others } = old;
  return rest.length || value.length ? { ...old, [key]: changed(was as Node, rest, value) } : others;
}
