import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { classes } from "../../shell/format.ts";
import * as Art from "../art/mod.ts";
import { inside, middle } from "../geometry.ts";
import type { Point, Terrain } from "../types.ts";

interface Props {
  terrain: Terrain;
  /** The ids of the buildings whose roofs are lifted. */
  opened?: string[];
  /** What lies on the bare ground, under all else. */
  children?: ComponentChildren;
}

const LINK_RADIUS = 70;

export function Scenery({ terrain, opened = [], children }: Props) {
  const [width, depth] = terrain.size;
  const { ground, below, roofs, above } = useMemo(() => layers(terrain), [terrain]);
  return (
    <svg class="scenery" viewBox={`0 0 ${width} ${depth}`} aria-hidden="true">
      {ground}
      {children}
      {below}
      {roofs.map(({ id, art }) => <g key={id} class={classes("roof", opened.includes(id) && "lifted")}>{art}</g>)}
      {above}
    </svg>
  );
}

function layers({ size: [width, depth], theme, ruins, ...map }: Terrain) {
  const flip = ([x, y]: Point): Point => [x, depth - y];
  const moved = (at: Point) => `translate(${flip(at)})`;
  const ground = (
    <>
      <Art.ArtDefs />
      <Art.Ground width={width} height={depth} theme={theme} />
    </>
  );
  const below = (
    <>
      <Art.Areas areas={map.areas.map(({ kind, points }) => ({ kind, points: points.map(flip) }))} theme={theme} />
      {map.barriers.map(({ kind, points }, index) => (
        <Art.BarrierArt key={index} kind={kind} points={points.map(flip)} />
      ))}
      {map.buildings.map(({ id, style, points, lab }) => (
        <Art.BuildingFloor key={id} style={style} points={points.map(flip)} lab={lab} />
      ))}
      <Art.WallsArt
        walls={map.walls.map((wall) =>
          wall.map(flip)
        )}
      />
      {map.breaches.map(([a, b], index) => <Art.OpeningArt key={index} kind="breach" a={flip(a)} b={flip(b)} />)}
      <Art.Areas areas={ruins.map((points) => ({ kind: "rubble", points: points.map(flip) }))} theme={theme} />
    </>
  );
  const roofs = map.buildings.filter(({ points }) => !ruins.some((ruin) => inside(middle(ruin), points)))
    .map(({ id, style, points }) => ({ id, art: <Art.Roof style={style} points={points.map(flip)} /> }));
  const above = (
    <>
      {map.openings.map(({ id, kind, a, b, state }) => (
        <Art.OpeningArt key={id} kind={kind} a={flip(a)} b={flip(b)} state={state} />
      ))}
      {map.decks.toSorted((a, b) => a.level - b.level).map(({ kind, points, level }, index) => (
        <Art.DeckArt key={index} kind={kind} points={points.map(flip)} level={level} />
      ))}
      {map.links.flatMap(({ id, kind, at, to }) =>
        (kind === "hatch" ? [at, to] : [at]).map((end) => (
          <g key={`${id} ${end}`} transform={moved(end)}>
            <Art.SiteArt kind={kind} radius={LINK_RADIUS} />
          </g>
        ))
      )}
      {map.patches.map(({ id, kind, points }) => {
        const [x, y] = middle(points);
        return kind.includes("web")
          ? (
            <g key={id} data-patch={id} transform={moved([x, y])}>
              <Art.Cobweb edge={points.map((point) => [point[0] - x, y - point[1]])} />
            </g>
          )
          : <Art.AreaArt key={id} kind="rough" points={points.map(flip)} theme={theme} />;
      })}
    </>
  );
  return { ground, below, roofs, above };
}
