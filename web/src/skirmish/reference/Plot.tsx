import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Schemas } from "../../shell/api.ts";
import { percent } from "../../shell/format.ts";

export type Band = Schemas["skirmish.OddsBand"];

export const curveClass = (name: string) => `to-${name.split(" ")[0]}`;

// In pixels. The slider below has the same margins, so that its thumb stands under the cursor.
const LEFT = 40, RIGHT = 14, TOP = 22, BOTTOM = 22, LINE = 15, GAP = 6;
const ROOM_FOR_NAMES = 92, ROOM_FOR_A_TICK = 30;

/** Chance against range, in steps. It is drawn at its size on screen, so that its text never shrinks. */
export function Plot({ bands, range }: { bands: Band[]; range: number }) {
  const box = useRef<HTMLDivElement>(null), measured = useSignal(320);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(([{ contentRect }]) => measured.value = contentRect.width);
    resizes.observe(box.current!);
    return () => resizes.disconnect();
  }, []);
  const width = measured.value, height = Math.min(300, Math.max(220, width * .45)), reach = bands.at(-1)!.farthest;
  const highest = Math.max(...bands.flatMap(({ chances }) => chances.map(({ chance }) => chance.p)));
  const most = [.2, .4, .6, .8].find((top) => highest <= top) ?? 1;
  const x = (length: number) => LEFT + (width - LEFT - RIGHT) * length / reach;
  const y = (p: number) => height - BOTTOM - (height - TOP - BOTTOM) * p / most;
  const edges = [0, ...bands.map(({ farthest }) => Math.round(farthest / 10) * 10)];
  const ticks = edges.filter((edge, index) => edge === reach || x(edges[index + 1]) - x(edge) >= ROOM_FOR_A_TICK);
  const above = Math.max(0, ...bands.flatMap((band) => stacked(band, y).map(({ at }) => LINE - at)));
  const steps = (curve: number) =>
    bands.map(({ nearest, farthest, chances, refusal }, index) =>
      refusal
        ? ""
        : `${index && !bands[index - 1].refusal ? "L" : "M"}${x(nearest)} ${y(chances[curve].chance.p)}H${x(farthest)}`
    ).join("");
  return (
    <div class="plot" ref={box}>
      <svg
        width={width}
        height={height + above}
        viewBox={`0 ${-above} ${width} ${height + above}`}
        role="img"
        aria-label={inWords(bands)}
      >
        {[0, 1, 2, 3, 4].map((quarter) => most * quarter / 4).map((p) => (
          <g key={p} class="axis">
            <path d={`M${LEFT} ${y(p)}H${x(reach)}`} />
            <text x={LEFT - 5} y={y(p) + 4} text-anchor="end">{Math.round(p * 100)}%</text>
          </g>
        ))}
        {ticks.map((edge) => (
          <g key={edge} class="axis">
            <path d={`M${x(edge)} ${TOP}V${y(0) + 4}`} />
            <text x={x(edge)} y={height - 4} text-anchor="middle">{edge / 100}"</text>
          </g>
        ))}
        <path class="cursor" d={`M${x(range)} ${TOP - 6}V${y(0) + 4}`} />
        {bands[0].chances.map(({ name }, curve) => (
          <path key={name} class={`curve ${curveClass(name)}`} d={steps(curve)} />
        ))}
        {bands.map((band) => (
          <Labels key={band.nearest} band={band} from={x(band.nearest)} to={x(band.farthest)} y={y} />
        ))}
      </svg>
    </div>
  );
}

/** Each step's value stands on it, or higher up where another step or value is in the way. */
function stacked({ chances }: Band, y: (p: number) => number) {
  const rising = chances.toReversed().toSorted((a, b) => a.chance.p - b.chance.p);
  const lines = rising.map(({ chance }) => y(chance.p));
  let at = Infinity;
  return rising.map((each, index) => {
    at = Math.min(lines[index] - GAP, at - LINE);
    for (const line of lines) if (line > at - LINE && line < at + GAP) at = line - GAP;
    return { ...each, at };
  });
}

function Labels({ band, from, to, y }: { band: Band; from: number; to: number; y: (p: number) => number }) {
  const middle = (from + to) / 2;
  if (band.refusal) {
    return (
      <g class="barred">
        <rect x={from} y={TOP} width={to - from} height={y(0) - TOP} />
        {to - from > ROOM_FOR_NAMES / 2 && <text x={middle} y={(TOP + y(0)) / 2} text-anchor="middle">no shot</text>}
      </g>
    );
  }
  return (
    <>
      {stacked(band, y).map(({ name, chance, at }) => (
        <text key={name} class={`value ${curveClass(name)}`} x={middle} y={at} text-anchor="middle">
          {to - from >= ROOM_FOR_NAMES && `${name.replace("leave ", "")} `}
          {percent(chance)}
        </text>
      ))}
    </>
  );
}

function inWords(bands: Band[]): string {
  const told = ({ label, refusal, chances }: Band) =>
    `${label}: ${refusal ? "no shot" : chances.map(({ name, chance }) => `${percent(chance)} to ${name}`).join(", ")}`;
  return `Chance against range; ${bands.map(told).join("; ")}`;
}
