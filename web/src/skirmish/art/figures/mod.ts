import type { Drawing } from "../pen.tsx";
import { ALIENS } from "./aliens.tsx";
import BACKDROPS from "./backdrops.json" with { type: "json" };
import { CREW } from "./crew.tsx";
import { CYBERMEN } from "./cybermen.tsx";
import { DALEKS } from "./daleks.tsx";
import { GALLIFREY } from "./gallifrey.tsx";
import { MIMICS } from "./mimics.tsx";
import { PEOPLE } from "./people.tsx";
import { REPTILES } from "./reptiles.tsx";
import { ROBOTS } from "./robots.tsx";
import { UNIT } from "./unit.tsx";

type Id = keyof typeof BACKDROPS;

// The type makes sure that every token listed in backdrops.json is drawn.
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
};

/** At a distance the backdrop's colour and the figure's outline are all that can be seen. */
export function figureFor(token: string): { backdrop: string; Figure: Drawing } {
  const id = Object.hasOwn(BACKDROPS, token) ? token as Id : "generic";
  return { backdrop: BACKDROPS[id], Figure: FIGURES[id] };
}
