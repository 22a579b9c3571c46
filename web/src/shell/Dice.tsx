import type { Line, Modifier } from "./api.ts";
import { classes, signed } from "./format.ts";
import { Icon } from "./Icon.tsx";

const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Dice({ thrown }: { thrown: NonNullable<Line["thrown"]> }) {
  const { faces, sides, lot, again, typed } = thrown;
  // A direction is told in words.
  if (lot && sides > 20) return null;
  return (
    <span
      class={classes("dice", again && "again", typed && "typed")}
      role="img"
      aria-label={`${typed ? "typed in" : "rolled"} ${faces.join(", ")}`}
      title={typed ? "Typed in" : undefined}
    >
      {typed && <Icon name="pencil" />}
      {faces.map((face, index) => <Die key={index} face={face} sides={sides} />)}
    </span>
  );
}

export function Die({ face, sides }: { face: number; sides: number }) {
  return (
    <svg class="die" viewBox="0 0 30 30" aria-hidden="true">
      <rect x={1} y={1} width={28} height={28} rx={6} />
      {sides === 6
        ? PIPS[face - 1].map((pip) => (
          <circle
            key={pip}
            cx={8 + pip % 3 * 7}
            cy={8 + Math.floor(pip / 3) * 7}
            r={2.7}
          />
        ))
        : <text x={15} y={21} textLength={face > 99 ? 24 : undefined} lengthAdjust="spacingAndGlyphs">{face}</text>}
    </svg>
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
