// Board art. Units are hundredths of an inch, y runs down, and the sun is at the top left.
import "./art.css";

export type { Point } from "./geometry.ts";
export { AreaArt } from "./areas.tsx";
export { BarrierArt } from "./barriers.tsx";
export { ArtDefs } from "./defs.tsx";
export { BuildingFloor } from "./floors.tsx";
export { Ground } from "./ground.tsx";
export { ItemArt } from "./items.tsx";
export { MarkerArt, StateBadge } from "./markers.tsx";
export { OpeningArt } from "./openings.tsx";
export { Roof } from "./roofs.tsx";
export { Portrait, TokenArt } from "./tokens.tsx";
