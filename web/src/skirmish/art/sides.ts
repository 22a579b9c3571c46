import { polar } from "./geometry.ts";
import { disc, outline, star } from "./paths.ts";

interface Rim {
  /** The outer edge, round a base of radius 50. */
  rim: string;
  /** The radius of the picture inside. */
  hole: number;
  colour: string;
  /** Marks the half that the model can see from. */
  front: string;
}

const SQUARE = "M-30-44h60q14 0 14 14v60q0 14-14 14h-60q-14 0-14-14v-60q0-14 14-14z";
const HEXAGON = outline([30, 90, 150, 210, 270, 330].map((angle) => polar([0, 0], 52, angle)));

const RIMS: Rim[] = [
  { rim: disc([0, 0], 48.5), hole: 40, colour: "#1f6fe5", front: "#8fd0ff" },
  { rim: star([0, 0], 41.5, 49, 12), hole: 36, colour: "#f0281e", front: "#ffb066" },
  { rim: SQUARE, hole: 38, colour: "#f2b200", front: "#fff3c4" },
  { rim: HEXAGON, hole: 38, colour: "#a838e8", front: "#f0c4ff" },
];
const NOBODY: Rim = { rim: disc([0, 0], 46), hole: 40, colour: "#7d8491", front: "#d5dbe1" };

export const rimOf = (side?: number | null): Rim => RIMS[side ?? -1] ?? NOBODY;

/** The colour of side 0 to 3, or grey for no side. */
export const sideColour = (side?: number | null) => rimOf(side).colour;
