import type { Schemas } from "../shell/api.ts";

export const GAME = "challenge";

/** One of this game's types in the API's schema. */
export type Of<Name extends string> = `challenge.${Name}` extends infer Key extends keyof Schemas ? Schemas[Key]
  : never;

export type View = Of<"View">;
export type Card = Of<"CardView">;
export type CardIcon = Required<Of<"Icon">>;
export type Colour = Of<"DieView">["colour"];
export type Face = Of<"Needed">["symbol"];
export type Pool = Partial<Record<Colour, number>>;

export const COLOURS: Colour[] = ["black", "green", "blue", "red"];
export const SYMBOLS: Face[] = ["running", "diplomacy", "science", "cunning", "tactics", "strength"];
export const KINDS: Record<Card["kind"], string> = {
  doctor: "Doctor",
  companion: "Companion",
  "timey-wimey": "Timey-Wimey card",
};
