// Decorative ground. It is soft-edged and casts no shadow, so that nobody mistakes it for cover.
import { area, below, bounds, depth, distance, edges, levelled, type Points, polar } from "../geometry.ts";
import { dashes, drift, line, outline, pebble, stone } from "../paths.ts";
import { along, deal, type Random, sprinkle } from "../scatter.ts";

const Bed = ({ points }: { points: Points }) => <path class="art-bed art-verge" d={outline(points)} />;

export function yard(points: Points, random: Random) {
  const cobbles = sprinkle(points, random, 85)
    .flatMap((at) => [0, 120, 240].map((turn) => polar(at, 15, turn + at[0])))
    .filter(() => random(0, 1) < 0.75)
    .map((at) => stone({ at, radius: random(8, 14) }, random));
  return (
    <>
      <Bed points={points} />
      {deal(cobbles, 2).map((pile, i) => <path key={i} class={`art-cobble-${i}`} d={pile.join("")} />)}
    </>
  );
}

/** Wheel ruts run beside the edges that have the lane's far side close by, which leaves out its two ends. */
export function track(points: Points, random: Random) {
  const width = 2 * area(points) / edges(points).reduce((sum, edge) => sum + distance(...edge), 0);
  const ruts = along([...points, points[0]], 50).map(({ at, angle }) => {
    const inward = angle + (depth(points, polar(at, 2, angle + 90)) > 0 ? 90 : -90);
    const rut = polar(at, width * 0.3, inward);
    const beside = depth(points, polar(at, width * 1.8, inward)) < 0 && depth(points, rut) > width * 0.25;
    return beside && random(0, 1) < 0.9 ? line([polar(rut, -25, angle), polar(rut, 25, angle)]) : "";
  });
  const grit = sprinkle(points, random, 70).map((at) => stone({ at, radius: random(4, 7) }, random));
  return (
    <>
      <Bed points={points} />
      <path class="art-rut" d={ruts.join("")} />
      <path class="art-grit" d={grit.join("")} />
    </>
  );
}

export function sand(points: Points, random: Random) {
  const [ridges, shells] = deal(sprinkle(points, random, 110, 50), 2);
  return (
    <>
      <Bed points={points} />
      <path class="art-shadow" d={ridges.map(drift).join("")} opacity=".35" />
      <path class="art-cobble-0" d={shells.map(pebble).join("")} />
    </>
  );
}

export function field(points: Points) {
  const { angle, local } = levelled(points);
  const { top, bottom } = bounds(local);
  const count = Math.round((bottom - top) / 36);
  const rows = Array.from({ length: count }, (_, i) => below(local, top + (i + 0.5) * (bottom - top) / count).cuts);
  const [furrows, crops] = deal(rows.map(dashes), 2);
  return (
    <g transform={`rotate(${angle})`}>
      <Bed points={local} />
      <path class="art-furrow" d={furrows.join("")} />
      <path class="art-crop" d={crops.join("")} />
    </g>
  );
}
