// Ground that nobody made.
import { between, bounds, edges, type Point, polar } from "../geometry.ts";
import { disc, line, meadow, outline, ripple, rounded, star, stone, sunlit, tuft } from "../paths.ts";
import { along, deal, type Random, scatter, type Spot, sprinkle } from "../scatter.ts";
import { foliage } from "./foliage.tsx";
import { type Painter, RoughEdge } from "./painter.tsx";

export function boulders(spots: Spot[], random: Random) {
  const d = spots.map((spot) => stone(spot, random)).join("");
  return (
    <>
      <path class="art-shadow" d={d} transform="translate(5 5)" />
      <path class="art-boulder" d={d} />
      <path class="art-boulder-top" d={spots.map((spot) => stone(sunlit(spot, 0.62), random)).join("")} />
    </>
  );
}

export const woods: Painter = (points, random) => (
  <>
    <path class="art-bed" d={outline(points)} />
    {foliage({
      spots: scatter(points, random, 36, 108, 0.64).reverse(),
      tones: ["ash", "oak", "beech"],
      lobes: 11,
      height: 13,
      random,
    })}
    <path class="art-edge" d={outline(points)} />
  </>
);

export const undergrowth: Painter = (points, random) => {
  const [ferns, bushes] = deal(scatter(points, random, 19, 42, 0.8), 2);
  return (
    <>
      <path class="art-bed" d={outline(points)} />
      <path class="art-fern" d={ferns.map(({ at, radius }) => star(at, radius * 0.5, radius, 9)).join("")} />
      {foliage({ spots: bushes, tones: ["gorse"], lobes: 7, height: 4, random })}
      <RoughEdge points={points} />
    </>
  );
};

export const rough: Painter = (points, random) => {
  const [stones, hollows, weeds] = deal(scatter(points, random, 14, 32, 1.15), 3);
  return (
    <>
      <path class="art-bed" d={outline(points)} />
      <path d={outline(points)} fill="url(#art-grit)" />
      <path class="art-shadow" d={hollows.map((spot) => stone(spot, random)).join("")} opacity=".5" />
      <path class="art-tuft" d={weeds.map(({ at }) => tuft(at)).join("")} />
      {boulders(stones, random)}
      <RoughEdge points={points} />
    </>
  );
};

export const rock: Painter = (points, random) => {
  const { left, right, top, bottom } = bounds(points);
  const peak: Point = [left + (right - left) * 0.44, top + (bottom - top) * 0.42];
  const summit = points.map((p) => between(p, peak, random(0.3, 0.5)));
  const faces = edges(points).map(([a, b], i) => outline([a, b, summit[(i + 1) % summit.length], summit[i]]));
  const sunny = edges(points).map(([a, b]) => a[0] + a[1] + b[0] + b[1] < 2 * (peak[0] + peak[1]));
  const cracks = scatter(summit, random, 20, 34, 1.5)
    .map(({ at, radius }) => line([polar(at, radius, random(150, 230)), at, polar(at, radius, random(0, 80))]));
  return (
    <>
      <path class="art-cast" d={outline(points)} transform="translate(18 18)" />
      <path class="art-boulder" d={outline(points)} />
      <path class="art-boulder-top" d={faces.filter((_, i) => sunny[i]).join("")} />
      <path class="art-boulder-top" d={outline(summit)} opacity=".6" />
      <path class="art-crack" d={faces.join("") + cracks.join("")} />
      <path class="art-edge" d={outline(points)} />
    </>
  );
};

export const pond: Painter = (points, random) => {
  const [ripples, others] = deal(scatter(points, random, 38, 52, 1), 2);
  const lilies = others.slice(-3).map(({ at: [x, y] }) => disc([x, y], 13) + disc([x + 21, y + 13], 8));
  const reeds = along([...points, points[0]], 34).filter(() => random(0, 1) < 0.3);
  return (
    <>
      <path class="art-bed" d={outline(points)} />
      <path class="art-ripple" d={ripples.map(({ at }) => ripple(at)).join("")} />
      <path class="art-lily" d={lilies.join("")} />
      <path class="art-edge" d={outline(points)} />
      <path class="art-tuft" d={reeds.map(({ at }) => tuft(at)).join("")} />
    </>
  );
};

export const sea: Painter = (points, random) => (
  <>
    <path class="art-bed" d={outline(points)} />
    <path class="art-ripple" d={sprinkle(points, random, 150, 45).map(ripple).join("")} />
  </>
);

export const ice: Painter = (points, random) => {
  const [floes, breaks] = deal(scatter(points, random, 40, 110, 0.95), 2);
  const cracks = breaks.flatMap(({ at, radius }) =>
    [0, 120, 240].map((turn) => {
      const angle = turn + random(0, 80);
      return line([at, polar(at, radius * 0.5, angle + 20), polar(at, radius, angle)]);
    })
  );
  return (
    <>
      <path class="art-bed" d={outline(points)} />
      <path class="art-floe" d={floes.map((spot) => stone(spot, random)).join("")} />
      <path class="art-fissure" d={cracks.join("")} />
      <RoughEdge points={points} />
    </>
  );
};

export const mound: Painter = (points) => {
  const { left, right, top, bottom } = bounds(points);
  const peak: Point = [left + (right - left) * 0.38, top + (bottom - top) * 0.36];
  return (
    <>
      <path class="art-shadow" d={rounded(points)} transform="translate(22 22)" />
      <path class="art-bed" d={outline(points)} />
      {[0.08, 0.3, 0.55].map((part) => (
        <path
          key={part}
          class="art-slope"
          d={rounded(points.map((p) => between(p, peak, part)))}
        />
      ))}
      <RoughEdge points={points} />
    </>
  );
};

/** Granite weathers into stacks of rounded slabs. */
export const outcrop: Painter = (points, random) => {
  const spots = scatter(points, random, 22, 125, 0.8);
  const tier = (size: number, least: number) =>
    spots.filter(({ radius }) => radius > least).map((spot) => meadow(sunlit(spot, size), random)).join("");
  return (
    <>
      <path class="art-bed" d={outline(points)} />
      {[tier(1.25, 0), tier(0.92, 34), tier(0.56, 60)].map((d, i) => (
        <g key={i}>
          <path class="art-shadow" d={d} transform="translate(10 10)" />
          <path class={`art-stone-${2 - i}`} d={d} />
          <path class="art-crack" d={d} />
        </g>
      ))}
      <RoughEdge points={points} />
    </>
  );
};
