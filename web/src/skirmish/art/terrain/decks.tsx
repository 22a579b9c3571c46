import { between, bounds, type Points } from "../geometry.ts";
import { outline } from "../paths.ts";
import { LevelTag } from "../states.tsx";

/** A steel gantry or a flat roof. The higher it is, the further its shadow falls. */
export function DeckArt({ kind = "gantry", points, level = 1 }: { kind?: string; points: Points; level?: number }) {
  const d = outline(points), drop = 30 + 30 * level;
  const { left, right, top, bottom } = bounds(points);
  return (
    <g class={kind === "roof" ? "art art-flat" : "art"}>
      <path class="art-cast" d={d} transform={`translate(${drop} ${drop})`} />
      <path class="art-deck" d={d} />
      <path d={d} fill={kind === "roof" ? "url(#art-flags)" : "url(#art-grating)"} />
      <path class="art-railing-edge" d={d} />
      <path class="art-railing" d={d} />
      <g transform={`translate(${between([left, top], [right, bottom], 0.5).join(" ")}) scale(2.4)`} opacity=".8">
        <LevelTag level={level} />
      </g>
    </g>
  );
}
