import { ALIENS } from "./figures/aliens.tsx";
import { CREW } from "./figures/crew.tsx";
import { CYBERMEN } from "./figures/cybermen.tsx";
import { DALEKS } from "./figures/daleks.tsx";
import { GALLIFREY } from "./figures/gallifrey.tsx";
import { MIMICS } from "./figures/mimics.tsx";
import { PEOPLE } from "./figures/people.tsx";
import { REPTILES } from "./figures/reptiles.tsx";
import { ROBOTS } from "./figures/robots.tsx";
import { TARDISES } from "./figures/tardises.tsx";
import { UNIT } from "./figures/unit.tsx";
import { VEHICLES } from "./figures/vehicles.tsx";
import type { Drawing } from "./pen.tsx";
import BACKDROPS from "./tokens.json" with { type: "json" };

type Id = keyof typeof BACKDROPS;

// The type makes sure that every token listed in tokens.json is drawn.
const FIGURES: Record<Id, Drawing> = {
  ...CREW,
  ...GALLIFREY,
  ...UNIT,
  ...PEOPLE,
  ...MIMICS,
  ...CYBERMEN,
  ...DALEKS,
  ...REPTILES,
  ...ROBOTS,
  ...ALIENS,
  ...TARDISES,
  ...VEHICLES,
};

export const TOKENS = Object.keys(BACKDROPS);

/** At a distance the backdrop's colour and the figure's outline are all that can be seen. */
export function figureFor(token: string): { backdrop: string; Figure: Drawing; isVehicle: boolean } {
  const id = Object.hasOwn(BACKDROPS, token) ? token as Id : "generic";
  return { backdrop: BACKDROPS[id], Figure: FIGURES[id], isVehicle: id in VEHICLES };
}
