import type { Chance } from "./api.ts";

/** A chance that is not certain never shows as 0% or 100%. */
export function percent({ p }: Chance): string {
  if (p > 0 && p < 0.01) return "<1%";
  return p < 1 && p > 0.99 ? ">99%" : `${Math.round(p * 100)}%`;
}

export const signed = (amount: number) => amount < 0 ? `−${-amount}` : `+${amount}`;

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const classes = (...names: (string | false | null | undefined)[]) => names.filter(Boolean).join(" ");

export const slug = (name: string) => name.normalize("NFKC").toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "";

/** Whether each word that is sought begins a word of the text. */
export function matches(text: string, sought: string): boolean {
  const words = `-${slug(text)}`;
  return slug(sought).split("-").every((word) => words.includes(`-${word}`));
}

export function ago(seconds: number): string {
  const minutes = Math.round((Date.now() / 1000 - seconds) / 60);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${plural(minutes, "minute")} ago`;
  if (minutes < 24 * 60) return `${plural(Math.round(minutes / 60), "hour")} ago`;
  return new Date(seconds * 1000).toLocaleDateString(undefined, { day: "numeric", month: "short", year: "numeric" });
}
