import { effect, type Signal, signal } from "@preact/signals";

/** A signal that the browser remembers, and its tabs share. Where storage is forbidden, it lasts until the page closes. */
export function remembered<T>(name: string, initial: T): Signal<T> {
  const key = `timescoop.${name}`;
  const value = signal(initial);
  function read() {
    try {
      value.value = JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
    } catch { /* keep the value in hand */ }
  }
  read();
  addEventListener("storage", (event) => event.key === key && read());
  effect(() => {
    const text = JSON.stringify(value.value);
    try {
      localStorage.setItem(key, text);
    } catch { /* keep it in memory alone */ }
  });
  return value;
}
