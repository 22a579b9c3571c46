import type { Schemas } from "../../shell/api.ts";
import type { Session } from "../../shell/session.ts";

export type View = Schemas["companion.View"];
export type Figure = Schemas["companion.Figure"];
export type Table = Session<View>;

export const isOnTable = ({ status }: Figure) => status === "playing" || status === "bound";
export const sideOf = (view: View, id: string) => view.briefing.sides.findIndex((side) => side.id === id);
