import { useMemo } from "preact/hooks";
import type { Point } from "./geometry.ts";
import { disc, meadow, tuft } from "./paths.ts";
import { deal, scatter, seeded, sprinkle } from "./scatter.ts";

const PLOTS = 6;

const box = (x: number, y: number, w: number, h: number): Point[] => [[x, y], [x + w, y], [x + w, y + h], [x, y + h]];

function grass(plot: Point[]) {
  const random = seeded(plot);
  const [dark, pale] = deal(sprinkle(plot, random, 160), 2);
  const daisies = sprinkle(plot, random, 500).map(([x, y]) => disc([x, y], 3.5) + disc([x + 9, y + 7], 2.5));
  return (
    <>
      <path class="art-tuft" d={dark.map(tuft).join("")} />
      <path class="art-tuft art-pale" d={pale.map(tuft).join("")} />
      <path class="art-daisy" d={daisies.join("")} />
    </>
  );
}

/** Drawn plot by plot so that the browser can skip what is out of view. A table-wide pattern is slow to paint. */
export function Ground({ width, height }: { width: number; height: number }) {
  return useMemo(() => {
    const table = box(0, 0, width, height);
    const random = seeded(table);
    const side = Math.min(width, height);
    const patches = scatter(table, random, side / 22, side / 6, 0.9);
    const w = width / PLOTS, h = height / PLOTS;
    return (
      <g class="art">
        <rect class="art-grass" width={width} height={height} />
        {patches.map((spot, i) => <path key={i} class={i % 2 ? "art-lush" : "art-dry"} d={meadow(spot, random)} />)}
        {Array.from({ length: PLOTS ** 2 }, (_, i) => grass(box(i % PLOTS * w, Math.floor(i / PLOTS) * h, w, h)))}
      </g>
    );
  }, [width, height]);
}
