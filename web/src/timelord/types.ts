import type { Schemas } from "../shell/api.ts";

export const GAME = "timelord";

/** One of this game's types in the API's schema. */
export type Of<Name extends string> = `timelord.${Name}` extends infer Key extends keyof Schemas ? Schemas[Key] : never;

export type View = Of<"View">;
export type Character = Of<"CharacterView">;
export type Sheet = Of<"Sheet">;
export type Scene = Of<"Scene">;
export type Plan = Of<"Plan">;
export type Offer = Of<"Offer">;
export type Side = Character["side"];
