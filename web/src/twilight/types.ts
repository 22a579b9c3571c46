import type { Schemas } from "../shell/api.ts";

export const GAME = "twilight";

/** One of this game's types in the API's schema. */
export type Of<Name extends string> = `twilight.${Name}` extends infer Key extends keyof Schemas ? Schemas[Key] : never;

export type View = Of<"View">;
export type Character = Of<"CharacterView">;
/** The server fills in every field of a sheet that it sends. */
export type Sheet = Required<Of<"Sheet">>;
export type Task = Of<"TaskView">;
export type Prospect = Of<"Prospect">;
export type Names = Of<"Names">;
export type Terms = Omit<Of<"RankQuery">, "kind" | "others">;

export const ATTRIBUTES = {
  strength: "STR",
  constitution: "CON",
  agility: "AGL",
  intelligence: "INT",
  education: "EDU",
  charisma: "CHR",
} as const;
export type Attribute = keyof typeof ATTRIBUTES;
