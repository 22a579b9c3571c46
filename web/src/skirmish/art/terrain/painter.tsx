import type { ComponentChildren } from "preact";
import type { Points } from "../geometry.ts";
import { outline } from "../paths.ts";
import type { Random } from "../scatter.ts";

export type Painter = (points: Points, random: Random) => ComponentChildren;

/** The broken line that says "this slows you down", whatever the ground is made of. */
export const RoughEdge = ({ points }: { points: Points }) => <path class="art-edge art-broken" d={outline(points)} />;
