import type { Line, Modifier } from "./api.ts";
import { classes, signed } from "./format.ts";

const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Dice({ thrown }: { thrown: NonNullable<Line["thrown"]> }) {
  // A direction is told in words.
  if (thrown.sides > 20) return null;
  return (
    <span class={classes("dice", thrown.again && "again")} role="img" aria-label={`rolled ${thrown.faces.join(", ")}`}>
      {thrown.faces.map((face, index) => (
        <svg key={index} class="die" viewBox="0 0 30 30">
          <rect x={1} y={1} width={28} height={28} rx={6} />
          {thrown.sides === 6
            ? PIPS[face - 1].map((pip) => (
              <circle key={pip} cx={8 + pip % 3 * 7} cy={8 + Math.floor(pip / 3) * 7} r={2.7} />
            ))
            : <text x={15} y={21}>{face}</text>}
        </svg>
      ))}
    </span>
  );
}

export function Modifiers({ modifiers }: { modifiers: readonly Modifier[] }) {
  return (
    <>
      {modifiers.map(({ amount, because }) => (
        <span key={because} class="modifier">
          <b>{signed(amount)}</b> {because}
        </span>
      ))}
    </>
  );
}
