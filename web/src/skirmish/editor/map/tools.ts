import type { Json } from "../../../shell/api.ts";
import { capital } from "../../../shell/format.ts";
import type { IconName } from "../../../shell/Icon.tsx";
import type { Path } from "../../../shell/paths.ts";
import type { Point } from "../../types.ts";
import type { Drafting } from "../form/drafting.ts";
import { nameOf, S } from "../form/entries.ts";
import { MAP } from "./pieces.ts";

/** `draws` is what the pointer makes with it. `make` gives the list that gains an entry, or the zone that is replaced. */
export interface Tool {
  label: string;
  icon: IconName;
  hint: string;
  draws?: "shape" | "line" | "spot";
  kinds?(draft: Drafting): Record<string, string>;
  make?(points: Point[], kind: string, draft: Drafting): [Path, Json];
}

const from = (def: string, key: string) => (draft: Drafting) =>
  Object.fromEntries(draft.def(def).properties![key].enum!.map((each) => [each, capital(each)]));
const SHAPE = "Drag out a box. Or tap its corners, two for a box, and then Finish.";
const LINE = "Drag out a straight length. Or tap each bend, and then Finish.";

export const TOOLS = {
  select: {
    label: "Select",
    icon: "pointer",
    hint: "Tap something to select it. Then drag it, a corner, or a dot between corners.",
  },
  area: {
    label: "Terrain",
    icon: "tree",
    hint: SHAPE,
    draws: "shape",
    kinds: from("AreaSpec", "kind"),
    make: (points, kind) => [[...MAP, "areas"], { kind, points }],
  },
  wall: {
    label: "Wall",
    icon: "wall",
    hint: LINE,
    draws: "line",
    kinds: () => ({ wall: "Low wall", hedge: "Hedge", fence: "Fence", high: "Full-height wall" }),
    make: (points, kind) =>
      kind === "high" ? [[...MAP, "walls"], { points }] : [[...MAP, "barriers"], { kind, points }],
  },
  building: {
    label: "Building",
    icon: "house",
    hint: SHAPE,
    draws: "shape",
    kinds: from("BuildingSpec", "style"),
    make: (
      points,
      style,
      draft,
    ) => [[...MAP, "buildings"], { name: draft.fresh([...MAP, "buildings"], "name", capital(style)), style, points }],
  },
  opening: {
    label: "Door",
    icon: "door",
    hint: "Tap the wall of a building, a full-height wall or a fence.",
    kinds: from("OpeningSpec", "kind"),
  },
  deck: {
    label: "Level",
    icon: "layers",
    hint: `A raised floor. ${SHAPE}`,
    draws: "shape",
    kinds: from("DeckSpec", "kind"),
    make: (points, kind) => [[...MAP, "decks"], { kind, points }],
  },
  link: {
    label: "Ladder",
    icon: "ladder",
    hint: "Tap the edge of a raised floor. A hatch goes anywhere, and has two ends to drag.",
    draws: "spot",
    kinds: from("LinkSpec", "kind"),
    make: (
      [at],
      kind,
    ) => [[...MAP, "links"], { kind, at, ...kind === "hatch" && { to: [Math.abs(at[0] - 4), at[1]] } }],
  },
  zone: {
    label: "Zone",
    icon: "zone",
    hint: SHAPE,
    draws: "shape",
    kinds: (draft) => ({
      place: "A place for rules to name",
      ...Object.fromEntries(draft.list(S, "sides").map((side, index) => [`side ${index}`, `Start: ${nameOf(side)}`])),
    }),
    make: (points, kind, draft) =>
      kind === "place"
        ? [[S, "zones"], {
          id: draft.fresh([S, "zones"], "id", "zone"),
          name: draft.fresh([S, "zones"], "name", "the zone"),
          points,
        }]
        : [[S, "sides", Number(kind.slice(5)), "zone"], { name: "in its own zone", points }],
  },
  marker: {
    label: "Marker",
    icon: "thing",
    hint: "Tap where it goes.",
    draws: "spot",
    kinds: () => ({ item: "An item to carry", artifact: "An artifact", site: "A site to reach" }),
    make: ([at], kind, draft) =>
      kind === "site"
        ? [[S, "zones"], {
          id: draft.fresh([S, "zones"], "id", "site"),
          name: draft.fresh([S, "zones"], "name", "the site"),
          at,
          radius: 1.5,
          picture: "beacon",
        }]
        : [[S, "items"], {
          name: draft.fresh([S, "items"], "name", capital(kind)),
          at,
          ...kind === "item" ? { vp: 2 } : { kind },
        }],
  },
  sight: {
    label: "Sight",
    icon: "shown",
    hint: "Drag from one model's place to another's, or tap both.",
    draws: "line",
    kinds: () => ({ high: "From the highest floor", low: "From the ground" }),
  },
  picture: {
    label: "Picture",
    icon: "picture",
    hint: "Lay a photo or a map underneath, to draw over. Drag to move it.",
  },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;
