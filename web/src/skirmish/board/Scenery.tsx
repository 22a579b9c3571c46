import { AreaArt, ArtDefs, BarrierArt, BuildingFloor, Ground, OpeningArt, Roof } from "../art/mod.ts";
import { classes } from "../../shell/format.ts";
import type { Point, Terrain } from "../types.ts";

interface Props {
  terrain: Terrain;
  /** The names of the buildings whose roofs are lifted. */
  opened?: string[];
}

export function Scenery(
  { terrain: { size: [width, depth], areas, barriers, buildings, openings }, opened = [] }: Props,
) {
  const flip = ([x, y]: Point): Point => [x, depth - y];
  return (
    <svg class="scenery" viewBox={`0 0 ${width} ${depth}`} aria-hidden="true">
      <ArtDefs />
      <Ground width={width} height={depth} />
      {areas.map(({ kind, points }, index) => <AreaArt key={index} kind={kind} points={points.map(flip)} />)}
      {barriers.map(({ kind, points }, index) => <BarrierArt key={index} kind={kind} points={points.map(flip)} />)}
      {buildings.map(({ name, style, points, lab }, index) => (
        <g key={index}>
          <BuildingFloor style={style} points={points.map(flip)} lab={lab} />
          <g class={classes("roof", opened.includes(name) && "lifted")}>
            <Roof style={style} points={points.map(flip)} />
          </g>
        </g>
      ))}
      {openings.map(({ id, kind, a, b, state }) => (
        <OpeningArt key={id} kind={kind} a={flip(a)} b={flip(b)} state={state} />
      ))}
    </svg>
  );
}
