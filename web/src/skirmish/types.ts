import type { Schemas } from "../shell/api.ts";
import type { Point } from "./art/mod.ts";

/** Hundredths of an inch from the south-west corner. */
export type { Point };

export type View = Schemas["skirmish.View"];
export type Lobby = Schemas["skirmish.Lobby"];
export type Terrain = Schemas["skirmish.MapView"];
export type Model = Schemas["skirmish.ModelView"];
export type Card = Schemas["skirmish.CardView"];
export type Trait = Schemas["skirmish.Trait"];
export type About = Schemas["skirmish.ModelAnswer"];
export type Route = Schemas["skirmish.PathAnswer"];
export type March = Schemas["skirmish.March"];
export type Stride = Schemas["skirmish.Stride"];
export type Attack = Schemas["skirmish.Attack"];
export type Target = Schemas["skirmish.Target"];
export type Action = Schemas["skirmish.Action"];
export type HouseRule = Schemas["skirmish.HouseRule"];

/** What a line of the log says for the board to act out. */
export type Facts =
  | { kind: "move"; model: string; path: Point[]; facing: number }
  | { kind: "attack"; model: string; at: Point; style: string; facing?: number }
  | { kind: "blast"; at: Point; radius: number }
  | { kind: "harm"; model: string; hits: number; stunned: boolean }
  | { kind: "reveal"; marker: string; at: Point; found: boolean }
  | { kind: "place"; at: Point; token: string }
  | { kind: "door"; door: string; state: string }
  | { kind: "focus" | "gone"; model: string }
  | { kind: "turn"; turn: number }
  | { kind: "phase"; side: string; count: number }
  | { kind: "rest" | "undo" | "reason" };
