import { useMemo } from "preact/hooks";
import { below, between, bounds, depth, levelled, type Point, type Points } from "../geometry.ts";
import { clump, dashes, disc, outline } from "../paths.ts";
import { scatter, seeded } from "../scatter.ts";
import { SiteArt } from "../sites.tsx";

const COVERING: Record<string, string> = {
  house: "slates",
  barn: "tiles",
  shed: "iron",
  warehouse: "iron",
  hut: "boards",
};

function Chimney({ at }: { at: Point }) {
  return (
    <g transform={`translate(${at.join(" ")})`}>
      <rect class="art-shadow" x="-24" y="-30" width="48" height="92" />
      <rect class="art-chimney" x="-23" y="-38" width="46" height="76" />
      <path class="art-pots" d={disc([0, -16], 10) + disc([0, 16], 10)} />
    </g>
  );
}

function Hull({ points }: { points: Points }) {
  const { left, right, top, bottom } = bounds(points);
  return (
    <g
      transform={`translate(${(left + right) / 2} ${(top + bottom) / 2}) scale(${(right - left) / 192} ${
        (bottom - top) / 192
      })`}
    >
      <SiteArt kind="sphere-ship" />
    </g>
  );
}

/** A room is already indoors, so it has none. */
export function Roof({ style, points }: { style: string; points: Points }) {
  return useMemo(() => {
    if (style === "room") return null;
    if (style === "ship") return <Hull points={points} />;
    const known = Object.hasOwn(COVERING, style) ? style : "house";
    const { angle, local } = levelled(points);
    const { top, bottom } = bounds(local);
    const { part, cuts } = below(local, (top + bottom) / 2);
    const ridge = dashes(cuts);
    const chimney = cuts.length > 1 && between(cuts[0], cuts[1], 0.22);
    const random = seeded(points);
    const stains = scatter(local, random, 14, 30, 3.6).map((spot) => clump(spot, 7, random));
    const d = outline(local);
    return (
      <g class={`art art-${known}`}>
        <path class="art-cast" d={outline(points)} transform="translate(28 28)" />
        <g transform={`rotate(${angle})`}>
          <path class="art-eaves" d={d} />
          <path class="art-roof" d={d} />
          <path class="art-stain" d={stains.join("")} />
          <path d={d} fill={`url(#art-${COVERING[known]})`} />
          {known === "warehouse" && (
            <path
              class="art-skylight"
              d={[0.25, 0.75].map((t) => dashes(below(local, top + (bottom - top) * t).cuts)).join("")}
            />
          )}
          <path class="art-shadow" d={outline(part)} />
          <path class="art-ridge-edge" d={ridge} />
          <path class="art-ridge" d={ridge} />
          {known === "house" && chimney && depth(local, chimney) > 45 && <Chimney at={chimney} />}
        </g>
      </g>
    );
  }, [style, points.join()]);
}
