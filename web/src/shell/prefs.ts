import { effect } from "@preact/signals";
import { remembered } from "./memory.ts";

const SPEEDS = { slow: 1.8, normal: 1, fast: 0.4, instant: 0 };
export const THEMES = { auto: "light dark", light: "light", dark: "dark" };

export const speed = remembered<keyof typeof SPEEDS>("speed", "normal");
export const theme = remembered<keyof typeof THEMES>("theme", "auto");

effect(() => {
  document.documentElement.style.colorScheme = THEMES[theme.value];
});

let hurries = 0;
const sleepers = new Set<() => void>();

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A duration at the chosen speed. A hidden tab waits for nothing. */
export const paced = (ms: number) => document.hidden || hurries ? 0 : ms * (SPEEDS[speed.value] ?? 1);

export const sleep = (ms: number) =>
  !ms ? Promise.resolve() : new Promise<void>((done) => {
    const wake = () => (sleepers.delete(wake), done());
    sleepers.add(wake);
    setTimeout(wake, ms);
  });

/** End every pause and animation at once, until whatever was `acting` them out is done. */
export async function cutShort(acting: Promise<void>): Promise<void> {
  hurries++;
  for (const wake of sleepers) wake();
  await acting.finally(() => hurries--);
}

/** Call `frame` with a share rising to 1. With reduced motion it jumps there, and takes as long. */
export async function tween(ms: number, frame: (share: number) => void): Promise<void> {
  const still = prefersStillness();
  const start = performance.now();
  for (let share = 0; ms && !still && share < 1 && !document.hidden; share = (performance.now() - start) / ms) {
    if (hurries) break;
    frame(share * share * (3 - 2 * share));
    // A tab that is hidden meanwhile gets no more frames.
    await Promise.race([new Promise(requestAnimationFrame), sleep(100)]);
  }
  frame(1);
  if (still) await sleep(ms);
}
