import type { ComponentType } from "preact";
import type { Session } from "../session.ts";

export type Part = ComponentType<{ session: Session }>;

/** What one of the table's features adds round a game's own page. Each part decides when to show itself. */
export interface Feature {
  /** A strip above the game. */
  Above?: Part;
  /** A strip below it. */
  Below?: Part;
  /** Dialogs, and whatever floats. */
  Over?: Part;
  /** Beside the Table button. */
  Header?: Part;
  /** `MenuItem`s. */
  Items?: Part;
}
