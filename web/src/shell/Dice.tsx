import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Line, Modifier } from "./api.ts";
import { classes, signed } from "./format.ts";
import { Icon } from "./Icon.tsx";

const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

type Thrown = NonNullable<Line["thrown"]>;

export type MarkedDie = ComponentType<{ die: string; face: string }>;

/** How the open game draws a die that bears symbols. */
export const Marked = createContext<MarkedDie | undefined>(undefined);

export const faceWords = ({ faces, marks }: Thrown) => faces.map((face) => marks?.faces[face - 1] ?? face).join(", ");

/** Where the faces came from. */
export const origin = ({ overruled, typed }: Thrown) => overruled ? "Overruled to" : typed ? "Typed in" : "Rolled";

export function Dice({ thrown }: { thrown: Thrown }) {
  const { faces, sides, lot, again, typed, overruled, marks } = thrown,
    words = `${origin(thrown)} ${faceWords(thrown)}`;
  const MarkedDie = useContext(Marked);
  // A direction, or a draw from a deck, is told in words.
  if (lot && (sides > 20 || MarkedDie)) return null;
  return (
    <span
      class={classes("dice", again && "again")}
      role="img"
      aria-label={words}
      title={words}
    >
      {typed && <Icon name={overruled ? "scales" : "pencil"} />}
      {faces.map((face, index) =>
        marks && MarkedDie
          ? <MarkedDie key={index} die={marks.die} face={marks.faces[face - 1]} />
          : <Die key={index} face={face} sides={sides} />
      )}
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
