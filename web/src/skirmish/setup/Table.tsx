import { ItemArt, sideColour } from "../art/mod.ts";
import { Scenery } from "../board/Scenery.tsx";
import type { Point } from "../types.ts";
import type { Layout } from "./asking.ts";

/** The map, with where each side starts. */
export function Table({ layout: { map, forces, artifacts } }: { layout: Layout }) {
  const [width, depth] = map.size;
  const flip = ([x, y]: Point) => `${x} ${depth - y}`;
  return (
    <div class="table-plan" role="img" aria-label="The map, with each side's zone in its colour">
      <Scenery terrain={map} />
      <svg viewBox={`0 0 ${width} ${depth}`} aria-hidden="true">
        {forces.map(({ zone }, side) => {
          const outline = zone.map((ring) => `M${ring.map(flip).join("L")}z`).join("");
          return (
            <g key={side} class="start-zone">
              <path d={outline} fill={sideColour(side)} stroke="#fff" stroke-width="5" />
              <path d={outline} fill="none" stroke={sideColour(side)} stroke-width="3" />
            </g>
          );
        })}
        {artifacts.map((at, index) => (
          <g key={index} transform={`translate(${flip(at)}) scale(2)`}>
            <ItemArt kind="artifact" />
          </g>
        ))}
      </svg>
    </div>
  );
}
