import { useId, useMemo } from "preact/hooks";
import { classes } from "../../shell/format.ts";
import type { Scene } from "../types.ts";
import { border, bounds, lines, outline, type Point, type Terrain } from "./squares.ts";
import "./ground.css";

/** The side of a square in the drawing. */
export const SIDE = 100;
export const SQUARE: Point = [SIDE, SIDE];

/** Each is a tile 50 across. */
const PATTERNS: Record<Terrain, string> = {
  easy: "M9 12h.5M34 7h.5M22 29h.5M44 36h.5M11 43h.5",
  obstructed: "M6 17l2-7 7-2 5 5-1 4zM30 42l2-6 6-1 4 7zM35 14l2-3 3 3M12 38l2-3 3 3",
  extreme: "M2 21l8-15 5 9 3-4 6 10M10 6l1 9M27 46l8-15 5 9 3-4 5 10M35 31l1 9",
  water: "M0 12q6.25-7 12.5 0t12.5 0t12.5 0t12.5 0M0 37q6.25 7 12.5 0t12.5 0t12.5 0t12.5 0",
  stairs: "M0 6h50M0 18.5h50M0 31h50M0 43.5h50",
  impassable: "M0 0l50 50M50 0L0 50M25 0l25 25-25 25L0 25z",
};
export const TERRAINS = Object.keys(PATTERNS) as Terrain[];

export function Swatch({ terrain }: { terrain: Terrain }) {
  return (
    <svg class={`tl-swatch tl-terrain-${terrain}`} viewBox="0 0 50 50" aria-hidden="true">
      <rect class="tl-ground-floor" width="50" height="50" />
      <path class="tl-ground-marks" d={PATTERNS[terrain]} />
    </svg>
  );
}

/** A scene's areas and walls, to go inside an SVG. `squat` is a square's height over its width. */
export function Ground({ scene, squat = 1 }: { scene: Scene; squat?: number }) {
  const id = useId();
  return useMemo(() => {
    const areas = new Map(scene.areas?.map((area) => [area.id, area]));
    const square: Point = [SIDE, SIDE * squat];
    const walls = lines(scene.walls?.flatMap(([a, b]) => border(areas.get(a)!, areas.get(b)!)) ?? [], square);
    return (
      <g>
        {TERRAINS.map((terrain) => (
          <pattern key={terrain} id={id + terrain} width="50" height="50" patternUnits="userSpaceOnUse">
            <path class={`tl-ground-marks tl-terrain-${terrain}`} d={PATTERNS[terrain]} />
          </pattern>
        ))}
        <pattern id={id} width="14" height="14" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
          <rect class="tl-ground-hatch" width="6" height="14" />
        </pattern>
        {[...areas.values()].map(({ id: key, cells, terrain = "easy", hidden }) => {
          const d = outline(cells, square, 2.5);
          return (
            <g key={key} class={`tl-terrain-${terrain}`}>
              <path class="tl-ground-edge" d={d} transform="translate(0 2.5)" />
              <path class="tl-ground-floor" d={d} />
              <path d={d} fill={`url(#${id}${terrain})`} />
              {hidden && <path class="tl-ground-hidden" d={d} fill={`url(#${id})`} />}
            </g>
          );
        })}
        <path class="tl-ground-wall" d={walls} />
      </g>
    );
  }, [scene, squat]);
}

export function Thumbnail({ scene }: { scene: Scene }) {
  const drawn = useMemo((): Scene => {
    const row = [0, 1, 2, 3, 4].map((n) => ({ id: `${n}`, cells: [[n, 0] as Point] }));
    return scene.areas?.length ? scene : { ...scene, areas: row };
  }, [scene]);
  const { x, y, w, h } = bounds(drawn.areas!.flatMap((area) => area.cells), 0.3);
  return (
    <svg
      class={classes("tl-thumbnail", scene.dark && "tl-ground-dark")}
      viewBox={[x, y, w, h].map((each) => each * SIDE).join(" ")}
      aria-hidden="true"
    >
      <Ground scene={drawn} />
    </svg>
  );
}
