import { useMemo } from "preact/hooks";
import { box, type Point } from "../geometry.ts";
import { clump, disc, drift, meadow, pebble, tuft } from "../paths.ts";
import { deal, type Random, scatter, seeded, sprinkle } from "../scatter.ts";

const PLOTS = 6, SLAB = 400;

interface Strewing {
  /** Sprinkled thickly, in a dark and a pale tone. */
  common: (at: Point) => string;
  rare: (at: Point, random: Random) => string;
}

const specks = ([x, y]: Point) => disc([x, y], 3.5) + disc([x + 9, y + 7], 2.5);
const heather = ([x, y]: Point, random: Random) =>
  [0, 1, 2, 3].map(() => clump({ at: [x + random(-30, 30), y + random(-20, 20)], radius: random(6, 11) }, 5, random))
    .join("");
const stain = (at: Point, random: Random) => meadow({ at, radius: random(14, 44) }, random);

const THEMES: Record<string, Strewing> = {
  grass: { common: tuft, rare: specks },
  moor: { common: tuft, rare: heather },
  shore: { common: tuft, rare: specks },
  snow: { common: drift, rare: specks },
  earth: { common: pebble, rare: stain },
  concrete: { common: specks, rare: stain },
};

function strew(plot: Point[], { common, rare }: Strewing) {
  const random = seeded(plot);
  const [dark, pale] = deal(sprinkle(plot, random, 160), 2);
  return (
    <>
      <path class="art-tuft" d={dark.map(common).join("")} />
      <path class="art-tuft art-pale" d={pale.map(common).join("")} />
      <path class="art-speck" d={sprinkle(plot, random, 500).map((at) => rare(at, random)).join("")} />
    </>
  );
}

function joints(width: number, height: number): string {
  const every = (length: number) => Array.from({ length: Math.ceil(length / SLAB) - 1 }, (_, i) => (i + 1) * SLAB);
  return [...every(width).map((x) => `M${x} 0V${height}`), ...every(height).map((y) => `M0 ${y}H${width}`)].join("");
}

/** Drawn plot by plot so that the browser can skip what is out of view. A table-wide pattern is slow to paint. */
export function Ground({ width, height, theme = "grass" }: { width: number; height: number; theme?: string }) {
  return useMemo(() => {
    const table = box(0, 0, width, height);
    const random = seeded(table);
    const side = Math.min(width, height);
    const patches = scatter(table, random, side / 22, side / 6, 0.9);
    const w = width / PLOTS, h = height / PLOTS;
    const plots = Array.from({ length: PLOTS ** 2 }, (_, i) => box(i % PLOTS * w, Math.floor(i / PLOTS) * h, w, h));
    return (
      <g class={`art art-on-${theme}`}>
        <rect class="art-ground" width={width} height={height} />
        {patches.map((spot, i) => <path key={i} class={i % 2 ? "art-lush" : "art-dry"} d={meadow(spot, random)} />)}
        {plots.map((plot) => strew(plot, THEMES[theme]))}
        {theme === "concrete" && <path class="art-joint" d={joints(width, height)} />}
      </g>
    );
  }, [width, height, theme]);
}
