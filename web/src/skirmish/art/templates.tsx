// Round and oblong things that play leaves on the table. Each is centred on the origin and drawn at its true size.
import { useMemo } from "preact/hooks";
import { between, edges, type Point, type Points, polar, ring } from "./geometry.ts";
import { dashes, disc, flame, meadow, outline, star } from "./paths.ts";
import { INK, Line, Tint } from "./pen.tsx";
import { scatter, seeded } from "./scatter.ts";

const ORIGIN: Point = [0, 0];

interface Round {
  radius: number;
}

export function FireArt({ radius }: Round) {
  return useMemo(() => {
    const edge = ring(radius, 24), random = seeded(edge);
    const spots = [{ at: ORIGIN, radius: 42 }, ...scatter(edge, random, 20, 36, 1.25)]
      .filter(({ at }, i) => !i || Math.hypot(...at) > 58);
    const tongues = (scale: number) =>
      spots.map(({ at: [x, y], radius: size }) => flame([x, y + size * (1 - scale) * 0.7], size * scale)).join("");
    return (
      <g class="art">
        <Tint d={meadow({ at: ORIGIN, radius }, random)} fill="#26140e" opacity={0.6} />
        <circle r={radius} fill="#ff6a1f" fill-opacity=".33" stroke="#ff5a1f" stroke-width="7" />
        <path d={tongues(1)} fill="#f2451a" stroke="#7a1408" stroke-width="3" />
        <Tint d={tongues(0.66)} fill="#ffa51f" />
        <Tint d={tongues(0.34)} fill="#fff3a3" />
      </g>
    );
  }, [radius]);
}

/** Threads from the origin to each point of `edge`, with others slung between them. */
export function Cobweb({ edge }: { edge: Points }) {
  const slung = [0.3, 0.52, 0.74, 0.97].flatMap((part) =>
    edges(edge.map((point) => between(ORIGIN, point, part)))
      .map(([a, b]) => `M${a}Q${between(ORIGIN, between(a, b, 0.5), 0.86)} ${b}`)
  );
  const threads = dashes(edge.flatMap((point) => [ORIGIN, point])) + slung.join("");
  return (
    <g class="art">
      <path d={outline(edge)} fill="#dfe8ee" fill-opacity=".5" stroke="#f4f8fb" stroke-width="6" />
      <Line d={threads} stroke="#26303c99" width={8} />
      <Line d={threads} stroke="#fff" width={4} />
    </g>
  );
}

export const BlastArt = ({ radius }: Round) => (
  <g class="art">
    <circle r={radius} fill="#ff8a1f" fill-opacity=".24" stroke="#fff" stroke-width="10" />
    <circle r={radius} fill="none" stroke="#e8430f" stroke-width="6" />
    <Tint d={star(ORIGIN, radius * 0.42, radius * 0.88, 12)} fill="#ffd633" opacity={0.4} />
    <path d={star(ORIGIN, 11, 26, 8)} fill="#ffd633" stroke={INK} stroke-width="3" />
  </g>
);

/** The ground that a blocking model holds, fenced with bars in its side's colour. */
export function BlockArt({ radius, colour }: Round & { colour: string }) {
  const count = Math.round(radius / 7);
  const bars = Array.from({ length: count }, (_, i) => i * 360 / count)
    .flatMap((angle) => [polar(ORIGIN, radius, angle), polar(ORIGIN, radius - 20, angle)]);
  const fence = disc(ORIGIN, radius) + dashes(bars);
  return (
    <g class="art">
      <circle r={radius} fill={colour} opacity=".14" />
      <Line d={fence} stroke="#fff9" width={10} />
      <Line d={fence} stroke={colour} width={5} />
    </g>
  );
}
