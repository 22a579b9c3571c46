// Ground that people dug, laid or stacked.
import { below, bounds, box, depth, inside, levelled, type Point, type Points, polar } from "../geometry.ts";
import { dashes, outline, stone } from "../paths.ts";
import { along, deal, scatter, sprinkle } from "../scatter.ts";
import { boulders } from "./country.tsx";
import { type Painter, RoughEdge } from "./painter.tsx";

const GAUGE = 110, TRACK_WIDTH = 300, CRATE = 100;

export const solid: Painter = (points, random) => (
  <>
    <path class="art-bed" d={outline(points)} />
    <path
      class="art-grain"
      d={sprinkle(points, random, 105, 36).map((at) => stone({ at, radius: random(9, 30) }, random)).join("")}
    />
  </>
);

/** The ring and bar of a station's name board. */
export function nameBoard(points: Points) {
  const { left, right, top, bottom } = bounds(points);
  const middle: Point = [(left + right) / 2, (top + bottom) / 2];
  return depth(points, middle) > 70 && (
    <g transform={`translate(${middle.join(" ")})`} opacity=".7">
      <circle r="44" fill="none" stroke="#c9302c" stroke-width="20" />
      <path d="M-68-12H68v24H-68z" fill="#1f3a8c" />
    </g>
  );
}

export const floor: Painter = (points) => (
  <>
    <path class="art-bed" d={outline(points)} />
    <path d={outline(points)} fill="url(#art-plates)" />
  </>
);

/** The middles of `count` equal lanes along a levelled polygon. */
function lanes(local: Points, count: number): number[] {
  const { top, bottom } = bounds(local);
  return Array.from({ length: count }, (_, i) => top + (i + 0.5) * (bottom - top) / count);
}

export const road: Painter = (points) => {
  const { angle, local } = levelled(points);
  return (
    <g transform={`rotate(${angle})`}>
      <path class="art-bed" d={outline(local)} />
      {/* Only a straight road has a middle that is simple to find. */}
      {points.length === 4 && <path class="art-paint" d={dashes(below(local, lanes(local, 1)[0]).cuts)} />}
    </g>
  );
};

export const rails: Painter = (points) => {
  const { angle, local } = levelled(points);
  const { top, bottom } = bounds(local);
  const middles = lanes(local, Math.max(1, Math.floor((bottom - top) / TRACK_WIDTH)));
  const half = Math.min(GAUGE, (bottom - top) * 0.55) / 2;
  const sleepers = middles.flatMap((y) => along(below(local, y).cuts, 62))
    .filter(({ at }) => inside(at, local))
    .flatMap(({ at }) => [polar(at, half * 1.55, 90), polar(at, half * 1.55, -90)]);
  const steel = middles.flatMap((y) => [y - half, y + half]).map((y) => dashes(below(local, y).cuts));
  return (
    <g transform={`rotate(${angle})`}>
      <path class="art-bed art-verge" d={outline(local)} />
      <path class="art-sleeper" d={dashes(sleepers)} />
      <path class="art-rail" d={steel.join("")} />
    </g>
  );
};

export const rubble: Painter = (points, random) => {
  const [blocks, bricks] = deal(scatter(points, random, 12, 34, 0.95), 2);
  return (
    <>
      <path class="art-bed" d={outline(points)} />
      <path class="art-brick" d={dashes(bricks.flatMap(({ at }) => [at, polar(at, 24, random(0, 360))]))} />
      {boulders(blocks, random)}
      <RoughEdge points={points} />
    </>
  );
};

export const crates: Painter = (points, random) => {
  const { angle, local } = levelled(points);
  const { left, right, top, bottom } = bounds(local);
  const [across, down] = [right - left, bottom - top].map((length) => Math.max(1, Math.round(length / CRATE)));
  const w = (right - left) / across, h = (bottom - top) / down;
  const lids = ["", "", ""];
  for (let i = 0; i < across * down; i++) {
    const [x, y]: Point = [left + i % across * w, top + Math.floor(i / across) * h];
    if (!inside([x + w / 2, y + h / 2], local)) continue;
    const gap = random(2, 7), frame = (inset: number) => box(x + inset, y + inset, w - 2 * inset, h - 2 * inset);
    const [a, b, c, d] = frame(gap + 13);
    lids[Math.floor(random(0, 2.4))] += outline(frame(gap)) + outline([a, b, c, d]) + dashes([a, c, b, d]);
  }
  return (
    <>
      <path class="art-cast" d={outline(points)} transform="translate(12 12)" />
      <path class="art-bed" d={outline(points)} />
      <g transform={`rotate(${angle})`}>{lids.map((d, i) => <path key={i} class={`art-crate-${i}`} d={d} />)}</g>
    </>
  );
};
