import type { Json, Schemas } from "../../shell/api.ts";
import type { Session } from "../../shell/session.ts";

export type View = Schemas["companion.View"];
export type Figure = Schemas["companion.Figure"];
export type Table = Session<View>;
/** Makes a move, and says whether it was accepted. */
export type Playing = (move: Json) => Promise<boolean>;

/** Of a dialog about one model. */
export interface AboutModel {
  session: Table;
  model: Figure;
  play: Playing;
  onClose(): void;
}

/** One that has only just fallen can still strike back. */
export const armsOf = ({ status, weapons }: Figure) =>
  weapons.filter(({ range }) => status !== "down" || range === null);
export const isOnTable = ({ status }: Figure) => status === "playing" || status === "bound";
export const sideOf = (view: View, id: string) => view.briefing.sides.findIndex((side) => side.id === id);
