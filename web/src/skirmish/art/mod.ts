// Board art. Units are hundredths of an inch, y runs down, and the sun is at the top left.
import "./art.css";
import "./terrain/ground.css";
import "./terrain/country.css";
import "./terrain/areas.css";
import "./terrain/barriers.css";
import "./terrain/buildings.css";
import "./terrain/openings.css";

export type { Point } from "./geometry.ts";

// Pieces, centred on the origin. A token, whether model or vehicle, has radius 50: scale it to its base.
export { Portrait, TokenArt } from "./tokens.tsx";
export { sideColour } from "./sides.ts";
export { StateBadge, type States } from "./states.tsx";
export { TOKENS } from "./catalogue.ts";
export { ITEM_PICTURES, ItemArt } from "./items.tsx";
export { MarkerArt } from "./markers.tsx";

// Things of a given size, centred on the origin.
export { BlastArt, BlockArt, Cobweb, FireArt } from "./templates.tsx";
export { SITE_PICTURES, SiteArt } from "./sites.tsx";

// Terrain, in the table's own coordinates and from the bottom layer up. It needs one `ArtDefs` on the page.
export { ArtDefs } from "./terrain/defs.tsx";
export { Ground } from "./terrain/ground.tsx";
export { AreaArt, Areas } from "./terrain/areas.tsx";
export { BarrierArt } from "./terrain/barriers.tsx";
export { BuildingFloor, WallsArt } from "./terrain/floors.tsx";
export { Roof } from "./terrain/roofs.tsx";
export { DeckArt } from "./terrain/decks.tsx";
export { OpeningArt } from "./terrain/openings.tsx";
