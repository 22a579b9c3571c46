import { effect, type Signal, signal } from "@preact/signals";

/** A signal that the browser remembers. Where storage is forbidden, it lasts until the page closes. */
export function remembered<T>(name: string, initial: T): Signal<T> {
  const key = `timescoop.${name}`;
  const value = signal(initial);
  try {
    value.value = JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
  } catch { /* keep the initial value */ }
  effect(() => {
    const text = JSON.stringify(value.value);
    try {
      localStorage.setItem(key, text);
    } catch { /* keep it in memory alone */ }
  });
  return value;
}
