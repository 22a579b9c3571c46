import { useMemo } from "preact/hooks";
import { levelled, type Points, polar } from "../geometry.ts";
import { Furniture } from "./furniture.tsx";
import { line, outline } from "../paths.ts";
import { scatter, seeded } from "../scatter.ts";

const FLOORING: Record<string, string> = {
  house: "boards",
  barn: "flags",
  shed: "grit",
  room: "plates",
  warehouse: "flags",
  hut: "boards",
  ship: "grating",
};

function straw(points: Points): string {
  const random = seeded(points);
  return scatter(points, random, 30, 40, 1.3)
    .flatMap(({ at }) => [0, 1, 2].map(() => polar(at, 9, random(0, 360))))
    .map((at) => line([at, polar(at, 20, random(0, 360))]))
    .join("");
}

const Masonry = ({ d }: { d: string }) => (
  <>
    <path class="art-masonry-edge" d={d} />
    <path class="art-masonry" d={d} />
    <path class="art-mortar" d={d} />
  </>
);

/** Full-height walls that belong to no building, each given by its two ends. */
export function WallsArt({ walls }: { walls: readonly Points[] }) {
  const d = walls.map(line).join("");
  return (
    <g class="art art-room art-free">
      <path class="art-barrier-shadow" d={d} transform="translate(14 14)" />
      <Masonry d={d} />
    </g>
  );
}

export function BuildingFloor({ style, points, lab = false }: { style: string; points: Points; lab?: boolean }) {
  return useMemo(() => {
    const known = Object.hasOwn(FLOORING, style) ? style : "house";
    const { angle, local } = levelled(points);
    const d = outline(local);
    return (
      <g class={`art art-${known}`}>
        <path class="art-cast" d={outline(points)} transform="translate(9 9)" />
        <g transform={`rotate(${angle})`}>
          <path class="art-floor" d={d} />
          <path d={d} fill={`url(#art-${FLOORING[known]})`} />
          {known === "barn" && <path class="art-straw" d={straw(local)} />}
          <Furniture style={known} lab={lab} points={local} />
          <Masonry d={d} />
        </g>
      </g>
    );
  }, [style, lab, points.join()]);
}
